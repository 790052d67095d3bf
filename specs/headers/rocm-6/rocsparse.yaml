format: 1
base: "9c64774fef7ef335"
library: rocsparse
release: "3.4.0"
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
      rocsparse_spmv_alg_csr_lrb: 7
functions:
  rocsparse_bsrmv_ex_clear:
    result: rocsparse_status
    parameters:
      handle: rocsparse_handle
      info: rocsparse_mat_info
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
  rocsparse_sddmm:
    result: rocsparse_status
    parameters:
      handle: rocsparse_handle
      opA: rocsparse_operation
      opB: rocsparse_operation
      alpha: const void *
      A: rocsparse_const_dnmat_descr
      B: rocsparse_const_dnmat_descr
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
      A: rocsparse_const_dnmat_descr
      B: rocsparse_const_dnmat_descr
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
      A: rocsparse_const_dnmat_descr
      B: rocsparse_const_dnmat_descr
      beta: const void *
      C: rocsparse_spmat_descr
      compute_type: rocsparse_datatype
      alg: rocsparse_sddmm_alg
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
- rocsparse_const_sell_get
- rocsparse_create_const_sell_descr
- rocsparse_create_sell_descr
- rocsparse_create_spgeam_descr
- rocsparse_create_spmv_descr
- rocsparse_create_sptrsm_descr
- rocsparse_create_sptrsv_descr
- rocsparse_destroy_error
- rocsparse_destroy_spgeam_descr
- rocsparse_destroy_spmv_descr
- rocsparse_destroy_sptrsm_descr
- rocsparse_destroy_sptrsv_descr
- rocsparse_disable_debug_warnings
- rocsparse_disable_roctx
- rocsparse_enable_debug_warnings
- rocsparse_enable_roctx
- rocsparse_error
- rocsparse_error_get_message
- rocsparse_sell_get
- rocsparse_spgeam
- rocsparse_spgeam_alg
- rocsparse_spgeam_buffer_size
- rocsparse_spgeam_descr
- rocsparse_spgeam_get_output
- rocsparse_spgeam_input
- rocsparse_spgeam_output
- rocsparse_spgeam_set_input
- rocsparse_spgeam_stage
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
- rocsparse_state_roctx
- rocsparse_v2_spmv
- rocsparse_v2_spmv_buffer_size
- rocsparse_v2_spmv_stage
...
