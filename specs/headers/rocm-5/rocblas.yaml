format: 1
base: "2b476b881f414ba4"
library: rocblas
release: "2.47.0"
enums:
  rocblas_check_numerics_mode:
    spelling: rocblas_check_numerics_mode
    tag: rocblas_check_numerics_mode_
    members:
      rocblas_check_numerics_mode_no_check: 0
      rocblas_check_numerics_mode_info: 1
      rocblas_check_numerics_mode_warn: 2
      rocblas_check_numerics_mode_fail: 4
  rocblas_gemm_flags:
    spelling: rocblas_gemm_flags
    tag: rocblas_gemm_flags_
    members:
      rocblas_gemm_flags_none: 0
      rocblas_gemm_flags_pack_int8x4: 1
      rocblas_gemm_flags_use_cu_efficiency: 2
      rocblas_gemm_flags_fp16_alt_impl: 4
      rocblas_gemm_flags_check_solution_index: 8
  rocblas_int8_type_for_hipblas:
    spelling: rocblas_int8_type_for_hipblas
    tag: rocblas_int8_type_for_hipblas_
    members:
      rocblas_int8_type_for_hipblas_default: 0
      rocblas_int8_type_for_hipblas_int8: 1
      rocblas_int8_type_for_hipblas_pack_int8x4: 2
  rocblas_layer_mode:
    spelling: rocblas_layer_mode
    tag: rocblas_layer_mode_
    members:
      rocblas_layer_mode_none: 0
      rocblas_layer_mode_log_trace: 1
      rocblas_layer_mode_log_bench: 2
      rocblas_layer_mode_log_profile: 4
  rocblas_status:
    spelling: rocblas_status
    tag: rocblas_status_
    members:
      rocblas_status_success: 0
      rocblas_status_invalid_handle: 1
      rocblas_status_not_implemented: 2
      rocblas_status_invalid_pointer: 3
      rocblas_status_invalid_size: 4
      rocblas_status_memory_error: 5
      rocblas_status_internal_error: 6
      rocblas_status_perf_degraded: 7
      rocblas_status_size_query_mismatch: 8
      rocblas_status_size_increased: 9
      rocblas_status_size_unchanged: 10
      rocblas_status_invalid_value: 11
      rocblas_status_continue: 12
      rocblas_status_check_numerics_fail: 13
structs:
  rocblas_int8x4:
    spelling: rocblas_int8x4
    size: 4
    alignment: 1
    fields:
      a: {type: int8_t, offset: 0}
      b: {type: int8_t, offset: 1}
      c: {type: int8_t, offset: 2}
      d: {type: int8_t, offset: 3}
functions:
  rocblas_ctbmv:
    result: rocblas_status
    parameters:
      handle: rocblas_handle
      uplo: rocblas_fill
      trans: rocblas_operation
      diag: rocblas_diagonal
      m: rocblas_int
      k: rocblas_int
      A: const rocblas_float_complex *
      lda: rocblas_int
      x: rocblas_float_complex *
      incx: rocblas_int
  rocblas_ctbmv_batched:
    result: rocblas_status
    parameters:
      handle: rocblas_handle
      uplo: rocblas_fill
      trans: rocblas_operation
      diag: rocblas_diagonal
      m: rocblas_int
      k: rocblas_int
      A: "const rocblas_float_complex *const[]"
      lda: rocblas_int
      x: "rocblas_float_complex *const[]"
      incx: rocblas_int
      batch_count: rocblas_int
  rocblas_ctbmv_strided_batched:
    result: rocblas_status
    parameters:
      handle: rocblas_handle
      uplo: rocblas_fill
      trans: rocblas_operation
      diag: rocblas_diagonal
      m: rocblas_int
      k: rocblas_int
      A: const rocblas_float_complex *
      lda: rocblas_int
      stride_A: rocblas_stride
      x: rocblas_float_complex *
      incx: rocblas_int
      stride_x: rocblas_stride
      batch_count: rocblas_int
  rocblas_ctpmv:
    result: rocblas_status
    parameters:
      handle: rocblas_handle
      uplo: rocblas_fill
      transA: rocblas_operation
      diag: rocblas_diagonal
      m: rocblas_int
      A: const rocblas_float_complex *
      x: rocblas_float_complex *
      incx: rocblas_int
  rocblas_ctpmv_batched:
    result: rocblas_status
    parameters:
      handle: rocblas_handle
      uplo: rocblas_fill
      transA: rocblas_operation
      diag: rocblas_diagonal
      m: rocblas_int
      A: const rocblas_float_complex *const *
      x: rocblas_float_complex *const *
      incx: rocblas_int
      batch_count: rocblas_int
  rocblas_ctpmv_strided_batched:
    result: rocblas_status
    parameters:
      handle: rocblas_handle
      uplo: rocblas_fill
      transA: rocblas_operation
      diag: rocblas_diagonal
      m: rocblas_int
      A: const rocblas_float_complex *
      stride_A: rocblas_stride
      x: rocblas_float_complex *
      incx: rocblas_int
      stride_x: rocblas_stride
      batch_count: rocblas_int
  rocblas_ctrmm:
    result: rocblas_status
    parameters:
      handle: rocblas_handle
      side: rocblas_side
      uplo: rocblas_fill
      transA: rocblas_operation
      diag: rocblas_diagonal
      m: rocblas_int
      n: rocblas_int
      alpha: const rocblas_float_complex *
      A: const rocblas_float_complex *
      lda: rocblas_int
      B: rocblas_float_complex *
      ldb: rocblas_int
  rocblas_ctrmm_batched:
    result: rocblas_status
    parameters:
      handle: rocblas_handle
      side: rocblas_side
      uplo: rocblas_fill
      transA: rocblas_operation
      diag: rocblas_diagonal
      m: rocblas_int
      n: rocblas_int
      alpha: const rocblas_float_complex *
      A: "const rocblas_float_complex *const[]"
      lda: rocblas_int
      B: "rocblas_float_complex *const[]"
      ldb: rocblas_int
      batch_count: rocblas_int
  rocblas_ctrmm_outofplace:
    result: rocblas_status
    parameters:
      handle: rocblas_handle
      side: rocblas_side
      uplo: rocblas_fill
      transA: rocblas_operation
      diag: rocblas_diagonal
      m: rocblas_int
      n: rocblas_int
      alpha: const rocblas_float_complex *
      A: const rocblas_float_complex *
      lda: rocblas_int
      B: const rocblas_float_complex *
      ldb: rocblas_int
      C: rocblas_float_complex *
      ldc: rocblas_int
  rocblas_ctrmm_outofplace_batched:
    result: rocblas_status
    parameters:
      handle: rocblas_handle
      side: rocblas_side
      uplo: rocblas_fill
      transA: rocblas_operation
      diag: rocblas_diagonal
      m: rocblas_int
      n: rocblas_int
      alpha: const rocblas_float_complex *
      A: "const rocblas_float_complex *const[]"
      lda: rocblas_int
      B: "const rocblas_float_complex *const[]"
      ldb: rocblas_int
      C: "rocblas_float_complex *const[]"
      ldc: rocblas_int
      batch_count: rocblas_int
  rocblas_ctrmm_outofplace_strided_batched:
    result: rocblas_status
    parameters:
      handle: rocblas_handle
      side: rocblas_side
      uplo: rocblas_fill
      transA: rocblas_operation
      diag: rocblas_diagonal
      m: rocblas_int
      n: rocblas_int
      alpha: const rocblas_float_complex *
      A: const rocblas_float_complex *
      lda: rocblas_int
      stride_A: rocblas_stride
      B: const rocblas_float_complex *
      ldb: rocblas_int
      stride_B: rocblas_stride
      C: rocblas_float_complex *
      ldc: rocblas_int
      stride_C: rocblas_stride
      batch_count: rocblas_int
  rocblas_ctrmm_strided_batched:
    result: rocblas_status
    parameters:
      handle: rocblas_handle
      side: rocblas_side
      uplo: rocblas_fill
      transA: rocblas_operation
      diag: rocblas_diagonal
      m: rocblas_int
      n: rocblas_int
      alpha: const rocblas_float_complex *
      A: const rocblas_float_complex *
      lda: rocblas_int
      stride_A: rocblas_stride
      B: rocblas_float_complex *
      ldb: rocblas_int
      stride_B: rocblas_stride
      batch_count: rocblas_int
  rocblas_ctrmv:
    result: rocblas_status
    parameters:
      handle: rocblas_handle
      uplo: rocblas_fill
      transA: rocblas_operation
      diag: rocblas_diagonal
      m: rocblas_int
      A: const rocblas_float_complex *
      lda: rocblas_int
      x: rocblas_float_complex *
      incx: rocblas_int
  rocblas_ctrmv_batched:
    result: rocblas_status
    parameters:
      handle: rocblas_handle
      uplo: rocblas_fill
      transA: rocblas_operation
      diag: rocblas_diagonal
      m: rocblas_int
      A: const rocblas_float_complex *const *
      lda: rocblas_int
      x: rocblas_float_complex *const *
      incx: rocblas_int
      batch_count: rocblas_int
  rocblas_ctrmv_strided_batched:
    result: rocblas_status
    parameters:
      handle: rocblas_handle
      uplo: rocblas_fill
      transA: rocblas_operation
      diag: rocblas_diagonal
      m: rocblas_int
      A: const rocblas_float_complex *
      lda: rocblas_int
      stride_A: rocblas_stride
      x: rocblas_float_complex *
      incx: rocblas_int
      stride_x: rocblas_stride
      batch_count: rocblas_int
  rocblas_ctrsv:
    result: rocblas_status
    parameters:
      handle: rocblas_handle
      uplo: rocblas_fill
      transA: rocblas_operation
      diag: rocblas_diagonal
      m: rocblas_int
      A: const rocblas_float_complex *
      lda: rocblas_int
      x: rocblas_float_complex *
      incx: rocblas_int
  rocblas_ctrsv_batched:
    result: rocblas_status
    parameters:
      handle: rocblas_handle
      uplo: rocblas_fill
      transA: rocblas_operation
      diag: rocblas_diagonal
      m: rocblas_int
      A: "const rocblas_float_complex *const[]"
      lda: rocblas_int
      x: "rocblas_float_complex *const[]"
      incx: rocblas_int
      batch_count: rocblas_int
  rocblas_ctrsv_strided_batched:
    result: rocblas_status
    parameters:
      handle: rocblas_handle
      uplo: rocblas_fill
      transA: rocblas_operation
      diag: rocblas_diagonal
      m: rocblas_int
      A: const rocblas_float_complex *
      lda: rocblas_int
      stride_A: rocblas_stride
      x: rocblas_float_complex *
      incx: rocblas_int
      stride_x: rocblas_stride
      batch_count: rocblas_int
  rocblas_dgemm_kernel_name:
    result: rocblas_status
    parameters:
      handle: rocblas_handle
      transA: rocblas_operation
      transB: rocblas_operation
      m: rocblas_int
      n: rocblas_int
      k: rocblas_int
      alpha: const double *
      A: const double *
      lda: rocblas_int
      stride_a: rocblas_stride
      B: const double *
      ldb: rocblas_int
      stride_b: rocblas_stride
      beta: const double *
      C: double *
      ldc: rocblas_int
      stride_c: rocblas_stride
      batch_count: rocblas_int
  rocblas_dtbmv:
    result: rocblas_status
    parameters:
      handle: rocblas_handle
      uplo: rocblas_fill
      trans: rocblas_operation
      diag: rocblas_diagonal
      m: rocblas_int
      k: rocblas_int
      A: const double *
      lda: rocblas_int
      x: double *
      incx: rocblas_int
  rocblas_dtbmv_batched:
    result: rocblas_status
    parameters:
      handle: rocblas_handle
      uplo: rocblas_fill
      trans: rocblas_operation
      diag: rocblas_diagonal
      m: rocblas_int
      k: rocblas_int
      A: "const double *const[]"
      lda: rocblas_int
      x: "double *const[]"
      incx: rocblas_int
      batch_count: rocblas_int
  rocblas_dtbmv_strided_batched:
    result: rocblas_status
    parameters:
      handle: rocblas_handle
      uplo: rocblas_fill
      trans: rocblas_operation
      diag: rocblas_diagonal
      m: rocblas_int
      k: rocblas_int
      A: const double *
      lda: rocblas_int
      stride_A: rocblas_stride
      x: double *
      incx: rocblas_int
      stride_x: rocblas_stride
      batch_count: rocblas_int
  rocblas_dtpmv:
    result: rocblas_status
    parameters:
      handle: rocblas_handle
      uplo: rocblas_fill
      transA: rocblas_operation
      diag: rocblas_diagonal
      m: rocblas_int
      A: const double *
      x: double *
      incx: rocblas_int
  rocblas_dtpmv_batched:
    result: rocblas_status
    parameters:
      handle: rocblas_handle
      uplo: rocblas_fill
      transA: rocblas_operation
      diag: rocblas_diagonal
      m: rocblas_int
      A: const double *const *
      x: double *const *
      incx: rocblas_int
      batch_count: rocblas_int
  rocblas_dtpmv_strided_batched:
    result: rocblas_status
    parameters:
      handle: rocblas_handle
      uplo: rocblas_fill
      transA: rocblas_operation
      diag: rocblas_diagonal
      m: rocblas_int
      A: const double *
      stride_A: rocblas_stride
      x: double *
      incx: rocblas_int
      stride_x: rocblas_stride
      batch_count: rocblas_int
  rocblas_dtrmm:
    result: rocblas_status
    parameters:
      handle: rocblas_handle
      side: rocblas_side
      uplo: rocblas_fill
      transA: rocblas_operation
      diag: rocblas_diagonal
      m: rocblas_int
      n: rocblas_int
      alpha: const double *
      A: const double *
      lda: rocblas_int
      B: double *
      ldb: rocblas_int
  rocblas_dtrmm_batched:
    result: rocblas_status
    parameters:
      handle: rocblas_handle
      side: rocblas_side
      uplo: rocblas_fill
      transA: rocblas_operation
      diag: rocblas_diagonal
      m: rocblas_int
      n: rocblas_int
      alpha: const double *
      A: "const double *const[]"
      lda: rocblas_int
      B: "double *const[]"
      ldb: rocblas_int
      batch_count: rocblas_int
  rocblas_dtrmm_outofplace:
    result: rocblas_status
    parameters:
      handle: rocblas_handle
      side: rocblas_side
      uplo: rocblas_fill
      transA: rocblas_operation
      diag: rocblas_diagonal
      m: rocblas_int
      n: rocblas_int
      alpha: const double *
      A: const double *
      lda: rocblas_int
      B: const double *
      ldb: rocblas_int
      C: double *
      ldc: rocblas_int
  rocblas_dtrmm_outofplace_batched:
    result: rocblas_status
    parameters:
      handle: rocblas_handle
      side: rocblas_side
      uplo: rocblas_fill
      transA: rocblas_operation
      diag: rocblas_diagonal
      m: rocblas_int
      n: rocblas_int
      alpha: const double *
      A: "const double *const[]"
      lda: rocblas_int
      B: "const double *const[]"
      ldb: rocblas_int
      C: "double *const[]"
      ldc: rocblas_int
      batch_count: rocblas_int
  rocblas_dtrmm_outofplace_strided_batched:
    result: rocblas_status
    parameters:
      handle: rocblas_handle
      side: rocblas_side
      uplo: rocblas_fill
      transA: rocblas_operation
      diag: rocblas_diagonal
      m: rocblas_int
      n: rocblas_int
      alpha: const double *
      A: const double *
      lda: rocblas_int
      stride_A: rocblas_stride
      B: const double *
      ldb: rocblas_int
      stride_B: rocblas_stride
      C: double *
      ldc: rocblas_int
      stride_C: rocblas_stride
      batch_count: rocblas_int
  rocblas_dtrmm_strided_batched:
    result: rocblas_status
    parameters:
      handle: rocblas_handle
      side: rocblas_side
      uplo: rocblas_fill
      transA: rocblas_operation
      diag: rocblas_diagonal
      m: rocblas_int
      n: rocblas_int
      alpha: const double *
      A: const double *
      lda: rocblas_int
      stride_A: rocblas_stride
      B: double *
      ldb: rocblas_int
      stride_B: rocblas_stride
      batch_count: rocblas_int
  rocblas_dtrmv:
    result: rocblas_status
    parameters:
      handle: rocblas_handle
      uplo: rocblas_fill
      transA: rocblas_operation
      diag: rocblas_diagonal
      m: rocblas_int
      A: const double *
      lda: rocblas_int
      x: double *
      incx: rocblas_int
  rocblas_dtrmv_batched:
    result: rocblas_status
    parameters:
      handle: rocblas_handle
      uplo: rocblas_fill
      transA: rocblas_operation
      diag: rocblas_diagonal
      m: rocblas_int
      A: const double *const *
      lda: rocblas_int
      x: double *const *
      incx: rocblas_int
      batch_count: rocblas_int
  rocblas_dtrmv_strided_batched:
    result: rocblas_status
    parameters:
      handle: rocblas_handle
      uplo: rocblas_fill
      transA: rocblas_operation
      diag: rocblas_diagonal
      m: rocblas_int
      A: const double *
      lda: rocblas_int
      stride_A: rocblas_stride
      x: double *
      incx: rocblas_int
      stride_x: rocblas_stride
      batch_count: rocblas_int
  rocblas_dtrsv:
    result: rocblas_status
    parameters:
      handle: rocblas_handle
      uplo: rocblas_fill
      transA: rocblas_operation
      diag: rocblas_diagonal
      m: rocblas_int
      A: const double *
      lda: rocblas_int
      x: double *
      incx: rocblas_int
  rocblas_dtrsv_batched:
    result: rocblas_status
    parameters:
      handle: rocblas_handle
      uplo: rocblas_fill
      transA: rocblas_operation
      diag: rocblas_diagonal
      m: rocblas_int
      A: "const double *const[]"
      lda: rocblas_int
      x: "double *const[]"
      incx: rocblas_int
      batch_count: rocblas_int
  rocblas_dtrsv_strided_batched:
    result: rocblas_status
    parameters:
      handle: rocblas_handle
      uplo: rocblas_fill
      transA: rocblas_operation
      diag: rocblas_diagonal
      m: rocblas_int
      A: const double *
      lda: rocblas_int
      stride_A: rocblas_stride
      x: double *
      incx: rocblas_int
      stride_x: rocblas_stride
      batch_count: rocblas_int
  rocblas_gemm_ext2:
    result: rocblas_status
    parameters:
      handle: rocblas_handle
      m: rocblas_int
      n: rocblas_int
      k: rocblas_int
      alpha: const void *
      a: const void *
      a_type: rocblas_datatype
      row_stride_a: rocblas_stride
      col_stride_a: rocblas_stride
      b: const void *
      b_type: rocblas_datatype
      row_stride_b: rocblas_stride
      col_stride_b: rocblas_stride
      beta: const void *
      c: const void *
      c_type: rocblas_datatype
      row_stride_c: rocblas_stride
      col_stride_c: rocblas_stride
      d: void *
      d_type: rocblas_datatype
      row_stride_d: rocblas_stride
      col_stride_d: rocblas_stride
      compute_type: rocblas_datatype
      algo: rocblas_gemm_algo
      solution_index: int32_t
      flags: uint32_t
  rocblas_get_int8_type_for_hipblas:
    result: rocblas_status
    parameters:
      handle: rocblas_handle
      int8_type: rocblas_int8_type_for_hipblas *
  rocblas_hgemm_kernel_name:
    result: rocblas_status
    parameters:
      handle: rocblas_handle
      transA: rocblas_operation
      transB: rocblas_operation
      m: rocblas_int
      n: rocblas_int
      k: rocblas_int
      alpha: const rocblas_half *
      A: const rocblas_half *
      lda: rocblas_int
      stride_a: rocblas_stride
      B: const rocblas_half *
      ldb: rocblas_int
      stride_b: rocblas_stride
      beta: const rocblas_half *
      C: rocblas_half *
      ldc: rocblas_int
      stride_c: rocblas_stride
      batch_count: rocblas_int
  rocblas_query_int8_layout_flag:
    result: rocblas_status
    parameters:
      handle: rocblas_handle
      flag: rocblas_gemm_flags *
  rocblas_set_int8_type_for_hipblas:
    result: rocblas_status
    parameters:
      handle: rocblas_handle
      int8_type: rocblas_int8_type_for_hipblas
  rocblas_sgemm_kernel_name:
    result: rocblas_status
    parameters:
      handle: rocblas_handle
      transA: rocblas_operation
      transB: rocblas_operation
      m: rocblas_int
      n: rocblas_int
      k: rocblas_int
      alpha: const float *
      A: const float *
      lda: rocblas_int
      stride_a: rocblas_stride
      B: const float *
      ldb: rocblas_int
      stride_b: rocblas_stride
      beta: const float *
      C: float *
      ldc: rocblas_int
      stride_c: rocblas_stride
      batch_count: rocblas_int
  rocblas_stbmv:
    result: rocblas_status
    parameters:
      handle: rocblas_handle
      uplo: rocblas_fill
      trans: rocblas_operation
      diag: rocblas_diagonal
      m: rocblas_int
      k: rocblas_int
      A: const float *
      lda: rocblas_int
      x: float *
      incx: rocblas_int
  rocblas_stbmv_batched:
    result: rocblas_status
    parameters:
      handle: rocblas_handle
      uplo: rocblas_fill
      trans: rocblas_operation
      diag: rocblas_diagonal
      m: rocblas_int
      k: rocblas_int
      A: "const float *const[]"
      lda: rocblas_int
      x: "float *const[]"
      incx: rocblas_int
      batch_count: rocblas_int
  rocblas_stbmv_strided_batched:
    result: rocblas_status
    parameters:
      handle: rocblas_handle
      uplo: rocblas_fill
      trans: rocblas_operation
      diag: rocblas_diagonal
      m: rocblas_int
      k: rocblas_int
      A: const float *
      lda: rocblas_int
      stride_A: rocblas_stride
      x: float *
      incx: rocblas_int
      stride_x: rocblas_stride
      batch_count: rocblas_int
  rocblas_stpmv:
    result: rocblas_status
    parameters:
      handle: rocblas_handle
      uplo: rocblas_fill
      transA: rocblas_operation
      diag: rocblas_diagonal
      m: rocblas_int
      A: const float *
      x: float *
      incx: rocblas_int
  rocblas_stpmv_batched:
    result: rocblas_status
    parameters:
      handle: rocblas_handle
      uplo: rocblas_fill
      transA: rocblas_operation
      diag: rocblas_diagonal
      m: rocblas_int
      A: const float *const *
      x: float *const *
      incx: rocblas_int
      batch_count: rocblas_int
  rocblas_stpmv_strided_batched:
    result: rocblas_status
    parameters:
      handle: rocblas_handle
      uplo: rocblas_fill
      transA: rocblas_operation
      diag: rocblas_diagonal
      m: rocblas_int
      A: const float *
      stride_A: rocblas_stride
      x: float *
      incx: rocblas_int
      stride_x: rocblas_stride
      batch_count: rocblas_int
  rocblas_strmm:
    result: rocblas_status
    parameters:
      handle: rocblas_handle
      side: rocblas_side
      uplo: rocblas_fill
      transA: rocblas_operation
      diag: rocblas_diagonal
      m: rocblas_int
      n: rocblas_int
      alpha: const float *
      A: const float *
      lda: rocblas_int
      B: float *
      ldb: rocblas_int
  rocblas_strmm_batched:
    result: rocblas_status
    parameters:
      handle: rocblas_handle
      side: rocblas_side
      uplo: rocblas_fill
      transA: rocblas_operation
      diag: rocblas_diagonal
      m: rocblas_int
      n: rocblas_int
      alpha: const float *
      A: "const float *const[]"
      lda: rocblas_int
      B: "float *const[]"
      ldb: rocblas_int
      batch_count: rocblas_int
  rocblas_strmm_outofplace:
    result: rocblas_status
    parameters:
      handle: rocblas_handle
      side: rocblas_side
      uplo: rocblas_fill
      transA: rocblas_operation
      diag: rocblas_diagonal
      m: rocblas_int
      n: rocblas_int
      alpha: const float *
      A: const float *
      lda: rocblas_int
      B: const float *
      ldb: rocblas_int
      C: float *
      ldc: rocblas_int
  rocblas_strmm_outofplace_batched:
    result: rocblas_status
    parameters:
      handle: rocblas_handle
      side: rocblas_side
      uplo: rocblas_fill
      transA: rocblas_operation
      diag: rocblas_diagonal
      m: rocblas_int
      n: rocblas_int
      alpha: const float *
      A: "const float *const[]"
      lda: rocblas_int
      B: "const float *const[]"
      ldb: rocblas_int
      C: "float *const[]"
      ldc: rocblas_int
      batch_count: rocblas_int
  rocblas_strmm_outofplace_strided_batched:
    result: rocblas_status
    parameters:
      handle: rocblas_handle
      side: rocblas_side
      uplo: rocblas_fill
      transA: rocblas_operation
      diag: rocblas_diagonal
      m: rocblas_int
      n: rocblas_int
      alpha: const float *
      A: const float *
      lda: rocblas_int
      stride_A: rocblas_stride
      B: const float *
      ldb: rocblas_int
      stride_B: rocblas_stride
      C: float *
      ldc: rocblas_int
      stride_C: rocblas_stride
      batch_count: rocblas_int
  rocblas_strmm_strided_batched:
    result: rocblas_status
    parameters:
      handle: rocblas_handle
      side: rocblas_side
      uplo: rocblas_fill
      transA: rocblas_operation
      diag: rocblas_diagonal
      m: rocblas_int
      n: rocblas_int
      alpha: const float *
      A: const float *
      lda: rocblas_int
      stride_A: rocblas_stride
      B: float *
      ldb: rocblas_int
      stride_B: rocblas_stride
      batch_count: rocblas_int
  rocblas_strmv:
    result: rocblas_status
    parameters:
      handle: rocblas_handle
      uplo: rocblas_fill
      transA: rocblas_operation
      diag: rocblas_diagonal
      m: rocblas_int
      A: const float *
      lda: rocblas_int
      x: float *
      incx: rocblas_int
  rocblas_strmv_batched:
    result: rocblas_status
    parameters:
      handle: rocblas_handle
      uplo: rocblas_fill
      transA: rocblas_operation
      diag: rocblas_diagonal
      m: rocblas_int
      A: const float *const *
      lda: rocblas_int
      x: float *const *
      incx: rocblas_int
      batch_count: rocblas_int
  rocblas_strmv_strided_batched:
    result: rocblas_status
    parameters:
      handle: rocblas_handle
      uplo: rocblas_fill
      transA: rocblas_operation
      diag: rocblas_diagonal
      m: rocblas_int
      A: const float *
      lda: rocblas_int
      stride_A: rocblas_stride
      x: float *
      incx: rocblas_int
      stride_x: rocblas_stride
      batch_count: rocblas_int
  rocblas_strsv:
    result: rocblas_status
    parameters:
      handle: rocblas_handle
      uplo: rocblas_fill
      transA: rocblas_operation
      diag: rocblas_diagonal
      m: rocblas_int
      A: const float *
      lda: rocblas_int
      x: float *
      incx: rocblas_int
  rocblas_strsv_batched:
    result: rocblas_status
    parameters:
      handle: rocblas_handle
      uplo: rocblas_fill
      transA: rocblas_operation
      diag: rocblas_diagonal
      m: rocblas_int
      A: "const float *const[]"
      lda: rocblas_int
      x: "float *const[]"
      incx: rocblas_int
      batch_count: rocblas_int
  rocblas_strsv_strided_batched:
    result: rocblas_status
    parameters:
      handle: rocblas_handle
      uplo: rocblas_fill
      transA: rocblas_operation
      diag: rocblas_diagonal
      m: rocblas_int
      A: const float *
      lda: rocblas_int
      stride_A: rocblas_stride
      x: float *
      incx: rocblas_int
      stride_x: rocblas_stride
      batch_count: rocblas_int
  rocblas_ztbmv:
    result: rocblas_status
    parameters:
      handle: rocblas_handle
      uplo: rocblas_fill
      trans: rocblas_operation
      diag: rocblas_diagonal
      m: rocblas_int
      k: rocblas_int
      A: const rocblas_double_complex *
      lda: rocblas_int
      x: rocblas_double_complex *
      incx: rocblas_int
  rocblas_ztbmv_batched:
    result: rocblas_status
    parameters:
      handle: rocblas_handle
      uplo: rocblas_fill
      trans: rocblas_operation
      diag: rocblas_diagonal
      m: rocblas_int
      k: rocblas_int
      A: "const rocblas_double_complex *const[]"
      lda: rocblas_int
      x: "rocblas_double_complex *const[]"
      incx: rocblas_int
      batch_count: rocblas_int
  rocblas_ztbmv_strided_batched:
    result: rocblas_status
    parameters:
      handle: rocblas_handle
      uplo: rocblas_fill
      trans: rocblas_operation
      diag: rocblas_diagonal
      m: rocblas_int
      k: rocblas_int
      A: const rocblas_double_complex *
      lda: rocblas_int
      stride_A: rocblas_stride
      x: rocblas_double_complex *
      incx: rocblas_int
      stride_x: rocblas_stride
      batch_count: rocblas_int
  rocblas_ztpmv:
    result: rocblas_status
    parameters:
      handle: rocblas_handle
      uplo: rocblas_fill
      transA: rocblas_operation
      diag: rocblas_diagonal
      m: rocblas_int
      A: const rocblas_double_complex *
      x: rocblas_double_complex *
      incx: rocblas_int
  rocblas_ztpmv_batched:
    result: rocblas_status
    parameters:
      handle: rocblas_handle
      uplo: rocblas_fill
      transA: rocblas_operation
      diag: rocblas_diagonal
      m: rocblas_int
      A: const rocblas_double_complex *const *
      x: rocblas_double_complex *const *
      incx: rocblas_int
      batch_count: rocblas_int
  rocblas_ztpmv_strided_batched:
    result: rocblas_status
    parameters:
      handle: rocblas_handle
      uplo: rocblas_fill
      transA: rocblas_operation
      diag: rocblas_diagonal
      m: rocblas_int
      A: const rocblas_double_complex *
      stride_A: rocblas_stride
      x: rocblas_double_complex *
      incx: rocblas_int
      stride_x: rocblas_stride
      batch_count: rocblas_int
  rocblas_ztrmm:
    result: rocblas_status
    parameters:
      handle: rocblas_handle
      side: rocblas_side
      uplo: rocblas_fill
      transA: rocblas_operation
      diag: rocblas_diagonal
      m: rocblas_int
      n: rocblas_int
      alpha: const rocblas_double_complex *
      A: const rocblas_double_complex *
      lda: rocblas_int
      B: rocblas_double_complex *
      ldb: rocblas_int
  rocblas_ztrmm_batched:
    result: rocblas_status
    parameters:
      handle: rocblas_handle
      side: rocblas_side
      uplo: rocblas_fill
      transA: rocblas_operation
      diag: rocblas_diagonal
      m: rocblas_int
      n: rocblas_int
      alpha: const rocblas_double_complex *
      A: "const rocblas_double_complex *const[]"
      lda: rocblas_int
      B: "rocblas_double_complex *const[]"
      ldb: rocblas_int
      batch_count: rocblas_int
  rocblas_ztrmm_outofplace:
    result: rocblas_status
    parameters:
      handle: rocblas_handle
      side: rocblas_side
      uplo: rocblas_fill
      transA: rocblas_operation
      diag: rocblas_diagonal
      m: rocblas_int
      n: rocblas_int
      alpha: const rocblas_double_complex *
      A: const rocblas_double_complex *
      lda: rocblas_int
      B: const rocblas_double_complex *
      ldb: rocblas_int
      C: rocblas_double_complex *
      ldc: rocblas_int
  rocblas_ztrmm_outofplace_batched:
    result: rocblas_status
    parameters:
      handle: rocblas_handle
      side: rocblas_side
      uplo: rocblas_fill
      transA: rocblas_operation
      diag: rocblas_diagonal
      m: rocblas_int
      n: rocblas_int
      alpha: const rocblas_double_complex *
      A: "const rocblas_double_complex *const[]"
      lda: rocblas_int
      B: "const rocblas_double_complex *const[]"
      ldb: rocblas_int
      C: "rocblas_double_complex *const[]"
      ldc: rocblas_int
      batch_count: rocblas_int
  rocblas_ztrmm_outofplace_strided_batched:
    result: rocblas_status
    parameters:
      handle: rocblas_handle
      side: rocblas_side
      uplo: rocblas_fill
      transA: rocblas_operation
      diag: rocblas_diagonal
      m: rocblas_int
      n: rocblas_int
      alpha: const rocblas_double_complex *
      A: const rocblas_double_complex *
      lda: rocblas_int
      stride_A: rocblas_stride
      B: const rocblas_double_complex *
      ldb: rocblas_int
      stride_B: rocblas_stride
      C: rocblas_double_complex *
      ldc: rocblas_int
      stride_C: rocblas_stride
      batch_count: rocblas_int
  rocblas_ztrmm_strided_batched:
    result: rocblas_status
    parameters:
      handle: rocblas_handle
      side: rocblas_side
      uplo: rocblas_fill
      transA: rocblas_operation
      diag: rocblas_diagonal
      m: rocblas_int
      n: rocblas_int
      alpha: const rocblas_double_complex *
      A: const rocblas_double_complex *
      lda: rocblas_int
      stride_A: rocblas_stride
      B: rocblas_double_complex *
      ldb: rocblas_int
      stride_B: rocblas_stride
      batch_count: rocblas_int
  rocblas_ztrmv:
    result: rocblas_status
    parameters:
      handle: rocblas_handle
      uplo: rocblas_fill
      transA: rocblas_operation
      diag: rocblas_diagonal
      m: rocblas_int
      A: const rocblas_double_complex *
      lda: rocblas_int
      x: rocblas_double_complex *
      incx: rocblas_int
  rocblas_ztrmv_batched:
    result: rocblas_status
    parameters:
      handle: rocblas_handle
      uplo: rocblas_fill
      transA: rocblas_operation
      diag: rocblas_diagonal
      m: rocblas_int
      A: const rocblas_double_complex *const *
      lda: rocblas_int
      x: rocblas_double_complex *const *
      incx: rocblas_int
      batch_count: rocblas_int
  rocblas_ztrmv_strided_batched:
    result: rocblas_status
    parameters:
      handle: rocblas_handle
      uplo: rocblas_fill
      transA: rocblas_operation
      diag: rocblas_diagonal
      m: rocblas_int
      A: const rocblas_double_complex *
      lda: rocblas_int
      stride_A: rocblas_stride
      x: rocblas_double_complex *
      incx: rocblas_int
      stride_x: rocblas_stride
      batch_count: rocblas_int
  rocblas_ztrsv:
    result: rocblas_status
    parameters:
      handle: rocblas_handle
      uplo: rocblas_fill
      transA: rocblas_operation
      diag: rocblas_diagonal
      m: rocblas_int
      A: const rocblas_double_complex *
      lda: rocblas_int
      x: rocblas_double_complex *
      incx: rocblas_int
  rocblas_ztrsv_batched:
    result: rocblas_status
    parameters:
      handle: rocblas_handle
      uplo: rocblas_fill
      transA: rocblas_operation
      diag: rocblas_diagonal
      m: rocblas_int
      A: "const rocblas_double_complex *const[]"
      lda: rocblas_int
      x: "rocblas_double_complex *const[]"
      incx: rocblas_int
      batch_count: rocblas_int
  rocblas_ztrsv_strided_batched:
    result: rocblas_status
    parameters:
      handle: rocblas_handle
      uplo: rocblas_fill
      transA: rocblas_operation
      diag: rocblas_diagonal
      m: rocblas_int
      A: const rocblas_double_complex *
      lda: rocblas_int
      stride_A: rocblas_stride
      x: rocblas_double_complex *
      incx: rocblas_int
      stride_x: rocblas_stride
      batch_count: rocblas_int
absent:
- rocblas_axpy_batched_ex_64
- rocblas_axpy_ex_64
- rocblas_axpy_strided_batched_ex_64
- rocblas_bfdot_64
- rocblas_bfdot_batched_64
- rocblas_bfdot_strided_batched_64
- rocblas_caxpy_64
- rocblas_caxpy_batched_64
- rocblas_caxpy_strided_batched_64
- rocblas_ccopy_64
- rocblas_ccopy_batched_64
- rocblas_ccopy_strided_batched_64
- rocblas_cdgmm_64
- rocblas_cdgmm_batched_64
- rocblas_cdgmm_strided_batched_64
- rocblas_cdotc_64
- rocblas_cdotc_batched_64
- rocblas_cdotc_strided_batched_64
- rocblas_cdotu_64
- rocblas_cdotu_batched_64
- rocblas_cdotu_strided_batched_64
- rocblas_cgbmv_64
- rocblas_cgbmv_batched_64
- rocblas_cgbmv_strided_batched_64
- rocblas_cgeam_64
- rocblas_cgeam_batched_64
- rocblas_cgeam_strided_batched_64
- rocblas_cgemm_64
- rocblas_cgemm_batched_64
- rocblas_cgemm_strided_batched_64
- rocblas_cgemmt
- rocblas_cgemmt_64
- rocblas_cgemmt_batched
- rocblas_cgemmt_batched_64
- rocblas_cgemmt_strided_batched
- rocblas_cgemmt_strided_batched_64
- rocblas_cgemv_64
- rocblas_cgemv_batched_64
- rocblas_cgemv_strided_batched_64
- rocblas_cgerc_64
- rocblas_cgerc_batched_64
- rocblas_cgerc_strided_batched_64
- rocblas_cgeru_64
- rocblas_cgeru_batched_64
- rocblas_cgeru_strided_batched_64
- rocblas_chbmv_64
- rocblas_chbmv_batched_64
- rocblas_chbmv_strided_batched_64
- rocblas_chemm_64
- rocblas_chemm_batched_64
- rocblas_chemm_strided_batched_64
- rocblas_chemv_64
- rocblas_chemv_batched_64
- rocblas_chemv_strided_batched_64
- rocblas_cher2_64
- rocblas_cher2_batched_64
- rocblas_cher2_strided_batched_64
- rocblas_cher2k_64
- rocblas_cher2k_batched_64
- rocblas_cher2k_strided_batched_64
- rocblas_cher_64
- rocblas_cher_batched_64
- rocblas_cher_strided_batched_64
- rocblas_cherk_64
- rocblas_cherk_batched_64
- rocblas_cherk_strided_batched_64
- rocblas_cherkx_64
- rocblas_cherkx_batched_64
- rocblas_cherkx_strided_batched_64
- rocblas_chpmv_64
- rocblas_chpmv_batched_64
- rocblas_chpmv_strided_batched_64
- rocblas_chpr2_64
- rocblas_chpr2_batched_64
- rocblas_chpr2_strided_batched_64
- rocblas_chpr_64
- rocblas_chpr_batched_64
- rocblas_chpr_strided_batched_64
- rocblas_crot_64
- rocblas_crot_batched_64
- rocblas_crot_strided_batched_64
- rocblas_crotg_64
- rocblas_crotg_batched_64
- rocblas_crotg_strided_batched_64
- rocblas_cscal_64
- rocblas_cscal_batched_64
- rocblas_cscal_strided_batched_64
- rocblas_cspr_64
- rocblas_cspr_batched_64
- rocblas_cspr_strided_batched_64
- rocblas_csrot_64
- rocblas_csrot_batched_64
- rocblas_csrot_strided_batched_64
- rocblas_csscal_64
- rocblas_csscal_batched_64
- rocblas_csscal_strided_batched_64
- rocblas_cswap_64
- rocblas_cswap_batched_64
- rocblas_cswap_strided_batched_64
- rocblas_csymm_64
- rocblas_csymm_batched_64
- rocblas_csymm_strided_batched_64
- rocblas_csymv_64
- rocblas_csymv_batched_64
- rocblas_csymv_strided_batched_64
- rocblas_csyr2_64
- rocblas_csyr2_batched_64
- rocblas_csyr2_strided_batched_64
- rocblas_csyr2k_64
- rocblas_csyr2k_batched_64
- rocblas_csyr2k_strided_batched_64
- rocblas_csyr_64
- rocblas_csyr_batched_64
- rocblas_csyr_strided_batched_64
- rocblas_csyrk_64
- rocblas_csyrk_batched_64
- rocblas_csyrk_strided_batched_64
- rocblas_csyrkx_64
- rocblas_csyrkx_batched_64
- rocblas_csyrkx_strided_batched_64
- rocblas_ctbmv_64
- rocblas_ctbmv_batched_64
- rocblas_ctbmv_strided_batched_64
- rocblas_ctbsv_64
- rocblas_ctbsv_batched_64
- rocblas_ctbsv_strided_batched_64
- rocblas_ctpmv_64
- rocblas_ctpmv_batched_64
- rocblas_ctpmv_strided_batched_64
- rocblas_ctpsv_64
- rocblas_ctpsv_batched_64
- rocblas_ctpsv_strided_batched_64
- rocblas_ctrmm_64
- rocblas_ctrmm_batched_64
- rocblas_ctrmm_strided_batched_64
- rocblas_ctrmv_64
- rocblas_ctrmv_batched_64
- rocblas_ctrmv_strided_batched_64
- rocblas_ctrsm_64
- rocblas_ctrsm_batched_64
- rocblas_ctrsm_strided_batched_64
- rocblas_ctrsv_64
- rocblas_ctrsv_batched_64
- rocblas_ctrsv_strided_batched_64
- rocblas_dasum_64
- rocblas_dasum_batched_64
- rocblas_dasum_strided_batched_64
- rocblas_daxpy_64
- rocblas_daxpy_batched_64
- rocblas_daxpy_strided_batched_64
- rocblas_dcopy_64
- rocblas_dcopy_batched_64
- rocblas_dcopy_strided_batched_64
- rocblas_ddgmm_64
- rocblas_ddgmm_batched_64
- rocblas_ddgmm_strided_batched_64
- rocblas_ddot_64
- rocblas_ddot_batched_64
- rocblas_ddot_strided_batched_64
- rocblas_dgbmv_64
- rocblas_dgbmv_batched_64
- rocblas_dgbmv_strided_batched_64
- rocblas_dgeam_64
- rocblas_dgeam_batched_64
- rocblas_dgeam_strided_batched_64
- rocblas_dgemm_64
- rocblas_dgemm_batched_64
- rocblas_dgemm_strided_batched_64
- rocblas_dgemmt
- rocblas_dgemmt_64
- rocblas_dgemmt_batched
- rocblas_dgemmt_batched_64
- rocblas_dgemmt_strided_batched
- rocblas_dgemmt_strided_batched_64
- rocblas_dgemv_64
- rocblas_dgemv_batched_64
- rocblas_dgemv_strided_batched_64
- rocblas_dger_64
- rocblas_dger_batched_64
- rocblas_dger_strided_batched_64
- rocblas_dnrm2_64
- rocblas_dnrm2_batched_64
- rocblas_dnrm2_strided_batched_64
- rocblas_dot_batched_ex_64
- rocblas_dot_ex_64
- rocblas_dot_strided_batched_ex_64
- rocblas_dotc_batched_ex_64
- rocblas_dotc_ex_64
- rocblas_dotc_strided_batched_ex_64
- rocblas_drot_64
- rocblas_drot_batched_64
- rocblas_drot_strided_batched_64
- rocblas_drotg_64
- rocblas_drotg_batched_64
- rocblas_drotg_strided_batched_64
- rocblas_drotm_64
- rocblas_drotm_batched_64
- rocblas_drotm_strided_batched_64
- rocblas_drotmg_64
- rocblas_drotmg_batched_64
- rocblas_drotmg_strided_batched_64
- rocblas_dsbmv_64
- rocblas_dsbmv_batched_64
- rocblas_dsbmv_strided_batched_64
- rocblas_dscal_64
- rocblas_dscal_batched_64
- rocblas_dscal_strided_batched_64
- rocblas_dspmv_64
- rocblas_dspmv_batched_64
- rocblas_dspmv_strided_batched_64
- rocblas_dspr2_64
- rocblas_dspr2_batched_64
- rocblas_dspr2_strided_batched_64
- rocblas_dspr_64
- rocblas_dspr_batched_64
- rocblas_dspr_strided_batched_64
- rocblas_dswap_64
- rocblas_dswap_batched_64
- rocblas_dswap_strided_batched_64
- rocblas_dsymm_64
- rocblas_dsymm_batched_64
- rocblas_dsymm_strided_batched_64
- rocblas_dsymv_64
- rocblas_dsymv_batched_64
- rocblas_dsymv_strided_batched_64
- rocblas_dsyr2_64
- rocblas_dsyr2_batched_64
- rocblas_dsyr2_strided_batched_64
- rocblas_dsyr2k_64
- rocblas_dsyr2k_batched_64
- rocblas_dsyr2k_strided_batched_64
- rocblas_dsyr_64
- rocblas_dsyr_batched_64
- rocblas_dsyr_strided_batched_64
- rocblas_dsyrk_64
- rocblas_dsyrk_batched_64
- rocblas_dsyrk_strided_batched_64
- rocblas_dsyrkx_64
- rocblas_dsyrkx_batched_64
- rocblas_dsyrkx_strided_batched_64
- rocblas_dtbmv_64
- rocblas_dtbmv_batched_64
- rocblas_dtbmv_strided_batched_64
- rocblas_dtbsv_64
- rocblas_dtbsv_batched_64
- rocblas_dtbsv_strided_batched_64
- rocblas_dtpmv_64
- rocblas_dtpmv_batched_64
- rocblas_dtpmv_strided_batched_64
- rocblas_dtpsv_64
- rocblas_dtpsv_batched_64
- rocblas_dtpsv_strided_batched_64
- rocblas_dtrmm_64
- rocblas_dtrmm_batched_64
- rocblas_dtrmm_strided_batched_64
- rocblas_dtrmv_64
- rocblas_dtrmv_batched_64
- rocblas_dtrmv_strided_batched_64
- rocblas_dtrsm_64
- rocblas_dtrsm_batched_64
- rocblas_dtrsm_strided_batched_64
- rocblas_dtrsv_64
- rocblas_dtrsv_batched_64
- rocblas_dtrsv_strided_batched_64
- rocblas_dzasum_64
- rocblas_dzasum_batched_64
- rocblas_dzasum_strided_batched_64
- rocblas_dznrm2_64
- rocblas_dznrm2_batched_64
- rocblas_dznrm2_strided_batched_64
- rocblas_gemm_batched_ex_64
- rocblas_gemm_ex_64
- rocblas_gemm_strided_batched_ex_64
- rocblas_get_commit_hash_string
- rocblas_get_commit_hash_string_size
- rocblas_get_math_mode
- rocblas_get_matrix_64
- rocblas_get_matrix_async_64
- rocblas_get_vector_64
- rocblas_get_vector_async_64
- rocblas_haxpy_64
- rocblas_haxpy_batched_64
- rocblas_haxpy_strided_batched_64
- rocblas_hdot_64
- rocblas_hdot_batched_64
- rocblas_hdot_strided_batched_64
- rocblas_hgemm_64
- rocblas_hgemm_batched_64
- rocblas_hgemm_strided_batched_64
- rocblas_hshgemv_batched
- rocblas_hshgemv_batched_64
- rocblas_hshgemv_strided_batched
- rocblas_hshgemv_strided_batched_64
- rocblas_hssgemv_batched
- rocblas_hssgemv_batched_64
- rocblas_hssgemv_strided_batched
- rocblas_hssgemv_strided_batched_64
- rocblas_icamax_64
- rocblas_icamax_batched_64
- rocblas_icamax_strided_batched_64
- rocblas_icamin_64
- rocblas_icamin_batched_64
- rocblas_icamin_strided_batched_64
- rocblas_idamax_64
- rocblas_idamax_batched_64
- rocblas_idamax_strided_batched_64
- rocblas_idamin_64
- rocblas_idamin_batched_64
- rocblas_idamin_strided_batched_64
- rocblas_isamax_64
- rocblas_isamax_batched_64
- rocblas_isamax_strided_batched_64
- rocblas_isamin_64
- rocblas_isamin_batched_64
- rocblas_isamin_strided_batched_64
- rocblas_izamax_64
- rocblas_izamax_batched_64
- rocblas_izamax_strided_batched_64
- rocblas_izamin_64
- rocblas_izamin_batched_64
- rocblas_izamin_strided_batched_64
- rocblas_math_mode
- rocblas_nrm2_batched_ex_64
- rocblas_nrm2_ex_64
- rocblas_nrm2_strided_batched_ex_64
- rocblas_rot_batched_ex_64
- rocblas_rot_ex_64
- rocblas_rot_strided_batched_ex_64
- rocblas_sasum_64
- rocblas_sasum_batched_64
- rocblas_sasum_strided_batched_64
- rocblas_saxpy_64
- rocblas_saxpy_batched_64
- rocblas_saxpy_strided_batched_64
- rocblas_scal_batched_ex_64
- rocblas_scal_ex_64
- rocblas_scal_strided_batched_ex_64
- rocblas_scasum_64
- rocblas_scasum_batched_64
- rocblas_scasum_strided_batched_64
- rocblas_scnrm2_64
- rocblas_scnrm2_batched_64
- rocblas_scnrm2_strided_batched_64
- rocblas_scopy_64
- rocblas_scopy_batched_64
- rocblas_scopy_strided_batched_64
- rocblas_sdgmm_64
- rocblas_sdgmm_batched_64
- rocblas_sdgmm_strided_batched_64
- rocblas_sdot_64
- rocblas_sdot_batched_64
- rocblas_sdot_strided_batched_64
- rocblas_set_math_mode
- rocblas_set_matrix_64
- rocblas_set_matrix_async_64
- rocblas_set_vector_64
- rocblas_set_vector_async_64
- rocblas_sgbmv_64
- rocblas_sgbmv_batched_64
- rocblas_sgbmv_strided_batched_64
- rocblas_sgeam_64
- rocblas_sgeam_batched_64
- rocblas_sgeam_strided_batched_64
- rocblas_sgemm_64
- rocblas_sgemm_batched_64
- rocblas_sgemm_strided_batched_64
- rocblas_sgemmt
- rocblas_sgemmt_64
- rocblas_sgemmt_batched
- rocblas_sgemmt_batched_64
- rocblas_sgemmt_strided_batched
- rocblas_sgemmt_strided_batched_64
- rocblas_sgemv_64
- rocblas_sgemv_batched_64
- rocblas_sgemv_strided_batched_64
- rocblas_sger_64
- rocblas_sger_batched_64
- rocblas_sger_strided_batched_64
- rocblas_snrm2_64
- rocblas_snrm2_batched_64
- rocblas_snrm2_strided_batched_64
- rocblas_srot_64
- rocblas_srot_batched_64
- rocblas_srot_strided_batched_64
- rocblas_srotg_64
- rocblas_srotg_batched_64
- rocblas_srotg_strided_batched_64
- rocblas_srotm_64
- rocblas_srotm_batched_64
- rocblas_srotm_strided_batched_64
- rocblas_srotmg_64
- rocblas_srotmg_batched_64
- rocblas_srotmg_strided_batched_64
- rocblas_ssbmv_64
- rocblas_ssbmv_batched_64
- rocblas_ssbmv_strided_batched_64
- rocblas_sscal_64
- rocblas_sscal_batched_64
- rocblas_sscal_strided_batched_64
- rocblas_sspmv_64
- rocblas_sspmv_batched_64
- rocblas_sspmv_strided_batched_64
- rocblas_sspr2_64
- rocblas_sspr2_batched_64
- rocblas_sspr2_strided_batched_64
- rocblas_sspr_64
- rocblas_sspr_batched_64
- rocblas_sspr_strided_batched_64
- rocblas_sswap_64
- rocblas_sswap_batched_64
- rocblas_sswap_strided_batched_64
- rocblas_ssymm_64
- rocblas_ssymm_batched_64
- rocblas_ssymm_strided_batched_64
- rocblas_ssymv_64
- rocblas_ssymv_batched_64
- rocblas_ssymv_strided_batched_64
- rocblas_ssyr2_64
- rocblas_ssyr2_batched_64
- rocblas_ssyr2_strided_batched_64
- rocblas_ssyr2k_64
- rocblas_ssyr2k_batched_64
- rocblas_ssyr2k_strided_batched_64
- rocblas_ssyr_64
- rocblas_ssyr_batched_64
- rocblas_ssyr_strided_batched_64
- rocblas_ssyrk_64
- rocblas_ssyrk_batched_64
- rocblas_ssyrk_strided_batched_64
- rocblas_ssyrkx_64
- rocblas_ssyrkx_batched_64
- rocblas_ssyrkx_strided_batched_64
- rocblas_stbmv_64
- rocblas_stbmv_batched_64
- rocblas_stbmv_strided_batched_64
- rocblas_stbsv_64
- rocblas_stbsv_batched_64
- rocblas_stbsv_strided_batched_64
- rocblas_stpmv_64
- rocblas_stpmv_batched_64
- rocblas_stpmv_strided_batched_64
- rocblas_stpsv_64
- rocblas_stpsv_batched_64
- rocblas_stpsv_strided_batched_64
- rocblas_strmm_64
- rocblas_strmm_batched_64
- rocblas_strmm_strided_batched_64
- rocblas_strmv_64
- rocblas_strmv_batched_64
- rocblas_strmv_strided_batched_64
- rocblas_strsm_64
- rocblas_strsm_batched_64
- rocblas_strsm_strided_batched_64
- rocblas_strsv_64
- rocblas_strsv_batched_64
- rocblas_strsv_strided_batched_64
- rocblas_syrk_ex
- rocblas_tssgemv_batched
- rocblas_tssgemv_batched_64
- rocblas_tssgemv_strided_batched
- rocblas_tssgemv_strided_batched_64
- rocblas_tstgemv_batched
- rocblas_tstgemv_batched_64
- rocblas_tstgemv_strided_batched
- rocblas_tstgemv_strided_batched_64
- rocblas_zaxpy_64
- rocblas_zaxpy_batched_64
- rocblas_zaxpy_strided_batched_64
- rocblas_zcopy_64
- rocblas_zcopy_batched_64
- rocblas_zcopy_strided_batched_64
- rocblas_zdgmm_64
- rocblas_zdgmm_batched_64
- rocblas_zdgmm_strided_batched_64
- rocblas_zdotc_64
- rocblas_zdotc_batched_64
- rocblas_zdotc_strided_batched_64
- rocblas_zdotu_64
- rocblas_zdotu_batched_64
- rocblas_zdotu_strided_batched_64
- rocblas_zdrot_64
- rocblas_zdrot_batched_64
- rocblas_zdrot_strided_batched_64
- rocblas_zdscal_64
- rocblas_zdscal_batched_64
- rocblas_zdscal_strided_batched_64
- rocblas_zgbmv_64
- rocblas_zgbmv_batched_64
- rocblas_zgbmv_strided_batched_64
- rocblas_zgeam_64
- rocblas_zgeam_batched_64
- rocblas_zgeam_strided_batched_64
- rocblas_zgemm_64
- rocblas_zgemm_batched_64
- rocblas_zgemm_strided_batched_64
- rocblas_zgemmt
- rocblas_zgemmt_64
- rocblas_zgemmt_batched
- rocblas_zgemmt_batched_64
- rocblas_zgemmt_strided_batched
- rocblas_zgemmt_strided_batched_64
- rocblas_zgemv_64
- rocblas_zgemv_batched_64
- rocblas_zgemv_strided_batched_64
- rocblas_zgerc_64
- rocblas_zgerc_batched_64
- rocblas_zgerc_strided_batched_64
- rocblas_zgeru_64
- rocblas_zgeru_batched_64
- rocblas_zgeru_strided_batched_64
- rocblas_zhbmv_64
- rocblas_zhbmv_batched_64
- rocblas_zhbmv_strided_batched_64
- rocblas_zhemm_64
- rocblas_zhemm_batched_64
- rocblas_zhemm_strided_batched_64
- rocblas_zhemv_64
- rocblas_zhemv_batched_64
- rocblas_zhemv_strided_batched_64
- rocblas_zher2_64
- rocblas_zher2_batched_64
- rocblas_zher2_strided_batched_64
- rocblas_zher2k_64
- rocblas_zher2k_batched_64
- rocblas_zher2k_strided_batched_64
- rocblas_zher_64
- rocblas_zher_batched_64
- rocblas_zher_strided_batched_64
- rocblas_zherk_64
- rocblas_zherk_batched_64
- rocblas_zherk_strided_batched_64
- rocblas_zherkx_64
- rocblas_zherkx_batched_64
- rocblas_zherkx_strided_batched_64
- rocblas_zhpmv_64
- rocblas_zhpmv_batched_64
- rocblas_zhpmv_strided_batched_64
- rocblas_zhpr2_64
- rocblas_zhpr2_batched_64
- rocblas_zhpr2_strided_batched_64
- rocblas_zhpr_64
- rocblas_zhpr_batched_64
- rocblas_zhpr_strided_batched_64
- rocblas_zrot_64
- rocblas_zrot_batched_64
- rocblas_zrot_strided_batched_64
- rocblas_zrotg_64
- rocblas_zrotg_batched_64
- rocblas_zrotg_strided_batched_64
- rocblas_zscal_64
- rocblas_zscal_batched_64
- rocblas_zscal_strided_batched_64
- rocblas_zspr_64
- rocblas_zspr_batched_64
- rocblas_zspr_strided_batched_64
- rocblas_zswap_64
- rocblas_zswap_batched_64
- rocblas_zswap_strided_batched_64
- rocblas_zsymm_64
- rocblas_zsymm_batched_64
- rocblas_zsymm_strided_batched_64
- rocblas_zsymv_64
- rocblas_zsymv_batched_64
- rocblas_zsymv_strided_batched_64
- rocblas_zsyr2_64
- rocblas_zsyr2_batched_64
- rocblas_zsyr2_strided_batched_64
- rocblas_zsyr2k_64
- rocblas_zsyr2k_batched_64
- rocblas_zsyr2k_strided_batched_64
- rocblas_zsyr_64
- rocblas_zsyr_batched_64
- rocblas_zsyr_strided_batched_64
- rocblas_zsyrk_64
- rocblas_zsyrk_batched_64
- rocblas_zsyrk_strided_batched_64
- rocblas_zsyrkx_64
- rocblas_zsyrkx_batched_64
- rocblas_zsyrkx_strided_batched_64
- rocblas_ztbmv_64
- rocblas_ztbmv_batched_64
- rocblas_ztbmv_strided_batched_64
- rocblas_ztbsv_64
- rocblas_ztbsv_batched_64
- rocblas_ztbsv_strided_batched_64
- rocblas_ztpmv_64
- rocblas_ztpmv_batched_64
- rocblas_ztpmv_strided_batched_64
- rocblas_ztpsv_64
- rocblas_ztpsv_batched_64
- rocblas_ztpsv_strided_batched_64
- rocblas_ztrmm_64
- rocblas_ztrmm_batched_64
- rocblas_ztrmm_strided_batched_64
- rocblas_ztrmv_64
- rocblas_ztrmv_batched_64
- rocblas_ztrmv_strided_batched_64
- rocblas_ztrsm_64
- rocblas_ztrsm_batched_64
- rocblas_ztrsm_strided_batched_64
- rocblas_ztrsv_64
- rocblas_ztrsv_batched_64
- rocblas_ztrsv_strided_batched_64
...
