# Arrays whose direction the headers' comments get wrong.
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
  - match: hipblas?trmm*
    reason: C receives the product.
    parameters:
      C: {intent: out}
  - match: hipblas?{tpmv,trmv,trsv}*
    reason: The answer replaces x.
    parameters:
      x: {intent: inout}
  # Inputs that only lack `const`, and so take read-only arrays.
  - match: hipblas?getrs* hipblas?getri*
    reason: The factors are only read.
    parameters:
      A: {intent: in}
  - match: hipblas?getri*
    reason: The pivots are only read.
    parameters:
      ipiv: {intent: in}
  - match: hipblasTrsm*Ex
    reason: The triangle is only read.
    parameters:
      A: {intent: in}
