format: 1
base: "9c64774fef7ef335"
library: rocsparse
release: "2.5.4"
enums:
  rocsparse_datatype:
    spelling: rocsparse_datatype
    tag: rocsparse_datatype_
    members:
      rocsparse_datatype_f32_r: 151
      rocsparse_datatype_f64_r: 152
      rocsparse_datatype_f32_c: 154
      rocsparse_datatype_f64_c: 155
      rocsparse_datatype_i8_r: 160
      rocsparse_datatype_u8_r: 161
      rocsparse_datatype_i32_r: 162
      rocsparse_datatype_u32_r: 163
  rocsparse_format:
    spelling: rocsparse_format
    tag: rocsparse_format_
    members:
      rocsparse_format_coo: 0
      rocsparse_format_coo_aos: 1
      rocsparse_format_csr: 2
      rocsparse_format_csc: 3
      rocsparse_format_ell: 4
      rocsparse_format_bell: 5
      rocsparse_format_bsr: 6
  rocsparse_sddmm_alg:
    spelling: rocsparse_sddmm_alg
    tag: rocsparse_sddmm_alg_
    members:
      rocsparse_sddmm_alg_default: 0
  rocsparse_spgemm_stage:
    spelling: rocsparse_spgemm_stage
    tag: rocsparse_spgemm_stage_
    members:
      rocsparse_spgemm_stage_auto: 0
      rocsparse_spgemm_stage_buffer_size: 1
      rocsparse_spgemm_stage_nnz: 2
      rocsparse_spgemm_stage_compute: 3
      rocsparse_spgemm_stage_symbolic: 4
      rocsparse_spgemm_stage_numeric: 5
  rocsparse_spitsv_stage:
    spelling: rocsparse_spitsv_stage
    tag: rocsparse_spitsv_stage_
    members:
      rocsparse_spitsv_stage_auto: 0
      rocsparse_spitsv_stage_buffer_size: 1
      rocsparse_spitsv_stage_preprocess: 2
      rocsparse_spitsv_stage_compute: 3
  rocsparse_spmm_alg:
    spelling: rocsparse_spmm_alg
    tag: rocsparse_spmm_alg_
    members:
      rocsparse_spmm_alg_default: 0
      rocsparse_spmm_alg_csr: 1
      rocsparse_spmm_alg_coo_segmented: 2
      rocsparse_spmm_alg_coo_atomic: 3
      rocsparse_spmm_alg_csr_row_split: 4
      rocsparse_spmm_alg_csr_merge: 5
      rocsparse_spmm_alg_coo_segmented_atomic: 6
      rocsparse_spmm_alg_bell: 7
      rocsparse_spmm_alg_bsr: 8
  rocsparse_spmm_stage:
    spelling: rocsparse_spmm_stage
    tag: rocsparse_spmm_stage_
    members:
      rocsparse_spmm_stage_auto: 0
      rocsparse_spmm_stage_buffer_size: 1
      rocsparse_spmm_stage_preprocess: 2
      rocsparse_spmm_stage_compute: 3
  rocsparse_spmv_alg:
    spelling: rocsparse_spmv_alg
    tag: rocsparse_spmv_alg_
    members:
      rocsparse_spmv_alg_default: 0
      rocsparse_spmv_alg_coo: 1
      rocsparse_spmv_alg_csr_adaptive: 2
      rocsparse_spmv_alg_csr_stream: 3
      rocsparse_spmv_alg_ell: 4
      rocsparse_spmv_alg_coo_atomic: 5
      rocsparse_spmv_alg_bsr: 6
  rocsparse_spmv_stage:
    spelling: rocsparse_spmv_stage
    tag: rocsparse_spmv_stage_
    members:
      rocsparse_spmv_stage_auto: 0
      rocsparse_spmv_stage_buffer_size: 1
      rocsparse_spmv_stage_preprocess: 2
      rocsparse_spmv_stage_compute: 3
  rocsparse_spsm_stage:
    spelling: rocsparse_spsm_stage
    tag: rocsparse_spsm_stage_
    members:
      rocsparse_spsm_stage_auto: 0
      rocsparse_spsm_stage_buffer_size: 1
      rocsparse_spsm_stage_preprocess: 2
      rocsparse_spsm_stage_compute: 3
  rocsparse_spsv_stage:
    spelling: rocsparse_spsv_stage
    tag: rocsparse_spsv_stage_
    members:
      rocsparse_spsv_stage_auto: 0
      rocsparse_spsv_stage_buffer_size: 1
      rocsparse_spsv_stage_preprocess: 2
      rocsparse_spsv_stage_compute: 3
  rocsparse_status:
    spelling: rocsparse_status
    tag: rocsparse_status_
    members:
      rocsparse_status_success: 0
      rocsparse_status_invalid_handle: 1
      rocsparse_status_not_implemented: 2
      rocsparse_status_invalid_pointer: 3
      rocsparse_status_invalid_size: 4
      rocsparse_status_memory_error: 5
      rocsparse_status_internal_error: 6
      rocsparse_status_invalid_value: 7
      rocsparse_status_arch_mismatch: 8
      rocsparse_status_zero_pivot: 9
      rocsparse_status_not_initialized: 10
      rocsparse_status_type_mismatch: 11
      rocsparse_status_requires_sorted_storage: 12
      rocsparse_status_thrown_exception: 13
functions:
  rocsparse_axpby:
    result: rocsparse_status
    parameters:
      handle: rocsparse_handle
      alpha: const void *
      x: const rocsparse_spvec_descr
      beta: const void *
      y: rocsparse_dnvec_descr
  rocsparse_bsrmv_ex_clear:
    result: rocsparse_status
    parameters:
      handle: rocsparse_handle
      info: rocsparse_mat_info
  rocsparse_cbsrmv:
    result: rocsparse_status
    parameters:
      handle: rocsparse_handle
      dir: rocsparse_direction
      trans: rocsparse_operation
      mb: rocsparse_int
      nb: rocsparse_int
      nnzb: rocsparse_int
      alpha: const rocsparse_float_complex *
      descr: const rocsparse_mat_descr
      bsr_val: const rocsparse_float_complex *
      bsr_row_ptr: const rocsparse_int *
      bsr_col_ind: const rocsparse_int *
      block_dim: rocsparse_int
      x: const rocsparse_float_complex *
      beta: const rocsparse_float_complex *
      y: rocsparse_float_complex *
  rocsparse_cbsrmv_ex:
    result: rocsparse_status
    parameters:
      handle: rocsparse_handle
      dir: rocsparse_direction
      trans: rocsparse_operation
      mb: rocsparse_int
      nb: rocsparse_int
      nnzb: rocsparse_int
      alpha: const rocsparse_float_complex *
      descr: const rocsparse_mat_descr
      bsr_val: const rocsparse_float_complex *
      bsr_row_ptr: const rocsparse_int *
      bsr_col_ind: const rocsparse_int *
      block_dim: rocsparse_int
      info: rocsparse_mat_info
      x: const rocsparse_float_complex *
      beta: const rocsparse_float_complex *
      y: rocsparse_float_complex *
  rocsparse_cbsrmv_ex_analysis:
    result: rocsparse_status
    parameters:
      handle: rocsparse_handle
      dir: rocsparse_direction
      trans: rocsparse_operation
      mb: rocsparse_int
      nb: rocsparse_int
      nnzb: rocsparse_int
      descr: const rocsparse_mat_descr
      bsr_val: const rocsparse_float_complex *
      bsr_row_ptr: const rocsparse_int *
      bsr_col_ind: const rocsparse_int *
      block_dim: rocsparse_int
      info: rocsparse_mat_info
  rocsparse_coo_set_strided_batch:
    result: rocsparse_status
    parameters:
      descr: rocsparse_spmat_descr
      batch_count: int
      batch_stride: int64_t
  rocsparse_csc_set_strided_batch:
    result: rocsparse_status
    parameters:
      descr: rocsparse_spmat_descr
      batch_count: int
      offsets_batch_stride: int64_t
      rows_values_batch_stride: int64_t
  rocsparse_csr_set_strided_batch:
    result: rocsparse_status
    parameters:
      descr: rocsparse_spmat_descr
      batch_count: int
      offsets_batch_stride: int64_t
      columns_values_batch_stride: int64_t
  rocsparse_dbsrmv:
    result: rocsparse_status
    parameters:
      handle: rocsparse_handle
      dir: rocsparse_direction
      trans: rocsparse_operation
      mb: rocsparse_int
      nb: rocsparse_int
      nnzb: rocsparse_int
      alpha: const double *
      descr: const rocsparse_mat_descr
      bsr_val: const double *
      bsr_row_ptr: const rocsparse_int *
      bsr_col_ind: const rocsparse_int *
      block_dim: rocsparse_int
      x: const double *
      beta: const double *
      y: double *
  rocsparse_dbsrmv_ex:
    result: rocsparse_status
    parameters:
      handle: rocsparse_handle
      dir: rocsparse_direction
      trans: rocsparse_operation
      mb: rocsparse_int
      nb: rocsparse_int
      nnzb: rocsparse_int
      alpha: const double *
      descr: const rocsparse_mat_descr
      bsr_val: const double *
      bsr_row_ptr: const rocsparse_int *
      bsr_col_ind: const rocsparse_int *
      block_dim: rocsparse_int
      info: rocsparse_mat_info
      x: const double *
      beta: const double *
      y: double *
  rocsparse_dbsrmv_ex_analysis:
    result: rocsparse_status
    parameters:
      handle: rocsparse_handle
      dir: rocsparse_direction
      trans: rocsparse_operation
      mb: rocsparse_int
      nb: rocsparse_int
      nnzb: rocsparse_int
      descr: const rocsparse_mat_descr
      bsr_val: const double *
      bsr_row_ptr: const rocsparse_int *
      bsr_col_ind: const rocsparse_int *
      block_dim: rocsparse_int
      info: rocsparse_mat_info
  rocsparse_dense_to_sparse:
    result: rocsparse_status
    parameters:
      handle: rocsparse_handle
      mat_A: const rocsparse_dnmat_descr
      mat_B: rocsparse_spmat_descr
      alg: rocsparse_dense_to_sparse_alg
      buffer_size: size_t *
      temp_buffer: void *
  rocsparse_destroy_dnmat_descr:
    result: rocsparse_status
    parameters:
      descr: rocsparse_dnmat_descr
  rocsparse_destroy_dnvec_descr:
    result: rocsparse_status
    parameters:
      descr: rocsparse_dnvec_descr
  rocsparse_destroy_spmat_descr:
    result: rocsparse_status
    parameters:
      descr: rocsparse_spmat_descr
  rocsparse_destroy_spvec_descr:
    result: rocsparse_status
    parameters:
      descr: rocsparse_spvec_descr
  rocsparse_dnmat_get_strided_batch:
    result: rocsparse_status
    parameters:
      descr: rocsparse_dnmat_descr
      batch_count: int *
      batch_stride: int64_t *
  rocsparse_dnmat_set_strided_batch:
    result: rocsparse_status
    parameters:
      descr: rocsparse_dnmat_descr
      batch_count: int
      batch_stride: int64_t
  rocsparse_gather:
    result: rocsparse_status
    parameters:
      handle: rocsparse_handle
      y: const rocsparse_dnvec_descr
      x: rocsparse_spvec_descr
  rocsparse_sbsrmv:
    result: rocsparse_status
    parameters:
      handle: rocsparse_handle
      dir: rocsparse_direction
      trans: rocsparse_operation
      mb: rocsparse_int
      nb: rocsparse_int
      nnzb: rocsparse_int
      alpha: const float *
      descr: const rocsparse_mat_descr
      bsr_val: const float *
      bsr_row_ptr: const rocsparse_int *
      bsr_col_ind: const rocsparse_int *
      block_dim: rocsparse_int
      x: const float *
      beta: const float *
      y: float *
  rocsparse_sbsrmv_ex:
    result: rocsparse_status
    parameters:
      handle: rocsparse_handle
      dir: rocsparse_direction
      trans: rocsparse_operation
      mb: rocsparse_int
      nb: rocsparse_int
      nnzb: rocsparse_int
      alpha: const float *
      descr: const rocsparse_mat_descr
      bsr_val: const float *
      bsr_row_ptr: const rocsparse_int *
      bsr_col_ind: const rocsparse_int *
      block_dim: rocsparse_int
      info: rocsparse_mat_info
      x: const float *
      beta: const float *
      y: float *
  rocsparse_sbsrmv_ex_analysis:
    result: rocsparse_status
    parameters:
      handle: rocsparse_handle
      dir: rocsparse_direction
      trans: rocsparse_operation
      mb: rocsparse_int
      nb: rocsparse_int
      nnzb: rocsparse_int
      descr: const rocsparse_mat_descr
      bsr_val: const float *
      bsr_row_ptr: const rocsparse_int *
      bsr_col_ind: const rocsparse_int *
      block_dim: rocsparse_int
      info: rocsparse_mat_info
  rocsparse_scatter:
    result: rocsparse_status
    parameters:
      handle: rocsparse_handle
      x: const rocsparse_spvec_descr
      y: rocsparse_dnvec_descr
  rocsparse_sddmm:
    result: rocsparse_status
    parameters:
      handle: rocsparse_handle
      opA: rocsparse_operation
      opB: rocsparse_operation
      alpha: const void *
      A: const rocsparse_dnmat_descr
      B: const rocsparse_dnmat_descr
      beta: const void *
      C: rocsparse_spmat_descr
      compute_type: rocsparse_datatype
      alg: rocsparse_sddmm_alg
      temp_buffer: void *
  rocsparse_sddmm_buffer_size:
    result: rocsparse_status
    parameters:
      handle: rocsparse_handle
      opA: rocsparse_operation
      opB: rocsparse_operation
      alpha: const void *
      A: const rocsparse_dnmat_descr
      B: const rocsparse_dnmat_descr
      beta: const void *
      C: rocsparse_spmat_descr
      compute_type: rocsparse_datatype
      alg: rocsparse_sddmm_alg
      buffer_size: size_t *
  rocsparse_sddmm_preprocess:
    result: rocsparse_status
    parameters:
      handle: rocsparse_handle
      opA: rocsparse_operation
      opB: rocsparse_operation
      alpha: const void *
      A: const rocsparse_dnmat_descr
      B: const rocsparse_dnmat_descr
      beta: const void *
      C: rocsparse_spmat_descr
      compute_type: rocsparse_datatype
      alg: rocsparse_sddmm_alg
      temp_buffer: void *
  rocsparse_sparse_to_dense:
    result: rocsparse_status
    parameters:
      handle: rocsparse_handle
      mat_A: const rocsparse_spmat_descr
      mat_B: rocsparse_dnmat_descr
      alg: rocsparse_sparse_to_dense_alg
      buffer_size: size_t *
      temp_buffer: void *
  rocsparse_spgemm:
    result: rocsparse_status
    parameters:
      handle: rocsparse_handle
      trans_A: rocsparse_operation
      trans_B: rocsparse_operation
      alpha: const void *
      A: const rocsparse_spmat_descr
      B: const rocsparse_spmat_descr
      beta: const void *
      D: const rocsparse_spmat_descr
      C: rocsparse_spmat_descr
      compute_type: rocsparse_datatype
      alg: rocsparse_spgemm_alg
      stage: rocsparse_spgemm_stage
      buffer_size: size_t *
      temp_buffer: void *
  rocsparse_spmat_get_attribute:
    result: rocsparse_status
    parameters:
      descr: rocsparse_spmat_descr
      attribute: rocsparse_spmat_attribute
      data: void *
      data_size: size_t
  rocsparse_spmat_get_format:
    result: rocsparse_status
    parameters:
      descr: const rocsparse_spmat_descr
      format: rocsparse_format *
  rocsparse_spmat_get_index_base:
    result: rocsparse_status
    parameters:
      descr: const rocsparse_spmat_descr
      idx_base: rocsparse_index_base *
  rocsparse_spmat_get_size:
    result: rocsparse_status
    parameters:
      descr: rocsparse_spmat_descr
      rows: int64_t *
      cols: int64_t *
      nnz: int64_t *
  rocsparse_spmat_get_strided_batch:
    result: rocsparse_status
    parameters:
      descr: rocsparse_spmat_descr
      batch_count: int *
  rocsparse_spmat_set_strided_batch:
    result: rocsparse_status
    parameters:
      descr: rocsparse_spmat_descr
      batch_count: int
  rocsparse_spmm:
    result: rocsparse_status
    parameters:
      handle: rocsparse_handle
      trans_A: rocsparse_operation
      trans_B: rocsparse_operation
      alpha: const void *
      mat_A: const rocsparse_spmat_descr
      mat_B: const rocsparse_dnmat_descr
      beta: const void *
      mat_C: const rocsparse_dnmat_descr
      compute_type: rocsparse_datatype
      alg: rocsparse_spmm_alg
      stage: rocsparse_spmm_stage
      buffer_size: size_t *
      temp_buffer: void *
  rocsparse_spmm_ex:
    result: rocsparse_status
    parameters:
      handle: rocsparse_handle
      trans_A: rocsparse_operation
      trans_B: rocsparse_operation
      alpha: const void *
      mat_A: const rocsparse_spmat_descr
      mat_B: const rocsparse_dnmat_descr
      beta: const void *
      mat_C: const rocsparse_dnmat_descr
      compute_type: rocsparse_datatype
      alg: rocsparse_spmm_alg
      stage: rocsparse_spmm_stage
      buffer_size: size_t *
      temp_buffer: void *
  rocsparse_spmv:
    result: rocsparse_status
    parameters:
      handle: rocsparse_handle
      trans: rocsparse_operation
      alpha: const void *
      mat: const rocsparse_spmat_descr
      x: const rocsparse_dnvec_descr
      beta: const void *
      y: const rocsparse_dnvec_descr
      compute_type: rocsparse_datatype
      alg: rocsparse_spmv_alg
      buffer_size: size_t *
      temp_buffer: void *
  rocsparse_spmv_ex:
    result: rocsparse_status
    parameters:
      handle: rocsparse_handle
      trans: rocsparse_operation
      alpha: const void *
      mat: const rocsparse_spmat_descr
      x: const rocsparse_dnvec_descr
      beta: const void *
      y: const rocsparse_dnvec_descr
      compute_type: rocsparse_datatype
      alg: rocsparse_spmv_alg
      stage: rocsparse_spmv_stage
      buffer_size: size_t *
      temp_buffer: void *
  rocsparse_spsm:
    result: rocsparse_status
    parameters:
      handle: rocsparse_handle
      trans_A: rocsparse_operation
      trans_B: rocsparse_operation
      alpha: const void *
      matA: const rocsparse_spmat_descr
      matB: const rocsparse_dnmat_descr
      matC: const rocsparse_dnmat_descr
      compute_type: rocsparse_datatype
      alg: rocsparse_spsm_alg
      stage: rocsparse_spsm_stage
      buffer_size: size_t *
      temp_buffer: void *
  rocsparse_spsv:
    result: rocsparse_status
    parameters:
      handle: rocsparse_handle
      trans: rocsparse_operation
      alpha: const void *
      mat: const rocsparse_spmat_descr
      x: const rocsparse_dnvec_descr
      y: const rocsparse_dnvec_descr
      compute_type: rocsparse_datatype
      alg: rocsparse_spsv_alg
      stage: rocsparse_spsv_stage
      buffer_size: size_t *
      temp_buffer: void *
  rocsparse_spvec_get_index_base:
    result: rocsparse_status
    parameters:
      descr: const rocsparse_spvec_descr
      idx_base: rocsparse_index_base *
  rocsparse_spvv:
    result: rocsparse_status
    parameters:
      handle: rocsparse_handle
      trans: rocsparse_operation
      x: const rocsparse_spvec_descr
      y: const rocsparse_dnvec_descr
      result: void *
      compute_type: rocsparse_datatype
      buffer_size: size_t *
      temp_buffer: void *
  rocsparse_zbsrmv:
    result: rocsparse_status
    parameters:
      handle: rocsparse_handle
      dir: rocsparse_direction
      trans: rocsparse_operation
      mb: rocsparse_int
      nb: rocsparse_int
      nnzb: rocsparse_int
      alpha: const rocsparse_double_complex *
      descr: const rocsparse_mat_descr
      bsr_val: const rocsparse_double_complex *
      bsr_row_ptr: const rocsparse_int *
      bsr_col_ind: const rocsparse_int *
      block_dim: rocsparse_int
      x: const rocsparse_double_complex *
      beta: const rocsparse_double_complex *
      y: rocsparse_double_complex *
  rocsparse_zbsrmv_ex:
    result: rocsparse_status
    parameters:
      handle: rocsparse_handle
      dir: rocsparse_direction
      trans: rocsparse_operation
      mb: rocsparse_int
      nb: rocsparse_int
      nnzb: rocsparse_int
      alpha: const rocsparse_double_complex *
      descr: const rocsparse_mat_descr
      bsr_val: const rocsparse_double_complex *
      bsr_row_ptr: const rocsparse_int *
      bsr_col_ind: const rocsparse_int *
      block_dim: rocsparse_int
      info: rocsparse_mat_info
      x: const rocsparse_double_complex *
      beta: const rocsparse_double_complex *
      y: rocsparse_double_complex *
  rocsparse_zbsrmv_ex_analysis:
    result: rocsparse_status
    parameters:
      handle: rocsparse_handle
      dir: rocsparse_direction
      trans: rocsparse_operation
      mb: rocsparse_int
      nb: rocsparse_int
      nnzb: rocsparse_int
      descr: const rocsparse_mat_descr
      bsr_val: const rocsparse_double_complex *
      bsr_row_ptr: const rocsparse_int *
      bsr_col_ind: const rocsparse_int *
      block_dim: rocsparse_int
      info: rocsparse_mat_info
absent:
- rocsparse_bfloat16
- rocsparse_bsr_get
- rocsparse_bsrmv_clear
- rocsparse_cbsrmv_analysis
- rocsparse_ccsritilu0_compute_ex
- rocsparse_ccsritsv_solve_ex
- rocsparse_check_spmat
- rocsparse_check_spmat_stage
- rocsparse_const_bell_get
- rocsparse_const_bsr_get
- rocsparse_const_coo_aos_get
- rocsparse_const_coo_get
- rocsparse_const_csc_get
- rocsparse_const_csr_get
- rocsparse_const_dnmat_descr
- rocsparse_const_dnmat_get
- rocsparse_const_dnmat_get_values
- rocsparse_const_dnvec_descr
- rocsparse_const_dnvec_get
- rocsparse_const_dnvec_get_values
- rocsparse_const_ell_get
- rocsparse_const_sell_get
- rocsparse_const_spmat_descr
- rocsparse_const_spmat_get_values
- rocsparse_const_spvec_descr
- rocsparse_const_spvec_get
- rocsparse_const_spvec_get_values
- rocsparse_create_const_bell_descr
- rocsparse_create_const_coo_descr
- rocsparse_create_const_csc_descr
- rocsparse_create_const_csr_descr
- rocsparse_create_const_dnmat_descr
- rocsparse_create_const_dnvec_descr
- rocsparse_create_const_sell_descr
- rocsparse_create_const_spvec_descr
- rocsparse_create_extract_descr
- rocsparse_create_sell_descr
- rocsparse_create_sparse_to_sparse_descr
- rocsparse_create_spgeam_descr
- rocsparse_create_spmv_descr
- rocsparse_create_sptrsm_descr
- rocsparse_create_sptrsv_descr
- rocsparse_csc_get
- rocsparse_csric0_get_tolerance
- rocsparse_csric0_set_tolerance
- rocsparse_csric0_singular_pivot
- rocsparse_csrilu0_get_tolerance
- rocsparse_csrilu0_set_tolerance
- rocsparse_csrilu0_singular_pivot
- rocsparse_dbsrmv_analysis
- rocsparse_dcsritilu0_compute_ex
- rocsparse_dcsritsv_solve_ex
- rocsparse_destroy_error
- rocsparse_destroy_extract_descr
- rocsparse_destroy_sparse_to_sparse_descr
- rocsparse_destroy_spgeam_descr
- rocsparse_destroy_spmv_descr
- rocsparse_destroy_sptrsm_descr
- rocsparse_destroy_sptrsv_descr
- rocsparse_disable_debug
- rocsparse_disable_debug_arguments
- rocsparse_disable_debug_arguments_verbose
- rocsparse_disable_debug_force_host_assert
- rocsparse_disable_debug_kernel_launch
- rocsparse_disable_debug_verbose
- rocsparse_disable_debug_warnings
- rocsparse_disable_roctx
- rocsparse_enable_debug
- rocsparse_enable_debug_arguments
- rocsparse_enable_debug_arguments_verbose
- rocsparse_enable_debug_force_host_assert
- rocsparse_enable_debug_kernel_launch
- rocsparse_enable_debug_verbose
- rocsparse_enable_debug_warnings
- rocsparse_enable_roctx
- rocsparse_error
- rocsparse_error_get_message
- rocsparse_extract
- rocsparse_extract_alg
- rocsparse_extract_buffer_size
- rocsparse_extract_descr
- rocsparse_extract_nnz
- rocsparse_extract_stage
- rocsparse_get_status_description
- rocsparse_get_status_name
- rocsparse_inverse_permutation
- rocsparse_sbsrmv_analysis
- rocsparse_scsritilu0_compute_ex
- rocsparse_scsritsv_solve_ex
- rocsparse_sell_get
- rocsparse_set_identity_permutation
- rocsparse_sparse_to_sparse
- rocsparse_sparse_to_sparse_alg
- rocsparse_sparse_to_sparse_buffer_size
- rocsparse_sparse_to_sparse_descr
- rocsparse_sparse_to_sparse_permissive
- rocsparse_sparse_to_sparse_stage
- rocsparse_spgeam
- rocsparse_spgeam_alg
- rocsparse_spgeam_buffer_size
- rocsparse_spgeam_descr
- rocsparse_spgeam_get_output
- rocsparse_spgeam_input
- rocsparse_spgeam_output
- rocsparse_spgeam_set_input
- rocsparse_spgeam_stage
- rocsparse_spmat_get_nnz
- rocsparse_spmat_set_nnz
- rocsparse_spmv_descr
- rocsparse_spmv_input
- rocsparse_spmv_set_input
- rocsparse_sptrsm
- rocsparse_sptrsm_alg
- rocsparse_sptrsm_buffer_size
- rocsparse_sptrsm_descr
- rocsparse_sptrsm_get_output
- rocsparse_sptrsm_input
- rocsparse_sptrsm_output
- rocsparse_sptrsm_set_input
- rocsparse_sptrsm_stage
- rocsparse_sptrsv
- rocsparse_sptrsv_alg
- rocsparse_sptrsv_buffer_size
- rocsparse_sptrsv_descr
- rocsparse_sptrsv_get_output
- rocsparse_sptrsv_input
- rocsparse_sptrsv_output
- rocsparse_sptrsv_set_input
- rocsparse_sptrsv_stage
- rocsparse_state_debug
- rocsparse_state_debug_arguments
- rocsparse_state_debug_arguments_verbose
- rocsparse_state_debug_force_host_assert
- rocsparse_state_debug_kernel_launch
- rocsparse_state_debug_verbose
- rocsparse_state_roctx
- rocsparse_v2_spmv
- rocsparse_v2_spmv_buffer_size
- rocsparse_v2_spmv_stage
- rocsparse_zbsrmv_analysis
- rocsparse_zcsritilu0_compute_ex
- rocsparse_zcsritsv_solve_ex
...
