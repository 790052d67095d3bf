# rocSOLVER's auxiliary routines, and the sparse solvers of hipSOLVER and rocSOLVER.
format: 2
after: solver/roles.yaml
libraries: hipsolver rocsolver
suffixes: _strided_batched _batched _interleaved _npvt
synonyms:
  nnzA: nnzA nnz
  LEFT: rocblas_side_left
  COLUMNS: rocblas_column_wise
types:
  - match: hipsolverRfHandle_t
    reason: It is set up for matrices of one order.
    facts: order
routines:
  - match: "?lacgv"
    reason: A vector of n elements.
    parameters:
      x: {length: n}
  - match: "?larfg"
    reason: x is all of the vector but its first element, alpha.
    parameters:
      x: {length: n - 1}
      alpha tau: {length: 1, when: n > 0}
  - match: "?larf"
    reason: The reflector is as long as the side of A that it acts on.
    parameters:
      x: {length: m if side == LEFT else n, when: m > 0 and n > 0}
      alpha: {length: 1, when: m > 0 and n > 0}
  - match: "?larft"
    reason: The k reflectors are the columns or the rows of V.
    parameters:
      V: {rows: n if storev == COLUMNS else k, cols: k if storev == COLUMNS else n, when: n > k}
  - match: "?larfb"
    reason: The k reflectors are the columns or the rows of V, and act on one side of A.
    parameters:
      V:
        rows: (m if side == LEFT else n) if storev == COLUMNS else k
        cols: k if storev == COLUMNS else (m if side == LEFT else n)
        when: m > 0 and n > 0
  - match: "?lasr"
    reason: One rotation between each two neighbouring rows, or columns.
    parameters:
      C S: {length: (m if side == LEFT else n) - 1, when: m > 0 and n > 0}
  - match: "?laswp"
    reason: The pivots from k1 to k2 are used, and they say which rows are reached.
    parameters:
      A: {rows: k2, cols: n}
      ipiv: {length: k1 + (k2 - k1) * abs(incx), inc: none, when: n > 0}
  - match: "?latrd"
    reason: From the upper triangle the last k elements are written, and else the first k.
    parameters:
      E tau: {length: "n - 1 if uplo == rocblas_fill_upper else min(k, n - 1)", when: k > 0}
  - match: "?bdsqr"
    reason: Each matrix is optional, and has a count of its own.
    parameters:
      V: {rows: n, cols: nv}
      C: {rows: n, cols: nc}
  - match: "?{stedc,steqr}"
    reason: C is touched only if eigenvectors are wanted.
    parameters:
      C: {rows: n, cols: n, when: evect != rocblas_evect_none}
  - match: "?stein"
    reason: The number of eigenvalues is on the device.
    parameters:
      Z W iblock isplit ifail: {unsized: contents}
  - match: "?bdsvdx"
    reason: One column for each singular value. For a range of values only the device knows how many.
    parameters:
      S:
        length: n if srange == rocblas_srange_all else iu - il + 1
        when: srange != rocblas_srange_value and n > 0
      Z:
        rows: 2 * n
        cols: n if srange == rocblas_srange_all else iu - il + 1
        when: svect != rocblas_svect_none and srange != rocblas_srange_value
      ifail: {when: svect != rocblas_svect_none}

  # Block tridiagonal systems. Their blocks have one more dimension than a matrix.
  - match: "?geblttr[fs]"
    reason: The blocks stand side by side, and there is one fewer beside the diagonal than on it.
    parameters:
      A B C X: {ld: none, matrix: false}
      A: {length: (nblocks - 1) * nb * lda - lda + nb, when: nb > 0 and nblocks > 1}
      B: {length: nblocks * nb * ldb - ldb + nb, when: nb > 0 and nblocks > 0}
      C: {length: (nblocks - 1) * nb * ldc - ldc + nb, when: nb > 0 and nblocks > 1}
      X: {length: nblocks * nrhs * ldx - ldx + nb, when: "min(nb, nblocks, nrhs) > 0"}
  - match: "?geblttrs"
    reason: The factors are not read if there is nothing to solve.
    parameters:
      A C: {when: "min(nb, nblocks - 1, nrhs) > 0"}
      B: {when: "min(nb, nblocks, nrhs) > 0"}
  - match: "?geblttr[fs]_npvt_interleaved_batched"
    reason: The elements of a column are `inc` apart.
    parameters:
      A B C X: {batch: batch_count}
      A: {length: (nblocks - 1) * nb * lda - lda + (nb - 1) * inca + 1, stride: strideA}
      B: {length: nblocks * nb * ldb - ldb + (nb - 1) * incb + 1, stride: strideB}
      C: {length: (nblocks - 1) * nb * ldc - ldc + (nb - 1) * incc + 1, stride: strideC}
      X: {length: nblocks * nrhs * ldx - ldx + (nb - 1) * incx + 1, stride: strideX}

  # Sparse solvers
  - match: "?csrrf_analysis"
    reason: The right-hand sides are optional, and so is P for a Cholesky factorisation.
    parameters:
      B: {unsized: unread}
      ptrM ptrT pivQ: {when: n > 0}
      indM valM indT valT: {when: n > 0}
      pivP: {when: n > 0, nullable: true}
  - match: "?csrrf_solve"
    reason: A Cholesky factorisation has no P.
    parameters:
      pivP: {nullable: true}
  - match: "?csrrf_sumlu"
    reason: The unit diagonal of L is left out of the sum. If that is all there is, it is not read.
    parameters:
      indT valT: {length: nnzL + nnzU - n, when: n > 0}
      ptrL ptrU indL valL: {when: n > 0 and (nnzL != n or nnzU > 0)}
  - match: "?csrrf_splitlu"
    reason: The contents of T say how many entries each factor has.
    parameters:
      "{ind,val}[LU]": {unsized: contents}
  - match: Sp?csrlsv* Rf{SetupDevice,SetupHost,ResetValues} RfBatch{SetupHost,ResetValues}
    reason: A CSR matrix of order n, and vectors and permutations of that length.
    parameters:
      "{,h_}csrRow{Ptr,Pts}{,A,L,U}": {length: n + 1, when: n > 0}
      "{,h_}csr{Val,ColInd}{,A}": {length: nnzA, when: n > 0}
      "{,h_}csr{Val,ColInd}L": {length: nnzL, when: n > 0}
      "{,h_}csr{Val,ColInd}U": {length: nnzU, when: n > 0}
      "{,h_}[PQ] b x": {length: n}
  - match: RfSetup{Device,Host}
    reason: It copies the one offset of an empty matrix.
    parameters:
      "{,h_}csrRowPtr?": {when: none}
  - match: Rf{SetupDevice,SetupHost} RfBatchSetupHost
    reason: The handle is for systems of this order from now on.
    parameters:
      handle: {remembers: {order: n}}
  - match: Rf{,Batch}Solve
    reason: Permutations and right-hand sides of the order that was set up.
    parameters:
      P Q: {length: handle.order, when: nrhs > 0}
      XF: {rows: handle.order, cols: nrhs}
      Temp: {rows: handle.order, cols: nrhs, when: on_cuda}
  - match: RfBatch{SetupHost,ResetValues,Solve,ZeroPivot}
    reason: Only cuSOLVER has these, and the header does not say how they are laid out.
    parameters:
      "*_array position": {unsized: private}
