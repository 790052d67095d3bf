format: 1
base: "040f054eaff331ee"
library: hipblas
release: "2.4.0"
enums:
  hipblasDatatype_t:
    spelling: hipblasDatatype_t
    members:
      HIPBLAS_R_16F: 150
      HIPBLAS_R_32F: 151
      HIPBLAS_R_64F: 152
      HIPBLAS_C_16F: 153
      HIPBLAS_C_32F: 154
      HIPBLAS_C_64F: 155
      HIPBLAS_R_8I: 160
      HIPBLAS_R_8U: 161
      HIPBLAS_R_32I: 162
      HIPBLAS_R_32U: 163
      HIPBLAS_C_8I: 164
      HIPBLAS_C_8U: 165
      HIPBLAS_C_32I: 166
      HIPBLAS_C_32U: 167
      HIPBLAS_R_16B: 168
      HIPBLAS_C_16B: 169
      HIPBLAS_DATATYPE_INVALID: 255
structs:
  hipblasComplex:
    spelling: hipblasComplex
    tag: hipblasComplex
    size: 8
    alignment: 4
    fields:
      x: {type: float, offset: 0}
      y: {type: float, offset: 4}
  hipblasDoubleComplex:
    spelling: hipblasDoubleComplex
    tag: hipblasDoubleComplex
    size: 16
    alignment: 8
    fields:
      x: {type: double, offset: 0}
      y: {type: double, offset: 8}
functions:
  hipblasAxpyBatchedEx:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      alpha: const void *
      alphaType: hipblasDatatype_t
      x: const void *
      xType: hipblasDatatype_t
      incx: int
      y: void *
      yType: hipblasDatatype_t
      incy: int
      batchCount: int
      executionType: hipblasDatatype_t
  hipblasAxpyBatchedEx_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      alpha: const void *
      alphaType: hipblasDatatype_t
      x: const void *
      xType: hipblasDatatype_t
      incx: int64_t
      y: void *
      yType: hipblasDatatype_t
      incy: int64_t
      batchCount: int64_t
      executionType: hipblasDatatype_t
  hipblasAxpyBatchedEx_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      alpha: const void *
      alphaType: hipDataType
      x: const void *
      xType: hipDataType
      incx: int
      y: void *
      yType: hipDataType
      incy: int
      batchCount: int
      executionType: hipDataType
  hipblasAxpyBatchedEx_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      alpha: const void *
      alphaType: hipDataType
      x: const void *
      xType: hipDataType
      incx: int64_t
      y: void *
      yType: hipDataType
      incy: int64_t
      batchCount: int64_t
      executionType: hipDataType
  hipblasAxpyEx:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      alpha: const void *
      alphaType: hipblasDatatype_t
      x: const void *
      xType: hipblasDatatype_t
      incx: int
      y: void *
      yType: hipblasDatatype_t
      incy: int
      executionType: hipblasDatatype_t
  hipblasAxpyEx_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      alpha: const void *
      alphaType: hipblasDatatype_t
      x: const void *
      xType: hipblasDatatype_t
      incx: int64_t
      y: void *
      yType: hipblasDatatype_t
      incy: int64_t
      executionType: hipblasDatatype_t
  hipblasAxpyEx_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      alpha: const void *
      alphaType: hipDataType
      x: const void *
      xType: hipDataType
      incx: int
      y: void *
      yType: hipDataType
      incy: int
      executionType: hipDataType
  hipblasAxpyEx_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      alpha: const void *
      alphaType: hipDataType
      x: const void *
      xType: hipDataType
      incx: int64_t
      y: void *
      yType: hipDataType
      incy: int64_t
      executionType: hipDataType
  hipblasAxpyStridedBatchedEx:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      alpha: const void *
      alphaType: hipblasDatatype_t
      x: const void *
      xType: hipblasDatatype_t
      incx: int
      stridex: hipblasStride
      y: void *
      yType: hipblasDatatype_t
      incy: int
      stridey: hipblasStride
      batchCount: int
      executionType: hipblasDatatype_t
  hipblasAxpyStridedBatchedEx_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      alpha: const void *
      alphaType: hipblasDatatype_t
      x: const void *
      xType: hipblasDatatype_t
      incx: int64_t
      stridex: hipblasStride
      y: void *
      yType: hipblasDatatype_t
      incy: int64_t
      stridey: hipblasStride
      batchCount: int64_t
      executionType: hipblasDatatype_t
  hipblasAxpyStridedBatchedEx_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      alpha: const void *
      alphaType: hipDataType
      x: const void *
      xType: hipDataType
      incx: int
      stridex: hipblasStride
      y: void *
      yType: hipDataType
      incy: int
      stridey: hipblasStride
      batchCount: int
      executionType: hipDataType
  hipblasAxpyStridedBatchedEx_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      alpha: const void *
      alphaType: hipDataType
      x: const void *
      xType: hipDataType
      incx: int64_t
      stridex: hipblasStride
      y: void *
      yType: hipDataType
      incy: int64_t
      stridey: hipblasStride
      batchCount: int64_t
      executionType: hipDataType
  hipblasCaxpy:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      alpha: const hipblasComplex *
      x: const hipblasComplex *
      incx: int
      y: hipblasComplex *
      incy: int
  hipblasCaxpyBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      alpha: const hipblasComplex *
      x: "const hipblasComplex *const[]"
      incx: int
      y: "hipblasComplex *const[]"
      incy: int
      batchCount: int
  hipblasCaxpyBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      alpha: const hipblasComplex *
      x: "const hipblasComplex *const[]"
      incx: int64_t
      y: "hipblasComplex *const[]"
      incy: int64_t
      batchCount: int64_t
  hipblasCaxpyBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      alpha: const hipComplex *
      x: "const hipComplex *const[]"
      incx: int
      y: "hipComplex *const[]"
      incy: int
      batchCount: int
  hipblasCaxpyBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      alpha: const hipComplex *
      x: "const hipComplex *const[]"
      incx: int64_t
      y: "hipComplex *const[]"
      incy: int64_t
      batchCount: int64_t
  hipblasCaxpyStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      alpha: const hipblasComplex *
      x: const hipblasComplex *
      incx: int
      stridex: hipblasStride
      y: hipblasComplex *
      incy: int
      stridey: hipblasStride
      batchCount: int
  hipblasCaxpyStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      alpha: const hipblasComplex *
      x: const hipblasComplex *
      incx: int64_t
      stridex: hipblasStride
      y: hipblasComplex *
      incy: int64_t
      stridey: hipblasStride
      batchCount: int64_t
  hipblasCaxpyStridedBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      alpha: const hipComplex *
      x: const hipComplex *
      incx: int
      stridex: hipblasStride
      y: hipComplex *
      incy: int
      stridey: hipblasStride
      batchCount: int
  hipblasCaxpyStridedBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      alpha: const hipComplex *
      x: const hipComplex *
      incx: int64_t
      stridex: hipblasStride
      y: hipComplex *
      incy: int64_t
      stridey: hipblasStride
      batchCount: int64_t
  hipblasCaxpy_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      alpha: const hipblasComplex *
      x: const hipblasComplex *
      incx: int64_t
      y: hipblasComplex *
      incy: int64_t
  hipblasCaxpy_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      alpha: const hipComplex *
      x: const hipComplex *
      incx: int
      y: hipComplex *
      incy: int
  hipblasCaxpy_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      alpha: const hipComplex *
      x: const hipComplex *
      incx: int64_t
      y: hipComplex *
      incy: int64_t
  hipblasCcopy:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: const hipblasComplex *
      incx: int
      y: hipblasComplex *
      incy: int
  hipblasCcopyBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: "const hipblasComplex *const[]"
      incx: int
      y: "hipblasComplex *const[]"
      incy: int
      batchCount: int
  hipblasCcopyBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: "const hipblasComplex *const[]"
      incx: int64_t
      y: "hipblasComplex *const[]"
      incy: int64_t
      batchCount: int64_t
  hipblasCcopyBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: "const hipComplex *const[]"
      incx: int
      y: "hipComplex *const[]"
      incy: int
      batchCount: int
  hipblasCcopyBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: "const hipComplex *const[]"
      incx: int64_t
      y: "hipComplex *const[]"
      incy: int64_t
      batchCount: int64_t
  hipblasCcopyStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: const hipblasComplex *
      incx: int
      stridex: hipblasStride
      y: hipblasComplex *
      incy: int
      stridey: hipblasStride
      batchCount: int
  hipblasCcopyStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: const hipblasComplex *
      incx: int64_t
      stridex: hipblasStride
      y: hipblasComplex *
      incy: int64_t
      stridey: hipblasStride
      batchCount: int64_t
  hipblasCcopyStridedBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: const hipComplex *
      incx: int
      stridex: hipblasStride
      y: hipComplex *
      incy: int
      stridey: hipblasStride
      batchCount: int
  hipblasCcopyStridedBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: const hipComplex *
      incx: int64_t
      stridex: hipblasStride
      y: hipComplex *
      incy: int64_t
      stridey: hipblasStride
      batchCount: int64_t
  hipblasCcopy_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: const hipblasComplex *
      incx: int64_t
      y: hipblasComplex *
      incy: int64_t
  hipblasCcopy_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: const hipComplex *
      incx: int
      y: hipComplex *
      incy: int
  hipblasCcopy_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: const hipComplex *
      incx: int64_t
      y: hipComplex *
      incy: int64_t
  hipblasCdgmm:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      m: int
      n: int
      AP: const hipblasComplex *
      lda: int
      x: const hipblasComplex *
      incx: int
      CP: hipblasComplex *
      ldc: int
  hipblasCdgmmBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      m: int
      n: int
      AP: "const hipblasComplex *const[]"
      lda: int
      x: "const hipblasComplex *const[]"
      incx: int
      CP: "hipblasComplex *const[]"
      ldc: int
      batchCount: int
  hipblasCdgmmBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      m: int64_t
      n: int64_t
      AP: "const hipblasComplex *const[]"
      lda: int64_t
      x: "const hipblasComplex *const[]"
      incx: int64_t
      CP: "hipblasComplex *const[]"
      ldc: int64_t
      batchCount: int64_t
  hipblasCdgmmBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      m: int
      n: int
      AP: "const hipComplex *const[]"
      lda: int
      x: "const hipComplex *const[]"
      incx: int
      CP: "hipComplex *const[]"
      ldc: int
      batchCount: int
  hipblasCdgmmBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      m: int64_t
      n: int64_t
      AP: "const hipComplex *const[]"
      lda: int64_t
      x: "const hipComplex *const[]"
      incx: int64_t
      CP: "hipComplex *const[]"
      ldc: int64_t
      batchCount: int64_t
  hipblasCdgmmStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      m: int
      n: int
      AP: const hipblasComplex *
      lda: int
      strideA: hipblasStride
      x: const hipblasComplex *
      incx: int
      stridex: hipblasStride
      CP: hipblasComplex *
      ldc: int
      strideC: hipblasStride
      batchCount: int
  hipblasCdgmmStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      m: int64_t
      n: int64_t
      AP: const hipblasComplex *
      lda: int64_t
      strideA: hipblasStride
      x: const hipblasComplex *
      incx: int64_t
      stridex: hipblasStride
      CP: hipblasComplex *
      ldc: int64_t
      strideC: hipblasStride
      batchCount: int64_t
  hipblasCdgmmStridedBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      m: int
      n: int
      AP: const hipComplex *
      lda: int
      strideA: hipblasStride
      x: const hipComplex *
      incx: int
      stridex: hipblasStride
      CP: hipComplex *
      ldc: int
      strideC: hipblasStride
      batchCount: int
  hipblasCdgmmStridedBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      m: int64_t
      n: int64_t
      AP: const hipComplex *
      lda: int64_t
      strideA: hipblasStride
      x: const hipComplex *
      incx: int64_t
      stridex: hipblasStride
      CP: hipComplex *
      ldc: int64_t
      strideC: hipblasStride
      batchCount: int64_t
  hipblasCdgmm_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      m: int64_t
      n: int64_t
      AP: const hipblasComplex *
      lda: int64_t
      x: const hipblasComplex *
      incx: int64_t
      CP: hipblasComplex *
      ldc: int64_t
  hipblasCdgmm_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      m: int
      n: int
      AP: const hipComplex *
      lda: int
      x: const hipComplex *
      incx: int
      CP: hipComplex *
      ldc: int
  hipblasCdgmm_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      m: int64_t
      n: int64_t
      AP: const hipComplex *
      lda: int64_t
      x: const hipComplex *
      incx: int64_t
      CP: hipComplex *
      ldc: int64_t
  hipblasCdotc:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: const hipblasComplex *
      incx: int
      y: const hipblasComplex *
      incy: int
      result: hipblasComplex *
  hipblasCdotcBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: "const hipblasComplex *const[]"
      incx: int
      y: "const hipblasComplex *const[]"
      incy: int
      batchCount: int
      result: hipblasComplex *
  hipblasCdotcBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: "const hipblasComplex *const[]"
      incx: int64_t
      y: "const hipblasComplex *const[]"
      incy: int64_t
      batchCount: int64_t
      result: hipblasComplex *
  hipblasCdotcBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: "const hipComplex *const[]"
      incx: int
      y: "const hipComplex *const[]"
      incy: int
      batchCount: int
      result: hipComplex *
  hipblasCdotcBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: "const hipComplex *const[]"
      incx: int64_t
      y: "const hipComplex *const[]"
      incy: int64_t
      batchCount: int64_t
      result: hipComplex *
  hipblasCdotcStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: const hipblasComplex *
      incx: int
      stridex: hipblasStride
      y: const hipblasComplex *
      incy: int
      stridey: hipblasStride
      batchCount: int
      result: hipblasComplex *
  hipblasCdotcStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: const hipblasComplex *
      incx: int64_t
      stridex: hipblasStride
      y: const hipblasComplex *
      incy: int64_t
      stridey: hipblasStride
      batchCount: int64_t
      result: hipblasComplex *
  hipblasCdotcStridedBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: const hipComplex *
      incx: int
      stridex: hipblasStride
      y: const hipComplex *
      incy: int
      stridey: hipblasStride
      batchCount: int
      result: hipComplex *
  hipblasCdotcStridedBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: const hipComplex *
      incx: int64_t
      stridex: hipblasStride
      y: const hipComplex *
      incy: int64_t
      stridey: hipblasStride
      batchCount: int64_t
      result: hipComplex *
  hipblasCdotc_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: const hipblasComplex *
      incx: int64_t
      y: const hipblasComplex *
      incy: int64_t
      result: hipblasComplex *
  hipblasCdotc_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: const hipComplex *
      incx: int
      y: const hipComplex *
      incy: int
      result: hipComplex *
  hipblasCdotc_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: const hipComplex *
      incx: int64_t
      y: const hipComplex *
      incy: int64_t
      result: hipComplex *
  hipblasCdotu:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: const hipblasComplex *
      incx: int
      y: const hipblasComplex *
      incy: int
      result: hipblasComplex *
  hipblasCdotuBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: "const hipblasComplex *const[]"
      incx: int
      y: "const hipblasComplex *const[]"
      incy: int
      batchCount: int
      result: hipblasComplex *
  hipblasCdotuBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: "const hipblasComplex *const[]"
      incx: int64_t
      y: "const hipblasComplex *const[]"
      incy: int64_t
      batchCount: int64_t
      result: hipblasComplex *
  hipblasCdotuBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: "const hipComplex *const[]"
      incx: int
      y: "const hipComplex *const[]"
      incy: int
      batchCount: int
      result: hipComplex *
  hipblasCdotuBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: "const hipComplex *const[]"
      incx: int64_t
      y: "const hipComplex *const[]"
      incy: int64_t
      batchCount: int64_t
      result: hipComplex *
  hipblasCdotuStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: const hipblasComplex *
      incx: int
      stridex: hipblasStride
      y: const hipblasComplex *
      incy: int
      stridey: hipblasStride
      batchCount: int
      result: hipblasComplex *
  hipblasCdotuStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: const hipblasComplex *
      incx: int64_t
      stridex: hipblasStride
      y: const hipblasComplex *
      incy: int64_t
      stridey: hipblasStride
      batchCount: int64_t
      result: hipblasComplex *
  hipblasCdotuStridedBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: const hipComplex *
      incx: int
      stridex: hipblasStride
      y: const hipComplex *
      incy: int
      stridey: hipblasStride
      batchCount: int
      result: hipComplex *
  hipblasCdotuStridedBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: const hipComplex *
      incx: int64_t
      stridex: hipblasStride
      y: const hipComplex *
      incy: int64_t
      stridey: hipblasStride
      batchCount: int64_t
      result: hipComplex *
  hipblasCdotu_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: const hipblasComplex *
      incx: int64_t
      y: const hipblasComplex *
      incy: int64_t
      result: hipblasComplex *
  hipblasCdotu_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: const hipComplex *
      incx: int
      y: const hipComplex *
      incy: int
      result: hipComplex *
  hipblasCdotu_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: const hipComplex *
      incx: int64_t
      y: const hipComplex *
      incy: int64_t
      result: hipComplex *
  hipblasCgbmv:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      trans: hipblasOperation_t
      m: int
      n: int
      kl: int
      ku: int
      alpha: const hipblasComplex *
      AP: const hipblasComplex *
      lda: int
      x: const hipblasComplex *
      incx: int
      beta: const hipblasComplex *
      y: hipblasComplex *
      incy: int
  hipblasCgbmvBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      trans: hipblasOperation_t
      m: int
      n: int
      kl: int
      ku: int
      alpha: const hipblasComplex *
      AP: "const hipblasComplex *const[]"
      lda: int
      x: "const hipblasComplex *const[]"
      incx: int
      beta: const hipblasComplex *
      y: "hipblasComplex *const[]"
      incy: int
      batchCount: int
  hipblasCgbmvBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      trans: hipblasOperation_t
      m: int64_t
      n: int64_t
      kl: int64_t
      ku: int64_t
      alpha: const hipblasComplex *
      AP: "const hipblasComplex *const[]"
      lda: int64_t
      x: "const hipblasComplex *const[]"
      incx: int64_t
      beta: const hipblasComplex *
      y: "hipblasComplex *const[]"
      incy: int64_t
      batchCount: int64_t
  hipblasCgbmvBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      trans: hipblasOperation_t
      m: int
      n: int
      kl: int
      ku: int
      alpha: const hipComplex *
      AP: "const hipComplex *const[]"
      lda: int
      x: "const hipComplex *const[]"
      incx: int
      beta: const hipComplex *
      y: "hipComplex *const[]"
      incy: int
      batchCount: int
  hipblasCgbmvBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      trans: hipblasOperation_t
      m: int64_t
      n: int64_t
      kl: int64_t
      ku: int64_t
      alpha: const hipComplex *
      AP: "const hipComplex *const[]"
      lda: int64_t
      x: "const hipComplex *const[]"
      incx: int64_t
      beta: const hipComplex *
      y: "hipComplex *const[]"
      incy: int64_t
      batchCount: int64_t
  hipblasCgbmvStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      trans: hipblasOperation_t
      m: int
      n: int
      kl: int
      ku: int
      alpha: const hipblasComplex *
      AP: const hipblasComplex *
      lda: int
      strideA: hipblasStride
      x: const hipblasComplex *
      incx: int
      stridex: hipblasStride
      beta: const hipblasComplex *
      y: hipblasComplex *
      incy: int
      stridey: hipblasStride
      batchCount: int
  hipblasCgbmvStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      trans: hipblasOperation_t
      m: int64_t
      n: int64_t
      kl: int64_t
      ku: int64_t
      alpha: const hipblasComplex *
      AP: const hipblasComplex *
      lda: int64_t
      strideA: hipblasStride
      x: const hipblasComplex *
      incx: int64_t
      stridex: hipblasStride
      beta: const hipblasComplex *
      y: hipblasComplex *
      incy: int64_t
      stridey: hipblasStride
      batchCount: int64_t
  hipblasCgbmvStridedBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      trans: hipblasOperation_t
      m: int
      n: int
      kl: int
      ku: int
      alpha: const hipComplex *
      AP: const hipComplex *
      lda: int
      strideA: hipblasStride
      x: const hipComplex *
      incx: int
      stridex: hipblasStride
      beta: const hipComplex *
      y: hipComplex *
      incy: int
      stridey: hipblasStride
      batchCount: int
  hipblasCgbmvStridedBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      trans: hipblasOperation_t
      m: int64_t
      n: int64_t
      kl: int64_t
      ku: int64_t
      alpha: const hipComplex *
      AP: const hipComplex *
      lda: int64_t
      strideA: hipblasStride
      x: const hipComplex *
      incx: int64_t
      stridex: hipblasStride
      beta: const hipComplex *
      y: hipComplex *
      incy: int64_t
      stridey: hipblasStride
      batchCount: int64_t
  hipblasCgbmv_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      trans: hipblasOperation_t
      m: int64_t
      n: int64_t
      kl: int64_t
      ku: int64_t
      alpha: const hipblasComplex *
      AP: const hipblasComplex *
      lda: int64_t
      x: const hipblasComplex *
      incx: int64_t
      beta: const hipblasComplex *
      y: hipblasComplex *
      incy: int64_t
  hipblasCgbmv_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      trans: hipblasOperation_t
      m: int
      n: int
      kl: int
      ku: int
      alpha: const hipComplex *
      AP: const hipComplex *
      lda: int
      x: const hipComplex *
      incx: int
      beta: const hipComplex *
      y: hipComplex *
      incy: int
  hipblasCgbmv_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      trans: hipblasOperation_t
      m: int64_t
      n: int64_t
      kl: int64_t
      ku: int64_t
      alpha: const hipComplex *
      AP: const hipComplex *
      lda: int64_t
      x: const hipComplex *
      incx: int64_t
      beta: const hipComplex *
      y: hipComplex *
      incy: int64_t
  hipblasCgeam:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      transA: hipblasOperation_t
      transB: hipblasOperation_t
      m: int
      n: int
      alpha: const hipblasComplex *
      AP: const hipblasComplex *
      lda: int
      beta: const hipblasComplex *
      BP: const hipblasComplex *
      ldb: int
      CP: hipblasComplex *
      ldc: int
  hipblasCgeamBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      transA: hipblasOperation_t
      transB: hipblasOperation_t
      m: int
      n: int
      alpha: const hipblasComplex *
      AP: "const hipblasComplex *const[]"
      lda: int
      beta: const hipblasComplex *
      BP: "const hipblasComplex *const[]"
      ldb: int
      CP: "hipblasComplex *const[]"
      ldc: int
      batchCount: int
  hipblasCgeamBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      transA: hipblasOperation_t
      transB: hipblasOperation_t
      m: int64_t
      n: int64_t
      alpha: const hipblasComplex *
      AP: "const hipblasComplex *const[]"
      lda: int64_t
      beta: const hipblasComplex *
      BP: "const hipblasComplex *const[]"
      ldb: int64_t
      CP: "hipblasComplex *const[]"
      ldc: int64_t
      batchCount: int64_t
  hipblasCgeamBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      transA: hipblasOperation_t
      transB: hipblasOperation_t
      m: int
      n: int
      alpha: const hipComplex *
      AP: "const hipComplex *const[]"
      lda: int
      beta: const hipComplex *
      BP: "const hipComplex *const[]"
      ldb: int
      CP: "hipComplex *const[]"
      ldc: int
      batchCount: int
  hipblasCgeamBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      transA: hipblasOperation_t
      transB: hipblasOperation_t
      m: int64_t
      n: int64_t
      alpha: const hipComplex *
      AP: "const hipComplex *const[]"
      lda: int64_t
      beta: const hipComplex *
      BP: "const hipComplex *const[]"
      ldb: int64_t
      CP: "hipComplex *const[]"
      ldc: int64_t
      batchCount: int64_t
  hipblasCgeamStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      transA: hipblasOperation_t
      transB: hipblasOperation_t
      m: int
      n: int
      alpha: const hipblasComplex *
      AP: const hipblasComplex *
      lda: int
      strideA: hipblasStride
      beta: const hipblasComplex *
      BP: const hipblasComplex *
      ldb: int
      strideB: hipblasStride
      CP: hipblasComplex *
      ldc: int
      strideC: hipblasStride
      batchCount: int
  hipblasCgeamStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      transA: hipblasOperation_t
      transB: hipblasOperation_t
      m: int64_t
      n: int64_t
      alpha: const hipblasComplex *
      AP: const hipblasComplex *
      lda: int64_t
      strideA: hipblasStride
      beta: const hipblasComplex *
      BP: const hipblasComplex *
      ldb: int64_t
      strideB: hipblasStride
      CP: hipblasComplex *
      ldc: int64_t
      strideC: hipblasStride
      batchCount: int64_t
  hipblasCgeamStridedBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      transA: hipblasOperation_t
      transB: hipblasOperation_t
      m: int
      n: int
      alpha: const hipComplex *
      AP: const hipComplex *
      lda: int
      strideA: hipblasStride
      beta: const hipComplex *
      BP: const hipComplex *
      ldb: int
      strideB: hipblasStride
      CP: hipComplex *
      ldc: int
      strideC: hipblasStride
      batchCount: int
  hipblasCgeamStridedBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      transA: hipblasOperation_t
      transB: hipblasOperation_t
      m: int64_t
      n: int64_t
      alpha: const hipComplex *
      AP: const hipComplex *
      lda: int64_t
      strideA: hipblasStride
      beta: const hipComplex *
      BP: const hipComplex *
      ldb: int64_t
      strideB: hipblasStride
      CP: hipComplex *
      ldc: int64_t
      strideC: hipblasStride
      batchCount: int64_t
  hipblasCgeam_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      transA: hipblasOperation_t
      transB: hipblasOperation_t
      m: int64_t
      n: int64_t
      alpha: const hipblasComplex *
      AP: const hipblasComplex *
      lda: int64_t
      beta: const hipblasComplex *
      BP: const hipblasComplex *
      ldb: int64_t
      CP: hipblasComplex *
      ldc: int64_t
  hipblasCgeam_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      transA: hipblasOperation_t
      transB: hipblasOperation_t
      m: int
      n: int
      alpha: const hipComplex *
      AP: const hipComplex *
      lda: int
      beta: const hipComplex *
      BP: const hipComplex *
      ldb: int
      CP: hipComplex *
      ldc: int
  hipblasCgeam_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      transA: hipblasOperation_t
      transB: hipblasOperation_t
      m: int64_t
      n: int64_t
      alpha: const hipComplex *
      AP: const hipComplex *
      lda: int64_t
      beta: const hipComplex *
      BP: const hipComplex *
      ldb: int64_t
      CP: hipComplex *
      ldc: int64_t
  hipblasCgels:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      trans: hipblasOperation_t
      m: const int
      n: const int
      nrhs: const int
      A: hipblasComplex *
      lda: const int
      B: hipblasComplex *
      ldb: const int
      info: int *
      deviceInfo: int *
  hipblasCgelsBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      trans: hipblasOperation_t
      m: const int
      n: const int
      nrhs: const int
      A: "hipblasComplex *const[]"
      lda: const int
      B: "hipblasComplex *const[]"
      ldb: const int
      info: int *
      deviceInfo: int *
      batchCount: const int
  hipblasCgelsBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      trans: hipblasOperation_t
      m: const int
      n: const int
      nrhs: const int
      A: "hipComplex *const[]"
      lda: const int
      B: "hipComplex *const[]"
      ldb: const int
      info: int *
      deviceInfo: int *
      batchCount: const int
  hipblasCgelsStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      trans: hipblasOperation_t
      m: const int
      n: const int
      nrhs: const int
      A: hipblasComplex *
      lda: const int
      strideA: const hipblasStride
      B: hipblasComplex *
      ldb: const int
      strideB: const hipblasStride
      info: int *
      deviceInfo: int *
      batchCount: const int
  hipblasCgelsStridedBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      trans: hipblasOperation_t
      m: const int
      n: const int
      nrhs: const int
      A: hipComplex *
      lda: const int
      strideA: const hipblasStride
      B: hipComplex *
      ldb: const int
      strideB: const hipblasStride
      info: int *
      deviceInfo: int *
      batchCount: const int
  hipblasCgels_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      trans: hipblasOperation_t
      m: const int
      n: const int
      nrhs: const int
      A: hipComplex *
      lda: const int
      B: hipComplex *
      ldb: const int
      info: int *
      deviceInfo: int *
  hipblasCgemm:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      transA: hipblasOperation_t
      transB: hipblasOperation_t
      m: int
      n: int
      k: int
      alpha: const hipblasComplex *
      AP: const hipblasComplex *
      lda: int
      BP: const hipblasComplex *
      ldb: int
      beta: const hipblasComplex *
      CP: hipblasComplex *
      ldc: int
  hipblasCgemmBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      transA: hipblasOperation_t
      transB: hipblasOperation_t
      m: int
      n: int
      k: int
      alpha: const hipblasComplex *
      AP: "const hipblasComplex *const[]"
      lda: int
      BP: "const hipblasComplex *const[]"
      ldb: int
      beta: const hipblasComplex *
      CP: "hipblasComplex *const[]"
      ldc: int
      batchCount: int
  hipblasCgemmBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      transA: hipblasOperation_t
      transB: hipblasOperation_t
      m: int64_t
      n: int64_t
      k: int64_t
      alpha: const hipblasComplex *
      AP: "const hipblasComplex *const[]"
      lda: int64_t
      BP: "const hipblasComplex *const[]"
      ldb: int64_t
      beta: const hipblasComplex *
      CP: "hipblasComplex *const[]"
      ldc: int64_t
      batchCount: int64_t
  hipblasCgemmBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      transA: hipblasOperation_t
      transB: hipblasOperation_t
      m: int
      n: int
      k: int
      alpha: const hipComplex *
      AP: "const hipComplex *const[]"
      lda: int
      BP: "const hipComplex *const[]"
      ldb: int
      beta: const hipComplex *
      CP: "hipComplex *const[]"
      ldc: int
      batchCount: int
  hipblasCgemmBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      transA: hipblasOperation_t
      transB: hipblasOperation_t
      m: int64_t
      n: int64_t
      k: int64_t
      alpha: const hipComplex *
      AP: "const hipComplex *const[]"
      lda: int64_t
      BP: "const hipComplex *const[]"
      ldb: int64_t
      beta: const hipComplex *
      CP: "hipComplex *const[]"
      ldc: int64_t
      batchCount: int64_t
  hipblasCgemmStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      transA: hipblasOperation_t
      transB: hipblasOperation_t
      m: int
      n: int
      k: int
      alpha: const hipblasComplex *
      AP: const hipblasComplex *
      lda: int
      strideA: long long
      BP: const hipblasComplex *
      ldb: int
      strideB: long long
      beta: const hipblasComplex *
      CP: hipblasComplex *
      ldc: int
      strideC: long long
      batchCount: int
  hipblasCgemmStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      transA: hipblasOperation_t
      transB: hipblasOperation_t
      m: int64_t
      n: int64_t
      k: int64_t
      alpha: const hipblasComplex *
      AP: const hipblasComplex *
      lda: int64_t
      strideA: long long
      BP: const hipblasComplex *
      ldb: int64_t
      strideB: long long
      beta: const hipblasComplex *
      CP: hipblasComplex *
      ldc: int64_t
      strideC: long long
      batchCount: int64_t
  hipblasCgemmStridedBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      transA: hipblasOperation_t
      transB: hipblasOperation_t
      m: int
      n: int
      k: int
      alpha: const hipComplex *
      AP: const hipComplex *
      lda: int
      strideA: long long
      BP: const hipComplex *
      ldb: int
      strideB: long long
      beta: const hipComplex *
      CP: hipComplex *
      ldc: int
      strideC: long long
      batchCount: int
  hipblasCgemmStridedBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      transA: hipblasOperation_t
      transB: hipblasOperation_t
      m: int64_t
      n: int64_t
      k: int64_t
      alpha: const hipComplex *
      AP: const hipComplex *
      lda: int64_t
      strideA: long long
      BP: const hipComplex *
      ldb: int64_t
      strideB: long long
      beta: const hipComplex *
      CP: hipComplex *
      ldc: int64_t
      strideC: long long
      batchCount: int64_t
  hipblasCgemm_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      transA: hipblasOperation_t
      transB: hipblasOperation_t
      m: int64_t
      n: int64_t
      k: int64_t
      alpha: const hipblasComplex *
      AP: const hipblasComplex *
      lda: int64_t
      BP: const hipblasComplex *
      ldb: int64_t
      beta: const hipblasComplex *
      CP: hipblasComplex *
      ldc: int64_t
  hipblasCgemm_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      transA: hipblasOperation_t
      transB: hipblasOperation_t
      m: int
      n: int
      k: int
      alpha: const hipComplex *
      AP: const hipComplex *
      lda: int
      BP: const hipComplex *
      ldb: int
      beta: const hipComplex *
      CP: hipComplex *
      ldc: int
  hipblasCgemm_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      transA: hipblasOperation_t
      transB: hipblasOperation_t
      m: int64_t
      n: int64_t
      k: int64_t
      alpha: const hipComplex *
      AP: const hipComplex *
      lda: int64_t
      BP: const hipComplex *
      ldb: int64_t
      beta: const hipComplex *
      CP: hipComplex *
      ldc: int64_t
  hipblasCgemv:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      trans: hipblasOperation_t
      m: int
      n: int
      alpha: const hipblasComplex *
      AP: const hipblasComplex *
      lda: int
      x: const hipblasComplex *
      incx: int
      beta: const hipblasComplex *
      y: hipblasComplex *
      incy: int
  hipblasCgemvBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      trans: hipblasOperation_t
      m: int
      n: int
      alpha: const hipblasComplex *
      AP: "const hipblasComplex *const[]"
      lda: int
      x: "const hipblasComplex *const[]"
      incx: int
      beta: const hipblasComplex *
      y: "hipblasComplex *const[]"
      incy: int
      batchCount: int
  hipblasCgemvBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      trans: hipblasOperation_t
      m: int64_t
      n: int64_t
      alpha: const hipblasComplex *
      AP: "const hipblasComplex *const[]"
      lda: int64_t
      x: "const hipblasComplex *const[]"
      incx: int64_t
      beta: const hipblasComplex *
      y: "hipblasComplex *const[]"
      incy: int64_t
      batchCount: int64_t
  hipblasCgemvBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      trans: hipblasOperation_t
      m: int
      n: int
      alpha: const hipComplex *
      AP: "const hipComplex *const[]"
      lda: int
      x: "const hipComplex *const[]"
      incx: int
      beta: const hipComplex *
      y: "hipComplex *const[]"
      incy: int
      batchCount: int
  hipblasCgemvBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      trans: hipblasOperation_t
      m: int64_t
      n: int64_t
      alpha: const hipComplex *
      AP: "const hipComplex *const[]"
      lda: int64_t
      x: "const hipComplex *const[]"
      incx: int64_t
      beta: const hipComplex *
      y: "hipComplex *const[]"
      incy: int64_t
      batchCount: int64_t
  hipblasCgemvStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      transA: hipblasOperation_t
      m: int
      n: int
      alpha: const hipblasComplex *
      AP: const hipblasComplex *
      lda: int
      strideA: hipblasStride
      x: const hipblasComplex *
      incx: int
      stridex: hipblasStride
      beta: const hipblasComplex *
      y: hipblasComplex *
      incy: int
      stridey: hipblasStride
      batchCount: int
  hipblasCgemvStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      transA: hipblasOperation_t
      m: int64_t
      n: int64_t
      alpha: const hipblasComplex *
      AP: const hipblasComplex *
      lda: int64_t
      strideA: hipblasStride
      x: const hipblasComplex *
      incx: int64_t
      stridex: hipblasStride
      beta: const hipblasComplex *
      y: hipblasComplex *
      incy: int64_t
      stridey: hipblasStride
      batchCount: int64_t
  hipblasCgemvStridedBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      transA: hipblasOperation_t
      m: int
      n: int
      alpha: const hipComplex *
      AP: const hipComplex *
      lda: int
      strideA: hipblasStride
      x: const hipComplex *
      incx: int
      stridex: hipblasStride
      beta: const hipComplex *
      y: hipComplex *
      incy: int
      stridey: hipblasStride
      batchCount: int
  hipblasCgemvStridedBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      transA: hipblasOperation_t
      m: int64_t
      n: int64_t
      alpha: const hipComplex *
      AP: const hipComplex *
      lda: int64_t
      strideA: hipblasStride
      x: const hipComplex *
      incx: int64_t
      stridex: hipblasStride
      beta: const hipComplex *
      y: hipComplex *
      incy: int64_t
      stridey: hipblasStride
      batchCount: int64_t
  hipblasCgemv_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      trans: hipblasOperation_t
      m: int64_t
      n: int64_t
      alpha: const hipblasComplex *
      AP: const hipblasComplex *
      lda: int64_t
      x: const hipblasComplex *
      incx: int64_t
      beta: const hipblasComplex *
      y: hipblasComplex *
      incy: int64_t
  hipblasCgemv_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      trans: hipblasOperation_t
      m: int
      n: int
      alpha: const hipComplex *
      AP: const hipComplex *
      lda: int
      x: const hipComplex *
      incx: int
      beta: const hipComplex *
      y: hipComplex *
      incy: int
  hipblasCgemv_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      trans: hipblasOperation_t
      m: int64_t
      n: int64_t
      alpha: const hipComplex *
      AP: const hipComplex *
      lda: int64_t
      x: const hipComplex *
      incx: int64_t
      beta: const hipComplex *
      y: hipComplex *
      incy: int64_t
  hipblasCgeqrf:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      m: const int
      n: const int
      A: hipblasComplex *
      lda: const int
      ipiv: hipblasComplex *
      info: int *
  hipblasCgeqrfBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      m: const int
      n: const int
      A: "hipblasComplex *const[]"
      lda: const int
      ipiv: "hipblasComplex *const[]"
      info: int *
      batchCount: const int
  hipblasCgeqrfBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      m: const int
      n: const int
      A: "hipComplex *const[]"
      lda: const int
      ipiv: "hipComplex *const[]"
      info: int *
      batchCount: const int
  hipblasCgeqrfStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      m: const int
      n: const int
      A: hipblasComplex *
      lda: const int
      strideA: const hipblasStride
      ipiv: hipblasComplex *
      strideP: const hipblasStride
      info: int *
      batchCount: const int
  hipblasCgeqrfStridedBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      m: const int
      n: const int
      A: hipComplex *
      lda: const int
      strideA: const hipblasStride
      ipiv: hipComplex *
      strideP: const hipblasStride
      info: int *
      batchCount: const int
  hipblasCgeqrf_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      m: const int
      n: const int
      A: hipComplex *
      lda: const int
      ipiv: hipComplex *
      info: int *
  hipblasCgerc:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      m: int
      n: int
      alpha: const hipblasComplex *
      x: const hipblasComplex *
      incx: int
      y: const hipblasComplex *
      incy: int
      AP: hipblasComplex *
      lda: int
  hipblasCgercBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      m: int
      n: int
      alpha: const hipblasComplex *
      x: "const hipblasComplex *const[]"
      incx: int
      y: "const hipblasComplex *const[]"
      incy: int
      AP: "hipblasComplex *const[]"
      lda: int
      batchCount: int
  hipblasCgercBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      m: int64_t
      n: int64_t
      alpha: const hipblasComplex *
      x: "const hipblasComplex *const[]"
      incx: int64_t
      y: "const hipblasComplex *const[]"
      incy: int64_t
      AP: "hipblasComplex *const[]"
      lda: int64_t
      batchCount: int64_t
  hipblasCgercBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      m: int
      n: int
      alpha: const hipComplex *
      x: "const hipComplex *const[]"
      incx: int
      y: "const hipComplex *const[]"
      incy: int
      AP: "hipComplex *const[]"
      lda: int
      batchCount: int
  hipblasCgercBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      m: int64_t
      n: int64_t
      alpha: const hipComplex *
      x: "const hipComplex *const[]"
      incx: int64_t
      y: "const hipComplex *const[]"
      incy: int64_t
      AP: "hipComplex *const[]"
      lda: int64_t
      batchCount: int64_t
  hipblasCgercStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      m: int
      n: int
      alpha: const hipblasComplex *
      x: const hipblasComplex *
      incx: int
      stridex: hipblasStride
      y: const hipblasComplex *
      incy: int
      stridey: hipblasStride
      AP: hipblasComplex *
      lda: int
      strideA: hipblasStride
      batchCount: int
  hipblasCgercStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      m: int64_t
      n: int64_t
      alpha: const hipblasComplex *
      x: const hipblasComplex *
      incx: int64_t
      stridex: hipblasStride
      y: const hipblasComplex *
      incy: int64_t
      stridey: hipblasStride
      AP: hipblasComplex *
      lda: int64_t
      strideA: hipblasStride
      batchCount: int64_t
  hipblasCgercStridedBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      m: int
      n: int
      alpha: const hipComplex *
      x: const hipComplex *
      incx: int
      stridex: hipblasStride
      y: const hipComplex *
      incy: int
      stridey: hipblasStride
      AP: hipComplex *
      lda: int
      strideA: hipblasStride
      batchCount: int
  hipblasCgercStridedBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      m: int64_t
      n: int64_t
      alpha: const hipComplex *
      x: const hipComplex *
      incx: int64_t
      stridex: hipblasStride
      y: const hipComplex *
      incy: int64_t
      stridey: hipblasStride
      AP: hipComplex *
      lda: int64_t
      strideA: hipblasStride
      batchCount: int64_t
  hipblasCgerc_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      m: int64_t
      n: int64_t
      alpha: const hipblasComplex *
      x: const hipblasComplex *
      incx: int64_t
      y: const hipblasComplex *
      incy: int64_t
      AP: hipblasComplex *
      lda: int64_t
  hipblasCgerc_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      m: int
      n: int
      alpha: const hipComplex *
      x: const hipComplex *
      incx: int
      y: const hipComplex *
      incy: int
      AP: hipComplex *
      lda: int
  hipblasCgerc_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      m: int64_t
      n: int64_t
      alpha: const hipComplex *
      x: const hipComplex *
      incx: int64_t
      y: const hipComplex *
      incy: int64_t
      AP: hipComplex *
      lda: int64_t
  hipblasCgeru:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      m: int
      n: int
      alpha: const hipblasComplex *
      x: const hipblasComplex *
      incx: int
      y: const hipblasComplex *
      incy: int
      AP: hipblasComplex *
      lda: int
  hipblasCgeruBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      m: int
      n: int
      alpha: const hipblasComplex *
      x: "const hipblasComplex *const[]"
      incx: int
      y: "const hipblasComplex *const[]"
      incy: int
      AP: "hipblasComplex *const[]"
      lda: int
      batchCount: int
  hipblasCgeruBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      m: int64_t
      n: int64_t
      alpha: const hipblasComplex *
      x: "const hipblasComplex *const[]"
      incx: int64_t
      y: "const hipblasComplex *const[]"
      incy: int64_t
      AP: "hipblasComplex *const[]"
      lda: int64_t
      batchCount: int64_t
  hipblasCgeruBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      m: int
      n: int
      alpha: const hipComplex *
      x: "const hipComplex *const[]"
      incx: int
      y: "const hipComplex *const[]"
      incy: int
      AP: "hipComplex *const[]"
      lda: int
      batchCount: int
  hipblasCgeruBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      m: int64_t
      n: int64_t
      alpha: const hipComplex *
      x: "const hipComplex *const[]"
      incx: int64_t
      y: "const hipComplex *const[]"
      incy: int64_t
      AP: "hipComplex *const[]"
      lda: int64_t
      batchCount: int64_t
  hipblasCgeruStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      m: int
      n: int
      alpha: const hipblasComplex *
      x: const hipblasComplex *
      incx: int
      stridex: hipblasStride
      y: const hipblasComplex *
      incy: int
      stridey: hipblasStride
      AP: hipblasComplex *
      lda: int
      strideA: hipblasStride
      batchCount: int
  hipblasCgeruStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      m: int64_t
      n: int64_t
      alpha: const hipblasComplex *
      x: const hipblasComplex *
      incx: int64_t
      stridex: hipblasStride
      y: const hipblasComplex *
      incy: int64_t
      stridey: hipblasStride
      AP: hipblasComplex *
      lda: int64_t
      strideA: hipblasStride
      batchCount: int64_t
  hipblasCgeruStridedBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      m: int
      n: int
      alpha: const hipComplex *
      x: const hipComplex *
      incx: int
      stridex: hipblasStride
      y: const hipComplex *
      incy: int
      stridey: hipblasStride
      AP: hipComplex *
      lda: int
      strideA: hipblasStride
      batchCount: int
  hipblasCgeruStridedBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      m: int64_t
      n: int64_t
      alpha: const hipComplex *
      x: const hipComplex *
      incx: int64_t
      stridex: hipblasStride
      y: const hipComplex *
      incy: int64_t
      stridey: hipblasStride
      AP: hipComplex *
      lda: int64_t
      strideA: hipblasStride
      batchCount: int64_t
  hipblasCgeru_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      m: int64_t
      n: int64_t
      alpha: const hipblasComplex *
      x: const hipblasComplex *
      incx: int64_t
      y: const hipblasComplex *
      incy: int64_t
      AP: hipblasComplex *
      lda: int64_t
  hipblasCgeru_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      m: int
      n: int
      alpha: const hipComplex *
      x: const hipComplex *
      incx: int
      y: const hipComplex *
      incy: int
      AP: hipComplex *
      lda: int
  hipblasCgeru_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      m: int64_t
      n: int64_t
      alpha: const hipComplex *
      x: const hipComplex *
      incx: int64_t
      y: const hipComplex *
      incy: int64_t
      AP: hipComplex *
      lda: int64_t
  hipblasCgetrf:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: const int
      A: hipblasComplex *
      lda: const int
      ipiv: int *
      info: int *
  hipblasCgetrfBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: const int
      A: "hipblasComplex *const[]"
      lda: const int
      ipiv: int *
      info: int *
      batchCount: const int
  hipblasCgetrfBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: const int
      A: "hipComplex *const[]"
      lda: const int
      ipiv: int *
      info: int *
      batchCount: const int
  hipblasCgetrfStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: const int
      A: hipblasComplex *
      lda: const int
      strideA: const hipblasStride
      ipiv: int *
      strideP: const hipblasStride
      info: int *
      batchCount: const int
  hipblasCgetrfStridedBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: const int
      A: hipComplex *
      lda: const int
      strideA: const hipblasStride
      ipiv: int *
      strideP: const hipblasStride
      info: int *
      batchCount: const int
  hipblasCgetrf_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: const int
      A: hipComplex *
      lda: const int
      ipiv: int *
      info: int *
  hipblasCgetriBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: const int
      A: "hipblasComplex *const[]"
      lda: const int
      ipiv: int *
      C: "hipblasComplex *const[]"
      ldc: const int
      info: int *
      batchCount: const int
  hipblasCgetriBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: const int
      A: "hipComplex *const[]"
      lda: const int
      ipiv: int *
      C: "hipComplex *const[]"
      ldc: const int
      info: int *
      batchCount: const int
  hipblasCgetrs:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      trans: const hipblasOperation_t
      n: const int
      nrhs: const int
      A: hipblasComplex *
      lda: const int
      ipiv: const int *
      B: hipblasComplex *
      ldb: const int
      info: int *
  hipblasCgetrsBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      trans: const hipblasOperation_t
      n: const int
      nrhs: const int
      A: "hipblasComplex *const[]"
      lda: const int
      ipiv: const int *
      B: "hipblasComplex *const[]"
      ldb: const int
      info: int *
      batchCount: const int
  hipblasCgetrsBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      trans: const hipblasOperation_t
      n: const int
      nrhs: const int
      A: "hipComplex *const[]"
      lda: const int
      ipiv: const int *
      B: "hipComplex *const[]"
      ldb: const int
      info: int *
      batchCount: const int
  hipblasCgetrsStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      trans: const hipblasOperation_t
      n: const int
      nrhs: const int
      A: hipblasComplex *
      lda: const int
      strideA: const hipblasStride
      ipiv: const int *
      strideP: const hipblasStride
      B: hipblasComplex *
      ldb: const int
      strideB: const hipblasStride
      info: int *
      batchCount: const int
  hipblasCgetrsStridedBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      trans: const hipblasOperation_t
      n: const int
      nrhs: const int
      A: hipComplex *
      lda: const int
      strideA: const hipblasStride
      ipiv: const int *
      strideP: const hipblasStride
      B: hipComplex *
      ldb: const int
      strideB: const hipblasStride
      info: int *
      batchCount: const int
  hipblasCgetrs_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      trans: const hipblasOperation_t
      n: const int
      nrhs: const int
      A: hipComplex *
      lda: const int
      ipiv: const int *
      B: hipComplex *
      ldb: const int
      info: int *
  hipblasChbmv:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      k: int
      alpha: const hipblasComplex *
      AP: const hipblasComplex *
      lda: int
      x: const hipblasComplex *
      incx: int
      beta: const hipblasComplex *
      y: hipblasComplex *
      incy: int
  hipblasChbmvBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      k: int
      alpha: const hipblasComplex *
      AP: "const hipblasComplex *const[]"
      lda: int
      x: "const hipblasComplex *const[]"
      incx: int
      beta: const hipblasComplex *
      y: "hipblasComplex *const[]"
      incy: int
      batchCount: int
  hipblasChbmvBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int64_t
      k: int64_t
      alpha: const hipblasComplex *
      AP: "const hipblasComplex *const[]"
      lda: int64_t
      x: "const hipblasComplex *const[]"
      incx: int64_t
      beta: const hipblasComplex *
      y: "hipblasComplex *const[]"
      incy: int64_t
      batchCount: int64_t
  hipblasChbmvBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      k: int
      alpha: const hipComplex *
      AP: "const hipComplex *const[]"
      lda: int
      x: "const hipComplex *const[]"
      incx: int
      beta: const hipComplex *
      y: "hipComplex *const[]"
      incy: int
      batchCount: int
  hipblasChbmvBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int64_t
      k: int64_t
      alpha: const hipComplex *
      AP: "const hipComplex *const[]"
      lda: int64_t
      x: "const hipComplex *const[]"
      incx: int64_t
      beta: const hipComplex *
      y: "hipComplex *const[]"
      incy: int64_t
      batchCount: int64_t
  hipblasChbmvStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      k: int
      alpha: const hipblasComplex *
      AP: const hipblasComplex *
      lda: int
      strideA: hipblasStride
      x: const hipblasComplex *
      incx: int
      stridex: hipblasStride
      beta: const hipblasComplex *
      y: hipblasComplex *
      incy: int
      stridey: hipblasStride
      batchCount: int
  hipblasChbmvStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int64_t
      k: int64_t
      alpha: const hipblasComplex *
      AP: const hipblasComplex *
      lda: int64_t
      strideA: hipblasStride
      x: const hipblasComplex *
      incx: int64_t
      stridex: hipblasStride
      beta: const hipblasComplex *
      y: hipblasComplex *
      incy: int64_t
      stridey: hipblasStride
      batchCount: int64_t
  hipblasChbmvStridedBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      k: int
      alpha: const hipComplex *
      AP: const hipComplex *
      lda: int
      strideA: hipblasStride
      x: const hipComplex *
      incx: int
      stridex: hipblasStride
      beta: const hipComplex *
      y: hipComplex *
      incy: int
      stridey: hipblasStride
      batchCount: int
  hipblasChbmvStridedBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int64_t
      k: int64_t
      alpha: const hipComplex *
      AP: const hipComplex *
      lda: int64_t
      strideA: hipblasStride
      x: const hipComplex *
      incx: int64_t
      stridex: hipblasStride
      beta: const hipComplex *
      y: hipComplex *
      incy: int64_t
      stridey: hipblasStride
      batchCount: int64_t
  hipblasChbmv_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int64_t
      k: int64_t
      alpha: const hipblasComplex *
      AP: const hipblasComplex *
      lda: int64_t
      x: const hipblasComplex *
      incx: int64_t
      beta: const hipblasComplex *
      y: hipblasComplex *
      incy: int64_t
  hipblasChbmv_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      k: int
      alpha: const hipComplex *
      AP: const hipComplex *
      lda: int
      x: const hipComplex *
      incx: int
      beta: const hipComplex *
      y: hipComplex *
      incy: int
  hipblasChbmv_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int64_t
      k: int64_t
      alpha: const hipComplex *
      AP: const hipComplex *
      lda: int64_t
      x: const hipComplex *
      incx: int64_t
      beta: const hipComplex *
      y: hipComplex *
      incy: int64_t
  hipblasChemm:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      uplo: hipblasFillMode_t
      n: int
      k: int
      alpha: const hipblasComplex *
      AP: const hipblasComplex *
      lda: int
      BP: const hipblasComplex *
      ldb: int
      beta: const hipblasComplex *
      CP: hipblasComplex *
      ldc: int
  hipblasChemmBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      uplo: hipblasFillMode_t
      n: int
      k: int
      alpha: const hipblasComplex *
      AP: "const hipblasComplex *const[]"
      lda: int
      BP: "const hipblasComplex *const[]"
      ldb: int
      beta: const hipblasComplex *
      CP: "hipblasComplex *const[]"
      ldc: int
      batchCount: int
  hipblasChemmBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      uplo: hipblasFillMode_t
      n: int64_t
      k: int64_t
      alpha: const hipblasComplex *
      AP: "const hipblasComplex *const[]"
      lda: int64_t
      BP: "const hipblasComplex *const[]"
      ldb: int64_t
      beta: const hipblasComplex *
      CP: "hipblasComplex *const[]"
      ldc: int64_t
      batchCount: int64_t
  hipblasChemmBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      uplo: hipblasFillMode_t
      n: int
      k: int
      alpha: const hipComplex *
      AP: "const hipComplex *const[]"
      lda: int
      BP: "const hipComplex *const[]"
      ldb: int
      beta: const hipComplex *
      CP: "hipComplex *const[]"
      ldc: int
      batchCount: int
  hipblasChemmBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      uplo: hipblasFillMode_t
      n: int64_t
      k: int64_t
      alpha: const hipComplex *
      AP: "const hipComplex *const[]"
      lda: int64_t
      BP: "const hipComplex *const[]"
      ldb: int64_t
      beta: const hipComplex *
      CP: "hipComplex *const[]"
      ldc: int64_t
      batchCount: int64_t
  hipblasChemmStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      uplo: hipblasFillMode_t
      n: int
      k: int
      alpha: const hipblasComplex *
      AP: const hipblasComplex *
      lda: int
      strideA: hipblasStride
      BP: const hipblasComplex *
      ldb: int
      strideB: hipblasStride
      beta: const hipblasComplex *
      CP: hipblasComplex *
      ldc: int
      strideC: hipblasStride
      batchCount: int
  hipblasChemmStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      uplo: hipblasFillMode_t
      n: int64_t
      k: int64_t
      alpha: const hipblasComplex *
      AP: const hipblasComplex *
      lda: int64_t
      strideA: hipblasStride
      BP: const hipblasComplex *
      ldb: int64_t
      strideB: hipblasStride
      beta: const hipblasComplex *
      CP: hipblasComplex *
      ldc: int64_t
      strideC: hipblasStride
      batchCount: int64_t
  hipblasChemmStridedBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      uplo: hipblasFillMode_t
      n: int
      k: int
      alpha: const hipComplex *
      AP: const hipComplex *
      lda: int
      strideA: hipblasStride
      BP: const hipComplex *
      ldb: int
      strideB: hipblasStride
      beta: const hipComplex *
      CP: hipComplex *
      ldc: int
      strideC: hipblasStride
      batchCount: int
  hipblasChemmStridedBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      uplo: hipblasFillMode_t
      n: int64_t
      k: int64_t
      alpha: const hipComplex *
      AP: const hipComplex *
      lda: int64_t
      strideA: hipblasStride
      BP: const hipComplex *
      ldb: int64_t
      strideB: hipblasStride
      beta: const hipComplex *
      CP: hipComplex *
      ldc: int64_t
      strideC: hipblasStride
      batchCount: int64_t
  hipblasChemm_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      uplo: hipblasFillMode_t
      n: int64_t
      k: int64_t
      alpha: const hipblasComplex *
      AP: const hipblasComplex *
      lda: int64_t
      BP: const hipblasComplex *
      ldb: int64_t
      beta: const hipblasComplex *
      CP: hipblasComplex *
      ldc: int64_t
  hipblasChemm_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      uplo: hipblasFillMode_t
      n: int
      k: int
      alpha: const hipComplex *
      AP: const hipComplex *
      lda: int
      BP: const hipComplex *
      ldb: int
      beta: const hipComplex *
      CP: hipComplex *
      ldc: int
  hipblasChemm_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      uplo: hipblasFillMode_t
      n: int64_t
      k: int64_t
      alpha: const hipComplex *
      AP: const hipComplex *
      lda: int64_t
      BP: const hipComplex *
      ldb: int64_t
      beta: const hipComplex *
      CP: hipComplex *
      ldc: int64_t
  hipblasChemv:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      alpha: const hipblasComplex *
      AP: const hipblasComplex *
      lda: int
      x: const hipblasComplex *
      incx: int
      beta: const hipblasComplex *
      y: hipblasComplex *
      incy: int
  hipblasChemvBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      alpha: const hipblasComplex *
      AP: "const hipblasComplex *const[]"
      lda: int
      x: "const hipblasComplex *const[]"
      incx: int
      beta: const hipblasComplex *
      y: "hipblasComplex *const[]"
      incy: int
      batchCount: int
  hipblasChemvBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int64_t
      alpha: const hipblasComplex *
      AP: "const hipblasComplex *const[]"
      lda: int64_t
      x: "const hipblasComplex *const[]"
      incx: int64_t
      beta: const hipblasComplex *
      y: "hipblasComplex *const[]"
      incy: int64_t
      batchCount: int64_t
  hipblasChemvBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      alpha: const hipComplex *
      AP: "const hipComplex *const[]"
      lda: int
      x: "const hipComplex *const[]"
      incx: int
      beta: const hipComplex *
      y: "hipComplex *const[]"
      incy: int
      batchCount: int
  hipblasChemvBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int64_t
      alpha: const hipComplex *
      AP: "const hipComplex *const[]"
      lda: int64_t
      x: "const hipComplex *const[]"
      incx: int64_t
      beta: const hipComplex *
      y: "hipComplex *const[]"
      incy: int64_t
      batchCount: int64_t
  hipblasChemvStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      alpha: const hipblasComplex *
      AP: const hipblasComplex *
      lda: int
      strideA: hipblasStride
      x: const hipblasComplex *
      incx: int
      stridex: hipblasStride
      beta: const hipblasComplex *
      y: hipblasComplex *
      incy: int
      stridey: hipblasStride
      batchCount: int
  hipblasChemvStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int64_t
      alpha: const hipblasComplex *
      AP: const hipblasComplex *
      lda: int64_t
      strideA: hipblasStride
      x: const hipblasComplex *
      incx: int64_t
      stridex: hipblasStride
      beta: const hipblasComplex *
      y: hipblasComplex *
      incy: int64_t
      stridey: hipblasStride
      batchCount: int64_t
  hipblasChemvStridedBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      alpha: const hipComplex *
      AP: const hipComplex *
      lda: int
      strideA: hipblasStride
      x: const hipComplex *
      incx: int
      stridex: hipblasStride
      beta: const hipComplex *
      y: hipComplex *
      incy: int
      stridey: hipblasStride
      batchCount: int
  hipblasChemvStridedBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int64_t
      alpha: const hipComplex *
      AP: const hipComplex *
      lda: int64_t
      strideA: hipblasStride
      x: const hipComplex *
      incx: int64_t
      stridex: hipblasStride
      beta: const hipComplex *
      y: hipComplex *
      incy: int64_t
      stridey: hipblasStride
      batchCount: int64_t
  hipblasChemv_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int64_t
      alpha: const hipblasComplex *
      AP: const hipblasComplex *
      lda: int64_t
      x: const hipblasComplex *
      incx: int64_t
      beta: const hipblasComplex *
      y: hipblasComplex *
      incy: int64_t
  hipblasChemv_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      alpha: const hipComplex *
      AP: const hipComplex *
      lda: int
      x: const hipComplex *
      incx: int
      beta: const hipComplex *
      y: hipComplex *
      incy: int
  hipblasChemv_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int64_t
      alpha: const hipComplex *
      AP: const hipComplex *
      lda: int64_t
      x: const hipComplex *
      incx: int64_t
      beta: const hipComplex *
      y: hipComplex *
      incy: int64_t
  hipblasCher:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      alpha: const float *
      x: const hipblasComplex *
      incx: int
      AP: hipblasComplex *
      lda: int
  hipblasCher2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      alpha: const hipblasComplex *
      x: const hipblasComplex *
      incx: int
      y: const hipblasComplex *
      incy: int
      AP: hipblasComplex *
      lda: int
  hipblasCher2Batched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      alpha: const hipblasComplex *
      x: "const hipblasComplex *const[]"
      incx: int
      y: "const hipblasComplex *const[]"
      incy: int
      AP: "hipblasComplex *const[]"
      lda: int
      batchCount: int
  hipblasCher2Batched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int64_t
      alpha: const hipblasComplex *
      x: "const hipblasComplex *const[]"
      incx: int64_t
      y: "const hipblasComplex *const[]"
      incy: int64_t
      AP: "hipblasComplex *const[]"
      lda: int64_t
      batchCount: int64_t
  hipblasCher2Batched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      alpha: const hipComplex *
      x: "const hipComplex *const[]"
      incx: int
      y: "const hipComplex *const[]"
      incy: int
      AP: "hipComplex *const[]"
      lda: int
      batchCount: int
  hipblasCher2Batched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int64_t
      alpha: const hipComplex *
      x: "const hipComplex *const[]"
      incx: int64_t
      y: "const hipComplex *const[]"
      incy: int64_t
      AP: "hipComplex *const[]"
      lda: int64_t
      batchCount: int64_t
  hipblasCher2StridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      alpha: const hipblasComplex *
      x: const hipblasComplex *
      incx: int
      stridex: hipblasStride
      y: const hipblasComplex *
      incy: int
      stridey: hipblasStride
      AP: hipblasComplex *
      lda: int
      strideA: hipblasStride
      batchCount: int
  hipblasCher2StridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int64_t
      alpha: const hipblasComplex *
      x: const hipblasComplex *
      incx: int64_t
      stridex: hipblasStride
      y: const hipblasComplex *
      incy: int64_t
      stridey: hipblasStride
      AP: hipblasComplex *
      lda: int64_t
      strideA: hipblasStride
      batchCount: int64_t
  hipblasCher2StridedBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      alpha: const hipComplex *
      x: const hipComplex *
      incx: int
      stridex: hipblasStride
      y: const hipComplex *
      incy: int
      stridey: hipblasStride
      AP: hipComplex *
      lda: int
      strideA: hipblasStride
      batchCount: int
  hipblasCher2StridedBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int64_t
      alpha: const hipComplex *
      x: const hipComplex *
      incx: int64_t
      stridex: hipblasStride
      y: const hipComplex *
      incy: int64_t
      stridey: hipblasStride
      AP: hipComplex *
      lda: int64_t
      strideA: hipblasStride
      batchCount: int64_t
  hipblasCher2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int64_t
      alpha: const hipblasComplex *
      x: const hipblasComplex *
      incx: int64_t
      y: const hipblasComplex *
      incy: int64_t
      AP: hipblasComplex *
      lda: int64_t
  hipblasCher2_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      alpha: const hipComplex *
      x: const hipComplex *
      incx: int
      y: const hipComplex *
      incy: int
      AP: hipComplex *
      lda: int
  hipblasCher2_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int64_t
      alpha: const hipComplex *
      x: const hipComplex *
      incx: int64_t
      y: const hipComplex *
      incy: int64_t
      AP: hipComplex *
      lda: int64_t
  hipblasCher2k:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int
      k: int
      alpha: const hipblasComplex *
      AP: const hipblasComplex *
      lda: int
      BP: const hipblasComplex *
      ldb: int
      beta: const float *
      CP: hipblasComplex *
      ldc: int
  hipblasCher2kBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int
      k: int
      alpha: const hipblasComplex *
      AP: "const hipblasComplex *const[]"
      lda: int
      BP: "const hipblasComplex *const[]"
      ldb: int
      beta: const float *
      CP: "hipblasComplex *const[]"
      ldc: int
      batchCount: int
  hipblasCher2kBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int64_t
      k: int64_t
      alpha: const hipblasComplex *
      AP: "const hipblasComplex *const[]"
      lda: int64_t
      BP: "const hipblasComplex *const[]"
      ldb: int64_t
      beta: const float *
      CP: "hipblasComplex *const[]"
      ldc: int64_t
      batchCount: int64_t
  hipblasCher2kBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int
      k: int
      alpha: const hipComplex *
      AP: "const hipComplex *const[]"
      lda: int
      BP: "const hipComplex *const[]"
      ldb: int
      beta: const float *
      CP: "hipComplex *const[]"
      ldc: int
      batchCount: int
  hipblasCher2kBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int64_t
      k: int64_t
      alpha: const hipComplex *
      AP: "const hipComplex *const[]"
      lda: int64_t
      BP: "const hipComplex *const[]"
      ldb: int64_t
      beta: const float *
      CP: "hipComplex *const[]"
      ldc: int64_t
      batchCount: int64_t
  hipblasCher2kStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int
      k: int
      alpha: const hipblasComplex *
      AP: const hipblasComplex *
      lda: int
      strideA: hipblasStride
      BP: const hipblasComplex *
      ldb: int
      strideB: hipblasStride
      beta: const float *
      CP: hipblasComplex *
      ldc: int
      strideC: hipblasStride
      batchCount: int
  hipblasCher2kStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int64_t
      k: int64_t
      alpha: const hipblasComplex *
      AP: const hipblasComplex *
      lda: int64_t
      strideA: hipblasStride
      BP: const hipblasComplex *
      ldb: int64_t
      strideB: hipblasStride
      beta: const float *
      CP: hipblasComplex *
      ldc: int64_t
      strideC: hipblasStride
      batchCount: int64_t
  hipblasCher2kStridedBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int
      k: int
      alpha: const hipComplex *
      AP: const hipComplex *
      lda: int
      strideA: hipblasStride
      BP: const hipComplex *
      ldb: int
      strideB: hipblasStride
      beta: const float *
      CP: hipComplex *
      ldc: int
      strideC: hipblasStride
      batchCount: int
  hipblasCher2kStridedBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int64_t
      k: int64_t
      alpha: const hipComplex *
      AP: const hipComplex *
      lda: int64_t
      strideA: hipblasStride
      BP: const hipComplex *
      ldb: int64_t
      strideB: hipblasStride
      beta: const float *
      CP: hipComplex *
      ldc: int64_t
      strideC: hipblasStride
      batchCount: int64_t
  hipblasCher2k_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int64_t
      k: int64_t
      alpha: const hipblasComplex *
      AP: const hipblasComplex *
      lda: int64_t
      BP: const hipblasComplex *
      ldb: int64_t
      beta: const float *
      CP: hipblasComplex *
      ldc: int64_t
  hipblasCher2k_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int
      k: int
      alpha: const hipComplex *
      AP: const hipComplex *
      lda: int
      BP: const hipComplex *
      ldb: int
      beta: const float *
      CP: hipComplex *
      ldc: int
  hipblasCher2k_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int64_t
      k: int64_t
      alpha: const hipComplex *
      AP: const hipComplex *
      lda: int64_t
      BP: const hipComplex *
      ldb: int64_t
      beta: const float *
      CP: hipComplex *
      ldc: int64_t
  hipblasCherBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      alpha: const float *
      x: "const hipblasComplex *const[]"
      incx: int
      AP: "hipblasComplex *const[]"
      lda: int
      batchCount: int
  hipblasCherBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int64_t
      alpha: const float *
      x: "const hipblasComplex *const[]"
      incx: int64_t
      AP: "hipblasComplex *const[]"
      lda: int64_t
      batchCount: int64_t
  hipblasCherBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      alpha: const float *
      x: "const hipComplex *const[]"
      incx: int
      AP: "hipComplex *const[]"
      lda: int
      batchCount: int
  hipblasCherBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int64_t
      alpha: const float *
      x: "const hipComplex *const[]"
      incx: int64_t
      AP: "hipComplex *const[]"
      lda: int64_t
      batchCount: int64_t
  hipblasCherStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      alpha: const float *
      x: const hipblasComplex *
      incx: int
      stridex: hipblasStride
      AP: hipblasComplex *
      lda: int
      strideA: hipblasStride
      batchCount: int
  hipblasCherStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int64_t
      alpha: const float *
      x: const hipblasComplex *
      incx: int64_t
      stridex: hipblasStride
      AP: hipblasComplex *
      lda: int64_t
      strideA: hipblasStride
      batchCount: int64_t
  hipblasCherStridedBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      alpha: const float *
      x: const hipComplex *
      incx: int
      stridex: hipblasStride
      AP: hipComplex *
      lda: int
      strideA: hipblasStride
      batchCount: int
  hipblasCherStridedBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int64_t
      alpha: const float *
      x: const hipComplex *
      incx: int64_t
      stridex: hipblasStride
      AP: hipComplex *
      lda: int64_t
      strideA: hipblasStride
      batchCount: int64_t
  hipblasCher_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int64_t
      alpha: const float *
      x: const hipblasComplex *
      incx: int64_t
      AP: hipblasComplex *
      lda: int64_t
  hipblasCher_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      alpha: const float *
      x: const hipComplex *
      incx: int
      AP: hipComplex *
      lda: int
  hipblasCher_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int64_t
      alpha: const float *
      x: const hipComplex *
      incx: int64_t
      AP: hipComplex *
      lda: int64_t
  hipblasCherk:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int
      k: int
      alpha: const float *
      AP: const hipblasComplex *
      lda: int
      beta: const float *
      CP: hipblasComplex *
      ldc: int
  hipblasCherkBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int
      k: int
      alpha: const float *
      AP: "const hipblasComplex *const[]"
      lda: int
      beta: const float *
      CP: "hipblasComplex *const[]"
      ldc: int
      batchCount: int
  hipblasCherkBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int64_t
      k: int64_t
      alpha: const float *
      AP: "const hipblasComplex *const[]"
      lda: int64_t
      beta: const float *
      CP: "hipblasComplex *const[]"
      ldc: int64_t
      batchCount: int64_t
  hipblasCherkBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int
      k: int
      alpha: const float *
      AP: "const hipComplex *const[]"
      lda: int
      beta: const float *
      CP: "hipComplex *const[]"
      ldc: int
      batchCount: int
  hipblasCherkBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int64_t
      k: int64_t
      alpha: const float *
      AP: "const hipComplex *const[]"
      lda: int64_t
      beta: const float *
      CP: "hipComplex *const[]"
      ldc: int64_t
      batchCount: int64_t
  hipblasCherkStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int
      k: int
      alpha: const float *
      AP: const hipblasComplex *
      lda: int
      strideA: hipblasStride
      beta: const float *
      CP: hipblasComplex *
      ldc: int
      strideC: hipblasStride
      batchCount: int
  hipblasCherkStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int64_t
      k: int64_t
      alpha: const float *
      AP: const hipblasComplex *
      lda: int64_t
      strideA: hipblasStride
      beta: const float *
      CP: hipblasComplex *
      ldc: int64_t
      strideC: hipblasStride
      batchCount: int64_t
  hipblasCherkStridedBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int
      k: int
      alpha: const float *
      AP: const hipComplex *
      lda: int
      strideA: hipblasStride
      beta: const float *
      CP: hipComplex *
      ldc: int
      strideC: hipblasStride
      batchCount: int
  hipblasCherkStridedBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int64_t
      k: int64_t
      alpha: const float *
      AP: const hipComplex *
      lda: int64_t
      strideA: hipblasStride
      beta: const float *
      CP: hipComplex *
      ldc: int64_t
      strideC: hipblasStride
      batchCount: int64_t
  hipblasCherk_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int64_t
      k: int64_t
      alpha: const float *
      AP: const hipblasComplex *
      lda: int64_t
      beta: const float *
      CP: hipblasComplex *
      ldc: int64_t
  hipblasCherk_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int
      k: int
      alpha: const float *
      AP: const hipComplex *
      lda: int
      beta: const float *
      CP: hipComplex *
      ldc: int
  hipblasCherk_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int64_t
      k: int64_t
      alpha: const float *
      AP: const hipComplex *
      lda: int64_t
      beta: const float *
      CP: hipComplex *
      ldc: int64_t
  hipblasCherkx:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int
      k: int
      alpha: const hipblasComplex *
      AP: const hipblasComplex *
      lda: int
      BP: const hipblasComplex *
      ldb: int
      beta: const float *
      CP: hipblasComplex *
      ldc: int
  hipblasCherkxBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int
      k: int
      alpha: const hipblasComplex *
      AP: "const hipblasComplex *const[]"
      lda: int
      BP: "const hipblasComplex *const[]"
      ldb: int
      beta: const float *
      CP: "hipblasComplex *const[]"
      ldc: int
      batchCount: int
  hipblasCherkxBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int64_t
      k: int64_t
      alpha: const hipblasComplex *
      AP: "const hipblasComplex *const[]"
      lda: int64_t
      BP: "const hipblasComplex *const[]"
      ldb: int64_t
      beta: const float *
      CP: "hipblasComplex *const[]"
      ldc: int64_t
      batchCount: int64_t
  hipblasCherkxBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int
      k: int
      alpha: const hipComplex *
      AP: "const hipComplex *const[]"
      lda: int
      BP: "const hipComplex *const[]"
      ldb: int
      beta: const float *
      CP: "hipComplex *const[]"
      ldc: int
      batchCount: int
  hipblasCherkxBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int64_t
      k: int64_t
      alpha: const hipComplex *
      AP: "const hipComplex *const[]"
      lda: int64_t
      BP: "const hipComplex *const[]"
      ldb: int64_t
      beta: const float *
      CP: "hipComplex *const[]"
      ldc: int64_t
      batchCount: int64_t
  hipblasCherkxStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int
      k: int
      alpha: const hipblasComplex *
      AP: const hipblasComplex *
      lda: int
      strideA: hipblasStride
      BP: const hipblasComplex *
      ldb: int
      strideB: hipblasStride
      beta: const float *
      CP: hipblasComplex *
      ldc: int
      strideC: hipblasStride
      batchCount: int
  hipblasCherkxStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int64_t
      k: int64_t
      alpha: const hipblasComplex *
      AP: const hipblasComplex *
      lda: int64_t
      strideA: hipblasStride
      BP: const hipblasComplex *
      ldb: int64_t
      strideB: hipblasStride
      beta: const float *
      CP: hipblasComplex *
      ldc: int64_t
      strideC: hipblasStride
      batchCount: int64_t
  hipblasCherkxStridedBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int
      k: int
      alpha: const hipComplex *
      AP: const hipComplex *
      lda: int
      strideA: hipblasStride
      BP: const hipComplex *
      ldb: int
      strideB: hipblasStride
      beta: const float *
      CP: hipComplex *
      ldc: int
      strideC: hipblasStride
      batchCount: int
  hipblasCherkxStridedBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int64_t
      k: int64_t
      alpha: const hipComplex *
      AP: const hipComplex *
      lda: int64_t
      strideA: hipblasStride
      BP: const hipComplex *
      ldb: int64_t
      strideB: hipblasStride
      beta: const float *
      CP: hipComplex *
      ldc: int64_t
      strideC: hipblasStride
      batchCount: int64_t
  hipblasCherkx_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int64_t
      k: int64_t
      alpha: const hipblasComplex *
      AP: const hipblasComplex *
      lda: int64_t
      BP: const hipblasComplex *
      ldb: int64_t
      beta: const float *
      CP: hipblasComplex *
      ldc: int64_t
  hipblasCherkx_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int
      k: int
      alpha: const hipComplex *
      AP: const hipComplex *
      lda: int
      BP: const hipComplex *
      ldb: int
      beta: const float *
      CP: hipComplex *
      ldc: int
  hipblasCherkx_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int64_t
      k: int64_t
      alpha: const hipComplex *
      AP: const hipComplex *
      lda: int64_t
      BP: const hipComplex *
      ldb: int64_t
      beta: const float *
      CP: hipComplex *
      ldc: int64_t
  hipblasChpmv:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      alpha: const hipblasComplex *
      AP: const hipblasComplex *
      x: const hipblasComplex *
      incx: int
      beta: const hipblasComplex *
      y: hipblasComplex *
      incy: int
  hipblasChpmvBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      alpha: const hipblasComplex *
      AP: "const hipblasComplex *const[]"
      x: "const hipblasComplex *const[]"
      incx: int
      beta: const hipblasComplex *
      y: "hipblasComplex *const[]"
      incy: int
      batchCount: int
  hipblasChpmvBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int64_t
      alpha: const hipblasComplex *
      AP: "const hipblasComplex *const[]"
      x: "const hipblasComplex *const[]"
      incx: int64_t
      beta: const hipblasComplex *
      y: "hipblasComplex *const[]"
      incy: int64_t
      batchCount: int64_t
  hipblasChpmvBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      alpha: const hipComplex *
      AP: "const hipComplex *const[]"
      x: "const hipComplex *const[]"
      incx: int
      beta: const hipComplex *
      y: "hipComplex *const[]"
      incy: int
      batchCount: int
  hipblasChpmvBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int64_t
      alpha: const hipComplex *
      AP: "const hipComplex *const[]"
      x: "const hipComplex *const[]"
      incx: int64_t
      beta: const hipComplex *
      y: "hipComplex *const[]"
      incy: int64_t
      batchCount: int64_t
  hipblasChpmvStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      alpha: const hipblasComplex *
      AP: const hipblasComplex *
      strideA: hipblasStride
      x: const hipblasComplex *
      incx: int
      stridex: hipblasStride
      beta: const hipblasComplex *
      y: hipblasComplex *
      incy: int
      stridey: hipblasStride
      batchCount: int
  hipblasChpmvStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int64_t
      alpha: const hipblasComplex *
      AP: const hipblasComplex *
      strideA: hipblasStride
      x: const hipblasComplex *
      incx: int64_t
      stridex: hipblasStride
      beta: const hipblasComplex *
      y: hipblasComplex *
      incy: int64_t
      stridey: hipblasStride
      batchCount: int64_t
  hipblasChpmvStridedBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      alpha: const hipComplex *
      AP: const hipComplex *
      strideA: hipblasStride
      x: const hipComplex *
      incx: int
      stridex: hipblasStride
      beta: const hipComplex *
      y: hipComplex *
      incy: int
      stridey: hipblasStride
      batchCount: int
  hipblasChpmvStridedBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int64_t
      alpha: const hipComplex *
      AP: const hipComplex *
      strideA: hipblasStride
      x: const hipComplex *
      incx: int64_t
      stridex: hipblasStride
      beta: const hipComplex *
      y: hipComplex *
      incy: int64_t
      stridey: hipblasStride
      batchCount: int64_t
  hipblasChpmv_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int64_t
      alpha: const hipblasComplex *
      AP: const hipblasComplex *
      x: const hipblasComplex *
      incx: int64_t
      beta: const hipblasComplex *
      y: hipblasComplex *
      incy: int64_t
  hipblasChpmv_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      alpha: const hipComplex *
      AP: const hipComplex *
      x: const hipComplex *
      incx: int
      beta: const hipComplex *
      y: hipComplex *
      incy: int
  hipblasChpmv_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int64_t
      alpha: const hipComplex *
      AP: const hipComplex *
      x: const hipComplex *
      incx: int64_t
      beta: const hipComplex *
      y: hipComplex *
      incy: int64_t
  hipblasChpr:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      alpha: const float *
      x: const hipblasComplex *
      incx: int
      AP: hipblasComplex *
  hipblasChpr2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      alpha: const hipblasComplex *
      x: const hipblasComplex *
      incx: int
      y: const hipblasComplex *
      incy: int
      AP: hipblasComplex *
  hipblasChpr2Batched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      alpha: const hipblasComplex *
      x: "const hipblasComplex *const[]"
      incx: int
      y: "const hipblasComplex *const[]"
      incy: int
      AP: "hipblasComplex *const[]"
      batchCount: int
  hipblasChpr2Batched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int64_t
      alpha: const hipblasComplex *
      x: "const hipblasComplex *const[]"
      incx: int64_t
      y: "const hipblasComplex *const[]"
      incy: int64_t
      AP: "hipblasComplex *const[]"
      batchCount: int64_t
  hipblasChpr2Batched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      alpha: const hipComplex *
      x: "const hipComplex *const[]"
      incx: int
      y: "const hipComplex *const[]"
      incy: int
      AP: "hipComplex *const[]"
      batchCount: int
  hipblasChpr2Batched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int64_t
      alpha: const hipComplex *
      x: "const hipComplex *const[]"
      incx: int64_t
      y: "const hipComplex *const[]"
      incy: int64_t
      AP: "hipComplex *const[]"
      batchCount: int64_t
  hipblasChpr2StridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      alpha: const hipblasComplex *
      x: const hipblasComplex *
      incx: int
      stridex: hipblasStride
      y: const hipblasComplex *
      incy: int
      stridey: hipblasStride
      AP: hipblasComplex *
      strideA: hipblasStride
      batchCount: int
  hipblasChpr2StridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int64_t
      alpha: const hipblasComplex *
      x: const hipblasComplex *
      incx: int64_t
      stridex: hipblasStride
      y: const hipblasComplex *
      incy: int64_t
      stridey: hipblasStride
      AP: hipblasComplex *
      strideA: hipblasStride
      batchCount: int64_t
  hipblasChpr2StridedBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      alpha: const hipComplex *
      x: const hipComplex *
      incx: int
      stridex: hipblasStride
      y: const hipComplex *
      incy: int
      stridey: hipblasStride
      AP: hipComplex *
      strideA: hipblasStride
      batchCount: int
  hipblasChpr2StridedBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int64_t
      alpha: const hipComplex *
      x: const hipComplex *
      incx: int64_t
      stridex: hipblasStride
      y: const hipComplex *
      incy: int64_t
      stridey: hipblasStride
      AP: hipComplex *
      strideA: hipblasStride
      batchCount: int64_t
  hipblasChpr2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int64_t
      alpha: const hipblasComplex *
      x: const hipblasComplex *
      incx: int64_t
      y: const hipblasComplex *
      incy: int64_t
      AP: hipblasComplex *
  hipblasChpr2_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      alpha: const hipComplex *
      x: const hipComplex *
      incx: int
      y: const hipComplex *
      incy: int
      AP: hipComplex *
  hipblasChpr2_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int64_t
      alpha: const hipComplex *
      x: const hipComplex *
      incx: int64_t
      y: const hipComplex *
      incy: int64_t
      AP: hipComplex *
  hipblasChprBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      alpha: const float *
      x: "const hipblasComplex *const[]"
      incx: int
      AP: "hipblasComplex *const[]"
      batchCount: int
  hipblasChprBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int64_t
      alpha: const float *
      x: "const hipblasComplex *const[]"
      incx: int64_t
      AP: "hipblasComplex *const[]"
      batchCount: int64_t
  hipblasChprBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      alpha: const float *
      x: "const hipComplex *const[]"
      incx: int
      AP: "hipComplex *const[]"
      batchCount: int
  hipblasChprBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int64_t
      alpha: const float *
      x: "const hipComplex *const[]"
      incx: int64_t
      AP: "hipComplex *const[]"
      batchCount: int64_t
  hipblasChprStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      alpha: const float *
      x: const hipblasComplex *
      incx: int
      stridex: hipblasStride
      AP: hipblasComplex *
      strideA: hipblasStride
      batchCount: int
  hipblasChprStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int64_t
      alpha: const float *
      x: const hipblasComplex *
      incx: int64_t
      stridex: hipblasStride
      AP: hipblasComplex *
      strideA: hipblasStride
      batchCount: int64_t
  hipblasChprStridedBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      alpha: const float *
      x: const hipComplex *
      incx: int
      stridex: hipblasStride
      AP: hipComplex *
      strideA: hipblasStride
      batchCount: int
  hipblasChprStridedBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int64_t
      alpha: const float *
      x: const hipComplex *
      incx: int64_t
      stridex: hipblasStride
      AP: hipComplex *
      strideA: hipblasStride
      batchCount: int64_t
  hipblasChpr_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int64_t
      alpha: const float *
      x: const hipblasComplex *
      incx: int64_t
      AP: hipblasComplex *
  hipblasChpr_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      alpha: const float *
      x: const hipComplex *
      incx: int
      AP: hipComplex *
  hipblasChpr_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int64_t
      alpha: const float *
      x: const hipComplex *
      incx: int64_t
      AP: hipComplex *
  hipblasCrot:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: hipblasComplex *
      incx: int
      y: hipblasComplex *
      incy: int
      c: const float *
      s: const hipblasComplex *
  hipblasCrotBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: "hipblasComplex *const[]"
      incx: int
      y: "hipblasComplex *const[]"
      incy: int
      c: const float *
      s: const hipblasComplex *
      batchCount: int
  hipblasCrotBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: "hipblasComplex *const[]"
      incx: int64_t
      y: "hipblasComplex *const[]"
      incy: int64_t
      c: const float *
      s: const hipblasComplex *
      batchCount: int64_t
  hipblasCrotBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: "hipComplex *const[]"
      incx: int
      y: "hipComplex *const[]"
      incy: int
      c: const float *
      s: const hipComplex *
      batchCount: int
  hipblasCrotBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: "hipComplex *const[]"
      incx: int64_t
      y: "hipComplex *const[]"
      incy: int64_t
      c: const float *
      s: const hipComplex *
      batchCount: int64_t
  hipblasCrotStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: hipblasComplex *
      incx: int
      stridex: hipblasStride
      y: hipblasComplex *
      incy: int
      stridey: hipblasStride
      c: const float *
      s: const hipblasComplex *
      batchCount: int
  hipblasCrotStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: hipblasComplex *
      incx: int64_t
      stridex: hipblasStride
      y: hipblasComplex *
      incy: int64_t
      stridey: hipblasStride
      c: const float *
      s: const hipblasComplex *
      batchCount: int64_t
  hipblasCrotStridedBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: hipComplex *
      incx: int
      stridex: hipblasStride
      y: hipComplex *
      incy: int
      stridey: hipblasStride
      c: const float *
      s: const hipComplex *
      batchCount: int
  hipblasCrotStridedBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: hipComplex *
      incx: int64_t
      stridex: hipblasStride
      y: hipComplex *
      incy: int64_t
      stridey: hipblasStride
      c: const float *
      s: const hipComplex *
      batchCount: int64_t
  hipblasCrot_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: hipblasComplex *
      incx: int64_t
      y: hipblasComplex *
      incy: int64_t
      c: const float *
      s: const hipblasComplex *
  hipblasCrot_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: hipComplex *
      incx: int
      y: hipComplex *
      incy: int
      c: const float *
      s: const hipComplex *
  hipblasCrot_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: hipComplex *
      incx: int64_t
      y: hipComplex *
      incy: int64_t
      c: const float *
      s: const hipComplex *
  hipblasCrotg:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      a: hipblasComplex *
      b: hipblasComplex *
      c: float *
      s: hipblasComplex *
  hipblasCrotgBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      a: "hipblasComplex *const[]"
      b: "hipblasComplex *const[]"
      c: "float *const[]"
      s: "hipblasComplex *const[]"
      batchCount: int
  hipblasCrotgBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      a: "hipblasComplex *const[]"
      b: "hipblasComplex *const[]"
      c: "float *const[]"
      s: "hipblasComplex *const[]"
      batchCount: int64_t
  hipblasCrotgBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      a: "hipComplex *const[]"
      b: "hipComplex *const[]"
      c: "float *const[]"
      s: "hipComplex *const[]"
      batchCount: int
  hipblasCrotgBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      a: "hipComplex *const[]"
      b: "hipComplex *const[]"
      c: "float *const[]"
      s: "hipComplex *const[]"
      batchCount: int64_t
  hipblasCrotgStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      a: hipblasComplex *
      stridea: hipblasStride
      b: hipblasComplex *
      strideb: hipblasStride
      c: float *
      stridec: hipblasStride
      s: hipblasComplex *
      strides: hipblasStride
      batchCount: int
  hipblasCrotgStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      a: hipblasComplex *
      stridea: hipblasStride
      b: hipblasComplex *
      strideb: hipblasStride
      c: float *
      stridec: hipblasStride
      s: hipblasComplex *
      strides: hipblasStride
      batchCount: int64_t
  hipblasCrotgStridedBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      a: hipComplex *
      stridea: hipblasStride
      b: hipComplex *
      strideb: hipblasStride
      c: float *
      stridec: hipblasStride
      s: hipComplex *
      strides: hipblasStride
      batchCount: int
  hipblasCrotgStridedBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      a: hipComplex *
      stridea: hipblasStride
      b: hipComplex *
      strideb: hipblasStride
      c: float *
      stridec: hipblasStride
      s: hipComplex *
      strides: hipblasStride
      batchCount: int64_t
  hipblasCrotg_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      a: hipblasComplex *
      b: hipblasComplex *
      c: float *
      s: hipblasComplex *
  hipblasCrotg_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      a: hipComplex *
      b: hipComplex *
      c: float *
      s: hipComplex *
  hipblasCrotg_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      a: hipComplex *
      b: hipComplex *
      c: float *
      s: hipComplex *
  hipblasCscal:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      alpha: const hipblasComplex *
      x: hipblasComplex *
      incx: int
  hipblasCscalBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      alpha: const hipblasComplex *
      x: "hipblasComplex *const[]"
      incx: int
      batchCount: int
  hipblasCscalBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      alpha: const hipblasComplex *
      x: "hipblasComplex *const[]"
      incx: int64_t
      batchCount: int64_t
  hipblasCscalBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      alpha: const hipComplex *
      x: "hipComplex *const[]"
      incx: int
      batchCount: int
  hipblasCscalBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      alpha: const hipComplex *
      x: "hipComplex *const[]"
      incx: int64_t
      batchCount: int64_t
  hipblasCscalStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      alpha: const hipblasComplex *
      x: hipblasComplex *
      incx: int
      stridex: hipblasStride
      batchCount: int
  hipblasCscalStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      alpha: const hipblasComplex *
      x: hipblasComplex *
      incx: int64_t
      stridex: hipblasStride
      batchCount: int64_t
  hipblasCscalStridedBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      alpha: const hipComplex *
      x: hipComplex *
      incx: int
      stridex: hipblasStride
      batchCount: int
  hipblasCscalStridedBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      alpha: const hipComplex *
      x: hipComplex *
      incx: int64_t
      stridex: hipblasStride
      batchCount: int64_t
  hipblasCscal_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      alpha: const hipblasComplex *
      x: hipblasComplex *
      incx: int64_t
  hipblasCscal_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      alpha: const hipComplex *
      x: hipComplex *
      incx: int
  hipblasCscal_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      alpha: const hipComplex *
      x: hipComplex *
      incx: int64_t
  hipblasCspr:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      alpha: const hipblasComplex *
      x: const hipblasComplex *
      incx: int
      AP: hipblasComplex *
  hipblasCsprBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      alpha: const hipblasComplex *
      x: "const hipblasComplex *const[]"
      incx: int
      AP: "hipblasComplex *const[]"
      batchCount: int
  hipblasCsprBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int64_t
      alpha: const hipblasComplex *
      x: "const hipblasComplex *const[]"
      incx: int64_t
      AP: "hipblasComplex *const[]"
      batchCount: int64_t
  hipblasCsprBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      alpha: const hipComplex *
      x: "const hipComplex *const[]"
      incx: int
      AP: "hipComplex *const[]"
      batchCount: int
  hipblasCsprBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int64_t
      alpha: const hipComplex *
      x: "const hipComplex *const[]"
      incx: int64_t
      AP: "hipComplex *const[]"
      batchCount: int64_t
  hipblasCsprStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      alpha: const hipblasComplex *
      x: const hipblasComplex *
      incx: int
      stridex: hipblasStride
      AP: hipblasComplex *
      strideA: hipblasStride
      batchCount: int
  hipblasCsprStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int64_t
      alpha: const hipblasComplex *
      x: const hipblasComplex *
      incx: int64_t
      stridex: hipblasStride
      AP: hipblasComplex *
      strideA: hipblasStride
      batchCount: int64_t
  hipblasCsprStridedBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      alpha: const hipComplex *
      x: const hipComplex *
      incx: int
      stridex: hipblasStride
      AP: hipComplex *
      strideA: hipblasStride
      batchCount: int
  hipblasCsprStridedBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int64_t
      alpha: const hipComplex *
      x: const hipComplex *
      incx: int64_t
      stridex: hipblasStride
      AP: hipComplex *
      strideA: hipblasStride
      batchCount: int64_t
  hipblasCspr_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int64_t
      alpha: const hipblasComplex *
      x: const hipblasComplex *
      incx: int64_t
      AP: hipblasComplex *
  hipblasCspr_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      alpha: const hipComplex *
      x: const hipComplex *
      incx: int
      AP: hipComplex *
  hipblasCspr_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int64_t
      alpha: const hipComplex *
      x: const hipComplex *
      incx: int64_t
      AP: hipComplex *
  hipblasCsrot:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: hipblasComplex *
      incx: int
      y: hipblasComplex *
      incy: int
      c: const float *
      s: const float *
  hipblasCsrotBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: "hipblasComplex *const[]"
      incx: int
      y: "hipblasComplex *const[]"
      incy: int
      c: const float *
      s: const float *
      batchCount: int
  hipblasCsrotBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: "hipblasComplex *const[]"
      incx: int64_t
      y: "hipblasComplex *const[]"
      incy: int64_t
      c: const float *
      s: const float *
      batchCount: int64_t
  hipblasCsrotBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: "hipComplex *const[]"
      incx: int
      y: "hipComplex *const[]"
      incy: int
      c: const float *
      s: const float *
      batchCount: int
  hipblasCsrotBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: "hipComplex *const[]"
      incx: int64_t
      y: "hipComplex *const[]"
      incy: int64_t
      c: const float *
      s: const float *
      batchCount: int64_t
  hipblasCsrotStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: hipblasComplex *
      incx: int
      stridex: hipblasStride
      y: hipblasComplex *
      incy: int
      stridey: hipblasStride
      c: const float *
      s: const float *
      batchCount: int
  hipblasCsrotStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: hipblasComplex *
      incx: int64_t
      stridex: hipblasStride
      y: hipblasComplex *
      incy: int64_t
      stridey: hipblasStride
      c: const float *
      s: const float *
      batchCount: int64_t
  hipblasCsrotStridedBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: hipComplex *
      incx: int
      stridex: hipblasStride
      y: hipComplex *
      incy: int
      stridey: hipblasStride
      c: const float *
      s: const float *
      batchCount: int
  hipblasCsrotStridedBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: hipComplex *
      incx: int64_t
      stridex: hipblasStride
      y: hipComplex *
      incy: int64_t
      stridey: hipblasStride
      c: const float *
      s: const float *
      batchCount: int64_t
  hipblasCsrot_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: hipblasComplex *
      incx: int64_t
      y: hipblasComplex *
      incy: int64_t
      c: const float *
      s: const float *
  hipblasCsrot_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: hipComplex *
      incx: int
      y: hipComplex *
      incy: int
      c: const float *
      s: const float *
  hipblasCsrot_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: hipComplex *
      incx: int64_t
      y: hipComplex *
      incy: int64_t
      c: const float *
      s: const float *
  hipblasCsscal:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      alpha: const float *
      x: hipblasComplex *
      incx: int
  hipblasCsscalBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      alpha: const float *
      x: "hipblasComplex *const[]"
      incx: int
      batchCount: int
  hipblasCsscalBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      alpha: const float *
      x: "hipblasComplex *const[]"
      incx: int64_t
      batchCount: int64_t
  hipblasCsscalBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      alpha: const float *
      x: "hipComplex *const[]"
      incx: int
      batchCount: int
  hipblasCsscalBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      alpha: const float *
      x: "hipComplex *const[]"
      incx: int64_t
      batchCount: int64_t
  hipblasCsscalStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      alpha: const float *
      x: hipblasComplex *
      incx: int
      stridex: hipblasStride
      batchCount: int
  hipblasCsscalStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      alpha: const float *
      x: hipblasComplex *
      incx: int64_t
      stridex: hipblasStride
      batchCount: int64_t
  hipblasCsscalStridedBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      alpha: const float *
      x: hipComplex *
      incx: int
      stridex: hipblasStride
      batchCount: int
  hipblasCsscalStridedBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      alpha: const float *
      x: hipComplex *
      incx: int64_t
      stridex: hipblasStride
      batchCount: int64_t
  hipblasCsscal_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      alpha: const float *
      x: hipblasComplex *
      incx: int64_t
  hipblasCsscal_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      alpha: const float *
      x: hipComplex *
      incx: int
  hipblasCsscal_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      alpha: const float *
      x: hipComplex *
      incx: int64_t
  hipblasCswap:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: hipblasComplex *
      incx: int
      y: hipblasComplex *
      incy: int
  hipblasCswapBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: "hipblasComplex *const[]"
      incx: int
      y: "hipblasComplex *const[]"
      incy: int
      batchCount: int
  hipblasCswapBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: "hipblasComplex *const[]"
      incx: int64_t
      y: "hipblasComplex *const[]"
      incy: int64_t
      batchCount: int64_t
  hipblasCswapBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: "hipComplex *const[]"
      incx: int
      y: "hipComplex *const[]"
      incy: int
      batchCount: int
  hipblasCswapBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: "hipComplex *const[]"
      incx: int64_t
      y: "hipComplex *const[]"
      incy: int64_t
      batchCount: int64_t
  hipblasCswapStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: hipblasComplex *
      incx: int
      stridex: hipblasStride
      y: hipblasComplex *
      incy: int
      stridey: hipblasStride
      batchCount: int
  hipblasCswapStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: hipblasComplex *
      incx: int64_t
      stridex: hipblasStride
      y: hipblasComplex *
      incy: int64_t
      stridey: hipblasStride
      batchCount: int64_t
  hipblasCswapStridedBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: hipComplex *
      incx: int
      stridex: hipblasStride
      y: hipComplex *
      incy: int
      stridey: hipblasStride
      batchCount: int
  hipblasCswapStridedBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: hipComplex *
      incx: int64_t
      stridex: hipblasStride
      y: hipComplex *
      incy: int64_t
      stridey: hipblasStride
      batchCount: int64_t
  hipblasCswap_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: hipblasComplex *
      incx: int64_t
      y: hipblasComplex *
      incy: int64_t
  hipblasCswap_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: hipComplex *
      incx: int
      y: hipComplex *
      incy: int
  hipblasCswap_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: hipComplex *
      incx: int64_t
      y: hipComplex *
      incy: int64_t
  hipblasCsymm:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      uplo: hipblasFillMode_t
      m: int
      n: int
      alpha: const hipblasComplex *
      AP: const hipblasComplex *
      lda: int
      BP: const hipblasComplex *
      ldb: int
      beta: const hipblasComplex *
      CP: hipblasComplex *
      ldc: int
  hipblasCsymmBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      uplo: hipblasFillMode_t
      m: int
      n: int
      alpha: const hipblasComplex *
      AP: "const hipblasComplex *const[]"
      lda: int
      BP: "const hipblasComplex *const[]"
      ldb: int
      beta: const hipblasComplex *
      CP: "hipblasComplex *const[]"
      ldc: int
      batchCount: int
  hipblasCsymmBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      uplo: hipblasFillMode_t
      m: int64_t
      n: int64_t
      alpha: const hipblasComplex *
      AP: "const hipblasComplex *const[]"
      lda: int64_t
      BP: "const hipblasComplex *const[]"
      ldb: int64_t
      beta: const hipblasComplex *
      CP: "hipblasComplex *const[]"
      ldc: int64_t
      batchCount: int64_t
  hipblasCsymmBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      uplo: hipblasFillMode_t
      m: int
      n: int
      alpha: const hipComplex *
      AP: "const hipComplex *const[]"
      lda: int
      BP: "const hipComplex *const[]"
      ldb: int
      beta: const hipComplex *
      CP: "hipComplex *const[]"
      ldc: int
      batchCount: int
  hipblasCsymmBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      uplo: hipblasFillMode_t
      m: int64_t
      n: int64_t
      alpha: const hipComplex *
      AP: "const hipComplex *const[]"
      lda: int64_t
      BP: "const hipComplex *const[]"
      ldb: int64_t
      beta: const hipComplex *
      CP: "hipComplex *const[]"
      ldc: int64_t
      batchCount: int64_t
  hipblasCsymmStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      uplo: hipblasFillMode_t
      m: int
      n: int
      alpha: const hipblasComplex *
      AP: const hipblasComplex *
      lda: int
      strideA: hipblasStride
      BP: const hipblasComplex *
      ldb: int
      strideB: hipblasStride
      beta: const hipblasComplex *
      CP: hipblasComplex *
      ldc: int
      strideC: hipblasStride
      batchCount: int
  hipblasCsymmStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      uplo: hipblasFillMode_t
      m: int64_t
      n: int64_t
      alpha: const hipblasComplex *
      AP: const hipblasComplex *
      lda: int64_t
      strideA: hipblasStride
      BP: const hipblasComplex *
      ldb: int64_t
      strideB: hipblasStride
      beta: const hipblasComplex *
      CP: hipblasComplex *
      ldc: int64_t
      strideC: hipblasStride
      batchCount: int64_t
  hipblasCsymmStridedBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      uplo: hipblasFillMode_t
      m: int
      n: int
      alpha: const hipComplex *
      AP: const hipComplex *
      lda: int
      strideA: hipblasStride
      BP: const hipComplex *
      ldb: int
      strideB: hipblasStride
      beta: const hipComplex *
      CP: hipComplex *
      ldc: int
      strideC: hipblasStride
      batchCount: int
  hipblasCsymmStridedBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      uplo: hipblasFillMode_t
      m: int64_t
      n: int64_t
      alpha: const hipComplex *
      AP: const hipComplex *
      lda: int64_t
      strideA: hipblasStride
      BP: const hipComplex *
      ldb: int64_t
      strideB: hipblasStride
      beta: const hipComplex *
      CP: hipComplex *
      ldc: int64_t
      strideC: hipblasStride
      batchCount: int64_t
  hipblasCsymm_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      uplo: hipblasFillMode_t
      m: int64_t
      n: int64_t
      alpha: const hipblasComplex *
      AP: const hipblasComplex *
      lda: int64_t
      BP: const hipblasComplex *
      ldb: int64_t
      beta: const hipblasComplex *
      CP: hipblasComplex *
      ldc: int64_t
  hipblasCsymm_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      uplo: hipblasFillMode_t
      m: int
      n: int
      alpha: const hipComplex *
      AP: const hipComplex *
      lda: int
      BP: const hipComplex *
      ldb: int
      beta: const hipComplex *
      CP: hipComplex *
      ldc: int
  hipblasCsymm_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      uplo: hipblasFillMode_t
      m: int64_t
      n: int64_t
      alpha: const hipComplex *
      AP: const hipComplex *
      lda: int64_t
      BP: const hipComplex *
      ldb: int64_t
      beta: const hipComplex *
      CP: hipComplex *
      ldc: int64_t
  hipblasCsymv:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      alpha: const hipblasComplex *
      AP: const hipblasComplex *
      lda: int
      x: const hipblasComplex *
      incx: int
      beta: const hipblasComplex *
      y: hipblasComplex *
      incy: int
  hipblasCsymvBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      alpha: const hipblasComplex *
      AP: "const hipblasComplex *const[]"
      lda: int
      x: "const hipblasComplex *const[]"
      incx: int
      beta: const hipblasComplex *
      y: "hipblasComplex *const[]"
      incy: int
      batchCount: int
  hipblasCsymvBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int64_t
      alpha: const hipblasComplex *
      AP: "const hipblasComplex *const[]"
      lda: int64_t
      x: "const hipblasComplex *const[]"
      incx: int64_t
      beta: const hipblasComplex *
      y: "hipblasComplex *const[]"
      incy: int64_t
      batchCount: int64_t
  hipblasCsymvBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      alpha: const hipComplex *
      AP: "const hipComplex *const[]"
      lda: int
      x: "const hipComplex *const[]"
      incx: int
      beta: const hipComplex *
      y: "hipComplex *const[]"
      incy: int
      batchCount: int
  hipblasCsymvBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int64_t
      alpha: const hipComplex *
      AP: "const hipComplex *const[]"
      lda: int64_t
      x: "const hipComplex *const[]"
      incx: int64_t
      beta: const hipComplex *
      y: "hipComplex *const[]"
      incy: int64_t
      batchCount: int64_t
  hipblasCsymvStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      alpha: const hipblasComplex *
      AP: const hipblasComplex *
      lda: int
      strideA: hipblasStride
      x: const hipblasComplex *
      incx: int
      stridex: hipblasStride
      beta: const hipblasComplex *
      y: hipblasComplex *
      incy: int
      stridey: hipblasStride
      batchCount: int
  hipblasCsymvStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int64_t
      alpha: const hipblasComplex *
      AP: const hipblasComplex *
      lda: int64_t
      strideA: hipblasStride
      x: const hipblasComplex *
      incx: int64_t
      stridex: hipblasStride
      beta: const hipblasComplex *
      y: hipblasComplex *
      incy: int64_t
      stridey: hipblasStride
      batchCount: int64_t
  hipblasCsymvStridedBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      alpha: const hipComplex *
      AP: const hipComplex *
      lda: int
      strideA: hipblasStride
      x: const hipComplex *
      incx: int
      stridex: hipblasStride
      beta: const hipComplex *
      y: hipComplex *
      incy: int
      stridey: hipblasStride
      batchCount: int
  hipblasCsymvStridedBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int64_t
      alpha: const hipComplex *
      AP: const hipComplex *
      lda: int64_t
      strideA: hipblasStride
      x: const hipComplex *
      incx: int64_t
      stridex: hipblasStride
      beta: const hipComplex *
      y: hipComplex *
      incy: int64_t
      stridey: hipblasStride
      batchCount: int64_t
  hipblasCsymv_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int64_t
      alpha: const hipblasComplex *
      AP: const hipblasComplex *
      lda: int64_t
      x: const hipblasComplex *
      incx: int64_t
      beta: const hipblasComplex *
      y: hipblasComplex *
      incy: int64_t
  hipblasCsymv_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      alpha: const hipComplex *
      AP: const hipComplex *
      lda: int
      x: const hipComplex *
      incx: int
      beta: const hipComplex *
      y: hipComplex *
      incy: int
  hipblasCsymv_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int64_t
      alpha: const hipComplex *
      AP: const hipComplex *
      lda: int64_t
      x: const hipComplex *
      incx: int64_t
      beta: const hipComplex *
      y: hipComplex *
      incy: int64_t
  hipblasCsyr:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      alpha: const hipblasComplex *
      x: const hipblasComplex *
      incx: int
      AP: hipblasComplex *
      lda: int
  hipblasCsyr2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      alpha: const hipblasComplex *
      x: const hipblasComplex *
      incx: int
      y: const hipblasComplex *
      incy: int
      AP: hipblasComplex *
      lda: int
  hipblasCsyr2Batched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      alpha: const hipblasComplex *
      x: "const hipblasComplex *const[]"
      incx: int
      y: "const hipblasComplex *const[]"
      incy: int
      AP: "hipblasComplex *const[]"
      lda: int
      batchCount: int
  hipblasCsyr2Batched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int64_t
      alpha: const hipblasComplex *
      x: "const hipblasComplex *const[]"
      incx: int64_t
      y: "const hipblasComplex *const[]"
      incy: int64_t
      AP: "hipblasComplex *const[]"
      lda: int64_t
      batchCount: int64_t
  hipblasCsyr2Batched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      alpha: const hipComplex *
      x: "const hipComplex *const[]"
      incx: int
      y: "const hipComplex *const[]"
      incy: int
      AP: "hipComplex *const[]"
      lda: int
      batchCount: int
  hipblasCsyr2Batched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int64_t
      alpha: const hipComplex *
      x: "const hipComplex *const[]"
      incx: int64_t
      y: "const hipComplex *const[]"
      incy: int64_t
      AP: "hipComplex *const[]"
      lda: int64_t
      batchCount: int64_t
  hipblasCsyr2StridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      alpha: const hipblasComplex *
      x: const hipblasComplex *
      incx: int
      stridex: hipblasStride
      y: const hipblasComplex *
      incy: int
      stridey: hipblasStride
      AP: hipblasComplex *
      lda: int
      strideA: hipblasStride
      batchCount: int
  hipblasCsyr2StridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int64_t
      alpha: const hipblasComplex *
      x: const hipblasComplex *
      incx: int64_t
      stridex: hipblasStride
      y: const hipblasComplex *
      incy: int64_t
      stridey: hipblasStride
      AP: hipblasComplex *
      lda: int64_t
      strideA: hipblasStride
      batchCount: int64_t
  hipblasCsyr2StridedBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      alpha: const hipComplex *
      x: const hipComplex *
      incx: int
      stridex: hipblasStride
      y: const hipComplex *
      incy: int
      stridey: hipblasStride
      AP: hipComplex *
      lda: int
      strideA: hipblasStride
      batchCount: int
  hipblasCsyr2StridedBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int64_t
      alpha: const hipComplex *
      x: const hipComplex *
      incx: int64_t
      stridex: hipblasStride
      y: const hipComplex *
      incy: int64_t
      stridey: hipblasStride
      AP: hipComplex *
      lda: int64_t
      strideA: hipblasStride
      batchCount: int64_t
  hipblasCsyr2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int64_t
      alpha: const hipblasComplex *
      x: const hipblasComplex *
      incx: int64_t
      y: const hipblasComplex *
      incy: int64_t
      AP: hipblasComplex *
      lda: int64_t
  hipblasCsyr2_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      alpha: const hipComplex *
      x: const hipComplex *
      incx: int
      y: const hipComplex *
      incy: int
      AP: hipComplex *
      lda: int
  hipblasCsyr2_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int64_t
      alpha: const hipComplex *
      x: const hipComplex *
      incx: int64_t
      y: const hipComplex *
      incy: int64_t
      AP: hipComplex *
      lda: int64_t
  hipblasCsyr2k:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int
      k: int
      alpha: const hipblasComplex *
      AP: const hipblasComplex *
      lda: int
      BP: const hipblasComplex *
      ldb: int
      beta: const hipblasComplex *
      CP: hipblasComplex *
      ldc: int
  hipblasCsyr2kBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int
      k: int
      alpha: const hipblasComplex *
      AP: "const hipblasComplex *const[]"
      lda: int
      BP: "const hipblasComplex *const[]"
      ldb: int
      beta: const hipblasComplex *
      CP: "hipblasComplex *const[]"
      ldc: int
      batchCount: int
  hipblasCsyr2kBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int64_t
      k: int64_t
      alpha: const hipblasComplex *
      AP: "const hipblasComplex *const[]"
      lda: int64_t
      BP: "const hipblasComplex *const[]"
      ldb: int64_t
      beta: const hipblasComplex *
      CP: "hipblasComplex *const[]"
      ldc: int64_t
      batchCount: int64_t
  hipblasCsyr2kBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int
      k: int
      alpha: const hipComplex *
      AP: "const hipComplex *const[]"
      lda: int
      BP: "const hipComplex *const[]"
      ldb: int
      beta: const hipComplex *
      CP: "hipComplex *const[]"
      ldc: int
      batchCount: int
  hipblasCsyr2kBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int64_t
      k: int64_t
      alpha: const hipComplex *
      AP: "const hipComplex *const[]"
      lda: int64_t
      BP: "const hipComplex *const[]"
      ldb: int64_t
      beta: const hipComplex *
      CP: "hipComplex *const[]"
      ldc: int64_t
      batchCount: int64_t
  hipblasCsyr2kStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int
      k: int
      alpha: const hipblasComplex *
      AP: const hipblasComplex *
      lda: int
      strideA: hipblasStride
      BP: const hipblasComplex *
      ldb: int
      strideB: hipblasStride
      beta: const hipblasComplex *
      CP: hipblasComplex *
      ldc: int
      strideC: hipblasStride
      batchCount: int
  hipblasCsyr2kStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int64_t
      k: int64_t
      alpha: const hipblasComplex *
      AP: const hipblasComplex *
      lda: int64_t
      strideA: hipblasStride
      BP: const hipblasComplex *
      ldb: int64_t
      strideB: hipblasStride
      beta: const hipblasComplex *
      CP: hipblasComplex *
      ldc: int64_t
      strideC: hipblasStride
      batchCount: int64_t
  hipblasCsyr2kStridedBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int
      k: int
      alpha: const hipComplex *
      AP: const hipComplex *
      lda: int
      strideA: hipblasStride
      BP: const hipComplex *
      ldb: int
      strideB: hipblasStride
      beta: const hipComplex *
      CP: hipComplex *
      ldc: int
      strideC: hipblasStride
      batchCount: int
  hipblasCsyr2kStridedBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int64_t
      k: int64_t
      alpha: const hipComplex *
      AP: const hipComplex *
      lda: int64_t
      strideA: hipblasStride
      BP: const hipComplex *
      ldb: int64_t
      strideB: hipblasStride
      beta: const hipComplex *
      CP: hipComplex *
      ldc: int64_t
      strideC: hipblasStride
      batchCount: int64_t
  hipblasCsyr2k_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int64_t
      k: int64_t
      alpha: const hipblasComplex *
      AP: const hipblasComplex *
      lda: int64_t
      BP: const hipblasComplex *
      ldb: int64_t
      beta: const hipblasComplex *
      CP: hipblasComplex *
      ldc: int64_t
  hipblasCsyr2k_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int
      k: int
      alpha: const hipComplex *
      AP: const hipComplex *
      lda: int
      BP: const hipComplex *
      ldb: int
      beta: const hipComplex *
      CP: hipComplex *
      ldc: int
  hipblasCsyr2k_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int64_t
      k: int64_t
      alpha: const hipComplex *
      AP: const hipComplex *
      lda: int64_t
      BP: const hipComplex *
      ldb: int64_t
      beta: const hipComplex *
      CP: hipComplex *
      ldc: int64_t
  hipblasCsyrBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      alpha: const hipblasComplex *
      x: "const hipblasComplex *const[]"
      incx: int
      AP: "hipblasComplex *const[]"
      lda: int
      batchCount: int
  hipblasCsyrBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int64_t
      alpha: const hipblasComplex *
      x: "const hipblasComplex *const[]"
      incx: int64_t
      AP: "hipblasComplex *const[]"
      lda: int64_t
      batchCount: int64_t
  hipblasCsyrBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      alpha: const hipComplex *
      x: "const hipComplex *const[]"
      incx: int
      AP: "hipComplex *const[]"
      lda: int
      batchCount: int
  hipblasCsyrBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int64_t
      alpha: const hipComplex *
      x: "const hipComplex *const[]"
      incx: int64_t
      AP: "hipComplex *const[]"
      lda: int64_t
      batchCount: int64_t
  hipblasCsyrStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      alpha: const hipblasComplex *
      x: const hipblasComplex *
      incx: int
      stridex: hipblasStride
      AP: hipblasComplex *
      lda: int
      strideA: hipblasStride
      batchCount: int
  hipblasCsyrStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int64_t
      alpha: const hipblasComplex *
      x: const hipblasComplex *
      incx: int64_t
      stridex: hipblasStride
      AP: hipblasComplex *
      lda: int64_t
      strideA: hipblasStride
      batchCount: int64_t
  hipblasCsyrStridedBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      alpha: const hipComplex *
      x: const hipComplex *
      incx: int
      stridex: hipblasStride
      AP: hipComplex *
      lda: int
      strideA: hipblasStride
      batchCount: int
  hipblasCsyrStridedBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int64_t
      alpha: const hipComplex *
      x: const hipComplex *
      incx: int64_t
      stridex: hipblasStride
      AP: hipComplex *
      lda: int64_t
      strideA: hipblasStride
      batchCount: int64_t
  hipblasCsyr_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int64_t
      alpha: const hipblasComplex *
      x: const hipblasComplex *
      incx: int64_t
      AP: hipblasComplex *
      lda: int64_t
  hipblasCsyr_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      alpha: const hipComplex *
      x: const hipComplex *
      incx: int
      AP: hipComplex *
      lda: int
  hipblasCsyr_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int64_t
      alpha: const hipComplex *
      x: const hipComplex *
      incx: int64_t
      AP: hipComplex *
      lda: int64_t
  hipblasCsyrk:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int
      k: int
      alpha: const hipblasComplex *
      AP: const hipblasComplex *
      lda: int
      beta: const hipblasComplex *
      CP: hipblasComplex *
      ldc: int
  hipblasCsyrkBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int
      k: int
      alpha: const hipblasComplex *
      AP: "const hipblasComplex *const[]"
      lda: int
      beta: const hipblasComplex *
      CP: "hipblasComplex *const[]"
      ldc: int
      batchCount: int
  hipblasCsyrkBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int64_t
      k: int64_t
      alpha: const hipblasComplex *
      AP: "const hipblasComplex *const[]"
      lda: int64_t
      beta: const hipblasComplex *
      CP: "hipblasComplex *const[]"
      ldc: int64_t
      batchCount: int64_t
  hipblasCsyrkBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int
      k: int
      alpha: const hipComplex *
      AP: "const hipComplex *const[]"
      lda: int
      beta: const hipComplex *
      CP: "hipComplex *const[]"
      ldc: int
      batchCount: int
  hipblasCsyrkBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int64_t
      k: int64_t
      alpha: const hipComplex *
      AP: "const hipComplex *const[]"
      lda: int64_t
      beta: const hipComplex *
      CP: "hipComplex *const[]"
      ldc: int64_t
      batchCount: int64_t
  hipblasCsyrkStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int
      k: int
      alpha: const hipblasComplex *
      AP: const hipblasComplex *
      lda: int
      strideA: hipblasStride
      beta: const hipblasComplex *
      CP: hipblasComplex *
      ldc: int
      strideC: hipblasStride
      batchCount: int
  hipblasCsyrkStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int64_t
      k: int64_t
      alpha: const hipblasComplex *
      AP: const hipblasComplex *
      lda: int64_t
      strideA: hipblasStride
      beta: const hipblasComplex *
      CP: hipblasComplex *
      ldc: int64_t
      strideC: hipblasStride
      batchCount: int64_t
  hipblasCsyrkStridedBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int
      k: int
      alpha: const hipComplex *
      AP: const hipComplex *
      lda: int
      strideA: hipblasStride
      beta: const hipComplex *
      CP: hipComplex *
      ldc: int
      strideC: hipblasStride
      batchCount: int
  hipblasCsyrkStridedBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int64_t
      k: int64_t
      alpha: const hipComplex *
      AP: const hipComplex *
      lda: int64_t
      strideA: hipblasStride
      beta: const hipComplex *
      CP: hipComplex *
      ldc: int64_t
      strideC: hipblasStride
      batchCount: int64_t
  hipblasCsyrk_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int64_t
      k: int64_t
      alpha: const hipblasComplex *
      AP: const hipblasComplex *
      lda: int64_t
      beta: const hipblasComplex *
      CP: hipblasComplex *
      ldc: int64_t
  hipblasCsyrk_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int
      k: int
      alpha: const hipComplex *
      AP: const hipComplex *
      lda: int
      beta: const hipComplex *
      CP: hipComplex *
      ldc: int
  hipblasCsyrk_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int64_t
      k: int64_t
      alpha: const hipComplex *
      AP: const hipComplex *
      lda: int64_t
      beta: const hipComplex *
      CP: hipComplex *
      ldc: int64_t
  hipblasCsyrkx:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int
      k: int
      alpha: const hipblasComplex *
      AP: const hipblasComplex *
      lda: int
      BP: const hipblasComplex *
      ldb: int
      beta: const hipblasComplex *
      CP: hipblasComplex *
      ldc: int
  hipblasCsyrkxBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int
      k: int
      alpha: const hipblasComplex *
      AP: "const hipblasComplex *const[]"
      lda: int
      BP: "const hipblasComplex *const[]"
      ldb: int
      beta: const hipblasComplex *
      CP: "hipblasComplex *const[]"
      ldc: int
      batchCount: int
  hipblasCsyrkxBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int64_t
      k: int64_t
      alpha: const hipblasComplex *
      AP: "const hipblasComplex *const[]"
      lda: int64_t
      BP: "const hipblasComplex *const[]"
      ldb: int64_t
      beta: const hipblasComplex *
      CP: "hipblasComplex *const[]"
      ldc: int64_t
      batchCount: int64_t
  hipblasCsyrkxBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int
      k: int
      alpha: const hipComplex *
      AP: "const hipComplex *const[]"
      lda: int
      BP: "const hipComplex *const[]"
      ldb: int
      beta: const hipComplex *
      CP: "hipComplex *const[]"
      ldc: int
      batchCount: int
  hipblasCsyrkxBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int64_t
      k: int64_t
      alpha: const hipComplex *
      AP: "const hipComplex *const[]"
      lda: int64_t
      BP: "const hipComplex *const[]"
      ldb: int64_t
      beta: const hipComplex *
      CP: "hipComplex *const[]"
      ldc: int64_t
      batchCount: int64_t
  hipblasCsyrkxStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int
      k: int
      alpha: const hipblasComplex *
      AP: const hipblasComplex *
      lda: int
      strideA: hipblasStride
      BP: const hipblasComplex *
      ldb: int
      strideB: hipblasStride
      beta: const hipblasComplex *
      CP: hipblasComplex *
      ldc: int
      strideC: hipblasStride
      batchCount: int
  hipblasCsyrkxStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int64_t
      k: int64_t
      alpha: const hipblasComplex *
      AP: const hipblasComplex *
      lda: int64_t
      strideA: hipblasStride
      BP: const hipblasComplex *
      ldb: int64_t
      strideB: hipblasStride
      beta: const hipblasComplex *
      CP: hipblasComplex *
      ldc: int64_t
      strideC: hipblasStride
      batchCount: int64_t
  hipblasCsyrkxStridedBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int
      k: int
      alpha: const hipComplex *
      AP: const hipComplex *
      lda: int
      strideA: hipblasStride
      BP: const hipComplex *
      ldb: int
      strideB: hipblasStride
      beta: const hipComplex *
      CP: hipComplex *
      ldc: int
      strideC: hipblasStride
      batchCount: int
  hipblasCsyrkxStridedBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int64_t
      k: int64_t
      alpha: const hipComplex *
      AP: const hipComplex *
      lda: int64_t
      strideA: hipblasStride
      BP: const hipComplex *
      ldb: int64_t
      strideB: hipblasStride
      beta: const hipComplex *
      CP: hipComplex *
      ldc: int64_t
      strideC: hipblasStride
      batchCount: int64_t
  hipblasCsyrkx_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int64_t
      k: int64_t
      alpha: const hipblasComplex *
      AP: const hipblasComplex *
      lda: int64_t
      BP: const hipblasComplex *
      ldb: int64_t
      beta: const hipblasComplex *
      CP: hipblasComplex *
      ldc: int64_t
  hipblasCsyrkx_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int
      k: int
      alpha: const hipComplex *
      AP: const hipComplex *
      lda: int
      BP: const hipComplex *
      ldb: int
      beta: const hipComplex *
      CP: hipComplex *
      ldc: int
  hipblasCsyrkx_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int64_t
      k: int64_t
      alpha: const hipComplex *
      AP: const hipComplex *
      lda: int64_t
      BP: const hipComplex *
      ldb: int64_t
      beta: const hipComplex *
      CP: hipComplex *
      ldc: int64_t
  hipblasCtbmv:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int
      k: int
      AP: const hipblasComplex *
      lda: int
      x: hipblasComplex *
      incx: int
  hipblasCtbmvBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int
      k: int
      AP: "const hipblasComplex *const[]"
      lda: int
      x: "hipblasComplex *const[]"
      incx: int
      batchCount: int
  hipblasCtbmvBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int64_t
      k: int64_t
      AP: "const hipblasComplex *const[]"
      lda: int64_t
      x: "hipblasComplex *const[]"
      incx: int64_t
      batchCount: int64_t
  hipblasCtbmvBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int
      k: int
      AP: "const hipComplex *const[]"
      lda: int
      x: "hipComplex *const[]"
      incx: int
      batchCount: int
  hipblasCtbmvBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int64_t
      k: int64_t
      AP: "const hipComplex *const[]"
      lda: int64_t
      x: "hipComplex *const[]"
      incx: int64_t
      batchCount: int64_t
  hipblasCtbmvStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int
      k: int
      AP: const hipblasComplex *
      lda: int
      strideA: hipblasStride
      x: hipblasComplex *
      incx: int
      stridex: hipblasStride
      batchCount: int
  hipblasCtbmvStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int64_t
      k: int64_t
      AP: const hipblasComplex *
      lda: int64_t
      strideA: hipblasStride
      x: hipblasComplex *
      incx: int64_t
      stridex: hipblasStride
      batchCount: int64_t
  hipblasCtbmvStridedBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int
      k: int
      AP: const hipComplex *
      lda: int
      strideA: hipblasStride
      x: hipComplex *
      incx: int
      stridex: hipblasStride
      batchCount: int
  hipblasCtbmvStridedBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int64_t
      k: int64_t
      AP: const hipComplex *
      lda: int64_t
      strideA: hipblasStride
      x: hipComplex *
      incx: int64_t
      stridex: hipblasStride
      batchCount: int64_t
  hipblasCtbmv_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int64_t
      k: int64_t
      AP: const hipblasComplex *
      lda: int64_t
      x: hipblasComplex *
      incx: int64_t
  hipblasCtbmv_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int
      k: int
      AP: const hipComplex *
      lda: int
      x: hipComplex *
      incx: int
  hipblasCtbmv_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int64_t
      k: int64_t
      AP: const hipComplex *
      lda: int64_t
      x: hipComplex *
      incx: int64_t
  hipblasCtbsv:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int
      k: int
      AP: const hipblasComplex *
      lda: int
      x: hipblasComplex *
      incx: int
  hipblasCtbsvBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int
      k: int
      AP: "const hipblasComplex *const[]"
      lda: int
      x: "hipblasComplex *const[]"
      incx: int
      batchCount: int
  hipblasCtbsvBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int64_t
      k: int64_t
      AP: "const hipblasComplex *const[]"
      lda: int64_t
      x: "hipblasComplex *const[]"
      incx: int64_t
      batchCount: int64_t
  hipblasCtbsvBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int
      k: int
      AP: "const hipComplex *const[]"
      lda: int
      x: "hipComplex *const[]"
      incx: int
      batchCount: int
  hipblasCtbsvBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int64_t
      k: int64_t
      AP: "const hipComplex *const[]"
      lda: int64_t
      x: "hipComplex *const[]"
      incx: int64_t
      batchCount: int64_t
  hipblasCtbsvStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int
      k: int
      AP: const hipblasComplex *
      lda: int
      strideA: hipblasStride
      x: hipblasComplex *
      incx: int
      stridex: hipblasStride
      batchCount: int
  hipblasCtbsvStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int64_t
      k: int64_t
      AP: const hipblasComplex *
      lda: int64_t
      strideA: hipblasStride
      x: hipblasComplex *
      incx: int64_t
      stridex: hipblasStride
      batchCount: int64_t
  hipblasCtbsvStridedBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int
      k: int
      AP: const hipComplex *
      lda: int
      strideA: hipblasStride
      x: hipComplex *
      incx: int
      stridex: hipblasStride
      batchCount: int
  hipblasCtbsvStridedBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int64_t
      k: int64_t
      AP: const hipComplex *
      lda: int64_t
      strideA: hipblasStride
      x: hipComplex *
      incx: int64_t
      stridex: hipblasStride
      batchCount: int64_t
  hipblasCtbsv_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int64_t
      k: int64_t
      AP: const hipblasComplex *
      lda: int64_t
      x: hipblasComplex *
      incx: int64_t
  hipblasCtbsv_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int
      k: int
      AP: const hipComplex *
      lda: int
      x: hipComplex *
      incx: int
  hipblasCtbsv_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int64_t
      k: int64_t
      AP: const hipComplex *
      lda: int64_t
      x: hipComplex *
      incx: int64_t
  hipblasCtpmv:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int
      AP: const hipblasComplex *
      x: hipblasComplex *
      incx: int
  hipblasCtpmvBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int
      AP: "const hipblasComplex *const[]"
      x: "hipblasComplex *const[]"
      incx: int
      batchCount: int
  hipblasCtpmvBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int64_t
      AP: "const hipblasComplex *const[]"
      x: "hipblasComplex *const[]"
      incx: int64_t
      batchCount: int64_t
  hipblasCtpmvBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int
      AP: "const hipComplex *const[]"
      x: "hipComplex *const[]"
      incx: int
      batchCount: int
  hipblasCtpmvBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int64_t
      AP: "const hipComplex *const[]"
      x: "hipComplex *const[]"
      incx: int64_t
      batchCount: int64_t
  hipblasCtpmvStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int
      AP: const hipblasComplex *
      strideA: hipblasStride
      x: hipblasComplex *
      incx: int
      stridex: hipblasStride
      batchCount: int
  hipblasCtpmvStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int64_t
      AP: const hipblasComplex *
      strideA: hipblasStride
      x: hipblasComplex *
      incx: int64_t
      stridex: hipblasStride
      batchCount: int64_t
  hipblasCtpmvStridedBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int
      AP: const hipComplex *
      strideA: hipblasStride
      x: hipComplex *
      incx: int
      stridex: hipblasStride
      batchCount: int
  hipblasCtpmvStridedBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int64_t
      AP: const hipComplex *
      strideA: hipblasStride
      x: hipComplex *
      incx: int64_t
      stridex: hipblasStride
      batchCount: int64_t
  hipblasCtpmv_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int64_t
      AP: const hipblasComplex *
      x: hipblasComplex *
      incx: int64_t
  hipblasCtpmv_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int
      AP: const hipComplex *
      x: hipComplex *
      incx: int
  hipblasCtpmv_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int64_t
      AP: const hipComplex *
      x: hipComplex *
      incx: int64_t
  hipblasCtpsv:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int
      AP: const hipblasComplex *
      x: hipblasComplex *
      incx: int
  hipblasCtpsvBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int
      AP: "const hipblasComplex *const[]"
      x: "hipblasComplex *const[]"
      incx: int
      batchCount: int
  hipblasCtpsvBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int64_t
      AP: "const hipblasComplex *const[]"
      x: "hipblasComplex *const[]"
      incx: int64_t
      batchCount: int64_t
  hipblasCtpsvBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int
      AP: "const hipComplex *const[]"
      x: "hipComplex *const[]"
      incx: int
      batchCount: int
  hipblasCtpsvBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int64_t
      AP: "const hipComplex *const[]"
      x: "hipComplex *const[]"
      incx: int64_t
      batchCount: int64_t
  hipblasCtpsvStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int
      AP: const hipblasComplex *
      strideA: hipblasStride
      x: hipblasComplex *
      incx: int
      stridex: hipblasStride
      batchCount: int
  hipblasCtpsvStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int64_t
      AP: const hipblasComplex *
      strideA: hipblasStride
      x: hipblasComplex *
      incx: int64_t
      stridex: hipblasStride
      batchCount: int64_t
  hipblasCtpsvStridedBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int
      AP: const hipComplex *
      strideA: hipblasStride
      x: hipComplex *
      incx: int
      stridex: hipblasStride
      batchCount: int
  hipblasCtpsvStridedBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int64_t
      AP: const hipComplex *
      strideA: hipblasStride
      x: hipComplex *
      incx: int64_t
      stridex: hipblasStride
      batchCount: int64_t
  hipblasCtpsv_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int64_t
      AP: const hipblasComplex *
      x: hipblasComplex *
      incx: int64_t
  hipblasCtpsv_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int
      AP: const hipComplex *
      x: hipComplex *
      incx: int
  hipblasCtpsv_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int64_t
      AP: const hipComplex *
      x: hipComplex *
      incx: int64_t
  hipblasCtrmm:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      m: int
      n: int
      alpha: const hipblasComplex *
      A: const hipblasComplex *
      lda: int
      B: const hipblasComplex *
      ldb: int
      C: hipblasComplex *
      ldc: int
  hipblasCtrmmBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      m: int
      n: int
      alpha: const hipblasComplex *
      A: "const hipblasComplex *const[]"
      lda: int
      B: "const hipblasComplex *const[]"
      ldb: int
      C: "hipblasComplex *const[]"
      ldc: int
      batchCount: int
  hipblasCtrmmBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      m: int64_t
      n: int64_t
      alpha: const hipblasComplex *
      A: "const hipblasComplex *const[]"
      lda: int64_t
      B: "const hipblasComplex *const[]"
      ldb: int64_t
      C: "hipblasComplex *const[]"
      ldc: int64_t
      batchCount: int64_t
  hipblasCtrmmBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      m: int
      n: int
      alpha: const hipComplex *
      A: "const hipComplex *const[]"
      lda: int
      B: "const hipComplex *const[]"
      ldb: int
      C: "hipComplex *const[]"
      ldc: int
      batchCount: int
  hipblasCtrmmBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      m: int64_t
      n: int64_t
      alpha: const hipComplex *
      A: "const hipComplex *const[]"
      lda: int64_t
      B: "const hipComplex *const[]"
      ldb: int64_t
      C: "hipComplex *const[]"
      ldc: int64_t
      batchCount: int64_t
  hipblasCtrmmStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      m: int
      n: int
      alpha: const hipblasComplex *
      A: const hipblasComplex *
      lda: int
      strideA: hipblasStride
      B: const hipblasComplex *
      ldb: int
      strideB: hipblasStride
      C: hipblasComplex *
      ldc: int
      strideC: hipblasStride
      batchCount: int
  hipblasCtrmmStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      m: int64_t
      n: int64_t
      alpha: const hipblasComplex *
      A: const hipblasComplex *
      lda: int64_t
      strideA: hipblasStride
      B: const hipblasComplex *
      ldb: int64_t
      strideB: hipblasStride
      C: hipblasComplex *
      ldc: int64_t
      strideC: hipblasStride
      batchCount: int64_t
  hipblasCtrmmStridedBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      m: int
      n: int
      alpha: const hipComplex *
      A: const hipComplex *
      lda: int
      strideA: hipblasStride
      B: const hipComplex *
      ldb: int
      strideB: hipblasStride
      C: hipComplex *
      ldc: int
      strideC: hipblasStride
      batchCount: int
  hipblasCtrmmStridedBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      m: int64_t
      n: int64_t
      alpha: const hipComplex *
      A: const hipComplex *
      lda: int64_t
      strideA: hipblasStride
      B: const hipComplex *
      ldb: int64_t
      strideB: hipblasStride
      C: hipComplex *
      ldc: int64_t
      strideC: hipblasStride
      batchCount: int64_t
  hipblasCtrmm_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      m: int64_t
      n: int64_t
      alpha: const hipblasComplex *
      A: const hipblasComplex *
      lda: int64_t
      B: const hipblasComplex *
      ldb: int64_t
      C: hipblasComplex *
      ldc: int64_t
  hipblasCtrmm_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      m: int
      n: int
      alpha: const hipComplex *
      A: const hipComplex *
      lda: int
      B: const hipComplex *
      ldb: int
      C: hipComplex *
      ldc: int
  hipblasCtrmm_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      m: int64_t
      n: int64_t
      alpha: const hipComplex *
      A: const hipComplex *
      lda: int64_t
      B: const hipComplex *
      ldb: int64_t
      C: hipComplex *
      ldc: int64_t
  hipblasCtrmv:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int
      AP: const hipblasComplex *
      lda: int
      x: hipblasComplex *
      incx: int
  hipblasCtrmvBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int
      AP: "const hipblasComplex *const[]"
      lda: int
      x: "hipblasComplex *const[]"
      incx: int
      batchCount: int
  hipblasCtrmvBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int64_t
      AP: "const hipblasComplex *const[]"
      lda: int64_t
      x: "hipblasComplex *const[]"
      incx: int64_t
      batchCount: int64_t
  hipblasCtrmvBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int
      AP: "const hipComplex *const[]"
      lda: int
      x: "hipComplex *const[]"
      incx: int
      batchCount: int
  hipblasCtrmvBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int64_t
      AP: "const hipComplex *const[]"
      lda: int64_t
      x: "hipComplex *const[]"
      incx: int64_t
      batchCount: int64_t
  hipblasCtrmvStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int
      AP: const hipblasComplex *
      lda: int
      strideA: hipblasStride
      x: hipblasComplex *
      incx: int
      stridex: hipblasStride
      batchCount: int
  hipblasCtrmvStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int64_t
      AP: const hipblasComplex *
      lda: int64_t
      strideA: hipblasStride
      x: hipblasComplex *
      incx: int64_t
      stridex: hipblasStride
      batchCount: int64_t
  hipblasCtrmvStridedBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int
      AP: const hipComplex *
      lda: int
      strideA: hipblasStride
      x: hipComplex *
      incx: int
      stridex: hipblasStride
      batchCount: int
  hipblasCtrmvStridedBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int64_t
      AP: const hipComplex *
      lda: int64_t
      strideA: hipblasStride
      x: hipComplex *
      incx: int64_t
      stridex: hipblasStride
      batchCount: int64_t
  hipblasCtrmv_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int64_t
      AP: const hipblasComplex *
      lda: int64_t
      x: hipblasComplex *
      incx: int64_t
  hipblasCtrmv_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int
      AP: const hipComplex *
      lda: int
      x: hipComplex *
      incx: int
  hipblasCtrmv_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int64_t
      AP: const hipComplex *
      lda: int64_t
      x: hipComplex *
      incx: int64_t
  hipblasCtrsm:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      m: int
      n: int
      alpha: const hipblasComplex *
      AP: const hipblasComplex *
      lda: int
      BP: hipblasComplex *
      ldb: int
  hipblasCtrsmBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      m: int
      n: int
      alpha: const hipblasComplex *
      AP: "const hipblasComplex *const[]"
      lda: int
      BP: "hipblasComplex *const[]"
      ldb: int
      batchCount: int
  hipblasCtrsmBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      m: int64_t
      n: int64_t
      alpha: const hipblasComplex *
      AP: "const hipblasComplex *const[]"
      lda: int64_t
      BP: "hipblasComplex *const[]"
      ldb: int64_t
      batchCount: int64_t
  hipblasCtrsmBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      m: int
      n: int
      alpha: const hipComplex *
      AP: "const hipComplex *const[]"
      lda: int
      BP: "hipComplex *const[]"
      ldb: int
      batchCount: int
  hipblasCtrsmBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      m: int64_t
      n: int64_t
      alpha: const hipComplex *
      AP: "const hipComplex *const[]"
      lda: int64_t
      BP: "hipComplex *const[]"
      ldb: int64_t
      batchCount: int64_t
  hipblasCtrsmStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      m: int
      n: int
      alpha: const hipblasComplex *
      AP: const hipblasComplex *
      lda: int
      strideA: hipblasStride
      BP: hipblasComplex *
      ldb: int
      strideB: hipblasStride
      batchCount: int
  hipblasCtrsmStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      m: int64_t
      n: int64_t
      alpha: const hipblasComplex *
      AP: const hipblasComplex *
      lda: int64_t
      strideA: hipblasStride
      BP: hipblasComplex *
      ldb: int64_t
      strideB: hipblasStride
      batchCount: int64_t
  hipblasCtrsmStridedBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      m: int
      n: int
      alpha: const hipComplex *
      AP: const hipComplex *
      lda: int
      strideA: hipblasStride
      BP: hipComplex *
      ldb: int
      strideB: hipblasStride
      batchCount: int
  hipblasCtrsmStridedBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      m: int64_t
      n: int64_t
      alpha: const hipComplex *
      AP: const hipComplex *
      lda: int64_t
      strideA: hipblasStride
      BP: hipComplex *
      ldb: int64_t
      strideB: hipblasStride
      batchCount: int64_t
  hipblasCtrsm_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      m: int64_t
      n: int64_t
      alpha: const hipblasComplex *
      AP: const hipblasComplex *
      lda: int64_t
      BP: hipblasComplex *
      ldb: int64_t
  hipblasCtrsm_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      m: int
      n: int
      alpha: const hipComplex *
      AP: const hipComplex *
      lda: int
      BP: hipComplex *
      ldb: int
  hipblasCtrsm_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      m: int64_t
      n: int64_t
      alpha: const hipComplex *
      AP: const hipComplex *
      lda: int64_t
      BP: hipComplex *
      ldb: int64_t
  hipblasCtrsv:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int
      AP: const hipblasComplex *
      lda: int
      x: hipblasComplex *
      incx: int
  hipblasCtrsvBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int
      AP: "const hipblasComplex *const[]"
      lda: int
      x: "hipblasComplex *const[]"
      incx: int
      batchCount: int
  hipblasCtrsvBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int64_t
      AP: "const hipblasComplex *const[]"
      lda: int64_t
      x: "hipblasComplex *const[]"
      incx: int64_t
      batchCount: int64_t
  hipblasCtrsvBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int
      AP: "const hipComplex *const[]"
      lda: int
      x: "hipComplex *const[]"
      incx: int
      batchCount: int
  hipblasCtrsvBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int64_t
      AP: "const hipComplex *const[]"
      lda: int64_t
      x: "hipComplex *const[]"
      incx: int64_t
      batchCount: int64_t
  hipblasCtrsvStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int
      AP: const hipblasComplex *
      lda: int
      strideA: hipblasStride
      x: hipblasComplex *
      incx: int
      stridex: hipblasStride
      batchCount: int
  hipblasCtrsvStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int64_t
      AP: const hipblasComplex *
      lda: int64_t
      strideA: hipblasStride
      x: hipblasComplex *
      incx: int64_t
      stridex: hipblasStride
      batchCount: int64_t
  hipblasCtrsvStridedBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int
      AP: const hipComplex *
      lda: int
      strideA: hipblasStride
      x: hipComplex *
      incx: int
      stridex: hipblasStride
      batchCount: int
  hipblasCtrsvStridedBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int64_t
      AP: const hipComplex *
      lda: int64_t
      strideA: hipblasStride
      x: hipComplex *
      incx: int64_t
      stridex: hipblasStride
      batchCount: int64_t
  hipblasCtrsv_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int64_t
      AP: const hipblasComplex *
      lda: int64_t
      x: hipblasComplex *
      incx: int64_t
  hipblasCtrsv_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int
      AP: const hipComplex *
      lda: int
      x: hipComplex *
      incx: int
  hipblasCtrsv_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int64_t
      AP: const hipComplex *
      lda: int64_t
      x: hipComplex *
      incx: int64_t
  hipblasCtrtri:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      diag: hipblasDiagType_t
      n: int
      AP: const hipblasComplex *
      lda: int
      invA: hipblasComplex *
      ldinvA: int
  hipblasCtrtriBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      diag: hipblasDiagType_t
      n: int
      AP: "const hipblasComplex *const[]"
      lda: int
      invA: "hipblasComplex *[]"
      ldinvA: int
      batchCount: int
  hipblasCtrtriBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      diag: hipblasDiagType_t
      n: int
      AP: "const hipComplex *const[]"
      lda: int
      invA: "hipComplex *[]"
      ldinvA: int
      batchCount: int
  hipblasCtrtriStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      diag: hipblasDiagType_t
      n: int
      AP: const hipblasComplex *
      lda: int
      strideA: hipblasStride
      invA: hipblasComplex *
      ldinvA: int
      stride_invA: hipblasStride
      batchCount: int
  hipblasCtrtriStridedBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      diag: hipblasDiagType_t
      n: int
      AP: const hipComplex *
      lda: int
      strideA: hipblasStride
      invA: hipComplex *
      ldinvA: int
      stride_invA: hipblasStride
      batchCount: int
  hipblasCtrtri_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      diag: hipblasDiagType_t
      n: int
      AP: const hipComplex *
      lda: int
      invA: hipComplex *
      ldinvA: int
  hipblasDotBatchedEx:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: const void *
      xType: hipblasDatatype_t
      incx: int
      y: const void *
      yType: hipblasDatatype_t
      incy: int
      batchCount: int
      result: void *
      resultType: hipblasDatatype_t
      executionType: hipblasDatatype_t
  hipblasDotBatchedEx_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: const void *
      xType: hipblasDatatype_t
      incx: int64_t
      y: const void *
      yType: hipblasDatatype_t
      incy: int64_t
      batchCount: int64_t
      result: void *
      resultType: hipblasDatatype_t
      executionType: hipblasDatatype_t
  hipblasDotBatchedEx_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: const void *
      xType: hipDataType
      incx: int
      y: const void *
      yType: hipDataType
      incy: int
      batchCount: int
      result: void *
      resultType: hipDataType
      executionType: hipDataType
  hipblasDotBatchedEx_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: const void *
      xType: hipDataType
      incx: int64_t
      y: const void *
      yType: hipDataType
      incy: int64_t
      batchCount: int64_t
      result: void *
      resultType: hipDataType
      executionType: hipDataType
  hipblasDotEx:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: const void *
      xType: hipblasDatatype_t
      incx: int
      y: const void *
      yType: hipblasDatatype_t
      incy: int
      result: void *
      resultType: hipblasDatatype_t
      executionType: hipblasDatatype_t
  hipblasDotEx_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: const void *
      xType: hipblasDatatype_t
      incx: int64_t
      y: const void *
      yType: hipblasDatatype_t
      incy: int64_t
      result: void *
      resultType: hipblasDatatype_t
      executionType: hipblasDatatype_t
  hipblasDotEx_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: const void *
      xType: hipDataType
      incx: int
      y: const void *
      yType: hipDataType
      incy: int
      result: void *
      resultType: hipDataType
      executionType: hipDataType
  hipblasDotEx_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: const void *
      xType: hipDataType
      incx: int64_t
      y: const void *
      yType: hipDataType
      incy: int64_t
      result: void *
      resultType: hipDataType
      executionType: hipDataType
  hipblasDotStridedBatchedEx:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: const void *
      xType: hipblasDatatype_t
      incx: int
      stridex: hipblasStride
      y: const void *
      yType: hipblasDatatype_t
      incy: int
      stridey: hipblasStride
      batchCount: int
      result: void *
      resultType: hipblasDatatype_t
      executionType: hipblasDatatype_t
  hipblasDotStridedBatchedEx_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: const void *
      xType: hipblasDatatype_t
      incx: int64_t
      stridex: hipblasStride
      y: const void *
      yType: hipblasDatatype_t
      incy: int64_t
      stridey: hipblasStride
      batchCount: int64_t
      result: void *
      resultType: hipblasDatatype_t
      executionType: hipblasDatatype_t
  hipblasDotStridedBatchedEx_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: const void *
      xType: hipDataType
      incx: int
      stridex: hipblasStride
      y: const void *
      yType: hipDataType
      incy: int
      stridey: hipblasStride
      batchCount: int
      result: void *
      resultType: hipDataType
      executionType: hipDataType
  hipblasDotStridedBatchedEx_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: const void *
      xType: hipDataType
      incx: int64_t
      stridex: hipblasStride
      y: const void *
      yType: hipDataType
      incy: int64_t
      stridey: hipblasStride
      batchCount: int64_t
      result: void *
      resultType: hipDataType
      executionType: hipDataType
  hipblasDotcBatchedEx:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: const void *
      xType: hipblasDatatype_t
      incx: int
      y: const void *
      yType: hipblasDatatype_t
      incy: int
      batchCount: int
      result: void *
      resultType: hipblasDatatype_t
      executionType: hipblasDatatype_t
  hipblasDotcBatchedEx_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: const void *
      xType: hipblasDatatype_t
      incx: int64_t
      y: const void *
      yType: hipblasDatatype_t
      incy: int64_t
      batchCount: int64_t
      result: void *
      resultType: hipblasDatatype_t
      executionType: hipblasDatatype_t
  hipblasDotcBatchedEx_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: const void *
      xType: hipDataType
      incx: int
      y: const void *
      yType: hipDataType
      incy: int
      batchCount: int
      result: void *
      resultType: hipDataType
      executionType: hipDataType
  hipblasDotcBatchedEx_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: const void *
      xType: hipDataType
      incx: int64_t
      y: const void *
      yType: hipDataType
      incy: int64_t
      batchCount: int64_t
      result: void *
      resultType: hipDataType
      executionType: hipDataType
  hipblasDotcEx:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: const void *
      xType: hipblasDatatype_t
      incx: int
      y: const void *
      yType: hipblasDatatype_t
      incy: int
      result: void *
      resultType: hipblasDatatype_t
      executionType: hipblasDatatype_t
  hipblasDotcEx_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: const void *
      xType: hipblasDatatype_t
      incx: int64_t
      y: const void *
      yType: hipblasDatatype_t
      incy: int64_t
      result: void *
      resultType: hipblasDatatype_t
      executionType: hipblasDatatype_t
  hipblasDotcEx_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: const void *
      xType: hipDataType
      incx: int
      y: const void *
      yType: hipDataType
      incy: int
      result: void *
      resultType: hipDataType
      executionType: hipDataType
  hipblasDotcEx_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: const void *
      xType: hipDataType
      incx: int64_t
      y: const void *
      yType: hipDataType
      incy: int64_t
      result: void *
      resultType: hipDataType
      executionType: hipDataType
  hipblasDotcStridedBatchedEx:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: const void *
      xType: hipblasDatatype_t
      incx: int
      stridex: hipblasStride
      y: const void *
      yType: hipblasDatatype_t
      incy: int
      stridey: hipblasStride
      batchCount: int
      result: void *
      resultType: hipblasDatatype_t
      executionType: hipblasDatatype_t
  hipblasDotcStridedBatchedEx_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: const void *
      xType: hipblasDatatype_t
      incx: int64_t
      stridex: hipblasStride
      y: const void *
      yType: hipblasDatatype_t
      incy: int64_t
      stridey: hipblasStride
      batchCount: int64_t
      result: void *
      resultType: hipblasDatatype_t
      executionType: hipblasDatatype_t
  hipblasDotcStridedBatchedEx_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: const void *
      xType: hipDataType
      incx: int
      stridex: hipblasStride
      y: const void *
      yType: hipDataType
      incy: int
      stridey: hipblasStride
      batchCount: int
      result: void *
      resultType: hipDataType
      executionType: hipDataType
  hipblasDotcStridedBatchedEx_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: const void *
      xType: hipDataType
      incx: int64_t
      stridex: hipblasStride
      y: const void *
      yType: hipDataType
      incy: int64_t
      stridey: hipblasStride
      batchCount: int64_t
      result: void *
      resultType: hipDataType
      executionType: hipDataType
  hipblasDzasum:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: const hipblasDoubleComplex *
      incx: int
      result: double *
  hipblasDzasumBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: "const hipblasDoubleComplex *const[]"
      incx: int
      batchCount: int
      result: double *
  hipblasDzasumBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: "const hipblasDoubleComplex *const[]"
      incx: int64_t
      batchCount: int64_t
      result: double *
  hipblasDzasumBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: "const hipDoubleComplex *const[]"
      incx: int
      batchCount: int
      result: double *
  hipblasDzasumBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: "const hipDoubleComplex *const[]"
      incx: int64_t
      batchCount: int64_t
      result: double *
  hipblasDzasumStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: const hipblasDoubleComplex *
      incx: int
      stridex: hipblasStride
      batchCount: int
      result: double *
  hipblasDzasumStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: const hipblasDoubleComplex *
      incx: int64_t
      stridex: hipblasStride
      batchCount: int64_t
      result: double *
  hipblasDzasumStridedBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: const hipDoubleComplex *
      incx: int
      stridex: hipblasStride
      batchCount: int
      result: double *
  hipblasDzasumStridedBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: const hipDoubleComplex *
      incx: int64_t
      stridex: hipblasStride
      batchCount: int64_t
      result: double *
  hipblasDzasum_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: const hipblasDoubleComplex *
      incx: int64_t
      result: double *
  hipblasDzasum_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: const hipDoubleComplex *
      incx: int
      result: double *
  hipblasDzasum_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: const hipDoubleComplex *
      incx: int64_t
      result: double *
  hipblasDznrm2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: const hipblasDoubleComplex *
      incx: int
      result: double *
  hipblasDznrm2Batched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: "const hipblasDoubleComplex *const[]"
      incx: int
      batchCount: int
      result: double *
  hipblasDznrm2Batched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: "const hipblasDoubleComplex *const[]"
      incx: int64_t
      batchCount: int64_t
      result: double *
  hipblasDznrm2Batched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: "const hipDoubleComplex *const[]"
      incx: int
      batchCount: int
      result: double *
  hipblasDznrm2Batched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: "const hipDoubleComplex *const[]"
      incx: int64_t
      batchCount: int64_t
      result: double *
  hipblasDznrm2StridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: const hipblasDoubleComplex *
      incx: int
      stridex: hipblasStride
      batchCount: int
      result: double *
  hipblasDznrm2StridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: const hipblasDoubleComplex *
      incx: int64_t
      stridex: hipblasStride
      batchCount: int64_t
      result: double *
  hipblasDznrm2StridedBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: const hipDoubleComplex *
      incx: int
      stridex: hipblasStride
      batchCount: int
      result: double *
  hipblasDznrm2StridedBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: const hipDoubleComplex *
      incx: int64_t
      stridex: hipblasStride
      batchCount: int64_t
      result: double *
  hipblasDznrm2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: const hipblasDoubleComplex *
      incx: int64_t
      result: double *
  hipblasDznrm2_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: const hipDoubleComplex *
      incx: int
      result: double *
  hipblasDznrm2_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: const hipDoubleComplex *
      incx: int64_t
      result: double *
  hipblasGemmBatchedEx:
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
      aType: hipblasDatatype_t
      lda: int
      B: "const void *[]"
      bType: hipblasDatatype_t
      ldb: int
      beta: const void *
      C: "void *[]"
      cType: hipblasDatatype_t
      ldc: int
      batchCount: int
      computeType: hipblasDatatype_t
      algo: hipblasGemmAlgo_t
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
      aType: hipblasDatatype_t
      lda: int
      B: "const void *[]"
      bType: hipblasDatatype_t
      ldb: int
      beta: const void *
      C: "void *[]"
      cType: hipblasDatatype_t
      ldc: int
      batchCount: int
      computeType: hipblasDatatype_t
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
      aType: hipblasDatatype_t
      lda: int64_t
      B: "const void *[]"
      bType: hipblasDatatype_t
      ldb: int64_t
      beta: const void *
      C: "void *[]"
      cType: hipblasDatatype_t
      ldc: int64_t
      batchCount: int64_t
      computeType: hipblasDatatype_t
      algo: hipblasGemmAlgo_t
      flags: hipblasGemmFlags_t
  hipblasGemmBatchedExWithFlags_v2:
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
  hipblasGemmBatchedExWithFlags_v2_64:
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
      handle: hipblasHandle_t
      transA: hipblasOperation_t
      transB: hipblasOperation_t
      m: int64_t
      n: int64_t
      k: int64_t
      alpha: const void *
      A: "const void *[]"
      aType: hipblasDatatype_t
      lda: int64_t
      B: "const void *[]"
      bType: hipblasDatatype_t
      ldb: int64_t
      beta: const void *
      C: "void *[]"
      cType: hipblasDatatype_t
      ldc: int64_t
      batchCount: int64_t
      computeType: hipblasDatatype_t
      algo: hipblasGemmAlgo_t
  hipblasGemmBatchedEx_v2:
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
  hipblasGemmBatchedEx_v2_64:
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
  hipblasGemmEx:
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
      aType: hipblasDatatype_t
      lda: int
      B: const void *
      bType: hipblasDatatype_t
      ldb: int
      beta: const void *
      C: void *
      cType: hipblasDatatype_t
      ldc: int
      computeType: hipblasDatatype_t
      algo: hipblasGemmAlgo_t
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
      aType: hipblasDatatype_t
      lda: int
      B: const void *
      bType: hipblasDatatype_t
      ldb: int
      beta: const void *
      C: void *
      cType: hipblasDatatype_t
      ldc: int
      computeType: hipblasDatatype_t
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
      aType: hipblasDatatype_t
      lda: int64_t
      B: const void *
      bType: hipblasDatatype_t
      ldb: int64_t
      beta: const void *
      C: void *
      cType: hipblasDatatype_t
      ldc: int64_t
      computeType: hipblasDatatype_t
      algo: hipblasGemmAlgo_t
      flags: hipblasGemmFlags_t
  hipblasGemmExWithFlags_v2:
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
  hipblasGemmExWithFlags_v2_64:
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
      handle: hipblasHandle_t
      transA: hipblasOperation_t
      transB: hipblasOperation_t
      m: int64_t
      n: int64_t
      k: int64_t
      alpha: const void *
      A: const void *
      aType: hipblasDatatype_t
      lda: int64_t
      B: const void *
      bType: hipblasDatatype_t
      ldb: int64_t
      beta: const void *
      C: void *
      cType: hipblasDatatype_t
      ldc: int64_t
      computeType: hipblasDatatype_t
      algo: hipblasGemmAlgo_t
  hipblasGemmEx_v2:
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
  hipblasGemmEx_v2_64:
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
  hipblasGemmStridedBatchedEx:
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
      aType: hipblasDatatype_t
      lda: int
      strideA: hipblasStride
      B: const void *
      bType: hipblasDatatype_t
      ldb: int
      strideB: hipblasStride
      beta: const void *
      C: void *
      cType: hipblasDatatype_t
      ldc: int
      strideC: hipblasStride
      batchCount: int
      computeType: hipblasDatatype_t
      algo: hipblasGemmAlgo_t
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
      aType: hipblasDatatype_t
      lda: int
      strideA: hipblasStride
      B: const void *
      bType: hipblasDatatype_t
      ldb: int
      strideB: hipblasStride
      beta: const void *
      C: void *
      cType: hipblasDatatype_t
      ldc: int
      strideC: hipblasStride
      batchCount: int
      computeType: hipblasDatatype_t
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
      aType: hipblasDatatype_t
      lda: int64_t
      strideA: hipblasStride
      B: const void *
      bType: hipblasDatatype_t
      ldb: int64_t
      strideB: hipblasStride
      beta: const void *
      C: void *
      cType: hipblasDatatype_t
      ldc: int64_t
      strideC: hipblasStride
      batchCount: int64_t
      computeType: hipblasDatatype_t
      algo: hipblasGemmAlgo_t
      flags: hipblasGemmFlags_t
  hipblasGemmStridedBatchedExWithFlags_v2:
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
  hipblasGemmStridedBatchedExWithFlags_v2_64:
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
      handle: hipblasHandle_t
      transA: hipblasOperation_t
      transB: hipblasOperation_t
      m: int64_t
      n: int64_t
      k: int64_t
      alpha: const void *
      A: const void *
      aType: hipblasDatatype_t
      lda: int64_t
      strideA: hipblasStride
      B: const void *
      bType: hipblasDatatype_t
      ldb: int64_t
      strideB: hipblasStride
      beta: const void *
      C: void *
      cType: hipblasDatatype_t
      ldc: int64_t
      strideC: hipblasStride
      batchCount: int64_t
      computeType: hipblasDatatype_t
      algo: hipblasGemmAlgo_t
  hipblasGemmStridedBatchedEx_v2:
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
  hipblasGemmStridedBatchedEx_v2_64:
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
  hipblasIcamax:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: const hipblasComplex *
      incx: int
      result: int *
  hipblasIcamaxBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: "const hipblasComplex *const[]"
      incx: int
      batchCount: int
      result: int *
  hipblasIcamaxBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: "const hipblasComplex *const[]"
      incx: int64_t
      batchCount: int64_t
      result: int64_t *
  hipblasIcamaxBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: "const hipComplex *const[]"
      incx: int
      batchCount: int
      result: int *
  hipblasIcamaxBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: "const hipComplex *const[]"
      incx: int64_t
      batchCount: int64_t
      result: int64_t *
  hipblasIcamaxStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: const hipblasComplex *
      incx: int
      stridex: hipblasStride
      batchCount: int
      result: int *
  hipblasIcamaxStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: const hipblasComplex *
      incx: int64_t
      stridex: hipblasStride
      batchCount: int64_t
      result: int64_t *
  hipblasIcamaxStridedBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: const hipComplex *
      incx: int
      stridex: hipblasStride
      batchCount: int
      result: int *
  hipblasIcamaxStridedBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: const hipComplex *
      incx: int64_t
      stridex: hipblasStride
      batchCount: int64_t
      result: int64_t *
  hipblasIcamax_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: const hipblasComplex *
      incx: int64_t
      result: int64_t *
  hipblasIcamax_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: const hipComplex *
      incx: int
      result: int *
  hipblasIcamax_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: const hipComplex *
      incx: int64_t
      result: int64_t *
  hipblasIcamin:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: const hipblasComplex *
      incx: int
      result: int *
  hipblasIcaminBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: "const hipblasComplex *const[]"
      incx: int
      batchCount: int
      result: int *
  hipblasIcaminBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: "const hipblasComplex *const[]"
      incx: int64_t
      batchCount: int64_t
      result: int64_t *
  hipblasIcaminBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: "const hipComplex *const[]"
      incx: int
      batchCount: int
      result: int *
  hipblasIcaminBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: "const hipComplex *const[]"
      incx: int64_t
      batchCount: int64_t
      result: int64_t *
  hipblasIcaminStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: const hipblasComplex *
      incx: int
      stridex: hipblasStride
      batchCount: int
      result: int *
  hipblasIcaminStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: const hipblasComplex *
      incx: int64_t
      stridex: hipblasStride
      batchCount: int64_t
      result: int64_t *
  hipblasIcaminStridedBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: const hipComplex *
      incx: int
      stridex: hipblasStride
      batchCount: int
      result: int *
  hipblasIcaminStridedBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: const hipComplex *
      incx: int64_t
      stridex: hipblasStride
      batchCount: int64_t
      result: int64_t *
  hipblasIcamin_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: const hipblasComplex *
      incx: int64_t
      result: int64_t *
  hipblasIcamin_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: const hipComplex *
      incx: int
      result: int *
  hipblasIcamin_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: const hipComplex *
      incx: int64_t
      result: int64_t *
  hipblasIzamax:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: const hipblasDoubleComplex *
      incx: int
      result: int *
  hipblasIzamaxBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: "const hipblasDoubleComplex *const[]"
      incx: int
      batchCount: int
      result: int *
  hipblasIzamaxBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: "const hipblasDoubleComplex *const[]"
      incx: int64_t
      batchCount: int64_t
      result: int64_t *
  hipblasIzamaxBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: "const hipDoubleComplex *const[]"
      incx: int
      batchCount: int
      result: int *
  hipblasIzamaxBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: "const hipDoubleComplex *const[]"
      incx: int64_t
      batchCount: int64_t
      result: int64_t *
  hipblasIzamaxStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: const hipblasDoubleComplex *
      incx: int
      stridex: hipblasStride
      batchCount: int
      result: int *
  hipblasIzamaxStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: const hipblasDoubleComplex *
      incx: int64_t
      stridex: hipblasStride
      batchCount: int64_t
      result: int64_t *
  hipblasIzamaxStridedBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: const hipDoubleComplex *
      incx: int
      stridex: hipblasStride
      batchCount: int
      result: int *
  hipblasIzamaxStridedBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: const hipDoubleComplex *
      incx: int64_t
      stridex: hipblasStride
      batchCount: int64_t
      result: int64_t *
  hipblasIzamax_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: const hipblasDoubleComplex *
      incx: int64_t
      result: int64_t *
  hipblasIzamax_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: const hipDoubleComplex *
      incx: int
      result: int *
  hipblasIzamax_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: const hipDoubleComplex *
      incx: int64_t
      result: int64_t *
  hipblasIzamin:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: const hipblasDoubleComplex *
      incx: int
      result: int *
  hipblasIzaminBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: "const hipblasDoubleComplex *const[]"
      incx: int
      batchCount: int
      result: int *
  hipblasIzaminBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: "const hipblasDoubleComplex *const[]"
      incx: int64_t
      batchCount: int64_t
      result: int64_t *
  hipblasIzaminBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: "const hipDoubleComplex *const[]"
      incx: int
      batchCount: int
      result: int *
  hipblasIzaminBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: "const hipDoubleComplex *const[]"
      incx: int64_t
      batchCount: int64_t
      result: int64_t *
  hipblasIzaminStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: const hipblasDoubleComplex *
      incx: int
      stridex: hipblasStride
      batchCount: int
      result: int *
  hipblasIzaminStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: const hipblasDoubleComplex *
      incx: int64_t
      stridex: hipblasStride
      batchCount: int64_t
      result: int64_t *
  hipblasIzaminStridedBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: const hipDoubleComplex *
      incx: int
      stridex: hipblasStride
      batchCount: int
      result: int *
  hipblasIzaminStridedBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: const hipDoubleComplex *
      incx: int64_t
      stridex: hipblasStride
      batchCount: int64_t
      result: int64_t *
  hipblasIzamin_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: const hipblasDoubleComplex *
      incx: int64_t
      result: int64_t *
  hipblasIzamin_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: const hipDoubleComplex *
      incx: int
      result: int *
  hipblasIzamin_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: const hipDoubleComplex *
      incx: int64_t
      result: int64_t *
  hipblasNrm2BatchedEx:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: const void *
      xType: hipblasDatatype_t
      incx: int
      batchCount: int
      result: void *
      resultType: hipblasDatatype_t
      executionType: hipblasDatatype_t
  hipblasNrm2BatchedEx_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: const void *
      xType: hipblasDatatype_t
      incx: int64_t
      batchCount: int64_t
      result: void *
      resultType: hipblasDatatype_t
      executionType: hipblasDatatype_t
  hipblasNrm2BatchedEx_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: const void *
      xType: hipDataType
      incx: int
      batchCount: int
      result: void *
      resultType: hipDataType
      executionType: hipDataType
  hipblasNrm2BatchedEx_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: const void *
      xType: hipDataType
      incx: int64_t
      batchCount: int64_t
      result: void *
      resultType: hipDataType
      executionType: hipDataType
  hipblasNrm2Ex:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: const void *
      xType: hipblasDatatype_t
      incx: int
      result: void *
      resultType: hipblasDatatype_t
      executionType: hipblasDatatype_t
  hipblasNrm2Ex_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: const void *
      xType: hipblasDatatype_t
      incx: int64_t
      result: void *
      resultType: hipblasDatatype_t
      executionType: hipblasDatatype_t
  hipblasNrm2Ex_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: const void *
      xType: hipDataType
      incx: int
      result: void *
      resultType: hipDataType
      executionType: hipDataType
  hipblasNrm2Ex_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: const void *
      xType: hipDataType
      incx: int64_t
      result: void *
      resultType: hipDataType
      executionType: hipDataType
  hipblasNrm2StridedBatchedEx:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: const void *
      xType: hipblasDatatype_t
      incx: int
      stridex: hipblasStride
      batchCount: int
      result: void *
      resultType: hipblasDatatype_t
      executionType: hipblasDatatype_t
  hipblasNrm2StridedBatchedEx_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: const void *
      xType: hipblasDatatype_t
      incx: int64_t
      stridex: hipblasStride
      batchCount: int64_t
      result: void *
      resultType: hipblasDatatype_t
      executionType: hipblasDatatype_t
  hipblasNrm2StridedBatchedEx_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: const void *
      xType: hipDataType
      incx: int
      stridex: hipblasStride
      batchCount: int
      result: void *
      resultType: hipDataType
      executionType: hipDataType
  hipblasNrm2StridedBatchedEx_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: const void *
      xType: hipDataType
      incx: int64_t
      stridex: hipblasStride
      batchCount: int64_t
      result: void *
      resultType: hipDataType
      executionType: hipDataType
  hipblasRotBatchedEx:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: void *
      xType: hipblasDatatype_t
      incx: int
      y: void *
      yType: hipblasDatatype_t
      incy: int
      c: const void *
      s: const void *
      csType: hipblasDatatype_t
      batchCount: int
      executionType: hipblasDatatype_t
  hipblasRotBatchedEx_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: void *
      xType: hipblasDatatype_t
      incx: int64_t
      y: void *
      yType: hipblasDatatype_t
      incy: int64_t
      c: const void *
      s: const void *
      csType: hipblasDatatype_t
      batchCount: int64_t
      executionType: hipblasDatatype_t
  hipblasRotBatchedEx_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: void *
      xType: hipDataType
      incx: int
      y: void *
      yType: hipDataType
      incy: int
      c: const void *
      s: const void *
      csType: hipDataType
      batchCount: int
      executionType: hipDataType
  hipblasRotBatchedEx_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: void *
      xType: hipDataType
      incx: int64_t
      y: void *
      yType: hipDataType
      incy: int64_t
      c: const void *
      s: const void *
      csType: hipDataType
      batchCount: int64_t
      executionType: hipDataType
  hipblasRotEx:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: void *
      xType: hipblasDatatype_t
      incx: int
      y: void *
      yType: hipblasDatatype_t
      incy: int
      c: const void *
      s: const void *
      csType: hipblasDatatype_t
      executionType: hipblasDatatype_t
  hipblasRotEx_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: void *
      xType: hipblasDatatype_t
      incx: int64_t
      y: void *
      yType: hipblasDatatype_t
      incy: int64_t
      c: const void *
      s: const void *
      csType: hipblasDatatype_t
      executionType: hipblasDatatype_t
  hipblasRotEx_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: void *
      xType: hipDataType
      incx: int
      y: void *
      yType: hipDataType
      incy: int
      c: const void *
      s: const void *
      csType: hipDataType
      executionType: hipDataType
  hipblasRotEx_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: void *
      xType: hipDataType
      incx: int64_t
      y: void *
      yType: hipDataType
      incy: int64_t
      c: const void *
      s: const void *
      csType: hipDataType
      executionType: hipDataType
  hipblasRotStridedBatchedEx:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: void *
      xType: hipblasDatatype_t
      incx: int
      stridex: hipblasStride
      y: void *
      yType: hipblasDatatype_t
      incy: int
      stridey: hipblasStride
      c: const void *
      s: const void *
      csType: hipblasDatatype_t
      batchCount: int
      executionType: hipblasDatatype_t
  hipblasRotStridedBatchedEx_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: void *
      xType: hipblasDatatype_t
      incx: int64_t
      stridex: hipblasStride
      y: void *
      yType: hipblasDatatype_t
      incy: int64_t
      stridey: hipblasStride
      c: const void *
      s: const void *
      csType: hipblasDatatype_t
      batchCount: int64_t
      executionType: hipblasDatatype_t
  hipblasRotStridedBatchedEx_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: void *
      xType: hipDataType
      incx: int
      stridex: hipblasStride
      y: void *
      yType: hipDataType
      incy: int
      stridey: hipblasStride
      c: const void *
      s: const void *
      csType: hipDataType
      batchCount: int
      executionType: hipDataType
  hipblasRotStridedBatchedEx_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: void *
      xType: hipDataType
      incx: int64_t
      stridex: hipblasStride
      y: void *
      yType: hipDataType
      incy: int64_t
      stridey: hipblasStride
      c: const void *
      s: const void *
      csType: hipDataType
      batchCount: int64_t
      executionType: hipDataType
  hipblasScalBatchedEx:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      alpha: const void *
      alphaType: hipblasDatatype_t
      x: void *
      xType: hipblasDatatype_t
      incx: int
      batchCount: int
      executionType: hipblasDatatype_t
  hipblasScalBatchedEx_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      alpha: const void *
      alphaType: hipblasDatatype_t
      x: void *
      xType: hipblasDatatype_t
      incx: int64_t
      batchCount: int64_t
      executionType: hipblasDatatype_t
  hipblasScalBatchedEx_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      alpha: const void *
      alphaType: hipDataType
      x: void *
      xType: hipDataType
      incx: int
      batchCount: int
      executionType: hipDataType
  hipblasScalBatchedEx_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      alpha: const void *
      alphaType: hipDataType
      x: void *
      xType: hipDataType
      incx: int64_t
      batchCount: int64_t
      executionType: hipDataType
  hipblasScalEx:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      alpha: const void *
      alphaType: hipblasDatatype_t
      x: void *
      xType: hipblasDatatype_t
      incx: int
      executionType: hipblasDatatype_t
  hipblasScalEx_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      alpha: const void *
      alphaType: hipblasDatatype_t
      x: void *
      xType: hipblasDatatype_t
      incx: int64_t
      executionType: hipblasDatatype_t
  hipblasScalEx_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      alpha: const void *
      alphaType: hipDataType
      x: void *
      xType: hipDataType
      incx: int
      executionType: hipDataType
  hipblasScalEx_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      alpha: const void *
      alphaType: hipDataType
      x: void *
      xType: hipDataType
      incx: int64_t
      executionType: hipDataType
  hipblasScalStridedBatchedEx:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      alpha: const void *
      alphaType: hipblasDatatype_t
      x: void *
      xType: hipblasDatatype_t
      incx: int
      stridex: hipblasStride
      batchCount: int
      executionType: hipblasDatatype_t
  hipblasScalStridedBatchedEx_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      alpha: const void *
      alphaType: hipblasDatatype_t
      x: void *
      xType: hipblasDatatype_t
      incx: int64_t
      stridex: hipblasStride
      batchCount: int64_t
      executionType: hipblasDatatype_t
  hipblasScalStridedBatchedEx_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      alpha: const void *
      alphaType: hipDataType
      x: void *
      xType: hipDataType
      incx: int
      stridex: hipblasStride
      batchCount: int
      executionType: hipDataType
  hipblasScalStridedBatchedEx_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      alpha: const void *
      alphaType: hipDataType
      x: void *
      xType: hipDataType
      incx: int64_t
      stridex: hipblasStride
      batchCount: int64_t
      executionType: hipDataType
  hipblasScasum:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: const hipblasComplex *
      incx: int
      result: float *
  hipblasScasumBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: "const hipblasComplex *const[]"
      incx: int
      batchCount: int
      result: float *
  hipblasScasumBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: "const hipblasComplex *const[]"
      incx: int64_t
      batchCount: int64_t
      result: float *
  hipblasScasumBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: "const hipComplex *const[]"
      incx: int
      batchCount: int
      result: float *
  hipblasScasumBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: "const hipComplex *const[]"
      incx: int64_t
      batchCount: int64_t
      result: float *
  hipblasScasumStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: const hipblasComplex *
      incx: int
      stridex: hipblasStride
      batchCount: int
      result: float *
  hipblasScasumStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: const hipblasComplex *
      incx: int64_t
      stridex: hipblasStride
      batchCount: int64_t
      result: float *
  hipblasScasumStridedBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: const hipComplex *
      incx: int
      stridex: hipblasStride
      batchCount: int
      result: float *
  hipblasScasumStridedBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: const hipComplex *
      incx: int64_t
      stridex: hipblasStride
      batchCount: int64_t
      result: float *
  hipblasScasum_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: const hipblasComplex *
      incx: int64_t
      result: float *
  hipblasScasum_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: const hipComplex *
      incx: int
      result: float *
  hipblasScasum_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: const hipComplex *
      incx: int64_t
      result: float *
  hipblasScnrm2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: const hipblasComplex *
      incx: int
      result: float *
  hipblasScnrm2Batched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: "const hipblasComplex *const[]"
      incx: int
      batchCount: int
      result: float *
  hipblasScnrm2Batched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: "const hipblasComplex *const[]"
      incx: int64_t
      batchCount: int64_t
      result: float *
  hipblasScnrm2Batched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: "const hipComplex *const[]"
      incx: int
      batchCount: int
      result: float *
  hipblasScnrm2Batched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: "const hipComplex *const[]"
      incx: int64_t
      batchCount: int64_t
      result: float *
  hipblasScnrm2StridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: const hipblasComplex *
      incx: int
      stridex: hipblasStride
      batchCount: int
      result: float *
  hipblasScnrm2StridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: const hipblasComplex *
      incx: int64_t
      stridex: hipblasStride
      batchCount: int64_t
      result: float *
  hipblasScnrm2StridedBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: const hipComplex *
      incx: int
      stridex: hipblasStride
      batchCount: int
      result: float *
  hipblasScnrm2StridedBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: const hipComplex *
      incx: int64_t
      stridex: hipblasStride
      batchCount: int64_t
      result: float *
  hipblasScnrm2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: const hipblasComplex *
      incx: int64_t
      result: float *
  hipblasScnrm2_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: const hipComplex *
      incx: int
      result: float *
  hipblasScnrm2_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: const hipComplex *
      incx: int64_t
      result: float *
  hipblasTrsmBatchedEx:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      m: int
      n: int
      alpha: const void *
      A: void *
      lda: int
      B: void *
      ldb: int
      batchCount: int
      invA: const void *
      invAsize: int
      computeType: hipblasDatatype_t
  hipblasTrsmBatchedEx_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      m: int
      n: int
      alpha: const void *
      A: void *
      lda: int
      B: void *
      ldb: int
      batchCount: int
      invA: const void *
      invAsize: int
      computeType: hipDataType
  hipblasTrsmEx:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      m: int
      n: int
      alpha: const void *
      A: void *
      lda: int
      B: void *
      ldb: int
      invA: const void *
      invAsize: int
      computeType: hipblasDatatype_t
  hipblasTrsmEx_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      m: int
      n: int
      alpha: const void *
      A: void *
      lda: int
      B: void *
      ldb: int
      invA: const void *
      invAsize: int
      computeType: hipDataType
  hipblasTrsmStridedBatchedEx:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      m: int
      n: int
      alpha: const void *
      A: void *
      lda: int
      strideA: hipblasStride
      B: void *
      ldb: int
      strideB: hipblasStride
      batchCount: int
      invA: const void *
      invAsize: int
      strideInvA: hipblasStride
      computeType: hipblasDatatype_t
  hipblasTrsmStridedBatchedEx_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      m: int
      n: int
      alpha: const void *
      A: void *
      lda: int
      strideA: hipblasStride
      B: void *
      ldb: int
      strideB: hipblasStride
      batchCount: int
      invA: const void *
      invAsize: int
      strideInvA: hipblasStride
      computeType: hipDataType
  hipblasZaxpy:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      alpha: const hipblasDoubleComplex *
      x: const hipblasDoubleComplex *
      incx: int
      y: hipblasDoubleComplex *
      incy: int
  hipblasZaxpyBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      alpha: const hipblasDoubleComplex *
      x: "const hipblasDoubleComplex *const[]"
      incx: int
      y: "hipblasDoubleComplex *const[]"
      incy: int
      batchCount: int
  hipblasZaxpyBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      alpha: const hipblasDoubleComplex *
      x: "const hipblasDoubleComplex *const[]"
      incx: int64_t
      y: "hipblasDoubleComplex *const[]"
      incy: int64_t
      batchCount: int64_t
  hipblasZaxpyBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      alpha: const hipDoubleComplex *
      x: "const hipDoubleComplex *const[]"
      incx: int
      y: "hipDoubleComplex *const[]"
      incy: int
      batchCount: int
  hipblasZaxpyBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      alpha: const hipDoubleComplex *
      x: "const hipDoubleComplex *const[]"
      incx: int64_t
      y: "hipDoubleComplex *const[]"
      incy: int64_t
      batchCount: int64_t
  hipblasZaxpyStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      alpha: const hipblasDoubleComplex *
      x: const hipblasDoubleComplex *
      incx: int
      stridex: hipblasStride
      y: hipblasDoubleComplex *
      incy: int
      stridey: hipblasStride
      batchCount: int
  hipblasZaxpyStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      alpha: const hipblasDoubleComplex *
      x: const hipblasDoubleComplex *
      incx: int64_t
      stridex: hipblasStride
      y: hipblasDoubleComplex *
      incy: int64_t
      stridey: hipblasStride
      batchCount: int64_t
  hipblasZaxpyStridedBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      alpha: const hipDoubleComplex *
      x: const hipDoubleComplex *
      incx: int
      stridex: hipblasStride
      y: hipDoubleComplex *
      incy: int
      stridey: hipblasStride
      batchCount: int
  hipblasZaxpyStridedBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      alpha: const hipDoubleComplex *
      x: const hipDoubleComplex *
      incx: int64_t
      stridex: hipblasStride
      y: hipDoubleComplex *
      incy: int64_t
      stridey: hipblasStride
      batchCount: int64_t
  hipblasZaxpy_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      alpha: const hipblasDoubleComplex *
      x: const hipblasDoubleComplex *
      incx: int64_t
      y: hipblasDoubleComplex *
      incy: int64_t
  hipblasZaxpy_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      alpha: const hipDoubleComplex *
      x: const hipDoubleComplex *
      incx: int
      y: hipDoubleComplex *
      incy: int
  hipblasZaxpy_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      alpha: const hipDoubleComplex *
      x: const hipDoubleComplex *
      incx: int64_t
      y: hipDoubleComplex *
      incy: int64_t
  hipblasZcopy:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: const hipblasDoubleComplex *
      incx: int
      y: hipblasDoubleComplex *
      incy: int
  hipblasZcopyBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: "const hipblasDoubleComplex *const[]"
      incx: int
      y: "hipblasDoubleComplex *const[]"
      incy: int
      batchCount: int
  hipblasZcopyBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: "const hipblasDoubleComplex *const[]"
      incx: int64_t
      y: "hipblasDoubleComplex *const[]"
      incy: int64_t
      batchCount: int64_t
  hipblasZcopyBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: "const hipDoubleComplex *const[]"
      incx: int
      y: "hipDoubleComplex *const[]"
      incy: int
      batchCount: int
  hipblasZcopyBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: "const hipDoubleComplex *const[]"
      incx: int64_t
      y: "hipDoubleComplex *const[]"
      incy: int64_t
      batchCount: int64_t
  hipblasZcopyStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: const hipblasDoubleComplex *
      incx: int
      stridex: hipblasStride
      y: hipblasDoubleComplex *
      incy: int
      stridey: hipblasStride
      batchCount: int
  hipblasZcopyStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: const hipblasDoubleComplex *
      incx: int64_t
      stridex: hipblasStride
      y: hipblasDoubleComplex *
      incy: int64_t
      stridey: hipblasStride
      batchCount: int64_t
  hipblasZcopyStridedBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: const hipDoubleComplex *
      incx: int
      stridex: hipblasStride
      y: hipDoubleComplex *
      incy: int
      stridey: hipblasStride
      batchCount: int
  hipblasZcopyStridedBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: const hipDoubleComplex *
      incx: int64_t
      stridex: hipblasStride
      y: hipDoubleComplex *
      incy: int64_t
      stridey: hipblasStride
      batchCount: int64_t
  hipblasZcopy_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: const hipblasDoubleComplex *
      incx: int64_t
      y: hipblasDoubleComplex *
      incy: int64_t
  hipblasZcopy_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: const hipDoubleComplex *
      incx: int
      y: hipDoubleComplex *
      incy: int
  hipblasZcopy_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: const hipDoubleComplex *
      incx: int64_t
      y: hipDoubleComplex *
      incy: int64_t
  hipblasZdgmm:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      m: int
      n: int
      AP: const hipblasDoubleComplex *
      lda: int
      x: const hipblasDoubleComplex *
      incx: int
      CP: hipblasDoubleComplex *
      ldc: int
  hipblasZdgmmBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      m: int
      n: int
      AP: "const hipblasDoubleComplex *const[]"
      lda: int
      x: "const hipblasDoubleComplex *const[]"
      incx: int
      CP: "hipblasDoubleComplex *const[]"
      ldc: int
      batchCount: int
  hipblasZdgmmBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      m: int64_t
      n: int64_t
      AP: "const hipblasDoubleComplex *const[]"
      lda: int64_t
      x: "const hipblasDoubleComplex *const[]"
      incx: int64_t
      CP: "hipblasDoubleComplex *const[]"
      ldc: int64_t
      batchCount: int64_t
  hipblasZdgmmBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      m: int
      n: int
      AP: "const hipDoubleComplex *const[]"
      lda: int
      x: "const hipDoubleComplex *const[]"
      incx: int
      CP: "hipDoubleComplex *const[]"
      ldc: int
      batchCount: int
  hipblasZdgmmBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      m: int64_t
      n: int64_t
      AP: "const hipDoubleComplex *const[]"
      lda: int64_t
      x: "const hipDoubleComplex *const[]"
      incx: int64_t
      CP: "hipDoubleComplex *const[]"
      ldc: int64_t
      batchCount: int64_t
  hipblasZdgmmStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      m: int
      n: int
      AP: const hipblasDoubleComplex *
      lda: int
      strideA: hipblasStride
      x: const hipblasDoubleComplex *
      incx: int
      stridex: hipblasStride
      CP: hipblasDoubleComplex *
      ldc: int
      strideC: hipblasStride
      batchCount: int
  hipblasZdgmmStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      m: int64_t
      n: int64_t
      AP: const hipblasDoubleComplex *
      lda: int64_t
      strideA: hipblasStride
      x: const hipblasDoubleComplex *
      incx: int64_t
      stridex: hipblasStride
      CP: hipblasDoubleComplex *
      ldc: int64_t
      strideC: hipblasStride
      batchCount: int64_t
  hipblasZdgmmStridedBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      m: int
      n: int
      AP: const hipDoubleComplex *
      lda: int
      strideA: hipblasStride
      x: const hipDoubleComplex *
      incx: int
      stridex: hipblasStride
      CP: hipDoubleComplex *
      ldc: int
      strideC: hipblasStride
      batchCount: int
  hipblasZdgmmStridedBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      m: int64_t
      n: int64_t
      AP: const hipDoubleComplex *
      lda: int64_t
      strideA: hipblasStride
      x: const hipDoubleComplex *
      incx: int64_t
      stridex: hipblasStride
      CP: hipDoubleComplex *
      ldc: int64_t
      strideC: hipblasStride
      batchCount: int64_t
  hipblasZdgmm_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      m: int64_t
      n: int64_t
      AP: const hipblasDoubleComplex *
      lda: int64_t
      x: const hipblasDoubleComplex *
      incx: int64_t
      CP: hipblasDoubleComplex *
      ldc: int64_t
  hipblasZdgmm_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      m: int
      n: int
      AP: const hipDoubleComplex *
      lda: int
      x: const hipDoubleComplex *
      incx: int
      CP: hipDoubleComplex *
      ldc: int
  hipblasZdgmm_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      m: int64_t
      n: int64_t
      AP: const hipDoubleComplex *
      lda: int64_t
      x: const hipDoubleComplex *
      incx: int64_t
      CP: hipDoubleComplex *
      ldc: int64_t
  hipblasZdotc:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: const hipblasDoubleComplex *
      incx: int
      y: const hipblasDoubleComplex *
      incy: int
      result: hipblasDoubleComplex *
  hipblasZdotcBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: "const hipblasDoubleComplex *const[]"
      incx: int
      y: "const hipblasDoubleComplex *const[]"
      incy: int
      batchCount: int
      result: hipblasDoubleComplex *
  hipblasZdotcBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: "const hipblasDoubleComplex *const[]"
      incx: int64_t
      y: "const hipblasDoubleComplex *const[]"
      incy: int64_t
      batchCount: int64_t
      result: hipblasDoubleComplex *
  hipblasZdotcBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: "const hipDoubleComplex *const[]"
      incx: int
      y: "const hipDoubleComplex *const[]"
      incy: int
      batchCount: int
      result: hipDoubleComplex *
  hipblasZdotcBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: "const hipDoubleComplex *const[]"
      incx: int64_t
      y: "const hipDoubleComplex *const[]"
      incy: int64_t
      batchCount: int64_t
      result: hipDoubleComplex *
  hipblasZdotcStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: const hipblasDoubleComplex *
      incx: int
      stridex: hipblasStride
      y: const hipblasDoubleComplex *
      incy: int
      stridey: hipblasStride
      batchCount: int
      result: hipblasDoubleComplex *
  hipblasZdotcStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: const hipblasDoubleComplex *
      incx: int64_t
      stridex: hipblasStride
      y: const hipblasDoubleComplex *
      incy: int64_t
      stridey: hipblasStride
      batchCount: int64_t
      result: hipblasDoubleComplex *
  hipblasZdotcStridedBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: const hipDoubleComplex *
      incx: int
      stridex: hipblasStride
      y: const hipDoubleComplex *
      incy: int
      stridey: hipblasStride
      batchCount: int
      result: hipDoubleComplex *
  hipblasZdotcStridedBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: const hipDoubleComplex *
      incx: int64_t
      stridex: hipblasStride
      y: const hipDoubleComplex *
      incy: int64_t
      stridey: hipblasStride
      batchCount: int64_t
      result: hipDoubleComplex *
  hipblasZdotc_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: const hipblasDoubleComplex *
      incx: int64_t
      y: const hipblasDoubleComplex *
      incy: int64_t
      result: hipblasDoubleComplex *
  hipblasZdotc_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: const hipDoubleComplex *
      incx: int
      y: const hipDoubleComplex *
      incy: int
      result: hipDoubleComplex *
  hipblasZdotc_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: const hipDoubleComplex *
      incx: int64_t
      y: const hipDoubleComplex *
      incy: int64_t
      result: hipDoubleComplex *
  hipblasZdotu:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: const hipblasDoubleComplex *
      incx: int
      y: const hipblasDoubleComplex *
      incy: int
      result: hipblasDoubleComplex *
  hipblasZdotuBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: "const hipblasDoubleComplex *const[]"
      incx: int
      y: "const hipblasDoubleComplex *const[]"
      incy: int
      batchCount: int
      result: hipblasDoubleComplex *
  hipblasZdotuBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: "const hipblasDoubleComplex *const[]"
      incx: int64_t
      y: "const hipblasDoubleComplex *const[]"
      incy: int64_t
      batchCount: int64_t
      result: hipblasDoubleComplex *
  hipblasZdotuBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: "const hipDoubleComplex *const[]"
      incx: int
      y: "const hipDoubleComplex *const[]"
      incy: int
      batchCount: int
      result: hipDoubleComplex *
  hipblasZdotuBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: "const hipDoubleComplex *const[]"
      incx: int64_t
      y: "const hipDoubleComplex *const[]"
      incy: int64_t
      batchCount: int64_t
      result: hipDoubleComplex *
  hipblasZdotuStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: const hipblasDoubleComplex *
      incx: int
      stridex: hipblasStride
      y: const hipblasDoubleComplex *
      incy: int
      stridey: hipblasStride
      batchCount: int
      result: hipblasDoubleComplex *
  hipblasZdotuStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: const hipblasDoubleComplex *
      incx: int64_t
      stridex: hipblasStride
      y: const hipblasDoubleComplex *
      incy: int64_t
      stridey: hipblasStride
      batchCount: int64_t
      result: hipblasDoubleComplex *
  hipblasZdotuStridedBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: const hipDoubleComplex *
      incx: int
      stridex: hipblasStride
      y: const hipDoubleComplex *
      incy: int
      stridey: hipblasStride
      batchCount: int
      result: hipDoubleComplex *
  hipblasZdotuStridedBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: const hipDoubleComplex *
      incx: int64_t
      stridex: hipblasStride
      y: const hipDoubleComplex *
      incy: int64_t
      stridey: hipblasStride
      batchCount: int64_t
      result: hipDoubleComplex *
  hipblasZdotu_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: const hipblasDoubleComplex *
      incx: int64_t
      y: const hipblasDoubleComplex *
      incy: int64_t
      result: hipblasDoubleComplex *
  hipblasZdotu_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: const hipDoubleComplex *
      incx: int
      y: const hipDoubleComplex *
      incy: int
      result: hipDoubleComplex *
  hipblasZdotu_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: const hipDoubleComplex *
      incx: int64_t
      y: const hipDoubleComplex *
      incy: int64_t
      result: hipDoubleComplex *
  hipblasZdrot:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: hipblasDoubleComplex *
      incx: int
      y: hipblasDoubleComplex *
      incy: int
      c: const double *
      s: const double *
  hipblasZdrotBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: "hipblasDoubleComplex *const[]"
      incx: int
      y: "hipblasDoubleComplex *const[]"
      incy: int
      c: const double *
      s: const double *
      batchCount: int
  hipblasZdrotBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: "hipblasDoubleComplex *const[]"
      incx: int64_t
      y: "hipblasDoubleComplex *const[]"
      incy: int64_t
      c: const double *
      s: const double *
      batchCount: int64_t
  hipblasZdrotBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: "hipDoubleComplex *const[]"
      incx: int
      y: "hipDoubleComplex *const[]"
      incy: int
      c: const double *
      s: const double *
      batchCount: int
  hipblasZdrotBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: "hipDoubleComplex *const[]"
      incx: int64_t
      y: "hipDoubleComplex *const[]"
      incy: int64_t
      c: const double *
      s: const double *
      batchCount: int64_t
  hipblasZdrotStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: hipblasDoubleComplex *
      incx: int
      stridex: hipblasStride
      y: hipblasDoubleComplex *
      incy: int
      stridey: hipblasStride
      c: const double *
      s: const double *
      batchCount: int
  hipblasZdrotStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: hipblasDoubleComplex *
      incx: int64_t
      stridex: hipblasStride
      y: hipblasDoubleComplex *
      incy: int64_t
      stridey: hipblasStride
      c: const double *
      s: const double *
      batchCount: int64_t
  hipblasZdrotStridedBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: hipDoubleComplex *
      incx: int
      stridex: hipblasStride
      y: hipDoubleComplex *
      incy: int
      stridey: hipblasStride
      c: const double *
      s: const double *
      batchCount: int
  hipblasZdrotStridedBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: hipDoubleComplex *
      incx: int64_t
      stridex: hipblasStride
      y: hipDoubleComplex *
      incy: int64_t
      stridey: hipblasStride
      c: const double *
      s: const double *
      batchCount: int64_t
  hipblasZdrot_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: hipblasDoubleComplex *
      incx: int64_t
      y: hipblasDoubleComplex *
      incy: int64_t
      c: const double *
      s: const double *
  hipblasZdrot_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: hipDoubleComplex *
      incx: int
      y: hipDoubleComplex *
      incy: int
      c: const double *
      s: const double *
  hipblasZdrot_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: hipDoubleComplex *
      incx: int64_t
      y: hipDoubleComplex *
      incy: int64_t
      c: const double *
      s: const double *
  hipblasZdscal:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      alpha: const double *
      x: hipblasDoubleComplex *
      incx: int
  hipblasZdscalBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      alpha: const double *
      x: "hipblasDoubleComplex *const[]"
      incx: int
      batchCount: int
  hipblasZdscalBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      alpha: const double *
      x: "hipblasDoubleComplex *const[]"
      incx: int64_t
      batchCount: int64_t
  hipblasZdscalBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      alpha: const double *
      x: "hipDoubleComplex *const[]"
      incx: int
      batchCount: int
  hipblasZdscalBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      alpha: const double *
      x: "hipDoubleComplex *const[]"
      incx: int64_t
      batchCount: int64_t
  hipblasZdscalStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      alpha: const double *
      x: hipblasDoubleComplex *
      incx: int
      stridex: hipblasStride
      batchCount: int
  hipblasZdscalStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      alpha: const double *
      x: hipblasDoubleComplex *
      incx: int64_t
      stridex: hipblasStride
      batchCount: int64_t
  hipblasZdscalStridedBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      alpha: const double *
      x: hipDoubleComplex *
      incx: int
      stridex: hipblasStride
      batchCount: int
  hipblasZdscalStridedBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      alpha: const double *
      x: hipDoubleComplex *
      incx: int64_t
      stridex: hipblasStride
      batchCount: int64_t
  hipblasZdscal_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      alpha: const double *
      x: hipblasDoubleComplex *
      incx: int64_t
  hipblasZdscal_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      alpha: const double *
      x: hipDoubleComplex *
      incx: int
  hipblasZdscal_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      alpha: const double *
      x: hipDoubleComplex *
      incx: int64_t
  hipblasZgbmv:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      trans: hipblasOperation_t
      m: int
      n: int
      kl: int
      ku: int
      alpha: const hipblasDoubleComplex *
      AP: const hipblasDoubleComplex *
      lda: int
      x: const hipblasDoubleComplex *
      incx: int
      beta: const hipblasDoubleComplex *
      y: hipblasDoubleComplex *
      incy: int
  hipblasZgbmvBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      trans: hipblasOperation_t
      m: int
      n: int
      kl: int
      ku: int
      alpha: const hipblasDoubleComplex *
      AP: "const hipblasDoubleComplex *const[]"
      lda: int
      x: "const hipblasDoubleComplex *const[]"
      incx: int
      beta: const hipblasDoubleComplex *
      y: "hipblasDoubleComplex *const[]"
      incy: int
      batchCount: int
  hipblasZgbmvBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      trans: hipblasOperation_t
      m: int64_t
      n: int64_t
      kl: int64_t
      ku: int64_t
      alpha: const hipblasDoubleComplex *
      AP: "const hipblasDoubleComplex *const[]"
      lda: int64_t
      x: "const hipblasDoubleComplex *const[]"
      incx: int64_t
      beta: const hipblasDoubleComplex *
      y: "hipblasDoubleComplex *const[]"
      incy: int64_t
      batchCount: int64_t
  hipblasZgbmvBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      trans: hipblasOperation_t
      m: int
      n: int
      kl: int
      ku: int
      alpha: const hipDoubleComplex *
      AP: "const hipDoubleComplex *const[]"
      lda: int
      x: "const hipDoubleComplex *const[]"
      incx: int
      beta: const hipDoubleComplex *
      y: "hipDoubleComplex *const[]"
      incy: int
      batchCount: int
  hipblasZgbmvBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      trans: hipblasOperation_t
      m: int64_t
      n: int64_t
      kl: int64_t
      ku: int64_t
      alpha: const hipDoubleComplex *
      AP: "const hipDoubleComplex *const[]"
      lda: int64_t
      x: "const hipDoubleComplex *const[]"
      incx: int64_t
      beta: const hipDoubleComplex *
      y: "hipDoubleComplex *const[]"
      incy: int64_t
      batchCount: int64_t
  hipblasZgbmvStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      trans: hipblasOperation_t
      m: int
      n: int
      kl: int
      ku: int
      alpha: const hipblasDoubleComplex *
      AP: const hipblasDoubleComplex *
      lda: int
      strideA: hipblasStride
      x: const hipblasDoubleComplex *
      incx: int
      stridex: hipblasStride
      beta: const hipblasDoubleComplex *
      y: hipblasDoubleComplex *
      incy: int
      stridey: hipblasStride
      batchCount: int
  hipblasZgbmvStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      trans: hipblasOperation_t
      m: int64_t
      n: int64_t
      kl: int64_t
      ku: int64_t
      alpha: const hipblasDoubleComplex *
      AP: const hipblasDoubleComplex *
      lda: int64_t
      strideA: hipblasStride
      x: const hipblasDoubleComplex *
      incx: int64_t
      stridex: hipblasStride
      beta: const hipblasDoubleComplex *
      y: hipblasDoubleComplex *
      incy: int64_t
      stridey: hipblasStride
      batchCount: int64_t
  hipblasZgbmvStridedBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      trans: hipblasOperation_t
      m: int
      n: int
      kl: int
      ku: int
      alpha: const hipDoubleComplex *
      AP: const hipDoubleComplex *
      lda: int
      strideA: hipblasStride
      x: const hipDoubleComplex *
      incx: int
      stridex: hipblasStride
      beta: const hipDoubleComplex *
      y: hipDoubleComplex *
      incy: int
      stridey: hipblasStride
      batchCount: int
  hipblasZgbmvStridedBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      trans: hipblasOperation_t
      m: int64_t
      n: int64_t
      kl: int64_t
      ku: int64_t
      alpha: const hipDoubleComplex *
      AP: const hipDoubleComplex *
      lda: int64_t
      strideA: hipblasStride
      x: const hipDoubleComplex *
      incx: int64_t
      stridex: hipblasStride
      beta: const hipDoubleComplex *
      y: hipDoubleComplex *
      incy: int64_t
      stridey: hipblasStride
      batchCount: int64_t
  hipblasZgbmv_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      trans: hipblasOperation_t
      m: int64_t
      n: int64_t
      kl: int64_t
      ku: int64_t
      alpha: const hipblasDoubleComplex *
      AP: const hipblasDoubleComplex *
      lda: int64_t
      x: const hipblasDoubleComplex *
      incx: int64_t
      beta: const hipblasDoubleComplex *
      y: hipblasDoubleComplex *
      incy: int64_t
  hipblasZgbmv_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      trans: hipblasOperation_t
      m: int
      n: int
      kl: int
      ku: int
      alpha: const hipDoubleComplex *
      AP: const hipDoubleComplex *
      lda: int
      x: const hipDoubleComplex *
      incx: int
      beta: const hipDoubleComplex *
      y: hipDoubleComplex *
      incy: int
  hipblasZgbmv_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      trans: hipblasOperation_t
      m: int64_t
      n: int64_t
      kl: int64_t
      ku: int64_t
      alpha: const hipDoubleComplex *
      AP: const hipDoubleComplex *
      lda: int64_t
      x: const hipDoubleComplex *
      incx: int64_t
      beta: const hipDoubleComplex *
      y: hipDoubleComplex *
      incy: int64_t
  hipblasZgeam:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      transA: hipblasOperation_t
      transB: hipblasOperation_t
      m: int
      n: int
      alpha: const hipblasDoubleComplex *
      AP: const hipblasDoubleComplex *
      lda: int
      beta: const hipblasDoubleComplex *
      BP: const hipblasDoubleComplex *
      ldb: int
      CP: hipblasDoubleComplex *
      ldc: int
  hipblasZgeamBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      transA: hipblasOperation_t
      transB: hipblasOperation_t
      m: int
      n: int
      alpha: const hipblasDoubleComplex *
      AP: "const hipblasDoubleComplex *const[]"
      lda: int
      beta: const hipblasDoubleComplex *
      BP: "const hipblasDoubleComplex *const[]"
      ldb: int
      CP: "hipblasDoubleComplex *const[]"
      ldc: int
      batchCount: int
  hipblasZgeamBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      transA: hipblasOperation_t
      transB: hipblasOperation_t
      m: int64_t
      n: int64_t
      alpha: const hipblasDoubleComplex *
      AP: "const hipblasDoubleComplex *const[]"
      lda: int64_t
      beta: const hipblasDoubleComplex *
      BP: "const hipblasDoubleComplex *const[]"
      ldb: int64_t
      CP: "hipblasDoubleComplex *const[]"
      ldc: int64_t
      batchCount: int64_t
  hipblasZgeamBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      transA: hipblasOperation_t
      transB: hipblasOperation_t
      m: int
      n: int
      alpha: const hipDoubleComplex *
      AP: "const hipDoubleComplex *const[]"
      lda: int
      beta: const hipDoubleComplex *
      BP: "const hipDoubleComplex *const[]"
      ldb: int
      CP: "hipDoubleComplex *const[]"
      ldc: int
      batchCount: int
  hipblasZgeamBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      transA: hipblasOperation_t
      transB: hipblasOperation_t
      m: int64_t
      n: int64_t
      alpha: const hipDoubleComplex *
      AP: "const hipDoubleComplex *const[]"
      lda: int64_t
      beta: const hipDoubleComplex *
      BP: "const hipDoubleComplex *const[]"
      ldb: int64_t
      CP: "hipDoubleComplex *const[]"
      ldc: int64_t
      batchCount: int64_t
  hipblasZgeamStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      transA: hipblasOperation_t
      transB: hipblasOperation_t
      m: int
      n: int
      alpha: const hipblasDoubleComplex *
      AP: const hipblasDoubleComplex *
      lda: int
      strideA: hipblasStride
      beta: const hipblasDoubleComplex *
      BP: const hipblasDoubleComplex *
      ldb: int
      strideB: hipblasStride
      CP: hipblasDoubleComplex *
      ldc: int
      strideC: hipblasStride
      batchCount: int
  hipblasZgeamStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      transA: hipblasOperation_t
      transB: hipblasOperation_t
      m: int64_t
      n: int64_t
      alpha: const hipblasDoubleComplex *
      AP: const hipblasDoubleComplex *
      lda: int64_t
      strideA: hipblasStride
      beta: const hipblasDoubleComplex *
      BP: const hipblasDoubleComplex *
      ldb: int64_t
      strideB: hipblasStride
      CP: hipblasDoubleComplex *
      ldc: int64_t
      strideC: hipblasStride
      batchCount: int64_t
  hipblasZgeamStridedBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      transA: hipblasOperation_t
      transB: hipblasOperation_t
      m: int
      n: int
      alpha: const hipDoubleComplex *
      AP: const hipDoubleComplex *
      lda: int
      strideA: hipblasStride
      beta: const hipDoubleComplex *
      BP: const hipDoubleComplex *
      ldb: int
      strideB: hipblasStride
      CP: hipDoubleComplex *
      ldc: int
      strideC: hipblasStride
      batchCount: int
  hipblasZgeamStridedBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      transA: hipblasOperation_t
      transB: hipblasOperation_t
      m: int64_t
      n: int64_t
      alpha: const hipDoubleComplex *
      AP: const hipDoubleComplex *
      lda: int64_t
      strideA: hipblasStride
      beta: const hipDoubleComplex *
      BP: const hipDoubleComplex *
      ldb: int64_t
      strideB: hipblasStride
      CP: hipDoubleComplex *
      ldc: int64_t
      strideC: hipblasStride
      batchCount: int64_t
  hipblasZgeam_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      transA: hipblasOperation_t
      transB: hipblasOperation_t
      m: int64_t
      n: int64_t
      alpha: const hipblasDoubleComplex *
      AP: const hipblasDoubleComplex *
      lda: int64_t
      beta: const hipblasDoubleComplex *
      BP: const hipblasDoubleComplex *
      ldb: int64_t
      CP: hipblasDoubleComplex *
      ldc: int64_t
  hipblasZgeam_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      transA: hipblasOperation_t
      transB: hipblasOperation_t
      m: int
      n: int
      alpha: const hipDoubleComplex *
      AP: const hipDoubleComplex *
      lda: int
      beta: const hipDoubleComplex *
      BP: const hipDoubleComplex *
      ldb: int
      CP: hipDoubleComplex *
      ldc: int
  hipblasZgeam_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      transA: hipblasOperation_t
      transB: hipblasOperation_t
      m: int64_t
      n: int64_t
      alpha: const hipDoubleComplex *
      AP: const hipDoubleComplex *
      lda: int64_t
      beta: const hipDoubleComplex *
      BP: const hipDoubleComplex *
      ldb: int64_t
      CP: hipDoubleComplex *
      ldc: int64_t
  hipblasZgels:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      trans: hipblasOperation_t
      m: const int
      n: const int
      nrhs: const int
      A: hipblasDoubleComplex *
      lda: const int
      B: hipblasDoubleComplex *
      ldb: const int
      info: int *
      deviceInfo: int *
  hipblasZgelsBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      trans: hipblasOperation_t
      m: const int
      n: const int
      nrhs: const int
      A: "hipblasDoubleComplex *const[]"
      lda: const int
      B: "hipblasDoubleComplex *const[]"
      ldb: const int
      info: int *
      deviceInfo: int *
      batchCount: const int
  hipblasZgelsBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      trans: hipblasOperation_t
      m: const int
      n: const int
      nrhs: const int
      A: "hipDoubleComplex *const[]"
      lda: const int
      B: "hipDoubleComplex *const[]"
      ldb: const int
      info: int *
      deviceInfo: int *
      batchCount: const int
  hipblasZgelsStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      trans: hipblasOperation_t
      m: const int
      n: const int
      nrhs: const int
      A: hipblasDoubleComplex *
      lda: const int
      strideA: const hipblasStride
      B: hipblasDoubleComplex *
      ldb: const int
      strideB: const hipblasStride
      info: int *
      deviceInfo: int *
      batchCount: const int
  hipblasZgelsStridedBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      trans: hipblasOperation_t
      m: const int
      n: const int
      nrhs: const int
      A: hipDoubleComplex *
      lda: const int
      strideA: const hipblasStride
      B: hipDoubleComplex *
      ldb: const int
      strideB: const hipblasStride
      info: int *
      deviceInfo: int *
      batchCount: const int
  hipblasZgels_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      trans: hipblasOperation_t
      m: const int
      n: const int
      nrhs: const int
      A: hipDoubleComplex *
      lda: const int
      B: hipDoubleComplex *
      ldb: const int
      info: int *
      deviceInfo: int *
  hipblasZgemm:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      transA: hipblasOperation_t
      transB: hipblasOperation_t
      m: int
      n: int
      k: int
      alpha: const hipblasDoubleComplex *
      AP: const hipblasDoubleComplex *
      lda: int
      BP: const hipblasDoubleComplex *
      ldb: int
      beta: const hipblasDoubleComplex *
      CP: hipblasDoubleComplex *
      ldc: int
  hipblasZgemmBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      transA: hipblasOperation_t
      transB: hipblasOperation_t
      m: int
      n: int
      k: int
      alpha: const hipblasDoubleComplex *
      AP: "const hipblasDoubleComplex *const[]"
      lda: int
      BP: "const hipblasDoubleComplex *const[]"
      ldb: int
      beta: const hipblasDoubleComplex *
      CP: "hipblasDoubleComplex *const[]"
      ldc: int
      batchCount: int
  hipblasZgemmBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      transA: hipblasOperation_t
      transB: hipblasOperation_t
      m: int64_t
      n: int64_t
      k: int64_t
      alpha: const hipblasDoubleComplex *
      AP: "const hipblasDoubleComplex *const[]"
      lda: int64_t
      BP: "const hipblasDoubleComplex *const[]"
      ldb: int64_t
      beta: const hipblasDoubleComplex *
      CP: "hipblasDoubleComplex *const[]"
      ldc: int64_t
      batchCount: int64_t
  hipblasZgemmBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      transA: hipblasOperation_t
      transB: hipblasOperation_t
      m: int
      n: int
      k: int
      alpha: const hipDoubleComplex *
      AP: "const hipDoubleComplex *const[]"
      lda: int
      BP: "const hipDoubleComplex *const[]"
      ldb: int
      beta: const hipDoubleComplex *
      CP: "hipDoubleComplex *const[]"
      ldc: int
      batchCount: int
  hipblasZgemmBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      transA: hipblasOperation_t
      transB: hipblasOperation_t
      m: int64_t
      n: int64_t
      k: int64_t
      alpha: const hipDoubleComplex *
      AP: "const hipDoubleComplex *const[]"
      lda: int64_t
      BP: "const hipDoubleComplex *const[]"
      ldb: int64_t
      beta: const hipDoubleComplex *
      CP: "hipDoubleComplex *const[]"
      ldc: int64_t
      batchCount: int64_t
  hipblasZgemmStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      transA: hipblasOperation_t
      transB: hipblasOperation_t
      m: int
      n: int
      k: int
      alpha: const hipblasDoubleComplex *
      AP: const hipblasDoubleComplex *
      lda: int
      strideA: long long
      BP: const hipblasDoubleComplex *
      ldb: int
      strideB: long long
      beta: const hipblasDoubleComplex *
      CP: hipblasDoubleComplex *
      ldc: int
      strideC: long long
      batchCount: int
  hipblasZgemmStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      transA: hipblasOperation_t
      transB: hipblasOperation_t
      m: int64_t
      n: int64_t
      k: int64_t
      alpha: const hipblasDoubleComplex *
      AP: const hipblasDoubleComplex *
      lda: int64_t
      strideA: long long
      BP: const hipblasDoubleComplex *
      ldb: int64_t
      strideB: long long
      beta: const hipblasDoubleComplex *
      CP: hipblasDoubleComplex *
      ldc: int64_t
      strideC: long long
      batchCount: int64_t
  hipblasZgemmStridedBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      transA: hipblasOperation_t
      transB: hipblasOperation_t
      m: int
      n: int
      k: int
      alpha: const hipDoubleComplex *
      AP: const hipDoubleComplex *
      lda: int
      strideA: long long
      BP: const hipDoubleComplex *
      ldb: int
      strideB: long long
      beta: const hipDoubleComplex *
      CP: hipDoubleComplex *
      ldc: int
      strideC: long long
      batchCount: int
  hipblasZgemmStridedBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      transA: hipblasOperation_t
      transB: hipblasOperation_t
      m: int64_t
      n: int64_t
      k: int64_t
      alpha: const hipDoubleComplex *
      AP: const hipDoubleComplex *
      lda: int64_t
      strideA: long long
      BP: const hipDoubleComplex *
      ldb: int64_t
      strideB: long long
      beta: const hipDoubleComplex *
      CP: hipDoubleComplex *
      ldc: int64_t
      strideC: long long
      batchCount: int64_t
  hipblasZgemm_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      transA: hipblasOperation_t
      transB: hipblasOperation_t
      m: int64_t
      n: int64_t
      k: int64_t
      alpha: const hipblasDoubleComplex *
      AP: const hipblasDoubleComplex *
      lda: int64_t
      BP: const hipblasDoubleComplex *
      ldb: int64_t
      beta: const hipblasDoubleComplex *
      CP: hipblasDoubleComplex *
      ldc: int64_t
  hipblasZgemm_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      transA: hipblasOperation_t
      transB: hipblasOperation_t
      m: int
      n: int
      k: int
      alpha: const hipDoubleComplex *
      AP: const hipDoubleComplex *
      lda: int
      BP: const hipDoubleComplex *
      ldb: int
      beta: const hipDoubleComplex *
      CP: hipDoubleComplex *
      ldc: int
  hipblasZgemm_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      transA: hipblasOperation_t
      transB: hipblasOperation_t
      m: int64_t
      n: int64_t
      k: int64_t
      alpha: const hipDoubleComplex *
      AP: const hipDoubleComplex *
      lda: int64_t
      BP: const hipDoubleComplex *
      ldb: int64_t
      beta: const hipDoubleComplex *
      CP: hipDoubleComplex *
      ldc: int64_t
  hipblasZgemv:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      trans: hipblasOperation_t
      m: int
      n: int
      alpha: const hipblasDoubleComplex *
      AP: const hipblasDoubleComplex *
      lda: int
      x: const hipblasDoubleComplex *
      incx: int
      beta: const hipblasDoubleComplex *
      y: hipblasDoubleComplex *
      incy: int
  hipblasZgemvBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      trans: hipblasOperation_t
      m: int
      n: int
      alpha: const hipblasDoubleComplex *
      AP: "const hipblasDoubleComplex *const[]"
      lda: int
      x: "const hipblasDoubleComplex *const[]"
      incx: int
      beta: const hipblasDoubleComplex *
      y: "hipblasDoubleComplex *const[]"
      incy: int
      batchCount: int
  hipblasZgemvBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      trans: hipblasOperation_t
      m: int64_t
      n: int64_t
      alpha: const hipblasDoubleComplex *
      AP: "const hipblasDoubleComplex *const[]"
      lda: int64_t
      x: "const hipblasDoubleComplex *const[]"
      incx: int64_t
      beta: const hipblasDoubleComplex *
      y: "hipblasDoubleComplex *const[]"
      incy: int64_t
      batchCount: int64_t
  hipblasZgemvBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      trans: hipblasOperation_t
      m: int
      n: int
      alpha: const hipDoubleComplex *
      AP: "const hipDoubleComplex *const[]"
      lda: int
      x: "const hipDoubleComplex *const[]"
      incx: int
      beta: const hipDoubleComplex *
      y: "hipDoubleComplex *const[]"
      incy: int
      batchCount: int
  hipblasZgemvBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      trans: hipblasOperation_t
      m: int64_t
      n: int64_t
      alpha: const hipDoubleComplex *
      AP: "const hipDoubleComplex *const[]"
      lda: int64_t
      x: "const hipDoubleComplex *const[]"
      incx: int64_t
      beta: const hipDoubleComplex *
      y: "hipDoubleComplex *const[]"
      incy: int64_t
      batchCount: int64_t
  hipblasZgemvStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      transA: hipblasOperation_t
      m: int
      n: int
      alpha: const hipblasDoubleComplex *
      AP: const hipblasDoubleComplex *
      lda: int
      strideA: hipblasStride
      x: const hipblasDoubleComplex *
      incx: int
      stridex: hipblasStride
      beta: const hipblasDoubleComplex *
      y: hipblasDoubleComplex *
      incy: int
      stridey: hipblasStride
      batchCount: int
  hipblasZgemvStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      transA: hipblasOperation_t
      m: int64_t
      n: int64_t
      alpha: const hipblasDoubleComplex *
      AP: const hipblasDoubleComplex *
      lda: int64_t
      strideA: hipblasStride
      x: const hipblasDoubleComplex *
      incx: int64_t
      stridex: hipblasStride
      beta: const hipblasDoubleComplex *
      y: hipblasDoubleComplex *
      incy: int64_t
      stridey: hipblasStride
      batchCount: int64_t
  hipblasZgemvStridedBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      transA: hipblasOperation_t
      m: int
      n: int
      alpha: const hipDoubleComplex *
      AP: const hipDoubleComplex *
      lda: int
      strideA: hipblasStride
      x: const hipDoubleComplex *
      incx: int
      stridex: hipblasStride
      beta: const hipDoubleComplex *
      y: hipDoubleComplex *
      incy: int
      stridey: hipblasStride
      batchCount: int
  hipblasZgemvStridedBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      transA: hipblasOperation_t
      m: int64_t
      n: int64_t
      alpha: const hipDoubleComplex *
      AP: const hipDoubleComplex *
      lda: int64_t
      strideA: hipblasStride
      x: const hipDoubleComplex *
      incx: int64_t
      stridex: hipblasStride
      beta: const hipDoubleComplex *
      y: hipDoubleComplex *
      incy: int64_t
      stridey: hipblasStride
      batchCount: int64_t
  hipblasZgemv_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      trans: hipblasOperation_t
      m: int64_t
      n: int64_t
      alpha: const hipblasDoubleComplex *
      AP: const hipblasDoubleComplex *
      lda: int64_t
      x: const hipblasDoubleComplex *
      incx: int64_t
      beta: const hipblasDoubleComplex *
      y: hipblasDoubleComplex *
      incy: int64_t
  hipblasZgemv_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      trans: hipblasOperation_t
      m: int
      n: int
      alpha: const hipDoubleComplex *
      AP: const hipDoubleComplex *
      lda: int
      x: const hipDoubleComplex *
      incx: int
      beta: const hipDoubleComplex *
      y: hipDoubleComplex *
      incy: int
  hipblasZgemv_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      trans: hipblasOperation_t
      m: int64_t
      n: int64_t
      alpha: const hipDoubleComplex *
      AP: const hipDoubleComplex *
      lda: int64_t
      x: const hipDoubleComplex *
      incx: int64_t
      beta: const hipDoubleComplex *
      y: hipDoubleComplex *
      incy: int64_t
  hipblasZgeqrf:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      m: const int
      n: const int
      A: hipblasDoubleComplex *
      lda: const int
      ipiv: hipblasDoubleComplex *
      info: int *
  hipblasZgeqrfBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      m: const int
      n: const int
      A: "hipblasDoubleComplex *const[]"
      lda: const int
      ipiv: "hipblasDoubleComplex *const[]"
      info: int *
      batchCount: const int
  hipblasZgeqrfBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      m: const int
      n: const int
      A: "hipDoubleComplex *const[]"
      lda: const int
      ipiv: "hipDoubleComplex *const[]"
      info: int *
      batchCount: const int
  hipblasZgeqrfStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      m: const int
      n: const int
      A: hipblasDoubleComplex *
      lda: const int
      strideA: const hipblasStride
      ipiv: hipblasDoubleComplex *
      strideP: const hipblasStride
      info: int *
      batchCount: const int
  hipblasZgeqrfStridedBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      m: const int
      n: const int
      A: hipDoubleComplex *
      lda: const int
      strideA: const hipblasStride
      ipiv: hipDoubleComplex *
      strideP: const hipblasStride
      info: int *
      batchCount: const int
  hipblasZgeqrf_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      m: const int
      n: const int
      A: hipDoubleComplex *
      lda: const int
      ipiv: hipDoubleComplex *
      info: int *
  hipblasZgerc:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      m: int
      n: int
      alpha: const hipblasDoubleComplex *
      x: const hipblasDoubleComplex *
      incx: int
      y: const hipblasDoubleComplex *
      incy: int
      AP: hipblasDoubleComplex *
      lda: int
  hipblasZgercBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      m: int
      n: int
      alpha: const hipblasDoubleComplex *
      x: "const hipblasDoubleComplex *const[]"
      incx: int
      y: "const hipblasDoubleComplex *const[]"
      incy: int
      AP: "hipblasDoubleComplex *const[]"
      lda: int
      batchCount: int
  hipblasZgercBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      m: int64_t
      n: int64_t
      alpha: const hipblasDoubleComplex *
      x: "const hipblasDoubleComplex *const[]"
      incx: int64_t
      y: "const hipblasDoubleComplex *const[]"
      incy: int64_t
      AP: "hipblasDoubleComplex *const[]"
      lda: int64_t
      batchCount: int64_t
  hipblasZgercBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      m: int
      n: int
      alpha: const hipDoubleComplex *
      x: "const hipDoubleComplex *const[]"
      incx: int
      y: "const hipDoubleComplex *const[]"
      incy: int
      AP: "hipDoubleComplex *const[]"
      lda: int
      batchCount: int
  hipblasZgercBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      m: int64_t
      n: int64_t
      alpha: const hipDoubleComplex *
      x: "const hipDoubleComplex *const[]"
      incx: int64_t
      y: "const hipDoubleComplex *const[]"
      incy: int64_t
      AP: "hipDoubleComplex *const[]"
      lda: int64_t
      batchCount: int64_t
  hipblasZgercStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      m: int
      n: int
      alpha: const hipblasDoubleComplex *
      x: const hipblasDoubleComplex *
      incx: int
      stridex: hipblasStride
      y: const hipblasDoubleComplex *
      incy: int
      stridey: hipblasStride
      AP: hipblasDoubleComplex *
      lda: int
      strideA: hipblasStride
      batchCount: int
  hipblasZgercStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      m: int64_t
      n: int64_t
      alpha: const hipblasDoubleComplex *
      x: const hipblasDoubleComplex *
      incx: int64_t
      stridex: hipblasStride
      y: const hipblasDoubleComplex *
      incy: int64_t
      stridey: hipblasStride
      AP: hipblasDoubleComplex *
      lda: int64_t
      strideA: hipblasStride
      batchCount: int64_t
  hipblasZgercStridedBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      m: int
      n: int
      alpha: const hipDoubleComplex *
      x: const hipDoubleComplex *
      incx: int
      stridex: hipblasStride
      y: const hipDoubleComplex *
      incy: int
      stridey: hipblasStride
      AP: hipDoubleComplex *
      lda: int
      strideA: hipblasStride
      batchCount: int
  hipblasZgercStridedBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      m: int64_t
      n: int64_t
      alpha: const hipDoubleComplex *
      x: const hipDoubleComplex *
      incx: int64_t
      stridex: hipblasStride
      y: const hipDoubleComplex *
      incy: int64_t
      stridey: hipblasStride
      AP: hipDoubleComplex *
      lda: int64_t
      strideA: hipblasStride
      batchCount: int64_t
  hipblasZgerc_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      m: int64_t
      n: int64_t
      alpha: const hipblasDoubleComplex *
      x: const hipblasDoubleComplex *
      incx: int64_t
      y: const hipblasDoubleComplex *
      incy: int64_t
      AP: hipblasDoubleComplex *
      lda: int64_t
  hipblasZgerc_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      m: int
      n: int
      alpha: const hipDoubleComplex *
      x: const hipDoubleComplex *
      incx: int
      y: const hipDoubleComplex *
      incy: int
      AP: hipDoubleComplex *
      lda: int
  hipblasZgerc_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      m: int64_t
      n: int64_t
      alpha: const hipDoubleComplex *
      x: const hipDoubleComplex *
      incx: int64_t
      y: const hipDoubleComplex *
      incy: int64_t
      AP: hipDoubleComplex *
      lda: int64_t
  hipblasZgeru:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      m: int
      n: int
      alpha: const hipblasDoubleComplex *
      x: const hipblasDoubleComplex *
      incx: int
      y: const hipblasDoubleComplex *
      incy: int
      AP: hipblasDoubleComplex *
      lda: int
  hipblasZgeruBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      m: int
      n: int
      alpha: const hipblasDoubleComplex *
      x: "const hipblasDoubleComplex *const[]"
      incx: int
      y: "const hipblasDoubleComplex *const[]"
      incy: int
      AP: "hipblasDoubleComplex *const[]"
      lda: int
      batchCount: int
  hipblasZgeruBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      m: int64_t
      n: int64_t
      alpha: const hipblasDoubleComplex *
      x: "const hipblasDoubleComplex *const[]"
      incx: int64_t
      y: "const hipblasDoubleComplex *const[]"
      incy: int64_t
      AP: "hipblasDoubleComplex *const[]"
      lda: int64_t
      batchCount: int64_t
  hipblasZgeruBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      m: int
      n: int
      alpha: const hipDoubleComplex *
      x: "const hipDoubleComplex *const[]"
      incx: int
      y: "const hipDoubleComplex *const[]"
      incy: int
      AP: "hipDoubleComplex *const[]"
      lda: int
      batchCount: int
  hipblasZgeruBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      m: int64_t
      n: int64_t
      alpha: const hipDoubleComplex *
      x: "const hipDoubleComplex *const[]"
      incx: int64_t
      y: "const hipDoubleComplex *const[]"
      incy: int64_t
      AP: "hipDoubleComplex *const[]"
      lda: int64_t
      batchCount: int64_t
  hipblasZgeruStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      m: int
      n: int
      alpha: const hipblasDoubleComplex *
      x: const hipblasDoubleComplex *
      incx: int
      stridex: hipblasStride
      y: const hipblasDoubleComplex *
      incy: int
      stridey: hipblasStride
      AP: hipblasDoubleComplex *
      lda: int
      strideA: hipblasStride
      batchCount: int
  hipblasZgeruStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      m: int64_t
      n: int64_t
      alpha: const hipblasDoubleComplex *
      x: const hipblasDoubleComplex *
      incx: int64_t
      stridex: hipblasStride
      y: const hipblasDoubleComplex *
      incy: int64_t
      stridey: hipblasStride
      AP: hipblasDoubleComplex *
      lda: int64_t
      strideA: hipblasStride
      batchCount: int64_t
  hipblasZgeruStridedBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      m: int
      n: int
      alpha: const hipDoubleComplex *
      x: const hipDoubleComplex *
      incx: int
      stridex: hipblasStride
      y: const hipDoubleComplex *
      incy: int
      stridey: hipblasStride
      AP: hipDoubleComplex *
      lda: int
      strideA: hipblasStride
      batchCount: int
  hipblasZgeruStridedBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      m: int64_t
      n: int64_t
      alpha: const hipDoubleComplex *
      x: const hipDoubleComplex *
      incx: int64_t
      stridex: hipblasStride
      y: const hipDoubleComplex *
      incy: int64_t
      stridey: hipblasStride
      AP: hipDoubleComplex *
      lda: int64_t
      strideA: hipblasStride
      batchCount: int64_t
  hipblasZgeru_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      m: int64_t
      n: int64_t
      alpha: const hipblasDoubleComplex *
      x: const hipblasDoubleComplex *
      incx: int64_t
      y: const hipblasDoubleComplex *
      incy: int64_t
      AP: hipblasDoubleComplex *
      lda: int64_t
  hipblasZgeru_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      m: int
      n: int
      alpha: const hipDoubleComplex *
      x: const hipDoubleComplex *
      incx: int
      y: const hipDoubleComplex *
      incy: int
      AP: hipDoubleComplex *
      lda: int
  hipblasZgeru_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      m: int64_t
      n: int64_t
      alpha: const hipDoubleComplex *
      x: const hipDoubleComplex *
      incx: int64_t
      y: const hipDoubleComplex *
      incy: int64_t
      AP: hipDoubleComplex *
      lda: int64_t
  hipblasZgetrf:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: const int
      A: hipblasDoubleComplex *
      lda: const int
      ipiv: int *
      info: int *
  hipblasZgetrfBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: const int
      A: "hipblasDoubleComplex *const[]"
      lda: const int
      ipiv: int *
      info: int *
      batchCount: const int
  hipblasZgetrfBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: const int
      A: "hipDoubleComplex *const[]"
      lda: const int
      ipiv: int *
      info: int *
      batchCount: const int
  hipblasZgetrfStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: const int
      A: hipblasDoubleComplex *
      lda: const int
      strideA: const hipblasStride
      ipiv: int *
      strideP: const hipblasStride
      info: int *
      batchCount: const int
  hipblasZgetrfStridedBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: const int
      A: hipDoubleComplex *
      lda: const int
      strideA: const hipblasStride
      ipiv: int *
      strideP: const hipblasStride
      info: int *
      batchCount: const int
  hipblasZgetrf_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: const int
      A: hipDoubleComplex *
      lda: const int
      ipiv: int *
      info: int *
  hipblasZgetriBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: const int
      A: "hipblasDoubleComplex *const[]"
      lda: const int
      ipiv: int *
      C: "hipblasDoubleComplex *const[]"
      ldc: const int
      info: int *
      batchCount: const int
  hipblasZgetriBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: const int
      A: "hipDoubleComplex *const[]"
      lda: const int
      ipiv: int *
      C: "hipDoubleComplex *const[]"
      ldc: const int
      info: int *
      batchCount: const int
  hipblasZgetrs:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      trans: const hipblasOperation_t
      n: const int
      nrhs: const int
      A: hipblasDoubleComplex *
      lda: const int
      ipiv: const int *
      B: hipblasDoubleComplex *
      ldb: const int
      info: int *
  hipblasZgetrsBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      trans: const hipblasOperation_t
      n: const int
      nrhs: const int
      A: "hipblasDoubleComplex *const[]"
      lda: const int
      ipiv: const int *
      B: "hipblasDoubleComplex *const[]"
      ldb: const int
      info: int *
      batchCount: const int
  hipblasZgetrsBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      trans: const hipblasOperation_t
      n: const int
      nrhs: const int
      A: "hipDoubleComplex *const[]"
      lda: const int
      ipiv: const int *
      B: "hipDoubleComplex *const[]"
      ldb: const int
      info: int *
      batchCount: const int
  hipblasZgetrsStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      trans: const hipblasOperation_t
      n: const int
      nrhs: const int
      A: hipblasDoubleComplex *
      lda: const int
      strideA: const hipblasStride
      ipiv: const int *
      strideP: const hipblasStride
      B: hipblasDoubleComplex *
      ldb: const int
      strideB: const hipblasStride
      info: int *
      batchCount: const int
  hipblasZgetrsStridedBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      trans: const hipblasOperation_t
      n: const int
      nrhs: const int
      A: hipDoubleComplex *
      lda: const int
      strideA: const hipblasStride
      ipiv: const int *
      strideP: const hipblasStride
      B: hipDoubleComplex *
      ldb: const int
      strideB: const hipblasStride
      info: int *
      batchCount: const int
  hipblasZgetrs_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      trans: const hipblasOperation_t
      n: const int
      nrhs: const int
      A: hipDoubleComplex *
      lda: const int
      ipiv: const int *
      B: hipDoubleComplex *
      ldb: const int
      info: int *
  hipblasZhbmv:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      k: int
      alpha: const hipblasDoubleComplex *
      AP: const hipblasDoubleComplex *
      lda: int
      x: const hipblasDoubleComplex *
      incx: int
      beta: const hipblasDoubleComplex *
      y: hipblasDoubleComplex *
      incy: int
  hipblasZhbmvBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      k: int
      alpha: const hipblasDoubleComplex *
      AP: "const hipblasDoubleComplex *const[]"
      lda: int
      x: "const hipblasDoubleComplex *const[]"
      incx: int
      beta: const hipblasDoubleComplex *
      y: "hipblasDoubleComplex *const[]"
      incy: int
      batchCount: int
  hipblasZhbmvBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int64_t
      k: int64_t
      alpha: const hipblasDoubleComplex *
      AP: "const hipblasDoubleComplex *const[]"
      lda: int64_t
      x: "const hipblasDoubleComplex *const[]"
      incx: int64_t
      beta: const hipblasDoubleComplex *
      y: "hipblasDoubleComplex *const[]"
      incy: int64_t
      batchCount: int64_t
  hipblasZhbmvBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      k: int
      alpha: const hipDoubleComplex *
      AP: "const hipDoubleComplex *const[]"
      lda: int
      x: "const hipDoubleComplex *const[]"
      incx: int
      beta: const hipDoubleComplex *
      y: "hipDoubleComplex *const[]"
      incy: int
      batchCount: int
  hipblasZhbmvBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int64_t
      k: int64_t
      alpha: const hipDoubleComplex *
      AP: "const hipDoubleComplex *const[]"
      lda: int64_t
      x: "const hipDoubleComplex *const[]"
      incx: int64_t
      beta: const hipDoubleComplex *
      y: "hipDoubleComplex *const[]"
      incy: int64_t
      batchCount: int64_t
  hipblasZhbmvStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      k: int
      alpha: const hipblasDoubleComplex *
      AP: const hipblasDoubleComplex *
      lda: int
      strideA: hipblasStride
      x: const hipblasDoubleComplex *
      incx: int
      stridex: hipblasStride
      beta: const hipblasDoubleComplex *
      y: hipblasDoubleComplex *
      incy: int
      stridey: hipblasStride
      batchCount: int
  hipblasZhbmvStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int64_t
      k: int64_t
      alpha: const hipblasDoubleComplex *
      AP: const hipblasDoubleComplex *
      lda: int64_t
      strideA: hipblasStride
      x: const hipblasDoubleComplex *
      incx: int64_t
      stridex: hipblasStride
      beta: const hipblasDoubleComplex *
      y: hipblasDoubleComplex *
      incy: int64_t
      stridey: hipblasStride
      batchCount: int64_t
  hipblasZhbmvStridedBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      k: int
      alpha: const hipDoubleComplex *
      AP: const hipDoubleComplex *
      lda: int
      strideA: hipblasStride
      x: const hipDoubleComplex *
      incx: int
      stridex: hipblasStride
      beta: const hipDoubleComplex *
      y: hipDoubleComplex *
      incy: int
      stridey: hipblasStride
      batchCount: int
  hipblasZhbmvStridedBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int64_t
      k: int64_t
      alpha: const hipDoubleComplex *
      AP: const hipDoubleComplex *
      lda: int64_t
      strideA: hipblasStride
      x: const hipDoubleComplex *
      incx: int64_t
      stridex: hipblasStride
      beta: const hipDoubleComplex *
      y: hipDoubleComplex *
      incy: int64_t
      stridey: hipblasStride
      batchCount: int64_t
  hipblasZhbmv_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int64_t
      k: int64_t
      alpha: const hipblasDoubleComplex *
      AP: const hipblasDoubleComplex *
      lda: int64_t
      x: const hipblasDoubleComplex *
      incx: int64_t
      beta: const hipblasDoubleComplex *
      y: hipblasDoubleComplex *
      incy: int64_t
  hipblasZhbmv_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      k: int
      alpha: const hipDoubleComplex *
      AP: const hipDoubleComplex *
      lda: int
      x: const hipDoubleComplex *
      incx: int
      beta: const hipDoubleComplex *
      y: hipDoubleComplex *
      incy: int
  hipblasZhbmv_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int64_t
      k: int64_t
      alpha: const hipDoubleComplex *
      AP: const hipDoubleComplex *
      lda: int64_t
      x: const hipDoubleComplex *
      incx: int64_t
      beta: const hipDoubleComplex *
      y: hipDoubleComplex *
      incy: int64_t
  hipblasZhemm:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      uplo: hipblasFillMode_t
      n: int
      k: int
      alpha: const hipblasDoubleComplex *
      AP: const hipblasDoubleComplex *
      lda: int
      BP: const hipblasDoubleComplex *
      ldb: int
      beta: const hipblasDoubleComplex *
      CP: hipblasDoubleComplex *
      ldc: int
  hipblasZhemmBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      uplo: hipblasFillMode_t
      n: int
      k: int
      alpha: const hipblasDoubleComplex *
      AP: "const hipblasDoubleComplex *const[]"
      lda: int
      BP: "const hipblasDoubleComplex *const[]"
      ldb: int
      beta: const hipblasDoubleComplex *
      CP: "hipblasDoubleComplex *const[]"
      ldc: int
      batchCount: int
  hipblasZhemmBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      uplo: hipblasFillMode_t
      n: int64_t
      k: int64_t
      alpha: const hipblasDoubleComplex *
      AP: "const hipblasDoubleComplex *const[]"
      lda: int64_t
      BP: "const hipblasDoubleComplex *const[]"
      ldb: int64_t
      beta: const hipblasDoubleComplex *
      CP: "hipblasDoubleComplex *const[]"
      ldc: int64_t
      batchCount: int64_t
  hipblasZhemmBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      uplo: hipblasFillMode_t
      n: int
      k: int
      alpha: const hipDoubleComplex *
      AP: "const hipDoubleComplex *const[]"
      lda: int
      BP: "const hipDoubleComplex *const[]"
      ldb: int
      beta: const hipDoubleComplex *
      CP: "hipDoubleComplex *const[]"
      ldc: int
      batchCount: int
  hipblasZhemmBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      uplo: hipblasFillMode_t
      n: int64_t
      k: int64_t
      alpha: const hipDoubleComplex *
      AP: "const hipDoubleComplex *const[]"
      lda: int64_t
      BP: "const hipDoubleComplex *const[]"
      ldb: int64_t
      beta: const hipDoubleComplex *
      CP: "hipDoubleComplex *const[]"
      ldc: int64_t
      batchCount: int64_t
  hipblasZhemmStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      uplo: hipblasFillMode_t
      n: int
      k: int
      alpha: const hipblasDoubleComplex *
      AP: const hipblasDoubleComplex *
      lda: int
      strideA: hipblasStride
      BP: const hipblasDoubleComplex *
      ldb: int
      strideB: hipblasStride
      beta: const hipblasDoubleComplex *
      CP: hipblasDoubleComplex *
      ldc: int
      strideC: hipblasStride
      batchCount: int
  hipblasZhemmStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      uplo: hipblasFillMode_t
      n: int64_t
      k: int64_t
      alpha: const hipblasDoubleComplex *
      AP: const hipblasDoubleComplex *
      lda: int64_t
      strideA: hipblasStride
      BP: const hipblasDoubleComplex *
      ldb: int64_t
      strideB: hipblasStride
      beta: const hipblasDoubleComplex *
      CP: hipblasDoubleComplex *
      ldc: int64_t
      strideC: hipblasStride
      batchCount: int64_t
  hipblasZhemmStridedBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      uplo: hipblasFillMode_t
      n: int
      k: int
      alpha: const hipDoubleComplex *
      AP: const hipDoubleComplex *
      lda: int
      strideA: hipblasStride
      BP: const hipDoubleComplex *
      ldb: int
      strideB: hipblasStride
      beta: const hipDoubleComplex *
      CP: hipDoubleComplex *
      ldc: int
      strideC: hipblasStride
      batchCount: int
  hipblasZhemmStridedBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      uplo: hipblasFillMode_t
      n: int64_t
      k: int64_t
      alpha: const hipDoubleComplex *
      AP: const hipDoubleComplex *
      lda: int64_t
      strideA: hipblasStride
      BP: const hipDoubleComplex *
      ldb: int64_t
      strideB: hipblasStride
      beta: const hipDoubleComplex *
      CP: hipDoubleComplex *
      ldc: int64_t
      strideC: hipblasStride
      batchCount: int64_t
  hipblasZhemm_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      uplo: hipblasFillMode_t
      n: int64_t
      k: int64_t
      alpha: const hipblasDoubleComplex *
      AP: const hipblasDoubleComplex *
      lda: int64_t
      BP: const hipblasDoubleComplex *
      ldb: int64_t
      beta: const hipblasDoubleComplex *
      CP: hipblasDoubleComplex *
      ldc: int64_t
  hipblasZhemm_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      uplo: hipblasFillMode_t
      n: int
      k: int
      alpha: const hipDoubleComplex *
      AP: const hipDoubleComplex *
      lda: int
      BP: const hipDoubleComplex *
      ldb: int
      beta: const hipDoubleComplex *
      CP: hipDoubleComplex *
      ldc: int
  hipblasZhemm_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      uplo: hipblasFillMode_t
      n: int64_t
      k: int64_t
      alpha: const hipDoubleComplex *
      AP: const hipDoubleComplex *
      lda: int64_t
      BP: const hipDoubleComplex *
      ldb: int64_t
      beta: const hipDoubleComplex *
      CP: hipDoubleComplex *
      ldc: int64_t
  hipblasZhemv:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      alpha: const hipblasDoubleComplex *
      AP: const hipblasDoubleComplex *
      lda: int
      x: const hipblasDoubleComplex *
      incx: int
      beta: const hipblasDoubleComplex *
      y: hipblasDoubleComplex *
      incy: int
  hipblasZhemvBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      alpha: const hipblasDoubleComplex *
      AP: "const hipblasDoubleComplex *const[]"
      lda: int
      x: "const hipblasDoubleComplex *const[]"
      incx: int
      beta: const hipblasDoubleComplex *
      y: "hipblasDoubleComplex *const[]"
      incy: int
      batchCount: int
  hipblasZhemvBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int64_t
      alpha: const hipblasDoubleComplex *
      AP: "const hipblasDoubleComplex *const[]"
      lda: int64_t
      x: "const hipblasDoubleComplex *const[]"
      incx: int64_t
      beta: const hipblasDoubleComplex *
      y: "hipblasDoubleComplex *const[]"
      incy: int64_t
      batchCount: int64_t
  hipblasZhemvBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      alpha: const hipDoubleComplex *
      AP: "const hipDoubleComplex *const[]"
      lda: int
      x: "const hipDoubleComplex *const[]"
      incx: int
      beta: const hipDoubleComplex *
      y: "hipDoubleComplex *const[]"
      incy: int
      batchCount: int
  hipblasZhemvBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int64_t
      alpha: const hipDoubleComplex *
      AP: "const hipDoubleComplex *const[]"
      lda: int64_t
      x: "const hipDoubleComplex *const[]"
      incx: int64_t
      beta: const hipDoubleComplex *
      y: "hipDoubleComplex *const[]"
      incy: int64_t
      batchCount: int64_t
  hipblasZhemvStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      alpha: const hipblasDoubleComplex *
      AP: const hipblasDoubleComplex *
      lda: int
      strideA: hipblasStride
      x: const hipblasDoubleComplex *
      incx: int
      stridex: hipblasStride
      beta: const hipblasDoubleComplex *
      y: hipblasDoubleComplex *
      incy: int
      stridey: hipblasStride
      batchCount: int
  hipblasZhemvStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int64_t
      alpha: const hipblasDoubleComplex *
      AP: const hipblasDoubleComplex *
      lda: int64_t
      strideA: hipblasStride
      x: const hipblasDoubleComplex *
      incx: int64_t
      stridex: hipblasStride
      beta: const hipblasDoubleComplex *
      y: hipblasDoubleComplex *
      incy: int64_t
      stridey: hipblasStride
      batchCount: int64_t
  hipblasZhemvStridedBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      alpha: const hipDoubleComplex *
      AP: const hipDoubleComplex *
      lda: int
      strideA: hipblasStride
      x: const hipDoubleComplex *
      incx: int
      stridex: hipblasStride
      beta: const hipDoubleComplex *
      y: hipDoubleComplex *
      incy: int
      stridey: hipblasStride
      batchCount: int
  hipblasZhemvStridedBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int64_t
      alpha: const hipDoubleComplex *
      AP: const hipDoubleComplex *
      lda: int64_t
      strideA: hipblasStride
      x: const hipDoubleComplex *
      incx: int64_t
      stridex: hipblasStride
      beta: const hipDoubleComplex *
      y: hipDoubleComplex *
      incy: int64_t
      stridey: hipblasStride
      batchCount: int64_t
  hipblasZhemv_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int64_t
      alpha: const hipblasDoubleComplex *
      AP: const hipblasDoubleComplex *
      lda: int64_t
      x: const hipblasDoubleComplex *
      incx: int64_t
      beta: const hipblasDoubleComplex *
      y: hipblasDoubleComplex *
      incy: int64_t
  hipblasZhemv_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      alpha: const hipDoubleComplex *
      AP: const hipDoubleComplex *
      lda: int
      x: const hipDoubleComplex *
      incx: int
      beta: const hipDoubleComplex *
      y: hipDoubleComplex *
      incy: int
  hipblasZhemv_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int64_t
      alpha: const hipDoubleComplex *
      AP: const hipDoubleComplex *
      lda: int64_t
      x: const hipDoubleComplex *
      incx: int64_t
      beta: const hipDoubleComplex *
      y: hipDoubleComplex *
      incy: int64_t
  hipblasZher:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      alpha: const double *
      x: const hipblasDoubleComplex *
      incx: int
      AP: hipblasDoubleComplex *
      lda: int
  hipblasZher2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      alpha: const hipblasDoubleComplex *
      x: const hipblasDoubleComplex *
      incx: int
      y: const hipblasDoubleComplex *
      incy: int
      AP: hipblasDoubleComplex *
      lda: int
  hipblasZher2Batched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      alpha: const hipblasDoubleComplex *
      x: "const hipblasDoubleComplex *const[]"
      incx: int
      y: "const hipblasDoubleComplex *const[]"
      incy: int
      AP: "hipblasDoubleComplex *const[]"
      lda: int
      batchCount: int
  hipblasZher2Batched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int64_t
      alpha: const hipblasDoubleComplex *
      x: "const hipblasDoubleComplex *const[]"
      incx: int64_t
      y: "const hipblasDoubleComplex *const[]"
      incy: int64_t
      AP: "hipblasDoubleComplex *const[]"
      lda: int64_t
      batchCount: int64_t
  hipblasZher2Batched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      alpha: const hipDoubleComplex *
      x: "const hipDoubleComplex *const[]"
      incx: int
      y: "const hipDoubleComplex *const[]"
      incy: int
      AP: "hipDoubleComplex *const[]"
      lda: int
      batchCount: int
  hipblasZher2Batched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int64_t
      alpha: const hipDoubleComplex *
      x: "const hipDoubleComplex *const[]"
      incx: int64_t
      y: "const hipDoubleComplex *const[]"
      incy: int64_t
      AP: "hipDoubleComplex *const[]"
      lda: int64_t
      batchCount: int64_t
  hipblasZher2StridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      alpha: const hipblasDoubleComplex *
      x: const hipblasDoubleComplex *
      incx: int
      stridex: hipblasStride
      y: const hipblasDoubleComplex *
      incy: int
      stridey: hipblasStride
      AP: hipblasDoubleComplex *
      lda: int
      strideA: hipblasStride
      batchCount: int
  hipblasZher2StridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int64_t
      alpha: const hipblasDoubleComplex *
      x: const hipblasDoubleComplex *
      incx: int64_t
      stridex: hipblasStride
      y: const hipblasDoubleComplex *
      incy: int64_t
      stridey: hipblasStride
      AP: hipblasDoubleComplex *
      lda: int64_t
      strideA: hipblasStride
      batchCount: int64_t
  hipblasZher2StridedBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      alpha: const hipDoubleComplex *
      x: const hipDoubleComplex *
      incx: int
      stridex: hipblasStride
      y: const hipDoubleComplex *
      incy: int
      stridey: hipblasStride
      AP: hipDoubleComplex *
      lda: int
      strideA: hipblasStride
      batchCount: int
  hipblasZher2StridedBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int64_t
      alpha: const hipDoubleComplex *
      x: const hipDoubleComplex *
      incx: int64_t
      stridex: hipblasStride
      y: const hipDoubleComplex *
      incy: int64_t
      stridey: hipblasStride
      AP: hipDoubleComplex *
      lda: int64_t
      strideA: hipblasStride
      batchCount: int64_t
  hipblasZher2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int64_t
      alpha: const hipblasDoubleComplex *
      x: const hipblasDoubleComplex *
      incx: int64_t
      y: const hipblasDoubleComplex *
      incy: int64_t
      AP: hipblasDoubleComplex *
      lda: int64_t
  hipblasZher2_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      alpha: const hipDoubleComplex *
      x: const hipDoubleComplex *
      incx: int
      y: const hipDoubleComplex *
      incy: int
      AP: hipDoubleComplex *
      lda: int
  hipblasZher2_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int64_t
      alpha: const hipDoubleComplex *
      x: const hipDoubleComplex *
      incx: int64_t
      y: const hipDoubleComplex *
      incy: int64_t
      AP: hipDoubleComplex *
      lda: int64_t
  hipblasZher2k:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int
      k: int
      alpha: const hipblasDoubleComplex *
      AP: const hipblasDoubleComplex *
      lda: int
      BP: const hipblasDoubleComplex *
      ldb: int
      beta: const double *
      CP: hipblasDoubleComplex *
      ldc: int
  hipblasZher2kBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int
      k: int
      alpha: const hipblasDoubleComplex *
      AP: "const hipblasDoubleComplex *const[]"
      lda: int
      BP: "const hipblasDoubleComplex *const[]"
      ldb: int
      beta: const double *
      CP: "hipblasDoubleComplex *const[]"
      ldc: int
      batchCount: int
  hipblasZher2kBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int64_t
      k: int64_t
      alpha: const hipblasDoubleComplex *
      AP: "const hipblasDoubleComplex *const[]"
      lda: int64_t
      BP: "const hipblasDoubleComplex *const[]"
      ldb: int64_t
      beta: const double *
      CP: "hipblasDoubleComplex *const[]"
      ldc: int64_t
      batchCount: int64_t
  hipblasZher2kBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int
      k: int
      alpha: const hipDoubleComplex *
      AP: "const hipDoubleComplex *const[]"
      lda: int
      BP: "const hipDoubleComplex *const[]"
      ldb: int
      beta: const double *
      CP: "hipDoubleComplex *const[]"
      ldc: int
      batchCount: int
  hipblasZher2kBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int64_t
      k: int64_t
      alpha: const hipDoubleComplex *
      AP: "const hipDoubleComplex *const[]"
      lda: int64_t
      BP: "const hipDoubleComplex *const[]"
      ldb: int64_t
      beta: const double *
      CP: "hipDoubleComplex *const[]"
      ldc: int64_t
      batchCount: int64_t
  hipblasZher2kStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int
      k: int
      alpha: const hipblasDoubleComplex *
      AP: const hipblasDoubleComplex *
      lda: int
      strideA: hipblasStride
      BP: const hipblasDoubleComplex *
      ldb: int
      strideB: hipblasStride
      beta: const double *
      CP: hipblasDoubleComplex *
      ldc: int
      strideC: hipblasStride
      batchCount: int
  hipblasZher2kStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int64_t
      k: int64_t
      alpha: const hipblasDoubleComplex *
      AP: const hipblasDoubleComplex *
      lda: int64_t
      strideA: hipblasStride
      BP: const hipblasDoubleComplex *
      ldb: int64_t
      strideB: hipblasStride
      beta: const double *
      CP: hipblasDoubleComplex *
      ldc: int64_t
      strideC: hipblasStride
      batchCount: int64_t
  hipblasZher2kStridedBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int
      k: int
      alpha: const hipDoubleComplex *
      AP: const hipDoubleComplex *
      lda: int
      strideA: hipblasStride
      BP: const hipDoubleComplex *
      ldb: int
      strideB: hipblasStride
      beta: const double *
      CP: hipDoubleComplex *
      ldc: int
      strideC: hipblasStride
      batchCount: int
  hipblasZher2kStridedBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int64_t
      k: int64_t
      alpha: const hipDoubleComplex *
      AP: const hipDoubleComplex *
      lda: int64_t
      strideA: hipblasStride
      BP: const hipDoubleComplex *
      ldb: int64_t
      strideB: hipblasStride
      beta: const double *
      CP: hipDoubleComplex *
      ldc: int64_t
      strideC: hipblasStride
      batchCount: int64_t
  hipblasZher2k_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int64_t
      k: int64_t
      alpha: const hipblasDoubleComplex *
      AP: const hipblasDoubleComplex *
      lda: int64_t
      BP: const hipblasDoubleComplex *
      ldb: int64_t
      beta: const double *
      CP: hipblasDoubleComplex *
      ldc: int64_t
  hipblasZher2k_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int
      k: int
      alpha: const hipDoubleComplex *
      AP: const hipDoubleComplex *
      lda: int
      BP: const hipDoubleComplex *
      ldb: int
      beta: const double *
      CP: hipDoubleComplex *
      ldc: int
  hipblasZher2k_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int64_t
      k: int64_t
      alpha: const hipDoubleComplex *
      AP: const hipDoubleComplex *
      lda: int64_t
      BP: const hipDoubleComplex *
      ldb: int64_t
      beta: const double *
      CP: hipDoubleComplex *
      ldc: int64_t
  hipblasZherBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      alpha: const double *
      x: "const hipblasDoubleComplex *const[]"
      incx: int
      AP: "hipblasDoubleComplex *const[]"
      lda: int
      batchCount: int
  hipblasZherBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int64_t
      alpha: const double *
      x: "const hipblasDoubleComplex *const[]"
      incx: int64_t
      AP: "hipblasDoubleComplex *const[]"
      lda: int64_t
      batchCount: int64_t
  hipblasZherBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      alpha: const double *
      x: "const hipDoubleComplex *const[]"
      incx: int
      AP: "hipDoubleComplex *const[]"
      lda: int
      batchCount: int
  hipblasZherBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int64_t
      alpha: const double *
      x: "const hipDoubleComplex *const[]"
      incx: int64_t
      AP: "hipDoubleComplex *const[]"
      lda: int64_t
      batchCount: int64_t
  hipblasZherStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      alpha: const double *
      x: const hipblasDoubleComplex *
      incx: int
      stridex: hipblasStride
      AP: hipblasDoubleComplex *
      lda: int
      strideA: hipblasStride
      batchCount: int
  hipblasZherStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int64_t
      alpha: const double *
      x: const hipblasDoubleComplex *
      incx: int64_t
      stridex: hipblasStride
      AP: hipblasDoubleComplex *
      lda: int64_t
      strideA: hipblasStride
      batchCount: int64_t
  hipblasZherStridedBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      alpha: const double *
      x: const hipDoubleComplex *
      incx: int
      stridex: hipblasStride
      AP: hipDoubleComplex *
      lda: int
      strideA: hipblasStride
      batchCount: int
  hipblasZherStridedBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int64_t
      alpha: const double *
      x: const hipDoubleComplex *
      incx: int64_t
      stridex: hipblasStride
      AP: hipDoubleComplex *
      lda: int64_t
      strideA: hipblasStride
      batchCount: int64_t
  hipblasZher_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int64_t
      alpha: const double *
      x: const hipblasDoubleComplex *
      incx: int64_t
      AP: hipblasDoubleComplex *
      lda: int64_t
  hipblasZher_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      alpha: const double *
      x: const hipDoubleComplex *
      incx: int
      AP: hipDoubleComplex *
      lda: int
  hipblasZher_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int64_t
      alpha: const double *
      x: const hipDoubleComplex *
      incx: int64_t
      AP: hipDoubleComplex *
      lda: int64_t
  hipblasZherk:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int
      k: int
      alpha: const double *
      AP: const hipblasDoubleComplex *
      lda: int
      beta: const double *
      CP: hipblasDoubleComplex *
      ldc: int
  hipblasZherkBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int
      k: int
      alpha: const double *
      AP: "const hipblasDoubleComplex *const[]"
      lda: int
      beta: const double *
      CP: "hipblasDoubleComplex *const[]"
      ldc: int
      batchCount: int
  hipblasZherkBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int64_t
      k: int64_t
      alpha: const double *
      AP: "const hipblasDoubleComplex *const[]"
      lda: int64_t
      beta: const double *
      CP: "hipblasDoubleComplex *const[]"
      ldc: int64_t
      batchCount: int64_t
  hipblasZherkBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int
      k: int
      alpha: const double *
      AP: "const hipDoubleComplex *const[]"
      lda: int
      beta: const double *
      CP: "hipDoubleComplex *const[]"
      ldc: int
      batchCount: int
  hipblasZherkBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int64_t
      k: int64_t
      alpha: const double *
      AP: "const hipDoubleComplex *const[]"
      lda: int64_t
      beta: const double *
      CP: "hipDoubleComplex *const[]"
      ldc: int64_t
      batchCount: int64_t
  hipblasZherkStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int
      k: int
      alpha: const double *
      AP: const hipblasDoubleComplex *
      lda: int
      strideA: hipblasStride
      beta: const double *
      CP: hipblasDoubleComplex *
      ldc: int
      strideC: hipblasStride
      batchCount: int
  hipblasZherkStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int64_t
      k: int64_t
      alpha: const double *
      AP: const hipblasDoubleComplex *
      lda: int64_t
      strideA: hipblasStride
      beta: const double *
      CP: hipblasDoubleComplex *
      ldc: int64_t
      strideC: hipblasStride
      batchCount: int64_t
  hipblasZherkStridedBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int
      k: int
      alpha: const double *
      AP: const hipDoubleComplex *
      lda: int
      strideA: hipblasStride
      beta: const double *
      CP: hipDoubleComplex *
      ldc: int
      strideC: hipblasStride
      batchCount: int
  hipblasZherkStridedBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int64_t
      k: int64_t
      alpha: const double *
      AP: const hipDoubleComplex *
      lda: int64_t
      strideA: hipblasStride
      beta: const double *
      CP: hipDoubleComplex *
      ldc: int64_t
      strideC: hipblasStride
      batchCount: int64_t
  hipblasZherk_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int64_t
      k: int64_t
      alpha: const double *
      AP: const hipblasDoubleComplex *
      lda: int64_t
      beta: const double *
      CP: hipblasDoubleComplex *
      ldc: int64_t
  hipblasZherk_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int
      k: int
      alpha: const double *
      AP: const hipDoubleComplex *
      lda: int
      beta: const double *
      CP: hipDoubleComplex *
      ldc: int
  hipblasZherk_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int64_t
      k: int64_t
      alpha: const double *
      AP: const hipDoubleComplex *
      lda: int64_t
      beta: const double *
      CP: hipDoubleComplex *
      ldc: int64_t
  hipblasZherkx:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int
      k: int
      alpha: const hipblasDoubleComplex *
      AP: const hipblasDoubleComplex *
      lda: int
      BP: const hipblasDoubleComplex *
      ldb: int
      beta: const double *
      CP: hipblasDoubleComplex *
      ldc: int
  hipblasZherkxBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int
      k: int
      alpha: const hipblasDoubleComplex *
      AP: "const hipblasDoubleComplex *const[]"
      lda: int
      BP: "const hipblasDoubleComplex *const[]"
      ldb: int
      beta: const double *
      CP: "hipblasDoubleComplex *const[]"
      ldc: int
      batchCount: int
  hipblasZherkxBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int64_t
      k: int64_t
      alpha: const hipblasDoubleComplex *
      AP: "const hipblasDoubleComplex *const[]"
      lda: int64_t
      BP: "const hipblasDoubleComplex *const[]"
      ldb: int64_t
      beta: const double *
      CP: "hipblasDoubleComplex *const[]"
      ldc: int64_t
      batchCount: int64_t
  hipblasZherkxBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int
      k: int
      alpha: const hipDoubleComplex *
      AP: "const hipDoubleComplex *const[]"
      lda: int
      BP: "const hipDoubleComplex *const[]"
      ldb: int
      beta: const double *
      CP: "hipDoubleComplex *const[]"
      ldc: int
      batchCount: int
  hipblasZherkxBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int64_t
      k: int64_t
      alpha: const hipDoubleComplex *
      AP: "const hipDoubleComplex *const[]"
      lda: int64_t
      BP: "const hipDoubleComplex *const[]"
      ldb: int64_t
      beta: const double *
      CP: "hipDoubleComplex *const[]"
      ldc: int64_t
      batchCount: int64_t
  hipblasZherkxStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int
      k: int
      alpha: const hipblasDoubleComplex *
      AP: const hipblasDoubleComplex *
      lda: int
      strideA: hipblasStride
      BP: const hipblasDoubleComplex *
      ldb: int
      strideB: hipblasStride
      beta: const double *
      CP: hipblasDoubleComplex *
      ldc: int
      strideC: hipblasStride
      batchCount: int
  hipblasZherkxStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int64_t
      k: int64_t
      alpha: const hipblasDoubleComplex *
      AP: const hipblasDoubleComplex *
      lda: int64_t
      strideA: hipblasStride
      BP: const hipblasDoubleComplex *
      ldb: int64_t
      strideB: hipblasStride
      beta: const double *
      CP: hipblasDoubleComplex *
      ldc: int64_t
      strideC: hipblasStride
      batchCount: int64_t
  hipblasZherkxStridedBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int
      k: int
      alpha: const hipDoubleComplex *
      AP: const hipDoubleComplex *
      lda: int
      strideA: hipblasStride
      BP: const hipDoubleComplex *
      ldb: int
      strideB: hipblasStride
      beta: const double *
      CP: hipDoubleComplex *
      ldc: int
      strideC: hipblasStride
      batchCount: int
  hipblasZherkxStridedBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int64_t
      k: int64_t
      alpha: const hipDoubleComplex *
      AP: const hipDoubleComplex *
      lda: int64_t
      strideA: hipblasStride
      BP: const hipDoubleComplex *
      ldb: int64_t
      strideB: hipblasStride
      beta: const double *
      CP: hipDoubleComplex *
      ldc: int64_t
      strideC: hipblasStride
      batchCount: int64_t
  hipblasZherkx_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int64_t
      k: int64_t
      alpha: const hipblasDoubleComplex *
      AP: const hipblasDoubleComplex *
      lda: int64_t
      BP: const hipblasDoubleComplex *
      ldb: int64_t
      beta: const double *
      CP: hipblasDoubleComplex *
      ldc: int64_t
  hipblasZherkx_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int
      k: int
      alpha: const hipDoubleComplex *
      AP: const hipDoubleComplex *
      lda: int
      BP: const hipDoubleComplex *
      ldb: int
      beta: const double *
      CP: hipDoubleComplex *
      ldc: int
  hipblasZherkx_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int64_t
      k: int64_t
      alpha: const hipDoubleComplex *
      AP: const hipDoubleComplex *
      lda: int64_t
      BP: const hipDoubleComplex *
      ldb: int64_t
      beta: const double *
      CP: hipDoubleComplex *
      ldc: int64_t
  hipblasZhpmv:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      alpha: const hipblasDoubleComplex *
      AP: const hipblasDoubleComplex *
      x: const hipblasDoubleComplex *
      incx: int
      beta: const hipblasDoubleComplex *
      y: hipblasDoubleComplex *
      incy: int
  hipblasZhpmvBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      alpha: const hipblasDoubleComplex *
      AP: "const hipblasDoubleComplex *const[]"
      x: "const hipblasDoubleComplex *const[]"
      incx: int
      beta: const hipblasDoubleComplex *
      y: "hipblasDoubleComplex *const[]"
      incy: int
      batchCount: int
  hipblasZhpmvBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int64_t
      alpha: const hipblasDoubleComplex *
      AP: "const hipblasDoubleComplex *const[]"
      x: "const hipblasDoubleComplex *const[]"
      incx: int64_t
      beta: const hipblasDoubleComplex *
      y: "hipblasDoubleComplex *const[]"
      incy: int64_t
      batchCount: int64_t
  hipblasZhpmvBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      alpha: const hipDoubleComplex *
      AP: "const hipDoubleComplex *const[]"
      x: "const hipDoubleComplex *const[]"
      incx: int
      beta: const hipDoubleComplex *
      y: "hipDoubleComplex *const[]"
      incy: int
      batchCount: int
  hipblasZhpmvBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int64_t
      alpha: const hipDoubleComplex *
      AP: "const hipDoubleComplex *const[]"
      x: "const hipDoubleComplex *const[]"
      incx: int64_t
      beta: const hipDoubleComplex *
      y: "hipDoubleComplex *const[]"
      incy: int64_t
      batchCount: int64_t
  hipblasZhpmvStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      alpha: const hipblasDoubleComplex *
      AP: const hipblasDoubleComplex *
      strideA: hipblasStride
      x: const hipblasDoubleComplex *
      incx: int
      stridex: hipblasStride
      beta: const hipblasDoubleComplex *
      y: hipblasDoubleComplex *
      incy: int
      stridey: hipblasStride
      batchCount: int
  hipblasZhpmvStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int64_t
      alpha: const hipblasDoubleComplex *
      AP: const hipblasDoubleComplex *
      strideA: hipblasStride
      x: const hipblasDoubleComplex *
      incx: int64_t
      stridex: hipblasStride
      beta: const hipblasDoubleComplex *
      y: hipblasDoubleComplex *
      incy: int64_t
      stridey: hipblasStride
      batchCount: int64_t
  hipblasZhpmvStridedBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      alpha: const hipDoubleComplex *
      AP: const hipDoubleComplex *
      strideA: hipblasStride
      x: const hipDoubleComplex *
      incx: int
      stridex: hipblasStride
      beta: const hipDoubleComplex *
      y: hipDoubleComplex *
      incy: int
      stridey: hipblasStride
      batchCount: int
  hipblasZhpmvStridedBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int64_t
      alpha: const hipDoubleComplex *
      AP: const hipDoubleComplex *
      strideA: hipblasStride
      x: const hipDoubleComplex *
      incx: int64_t
      stridex: hipblasStride
      beta: const hipDoubleComplex *
      y: hipDoubleComplex *
      incy: int64_t
      stridey: hipblasStride
      batchCount: int64_t
  hipblasZhpmv_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int64_t
      alpha: const hipblasDoubleComplex *
      AP: const hipblasDoubleComplex *
      x: const hipblasDoubleComplex *
      incx: int64_t
      beta: const hipblasDoubleComplex *
      y: hipblasDoubleComplex *
      incy: int64_t
  hipblasZhpmv_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      alpha: const hipDoubleComplex *
      AP: const hipDoubleComplex *
      x: const hipDoubleComplex *
      incx: int
      beta: const hipDoubleComplex *
      y: hipDoubleComplex *
      incy: int
  hipblasZhpmv_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int64_t
      alpha: const hipDoubleComplex *
      AP: const hipDoubleComplex *
      x: const hipDoubleComplex *
      incx: int64_t
      beta: const hipDoubleComplex *
      y: hipDoubleComplex *
      incy: int64_t
  hipblasZhpr:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      alpha: const double *
      x: const hipblasDoubleComplex *
      incx: int
      AP: hipblasDoubleComplex *
  hipblasZhpr2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      alpha: const hipblasDoubleComplex *
      x: const hipblasDoubleComplex *
      incx: int
      y: const hipblasDoubleComplex *
      incy: int
      AP: hipblasDoubleComplex *
  hipblasZhpr2Batched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      alpha: const hipblasDoubleComplex *
      x: "const hipblasDoubleComplex *const[]"
      incx: int
      y: "const hipblasDoubleComplex *const[]"
      incy: int
      AP: "hipblasDoubleComplex *const[]"
      batchCount: int
  hipblasZhpr2Batched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int64_t
      alpha: const hipblasDoubleComplex *
      x: "const hipblasDoubleComplex *const[]"
      incx: int64_t
      y: "const hipblasDoubleComplex *const[]"
      incy: int64_t
      AP: "hipblasDoubleComplex *const[]"
      batchCount: int64_t
  hipblasZhpr2Batched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      alpha: const hipDoubleComplex *
      x: "const hipDoubleComplex *const[]"
      incx: int
      y: "const hipDoubleComplex *const[]"
      incy: int
      AP: "hipDoubleComplex *const[]"
      batchCount: int
  hipblasZhpr2Batched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int64_t
      alpha: const hipDoubleComplex *
      x: "const hipDoubleComplex *const[]"
      incx: int64_t
      y: "const hipDoubleComplex *const[]"
      incy: int64_t
      AP: "hipDoubleComplex *const[]"
      batchCount: int64_t
  hipblasZhpr2StridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      alpha: const hipblasDoubleComplex *
      x: const hipblasDoubleComplex *
      incx: int
      stridex: hipblasStride
      y: const hipblasDoubleComplex *
      incy: int
      stridey: hipblasStride
      AP: hipblasDoubleComplex *
      strideA: hipblasStride
      batchCount: int
  hipblasZhpr2StridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int64_t
      alpha: const hipblasDoubleComplex *
      x: const hipblasDoubleComplex *
      incx: int64_t
      stridex: hipblasStride
      y: const hipblasDoubleComplex *
      incy: int64_t
      stridey: hipblasStride
      AP: hipblasDoubleComplex *
      strideA: hipblasStride
      batchCount: int64_t
  hipblasZhpr2StridedBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      alpha: const hipDoubleComplex *
      x: const hipDoubleComplex *
      incx: int
      stridex: hipblasStride
      y: const hipDoubleComplex *
      incy: int
      stridey: hipblasStride
      AP: hipDoubleComplex *
      strideA: hipblasStride
      batchCount: int
  hipblasZhpr2StridedBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int64_t
      alpha: const hipDoubleComplex *
      x: const hipDoubleComplex *
      incx: int64_t
      stridex: hipblasStride
      y: const hipDoubleComplex *
      incy: int64_t
      stridey: hipblasStride
      AP: hipDoubleComplex *
      strideA: hipblasStride
      batchCount: int64_t
  hipblasZhpr2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int64_t
      alpha: const hipblasDoubleComplex *
      x: const hipblasDoubleComplex *
      incx: int64_t
      y: const hipblasDoubleComplex *
      incy: int64_t
      AP: hipblasDoubleComplex *
  hipblasZhpr2_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      alpha: const hipDoubleComplex *
      x: const hipDoubleComplex *
      incx: int
      y: const hipDoubleComplex *
      incy: int
      AP: hipDoubleComplex *
  hipblasZhpr2_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int64_t
      alpha: const hipDoubleComplex *
      x: const hipDoubleComplex *
      incx: int64_t
      y: const hipDoubleComplex *
      incy: int64_t
      AP: hipDoubleComplex *
  hipblasZhprBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      alpha: const double *
      x: "const hipblasDoubleComplex *const[]"
      incx: int
      AP: "hipblasDoubleComplex *const[]"
      batchCount: int
  hipblasZhprBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int64_t
      alpha: const double *
      x: "const hipblasDoubleComplex *const[]"
      incx: int64_t
      AP: "hipblasDoubleComplex *const[]"
      batchCount: int64_t
  hipblasZhprBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      alpha: const double *
      x: "const hipDoubleComplex *const[]"
      incx: int
      AP: "hipDoubleComplex *const[]"
      batchCount: int
  hipblasZhprBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int64_t
      alpha: const double *
      x: "const hipDoubleComplex *const[]"
      incx: int64_t
      AP: "hipDoubleComplex *const[]"
      batchCount: int64_t
  hipblasZhprStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      alpha: const double *
      x: const hipblasDoubleComplex *
      incx: int
      stridex: hipblasStride
      AP: hipblasDoubleComplex *
      strideA: hipblasStride
      batchCount: int
  hipblasZhprStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int64_t
      alpha: const double *
      x: const hipblasDoubleComplex *
      incx: int64_t
      stridex: hipblasStride
      AP: hipblasDoubleComplex *
      strideA: hipblasStride
      batchCount: int64_t
  hipblasZhprStridedBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      alpha: const double *
      x: const hipDoubleComplex *
      incx: int
      stridex: hipblasStride
      AP: hipDoubleComplex *
      strideA: hipblasStride
      batchCount: int
  hipblasZhprStridedBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int64_t
      alpha: const double *
      x: const hipDoubleComplex *
      incx: int64_t
      stridex: hipblasStride
      AP: hipDoubleComplex *
      strideA: hipblasStride
      batchCount: int64_t
  hipblasZhpr_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int64_t
      alpha: const double *
      x: const hipblasDoubleComplex *
      incx: int64_t
      AP: hipblasDoubleComplex *
  hipblasZhpr_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      alpha: const double *
      x: const hipDoubleComplex *
      incx: int
      AP: hipDoubleComplex *
  hipblasZhpr_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int64_t
      alpha: const double *
      x: const hipDoubleComplex *
      incx: int64_t
      AP: hipDoubleComplex *
  hipblasZrot:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: hipblasDoubleComplex *
      incx: int
      y: hipblasDoubleComplex *
      incy: int
      c: const double *
      s: const hipblasDoubleComplex *
  hipblasZrotBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: "hipblasDoubleComplex *const[]"
      incx: int
      y: "hipblasDoubleComplex *const[]"
      incy: int
      c: const double *
      s: const hipblasDoubleComplex *
      batchCount: int
  hipblasZrotBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: "hipblasDoubleComplex *const[]"
      incx: int64_t
      y: "hipblasDoubleComplex *const[]"
      incy: int64_t
      c: const double *
      s: const hipblasDoubleComplex *
      batchCount: int64_t
  hipblasZrotBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: "hipDoubleComplex *const[]"
      incx: int
      y: "hipDoubleComplex *const[]"
      incy: int
      c: const double *
      s: const hipDoubleComplex *
      batchCount: int
  hipblasZrotBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: "hipDoubleComplex *const[]"
      incx: int64_t
      y: "hipDoubleComplex *const[]"
      incy: int64_t
      c: const double *
      s: const hipDoubleComplex *
      batchCount: int64_t
  hipblasZrotStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: hipblasDoubleComplex *
      incx: int
      stridex: hipblasStride
      y: hipblasDoubleComplex *
      incy: int
      stridey: hipblasStride
      c: const double *
      s: const hipblasDoubleComplex *
      batchCount: int
  hipblasZrotStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: hipblasDoubleComplex *
      incx: int64_t
      stridex: hipblasStride
      y: hipblasDoubleComplex *
      incy: int64_t
      stridey: hipblasStride
      c: const double *
      s: const hipblasDoubleComplex *
      batchCount: int64_t
  hipblasZrotStridedBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: hipDoubleComplex *
      incx: int
      stridex: hipblasStride
      y: hipDoubleComplex *
      incy: int
      stridey: hipblasStride
      c: const double *
      s: const hipDoubleComplex *
      batchCount: int
  hipblasZrotStridedBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: hipDoubleComplex *
      incx: int64_t
      stridex: hipblasStride
      y: hipDoubleComplex *
      incy: int64_t
      stridey: hipblasStride
      c: const double *
      s: const hipDoubleComplex *
      batchCount: int64_t
  hipblasZrot_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: hipblasDoubleComplex *
      incx: int64_t
      y: hipblasDoubleComplex *
      incy: int64_t
      c: const double *
      s: const hipblasDoubleComplex *
  hipblasZrot_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: hipDoubleComplex *
      incx: int
      y: hipDoubleComplex *
      incy: int
      c: const double *
      s: const hipDoubleComplex *
  hipblasZrot_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: hipDoubleComplex *
      incx: int64_t
      y: hipDoubleComplex *
      incy: int64_t
      c: const double *
      s: const hipDoubleComplex *
  hipblasZrotg:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      a: hipblasDoubleComplex *
      b: hipblasDoubleComplex *
      c: double *
      s: hipblasDoubleComplex *
  hipblasZrotgBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      a: "hipblasDoubleComplex *const[]"
      b: "hipblasDoubleComplex *const[]"
      c: "double *const[]"
      s: "hipblasDoubleComplex *const[]"
      batchCount: int
  hipblasZrotgBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      a: "hipblasDoubleComplex *const[]"
      b: "hipblasDoubleComplex *const[]"
      c: "double *const[]"
      s: "hipblasDoubleComplex *const[]"
      batchCount: int64_t
  hipblasZrotgBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      a: "hipDoubleComplex *const[]"
      b: "hipDoubleComplex *const[]"
      c: "double *const[]"
      s: "hipDoubleComplex *const[]"
      batchCount: int
  hipblasZrotgBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      a: "hipDoubleComplex *const[]"
      b: "hipDoubleComplex *const[]"
      c: "double *const[]"
      s: "hipDoubleComplex *const[]"
      batchCount: int64_t
  hipblasZrotgStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      a: hipblasDoubleComplex *
      stridea: hipblasStride
      b: hipblasDoubleComplex *
      strideb: hipblasStride
      c: double *
      stridec: hipblasStride
      s: hipblasDoubleComplex *
      strides: hipblasStride
      batchCount: int
  hipblasZrotgStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      a: hipblasDoubleComplex *
      stridea: hipblasStride
      b: hipblasDoubleComplex *
      strideb: hipblasStride
      c: double *
      stridec: hipblasStride
      s: hipblasDoubleComplex *
      strides: hipblasStride
      batchCount: int64_t
  hipblasZrotgStridedBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      a: hipDoubleComplex *
      stridea: hipblasStride
      b: hipDoubleComplex *
      strideb: hipblasStride
      c: double *
      stridec: hipblasStride
      s: hipDoubleComplex *
      strides: hipblasStride
      batchCount: int
  hipblasZrotgStridedBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      a: hipDoubleComplex *
      stridea: hipblasStride
      b: hipDoubleComplex *
      strideb: hipblasStride
      c: double *
      stridec: hipblasStride
      s: hipDoubleComplex *
      strides: hipblasStride
      batchCount: int64_t
  hipblasZrotg_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      a: hipblasDoubleComplex *
      b: hipblasDoubleComplex *
      c: double *
      s: hipblasDoubleComplex *
  hipblasZrotg_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      a: hipDoubleComplex *
      b: hipDoubleComplex *
      c: double *
      s: hipDoubleComplex *
  hipblasZrotg_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      a: hipDoubleComplex *
      b: hipDoubleComplex *
      c: double *
      s: hipDoubleComplex *
  hipblasZscal:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      alpha: const hipblasDoubleComplex *
      x: hipblasDoubleComplex *
      incx: int
  hipblasZscalBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      alpha: const hipblasDoubleComplex *
      x: "hipblasDoubleComplex *const[]"
      incx: int
      batchCount: int
  hipblasZscalBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      alpha: const hipblasDoubleComplex *
      x: "hipblasDoubleComplex *const[]"
      incx: int64_t
      batchCount: int64_t
  hipblasZscalBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      alpha: const hipDoubleComplex *
      x: "hipDoubleComplex *const[]"
      incx: int
      batchCount: int
  hipblasZscalBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      alpha: const hipDoubleComplex *
      x: "hipDoubleComplex *const[]"
      incx: int64_t
      batchCount: int64_t
  hipblasZscalStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      alpha: const hipblasDoubleComplex *
      x: hipblasDoubleComplex *
      incx: int
      stridex: hipblasStride
      batchCount: int
  hipblasZscalStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      alpha: const hipblasDoubleComplex *
      x: hipblasDoubleComplex *
      incx: int64_t
      stridex: hipblasStride
      batchCount: int64_t
  hipblasZscalStridedBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      alpha: const hipDoubleComplex *
      x: hipDoubleComplex *
      incx: int
      stridex: hipblasStride
      batchCount: int
  hipblasZscalStridedBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      alpha: const hipDoubleComplex *
      x: hipDoubleComplex *
      incx: int64_t
      stridex: hipblasStride
      batchCount: int64_t
  hipblasZscal_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      alpha: const hipblasDoubleComplex *
      x: hipblasDoubleComplex *
      incx: int64_t
  hipblasZscal_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      alpha: const hipDoubleComplex *
      x: hipDoubleComplex *
      incx: int
  hipblasZscal_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      alpha: const hipDoubleComplex *
      x: hipDoubleComplex *
      incx: int64_t
  hipblasZspr:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      alpha: const hipblasDoubleComplex *
      x: const hipblasDoubleComplex *
      incx: int
      AP: hipblasDoubleComplex *
  hipblasZsprBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      alpha: const hipblasDoubleComplex *
      x: "const hipblasDoubleComplex *const[]"
      incx: int
      AP: "hipblasDoubleComplex *const[]"
      batchCount: int
  hipblasZsprBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int64_t
      alpha: const hipblasDoubleComplex *
      x: "const hipblasDoubleComplex *const[]"
      incx: int64_t
      AP: "hipblasDoubleComplex *const[]"
      batchCount: int64_t
  hipblasZsprBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      alpha: const hipDoubleComplex *
      x: "const hipDoubleComplex *const[]"
      incx: int
      AP: "hipDoubleComplex *const[]"
      batchCount: int
  hipblasZsprBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int64_t
      alpha: const hipDoubleComplex *
      x: "const hipDoubleComplex *const[]"
      incx: int64_t
      AP: "hipDoubleComplex *const[]"
      batchCount: int64_t
  hipblasZsprStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      alpha: const hipblasDoubleComplex *
      x: const hipblasDoubleComplex *
      incx: int
      stridex: hipblasStride
      AP: hipblasDoubleComplex *
      strideA: hipblasStride
      batchCount: int
  hipblasZsprStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int64_t
      alpha: const hipblasDoubleComplex *
      x: const hipblasDoubleComplex *
      incx: int64_t
      stridex: hipblasStride
      AP: hipblasDoubleComplex *
      strideA: hipblasStride
      batchCount: int64_t
  hipblasZsprStridedBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      alpha: const hipDoubleComplex *
      x: const hipDoubleComplex *
      incx: int
      stridex: hipblasStride
      AP: hipDoubleComplex *
      strideA: hipblasStride
      batchCount: int
  hipblasZsprStridedBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int64_t
      alpha: const hipDoubleComplex *
      x: const hipDoubleComplex *
      incx: int64_t
      stridex: hipblasStride
      AP: hipDoubleComplex *
      strideA: hipblasStride
      batchCount: int64_t
  hipblasZspr_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int64_t
      alpha: const hipblasDoubleComplex *
      x: const hipblasDoubleComplex *
      incx: int64_t
      AP: hipblasDoubleComplex *
  hipblasZspr_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      alpha: const hipDoubleComplex *
      x: const hipDoubleComplex *
      incx: int
      AP: hipDoubleComplex *
  hipblasZspr_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int64_t
      alpha: const hipDoubleComplex *
      x: const hipDoubleComplex *
      incx: int64_t
      AP: hipDoubleComplex *
  hipblasZswap:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: hipblasDoubleComplex *
      incx: int
      y: hipblasDoubleComplex *
      incy: int
  hipblasZswapBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: "hipblasDoubleComplex *const[]"
      incx: int
      y: "hipblasDoubleComplex *const[]"
      incy: int
      batchCount: int
  hipblasZswapBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: "hipblasDoubleComplex *const[]"
      incx: int64_t
      y: "hipblasDoubleComplex *const[]"
      incy: int64_t
      batchCount: int64_t
  hipblasZswapBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: "hipDoubleComplex *const[]"
      incx: int
      y: "hipDoubleComplex *const[]"
      incy: int
      batchCount: int
  hipblasZswapBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: "hipDoubleComplex *const[]"
      incx: int64_t
      y: "hipDoubleComplex *const[]"
      incy: int64_t
      batchCount: int64_t
  hipblasZswapStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: hipblasDoubleComplex *
      incx: int
      stridex: hipblasStride
      y: hipblasDoubleComplex *
      incy: int
      stridey: hipblasStride
      batchCount: int
  hipblasZswapStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: hipblasDoubleComplex *
      incx: int64_t
      stridex: hipblasStride
      y: hipblasDoubleComplex *
      incy: int64_t
      stridey: hipblasStride
      batchCount: int64_t
  hipblasZswapStridedBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: hipDoubleComplex *
      incx: int
      stridex: hipblasStride
      y: hipDoubleComplex *
      incy: int
      stridey: hipblasStride
      batchCount: int
  hipblasZswapStridedBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: hipDoubleComplex *
      incx: int64_t
      stridex: hipblasStride
      y: hipDoubleComplex *
      incy: int64_t
      stridey: hipblasStride
      batchCount: int64_t
  hipblasZswap_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: hipblasDoubleComplex *
      incx: int64_t
      y: hipblasDoubleComplex *
      incy: int64_t
  hipblasZswap_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: hipDoubleComplex *
      incx: int
      y: hipDoubleComplex *
      incy: int
  hipblasZswap_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int64_t
      x: hipDoubleComplex *
      incx: int64_t
      y: hipDoubleComplex *
      incy: int64_t
  hipblasZsymm:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      uplo: hipblasFillMode_t
      m: int
      n: int
      alpha: const hipblasDoubleComplex *
      AP: const hipblasDoubleComplex *
      lda: int
      BP: const hipblasDoubleComplex *
      ldb: int
      beta: const hipblasDoubleComplex *
      CP: hipblasDoubleComplex *
      ldc: int
  hipblasZsymmBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      uplo: hipblasFillMode_t
      m: int
      n: int
      alpha: const hipblasDoubleComplex *
      AP: "const hipblasDoubleComplex *const[]"
      lda: int
      BP: "const hipblasDoubleComplex *const[]"
      ldb: int
      beta: const hipblasDoubleComplex *
      CP: "hipblasDoubleComplex *const[]"
      ldc: int
      batchCount: int
  hipblasZsymmBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      uplo: hipblasFillMode_t
      m: int64_t
      n: int64_t
      alpha: const hipblasDoubleComplex *
      AP: "const hipblasDoubleComplex *const[]"
      lda: int64_t
      BP: "const hipblasDoubleComplex *const[]"
      ldb: int64_t
      beta: const hipblasDoubleComplex *
      CP: "hipblasDoubleComplex *const[]"
      ldc: int64_t
      batchCount: int64_t
  hipblasZsymmBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      uplo: hipblasFillMode_t
      m: int
      n: int
      alpha: const hipDoubleComplex *
      AP: "const hipDoubleComplex *const[]"
      lda: int
      BP: "const hipDoubleComplex *const[]"
      ldb: int
      beta: const hipDoubleComplex *
      CP: "hipDoubleComplex *const[]"
      ldc: int
      batchCount: int
  hipblasZsymmBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      uplo: hipblasFillMode_t
      m: int64_t
      n: int64_t
      alpha: const hipDoubleComplex *
      AP: "const hipDoubleComplex *const[]"
      lda: int64_t
      BP: "const hipDoubleComplex *const[]"
      ldb: int64_t
      beta: const hipDoubleComplex *
      CP: "hipDoubleComplex *const[]"
      ldc: int64_t
      batchCount: int64_t
  hipblasZsymmStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      uplo: hipblasFillMode_t
      m: int
      n: int
      alpha: const hipblasDoubleComplex *
      AP: const hipblasDoubleComplex *
      lda: int
      strideA: hipblasStride
      BP: const hipblasDoubleComplex *
      ldb: int
      strideB: hipblasStride
      beta: const hipblasDoubleComplex *
      CP: hipblasDoubleComplex *
      ldc: int
      strideC: hipblasStride
      batchCount: int
  hipblasZsymmStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      uplo: hipblasFillMode_t
      m: int64_t
      n: int64_t
      alpha: const hipblasDoubleComplex *
      AP: const hipblasDoubleComplex *
      lda: int64_t
      strideA: hipblasStride
      BP: const hipblasDoubleComplex *
      ldb: int64_t
      strideB: hipblasStride
      beta: const hipblasDoubleComplex *
      CP: hipblasDoubleComplex *
      ldc: int64_t
      strideC: hipblasStride
      batchCount: int64_t
  hipblasZsymmStridedBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      uplo: hipblasFillMode_t
      m: int
      n: int
      alpha: const hipDoubleComplex *
      AP: const hipDoubleComplex *
      lda: int
      strideA: hipblasStride
      BP: const hipDoubleComplex *
      ldb: int
      strideB: hipblasStride
      beta: const hipDoubleComplex *
      CP: hipDoubleComplex *
      ldc: int
      strideC: hipblasStride
      batchCount: int
  hipblasZsymmStridedBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      uplo: hipblasFillMode_t
      m: int64_t
      n: int64_t
      alpha: const hipDoubleComplex *
      AP: const hipDoubleComplex *
      lda: int64_t
      strideA: hipblasStride
      BP: const hipDoubleComplex *
      ldb: int64_t
      strideB: hipblasStride
      beta: const hipDoubleComplex *
      CP: hipDoubleComplex *
      ldc: int64_t
      strideC: hipblasStride
      batchCount: int64_t
  hipblasZsymm_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      uplo: hipblasFillMode_t
      m: int64_t
      n: int64_t
      alpha: const hipblasDoubleComplex *
      AP: const hipblasDoubleComplex *
      lda: int64_t
      BP: const hipblasDoubleComplex *
      ldb: int64_t
      beta: const hipblasDoubleComplex *
      CP: hipblasDoubleComplex *
      ldc: int64_t
  hipblasZsymm_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      uplo: hipblasFillMode_t
      m: int
      n: int
      alpha: const hipDoubleComplex *
      AP: const hipDoubleComplex *
      lda: int
      BP: const hipDoubleComplex *
      ldb: int
      beta: const hipDoubleComplex *
      CP: hipDoubleComplex *
      ldc: int
  hipblasZsymm_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      uplo: hipblasFillMode_t
      m: int64_t
      n: int64_t
      alpha: const hipDoubleComplex *
      AP: const hipDoubleComplex *
      lda: int64_t
      BP: const hipDoubleComplex *
      ldb: int64_t
      beta: const hipDoubleComplex *
      CP: hipDoubleComplex *
      ldc: int64_t
  hipblasZsymv:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      alpha: const hipblasDoubleComplex *
      AP: const hipblasDoubleComplex *
      lda: int
      x: const hipblasDoubleComplex *
      incx: int
      beta: const hipblasDoubleComplex *
      y: hipblasDoubleComplex *
      incy: int
  hipblasZsymvBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      alpha: const hipblasDoubleComplex *
      AP: "const hipblasDoubleComplex *const[]"
      lda: int
      x: "const hipblasDoubleComplex *const[]"
      incx: int
      beta: const hipblasDoubleComplex *
      y: "hipblasDoubleComplex *const[]"
      incy: int
      batchCount: int
  hipblasZsymvBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int64_t
      alpha: const hipblasDoubleComplex *
      AP: "const hipblasDoubleComplex *const[]"
      lda: int64_t
      x: "const hipblasDoubleComplex *const[]"
      incx: int64_t
      beta: const hipblasDoubleComplex *
      y: "hipblasDoubleComplex *const[]"
      incy: int64_t
      batchCount: int64_t
  hipblasZsymvBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      alpha: const hipDoubleComplex *
      AP: "const hipDoubleComplex *const[]"
      lda: int
      x: "const hipDoubleComplex *const[]"
      incx: int
      beta: const hipDoubleComplex *
      y: "hipDoubleComplex *const[]"
      incy: int
      batchCount: int
  hipblasZsymvBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int64_t
      alpha: const hipDoubleComplex *
      AP: "const hipDoubleComplex *const[]"
      lda: int64_t
      x: "const hipDoubleComplex *const[]"
      incx: int64_t
      beta: const hipDoubleComplex *
      y: "hipDoubleComplex *const[]"
      incy: int64_t
      batchCount: int64_t
  hipblasZsymvStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      alpha: const hipblasDoubleComplex *
      AP: const hipblasDoubleComplex *
      lda: int
      strideA: hipblasStride
      x: const hipblasDoubleComplex *
      incx: int
      stridex: hipblasStride
      beta: const hipblasDoubleComplex *
      y: hipblasDoubleComplex *
      incy: int
      stridey: hipblasStride
      batchCount: int
  hipblasZsymvStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int64_t
      alpha: const hipblasDoubleComplex *
      AP: const hipblasDoubleComplex *
      lda: int64_t
      strideA: hipblasStride
      x: const hipblasDoubleComplex *
      incx: int64_t
      stridex: hipblasStride
      beta: const hipblasDoubleComplex *
      y: hipblasDoubleComplex *
      incy: int64_t
      stridey: hipblasStride
      batchCount: int64_t
  hipblasZsymvStridedBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      alpha: const hipDoubleComplex *
      AP: const hipDoubleComplex *
      lda: int
      strideA: hipblasStride
      x: const hipDoubleComplex *
      incx: int
      stridex: hipblasStride
      beta: const hipDoubleComplex *
      y: hipDoubleComplex *
      incy: int
      stridey: hipblasStride
      batchCount: int
  hipblasZsymvStridedBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int64_t
      alpha: const hipDoubleComplex *
      AP: const hipDoubleComplex *
      lda: int64_t
      strideA: hipblasStride
      x: const hipDoubleComplex *
      incx: int64_t
      stridex: hipblasStride
      beta: const hipDoubleComplex *
      y: hipDoubleComplex *
      incy: int64_t
      stridey: hipblasStride
      batchCount: int64_t
  hipblasZsymv_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int64_t
      alpha: const hipblasDoubleComplex *
      AP: const hipblasDoubleComplex *
      lda: int64_t
      x: const hipblasDoubleComplex *
      incx: int64_t
      beta: const hipblasDoubleComplex *
      y: hipblasDoubleComplex *
      incy: int64_t
  hipblasZsymv_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      alpha: const hipDoubleComplex *
      AP: const hipDoubleComplex *
      lda: int
      x: const hipDoubleComplex *
      incx: int
      beta: const hipDoubleComplex *
      y: hipDoubleComplex *
      incy: int
  hipblasZsymv_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int64_t
      alpha: const hipDoubleComplex *
      AP: const hipDoubleComplex *
      lda: int64_t
      x: const hipDoubleComplex *
      incx: int64_t
      beta: const hipDoubleComplex *
      y: hipDoubleComplex *
      incy: int64_t
  hipblasZsyr:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      alpha: const hipblasDoubleComplex *
      x: const hipblasDoubleComplex *
      incx: int
      AP: hipblasDoubleComplex *
      lda: int
  hipblasZsyr2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      alpha: const hipblasDoubleComplex *
      x: const hipblasDoubleComplex *
      incx: int
      y: const hipblasDoubleComplex *
      incy: int
      AP: hipblasDoubleComplex *
      lda: int
  hipblasZsyr2Batched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      alpha: const hipblasDoubleComplex *
      x: "const hipblasDoubleComplex *const[]"
      incx: int
      y: "const hipblasDoubleComplex *const[]"
      incy: int
      AP: "hipblasDoubleComplex *const[]"
      lda: int
      batchCount: int
  hipblasZsyr2Batched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int64_t
      alpha: const hipblasDoubleComplex *
      x: "const hipblasDoubleComplex *const[]"
      incx: int64_t
      y: "const hipblasDoubleComplex *const[]"
      incy: int64_t
      AP: "hipblasDoubleComplex *const[]"
      lda: int64_t
      batchCount: int64_t
  hipblasZsyr2Batched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      alpha: const hipDoubleComplex *
      x: "const hipDoubleComplex *const[]"
      incx: int
      y: "const hipDoubleComplex *const[]"
      incy: int
      AP: "hipDoubleComplex *const[]"
      lda: int
      batchCount: int
  hipblasZsyr2Batched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int64_t
      alpha: const hipDoubleComplex *
      x: "const hipDoubleComplex *const[]"
      incx: int64_t
      y: "const hipDoubleComplex *const[]"
      incy: int64_t
      AP: "hipDoubleComplex *const[]"
      lda: int64_t
      batchCount: int64_t
  hipblasZsyr2StridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      alpha: const hipblasDoubleComplex *
      x: const hipblasDoubleComplex *
      incx: int
      stridex: hipblasStride
      y: const hipblasDoubleComplex *
      incy: int
      stridey: hipblasStride
      AP: hipblasDoubleComplex *
      lda: int
      strideA: hipblasStride
      batchCount: int
  hipblasZsyr2StridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int64_t
      alpha: const hipblasDoubleComplex *
      x: const hipblasDoubleComplex *
      incx: int64_t
      stridex: hipblasStride
      y: const hipblasDoubleComplex *
      incy: int64_t
      stridey: hipblasStride
      AP: hipblasDoubleComplex *
      lda: int64_t
      strideA: hipblasStride
      batchCount: int64_t
  hipblasZsyr2StridedBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      alpha: const hipDoubleComplex *
      x: const hipDoubleComplex *
      incx: int
      stridex: hipblasStride
      y: const hipDoubleComplex *
      incy: int
      stridey: hipblasStride
      AP: hipDoubleComplex *
      lda: int
      strideA: hipblasStride
      batchCount: int
  hipblasZsyr2StridedBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int64_t
      alpha: const hipDoubleComplex *
      x: const hipDoubleComplex *
      incx: int64_t
      stridex: hipblasStride
      y: const hipDoubleComplex *
      incy: int64_t
      stridey: hipblasStride
      AP: hipDoubleComplex *
      lda: int64_t
      strideA: hipblasStride
      batchCount: int64_t
  hipblasZsyr2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int64_t
      alpha: const hipblasDoubleComplex *
      x: const hipblasDoubleComplex *
      incx: int64_t
      y: const hipblasDoubleComplex *
      incy: int64_t
      AP: hipblasDoubleComplex *
      lda: int64_t
  hipblasZsyr2_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      alpha: const hipDoubleComplex *
      x: const hipDoubleComplex *
      incx: int
      y: const hipDoubleComplex *
      incy: int
      AP: hipDoubleComplex *
      lda: int
  hipblasZsyr2_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int64_t
      alpha: const hipDoubleComplex *
      x: const hipDoubleComplex *
      incx: int64_t
      y: const hipDoubleComplex *
      incy: int64_t
      AP: hipDoubleComplex *
      lda: int64_t
  hipblasZsyr2k:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int
      k: int
      alpha: const hipblasDoubleComplex *
      AP: const hipblasDoubleComplex *
      lda: int
      BP: const hipblasDoubleComplex *
      ldb: int
      beta: const hipblasDoubleComplex *
      CP: hipblasDoubleComplex *
      ldc: int
  hipblasZsyr2kBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int
      k: int
      alpha: const hipblasDoubleComplex *
      AP: "const hipblasDoubleComplex *const[]"
      lda: int
      BP: "const hipblasDoubleComplex *const[]"
      ldb: int
      beta: const hipblasDoubleComplex *
      CP: "hipblasDoubleComplex *const[]"
      ldc: int
      batchCount: int
  hipblasZsyr2kBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int64_t
      k: int64_t
      alpha: const hipblasDoubleComplex *
      AP: "const hipblasDoubleComplex *const[]"
      lda: int64_t
      BP: "const hipblasDoubleComplex *const[]"
      ldb: int64_t
      beta: const hipblasDoubleComplex *
      CP: "hipblasDoubleComplex *const[]"
      ldc: int64_t
      batchCount: int64_t
  hipblasZsyr2kBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int
      k: int
      alpha: const hipDoubleComplex *
      AP: "const hipDoubleComplex *const[]"
      lda: int
      BP: "const hipDoubleComplex *const[]"
      ldb: int
      beta: const hipDoubleComplex *
      CP: "hipDoubleComplex *const[]"
      ldc: int
      batchCount: int
  hipblasZsyr2kBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int64_t
      k: int64_t
      alpha: const hipDoubleComplex *
      AP: "const hipDoubleComplex *const[]"
      lda: int64_t
      BP: "const hipDoubleComplex *const[]"
      ldb: int64_t
      beta: const hipDoubleComplex *
      CP: "hipDoubleComplex *const[]"
      ldc: int64_t
      batchCount: int64_t
  hipblasZsyr2kStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int
      k: int
      alpha: const hipblasDoubleComplex *
      AP: const hipblasDoubleComplex *
      lda: int
      strideA: hipblasStride
      BP: const hipblasDoubleComplex *
      ldb: int
      strideB: hipblasStride
      beta: const hipblasDoubleComplex *
      CP: hipblasDoubleComplex *
      ldc: int
      strideC: hipblasStride
      batchCount: int
  hipblasZsyr2kStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int64_t
      k: int64_t
      alpha: const hipblasDoubleComplex *
      AP: const hipblasDoubleComplex *
      lda: int64_t
      strideA: hipblasStride
      BP: const hipblasDoubleComplex *
      ldb: int64_t
      strideB: hipblasStride
      beta: const hipblasDoubleComplex *
      CP: hipblasDoubleComplex *
      ldc: int64_t
      strideC: hipblasStride
      batchCount: int64_t
  hipblasZsyr2kStridedBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int
      k: int
      alpha: const hipDoubleComplex *
      AP: const hipDoubleComplex *
      lda: int
      strideA: hipblasStride
      BP: const hipDoubleComplex *
      ldb: int
      strideB: hipblasStride
      beta: const hipDoubleComplex *
      CP: hipDoubleComplex *
      ldc: int
      strideC: hipblasStride
      batchCount: int
  hipblasZsyr2kStridedBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int64_t
      k: int64_t
      alpha: const hipDoubleComplex *
      AP: const hipDoubleComplex *
      lda: int64_t
      strideA: hipblasStride
      BP: const hipDoubleComplex *
      ldb: int64_t
      strideB: hipblasStride
      beta: const hipDoubleComplex *
      CP: hipDoubleComplex *
      ldc: int64_t
      strideC: hipblasStride
      batchCount: int64_t
  hipblasZsyr2k_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int64_t
      k: int64_t
      alpha: const hipblasDoubleComplex *
      AP: const hipblasDoubleComplex *
      lda: int64_t
      BP: const hipblasDoubleComplex *
      ldb: int64_t
      beta: const hipblasDoubleComplex *
      CP: hipblasDoubleComplex *
      ldc: int64_t
  hipblasZsyr2k_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int
      k: int
      alpha: const hipDoubleComplex *
      AP: const hipDoubleComplex *
      lda: int
      BP: const hipDoubleComplex *
      ldb: int
      beta: const hipDoubleComplex *
      CP: hipDoubleComplex *
      ldc: int
  hipblasZsyr2k_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int64_t
      k: int64_t
      alpha: const hipDoubleComplex *
      AP: const hipDoubleComplex *
      lda: int64_t
      BP: const hipDoubleComplex *
      ldb: int64_t
      beta: const hipDoubleComplex *
      CP: hipDoubleComplex *
      ldc: int64_t
  hipblasZsyrBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      alpha: const hipblasDoubleComplex *
      x: "const hipblasDoubleComplex *const[]"
      incx: int
      AP: "hipblasDoubleComplex *const[]"
      lda: int
      batchCount: int
  hipblasZsyrBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int64_t
      alpha: const hipblasDoubleComplex *
      x: "const hipblasDoubleComplex *const[]"
      incx: int64_t
      AP: "hipblasDoubleComplex *const[]"
      lda: int64_t
      batchCount: int64_t
  hipblasZsyrBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      alpha: const hipDoubleComplex *
      x: "const hipDoubleComplex *const[]"
      incx: int
      AP: "hipDoubleComplex *const[]"
      lda: int
      batchCount: int
  hipblasZsyrBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int64_t
      alpha: const hipDoubleComplex *
      x: "const hipDoubleComplex *const[]"
      incx: int64_t
      AP: "hipDoubleComplex *const[]"
      lda: int64_t
      batchCount: int64_t
  hipblasZsyrStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      alpha: const hipblasDoubleComplex *
      x: const hipblasDoubleComplex *
      incx: int
      stridex: hipblasStride
      AP: hipblasDoubleComplex *
      lda: int
      strideA: hipblasStride
      batchCount: int
  hipblasZsyrStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int64_t
      alpha: const hipblasDoubleComplex *
      x: const hipblasDoubleComplex *
      incx: int64_t
      stridex: hipblasStride
      AP: hipblasDoubleComplex *
      lda: int64_t
      strideA: hipblasStride
      batchCount: int64_t
  hipblasZsyrStridedBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      alpha: const hipDoubleComplex *
      x: const hipDoubleComplex *
      incx: int
      stridex: hipblasStride
      AP: hipDoubleComplex *
      lda: int
      strideA: hipblasStride
      batchCount: int
  hipblasZsyrStridedBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int64_t
      alpha: const hipDoubleComplex *
      x: const hipDoubleComplex *
      incx: int64_t
      stridex: hipblasStride
      AP: hipDoubleComplex *
      lda: int64_t
      strideA: hipblasStride
      batchCount: int64_t
  hipblasZsyr_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int64_t
      alpha: const hipblasDoubleComplex *
      x: const hipblasDoubleComplex *
      incx: int64_t
      AP: hipblasDoubleComplex *
      lda: int64_t
  hipblasZsyr_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      alpha: const hipDoubleComplex *
      x: const hipDoubleComplex *
      incx: int
      AP: hipDoubleComplex *
      lda: int
  hipblasZsyr_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int64_t
      alpha: const hipDoubleComplex *
      x: const hipDoubleComplex *
      incx: int64_t
      AP: hipDoubleComplex *
      lda: int64_t
  hipblasZsyrk:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int
      k: int
      alpha: const hipblasDoubleComplex *
      AP: const hipblasDoubleComplex *
      lda: int
      beta: const hipblasDoubleComplex *
      CP: hipblasDoubleComplex *
      ldc: int
  hipblasZsyrkBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int
      k: int
      alpha: const hipblasDoubleComplex *
      AP: "const hipblasDoubleComplex *const[]"
      lda: int
      beta: const hipblasDoubleComplex *
      CP: "hipblasDoubleComplex *const[]"
      ldc: int
      batchCount: int
  hipblasZsyrkBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int64_t
      k: int64_t
      alpha: const hipblasDoubleComplex *
      AP: "const hipblasDoubleComplex *const[]"
      lda: int64_t
      beta: const hipblasDoubleComplex *
      CP: "hipblasDoubleComplex *const[]"
      ldc: int64_t
      batchCount: int64_t
  hipblasZsyrkBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int
      k: int
      alpha: const hipDoubleComplex *
      AP: "const hipDoubleComplex *const[]"
      lda: int
      beta: const hipDoubleComplex *
      CP: "hipDoubleComplex *const[]"
      ldc: int
      batchCount: int
  hipblasZsyrkBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int64_t
      k: int64_t
      alpha: const hipDoubleComplex *
      AP: "const hipDoubleComplex *const[]"
      lda: int64_t
      beta: const hipDoubleComplex *
      CP: "hipDoubleComplex *const[]"
      ldc: int64_t
      batchCount: int64_t
  hipblasZsyrkStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int
      k: int
      alpha: const hipblasDoubleComplex *
      AP: const hipblasDoubleComplex *
      lda: int
      strideA: hipblasStride
      beta: const hipblasDoubleComplex *
      CP: hipblasDoubleComplex *
      ldc: int
      strideC: hipblasStride
      batchCount: int
  hipblasZsyrkStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int64_t
      k: int64_t
      alpha: const hipblasDoubleComplex *
      AP: const hipblasDoubleComplex *
      lda: int64_t
      strideA: hipblasStride
      beta: const hipblasDoubleComplex *
      CP: hipblasDoubleComplex *
      ldc: int64_t
      strideC: hipblasStride
      batchCount: int64_t
  hipblasZsyrkStridedBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int
      k: int
      alpha: const hipDoubleComplex *
      AP: const hipDoubleComplex *
      lda: int
      strideA: hipblasStride
      beta: const hipDoubleComplex *
      CP: hipDoubleComplex *
      ldc: int
      strideC: hipblasStride
      batchCount: int
  hipblasZsyrkStridedBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int64_t
      k: int64_t
      alpha: const hipDoubleComplex *
      AP: const hipDoubleComplex *
      lda: int64_t
      strideA: hipblasStride
      beta: const hipDoubleComplex *
      CP: hipDoubleComplex *
      ldc: int64_t
      strideC: hipblasStride
      batchCount: int64_t
  hipblasZsyrk_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int64_t
      k: int64_t
      alpha: const hipblasDoubleComplex *
      AP: const hipblasDoubleComplex *
      lda: int64_t
      beta: const hipblasDoubleComplex *
      CP: hipblasDoubleComplex *
      ldc: int64_t
  hipblasZsyrk_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int
      k: int
      alpha: const hipDoubleComplex *
      AP: const hipDoubleComplex *
      lda: int
      beta: const hipDoubleComplex *
      CP: hipDoubleComplex *
      ldc: int
  hipblasZsyrk_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int64_t
      k: int64_t
      alpha: const hipDoubleComplex *
      AP: const hipDoubleComplex *
      lda: int64_t
      beta: const hipDoubleComplex *
      CP: hipDoubleComplex *
      ldc: int64_t
  hipblasZsyrkx:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int
      k: int
      alpha: const hipblasDoubleComplex *
      AP: const hipblasDoubleComplex *
      lda: int
      BP: const hipblasDoubleComplex *
      ldb: int
      beta: const hipblasDoubleComplex *
      CP: hipblasDoubleComplex *
      ldc: int
  hipblasZsyrkxBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int
      k: int
      alpha: const hipblasDoubleComplex *
      AP: "const hipblasDoubleComplex *const[]"
      lda: int
      BP: "const hipblasDoubleComplex *const[]"
      ldb: int
      beta: const hipblasDoubleComplex *
      CP: "hipblasDoubleComplex *const[]"
      ldc: int
      batchCount: int
  hipblasZsyrkxBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int64_t
      k: int64_t
      alpha: const hipblasDoubleComplex *
      AP: "const hipblasDoubleComplex *const[]"
      lda: int64_t
      BP: "const hipblasDoubleComplex *const[]"
      ldb: int64_t
      beta: const hipblasDoubleComplex *
      CP: "hipblasDoubleComplex *const[]"
      ldc: int64_t
      batchCount: int64_t
  hipblasZsyrkxBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int
      k: int
      alpha: const hipDoubleComplex *
      AP: "const hipDoubleComplex *const[]"
      lda: int
      BP: "const hipDoubleComplex *const[]"
      ldb: int
      beta: const hipDoubleComplex *
      CP: "hipDoubleComplex *const[]"
      ldc: int
      batchCount: int
  hipblasZsyrkxBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int64_t
      k: int64_t
      alpha: const hipDoubleComplex *
      AP: "const hipDoubleComplex *const[]"
      lda: int64_t
      BP: "const hipDoubleComplex *const[]"
      ldb: int64_t
      beta: const hipDoubleComplex *
      CP: "hipDoubleComplex *const[]"
      ldc: int64_t
      batchCount: int64_t
  hipblasZsyrkxStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int
      k: int
      alpha: const hipblasDoubleComplex *
      AP: const hipblasDoubleComplex *
      lda: int
      strideA: hipblasStride
      BP: const hipblasDoubleComplex *
      ldb: int
      strideB: hipblasStride
      beta: const hipblasDoubleComplex *
      CP: hipblasDoubleComplex *
      ldc: int
      strideC: hipblasStride
      batchCount: int
  hipblasZsyrkxStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int64_t
      k: int64_t
      alpha: const hipblasDoubleComplex *
      AP: const hipblasDoubleComplex *
      lda: int64_t
      strideA: hipblasStride
      BP: const hipblasDoubleComplex *
      ldb: int64_t
      strideB: hipblasStride
      beta: const hipblasDoubleComplex *
      CP: hipblasDoubleComplex *
      ldc: int64_t
      strideC: hipblasStride
      batchCount: int64_t
  hipblasZsyrkxStridedBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int
      k: int
      alpha: const hipDoubleComplex *
      AP: const hipDoubleComplex *
      lda: int
      strideA: hipblasStride
      BP: const hipDoubleComplex *
      ldb: int
      strideB: hipblasStride
      beta: const hipDoubleComplex *
      CP: hipDoubleComplex *
      ldc: int
      strideC: hipblasStride
      batchCount: int
  hipblasZsyrkxStridedBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int64_t
      k: int64_t
      alpha: const hipDoubleComplex *
      AP: const hipDoubleComplex *
      lda: int64_t
      strideA: hipblasStride
      BP: const hipDoubleComplex *
      ldb: int64_t
      strideB: hipblasStride
      beta: const hipDoubleComplex *
      CP: hipDoubleComplex *
      ldc: int64_t
      strideC: hipblasStride
      batchCount: int64_t
  hipblasZsyrkx_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int64_t
      k: int64_t
      alpha: const hipblasDoubleComplex *
      AP: const hipblasDoubleComplex *
      lda: int64_t
      BP: const hipblasDoubleComplex *
      ldb: int64_t
      beta: const hipblasDoubleComplex *
      CP: hipblasDoubleComplex *
      ldc: int64_t
  hipblasZsyrkx_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int
      k: int
      alpha: const hipDoubleComplex *
      AP: const hipDoubleComplex *
      lda: int
      BP: const hipDoubleComplex *
      ldb: int
      beta: const hipDoubleComplex *
      CP: hipDoubleComplex *
      ldc: int
  hipblasZsyrkx_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      n: int64_t
      k: int64_t
      alpha: const hipDoubleComplex *
      AP: const hipDoubleComplex *
      lda: int64_t
      BP: const hipDoubleComplex *
      ldb: int64_t
      beta: const hipDoubleComplex *
      CP: hipDoubleComplex *
      ldc: int64_t
  hipblasZtbmv:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int
      k: int
      AP: const hipblasDoubleComplex *
      lda: int
      x: hipblasDoubleComplex *
      incx: int
  hipblasZtbmvBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int
      k: int
      AP: "const hipblasDoubleComplex *const[]"
      lda: int
      x: "hipblasDoubleComplex *const[]"
      incx: int
      batchCount: int
  hipblasZtbmvBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int64_t
      k: int64_t
      AP: "const hipblasDoubleComplex *const[]"
      lda: int64_t
      x: "hipblasDoubleComplex *const[]"
      incx: int64_t
      batchCount: int64_t
  hipblasZtbmvBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int
      k: int
      AP: "const hipDoubleComplex *const[]"
      lda: int
      x: "hipDoubleComplex *const[]"
      incx: int
      batchCount: int
  hipblasZtbmvBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int64_t
      k: int64_t
      AP: "const hipDoubleComplex *const[]"
      lda: int64_t
      x: "hipDoubleComplex *const[]"
      incx: int64_t
      batchCount: int64_t
  hipblasZtbmvStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int
      k: int
      AP: const hipblasDoubleComplex *
      lda: int
      strideA: hipblasStride
      x: hipblasDoubleComplex *
      incx: int
      stridex: hipblasStride
      batchCount: int
  hipblasZtbmvStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int64_t
      k: int64_t
      AP: const hipblasDoubleComplex *
      lda: int64_t
      strideA: hipblasStride
      x: hipblasDoubleComplex *
      incx: int64_t
      stridex: hipblasStride
      batchCount: int64_t
  hipblasZtbmvStridedBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int
      k: int
      AP: const hipDoubleComplex *
      lda: int
      strideA: hipblasStride
      x: hipDoubleComplex *
      incx: int
      stridex: hipblasStride
      batchCount: int
  hipblasZtbmvStridedBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int64_t
      k: int64_t
      AP: const hipDoubleComplex *
      lda: int64_t
      strideA: hipblasStride
      x: hipDoubleComplex *
      incx: int64_t
      stridex: hipblasStride
      batchCount: int64_t
  hipblasZtbmv_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int64_t
      k: int64_t
      AP: const hipblasDoubleComplex *
      lda: int64_t
      x: hipblasDoubleComplex *
      incx: int64_t
  hipblasZtbmv_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int
      k: int
      AP: const hipDoubleComplex *
      lda: int
      x: hipDoubleComplex *
      incx: int
  hipblasZtbmv_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int64_t
      k: int64_t
      AP: const hipDoubleComplex *
      lda: int64_t
      x: hipDoubleComplex *
      incx: int64_t
  hipblasZtbsv:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int
      k: int
      AP: const hipblasDoubleComplex *
      lda: int
      x: hipblasDoubleComplex *
      incx: int
  hipblasZtbsvBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int
      k: int
      AP: "const hipblasDoubleComplex *const[]"
      lda: int
      x: "hipblasDoubleComplex *const[]"
      incx: int
      batchCount: int
  hipblasZtbsvBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int64_t
      k: int64_t
      AP: "const hipblasDoubleComplex *const[]"
      lda: int64_t
      x: "hipblasDoubleComplex *const[]"
      incx: int64_t
      batchCount: int64_t
  hipblasZtbsvBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int
      k: int
      AP: "const hipDoubleComplex *const[]"
      lda: int
      x: "hipDoubleComplex *const[]"
      incx: int
      batchCount: int
  hipblasZtbsvBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int64_t
      k: int64_t
      AP: "const hipDoubleComplex *const[]"
      lda: int64_t
      x: "hipDoubleComplex *const[]"
      incx: int64_t
      batchCount: int64_t
  hipblasZtbsvStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int
      k: int
      AP: const hipblasDoubleComplex *
      lda: int
      strideA: hipblasStride
      x: hipblasDoubleComplex *
      incx: int
      stridex: hipblasStride
      batchCount: int
  hipblasZtbsvStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int64_t
      k: int64_t
      AP: const hipblasDoubleComplex *
      lda: int64_t
      strideA: hipblasStride
      x: hipblasDoubleComplex *
      incx: int64_t
      stridex: hipblasStride
      batchCount: int64_t
  hipblasZtbsvStridedBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int
      k: int
      AP: const hipDoubleComplex *
      lda: int
      strideA: hipblasStride
      x: hipDoubleComplex *
      incx: int
      stridex: hipblasStride
      batchCount: int
  hipblasZtbsvStridedBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int64_t
      k: int64_t
      AP: const hipDoubleComplex *
      lda: int64_t
      strideA: hipblasStride
      x: hipDoubleComplex *
      incx: int64_t
      stridex: hipblasStride
      batchCount: int64_t
  hipblasZtbsv_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int64_t
      k: int64_t
      AP: const hipblasDoubleComplex *
      lda: int64_t
      x: hipblasDoubleComplex *
      incx: int64_t
  hipblasZtbsv_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int
      k: int
      AP: const hipDoubleComplex *
      lda: int
      x: hipDoubleComplex *
      incx: int
  hipblasZtbsv_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int64_t
      k: int64_t
      AP: const hipDoubleComplex *
      lda: int64_t
      x: hipDoubleComplex *
      incx: int64_t
  hipblasZtpmv:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int
      AP: const hipblasDoubleComplex *
      x: hipblasDoubleComplex *
      incx: int
  hipblasZtpmvBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int
      AP: "const hipblasDoubleComplex *const[]"
      x: "hipblasDoubleComplex *const[]"
      incx: int
      batchCount: int
  hipblasZtpmvBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int64_t
      AP: "const hipblasDoubleComplex *const[]"
      x: "hipblasDoubleComplex *const[]"
      incx: int64_t
      batchCount: int64_t
  hipblasZtpmvBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int
      AP: "const hipDoubleComplex *const[]"
      x: "hipDoubleComplex *const[]"
      incx: int
      batchCount: int
  hipblasZtpmvBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int64_t
      AP: "const hipDoubleComplex *const[]"
      x: "hipDoubleComplex *const[]"
      incx: int64_t
      batchCount: int64_t
  hipblasZtpmvStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int
      AP: const hipblasDoubleComplex *
      strideA: hipblasStride
      x: hipblasDoubleComplex *
      incx: int
      stridex: hipblasStride
      batchCount: int
  hipblasZtpmvStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int64_t
      AP: const hipblasDoubleComplex *
      strideA: hipblasStride
      x: hipblasDoubleComplex *
      incx: int64_t
      stridex: hipblasStride
      batchCount: int64_t
  hipblasZtpmvStridedBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int
      AP: const hipDoubleComplex *
      strideA: hipblasStride
      x: hipDoubleComplex *
      incx: int
      stridex: hipblasStride
      batchCount: int
  hipblasZtpmvStridedBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int64_t
      AP: const hipDoubleComplex *
      strideA: hipblasStride
      x: hipDoubleComplex *
      incx: int64_t
      stridex: hipblasStride
      batchCount: int64_t
  hipblasZtpmv_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int64_t
      AP: const hipblasDoubleComplex *
      x: hipblasDoubleComplex *
      incx: int64_t
  hipblasZtpmv_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int
      AP: const hipDoubleComplex *
      x: hipDoubleComplex *
      incx: int
  hipblasZtpmv_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int64_t
      AP: const hipDoubleComplex *
      x: hipDoubleComplex *
      incx: int64_t
  hipblasZtpsv:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int
      AP: const hipblasDoubleComplex *
      x: hipblasDoubleComplex *
      incx: int
  hipblasZtpsvBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int
      AP: "const hipblasDoubleComplex *const[]"
      x: "hipblasDoubleComplex *const[]"
      incx: int
      batchCount: int
  hipblasZtpsvBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int64_t
      AP: "const hipblasDoubleComplex *const[]"
      x: "hipblasDoubleComplex *const[]"
      incx: int64_t
      batchCount: int64_t
  hipblasZtpsvBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int
      AP: "const hipDoubleComplex *const[]"
      x: "hipDoubleComplex *const[]"
      incx: int
      batchCount: int
  hipblasZtpsvBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int64_t
      AP: "const hipDoubleComplex *const[]"
      x: "hipDoubleComplex *const[]"
      incx: int64_t
      batchCount: int64_t
  hipblasZtpsvStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int
      AP: const hipblasDoubleComplex *
      strideA: hipblasStride
      x: hipblasDoubleComplex *
      incx: int
      stridex: hipblasStride
      batchCount: int
  hipblasZtpsvStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int64_t
      AP: const hipblasDoubleComplex *
      strideA: hipblasStride
      x: hipblasDoubleComplex *
      incx: int64_t
      stridex: hipblasStride
      batchCount: int64_t
  hipblasZtpsvStridedBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int
      AP: const hipDoubleComplex *
      strideA: hipblasStride
      x: hipDoubleComplex *
      incx: int
      stridex: hipblasStride
      batchCount: int
  hipblasZtpsvStridedBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int64_t
      AP: const hipDoubleComplex *
      strideA: hipblasStride
      x: hipDoubleComplex *
      incx: int64_t
      stridex: hipblasStride
      batchCount: int64_t
  hipblasZtpsv_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int64_t
      AP: const hipblasDoubleComplex *
      x: hipblasDoubleComplex *
      incx: int64_t
  hipblasZtpsv_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int
      AP: const hipDoubleComplex *
      x: hipDoubleComplex *
      incx: int
  hipblasZtpsv_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int64_t
      AP: const hipDoubleComplex *
      x: hipDoubleComplex *
      incx: int64_t
  hipblasZtrmm:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      m: int
      n: int
      alpha: const hipblasDoubleComplex *
      A: const hipblasDoubleComplex *
      lda: int
      B: const hipblasDoubleComplex *
      ldb: int
      C: hipblasDoubleComplex *
      ldc: int
  hipblasZtrmmBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      m: int
      n: int
      alpha: const hipblasDoubleComplex *
      A: "const hipblasDoubleComplex *const[]"
      lda: int
      B: "const hipblasDoubleComplex *const[]"
      ldb: int
      C: "hipblasDoubleComplex *const[]"
      ldc: int
      batchCount: int
  hipblasZtrmmBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      m: int64_t
      n: int64_t
      alpha: const hipblasDoubleComplex *
      A: "const hipblasDoubleComplex *const[]"
      lda: int64_t
      B: "const hipblasDoubleComplex *const[]"
      ldb: int64_t
      C: "hipblasDoubleComplex *const[]"
      ldc: int64_t
      batchCount: int64_t
  hipblasZtrmmBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      m: int
      n: int
      alpha: const hipDoubleComplex *
      A: "const hipDoubleComplex *const[]"
      lda: int
      B: "const hipDoubleComplex *const[]"
      ldb: int
      C: "hipDoubleComplex *const[]"
      ldc: int
      batchCount: int
  hipblasZtrmmBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      m: int64_t
      n: int64_t
      alpha: const hipDoubleComplex *
      A: "const hipDoubleComplex *const[]"
      lda: int64_t
      B: "const hipDoubleComplex *const[]"
      ldb: int64_t
      C: "hipDoubleComplex *const[]"
      ldc: int64_t
      batchCount: int64_t
  hipblasZtrmmStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      m: int
      n: int
      alpha: const hipblasDoubleComplex *
      A: const hipblasDoubleComplex *
      lda: int
      strideA: hipblasStride
      B: const hipblasDoubleComplex *
      ldb: int
      strideB: hipblasStride
      C: hipblasDoubleComplex *
      ldc: int
      strideC: hipblasStride
      batchCount: int
  hipblasZtrmmStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      m: int64_t
      n: int64_t
      alpha: const hipblasDoubleComplex *
      A: const hipblasDoubleComplex *
      lda: int64_t
      strideA: hipblasStride
      B: const hipblasDoubleComplex *
      ldb: int64_t
      strideB: hipblasStride
      C: hipblasDoubleComplex *
      ldc: int64_t
      strideC: hipblasStride
      batchCount: int64_t
  hipblasZtrmmStridedBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      m: int
      n: int
      alpha: const hipDoubleComplex *
      A: const hipDoubleComplex *
      lda: int
      strideA: hipblasStride
      B: const hipDoubleComplex *
      ldb: int
      strideB: hipblasStride
      C: hipDoubleComplex *
      ldc: int
      strideC: hipblasStride
      batchCount: int
  hipblasZtrmmStridedBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      m: int64_t
      n: int64_t
      alpha: const hipDoubleComplex *
      A: const hipDoubleComplex *
      lda: int64_t
      strideA: hipblasStride
      B: const hipDoubleComplex *
      ldb: int64_t
      strideB: hipblasStride
      C: hipDoubleComplex *
      ldc: int64_t
      strideC: hipblasStride
      batchCount: int64_t
  hipblasZtrmm_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      m: int64_t
      n: int64_t
      alpha: const hipblasDoubleComplex *
      A: const hipblasDoubleComplex *
      lda: int64_t
      B: const hipblasDoubleComplex *
      ldb: int64_t
      C: hipblasDoubleComplex *
      ldc: int64_t
  hipblasZtrmm_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      m: int
      n: int
      alpha: const hipDoubleComplex *
      A: const hipDoubleComplex *
      lda: int
      B: const hipDoubleComplex *
      ldb: int
      C: hipDoubleComplex *
      ldc: int
  hipblasZtrmm_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      m: int64_t
      n: int64_t
      alpha: const hipDoubleComplex *
      A: const hipDoubleComplex *
      lda: int64_t
      B: const hipDoubleComplex *
      ldb: int64_t
      C: hipDoubleComplex *
      ldc: int64_t
  hipblasZtrmv:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int
      AP: const hipblasDoubleComplex *
      lda: int
      x: hipblasDoubleComplex *
      incx: int
  hipblasZtrmvBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int
      AP: "const hipblasDoubleComplex *const[]"
      lda: int
      x: "hipblasDoubleComplex *const[]"
      incx: int
      batchCount: int
  hipblasZtrmvBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int64_t
      AP: "const hipblasDoubleComplex *const[]"
      lda: int64_t
      x: "hipblasDoubleComplex *const[]"
      incx: int64_t
      batchCount: int64_t
  hipblasZtrmvBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int
      AP: "const hipDoubleComplex *const[]"
      lda: int
      x: "hipDoubleComplex *const[]"
      incx: int
      batchCount: int
  hipblasZtrmvBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int64_t
      AP: "const hipDoubleComplex *const[]"
      lda: int64_t
      x: "hipDoubleComplex *const[]"
      incx: int64_t
      batchCount: int64_t
  hipblasZtrmvStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int
      AP: const hipblasDoubleComplex *
      lda: int
      strideA: hipblasStride
      x: hipblasDoubleComplex *
      incx: int
      stridex: hipblasStride
      batchCount: int
  hipblasZtrmvStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int64_t
      AP: const hipblasDoubleComplex *
      lda: int64_t
      strideA: hipblasStride
      x: hipblasDoubleComplex *
      incx: int64_t
      stridex: hipblasStride
      batchCount: int64_t
  hipblasZtrmvStridedBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int
      AP: const hipDoubleComplex *
      lda: int
      strideA: hipblasStride
      x: hipDoubleComplex *
      incx: int
      stridex: hipblasStride
      batchCount: int
  hipblasZtrmvStridedBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int64_t
      AP: const hipDoubleComplex *
      lda: int64_t
      strideA: hipblasStride
      x: hipDoubleComplex *
      incx: int64_t
      stridex: hipblasStride
      batchCount: int64_t
  hipblasZtrmv_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int64_t
      AP: const hipblasDoubleComplex *
      lda: int64_t
      x: hipblasDoubleComplex *
      incx: int64_t
  hipblasZtrmv_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int
      AP: const hipDoubleComplex *
      lda: int
      x: hipDoubleComplex *
      incx: int
  hipblasZtrmv_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int64_t
      AP: const hipDoubleComplex *
      lda: int64_t
      x: hipDoubleComplex *
      incx: int64_t
  hipblasZtrsm:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      m: int
      n: int
      alpha: const hipblasDoubleComplex *
      AP: const hipblasDoubleComplex *
      lda: int
      BP: hipblasDoubleComplex *
      ldb: int
  hipblasZtrsmBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      m: int
      n: int
      alpha: const hipblasDoubleComplex *
      AP: "const hipblasDoubleComplex *const[]"
      lda: int
      BP: "hipblasDoubleComplex *const[]"
      ldb: int
      batchCount: int
  hipblasZtrsmBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      m: int64_t
      n: int64_t
      alpha: const hipblasDoubleComplex *
      AP: "const hipblasDoubleComplex *const[]"
      lda: int64_t
      BP: "hipblasDoubleComplex *const[]"
      ldb: int64_t
      batchCount: int64_t
  hipblasZtrsmBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      m: int
      n: int
      alpha: const hipDoubleComplex *
      AP: "const hipDoubleComplex *const[]"
      lda: int
      BP: "hipDoubleComplex *const[]"
      ldb: int
      batchCount: int
  hipblasZtrsmBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      m: int64_t
      n: int64_t
      alpha: const hipDoubleComplex *
      AP: "const hipDoubleComplex *const[]"
      lda: int64_t
      BP: "hipDoubleComplex *const[]"
      ldb: int64_t
      batchCount: int64_t
  hipblasZtrsmStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      m: int
      n: int
      alpha: const hipblasDoubleComplex *
      AP: const hipblasDoubleComplex *
      lda: int
      strideA: hipblasStride
      BP: hipblasDoubleComplex *
      ldb: int
      strideB: hipblasStride
      batchCount: int
  hipblasZtrsmStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      m: int64_t
      n: int64_t
      alpha: const hipblasDoubleComplex *
      AP: const hipblasDoubleComplex *
      lda: int64_t
      strideA: hipblasStride
      BP: hipblasDoubleComplex *
      ldb: int64_t
      strideB: hipblasStride
      batchCount: int64_t
  hipblasZtrsmStridedBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      m: int
      n: int
      alpha: const hipDoubleComplex *
      AP: const hipDoubleComplex *
      lda: int
      strideA: hipblasStride
      BP: hipDoubleComplex *
      ldb: int
      strideB: hipblasStride
      batchCount: int
  hipblasZtrsmStridedBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      m: int64_t
      n: int64_t
      alpha: const hipDoubleComplex *
      AP: const hipDoubleComplex *
      lda: int64_t
      strideA: hipblasStride
      BP: hipDoubleComplex *
      ldb: int64_t
      strideB: hipblasStride
      batchCount: int64_t
  hipblasZtrsm_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      m: int64_t
      n: int64_t
      alpha: const hipblasDoubleComplex *
      AP: const hipblasDoubleComplex *
      lda: int64_t
      BP: hipblasDoubleComplex *
      ldb: int64_t
  hipblasZtrsm_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      m: int
      n: int
      alpha: const hipDoubleComplex *
      AP: const hipDoubleComplex *
      lda: int
      BP: hipDoubleComplex *
      ldb: int
  hipblasZtrsm_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      m: int64_t
      n: int64_t
      alpha: const hipDoubleComplex *
      AP: const hipDoubleComplex *
      lda: int64_t
      BP: hipDoubleComplex *
      ldb: int64_t
  hipblasZtrsv:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int
      AP: const hipblasDoubleComplex *
      lda: int
      x: hipblasDoubleComplex *
      incx: int
  hipblasZtrsvBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int
      AP: "const hipblasDoubleComplex *const[]"
      lda: int
      x: "hipblasDoubleComplex *const[]"
      incx: int
      batchCount: int
  hipblasZtrsvBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int64_t
      AP: "const hipblasDoubleComplex *const[]"
      lda: int64_t
      x: "hipblasDoubleComplex *const[]"
      incx: int64_t
      batchCount: int64_t
  hipblasZtrsvBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int
      AP: "const hipDoubleComplex *const[]"
      lda: int
      x: "hipDoubleComplex *const[]"
      incx: int
      batchCount: int
  hipblasZtrsvBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int64_t
      AP: "const hipDoubleComplex *const[]"
      lda: int64_t
      x: "hipDoubleComplex *const[]"
      incx: int64_t
      batchCount: int64_t
  hipblasZtrsvStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int
      AP: const hipblasDoubleComplex *
      lda: int
      strideA: hipblasStride
      x: hipblasDoubleComplex *
      incx: int
      stridex: hipblasStride
      batchCount: int
  hipblasZtrsvStridedBatched_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int64_t
      AP: const hipblasDoubleComplex *
      lda: int64_t
      strideA: hipblasStride
      x: hipblasDoubleComplex *
      incx: int64_t
      stridex: hipblasStride
      batchCount: int64_t
  hipblasZtrsvStridedBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int
      AP: const hipDoubleComplex *
      lda: int
      strideA: hipblasStride
      x: hipDoubleComplex *
      incx: int
      stridex: hipblasStride
      batchCount: int
  hipblasZtrsvStridedBatched_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int64_t
      AP: const hipDoubleComplex *
      lda: int64_t
      strideA: hipblasStride
      x: hipDoubleComplex *
      incx: int64_t
      stridex: hipblasStride
      batchCount: int64_t
  hipblasZtrsv_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int64_t
      AP: const hipblasDoubleComplex *
      lda: int64_t
      x: hipblasDoubleComplex *
      incx: int64_t
  hipblasZtrsv_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int
      AP: const hipDoubleComplex *
      lda: int
      x: hipDoubleComplex *
      incx: int
  hipblasZtrsv_v2_64:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      n: int64_t
      AP: const hipDoubleComplex *
      lda: int64_t
      x: hipDoubleComplex *
      incx: int64_t
  hipblasZtrtri:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      diag: hipblasDiagType_t
      n: int
      AP: const hipblasDoubleComplex *
      lda: int
      invA: hipblasDoubleComplex *
      ldinvA: int
  hipblasZtrtriBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      diag: hipblasDiagType_t
      n: int
      AP: "const hipblasDoubleComplex *const[]"
      lda: int
      invA: "hipblasDoubleComplex *[]"
      ldinvA: int
      batchCount: int
  hipblasZtrtriBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      diag: hipblasDiagType_t
      n: int
      AP: "const hipDoubleComplex *const[]"
      lda: int
      invA: "hipDoubleComplex *[]"
      ldinvA: int
      batchCount: int
  hipblasZtrtriStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      diag: hipblasDiagType_t
      n: int
      AP: const hipblasDoubleComplex *
      lda: int
      strideA: hipblasStride
      invA: hipblasDoubleComplex *
      ldinvA: int
      stride_invA: hipblasStride
      batchCount: int
  hipblasZtrtriStridedBatched_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      diag: hipblasDiagType_t
      n: int
      AP: const hipDoubleComplex *
      lda: int
      strideA: hipblasStride
      invA: hipDoubleComplex *
      ldinvA: int
      stride_invA: hipblasStride
      batchCount: int
  hipblasZtrtri_v2:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      diag: hipblasDiagType_t
      n: int
      AP: const hipDoubleComplex *
      lda: int
      invA: hipDoubleComplex *
      ldinvA: int
absent:
- HIPBLAS_C_16B
- HIPBLAS_C_16F
- HIPBLAS_C_32F
- HIPBLAS_C_32I
- HIPBLAS_C_32U
- HIPBLAS_C_64F
- HIPBLAS_C_8I
- HIPBLAS_C_8U
- HIPBLAS_R_16B
- HIPBLAS_R_16F
- HIPBLAS_R_32F
- HIPBLAS_R_32I
- HIPBLAS_R_32U
- HIPBLAS_R_64F
- HIPBLAS_R_8I
- HIPBLAS_R_8U
- hipblasSetWorkspace
...
