# The generic routines of hipSPARSE and rocSPARSE.
format: 2
after: sparse/roles.yaml
libraries: hipsparse rocsparse
synonyms:
  result: result myResult
  vector: y vecY
routines:
  # Attributes, inputs and outputs
  - match: SpMat{Get,Set}Attribute
    reason: The attribute's value is on the host, and its size is given in bytes.
    parameters:
      data: {space: host, length: data_size, chosen_by: attribute}
  - match: sp*_get_output
    reason: Its size is given in bytes.
    parameters:
      data: {space: host, length: data_size_in_bytes, chosen_by: output}
  - match: sptrs{v,m}_get_output
    reason: The pointer mode says where the position goes.
    parameters:
      data: {space: pointer_mode}
  - match: sp*_set_input
    reason: The host reads the value, unless it is a multiplier.
    parameters:
      data in: {space: host, chosen_by: input}
  - match: sp{mv,geam,trsv,trsm}* v2_spmv*
    reason: A place for a description of a failure is optional.
    parameters:
      "{,p_}error": {length: 1, nullable: true}
  - match: sptrs{v,m}_get_output
    reason: Finding a pivot is no failure of the query, and raising would hide that it was written.
    result: {tolerated: rocsparse_status_zero_pivot}
  - match: spmv_set_input
    reason: The descriptor notes the types that it is given.
    parameters:
      in: {keeper: descr}
  - match: sp{geam,trsv,trsm}_set_input
    reason: The descriptor stores the address of a multiplier, and the routine reads it later.
    parameters:
      data: {kept: true, keeper: descr}
  - match: extract_nnz
    reason: It is copied on the stream, to the host or the device, so it is not ready on return.
    parameters:
      nnz: {space: either, length: 1}

  # Scalars
  - match: "SDDMM* SpGEMM* SpMM* SpMV* SpSM* SpSV* spitsv"
    reason: The multipliers have the compute type.
    parameters:
      alpha beta: {type_of: compute_type}
  - match: Axpby
    reason: The multipliers have the vectors' type, but are floats for 16-bit vectors.
    parameters:
      alpha beta: {type_of: vector, widen: true}
  - match: Rot
    reason: The cosine and sine have the vectors' type.
    parameters:
      c{,_coeff} s{,_coeff}: {role: scalar, space: pointer_mode, type_of: vector}
  - match: v2_spmv
    reason: Their type was set on the descriptor earlier, so a number cannot be converted.
    parameters:
      alpha beta:
        {role: array, space: pointer_mode, length: 1, type_of: descr.rocsparse_spmv_input_scalar_datatype}
  - match: spitsv
    reason: Norms are real.
    parameters:
      host_tol host_history: {type_of: compute_type, real: true}
  - match: SpVV
    reason: One number of the compute type, where the pointer mode says.
    parameters:
      result: {role: result, type_of: compute_type}
  - match: SpVV_bufferSize
    reason: The pointer must not be null, but nothing is written through it.
    parameters:
      result: {role: scalar, space: pointer_mode, type_of: compute_type}

  # Staged routines
  - match: >-
      rocsparse_{check_spmat,sparse_to_dense,spgemm,spitsv,spmm,spsm,spsv,spvv}
      rocsparse_spmv{,_ex} SpGEMM{,reuse}_*
    reason: One stage reports the size, and the later ones are given it back.
    parameters:
      buffer_size{,1,2,3,4,5}: {role: updated}
  - match: rocsparse_dense_to_sparse
    reason: A null size selects the analysis stage, so the caller provides it or None.
    parameters:
      buffer_size: {space: host, length: 1, nullable: true}
  - match: SpGEMM{,reuse}_*
    reason: The descriptor goes on using each buffer in the later stages.
    parameters:
      externalBuffer?: {kept: true, keeper: spgemmDescr}
  - match: SpSV_analysis
    reason: The solve uses the buffer of the analysis.
    parameters:
      externalBuffer: {kept: true, keeper: spsvDescr}
  - match: SpSM_analysis
    reason: The solve uses the buffer of the analysis.
    parameters:
      externalBuffer: {kept: true, keeper: spsmDescr}
  - match: spgeam{,_buffer_size}
    reason: The result does not exist yet while it is being analysed.
    parameters:
      mat_C: {nullable: true}
