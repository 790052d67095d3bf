# The type of the value that each attribute, input or output takes.
format: 2
types:
  - match: rocsparse_spmv_descr
    reason: An attribute is remembered under its own name, and this one types the multipliers.
    facts: rocsparse_spmv_input_scalar_datatype
  - match: rocsparse_spmv_descr rocsparse_sptrsm_descr
    reason: An operation says which way round an operand must be.
    facts: op_A op_B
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
    remembered: {rocsparse_spmv_input_operation: op_A}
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
    remembered: {rocsparse_sptrsm_input_operation_X: op_B}
  - match: rocsparse_spgeam_output
    reason: A count.
    values: {rocsparse_spgeam_output_nnz: int64}
  - match: rocsparse_<solve>_output
    each: [{solve: sptrsv}, {solve: sptrsm}]
    reason: A row, or -1.
    values: {rocsparse_<solve>_output_zero_pivot_position: int64}
