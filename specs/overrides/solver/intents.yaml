# What each array is for, where the headers' comments are silent or wrong.
format: 2
after: solver/roles.yaml
libraries: hipsolver rocsolver
synonyms:
  ipiv: ipiv devIpiv
routines:
  - match: hipsolver{,Dn}[sdczx]*
    except: "Sp{?csr,Create,Destroy,SetStream}* *_bufferSize *{Create,Destroy,Set,jGet}*"
    reason: The matrices are worked on in place, and the rest is what is found.
    parameters:
      A B C: {intent: inout}
      D E S U V W X tau{,q,p} ipiv hRnrmF: {intent: out}
      work* rwork: {intent: scratch}
      "{dev,}info": {intent: status}
  - match: Sp?csrlsv* Rf*{Setup,ResetValues,Solve,ZeroPivot}*
    reason: The matrices and permutations are only read, and the solutions replace XF.
    parameters:
      "{,h_}{csr*,P,Q}": {intent: in}
      x position: {intent: out}
      XF*: {intent: inout}
      Temp: {intent: scratch}
  - match: rocsolver_[sdcz]*
    except: "{create,destroy,set}_*"
    reason: It says whether the computation broke down.
    parameters:
      info: {intent: status}
  - match: rocsolver_?{sy,he}{ev,gv}* rocsolver_?gesvd*
    reason: The reduced matrix is worked on here.
    parameters:
      E: {intent: scratch}
  - match: rocsolver_?{sy,he}gv* rocsolver_?gesv_*
    reason: The matrices are replaced by their factors, or by what is found.
    parameters:
      A B: {intent: inout}
  - match: "{set,get}_{vector,matrix}"
    reason: It receives the copy.
    parameters:
      y b: {intent: out}

  # Inputs that only lack `const`, and so take read-only arrays.
  - match: "*solver{,Dn}?{getrs,potrs}* rocsolver_?getri*outofplace* ?geblttr[fs]*"
    reason: The factors, or the blocks below the diagonal, are only read.
    parameters:
      A: {intent: in}
  - match: "{,Dn}?getrs* ?getri*"
    reason: The pivots are only read.
    parameters:
      ipiv: {intent: in}
  - match: "{,Dn}??gesv ?{sy,he}gs[2t]* ?csrrf_analysis"
    reason: The right-hand sides, or the Cholesky factor, are only read.
    parameters:
      B: {intent: in}
  - match: "?{stebz,stein,bdsvdx}"
    reason: The matrix is only read.
    parameters:
      D E: {intent: in}
  - match: "?stein"
    reason: What stebz found is only read.
    parameters:
      nev W iblock isplit: {intent: in}
  - match: "?larf{,b} ?lasr"
    reason: The reflectors or rotations are only read.
    parameters:
      x V T C S: {intent: in}
  - match: "?orm{2l,2r,l2}"
    reason: Only the complex routines conjugate the scalars in place for a while.
    parameters:
      ipiv: {intent: in}
  - match: "?geblttrs*"
    reason: The factors are only read.
    parameters:
      B C: {intent: in}
  - match: "?csrrf_*"
    reason: The matrices that are given, and the permutations, are only read.
    parameters:
      "{ptr,ind,val}{A,M} piv?": {intent: in}
  - match: "?csrrf_{analysis,solve,splitlu}"
    reason: The factors are only read.
    parameters:
      ptrT indT valT: {intent: in}
  - match: "?csrrf_refact*"
    reason: Only the values of the factors change.
    parameters:
      ptrT indT: {intent: in}
  - match: "?csrrf_sumlu"
    reason: The two factors are only read.
    parameters:
      "{ptr,ind,val}{L,U}": {intent: in}

  # Inputs that are altered and put back, which another stream could see. Some are declared const.
  - match: hipsolver{,Dn}?{or,un}{gbr,gqr,gtr}
    reason: rocSOLVER negates the scalars for a while.
    parameters:
      tau: {intent: in, writable: true}
  - match: hipsolver{,Dn}?{or,un}m{qr,tr}
    reason: rocSOLVER also stores each reflector's leading one for a while.
    parameters:
      A tau: {intent: in, writable: true}
  - match: "{,Dn}??gels ?hegs[2t]*"
    reason: rocSOLVER solves in B, or conjugates it.
    parameters:
      B: {intent: in, writable: true}
  - match: Dn?potrsBatched
    reason: cuSOLVER works in the factors' other triangle.
    parameters:
      A: {writable: true}
