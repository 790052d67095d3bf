# The type of the value that each attribute, input or output takes.
format: 1
types:
  - match: hipsparseSpMatAttribute_t
    reason: Each is an enum.
    values:
      HIPSPARSE_SPMAT_FILL_MODE: hipsparseFillMode_t
      HIPSPARSE_SPMAT_DIAG_TYPE: hipsparseDiagType_t
  - match: rocsparse_spmat_attribute
    reason: Each is an enum.
    values:
      rocsparse_spmat_fill_mode: rocsparse_fill_mode
      rocsparse_spmat_diag_type: rocsparse_diag_type
      rocsparse_spmat_matrix_type: rocsparse_matrix_type
      rocsparse_spmat_storage_mode: rocsparse_storage_mode
  - match: rocsparse_spmv_input
    reason: Enums, and one switch.
    values:
      rocsparse_spmv_input_alg: rocsparse_spmv_alg
      rocsparse_spmv_input_operation: rocsparse_operation
      rocsparse_spmv_input_scalar_datatype: rocsparse_datatype
      rocsparse_spmv_input_compute_datatype: rocsparse_datatype
      rocsparse_spmv_input_nnz_use_starting_block_ids: bool
  - match: rocsparse_spgeam_input
    reason: Enums, and multipliers of the type that an earlier input gave.
    values:
      rocsparse_spgeam_input_alg: rocsparse_spgeam_alg
      rocsparse_spgeam_input_scalar_datatype: rocsparse_datatype
      rocsparse_spgeam_input_compute_datatype: rocsparse_datatype
      rocsparse_spgeam_input_operation_A: rocsparse_operation
      rocsparse_spgeam_input_operation_B: rocsparse_operation
      rocsparse_spgeam_input_scalar_alpha: rocsparse_spgeam_input_scalar_datatype
      rocsparse_spgeam_input_scalar_beta: rocsparse_spgeam_input_scalar_datatype
  - match: rocsparse_sptrsv_input
    reason: Enums, and a multiplier of the type that an earlier input gave.
    values:
      rocsparse_sptrsv_input_alg: rocsparse_sptrsv_alg
      rocsparse_sptrsv_input_operation: rocsparse_operation
      rocsparse_sptrsv_input_scalar_datatype: rocsparse_datatype
      rocsparse_sptrsv_input_compute_datatype: rocsparse_datatype
      rocsparse_sptrsv_input_scalar_alpha: rocsparse_sptrsv_input_scalar_datatype
      rocsparse_sptrsv_input_analysis_policy: rocsparse_analysis_policy
  - match: rocsparse_sptrsm_input
    reason: Enums, and a multiplier of the type that an earlier input gave.
    values:
      rocsparse_sptrsm_input_alg: rocsparse_sptrsm_alg
      rocsparse_sptrsm_input_operation_A: rocsparse_operation
      rocsparse_sptrsm_input_operation_X: rocsparse_operation
      rocsparse_sptrsm_input_compute_datatype: rocsparse_datatype
      rocsparse_sptrsm_input_scalar_datatype: rocsparse_datatype
      rocsparse_sptrsm_input_scalar_alpha: rocsparse_sptrsm_input_scalar_datatype
      rocsparse_sptrsm_input_analysis_policy: rocsparse_analysis_policy
  - match: rocsparse_spgeam_output
    reason: A count.
    values: {rocsparse_spgeam_output_nnz: int64}
  - match: rocsparse_sptrsv_output
    reason: A row, or -1.
    values: {rocsparse_sptrsv_output_zero_pivot_position: int64}
  - match: rocsparse_sptrsm_output
    reason: A row, or -1.
    values: {rocsparse_sptrsm_output_zero_pivot_position: int64}
  - match: hipMemRangeAttribute
    reason: A flag, a device or a mode. The devices that access a range are an array.
    values:
      hipMemRangeAttributeReadMostly: int32
      hipMemRangeAttributePreferredLocation: int32
      hipMemRangeAttributeLastPrefetchLocation: int32
      hipMemRangeAttributeCoherencyMode: hipMemRangeCoherencyMode
  - match: hipPointer_attribute
    reason: >-
      Some releases write fewer bytes than these, which then fill the low part. The values of a
      memory type differ between releases, so it stays a number.
    values:
      HIP_POINTER_ATTRIBUTE_MEMORY_TYPE: uint32
      HIP_POINTER_ATTRIBUTE_DEVICE_POINTER: address
      HIP_POINTER_ATTRIBUTE_HOST_POINTER: address
      HIP_POINTER_ATTRIBUTE_SYNC_MEMOPS: uint32
      HIP_POINTER_ATTRIBUTE_BUFFER_ID: uint64
      HIP_POINTER_ATTRIBUTE_IS_MANAGED: uint32
      HIP_POINTER_ATTRIBUTE_DEVICE_ORDINAL: int32
      HIP_POINTER_ATTRIBUTE_RANGE_START_ADDR: address
      HIP_POINTER_ATTRIBUTE_RANGE_SIZE: uint64
      HIP_POINTER_ATTRIBUTE_MAPPED: uint32
      HIP_POINTER_ATTRIBUTE_ACCESS_FLAGS: uint32
