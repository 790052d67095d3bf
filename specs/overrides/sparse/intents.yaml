# Arrays whose intent the headers' comments get wrong.
format: 2
libraries: hipsparse rocsparse
routines:
  - match: "*sparse?gebsr2gebsr"
    reason: These receive the converted matrix.
    parameters:
      bsr_val_C bsr_col_ind_C: {intent: out}
  - match: "*sparse*gebsr2gebsr_nnz hipsparseXcsrge{mm,am2}Nnz"
    reason: It receives the row offsets of the result.
    parameters:
      "{bsr,csr}{,Sorted}RowPtrC": {intent: out}
  - match: hipsparseCsr2cscEx2
    reason: These receive the converted matrix.
    parameters:
      csc*: {intent: out}
  - match: sp*_get_output hipsparseSpMatGetAttribute
    reason: It receives the value.
    parameters:
      data: {intent: out}
  - match: "?csritilu0_compute{,_ex}"
    reason: It holds the first guess.
    parameters:
      ilu0: {intent: inout}
  - match: "?{csru2csr,csr2csru}"
    reason: The matrix is sorted, or put back, in place.
    parameters:
      csrVal csrColInd: {intent: inout}
  - match: hipsparseCreate{Coo,Cs,Dn,SpVec,Blocked}* hipsparse*{SetPointers,SetValues}
    reason: The descriptor may be an operand or a result.
    parameters:
      "*{Ind,Indices,Offsets,Value,Values}": {intent: inout}
  # Inputs that only lack `const`, and so take read-only arrays.
  - match: hipsparse?bsrilu02_analysis hipsparse?{bsr,csr}*2_bufferSize*
    reason: The values are only read.
    parameters:
      "{bsr,csr}{,Sorted}ValA": {intent: in}
  - match: hipsparseCsr2cscEx2_bufferSize
    reason: Only the sizes count.
    parameters:
      csc{Val,ColPtr,RowInd}: {intent: in}
  - match: hipsparse?csru2csr_bufferSizeExt
    reason: It asks about the arrays, and changes none.
    parameters:
      csrVal csrColInd: {intent: in}
  - match: hipsparse?csrgeam{,2} ?csr2{,ge}bsr ?gebsr2gebsr
    reason: The offsets were written by the routine that counts the entries.
    parameters:
      csr{,Sorted}RowPtrC bsr_row_ptr{,C}: {intent: in}
