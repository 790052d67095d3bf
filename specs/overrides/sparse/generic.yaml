# The generic routines of hipSPARSE and rocSPARSE, and their descriptors.
format: 2
after: sparse/roles.yaml
libraries: hipsparse rocsparse
synonyms:
  result: result myResult
  data_type: data_type valueType
  idx_type: idx_type cooIdxType ellIdxType
  offsets_type: >-
    row_ptr_type col_ptr_type csrRowOffsetsType cscColOffsetsType sell_slice_offsets_type
  indices_type: col_ind_type row_ind_type csrColIndType cscRowIndType sell_col_ind_type
  descr: descr spMatDescr spVecDescr dnVecDescr dnMatDescr
  vector: y vecY
  ell_block: ell_block_dim ellBlockSize
  BY_ROW: HIPSPARSE_ORDER_ROW rocsparse_order_row
  values: >-
    values coo_val csr_val csc_val bsr_val ell_val sell_val cooValues csrValues cscValues ellValue
  offsets: csr_row_ptr csc_col_ptr bsr_row_ptr sell_slice_offsets csrRowOffsets cscColOffsets
  indices: csr_col_ind csc_row_ind bsr_col_ind sell_col_ind
routines:
  # Making descriptors
  - match: >-
      Create{,Const}{SpVec,DnVec,DnMat,Coo,CooAoS,Csr,Csc,Bsr,Ell,Bell,BlockedEll,Sell}{,_descr}
    reason: The descriptor stores the pointers, and remembers the type of its values.
    parameters:
      descr: {type_of: data_type}
      "{*ind,*indices,*ptr,*offsets,*val,*value,*values}": {kept: true}
      values: {type_of: data_type}
  - match: Create{,Const}{Csr,Csc,Bsr,Sell}{,_descr}
    reason: Offsets and indices each have an argument for their type.
    parameters:
      offsets: {type_of: offsets_type}
      indices: {type_of: indices_type}
  - match: Create{,Const}{SpVec,Coo,CooAoS,Ell,Bell,BlockedEll}{,_descr}
    reason: One argument gives the type of all the indices.
    parameters:
      "{indices,coo_ind,coo_row_ind,coo_col_ind,ell_col_ind}": {type_of: idx_type}
  - match: Create{,Const}{SpVec,Coo,Csr,Csc}{,_descr}
    reason: One value and one index for each entry.
    parameters:
      "values indices {indices,coo_row_ind,coo_col_ind}": {length: nnz}
  - match: Create{,Const}Csr{,_descr}
    reason: One offset for each row, and one for the end; an empty result gets them later.
    parameters:
      offsets: {length: rows + 1, when: rows > 0, nullable: true}
  - match: Create{,Const}Csc{,_descr}
    reason: One offset for each column, and one for the end; an empty result gets them later.
    parameters:
      offsets: {length: cols + 1, when: cols > 0, nullable: true}
  - match: CreateCooAoS{,_descr}
    reason: One value and two indices for each entry.
    parameters:
      coo_ind: {length: 2 * nnz}
      values: {length: nnz}
  - match: create_bsr_descr
    reason: As CSR, with a square block for each entry.
    parameters:
      offsets: {length: mb + 1, when: mb > 0}
      indices: {length: nnzb}
      values: {length: nnzb * block_dim * block_dim}
  - match: create_ell_descr
    reason: Every row has ell_width entries.
    parameters:
      ell_col_ind values: {length: rows * ell_width, when: rows > 0}
  - match: Create{,Const}{Bell,BlockedEll}{,_descr}
    reason: Every row has ell_cols values, and there is one index for each whole block of them.
    parameters:
      values: {length: rows * ell_cols, when: rows > 0}
      ell_col_ind: {length: rows // ell_block * (ell_cols // ell_block), when: rows > 0}
  - match: create{,_const}_sell_descr
    reason: One offset for each slice of rows, and one for the end.
    parameters:
      offsets: {length: (rows + sell_slice_size - 1) // sell_slice_size + 1, when: rows > 0}
      indices values: {length: sell_colval_size}
  - match: Create{,Const}DnVec{,_descr}
    reason: The vector has `size` values.
    parameters:
      values: {length: size}
  - match: Create{,Const}DnMat{,_descr}
    reason: Its order says whether ld steps over rows or over columns.
    parameters:
      values:
        axes:
          - {count: rows, step: ld if order == BY_ROW else 1}
          - {count: cols, step: 1 if order == BY_ROW else ld}
        matrix: true
        when: ld > 0

  # Reading and changing descriptors
  - match: >-
      {,Const}{SpVec,DnVec,DnMat,Coo,CooAoS,Csr,Csc,Bsr,Ell,Bell,BlockedEll,Sell}Get
      {,Const}{SpVec,DnVec,DnMat,SpMat}Get{Values,IndexBase,Size,Format,Nnz,StridedBatch}
    reason: Each output is one field of the descriptor, which is on the host.
    parameters:
      "*": {role: returned}
  - match: "*SetPointers {SpVec,DnVec,DnMat,SpMat}SetValues"
    reason: The descriptor stores the pointers, and knows the type of its values.
    parameters:
      "*": {kept: true}
      values: {type_of: descr}
  - match: SpMat{Get,Set}Attribute
    reason: The attribute's value is on the host, and its size is given in bytes.
    parameters:
      data: {space: host, length: data_size, chosen_by: attribute}
  - match: hipsparseSpMatGetAttribute
    reason: The value is only written.
    parameters:
      data: {intent: out}
  - match: sp*_get_output
    reason: Its size is given in bytes.
    parameters:
      data: {space: host, length: data_size_in_bytes, chosen_by: output}
  - match: sptrs{v,m}_get_output
    reason: The pointer mode says where the position goes.
    parameters:
      data: {space: pointer_mode}
  - match: sp*_set_input
    reason: The host reads the value, unless it is a multiplier.
    parameters:
      data in: {space: host, chosen_by: input}
  - match: sp{mv,geam,trsv,trsm}* v2_spmv*
    reason: A place for a description of a failure is optional.
    parameters:
      "{,p_}error": {length: 1, nullable: true}
  - match: sptrs{v,m}_get_output
    reason: Finding a pivot is no failure of the query, and raising would hide that it was written.
    result: {tolerated: rocsparse_status_zero_pivot}
  - match: spmv_set_input
    reason: The descriptor notes the types that it is given.
    parameters:
      in: {keeper: descr}
  - match: sp{geam,trsv,trsm}_set_input
    reason: The descriptor stores the address of a multiplier, and the routine reads it later.
    parameters:
      data: {kept: true, keeper: descr}
  - match: extract_nnz
    reason: It is copied on the stream, to the host or the device, so it is not ready on return.
    parameters:
      nnz: {space: either, length: 1}

  # Scalars
  - match: "SDDMM* SpGEMM* SpMM* SpMV* SpSM* SpSV* spitsv"
    reason: The multipliers have the compute type.
    parameters:
      alpha beta: {type_of: compute_type}
  - match: Axpby
    reason: The multipliers have the vectors' type, but are floats for 16-bit vectors.
    parameters:
      alpha beta: {type_of: vector, widen: true}
  - match: Rot
    reason: The cosine and sine have the vectors' type.
    parameters:
      c{,_coeff} s{,_coeff}: {role: scalar, space: pointer_mode, type_of: vector}
  - match: v2_spmv
    reason: Their type was set on the descriptor earlier, so a number cannot be converted.
    parameters:
      alpha beta:
        {role: array, space: pointer_mode, length: 1, type_of: descr.rocsparse_spmv_input_scalar_datatype}
  - match: spitsv
    reason: Norms are real.
    parameters:
      host_tol host_history: {type_of: compute_type, real: true}
  - match: SpVV
    reason: One number of the compute type, where the pointer mode says.
    parameters:
      result: {role: result, type_of: compute_type}
  - match: SpVV_bufferSize
    reason: The pointer must not be null, but nothing is written through it.
    parameters:
      result: {role: scalar, space: pointer_mode, type_of: compute_type}

  # Staged routines
  - match: >-
      rocsparse_{check_spmat,sparse_to_dense,spgemm,spitsv,spmm,spsm,spsv,spvv}
      rocsparse_spmv{,_ex} SpGEMM{,reuse}_*
    reason: One stage reports the size, and the later ones are given it back.
    parameters:
      buffer_size{,1,2,3,4,5}: {role: updated}
  - match: rocsparse_dense_to_sparse
    reason: A null size selects the analysis stage, so the caller provides it or None.
    parameters:
      buffer_size: {space: host, length: 1, nullable: true}
  - match: SpGEMM{,reuse}_*
    reason: The descriptor goes on using each buffer in the later stages.
    parameters:
      externalBuffer?: {kept: true, keeper: spgemmDescr}
  - match: SpSV_analysis
    reason: The solve uses the buffer of the analysis.
    parameters:
      externalBuffer: {kept: true, keeper: spsvDescr}
  - match: SpSM_analysis
    reason: The solve uses the buffer of the analysis.
    parameters:
      externalBuffer: {kept: true, keeper: spsmDescr}
  - match: spgeam{,_buffer_size}
    reason: The result does not exist yet while it is being analysed.
    parameters:
      mat_C: {nullable: true}
