format: 1
library: hipblas
release: "3.2.0"
constants:
  HIPBLAS_C_16B: {enumerator: HIP_C_16BF}
  HIPBLAS_C_16F: {enumerator: HIP_C_16F}
  HIPBLAS_C_32F: {enumerator: HIP_C_32F}
  HIPBLAS_C_32I: {enumerator: HIP_C_32I}
  HIPBLAS_C_32U: {enumerator: HIP_C_32U}
  HIPBLAS_C_64F: {enumerator: HIP_C_64F}
  HIPBLAS_C_8I: {enumerator: HIP_C_8I}
  HIPBLAS_C_8U: {enumerator: HIP_C_8U}
  HIPBLAS_R_16B: {enumerator: HIP_R_16BF}
  HIPBLAS_R_16F: {enumerator: HIP_R_16F}
  HIPBLAS_R_32F: {enumerator: HIP_R_32F}
  HIPBLAS_R_32I: {enumerator: HIP_R_32I}
  HIPBLAS_R_32U: {enumerator: HIP_R_32U}
  HIPBLAS_R_64F: {enumerator: HIP_R_64F}
  HIPBLAS_R_8I: {enumerator: HIP_R_8I}
  HIPBLAS_R_8U: {enumerator: HIP_R_8U}
enums:
  hipblasAtomicsMode_t:
    spelling: hipblasAtomicsMode_t
    members:
      HIPBLAS_ATOMICS_NOT_ALLOWED: 0
      HIPBLAS_ATOMICS_ALLOWED: 1
  hipblasComputeType_t:
    spelling: hipblasComputeType_t
    members:
      HIPBLAS_COMPUTE_16F: 0
      HIPBLAS_COMPUTE_16F_PEDANTIC: 1
      HIPBLAS_COMPUTE_32F: 2
      HIPBLAS_COMPUTE_32F_PEDANTIC: 3
      HIPBLAS_COMPUTE_32F_FAST_16F: 4
      HIPBLAS_COMPUTE_32F_FAST_16BF: 5
      HIPBLAS_COMPUTE_32F_FAST_TF32: 6
      HIPBLAS_COMPUTE_64F: 7
      HIPBLAS_COMPUTE_64F_PEDANTIC: 8
      HIPBLAS_COMPUTE_32I: 9
      HIPBLAS_COMPUTE_32I_PEDANTIC: 10
      HIPBLAS_COMPUTE_32F_FAST_8F_FNUZ: 100
      HIPBLAS_COMPUTE_32F_FAST_8BF_FNUZ: 101
      HIPBLAS_COMPUTE_32F_FAST_8F8BF_FNUZ: 102
      HIPBLAS_COMPUTE_32F_FAST_8BF8F_FNUZ: 103
  hipblasDiagType_t:
    spelling: hipblasDiagType_t
    members:
      HIPBLAS_DIAG_NON_UNIT: 131
      HIPBLAS_DIAG_UNIT: 132
  hipblasFillMode_t:
    spelling: hipblasFillMode_t
    members:
      HIPBLAS_FILL_MODE_UPPER: 121
      HIPBLAS_FILL_MODE_LOWER: 122
      HIPBLAS_FILL_MODE_FULL: 123
  hipblasGemmAlgo_t:
    spelling: hipblasGemmAlgo_t
    members:
      HIPBLAS_GEMM_DEFAULT: 160
  hipblasGemmFlags_t:
    spelling: hipblasGemmFlags_t
    members:
      HIPBLAS_GEMM_FLAGS_NONE: 0
      HIPBLAS_GEMM_FLAGS_USE_CU_EFFICIENCY: 2
      HIPBLAS_GEMM_FLAGS_FP16_ALT_IMPL: 4
      HIPBLAS_GEMM_FLAGS_CHECK_SOLUTION_INDEX: 8
      HIPBLAS_GEMM_FLAGS_FP16_ALT_IMPL_RNZ: 16
  hipblasMath_t:
    spelling: hipblasMath_t
    members:
      HIPBLAS_DEFAULT_MATH: 0
      HIPBLAS_XF32_XDL_MATH: 1
      HIPBLAS_PEDANTIC_MATH: 2
      HIPBLAS_TF32_TENSOR_OP_MATH: 3
      HIPBLAS_MATH_DISALLOW_REDUCED_PRECISION_REDUCTION: 4
      HIPBLAS_TENSOR_OP_MATH: 5
  hipblasOperation_t:
    spelling: hipblasOperation_t
    members:
      HIPBLAS_OP_N: 111
      HIPBLAS_OP_T: 112
      HIPBLAS_OP_C: 113
  hipblasPointerMode_t:
    spelling: hipblasPointerMode_t
    members:
      HIPBLAS_POINTER_MODE_HOST: 0
      HIPBLAS_POINTER_MODE_DEVICE: 1
  hipblasSideMode_t:
    spelling: hipblasSideMode_t
    members:
      HIPBLAS_SIDE_LEFT: 141
      HIPBLAS_SIDE_RIGHT: 142
      HIPBLAS_SIDE_BOTH: 143
  hipblasStatus_t:
    spelling: hipblasStatus_t
    members:
      HIPBLAS_STATUS_SUCCESS: 0
      HIPBLAS_STATUS_NOT_INITIALIZED: 1
      HIPBLAS_STATUS_ALLOC_FAILED: 2
      HIPBLAS_STATUS_INVALID_VALUE: 3
      HIPBLAS_STATUS_MAPPING_ERROR: 4
      HIPBLAS_STATUS_EXECUTION_FAILED: 5
      HIPBLAS_STATUS_INTERNAL_ERROR: 6
      HIPBLAS_STATUS_NOT_SUPPORTED: 7
      HIPBLAS_STATUS_ARCH_MISMATCH: 8
      HIPBLAS_STATUS_HANDLE_IS_NULLPTR: 9
      HIPBLAS_STATUS_INVALID_ENUM: 10
      HIPBLAS_STATUS_UNKNOWN: 11
typedefs:
  hipblasHalf: {type: uint16_t}
  hipblasHandle_t: {type: void *}
  hipblasInt8: {type: int8_t}
  hipblasStride: {type: int64_t}
structs:
  hipblasBfloat16:
    spelling: hipblasBfloat16
    tag: hipblasBfloat16
    size: 2
    alignment: 2
    fields:
      data: {type: uint16_t, offset: 0}
functions:
  hipblasAxpyBatchedEx:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      alpha: in const void *
      alphaType: in hipDataType
      x: in const void *
      xType: in hipDataType
      incx: in int
      y: inout void *
      yType: in hipDataType
      incy: in int
      batchCount: in int
      executionType: in hipDataType
    documented:
      x: {space: device}
      y: {space: device}
  hipblasAxpyBatchedEx_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      alpha: in const void *
      alphaType: in hipDataType
      x: in const void *
      xType: in hipDataType
      incx: in int64_t
      y: inout void *
      yType: in hipDataType
      incy: in int64_t
      batchCount: in int64_t
      executionType: in hipDataType
    documented:
      x: {space: device}
      y: {space: device}
  hipblasAxpyEx:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      alpha: in const void *
      alphaType: in hipDataType
      x: in const void *
      xType: in hipDataType
      incx: in int
      y: inout void *
      yType: in hipDataType
      incy: in int
      executionType: in hipDataType
    documented:
      x: {space: device}
      y: {space: device}
  hipblasAxpyEx_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      alpha: in const void *
      alphaType: in hipDataType
      x: in const void *
      xType: in hipDataType
      incx: in int64_t
      y: inout void *
      yType: in hipDataType
      incy: in int64_t
      executionType: in hipDataType
    documented:
      x: {space: device}
      y: {space: device}
  hipblasAxpyStridedBatchedEx:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      alpha: in const void *
      alphaType: in hipDataType
      x: in const void *
      xType: in hipDataType
      incx: in int
      stridex: in hipblasStride
      y: inout void *
      yType: in hipDataType
      incy: in int
      stridey: in hipblasStride
      batchCount: in int
      executionType: in hipDataType
    documented:
      x: {space: device}
      stridex: {least: n * incx}
      y: {space: device}
      stridey: {least: n * incy}
  hipblasAxpyStridedBatchedEx_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      alpha: in const void *
      alphaType: in hipDataType
      x: in const void *
      xType: in hipDataType
      incx: in int64_t
      stridex: in hipblasStride
      y: inout void *
      yType: in hipDataType
      incy: in int64_t
      stridey: in hipblasStride
      batchCount: in int64_t
      executionType: in hipDataType
    documented:
      x: {space: device}
      stridex: {least: n * incx}
      y: {space: device}
      stridey: {least: n * incy}
  hipblasBfdot:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: in const hipblasBfloat16 *
      incx: in int
      y: in const hipblasBfloat16 *
      incy: in int
      result: inout hipblasBfloat16 *
    documented:
      x: {space: device}
      y: {space: device}
  hipblasBfdotBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: "in const hipblasBfloat16 *const[]"
      incx: in int
      y: "in const hipblasBfloat16 *const[]"
      incy: in int
      batchCount: in int
      result: inout hipblasBfloat16 *
    documented:
      x: {space: device}
      y: {space: device}
  hipblasBfdotBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: "in const hipblasBfloat16 *const[]"
      incx: in int64_t
      y: "in const hipblasBfloat16 *const[]"
      incy: in int64_t
      batchCount: in int64_t
      result: inout hipblasBfloat16 *
    documented:
      x: {space: device}
      y: {space: device}
  hipblasBfdotStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: in const hipblasBfloat16 *
      incx: in int
      stridex: in hipblasStride
      y: in const hipblasBfloat16 *
      incy: in int
      stridey: in hipblasStride
      batchCount: in int
      result: inout hipblasBfloat16 *
    documented:
      x: {space: device}
      y: {space: device}
  hipblasBfdotStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: in const hipblasBfloat16 *
      incx: in int64_t
      stridex: in hipblasStride
      y: in const hipblasBfloat16 *
      incy: in int64_t
      stridey: in hipblasStride
      batchCount: in int64_t
      result: inout hipblasBfloat16 *
    documented:
      x: {space: device}
      y: {space: device}
  hipblasBfdot_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: in const hipblasBfloat16 *
      incx: in int64_t
      y: in const hipblasBfloat16 *
      incy: in int64_t
      result: inout hipblasBfloat16 *
    documented:
      x: {space: device}
      y: {space: device}
  hipblasCaxpy:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      alpha: in const hipComplex *
      x: in const hipComplex *
      incx: in int
      y: out hipComplex *
      incy: inout int
    documented:
      x: {space: device}
      y: {space: device}
  hipblasCaxpyBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      alpha: in const hipComplex *
      x: "in const hipComplex *const[]"
      incx: in int
      y: "out hipComplex *const[]"
      incy: inout int
      batchCount: in int
    documented:
      x: {space: device}
      y: {space: device}
  hipblasCaxpyBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      alpha: in const hipComplex *
      x: "in const hipComplex *const[]"
      incx: in int64_t
      y: "out hipComplex *const[]"
      incy: inout int64_t
      batchCount: in int64_t
    documented:
      x: {space: device}
      y: {space: device}
  hipblasCaxpyStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      alpha: in const hipComplex *
      x: in const hipComplex *
      incx: in int
      stridex: in hipblasStride
      y: out hipComplex *
      incy: inout int
      stridey: in hipblasStride
      batchCount: in int
    documented:
      x: {space: device}
      y: {space: device}
  hipblasCaxpyStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      alpha: in const hipComplex *
      x: in const hipComplex *
      incx: in int64_t
      stridex: in hipblasStride
      y: out hipComplex *
      incy: inout int64_t
      stridey: in hipblasStride
      batchCount: in int64_t
    documented:
      x: {space: device}
      y: {space: device}
  hipblasCaxpy_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      alpha: in const hipComplex *
      x: in const hipComplex *
      incx: in int64_t
      y: out hipComplex *
      incy: inout int64_t
    documented:
      x: {space: device}
      y: {space: device}
  hipblasCcopy:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: in const hipComplex *
      incx: in int
      y: out hipComplex *
      incy: in int
    documented:
      x: {space: device}
      y: {space: device}
  hipblasCcopyBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: "in const hipComplex *const[]"
      incx: in int
      y: "out hipComplex *const[]"
      incy: in int
      batchCount: in int
    documented:
      x: {space: device}
      y: {space: device}
  hipblasCcopyBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: "in const hipComplex *const[]"
      incx: in int64_t
      y: "out hipComplex *const[]"
      incy: in int64_t
      batchCount: in int64_t
    documented:
      x: {space: device}
      y: {space: device}
  hipblasCcopyStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: in const hipComplex *
      incx: in int
      stridex: in hipblasStride
      y: out hipComplex *
      incy: in int
      stridey: in hipblasStride
      batchCount: in int
    documented:
      x: {space: device}
      y: {space: device}
  hipblasCcopyStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: in const hipComplex *
      incx: in int64_t
      stridex: in hipblasStride
      y: out hipComplex *
      incy: in int64_t
      stridey: in hipblasStride
      batchCount: in int64_t
    documented:
      x: {space: device}
      y: {space: device}
  hipblasCcopy_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: in const hipComplex *
      incx: in int64_t
      y: out hipComplex *
      incy: in int64_t
    documented:
      x: {space: device}
      y: {space: device}
  hipblasCdgmm:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      side: in hipblasSideMode_t
      m: in int
      n: in int
      AP: in const hipComplex *
      lda: in int
      x: in const hipComplex *
      incx: in int
      CP: inout hipComplex *
      ldc: in int
    documented:
      AP: {space: device}
      x: {space: device}
      CP: {space: device}
  hipblasCdgmmBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      side: in hipblasSideMode_t
      m: in int
      n: in int
      AP: "in const hipComplex *const[]"
      lda: in int
      x: "in const hipComplex *const[]"
      incx: in int
      CP: "inout hipComplex *const[]"
      ldc: in int
      batchCount: in int
    documented:
      AP: {space: device}
      x: {space: device}
      CP: {space: device}
  hipblasCdgmmBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      side: in hipblasSideMode_t
      m: in int64_t
      n: in int64_t
      AP: "in const hipComplex *const[]"
      lda: in int64_t
      x: "in const hipComplex *const[]"
      incx: in int64_t
      CP: "inout hipComplex *const[]"
      ldc: in int64_t
      batchCount: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
      CP: {space: device}
  hipblasCdgmmStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      side: in hipblasSideMode_t
      m: in int
      n: in int
      AP: in const hipComplex *
      lda: in int
      strideA: in hipblasStride
      x: in const hipComplex *
      incx: in int
      stridex: in hipblasStride
      CP: inout hipComplex *
      ldc: in int
      strideC: in hipblasStride
      batchCount: in int
    documented:
      AP: {space: device}
      x: {space: device}
      CP: {space: device}
  hipblasCdgmmStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      side: in hipblasSideMode_t
      m: in int64_t
      n: in int64_t
      AP: in const hipComplex *
      lda: in int64_t
      strideA: in hipblasStride
      x: in const hipComplex *
      incx: in int64_t
      stridex: in hipblasStride
      CP: inout hipComplex *
      ldc: in int64_t
      strideC: in hipblasStride
      batchCount: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
      CP: {space: device}
  hipblasCdgmm_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      side: in hipblasSideMode_t
      m: in int64_t
      n: in int64_t
      AP: in const hipComplex *
      lda: in int64_t
      x: in const hipComplex *
      incx: in int64_t
      CP: inout hipComplex *
      ldc: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
      CP: {space: device}
  hipblasCdotc:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: in const hipComplex *
      incx: in int
      y: in const hipComplex *
      incy: in int
      result: inout hipComplex *
    documented:
      x: {space: device}
      y: {space: device}
  hipblasCdotcBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: "in const hipComplex *const[]"
      incx: in int
      y: "in const hipComplex *const[]"
      incy: in int
      batchCount: in int
      result: inout hipComplex *
    documented:
      x: {space: device}
      y: {space: device}
  hipblasCdotcBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: "in const hipComplex *const[]"
      incx: in int64_t
      y: "in const hipComplex *const[]"
      incy: in int64_t
      batchCount: in int64_t
      result: inout hipComplex *
    documented:
      x: {space: device}
      y: {space: device}
  hipblasCdotcStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: in const hipComplex *
      incx: in int
      stridex: in hipblasStride
      y: in const hipComplex *
      incy: in int
      stridey: in hipblasStride
      batchCount: in int
      result: inout hipComplex *
    documented:
      x: {space: device}
      y: {space: device}
  hipblasCdotcStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: in const hipComplex *
      incx: in int64_t
      stridex: in hipblasStride
      y: in const hipComplex *
      incy: in int64_t
      stridey: in hipblasStride
      batchCount: in int64_t
      result: inout hipComplex *
    documented:
      x: {space: device}
      y: {space: device}
  hipblasCdotc_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: in const hipComplex *
      incx: in int64_t
      y: in const hipComplex *
      incy: in int64_t
      result: inout hipComplex *
    documented:
      x: {space: device}
      y: {space: device}
  hipblasCdotu:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: in const hipComplex *
      incx: in int
      y: in const hipComplex *
      incy: in int
      result: inout hipComplex *
    documented:
      x: {space: device}
      y: {space: device}
  hipblasCdotuBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: "in const hipComplex *const[]"
      incx: in int
      y: "in const hipComplex *const[]"
      incy: in int
      batchCount: in int
      result: inout hipComplex *
    documented:
      x: {space: device}
      y: {space: device}
  hipblasCdotuBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: "in const hipComplex *const[]"
      incx: in int64_t
      y: "in const hipComplex *const[]"
      incy: in int64_t
      batchCount: in int64_t
      result: inout hipComplex *
    documented:
      x: {space: device}
      y: {space: device}
  hipblasCdotuStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: in const hipComplex *
      incx: in int
      stridex: in hipblasStride
      y: in const hipComplex *
      incy: in int
      stridey: in hipblasStride
      batchCount: in int
      result: inout hipComplex *
    documented:
      x: {space: device}
      y: {space: device}
  hipblasCdotuStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: in const hipComplex *
      incx: in int64_t
      stridex: in hipblasStride
      y: in const hipComplex *
      incy: in int64_t
      stridey: in hipblasStride
      batchCount: in int64_t
      result: inout hipComplex *
    documented:
      x: {space: device}
      y: {space: device}
  hipblasCdotu_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: in const hipComplex *
      incx: in int64_t
      y: in const hipComplex *
      incy: in int64_t
      result: inout hipComplex *
    documented:
      x: {space: device}
      y: {space: device}
  hipblasCgbmv:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      trans: in hipblasOperation_t
      m: in int
      n: in int
      kl: in int
      ku: in int
      alpha: in const hipComplex *
      AP: in const hipComplex *
      lda: in int
      x: in const hipComplex *
      incx: in int
      beta: in const hipComplex *
      y: inout hipComplex *
      incy: in int
    documented:
      AP: {space: device}
      x: {space: device}
      y: {space: device}
  hipblasCgbmvBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      trans: in hipblasOperation_t
      m: in int
      n: in int
      kl: in int
      ku: in int
      alpha: in const hipComplex *
      AP: "in const hipComplex *const[]"
      lda: in int
      x: "in const hipComplex *const[]"
      incx: in int
      beta: in const hipComplex *
      y: "inout hipComplex *const[]"
      incy: in int
      batchCount: in int
    documented:
      AP: {space: device}
      x: {space: device}
      y: {space: device}
  hipblasCgbmvBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      trans: in hipblasOperation_t
      m: in int64_t
      n: in int64_t
      kl: in int64_t
      ku: in int64_t
      alpha: in const hipComplex *
      AP: "in const hipComplex *const[]"
      lda: in int64_t
      x: "in const hipComplex *const[]"
      incx: in int64_t
      beta: in const hipComplex *
      y: "inout hipComplex *const[]"
      incy: in int64_t
      batchCount: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
      y: {space: device}
  hipblasCgbmvStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      trans: in hipblasOperation_t
      m: in int
      n: in int
      kl: in int
      ku: in int
      alpha: in const hipComplex *
      AP: in const hipComplex *
      lda: in int
      strideA: in hipblasStride
      x: in const hipComplex *
      incx: in int
      stridex: in hipblasStride
      beta: in const hipComplex *
      y: inout hipComplex *
      incy: in int
      stridey: in hipblasStride
      batchCount: in int
    documented:
      AP: {space: device}
      x: {space: device}
      y: {space: device}
  hipblasCgbmvStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      trans: in hipblasOperation_t
      m: in int64_t
      n: in int64_t
      kl: in int64_t
      ku: in int64_t
      alpha: in const hipComplex *
      AP: in const hipComplex *
      lda: in int64_t
      strideA: in hipblasStride
      x: in const hipComplex *
      incx: in int64_t
      stridex: in hipblasStride
      beta: in const hipComplex *
      y: inout hipComplex *
      incy: in int64_t
      stridey: in hipblasStride
      batchCount: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
      y: {space: device}
  hipblasCgbmv_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      trans: in hipblasOperation_t
      m: in int64_t
      n: in int64_t
      kl: in int64_t
      ku: in int64_t
      alpha: in const hipComplex *
      AP: in const hipComplex *
      lda: in int64_t
      x: in const hipComplex *
      incx: in int64_t
      beta: in const hipComplex *
      y: inout hipComplex *
      incy: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
      y: {space: device}
  hipblasCgeam:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      transA: in hipblasOperation_t
      transB: in hipblasOperation_t
      m: in int
      n: in int
      alpha: in const hipComplex *
      AP: in const hipComplex *
      lda: in int
      beta: in const hipComplex *
      BP: in const hipComplex *
      ldb: in int
      CP: inout hipComplex *
      ldc: in int
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
  hipblasCgeamBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      transA: in hipblasOperation_t
      transB: in hipblasOperation_t
      m: in int
      n: in int
      alpha: in const hipComplex *
      AP: "in const hipComplex *const[]"
      lda: in int
      beta: in const hipComplex *
      BP: "in const hipComplex *const[]"
      ldb: in int
      CP: "inout hipComplex *const[]"
      ldc: in int
      batchCount: in int
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
  hipblasCgeamBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      transA: in hipblasOperation_t
      transB: in hipblasOperation_t
      m: in int64_t
      n: in int64_t
      alpha: in const hipComplex *
      AP: "in const hipComplex *const[]"
      lda: in int64_t
      beta: in const hipComplex *
      BP: "in const hipComplex *const[]"
      ldb: in int64_t
      CP: "inout hipComplex *const[]"
      ldc: in int64_t
      batchCount: in int64_t
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
  hipblasCgeamStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      transA: in hipblasOperation_t
      transB: in hipblasOperation_t
      m: in int
      n: in int
      alpha: in const hipComplex *
      AP: in const hipComplex *
      lda: in int
      strideA: in hipblasStride
      beta: in const hipComplex *
      BP: in const hipComplex *
      ldb: in int
      strideB: in hipblasStride
      CP: inout hipComplex *
      ldc: in int
      strideC: in hipblasStride
      batchCount: in int
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
  hipblasCgeamStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      transA: in hipblasOperation_t
      transB: in hipblasOperation_t
      m: in int64_t
      n: in int64_t
      alpha: in const hipComplex *
      AP: in const hipComplex *
      lda: in int64_t
      strideA: in hipblasStride
      beta: in const hipComplex *
      BP: in const hipComplex *
      ldb: in int64_t
      strideB: in hipblasStride
      CP: inout hipComplex *
      ldc: in int64_t
      strideC: in hipblasStride
      batchCount: in int64_t
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
  hipblasCgeam_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      transA: in hipblasOperation_t
      transB: in hipblasOperation_t
      m: in int64_t
      n: in int64_t
      alpha: in const hipComplex *
      AP: in const hipComplex *
      lda: in int64_t
      beta: in const hipComplex *
      BP: in const hipComplex *
      ldb: in int64_t
      CP: inout hipComplex *
      ldc: in int64_t
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
  hipblasCgels:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      trans: in hipblasOperation_t
      m: in const int
      n: in const int
      nrhs: in const int
      A: inout hipComplex *
      lda: in const int
      B: inout hipComplex *
      ldb: in const int
      info: out int *
      deviceInfo: out int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      B: {space: device, size: ldb * nrhs}
      ldb: {least: "max(m, n)"}
      info: {space: host, size: 1}
      deviceInfo: {space: device}
  hipblasCgelsBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      trans: in hipblasOperation_t
      m: in const int
      n: in const int
      nrhs: in const int
      A: "inout hipComplex *const[]"
      lda: in const int
      B: "inout hipComplex *const[]"
      ldb: in const int
      info: out int *
      deviceInfo: out int *
      batchCount: in const int
    documented:
      A: {space: device}
      lda: {least: m}
      B: {space: device}
      ldb: {least: "max(m, n)"}
      info: {space: host, size: 1}
      deviceInfo: {space: device, size: batchCount}
  hipblasCgelsStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      trans: in hipblasOperation_t
      m: in const int
      n: in const int
      nrhs: in const int
      A: inout hipComplex *
      lda: in const int
      strideA: in const hipblasStride
      B: inout hipComplex *
      ldb: in const int
      strideB: in const hipblasStride
      info: out int *
      deviceInfo: out int *
      batchCount: in const int
    documented:
      A: {space: device}
      lda: {least: m}
      strideA: {least: lda * n}
      B: {space: device}
      ldb: {least: "max(m, n)"}
      strideB: {least: ldb * nrhs}
      info: {space: host, size: 1}
      deviceInfo: {space: device, size: batchCount}
  hipblasCgemm:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      transA: in hipblasOperation_t
      transB: in hipblasOperation_t
      m: in int
      n: in int
      k: in int
      alpha: in const hipComplex *
      AP: in const hipComplex *
      lda: in int
      BP: in const hipComplex *
      ldb: in int
      beta: in const hipComplex *
      CP: inout hipComplex *
      ldc: in int
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
  hipblasCgemmBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      transA: in hipblasOperation_t
      transB: in hipblasOperation_t
      m: in int
      n: in int
      k: in int
      alpha: in const hipComplex *
      AP: "in const hipComplex *const[]"
      lda: in int
      BP: "in const hipComplex *const[]"
      ldb: in int
      beta: in const hipComplex *
      CP: "inout hipComplex *const[]"
      ldc: in int
      batchCount: in int
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
  hipblasCgemmBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      transA: in hipblasOperation_t
      transB: in hipblasOperation_t
      m: in int64_t
      n: in int64_t
      k: in int64_t
      alpha: in const hipComplex *
      AP: "in const hipComplex *const[]"
      lda: in int64_t
      BP: "in const hipComplex *const[]"
      ldb: in int64_t
      beta: in const hipComplex *
      CP: "inout hipComplex *const[]"
      ldc: in int64_t
      batchCount: in int64_t
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
  hipblasCgemmStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      transA: in hipblasOperation_t
      transB: in hipblasOperation_t
      m: in int
      n: in int
      k: in int
      alpha: in const hipComplex *
      AP: in const hipComplex *
      lda: in int
      strideA: in long long
      BP: in const hipComplex *
      ldb: in int
      strideB: in long long
      beta: in const hipComplex *
      CP: inout hipComplex *
      ldc: in int
      strideC: in long long
      batchCount: in int
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
  hipblasCgemmStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      transA: in hipblasOperation_t
      transB: in hipblasOperation_t
      m: in int64_t
      n: in int64_t
      k: in int64_t
      alpha: in const hipComplex *
      AP: in const hipComplex *
      lda: in int64_t
      strideA: in long long
      BP: in const hipComplex *
      ldb: in int64_t
      strideB: in long long
      beta: in const hipComplex *
      CP: inout hipComplex *
      ldc: in int64_t
      strideC: in long long
      batchCount: in int64_t
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
  hipblasCgemm_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      transA: in hipblasOperation_t
      transB: in hipblasOperation_t
      m: in int64_t
      n: in int64_t
      k: in int64_t
      alpha: in const hipComplex *
      AP: in const hipComplex *
      lda: in int64_t
      BP: in const hipComplex *
      ldb: in int64_t
      beta: in const hipComplex *
      CP: inout hipComplex *
      ldc: in int64_t
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
  hipblasCgemv:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      trans: in hipblasOperation_t
      m: in int
      n: in int
      alpha: in const hipComplex *
      AP: in const hipComplex *
      lda: in int
      x: in const hipComplex *
      incx: in int
      beta: in const hipComplex *
      y: inout hipComplex *
      incy: in int
    documented:
      AP: {space: device}
      x: {space: device}
      y: {space: device}
  hipblasCgemvBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      trans: in hipblasOperation_t
      m: in int
      n: in int
      alpha: in const hipComplex *
      AP: "in const hipComplex *const[]"
      lda: in int
      x: "in const hipComplex *const[]"
      incx: in int
      beta: in const hipComplex *
      y: "inout hipComplex *const[]"
      incy: in int
      batchCount: in int
    documented:
      AP: {space: device}
      x: {space: device}
      y: {space: device}
  hipblasCgemvBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      trans: in hipblasOperation_t
      m: in int64_t
      n: in int64_t
      alpha: in const hipComplex *
      AP: "in const hipComplex *const[]"
      lda: in int64_t
      x: "in const hipComplex *const[]"
      incx: in int64_t
      beta: in const hipComplex *
      y: "inout hipComplex *const[]"
      incy: in int64_t
      batchCount: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
      y: {space: device}
  hipblasCgemvStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      transA: in hipblasOperation_t
      m: in int
      n: in int
      alpha: in const hipComplex *
      AP: in const hipComplex *
      lda: in int
      strideA: in hipblasStride
      x: in const hipComplex *
      incx: in int
      stridex: in hipblasStride
      beta: in const hipComplex *
      y: inout hipComplex *
      incy: in int
      stridey: in hipblasStride
      batchCount: in int
    documented:
      AP: {space: device}
      x: {space: device}
      y: {space: device}
  hipblasCgemvStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      transA: in hipblasOperation_t
      m: in int64_t
      n: in int64_t
      alpha: in const hipComplex *
      AP: in const hipComplex *
      lda: in int64_t
      strideA: in hipblasStride
      x: in const hipComplex *
      incx: in int64_t
      stridex: in hipblasStride
      beta: in const hipComplex *
      y: inout hipComplex *
      incy: in int64_t
      stridey: in hipblasStride
      batchCount: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
      y: {space: device}
  hipblasCgemv_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      trans: in hipblasOperation_t
      m: in int64_t
      n: in int64_t
      alpha: in const hipComplex *
      AP: in const hipComplex *
      lda: in int64_t
      x: in const hipComplex *
      incx: in int64_t
      beta: in const hipComplex *
      y: inout hipComplex *
      incy: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
      y: {space: device}
  hipblasCgeqrf:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      m: in const int
      n: in const int
      A: inout hipComplex *
      lda: in const int
      ipiv: out hipComplex *
      info: out int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      ipiv: {space: device, size: "min(m, n)"}
      info: {space: host, size: 1}
  hipblasCgeqrfBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      m: in const int
      n: in const int
      A: "inout hipComplex *const[]"
      lda: in const int
      ipiv: "out hipComplex *const[]"
      info: out int *
      batchCount: in const int
    documented:
      A: {space: device}
      lda: {least: m}
      ipiv: {space: device}
      info: {space: host, size: 1}
  hipblasCgeqrfStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      m: in const int
      n: in const int
      A: inout hipComplex *
      lda: in const int
      strideA: in const hipblasStride
      ipiv: out hipComplex *
      strideP: in const hipblasStride
      info: out int *
      batchCount: in const int
    documented:
      A: {space: device}
      lda: {least: m}
      strideA: {least: lda * n}
      ipiv: {space: device}
      strideP: {least: "min(m, n)"}
      info: {space: host, size: 1}
  hipblasCgerc:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      m: in int
      n: in int
      alpha: in const hipComplex *
      x: in const hipComplex *
      incx: in int
      y: in const hipComplex *
      incy: in int
      AP: inout hipComplex *
      lda: in int
    documented:
      x: {space: device}
      y: {space: device}
      AP: {space: device}
  hipblasCgercBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      m: in int
      n: in int
      alpha: in const hipComplex *
      x: "in const hipComplex *const[]"
      incx: in int
      y: "in const hipComplex *const[]"
      incy: in int
      AP: "inout hipComplex *const[]"
      lda: in int
      batchCount: in int
    documented:
      x: {space: device}
      y: {space: device}
      AP: {space: device}
  hipblasCgercBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      m: in int64_t
      n: in int64_t
      alpha: in const hipComplex *
      x: "in const hipComplex *const[]"
      incx: in int64_t
      y: "in const hipComplex *const[]"
      incy: in int64_t
      AP: "inout hipComplex *const[]"
      lda: in int64_t
      batchCount: in int64_t
    documented:
      x: {space: device}
      y: {space: device}
      AP: {space: device}
  hipblasCgercStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      m: in int
      n: in int
      alpha: in const hipComplex *
      x: in const hipComplex *
      incx: in int
      stridex: in hipblasStride
      y: inout const hipComplex *
      incy: in int
      stridey: in hipblasStride
      AP: inout hipComplex *
      lda: in int
      strideA: in hipblasStride
      batchCount: in int
    documented:
      x: {space: device}
      stridex: {least: m * incx}
      y: {space: device}
      stridey: {least: n * incy}
      AP: {space: device}
  hipblasCgercStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      m: in int64_t
      n: in int64_t
      alpha: in const hipComplex *
      x: in const hipComplex *
      incx: in int64_t
      stridex: in hipblasStride
      y: inout const hipComplex *
      incy: in int64_t
      stridey: in hipblasStride
      AP: inout hipComplex *
      lda: in int64_t
      strideA: in hipblasStride
      batchCount: in int64_t
    documented:
      x: {space: device}
      stridex: {least: m * incx}
      y: {space: device}
      stridey: {least: n * incy}
      AP: {space: device}
  hipblasCgerc_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      m: in int64_t
      n: in int64_t
      alpha: in const hipComplex *
      x: in const hipComplex *
      incx: in int64_t
      y: in const hipComplex *
      incy: in int64_t
      AP: inout hipComplex *
      lda: in int64_t
    documented:
      x: {space: device}
      y: {space: device}
      AP: {space: device}
  hipblasCgeru:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      m: in int
      n: in int
      alpha: in const hipComplex *
      x: in const hipComplex *
      incx: in int
      y: in const hipComplex *
      incy: in int
      AP: inout hipComplex *
      lda: in int
    documented:
      x: {space: device}
      y: {space: device}
      AP: {space: device}
  hipblasCgeruBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      m: in int
      n: in int
      alpha: in const hipComplex *
      x: "in const hipComplex *const[]"
      incx: in int
      y: "in const hipComplex *const[]"
      incy: in int
      AP: "inout hipComplex *const[]"
      lda: in int
      batchCount: in int
    documented:
      x: {space: device}
      y: {space: device}
      AP: {space: device}
  hipblasCgeruBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      m: in int64_t
      n: in int64_t
      alpha: in const hipComplex *
      x: "in const hipComplex *const[]"
      incx: in int64_t
      y: "in const hipComplex *const[]"
      incy: in int64_t
      AP: "inout hipComplex *const[]"
      lda: in int64_t
      batchCount: in int64_t
    documented:
      x: {space: device}
      y: {space: device}
      AP: {space: device}
  hipblasCgeruStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      m: in int
      n: in int
      alpha: in const hipComplex *
      x: in const hipComplex *
      incx: in int
      stridex: in hipblasStride
      y: inout const hipComplex *
      incy: in int
      stridey: in hipblasStride
      AP: inout hipComplex *
      lda: in int
      strideA: in hipblasStride
      batchCount: in int
    documented:
      x: {space: device}
      stridex: {least: m * incx}
      y: {space: device}
      stridey: {least: n * incy}
      AP: {space: device}
  hipblasCgeruStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      m: in int64_t
      n: in int64_t
      alpha: in const hipComplex *
      x: in const hipComplex *
      incx: in int64_t
      stridex: in hipblasStride
      y: inout const hipComplex *
      incy: in int64_t
      stridey: in hipblasStride
      AP: inout hipComplex *
      lda: in int64_t
      strideA: in hipblasStride
      batchCount: in int64_t
    documented:
      x: {space: device}
      stridex: {least: m * incx}
      y: {space: device}
      stridey: {least: n * incy}
      AP: {space: device}
  hipblasCgeru_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      m: in int64_t
      n: in int64_t
      alpha: in const hipComplex *
      x: in const hipComplex *
      incx: in int64_t
      y: in const hipComplex *
      incy: in int64_t
      AP: inout hipComplex *
      lda: in int64_t
    documented:
      x: {space: device}
      y: {space: device}
      AP: {space: device}
  hipblasCgetrf:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in const int
      A: inout hipComplex *
      lda: in const int
      ipiv: out int *
      info: out int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      ipiv: {space: device, size: n}
      info: {space: device, size: 1}
  hipblasCgetrfBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in const int
      A: "inout hipComplex *const[]"
      lda: in const int
      ipiv: out int *
      info: out int *
      batchCount: in const int
    documented:
      A: {space: device}
      lda: {least: n}
      ipiv: {space: device}
      info: {space: device, size: batchCount}
  hipblasCgetrfStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in const int
      A: inout hipComplex *
      lda: in const int
      strideA: in const hipblasStride
      ipiv: out int *
      strideP: in const hipblasStride
      info: out int *
      batchCount: in const int
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      ipiv: {space: device}
      strideP: {least: n}
      info: {space: device, size: batchCount}
  hipblasCgetriBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in const int
      A: "in hipComplex *const[]"
      lda: in const int
      ipiv: in int *
      C: "out hipComplex *const[]"
      ldc: in const int
      info: out int *
      batchCount: in const int
    documented:
      A: {space: device}
      lda: {least: n}
      ipiv: {space: device}
      C: {space: device}
      ldc: {least: n}
      info: {space: device, size: batchCount}
  hipblasCgetrs:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      trans: in const hipblasOperation_t
      n: in const int
      nrhs: in const int
      A: in hipComplex *
      lda: in const int
      ipiv: in const int *
      B: inout hipComplex *
      ldb: in const int
      info: out int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      ipiv: {space: device, size: n}
      B: {space: device, size: ldb * nrhs}
      ldb: {least: n}
      info: {space: host, size: 1}
  hipblasCgetrsBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      trans: in const hipblasOperation_t
      n: in const int
      nrhs: in const int
      A: "in hipComplex *const[]"
      lda: in const int
      ipiv: in const int *
      B: "inout hipComplex *const[]"
      ldb: in const int
      info: out int *
      batchCount: in const int
    documented:
      A: {space: device}
      lda: {least: n}
      ipiv: {space: device}
      B: {space: device}
      ldb: {least: n}
      info: {space: host, size: 1}
  hipblasCgetrsStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      trans: in const hipblasOperation_t
      n: in const int
      nrhs: in const int
      A: in hipComplex *
      lda: in const int
      strideA: in const hipblasStride
      ipiv: in const int *
      strideP: in const hipblasStride
      B: inout hipComplex *
      ldb: in const int
      strideB: in const hipblasStride
      info: out int *
      batchCount: in const int
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      ipiv: {space: device}
      strideP: {least: n}
      B: {space: device}
      ldb: {least: n}
      strideB: {least: ldb * nrhs}
      info: {space: host, size: 1}
  hipblasChbmv:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int
      k: in int
      alpha: in const hipComplex *
      AP: in const hipComplex *
      lda: in int
      x: in const hipComplex *
      incx: in int
      beta: in const hipComplex *
      y: inout hipComplex *
      incy: in int
    documented:
      AP: {space: device}
      x: {space: device}
      y: {space: device}
  hipblasChbmvBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int
      k: in int
      alpha: in const hipComplex *
      AP: "in const hipComplex *const[]"
      lda: in int
      x: "in const hipComplex *const[]"
      incx: in int
      beta: in const hipComplex *
      y: "inout hipComplex *const[]"
      incy: in int
      batchCount: in int
    documented:
      AP: {space: device}
      x: {space: device}
      y: {space: device}
  hipblasChbmvBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int64_t
      k: in int64_t
      alpha: in const hipComplex *
      AP: "in const hipComplex *const[]"
      lda: in int64_t
      x: "in const hipComplex *const[]"
      incx: in int64_t
      beta: in const hipComplex *
      y: "inout hipComplex *const[]"
      incy: in int64_t
      batchCount: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
      y: {space: device}
  hipblasChbmvStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int
      k: in int
      alpha: in const hipComplex *
      AP: in const hipComplex *
      lda: in int
      strideA: in hipblasStride
      x: in const hipComplex *
      incx: in int
      stridex: in hipblasStride
      beta: in const hipComplex *
      y: inout hipComplex *
      incy: in int
      stridey: in hipblasStride
      batchCount: in int
    documented:
      AP: {space: device}
      x: {space: device}
      y: {space: device}
  hipblasChbmvStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int64_t
      k: in int64_t
      alpha: in const hipComplex *
      AP: in const hipComplex *
      lda: in int64_t
      strideA: in hipblasStride
      x: in const hipComplex *
      incx: in int64_t
      stridex: in hipblasStride
      beta: in const hipComplex *
      y: inout hipComplex *
      incy: in int64_t
      stridey: in hipblasStride
      batchCount: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
      y: {space: device}
  hipblasChbmv_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int64_t
      k: in int64_t
      alpha: in const hipComplex *
      AP: in const hipComplex *
      lda: in int64_t
      x: in const hipComplex *
      incx: in int64_t
      beta: in const hipComplex *
      y: inout hipComplex *
      incy: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
      y: {space: device}
  hipblasChemm:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      side: in hipblasSideMode_t
      uplo: in hipblasFillMode_t
      n: in int
      k: in int
      alpha: in const hipComplex *
      AP: in const hipComplex *
      lda: in int
      BP: in const hipComplex *
      ldb: in int
      beta: in const hipComplex *
      CP: in hipComplex *
      ldc: in int
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
  hipblasChemmBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      side: in hipblasSideMode_t
      uplo: in hipblasFillMode_t
      n: in int
      k: in int
      alpha: in const hipComplex *
      AP: "in const hipComplex *const[]"
      lda: in int
      BP: "in const hipComplex *const[]"
      ldb: in int
      beta: in const hipComplex *
      CP: "in hipComplex *const[]"
      ldc: in int
      batchCount: in int
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
  hipblasChemmBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      side: in hipblasSideMode_t
      uplo: in hipblasFillMode_t
      n: in int64_t
      k: in int64_t
      alpha: in const hipComplex *
      AP: "in const hipComplex *const[]"
      lda: in int64_t
      BP: "in const hipComplex *const[]"
      ldb: in int64_t
      beta: in const hipComplex *
      CP: "in hipComplex *const[]"
      ldc: in int64_t
      batchCount: in int64_t
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
  hipblasChemmStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      side: in hipblasSideMode_t
      uplo: in hipblasFillMode_t
      n: in int
      k: in int
      alpha: in const hipComplex *
      AP: in const hipComplex *
      lda: in int
      strideA: in hipblasStride
      BP: in const hipComplex *
      ldb: in int
      strideB: in hipblasStride
      beta: in const hipComplex *
      CP: in hipComplex *
      ldc: in int
      strideC: inout hipblasStride
      batchCount: in int
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
  hipblasChemmStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      side: in hipblasSideMode_t
      uplo: in hipblasFillMode_t
      n: in int64_t
      k: in int64_t
      alpha: in const hipComplex *
      AP: in const hipComplex *
      lda: in int64_t
      strideA: in hipblasStride
      BP: in const hipComplex *
      ldb: in int64_t
      strideB: in hipblasStride
      beta: in const hipComplex *
      CP: in hipComplex *
      ldc: in int64_t
      strideC: inout hipblasStride
      batchCount: in int64_t
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
  hipblasChemm_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      side: in hipblasSideMode_t
      uplo: in hipblasFillMode_t
      n: in int64_t
      k: in int64_t
      alpha: in const hipComplex *
      AP: in const hipComplex *
      lda: in int64_t
      BP: in const hipComplex *
      ldb: in int64_t
      beta: in const hipComplex *
      CP: in hipComplex *
      ldc: in int64_t
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
  hipblasChemv:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int
      alpha: in const hipComplex *
      AP: in const hipComplex *
      lda: in int
      x: in const hipComplex *
      incx: in int
      beta: in const hipComplex *
      y: inout hipComplex *
      incy: in int
    documented:
      AP: {space: device}
      x: {space: device}
      y: {space: device}
  hipblasChemvBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int
      alpha: in const hipComplex *
      AP: "in const hipComplex *const[]"
      lda: in int
      x: "in const hipComplex *const[]"
      incx: in int
      beta: in const hipComplex *
      y: "inout hipComplex *const[]"
      incy: in int
      batchCount: in int
    documented:
      AP: {space: device}
      x: {space: device}
      y: {space: device}
  hipblasChemvBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int64_t
      alpha: in const hipComplex *
      AP: "in const hipComplex *const[]"
      lda: in int64_t
      x: "in const hipComplex *const[]"
      incx: in int64_t
      beta: in const hipComplex *
      y: "inout hipComplex *const[]"
      incy: in int64_t
      batchCount: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
      y: {space: device}
  hipblasChemvStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int
      alpha: in const hipComplex *
      AP: in const hipComplex *
      lda: in int
      strideA: in hipblasStride
      x: in const hipComplex *
      incx: in int
      stridex: in hipblasStride
      beta: in const hipComplex *
      y: inout hipComplex *
      incy: in int
      stridey: in hipblasStride
      batchCount: in int
    documented:
      AP: {space: device}
      x: {space: device}
      y: {space: device}
  hipblasChemvStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int64_t
      alpha: in const hipComplex *
      AP: in const hipComplex *
      lda: in int64_t
      strideA: in hipblasStride
      x: in const hipComplex *
      incx: in int64_t
      stridex: in hipblasStride
      beta: in const hipComplex *
      y: inout hipComplex *
      incy: in int64_t
      stridey: in hipblasStride
      batchCount: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
      y: {space: device}
  hipblasChemv_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int64_t
      alpha: in const hipComplex *
      AP: in const hipComplex *
      lda: in int64_t
      x: in const hipComplex *
      incx: in int64_t
      beta: in const hipComplex *
      y: inout hipComplex *
      incy: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
      y: {space: device}
  hipblasCher:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int
      alpha: in const float *
      x: in const hipComplex *
      incx: in int
      AP: inout hipComplex *
      lda: in int
    documented:
      x: {space: device}
      AP: {space: device}
      lda: {least: n}
  hipblasCher2:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int
      alpha: in const hipComplex *
      x: in const hipComplex *
      incx: in int
      y: in const hipComplex *
      incy: in int
      AP: inout hipComplex *
      lda: in int
    documented:
      x: {space: device}
      y: {space: device}
      AP: {space: device}
      lda: {least: "max(lda, 1)"}
  hipblasCher2Batched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int
      alpha: in const hipComplex *
      x: "in const hipComplex *const[]"
      incx: in int
      y: "in const hipComplex *const[]"
      incy: in int
      AP: "inout hipComplex *const[]"
      lda: in int
      batchCount: in int
    documented:
      x: {space: device}
      y: {space: device}
      AP: {space: device}
      lda: {least: "max(lda, 1)"}
  hipblasCher2Batched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int64_t
      alpha: in const hipComplex *
      x: "in const hipComplex *const[]"
      incx: in int64_t
      y: "in const hipComplex *const[]"
      incy: in int64_t
      AP: "inout hipComplex *const[]"
      lda: in int64_t
      batchCount: in int64_t
    documented:
      x: {space: device}
      y: {space: device}
      AP: {space: device}
      lda: {least: "max(lda, 1)"}
  hipblasCher2StridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int
      alpha: in const hipComplex *
      x: in const hipComplex *
      incx: in int
      stridex: in hipblasStride
      y: in const hipComplex *
      incy: in int
      stridey: in hipblasStride
      AP: inout hipComplex *
      lda: in int
      strideA: in hipblasStride
      batchCount: in int
    documented:
      x: {space: device}
      y: {space: device}
      AP: {space: device}
      lda: {least: "max(lda, 1)"}
  hipblasCher2StridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int64_t
      alpha: in const hipComplex *
      x: in const hipComplex *
      incx: in int64_t
      stridex: in hipblasStride
      y: in const hipComplex *
      incy: in int64_t
      stridey: in hipblasStride
      AP: inout hipComplex *
      lda: in int64_t
      strideA: in hipblasStride
      batchCount: in int64_t
    documented:
      x: {space: device}
      y: {space: device}
      AP: {space: device}
      lda: {least: "max(lda, 1)"}
  hipblasCher2_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int64_t
      alpha: in const hipComplex *
      x: in const hipComplex *
      incx: in int64_t
      y: in const hipComplex *
      incy: in int64_t
      AP: inout hipComplex *
      lda: in int64_t
    documented:
      x: {space: device}
      y: {space: device}
      AP: {space: device}
      lda: {least: "max(lda, 1)"}
  hipblasCher2k:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      n: in int
      k: in int
      alpha: in const hipComplex *
      AP: in const hipComplex *
      lda: in int
      BP: in const hipComplex *
      ldb: in int
      beta: in const float *
      CP: in hipComplex *
      ldc: in int
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
      ldc: {least: n}
  hipblasCher2kBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      n: in int
      k: in int
      alpha: in const hipComplex *
      AP: "in const hipComplex *const[]"
      lda: in int
      BP: "in const hipComplex *const[]"
      ldb: in int
      beta: in const float *
      CP: "in hipComplex *const[]"
      ldc: in int
      batchCount: in int
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
      ldc: {least: n}
  hipblasCher2kBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      n: in int64_t
      k: in int64_t
      alpha: in const hipComplex *
      AP: "in const hipComplex *const[]"
      lda: in int64_t
      BP: "in const hipComplex *const[]"
      ldb: in int64_t
      beta: in const float *
      CP: "in hipComplex *const[]"
      ldc: in int64_t
      batchCount: in int64_t
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
      ldc: {least: n}
  hipblasCher2kStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      n: in int
      k: in int
      alpha: in const hipComplex *
      AP: in const hipComplex *
      lda: in int
      strideA: in hipblasStride
      BP: in const hipComplex *
      ldb: in int
      strideB: in hipblasStride
      beta: in const float *
      CP: in hipComplex *
      ldc: in int
      strideC: inout hipblasStride
      batchCount: in int
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
      ldc: {least: n}
  hipblasCher2kStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      n: in int64_t
      k: in int64_t
      alpha: in const hipComplex *
      AP: in const hipComplex *
      lda: in int64_t
      strideA: in hipblasStride
      BP: in const hipComplex *
      ldb: in int64_t
      strideB: in hipblasStride
      beta: in const float *
      CP: in hipComplex *
      ldc: in int64_t
      strideC: inout hipblasStride
      batchCount: in int64_t
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
      ldc: {least: n}
  hipblasCher2k_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      n: in int64_t
      k: in int64_t
      alpha: in const hipComplex *
      AP: in const hipComplex *
      lda: in int64_t
      BP: in const hipComplex *
      ldb: in int64_t
      beta: in const float *
      CP: in hipComplex *
      ldc: in int64_t
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
      ldc: {least: n}
  hipblasCherBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int
      alpha: in const float *
      x: "in const hipComplex *const[]"
      incx: in int
      AP: "inout hipComplex *const[]"
      lda: in int
      batchCount: in int
    documented:
      x: {space: device}
      AP: {space: device}
      lda: {least: n}
  hipblasCherBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int64_t
      alpha: in const float *
      x: "in const hipComplex *const[]"
      incx: in int64_t
      AP: "inout hipComplex *const[]"
      lda: in int64_t
      batchCount: in int64_t
    documented:
      x: {space: device}
      AP: {space: device}
      lda: {least: n}
  hipblasCherStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int
      alpha: in const float *
      x: in const hipComplex *
      incx: in int
      stridex: in hipblasStride
      AP: inout hipComplex *
      lda: in int
      strideA: in hipblasStride
      batchCount: in int
    documented:
      x: {space: device}
      AP: {space: device}
  hipblasCherStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int64_t
      alpha: in const float *
      x: in const hipComplex *
      incx: in int64_t
      stridex: in hipblasStride
      AP: inout hipComplex *
      lda: in int64_t
      strideA: in hipblasStride
      batchCount: in int64_t
    documented:
      x: {space: device}
      AP: {space: device}
  hipblasCher_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int64_t
      alpha: in const float *
      x: in const hipComplex *
      incx: in int64_t
      AP: inout hipComplex *
      lda: in int64_t
    documented:
      x: {space: device}
      AP: {space: device}
      lda: {least: n}
  hipblasCherk:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      n: in int
      k: in int
      alpha: in const float *
      AP: in const hipComplex *
      lda: in int
      beta: in const float *
      CP: in hipComplex *
      ldc: in int
    documented:
      AP: {space: device}
      CP: {space: device}
      ldc: {least: n}
  hipblasCherkBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      n: in int
      k: in int
      alpha: in const float *
      AP: "in const hipComplex *const[]"
      lda: in int
      beta: in const float *
      CP: "in hipComplex *const[]"
      ldc: in int
      batchCount: in int
    documented:
      AP: {space: device}
      CP: {space: device}
      ldc: {least: n}
  hipblasCherkBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      n: in int64_t
      k: in int64_t
      alpha: in const float *
      AP: "in const hipComplex *const[]"
      lda: in int64_t
      beta: in const float *
      CP: "in hipComplex *const[]"
      ldc: in int64_t
      batchCount: in int64_t
    documented:
      AP: {space: device}
      CP: {space: device}
      ldc: {least: n}
  hipblasCherkStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      n: in int
      k: in int
      alpha: in const float *
      AP: in const hipComplex *
      lda: in int
      strideA: in hipblasStride
      beta: in const float *
      CP: in hipComplex *
      ldc: in int
      strideC: inout hipblasStride
      batchCount: in int
    documented:
      AP: {space: device}
      CP: {space: device}
      ldc: {least: n}
  hipblasCherkStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      n: in int64_t
      k: in int64_t
      alpha: in const float *
      AP: in const hipComplex *
      lda: in int64_t
      strideA: in hipblasStride
      beta: in const float *
      CP: in hipComplex *
      ldc: in int64_t
      strideC: inout hipblasStride
      batchCount: in int64_t
    documented:
      AP: {space: device}
      CP: {space: device}
      ldc: {least: n}
  hipblasCherk_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      n: in int64_t
      k: in int64_t
      alpha: in const float *
      AP: in const hipComplex *
      lda: in int64_t
      beta: in const float *
      CP: in hipComplex *
      ldc: in int64_t
    documented:
      AP: {space: device}
      CP: {space: device}
      ldc: {least: n}
  hipblasCherkx:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      n: in int
      k: in int
      alpha: in const hipComplex *
      AP: in const hipComplex *
      lda: in int
      BP: in const hipComplex *
      ldb: in int
      beta: in const float *
      CP: in hipComplex *
      ldc: in int
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
      ldc: {least: n}
  hipblasCherkxBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      n: in int
      k: in int
      alpha: in const hipComplex *
      AP: "in const hipComplex *const[]"
      lda: in int
      BP: "in const hipComplex *const[]"
      ldb: in int
      beta: in const float *
      CP: "in hipComplex *const[]"
      ldc: in int
      batchCount: in int
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
      ldc: {least: n}
  hipblasCherkxBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      n: in int64_t
      k: in int64_t
      alpha: in const hipComplex *
      AP: "in const hipComplex *const[]"
      lda: in int64_t
      BP: "in const hipComplex *const[]"
      ldb: in int64_t
      beta: in const float *
      CP: "in hipComplex *const[]"
      ldc: in int64_t
      batchCount: in int64_t
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
      ldc: {least: n}
  hipblasCherkxStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      n: in int
      k: in int
      alpha: in const hipComplex *
      AP: in const hipComplex *
      lda: in int
      strideA: in hipblasStride
      BP: in const hipComplex *
      ldb: in int
      strideB: in hipblasStride
      beta: in const float *
      CP: in hipComplex *
      ldc: in int
      strideC: inout hipblasStride
      batchCount: in int
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
      ldc: {least: n}
  hipblasCherkxStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      n: in int64_t
      k: in int64_t
      alpha: in const hipComplex *
      AP: in const hipComplex *
      lda: in int64_t
      strideA: in hipblasStride
      BP: in const hipComplex *
      ldb: in int64_t
      strideB: in hipblasStride
      beta: in const float *
      CP: in hipComplex *
      ldc: in int64_t
      strideC: inout hipblasStride
      batchCount: in int64_t
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
      ldc: {least: n}
  hipblasCherkx_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      n: in int64_t
      k: in int64_t
      alpha: in const hipComplex *
      AP: in const hipComplex *
      lda: in int64_t
      BP: in const hipComplex *
      ldb: in int64_t
      beta: in const float *
      CP: in hipComplex *
      ldc: in int64_t
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
      ldc: {least: n}
  hipblasChpmv:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int
      alpha: in const hipComplex *
      AP: in const hipComplex *
      x: in const hipComplex *
      incx: in int
      beta: in const hipComplex *
      y: inout hipComplex *
      incy: in int
    documented:
      AP: {space: device}
      x: {space: device}
      y: {space: device}
  hipblasChpmvBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int
      alpha: in const hipComplex *
      AP: "in const hipComplex *const[]"
      x: "in const hipComplex *const[]"
      incx: in int
      beta: in const hipComplex *
      y: "inout hipComplex *const[]"
      incy: in int
      batchCount: in int
    documented:
      AP: {space: device}
      x: {space: device}
      y: {space: device}
  hipblasChpmvBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int64_t
      alpha: in const hipComplex *
      AP: "in const hipComplex *const[]"
      x: "in const hipComplex *const[]"
      incx: in int64_t
      beta: in const hipComplex *
      y: "inout hipComplex *const[]"
      incy: in int64_t
      batchCount: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
      y: {space: device}
  hipblasChpmvStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int
      alpha: in const hipComplex *
      AP: in const hipComplex *
      strideA: in hipblasStride
      x: in const hipComplex *
      incx: in int
      stridex: in hipblasStride
      beta: in const hipComplex *
      y: inout hipComplex *
      incy: in int
      stridey: in hipblasStride
      batchCount: in int
    documented:
      AP: {space: device}
      x: {space: device}
      y: {space: device}
  hipblasChpmvStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int64_t
      alpha: in const hipComplex *
      AP: in const hipComplex *
      strideA: in hipblasStride
      x: in const hipComplex *
      incx: in int64_t
      stridex: in hipblasStride
      beta: in const hipComplex *
      y: inout hipComplex *
      incy: in int64_t
      stridey: in hipblasStride
      batchCount: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
      y: {space: device}
  hipblasChpmv_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int64_t
      alpha: in const hipComplex *
      AP: in const hipComplex *
      x: in const hipComplex *
      incx: in int64_t
      beta: in const hipComplex *
      y: inout hipComplex *
      incy: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
      y: {space: device}
  hipblasChpr:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int
      alpha: in const float *
      x: in const hipComplex *
      incx: in int
      AP: inout hipComplex *
    documented:
      x: {space: device}
      AP: {space: device}
  hipblasChpr2:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int
      alpha: in const hipComplex *
      x: in const hipComplex *
      incx: in int
      y: in const hipComplex *
      incy: in int
      AP: inout hipComplex *
    documented:
      x: {space: device}
      y: {space: device}
      AP: {space: device}
  hipblasChpr2Batched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int
      alpha: in const hipComplex *
      x: "in const hipComplex *const[]"
      incx: in int
      y: "in const hipComplex *const[]"
      incy: in int
      AP: "inout hipComplex *const[]"
      batchCount: in int
    documented:
      x: {space: device}
      y: {space: device}
      AP: {space: device}
  hipblasChpr2Batched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int64_t
      alpha: in const hipComplex *
      x: "in const hipComplex *const[]"
      incx: in int64_t
      y: "in const hipComplex *const[]"
      incy: in int64_t
      AP: "inout hipComplex *const[]"
      batchCount: in int64_t
    documented:
      x: {space: device}
      y: {space: device}
      AP: {space: device}
  hipblasChpr2StridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int
      alpha: in const hipComplex *
      x: in const hipComplex *
      incx: in int
      stridex: in hipblasStride
      y: in const hipComplex *
      incy: in int
      stridey: in hipblasStride
      AP: inout hipComplex *
      strideA: in hipblasStride
      batchCount: in int
    documented:
      x: {space: device}
      y: {space: device}
      AP: {space: device}
  hipblasChpr2StridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int64_t
      alpha: in const hipComplex *
      x: in const hipComplex *
      incx: in int64_t
      stridex: in hipblasStride
      y: in const hipComplex *
      incy: in int64_t
      stridey: in hipblasStride
      AP: inout hipComplex *
      strideA: in hipblasStride
      batchCount: in int64_t
    documented:
      x: {space: device}
      y: {space: device}
      AP: {space: device}
  hipblasChpr2_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int64_t
      alpha: in const hipComplex *
      x: in const hipComplex *
      incx: in int64_t
      y: in const hipComplex *
      incy: in int64_t
      AP: inout hipComplex *
    documented:
      x: {space: device}
      y: {space: device}
      AP: {space: device}
  hipblasChprBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int
      alpha: in const float *
      x: "in const hipComplex *const[]"
      incx: in int
      AP: "inout hipComplex *const[]"
      batchCount: in int
    documented:
      x: {space: device}
      AP: {space: device}
  hipblasChprBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int64_t
      alpha: in const float *
      x: "in const hipComplex *const[]"
      incx: in int64_t
      AP: "inout hipComplex *const[]"
      batchCount: in int64_t
    documented:
      x: {space: device}
      AP: {space: device}
  hipblasChprStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int
      alpha: in const float *
      x: in const hipComplex *
      incx: in int
      stridex: in hipblasStride
      AP: inout hipComplex *
      strideA: in hipblasStride
      batchCount: in int
    documented:
      x: {space: device}
      AP: {space: device}
  hipblasChprStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int64_t
      alpha: in const float *
      x: in const hipComplex *
      incx: in int64_t
      stridex: in hipblasStride
      AP: inout hipComplex *
      strideA: in hipblasStride
      batchCount: in int64_t
    documented:
      x: {space: device}
      AP: {space: device}
  hipblasChpr_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int64_t
      alpha: in const float *
      x: in const hipComplex *
      incx: in int64_t
      AP: inout hipComplex *
    documented:
      x: {space: device}
      AP: {space: device}
  hipblasCreate:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t *
  hipblasCrot:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: inout hipComplex *
      incx: in int
      y: inout hipComplex *
      incy: in int
      c: in const float *
      s: in const hipComplex *
    documented:
      x: {space: device}
      y: {space: device}
  hipblasCrotBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: "inout hipComplex *const[]"
      incx: in int
      y: "inout hipComplex *const[]"
      incy: in int
      c: in const float *
      s: in const hipComplex *
      batchCount: in int
    documented:
      x: {space: device}
      y: {space: device}
  hipblasCrotBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: "inout hipComplex *const[]"
      incx: in int64_t
      y: "inout hipComplex *const[]"
      incy: in int64_t
      c: in const float *
      s: in const hipComplex *
      batchCount: in int64_t
    documented:
      x: {space: device}
      y: {space: device}
  hipblasCrotStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: inout hipComplex *
      incx: in int
      stridex: in hipblasStride
      y: inout hipComplex *
      incy: in int
      stridey: in hipblasStride
      c: in const float *
      s: in const hipComplex *
      batchCount: in int
    documented:
      x: {space: device}
      y: {space: device}
  hipblasCrotStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: inout hipComplex *
      incx: in int64_t
      stridex: in hipblasStride
      y: inout hipComplex *
      incy: in int64_t
      stridey: in hipblasStride
      c: in const float *
      s: in const hipComplex *
      batchCount: in int64_t
    documented:
      x: {space: device}
      y: {space: device}
  hipblasCrot_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: inout hipComplex *
      incx: in int64_t
      y: inout hipComplex *
      incy: in int64_t
      c: in const float *
      s: in const hipComplex *
    documented:
      x: {space: device}
      y: {space: device}
  hipblasCrotg:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      a: inout hipComplex *
      b: inout hipComplex *
      c: inout float *
      s: inout hipComplex *
  hipblasCrotgBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      a: "inout hipComplex *const[]"
      b: "inout hipComplex *const[]"
      c: "inout float *const[]"
      s: "inout hipComplex *const[]"
      batchCount: in int
    documented:
      a: {space: device}
      b: {space: device}
      c: {space: device}
      s: {space: device}
  hipblasCrotgBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      a: "inout hipComplex *const[]"
      b: "inout hipComplex *const[]"
      c: "inout float *const[]"
      s: "inout hipComplex *const[]"
      batchCount: in int64_t
    documented:
      a: {space: device}
      b: {space: device}
      c: {space: device}
      s: {space: device}
  hipblasCrotgStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      a: inout hipComplex *
      stridea: in hipblasStride
      b: inout hipComplex *
      strideb: in hipblasStride
      c: inout float *
      stridec: in hipblasStride
      s: inout hipComplex *
      strides: in hipblasStride
      batchCount: in int
  hipblasCrotgStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      a: inout hipComplex *
      stridea: in hipblasStride
      b: inout hipComplex *
      strideb: in hipblasStride
      c: inout float *
      stridec: in hipblasStride
      s: inout hipComplex *
      strides: in hipblasStride
      batchCount: in int64_t
  hipblasCrotg_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      a: inout hipComplex *
      b: inout hipComplex *
      c: inout float *
      s: inout hipComplex *
  hipblasCscal:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      alpha: in const hipComplex *
      x: inout hipComplex *
      incx: in int
    documented:
      x: {space: device}
  hipblasCscalBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      alpha: in const hipComplex *
      x: "inout hipComplex *const[]"
      incx: in int
      batchCount: in int
    documented:
      x: {space: device}
  hipblasCscalBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      alpha: in const hipComplex *
      x: "inout hipComplex *const[]"
      incx: in int64_t
      batchCount: in int64_t
    documented:
      x: {space: device}
  hipblasCscalStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      alpha: in const hipComplex *
      x: inout hipComplex *
      incx: in int
      stridex: in hipblasStride
      batchCount: in int
    documented:
      x: {space: device}
  hipblasCscalStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      alpha: in const hipComplex *
      x: inout hipComplex *
      incx: in int64_t
      stridex: in hipblasStride
      batchCount: in int64_t
    documented:
      x: {space: device}
  hipblasCscal_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      alpha: in const hipComplex *
      x: inout hipComplex *
      incx: in int64_t
    documented:
      x: {space: device}
  hipblasCspr:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int
      alpha: in const hipComplex *
      x: in const hipComplex *
      incx: in int
      AP: inout hipComplex *
    documented:
      x: {space: device}
      AP: {space: device}
  hipblasCsprBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int
      alpha: in const hipComplex *
      x: "in const hipComplex *const[]"
      incx: in int
      AP: "inout hipComplex *const[]"
      batchCount: in int
    documented:
      x: {space: device}
      AP: {space: device}
  hipblasCsprBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int64_t
      alpha: in const hipComplex *
      x: "in const hipComplex *const[]"
      incx: in int64_t
      AP: "inout hipComplex *const[]"
      batchCount: in int64_t
    documented:
      x: {space: device}
      AP: {space: device}
  hipblasCsprStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int
      alpha: in const hipComplex *
      x: in const hipComplex *
      incx: in int
      stridex: in hipblasStride
      AP: inout hipComplex *
      strideA: in hipblasStride
      batchCount: in int
    documented:
      x: {space: device}
      AP: {space: device}
  hipblasCsprStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int64_t
      alpha: in const hipComplex *
      x: in const hipComplex *
      incx: in int64_t
      stridex: in hipblasStride
      AP: inout hipComplex *
      strideA: in hipblasStride
      batchCount: in int64_t
    documented:
      x: {space: device}
      AP: {space: device}
  hipblasCspr_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int64_t
      alpha: in const hipComplex *
      x: in const hipComplex *
      incx: in int64_t
      AP: inout hipComplex *
    documented:
      x: {space: device}
      AP: {space: device}
  hipblasCsrot:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: inout hipComplex *
      incx: in int
      y: inout hipComplex *
      incy: in int
      c: in const float *
      s: in const float *
    documented:
      x: {space: device}
      y: {space: device}
  hipblasCsrotBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: "inout hipComplex *const[]"
      incx: in int
      y: "inout hipComplex *const[]"
      incy: in int
      c: in const float *
      s: in const float *
      batchCount: in int
    documented:
      x: {space: device}
      y: {space: device}
  hipblasCsrotBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: "inout hipComplex *const[]"
      incx: in int64_t
      y: "inout hipComplex *const[]"
      incy: in int64_t
      c: in const float *
      s: in const float *
      batchCount: in int64_t
    documented:
      x: {space: device}
      y: {space: device}
  hipblasCsrotStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: inout hipComplex *
      incx: in int
      stridex: in hipblasStride
      y: inout hipComplex *
      incy: in int
      stridey: in hipblasStride
      c: in const float *
      s: in const float *
      batchCount: in int
    documented:
      x: {space: device}
      y: {space: device}
  hipblasCsrotStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: inout hipComplex *
      incx: in int64_t
      stridex: in hipblasStride
      y: inout hipComplex *
      incy: in int64_t
      stridey: in hipblasStride
      c: in const float *
      s: in const float *
      batchCount: in int64_t
    documented:
      x: {space: device}
      y: {space: device}
  hipblasCsrot_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: inout hipComplex *
      incx: in int64_t
      y: inout hipComplex *
      incy: in int64_t
      c: in const float *
      s: in const float *
    documented:
      x: {space: device}
      y: {space: device}
  hipblasCsscal:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      alpha: in const float *
      x: inout hipComplex *
      incx: in int
    documented:
      x: {space: device}
  hipblasCsscalBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      alpha: in const float *
      x: "inout hipComplex *const[]"
      incx: in int
      batchCount: in int
    documented:
      x: {space: device}
  hipblasCsscalBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      alpha: in const float *
      x: "inout hipComplex *const[]"
      incx: in int64_t
      batchCount: in int64_t
    documented:
      x: {space: device}
  hipblasCsscalStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      alpha: in const float *
      x: inout hipComplex *
      incx: in int
      stridex: in hipblasStride
      batchCount: in int
    documented:
      x: {space: device}
  hipblasCsscalStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      alpha: in const float *
      x: inout hipComplex *
      incx: in int64_t
      stridex: in hipblasStride
      batchCount: in int64_t
    documented:
      x: {space: device}
  hipblasCsscal_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      alpha: in const float *
      x: inout hipComplex *
      incx: in int64_t
    documented:
      x: {space: device}
  hipblasCswap:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: inout hipComplex *
      incx: in int
      y: inout hipComplex *
      incy: in int
    documented:
      x: {space: device}
      y: {space: device}
  hipblasCswapBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: "inout hipComplex *const[]"
      incx: in int
      y: "inout hipComplex *const[]"
      incy: in int
      batchCount: in int
    documented:
      x: {space: device}
      y: {space: device}
  hipblasCswapBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: "inout hipComplex *const[]"
      incx: in int64_t
      y: "inout hipComplex *const[]"
      incy: in int64_t
      batchCount: in int64_t
    documented:
      x: {space: device}
      y: {space: device}
  hipblasCswapStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: inout hipComplex *
      incx: in int
      stridex: in hipblasStride
      y: inout hipComplex *
      incy: in int
      stridey: in hipblasStride
      batchCount: in int
    documented:
      x: {space: device}
      y: {space: device}
  hipblasCswapStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: inout hipComplex *
      incx: in int64_t
      stridex: in hipblasStride
      y: inout hipComplex *
      incy: in int64_t
      stridey: in hipblasStride
      batchCount: in int64_t
    documented:
      x: {space: device}
      y: {space: device}
  hipblasCswap_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: inout hipComplex *
      incx: in int64_t
      y: inout hipComplex *
      incy: in int64_t
    documented:
      x: {space: device}
      y: {space: device}
  hipblasCsymm:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      side: in hipblasSideMode_t
      uplo: in hipblasFillMode_t
      m: in int
      n: in int
      alpha: in const hipComplex *
      AP: in const hipComplex *
      lda: in int
      BP: in const hipComplex *
      ldb: in int
      beta: in const hipComplex *
      CP: in hipComplex *
      ldc: in int
    documented:
      AP: {space: device}
      BP: {space: device}
      ldb: {least: m}
      CP: {space: device}
      ldc: {least: m}
  hipblasCsymmBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      side: in hipblasSideMode_t
      uplo: in hipblasFillMode_t
      m: in int
      n: in int
      alpha: in const hipComplex *
      AP: "in const hipComplex *const[]"
      lda: in int
      BP: "in const hipComplex *const[]"
      ldb: in int
      beta: in const hipComplex *
      CP: "in hipComplex *const[]"
      ldc: in int
      batchCount: in int
    documented:
      AP: {space: device}
      BP: {space: device}
      ldb: {least: m}
      CP: {space: device}
      ldc: {least: m}
  hipblasCsymmBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      side: in hipblasSideMode_t
      uplo: in hipblasFillMode_t
      m: in int64_t
      n: in int64_t
      alpha: in const hipComplex *
      AP: "in const hipComplex *const[]"
      lda: in int64_t
      BP: "in const hipComplex *const[]"
      ldb: in int64_t
      beta: in const hipComplex *
      CP: "in hipComplex *const[]"
      ldc: in int64_t
      batchCount: in int64_t
    documented:
      AP: {space: device}
      BP: {space: device}
      ldb: {least: m}
      CP: {space: device}
      ldc: {least: m}
  hipblasCsymmStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      side: in hipblasSideMode_t
      uplo: in hipblasFillMode_t
      m: in int
      n: in int
      alpha: in const hipComplex *
      AP: in const hipComplex *
      lda: in int
      strideA: in hipblasStride
      BP: in const hipComplex *
      ldb: in int
      strideB: in hipblasStride
      beta: in const hipComplex *
      CP: in hipComplex *
      ldc: in int
      strideC: inout hipblasStride
      batchCount: in int
    documented:
      AP: {space: device}
      BP: {space: device}
      ldb: {least: m}
      CP: {space: device}
      ldc: {least: m}
  hipblasCsymmStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      side: in hipblasSideMode_t
      uplo: in hipblasFillMode_t
      m: in int64_t
      n: in int64_t
      alpha: in const hipComplex *
      AP: in const hipComplex *
      lda: in int64_t
      strideA: in hipblasStride
      BP: in const hipComplex *
      ldb: in int64_t
      strideB: in hipblasStride
      beta: in const hipComplex *
      CP: in hipComplex *
      ldc: in int64_t
      strideC: inout hipblasStride
      batchCount: in int64_t
    documented:
      AP: {space: device}
      BP: {space: device}
      ldb: {least: m}
      CP: {space: device}
      ldc: {least: m}
  hipblasCsymm_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      side: in hipblasSideMode_t
      uplo: in hipblasFillMode_t
      m: in int64_t
      n: in int64_t
      alpha: in const hipComplex *
      AP: in const hipComplex *
      lda: in int64_t
      BP: in const hipComplex *
      ldb: in int64_t
      beta: in const hipComplex *
      CP: in hipComplex *
      ldc: in int64_t
    documented:
      AP: {space: device}
      BP: {space: device}
      ldb: {least: m}
      CP: {space: device}
      ldc: {least: m}
  hipblasCsymv:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int
      alpha: in const hipComplex *
      AP: in const hipComplex *
      lda: in int
      x: in const hipComplex *
      incx: in int
      beta: in const hipComplex *
      y: out hipComplex *
      incy: in int
    documented:
      AP: {space: device}
      x: {space: device}
      y: {space: device}
  hipblasCsymvBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int
      alpha: in const hipComplex *
      AP: "in const hipComplex *const[]"
      lda: in int
      x: "in const hipComplex *const[]"
      incx: in int
      beta: in const hipComplex *
      y: "out hipComplex *const[]"
      incy: in int
      batchCount: in int
    documented:
      AP: {space: device}
      x: {space: device}
      y: {space: device}
  hipblasCsymvBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int64_t
      alpha: in const hipComplex *
      AP: "in const hipComplex *const[]"
      lda: in int64_t
      x: "in const hipComplex *const[]"
      incx: in int64_t
      beta: in const hipComplex *
      y: "out hipComplex *const[]"
      incy: in int64_t
      batchCount: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
      y: {space: device}
  hipblasCsymvStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int
      alpha: in const hipComplex *
      AP: in const hipComplex *
      lda: in int
      strideA: in hipblasStride
      x: in const hipComplex *
      incx: in int
      stridex: in hipblasStride
      beta: in const hipComplex *
      y: out hipComplex *
      incy: in int
      stridey: in hipblasStride
      batchCount: in int
    documented:
      AP: {space: device}
      x: {space: device}
      stridex: {least: n * incx}
      y: {space: device}
      stridey: {least: n * incy}
  hipblasCsymvStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int64_t
      alpha: in const hipComplex *
      AP: in const hipComplex *
      lda: in int64_t
      strideA: in hipblasStride
      x: in const hipComplex *
      incx: in int64_t
      stridex: in hipblasStride
      beta: in const hipComplex *
      y: out hipComplex *
      incy: in int64_t
      stridey: in hipblasStride
      batchCount: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
      stridex: {least: n * incx}
      y: {space: device}
      stridey: {least: n * incy}
  hipblasCsymv_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int64_t
      alpha: in const hipComplex *
      AP: in const hipComplex *
      lda: in int64_t
      x: in const hipComplex *
      incx: in int64_t
      beta: in const hipComplex *
      y: out hipComplex *
      incy: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
      y: {space: device}
  hipblasCsyr:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int
      alpha: in const hipComplex *
      x: in const hipComplex *
      incx: in int
      AP: inout hipComplex *
      lda: in int
    documented:
      x: {space: device}
      AP: {space: device}
  hipblasCsyr2:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int
      alpha: in const hipComplex *
      x: in const hipComplex *
      incx: in int
      y: in const hipComplex *
      incy: in int
      AP: inout hipComplex *
      lda: in int
    documented:
      x: {space: device}
      y: {space: device}
      AP: {space: device}
  hipblasCsyr2Batched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int
      alpha: in const hipComplex *
      x: "in const hipComplex *const[]"
      incx: in int
      y: "in const hipComplex *const[]"
      incy: in int
      AP: "inout hipComplex *const[]"
      lda: in int
      batchCount: in int
    documented:
      x: {space: device}
      y: {space: device}
      AP: {space: device}
  hipblasCsyr2Batched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int64_t
      alpha: in const hipComplex *
      x: "in const hipComplex *const[]"
      incx: in int64_t
      y: "in const hipComplex *const[]"
      incy: in int64_t
      AP: "inout hipComplex *const[]"
      lda: in int64_t
      batchCount: in int64_t
    documented:
      x: {space: device}
      y: {space: device}
      AP: {space: device}
  hipblasCsyr2StridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int
      alpha: in const hipComplex *
      x: in const hipComplex *
      incx: in int
      stridex: in hipblasStride
      y: in const hipComplex *
      incy: in int
      stridey: in hipblasStride
      AP: inout hipComplex *
      lda: in int
      strideA: in hipblasStride
      batchCount: in int
    documented:
      x: {space: device}
      y: {space: device}
      AP: {space: device}
  hipblasCsyr2StridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int64_t
      alpha: in const hipComplex *
      x: in const hipComplex *
      incx: in int64_t
      stridex: in hipblasStride
      y: in const hipComplex *
      incy: in int64_t
      stridey: in hipblasStride
      AP: inout hipComplex *
      lda: in int64_t
      strideA: in hipblasStride
      batchCount: in int64_t
    documented:
      x: {space: device}
      y: {space: device}
      AP: {space: device}
  hipblasCsyr2_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int64_t
      alpha: in const hipComplex *
      x: in const hipComplex *
      incx: in int64_t
      y: in const hipComplex *
      incy: in int64_t
      AP: inout hipComplex *
      lda: in int64_t
    documented:
      x: {space: device}
      y: {space: device}
      AP: {space: device}
  hipblasCsyr2k:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      n: in int
      k: in int
      alpha: in const hipComplex *
      AP: in const hipComplex *
      lda: in int
      BP: in const hipComplex *
      ldb: in int
      beta: in const hipComplex *
      CP: in hipComplex *
      ldc: in int
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
      ldc: {least: n}
  hipblasCsyr2kBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      n: in int
      k: in int
      alpha: in const hipComplex *
      AP: "in const hipComplex *const[]"
      lda: in int
      BP: "in const hipComplex *const[]"
      ldb: in int
      beta: in const hipComplex *
      CP: "in hipComplex *const[]"
      ldc: in int
      batchCount: in int
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
      ldc: {least: n}
  hipblasCsyr2kBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      n: in int64_t
      k: in int64_t
      alpha: in const hipComplex *
      AP: "in const hipComplex *const[]"
      lda: in int64_t
      BP: "in const hipComplex *const[]"
      ldb: in int64_t
      beta: in const hipComplex *
      CP: "in hipComplex *const[]"
      ldc: in int64_t
      batchCount: in int64_t
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
      ldc: {least: n}
  hipblasCsyr2kStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      n: in int
      k: in int
      alpha: in const hipComplex *
      AP: in const hipComplex *
      lda: in int
      strideA: in hipblasStride
      BP: in const hipComplex *
      ldb: in int
      strideB: in hipblasStride
      beta: in const hipComplex *
      CP: in hipComplex *
      ldc: in int
      strideC: inout hipblasStride
      batchCount: in int
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
      ldc: {least: n}
  hipblasCsyr2kStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      n: in int64_t
      k: in int64_t
      alpha: in const hipComplex *
      AP: in const hipComplex *
      lda: in int64_t
      strideA: in hipblasStride
      BP: in const hipComplex *
      ldb: in int64_t
      strideB: in hipblasStride
      beta: in const hipComplex *
      CP: in hipComplex *
      ldc: in int64_t
      strideC: inout hipblasStride
      batchCount: in int64_t
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
      ldc: {least: n}
  hipblasCsyr2k_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      n: in int64_t
      k: in int64_t
      alpha: in const hipComplex *
      AP: in const hipComplex *
      lda: in int64_t
      BP: in const hipComplex *
      ldb: in int64_t
      beta: in const hipComplex *
      CP: in hipComplex *
      ldc: in int64_t
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
      ldc: {least: n}
  hipblasCsyrBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int
      alpha: in const hipComplex *
      x: "in const hipComplex *const[]"
      incx: in int
      AP: "inout hipComplex *const[]"
      lda: in int
      batchCount: in int
    documented:
      x: {space: device}
      AP: {space: device}
  hipblasCsyrBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int64_t
      alpha: in const hipComplex *
      x: "in const hipComplex *const[]"
      incx: in int64_t
      AP: "inout hipComplex *const[]"
      lda: in int64_t
      batchCount: in int64_t
    documented:
      x: {space: device}
      AP: {space: device}
  hipblasCsyrStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int
      alpha: in const hipComplex *
      x: in const hipComplex *
      incx: in int
      stridex: in hipblasStride
      AP: inout hipComplex *
      lda: in int
      strideA: in hipblasStride
      batchCount: in int
    documented:
      x: {space: device}
      AP: {space: device}
  hipblasCsyrStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int64_t
      alpha: in const hipComplex *
      x: in const hipComplex *
      incx: in int64_t
      stridex: in hipblasStride
      AP: inout hipComplex *
      lda: in int64_t
      strideA: in hipblasStride
      batchCount: in int64_t
    documented:
      x: {space: device}
      AP: {space: device}
  hipblasCsyr_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int64_t
      alpha: in const hipComplex *
      x: in const hipComplex *
      incx: in int64_t
      AP: inout hipComplex *
      lda: in int64_t
    documented:
      x: {space: device}
      AP: {space: device}
  hipblasCsyrk:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      n: in int
      k: in int
      alpha: in const hipComplex *
      AP: in const hipComplex *
      lda: in int
      beta: in const hipComplex *
      CP: in hipComplex *
      ldc: in int
    documented:
      AP: {space: device}
      CP: {space: device}
      ldc: {least: n}
  hipblasCsyrkBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      n: in int
      k: in int
      alpha: in const hipComplex *
      AP: "in const hipComplex *const[]"
      lda: in int
      beta: in const hipComplex *
      CP: "in hipComplex *const[]"
      ldc: in int
      batchCount: in int
    documented:
      AP: {space: device}
      CP: {space: device}
      ldc: {least: n}
  hipblasCsyrkBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      n: in int64_t
      k: in int64_t
      alpha: in const hipComplex *
      AP: "in const hipComplex *const[]"
      lda: in int64_t
      beta: in const hipComplex *
      CP: "in hipComplex *const[]"
      ldc: in int64_t
      batchCount: in int64_t
    documented:
      AP: {space: device}
      CP: {space: device}
      ldc: {least: n}
  hipblasCsyrkStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      n: in int
      k: in int
      alpha: in const hipComplex *
      AP: in const hipComplex *
      lda: in int
      strideA: in hipblasStride
      beta: in const hipComplex *
      CP: in hipComplex *
      ldc: in int
      strideC: inout hipblasStride
      batchCount: in int
    documented:
      AP: {space: device}
      CP: {space: device}
      ldc: {least: n}
  hipblasCsyrkStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      n: in int64_t
      k: in int64_t
      alpha: in const hipComplex *
      AP: in const hipComplex *
      lda: in int64_t
      strideA: in hipblasStride
      beta: in const hipComplex *
      CP: in hipComplex *
      ldc: in int64_t
      strideC: inout hipblasStride
      batchCount: in int64_t
    documented:
      AP: {space: device}
      CP: {space: device}
      ldc: {least: n}
  hipblasCsyrk_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      n: in int64_t
      k: in int64_t
      alpha: in const hipComplex *
      AP: in const hipComplex *
      lda: in int64_t
      beta: in const hipComplex *
      CP: in hipComplex *
      ldc: in int64_t
    documented:
      AP: {space: device}
      CP: {space: device}
      ldc: {least: n}
  hipblasCsyrkx:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      n: in int
      k: in int
      alpha: in const hipComplex *
      AP: in const hipComplex *
      lda: in int
      BP: in const hipComplex *
      ldb: in int
      beta: in const hipComplex *
      CP: in hipComplex *
      ldc: in int
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
      ldc: {least: n}
  hipblasCsyrkxBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      n: in int
      k: in int
      alpha: in const hipComplex *
      AP: "in const hipComplex *const[]"
      lda: in int
      BP: "in const hipComplex *const[]"
      ldb: in int
      beta: in const hipComplex *
      CP: "in hipComplex *const[]"
      ldc: in int
      batchCount: in int
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
      ldc: {least: n}
  hipblasCsyrkxBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      n: in int64_t
      k: in int64_t
      alpha: in const hipComplex *
      AP: "in const hipComplex *const[]"
      lda: in int64_t
      BP: "in const hipComplex *const[]"
      ldb: in int64_t
      beta: in const hipComplex *
      CP: "in hipComplex *const[]"
      ldc: in int64_t
      batchCount: in int64_t
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
      ldc: {least: n}
  hipblasCsyrkxStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      n: in int
      k: in int
      alpha: in const hipComplex *
      AP: in const hipComplex *
      lda: in int
      strideA: in hipblasStride
      BP: in const hipComplex *
      ldb: in int
      strideB: in hipblasStride
      beta: in const hipComplex *
      CP: in hipComplex *
      ldc: in int
      strideC: inout hipblasStride
      batchCount: in int
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
      ldc: {least: n}
  hipblasCsyrkxStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      n: in int64_t
      k: in int64_t
      alpha: in const hipComplex *
      AP: in const hipComplex *
      lda: in int64_t
      strideA: in hipblasStride
      BP: in const hipComplex *
      ldb: in int64_t
      strideB: in hipblasStride
      beta: in const hipComplex *
      CP: in hipComplex *
      ldc: in int64_t
      strideC: inout hipblasStride
      batchCount: in int64_t
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
      ldc: {least: n}
  hipblasCsyrkx_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      n: in int64_t
      k: in int64_t
      alpha: in const hipComplex *
      AP: in const hipComplex *
      lda: in int64_t
      BP: in const hipComplex *
      ldb: in int64_t
      beta: in const hipComplex *
      CP: in hipComplex *
      ldc: in int64_t
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
      ldc: {least: n}
  hipblasCtbmv:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int
      k: in int
      AP: in const hipComplex *
      lda: in int
      x: inout hipComplex *
      incx: in int
    documented:
      AP: {space: device}
      x: {space: device}
  hipblasCtbmvBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int
      k: in int
      AP: "in const hipComplex *const[]"
      lda: in int
      x: "inout hipComplex *const[]"
      incx: in int
      batchCount: in int
    documented:
      AP: {space: device}
      x: {space: device}
  hipblasCtbmvBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int64_t
      k: in int64_t
      AP: "in const hipComplex *const[]"
      lda: in int64_t
      x: "inout hipComplex *const[]"
      incx: in int64_t
      batchCount: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
  hipblasCtbmvStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int
      k: in int
      AP: in const hipComplex *
      lda: in int
      strideA: in hipblasStride
      x: inout hipComplex *
      incx: in int
      stridex: in hipblasStride
      batchCount: in int
    documented:
      AP: {space: device}
      x: {space: device}
  hipblasCtbmvStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int64_t
      k: in int64_t
      AP: in const hipComplex *
      lda: in int64_t
      strideA: in hipblasStride
      x: inout hipComplex *
      incx: in int64_t
      stridex: in hipblasStride
      batchCount: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
  hipblasCtbmv_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int64_t
      k: in int64_t
      AP: in const hipComplex *
      lda: in int64_t
      x: inout hipComplex *
      incx: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
  hipblasCtbsv:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int
      k: in int
      AP: in const hipComplex *
      lda: in int
      x: inout hipComplex *
      incx: in int
    documented:
      AP: {space: device}
      x: {space: device}
  hipblasCtbsvBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int
      k: in int
      AP: "in const hipComplex *const[]"
      lda: in int
      x: "inout hipComplex *const[]"
      incx: in int
      batchCount: in int
    documented:
      AP: {space: device}
      x: {space: device}
  hipblasCtbsvBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int64_t
      k: in int64_t
      AP: "in const hipComplex *const[]"
      lda: in int64_t
      x: "inout hipComplex *const[]"
      incx: in int64_t
      batchCount: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
  hipblasCtbsvStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int
      k: in int
      AP: in const hipComplex *
      lda: in int
      strideA: in hipblasStride
      x: inout hipComplex *
      incx: in int
      stridex: in hipblasStride
      batchCount: in int
    documented:
      AP: {space: device}
      x: {space: device}
  hipblasCtbsvStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int64_t
      k: in int64_t
      AP: in const hipComplex *
      lda: in int64_t
      strideA: in hipblasStride
      x: inout hipComplex *
      incx: in int64_t
      stridex: in hipblasStride
      batchCount: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
  hipblasCtbsv_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int64_t
      k: in int64_t
      AP: in const hipComplex *
      lda: in int64_t
      x: inout hipComplex *
      incx: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
  hipblasCtpmv:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int
      AP: in const hipComplex *
      x: in hipComplex *
      incx: in int
    documented:
      AP: {space: device}
      x: {space: device}
  hipblasCtpmvBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int
      AP: "in const hipComplex *const[]"
      x: "in hipComplex *const[]"
      incx: in int
      batchCount: in int
    documented:
      AP: {space: device}
      x: {space: device}
  hipblasCtpmvBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int64_t
      AP: "in const hipComplex *const[]"
      x: "in hipComplex *const[]"
      incx: in int64_t
      batchCount: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
  hipblasCtpmvStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int
      AP: in const hipComplex *
      strideA: in hipblasStride
      x: in hipComplex *
      incx: in int
      stridex: in hipblasStride
      batchCount: in int
    documented:
      AP: {space: device}
      x: {space: device}
  hipblasCtpmvStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int64_t
      AP: in const hipComplex *
      strideA: in hipblasStride
      x: in hipComplex *
      incx: in int64_t
      stridex: in hipblasStride
      batchCount: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
  hipblasCtpmv_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int64_t
      AP: in const hipComplex *
      x: in hipComplex *
      incx: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
  hipblasCtpsv:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int
      AP: in const hipComplex *
      x: inout hipComplex *
      incx: in int
    documented:
      AP: {space: device}
      x: {space: device}
  hipblasCtpsvBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int
      AP: "in const hipComplex *const[]"
      x: "inout hipComplex *const[]"
      incx: in int
      batchCount: in int
    documented:
      AP: {space: device}
      x: {space: device}
  hipblasCtpsvBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int64_t
      AP: "in const hipComplex *const[]"
      x: "inout hipComplex *const[]"
      incx: in int64_t
      batchCount: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
  hipblasCtpsvStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int
      AP: in const hipComplex *
      strideA: in hipblasStride
      x: inout hipComplex *
      incx: in int
      stridex: in hipblasStride
      batchCount: in int
    documented:
      AP: {space: device}
      x: {space: device}
  hipblasCtpsvStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int64_t
      AP: in const hipComplex *
      strideA: in hipblasStride
      x: inout hipComplex *
      incx: in int64_t
      stridex: in hipblasStride
      batchCount: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
  hipblasCtpsv_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int64_t
      AP: in const hipComplex *
      x: inout hipComplex *
      incx: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
  hipblasCtrmm:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      side: in hipblasSideMode_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      m: in int
      n: in int
      alpha: in const hipComplex *
      A: in const hipComplex *
      lda: in int
      B: inout const hipComplex *
      ldb: in int
      C: in hipComplex *
      ldc: in int
    documented:
      A: {space: device}
      B: {space: device}
      ldb: {least: m}
      C: {space: device}
      ldc: {least: m}
  hipblasCtrmmBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      side: in hipblasSideMode_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      m: in int
      n: in int
      alpha: in const hipComplex *
      A: "in const hipComplex *const[]"
      lda: in int
      B: "inout const hipComplex *const[]"
      ldb: in int
      C: "in hipComplex *const[]"
      ldc: in int
      batchCount: in int
    documented:
      A: {space: device}
      B: {space: device}
      ldb: {least: m}
      C: {space: device}
      ldc: {least: m}
  hipblasCtrmmBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      side: in hipblasSideMode_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      m: in int64_t
      n: in int64_t
      alpha: in const hipComplex *
      A: "in const hipComplex *const[]"
      lda: in int64_t
      B: "inout const hipComplex *const[]"
      ldb: in int64_t
      C: "in hipComplex *const[]"
      ldc: in int64_t
      batchCount: in int64_t
    documented:
      A: {space: device}
      B: {space: device}
      ldb: {least: m}
      C: {space: device}
      ldc: {least: m}
  hipblasCtrmmStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      side: in hipblasSideMode_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      m: in int
      n: in int
      alpha: in const hipComplex *
      A: in const hipComplex *
      lda: in int
      strideA: in hipblasStride
      B: inout const hipComplex *
      ldb: in int
      strideB: in hipblasStride
      C: in hipComplex *
      ldc: in int
      strideC: in hipblasStride
      batchCount: in int
    documented:
      A: {space: device}
      B: {space: device}
      ldb: {least: m}
      C: {space: device}
      ldc: {least: m}
  hipblasCtrmmStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      side: in hipblasSideMode_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      m: in int64_t
      n: in int64_t
      alpha: in const hipComplex *
      A: in const hipComplex *
      lda: in int64_t
      strideA: in hipblasStride
      B: inout const hipComplex *
      ldb: in int64_t
      strideB: in hipblasStride
      C: in hipComplex *
      ldc: in int64_t
      strideC: in hipblasStride
      batchCount: in int64_t
    documented:
      A: {space: device}
      B: {space: device}
      ldb: {least: m}
      C: {space: device}
      ldc: {least: m}
  hipblasCtrmm_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      side: in hipblasSideMode_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      m: in int64_t
      n: in int64_t
      alpha: in const hipComplex *
      A: in const hipComplex *
      lda: in int64_t
      B: inout const hipComplex *
      ldb: in int64_t
      C: in hipComplex *
      ldc: in int64_t
    documented:
      A: {space: device}
      B: {space: device}
      ldb: {least: m}
      C: {space: device}
      ldc: {least: m}
  hipblasCtrmv:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int
      AP: in const hipComplex *
      lda: in int
      x: in hipComplex *
      incx: in int
    documented:
      AP: {space: device}
      x: {space: device}
  hipblasCtrmvBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int
      AP: "in const hipComplex *const[]"
      lda: in int
      x: "in hipComplex *const[]"
      incx: in int
      batchCount: in int
    documented:
      AP: {space: device}
      lda: {least: n}
      x: {space: device}
  hipblasCtrmvBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int64_t
      AP: "in const hipComplex *const[]"
      lda: in int64_t
      x: "in hipComplex *const[]"
      incx: in int64_t
      batchCount: in int64_t
    documented:
      AP: {space: device}
      lda: {least: n}
      x: {space: device}
  hipblasCtrmvStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int
      AP: in const hipComplex *
      lda: in int
      strideA: in hipblasStride
      x: in hipComplex *
      incx: in int
      stridex: in hipblasStride
      batchCount: in int
    documented:
      AP: {space: device}
      lda: {least: n}
      x: {space: device}
  hipblasCtrmvStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int64_t
      AP: in const hipComplex *
      lda: in int64_t
      strideA: in hipblasStride
      x: in hipComplex *
      incx: in int64_t
      stridex: in hipblasStride
      batchCount: in int64_t
    documented:
      AP: {space: device}
      lda: {least: n}
      x: {space: device}
  hipblasCtrmv_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int64_t
      AP: in const hipComplex *
      lda: in int64_t
      x: in hipComplex *
      incx: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
  hipblasCtrsm:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      side: in hipblasSideMode_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      m: in int
      n: in int
      alpha: in const hipComplex *
      AP: in const hipComplex *
      lda: in int
      BP: inout hipComplex *
      ldb: in int
    documented:
      AP: {space: device}
      BP: {space: device}
      ldb: {least: m}
  hipblasCtrsmBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      side: in hipblasSideMode_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      m: in int
      n: in int
      alpha: in const hipComplex *
      AP: "in const hipComplex *const[]"
      lda: in int
      BP: "inout hipComplex *const[]"
      ldb: in int
      batchCount: in int
    documented:
      AP: {space: device}
      BP: {space: device}
      ldb: {least: m}
  hipblasCtrsmBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      side: in hipblasSideMode_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      m: in int64_t
      n: in int64_t
      alpha: in const hipComplex *
      AP: "in const hipComplex *const[]"
      lda: in int64_t
      BP: "inout hipComplex *const[]"
      ldb: in int64_t
      batchCount: in int64_t
    documented:
      AP: {space: device}
      BP: {space: device}
      ldb: {least: m}
  hipblasCtrsmStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      side: in hipblasSideMode_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      m: in int
      n: in int
      alpha: in const hipComplex *
      AP: in const hipComplex *
      lda: in int
      strideA: in hipblasStride
      BP: inout hipComplex *
      ldb: in int
      strideB: in hipblasStride
      batchCount: in int
    documented:
      AP: {space: device}
      BP: {space: device}
      ldb: {least: m}
  hipblasCtrsmStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      side: in hipblasSideMode_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      m: in int64_t
      n: in int64_t
      alpha: in const hipComplex *
      AP: in const hipComplex *
      lda: in int64_t
      strideA: in hipblasStride
      BP: inout hipComplex *
      ldb: in int64_t
      strideB: in hipblasStride
      batchCount: in int64_t
    documented:
      AP: {space: device}
      BP: {space: device}
      ldb: {least: m}
  hipblasCtrsm_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      side: in hipblasSideMode_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      m: in int64_t
      n: in int64_t
      alpha: in const hipComplex *
      AP: in const hipComplex *
      lda: in int64_t
      BP: inout hipComplex *
      ldb: in int64_t
    documented:
      AP: {space: device}
      BP: {space: device}
      ldb: {least: m}
  hipblasCtrsv:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int
      AP: in const hipComplex *
      lda: in int
      x: in hipComplex *
      incx: in int
    documented:
      AP: {space: device}
      x: {space: device}
  hipblasCtrsvBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int
      AP: "in const hipComplex *const[]"
      lda: in int
      x: "in hipComplex *const[]"
      incx: in int
      batchCount: in int
    documented:
      AP: {space: device}
      x: {space: device}
  hipblasCtrsvBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int64_t
      AP: "in const hipComplex *const[]"
      lda: in int64_t
      x: "in hipComplex *const[]"
      incx: in int64_t
      batchCount: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
  hipblasCtrsvStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int
      AP: in const hipComplex *
      lda: in int
      strideA: in hipblasStride
      x: inout hipComplex *
      incx: in int
      stridex: in hipblasStride
      batchCount: in int
    documented:
      AP: {space: device}
      x: {space: device}
  hipblasCtrsvStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int64_t
      AP: in const hipComplex *
      lda: in int64_t
      strideA: in hipblasStride
      x: inout hipComplex *
      incx: in int64_t
      stridex: in hipblasStride
      batchCount: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
  hipblasCtrsv_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int64_t
      AP: in const hipComplex *
      lda: in int64_t
      x: in hipComplex *
      incx: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
  hipblasCtrtri:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      diag: in hipblasDiagType_t
      n: in int
      AP: in const hipComplex *
      lda: in int
      invA: out hipComplex *
      ldinvA: in int
    documented:
      AP: {space: device}
      invA: {space: device}
  hipblasCtrtriBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      diag: in hipblasDiagType_t
      n: in int
      AP: "in const hipComplex *const[]"
      lda: in int
      invA: "out hipComplex *[]"
      ldinvA: in int
      batchCount: in int
    documented:
      AP: {space: device}
      invA: {space: device}
  hipblasCtrtriStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      diag: in hipblasDiagType_t
      n: in int
      AP: in const hipComplex *
      lda: in int
      strideA: in hipblasStride
      invA: out hipComplex *
      ldinvA: in int
      stride_invA: in hipblasStride
      batchCount: in int
    documented:
      AP: {space: device}
      invA: {space: device}
  hipblasDasum:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: in const double *
      incx: in int
      result: inout double *
    documented:
      x: {space: device}
  hipblasDasumBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: "in const double *const[]"
      incx: in int
      batchCount: in int
      result: out double *
    documented:
      x: {space: device}
  hipblasDasumBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: "in const double *const[]"
      incx: in int64_t
      batchCount: in int64_t
      result: out double *
    documented:
      x: {space: device}
  hipblasDasumStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: in const double *
      incx: in int
      stridex: in hipblasStride
      batchCount: in int
      result: out double *
    documented:
      x: {space: device}
  hipblasDasumStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: in const double *
      incx: in int64_t
      stridex: in hipblasStride
      batchCount: in int64_t
      result: out double *
    documented:
      x: {space: device}
  hipblasDasum_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: in const double *
      incx: in int64_t
      result: inout double *
    documented:
      x: {space: device}
  hipblasDaxpy:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      alpha: in const double *
      x: in const double *
      incx: in int
      y: out double *
      incy: inout int
    documented:
      x: {space: device}
      y: {space: device}
  hipblasDaxpyBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      alpha: in const double *
      x: "in const double *const[]"
      incx: in int
      y: "out double *const[]"
      incy: inout int
      batchCount: in int
    documented:
      x: {space: device}
      y: {space: device}
  hipblasDaxpyBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      alpha: in const double *
      x: "in const double *const[]"
      incx: in int64_t
      y: "out double *const[]"
      incy: inout int64_t
      batchCount: in int64_t
    documented:
      x: {space: device}
      y: {space: device}
  hipblasDaxpyStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      alpha: in const double *
      x: in const double *
      incx: in int
      stridex: in hipblasStride
      y: out double *
      incy: inout int
      stridey: in hipblasStride
      batchCount: in int
    documented:
      x: {space: device}
      y: {space: device}
  hipblasDaxpyStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      alpha: in const double *
      x: in const double *
      incx: in int64_t
      stridex: in hipblasStride
      y: out double *
      incy: inout int64_t
      stridey: in hipblasStride
      batchCount: in int64_t
    documented:
      x: {space: device}
      y: {space: device}
  hipblasDaxpy_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      alpha: in const double *
      x: in const double *
      incx: in int64_t
      y: out double *
      incy: inout int64_t
    documented:
      x: {space: device}
      y: {space: device}
  hipblasDcopy:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: in const double *
      incx: in int
      y: out double *
      incy: in int
    documented:
      x: {space: device}
      y: {space: device}
  hipblasDcopyBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: "in const double *const[]"
      incx: in int
      y: "out double *const[]"
      incy: in int
      batchCount: in int
    documented:
      x: {space: device}
      y: {space: device}
  hipblasDcopyBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: "in const double *const[]"
      incx: in int64_t
      y: "out double *const[]"
      incy: in int64_t
      batchCount: in int64_t
    documented:
      x: {space: device}
      y: {space: device}
  hipblasDcopyStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: in const double *
      incx: in int
      stridex: in hipblasStride
      y: out double *
      incy: in int
      stridey: in hipblasStride
      batchCount: in int
    documented:
      x: {space: device}
      y: {space: device}
  hipblasDcopyStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: in const double *
      incx: in int64_t
      stridex: in hipblasStride
      y: out double *
      incy: in int64_t
      stridey: in hipblasStride
      batchCount: in int64_t
    documented:
      x: {space: device}
      y: {space: device}
  hipblasDcopy_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: in const double *
      incx: in int64_t
      y: out double *
      incy: in int64_t
    documented:
      x: {space: device}
      y: {space: device}
  hipblasDdgmm:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      side: in hipblasSideMode_t
      m: in int
      n: in int
      AP: in const double *
      lda: in int
      x: in const double *
      incx: in int
      CP: inout double *
      ldc: in int
    documented:
      AP: {space: device}
      x: {space: device}
      CP: {space: device}
  hipblasDdgmmBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      side: in hipblasSideMode_t
      m: in int
      n: in int
      AP: "in const double *const[]"
      lda: in int
      x: "in const double *const[]"
      incx: in int
      CP: "inout double *const[]"
      ldc: in int
      batchCount: in int
    documented:
      AP: {space: device}
      x: {space: device}
      CP: {space: device}
  hipblasDdgmmBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      side: in hipblasSideMode_t
      m: in int64_t
      n: in int64_t
      AP: "in const double *const[]"
      lda: in int64_t
      x: "in const double *const[]"
      incx: in int64_t
      CP: "inout double *const[]"
      ldc: in int64_t
      batchCount: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
      CP: {space: device}
  hipblasDdgmmStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      side: in hipblasSideMode_t
      m: in int
      n: in int
      AP: in const double *
      lda: in int
      strideA: in hipblasStride
      x: in const double *
      incx: in int
      stridex: in hipblasStride
      CP: inout double *
      ldc: in int
      strideC: in hipblasStride
      batchCount: in int
    documented:
      AP: {space: device}
      x: {space: device}
      CP: {space: device}
  hipblasDdgmmStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      side: in hipblasSideMode_t
      m: in int64_t
      n: in int64_t
      AP: in const double *
      lda: in int64_t
      strideA: in hipblasStride
      x: in const double *
      incx: in int64_t
      stridex: in hipblasStride
      CP: inout double *
      ldc: in int64_t
      strideC: in hipblasStride
      batchCount: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
      CP: {space: device}
  hipblasDdgmm_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      side: in hipblasSideMode_t
      m: in int64_t
      n: in int64_t
      AP: in const double *
      lda: in int64_t
      x: in const double *
      incx: in int64_t
      CP: inout double *
      ldc: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
      CP: {space: device}
  hipblasDdot:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: in const double *
      incx: in int
      y: in const double *
      incy: in int
      result: inout double *
    documented:
      x: {space: device}
      y: {space: device}
  hipblasDdotBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: "in const double *const[]"
      incx: in int
      y: "in const double *const[]"
      incy: in int
      batchCount: in int
      result: inout double *
    documented:
      x: {space: device}
      y: {space: device}
  hipblasDdotBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: "in const double *const[]"
      incx: in int64_t
      y: "in const double *const[]"
      incy: in int64_t
      batchCount: in int64_t
      result: inout double *
    documented:
      x: {space: device}
      y: {space: device}
  hipblasDdotStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: in const double *
      incx: in int
      stridex: in hipblasStride
      y: in const double *
      incy: in int
      stridey: in hipblasStride
      batchCount: in int
      result: inout double *
    documented:
      x: {space: device}
      y: {space: device}
  hipblasDdotStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: in const double *
      incx: in int64_t
      stridex: in hipblasStride
      y: in const double *
      incy: in int64_t
      stridey: in hipblasStride
      batchCount: in int64_t
      result: inout double *
    documented:
      x: {space: device}
      y: {space: device}
  hipblasDdot_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: in const double *
      incx: in int64_t
      y: in const double *
      incy: in int64_t
      result: inout double *
    documented:
      x: {space: device}
      y: {space: device}
  hipblasDestroy:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
  hipblasDgbmv:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      trans: in hipblasOperation_t
      m: in int
      n: in int
      kl: in int
      ku: in int
      alpha: in const double *
      AP: in const double *
      lda: in int
      x: in const double *
      incx: in int
      beta: in const double *
      y: inout double *
      incy: in int
    documented:
      AP: {space: device}
      x: {space: device}
      y: {space: device}
  hipblasDgbmvBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      trans: in hipblasOperation_t
      m: in int
      n: in int
      kl: in int
      ku: in int
      alpha: in const double *
      AP: "in const double *const[]"
      lda: in int
      x: "in const double *const[]"
      incx: in int
      beta: in const double *
      y: "inout double *const[]"
      incy: in int
      batchCount: in int
    documented:
      AP: {space: device}
      x: {space: device}
      y: {space: device}
  hipblasDgbmvBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      trans: in hipblasOperation_t
      m: in int64_t
      n: in int64_t
      kl: in int64_t
      ku: in int64_t
      alpha: in const double *
      AP: "in const double *const[]"
      lda: in int64_t
      x: "in const double *const[]"
      incx: in int64_t
      beta: in const double *
      y: "inout double *const[]"
      incy: in int64_t
      batchCount: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
      y: {space: device}
  hipblasDgbmvStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      trans: in hipblasOperation_t
      m: in int
      n: in int
      kl: in int
      ku: in int
      alpha: in const double *
      AP: in const double *
      lda: in int
      strideA: in hipblasStride
      x: in const double *
      incx: in int
      stridex: in hipblasStride
      beta: in const double *
      y: inout double *
      incy: in int
      stridey: in hipblasStride
      batchCount: in int
    documented:
      AP: {space: device}
      x: {space: device}
      y: {space: device}
  hipblasDgbmvStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      trans: in hipblasOperation_t
      m: in int64_t
      n: in int64_t
      kl: in int64_t
      ku: in int64_t
      alpha: in const double *
      AP: in const double *
      lda: in int64_t
      strideA: in hipblasStride
      x: in const double *
      incx: in int64_t
      stridex: in hipblasStride
      beta: in const double *
      y: inout double *
      incy: in int64_t
      stridey: in hipblasStride
      batchCount: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
      y: {space: device}
  hipblasDgbmv_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      trans: in hipblasOperation_t
      m: in int64_t
      n: in int64_t
      kl: in int64_t
      ku: in int64_t
      alpha: in const double *
      AP: in const double *
      lda: in int64_t
      x: in const double *
      incx: in int64_t
      beta: in const double *
      y: inout double *
      incy: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
      y: {space: device}
  hipblasDgeam:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      transA: in hipblasOperation_t
      transB: in hipblasOperation_t
      m: in int
      n: in int
      alpha: in const double *
      AP: in const double *
      lda: in int
      beta: in const double *
      BP: in const double *
      ldb: in int
      CP: inout double *
      ldc: in int
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
  hipblasDgeamBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      transA: in hipblasOperation_t
      transB: in hipblasOperation_t
      m: in int
      n: in int
      alpha: in const double *
      AP: "in const double *const[]"
      lda: in int
      beta: in const double *
      BP: "in const double *const[]"
      ldb: in int
      CP: "inout double *const[]"
      ldc: in int
      batchCount: in int
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
  hipblasDgeamBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      transA: in hipblasOperation_t
      transB: in hipblasOperation_t
      m: in int64_t
      n: in int64_t
      alpha: in const double *
      AP: "in const double *const[]"
      lda: in int64_t
      beta: in const double *
      BP: "in const double *const[]"
      ldb: in int64_t
      CP: "inout double *const[]"
      ldc: in int64_t
      batchCount: in int64_t
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
  hipblasDgeamStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      transA: in hipblasOperation_t
      transB: in hipblasOperation_t
      m: in int
      n: in int
      alpha: in const double *
      AP: in const double *
      lda: in int
      strideA: in hipblasStride
      beta: in const double *
      BP: in const double *
      ldb: in int
      strideB: in hipblasStride
      CP: inout double *
      ldc: in int
      strideC: in hipblasStride
      batchCount: in int
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
  hipblasDgeamStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      transA: in hipblasOperation_t
      transB: in hipblasOperation_t
      m: in int64_t
      n: in int64_t
      alpha: in const double *
      AP: in const double *
      lda: in int64_t
      strideA: in hipblasStride
      beta: in const double *
      BP: in const double *
      ldb: in int64_t
      strideB: in hipblasStride
      CP: inout double *
      ldc: in int64_t
      strideC: in hipblasStride
      batchCount: in int64_t
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
  hipblasDgeam_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      transA: in hipblasOperation_t
      transB: in hipblasOperation_t
      m: in int64_t
      n: in int64_t
      alpha: in const double *
      AP: in const double *
      lda: in int64_t
      beta: in const double *
      BP: in const double *
      ldb: in int64_t
      CP: inout double *
      ldc: in int64_t
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
  hipblasDgels:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      trans: in hipblasOperation_t
      m: in const int
      n: in const int
      nrhs: in const int
      A: inout double *
      lda: in const int
      B: inout double *
      ldb: in const int
      info: out int *
      deviceInfo: out int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      B: {space: device, size: ldb * nrhs}
      ldb: {least: "max(m, n)"}
      info: {space: host, size: 1}
      deviceInfo: {space: device}
  hipblasDgelsBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      trans: in hipblasOperation_t
      m: in const int
      n: in const int
      nrhs: in const int
      A: "inout double *const[]"
      lda: in const int
      B: "inout double *const[]"
      ldb: in const int
      info: out int *
      deviceInfo: out int *
      batchCount: in const int
    documented:
      A: {space: device}
      lda: {least: m}
      B: {space: device}
      ldb: {least: "max(m, n)"}
      info: {space: host, size: 1}
      deviceInfo: {space: device, size: batchCount}
  hipblasDgelsStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      trans: in hipblasOperation_t
      m: in const int
      n: in const int
      nrhs: in const int
      A: inout double *
      lda: in const int
      strideA: in const hipblasStride
      B: inout double *
      ldb: in const int
      strideB: in const hipblasStride
      info: out int *
      deviceInfo: out int *
      batchCount: in const int
    documented:
      A: {space: device}
      lda: {least: m}
      strideA: {least: lda * n}
      B: {space: device}
      ldb: {least: "max(m, n)"}
      strideB: {least: ldb * nrhs}
      info: {space: host, size: 1}
      deviceInfo: {space: device, size: batchCount}
  hipblasDgemm:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      transA: in hipblasOperation_t
      transB: in hipblasOperation_t
      m: in int
      n: in int
      k: in int
      alpha: in const double *
      AP: in const double *
      lda: in int
      BP: in const double *
      ldb: in int
      beta: in const double *
      CP: inout double *
      ldc: in int
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
  hipblasDgemmBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      transA: in hipblasOperation_t
      transB: in hipblasOperation_t
      m: in int
      n: in int
      k: in int
      alpha: in const double *
      AP: "in const double *const[]"
      lda: in int
      BP: "in const double *const[]"
      ldb: in int
      beta: in const double *
      CP: "inout double *const[]"
      ldc: in int
      batchCount: in int
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
  hipblasDgemmBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      transA: in hipblasOperation_t
      transB: in hipblasOperation_t
      m: in int64_t
      n: in int64_t
      k: in int64_t
      alpha: in const double *
      AP: "in const double *const[]"
      lda: in int64_t
      BP: "in const double *const[]"
      ldb: in int64_t
      beta: in const double *
      CP: "inout double *const[]"
      ldc: in int64_t
      batchCount: in int64_t
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
  hipblasDgemmStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      transA: in hipblasOperation_t
      transB: in hipblasOperation_t
      m: in int
      n: in int
      k: in int
      alpha: in const double *
      AP: in const double *
      lda: in int
      strideA: in long long
      BP: in const double *
      ldb: in int
      strideB: in long long
      beta: in const double *
      CP: inout double *
      ldc: in int
      strideC: in long long
      batchCount: in int
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
  hipblasDgemmStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      transA: in hipblasOperation_t
      transB: in hipblasOperation_t
      m: in int64_t
      n: in int64_t
      k: in int64_t
      alpha: in const double *
      AP: in const double *
      lda: in int64_t
      strideA: in long long
      BP: in const double *
      ldb: in int64_t
      strideB: in long long
      beta: in const double *
      CP: inout double *
      ldc: in int64_t
      strideC: in long long
      batchCount: in int64_t
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
  hipblasDgemm_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      transA: in hipblasOperation_t
      transB: in hipblasOperation_t
      m: in int64_t
      n: in int64_t
      k: in int64_t
      alpha: in const double *
      AP: in const double *
      lda: in int64_t
      BP: in const double *
      ldb: in int64_t
      beta: in const double *
      CP: inout double *
      ldc: in int64_t
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
  hipblasDgemv:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      trans: in hipblasOperation_t
      m: in int
      n: in int
      alpha: in const double *
      AP: in const double *
      lda: in int
      x: in const double *
      incx: in int
      beta: in const double *
      y: inout double *
      incy: in int
    documented:
      AP: {space: device}
      x: {space: device}
      y: {space: device}
  hipblasDgemvBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      trans: in hipblasOperation_t
      m: in int
      n: in int
      alpha: in const double *
      AP: "in const double *const[]"
      lda: in int
      x: "in const double *const[]"
      incx: in int
      beta: in const double *
      y: "inout double *const[]"
      incy: in int
      batchCount: in int
    documented:
      AP: {space: device}
      x: {space: device}
      y: {space: device}
  hipblasDgemvBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      trans: in hipblasOperation_t
      m: in int64_t
      n: in int64_t
      alpha: in const double *
      AP: "in const double *const[]"
      lda: in int64_t
      x: "in const double *const[]"
      incx: in int64_t
      beta: in const double *
      y: "inout double *const[]"
      incy: in int64_t
      batchCount: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
      y: {space: device}
  hipblasDgemvStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      transA: in hipblasOperation_t
      m: in int
      n: in int
      alpha: in const double *
      AP: in const double *
      lda: in int
      strideA: in hipblasStride
      x: in const double *
      incx: in int
      stridex: in hipblasStride
      beta: in const double *
      y: inout double *
      incy: in int
      stridey: in hipblasStride
      batchCount: in int
    documented:
      AP: {space: device}
      x: {space: device}
      y: {space: device}
  hipblasDgemvStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      transA: in hipblasOperation_t
      m: in int64_t
      n: in int64_t
      alpha: in const double *
      AP: in const double *
      lda: in int64_t
      strideA: in hipblasStride
      x: in const double *
      incx: in int64_t
      stridex: in hipblasStride
      beta: in const double *
      y: inout double *
      incy: in int64_t
      stridey: in hipblasStride
      batchCount: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
      y: {space: device}
  hipblasDgemv_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      trans: in hipblasOperation_t
      m: in int64_t
      n: in int64_t
      alpha: in const double *
      AP: in const double *
      lda: in int64_t
      x: in const double *
      incx: in int64_t
      beta: in const double *
      y: inout double *
      incy: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
      y: {space: device}
  hipblasDgeqrf:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      m: in const int
      n: in const int
      A: inout double *
      lda: in const int
      ipiv: out double *
      info: out int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      ipiv: {space: device, size: "min(m, n)"}
      info: {space: host, size: 1}
  hipblasDgeqrfBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      m: in const int
      n: in const int
      A: "inout double *const[]"
      lda: in const int
      ipiv: "out double *const[]"
      info: out int *
      batchCount: in const int
    documented:
      A: {space: device}
      lda: {least: m}
      ipiv: {space: device}
      info: {space: host, size: 1}
  hipblasDgeqrfStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      m: in const int
      n: in const int
      A: inout double *
      lda: in const int
      strideA: in const hipblasStride
      ipiv: out double *
      strideP: in const hipblasStride
      info: out int *
      batchCount: in const int
    documented:
      A: {space: device}
      lda: {least: m}
      strideA: {least: lda * n}
      ipiv: {space: device}
      strideP: {least: "min(m, n)"}
      info: {space: host, size: 1}
  hipblasDger:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      m: in int
      n: in int
      alpha: in const double *
      x: in const double *
      incx: in int
      y: in const double *
      incy: in int
      AP: inout double *
      lda: in int
    documented:
      x: {space: device}
      y: {space: device}
      AP: {space: device}
  hipblasDgerBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      m: in int
      n: in int
      alpha: in const double *
      x: "in const double *const[]"
      incx: in int
      y: "in const double *const[]"
      incy: in int
      AP: "inout double *const[]"
      lda: in int
      batchCount: in int
    documented:
      x: {space: device}
      y: {space: device}
      AP: {space: device}
  hipblasDgerBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      m: in int64_t
      n: in int64_t
      alpha: in const double *
      x: "in const double *const[]"
      incx: in int64_t
      y: "in const double *const[]"
      incy: in int64_t
      AP: "inout double *const[]"
      lda: in int64_t
      batchCount: in int64_t
    documented:
      x: {space: device}
      y: {space: device}
      AP: {space: device}
  hipblasDgerStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      m: in int
      n: in int
      alpha: in const double *
      x: in const double *
      incx: in int
      stridex: in hipblasStride
      y: inout const double *
      incy: in int
      stridey: in hipblasStride
      AP: inout double *
      lda: in int
      strideA: in hipblasStride
      batchCount: in int
    documented:
      x: {space: device}
      stridex: {least: m * incx}
      y: {space: device}
      stridey: {least: n * incy}
      AP: {space: device}
  hipblasDgerStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      m: in int64_t
      n: in int64_t
      alpha: in const double *
      x: in const double *
      incx: in int64_t
      stridex: in hipblasStride
      y: inout const double *
      incy: in int64_t
      stridey: in hipblasStride
      AP: inout double *
      lda: in int64_t
      strideA: in hipblasStride
      batchCount: in int64_t
    documented:
      x: {space: device}
      stridex: {least: m * incx}
      y: {space: device}
      stridey: {least: n * incy}
      AP: {space: device}
  hipblasDger_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      m: in int64_t
      n: in int64_t
      alpha: in const double *
      x: in const double *
      incx: in int64_t
      y: in const double *
      incy: in int64_t
      AP: inout double *
      lda: in int64_t
    documented:
      x: {space: device}
      y: {space: device}
      AP: {space: device}
  hipblasDgetrf:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in const int
      A: inout double *
      lda: in const int
      ipiv: out int *
      info: out int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      ipiv: {space: device, size: n}
      info: {space: device, size: 1}
  hipblasDgetrfBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in const int
      A: "inout double *const[]"
      lda: in const int
      ipiv: out int *
      info: out int *
      batchCount: in const int
    documented:
      A: {space: device}
      lda: {least: n}
      ipiv: {space: device}
      info: {space: device, size: batchCount}
  hipblasDgetrfStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in const int
      A: inout double *
      lda: in const int
      strideA: in const hipblasStride
      ipiv: out int *
      strideP: in const hipblasStride
      info: out int *
      batchCount: in const int
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      ipiv: {space: device}
      strideP: {least: n}
      info: {space: device, size: batchCount}
  hipblasDgetriBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in const int
      A: "in double *const[]"
      lda: in const int
      ipiv: in int *
      C: "out double *const[]"
      ldc: in const int
      info: out int *
      batchCount: in const int
    documented:
      A: {space: device}
      lda: {least: n}
      ipiv: {space: device}
      C: {space: device}
      ldc: {least: n}
      info: {space: device, size: batchCount}
  hipblasDgetrs:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      trans: in const hipblasOperation_t
      n: in const int
      nrhs: in const int
      A: in double *
      lda: in const int
      ipiv: in const int *
      B: inout double *
      ldb: in const int
      info: out int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      ipiv: {space: device, size: n}
      B: {space: device, size: ldb * nrhs}
      ldb: {least: n}
      info: {space: host, size: 1}
  hipblasDgetrsBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      trans: in const hipblasOperation_t
      n: in const int
      nrhs: in const int
      A: "in double *const[]"
      lda: in const int
      ipiv: in const int *
      B: "inout double *const[]"
      ldb: in const int
      info: out int *
      batchCount: in const int
    documented:
      A: {space: device}
      lda: {least: n}
      ipiv: {space: device}
      B: {space: device}
      ldb: {least: n}
      info: {space: host, size: 1}
  hipblasDgetrsStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      trans: in const hipblasOperation_t
      n: in const int
      nrhs: in const int
      A: in double *
      lda: in const int
      strideA: in const hipblasStride
      ipiv: in const int *
      strideP: in const hipblasStride
      B: inout double *
      ldb: in const int
      strideB: in const hipblasStride
      info: out int *
      batchCount: in const int
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      ipiv: {space: device}
      strideP: {least: n}
      B: {space: device}
      ldb: {least: n}
      strideB: {least: ldb * nrhs}
      info: {space: host, size: 1}
  hipblasDnrm2:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: in const double *
      incx: in int
      result: inout double *
    documented:
      x: {space: device}
  hipblasDnrm2Batched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: "in const double *const[]"
      incx: in int
      batchCount: in int
      result: out double *
    documented:
      x: {space: device}
  hipblasDnrm2Batched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: "in const double *const[]"
      incx: in int64_t
      batchCount: in int64_t
      result: out double *
    documented:
      x: {space: device}
  hipblasDnrm2StridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: in const double *
      incx: in int
      stridex: in hipblasStride
      batchCount: in int
      result: out double *
    documented:
      x: {space: device}
  hipblasDnrm2StridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: in const double *
      incx: in int64_t
      stridex: in hipblasStride
      batchCount: in int64_t
      result: out double *
    documented:
      x: {space: device}
  hipblasDnrm2_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: in const double *
      incx: in int64_t
      result: inout double *
    documented:
      x: {space: device}
  hipblasDotBatchedEx:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: in const void *
      xType: in hipDataType
      incx: in int
      y: in const void *
      yType: in hipDataType
      incy: in int
      batchCount: in int
      result: inout void *
      resultType: in hipDataType
      executionType: in hipDataType
    documented:
      x: {space: device}
      y: {space: device}
  hipblasDotBatchedEx_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: in const void *
      xType: in hipDataType
      incx: in int64_t
      y: in const void *
      yType: in hipDataType
      incy: in int64_t
      batchCount: in int64_t
      result: inout void *
      resultType: in hipDataType
      executionType: in hipDataType
    documented:
      x: {space: device}
      y: {space: device}
  hipblasDotEx:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: in const void *
      xType: in hipDataType
      incx: in int
      y: in const void *
      yType: in hipDataType
      incy: in int
      result: inout void *
      resultType: in hipDataType
      executionType: in hipDataType
    documented:
      x: {space: device}
      y: {space: device}
  hipblasDotEx_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: in const void *
      xType: in hipDataType
      incx: in int64_t
      y: in const void *
      yType: in hipDataType
      incy: in int64_t
      result: inout void *
      resultType: in hipDataType
      executionType: in hipDataType
    documented:
      x: {space: device}
      y: {space: device}
  hipblasDotStridedBatchedEx:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: in const void *
      xType: in hipDataType
      incx: in int
      stridex: in hipblasStride
      y: in const void *
      yType: in hipDataType
      incy: in int
      stridey: in hipblasStride
      batchCount: in int
      result: inout void *
      resultType: in hipDataType
      executionType: in hipDataType
    documented:
      x: {space: device}
      y: {space: device}
  hipblasDotStridedBatchedEx_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: in const void *
      xType: in hipDataType
      incx: in int64_t
      stridex: in hipblasStride
      y: in const void *
      yType: in hipDataType
      incy: in int64_t
      stridey: in hipblasStride
      batchCount: in int64_t
      result: inout void *
      resultType: in hipDataType
      executionType: in hipDataType
    documented:
      x: {space: device}
      y: {space: device}
  hipblasDotcBatchedEx:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: in const void *
      xType: in hipDataType
      incx: in int
      y: in const void *
      yType: in hipDataType
      incy: in int
      batchCount: in int
      result: inout void *
      resultType: in hipDataType
      executionType: in hipDataType
    documented:
      x: {space: device}
      y: {space: device}
  hipblasDotcBatchedEx_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: in const void *
      xType: in hipDataType
      incx: in int64_t
      y: in const void *
      yType: in hipDataType
      incy: in int64_t
      batchCount: in int64_t
      result: inout void *
      resultType: in hipDataType
      executionType: in hipDataType
    documented:
      x: {space: device}
      y: {space: device}
  hipblasDotcEx:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: in const void *
      xType: in hipDataType
      incx: in int
      y: in const void *
      yType: in hipDataType
      incy: in int
      result: inout void *
      resultType: in hipDataType
      executionType: in hipDataType
    documented:
      x: {space: device}
      y: {space: device}
  hipblasDotcEx_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: in const void *
      xType: in hipDataType
      incx: in int64_t
      y: in const void *
      yType: in hipDataType
      incy: in int64_t
      result: inout void *
      resultType: in hipDataType
      executionType: in hipDataType
    documented:
      x: {space: device}
      y: {space: device}
  hipblasDotcStridedBatchedEx:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: in const void *
      xType: in hipDataType
      incx: in int
      stridex: in hipblasStride
      y: in const void *
      yType: in hipDataType
      incy: in int
      stridey: in hipblasStride
      batchCount: in int
      result: inout void *
      resultType: in hipDataType
      executionType: in hipDataType
    documented:
      x: {space: device}
      y: {space: device}
  hipblasDotcStridedBatchedEx_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: in const void *
      xType: in hipDataType
      incx: in int64_t
      stridex: in hipblasStride
      y: in const void *
      yType: in hipDataType
      incy: in int64_t
      stridey: in hipblasStride
      batchCount: in int64_t
      result: inout void *
      resultType: in hipDataType
      executionType: in hipDataType
    documented:
      x: {space: device}
      y: {space: device}
  hipblasDrot:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: inout double *
      incx: in int
      y: inout double *
      incy: in int
      c: in const double *
      s: in const double *
    documented:
      x: {space: device}
      y: {space: device}
  hipblasDrotBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: "inout double *const[]"
      incx: in int
      y: "inout double *const[]"
      incy: in int
      c: in const double *
      s: in const double *
      batchCount: in int
    documented:
      x: {space: device}
      y: {space: device}
  hipblasDrotBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: "inout double *const[]"
      incx: in int64_t
      y: "inout double *const[]"
      incy: in int64_t
      c: in const double *
      s: in const double *
      batchCount: in int64_t
    documented:
      x: {space: device}
      y: {space: device}
  hipblasDrotStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: inout double *
      incx: in int
      stridex: in hipblasStride
      y: inout double *
      incy: in int
      stridey: in hipblasStride
      c: in const double *
      s: in const double *
      batchCount: in int
    documented:
      x: {space: device}
      y: {space: device}
  hipblasDrotStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: inout double *
      incx: in int64_t
      stridex: in hipblasStride
      y: inout double *
      incy: in int64_t
      stridey: in hipblasStride
      c: in const double *
      s: in const double *
      batchCount: in int64_t
    documented:
      x: {space: device}
      y: {space: device}
  hipblasDrot_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: inout double *
      incx: in int64_t
      y: inout double *
      incy: in int64_t
      c: in const double *
      s: in const double *
    documented:
      x: {space: device}
      y: {space: device}
  hipblasDrotg:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      a: inout double *
      b: inout double *
      c: inout double *
      s: inout double *
  hipblasDrotgBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      a: "inout double *const[]"
      b: "inout double *const[]"
      c: "inout double *const[]"
      s: "inout double *const[]"
      batchCount: in int
    documented:
      a: {space: device}
      b: {space: device}
      c: {space: device}
      s: {space: device}
  hipblasDrotgBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      a: "inout double *const[]"
      b: "inout double *const[]"
      c: "inout double *const[]"
      s: "inout double *const[]"
      batchCount: in int64_t
    documented:
      a: {space: device}
      b: {space: device}
      c: {space: device}
      s: {space: device}
  hipblasDrotgStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      a: inout double *
      stridea: in hipblasStride
      b: inout double *
      strideb: in hipblasStride
      c: inout double *
      stridec: in hipblasStride
      s: inout double *
      strides: in hipblasStride
      batchCount: in int
  hipblasDrotgStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      a: inout double *
      stridea: in hipblasStride
      b: inout double *
      strideb: in hipblasStride
      c: inout double *
      stridec: in hipblasStride
      s: inout double *
      strides: in hipblasStride
      batchCount: in int64_t
  hipblasDrotg_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      a: inout double *
      b: inout double *
      c: inout double *
      s: inout double *
  hipblasDrotm:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: inout double *
      incx: in int
      y: inout double *
      incy: in int
      param: in const double *
    documented:
      x: {space: device}
      y: {space: device}
  hipblasDrotmBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: "inout double *const[]"
      incx: in int
      y: "inout double *const[]"
      incy: in int
      param: "in const double *const[]"
      batchCount: in int
    documented:
      x: {space: device}
      y: {space: device}
      param: {space: device}
  hipblasDrotmBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: "inout double *const[]"
      incx: in int64_t
      y: "inout double *const[]"
      incy: in int64_t
      param: "in const double *const[]"
      batchCount: in int64_t
    documented:
      x: {space: device}
      y: {space: device}
      param: {space: device}
  hipblasDrotmStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: inout double *
      incx: in int
      stridex: in hipblasStride
      y: inout double *
      incy: in int
      stridey: in hipblasStride
      param: in const double *
      strideParam: in hipblasStride
      batchCount: in int
    documented:
      x: {space: device}
      y: {space: device}
      param: {space: device, size: 5}
  hipblasDrotmStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: inout double *
      incx: in int64_t
      stridex: in hipblasStride
      y: inout double *
      incy: in int64_t
      stridey: in hipblasStride
      param: in const double *
      strideParam: in hipblasStride
      batchCount: in int64_t
    documented:
      x: {space: device}
      y: {space: device}
      param: {space: device, size: 5}
  hipblasDrotm_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: inout double *
      incx: in int64_t
      y: inout double *
      incy: in int64_t
      param: in const double *
    documented:
      x: {space: device}
      y: {space: device}
  hipblasDrotmg:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      d1: inout double *
      d2: inout double *
      x1: inout double *
      y1: in const double *
      param: out double *
  hipblasDrotmgBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      d1: "inout double *const[]"
      d2: "inout double *const[]"
      x1: "inout double *const[]"
      y1: "in const double *const[]"
      param: "out double *const[]"
      batchCount: in int
  hipblasDrotmgBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      d1: "inout double *const[]"
      d2: "inout double *const[]"
      x1: "inout double *const[]"
      y1: "in const double *const[]"
      param: "out double *const[]"
      batchCount: in int64_t
  hipblasDrotmgStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      d1: inout double *
      strided1: in hipblasStride
      d2: inout double *
      strided2: in hipblasStride
      x1: inout double *
      stridex1: in hipblasStride
      y1: in const double *
      stridey1: in hipblasStride
      param: out double *
      strideParam: in hipblasStride
      batchCount: in int
  hipblasDrotmgStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      d1: inout double *
      strided1: in hipblasStride
      d2: inout double *
      strided2: in hipblasStride
      x1: inout double *
      stridex1: in hipblasStride
      y1: in const double *
      stridey1: in hipblasStride
      param: out double *
      strideParam: in hipblasStride
      batchCount: in int64_t
  hipblasDrotmg_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      d1: inout double *
      d2: inout double *
      x1: inout double *
      y1: in const double *
      param: out double *
  hipblasDsbmv:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int
      k: in int
      alpha: in const double *
      AP: in const double *
      lda: in int
      x: in const double *
      incx: in int
      beta: in const double *
      y: out double *
      incy: in int
    documented:
      AP: {space: device}
      x: {space: device}
      y: {space: device}
  hipblasDsbmvBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int
      k: in int
      alpha: in const double *
      AP: "in const double *const[]"
      lda: in int
      x: "in const double *const[]"
      incx: in int
      beta: in const double *
      y: "out double *const[]"
      incy: in int
      batchCount: in int
    documented:
      AP: {space: device}
      x: {space: device}
      y: {space: device}
  hipblasDsbmvBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int64_t
      k: in int64_t
      alpha: in const double *
      AP: "in const double *const[]"
      lda: in int64_t
      x: "in const double *const[]"
      incx: in int64_t
      beta: in const double *
      y: "out double *const[]"
      incy: in int64_t
      batchCount: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
      y: {space: device}
  hipblasDsbmvStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int
      k: in int
      alpha: in const double *
      AP: in const double *
      lda: in int
      strideA: in hipblasStride
      x: in const double *
      incx: in int
      stridex: in hipblasStride
      beta: in const double *
      y: out double *
      incy: in int
      stridey: in hipblasStride
      batchCount: in int
    documented:
      AP: {space: device}
      x: {space: device}
      stridex: {least: n * incx}
      y: {space: device}
      stridey: {least: n * incy}
  hipblasDsbmvStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int64_t
      k: in int64_t
      alpha: in const double *
      AP: in const double *
      lda: in int64_t
      strideA: in hipblasStride
      x: in const double *
      incx: in int64_t
      stridex: in hipblasStride
      beta: in const double *
      y: out double *
      incy: in int64_t
      stridey: in hipblasStride
      batchCount: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
      stridex: {least: n * incx}
      y: {space: device}
      stridey: {least: n * incy}
  hipblasDsbmv_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int64_t
      k: in int64_t
      alpha: in const double *
      AP: in const double *
      lda: in int64_t
      x: in const double *
      incx: in int64_t
      beta: in const double *
      y: out double *
      incy: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
      y: {space: device}
  hipblasDscal:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      alpha: in const double *
      x: inout double *
      incx: in int
    documented:
      x: {space: device}
  hipblasDscalBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      alpha: in const double *
      x: "inout double *const[]"
      incx: in int
      batchCount: in int
    documented:
      x: {space: device}
  hipblasDscalBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      alpha: in const double *
      x: "inout double *const[]"
      incx: in int64_t
      batchCount: in int64_t
    documented:
      x: {space: device}
  hipblasDscalStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      alpha: in const double *
      x: inout double *
      incx: in int
      stridex: in hipblasStride
      batchCount: in int
    documented:
      x: {space: device}
  hipblasDscalStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      alpha: in const double *
      x: inout double *
      incx: in int64_t
      stridex: in hipblasStride
      batchCount: in int64_t
    documented:
      x: {space: device}
  hipblasDscal_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      alpha: in const double *
      x: inout double *
      incx: in int64_t
    documented:
      x: {space: device}
  hipblasDspmv:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int
      alpha: in const double *
      AP: in const double *
      x: in const double *
      incx: in int
      beta: in const double *
      y: out double *
      incy: in int
    documented:
      AP: {space: device}
      x: {space: device}
      y: {space: device}
  hipblasDspmvBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int
      alpha: in const double *
      AP: "in const double *const[]"
      x: "in const double *const[]"
      incx: in int
      beta: in const double *
      y: "out double *const[]"
      incy: in int
      batchCount: in int
    documented:
      AP: {space: device}
      x: {space: device}
      y: {space: device}
  hipblasDspmvBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int64_t
      alpha: in const double *
      AP: "in const double *const[]"
      x: "in const double *const[]"
      incx: in int64_t
      beta: in const double *
      y: "out double *const[]"
      incy: in int64_t
      batchCount: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
      y: {space: device}
  hipblasDspmvStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int
      alpha: in const double *
      AP: in const double *
      strideA: in hipblasStride
      x: in const double *
      incx: in int
      stridex: in hipblasStride
      beta: in const double *
      y: out double *
      incy: in int
      stridey: in hipblasStride
      batchCount: in int
    documented:
      AP: {space: device}
      x: {space: device}
      stridex: {least: n * incx}
      y: {space: device}
      stridey: {least: n * incy}
  hipblasDspmvStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int64_t
      alpha: in const double *
      AP: in const double *
      strideA: in hipblasStride
      x: in const double *
      incx: in int64_t
      stridex: in hipblasStride
      beta: in const double *
      y: out double *
      incy: in int64_t
      stridey: in hipblasStride
      batchCount: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
      stridex: {least: n * incx}
      y: {space: device}
      stridey: {least: n * incy}
  hipblasDspmv_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int64_t
      alpha: in const double *
      AP: in const double *
      x: in const double *
      incx: in int64_t
      beta: in const double *
      y: out double *
      incy: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
      y: {space: device}
  hipblasDspr:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int
      alpha: in const double *
      x: in const double *
      incx: in int
      AP: inout double *
    documented:
      x: {space: device}
      AP: {space: device}
  hipblasDspr2:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int
      alpha: in const double *
      x: in const double *
      incx: in int
      y: in const double *
      incy: in int
      AP: inout double *
    documented:
      x: {space: device}
      y: {space: device}
      AP: {space: device}
  hipblasDspr2Batched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int
      alpha: in const double *
      x: "in const double *const[]"
      incx: in int
      y: "in const double *const[]"
      incy: in int
      AP: "inout double *const[]"
      batchCount: in int
    documented:
      x: {space: device}
      y: {space: device}
      AP: {space: device}
  hipblasDspr2Batched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int64_t
      alpha: in const double *
      x: "in const double *const[]"
      incx: in int64_t
      y: "in const double *const[]"
      incy: in int64_t
      AP: "inout double *const[]"
      batchCount: in int64_t
    documented:
      x: {space: device}
      y: {space: device}
      AP: {space: device}
  hipblasDspr2StridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int
      alpha: in const double *
      x: in const double *
      incx: in int
      stridex: in hipblasStride
      y: in const double *
      incy: in int
      stridey: in hipblasStride
      AP: inout double *
      strideA: in hipblasStride
      batchCount: in int
    documented:
      x: {space: device}
      y: {space: device}
      AP: {space: device}
  hipblasDspr2StridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int64_t
      alpha: in const double *
      x: in const double *
      incx: in int64_t
      stridex: in hipblasStride
      y: in const double *
      incy: in int64_t
      stridey: in hipblasStride
      AP: inout double *
      strideA: in hipblasStride
      batchCount: in int64_t
    documented:
      x: {space: device}
      y: {space: device}
      AP: {space: device}
  hipblasDspr2_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int64_t
      alpha: in const double *
      x: in const double *
      incx: in int64_t
      y: in const double *
      incy: in int64_t
      AP: inout double *
    documented:
      x: {space: device}
      y: {space: device}
      AP: {space: device}
  hipblasDsprBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int
      alpha: in const double *
      x: "in const double *const[]"
      incx: in int
      AP: "inout double *const[]"
      batchCount: in int
    documented:
      x: {space: device}
      AP: {space: device}
  hipblasDsprBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int64_t
      alpha: in const double *
      x: "in const double *const[]"
      incx: in int64_t
      AP: "inout double *const[]"
      batchCount: in int64_t
    documented:
      x: {space: device}
      AP: {space: device}
  hipblasDsprStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int
      alpha: in const double *
      x: in const double *
      incx: in int
      stridex: in hipblasStride
      AP: inout double *
      strideA: in hipblasStride
      batchCount: in int
    documented:
      x: {space: device}
      AP: {space: device}
  hipblasDsprStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int64_t
      alpha: in const double *
      x: in const double *
      incx: in int64_t
      stridex: in hipblasStride
      AP: inout double *
      strideA: in hipblasStride
      batchCount: in int64_t
    documented:
      x: {space: device}
      AP: {space: device}
  hipblasDspr_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int64_t
      alpha: in const double *
      x: in const double *
      incx: in int64_t
      AP: inout double *
    documented:
      x: {space: device}
      AP: {space: device}
  hipblasDswap:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: inout double *
      incx: in int
      y: inout double *
      incy: in int
    documented:
      x: {space: device}
      y: {space: device}
  hipblasDswapBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: "inout double *const[]"
      incx: in int
      y: "inout double *const[]"
      incy: in int
      batchCount: in int
    documented:
      x: {space: device}
      y: {space: device}
  hipblasDswapBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: "inout double *const[]"
      incx: in int64_t
      y: "inout double *const[]"
      incy: in int64_t
      batchCount: in int64_t
    documented:
      x: {space: device}
      y: {space: device}
  hipblasDswapStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: inout double *
      incx: in int
      stridex: in hipblasStride
      y: inout double *
      incy: in int
      stridey: in hipblasStride
      batchCount: in int
    documented:
      x: {space: device}
      y: {space: device}
  hipblasDswapStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: inout double *
      incx: in int64_t
      stridex: in hipblasStride
      y: inout double *
      incy: in int64_t
      stridey: in hipblasStride
      batchCount: in int64_t
    documented:
      x: {space: device}
      y: {space: device}
  hipblasDswap_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: inout double *
      incx: in int64_t
      y: inout double *
      incy: in int64_t
    documented:
      x: {space: device}
      y: {space: device}
  hipblasDsymm:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      side: in hipblasSideMode_t
      uplo: in hipblasFillMode_t
      m: in int
      n: in int
      alpha: in const double *
      AP: in const double *
      lda: in int
      BP: in const double *
      ldb: in int
      beta: in const double *
      CP: in double *
      ldc: in int
    documented:
      AP: {space: device}
      BP: {space: device}
      ldb: {least: m}
      CP: {space: device}
      ldc: {least: m}
  hipblasDsymmBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      side: in hipblasSideMode_t
      uplo: in hipblasFillMode_t
      m: in int
      n: in int
      alpha: in const double *
      AP: "in const double *const[]"
      lda: in int
      BP: "in const double *const[]"
      ldb: in int
      beta: in const double *
      CP: "in double *const[]"
      ldc: in int
      batchCount: in int
    documented:
      AP: {space: device}
      BP: {space: device}
      ldb: {least: m}
      CP: {space: device}
      ldc: {least: m}
  hipblasDsymmBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      side: in hipblasSideMode_t
      uplo: in hipblasFillMode_t
      m: in int64_t
      n: in int64_t
      alpha: in const double *
      AP: "in const double *const[]"
      lda: in int64_t
      BP: "in const double *const[]"
      ldb: in int64_t
      beta: in const double *
      CP: "in double *const[]"
      ldc: in int64_t
      batchCount: in int64_t
    documented:
      AP: {space: device}
      BP: {space: device}
      ldb: {least: m}
      CP: {space: device}
      ldc: {least: m}
  hipblasDsymmStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      side: in hipblasSideMode_t
      uplo: in hipblasFillMode_t
      m: in int
      n: in int
      alpha: in const double *
      AP: in const double *
      lda: in int
      strideA: in hipblasStride
      BP: in const double *
      ldb: in int
      strideB: in hipblasStride
      beta: in const double *
      CP: in double *
      ldc: in int
      strideC: inout hipblasStride
      batchCount: in int
    documented:
      AP: {space: device}
      BP: {space: device}
      ldb: {least: m}
      CP: {space: device}
      ldc: {least: m}
  hipblasDsymmStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      side: in hipblasSideMode_t
      uplo: in hipblasFillMode_t
      m: in int64_t
      n: in int64_t
      alpha: in const double *
      AP: in const double *
      lda: in int64_t
      strideA: in hipblasStride
      BP: in const double *
      ldb: in int64_t
      strideB: in hipblasStride
      beta: in const double *
      CP: in double *
      ldc: in int64_t
      strideC: inout hipblasStride
      batchCount: in int64_t
    documented:
      AP: {space: device}
      BP: {space: device}
      ldb: {least: m}
      CP: {space: device}
      ldc: {least: m}
  hipblasDsymm_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      side: in hipblasSideMode_t
      uplo: in hipblasFillMode_t
      m: in int64_t
      n: in int64_t
      alpha: in const double *
      AP: in const double *
      lda: in int64_t
      BP: in const double *
      ldb: in int64_t
      beta: in const double *
      CP: in double *
      ldc: in int64_t
    documented:
      AP: {space: device}
      BP: {space: device}
      ldb: {least: m}
      CP: {space: device}
      ldc: {least: m}
  hipblasDsymv:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int
      alpha: in const double *
      AP: in const double *
      lda: in int
      x: in const double *
      incx: in int
      beta: in const double *
      y: out double *
      incy: in int
    documented:
      AP: {space: device}
      x: {space: device}
      y: {space: device}
  hipblasDsymvBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int
      alpha: in const double *
      AP: "in const double *const[]"
      lda: in int
      x: "in const double *const[]"
      incx: in int
      beta: in const double *
      y: "out double *const[]"
      incy: in int
      batchCount: in int
    documented:
      AP: {space: device}
      x: {space: device}
      y: {space: device}
  hipblasDsymvBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int64_t
      alpha: in const double *
      AP: "in const double *const[]"
      lda: in int64_t
      x: "in const double *const[]"
      incx: in int64_t
      beta: in const double *
      y: "out double *const[]"
      incy: in int64_t
      batchCount: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
      y: {space: device}
  hipblasDsymvStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int
      alpha: in const double *
      AP: in const double *
      lda: in int
      strideA: in hipblasStride
      x: in const double *
      incx: in int
      stridex: in hipblasStride
      beta: in const double *
      y: out double *
      incy: in int
      stridey: in hipblasStride
      batchCount: in int
    documented:
      AP: {space: device}
      x: {space: device}
      stridex: {least: n * incx}
      y: {space: device}
      stridey: {least: n * incy}
  hipblasDsymvStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int64_t
      alpha: in const double *
      AP: in const double *
      lda: in int64_t
      strideA: in hipblasStride
      x: in const double *
      incx: in int64_t
      stridex: in hipblasStride
      beta: in const double *
      y: out double *
      incy: in int64_t
      stridey: in hipblasStride
      batchCount: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
      stridex: {least: n * incx}
      y: {space: device}
      stridey: {least: n * incy}
  hipblasDsymv_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int64_t
      alpha: in const double *
      AP: in const double *
      lda: in int64_t
      x: in const double *
      incx: in int64_t
      beta: in const double *
      y: out double *
      incy: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
      y: {space: device}
  hipblasDsyr:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int
      alpha: in const double *
      x: in const double *
      incx: in int
      AP: inout double *
      lda: in int
    documented:
      x: {space: device}
      AP: {space: device}
  hipblasDsyr2:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int
      alpha: in const double *
      x: in const double *
      incx: in int
      y: in const double *
      incy: in int
      AP: inout double *
      lda: in int
    documented:
      x: {space: device}
      y: {space: device}
      AP: {space: device}
  hipblasDsyr2Batched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int
      alpha: in const double *
      x: "in const double *const[]"
      incx: in int
      y: "in const double *const[]"
      incy: in int
      AP: "inout double *const[]"
      lda: in int
      batchCount: in int
    documented:
      x: {space: device}
      y: {space: device}
      AP: {space: device}
  hipblasDsyr2Batched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int64_t
      alpha: in const double *
      x: "in const double *const[]"
      incx: in int64_t
      y: "in const double *const[]"
      incy: in int64_t
      AP: "inout double *const[]"
      lda: in int64_t
      batchCount: in int64_t
    documented:
      x: {space: device}
      y: {space: device}
      AP: {space: device}
  hipblasDsyr2StridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int
      alpha: in const double *
      x: in const double *
      incx: in int
      stridex: in hipblasStride
      y: in const double *
      incy: in int
      stridey: in hipblasStride
      AP: inout double *
      lda: in int
      strideA: in hipblasStride
      batchCount: in int
    documented:
      x: {space: device}
      y: {space: device}
      AP: {space: device}
  hipblasDsyr2StridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int64_t
      alpha: in const double *
      x: in const double *
      incx: in int64_t
      stridex: in hipblasStride
      y: in const double *
      incy: in int64_t
      stridey: in hipblasStride
      AP: inout double *
      lda: in int64_t
      strideA: in hipblasStride
      batchCount: in int64_t
    documented:
      x: {space: device}
      y: {space: device}
      AP: {space: device}
  hipblasDsyr2_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int64_t
      alpha: in const double *
      x: in const double *
      incx: in int64_t
      y: in const double *
      incy: in int64_t
      AP: inout double *
      lda: in int64_t
    documented:
      x: {space: device}
      y: {space: device}
      AP: {space: device}
  hipblasDsyr2k:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      n: in int
      k: in int
      alpha: in const double *
      AP: in const double *
      lda: in int
      BP: in const double *
      ldb: in int
      beta: in const double *
      CP: in double *
      ldc: in int
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
      ldc: {least: n}
  hipblasDsyr2kBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      n: in int
      k: in int
      alpha: in const double *
      AP: "in const double *const[]"
      lda: in int
      BP: "in const double *const[]"
      ldb: in int
      beta: in const double *
      CP: "in double *const[]"
      ldc: in int
      batchCount: in int
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
      ldc: {least: n}
  hipblasDsyr2kBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      n: in int64_t
      k: in int64_t
      alpha: in const double *
      AP: "in const double *const[]"
      lda: in int64_t
      BP: "in const double *const[]"
      ldb: in int64_t
      beta: in const double *
      CP: "in double *const[]"
      ldc: in int64_t
      batchCount: in int64_t
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
      ldc: {least: n}
  hipblasDsyr2kStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      n: in int
      k: in int
      alpha: in const double *
      AP: in const double *
      lda: in int
      strideA: in hipblasStride
      BP: in const double *
      ldb: in int
      strideB: in hipblasStride
      beta: in const double *
      CP: in double *
      ldc: in int
      strideC: inout hipblasStride
      batchCount: in int
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
      ldc: {least: n}
  hipblasDsyr2kStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      n: in int64_t
      k: in int64_t
      alpha: in const double *
      AP: in const double *
      lda: in int64_t
      strideA: in hipblasStride
      BP: in const double *
      ldb: in int64_t
      strideB: in hipblasStride
      beta: in const double *
      CP: in double *
      ldc: in int64_t
      strideC: inout hipblasStride
      batchCount: in int64_t
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
      ldc: {least: n}
  hipblasDsyr2k_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      n: in int64_t
      k: in int64_t
      alpha: in const double *
      AP: in const double *
      lda: in int64_t
      BP: in const double *
      ldb: in int64_t
      beta: in const double *
      CP: in double *
      ldc: in int64_t
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
      ldc: {least: n}
  hipblasDsyrBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int
      alpha: in const double *
      x: "in const double *const[]"
      incx: in int
      AP: "inout double *const[]"
      lda: in int
      batchCount: in int
    documented:
      x: {space: device}
      AP: {space: device}
  hipblasDsyrBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int64_t
      alpha: in const double *
      x: "in const double *const[]"
      incx: in int64_t
      AP: "inout double *const[]"
      lda: in int64_t
      batchCount: in int64_t
    documented:
      x: {space: device}
      AP: {space: device}
  hipblasDsyrStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int
      alpha: in const double *
      x: in const double *
      incx: in int
      stridex: in hipblasStride
      AP: inout double *
      lda: in int
      strideA: in hipblasStride
      batchCount: in int
    documented:
      x: {space: device}
      AP: {space: device}
  hipblasDsyrStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int64_t
      alpha: in const double *
      x: in const double *
      incx: in int64_t
      stridex: in hipblasStride
      AP: inout double *
      lda: in int64_t
      strideA: in hipblasStride
      batchCount: in int64_t
    documented:
      x: {space: device}
      AP: {space: device}
  hipblasDsyr_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int64_t
      alpha: in const double *
      x: in const double *
      incx: in int64_t
      AP: inout double *
      lda: in int64_t
    documented:
      x: {space: device}
      AP: {space: device}
  hipblasDsyrk:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      n: in int
      k: in int
      alpha: in const double *
      AP: in const double *
      lda: in int
      beta: in const double *
      CP: in double *
      ldc: in int
    documented:
      AP: {space: device}
      CP: {space: device}
      ldc: {least: n}
  hipblasDsyrkBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      n: in int
      k: in int
      alpha: in const double *
      AP: "in const double *const[]"
      lda: in int
      beta: in const double *
      CP: "in double *const[]"
      ldc: in int
      batchCount: in int
    documented:
      AP: {space: device}
      CP: {space: device}
      ldc: {least: n}
  hipblasDsyrkBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      n: in int64_t
      k: in int64_t
      alpha: in const double *
      AP: "in const double *const[]"
      lda: in int64_t
      beta: in const double *
      CP: "in double *const[]"
      ldc: in int64_t
      batchCount: in int64_t
    documented:
      AP: {space: device}
      CP: {space: device}
      ldc: {least: n}
  hipblasDsyrkStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      n: in int
      k: in int
      alpha: in const double *
      AP: in const double *
      lda: in int
      strideA: in hipblasStride
      beta: in const double *
      CP: in double *
      ldc: in int
      strideC: inout hipblasStride
      batchCount: in int
    documented:
      AP: {space: device}
      CP: {space: device}
      ldc: {least: n}
  hipblasDsyrkStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      n: in int64_t
      k: in int64_t
      alpha: in const double *
      AP: in const double *
      lda: in int64_t
      strideA: in hipblasStride
      beta: in const double *
      CP: in double *
      ldc: in int64_t
      strideC: inout hipblasStride
      batchCount: in int64_t
    documented:
      AP: {space: device}
      CP: {space: device}
      ldc: {least: n}
  hipblasDsyrk_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      n: in int64_t
      k: in int64_t
      alpha: in const double *
      AP: in const double *
      lda: in int64_t
      beta: in const double *
      CP: in double *
      ldc: in int64_t
    documented:
      AP: {space: device}
      CP: {space: device}
      ldc: {least: n}
  hipblasDsyrkx:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      n: in int
      k: in int
      alpha: in const double *
      AP: in const double *
      lda: in int
      BP: in const double *
      ldb: in int
      beta: in const double *
      CP: in double *
      ldc: in int
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
      ldc: {least: n}
  hipblasDsyrkxBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      n: in int
      k: in int
      alpha: in const double *
      AP: "in const double *const[]"
      lda: in int
      BP: "in const double *const[]"
      ldb: in int
      beta: in const double *
      CP: "in double *const[]"
      ldc: in int
      batchCount: in int
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
      ldc: {least: n}
  hipblasDsyrkxBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      n: in int64_t
      k: in int64_t
      alpha: in const double *
      AP: "in const double *const[]"
      lda: in int64_t
      BP: "in const double *const[]"
      ldb: in int64_t
      beta: in const double *
      CP: "in double *const[]"
      ldc: in int64_t
      batchCount: in int64_t
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
      ldc: {least: n}
  hipblasDsyrkxStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      n: in int
      k: in int
      alpha: in const double *
      AP: in const double *
      lda: in int
      strideA: in hipblasStride
      BP: in const double *
      ldb: in int
      strideB: in hipblasStride
      beta: in const double *
      CP: in double *
      ldc: in int
      strideC: inout hipblasStride
      batchCount: in int
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
      ldc: {least: n}
  hipblasDsyrkxStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      n: in int64_t
      k: in int64_t
      alpha: in const double *
      AP: in const double *
      lda: in int64_t
      strideA: in hipblasStride
      BP: in const double *
      ldb: in int64_t
      strideB: in hipblasStride
      beta: in const double *
      CP: in double *
      ldc: in int64_t
      strideC: inout hipblasStride
      batchCount: in int64_t
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
      ldc: {least: n}
  hipblasDsyrkx_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      n: in int64_t
      k: in int64_t
      alpha: in const double *
      AP: in const double *
      lda: in int64_t
      BP: in const double *
      ldb: in int64_t
      beta: in const double *
      CP: in double *
      ldc: in int64_t
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
      ldc: {least: n}
  hipblasDtbmv:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int
      k: in int
      AP: in const double *
      lda: in int
      x: inout double *
      incx: in int
    documented:
      AP: {space: device}
      x: {space: device}
  hipblasDtbmvBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int
      k: in int
      AP: "in const double *const[]"
      lda: in int
      x: "inout double *const[]"
      incx: in int
      batchCount: in int
    documented:
      AP: {space: device}
      x: {space: device}
  hipblasDtbmvBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int64_t
      k: in int64_t
      AP: "in const double *const[]"
      lda: in int64_t
      x: "inout double *const[]"
      incx: in int64_t
      batchCount: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
  hipblasDtbmvStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int
      k: in int
      AP: in const double *
      lda: in int
      strideA: in hipblasStride
      x: inout double *
      incx: in int
      stridex: in hipblasStride
      batchCount: in int
    documented:
      AP: {space: device}
      x: {space: device}
  hipblasDtbmvStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int64_t
      k: in int64_t
      AP: in const double *
      lda: in int64_t
      strideA: in hipblasStride
      x: inout double *
      incx: in int64_t
      stridex: in hipblasStride
      batchCount: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
  hipblasDtbmv_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int64_t
      k: in int64_t
      AP: in const double *
      lda: in int64_t
      x: inout double *
      incx: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
  hipblasDtbsv:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int
      k: in int
      AP: in const double *
      lda: in int
      x: inout double *
      incx: in int
    documented:
      AP: {space: device}
      x: {space: device}
  hipblasDtbsvBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int
      k: in int
      AP: "in const double *const[]"
      lda: in int
      x: "inout double *const[]"
      incx: in int
      batchCount: in int
    documented:
      AP: {space: device}
      x: {space: device}
  hipblasDtbsvBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int64_t
      k: in int64_t
      AP: "in const double *const[]"
      lda: in int64_t
      x: "inout double *const[]"
      incx: in int64_t
      batchCount: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
  hipblasDtbsvStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int
      k: in int
      AP: in const double *
      lda: in int
      strideA: in hipblasStride
      x: inout double *
      incx: in int
      stridex: in hipblasStride
      batchCount: in int
    documented:
      AP: {space: device}
      x: {space: device}
  hipblasDtbsvStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int64_t
      k: in int64_t
      AP: in const double *
      lda: in int64_t
      strideA: in hipblasStride
      x: inout double *
      incx: in int64_t
      stridex: in hipblasStride
      batchCount: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
  hipblasDtbsv_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int64_t
      k: in int64_t
      AP: in const double *
      lda: in int64_t
      x: inout double *
      incx: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
  hipblasDtpmv:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int
      AP: in const double *
      x: in double *
      incx: in int
    documented:
      AP: {space: device}
      x: {space: device}
  hipblasDtpmvBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int
      AP: "in const double *const[]"
      x: "in double *const[]"
      incx: in int
      batchCount: in int
    documented:
      AP: {space: device}
      x: {space: device}
  hipblasDtpmvBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int64_t
      AP: "in const double *const[]"
      x: "in double *const[]"
      incx: in int64_t
      batchCount: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
  hipblasDtpmvStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int
      AP: in const double *
      strideA: in hipblasStride
      x: in double *
      incx: in int
      stridex: in hipblasStride
      batchCount: in int
    documented:
      AP: {space: device}
      x: {space: device}
  hipblasDtpmvStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int64_t
      AP: in const double *
      strideA: in hipblasStride
      x: in double *
      incx: in int64_t
      stridex: in hipblasStride
      batchCount: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
  hipblasDtpmv_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int64_t
      AP: in const double *
      x: in double *
      incx: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
  hipblasDtpsv:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int
      AP: in const double *
      x: inout double *
      incx: in int
    documented:
      AP: {space: device}
      x: {space: device}
  hipblasDtpsvBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int
      AP: "in const double *const[]"
      x: "inout double *const[]"
      incx: in int
      batchCount: in int
    documented:
      AP: {space: device}
      x: {space: device}
  hipblasDtpsvBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int64_t
      AP: "in const double *const[]"
      x: "inout double *const[]"
      incx: in int64_t
      batchCount: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
  hipblasDtpsvStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int
      AP: in const double *
      strideA: in hipblasStride
      x: inout double *
      incx: in int
      stridex: in hipblasStride
      batchCount: in int
    documented:
      AP: {space: device}
      x: {space: device}
  hipblasDtpsvStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int64_t
      AP: in const double *
      strideA: in hipblasStride
      x: inout double *
      incx: in int64_t
      stridex: in hipblasStride
      batchCount: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
  hipblasDtpsv_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int64_t
      AP: in const double *
      x: inout double *
      incx: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
  hipblasDtrmm:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      side: in hipblasSideMode_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      m: in int
      n: in int
      alpha: in const double *
      A: in const double *
      lda: in int
      B: inout const double *
      ldb: in int
      C: in double *
      ldc: in int
    documented:
      A: {space: device}
      B: {space: device}
      ldb: {least: m}
      C: {space: device}
      ldc: {least: m}
  hipblasDtrmmBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      side: in hipblasSideMode_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      m: in int
      n: in int
      alpha: in const double *
      A: "in const double *const[]"
      lda: in int
      B: "inout const double *const[]"
      ldb: in int
      C: "in double *const[]"
      ldc: in int
      batchCount: in int
    documented:
      A: {space: device}
      B: {space: device}
      ldb: {least: m}
      C: {space: device}
      ldc: {least: m}
  hipblasDtrmmBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      side: in hipblasSideMode_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      m: in int64_t
      n: in int64_t
      alpha: in const double *
      A: "in const double *const[]"
      lda: in int64_t
      B: "inout const double *const[]"
      ldb: in int64_t
      C: "in double *const[]"
      ldc: in int64_t
      batchCount: in int64_t
    documented:
      A: {space: device}
      B: {space: device}
      ldb: {least: m}
      C: {space: device}
      ldc: {least: m}
  hipblasDtrmmStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      side: in hipblasSideMode_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      m: in int
      n: in int
      alpha: in const double *
      A: in const double *
      lda: in int
      strideA: in hipblasStride
      B: inout const double *
      ldb: in int
      strideB: in hipblasStride
      C: in double *
      ldc: in int
      strideC: in hipblasStride
      batchCount: in int
    documented:
      A: {space: device}
      B: {space: device}
      ldb: {least: m}
      C: {space: device}
      ldc: {least: m}
  hipblasDtrmmStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      side: in hipblasSideMode_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      m: in int64_t
      n: in int64_t
      alpha: in const double *
      A: in const double *
      lda: in int64_t
      strideA: in hipblasStride
      B: inout const double *
      ldb: in int64_t
      strideB: in hipblasStride
      C: in double *
      ldc: in int64_t
      strideC: in hipblasStride
      batchCount: in int64_t
    documented:
      A: {space: device}
      B: {space: device}
      ldb: {least: m}
      C: {space: device}
      ldc: {least: m}
  hipblasDtrmm_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      side: in hipblasSideMode_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      m: in int64_t
      n: in int64_t
      alpha: in const double *
      A: in const double *
      lda: in int64_t
      B: inout const double *
      ldb: in int64_t
      C: in double *
      ldc: in int64_t
    documented:
      A: {space: device}
      B: {space: device}
      ldb: {least: m}
      C: {space: device}
      ldc: {least: m}
  hipblasDtrmv:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int
      AP: in const double *
      lda: in int
      x: in double *
      incx: in int
    documented:
      AP: {space: device}
      x: {space: device}
  hipblasDtrmvBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int
      AP: "in const double *const[]"
      lda: in int
      x: "in double *const[]"
      incx: in int
      batchCount: in int
    documented:
      AP: {space: device}
      lda: {least: n}
      x: {space: device}
  hipblasDtrmvBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int64_t
      AP: "in const double *const[]"
      lda: in int64_t
      x: "in double *const[]"
      incx: in int64_t
      batchCount: in int64_t
    documented:
      AP: {space: device}
      lda: {least: n}
      x: {space: device}
  hipblasDtrmvStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int
      AP: in const double *
      lda: in int
      strideA: in hipblasStride
      x: in double *
      incx: in int
      stridex: in hipblasStride
      batchCount: in int
    documented:
      AP: {space: device}
      lda: {least: n}
      x: {space: device}
  hipblasDtrmvStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int64_t
      AP: in const double *
      lda: in int64_t
      strideA: in hipblasStride
      x: in double *
      incx: in int64_t
      stridex: in hipblasStride
      batchCount: in int64_t
    documented:
      AP: {space: device}
      lda: {least: n}
      x: {space: device}
  hipblasDtrmv_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int64_t
      AP: in const double *
      lda: in int64_t
      x: in double *
      incx: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
  hipblasDtrsm:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      side: in hipblasSideMode_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      m: in int
      n: in int
      alpha: in const double *
      AP: in const double *
      lda: in int
      BP: inout double *
      ldb: in int
    documented:
      AP: {space: device}
      BP: {space: device}
      ldb: {least: m}
  hipblasDtrsmBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      side: in hipblasSideMode_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      m: in int
      n: in int
      alpha: in const double *
      AP: "in const double *const[]"
      lda: in int
      BP: "inout double *const[]"
      ldb: in int
      batchCount: in int
    documented:
      AP: {space: device}
      BP: {space: device}
      ldb: {least: m}
  hipblasDtrsmBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      side: in hipblasSideMode_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      m: in int64_t
      n: in int64_t
      alpha: in const double *
      AP: "in const double *const[]"
      lda: in int64_t
      BP: "inout double *const[]"
      ldb: in int64_t
      batchCount: in int64_t
    documented:
      AP: {space: device}
      BP: {space: device}
      ldb: {least: m}
  hipblasDtrsmStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      side: in hipblasSideMode_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      m: in int
      n: in int
      alpha: in const double *
      AP: in const double *
      lda: in int
      strideA: in hipblasStride
      BP: inout double *
      ldb: in int
      strideB: in hipblasStride
      batchCount: in int
    documented:
      AP: {space: device}
      BP: {space: device}
      ldb: {least: m}
  hipblasDtrsmStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      side: in hipblasSideMode_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      m: in int64_t
      n: in int64_t
      alpha: in const double *
      AP: in const double *
      lda: in int64_t
      strideA: in hipblasStride
      BP: inout double *
      ldb: in int64_t
      strideB: in hipblasStride
      batchCount: in int64_t
    documented:
      AP: {space: device}
      BP: {space: device}
      ldb: {least: m}
  hipblasDtrsm_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      side: in hipblasSideMode_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      m: in int64_t
      n: in int64_t
      alpha: in const double *
      AP: in const double *
      lda: in int64_t
      BP: inout double *
      ldb: in int64_t
    documented:
      AP: {space: device}
      BP: {space: device}
      ldb: {least: m}
  hipblasDtrsv:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int
      AP: in const double *
      lda: in int
      x: in double *
      incx: in int
    documented:
      AP: {space: device}
      x: {space: device}
  hipblasDtrsvBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int
      AP: "in const double *const[]"
      lda: in int
      x: "in double *const[]"
      incx: in int
      batchCount: in int
    documented:
      AP: {space: device}
      x: {space: device}
  hipblasDtrsvBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int64_t
      AP: "in const double *const[]"
      lda: in int64_t
      x: "in double *const[]"
      incx: in int64_t
      batchCount: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
  hipblasDtrsvStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int
      AP: in const double *
      lda: in int
      strideA: in hipblasStride
      x: inout double *
      incx: in int
      stridex: in hipblasStride
      batchCount: in int
    documented:
      AP: {space: device}
      x: {space: device}
  hipblasDtrsvStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int64_t
      AP: in const double *
      lda: in int64_t
      strideA: in hipblasStride
      x: inout double *
      incx: in int64_t
      stridex: in hipblasStride
      batchCount: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
  hipblasDtrsv_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int64_t
      AP: in const double *
      lda: in int64_t
      x: in double *
      incx: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
  hipblasDtrtri:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      diag: in hipblasDiagType_t
      n: in int
      AP: in const double *
      lda: in int
      invA: out double *
      ldinvA: in int
    documented:
      AP: {space: device}
      invA: {space: device}
  hipblasDtrtriBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      diag: in hipblasDiagType_t
      n: in int
      AP: "in const double *const[]"
      lda: in int
      invA: "out double *[]"
      ldinvA: in int
      batchCount: in int
    documented:
      AP: {space: device}
      invA: {space: device}
  hipblasDtrtriStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      diag: in hipblasDiagType_t
      n: in int
      AP: in const double *
      lda: in int
      strideA: in hipblasStride
      invA: out double *
      ldinvA: in int
      stride_invA: in hipblasStride
      batchCount: in int
    documented:
      AP: {space: device}
      invA: {space: device}
  hipblasDzasum:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: in const hipDoubleComplex *
      incx: in int
      result: inout double *
    documented:
      x: {space: device}
  hipblasDzasumBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: "in const hipDoubleComplex *const[]"
      incx: in int
      batchCount: in int
      result: out double *
    documented:
      x: {space: device}
  hipblasDzasumBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: "in const hipDoubleComplex *const[]"
      incx: in int64_t
      batchCount: in int64_t
      result: out double *
    documented:
      x: {space: device}
  hipblasDzasumStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: in const hipDoubleComplex *
      incx: in int
      stridex: in hipblasStride
      batchCount: in int
      result: out double *
    documented:
      x: {space: device}
  hipblasDzasumStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: in const hipDoubleComplex *
      incx: in int64_t
      stridex: in hipblasStride
      batchCount: in int64_t
      result: out double *
    documented:
      x: {space: device}
  hipblasDzasum_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: in const hipDoubleComplex *
      incx: in int64_t
      result: inout double *
    documented:
      x: {space: device}
  hipblasDznrm2:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: in const hipDoubleComplex *
      incx: in int
      result: inout double *
    documented:
      x: {space: device}
  hipblasDznrm2Batched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: "in const hipDoubleComplex *const[]"
      incx: in int
      batchCount: in int
      result: out double *
    documented:
      x: {space: device}
  hipblasDznrm2Batched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: "in const hipDoubleComplex *const[]"
      incx: in int64_t
      batchCount: in int64_t
      result: out double *
    documented:
      x: {space: device}
  hipblasDznrm2StridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: in const hipDoubleComplex *
      incx: in int
      stridex: in hipblasStride
      batchCount: in int
      result: out double *
    documented:
      x: {space: device}
  hipblasDznrm2StridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: in const hipDoubleComplex *
      incx: in int64_t
      stridex: in hipblasStride
      batchCount: in int64_t
      result: out double *
    documented:
      x: {space: device}
  hipblasDznrm2_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: in const hipDoubleComplex *
      incx: in int64_t
      result: inout double *
    documented:
      x: {space: device}
  hipblasGemmBatchedEx:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      transA: in hipblasOperation_t
      transB: in hipblasOperation_t
      m: in int
      n: in int
      k: in int
      alpha: in const void *
      A: "in const void *[]"
      aType: in hipDataType
      lda: in int
      B: "in const void *[]"
      bType: in hipDataType
      ldb: in int
      beta: in const void *
      C: "in void *[]"
      cType: in hipDataType
      ldc: in int
      batchCount: in int
      computeType: in hipblasComputeType_t
      algo: in hipblasGemmAlgo_t
    documented:
      A: {space: device}
      B: {space: device}
      C: {space: device}
  hipblasGemmBatchedExWithFlags:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      transA: hipblasOperation_t
      transB: hipblasOperation_t
      m: int
      n: int
      k: int
      alpha: const void *
      A: "const void *[]"
      aType: hipDataType
      lda: int
      B: "const void *[]"
      bType: hipDataType
      ldb: int
      beta: const void *
      C: "void *[]"
      cType: hipDataType
      ldc: int
      batchCount: int
      computeType: hipblasComputeType_t
      algo: hipblasGemmAlgo_t
      flags: hipblasGemmFlags_t
  hipblasGemmBatchedExWithFlags_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      transA: hipblasOperation_t
      transB: hipblasOperation_t
      m: int64_t
      n: int64_t
      k: int64_t
      alpha: const void *
      A: "const void *[]"
      aType: hipDataType
      lda: int64_t
      B: "const void *[]"
      bType: hipDataType
      ldb: int64_t
      beta: const void *
      C: "void *[]"
      cType: hipDataType
      ldc: int64_t
      batchCount: int64_t
      computeType: hipblasComputeType_t
      algo: hipblasGemmAlgo_t
      flags: hipblasGemmFlags_t
  hipblasGemmBatchedEx_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      transA: in hipblasOperation_t
      transB: in hipblasOperation_t
      m: in int64_t
      n: in int64_t
      k: in int64_t
      alpha: in const void *
      A: "in const void *[]"
      aType: in hipDataType
      lda: in int64_t
      B: "in const void *[]"
      bType: in hipDataType
      ldb: in int64_t
      beta: in const void *
      C: "in void *[]"
      cType: in hipDataType
      ldc: in int64_t
      batchCount: in int64_t
      computeType: in hipblasComputeType_t
      algo: in hipblasGemmAlgo_t
    documented:
      A: {space: device}
      B: {space: device}
      C: {space: device}
  hipblasGemmEx:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      transA: in hipblasOperation_t
      transB: in hipblasOperation_t
      m: in int
      n: in int
      k: in int
      alpha: in const void *
      A: in const void *
      aType: in hipDataType
      lda: in int
      B: in const void *
      bType: in hipDataType
      ldb: in int
      beta: in const void *
      C: in void *
      cType: in hipDataType
      ldc: in int
      computeType: in hipblasComputeType_t
      algo: in hipblasGemmAlgo_t
    documented:
      A: {space: device}
      B: {space: device}
      C: {space: device}
  hipblasGemmExWithFlags:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      transA: hipblasOperation_t
      transB: hipblasOperation_t
      m: int
      n: int
      k: int
      alpha: const void *
      A: const void *
      aType: hipDataType
      lda: int
      B: const void *
      bType: hipDataType
      ldb: int
      beta: const void *
      C: void *
      cType: hipDataType
      ldc: int
      computeType: hipblasComputeType_t
      algo: hipblasGemmAlgo_t
      flags: hipblasGemmFlags_t
  hipblasGemmExWithFlags_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      transA: hipblasOperation_t
      transB: hipblasOperation_t
      m: int64_t
      n: int64_t
      k: int64_t
      alpha: const void *
      A: const void *
      aType: hipDataType
      lda: int64_t
      B: const void *
      bType: hipDataType
      ldb: int64_t
      beta: const void *
      C: void *
      cType: hipDataType
      ldc: int64_t
      computeType: hipblasComputeType_t
      algo: hipblasGemmAlgo_t
      flags: hipblasGemmFlags_t
  hipblasGemmEx_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      transA: in hipblasOperation_t
      transB: in hipblasOperation_t
      m: in int64_t
      n: in int64_t
      k: in int64_t
      alpha: in const void *
      A: in const void *
      aType: in hipDataType
      lda: in int64_t
      B: in const void *
      bType: in hipDataType
      ldb: in int64_t
      beta: in const void *
      C: in void *
      cType: in hipDataType
      ldc: in int64_t
      computeType: in hipblasComputeType_t
      algo: in hipblasGemmAlgo_t
    documented:
      A: {space: device}
      B: {space: device}
      C: {space: device}
  hipblasGemmStridedBatchedEx:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      transA: in hipblasOperation_t
      transB: in hipblasOperation_t
      m: in int
      n: in int
      k: in int
      alpha: in const void *
      A: in const void *
      aType: in hipDataType
      lda: in int
      strideA: in hipblasStride
      B: in const void *
      bType: in hipDataType
      ldb: in int
      strideB: in hipblasStride
      beta: in const void *
      C: in void *
      cType: in hipDataType
      ldc: in int
      strideC: in hipblasStride
      batchCount: in int
      computeType: in hipblasComputeType_t
      algo: in hipblasGemmAlgo_t
    documented:
      A: {space: device}
      B: {space: device}
      C: {space: device}
  hipblasGemmStridedBatchedExWithFlags:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      transA: hipblasOperation_t
      transB: hipblasOperation_t
      m: int
      n: int
      k: int
      alpha: const void *
      A: const void *
      aType: hipDataType
      lda: int
      strideA: hipblasStride
      B: const void *
      bType: hipDataType
      ldb: int
      strideB: hipblasStride
      beta: const void *
      C: void *
      cType: hipDataType
      ldc: int
      strideC: hipblasStride
      batchCount: int
      computeType: hipblasComputeType_t
      algo: hipblasGemmAlgo_t
      flags: hipblasGemmFlags_t
  hipblasGemmStridedBatchedExWithFlags_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      transA: hipblasOperation_t
      transB: hipblasOperation_t
      m: int64_t
      n: int64_t
      k: int64_t
      alpha: const void *
      A: const void *
      aType: hipDataType
      lda: int64_t
      strideA: hipblasStride
      B: const void *
      bType: hipDataType
      ldb: int64_t
      strideB: hipblasStride
      beta: const void *
      C: void *
      cType: hipDataType
      ldc: int64_t
      strideC: hipblasStride
      batchCount: int64_t
      computeType: hipblasComputeType_t
      algo: hipblasGemmAlgo_t
      flags: hipblasGemmFlags_t
  hipblasGemmStridedBatchedEx_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      transA: in hipblasOperation_t
      transB: in hipblasOperation_t
      m: in int64_t
      n: in int64_t
      k: in int64_t
      alpha: in const void *
      A: in const void *
      aType: in hipDataType
      lda: in int64_t
      strideA: in hipblasStride
      B: in const void *
      bType: in hipDataType
      ldb: in int64_t
      strideB: in hipblasStride
      beta: in const void *
      C: in void *
      cType: in hipDataType
      ldc: in int64_t
      strideC: in hipblasStride
      batchCount: in int64_t
      computeType: in hipblasComputeType_t
      algo: in hipblasGemmAlgo_t
    documented:
      A: {space: device}
      B: {space: device}
      C: {space: device}
  hipblasGetAtomicsMode:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      atomics_mode: hipblasAtomicsMode_t *
  hipblasGetMathMode:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      mode: hipblasMath_t *
  hipblasGetMatrix:
    result: hipblasStatus_t
    parameters:
      rows: in int
      cols: in int
      elemSize: in int
      AP: in const void *
      lda: in int
      BP: out void *
      ldb: in int
    documented:
      AP: {space: device}
      lda: {least: rows}
      BP: {space: host}
      ldb: {least: rows}
  hipblasGetMatrixAsync:
    result: hipblasStatus_t
    parameters:
      rows: in int
      cols: in int
      elemSize: in int
      AP: in const void *
      lda: in int
      BP: out void *
      ldb: in int
      stream: in hipStream_t
    documented:
      AP: {space: device}
      lda: {least: rows}
      BP: {space: host}
      ldb: {least: rows}
  hipblasGetPointerMode:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      mode: hipblasPointerMode_t *
  hipblasGetStream:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      streamId: hipStream_t *
  hipblasGetVector:
    result: hipblasStatus_t
    parameters:
      n: in int
      elemSize: in int
      x: in const void *
      incx: in int
      y: out void *
      incy: in int
    documented:
      x: {space: device}
      y: {space: host}
  hipblasGetVectorAsync:
    result: hipblasStatus_t
    parameters:
      n: in int
      elemSize: in int
      x: in const void *
      incx: in int
      y: out void *
      incy: in int
      stream: in hipStream_t
    documented:
      x: {space: device}
      y: {space: host}
  hipblasHaxpy:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      alpha: in const hipblasHalf *
      x: in const hipblasHalf *
      incx: in int
      y: out hipblasHalf *
      incy: inout int
    documented:
      x: {space: device}
      y: {space: device}
  hipblasHaxpyBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      alpha: in const hipblasHalf *
      x: "in const hipblasHalf *const[]"
      incx: in int
      y: "out hipblasHalf *const[]"
      incy: inout int
      batchCount: in int
    documented:
      x: {space: device}
      y: {space: device}
  hipblasHaxpyBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      alpha: in const hipblasHalf *
      x: "in const hipblasHalf *const[]"
      incx: in int64_t
      y: "out hipblasHalf *const[]"
      incy: inout int64_t
      batchCount: in int64_t
    documented:
      x: {space: device}
      y: {space: device}
  hipblasHaxpyStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      alpha: in const hipblasHalf *
      x: in const hipblasHalf *
      incx: in int
      stridex: in hipblasStride
      y: out hipblasHalf *
      incy: inout int
      stridey: in hipblasStride
      batchCount: in int
    documented:
      x: {space: device}
      y: {space: device}
  hipblasHaxpyStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      alpha: in const hipblasHalf *
      x: in const hipblasHalf *
      incx: in int64_t
      stridex: in hipblasStride
      y: out hipblasHalf *
      incy: inout int64_t
      stridey: in hipblasStride
      batchCount: in int64_t
    documented:
      x: {space: device}
      y: {space: device}
  hipblasHaxpy_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      alpha: in const hipblasHalf *
      x: in const hipblasHalf *
      incx: in int64_t
      y: out hipblasHalf *
      incy: inout int64_t
    documented:
      x: {space: device}
      y: {space: device}
  hipblasHdot:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: in const hipblasHalf *
      incx: in int
      y: in const hipblasHalf *
      incy: in int
      result: inout hipblasHalf *
    documented:
      x: {space: device}
      y: {space: device}
  hipblasHdotBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: "in const hipblasHalf *const[]"
      incx: in int
      y: "in const hipblasHalf *const[]"
      incy: in int
      batchCount: in int
      result: inout hipblasHalf *
    documented:
      x: {space: device}
      y: {space: device}
  hipblasHdotBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: "in const hipblasHalf *const[]"
      incx: in int64_t
      y: "in const hipblasHalf *const[]"
      incy: in int64_t
      batchCount: in int64_t
      result: inout hipblasHalf *
    documented:
      x: {space: device}
      y: {space: device}
  hipblasHdotStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: in const hipblasHalf *
      incx: in int
      stridex: in hipblasStride
      y: in const hipblasHalf *
      incy: in int
      stridey: in hipblasStride
      batchCount: in int
      result: inout hipblasHalf *
    documented:
      x: {space: device}
      y: {space: device}
  hipblasHdotStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: in const hipblasHalf *
      incx: in int64_t
      stridex: in hipblasStride
      y: in const hipblasHalf *
      incy: in int64_t
      stridey: in hipblasStride
      batchCount: in int64_t
      result: inout hipblasHalf *
    documented:
      x: {space: device}
      y: {space: device}
  hipblasHdot_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: in const hipblasHalf *
      incx: in int64_t
      y: in const hipblasHalf *
      incy: in int64_t
      result: inout hipblasHalf *
    documented:
      x: {space: device}
      y: {space: device}
  hipblasHgemm:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      transA: in hipblasOperation_t
      transB: in hipblasOperation_t
      m: in int
      n: in int
      k: in int
      alpha: in const hipblasHalf *
      AP: in const hipblasHalf *
      lda: in int
      BP: in const hipblasHalf *
      ldb: in int
      beta: in const hipblasHalf *
      CP: inout hipblasHalf *
      ldc: in int
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
  hipblasHgemmBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      transA: in hipblasOperation_t
      transB: in hipblasOperation_t
      m: in int
      n: in int
      k: in int
      alpha: in const hipblasHalf *
      AP: "in const hipblasHalf *const[]"
      lda: in int
      BP: "in const hipblasHalf *const[]"
      ldb: in int
      beta: in const hipblasHalf *
      CP: "inout hipblasHalf *const[]"
      ldc: in int
      batchCount: in int
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
  hipblasHgemmBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      transA: in hipblasOperation_t
      transB: in hipblasOperation_t
      m: in int64_t
      n: in int64_t
      k: in int64_t
      alpha: in const hipblasHalf *
      AP: "in const hipblasHalf *const[]"
      lda: in int64_t
      BP: "in const hipblasHalf *const[]"
      ldb: in int64_t
      beta: in const hipblasHalf *
      CP: "inout hipblasHalf *const[]"
      ldc: in int64_t
      batchCount: in int64_t
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
  hipblasHgemmStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      transA: in hipblasOperation_t
      transB: in hipblasOperation_t
      m: in int
      n: in int
      k: in int
      alpha: in const hipblasHalf *
      AP: in const hipblasHalf *
      lda: in int
      strideA: in long long
      BP: in const hipblasHalf *
      ldb: in int
      strideB: in long long
      beta: in const hipblasHalf *
      CP: inout hipblasHalf *
      ldc: in int
      strideC: in long long
      batchCount: in int
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
  hipblasHgemmStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      transA: in hipblasOperation_t
      transB: in hipblasOperation_t
      m: in int64_t
      n: in int64_t
      k: in int64_t
      alpha: in const hipblasHalf *
      AP: in const hipblasHalf *
      lda: in int64_t
      strideA: in long long
      BP: in const hipblasHalf *
      ldb: in int64_t
      strideB: in long long
      beta: in const hipblasHalf *
      CP: inout hipblasHalf *
      ldc: in int64_t
      strideC: in long long
      batchCount: in int64_t
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
  hipblasHgemm_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      transA: in hipblasOperation_t
      transB: in hipblasOperation_t
      m: in int64_t
      n: in int64_t
      k: in int64_t
      alpha: in const hipblasHalf *
      AP: in const hipblasHalf *
      lda: in int64_t
      BP: in const hipblasHalf *
      ldb: in int64_t
      beta: in const hipblasHalf *
      CP: inout hipblasHalf *
      ldc: in int64_t
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
  hipblasIcamax:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: in const hipComplex *
      incx: in int
      result: inout int *
    documented:
      x: {space: device}
  hipblasIcamaxBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: "in const hipComplex *const[]"
      incx: in int
      batchCount: in int
      result: out int *
    documented:
      x: {space: device}
  hipblasIcamaxBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: "in const hipComplex *const[]"
      incx: in int64_t
      batchCount: in int64_t
      result: out int64_t *
    documented:
      x: {space: device}
  hipblasIcamaxStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: in const hipComplex *
      incx: in int
      stridex: in hipblasStride
      batchCount: in int
      result: out int *
    documented:
      x: {space: device}
  hipblasIcamaxStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: in const hipComplex *
      incx: in int64_t
      stridex: in hipblasStride
      batchCount: in int64_t
      result: out int64_t *
    documented:
      x: {space: device}
  hipblasIcamax_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: in const hipComplex *
      incx: in int64_t
      result: inout int64_t *
    documented:
      x: {space: device}
  hipblasIcamin:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: in const hipComplex *
      incx: in int
      result: inout int *
    documented:
      x: {space: device}
  hipblasIcaminBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: "in const hipComplex *const[]"
      incx: in int
      batchCount: in int
      result: out int *
    documented:
      x: {space: device}
  hipblasIcaminBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: "in const hipComplex *const[]"
      incx: in int64_t
      batchCount: in int64_t
      result: out int64_t *
    documented:
      x: {space: device}
  hipblasIcaminStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: in const hipComplex *
      incx: in int
      stridex: in hipblasStride
      batchCount: in int
      result: out int *
    documented:
      x: {space: device}
  hipblasIcaminStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: in const hipComplex *
      incx: in int64_t
      stridex: in hipblasStride
      batchCount: in int64_t
      result: out int64_t *
    documented:
      x: {space: device}
  hipblasIcamin_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: in const hipComplex *
      incx: in int64_t
      result: inout int64_t *
    documented:
      x: {space: device}
  hipblasIdamax:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: in const double *
      incx: in int
      result: inout int *
    documented:
      x: {space: device}
  hipblasIdamaxBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: "in const double *const[]"
      incx: in int
      batchCount: in int
      result: out int *
    documented:
      x: {space: device}
  hipblasIdamaxBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: "in const double *const[]"
      incx: in int64_t
      batchCount: in int64_t
      result: out int64_t *
    documented:
      x: {space: device}
  hipblasIdamaxStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: in const double *
      incx: in int
      stridex: in hipblasStride
      batchCount: in int
      result: out int *
    documented:
      x: {space: device}
  hipblasIdamaxStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: in const double *
      incx: in int64_t
      stridex: in hipblasStride
      batchCount: in int64_t
      result: out int64_t *
    documented:
      x: {space: device}
  hipblasIdamax_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: in const double *
      incx: in int64_t
      result: inout int64_t *
    documented:
      x: {space: device}
  hipblasIdamin:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: in const double *
      incx: in int
      result: inout int *
    documented:
      x: {space: device}
  hipblasIdaminBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: "in const double *const[]"
      incx: in int
      batchCount: in int
      result: out int *
    documented:
      x: {space: device}
  hipblasIdaminBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: "in const double *const[]"
      incx: in int64_t
      batchCount: in int64_t
      result: out int64_t *
    documented:
      x: {space: device}
  hipblasIdaminStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: in const double *
      incx: in int
      stridex: in hipblasStride
      batchCount: in int
      result: out int *
    documented:
      x: {space: device}
  hipblasIdaminStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: in const double *
      incx: in int64_t
      stridex: in hipblasStride
      batchCount: in int64_t
      result: out int64_t *
    documented:
      x: {space: device}
  hipblasIdamin_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: in const double *
      incx: in int64_t
      result: inout int64_t *
    documented:
      x: {space: device}
  hipblasIsamax:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: in const float *
      incx: in int
      result: inout int *
    documented:
      x: {space: device}
  hipblasIsamaxBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: "in const float *const[]"
      incx: in int
      batchCount: in int
      result: out int *
    documented:
      x: {space: device}
  hipblasIsamaxBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: "in const float *const[]"
      incx: in int64_t
      batchCount: in int64_t
      result: out int64_t *
    documented:
      x: {space: device}
  hipblasIsamaxStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: in const float *
      incx: in int
      stridex: in hipblasStride
      batchCount: in int
      result: out int *
    documented:
      x: {space: device}
  hipblasIsamaxStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: in const float *
      incx: in int64_t
      stridex: in hipblasStride
      batchCount: in int64_t
      result: out int64_t *
    documented:
      x: {space: device}
  hipblasIsamax_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: in const float *
      incx: in int64_t
      result: inout int64_t *
    documented:
      x: {space: device}
  hipblasIsamin:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: in const float *
      incx: in int
      result: inout int *
    documented:
      x: {space: device}
  hipblasIsaminBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: "in const float *const[]"
      incx: in int
      batchCount: in int
      result: out int *
    documented:
      x: {space: device}
  hipblasIsaminBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: "in const float *const[]"
      incx: in int64_t
      batchCount: in int64_t
      result: out int64_t *
    documented:
      x: {space: device}
  hipblasIsaminStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: in const float *
      incx: in int
      stridex: in hipblasStride
      batchCount: in int
      result: out int *
    documented:
      x: {space: device}
  hipblasIsaminStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: in const float *
      incx: in int64_t
      stridex: in hipblasStride
      batchCount: in int64_t
      result: out int64_t *
    documented:
      x: {space: device}
  hipblasIsamin_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: in const float *
      incx: in int64_t
      result: inout int64_t *
    documented:
      x: {space: device}
  hipblasIzamax:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: in const hipDoubleComplex *
      incx: in int
      result: inout int *
    documented:
      x: {space: device}
  hipblasIzamaxBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: "in const hipDoubleComplex *const[]"
      incx: in int
      batchCount: in int
      result: out int *
    documented:
      x: {space: device}
  hipblasIzamaxBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: "in const hipDoubleComplex *const[]"
      incx: in int64_t
      batchCount: in int64_t
      result: out int64_t *
    documented:
      x: {space: device}
  hipblasIzamaxStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: in const hipDoubleComplex *
      incx: in int
      stridex: in hipblasStride
      batchCount: in int
      result: out int *
    documented:
      x: {space: device}
  hipblasIzamaxStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: in const hipDoubleComplex *
      incx: in int64_t
      stridex: in hipblasStride
      batchCount: in int64_t
      result: out int64_t *
    documented:
      x: {space: device}
  hipblasIzamax_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: in const hipDoubleComplex *
      incx: in int64_t
      result: inout int64_t *
    documented:
      x: {space: device}
  hipblasIzamin:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: in const hipDoubleComplex *
      incx: in int
      result: inout int *
    documented:
      x: {space: device}
  hipblasIzaminBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: "in const hipDoubleComplex *const[]"
      incx: in int
      batchCount: in int
      result: out int *
    documented:
      x: {space: device}
  hipblasIzaminBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: "in const hipDoubleComplex *const[]"
      incx: in int64_t
      batchCount: in int64_t
      result: out int64_t *
    documented:
      x: {space: device}
  hipblasIzaminStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: in const hipDoubleComplex *
      incx: in int
      stridex: in hipblasStride
      batchCount: in int
      result: out int *
    documented:
      x: {space: device}
  hipblasIzaminStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: in const hipDoubleComplex *
      incx: in int64_t
      stridex: in hipblasStride
      batchCount: in int64_t
      result: out int64_t *
    documented:
      x: {space: device}
  hipblasIzamin_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: in const hipDoubleComplex *
      incx: in int64_t
      result: inout int64_t *
    documented:
      x: {space: device}
  hipblasNrm2BatchedEx:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: in const void *
      xType: in hipDataType
      incx: in int
      batchCount: in int
      result: out void *
      resultType: in hipDataType
      executionType: in hipDataType
    documented:
      x: {space: device}
  hipblasNrm2BatchedEx_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: in const void *
      xType: in hipDataType
      incx: in int64_t
      batchCount: in int64_t
      result: out void *
      resultType: in hipDataType
      executionType: in hipDataType
    documented:
      x: {space: device}
  hipblasNrm2Ex:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: in const void *
      xType: in hipDataType
      incx: in int
      result: inout void *
      resultType: in hipDataType
      executionType: in hipDataType
    documented:
      x: {space: device}
  hipblasNrm2Ex_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: in const void *
      xType: in hipDataType
      incx: in int64_t
      result: inout void *
      resultType: in hipDataType
      executionType: in hipDataType
    documented:
      x: {space: device}
  hipblasNrm2StridedBatchedEx:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: in const void *
      xType: in hipDataType
      incx: in int
      stridex: in hipblasStride
      batchCount: in int
      result: out void *
      resultType: in hipDataType
      executionType: in hipDataType
    documented:
      x: {space: device}
  hipblasNrm2StridedBatchedEx_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: in const void *
      xType: in hipDataType
      incx: in int64_t
      stridex: in hipblasStride
      batchCount: in int64_t
      result: out void *
      resultType: in hipDataType
      executionType: in hipDataType
    documented:
      x: {space: device}
  hipblasRotBatchedEx:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: inout void *
      xType: in hipDataType
      incx: in int
      y: inout void *
      yType: in hipDataType
      incy: in int
      c: in const void *
      s: in const void *
      csType: in hipDataType
      batchCount: in int
      executionType: in hipDataType
    documented:
      x: {space: device}
      y: {space: device}
  hipblasRotBatchedEx_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: inout void *
      xType: in hipDataType
      incx: in int64_t
      y: inout void *
      yType: in hipDataType
      incy: in int64_t
      c: in const void *
      s: in const void *
      csType: in hipDataType
      batchCount: in int64_t
      executionType: in hipDataType
    documented:
      x: {space: device}
      y: {space: device}
  hipblasRotEx:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: inout void *
      xType: in hipDataType
      incx: in int
      y: inout void *
      yType: in hipDataType
      incy: in int
      c: in const void *
      s: in const void *
      csType: in hipDataType
      executionType: in hipDataType
    documented:
      x: {space: device}
      y: {space: device}
  hipblasRotEx_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: inout void *
      xType: in hipDataType
      incx: in int64_t
      y: inout void *
      yType: in hipDataType
      incy: in int64_t
      c: in const void *
      s: in const void *
      csType: in hipDataType
      executionType: in hipDataType
    documented:
      x: {space: device}
      y: {space: device}
  hipblasRotStridedBatchedEx:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: inout void *
      xType: in hipDataType
      incx: in int
      stridex: in hipblasStride
      y: inout void *
      yType: in hipDataType
      incy: in int
      stridey: in hipblasStride
      c: in const void *
      s: in const void *
      csType: in hipDataType
      batchCount: in int
      executionType: in hipDataType
    documented:
      x: {space: device}
      y: {space: device}
  hipblasRotStridedBatchedEx_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: inout void *
      xType: in hipDataType
      incx: in int64_t
      stridex: in hipblasStride
      y: inout void *
      yType: in hipDataType
      incy: in int64_t
      stridey: in hipblasStride
      c: in const void *
      s: in const void *
      csType: in hipDataType
      batchCount: in int64_t
      executionType: in hipDataType
    documented:
      x: {space: device}
      y: {space: device}
  hipblasSasum:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: in const float *
      incx: in int
      result: inout float *
    documented:
      x: {space: device}
  hipblasSasumBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: "in const float *const[]"
      incx: in int
      batchCount: in int
      result: out float *
    documented:
      x: {space: device}
  hipblasSasumBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: "in const float *const[]"
      incx: in int64_t
      batchCount: in int64_t
      result: out float *
    documented:
      x: {space: device}
  hipblasSasumStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: in const float *
      incx: in int
      stridex: in hipblasStride
      batchCount: in int
      result: out float *
    documented:
      x: {space: device}
  hipblasSasumStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: in const float *
      incx: in int64_t
      stridex: in hipblasStride
      batchCount: in int64_t
      result: out float *
    documented:
      x: {space: device}
  hipblasSasum_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: in const float *
      incx: in int64_t
      result: inout float *
    documented:
      x: {space: device}
  hipblasSaxpy:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      alpha: in const float *
      x: in const float *
      incx: in int
      y: out float *
      incy: inout int
    documented:
      x: {space: device}
      y: {space: device}
  hipblasSaxpyBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      alpha: in const float *
      x: "in const float *const[]"
      incx: in int
      y: "out float *const[]"
      incy: inout int
      batchCount: in int
    documented:
      x: {space: device}
      y: {space: device}
  hipblasSaxpyBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      alpha: in const float *
      x: "in const float *const[]"
      incx: in int64_t
      y: "out float *const[]"
      incy: inout int64_t
      batchCount: in int64_t
    documented:
      x: {space: device}
      y: {space: device}
  hipblasSaxpyStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      alpha: in const float *
      x: in const float *
      incx: in int
      stridex: in hipblasStride
      y: out float *
      incy: inout int
      stridey: in hipblasStride
      batchCount: in int
    documented:
      x: {space: device}
      y: {space: device}
  hipblasSaxpyStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      alpha: in const float *
      x: in const float *
      incx: in int64_t
      stridex: in hipblasStride
      y: out float *
      incy: inout int64_t
      stridey: in hipblasStride
      batchCount: in int64_t
    documented:
      x: {space: device}
      y: {space: device}
  hipblasSaxpy_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      alpha: in const float *
      x: in const float *
      incx: in int64_t
      y: out float *
      incy: inout int64_t
    documented:
      x: {space: device}
      y: {space: device}
  hipblasScalBatchedEx:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      alpha: in const void *
      alphaType: in hipDataType
      x: inout void *
      xType: in hipDataType
      incx: in int
      batchCount: in int
      executionType: in hipDataType
    documented:
      x: {space: device}
  hipblasScalBatchedEx_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      alpha: in const void *
      alphaType: in hipDataType
      x: inout void *
      xType: in hipDataType
      incx: in int64_t
      batchCount: in int64_t
      executionType: in hipDataType
    documented:
      x: {space: device}
  hipblasScalEx:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      alpha: in const void *
      alphaType: in hipDataType
      x: inout void *
      xType: in hipDataType
      incx: in int
      executionType: in hipDataType
    documented:
      x: {space: device}
  hipblasScalEx_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      alpha: in const void *
      alphaType: in hipDataType
      x: inout void *
      xType: in hipDataType
      incx: in int64_t
      executionType: in hipDataType
    documented:
      x: {space: device}
  hipblasScalStridedBatchedEx:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      alpha: in const void *
      alphaType: in hipDataType
      x: inout void *
      xType: in hipDataType
      incx: in int
      stridex: in hipblasStride
      batchCount: in int
      executionType: in hipDataType
    documented:
      x: {space: device}
      stridex: {least: n * incx}
  hipblasScalStridedBatchedEx_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      alpha: in const void *
      alphaType: in hipDataType
      x: inout void *
      xType: in hipDataType
      incx: in int64_t
      stridex: in hipblasStride
      batchCount: in int64_t
      executionType: in hipDataType
    documented:
      x: {space: device}
      stridex: {least: n * incx}
  hipblasScasum:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: in const hipComplex *
      incx: in int
      result: inout float *
    documented:
      x: {space: device}
  hipblasScasumBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: "in const hipComplex *const[]"
      incx: in int
      batchCount: in int
      result: out float *
    documented:
      x: {space: device}
  hipblasScasumBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: "in const hipComplex *const[]"
      incx: in int64_t
      batchCount: in int64_t
      result: out float *
    documented:
      x: {space: device}
  hipblasScasumStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: in const hipComplex *
      incx: in int
      stridex: in hipblasStride
      batchCount: in int
      result: out float *
    documented:
      x: {space: device}
  hipblasScasumStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: in const hipComplex *
      incx: in int64_t
      stridex: in hipblasStride
      batchCount: in int64_t
      result: out float *
    documented:
      x: {space: device}
  hipblasScasum_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: in const hipComplex *
      incx: in int64_t
      result: inout float *
    documented:
      x: {space: device}
  hipblasScnrm2:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: in const hipComplex *
      incx: in int
      result: inout float *
    documented:
      x: {space: device}
  hipblasScnrm2Batched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: "in const hipComplex *const[]"
      incx: in int
      batchCount: in int
      result: out float *
    documented:
      x: {space: device}
  hipblasScnrm2Batched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: "in const hipComplex *const[]"
      incx: in int64_t
      batchCount: in int64_t
      result: out float *
    documented:
      x: {space: device}
  hipblasScnrm2StridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: in const hipComplex *
      incx: in int
      stridex: in hipblasStride
      batchCount: in int
      result: out float *
    documented:
      x: {space: device}
  hipblasScnrm2StridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: in const hipComplex *
      incx: in int64_t
      stridex: in hipblasStride
      batchCount: in int64_t
      result: out float *
    documented:
      x: {space: device}
  hipblasScnrm2_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: in const hipComplex *
      incx: in int64_t
      result: inout float *
    documented:
      x: {space: device}
  hipblasScopy:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: in const float *
      incx: in int
      y: out float *
      incy: in int
    documented:
      x: {space: device}
      y: {space: device}
  hipblasScopyBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: "in const float *const[]"
      incx: in int
      y: "out float *const[]"
      incy: in int
      batchCount: in int
    documented:
      x: {space: device}
      y: {space: device}
  hipblasScopyBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: "in const float *const[]"
      incx: in int64_t
      y: "out float *const[]"
      incy: in int64_t
      batchCount: in int64_t
    documented:
      x: {space: device}
      y: {space: device}
  hipblasScopyStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: in const float *
      incx: in int
      stridex: in hipblasStride
      y: out float *
      incy: in int
      stridey: in hipblasStride
      batchCount: in int
    documented:
      x: {space: device}
      y: {space: device}
  hipblasScopyStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: in const float *
      incx: in int64_t
      stridex: in hipblasStride
      y: out float *
      incy: in int64_t
      stridey: in hipblasStride
      batchCount: in int64_t
    documented:
      x: {space: device}
      y: {space: device}
  hipblasScopy_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: in const float *
      incx: in int64_t
      y: out float *
      incy: in int64_t
    documented:
      x: {space: device}
      y: {space: device}
  hipblasSdgmm:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      side: in hipblasSideMode_t
      m: in int
      n: in int
      AP: in const float *
      lda: in int
      x: in const float *
      incx: in int
      CP: inout float *
      ldc: in int
    documented:
      AP: {space: device}
      x: {space: device}
      CP: {space: device}
  hipblasSdgmmBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      side: in hipblasSideMode_t
      m: in int
      n: in int
      AP: "in const float *const[]"
      lda: in int
      x: "in const float *const[]"
      incx: in int
      CP: "inout float *const[]"
      ldc: in int
      batchCount: in int
    documented:
      AP: {space: device}
      x: {space: device}
      CP: {space: device}
  hipblasSdgmmBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      side: in hipblasSideMode_t
      m: in int64_t
      n: in int64_t
      AP: "in const float *const[]"
      lda: in int64_t
      x: "in const float *const[]"
      incx: in int64_t
      CP: "inout float *const[]"
      ldc: in int64_t
      batchCount: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
      CP: {space: device}
  hipblasSdgmmStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      side: in hipblasSideMode_t
      m: in int
      n: in int
      AP: in const float *
      lda: in int
      strideA: in hipblasStride
      x: in const float *
      incx: in int
      stridex: in hipblasStride
      CP: inout float *
      ldc: in int
      strideC: in hipblasStride
      batchCount: in int
    documented:
      AP: {space: device}
      x: {space: device}
      CP: {space: device}
  hipblasSdgmmStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      side: in hipblasSideMode_t
      m: in int64_t
      n: in int64_t
      AP: in const float *
      lda: in int64_t
      strideA: in hipblasStride
      x: in const float *
      incx: in int64_t
      stridex: in hipblasStride
      CP: inout float *
      ldc: in int64_t
      strideC: in hipblasStride
      batchCount: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
      CP: {space: device}
  hipblasSdgmm_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      side: in hipblasSideMode_t
      m: in int64_t
      n: in int64_t
      AP: in const float *
      lda: in int64_t
      x: in const float *
      incx: in int64_t
      CP: inout float *
      ldc: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
      CP: {space: device}
  hipblasSdot:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: in const float *
      incx: in int
      y: in const float *
      incy: in int
      result: inout float *
    documented:
      x: {space: device}
      y: {space: device}
  hipblasSdotBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: "in const float *const[]"
      incx: in int
      y: "in const float *const[]"
      incy: in int
      batchCount: in int
      result: inout float *
    documented:
      x: {space: device}
      y: {space: device}
  hipblasSdotBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: "in const float *const[]"
      incx: in int64_t
      y: "in const float *const[]"
      incy: in int64_t
      batchCount: in int64_t
      result: inout float *
    documented:
      x: {space: device}
      y: {space: device}
  hipblasSdotStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: in const float *
      incx: in int
      stridex: in hipblasStride
      y: in const float *
      incy: in int
      stridey: in hipblasStride
      batchCount: in int
      result: inout float *
    documented:
      x: {space: device}
      y: {space: device}
  hipblasSdotStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: in const float *
      incx: in int64_t
      stridex: in hipblasStride
      y: in const float *
      incy: in int64_t
      stridey: in hipblasStride
      batchCount: in int64_t
      result: inout float *
    documented:
      x: {space: device}
      y: {space: device}
  hipblasSdot_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: in const float *
      incx: in int64_t
      y: in const float *
      incy: in int64_t
      result: inout float *
    documented:
      x: {space: device}
      y: {space: device}
  hipblasSetAtomicsMode:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      atomics_mode: hipblasAtomicsMode_t
  hipblasSetMathMode:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      mode: hipblasMath_t
  hipblasSetMatrix:
    result: hipblasStatus_t
    parameters:
      rows: in int
      cols: in int
      elemSize: in int
      AP: in const void *
      lda: in int
      BP: out void *
      ldb: in int
    documented:
      AP: {space: host}
      lda: {least: rows}
      BP: {space: device}
      ldb: {least: rows}
  hipblasSetMatrixAsync:
    result: hipblasStatus_t
    parameters:
      rows: in int
      cols: in int
      elemSize: in int
      AP: in const void *
      lda: in int
      BP: out void *
      ldb: in int
      stream: in hipStream_t
    documented:
      AP: {space: host}
      lda: {least: rows}
      BP: {space: device}
      ldb: {least: rows}
  hipblasSetPointerMode:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      mode: hipblasPointerMode_t
  hipblasSetStream:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      streamId: hipStream_t
  hipblasSetVector:
    result: hipblasStatus_t
    parameters:
      n: in int
      elemSize: in int
      x: in const void *
      incx: in int
      y: out void *
      incy: in int
    documented:
      x: {space: host}
      y: {space: device}
  hipblasSetVectorAsync:
    result: hipblasStatus_t
    parameters:
      n: in int
      elemSize: in int
      x: in const void *
      incx: in int
      y: out void *
      incy: in int
      stream: in hipStream_t
    documented:
      x: {space: host}
      y: {space: device}
  hipblasSetWorkspace:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      workspace: void *
      workspaceSizeInBytes: size_t
  hipblasSgbmv:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      trans: in hipblasOperation_t
      m: in int
      n: in int
      kl: in int
      ku: in int
      alpha: in const float *
      AP: in const float *
      lda: in int
      x: in const float *
      incx: in int
      beta: in const float *
      y: inout float *
      incy: in int
    documented:
      AP: {space: device}
      x: {space: device}
      y: {space: device}
  hipblasSgbmvBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      trans: in hipblasOperation_t
      m: in int
      n: in int
      kl: in int
      ku: in int
      alpha: in const float *
      AP: "in const float *const[]"
      lda: in int
      x: "in const float *const[]"
      incx: in int
      beta: in const float *
      y: "inout float *const[]"
      incy: in int
      batchCount: in int
    documented:
      AP: {space: device}
      x: {space: device}
      y: {space: device}
  hipblasSgbmvBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      trans: in hipblasOperation_t
      m: in int64_t
      n: in int64_t
      kl: in int64_t
      ku: in int64_t
      alpha: in const float *
      AP: "in const float *const[]"
      lda: in int64_t
      x: "in const float *const[]"
      incx: in int64_t
      beta: in const float *
      y: "inout float *const[]"
      incy: in int64_t
      batchCount: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
      y: {space: device}
  hipblasSgbmvStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      trans: in hipblasOperation_t
      m: in int
      n: in int
      kl: in int
      ku: in int
      alpha: in const float *
      AP: in const float *
      lda: in int
      strideA: in hipblasStride
      x: in const float *
      incx: in int
      stridex: in hipblasStride
      beta: in const float *
      y: inout float *
      incy: in int
      stridey: in hipblasStride
      batchCount: in int
    documented:
      AP: {space: device}
      x: {space: device}
      y: {space: device}
  hipblasSgbmvStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      trans: in hipblasOperation_t
      m: in int64_t
      n: in int64_t
      kl: in int64_t
      ku: in int64_t
      alpha: in const float *
      AP: in const float *
      lda: in int64_t
      strideA: in hipblasStride
      x: in const float *
      incx: in int64_t
      stridex: in hipblasStride
      beta: in const float *
      y: inout float *
      incy: in int64_t
      stridey: in hipblasStride
      batchCount: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
      y: {space: device}
  hipblasSgbmv_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      trans: in hipblasOperation_t
      m: in int64_t
      n: in int64_t
      kl: in int64_t
      ku: in int64_t
      alpha: in const float *
      AP: in const float *
      lda: in int64_t
      x: in const float *
      incx: in int64_t
      beta: in const float *
      y: inout float *
      incy: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
      y: {space: device}
  hipblasSgeam:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      transA: in hipblasOperation_t
      transB: in hipblasOperation_t
      m: in int
      n: in int
      alpha: in const float *
      AP: in const float *
      lda: in int
      beta: in const float *
      BP: in const float *
      ldb: in int
      CP: inout float *
      ldc: in int
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
  hipblasSgeamBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      transA: in hipblasOperation_t
      transB: in hipblasOperation_t
      m: in int
      n: in int
      alpha: in const float *
      AP: "in const float *const[]"
      lda: in int
      beta: in const float *
      BP: "in const float *const[]"
      ldb: in int
      CP: "inout float *const[]"
      ldc: in int
      batchCount: in int
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
  hipblasSgeamBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      transA: in hipblasOperation_t
      transB: in hipblasOperation_t
      m: in int64_t
      n: in int64_t
      alpha: in const float *
      AP: "in const float *const[]"
      lda: in int64_t
      beta: in const float *
      BP: "in const float *const[]"
      ldb: in int64_t
      CP: "inout float *const[]"
      ldc: in int64_t
      batchCount: in int64_t
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
  hipblasSgeamStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      transA: in hipblasOperation_t
      transB: in hipblasOperation_t
      m: in int
      n: in int
      alpha: in const float *
      AP: in const float *
      lda: in int
      strideA: in hipblasStride
      beta: in const float *
      BP: in const float *
      ldb: in int
      strideB: in hipblasStride
      CP: inout float *
      ldc: in int
      strideC: in hipblasStride
      batchCount: in int
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
  hipblasSgeamStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      transA: in hipblasOperation_t
      transB: in hipblasOperation_t
      m: in int64_t
      n: in int64_t
      alpha: in const float *
      AP: in const float *
      lda: in int64_t
      strideA: in hipblasStride
      beta: in const float *
      BP: in const float *
      ldb: in int64_t
      strideB: in hipblasStride
      CP: inout float *
      ldc: in int64_t
      strideC: in hipblasStride
      batchCount: in int64_t
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
  hipblasSgeam_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      transA: in hipblasOperation_t
      transB: in hipblasOperation_t
      m: in int64_t
      n: in int64_t
      alpha: in const float *
      AP: in const float *
      lda: in int64_t
      beta: in const float *
      BP: in const float *
      ldb: in int64_t
      CP: inout float *
      ldc: in int64_t
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
  hipblasSgels:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      trans: in hipblasOperation_t
      m: in const int
      n: in const int
      nrhs: in const int
      A: inout float *
      lda: in const int
      B: inout float *
      ldb: in const int
      info: out int *
      deviceInfo: out int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      B: {space: device, size: ldb * nrhs}
      ldb: {least: "max(m, n)"}
      info: {space: host, size: 1}
      deviceInfo: {space: device}
  hipblasSgelsBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      trans: in hipblasOperation_t
      m: in const int
      n: in const int
      nrhs: in const int
      A: "inout float *const[]"
      lda: in const int
      B: "inout float *const[]"
      ldb: in const int
      info: out int *
      deviceInfo: out int *
      batchCount: in const int
    documented:
      A: {space: device}
      lda: {least: m}
      B: {space: device}
      ldb: {least: "max(m, n)"}
      info: {space: host, size: 1}
      deviceInfo: {space: device, size: batchCount}
  hipblasSgelsStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      trans: in hipblasOperation_t
      m: in const int
      n: in const int
      nrhs: in const int
      A: inout float *
      lda: in const int
      strideA: in const hipblasStride
      B: inout float *
      ldb: in const int
      strideB: in const hipblasStride
      info: out int *
      deviceInfo: out int *
      batchCount: in const int
    documented:
      A: {space: device}
      lda: {least: m}
      strideA: {least: lda * n}
      B: {space: device}
      ldb: {least: "max(m, n)"}
      strideB: {least: ldb * nrhs}
      info: {space: host, size: 1}
      deviceInfo: {space: device, size: batchCount}
  hipblasSgemm:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      transA: in hipblasOperation_t
      transB: in hipblasOperation_t
      m: in int
      n: in int
      k: in int
      alpha: in const float *
      AP: in const float *
      lda: in int
      BP: in const float *
      ldb: in int
      beta: in const float *
      CP: inout float *
      ldc: in int
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
  hipblasSgemmBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      transA: in hipblasOperation_t
      transB: in hipblasOperation_t
      m: in int
      n: in int
      k: in int
      alpha: in const float *
      AP: "in const float *const[]"
      lda: in int
      BP: "in const float *const[]"
      ldb: in int
      beta: in const float *
      CP: "inout float *const[]"
      ldc: in int
      batchCount: in int
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
  hipblasSgemmBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      transA: in hipblasOperation_t
      transB: in hipblasOperation_t
      m: in int64_t
      n: in int64_t
      k: in int64_t
      alpha: in const float *
      AP: "in const float *const[]"
      lda: in int64_t
      BP: "in const float *const[]"
      ldb: in int64_t
      beta: in const float *
      CP: "inout float *const[]"
      ldc: in int64_t
      batchCount: in int64_t
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
  hipblasSgemmStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      transA: in hipblasOperation_t
      transB: in hipblasOperation_t
      m: in int
      n: in int
      k: in int
      alpha: in const float *
      AP: in const float *
      lda: in int
      strideA: in long long
      BP: in const float *
      ldb: in int
      strideB: in long long
      beta: in const float *
      CP: inout float *
      ldc: in int
      strideC: in long long
      batchCount: in int
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
  hipblasSgemmStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      transA: in hipblasOperation_t
      transB: in hipblasOperation_t
      m: in int64_t
      n: in int64_t
      k: in int64_t
      alpha: in const float *
      AP: in const float *
      lda: in int64_t
      strideA: in long long
      BP: in const float *
      ldb: in int64_t
      strideB: in long long
      beta: in const float *
      CP: inout float *
      ldc: in int64_t
      strideC: in long long
      batchCount: in int64_t
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
  hipblasSgemm_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      transA: in hipblasOperation_t
      transB: in hipblasOperation_t
      m: in int64_t
      n: in int64_t
      k: in int64_t
      alpha: in const float *
      AP: in const float *
      lda: in int64_t
      BP: in const float *
      ldb: in int64_t
      beta: in const float *
      CP: inout float *
      ldc: in int64_t
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
  hipblasSgemv:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      trans: in hipblasOperation_t
      m: in int
      n: in int
      alpha: in const float *
      AP: in const float *
      lda: in int
      x: in const float *
      incx: in int
      beta: in const float *
      y: inout float *
      incy: in int
    documented:
      AP: {space: device}
      x: {space: device}
      y: {space: device}
  hipblasSgemvBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      trans: in hipblasOperation_t
      m: in int
      n: in int
      alpha: in const float *
      AP: "in const float *const[]"
      lda: in int
      x: "in const float *const[]"
      incx: in int
      beta: in const float *
      y: "inout float *const[]"
      incy: in int
      batchCount: in int
    documented:
      AP: {space: device}
      x: {space: device}
      y: {space: device}
  hipblasSgemvBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      trans: in hipblasOperation_t
      m: in int64_t
      n: in int64_t
      alpha: in const float *
      AP: "in const float *const[]"
      lda: in int64_t
      x: "in const float *const[]"
      incx: in int64_t
      beta: in const float *
      y: "inout float *const[]"
      incy: in int64_t
      batchCount: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
      y: {space: device}
  hipblasSgemvStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      transA: in hipblasOperation_t
      m: in int
      n: in int
      alpha: in const float *
      AP: in const float *
      lda: in int
      strideA: in hipblasStride
      x: in const float *
      incx: in int
      stridex: in hipblasStride
      beta: in const float *
      y: inout float *
      incy: in int
      stridey: in hipblasStride
      batchCount: in int
    documented:
      AP: {space: device}
      x: {space: device}
      y: {space: device}
  hipblasSgemvStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      transA: in hipblasOperation_t
      m: in int64_t
      n: in int64_t
      alpha: in const float *
      AP: in const float *
      lda: in int64_t
      strideA: in hipblasStride
      x: in const float *
      incx: in int64_t
      stridex: in hipblasStride
      beta: in const float *
      y: inout float *
      incy: in int64_t
      stridey: in hipblasStride
      batchCount: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
      y: {space: device}
  hipblasSgemv_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      trans: in hipblasOperation_t
      m: in int64_t
      n: in int64_t
      alpha: in const float *
      AP: in const float *
      lda: in int64_t
      x: in const float *
      incx: in int64_t
      beta: in const float *
      y: inout float *
      incy: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
      y: {space: device}
  hipblasSgeqrf:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      m: in const int
      n: in const int
      A: inout float *
      lda: in const int
      ipiv: out float *
      info: out int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      ipiv: {space: device, size: "min(m, n)"}
      info: {space: host, size: 1}
  hipblasSgeqrfBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      m: in const int
      n: in const int
      A: "inout float *const[]"
      lda: in const int
      ipiv: "out float *const[]"
      info: out int *
      batchCount: in const int
    documented:
      A: {space: device}
      lda: {least: m}
      ipiv: {space: device}
      info: {space: host, size: 1}
  hipblasSgeqrfStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      m: in const int
      n: in const int
      A: inout float *
      lda: in const int
      strideA: in const hipblasStride
      ipiv: out float *
      strideP: in const hipblasStride
      info: out int *
      batchCount: in const int
    documented:
      A: {space: device}
      lda: {least: m}
      strideA: {least: lda * n}
      ipiv: {space: device}
      strideP: {least: "min(m, n)"}
      info: {space: host, size: 1}
  hipblasSger:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      m: in int
      n: in int
      alpha: in const float *
      x: in const float *
      incx: in int
      y: in const float *
      incy: in int
      AP: inout float *
      lda: in int
    documented:
      x: {space: device}
      y: {space: device}
      AP: {space: device}
  hipblasSgerBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      m: in int
      n: in int
      alpha: in const float *
      x: "in const float *const[]"
      incx: in int
      y: "in const float *const[]"
      incy: in int
      AP: "inout float *const[]"
      lda: in int
      batchCount: in int
    documented:
      x: {space: device}
      y: {space: device}
      AP: {space: device}
  hipblasSgerBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      m: in int64_t
      n: in int64_t
      alpha: in const float *
      x: "in const float *const[]"
      incx: in int64_t
      y: "in const float *const[]"
      incy: in int64_t
      AP: "inout float *const[]"
      lda: in int64_t
      batchCount: in int64_t
    documented:
      x: {space: device}
      y: {space: device}
      AP: {space: device}
  hipblasSgerStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      m: in int
      n: in int
      alpha: in const float *
      x: in const float *
      incx: in int
      stridex: in hipblasStride
      y: inout const float *
      incy: in int
      stridey: in hipblasStride
      AP: inout float *
      lda: in int
      strideA: in hipblasStride
      batchCount: in int
    documented:
      x: {space: device}
      stridex: {least: m * incx}
      y: {space: device}
      stridey: {least: n * incy}
      AP: {space: device}
  hipblasSgerStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      m: in int64_t
      n: in int64_t
      alpha: in const float *
      x: in const float *
      incx: in int64_t
      stridex: in hipblasStride
      y: inout const float *
      incy: in int64_t
      stridey: in hipblasStride
      AP: inout float *
      lda: in int64_t
      strideA: in hipblasStride
      batchCount: in int64_t
    documented:
      x: {space: device}
      stridex: {least: m * incx}
      y: {space: device}
      stridey: {least: n * incy}
      AP: {space: device}
  hipblasSger_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      m: in int64_t
      n: in int64_t
      alpha: in const float *
      x: in const float *
      incx: in int64_t
      y: in const float *
      incy: in int64_t
      AP: inout float *
      lda: in int64_t
    documented:
      x: {space: device}
      y: {space: device}
      AP: {space: device}
  hipblasSgetrf:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in const int
      A: inout float *
      lda: in const int
      ipiv: out int *
      info: out int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      ipiv: {space: device, size: n}
      info: {space: device, size: 1}
  hipblasSgetrfBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in const int
      A: "inout float *const[]"
      lda: in const int
      ipiv: out int *
      info: out int *
      batchCount: in const int
    documented:
      A: {space: device}
      lda: {least: n}
      ipiv: {space: device}
      info: {space: device, size: batchCount}
  hipblasSgetrfStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in const int
      A: inout float *
      lda: in const int
      strideA: in const hipblasStride
      ipiv: out int *
      strideP: in const hipblasStride
      info: out int *
      batchCount: in const int
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      ipiv: {space: device}
      strideP: {least: n}
      info: {space: device, size: batchCount}
  hipblasSgetriBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in const int
      A: "in float *const[]"
      lda: in const int
      ipiv: in int *
      C: "out float *const[]"
      ldc: in const int
      info: out int *
      batchCount: in const int
    documented:
      A: {space: device}
      lda: {least: n}
      ipiv: {space: device}
      C: {space: device}
      ldc: {least: n}
      info: {space: device, size: batchCount}
  hipblasSgetrs:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      trans: in const hipblasOperation_t
      n: in const int
      nrhs: in const int
      A: in float *
      lda: in const int
      ipiv: in const int *
      B: inout float *
      ldb: in const int
      info: out int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      ipiv: {space: device, size: n}
      B: {space: device, size: ldb * nrhs}
      ldb: {least: n}
      info: {space: host, size: 1}
  hipblasSgetrsBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      trans: in const hipblasOperation_t
      n: in const int
      nrhs: in const int
      A: "in float *const[]"
      lda: in const int
      ipiv: in const int *
      B: "inout float *const[]"
      ldb: in const int
      info: out int *
      batchCount: in const int
    documented:
      A: {space: device}
      lda: {least: n}
      ipiv: {space: device}
      B: {space: device}
      ldb: {least: n}
      info: {space: host, size: 1}
  hipblasSgetrsStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      trans: in const hipblasOperation_t
      n: in const int
      nrhs: in const int
      A: in float *
      lda: in const int
      strideA: in const hipblasStride
      ipiv: in const int *
      strideP: in const hipblasStride
      B: inout float *
      ldb: in const int
      strideB: in const hipblasStride
      info: out int *
      batchCount: in const int
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      ipiv: {space: device}
      strideP: {least: n}
      B: {space: device}
      ldb: {least: n}
      strideB: {least: ldb * nrhs}
      info: {space: host, size: 1}
  hipblasSnrm2:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: in const float *
      incx: in int
      result: inout float *
    documented:
      x: {space: device}
  hipblasSnrm2Batched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: "in const float *const[]"
      incx: in int
      batchCount: in int
      result: out float *
    documented:
      x: {space: device}
  hipblasSnrm2Batched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: "in const float *const[]"
      incx: in int64_t
      batchCount: in int64_t
      result: out float *
    documented:
      x: {space: device}
  hipblasSnrm2StridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: in const float *
      incx: in int
      stridex: in hipblasStride
      batchCount: in int
      result: out float *
    documented:
      x: {space: device}
  hipblasSnrm2StridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: in const float *
      incx: in int64_t
      stridex: in hipblasStride
      batchCount: in int64_t
      result: out float *
    documented:
      x: {space: device}
  hipblasSnrm2_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: in const float *
      incx: in int64_t
      result: inout float *
    documented:
      x: {space: device}
  hipblasSrot:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: inout float *
      incx: in int
      y: inout float *
      incy: in int
      c: in const float *
      s: in const float *
    documented:
      x: {space: device}
      y: {space: device}
  hipblasSrotBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: "inout float *const[]"
      incx: in int
      y: "inout float *const[]"
      incy: in int
      c: in const float *
      s: in const float *
      batchCount: in int
    documented:
      x: {space: device}
      y: {space: device}
  hipblasSrotBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: "inout float *const[]"
      incx: in int64_t
      y: "inout float *const[]"
      incy: in int64_t
      c: in const float *
      s: in const float *
      batchCount: in int64_t
    documented:
      x: {space: device}
      y: {space: device}
  hipblasSrotStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: inout float *
      incx: in int
      stridex: in hipblasStride
      y: inout float *
      incy: in int
      stridey: in hipblasStride
      c: in const float *
      s: in const float *
      batchCount: in int
    documented:
      x: {space: device}
      y: {space: device}
  hipblasSrotStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: inout float *
      incx: in int64_t
      stridex: in hipblasStride
      y: inout float *
      incy: in int64_t
      stridey: in hipblasStride
      c: in const float *
      s: in const float *
      batchCount: in int64_t
    documented:
      x: {space: device}
      y: {space: device}
  hipblasSrot_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: inout float *
      incx: in int64_t
      y: inout float *
      incy: in int64_t
      c: in const float *
      s: in const float *
    documented:
      x: {space: device}
      y: {space: device}
  hipblasSrotg:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      a: inout float *
      b: inout float *
      c: inout float *
      s: inout float *
  hipblasSrotgBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      a: "inout float *const[]"
      b: "inout float *const[]"
      c: "inout float *const[]"
      s: "inout float *const[]"
      batchCount: in int
    documented:
      a: {space: device}
      b: {space: device}
      c: {space: device}
      s: {space: device}
  hipblasSrotgBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      a: "inout float *const[]"
      b: "inout float *const[]"
      c: "inout float *const[]"
      s: "inout float *const[]"
      batchCount: in int64_t
    documented:
      a: {space: device}
      b: {space: device}
      c: {space: device}
      s: {space: device}
  hipblasSrotgStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      a: inout float *
      stridea: in hipblasStride
      b: inout float *
      strideb: in hipblasStride
      c: inout float *
      stridec: in hipblasStride
      s: inout float *
      strides: in hipblasStride
      batchCount: in int
  hipblasSrotgStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      a: inout float *
      stridea: in hipblasStride
      b: inout float *
      strideb: in hipblasStride
      c: inout float *
      stridec: in hipblasStride
      s: inout float *
      strides: in hipblasStride
      batchCount: in int64_t
  hipblasSrotg_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      a: inout float *
      b: inout float *
      c: inout float *
      s: inout float *
  hipblasSrotm:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: inout float *
      incx: in int
      y: inout float *
      incy: in int
      param: in const float *
    documented:
      x: {space: device}
      y: {space: device}
  hipblasSrotmBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: "inout float *const[]"
      incx: in int
      y: "inout float *const[]"
      incy: in int
      param: "in const float *const[]"
      batchCount: in int
    documented:
      x: {space: device}
      y: {space: device}
      param: {space: device}
  hipblasSrotmBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: "inout float *const[]"
      incx: in int64_t
      y: "inout float *const[]"
      incy: in int64_t
      param: "in const float *const[]"
      batchCount: in int64_t
    documented:
      x: {space: device}
      y: {space: device}
      param: {space: device}
  hipblasSrotmStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: inout float *
      incx: in int
      stridex: in hipblasStride
      y: inout float *
      incy: in int
      stridey: in hipblasStride
      param: in const float *
      strideParam: in hipblasStride
      batchCount: in int
    documented:
      x: {space: device}
      y: {space: device}
      param: {space: device, size: 5}
  hipblasSrotmStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: inout float *
      incx: in int64_t
      stridex: in hipblasStride
      y: inout float *
      incy: in int64_t
      stridey: in hipblasStride
      param: in const float *
      strideParam: in hipblasStride
      batchCount: in int64_t
    documented:
      x: {space: device}
      y: {space: device}
      param: {space: device, size: 5}
  hipblasSrotm_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: inout float *
      incx: in int64_t
      y: inout float *
      incy: in int64_t
      param: in const float *
    documented:
      x: {space: device}
      y: {space: device}
  hipblasSrotmg:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      d1: inout float *
      d2: inout float *
      x1: inout float *
      y1: in const float *
      param: out float *
  hipblasSrotmgBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      d1: "inout float *const[]"
      d2: "inout float *const[]"
      x1: "inout float *const[]"
      y1: "in const float *const[]"
      param: "out float *const[]"
      batchCount: in int
  hipblasSrotmgBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      d1: "inout float *const[]"
      d2: "inout float *const[]"
      x1: "inout float *const[]"
      y1: "in const float *const[]"
      param: "out float *const[]"
      batchCount: in int64_t
  hipblasSrotmgStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      d1: inout float *
      strided1: in hipblasStride
      d2: inout float *
      strided2: in hipblasStride
      x1: inout float *
      stridex1: in hipblasStride
      y1: in const float *
      stridey1: in hipblasStride
      param: out float *
      strideParam: in hipblasStride
      batchCount: in int
  hipblasSrotmgStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      d1: inout float *
      strided1: in hipblasStride
      d2: inout float *
      strided2: in hipblasStride
      x1: inout float *
      stridex1: in hipblasStride
      y1: in const float *
      stridey1: in hipblasStride
      param: out float *
      strideParam: in hipblasStride
      batchCount: in int64_t
  hipblasSrotmg_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      d1: inout float *
      d2: inout float *
      x1: inout float *
      y1: in const float *
      param: out float *
  hipblasSsbmv:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int
      k: in int
      alpha: in const float *
      AP: in const float *
      lda: in int
      x: in const float *
      incx: in int
      beta: in const float *
      y: out float *
      incy: in int
    documented:
      AP: {space: device}
      x: {space: device}
      y: {space: device}
  hipblasSsbmvBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int
      k: in int
      alpha: in const float *
      AP: "in const float *const[]"
      lda: in int
      x: "in const float *const[]"
      incx: in int
      beta: in const float *
      y: "out float *const[]"
      incy: in int
      batchCount: in int
    documented:
      AP: {space: device}
      x: {space: device}
      y: {space: device}
  hipblasSsbmvBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int64_t
      k: in int64_t
      alpha: in const float *
      AP: "in const float *const[]"
      lda: in int64_t
      x: "in const float *const[]"
      incx: in int64_t
      beta: in const float *
      y: "out float *const[]"
      incy: in int64_t
      batchCount: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
      y: {space: device}
  hipblasSsbmvStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int
      k: in int
      alpha: in const float *
      AP: in const float *
      lda: in int
      strideA: in hipblasStride
      x: in const float *
      incx: in int
      stridex: in hipblasStride
      beta: in const float *
      y: out float *
      incy: in int
      stridey: in hipblasStride
      batchCount: in int
    documented:
      AP: {space: device}
      x: {space: device}
      stridex: {least: n * incx}
      y: {space: device}
      stridey: {least: n * incy}
  hipblasSsbmvStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int64_t
      k: in int64_t
      alpha: in const float *
      AP: in const float *
      lda: in int64_t
      strideA: in hipblasStride
      x: in const float *
      incx: in int64_t
      stridex: in hipblasStride
      beta: in const float *
      y: out float *
      incy: in int64_t
      stridey: in hipblasStride
      batchCount: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
      stridex: {least: n * incx}
      y: {space: device}
      stridey: {least: n * incy}
  hipblasSsbmv_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int64_t
      k: in int64_t
      alpha: in const float *
      AP: in const float *
      lda: in int64_t
      x: in const float *
      incx: in int64_t
      beta: in const float *
      y: out float *
      incy: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
      y: {space: device}
  hipblasSscal:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      alpha: in const float *
      x: inout float *
      incx: in int
    documented:
      x: {space: device}
  hipblasSscalBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      alpha: in const float *
      x: "inout float *const[]"
      incx: in int
      batchCount: in int
    documented:
      x: {space: device}
  hipblasSscalBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      alpha: in const float *
      x: "inout float *const[]"
      incx: in int64_t
      batchCount: in int64_t
    documented:
      x: {space: device}
  hipblasSscalStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      alpha: in const float *
      x: inout float *
      incx: in int
      stridex: in hipblasStride
      batchCount: in int
    documented:
      x: {space: device}
  hipblasSscalStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      alpha: in const float *
      x: inout float *
      incx: in int64_t
      stridex: in hipblasStride
      batchCount: in int64_t
    documented:
      x: {space: device}
  hipblasSscal_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      alpha: in const float *
      x: inout float *
      incx: in int64_t
    documented:
      x: {space: device}
  hipblasSspmv:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int
      alpha: in const float *
      AP: in const float *
      x: in const float *
      incx: in int
      beta: in const float *
      y: out float *
      incy: in int
    documented:
      AP: {space: device}
      x: {space: device}
      y: {space: device}
  hipblasSspmvBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int
      alpha: in const float *
      AP: "in const float *const[]"
      x: "in const float *const[]"
      incx: in int
      beta: in const float *
      y: "out float *const[]"
      incy: in int
      batchCount: in int
    documented:
      AP: {space: device}
      x: {space: device}
      y: {space: device}
  hipblasSspmvBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int64_t
      alpha: in const float *
      AP: "in const float *const[]"
      x: "in const float *const[]"
      incx: in int64_t
      beta: in const float *
      y: "out float *const[]"
      incy: in int64_t
      batchCount: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
      y: {space: device}
  hipblasSspmvStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int
      alpha: in const float *
      AP: in const float *
      strideA: in hipblasStride
      x: in const float *
      incx: in int
      stridex: in hipblasStride
      beta: in const float *
      y: out float *
      incy: in int
      stridey: in hipblasStride
      batchCount: in int
    documented:
      AP: {space: device}
      x: {space: device}
      stridex: {least: n * incx}
      y: {space: device}
      stridey: {least: n * incy}
  hipblasSspmvStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int64_t
      alpha: in const float *
      AP: in const float *
      strideA: in hipblasStride
      x: in const float *
      incx: in int64_t
      stridex: in hipblasStride
      beta: in const float *
      y: out float *
      incy: in int64_t
      stridey: in hipblasStride
      batchCount: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
      stridex: {least: n * incx}
      y: {space: device}
      stridey: {least: n * incy}
  hipblasSspmv_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int64_t
      alpha: in const float *
      AP: in const float *
      x: in const float *
      incx: in int64_t
      beta: in const float *
      y: out float *
      incy: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
      y: {space: device}
  hipblasSspr:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int
      alpha: in const float *
      x: in const float *
      incx: in int
      AP: inout float *
    documented:
      x: {space: device}
      AP: {space: device}
  hipblasSspr2:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int
      alpha: in const float *
      x: in const float *
      incx: in int
      y: in const float *
      incy: in int
      AP: inout float *
    documented:
      x: {space: device}
      y: {space: device}
      AP: {space: device}
  hipblasSspr2Batched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int
      alpha: in const float *
      x: "in const float *const[]"
      incx: in int
      y: "in const float *const[]"
      incy: in int
      AP: "inout float *const[]"
      batchCount: in int
    documented:
      x: {space: device}
      y: {space: device}
      AP: {space: device}
  hipblasSspr2Batched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int64_t
      alpha: in const float *
      x: "in const float *const[]"
      incx: in int64_t
      y: "in const float *const[]"
      incy: in int64_t
      AP: "inout float *const[]"
      batchCount: in int64_t
    documented:
      x: {space: device}
      y: {space: device}
      AP: {space: device}
  hipblasSspr2StridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int
      alpha: in const float *
      x: in const float *
      incx: in int
      stridex: in hipblasStride
      y: in const float *
      incy: in int
      stridey: in hipblasStride
      AP: inout float *
      strideA: in hipblasStride
      batchCount: in int
    documented:
      x: {space: device}
      y: {space: device}
      AP: {space: device}
  hipblasSspr2StridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int64_t
      alpha: in const float *
      x: in const float *
      incx: in int64_t
      stridex: in hipblasStride
      y: in const float *
      incy: in int64_t
      stridey: in hipblasStride
      AP: inout float *
      strideA: in hipblasStride
      batchCount: in int64_t
    documented:
      x: {space: device}
      y: {space: device}
      AP: {space: device}
  hipblasSspr2_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int64_t
      alpha: in const float *
      x: in const float *
      incx: in int64_t
      y: in const float *
      incy: in int64_t
      AP: inout float *
    documented:
      x: {space: device}
      y: {space: device}
      AP: {space: device}
  hipblasSsprBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int
      alpha: in const float *
      x: "in const float *const[]"
      incx: in int
      AP: "inout float *const[]"
      batchCount: in int
    documented:
      x: {space: device}
      AP: {space: device}
  hipblasSsprBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int64_t
      alpha: in const float *
      x: "in const float *const[]"
      incx: in int64_t
      AP: "inout float *const[]"
      batchCount: in int64_t
    documented:
      x: {space: device}
      AP: {space: device}
  hipblasSsprStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int
      alpha: in const float *
      x: in const float *
      incx: in int
      stridex: in hipblasStride
      AP: inout float *
      strideA: in hipblasStride
      batchCount: in int
    documented:
      x: {space: device}
      AP: {space: device}
  hipblasSsprStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int64_t
      alpha: in const float *
      x: in const float *
      incx: in int64_t
      stridex: in hipblasStride
      AP: inout float *
      strideA: in hipblasStride
      batchCount: in int64_t
    documented:
      x: {space: device}
      AP: {space: device}
  hipblasSspr_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int64_t
      alpha: in const float *
      x: in const float *
      incx: in int64_t
      AP: inout float *
    documented:
      x: {space: device}
      AP: {space: device}
  hipblasSswap:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: inout float *
      incx: in int
      y: inout float *
      incy: in int
    documented:
      x: {space: device}
      y: {space: device}
  hipblasSswapBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: "inout float *const[]"
      incx: in int
      y: "inout float *const[]"
      incy: in int
      batchCount: in int
    documented:
      x: {space: device}
      y: {space: device}
  hipblasSswapBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: "inout float *const[]"
      incx: in int64_t
      y: "inout float *const[]"
      incy: in int64_t
      batchCount: in int64_t
    documented:
      x: {space: device}
      y: {space: device}
  hipblasSswapStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: inout float *
      incx: in int
      stridex: in hipblasStride
      y: inout float *
      incy: in int
      stridey: in hipblasStride
      batchCount: in int
    documented:
      x: {space: device}
      y: {space: device}
  hipblasSswapStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: inout float *
      incx: in int64_t
      stridex: in hipblasStride
      y: inout float *
      incy: in int64_t
      stridey: in hipblasStride
      batchCount: in int64_t
    documented:
      x: {space: device}
      y: {space: device}
  hipblasSswap_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: inout float *
      incx: in int64_t
      y: inout float *
      incy: in int64_t
    documented:
      x: {space: device}
      y: {space: device}
  hipblasSsymm:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      side: in hipblasSideMode_t
      uplo: in hipblasFillMode_t
      m: in int
      n: in int
      alpha: in const float *
      AP: in const float *
      lda: in int
      BP: in const float *
      ldb: in int
      beta: in const float *
      CP: in float *
      ldc: in int
    documented:
      AP: {space: device}
      BP: {space: device}
      ldb: {least: m}
      CP: {space: device}
      ldc: {least: m}
  hipblasSsymmBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      side: in hipblasSideMode_t
      uplo: in hipblasFillMode_t
      m: in int
      n: in int
      alpha: in const float *
      AP: "in const float *const[]"
      lda: in int
      BP: "in const float *const[]"
      ldb: in int
      beta: in const float *
      CP: "in float *const[]"
      ldc: in int
      batchCount: in int
    documented:
      AP: {space: device}
      BP: {space: device}
      ldb: {least: m}
      CP: {space: device}
      ldc: {least: m}
  hipblasSsymmBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      side: in hipblasSideMode_t
      uplo: in hipblasFillMode_t
      m: in int64_t
      n: in int64_t
      alpha: in const float *
      AP: "in const float *const[]"
      lda: in int64_t
      BP: "in const float *const[]"
      ldb: in int64_t
      beta: in const float *
      CP: "in float *const[]"
      ldc: in int64_t
      batchCount: in int64_t
    documented:
      AP: {space: device}
      BP: {space: device}
      ldb: {least: m}
      CP: {space: device}
      ldc: {least: m}
  hipblasSsymmStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      side: in hipblasSideMode_t
      uplo: in hipblasFillMode_t
      m: in int
      n: in int
      alpha: in const float *
      AP: in const float *
      lda: in int
      strideA: in hipblasStride
      BP: in const float *
      ldb: in int
      strideB: in hipblasStride
      beta: in const float *
      CP: in float *
      ldc: in int
      strideC: inout hipblasStride
      batchCount: in int
    documented:
      AP: {space: device}
      BP: {space: device}
      ldb: {least: m}
      CP: {space: device}
      ldc: {least: m}
  hipblasSsymmStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      side: in hipblasSideMode_t
      uplo: in hipblasFillMode_t
      m: in int64_t
      n: in int64_t
      alpha: in const float *
      AP: in const float *
      lda: in int64_t
      strideA: in hipblasStride
      BP: in const float *
      ldb: in int64_t
      strideB: in hipblasStride
      beta: in const float *
      CP: in float *
      ldc: in int64_t
      strideC: inout hipblasStride
      batchCount: in int64_t
    documented:
      AP: {space: device}
      BP: {space: device}
      ldb: {least: m}
      CP: {space: device}
      ldc: {least: m}
  hipblasSsymm_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      side: in hipblasSideMode_t
      uplo: in hipblasFillMode_t
      m: in int64_t
      n: in int64_t
      alpha: in const float *
      AP: in const float *
      lda: in int64_t
      BP: in const float *
      ldb: in int64_t
      beta: in const float *
      CP: in float *
      ldc: in int64_t
    documented:
      AP: {space: device}
      BP: {space: device}
      ldb: {least: m}
      CP: {space: device}
      ldc: {least: m}
  hipblasSsymv:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int
      alpha: in const float *
      AP: in const float *
      lda: in int
      x: in const float *
      incx: in int
      beta: in const float *
      y: out float *
      incy: in int
    documented:
      AP: {space: device}
      x: {space: device}
      y: {space: device}
  hipblasSsymvBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int
      alpha: in const float *
      AP: "in const float *const[]"
      lda: in int
      x: "in const float *const[]"
      incx: in int
      beta: in const float *
      y: "out float *const[]"
      incy: in int
      batchCount: in int
    documented:
      AP: {space: device}
      x: {space: device}
      y: {space: device}
  hipblasSsymvBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int64_t
      alpha: in const float *
      AP: "in const float *const[]"
      lda: in int64_t
      x: "in const float *const[]"
      incx: in int64_t
      beta: in const float *
      y: "out float *const[]"
      incy: in int64_t
      batchCount: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
      y: {space: device}
  hipblasSsymvStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int
      alpha: in const float *
      AP: in const float *
      lda: in int
      strideA: in hipblasStride
      x: in const float *
      incx: in int
      stridex: in hipblasStride
      beta: in const float *
      y: out float *
      incy: in int
      stridey: in hipblasStride
      batchCount: in int
    documented:
      AP: {space: device}
      x: {space: device}
      stridex: {least: n * incx}
      y: {space: device}
      stridey: {least: n * incy}
  hipblasSsymvStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int64_t
      alpha: in const float *
      AP: in const float *
      lda: in int64_t
      strideA: in hipblasStride
      x: in const float *
      incx: in int64_t
      stridex: in hipblasStride
      beta: in const float *
      y: out float *
      incy: in int64_t
      stridey: in hipblasStride
      batchCount: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
      stridex: {least: n * incx}
      y: {space: device}
      stridey: {least: n * incy}
  hipblasSsymv_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int64_t
      alpha: in const float *
      AP: in const float *
      lda: in int64_t
      x: in const float *
      incx: in int64_t
      beta: in const float *
      y: out float *
      incy: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
      y: {space: device}
  hipblasSsyr:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int
      alpha: in const float *
      x: in const float *
      incx: in int
      AP: inout float *
      lda: in int
    documented:
      x: {space: device}
      AP: {space: device}
  hipblasSsyr2:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int
      alpha: in const float *
      x: in const float *
      incx: in int
      y: in const float *
      incy: in int
      AP: inout float *
      lda: in int
    documented:
      x: {space: device}
      y: {space: device}
      AP: {space: device}
  hipblasSsyr2Batched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int
      alpha: in const float *
      x: "in const float *const[]"
      incx: in int
      y: "in const float *const[]"
      incy: in int
      AP: "inout float *const[]"
      lda: in int
      batchCount: in int
    documented:
      x: {space: device}
      y: {space: device}
      AP: {space: device}
  hipblasSsyr2Batched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int64_t
      alpha: in const float *
      x: "in const float *const[]"
      incx: in int64_t
      y: "in const float *const[]"
      incy: in int64_t
      AP: "inout float *const[]"
      lda: in int64_t
      batchCount: in int64_t
    documented:
      x: {space: device}
      y: {space: device}
      AP: {space: device}
  hipblasSsyr2StridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int
      alpha: in const float *
      x: in const float *
      incx: in int
      stridex: in hipblasStride
      y: in const float *
      incy: in int
      stridey: in hipblasStride
      AP: inout float *
      lda: in int
      strideA: in hipblasStride
      batchCount: in int
    documented:
      x: {space: device}
      y: {space: device}
      AP: {space: device}
  hipblasSsyr2StridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int64_t
      alpha: in const float *
      x: in const float *
      incx: in int64_t
      stridex: in hipblasStride
      y: in const float *
      incy: in int64_t
      stridey: in hipblasStride
      AP: inout float *
      lda: in int64_t
      strideA: in hipblasStride
      batchCount: in int64_t
    documented:
      x: {space: device}
      y: {space: device}
      AP: {space: device}
  hipblasSsyr2_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int64_t
      alpha: in const float *
      x: in const float *
      incx: in int64_t
      y: in const float *
      incy: in int64_t
      AP: inout float *
      lda: in int64_t
    documented:
      x: {space: device}
      y: {space: device}
      AP: {space: device}
  hipblasSsyr2k:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      n: in int
      k: in int
      alpha: in const float *
      AP: in const float *
      lda: in int
      BP: in const float *
      ldb: in int
      beta: in const float *
      CP: in float *
      ldc: in int
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
      ldc: {least: n}
  hipblasSsyr2kBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      n: in int
      k: in int
      alpha: in const float *
      AP: "in const float *const[]"
      lda: in int
      BP: "in const float *const[]"
      ldb: in int
      beta: in const float *
      CP: "in float *const[]"
      ldc: in int
      batchCount: in int
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
      ldc: {least: n}
  hipblasSsyr2kBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      n: in int64_t
      k: in int64_t
      alpha: in const float *
      AP: "in const float *const[]"
      lda: in int64_t
      BP: "in const float *const[]"
      ldb: in int64_t
      beta: in const float *
      CP: "in float *const[]"
      ldc: in int64_t
      batchCount: in int64_t
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
      ldc: {least: n}
  hipblasSsyr2kStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      n: in int
      k: in int
      alpha: in const float *
      AP: in const float *
      lda: in int
      strideA: in hipblasStride
      BP: in const float *
      ldb: in int
      strideB: in hipblasStride
      beta: in const float *
      CP: in float *
      ldc: in int
      strideC: inout hipblasStride
      batchCount: in int
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
      ldc: {least: n}
  hipblasSsyr2kStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      n: in int64_t
      k: in int64_t
      alpha: in const float *
      AP: in const float *
      lda: in int64_t
      strideA: in hipblasStride
      BP: in const float *
      ldb: in int64_t
      strideB: in hipblasStride
      beta: in const float *
      CP: in float *
      ldc: in int64_t
      strideC: inout hipblasStride
      batchCount: in int64_t
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
      ldc: {least: n}
  hipblasSsyr2k_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      n: in int64_t
      k: in int64_t
      alpha: in const float *
      AP: in const float *
      lda: in int64_t
      BP: in const float *
      ldb: in int64_t
      beta: in const float *
      CP: in float *
      ldc: in int64_t
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
      ldc: {least: n}
  hipblasSsyrBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int
      alpha: in const float *
      x: "in const float *const[]"
      incx: in int
      AP: "inout float *const[]"
      lda: in int
      batchCount: in int
    documented:
      x: {space: device}
      AP: {space: device}
  hipblasSsyrBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int64_t
      alpha: in const float *
      x: "in const float *const[]"
      incx: in int64_t
      AP: "inout float *const[]"
      lda: in int64_t
      batchCount: in int64_t
    documented:
      x: {space: device}
      AP: {space: device}
  hipblasSsyrStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int
      alpha: in const float *
      x: in const float *
      incx: in int
      stridex: in hipblasStride
      AP: inout float *
      lda: in int
      strideA: in hipblasStride
      batchCount: in int
    documented:
      x: {space: device}
      AP: {space: device}
  hipblasSsyrStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int64_t
      alpha: in const float *
      x: in const float *
      incx: in int64_t
      stridex: in hipblasStride
      AP: inout float *
      lda: in int64_t
      strideA: in hipblasStride
      batchCount: in int64_t
    documented:
      x: {space: device}
      AP: {space: device}
  hipblasSsyr_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int64_t
      alpha: in const float *
      x: in const float *
      incx: in int64_t
      AP: inout float *
      lda: in int64_t
    documented:
      x: {space: device}
      AP: {space: device}
  hipblasSsyrk:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      n: in int
      k: in int
      alpha: in const float *
      AP: in const float *
      lda: in int
      beta: in const float *
      CP: in float *
      ldc: in int
    documented:
      AP: {space: device}
      CP: {space: device}
      ldc: {least: n}
  hipblasSsyrkBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      n: in int
      k: in int
      alpha: in const float *
      AP: "in const float *const[]"
      lda: in int
      beta: in const float *
      CP: "in float *const[]"
      ldc: in int
      batchCount: in int
    documented:
      AP: {space: device}
      CP: {space: device}
      ldc: {least: n}
  hipblasSsyrkBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      n: in int64_t
      k: in int64_t
      alpha: in const float *
      AP: "in const float *const[]"
      lda: in int64_t
      beta: in const float *
      CP: "in float *const[]"
      ldc: in int64_t
      batchCount: in int64_t
    documented:
      AP: {space: device}
      CP: {space: device}
      ldc: {least: n}
  hipblasSsyrkStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      n: in int
      k: in int
      alpha: in const float *
      AP: in const float *
      lda: in int
      strideA: in hipblasStride
      beta: in const float *
      CP: in float *
      ldc: in int
      strideC: inout hipblasStride
      batchCount: in int
    documented:
      AP: {space: device}
      CP: {space: device}
      ldc: {least: n}
  hipblasSsyrkStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      n: in int64_t
      k: in int64_t
      alpha: in const float *
      AP: in const float *
      lda: in int64_t
      strideA: in hipblasStride
      beta: in const float *
      CP: in float *
      ldc: in int64_t
      strideC: inout hipblasStride
      batchCount: in int64_t
    documented:
      AP: {space: device}
      CP: {space: device}
      ldc: {least: n}
  hipblasSsyrk_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      n: in int64_t
      k: in int64_t
      alpha: in const float *
      AP: in const float *
      lda: in int64_t
      beta: in const float *
      CP: in float *
      ldc: in int64_t
    documented:
      AP: {space: device}
      CP: {space: device}
      ldc: {least: n}
  hipblasSsyrkx:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      n: in int
      k: in int
      alpha: in const float *
      AP: in const float *
      lda: in int
      BP: in const float *
      ldb: in int
      beta: in const float *
      CP: in float *
      ldc: in int
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
      ldc: {least: n}
  hipblasSsyrkxBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      n: in int
      k: in int
      alpha: in const float *
      AP: "in const float *const[]"
      lda: in int
      BP: "in const float *const[]"
      ldb: in int
      beta: in const float *
      CP: "in float *const[]"
      ldc: in int
      batchCount: in int
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
      ldc: {least: n}
  hipblasSsyrkxBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      n: in int64_t
      k: in int64_t
      alpha: in const float *
      AP: "in const float *const[]"
      lda: in int64_t
      BP: "in const float *const[]"
      ldb: in int64_t
      beta: in const float *
      CP: "in float *const[]"
      ldc: in int64_t
      batchCount: in int64_t
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
      ldc: {least: n}
  hipblasSsyrkxStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      n: in int
      k: in int
      alpha: in const float *
      AP: in const float *
      lda: in int
      strideA: in hipblasStride
      BP: in const float *
      ldb: in int
      strideB: in hipblasStride
      beta: in const float *
      CP: in float *
      ldc: in int
      strideC: inout hipblasStride
      batchCount: in int
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
      ldc: {least: n}
  hipblasSsyrkxStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      n: in int64_t
      k: in int64_t
      alpha: in const float *
      AP: in const float *
      lda: in int64_t
      strideA: in hipblasStride
      BP: in const float *
      ldb: in int64_t
      strideB: in hipblasStride
      beta: in const float *
      CP: in float *
      ldc: in int64_t
      strideC: inout hipblasStride
      batchCount: in int64_t
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
      ldc: {least: n}
  hipblasSsyrkx_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      n: in int64_t
      k: in int64_t
      alpha: in const float *
      AP: in const float *
      lda: in int64_t
      BP: in const float *
      ldb: in int64_t
      beta: in const float *
      CP: in float *
      ldc: in int64_t
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
      ldc: {least: n}
  hipblasStatusToString:
    result: const char *
    parameters:
      status: in hipblasStatus_t
  hipblasStbmv:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int
      k: in int
      AP: in const float *
      lda: in int
      x: inout float *
      incx: in int
    documented:
      AP: {space: device}
      x: {space: device}
  hipblasStbmvBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int
      k: in int
      AP: "in const float *const[]"
      lda: in int
      x: "inout float *const[]"
      incx: in int
      batchCount: in int
    documented:
      AP: {space: device}
      x: {space: device}
  hipblasStbmvBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int64_t
      k: in int64_t
      AP: "in const float *const[]"
      lda: in int64_t
      x: "inout float *const[]"
      incx: in int64_t
      batchCount: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
  hipblasStbmvStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int
      k: in int
      AP: in const float *
      lda: in int
      strideA: in hipblasStride
      x: inout float *
      incx: in int
      stridex: in hipblasStride
      batchCount: in int
    documented:
      AP: {space: device}
      x: {space: device}
  hipblasStbmvStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int64_t
      k: in int64_t
      AP: in const float *
      lda: in int64_t
      strideA: in hipblasStride
      x: inout float *
      incx: in int64_t
      stridex: in hipblasStride
      batchCount: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
  hipblasStbmv_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int64_t
      k: in int64_t
      AP: in const float *
      lda: in int64_t
      x: inout float *
      incx: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
  hipblasStbsv:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int
      k: in int
      AP: in const float *
      lda: in int
      x: inout float *
      incx: in int
    documented:
      AP: {space: device}
      x: {space: device}
  hipblasStbsvBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int
      k: in int
      AP: "in const float *const[]"
      lda: in int
      x: "inout float *const[]"
      incx: in int
      batchCount: in int
    documented:
      AP: {space: device}
      x: {space: device}
  hipblasStbsvBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int64_t
      k: in int64_t
      AP: "in const float *const[]"
      lda: in int64_t
      x: "inout float *const[]"
      incx: in int64_t
      batchCount: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
  hipblasStbsvStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int
      k: in int
      AP: in const float *
      lda: in int
      strideA: in hipblasStride
      x: inout float *
      incx: in int
      stridex: in hipblasStride
      batchCount: in int
    documented:
      AP: {space: device}
      x: {space: device}
  hipblasStbsvStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int64_t
      k: in int64_t
      AP: in const float *
      lda: in int64_t
      strideA: in hipblasStride
      x: inout float *
      incx: in int64_t
      stridex: in hipblasStride
      batchCount: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
  hipblasStbsv_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int64_t
      k: in int64_t
      AP: in const float *
      lda: in int64_t
      x: inout float *
      incx: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
  hipblasStpmv:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int
      AP: in const float *
      x: in float *
      incx: in int
    documented:
      AP: {space: device}
      x: {space: device}
  hipblasStpmvBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int
      AP: "in const float *const[]"
      x: "in float *const[]"
      incx: in int
      batchCount: in int
    documented:
      AP: {space: device}
      x: {space: device}
  hipblasStpmvBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int64_t
      AP: "in const float *const[]"
      x: "in float *const[]"
      incx: in int64_t
      batchCount: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
  hipblasStpmvStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int
      AP: in const float *
      strideA: in hipblasStride
      x: in float *
      incx: in int
      stridex: in hipblasStride
      batchCount: in int
    documented:
      AP: {space: device}
      x: {space: device}
  hipblasStpmvStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int64_t
      AP: in const float *
      strideA: in hipblasStride
      x: in float *
      incx: in int64_t
      stridex: in hipblasStride
      batchCount: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
  hipblasStpmv_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int64_t
      AP: in const float *
      x: in float *
      incx: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
  hipblasStpsv:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int
      AP: in const float *
      x: inout float *
      incx: in int
    documented:
      AP: {space: device}
      x: {space: device}
  hipblasStpsvBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int
      AP: "in const float *const[]"
      x: "inout float *const[]"
      incx: in int
      batchCount: in int
    documented:
      AP: {space: device}
      x: {space: device}
  hipblasStpsvBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int64_t
      AP: "in const float *const[]"
      x: "inout float *const[]"
      incx: in int64_t
      batchCount: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
  hipblasStpsvStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int
      AP: in const float *
      strideA: in hipblasStride
      x: inout float *
      incx: in int
      stridex: in hipblasStride
      batchCount: in int
    documented:
      AP: {space: device}
      x: {space: device}
  hipblasStpsvStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int64_t
      AP: in const float *
      strideA: in hipblasStride
      x: inout float *
      incx: in int64_t
      stridex: in hipblasStride
      batchCount: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
  hipblasStpsv_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int64_t
      AP: in const float *
      x: inout float *
      incx: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
  hipblasStrmm:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      side: in hipblasSideMode_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      m: in int
      n: in int
      alpha: in const float *
      A: in const float *
      lda: in int
      B: inout const float *
      ldb: in int
      C: in float *
      ldc: in int
    documented:
      A: {space: device}
      B: {space: device}
      ldb: {least: m}
      C: {space: device}
      ldc: {least: m}
  hipblasStrmmBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      side: in hipblasSideMode_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      m: in int
      n: in int
      alpha: in const float *
      A: "in const float *const[]"
      lda: in int
      B: "inout const float *const[]"
      ldb: in int
      C: "in float *const[]"
      ldc: in int
      batchCount: in int
    documented:
      A: {space: device}
      B: {space: device}
      ldb: {least: m}
      C: {space: device}
      ldc: {least: m}
  hipblasStrmmBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      side: in hipblasSideMode_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      m: in int64_t
      n: in int64_t
      alpha: in const float *
      A: "in const float *const[]"
      lda: in int64_t
      B: "inout const float *const[]"
      ldb: in int64_t
      C: "in float *const[]"
      ldc: in int64_t
      batchCount: in int64_t
    documented:
      A: {space: device}
      B: {space: device}
      ldb: {least: m}
      C: {space: device}
      ldc: {least: m}
  hipblasStrmmStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      side: in hipblasSideMode_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      m: in int
      n: in int
      alpha: in const float *
      A: in const float *
      lda: in int
      strideA: in hipblasStride
      B: inout const float *
      ldb: in int
      strideB: in hipblasStride
      C: in float *
      ldc: in int
      strideC: in hipblasStride
      batchCount: in int
    documented:
      A: {space: device}
      B: {space: device}
      ldb: {least: m}
      C: {space: device}
      ldc: {least: m}
  hipblasStrmmStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      side: in hipblasSideMode_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      m: in int64_t
      n: in int64_t
      alpha: in const float *
      A: in const float *
      lda: in int64_t
      strideA: in hipblasStride
      B: inout const float *
      ldb: in int64_t
      strideB: in hipblasStride
      C: in float *
      ldc: in int64_t
      strideC: in hipblasStride
      batchCount: in int64_t
    documented:
      A: {space: device}
      B: {space: device}
      ldb: {least: m}
      C: {space: device}
      ldc: {least: m}
  hipblasStrmm_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      side: in hipblasSideMode_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      m: in int64_t
      n: in int64_t
      alpha: in const float *
      A: in const float *
      lda: in int64_t
      B: inout const float *
      ldb: in int64_t
      C: in float *
      ldc: in int64_t
    documented:
      A: {space: device}
      B: {space: device}
      ldb: {least: m}
      C: {space: device}
      ldc: {least: m}
  hipblasStrmv:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int
      AP: in const float *
      lda: in int
      x: in float *
      incx: in int
    documented:
      AP: {space: device}
      x: {space: device}
  hipblasStrmvBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int
      AP: "in const float *const[]"
      lda: in int
      x: "in float *const[]"
      incx: in int
      batchCount: in int
    documented:
      AP: {space: device}
      lda: {least: n}
      x: {space: device}
  hipblasStrmvBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int64_t
      AP: "in const float *const[]"
      lda: in int64_t
      x: "in float *const[]"
      incx: in int64_t
      batchCount: in int64_t
    documented:
      AP: {space: device}
      lda: {least: n}
      x: {space: device}
  hipblasStrmvStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int
      AP: in const float *
      lda: in int
      strideA: in hipblasStride
      x: in float *
      incx: in int
      stridex: in hipblasStride
      batchCount: in int
    documented:
      AP: {space: device}
      lda: {least: n}
      x: {space: device}
  hipblasStrmvStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int64_t
      AP: in const float *
      lda: in int64_t
      strideA: in hipblasStride
      x: in float *
      incx: in int64_t
      stridex: in hipblasStride
      batchCount: in int64_t
    documented:
      AP: {space: device}
      lda: {least: n}
      x: {space: device}
  hipblasStrmv_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int64_t
      AP: in const float *
      lda: in int64_t
      x: in float *
      incx: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
  hipblasStrsm:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      side: in hipblasSideMode_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      m: in int
      n: in int
      alpha: in const float *
      AP: in const float *
      lda: in int
      BP: inout float *
      ldb: in int
    documented:
      AP: {space: device}
      BP: {space: device}
      ldb: {least: m}
  hipblasStrsmBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      side: in hipblasSideMode_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      m: in int
      n: in int
      alpha: in const float *
      AP: "in const float *const[]"
      lda: in int
      BP: "inout float *const[]"
      ldb: in int
      batchCount: in int
    documented:
      AP: {space: device}
      BP: {space: device}
      ldb: {least: m}
  hipblasStrsmBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      side: in hipblasSideMode_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      m: in int64_t
      n: in int64_t
      alpha: in const float *
      AP: "in const float *const[]"
      lda: in int64_t
      BP: "inout float *const[]"
      ldb: in int64_t
      batchCount: in int64_t
    documented:
      AP: {space: device}
      BP: {space: device}
      ldb: {least: m}
  hipblasStrsmStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      side: in hipblasSideMode_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      m: in int
      n: in int
      alpha: in const float *
      AP: in const float *
      lda: in int
      strideA: in hipblasStride
      BP: inout float *
      ldb: in int
      strideB: in hipblasStride
      batchCount: in int
    documented:
      AP: {space: device}
      BP: {space: device}
      ldb: {least: m}
  hipblasStrsmStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      side: in hipblasSideMode_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      m: in int64_t
      n: in int64_t
      alpha: in const float *
      AP: in const float *
      lda: in int64_t
      strideA: in hipblasStride
      BP: inout float *
      ldb: in int64_t
      strideB: in hipblasStride
      batchCount: in int64_t
    documented:
      AP: {space: device}
      BP: {space: device}
      ldb: {least: m}
  hipblasStrsm_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      side: in hipblasSideMode_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      m: in int64_t
      n: in int64_t
      alpha: in const float *
      AP: in const float *
      lda: in int64_t
      BP: inout float *
      ldb: in int64_t
    documented:
      AP: {space: device}
      BP: {space: device}
      ldb: {least: m}
  hipblasStrsv:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int
      AP: in const float *
      lda: in int
      x: in float *
      incx: in int
    documented:
      AP: {space: device}
      x: {space: device}
  hipblasStrsvBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int
      AP: "in const float *const[]"
      lda: in int
      x: "in float *const[]"
      incx: in int
      batchCount: in int
    documented:
      AP: {space: device}
      x: {space: device}
  hipblasStrsvBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int64_t
      AP: "in const float *const[]"
      lda: in int64_t
      x: "in float *const[]"
      incx: in int64_t
      batchCount: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
  hipblasStrsvStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int
      AP: in const float *
      lda: in int
      strideA: in hipblasStride
      x: inout float *
      incx: in int
      stridex: in hipblasStride
      batchCount: in int
    documented:
      AP: {space: device}
      x: {space: device}
  hipblasStrsvStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int64_t
      AP: in const float *
      lda: in int64_t
      strideA: in hipblasStride
      x: inout float *
      incx: in int64_t
      stridex: in hipblasStride
      batchCount: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
  hipblasStrsv_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int64_t
      AP: in const float *
      lda: in int64_t
      x: in float *
      incx: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
  hipblasStrtri:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      diag: in hipblasDiagType_t
      n: in int
      AP: in const float *
      lda: in int
      invA: out float *
      ldinvA: in int
    documented:
      AP: {space: device}
      invA: {space: device}
  hipblasStrtriBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      diag: in hipblasDiagType_t
      n: in int
      AP: "in const float *const[]"
      lda: in int
      invA: "out float *[]"
      ldinvA: in int
      batchCount: in int
    documented:
      AP: {space: device}
      invA: {space: device}
  hipblasStrtriStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      diag: in hipblasDiagType_t
      n: in int
      AP: in const float *
      lda: in int
      strideA: in hipblasStride
      invA: out float *
      ldinvA: in int
      stride_invA: in hipblasStride
      batchCount: in int
    documented:
      AP: {space: device}
      invA: {space: device}
  hipblasTrsmBatchedEx:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      side: in hipblasSideMode_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      m: in int
      n: in int
      alpha: in const void *
      A: in void *
      lda: in int
      B: inout void *
      ldb: in int
      batchCount: in int
      invA: in const void *
      invAsize: in int
      computeType: in hipDataType
    documented:
      A: {space: device}
      B: {space: device}
      ldb: {least: m}
      invA: {space: device}
  hipblasTrsmEx:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      side: in hipblasSideMode_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      m: in int
      n: in int
      alpha: in const void *
      A: in void *
      lda: in int
      B: inout void *
      ldb: in int
      invA: in const void *
      invAsize: in int
      computeType: in hipDataType
    documented:
      A: {space: device}
      B: {space: device}
      ldb: {least: m}
      invA: {space: device}
  hipblasTrsmStridedBatchedEx:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      side: in hipblasSideMode_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      m: in int
      n: in int
      alpha: in const void *
      A: in void *
      lda: in int
      strideA: in hipblasStride
      B: inout void *
      ldb: in int
      strideB: in hipblasStride
      batchCount: in int
      invA: in const void *
      invAsize: in int
      strideInvA: in hipblasStride
      computeType: in hipDataType
    documented:
      A: {space: device}
      B: {space: device}
      ldb: {least: m}
      invA: {space: device}
  hipblasZaxpy:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      alpha: in const hipDoubleComplex *
      x: in const hipDoubleComplex *
      incx: in int
      y: out hipDoubleComplex *
      incy: inout int
    documented:
      x: {space: device}
      y: {space: device}
  hipblasZaxpyBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      alpha: in const hipDoubleComplex *
      x: "in const hipDoubleComplex *const[]"
      incx: in int
      y: "out hipDoubleComplex *const[]"
      incy: inout int
      batchCount: in int
    documented:
      x: {space: device}
      y: {space: device}
  hipblasZaxpyBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      alpha: in const hipDoubleComplex *
      x: "in const hipDoubleComplex *const[]"
      incx: in int64_t
      y: "out hipDoubleComplex *const[]"
      incy: inout int64_t
      batchCount: in int64_t
    documented:
      x: {space: device}
      y: {space: device}
  hipblasZaxpyStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      alpha: in const hipDoubleComplex *
      x: in const hipDoubleComplex *
      incx: in int
      stridex: in hipblasStride
      y: out hipDoubleComplex *
      incy: inout int
      stridey: in hipblasStride
      batchCount: in int
    documented:
      x: {space: device}
      y: {space: device}
  hipblasZaxpyStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      alpha: in const hipDoubleComplex *
      x: in const hipDoubleComplex *
      incx: in int64_t
      stridex: in hipblasStride
      y: out hipDoubleComplex *
      incy: inout int64_t
      stridey: in hipblasStride
      batchCount: in int64_t
    documented:
      x: {space: device}
      y: {space: device}
  hipblasZaxpy_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      alpha: in const hipDoubleComplex *
      x: in const hipDoubleComplex *
      incx: in int64_t
      y: out hipDoubleComplex *
      incy: inout int64_t
    documented:
      x: {space: device}
      y: {space: device}
  hipblasZcopy:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: in const hipDoubleComplex *
      incx: in int
      y: out hipDoubleComplex *
      incy: in int
    documented:
      x: {space: device}
      y: {space: device}
  hipblasZcopyBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: "in const hipDoubleComplex *const[]"
      incx: in int
      y: "out hipDoubleComplex *const[]"
      incy: in int
      batchCount: in int
    documented:
      x: {space: device}
      y: {space: device}
  hipblasZcopyBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: "in const hipDoubleComplex *const[]"
      incx: in int64_t
      y: "out hipDoubleComplex *const[]"
      incy: in int64_t
      batchCount: in int64_t
    documented:
      x: {space: device}
      y: {space: device}
  hipblasZcopyStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: in const hipDoubleComplex *
      incx: in int
      stridex: in hipblasStride
      y: out hipDoubleComplex *
      incy: in int
      stridey: in hipblasStride
      batchCount: in int
    documented:
      x: {space: device}
      y: {space: device}
  hipblasZcopyStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: in const hipDoubleComplex *
      incx: in int64_t
      stridex: in hipblasStride
      y: out hipDoubleComplex *
      incy: in int64_t
      stridey: in hipblasStride
      batchCount: in int64_t
    documented:
      x: {space: device}
      y: {space: device}
  hipblasZcopy_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: in const hipDoubleComplex *
      incx: in int64_t
      y: out hipDoubleComplex *
      incy: in int64_t
    documented:
      x: {space: device}
      y: {space: device}
  hipblasZdgmm:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      side: in hipblasSideMode_t
      m: in int
      n: in int
      AP: in const hipDoubleComplex *
      lda: in int
      x: in const hipDoubleComplex *
      incx: in int
      CP: inout hipDoubleComplex *
      ldc: in int
    documented:
      AP: {space: device}
      x: {space: device}
      CP: {space: device}
  hipblasZdgmmBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      side: in hipblasSideMode_t
      m: in int
      n: in int
      AP: "in const hipDoubleComplex *const[]"
      lda: in int
      x: "in const hipDoubleComplex *const[]"
      incx: in int
      CP: "inout hipDoubleComplex *const[]"
      ldc: in int
      batchCount: in int
    documented:
      AP: {space: device}
      x: {space: device}
      CP: {space: device}
  hipblasZdgmmBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      side: in hipblasSideMode_t
      m: in int64_t
      n: in int64_t
      AP: "in const hipDoubleComplex *const[]"
      lda: in int64_t
      x: "in const hipDoubleComplex *const[]"
      incx: in int64_t
      CP: "inout hipDoubleComplex *const[]"
      ldc: in int64_t
      batchCount: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
      CP: {space: device}
  hipblasZdgmmStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      side: in hipblasSideMode_t
      m: in int
      n: in int
      AP: in const hipDoubleComplex *
      lda: in int
      strideA: in hipblasStride
      x: in const hipDoubleComplex *
      incx: in int
      stridex: in hipblasStride
      CP: inout hipDoubleComplex *
      ldc: in int
      strideC: in hipblasStride
      batchCount: in int
    documented:
      AP: {space: device}
      x: {space: device}
      CP: {space: device}
  hipblasZdgmmStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      side: in hipblasSideMode_t
      m: in int64_t
      n: in int64_t
      AP: in const hipDoubleComplex *
      lda: in int64_t
      strideA: in hipblasStride
      x: in const hipDoubleComplex *
      incx: in int64_t
      stridex: in hipblasStride
      CP: inout hipDoubleComplex *
      ldc: in int64_t
      strideC: in hipblasStride
      batchCount: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
      CP: {space: device}
  hipblasZdgmm_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      side: in hipblasSideMode_t
      m: in int64_t
      n: in int64_t
      AP: in const hipDoubleComplex *
      lda: in int64_t
      x: in const hipDoubleComplex *
      incx: in int64_t
      CP: inout hipDoubleComplex *
      ldc: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
      CP: {space: device}
  hipblasZdotc:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: in const hipDoubleComplex *
      incx: in int
      y: in const hipDoubleComplex *
      incy: in int
      result: inout hipDoubleComplex *
    documented:
      x: {space: device}
      y: {space: device}
  hipblasZdotcBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: "in const hipDoubleComplex *const[]"
      incx: in int
      y: "in const hipDoubleComplex *const[]"
      incy: in int
      batchCount: in int
      result: inout hipDoubleComplex *
    documented:
      x: {space: device}
      y: {space: device}
  hipblasZdotcBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: "in const hipDoubleComplex *const[]"
      incx: in int64_t
      y: "in const hipDoubleComplex *const[]"
      incy: in int64_t
      batchCount: in int64_t
      result: inout hipDoubleComplex *
    documented:
      x: {space: device}
      y: {space: device}
  hipblasZdotcStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: in const hipDoubleComplex *
      incx: in int
      stridex: in hipblasStride
      y: in const hipDoubleComplex *
      incy: in int
      stridey: in hipblasStride
      batchCount: in int
      result: inout hipDoubleComplex *
    documented:
      x: {space: device}
      y: {space: device}
  hipblasZdotcStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: in const hipDoubleComplex *
      incx: in int64_t
      stridex: in hipblasStride
      y: in const hipDoubleComplex *
      incy: in int64_t
      stridey: in hipblasStride
      batchCount: in int64_t
      result: inout hipDoubleComplex *
    documented:
      x: {space: device}
      y: {space: device}
  hipblasZdotc_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: in const hipDoubleComplex *
      incx: in int64_t
      y: in const hipDoubleComplex *
      incy: in int64_t
      result: inout hipDoubleComplex *
    documented:
      x: {space: device}
      y: {space: device}
  hipblasZdotu:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: in const hipDoubleComplex *
      incx: in int
      y: in const hipDoubleComplex *
      incy: in int
      result: inout hipDoubleComplex *
    documented:
      x: {space: device}
      y: {space: device}
  hipblasZdotuBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: "in const hipDoubleComplex *const[]"
      incx: in int
      y: "in const hipDoubleComplex *const[]"
      incy: in int
      batchCount: in int
      result: inout hipDoubleComplex *
    documented:
      x: {space: device}
      y: {space: device}
  hipblasZdotuBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: "in const hipDoubleComplex *const[]"
      incx: in int64_t
      y: "in const hipDoubleComplex *const[]"
      incy: in int64_t
      batchCount: in int64_t
      result: inout hipDoubleComplex *
    documented:
      x: {space: device}
      y: {space: device}
  hipblasZdotuStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: in const hipDoubleComplex *
      incx: in int
      stridex: in hipblasStride
      y: in const hipDoubleComplex *
      incy: in int
      stridey: in hipblasStride
      batchCount: in int
      result: inout hipDoubleComplex *
    documented:
      x: {space: device}
      y: {space: device}
  hipblasZdotuStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: in const hipDoubleComplex *
      incx: in int64_t
      stridex: in hipblasStride
      y: in const hipDoubleComplex *
      incy: in int64_t
      stridey: in hipblasStride
      batchCount: in int64_t
      result: inout hipDoubleComplex *
    documented:
      x: {space: device}
      y: {space: device}
  hipblasZdotu_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: in const hipDoubleComplex *
      incx: in int64_t
      y: in const hipDoubleComplex *
      incy: in int64_t
      result: inout hipDoubleComplex *
    documented:
      x: {space: device}
      y: {space: device}
  hipblasZdrot:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: inout hipDoubleComplex *
      incx: in int
      y: inout hipDoubleComplex *
      incy: in int
      c: in const double *
      s: in const double *
    documented:
      x: {space: device}
      y: {space: device}
  hipblasZdrotBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: "inout hipDoubleComplex *const[]"
      incx: in int
      y: "inout hipDoubleComplex *const[]"
      incy: in int
      c: in const double *
      s: in const double *
      batchCount: in int
    documented:
      x: {space: device}
      y: {space: device}
  hipblasZdrotBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: "inout hipDoubleComplex *const[]"
      incx: in int64_t
      y: "inout hipDoubleComplex *const[]"
      incy: in int64_t
      c: in const double *
      s: in const double *
      batchCount: in int64_t
    documented:
      x: {space: device}
      y: {space: device}
  hipblasZdrotStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: inout hipDoubleComplex *
      incx: in int
      stridex: in hipblasStride
      y: inout hipDoubleComplex *
      incy: in int
      stridey: in hipblasStride
      c: in const double *
      s: in const double *
      batchCount: in int
    documented:
      x: {space: device}
      y: {space: device}
  hipblasZdrotStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: inout hipDoubleComplex *
      incx: in int64_t
      stridex: in hipblasStride
      y: inout hipDoubleComplex *
      incy: in int64_t
      stridey: in hipblasStride
      c: in const double *
      s: in const double *
      batchCount: in int64_t
    documented:
      x: {space: device}
      y: {space: device}
  hipblasZdrot_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: inout hipDoubleComplex *
      incx: in int64_t
      y: inout hipDoubleComplex *
      incy: in int64_t
      c: in const double *
      s: in const double *
    documented:
      x: {space: device}
      y: {space: device}
  hipblasZdscal:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      alpha: in const double *
      x: inout hipDoubleComplex *
      incx: in int
    documented:
      x: {space: device}
  hipblasZdscalBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      alpha: in const double *
      x: "inout hipDoubleComplex *const[]"
      incx: in int
      batchCount: in int
    documented:
      x: {space: device}
  hipblasZdscalBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      alpha: in const double *
      x: "inout hipDoubleComplex *const[]"
      incx: in int64_t
      batchCount: in int64_t
    documented:
      x: {space: device}
  hipblasZdscalStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      alpha: in const double *
      x: inout hipDoubleComplex *
      incx: in int
      stridex: in hipblasStride
      batchCount: in int
    documented:
      x: {space: device}
  hipblasZdscalStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      alpha: in const double *
      x: inout hipDoubleComplex *
      incx: in int64_t
      stridex: in hipblasStride
      batchCount: in int64_t
    documented:
      x: {space: device}
  hipblasZdscal_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      alpha: in const double *
      x: inout hipDoubleComplex *
      incx: in int64_t
    documented:
      x: {space: device}
  hipblasZgbmv:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      trans: in hipblasOperation_t
      m: in int
      n: in int
      kl: in int
      ku: in int
      alpha: in const hipDoubleComplex *
      AP: in const hipDoubleComplex *
      lda: in int
      x: in const hipDoubleComplex *
      incx: in int
      beta: in const hipDoubleComplex *
      y: inout hipDoubleComplex *
      incy: in int
    documented:
      AP: {space: device}
      x: {space: device}
      y: {space: device}
  hipblasZgbmvBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      trans: in hipblasOperation_t
      m: in int
      n: in int
      kl: in int
      ku: in int
      alpha: in const hipDoubleComplex *
      AP: "in const hipDoubleComplex *const[]"
      lda: in int
      x: "in const hipDoubleComplex *const[]"
      incx: in int
      beta: in const hipDoubleComplex *
      y: "inout hipDoubleComplex *const[]"
      incy: in int
      batchCount: in int
    documented:
      AP: {space: device}
      x: {space: device}
      y: {space: device}
  hipblasZgbmvBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      trans: in hipblasOperation_t
      m: in int64_t
      n: in int64_t
      kl: in int64_t
      ku: in int64_t
      alpha: in const hipDoubleComplex *
      AP: "in const hipDoubleComplex *const[]"
      lda: in int64_t
      x: "in const hipDoubleComplex *const[]"
      incx: in int64_t
      beta: in const hipDoubleComplex *
      y: "inout hipDoubleComplex *const[]"
      incy: in int64_t
      batchCount: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
      y: {space: device}
  hipblasZgbmvStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      trans: in hipblasOperation_t
      m: in int
      n: in int
      kl: in int
      ku: in int
      alpha: in const hipDoubleComplex *
      AP: in const hipDoubleComplex *
      lda: in int
      strideA: in hipblasStride
      x: in const hipDoubleComplex *
      incx: in int
      stridex: in hipblasStride
      beta: in const hipDoubleComplex *
      y: inout hipDoubleComplex *
      incy: in int
      stridey: in hipblasStride
      batchCount: in int
    documented:
      AP: {space: device}
      x: {space: device}
      y: {space: device}
  hipblasZgbmvStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      trans: in hipblasOperation_t
      m: in int64_t
      n: in int64_t
      kl: in int64_t
      ku: in int64_t
      alpha: in const hipDoubleComplex *
      AP: in const hipDoubleComplex *
      lda: in int64_t
      strideA: in hipblasStride
      x: in const hipDoubleComplex *
      incx: in int64_t
      stridex: in hipblasStride
      beta: in const hipDoubleComplex *
      y: inout hipDoubleComplex *
      incy: in int64_t
      stridey: in hipblasStride
      batchCount: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
      y: {space: device}
  hipblasZgbmv_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      trans: in hipblasOperation_t
      m: in int64_t
      n: in int64_t
      kl: in int64_t
      ku: in int64_t
      alpha: in const hipDoubleComplex *
      AP: in const hipDoubleComplex *
      lda: in int64_t
      x: in const hipDoubleComplex *
      incx: in int64_t
      beta: in const hipDoubleComplex *
      y: inout hipDoubleComplex *
      incy: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
      y: {space: device}
  hipblasZgeam:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      transA: in hipblasOperation_t
      transB: in hipblasOperation_t
      m: in int
      n: in int
      alpha: in const hipDoubleComplex *
      AP: in const hipDoubleComplex *
      lda: in int
      beta: in const hipDoubleComplex *
      BP: in const hipDoubleComplex *
      ldb: in int
      CP: inout hipDoubleComplex *
      ldc: in int
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
  hipblasZgeamBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      transA: in hipblasOperation_t
      transB: in hipblasOperation_t
      m: in int
      n: in int
      alpha: in const hipDoubleComplex *
      AP: "in const hipDoubleComplex *const[]"
      lda: in int
      beta: in const hipDoubleComplex *
      BP: "in const hipDoubleComplex *const[]"
      ldb: in int
      CP: "inout hipDoubleComplex *const[]"
      ldc: in int
      batchCount: in int
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
  hipblasZgeamBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      transA: in hipblasOperation_t
      transB: in hipblasOperation_t
      m: in int64_t
      n: in int64_t
      alpha: in const hipDoubleComplex *
      AP: "in const hipDoubleComplex *const[]"
      lda: in int64_t
      beta: in const hipDoubleComplex *
      BP: "in const hipDoubleComplex *const[]"
      ldb: in int64_t
      CP: "inout hipDoubleComplex *const[]"
      ldc: in int64_t
      batchCount: in int64_t
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
  hipblasZgeamStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      transA: in hipblasOperation_t
      transB: in hipblasOperation_t
      m: in int
      n: in int
      alpha: in const hipDoubleComplex *
      AP: in const hipDoubleComplex *
      lda: in int
      strideA: in hipblasStride
      beta: in const hipDoubleComplex *
      BP: in const hipDoubleComplex *
      ldb: in int
      strideB: in hipblasStride
      CP: inout hipDoubleComplex *
      ldc: in int
      strideC: in hipblasStride
      batchCount: in int
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
  hipblasZgeamStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      transA: in hipblasOperation_t
      transB: in hipblasOperation_t
      m: in int64_t
      n: in int64_t
      alpha: in const hipDoubleComplex *
      AP: in const hipDoubleComplex *
      lda: in int64_t
      strideA: in hipblasStride
      beta: in const hipDoubleComplex *
      BP: in const hipDoubleComplex *
      ldb: in int64_t
      strideB: in hipblasStride
      CP: inout hipDoubleComplex *
      ldc: in int64_t
      strideC: in hipblasStride
      batchCount: in int64_t
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
  hipblasZgeam_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      transA: in hipblasOperation_t
      transB: in hipblasOperation_t
      m: in int64_t
      n: in int64_t
      alpha: in const hipDoubleComplex *
      AP: in const hipDoubleComplex *
      lda: in int64_t
      beta: in const hipDoubleComplex *
      BP: in const hipDoubleComplex *
      ldb: in int64_t
      CP: inout hipDoubleComplex *
      ldc: in int64_t
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
  hipblasZgels:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      trans: in hipblasOperation_t
      m: in const int
      n: in const int
      nrhs: in const int
      A: inout hipDoubleComplex *
      lda: in const int
      B: inout hipDoubleComplex *
      ldb: in const int
      info: out int *
      deviceInfo: out int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      B: {space: device, size: ldb * nrhs}
      ldb: {least: "max(m, n)"}
      info: {space: host, size: 1}
      deviceInfo: {space: device}
  hipblasZgelsBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      trans: in hipblasOperation_t
      m: in const int
      n: in const int
      nrhs: in const int
      A: "inout hipDoubleComplex *const[]"
      lda: in const int
      B: "inout hipDoubleComplex *const[]"
      ldb: in const int
      info: out int *
      deviceInfo: out int *
      batchCount: in const int
    documented:
      A: {space: device}
      lda: {least: m}
      B: {space: device}
      ldb: {least: "max(m, n)"}
      info: {space: host, size: 1}
      deviceInfo: {space: device, size: batchCount}
  hipblasZgelsStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      trans: in hipblasOperation_t
      m: in const int
      n: in const int
      nrhs: in const int
      A: inout hipDoubleComplex *
      lda: in const int
      strideA: in const hipblasStride
      B: inout hipDoubleComplex *
      ldb: in const int
      strideB: in const hipblasStride
      info: out int *
      deviceInfo: out int *
      batchCount: in const int
    documented:
      A: {space: device}
      lda: {least: m}
      strideA: {least: lda * n}
      B: {space: device}
      ldb: {least: "max(m, n)"}
      strideB: {least: ldb * nrhs}
      info: {space: host, size: 1}
      deviceInfo: {space: device, size: batchCount}
  hipblasZgemm:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      transA: in hipblasOperation_t
      transB: in hipblasOperation_t
      m: in int
      n: in int
      k: in int
      alpha: in const hipDoubleComplex *
      AP: in const hipDoubleComplex *
      lda: in int
      BP: in const hipDoubleComplex *
      ldb: in int
      beta: in const hipDoubleComplex *
      CP: inout hipDoubleComplex *
      ldc: in int
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
  hipblasZgemmBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      transA: in hipblasOperation_t
      transB: in hipblasOperation_t
      m: in int
      n: in int
      k: in int
      alpha: in const hipDoubleComplex *
      AP: "in const hipDoubleComplex *const[]"
      lda: in int
      BP: "in const hipDoubleComplex *const[]"
      ldb: in int
      beta: in const hipDoubleComplex *
      CP: "inout hipDoubleComplex *const[]"
      ldc: in int
      batchCount: in int
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
  hipblasZgemmBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      transA: in hipblasOperation_t
      transB: in hipblasOperation_t
      m: in int64_t
      n: in int64_t
      k: in int64_t
      alpha: in const hipDoubleComplex *
      AP: "in const hipDoubleComplex *const[]"
      lda: in int64_t
      BP: "in const hipDoubleComplex *const[]"
      ldb: in int64_t
      beta: in const hipDoubleComplex *
      CP: "inout hipDoubleComplex *const[]"
      ldc: in int64_t
      batchCount: in int64_t
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
  hipblasZgemmStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      transA: in hipblasOperation_t
      transB: in hipblasOperation_t
      m: in int
      n: in int
      k: in int
      alpha: in const hipDoubleComplex *
      AP: in const hipDoubleComplex *
      lda: in int
      strideA: in long long
      BP: in const hipDoubleComplex *
      ldb: in int
      strideB: in long long
      beta: in const hipDoubleComplex *
      CP: inout hipDoubleComplex *
      ldc: in int
      strideC: in long long
      batchCount: in int
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
  hipblasZgemmStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      transA: in hipblasOperation_t
      transB: in hipblasOperation_t
      m: in int64_t
      n: in int64_t
      k: in int64_t
      alpha: in const hipDoubleComplex *
      AP: in const hipDoubleComplex *
      lda: in int64_t
      strideA: in long long
      BP: in const hipDoubleComplex *
      ldb: in int64_t
      strideB: in long long
      beta: in const hipDoubleComplex *
      CP: inout hipDoubleComplex *
      ldc: in int64_t
      strideC: in long long
      batchCount: in int64_t
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
  hipblasZgemm_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      transA: in hipblasOperation_t
      transB: in hipblasOperation_t
      m: in int64_t
      n: in int64_t
      k: in int64_t
      alpha: in const hipDoubleComplex *
      AP: in const hipDoubleComplex *
      lda: in int64_t
      BP: in const hipDoubleComplex *
      ldb: in int64_t
      beta: in const hipDoubleComplex *
      CP: inout hipDoubleComplex *
      ldc: in int64_t
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
  hipblasZgemv:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      trans: in hipblasOperation_t
      m: in int
      n: in int
      alpha: in const hipDoubleComplex *
      AP: in const hipDoubleComplex *
      lda: in int
      x: in const hipDoubleComplex *
      incx: in int
      beta: in const hipDoubleComplex *
      y: inout hipDoubleComplex *
      incy: in int
    documented:
      AP: {space: device}
      x: {space: device}
      y: {space: device}
  hipblasZgemvBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      trans: in hipblasOperation_t
      m: in int
      n: in int
      alpha: in const hipDoubleComplex *
      AP: "in const hipDoubleComplex *const[]"
      lda: in int
      x: "in const hipDoubleComplex *const[]"
      incx: in int
      beta: in const hipDoubleComplex *
      y: "inout hipDoubleComplex *const[]"
      incy: in int
      batchCount: in int
    documented:
      AP: {space: device}
      x: {space: device}
      y: {space: device}
  hipblasZgemvBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      trans: in hipblasOperation_t
      m: in int64_t
      n: in int64_t
      alpha: in const hipDoubleComplex *
      AP: "in const hipDoubleComplex *const[]"
      lda: in int64_t
      x: "in const hipDoubleComplex *const[]"
      incx: in int64_t
      beta: in const hipDoubleComplex *
      y: "inout hipDoubleComplex *const[]"
      incy: in int64_t
      batchCount: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
      y: {space: device}
  hipblasZgemvStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      transA: in hipblasOperation_t
      m: in int
      n: in int
      alpha: in const hipDoubleComplex *
      AP: in const hipDoubleComplex *
      lda: in int
      strideA: in hipblasStride
      x: in const hipDoubleComplex *
      incx: in int
      stridex: in hipblasStride
      beta: in const hipDoubleComplex *
      y: inout hipDoubleComplex *
      incy: in int
      stridey: in hipblasStride
      batchCount: in int
    documented:
      AP: {space: device}
      x: {space: device}
      y: {space: device}
  hipblasZgemvStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      transA: in hipblasOperation_t
      m: in int64_t
      n: in int64_t
      alpha: in const hipDoubleComplex *
      AP: in const hipDoubleComplex *
      lda: in int64_t
      strideA: in hipblasStride
      x: in const hipDoubleComplex *
      incx: in int64_t
      stridex: in hipblasStride
      beta: in const hipDoubleComplex *
      y: inout hipDoubleComplex *
      incy: in int64_t
      stridey: in hipblasStride
      batchCount: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
      y: {space: device}
  hipblasZgemv_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      trans: in hipblasOperation_t
      m: in int64_t
      n: in int64_t
      alpha: in const hipDoubleComplex *
      AP: in const hipDoubleComplex *
      lda: in int64_t
      x: in const hipDoubleComplex *
      incx: in int64_t
      beta: in const hipDoubleComplex *
      y: inout hipDoubleComplex *
      incy: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
      y: {space: device}
  hipblasZgeqrf:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      m: in const int
      n: in const int
      A: inout hipDoubleComplex *
      lda: in const int
      ipiv: out hipDoubleComplex *
      info: out int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: m}
      ipiv: {space: device, size: "min(m, n)"}
      info: {space: host, size: 1}
  hipblasZgeqrfBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      m: in const int
      n: in const int
      A: "inout hipDoubleComplex *const[]"
      lda: in const int
      ipiv: "out hipDoubleComplex *const[]"
      info: out int *
      batchCount: in const int
    documented:
      A: {space: device}
      lda: {least: m}
      ipiv: {space: device}
      info: {space: host, size: 1}
  hipblasZgeqrfStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      m: in const int
      n: in const int
      A: inout hipDoubleComplex *
      lda: in const int
      strideA: in const hipblasStride
      ipiv: out hipDoubleComplex *
      strideP: in const hipblasStride
      info: out int *
      batchCount: in const int
    documented:
      A: {space: device}
      lda: {least: m}
      strideA: {least: lda * n}
      ipiv: {space: device}
      strideP: {least: "min(m, n)"}
      info: {space: host, size: 1}
  hipblasZgerc:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      m: in int
      n: in int
      alpha: in const hipDoubleComplex *
      x: in const hipDoubleComplex *
      incx: in int
      y: in const hipDoubleComplex *
      incy: in int
      AP: inout hipDoubleComplex *
      lda: in int
    documented:
      x: {space: device}
      y: {space: device}
      AP: {space: device}
  hipblasZgercBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      m: in int
      n: in int
      alpha: in const hipDoubleComplex *
      x: "in const hipDoubleComplex *const[]"
      incx: in int
      y: "in const hipDoubleComplex *const[]"
      incy: in int
      AP: "inout hipDoubleComplex *const[]"
      lda: in int
      batchCount: in int
    documented:
      x: {space: device}
      y: {space: device}
      AP: {space: device}
  hipblasZgercBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      m: in int64_t
      n: in int64_t
      alpha: in const hipDoubleComplex *
      x: "in const hipDoubleComplex *const[]"
      incx: in int64_t
      y: "in const hipDoubleComplex *const[]"
      incy: in int64_t
      AP: "inout hipDoubleComplex *const[]"
      lda: in int64_t
      batchCount: in int64_t
    documented:
      x: {space: device}
      y: {space: device}
      AP: {space: device}
  hipblasZgercStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      m: in int
      n: in int
      alpha: in const hipDoubleComplex *
      x: in const hipDoubleComplex *
      incx: in int
      stridex: in hipblasStride
      y: inout const hipDoubleComplex *
      incy: in int
      stridey: in hipblasStride
      AP: inout hipDoubleComplex *
      lda: in int
      strideA: in hipblasStride
      batchCount: in int
    documented:
      x: {space: device}
      stridex: {least: m * incx}
      y: {space: device}
      stridey: {least: n * incy}
      AP: {space: device}
  hipblasZgercStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      m: in int64_t
      n: in int64_t
      alpha: in const hipDoubleComplex *
      x: in const hipDoubleComplex *
      incx: in int64_t
      stridex: in hipblasStride
      y: inout const hipDoubleComplex *
      incy: in int64_t
      stridey: in hipblasStride
      AP: inout hipDoubleComplex *
      lda: in int64_t
      strideA: in hipblasStride
      batchCount: in int64_t
    documented:
      x: {space: device}
      stridex: {least: m * incx}
      y: {space: device}
      stridey: {least: n * incy}
      AP: {space: device}
  hipblasZgerc_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      m: in int64_t
      n: in int64_t
      alpha: in const hipDoubleComplex *
      x: in const hipDoubleComplex *
      incx: in int64_t
      y: in const hipDoubleComplex *
      incy: in int64_t
      AP: inout hipDoubleComplex *
      lda: in int64_t
    documented:
      x: {space: device}
      y: {space: device}
      AP: {space: device}
  hipblasZgeru:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      m: in int
      n: in int
      alpha: in const hipDoubleComplex *
      x: in const hipDoubleComplex *
      incx: in int
      y: in const hipDoubleComplex *
      incy: in int
      AP: inout hipDoubleComplex *
      lda: in int
    documented:
      x: {space: device}
      y: {space: device}
      AP: {space: device}
  hipblasZgeruBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      m: in int
      n: in int
      alpha: in const hipDoubleComplex *
      x: "in const hipDoubleComplex *const[]"
      incx: in int
      y: "in const hipDoubleComplex *const[]"
      incy: in int
      AP: "inout hipDoubleComplex *const[]"
      lda: in int
      batchCount: in int
    documented:
      x: {space: device}
      y: {space: device}
      AP: {space: device}
  hipblasZgeruBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      m: in int64_t
      n: in int64_t
      alpha: in const hipDoubleComplex *
      x: "in const hipDoubleComplex *const[]"
      incx: in int64_t
      y: "in const hipDoubleComplex *const[]"
      incy: in int64_t
      AP: "inout hipDoubleComplex *const[]"
      lda: in int64_t
      batchCount: in int64_t
    documented:
      x: {space: device}
      y: {space: device}
      AP: {space: device}
  hipblasZgeruStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      m: in int
      n: in int
      alpha: in const hipDoubleComplex *
      x: in const hipDoubleComplex *
      incx: in int
      stridex: in hipblasStride
      y: inout const hipDoubleComplex *
      incy: in int
      stridey: in hipblasStride
      AP: inout hipDoubleComplex *
      lda: in int
      strideA: in hipblasStride
      batchCount: in int
    documented:
      x: {space: device}
      stridex: {least: m * incx}
      y: {space: device}
      stridey: {least: n * incy}
      AP: {space: device}
  hipblasZgeruStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      m: in int64_t
      n: in int64_t
      alpha: in const hipDoubleComplex *
      x: in const hipDoubleComplex *
      incx: in int64_t
      stridex: in hipblasStride
      y: inout const hipDoubleComplex *
      incy: in int64_t
      stridey: in hipblasStride
      AP: inout hipDoubleComplex *
      lda: in int64_t
      strideA: in hipblasStride
      batchCount: in int64_t
    documented:
      x: {space: device}
      stridex: {least: m * incx}
      y: {space: device}
      stridey: {least: n * incy}
      AP: {space: device}
  hipblasZgeru_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      m: in int64_t
      n: in int64_t
      alpha: in const hipDoubleComplex *
      x: in const hipDoubleComplex *
      incx: in int64_t
      y: in const hipDoubleComplex *
      incy: in int64_t
      AP: inout hipDoubleComplex *
      lda: in int64_t
    documented:
      x: {space: device}
      y: {space: device}
      AP: {space: device}
  hipblasZgetrf:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in const int
      A: inout hipDoubleComplex *
      lda: in const int
      ipiv: out int *
      info: out int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      ipiv: {space: device, size: n}
      info: {space: device, size: 1}
  hipblasZgetrfBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in const int
      A: "inout hipDoubleComplex *const[]"
      lda: in const int
      ipiv: out int *
      info: out int *
      batchCount: in const int
    documented:
      A: {space: device}
      lda: {least: n}
      ipiv: {space: device}
      info: {space: device, size: batchCount}
  hipblasZgetrfStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in const int
      A: inout hipDoubleComplex *
      lda: in const int
      strideA: in const hipblasStride
      ipiv: out int *
      strideP: in const hipblasStride
      info: out int *
      batchCount: in const int
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      ipiv: {space: device}
      strideP: {least: n}
      info: {space: device, size: batchCount}
  hipblasZgetriBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in const int
      A: "in hipDoubleComplex *const[]"
      lda: in const int
      ipiv: in int *
      C: "out hipDoubleComplex *const[]"
      ldc: in const int
      info: out int *
      batchCount: in const int
    documented:
      A: {space: device}
      lda: {least: n}
      ipiv: {space: device}
      C: {space: device}
      ldc: {least: n}
      info: {space: device, size: batchCount}
  hipblasZgetrs:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      trans: in const hipblasOperation_t
      n: in const int
      nrhs: in const int
      A: in hipDoubleComplex *
      lda: in const int
      ipiv: in const int *
      B: inout hipDoubleComplex *
      ldb: in const int
      info: out int *
    documented:
      A: {space: device, size: lda * n}
      lda: {least: n}
      ipiv: {space: device, size: n}
      B: {space: device, size: ldb * nrhs}
      ldb: {least: n}
      info: {space: host, size: 1}
  hipblasZgetrsBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      trans: in const hipblasOperation_t
      n: in const int
      nrhs: in const int
      A: "in hipDoubleComplex *const[]"
      lda: in const int
      ipiv: in const int *
      B: "inout hipDoubleComplex *const[]"
      ldb: in const int
      info: out int *
      batchCount: in const int
    documented:
      A: {space: device}
      lda: {least: n}
      ipiv: {space: device}
      B: {space: device}
      ldb: {least: n}
      info: {space: host, size: 1}
  hipblasZgetrsStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      trans: in const hipblasOperation_t
      n: in const int
      nrhs: in const int
      A: in hipDoubleComplex *
      lda: in const int
      strideA: in const hipblasStride
      ipiv: in const int *
      strideP: in const hipblasStride
      B: inout hipDoubleComplex *
      ldb: in const int
      strideB: in const hipblasStride
      info: out int *
      batchCount: in const int
    documented:
      A: {space: device}
      lda: {least: n}
      strideA: {least: lda * n}
      ipiv: {space: device}
      strideP: {least: n}
      B: {space: device}
      ldb: {least: n}
      strideB: {least: ldb * nrhs}
      info: {space: host, size: 1}
  hipblasZhbmv:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int
      k: in int
      alpha: in const hipDoubleComplex *
      AP: in const hipDoubleComplex *
      lda: in int
      x: in const hipDoubleComplex *
      incx: in int
      beta: in const hipDoubleComplex *
      y: inout hipDoubleComplex *
      incy: in int
    documented:
      AP: {space: device}
      x: {space: device}
      y: {space: device}
  hipblasZhbmvBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int
      k: in int
      alpha: in const hipDoubleComplex *
      AP: "in const hipDoubleComplex *const[]"
      lda: in int
      x: "in const hipDoubleComplex *const[]"
      incx: in int
      beta: in const hipDoubleComplex *
      y: "inout hipDoubleComplex *const[]"
      incy: in int
      batchCount: in int
    documented:
      AP: {space: device}
      x: {space: device}
      y: {space: device}
  hipblasZhbmvBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int64_t
      k: in int64_t
      alpha: in const hipDoubleComplex *
      AP: "in const hipDoubleComplex *const[]"
      lda: in int64_t
      x: "in const hipDoubleComplex *const[]"
      incx: in int64_t
      beta: in const hipDoubleComplex *
      y: "inout hipDoubleComplex *const[]"
      incy: in int64_t
      batchCount: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
      y: {space: device}
  hipblasZhbmvStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int
      k: in int
      alpha: in const hipDoubleComplex *
      AP: in const hipDoubleComplex *
      lda: in int
      strideA: in hipblasStride
      x: in const hipDoubleComplex *
      incx: in int
      stridex: in hipblasStride
      beta: in const hipDoubleComplex *
      y: inout hipDoubleComplex *
      incy: in int
      stridey: in hipblasStride
      batchCount: in int
    documented:
      AP: {space: device}
      x: {space: device}
      y: {space: device}
  hipblasZhbmvStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int64_t
      k: in int64_t
      alpha: in const hipDoubleComplex *
      AP: in const hipDoubleComplex *
      lda: in int64_t
      strideA: in hipblasStride
      x: in const hipDoubleComplex *
      incx: in int64_t
      stridex: in hipblasStride
      beta: in const hipDoubleComplex *
      y: inout hipDoubleComplex *
      incy: in int64_t
      stridey: in hipblasStride
      batchCount: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
      y: {space: device}
  hipblasZhbmv_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int64_t
      k: in int64_t
      alpha: in const hipDoubleComplex *
      AP: in const hipDoubleComplex *
      lda: in int64_t
      x: in const hipDoubleComplex *
      incx: in int64_t
      beta: in const hipDoubleComplex *
      y: inout hipDoubleComplex *
      incy: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
      y: {space: device}
  hipblasZhemm:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      side: in hipblasSideMode_t
      uplo: in hipblasFillMode_t
      n: in int
      k: in int
      alpha: in const hipDoubleComplex *
      AP: in const hipDoubleComplex *
      lda: in int
      BP: in const hipDoubleComplex *
      ldb: in int
      beta: in const hipDoubleComplex *
      CP: in hipDoubleComplex *
      ldc: in int
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
  hipblasZhemmBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      side: in hipblasSideMode_t
      uplo: in hipblasFillMode_t
      n: in int
      k: in int
      alpha: in const hipDoubleComplex *
      AP: "in const hipDoubleComplex *const[]"
      lda: in int
      BP: "in const hipDoubleComplex *const[]"
      ldb: in int
      beta: in const hipDoubleComplex *
      CP: "in hipDoubleComplex *const[]"
      ldc: in int
      batchCount: in int
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
  hipblasZhemmBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      side: in hipblasSideMode_t
      uplo: in hipblasFillMode_t
      n: in int64_t
      k: in int64_t
      alpha: in const hipDoubleComplex *
      AP: "in const hipDoubleComplex *const[]"
      lda: in int64_t
      BP: "in const hipDoubleComplex *const[]"
      ldb: in int64_t
      beta: in const hipDoubleComplex *
      CP: "in hipDoubleComplex *const[]"
      ldc: in int64_t
      batchCount: in int64_t
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
  hipblasZhemmStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      side: in hipblasSideMode_t
      uplo: in hipblasFillMode_t
      n: in int
      k: in int
      alpha: in const hipDoubleComplex *
      AP: in const hipDoubleComplex *
      lda: in int
      strideA: in hipblasStride
      BP: in const hipDoubleComplex *
      ldb: in int
      strideB: in hipblasStride
      beta: in const hipDoubleComplex *
      CP: in hipDoubleComplex *
      ldc: in int
      strideC: inout hipblasStride
      batchCount: in int
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
  hipblasZhemmStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      side: in hipblasSideMode_t
      uplo: in hipblasFillMode_t
      n: in int64_t
      k: in int64_t
      alpha: in const hipDoubleComplex *
      AP: in const hipDoubleComplex *
      lda: in int64_t
      strideA: in hipblasStride
      BP: in const hipDoubleComplex *
      ldb: in int64_t
      strideB: in hipblasStride
      beta: in const hipDoubleComplex *
      CP: in hipDoubleComplex *
      ldc: in int64_t
      strideC: inout hipblasStride
      batchCount: in int64_t
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
  hipblasZhemm_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      side: in hipblasSideMode_t
      uplo: in hipblasFillMode_t
      n: in int64_t
      k: in int64_t
      alpha: in const hipDoubleComplex *
      AP: in const hipDoubleComplex *
      lda: in int64_t
      BP: in const hipDoubleComplex *
      ldb: in int64_t
      beta: in const hipDoubleComplex *
      CP: in hipDoubleComplex *
      ldc: in int64_t
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
  hipblasZhemv:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int
      alpha: in const hipDoubleComplex *
      AP: in const hipDoubleComplex *
      lda: in int
      x: in const hipDoubleComplex *
      incx: in int
      beta: in const hipDoubleComplex *
      y: inout hipDoubleComplex *
      incy: in int
    documented:
      AP: {space: device}
      x: {space: device}
      y: {space: device}
  hipblasZhemvBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int
      alpha: in const hipDoubleComplex *
      AP: "in const hipDoubleComplex *const[]"
      lda: in int
      x: "in const hipDoubleComplex *const[]"
      incx: in int
      beta: in const hipDoubleComplex *
      y: "inout hipDoubleComplex *const[]"
      incy: in int
      batchCount: in int
    documented:
      AP: {space: device}
      x: {space: device}
      y: {space: device}
  hipblasZhemvBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int64_t
      alpha: in const hipDoubleComplex *
      AP: "in const hipDoubleComplex *const[]"
      lda: in int64_t
      x: "in const hipDoubleComplex *const[]"
      incx: in int64_t
      beta: in const hipDoubleComplex *
      y: "inout hipDoubleComplex *const[]"
      incy: in int64_t
      batchCount: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
      y: {space: device}
  hipblasZhemvStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int
      alpha: in const hipDoubleComplex *
      AP: in const hipDoubleComplex *
      lda: in int
      strideA: in hipblasStride
      x: in const hipDoubleComplex *
      incx: in int
      stridex: in hipblasStride
      beta: in const hipDoubleComplex *
      y: inout hipDoubleComplex *
      incy: in int
      stridey: in hipblasStride
      batchCount: in int
    documented:
      AP: {space: device}
      x: {space: device}
      y: {space: device}
  hipblasZhemvStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int64_t
      alpha: in const hipDoubleComplex *
      AP: in const hipDoubleComplex *
      lda: in int64_t
      strideA: in hipblasStride
      x: in const hipDoubleComplex *
      incx: in int64_t
      stridex: in hipblasStride
      beta: in const hipDoubleComplex *
      y: inout hipDoubleComplex *
      incy: in int64_t
      stridey: in hipblasStride
      batchCount: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
      y: {space: device}
  hipblasZhemv_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int64_t
      alpha: in const hipDoubleComplex *
      AP: in const hipDoubleComplex *
      lda: in int64_t
      x: in const hipDoubleComplex *
      incx: in int64_t
      beta: in const hipDoubleComplex *
      y: inout hipDoubleComplex *
      incy: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
      y: {space: device}
  hipblasZher:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int
      alpha: in const double *
      x: in const hipDoubleComplex *
      incx: in int
      AP: inout hipDoubleComplex *
      lda: in int
    documented:
      x: {space: device}
      AP: {space: device}
      lda: {least: n}
  hipblasZher2:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int
      alpha: in const hipDoubleComplex *
      x: in const hipDoubleComplex *
      incx: in int
      y: in const hipDoubleComplex *
      incy: in int
      AP: inout hipDoubleComplex *
      lda: in int
    documented:
      x: {space: device}
      y: {space: device}
      AP: {space: device}
      lda: {least: "max(lda, 1)"}
  hipblasZher2Batched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int
      alpha: in const hipDoubleComplex *
      x: "in const hipDoubleComplex *const[]"
      incx: in int
      y: "in const hipDoubleComplex *const[]"
      incy: in int
      AP: "inout hipDoubleComplex *const[]"
      lda: in int
      batchCount: in int
    documented:
      x: {space: device}
      y: {space: device}
      AP: {space: device}
      lda: {least: "max(lda, 1)"}
  hipblasZher2Batched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int64_t
      alpha: in const hipDoubleComplex *
      x: "in const hipDoubleComplex *const[]"
      incx: in int64_t
      y: "in const hipDoubleComplex *const[]"
      incy: in int64_t
      AP: "inout hipDoubleComplex *const[]"
      lda: in int64_t
      batchCount: in int64_t
    documented:
      x: {space: device}
      y: {space: device}
      AP: {space: device}
      lda: {least: "max(lda, 1)"}
  hipblasZher2StridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int
      alpha: in const hipDoubleComplex *
      x: in const hipDoubleComplex *
      incx: in int
      stridex: in hipblasStride
      y: in const hipDoubleComplex *
      incy: in int
      stridey: in hipblasStride
      AP: inout hipDoubleComplex *
      lda: in int
      strideA: in hipblasStride
      batchCount: in int
    documented:
      x: {space: device}
      y: {space: device}
      AP: {space: device}
      lda: {least: "max(lda, 1)"}
  hipblasZher2StridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int64_t
      alpha: in const hipDoubleComplex *
      x: in const hipDoubleComplex *
      incx: in int64_t
      stridex: in hipblasStride
      y: in const hipDoubleComplex *
      incy: in int64_t
      stridey: in hipblasStride
      AP: inout hipDoubleComplex *
      lda: in int64_t
      strideA: in hipblasStride
      batchCount: in int64_t
    documented:
      x: {space: device}
      y: {space: device}
      AP: {space: device}
      lda: {least: "max(lda, 1)"}
  hipblasZher2_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int64_t
      alpha: in const hipDoubleComplex *
      x: in const hipDoubleComplex *
      incx: in int64_t
      y: in const hipDoubleComplex *
      incy: in int64_t
      AP: inout hipDoubleComplex *
      lda: in int64_t
    documented:
      x: {space: device}
      y: {space: device}
      AP: {space: device}
      lda: {least: "max(lda, 1)"}
  hipblasZher2k:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      n: in int
      k: in int
      alpha: in const hipDoubleComplex *
      AP: in const hipDoubleComplex *
      lda: in int
      BP: in const hipDoubleComplex *
      ldb: in int
      beta: in const double *
      CP: in hipDoubleComplex *
      ldc: in int
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
      ldc: {least: n}
  hipblasZher2kBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      n: in int
      k: in int
      alpha: in const hipDoubleComplex *
      AP: "in const hipDoubleComplex *const[]"
      lda: in int
      BP: "in const hipDoubleComplex *const[]"
      ldb: in int
      beta: in const double *
      CP: "in hipDoubleComplex *const[]"
      ldc: in int
      batchCount: in int
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
      ldc: {least: n}
  hipblasZher2kBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      n: in int64_t
      k: in int64_t
      alpha: in const hipDoubleComplex *
      AP: "in const hipDoubleComplex *const[]"
      lda: in int64_t
      BP: "in const hipDoubleComplex *const[]"
      ldb: in int64_t
      beta: in const double *
      CP: "in hipDoubleComplex *const[]"
      ldc: in int64_t
      batchCount: in int64_t
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
      ldc: {least: n}
  hipblasZher2kStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      n: in int
      k: in int
      alpha: in const hipDoubleComplex *
      AP: in const hipDoubleComplex *
      lda: in int
      strideA: in hipblasStride
      BP: in const hipDoubleComplex *
      ldb: in int
      strideB: in hipblasStride
      beta: in const double *
      CP: in hipDoubleComplex *
      ldc: in int
      strideC: inout hipblasStride
      batchCount: in int
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
      ldc: {least: n}
  hipblasZher2kStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      n: in int64_t
      k: in int64_t
      alpha: in const hipDoubleComplex *
      AP: in const hipDoubleComplex *
      lda: in int64_t
      strideA: in hipblasStride
      BP: in const hipDoubleComplex *
      ldb: in int64_t
      strideB: in hipblasStride
      beta: in const double *
      CP: in hipDoubleComplex *
      ldc: in int64_t
      strideC: inout hipblasStride
      batchCount: in int64_t
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
      ldc: {least: n}
  hipblasZher2k_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      n: in int64_t
      k: in int64_t
      alpha: in const hipDoubleComplex *
      AP: in const hipDoubleComplex *
      lda: in int64_t
      BP: in const hipDoubleComplex *
      ldb: in int64_t
      beta: in const double *
      CP: in hipDoubleComplex *
      ldc: in int64_t
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
      ldc: {least: n}
  hipblasZherBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int
      alpha: in const double *
      x: "in const hipDoubleComplex *const[]"
      incx: in int
      AP: "inout hipDoubleComplex *const[]"
      lda: in int
      batchCount: in int
    documented:
      x: {space: device}
      AP: {space: device}
      lda: {least: n}
  hipblasZherBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int64_t
      alpha: in const double *
      x: "in const hipDoubleComplex *const[]"
      incx: in int64_t
      AP: "inout hipDoubleComplex *const[]"
      lda: in int64_t
      batchCount: in int64_t
    documented:
      x: {space: device}
      AP: {space: device}
      lda: {least: n}
  hipblasZherStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int
      alpha: in const double *
      x: in const hipDoubleComplex *
      incx: in int
      stridex: in hipblasStride
      AP: inout hipDoubleComplex *
      lda: in int
      strideA: in hipblasStride
      batchCount: in int
    documented:
      x: {space: device}
      AP: {space: device}
  hipblasZherStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int64_t
      alpha: in const double *
      x: in const hipDoubleComplex *
      incx: in int64_t
      stridex: in hipblasStride
      AP: inout hipDoubleComplex *
      lda: in int64_t
      strideA: in hipblasStride
      batchCount: in int64_t
    documented:
      x: {space: device}
      AP: {space: device}
  hipblasZher_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int64_t
      alpha: in const double *
      x: in const hipDoubleComplex *
      incx: in int64_t
      AP: inout hipDoubleComplex *
      lda: in int64_t
    documented:
      x: {space: device}
      AP: {space: device}
      lda: {least: n}
  hipblasZherk:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      n: in int
      k: in int
      alpha: in const double *
      AP: in const hipDoubleComplex *
      lda: in int
      beta: in const double *
      CP: in hipDoubleComplex *
      ldc: in int
    documented:
      AP: {space: device}
      CP: {space: device}
      ldc: {least: n}
  hipblasZherkBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      n: in int
      k: in int
      alpha: in const double *
      AP: "in const hipDoubleComplex *const[]"
      lda: in int
      beta: in const double *
      CP: "in hipDoubleComplex *const[]"
      ldc: in int
      batchCount: in int
    documented:
      AP: {space: device}
      CP: {space: device}
      ldc: {least: n}
  hipblasZherkBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      n: in int64_t
      k: in int64_t
      alpha: in const double *
      AP: "in const hipDoubleComplex *const[]"
      lda: in int64_t
      beta: in const double *
      CP: "in hipDoubleComplex *const[]"
      ldc: in int64_t
      batchCount: in int64_t
    documented:
      AP: {space: device}
      CP: {space: device}
      ldc: {least: n}
  hipblasZherkStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      n: in int
      k: in int
      alpha: in const double *
      AP: in const hipDoubleComplex *
      lda: in int
      strideA: in hipblasStride
      beta: in const double *
      CP: in hipDoubleComplex *
      ldc: in int
      strideC: inout hipblasStride
      batchCount: in int
    documented:
      AP: {space: device}
      CP: {space: device}
      ldc: {least: n}
  hipblasZherkStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      n: in int64_t
      k: in int64_t
      alpha: in const double *
      AP: in const hipDoubleComplex *
      lda: in int64_t
      strideA: in hipblasStride
      beta: in const double *
      CP: in hipDoubleComplex *
      ldc: in int64_t
      strideC: inout hipblasStride
      batchCount: in int64_t
    documented:
      AP: {space: device}
      CP: {space: device}
      ldc: {least: n}
  hipblasZherk_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      n: in int64_t
      k: in int64_t
      alpha: in const double *
      AP: in const hipDoubleComplex *
      lda: in int64_t
      beta: in const double *
      CP: in hipDoubleComplex *
      ldc: in int64_t
    documented:
      AP: {space: device}
      CP: {space: device}
      ldc: {least: n}
  hipblasZherkx:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      n: in int
      k: in int
      alpha: in const hipDoubleComplex *
      AP: in const hipDoubleComplex *
      lda: in int
      BP: in const hipDoubleComplex *
      ldb: in int
      beta: in const double *
      CP: in hipDoubleComplex *
      ldc: in int
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
      ldc: {least: n}
  hipblasZherkxBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      n: in int
      k: in int
      alpha: in const hipDoubleComplex *
      AP: "in const hipDoubleComplex *const[]"
      lda: in int
      BP: "in const hipDoubleComplex *const[]"
      ldb: in int
      beta: in const double *
      CP: "in hipDoubleComplex *const[]"
      ldc: in int
      batchCount: in int
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
      ldc: {least: n}
  hipblasZherkxBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      n: in int64_t
      k: in int64_t
      alpha: in const hipDoubleComplex *
      AP: "in const hipDoubleComplex *const[]"
      lda: in int64_t
      BP: "in const hipDoubleComplex *const[]"
      ldb: in int64_t
      beta: in const double *
      CP: "in hipDoubleComplex *const[]"
      ldc: in int64_t
      batchCount: in int64_t
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
      ldc: {least: n}
  hipblasZherkxStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      n: in int
      k: in int
      alpha: in const hipDoubleComplex *
      AP: in const hipDoubleComplex *
      lda: in int
      strideA: in hipblasStride
      BP: in const hipDoubleComplex *
      ldb: in int
      strideB: in hipblasStride
      beta: in const double *
      CP: in hipDoubleComplex *
      ldc: in int
      strideC: inout hipblasStride
      batchCount: in int
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
      ldc: {least: n}
  hipblasZherkxStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      n: in int64_t
      k: in int64_t
      alpha: in const hipDoubleComplex *
      AP: in const hipDoubleComplex *
      lda: in int64_t
      strideA: in hipblasStride
      BP: in const hipDoubleComplex *
      ldb: in int64_t
      strideB: in hipblasStride
      beta: in const double *
      CP: in hipDoubleComplex *
      ldc: in int64_t
      strideC: inout hipblasStride
      batchCount: in int64_t
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
      ldc: {least: n}
  hipblasZherkx_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      n: in int64_t
      k: in int64_t
      alpha: in const hipDoubleComplex *
      AP: in const hipDoubleComplex *
      lda: in int64_t
      BP: in const hipDoubleComplex *
      ldb: in int64_t
      beta: in const double *
      CP: in hipDoubleComplex *
      ldc: in int64_t
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
      ldc: {least: n}
  hipblasZhpmv:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int
      alpha: in const hipDoubleComplex *
      AP: in const hipDoubleComplex *
      x: in const hipDoubleComplex *
      incx: in int
      beta: in const hipDoubleComplex *
      y: inout hipDoubleComplex *
      incy: in int
    documented:
      AP: {space: device}
      x: {space: device}
      y: {space: device}
  hipblasZhpmvBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int
      alpha: in const hipDoubleComplex *
      AP: "in const hipDoubleComplex *const[]"
      x: "in const hipDoubleComplex *const[]"
      incx: in int
      beta: in const hipDoubleComplex *
      y: "inout hipDoubleComplex *const[]"
      incy: in int
      batchCount: in int
    documented:
      AP: {space: device}
      x: {space: device}
      y: {space: device}
  hipblasZhpmvBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int64_t
      alpha: in const hipDoubleComplex *
      AP: "in const hipDoubleComplex *const[]"
      x: "in const hipDoubleComplex *const[]"
      incx: in int64_t
      beta: in const hipDoubleComplex *
      y: "inout hipDoubleComplex *const[]"
      incy: in int64_t
      batchCount: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
      y: {space: device}
  hipblasZhpmvStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int
      alpha: in const hipDoubleComplex *
      AP: in const hipDoubleComplex *
      strideA: in hipblasStride
      x: in const hipDoubleComplex *
      incx: in int
      stridex: in hipblasStride
      beta: in const hipDoubleComplex *
      y: inout hipDoubleComplex *
      incy: in int
      stridey: in hipblasStride
      batchCount: in int
    documented:
      AP: {space: device}
      x: {space: device}
      y: {space: device}
  hipblasZhpmvStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int64_t
      alpha: in const hipDoubleComplex *
      AP: in const hipDoubleComplex *
      strideA: in hipblasStride
      x: in const hipDoubleComplex *
      incx: in int64_t
      stridex: in hipblasStride
      beta: in const hipDoubleComplex *
      y: inout hipDoubleComplex *
      incy: in int64_t
      stridey: in hipblasStride
      batchCount: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
      y: {space: device}
  hipblasZhpmv_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int64_t
      alpha: in const hipDoubleComplex *
      AP: in const hipDoubleComplex *
      x: in const hipDoubleComplex *
      incx: in int64_t
      beta: in const hipDoubleComplex *
      y: inout hipDoubleComplex *
      incy: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
      y: {space: device}
  hipblasZhpr:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int
      alpha: in const double *
      x: in const hipDoubleComplex *
      incx: in int
      AP: inout hipDoubleComplex *
    documented:
      x: {space: device}
      AP: {space: device}
  hipblasZhpr2:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int
      alpha: in const hipDoubleComplex *
      x: in const hipDoubleComplex *
      incx: in int
      y: in const hipDoubleComplex *
      incy: in int
      AP: inout hipDoubleComplex *
    documented:
      x: {space: device}
      y: {space: device}
      AP: {space: device}
  hipblasZhpr2Batched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int
      alpha: in const hipDoubleComplex *
      x: "in const hipDoubleComplex *const[]"
      incx: in int
      y: "in const hipDoubleComplex *const[]"
      incy: in int
      AP: "inout hipDoubleComplex *const[]"
      batchCount: in int
    documented:
      x: {space: device}
      y: {space: device}
      AP: {space: device}
  hipblasZhpr2Batched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int64_t
      alpha: in const hipDoubleComplex *
      x: "in const hipDoubleComplex *const[]"
      incx: in int64_t
      y: "in const hipDoubleComplex *const[]"
      incy: in int64_t
      AP: "inout hipDoubleComplex *const[]"
      batchCount: in int64_t
    documented:
      x: {space: device}
      y: {space: device}
      AP: {space: device}
  hipblasZhpr2StridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int
      alpha: in const hipDoubleComplex *
      x: in const hipDoubleComplex *
      incx: in int
      stridex: in hipblasStride
      y: in const hipDoubleComplex *
      incy: in int
      stridey: in hipblasStride
      AP: inout hipDoubleComplex *
      strideA: in hipblasStride
      batchCount: in int
    documented:
      x: {space: device}
      y: {space: device}
      AP: {space: device}
  hipblasZhpr2StridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int64_t
      alpha: in const hipDoubleComplex *
      x: in const hipDoubleComplex *
      incx: in int64_t
      stridex: in hipblasStride
      y: in const hipDoubleComplex *
      incy: in int64_t
      stridey: in hipblasStride
      AP: inout hipDoubleComplex *
      strideA: in hipblasStride
      batchCount: in int64_t
    documented:
      x: {space: device}
      y: {space: device}
      AP: {space: device}
  hipblasZhpr2_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int64_t
      alpha: in const hipDoubleComplex *
      x: in const hipDoubleComplex *
      incx: in int64_t
      y: in const hipDoubleComplex *
      incy: in int64_t
      AP: inout hipDoubleComplex *
    documented:
      x: {space: device}
      y: {space: device}
      AP: {space: device}
  hipblasZhprBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int
      alpha: in const double *
      x: "in const hipDoubleComplex *const[]"
      incx: in int
      AP: "inout hipDoubleComplex *const[]"
      batchCount: in int
    documented:
      x: {space: device}
      AP: {space: device}
  hipblasZhprBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int64_t
      alpha: in const double *
      x: "in const hipDoubleComplex *const[]"
      incx: in int64_t
      AP: "inout hipDoubleComplex *const[]"
      batchCount: in int64_t
    documented:
      x: {space: device}
      AP: {space: device}
  hipblasZhprStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int
      alpha: in const double *
      x: in const hipDoubleComplex *
      incx: in int
      stridex: in hipblasStride
      AP: inout hipDoubleComplex *
      strideA: in hipblasStride
      batchCount: in int
    documented:
      x: {space: device}
      AP: {space: device}
  hipblasZhprStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int64_t
      alpha: in const double *
      x: in const hipDoubleComplex *
      incx: in int64_t
      stridex: in hipblasStride
      AP: inout hipDoubleComplex *
      strideA: in hipblasStride
      batchCount: in int64_t
    documented:
      x: {space: device}
      AP: {space: device}
  hipblasZhpr_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int64_t
      alpha: in const double *
      x: in const hipDoubleComplex *
      incx: in int64_t
      AP: inout hipDoubleComplex *
    documented:
      x: {space: device}
      AP: {space: device}
  hipblasZrot:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: inout hipDoubleComplex *
      incx: in int
      y: inout hipDoubleComplex *
      incy: in int
      c: in const double *
      s: in const hipDoubleComplex *
    documented:
      x: {space: device}
      y: {space: device}
  hipblasZrotBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: "inout hipDoubleComplex *const[]"
      incx: in int
      y: "inout hipDoubleComplex *const[]"
      incy: in int
      c: in const double *
      s: in const hipDoubleComplex *
      batchCount: in int
    documented:
      x: {space: device}
      y: {space: device}
  hipblasZrotBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: "inout hipDoubleComplex *const[]"
      incx: in int64_t
      y: "inout hipDoubleComplex *const[]"
      incy: in int64_t
      c: in const double *
      s: in const hipDoubleComplex *
      batchCount: in int64_t
    documented:
      x: {space: device}
      y: {space: device}
  hipblasZrotStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: inout hipDoubleComplex *
      incx: in int
      stridex: in hipblasStride
      y: inout hipDoubleComplex *
      incy: in int
      stridey: in hipblasStride
      c: in const double *
      s: in const hipDoubleComplex *
      batchCount: in int
    documented:
      x: {space: device}
      y: {space: device}
  hipblasZrotStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: inout hipDoubleComplex *
      incx: in int64_t
      stridex: in hipblasStride
      y: inout hipDoubleComplex *
      incy: in int64_t
      stridey: in hipblasStride
      c: in const double *
      s: in const hipDoubleComplex *
      batchCount: in int64_t
    documented:
      x: {space: device}
      y: {space: device}
  hipblasZrot_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: inout hipDoubleComplex *
      incx: in int64_t
      y: inout hipDoubleComplex *
      incy: in int64_t
      c: in const double *
      s: in const hipDoubleComplex *
    documented:
      x: {space: device}
      y: {space: device}
  hipblasZrotg:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      a: inout hipDoubleComplex *
      b: inout hipDoubleComplex *
      c: inout double *
      s: inout hipDoubleComplex *
  hipblasZrotgBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      a: "inout hipDoubleComplex *const[]"
      b: "inout hipDoubleComplex *const[]"
      c: "inout double *const[]"
      s: "inout hipDoubleComplex *const[]"
      batchCount: in int
    documented:
      a: {space: device}
      b: {space: device}
      c: {space: device}
      s: {space: device}
  hipblasZrotgBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      a: "inout hipDoubleComplex *const[]"
      b: "inout hipDoubleComplex *const[]"
      c: "inout double *const[]"
      s: "inout hipDoubleComplex *const[]"
      batchCount: in int64_t
    documented:
      a: {space: device}
      b: {space: device}
      c: {space: device}
      s: {space: device}
  hipblasZrotgStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      a: inout hipDoubleComplex *
      stridea: in hipblasStride
      b: inout hipDoubleComplex *
      strideb: in hipblasStride
      c: inout double *
      stridec: in hipblasStride
      s: inout hipDoubleComplex *
      strides: in hipblasStride
      batchCount: in int
  hipblasZrotgStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      a: inout hipDoubleComplex *
      stridea: in hipblasStride
      b: inout hipDoubleComplex *
      strideb: in hipblasStride
      c: inout double *
      stridec: in hipblasStride
      s: inout hipDoubleComplex *
      strides: in hipblasStride
      batchCount: in int64_t
  hipblasZrotg_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      a: inout hipDoubleComplex *
      b: inout hipDoubleComplex *
      c: inout double *
      s: inout hipDoubleComplex *
  hipblasZscal:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      alpha: in const hipDoubleComplex *
      x: inout hipDoubleComplex *
      incx: in int
    documented:
      x: {space: device}
  hipblasZscalBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      alpha: in const hipDoubleComplex *
      x: "inout hipDoubleComplex *const[]"
      incx: in int
      batchCount: in int
    documented:
      x: {space: device}
  hipblasZscalBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      alpha: in const hipDoubleComplex *
      x: "inout hipDoubleComplex *const[]"
      incx: in int64_t
      batchCount: in int64_t
    documented:
      x: {space: device}
  hipblasZscalStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      alpha: in const hipDoubleComplex *
      x: inout hipDoubleComplex *
      incx: in int
      stridex: in hipblasStride
      batchCount: in int
    documented:
      x: {space: device}
  hipblasZscalStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      alpha: in const hipDoubleComplex *
      x: inout hipDoubleComplex *
      incx: in int64_t
      stridex: in hipblasStride
      batchCount: in int64_t
    documented:
      x: {space: device}
  hipblasZscal_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      alpha: in const hipDoubleComplex *
      x: inout hipDoubleComplex *
      incx: in int64_t
    documented:
      x: {space: device}
  hipblasZspr:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int
      alpha: in const hipDoubleComplex *
      x: in const hipDoubleComplex *
      incx: in int
      AP: inout hipDoubleComplex *
    documented:
      x: {space: device}
      AP: {space: device}
  hipblasZsprBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int
      alpha: in const hipDoubleComplex *
      x: "in const hipDoubleComplex *const[]"
      incx: in int
      AP: "inout hipDoubleComplex *const[]"
      batchCount: in int
    documented:
      x: {space: device}
      AP: {space: device}
  hipblasZsprBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int64_t
      alpha: in const hipDoubleComplex *
      x: "in const hipDoubleComplex *const[]"
      incx: in int64_t
      AP: "inout hipDoubleComplex *const[]"
      batchCount: in int64_t
    documented:
      x: {space: device}
      AP: {space: device}
  hipblasZsprStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int
      alpha: in const hipDoubleComplex *
      x: in const hipDoubleComplex *
      incx: in int
      stridex: in hipblasStride
      AP: inout hipDoubleComplex *
      strideA: in hipblasStride
      batchCount: in int
    documented:
      x: {space: device}
      AP: {space: device}
  hipblasZsprStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int64_t
      alpha: in const hipDoubleComplex *
      x: in const hipDoubleComplex *
      incx: in int64_t
      stridex: in hipblasStride
      AP: inout hipDoubleComplex *
      strideA: in hipblasStride
      batchCount: in int64_t
    documented:
      x: {space: device}
      AP: {space: device}
  hipblasZspr_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int64_t
      alpha: in const hipDoubleComplex *
      x: in const hipDoubleComplex *
      incx: in int64_t
      AP: inout hipDoubleComplex *
    documented:
      x: {space: device}
      AP: {space: device}
  hipblasZswap:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: inout hipDoubleComplex *
      incx: in int
      y: inout hipDoubleComplex *
      incy: in int
    documented:
      x: {space: device}
      y: {space: device}
  hipblasZswapBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: "inout hipDoubleComplex *const[]"
      incx: in int
      y: "inout hipDoubleComplex *const[]"
      incy: in int
      batchCount: in int
    documented:
      x: {space: device}
      y: {space: device}
  hipblasZswapBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: "inout hipDoubleComplex *const[]"
      incx: in int64_t
      y: "inout hipDoubleComplex *const[]"
      incy: in int64_t
      batchCount: in int64_t
    documented:
      x: {space: device}
      y: {space: device}
  hipblasZswapStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: inout hipDoubleComplex *
      incx: in int
      stridex: in hipblasStride
      y: inout hipDoubleComplex *
      incy: in int
      stridey: in hipblasStride
      batchCount: in int
    documented:
      x: {space: device}
      y: {space: device}
  hipblasZswapStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: inout hipDoubleComplex *
      incx: in int64_t
      stridex: in hipblasStride
      y: inout hipDoubleComplex *
      incy: in int64_t
      stridey: in hipblasStride
      batchCount: in int64_t
    documented:
      x: {space: device}
      y: {space: device}
  hipblasZswap_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: inout hipDoubleComplex *
      incx: in int64_t
      y: inout hipDoubleComplex *
      incy: in int64_t
    documented:
      x: {space: device}
      y: {space: device}
  hipblasZsymm:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      side: in hipblasSideMode_t
      uplo: in hipblasFillMode_t
      m: in int
      n: in int
      alpha: in const hipDoubleComplex *
      AP: in const hipDoubleComplex *
      lda: in int
      BP: in const hipDoubleComplex *
      ldb: in int
      beta: in const hipDoubleComplex *
      CP: in hipDoubleComplex *
      ldc: in int
    documented:
      AP: {space: device}
      BP: {space: device}
      ldb: {least: m}
      CP: {space: device}
      ldc: {least: m}
  hipblasZsymmBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      side: in hipblasSideMode_t
      uplo: in hipblasFillMode_t
      m: in int
      n: in int
      alpha: in const hipDoubleComplex *
      AP: "in const hipDoubleComplex *const[]"
      lda: in int
      BP: "in const hipDoubleComplex *const[]"
      ldb: in int
      beta: in const hipDoubleComplex *
      CP: "in hipDoubleComplex *const[]"
      ldc: in int
      batchCount: in int
    documented:
      AP: {space: device}
      BP: {space: device}
      ldb: {least: m}
      CP: {space: device}
      ldc: {least: m}
  hipblasZsymmBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      side: in hipblasSideMode_t
      uplo: in hipblasFillMode_t
      m: in int64_t
      n: in int64_t
      alpha: in const hipDoubleComplex *
      AP: "in const hipDoubleComplex *const[]"
      lda: in int64_t
      BP: "in const hipDoubleComplex *const[]"
      ldb: in int64_t
      beta: in const hipDoubleComplex *
      CP: "in hipDoubleComplex *const[]"
      ldc: in int64_t
      batchCount: in int64_t
    documented:
      AP: {space: device}
      BP: {space: device}
      ldb: {least: m}
      CP: {space: device}
      ldc: {least: m}
  hipblasZsymmStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      side: in hipblasSideMode_t
      uplo: in hipblasFillMode_t
      m: in int
      n: in int
      alpha: in const hipDoubleComplex *
      AP: in const hipDoubleComplex *
      lda: in int
      strideA: in hipblasStride
      BP: in const hipDoubleComplex *
      ldb: in int
      strideB: in hipblasStride
      beta: in const hipDoubleComplex *
      CP: in hipDoubleComplex *
      ldc: in int
      strideC: inout hipblasStride
      batchCount: in int
    documented:
      AP: {space: device}
      BP: {space: device}
      ldb: {least: m}
      CP: {space: device}
      ldc: {least: m}
  hipblasZsymmStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      side: in hipblasSideMode_t
      uplo: in hipblasFillMode_t
      m: in int64_t
      n: in int64_t
      alpha: in const hipDoubleComplex *
      AP: in const hipDoubleComplex *
      lda: in int64_t
      strideA: in hipblasStride
      BP: in const hipDoubleComplex *
      ldb: in int64_t
      strideB: in hipblasStride
      beta: in const hipDoubleComplex *
      CP: in hipDoubleComplex *
      ldc: in int64_t
      strideC: inout hipblasStride
      batchCount: in int64_t
    documented:
      AP: {space: device}
      BP: {space: device}
      ldb: {least: m}
      CP: {space: device}
      ldc: {least: m}
  hipblasZsymm_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      side: in hipblasSideMode_t
      uplo: in hipblasFillMode_t
      m: in int64_t
      n: in int64_t
      alpha: in const hipDoubleComplex *
      AP: in const hipDoubleComplex *
      lda: in int64_t
      BP: in const hipDoubleComplex *
      ldb: in int64_t
      beta: in const hipDoubleComplex *
      CP: in hipDoubleComplex *
      ldc: in int64_t
    documented:
      AP: {space: device}
      BP: {space: device}
      ldb: {least: m}
      CP: {space: device}
      ldc: {least: m}
  hipblasZsymv:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int
      alpha: in const hipDoubleComplex *
      AP: in const hipDoubleComplex *
      lda: in int
      x: in const hipDoubleComplex *
      incx: in int
      beta: in const hipDoubleComplex *
      y: out hipDoubleComplex *
      incy: in int
    documented:
      AP: {space: device}
      x: {space: device}
      y: {space: device}
  hipblasZsymvBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int
      alpha: in const hipDoubleComplex *
      AP: "in const hipDoubleComplex *const[]"
      lda: in int
      x: "in const hipDoubleComplex *const[]"
      incx: in int
      beta: in const hipDoubleComplex *
      y: "out hipDoubleComplex *const[]"
      incy: in int
      batchCount: in int
    documented:
      AP: {space: device}
      x: {space: device}
      y: {space: device}
  hipblasZsymvBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int64_t
      alpha: in const hipDoubleComplex *
      AP: "in const hipDoubleComplex *const[]"
      lda: in int64_t
      x: "in const hipDoubleComplex *const[]"
      incx: in int64_t
      beta: in const hipDoubleComplex *
      y: "out hipDoubleComplex *const[]"
      incy: in int64_t
      batchCount: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
      y: {space: device}
  hipblasZsymvStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int
      alpha: in const hipDoubleComplex *
      AP: in const hipDoubleComplex *
      lda: in int
      strideA: in hipblasStride
      x: in const hipDoubleComplex *
      incx: in int
      stridex: in hipblasStride
      beta: in const hipDoubleComplex *
      y: out hipDoubleComplex *
      incy: in int
      stridey: in hipblasStride
      batchCount: in int
    documented:
      AP: {space: device}
      x: {space: device}
      stridex: {least: n * incx}
      y: {space: device}
      stridey: {least: n * incy}
  hipblasZsymvStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int64_t
      alpha: in const hipDoubleComplex *
      AP: in const hipDoubleComplex *
      lda: in int64_t
      strideA: in hipblasStride
      x: in const hipDoubleComplex *
      incx: in int64_t
      stridex: in hipblasStride
      beta: in const hipDoubleComplex *
      y: out hipDoubleComplex *
      incy: in int64_t
      stridey: in hipblasStride
      batchCount: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
      stridex: {least: n * incx}
      y: {space: device}
      stridey: {least: n * incy}
  hipblasZsymv_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int64_t
      alpha: in const hipDoubleComplex *
      AP: in const hipDoubleComplex *
      lda: in int64_t
      x: in const hipDoubleComplex *
      incx: in int64_t
      beta: in const hipDoubleComplex *
      y: out hipDoubleComplex *
      incy: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
      y: {space: device}
  hipblasZsyr:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int
      alpha: in const hipDoubleComplex *
      x: in const hipDoubleComplex *
      incx: in int
      AP: inout hipDoubleComplex *
      lda: in int
    documented:
      x: {space: device}
      AP: {space: device}
  hipblasZsyr2:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int
      alpha: in const hipDoubleComplex *
      x: in const hipDoubleComplex *
      incx: in int
      y: in const hipDoubleComplex *
      incy: in int
      AP: inout hipDoubleComplex *
      lda: in int
    documented:
      x: {space: device}
      y: {space: device}
      AP: {space: device}
  hipblasZsyr2Batched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int
      alpha: in const hipDoubleComplex *
      x: "in const hipDoubleComplex *const[]"
      incx: in int
      y: "in const hipDoubleComplex *const[]"
      incy: in int
      AP: "inout hipDoubleComplex *const[]"
      lda: in int
      batchCount: in int
    documented:
      x: {space: device}
      y: {space: device}
      AP: {space: device}
  hipblasZsyr2Batched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int64_t
      alpha: in const hipDoubleComplex *
      x: "in const hipDoubleComplex *const[]"
      incx: in int64_t
      y: "in const hipDoubleComplex *const[]"
      incy: in int64_t
      AP: "inout hipDoubleComplex *const[]"
      lda: in int64_t
      batchCount: in int64_t
    documented:
      x: {space: device}
      y: {space: device}
      AP: {space: device}
  hipblasZsyr2StridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int
      alpha: in const hipDoubleComplex *
      x: in const hipDoubleComplex *
      incx: in int
      stridex: in hipblasStride
      y: in const hipDoubleComplex *
      incy: in int
      stridey: in hipblasStride
      AP: inout hipDoubleComplex *
      lda: in int
      strideA: in hipblasStride
      batchCount: in int
    documented:
      x: {space: device}
      y: {space: device}
      AP: {space: device}
  hipblasZsyr2StridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int64_t
      alpha: in const hipDoubleComplex *
      x: in const hipDoubleComplex *
      incx: in int64_t
      stridex: in hipblasStride
      y: in const hipDoubleComplex *
      incy: in int64_t
      stridey: in hipblasStride
      AP: inout hipDoubleComplex *
      lda: in int64_t
      strideA: in hipblasStride
      batchCount: in int64_t
    documented:
      x: {space: device}
      y: {space: device}
      AP: {space: device}
  hipblasZsyr2_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int64_t
      alpha: in const hipDoubleComplex *
      x: in const hipDoubleComplex *
      incx: in int64_t
      y: in const hipDoubleComplex *
      incy: in int64_t
      AP: inout hipDoubleComplex *
      lda: in int64_t
    documented:
      x: {space: device}
      y: {space: device}
      AP: {space: device}
  hipblasZsyr2k:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      n: in int
      k: in int
      alpha: in const hipDoubleComplex *
      AP: in const hipDoubleComplex *
      lda: in int
      BP: in const hipDoubleComplex *
      ldb: in int
      beta: in const hipDoubleComplex *
      CP: in hipDoubleComplex *
      ldc: in int
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
      ldc: {least: n}
  hipblasZsyr2kBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      n: in int
      k: in int
      alpha: in const hipDoubleComplex *
      AP: "in const hipDoubleComplex *const[]"
      lda: in int
      BP: "in const hipDoubleComplex *const[]"
      ldb: in int
      beta: in const hipDoubleComplex *
      CP: "in hipDoubleComplex *const[]"
      ldc: in int
      batchCount: in int
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
      ldc: {least: n}
  hipblasZsyr2kBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      n: in int64_t
      k: in int64_t
      alpha: in const hipDoubleComplex *
      AP: "in const hipDoubleComplex *const[]"
      lda: in int64_t
      BP: "in const hipDoubleComplex *const[]"
      ldb: in int64_t
      beta: in const hipDoubleComplex *
      CP: "in hipDoubleComplex *const[]"
      ldc: in int64_t
      batchCount: in int64_t
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
      ldc: {least: n}
  hipblasZsyr2kStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      n: in int
      k: in int
      alpha: in const hipDoubleComplex *
      AP: in const hipDoubleComplex *
      lda: in int
      strideA: in hipblasStride
      BP: in const hipDoubleComplex *
      ldb: in int
      strideB: in hipblasStride
      beta: in const hipDoubleComplex *
      CP: in hipDoubleComplex *
      ldc: in int
      strideC: inout hipblasStride
      batchCount: in int
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
      ldc: {least: n}
  hipblasZsyr2kStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      n: in int64_t
      k: in int64_t
      alpha: in const hipDoubleComplex *
      AP: in const hipDoubleComplex *
      lda: in int64_t
      strideA: in hipblasStride
      BP: in const hipDoubleComplex *
      ldb: in int64_t
      strideB: in hipblasStride
      beta: in const hipDoubleComplex *
      CP: in hipDoubleComplex *
      ldc: in int64_t
      strideC: inout hipblasStride
      batchCount: in int64_t
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
      ldc: {least: n}
  hipblasZsyr2k_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      n: in int64_t
      k: in int64_t
      alpha: in const hipDoubleComplex *
      AP: in const hipDoubleComplex *
      lda: in int64_t
      BP: in const hipDoubleComplex *
      ldb: in int64_t
      beta: in const hipDoubleComplex *
      CP: in hipDoubleComplex *
      ldc: in int64_t
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
      ldc: {least: n}
  hipblasZsyrBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int
      alpha: in const hipDoubleComplex *
      x: "in const hipDoubleComplex *const[]"
      incx: in int
      AP: "inout hipDoubleComplex *const[]"
      lda: in int
      batchCount: in int
    documented:
      x: {space: device}
      AP: {space: device}
  hipblasZsyrBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int64_t
      alpha: in const hipDoubleComplex *
      x: "in const hipDoubleComplex *const[]"
      incx: in int64_t
      AP: "inout hipDoubleComplex *const[]"
      lda: in int64_t
      batchCount: in int64_t
    documented:
      x: {space: device}
      AP: {space: device}
  hipblasZsyrStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int
      alpha: in const hipDoubleComplex *
      x: in const hipDoubleComplex *
      incx: in int
      stridex: in hipblasStride
      AP: inout hipDoubleComplex *
      lda: in int
      strideA: in hipblasStride
      batchCount: in int
    documented:
      x: {space: device}
      AP: {space: device}
  hipblasZsyrStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int64_t
      alpha: in const hipDoubleComplex *
      x: in const hipDoubleComplex *
      incx: in int64_t
      stridex: in hipblasStride
      AP: inout hipDoubleComplex *
      lda: in int64_t
      strideA: in hipblasStride
      batchCount: in int64_t
    documented:
      x: {space: device}
      AP: {space: device}
  hipblasZsyr_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      n: in int64_t
      alpha: in const hipDoubleComplex *
      x: in const hipDoubleComplex *
      incx: in int64_t
      AP: inout hipDoubleComplex *
      lda: in int64_t
    documented:
      x: {space: device}
      AP: {space: device}
  hipblasZsyrk:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      n: in int
      k: in int
      alpha: in const hipDoubleComplex *
      AP: in const hipDoubleComplex *
      lda: in int
      beta: in const hipDoubleComplex *
      CP: in hipDoubleComplex *
      ldc: in int
    documented:
      AP: {space: device}
      CP: {space: device}
      ldc: {least: n}
  hipblasZsyrkBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      n: in int
      k: in int
      alpha: in const hipDoubleComplex *
      AP: "in const hipDoubleComplex *const[]"
      lda: in int
      beta: in const hipDoubleComplex *
      CP: "in hipDoubleComplex *const[]"
      ldc: in int
      batchCount: in int
    documented:
      AP: {space: device}
      CP: {space: device}
      ldc: {least: n}
  hipblasZsyrkBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      n: in int64_t
      k: in int64_t
      alpha: in const hipDoubleComplex *
      AP: "in const hipDoubleComplex *const[]"
      lda: in int64_t
      beta: in const hipDoubleComplex *
      CP: "in hipDoubleComplex *const[]"
      ldc: in int64_t
      batchCount: in int64_t
    documented:
      AP: {space: device}
      CP: {space: device}
      ldc: {least: n}
  hipblasZsyrkStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      n: in int
      k: in int
      alpha: in const hipDoubleComplex *
      AP: in const hipDoubleComplex *
      lda: in int
      strideA: in hipblasStride
      beta: in const hipDoubleComplex *
      CP: in hipDoubleComplex *
      ldc: in int
      strideC: inout hipblasStride
      batchCount: in int
    documented:
      AP: {space: device}
      CP: {space: device}
      ldc: {least: n}
  hipblasZsyrkStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      n: in int64_t
      k: in int64_t
      alpha: in const hipDoubleComplex *
      AP: in const hipDoubleComplex *
      lda: in int64_t
      strideA: in hipblasStride
      beta: in const hipDoubleComplex *
      CP: in hipDoubleComplex *
      ldc: in int64_t
      strideC: inout hipblasStride
      batchCount: in int64_t
    documented:
      AP: {space: device}
      CP: {space: device}
      ldc: {least: n}
  hipblasZsyrk_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      n: in int64_t
      k: in int64_t
      alpha: in const hipDoubleComplex *
      AP: in const hipDoubleComplex *
      lda: in int64_t
      beta: in const hipDoubleComplex *
      CP: in hipDoubleComplex *
      ldc: in int64_t
    documented:
      AP: {space: device}
      CP: {space: device}
      ldc: {least: n}
  hipblasZsyrkx:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      n: in int
      k: in int
      alpha: in const hipDoubleComplex *
      AP: in const hipDoubleComplex *
      lda: in int
      BP: in const hipDoubleComplex *
      ldb: in int
      beta: in const hipDoubleComplex *
      CP: in hipDoubleComplex *
      ldc: in int
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
      ldc: {least: n}
  hipblasZsyrkxBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      n: in int
      k: in int
      alpha: in const hipDoubleComplex *
      AP: "in const hipDoubleComplex *const[]"
      lda: in int
      BP: "in const hipDoubleComplex *const[]"
      ldb: in int
      beta: in const hipDoubleComplex *
      CP: "in hipDoubleComplex *const[]"
      ldc: in int
      batchCount: in int
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
      ldc: {least: n}
  hipblasZsyrkxBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      n: in int64_t
      k: in int64_t
      alpha: in const hipDoubleComplex *
      AP: "in const hipDoubleComplex *const[]"
      lda: in int64_t
      BP: "in const hipDoubleComplex *const[]"
      ldb: in int64_t
      beta: in const hipDoubleComplex *
      CP: "in hipDoubleComplex *const[]"
      ldc: in int64_t
      batchCount: in int64_t
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
      ldc: {least: n}
  hipblasZsyrkxStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      n: in int
      k: in int
      alpha: in const hipDoubleComplex *
      AP: in const hipDoubleComplex *
      lda: in int
      strideA: in hipblasStride
      BP: in const hipDoubleComplex *
      ldb: in int
      strideB: in hipblasStride
      beta: in const hipDoubleComplex *
      CP: in hipDoubleComplex *
      ldc: in int
      strideC: inout hipblasStride
      batchCount: in int
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
      ldc: {least: n}
  hipblasZsyrkxStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      n: in int64_t
      k: in int64_t
      alpha: in const hipDoubleComplex *
      AP: in const hipDoubleComplex *
      lda: in int64_t
      strideA: in hipblasStride
      BP: in const hipDoubleComplex *
      ldb: in int64_t
      strideB: in hipblasStride
      beta: in const hipDoubleComplex *
      CP: in hipDoubleComplex *
      ldc: in int64_t
      strideC: inout hipblasStride
      batchCount: in int64_t
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
      ldc: {least: n}
  hipblasZsyrkx_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      n: in int64_t
      k: in int64_t
      alpha: in const hipDoubleComplex *
      AP: in const hipDoubleComplex *
      lda: in int64_t
      BP: in const hipDoubleComplex *
      ldb: in int64_t
      beta: in const hipDoubleComplex *
      CP: in hipDoubleComplex *
      ldc: in int64_t
    documented:
      AP: {space: device}
      BP: {space: device}
      CP: {space: device}
      ldc: {least: n}
  hipblasZtbmv:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int
      k: in int
      AP: in const hipDoubleComplex *
      lda: in int
      x: inout hipDoubleComplex *
      incx: in int
    documented:
      AP: {space: device}
      x: {space: device}
  hipblasZtbmvBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int
      k: in int
      AP: "in const hipDoubleComplex *const[]"
      lda: in int
      x: "inout hipDoubleComplex *const[]"
      incx: in int
      batchCount: in int
    documented:
      AP: {space: device}
      x: {space: device}
  hipblasZtbmvBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int64_t
      k: in int64_t
      AP: "in const hipDoubleComplex *const[]"
      lda: in int64_t
      x: "inout hipDoubleComplex *const[]"
      incx: in int64_t
      batchCount: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
  hipblasZtbmvStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int
      k: in int
      AP: in const hipDoubleComplex *
      lda: in int
      strideA: in hipblasStride
      x: inout hipDoubleComplex *
      incx: in int
      stridex: in hipblasStride
      batchCount: in int
    documented:
      AP: {space: device}
      x: {space: device}
  hipblasZtbmvStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int64_t
      k: in int64_t
      AP: in const hipDoubleComplex *
      lda: in int64_t
      strideA: in hipblasStride
      x: inout hipDoubleComplex *
      incx: in int64_t
      stridex: in hipblasStride
      batchCount: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
  hipblasZtbmv_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int64_t
      k: in int64_t
      AP: in const hipDoubleComplex *
      lda: in int64_t
      x: inout hipDoubleComplex *
      incx: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
  hipblasZtbsv:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int
      k: in int
      AP: in const hipDoubleComplex *
      lda: in int
      x: inout hipDoubleComplex *
      incx: in int
    documented:
      AP: {space: device}
      x: {space: device}
  hipblasZtbsvBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int
      k: in int
      AP: "in const hipDoubleComplex *const[]"
      lda: in int
      x: "inout hipDoubleComplex *const[]"
      incx: in int
      batchCount: in int
    documented:
      AP: {space: device}
      x: {space: device}
  hipblasZtbsvBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int64_t
      k: in int64_t
      AP: "in const hipDoubleComplex *const[]"
      lda: in int64_t
      x: "inout hipDoubleComplex *const[]"
      incx: in int64_t
      batchCount: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
  hipblasZtbsvStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int
      k: in int
      AP: in const hipDoubleComplex *
      lda: in int
      strideA: in hipblasStride
      x: inout hipDoubleComplex *
      incx: in int
      stridex: in hipblasStride
      batchCount: in int
    documented:
      AP: {space: device}
      x: {space: device}
  hipblasZtbsvStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int64_t
      k: in int64_t
      AP: in const hipDoubleComplex *
      lda: in int64_t
      strideA: in hipblasStride
      x: inout hipDoubleComplex *
      incx: in int64_t
      stridex: in hipblasStride
      batchCount: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
  hipblasZtbsv_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int64_t
      k: in int64_t
      AP: in const hipDoubleComplex *
      lda: in int64_t
      x: inout hipDoubleComplex *
      incx: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
  hipblasZtpmv:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int
      AP: in const hipDoubleComplex *
      x: in hipDoubleComplex *
      incx: in int
    documented:
      AP: {space: device}
      x: {space: device}
  hipblasZtpmvBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int
      AP: "in const hipDoubleComplex *const[]"
      x: "in hipDoubleComplex *const[]"
      incx: in int
      batchCount: in int
    documented:
      AP: {space: device}
      x: {space: device}
  hipblasZtpmvBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int64_t
      AP: "in const hipDoubleComplex *const[]"
      x: "in hipDoubleComplex *const[]"
      incx: in int64_t
      batchCount: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
  hipblasZtpmvStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int
      AP: in const hipDoubleComplex *
      strideA: in hipblasStride
      x: in hipDoubleComplex *
      incx: in int
      stridex: in hipblasStride
      batchCount: in int
    documented:
      AP: {space: device}
      x: {space: device}
  hipblasZtpmvStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int64_t
      AP: in const hipDoubleComplex *
      strideA: in hipblasStride
      x: in hipDoubleComplex *
      incx: in int64_t
      stridex: in hipblasStride
      batchCount: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
  hipblasZtpmv_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int64_t
      AP: in const hipDoubleComplex *
      x: in hipDoubleComplex *
      incx: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
  hipblasZtpsv:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int
      AP: in const hipDoubleComplex *
      x: inout hipDoubleComplex *
      incx: in int
    documented:
      AP: {space: device}
      x: {space: device}
  hipblasZtpsvBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int
      AP: "in const hipDoubleComplex *const[]"
      x: "inout hipDoubleComplex *const[]"
      incx: in int
      batchCount: in int
    documented:
      AP: {space: device}
      x: {space: device}
  hipblasZtpsvBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int64_t
      AP: "in const hipDoubleComplex *const[]"
      x: "inout hipDoubleComplex *const[]"
      incx: in int64_t
      batchCount: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
  hipblasZtpsvStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int
      AP: in const hipDoubleComplex *
      strideA: in hipblasStride
      x: inout hipDoubleComplex *
      incx: in int
      stridex: in hipblasStride
      batchCount: in int
    documented:
      AP: {space: device}
      x: {space: device}
  hipblasZtpsvStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int64_t
      AP: in const hipDoubleComplex *
      strideA: in hipblasStride
      x: inout hipDoubleComplex *
      incx: in int64_t
      stridex: in hipblasStride
      batchCount: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
  hipblasZtpsv_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int64_t
      AP: in const hipDoubleComplex *
      x: inout hipDoubleComplex *
      incx: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
  hipblasZtrmm:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      side: in hipblasSideMode_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      m: in int
      n: in int
      alpha: in const hipDoubleComplex *
      A: in const hipDoubleComplex *
      lda: in int
      B: inout const hipDoubleComplex *
      ldb: in int
      C: in hipDoubleComplex *
      ldc: in int
    documented:
      A: {space: device}
      B: {space: device}
      ldb: {least: m}
      C: {space: device}
      ldc: {least: m}
  hipblasZtrmmBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      side: in hipblasSideMode_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      m: in int
      n: in int
      alpha: in const hipDoubleComplex *
      A: "in const hipDoubleComplex *const[]"
      lda: in int
      B: "inout const hipDoubleComplex *const[]"
      ldb: in int
      C: "in hipDoubleComplex *const[]"
      ldc: in int
      batchCount: in int
    documented:
      A: {space: device}
      B: {space: device}
      ldb: {least: m}
      C: {space: device}
      ldc: {least: m}
  hipblasZtrmmBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      side: in hipblasSideMode_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      m: in int64_t
      n: in int64_t
      alpha: in const hipDoubleComplex *
      A: "in const hipDoubleComplex *const[]"
      lda: in int64_t
      B: "inout const hipDoubleComplex *const[]"
      ldb: in int64_t
      C: "in hipDoubleComplex *const[]"
      ldc: in int64_t
      batchCount: in int64_t
    documented:
      A: {space: device}
      B: {space: device}
      ldb: {least: m}
      C: {space: device}
      ldc: {least: m}
  hipblasZtrmmStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      side: in hipblasSideMode_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      m: in int
      n: in int
      alpha: in const hipDoubleComplex *
      A: in const hipDoubleComplex *
      lda: in int
      strideA: in hipblasStride
      B: inout const hipDoubleComplex *
      ldb: in int
      strideB: in hipblasStride
      C: in hipDoubleComplex *
      ldc: in int
      strideC: in hipblasStride
      batchCount: in int
    documented:
      A: {space: device}
      B: {space: device}
      ldb: {least: m}
      C: {space: device}
      ldc: {least: m}
  hipblasZtrmmStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      side: in hipblasSideMode_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      m: in int64_t
      n: in int64_t
      alpha: in const hipDoubleComplex *
      A: in const hipDoubleComplex *
      lda: in int64_t
      strideA: in hipblasStride
      B: inout const hipDoubleComplex *
      ldb: in int64_t
      strideB: in hipblasStride
      C: in hipDoubleComplex *
      ldc: in int64_t
      strideC: in hipblasStride
      batchCount: in int64_t
    documented:
      A: {space: device}
      B: {space: device}
      ldb: {least: m}
      C: {space: device}
      ldc: {least: m}
  hipblasZtrmm_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      side: in hipblasSideMode_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      m: in int64_t
      n: in int64_t
      alpha: in const hipDoubleComplex *
      A: in const hipDoubleComplex *
      lda: in int64_t
      B: inout const hipDoubleComplex *
      ldb: in int64_t
      C: in hipDoubleComplex *
      ldc: in int64_t
    documented:
      A: {space: device}
      B: {space: device}
      ldb: {least: m}
      C: {space: device}
      ldc: {least: m}
  hipblasZtrmv:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int
      AP: in const hipDoubleComplex *
      lda: in int
      x: in hipDoubleComplex *
      incx: in int
    documented:
      AP: {space: device}
      x: {space: device}
  hipblasZtrmvBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int
      AP: "in const hipDoubleComplex *const[]"
      lda: in int
      x: "in hipDoubleComplex *const[]"
      incx: in int
      batchCount: in int
    documented:
      AP: {space: device}
      lda: {least: n}
      x: {space: device}
  hipblasZtrmvBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int64_t
      AP: "in const hipDoubleComplex *const[]"
      lda: in int64_t
      x: "in hipDoubleComplex *const[]"
      incx: in int64_t
      batchCount: in int64_t
    documented:
      AP: {space: device}
      lda: {least: n}
      x: {space: device}
  hipblasZtrmvStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int
      AP: in const hipDoubleComplex *
      lda: in int
      strideA: in hipblasStride
      x: in hipDoubleComplex *
      incx: in int
      stridex: in hipblasStride
      batchCount: in int
    documented:
      AP: {space: device}
      lda: {least: n}
      x: {space: device}
  hipblasZtrmvStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int64_t
      AP: in const hipDoubleComplex *
      lda: in int64_t
      strideA: in hipblasStride
      x: in hipDoubleComplex *
      incx: in int64_t
      stridex: in hipblasStride
      batchCount: in int64_t
    documented:
      AP: {space: device}
      lda: {least: n}
      x: {space: device}
  hipblasZtrmv_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int64_t
      AP: in const hipDoubleComplex *
      lda: in int64_t
      x: in hipDoubleComplex *
      incx: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
  hipblasZtrsm:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      side: in hipblasSideMode_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      m: in int
      n: in int
      alpha: in const hipDoubleComplex *
      AP: in const hipDoubleComplex *
      lda: in int
      BP: inout hipDoubleComplex *
      ldb: in int
    documented:
      AP: {space: device}
      BP: {space: device}
      ldb: {least: m}
  hipblasZtrsmBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      side: in hipblasSideMode_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      m: in int
      n: in int
      alpha: in const hipDoubleComplex *
      AP: "in const hipDoubleComplex *const[]"
      lda: in int
      BP: "inout hipDoubleComplex *const[]"
      ldb: in int
      batchCount: in int
    documented:
      AP: {space: device}
      BP: {space: device}
      ldb: {least: m}
  hipblasZtrsmBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      side: in hipblasSideMode_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      m: in int64_t
      n: in int64_t
      alpha: in const hipDoubleComplex *
      AP: "in const hipDoubleComplex *const[]"
      lda: in int64_t
      BP: "inout hipDoubleComplex *const[]"
      ldb: in int64_t
      batchCount: in int64_t
    documented:
      AP: {space: device}
      BP: {space: device}
      ldb: {least: m}
  hipblasZtrsmStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      side: in hipblasSideMode_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      m: in int
      n: in int
      alpha: in const hipDoubleComplex *
      AP: in const hipDoubleComplex *
      lda: in int
      strideA: in hipblasStride
      BP: inout hipDoubleComplex *
      ldb: in int
      strideB: in hipblasStride
      batchCount: in int
    documented:
      AP: {space: device}
      BP: {space: device}
      ldb: {least: m}
  hipblasZtrsmStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      side: in hipblasSideMode_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      m: in int64_t
      n: in int64_t
      alpha: in const hipDoubleComplex *
      AP: in const hipDoubleComplex *
      lda: in int64_t
      strideA: in hipblasStride
      BP: inout hipDoubleComplex *
      ldb: in int64_t
      strideB: in hipblasStride
      batchCount: in int64_t
    documented:
      AP: {space: device}
      BP: {space: device}
      ldb: {least: m}
  hipblasZtrsm_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      side: in hipblasSideMode_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      m: in int64_t
      n: in int64_t
      alpha: in const hipDoubleComplex *
      AP: in const hipDoubleComplex *
      lda: in int64_t
      BP: inout hipDoubleComplex *
      ldb: in int64_t
    documented:
      AP: {space: device}
      BP: {space: device}
      ldb: {least: m}
  hipblasZtrsv:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int
      AP: in const hipDoubleComplex *
      lda: in int
      x: in hipDoubleComplex *
      incx: in int
    documented:
      AP: {space: device}
      x: {space: device}
  hipblasZtrsvBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int
      AP: "in const hipDoubleComplex *const[]"
      lda: in int
      x: "in hipDoubleComplex *const[]"
      incx: in int
      batchCount: in int
    documented:
      AP: {space: device}
      x: {space: device}
  hipblasZtrsvBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int64_t
      AP: "in const hipDoubleComplex *const[]"
      lda: in int64_t
      x: "in hipDoubleComplex *const[]"
      incx: in int64_t
      batchCount: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
  hipblasZtrsvStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int
      AP: in const hipDoubleComplex *
      lda: in int
      strideA: in hipblasStride
      x: inout hipDoubleComplex *
      incx: in int
      stridex: in hipblasStride
      batchCount: in int
    documented:
      AP: {space: device}
      x: {space: device}
  hipblasZtrsvStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int64_t
      AP: in const hipDoubleComplex *
      lda: in int64_t
      strideA: in hipblasStride
      x: inout hipDoubleComplex *
      incx: in int64_t
      stridex: in hipblasStride
      batchCount: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
  hipblasZtrsv_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      transA: in hipblasOperation_t
      diag: in hipblasDiagType_t
      n: in int64_t
      AP: in const hipDoubleComplex *
      lda: in int64_t
      x: in hipDoubleComplex *
      incx: in int64_t
    documented:
      AP: {space: device}
      x: {space: device}
  hipblasZtrtri:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      diag: in hipblasDiagType_t
      n: in int
      AP: in const hipDoubleComplex *
      lda: in int
      invA: out hipDoubleComplex *
      ldinvA: in int
    documented:
      AP: {space: device}
      invA: {space: device}
  hipblasZtrtriBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      diag: in hipblasDiagType_t
      n: in int
      AP: "in const hipDoubleComplex *const[]"
      lda: in int
      invA: "out hipDoubleComplex *[]"
      ldinvA: in int
      batchCount: in int
    documented:
      AP: {space: device}
      invA: {space: device}
  hipblasZtrtriStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      uplo: in hipblasFillMode_t
      diag: in hipblasDiagType_t
      n: in int
      AP: in const hipDoubleComplex *
      lda: in int
      strideA: in hipblasStride
      invA: out hipDoubleComplex *
      ldinvA: in int
      stride_invA: in hipblasStride
      batchCount: in int
    documented:
      AP: {space: device}
      invA: {space: device}
...
