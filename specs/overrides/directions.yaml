# Arrays that C writes, though the headers' comments call them inputs.
format: 1
routines:
  - match: "*blas?{sy,he}{mm,rk,r2k}* hipblasGemm*Ex*"
    reason: C is scaled by beta and updated.
    parameters:
      C{,P}: {direction: inout}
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
  - match: hipMemcpy* hipGraph*Memcpy*
    reason: The destination of a copy, and the place for the index of one that fails.
    parameters:
      dst* failIdx: {direction: out}
  - match: hipMemPoolGetAttribute rocsparse_sp*_get_output
    reason: It receives the value.
    parameters:
      data value: {direction: out}
  - match: hipStreamWriteValue{32,64}
    reason: It receives the value.
    parameters:
      ptr: {direction: out}
