# Written by `hipbind-gen parse`. Do not edit: corrections belong in overrides/.
format: 1
library: rocsparse
release: "6.2.2"
routines:
  rocsparse_axpby:
    result: enum(rocsparse_status_success)
    return_values: [rocsparse_status_success, rocsparse_status_invalid_handle, rocsparse_status_invalid_pointer]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      alpha: {type: type(c_ptr) value, direction: in}
      x: {type: type(c_ptr) value, direction: in}
      beta: {type: type(c_ptr) value, direction: in}
      y: {type: type(c_ptr) value, direction: inout}
  rocsparse_bell_get:
    result: enum(rocsparse_status_success)
    arguments:
      descr: {type: type(c_ptr) value}
      rows: {type: type(c_ptr) value}
      cols: {type: type(c_ptr) value}
      ell_block_dir: {type: type(c_ptr) value}
      ell_block_dim: {type: type(c_ptr) value}
      ell_cols: {type: type(c_ptr) value}
      ell_col_ind: {type: type(c_ptr)}
      ell_val: {type: type(c_ptr)}
      idx_type: {type: type(c_ptr) value}
      idx_base: {type: type(c_ptr) value}
      data_type: {type: type(c_ptr) value}
  rocsparse_bsric0_clear:
    result: enum(rocsparse_status_success)
    return_values: [rocsparse_status_success, rocsparse_status_invalid_handle, rocsparse_status_invalid_pointer, rocsparse_status_memory_error, rocsparse_status_internal_error]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      myInfo: {type: type(c_ptr) value, direction: inout}
  rocsparse_bsric0_zero_pivot:
    result: enum(rocsparse_status_success)
    return_values: [rocsparse_status_success, rocsparse_status_invalid_handle, rocsparse_status_invalid_pointer, rocsparse_status_internal_error, rocsparse_status_zero_pivot]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      myInfo: {type: type(c_ptr) value, direction: in}
      position: {type: integer(c_int), direction: inout}
  rocsparse_bsrilu0_clear:
    result: enum(rocsparse_status_success)
    return_values: [rocsparse_status_success, rocsparse_status_invalid_handle, rocsparse_status_invalid_pointer, rocsparse_status_memory_error, rocsparse_status_internal_error]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      myInfo: {type: type(c_ptr) value, direction: inout}
  rocsparse_bsrilu0_zero_pivot:
    result: enum(rocsparse_status_success)
    return_values: [rocsparse_status_success, rocsparse_status_invalid_handle, rocsparse_status_invalid_pointer, rocsparse_status_internal_error, rocsparse_status_zero_pivot]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      myInfo: {type: type(c_ptr) value, direction: in}
      position: {type: integer(c_int), direction: inout}
  rocsparse_bsrsm_clear:
    result: enum(rocsparse_status_success)
    return_values: [rocsparse_status_success, rocsparse_status_invalid_handle, rocsparse_status_invalid_pointer, rocsparse_status_memory_error, rocsparse_status_internal_error]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      myInfo: {type: type(c_ptr) value, direction: inout}
  rocsparse_bsrsm_zero_pivot:
    result: enum(rocsparse_status_success)
    return_values: [rocsparse_status_success, rocsparse_status_invalid_handle, rocsparse_status_invalid_pointer, rocsparse_status_internal_error, rocsparse_status_zero_pivot]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      myInfo: {type: type(c_ptr) value, direction: in}
      position: {type: integer(c_int), direction: inout}
  rocsparse_bsrsv_clear:
    result: enum(rocsparse_status_success)
    return_values: [rocsparse_status_success, rocsparse_status_invalid_handle, rocsparse_status_invalid_pointer, rocsparse_status_memory_error, rocsparse_status_internal_error]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      myInfo: {type: type(c_ptr) value, direction: inout}
  rocsparse_bsrsv_zero_pivot:
    result: enum(rocsparse_status_success)
    return_values: [rocsparse_status_success, rocsparse_status_invalid_handle, rocsparse_status_invalid_pointer, rocsparse_status_internal_error, rocsparse_status_zero_pivot]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      myInfo: {type: type(c_ptr) value, direction: in}
      position: {type: integer(c_int), direction: inout}
  rocsparse_caxpyi:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      nnz: {type: integer(c_int) value}
      alpha: {type: complex(c_float_complex)}
      x_val: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      x_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      y: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      idx_base: {type: enum(rocsparse_index_base_zero) value}
  rocsparse_cbsr2csr:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dir: {type: enum(rocsparse_direction_row) value}
      mb: {type: integer(c_int) value}
      nb: {type: integer(c_int) value}
      bsr_descr: {type: type(c_ptr) value}
      bsr_val: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      bsr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      block_dim: {type: integer(c_int) value}
      csr_descr: {type: type(c_ptr) value}
      csr_val: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
  rocsparse_cbsric0:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dir: {type: enum(rocsparse_direction_row) value}
      mb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      descr: {type: type(c_ptr) value}
      bsr_val: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      bsr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      block_dim: {type: integer(c_int) value}
      myInfo: {type: type(c_ptr) value}
      policy: {type: enum(rocsparse_solve_policy_auto) value}
      temp_buffer: {type: type(c_ptr) value}
  rocsparse_cbsric0_analysis:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dir: {type: enum(rocsparse_direction_row) value}
      mb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      descr: {type: type(c_ptr) value}
      bsr_val: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      bsr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      block_dim: {type: integer(c_int) value}
      myInfo: {type: type(c_ptr) value}
      analysis: {type: enum(rocsparse_analysis_policy_reuse) value}
      solve: {type: enum(rocsparse_solve_policy_auto) value}
      temp_buffer: {type: type(c_ptr) value}
  rocsparse_cbsric0_buffer_size:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dir: {type: enum(rocsparse_direction_row) value}
      mb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      descr: {type: type(c_ptr) value}
      bsr_val: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      bsr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      block_dim: {type: integer(c_int) value}
      myInfo: {type: type(c_ptr) value}
      buffer_size: {type: integer(c_size_t)}
  rocsparse_cbsrilu0:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dir: {type: enum(rocsparse_direction_row) value}
      mb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      descr: {type: type(c_ptr) value}
      bsr_val: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      bsr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      block_dim: {type: integer(c_int) value}
      myInfo: {type: type(c_ptr) value}
      policy: {type: enum(rocsparse_solve_policy_auto) value}
      temp_buffer: {type: type(c_ptr) value}
  rocsparse_cbsrilu0_analysis:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dir: {type: enum(rocsparse_direction_row) value}
      mb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      descr: {type: type(c_ptr) value}
      bsr_val: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      bsr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      block_dim: {type: integer(c_int) value}
      myInfo: {type: type(c_ptr) value}
      analysis: {type: enum(rocsparse_analysis_policy_reuse) value}
      solve: {type: enum(rocsparse_solve_policy_auto) value}
      temp_buffer: {type: type(c_ptr) value}
  rocsparse_cbsrilu0_buffer_size:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dir: {type: enum(rocsparse_direction_row) value}
      mb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      descr: {type: type(c_ptr) value}
      bsr_val: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      bsr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      block_dim: {type: integer(c_int) value}
      myInfo: {type: type(c_ptr) value}
      buffer_size: {type: integer(c_size_t)}
  rocsparse_cbsrilu0_numeric_boost:
    result: enum(rocsparse_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      myInfo: {type: type(c_ptr) value}
      enable_boost: {type: integer(c_int) value}
      boost_tol: {type: real(c_float)}
      boost_val: {type: complex(c_float_complex)}
  rocsparse_cbsrmm:
    result: enum(rocsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dir: {type: enum(rocsparse_direction_row) value}
      trans_A: {type: enum(rocsparse_operation_none) value}
      trans_B: {type: enum(rocsparse_operation_none) value}
      mb: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      kb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      alpha: {type: complex(c_float_complex)}
      descr: {type: type(c_ptr) value}
      bsr_val: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      bsr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      bsr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      block_dim: {type: integer(c_int) value}
      B: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value}
      beta: {type: complex(c_float_complex)}
      C: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value}
  rocsparse_cbsrmv:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dir: {type: enum(rocsparse_direction_row) value}
      trans: {type: enum(rocsparse_operation_none) value}
      mb: {type: integer(c_int) value}
      nb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      alpha: {type: complex(c_float_complex)}
      descr: {type: type(c_ptr) value}
      bsr_val: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      bsr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      block_dim: {type: integer(c_int) value}
      x: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      beta: {type: complex(c_float_complex)}
      y: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
  rocsparse_cbsrsm_analysis:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dir: {type: enum(rocsparse_direction_row) value}
      trans_A: {type: enum(rocsparse_operation_none) value}
      trans_X: {type: enum(rocsparse_operation_none) value}
      mb: {type: integer(c_int) value}
      nrhs: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      descr: {type: type(c_ptr) value}
      bsr_val: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      bsr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      block_dim: {type: integer(c_int) value}
      myInfo: {type: type(c_ptr) value}
      analysis: {type: enum(rocsparse_analysis_policy_reuse) value}
      solve: {type: enum(rocsparse_solve_policy_auto) value}
      temp_buffer: {type: type(c_ptr) value}
  rocsparse_cbsrsm_buffer_size:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dir: {type: enum(rocsparse_direction_row) value}
      trans_A: {type: enum(rocsparse_operation_none) value}
      trans_X: {type: enum(rocsparse_operation_none) value}
      mb: {type: integer(c_int) value}
      nrhs: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      descr: {type: type(c_ptr) value}
      bsr_val: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      bsr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      block_dim: {type: integer(c_int) value}
      myInfo: {type: type(c_ptr) value}
      buffer_size: {type: integer(c_size_t)}
  rocsparse_cbsrsm_solve:
    result: enum(rocsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dir: {type: enum(rocsparse_direction_row) value}
      trans_A: {type: enum(rocsparse_operation_none) value}
      trans_X: {type: enum(rocsparse_operation_none) value}
      mb: {type: integer(c_int) value}
      nrhs: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      alpha: {type: complex(c_float_complex)}
      descr: {type: type(c_ptr) value}
      bsr_val: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      bsr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      bsr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      block_dim: {type: integer(c_int) value}
      myInfo: {type: type(c_ptr) value}
      B: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value}
      X: {type: type(c_ptr) value}
      ldx: {type: integer(c_int) value}
      policy: {type: enum(rocsparse_solve_policy_auto) value}
      temp_buffer: {type: type(c_ptr) value}
  rocsparse_cbsrsv_analysis:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dir: {type: enum(rocsparse_direction_row) value}
      trans: {type: enum(rocsparse_operation_none) value}
      mb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      descr: {type: type(c_ptr) value}
      bsr_val: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      bsr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      block_dim: {type: integer(c_int) value}
      myInfo: {type: type(c_ptr) value}
      analysis: {type: enum(rocsparse_analysis_policy_reuse) value}
      solve: {type: enum(rocsparse_solve_policy_auto) value}
      temp_buffer: {type: type(c_ptr) value}
  rocsparse_cbsrsv_buffer_size:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dir: {type: enum(rocsparse_direction_row) value}
      trans: {type: enum(rocsparse_operation_none) value}
      mb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      descr: {type: type(c_ptr) value}
      bsr_val: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      bsr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      block_dim: {type: integer(c_int) value}
      myInfo: {type: type(c_ptr) value}
      buffer_size: {type: integer(c_size_t)}
  rocsparse_cbsrsv_solve:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dir: {type: enum(rocsparse_direction_row) value}
      trans: {type: enum(rocsparse_operation_none) value}
      mb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      alpha: {type: complex(c_float_complex)}
      descr: {type: type(c_ptr) value}
      bsr_val: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      bsr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      block_dim: {type: integer(c_int) value}
      myInfo: {type: type(c_ptr) value}
      x: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      y: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      policy: {type: enum(rocsparse_solve_policy_auto) value}
      temp_buffer: {type: type(c_ptr) value}
  rocsparse_cbsrxmv:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dir: {type: enum(rocsparse_direction_row) value}
      trans: {type: enum(rocsparse_operation_none) value}
      size_of_mask: {type: integer(c_int) value}
      mb: {type: integer(c_int) value}
      nb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      alpha: {type: complex(c_float_complex)}
      descr: {type: type(c_ptr) value}
      bsr_val: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      bsr_mask_ptr: {type: type(c_ptr) value}
      bsr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsr_end_ptr: {type: type(c_ptr) value}
      bsr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      block_dim: {type: integer(c_int) value}
      x: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      beta: {type: complex(c_float_complex)}
      y: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
  rocsparse_ccoo2dense:
    result: enum(rocsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      descr: {type: type(c_ptr) value}
      coo_val: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      coo_row_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      coo_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      A: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ld: {type: integer(c_int) value}
  rocsparse_ccoomv:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      trans: {type: enum(rocsparse_operation_none) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      alpha: {type: complex(c_float_complex)}
      descr: {type: type(c_ptr) value}
      coo_val: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      coo_row_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      coo_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      x: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      beta: {type: complex(c_float_complex)}
      y: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
  rocsparse_ccsc2dense:
    result: enum(rocsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      descr: {type: type(c_ptr) value}
      csc_val: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      csc_col_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      csc_row_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      A: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ld: {type: integer(c_int) value}
  rocsparse_ccsr2bsr:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dir: {type: enum(rocsparse_direction_row) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      csr_descr: {type: type(c_ptr) value}
      csr_val: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      block_dim: {type: integer(c_int) value}
      bsr_descr: {type: type(c_ptr) value}
      bsr_val: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      bsr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
  rocsparse_ccsr2csc:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      csr_val: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csc_val: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      csc_row_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csc_col_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      copy_values: {type: enum(rocsparse_action_symbolic) value}
      idx_base: {type: enum(rocsparse_index_base_zero) value}
      temp_buffer: {type: type(c_ptr) value}
  rocsparse_ccsr2csr_compress:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      descr_A: {type: type(c_ptr) value}
      csr_val_A: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      csr_row_ptr_A: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind_A: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      nnz_A: {type: integer(c_int) value}
      nnz_per_row: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_val_C: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      csr_row_ptr_C: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind_C: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      tol: {type: complex(c_float_complex) value}
  rocsparse_ccsr2dense:
    result: enum(rocsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      descr: {type: type(c_ptr) value}
      csr_val: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      A: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ld: {type: integer(c_int) value}
  rocsparse_ccsr2ell:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      csr_descr: {type: type(c_ptr) value}
      csr_val: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      ell_descr: {type: type(c_ptr) value}
      ell_width: {type: integer(c_int) value}
      ell_val: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      ell_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
  rocsparse_ccsr2gebsr:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dir: {type: enum(rocsparse_direction_row) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      csr_descr: {type: type(c_ptr) value}
      csr_val: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsr_descr: {type: type(c_ptr) value}
      bsr_val: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      bsr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      row_block_dim: {type: integer(c_int) value}
      col_block_dim: {type: integer(c_int) value}
      p_buffer: {type: type(c_ptr) value}
  rocsparse_ccsr2gebsr_buffer_size:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dir: {type: enum(rocsparse_direction_row) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      csr_descr: {type: type(c_ptr) value}
      csr_val: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      row_block_dim: {type: integer(c_int) value}
      col_block_dim: {type: integer(c_int) value}
      p_buffer_size: {type: type(c_ptr) value}
  rocsparse_ccsr2hyb:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      descr: {type: type(c_ptr) value}
      csr_val: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      hyb: {type: type(c_ptr) value}
      user_ell_width: {type: integer(c_int) value}
      partition_type: {type: enum(rocsparse_hyb_partition_auto) value}
  rocsparse_ccsrcolor:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      descr: {type: type(c_ptr) value}
      csr_val: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      fraction_to_color: {type: real(c_float)}
      ncolors: {type: integer(c_int)}
      coloring: {type: integer(c_int)}
      reordering: {type: integer(c_int)}
      myInfo: {type: type(c_ptr) value}
  rocsparse_ccsrgeam:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      alpha: {type: complex(c_float_complex)}
      descr_A: {type: type(c_ptr) value}
      nnz_A: {type: integer(c_int) value}
      csr_val_A: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      csr_row_ptr_A: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind_A: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      beta: {type: complex(c_float_complex)}
      descr_B: {type: type(c_ptr) value}
      nnz_B: {type: integer(c_int) value}
      csr_val_B: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      csr_row_ptr_B: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind_B: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      descr_C: {type: type(c_ptr) value}
      csr_val_C: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      csr_row_ptr_C: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind_C: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
  rocsparse_ccsrgemm:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      trans_A: {type: enum(rocsparse_operation_none) value}
      trans_B: {type: enum(rocsparse_operation_none) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      k: {type: integer(c_int) value}
      alpha: {type: complex(c_float_complex)}
      descr_A: {type: type(c_ptr) value}
      nnz_A: {type: integer(c_int) value}
      csr_val_A: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      csr_row_ptr_A: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind_A: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      descr_B: {type: type(c_ptr) value}
      nnz_B: {type: integer(c_int) value}
      csr_val_B: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      csr_row_ptr_B: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind_B: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      beta: {type: complex(c_float_complex)}
      descr_D: {type: type(c_ptr) value}
      nnz_D: {type: integer(c_int) value}
      csr_val_D: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      csr_row_ptr_D: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind_D: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      descr_C: {type: type(c_ptr) value}
      csr_val_C: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      csr_row_ptr_C: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind_C: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      info_C: {type: type(c_ptr) value}
      temp_buffer: {type: type(c_ptr) value}
  rocsparse_ccsrgemm_buffer_size:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      trans_A: {type: enum(rocsparse_operation_none) value}
      trans_B: {type: enum(rocsparse_operation_none) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      k: {type: integer(c_int) value}
      alpha: {type: complex(c_float_complex)}
      descr_A: {type: type(c_ptr) value}
      nnz_A: {type: integer(c_int) value}
      csr_row_ptr_A: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind_A: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      descr_B: {type: type(c_ptr) value}
      nnz_B: {type: integer(c_int) value}
      csr_row_ptr_B: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind_B: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      beta: {type: complex(c_float_complex)}
      descr_D: {type: type(c_ptr) value}
      nnz_D: {type: integer(c_int) value}
      csr_row_ptr_D: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind_D: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      info_C: {type: type(c_ptr) value}
      buffer_size: {type: integer(c_size_t)}
  rocsparse_ccsric0:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      descr: {type: type(c_ptr) value}
      csr_val: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      myInfo: {type: type(c_ptr) value}
      policy: {type: enum(rocsparse_solve_policy_auto) value}
      temp_buffer: {type: type(c_ptr) value}
  rocsparse_ccsric0_analysis:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      descr: {type: type(c_ptr) value}
      csr_val: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      myInfo: {type: type(c_ptr) value}
      analysis: {type: enum(rocsparse_analysis_policy_reuse) value}
      solve: {type: enum(rocsparse_solve_policy_auto) value}
      temp_buffer: {type: type(c_ptr) value}
  rocsparse_ccsric0_buffer_size:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      descr: {type: type(c_ptr) value}
      csr_val: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      myInfo: {type: type(c_ptr) value}
      buffer_size: {type: integer(c_size_t)}
  rocsparse_ccsrilu0:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      descr: {type: type(c_ptr) value}
      csr_val: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      myInfo: {type: type(c_ptr) value}
      policy: {type: enum(rocsparse_solve_policy_auto) value}
      temp_buffer: {type: type(c_ptr) value}
  rocsparse_ccsrilu0_analysis:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      descr: {type: type(c_ptr) value}
      csr_val: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      myInfo: {type: type(c_ptr) value}
      analysis: {type: enum(rocsparse_analysis_policy_reuse) value}
      solve: {type: enum(rocsparse_solve_policy_auto) value}
      temp_buffer: {type: type(c_ptr) value}
  rocsparse_ccsrilu0_buffer_size:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      descr: {type: type(c_ptr) value}
      csr_val: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      myInfo: {type: type(c_ptr) value}
      buffer_size: {type: integer(c_size_t)}
  rocsparse_ccsrilu0_numeric_boost:
    result: enum(rocsparse_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      myInfo: {type: type(c_ptr) value}
      enable_boost: {type: integer(c_int) value}
      boost_tol: {type: real(c_float)}
      boost_val: {type: complex(c_float_complex)}
  rocsparse_ccsrmm:
    result: enum(rocsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      trans_A: {type: enum(rocsparse_operation_none) value}
      trans_B: {type: enum(rocsparse_operation_none) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      k: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      alpha: {type: complex(c_float_complex)}
      descr: {type: type(c_ptr) value}
      csr_val: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      B: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value}
      beta: {type: complex(c_float_complex)}
      C: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value}
  rocsparse_ccsrmv:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      trans: {type: enum(rocsparse_operation_none) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      alpha: {type: complex(c_float_complex)}
      descr: {type: type(c_ptr) value}
      csr_val: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      myInfo: {type: type(c_ptr) value}
      x: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      beta: {type: complex(c_float_complex)}
      y: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
  rocsparse_ccsrmv_analysis:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      trans: {type: enum(rocsparse_operation_none) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      descr: {type: type(c_ptr) value}
      csr_val: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      myInfo: {type: type(c_ptr) value}
  rocsparse_ccsrsm_analysis:
    result: enum(rocsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      trans_A: {type: enum(rocsparse_operation_none) value}
      trans_B: {type: enum(rocsparse_operation_none) value}
      m: {type: integer(c_int) value}
      nrhs: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      alpha: {type: complex(c_float_complex)}
      descr: {type: type(c_ptr) value}
      csr_val: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      B: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value}
      myInfo: {type: type(c_ptr) value}
      analysis: {type: enum(rocsparse_analysis_policy_reuse) value}
      solve: {type: enum(rocsparse_solve_policy_auto) value}
      temp_buffer: {type: type(c_ptr) value}
  rocsparse_ccsrsm_buffer_size:
    result: enum(rocsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      trans_A: {type: enum(rocsparse_operation_none) value}
      trans_B: {type: enum(rocsparse_operation_none) value}
      m: {type: integer(c_int) value}
      nrhs: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      alpha: {type: complex(c_float_complex)}
      descr: {type: type(c_ptr) value}
      csr_val: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      B: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value}
      myInfo: {type: type(c_ptr) value}
      policy: {type: enum(rocsparse_solve_policy_auto) value}
      buffer_size: {type: integer(c_size_t)}
  rocsparse_ccsrsm_solve:
    result: enum(rocsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      trans_A: {type: enum(rocsparse_operation_none) value}
      trans_B: {type: enum(rocsparse_operation_none) value}
      m: {type: integer(c_int) value}
      nrhs: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      alpha: {type: complex(c_float_complex)}
      descr: {type: type(c_ptr) value}
      csr_val: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      B: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value}
      myInfo: {type: type(c_ptr) value}
      policy: {type: enum(rocsparse_solve_policy_auto) value}
      temp_buffer: {type: type(c_ptr) value}
  rocsparse_ccsrsv_analysis:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      trans: {type: enum(rocsparse_operation_none) value}
      m: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      descr: {type: type(c_ptr) value}
      csr_val: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      myInfo: {type: type(c_ptr) value}
      analysis: {type: enum(rocsparse_analysis_policy_reuse) value}
      solve: {type: enum(rocsparse_solve_policy_auto) value}
      temp_buffer: {type: type(c_ptr) value}
  rocsparse_ccsrsv_buffer_size:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      trans: {type: enum(rocsparse_operation_none) value}
      m: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      descr: {type: type(c_ptr) value}
      csr_val: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      myInfo: {type: type(c_ptr) value}
      buffer_size: {type: integer(c_size_t)}
  rocsparse_ccsrsv_solve:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      trans: {type: enum(rocsparse_operation_none) value}
      m: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      alpha: {type: complex(c_float_complex)}
      descr: {type: type(c_ptr) value}
      csr_val: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      myInfo: {type: type(c_ptr) value}
      x: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      y: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      policy: {type: enum(rocsparse_solve_policy_auto) value}
      temp_buffer: {type: type(c_ptr) value}
  rocsparse_cdense2coo:
    result: enum(rocsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      descr: {type: type(c_ptr) value}
      A: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ld: {type: integer(c_int) value}
      nnz_per_rows: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      coo_val: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      coo_row_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      coo_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
  rocsparse_cdense2csc:
    result: enum(rocsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      descr: {type: type(c_ptr) value}
      A: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ld: {type: integer(c_int) value}
      nnz_per_columns: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      csc_val: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      csc_col_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      csc_row_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
  rocsparse_cdense2csr:
    result: enum(rocsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      descr: {type: type(c_ptr) value}
      A: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ld: {type: integer(c_int) value}
      nnz_per_rows: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      csr_val: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
  rocsparse_cdotci:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      nnz: {type: integer(c_int) value}
      x_val: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      x_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      y: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      myResult: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      idx_base: {type: enum(rocsparse_index_base_zero) value}
  rocsparse_cdoti:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      nnz: {type: integer(c_int) value}
      x_val: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      x_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      y: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      myResult: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      idx_base: {type: enum(rocsparse_index_base_zero) value}
  rocsparse_cell2csr:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      ell_descr: {type: type(c_ptr) value}
      ell_width: {type: integer(c_int) value}
      ell_val: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      ell_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_descr: {type: type(c_ptr) value}
      csr_val: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
  rocsparse_cellmv:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      trans: {type: enum(rocsparse_operation_none) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      alpha: {type: complex(c_float_complex)}
      descr: {type: type(c_ptr) value}
      ell_val: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      ell_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      ell_width: {type: integer(c_int) value}
      x: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      beta: {type: complex(c_float_complex)}
      y: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
  rocsparse_cgebsr2csr:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dir: {type: enum(rocsparse_direction_row) value}
      mb: {type: integer(c_int) value}
      nb: {type: integer(c_int) value}
      bsr_descr: {type: type(c_ptr) value}
      bsr_val: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      bsr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      row_block_dim: {type: integer(c_int) value}
      col_block_dim: {type: integer(c_int) value}
      csr_descr: {type: type(c_ptr) value}
      csr_val: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
  rocsparse_cgebsr2gebsc:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      mb: {type: integer(c_int) value}
      nb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      bsr_val: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      bsr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      row_block_dim: {type: integer(c_int) value}
      col_block_dim: {type: integer(c_int) value}
      bsc_val: {type: type(c_ptr) value}
      bsc_row_ind: {type: type(c_ptr) value}
      bsc_col_ptr: {type: type(c_ptr) value}
      copy_values: {type: enum(rocsparse_action_symbolic) value}
      idx_base: {type: enum(rocsparse_index_base_zero) value}
      temp_buffer: {type: type(c_ptr) value}
  rocsparse_cgebsr2gebsc_buffer_size:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      mb: {type: integer(c_int) value}
      nb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      bsr_val: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      bsr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      row_block_dim: {type: integer(c_int) value}
      col_block_dim: {type: integer(c_int) value}
      p_buffer_size: {type: type(c_ptr) value}
  rocsparse_cgebsr2gebsr:
    result: enum(rocsparse_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      dir: {type: enum(rocsparse_direction_row) value}
      mb: {type: integer(c_int) value}
      nb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      descr_A: {type: type(c_ptr) value}
      bsr_val_A: {type: type(c_ptr) value}
      bsr_row_ptr_A: {type: type(c_ptr) value}
      bsr_col_ind_A: {type: type(c_ptr) value}
      row_block_dim_A: {type: integer(c_int) value}
      col_block_dim_A: {type: integer(c_int) value}
      descr_C: {type: type(c_ptr) value}
      bsr_val_C: {type: type(c_ptr) value}
      bsr_row_ptr_C: {type: type(c_ptr) value}
      bsr_col_ind_C: {type: type(c_ptr) value}
      row_block_dim_C: {type: integer(c_int) value}
      col_block_dim_C: {type: integer(c_int) value}
      temp_buffer: {type: type(c_ptr) value}
  rocsparse_cgebsr2gebsr_buffer_size:
    result: enum(rocsparse_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      dir: {type: enum(rocsparse_direction_row) value}
      mb: {type: integer(c_int) value}
      nb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      descr_A: {type: type(c_ptr) value}
      bsr_val_A: {type: type(c_ptr) value}
      bsr_row_ptr_A: {type: type(c_ptr) value}
      bsr_col_ind_A: {type: type(c_ptr) value}
      row_block_dim_A: {type: integer(c_int) value}
      col_block_dim_A: {type: integer(c_int) value}
      row_block_dim_C: {type: integer(c_int) value}
      col_block_dim_C: {type: integer(c_int) value}
      buffer_size: {type: integer(c_size_t)}
  rocsparse_cgebsrmm:
    result: enum(rocsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dir: {type: enum(rocsparse_direction_row) value}
      trans_A: {type: enum(rocsparse_operation_none) value}
      trans_B: {type: enum(rocsparse_operation_none) value}
      mb: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      kb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      alpha: {type: complex(c_float_complex)}
      descr: {type: type(c_ptr) value}
      bsr_val: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      bsr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      bsr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      row_block_dim: {type: integer(c_int) value}
      col_block_dim: {type: integer(c_int) value}
      B: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value}
      beta: {type: complex(c_float_complex)}
      C: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value}
  rocsparse_cgebsrmv:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dir: {type: enum(rocsparse_direction_row) value}
      trans: {type: enum(rocsparse_operation_none) value}
      mb: {type: integer(c_int) value}
      nb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      alpha: {type: complex(c_float_complex)}
      descr: {type: type(c_ptr) value}
      bsr_val: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      bsr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      row_block_dim: {type: integer(c_int) value}
      col_block_dim: {type: integer(c_int) value}
      x: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      beta: {type: complex(c_float_complex)}
      y: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
  rocsparse_cgemmi:
    result: enum(rocsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      trans_A: {type: enum(rocsparse_operation_none) value}
      trans_B: {type: enum(rocsparse_operation_none) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      k: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      alpha: {type: complex(c_float_complex)}
      A: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      descr: {type: type(c_ptr) value}
      csr_val: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      beta: {type: complex(c_float_complex)}
      C: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value}
  rocsparse_cgemvi:
    result: enum(rocsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      trans: {type: enum(rocsparse_operation_none) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      alpha: {type: complex(c_float_complex)}
      A: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      x_val: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      x_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      beta: {type: complex(c_float_complex)}
      y: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      idx_base: {type: enum(rocsparse_index_base_zero) value}
      temp_buffer: {type: type(c_ptr) value}
  rocsparse_cgemvi_buffer_size:
    result: enum(rocsparse_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      trans: {type: enum(rocsparse_operation_none) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      buffer_size: {type: integer(c_size_t)}
  rocsparse_cgthr:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      nnz: {type: integer(c_int) value}
      y: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      x_val: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      x_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      idx_base: {type: enum(rocsparse_index_base_zero) value}
  rocsparse_cgthrz:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      nnz: {type: integer(c_int) value}
      y: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      x_val: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      x_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      idx_base: {type: enum(rocsparse_index_base_zero) value}
  rocsparse_cgtsv:
    result: enum(rocsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      dl: {type: type(c_ptr) value}
      d: {type: type(c_ptr) value}
      du: {type: type(c_ptr) value}
      B: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value}
      temp_buffer: {type: type(c_ptr) value}
  rocsparse_cgtsv_buffer_size:
    result: enum(rocsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      dl: {type: type(c_ptr) value}
      d: {type: type(c_ptr) value}
      du: {type: type(c_ptr) value}
      B: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value}
      buffer_size: {type: integer(c_size_t)}
  rocsparse_cgtsv_no_pivot:
    result: enum(rocsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      dl: {type: type(c_ptr) value}
      d: {type: type(c_ptr) value}
      du: {type: type(c_ptr) value}
      B: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value}
      temp_buffer: {type: type(c_ptr) value}
  rocsparse_cgtsv_no_pivot_buffer_size:
    result: enum(rocsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      dl: {type: type(c_ptr) value}
      d: {type: type(c_ptr) value}
      du: {type: type(c_ptr) value}
      B: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value}
      buffer_size: {type: integer(c_size_t)}
  rocsparse_cgtsv_no_pivot_strided_batch:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      dl: {type: type(c_ptr) value}
      d: {type: type(c_ptr) value}
      du: {type: type(c_ptr) value}
      x: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      batch_count: {type: integer(c_int) value}
      batch_stride: {type: integer(c_int) value}
      temp_buffer: {type: type(c_ptr) value}
  rocsparse_cgtsv_no_pivot_strided_batch_buffer_size:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      dl: {type: type(c_ptr) value}
      d: {type: type(c_ptr) value}
      du: {type: type(c_ptr) value}
      x: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      batch_count: {type: integer(c_int) value}
      batch_stride: {type: integer(c_int) value}
      buffer_size: {type: integer(c_size_t)}
  rocsparse_chyb2csr:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      descr: {type: type(c_ptr) value}
      hyb: {type: type(c_ptr) value}
      csr_val: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      temp_buffer: {type: type(c_ptr) value}
  rocsparse_chybmv:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      trans: {type: enum(rocsparse_operation_none) value}
      alpha: {type: complex(c_float_complex)}
      descr: {type: type(c_ptr) value}
      hyb: {type: type(c_ptr) value}
      x: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      beta: {type: complex(c_float_complex)}
      y: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
  rocsparse_cnnz:
    result: enum(rocsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dir: {type: enum(rocsparse_direction_row) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      descr: {type: type(c_ptr) value}
      A: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ld: {type: integer(c_int) value}
      nnz_per_row_columns: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      nnz_total_dev_host_ptr: {type: integer(c_int)}
  rocsparse_cnnz_compress:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      descr_A: {type: type(c_ptr) value}
      csr_val_A: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      csr_row_ptr_A: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      nnz_per_row: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      nnz_C: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      tol: {type: complex(c_float_complex) value}
  rocsparse_coo2csr:
    result: enum(rocsparse_status_success)
    return_values: [rocsparse_status_success, rocsparse_status_invalid_handle, rocsparse_status_invalid_size, rocsparse_status_invalid_pointer]
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      coo_row_ind: {type: type(c_ptr) value, direction: in, size: nnz, as: integer(c_int) target, ranks: [0, 1]}
      nnz: {type: integer(c_int) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      csr_row_ptr: {type: type(c_ptr) value, direction: out, size: "m + 1", as: integer(c_int) target, ranks: [0, 1]}
      idx_base: {type: enum(rocsparse_index_base_zero) value, direction: in}
  rocsparse_coo_aos_get:
    result: enum(rocsparse_status_success)
    arguments:
      descr: {type: type(c_ptr) value}
      rows: {type: type(c_ptr) value}
      cols: {type: type(c_ptr) value}
      nnz: {type: type(c_ptr) value}
      coo_ind: {type: type(c_ptr)}
      coo_val: {type: type(c_ptr)}
      idx_type: {type: type(c_ptr) value}
      idx_base: {type: type(c_ptr) value}
      data_type: {type: type(c_ptr) value}
  rocsparse_coo_aos_set_pointers:
    result: enum(rocsparse_status_success)
    arguments:
      descr: {type: type(c_ptr) value}
      coo_ind: {type: type(c_ptr) value}
      coo_val: {type: type(c_ptr) value}
  rocsparse_coo_get:
    result: enum(rocsparse_status_success)
    arguments:
      descr: {type: type(c_ptr) value}
      rows: {type: type(c_ptr) value}
      cols: {type: type(c_ptr) value}
      nnz: {type: type(c_ptr) value}
      coo_row_ind: {type: type(c_ptr)}
      coo_col_ind: {type: type(c_ptr)}
      coo_val: {type: type(c_ptr)}
      idx_type: {type: type(c_ptr) value}
      idx_base: {type: type(c_ptr) value}
      data_type: {type: type(c_ptr) value}
  rocsparse_coo_set_pointers:
    result: enum(rocsparse_status_success)
    arguments:
      descr: {type: type(c_ptr) value}
      coo_row_ind: {type: type(c_ptr) value}
      coo_col_ind: {type: type(c_ptr) value}
      coo_val: {type: type(c_ptr) value}
  rocsparse_coosort_buffer_size:
    result: enum(rocsparse_status_success)
    return_values: [rocsparse_status_success, rocsparse_status_invalid_handle, rocsparse_status_invalid_size, rocsparse_status_invalid_pointer, rocsparse_status_internal_error]
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      nnz: {type: integer(c_int) value, direction: in}
      coo_row_ind: {type: type(c_ptr) value, direction: in, size: nnz, as: integer(c_int) target, ranks: [0, 1]}
      coo_col_ind: {type: type(c_ptr) value, direction: in, size: nnz, as: integer(c_int) target, ranks: [0, 1]}
      buffer_size: {type: integer(c_size_t), direction: out}
  rocsparse_coosort_by_column:
    result: enum(rocsparse_status_success)
    return_values: [rocsparse_status_success, rocsparse_status_invalid_handle, rocsparse_status_invalid_size, rocsparse_status_invalid_pointer, rocsparse_status_internal_error]
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      nnz: {type: integer(c_int) value, direction: in}
      coo_row_ind: {type: type(c_ptr) value, direction: inout, size: nnz, as: integer(c_int) target, ranks: [0, 1]}
      coo_col_ind: {type: type(c_ptr) value, direction: inout, size: nnz, as: integer(c_int) target, ranks: [0, 1]}
      perm: {type: type(c_ptr) value, direction: inout, size: nnz, as: integer(c_int) target, ranks: [0, 1]}
      temp_buffer: {type: type(c_ptr) value, direction: in}
  rocsparse_coosort_by_row:
    result: enum(rocsparse_status_success)
    return_values: [rocsparse_status_success, rocsparse_status_invalid_handle, rocsparse_status_invalid_size, rocsparse_status_invalid_pointer, rocsparse_status_internal_error]
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      nnz: {type: integer(c_int) value, direction: in}
      coo_row_ind: {type: type(c_ptr) value, direction: inout, size: nnz, as: integer(c_int) target, ranks: [0, 1]}
      coo_col_ind: {type: type(c_ptr) value, direction: inout, size: nnz, as: integer(c_int) target, ranks: [0, 1]}
      perm: {type: type(c_ptr) value, direction: inout, size: nnz, as: integer(c_int) target, ranks: [0, 1]}
      temp_buffer: {type: type(c_ptr) value, direction: in}
  rocsparse_copy_mat_descr:
    result: enum(rocsparse_status_success)
    return_values: [rocsparse_status_success, rocsparse_status_invalid_pointer]
    arguments:
      dest: {type: type(c_ptr) value, direction: out}
      src: {type: type(c_ptr) value, direction: in}
  rocsparse_create_bell_descr:
    result: enum(rocsparse_status_success)
    arguments:
      descr: {type: type(c_ptr)}
      rows: {type: integer(c_int64_t) value}
      cols: {type: integer(c_int64_t) value}
      ell_block_dir: {type: enum(rocsparse_direction_row) value}
      ell_block_dim: {type: integer(c_int64_t) value}
      ell_cols: {type: integer(c_int64_t) value}
      ell_col_ind: {type: type(c_ptr) value}
      ell_val: {type: type(c_ptr) value}
      idx_type: {type: enum(rocsparse_indextype_u16) value}
      idx_base: {type: enum(rocsparse_index_base_zero) value}
      data_type: {type: enum(rocsparse_datatype_f32_r) value}
  rocsparse_create_color_info:
    result: enum(rocsparse_status_success)
    return_values: [rocsparse_status_success, rocsparse_status_invalid_pointer]
    arguments:
      myInfo: {type: type(c_ptr), direction: inout}
  rocsparse_create_coo_aos_descr:
    result: enum(rocsparse_status_success)
    arguments:
      descr: {type: type(c_ptr)}
      rows: {type: integer(c_int64_t) value}
      cols: {type: integer(c_int64_t) value}
      nnz: {type: integer(c_int64_t) value}
      coo_ind: {type: type(c_ptr) value}
      coo_val: {type: type(c_ptr) value}
      idx_type: {type: enum(rocsparse_indextype_u16) value}
      idx_base: {type: enum(rocsparse_index_base_zero) value}
      data_type: {type: enum(rocsparse_datatype_f32_r) value}
  rocsparse_create_coo_descr:
    result: enum(rocsparse_status_success)
    arguments:
      descr: {type: type(c_ptr)}
      rows: {type: integer(c_int64_t) value}
      cols: {type: integer(c_int64_t) value}
      nnz: {type: integer(c_int64_t) value}
      coo_row_ind: {type: type(c_ptr) value}
      coo_col_ind: {type: type(c_ptr) value}
      coo_val: {type: type(c_ptr) value}
      idx_type: {type: enum(rocsparse_indextype_u16) value}
      idx_base: {type: enum(rocsparse_index_base_zero) value}
      data_type: {type: enum(rocsparse_datatype_f32_r) value}
  rocsparse_create_csc_descr:
    result: enum(rocsparse_status_success)
    arguments:
      descr: {type: type(c_ptr)}
      rows: {type: integer(c_int64_t) value}
      cols: {type: integer(c_int64_t) value}
      nnz: {type: integer(c_int64_t) value}
      csc_col_ptr: {type: type(c_ptr) value}
      csc_row_ind: {type: type(c_ptr) value}
      csc_val: {type: type(c_ptr) value}
      col_ptr_type: {type: enum(rocsparse_indextype_u16) value}
      row_ind_type: {type: enum(rocsparse_indextype_u16) value}
      idx_base: {type: enum(rocsparse_index_base_zero) value}
      data_type: {type: enum(rocsparse_datatype_f32_r) value}
  rocsparse_create_csr_descr:
    result: enum(rocsparse_status_success)
    arguments:
      descr: {type: type(c_ptr)}
      rows: {type: integer(c_int64_t) value}
      cols: {type: integer(c_int64_t) value}
      nnz: {type: integer(c_int64_t) value}
      csr_row_ptr: {type: type(c_ptr) value}
      csr_col_ind: {type: type(c_ptr) value}
      csr_val: {type: type(c_ptr) value}
      row_ptr_type: {type: enum(rocsparse_indextype_u16) value}
      col_ind_type: {type: enum(rocsparse_indextype_u16) value}
      idx_base: {type: enum(rocsparse_index_base_zero) value}
      data_type: {type: enum(rocsparse_datatype_f32_r) value}
  rocsparse_create_dnmat_descr:
    result: enum(rocsparse_status_success)
    arguments:
      descr: {type: type(c_ptr)}
      rows: {type: integer(c_int64_t) value}
      cols: {type: integer(c_int64_t) value}
      ld: {type: integer(c_int64_t) value}
      values: {type: type(c_ptr) value}
      data_type: {type: enum(rocsparse_datatype_f32_r) value}
      order: {type: enum(rocsparse_order_row) value}
  rocsparse_create_dnvec_descr:
    result: enum(rocsparse_status_success)
    arguments:
      descr: {type: type(c_ptr)}
      mySize: {type: integer(c_int64_t) value}
      values: {type: type(c_ptr) value}
      data_type: {type: enum(rocsparse_datatype_f32_r) value}
  rocsparse_create_ell_descr:
    result: enum(rocsparse_status_success)
    arguments:
      descr: {type: type(c_ptr)}
      rows: {type: integer(c_int64_t) value}
      cols: {type: integer(c_int64_t) value}
      ell_col_ind: {type: type(c_ptr) value}
      ell_val: {type: type(c_ptr) value}
      ell_width: {type: integer(c_int64_t) value}
      idx_type: {type: enum(rocsparse_indextype_u16) value}
      idx_base: {type: enum(rocsparse_index_base_zero) value}
      data_type: {type: enum(rocsparse_datatype_f32_r) value}
  rocsparse_create_handle:
    result: enum(rocsparse_status_success)
    return_values: [rocsparse_status_success, rocsparse_status_invalid_handle, rocsparse_status_internal_error]
    arguments:
      handle: {type: type(c_ptr), direction: out}
  rocsparse_create_hyb_mat:
    result: enum(rocsparse_status_success)
    return_values: [rocsparse_status_success, rocsparse_status_invalid_pointer]
    arguments:
      hyb: {type: type(c_ptr), direction: inout}
  rocsparse_create_identity_permutation:
    result: enum(rocsparse_status_success)
    return_values: [rocsparse_status_success, rocsparse_status_invalid_handle, rocsparse_status_invalid_size, rocsparse_status_invalid_pointer]
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      p: {type: type(c_ptr) value, direction: out, size: n, as: integer(c_int) target, ranks: [0, 1]}
  rocsparse_create_mat_descr:
    result: enum(rocsparse_status_success)
    return_values: [rocsparse_status_success, rocsparse_status_invalid_pointer]
    arguments:
      descr: {type: type(c_ptr), direction: out}
  rocsparse_create_mat_info:
    result: enum(rocsparse_status_success)
    return_values: [rocsparse_status_success, rocsparse_status_invalid_pointer]
    arguments:
      myInfo: {type: type(c_ptr), direction: inout}
  rocsparse_create_spvec_descr:
    result: enum(rocsparse_status_success)
    arguments:
      descr: {type: type(c_ptr)}
      mySize: {type: integer(c_int64_t) value}
      nnz: {type: integer(c_int64_t) value}
      indices: {type: type(c_ptr) value}
      values: {type: type(c_ptr) value}
      idx_type: {type: enum(rocsparse_indextype_u16) value}
      idx_base: {type: enum(rocsparse_index_base_zero) value}
      data_type: {type: enum(rocsparse_datatype_f32_r) value}
  rocsparse_csc_set_pointers:
    result: enum(rocsparse_status_success)
    arguments:
      descr: {type: type(c_ptr) value}
      csc_col_ptr: {type: type(c_ptr) value}
      csc_row_ind: {type: type(c_ptr) value}
      csc_val: {type: type(c_ptr) value}
  rocsparse_cscsort:
    result: enum(rocsparse_status_success)
    return_values: [rocsparse_status_success, rocsparse_status_invalid_handle, rocsparse_status_invalid_size, rocsparse_status_invalid_pointer, rocsparse_status_internal_error, rocsparse_status_not_implemented]
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      nnz: {type: integer(c_int) value, direction: in}
      descr: {type: type(c_ptr) value, direction: in}
      csc_col_ptr: {type: type(c_ptr) value, direction: in, size: "n + 1", as: integer(c_int) target, ranks: [0, 1]}
      csc_row_ind: {type: type(c_ptr) value, direction: inout, size: nnz, as: integer(c_int) target, ranks: [0, 1]}
      perm: {type: type(c_ptr) value, direction: inout, size: nnz, as: integer(c_int) target, ranks: [0, 1]}
      temp_buffer: {type: type(c_ptr) value, direction: in}
  rocsparse_cscsort_buffer_size:
    result: enum(rocsparse_status_success)
    return_values: [rocsparse_status_success, rocsparse_status_invalid_handle, rocsparse_status_invalid_size, rocsparse_status_invalid_pointer]
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      nnz: {type: integer(c_int) value, direction: in}
      csc_col_ptr: {type: type(c_ptr) value, direction: in, size: "n + 1", as: integer(c_int) target, ranks: [0, 1]}
      csc_row_ind: {type: type(c_ptr) value, direction: in, size: nnz, as: integer(c_int) target, ranks: [0, 1]}
      buffer_size: {type: integer(c_size_t), direction: out}
  rocsparse_csctr:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      nnz: {type: integer(c_int) value}
      x_val: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      x_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      y: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      idx_base: {type: enum(rocsparse_index_base_zero) value}
  rocsparse_csr2bsr_nnz:
    result: enum(rocsparse_status_success)
    return_values: [rocsparse_status_success, rocsparse_status_invalid_handle, rocsparse_status_invalid_size, rocsparse_status_invalid_pointer]
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      dir: {type: enum(rocsparse_direction_row) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      csr_descr: {type: type(c_ptr) value, direction: in}
      csr_row_ptr: {type: type(c_ptr) value, direction: in, size: "m + 1", as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind: {type: type(c_ptr) value, direction: in, as: integer(c_int) target, ranks: [0, 1]}
      block_dim: {type: integer(c_int) value, direction: in}
      bsr_descr: {type: type(c_ptr) value, direction: in}
      bsr_row_ptr: {type: type(c_ptr) value, direction: out, as: integer(c_int) target, ranks: [0, 1]}
      bsr_nnz: {type: type(c_ptr) value, direction: out, as: integer(c_int) target, ranks: [0, 1]}
  rocsparse_csr2coo:
    result: enum(rocsparse_status_success)
    return_values: [rocsparse_status_success, rocsparse_status_invalid_handle, rocsparse_status_invalid_size, rocsparse_status_invalid_pointer, rocsparse_status_arch_mismatch]
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      csr_row_ptr: {type: type(c_ptr) value, direction: in, size: "m + 1", as: integer(c_int) target, ranks: [0, 1]}
      nnz: {type: integer(c_int) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      coo_row_ind: {type: type(c_ptr) value, direction: out, size: nnz, as: integer(c_int) target, ranks: [0, 1]}
      idx_base: {type: enum(rocsparse_index_base_zero) value, direction: in}
  rocsparse_csr2csc_buffer_size:
    result: enum(rocsparse_status_success)
    return_values: [rocsparse_status_success, rocsparse_status_invalid_handle, rocsparse_status_invalid_size, rocsparse_status_invalid_pointer, rocsparse_status_internal_error]
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      nnz: {type: integer(c_int) value, direction: in}
      csr_row_ptr: {type: type(c_ptr) value, direction: in, size: "m + 1", as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind: {type: type(c_ptr) value, direction: in, size: nnz, as: integer(c_int) target, ranks: [0, 1]}
      copy_values: {type: enum(rocsparse_action_symbolic) value, direction: in}
      buffer_size: {type: integer(c_size_t), direction: out}
  rocsparse_csr2ell_width:
    result: enum(rocsparse_status_success)
    return_values: [rocsparse_status_success, rocsparse_status_invalid_handle, rocsparse_status_invalid_size, rocsparse_status_invalid_pointer, rocsparse_status_internal_error, rocsparse_status_not_implemented]
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      csr_descr: {type: type(c_ptr) value, direction: in}
      csr_row_ptr: {type: type(c_ptr) value, direction: in, size: "m + 1", as: integer(c_int) target, ranks: [0, 1]}
      ell_descr: {type: type(c_ptr) value, direction: in}
      ell_width: {type: type(c_ptr) value, direction: out, as: integer(c_int) target, ranks: [0, 1]}
  rocsparse_csr2gebsr_nnz:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dir: {type: enum(rocsparse_direction_row) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      csr_descr: {type: type(c_ptr) value}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsr_descr: {type: type(c_ptr) value}
      bsr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      row_block_dim: {type: integer(c_int) value}
      col_block_dim: {type: integer(c_int) value}
      bsr_nnz_devhost: {type: type(c_ptr) value}
      p_buffer: {type: type(c_ptr) value}
  rocsparse_csr_get:
    result: enum(rocsparse_status_success)
    arguments:
      descr: {type: type(c_ptr) value}
      rows: {type: type(c_ptr) value}
      cols: {type: type(c_ptr) value}
      nnz: {type: type(c_ptr) value}
      csr_row_ptr: {type: type(c_ptr)}
      csr_col_ind: {type: type(c_ptr)}
      csr_val: {type: type(c_ptr)}
      row_ptr_type: {type: type(c_ptr) value}
      col_ind_type: {type: type(c_ptr) value}
      idx_base: {type: type(c_ptr) value}
      data_type: {type: type(c_ptr) value}
  rocsparse_csr_set_pointers:
    result: enum(rocsparse_status_success)
    arguments:
      descr: {type: type(c_ptr) value}
      csr_row_ptr: {type: type(c_ptr) value}
      csr_col_ind: {type: type(c_ptr) value}
      csr_val: {type: type(c_ptr) value}
  rocsparse_csrgeam_nnz:
    result: enum(rocsparse_status_success)
    return_values: [rocsparse_status_success, rocsparse_status_invalid_handle, rocsparse_status_invalid_size, rocsparse_status_invalid_pointer, rocsparse_status_not_implemented]
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      descr_A: {type: type(c_ptr) value, direction: in}
      nnz_A: {type: integer(c_int) value, direction: in}
      csr_row_ptr_A: {type: type(c_ptr) value, direction: in, size: "m + 1", as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind_A: {type: type(c_ptr) value, direction: in, size: nnz_A, as: integer(c_int) target, ranks: [0, 1]}
      descr_B: {type: type(c_ptr) value, direction: in}
      nnz_B: {type: integer(c_int) value, direction: in}
      csr_row_ptr_B: {type: type(c_ptr) value, direction: in, size: "m + 1", as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind_B: {type: type(c_ptr) value, direction: in, size: nnz_B, as: integer(c_int) target, ranks: [0, 1]}
      descr_C: {type: type(c_ptr) value, direction: in}
      csr_row_ptr_C: {type: type(c_ptr) value, direction: out, size: "m + 1", as: integer(c_int) target, ranks: [0, 1]}
      nnz_C: {type: type(c_ptr) value, direction: out, as: integer(c_int) target, ranks: [0, 1]}
  rocsparse_csrgemm_nnz:
    result: enum(rocsparse_status_success)
    return_values: [rocsparse_status_success, rocsparse_status_invalid_handle, rocsparse_status_invalid_size, rocsparse_status_invalid_pointer, rocsparse_status_memory_error, rocsparse_status_not_implemented]
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      trans_A: {type: enum(rocsparse_operation_none) value, direction: in}
      trans_B: {type: enum(rocsparse_operation_none) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      descr_A: {type: type(c_ptr) value, direction: in}
      nnz_A: {type: integer(c_int) value, direction: in}
      csr_row_ptr_A: {type: type(c_ptr) value, direction: in, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind_A: {type: type(c_ptr) value, direction: in, size: nnz_A, as: integer(c_int) target, ranks: [0, 1]}
      descr_B: {type: type(c_ptr) value, direction: in}
      nnz_B: {type: integer(c_int) value, direction: in}
      csr_row_ptr_B: {type: type(c_ptr) value, direction: in, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind_B: {type: type(c_ptr) value, direction: in, size: nnz_B, as: integer(c_int) target, ranks: [0, 1]}
      descr_D: {type: type(c_ptr) value, direction: in}
      nnz_D: {type: integer(c_int) value, direction: in}
      csr_row_ptr_D: {type: type(c_ptr) value, direction: in, size: "m + 1", as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind_D: {type: type(c_ptr) value, direction: in, size: nnz_D, as: integer(c_int) target, ranks: [0, 1]}
      descr_C: {type: type(c_ptr) value, direction: in}
      csr_row_ptr_C: {type: type(c_ptr) value, direction: out, size: "m + 1", as: integer(c_int) target, ranks: [0, 1]}
      nnz_C: {type: type(c_ptr) value, direction: out, as: integer(c_int) target, ranks: [0, 1]}
      info_C: {type: type(c_ptr) value, direction: in}
      temp_buffer: {type: type(c_ptr) value, direction: in}
  rocsparse_csric0_clear:
    result: enum(rocsparse_status_success)
    return_values: [rocsparse_status_success, rocsparse_status_invalid_handle, rocsparse_status_invalid_pointer, rocsparse_status_memory_error, rocsparse_status_internal_error]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      myInfo: {type: type(c_ptr) value, direction: inout}
  rocsparse_csric0_zero_pivot:
    result: enum(rocsparse_status_success)
    return_values: [rocsparse_status_success, rocsparse_status_invalid_handle, rocsparse_status_invalid_pointer, rocsparse_status_internal_error, rocsparse_status_zero_pivot]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      myInfo: {type: type(c_ptr) value, direction: in}
      position: {type: integer(c_int), direction: inout}
  rocsparse_csrilu0_clear:
    result: enum(rocsparse_status_success)
    return_values: [rocsparse_status_success, rocsparse_status_invalid_handle, rocsparse_status_invalid_pointer, rocsparse_status_memory_error, rocsparse_status_internal_error]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      myInfo: {type: type(c_ptr) value, direction: inout}
  rocsparse_csrilu0_zero_pivot:
    result: enum(rocsparse_status_success)
    return_values: [rocsparse_status_success, rocsparse_status_invalid_handle, rocsparse_status_invalid_pointer, rocsparse_status_internal_error, rocsparse_status_zero_pivot]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      myInfo: {type: type(c_ptr) value, direction: in}
      position: {type: integer(c_int), direction: inout}
  rocsparse_csrmv_clear:
    result: enum(rocsparse_status_success)
    return_values: [rocsparse_status_success, rocsparse_status_invalid_handle, rocsparse_status_invalid_pointer, rocsparse_status_memory_error, rocsparse_status_internal_error]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      myInfo: {type: type(c_ptr) value, direction: inout}
  rocsparse_csrsm_clear:
    result: enum(rocsparse_status_success)
    return_values: [rocsparse_status_success, rocsparse_status_invalid_handle, rocsparse_status_invalid_pointer, rocsparse_status_memory_error, rocsparse_status_internal_error]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      myInfo: {type: type(c_ptr) value, direction: inout}
  rocsparse_csrsm_zero_pivot:
    result: enum(rocsparse_status_success)
    return_values: [rocsparse_status_success, rocsparse_status_invalid_handle, rocsparse_status_invalid_pointer, rocsparse_status_internal_error, rocsparse_status_zero_pivot]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      myInfo: {type: type(c_ptr) value, direction: in}
      position: {type: integer(c_int), direction: inout}
  rocsparse_csrsort:
    result: enum(rocsparse_status_success)
    return_values: [rocsparse_status_success, rocsparse_status_invalid_handle, rocsparse_status_invalid_size, rocsparse_status_invalid_pointer, rocsparse_status_internal_error, rocsparse_status_not_implemented]
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      nnz: {type: integer(c_int) value, direction: in}
      descr: {type: type(c_ptr) value, direction: in}
      csr_row_ptr: {type: type(c_ptr) value, direction: in, size: "m + 1", as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind: {type: type(c_ptr) value, direction: inout, size: nnz, as: integer(c_int) target, ranks: [0, 1]}
      perm: {type: type(c_ptr) value, direction: inout, size: nnz, as: integer(c_int) target, ranks: [0, 1]}
      temp_buffer: {type: type(c_ptr) value, direction: in}
  rocsparse_csrsort_buffer_size:
    result: enum(rocsparse_status_success)
    return_values: [rocsparse_status_success, rocsparse_status_invalid_handle, rocsparse_status_invalid_size, rocsparse_status_invalid_pointer]
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      nnz: {type: integer(c_int) value, direction: in}
      csr_row_ptr: {type: type(c_ptr) value, direction: in, size: "m + 1", as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind: {type: type(c_ptr) value, direction: in, size: nnz, as: integer(c_int) target, ranks: [0, 1]}
      buffer_size: {type: integer(c_size_t), direction: out}
  rocsparse_csrsv_clear:
    result: enum(rocsparse_status_success)
    return_values: [rocsparse_status_success, rocsparse_status_invalid_handle, rocsparse_status_invalid_pointer, rocsparse_status_memory_error, rocsparse_status_internal_error]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      descr: {type: type(c_ptr) value, direction: in}
      myInfo: {type: type(c_ptr) value, direction: inout}
  rocsparse_csrsv_zero_pivot:
    result: enum(rocsparse_status_success)
    return_values: [rocsparse_status_success, rocsparse_status_invalid_handle, rocsparse_status_invalid_pointer, rocsparse_status_internal_error, rocsparse_status_zero_pivot]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      descr: {type: type(c_ptr) value, direction: in}
      myInfo: {type: type(c_ptr) value, direction: in}
      position: {type: integer(c_int), direction: inout}
  rocsparse_daxpyi:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      nnz: {type: integer(c_int) value}
      alpha: {type: real(c_double)}
      x_val: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      x_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      y: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      idx_base: {type: enum(rocsparse_index_base_zero) value}
  rocsparse_dbsr2csr:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dir: {type: enum(rocsparse_direction_row) value}
      mb: {type: integer(c_int) value}
      nb: {type: integer(c_int) value}
      bsr_descr: {type: type(c_ptr) value}
      bsr_val: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      bsr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      block_dim: {type: integer(c_int) value}
      csr_descr: {type: type(c_ptr) value}
      csr_val: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
  rocsparse_dbsric0:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dir: {type: enum(rocsparse_direction_row) value}
      mb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      descr: {type: type(c_ptr) value}
      bsr_val: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      bsr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      block_dim: {type: integer(c_int) value}
      myInfo: {type: type(c_ptr) value}
      policy: {type: enum(rocsparse_solve_policy_auto) value}
      temp_buffer: {type: type(c_ptr) value}
  rocsparse_dbsric0_analysis:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dir: {type: enum(rocsparse_direction_row) value}
      mb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      descr: {type: type(c_ptr) value}
      bsr_val: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      bsr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      block_dim: {type: integer(c_int) value}
      myInfo: {type: type(c_ptr) value}
      analysis: {type: enum(rocsparse_analysis_policy_reuse) value}
      solve: {type: enum(rocsparse_solve_policy_auto) value}
      temp_buffer: {type: type(c_ptr) value}
  rocsparse_dbsric0_buffer_size:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dir: {type: enum(rocsparse_direction_row) value}
      mb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      descr: {type: type(c_ptr) value}
      bsr_val: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      bsr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      block_dim: {type: integer(c_int) value}
      myInfo: {type: type(c_ptr) value}
      buffer_size: {type: integer(c_size_t)}
  rocsparse_dbsrilu0:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dir: {type: enum(rocsparse_direction_row) value}
      mb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      descr: {type: type(c_ptr) value}
      bsr_val: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      bsr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      block_dim: {type: integer(c_int) value}
      myInfo: {type: type(c_ptr) value}
      policy: {type: enum(rocsparse_solve_policy_auto) value}
      temp_buffer: {type: type(c_ptr) value}
  rocsparse_dbsrilu0_analysis:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dir: {type: enum(rocsparse_direction_row) value}
      mb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      descr: {type: type(c_ptr) value}
      bsr_val: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      bsr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      block_dim: {type: integer(c_int) value}
      myInfo: {type: type(c_ptr) value}
      analysis: {type: enum(rocsparse_analysis_policy_reuse) value}
      solve: {type: enum(rocsparse_solve_policy_auto) value}
      temp_buffer: {type: type(c_ptr) value}
  rocsparse_dbsrilu0_buffer_size:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dir: {type: enum(rocsparse_direction_row) value}
      mb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      descr: {type: type(c_ptr) value}
      bsr_val: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      bsr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      block_dim: {type: integer(c_int) value}
      myInfo: {type: type(c_ptr) value}
      buffer_size: {type: integer(c_size_t)}
  rocsparse_dbsrilu0_numeric_boost:
    result: enum(rocsparse_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      myInfo: {type: type(c_ptr) value}
      enable_boost: {type: integer(c_int) value}
      boost_tol: {type: real(c_double)}
      boost_val: {type: real(c_double)}
  rocsparse_dbsrmm:
    result: enum(rocsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dir: {type: enum(rocsparse_direction_row) value}
      trans_A: {type: enum(rocsparse_operation_none) value}
      trans_B: {type: enum(rocsparse_operation_none) value}
      mb: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      kb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      alpha: {type: real(c_double)}
      descr: {type: type(c_ptr) value}
      bsr_val: {type: type(c_ptr) value, as: real(c_double) target, ranks: [1, 0, 1]}
      bsr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      bsr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      block_dim: {type: integer(c_int) value}
      B: {type: type(c_ptr) value, as: real(c_double) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value}
      beta: {type: real(c_double)}
      C: {type: type(c_ptr) value, as: real(c_double) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value}
  rocsparse_dbsrmv:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dir: {type: enum(rocsparse_direction_row) value}
      trans: {type: enum(rocsparse_operation_none) value}
      mb: {type: integer(c_int) value}
      nb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      alpha: {type: real(c_double)}
      descr: {type: type(c_ptr) value}
      bsr_val: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      bsr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      block_dim: {type: integer(c_int) value}
      x: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      beta: {type: real(c_double)}
      y: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
  rocsparse_dbsrsm_analysis:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dir: {type: enum(rocsparse_direction_row) value}
      trans_A: {type: enum(rocsparse_operation_none) value}
      trans_X: {type: enum(rocsparse_operation_none) value}
      mb: {type: integer(c_int) value}
      nrhs: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      descr: {type: type(c_ptr) value}
      bsr_val: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      bsr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      block_dim: {type: integer(c_int) value}
      myInfo: {type: type(c_ptr) value}
      analysis: {type: enum(rocsparse_analysis_policy_reuse) value}
      solve: {type: enum(rocsparse_solve_policy_auto) value}
      temp_buffer: {type: type(c_ptr) value}
  rocsparse_dbsrsm_buffer_size:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dir: {type: enum(rocsparse_direction_row) value}
      trans_A: {type: enum(rocsparse_operation_none) value}
      trans_X: {type: enum(rocsparse_operation_none) value}
      mb: {type: integer(c_int) value}
      nrhs: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      descr: {type: type(c_ptr) value}
      bsr_val: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      bsr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      block_dim: {type: integer(c_int) value}
      myInfo: {type: type(c_ptr) value}
      buffer_size: {type: integer(c_size_t)}
  rocsparse_dbsrsm_solve:
    result: enum(rocsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dir: {type: enum(rocsparse_direction_row) value}
      trans_A: {type: enum(rocsparse_operation_none) value}
      trans_X: {type: enum(rocsparse_operation_none) value}
      mb: {type: integer(c_int) value}
      nrhs: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      alpha: {type: real(c_double)}
      descr: {type: type(c_ptr) value}
      bsr_val: {type: type(c_ptr) value, as: real(c_double) target, ranks: [1, 0, 1]}
      bsr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      bsr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      block_dim: {type: integer(c_int) value}
      myInfo: {type: type(c_ptr) value}
      B: {type: type(c_ptr) value, as: real(c_double) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value}
      X: {type: type(c_ptr) value}
      ldx: {type: integer(c_int) value}
      policy: {type: enum(rocsparse_solve_policy_auto) value}
      temp_buffer: {type: type(c_ptr) value}
  rocsparse_dbsrsv_analysis:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dir: {type: enum(rocsparse_direction_row) value}
      trans: {type: enum(rocsparse_operation_none) value}
      mb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      descr: {type: type(c_ptr) value}
      bsr_val: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      bsr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      block_dim: {type: integer(c_int) value}
      myInfo: {type: type(c_ptr) value}
      analysis: {type: enum(rocsparse_analysis_policy_reuse) value}
      solve: {type: enum(rocsparse_solve_policy_auto) value}
      temp_buffer: {type: type(c_ptr) value}
  rocsparse_dbsrsv_buffer_size:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dir: {type: enum(rocsparse_direction_row) value}
      trans: {type: enum(rocsparse_operation_none) value}
      mb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      descr: {type: type(c_ptr) value}
      bsr_val: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      bsr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      block_dim: {type: integer(c_int) value}
      myInfo: {type: type(c_ptr) value}
      buffer_size: {type: integer(c_size_t)}
  rocsparse_dbsrsv_solve:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dir: {type: enum(rocsparse_direction_row) value}
      trans: {type: enum(rocsparse_operation_none) value}
      mb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      alpha: {type: real(c_double)}
      descr: {type: type(c_ptr) value}
      bsr_val: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      bsr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      block_dim: {type: integer(c_int) value}
      myInfo: {type: type(c_ptr) value}
      x: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      y: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      policy: {type: enum(rocsparse_solve_policy_auto) value}
      temp_buffer: {type: type(c_ptr) value}
  rocsparse_dbsrxmv:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dir: {type: enum(rocsparse_direction_row) value}
      trans: {type: enum(rocsparse_operation_none) value}
      size_of_mask: {type: integer(c_int) value}
      mb: {type: integer(c_int) value}
      nb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      alpha: {type: real(c_double)}
      descr: {type: type(c_ptr) value}
      bsr_val: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      bsr_mask_ptr: {type: type(c_ptr) value}
      bsr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsr_end_ptr: {type: type(c_ptr) value}
      bsr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      block_dim: {type: integer(c_int) value}
      x: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      beta: {type: real(c_double)}
      y: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
  rocsparse_dcbsrilu0_numeric_boost:
    result: enum(rocsparse_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      myInfo: {type: type(c_ptr) value}
      enable_boost: {type: integer(c_int) value}
      boost_tol: {type: real(c_double)}
      boost_val: {type: complex(c_float_complex)}
  rocsparse_dccsrilu0_numeric_boost:
    result: enum(rocsparse_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      myInfo: {type: type(c_ptr) value}
      enable_boost: {type: integer(c_int) value}
      boost_tol: {type: real(c_double)}
      boost_val: {type: complex(c_float_complex)}
  rocsparse_dcoo2dense:
    result: enum(rocsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      descr: {type: type(c_ptr) value}
      coo_val: {type: type(c_ptr) value, as: real(c_double) target, ranks: [1, 0, 1]}
      coo_row_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      coo_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      A: {type: type(c_ptr) value, as: real(c_double) target, ranks: [2, 0, 1]}
      ld: {type: integer(c_int) value}
  rocsparse_dcoomv:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      trans: {type: enum(rocsparse_operation_none) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      alpha: {type: real(c_double)}
      descr: {type: type(c_ptr) value}
      coo_val: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      coo_row_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      coo_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      x: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      beta: {type: real(c_double)}
      y: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
  rocsparse_dcsc2dense:
    result: enum(rocsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      descr: {type: type(c_ptr) value}
      csc_val: {type: type(c_ptr) value, as: real(c_double) target, ranks: [1, 0, 1]}
      csc_col_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      csc_row_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      A: {type: type(c_ptr) value, as: real(c_double) target, ranks: [2, 0, 1]}
      ld: {type: integer(c_int) value}
  rocsparse_dcsr2bsr:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dir: {type: enum(rocsparse_direction_row) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      csr_descr: {type: type(c_ptr) value}
      csr_val: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      block_dim: {type: integer(c_int) value}
      bsr_descr: {type: type(c_ptr) value}
      bsr_val: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      bsr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
  rocsparse_dcsr2csc:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      csr_val: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csc_val: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      csc_row_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csc_col_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      copy_values: {type: enum(rocsparse_action_symbolic) value}
      idx_base: {type: enum(rocsparse_index_base_zero) value}
      temp_buffer: {type: type(c_ptr) value}
  rocsparse_dcsr2csr_compress:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      descr_A: {type: type(c_ptr) value}
      csr_val_A: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      csr_row_ptr_A: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind_A: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      nnz_A: {type: integer(c_int) value}
      nnz_per_row: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_val_C: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      csr_row_ptr_C: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind_C: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      tol: {type: real(c_double) value}
  rocsparse_dcsr2dense:
    result: enum(rocsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      descr: {type: type(c_ptr) value}
      csr_val: {type: type(c_ptr) value, as: real(c_double) target, ranks: [1, 0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      A: {type: type(c_ptr) value, as: real(c_double) target, ranks: [2, 0, 1]}
      ld: {type: integer(c_int) value}
  rocsparse_dcsr2ell:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      csr_descr: {type: type(c_ptr) value}
      csr_val: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      ell_descr: {type: type(c_ptr) value}
      ell_width: {type: integer(c_int) value}
      ell_val: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      ell_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
  rocsparse_dcsr2gebsr:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dir: {type: enum(rocsparse_direction_row) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      csr_descr: {type: type(c_ptr) value}
      csr_val: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsr_descr: {type: type(c_ptr) value}
      bsr_val: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      bsr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      row_block_dim: {type: integer(c_int) value}
      col_block_dim: {type: integer(c_int) value}
      p_buffer: {type: type(c_ptr) value}
  rocsparse_dcsr2gebsr_buffer_size:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dir: {type: enum(rocsparse_direction_row) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      csr_descr: {type: type(c_ptr) value}
      csr_val: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      row_block_dim: {type: integer(c_int) value}
      col_block_dim: {type: integer(c_int) value}
      p_buffer_size: {type: type(c_ptr) value}
  rocsparse_dcsr2hyb:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      descr: {type: type(c_ptr) value}
      csr_val: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      hyb: {type: type(c_ptr) value}
      user_ell_width: {type: integer(c_int) value}
      partition_type: {type: enum(rocsparse_hyb_partition_auto) value}
  rocsparse_dcsrcolor:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      descr: {type: type(c_ptr) value}
      csr_val: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      fraction_to_color: {type: real(c_double)}
      ncolors: {type: integer(c_int)}
      coloring: {type: integer(c_int)}
      reordering: {type: integer(c_int)}
      myInfo: {type: type(c_ptr) value}
  rocsparse_dcsrgeam:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      alpha: {type: real(c_double)}
      descr_A: {type: type(c_ptr) value}
      nnz_A: {type: integer(c_int) value}
      csr_val_A: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      csr_row_ptr_A: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind_A: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      beta: {type: real(c_double)}
      descr_B: {type: type(c_ptr) value}
      nnz_B: {type: integer(c_int) value}
      csr_val_B: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      csr_row_ptr_B: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind_B: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      descr_C: {type: type(c_ptr) value}
      csr_val_C: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      csr_row_ptr_C: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind_C: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
  rocsparse_dcsrgemm:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      trans_A: {type: enum(rocsparse_operation_none) value}
      trans_B: {type: enum(rocsparse_operation_none) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      k: {type: integer(c_int) value}
      alpha: {type: real(c_double)}
      descr_A: {type: type(c_ptr) value}
      nnz_A: {type: integer(c_int) value}
      csr_val_A: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      csr_row_ptr_A: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind_A: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      descr_B: {type: type(c_ptr) value}
      nnz_B: {type: integer(c_int) value}
      csr_val_B: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      csr_row_ptr_B: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind_B: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      beta: {type: real(c_double)}
      descr_D: {type: type(c_ptr) value}
      nnz_D: {type: integer(c_int) value}
      csr_val_D: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      csr_row_ptr_D: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind_D: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      descr_C: {type: type(c_ptr) value}
      csr_val_C: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      csr_row_ptr_C: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind_C: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      info_C: {type: type(c_ptr) value}
      temp_buffer: {type: type(c_ptr) value}
  rocsparse_dcsrgemm_buffer_size:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      trans_A: {type: enum(rocsparse_operation_none) value}
      trans_B: {type: enum(rocsparse_operation_none) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      k: {type: integer(c_int) value}
      alpha: {type: real(c_double)}
      descr_A: {type: type(c_ptr) value}
      nnz_A: {type: integer(c_int) value}
      csr_row_ptr_A: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind_A: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      descr_B: {type: type(c_ptr) value}
      nnz_B: {type: integer(c_int) value}
      csr_row_ptr_B: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind_B: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      beta: {type: real(c_double)}
      descr_D: {type: type(c_ptr) value}
      nnz_D: {type: integer(c_int) value}
      csr_row_ptr_D: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind_D: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      info_C: {type: type(c_ptr) value}
      buffer_size: {type: integer(c_size_t)}
  rocsparse_dcsric0:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      descr: {type: type(c_ptr) value}
      csr_val: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      myInfo: {type: type(c_ptr) value}
      policy: {type: enum(rocsparse_solve_policy_auto) value}
      temp_buffer: {type: type(c_ptr) value}
  rocsparse_dcsric0_analysis:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      descr: {type: type(c_ptr) value}
      csr_val: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      myInfo: {type: type(c_ptr) value}
      analysis: {type: enum(rocsparse_analysis_policy_reuse) value}
      solve: {type: enum(rocsparse_solve_policy_auto) value}
      temp_buffer: {type: type(c_ptr) value}
  rocsparse_dcsric0_buffer_size:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      descr: {type: type(c_ptr) value}
      csr_val: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      myInfo: {type: type(c_ptr) value}
      buffer_size: {type: integer(c_size_t)}
  rocsparse_dcsrilu0:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      descr: {type: type(c_ptr) value}
      csr_val: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      myInfo: {type: type(c_ptr) value}
      policy: {type: enum(rocsparse_solve_policy_auto) value}
      temp_buffer: {type: type(c_ptr) value}
  rocsparse_dcsrilu0_analysis:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      descr: {type: type(c_ptr) value}
      csr_val: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      myInfo: {type: type(c_ptr) value}
      analysis: {type: enum(rocsparse_analysis_policy_reuse) value}
      solve: {type: enum(rocsparse_solve_policy_auto) value}
      temp_buffer: {type: type(c_ptr) value}
  rocsparse_dcsrilu0_buffer_size:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      descr: {type: type(c_ptr) value}
      csr_val: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      myInfo: {type: type(c_ptr) value}
      buffer_size: {type: integer(c_size_t)}
  rocsparse_dcsrilu0_numeric_boost:
    result: enum(rocsparse_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      myInfo: {type: type(c_ptr) value}
      enable_boost: {type: integer(c_int) value}
      boost_tol: {type: real(c_double)}
      boost_val: {type: real(c_double)}
  rocsparse_dcsrmm:
    result: enum(rocsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      trans_A: {type: enum(rocsparse_operation_none) value}
      trans_B: {type: enum(rocsparse_operation_none) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      k: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      alpha: {type: real(c_double)}
      descr: {type: type(c_ptr) value}
      csr_val: {type: type(c_ptr) value, as: real(c_double) target, ranks: [1, 0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      B: {type: type(c_ptr) value, as: real(c_double) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value}
      beta: {type: real(c_double)}
      C: {type: type(c_ptr) value, as: real(c_double) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value}
  rocsparse_dcsrmv:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      trans: {type: enum(rocsparse_operation_none) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      alpha: {type: real(c_double)}
      descr: {type: type(c_ptr) value}
      csr_val: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      myInfo: {type: type(c_ptr) value}
      x: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      beta: {type: real(c_double)}
      y: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
  rocsparse_dcsrmv_analysis:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      trans: {type: enum(rocsparse_operation_none) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      descr: {type: type(c_ptr) value}
      csr_val: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      myInfo: {type: type(c_ptr) value}
  rocsparse_dcsrsm_analysis:
    result: enum(rocsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      trans_A: {type: enum(rocsparse_operation_none) value}
      trans_B: {type: enum(rocsparse_operation_none) value}
      m: {type: integer(c_int) value}
      nrhs: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      alpha: {type: real(c_double)}
      descr: {type: type(c_ptr) value}
      csr_val: {type: type(c_ptr) value, as: real(c_double) target, ranks: [1, 0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      B: {type: type(c_ptr) value, as: real(c_double) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value}
      myInfo: {type: type(c_ptr) value}
      analysis: {type: enum(rocsparse_analysis_policy_reuse) value}
      solve: {type: enum(rocsparse_solve_policy_auto) value}
      temp_buffer: {type: type(c_ptr) value}
  rocsparse_dcsrsm_buffer_size:
    result: enum(rocsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      trans_A: {type: enum(rocsparse_operation_none) value}
      trans_B: {type: enum(rocsparse_operation_none) value}
      m: {type: integer(c_int) value}
      nrhs: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      alpha: {type: real(c_double)}
      descr: {type: type(c_ptr) value}
      csr_val: {type: type(c_ptr) value, as: real(c_double) target, ranks: [1, 0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      B: {type: type(c_ptr) value, as: real(c_double) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value}
      myInfo: {type: type(c_ptr) value}
      policy: {type: enum(rocsparse_solve_policy_auto) value}
      buffer_size: {type: integer(c_size_t)}
  rocsparse_dcsrsm_solve:
    result: enum(rocsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      trans_A: {type: enum(rocsparse_operation_none) value}
      trans_B: {type: enum(rocsparse_operation_none) value}
      m: {type: integer(c_int) value}
      nrhs: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      alpha: {type: real(c_double)}
      descr: {type: type(c_ptr) value}
      csr_val: {type: type(c_ptr) value, as: real(c_double) target, ranks: [1, 0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      B: {type: type(c_ptr) value, as: real(c_double) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value}
      myInfo: {type: type(c_ptr) value}
      policy: {type: enum(rocsparse_solve_policy_auto) value}
      temp_buffer: {type: type(c_ptr) value}
  rocsparse_dcsrsv_analysis:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      trans: {type: enum(rocsparse_operation_none) value}
      m: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      descr: {type: type(c_ptr) value}
      csr_val: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      myInfo: {type: type(c_ptr) value}
      analysis: {type: enum(rocsparse_analysis_policy_reuse) value}
      solve: {type: enum(rocsparse_solve_policy_auto) value}
      temp_buffer: {type: type(c_ptr) value}
  rocsparse_dcsrsv_buffer_size:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      trans: {type: enum(rocsparse_operation_none) value}
      m: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      descr: {type: type(c_ptr) value}
      csr_val: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      myInfo: {type: type(c_ptr) value}
      buffer_size: {type: integer(c_size_t)}
  rocsparse_dcsrsv_solve:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      trans: {type: enum(rocsparse_operation_none) value}
      m: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      alpha: {type: real(c_double)}
      descr: {type: type(c_ptr) value}
      csr_val: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      myInfo: {type: type(c_ptr) value}
      x: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      y: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      policy: {type: enum(rocsparse_solve_policy_auto) value}
      temp_buffer: {type: type(c_ptr) value}
  rocsparse_ddense2coo:
    result: enum(rocsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      descr: {type: type(c_ptr) value}
      A: {type: type(c_ptr) value, as: real(c_double) target, ranks: [2, 0, 1]}
      ld: {type: integer(c_int) value}
      nnz_per_rows: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      coo_val: {type: type(c_ptr) value, as: real(c_double) target, ranks: [1, 0, 1]}
      coo_row_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      coo_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
  rocsparse_ddense2csc:
    result: enum(rocsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      descr: {type: type(c_ptr) value}
      A: {type: type(c_ptr) value, as: real(c_double) target, ranks: [2, 0, 1]}
      ld: {type: integer(c_int) value}
      nnz_per_columns: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      csc_val: {type: type(c_ptr) value, as: real(c_double) target, ranks: [1, 0, 1]}
      csc_col_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      csc_row_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
  rocsparse_ddense2csr:
    result: enum(rocsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      descr: {type: type(c_ptr) value}
      A: {type: type(c_ptr) value, as: real(c_double) target, ranks: [2, 0, 1]}
      ld: {type: integer(c_int) value}
      nnz_per_rows: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      csr_val: {type: type(c_ptr) value, as: real(c_double) target, ranks: [1, 0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
  rocsparse_ddoti:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      nnz: {type: integer(c_int) value}
      x_val: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      x_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      y: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      myResult: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      idx_base: {type: enum(rocsparse_index_base_zero) value}
  rocsparse_dell2csr:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      ell_descr: {type: type(c_ptr) value}
      ell_width: {type: integer(c_int) value}
      ell_val: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      ell_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_descr: {type: type(c_ptr) value}
      csr_val: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
  rocsparse_dellmv:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      trans: {type: enum(rocsparse_operation_none) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      alpha: {type: real(c_double)}
      descr: {type: type(c_ptr) value}
      ell_val: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      ell_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      ell_width: {type: integer(c_int) value}
      x: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      beta: {type: real(c_double)}
      y: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
  rocsparse_dense_to_sparse:
    result: enum(rocsparse_status_success)
    return_values: [rocsparse_status_success, rocsparse_status_invalid_handle, rocsparse_status_invalid_pointer]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      mat_A: {type: type(c_ptr) value, direction: in}
      mat_B: {type: type(c_ptr) value, direction: in}
      alg: {type: enum(rocsparse_dense_to_sparse_alg_default) value, direction: in}
      buffer_size: {type: integer(c_size_t), direction: out}
      temp_buffer: {type: type(c_ptr) value, direction: in}
  rocsparse_destroy_color_info:
    result: enum(rocsparse_status_success)
    return_values: [rocsparse_status_success, rocsparse_status_invalid_pointer, rocsparse_status_internal_error]
    arguments:
      myInfo: {type: type(c_ptr) value, direction: in}
  rocsparse_destroy_dnmat_descr:
    result: enum(rocsparse_status_success)
    arguments:
      descr: {type: type(c_ptr) value}
  rocsparse_destroy_dnvec_descr:
    result: enum(rocsparse_status_success)
    arguments:
      descr: {type: type(c_ptr) value}
  rocsparse_destroy_handle:
    result: enum(rocsparse_status_success)
    return_values: [rocsparse_status_success, rocsparse_status_invalid_handle, rocsparse_status_internal_error]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
  rocsparse_destroy_hyb_mat:
    result: enum(rocsparse_status_success)
    return_values: [rocsparse_status_success, rocsparse_status_invalid_pointer, rocsparse_status_internal_error]
    arguments:
      hyb: {type: type(c_ptr) value, direction: in}
  rocsparse_destroy_mat_descr:
    result: enum(rocsparse_status_success)
    return_values: [rocsparse_status_success, rocsparse_status_invalid_pointer]
    arguments:
      descr: {type: type(c_ptr) value, direction: in}
  rocsparse_destroy_mat_info:
    result: enum(rocsparse_status_success)
    return_values: [rocsparse_status_success, rocsparse_status_invalid_pointer, rocsparse_status_internal_error]
    arguments:
      myInfo: {type: type(c_ptr) value, direction: in}
  rocsparse_destroy_spmat_descr:
    result: enum(rocsparse_status_success)
    arguments:
      descr: {type: type(c_ptr) value}
  rocsparse_destroy_spvec_descr:
    result: enum(rocsparse_status_success)
    arguments:
      descr: {type: type(c_ptr) value}
  rocsparse_dgebsr2csr:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dir: {type: enum(rocsparse_direction_row) value}
      mb: {type: integer(c_int) value}
      nb: {type: integer(c_int) value}
      bsr_descr: {type: type(c_ptr) value}
      bsr_val: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      bsr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      row_block_dim: {type: integer(c_int) value}
      col_block_dim: {type: integer(c_int) value}
      csr_descr: {type: type(c_ptr) value}
      csr_val: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
  rocsparse_dgebsr2gebsc:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      mb: {type: integer(c_int) value}
      nb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      bsr_val: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      bsr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      row_block_dim: {type: integer(c_int) value}
      col_block_dim: {type: integer(c_int) value}
      bsc_val: {type: type(c_ptr) value}
      bsc_row_ind: {type: type(c_ptr) value}
      bsc_col_ptr: {type: type(c_ptr) value}
      copy_values: {type: enum(rocsparse_action_symbolic) value}
      idx_base: {type: enum(rocsparse_index_base_zero) value}
      temp_buffer: {type: type(c_ptr) value}
  rocsparse_dgebsr2gebsc_buffer_size:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      mb: {type: integer(c_int) value}
      nb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      bsr_val: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      bsr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      row_block_dim: {type: integer(c_int) value}
      col_block_dim: {type: integer(c_int) value}
      p_buffer_size: {type: type(c_ptr) value}
  rocsparse_dgebsr2gebsr:
    result: enum(rocsparse_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      dir: {type: enum(rocsparse_direction_row) value}
      mb: {type: integer(c_int) value}
      nb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      descr_A: {type: type(c_ptr) value}
      bsr_val_A: {type: type(c_ptr) value}
      bsr_row_ptr_A: {type: type(c_ptr) value}
      bsr_col_ind_A: {type: type(c_ptr) value}
      row_block_dim_A: {type: integer(c_int) value}
      col_block_dim_A: {type: integer(c_int) value}
      descr_C: {type: type(c_ptr) value}
      bsr_val_C: {type: type(c_ptr) value}
      bsr_row_ptr_C: {type: type(c_ptr) value}
      bsr_col_ind_C: {type: type(c_ptr) value}
      row_block_dim_C: {type: integer(c_int) value}
      col_block_dim_C: {type: integer(c_int) value}
      temp_buffer: {type: type(c_ptr) value}
  rocsparse_dgebsr2gebsr_buffer_size:
    result: enum(rocsparse_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      dir: {type: enum(rocsparse_direction_row) value}
      mb: {type: integer(c_int) value}
      nb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      descr_A: {type: type(c_ptr) value}
      bsr_val_A: {type: type(c_ptr) value}
      bsr_row_ptr_A: {type: type(c_ptr) value}
      bsr_col_ind_A: {type: type(c_ptr) value}
      row_block_dim_A: {type: integer(c_int) value}
      col_block_dim_A: {type: integer(c_int) value}
      row_block_dim_C: {type: integer(c_int) value}
      col_block_dim_C: {type: integer(c_int) value}
      buffer_size: {type: integer(c_size_t)}
  rocsparse_dgebsrmm:
    result: enum(rocsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dir: {type: enum(rocsparse_direction_row) value}
      trans_A: {type: enum(rocsparse_operation_none) value}
      trans_B: {type: enum(rocsparse_operation_none) value}
      mb: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      kb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      alpha: {type: real(c_double)}
      descr: {type: type(c_ptr) value}
      bsr_val: {type: type(c_ptr) value, as: real(c_double) target, ranks: [1, 0, 1]}
      bsr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      bsr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      row_block_dim: {type: integer(c_int) value}
      col_block_dim: {type: integer(c_int) value}
      B: {type: type(c_ptr) value, as: real(c_double) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value}
      beta: {type: real(c_double)}
      C: {type: type(c_ptr) value, as: real(c_double) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value}
  rocsparse_dgebsrmv:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dir: {type: enum(rocsparse_direction_row) value}
      trans: {type: enum(rocsparse_operation_none) value}
      mb: {type: integer(c_int) value}
      nb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      alpha: {type: real(c_double)}
      descr: {type: type(c_ptr) value}
      bsr_val: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      bsr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      row_block_dim: {type: integer(c_int) value}
      col_block_dim: {type: integer(c_int) value}
      x: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      beta: {type: real(c_double)}
      y: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
  rocsparse_dgemmi:
    result: enum(rocsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      trans_A: {type: enum(rocsparse_operation_none) value}
      trans_B: {type: enum(rocsparse_operation_none) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      k: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      alpha: {type: real(c_double)}
      A: {type: type(c_ptr) value, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      descr: {type: type(c_ptr) value}
      csr_val: {type: type(c_ptr) value, as: real(c_double) target, ranks: [1, 0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      beta: {type: real(c_double)}
      C: {type: type(c_ptr) value, as: real(c_double) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value}
  rocsparse_dgemvi:
    result: enum(rocsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      trans: {type: enum(rocsparse_operation_none) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      alpha: {type: real(c_double)}
      A: {type: type(c_ptr) value, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      x_val: {type: type(c_ptr) value, as: real(c_double) target, ranks: [1, 0, 1]}
      x_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      beta: {type: real(c_double)}
      y: {type: type(c_ptr) value, as: real(c_double) target, ranks: [1, 0, 1]}
      idx_base: {type: enum(rocsparse_index_base_zero) value}
      temp_buffer: {type: type(c_ptr) value}
  rocsparse_dgemvi_buffer_size:
    result: enum(rocsparse_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      trans: {type: enum(rocsparse_operation_none) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      buffer_size: {type: integer(c_size_t)}
  rocsparse_dgthr:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      nnz: {type: integer(c_int) value}
      y: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      x_val: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      x_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      idx_base: {type: enum(rocsparse_index_base_zero) value}
  rocsparse_dgthrz:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      nnz: {type: integer(c_int) value}
      y: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      x_val: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      x_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      idx_base: {type: enum(rocsparse_index_base_zero) value}
  rocsparse_dgtsv:
    result: enum(rocsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      dl: {type: type(c_ptr) value}
      d: {type: type(c_ptr) value}
      du: {type: type(c_ptr) value}
      B: {type: type(c_ptr) value, as: real(c_double) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value}
      temp_buffer: {type: type(c_ptr) value}
  rocsparse_dgtsv_buffer_size:
    result: enum(rocsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      dl: {type: type(c_ptr) value}
      d: {type: type(c_ptr) value}
      du: {type: type(c_ptr) value}
      B: {type: type(c_ptr) value, as: real(c_double) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value}
      buffer_size: {type: integer(c_size_t)}
  rocsparse_dgtsv_no_pivot:
    result: enum(rocsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      dl: {type: type(c_ptr) value}
      d: {type: type(c_ptr) value}
      du: {type: type(c_ptr) value}
      B: {type: type(c_ptr) value, as: real(c_double) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value}
      temp_buffer: {type: type(c_ptr) value}
  rocsparse_dgtsv_no_pivot_buffer_size:
    result: enum(rocsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      dl: {type: type(c_ptr) value}
      d: {type: type(c_ptr) value}
      du: {type: type(c_ptr) value}
      B: {type: type(c_ptr) value, as: real(c_double) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value}
      buffer_size: {type: integer(c_size_t)}
  rocsparse_dgtsv_no_pivot_strided_batch:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      dl: {type: type(c_ptr) value}
      d: {type: type(c_ptr) value}
      du: {type: type(c_ptr) value}
      x: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      batch_count: {type: integer(c_int) value}
      batch_stride: {type: integer(c_int) value}
      temp_buffer: {type: type(c_ptr) value}
  rocsparse_dgtsv_no_pivot_strided_batch_buffer_size:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      dl: {type: type(c_ptr) value}
      d: {type: type(c_ptr) value}
      du: {type: type(c_ptr) value}
      x: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      batch_count: {type: integer(c_int) value}
      batch_stride: {type: integer(c_int) value}
      buffer_size: {type: integer(c_size_t)}
  rocsparse_dhyb2csr:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      descr: {type: type(c_ptr) value}
      hyb: {type: type(c_ptr) value}
      csr_val: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      temp_buffer: {type: type(c_ptr) value}
  rocsparse_dhybmv:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      trans: {type: enum(rocsparse_operation_none) value}
      alpha: {type: real(c_double)}
      descr: {type: type(c_ptr) value}
      hyb: {type: type(c_ptr) value}
      x: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      beta: {type: real(c_double)}
      y: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
  rocsparse_dnmat_get:
    result: enum(rocsparse_status_success)
    arguments:
      descr: {type: type(c_ptr) value}
      rows: {type: type(c_ptr) value}
      cols: {type: type(c_ptr) value}
      ld: {type: type(c_ptr) value}
      values: {type: type(c_ptr)}
      data_type: {type: type(c_ptr) value}
      order: {type: type(c_ptr) value}
  rocsparse_dnmat_get_values:
    result: enum(rocsparse_status_success)
    arguments:
      descr: {type: type(c_ptr) value}
      values: {type: type(c_ptr)}
  rocsparse_dnmat_set_values:
    result: enum(rocsparse_status_success)
    arguments:
      descr: {type: type(c_ptr) value}
      values: {type: type(c_ptr) value}
  rocsparse_dnnz:
    result: enum(rocsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dir: {type: enum(rocsparse_direction_row) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      descr: {type: type(c_ptr) value}
      A: {type: type(c_ptr) value, as: real(c_double) target, ranks: [2, 0, 1]}
      ld: {type: integer(c_int) value}
      nnz_per_row_columns: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      nnz_total_dev_host_ptr: {type: integer(c_int)}
  rocsparse_dnnz_compress:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      descr_A: {type: type(c_ptr) value}
      csr_val_A: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      csr_row_ptr_A: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      nnz_per_row: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      nnz_C: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      tol: {type: real(c_double) value}
  rocsparse_dnvec_get:
    result: enum(rocsparse_status_success)
    arguments:
      descr: {type: type(c_ptr) value}
      mySize: {type: type(c_ptr) value}
      values: {type: type(c_ptr)}
      data_type: {type: type(c_ptr) value}
  rocsparse_dnvec_get_values:
    result: enum(rocsparse_status_success)
    arguments:
      descr: {type: type(c_ptr) value}
      values: {type: type(c_ptr)}
  rocsparse_dnvec_set_values:
    result: enum(rocsparse_status_success)
    arguments:
      descr: {type: type(c_ptr) value}
      values: {type: type(c_ptr) value}
  rocsparse_dprune_csr2csr:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      nnz_A: {type: integer(c_int) value}
      csr_descr_A: {type: type(c_ptr) value}
      csr_val_A: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      csr_row_ptr_A: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind_A: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      threshold: {type: real(c_double)}
      csr_descr_C: {type: type(c_ptr) value}
      csr_val_C: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      csr_row_ptr_C: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind_C: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      temp_buffer: {type: type(c_ptr) value}
  rocsparse_dprune_csr2csr_buffer_size:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      nnz_A: {type: integer(c_int) value}
      csr_descr_A: {type: type(c_ptr) value}
      csr_val_A: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      csr_row_ptr_A: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind_A: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      threshold: {type: real(c_double)}
      csr_descr_C: {type: type(c_ptr) value}
      csr_val_C: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      csr_row_ptr_C: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind_C: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      buffer_size: {type: integer(c_size_t)}
  rocsparse_dprune_csr2csr_by_percentage:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      nnz_A: {type: integer(c_int) value}
      csr_descr_A: {type: type(c_ptr) value}
      csr_val_A: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      csr_row_ptr_A: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind_A: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      percentage: {type: real(c_double) value}
      csr_descr_C: {type: type(c_ptr) value}
      csr_val_C: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      csr_row_ptr_C: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind_C: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      myInfo: {type: type(c_ptr) value}
      temp_buffer: {type: type(c_ptr) value}
  rocsparse_dprune_csr2csr_by_percentage_buffer_size:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      nnz_A: {type: integer(c_int) value}
      csr_descr_A: {type: type(c_ptr) value}
      csr_val_A: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      csr_row_ptr_A: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind_A: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      percentage: {type: real(c_double) value}
      csr_descr_C: {type: type(c_ptr) value}
      csr_val_C: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      csr_row_ptr_C: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind_C: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      myInfo: {type: type(c_ptr) value}
      buffer_size: {type: integer(c_size_t)}
  rocsparse_dprune_csr2csr_nnz:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      nnz_A: {type: integer(c_int) value}
      csr_descr_A: {type: type(c_ptr) value}
      csr_val_A: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      csr_row_ptr_A: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind_A: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      threshold: {type: real(c_double)}
      csr_descr_C: {type: type(c_ptr) value}
      csr_row_ptr_C: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      nnz_total_dev_host_ptr: {type: integer(c_int)}
      temp_buffer: {type: type(c_ptr) value}
  rocsparse_dprune_csr2csr_nnz_by_percentage:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      nnz_A: {type: integer(c_int) value}
      csr_descr_A: {type: type(c_ptr) value}
      csr_val_A: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      csr_row_ptr_A: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind_A: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      percentage: {type: real(c_double) value}
      csr_descr_C: {type: type(c_ptr) value}
      csr_row_ptr_C: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      nnz_total_dev_host_ptr: {type: integer(c_int)}
      myInfo: {type: type(c_ptr) value}
      temp_buffer: {type: type(c_ptr) value}
  rocsparse_dprune_dense2csr:
    result: enum(rocsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      threshold: {type: real(c_double)}
      descr: {type: type(c_ptr) value}
      csr_val: {type: type(c_ptr) value, as: real(c_double) target, ranks: [1, 0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      temp_buffer: {type: type(c_ptr) value}
  rocsparse_dprune_dense2csr_buffer_size:
    result: enum(rocsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      threshold: {type: real(c_double)}
      descr: {type: type(c_ptr) value}
      csr_val: {type: type(c_ptr) value, as: real(c_double) target, ranks: [1, 0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      buffer_size: {type: integer(c_size_t)}
  rocsparse_dprune_dense2csr_by_percentage:
    result: enum(rocsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      percentage: {type: real(c_double) value}
      descr: {type: type(c_ptr) value}
      csr_val: {type: type(c_ptr) value, as: real(c_double) target, ranks: [1, 0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      myInfo: {type: type(c_ptr) value}
      temp_buffer: {type: type(c_ptr) value}
  rocsparse_dprune_dense2csr_by_percentage_buffer_size:
    result: enum(rocsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      percentage: {type: real(c_double) value}
      descr: {type: type(c_ptr) value}
      csr_val: {type: type(c_ptr) value, as: real(c_double) target, ranks: [1, 0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      myInfo: {type: type(c_ptr) value}
      buffer_size: {type: integer(c_size_t)}
  rocsparse_dprune_dense2csr_nnz:
    result: enum(rocsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      threshold: {type: real(c_double)}
      descr: {type: type(c_ptr) value}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      nnz_total_dev_host_ptr: {type: integer(c_int)}
      temp_buffer: {type: type(c_ptr) value}
  rocsparse_dprune_dense2csr_nnz_by_percentage:
    result: enum(rocsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      percentage: {type: real(c_double) value}
      descr: {type: type(c_ptr) value}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      nnz_total_dev_host_ptr: {type: integer(c_int)}
      myInfo: {type: type(c_ptr) value}
      temp_buffer: {type: type(c_ptr) value}
  rocsparse_droti:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      nnz: {type: integer(c_int) value}
      x_val: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      x_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      y: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      c: {type: real(c_double)}
      s: {type: real(c_double)}
      idx_base: {type: enum(rocsparse_index_base_zero) value}
  rocsparse_dsbsrilu0_numeric_boost:
    result: enum(rocsparse_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      myInfo: {type: type(c_ptr) value}
      enable_boost: {type: integer(c_int) value}
      boost_tol: {type: real(c_double)}
      boost_val: {type: real(c_float)}
  rocsparse_dscsrilu0_numeric_boost:
    result: enum(rocsparse_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      myInfo: {type: type(c_ptr) value}
      enable_boost: {type: integer(c_int) value}
      boost_tol: {type: real(c_double)}
      boost_val: {type: real(c_float)}
  rocsparse_dsctr:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      nnz: {type: integer(c_int) value}
      x_val: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      x_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      y: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      idx_base: {type: enum(rocsparse_index_base_zero) value}
  rocsparse_ell2csr_nnz:
    result: enum(rocsparse_status_success)
    return_values: [rocsparse_status_success, rocsparse_status_invalid_handle, rocsparse_status_invalid_size, rocsparse_status_invalid_pointer, rocsparse_status_not_implemented]
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      ell_descr: {type: type(c_ptr) value, direction: in}
      ell_width: {type: integer(c_int) value, direction: in}
      ell_col_ind: {type: type(c_ptr) value, direction: in, size: m * ell_width, as: integer(c_int) target, ranks: [0, 1]}
      csr_descr: {type: type(c_ptr) value, direction: in}
      csr_row_ptr: {type: type(c_ptr) value, direction: out, size: "m + 1", as: integer(c_int) target, ranks: [0, 1]}
      csr_nnz: {type: type(c_ptr) value, direction: out, as: integer(c_int) target, ranks: [0, 1]}
  rocsparse_ell_get:
    result: enum(rocsparse_status_success)
    arguments:
      descr: {type: type(c_ptr) value}
      rows: {type: type(c_ptr) value}
      cols: {type: type(c_ptr) value}
      ell_col_ind: {type: type(c_ptr)}
      ell_val: {type: type(c_ptr)}
      ell_width: {type: type(c_ptr) value}
      idx_type: {type: type(c_ptr) value}
      idx_base: {type: type(c_ptr) value}
      data_type: {type: type(c_ptr) value}
  rocsparse_ell_set_pointers:
    result: enum(rocsparse_status_success)
    arguments:
      descr: {type: type(c_ptr) value}
      ell_col_ind: {type: type(c_ptr) value}
      ell_val: {type: type(c_ptr) value}
  rocsparse_gather:
    result: enum(rocsparse_status_success)
    return_values: [rocsparse_status_success, rocsparse_status_invalid_handle, rocsparse_status_invalid_pointer]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      y: {type: type(c_ptr) value, direction: in}
      x: {type: type(c_ptr) value, direction: out}
  rocsparse_gebsr2gebsr_nnz:
    result: enum(rocsparse_status_success)
    return_values: [rocsparse_status_success, rocsparse_status_invalid_handle, rocsparse_status_invalid_size, rocsparse_status_invalid_pointer]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      dir: {type: enum(rocsparse_direction_row) value, direction: in}
      mb: {type: integer(c_int) value, direction: in}
      nb: {type: integer(c_int) value, direction: in}
      nnzb: {type: integer(c_int) value, direction: in}
      descr_A: {type: type(c_ptr) value, direction: in}
      bsr_row_ptr_A: {type: type(c_ptr) value, direction: in, size: "mb + 1"}
      bsr_col_ind_A: {type: type(c_ptr) value, direction: in, size: nnzb}
      row_block_dim_A: {type: integer(c_int) value, direction: in}
      col_block_dim_A: {type: integer(c_int) value, direction: in}
      descr_C: {type: type(c_ptr) value, direction: in}
      bsr_row_ptr_C: {type: type(c_ptr) value, direction: in}
      row_block_dim_C: {type: integer(c_int) value, direction: in}
      col_block_dim_C: {type: integer(c_int) value, direction: in}
      nnz_total_dev_host_ptr: {type: integer(c_int), direction: out}
      temp_buffer: {type: type(c_ptr) value, direction: out}
  rocsparse_get_git_rev:
    result: enum(rocsparse_status_success)
    return_values: [rocsparse_status_success, rocsparse_status_invalid_handle]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      rev: {type: type(c_ptr) value, direction: out}
  rocsparse_get_pointer_mode:
    result: enum(rocsparse_status_success)
    return_values: [rocsparse_status_success, rocsparse_status_invalid_handle]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      pointer_mode: {type: type(c_ptr) value, direction: out}
  rocsparse_get_stream:
    result: enum(rocsparse_status_success)
    return_values: [rocsparse_status_success, rocsparse_status_invalid_handle]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      stream: {type: type(c_ptr), direction: out}
  rocsparse_get_version:
    result: enum(rocsparse_status_success)
    return_values: [rocsparse_status_success, rocsparse_status_invalid_handle]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      version: {type: type(c_ptr) value, direction: out}
  rocsparse_hyb2csr_buffer_size:
    result: enum(rocsparse_status_success)
    return_values: [rocsparse_status_success, rocsparse_status_invalid_handle, rocsparse_status_invalid_pointer, rocsparse_status_internal_error, rocsparse_status_not_implemented]
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      descr: {type: type(c_ptr) value, direction: in}
      hyb: {type: type(c_ptr) value, direction: in}
      csr_row_ptr: {type: type(c_ptr) value, direction: in, as: integer(c_int) target, ranks: [0, 1]}
      buffer_size: {type: integer(c_size_t), direction: out}
  rocsparse_isctr:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      nnz: {type: integer(c_int) value}
      x_val: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      x_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      y: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      idx_base: {type: enum(rocsparse_index_base_zero) value}
  rocsparse_rot:
    result: enum(rocsparse_status_success)
    return_values: [rocsparse_status_success, rocsparse_status_invalid_handle, rocsparse_status_invalid_pointer]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      c: {type: type(c_ptr) value, direction: in}
      s: {type: type(c_ptr) value, direction: in}
      x: {type: type(c_ptr) value, direction: inout}
      y: {type: type(c_ptr) value, direction: inout}
  rocsparse_saxpyi:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      nnz: {type: integer(c_int) value}
      alpha: {type: real(c_float)}
      x_val: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      x_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      y: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      idx_base: {type: enum(rocsparse_index_base_zero) value}
  rocsparse_sbsr2csr:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dir: {type: enum(rocsparse_direction_row) value}
      mb: {type: integer(c_int) value}
      nb: {type: integer(c_int) value}
      bsr_descr: {type: type(c_ptr) value}
      bsr_val: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      bsr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      block_dim: {type: integer(c_int) value}
      csr_descr: {type: type(c_ptr) value}
      csr_val: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
  rocsparse_sbsric0:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dir: {type: enum(rocsparse_direction_row) value}
      mb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      descr: {type: type(c_ptr) value}
      bsr_val: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      bsr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      block_dim: {type: integer(c_int) value}
      myInfo: {type: type(c_ptr) value}
      policy: {type: enum(rocsparse_solve_policy_auto) value}
      temp_buffer: {type: type(c_ptr) value}
  rocsparse_sbsric0_analysis:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dir: {type: enum(rocsparse_direction_row) value}
      mb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      descr: {type: type(c_ptr) value}
      bsr_val: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      bsr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      block_dim: {type: integer(c_int) value}
      myInfo: {type: type(c_ptr) value}
      analysis: {type: enum(rocsparse_analysis_policy_reuse) value}
      solve: {type: enum(rocsparse_solve_policy_auto) value}
      temp_buffer: {type: type(c_ptr) value}
  rocsparse_sbsric0_buffer_size:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dir: {type: enum(rocsparse_direction_row) value}
      mb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      descr: {type: type(c_ptr) value}
      bsr_val: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      bsr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      block_dim: {type: integer(c_int) value}
      myInfo: {type: type(c_ptr) value}
      buffer_size: {type: integer(c_size_t)}
  rocsparse_sbsrilu0:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dir: {type: enum(rocsparse_direction_row) value}
      mb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      descr: {type: type(c_ptr) value}
      bsr_val: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      bsr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      block_dim: {type: integer(c_int) value}
      myInfo: {type: type(c_ptr) value}
      policy: {type: enum(rocsparse_solve_policy_auto) value}
      temp_buffer: {type: type(c_ptr) value}
  rocsparse_sbsrilu0_analysis:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dir: {type: enum(rocsparse_direction_row) value}
      mb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      descr: {type: type(c_ptr) value}
      bsr_val: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      bsr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      block_dim: {type: integer(c_int) value}
      myInfo: {type: type(c_ptr) value}
      analysis: {type: enum(rocsparse_analysis_policy_reuse) value}
      solve: {type: enum(rocsparse_solve_policy_auto) value}
      temp_buffer: {type: type(c_ptr) value}
  rocsparse_sbsrilu0_buffer_size:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dir: {type: enum(rocsparse_direction_row) value}
      mb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      descr: {type: type(c_ptr) value}
      bsr_val: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      bsr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      block_dim: {type: integer(c_int) value}
      myInfo: {type: type(c_ptr) value}
      buffer_size: {type: integer(c_size_t)}
  rocsparse_sbsrilu0_numeric_boost:
    result: enum(rocsparse_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      myInfo: {type: type(c_ptr) value}
      enable_boost: {type: integer(c_int) value}
      boost_tol: {type: real(c_float)}
      boost_val: {type: real(c_float)}
  rocsparse_sbsrmm:
    result: enum(rocsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dir: {type: enum(rocsparse_direction_row) value}
      trans_A: {type: enum(rocsparse_operation_none) value}
      trans_B: {type: enum(rocsparse_operation_none) value}
      mb: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      kb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      alpha: {type: real(c_float)}
      descr: {type: type(c_ptr) value}
      bsr_val: {type: type(c_ptr) value, as: real(c_float) target, ranks: [1, 0, 1]}
      bsr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      bsr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      block_dim: {type: integer(c_int) value}
      B: {type: type(c_ptr) value, as: real(c_float) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value}
      beta: {type: real(c_float)}
      C: {type: type(c_ptr) value, as: real(c_float) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value}
  rocsparse_sbsrmv:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dir: {type: enum(rocsparse_direction_row) value}
      trans: {type: enum(rocsparse_operation_none) value}
      mb: {type: integer(c_int) value}
      nb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      alpha: {type: real(c_float)}
      descr: {type: type(c_ptr) value}
      bsr_val: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      bsr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      block_dim: {type: integer(c_int) value}
      x: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      beta: {type: real(c_float)}
      y: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
  rocsparse_sbsrsm_analysis:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dir: {type: enum(rocsparse_direction_row) value}
      trans_A: {type: enum(rocsparse_operation_none) value}
      trans_X: {type: enum(rocsparse_operation_none) value}
      mb: {type: integer(c_int) value}
      nrhs: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      descr: {type: type(c_ptr) value}
      bsr_val: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      bsr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      block_dim: {type: integer(c_int) value}
      myInfo: {type: type(c_ptr) value}
      analysis: {type: enum(rocsparse_analysis_policy_reuse) value}
      solve: {type: enum(rocsparse_solve_policy_auto) value}
      temp_buffer: {type: type(c_ptr) value}
  rocsparse_sbsrsm_buffer_size:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dir: {type: enum(rocsparse_direction_row) value}
      trans_A: {type: enum(rocsparse_operation_none) value}
      trans_X: {type: enum(rocsparse_operation_none) value}
      mb: {type: integer(c_int) value}
      nrhs: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      descr: {type: type(c_ptr) value}
      bsr_val: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      bsr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      block_dim: {type: integer(c_int) value}
      myInfo: {type: type(c_ptr) value}
      buffer_size: {type: integer(c_size_t)}
  rocsparse_sbsrsm_solve:
    result: enum(rocsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dir: {type: enum(rocsparse_direction_row) value}
      trans_A: {type: enum(rocsparse_operation_none) value}
      trans_X: {type: enum(rocsparse_operation_none) value}
      mb: {type: integer(c_int) value}
      nrhs: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      alpha: {type: real(c_float)}
      descr: {type: type(c_ptr) value}
      bsr_val: {type: type(c_ptr) value, as: real(c_float) target, ranks: [1, 0, 1]}
      bsr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      bsr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      block_dim: {type: integer(c_int) value}
      myInfo: {type: type(c_ptr) value}
      B: {type: type(c_ptr) value, as: real(c_float) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value}
      X: {type: type(c_ptr) value}
      ldx: {type: integer(c_int) value}
      policy: {type: enum(rocsparse_solve_policy_auto) value}
      temp_buffer: {type: type(c_ptr) value}
  rocsparse_sbsrsv_analysis:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dir: {type: enum(rocsparse_direction_row) value}
      trans: {type: enum(rocsparse_operation_none) value}
      mb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      descr: {type: type(c_ptr) value}
      bsr_val: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      bsr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      block_dim: {type: integer(c_int) value}
      myInfo: {type: type(c_ptr) value}
      analysis: {type: enum(rocsparse_analysis_policy_reuse) value}
      solve: {type: enum(rocsparse_solve_policy_auto) value}
      temp_buffer: {type: type(c_ptr) value}
  rocsparse_sbsrsv_buffer_size:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dir: {type: enum(rocsparse_direction_row) value}
      trans: {type: enum(rocsparse_operation_none) value}
      mb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      descr: {type: type(c_ptr) value}
      bsr_val: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      bsr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      block_dim: {type: integer(c_int) value}
      myInfo: {type: type(c_ptr) value}
      buffer_size: {type: integer(c_size_t)}
  rocsparse_sbsrsv_solve:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dir: {type: enum(rocsparse_direction_row) value}
      trans: {type: enum(rocsparse_operation_none) value}
      mb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      alpha: {type: real(c_float)}
      descr: {type: type(c_ptr) value}
      bsr_val: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      bsr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      block_dim: {type: integer(c_int) value}
      myInfo: {type: type(c_ptr) value}
      x: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      y: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      policy: {type: enum(rocsparse_solve_policy_auto) value}
      temp_buffer: {type: type(c_ptr) value}
  rocsparse_sbsrxmv:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dir: {type: enum(rocsparse_direction_row) value}
      trans: {type: enum(rocsparse_operation_none) value}
      size_of_mask: {type: integer(c_int) value}
      mb: {type: integer(c_int) value}
      nb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      alpha: {type: real(c_float)}
      descr: {type: type(c_ptr) value}
      bsr_val: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      bsr_mask_ptr: {type: type(c_ptr) value}
      bsr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsr_end_ptr: {type: type(c_ptr) value}
      bsr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      block_dim: {type: integer(c_int) value}
      x: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      beta: {type: real(c_float)}
      y: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
  rocsparse_scatter:
    result: enum(rocsparse_status_success)
    return_values: [rocsparse_status_success, rocsparse_status_invalid_handle, rocsparse_status_invalid_pointer]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      x: {type: type(c_ptr) value, direction: in}
      y: {type: type(c_ptr) value, direction: out}
  rocsparse_scoo2dense:
    result: enum(rocsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      descr: {type: type(c_ptr) value}
      coo_val: {type: type(c_ptr) value, as: real(c_float) target, ranks: [1, 0, 1]}
      coo_row_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      coo_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      A: {type: type(c_ptr) value, as: real(c_float) target, ranks: [2, 0, 1]}
      ld: {type: integer(c_int) value}
  rocsparse_scoomv:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      trans: {type: enum(rocsparse_operation_none) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      alpha: {type: real(c_float)}
      descr: {type: type(c_ptr) value}
      coo_val: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      coo_row_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      coo_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      x: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      beta: {type: real(c_float)}
      y: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
  rocsparse_scsc2dense:
    result: enum(rocsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      descr: {type: type(c_ptr) value}
      csc_val: {type: type(c_ptr) value, as: real(c_float) target, ranks: [1, 0, 1]}
      csc_col_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      csc_row_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      A: {type: type(c_ptr) value, as: real(c_float) target, ranks: [2, 0, 1]}
      ld: {type: integer(c_int) value}
  rocsparse_scsr2bsr:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dir: {type: enum(rocsparse_direction_row) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      csr_descr: {type: type(c_ptr) value}
      csr_val: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      block_dim: {type: integer(c_int) value}
      bsr_descr: {type: type(c_ptr) value}
      bsr_val: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      bsr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
  rocsparse_scsr2csc:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      csr_val: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csc_val: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      csc_row_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csc_col_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      copy_values: {type: enum(rocsparse_action_symbolic) value}
      idx_base: {type: enum(rocsparse_index_base_zero) value}
      temp_buffer: {type: type(c_ptr) value}
  rocsparse_scsr2csr_compress:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      descr_A: {type: type(c_ptr) value}
      csr_val_A: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      csr_row_ptr_A: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind_A: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      nnz_A: {type: integer(c_int) value}
      nnz_per_row: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_val_C: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      csr_row_ptr_C: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind_C: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      tol: {type: real(c_float) value}
  rocsparse_scsr2dense:
    result: enum(rocsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      descr: {type: type(c_ptr) value}
      csr_val: {type: type(c_ptr) value, as: real(c_float) target, ranks: [1, 0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      A: {type: type(c_ptr) value, as: real(c_float) target, ranks: [2, 0, 1]}
      ld: {type: integer(c_int) value}
  rocsparse_scsr2ell:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      csr_descr: {type: type(c_ptr) value}
      csr_val: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      ell_descr: {type: type(c_ptr) value}
      ell_width: {type: integer(c_int) value}
      ell_val: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      ell_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
  rocsparse_scsr2gebsr:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dir: {type: enum(rocsparse_direction_row) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      csr_descr: {type: type(c_ptr) value}
      csr_val: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsr_descr: {type: type(c_ptr) value}
      bsr_val: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      bsr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      row_block_dim: {type: integer(c_int) value}
      col_block_dim: {type: integer(c_int) value}
      p_buffer: {type: type(c_ptr) value}
  rocsparse_scsr2gebsr_buffer_size:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dir: {type: enum(rocsparse_direction_row) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      csr_descr: {type: type(c_ptr) value}
      csr_val: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      row_block_dim: {type: integer(c_int) value}
      col_block_dim: {type: integer(c_int) value}
      p_buffer_size: {type: type(c_ptr) value}
  rocsparse_scsr2hyb:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      descr: {type: type(c_ptr) value}
      csr_val: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      hyb: {type: type(c_ptr) value}
      user_ell_width: {type: integer(c_int) value}
      partition_type: {type: enum(rocsparse_hyb_partition_auto) value}
  rocsparse_scsrcolor:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      descr: {type: type(c_ptr) value}
      csr_val: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      fraction_to_color: {type: real(c_float)}
      ncolors: {type: integer(c_int)}
      coloring: {type: integer(c_int)}
      reordering: {type: integer(c_int)}
      myInfo: {type: type(c_ptr) value}
  rocsparse_scsrgeam:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      alpha: {type: real(c_float)}
      descr_A: {type: type(c_ptr) value}
      nnz_A: {type: integer(c_int) value}
      csr_val_A: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      csr_row_ptr_A: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind_A: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      beta: {type: real(c_float)}
      descr_B: {type: type(c_ptr) value}
      nnz_B: {type: integer(c_int) value}
      csr_val_B: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      csr_row_ptr_B: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind_B: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      descr_C: {type: type(c_ptr) value}
      csr_val_C: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      csr_row_ptr_C: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind_C: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
  rocsparse_scsrgemm:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      trans_A: {type: enum(rocsparse_operation_none) value}
      trans_B: {type: enum(rocsparse_operation_none) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      k: {type: integer(c_int) value}
      alpha: {type: real(c_float)}
      descr_A: {type: type(c_ptr) value}
      nnz_A: {type: integer(c_int) value}
      csr_val_A: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      csr_row_ptr_A: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind_A: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      descr_B: {type: type(c_ptr) value}
      nnz_B: {type: integer(c_int) value}
      csr_val_B: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      csr_row_ptr_B: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind_B: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      beta: {type: real(c_float)}
      descr_D: {type: type(c_ptr) value}
      nnz_D: {type: integer(c_int) value}
      csr_val_D: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      csr_row_ptr_D: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind_D: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      descr_C: {type: type(c_ptr) value}
      csr_val_C: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      csr_row_ptr_C: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind_C: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      info_C: {type: type(c_ptr) value}
      temp_buffer: {type: type(c_ptr) value}
  rocsparse_scsrgemm_buffer_size:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      trans_A: {type: enum(rocsparse_operation_none) value}
      trans_B: {type: enum(rocsparse_operation_none) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      k: {type: integer(c_int) value}
      alpha: {type: real(c_float)}
      descr_A: {type: type(c_ptr) value}
      nnz_A: {type: integer(c_int) value}
      csr_row_ptr_A: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind_A: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      descr_B: {type: type(c_ptr) value}
      nnz_B: {type: integer(c_int) value}
      csr_row_ptr_B: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind_B: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      beta: {type: real(c_float)}
      descr_D: {type: type(c_ptr) value}
      nnz_D: {type: integer(c_int) value}
      csr_row_ptr_D: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind_D: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      info_C: {type: type(c_ptr) value}
      buffer_size: {type: integer(c_size_t)}
  rocsparse_scsric0:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      descr: {type: type(c_ptr) value}
      csr_val: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      myInfo: {type: type(c_ptr) value}
      policy: {type: enum(rocsparse_solve_policy_auto) value}
      temp_buffer: {type: type(c_ptr) value}
  rocsparse_scsric0_analysis:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      descr: {type: type(c_ptr) value}
      csr_val: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      myInfo: {type: type(c_ptr) value}
      analysis: {type: enum(rocsparse_analysis_policy_reuse) value}
      solve: {type: enum(rocsparse_solve_policy_auto) value}
      temp_buffer: {type: type(c_ptr) value}
  rocsparse_scsric0_buffer_size:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      descr: {type: type(c_ptr) value}
      csr_val: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      myInfo: {type: type(c_ptr) value}
      buffer_size: {type: integer(c_size_t)}
  rocsparse_scsrilu0:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      descr: {type: type(c_ptr) value}
      csr_val: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      myInfo: {type: type(c_ptr) value}
      policy: {type: enum(rocsparse_solve_policy_auto) value}
      temp_buffer: {type: type(c_ptr) value}
  rocsparse_scsrilu0_analysis:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      descr: {type: type(c_ptr) value}
      csr_val: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      myInfo: {type: type(c_ptr) value}
      analysis: {type: enum(rocsparse_analysis_policy_reuse) value}
      solve: {type: enum(rocsparse_solve_policy_auto) value}
      temp_buffer: {type: type(c_ptr) value}
  rocsparse_scsrilu0_buffer_size:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      descr: {type: type(c_ptr) value}
      csr_val: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      myInfo: {type: type(c_ptr) value}
      buffer_size: {type: integer(c_size_t)}
  rocsparse_scsrilu0_numeric_boost:
    result: enum(rocsparse_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      myInfo: {type: type(c_ptr) value}
      enable_boost: {type: integer(c_int) value}
      boost_tol: {type: real(c_float)}
      boost_val: {type: real(c_float)}
  rocsparse_scsrmm:
    result: enum(rocsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      trans_A: {type: enum(rocsparse_operation_none) value}
      trans_B: {type: enum(rocsparse_operation_none) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      k: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      alpha: {type: real(c_float)}
      descr: {type: type(c_ptr) value}
      csr_val: {type: type(c_ptr) value, as: real(c_float) target, ranks: [1, 0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      B: {type: type(c_ptr) value, as: real(c_float) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value}
      beta: {type: real(c_float)}
      C: {type: type(c_ptr) value, as: real(c_float) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value}
  rocsparse_scsrmv:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      trans: {type: enum(rocsparse_operation_none) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      alpha: {type: real(c_float)}
      descr: {type: type(c_ptr) value}
      csr_val: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      myInfo: {type: type(c_ptr) value}
      x: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      beta: {type: real(c_float)}
      y: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
  rocsparse_scsrmv_analysis:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      trans: {type: enum(rocsparse_operation_none) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      descr: {type: type(c_ptr) value}
      csr_val: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      myInfo: {type: type(c_ptr) value}
  rocsparse_scsrsm_analysis:
    result: enum(rocsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      trans_A: {type: enum(rocsparse_operation_none) value}
      trans_B: {type: enum(rocsparse_operation_none) value}
      m: {type: integer(c_int) value}
      nrhs: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      alpha: {type: real(c_float)}
      descr: {type: type(c_ptr) value}
      csr_val: {type: type(c_ptr) value, as: real(c_float) target, ranks: [1, 0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      B: {type: type(c_ptr) value, as: real(c_float) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value}
      myInfo: {type: type(c_ptr) value}
      analysis: {type: enum(rocsparse_analysis_policy_reuse) value}
      solve: {type: enum(rocsparse_solve_policy_auto) value}
      temp_buffer: {type: type(c_ptr) value}
  rocsparse_scsrsm_buffer_size:
    result: enum(rocsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      trans_A: {type: enum(rocsparse_operation_none) value}
      trans_B: {type: enum(rocsparse_operation_none) value}
      m: {type: integer(c_int) value}
      nrhs: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      alpha: {type: real(c_float)}
      descr: {type: type(c_ptr) value}
      csr_val: {type: type(c_ptr) value, as: real(c_float) target, ranks: [1, 0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      B: {type: type(c_ptr) value, as: real(c_float) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value}
      myInfo: {type: type(c_ptr) value}
      policy: {type: enum(rocsparse_solve_policy_auto) value}
      buffer_size: {type: integer(c_size_t)}
  rocsparse_scsrsm_solve:
    result: enum(rocsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      trans_A: {type: enum(rocsparse_operation_none) value}
      trans_B: {type: enum(rocsparse_operation_none) value}
      m: {type: integer(c_int) value}
      nrhs: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      alpha: {type: real(c_float)}
      descr: {type: type(c_ptr) value}
      csr_val: {type: type(c_ptr) value, as: real(c_float) target, ranks: [1, 0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      B: {type: type(c_ptr) value, as: real(c_float) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value}
      myInfo: {type: type(c_ptr) value}
      policy: {type: enum(rocsparse_solve_policy_auto) value}
      temp_buffer: {type: type(c_ptr) value}
  rocsparse_scsrsv_analysis:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      trans: {type: enum(rocsparse_operation_none) value}
      m: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      descr: {type: type(c_ptr) value}
      csr_val: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      myInfo: {type: type(c_ptr) value}
      analysis: {type: enum(rocsparse_analysis_policy_reuse) value}
      solve: {type: enum(rocsparse_solve_policy_auto) value}
      temp_buffer: {type: type(c_ptr) value}
  rocsparse_scsrsv_buffer_size:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      trans: {type: enum(rocsparse_operation_none) value}
      m: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      descr: {type: type(c_ptr) value}
      csr_val: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      myInfo: {type: type(c_ptr) value}
      buffer_size: {type: integer(c_size_t)}
  rocsparse_scsrsv_solve:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      trans: {type: enum(rocsparse_operation_none) value}
      m: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      alpha: {type: real(c_float)}
      descr: {type: type(c_ptr) value}
      csr_val: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      myInfo: {type: type(c_ptr) value}
      x: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      y: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      policy: {type: enum(rocsparse_solve_policy_auto) value}
      temp_buffer: {type: type(c_ptr) value}
  rocsparse_sddmm:
    result: enum(rocsparse_status_success)
    return_values: [rocsparse_status_success, rocsparse_status_invalid_value, rocsparse_status_invalid_handle, rocsparse_status_invalid_pointer, rocsparse_status_not_implemented]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      opA: {type: enum(rocsparse_operation_none) value, direction: in}
      opB: {type: enum(rocsparse_operation_none) value, direction: in}
      alpha: {type: type(c_ptr) value, direction: in}
      A: {type: type(c_ptr) value, direction: in}
      B: {type: type(c_ptr) value, direction: in}
      beta: {type: type(c_ptr) value, direction: in}
      C: {type: type(c_ptr) value, direction: inout}
      compute_type: {type: enum(rocsparse_datatype_f32_r) value, direction: in}
      alg: {type: enum(rocsparse_sddmm_alg_default) value, direction: in}
      temp_buffer: {type: type(c_ptr) value, direction: in}
  rocsparse_sddmm_buffer_size:
    result: enum(rocsparse_status_success)
    return_values: [rocsparse_status_success, rocsparse_status_invalid_value, rocsparse_status_invalid_handle, rocsparse_status_invalid_pointer, rocsparse_status_not_implemented]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      opA: {type: enum(rocsparse_operation_none) value, direction: in}
      opB: {type: enum(rocsparse_operation_none) value, direction: in}
      alpha: {type: type(c_ptr) value, direction: in}
      A: {type: type(c_ptr) value, direction: in}
      B: {type: type(c_ptr) value, direction: in}
      beta: {type: type(c_ptr) value, direction: in}
      C: {type: type(c_ptr) value, direction: inout}
      compute_type: {type: enum(rocsparse_datatype_f32_r) value, direction: in}
      alg: {type: enum(rocsparse_sddmm_alg_default) value, direction: in}
      buffer_size: {type: integer(c_size_t), direction: out}
  rocsparse_sddmm_preprocess:
    result: enum(rocsparse_status_success)
    return_values: [rocsparse_status_success, rocsparse_status_invalid_value, rocsparse_status_invalid_handle, rocsparse_status_invalid_pointer, rocsparse_status_not_implemented]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      opA: {type: enum(rocsparse_operation_none) value, direction: in}
      opB: {type: enum(rocsparse_operation_none) value, direction: in}
      alpha: {type: type(c_ptr) value, direction: in}
      A: {type: type(c_ptr) value, direction: in}
      B: {type: type(c_ptr) value, direction: in}
      beta: {type: type(c_ptr) value, direction: in}
      C: {type: type(c_ptr) value, direction: inout}
      compute_type: {type: enum(rocsparse_datatype_f32_r) value, direction: in}
      alg: {type: enum(rocsparse_sddmm_alg_default) value, direction: in}
      temp_buffer: {type: type(c_ptr) value, direction: in}
  rocsparse_sdense2coo:
    result: enum(rocsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      descr: {type: type(c_ptr) value}
      A: {type: type(c_ptr) value, as: real(c_float) target, ranks: [2, 0, 1]}
      ld: {type: integer(c_int) value}
      nnz_per_rows: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      coo_val: {type: type(c_ptr) value, as: real(c_float) target, ranks: [1, 0, 1]}
      coo_row_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      coo_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
  rocsparse_sdense2csc:
    result: enum(rocsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      descr: {type: type(c_ptr) value}
      A: {type: type(c_ptr) value, as: real(c_float) target, ranks: [2, 0, 1]}
      ld: {type: integer(c_int) value}
      nnz_per_columns: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      csc_val: {type: type(c_ptr) value, as: real(c_float) target, ranks: [1, 0, 1]}
      csc_col_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      csc_row_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
  rocsparse_sdense2csr:
    result: enum(rocsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      descr: {type: type(c_ptr) value}
      A: {type: type(c_ptr) value, as: real(c_float) target, ranks: [2, 0, 1]}
      ld: {type: integer(c_int) value}
      nnz_per_rows: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      csr_val: {type: type(c_ptr) value, as: real(c_float) target, ranks: [1, 0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
  rocsparse_sdoti:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      nnz: {type: integer(c_int) value}
      x_val: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      x_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      y: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      myResult: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      idx_base: {type: enum(rocsparse_index_base_zero) value}
  rocsparse_sell2csr:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      ell_descr: {type: type(c_ptr) value}
      ell_width: {type: integer(c_int) value}
      ell_val: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      ell_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_descr: {type: type(c_ptr) value}
      csr_val: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
  rocsparse_sellmv:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      trans: {type: enum(rocsparse_operation_none) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      alpha: {type: real(c_float)}
      descr: {type: type(c_ptr) value}
      ell_val: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      ell_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      ell_width: {type: integer(c_int) value}
      x: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      beta: {type: real(c_float)}
      y: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
  rocsparse_set_mat_diag_type:
    result: enum(rocsparse_status_success)
    return_values: [rocsparse_status_success, rocsparse_status_invalid_pointer, rocsparse_status_invalid_value]
    arguments:
      descr: {type: type(c_ptr) value, direction: inout}
      diag_type: {type: enum(rocsparse_diag_type_non_unit) value, direction: in}
  rocsparse_set_mat_fill_mode:
    result: enum(rocsparse_status_success)
    return_values: [rocsparse_status_success, rocsparse_status_invalid_pointer, rocsparse_status_invalid_value]
    arguments:
      descr: {type: type(c_ptr) value, direction: inout}
      fill_mode: {type: enum(rocsparse_fill_mode_lower) value, direction: in}
  rocsparse_set_mat_index_base:
    result: enum(rocsparse_status_success)
    return_values: [rocsparse_status_success, rocsparse_status_invalid_pointer, rocsparse_status_invalid_value]
    arguments:
      descr: {type: type(c_ptr) value, direction: inout}
      base: {type: enum(rocsparse_index_base_zero) value, direction: in}
  rocsparse_set_mat_type:
    result: enum(rocsparse_status_success)
    return_values: [rocsparse_status_success, rocsparse_status_invalid_pointer, rocsparse_status_invalid_value]
    arguments:
      descr: {type: type(c_ptr) value, direction: inout}
      myType: {type: enum(rocsparse_matrix_type_general) value, direction: in}
  rocsparse_set_pointer_mode:
    result: enum(rocsparse_status_success)
    return_values: [rocsparse_status_success, rocsparse_status_invalid_handle]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      pointer_mode: {type: enum(rocsparse_pointer_mode_host) value, direction: in}
  rocsparse_set_stream:
    result: enum(rocsparse_status_success)
    return_values: [rocsparse_status_success, rocsparse_status_invalid_handle]
    arguments:
      handle: {type: type(c_ptr) value, direction: inout}
      stream: {type: type(c_ptr) value, direction: in}
  rocsparse_sgebsr2csr:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dir: {type: enum(rocsparse_direction_row) value}
      mb: {type: integer(c_int) value}
      nb: {type: integer(c_int) value}
      bsr_descr: {type: type(c_ptr) value}
      bsr_val: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      bsr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      row_block_dim: {type: integer(c_int) value}
      col_block_dim: {type: integer(c_int) value}
      csr_descr: {type: type(c_ptr) value}
      csr_val: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
  rocsparse_sgebsr2gebsc:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      mb: {type: integer(c_int) value}
      nb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      bsr_val: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      bsr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      row_block_dim: {type: integer(c_int) value}
      col_block_dim: {type: integer(c_int) value}
      bsc_val: {type: type(c_ptr) value}
      bsc_row_ind: {type: type(c_ptr) value}
      bsc_col_ptr: {type: type(c_ptr) value}
      copy_values: {type: enum(rocsparse_action_symbolic) value}
      idx_base: {type: enum(rocsparse_index_base_zero) value}
      temp_buffer: {type: type(c_ptr) value}
  rocsparse_sgebsr2gebsc_buffer_size:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      mb: {type: integer(c_int) value}
      nb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      bsr_val: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      bsr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      row_block_dim: {type: integer(c_int) value}
      col_block_dim: {type: integer(c_int) value}
      p_buffer_size: {type: type(c_ptr) value}
  rocsparse_sgebsr2gebsr:
    result: enum(rocsparse_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      dir: {type: enum(rocsparse_direction_row) value}
      mb: {type: integer(c_int) value}
      nb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      descr_A: {type: type(c_ptr) value}
      bsr_val_A: {type: type(c_ptr) value}
      bsr_row_ptr_A: {type: type(c_ptr) value}
      bsr_col_ind_A: {type: type(c_ptr) value}
      row_block_dim_A: {type: integer(c_int) value}
      col_block_dim_A: {type: integer(c_int) value}
      descr_C: {type: type(c_ptr) value}
      bsr_val_C: {type: type(c_ptr) value}
      bsr_row_ptr_C: {type: type(c_ptr) value}
      bsr_col_ind_C: {type: type(c_ptr) value}
      row_block_dim_C: {type: integer(c_int) value}
      col_block_dim_C: {type: integer(c_int) value}
      temp_buffer: {type: type(c_ptr) value}
  rocsparse_sgebsr2gebsr_buffer_size:
    result: enum(rocsparse_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      dir: {type: enum(rocsparse_direction_row) value}
      mb: {type: integer(c_int) value}
      nb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      descr_A: {type: type(c_ptr) value}
      bsr_val_A: {type: type(c_ptr) value}
      bsr_row_ptr_A: {type: type(c_ptr) value}
      bsr_col_ind_A: {type: type(c_ptr) value}
      row_block_dim_A: {type: integer(c_int) value}
      col_block_dim_A: {type: integer(c_int) value}
      row_block_dim_C: {type: integer(c_int) value}
      col_block_dim_C: {type: integer(c_int) value}
      buffer_size: {type: integer(c_size_t)}
  rocsparse_sgebsrmm:
    result: enum(rocsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dir: {type: enum(rocsparse_direction_row) value}
      trans_A: {type: enum(rocsparse_operation_none) value}
      trans_B: {type: enum(rocsparse_operation_none) value}
      mb: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      kb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      alpha: {type: real(c_float)}
      descr: {type: type(c_ptr) value}
      bsr_val: {type: type(c_ptr) value, as: real(c_float) target, ranks: [1, 0, 1]}
      bsr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      bsr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      row_block_dim: {type: integer(c_int) value}
      col_block_dim: {type: integer(c_int) value}
      B: {type: type(c_ptr) value, as: real(c_float) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value}
      beta: {type: real(c_float)}
      C: {type: type(c_ptr) value, as: real(c_float) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value}
  rocsparse_sgebsrmv:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dir: {type: enum(rocsparse_direction_row) value}
      trans: {type: enum(rocsparse_operation_none) value}
      mb: {type: integer(c_int) value}
      nb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      alpha: {type: real(c_float)}
      descr: {type: type(c_ptr) value}
      bsr_val: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      bsr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      row_block_dim: {type: integer(c_int) value}
      col_block_dim: {type: integer(c_int) value}
      x: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      beta: {type: real(c_float)}
      y: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
  rocsparse_sgemmi:
    result: enum(rocsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      trans_A: {type: enum(rocsparse_operation_none) value}
      trans_B: {type: enum(rocsparse_operation_none) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      k: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      alpha: {type: real(c_float)}
      A: {type: type(c_ptr) value, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      descr: {type: type(c_ptr) value}
      csr_val: {type: type(c_ptr) value, as: real(c_float) target, ranks: [1, 0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      beta: {type: real(c_float)}
      C: {type: type(c_ptr) value, as: real(c_float) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value}
  rocsparse_sgemvi:
    result: enum(rocsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      trans: {type: enum(rocsparse_operation_none) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      alpha: {type: real(c_float)}
      A: {type: type(c_ptr) value, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      x_val: {type: type(c_ptr) value, as: real(c_float) target, ranks: [1, 0, 1]}
      x_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      beta: {type: real(c_float)}
      y: {type: type(c_ptr) value, as: real(c_float) target, ranks: [1, 0, 1]}
      idx_base: {type: enum(rocsparse_index_base_zero) value}
      temp_buffer: {type: type(c_ptr) value}
  rocsparse_sgemvi_buffer_size:
    result: enum(rocsparse_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      trans: {type: enum(rocsparse_operation_none) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      buffer_size: {type: integer(c_size_t)}
  rocsparse_sgthr:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      nnz: {type: integer(c_int) value}
      y: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      x_val: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      x_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      idx_base: {type: enum(rocsparse_index_base_zero) value}
  rocsparse_sgthrz:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      nnz: {type: integer(c_int) value}
      y: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      x_val: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      x_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      idx_base: {type: enum(rocsparse_index_base_zero) value}
  rocsparse_sgtsv:
    result: enum(rocsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      dl: {type: type(c_ptr) value}
      d: {type: type(c_ptr) value}
      du: {type: type(c_ptr) value}
      B: {type: type(c_ptr) value, as: real(c_float) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value}
      temp_buffer: {type: type(c_ptr) value}
  rocsparse_sgtsv_buffer_size:
    result: enum(rocsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      dl: {type: type(c_ptr) value}
      d: {type: type(c_ptr) value}
      du: {type: type(c_ptr) value}
      B: {type: type(c_ptr) value, as: real(c_float) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value}
      buffer_size: {type: integer(c_size_t)}
  rocsparse_sgtsv_no_pivot:
    result: enum(rocsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      dl: {type: type(c_ptr) value}
      d: {type: type(c_ptr) value}
      du: {type: type(c_ptr) value}
      B: {type: type(c_ptr) value, as: real(c_float) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value}
      temp_buffer: {type: type(c_ptr) value}
  rocsparse_sgtsv_no_pivot_buffer_size:
    result: enum(rocsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      dl: {type: type(c_ptr) value}
      d: {type: type(c_ptr) value}
      du: {type: type(c_ptr) value}
      B: {type: type(c_ptr) value, as: real(c_float) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value}
      buffer_size: {type: integer(c_size_t)}
  rocsparse_sgtsv_no_pivot_strided_batch:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      dl: {type: type(c_ptr) value}
      d: {type: type(c_ptr) value}
      du: {type: type(c_ptr) value}
      x: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      batch_count: {type: integer(c_int) value}
      batch_stride: {type: integer(c_int) value}
      temp_buffer: {type: type(c_ptr) value}
  rocsparse_sgtsv_no_pivot_strided_batch_buffer_size:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      dl: {type: type(c_ptr) value}
      d: {type: type(c_ptr) value}
      du: {type: type(c_ptr) value}
      x: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      batch_count: {type: integer(c_int) value}
      batch_stride: {type: integer(c_int) value}
      buffer_size: {type: integer(c_size_t)}
  rocsparse_shyb2csr:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      descr: {type: type(c_ptr) value}
      hyb: {type: type(c_ptr) value}
      csr_val: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      temp_buffer: {type: type(c_ptr) value}
  rocsparse_shybmv:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      trans: {type: enum(rocsparse_operation_none) value}
      alpha: {type: real(c_float)}
      descr: {type: type(c_ptr) value}
      hyb: {type: type(c_ptr) value}
      x: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      beta: {type: real(c_float)}
      y: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
  rocsparse_snnz:
    result: enum(rocsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dir: {type: enum(rocsparse_direction_row) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      descr: {type: type(c_ptr) value}
      A: {type: type(c_ptr) value, as: real(c_float) target, ranks: [2, 0, 1]}
      ld: {type: integer(c_int) value}
      nnz_per_row_columns: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      nnz_total_dev_host_ptr: {type: integer(c_int)}
  rocsparse_snnz_compress:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      descr_A: {type: type(c_ptr) value}
      csr_val_A: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      csr_row_ptr_A: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      nnz_per_row: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      nnz_C: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      tol: {type: real(c_float) value}
  rocsparse_sparse_to_dense:
    result: enum(rocsparse_status_success)
    return_values: [rocsparse_status_success, rocsparse_status_invalid_handle, rocsparse_status_invalid_pointer]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      mat_A: {type: type(c_ptr) value, direction: in}
      mat_B: {type: type(c_ptr) value, direction: in}
      alg: {type: enum(rocsparse_sparse_to_dense_alg_default) value, direction: in}
      buffer_size: {type: integer(c_size_t), direction: out}
      temp_buffer: {type: type(c_ptr) value, direction: in}
  rocsparse_spgemm:
    result: enum(rocsparse_status_success)
    return_values: [rocsparse_status_success, rocsparse_status_invalid_handle, rocsparse_status_invalid_pointer, rocsparse_status_memory_error, rocsparse_status_not_implemented]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      trans_A: {type: enum(rocsparse_operation_none) value, direction: in}
      trans_B: {type: enum(rocsparse_operation_none) value, direction: in}
      alpha: {type: type(c_ptr) value, direction: in}
      A: {type: type(c_ptr) value, direction: in}
      B: {type: type(c_ptr) value, direction: in}
      beta: {type: type(c_ptr) value, direction: in}
      D: {type: type(c_ptr) value, direction: in}
      C: {type: type(c_ptr) value, direction: out}
      compute_type: {type: enum(rocsparse_datatype_f32_r) value, direction: in}
      alg: {type: enum(rocsparse_spgemm_alg_default) value, direction: in}
      stage: {type: enum(rocsparse_spgemm_stage_auto) value, direction: in}
      buffer_size: {type: integer(c_size_t), direction: out}
      temp_buffer: {type: type(c_ptr) value, direction: in}
  rocsparse_spmat_get_attribute:
    result: enum(rocsparse_status_success)
    arguments:
      descr: {type: type(c_ptr) value}
      attribute: {type: enum(rocsparse_spmat_fill_mode) value}
      myData: {type: type(c_ptr) value}
      data_size: {type: integer(c_size_t) value}
  rocsparse_spmat_get_format:
    result: enum(rocsparse_status_success)
    arguments:
      descr: {type: type(c_ptr) value}
      myFormat: {type: type(c_ptr) value}
  rocsparse_spmat_get_index_base:
    result: enum(rocsparse_status_success)
    arguments:
      descr: {type: type(c_ptr) value}
      idx_base: {type: type(c_ptr) value}
  rocsparse_spmat_get_size:
    result: enum(rocsparse_status_success)
    arguments:
      descr: {type: type(c_ptr) value}
      rows: {type: type(c_ptr) value}
      cols: {type: type(c_ptr) value}
      nnz: {type: type(c_ptr) value}
  rocsparse_spmat_get_values:
    result: enum(rocsparse_status_success)
    arguments:
      descr: {type: type(c_ptr) value}
      values: {type: type(c_ptr)}
  rocsparse_spmat_set_attribute:
    result: enum(rocsparse_status_success)
    arguments:
      descr: {type: type(c_ptr) value}
      attribute: {type: enum(rocsparse_spmat_fill_mode) value}
      myData: {type: type(c_ptr) value}
      data_size: {type: integer(c_size_t) value}
  rocsparse_spmat_set_values:
    result: enum(rocsparse_status_success)
    arguments:
      descr: {type: type(c_ptr) value}
      values: {type: type(c_ptr) value}
  rocsparse_spmm:
    result: enum(rocsparse_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      trans_A: {type: enum(rocsparse_operation_none) value}
      trans_B: {type: enum(rocsparse_operation_none) value}
      alpha: {type: type(c_ptr) value}
      mat_A: {type: type(c_ptr) value}
      mat_B: {type: type(c_ptr) value}
      beta: {type: type(c_ptr) value}
      mat_C: {type: type(c_ptr) value}
      compute_type: {type: enum(rocsparse_datatype_f32_r) value}
      alg: {type: enum(rocsparse_spmm_alg_default) value}
      stage: {type: enum(rocsparse_spmm_stage_auto) value}
      buffer_size: {type: integer(c_size_t)}
      temp_buffer: {type: type(c_ptr) value}
  rocsparse_spmv:
    result: enum(rocsparse_status_success)
    return_values: [rocsparse_status_success, rocsparse_status_invalid_handle, rocsparse_status_invalid_pointer, rocsparse_status_not_implemented]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      trans: {type: enum(rocsparse_operation_none) value, direction: in}
      alpha: {type: type(c_ptr) value, direction: in}
      mat: {type: type(c_ptr) value, direction: in}
      x: {type: type(c_ptr) value, direction: in}
      beta: {type: type(c_ptr) value, direction: in}
      y: {type: type(c_ptr) value, direction: inout}
      compute_type: {type: enum(rocsparse_datatype_f32_r) value, direction: in}
      alg: {type: enum(rocsparse_spmv_alg_default) value, direction: in}
      buffer_size: {type: integer(c_size_t), direction: out}
      temp_buffer: {type: type(c_ptr) value, direction: in}
  rocsparse_sprune_csr2csr:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      nnz_A: {type: integer(c_int) value}
      csr_descr_A: {type: type(c_ptr) value}
      csr_val_A: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      csr_row_ptr_A: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind_A: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      threshold: {type: real(c_float)}
      csr_descr_C: {type: type(c_ptr) value}
      csr_val_C: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      csr_row_ptr_C: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind_C: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      temp_buffer: {type: type(c_ptr) value}
  rocsparse_sprune_csr2csr_buffer_size:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      nnz_A: {type: integer(c_int) value}
      csr_descr_A: {type: type(c_ptr) value}
      csr_val_A: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      csr_row_ptr_A: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind_A: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      threshold: {type: real(c_float)}
      csr_descr_C: {type: type(c_ptr) value}
      csr_val_C: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      csr_row_ptr_C: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind_C: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      buffer_size: {type: integer(c_size_t)}
  rocsparse_sprune_csr2csr_by_percentage:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      nnz_A: {type: integer(c_int) value}
      csr_descr_A: {type: type(c_ptr) value}
      csr_val_A: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      csr_row_ptr_A: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind_A: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      percentage: {type: real(c_float) value}
      csr_descr_C: {type: type(c_ptr) value}
      csr_val_C: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      csr_row_ptr_C: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind_C: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      myInfo: {type: type(c_ptr) value}
      temp_buffer: {type: type(c_ptr) value}
  rocsparse_sprune_csr2csr_by_percentage_buffer_size:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      nnz_A: {type: integer(c_int) value}
      csr_descr_A: {type: type(c_ptr) value}
      csr_val_A: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      csr_row_ptr_A: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind_A: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      percentage: {type: real(c_float) value}
      csr_descr_C: {type: type(c_ptr) value}
      csr_val_C: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      csr_row_ptr_C: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind_C: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      myInfo: {type: type(c_ptr) value}
      buffer_size: {type: integer(c_size_t)}
  rocsparse_sprune_csr2csr_nnz:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      nnz_A: {type: integer(c_int) value}
      csr_descr_A: {type: type(c_ptr) value}
      csr_val_A: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      csr_row_ptr_A: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind_A: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      threshold: {type: real(c_float)}
      csr_descr_C: {type: type(c_ptr) value}
      csr_row_ptr_C: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      nnz_total_dev_host_ptr: {type: integer(c_int)}
      temp_buffer: {type: type(c_ptr) value}
  rocsparse_sprune_csr2csr_nnz_by_percentage:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      nnz_A: {type: integer(c_int) value}
      csr_descr_A: {type: type(c_ptr) value}
      csr_val_A: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      csr_row_ptr_A: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind_A: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      percentage: {type: real(c_float) value}
      csr_descr_C: {type: type(c_ptr) value}
      csr_row_ptr_C: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      nnz_total_dev_host_ptr: {type: integer(c_int)}
      myInfo: {type: type(c_ptr) value}
      temp_buffer: {type: type(c_ptr) value}
  rocsparse_sprune_dense2csr:
    result: enum(rocsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      threshold: {type: real(c_float)}
      descr: {type: type(c_ptr) value}
      csr_val: {type: type(c_ptr) value, as: real(c_float) target, ranks: [1, 0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      temp_buffer: {type: type(c_ptr) value}
  rocsparse_sprune_dense2csr_buffer_size:
    result: enum(rocsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      threshold: {type: real(c_float)}
      descr: {type: type(c_ptr) value}
      csr_val: {type: type(c_ptr) value, as: real(c_float) target, ranks: [1, 0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      buffer_size: {type: integer(c_size_t)}
  rocsparse_sprune_dense2csr_by_percentage:
    result: enum(rocsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      percentage: {type: real(c_float) value}
      descr: {type: type(c_ptr) value}
      csr_val: {type: type(c_ptr) value, as: real(c_float) target, ranks: [1, 0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      myInfo: {type: type(c_ptr) value}
      temp_buffer: {type: type(c_ptr) value}
  rocsparse_sprune_dense2csr_by_percentage_buffer_size:
    result: enum(rocsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      percentage: {type: real(c_float) value}
      descr: {type: type(c_ptr) value}
      csr_val: {type: type(c_ptr) value, as: real(c_float) target, ranks: [1, 0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      myInfo: {type: type(c_ptr) value}
      buffer_size: {type: integer(c_size_t)}
  rocsparse_sprune_dense2csr_nnz:
    result: enum(rocsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      threshold: {type: real(c_float)}
      descr: {type: type(c_ptr) value}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      nnz_total_dev_host_ptr: {type: integer(c_int)}
      temp_buffer: {type: type(c_ptr) value}
  rocsparse_sprune_dense2csr_nnz_by_percentage:
    result: enum(rocsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      percentage: {type: real(c_float) value}
      descr: {type: type(c_ptr) value}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      nnz_total_dev_host_ptr: {type: integer(c_int)}
      myInfo: {type: type(c_ptr) value}
      temp_buffer: {type: type(c_ptr) value}
  rocsparse_spsm:
    result: enum(rocsparse_status_success)
    return_values: [rocsparse_status_success, rocsparse_status_invalid_handle, rocsparse_status_invalid_pointer, rocsparse_status_not_implemented]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      trans_A: {type: enum(rocsparse_operation_none) value, direction: in}
      trans_B: {type: enum(rocsparse_operation_none) value, direction: in}
      alpha: {type: type(c_ptr) value, direction: in}
      matA: {type: type(c_ptr) value, direction: in}
      matB: {type: type(c_ptr) value, direction: in}
      matC: {type: type(c_ptr) value, direction: inout}
      compute_type: {type: enum(rocsparse_datatype_f32_r) value, direction: in}
      alg: {type: enum(rocsparse_spsm_alg_default) value, direction: in}
      stage: {type: enum(rocsparse_spsm_stage_auto) value, direction: in}
      buffer_size: {type: integer(c_size_t), direction: out}
      temp_buffer: {type: type(c_ptr) value, direction: in}
  rocsparse_spsv:
    result: enum(rocsparse_status_success)
    return_values: [rocsparse_status_success, rocsparse_status_invalid_handle, rocsparse_status_invalid_pointer, rocsparse_status_not_implemented]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      trans: {type: enum(rocsparse_operation_none) value, direction: in}
      alpha: {type: type(c_ptr) value, direction: in}
      mat: {type: type(c_ptr) value, direction: in}
      x: {type: type(c_ptr) value, direction: in}
      y: {type: type(c_ptr) value, direction: inout}
      compute_type: {type: enum(rocsparse_datatype_f32_r) value, direction: in}
      alg: {type: enum(rocsparse_spsv_alg_default) value, direction: in}
      stage: {type: enum(rocsparse_spsv_stage_auto) value, direction: in}
      buffer_size: {type: integer(c_size_t), direction: out}
      temp_buffer: {type: type(c_ptr) value, direction: in}
  rocsparse_spvec_get:
    result: enum(rocsparse_status_success)
    arguments:
      descr: {type: type(c_ptr) value}
      mySize: {type: type(c_ptr) value}
      nnz: {type: type(c_ptr) value}
      indices: {type: type(c_ptr)}
      values: {type: type(c_ptr)}
      idx_type: {type: type(c_ptr) value}
      idx_base: {type: type(c_ptr) value}
      data_type: {type: type(c_ptr) value}
  rocsparse_spvec_get_index_base:
    result: enum(rocsparse_status_success)
    arguments:
      descr: {type: type(c_ptr) value}
      idx_base: {type: type(c_ptr) value}
  rocsparse_spvec_get_values:
    result: enum(rocsparse_status_success)
    arguments:
      descr: {type: type(c_ptr) value}
      values: {type: type(c_ptr)}
  rocsparse_spvec_set_values:
    result: enum(rocsparse_status_success)
    arguments:
      descr: {type: type(c_ptr) value}
      values: {type: type(c_ptr) value}
  rocsparse_spvv:
    result: enum(rocsparse_status_success)
    return_values: [rocsparse_status_success, rocsparse_status_invalid_handle, rocsparse_status_invalid_pointer, rocsparse_status_not_implemented]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      trans: {type: enum(rocsparse_operation_none) value, direction: in}
      x: {type: type(c_ptr) value, direction: in}
      y: {type: type(c_ptr) value, direction: in}
      myResult: {type: type(c_ptr) value, direction: out}
      compute_type: {type: enum(rocsparse_datatype_f32_r) value, direction: in}
      buffer_size: {type: integer(c_size_t), direction: out}
      temp_buffer: {type: type(c_ptr) value, direction: in}
  rocsparse_sroti:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      nnz: {type: integer(c_int) value}
      x_val: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      x_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      y: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      c: {type: real(c_float)}
      s: {type: real(c_float)}
      idx_base: {type: enum(rocsparse_index_base_zero) value}
  rocsparse_ssctr:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      nnz: {type: integer(c_int) value}
      x_val: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      x_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      y: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      idx_base: {type: enum(rocsparse_index_base_zero) value}
  rocsparse_zaxpyi:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      nnz: {type: integer(c_int) value}
      alpha: {type: complex(c_double_complex)}
      x_val: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      x_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      y: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      idx_base: {type: enum(rocsparse_index_base_zero) value}
  rocsparse_zbsr2csr:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dir: {type: enum(rocsparse_direction_row) value}
      mb: {type: integer(c_int) value}
      nb: {type: integer(c_int) value}
      bsr_descr: {type: type(c_ptr) value}
      bsr_val: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      bsr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      block_dim: {type: integer(c_int) value}
      csr_descr: {type: type(c_ptr) value}
      csr_val: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
  rocsparse_zbsric0:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dir: {type: enum(rocsparse_direction_row) value}
      mb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      descr: {type: type(c_ptr) value}
      bsr_val: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      bsr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      block_dim: {type: integer(c_int) value}
      myInfo: {type: type(c_ptr) value}
      policy: {type: enum(rocsparse_solve_policy_auto) value}
      temp_buffer: {type: type(c_ptr) value}
  rocsparse_zbsric0_analysis:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dir: {type: enum(rocsparse_direction_row) value}
      mb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      descr: {type: type(c_ptr) value}
      bsr_val: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      bsr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      block_dim: {type: integer(c_int) value}
      myInfo: {type: type(c_ptr) value}
      analysis: {type: enum(rocsparse_analysis_policy_reuse) value}
      solve: {type: enum(rocsparse_solve_policy_auto) value}
      temp_buffer: {type: type(c_ptr) value}
  rocsparse_zbsric0_buffer_size:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dir: {type: enum(rocsparse_direction_row) value}
      mb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      descr: {type: type(c_ptr) value}
      bsr_val: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      bsr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      block_dim: {type: integer(c_int) value}
      myInfo: {type: type(c_ptr) value}
      buffer_size: {type: integer(c_size_t)}
  rocsparse_zbsrilu0:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dir: {type: enum(rocsparse_direction_row) value}
      mb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      descr: {type: type(c_ptr) value}
      bsr_val: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      bsr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      block_dim: {type: integer(c_int) value}
      myInfo: {type: type(c_ptr) value}
      policy: {type: enum(rocsparse_solve_policy_auto) value}
      temp_buffer: {type: type(c_ptr) value}
  rocsparse_zbsrilu0_analysis:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dir: {type: enum(rocsparse_direction_row) value}
      mb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      descr: {type: type(c_ptr) value}
      bsr_val: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      bsr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      block_dim: {type: integer(c_int) value}
      myInfo: {type: type(c_ptr) value}
      analysis: {type: enum(rocsparse_analysis_policy_reuse) value}
      solve: {type: enum(rocsparse_solve_policy_auto) value}
      temp_buffer: {type: type(c_ptr) value}
  rocsparse_zbsrilu0_buffer_size:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dir: {type: enum(rocsparse_direction_row) value}
      mb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      descr: {type: type(c_ptr) value}
      bsr_val: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      bsr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      block_dim: {type: integer(c_int) value}
      myInfo: {type: type(c_ptr) value}
      buffer_size: {type: integer(c_size_t)}
  rocsparse_zbsrilu0_numeric_boost:
    result: enum(rocsparse_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      myInfo: {type: type(c_ptr) value}
      enable_boost: {type: integer(c_int) value}
      boost_tol: {type: real(c_double)}
      boost_val: {type: complex(c_double_complex)}
  rocsparse_zbsrmm:
    result: enum(rocsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dir: {type: enum(rocsparse_direction_row) value}
      trans_A: {type: enum(rocsparse_operation_none) value}
      trans_B: {type: enum(rocsparse_operation_none) value}
      mb: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      kb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      alpha: {type: complex(c_double_complex)}
      descr: {type: type(c_ptr) value}
      bsr_val: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      bsr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      bsr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      block_dim: {type: integer(c_int) value}
      B: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value}
      beta: {type: complex(c_double_complex)}
      C: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value}
  rocsparse_zbsrmv:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dir: {type: enum(rocsparse_direction_row) value}
      trans: {type: enum(rocsparse_operation_none) value}
      mb: {type: integer(c_int) value}
      nb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      alpha: {type: complex(c_double_complex)}
      descr: {type: type(c_ptr) value}
      bsr_val: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      bsr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      block_dim: {type: integer(c_int) value}
      x: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      beta: {type: complex(c_double_complex)}
      y: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
  rocsparse_zbsrsm_analysis:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dir: {type: enum(rocsparse_direction_row) value}
      trans_A: {type: enum(rocsparse_operation_none) value}
      trans_X: {type: enum(rocsparse_operation_none) value}
      mb: {type: integer(c_int) value}
      nrhs: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      descr: {type: type(c_ptr) value}
      bsr_val: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      bsr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      block_dim: {type: integer(c_int) value}
      myInfo: {type: type(c_ptr) value}
      analysis: {type: enum(rocsparse_analysis_policy_reuse) value}
      solve: {type: enum(rocsparse_solve_policy_auto) value}
      temp_buffer: {type: type(c_ptr) value}
  rocsparse_zbsrsm_buffer_size:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dir: {type: enum(rocsparse_direction_row) value}
      trans_A: {type: enum(rocsparse_operation_none) value}
      trans_X: {type: enum(rocsparse_operation_none) value}
      mb: {type: integer(c_int) value}
      nrhs: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      descr: {type: type(c_ptr) value}
      bsr_val: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      bsr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      block_dim: {type: integer(c_int) value}
      myInfo: {type: type(c_ptr) value}
      buffer_size: {type: integer(c_size_t)}
  rocsparse_zbsrsm_solve:
    result: enum(rocsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dir: {type: enum(rocsparse_direction_row) value}
      trans_A: {type: enum(rocsparse_operation_none) value}
      trans_X: {type: enum(rocsparse_operation_none) value}
      mb: {type: integer(c_int) value}
      nrhs: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      alpha: {type: complex(c_double_complex)}
      descr: {type: type(c_ptr) value}
      bsr_val: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      bsr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      bsr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      block_dim: {type: integer(c_int) value}
      myInfo: {type: type(c_ptr) value}
      B: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value}
      X: {type: type(c_ptr) value}
      ldx: {type: integer(c_int) value}
      policy: {type: enum(rocsparse_solve_policy_auto) value}
      temp_buffer: {type: type(c_ptr) value}
  rocsparse_zbsrsv_analysis:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dir: {type: enum(rocsparse_direction_row) value}
      trans: {type: enum(rocsparse_operation_none) value}
      mb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      descr: {type: type(c_ptr) value}
      bsr_val: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      bsr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      block_dim: {type: integer(c_int) value}
      myInfo: {type: type(c_ptr) value}
      analysis: {type: enum(rocsparse_analysis_policy_reuse) value}
      solve: {type: enum(rocsparse_solve_policy_auto) value}
      temp_buffer: {type: type(c_ptr) value}
  rocsparse_zbsrsv_buffer_size:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dir: {type: enum(rocsparse_direction_row) value}
      trans: {type: enum(rocsparse_operation_none) value}
      mb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      descr: {type: type(c_ptr) value}
      bsr_val: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      bsr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      block_dim: {type: integer(c_int) value}
      myInfo: {type: type(c_ptr) value}
      buffer_size: {type: integer(c_size_t)}
  rocsparse_zbsrsv_solve:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dir: {type: enum(rocsparse_direction_row) value}
      trans: {type: enum(rocsparse_operation_none) value}
      mb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      alpha: {type: complex(c_double_complex)}
      descr: {type: type(c_ptr) value}
      bsr_val: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      bsr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      block_dim: {type: integer(c_int) value}
      myInfo: {type: type(c_ptr) value}
      x: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      y: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      policy: {type: enum(rocsparse_solve_policy_auto) value}
      temp_buffer: {type: type(c_ptr) value}
  rocsparse_zbsrxmv:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dir: {type: enum(rocsparse_direction_row) value}
      trans: {type: enum(rocsparse_operation_none) value}
      size_of_mask: {type: integer(c_int) value}
      mb: {type: integer(c_int) value}
      nb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      alpha: {type: complex(c_double_complex)}
      descr: {type: type(c_ptr) value}
      bsr_val: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      bsr_mask_ptr: {type: type(c_ptr) value}
      bsr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsr_end_ptr: {type: type(c_ptr) value}
      bsr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      block_dim: {type: integer(c_int) value}
      x: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      beta: {type: complex(c_double_complex)}
      y: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
  rocsparse_zcoo2dense:
    result: enum(rocsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      descr: {type: type(c_ptr) value}
      coo_val: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      coo_row_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      coo_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      A: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ld: {type: integer(c_int) value}
  rocsparse_zcoomv:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      trans: {type: enum(rocsparse_operation_none) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      alpha: {type: complex(c_double_complex)}
      descr: {type: type(c_ptr) value}
      coo_val: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      coo_row_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      coo_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      x: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      beta: {type: complex(c_double_complex)}
      y: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
  rocsparse_zcsc2dense:
    result: enum(rocsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      descr: {type: type(c_ptr) value}
      csc_val: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      csc_col_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      csc_row_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      A: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ld: {type: integer(c_int) value}
  rocsparse_zcsr2bsr:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dir: {type: enum(rocsparse_direction_row) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      csr_descr: {type: type(c_ptr) value}
      csr_val: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      block_dim: {type: integer(c_int) value}
      bsr_descr: {type: type(c_ptr) value}
      bsr_val: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      bsr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
  rocsparse_zcsr2csc:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      csr_val: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csc_val: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      csc_row_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csc_col_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      copy_values: {type: enum(rocsparse_action_symbolic) value}
      idx_base: {type: enum(rocsparse_index_base_zero) value}
      temp_buffer: {type: type(c_ptr) value}
  rocsparse_zcsr2csr_compress:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      descr_A: {type: type(c_ptr) value}
      csr_val_A: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      csr_row_ptr_A: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind_A: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      nnz_A: {type: integer(c_int) value}
      nnz_per_row: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_val_C: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      csr_row_ptr_C: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind_C: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      tol: {type: complex(c_double_complex) value}
  rocsparse_zcsr2dense:
    result: enum(rocsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      descr: {type: type(c_ptr) value}
      csr_val: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      A: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ld: {type: integer(c_int) value}
  rocsparse_zcsr2ell:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      csr_descr: {type: type(c_ptr) value}
      csr_val: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      ell_descr: {type: type(c_ptr) value}
      ell_width: {type: integer(c_int) value}
      ell_val: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      ell_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
  rocsparse_zcsr2gebsr:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dir: {type: enum(rocsparse_direction_row) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      csr_descr: {type: type(c_ptr) value}
      csr_val: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsr_descr: {type: type(c_ptr) value}
      bsr_val: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      bsr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      row_block_dim: {type: integer(c_int) value}
      col_block_dim: {type: integer(c_int) value}
      p_buffer: {type: type(c_ptr) value}
  rocsparse_zcsr2gebsr_buffer_size:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dir: {type: enum(rocsparse_direction_row) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      csr_descr: {type: type(c_ptr) value}
      csr_val: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      row_block_dim: {type: integer(c_int) value}
      col_block_dim: {type: integer(c_int) value}
      p_buffer_size: {type: type(c_ptr) value}
  rocsparse_zcsr2hyb:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      descr: {type: type(c_ptr) value}
      csr_val: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      hyb: {type: type(c_ptr) value}
      user_ell_width: {type: integer(c_int) value}
      partition_type: {type: enum(rocsparse_hyb_partition_auto) value}
  rocsparse_zcsrcolor:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      descr: {type: type(c_ptr) value}
      csr_val: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      fraction_to_color: {type: real(c_double)}
      ncolors: {type: integer(c_int)}
      coloring: {type: integer(c_int)}
      reordering: {type: integer(c_int)}
      myInfo: {type: type(c_ptr) value}
  rocsparse_zcsrgeam:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      alpha: {type: complex(c_double_complex)}
      descr_A: {type: type(c_ptr) value}
      nnz_A: {type: integer(c_int) value}
      csr_val_A: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      csr_row_ptr_A: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind_A: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      beta: {type: complex(c_double_complex)}
      descr_B: {type: type(c_ptr) value}
      nnz_B: {type: integer(c_int) value}
      csr_val_B: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      csr_row_ptr_B: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind_B: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      descr_C: {type: type(c_ptr) value}
      csr_val_C: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      csr_row_ptr_C: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind_C: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
  rocsparse_zcsrgemm:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      trans_A: {type: enum(rocsparse_operation_none) value}
      trans_B: {type: enum(rocsparse_operation_none) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      k: {type: integer(c_int) value}
      alpha: {type: complex(c_double_complex)}
      descr_A: {type: type(c_ptr) value}
      nnz_A: {type: integer(c_int) value}
      csr_val_A: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      csr_row_ptr_A: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind_A: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      descr_B: {type: type(c_ptr) value}
      nnz_B: {type: integer(c_int) value}
      csr_val_B: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      csr_row_ptr_B: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind_B: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      beta: {type: complex(c_double_complex)}
      descr_D: {type: type(c_ptr) value}
      nnz_D: {type: integer(c_int) value}
      csr_val_D: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      csr_row_ptr_D: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind_D: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      descr_C: {type: type(c_ptr) value}
      csr_val_C: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      csr_row_ptr_C: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind_C: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      info_C: {type: type(c_ptr) value}
      temp_buffer: {type: type(c_ptr) value}
  rocsparse_zcsrgemm_buffer_size:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      trans_A: {type: enum(rocsparse_operation_none) value}
      trans_B: {type: enum(rocsparse_operation_none) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      k: {type: integer(c_int) value}
      alpha: {type: complex(c_double_complex)}
      descr_A: {type: type(c_ptr) value}
      nnz_A: {type: integer(c_int) value}
      csr_row_ptr_A: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind_A: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      descr_B: {type: type(c_ptr) value}
      nnz_B: {type: integer(c_int) value}
      csr_row_ptr_B: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind_B: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      beta: {type: complex(c_double_complex)}
      descr_D: {type: type(c_ptr) value}
      nnz_D: {type: integer(c_int) value}
      csr_row_ptr_D: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind_D: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      info_C: {type: type(c_ptr) value}
      buffer_size: {type: integer(c_size_t)}
  rocsparse_zcsric0:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      descr: {type: type(c_ptr) value}
      csr_val: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      myInfo: {type: type(c_ptr) value}
      policy: {type: enum(rocsparse_solve_policy_auto) value}
      temp_buffer: {type: type(c_ptr) value}
  rocsparse_zcsric0_analysis:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      descr: {type: type(c_ptr) value}
      csr_val: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      myInfo: {type: type(c_ptr) value}
      analysis: {type: enum(rocsparse_analysis_policy_reuse) value}
      solve: {type: enum(rocsparse_solve_policy_auto) value}
      temp_buffer: {type: type(c_ptr) value}
  rocsparse_zcsric0_buffer_size:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      descr: {type: type(c_ptr) value}
      csr_val: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      myInfo: {type: type(c_ptr) value}
      buffer_size: {type: integer(c_size_t)}
  rocsparse_zcsrilu0:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      descr: {type: type(c_ptr) value}
      csr_val: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      myInfo: {type: type(c_ptr) value}
      policy: {type: enum(rocsparse_solve_policy_auto) value}
      temp_buffer: {type: type(c_ptr) value}
  rocsparse_zcsrilu0_analysis:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      descr: {type: type(c_ptr) value}
      csr_val: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      myInfo: {type: type(c_ptr) value}
      analysis: {type: enum(rocsparse_analysis_policy_reuse) value}
      solve: {type: enum(rocsparse_solve_policy_auto) value}
      temp_buffer: {type: type(c_ptr) value}
  rocsparse_zcsrilu0_buffer_size:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      descr: {type: type(c_ptr) value}
      csr_val: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      myInfo: {type: type(c_ptr) value}
      buffer_size: {type: integer(c_size_t)}
  rocsparse_zcsrilu0_numeric_boost:
    result: enum(rocsparse_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      myInfo: {type: type(c_ptr) value}
      enable_boost: {type: integer(c_int) value}
      boost_tol: {type: real(c_double)}
      boost_val: {type: complex(c_double_complex)}
  rocsparse_zcsrmm:
    result: enum(rocsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      trans_A: {type: enum(rocsparse_operation_none) value}
      trans_B: {type: enum(rocsparse_operation_none) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      k: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      alpha: {type: complex(c_double_complex)}
      descr: {type: type(c_ptr) value}
      csr_val: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      B: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value}
      beta: {type: complex(c_double_complex)}
      C: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value}
  rocsparse_zcsrmv:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      trans: {type: enum(rocsparse_operation_none) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      alpha: {type: complex(c_double_complex)}
      descr: {type: type(c_ptr) value}
      csr_val: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      myInfo: {type: type(c_ptr) value}
      x: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      beta: {type: complex(c_double_complex)}
      y: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
  rocsparse_zcsrmv_analysis:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      trans: {type: enum(rocsparse_operation_none) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      descr: {type: type(c_ptr) value}
      csr_val: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      myInfo: {type: type(c_ptr) value}
  rocsparse_zcsrsm_analysis:
    result: enum(rocsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      trans_A: {type: enum(rocsparse_operation_none) value}
      trans_B: {type: enum(rocsparse_operation_none) value}
      m: {type: integer(c_int) value}
      nrhs: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      alpha: {type: complex(c_double_complex)}
      descr: {type: type(c_ptr) value}
      csr_val: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      B: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value}
      myInfo: {type: type(c_ptr) value}
      analysis: {type: enum(rocsparse_analysis_policy_reuse) value}
      solve: {type: enum(rocsparse_solve_policy_auto) value}
      temp_buffer: {type: type(c_ptr) value}
  rocsparse_zcsrsm_buffer_size:
    result: enum(rocsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      trans_A: {type: enum(rocsparse_operation_none) value}
      trans_B: {type: enum(rocsparse_operation_none) value}
      m: {type: integer(c_int) value}
      nrhs: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      alpha: {type: complex(c_double_complex)}
      descr: {type: type(c_ptr) value}
      csr_val: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      B: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value}
      myInfo: {type: type(c_ptr) value}
      policy: {type: enum(rocsparse_solve_policy_auto) value}
      buffer_size: {type: integer(c_size_t)}
  rocsparse_zcsrsm_solve:
    result: enum(rocsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      trans_A: {type: enum(rocsparse_operation_none) value}
      trans_B: {type: enum(rocsparse_operation_none) value}
      m: {type: integer(c_int) value}
      nrhs: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      alpha: {type: complex(c_double_complex)}
      descr: {type: type(c_ptr) value}
      csr_val: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      B: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value}
      myInfo: {type: type(c_ptr) value}
      policy: {type: enum(rocsparse_solve_policy_auto) value}
      temp_buffer: {type: type(c_ptr) value}
  rocsparse_zcsrsv_analysis:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      trans: {type: enum(rocsparse_operation_none) value}
      m: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      descr: {type: type(c_ptr) value}
      csr_val: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      myInfo: {type: type(c_ptr) value}
      analysis: {type: enum(rocsparse_analysis_policy_reuse) value}
      solve: {type: enum(rocsparse_solve_policy_auto) value}
      temp_buffer: {type: type(c_ptr) value}
  rocsparse_zcsrsv_buffer_size:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      trans: {type: enum(rocsparse_operation_none) value}
      m: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      descr: {type: type(c_ptr) value}
      csr_val: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      myInfo: {type: type(c_ptr) value}
      buffer_size: {type: integer(c_size_t)}
  rocsparse_zcsrsv_solve:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      trans: {type: enum(rocsparse_operation_none) value}
      m: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      alpha: {type: complex(c_double_complex)}
      descr: {type: type(c_ptr) value}
      csr_val: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      myInfo: {type: type(c_ptr) value}
      x: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      y: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      policy: {type: enum(rocsparse_solve_policy_auto) value}
      temp_buffer: {type: type(c_ptr) value}
  rocsparse_zdense2coo:
    result: enum(rocsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      descr: {type: type(c_ptr) value}
      A: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ld: {type: integer(c_int) value}
      nnz_per_rows: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      coo_val: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      coo_row_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      coo_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
  rocsparse_zdense2csc:
    result: enum(rocsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      descr: {type: type(c_ptr) value}
      A: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ld: {type: integer(c_int) value}
      nnz_per_columns: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      csc_val: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      csc_col_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      csc_row_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
  rocsparse_zdense2csr:
    result: enum(rocsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      descr: {type: type(c_ptr) value}
      A: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ld: {type: integer(c_int) value}
      nnz_per_rows: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      csr_val: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
  rocsparse_zdotci:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      nnz: {type: integer(c_int) value}
      x_val: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      x_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      y: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      myResult: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      idx_base: {type: enum(rocsparse_index_base_zero) value}
  rocsparse_zdoti:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      nnz: {type: integer(c_int) value}
      x_val: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      x_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      y: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      myResult: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      idx_base: {type: enum(rocsparse_index_base_zero) value}
  rocsparse_zell2csr:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      ell_descr: {type: type(c_ptr) value}
      ell_width: {type: integer(c_int) value}
      ell_val: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      ell_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_descr: {type: type(c_ptr) value}
      csr_val: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
  rocsparse_zellmv:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      trans: {type: enum(rocsparse_operation_none) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      alpha: {type: complex(c_double_complex)}
      descr: {type: type(c_ptr) value}
      ell_val: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      ell_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      ell_width: {type: integer(c_int) value}
      x: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      beta: {type: complex(c_double_complex)}
      y: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
  rocsparse_zgebsr2csr:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dir: {type: enum(rocsparse_direction_row) value}
      mb: {type: integer(c_int) value}
      nb: {type: integer(c_int) value}
      bsr_descr: {type: type(c_ptr) value}
      bsr_val: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      bsr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      row_block_dim: {type: integer(c_int) value}
      col_block_dim: {type: integer(c_int) value}
      csr_descr: {type: type(c_ptr) value}
      csr_val: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
  rocsparse_zgebsr2gebsc:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      mb: {type: integer(c_int) value}
      nb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      bsr_val: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      bsr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      row_block_dim: {type: integer(c_int) value}
      col_block_dim: {type: integer(c_int) value}
      bsc_val: {type: type(c_ptr) value}
      bsc_row_ind: {type: type(c_ptr) value}
      bsc_col_ptr: {type: type(c_ptr) value}
      copy_values: {type: enum(rocsparse_action_symbolic) value}
      idx_base: {type: enum(rocsparse_index_base_zero) value}
      temp_buffer: {type: type(c_ptr) value}
  rocsparse_zgebsr2gebsc_buffer_size:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      mb: {type: integer(c_int) value}
      nb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      bsr_val: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      bsr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      row_block_dim: {type: integer(c_int) value}
      col_block_dim: {type: integer(c_int) value}
      p_buffer_size: {type: type(c_ptr) value}
  rocsparse_zgebsr2gebsr:
    result: enum(rocsparse_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      dir: {type: enum(rocsparse_direction_row) value}
      mb: {type: integer(c_int) value}
      nb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      descr_A: {type: type(c_ptr) value}
      bsr_val_A: {type: type(c_ptr) value}
      bsr_row_ptr_A: {type: type(c_ptr) value}
      bsr_col_ind_A: {type: type(c_ptr) value}
      row_block_dim_A: {type: integer(c_int) value}
      col_block_dim_A: {type: integer(c_int) value}
      descr_C: {type: type(c_ptr) value}
      bsr_val_C: {type: type(c_ptr) value}
      bsr_row_ptr_C: {type: type(c_ptr) value}
      bsr_col_ind_C: {type: type(c_ptr) value}
      row_block_dim_C: {type: integer(c_int) value}
      col_block_dim_C: {type: integer(c_int) value}
      temp_buffer: {type: type(c_ptr) value}
  rocsparse_zgebsr2gebsr_buffer_size:
    result: enum(rocsparse_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      dir: {type: enum(rocsparse_direction_row) value}
      mb: {type: integer(c_int) value}
      nb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      descr_A: {type: type(c_ptr) value}
      bsr_val_A: {type: type(c_ptr) value}
      bsr_row_ptr_A: {type: type(c_ptr) value}
      bsr_col_ind_A: {type: type(c_ptr) value}
      row_block_dim_A: {type: integer(c_int) value}
      col_block_dim_A: {type: integer(c_int) value}
      row_block_dim_C: {type: integer(c_int) value}
      col_block_dim_C: {type: integer(c_int) value}
      buffer_size: {type: integer(c_size_t)}
  rocsparse_zgebsrmm:
    result: enum(rocsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dir: {type: enum(rocsparse_direction_row) value}
      trans_A: {type: enum(rocsparse_operation_none) value}
      trans_B: {type: enum(rocsparse_operation_none) value}
      mb: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      kb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      alpha: {type: complex(c_double_complex)}
      descr: {type: type(c_ptr) value}
      bsr_val: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      bsr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      bsr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      row_block_dim: {type: integer(c_int) value}
      col_block_dim: {type: integer(c_int) value}
      B: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value}
      beta: {type: complex(c_double_complex)}
      C: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value}
  rocsparse_zgebsrmv:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dir: {type: enum(rocsparse_direction_row) value}
      trans: {type: enum(rocsparse_operation_none) value}
      mb: {type: integer(c_int) value}
      nb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      alpha: {type: complex(c_double_complex)}
      descr: {type: type(c_ptr) value}
      bsr_val: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      bsr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      row_block_dim: {type: integer(c_int) value}
      col_block_dim: {type: integer(c_int) value}
      x: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      beta: {type: complex(c_double_complex)}
      y: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
  rocsparse_zgemmi:
    result: enum(rocsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      trans_A: {type: enum(rocsparse_operation_none) value}
      trans_B: {type: enum(rocsparse_operation_none) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      k: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      alpha: {type: complex(c_double_complex)}
      A: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      descr: {type: type(c_ptr) value}
      csr_val: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      beta: {type: complex(c_double_complex)}
      C: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value}
  rocsparse_zgemvi:
    result: enum(rocsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      trans: {type: enum(rocsparse_operation_none) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      alpha: {type: complex(c_double_complex)}
      A: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      x_val: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      x_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      beta: {type: complex(c_double_complex)}
      y: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      idx_base: {type: enum(rocsparse_index_base_zero) value}
      temp_buffer: {type: type(c_ptr) value}
  rocsparse_zgemvi_buffer_size:
    result: enum(rocsparse_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      trans: {type: enum(rocsparse_operation_none) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      buffer_size: {type: integer(c_size_t)}
  rocsparse_zgthr:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      nnz: {type: integer(c_int) value}
      y: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      x_val: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      x_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      idx_base: {type: enum(rocsparse_index_base_zero) value}
  rocsparse_zgthrz:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      nnz: {type: integer(c_int) value}
      y: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      x_val: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      x_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      idx_base: {type: enum(rocsparse_index_base_zero) value}
  rocsparse_zgtsv:
    result: enum(rocsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      dl: {type: type(c_ptr) value}
      d: {type: type(c_ptr) value}
      du: {type: type(c_ptr) value}
      B: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value}
      temp_buffer: {type: type(c_ptr) value}
  rocsparse_zgtsv_buffer_size:
    result: enum(rocsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      dl: {type: type(c_ptr) value}
      d: {type: type(c_ptr) value}
      du: {type: type(c_ptr) value}
      B: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value}
      buffer_size: {type: integer(c_size_t)}
  rocsparse_zgtsv_no_pivot:
    result: enum(rocsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      dl: {type: type(c_ptr) value}
      d: {type: type(c_ptr) value}
      du: {type: type(c_ptr) value}
      B: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value}
      temp_buffer: {type: type(c_ptr) value}
  rocsparse_zgtsv_no_pivot_buffer_size:
    result: enum(rocsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      dl: {type: type(c_ptr) value}
      d: {type: type(c_ptr) value}
      du: {type: type(c_ptr) value}
      B: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value}
      buffer_size: {type: integer(c_size_t)}
  rocsparse_zgtsv_no_pivot_strided_batch:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      dl: {type: type(c_ptr) value}
      d: {type: type(c_ptr) value}
      du: {type: type(c_ptr) value}
      x: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      batch_count: {type: integer(c_int) value}
      batch_stride: {type: integer(c_int) value}
      temp_buffer: {type: type(c_ptr) value}
  rocsparse_zgtsv_no_pivot_strided_batch_buffer_size:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      dl: {type: type(c_ptr) value}
      d: {type: type(c_ptr) value}
      du: {type: type(c_ptr) value}
      x: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      batch_count: {type: integer(c_int) value}
      batch_stride: {type: integer(c_int) value}
      buffer_size: {type: integer(c_size_t)}
  rocsparse_zhyb2csr:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      descr: {type: type(c_ptr) value}
      hyb: {type: type(c_ptr) value}
      csr_val: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      temp_buffer: {type: type(c_ptr) value}
  rocsparse_zhybmv:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      trans: {type: enum(rocsparse_operation_none) value}
      alpha: {type: complex(c_double_complex)}
      descr: {type: type(c_ptr) value}
      hyb: {type: type(c_ptr) value}
      x: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      beta: {type: complex(c_double_complex)}
      y: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
  rocsparse_znnz:
    result: enum(rocsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dir: {type: enum(rocsparse_direction_row) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      descr: {type: type(c_ptr) value}
      A: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ld: {type: integer(c_int) value}
      nnz_per_row_columns: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      nnz_total_dev_host_ptr: {type: integer(c_int)}
  rocsparse_znnz_compress:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      descr_A: {type: type(c_ptr) value}
      csr_val_A: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      csr_row_ptr_A: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      nnz_per_row: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      nnz_C: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      tol: {type: complex(c_double_complex) value}
  rocsparse_zsctr:
    result: enum(rocsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      nnz: {type: integer(c_int) value}
      x_val: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      x_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      y: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      idx_base: {type: enum(rocsparse_index_base_zero) value}
enums:
  - members:
      rocsparse_action_symbolic: {value: 0}
      rocsparse_action_numeric: {value: 1}
  - members:
      rocsparse_analysis_policy_reuse: {value: 0}
      rocsparse_analysis_policy_force: {value: 1}
  - members:
      rocsparse_datatype_f32_r: {value: 151}
      rocsparse_datatype_f64_r: {value: 152}
      rocsparse_datatype_f32_c: {value: 154}
      rocsparse_datatype_f64_c: {value: 155}
  - members:
      rocsparse_dense_to_sparse_alg_default: {value: 0}
  - members:
      rocsparse_diag_type_non_unit: {value: 0}
      rocsparse_diag_type_unit: {value: 1}
  - members:
      rocsparse_direction_row: {value: 0}
      rocsparse_direction_column: {value: 1}
  - members:
      rocsparse_fill_mode_lower: {value: 0}
      rocsparse_fill_mode_upper: {value: 1}
  - members:
      rocsparse_format_coo: {value: 0}
      rocsparse_format_coo_aos: {value: 1}
      rocsparse_format_csr: {value: 2}
      rocsparse_format_csc: {value: 3}
      rocsparse_format_ell: {value: 4}
      rocsparse_format_bell: {value: 5}
  - members:
      rocsparse_hyb_partition_auto: {value: 0}
      rocsparse_hyb_partition_user: {value: 1}
      rocsparse_hyb_partition_max: {value: 2}
  - members:
      rocsparse_index_base_zero: {value: 0}
      rocsparse_index_base_one: {value: 1}
  - members:
      rocsparse_indextype_u16: {value: 1}
      rocsparse_indextype_i32: {value: 2}
      rocsparse_indextype_i64: {value: 3}
  - members:
      rocsparse_layer_mode_none: {value: 0}
      rocsparse_layer_mode_log_trace: {value: 1}
      rocsparse_layer_mode_log_bench: {value: 2}
  - members:
      rocsparse_matrix_type_general: {value: 0}
      rocsparse_matrix_type_symmetric: {value: 1}
      rocsparse_matrix_type_hermitian: {value: 2}
      rocsparse_matrix_type_triangular: {value: 3}
  - members:
      rocsparse_operation_none: {value: 111}
      rocsparse_operation_transpose: {value: 112}
      rocsparse_operation_conjugate_transpose: {value: 113}
  - members:
      rocsparse_order_row: {value: 0}
      rocsparse_order_column: {value: 1}
  - members:
      rocsparse_pointer_mode_host: {value: 0}
      rocsparse_pointer_mode_device: {value: 1}
  - members:
      rocsparse_sddmm_alg_default: {value: 0}
  - members:
      rocsparse_solve_policy_auto: {value: 0}
  - members:
      rocsparse_sparse_to_dense_alg_default: {value: 0}
  - members:
      rocsparse_spgemm_alg_default: {value: 0}
  - members:
      rocsparse_spgemm_stage_auto: {value: 0}
      rocsparse_spgemm_stage_buffer_size: {value: 1}
      rocsparse_spgemm_stage_nnz: {value: 2}
      rocsparse_spgemm_stage_compute: {value: 3}
  - members:
      rocsparse_spmat_fill_mode: {value: 0}
      rocsparse_spmat_diag_type: {value: 1}
      rocsparse_spmat_matrix_type: {value: 2}
  - members:
      rocsparse_spmm_alg_default: {value: 0}
      rocsparse_spmm_alg_csr: {value: 1}
      rocsparse_spmm_alg_coo_segmented: {value: 2}
      rocsparse_spmm_alg_coo_atomic: {value: 3}
      rocsparse_spmm_alg_csr_row_split: {value: 4}
      rocsparse_spmm_alg_csr_merge: {value: 5}
      rocsparse_spmm_alg_coo_segmented_atomic: {value: 6}
      rocsparse_spmm_alg_bell: {value: 7}
  - members:
      rocsparse_spmm_stage_auto: {value: 0}
      rocsparse_spmm_stage_buffer_size: {value: 1}
      rocsparse_spmm_stage_preprocess: {value: 2}
      rocsparse_spmm_stage_compute: {value: 3}
  - members:
      rocsparse_spmv_alg_default: {value: 0}
      rocsparse_spmv_alg_coo: {value: 1}
      rocsparse_spmv_alg_csr_adaptive: {value: 2}
      rocsparse_spmv_alg_csr_stream: {value: 3}
      rocsparse_spmv_alg_ell: {value: 4}
  - members:
      rocsparse_spsm_alg_default: {value: 0}
  - members:
      rocsparse_spsm_stage_auto: {value: 0}
      rocsparse_spsm_stage_buffer_size: {value: 1}
      rocsparse_spsm_stage_preprocess: {value: 2}
      rocsparse_spsm_stage_compute: {value: 3}
  - members:
      rocsparse_spsv_alg_default: {value: 0}
  - members:
      rocsparse_spsv_stage_auto: {value: 0}
      rocsparse_spsv_stage_buffer_size: {value: 1}
      rocsparse_spsv_stage_preprocess: {value: 2}
      rocsparse_spsv_stage_compute: {value: 3}
  - members:
      rocsparse_status_success: {value: 0}
      rocsparse_status_invalid_handle: {value: 1}
      rocsparse_status_not_implemented: {value: 2}
      rocsparse_status_invalid_pointer: {value: 3}
      rocsparse_status_invalid_size: {value: 4}
      rocsparse_status_memory_error: {value: 5}
      rocsparse_status_internal_error: {value: 6}
      rocsparse_status_invalid_value: {value: 7}
      rocsparse_status_arch_mismatch: {value: 8}
      rocsparse_status_zero_pivot: {value: 9}
      rocsparse_status_not_initialized: {value: 10}
      rocsparse_status_type_mismatch: {value: 11}
...
