# The descriptors of the generic routines: their arrays, and what they remember.
#
#   rows, cols, size    the shape, in elements
#   entries, block      the entries of a sparse object, or the span of a dense one; values in each
#   offsets             how many offsets a compressed matrix has
#   batch, *_stride     as the last `*SetStridedBatch` said
#   *_length            the elements in the arrays that it was last given
#   *_element           the number type of its values, offsets or indices
format: 2
after: sparse/roles.yaml
libraries: hipsparse rocsparse
synonyms:
  descr: descr spMatDescr spVecDescr dnVecDescr dnMatDescr
  data_type: data_type valueType
  offsets_type: >-
    row_ptr_type col_ptr_type csrRowOffsetsType cscColOffsetsType sell_slice_offsets_type
  indices_type: >-
    idx_type col_ind_type row_ind_type sell_col_ind_type cooIdxType ellIdxType csrColIndType
    cscRowIndType
  values: >-
    values coo_val csr_val csc_val bsr_val ell_val sell_val cooValues csrValues cscValues ellValue
  offsets: csr_row_ptr csc_col_ptr bsr_row_ptr sell_slice_offsets csrRowOffsets cscColOffsets
  indices: >-
    indices coo_ind coo_row_ind coo_col_ind csr_col_ind csc_row_ind bsr_col_ind ell_col_ind sell_col_ind
  ell_block: ell_block_dim ellBlockSize
  values_stride: batch_stride columns_values_batch_stride rows_values_batch_stride
  BY_ROW: HIPSPARSE_ORDER_ROW rocsparse_order_row
terms:
  ROWS: [rows, mb * block_dim]
  COLS: [cols, nb * block_dim]
  ENTRIES: [sell_colval_size, nnz, nnzb, size, rows * ell_width]
  BLOCK: [block_dim * block_dim, 1]
  ROW_STEP: [ld if order == BY_ROW else 1, descr.row_step]
  COL_STEP: [1 if order == BY_ROW else ld, descr.col_step]
  INDICES_LENGTH: ["min(elements_in(coo_row_ind), elements_in(coo_col_ind))", elements_in(indices)]
  OFFSETS_LENGTH: [elements_in(offsets), unknown]
  VALUES_STRIDE: [values_stride, self.values_stride]
  OFFSETS_STRIDE: [offsets_batch_stride, self.offsets_stride]
types:
  - match: >-
      hipsparse<Kind>Descr_t hipsparseConst<Kind>Descr_t
      rocsparse_<kind>_descr rocsparse_const_<kind>_descr
    each:
      - {Kind: SpVec, kind: spvec}
      - {Kind: DnVec, kind: dnvec}
      - {Kind: SpMat, kind: spmat}
      - {Kind: DnMat, kind: dnmat}
    reason: One check serves several kinds of descriptor, so they share their facts' names.
    facts: >-
      rows cols size entries is_empty block block_dim ell_block offsets row_step col_step batch
      offsets_stride values_stride offsets_length indices_length values_length type_element
      offsets_element indices_element
routines:
  # Being made
  - match: >-
      Create{,Const}{SpVec,DnVec,DnMat,Coo,CooAoS,Csr,Csc,Bsr,Ell,Bell,BlockedEll,Sell}{,_descr}
    reason: The descriptor stores the pointers, and remembers the type of its values.
    parameters:
      descr: {type_of: data_type, remembers: {type_element: element(data_type)}}
      offsets: {kept: true, type_of: offsets_type}
      indices: {kept: true, type_of: indices_type}
      values: {kept: true, type_of: data_type}
  - match: Create{,Const}{DnMat,Coo,CooAoS,Csr,Csc,Bsr,Ell,Bell,BlockedEll,Sell}{,_descr}
    reason: It is one matrix, until it is told of a batch.
    parameters:
      descr: {remembers: {rows: ROWS, cols: COLS, batch: 1, offsets_stride: 0, values_stride: 0}}
  - match: Create{,Const}{SpVec,DnVec,Coo,CooAoS,Csr,Csc,Bsr,Ell,Sell}{,_descr}
    reason: Each entry has one value, or a block of them.
    parameters:
      descr: {remembers: {entries: ENTRIES, is_empty: ENTRIES == 0, block: BLOCK}}
  - match: Create{,Const}{Coo,CooAoS,Csr,Csc,Bsr,Ell}{,_descr}
    reason: New indices must be of the same type.
    parameters:
      descr: {remembers: {indices_element: element(indices_type)}}
  - match: Create{,Const}{SpVec,DnVec,Coo,CooAoS,Csr,Csc}{,_descr}
    reason: Each entry has one value and its indices.
    parameters:
      values indices: {length: ENTRIES}
      coo_ind: {length: 2 * nnz}
  - match: Create{,Const}{SpVec,DnVec}{,_descr}
    reason: A sparse vector's indices are below its size.
    parameters:
      descr: {remembers: {size: size}}
  - match: Create{,Const}<format>{,_descr}
    each: [{format: Csr, lines: rows}, {format: Csc, lines: cols}, {format: Bsr, lines: mb}]
    reason: One offset for each line, and one for the end; an empty result gets them later.
    parameters:
      offsets: {length: <lines> + 1, when: <lines> > 0, nullable: true}
      descr: {remembers: {offsets: <lines> and <lines> + 1, offsets_element: element(offsets_type)}}
  - match: create_bsr_descr
    reason: As CSR, with a square block for each entry.
    parameters:
      indices: {length: nnzb}
      values: {length: nnzb * block_dim * block_dim}
      descr: {remembers: {block_dim: block_dim}}
  - match: create_ell_descr
    reason: Every row has ell_width entries.
    parameters:
      indices values: {length: ENTRIES, when: rows > 0}
  - match: Create{,Const}{Bell,BlockedEll}{,_descr}
    reason: Every row has ell_cols values, and there is one index for each whole block of them.
    parameters:
      values: {length: rows * ell_cols, when: rows > 0}
      indices: {length: rows // ell_block * (ell_cols // ell_block), when: rows > 0}
      descr: {remembers: {ell_block: ell_block}}
  - match: create{,_const}_sell_descr
    reason: One offset for each slice of rows, and one for the end.
    parameters:
      offsets: {length: (rows + sell_slice_size - 1) // sell_slice_size + 1, when: rows > 0}
      indices values: {length: sell_colval_size}
  - match: Create{,Const}DnMat{,_descr}
    reason: Its order says whether ld steps over rows or over columns.
    parameters:
      values:
        axes: [{count: rows, step: ROW_STEP}, {count: cols, step: COL_STEP}]
        matrix: true
        when: ld > 0
      descr:
        remembers:
          row_step: ROW_STEP
          col_step: COL_STEP
          entries: rows and cols and (rows - 1) * self.row_step + (cols - 1) * self.col_step + 1
          block: 1

  # Being read
  - match: >-
      {,Const}{SpVec,DnVec,DnMat,Coo,CooAoS,Csr,Csc,Bsr,Ell,Bell,BlockedEll,Sell}Get
      {,Const}{SpVec,DnVec,DnMat,SpMat}Get{Values,IndexBase,Size,Format,Nnz,StridedBatch}
    reason: Each output is one field of the descriptor, which is on the host.
    parameters:
      "*": {role: returned}
  - match: SpMatGetSize spmat_{get,set}_nnz
    reason: This is how many entries it has now.
    parameters:
      descr: {remembers: {entries: nnz, is_empty: nnz == 0}}

  # Being given other arrays. The library says whether it takes a null one.
  - match: "*SetPointers {SpVec,DnVec,DnMat,SpMat}SetValues"
    reason: The descriptor stores the pointers, and knows the type of its values.
    parameters:
      "*": {kept: true}
      values: {type_of: descr, nullable: true}
  - match: "*SetPointers {SpVec,DnVec,SpMat}SetValues"
    reason: The descriptor knows its sizes and its index types.
    parameters:
      values: {length: descr.entries * descr.block}
      offsets: {type_of: descr.offsets_element, length: descr.offsets, nullable: true}
      indices: {type_of: descr.indices_element, length: descr.entries, nullable: true}
      coo_ind: {length: 2 * descr.entries}
  - match: DnMatSetValues
    reason: The descriptor knows its shape and its order.
    parameters:
      values:
        axes: [{count: descr.rows, step: ROW_STEP}, {count: descr.cols, step: COL_STEP}]
        matrix: true

  # Its arrays, its entries and its batch are set in any order, so operands.yaml compares them.
  - match: >-
      Create{,Const}{DnMat,Coo,CooAoS,Csr,Csc,Bsr,Ell}{,_descr} *SetPointers {DnMat,SpMat}SetValues
    reason: All that it describes must fit in the values.
    parameters:
      descr: {remembers: {values_length: elements_in(values)}}
  - match: Create{,Const}{Coo,Csr,Csc,Bsr,Ell}{,_descr} {Coo,Csr,Csc,Bsr,Ell}SetPointers
    reason: All that it describes must fit in the offsets and indices.
    parameters:
      descr: {remembers: {offsets_length: OFFSETS_LENGTH, indices_length: INDICES_LENGTH}}
  - match: "*SetStridedBatch"
    reason: The indices have the values' stride. A stride that is not given stays as it was.
    parameters:
      descr:
        remembers: {batch: batch_count, values_stride: VALUES_STRIDE, offsets_stride: OFFSETS_STRIDE}
