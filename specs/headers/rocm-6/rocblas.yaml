format: 1
base: "2b476b881f414ba4"
library: rocblas
release: "4.4.1"
enums:
  rocblas_computetype:
    spelling: rocblas_computetype
    tag: rocblas_computetype_
    members:
      rocblas_compute_type_f32: 300
      rocblas_compute_type_f8_f8_f32: 301
      rocblas_compute_type_f8_bf8_f32: 302
      rocblas_compute_type_bf8_f8_f32: 303
      rocblas_compute_type_bf8_bf8_f32: 304
      rocblas_compute_type_invalid: 455
  rocblas_datatype:
    spelling: rocblas_datatype
    tag: rocblas_datatype_
    members:
      rocblas_datatype_f16_r: 150
      rocblas_datatype_f32_r: 151
      rocblas_datatype_f64_r: 152
      rocblas_datatype_f16_c: 153
      rocblas_datatype_f32_c: 154
      rocblas_datatype_f64_c: 155
      rocblas_datatype_i8_r: 160
      rocblas_datatype_u8_r: 161
      rocblas_datatype_i32_r: 162
      rocblas_datatype_u32_r: 163
      rocblas_datatype_i8_c: 164
      rocblas_datatype_u8_c: 165
      rocblas_datatype_i32_c: 166
      rocblas_datatype_u32_c: 167
      rocblas_datatype_bf16_r: 168
      rocblas_datatype_bf16_c: 169
      rocblas_datatype_f8_r: 170
      rocblas_datatype_bf8_r: 171
      rocblas_datatype_invalid: 255
  rocblas_layer_mode:
    spelling: rocblas_layer_mode
    tag: rocblas_layer_mode_
    members:
      rocblas_layer_mode_none: 0
      rocblas_layer_mode_log_trace: 1
      rocblas_layer_mode_log_bench: 2
      rocblas_layer_mode_log_profile: 4
structs:
  rocblas_bf8:
    spelling: rocblas_bf8
    size: 1
    alignment: 1
    fields:
      data: {type: uint8_t, offset: 0}
  rocblas_f8:
    spelling: rocblas_f8
    size: 1
    alignment: 1
    fields:
      data: {type: uint8_t, offset: 0}
functions:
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
absent:
- rocblas_get_commit_hash_string
- rocblas_get_commit_hash_string_size
- rocblas_syrk_ex
...
