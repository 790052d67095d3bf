# What the descriptors of the generic routines remember, and the checks that rest on it.
#
#   entries, block      the entries of a sparse object, or the span of a dense one; values in each
#   offsets             the length of a compressed matrix's offsets
#   batch, *_stride     as the last `*SetStridedBatch` said
#   *_room              the elements in the arrays that it was last given
format: 2
after: sparse/roles.yaml
libraries: hipsparse rocsparse
synonyms:
  descr: descr spMatDescr spVecDescr dnVecDescr dnMatDescr
  idx_type: idx_type cooIdxType
  offsets_type: row_ptr_type col_ptr_type csrRowOffsetsType cscColOffsetsType
  indices_type: col_ind_type row_ind_type csrColIndType cscRowIndType
  values: values coo_val csr_val csc_val bsr_val ell_val cooValues csrValues cscValues
  offsets: csr_row_ptr csc_col_ptr bsr_row_ptr csrRowOffsets cscColOffsets
  indices: csr_col_ind csc_row_ind bsr_col_ind
  entries: nnz nnzb size
  compressed_stride: columns_values_batch_stride rows_values_batch_stride
  BY_ROW: HIPSPARSE_ORDER_ROW rocsparse_order_row
types:
  - match: >-
      hipsparseSpVecDescr_t hipsparseConstSpVecDescr_t rocsparse_spvec_descr
      rocsparse_const_spvec_descr hipsparseDnVecDescr_t hipsparseConstDnVecDescr_t
      rocsparse_dnvec_descr rocsparse_const_dnvec_descr
    reason: New arrays for a vector must be as long as its old ones.
    facts: entries block
  - match: >-
      hipsparseSpMatDescr_t hipsparseConstSpMatDescr_t rocsparse_spmat_descr
      rocsparse_const_spmat_descr
    reason: A matrix's arrays must hold its whole batch.
    facts: >-
      entries block batch offsets offsets_room indices_room values_room offsets_stride values_stride
      offsets_type indices_type
  - match: >-
      hipsparseDnMatDescr_t hipsparseConstDnMatDescr_t rocsparse_dnmat_descr
      rocsparse_const_dnmat_descr
    reason: One check of a batch serves both kinds of matrix, so this has a sparse one's facts too.
    facts: >-
      entries block batch offsets offsets_room indices_room values_room offsets_stride values_stride
      rows cols row_step col_step
routines:
  # Being made
  - match: Create{,Const}{SpVec,DnVec,Coo,CooAoS,Csr,Csc,Bsr}{,_descr}
    reason: One value for each entry.
    parameters:
      descr: {remembers: {entries: entries, block: 1}}
  - match: Create{,Const}{Coo,CooAoS,Ell}{,_descr}
    reason: One argument gives the type of all the indices.
    parameters:
      descr: {remembers: {indices_type: element(idx_type)}}
  - match: Create{,Const}{Csr,Csc,Bsr}{,_descr}
    reason: Offsets and indices each have an argument for their type.
    parameters:
      descr: {remembers: {offsets_type: element(offsets_type), indices_type: element(indices_type)}}
  - match: Create{,Const}Csr{,_descr}
    reason: One offset for each row, and one for the end.
    parameters:
      descr: {remembers: {offsets: rows and rows + 1}}
  - match: Create{,Const}Csc{,_descr}
    reason: One offset for each column, and one for the end.
    parameters:
      descr: {remembers: {offsets: cols and cols + 1}}
  - match: create_bsr_descr
    reason: As CSR, with a square block for each entry.
    parameters:
      descr: {remembers: {offsets: mb and mb + 1, block: block_dim * block_dim}}
  - match: create_ell_descr
    reason: Every row has ell_width entries.
    parameters:
      descr: {remembers: {entries: rows * ell_width, block: 1}}
  - match: Create{,Const}DnMat{,_descr}
    reason: Its order says whether ld steps over rows or over columns.
    parameters:
      descr:
        remembers:
          rows: rows
          cols: cols
          row_step: ld if order == BY_ROW else 1
          col_step: 1 if order == BY_ROW else ld
          entries: rows and cols and (rows - 1) * self.row_step + (cols - 1) * self.col_step + 1
          block: 1

  # Changing size
  - match: rocsparse_{spgemm,spgeam,dense_to_sparse,sparse_to_sparse,extract}
    reason: It decides how many entries its result has.
    parameters:
      "{C,mat_C,target}": {remembers: {entries: none}}
  - match: "{rocsparse_dense_to_sparse,DenseToSparse_analysis}"
    reason: It decides how many entries its result has.
    parameters:
      mat_B: {remembers: {entries: none}}
  - match: SpGEMM{,reuse}_{workEstimation,compute,nnz}
    reason: It decides how many entries its result has.
    parameters:
      matC: {remembers: {entries: none}}
  - match: SpMatGetSize spmat_{get,set}_nnz
    reason: This is how many entries it has now.
    parameters:
      descr: {remembers: {entries: nnz}}

  # Being given other arrays. The library says whether it takes a null one.
  - match: "*SetPointers {SpVec,DnVec,SpMat}SetValues"
    reason: The descriptor knows how many values it has.
    parameters:
      values: {length: descr.entries * descr.block, nullable: true}
  - match: "{Csr,Csc,Bsr}SetPointers"
    reason: The descriptor knows its sizes and its index types.
    parameters:
      offsets: {type_of: descr.offsets_type, length: descr.offsets, nullable: true}
  - match: "{Csr,Csc,Bsr,Coo,Ell}SetPointers"
    reason: One index for each entry.
    parameters:
      indices {coo_row_ind,coo_col_ind,ell_col_ind}:
        {type_of: descr.indices_type, length: descr.entries, nullable: true}
  - match: coo_aos_set_pointers
    reason: Two indices for each entry.
    parameters:
      coo_ind: {type_of: descr.indices_type, length: 2 * descr.entries, nullable: true}
  - match: DnMatSetValues
    reason: The descriptor knows its shape and its order.
    parameters:
      values:
        axes: [{count: descr.rows, step: descr.row_step}, {count: descr.cols, step: descr.col_step}]
        matrix: true
        nullable: true

  # Batches. Arrays and batch may be set in either order, so they are compared where they are used.
  - match: Create{,Const}{DnMat,Coo,Csr,Csc}{,_descr} {Coo,Csr,Csc}SetPointers {DnMat,SpMat}SetValues
    reason: A batch must fit in the values.
    parameters:
      descr: {remembers: {values_room: elements_in(values)}}
  - match: Create{,Const}{Csr,Csc}{,_descr} {Csr,Csc}SetPointers
    reason: A batch must fit in the offsets and indices.
    parameters:
      descr: {remembers: {offsets_room: elements_in(offsets), indices_room: elements_in(indices)}}
  - match: Create{,Const}Coo{,_descr} CooSetPointers
    reason: A batch must fit in the indices.
    parameters:
      descr: {remembers: {indices_room: "min(elements_in(coo_row_ind), elements_in(coo_col_ind))"}}
  - match: "{DnMat,SpMat,Coo,Csr,Csc}SetStridedBatch"
    reason: It has this many matrices.
    parameters:
      descr: {remembers: {batch: batch_count}}
  - match: "{DnMat,Coo}SetStridedBatch"
    reason: One stride serves all its arrays.
    parameters:
      descr: {remembers: {values_stride: batch_stride}}
  - match: "{Csr,Csc}SetStridedBatch"
    reason: The offsets have a stride of their own.
    parameters:
      descr: {remembers: {values_stride: compressed_stride, offsets_stride: offsets_batch_stride}}
  - match: hipsparse{SpMM,SDDMM} rocsparse_sddmm
    reason: It reads or writes every matrix of a batch.
    parameters:
      "{,mat}[ABC]":
        requires: >-
          self.values_room >= (self.batch - 1) * self.values_stride + self.entries * self.block
          and self.indices_room >= (self.batch - 1) * self.values_stride + self.entries
          and self.offsets_room >= (self.batch - 1) * self.offsets_stride + self.offsets
        expected: a descriptor whose arrays hold its whole strided batch
  - match: rocsparse_spmm
    reason: Its last stage reads or writes every matrix of a batch.
    parameters:
      mat_[ABC]:
        requires: >-
          stage != rocsparse_spmm_stage_compute or
          self.values_room >= (self.batch - 1) * self.values_stride + self.entries * self.block
          and self.indices_room >= (self.batch - 1) * self.values_stride + self.entries
          and self.offsets_room >= (self.batch - 1) * self.offsets_stride + self.offsets
        expected: a descriptor whose arrays hold its whole strided batch
