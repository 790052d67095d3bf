# The generic routines hold their descriptors to each other, which AMD's libraries do not.
# Those take each size from one operand, so the others need only be large enough. They compare the
# types themselves, but for the conversions below.
format: 2
libraries: hipsparse rocsparse
synonyms:
  A: A matA mat source
  B: B matB X
  C: C matC Y
  x: x vecX
  y: y vecY
  trans_A: trans_A opA trans
  trans_B: trans_B opB
  descr: descr sptrsv_descr sptrsm_descr
  stage: stage sptrsv_stage sptrsm_stage
  work: temp_buffer externalBuffer1 externalBuffer2
  NONE: HIPSPARSE_OPERATION_NON_TRANSPOSE rocsparse_operation_none
  QUERY: >-
    rocsparse_spmv_stage_buffer_size rocsparse_spmm_stage_buffer_size
    rocsparse_spsv_stage_buffer_size rocsparse_spitsv_stage_buffer_size
    rocsparse_spsm_stage_buffer_size rocsparse_spgemm_stage_buffer_size
    rocsparse_check_spmat_stage_buffer_size
  COMPUTE: >-
    rocsparse_spmv_stage_compute rocsparse_v2_spmv_stage_compute rocsparse_spmm_stage_compute
    rocsparse_spsv_stage_compute rocsparse_spitsv_stage_compute rocsparse_sptrsv_stage_compute
    rocsparse_spsm_stage_compute rocsparse_sptrsm_stage_compute rocsparse_spgemm_stage_compute
    rocsparse_spgeam_stage_compute rocsparse_sparse_to_sparse_stage_compute
    rocsparse_extract_stage_compute
terms:
  IS_QUERY: [stage == QUERY, work is None, 0]
  IS_EARLY: [stage < COMPUTE, work is None or buffer_size is None, 0]  # it only prepares
  ONLY_FILLS: [stage == COMPUTE, buffer_size is not None, 0]  # a result that is counted already
  TURNS_A: [trans_A != NONE, descr.op_A != rocsparse_operation_none]
  TURNS_B: [trans_B != NONE, descr.op_B != rocsparse_operation_none]
  A_ROWS: A.cols if TURNS_A else A.rows  # of op(A)
  A_COLS: A.rows if TURNS_A else A.cols
  B_ROWS: B.cols if TURNS_B else B.rows
  B_COLS: B.rows if TURNS_B else B.cols
  HAS_NO_PRODUCT: [alpha is None or A.is_empty, A.is_empty]
  HOLDS_ENTRIES: self.values_length >= self.entries * self.block and self.indices_length >= self.entries
  LAST: (self.batch if on_cuda else C.batch) - 1  # rocSPARSE steps every operand as often as C
routines:
  # Vectors
  - match: Axpby Gather Scatter Rot SpVV
    reason: The indices of x select from y.
    parameters:
      y:
        requires: IS_QUERY or self.size >= x.size or x.is_empty
        expected: a dense vector at least as long as the sparse one
  - match: SpMV v2_spmv
    reason: op(A) takes x to y. If A has no entries x is not read, but y is still scaled.
    parameters:
      x:
        requires: IS_EARLY or self.size >= A_COLS or A.is_empty
        expected: a vector with an element for each column of op(A)
      y:
        requires: IS_EARLY or self.size >= A_ROWS
        expected: a vector with an element for each row of op(A)

  # Products with dense matrices
  - match: SpMM
    reason: A gives m and k, and C gives n. For blocked ELL, C gives m too.
    parameters:
      B:
        requires: IS_EARLY or B_ROWS >= A_COLS and B_COLS >= C.cols or min(A_ROWS, C.cols) == 0
        expected: op(B) to have a row for each column of op(A), and a column for each of C's
      C:
        requires:
          - that: IS_EARLY or self.rows >= A_ROWS or self.cols == 0
            expected: a matrix with a row for each row of op(A)
          - that: IS_EARLY or self.rows // A.ell_block <= A_ROWS // A.ell_block
            expected: a matrix with no more rows than op(A), since that is in blocked ELL form
  - match: SDDMM
    reason: C gives m and n, and A gives k.
    parameters:
      A:
        requires: A_ROWS >= C.rows or C.is_empty
        expected: op(A) to have a row for each of C's
      B:
        requires: B_ROWS >= A_COLS and B_COLS >= C.cols or C.is_empty
        expected: op(B) to have a row for each column of op(A), and a column for each of C's
  - match: SpMM SDDMM
    reason: It reads or writes every matrix of a batch.
    parameters:
      A B C:
        requires:
          - that: >-
              IS_EARLY or LAST == 0
              or self.values_length >= LAST * self.values_stride + self.entries * self.block
              and self.indices_length >= LAST * self.values_stride + self.entries
              and self.offsets_length >= LAST * self.offsets_stride + self.offsets
            expected: a descriptor whose arrays hold its whole strided batch

  # Triangular systems
  - match: SpS[VM]{,_analysis,_solve} spitsv sptrs[vm]
    reason: The rows give the order, and the analysis follows every column index.
    parameters:
      A: {requires: IS_QUERY or self.cols <= self.rows, expected: a square matrix}
  - match: SpSV{,_solve} spitsv sptrsv
    reason: The rows of A give the order.
    parameters:
      x y:
        requires: IS_EARLY or self.size >= A.rows
        expected: a vector with an element for each row of A
  - match: SpSM{,_solve} sptrsm
    reason: >-
      All of op(B) is copied to C, whose columns are the systems. Before ROCm 6.2, C was transposed
      if B was.
    parameters:
      B:
        requires: IS_EARLY or B_ROWS >= A.rows or B_COLS == 0
        expected: right-hand sides with an element for each row of A
      C:
        requires: >-
          IS_EARLY or self.rows >= B_ROWS and self.cols == B_COLS
          or (on_rocm_5 or on_rocm_6) and self.rows >= B.rows and self.cols == B.cols
        expected: a matrix with as many columns as op(B), and at least as many rows

  # Sums and products of sparse matrices. The rows of A and the columns of B give the result's.
  - match: SpGEMM{,_workEstimation,_compute} SpGEMMreuse_{workEstimation,nnz,compute}
    reason: No stage transposes an operand, and only the last one says so.
    parameters:
      B:
        requires: IS_QUERY or self.rows >= A.cols or HAS_NO_PRODUCT
        expected: a matrix with a row for each column of A, since neither is transposed
      C:
        requires: IS_QUERY or self.rows >= A.rows and self.cols >= B.cols
        expected: a matrix with a row for each of A's, and a column for each of B's
      D:
        requires: IS_QUERY or beta is None or self.rows >= A.rows and self.cols <= B.cols
        expected: a matrix with as many rows as A, and as many columns as B
  - match: spgeam
    reason: It transposes neither operand.
    parameters:
      B C:
        requires: self.rows >= A.rows and self.cols >= max(A.cols, B.cols)
        expected: a matrix with at least the rows and the columns of each term
  - match: rocsparse_{spgemm,sparse_to_sparse}
    reason: Where both are in BSR form, the first gives the size of the blocks.
    parameters:
      B C D target:
        requires:
          - that: IS_QUERY or self.block_dim == A.block_dim
            expected: a matrix whose blocks are as large as the first one's

  # Conversions
  - match: SparseToDense DenseToSparse{,_convert}
    reason: The source gives the shape.
    parameters:
      B:
        requires: IS_QUERY or IS_EARLY or self.rows >= A.rows and self.cols >= A.cols
        expected: a matrix with at least the rows and the columns of the source
  - match: SparseToDense DenseToSparse{,_analysis,_convert}
    reason: Both are taken to be of the sparse one's type.
    parameters:
      A: {requires: IS_QUERY or self.type_element == B.type_element, expected: values of B's type}
  - match: sparse_to_sparse
    reason: The source gives the shape, and even the analysis may write the target's offsets.
    parameters:
      target:
        requires: self.rows >= A.rows and self.cols >= A.cols
        expected: a matrix with at least the rows and the columns of the source
  - match: extract
    reason: The source gives the number of offsets and the values' type, and the target the others.
    parameters:
      target:
        requires:
          - that: self.offsets >= A.offsets
            expected: a matrix with at least as many offsets as the source
          - that: >-
              self.offsets_element == A.offsets_element and self.indices_element == A.indices_element
              and (IS_EARLY or self.type_element == A.type_element)
            expected: a matrix whose offsets, indices and values are of the source's types

  # The number of entries
  - match: <routines>
    each:
      - {result: B, routines: "DenseToSparse{,_analysis}"}
      - {result: C, routines: "spge[am]m SpGEMM_{workEstimation,compute} SpGEMMreuse_{workEstimation,nnz}"}
      - {result: target, routines: sparse_to_sparse extract}
    reason: It decides how many entries its result has.
    parameters:
      <result>:
        remembers:
          entries: self.entries if ONLY_FILLS else unknown
          is_empty: ONLY_FILLS and self.is_empty
  - match: >-
      rocsparse_{spm[vm],v2_spmv,sddmm,sps[vm],sptrs[vm],spitsv,spge[am]m,check_spmat}
      rocsparse_{sparse_to_dense,sparse_to_sparse,extract} DenseToSparse{,_convert}
    reason: A count, or `spmat_set_nnz`, may have given a matrix more entries than its arrays have.
    parameters:
      A D:
        requires: [{that: IS_QUERY or HOLDS_ENTRIES, expected: a matrix whose arrays hold its entries}]
      "{,mat}[BC] target":
        requires: [{that: IS_EARLY or HOLDS_ENTRIES, expected: a matrix whose arrays hold its entries}]
