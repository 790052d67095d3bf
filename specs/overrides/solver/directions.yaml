# Arrays whose direction the headers' comments get wrong.
format: 2
after: solver/roles.yaml
libraries: hipsolver rocsolver
routines:
  - match: hipsolverDn?gesvdaStridedBatched
    reason: It is declared const, but on AMD the decomposition is done in place.
    parameters:
      A: {intent: inout}
  # Inputs that only lack `const`, and so take read-only arrays.
  # Most reflectors are not among them, because LAPACK alters those for a while.
  - match: "*solver{,Dn}?{getrs,potrs}* rocsolver_?getri*outofplace*"
    except: "*_bufferSize hipsolverDn?potrsBatched"
    reason: The factors are only read, but cuSOLVER's potrsBatched works in their other triangle.
    parameters:
      A: {intent: in}
  - match: hipsolver?getrs rocsolver_?getri*
    reason: The pivots are only read.
    parameters:
      "{dev,}ipiv": {intent: in}
  - match: hipsolver{,Dn}?{or,un}{gbr,gqr,gtr,mqr,mtr}
    reason: The reflectors' factors are only read.
    parameters:
      tau: {intent: in}
  - match: rocsolver_?{stebz,stein,bdsvdx}
    reason: The matrix is only read.
    parameters:
      D E: {intent: in}
  - match: rocsolver_?stein
    reason: What stebz found is only read.
    parameters:
      nev W iblock isplit: {intent: in}
  - match: rocsolver_?larf
    reason: The reflector is only read.
    parameters:
      x: {intent: in}
  - match: rocsolver_?larfb
    reason: The block reflector is only read.
    parameters:
      V T: {intent: in}
  - match: rocsolver_?geblttr[fs]*
    reason: The blocks below the diagonal are only read.
    parameters:
      A: {intent: in}
  - match: rocsolver_?geblttrs*
    reason: The factors are only read.
    parameters:
      B C: {intent: in}
  - match: rocsolver_?csrrf_*
    reason: The matrices that are given, and the permutations, are only read.
    parameters:
      "{ptr,ind,val}{A,M} piv?": {intent: in}
  - match: rocsolver_?csrrf_{analysis,solve,splitlu}
    reason: The factors are only read.
    parameters:
      ptrT indT valT: {intent: in}
  - match: rocsolver_?csrrf_refact*
    reason: Only the values of the factors change.
    parameters:
      ptrT indT: {intent: in}
  - match: rocsolver_?csrrf_sumlu
    reason: The two factors are only read.
    parameters:
      "{ptr,ind,val}{L,U}": {intent: in}
  - match: rocsolver_?csrrf_analysis
    reason: The right-hand sides are only read.
    parameters:
      B: {intent: in}
