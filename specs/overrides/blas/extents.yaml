# How much of each array a hipBLAS or rocBLAS routine touches. `inc`, `ld`, `stride` and the batch
# count are inferred from the parameters that follow the array.
format: 2
after: blas/roles.yaml
libraries: hipblas rocblas
suffixes: _v2
synonyms:
  A: A AP
  B: B BP
  C: C CP
  trans: trans transA
  NONE: HIPBLAS_OP_N rocblas_operation_none
  UPPER: HIPBLAS_FILL_MODE_UPPER rocblas_fill_upper
  LEFT: HIPBLAS_SIDE_LEFT rocblas_side_left
terms:
  ORDER: m if side == LEFT else n
routines:
  # Level 1
  - match: "{?,}axpy* ?copy* ?swap* {?,bf,}dot* {?,cs,zd,}rot{,m}{,Batched,StridedBatched}{,Ex}"
    reason: Both vectors have n elements.
    parameters:
      x y: {length: n}
  - match: "{?,cs,zd,}scal* {?,sc,dz,}nrm2* {?,sc,dz}asum* i?am{ax,in}*"
    reason: The vector has n elements, and is not touched unless its increment is positive.
    parameters:
      x: {length: n, when: incx > 0}
  - match: "?rot{g,mg}{,Batched,StridedBatched}"
    reason: Each operand is one number.
    parameters:
      a b c s d1 d2 x1 y1: {length: 1}
  - match: "?rotmg*"
    reason: A flag and four matrix elements.
    parameters:
      param: {length: 5}
  - match: "?rotm{,Batched,StridedBatched}"
    reason: A flag and four matrix elements.
    parameters:
      param: {length: 5, when: n > 0}

  # Level 2
  - match: "{?,???}gemv* ?gbmv*"
    reason: op(A) takes x to y, and nothing is touched if A is empty.
    parameters:
      x: {length: n if trans == NONE else m, when: m > 0 and n > 0}
      y: {length: m if trans == NONE else n, when: m > 0 and n > 0}
  - match: "?gbmv*"
    reason: The transpose has nothing in its columns from n + kl on, and only cuBLAS reads x there.
    parameters:
      A: {rows: m, cols: n, band: {below: kl, above: ku}}
      x: {reach: {length: "n if trans == NONE else m if on_cuda else min(m, n + kl)"}}
  - match: "{?,???}gemv* ?ger{,u,c}{,Batched,StridedBatched}"
    reason: A is m by n.
    parameters:
      A: {rows: m, cols: n}
  - match: "?ger{,u,c}{,Batched,StridedBatched}"
    reason: A gains the product of x and y, and nothing is touched if it is empty.
    parameters:
      x: {length: m, when: n > 0}
      y: {length: n, when: m > 0}
  - match: >-
      ?{sy,he,sb,hb,sp,hp}mv* ?{tr,tb,tp}{mv,sv}* ?{sy,he,sp,hp}r{,2}{,Batched,StridedBatched}
    reason: The matrix is of order n, so the vectors have n elements.
    parameters:
      x y: {length: n}
  - match: "?{sy,he}mv* ?tr{mv,sv}* ?{sy,he}r{,2}{,Batched,StridedBatched} ?trtri*"
    reason: Full storage of order n.
    parameters:
      A invA: {rows: n, cols: n}
  - match: "?{sb,hb}mv* ?tb{mv,sv}*"
    reason: The diagonal, and k more on one side of it.
    parameters:
      A:
        rows: n
        cols: n
        band: {below: 0 if uplo == UPPER else k, above: k if uplo == UPPER else 0}
  - match: "?{sp,hp}mv* ?tp{mv,sv}* ?{sp,hp}r*"
    reason: One triangle, packed.
    parameters:
      A: {packed: n}

  # Level 3
  - match: "{?,}gemm{,Batched,StridedBatched}{,Ex,ExWithFlags} geam_ex"
    reason: op(A) is m by k and op(B) is k by n, and nothing is touched if C is empty.
    parameters:
      A: {rows: m if transA == NONE else k, cols: k if transA == NONE else m, when: n > 0}
      B: {rows: k if transB == NONE else n, cols: n if transB == NONE else k, when: m > 0}
      C D: {rows: m, cols: n}
  - match: "?gemmt*"
    reason: op(A) is n by k and op(B) is k by n.
    parameters:
      A: {rows: n if transA == NONE else k, cols: k if transA == NONE else n}
      B: {rows: k if transB == NONE else n, cols: n if transB == NONE else k}
      C: {rows: n, cols: n}
  - match: "{?,}{sy,he}r{k,2k}*"
    reason: op(A) and op(B) are n by k, and C is of order n.
    parameters:
      A B: {rows: n if trans == NONE else k, cols: k if trans == NONE else n}
      C: {rows: n, cols: n}
  - match: "?symm* rocblas_?hemm* ?trmm* {?,}trsm*"
    reason: A is square, and multiplies an m by n matrix from the given side.
    parameters:
      A: {rows: ORDER, cols: ORDER, when: m > 0 and n > 0}
      B C: {rows: m, cols: n}
  - match: hipblas?hemm*
    reason: As symm, but this header calls the dimensions n and k.
    parameters:
      A: {rows: n if side == LEFT else k, cols: n if side == LEFT else k, when: n > 0 and k > 0}
      B C: {rows: n, cols: k}
  - match: "?geam*"
    reason: op(A), op(B) and C are all m by n.
    parameters:
      A: {rows: m if transA == NONE else n, cols: n if transA == NONE else m}
      B: {rows: m if transB == NONE else n, cols: n if transB == NONE else m}
      C: {rows: m, cols: n}
  - match: "?dgmm*"
    reason: x scales the rows or the columns of an m by n matrix.
    parameters:
      A C: {rows: m, cols: n}
      x: {length: ORDER, when: m > 0 and n > 0}

  # Solvers
  - match: "?getr[fis]*"
    reason: Square matrices of order n.
    parameters:
      A C: {rows: n, cols: n}
  - match: "?getrs*"
    reason: A square system with nrhs right-hand sides.
    parameters:
      A ipiv: {when: nrhs > 0}
      B: {rows: n, cols: nrhs}
  - match: "?getr[fis]*"
    reason: One pivot for each row; without the array there is no pivoting.
    parameters:
      ipiv: {length: n, nullable: true}
  - match: "?getr[fis]Batched"
    reason: The pivots of the whole batch follow one another.
    parameters:
      ipiv: {stride: n, batch: batchCount}
  - match: "?getr[is]*"
    reason: Each pivot is a row of the matrix.
    parameters:
      ipiv: {holds: pivots, bound: n}
  - match: "?getrf ?gels"
    reason: One status.
    parameters:
      "{,device}Info": {length: 1}
  - match: trsm{,Batched,StridedBatched}Ex
    reason: The inverted diagonal blocks are optional, and used only if there is room for them all.
    parameters:
      invA: {length: 128 * ORDER, when: m > 0 and n > 0 and invA_size >= 128 * ORDER, nullable: true}
  - match: "?gels*"
    reason: >-
      A is m by n, and B holds the right-hand sides, then the solutions. With no right-hand side
      cuBLAS still factorises A, and with an empty A rocSOLVER still clears B.
    parameters:
      A: {rows: m, cols: n, when: nrhs > 0 or on_cuda}
      B: {rows: "max(m, n)", cols: nrhs, when: m > 0 and n > 0 or on_rocm}
  - match: "?geqrf*"
    reason: An m by n matrix, and one scalar for each reflector.
    parameters:
      A: {rows: m, cols: n}
      ipiv: {length: "min(m, n)"}

  # Copies, counted in bytes
  - match: "{Set,Get}Vector{,Async}"
    reason: n elements of the given size, a positive increment apart.
    parameters:
      x: {length: elem_size, batch: n, stride: incx * elem_size, when: incx > 0}
      y: {length: elem_size, batch: n, stride: incy * elem_size, when: incy > 0}
  - match: "{Set,Get}Matrix{,Async}"
    reason: A rows by cols matrix with elements of the given size.
    parameters:
      A: {length: rows * elem_size, batch: cols, stride: lda * elem_size, when: lda > 0}
      B: {length: rows * elem_size, batch: cols, stride: ldb * elem_size, when: ldb > 0}
  - match: hipblasSetWorkspace
    reason: The size is given in bytes.
    parameters:
      workspace: {length: workspaceSizeInBytes}
  - match: rocblas_set_workspace
    reason: The size is given in bytes.
    parameters:
      addr: {length: size}
