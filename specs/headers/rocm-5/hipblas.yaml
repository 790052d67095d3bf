format: 1
base: "040f054eaff331ee"
library: hipblas
release: "0.54.0"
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
  hipblasInt8Datatype_t:
    spelling: hipblasInt8Datatype_t
    members:
      HIPBLAS_INT8_DATATYPE_DEFAULT: 0
      HIPBLAS_INT8_DATATYPE_INT8: 1
      HIPBLAS_INT8_DATATYPE_PACK_INT8x4: 2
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
      batch_count: const int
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
      x: "hipblasComplex *[]"
      incx: int
      y: "hipblasComplex *[]"
      incy: int
      batchCount: int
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
      y: "hipblasComplex *[]"
      incy: int
      batchCount: int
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
  hipblasCtbmv:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      m: int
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
      m: int
      k: int
      AP: "const hipblasComplex *const[]"
      lda: int
      x: "hipblasComplex *const[]"
      incx: int
      batchCount: int
  hipblasCtbmvStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      m: int
      k: int
      AP: const hipblasComplex *
      lda: int
      strideA: hipblasStride
      x: hipblasComplex *
      incx: int
      stridex: hipblasStride
      batchCount: int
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
  hipblasCtpmv:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      m: int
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
      m: int
      AP: "const hipblasComplex *const[]"
      x: "hipblasComplex *const[]"
      incx: int
      batchCount: int
  hipblasCtpmvStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      m: int
      AP: const hipblasComplex *
      strideA: hipblasStride
      x: hipblasComplex *
      incx: int
      stridex: hipblasStride
      batchCount: int
  hipblasCtpsv:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      m: int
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
      m: int
      AP: "const hipblasComplex *const[]"
      x: "hipblasComplex *const[]"
      incx: int
      batchCount: int
  hipblasCtpsvStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      m: int
      AP: const hipblasComplex *
      strideA: hipblasStride
      x: hipblasComplex *
      incx: int
      stridex: hipblasStride
      batchCount: int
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
      AP: const hipblasComplex *
      lda: int
      BP: hipblasComplex *
      ldb: int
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
      AP: "const hipblasComplex *const[]"
      lda: int
      BP: "hipblasComplex *const[]"
      ldb: int
      batchCount: int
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
      AP: const hipblasComplex *
      lda: int
      strideA: hipblasStride
      BP: hipblasComplex *
      ldb: int
      strideB: hipblasStride
      batchCount: int
  hipblasCtrmv:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      m: int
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
      m: int
      AP: "const hipblasComplex *const[]"
      lda: int
      x: "hipblasComplex *const[]"
      incx: int
      batchCount: int
  hipblasCtrmvStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      m: int
      AP: const hipblasComplex *
      lda: int
      strideA: hipblasStride
      x: hipblasComplex *
      incx: int
      stridex: hipblasStride
      batchCount: int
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
      AP: hipblasComplex *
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
      AP: "hipblasComplex *const[]"
      lda: int
      BP: "hipblasComplex *[]"
      ldb: int
      batchCount: int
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
      AP: hipblasComplex *
      lda: int
      strideA: hipblasStride
      BP: hipblasComplex *
      ldb: int
      strideB: hipblasStride
      batchCount: int
  hipblasCtrsv:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      m: int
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
      m: int
      AP: "const hipblasComplex *const[]"
      lda: int
      x: "hipblasComplex *const[]"
      incx: int
      batchCount: int
  hipblasCtrsvStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      m: int
      AP: const hipblasComplex *
      lda: int
      strideA: hipblasStride
      x: hipblasComplex *
      incx: int
      stridex: hipblasStride
      batchCount: int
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
  hipblasDgelsStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      trans: hipblasOperation_t
      m: const int
      n: const int
      nrhs: const int
      A: double *
      lda: const int
      strideA: const hipblasStride
      B: double *
      ldb: const int
      strideB: const hipblasStride
      info: int *
      deviceInfo: int *
      batch_count: const int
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
  hipblasDsbmvBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      k: int
      alpha: const double *
      AP: "const double *const[]"
      lda: int
      x: "const double *const[]"
      incx: int
      beta: const double *
      y: "double *[]"
      incy: int
      batchCount: int
  hipblasDspmvBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      alpha: const double *
      AP: "const double *const[]"
      x: "const double *const[]"
      incx: int
      beta: const double *
      y: "double *[]"
      incy: int
      batchCount: int
  hipblasDswapBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: "double *[]"
      incx: int
      y: "double *[]"
      incy: int
      batchCount: int
  hipblasDsymvBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      alpha: const double *
      AP: "const double *const[]"
      lda: int
      x: "const double *const[]"
      incx: int
      beta: const double *
      y: "double *[]"
      incy: int
      batchCount: int
  hipblasDtbmv:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      m: int
      k: int
      AP: const double *
      lda: int
      x: double *
      incx: int
  hipblasDtbmvBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      m: int
      k: int
      AP: "const double *const[]"
      lda: int
      x: "double *const[]"
      incx: int
      batchCount: int
  hipblasDtbmvStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      m: int
      k: int
      AP: const double *
      lda: int
      strideA: hipblasStride
      x: double *
      incx: int
      stridex: hipblasStride
      batchCount: int
  hipblasDtpmv:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      m: int
      AP: const double *
      x: double *
      incx: int
  hipblasDtpmvBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      m: int
      AP: "const double *const[]"
      x: "double *const[]"
      incx: int
      batchCount: int
  hipblasDtpmvStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      m: int
      AP: const double *
      strideA: hipblasStride
      x: double *
      incx: int
      stridex: hipblasStride
      batchCount: int
  hipblasDtpsv:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      m: int
      AP: const double *
      x: double *
      incx: int
  hipblasDtpsvBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      m: int
      AP: "const double *const[]"
      x: "double *const[]"
      incx: int
      batchCount: int
  hipblasDtpsvStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      m: int
      AP: const double *
      strideA: hipblasStride
      x: double *
      incx: int
      stridex: hipblasStride
      batchCount: int
  hipblasDtrmm:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      m: int
      n: int
      alpha: const double *
      AP: const double *
      lda: int
      BP: double *
      ldb: int
  hipblasDtrmmBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      m: int
      n: int
      alpha: const double *
      AP: "const double *const[]"
      lda: int
      BP: "double *const[]"
      ldb: int
      batchCount: int
  hipblasDtrmmStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      m: int
      n: int
      alpha: const double *
      AP: const double *
      lda: int
      strideA: hipblasStride
      BP: double *
      ldb: int
      strideB: hipblasStride
      batchCount: int
  hipblasDtrmv:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      m: int
      AP: const double *
      lda: int
      x: double *
      incx: int
  hipblasDtrmvBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      m: int
      AP: "const double *const[]"
      lda: int
      x: "double *const[]"
      incx: int
      batchCount: int
  hipblasDtrmvStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      m: int
      AP: const double *
      lda: int
      strideA: hipblasStride
      x: double *
      incx: int
      stridex: hipblasStride
      batchCount: int
  hipblasDtrsm:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      m: int
      n: int
      alpha: const double *
      AP: double *
      lda: int
      BP: double *
      ldb: int
  hipblasDtrsmBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      m: int
      n: int
      alpha: const double *
      AP: "double *const[]"
      lda: int
      BP: "double *[]"
      ldb: int
      batchCount: int
  hipblasDtrsmStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      m: int
      n: int
      alpha: const double *
      AP: double *
      lda: int
      strideA: hipblasStride
      BP: double *
      ldb: int
      strideB: hipblasStride
      batchCount: int
  hipblasDtrsv:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      m: int
      AP: const double *
      lda: int
      x: double *
      incx: int
  hipblasDtrsvBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      m: int
      AP: "const double *const[]"
      lda: int
      x: "double *const[]"
      incx: int
      batchCount: int
  hipblasDtrsvStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      m: int
      AP: const double *
      lda: int
      strideA: hipblasStride
      x: double *
      incx: int
      stridex: hipblasStride
      batchCount: int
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
  hipblasGetInt8Datatype:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      int8Type: hipblasInt8Datatype_t *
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
  hipblasSetInt8Datatype:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      int8Type: hipblasInt8Datatype_t
  hipblasSgelsStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      trans: hipblasOperation_t
      m: const int
      n: const int
      nrhs: const int
      A: float *
      lda: const int
      strideA: const hipblasStride
      B: float *
      ldb: const int
      strideB: const hipblasStride
      info: int *
      deviceInfo: int *
      batch_count: const int
  hipblasSsbmvBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      k: int
      alpha: const float *
      AP: "const float *const[]"
      lda: int
      x: "const float *const[]"
      incx: int
      beta: const float *
      y: "float *[]"
      incy: int
      batchCount: int
  hipblasSspmvBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      alpha: const float *
      AP: "const float *const[]"
      x: "const float *const[]"
      incx: int
      beta: const float *
      y: "float *[]"
      incy: int
      batchCount: int
  hipblasSswapBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      n: int
      x: "float *[]"
      incx: int
      y: "float *[]"
      incy: int
      batchCount: int
  hipblasSsymvBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      n: int
      alpha: const float *
      AP: "const float *const[]"
      lda: int
      x: "const float *const[]"
      incx: int
      beta: const float *
      y: "float *[]"
      incy: int
      batchCount: int
  hipblasStbmv:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      m: int
      k: int
      AP: const float *
      lda: int
      x: float *
      incx: int
  hipblasStbmvBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      m: int
      k: int
      AP: "const float *const[]"
      lda: int
      x: "float *const[]"
      incx: int
      batchCount: int
  hipblasStbmvStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      m: int
      k: int
      AP: const float *
      lda: int
      strideA: hipblasStride
      x: float *
      incx: int
      stridex: hipblasStride
      batchCount: int
  hipblasStpmv:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      m: int
      AP: const float *
      x: float *
      incx: int
  hipblasStpmvBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      m: int
      AP: "const float *const[]"
      x: "float *const[]"
      incx: int
      batchCount: int
  hipblasStpmvStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      m: int
      AP: const float *
      strideA: hipblasStride
      x: float *
      incx: int
      stridex: hipblasStride
      batchCount: int
  hipblasStpsv:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      m: int
      AP: const float *
      x: float *
      incx: int
  hipblasStpsvBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      m: int
      AP: "const float *const[]"
      x: "float *const[]"
      incx: int
      batchCount: int
  hipblasStpsvStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      m: int
      AP: const float *
      strideA: hipblasStride
      x: float *
      incx: int
      stridex: hipblasStride
      batchCount: int
  hipblasStrmm:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      m: int
      n: int
      alpha: const float *
      AP: const float *
      lda: int
      BP: float *
      ldb: int
  hipblasStrmmBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      m: int
      n: int
      alpha: const float *
      AP: "const float *const[]"
      lda: int
      BP: "float *const[]"
      ldb: int
      batchCount: int
  hipblasStrmmStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      m: int
      n: int
      alpha: const float *
      AP: const float *
      lda: int
      strideA: hipblasStride
      BP: float *
      ldb: int
      strideB: hipblasStride
      batchCount: int
  hipblasStrmv:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      m: int
      AP: const float *
      lda: int
      x: float *
      incx: int
  hipblasStrmvBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      m: int
      AP: "const float *const[]"
      lda: int
      x: "float *const[]"
      incx: int
      batchCount: int
  hipblasStrmvStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      m: int
      AP: const float *
      lda: int
      strideA: hipblasStride
      x: float *
      incx: int
      stridex: hipblasStride
      batchCount: int
  hipblasStrsm:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      m: int
      n: int
      alpha: const float *
      AP: float *
      lda: int
      BP: float *
      ldb: int
  hipblasStrsmBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      m: int
      n: int
      alpha: const float *
      AP: "float *const[]"
      lda: int
      BP: "float *[]"
      ldb: int
      batchCount: int
  hipblasStrsmStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      side: hipblasSideMode_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      m: int
      n: int
      alpha: const float *
      AP: float *
      lda: int
      strideA: hipblasStride
      BP: float *
      ldb: int
      strideB: hipblasStride
      batchCount: int
  hipblasStrsv:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      m: int
      AP: const float *
      lda: int
      x: float *
      incx: int
  hipblasStrsvBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      m: int
      AP: "const float *const[]"
      lda: int
      x: "float *const[]"
      incx: int
      batchCount: int
  hipblasStrsvStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      m: int
      AP: const float *
      lda: int
      strideA: hipblasStride
      x: float *
      incx: int
      stridex: hipblasStride
      batchCount: int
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
      batch_count: const int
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
      x: "hipblasDoubleComplex *[]"
      incx: int
      y: "hipblasDoubleComplex *[]"
      incy: int
      batchCount: int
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
      y: "hipblasDoubleComplex *[]"
      incy: int
      batchCount: int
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
  hipblasZtbmv:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      m: int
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
      m: int
      k: int
      AP: "const hipblasDoubleComplex *const[]"
      lda: int
      x: "hipblasDoubleComplex *const[]"
      incx: int
      batchCount: int
  hipblasZtbmvStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      m: int
      k: int
      AP: const hipblasDoubleComplex *
      lda: int
      strideA: hipblasStride
      x: hipblasDoubleComplex *
      incx: int
      stridex: hipblasStride
      batchCount: int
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
  hipblasZtpmv:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      m: int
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
      m: int
      AP: "const hipblasDoubleComplex *const[]"
      x: "hipblasDoubleComplex *const[]"
      incx: int
      batchCount: int
  hipblasZtpmvStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      m: int
      AP: const hipblasDoubleComplex *
      strideA: hipblasStride
      x: hipblasDoubleComplex *
      incx: int
      stridex: hipblasStride
      batchCount: int
  hipblasZtpsv:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      m: int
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
      m: int
      AP: "const hipblasDoubleComplex *const[]"
      x: "hipblasDoubleComplex *const[]"
      incx: int
      batchCount: int
  hipblasZtpsvStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      m: int
      AP: const hipblasDoubleComplex *
      strideA: hipblasStride
      x: hipblasDoubleComplex *
      incx: int
      stridex: hipblasStride
      batchCount: int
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
      AP: const hipblasDoubleComplex *
      lda: int
      BP: hipblasDoubleComplex *
      ldb: int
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
      AP: "const hipblasDoubleComplex *const[]"
      lda: int
      BP: "hipblasDoubleComplex *const[]"
      ldb: int
      batchCount: int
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
      AP: const hipblasDoubleComplex *
      lda: int
      strideA: hipblasStride
      BP: hipblasDoubleComplex *
      ldb: int
      strideB: hipblasStride
      batchCount: int
  hipblasZtrmv:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      m: int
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
      m: int
      AP: "const hipblasDoubleComplex *const[]"
      lda: int
      x: "hipblasDoubleComplex *const[]"
      incx: int
      batchCount: int
  hipblasZtrmvStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      m: int
      AP: const hipblasDoubleComplex *
      lda: int
      strideA: hipblasStride
      x: hipblasDoubleComplex *
      incx: int
      stridex: hipblasStride
      batchCount: int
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
      AP: hipblasDoubleComplex *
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
      AP: "hipblasDoubleComplex *const[]"
      lda: int
      BP: "hipblasDoubleComplex *[]"
      ldb: int
      batchCount: int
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
      AP: hipblasDoubleComplex *
      lda: int
      strideA: hipblasStride
      BP: hipblasDoubleComplex *
      ldb: int
      strideB: hipblasStride
      batchCount: int
  hipblasZtrsv:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      m: int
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
      m: int
      AP: "const hipblasDoubleComplex *const[]"
      lda: int
      x: "hipblasDoubleComplex *const[]"
      incx: int
      batchCount: int
  hipblasZtrsvStridedBatched:
    result: hipblasStatus_t
    parameters:
      handle: hipblasHandle_t
      uplo: hipblasFillMode_t
      transA: hipblasOperation_t
      diag: hipblasDiagType_t
      m: int
      AP: const hipblasDoubleComplex *
      lda: int
      strideA: hipblasStride
      x: hipblasDoubleComplex *
      incx: int
      stridex: hipblasStride
      batchCount: int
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
- hipblasAxpyBatchedEx_64
- hipblasAxpyEx_64
- hipblasAxpyStridedBatchedEx_64
- hipblasBfdotBatched_64
- hipblasBfdotStridedBatched_64
- hipblasBfdot_64
- hipblasCaxpyBatched_64
- hipblasCaxpyStridedBatched_64
- hipblasCaxpy_64
- hipblasCcopyBatched_64
- hipblasCcopyStridedBatched_64
- hipblasCcopy_64
- hipblasCdgmmBatched_64
- hipblasCdgmmStridedBatched_64
- hipblasCdgmm_64
- hipblasCdotcBatched_64
- hipblasCdotcStridedBatched_64
- hipblasCdotc_64
- hipblasCdotuBatched_64
- hipblasCdotuStridedBatched_64
- hipblasCdotu_64
- hipblasCgbmvBatched_64
- hipblasCgbmvStridedBatched_64
- hipblasCgbmv_64
- hipblasCgeamBatched_64
- hipblasCgeamStridedBatched_64
- hipblasCgeam_64
- hipblasCgemmBatched_64
- hipblasCgemmStridedBatched_64
- hipblasCgemm_64
- hipblasCgemvBatched_64
- hipblasCgemvStridedBatched_64
- hipblasCgemv_64
- hipblasCgercBatched_64
- hipblasCgercStridedBatched_64
- hipblasCgerc_64
- hipblasCgeruBatched_64
- hipblasCgeruStridedBatched_64
- hipblasCgeru_64
- hipblasChbmvBatched_64
- hipblasChbmvStridedBatched_64
- hipblasChbmv_64
- hipblasChemmBatched_64
- hipblasChemmStridedBatched_64
- hipblasChemm_64
- hipblasChemvBatched_64
- hipblasChemvStridedBatched_64
- hipblasChemv_64
- hipblasCher2Batched_64
- hipblasCher2StridedBatched_64
- hipblasCher2_64
- hipblasCher2kBatched_64
- hipblasCher2kStridedBatched_64
- hipblasCher2k_64
- hipblasCherBatched_64
- hipblasCherStridedBatched_64
- hipblasCher_64
- hipblasCherkBatched_64
- hipblasCherkStridedBatched_64
- hipblasCherk_64
- hipblasCherkxBatched_64
- hipblasCherkxStridedBatched_64
- hipblasCherkx_64
- hipblasChpmvBatched_64
- hipblasChpmvStridedBatched_64
- hipblasChpmv_64
- hipblasChpr2Batched_64
- hipblasChpr2StridedBatched_64
- hipblasChpr2_64
- hipblasChprBatched_64
- hipblasChprStridedBatched_64
- hipblasChpr_64
- hipblasComputeType_t
- hipblasCrotBatched_64
- hipblasCrotStridedBatched_64
- hipblasCrot_64
- hipblasCrotgBatched_64
- hipblasCrotgStridedBatched_64
- hipblasCrotg_64
- hipblasCscalBatched_64
- hipblasCscalStridedBatched_64
- hipblasCscal_64
- hipblasCsprBatched_64
- hipblasCsprStridedBatched_64
- hipblasCspr_64
- hipblasCsrotBatched_64
- hipblasCsrotStridedBatched_64
- hipblasCsrot_64
- hipblasCsscalBatched_64
- hipblasCsscalStridedBatched_64
- hipblasCsscal_64
- hipblasCswapBatched_64
- hipblasCswapStridedBatched_64
- hipblasCswap_64
- hipblasCsymmBatched_64
- hipblasCsymmStridedBatched_64
- hipblasCsymm_64
- hipblasCsymvBatched_64
- hipblasCsymvStridedBatched_64
- hipblasCsymv_64
- hipblasCsyr2Batched_64
- hipblasCsyr2StridedBatched_64
- hipblasCsyr2_64
- hipblasCsyr2kBatched_64
- hipblasCsyr2kStridedBatched_64
- hipblasCsyr2k_64
- hipblasCsyrBatched_64
- hipblasCsyrStridedBatched_64
- hipblasCsyr_64
- hipblasCsyrkBatched_64
- hipblasCsyrkStridedBatched_64
- hipblasCsyrk_64
- hipblasCsyrkxBatched_64
- hipblasCsyrkxStridedBatched_64
- hipblasCsyrkx_64
- hipblasCtbmvBatched_64
- hipblasCtbmvStridedBatched_64
- hipblasCtbmv_64
- hipblasCtbsvBatched_64
- hipblasCtbsvStridedBatched_64
- hipblasCtbsv_64
- hipblasCtpmvBatched_64
- hipblasCtpmvStridedBatched_64
- hipblasCtpmv_64
- hipblasCtpsvBatched_64
- hipblasCtpsvStridedBatched_64
- hipblasCtpsv_64
- hipblasCtrmmBatched_64
- hipblasCtrmmStridedBatched_64
- hipblasCtrmm_64
- hipblasCtrmvBatched_64
- hipblasCtrmvStridedBatched_64
- hipblasCtrmv_64
- hipblasCtrsmBatched_64
- hipblasCtrsmStridedBatched_64
- hipblasCtrsm_64
- hipblasCtrsvBatched_64
- hipblasCtrsvStridedBatched_64
- hipblasCtrsv_64
- hipblasDasumBatched_64
- hipblasDasumStridedBatched_64
- hipblasDasum_64
- hipblasDaxpyBatched_64
- hipblasDaxpyStridedBatched_64
- hipblasDaxpy_64
- hipblasDcopyBatched_64
- hipblasDcopyStridedBatched_64
- hipblasDcopy_64
- hipblasDdgmmBatched_64
- hipblasDdgmmStridedBatched_64
- hipblasDdgmm_64
- hipblasDdotBatched_64
- hipblasDdotStridedBatched_64
- hipblasDdot_64
- hipblasDgbmvBatched_64
- hipblasDgbmvStridedBatched_64
- hipblasDgbmv_64
- hipblasDgeamBatched_64
- hipblasDgeamStridedBatched_64
- hipblasDgeam_64
- hipblasDgemmBatched_64
- hipblasDgemmStridedBatched_64
- hipblasDgemm_64
- hipblasDgemvBatched_64
- hipblasDgemvStridedBatched_64
- hipblasDgemv_64
- hipblasDgerBatched_64
- hipblasDgerStridedBatched_64
- hipblasDger_64
- hipblasDnrm2Batched_64
- hipblasDnrm2StridedBatched_64
- hipblasDnrm2_64
- hipblasDotBatchedEx_64
- hipblasDotEx_64
- hipblasDotStridedBatchedEx_64
- hipblasDotcBatchedEx_64
- hipblasDotcEx_64
- hipblasDotcStridedBatchedEx_64
- hipblasDrotBatched_64
- hipblasDrotStridedBatched_64
- hipblasDrot_64
- hipblasDrotgBatched_64
- hipblasDrotgStridedBatched_64
- hipblasDrotg_64
- hipblasDrotmBatched_64
- hipblasDrotmStridedBatched_64
- hipblasDrotm_64
- hipblasDrotmgBatched_64
- hipblasDrotmgStridedBatched_64
- hipblasDrotmg_64
- hipblasDsbmvBatched_64
- hipblasDsbmvStridedBatched_64
- hipblasDsbmv_64
- hipblasDscalBatched_64
- hipblasDscalStridedBatched_64
- hipblasDscal_64
- hipblasDspmvBatched_64
- hipblasDspmvStridedBatched_64
- hipblasDspmv_64
- hipblasDspr2Batched_64
- hipblasDspr2StridedBatched_64
- hipblasDspr2_64
- hipblasDsprBatched_64
- hipblasDsprStridedBatched_64
- hipblasDspr_64
- hipblasDswapBatched_64
- hipblasDswapStridedBatched_64
- hipblasDswap_64
- hipblasDsymmBatched_64
- hipblasDsymmStridedBatched_64
- hipblasDsymm_64
- hipblasDsymvBatched_64
- hipblasDsymvStridedBatched_64
- hipblasDsymv_64
- hipblasDsyr2Batched_64
- hipblasDsyr2StridedBatched_64
- hipblasDsyr2_64
- hipblasDsyr2kBatched_64
- hipblasDsyr2kStridedBatched_64
- hipblasDsyr2k_64
- hipblasDsyrBatched_64
- hipblasDsyrStridedBatched_64
- hipblasDsyr_64
- hipblasDsyrkBatched_64
- hipblasDsyrkStridedBatched_64
- hipblasDsyrk_64
- hipblasDsyrkxBatched_64
- hipblasDsyrkxStridedBatched_64
- hipblasDsyrkx_64
- hipblasDtbmvBatched_64
- hipblasDtbmvStridedBatched_64
- hipblasDtbmv_64
- hipblasDtbsvBatched_64
- hipblasDtbsvStridedBatched_64
- hipblasDtbsv_64
- hipblasDtpmvBatched_64
- hipblasDtpmvStridedBatched_64
- hipblasDtpmv_64
- hipblasDtpsvBatched_64
- hipblasDtpsvStridedBatched_64
- hipblasDtpsv_64
- hipblasDtrmmBatched_64
- hipblasDtrmmStridedBatched_64
- hipblasDtrmm_64
- hipblasDtrmvBatched_64
- hipblasDtrmvStridedBatched_64
- hipblasDtrmv_64
- hipblasDtrsmBatched_64
- hipblasDtrsmStridedBatched_64
- hipblasDtrsm_64
- hipblasDtrsvBatched_64
- hipblasDtrsvStridedBatched_64
- hipblasDtrsv_64
- hipblasDzasumBatched_64
- hipblasDzasumStridedBatched_64
- hipblasDzasum_64
- hipblasDznrm2Batched_64
- hipblasDznrm2StridedBatched_64
- hipblasDznrm2_64
- hipblasGemmBatchedExWithFlags
- hipblasGemmBatchedExWithFlags_64
- hipblasGemmBatchedEx_64
- hipblasGemmExWithFlags
- hipblasGemmExWithFlags_64
- hipblasGemmEx_64
- hipblasGemmFlags_t
- hipblasGemmStridedBatchedExWithFlags
- hipblasGemmStridedBatchedExWithFlags_64
- hipblasGemmStridedBatchedEx_64
- hipblasGetMathMode
- hipblasHaxpyBatched_64
- hipblasHaxpyStridedBatched_64
- hipblasHaxpy_64
- hipblasHdotBatched_64
- hipblasHdotStridedBatched_64
- hipblasHdot_64
- hipblasHgemmBatched_64
- hipblasHgemmStridedBatched_64
- hipblasHgemm_64
- hipblasIcamaxBatched_64
- hipblasIcamaxStridedBatched_64
- hipblasIcamax_64
- hipblasIcaminBatched_64
- hipblasIcaminStridedBatched_64
- hipblasIcamin_64
- hipblasIdamaxBatched_64
- hipblasIdamaxStridedBatched_64
- hipblasIdamax_64
- hipblasIdaminBatched_64
- hipblasIdaminStridedBatched_64
- hipblasIdamin_64
- hipblasIsamaxBatched_64
- hipblasIsamaxStridedBatched_64
- hipblasIsamax_64
- hipblasIsaminBatched_64
- hipblasIsaminStridedBatched_64
- hipblasIsamin_64
- hipblasIzamaxBatched_64
- hipblasIzamaxStridedBatched_64
- hipblasIzamax_64
- hipblasIzaminBatched_64
- hipblasIzaminStridedBatched_64
- hipblasIzamin_64
- hipblasMath_t
- hipblasNrm2BatchedEx_64
- hipblasNrm2Ex_64
- hipblasNrm2StridedBatchedEx_64
- hipblasRotBatchedEx_64
- hipblasRotEx_64
- hipblasRotStridedBatchedEx_64
- hipblasSasumBatched_64
- hipblasSasumStridedBatched_64
- hipblasSasum_64
- hipblasSaxpyBatched_64
- hipblasSaxpyStridedBatched_64
- hipblasSaxpy_64
- hipblasScalBatchedEx_64
- hipblasScalEx_64
- hipblasScalStridedBatchedEx_64
- hipblasScasumBatched_64
- hipblasScasumStridedBatched_64
- hipblasScasum_64
- hipblasScnrm2Batched_64
- hipblasScnrm2StridedBatched_64
- hipblasScnrm2_64
- hipblasScopyBatched_64
- hipblasScopyStridedBatched_64
- hipblasScopy_64
- hipblasSdgmmBatched_64
- hipblasSdgmmStridedBatched_64
- hipblasSdgmm_64
- hipblasSdotBatched_64
- hipblasSdotStridedBatched_64
- hipblasSdot_64
- hipblasSetMathMode
- hipblasSetWorkspace
- hipblasSgbmvBatched_64
- hipblasSgbmvStridedBatched_64
- hipblasSgbmv_64
- hipblasSgeamBatched_64
- hipblasSgeamStridedBatched_64
- hipblasSgeam_64
- hipblasSgemmBatched_64
- hipblasSgemmStridedBatched_64
- hipblasSgemm_64
- hipblasSgemvBatched_64
- hipblasSgemvStridedBatched_64
- hipblasSgemv_64
- hipblasSgerBatched_64
- hipblasSgerStridedBatched_64
- hipblasSger_64
- hipblasSnrm2Batched_64
- hipblasSnrm2StridedBatched_64
- hipblasSnrm2_64
- hipblasSrotBatched_64
- hipblasSrotStridedBatched_64
- hipblasSrot_64
- hipblasSrotgBatched_64
- hipblasSrotgStridedBatched_64
- hipblasSrotg_64
- hipblasSrotmBatched_64
- hipblasSrotmStridedBatched_64
- hipblasSrotm_64
- hipblasSrotmgBatched_64
- hipblasSrotmgStridedBatched_64
- hipblasSrotmg_64
- hipblasSsbmvBatched_64
- hipblasSsbmvStridedBatched_64
- hipblasSsbmv_64
- hipblasSscalBatched_64
- hipblasSscalStridedBatched_64
- hipblasSscal_64
- hipblasSspmvBatched_64
- hipblasSspmvStridedBatched_64
- hipblasSspmv_64
- hipblasSspr2Batched_64
- hipblasSspr2StridedBatched_64
- hipblasSspr2_64
- hipblasSsprBatched_64
- hipblasSsprStridedBatched_64
- hipblasSspr_64
- hipblasSswapBatched_64
- hipblasSswapStridedBatched_64
- hipblasSswap_64
- hipblasSsymmBatched_64
- hipblasSsymmStridedBatched_64
- hipblasSsymm_64
- hipblasSsymvBatched_64
- hipblasSsymvStridedBatched_64
- hipblasSsymv_64
- hipblasSsyr2Batched_64
- hipblasSsyr2StridedBatched_64
- hipblasSsyr2_64
- hipblasSsyr2kBatched_64
- hipblasSsyr2kStridedBatched_64
- hipblasSsyr2k_64
- hipblasSsyrBatched_64
- hipblasSsyrStridedBatched_64
- hipblasSsyr_64
- hipblasSsyrkBatched_64
- hipblasSsyrkStridedBatched_64
- hipblasSsyrk_64
- hipblasSsyrkxBatched_64
- hipblasSsyrkxStridedBatched_64
- hipblasSsyrkx_64
- hipblasStbmvBatched_64
- hipblasStbmvStridedBatched_64
- hipblasStbmv_64
- hipblasStbsvBatched_64
- hipblasStbsvStridedBatched_64
- hipblasStbsv_64
- hipblasStpmvBatched_64
- hipblasStpmvStridedBatched_64
- hipblasStpmv_64
- hipblasStpsvBatched_64
- hipblasStpsvStridedBatched_64
- hipblasStpsv_64
- hipblasStrmmBatched_64
- hipblasStrmmStridedBatched_64
- hipblasStrmm_64
- hipblasStrmvBatched_64
- hipblasStrmvStridedBatched_64
- hipblasStrmv_64
- hipblasStrsmBatched_64
- hipblasStrsmStridedBatched_64
- hipblasStrsm_64
- hipblasStrsvBatched_64
- hipblasStrsvStridedBatched_64
- hipblasStrsv_64
- hipblasZaxpyBatched_64
- hipblasZaxpyStridedBatched_64
- hipblasZaxpy_64
- hipblasZcopyBatched_64
- hipblasZcopyStridedBatched_64
- hipblasZcopy_64
- hipblasZdgmmBatched_64
- hipblasZdgmmStridedBatched_64
- hipblasZdgmm_64
- hipblasZdotcBatched_64
- hipblasZdotcStridedBatched_64
- hipblasZdotc_64
- hipblasZdotuBatched_64
- hipblasZdotuStridedBatched_64
- hipblasZdotu_64
- hipblasZdrotBatched_64
- hipblasZdrotStridedBatched_64
- hipblasZdrot_64
- hipblasZdscalBatched_64
- hipblasZdscalStridedBatched_64
- hipblasZdscal_64
- hipblasZgbmvBatched_64
- hipblasZgbmvStridedBatched_64
- hipblasZgbmv_64
- hipblasZgeamBatched_64
- hipblasZgeamStridedBatched_64
- hipblasZgeam_64
- hipblasZgemmBatched_64
- hipblasZgemmStridedBatched_64
- hipblasZgemm_64
- hipblasZgemvBatched_64
- hipblasZgemvStridedBatched_64
- hipblasZgemv_64
- hipblasZgercBatched_64
- hipblasZgercStridedBatched_64
- hipblasZgerc_64
- hipblasZgeruBatched_64
- hipblasZgeruStridedBatched_64
- hipblasZgeru_64
- hipblasZhbmvBatched_64
- hipblasZhbmvStridedBatched_64
- hipblasZhbmv_64
- hipblasZhemmBatched_64
- hipblasZhemmStridedBatched_64
- hipblasZhemm_64
- hipblasZhemvBatched_64
- hipblasZhemvStridedBatched_64
- hipblasZhemv_64
- hipblasZher2Batched_64
- hipblasZher2StridedBatched_64
- hipblasZher2_64
- hipblasZher2kBatched_64
- hipblasZher2kStridedBatched_64
- hipblasZher2k_64
- hipblasZherBatched_64
- hipblasZherStridedBatched_64
- hipblasZher_64
- hipblasZherkBatched_64
- hipblasZherkStridedBatched_64
- hipblasZherk_64
- hipblasZherkxBatched_64
- hipblasZherkxStridedBatched_64
- hipblasZherkx_64
- hipblasZhpmvBatched_64
- hipblasZhpmvStridedBatched_64
- hipblasZhpmv_64
- hipblasZhpr2Batched_64
- hipblasZhpr2StridedBatched_64
- hipblasZhpr2_64
- hipblasZhprBatched_64
- hipblasZhprStridedBatched_64
- hipblasZhpr_64
- hipblasZrotBatched_64
- hipblasZrotStridedBatched_64
- hipblasZrot_64
- hipblasZrotgBatched_64
- hipblasZrotgStridedBatched_64
- hipblasZrotg_64
- hipblasZscalBatched_64
- hipblasZscalStridedBatched_64
- hipblasZscal_64
- hipblasZsprBatched_64
- hipblasZsprStridedBatched_64
- hipblasZspr_64
- hipblasZswapBatched_64
- hipblasZswapStridedBatched_64
- hipblasZswap_64
- hipblasZsymmBatched_64
- hipblasZsymmStridedBatched_64
- hipblasZsymm_64
- hipblasZsymvBatched_64
- hipblasZsymvStridedBatched_64
- hipblasZsymv_64
- hipblasZsyr2Batched_64
- hipblasZsyr2StridedBatched_64
- hipblasZsyr2_64
- hipblasZsyr2kBatched_64
- hipblasZsyr2kStridedBatched_64
- hipblasZsyr2k_64
- hipblasZsyrBatched_64
- hipblasZsyrStridedBatched_64
- hipblasZsyr_64
- hipblasZsyrkBatched_64
- hipblasZsyrkStridedBatched_64
- hipblasZsyrk_64
- hipblasZsyrkxBatched_64
- hipblasZsyrkxStridedBatched_64
- hipblasZsyrkx_64
- hipblasZtbmvBatched_64
- hipblasZtbmvStridedBatched_64
- hipblasZtbmv_64
- hipblasZtbsvBatched_64
- hipblasZtbsvStridedBatched_64
- hipblasZtbsv_64
- hipblasZtpmvBatched_64
- hipblasZtpmvStridedBatched_64
- hipblasZtpmv_64
- hipblasZtpsvBatched_64
- hipblasZtpsvStridedBatched_64
- hipblasZtpsv_64
- hipblasZtrmmBatched_64
- hipblasZtrmmStridedBatched_64
- hipblasZtrmm_64
- hipblasZtrmvBatched_64
- hipblasZtrmvStridedBatched_64
- hipblasZtrmv_64
- hipblasZtrsmBatched_64
- hipblasZtrsmStridedBatched_64
- hipblasZtrsm_64
- hipblasZtrsvBatched_64
- hipblasZtrsvStridedBatched_64
- hipblasZtrsv_64
...
