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
  hipblasCcopy:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: in const hipComplex *
      incx: in int
      y: out hipComplex *
      incy: in int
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
  hipblasCcopy_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: in const hipComplex *
      incx: in int64_t
      y: out hipComplex *
      incy: in int64_t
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
  hipblasCgetrf:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in const int
      A: inout hipComplex *
      lda: in const int
      ipiv: out int *
      info: out int *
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
  hipblasCrotgBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      a: "inout hipComplex *const[]"
      b: "inout hipComplex *const[]"
      c: "inout float *const[]"
      s: "inout hipComplex *const[]"
      batchCount: in int64_t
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
  hipblasCscalBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      alpha: in const hipComplex *
      x: "inout hipComplex *const[]"
      incx: in int
      batchCount: in int
  hipblasCscalBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      alpha: in const hipComplex *
      x: "inout hipComplex *const[]"
      incx: in int64_t
      batchCount: in int64_t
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
  hipblasCscal_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      alpha: in const hipComplex *
      x: inout hipComplex *
      incx: in int64_t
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
  hipblasCsscal:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      alpha: in const float *
      x: inout hipComplex *
      incx: in int
  hipblasCsscalBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      alpha: in const float *
      x: "inout hipComplex *const[]"
      incx: in int
      batchCount: in int
  hipblasCsscalBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      alpha: in const float *
      x: "inout hipComplex *const[]"
      incx: in int64_t
      batchCount: in int64_t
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
  hipblasCsscal_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      alpha: in const float *
      x: inout hipComplex *
      incx: in int64_t
  hipblasCswap:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: inout hipComplex *
      incx: in int
      y: inout hipComplex *
      incy: in int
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
  hipblasCswap_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: inout hipComplex *
      incx: in int64_t
      y: inout hipComplex *
      incy: in int64_t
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
  hipblasDasum:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: in const double *
      incx: in int
      result: inout double *
  hipblasDasumBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: "in const double *const[]"
      incx: in int
      batchCount: in int
      result: out double *
  hipblasDasumBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: "in const double *const[]"
      incx: in int64_t
      batchCount: in int64_t
      result: out double *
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
  hipblasDasum_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: in const double *
      incx: in int64_t
      result: inout double *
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
  hipblasDcopy:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: in const double *
      incx: in int
      y: out double *
      incy: in int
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
  hipblasDcopy_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: in const double *
      incx: in int64_t
      y: out double *
      incy: in int64_t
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
  hipblasDgetrf:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in const int
      A: inout double *
      lda: in const int
      ipiv: out int *
      info: out int *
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
  hipblasDnrm2:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: in const double *
      incx: in int
      result: inout double *
  hipblasDnrm2Batched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: "in const double *const[]"
      incx: in int
      batchCount: in int
      result: out double *
  hipblasDnrm2Batched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: "in const double *const[]"
      incx: in int64_t
      batchCount: in int64_t
      result: out double *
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
  hipblasDnrm2_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: in const double *
      incx: in int64_t
      result: inout double *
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
  hipblasDrotgBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      a: "inout double *const[]"
      b: "inout double *const[]"
      c: "inout double *const[]"
      s: "inout double *const[]"
      batchCount: in int64_t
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
  hipblasDscal:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      alpha: in const double *
      x: inout double *
      incx: in int
  hipblasDscalBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      alpha: in const double *
      x: "inout double *const[]"
      incx: in int
      batchCount: in int
  hipblasDscalBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      alpha: in const double *
      x: "inout double *const[]"
      incx: in int64_t
      batchCount: in int64_t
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
  hipblasDscal_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      alpha: in const double *
      x: inout double *
      incx: in int64_t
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
  hipblasDswap:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: inout double *
      incx: in int
      y: inout double *
      incy: in int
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
  hipblasDswap_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: inout double *
      incx: in int64_t
      y: inout double *
      incy: in int64_t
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
  hipblasDzasum:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: in const hipDoubleComplex *
      incx: in int
      result: inout double *
  hipblasDzasumBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: "in const hipDoubleComplex *const[]"
      incx: in int
      batchCount: in int
      result: out double *
  hipblasDzasumBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: "in const hipDoubleComplex *const[]"
      incx: in int64_t
      batchCount: in int64_t
      result: out double *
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
  hipblasDzasum_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: in const hipDoubleComplex *
      incx: in int64_t
      result: inout double *
  hipblasDznrm2:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: in const hipDoubleComplex *
      incx: in int
      result: inout double *
  hipblasDznrm2Batched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: "in const hipDoubleComplex *const[]"
      incx: in int
      batchCount: in int
      result: out double *
  hipblasDznrm2Batched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: "in const hipDoubleComplex *const[]"
      incx: in int64_t
      batchCount: in int64_t
      result: out double *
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
  hipblasDznrm2_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: in const hipDoubleComplex *
      incx: in int64_t
      result: inout double *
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
  hipblasIcamax:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: in const hipComplex *
      incx: in int
      result: inout int *
  hipblasIcamaxBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: "in const hipComplex *const[]"
      incx: in int
      batchCount: in int
      result: out int *
  hipblasIcamaxBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: "in const hipComplex *const[]"
      incx: in int64_t
      batchCount: in int64_t
      result: out int64_t *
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
  hipblasIcamax_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: in const hipComplex *
      incx: in int64_t
      result: inout int64_t *
  hipblasIcamin:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: in const hipComplex *
      incx: in int
      result: inout int *
  hipblasIcaminBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: "in const hipComplex *const[]"
      incx: in int
      batchCount: in int
      result: out int *
  hipblasIcaminBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: "in const hipComplex *const[]"
      incx: in int64_t
      batchCount: in int64_t
      result: out int64_t *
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
  hipblasIcamin_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: in const hipComplex *
      incx: in int64_t
      result: inout int64_t *
  hipblasIdamax:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: in const double *
      incx: in int
      result: inout int *
  hipblasIdamaxBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: "in const double *const[]"
      incx: in int
      batchCount: in int
      result: out int *
  hipblasIdamaxBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: "in const double *const[]"
      incx: in int64_t
      batchCount: in int64_t
      result: out int64_t *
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
  hipblasIdamax_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: in const double *
      incx: in int64_t
      result: inout int64_t *
  hipblasIdamin:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: in const double *
      incx: in int
      result: inout int *
  hipblasIdaminBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: "in const double *const[]"
      incx: in int
      batchCount: in int
      result: out int *
  hipblasIdaminBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: "in const double *const[]"
      incx: in int64_t
      batchCount: in int64_t
      result: out int64_t *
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
  hipblasIdamin_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: in const double *
      incx: in int64_t
      result: inout int64_t *
  hipblasIsamax:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: in const float *
      incx: in int
      result: inout int *
  hipblasIsamaxBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: "in const float *const[]"
      incx: in int
      batchCount: in int
      result: out int *
  hipblasIsamaxBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: "in const float *const[]"
      incx: in int64_t
      batchCount: in int64_t
      result: out int64_t *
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
  hipblasIsamax_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: in const float *
      incx: in int64_t
      result: inout int64_t *
  hipblasIsamin:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: in const float *
      incx: in int
      result: inout int *
  hipblasIsaminBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: "in const float *const[]"
      incx: in int
      batchCount: in int
      result: out int *
  hipblasIsaminBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: "in const float *const[]"
      incx: in int64_t
      batchCount: in int64_t
      result: out int64_t *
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
  hipblasIsamin_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: in const float *
      incx: in int64_t
      result: inout int64_t *
  hipblasIzamax:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: in const hipDoubleComplex *
      incx: in int
      result: inout int *
  hipblasIzamaxBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: "in const hipDoubleComplex *const[]"
      incx: in int
      batchCount: in int
      result: out int *
  hipblasIzamaxBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: "in const hipDoubleComplex *const[]"
      incx: in int64_t
      batchCount: in int64_t
      result: out int64_t *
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
  hipblasIzamax_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: in const hipDoubleComplex *
      incx: in int64_t
      result: inout int64_t *
  hipblasIzamin:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: in const hipDoubleComplex *
      incx: in int
      result: inout int *
  hipblasIzaminBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: "in const hipDoubleComplex *const[]"
      incx: in int
      batchCount: in int
      result: out int *
  hipblasIzaminBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: "in const hipDoubleComplex *const[]"
      incx: in int64_t
      batchCount: in int64_t
      result: out int64_t *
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
  hipblasIzamin_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: in const hipDoubleComplex *
      incx: in int64_t
      result: inout int64_t *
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
  hipblasSasum:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: in const float *
      incx: in int
      result: inout float *
  hipblasSasumBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: "in const float *const[]"
      incx: in int
      batchCount: in int
      result: out float *
  hipblasSasumBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: "in const float *const[]"
      incx: in int64_t
      batchCount: in int64_t
      result: out float *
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
  hipblasSasum_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: in const float *
      incx: in int64_t
      result: inout float *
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
  hipblasScasum:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: in const hipComplex *
      incx: in int
      result: inout float *
  hipblasScasumBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: "in const hipComplex *const[]"
      incx: in int
      batchCount: in int
      result: out float *
  hipblasScasumBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: "in const hipComplex *const[]"
      incx: in int64_t
      batchCount: in int64_t
      result: out float *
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
  hipblasScasum_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: in const hipComplex *
      incx: in int64_t
      result: inout float *
  hipblasScnrm2:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: in const hipComplex *
      incx: in int
      result: inout float *
  hipblasScnrm2Batched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: "in const hipComplex *const[]"
      incx: in int
      batchCount: in int
      result: out float *
  hipblasScnrm2Batched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: "in const hipComplex *const[]"
      incx: in int64_t
      batchCount: in int64_t
      result: out float *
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
  hipblasScnrm2_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: in const hipComplex *
      incx: in int64_t
      result: inout float *
  hipblasScopy:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: in const float *
      incx: in int
      y: out float *
      incy: in int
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
  hipblasScopy_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: in const float *
      incx: in int64_t
      y: out float *
      incy: in int64_t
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
  hipblasSgetrf:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in const int
      A: inout float *
      lda: in const int
      ipiv: out int *
      info: out int *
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
  hipblasSnrm2:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: in const float *
      incx: in int
      result: inout float *
  hipblasSnrm2Batched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: "in const float *const[]"
      incx: in int
      batchCount: in int
      result: out float *
  hipblasSnrm2Batched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: "in const float *const[]"
      incx: in int64_t
      batchCount: in int64_t
      result: out float *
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
  hipblasSnrm2_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: in const float *
      incx: in int64_t
      result: inout float *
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
  hipblasSrotgBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      a: "inout float *const[]"
      b: "inout float *const[]"
      c: "inout float *const[]"
      s: "inout float *const[]"
      batchCount: in int64_t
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
  hipblasSscal:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      alpha: in const float *
      x: inout float *
      incx: in int
  hipblasSscalBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      alpha: in const float *
      x: "inout float *const[]"
      incx: in int
      batchCount: in int
  hipblasSscalBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      alpha: in const float *
      x: "inout float *const[]"
      incx: in int64_t
      batchCount: in int64_t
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
  hipblasSscal_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      alpha: in const float *
      x: inout float *
      incx: in int64_t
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
  hipblasSswap:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: inout float *
      incx: in int
      y: inout float *
      incy: in int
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
  hipblasSswap_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: inout float *
      incx: in int64_t
      y: inout float *
      incy: in int64_t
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
  hipblasZcopy:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: in const hipDoubleComplex *
      incx: in int
      y: out hipDoubleComplex *
      incy: in int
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
  hipblasZcopy_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: in const hipDoubleComplex *
      incx: in int64_t
      y: out hipDoubleComplex *
      incy: in int64_t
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
  hipblasZdscal:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      alpha: in const double *
      x: inout hipDoubleComplex *
      incx: in int
  hipblasZdscalBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      alpha: in const double *
      x: "inout hipDoubleComplex *const[]"
      incx: in int
      batchCount: in int
  hipblasZdscalBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      alpha: in const double *
      x: "inout hipDoubleComplex *const[]"
      incx: in int64_t
      batchCount: in int64_t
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
  hipblasZdscal_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      alpha: in const double *
      x: inout hipDoubleComplex *
      incx: in int64_t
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
  hipblasZgetrf:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in const int
      A: inout hipDoubleComplex *
      lda: in const int
      ipiv: out int *
      info: out int *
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
  hipblasZrotgBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      a: "inout hipDoubleComplex *const[]"
      b: "inout hipDoubleComplex *const[]"
      c: "inout double *const[]"
      s: "inout hipDoubleComplex *const[]"
      batchCount: in int64_t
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
  hipblasZscalBatched:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      alpha: in const hipDoubleComplex *
      x: "inout hipDoubleComplex *const[]"
      incx: in int
      batchCount: in int
  hipblasZscalBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      alpha: in const hipDoubleComplex *
      x: "inout hipDoubleComplex *const[]"
      incx: in int64_t
      batchCount: in int64_t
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
  hipblasZscal_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      alpha: in const hipDoubleComplex *
      x: inout hipDoubleComplex *
      incx: in int64_t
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
  hipblasZswap:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int
      x: inout hipDoubleComplex *
      incx: in int
      y: inout hipDoubleComplex *
      incy: in int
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
  hipblasZswap_64:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasHandle_t
      n: in int64_t
      x: inout hipDoubleComplex *
      incx: in int64_t
      y: inout hipDoubleComplex *
      incy: in int64_t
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
...
