# What each array is for, where the headers' comments are silent or wrong.
format: 2
after: blas/roles.yaml
libraries: hipblas rocblas
routines:
  - match: "*blas?{sy,he}{mm,rk,r2k}* rocblas_syrk_ex hipblasGemm*Ex*"
    reason: C is scaled by beta and updated.
    parameters:
      C{,P}: {intent: inout}
  - match: "*blas?{axpy,symv,sbmv,spmv}*"
    reason: The product is added to y.
    parameters:
      y: {intent: inout}
  - match: hipblas?trmm* ?{geam,dgmm}* *dot*Batched*
    reason: It only receives the answer.
    parameters:
      C{,P} result: {intent: out}
  - match: hipblas?rotg*
    reason: They only receive the rotation.
    parameters:
      c s: {intent: out}
  - match: "?getr[fi]* ?gels*"
    reason: It says whether a matrix is singular.
    parameters:
      "*Info": {intent: status}
  - match: hipblas?{tpmv,trmv,trsv}*
    reason: The answer replaces x.
    parameters:
      x: {intent: inout}
  # Inputs that only lack `const`, and so take read-only arrays.
  - match: hipblas?getr[is]*
    reason: The factors and their pivots are only read.
    parameters:
      A ipiv: {intent: in}
  - match: rocblas_[cz]rotg*
    reason: Only the real routines write it.
    parameters:
      b: {intent: in}
  - match: hipblasTrsm*Ex
    reason: The triangle is only read.
    parameters:
      A: {intent: in}
