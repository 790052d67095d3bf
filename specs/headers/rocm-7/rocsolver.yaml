format: 1
library: rocsolver
release: "3.32.0"
enums:
  rocblas_direct:
    spelling: rocblas_direct
    tag: rocblas_direct_
    members:
      rocblas_forward_direction: 171
      rocblas_backward_direction: 172
  rocblas_eform:
    spelling: rocblas_eform
    tag: rocblas_eform_
    members:
      rocblas_eform_ax: 221
      rocblas_eform_abx: 222
      rocblas_eform_bax: 223
  rocblas_eorder:
    spelling: rocblas_eorder
    tag: rocblas_eorder_
    members:
      rocblas_eorder_blocks: 241
      rocblas_eorder_entire: 242
  rocblas_erange:
    spelling: rocblas_erange
    tag: rocblas_erange_
    members:
      rocblas_erange_all: 231
      rocblas_erange_value: 232
      rocblas_erange_index: 233
  rocblas_esort:
    spelling: rocblas_esort
    tag: rocblas_esort_
    members:
      rocblas_esort_none: 251
      rocblas_esort_ascending: 252
  rocblas_evect:
    spelling: rocblas_evect
    tag: rocblas_evect_
    members:
      rocblas_evect_original: 211
      rocblas_evect_tridiagonal: 212
      rocblas_evect_none: 213
  rocblas_layer_mode_ex:
    spelling: rocblas_layer_mode_ex
    tag: rocblas_layer_mode_ex_
    members:
      rocblas_layer_mode_ex_log_kernel: 16
  rocblas_pivot:
    spelling: rocblas_pivot
    tag: rocblas_pivot_
    members:
      rocblas_pivot_variable: 281
      rocblas_pivot_top: 282
      rocblas_pivot_bottom: 283
  rocblas_srange:
    spelling: rocblas_srange
    tag: rocblas_srange_
    members:
      rocblas_srange_all: 261
      rocblas_srange_value: 262
      rocblas_srange_index: 263
  rocblas_storev:
    spelling: rocblas_storev
    tag: rocblas_storev_
    members:
      rocblas_column_wise: 181
      rocblas_row_wise: 182
  rocblas_svect:
    spelling: rocblas_svect
    tag: rocblas_svect_
    members:
      rocblas_svect_all: 191
      rocblas_svect_singular: 192
      rocblas_svect_overwrite: 193
      rocblas_svect_none: 194
  rocblas_workmode:
    spelling: rocblas_workmode
    tag: rocblas_workmode_
    members:
      rocblas_outofplace: 201
      rocblas_inplace: 202
  rocsolver_alg_mode:
    spelling: rocsolver_alg_mode
    tag: rocsolver_alg_mode_
    members:
      rocsolver_alg_mode_gpu: 291
      rocsolver_alg_mode_hybrid: 292
      rocsolver_alg_mode_mixed: 293
  rocsolver_function:
    spelling: rocsolver_function
    tag: rocsolver_function_
    members:
      rocsolver_function_bdsqr: 401
      rocsolver_function_gesvd: 402
      rocsolver_function_sterf: 403
      rocsolver_function_steqr: 404
      rocsolver_function_syev_heev: 405
  rocsolver_rfinfo_mode:
    spelling: rocsolver_rfinfo_mode
    tag: rocsolver_rfinfo_mode_
    members:
      rocsolver_rfinfo_mode_lu: 271
      rocsolver_rfinfo_mode_cholesky: 272
typedefs:
  rocblas_layer_mode_flags: {type: uint32_t}
  rocsolver_diagonal: {type: rocblas_diagonal}
  rocsolver_direction: {type: rocblas_direct}
  rocsolver_double_complex: {type: rocblas_double_complex}
  rocsolver_fill: {type: rocblas_fill}
  rocsolver_float_complex: {type: rocblas_float_complex}
  rocsolver_half: {type: rocblas_half}
  rocsolver_handle: {type: rocblas_handle}
  rocsolver_int: {type: rocblas_int}
  rocsolver_layer_mode: {type: rocblas_layer_mode}
  rocsolver_operation: {type: rocblas_operation}
  rocsolver_rfinfo: {type: struct rocsolver_rfinfo_ *}
  rocsolver_side: {type: rocblas_side}
  rocsolver_status: {type: rocblas_status}
  rocsolver_storev: {type: rocblas_storev}
  rocsolver_stride: {type: rocblas_stride}
functions:
  rocsolver_cbdsqr:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const rocblas_int
      nv: in const rocblas_int
      nu: in const rocblas_int
      nc: in const rocblas_int
      D: inout float *
      E: inout float *
      V: inout rocblas_float_complex *
      ldv: in const rocblas_int
      U: inout rocblas_float_complex *
      ldu: in const rocblas_int
      C: inout rocblas_float_complex *
      ldc: in const rocblas_int
      info: out rocblas_int *
    documented:
      D: {space: device, size: n}
      E: {space: device, size: n - 1}
      V: {space: device, size: ldv * nv}
      U: {space: device, size: ldu * n}
      ldu: {least: nu}
      C: {space: device, size: ldc * nc}
      info: {space: device, size: 1}
  rocsolver_cgebd2:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout rocblas_float_complex *
      lda: in const rocblas_int
      D: out float *
      E: out float *
      tauq: out rocblas_float_complex *
      taup: out rocblas_float_complex *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      D: {space: device, size: "min(m, n)"}
      E: {space: device, size: "min(m, n) - 1"}
      tauq: {space: device, size: "min(m, n)"}
      taup: {space: device, size: "min(m, n)"}
  rocsolver_cgebd2_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: "inout rocblas_float_complex *const[]"
      lda: in const rocblas_int
      D: out float *
      strideD: in const rocblas_stride
      E: out float *
      strideE: in const rocblas_stride
      tauq: out rocblas_float_complex *
      strideQ: in const rocblas_stride
      taup: out rocblas_float_complex *
      strideP: in const rocblas_stride
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      D: {space: device}
      strideD: {least: "min(m, n)"}
      E: {space: device}
      strideE: {least: "min(m, n) - 1"}
      tauq: {space: device}
      strideQ: {least: "min(m, n)"}
      taup: {space: device}
      strideP: {least: "min(m, n)"}
  rocsolver_cgebd2_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout rocblas_float_complex *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      D: out float *
      strideD: in const rocblas_stride
      E: out float *
      strideE: in const rocblas_stride
      tauq: out rocblas_float_complex *
      strideQ: in const rocblas_stride
      taup: out rocblas_float_complex *
      strideP: in const rocblas_stride
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      strideA: {least: lda * n}
      D: {space: device}
      strideD: {least: "min(m, n)"}
      E: {space: device}
      strideE: {least: "min(m, n) - 1"}
      tauq: {space: device}
      strideQ: {least: "min(m, n)"}
      taup: {space: device}
      strideP: {least: "min(m, n)"}
  rocsolver_cgeblttrf_npvt:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      nb: in const rocblas_int
      nblocks: in const rocblas_int
      A: in rocblas_float_complex *
      lda: in const rocblas_int
      B: inout rocblas_float_complex *
      ldb: in const rocblas_int
      C: inout rocblas_float_complex *
      ldc: in const rocblas_int
      info: out rocblas_int *
    documented:
      A: {space: device}
      lda: {least: nb}
      B: {space: device, size: ldb * nb * nblocks}
      ldb: {least: nb}
      C: {space: device}
      ldc: {least: nb}
      info: {space: device, size: 1}
  rocsolver_cgeblttrf_npvt_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      nb: in const rocblas_int
      nblocks: in const rocblas_int
      A: "in rocblas_float_complex *const[]"
      lda: in const rocblas_int
      B: "inout rocblas_float_complex *const[]"
      ldb: in const rocblas_int
      C: "inout rocblas_float_complex *const[]"
      ldc: in const rocblas_int
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: nb}
      B: {space: device}
      ldb: {least: nb}
      C: {space: device}
      ldc: {least: nb}
      info: {space: device, size: batch_count}
  rocsolver_cgeblttrf_npvt_interleaved_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      nb: in const rocblas_int
      nblocks: in const rocblas_int
      A: in rocblas_float_complex *
      inca: in const rocblas_int
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      B: inout rocblas_float_complex *
      incb: in const rocblas_int
      ldb: in const rocblas_int
      strideB: in const rocblas_stride
      C: inout rocblas_float_complex *
      incc: in const rocblas_int
      ldc: in const rocblas_int
      strideC: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: inca * nb}
      B: {space: device}
      ldb: {least: incb * nb}
      C: {space: device}
      ldc: {least: incc * nb}
      info: {space: device, size: batch_count}
  rocsolver_cgeblttrf_npvt_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      nb: in const rocblas_int
      nblocks: in const rocblas_int
      A: in rocblas_float_complex *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      B: inout rocblas_float_complex *
      ldb: in const rocblas_int
      strideB: in const rocblas_stride
      C: inout rocblas_float_complex *
      ldc: in const rocblas_int
      strideC: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: nb}
      strideA: {least: lda * nb * nblocks}
      B: {space: device}
      ldb: {least: nb}
      strideB: {least: ldb * nb * nblocks}
      C: {space: device}
      ldc: {least: nb}
      strideC: {least: ldc * nb * nblocks}
      info: {space: device, size: batch_count}
  rocsolver_cgeblttrs_npvt:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      nb: in const rocblas_int
      nblocks: in const rocblas_int
      nrhs: in const rocblas_int
      A: in rocblas_float_complex *
      lda: in const rocblas_int
      B: in rocblas_float_complex *
      ldb: in const rocblas_int
      C: in rocblas_float_complex *
      ldc: in const rocblas_int
      X: inout rocblas_float_complex *
      ldx: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: nb}
      B: {space: device, size: ldb * nb * nblocks}
      ldb: {least: nb}
      C: {space: device}
      ldc: {least: nb}
      X: {space: device, size: ldx * nblocks * nrhs}
      ldx: {least: nb}
  rocsolver_cgeblttrs_npvt_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      nb: in const rocblas_int
      nblocks: in const rocblas_int
      nrhs: in const rocblas_int
      A: "in rocblas_float_complex *const[]"
      lda: in const rocblas_int
      B: "in rocblas_float_complex *const[]"
      ldb: in const rocblas_int
      C: "in rocblas_float_complex *const[]"
      ldc: in const rocblas_int
      X: "inout rocblas_float_complex *const[]"
      ldx: in const rocblas_int
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: nb}
      B: {space: device}
      ldb: {least: nb}
      C: {space: device}
      ldc: {least: nb}
      X: {space: device}
      ldx: {least: nb}
  rocsolver_cgeblttrs_npvt_interleaved_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      nb: in const rocblas_int
      nblocks: in const rocblas_int
      nrhs: in const rocblas_int
      A: in rocblas_float_complex *
      inca: in const rocblas_int
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      B: in rocblas_float_complex *
      incb: in const rocblas_int
      ldb: in const rocblas_int
      strideB: in const rocblas_stride
      C: in rocblas_float_complex *
      incc: in const rocblas_int
      ldc: in const rocblas_int
      strideC: in const rocblas_stride
      X: inout rocblas_float_complex *
      incx: in const rocblas_int
      ldx: in const rocblas_int
      strideX: in const rocblas_stride
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: inca * nb}
      B: {space: device}
      ldb: {least: incb * nb}
      C: {space: device}
      ldc: {least: incc * nb}
      X: {space: device}
      ldx: {least: incx * nb}
  rocsolver_cgeblttrs_npvt_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      nb: in const rocblas_int
      nblocks: in const rocblas_int
      nrhs: in const rocblas_int
      A: in rocblas_float_complex *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      B: in rocblas_float_complex *
      ldb: in const rocblas_int
      strideB: in const rocblas_stride
      C: in rocblas_float_complex *
      ldc: in const rocblas_int
      strideC: in const rocblas_stride
      X: inout rocblas_float_complex *
      ldx: in const rocblas_int
      strideX: in const rocblas_stride
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: nb}
      strideA: {least: lda * nb * nblocks}
      B: {space: device}
      ldb: {least: nb}
      strideB: {least: ldb * nb * nblocks}
      C: {space: device}
      ldc: {least: nb}
      strideC: {least: ldc * nb * nblocks}
      X: {space: device}
      ldx: {least: nb}
      strideX: {least: ldx * nblocks * nrhs}
  rocsolver_cgebrd:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout rocblas_float_complex *
      lda: in const rocblas_int
      D: out float *
      E: out float *
      tauq: out rocblas_float_complex *
      taup: out rocblas_float_complex *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      D: {space: device, size: "min(m, n)"}
      E: {space: device, size: "min(m, n) - 1"}
      tauq: {space: device, size: "min(m, n)"}
      taup: {space: device, size: "min(m, n)"}
  rocsolver_cgebrd_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: "inout rocblas_float_complex *const[]"
      lda: in const rocblas_int
      D: out float *
      strideD: in const rocblas_stride
      E: out float *
      strideE: in const rocblas_stride
      tauq: out rocblas_float_complex *
      strideQ: in const rocblas_stride
      taup: out rocblas_float_complex *
      strideP: in const rocblas_stride
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      D: {space: device}
      strideD: {least: "min(m, n)"}
      E: {space: device}
      strideE: {least: "min(m, n) - 1"}
      tauq: {space: device}
      strideQ: {least: "min(m, n)"}
      taup: {space: device}
      strideP: {least: "min(m, n)"}
  rocsolver_cgebrd_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout rocblas_float_complex *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      D: out float *
      strideD: in const rocblas_stride
      E: out float *
      strideE: in const rocblas_stride
      tauq: out rocblas_float_complex *
      strideQ: in const rocblas_stride
      taup: out rocblas_float_complex *
      strideP: in const rocblas_stride
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      strideA: {least: lda * n}
      D: {space: device}
      strideD: {least: "min(m, n)"}
      E: {space: device}
      strideE: {least: "min(m, n) - 1"}
      tauq: {space: device}
      strideQ: {least: "min(m, n)"}
      taup: {space: device}
      strideP: {least: "min(m, n)"}
  rocsolver_cgelq2:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout rocblas_float_complex *
      lda: in const rocblas_int
      ipiv: out rocblas_float_complex *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      ipiv: {space: device, size: "min(m, n)"}
  rocsolver_cgelq2_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: "inout rocblas_float_complex *const[]"
      lda: in const rocblas_int
      ipiv: out rocblas_float_complex *
      strideP: in const rocblas_stride
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      ipiv: {space: device}
      strideP: {least: "min(m, n)"}
  rocsolver_cgelq2_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout rocblas_float_complex *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      ipiv: out rocblas_float_complex *
      strideP: in const rocblas_stride
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      strideA: {least: lda * n}
      ipiv: {space: device}
      strideP: {least: "min(m, n)"}
  rocsolver_cgelqf:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout rocblas_float_complex *
      lda: in const rocblas_int
      ipiv: out rocblas_float_complex *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      ipiv: {space: device, size: "min(m, n)"}
  rocsolver_cgelqf_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: "inout rocblas_float_complex *const[]"
      lda: in const rocblas_int
      ipiv: out rocblas_float_complex *
      strideP: in const rocblas_stride
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      ipiv: {space: device}
      strideP: {least: "min(m, n)"}
  rocsolver_cgelqf_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout rocblas_float_complex *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      ipiv: out rocblas_float_complex *
      strideP: in const rocblas_stride
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      strideA: {least: lda * n}
      ipiv: {space: device}
      strideP: {least: "min(m, n)"}
  rocsolver_cgels:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      trans: in rocblas_operation
      m: in const rocblas_int
      n: in const rocblas_int
      nrhs: in const rocblas_int
      A: inout rocblas_float_complex *
      lda: in const rocblas_int
      B: inout rocblas_float_complex *
      ldb: in const rocblas_int
      info: out rocblas_int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      B: {space: device, size: ldb * nrhs}
      ldb: {least: "max(m, n)"}
      info: {space: device}
  rocsolver_cgels_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      trans: in rocblas_operation
      m: in const rocblas_int
      n: in const rocblas_int
      nrhs: in const rocblas_int
      A: "inout rocblas_float_complex *const[]"
      lda: in const rocblas_int
      B: "inout rocblas_float_complex *const[]"
      ldb: in const rocblas_int
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      B: {space: device}
      ldb: {least: "max(m, n)"}
      info: {space: device, size: batch_count}
  rocsolver_cgels_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      trans: in rocblas_operation
      m: in const rocblas_int
      n: in const rocblas_int
      nrhs: in const rocblas_int
      A: inout rocblas_float_complex *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      B: inout rocblas_float_complex *
      ldb: in const rocblas_int
      strideB: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      strideA: {least: lda * n}
      B: {space: device}
      ldb: {least: "max(m, n)"}
      strideB: {least: ldb * nrhs}
      info: {space: device, size: batch_count}
  rocsolver_cgeql2:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout rocblas_float_complex *
      lda: in const rocblas_int
      ipiv: out rocblas_float_complex *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      ipiv: {space: device, size: "min(m, n)"}
  rocsolver_cgeql2_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: "inout rocblas_float_complex *const[]"
      lda: in const rocblas_int
      ipiv: out rocblas_float_complex *
      strideP: in const rocblas_stride
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      ipiv: {space: device}
      strideP: {least: "min(m, n)"}
  rocsolver_cgeql2_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout rocblas_float_complex *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      ipiv: out rocblas_float_complex *
      strideP: in const rocblas_stride
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      strideA: {least: lda * n}
      ipiv: {space: device}
      strideP: {least: "min(m, n)"}
  rocsolver_cgeqlf:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout rocblas_float_complex *
      lda: in const rocblas_int
      ipiv: out rocblas_float_complex *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      ipiv: {space: device, size: "min(m, n)"}
  rocsolver_cgeqlf_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: "inout rocblas_float_complex *const[]"
      lda: in const rocblas_int
      ipiv: out rocblas_float_complex *
      strideP: in const rocblas_stride
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      ipiv: {space: device}
      strideP: {least: "min(m, n)"}
  rocsolver_cgeqlf_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout rocblas_float_complex *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      ipiv: out rocblas_float_complex *
      strideP: in const rocblas_stride
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      strideA: {least: lda * n}
      ipiv: {space: device}
      strideP: {least: "min(m, n)"}
  rocsolver_cgeqr2:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout rocblas_float_complex *
      lda: in const rocblas_int
      ipiv: out rocblas_float_complex *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      ipiv: {space: device, size: "min(m, n)"}
  rocsolver_cgeqr2_64:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const int64_t
      n: in const int64_t
      A: inout rocblas_float_complex *
      lda: in const int64_t
      ipiv: out rocblas_float_complex *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      ipiv: {space: device, size: "min(m, n)"}
  rocsolver_cgeqr2_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: "inout rocblas_float_complex *const[]"
      lda: in const rocblas_int
      ipiv: out rocblas_float_complex *
      strideP: in const rocblas_stride
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      ipiv: {space: device}
      strideP: {least: "min(m, n)"}
  rocsolver_cgeqr2_batched_64:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const int64_t
      n: in const int64_t
      A: "inout rocblas_float_complex *const[]"
      lda: in const int64_t
      ipiv: out rocblas_float_complex *
      strideP: in const rocblas_stride
      batch_count: in const int64_t
    documented:
      A: {space: device}
      lda: {least: m}
      ipiv: {space: device}
      strideP: {least: "min(m, n)"}
  rocsolver_cgeqr2_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout rocblas_float_complex *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      ipiv: out rocblas_float_complex *
      strideP: in const rocblas_stride
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      strideA: {least: lda * n}
      ipiv: {space: device}
      strideP: {least: "min(m, n)"}
  rocsolver_cgeqr2_strided_batched_64:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const int64_t
      n: in const int64_t
      A: inout rocblas_float_complex *
      lda: in const int64_t
      strideA: in const rocblas_stride
      ipiv: out rocblas_float_complex *
      strideP: in const rocblas_stride
      batch_count: in const int64_t
    documented:
      A: {space: device}
      lda: {least: m}
      strideA: {least: lda * n}
      ipiv: {space: device}
      strideP: {least: "min(m, n)"}
  rocsolver_cgeqrf:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout rocblas_float_complex *
      lda: in const rocblas_int
      ipiv: out rocblas_float_complex *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      ipiv: {space: device, size: "min(m, n)"}
  rocsolver_cgeqrf_64:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const int64_t
      n: in const int64_t
      A: inout rocblas_float_complex *
      lda: in const int64_t
      ipiv: out rocblas_float_complex *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      ipiv: {space: device, size: "min(m, n)"}
  rocsolver_cgeqrf_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: "inout rocblas_float_complex *const[]"
      lda: in const rocblas_int
      ipiv: out rocblas_float_complex *
      strideP: in const rocblas_stride
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      ipiv: {space: device}
      strideP: {least: "min(m, n)"}
  rocsolver_cgeqrf_batched_64:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const int64_t
      n: in const int64_t
      A: "inout rocblas_float_complex *const[]"
      lda: in const int64_t
      ipiv: out rocblas_float_complex *
      strideP: in const rocblas_stride
      batch_count: in const int64_t
    documented:
      A: {space: device}
      lda: {least: m}
      ipiv: {space: device}
      strideP: {least: "min(m, n)"}
  rocsolver_cgeqrf_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout rocblas_float_complex *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      ipiv: out rocblas_float_complex *
      strideP: in const rocblas_stride
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      strideA: {least: lda * n}
      ipiv: {space: device}
      strideP: {least: "min(m, n)"}
  rocsolver_cgeqrf_strided_batched_64:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const int64_t
      n: in const int64_t
      A: inout rocblas_float_complex *
      lda: in const int64_t
      strideA: in const rocblas_stride
      ipiv: out rocblas_float_complex *
      strideP: in const rocblas_stride
      batch_count: in const int64_t
    documented:
      A: {space: device}
      lda: {least: m}
      strideA: {least: lda * n}
      ipiv: {space: device}
      strideP: {least: "min(m, n)"}
  rocsolver_cgerq2:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout rocblas_float_complex *
      lda: in const rocblas_int
      ipiv: out rocblas_float_complex *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      ipiv: {space: device, size: "min(m, n)"}
  rocsolver_cgerq2_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: "inout rocblas_float_complex *const[]"
      lda: in const rocblas_int
      ipiv: out rocblas_float_complex *
      strideP: in const rocblas_stride
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      ipiv: {space: device}
      strideP: {least: "min(m, n)"}
  rocsolver_cgerq2_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout rocblas_float_complex *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      ipiv: out rocblas_float_complex *
      strideP: in const rocblas_stride
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      strideA: {least: lda * n}
      ipiv: {space: device}
      strideP: {least: "min(m, n)"}
  rocsolver_cgerqf:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout rocblas_float_complex *
      lda: in const rocblas_int
      ipiv: out rocblas_float_complex *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      ipiv: {space: device, size: "min(m, n)"}
  rocsolver_cgerqf_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: "inout rocblas_float_complex *const[]"
      lda: in const rocblas_int
      ipiv: out rocblas_float_complex *
      strideP: in const rocblas_stride
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      ipiv: {space: device}
      strideP: {least: "min(m, n)"}
  rocsolver_cgerqf_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout rocblas_float_complex *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      ipiv: out rocblas_float_complex *
      strideP: in const rocblas_stride
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      strideA: {least: lda * n}
      ipiv: {space: device}
      strideP: {least: "min(m, n)"}
  rocsolver_cgesdd:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      left_svect: in const rocblas_svect
      right_svect: in const rocblas_svect
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout rocblas_float_complex *
      lda: in const rocblas_int
      S: out float *
      U: out rocblas_float_complex *
      ldu: in const rocblas_int
      V: out rocblas_float_complex *
      ldv: in const rocblas_int
      info: out rocblas_int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      S: {space: device, size: "min(m, n)"}
      U: {space: device}
      V: {space: device, size: ldv * n}
      info: {space: device, size: 1}
  rocsolver_cgesdd_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      left_svect: in const rocblas_svect
      right_svect: in const rocblas_svect
      m: in const rocblas_int
      n: in const rocblas_int
      A: "inout rocblas_float_complex *const[]"
      lda: in const rocblas_int
      S: out float *
      strideS: in const rocblas_stride
      U: out rocblas_float_complex *
      ldu: in const rocblas_int
      strideU: in const rocblas_stride
      V: out rocblas_float_complex *
      ldv: in const rocblas_int
      strideV: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      S: {space: device}
      strideS: {least: "min(m, n)"}
      U: {space: device}
      V: {space: device}
      strideV: {least: ldv * n}
      info: {space: device, size: 1}
  rocsolver_cgesdd_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      left_svect: in const rocblas_svect
      right_svect: in const rocblas_svect
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout rocblas_float_complex *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      S: out float *
      strideS: in const rocblas_stride
      U: out rocblas_float_complex *
      ldu: in const rocblas_int
      strideU: in const rocblas_stride
      V: out rocblas_float_complex *
      ldv: in const rocblas_int
      strideV: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      strideA: {least: lda * n}
      S: {space: device}
      strideS: {least: "min(m, n)"}
      U: {space: device}
      V: {space: device}
      strideV: {least: ldv * n}
      info: {space: device, size: 1}
  rocsolver_cgesv:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      n: in const rocblas_int
      nrhs: in const rocblas_int
      A: inout rocblas_float_complex *
      lda: in const rocblas_int
      ipiv: out rocblas_int *
      B: inout rocblas_float_complex *
      ldb: in const rocblas_int
      info: out rocblas_int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      ipiv: {space: device, size: n}
      B: {space: device, size: ldb * nrhs}
      ldb: {least: n}
      info: {space: device, size: 1}
  rocsolver_cgesv_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      n: in const rocblas_int
      nrhs: in const rocblas_int
      A: "inout rocblas_float_complex *const[]"
      lda: in const rocblas_int
      ipiv: out rocblas_int *
      strideP: in const rocblas_stride
      B: "inout rocblas_float_complex *const[]"
      ldb: in const rocblas_int
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      ipiv: {space: device}
      strideP: {least: n}
      B: {space: device}
      ldb: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_cgesv_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      n: in const rocblas_int
      nrhs: in const rocblas_int
      A: in rocblas_float_complex *
      lda: in const rocblas_int
      strideA: inout const rocblas_stride
      ipiv: out rocblas_int *
      strideP: in const rocblas_stride
      B: inout rocblas_float_complex *
      ldb: in const rocblas_int
      strideB: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      ipiv: {space: device}
      strideP: {least: n}
      B: {space: device}
      ldb: {least: n}
      strideB: {least: ldb * nrhs}
      info: {space: device, size: batch_count}
  rocsolver_cgesvd:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      left_svect: in const rocblas_svect
      right_svect: in const rocblas_svect
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout rocblas_float_complex *
      lda: in const rocblas_int
      S: out float *
      U: out rocblas_float_complex *
      ldu: in const rocblas_int
      V: out rocblas_float_complex *
      ldv: in const rocblas_int
      E: out float *
      fast_alg: in const rocblas_workmode
      info: out rocblas_int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      S: {space: device, size: "min(m, n)"}
      U: {space: device}
      V: {space: device, size: ldv * n}
      E: {space: device, size: "min(m, n) - 1"}
      info: {space: device, size: 1}
  rocsolver_cgesvd_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      left_svect: in const rocblas_svect
      right_svect: in const rocblas_svect
      m: in const rocblas_int
      n: in const rocblas_int
      A: "inout rocblas_float_complex *const[]"
      lda: in const rocblas_int
      S: out float *
      strideS: in const rocblas_stride
      U: out rocblas_float_complex *
      ldu: in const rocblas_int
      strideU: in const rocblas_stride
      V: out rocblas_float_complex *
      ldv: in const rocblas_int
      strideV: in const rocblas_stride
      E: out float *
      strideE: in const rocblas_stride
      fast_alg: in const rocblas_workmode
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      S: {space: device}
      strideS: {least: "min(m, n)"}
      U: {space: device}
      V: {space: device}
      strideV: {least: ldv * n}
      E: {space: device}
      strideE: {least: "min(m, n) - 1"}
      info: {space: device, size: 1}
  rocsolver_cgesvd_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      left_svect: in const rocblas_svect
      right_svect: in const rocblas_svect
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout rocblas_float_complex *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      S: out float *
      strideS: in const rocblas_stride
      U: out rocblas_float_complex *
      ldu: in const rocblas_int
      strideU: in const rocblas_stride
      V: out rocblas_float_complex *
      ldv: in const rocblas_int
      strideV: in const rocblas_stride
      E: out float *
      strideE: in const rocblas_stride
      fast_alg: in const rocblas_workmode
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      strideA: {least: lda * n}
      S: {space: device}
      strideS: {least: "min(m, n)"}
      U: {space: device}
      V: {space: device}
      strideV: {least: ldv * n}
      E: {space: device}
      strideE: {least: "min(m, n) - 1"}
      info: {space: device, size: 1}
  rocsolver_cgesvdj:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      left_svect: in const rocblas_svect
      right_svect: in const rocblas_svect
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout rocblas_float_complex *
      lda: in const rocblas_int
      abstol: in const float
      residual: out float *
      max_sweeps: in const rocblas_int
      n_sweeps: out rocblas_int *
      S: out float *
      U: out rocblas_float_complex *
      ldu: in const rocblas_int
      V: out rocblas_float_complex *
      ldv: in const rocblas_int
      info: out rocblas_int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      residual: {space: device}
      n_sweeps: {space: device, size: 1}
      S: {space: device, size: "min(m, n)"}
      U: {space: device}
      V: {space: device, size: ldv * n}
      info: {space: device, size: 1}
  rocsolver_cgesvdj_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      left_svect: in const rocblas_svect
      right_svect: in const rocblas_svect
      m: in const rocblas_int
      n: in const rocblas_int
      A: "inout rocblas_float_complex *const[]"
      lda: in const rocblas_int
      abstol: in const float
      residual: out float *
      max_sweeps: in const rocblas_int
      n_sweeps: out rocblas_int *
      S: out float *
      strideS: in const rocblas_stride
      U: out rocblas_float_complex *
      ldu: in const rocblas_int
      strideU: in const rocblas_stride
      V: out rocblas_float_complex *
      ldv: in const rocblas_int
      strideV: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      residual: {space: device}
      n_sweeps: {space: device, size: batch_count}
      S: {space: device}
      strideS: {least: "min(m, n)"}
      U: {space: device}
      V: {space: device}
      strideV: {least: ldv * n}
      info: {space: device, size: 1}
  rocsolver_cgesvdj_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      left_svect: in const rocblas_svect
      right_svect: in const rocblas_svect
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout rocblas_float_complex *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      abstol: in const float
      residual: out float *
      max_sweeps: in const rocblas_int
      n_sweeps: out rocblas_int *
      S: out float *
      strideS: in const rocblas_stride
      U: out rocblas_float_complex *
      ldu: in const rocblas_int
      strideU: in const rocblas_stride
      V: out rocblas_float_complex *
      ldv: in const rocblas_int
      strideV: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      strideA: {least: lda * n}
      residual: {space: device}
      n_sweeps: {space: device, size: batch_count}
      S: {space: device}
      strideS: {least: "min(m, n)"}
      U: {space: device}
      V: {space: device}
      strideV: {least: ldv * n}
      info: {space: device, size: 1}
  rocsolver_cgesvdx:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      left_svect: in const rocblas_svect
      right_svect: in const rocblas_svect
      srange: in const rocblas_srange
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout rocblas_float_complex *
      lda: in const rocblas_int
      vl: in const float
      vu: in const float
      il: in const rocblas_int
      iu: in const rocblas_int
      nsv: out rocblas_int *
      S: out float *
      U: out rocblas_float_complex *
      ldu: in const rocblas_int
      V: out rocblas_float_complex *
      ldv: in const rocblas_int
      ifail: out rocblas_int *
      info: out rocblas_int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      nsv: {space: device, size: 1}
      S: {space: device, size: nsv}
      U: {space: device, size: ldu * nsv}
      V: {space: device, size: ldv * n}
      ifail: {space: device, size: "min(m, n)"}
      info: {space: device, size: 1}
  rocsolver_cgesvdx_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      left_svect: in const rocblas_svect
      right_svect: in const rocblas_svect
      srange: in const rocblas_srange
      m: in const rocblas_int
      n: in const rocblas_int
      A: "inout rocblas_float_complex *const[]"
      lda: in const rocblas_int
      vl: in const float
      vu: in const float
      il: in const rocblas_int
      iu: in const rocblas_int
      nsv: out rocblas_int *
      S: out float *
      strideS: in const rocblas_stride
      U: out rocblas_float_complex *
      ldu: in const rocblas_int
      strideU: in const rocblas_stride
      V: out rocblas_float_complex *
      ldv: in const rocblas_int
      strideV: in const rocblas_stride
      ifail: out rocblas_int *
      strideF: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      nsv: {space: device, size: batch_count}
      S: {space: device}
      U: {space: device}
      V: {space: device}
      strideV: {least: ldv * n}
      ifail: {space: device}
      strideF: {least: "min(m, n)"}
      info: {space: device, size: 1}
  rocsolver_cgesvdx_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      left_svect: in const rocblas_svect
      right_svect: in const rocblas_svect
      srange: in const rocblas_srange
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout rocblas_float_complex *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      vl: in const float
      vu: in const float
      il: in const rocblas_int
      iu: in const rocblas_int
      nsv: out rocblas_int *
      S: out float *
      strideS: in const rocblas_stride
      U: out rocblas_float_complex *
      ldu: in const rocblas_int
      strideU: in const rocblas_stride
      V: out rocblas_float_complex *
      ldv: in const rocblas_int
      strideV: in const rocblas_stride
      ifail: out rocblas_int *
      strideF: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      strideA: {least: lda * n}
      nsv: {space: device, size: batch_count}
      S: {space: device}
      U: {space: device}
      V: {space: device}
      strideV: {least: ldv * n}
      ifail: {space: device}
      strideF: {least: "min(m, n)"}
      info: {space: device, size: 1}
  rocsolver_cgetf2:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout rocblas_float_complex *
      lda: in const rocblas_int
      ipiv: out rocblas_int *
      info: out rocblas_int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      ipiv: {space: device, size: "min(m, n)"}
      info: {space: device, size: 1}
  rocsolver_cgetf2_64:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const int64_t
      n: in const int64_t
      A: inout rocblas_float_complex *
      lda: in const int64_t
      ipiv: out int64_t *
      info: out int64_t *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      ipiv: {space: device, size: "min(m, n)"}
      info: {space: device, size: 1}
  rocsolver_cgetf2_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: "inout rocblas_float_complex *const[]"
      lda: in const rocblas_int
      ipiv: out rocblas_int *
      strideP: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      ipiv: {space: device}
      strideP: {least: "min(m, n)"}
      info: {space: device, size: batch_count}
  rocsolver_cgetf2_batched_64:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const int64_t
      n: in const int64_t
      A: "inout rocblas_float_complex *const[]"
      lda: in const int64_t
      ipiv: out int64_t *
      strideP: in const rocblas_stride
      info: out int64_t *
      batch_count: in const int64_t
    documented:
      A: {space: device}
      lda: {least: m}
      ipiv: {space: device}
      strideP: {least: "min(m, n)"}
      info: {space: device, size: batch_count}
  rocsolver_cgetf2_npvt:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout rocblas_float_complex *
      lda: in const rocblas_int
      info: out rocblas_int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      info: {space: device, size: 1}
  rocsolver_cgetf2_npvt_64:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const int64_t
      n: in const int64_t
      A: inout rocblas_float_complex *
      lda: in const int64_t
      info: out int64_t *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      info: {space: device, size: 1}
  rocsolver_cgetf2_npvt_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: "inout rocblas_float_complex *const[]"
      lda: in const rocblas_int
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      info: {space: device, size: batch_count}
  rocsolver_cgetf2_npvt_batched_64:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const int64_t
      n: in const int64_t
      A: "inout rocblas_float_complex *const[]"
      lda: in const int64_t
      info: out int64_t *
      batch_count: in const int64_t
    documented:
      A: {space: device}
      lda: {least: m}
      info: {space: device, size: batch_count}
  rocsolver_cgetf2_npvt_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout rocblas_float_complex *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      strideA: {least: lda * n}
      info: {space: device, size: batch_count}
  rocsolver_cgetf2_npvt_strided_batched_64:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const int64_t
      n: in const int64_t
      A: inout rocblas_float_complex *
      lda: in const int64_t
      strideA: in const rocblas_stride
      info: out int64_t *
      batch_count: in const int64_t
    documented:
      A: {space: device}
      lda: {least: m}
      strideA: {least: lda * n}
      info: {space: device, size: batch_count}
  rocsolver_cgetf2_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout rocblas_float_complex *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      ipiv: out rocblas_int *
      strideP: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      strideA: {least: lda * n}
      ipiv: {space: device}
      strideP: {least: "min(m, n)"}
      info: {space: device, size: batch_count}
  rocsolver_cgetf2_strided_batched_64:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const int64_t
      n: in const int64_t
      A: inout rocblas_float_complex *
      lda: in const int64_t
      strideA: in const rocblas_stride
      ipiv: out int64_t *
      strideP: in const rocblas_stride
      info: out int64_t *
      batch_count: in const int64_t
    documented:
      A: {space: device}
      lda: {least: m}
      strideA: {least: lda * n}
      ipiv: {space: device}
      strideP: {least: "min(m, n)"}
      info: {space: device, size: batch_count}
  rocsolver_cgetrf:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout rocblas_float_complex *
      lda: in const rocblas_int
      ipiv: out rocblas_int *
      info: out rocblas_int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      ipiv: {space: device, size: "min(m, n)"}
      info: {space: device, size: 1}
  rocsolver_cgetrf_64:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const int64_t
      n: in const int64_t
      A: inout rocblas_float_complex *
      lda: in const int64_t
      ipiv: out int64_t *
      info: out int64_t *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      ipiv: {space: device, size: "min(m, n)"}
      info: {space: device, size: 1}
  rocsolver_cgetrf_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: "inout rocblas_float_complex *const[]"
      lda: in const rocblas_int
      ipiv: out rocblas_int *
      strideP: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      ipiv: {space: device}
      strideP: {least: "min(m, n)"}
      info: {space: device, size: batch_count}
  rocsolver_cgetrf_batched_64:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const int64_t
      n: in const int64_t
      A: "inout rocblas_float_complex *const[]"
      lda: in const int64_t
      ipiv: out int64_t *
      strideP: in const rocblas_stride
      info: out int64_t *
      batch_count: in const int64_t
    documented:
      A: {space: device}
      lda: {least: m}
      ipiv: {space: device}
      strideP: {least: "min(m, n)"}
      info: {space: device, size: batch_count}
  rocsolver_cgetrf_npvt:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout rocblas_float_complex *
      lda: in const rocblas_int
      info: out rocblas_int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      info: {space: device, size: 1}
  rocsolver_cgetrf_npvt_64:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const int64_t
      n: in const int64_t
      A: inout rocblas_float_complex *
      lda: in const int64_t
      info: out int64_t *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      info: {space: device, size: 1}
  rocsolver_cgetrf_npvt_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: "inout rocblas_float_complex *const[]"
      lda: in const rocblas_int
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      info: {space: device, size: batch_count}
  rocsolver_cgetrf_npvt_batched_64:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const int64_t
      n: in const int64_t
      A: "inout rocblas_float_complex *const[]"
      lda: in const int64_t
      info: out int64_t *
      batch_count: in const int64_t
    documented:
      A: {space: device}
      lda: {least: m}
      info: {space: device, size: batch_count}
  rocsolver_cgetrf_npvt_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout rocblas_float_complex *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      strideA: {least: lda * n}
      info: {space: device, size: batch_count}
  rocsolver_cgetrf_npvt_strided_batched_64:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const int64_t
      n: in const int64_t
      A: inout rocblas_float_complex *
      lda: in const int64_t
      strideA: in const rocblas_stride
      info: out int64_t *
      batch_count: in const int64_t
    documented:
      A: {space: device}
      lda: {least: m}
      strideA: {least: lda * n}
      info: {space: device, size: batch_count}
  rocsolver_cgetrf_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout rocblas_float_complex *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      ipiv: out rocblas_int *
      strideP: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      strideA: {least: lda * n}
      ipiv: {space: device}
      strideP: {least: "min(m, n)"}
      info: {space: device, size: batch_count}
  rocsolver_cgetrf_strided_batched_64:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const int64_t
      n: in const int64_t
      A: inout rocblas_float_complex *
      lda: in const int64_t
      strideA: in const rocblas_stride
      ipiv: out int64_t *
      strideP: in const rocblas_stride
      info: out int64_t *
      batch_count: in const int64_t
    documented:
      A: {space: device}
      lda: {least: m}
      strideA: {least: lda * n}
      ipiv: {space: device}
      strideP: {least: "min(m, n)"}
      info: {space: device, size: batch_count}
  rocsolver_cgetri:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      n: in const rocblas_int
      A: inout rocblas_float_complex *
      lda: in const rocblas_int
      ipiv: in rocblas_int *
      info: out rocblas_int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      ipiv: {space: device, size: n}
      info: {space: device, size: 1}
  rocsolver_cgetri_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      n: in const rocblas_int
      A: "inout rocblas_float_complex *const[]"
      lda: in const rocblas_int
      ipiv: in rocblas_int *
      strideP: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      ipiv: {space: device}
      strideP: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_cgetri_npvt:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      n: in const rocblas_int
      A: inout rocblas_float_complex *
      lda: in const rocblas_int
      info: out rocblas_int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      info: {space: device, size: 1}
  rocsolver_cgetri_npvt_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      n: in const rocblas_int
      A: "inout rocblas_float_complex *const[]"
      lda: in const rocblas_int
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_cgetri_npvt_outofplace:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      n: in const rocblas_int
      A: in rocblas_float_complex *
      lda: in const rocblas_int
      C: out rocblas_float_complex *
      ldc: in const rocblas_int
      info: out rocblas_int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      C: {space: device, size: ldc * n}
      ldc: {least: n}
      info: {space: device, size: 1}
  rocsolver_cgetri_npvt_outofplace_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      n: in const rocblas_int
      A: "in rocblas_float_complex *const[]"
      lda: in const rocblas_int
      C: "out rocblas_float_complex *const[]"
      ldc: in const rocblas_int
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      C: {space: device}
      ldc: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_cgetri_npvt_outofplace_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      n: in const rocblas_int
      A: in rocblas_float_complex *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      C: out rocblas_float_complex *
      ldc: in const rocblas_int
      strideC: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      C: {space: device}
      ldc: {least: n}
      strideC: {least: ldc * n}
      info: {space: device, size: batch_count}
  rocsolver_cgetri_npvt_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      n: in const rocblas_int
      A: inout rocblas_float_complex *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      info: {space: device, size: batch_count}
  rocsolver_cgetri_outofplace:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      n: in const rocblas_int
      A: in rocblas_float_complex *
      lda: in const rocblas_int
      ipiv: in rocblas_int *
      C: out rocblas_float_complex *
      ldc: in const rocblas_int
      info: out rocblas_int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      ipiv: {space: device, size: n}
      C: {space: device, size: ldc * n}
      ldc: {least: n}
      info: {space: device, size: 1}
  rocsolver_cgetri_outofplace_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      n: in const rocblas_int
      A: "in rocblas_float_complex *const[]"
      lda: in const rocblas_int
      ipiv: in rocblas_int *
      strideP: in const rocblas_stride
      C: "out rocblas_float_complex *const[]"
      ldc: in const rocblas_int
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      ipiv: {space: device}
      strideP: {least: n}
      C: {space: device}
      ldc: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_cgetri_outofplace_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      n: in const rocblas_int
      A: in rocblas_float_complex *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      ipiv: in rocblas_int *
      strideP: in const rocblas_stride
      C: out rocblas_float_complex *
      ldc: in const rocblas_int
      strideC: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      ipiv: {space: device}
      strideP: {least: n}
      C: {space: device}
      ldc: {least: n}
      strideC: {least: ldc * n}
      info: {space: device, size: batch_count}
  rocsolver_cgetri_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      n: in const rocblas_int
      A: inout rocblas_float_complex *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      ipiv: in rocblas_int *
      strideP: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      ipiv: {space: device}
      strideP: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_cgetrs:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      trans: in const rocblas_operation
      n: in const rocblas_int
      nrhs: in const rocblas_int
      A: in rocblas_float_complex *
      lda: in const rocblas_int
      ipiv: in const rocblas_int *
      B: inout rocblas_float_complex *
      ldb: in const rocblas_int
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      ipiv: {space: device, size: n}
      B: {space: device, size: ldb * nrhs}
      ldb: {least: n}
  rocsolver_cgetrs_64:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      trans: in const rocblas_operation
      n: in const int64_t
      nrhs: in const int64_t
      A: in rocblas_float_complex *
      lda: in const int64_t
      ipiv: in const int64_t *
      B: inout rocblas_float_complex *
      ldb: in const int64_t
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      ipiv: {space: device, size: n}
      B: {space: device, size: ldb * nrhs}
      ldb: {least: n}
  rocsolver_cgetrs_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      trans: in const rocblas_operation
      n: in const rocblas_int
      nrhs: in const rocblas_int
      A: "in rocblas_float_complex *const[]"
      lda: in const rocblas_int
      ipiv: in const rocblas_int *
      strideP: in const rocblas_stride
      B: "inout rocblas_float_complex *const[]"
      ldb: in const rocblas_int
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      ipiv: {space: device}
      strideP: {least: n}
      B: {space: device}
      ldb: {least: n}
  rocsolver_cgetrs_batched_64:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      trans: in const rocblas_operation
      n: in const int64_t
      nrhs: in const int64_t
      A: "in rocblas_float_complex *const[]"
      lda: in const int64_t
      ipiv: in const int64_t *
      strideP: in const rocblas_stride
      B: "inout rocblas_float_complex *const[]"
      ldb: in const int64_t
      batch_count: in const int64_t
    documented:
      A: {space: device}
      lda: {least: n}
      ipiv: {space: device}
      strideP: {least: n}
      B: {space: device}
      ldb: {least: n}
  rocsolver_cgetrs_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      trans: in const rocblas_operation
      n: in const rocblas_int
      nrhs: in const rocblas_int
      A: in rocblas_float_complex *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      ipiv: in const rocblas_int *
      strideP: in const rocblas_stride
      B: inout rocblas_float_complex *
      ldb: in const rocblas_int
      strideB: in const rocblas_stride
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      ipiv: {space: device}
      strideP: {least: n}
      B: {space: device}
      ldb: {least: n}
      strideB: {least: ldb * nrhs}
  rocsolver_cgetrs_strided_batched_64:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      trans: in const rocblas_operation
      n: in const int64_t
      nrhs: in const int64_t
      A: in rocblas_float_complex *
      lda: in const int64_t
      strideA: in const rocblas_stride
      ipiv: in const int64_t *
      strideP: in const rocblas_stride
      B: inout rocblas_float_complex *
      ldb: in const int64_t
      strideB: in const rocblas_stride
      batch_count: in const int64_t
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      ipiv: {space: device}
      strideP: {least: n}
      B: {space: device}
      ldb: {least: n}
      strideB: {least: ldb * nrhs}
  rocsolver_cheev:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      evect: in const rocblas_evect
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout rocblas_float_complex *
      lda: in const rocblas_int
      D: out float *
      E: out float *
      info: out rocblas_int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      D: {space: device, size: n}
      E: {space: device, size: n}
      info: {space: device, size: 1}
  rocsolver_cheev_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      evect: in const rocblas_evect
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: "inout rocblas_float_complex *const[]"
      lda: in const rocblas_int
      D: out float *
      strideD: in const rocblas_stride
      E: out float *
      strideE: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      D: {space: device}
      strideD: {least: n}
      E: {space: device}
      strideE: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_cheev_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      evect: in const rocblas_evect
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout rocblas_float_complex *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      D: out float *
      strideD: in const rocblas_stride
      E: out float *
      strideE: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      D: {space: device}
      strideD: {least: n}
      E: {space: device}
      strideE: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_cheevd:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      evect: in const rocblas_evect
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout rocblas_float_complex *
      lda: in const rocblas_int
      D: out float *
      E: out float *
      info: out rocblas_int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      D: {space: device, size: n}
      E: {space: device, size: n}
      info: {space: device, size: 1}
  rocsolver_cheevd_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      evect: in const rocblas_evect
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: "inout rocblas_float_complex *const[]"
      lda: in const rocblas_int
      D: out float *
      strideD: in const rocblas_stride
      E: out float *
      strideE: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      D: {space: device}
      strideD: {least: n}
      E: {space: device}
      strideE: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_cheevd_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      evect: in const rocblas_evect
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout rocblas_float_complex *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      D: out float *
      strideD: in const rocblas_stride
      E: out float *
      strideE: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      D: {space: device}
      strideD: {least: n}
      E: {space: device}
      strideE: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_cheevdj:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      evect: in const rocblas_evect
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout rocblas_float_complex *
      lda: in const rocblas_int
      D: out float *
      info: out rocblas_int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      D: {space: device, size: n}
      info: {space: device, size: 1}
  rocsolver_cheevdj_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      evect: in const rocblas_evect
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: "inout rocblas_float_complex *const[]"
      lda: in const rocblas_int
      D: out float *
      strideD: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      D: {space: device}
      strideD: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_cheevdj_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      evect: in const rocblas_evect
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout rocblas_float_complex *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      D: out float *
      strideD: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      D: {space: device}
      strideD: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_cheevdx:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      evect: in const rocblas_evect
      erange: in const rocblas_erange
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout rocblas_float_complex *
      lda: in const rocblas_int
      vl: in const float
      vu: in const float
      il: in const rocblas_int
      iu: in const rocblas_int
      nev: out rocblas_int *
      W: out float *
      Z: out rocblas_float_complex *
      ldz: in const rocblas_int
      info: out rocblas_int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      nev: {space: device, size: 1}
      W: {space: device, size: n}
      Z: {space: device, size: ldz * nev}
      ldz: {least: n}
      info: {space: device, size: 1}
  rocsolver_cheevdx_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      evect: in const rocblas_evect
      erange: in const rocblas_erange
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: "inout rocblas_float_complex *const[]"
      lda: in const rocblas_int
      vl: in const float
      vu: in const float
      il: in const rocblas_int
      iu: in const rocblas_int
      nev: out rocblas_int *
      W: out float *
      strideW: in const rocblas_stride
      Z: "out rocblas_float_complex *const[]"
      ldz: in const rocblas_int
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      nev: {space: device, size: batch_count}
      W: {space: device}
      strideW: {least: n}
      Z: {space: device}
      ldz: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_cheevdx_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      evect: in const rocblas_evect
      erange: in const rocblas_erange
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout rocblas_float_complex *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      vl: in const float
      vu: in const float
      il: in const rocblas_int
      iu: in const rocblas_int
      nev: out rocblas_int *
      W: out float *
      strideW: in const rocblas_stride
      Z: out rocblas_float_complex *
      ldz: in const rocblas_int
      strideZ: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      nev: {space: device, size: batch_count}
      W: {space: device}
      strideW: {least: n}
      Z: {space: device}
      ldz: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_cheevj:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      esort: in const rocblas_esort
      evect: in const rocblas_evect
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout rocblas_float_complex *
      lda: in const rocblas_int
      abstol: in const float
      residual: out float *
      max_sweeps: in const rocblas_int
      n_sweeps: out rocblas_int *
      W: out float *
      info: out rocblas_int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      residual: {space: device}
      n_sweeps: {space: device, size: 1}
      W: {space: device, size: n}
      info: {space: device, size: 1}
  rocsolver_cheevj_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      esort: in const rocblas_esort
      evect: in const rocblas_evect
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: "inout rocblas_float_complex *const[]"
      lda: in const rocblas_int
      abstol: in const float
      residual: out float *
      max_sweeps: in const rocblas_int
      n_sweeps: out rocblas_int *
      W: out float *
      strideW: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      residual: {space: device, size: batch_count}
      n_sweeps: {space: device, size: batch_count}
      W: {space: device}
      strideW: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_cheevj_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      esort: in const rocblas_esort
      evect: in const rocblas_evect
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout rocblas_float_complex *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      abstol: in const float
      residual: out float *
      max_sweeps: in const rocblas_int
      n_sweeps: out rocblas_int *
      W: out float *
      strideW: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      residual: {space: device, size: batch_count}
      n_sweeps: {space: device, size: batch_count}
      W: {space: device}
      strideW: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_cheevx:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      evect: in const rocblas_evect
      erange: in const rocblas_erange
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout rocblas_float_complex *
      lda: in const rocblas_int
      vl: in const float
      vu: in const float
      il: in const rocblas_int
      iu: in const rocblas_int
      abstol: in const float
      nev: out rocblas_int *
      W: out float *
      Z: out rocblas_float_complex *
      ldz: in const rocblas_int
      ifail: out rocblas_int *
      info: out rocblas_int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      nev: {space: device, size: 1}
      W: {space: device, size: n}
      Z: {space: device, size: ldz * nev}
      ldz: {least: n}
      ifail: {space: device, size: n}
      info: {space: device, size: 1}
  rocsolver_cheevx_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      evect: in const rocblas_evect
      erange: in const rocblas_erange
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: "inout rocblas_float_complex *const[]"
      lda: in const rocblas_int
      vl: in const float
      vu: in const float
      il: in const rocblas_int
      iu: in const rocblas_int
      abstol: in const float
      nev: out rocblas_int *
      W: out float *
      strideW: in const rocblas_stride
      Z: "out rocblas_float_complex *const[]"
      ldz: in const rocblas_int
      ifail: out rocblas_int *
      strideF: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      nev: {space: device, size: batch_count}
      W: {space: device}
      strideW: {least: n}
      Z: {space: device}
      ldz: {least: n}
      ifail: {space: device}
      strideF: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_cheevx_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      evect: in const rocblas_evect
      erange: in const rocblas_erange
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout rocblas_float_complex *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      vl: in const float
      vu: in const float
      il: in const rocblas_int
      iu: in const rocblas_int
      abstol: in const float
      nev: out rocblas_int *
      W: out float *
      strideW: in const rocblas_stride
      Z: out rocblas_float_complex *
      ldz: in const rocblas_int
      strideZ: in const rocblas_stride
      ifail: out rocblas_int *
      strideF: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      nev: {space: device, size: batch_count}
      W: {space: device}
      strideW: {least: n}
      Z: {space: device}
      ldz: {least: n}
      ifail: {space: device}
      strideF: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_chegs2:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      itype: in const rocblas_eform
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout rocblas_float_complex *
      lda: in const rocblas_int
      B: out rocblas_float_complex *
      ldb: in const rocblas_int
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      B: {space: device, size: ldb * n}
      ldb: {least: n}
  rocsolver_chegs2_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      itype: in const rocblas_eform
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: "inout rocblas_float_complex *const[]"
      lda: in const rocblas_int
      B: "out rocblas_float_complex *const[]"
      ldb: in const rocblas_int
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      B: {space: device}
      ldb: {least: n}
  rocsolver_chegs2_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      itype: in const rocblas_eform
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout rocblas_float_complex *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      B: out rocblas_float_complex *
      ldb: in const rocblas_int
      strideB: in const rocblas_stride
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      B: {space: device}
      ldb: {least: n}
      strideB: {least: ldb * n}
  rocsolver_chegst:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      itype: in const rocblas_eform
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout rocblas_float_complex *
      lda: in const rocblas_int
      B: out rocblas_float_complex *
      ldb: in const rocblas_int
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      B: {space: device, size: ldb * n}
      ldb: {least: n}
  rocsolver_chegst_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      itype: in const rocblas_eform
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: "inout rocblas_float_complex *const[]"
      lda: in const rocblas_int
      B: "out rocblas_float_complex *const[]"
      ldb: in const rocblas_int
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      B: {space: device}
      ldb: {least: n}
  rocsolver_chegst_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      itype: in const rocblas_eform
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout rocblas_float_complex *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      B: out rocblas_float_complex *
      ldb: in const rocblas_int
      strideB: in const rocblas_stride
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      B: {space: device}
      ldb: {least: n}
      strideB: {least: ldb * n}
  rocsolver_chegv:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      itype: in const rocblas_eform
      evect: in const rocblas_evect
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout rocblas_float_complex *
      lda: in const rocblas_int
      B: out rocblas_float_complex *
      ldb: in const rocblas_int
      D: out float *
      E: out float *
      info: out rocblas_int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      B: {space: device, size: ldb * n}
      ldb: {least: n}
      D: {space: device, size: n}
      E: {space: device, size: n}
      info: {space: device, size: 1}
  rocsolver_chegv_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      itype: in const rocblas_eform
      evect: in const rocblas_evect
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: "inout rocblas_float_complex *const[]"
      lda: in const rocblas_int
      B: "out rocblas_float_complex *const[]"
      ldb: in const rocblas_int
      D: out float *
      strideD: in const rocblas_stride
      E: out float *
      strideE: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      B: {space: device}
      ldb: {least: n}
      D: {space: device}
      strideD: {least: n}
      E: {space: device}
      strideE: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_chegv_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      itype: in const rocblas_eform
      evect: in const rocblas_evect
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout rocblas_float_complex *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      B: out rocblas_float_complex *
      ldb: in const rocblas_int
      strideB: in const rocblas_stride
      D: out float *
      strideD: in const rocblas_stride
      E: out float *
      strideE: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      B: {space: device}
      ldb: {least: n}
      strideB: {least: ldb * n}
      D: {space: device}
      strideD: {least: n}
      E: {space: device}
      strideE: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_chegvd:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      itype: in const rocblas_eform
      evect: in const rocblas_evect
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout rocblas_float_complex *
      lda: in const rocblas_int
      B: out rocblas_float_complex *
      ldb: in const rocblas_int
      D: out float *
      E: out float *
      info: out rocblas_int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      B: {space: device, size: ldb * n}
      ldb: {least: n}
      D: {space: device, size: n}
      E: {space: device, size: n}
      info: {space: device, size: 1}
  rocsolver_chegvd_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      itype: in const rocblas_eform
      evect: in const rocblas_evect
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: "inout rocblas_float_complex *const[]"
      lda: in const rocblas_int
      B: "out rocblas_float_complex *const[]"
      ldb: in const rocblas_int
      D: out float *
      strideD: in const rocblas_stride
      E: out float *
      strideE: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      B: {space: device}
      ldb: {least: n}
      D: {space: device}
      strideD: {least: n}
      E: {space: device}
      strideE: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_chegvd_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      itype: in const rocblas_eform
      evect: in const rocblas_evect
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout rocblas_float_complex *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      B: out rocblas_float_complex *
      ldb: in const rocblas_int
      strideB: in const rocblas_stride
      D: out float *
      strideD: in const rocblas_stride
      E: out float *
      strideE: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      B: {space: device}
      ldb: {least: n}
      strideB: {least: ldb * n}
      D: {space: device}
      strideD: {least: n}
      E: {space: device}
      strideE: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_chegvdj:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      itype: in const rocblas_eform
      evect: in const rocblas_evect
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout rocblas_float_complex *
      lda: in const rocblas_int
      B: inout rocblas_float_complex *
      ldb: in const rocblas_int
      D: out float *
      info: out rocblas_int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      B: {space: device, size: ldb * n}
      ldb: {least: n}
      D: {space: device, size: n}
      info: {space: device, size: 1}
  rocsolver_chegvdj_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      itype: in const rocblas_eform
      evect: in const rocblas_evect
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: "inout rocblas_float_complex *const[]"
      lda: in const rocblas_int
      B: "inout rocblas_float_complex *const[]"
      ldb: in const rocblas_int
      D: out float *
      strideD: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      B: {space: device}
      ldb: {least: n}
      D: {space: device}
      strideD: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_chegvdj_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      itype: in const rocblas_eform
      evect: in const rocblas_evect
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout rocblas_float_complex *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      B: inout rocblas_float_complex *
      ldb: in const rocblas_int
      strideB: in const rocblas_stride
      D: out float *
      strideD: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      B: {space: device}
      ldb: {least: n}
      strideB: {least: ldb * n}
      D: {space: device}
      strideD: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_chegvdx:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      itype: in const rocblas_eform
      evect: in const rocblas_evect
      erange: in const rocblas_erange
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout rocblas_float_complex *
      lda: in const rocblas_int
      B: out rocblas_float_complex *
      ldb: in const rocblas_int
      vl: in const float
      vu: in const float
      il: in const rocblas_int
      iu: in const rocblas_int
      nev: out rocblas_int *
      W: out float *
      Z: out rocblas_float_complex *
      ldz: in const rocblas_int
      info: out rocblas_int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      B: {space: device, size: ldb * n}
      ldb: {least: n}
      nev: {space: device, size: 1}
      W: {space: device, size: n}
      Z: {space: device, size: ldz * nev}
      ldz: {least: n}
      info: {space: device, size: 1}
  rocsolver_chegvdx_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      itype: in const rocblas_eform
      evect: in const rocblas_evect
      erange: in const rocblas_erange
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: "inout rocblas_float_complex *const[]"
      lda: in const rocblas_int
      B: "out rocblas_float_complex *const[]"
      ldb: in const rocblas_int
      vl: in const float
      vu: in const float
      il: in const rocblas_int
      iu: in const rocblas_int
      nev: out rocblas_int *
      W: out float *
      strideW: in const rocblas_stride
      Z: "out rocblas_float_complex *const[]"
      ldz: in const rocblas_int
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      B: {space: device}
      ldb: {least: n}
      nev: {space: device, size: batch_count}
      W: {space: device}
      strideW: {least: n}
      Z: {space: device}
      ldz: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_chegvdx_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      itype: in const rocblas_eform
      evect: in const rocblas_evect
      erange: in const rocblas_erange
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout rocblas_float_complex *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      B: out rocblas_float_complex *
      ldb: in const rocblas_int
      strideB: in const rocblas_stride
      vl: in const float
      vu: in const float
      il: in const rocblas_int
      iu: in const rocblas_int
      nev: out rocblas_int *
      W: out float *
      strideW: in const rocblas_stride
      Z: out rocblas_float_complex *
      ldz: in const rocblas_int
      strideZ: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      B: {space: device}
      ldb: {least: n}
      strideB: {least: ldb * n}
      nev: {space: device, size: batch_count}
      W: {space: device}
      strideW: {least: n}
      Z: {space: device}
      ldz: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_chegvj:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      itype: in const rocblas_eform
      evect: in const rocblas_evect
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout rocblas_float_complex *
      lda: in const rocblas_int
      B: out rocblas_float_complex *
      ldb: in const rocblas_int
      abstol: in const float
      residual: out float *
      max_sweeps: in const rocblas_int
      n_sweeps: out rocblas_int *
      W: out float *
      info: out rocblas_int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      B: {space: device, size: ldb * n}
      ldb: {least: n}
      residual: {space: device}
      n_sweeps: {space: device, size: 1}
      W: {space: device, size: n}
      info: {space: device, size: 1}
  rocsolver_chegvj_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      itype: in const rocblas_eform
      evect: in const rocblas_evect
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: "inout rocblas_float_complex *const[]"
      lda: in const rocblas_int
      B: "out rocblas_float_complex *const[]"
      ldb: in const rocblas_int
      abstol: in const float
      residual: out float *
      max_sweeps: in const rocblas_int
      n_sweeps: out rocblas_int *
      W: out float *
      strideW: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      B: {space: device}
      ldb: {least: n}
      residual: {space: device, size: batch_count}
      n_sweeps: {space: device, size: batch_count}
      W: {space: device}
      strideW: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_chegvj_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      itype: in const rocblas_eform
      evect: in const rocblas_evect
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout rocblas_float_complex *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      B: out rocblas_float_complex *
      ldb: in const rocblas_int
      strideB: in const rocblas_stride
      abstol: in const float
      residual: out float *
      max_sweeps: in const rocblas_int
      n_sweeps: out rocblas_int *
      W: out float *
      strideW: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      B: {space: device}
      ldb: {least: n}
      strideB: {least: ldb * n}
      residual: {space: device, size: batch_count}
      n_sweeps: {space: device, size: batch_count}
      W: {space: device}
      strideW: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_chegvx:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      itype: in const rocblas_eform
      evect: in const rocblas_evect
      erange: in const rocblas_erange
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout rocblas_float_complex *
      lda: in const rocblas_int
      B: out rocblas_float_complex *
      ldb: in const rocblas_int
      vl: in const float
      vu: in const float
      il: in const rocblas_int
      iu: in const rocblas_int
      abstol: in const float
      nev: out rocblas_int *
      W: out float *
      Z: out rocblas_float_complex *
      ldz: in const rocblas_int
      ifail: out rocblas_int *
      info: out rocblas_int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      B: {space: device, size: ldb * n}
      ldb: {least: n}
      nev: {space: device, size: 1}
      W: {space: device, size: n}
      Z: {space: device, size: ldz * nev}
      ldz: {least: n}
      ifail: {space: device, size: n}
      info: {space: device, size: 1}
  rocsolver_chegvx_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      itype: in const rocblas_eform
      evect: in const rocblas_evect
      erange: in const rocblas_erange
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: "inout rocblas_float_complex *const[]"
      lda: in const rocblas_int
      B: "out rocblas_float_complex *const[]"
      ldb: in const rocblas_int
      vl: in const float
      vu: in const float
      il: in const rocblas_int
      iu: in const rocblas_int
      abstol: in const float
      nev: out rocblas_int *
      W: out float *
      strideW: in const rocblas_stride
      Z: "out rocblas_float_complex *const[]"
      ldz: in const rocblas_int
      ifail: out rocblas_int *
      strideF: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      B: {space: device}
      ldb: {least: n}
      nev: {space: device, size: batch_count}
      W: {space: device}
      strideW: {least: n}
      Z: {space: device}
      ldz: {least: n}
      ifail: {space: device}
      strideF: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_chegvx_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      itype: in const rocblas_eform
      evect: in const rocblas_evect
      erange: in const rocblas_erange
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout rocblas_float_complex *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      B: out rocblas_float_complex *
      ldb: in const rocblas_int
      strideB: in const rocblas_stride
      vl: in const float
      vu: in const float
      il: in const rocblas_int
      iu: in const rocblas_int
      abstol: in const float
      nev: out rocblas_int *
      W: out float *
      strideW: in const rocblas_stride
      Z: out rocblas_float_complex *
      ldz: in const rocblas_int
      strideZ: in const rocblas_stride
      ifail: out rocblas_int *
      strideF: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      B: {space: device}
      ldb: {least: n}
      strideB: {least: ldb * n}
      nev: {space: device, size: batch_count}
      W: {space: device}
      strideW: {least: n}
      Z: {space: device}
      ldz: {least: n}
      ifail: {space: device}
      strideF: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_chetd2:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout rocblas_float_complex *
      lda: in const rocblas_int
      D: out float *
      E: out float *
      tau: out rocblas_float_complex *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      D: {space: device, size: n}
      E: {space: device, size: n - 1}
      tau: {space: device, size: n - 1}
  rocsolver_chetd2_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: "inout rocblas_float_complex *const[]"
      lda: in const rocblas_int
      D: out float *
      strideD: in const rocblas_stride
      E: out float *
      strideE: in const rocblas_stride
      tau: out rocblas_float_complex *
      strideP: in const rocblas_stride
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      D: {space: device}
      strideD: {least: n}
      E: {space: device}
      strideE: {least: n - 1}
      tau: {space: device}
      strideP: {least: n - 1}
  rocsolver_chetd2_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout rocblas_float_complex *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      D: out float *
      strideD: in const rocblas_stride
      E: out float *
      strideE: in const rocblas_stride
      tau: out rocblas_float_complex *
      strideP: in const rocblas_stride
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      D: {space: device}
      strideD: {least: n}
      E: {space: device}
      strideE: {least: n - 1}
      tau: {space: device}
      strideP: {least: n - 1}
  rocsolver_chetrd:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout rocblas_float_complex *
      lda: in const rocblas_int
      D: out float *
      E: out float *
      tau: out rocblas_float_complex *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      D: {space: device, size: n}
      E: {space: device, size: n - 1}
      tau: {space: device, size: n - 1}
  rocsolver_chetrd_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: "inout rocblas_float_complex *const[]"
      lda: in const rocblas_int
      D: out float *
      strideD: in const rocblas_stride
      E: out float *
      strideE: in const rocblas_stride
      tau: out rocblas_float_complex *
      strideP: in const rocblas_stride
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      D: {space: device}
      strideD: {least: n}
      E: {space: device}
      strideE: {least: n - 1}
      tau: {space: device}
      strideP: {least: n - 1}
  rocsolver_chetrd_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout rocblas_float_complex *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      D: out float *
      strideD: in const rocblas_stride
      E: out float *
      strideE: in const rocblas_stride
      tau: out rocblas_float_complex *
      strideP: in const rocblas_stride
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      D: {space: device}
      strideD: {least: n}
      E: {space: device}
      strideE: {least: n - 1}
      tau: {space: device}
      strideP: {least: n - 1}
  rocsolver_clabrd:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      k: in const rocblas_int
      A: inout rocblas_float_complex *
      lda: in const rocblas_int
      D: out float *
      E: out float *
      tauq: out rocblas_float_complex *
      taup: out rocblas_float_complex *
      X: out rocblas_float_complex *
      ldx: in const rocblas_int
      Y: out rocblas_float_complex *
      ldy: in const rocblas_int
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      D: {space: device, size: k}
      E: {space: device, size: k}
      tauq: {space: device, size: k}
      taup: {space: device, size: k}
      X: {space: device, size: ldx * k}
      ldx: {least: m}
      Y: {space: device, size: ldy * k}
      ldy: {least: n}
  rocsolver_clacgv:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      n: in const rocblas_int
      x: inout rocblas_float_complex *
      incx: in const rocblas_int
    documented:
      x: {space: device}
  rocsolver_clacgv_64:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      n: in const int64_t
      x: inout rocblas_float_complex *
      incx: in const int64_t
    documented:
      x: {space: device}
  rocsolver_clarf:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      side: in const rocblas_side
      m: in const rocblas_int
      n: in const rocblas_int
      x: in rocblas_float_complex *
      incx: in const rocblas_int
      alpha: in const rocblas_float_complex *
      A: inout rocblas_float_complex *
      lda: in const rocblas_int
    documented:
      x: {space: device}
      alpha: {space: device}
      A: {space: device, size: lda * n}
      lda: {least: m}
  rocsolver_clarf_64:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      side: in const rocblas_side
      m: in const int64_t
      n: in const int64_t
      x: in rocblas_float_complex *
      incx: in const int64_t
      alpha: in const rocblas_float_complex *
      A: inout rocblas_float_complex *
      lda: in const int64_t
    documented:
      x: {space: device}
      alpha: {space: device}
      A: {space: device, size: lda * n}
      lda: {least: m}
  rocsolver_clarfb:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      side: in const rocblas_side
      trans: in const rocblas_operation
      direct: in const rocblas_direct
      storev: in const rocblas_storev
      m: in const rocblas_int
      n: in const rocblas_int
      k: in const rocblas_int
      V: in rocblas_float_complex *
      ldv: in const rocblas_int
      T: in rocblas_float_complex *
      ldt: in const rocblas_int
      A: inout rocblas_float_complex *
      lda: in const rocblas_int
    documented:
      V: {space: device}
      T: {space: device, size: ldt * k}
      ldt: {least: k}
      A: {space: device, size: lda * n}
      lda: {least: m}
  rocsolver_clarfg:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      n: in const rocblas_int
      alpha: inout rocblas_float_complex *
      x: inout rocblas_float_complex *
      incx: in const rocblas_int
      tau: out rocblas_float_complex *
    documented:
      alpha: {space: device}
      x: {space: device}
      tau: {space: device}
  rocsolver_clarfg_64:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      n: in const int64_t
      alpha: inout rocblas_float_complex *
      x: inout rocblas_float_complex *
      incx: in const int64_t
      tau: out rocblas_float_complex *
    documented:
      alpha: {space: device}
      x: {space: device}
      tau: {space: device}
  rocsolver_clarft:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      direct: in const rocblas_direct
      storev: in const rocblas_storev
      n: in const rocblas_int
      k: in const rocblas_int
      V: in rocblas_float_complex *
      ldv: in const rocblas_int
      tau: in rocblas_float_complex *
      T: out rocblas_float_complex *
      ldt: in const rocblas_int
    documented:
      V: {space: device}
      tau: {space: device, size: k}
      T: {space: device, size: ldt * k}
      ldt: {least: k}
  rocsolver_clasr:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      side: in const rocblas_side
      pivot: in const rocblas_pivot
      direct: in const rocblas_direct
      m: in const rocblas_int
      n: in const rocblas_int
      C: in float *
      S: in float *
      A: inout rocblas_float_complex *
      lda: in const rocblas_int
    documented:
      C: {space: device}
      S: {space: device}
      A: {space: device, size: lda * n}
      lda: {least: m}
  rocsolver_claswp:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      n: in const rocblas_int
      A: inout rocblas_float_complex *
      lda: in const rocblas_int
      k1: in const rocblas_int
      k2: in const rocblas_int
      ipiv: in const rocblas_int *
      incx: in const rocblas_int
    documented:
      A: {space: device, size: lda * n}
      ipiv: {space: device}
  rocsolver_clasyf:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const rocblas_int
      nb: in const rocblas_int
      kb: out rocblas_int *
      A: inout rocblas_float_complex *
      lda: in const rocblas_int
      ipiv: out rocblas_int *
      info: out rocblas_int *
    documented:
      kb: {space: device, size: 1}
      A: {space: device, size: lda * n}
      lda: {least: n}
      ipiv: {space: device, size: n}
      info: {space: device, size: 1}
  rocsolver_clatrd:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const rocblas_int
      k: in const rocblas_int
      A: inout rocblas_float_complex *
      lda: in const rocblas_int
      E: out float *
      tau: out rocblas_float_complex *
      W: out rocblas_float_complex *
      ldw: in const rocblas_int
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      E: {space: device, size: n - 1}
      tau: {space: device, size: n - 1}
      W: {space: device, size: ldw * k}
      ldw: {least: n}
  rocsolver_clauum:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout rocblas_float_complex *
      lda: in const rocblas_int
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
  rocsolver_cposv:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const rocblas_int
      nrhs: in const rocblas_int
      A: inout rocblas_float_complex *
      lda: in const rocblas_int
      B: inout rocblas_float_complex *
      ldb: in const rocblas_int
      info: out rocblas_int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      B: {space: device, size: ldb * nrhs}
      ldb: {least: n}
      info: {space: device, size: 1}
  rocsolver_cposv_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const rocblas_int
      nrhs: in const rocblas_int
      A: "inout rocblas_float_complex *const[]"
      lda: in const rocblas_int
      B: "inout rocblas_float_complex *const[]"
      ldb: in const rocblas_int
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      B: {space: device}
      ldb: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_cposv_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const rocblas_int
      nrhs: in const rocblas_int
      A: inout rocblas_float_complex *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      B: inout rocblas_float_complex *
      ldb: in const rocblas_int
      strideB: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      B: {space: device}
      ldb: {least: n}
      strideB: {least: ldb * nrhs}
      info: {space: device, size: batch_count}
  rocsolver_cpotf2:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout rocblas_float_complex *
      lda: in const rocblas_int
      info: out rocblas_int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      info: {space: device, size: 1}
  rocsolver_cpotf2_64:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const int64_t
      A: inout rocblas_float_complex *
      lda: in const int64_t
      info: out int64_t *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      info: {space: device, size: 1}
  rocsolver_cpotf2_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: "inout rocblas_float_complex *const[]"
      lda: in const rocblas_int
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_cpotf2_batched_64:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const int64_t
      A: "inout rocblas_float_complex *const[]"
      lda: in const int64_t
      info: out int64_t *
      batch_count: in const int64_t
    documented:
      A: {space: device}
      lda: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_cpotf2_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout rocblas_float_complex *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      info: {space: device, size: batch_count}
  rocsolver_cpotf2_strided_batched_64:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const int64_t
      A: inout rocblas_float_complex *
      lda: in const int64_t
      strideA: in const rocblas_stride
      info: out int64_t *
      batch_count: in const int64_t
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      info: {space: device, size: batch_count}
  rocsolver_cpotrf:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout rocblas_float_complex *
      lda: in const rocblas_int
      info: out rocblas_int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      info: {space: device, size: 1}
  rocsolver_cpotrf_64:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const int64_t
      A: inout rocblas_float_complex *
      lda: in const int64_t
      info: out int64_t *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      info: {space: device, size: 1}
  rocsolver_cpotrf_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: "inout rocblas_float_complex *const[]"
      lda: in const rocblas_int
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_cpotrf_batched_64:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const int64_t
      A: "inout rocblas_float_complex *const[]"
      lda: in const int64_t
      info: out int64_t *
      batch_count: in const int64_t
    documented:
      A: {space: device}
      lda: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_cpotrf_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout rocblas_float_complex *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      info: {space: device, size: batch_count}
  rocsolver_cpotrf_strided_batched_64:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const int64_t
      A: inout rocblas_float_complex *
      lda: in const int64_t
      strideA: in const rocblas_stride
      info: out int64_t *
      batch_count: in const int64_t
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      info: {space: device, size: batch_count}
  rocsolver_cpotri:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout rocblas_float_complex *
      lda: in const rocblas_int
      info: out rocblas_int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      info: {space: device, size: 1}
  rocsolver_cpotri_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: "inout rocblas_float_complex *const[]"
      lda: in const rocblas_int
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_cpotri_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout rocblas_float_complex *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      info: {space: device, size: batch_count}
  rocsolver_cpotrs:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const rocblas_int
      nrhs: in const rocblas_int
      A: in rocblas_float_complex *
      lda: in const rocblas_int
      B: inout rocblas_float_complex *
      ldb: in const rocblas_int
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      B: {space: device, size: ldb * nrhs}
      ldb: {least: n}
  rocsolver_cpotrs_64:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const int64_t
      nrhs: in const int64_t
      A: in rocblas_float_complex *
      lda: in const int64_t
      B: inout rocblas_float_complex *
      ldb: in const int64_t
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      B: {space: device, size: ldb * nrhs}
      ldb: {least: n}
  rocsolver_cpotrs_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const rocblas_int
      nrhs: in const rocblas_int
      A: "in rocblas_float_complex *const[]"
      lda: in const rocblas_int
      B: "inout rocblas_float_complex *const[]"
      ldb: in const rocblas_int
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      B: {space: device}
      ldb: {least: n}
  rocsolver_cpotrs_batched_64:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const int64_t
      nrhs: in const int64_t
      A: "in rocblas_float_complex *const[]"
      lda: in const int64_t
      B: "inout rocblas_float_complex *const[]"
      ldb: in const int64_t
      batch_count: in const int64_t
    documented:
      A: {space: device}
      lda: {least: n}
      B: {space: device}
      ldb: {least: n}
  rocsolver_cpotrs_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const rocblas_int
      nrhs: in const rocblas_int
      A: in rocblas_float_complex *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      B: inout rocblas_float_complex *
      ldb: in const rocblas_int
      strideB: in const rocblas_stride
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      B: {space: device}
      ldb: {least: n}
      strideB: {least: ldb * nrhs}
  rocsolver_cpotrs_strided_batched_64:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const int64_t
      nrhs: in const int64_t
      A: in rocblas_float_complex *
      lda: in const int64_t
      strideA: in const rocblas_stride
      B: inout rocblas_float_complex *
      ldb: in const int64_t
      strideB: in const rocblas_stride
      batch_count: in const int64_t
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      B: {space: device}
      ldb: {least: n}
      strideB: {least: ldb * nrhs}
  rocsolver_create_handle:
    result: rocsolver_status
    deprecated: true
    parameters:
      handle: rocsolver_handle *
  rocsolver_create_rfinfo:
    result: rocblas_status
    parameters:
      rfinfo: out rocsolver_rfinfo *
      handle: in rocblas_handle
  rocsolver_cstedc:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      evect: in const rocblas_evect
      n: in const rocblas_int
      D: inout float *
      E: inout float *
      C: inout rocblas_float_complex *
      ldc: in const rocblas_int
      info: out rocblas_int *
    documented:
      D: {space: device, size: n}
      E: {space: device, size: n - 1}
      C: {space: device, size: ldc * n}
      info: {space: device, size: 1}
  rocsolver_cstein:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      n: in const rocblas_int
      D: in float *
      E: in float *
      nev: in rocblas_int *
      W: in float *
      iblock: in rocblas_int *
      isplit: in rocblas_int *
      Z: out rocblas_float_complex *
      ldz: in const rocblas_int
      ifail: out rocblas_int *
      info: out rocblas_int *
    documented:
      D: {space: device, size: n}
      E: {space: device, size: n - 1}
      nev: {space: device, size: 1}
      W: {space: device}
      iblock: {space: device, size: n}
      isplit: {space: device, size: n}
      Z: {space: device, size: ldz * nev}
      ldz: {least: n}
      ifail: {space: device, size: n}
      info: {space: device, size: 1}
  rocsolver_csteqr:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      evect: in const rocblas_evect
      n: in const rocblas_int
      D: inout float *
      E: inout float *
      C: inout rocblas_float_complex *
      ldc: in const rocblas_int
      info: out rocblas_int *
    documented:
      D: {space: device, size: n}
      E: {space: device, size: n - 1}
      C: {space: device, size: ldc * n}
      info: {space: device, size: 1}
  rocsolver_csytf2:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout rocblas_float_complex *
      lda: in const rocblas_int
      ipiv: out rocblas_int *
      info: out rocblas_int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      ipiv: {space: device, size: n}
      info: {space: device, size: 1}
  rocsolver_csytf2_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: "inout rocblas_float_complex *const[]"
      lda: in const rocblas_int
      ipiv: out rocblas_int *
      strideP: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      ipiv: {space: device, size: n}
      strideP: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_csytf2_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout rocblas_float_complex *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      ipiv: out rocblas_int *
      strideP: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      ipiv: {space: device, size: n}
      strideP: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_csytrf:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout rocblas_float_complex *
      lda: in const rocblas_int
      ipiv: out rocblas_int *
      info: out rocblas_int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      ipiv: {space: device, size: n}
      info: {space: device, size: 1}
  rocsolver_csytrf_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: "inout rocblas_float_complex *const[]"
      lda: in const rocblas_int
      ipiv: out rocblas_int *
      strideP: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      ipiv: {space: device, size: n}
      strideP: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_csytrf_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout rocblas_float_complex *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      ipiv: out rocblas_int *
      strideP: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      ipiv: {space: device, size: n}
      strideP: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_ctrtri:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      diag: in const rocblas_diagonal
      n: in const rocblas_int
      A: inout rocblas_float_complex *
      lda: in const rocblas_int
      info: out rocblas_int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      info: {space: device, size: 1}
  rocsolver_ctrtri_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      diag: in const rocblas_diagonal
      n: in const rocblas_int
      A: "inout rocblas_float_complex *const[]"
      lda: in const rocblas_int
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_ctrtri_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      diag: in const rocblas_diagonal
      n: in const rocblas_int
      A: inout rocblas_float_complex *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      info: {space: device, size: batch_count}
  rocsolver_cung2l:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      k: in const rocblas_int
      A: inout rocblas_float_complex *
      lda: in const rocblas_int
      ipiv: in rocblas_float_complex *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      ipiv: {space: device, size: k}
  rocsolver_cung2r:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      k: in const rocblas_int
      A: inout rocblas_float_complex *
      lda: in const rocblas_int
      ipiv: in rocblas_float_complex *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      ipiv: {space: device, size: k}
  rocsolver_cungbr:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      storev: in const rocblas_storev
      m: in const rocblas_int
      n: in const rocblas_int
      k: in const rocblas_int
      A: inout rocblas_float_complex *
      lda: in const rocblas_int
      ipiv: in rocblas_float_complex *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      ipiv: {space: device}
  rocsolver_cungl2:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      k: in const rocblas_int
      A: inout rocblas_float_complex *
      lda: in const rocblas_int
      ipiv: in rocblas_float_complex *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      ipiv: {space: device, size: k}
  rocsolver_cunglq:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      k: in const rocblas_int
      A: inout rocblas_float_complex *
      lda: in const rocblas_int
      ipiv: in rocblas_float_complex *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      ipiv: {space: device, size: k}
  rocsolver_cungql:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      k: in const rocblas_int
      A: inout rocblas_float_complex *
      lda: in const rocblas_int
      ipiv: in rocblas_float_complex *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      ipiv: {space: device, size: k}
  rocsolver_cungqr:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      k: in const rocblas_int
      A: inout rocblas_float_complex *
      lda: in const rocblas_int
      ipiv: in rocblas_float_complex *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      ipiv: {space: device, size: k}
  rocsolver_cungtr:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout rocblas_float_complex *
      lda: in const rocblas_int
      ipiv: in rocblas_float_complex *
    documented:
      A: {space: device, size: lda * n}
      ipiv: {space: device, size: n - 1}
  rocsolver_cunm2l:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      side: in const rocblas_side
      trans: in const rocblas_operation
      m: in const rocblas_int
      n: in const rocblas_int
      k: in const rocblas_int
      A: in rocblas_float_complex *
      lda: in const rocblas_int
      ipiv: in rocblas_float_complex *
      C: inout rocblas_float_complex *
      ldc: in const rocblas_int
    documented:
      A: {space: device, size: lda * k}
      ipiv: {space: device, size: k}
      C: {space: device, size: ldc * n}
      ldc: {least: m}
  rocsolver_cunm2r:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      side: in const rocblas_side
      trans: in const rocblas_operation
      m: in const rocblas_int
      n: in const rocblas_int
      k: in const rocblas_int
      A: in rocblas_float_complex *
      lda: in const rocblas_int
      ipiv: in rocblas_float_complex *
      C: inout rocblas_float_complex *
      ldc: in const rocblas_int
    documented:
      A: {space: device, size: lda * k}
      ipiv: {space: device, size: k}
      C: {space: device, size: ldc * n}
      ldc: {least: m}
  rocsolver_cunmbr:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      storev: in const rocblas_storev
      side: in const rocblas_side
      trans: in const rocblas_operation
      m: in const rocblas_int
      n: in const rocblas_int
      k: in const rocblas_int
      A: in rocblas_float_complex *
      lda: in const rocblas_int
      ipiv: in rocblas_float_complex *
      C: inout rocblas_float_complex *
      ldc: in const rocblas_int
    documented:
      A: {space: device}
      ipiv: {space: device}
      C: {space: device, size: ldc * n}
      ldc: {least: m}
  rocsolver_cunml2:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      side: in const rocblas_side
      trans: in const rocblas_operation
      m: in const rocblas_int
      n: in const rocblas_int
      k: in const rocblas_int
      A: in rocblas_float_complex *
      lda: in const rocblas_int
      ipiv: in rocblas_float_complex *
      C: inout rocblas_float_complex *
      ldc: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: k}
      ipiv: {space: device, size: k}
      C: {space: device, size: ldc * n}
      ldc: {least: m}
  rocsolver_cunmlq:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      side: in const rocblas_side
      trans: in const rocblas_operation
      m: in const rocblas_int
      n: in const rocblas_int
      k: in const rocblas_int
      A: in rocblas_float_complex *
      lda: in const rocblas_int
      ipiv: in rocblas_float_complex *
      C: inout rocblas_float_complex *
      ldc: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: k}
      ipiv: {space: device, size: k}
      C: {space: device, size: ldc * n}
      ldc: {least: m}
  rocsolver_cunmql:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      side: in const rocblas_side
      trans: in const rocblas_operation
      m: in const rocblas_int
      n: in const rocblas_int
      k: in const rocblas_int
      A: in rocblas_float_complex *
      lda: in const rocblas_int
      ipiv: in rocblas_float_complex *
      C: inout rocblas_float_complex *
      ldc: in const rocblas_int
    documented:
      A: {space: device, size: lda * k}
      ipiv: {space: device, size: k}
      C: {space: device, size: ldc * n}
      ldc: {least: m}
  rocsolver_cunmqr:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      side: in const rocblas_side
      trans: in const rocblas_operation
      m: in const rocblas_int
      n: in const rocblas_int
      k: in const rocblas_int
      A: in rocblas_float_complex *
      lda: in const rocblas_int
      ipiv: in rocblas_float_complex *
      C: inout rocblas_float_complex *
      ldc: in const rocblas_int
    documented:
      A: {space: device, size: lda * k}
      ipiv: {space: device, size: k}
      C: {space: device, size: ldc * n}
      ldc: {least: m}
  rocsolver_cunmtr:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      side: in const rocblas_side
      uplo: in const rocblas_fill
      trans: in const rocblas_operation
      m: in const rocblas_int
      n: in const rocblas_int
      A: in rocblas_float_complex *
      lda: in const rocblas_int
      ipiv: in rocblas_float_complex *
      C: inout rocblas_float_complex *
      ldc: in const rocblas_int
    documented:
      A: {space: device}
      ipiv: {space: device}
      C: {space: device, size: ldc * n}
      ldc: {least: m}
  rocsolver_dbdsqr:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const rocblas_int
      nv: in const rocblas_int
      nu: in const rocblas_int
      nc: in const rocblas_int
      D: inout double *
      E: inout double *
      V: inout double *
      ldv: in const rocblas_int
      U: inout double *
      ldu: in const rocblas_int
      C: inout double *
      ldc: in const rocblas_int
      info: out rocblas_int *
    documented:
      D: {space: device, size: n}
      E: {space: device, size: n - 1}
      V: {space: device, size: ldv * nv}
      U: {space: device, size: ldu * n}
      ldu: {least: nu}
      C: {space: device, size: ldc * nc}
      info: {space: device, size: 1}
  rocsolver_dbdsvdx:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      svect: in const rocblas_svect
      srange: in const rocblas_srange
      n: in const rocblas_int
      D: in double *
      E: in double *
      vl: in const double
      vu: in const double
      il: in const rocblas_int
      iu: in const rocblas_int
      nsv: out rocblas_int *
      S: out double *
      Z: out double *
      ldz: in const rocblas_int
      ifail: out rocblas_int *
      info: out rocblas_int *
    documented:
      D: {space: device, size: n}
      E: {space: device, size: n - 1}
      nsv: {space: device, size: 1}
      S: {space: device, size: nsv}
      Z: {space: device, size: ldz * nsv}
      ifail: {space: device, size: n}
      info: {space: device, size: 1}
  rocsolver_dcsrrf_analysis:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      n: in const rocblas_int
      nrhs: in const rocblas_int
      nnzM: in const rocblas_int
      ptrM: in rocblas_int *
      indM: in rocblas_int *
      valM: in double *
      nnzT: in const rocblas_int
      ptrT: in rocblas_int *
      indT: in rocblas_int *
      valT: in double *
      pivP: in rocblas_int *
      pivQ: in rocblas_int *
      B: in double *
      ldb: in const rocblas_int
      rfinfo: out rocsolver_rfinfo
    documented:
      ptrM: {space: device, size: "n + 1"}
      indM: {space: device, size: nnzM}
      valM: {space: device, size: nnzM}
      ptrT: {space: device, size: "n + 1"}
      indT: {space: device, size: nnzT}
      valT: {space: device, size: nnzT}
      pivP: {space: device, size: n}
      pivQ: {space: device, size: n}
      B: {space: device, size: ldb * nrhs}
      ldb: {least: n}
  rocsolver_dcsrrf_refactchol:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      n: in const rocblas_int
      nnzA: in const rocblas_int
      ptrA: in rocblas_int *
      indA: in rocblas_int *
      valA: in double *
      nnzT: in const rocblas_int
      ptrT: in rocblas_int *
      indT: in rocblas_int *
      valT: out double *
      pivQ: in rocblas_int *
      rfinfo: in rocsolver_rfinfo
    documented:
      ptrA: {space: device, size: "n + 1"}
      indA: {space: device, size: nnzA}
      valA: {space: device, size: nnzA}
      ptrT: {space: device, size: "n + 1"}
      indT: {space: device, size: nnzT}
      valT: {space: device, size: nnzT}
      pivQ: {space: device, size: n}
  rocsolver_dcsrrf_refactlu:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      n: in const rocblas_int
      nnzA: in const rocblas_int
      ptrA: in rocblas_int *
      indA: in rocblas_int *
      valA: in double *
      nnzT: in const rocblas_int
      ptrT: in rocblas_int *
      indT: in rocblas_int *
      valT: out double *
      pivP: in rocblas_int *
      pivQ: in rocblas_int *
      rfinfo: in rocsolver_rfinfo
    documented:
      ptrA: {space: device, size: "n + 1"}
      indA: {space: device, size: nnzA}
      valA: {space: device, size: nnzA}
      ptrT: {space: device, size: "n + 1"}
      indT: {space: device, size: nnzT}
      valT: {space: device, size: nnzT}
      pivP: {space: device, size: n}
      pivQ: {space: device, size: n}
  rocsolver_dcsrrf_solve:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      n: in const rocblas_int
      nrhs: in const rocblas_int
      nnzT: in const rocblas_int
      ptrT: in rocblas_int *
      indT: in rocblas_int *
      valT: in double *
      pivP: in rocblas_int *
      pivQ: in rocblas_int *
      B: inout double *
      ldb: in const rocblas_int
      rfinfo: in rocsolver_rfinfo
    documented:
      ptrT: {space: device, size: "n + 1"}
      indT: {space: device, size: nnzT}
      valT: {space: device, size: nnzT}
      pivP: {space: device, size: n}
      pivQ: {space: device, size: n}
      B: {space: device, size: ldb * nrhs}
      ldb: {least: n}
  rocsolver_dcsrrf_splitlu:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      n: in const rocblas_int
      nnzT: in const rocblas_int
      ptrT: in rocblas_int *
      indT: in rocblas_int *
      valT: in double *
      ptrL: out rocblas_int *
      indL: out rocblas_int *
      valL: out double *
      ptrU: out rocblas_int *
      indU: out rocblas_int *
      valU: out double *
    documented:
      ptrT: {space: device, size: "n + 1"}
      indT: {space: device, size: nnzT}
      valT: {space: device, size: nnzT}
      ptrL: {space: device, size: "n + 1"}
      indL: {space: device}
      valL: {space: device}
      ptrU: {space: device, size: "n + 1"}
      indU: {space: device}
      valU: {space: device}
  rocsolver_dcsrrf_sumlu:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      n: in const rocblas_int
      nnzL: in const rocblas_int
      ptrL: in rocblas_int *
      indL: in rocblas_int *
      valL: in double *
      nnzU: in const rocblas_int
      ptrU: in rocblas_int *
      indU: in rocblas_int *
      valU: in double *
      ptrT: out rocblas_int *
      indT: out rocblas_int *
      valT: out double *
    documented:
      ptrL: {space: device, size: "n + 1"}
      indL: {space: device, size: nnzL}
      valL: {space: device, size: nnzL}
      ptrU: {space: device, size: "n + 1"}
      indU: {space: device, size: nnzU}
      valU: {space: device, size: nnzU}
      ptrT: {space: device, size: "n + 1"}
      indT: {space: device}
      valT: {space: device}
  rocsolver_destroy_handle:
    result: rocsolver_status
    deprecated: true
    parameters:
      handle: rocsolver_handle
  rocsolver_destroy_rfinfo:
    result: rocblas_status
    parameters:
      rfinfo: in rocsolver_rfinfo
  rocsolver_dgebd2:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout double *
      lda: in const rocblas_int
      D: out double *
      E: out double *
      tauq: out double *
      taup: out double *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      D: {space: device, size: "min(m, n)"}
      E: {space: device, size: "min(m, n) - 1"}
      tauq: {space: device, size: "min(m, n)"}
      taup: {space: device, size: "min(m, n)"}
  rocsolver_dgebd2_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: "inout double *const[]"
      lda: in const rocblas_int
      D: out double *
      strideD: in const rocblas_stride
      E: out double *
      strideE: in const rocblas_stride
      tauq: out double *
      strideQ: in const rocblas_stride
      taup: out double *
      strideP: in const rocblas_stride
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      D: {space: device}
      strideD: {least: "min(m, n)"}
      E: {space: device}
      strideE: {least: "min(m, n) - 1"}
      tauq: {space: device}
      strideQ: {least: "min(m, n)"}
      taup: {space: device}
      strideP: {least: "min(m, n)"}
  rocsolver_dgebd2_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout double *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      D: out double *
      strideD: in const rocblas_stride
      E: out double *
      strideE: in const rocblas_stride
      tauq: out double *
      strideQ: in const rocblas_stride
      taup: out double *
      strideP: in const rocblas_stride
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      strideA: {least: lda * n}
      D: {space: device}
      strideD: {least: "min(m, n)"}
      E: {space: device}
      strideE: {least: "min(m, n) - 1"}
      tauq: {space: device}
      strideQ: {least: "min(m, n)"}
      taup: {space: device}
      strideP: {least: "min(m, n)"}
  rocsolver_dgeblttrf_npvt:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      nb: in const rocblas_int
      nblocks: in const rocblas_int
      A: in double *
      lda: in const rocblas_int
      B: inout double *
      ldb: in const rocblas_int
      C: inout double *
      ldc: in const rocblas_int
      info: out rocblas_int *
    documented:
      A: {space: device}
      lda: {least: nb}
      B: {space: device, size: ldb * nb * nblocks}
      ldb: {least: nb}
      C: {space: device}
      ldc: {least: nb}
      info: {space: device, size: 1}
  rocsolver_dgeblttrf_npvt_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      nb: in const rocblas_int
      nblocks: in const rocblas_int
      A: "in double *const[]"
      lda: in const rocblas_int
      B: "inout double *const[]"
      ldb: in const rocblas_int
      C: "inout double *const[]"
      ldc: in const rocblas_int
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: nb}
      B: {space: device}
      ldb: {least: nb}
      C: {space: device}
      ldc: {least: nb}
      info: {space: device, size: batch_count}
  rocsolver_dgeblttrf_npvt_interleaved_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      nb: in const rocblas_int
      nblocks: in const rocblas_int
      A: in double *
      inca: in const rocblas_int
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      B: inout double *
      incb: in const rocblas_int
      ldb: in const rocblas_int
      strideB: in const rocblas_stride
      C: inout double *
      incc: in const rocblas_int
      ldc: in const rocblas_int
      strideC: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: inca * nb}
      B: {space: device}
      ldb: {least: incb * nb}
      C: {space: device}
      ldc: {least: incc * nb}
      info: {space: device, size: batch_count}
  rocsolver_dgeblttrf_npvt_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      nb: in const rocblas_int
      nblocks: in const rocblas_int
      A: in double *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      B: inout double *
      ldb: in const rocblas_int
      strideB: in const rocblas_stride
      C: inout double *
      ldc: in const rocblas_int
      strideC: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: nb}
      strideA: {least: lda * nb * nblocks}
      B: {space: device}
      ldb: {least: nb}
      strideB: {least: ldb * nb * nblocks}
      C: {space: device}
      ldc: {least: nb}
      strideC: {least: ldc * nb * nblocks}
      info: {space: device, size: batch_count}
  rocsolver_dgeblttrs_npvt:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      nb: in const rocblas_int
      nblocks: in const rocblas_int
      nrhs: in const rocblas_int
      A: in double *
      lda: in const rocblas_int
      B: in double *
      ldb: in const rocblas_int
      C: in double *
      ldc: in const rocblas_int
      X: inout double *
      ldx: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: nb}
      B: {space: device, size: ldb * nb * nblocks}
      ldb: {least: nb}
      C: {space: device}
      ldc: {least: nb}
      X: {space: device, size: ldx * nblocks * nrhs}
      ldx: {least: nb}
  rocsolver_dgeblttrs_npvt_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      nb: in const rocblas_int
      nblocks: in const rocblas_int
      nrhs: in const rocblas_int
      A: "in double *const[]"
      lda: in const rocblas_int
      B: "in double *const[]"
      ldb: in const rocblas_int
      C: "in double *const[]"
      ldc: in const rocblas_int
      X: "inout double *const[]"
      ldx: in const rocblas_int
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: nb}
      B: {space: device}
      ldb: {least: nb}
      C: {space: device}
      ldc: {least: nb}
      X: {space: device}
      ldx: {least: nb}
  rocsolver_dgeblttrs_npvt_interleaved_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      nb: in const rocblas_int
      nblocks: in const rocblas_int
      nrhs: in const rocblas_int
      A: in double *
      inca: in const rocblas_int
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      B: in double *
      incb: in const rocblas_int
      ldb: in const rocblas_int
      strideB: in const rocblas_stride
      C: in double *
      incc: in const rocblas_int
      ldc: in const rocblas_int
      strideC: in const rocblas_stride
      X: inout double *
      incx: in const rocblas_int
      ldx: in const rocblas_int
      strideX: in const rocblas_stride
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: inca * nb}
      B: {space: device}
      ldb: {least: incb * nb}
      C: {space: device}
      ldc: {least: incc * nb}
      X: {space: device}
      ldx: {least: incx * nb}
  rocsolver_dgeblttrs_npvt_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      nb: in const rocblas_int
      nblocks: in const rocblas_int
      nrhs: in const rocblas_int
      A: in double *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      B: in double *
      ldb: in const rocblas_int
      strideB: in const rocblas_stride
      C: in double *
      ldc: in const rocblas_int
      strideC: in const rocblas_stride
      X: inout double *
      ldx: in const rocblas_int
      strideX: in const rocblas_stride
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: nb}
      strideA: {least: lda * nb * nblocks}
      B: {space: device}
      ldb: {least: nb}
      strideB: {least: ldb * nb * nblocks}
      C: {space: device}
      ldc: {least: nb}
      strideC: {least: ldc * nb * nblocks}
      X: {space: device}
      ldx: {least: nb}
      strideX: {least: ldx * nblocks * nrhs}
  rocsolver_dgebrd:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout double *
      lda: in const rocblas_int
      D: out double *
      E: out double *
      tauq: out double *
      taup: out double *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      D: {space: device, size: "min(m, n)"}
      E: {space: device, size: "min(m, n) - 1"}
      tauq: {space: device, size: "min(m, n)"}
      taup: {space: device, size: "min(m, n)"}
  rocsolver_dgebrd_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: "inout double *const[]"
      lda: in const rocblas_int
      D: out double *
      strideD: in const rocblas_stride
      E: out double *
      strideE: in const rocblas_stride
      tauq: out double *
      strideQ: in const rocblas_stride
      taup: out double *
      strideP: in const rocblas_stride
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      D: {space: device}
      strideD: {least: "min(m, n)"}
      E: {space: device}
      strideE: {least: "min(m, n) - 1"}
      tauq: {space: device}
      strideQ: {least: "min(m, n)"}
      taup: {space: device}
      strideP: {least: "min(m, n)"}
  rocsolver_dgebrd_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout double *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      D: out double *
      strideD: in const rocblas_stride
      E: out double *
      strideE: in const rocblas_stride
      tauq: out double *
      strideQ: in const rocblas_stride
      taup: out double *
      strideP: in const rocblas_stride
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      strideA: {least: lda * n}
      D: {space: device}
      strideD: {least: "min(m, n)"}
      E: {space: device}
      strideE: {least: "min(m, n) - 1"}
      tauq: {space: device}
      strideQ: {least: "min(m, n)"}
      taup: {space: device}
      strideP: {least: "min(m, n)"}
  rocsolver_dgelq2:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout double *
      lda: in const rocblas_int
      ipiv: out double *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      ipiv: {space: device, size: "min(m, n)"}
  rocsolver_dgelq2_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: "inout double *const[]"
      lda: in const rocblas_int
      ipiv: out double *
      strideP: in const rocblas_stride
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      ipiv: {space: device}
      strideP: {least: "min(m, n)"}
  rocsolver_dgelq2_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout double *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      ipiv: out double *
      strideP: in const rocblas_stride
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      strideA: {least: lda * n}
      ipiv: {space: device}
      strideP: {least: "min(m, n)"}
  rocsolver_dgelqf:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout double *
      lda: in const rocblas_int
      ipiv: out double *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      ipiv: {space: device, size: "min(m, n)"}
  rocsolver_dgelqf_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: "inout double *const[]"
      lda: in const rocblas_int
      ipiv: out double *
      strideP: in const rocblas_stride
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      ipiv: {space: device}
      strideP: {least: "min(m, n)"}
  rocsolver_dgelqf_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout double *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      ipiv: out double *
      strideP: in const rocblas_stride
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      strideA: {least: lda * n}
      ipiv: {space: device}
      strideP: {least: "min(m, n)"}
  rocsolver_dgels:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      trans: in rocblas_operation
      m: in const rocblas_int
      n: in const rocblas_int
      nrhs: in const rocblas_int
      A: inout double *
      lda: in const rocblas_int
      B: inout double *
      ldb: in const rocblas_int
      info: out rocblas_int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      B: {space: device, size: ldb * nrhs}
      ldb: {least: "max(m, n)"}
      info: {space: device}
  rocsolver_dgels_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      trans: in rocblas_operation
      m: in const rocblas_int
      n: in const rocblas_int
      nrhs: in const rocblas_int
      A: "inout double *const[]"
      lda: in const rocblas_int
      B: "inout double *const[]"
      ldb: in const rocblas_int
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      B: {space: device}
      ldb: {least: "max(m, n)"}
      info: {space: device, size: batch_count}
  rocsolver_dgels_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      trans: in rocblas_operation
      m: in const rocblas_int
      n: in const rocblas_int
      nrhs: in const rocblas_int
      A: inout double *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      B: inout double *
      ldb: in const rocblas_int
      strideB: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      strideA: {least: lda * n}
      B: {space: device}
      ldb: {least: "max(m, n)"}
      strideB: {least: ldb * nrhs}
      info: {space: device, size: batch_count}
  rocsolver_dgeql2:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout double *
      lda: in const rocblas_int
      ipiv: out double *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      ipiv: {space: device, size: "min(m, n)"}
  rocsolver_dgeql2_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: "inout double *const[]"
      lda: in const rocblas_int
      ipiv: out double *
      strideP: in const rocblas_stride
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      ipiv: {space: device}
      strideP: {least: "min(m, n)"}
  rocsolver_dgeql2_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout double *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      ipiv: out double *
      strideP: in const rocblas_stride
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      strideA: {least: lda * n}
      ipiv: {space: device}
      strideP: {least: "min(m, n)"}
  rocsolver_dgeqlf:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout double *
      lda: in const rocblas_int
      ipiv: out double *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      ipiv: {space: device, size: "min(m, n)"}
  rocsolver_dgeqlf_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: "inout double *const[]"
      lda: in const rocblas_int
      ipiv: out double *
      strideP: in const rocblas_stride
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      ipiv: {space: device}
      strideP: {least: "min(m, n)"}
  rocsolver_dgeqlf_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout double *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      ipiv: out double *
      strideP: in const rocblas_stride
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      strideA: {least: lda * n}
      ipiv: {space: device}
      strideP: {least: "min(m, n)"}
  rocsolver_dgeqr2:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout double *
      lda: in const rocblas_int
      ipiv: out double *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      ipiv: {space: device, size: "min(m, n)"}
  rocsolver_dgeqr2_64:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const int64_t
      n: in const int64_t
      A: inout double *
      lda: in const int64_t
      ipiv: out double *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      ipiv: {space: device, size: "min(m, n)"}
  rocsolver_dgeqr2_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: "inout double *const[]"
      lda: in const rocblas_int
      ipiv: out double *
      strideP: in const rocblas_stride
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      ipiv: {space: device}
      strideP: {least: "min(m, n)"}
  rocsolver_dgeqr2_batched_64:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const int64_t
      n: in const int64_t
      A: "inout double *const[]"
      lda: in const int64_t
      ipiv: out double *
      strideP: in const rocblas_stride
      batch_count: in const int64_t
    documented:
      A: {space: device}
      lda: {least: m}
      ipiv: {space: device}
      strideP: {least: "min(m, n)"}
  rocsolver_dgeqr2_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout double *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      ipiv: out double *
      strideP: in const rocblas_stride
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      strideA: {least: lda * n}
      ipiv: {space: device}
      strideP: {least: "min(m, n)"}
  rocsolver_dgeqr2_strided_batched_64:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const int64_t
      n: in const int64_t
      A: inout double *
      lda: in const int64_t
      strideA: in const rocblas_stride
      ipiv: out double *
      strideP: in const rocblas_stride
      batch_count: in const int64_t
    documented:
      A: {space: device}
      lda: {least: m}
      strideA: {least: lda * n}
      ipiv: {space: device}
      strideP: {least: "min(m, n)"}
  rocsolver_dgeqrf:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout double *
      lda: in const rocblas_int
      ipiv: out double *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      ipiv: {space: device, size: "min(m, n)"}
  rocsolver_dgeqrf_64:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const int64_t
      n: in const int64_t
      A: inout double *
      lda: in const int64_t
      ipiv: out double *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      ipiv: {space: device, size: "min(m, n)"}
  rocsolver_dgeqrf_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: "inout double *const[]"
      lda: in const rocblas_int
      ipiv: out double *
      strideP: in const rocblas_stride
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      ipiv: {space: device}
      strideP: {least: "min(m, n)"}
  rocsolver_dgeqrf_batched_64:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const int64_t
      n: in const int64_t
      A: "inout double *const[]"
      lda: in const int64_t
      ipiv: out double *
      strideP: in const rocblas_stride
      batch_count: in const int64_t
    documented:
      A: {space: device}
      lda: {least: m}
      ipiv: {space: device}
      strideP: {least: "min(m, n)"}
  rocsolver_dgeqrf_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout double *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      ipiv: out double *
      strideP: in const rocblas_stride
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      strideA: {least: lda * n}
      ipiv: {space: device}
      strideP: {least: "min(m, n)"}
  rocsolver_dgeqrf_strided_batched_64:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const int64_t
      n: in const int64_t
      A: inout double *
      lda: in const int64_t
      strideA: in const rocblas_stride
      ipiv: out double *
      strideP: in const rocblas_stride
      batch_count: in const int64_t
    documented:
      A: {space: device}
      lda: {least: m}
      strideA: {least: lda * n}
      ipiv: {space: device}
      strideP: {least: "min(m, n)"}
  rocsolver_dgerq2:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout double *
      lda: in const rocblas_int
      ipiv: out double *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      ipiv: {space: device, size: "min(m, n)"}
  rocsolver_dgerq2_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: "inout double *const[]"
      lda: in const rocblas_int
      ipiv: out double *
      strideP: in const rocblas_stride
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      ipiv: {space: device}
      strideP: {least: "min(m, n)"}
  rocsolver_dgerq2_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout double *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      ipiv: out double *
      strideP: in const rocblas_stride
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      strideA: {least: lda * n}
      ipiv: {space: device}
      strideP: {least: "min(m, n)"}
  rocsolver_dgerqf:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout double *
      lda: in const rocblas_int
      ipiv: out double *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      ipiv: {space: device, size: "min(m, n)"}
  rocsolver_dgerqf_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: "inout double *const[]"
      lda: in const rocblas_int
      ipiv: out double *
      strideP: in const rocblas_stride
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      ipiv: {space: device}
      strideP: {least: "min(m, n)"}
  rocsolver_dgerqf_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout double *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      ipiv: out double *
      strideP: in const rocblas_stride
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      strideA: {least: lda * n}
      ipiv: {space: device}
      strideP: {least: "min(m, n)"}
  rocsolver_dgesdd:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      left_svect: in const rocblas_svect
      right_svect: in const rocblas_svect
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout double *
      lda: in const rocblas_int
      S: out double *
      U: out double *
      ldu: in const rocblas_int
      V: out double *
      ldv: in const rocblas_int
      info: out rocblas_int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      S: {space: device, size: "min(m, n)"}
      U: {space: device}
      V: {space: device, size: ldv * n}
      info: {space: device, size: 1}
  rocsolver_dgesdd_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      left_svect: in const rocblas_svect
      right_svect: in const rocblas_svect
      m: in const rocblas_int
      n: in const rocblas_int
      A: "inout double *const[]"
      lda: in const rocblas_int
      S: out double *
      strideS: in const rocblas_stride
      U: out double *
      ldu: in const rocblas_int
      strideU: in const rocblas_stride
      V: out double *
      ldv: in const rocblas_int
      strideV: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      S: {space: device}
      strideS: {least: "min(m, n)"}
      U: {space: device}
      V: {space: device}
      strideV: {least: ldv * n}
      info: {space: device, size: 1}
  rocsolver_dgesdd_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      left_svect: in const rocblas_svect
      right_svect: in const rocblas_svect
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout double *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      S: out double *
      strideS: in const rocblas_stride
      U: out double *
      ldu: in const rocblas_int
      strideU: in const rocblas_stride
      V: out double *
      ldv: in const rocblas_int
      strideV: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      strideA: {least: lda * n}
      S: {space: device}
      strideS: {least: "min(m, n)"}
      U: {space: device}
      V: {space: device}
      strideV: {least: ldv * n}
      info: {space: device, size: 1}
  rocsolver_dgesv:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      n: in const rocblas_int
      nrhs: in const rocblas_int
      A: inout double *
      lda: in const rocblas_int
      ipiv: out rocblas_int *
      B: inout double *
      ldb: in const rocblas_int
      info: out rocblas_int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      ipiv: {space: device, size: n}
      B: {space: device, size: ldb * nrhs}
      ldb: {least: n}
      info: {space: device, size: 1}
  rocsolver_dgesv_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      n: in const rocblas_int
      nrhs: in const rocblas_int
      A: "inout double *const[]"
      lda: in const rocblas_int
      ipiv: out rocblas_int *
      strideP: in const rocblas_stride
      B: "inout double *const[]"
      ldb: in const rocblas_int
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      ipiv: {space: device}
      strideP: {least: n}
      B: {space: device}
      ldb: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_dgesv_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      n: in const rocblas_int
      nrhs: in const rocblas_int
      A: in double *
      lda: in const rocblas_int
      strideA: inout const rocblas_stride
      ipiv: out rocblas_int *
      strideP: in const rocblas_stride
      B: inout double *
      ldb: in const rocblas_int
      strideB: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      ipiv: {space: device}
      strideP: {least: n}
      B: {space: device}
      ldb: {least: n}
      strideB: {least: ldb * nrhs}
      info: {space: device, size: batch_count}
  rocsolver_dgesvd:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      left_svect: in const rocblas_svect
      right_svect: in const rocblas_svect
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout double *
      lda: in const rocblas_int
      S: out double *
      U: out double *
      ldu: in const rocblas_int
      V: out double *
      ldv: in const rocblas_int
      E: out double *
      fast_alg: in const rocblas_workmode
      info: out rocblas_int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      S: {space: device, size: "min(m, n)"}
      U: {space: device}
      V: {space: device, size: ldv * n}
      E: {space: device, size: "min(m, n) - 1"}
      info: {space: device, size: 1}
  rocsolver_dgesvd_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      left_svect: in const rocblas_svect
      right_svect: in const rocblas_svect
      m: in const rocblas_int
      n: in const rocblas_int
      A: "inout double *const[]"
      lda: in const rocblas_int
      S: out double *
      strideS: in const rocblas_stride
      U: out double *
      ldu: in const rocblas_int
      strideU: in const rocblas_stride
      V: out double *
      ldv: in const rocblas_int
      strideV: in const rocblas_stride
      E: out double *
      strideE: in const rocblas_stride
      fast_alg: in const rocblas_workmode
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      S: {space: device}
      strideS: {least: "min(m, n)"}
      U: {space: device}
      V: {space: device}
      strideV: {least: ldv * n}
      E: {space: device}
      strideE: {least: "min(m, n) - 1"}
      info: {space: device, size: 1}
  rocsolver_dgesvd_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      left_svect: in const rocblas_svect
      right_svect: in const rocblas_svect
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout double *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      S: out double *
      strideS: in const rocblas_stride
      U: out double *
      ldu: in const rocblas_int
      strideU: in const rocblas_stride
      V: out double *
      ldv: in const rocblas_int
      strideV: in const rocblas_stride
      E: out double *
      strideE: in const rocblas_stride
      fast_alg: in const rocblas_workmode
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      strideA: {least: lda * n}
      S: {space: device}
      strideS: {least: "min(m, n)"}
      U: {space: device}
      V: {space: device}
      strideV: {least: ldv * n}
      E: {space: device}
      strideE: {least: "min(m, n) - 1"}
      info: {space: device, size: 1}
  rocsolver_dgesvdj:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      left_svect: in const rocblas_svect
      right_svect: in const rocblas_svect
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout double *
      lda: in const rocblas_int
      abstol: in const double
      residual: out double *
      max_sweeps: in const rocblas_int
      n_sweeps: out rocblas_int *
      S: out double *
      U: out double *
      ldu: in const rocblas_int
      V: out double *
      ldv: in const rocblas_int
      info: out rocblas_int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      residual: {space: device}
      n_sweeps: {space: device, size: 1}
      S: {space: device, size: "min(m, n)"}
      U: {space: device}
      V: {space: device, size: ldv * n}
      info: {space: device, size: 1}
  rocsolver_dgesvdj_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      left_svect: in const rocblas_svect
      right_svect: in const rocblas_svect
      m: in const rocblas_int
      n: in const rocblas_int
      A: "inout double *const[]"
      lda: in const rocblas_int
      abstol: in const double
      residual: out double *
      max_sweeps: in const rocblas_int
      n_sweeps: out rocblas_int *
      S: out double *
      strideS: in const rocblas_stride
      U: out double *
      ldu: in const rocblas_int
      strideU: in const rocblas_stride
      V: out double *
      ldv: in const rocblas_int
      strideV: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      residual: {space: device}
      n_sweeps: {space: device, size: batch_count}
      S: {space: device}
      strideS: {least: "min(m, n)"}
      U: {space: device}
      V: {space: device}
      strideV: {least: ldv * n}
      info: {space: device, size: 1}
  rocsolver_dgesvdj_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      left_svect: in const rocblas_svect
      right_svect: in const rocblas_svect
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout double *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      abstol: in const double
      residual: out double *
      max_sweeps: in const rocblas_int
      n_sweeps: out rocblas_int *
      S: out double *
      strideS: in const rocblas_stride
      U: out double *
      ldu: in const rocblas_int
      strideU: in const rocblas_stride
      V: out double *
      ldv: in const rocblas_int
      strideV: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      strideA: {least: lda * n}
      residual: {space: device}
      n_sweeps: {space: device, size: batch_count}
      S: {space: device}
      strideS: {least: "min(m, n)"}
      U: {space: device}
      V: {space: device}
      strideV: {least: ldv * n}
      info: {space: device, size: 1}
  rocsolver_dgesvdx:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      left_svect: in const rocblas_svect
      right_svect: in const rocblas_svect
      srange: in const rocblas_srange
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout double *
      lda: in const rocblas_int
      vl: in const double
      vu: in const double
      il: in const rocblas_int
      iu: in const rocblas_int
      nsv: out rocblas_int *
      S: out double *
      U: out double *
      ldu: in const rocblas_int
      V: out double *
      ldv: in const rocblas_int
      ifail: out rocblas_int *
      info: out rocblas_int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      nsv: {space: device, size: 1}
      S: {space: device, size: nsv}
      U: {space: device, size: ldu * nsv}
      V: {space: device, size: ldv * n}
      ifail: {space: device, size: "min(m, n)"}
      info: {space: device, size: 1}
  rocsolver_dgesvdx_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      left_svect: in const rocblas_svect
      right_svect: in const rocblas_svect
      srange: in const rocblas_srange
      m: in const rocblas_int
      n: in const rocblas_int
      A: "inout double *const[]"
      lda: in const rocblas_int
      vl: in const double
      vu: in const double
      il: in const rocblas_int
      iu: in const rocblas_int
      nsv: out rocblas_int *
      S: out double *
      strideS: in const rocblas_stride
      U: out double *
      ldu: in const rocblas_int
      strideU: in const rocblas_stride
      V: out double *
      ldv: in const rocblas_int
      strideV: in const rocblas_stride
      ifail: out rocblas_int *
      strideF: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      nsv: {space: device, size: batch_count}
      S: {space: device}
      U: {space: device}
      V: {space: device}
      strideV: {least: ldv * n}
      ifail: {space: device}
      strideF: {least: "min(m, n)"}
      info: {space: device, size: 1}
  rocsolver_dgesvdx_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      left_svect: in const rocblas_svect
      right_svect: in const rocblas_svect
      srange: in const rocblas_srange
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout double *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      vl: in const double
      vu: in const double
      il: in const rocblas_int
      iu: in const rocblas_int
      nsv: out rocblas_int *
      S: out double *
      strideS: in const rocblas_stride
      U: out double *
      ldu: in const rocblas_int
      strideU: in const rocblas_stride
      V: out double *
      ldv: in const rocblas_int
      strideV: in const rocblas_stride
      ifail: out rocblas_int *
      strideF: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      strideA: {least: lda * n}
      nsv: {space: device, size: batch_count}
      S: {space: device}
      U: {space: device}
      V: {space: device}
      strideV: {least: ldv * n}
      ifail: {space: device}
      strideF: {least: "min(m, n)"}
      info: {space: device, size: 1}
  rocsolver_dgetf2:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout double *
      lda: in const rocblas_int
      ipiv: out rocblas_int *
      info: out rocblas_int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      ipiv: {space: device, size: "min(m, n)"}
      info: {space: device, size: 1}
  rocsolver_dgetf2_64:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const int64_t
      n: in const int64_t
      A: inout double *
      lda: in const int64_t
      ipiv: out int64_t *
      info: out int64_t *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      ipiv: {space: device, size: "min(m, n)"}
      info: {space: device, size: 1}
  rocsolver_dgetf2_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: "inout double *const[]"
      lda: in const rocblas_int
      ipiv: out rocblas_int *
      strideP: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      ipiv: {space: device}
      strideP: {least: "min(m, n)"}
      info: {space: device, size: batch_count}
  rocsolver_dgetf2_batched_64:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const int64_t
      n: in const int64_t
      A: "inout double *const[]"
      lda: in const int64_t
      ipiv: out int64_t *
      strideP: in const rocblas_stride
      info: out int64_t *
      batch_count: in const int64_t
    documented:
      A: {space: device}
      lda: {least: m}
      ipiv: {space: device}
      strideP: {least: "min(m, n)"}
      info: {space: device, size: batch_count}
  rocsolver_dgetf2_npvt:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout double *
      lda: in const rocblas_int
      info: out rocblas_int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      info: {space: device, size: 1}
  rocsolver_dgetf2_npvt_64:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const int64_t
      n: in const int64_t
      A: inout double *
      lda: in const int64_t
      info: out int64_t *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      info: {space: device, size: 1}
  rocsolver_dgetf2_npvt_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: "inout double *const[]"
      lda: in const rocblas_int
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      info: {space: device, size: batch_count}
  rocsolver_dgetf2_npvt_batched_64:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const int64_t
      n: in const int64_t
      A: "inout double *const[]"
      lda: in const int64_t
      info: out int64_t *
      batch_count: in const int64_t
    documented:
      A: {space: device}
      lda: {least: m}
      info: {space: device, size: batch_count}
  rocsolver_dgetf2_npvt_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout double *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      strideA: {least: lda * n}
      info: {space: device, size: batch_count}
  rocsolver_dgetf2_npvt_strided_batched_64:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const int64_t
      n: in const int64_t
      A: inout double *
      lda: in const int64_t
      strideA: in const rocblas_stride
      info: out int64_t *
      batch_count: in const int64_t
    documented:
      A: {space: device}
      lda: {least: m}
      strideA: {least: lda * n}
      info: {space: device, size: batch_count}
  rocsolver_dgetf2_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout double *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      ipiv: out rocblas_int *
      strideP: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      strideA: {least: lda * n}
      ipiv: {space: device}
      strideP: {least: "min(m, n)"}
      info: {space: device, size: batch_count}
  rocsolver_dgetf2_strided_batched_64:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const int64_t
      n: in const int64_t
      A: inout double *
      lda: in const int64_t
      strideA: in const rocblas_stride
      ipiv: out int64_t *
      strideP: in const rocblas_stride
      info: out int64_t *
      batch_count: in const int64_t
    documented:
      A: {space: device}
      lda: {least: m}
      strideA: {least: lda * n}
      ipiv: {space: device}
      strideP: {least: "min(m, n)"}
      info: {space: device, size: batch_count}
  rocsolver_dgetrf:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout double *
      lda: in const rocblas_int
      ipiv: out rocblas_int *
      info: out rocblas_int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      ipiv: {space: device, size: "min(m, n)"}
      info: {space: device, size: 1}
  rocsolver_dgetrf_64:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const int64_t
      n: in const int64_t
      A: inout double *
      lda: in const int64_t
      ipiv: out int64_t *
      info: out int64_t *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      ipiv: {space: device, size: "min(m, n)"}
      info: {space: device, size: 1}
  rocsolver_dgetrf_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: "inout double *const[]"
      lda: in const rocblas_int
      ipiv: out rocblas_int *
      strideP: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      ipiv: {space: device}
      strideP: {least: "min(m, n)"}
      info: {space: device, size: batch_count}
  rocsolver_dgetrf_batched_64:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const int64_t
      n: in const int64_t
      A: "inout double *const[]"
      lda: in const int64_t
      ipiv: out int64_t *
      strideP: in const rocblas_stride
      info: out int64_t *
      batch_count: in const int64_t
    documented:
      A: {space: device}
      lda: {least: m}
      ipiv: {space: device}
      strideP: {least: "min(m, n)"}
      info: {space: device, size: batch_count}
  rocsolver_dgetrf_npvt:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout double *
      lda: in const rocblas_int
      info: out rocblas_int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      info: {space: device, size: 1}
  rocsolver_dgetrf_npvt_64:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const int64_t
      n: in const int64_t
      A: inout double *
      lda: in const int64_t
      info: out int64_t *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      info: {space: device, size: 1}
  rocsolver_dgetrf_npvt_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: "inout double *const[]"
      lda: in const rocblas_int
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      info: {space: device, size: batch_count}
  rocsolver_dgetrf_npvt_batched_64:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const int64_t
      n: in const int64_t
      A: "inout double *const[]"
      lda: in const int64_t
      info: out int64_t *
      batch_count: in const int64_t
    documented:
      A: {space: device}
      lda: {least: m}
      info: {space: device, size: batch_count}
  rocsolver_dgetrf_npvt_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout double *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      strideA: {least: lda * n}
      info: {space: device, size: batch_count}
  rocsolver_dgetrf_npvt_strided_batched_64:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const int64_t
      n: in const int64_t
      A: inout double *
      lda: in const int64_t
      strideA: in const rocblas_stride
      info: out int64_t *
      batch_count: in const int64_t
    documented:
      A: {space: device}
      lda: {least: m}
      strideA: {least: lda * n}
      info: {space: device, size: batch_count}
  rocsolver_dgetrf_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout double *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      ipiv: out rocblas_int *
      strideP: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      strideA: {least: lda * n}
      ipiv: {space: device}
      strideP: {least: "min(m, n)"}
      info: {space: device, size: batch_count}
  rocsolver_dgetrf_strided_batched_64:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const int64_t
      n: in const int64_t
      A: inout double *
      lda: in const int64_t
      strideA: in const rocblas_stride
      ipiv: out int64_t *
      strideP: in const rocblas_stride
      info: out int64_t *
      batch_count: in const int64_t
    documented:
      A: {space: device}
      lda: {least: m}
      strideA: {least: lda * n}
      ipiv: {space: device}
      strideP: {least: "min(m, n)"}
      info: {space: device, size: batch_count}
  rocsolver_dgetri:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      n: in const rocblas_int
      A: inout double *
      lda: in const rocblas_int
      ipiv: in rocblas_int *
      info: out rocblas_int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      ipiv: {space: device, size: n}
      info: {space: device, size: 1}
  rocsolver_dgetri_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      n: in const rocblas_int
      A: "inout double *const[]"
      lda: in const rocblas_int
      ipiv: in rocblas_int *
      strideP: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      ipiv: {space: device}
      strideP: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_dgetri_npvt:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      n: in const rocblas_int
      A: inout double *
      lda: in const rocblas_int
      info: out rocblas_int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      info: {space: device, size: 1}
  rocsolver_dgetri_npvt_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      n: in const rocblas_int
      A: "inout double *const[]"
      lda: in const rocblas_int
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_dgetri_npvt_outofplace:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      n: in const rocblas_int
      A: in double *
      lda: in const rocblas_int
      C: out double *
      ldc: in const rocblas_int
      info: out rocblas_int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      C: {space: device, size: ldc * n}
      ldc: {least: n}
      info: {space: device, size: 1}
  rocsolver_dgetri_npvt_outofplace_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      n: in const rocblas_int
      A: "in double *const[]"
      lda: in const rocblas_int
      C: "out double *const[]"
      ldc: in const rocblas_int
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      C: {space: device}
      ldc: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_dgetri_npvt_outofplace_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      n: in const rocblas_int
      A: in double *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      C: out double *
      ldc: in const rocblas_int
      strideC: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      C: {space: device}
      ldc: {least: n}
      strideC: {least: ldc * n}
      info: {space: device, size: batch_count}
  rocsolver_dgetri_npvt_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      n: in const rocblas_int
      A: inout double *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      info: {space: device, size: batch_count}
  rocsolver_dgetri_outofplace:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      n: in const rocblas_int
      A: in double *
      lda: in const rocblas_int
      ipiv: in rocblas_int *
      C: out double *
      ldc: in const rocblas_int
      info: out rocblas_int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      ipiv: {space: device, size: n}
      C: {space: device, size: ldc * n}
      ldc: {least: n}
      info: {space: device, size: 1}
  rocsolver_dgetri_outofplace_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      n: in const rocblas_int
      A: "in double *const[]"
      lda: in const rocblas_int
      ipiv: in rocblas_int *
      strideP: in const rocblas_stride
      C: "out double *const[]"
      ldc: in const rocblas_int
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      ipiv: {space: device}
      strideP: {least: n}
      C: {space: device}
      ldc: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_dgetri_outofplace_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      n: in const rocblas_int
      A: in double *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      ipiv: in rocblas_int *
      strideP: in const rocblas_stride
      C: out double *
      ldc: in const rocblas_int
      strideC: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      ipiv: {space: device}
      strideP: {least: n}
      C: {space: device}
      ldc: {least: n}
      strideC: {least: ldc * n}
      info: {space: device, size: batch_count}
  rocsolver_dgetri_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      n: in const rocblas_int
      A: inout double *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      ipiv: in rocblas_int *
      strideP: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      ipiv: {space: device}
      strideP: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_dgetrs:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      trans: in const rocblas_operation
      n: in const rocblas_int
      nrhs: in const rocblas_int
      A: in double *
      lda: in const rocblas_int
      ipiv: in const rocblas_int *
      B: inout double *
      ldb: in const rocblas_int
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      ipiv: {space: device, size: n}
      B: {space: device, size: ldb * nrhs}
      ldb: {least: n}
  rocsolver_dgetrs_64:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      trans: in const rocblas_operation
      n: in const int64_t
      nrhs: in const int64_t
      A: in double *
      lda: in const int64_t
      ipiv: in const int64_t *
      B: inout double *
      ldb: in const int64_t
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      ipiv: {space: device, size: n}
      B: {space: device, size: ldb * nrhs}
      ldb: {least: n}
  rocsolver_dgetrs_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      trans: in const rocblas_operation
      n: in const rocblas_int
      nrhs: in const rocblas_int
      A: "in double *const[]"
      lda: in const rocblas_int
      ipiv: in const rocblas_int *
      strideP: in const rocblas_stride
      B: "inout double *const[]"
      ldb: in const rocblas_int
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      ipiv: {space: device}
      strideP: {least: n}
      B: {space: device}
      ldb: {least: n}
  rocsolver_dgetrs_batched_64:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      trans: in const rocblas_operation
      n: in const int64_t
      nrhs: in const int64_t
      A: "in double *const[]"
      lda: in const int64_t
      ipiv: in const int64_t *
      strideP: in const rocblas_stride
      B: "inout double *const[]"
      ldb: in const int64_t
      batch_count: in const int64_t
    documented:
      A: {space: device}
      lda: {least: n}
      ipiv: {space: device}
      strideP: {least: n}
      B: {space: device}
      ldb: {least: n}
  rocsolver_dgetrs_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      trans: in const rocblas_operation
      n: in const rocblas_int
      nrhs: in const rocblas_int
      A: in double *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      ipiv: in const rocblas_int *
      strideP: in const rocblas_stride
      B: inout double *
      ldb: in const rocblas_int
      strideB: in const rocblas_stride
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      ipiv: {space: device}
      strideP: {least: n}
      B: {space: device}
      ldb: {least: n}
      strideB: {least: ldb * nrhs}
  rocsolver_dgetrs_strided_batched_64:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      trans: in const rocblas_operation
      n: in const int64_t
      nrhs: in const int64_t
      A: in double *
      lda: in const int64_t
      strideA: in const rocblas_stride
      ipiv: in const int64_t *
      strideP: in const rocblas_stride
      B: inout double *
      ldb: in const int64_t
      strideB: in const rocblas_stride
      batch_count: in const int64_t
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      ipiv: {space: device}
      strideP: {least: n}
      B: {space: device}
      ldb: {least: n}
      strideB: {least: ldb * nrhs}
  rocsolver_dlabrd:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      k: in const rocblas_int
      A: inout double *
      lda: in const rocblas_int
      D: out double *
      E: out double *
      tauq: out double *
      taup: out double *
      X: out double *
      ldx: in const rocblas_int
      Y: out double *
      ldy: in const rocblas_int
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      D: {space: device, size: k}
      E: {space: device, size: k}
      tauq: {space: device, size: k}
      taup: {space: device, size: k}
      X: {space: device, size: ldx * k}
      ldx: {least: m}
      Y: {space: device, size: ldy * k}
      ldy: {least: n}
  rocsolver_dlarf:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      side: in const rocblas_side
      m: in const rocblas_int
      n: in const rocblas_int
      x: in double *
      incx: in const rocblas_int
      alpha: in const double *
      A: inout double *
      lda: in const rocblas_int
    documented:
      x: {space: device}
      alpha: {space: device}
      A: {space: device, size: lda * n}
      lda: {least: m}
  rocsolver_dlarf_64:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      side: in const rocblas_side
      m: in const int64_t
      n: in const int64_t
      x: in double *
      incx: in const int64_t
      alpha: in const double *
      A: inout double *
      lda: in const int64_t
    documented:
      x: {space: device}
      alpha: {space: device}
      A: {space: device, size: lda * n}
      lda: {least: m}
  rocsolver_dlarfb:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      side: in const rocblas_side
      trans: in const rocblas_operation
      direct: in const rocblas_direct
      storev: in const rocblas_storev
      m: in const rocblas_int
      n: in const rocblas_int
      k: in const rocblas_int
      V: in double *
      ldv: in const rocblas_int
      T: in double *
      ldt: in const rocblas_int
      A: inout double *
      lda: in const rocblas_int
    documented:
      V: {space: device}
      T: {space: device, size: ldt * k}
      ldt: {least: k}
      A: {space: device, size: lda * n}
      lda: {least: m}
  rocsolver_dlarfg:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      n: in const rocblas_int
      alpha: inout double *
      x: inout double *
      incx: in const rocblas_int
      tau: out double *
    documented:
      alpha: {space: device}
      x: {space: device}
      tau: {space: device}
  rocsolver_dlarfg_64:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      n: in const int64_t
      alpha: inout double *
      x: inout double *
      incx: in const int64_t
      tau: out double *
    documented:
      alpha: {space: device}
      x: {space: device}
      tau: {space: device}
  rocsolver_dlarft:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      direct: in const rocblas_direct
      storev: in const rocblas_storev
      n: in const rocblas_int
      k: in const rocblas_int
      V: in double *
      ldv: in const rocblas_int
      tau: in double *
      T: out double *
      ldt: in const rocblas_int
    documented:
      V: {space: device}
      tau: {space: device, size: k}
      T: {space: device, size: ldt * k}
      ldt: {least: k}
  rocsolver_dlasr:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      side: in const rocblas_side
      pivot: in const rocblas_pivot
      direct: in const rocblas_direct
      m: in const rocblas_int
      n: in const rocblas_int
      C: in double *
      S: in double *
      A: inout double *
      lda: in const rocblas_int
    documented:
      C: {space: device}
      S: {space: device}
      A: {space: device, size: lda * n}
      lda: {least: m}
  rocsolver_dlaswp:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      n: in const rocblas_int
      A: inout double *
      lda: in const rocblas_int
      k1: in const rocblas_int
      k2: in const rocblas_int
      ipiv: in const rocblas_int *
      incx: in const rocblas_int
    documented:
      A: {space: device, size: lda * n}
      ipiv: {space: device}
  rocsolver_dlasyf:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const rocblas_int
      nb: in const rocblas_int
      kb: out rocblas_int *
      A: inout double *
      lda: in const rocblas_int
      ipiv: out rocblas_int *
      info: out rocblas_int *
    documented:
      kb: {space: device, size: 1}
      A: {space: device, size: lda * n}
      lda: {least: n}
      ipiv: {space: device, size: n}
      info: {space: device, size: 1}
  rocsolver_dlatrd:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const rocblas_int
      k: in const rocblas_int
      A: inout double *
      lda: in const rocblas_int
      E: out double *
      tau: out double *
      W: out double *
      ldw: in const rocblas_int
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      E: {space: device, size: n - 1}
      tau: {space: device, size: n - 1}
      W: {space: device, size: ldw * k}
      ldw: {least: n}
  rocsolver_dlauum:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout double *
      lda: in const rocblas_int
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
  rocsolver_dorg2l:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      k: in const rocblas_int
      A: inout double *
      lda: in const rocblas_int
      ipiv: in double *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      ipiv: {space: device, size: k}
  rocsolver_dorg2r:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      k: in const rocblas_int
      A: inout double *
      lda: in const rocblas_int
      ipiv: in double *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      ipiv: {space: device, size: k}
  rocsolver_dorgbr:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      storev: in const rocblas_storev
      m: in const rocblas_int
      n: in const rocblas_int
      k: in const rocblas_int
      A: inout double *
      lda: in const rocblas_int
      ipiv: in double *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      ipiv: {space: device}
  rocsolver_dorgl2:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      k: in const rocblas_int
      A: inout double *
      lda: in const rocblas_int
      ipiv: in double *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      ipiv: {space: device, size: k}
  rocsolver_dorglq:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      k: in const rocblas_int
      A: inout double *
      lda: in const rocblas_int
      ipiv: in double *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      ipiv: {space: device, size: k}
  rocsolver_dorgql:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      k: in const rocblas_int
      A: inout double *
      lda: in const rocblas_int
      ipiv: in double *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      ipiv: {space: device, size: k}
  rocsolver_dorgqr:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      k: in const rocblas_int
      A: inout double *
      lda: in const rocblas_int
      ipiv: in double *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      ipiv: {space: device, size: k}
  rocsolver_dorgtr:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout double *
      lda: in const rocblas_int
      ipiv: in double *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      ipiv: {space: device, size: n - 1}
  rocsolver_dorm2l:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      side: in const rocblas_side
      trans: in const rocblas_operation
      m: in const rocblas_int
      n: in const rocblas_int
      k: in const rocblas_int
      A: in double *
      lda: in const rocblas_int
      ipiv: in double *
      C: inout double *
      ldc: in const rocblas_int
    documented:
      A: {space: device, size: lda * k}
      ipiv: {space: device, size: k}
      C: {space: device, size: ldc * n}
      ldc: {least: m}
  rocsolver_dorm2r:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      side: in const rocblas_side
      trans: in const rocblas_operation
      m: in const rocblas_int
      n: in const rocblas_int
      k: in const rocblas_int
      A: in double *
      lda: in const rocblas_int
      ipiv: in double *
      C: inout double *
      ldc: in const rocblas_int
    documented:
      A: {space: device, size: lda * k}
      ipiv: {space: device, size: k}
      C: {space: device, size: ldc * n}
      ldc: {least: m}
  rocsolver_dormbr:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      storev: in const rocblas_storev
      side: in const rocblas_side
      trans: in const rocblas_operation
      m: in const rocblas_int
      n: in const rocblas_int
      k: in const rocblas_int
      A: in double *
      lda: in const rocblas_int
      ipiv: in double *
      C: inout double *
      ldc: in const rocblas_int
    documented:
      A: {space: device}
      ipiv: {space: device}
      C: {space: device, size: ldc * n}
      ldc: {least: m}
  rocsolver_dorml2:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      side: in const rocblas_side
      trans: in const rocblas_operation
      m: in const rocblas_int
      n: in const rocblas_int
      k: in const rocblas_int
      A: in double *
      lda: in const rocblas_int
      ipiv: in double *
      C: inout double *
      ldc: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: k}
      ipiv: {space: device, size: k}
      C: {space: device, size: ldc * n}
      ldc: {least: m}
  rocsolver_dormlq:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      side: in const rocblas_side
      trans: in const rocblas_operation
      m: in const rocblas_int
      n: in const rocblas_int
      k: in const rocblas_int
      A: in double *
      lda: in const rocblas_int
      ipiv: in double *
      C: inout double *
      ldc: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: k}
      ipiv: {space: device, size: k}
      C: {space: device, size: ldc * n}
      ldc: {least: m}
  rocsolver_dormql:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      side: in const rocblas_side
      trans: in const rocblas_operation
      m: in const rocblas_int
      n: in const rocblas_int
      k: in const rocblas_int
      A: in double *
      lda: in const rocblas_int
      ipiv: in double *
      C: inout double *
      ldc: in const rocblas_int
    documented:
      A: {space: device, size: lda * k}
      ipiv: {space: device, size: k}
      C: {space: device, size: ldc * n}
      ldc: {least: m}
  rocsolver_dormqr:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      side: in const rocblas_side
      trans: in const rocblas_operation
      m: in const rocblas_int
      n: in const rocblas_int
      k: in const rocblas_int
      A: in double *
      lda: in const rocblas_int
      ipiv: in double *
      C: inout double *
      ldc: in const rocblas_int
    documented:
      A: {space: device, size: lda * k}
      ipiv: {space: device, size: k}
      C: {space: device, size: ldc * n}
      ldc: {least: m}
  rocsolver_dormtr:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      side: in const rocblas_side
      uplo: in const rocblas_fill
      trans: in const rocblas_operation
      m: in const rocblas_int
      n: in const rocblas_int
      A: in double *
      lda: in const rocblas_int
      ipiv: in double *
      C: inout double *
      ldc: in const rocblas_int
    documented:
      A: {space: device}
      ipiv: {space: device}
      C: {space: device, size: ldc * n}
      ldc: {least: m}
  rocsolver_dposv:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const rocblas_int
      nrhs: in const rocblas_int
      A: inout double *
      lda: in const rocblas_int
      B: inout double *
      ldb: in const rocblas_int
      info: out rocblas_int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      B: {space: device, size: ldb * nrhs}
      ldb: {least: n}
      info: {space: device, size: 1}
  rocsolver_dposv_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const rocblas_int
      nrhs: in const rocblas_int
      A: "inout double *const[]"
      lda: in const rocblas_int
      B: "inout double *const[]"
      ldb: in const rocblas_int
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      B: {space: device}
      ldb: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_dposv_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const rocblas_int
      nrhs: in const rocblas_int
      A: inout double *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      B: inout double *
      ldb: in const rocblas_int
      strideB: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      B: {space: device}
      ldb: {least: n}
      strideB: {least: ldb * nrhs}
      info: {space: device, size: batch_count}
  rocsolver_dpotf2:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout double *
      lda: in const rocblas_int
      info: out rocblas_int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      info: {space: device, size: 1}
  rocsolver_dpotf2_64:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const int64_t
      A: inout double *
      lda: in const int64_t
      info: out int64_t *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      info: {space: device, size: 1}
  rocsolver_dpotf2_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: "inout double *const[]"
      lda: in const rocblas_int
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_dpotf2_batched_64:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const int64_t
      A: "inout double *const[]"
      lda: in const int64_t
      info: out int64_t *
      batch_count: in const int64_t
    documented:
      A: {space: device}
      lda: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_dpotf2_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout double *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      info: {space: device, size: batch_count}
  rocsolver_dpotf2_strided_batched_64:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const int64_t
      A: inout double *
      lda: in const int64_t
      strideA: in const rocblas_stride
      info: out int64_t *
      batch_count: in const int64_t
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      info: {space: device, size: batch_count}
  rocsolver_dpotrf:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout double *
      lda: in const rocblas_int
      info: out rocblas_int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      info: {space: device, size: 1}
  rocsolver_dpotrf_64:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const int64_t
      A: inout double *
      lda: in const int64_t
      info: out int64_t *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      info: {space: device, size: 1}
  rocsolver_dpotrf_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: "inout double *const[]"
      lda: in const rocblas_int
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_dpotrf_batched_64:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const int64_t
      A: "inout double *const[]"
      lda: in const int64_t
      info: out int64_t *
      batch_count: in const int64_t
    documented:
      A: {space: device}
      lda: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_dpotrf_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout double *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      info: {space: device, size: batch_count}
  rocsolver_dpotrf_strided_batched_64:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const int64_t
      A: inout double *
      lda: in const int64_t
      strideA: in const rocblas_stride
      info: out int64_t *
      batch_count: in const int64_t
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      info: {space: device, size: batch_count}
  rocsolver_dpotri:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout double *
      lda: in const rocblas_int
      info: out rocblas_int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      info: {space: device, size: 1}
  rocsolver_dpotri_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: "inout double *const[]"
      lda: in const rocblas_int
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_dpotri_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout double *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      info: {space: device, size: batch_count}
  rocsolver_dpotrs:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const rocblas_int
      nrhs: in const rocblas_int
      A: in double *
      lda: in const rocblas_int
      B: inout double *
      ldb: in const rocblas_int
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      B: {space: device, size: ldb * nrhs}
      ldb: {least: n}
  rocsolver_dpotrs_64:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const int64_t
      nrhs: in const int64_t
      A: in double *
      lda: in const int64_t
      B: inout double *
      ldb: in const int64_t
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      B: {space: device, size: ldb * nrhs}
      ldb: {least: n}
  rocsolver_dpotrs_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const rocblas_int
      nrhs: in const rocblas_int
      A: "in double *const[]"
      lda: in const rocblas_int
      B: "inout double *const[]"
      ldb: in const rocblas_int
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      B: {space: device}
      ldb: {least: n}
  rocsolver_dpotrs_batched_64:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const int64_t
      nrhs: in const int64_t
      A: "in double *const[]"
      lda: in const int64_t
      B: "inout double *const[]"
      ldb: in const int64_t
      batch_count: in const int64_t
    documented:
      A: {space: device}
      lda: {least: n}
      B: {space: device}
      ldb: {least: n}
  rocsolver_dpotrs_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const rocblas_int
      nrhs: in const rocblas_int
      A: in double *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      B: inout double *
      ldb: in const rocblas_int
      strideB: in const rocblas_stride
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      B: {space: device}
      ldb: {least: n}
      strideB: {least: ldb * nrhs}
  rocsolver_dpotrs_strided_batched_64:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const int64_t
      nrhs: in const int64_t
      A: in double *
      lda: in const int64_t
      strideA: in const rocblas_stride
      B: inout double *
      ldb: in const int64_t
      strideB: in const rocblas_stride
      batch_count: in const int64_t
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      B: {space: device}
      ldb: {least: n}
      strideB: {least: ldb * nrhs}
  rocsolver_dstebz:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      erange: in const rocblas_erange
      eorder: in const rocblas_eorder
      n: in const rocblas_int
      vl: in const double
      vu: in const double
      il: in const rocblas_int
      iu: in const rocblas_int
      abstol: in const double
      D: in double *
      E: in double *
      nev: out rocblas_int *
      nsplit: out rocblas_int *
      W: out double *
      iblock: out rocblas_int *
      isplit: out rocblas_int *
      info: out rocblas_int *
    documented:
      D: {space: device, size: n}
      E: {space: device, size: n - 1}
      nev: {space: device, size: 1}
      nsplit: {space: device, size: 1}
      W: {space: device, size: n}
      iblock: {space: device, size: n}
      isplit: {space: device, size: n}
      info: {space: device, size: 1}
  rocsolver_dstedc:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      evect: in const rocblas_evect
      n: in const rocblas_int
      D: inout double *
      E: inout double *
      C: inout double *
      ldc: in const rocblas_int
      info: out rocblas_int *
    documented:
      D: {space: device, size: n}
      E: {space: device, size: n - 1}
      C: {space: device, size: ldc * n}
      info: {space: device, size: 1}
  rocsolver_dstein:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      n: in const rocblas_int
      D: in double *
      E: in double *
      nev: in rocblas_int *
      W: in double *
      iblock: in rocblas_int *
      isplit: in rocblas_int *
      Z: out double *
      ldz: in const rocblas_int
      ifail: out rocblas_int *
      info: out rocblas_int *
    documented:
      D: {space: device, size: n}
      E: {space: device, size: n - 1}
      nev: {space: device, size: 1}
      W: {space: device}
      iblock: {space: device, size: n}
      isplit: {space: device, size: n}
      Z: {space: device, size: ldz * nev}
      ldz: {least: n}
      ifail: {space: device, size: n}
      info: {space: device, size: 1}
  rocsolver_dsteqr:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      evect: in const rocblas_evect
      n: in const rocblas_int
      D: inout double *
      E: inout double *
      C: inout double *
      ldc: in const rocblas_int
      info: out rocblas_int *
    documented:
      D: {space: device, size: n}
      E: {space: device, size: n - 1}
      C: {space: device, size: ldc * n}
      info: {space: device, size: 1}
  rocsolver_dsterf:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      n: in const rocblas_int
      D: inout double *
      E: inout double *
      info: out rocblas_int *
    documented:
      D: {space: device, size: n}
      E: {space: device, size: n - 1}
      info: {space: device, size: 1}
  rocsolver_dsyev:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      evect: in const rocblas_evect
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout double *
      lda: in const rocblas_int
      D: out double *
      E: out double *
      info: out rocblas_int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      D: {space: device, size: n}
      E: {space: device, size: n}
      info: {space: device, size: 1}
  rocsolver_dsyev_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      evect: in const rocblas_evect
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: "inout double *const[]"
      lda: in const rocblas_int
      D: out double *
      strideD: in const rocblas_stride
      E: out double *
      strideE: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      D: {space: device}
      strideD: {least: n}
      E: {space: device}
      strideE: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_dsyev_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      evect: in const rocblas_evect
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout double *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      D: out double *
      strideD: in const rocblas_stride
      E: out double *
      strideE: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      D: {space: device}
      strideD: {least: n}
      E: {space: device}
      strideE: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_dsyevd:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      evect: in const rocblas_evect
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout double *
      lda: in const rocblas_int
      D: out double *
      E: out double *
      info: out rocblas_int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      D: {space: device, size: n}
      E: {space: device, size: n}
      info: {space: device, size: 1}
  rocsolver_dsyevd_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      evect: in const rocblas_evect
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: "inout double *const[]"
      lda: in const rocblas_int
      D: out double *
      strideD: in const rocblas_stride
      E: out double *
      strideE: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      D: {space: device}
      strideD: {least: n}
      E: {space: device}
      strideE: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_dsyevd_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      evect: in const rocblas_evect
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout double *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      D: out double *
      strideD: in const rocblas_stride
      E: out double *
      strideE: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      D: {space: device}
      strideD: {least: n}
      E: {space: device}
      strideE: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_dsyevdj:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      evect: in const rocblas_evect
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout double *
      lda: in const rocblas_int
      D: out double *
      info: out rocblas_int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      D: {space: device, size: n}
      info: {space: device, size: 1}
  rocsolver_dsyevdj_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      evect: in const rocblas_evect
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: "inout double *const[]"
      lda: in const rocblas_int
      D: out double *
      strideD: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      D: {space: device}
      strideD: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_dsyevdj_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      evect: in const rocblas_evect
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout double *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      D: out double *
      strideD: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      D: {space: device}
      strideD: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_dsyevdx:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      evect: in const rocblas_evect
      erange: in const rocblas_erange
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout double *
      lda: in const rocblas_int
      vl: in const double
      vu: in const double
      il: in const rocblas_int
      iu: in const rocblas_int
      nev: out rocblas_int *
      W: out double *
      Z: out double *
      ldz: in const rocblas_int
      info: out rocblas_int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      nev: {space: device, size: 1}
      W: {space: device, size: n}
      Z: {space: device, size: ldz * nev}
      ldz: {least: n}
      info: {space: device, size: 1}
  rocsolver_dsyevdx_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      evect: in const rocblas_evect
      erange: in const rocblas_erange
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: "inout double *const[]"
      lda: in const rocblas_int
      vl: in const double
      vu: in const double
      il: in const rocblas_int
      iu: in const rocblas_int
      nev: out rocblas_int *
      W: out double *
      strideW: in const rocblas_stride
      Z: "out double *const[]"
      ldz: in const rocblas_int
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      nev: {space: device, size: batch_count}
      W: {space: device}
      strideW: {least: n}
      Z: {space: device}
      ldz: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_dsyevdx_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      evect: in const rocblas_evect
      erange: in const rocblas_erange
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout double *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      vl: in const double
      vu: in const double
      il: in const rocblas_int
      iu: in const rocblas_int
      nev: out rocblas_int *
      W: out double *
      strideW: in const rocblas_stride
      Z: out double *
      ldz: in const rocblas_int
      strideZ: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      nev: {space: device, size: batch_count}
      W: {space: device}
      strideW: {least: n}
      Z: {space: device}
      ldz: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_dsyevj:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      esort: in const rocblas_esort
      evect: in const rocblas_evect
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout double *
      lda: in const rocblas_int
      abstol: in const double
      residual: out double *
      max_sweeps: in const rocblas_int
      n_sweeps: out rocblas_int *
      W: out double *
      info: out rocblas_int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      residual: {space: device}
      n_sweeps: {space: device, size: 1}
      W: {space: device, size: n}
      info: {space: device, size: 1}
  rocsolver_dsyevj_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      esort: in const rocblas_esort
      evect: in const rocblas_evect
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: "inout double *const[]"
      lda: in const rocblas_int
      abstol: in const double
      residual: out double *
      max_sweeps: in const rocblas_int
      n_sweeps: out rocblas_int *
      W: out double *
      strideW: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      residual: {space: device, size: batch_count}
      n_sweeps: {space: device, size: batch_count}
      W: {space: device}
      strideW: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_dsyevj_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      esort: in const rocblas_esort
      evect: in const rocblas_evect
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout double *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      abstol: in const double
      residual: out double *
      max_sweeps: in const rocblas_int
      n_sweeps: out rocblas_int *
      W: out double *
      strideW: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      residual: {space: device, size: batch_count}
      n_sweeps: {space: device, size: batch_count}
      W: {space: device}
      strideW: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_dsyevx:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      evect: in const rocblas_evect
      erange: in const rocblas_erange
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout double *
      lda: in const rocblas_int
      vl: in const double
      vu: in const double
      il: in const rocblas_int
      iu: in const rocblas_int
      abstol: in const double
      nev: out rocblas_int *
      W: out double *
      Z: out double *
      ldz: in const rocblas_int
      ifail: out rocblas_int *
      info: out rocblas_int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      nev: {space: device, size: 1}
      W: {space: device, size: n}
      Z: {space: device, size: ldz * nev}
      ldz: {least: n}
      ifail: {space: device, size: n}
      info: {space: device, size: 1}
  rocsolver_dsyevx_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      evect: in const rocblas_evect
      erange: in const rocblas_erange
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: "inout double *const[]"
      lda: in const rocblas_int
      vl: in const double
      vu: in const double
      il: in const rocblas_int
      iu: in const rocblas_int
      abstol: in const double
      nev: out rocblas_int *
      W: out double *
      strideW: in const rocblas_stride
      Z: "out double *const[]"
      ldz: in const rocblas_int
      ifail: out rocblas_int *
      strideF: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      nev: {space: device, size: batch_count}
      W: {space: device}
      strideW: {least: n}
      Z: {space: device}
      ldz: {least: n}
      ifail: {space: device}
      strideF: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_dsyevx_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      evect: in const rocblas_evect
      erange: in const rocblas_erange
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout double *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      vl: in const double
      vu: in const double
      il: in const rocblas_int
      iu: in const rocblas_int
      abstol: in const double
      nev: out rocblas_int *
      W: out double *
      strideW: in const rocblas_stride
      Z: out double *
      ldz: in const rocblas_int
      strideZ: in const rocblas_stride
      ifail: out rocblas_int *
      strideF: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      nev: {space: device, size: batch_count}
      W: {space: device}
      strideW: {least: n}
      Z: {space: device}
      ldz: {least: n}
      ifail: {space: device}
      strideF: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_dsygs2:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      itype: in const rocblas_eform
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout double *
      lda: in const rocblas_int
      B: out double *
      ldb: in const rocblas_int
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      B: {space: device, size: ldb * n}
      ldb: {least: n}
  rocsolver_dsygs2_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      itype: in const rocblas_eform
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: "inout double *const[]"
      lda: in const rocblas_int
      B: "out double *const[]"
      ldb: in const rocblas_int
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      B: {space: device}
      ldb: {least: n}
  rocsolver_dsygs2_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      itype: in const rocblas_eform
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout double *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      B: out double *
      ldb: in const rocblas_int
      strideB: in const rocblas_stride
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      B: {space: device}
      ldb: {least: n}
      strideB: {least: ldb * n}
  rocsolver_dsygst:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      itype: in const rocblas_eform
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout double *
      lda: in const rocblas_int
      B: out double *
      ldb: in const rocblas_int
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      B: {space: device, size: ldb * n}
      ldb: {least: n}
  rocsolver_dsygst_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      itype: in const rocblas_eform
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: "inout double *const[]"
      lda: in const rocblas_int
      B: "out double *const[]"
      ldb: in const rocblas_int
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      B: {space: device}
      ldb: {least: n}
  rocsolver_dsygst_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      itype: in const rocblas_eform
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout double *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      B: out double *
      ldb: in const rocblas_int
      strideB: in const rocblas_stride
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      B: {space: device}
      ldb: {least: n}
      strideB: {least: ldb * n}
  rocsolver_dsygv:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      itype: in const rocblas_eform
      evect: in const rocblas_evect
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout double *
      lda: in const rocblas_int
      B: out double *
      ldb: in const rocblas_int
      D: out double *
      E: out double *
      info: out rocblas_int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      B: {space: device, size: ldb * n}
      ldb: {least: n}
      D: {space: device, size: n}
      E: {space: device, size: n}
      info: {space: device, size: 1}
  rocsolver_dsygv_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      itype: in const rocblas_eform
      evect: in const rocblas_evect
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: "inout double *const[]"
      lda: in const rocblas_int
      B: "out double *const[]"
      ldb: in const rocblas_int
      D: out double *
      strideD: in const rocblas_stride
      E: out double *
      strideE: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      B: {space: device}
      ldb: {least: n}
      D: {space: device}
      strideD: {least: n}
      E: {space: device}
      strideE: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_dsygv_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      itype: in const rocblas_eform
      evect: in const rocblas_evect
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout double *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      B: out double *
      ldb: in const rocblas_int
      strideB: in const rocblas_stride
      D: out double *
      strideD: in const rocblas_stride
      E: out double *
      strideE: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      B: {space: device}
      ldb: {least: n}
      strideB: {least: ldb * n}
      D: {space: device}
      strideD: {least: n}
      E: {space: device}
      strideE: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_dsygvd:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      itype: in const rocblas_eform
      evect: in const rocblas_evect
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout double *
      lda: in const rocblas_int
      B: out double *
      ldb: in const rocblas_int
      D: out double *
      E: out double *
      info: out rocblas_int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      B: {space: device, size: ldb * n}
      ldb: {least: n}
      D: {space: device, size: n}
      E: {space: device, size: n}
      info: {space: device, size: 1}
  rocsolver_dsygvd_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      itype: in const rocblas_eform
      evect: in const rocblas_evect
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: "inout double *const[]"
      lda: in const rocblas_int
      B: "out double *const[]"
      ldb: in const rocblas_int
      D: out double *
      strideD: in const rocblas_stride
      E: out double *
      strideE: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      B: {space: device}
      ldb: {least: n}
      D: {space: device}
      strideD: {least: n}
      E: {space: device}
      strideE: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_dsygvd_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      itype: in const rocblas_eform
      evect: in const rocblas_evect
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout double *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      B: out double *
      ldb: in const rocblas_int
      strideB: in const rocblas_stride
      D: out double *
      strideD: in const rocblas_stride
      E: out double *
      strideE: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      B: {space: device}
      ldb: {least: n}
      strideB: {least: ldb * n}
      D: {space: device}
      strideD: {least: n}
      E: {space: device}
      strideE: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_dsygvdj:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      itype: in const rocblas_eform
      evect: in const rocblas_evect
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout double *
      lda: in const rocblas_int
      B: inout double *
      ldb: in const rocblas_int
      D: out double *
      info: out rocblas_int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      B: {space: device, size: ldb * n}
      ldb: {least: n}
      D: {space: device, size: n}
      info: {space: device, size: 1}
  rocsolver_dsygvdj_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      itype: in const rocblas_eform
      evect: in const rocblas_evect
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: "inout double *const[]"
      lda: in const rocblas_int
      B: "inout double *const[]"
      ldb: in const rocblas_int
      D: out double *
      strideD: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      B: {space: device}
      ldb: {least: n}
      D: {space: device}
      strideD: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_dsygvdj_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      itype: in const rocblas_eform
      evect: in const rocblas_evect
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout double *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      B: inout double *
      ldb: in const rocblas_int
      strideB: in const rocblas_stride
      D: out double *
      strideD: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      B: {space: device}
      ldb: {least: n}
      strideB: {least: ldb * n}
      D: {space: device}
      strideD: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_dsygvdx:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      itype: in const rocblas_eform
      evect: in const rocblas_evect
      erange: in const rocblas_erange
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout double *
      lda: in const rocblas_int
      B: out double *
      ldb: in const rocblas_int
      vl: in const double
      vu: in const double
      il: in const rocblas_int
      iu: in const rocblas_int
      nev: out rocblas_int *
      W: out double *
      Z: out double *
      ldz: in const rocblas_int
      info: out rocblas_int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      B: {space: device, size: ldb * n}
      ldb: {least: n}
      nev: {space: device, size: 1}
      W: {space: device, size: n}
      Z: {space: device, size: ldz * nev}
      ldz: {least: n}
      info: {space: device, size: 1}
  rocsolver_dsygvdx_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      itype: in const rocblas_eform
      evect: in const rocblas_evect
      erange: in const rocblas_erange
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: "inout double *const[]"
      lda: in const rocblas_int
      B: "out double *const[]"
      ldb: in const rocblas_int
      vl: in const double
      vu: in const double
      il: in const rocblas_int
      iu: in const rocblas_int
      nev: out rocblas_int *
      W: out double *
      strideW: in const rocblas_stride
      Z: "out double *const[]"
      ldz: in const rocblas_int
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      B: {space: device}
      ldb: {least: n}
      nev: {space: device, size: batch_count}
      W: {space: device}
      strideW: {least: n}
      Z: {space: device}
      ldz: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_dsygvdx_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      itype: in const rocblas_eform
      evect: in const rocblas_evect
      erange: in const rocblas_erange
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout double *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      B: out double *
      ldb: in const rocblas_int
      strideB: in const rocblas_stride
      vl: in const double
      vu: in const double
      il: in const rocblas_int
      iu: in const rocblas_int
      nev: out rocblas_int *
      W: out double *
      strideW: in const rocblas_stride
      Z: out double *
      ldz: in const rocblas_int
      strideZ: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      B: {space: device}
      ldb: {least: n}
      strideB: {least: ldb * n}
      nev: {space: device, size: batch_count}
      W: {space: device}
      strideW: {least: n}
      Z: {space: device}
      ldz: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_dsygvj:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      itype: in const rocblas_eform
      evect: in const rocblas_evect
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout double *
      lda: in const rocblas_int
      B: out double *
      ldb: in const rocblas_int
      abstol: in const double
      residual: out double *
      max_sweeps: in const rocblas_int
      n_sweeps: out rocblas_int *
      W: out double *
      info: out rocblas_int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      B: {space: device, size: ldb * n}
      ldb: {least: n}
      residual: {space: device}
      n_sweeps: {space: device, size: 1}
      W: {space: device, size: n}
      info: {space: device, size: 1}
  rocsolver_dsygvj_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      itype: in const rocblas_eform
      evect: in const rocblas_evect
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: "inout double *const[]"
      lda: in const rocblas_int
      B: "out double *const[]"
      ldb: in const rocblas_int
      abstol: in const double
      residual: out double *
      max_sweeps: in const rocblas_int
      n_sweeps: out rocblas_int *
      W: out double *
      strideW: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      B: {space: device}
      ldb: {least: n}
      residual: {space: device, size: batch_count}
      n_sweeps: {space: device, size: batch_count}
      W: {space: device}
      strideW: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_dsygvj_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      itype: in const rocblas_eform
      evect: in const rocblas_evect
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout double *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      B: out double *
      ldb: in const rocblas_int
      strideB: in const rocblas_stride
      abstol: in const double
      residual: out double *
      max_sweeps: in const rocblas_int
      n_sweeps: out rocblas_int *
      W: out double *
      strideW: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      B: {space: device}
      ldb: {least: n}
      strideB: {least: ldb * n}
      residual: {space: device, size: batch_count}
      n_sweeps: {space: device, size: batch_count}
      W: {space: device}
      strideW: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_dsygvx:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      itype: in const rocblas_eform
      evect: in const rocblas_evect
      erange: in const rocblas_erange
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout double *
      lda: in const rocblas_int
      B: out double *
      ldb: in const rocblas_int
      vl: in const double
      vu: in const double
      il: in const rocblas_int
      iu: in const rocblas_int
      abstol: in const double
      nev: out rocblas_int *
      W: out double *
      Z: out double *
      ldz: in const rocblas_int
      ifail: out rocblas_int *
      info: out rocblas_int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      B: {space: device, size: ldb * n}
      ldb: {least: n}
      nev: {space: device, size: 1}
      W: {space: device, size: n}
      Z: {space: device, size: ldz * nev}
      ldz: {least: n}
      ifail: {space: device, size: n}
      info: {space: device, size: 1}
  rocsolver_dsygvx_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      itype: in const rocblas_eform
      evect: in const rocblas_evect
      erange: in const rocblas_erange
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: "inout double *const[]"
      lda: in const rocblas_int
      B: "out double *const[]"
      ldb: in const rocblas_int
      vl: in const double
      vu: in const double
      il: in const rocblas_int
      iu: in const rocblas_int
      abstol: in const double
      nev: out rocblas_int *
      W: out double *
      strideW: in const rocblas_stride
      Z: "out double *const[]"
      ldz: in const rocblas_int
      ifail: out rocblas_int *
      strideF: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      B: {space: device}
      ldb: {least: n}
      nev: {space: device, size: batch_count}
      W: {space: device}
      strideW: {least: n}
      Z: {space: device}
      ldz: {least: n}
      ifail: {space: device}
      strideF: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_dsygvx_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      itype: in const rocblas_eform
      evect: in const rocblas_evect
      erange: in const rocblas_erange
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout double *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      B: out double *
      ldb: in const rocblas_int
      strideB: in const rocblas_stride
      vl: in const double
      vu: in const double
      il: in const rocblas_int
      iu: in const rocblas_int
      abstol: in const double
      nev: out rocblas_int *
      W: out double *
      strideW: in const rocblas_stride
      Z: out double *
      ldz: in const rocblas_int
      strideZ: in const rocblas_stride
      ifail: out rocblas_int *
      strideF: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      B: {space: device}
      ldb: {least: n}
      strideB: {least: ldb * n}
      nev: {space: device, size: batch_count}
      W: {space: device}
      strideW: {least: n}
      Z: {space: device}
      ldz: {least: n}
      ifail: {space: device}
      strideF: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_dsytd2:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout double *
      lda: in const rocblas_int
      D: out double *
      E: out double *
      tau: out double *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      D: {space: device, size: n}
      E: {space: device, size: n - 1}
      tau: {space: device, size: n - 1}
  rocsolver_dsytd2_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: "inout double *const[]"
      lda: in const rocblas_int
      D: out double *
      strideD: in const rocblas_stride
      E: out double *
      strideE: in const rocblas_stride
      tau: out double *
      strideP: in const rocblas_stride
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      D: {space: device}
      strideD: {least: n}
      E: {space: device}
      strideE: {least: n - 1}
      tau: {space: device}
      strideP: {least: n - 1}
  rocsolver_dsytd2_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout double *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      D: out double *
      strideD: in const rocblas_stride
      E: out double *
      strideE: in const rocblas_stride
      tau: out double *
      strideP: in const rocblas_stride
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      D: {space: device}
      strideD: {least: n}
      E: {space: device}
      strideE: {least: n - 1}
      tau: {space: device}
      strideP: {least: n - 1}
  rocsolver_dsytf2:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout double *
      lda: in const rocblas_int
      ipiv: out rocblas_int *
      info: out rocblas_int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      ipiv: {space: device, size: n}
      info: {space: device, size: 1}
  rocsolver_dsytf2_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: "inout double *const[]"
      lda: in const rocblas_int
      ipiv: out rocblas_int *
      strideP: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      ipiv: {space: device, size: n}
      strideP: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_dsytf2_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout double *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      ipiv: out rocblas_int *
      strideP: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      ipiv: {space: device, size: n}
      strideP: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_dsytrd:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout double *
      lda: in const rocblas_int
      D: out double *
      E: out double *
      tau: out double *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      D: {space: device, size: n}
      E: {space: device, size: n - 1}
      tau: {space: device, size: n - 1}
  rocsolver_dsytrd_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: "inout double *const[]"
      lda: in const rocblas_int
      D: out double *
      strideD: in const rocblas_stride
      E: out double *
      strideE: in const rocblas_stride
      tau: out double *
      strideP: in const rocblas_stride
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      D: {space: device}
      strideD: {least: n}
      E: {space: device}
      strideE: {least: n - 1}
      tau: {space: device}
      strideP: {least: n - 1}
  rocsolver_dsytrd_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout double *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      D: out double *
      strideD: in const rocblas_stride
      E: out double *
      strideE: in const rocblas_stride
      tau: out double *
      strideP: in const rocblas_stride
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      D: {space: device}
      strideD: {least: n}
      E: {space: device}
      strideE: {least: n - 1}
      tau: {space: device}
      strideP: {least: n - 1}
  rocsolver_dsytrf:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout double *
      lda: in const rocblas_int
      ipiv: out rocblas_int *
      info: out rocblas_int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      ipiv: {space: device, size: n}
      info: {space: device, size: 1}
  rocsolver_dsytrf_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: "inout double *const[]"
      lda: in const rocblas_int
      ipiv: out rocblas_int *
      strideP: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      ipiv: {space: device, size: n}
      strideP: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_dsytrf_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout double *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      ipiv: out rocblas_int *
      strideP: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      ipiv: {space: device, size: n}
      strideP: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_dtrtri:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      diag: in const rocblas_diagonal
      n: in const rocblas_int
      A: inout double *
      lda: in const rocblas_int
      info: out rocblas_int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      info: {space: device, size: 1}
  rocsolver_dtrtri_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      diag: in const rocblas_diagonal
      n: in const rocblas_int
      A: "inout double *const[]"
      lda: in const rocblas_int
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_dtrtri_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      diag: in const rocblas_diagonal
      n: in const rocblas_int
      A: inout double *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      info: {space: device, size: batch_count}
  rocsolver_get_alg_mode:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      func: in const rocsolver_function
      mode: out rocsolver_alg_mode *
  rocsolver_get_matrix:
    result: rocsolver_status
    deprecated: true
    parameters:
      rows: rocsolver_int
      cols: rocsolver_int
      elem_size: rocsolver_int
      a: const void *
      lda: rocsolver_int
      b: void *
      ldb: rocsolver_int
  rocsolver_get_rfinfo_mode:
    result: rocblas_status
    parameters:
      rfinfo: in rocsolver_rfinfo
      mode: out rocsolver_rfinfo_mode *
  rocsolver_get_stream:
    result: rocsolver_status
    deprecated: true
    parameters:
      handle: rocsolver_handle
      stream: hipStream_t *
  rocsolver_get_vector:
    result: rocsolver_status
    deprecated: true
    parameters:
      n: rocsolver_int
      elem_size: rocsolver_int
      x: const void *
      incx: rocsolver_int
      y: void *
      incy: rocsolver_int
  rocsolver_get_version_string:
    result: rocblas_status
    parameters:
      buf: out char *
      len: in size_t
  rocsolver_get_version_string_size:
    result: rocblas_status
    parameters:
      len: out size_t *
  rocsolver_log_begin:
    result: rocblas_status
  rocsolver_log_end:
    result: rocblas_status
  rocsolver_log_flush_profile:
    result: rocblas_status
  rocsolver_log_restore_defaults:
    result: rocblas_status
  rocsolver_log_set_layer_mode:
    result: rocblas_status
    parameters:
      layer_mode: in const rocblas_layer_mode_flags
  rocsolver_log_set_max_levels:
    result: rocblas_status
    parameters:
      max_levels: in const rocblas_int
  rocsolver_log_write_profile:
    result: rocblas_status
  rocsolver_sbdsqr:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const rocblas_int
      nv: in const rocblas_int
      nu: in const rocblas_int
      nc: in const rocblas_int
      D: inout float *
      E: inout float *
      V: inout float *
      ldv: in const rocblas_int
      U: inout float *
      ldu: in const rocblas_int
      C: inout float *
      ldc: in const rocblas_int
      info: out rocblas_int *
    documented:
      D: {space: device, size: n}
      E: {space: device, size: n - 1}
      V: {space: device, size: ldv * nv}
      U: {space: device, size: ldu * n}
      ldu: {least: nu}
      C: {space: device, size: ldc * nc}
      info: {space: device, size: 1}
  rocsolver_sbdsvdx:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      svect: in const rocblas_svect
      srange: in const rocblas_srange
      n: in const rocblas_int
      D: in float *
      E: in float *
      vl: in const float
      vu: in const float
      il: in const rocblas_int
      iu: in const rocblas_int
      nsv: out rocblas_int *
      S: out float *
      Z: out float *
      ldz: in const rocblas_int
      ifail: out rocblas_int *
      info: out rocblas_int *
    documented:
      D: {space: device, size: n}
      E: {space: device, size: n - 1}
      nsv: {space: device, size: 1}
      S: {space: device, size: nsv}
      Z: {space: device, size: ldz * nsv}
      ifail: {space: device, size: n}
      info: {space: device, size: 1}
  rocsolver_scsrrf_analysis:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      n: in const rocblas_int
      nrhs: in const rocblas_int
      nnzM: in const rocblas_int
      ptrM: in rocblas_int *
      indM: in rocblas_int *
      valM: in float *
      nnzT: in const rocblas_int
      ptrT: in rocblas_int *
      indT: in rocblas_int *
      valT: in float *
      pivP: in rocblas_int *
      pivQ: in rocblas_int *
      B: in float *
      ldb: in const rocblas_int
      rfinfo: out rocsolver_rfinfo
    documented:
      ptrM: {space: device, size: "n + 1"}
      indM: {space: device, size: nnzM}
      valM: {space: device, size: nnzM}
      ptrT: {space: device, size: "n + 1"}
      indT: {space: device, size: nnzT}
      valT: {space: device, size: nnzT}
      pivP: {space: device, size: n}
      pivQ: {space: device, size: n}
      B: {space: device, size: ldb * nrhs}
      ldb: {least: n}
  rocsolver_scsrrf_refactchol:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      n: in const rocblas_int
      nnzA: in const rocblas_int
      ptrA: in rocblas_int *
      indA: in rocblas_int *
      valA: in float *
      nnzT: in const rocblas_int
      ptrT: in rocblas_int *
      indT: in rocblas_int *
      valT: out float *
      pivQ: in rocblas_int *
      rfinfo: in rocsolver_rfinfo
    documented:
      ptrA: {space: device, size: "n + 1"}
      indA: {space: device, size: nnzA}
      valA: {space: device, size: nnzA}
      ptrT: {space: device, size: "n + 1"}
      indT: {space: device, size: nnzT}
      valT: {space: device, size: nnzT}
      pivQ: {space: device, size: n}
  rocsolver_scsrrf_refactlu:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      n: in const rocblas_int
      nnzA: in const rocblas_int
      ptrA: in rocblas_int *
      indA: in rocblas_int *
      valA: in float *
      nnzT: in const rocblas_int
      ptrT: in rocblas_int *
      indT: in rocblas_int *
      valT: out float *
      pivP: in rocblas_int *
      pivQ: in rocblas_int *
      rfinfo: in rocsolver_rfinfo
    documented:
      ptrA: {space: device, size: "n + 1"}
      indA: {space: device, size: nnzA}
      valA: {space: device, size: nnzA}
      ptrT: {space: device, size: "n + 1"}
      indT: {space: device, size: nnzT}
      valT: {space: device, size: nnzT}
      pivP: {space: device, size: n}
      pivQ: {space: device, size: n}
  rocsolver_scsrrf_solve:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      n: in const rocblas_int
      nrhs: in const rocblas_int
      nnzT: in const rocblas_int
      ptrT: in rocblas_int *
      indT: in rocblas_int *
      valT: in float *
      pivP: in rocblas_int *
      pivQ: in rocblas_int *
      B: inout float *
      ldb: in const rocblas_int
      rfinfo: in rocsolver_rfinfo
    documented:
      ptrT: {space: device, size: "n + 1"}
      indT: {space: device, size: nnzT}
      valT: {space: device, size: nnzT}
      pivP: {space: device, size: n}
      pivQ: {space: device, size: n}
      B: {space: device, size: ldb * nrhs}
      ldb: {least: n}
  rocsolver_scsrrf_splitlu:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      n: in const rocblas_int
      nnzT: in const rocblas_int
      ptrT: in rocblas_int *
      indT: in rocblas_int *
      valT: in float *
      ptrL: out rocblas_int *
      indL: out rocblas_int *
      valL: out float *
      ptrU: out rocblas_int *
      indU: out rocblas_int *
      valU: out float *
    documented:
      ptrT: {space: device, size: "n + 1"}
      indT: {space: device, size: nnzT}
      valT: {space: device, size: nnzT}
      ptrL: {space: device, size: "n + 1"}
      indL: {space: device}
      valL: {space: device}
      ptrU: {space: device, size: "n + 1"}
      indU: {space: device}
      valU: {space: device}
  rocsolver_scsrrf_sumlu:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      n: in const rocblas_int
      nnzL: in const rocblas_int
      ptrL: in rocblas_int *
      indL: in rocblas_int *
      valL: in float *
      nnzU: in const rocblas_int
      ptrU: in rocblas_int *
      indU: in rocblas_int *
      valU: in float *
      ptrT: out rocblas_int *
      indT: out rocblas_int *
      valT: out float *
    documented:
      ptrL: {space: device, size: "n + 1"}
      indL: {space: device, size: nnzL}
      valL: {space: device, size: nnzL}
      ptrU: {space: device, size: "n + 1"}
      indU: {space: device, size: nnzU}
      valU: {space: device, size: nnzU}
      ptrT: {space: device, size: "n + 1"}
      indT: {space: device}
      valT: {space: device}
  rocsolver_set_alg_mode:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      func: in const rocsolver_function
      mode: in const rocsolver_alg_mode
  rocsolver_set_matrix:
    result: rocsolver_status
    deprecated: true
    parameters:
      rows: rocsolver_int
      cols: rocsolver_int
      elem_size: rocsolver_int
      a: const void *
      lda: rocsolver_int
      b: void *
      ldb: rocsolver_int
  rocsolver_set_rfinfo_mode:
    result: rocblas_status
    parameters:
      rfinfo: in rocsolver_rfinfo
      mode: in rocsolver_rfinfo_mode
  rocsolver_set_stream:
    result: rocsolver_status
    deprecated: true
    parameters:
      handle: rocsolver_handle
      stream: hipStream_t
  rocsolver_set_vector:
    result: rocsolver_status
    deprecated: true
    parameters:
      n: rocsolver_int
      elem_size: rocsolver_int
      x: const void *
      incx: rocsolver_int
      y: void *
      incy: rocsolver_int
  rocsolver_sgebd2:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout float *
      lda: in const rocblas_int
      D: out float *
      E: out float *
      tauq: out float *
      taup: out float *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      D: {space: device, size: "min(m, n)"}
      E: {space: device, size: "min(m, n) - 1"}
      tauq: {space: device, size: "min(m, n)"}
      taup: {space: device, size: "min(m, n)"}
  rocsolver_sgebd2_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: "inout float *const[]"
      lda: in const rocblas_int
      D: out float *
      strideD: in const rocblas_stride
      E: out float *
      strideE: in const rocblas_stride
      tauq: out float *
      strideQ: in const rocblas_stride
      taup: out float *
      strideP: in const rocblas_stride
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      D: {space: device}
      strideD: {least: "min(m, n)"}
      E: {space: device}
      strideE: {least: "min(m, n) - 1"}
      tauq: {space: device}
      strideQ: {least: "min(m, n)"}
      taup: {space: device}
      strideP: {least: "min(m, n)"}
  rocsolver_sgebd2_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout float *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      D: out float *
      strideD: in const rocblas_stride
      E: out float *
      strideE: in const rocblas_stride
      tauq: out float *
      strideQ: in const rocblas_stride
      taup: out float *
      strideP: in const rocblas_stride
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      strideA: {least: lda * n}
      D: {space: device}
      strideD: {least: "min(m, n)"}
      E: {space: device}
      strideE: {least: "min(m, n) - 1"}
      tauq: {space: device}
      strideQ: {least: "min(m, n)"}
      taup: {space: device}
      strideP: {least: "min(m, n)"}
  rocsolver_sgeblttrf_npvt:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      nb: in const rocblas_int
      nblocks: in const rocblas_int
      A: in float *
      lda: in const rocblas_int
      B: inout float *
      ldb: in const rocblas_int
      C: inout float *
      ldc: in const rocblas_int
      info: out rocblas_int *
    documented:
      A: {space: device}
      lda: {least: nb}
      B: {space: device, size: ldb * nb * nblocks}
      ldb: {least: nb}
      C: {space: device}
      ldc: {least: nb}
      info: {space: device, size: 1}
  rocsolver_sgeblttrf_npvt_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      nb: in const rocblas_int
      nblocks: in const rocblas_int
      A: "in float *const[]"
      lda: in const rocblas_int
      B: "inout float *const[]"
      ldb: in const rocblas_int
      C: "inout float *const[]"
      ldc: in const rocblas_int
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: nb}
      B: {space: device}
      ldb: {least: nb}
      C: {space: device}
      ldc: {least: nb}
      info: {space: device, size: batch_count}
  rocsolver_sgeblttrf_npvt_interleaved_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      nb: in const rocblas_int
      nblocks: in const rocblas_int
      A: in float *
      inca: in const rocblas_int
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      B: inout float *
      incb: in const rocblas_int
      ldb: in const rocblas_int
      strideB: in const rocblas_stride
      C: inout float *
      incc: in const rocblas_int
      ldc: in const rocblas_int
      strideC: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: inca * nb}
      B: {space: device}
      ldb: {least: incb * nb}
      C: {space: device}
      ldc: {least: incc * nb}
      info: {space: device, size: batch_count}
  rocsolver_sgeblttrf_npvt_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      nb: in const rocblas_int
      nblocks: in const rocblas_int
      A: in float *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      B: inout float *
      ldb: in const rocblas_int
      strideB: in const rocblas_stride
      C: inout float *
      ldc: in const rocblas_int
      strideC: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: nb}
      strideA: {least: lda * nb * nblocks}
      B: {space: device}
      ldb: {least: nb}
      strideB: {least: ldb * nb * nblocks}
      C: {space: device}
      ldc: {least: nb}
      strideC: {least: ldc * nb * nblocks}
      info: {space: device, size: batch_count}
  rocsolver_sgeblttrs_npvt:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      nb: in const rocblas_int
      nblocks: in const rocblas_int
      nrhs: in const rocblas_int
      A: in float *
      lda: in const rocblas_int
      B: in float *
      ldb: in const rocblas_int
      C: in float *
      ldc: in const rocblas_int
      X: inout float *
      ldx: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: nb}
      B: {space: device, size: ldb * nb * nblocks}
      ldb: {least: nb}
      C: {space: device}
      ldc: {least: nb}
      X: {space: device, size: ldx * nblocks * nrhs}
      ldx: {least: nb}
  rocsolver_sgeblttrs_npvt_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      nb: in const rocblas_int
      nblocks: in const rocblas_int
      nrhs: in const rocblas_int
      A: "in float *const[]"
      lda: in const rocblas_int
      B: "in float *const[]"
      ldb: in const rocblas_int
      C: "in float *const[]"
      ldc: in const rocblas_int
      X: "inout float *const[]"
      ldx: in const rocblas_int
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: nb}
      B: {space: device}
      ldb: {least: nb}
      C: {space: device}
      ldc: {least: nb}
      X: {space: device}
      ldx: {least: nb}
  rocsolver_sgeblttrs_npvt_interleaved_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      nb: in const rocblas_int
      nblocks: in const rocblas_int
      nrhs: in const rocblas_int
      A: in float *
      inca: in const rocblas_int
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      B: in float *
      incb: in const rocblas_int
      ldb: in const rocblas_int
      strideB: in const rocblas_stride
      C: in float *
      incc: in const rocblas_int
      ldc: in const rocblas_int
      strideC: in const rocblas_stride
      X: inout float *
      incx: in const rocblas_int
      ldx: in const rocblas_int
      strideX: in const rocblas_stride
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: inca * nb}
      B: {space: device}
      ldb: {least: incb * nb}
      C: {space: device}
      ldc: {least: incc * nb}
      X: {space: device}
      ldx: {least: incx * nb}
  rocsolver_sgeblttrs_npvt_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      nb: in const rocblas_int
      nblocks: in const rocblas_int
      nrhs: in const rocblas_int
      A: in float *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      B: in float *
      ldb: in const rocblas_int
      strideB: in const rocblas_stride
      C: in float *
      ldc: in const rocblas_int
      strideC: in const rocblas_stride
      X: inout float *
      ldx: in const rocblas_int
      strideX: in const rocblas_stride
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: nb}
      strideA: {least: lda * nb * nblocks}
      B: {space: device}
      ldb: {least: nb}
      strideB: {least: ldb * nb * nblocks}
      C: {space: device}
      ldc: {least: nb}
      strideC: {least: ldc * nb * nblocks}
      X: {space: device}
      ldx: {least: nb}
      strideX: {least: ldx * nblocks * nrhs}
  rocsolver_sgebrd:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout float *
      lda: in const rocblas_int
      D: out float *
      E: out float *
      tauq: out float *
      taup: out float *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      D: {space: device, size: "min(m, n)"}
      E: {space: device, size: "min(m, n) - 1"}
      tauq: {space: device, size: "min(m, n)"}
      taup: {space: device, size: "min(m, n)"}
  rocsolver_sgebrd_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: "inout float *const[]"
      lda: in const rocblas_int
      D: out float *
      strideD: in const rocblas_stride
      E: out float *
      strideE: in const rocblas_stride
      tauq: out float *
      strideQ: in const rocblas_stride
      taup: out float *
      strideP: in const rocblas_stride
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      D: {space: device}
      strideD: {least: "min(m, n)"}
      E: {space: device}
      strideE: {least: "min(m, n) - 1"}
      tauq: {space: device}
      strideQ: {least: "min(m, n)"}
      taup: {space: device}
      strideP: {least: "min(m, n)"}
  rocsolver_sgebrd_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout float *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      D: out float *
      strideD: in const rocblas_stride
      E: out float *
      strideE: in const rocblas_stride
      tauq: out float *
      strideQ: in const rocblas_stride
      taup: out float *
      strideP: in const rocblas_stride
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      strideA: {least: lda * n}
      D: {space: device}
      strideD: {least: "min(m, n)"}
      E: {space: device}
      strideE: {least: "min(m, n) - 1"}
      tauq: {space: device}
      strideQ: {least: "min(m, n)"}
      taup: {space: device}
      strideP: {least: "min(m, n)"}
  rocsolver_sgelq2:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout float *
      lda: in const rocblas_int
      ipiv: out float *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      ipiv: {space: device, size: "min(m, n)"}
  rocsolver_sgelq2_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: "inout float *const[]"
      lda: in const rocblas_int
      ipiv: out float *
      strideP: in const rocblas_stride
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      ipiv: {space: device}
      strideP: {least: "min(m, n)"}
  rocsolver_sgelq2_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout float *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      ipiv: out float *
      strideP: in const rocblas_stride
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      strideA: {least: lda * n}
      ipiv: {space: device}
      strideP: {least: "min(m, n)"}
  rocsolver_sgelqf:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout float *
      lda: in const rocblas_int
      ipiv: out float *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      ipiv: {space: device, size: "min(m, n)"}
  rocsolver_sgelqf_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: "inout float *const[]"
      lda: in const rocblas_int
      ipiv: out float *
      strideP: in const rocblas_stride
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      ipiv: {space: device}
      strideP: {least: "min(m, n)"}
  rocsolver_sgelqf_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout float *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      ipiv: out float *
      strideP: in const rocblas_stride
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      strideA: {least: lda * n}
      ipiv: {space: device}
      strideP: {least: "min(m, n)"}
  rocsolver_sgels:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      trans: in rocblas_operation
      m: in const rocblas_int
      n: in const rocblas_int
      nrhs: in const rocblas_int
      A: inout float *
      lda: in const rocblas_int
      B: inout float *
      ldb: in const rocblas_int
      info: out rocblas_int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      B: {space: device, size: ldb * nrhs}
      ldb: {least: "max(m, n)"}
      info: {space: device}
  rocsolver_sgels_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      trans: in rocblas_operation
      m: in const rocblas_int
      n: in const rocblas_int
      nrhs: in const rocblas_int
      A: "inout float *const[]"
      lda: in const rocblas_int
      B: "inout float *const[]"
      ldb: in const rocblas_int
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      B: {space: device}
      ldb: {least: "max(m, n)"}
      info: {space: device, size: batch_count}
  rocsolver_sgels_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      trans: in rocblas_operation
      m: in const rocblas_int
      n: in const rocblas_int
      nrhs: in const rocblas_int
      A: inout float *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      B: inout float *
      ldb: in const rocblas_int
      strideB: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      strideA: {least: lda * n}
      B: {space: device}
      ldb: {least: "max(m, n)"}
      strideB: {least: ldb * nrhs}
      info: {space: device, size: batch_count}
  rocsolver_sgeql2:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout float *
      lda: in const rocblas_int
      ipiv: out float *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      ipiv: {space: device, size: "min(m, n)"}
  rocsolver_sgeql2_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: "inout float *const[]"
      lda: in const rocblas_int
      ipiv: out float *
      strideP: in const rocblas_stride
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      ipiv: {space: device}
      strideP: {least: "min(m, n)"}
  rocsolver_sgeql2_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout float *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      ipiv: out float *
      strideP: in const rocblas_stride
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      strideA: {least: lda * n}
      ipiv: {space: device}
      strideP: {least: "min(m, n)"}
  rocsolver_sgeqlf:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout float *
      lda: in const rocblas_int
      ipiv: out float *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      ipiv: {space: device, size: "min(m, n)"}
  rocsolver_sgeqlf_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: "inout float *const[]"
      lda: in const rocblas_int
      ipiv: out float *
      strideP: in const rocblas_stride
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      ipiv: {space: device}
      strideP: {least: "min(m, n)"}
  rocsolver_sgeqlf_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout float *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      ipiv: out float *
      strideP: in const rocblas_stride
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      strideA: {least: lda * n}
      ipiv: {space: device}
      strideP: {least: "min(m, n)"}
  rocsolver_sgeqr2:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout float *
      lda: in const rocblas_int
      ipiv: out float *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      ipiv: {space: device, size: "min(m, n)"}
  rocsolver_sgeqr2_64:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const int64_t
      n: in const int64_t
      A: inout float *
      lda: in const int64_t
      ipiv: out float *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      ipiv: {space: device, size: "min(m, n)"}
  rocsolver_sgeqr2_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: "inout float *const[]"
      lda: in const rocblas_int
      ipiv: out float *
      strideP: in const rocblas_stride
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      ipiv: {space: device}
      strideP: {least: "min(m, n)"}
  rocsolver_sgeqr2_batched_64:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const int64_t
      n: in const int64_t
      A: "inout float *const[]"
      lda: in const int64_t
      ipiv: out float *
      strideP: in const rocblas_stride
      batch_count: in const int64_t
    documented:
      A: {space: device}
      lda: {least: m}
      ipiv: {space: device}
      strideP: {least: "min(m, n)"}
  rocsolver_sgeqr2_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout float *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      ipiv: out float *
      strideP: in const rocblas_stride
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      strideA: {least: lda * n}
      ipiv: {space: device}
      strideP: {least: "min(m, n)"}
  rocsolver_sgeqr2_strided_batched_64:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const int64_t
      n: in const int64_t
      A: inout float *
      lda: in const int64_t
      strideA: in const rocblas_stride
      ipiv: out float *
      strideP: in const rocblas_stride
      batch_count: in const int64_t
    documented:
      A: {space: device}
      lda: {least: m}
      strideA: {least: lda * n}
      ipiv: {space: device}
      strideP: {least: "min(m, n)"}
  rocsolver_sgeqrf:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout float *
      lda: in const rocblas_int
      ipiv: out float *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      ipiv: {space: device, size: "min(m, n)"}
  rocsolver_sgeqrf_64:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const int64_t
      n: in const int64_t
      A: inout float *
      lda: in const int64_t
      ipiv: out float *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      ipiv: {space: device, size: "min(m, n)"}
  rocsolver_sgeqrf_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: "inout float *const[]"
      lda: in const rocblas_int
      ipiv: out float *
      strideP: in const rocblas_stride
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      ipiv: {space: device}
      strideP: {least: "min(m, n)"}
  rocsolver_sgeqrf_batched_64:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const int64_t
      n: in const int64_t
      A: "inout float *const[]"
      lda: in const int64_t
      ipiv: out float *
      strideP: in const rocblas_stride
      batch_count: in const int64_t
    documented:
      A: {space: device}
      lda: {least: m}
      ipiv: {space: device}
      strideP: {least: "min(m, n)"}
  rocsolver_sgeqrf_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout float *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      ipiv: out float *
      strideP: in const rocblas_stride
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      strideA: {least: lda * n}
      ipiv: {space: device}
      strideP: {least: "min(m, n)"}
  rocsolver_sgeqrf_strided_batched_64:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const int64_t
      n: in const int64_t
      A: inout float *
      lda: in const int64_t
      strideA: in const rocblas_stride
      ipiv: out float *
      strideP: in const rocblas_stride
      batch_count: in const int64_t
    documented:
      A: {space: device}
      lda: {least: m}
      strideA: {least: lda * n}
      ipiv: {space: device}
      strideP: {least: "min(m, n)"}
  rocsolver_sgerq2:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout float *
      lda: in const rocblas_int
      ipiv: out float *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      ipiv: {space: device, size: "min(m, n)"}
  rocsolver_sgerq2_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: "inout float *const[]"
      lda: in const rocblas_int
      ipiv: out float *
      strideP: in const rocblas_stride
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      ipiv: {space: device}
      strideP: {least: "min(m, n)"}
  rocsolver_sgerq2_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout float *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      ipiv: out float *
      strideP: in const rocblas_stride
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      strideA: {least: lda * n}
      ipiv: {space: device}
      strideP: {least: "min(m, n)"}
  rocsolver_sgerqf:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout float *
      lda: in const rocblas_int
      ipiv: out float *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      ipiv: {space: device, size: "min(m, n)"}
  rocsolver_sgerqf_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: "inout float *const[]"
      lda: in const rocblas_int
      ipiv: out float *
      strideP: in const rocblas_stride
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      ipiv: {space: device}
      strideP: {least: "min(m, n)"}
  rocsolver_sgerqf_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout float *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      ipiv: out float *
      strideP: in const rocblas_stride
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      strideA: {least: lda * n}
      ipiv: {space: device}
      strideP: {least: "min(m, n)"}
  rocsolver_sgesdd:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      left_svect: in const rocblas_svect
      right_svect: in const rocblas_svect
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout float *
      lda: in const rocblas_int
      S: out float *
      U: out float *
      ldu: in const rocblas_int
      V: out float *
      ldv: in const rocblas_int
      info: out rocblas_int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      S: {space: device, size: "min(m, n)"}
      U: {space: device}
      V: {space: device, size: ldv * n}
      info: {space: device, size: 1}
  rocsolver_sgesdd_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      left_svect: in const rocblas_svect
      right_svect: in const rocblas_svect
      m: in const rocblas_int
      n: in const rocblas_int
      A: "inout float *const[]"
      lda: in const rocblas_int
      S: out float *
      strideS: in const rocblas_stride
      U: out float *
      ldu: in const rocblas_int
      strideU: in const rocblas_stride
      V: out float *
      ldv: in const rocblas_int
      strideV: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      S: {space: device}
      strideS: {least: "min(m, n)"}
      U: {space: device}
      V: {space: device}
      strideV: {least: ldv * n}
      info: {space: device, size: 1}
  rocsolver_sgesdd_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      left_svect: in const rocblas_svect
      right_svect: in const rocblas_svect
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout float *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      S: out float *
      strideS: in const rocblas_stride
      U: out float *
      ldu: in const rocblas_int
      strideU: in const rocblas_stride
      V: out float *
      ldv: in const rocblas_int
      strideV: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      strideA: {least: lda * n}
      S: {space: device}
      strideS: {least: "min(m, n)"}
      U: {space: device}
      V: {space: device}
      strideV: {least: ldv * n}
      info: {space: device, size: 1}
  rocsolver_sgesv:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      n: in const rocblas_int
      nrhs: in const rocblas_int
      A: inout float *
      lda: in const rocblas_int
      ipiv: out rocblas_int *
      B: inout float *
      ldb: in const rocblas_int
      info: out rocblas_int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      ipiv: {space: device, size: n}
      B: {space: device, size: ldb * nrhs}
      ldb: {least: n}
      info: {space: device, size: 1}
  rocsolver_sgesv_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      n: in const rocblas_int
      nrhs: in const rocblas_int
      A: "inout float *const[]"
      lda: in const rocblas_int
      ipiv: out rocblas_int *
      strideP: in const rocblas_stride
      B: "inout float *const[]"
      ldb: in const rocblas_int
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      ipiv: {space: device}
      strideP: {least: n}
      B: {space: device}
      ldb: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_sgesv_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      n: in const rocblas_int
      nrhs: in const rocblas_int
      A: in float *
      lda: in const rocblas_int
      strideA: inout const rocblas_stride
      ipiv: out rocblas_int *
      strideP: in const rocblas_stride
      B: inout float *
      ldb: in const rocblas_int
      strideB: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      ipiv: {space: device}
      strideP: {least: n}
      B: {space: device}
      ldb: {least: n}
      strideB: {least: ldb * nrhs}
      info: {space: device, size: batch_count}
  rocsolver_sgesvd:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      left_svect: in const rocblas_svect
      right_svect: in const rocblas_svect
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout float *
      lda: in const rocblas_int
      S: out float *
      U: out float *
      ldu: in const rocblas_int
      V: out float *
      ldv: in const rocblas_int
      E: out float *
      fast_alg: in const rocblas_workmode
      info: out rocblas_int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      S: {space: device, size: "min(m, n)"}
      U: {space: device}
      V: {space: device, size: ldv * n}
      E: {space: device, size: "min(m, n) - 1"}
      info: {space: device, size: 1}
  rocsolver_sgesvd_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      left_svect: in const rocblas_svect
      right_svect: in const rocblas_svect
      m: in const rocblas_int
      n: in const rocblas_int
      A: "inout float *const[]"
      lda: in const rocblas_int
      S: out float *
      strideS: in const rocblas_stride
      U: out float *
      ldu: in const rocblas_int
      strideU: in const rocblas_stride
      V: out float *
      ldv: in const rocblas_int
      strideV: in const rocblas_stride
      E: out float *
      strideE: in const rocblas_stride
      fast_alg: in const rocblas_workmode
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      S: {space: device}
      strideS: {least: "min(m, n)"}
      U: {space: device}
      V: {space: device}
      strideV: {least: ldv * n}
      E: {space: device}
      strideE: {least: "min(m, n) - 1"}
      info: {space: device, size: 1}
  rocsolver_sgesvd_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      left_svect: in const rocblas_svect
      right_svect: in const rocblas_svect
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout float *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      S: out float *
      strideS: in const rocblas_stride
      U: out float *
      ldu: in const rocblas_int
      strideU: in const rocblas_stride
      V: out float *
      ldv: in const rocblas_int
      strideV: in const rocblas_stride
      E: out float *
      strideE: in const rocblas_stride
      fast_alg: in const rocblas_workmode
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      strideA: {least: lda * n}
      S: {space: device}
      strideS: {least: "min(m, n)"}
      U: {space: device}
      V: {space: device}
      strideV: {least: ldv * n}
      E: {space: device}
      strideE: {least: "min(m, n) - 1"}
      info: {space: device, size: 1}
  rocsolver_sgesvdj:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      left_svect: in const rocblas_svect
      right_svect: in const rocblas_svect
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout float *
      lda: in const rocblas_int
      abstol: in const float
      residual: out float *
      max_sweeps: in const rocblas_int
      n_sweeps: out rocblas_int *
      S: out float *
      U: out float *
      ldu: in const rocblas_int
      V: out float *
      ldv: in const rocblas_int
      info: out rocblas_int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      residual: {space: device}
      n_sweeps: {space: device, size: 1}
      S: {space: device, size: "min(m, n)"}
      U: {space: device}
      V: {space: device, size: ldv * n}
      info: {space: device, size: 1}
  rocsolver_sgesvdj_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      left_svect: in const rocblas_svect
      right_svect: in const rocblas_svect
      m: in const rocblas_int
      n: in const rocblas_int
      A: "inout float *const[]"
      lda: in const rocblas_int
      abstol: in const float
      residual: out float *
      max_sweeps: in const rocblas_int
      n_sweeps: out rocblas_int *
      S: out float *
      strideS: in const rocblas_stride
      U: out float *
      ldu: in const rocblas_int
      strideU: in const rocblas_stride
      V: out float *
      ldv: in const rocblas_int
      strideV: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      residual: {space: device}
      n_sweeps: {space: device, size: batch_count}
      S: {space: device}
      strideS: {least: "min(m, n)"}
      U: {space: device}
      V: {space: device}
      strideV: {least: ldv * n}
      info: {space: device, size: 1}
  rocsolver_sgesvdj_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      left_svect: in const rocblas_svect
      right_svect: in const rocblas_svect
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout float *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      abstol: in const float
      residual: out float *
      max_sweeps: in const rocblas_int
      n_sweeps: out rocblas_int *
      S: out float *
      strideS: in const rocblas_stride
      U: out float *
      ldu: in const rocblas_int
      strideU: in const rocblas_stride
      V: out float *
      ldv: in const rocblas_int
      strideV: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      strideA: {least: lda * n}
      residual: {space: device}
      n_sweeps: {space: device, size: batch_count}
      S: {space: device}
      strideS: {least: "min(m, n)"}
      U: {space: device}
      V: {space: device}
      strideV: {least: ldv * n}
      info: {space: device, size: 1}
  rocsolver_sgesvdx:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      left_svect: in const rocblas_svect
      right_svect: in const rocblas_svect
      srange: in const rocblas_srange
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout float *
      lda: in const rocblas_int
      vl: in const float
      vu: in const float
      il: in const rocblas_int
      iu: in const rocblas_int
      nsv: out rocblas_int *
      S: out float *
      U: out float *
      ldu: in const rocblas_int
      V: out float *
      ldv: in const rocblas_int
      ifail: out rocblas_int *
      info: out rocblas_int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      nsv: {space: device, size: 1}
      S: {space: device, size: nsv}
      U: {space: device, size: ldu * nsv}
      V: {space: device, size: ldv * n}
      ifail: {space: device, size: "min(m, n)"}
      info: {space: device, size: 1}
  rocsolver_sgesvdx_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      left_svect: in const rocblas_svect
      right_svect: in const rocblas_svect
      srange: in const rocblas_srange
      m: in const rocblas_int
      n: in const rocblas_int
      A: "inout float *const[]"
      lda: in const rocblas_int
      vl: in const float
      vu: in const float
      il: in const rocblas_int
      iu: in const rocblas_int
      nsv: out rocblas_int *
      S: out float *
      strideS: in const rocblas_stride
      U: out float *
      ldu: in const rocblas_int
      strideU: in const rocblas_stride
      V: out float *
      ldv: in const rocblas_int
      strideV: in const rocblas_stride
      ifail: out rocblas_int *
      strideF: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      nsv: {space: device, size: batch_count}
      S: {space: device}
      U: {space: device}
      V: {space: device}
      strideV: {least: ldv * n}
      ifail: {space: device}
      strideF: {least: "min(m, n)"}
      info: {space: device, size: 1}
  rocsolver_sgesvdx_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      left_svect: in const rocblas_svect
      right_svect: in const rocblas_svect
      srange: in const rocblas_srange
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout float *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      vl: in const float
      vu: in const float
      il: in const rocblas_int
      iu: in const rocblas_int
      nsv: out rocblas_int *
      S: out float *
      strideS: in const rocblas_stride
      U: out float *
      ldu: in const rocblas_int
      strideU: in const rocblas_stride
      V: out float *
      ldv: in const rocblas_int
      strideV: in const rocblas_stride
      ifail: out rocblas_int *
      strideF: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      strideA: {least: lda * n}
      nsv: {space: device, size: batch_count}
      S: {space: device}
      U: {space: device}
      V: {space: device}
      strideV: {least: ldv * n}
      ifail: {space: device}
      strideF: {least: "min(m, n)"}
      info: {space: device, size: 1}
  rocsolver_sgetf2:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout float *
      lda: in const rocblas_int
      ipiv: out rocblas_int *
      info: out rocblas_int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      ipiv: {space: device, size: "min(m, n)"}
      info: {space: device, size: 1}
  rocsolver_sgetf2_64:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const int64_t
      n: in const int64_t
      A: inout float *
      lda: in const int64_t
      ipiv: out int64_t *
      info: out int64_t *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      ipiv: {space: device, size: "min(m, n)"}
      info: {space: device, size: 1}
  rocsolver_sgetf2_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: "inout float *const[]"
      lda: in const rocblas_int
      ipiv: out rocblas_int *
      strideP: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      ipiv: {space: device}
      strideP: {least: "min(m, n)"}
      info: {space: device, size: batch_count}
  rocsolver_sgetf2_batched_64:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const int64_t
      n: in const int64_t
      A: "inout float *const[]"
      lda: in const int64_t
      ipiv: out int64_t *
      strideP: in const rocblas_stride
      info: out int64_t *
      batch_count: in const int64_t
    documented:
      A: {space: device}
      lda: {least: m}
      ipiv: {space: device}
      strideP: {least: "min(m, n)"}
      info: {space: device, size: batch_count}
  rocsolver_sgetf2_npvt:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout float *
      lda: in const rocblas_int
      info: out rocblas_int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      info: {space: device, size: 1}
  rocsolver_sgetf2_npvt_64:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const int64_t
      n: in const int64_t
      A: inout float *
      lda: in const int64_t
      info: out int64_t *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      info: {space: device, size: 1}
  rocsolver_sgetf2_npvt_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: "inout float *const[]"
      lda: in const rocblas_int
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      info: {space: device, size: batch_count}
  rocsolver_sgetf2_npvt_batched_64:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const int64_t
      n: in const int64_t
      A: "inout float *const[]"
      lda: in const int64_t
      info: out int64_t *
      batch_count: in const int64_t
    documented:
      A: {space: device}
      lda: {least: m}
      info: {space: device, size: batch_count}
  rocsolver_sgetf2_npvt_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout float *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      strideA: {least: lda * n}
      info: {space: device, size: batch_count}
  rocsolver_sgetf2_npvt_strided_batched_64:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const int64_t
      n: in const int64_t
      A: inout float *
      lda: in const int64_t
      strideA: in const rocblas_stride
      info: out int64_t *
      batch_count: in const int64_t
    documented:
      A: {space: device}
      lda: {least: m}
      strideA: {least: lda * n}
      info: {space: device, size: batch_count}
  rocsolver_sgetf2_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout float *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      ipiv: out rocblas_int *
      strideP: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      strideA: {least: lda * n}
      ipiv: {space: device}
      strideP: {least: "min(m, n)"}
      info: {space: device, size: batch_count}
  rocsolver_sgetf2_strided_batched_64:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const int64_t
      n: in const int64_t
      A: inout float *
      lda: in const int64_t
      strideA: in const rocblas_stride
      ipiv: out int64_t *
      strideP: in const rocblas_stride
      info: out int64_t *
      batch_count: in const int64_t
    documented:
      A: {space: device}
      lda: {least: m}
      strideA: {least: lda * n}
      ipiv: {space: device}
      strideP: {least: "min(m, n)"}
      info: {space: device, size: batch_count}
  rocsolver_sgetrf:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout float *
      lda: in const rocblas_int
      ipiv: out rocblas_int *
      info: out rocblas_int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      ipiv: {space: device, size: "min(m, n)"}
      info: {space: device, size: 1}
  rocsolver_sgetrf_64:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const int64_t
      n: in const int64_t
      A: inout float *
      lda: in const int64_t
      ipiv: out int64_t *
      info: out int64_t *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      ipiv: {space: device, size: "min(m, n)"}
      info: {space: device, size: 1}
  rocsolver_sgetrf_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: "inout float *const[]"
      lda: in const rocblas_int
      ipiv: out rocblas_int *
      strideP: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      ipiv: {space: device}
      strideP: {least: "min(m, n)"}
      info: {space: device, size: batch_count}
  rocsolver_sgetrf_batched_64:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const int64_t
      n: in const int64_t
      A: "inout float *const[]"
      lda: in const int64_t
      ipiv: out int64_t *
      strideP: in const rocblas_stride
      info: out int64_t *
      batch_count: in const int64_t
    documented:
      A: {space: device}
      lda: {least: m}
      ipiv: {space: device}
      strideP: {least: "min(m, n)"}
      info: {space: device, size: batch_count}
  rocsolver_sgetrf_npvt:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout float *
      lda: in const rocblas_int
      info: out rocblas_int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      info: {space: device, size: 1}
  rocsolver_sgetrf_npvt_64:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const int64_t
      n: in const int64_t
      A: inout float *
      lda: in const int64_t
      info: out int64_t *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      info: {space: device, size: 1}
  rocsolver_sgetrf_npvt_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: "inout float *const[]"
      lda: in const rocblas_int
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      info: {space: device, size: batch_count}
  rocsolver_sgetrf_npvt_batched_64:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const int64_t
      n: in const int64_t
      A: "inout float *const[]"
      lda: in const int64_t
      info: out int64_t *
      batch_count: in const int64_t
    documented:
      A: {space: device}
      lda: {least: m}
      info: {space: device, size: batch_count}
  rocsolver_sgetrf_npvt_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout float *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      strideA: {least: lda * n}
      info: {space: device, size: batch_count}
  rocsolver_sgetrf_npvt_strided_batched_64:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const int64_t
      n: in const int64_t
      A: inout float *
      lda: in const int64_t
      strideA: in const rocblas_stride
      info: out int64_t *
      batch_count: in const int64_t
    documented:
      A: {space: device}
      lda: {least: m}
      strideA: {least: lda * n}
      info: {space: device, size: batch_count}
  rocsolver_sgetrf_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout float *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      ipiv: out rocblas_int *
      strideP: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      strideA: {least: lda * n}
      ipiv: {space: device}
      strideP: {least: "min(m, n)"}
      info: {space: device, size: batch_count}
  rocsolver_sgetrf_strided_batched_64:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const int64_t
      n: in const int64_t
      A: inout float *
      lda: in const int64_t
      strideA: in const rocblas_stride
      ipiv: out int64_t *
      strideP: in const rocblas_stride
      info: out int64_t *
      batch_count: in const int64_t
    documented:
      A: {space: device}
      lda: {least: m}
      strideA: {least: lda * n}
      ipiv: {space: device}
      strideP: {least: "min(m, n)"}
      info: {space: device, size: batch_count}
  rocsolver_sgetri:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      n: in const rocblas_int
      A: inout float *
      lda: in const rocblas_int
      ipiv: in rocblas_int *
      info: out rocblas_int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      ipiv: {space: device, size: n}
      info: {space: device, size: 1}
  rocsolver_sgetri_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      n: in const rocblas_int
      A: "inout float *const[]"
      lda: in const rocblas_int
      ipiv: in rocblas_int *
      strideP: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      ipiv: {space: device}
      strideP: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_sgetri_npvt:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      n: in const rocblas_int
      A: inout float *
      lda: in const rocblas_int
      info: out rocblas_int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      info: {space: device, size: 1}
  rocsolver_sgetri_npvt_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      n: in const rocblas_int
      A: "inout float *const[]"
      lda: in const rocblas_int
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_sgetri_npvt_outofplace:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      n: in const rocblas_int
      A: in float *
      lda: in const rocblas_int
      C: out float *
      ldc: in const rocblas_int
      info: out rocblas_int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      C: {space: device, size: ldc * n}
      ldc: {least: n}
      info: {space: device, size: 1}
  rocsolver_sgetri_npvt_outofplace_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      n: in const rocblas_int
      A: "in float *const[]"
      lda: in const rocblas_int
      C: "out float *const[]"
      ldc: in const rocblas_int
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      C: {space: device}
      ldc: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_sgetri_npvt_outofplace_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      n: in const rocblas_int
      A: in float *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      C: out float *
      ldc: in const rocblas_int
      strideC: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      C: {space: device}
      ldc: {least: n}
      strideC: {least: ldc * n}
      info: {space: device, size: batch_count}
  rocsolver_sgetri_npvt_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      n: in const rocblas_int
      A: inout float *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      info: {space: device, size: batch_count}
  rocsolver_sgetri_outofplace:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      n: in const rocblas_int
      A: in float *
      lda: in const rocblas_int
      ipiv: in rocblas_int *
      C: out float *
      ldc: in const rocblas_int
      info: out rocblas_int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      ipiv: {space: device, size: n}
      C: {space: device, size: ldc * n}
      ldc: {least: n}
      info: {space: device, size: 1}
  rocsolver_sgetri_outofplace_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      n: in const rocblas_int
      A: "in float *const[]"
      lda: in const rocblas_int
      ipiv: in rocblas_int *
      strideP: in const rocblas_stride
      C: "out float *const[]"
      ldc: in const rocblas_int
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      ipiv: {space: device}
      strideP: {least: n}
      C: {space: device}
      ldc: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_sgetri_outofplace_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      n: in const rocblas_int
      A: in float *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      ipiv: in rocblas_int *
      strideP: in const rocblas_stride
      C: out float *
      ldc: in const rocblas_int
      strideC: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      ipiv: {space: device}
      strideP: {least: n}
      C: {space: device}
      ldc: {least: n}
      strideC: {least: ldc * n}
      info: {space: device, size: batch_count}
  rocsolver_sgetri_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      n: in const rocblas_int
      A: inout float *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      ipiv: in rocblas_int *
      strideP: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      ipiv: {space: device}
      strideP: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_sgetrs:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      trans: in const rocblas_operation
      n: in const rocblas_int
      nrhs: in const rocblas_int
      A: in float *
      lda: in const rocblas_int
      ipiv: in const rocblas_int *
      B: inout float *
      ldb: in const rocblas_int
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      ipiv: {space: device, size: n}
      B: {space: device, size: ldb * nrhs}
      ldb: {least: n}
  rocsolver_sgetrs_64:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      trans: in const rocblas_operation
      n: in const int64_t
      nrhs: in const int64_t
      A: in float *
      lda: in const int64_t
      ipiv: in const int64_t *
      B: inout float *
      ldb: in const int64_t
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      ipiv: {space: device, size: n}
      B: {space: device, size: ldb * nrhs}
      ldb: {least: n}
  rocsolver_sgetrs_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      trans: in const rocblas_operation
      n: in const rocblas_int
      nrhs: in const rocblas_int
      A: "in float *const[]"
      lda: in const rocblas_int
      ipiv: in const rocblas_int *
      strideP: in const rocblas_stride
      B: "inout float *const[]"
      ldb: in const rocblas_int
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      ipiv: {space: device}
      strideP: {least: n}
      B: {space: device}
      ldb: {least: n}
  rocsolver_sgetrs_batched_64:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      trans: in const rocblas_operation
      n: in const int64_t
      nrhs: in const int64_t
      A: "in float *const[]"
      lda: in const int64_t
      ipiv: in const int64_t *
      strideP: in const rocblas_stride
      B: "inout float *const[]"
      ldb: in const int64_t
      batch_count: in const int64_t
    documented:
      A: {space: device}
      lda: {least: n}
      ipiv: {space: device}
      strideP: {least: n}
      B: {space: device}
      ldb: {least: n}
  rocsolver_sgetrs_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      trans: in const rocblas_operation
      n: in const rocblas_int
      nrhs: in const rocblas_int
      A: in float *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      ipiv: in const rocblas_int *
      strideP: in const rocblas_stride
      B: inout float *
      ldb: in const rocblas_int
      strideB: in const rocblas_stride
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      ipiv: {space: device}
      strideP: {least: n}
      B: {space: device}
      ldb: {least: n}
      strideB: {least: ldb * nrhs}
  rocsolver_sgetrs_strided_batched_64:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      trans: in const rocblas_operation
      n: in const int64_t
      nrhs: in const int64_t
      A: in float *
      lda: in const int64_t
      strideA: in const rocblas_stride
      ipiv: in const int64_t *
      strideP: in const rocblas_stride
      B: inout float *
      ldb: in const int64_t
      strideB: in const rocblas_stride
      batch_count: in const int64_t
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      ipiv: {space: device}
      strideP: {least: n}
      B: {space: device}
      ldb: {least: n}
      strideB: {least: ldb * nrhs}
  rocsolver_slabrd:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      k: in const rocblas_int
      A: inout float *
      lda: in const rocblas_int
      D: out float *
      E: out float *
      tauq: out float *
      taup: out float *
      X: out float *
      ldx: in const rocblas_int
      Y: out float *
      ldy: in const rocblas_int
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      D: {space: device, size: k}
      E: {space: device, size: k}
      tauq: {space: device, size: k}
      taup: {space: device, size: k}
      X: {space: device, size: ldx * k}
      ldx: {least: m}
      Y: {space: device, size: ldy * k}
      ldy: {least: n}
  rocsolver_slarf:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      side: in const rocblas_side
      m: in const rocblas_int
      n: in const rocblas_int
      x: in float *
      incx: in const rocblas_int
      alpha: in const float *
      A: inout float *
      lda: in const rocblas_int
    documented:
      x: {space: device}
      alpha: {space: device}
      A: {space: device, size: lda * n}
      lda: {least: m}
  rocsolver_slarf_64:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      side: in const rocblas_side
      m: in const int64_t
      n: in const int64_t
      x: in float *
      incx: in const int64_t
      alpha: in const float *
      A: inout float *
      lda: in const int64_t
    documented:
      x: {space: device}
      alpha: {space: device}
      A: {space: device, size: lda * n}
      lda: {least: m}
  rocsolver_slarfb:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      side: in const rocblas_side
      trans: in const rocblas_operation
      direct: in const rocblas_direct
      storev: in const rocblas_storev
      m: in const rocblas_int
      n: in const rocblas_int
      k: in const rocblas_int
      V: in float *
      ldv: in const rocblas_int
      T: in float *
      ldt: in const rocblas_int
      A: inout float *
      lda: in const rocblas_int
    documented:
      V: {space: device}
      T: {space: device, size: ldt * k}
      ldt: {least: k}
      A: {space: device, size: lda * n}
      lda: {least: m}
  rocsolver_slarfg:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      n: in const rocblas_int
      alpha: inout float *
      x: inout float *
      incx: in const rocblas_int
      tau: out float *
    documented:
      alpha: {space: device}
      x: {space: device}
      tau: {space: device}
  rocsolver_slarfg_64:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      n: in const int64_t
      alpha: inout float *
      x: inout float *
      incx: in const int64_t
      tau: out float *
    documented:
      alpha: {space: device}
      x: {space: device}
      tau: {space: device}
  rocsolver_slarft:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      direct: in const rocblas_direct
      storev: in const rocblas_storev
      n: in const rocblas_int
      k: in const rocblas_int
      V: in float *
      ldv: in const rocblas_int
      tau: in float *
      T: out float *
      ldt: in const rocblas_int
    documented:
      V: {space: device}
      tau: {space: device, size: k}
      T: {space: device, size: ldt * k}
      ldt: {least: k}
  rocsolver_slasr:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      side: in const rocblas_side
      pivot: in const rocblas_pivot
      direct: in const rocblas_direct
      m: in const rocblas_int
      n: in const rocblas_int
      C: in float *
      S: in float *
      A: inout float *
      lda: in const rocblas_int
    documented:
      C: {space: device}
      S: {space: device}
      A: {space: device, size: lda * n}
      lda: {least: m}
  rocsolver_slaswp:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      n: in const rocblas_int
      A: inout float *
      lda: in const rocblas_int
      k1: in const rocblas_int
      k2: in const rocblas_int
      ipiv: in const rocblas_int *
      incx: in const rocblas_int
    documented:
      A: {space: device, size: lda * n}
      ipiv: {space: device}
  rocsolver_slasyf:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const rocblas_int
      nb: in const rocblas_int
      kb: out rocblas_int *
      A: inout float *
      lda: in const rocblas_int
      ipiv: out rocblas_int *
      info: out rocblas_int *
    documented:
      kb: {space: device, size: 1}
      A: {space: device, size: lda * n}
      lda: {least: n}
      ipiv: {space: device, size: n}
      info: {space: device, size: 1}
  rocsolver_slatrd:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const rocblas_int
      k: in const rocblas_int
      A: inout float *
      lda: in const rocblas_int
      E: out float *
      tau: out float *
      W: out float *
      ldw: in const rocblas_int
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      E: {space: device, size: n - 1}
      tau: {space: device, size: n - 1}
      W: {space: device, size: ldw * k}
      ldw: {least: n}
  rocsolver_slauum:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout float *
      lda: in const rocblas_int
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
  rocsolver_sorg2l:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      k: in const rocblas_int
      A: inout float *
      lda: in const rocblas_int
      ipiv: in float *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      ipiv: {space: device, size: k}
  rocsolver_sorg2r:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      k: in const rocblas_int
      A: inout float *
      lda: in const rocblas_int
      ipiv: in float *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      ipiv: {space: device, size: k}
  rocsolver_sorgbr:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      storev: in const rocblas_storev
      m: in const rocblas_int
      n: in const rocblas_int
      k: in const rocblas_int
      A: inout float *
      lda: in const rocblas_int
      ipiv: in float *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      ipiv: {space: device}
  rocsolver_sorgl2:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      k: in const rocblas_int
      A: inout float *
      lda: in const rocblas_int
      ipiv: in float *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      ipiv: {space: device, size: k}
  rocsolver_sorglq:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      k: in const rocblas_int
      A: inout float *
      lda: in const rocblas_int
      ipiv: in float *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      ipiv: {space: device, size: k}
  rocsolver_sorgql:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      k: in const rocblas_int
      A: inout float *
      lda: in const rocblas_int
      ipiv: in float *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      ipiv: {space: device, size: k}
  rocsolver_sorgqr:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      k: in const rocblas_int
      A: inout float *
      lda: in const rocblas_int
      ipiv: in float *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      ipiv: {space: device, size: k}
  rocsolver_sorgtr:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout float *
      lda: in const rocblas_int
      ipiv: in float *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      ipiv: {space: device, size: n - 1}
  rocsolver_sorm2l:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      side: in const rocblas_side
      trans: in const rocblas_operation
      m: in const rocblas_int
      n: in const rocblas_int
      k: in const rocblas_int
      A: in float *
      lda: in const rocblas_int
      ipiv: in float *
      C: inout float *
      ldc: in const rocblas_int
    documented:
      A: {space: device, size: lda * k}
      ipiv: {space: device, size: k}
      C: {space: device, size: ldc * n}
      ldc: {least: m}
  rocsolver_sorm2r:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      side: in const rocblas_side
      trans: in const rocblas_operation
      m: in const rocblas_int
      n: in const rocblas_int
      k: in const rocblas_int
      A: in float *
      lda: in const rocblas_int
      ipiv: in float *
      C: inout float *
      ldc: in const rocblas_int
    documented:
      A: {space: device, size: lda * k}
      ipiv: {space: device, size: k}
      C: {space: device, size: ldc * n}
      ldc: {least: m}
  rocsolver_sormbr:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      storev: in const rocblas_storev
      side: in const rocblas_side
      trans: in const rocblas_operation
      m: in const rocblas_int
      n: in const rocblas_int
      k: in const rocblas_int
      A: in float *
      lda: in const rocblas_int
      ipiv: in float *
      C: inout float *
      ldc: in const rocblas_int
    documented:
      A: {space: device}
      ipiv: {space: device}
      C: {space: device, size: ldc * n}
      ldc: {least: m}
  rocsolver_sorml2:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      side: in const rocblas_side
      trans: in const rocblas_operation
      m: in const rocblas_int
      n: in const rocblas_int
      k: in const rocblas_int
      A: in float *
      lda: in const rocblas_int
      ipiv: in float *
      C: inout float *
      ldc: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: k}
      ipiv: {space: device, size: k}
      C: {space: device, size: ldc * n}
      ldc: {least: m}
  rocsolver_sormlq:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      side: in const rocblas_side
      trans: in const rocblas_operation
      m: in const rocblas_int
      n: in const rocblas_int
      k: in const rocblas_int
      A: in float *
      lda: in const rocblas_int
      ipiv: in float *
      C: inout float *
      ldc: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: k}
      ipiv: {space: device, size: k}
      C: {space: device, size: ldc * n}
      ldc: {least: m}
  rocsolver_sormql:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      side: in const rocblas_side
      trans: in const rocblas_operation
      m: in const rocblas_int
      n: in const rocblas_int
      k: in const rocblas_int
      A: in float *
      lda: in const rocblas_int
      ipiv: in float *
      C: inout float *
      ldc: in const rocblas_int
    documented:
      A: {space: device, size: lda * k}
      ipiv: {space: device, size: k}
      C: {space: device, size: ldc * n}
      ldc: {least: m}
  rocsolver_sormqr:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      side: in const rocblas_side
      trans: in const rocblas_operation
      m: in const rocblas_int
      n: in const rocblas_int
      k: in const rocblas_int
      A: in float *
      lda: in const rocblas_int
      ipiv: in float *
      C: inout float *
      ldc: in const rocblas_int
    documented:
      A: {space: device, size: lda * k}
      ipiv: {space: device, size: k}
      C: {space: device, size: ldc * n}
      ldc: {least: m}
  rocsolver_sormtr:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      side: in const rocblas_side
      uplo: in const rocblas_fill
      trans: in const rocblas_operation
      m: in const rocblas_int
      n: in const rocblas_int
      A: in float *
      lda: in const rocblas_int
      ipiv: in float *
      C: inout float *
      ldc: in const rocblas_int
    documented:
      A: {space: device}
      ipiv: {space: device}
      C: {space: device, size: ldc * n}
      ldc: {least: m}
  rocsolver_sposv:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const rocblas_int
      nrhs: in const rocblas_int
      A: inout float *
      lda: in const rocblas_int
      B: inout float *
      ldb: in const rocblas_int
      info: out rocblas_int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      B: {space: device, size: ldb * nrhs}
      ldb: {least: n}
      info: {space: device, size: 1}
  rocsolver_sposv_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const rocblas_int
      nrhs: in const rocblas_int
      A: "inout float *const[]"
      lda: in const rocblas_int
      B: "inout float *const[]"
      ldb: in const rocblas_int
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      B: {space: device}
      ldb: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_sposv_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const rocblas_int
      nrhs: in const rocblas_int
      A: inout float *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      B: inout float *
      ldb: in const rocblas_int
      strideB: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      B: {space: device}
      ldb: {least: n}
      strideB: {least: ldb * nrhs}
      info: {space: device, size: batch_count}
  rocsolver_spotf2:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout float *
      lda: in const rocblas_int
      info: out rocblas_int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      info: {space: device, size: 1}
  rocsolver_spotf2_64:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const int64_t
      A: inout float *
      lda: in const int64_t
      info: out int64_t *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      info: {space: device, size: 1}
  rocsolver_spotf2_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: "inout float *const[]"
      lda: in const rocblas_int
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_spotf2_batched_64:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const int64_t
      A: "inout float *const[]"
      lda: in const int64_t
      info: out int64_t *
      batch_count: in const int64_t
    documented:
      A: {space: device}
      lda: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_spotf2_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout float *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      info: {space: device, size: batch_count}
  rocsolver_spotf2_strided_batched_64:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const int64_t
      A: inout float *
      lda: in const int64_t
      strideA: in const rocblas_stride
      info: out int64_t *
      batch_count: in const int64_t
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      info: {space: device, size: batch_count}
  rocsolver_spotrf:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout float *
      lda: in const rocblas_int
      info: out rocblas_int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      info: {space: device, size: 1}
  rocsolver_spotrf_64:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const int64_t
      A: inout float *
      lda: in const int64_t
      info: out int64_t *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      info: {space: device, size: 1}
  rocsolver_spotrf_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: "inout float *const[]"
      lda: in const rocblas_int
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_spotrf_batched_64:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const int64_t
      A: "inout float *const[]"
      lda: in const int64_t
      info: out int64_t *
      batch_count: in const int64_t
    documented:
      A: {space: device}
      lda: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_spotrf_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout float *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      info: {space: device, size: batch_count}
  rocsolver_spotrf_strided_batched_64:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const int64_t
      A: inout float *
      lda: in const int64_t
      strideA: in const rocblas_stride
      info: out int64_t *
      batch_count: in const int64_t
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      info: {space: device, size: batch_count}
  rocsolver_spotri:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout float *
      lda: in const rocblas_int
      info: out rocblas_int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      info: {space: device, size: 1}
  rocsolver_spotri_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: "inout float *const[]"
      lda: in const rocblas_int
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_spotri_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout float *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      info: {space: device, size: batch_count}
  rocsolver_spotrs:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const rocblas_int
      nrhs: in const rocblas_int
      A: in float *
      lda: in const rocblas_int
      B: inout float *
      ldb: in const rocblas_int
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      B: {space: device, size: ldb * nrhs}
      ldb: {least: n}
  rocsolver_spotrs_64:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const int64_t
      nrhs: in const int64_t
      A: in float *
      lda: in const int64_t
      B: inout float *
      ldb: in const int64_t
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      B: {space: device, size: ldb * nrhs}
      ldb: {least: n}
  rocsolver_spotrs_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const rocblas_int
      nrhs: in const rocblas_int
      A: "in float *const[]"
      lda: in const rocblas_int
      B: "inout float *const[]"
      ldb: in const rocblas_int
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      B: {space: device}
      ldb: {least: n}
  rocsolver_spotrs_batched_64:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const int64_t
      nrhs: in const int64_t
      A: "in float *const[]"
      lda: in const int64_t
      B: "inout float *const[]"
      ldb: in const int64_t
      batch_count: in const int64_t
    documented:
      A: {space: device}
      lda: {least: n}
      B: {space: device}
      ldb: {least: n}
  rocsolver_spotrs_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const rocblas_int
      nrhs: in const rocblas_int
      A: in float *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      B: inout float *
      ldb: in const rocblas_int
      strideB: in const rocblas_stride
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      B: {space: device}
      ldb: {least: n}
      strideB: {least: ldb * nrhs}
  rocsolver_spotrs_strided_batched_64:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const int64_t
      nrhs: in const int64_t
      A: in float *
      lda: in const int64_t
      strideA: in const rocblas_stride
      B: inout float *
      ldb: in const int64_t
      strideB: in const rocblas_stride
      batch_count: in const int64_t
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      B: {space: device}
      ldb: {least: n}
      strideB: {least: ldb * nrhs}
  rocsolver_sstebz:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      erange: in const rocblas_erange
      eorder: in const rocblas_eorder
      n: in const rocblas_int
      vl: in const float
      vu: in const float
      il: in const rocblas_int
      iu: in const rocblas_int
      abstol: in const float
      D: in float *
      E: in float *
      nev: out rocblas_int *
      nsplit: out rocblas_int *
      W: out float *
      iblock: out rocblas_int *
      isplit: out rocblas_int *
      info: out rocblas_int *
    documented:
      D: {space: device, size: n}
      E: {space: device, size: n - 1}
      nev: {space: device, size: 1}
      nsplit: {space: device, size: 1}
      W: {space: device, size: n}
      iblock: {space: device, size: n}
      isplit: {space: device, size: n}
      info: {space: device, size: 1}
  rocsolver_sstedc:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      evect: in const rocblas_evect
      n: in const rocblas_int
      D: inout float *
      E: inout float *
      C: inout float *
      ldc: in const rocblas_int
      info: out rocblas_int *
    documented:
      D: {space: device, size: n}
      E: {space: device, size: n - 1}
      C: {space: device, size: ldc * n}
      info: {space: device, size: 1}
  rocsolver_sstein:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      n: in const rocblas_int
      D: in float *
      E: in float *
      nev: in rocblas_int *
      W: in float *
      iblock: in rocblas_int *
      isplit: in rocblas_int *
      Z: out float *
      ldz: in const rocblas_int
      ifail: out rocblas_int *
      info: out rocblas_int *
    documented:
      D: {space: device, size: n}
      E: {space: device, size: n - 1}
      nev: {space: device, size: 1}
      W: {space: device}
      iblock: {space: device, size: n}
      isplit: {space: device, size: n}
      Z: {space: device, size: ldz * nev}
      ldz: {least: n}
      ifail: {space: device, size: n}
      info: {space: device, size: 1}
  rocsolver_ssteqr:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      evect: in const rocblas_evect
      n: in const rocblas_int
      D: inout float *
      E: inout float *
      C: inout float *
      ldc: in const rocblas_int
      info: out rocblas_int *
    documented:
      D: {space: device, size: n}
      E: {space: device, size: n - 1}
      C: {space: device, size: ldc * n}
      info: {space: device, size: 1}
  rocsolver_ssterf:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      n: in const rocblas_int
      D: inout float *
      E: inout float *
      info: out rocblas_int *
    documented:
      D: {space: device, size: n}
      E: {space: device, size: n - 1}
      info: {space: device, size: 1}
  rocsolver_ssyev:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      evect: in const rocblas_evect
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout float *
      lda: in const rocblas_int
      D: out float *
      E: out float *
      info: out rocblas_int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      D: {space: device, size: n}
      E: {space: device, size: n}
      info: {space: device, size: 1}
  rocsolver_ssyev_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      evect: in const rocblas_evect
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: "inout float *const[]"
      lda: in const rocblas_int
      D: out float *
      strideD: in const rocblas_stride
      E: out float *
      strideE: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      D: {space: device}
      strideD: {least: n}
      E: {space: device}
      strideE: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_ssyev_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      evect: in const rocblas_evect
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout float *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      D: out float *
      strideD: in const rocblas_stride
      E: out float *
      strideE: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      D: {space: device}
      strideD: {least: n}
      E: {space: device}
      strideE: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_ssyevd:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      evect: in const rocblas_evect
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout float *
      lda: in const rocblas_int
      D: out float *
      E: out float *
      info: out rocblas_int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      D: {space: device, size: n}
      E: {space: device, size: n}
      info: {space: device, size: 1}
  rocsolver_ssyevd_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      evect: in const rocblas_evect
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: "inout float *const[]"
      lda: in const rocblas_int
      D: out float *
      strideD: in const rocblas_stride
      E: out float *
      strideE: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      D: {space: device}
      strideD: {least: n}
      E: {space: device}
      strideE: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_ssyevd_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      evect: in const rocblas_evect
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout float *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      D: out float *
      strideD: in const rocblas_stride
      E: out float *
      strideE: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      D: {space: device}
      strideD: {least: n}
      E: {space: device}
      strideE: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_ssyevdj:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      evect: in const rocblas_evect
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout float *
      lda: in const rocblas_int
      D: out float *
      info: out rocblas_int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      D: {space: device, size: n}
      info: {space: device, size: 1}
  rocsolver_ssyevdj_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      evect: in const rocblas_evect
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: "inout float *const[]"
      lda: in const rocblas_int
      D: out float *
      strideD: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      D: {space: device}
      strideD: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_ssyevdj_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      evect: in const rocblas_evect
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout float *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      D: out float *
      strideD: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      D: {space: device}
      strideD: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_ssyevdx:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      evect: in const rocblas_evect
      erange: in const rocblas_erange
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout float *
      lda: in const rocblas_int
      vl: in const float
      vu: in const float
      il: in const rocblas_int
      iu: in const rocblas_int
      nev: out rocblas_int *
      W: out float *
      Z: out float *
      ldz: in const rocblas_int
      info: out rocblas_int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      nev: {space: device, size: 1}
      W: {space: device, size: n}
      Z: {space: device, size: ldz * nev}
      ldz: {least: n}
      info: {space: device, size: 1}
  rocsolver_ssyevdx_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      evect: in const rocblas_evect
      erange: in const rocblas_erange
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: "inout float *const[]"
      lda: in const rocblas_int
      vl: in const float
      vu: in const float
      il: in const rocblas_int
      iu: in const rocblas_int
      nev: out rocblas_int *
      W: out float *
      strideW: in const rocblas_stride
      Z: "out float *const[]"
      ldz: in const rocblas_int
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      nev: {space: device, size: batch_count}
      W: {space: device}
      strideW: {least: n}
      Z: {space: device}
      ldz: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_ssyevdx_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      evect: in const rocblas_evect
      erange: in const rocblas_erange
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout float *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      vl: in const float
      vu: in const float
      il: in const rocblas_int
      iu: in const rocblas_int
      nev: out rocblas_int *
      W: out float *
      strideW: in const rocblas_stride
      Z: out float *
      ldz: in const rocblas_int
      strideZ: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      nev: {space: device, size: batch_count}
      W: {space: device}
      strideW: {least: n}
      Z: {space: device}
      ldz: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_ssyevj:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      esort: in const rocblas_esort
      evect: in const rocblas_evect
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout float *
      lda: in const rocblas_int
      abstol: in const float
      residual: out float *
      max_sweeps: in const rocblas_int
      n_sweeps: out rocblas_int *
      W: out float *
      info: out rocblas_int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      residual: {space: device}
      n_sweeps: {space: device, size: 1}
      W: {space: device, size: n}
      info: {space: device, size: 1}
  rocsolver_ssyevj_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      esort: in const rocblas_esort
      evect: in const rocblas_evect
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: "inout float *const[]"
      lda: in const rocblas_int
      abstol: in const float
      residual: out float *
      max_sweeps: in const rocblas_int
      n_sweeps: out rocblas_int *
      W: out float *
      strideW: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      residual: {space: device, size: batch_count}
      n_sweeps: {space: device, size: batch_count}
      W: {space: device}
      strideW: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_ssyevj_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      esort: in const rocblas_esort
      evect: in const rocblas_evect
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout float *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      abstol: in const float
      residual: out float *
      max_sweeps: in const rocblas_int
      n_sweeps: out rocblas_int *
      W: out float *
      strideW: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      residual: {space: device, size: batch_count}
      n_sweeps: {space: device, size: batch_count}
      W: {space: device}
      strideW: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_ssyevx:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      evect: in const rocblas_evect
      erange: in const rocblas_erange
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout float *
      lda: in const rocblas_int
      vl: in const float
      vu: in const float
      il: in const rocblas_int
      iu: in const rocblas_int
      abstol: in const float
      nev: out rocblas_int *
      W: out float *
      Z: out float *
      ldz: in const rocblas_int
      ifail: out rocblas_int *
      info: out rocblas_int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      nev: {space: device, size: 1}
      W: {space: device, size: n}
      Z: {space: device, size: ldz * nev}
      ldz: {least: n}
      ifail: {space: device, size: n}
      info: {space: device, size: 1}
  rocsolver_ssyevx_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      evect: in const rocblas_evect
      erange: in const rocblas_erange
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: "inout float *const[]"
      lda: in const rocblas_int
      vl: in const float
      vu: in const float
      il: in const rocblas_int
      iu: in const rocblas_int
      abstol: in const float
      nev: out rocblas_int *
      W: out float *
      strideW: in const rocblas_stride
      Z: "out float *const[]"
      ldz: in const rocblas_int
      ifail: out rocblas_int *
      strideF: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      nev: {space: device, size: batch_count}
      W: {space: device}
      strideW: {least: n}
      Z: {space: device}
      ldz: {least: n}
      ifail: {space: device}
      strideF: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_ssyevx_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      evect: in const rocblas_evect
      erange: in const rocblas_erange
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout float *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      vl: in const float
      vu: in const float
      il: in const rocblas_int
      iu: in const rocblas_int
      abstol: in const float
      nev: out rocblas_int *
      W: out float *
      strideW: in const rocblas_stride
      Z: out float *
      ldz: in const rocblas_int
      strideZ: in const rocblas_stride
      ifail: out rocblas_int *
      strideF: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      nev: {space: device, size: batch_count}
      W: {space: device}
      strideW: {least: n}
      Z: {space: device}
      ldz: {least: n}
      ifail: {space: device}
      strideF: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_ssygs2:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      itype: in const rocblas_eform
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout float *
      lda: in const rocblas_int
      B: out float *
      ldb: in const rocblas_int
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      B: {space: device, size: ldb * n}
      ldb: {least: n}
  rocsolver_ssygs2_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      itype: in const rocblas_eform
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: "inout float *const[]"
      lda: in const rocblas_int
      B: "out float *const[]"
      ldb: in const rocblas_int
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      B: {space: device}
      ldb: {least: n}
  rocsolver_ssygs2_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      itype: in const rocblas_eform
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout float *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      B: out float *
      ldb: in const rocblas_int
      strideB: in const rocblas_stride
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      B: {space: device}
      ldb: {least: n}
      strideB: {least: ldb * n}
  rocsolver_ssygst:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      itype: in const rocblas_eform
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout float *
      lda: in const rocblas_int
      B: out float *
      ldb: in const rocblas_int
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      B: {space: device, size: ldb * n}
      ldb: {least: n}
  rocsolver_ssygst_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      itype: in const rocblas_eform
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: "inout float *const[]"
      lda: in const rocblas_int
      B: "out float *const[]"
      ldb: in const rocblas_int
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      B: {space: device}
      ldb: {least: n}
  rocsolver_ssygst_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      itype: in const rocblas_eform
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout float *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      B: out float *
      ldb: in const rocblas_int
      strideB: in const rocblas_stride
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      B: {space: device}
      ldb: {least: n}
      strideB: {least: ldb * n}
  rocsolver_ssygv:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      itype: in const rocblas_eform
      evect: in const rocblas_evect
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout float *
      lda: in const rocblas_int
      B: out float *
      ldb: in const rocblas_int
      D: out float *
      E: out float *
      info: out rocblas_int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      B: {space: device, size: ldb * n}
      ldb: {least: n}
      D: {space: device, size: n}
      E: {space: device, size: n}
      info: {space: device, size: 1}
  rocsolver_ssygv_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      itype: in const rocblas_eform
      evect: in const rocblas_evect
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: "inout float *const[]"
      lda: in const rocblas_int
      B: "out float *const[]"
      ldb: in const rocblas_int
      D: out float *
      strideD: in const rocblas_stride
      E: out float *
      strideE: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      B: {space: device}
      ldb: {least: n}
      D: {space: device}
      strideD: {least: n}
      E: {space: device}
      strideE: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_ssygv_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      itype: in const rocblas_eform
      evect: in const rocblas_evect
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout float *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      B: out float *
      ldb: in const rocblas_int
      strideB: in const rocblas_stride
      D: out float *
      strideD: in const rocblas_stride
      E: out float *
      strideE: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      B: {space: device}
      ldb: {least: n}
      strideB: {least: ldb * n}
      D: {space: device}
      strideD: {least: n}
      E: {space: device}
      strideE: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_ssygvd:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      itype: in const rocblas_eform
      evect: in const rocblas_evect
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout float *
      lda: in const rocblas_int
      B: out float *
      ldb: in const rocblas_int
      D: out float *
      E: out float *
      info: out rocblas_int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      B: {space: device, size: ldb * n}
      ldb: {least: n}
      D: {space: device, size: n}
      E: {space: device, size: n}
      info: {space: device, size: 1}
  rocsolver_ssygvd_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      itype: in const rocblas_eform
      evect: in const rocblas_evect
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: "inout float *const[]"
      lda: in const rocblas_int
      B: "out float *const[]"
      ldb: in const rocblas_int
      D: out float *
      strideD: in const rocblas_stride
      E: out float *
      strideE: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      B: {space: device}
      ldb: {least: n}
      D: {space: device}
      strideD: {least: n}
      E: {space: device}
      strideE: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_ssygvd_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      itype: in const rocblas_eform
      evect: in const rocblas_evect
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout float *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      B: out float *
      ldb: in const rocblas_int
      strideB: in const rocblas_stride
      D: out float *
      strideD: in const rocblas_stride
      E: out float *
      strideE: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      B: {space: device}
      ldb: {least: n}
      strideB: {least: ldb * n}
      D: {space: device}
      strideD: {least: n}
      E: {space: device}
      strideE: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_ssygvdj:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      itype: in const rocblas_eform
      evect: in const rocblas_evect
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout float *
      lda: in const rocblas_int
      B: inout float *
      ldb: in const rocblas_int
      D: out float *
      info: out rocblas_int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      B: {space: device, size: ldb * n}
      ldb: {least: n}
      D: {space: device, size: n}
      info: {space: device, size: 1}
  rocsolver_ssygvdj_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      itype: in const rocblas_eform
      evect: in const rocblas_evect
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: "inout float *const[]"
      lda: in const rocblas_int
      B: "inout float *const[]"
      ldb: in const rocblas_int
      D: out float *
      strideD: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      B: {space: device}
      ldb: {least: n}
      D: {space: device}
      strideD: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_ssygvdj_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      itype: in const rocblas_eform
      evect: in const rocblas_evect
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout float *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      B: inout float *
      ldb: in const rocblas_int
      strideB: in const rocblas_stride
      D: out float *
      strideD: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      B: {space: device}
      ldb: {least: n}
      strideB: {least: ldb * n}
      D: {space: device}
      strideD: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_ssygvdx:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      itype: in const rocblas_eform
      evect: in const rocblas_evect
      erange: in const rocblas_erange
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout float *
      lda: in const rocblas_int
      B: out float *
      ldb: in const rocblas_int
      vl: in const float
      vu: in const float
      il: in const rocblas_int
      iu: in const rocblas_int
      nev: out rocblas_int *
      W: out float *
      Z: out float *
      ldz: in const rocblas_int
      info: out rocblas_int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      B: {space: device, size: ldb * n}
      ldb: {least: n}
      nev: {space: device, size: 1}
      W: {space: device, size: n}
      Z: {space: device, size: ldz * nev}
      ldz: {least: n}
      info: {space: device, size: 1}
  rocsolver_ssygvdx_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      itype: in const rocblas_eform
      evect: in const rocblas_evect
      erange: in const rocblas_erange
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: "inout float *const[]"
      lda: in const rocblas_int
      B: "out float *const[]"
      ldb: in const rocblas_int
      vl: in const float
      vu: in const float
      il: in const rocblas_int
      iu: in const rocblas_int
      nev: out rocblas_int *
      W: out float *
      strideW: in const rocblas_stride
      Z: "out float *const[]"
      ldz: in const rocblas_int
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      B: {space: device}
      ldb: {least: n}
      nev: {space: device, size: batch_count}
      W: {space: device}
      strideW: {least: n}
      Z: {space: device}
      ldz: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_ssygvdx_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      itype: in const rocblas_eform
      evect: in const rocblas_evect
      erange: in const rocblas_erange
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout float *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      B: out float *
      ldb: in const rocblas_int
      strideB: in const rocblas_stride
      vl: in const float
      vu: in const float
      il: in const rocblas_int
      iu: in const rocblas_int
      nev: out rocblas_int *
      W: out float *
      strideW: in const rocblas_stride
      Z: out float *
      ldz: in const rocblas_int
      strideZ: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      B: {space: device}
      ldb: {least: n}
      strideB: {least: ldb * n}
      nev: {space: device, size: batch_count}
      W: {space: device}
      strideW: {least: n}
      Z: {space: device}
      ldz: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_ssygvj:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      itype: in const rocblas_eform
      evect: in const rocblas_evect
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout float *
      lda: in const rocblas_int
      B: out float *
      ldb: in const rocblas_int
      abstol: in const float
      residual: out float *
      max_sweeps: in const rocblas_int
      n_sweeps: out rocblas_int *
      W: out float *
      info: out rocblas_int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      B: {space: device, size: ldb * n}
      ldb: {least: n}
      residual: {space: device}
      n_sweeps: {space: device, size: 1}
      W: {space: device, size: n}
      info: {space: device, size: 1}
  rocsolver_ssygvj_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      itype: in const rocblas_eform
      evect: in const rocblas_evect
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: "inout float *const[]"
      lda: in const rocblas_int
      B: "out float *const[]"
      ldb: in const rocblas_int
      abstol: in const float
      residual: out float *
      max_sweeps: in const rocblas_int
      n_sweeps: out rocblas_int *
      W: out float *
      strideW: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      B: {space: device}
      ldb: {least: n}
      residual: {space: device, size: batch_count}
      n_sweeps: {space: device, size: batch_count}
      W: {space: device}
      strideW: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_ssygvj_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      itype: in const rocblas_eform
      evect: in const rocblas_evect
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout float *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      B: out float *
      ldb: in const rocblas_int
      strideB: in const rocblas_stride
      abstol: in const float
      residual: out float *
      max_sweeps: in const rocblas_int
      n_sweeps: out rocblas_int *
      W: out float *
      strideW: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      B: {space: device}
      ldb: {least: n}
      strideB: {least: ldb * n}
      residual: {space: device, size: batch_count}
      n_sweeps: {space: device, size: batch_count}
      W: {space: device}
      strideW: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_ssygvx:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      itype: in const rocblas_eform
      evect: in const rocblas_evect
      erange: in const rocblas_erange
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout float *
      lda: in const rocblas_int
      B: out float *
      ldb: in const rocblas_int
      vl: in const float
      vu: in const float
      il: in const rocblas_int
      iu: in const rocblas_int
      abstol: in const float
      nev: out rocblas_int *
      W: out float *
      Z: out float *
      ldz: in const rocblas_int
      ifail: out rocblas_int *
      info: out rocblas_int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      B: {space: device, size: ldb * n}
      ldb: {least: n}
      nev: {space: device, size: 1}
      W: {space: device, size: n}
      Z: {space: device, size: ldz * nev}
      ldz: {least: n}
      ifail: {space: device, size: n}
      info: {space: device, size: 1}
  rocsolver_ssygvx_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      itype: in const rocblas_eform
      evect: in const rocblas_evect
      erange: in const rocblas_erange
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: "inout float *const[]"
      lda: in const rocblas_int
      B: "out float *const[]"
      ldb: in const rocblas_int
      vl: in const float
      vu: in const float
      il: in const rocblas_int
      iu: in const rocblas_int
      abstol: in const float
      nev: out rocblas_int *
      W: out float *
      strideW: in const rocblas_stride
      Z: "out float *const[]"
      ldz: in const rocblas_int
      ifail: out rocblas_int *
      strideF: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      B: {space: device}
      ldb: {least: n}
      nev: {space: device, size: batch_count}
      W: {space: device}
      strideW: {least: n}
      Z: {space: device}
      ldz: {least: n}
      ifail: {space: device}
      strideF: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_ssygvx_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      itype: in const rocblas_eform
      evect: in const rocblas_evect
      erange: in const rocblas_erange
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout float *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      B: out float *
      ldb: in const rocblas_int
      strideB: in const rocblas_stride
      vl: in const float
      vu: in const float
      il: in const rocblas_int
      iu: in const rocblas_int
      abstol: in const float
      nev: out rocblas_int *
      W: out float *
      strideW: in const rocblas_stride
      Z: out float *
      ldz: in const rocblas_int
      strideZ: in const rocblas_stride
      ifail: out rocblas_int *
      strideF: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      B: {space: device}
      ldb: {least: n}
      strideB: {least: ldb * n}
      nev: {space: device, size: batch_count}
      W: {space: device}
      strideW: {least: n}
      Z: {space: device}
      ldz: {least: n}
      ifail: {space: device}
      strideF: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_ssytd2:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout float *
      lda: in const rocblas_int
      D: out float *
      E: out float *
      tau: out float *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      D: {space: device, size: n}
      E: {space: device, size: n - 1}
      tau: {space: device, size: n - 1}
  rocsolver_ssytd2_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: "inout float *const[]"
      lda: in const rocblas_int
      D: out float *
      strideD: in const rocblas_stride
      E: out float *
      strideE: in const rocblas_stride
      tau: out float *
      strideP: in const rocblas_stride
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      D: {space: device}
      strideD: {least: n}
      E: {space: device}
      strideE: {least: n - 1}
      tau: {space: device}
      strideP: {least: n - 1}
  rocsolver_ssytd2_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout float *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      D: out float *
      strideD: in const rocblas_stride
      E: out float *
      strideE: in const rocblas_stride
      tau: out float *
      strideP: in const rocblas_stride
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      D: {space: device}
      strideD: {least: n}
      E: {space: device}
      strideE: {least: n - 1}
      tau: {space: device}
      strideP: {least: n - 1}
  rocsolver_ssytf2:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout float *
      lda: in const rocblas_int
      ipiv: out rocblas_int *
      info: out rocblas_int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      ipiv: {space: device, size: n}
      info: {space: device, size: 1}
  rocsolver_ssytf2_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: "inout float *const[]"
      lda: in const rocblas_int
      ipiv: out rocblas_int *
      strideP: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      ipiv: {space: device, size: n}
      strideP: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_ssytf2_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout float *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      ipiv: out rocblas_int *
      strideP: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      ipiv: {space: device, size: n}
      strideP: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_ssytrd:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout float *
      lda: in const rocblas_int
      D: out float *
      E: out float *
      tau: out float *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      D: {space: device, size: n}
      E: {space: device, size: n - 1}
      tau: {space: device, size: n - 1}
  rocsolver_ssytrd_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: "inout float *const[]"
      lda: in const rocblas_int
      D: out float *
      strideD: in const rocblas_stride
      E: out float *
      strideE: in const rocblas_stride
      tau: out float *
      strideP: in const rocblas_stride
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      D: {space: device}
      strideD: {least: n}
      E: {space: device}
      strideE: {least: n - 1}
      tau: {space: device}
      strideP: {least: n - 1}
  rocsolver_ssytrd_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout float *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      D: out float *
      strideD: in const rocblas_stride
      E: out float *
      strideE: in const rocblas_stride
      tau: out float *
      strideP: in const rocblas_stride
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      D: {space: device}
      strideD: {least: n}
      E: {space: device}
      strideE: {least: n - 1}
      tau: {space: device}
      strideP: {least: n - 1}
  rocsolver_ssytrf:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout float *
      lda: in const rocblas_int
      ipiv: out rocblas_int *
      info: out rocblas_int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      ipiv: {space: device, size: n}
      info: {space: device, size: 1}
  rocsolver_ssytrf_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: "inout float *const[]"
      lda: in const rocblas_int
      ipiv: out rocblas_int *
      strideP: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      ipiv: {space: device, size: n}
      strideP: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_ssytrf_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout float *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      ipiv: out rocblas_int *
      strideP: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      ipiv: {space: device, size: n}
      strideP: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_strtri:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      diag: in const rocblas_diagonal
      n: in const rocblas_int
      A: inout float *
      lda: in const rocblas_int
      info: out rocblas_int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      info: {space: device, size: 1}
  rocsolver_strtri_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      diag: in const rocblas_diagonal
      n: in const rocblas_int
      A: "inout float *const[]"
      lda: in const rocblas_int
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_strtri_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      diag: in const rocblas_diagonal
      n: in const rocblas_int
      A: inout float *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      info: {space: device, size: batch_count}
  rocsolver_zbdsqr:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const rocblas_int
      nv: in const rocblas_int
      nu: in const rocblas_int
      nc: in const rocblas_int
      D: inout double *
      E: inout double *
      V: inout rocblas_double_complex *
      ldv: in const rocblas_int
      U: inout rocblas_double_complex *
      ldu: in const rocblas_int
      C: inout rocblas_double_complex *
      ldc: in const rocblas_int
      info: out rocblas_int *
    documented:
      D: {space: device, size: n}
      E: {space: device, size: n - 1}
      V: {space: device, size: ldv * nv}
      U: {space: device, size: ldu * n}
      ldu: {least: nu}
      C: {space: device, size: ldc * nc}
      info: {space: device, size: 1}
  rocsolver_zgebd2:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout rocblas_double_complex *
      lda: in const rocblas_int
      D: out double *
      E: out double *
      tauq: out rocblas_double_complex *
      taup: out rocblas_double_complex *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      D: {space: device, size: "min(m, n)"}
      E: {space: device, size: "min(m, n) - 1"}
      tauq: {space: device, size: "min(m, n)"}
      taup: {space: device, size: "min(m, n)"}
  rocsolver_zgebd2_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: "inout rocblas_double_complex *const[]"
      lda: in const rocblas_int
      D: out double *
      strideD: in const rocblas_stride
      E: out double *
      strideE: in const rocblas_stride
      tauq: out rocblas_double_complex *
      strideQ: in const rocblas_stride
      taup: out rocblas_double_complex *
      strideP: in const rocblas_stride
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      D: {space: device}
      strideD: {least: "min(m, n)"}
      E: {space: device}
      strideE: {least: "min(m, n) - 1"}
      tauq: {space: device}
      strideQ: {least: "min(m, n)"}
      taup: {space: device}
      strideP: {least: "min(m, n)"}
  rocsolver_zgebd2_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout rocblas_double_complex *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      D: out double *
      strideD: in const rocblas_stride
      E: out double *
      strideE: in const rocblas_stride
      tauq: out rocblas_double_complex *
      strideQ: in const rocblas_stride
      taup: out rocblas_double_complex *
      strideP: in const rocblas_stride
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      strideA: {least: lda * n}
      D: {space: device}
      strideD: {least: "min(m, n)"}
      E: {space: device}
      strideE: {least: "min(m, n) - 1"}
      tauq: {space: device}
      strideQ: {least: "min(m, n)"}
      taup: {space: device}
      strideP: {least: "min(m, n)"}
  rocsolver_zgeblttrf_npvt:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      nb: in const rocblas_int
      nblocks: in const rocblas_int
      A: in rocblas_double_complex *
      lda: in const rocblas_int
      B: inout rocblas_double_complex *
      ldb: in const rocblas_int
      C: inout rocblas_double_complex *
      ldc: in const rocblas_int
      info: out rocblas_int *
    documented:
      A: {space: device}
      lda: {least: nb}
      B: {space: device, size: ldb * nb * nblocks}
      ldb: {least: nb}
      C: {space: device}
      ldc: {least: nb}
      info: {space: device, size: 1}
  rocsolver_zgeblttrf_npvt_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      nb: in const rocblas_int
      nblocks: in const rocblas_int
      A: "in rocblas_double_complex *const[]"
      lda: in const rocblas_int
      B: "inout rocblas_double_complex *const[]"
      ldb: in const rocblas_int
      C: "inout rocblas_double_complex *const[]"
      ldc: in const rocblas_int
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: nb}
      B: {space: device}
      ldb: {least: nb}
      C: {space: device}
      ldc: {least: nb}
      info: {space: device, size: batch_count}
  rocsolver_zgeblttrf_npvt_interleaved_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      nb: in const rocblas_int
      nblocks: in const rocblas_int
      A: in rocblas_double_complex *
      inca: in const rocblas_int
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      B: inout rocblas_double_complex *
      incb: in const rocblas_int
      ldb: in const rocblas_int
      strideB: in const rocblas_stride
      C: inout rocblas_double_complex *
      incc: in const rocblas_int
      ldc: in const rocblas_int
      strideC: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: inca * nb}
      B: {space: device}
      ldb: {least: incb * nb}
      C: {space: device}
      ldc: {least: incc * nb}
      info: {space: device, size: batch_count}
  rocsolver_zgeblttrf_npvt_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      nb: in const rocblas_int
      nblocks: in const rocblas_int
      A: in rocblas_double_complex *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      B: inout rocblas_double_complex *
      ldb: in const rocblas_int
      strideB: in const rocblas_stride
      C: inout rocblas_double_complex *
      ldc: in const rocblas_int
      strideC: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: nb}
      strideA: {least: lda * nb * nblocks}
      B: {space: device}
      ldb: {least: nb}
      strideB: {least: ldb * nb * nblocks}
      C: {space: device}
      ldc: {least: nb}
      strideC: {least: ldc * nb * nblocks}
      info: {space: device, size: batch_count}
  rocsolver_zgeblttrs_npvt:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      nb: in const rocblas_int
      nblocks: in const rocblas_int
      nrhs: in const rocblas_int
      A: in rocblas_double_complex *
      lda: in const rocblas_int
      B: in rocblas_double_complex *
      ldb: in const rocblas_int
      C: in rocblas_double_complex *
      ldc: in const rocblas_int
      X: inout rocblas_double_complex *
      ldx: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: nb}
      B: {space: device, size: ldb * nb * nblocks}
      ldb: {least: nb}
      C: {space: device}
      ldc: {least: nb}
      X: {space: device, size: ldx * nblocks * nrhs}
      ldx: {least: nb}
  rocsolver_zgeblttrs_npvt_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      nb: in const rocblas_int
      nblocks: in const rocblas_int
      nrhs: in const rocblas_int
      A: "in rocblas_double_complex *const[]"
      lda: in const rocblas_int
      B: "in rocblas_double_complex *const[]"
      ldb: in const rocblas_int
      C: "in rocblas_double_complex *const[]"
      ldc: in const rocblas_int
      X: "inout rocblas_double_complex *const[]"
      ldx: in const rocblas_int
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: nb}
      B: {space: device}
      ldb: {least: nb}
      C: {space: device}
      ldc: {least: nb}
      X: {space: device}
      ldx: {least: nb}
  rocsolver_zgeblttrs_npvt_interleaved_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      nb: in const rocblas_int
      nblocks: in const rocblas_int
      nrhs: in const rocblas_int
      A: in rocblas_double_complex *
      inca: in const rocblas_int
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      B: in rocblas_double_complex *
      incb: in const rocblas_int
      ldb: in const rocblas_int
      strideB: in const rocblas_stride
      C: in rocblas_double_complex *
      incc: in const rocblas_int
      ldc: in const rocblas_int
      strideC: in const rocblas_stride
      X: inout rocblas_double_complex *
      incx: in const rocblas_int
      ldx: in const rocblas_int
      strideX: in const rocblas_stride
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: inca * nb}
      B: {space: device}
      ldb: {least: incb * nb}
      C: {space: device}
      ldc: {least: incc * nb}
      X: {space: device}
      ldx: {least: incx * nb}
  rocsolver_zgeblttrs_npvt_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      nb: in const rocblas_int
      nblocks: in const rocblas_int
      nrhs: in const rocblas_int
      A: in rocblas_double_complex *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      B: in rocblas_double_complex *
      ldb: in const rocblas_int
      strideB: in const rocblas_stride
      C: in rocblas_double_complex *
      ldc: in const rocblas_int
      strideC: in const rocblas_stride
      X: inout rocblas_double_complex *
      ldx: in const rocblas_int
      strideX: in const rocblas_stride
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: nb}
      strideA: {least: lda * nb * nblocks}
      B: {space: device}
      ldb: {least: nb}
      strideB: {least: ldb * nb * nblocks}
      C: {space: device}
      ldc: {least: nb}
      strideC: {least: ldc * nb * nblocks}
      X: {space: device}
      ldx: {least: nb}
      strideX: {least: ldx * nblocks * nrhs}
  rocsolver_zgebrd:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout rocblas_double_complex *
      lda: in const rocblas_int
      D: out double *
      E: out double *
      tauq: out rocblas_double_complex *
      taup: out rocblas_double_complex *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      D: {space: device, size: "min(m, n)"}
      E: {space: device, size: "min(m, n) - 1"}
      tauq: {space: device, size: "min(m, n)"}
      taup: {space: device, size: "min(m, n)"}
  rocsolver_zgebrd_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: "inout rocblas_double_complex *const[]"
      lda: in const rocblas_int
      D: out double *
      strideD: in const rocblas_stride
      E: out double *
      strideE: in const rocblas_stride
      tauq: out rocblas_double_complex *
      strideQ: in const rocblas_stride
      taup: out rocblas_double_complex *
      strideP: in const rocblas_stride
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      D: {space: device}
      strideD: {least: "min(m, n)"}
      E: {space: device}
      strideE: {least: "min(m, n) - 1"}
      tauq: {space: device}
      strideQ: {least: "min(m, n)"}
      taup: {space: device}
      strideP: {least: "min(m, n)"}
  rocsolver_zgebrd_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout rocblas_double_complex *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      D: out double *
      strideD: in const rocblas_stride
      E: out double *
      strideE: in const rocblas_stride
      tauq: out rocblas_double_complex *
      strideQ: in const rocblas_stride
      taup: out rocblas_double_complex *
      strideP: in const rocblas_stride
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      strideA: {least: lda * n}
      D: {space: device}
      strideD: {least: "min(m, n)"}
      E: {space: device}
      strideE: {least: "min(m, n) - 1"}
      tauq: {space: device}
      strideQ: {least: "min(m, n)"}
      taup: {space: device}
      strideP: {least: "min(m, n)"}
  rocsolver_zgelq2:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout rocblas_double_complex *
      lda: in const rocblas_int
      ipiv: out rocblas_double_complex *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      ipiv: {space: device, size: "min(m, n)"}
  rocsolver_zgelq2_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: "inout rocblas_double_complex *const[]"
      lda: in const rocblas_int
      ipiv: out rocblas_double_complex *
      strideP: in const rocblas_stride
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      ipiv: {space: device}
      strideP: {least: "min(m, n)"}
  rocsolver_zgelq2_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout rocblas_double_complex *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      ipiv: out rocblas_double_complex *
      strideP: in const rocblas_stride
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      strideA: {least: lda * n}
      ipiv: {space: device}
      strideP: {least: "min(m, n)"}
  rocsolver_zgelqf:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout rocblas_double_complex *
      lda: in const rocblas_int
      ipiv: out rocblas_double_complex *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      ipiv: {space: device, size: "min(m, n)"}
  rocsolver_zgelqf_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: "inout rocblas_double_complex *const[]"
      lda: in const rocblas_int
      ipiv: out rocblas_double_complex *
      strideP: in const rocblas_stride
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      ipiv: {space: device}
      strideP: {least: "min(m, n)"}
  rocsolver_zgelqf_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout rocblas_double_complex *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      ipiv: out rocblas_double_complex *
      strideP: in const rocblas_stride
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      strideA: {least: lda * n}
      ipiv: {space: device}
      strideP: {least: "min(m, n)"}
  rocsolver_zgels:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      trans: in rocblas_operation
      m: in const rocblas_int
      n: in const rocblas_int
      nrhs: in const rocblas_int
      A: inout rocblas_double_complex *
      lda: in const rocblas_int
      B: inout rocblas_double_complex *
      ldb: in const rocblas_int
      info: out rocblas_int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      B: {space: device, size: ldb * nrhs}
      ldb: {least: "max(m, n)"}
      info: {space: device}
  rocsolver_zgels_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      trans: in rocblas_operation
      m: in const rocblas_int
      n: in const rocblas_int
      nrhs: in const rocblas_int
      A: "inout rocblas_double_complex *const[]"
      lda: in const rocblas_int
      B: "inout rocblas_double_complex *const[]"
      ldb: in const rocblas_int
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      B: {space: device}
      ldb: {least: "max(m, n)"}
      info: {space: device, size: batch_count}
  rocsolver_zgels_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      trans: in rocblas_operation
      m: in const rocblas_int
      n: in const rocblas_int
      nrhs: in const rocblas_int
      A: inout rocblas_double_complex *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      B: inout rocblas_double_complex *
      ldb: in const rocblas_int
      strideB: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      strideA: {least: lda * n}
      B: {space: device}
      ldb: {least: "max(m, n)"}
      strideB: {least: ldb * nrhs}
      info: {space: device, size: batch_count}
  rocsolver_zgeql2:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout rocblas_double_complex *
      lda: in const rocblas_int
      ipiv: out rocblas_double_complex *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      ipiv: {space: device, size: "min(m, n)"}
  rocsolver_zgeql2_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: "inout rocblas_double_complex *const[]"
      lda: in const rocblas_int
      ipiv: out rocblas_double_complex *
      strideP: in const rocblas_stride
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      ipiv: {space: device}
      strideP: {least: "min(m, n)"}
  rocsolver_zgeql2_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout rocblas_double_complex *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      ipiv: out rocblas_double_complex *
      strideP: in const rocblas_stride
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      strideA: {least: lda * n}
      ipiv: {space: device}
      strideP: {least: "min(m, n)"}
  rocsolver_zgeqlf:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout rocblas_double_complex *
      lda: in const rocblas_int
      ipiv: out rocblas_double_complex *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      ipiv: {space: device, size: "min(m, n)"}
  rocsolver_zgeqlf_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: "inout rocblas_double_complex *const[]"
      lda: in const rocblas_int
      ipiv: out rocblas_double_complex *
      strideP: in const rocblas_stride
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      ipiv: {space: device}
      strideP: {least: "min(m, n)"}
  rocsolver_zgeqlf_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout rocblas_double_complex *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      ipiv: out rocblas_double_complex *
      strideP: in const rocblas_stride
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      strideA: {least: lda * n}
      ipiv: {space: device}
      strideP: {least: "min(m, n)"}
  rocsolver_zgeqr2:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout rocblas_double_complex *
      lda: in const rocblas_int
      ipiv: out rocblas_double_complex *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      ipiv: {space: device, size: "min(m, n)"}
  rocsolver_zgeqr2_64:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const int64_t
      n: in const int64_t
      A: inout rocblas_double_complex *
      lda: in const int64_t
      ipiv: out rocblas_double_complex *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      ipiv: {space: device, size: "min(m, n)"}
  rocsolver_zgeqr2_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: "inout rocblas_double_complex *const[]"
      lda: in const rocblas_int
      ipiv: out rocblas_double_complex *
      strideP: in const rocblas_stride
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      ipiv: {space: device}
      strideP: {least: "min(m, n)"}
  rocsolver_zgeqr2_batched_64:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const int64_t
      n: in const int64_t
      A: "inout rocblas_double_complex *const[]"
      lda: in const int64_t
      ipiv: out rocblas_double_complex *
      strideP: in const rocblas_stride
      batch_count: in const int64_t
    documented:
      A: {space: device}
      lda: {least: m}
      ipiv: {space: device}
      strideP: {least: "min(m, n)"}
  rocsolver_zgeqr2_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout rocblas_double_complex *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      ipiv: out rocblas_double_complex *
      strideP: in const rocblas_stride
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      strideA: {least: lda * n}
      ipiv: {space: device}
      strideP: {least: "min(m, n)"}
  rocsolver_zgeqr2_strided_batched_64:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const int64_t
      n: in const int64_t
      A: inout rocblas_double_complex *
      lda: in const int64_t
      strideA: in const rocblas_stride
      ipiv: out rocblas_double_complex *
      strideP: in const rocblas_stride
      batch_count: in const int64_t
    documented:
      A: {space: device}
      lda: {least: m}
      strideA: {least: lda * n}
      ipiv: {space: device}
      strideP: {least: "min(m, n)"}
  rocsolver_zgeqrf:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout rocblas_double_complex *
      lda: in const rocblas_int
      ipiv: out rocblas_double_complex *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      ipiv: {space: device, size: "min(m, n)"}
  rocsolver_zgeqrf_64:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const int64_t
      n: in const int64_t
      A: inout rocblas_double_complex *
      lda: in const int64_t
      ipiv: out rocblas_double_complex *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      ipiv: {space: device, size: "min(m, n)"}
  rocsolver_zgeqrf_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: "inout rocblas_double_complex *const[]"
      lda: in const rocblas_int
      ipiv: out rocblas_double_complex *
      strideP: in const rocblas_stride
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      ipiv: {space: device}
      strideP: {least: "min(m, n)"}
  rocsolver_zgeqrf_batched_64:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const int64_t
      n: in const int64_t
      A: "inout rocblas_double_complex *const[]"
      lda: in const int64_t
      ipiv: out rocblas_double_complex *
      strideP: in const rocblas_stride
      batch_count: in const int64_t
    documented:
      A: {space: device}
      lda: {least: m}
      ipiv: {space: device}
      strideP: {least: "min(m, n)"}
  rocsolver_zgeqrf_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout rocblas_double_complex *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      ipiv: out rocblas_double_complex *
      strideP: in const rocblas_stride
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      strideA: {least: lda * n}
      ipiv: {space: device}
      strideP: {least: "min(m, n)"}
  rocsolver_zgeqrf_strided_batched_64:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const int64_t
      n: in const int64_t
      A: inout rocblas_double_complex *
      lda: in const int64_t
      strideA: in const rocblas_stride
      ipiv: out rocblas_double_complex *
      strideP: in const rocblas_stride
      batch_count: in const int64_t
    documented:
      A: {space: device}
      lda: {least: m}
      strideA: {least: lda * n}
      ipiv: {space: device}
      strideP: {least: "min(m, n)"}
  rocsolver_zgerq2:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout rocblas_double_complex *
      lda: in const rocblas_int
      ipiv: out rocblas_double_complex *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      ipiv: {space: device, size: "min(m, n)"}
  rocsolver_zgerq2_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: "inout rocblas_double_complex *const[]"
      lda: in const rocblas_int
      ipiv: out rocblas_double_complex *
      strideP: in const rocblas_stride
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      ipiv: {space: device}
      strideP: {least: "min(m, n)"}
  rocsolver_zgerq2_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout rocblas_double_complex *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      ipiv: out rocblas_double_complex *
      strideP: in const rocblas_stride
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      strideA: {least: lda * n}
      ipiv: {space: device}
      strideP: {least: "min(m, n)"}
  rocsolver_zgerqf:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout rocblas_double_complex *
      lda: in const rocblas_int
      ipiv: out rocblas_double_complex *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      ipiv: {space: device, size: "min(m, n)"}
  rocsolver_zgerqf_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: "inout rocblas_double_complex *const[]"
      lda: in const rocblas_int
      ipiv: out rocblas_double_complex *
      strideP: in const rocblas_stride
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      ipiv: {space: device}
      strideP: {least: "min(m, n)"}
  rocsolver_zgerqf_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout rocblas_double_complex *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      ipiv: out rocblas_double_complex *
      strideP: in const rocblas_stride
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      strideA: {least: lda * n}
      ipiv: {space: device}
      strideP: {least: "min(m, n)"}
  rocsolver_zgesdd:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      left_svect: in const rocblas_svect
      right_svect: in const rocblas_svect
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout rocblas_double_complex *
      lda: in const rocblas_int
      S: out double *
      U: out rocblas_double_complex *
      ldu: in const rocblas_int
      V: out rocblas_double_complex *
      ldv: in const rocblas_int
      info: out rocblas_int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      S: {space: device, size: "min(m, n)"}
      U: {space: device}
      V: {space: device, size: ldv * n}
      info: {space: device, size: 1}
  rocsolver_zgesdd_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      left_svect: in const rocblas_svect
      right_svect: in const rocblas_svect
      m: in const rocblas_int
      n: in const rocblas_int
      A: "inout rocblas_double_complex *const[]"
      lda: in const rocblas_int
      S: out double *
      strideS: in const rocblas_stride
      U: out rocblas_double_complex *
      ldu: in const rocblas_int
      strideU: in const rocblas_stride
      V: out rocblas_double_complex *
      ldv: in const rocblas_int
      strideV: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      S: {space: device}
      strideS: {least: "min(m, n)"}
      U: {space: device}
      V: {space: device}
      strideV: {least: ldv * n}
      info: {space: device, size: 1}
  rocsolver_zgesdd_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      left_svect: in const rocblas_svect
      right_svect: in const rocblas_svect
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout rocblas_double_complex *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      S: out double *
      strideS: in const rocblas_stride
      U: out rocblas_double_complex *
      ldu: in const rocblas_int
      strideU: in const rocblas_stride
      V: out rocblas_double_complex *
      ldv: in const rocblas_int
      strideV: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      strideA: {least: lda * n}
      S: {space: device}
      strideS: {least: "min(m, n)"}
      U: {space: device}
      V: {space: device}
      strideV: {least: ldv * n}
      info: {space: device, size: 1}
  rocsolver_zgesv:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      n: in const rocblas_int
      nrhs: in const rocblas_int
      A: inout rocblas_double_complex *
      lda: in const rocblas_int
      ipiv: out rocblas_int *
      B: inout rocblas_double_complex *
      ldb: in const rocblas_int
      info: out rocblas_int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      ipiv: {space: device, size: n}
      B: {space: device, size: ldb * nrhs}
      ldb: {least: n}
      info: {space: device, size: 1}
  rocsolver_zgesv_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      n: in const rocblas_int
      nrhs: in const rocblas_int
      A: "inout rocblas_double_complex *const[]"
      lda: in const rocblas_int
      ipiv: out rocblas_int *
      strideP: in const rocblas_stride
      B: "inout rocblas_double_complex *const[]"
      ldb: in const rocblas_int
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      ipiv: {space: device}
      strideP: {least: n}
      B: {space: device}
      ldb: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_zgesv_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      n: in const rocblas_int
      nrhs: in const rocblas_int
      A: in rocblas_double_complex *
      lda: in const rocblas_int
      strideA: inout const rocblas_stride
      ipiv: out rocblas_int *
      strideP: in const rocblas_stride
      B: inout rocblas_double_complex *
      ldb: in const rocblas_int
      strideB: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      ipiv: {space: device}
      strideP: {least: n}
      B: {space: device}
      ldb: {least: n}
      strideB: {least: ldb * nrhs}
      info: {space: device, size: batch_count}
  rocsolver_zgesvd:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      left_svect: in const rocblas_svect
      right_svect: in const rocblas_svect
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout rocblas_double_complex *
      lda: in const rocblas_int
      S: out double *
      U: out rocblas_double_complex *
      ldu: in const rocblas_int
      V: out rocblas_double_complex *
      ldv: in const rocblas_int
      E: out double *
      fast_alg: in const rocblas_workmode
      info: out rocblas_int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      S: {space: device, size: "min(m, n)"}
      U: {space: device}
      V: {space: device, size: ldv * n}
      E: {space: device, size: "min(m, n) - 1"}
      info: {space: device, size: 1}
  rocsolver_zgesvd_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      left_svect: in const rocblas_svect
      right_svect: in const rocblas_svect
      m: in const rocblas_int
      n: in const rocblas_int
      A: "inout rocblas_double_complex *const[]"
      lda: in const rocblas_int
      S: out double *
      strideS: in const rocblas_stride
      U: out rocblas_double_complex *
      ldu: in const rocblas_int
      strideU: in const rocblas_stride
      V: out rocblas_double_complex *
      ldv: in const rocblas_int
      strideV: in const rocblas_stride
      E: out double *
      strideE: in const rocblas_stride
      fast_alg: in const rocblas_workmode
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      S: {space: device}
      strideS: {least: "min(m, n)"}
      U: {space: device}
      V: {space: device}
      strideV: {least: ldv * n}
      E: {space: device}
      strideE: {least: "min(m, n) - 1"}
      info: {space: device, size: 1}
  rocsolver_zgesvd_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      left_svect: in const rocblas_svect
      right_svect: in const rocblas_svect
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout rocblas_double_complex *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      S: out double *
      strideS: in const rocblas_stride
      U: out rocblas_double_complex *
      ldu: in const rocblas_int
      strideU: in const rocblas_stride
      V: out rocblas_double_complex *
      ldv: in const rocblas_int
      strideV: in const rocblas_stride
      E: out double *
      strideE: in const rocblas_stride
      fast_alg: in const rocblas_workmode
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      strideA: {least: lda * n}
      S: {space: device}
      strideS: {least: "min(m, n)"}
      U: {space: device}
      V: {space: device}
      strideV: {least: ldv * n}
      E: {space: device}
      strideE: {least: "min(m, n) - 1"}
      info: {space: device, size: 1}
  rocsolver_zgesvdj:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      left_svect: in const rocblas_svect
      right_svect: in const rocblas_svect
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout rocblas_double_complex *
      lda: in const rocblas_int
      abstol: in const double
      residual: out double *
      max_sweeps: in const rocblas_int
      n_sweeps: out rocblas_int *
      S: out double *
      U: out rocblas_double_complex *
      ldu: in const rocblas_int
      V: out rocblas_double_complex *
      ldv: in const rocblas_int
      info: out rocblas_int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      residual: {space: device}
      n_sweeps: {space: device, size: 1}
      S: {space: device, size: "min(m, n)"}
      U: {space: device}
      V: {space: device, size: ldv * n}
      info: {space: device, size: 1}
  rocsolver_zgesvdj_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      left_svect: in const rocblas_svect
      right_svect: in const rocblas_svect
      m: in const rocblas_int
      n: in const rocblas_int
      A: "inout rocblas_double_complex *const[]"
      lda: in const rocblas_int
      abstol: in const double
      residual: out double *
      max_sweeps: in const rocblas_int
      n_sweeps: out rocblas_int *
      S: out double *
      strideS: in const rocblas_stride
      U: out rocblas_double_complex *
      ldu: in const rocblas_int
      strideU: in const rocblas_stride
      V: out rocblas_double_complex *
      ldv: in const rocblas_int
      strideV: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      residual: {space: device}
      n_sweeps: {space: device, size: batch_count}
      S: {space: device}
      strideS: {least: "min(m, n)"}
      U: {space: device}
      V: {space: device}
      strideV: {least: ldv * n}
      info: {space: device, size: 1}
  rocsolver_zgesvdj_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      left_svect: in const rocblas_svect
      right_svect: in const rocblas_svect
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout rocblas_double_complex *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      abstol: in const double
      residual: out double *
      max_sweeps: in const rocblas_int
      n_sweeps: out rocblas_int *
      S: out double *
      strideS: in const rocblas_stride
      U: out rocblas_double_complex *
      ldu: in const rocblas_int
      strideU: in const rocblas_stride
      V: out rocblas_double_complex *
      ldv: in const rocblas_int
      strideV: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      strideA: {least: lda * n}
      residual: {space: device}
      n_sweeps: {space: device, size: batch_count}
      S: {space: device}
      strideS: {least: "min(m, n)"}
      U: {space: device}
      V: {space: device}
      strideV: {least: ldv * n}
      info: {space: device, size: 1}
  rocsolver_zgesvdx:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      left_svect: in const rocblas_svect
      right_svect: in const rocblas_svect
      srange: in const rocblas_srange
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout rocblas_double_complex *
      lda: in const rocblas_int
      vl: in const double
      vu: in const double
      il: in const rocblas_int
      iu: in const rocblas_int
      nsv: out rocblas_int *
      S: out double *
      U: out rocblas_double_complex *
      ldu: in const rocblas_int
      V: out rocblas_double_complex *
      ldv: in const rocblas_int
      ifail: out rocblas_int *
      info: out rocblas_int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      nsv: {space: device, size: 1}
      S: {space: device, size: nsv}
      U: {space: device, size: ldu * nsv}
      V: {space: device, size: ldv * n}
      ifail: {space: device, size: "min(m, n)"}
      info: {space: device, size: 1}
  rocsolver_zgesvdx_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      left_svect: in const rocblas_svect
      right_svect: in const rocblas_svect
      srange: in const rocblas_srange
      m: in const rocblas_int
      n: in const rocblas_int
      A: "inout rocblas_double_complex *const[]"
      lda: in const rocblas_int
      vl: in const double
      vu: in const double
      il: in const rocblas_int
      iu: in const rocblas_int
      nsv: out rocblas_int *
      S: out double *
      strideS: in const rocblas_stride
      U: out rocblas_double_complex *
      ldu: in const rocblas_int
      strideU: in const rocblas_stride
      V: out rocblas_double_complex *
      ldv: in const rocblas_int
      strideV: in const rocblas_stride
      ifail: out rocblas_int *
      strideF: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      nsv: {space: device, size: batch_count}
      S: {space: device}
      U: {space: device}
      V: {space: device}
      strideV: {least: ldv * n}
      ifail: {space: device}
      strideF: {least: "min(m, n)"}
      info: {space: device, size: 1}
  rocsolver_zgesvdx_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      left_svect: in const rocblas_svect
      right_svect: in const rocblas_svect
      srange: in const rocblas_srange
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout rocblas_double_complex *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      vl: in const double
      vu: in const double
      il: in const rocblas_int
      iu: in const rocblas_int
      nsv: out rocblas_int *
      S: out double *
      strideS: in const rocblas_stride
      U: out rocblas_double_complex *
      ldu: in const rocblas_int
      strideU: in const rocblas_stride
      V: out rocblas_double_complex *
      ldv: in const rocblas_int
      strideV: in const rocblas_stride
      ifail: out rocblas_int *
      strideF: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      strideA: {least: lda * n}
      nsv: {space: device, size: batch_count}
      S: {space: device}
      U: {space: device}
      V: {space: device}
      strideV: {least: ldv * n}
      ifail: {space: device}
      strideF: {least: "min(m, n)"}
      info: {space: device, size: 1}
  rocsolver_zgetf2:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout rocblas_double_complex *
      lda: in const rocblas_int
      ipiv: out rocblas_int *
      info: out rocblas_int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      ipiv: {space: device, size: "min(m, n)"}
      info: {space: device, size: 1}
  rocsolver_zgetf2_64:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const int64_t
      n: in const int64_t
      A: inout rocblas_double_complex *
      lda: in const int64_t
      ipiv: out int64_t *
      info: out int64_t *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      ipiv: {space: device, size: "min(m, n)"}
      info: {space: device, size: 1}
  rocsolver_zgetf2_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: "inout rocblas_double_complex *const[]"
      lda: in const rocblas_int
      ipiv: out rocblas_int *
      strideP: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      ipiv: {space: device}
      strideP: {least: "min(m, n)"}
      info: {space: device, size: batch_count}
  rocsolver_zgetf2_batched_64:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const int64_t
      n: in const int64_t
      A: "inout rocblas_double_complex *const[]"
      lda: in const int64_t
      ipiv: out int64_t *
      strideP: in const rocblas_stride
      info: out int64_t *
      batch_count: in const int64_t
    documented:
      A: {space: device}
      lda: {least: m}
      ipiv: {space: device}
      strideP: {least: "min(m, n)"}
      info: {space: device, size: batch_count}
  rocsolver_zgetf2_npvt:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout rocblas_double_complex *
      lda: in const rocblas_int
      info: out rocblas_int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      info: {space: device, size: 1}
  rocsolver_zgetf2_npvt_64:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const int64_t
      n: in const int64_t
      A: inout rocblas_double_complex *
      lda: in const int64_t
      info: out int64_t *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      info: {space: device, size: 1}
  rocsolver_zgetf2_npvt_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: "inout rocblas_double_complex *const[]"
      lda: in const rocblas_int
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      info: {space: device, size: batch_count}
  rocsolver_zgetf2_npvt_batched_64:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const int64_t
      n: in const int64_t
      A: "inout rocblas_double_complex *const[]"
      lda: in const int64_t
      info: out int64_t *
      batch_count: in const int64_t
    documented:
      A: {space: device}
      lda: {least: m}
      info: {space: device, size: batch_count}
  rocsolver_zgetf2_npvt_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout rocblas_double_complex *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      strideA: {least: lda * n}
      info: {space: device, size: batch_count}
  rocsolver_zgetf2_npvt_strided_batched_64:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const int64_t
      n: in const int64_t
      A: inout rocblas_double_complex *
      lda: in const int64_t
      strideA: in const rocblas_stride
      info: out int64_t *
      batch_count: in const int64_t
    documented:
      A: {space: device}
      lda: {least: m}
      strideA: {least: lda * n}
      info: {space: device, size: batch_count}
  rocsolver_zgetf2_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout rocblas_double_complex *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      ipiv: out rocblas_int *
      strideP: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      strideA: {least: lda * n}
      ipiv: {space: device}
      strideP: {least: "min(m, n)"}
      info: {space: device, size: batch_count}
  rocsolver_zgetf2_strided_batched_64:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const int64_t
      n: in const int64_t
      A: inout rocblas_double_complex *
      lda: in const int64_t
      strideA: in const rocblas_stride
      ipiv: out int64_t *
      strideP: in const rocblas_stride
      info: out int64_t *
      batch_count: in const int64_t
    documented:
      A: {space: device}
      lda: {least: m}
      strideA: {least: lda * n}
      ipiv: {space: device}
      strideP: {least: "min(m, n)"}
      info: {space: device, size: batch_count}
  rocsolver_zgetrf:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout rocblas_double_complex *
      lda: in const rocblas_int
      ipiv: out rocblas_int *
      info: out rocblas_int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      ipiv: {space: device, size: "min(m, n)"}
      info: {space: device, size: 1}
  rocsolver_zgetrf_64:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const int64_t
      n: in const int64_t
      A: inout rocblas_double_complex *
      lda: in const int64_t
      ipiv: out int64_t *
      info: out int64_t *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      ipiv: {space: device, size: "min(m, n)"}
      info: {space: device, size: 1}
  rocsolver_zgetrf_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: "inout rocblas_double_complex *const[]"
      lda: in const rocblas_int
      ipiv: out rocblas_int *
      strideP: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      ipiv: {space: device}
      strideP: {least: "min(m, n)"}
      info: {space: device, size: batch_count}
  rocsolver_zgetrf_batched_64:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const int64_t
      n: in const int64_t
      A: "inout rocblas_double_complex *const[]"
      lda: in const int64_t
      ipiv: out int64_t *
      strideP: in const rocblas_stride
      info: out int64_t *
      batch_count: in const int64_t
    documented:
      A: {space: device}
      lda: {least: m}
      ipiv: {space: device}
      strideP: {least: "min(m, n)"}
      info: {space: device, size: batch_count}
  rocsolver_zgetrf_npvt:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout rocblas_double_complex *
      lda: in const rocblas_int
      info: out rocblas_int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      info: {space: device, size: 1}
  rocsolver_zgetrf_npvt_64:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const int64_t
      n: in const int64_t
      A: inout rocblas_double_complex *
      lda: in const int64_t
      info: out int64_t *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      info: {space: device, size: 1}
  rocsolver_zgetrf_npvt_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: "inout rocblas_double_complex *const[]"
      lda: in const rocblas_int
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      info: {space: device, size: batch_count}
  rocsolver_zgetrf_npvt_batched_64:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const int64_t
      n: in const int64_t
      A: "inout rocblas_double_complex *const[]"
      lda: in const int64_t
      info: out int64_t *
      batch_count: in const int64_t
    documented:
      A: {space: device}
      lda: {least: m}
      info: {space: device, size: batch_count}
  rocsolver_zgetrf_npvt_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout rocblas_double_complex *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      strideA: {least: lda * n}
      info: {space: device, size: batch_count}
  rocsolver_zgetrf_npvt_strided_batched_64:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const int64_t
      n: in const int64_t
      A: inout rocblas_double_complex *
      lda: in const int64_t
      strideA: in const rocblas_stride
      info: out int64_t *
      batch_count: in const int64_t
    documented:
      A: {space: device}
      lda: {least: m}
      strideA: {least: lda * n}
      info: {space: device, size: batch_count}
  rocsolver_zgetrf_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      A: inout rocblas_double_complex *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      ipiv: out rocblas_int *
      strideP: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: m}
      strideA: {least: lda * n}
      ipiv: {space: device}
      strideP: {least: "min(m, n)"}
      info: {space: device, size: batch_count}
  rocsolver_zgetrf_strided_batched_64:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const int64_t
      n: in const int64_t
      A: inout rocblas_double_complex *
      lda: in const int64_t
      strideA: in const rocblas_stride
      ipiv: out int64_t *
      strideP: in const rocblas_stride
      info: out int64_t *
      batch_count: in const int64_t
    documented:
      A: {space: device}
      lda: {least: m}
      strideA: {least: lda * n}
      ipiv: {space: device}
      strideP: {least: "min(m, n)"}
      info: {space: device, size: batch_count}
  rocsolver_zgetri:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      n: in const rocblas_int
      A: inout rocblas_double_complex *
      lda: in const rocblas_int
      ipiv: in rocblas_int *
      info: out rocblas_int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      ipiv: {space: device, size: n}
      info: {space: device, size: 1}
  rocsolver_zgetri_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      n: in const rocblas_int
      A: "inout rocblas_double_complex *const[]"
      lda: in const rocblas_int
      ipiv: in rocblas_int *
      strideP: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      ipiv: {space: device}
      strideP: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_zgetri_npvt:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      n: in const rocblas_int
      A: inout rocblas_double_complex *
      lda: in const rocblas_int
      info: out rocblas_int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      info: {space: device, size: 1}
  rocsolver_zgetri_npvt_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      n: in const rocblas_int
      A: "inout rocblas_double_complex *const[]"
      lda: in const rocblas_int
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_zgetri_npvt_outofplace:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      n: in const rocblas_int
      A: in rocblas_double_complex *
      lda: in const rocblas_int
      C: out rocblas_double_complex *
      ldc: in const rocblas_int
      info: out rocblas_int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      C: {space: device, size: ldc * n}
      ldc: {least: n}
      info: {space: device, size: 1}
  rocsolver_zgetri_npvt_outofplace_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      n: in const rocblas_int
      A: "in rocblas_double_complex *const[]"
      lda: in const rocblas_int
      C: "out rocblas_double_complex *const[]"
      ldc: in const rocblas_int
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      C: {space: device}
      ldc: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_zgetri_npvt_outofplace_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      n: in const rocblas_int
      A: in rocblas_double_complex *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      C: out rocblas_double_complex *
      ldc: in const rocblas_int
      strideC: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      C: {space: device}
      ldc: {least: n}
      strideC: {least: ldc * n}
      info: {space: device, size: batch_count}
  rocsolver_zgetri_npvt_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      n: in const rocblas_int
      A: inout rocblas_double_complex *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      info: {space: device, size: batch_count}
  rocsolver_zgetri_outofplace:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      n: in const rocblas_int
      A: in rocblas_double_complex *
      lda: in const rocblas_int
      ipiv: in rocblas_int *
      C: out rocblas_double_complex *
      ldc: in const rocblas_int
      info: out rocblas_int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      ipiv: {space: device, size: n}
      C: {space: device, size: ldc * n}
      ldc: {least: n}
      info: {space: device, size: 1}
  rocsolver_zgetri_outofplace_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      n: in const rocblas_int
      A: "in rocblas_double_complex *const[]"
      lda: in const rocblas_int
      ipiv: in rocblas_int *
      strideP: in const rocblas_stride
      C: "out rocblas_double_complex *const[]"
      ldc: in const rocblas_int
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      ipiv: {space: device}
      strideP: {least: n}
      C: {space: device}
      ldc: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_zgetri_outofplace_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      n: in const rocblas_int
      A: in rocblas_double_complex *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      ipiv: in rocblas_int *
      strideP: in const rocblas_stride
      C: out rocblas_double_complex *
      ldc: in const rocblas_int
      strideC: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      ipiv: {space: device}
      strideP: {least: n}
      C: {space: device}
      ldc: {least: n}
      strideC: {least: ldc * n}
      info: {space: device, size: batch_count}
  rocsolver_zgetri_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      n: in const rocblas_int
      A: inout rocblas_double_complex *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      ipiv: in rocblas_int *
      strideP: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      ipiv: {space: device}
      strideP: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_zgetrs:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      trans: in const rocblas_operation
      n: in const rocblas_int
      nrhs: in const rocblas_int
      A: in rocblas_double_complex *
      lda: in const rocblas_int
      ipiv: in const rocblas_int *
      B: inout rocblas_double_complex *
      ldb: in const rocblas_int
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      ipiv: {space: device, size: n}
      B: {space: device, size: ldb * nrhs}
      ldb: {least: n}
  rocsolver_zgetrs_64:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      trans: in const rocblas_operation
      n: in const int64_t
      nrhs: in const int64_t
      A: in rocblas_double_complex *
      lda: in const int64_t
      ipiv: in const int64_t *
      B: inout rocblas_double_complex *
      ldb: in const int64_t
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      ipiv: {space: device, size: n}
      B: {space: device, size: ldb * nrhs}
      ldb: {least: n}
  rocsolver_zgetrs_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      trans: in const rocblas_operation
      n: in const rocblas_int
      nrhs: in const rocblas_int
      A: "in rocblas_double_complex *const[]"
      lda: in const rocblas_int
      ipiv: in const rocblas_int *
      strideP: in const rocblas_stride
      B: "inout rocblas_double_complex *const[]"
      ldb: in const rocblas_int
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      ipiv: {space: device}
      strideP: {least: n}
      B: {space: device}
      ldb: {least: n}
  rocsolver_zgetrs_batched_64:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      trans: in const rocblas_operation
      n: in const int64_t
      nrhs: in const int64_t
      A: "in rocblas_double_complex *const[]"
      lda: in const int64_t
      ipiv: in const int64_t *
      strideP: in const rocblas_stride
      B: "inout rocblas_double_complex *const[]"
      ldb: in const int64_t
      batch_count: in const int64_t
    documented:
      A: {space: device}
      lda: {least: n}
      ipiv: {space: device}
      strideP: {least: n}
      B: {space: device}
      ldb: {least: n}
  rocsolver_zgetrs_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      trans: in const rocblas_operation
      n: in const rocblas_int
      nrhs: in const rocblas_int
      A: in rocblas_double_complex *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      ipiv: in const rocblas_int *
      strideP: in const rocblas_stride
      B: inout rocblas_double_complex *
      ldb: in const rocblas_int
      strideB: in const rocblas_stride
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      ipiv: {space: device}
      strideP: {least: n}
      B: {space: device}
      ldb: {least: n}
      strideB: {least: ldb * nrhs}
  rocsolver_zgetrs_strided_batched_64:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      trans: in const rocblas_operation
      n: in const int64_t
      nrhs: in const int64_t
      A: in rocblas_double_complex *
      lda: in const int64_t
      strideA: in const rocblas_stride
      ipiv: in const int64_t *
      strideP: in const rocblas_stride
      B: inout rocblas_double_complex *
      ldb: in const int64_t
      strideB: in const rocblas_stride
      batch_count: in const int64_t
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      ipiv: {space: device}
      strideP: {least: n}
      B: {space: device}
      ldb: {least: n}
      strideB: {least: ldb * nrhs}
  rocsolver_zheev:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      evect: in const rocblas_evect
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout rocblas_double_complex *
      lda: in const rocblas_int
      D: out double *
      E: out double *
      info: out rocblas_int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      D: {space: device, size: n}
      E: {space: device, size: n}
      info: {space: device, size: 1}
  rocsolver_zheev_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      evect: in const rocblas_evect
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: "inout rocblas_double_complex *const[]"
      lda: in const rocblas_int
      D: out double *
      strideD: in const rocblas_stride
      E: out double *
      strideE: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      D: {space: device}
      strideD: {least: n}
      E: {space: device}
      strideE: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_zheev_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      evect: in const rocblas_evect
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout rocblas_double_complex *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      D: out double *
      strideD: in const rocblas_stride
      E: out double *
      strideE: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      D: {space: device}
      strideD: {least: n}
      E: {space: device}
      strideE: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_zheevd:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      evect: in const rocblas_evect
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout rocblas_double_complex *
      lda: in const rocblas_int
      D: out double *
      E: out double *
      info: out rocblas_int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      D: {space: device, size: n}
      E: {space: device, size: n}
      info: {space: device, size: 1}
  rocsolver_zheevd_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      evect: in const rocblas_evect
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: "inout rocblas_double_complex *const[]"
      lda: in const rocblas_int
      D: out double *
      strideD: in const rocblas_stride
      E: out double *
      strideE: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      D: {space: device}
      strideD: {least: n}
      E: {space: device}
      strideE: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_zheevd_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      evect: in const rocblas_evect
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout rocblas_double_complex *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      D: out double *
      strideD: in const rocblas_stride
      E: out double *
      strideE: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      D: {space: device}
      strideD: {least: n}
      E: {space: device}
      strideE: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_zheevdj:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      evect: in const rocblas_evect
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout rocblas_double_complex *
      lda: in const rocblas_int
      D: out double *
      info: out rocblas_int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      D: {space: device, size: n}
      info: {space: device, size: 1}
  rocsolver_zheevdj_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      evect: in const rocblas_evect
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: "inout rocblas_double_complex *const[]"
      lda: in const rocblas_int
      D: out double *
      strideD: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      D: {space: device}
      strideD: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_zheevdj_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      evect: in const rocblas_evect
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout rocblas_double_complex *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      D: out double *
      strideD: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      D: {space: device}
      strideD: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_zheevdx:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      evect: in const rocblas_evect
      erange: in const rocblas_erange
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout rocblas_double_complex *
      lda: in const rocblas_int
      vl: in const double
      vu: in const double
      il: in const rocblas_int
      iu: in const rocblas_int
      nev: out rocblas_int *
      W: out double *
      Z: out rocblas_double_complex *
      ldz: in const rocblas_int
      info: out rocblas_int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      nev: {space: device, size: 1}
      W: {space: device, size: n}
      Z: {space: device, size: ldz * nev}
      ldz: {least: n}
      info: {space: device, size: 1}
  rocsolver_zheevdx_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      evect: in const rocblas_evect
      erange: in const rocblas_erange
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: "inout rocblas_double_complex *const[]"
      lda: in const rocblas_int
      vl: in const double
      vu: in const double
      il: in const rocblas_int
      iu: in const rocblas_int
      nev: out rocblas_int *
      W: out double *
      strideW: in const rocblas_stride
      Z: "out rocblas_double_complex *const[]"
      ldz: in const rocblas_int
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      nev: {space: device, size: batch_count}
      W: {space: device}
      strideW: {least: n}
      Z: {space: device}
      ldz: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_zheevdx_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      evect: in const rocblas_evect
      erange: in const rocblas_erange
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout rocblas_double_complex *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      vl: in const double
      vu: in const double
      il: in const rocblas_int
      iu: in const rocblas_int
      nev: out rocblas_int *
      W: out double *
      strideW: in const rocblas_stride
      Z: out rocblas_double_complex *
      ldz: in const rocblas_int
      strideZ: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      nev: {space: device, size: batch_count}
      W: {space: device}
      strideW: {least: n}
      Z: {space: device}
      ldz: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_zheevj:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      esort: in const rocblas_esort
      evect: in const rocblas_evect
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout rocblas_double_complex *
      lda: in const rocblas_int
      abstol: in const double
      residual: out double *
      max_sweeps: in const rocblas_int
      n_sweeps: out rocblas_int *
      W: out double *
      info: out rocblas_int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      residual: {space: device}
      n_sweeps: {space: device, size: 1}
      W: {space: device, size: n}
      info: {space: device, size: 1}
  rocsolver_zheevj_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      esort: in const rocblas_esort
      evect: in const rocblas_evect
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: "inout rocblas_double_complex *const[]"
      lda: in const rocblas_int
      abstol: in const double
      residual: out double *
      max_sweeps: in const rocblas_int
      n_sweeps: out rocblas_int *
      W: out double *
      strideW: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      residual: {space: device, size: batch_count}
      n_sweeps: {space: device, size: batch_count}
      W: {space: device}
      strideW: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_zheevj_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      esort: in const rocblas_esort
      evect: in const rocblas_evect
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout rocblas_double_complex *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      abstol: in const double
      residual: out double *
      max_sweeps: in const rocblas_int
      n_sweeps: out rocblas_int *
      W: out double *
      strideW: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      residual: {space: device, size: batch_count}
      n_sweeps: {space: device, size: batch_count}
      W: {space: device}
      strideW: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_zheevx:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      evect: in const rocblas_evect
      erange: in const rocblas_erange
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout rocblas_double_complex *
      lda: in const rocblas_int
      vl: in const double
      vu: in const double
      il: in const rocblas_int
      iu: in const rocblas_int
      abstol: in const double
      nev: out rocblas_int *
      W: out double *
      Z: out rocblas_double_complex *
      ldz: in const rocblas_int
      ifail: out rocblas_int *
      info: out rocblas_int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      nev: {space: device, size: 1}
      W: {space: device, size: n}
      Z: {space: device, size: ldz * nev}
      ldz: {least: n}
      ifail: {space: device, size: n}
      info: {space: device, size: 1}
  rocsolver_zheevx_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      evect: in const rocblas_evect
      erange: in const rocblas_erange
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: "inout rocblas_double_complex *const[]"
      lda: in const rocblas_int
      vl: in const double
      vu: in const double
      il: in const rocblas_int
      iu: in const rocblas_int
      abstol: in const double
      nev: out rocblas_int *
      W: out double *
      strideW: in const rocblas_stride
      Z: "out rocblas_double_complex *const[]"
      ldz: in const rocblas_int
      ifail: out rocblas_int *
      strideF: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      nev: {space: device, size: batch_count}
      W: {space: device}
      strideW: {least: n}
      Z: {space: device}
      ldz: {least: n}
      ifail: {space: device}
      strideF: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_zheevx_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      evect: in const rocblas_evect
      erange: in const rocblas_erange
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout rocblas_double_complex *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      vl: in const double
      vu: in const double
      il: in const rocblas_int
      iu: in const rocblas_int
      abstol: in const double
      nev: out rocblas_int *
      W: out double *
      strideW: in const rocblas_stride
      Z: out rocblas_double_complex *
      ldz: in const rocblas_int
      strideZ: in const rocblas_stride
      ifail: out rocblas_int *
      strideF: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      nev: {space: device, size: batch_count}
      W: {space: device}
      strideW: {least: n}
      Z: {space: device}
      ldz: {least: n}
      ifail: {space: device}
      strideF: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_zhegs2:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      itype: in const rocblas_eform
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout rocblas_double_complex *
      lda: in const rocblas_int
      B: out rocblas_double_complex *
      ldb: in const rocblas_int
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      B: {space: device, size: ldb * n}
      ldb: {least: n}
  rocsolver_zhegs2_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      itype: in const rocblas_eform
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: "inout rocblas_double_complex *const[]"
      lda: in const rocblas_int
      B: "out rocblas_double_complex *const[]"
      ldb: in const rocblas_int
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      B: {space: device}
      ldb: {least: n}
  rocsolver_zhegs2_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      itype: in const rocblas_eform
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout rocblas_double_complex *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      B: out rocblas_double_complex *
      ldb: in const rocblas_int
      strideB: in const rocblas_stride
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      B: {space: device}
      ldb: {least: n}
      strideB: {least: ldb * n}
  rocsolver_zhegst:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      itype: in const rocblas_eform
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout rocblas_double_complex *
      lda: in const rocblas_int
      B: out rocblas_double_complex *
      ldb: in const rocblas_int
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      B: {space: device, size: ldb * n}
      ldb: {least: n}
  rocsolver_zhegst_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      itype: in const rocblas_eform
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: "inout rocblas_double_complex *const[]"
      lda: in const rocblas_int
      B: "out rocblas_double_complex *const[]"
      ldb: in const rocblas_int
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      B: {space: device}
      ldb: {least: n}
  rocsolver_zhegst_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      itype: in const rocblas_eform
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout rocblas_double_complex *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      B: out rocblas_double_complex *
      ldb: in const rocblas_int
      strideB: in const rocblas_stride
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      B: {space: device}
      ldb: {least: n}
      strideB: {least: ldb * n}
  rocsolver_zhegv:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      itype: in const rocblas_eform
      evect: in const rocblas_evect
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout rocblas_double_complex *
      lda: in const rocblas_int
      B: out rocblas_double_complex *
      ldb: in const rocblas_int
      D: out double *
      E: out double *
      info: out rocblas_int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      B: {space: device, size: ldb * n}
      ldb: {least: n}
      D: {space: device, size: n}
      E: {space: device, size: n}
      info: {space: device, size: 1}
  rocsolver_zhegv_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      itype: in const rocblas_eform
      evect: in const rocblas_evect
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: "inout rocblas_double_complex *const[]"
      lda: in const rocblas_int
      B: "out rocblas_double_complex *const[]"
      ldb: in const rocblas_int
      D: out double *
      strideD: in const rocblas_stride
      E: out double *
      strideE: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      B: {space: device}
      ldb: {least: n}
      D: {space: device}
      strideD: {least: n}
      E: {space: device}
      strideE: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_zhegv_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      itype: in const rocblas_eform
      evect: in const rocblas_evect
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout rocblas_double_complex *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      B: out rocblas_double_complex *
      ldb: in const rocblas_int
      strideB: in const rocblas_stride
      D: out double *
      strideD: in const rocblas_stride
      E: out double *
      strideE: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      B: {space: device}
      ldb: {least: n}
      strideB: {least: ldb * n}
      D: {space: device}
      strideD: {least: n}
      E: {space: device}
      strideE: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_zhegvd:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      itype: in const rocblas_eform
      evect: in const rocblas_evect
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout rocblas_double_complex *
      lda: in const rocblas_int
      B: out rocblas_double_complex *
      ldb: in const rocblas_int
      D: out double *
      E: out double *
      info: out rocblas_int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      B: {space: device, size: ldb * n}
      ldb: {least: n}
      D: {space: device, size: n}
      E: {space: device, size: n}
      info: {space: device, size: 1}
  rocsolver_zhegvd_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      itype: in const rocblas_eform
      evect: in const rocblas_evect
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: "inout rocblas_double_complex *const[]"
      lda: in const rocblas_int
      B: "out rocblas_double_complex *const[]"
      ldb: in const rocblas_int
      D: out double *
      strideD: in const rocblas_stride
      E: out double *
      strideE: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      B: {space: device}
      ldb: {least: n}
      D: {space: device}
      strideD: {least: n}
      E: {space: device}
      strideE: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_zhegvd_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      itype: in const rocblas_eform
      evect: in const rocblas_evect
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout rocblas_double_complex *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      B: out rocblas_double_complex *
      ldb: in const rocblas_int
      strideB: in const rocblas_stride
      D: out double *
      strideD: in const rocblas_stride
      E: out double *
      strideE: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      B: {space: device}
      ldb: {least: n}
      strideB: {least: ldb * n}
      D: {space: device}
      strideD: {least: n}
      E: {space: device}
      strideE: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_zhegvdj:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      itype: in const rocblas_eform
      evect: in const rocblas_evect
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout rocblas_double_complex *
      lda: in const rocblas_int
      B: inout rocblas_double_complex *
      ldb: in const rocblas_int
      D: out double *
      info: out rocblas_int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      B: {space: device, size: ldb * n}
      ldb: {least: n}
      D: {space: device, size: n}
      info: {space: device, size: 1}
  rocsolver_zhegvdj_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      itype: in const rocblas_eform
      evect: in const rocblas_evect
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: "inout rocblas_double_complex *const[]"
      lda: in const rocblas_int
      B: "inout rocblas_double_complex *const[]"
      ldb: in const rocblas_int
      D: out double *
      strideD: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      B: {space: device}
      ldb: {least: n}
      D: {space: device}
      strideD: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_zhegvdj_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      itype: in const rocblas_eform
      evect: in const rocblas_evect
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout rocblas_double_complex *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      B: inout rocblas_double_complex *
      ldb: in const rocblas_int
      strideB: in const rocblas_stride
      D: out double *
      strideD: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      B: {space: device}
      ldb: {least: n}
      strideB: {least: ldb * n}
      D: {space: device}
      strideD: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_zhegvdx:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      itype: in const rocblas_eform
      evect: in const rocblas_evect
      erange: in const rocblas_erange
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout rocblas_double_complex *
      lda: in const rocblas_int
      B: out rocblas_double_complex *
      ldb: in const rocblas_int
      vl: in const double
      vu: in const double
      il: in const rocblas_int
      iu: in const rocblas_int
      nev: out rocblas_int *
      W: out double *
      Z: out rocblas_double_complex *
      ldz: in const rocblas_int
      info: out rocblas_int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      B: {space: device, size: ldb * n}
      ldb: {least: n}
      nev: {space: device, size: 1}
      W: {space: device, size: n}
      Z: {space: device, size: ldz * nev}
      ldz: {least: n}
      info: {space: device, size: 1}
  rocsolver_zhegvdx_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      itype: in const rocblas_eform
      evect: in const rocblas_evect
      erange: in const rocblas_erange
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: "inout rocblas_double_complex *const[]"
      lda: in const rocblas_int
      B: "out rocblas_double_complex *const[]"
      ldb: in const rocblas_int
      vl: in const double
      vu: in const double
      il: in const rocblas_int
      iu: in const rocblas_int
      nev: out rocblas_int *
      W: out double *
      strideW: in const rocblas_stride
      Z: "out rocblas_double_complex *const[]"
      ldz: in const rocblas_int
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      B: {space: device}
      ldb: {least: n}
      nev: {space: device, size: batch_count}
      W: {space: device}
      strideW: {least: n}
      Z: {space: device}
      ldz: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_zhegvdx_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      itype: in const rocblas_eform
      evect: in const rocblas_evect
      erange: in const rocblas_erange
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout rocblas_double_complex *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      B: out rocblas_double_complex *
      ldb: in const rocblas_int
      strideB: in const rocblas_stride
      vl: in const double
      vu: in const double
      il: in const rocblas_int
      iu: in const rocblas_int
      nev: out rocblas_int *
      W: out double *
      strideW: in const rocblas_stride
      Z: out rocblas_double_complex *
      ldz: in const rocblas_int
      strideZ: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      B: {space: device}
      ldb: {least: n}
      strideB: {least: ldb * n}
      nev: {space: device, size: batch_count}
      W: {space: device}
      strideW: {least: n}
      Z: {space: device}
      ldz: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_zhegvj:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      itype: in const rocblas_eform
      evect: in const rocblas_evect
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout rocblas_double_complex *
      lda: in const rocblas_int
      B: out rocblas_double_complex *
      ldb: in const rocblas_int
      abstol: in const double
      residual: out double *
      max_sweeps: in const rocblas_int
      n_sweeps: out rocblas_int *
      W: out double *
      info: out rocblas_int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      B: {space: device, size: ldb * n}
      ldb: {least: n}
      residual: {space: device}
      n_sweeps: {space: device, size: 1}
      W: {space: device, size: n}
      info: {space: device, size: 1}
  rocsolver_zhegvj_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      itype: in const rocblas_eform
      evect: in const rocblas_evect
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: "inout rocblas_double_complex *const[]"
      lda: in const rocblas_int
      B: "out rocblas_double_complex *const[]"
      ldb: in const rocblas_int
      abstol: in const double
      residual: out double *
      max_sweeps: in const rocblas_int
      n_sweeps: out rocblas_int *
      W: out double *
      strideW: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      B: {space: device}
      ldb: {least: n}
      residual: {space: device, size: batch_count}
      n_sweeps: {space: device, size: batch_count}
      W: {space: device}
      strideW: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_zhegvj_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      itype: in const rocblas_eform
      evect: in const rocblas_evect
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout rocblas_double_complex *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      B: out rocblas_double_complex *
      ldb: in const rocblas_int
      strideB: in const rocblas_stride
      abstol: in const double
      residual: out double *
      max_sweeps: in const rocblas_int
      n_sweeps: out rocblas_int *
      W: out double *
      strideW: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      B: {space: device}
      ldb: {least: n}
      strideB: {least: ldb * n}
      residual: {space: device, size: batch_count}
      n_sweeps: {space: device, size: batch_count}
      W: {space: device}
      strideW: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_zhegvx:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      itype: in const rocblas_eform
      evect: in const rocblas_evect
      erange: in const rocblas_erange
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout rocblas_double_complex *
      lda: in const rocblas_int
      B: out rocblas_double_complex *
      ldb: in const rocblas_int
      vl: in const double
      vu: in const double
      il: in const rocblas_int
      iu: in const rocblas_int
      abstol: in const double
      nev: out rocblas_int *
      W: out double *
      Z: out rocblas_double_complex *
      ldz: in const rocblas_int
      ifail: out rocblas_int *
      info: out rocblas_int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      B: {space: device, size: ldb * n}
      ldb: {least: n}
      nev: {space: device, size: 1}
      W: {space: device, size: n}
      Z: {space: device, size: ldz * nev}
      ldz: {least: n}
      ifail: {space: device, size: n}
      info: {space: device, size: 1}
  rocsolver_zhegvx_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      itype: in const rocblas_eform
      evect: in const rocblas_evect
      erange: in const rocblas_erange
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: "inout rocblas_double_complex *const[]"
      lda: in const rocblas_int
      B: "out rocblas_double_complex *const[]"
      ldb: in const rocblas_int
      vl: in const double
      vu: in const double
      il: in const rocblas_int
      iu: in const rocblas_int
      abstol: in const double
      nev: out rocblas_int *
      W: out double *
      strideW: in const rocblas_stride
      Z: "out rocblas_double_complex *const[]"
      ldz: in const rocblas_int
      ifail: out rocblas_int *
      strideF: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      B: {space: device}
      ldb: {least: n}
      nev: {space: device, size: batch_count}
      W: {space: device}
      strideW: {least: n}
      Z: {space: device}
      ldz: {least: n}
      ifail: {space: device}
      strideF: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_zhegvx_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      itype: in const rocblas_eform
      evect: in const rocblas_evect
      erange: in const rocblas_erange
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout rocblas_double_complex *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      B: out rocblas_double_complex *
      ldb: in const rocblas_int
      strideB: in const rocblas_stride
      vl: in const double
      vu: in const double
      il: in const rocblas_int
      iu: in const rocblas_int
      abstol: in const double
      nev: out rocblas_int *
      W: out double *
      strideW: in const rocblas_stride
      Z: out rocblas_double_complex *
      ldz: in const rocblas_int
      strideZ: in const rocblas_stride
      ifail: out rocblas_int *
      strideF: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      B: {space: device}
      ldb: {least: n}
      strideB: {least: ldb * n}
      nev: {space: device, size: batch_count}
      W: {space: device}
      strideW: {least: n}
      Z: {space: device}
      ldz: {least: n}
      ifail: {space: device}
      strideF: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_zhetd2:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout rocblas_double_complex *
      lda: in const rocblas_int
      D: out double *
      E: out double *
      tau: out rocblas_double_complex *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      D: {space: device, size: n}
      E: {space: device, size: n - 1}
      tau: {space: device, size: n - 1}
  rocsolver_zhetd2_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: "inout rocblas_double_complex *const[]"
      lda: in const rocblas_int
      D: out double *
      strideD: in const rocblas_stride
      E: out double *
      strideE: in const rocblas_stride
      tau: out rocblas_double_complex *
      strideP: in const rocblas_stride
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      D: {space: device}
      strideD: {least: n}
      E: {space: device}
      strideE: {least: n - 1}
      tau: {space: device}
      strideP: {least: n - 1}
  rocsolver_zhetd2_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout rocblas_double_complex *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      D: out double *
      strideD: in const rocblas_stride
      E: out double *
      strideE: in const rocblas_stride
      tau: out rocblas_double_complex *
      strideP: in const rocblas_stride
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      D: {space: device}
      strideD: {least: n}
      E: {space: device}
      strideE: {least: n - 1}
      tau: {space: device}
      strideP: {least: n - 1}
  rocsolver_zhetrd:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout rocblas_double_complex *
      lda: in const rocblas_int
      D: out double *
      E: out double *
      tau: out rocblas_double_complex *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      D: {space: device, size: n}
      E: {space: device, size: n - 1}
      tau: {space: device, size: n - 1}
  rocsolver_zhetrd_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: "inout rocblas_double_complex *const[]"
      lda: in const rocblas_int
      D: out double *
      strideD: in const rocblas_stride
      E: out double *
      strideE: in const rocblas_stride
      tau: out rocblas_double_complex *
      strideP: in const rocblas_stride
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      D: {space: device}
      strideD: {least: n}
      E: {space: device}
      strideE: {least: n - 1}
      tau: {space: device}
      strideP: {least: n - 1}
  rocsolver_zhetrd_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout rocblas_double_complex *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      D: out double *
      strideD: in const rocblas_stride
      E: out double *
      strideE: in const rocblas_stride
      tau: out rocblas_double_complex *
      strideP: in const rocblas_stride
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      D: {space: device}
      strideD: {least: n}
      E: {space: device}
      strideE: {least: n - 1}
      tau: {space: device}
      strideP: {least: n - 1}
  rocsolver_zlabrd:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      k: in const rocblas_int
      A: inout rocblas_double_complex *
      lda: in const rocblas_int
      D: out double *
      E: out double *
      tauq: out rocblas_double_complex *
      taup: out rocblas_double_complex *
      X: out rocblas_double_complex *
      ldx: in const rocblas_int
      Y: out rocblas_double_complex *
      ldy: in const rocblas_int
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      D: {space: device, size: k}
      E: {space: device, size: k}
      tauq: {space: device, size: k}
      taup: {space: device, size: k}
      X: {space: device, size: ldx * k}
      ldx: {least: m}
      Y: {space: device, size: ldy * k}
      ldy: {least: n}
  rocsolver_zlacgv:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      n: in const rocblas_int
      x: inout rocblas_double_complex *
      incx: in const rocblas_int
    documented:
      x: {space: device}
  rocsolver_zlacgv_64:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      n: in const int64_t
      x: inout rocblas_double_complex *
      incx: in const int64_t
    documented:
      x: {space: device}
  rocsolver_zlarf:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      side: in const rocblas_side
      m: in const rocblas_int
      n: in const rocblas_int
      x: in rocblas_double_complex *
      incx: in const rocblas_int
      alpha: in const rocblas_double_complex *
      A: inout rocblas_double_complex *
      lda: in const rocblas_int
    documented:
      x: {space: device}
      alpha: {space: device}
      A: {space: device, size: lda * n}
      lda: {least: m}
  rocsolver_zlarf_64:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      side: in const rocblas_side
      m: in const int64_t
      n: in const int64_t
      x: in rocblas_double_complex *
      incx: in const int64_t
      alpha: in const rocblas_double_complex *
      A: inout rocblas_double_complex *
      lda: in const int64_t
    documented:
      x: {space: device}
      alpha: {space: device}
      A: {space: device, size: lda * n}
      lda: {least: m}
  rocsolver_zlarfb:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      side: in const rocblas_side
      trans: in const rocblas_operation
      direct: in const rocblas_direct
      storev: in const rocblas_storev
      m: in const rocblas_int
      n: in const rocblas_int
      k: in const rocblas_int
      V: in rocblas_double_complex *
      ldv: in const rocblas_int
      T: in rocblas_double_complex *
      ldt: in const rocblas_int
      A: inout rocblas_double_complex *
      lda: in const rocblas_int
    documented:
      V: {space: device}
      T: {space: device, size: ldt * k}
      ldt: {least: k}
      A: {space: device, size: lda * n}
      lda: {least: m}
  rocsolver_zlarfg:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      n: in const rocblas_int
      alpha: inout rocblas_double_complex *
      x: inout rocblas_double_complex *
      incx: in const rocblas_int
      tau: out rocblas_double_complex *
    documented:
      alpha: {space: device}
      x: {space: device}
      tau: {space: device}
  rocsolver_zlarfg_64:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      n: in const int64_t
      alpha: inout rocblas_double_complex *
      x: inout rocblas_double_complex *
      incx: in const int64_t
      tau: out rocblas_double_complex *
    documented:
      alpha: {space: device}
      x: {space: device}
      tau: {space: device}
  rocsolver_zlarft:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      direct: in const rocblas_direct
      storev: in const rocblas_storev
      n: in const rocblas_int
      k: in const rocblas_int
      V: in rocblas_double_complex *
      ldv: in const rocblas_int
      tau: in rocblas_double_complex *
      T: out rocblas_double_complex *
      ldt: in const rocblas_int
    documented:
      V: {space: device}
      tau: {space: device, size: k}
      T: {space: device, size: ldt * k}
      ldt: {least: k}
  rocsolver_zlasr:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      side: in const rocblas_side
      pivot: in const rocblas_pivot
      direct: in const rocblas_direct
      m: in const rocblas_int
      n: in const rocblas_int
      C: in double *
      S: in double *
      A: inout rocblas_double_complex *
      lda: in const rocblas_int
    documented:
      C: {space: device}
      S: {space: device}
      A: {space: device, size: lda * n}
      lda: {least: m}
  rocsolver_zlaswp:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      n: in const rocblas_int
      A: inout rocblas_double_complex *
      lda: in const rocblas_int
      k1: in const rocblas_int
      k2: in const rocblas_int
      ipiv: in const rocblas_int *
      incx: in const rocblas_int
    documented:
      A: {space: device, size: lda * n}
      ipiv: {space: device}
  rocsolver_zlasyf:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const rocblas_int
      nb: in const rocblas_int
      kb: out rocblas_int *
      A: inout rocblas_double_complex *
      lda: in const rocblas_int
      ipiv: out rocblas_int *
      info: out rocblas_int *
    documented:
      kb: {space: device, size: 1}
      A: {space: device, size: lda * n}
      lda: {least: n}
      ipiv: {space: device, size: n}
      info: {space: device, size: 1}
  rocsolver_zlatrd:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const rocblas_int
      k: in const rocblas_int
      A: inout rocblas_double_complex *
      lda: in const rocblas_int
      E: out double *
      tau: out rocblas_double_complex *
      W: out rocblas_double_complex *
      ldw: in const rocblas_int
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      E: {space: device, size: n - 1}
      tau: {space: device, size: n - 1}
      W: {space: device, size: ldw * k}
      ldw: {least: n}
  rocsolver_zlauum:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout rocblas_double_complex *
      lda: in const rocblas_int
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
  rocsolver_zposv:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const rocblas_int
      nrhs: in const rocblas_int
      A: inout rocblas_double_complex *
      lda: in const rocblas_int
      B: inout rocblas_double_complex *
      ldb: in const rocblas_int
      info: out rocblas_int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      B: {space: device, size: ldb * nrhs}
      ldb: {least: n}
      info: {space: device, size: 1}
  rocsolver_zposv_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const rocblas_int
      nrhs: in const rocblas_int
      A: "inout rocblas_double_complex *const[]"
      lda: in const rocblas_int
      B: "inout rocblas_double_complex *const[]"
      ldb: in const rocblas_int
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      B: {space: device}
      ldb: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_zposv_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const rocblas_int
      nrhs: in const rocblas_int
      A: inout rocblas_double_complex *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      B: inout rocblas_double_complex *
      ldb: in const rocblas_int
      strideB: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      B: {space: device}
      ldb: {least: n}
      strideB: {least: ldb * nrhs}
      info: {space: device, size: batch_count}
  rocsolver_zpotf2:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout rocblas_double_complex *
      lda: in const rocblas_int
      info: out rocblas_int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      info: {space: device, size: 1}
  rocsolver_zpotf2_64:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const int64_t
      A: inout rocblas_double_complex *
      lda: in const int64_t
      info: out int64_t *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      info: {space: device, size: 1}
  rocsolver_zpotf2_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: "inout rocblas_double_complex *const[]"
      lda: in const rocblas_int
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_zpotf2_batched_64:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const int64_t
      A: "inout rocblas_double_complex *const[]"
      lda: in const int64_t
      info: out int64_t *
      batch_count: in const int64_t
    documented:
      A: {space: device}
      lda: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_zpotf2_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout rocblas_double_complex *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      info: {space: device, size: batch_count}
  rocsolver_zpotf2_strided_batched_64:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const int64_t
      A: inout rocblas_double_complex *
      lda: in const int64_t
      strideA: in const rocblas_stride
      info: out int64_t *
      batch_count: in const int64_t
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      info: {space: device, size: batch_count}
  rocsolver_zpotrf:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout rocblas_double_complex *
      lda: in const rocblas_int
      info: out rocblas_int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      info: {space: device, size: 1}
  rocsolver_zpotrf_64:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const int64_t
      A: inout rocblas_double_complex *
      lda: in const int64_t
      info: out int64_t *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      info: {space: device, size: 1}
  rocsolver_zpotrf_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: "inout rocblas_double_complex *const[]"
      lda: in const rocblas_int
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_zpotrf_batched_64:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const int64_t
      A: "inout rocblas_double_complex *const[]"
      lda: in const int64_t
      info: out int64_t *
      batch_count: in const int64_t
    documented:
      A: {space: device}
      lda: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_zpotrf_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout rocblas_double_complex *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      info: {space: device, size: batch_count}
  rocsolver_zpotrf_strided_batched_64:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const int64_t
      A: inout rocblas_double_complex *
      lda: in const int64_t
      strideA: in const rocblas_stride
      info: out int64_t *
      batch_count: in const int64_t
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      info: {space: device, size: batch_count}
  rocsolver_zpotri:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout rocblas_double_complex *
      lda: in const rocblas_int
      info: out rocblas_int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      info: {space: device, size: 1}
  rocsolver_zpotri_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: "inout rocblas_double_complex *const[]"
      lda: in const rocblas_int
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_zpotri_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout rocblas_double_complex *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      info: {space: device, size: batch_count}
  rocsolver_zpotrs:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const rocblas_int
      nrhs: in const rocblas_int
      A: in rocblas_double_complex *
      lda: in const rocblas_int
      B: inout rocblas_double_complex *
      ldb: in const rocblas_int
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      B: {space: device, size: ldb * nrhs}
      ldb: {least: n}
  rocsolver_zpotrs_64:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const int64_t
      nrhs: in const int64_t
      A: in rocblas_double_complex *
      lda: in const int64_t
      B: inout rocblas_double_complex *
      ldb: in const int64_t
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      B: {space: device, size: ldb * nrhs}
      ldb: {least: n}
  rocsolver_zpotrs_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const rocblas_int
      nrhs: in const rocblas_int
      A: "in rocblas_double_complex *const[]"
      lda: in const rocblas_int
      B: "inout rocblas_double_complex *const[]"
      ldb: in const rocblas_int
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      B: {space: device}
      ldb: {least: n}
  rocsolver_zpotrs_batched_64:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const int64_t
      nrhs: in const int64_t
      A: "in rocblas_double_complex *const[]"
      lda: in const int64_t
      B: "inout rocblas_double_complex *const[]"
      ldb: in const int64_t
      batch_count: in const int64_t
    documented:
      A: {space: device}
      lda: {least: n}
      B: {space: device}
      ldb: {least: n}
  rocsolver_zpotrs_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const rocblas_int
      nrhs: in const rocblas_int
      A: in rocblas_double_complex *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      B: inout rocblas_double_complex *
      ldb: in const rocblas_int
      strideB: in const rocblas_stride
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      B: {space: device}
      ldb: {least: n}
      strideB: {least: ldb * nrhs}
  rocsolver_zpotrs_strided_batched_64:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const int64_t
      nrhs: in const int64_t
      A: in rocblas_double_complex *
      lda: in const int64_t
      strideA: in const rocblas_stride
      B: inout rocblas_double_complex *
      ldb: in const int64_t
      strideB: in const rocblas_stride
      batch_count: in const int64_t
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      B: {space: device}
      ldb: {least: n}
      strideB: {least: ldb * nrhs}
  rocsolver_zstedc:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      evect: in const rocblas_evect
      n: in const rocblas_int
      D: inout double *
      E: inout double *
      C: inout rocblas_double_complex *
      ldc: in const rocblas_int
      info: out rocblas_int *
    documented:
      D: {space: device, size: n}
      E: {space: device, size: n - 1}
      C: {space: device, size: ldc * n}
      info: {space: device, size: 1}
  rocsolver_zstein:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      n: in const rocblas_int
      D: in double *
      E: in double *
      nev: in rocblas_int *
      W: in double *
      iblock: in rocblas_int *
      isplit: in rocblas_int *
      Z: out rocblas_double_complex *
      ldz: in const rocblas_int
      ifail: out rocblas_int *
      info: out rocblas_int *
    documented:
      D: {space: device, size: n}
      E: {space: device, size: n - 1}
      nev: {space: device, size: 1}
      W: {space: device}
      iblock: {space: device, size: n}
      isplit: {space: device, size: n}
      Z: {space: device, size: ldz * nev}
      ldz: {least: n}
      ifail: {space: device, size: n}
      info: {space: device, size: 1}
  rocsolver_zsteqr:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      evect: in const rocblas_evect
      n: in const rocblas_int
      D: inout double *
      E: inout double *
      C: inout rocblas_double_complex *
      ldc: in const rocblas_int
      info: out rocblas_int *
    documented:
      D: {space: device, size: n}
      E: {space: device, size: n - 1}
      C: {space: device, size: ldc * n}
      info: {space: device, size: 1}
  rocsolver_zsytf2:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout rocblas_double_complex *
      lda: in const rocblas_int
      ipiv: out rocblas_int *
      info: out rocblas_int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      ipiv: {space: device, size: n}
      info: {space: device, size: 1}
  rocsolver_zsytf2_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: "inout rocblas_double_complex *const[]"
      lda: in const rocblas_int
      ipiv: out rocblas_int *
      strideP: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      ipiv: {space: device, size: n}
      strideP: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_zsytf2_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout rocblas_double_complex *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      ipiv: out rocblas_int *
      strideP: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      ipiv: {space: device, size: n}
      strideP: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_zsytrf:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout rocblas_double_complex *
      lda: in const rocblas_int
      ipiv: out rocblas_int *
      info: out rocblas_int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      ipiv: {space: device, size: n}
      info: {space: device, size: 1}
  rocsolver_zsytrf_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: "inout rocblas_double_complex *const[]"
      lda: in const rocblas_int
      ipiv: out rocblas_int *
      strideP: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      ipiv: {space: device, size: n}
      strideP: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_zsytrf_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout rocblas_double_complex *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      ipiv: out rocblas_int *
      strideP: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      ipiv: {space: device, size: n}
      strideP: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_ztrtri:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      diag: in const rocblas_diagonal
      n: in const rocblas_int
      A: inout rocblas_double_complex *
      lda: in const rocblas_int
      info: out rocblas_int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      info: {space: device, size: 1}
  rocsolver_ztrtri_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      diag: in const rocblas_diagonal
      n: in const rocblas_int
      A: "inout rocblas_double_complex *const[]"
      lda: in const rocblas_int
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      info: {space: device, size: batch_count}
  rocsolver_ztrtri_strided_batched:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      diag: in const rocblas_diagonal
      n: in const rocblas_int
      A: inout rocblas_double_complex *
      lda: in const rocblas_int
      strideA: in const rocblas_stride
      info: out rocblas_int *
      batch_count: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      info: {space: device, size: batch_count}
  rocsolver_zung2l:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      k: in const rocblas_int
      A: inout rocblas_double_complex *
      lda: in const rocblas_int
      ipiv: in rocblas_double_complex *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      ipiv: {space: device, size: k}
  rocsolver_zung2r:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      k: in const rocblas_int
      A: inout rocblas_double_complex *
      lda: in const rocblas_int
      ipiv: in rocblas_double_complex *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      ipiv: {space: device, size: k}
  rocsolver_zungbr:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      storev: in const rocblas_storev
      m: in const rocblas_int
      n: in const rocblas_int
      k: in const rocblas_int
      A: inout rocblas_double_complex *
      lda: in const rocblas_int
      ipiv: in rocblas_double_complex *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      ipiv: {space: device}
  rocsolver_zungl2:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      k: in const rocblas_int
      A: inout rocblas_double_complex *
      lda: in const rocblas_int
      ipiv: in rocblas_double_complex *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      ipiv: {space: device, size: k}
  rocsolver_zunglq:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      k: in const rocblas_int
      A: inout rocblas_double_complex *
      lda: in const rocblas_int
      ipiv: in rocblas_double_complex *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      ipiv: {space: device, size: k}
  rocsolver_zungql:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      k: in const rocblas_int
      A: inout rocblas_double_complex *
      lda: in const rocblas_int
      ipiv: in rocblas_double_complex *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      ipiv: {space: device, size: k}
  rocsolver_zungqr:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      m: in const rocblas_int
      n: in const rocblas_int
      k: in const rocblas_int
      A: inout rocblas_double_complex *
      lda: in const rocblas_int
      ipiv: in rocblas_double_complex *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      ipiv: {space: device, size: k}
  rocsolver_zungtr:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      uplo: in const rocblas_fill
      n: in const rocblas_int
      A: inout rocblas_double_complex *
      lda: in const rocblas_int
      ipiv: in rocblas_double_complex *
    documented:
      A: {space: device, size: lda * n}
      ipiv: {space: device, size: n - 1}
  rocsolver_zunm2l:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      side: in const rocblas_side
      trans: in const rocblas_operation
      m: in const rocblas_int
      n: in const rocblas_int
      k: in const rocblas_int
      A: in rocblas_double_complex *
      lda: in const rocblas_int
      ipiv: in rocblas_double_complex *
      C: inout rocblas_double_complex *
      ldc: in const rocblas_int
    documented:
      A: {space: device, size: lda * k}
      ipiv: {space: device, size: k}
      C: {space: device, size: ldc * n}
      ldc: {least: m}
  rocsolver_zunm2r:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      side: in const rocblas_side
      trans: in const rocblas_operation
      m: in const rocblas_int
      n: in const rocblas_int
      k: in const rocblas_int
      A: in rocblas_double_complex *
      lda: in const rocblas_int
      ipiv: in rocblas_double_complex *
      C: inout rocblas_double_complex *
      ldc: in const rocblas_int
    documented:
      A: {space: device, size: lda * k}
      ipiv: {space: device, size: k}
      C: {space: device, size: ldc * n}
      ldc: {least: m}
  rocsolver_zunmbr:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      storev: in const rocblas_storev
      side: in const rocblas_side
      trans: in const rocblas_operation
      m: in const rocblas_int
      n: in const rocblas_int
      k: in const rocblas_int
      A: in rocblas_double_complex *
      lda: in const rocblas_int
      ipiv: in rocblas_double_complex *
      C: inout rocblas_double_complex *
      ldc: in const rocblas_int
    documented:
      A: {space: device}
      ipiv: {space: device}
      C: {space: device, size: ldc * n}
      ldc: {least: m}
  rocsolver_zunml2:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      side: in const rocblas_side
      trans: in const rocblas_operation
      m: in const rocblas_int
      n: in const rocblas_int
      k: in const rocblas_int
      A: in rocblas_double_complex *
      lda: in const rocblas_int
      ipiv: in rocblas_double_complex *
      C: inout rocblas_double_complex *
      ldc: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: k}
      ipiv: {space: device, size: k}
      C: {space: device, size: ldc * n}
      ldc: {least: m}
  rocsolver_zunmlq:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      side: in const rocblas_side
      trans: in const rocblas_operation
      m: in const rocblas_int
      n: in const rocblas_int
      k: in const rocblas_int
      A: in rocblas_double_complex *
      lda: in const rocblas_int
      ipiv: in rocblas_double_complex *
      C: inout rocblas_double_complex *
      ldc: in const rocblas_int
    documented:
      A: {space: device}
      lda: {least: k}
      ipiv: {space: device, size: k}
      C: {space: device, size: ldc * n}
      ldc: {least: m}
  rocsolver_zunmql:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      side: in const rocblas_side
      trans: in const rocblas_operation
      m: in const rocblas_int
      n: in const rocblas_int
      k: in const rocblas_int
      A: in rocblas_double_complex *
      lda: in const rocblas_int
      ipiv: in rocblas_double_complex *
      C: inout rocblas_double_complex *
      ldc: in const rocblas_int
    documented:
      A: {space: device, size: lda * k}
      ipiv: {space: device, size: k}
      C: {space: device, size: ldc * n}
      ldc: {least: m}
  rocsolver_zunmqr:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      side: in const rocblas_side
      trans: in const rocblas_operation
      m: in const rocblas_int
      n: in const rocblas_int
      k: in const rocblas_int
      A: in rocblas_double_complex *
      lda: in const rocblas_int
      ipiv: in rocblas_double_complex *
      C: inout rocblas_double_complex *
      ldc: in const rocblas_int
    documented:
      A: {space: device, size: lda * k}
      ipiv: {space: device, size: k}
      C: {space: device, size: ldc * n}
      ldc: {least: m}
  rocsolver_zunmtr:
    result: rocblas_status
    parameters:
      handle: in rocblas_handle
      side: in const rocblas_side
      uplo: in const rocblas_fill
      trans: in const rocblas_operation
      m: in const rocblas_int
      n: in const rocblas_int
      A: in rocblas_double_complex *
      lda: in const rocblas_int
      ipiv: in rocblas_double_complex *
      C: inout rocblas_double_complex *
      ldc: in const rocblas_int
    documented:
      A: {space: device}
      ipiv: {space: device}
      C: {space: device, size: ldc * n}
      ldc: {least: m}
...
