# hipSPARSE and rocSPARSE. The generic routines and their descriptors are in sparse_generic.yaml.
format: 1
libraries: hipsparse rocsparse
synonyms:
  result: result myResult
  trans: trans transA
  NONE: HIPSPARSE_OPERATION_NON_TRANSPOSE rocsparse_operation_none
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
        direction: in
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
  - match: "{?,}{csr,bsr}gemm*"
    reason: Either term of alpha * A * B + beta * D may be absent.
    parameters:
      descr_[ABD]: {nullable: true}
  - match: "?{csr,bsr}gemm* rocsparse_spgemm"
    reason: A null multiplier leaves its term out.
    parameters:
      alpha beta: {nullable: true}

  # Extents
  - match: "?{axpyi,doti,dotci,gthr,gthrz,roti,sctr}"
    reason: A sparse vector has nnz values and as many indices.
    parameters:
      x_val x_ind: {length: nnz}
  - match: "?{dense2coo,dense2csr,dense2csc,coo2dense,csr2dense,csc2dense,nnz} ?prune_dense2csr*"
    except: "*_bufferSize*"
    reason: The dense matrix is m by n.
    parameters:
      A: {rows: m, cols: n}
  - match: "?prune_dense2csr{,_nnz}{,ByPercentage} ?dense2csr ?csr2dense"
    reason: One offset for each row, and one for the end. They are not read if A is empty.
    parameters:
      csr_row_ptr: {length: m + 1, when: m > 0 and n > 0}
  - match: "?prune_dense2csr_nnz{,ByPercentage} ?dense2csr"
    reason: The offsets are written even if A is empty, unless there are no rows and no array.
    parameters:
      csr_row_ptr: {when: m >= 0, nullable: m == 0}
  - match: "?csrmv"
    reason: A CSR matrix of m rows and nnz entries.
    parameters:
      csr{,Sorted}Val{,A} csr{,Sorted}ColInd{,A}: {length: nnz}
      csr{,Sorted}RowPtr{,A}: {length: m + 1, when: "min(m, n, nnz) > 0"}
  - match: "?coomv"
    reason: A COO matrix of nnz entries.
    parameters:
      coo_val coo_row_ind coo_col_ind: {length: nnz}
  - match: "?{csr,coo}mv"
    reason: op(A) takes x to y, and if A has no entries x is not read but y is still scaled.
    parameters:
      x: {length: n if trans == NONE else m, when: "min(m, n, nnz) > 0"}
      y: {length: m if trans == NONE else n}
  - match: "?csrsv{,2}_solve"
    reason: A triangular system of order m.
    parameters:
      f x y: {length: m}
  - match: "?gtsv{,2}{,_no_pivot}"
    reason: Three diagonals of m elements, and n right-hand sides.
    parameters:
      dl d du: {length: m, when: n > 0}
      B: {rows: m, cols: n}
  - match: "{,X}{coo2csr,csr2coo}"
    reason: One row index for each entry; one offset for each row, and one for the end.
    parameters:
      coo_row_ind: {length: nnz, when: m > 0}
      csr_row_ptr: {length: m + 1, when: m > 0 and nnz > 0}
  - match: "{,X}coo2csr"
    reason: The offsets are written even if there are no entries, or no rows if there is an array.
    parameters:
      csr_row_ptr: {when: m >= 0, nullable: m == 0}
  - match: "{create,set}_identity_permutation inverse_permutation"
    reason: A permutation of n indices.
    parameters:
      p q: {length: n}
  - match: "{,X}c??sort{,ByRow,ByColumn}"
    reason: The permutation is optional, and is a vector though hipfort has it as a matrix.
    parameters:
      P perm: {length: nnz, nullable: true}
  - match: set_identity_permutation
    reason: An argument gives the index type.
    parameters:
      p: {type_of: indextype}
  - match: Csr2cscEx2{,_bufferSize}
    reason: An argument gives the type of the values.
    parameters:
      csrVal cscVal: {type_of: valType}
