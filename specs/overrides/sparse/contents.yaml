# What the offsets and indices of hipSPARSE and rocSPARSE must hold. Only the debug mode looks.
# ELL indices are absent, since any that is out of range is padding.
format: 2
after: sparse/descriptors.yaml
libraries: hipsparse rocsparse
synonyms:
  descr: descr descr_A csr_descr csr_descr_A bsr_descr spMatDescr
  descr_C: descr_C csr_descr_C bsr_descr csr_descr descr
  nnz: nnz_A nnzb_A nnz nnzb sell_colval_size
  nnz_B: nnz_B nnzb_B
  nnz_D: nnz_D nnzb_D
  n: n nb
  trans: trans transA
  NONE: HIPSPARSE_OPERATION_NON_TRANSPOSE rocsparse_operation_none
  offsets: >-
    csr_row_ptr csr_row_ptr_A csrSortedRowPtrA csrRowOffsets bsr_row_ptr bsr_row_ptr_A
    bsrSortedRowPtrA csc_col_ptr cscColOffsets
  offsets_B: csr_row_ptr_B csrSortedRowPtrB bsr_row_ptr_B
  A: A matA mat source
  query_buffer: externalBuffer1 externalBuffer2 temp_buffer
  QUERY: >-
    rocsparse_spmv_stage_buffer_size rocsparse_spmm_stage_buffer_size
    rocsparse_spsv_stage_buffer_size rocsparse_spitsv_stage_buffer_size
    rocsparse_spsm_stage_buffer_size rocsparse_spgemm_stage_buffer_size
terms:
  BASE: [idx_base, descr.base]
  ENTRIES: [nnz, descr.entries, unknown]
  ROWS: [m, rows, descr.rows]
  COLS: [k, kb, n, cols, mb, m, descr.cols]
  IS_USED: [stage != QUERY, query_buffer is not None, 1]  # a size query reads nothing
types:
  - match: >-
      hipsparseMatDescr_t hipsparseSpMatDescr_t hipsparseConstSpMatDescr_t rocsparse_mat_descr
      rocsparse_spmat_descr rocsparse_const_spmat_descr
    reason: The descriptor says what a matrix's offsets and indices count from.
    facts: base
routines:
  - match: CreateMatDescr
    reason: A new descriptor counts from zero.
    parameters:
      descr: {remembers: {base: 0}}
  - match: SetMatIndexBase
    reason: It counts from there now.
    parameters:
      descr: {remembers: {base: base}}
  - match: CopyMatDescr
    reason: The copy counts from the same place.
    parameters:
      dest: {remembers: {base: src.base}}
  - match: Create{,Const}{Coo,CooAoS,Csr,Csc,Bsr}{,_descr}
    reason: Its later arrays count from there too.
    parameters:
      descr: {remembers: {base: idx_base}}

  # The first matrix of a routine, or that of a descriptor
  - each: [{format: csr, minor: COLS}, {format: bsr, minor: COLS}, {format: csc, minor: ROWS}]
    match: "{,?}{,ge,prune_}<format>* Create{,Const}<format>* ?gemmi ?nnz_compress"
    except: "*_bufferSize{,Ext} *Get *sort ?csru2csr ?csr2csru"
    reason: The offsets span all the entries, and each index is of a column, or for CSC a row.
    parameters:
      <format>{,Sorted}{Row,Col}{Ptr,Offsets}{,A}: {holds: offsets, base: BASE, bound: ENTRIES}
      <format>{,Sorted}{Row,Col}Ind{,A}: {holds: indices, base: BASE, bound: <minor>}
  - match: "?{,ge}bsr2csr"
    reason: Each format has a descriptor.
    parameters:
      bsr_row_ptr bsr_col_ind: {base: bsr_descr.base}
  - match: "?csr2ell ?bsrpad_value"
    reason: It is not told how many columns there are.
    parameters:
      "?sr_col_ind": {bound: none}
  - match: bsr_set_pointers
    reason: Its indices count blocks.
    parameters:
      bsr_col_ind: {bound: descr.cols // descr.block_dim}
  - match: "?bsrxmv"
    reason: The mask chooses rows, each of which begins and ends where it likes.
    parameters:
      bsr_mask_ptr: {holds: indices, base: BASE, bound: mb}
      bsr_row_ptr bsr_end_ptr: {holds: indices, base: BASE, bound: nnzb + 1}
  - match: hipsparse?gemmi
    reason: With no descriptor, B counts from zero.
    parameters:
      cscColPtrB: {holds: offsets, base: 0, bound: nnz}
      cscRowIndB: {holds: indices, base: 0, bound: k}
  - match: create{,_const}_sell_descr
    reason: The offsets span the padding too.
    parameters:
      sell_slice_offsets: {holds: offsets, base: BASE, bound: ENTRIES}
  - match: "?coo{mv,2dense} {,X}coo2csr Create{,Const}Coo{,AoS}{,_descr} Coo{,AoS}SetPointers"
    reason: Each entry has its row and its column.
    parameters:
      coo_row_ind: {holds: indices, base: BASE, bound: ROWS}
      coo_col_ind: {holds: indices, base: BASE, bound: COLS}
      coo_ind: {holds: indices, base: BASE, bound: "max(ROWS, COLS)"}

  # Other matrices
  - each: [{term: B}, {term: D}]
    match: "{,?}{csr,bsr}ge{am,mm}{,2}{,_nnz,_nnzb,_symbolic,_numeric}"
    reason: It has as many columns as the result.
    parameters:
      "?sr{,Sorted}RowPtr<term>": {holds: offsets, base: descr_<term>.base, bound: nnz_<term>}
      "?sr{,Sorted}ColInd<term>": {holds: indices, base: descr_<term>.base, bound: n}
  - match: >-
      ?{csr,bsr}ge{am,mm}{,2} ?csrgemm_numeric csrgemm_symbolic ?csr2{,ge}bsr ?gebsr2gebsr
      ?prune_csr2csr{,ByPercentage}
    reason: The stage that counts the entries has written the offsets of the result.
    parameters:
      "?sr{,Sorted}RowPtrC bsr_row_ptr": {holds: offsets, base: descr_C.base}
  - match: "?prune_dense2csr{,ByPercentage} ?ell2csr"
    reason: The stage that counts the entries has written the offsets of the result.
    parameters:
      csr_row_ptr: {holds: offsets, base: descr_C.base}
  - match: "?csrgemm_numeric"
    reason: The symbolic stage has written the columns of the result.
    parameters:
      csr_col_ind_C: {holds: indices, base: descr_C.base, bound: n}

  # Vectors
  - match: "?{axpyi,doti,dotci,gthr,gthrz,roti,sctr}"
    reason: It is not told how long the dense vector is.
    parameters:
      x_ind: {holds: indices, base: BASE}
  - match: "?gemvi"
    reason: Each index is of a column of op(A).
    parameters:
      x_ind: {holds: indices, base: BASE, bound: n if trans == NONE else m}
  - match: Create{,Const}SpVec{,_descr}
    reason: Each index is a place in the vector.
    parameters:
      indices: {holds: indices, base: BASE, bound: size}
  - match: inverse_permutation
    reason: Each item is a place in the inverse.
    parameters:
      p: {holds: indices, base: base, bound: n}

  # Order. Products and most conversions take the entries of a row in any.
  - match: >-
      ?{csr,bsr}{sv,sm,ic0,ilu0}{,2}{,_analysis,_solve} ?csritsv_{analysis,solve*} {,?}csritilu0_[pc]*
      {,?}{csr,bsr}geam{,2}{,_nnz,_nnzb} {,?}{csr2bsr,csr2gebsr,gebsr2gebsr}{,_nnz}
      Create{,Const}{Csr,Csc,Bsr}{,_descr} {Csr,Csc,Bsr}SetPointers
    reason: It stops at the diagonal, or merges rows. So do some users of a descriptor.
    parameters:
      "?s?{,Sorted}{Row,Col}Ind{,A}": {sorted_by: offsets}
      "?sr{,Sorted}ColIndB": {sorted_by: offsets_B}
  - match: "?coomv {,X}coo2csr Create{,Const}Coo{,_descr} CooSetPointers"
    reason: It takes the entries of a row to be neighbours.
    parameters:
      coo_row_ind: {sorted_by: self}

  # A descriptor's arrays may be filled after it is made, so they are checked where it is used.
  - match: >-
      {,v2_}Sp{MV,MM}{,_preprocess} SparseTo{Dense,Sparse} extract rocsparse_spgemm
      SpGEMM{,reuse}_{workEstimation,compute}
    reason: It follows the indices.
    parameters:
      A: {structure: valid, when: IS_USED}
  - match: rocsparse_spgemm SpGEMM{,reuse}_{workEstimation,compute}
    reason: It follows the indices.
    parameters:
      "{,mat}B": {structure: valid, when: IS_USED}
      D: {structure: valid, when: IS_USED and beta is not None}
  - match: Axpby Gather Rot Scatter SpVV SDDMM{,_preprocess}
    reason: It follows the indices, even of its result.
    parameters:
      "{,vec}X {,mat}C": {structure: valid, when: IS_USED}
  - match: SpS[VM]{,_analysis,_solve} spitsv sptrs[vm] spgeam
    reason: It stops at the diagonal, or merges rows.
    parameters:
      A: {structure: sorted, when: IS_USED}
  - match: spgeam
    reason: It merges rows.
    parameters:
      mat_B: {structure: sorted}
  - match: <routines>
    each:
      - {result: "{,mat}B", routines: "DenseToSparse{,_analysis,_convert}"}
      - {result: "{,mat}C", routines: "spge[am]m SpGEMM{,reuse}_*"}
      - {result: target, routines: sparse_to_sparse extract}
    reason: It writes the structure of its result, which may have another number of entries.
    parameters:
      <result>: {structure: replaced}
