# When a hipBLAS or rocBLAS routine leaves an operand alone, so that it may be None. An input needs
# no rule for a zero alpha, and no operand needs one for a zero size.
format: 2
after: blas/roles.yaml
libraries: hipblas rocblas
suffixes: _v2
synonyms:
  A: A AP
  B: B BP
  C: C CP
routines:
  - match: "{?,}axpy*"
    reason: Nothing is added to y.
    parameters:
      y: {nullable: alpha == 0}
  - match: "?ger{,u,c}{,Batched,StridedBatched} ?{sy,he,sp,hp}r{,2}{,Batched,StridedBatched}"
    reason: Nothing is added to A.
    parameters:
      A: {nullable: alpha == 0}
  - match: "{?,???}gemv* ?{gb,sy,he,sb,hb,sp,hp}mv*"
    reason: y stays as it is.
    parameters:
      y: {nullable: alpha == 0 and beta == 1}
  - match: "?{sy,he}mm*"
    reason: C stays as it is.
    parameters:
      C: {nullable: alpha == 0 and beta == 1}
  - match: "{?,}gemm* {?,}{sy,he}r{k,2k}*"
    reason: With k at zero there is no product to scale, and C then stays as it is if beta is one.
    parameters:
      alpha: {nullable: k == 0 and on_rocm}
      C: {nullable: (alpha == 0 or k == 0) and beta == 1}
  - match: "?gemmt* {?,}{sy,he}r{k,2k}*"
    reason: These read alpha unless there is nothing at all to do.
    parameters:
      alpha: {nullable: k == 0 and beta == 1}
  - match: geam_ex
    reason: With k at zero there is no product to scale.
    parameters:
      alpha: {nullable: k == 0}
  - match: rocblas_gemm*_ex geam_ex
    reason: The answer goes to D, so C is an input that beta scales.
    parameters:
      C: {nullable: beta == 0}
  - match: "?geam*"
    reason: Beta scales B.
    parameters:
      B: {nullable: beta == 0}
  - match: "{hipblas,rocblas_}trsm_ex"
    reason: With nothing to solve, alpha is not read.
    parameters:
      alpha: {nullable: m == 0 or n == 0}
  - match: trsm*BatchedEx
    reason: With nothing to solve, alpha is not read.
    parameters:
      alpha: {nullable: m == 0 or n == 0 or batch_count == 0}

  # cuBLAS reads some operands even when alpha is zero.
  - match: >-
      hipblas?{gb,sb,hb,sp,hp}mv hipblas?{sy,he}{mm,rk,r2k,rkx} hipblas{?,}gem{m,v}Batched*
    reason: cuBLAS leaves these alone only if there is nothing at all to do.
    parameters:
      A B x: {nullable: alpha == 0 and (on_rocm or beta == 1)}
  - match: hipblas?{sy,he}mv
    reason: cuBLAS always uses these.
    parameters:
      A x: {nullable: alpha == 0 and on_rocm}
      y: {nullable: alpha == 0 and beta == 1 and on_rocm}
  - match: hipblas?trsm{,Batched}
    reason: cuBLAS always reads the triangle.
    parameters:
      A: {nullable: alpha == 0 and on_rocm}
  - match: hipblas?trmm
    reason: cuBLAS always reads both factors.
    parameters:
      A B: {nullable: alpha == 0 and on_rocm}
