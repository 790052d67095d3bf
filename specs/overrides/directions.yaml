# Arrays whose direction the headers' comments get wrong.
format: 1
routines:
  - match: "*blas?{sy,he}{mm,rk,r2k}* rocblas_syrk_ex hipblasGemm*Ex*"
    reason: C is scaled by beta and updated.
    parameters:
      C{,P}: {direction: inout}
  - match: "*blas?{axpy,symv,sbmv,spmv}*"
    reason: The product is added to y.
    parameters:
      y: {direction: inout}
  - match: hipblas?trmm*
    reason: C receives the product.
    parameters:
      C: {direction: out}
  - match: hipblas?{tpmv,trmv,trsv}*
    reason: The answer replaces x.
    parameters:
      x: {direction: inout}
  - match: hipsparse* rocsparse*
    reason: A work buffer is both written and read.
    parameters:
      "{p,temp,external,}Buffer{,1,2,3,4,5} workspace": {direction: inout}
  - match: "*sparse?gebsr2gebsr"
    reason: These receive the converted matrix.
    parameters:
      bsr_val_C bsr_col_ind_C: {direction: out}
  - match: "*sparse*gebsr2gebsr_nnz hipsparseXcsrge{mm,am2}Nnz"
    reason: It receives the row offsets of the result.
    parameters:
      "{bsr,csr}{,Sorted}RowPtrC": {direction: out}
  - match: hipsparseCsr2cscEx2
    reason: These receive the converted matrix.
    parameters:
      csc*: {direction: out}
  - match: hipMemcpy* hipGraph*Memcpy* hipMemset*2D*
    reason: The destination of a copy or a fill, and the place for the index of one that fails.
    parameters:
      dst* failIdx: {direction: out}
  - match: rocsparse_sp*_get_output
    reason: It receives the value.
    parameters:
      data: {direction: out}
  - match: hipStreamWriteValue{32,64}
    reason: It receives the value.
    parameters:
      ptr: {direction: out}
  - match: hipsolverDn?gesvdaStridedBatched
    reason: It is declared const, but on AMD the decomposition is done in place.
    parameters:
      A: {direction: inout}
