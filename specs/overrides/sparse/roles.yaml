# hipSPARSE and rocSPARSE. Where arguments live; sizes and the generic routines have their own files.
format: 2
libraries: hipsparse rocsparse
synonyms:
  result: result myResult
routines:
  - match: "*"
    except: "*get* *set_attribute *set_input"
    reason: Computing routines and descriptors take their arrays on the device.
    parameters:
      "*": {space: device}
      alpha beta: {role: scalar, space: pointer_mode}

  # Handles and settings
  - match: Create* *_createDescr
    reason: It makes a new handle or descriptor.
    parameters:
      "*": {role: created}
  - match: Destroy* *_destroyDescr
    reason: It frees its argument.
    parameters:
      "*": {role: destroyed}
  - match: SetStream
    reason: The handle goes on using the stream.
    parameters:
      "stream{,Id}": {kept: true}
  - match: Get{Stream,PointerMode,Version} csr{ic,ilu}0_get_tolerance
    reason: A getter writes one value on the host.
    parameters:
      "*": {role: returned}
  - match: GetGitRev{,ision}
    reason: It writes a short revision name, and takes no length.
    parameters:
      rev: {role: text, capacity: 1024}
  - match: "*_bufferSize{,Ext}"
    reason: It writes one size on the host.
    parameters:
      "{p,}BufferSize{,InBytes}": {role: returned}
  - match: rocsparse_?g[tp]sv*_buffer_size
    reason: Only the sizes count, so the arrays may be anywhere.
    parameters:
      "{ds,dl,d,du,dw,x,B}": {space: either}

  # Scalars and results
  - match: "?roti"
    reason: The pointer mode says where the cosine and sine are.
    parameters:
      c s: {role: scalar, space: pointer_mode}
  - match: "?prune*"
    reason: The pointer mode says where the threshold is.
    parameters:
      threshold: {role: scalar, space: pointer_mode}
  - match: "{?,ds,dc}{bsr,csr}ilu0{,2}_numeric_boost"
    reason: The info stores these pointers, and the factorisation reads them later.
    parameters:
      "{boost,}tol boost_val":
        space: pointer_mode
        intent: in
        length: 1
        kept: true
        keeper: info
        nullable: enable_boost == 0
  - match: "?dot{,c}i"
    reason: One number, where the pointer mode says.
    parameters:
      result: {role: result}
  - match: "*nnz{,b,ByPercentage,_compress}"
    reason: One count, where the pointer mode says.
    parameters:
      nnzTotalDevHostPtr nnz{,b}_C bsr_nnz{,b,_devhost} csr_nnz: {role: result}
  - match: csr2ell_width
    reason: One count, where the pointer mode says.
    parameters:
      ell_width: {role: result}
  - match: "*_{zero,singular}_pivot"
    reason: The position is the answer, and is -1 if there is no such pivot.
    parameters:
      position: {role: result}
  - match: rocsparse_*_{zero,singular}_pivot
    reason: Finding a pivot is no failure of the query, and raising would lose its position.
    result: {tolerated: rocsparse_status_zero_pivot}
  - match: hipsparse*_zeroPivot
    reason: Finding a pivot is no failure of the query, and raising would lose its position.
    result: {tolerated: HIPSPARSE_STATUS_ZERO_PIVOT}
  - match: "?csrcolor"
    reason: The host reads the fraction and writes the count, whatever the pointer mode.
    parameters:
      fraction_to_color: {role: scalar, space: host}
      ncolors: {role: returned}
  - match: "{?,}check_matrix_* check_spmat"
    reason: The verdict is one enum on the host.
    parameters:
      data_status: {role: returned}

  # Analyses
  - match: "?{csr,bsr}{sv,sm,ic0,ilu0}{,2}_analysis rocsparse_?{csr,bsr}mv_analysis"
    reason: The info stores these addresses, to tell later whether it is given the same matrix.
    parameters:
      "descr{,A} {csr,bsr}{,Sorted}{RowPtr,ColInd}{,A}": {kept: true, keeper: info}

  # Iterative solvers
  - match: "?csritsv_solve{,_ex} spitsv"
    reason: The iteration is steered from the host, and gives back the number of steps it took.
    parameters:
      host_nmaxiter: {role: updated}
      host_tol: {role: scalar, space: host, nullable: true}
      host_history: {space: host}
  - match: "?csritilu0_compute{,_ex}"
    reason: The limit goes in, and the number of steps taken comes out.
    parameters:
      nmaxiter: {role: updated}
  - match: "?csritilu0_history"
    reason: The count and the norms are copied to the host.
    parameters:
      niter: {role: returned}
      data: {space: host}

  # Descriptors and infos that may be left out
  - match: "?{csr,bsr}mv{,_ex}"
    reason: Without an analysis the routine uses its plain algorithm.
    parameters:
      info: {nullable: true}
  - match: csrsv_zero_pivot
    reason: It never looks at the descriptor.
    parameters:
      descr: {nullable: true}
  - match: "{?,}{csr,bsr}gemm*"
    reason: Either term of alpha * A * B + beta * D may be absent.
    parameters:
      descr_[ABD]: {nullable: true}
  - match: "?{csr,bsr}gemm* rocsparse_spgemm"
    reason: A null multiplier leaves its term out.
    parameters:
      alpha beta: {nullable: true}

  # Element types
  - match: set_identity_permutation
    reason: An argument gives the index type.
    parameters:
      p: {type_of: indextype}
  - match: Csr2cscEx2{,_bufferSize}
    reason: An argument gives the type of the values.
    parameters:
      csrVal cscVal: {type_of: valType}
