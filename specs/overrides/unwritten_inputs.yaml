# Inputs that only lack `const`, and so take read-only arrays. Most reflectors are not among them,
# because LAPACK alters those for a while.
format: 1
routines:
  - match: "*solver{,Dn}?{getrs,potrs}* hipblas?getrs* rocsolver_?getri*outofplace* hipblas?getri*"
    except: "*_bufferSize hipsolverDn?potrsBatched"
    reason: The factors are only read, but cuSOLVER's potrsBatched works in their other triangle.
    parameters:
      A: {direction: in}
  - match: hipsolver?getrs rocsolver_?getri* hipblas?getri*
    reason: The pivots are only read.
    parameters:
      "{dev,}ipiv": {direction: in}
  - match: hipsolver{,Dn}?{or,un}{gbr,gqr,gtr,mqr,mtr}
    reason: The reflectors' factors are only read.
    parameters:
      tau: {direction: in}
  - match: rocsolver_?{stebz,stein,bdsvdx}
    reason: The matrix is only read.
    parameters:
      D E: {direction: in}
  - match: rocsolver_?stein
    reason: What stebz found is only read.
    parameters:
      nev W iblock isplit: {direction: in}
  - match: rocsolver_?larf
    reason: The reflector is only read.
    parameters:
      x: {direction: in}
  - match: rocsolver_?larfb
    reason: The block reflector is only read.
    parameters:
      V T: {direction: in}
  - match: rocsolver_?geblttr[fs]*
    reason: The blocks below the diagonal are only read.
    parameters:
      A: {direction: in}
  - match: rocsolver_?geblttrs*
    reason: The factors are only read.
    parameters:
      B C: {direction: in}
  - match: rocsolver_?csrrf_*
    reason: The matrices that are given, and the permutations, are only read.
    parameters:
      "{ptr,ind,val}{A,M} piv?": {direction: in}
  - match: rocsolver_?csrrf_{analysis,solve,splitlu}
    reason: The factors are only read.
    parameters:
      ptrT indT valT: {direction: in}
  - match: rocsolver_?csrrf_refact*
    reason: Only the values of the factors change.
    parameters:
      ptrT indT: {direction: in}
  - match: rocsolver_?csrrf_sumlu
    reason: The two factors are only read.
    parameters:
      "{ptr,ind,val}{L,U}": {direction: in}
  - match: rocsolver_?csrrf_analysis
    reason: The right-hand sides are only read.
    parameters:
      B: {direction: in}
  - match: hipblasTrsm*Ex
    reason: The triangle is only read.
    parameters:
      A: {direction: in}
  - match: hipsparse?bsrilu02_analysis hipsparse?{bsr,csr}*2_bufferSize*
    reason: The values are only read.
    parameters:
      "{bsr,csr}{,Sorted}ValA": {direction: in}
  - match: hipsparseCsr2cscEx2_bufferSize
    reason: Only the sizes count.
    parameters:
      csc{Val,ColPtr,RowInd}: {direction: in}
  - match: hipsparse?csru2csr_bufferSizeExt hipIpcGetMemHandle
    reason: It asks about the arrays, and changes none.
    parameters:
      csrVal csrColInd devPtr: {direction: in}
  - match: hipsparse?csrgeam{,2}
    reason: The offsets were written by the routine that counts the entries.
    parameters:
      csr{,Sorted}RowPtrC: {direction: in}
