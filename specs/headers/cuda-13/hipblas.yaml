format: 1
library: hipblas
release: "13.1.1"
enums:
  cublasAtomicsMode_t:
    spelling: cublasAtomicsMode_t
    members:
      CUBLAS_ATOMICS_NOT_ALLOWED: 0
      CUBLAS_ATOMICS_ALLOWED: 1
  cublasComputeType_t:
    spelling: cublasComputeType_t
    members:
      CUBLAS_COMPUTE_16F: 64
      CUBLAS_COMPUTE_16F_PEDANTIC: 65
      CUBLAS_COMPUTE_32F: 68
      CUBLAS_COMPUTE_32F_PEDANTIC: 69
      CUBLAS_COMPUTE_32F_FAST_16F: 74
      CUBLAS_COMPUTE_32F_FAST_16BF: 75
      CUBLAS_COMPUTE_32F_FAST_TF32: 77
      CUBLAS_COMPUTE_32F_EMULATED_16BFX9: 78
      CUBLAS_COMPUTE_64F: 70
      CUBLAS_COMPUTE_64F_PEDANTIC: 71
      CUBLAS_COMPUTE_64F_EMULATED_FIXEDPOINT: 79
      CUBLAS_COMPUTE_32I: 72
      CUBLAS_COMPUTE_32I_PEDANTIC: 73
  cublasDiagType_t:
    spelling: cublasDiagType_t
    members:
      CUBLAS_DIAG_NON_UNIT: 0
      CUBLAS_DIAG_UNIT: 1
  cublasEmulationStrategy_t:
    spelling: cublasEmulationStrategy_t
    members:
      CUBLAS_EMULATION_STRATEGY_DEFAULT: 0
      CUBLAS_EMULATION_STRATEGY_PERFORMANT: 1
      CUBLAS_EMULATION_STRATEGY_EAGER: 2
  cublasFillMode_t:
    spelling: cublasFillMode_t
    members:
      CUBLAS_FILL_MODE_LOWER: 0
      CUBLAS_FILL_MODE_UPPER: 1
      CUBLAS_FILL_MODE_FULL: 2
  cublasGemmAlgo_t:
    spelling: cublasGemmAlgo_t
    members:
      CUBLAS_GEMM_DFALT: -1
      CUBLAS_GEMM_DEFAULT: -1
      CUBLAS_GEMM_ALGO0: 0
      CUBLAS_GEMM_ALGO1: 1
      CUBLAS_GEMM_ALGO2: 2
      CUBLAS_GEMM_ALGO3: 3
      CUBLAS_GEMM_ALGO4: 4
      CUBLAS_GEMM_ALGO5: 5
      CUBLAS_GEMM_ALGO6: 6
      CUBLAS_GEMM_ALGO7: 7
      CUBLAS_GEMM_ALGO8: 8
      CUBLAS_GEMM_ALGO9: 9
      CUBLAS_GEMM_ALGO10: 10
      CUBLAS_GEMM_ALGO11: 11
      CUBLAS_GEMM_ALGO12: 12
      CUBLAS_GEMM_ALGO13: 13
      CUBLAS_GEMM_ALGO14: 14
      CUBLAS_GEMM_ALGO15: 15
      CUBLAS_GEMM_ALGO16: 16
      CUBLAS_GEMM_ALGO17: 17
      CUBLAS_GEMM_ALGO18: 18
      CUBLAS_GEMM_ALGO19: 19
      CUBLAS_GEMM_ALGO20: 20
      CUBLAS_GEMM_ALGO21: 21
      CUBLAS_GEMM_ALGO22: 22
      CUBLAS_GEMM_ALGO23: 23
      CUBLAS_GEMM_DEFAULT_TENSOR_OP: 99
      CUBLAS_GEMM_DFALT_TENSOR_OP: 99
      CUBLAS_GEMM_ALGO0_TENSOR_OP: 100
      CUBLAS_GEMM_ALGO1_TENSOR_OP: 101
      CUBLAS_GEMM_ALGO2_TENSOR_OP: 102
      CUBLAS_GEMM_ALGO3_TENSOR_OP: 103
      CUBLAS_GEMM_ALGO4_TENSOR_OP: 104
      CUBLAS_GEMM_ALGO5_TENSOR_OP: 105
      CUBLAS_GEMM_ALGO6_TENSOR_OP: 106
      CUBLAS_GEMM_ALGO7_TENSOR_OP: 107
      CUBLAS_GEMM_ALGO8_TENSOR_OP: 108
      CUBLAS_GEMM_ALGO9_TENSOR_OP: 109
      CUBLAS_GEMM_ALGO10_TENSOR_OP: 110
      CUBLAS_GEMM_ALGO11_TENSOR_OP: 111
      CUBLAS_GEMM_ALGO12_TENSOR_OP: 112
      CUBLAS_GEMM_ALGO13_TENSOR_OP: 113
      CUBLAS_GEMM_ALGO14_TENSOR_OP: 114
      CUBLAS_GEMM_ALGO15_TENSOR_OP: 115
      CUBLAS_GEMM_AUTOTUNE: 999
  cublasMath_t:
    spelling: cublasMath_t
    members:
      CUBLAS_DEFAULT_MATH: 0
      CUBLAS_TENSOR_OP_MATH: 1
      CUBLAS_PEDANTIC_MATH: 2
      CUBLAS_TF32_TENSOR_OP_MATH: 3
      CUBLAS_FP32_EMULATED_BF16X9_MATH: 4
      CUBLAS_FP64_EMULATED_FIXEDPOINT_MATH: 8
      CUBLAS_MATH_DISALLOW_REDUCED_PRECISION_REDUCTION: 16
  cublasOperation_t:
    spelling: cublasOperation_t
    members:
      CUBLAS_OP_N: 0
      CUBLAS_OP_T: 1
      CUBLAS_OP_C: 2
      CUBLAS_OP_HERMITAN: 2
      CUBLAS_OP_CONJG: 3
  cublasPointerMode_t:
    spelling: cublasPointerMode_t
    members:
      CUBLAS_POINTER_MODE_HOST: 0
      CUBLAS_POINTER_MODE_DEVICE: 1
  cublasSideMode_t:
    spelling: cublasSideMode_t
    members:
      CUBLAS_SIDE_LEFT: 0
      CUBLAS_SIDE_RIGHT: 1
  cublasStatus_t:
    spelling: cublasStatus_t
    members:
      CUBLAS_STATUS_SUCCESS: 0
      CUBLAS_STATUS_NOT_INITIALIZED: 1
      CUBLAS_STATUS_ALLOC_FAILED: 3
      CUBLAS_STATUS_INVALID_VALUE: 7
      CUBLAS_STATUS_ARCH_MISMATCH: 8
      CUBLAS_STATUS_MAPPING_ERROR: 11
      CUBLAS_STATUS_EXECUTION_FAILED: 13
      CUBLAS_STATUS_INTERNAL_ERROR: 14
      CUBLAS_STATUS_NOT_SUPPORTED: 15
      CUBLAS_STATUS_LICENSE_ERROR: 16
  cudaDataType:
    spelling: cudaDataType
    tag: cudaDataType_t
    members:
      CUDA_R_16F: 2
      CUDA_C_16F: 6
      CUDA_R_16BF: 14
      CUDA_C_16BF: 15
      CUDA_R_32F: 0
      CUDA_C_32F: 4
      CUDA_R_64F: 1
      CUDA_C_64F: 5
      CUDA_R_4I: 16
      CUDA_C_4I: 17
      CUDA_R_4U: 18
      CUDA_C_4U: 19
      CUDA_R_8I: 3
      CUDA_C_8I: 7
      CUDA_R_8U: 8
      CUDA_C_8U: 9
      CUDA_R_16I: 20
      CUDA_C_16I: 21
      CUDA_R_16U: 22
      CUDA_C_16U: 23
      CUDA_R_32I: 10
      CUDA_C_32I: 11
      CUDA_R_32U: 12
      CUDA_C_32U: 13
      CUDA_R_64I: 24
      CUDA_C_64I: 25
      CUDA_R_64U: 26
      CUDA_C_64U: 27
      CUDA_R_8F_E4M3: 28
      CUDA_R_8F_UE4M3: 28
      CUDA_R_8F_E5M2: 29
      CUDA_R_8F_UE8M0: 30
      CUDA_R_6F_E2M3: 31
      CUDA_R_6F_E3M2: 32
      CUDA_R_4F_E2M1: 33
  cudaEmulationMantissaControl:
    spelling: cudaEmulationMantissaControl
    tag: cudaEmulationMantissaControl_t
    members:
      CUDA_EMULATION_MANTISSA_CONTROL_DYNAMIC: 0
      CUDA_EMULATION_MANTISSA_CONTROL_FIXED: 1
  cudaEmulationSpecialValuesSupport:
    spelling: cudaEmulationSpecialValuesSupport
    tag: cudaEmulationSpecialValuesSupport_t
    members:
      CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_DEFAULT: 65535
      CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_NONE: 0
      CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_INFINITY: 1
      CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_NAN: 2
  cudaEmulationStrategy:
    spelling: cudaEmulationStrategy
    tag: cudaEmulationStrategy_t
    members:
      CUDA_EMULATION_STRATEGY_DEFAULT: 0
      CUDA_EMULATION_STRATEGY_PERFORMANT: 1
      CUDA_EMULATION_STRATEGY_EAGER: 2
  libraryPropertyType:
    spelling: libraryPropertyType
    tag: libraryPropertyType_t
    members:
      MAJOR_VERSION: 0
      MINOR_VERSION: 1
      PATCH_LEVEL: 2
typedefs:
  cuComplex: {type: cuFloatComplex}
  cuDoubleComplex: {type: double2}
  cuFloatComplex: {type: float2}
  cublasDataType_t: {type: cudaDataType}
  cublasHandle_t: {type: struct cublasContext *}
  cudaDataType_t: {type: enum cudaDataType_t}
  cudaEmulationMantissaControl_t: {type: enum cudaEmulationMantissaControl_t}
  cudaEmulationSpecialValuesSupport_t: {type: enum cudaEmulationSpecialValuesSupport_t}
  cudaEmulationStrategy_t: {type: enum cudaEmulationStrategy_t}
  libraryPropertyType_t: {type: enum libraryPropertyType_t}
structs:
  __half2_raw:
    spelling: __half2_raw
    size: 4
    alignment: 4
    fields:
      x: {type: unsigned short, offset: 0}
      y: {type: unsigned short, offset: 2}
  __half_raw:
    spelling: __half_raw
    size: 2
    alignment: 2
    fields:
      x: {type: unsigned short, offset: 0}
  __nv_bfloat162_raw:
    spelling: __nv_bfloat162_raw
    size: 4
    alignment: 4
    fields:
      x: {type: unsigned short, offset: 0}
      y: {type: unsigned short, offset: 2}
  __nv_bfloat16_raw:
    spelling: __nv_bfloat16_raw
    size: 2
    alignment: 2
    fields:
      x: {type: unsigned short, offset: 0}
callbacks:
  cublasLogCallback:
    result: void
    parameters:
      msg: const char *
functions:
  cublasAsumEx:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      n: int
      x: const void *
      xType: cudaDataType
      incx: int
      result: void *
      resultType: cudaDataType
      executiontype: cudaDataType
  cublasAsumEx_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      n: int64_t
      x: const void *
      xType: cudaDataType
      incx: int64_t
      result: void *
      resultType: cudaDataType
      executiontype: cudaDataType
  cublasAxpyEx:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      n: int
      alpha: const void *
      alphaType: cudaDataType
      x: const void *
      xType: cudaDataType
      incx: int
      y: void *
      yType: cudaDataType
      incy: int
      executiontype: cudaDataType
  cublasAxpyEx_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      n: int64_t
      alpha: const void *
      alphaType: cudaDataType
      x: const void *
      xType: cudaDataType
      incx: int64_t
      y: void *
      yType: cudaDataType
      incy: int64_t
      executiontype: cudaDataType
  cublasCaxpy:
    result: cublasStatus_t
    symbol: cublasCaxpy_v2
    parameters:
      handle: cublasHandle_t
      n: int
      alpha: const cuComplex *
      x: const cuComplex *
      incx: int
      y: cuComplex *
      incy: int
  cublasCaxpy_64:
    result: cublasStatus_t
    symbol: cublasCaxpy_v2_64
    parameters:
      handle: cublasHandle_t
      n: int64_t
      alpha: const cuComplex *
      x: const cuComplex *
      incx: int64_t
      y: cuComplex *
      incy: int64_t
  cublasCaxpy_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      n: int64_t
      alpha: const cuComplex *
      x: const cuComplex *
      incx: int64_t
      y: cuComplex *
      incy: int64_t
  cublasCcopy:
    result: cublasStatus_t
    symbol: cublasCcopy_v2
    parameters:
      handle: cublasHandle_t
      n: int
      x: const cuComplex *
      incx: int
      y: cuComplex *
      incy: int
  cublasCcopy_64:
    result: cublasStatus_t
    symbol: cublasCcopy_v2_64
    parameters:
      handle: cublasHandle_t
      n: int64_t
      x: const cuComplex *
      incx: int64_t
      y: cuComplex *
      incy: int64_t
  cublasCcopy_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      n: int64_t
      x: const cuComplex *
      incx: int64_t
      y: cuComplex *
      incy: int64_t
  cublasCdgmm:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      mode: cublasSideMode_t
      m: int
      n: int
      A: const cuComplex *
      lda: int
      x: const cuComplex *
      incx: int
      C: cuComplex *
      ldc: int
  cublasCdgmm_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      mode: cublasSideMode_t
      m: int64_t
      n: int64_t
      A: const cuComplex *
      lda: int64_t
      x: const cuComplex *
      incx: int64_t
      C: cuComplex *
      ldc: int64_t
  cublasCdotc:
    result: cublasStatus_t
    symbol: cublasCdotc_v2
    parameters:
      handle: cublasHandle_t
      n: int
      x: const cuComplex *
      incx: int
      y: const cuComplex *
      incy: int
      result: cuComplex *
  cublasCdotc_64:
    result: cublasStatus_t
    symbol: cublasCdotc_v2_64
    parameters:
      handle: cublasHandle_t
      n: int64_t
      x: const cuComplex *
      incx: int64_t
      y: const cuComplex *
      incy: int64_t
      result: cuComplex *
  cublasCdotc_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      n: int64_t
      x: const cuComplex *
      incx: int64_t
      y: const cuComplex *
      incy: int64_t
      result: cuComplex *
  cublasCdotu:
    result: cublasStatus_t
    symbol: cublasCdotu_v2
    parameters:
      handle: cublasHandle_t
      n: int
      x: const cuComplex *
      incx: int
      y: const cuComplex *
      incy: int
      result: cuComplex *
  cublasCdotu_64:
    result: cublasStatus_t
    symbol: cublasCdotu_v2_64
    parameters:
      handle: cublasHandle_t
      n: int64_t
      x: const cuComplex *
      incx: int64_t
      y: const cuComplex *
      incy: int64_t
      result: cuComplex *
  cublasCdotu_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      n: int64_t
      x: const cuComplex *
      incx: int64_t
      y: const cuComplex *
      incy: int64_t
      result: cuComplex *
  cublasCgbmv:
    result: cublasStatus_t
    symbol: cublasCgbmv_v2
    parameters:
      handle: cublasHandle_t
      trans: cublasOperation_t
      m: int
      n: int
      kl: int
      ku: int
      alpha: const cuComplex *
      A: const cuComplex *
      lda: int
      x: const cuComplex *
      incx: int
      beta: const cuComplex *
      y: cuComplex *
      incy: int
  cublasCgbmv_64:
    result: cublasStatus_t
    symbol: cublasCgbmv_v2_64
    parameters:
      handle: cublasHandle_t
      trans: cublasOperation_t
      m: int64_t
      n: int64_t
      kl: int64_t
      ku: int64_t
      alpha: const cuComplex *
      A: const cuComplex *
      lda: int64_t
      x: const cuComplex *
      incx: int64_t
      beta: const cuComplex *
      y: cuComplex *
      incy: int64_t
  cublasCgbmv_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      trans: cublasOperation_t
      m: int64_t
      n: int64_t
      kl: int64_t
      ku: int64_t
      alpha: const cuComplex *
      A: const cuComplex *
      lda: int64_t
      x: const cuComplex *
      incx: int64_t
      beta: const cuComplex *
      y: cuComplex *
      incy: int64_t
  cublasCgeam:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      transa: cublasOperation_t
      transb: cublasOperation_t
      m: int
      n: int
      alpha: const cuComplex *
      A: const cuComplex *
      lda: int
      beta: const cuComplex *
      B: const cuComplex *
      ldb: int
      C: cuComplex *
      ldc: int
  cublasCgeam_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      transa: cublasOperation_t
      transb: cublasOperation_t
      m: int64_t
      n: int64_t
      alpha: const cuComplex *
      A: const cuComplex *
      lda: int64_t
      beta: const cuComplex *
      B: const cuComplex *
      ldb: int64_t
      C: cuComplex *
      ldc: int64_t
  cublasCgelsBatched:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      trans: cublasOperation_t
      m: int
      n: int
      nrhs: int
      Aarray: "cuComplex *const[]"
      lda: int
      Carray: "cuComplex *const[]"
      ldc: int
      info: int *
      devInfoArray: int *
      batchSize: int
  cublasCgemm:
    result: cublasStatus_t
    symbol: cublasCgemm_v2
    parameters:
      handle: cublasHandle_t
      transa: cublasOperation_t
      transb: cublasOperation_t
      m: int
      n: int
      k: int
      alpha: const cuComplex *
      A: const cuComplex *
      lda: int
      B: const cuComplex *
      ldb: int
      beta: const cuComplex *
      C: cuComplex *
      ldc: int
  cublasCgemm3m:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      transa: cublasOperation_t
      transb: cublasOperation_t
      m: int
      n: int
      k: int
      alpha: const cuComplex *
      A: const cuComplex *
      lda: int
      B: const cuComplex *
      ldb: int
      beta: const cuComplex *
      C: cuComplex *
      ldc: int
  cublasCgemm3mBatched:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      transa: cublasOperation_t
      transb: cublasOperation_t
      m: int
      n: int
      k: int
      alpha: const cuComplex *
      Aarray: "const cuComplex *const[]"
      lda: int
      Barray: "const cuComplex *const[]"
      ldb: int
      beta: const cuComplex *
      Carray: "cuComplex *const[]"
      ldc: int
      batchCount: int
  cublasCgemm3mBatched_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      transa: cublasOperation_t
      transb: cublasOperation_t
      m: int64_t
      n: int64_t
      k: int64_t
      alpha: const cuComplex *
      Aarray: "const cuComplex *const[]"
      lda: int64_t
      Barray: "const cuComplex *const[]"
      ldb: int64_t
      beta: const cuComplex *
      Carray: "cuComplex *const[]"
      ldc: int64_t
      batchCount: int64_t
  cublasCgemm3mEx:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      transa: cublasOperation_t
      transb: cublasOperation_t
      m: int
      n: int
      k: int
      alpha: const cuComplex *
      A: const void *
      Atype: cudaDataType
      lda: int
      B: const void *
      Btype: cudaDataType
      ldb: int
      beta: const cuComplex *
      C: void *
      Ctype: cudaDataType
      ldc: int
  cublasCgemm3mEx_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      transa: cublasOperation_t
      transb: cublasOperation_t
      m: int64_t
      n: int64_t
      k: int64_t
      alpha: const cuComplex *
      A: const void *
      Atype: cudaDataType
      lda: int64_t
      B: const void *
      Btype: cudaDataType
      ldb: int64_t
      beta: const cuComplex *
      C: void *
      Ctype: cudaDataType
      ldc: int64_t
  cublasCgemm3mStridedBatched:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      transa: cublasOperation_t
      transb: cublasOperation_t
      m: int
      n: int
      k: int
      alpha: const cuComplex *
      A: const cuComplex *
      lda: int
      strideA: long long
      B: const cuComplex *
      ldb: int
      strideB: long long
      beta: const cuComplex *
      C: cuComplex *
      ldc: int
      strideC: long long
      batchCount: int
  cublasCgemm3mStridedBatched_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      transa: cublasOperation_t
      transb: cublasOperation_t
      m: int64_t
      n: int64_t
      k: int64_t
      alpha: const cuComplex *
      A: const cuComplex *
      lda: int64_t
      strideA: long long
      B: const cuComplex *
      ldb: int64_t
      strideB: long long
      beta: const cuComplex *
      C: cuComplex *
      ldc: int64_t
      strideC: long long
      batchCount: int64_t
  cublasCgemm3m_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      transa: cublasOperation_t
      transb: cublasOperation_t
      m: int64_t
      n: int64_t
      k: int64_t
      alpha: const cuComplex *
      A: const cuComplex *
      lda: int64_t
      B: const cuComplex *
      ldb: int64_t
      beta: const cuComplex *
      C: cuComplex *
      ldc: int64_t
  cublasCgemmBatched:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      transa: cublasOperation_t
      transb: cublasOperation_t
      m: int
      n: int
      k: int
      alpha: const cuComplex *
      Aarray: "const cuComplex *const[]"
      lda: int
      Barray: "const cuComplex *const[]"
      ldb: int
      beta: const cuComplex *
      Carray: "cuComplex *const[]"
      ldc: int
      batchCount: int
  cublasCgemmBatched_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      transa: cublasOperation_t
      transb: cublasOperation_t
      m: int64_t
      n: int64_t
      k: int64_t
      alpha: const cuComplex *
      Aarray: "const cuComplex *const[]"
      lda: int64_t
      Barray: "const cuComplex *const[]"
      ldb: int64_t
      beta: const cuComplex *
      Carray: "cuComplex *const[]"
      ldc: int64_t
      batchCount: int64_t
  cublasCgemmEx:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      transa: cublasOperation_t
      transb: cublasOperation_t
      m: int
      n: int
      k: int
      alpha: const cuComplex *
      A: const void *
      Atype: cudaDataType
      lda: int
      B: const void *
      Btype: cudaDataType
      ldb: int
      beta: const cuComplex *
      C: void *
      Ctype: cudaDataType
      ldc: int
  cublasCgemmEx_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      transa: cublasOperation_t
      transb: cublasOperation_t
      m: int64_t
      n: int64_t
      k: int64_t
      alpha: const cuComplex *
      A: const void *
      Atype: cudaDataType
      lda: int64_t
      B: const void *
      Btype: cudaDataType
      ldb: int64_t
      beta: const cuComplex *
      C: void *
      Ctype: cudaDataType
      ldc: int64_t
  cublasCgemmStridedBatched:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      transa: cublasOperation_t
      transb: cublasOperation_t
      m: int
      n: int
      k: int
      alpha: const cuComplex *
      A: const cuComplex *
      lda: int
      strideA: long long
      B: const cuComplex *
      ldb: int
      strideB: long long
      beta: const cuComplex *
      C: cuComplex *
      ldc: int
      strideC: long long
      batchCount: int
  cublasCgemmStridedBatched_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      transa: cublasOperation_t
      transb: cublasOperation_t
      m: int64_t
      n: int64_t
      k: int64_t
      alpha: const cuComplex *
      A: const cuComplex *
      lda: int64_t
      strideA: long long
      B: const cuComplex *
      ldb: int64_t
      strideB: long long
      beta: const cuComplex *
      C: cuComplex *
      ldc: int64_t
      strideC: long long
      batchCount: int64_t
  cublasCgemm_64:
    result: cublasStatus_t
    symbol: cublasCgemm_v2_64
    parameters:
      handle: cublasHandle_t
      transa: cublasOperation_t
      transb: cublasOperation_t
      m: int64_t
      n: int64_t
      k: int64_t
      alpha: const cuComplex *
      A: const cuComplex *
      lda: int64_t
      B: const cuComplex *
      ldb: int64_t
      beta: const cuComplex *
      C: cuComplex *
      ldc: int64_t
  cublasCgemm_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      transa: cublasOperation_t
      transb: cublasOperation_t
      m: int64_t
      n: int64_t
      k: int64_t
      alpha: const cuComplex *
      A: const cuComplex *
      lda: int64_t
      B: const cuComplex *
      ldb: int64_t
      beta: const cuComplex *
      C: cuComplex *
      ldc: int64_t
  cublasCgemv:
    result: cublasStatus_t
    symbol: cublasCgemv_v2
    parameters:
      handle: cublasHandle_t
      trans: cublasOperation_t
      m: int
      n: int
      alpha: const cuComplex *
      A: const cuComplex *
      lda: int
      x: const cuComplex *
      incx: int
      beta: const cuComplex *
      y: cuComplex *
      incy: int
  cublasCgemvBatched:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      trans: cublasOperation_t
      m: int
      n: int
      alpha: const cuComplex *
      Aarray: "const cuComplex *const[]"
      lda: int
      xarray: "const cuComplex *const[]"
      incx: int
      beta: const cuComplex *
      yarray: "cuComplex *const[]"
      incy: int
      batchCount: int
  cublasCgemvBatched_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      trans: cublasOperation_t
      m: int64_t
      n: int64_t
      alpha: const cuComplex *
      Aarray: "const cuComplex *const[]"
      lda: int64_t
      xarray: "const cuComplex *const[]"
      incx: int64_t
      beta: const cuComplex *
      yarray: "cuComplex *const[]"
      incy: int64_t
      batchCount: int64_t
  cublasCgemvStridedBatched:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      trans: cublasOperation_t
      m: int
      n: int
      alpha: const cuComplex *
      A: const cuComplex *
      lda: int
      strideA: long long
      x: const cuComplex *
      incx: int
      stridex: long long
      beta: const cuComplex *
      y: cuComplex *
      incy: int
      stridey: long long
      batchCount: int
  cublasCgemvStridedBatched_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      trans: cublasOperation_t
      m: int64_t
      n: int64_t
      alpha: const cuComplex *
      A: const cuComplex *
      lda: int64_t
      strideA: long long
      x: const cuComplex *
      incx: int64_t
      stridex: long long
      beta: const cuComplex *
      y: cuComplex *
      incy: int64_t
      stridey: long long
      batchCount: int64_t
  cublasCgemv_64:
    result: cublasStatus_t
    symbol: cublasCgemv_v2_64
    parameters:
      handle: cublasHandle_t
      trans: cublasOperation_t
      m: int64_t
      n: int64_t
      alpha: const cuComplex *
      A: const cuComplex *
      lda: int64_t
      x: const cuComplex *
      incx: int64_t
      beta: const cuComplex *
      y: cuComplex *
      incy: int64_t
  cublasCgemv_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      trans: cublasOperation_t
      m: int64_t
      n: int64_t
      alpha: const cuComplex *
      A: const cuComplex *
      lda: int64_t
      x: const cuComplex *
      incx: int64_t
      beta: const cuComplex *
      y: cuComplex *
      incy: int64_t
  cublasCgeqrfBatched:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      m: int
      n: int
      Aarray: "cuComplex *const[]"
      lda: int
      TauArray: "cuComplex *const[]"
      info: int *
      batchSize: int
  cublasCgerc:
    result: cublasStatus_t
    symbol: cublasCgerc_v2
    parameters:
      handle: cublasHandle_t
      m: int
      n: int
      alpha: const cuComplex *
      x: const cuComplex *
      incx: int
      y: const cuComplex *
      incy: int
      A: cuComplex *
      lda: int
  cublasCgerc_64:
    result: cublasStatus_t
    symbol: cublasCgerc_v2_64
    parameters:
      handle: cublasHandle_t
      m: int64_t
      n: int64_t
      alpha: const cuComplex *
      x: const cuComplex *
      incx: int64_t
      y: const cuComplex *
      incy: int64_t
      A: cuComplex *
      lda: int64_t
  cublasCgerc_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      m: int64_t
      n: int64_t
      alpha: const cuComplex *
      x: const cuComplex *
      incx: int64_t
      y: const cuComplex *
      incy: int64_t
      A: cuComplex *
      lda: int64_t
  cublasCgeru:
    result: cublasStatus_t
    symbol: cublasCgeru_v2
    parameters:
      handle: cublasHandle_t
      m: int
      n: int
      alpha: const cuComplex *
      x: const cuComplex *
      incx: int
      y: const cuComplex *
      incy: int
      A: cuComplex *
      lda: int
  cublasCgeru_64:
    result: cublasStatus_t
    symbol: cublasCgeru_v2_64
    parameters:
      handle: cublasHandle_t
      m: int64_t
      n: int64_t
      alpha: const cuComplex *
      x: const cuComplex *
      incx: int64_t
      y: const cuComplex *
      incy: int64_t
      A: cuComplex *
      lda: int64_t
  cublasCgeru_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      m: int64_t
      n: int64_t
      alpha: const cuComplex *
      x: const cuComplex *
      incx: int64_t
      y: const cuComplex *
      incy: int64_t
      A: cuComplex *
      lda: int64_t
  cublasCgetrfBatched:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      n: int
      A: "cuComplex *const[]"
      lda: int
      P: int *
      info: int *
      batchSize: int
  cublasCgetriBatched:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      n: int
      A: "const cuComplex *const[]"
      lda: int
      P: const int *
      C: "cuComplex *const[]"
      ldc: int
      info: int *
      batchSize: int
  cublasCgetrsBatched:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      trans: cublasOperation_t
      n: int
      nrhs: int
      Aarray: "const cuComplex *const[]"
      lda: int
      devIpiv: const int *
      Barray: "cuComplex *const[]"
      ldb: int
      info: int *
      batchSize: int
  cublasChbmv:
    result: cublasStatus_t
    symbol: cublasChbmv_v2
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      n: int
      k: int
      alpha: const cuComplex *
      A: const cuComplex *
      lda: int
      x: const cuComplex *
      incx: int
      beta: const cuComplex *
      y: cuComplex *
      incy: int
  cublasChbmv_64:
    result: cublasStatus_t
    symbol: cublasChbmv_v2_64
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      n: int64_t
      k: int64_t
      alpha: const cuComplex *
      A: const cuComplex *
      lda: int64_t
      x: const cuComplex *
      incx: int64_t
      beta: const cuComplex *
      y: cuComplex *
      incy: int64_t
  cublasChbmv_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      n: int64_t
      k: int64_t
      alpha: const cuComplex *
      A: const cuComplex *
      lda: int64_t
      x: const cuComplex *
      incx: int64_t
      beta: const cuComplex *
      y: cuComplex *
      incy: int64_t
  cublasChemm:
    result: cublasStatus_t
    symbol: cublasChemm_v2
    parameters:
      handle: cublasHandle_t
      side: cublasSideMode_t
      uplo: cublasFillMode_t
      m: int
      n: int
      alpha: const cuComplex *
      A: const cuComplex *
      lda: int
      B: const cuComplex *
      ldb: int
      beta: const cuComplex *
      C: cuComplex *
      ldc: int
  cublasChemm_64:
    result: cublasStatus_t
    symbol: cublasChemm_v2_64
    parameters:
      handle: cublasHandle_t
      side: cublasSideMode_t
      uplo: cublasFillMode_t
      m: int64_t
      n: int64_t
      alpha: const cuComplex *
      A: const cuComplex *
      lda: int64_t
      B: const cuComplex *
      ldb: int64_t
      beta: const cuComplex *
      C: cuComplex *
      ldc: int64_t
  cublasChemm_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      side: cublasSideMode_t
      uplo: cublasFillMode_t
      m: int64_t
      n: int64_t
      alpha: const cuComplex *
      A: const cuComplex *
      lda: int64_t
      B: const cuComplex *
      ldb: int64_t
      beta: const cuComplex *
      C: cuComplex *
      ldc: int64_t
  cublasChemv:
    result: cublasStatus_t
    symbol: cublasChemv_v2
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      n: int
      alpha: const cuComplex *
      A: const cuComplex *
      lda: int
      x: const cuComplex *
      incx: int
      beta: const cuComplex *
      y: cuComplex *
      incy: int
  cublasChemv_64:
    result: cublasStatus_t
    symbol: cublasChemv_v2_64
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      n: int64_t
      alpha: const cuComplex *
      A: const cuComplex *
      lda: int64_t
      x: const cuComplex *
      incx: int64_t
      beta: const cuComplex *
      y: cuComplex *
      incy: int64_t
  cublasChemv_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      n: int64_t
      alpha: const cuComplex *
      A: const cuComplex *
      lda: int64_t
      x: const cuComplex *
      incx: int64_t
      beta: const cuComplex *
      y: cuComplex *
      incy: int64_t
  cublasCher:
    result: cublasStatus_t
    symbol: cublasCher_v2
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      n: int
      alpha: const float *
      x: const cuComplex *
      incx: int
      A: cuComplex *
      lda: int
  cublasCher2:
    result: cublasStatus_t
    symbol: cublasCher2_v2
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      n: int
      alpha: const cuComplex *
      x: const cuComplex *
      incx: int
      y: const cuComplex *
      incy: int
      A: cuComplex *
      lda: int
  cublasCher2_64:
    result: cublasStatus_t
    symbol: cublasCher2_v2_64
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      n: int64_t
      alpha: const cuComplex *
      x: const cuComplex *
      incx: int64_t
      y: const cuComplex *
      incy: int64_t
      A: cuComplex *
      lda: int64_t
  cublasCher2_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      n: int64_t
      alpha: const cuComplex *
      x: const cuComplex *
      incx: int64_t
      y: const cuComplex *
      incy: int64_t
      A: cuComplex *
      lda: int64_t
  cublasCher2k:
    result: cublasStatus_t
    symbol: cublasCher2k_v2
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      n: int
      k: int
      alpha: const cuComplex *
      A: const cuComplex *
      lda: int
      B: const cuComplex *
      ldb: int
      beta: const float *
      C: cuComplex *
      ldc: int
  cublasCher2k_64:
    result: cublasStatus_t
    symbol: cublasCher2k_v2_64
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      n: int64_t
      k: int64_t
      alpha: const cuComplex *
      A: const cuComplex *
      lda: int64_t
      B: const cuComplex *
      ldb: int64_t
      beta: const float *
      C: cuComplex *
      ldc: int64_t
  cublasCher2k_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      n: int64_t
      k: int64_t
      alpha: const cuComplex *
      A: const cuComplex *
      lda: int64_t
      B: const cuComplex *
      ldb: int64_t
      beta: const float *
      C: cuComplex *
      ldc: int64_t
  cublasCher_64:
    result: cublasStatus_t
    symbol: cublasCher_v2_64
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      n: int64_t
      alpha: const float *
      x: const cuComplex *
      incx: int64_t
      A: cuComplex *
      lda: int64_t
  cublasCher_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      n: int64_t
      alpha: const float *
      x: const cuComplex *
      incx: int64_t
      A: cuComplex *
      lda: int64_t
  cublasCherk:
    result: cublasStatus_t
    symbol: cublasCherk_v2
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      n: int
      k: int
      alpha: const float *
      A: const cuComplex *
      lda: int
      beta: const float *
      C: cuComplex *
      ldc: int
  cublasCherk3mEx:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      n: int
      k: int
      alpha: const float *
      A: const void *
      Atype: cudaDataType
      lda: int
      beta: const float *
      C: void *
      Ctype: cudaDataType
      ldc: int
  cublasCherk3mEx_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      n: int64_t
      k: int64_t
      alpha: const float *
      A: const void *
      Atype: cudaDataType
      lda: int64_t
      beta: const float *
      C: void *
      Ctype: cudaDataType
      ldc: int64_t
  cublasCherkEx:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      n: int
      k: int
      alpha: const float *
      A: const void *
      Atype: cudaDataType
      lda: int
      beta: const float *
      C: void *
      Ctype: cudaDataType
      ldc: int
  cublasCherkEx_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      n: int64_t
      k: int64_t
      alpha: const float *
      A: const void *
      Atype: cudaDataType
      lda: int64_t
      beta: const float *
      C: void *
      Ctype: cudaDataType
      ldc: int64_t
  cublasCherk_64:
    result: cublasStatus_t
    symbol: cublasCherk_v2_64
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      n: int64_t
      k: int64_t
      alpha: const float *
      A: const cuComplex *
      lda: int64_t
      beta: const float *
      C: cuComplex *
      ldc: int64_t
  cublasCherk_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      n: int64_t
      k: int64_t
      alpha: const float *
      A: const cuComplex *
      lda: int64_t
      beta: const float *
      C: cuComplex *
      ldc: int64_t
  cublasCherkx:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      n: int
      k: int
      alpha: const cuComplex *
      A: const cuComplex *
      lda: int
      B: const cuComplex *
      ldb: int
      beta: const float *
      C: cuComplex *
      ldc: int
  cublasCherkx_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      n: int64_t
      k: int64_t
      alpha: const cuComplex *
      A: const cuComplex *
      lda: int64_t
      B: const cuComplex *
      ldb: int64_t
      beta: const float *
      C: cuComplex *
      ldc: int64_t
  cublasChpmv:
    result: cublasStatus_t
    symbol: cublasChpmv_v2
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      n: int
      alpha: const cuComplex *
      AP: const cuComplex *
      x: const cuComplex *
      incx: int
      beta: const cuComplex *
      y: cuComplex *
      incy: int
  cublasChpmv_64:
    result: cublasStatus_t
    symbol: cublasChpmv_v2_64
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      n: int64_t
      alpha: const cuComplex *
      AP: const cuComplex *
      x: const cuComplex *
      incx: int64_t
      beta: const cuComplex *
      y: cuComplex *
      incy: int64_t
  cublasChpmv_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      n: int64_t
      alpha: const cuComplex *
      AP: const cuComplex *
      x: const cuComplex *
      incx: int64_t
      beta: const cuComplex *
      y: cuComplex *
      incy: int64_t
  cublasChpr:
    result: cublasStatus_t
    symbol: cublasChpr_v2
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      n: int
      alpha: const float *
      x: const cuComplex *
      incx: int
      AP: cuComplex *
  cublasChpr2:
    result: cublasStatus_t
    symbol: cublasChpr2_v2
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      n: int
      alpha: const cuComplex *
      x: const cuComplex *
      incx: int
      y: const cuComplex *
      incy: int
      AP: cuComplex *
  cublasChpr2_64:
    result: cublasStatus_t
    symbol: cublasChpr2_v2_64
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      n: int64_t
      alpha: const cuComplex *
      x: const cuComplex *
      incx: int64_t
      y: const cuComplex *
      incy: int64_t
      AP: cuComplex *
  cublasChpr2_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      n: int64_t
      alpha: const cuComplex *
      x: const cuComplex *
      incx: int64_t
      y: const cuComplex *
      incy: int64_t
      AP: cuComplex *
  cublasChpr_64:
    result: cublasStatus_t
    symbol: cublasChpr_v2_64
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      n: int64_t
      alpha: const float *
      x: const cuComplex *
      incx: int64_t
      AP: cuComplex *
  cublasChpr_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      n: int64_t
      alpha: const float *
      x: const cuComplex *
      incx: int64_t
      AP: cuComplex *
  cublasCmatinvBatched:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      n: int
      A: "const cuComplex *const[]"
      lda: int
      Ainv: "cuComplex *const[]"
      lda_inv: int
      info: int *
      batchSize: int
  cublasCopyEx:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      n: int
      x: const void *
      xType: cudaDataType
      incx: int
      y: void *
      yType: cudaDataType
      incy: int
  cublasCopyEx_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      n: int64_t
      x: const void *
      xType: cudaDataType
      incx: int64_t
      y: void *
      yType: cudaDataType
      incy: int64_t
  cublasCreate:
    result: cublasStatus_t
    symbol: cublasCreate_v2
    parameters:
      handle: cublasHandle_t *
  cublasCrot:
    result: cublasStatus_t
    symbol: cublasCrot_v2
    parameters:
      handle: cublasHandle_t
      n: int
      x: cuComplex *
      incx: int
      y: cuComplex *
      incy: int
      c: const float *
      s: const cuComplex *
  cublasCrot_64:
    result: cublasStatus_t
    symbol: cublasCrot_v2_64
    parameters:
      handle: cublasHandle_t
      n: int64_t
      x: cuComplex *
      incx: int64_t
      y: cuComplex *
      incy: int64_t
      c: const float *
      s: const cuComplex *
  cublasCrot_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      n: int64_t
      x: cuComplex *
      incx: int64_t
      y: cuComplex *
      incy: int64_t
      c: const float *
      s: const cuComplex *
  cublasCrotg:
    result: cublasStatus_t
    symbol: cublasCrotg_v2
    parameters:
      handle: cublasHandle_t
      a: cuComplex *
      b: cuComplex *
      c: float *
      s: cuComplex *
  cublasCscal:
    result: cublasStatus_t
    symbol: cublasCscal_v2
    parameters:
      handle: cublasHandle_t
      n: int
      alpha: const cuComplex *
      x: cuComplex *
      incx: int
  cublasCscal_64:
    result: cublasStatus_t
    symbol: cublasCscal_v2_64
    parameters:
      handle: cublasHandle_t
      n: int64_t
      alpha: const cuComplex *
      x: cuComplex *
      incx: int64_t
  cublasCscal_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      n: int64_t
      alpha: const cuComplex *
      x: cuComplex *
      incx: int64_t
  cublasCsrot:
    result: cublasStatus_t
    symbol: cublasCsrot_v2
    parameters:
      handle: cublasHandle_t
      n: int
      x: cuComplex *
      incx: int
      y: cuComplex *
      incy: int
      c: const float *
      s: const float *
  cublasCsrot_64:
    result: cublasStatus_t
    symbol: cublasCsrot_v2_64
    parameters:
      handle: cublasHandle_t
      n: int64_t
      x: cuComplex *
      incx: int64_t
      y: cuComplex *
      incy: int64_t
      c: const float *
      s: const float *
  cublasCsrot_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      n: int64_t
      x: cuComplex *
      incx: int64_t
      y: cuComplex *
      incy: int64_t
      c: const float *
      s: const float *
  cublasCsscal:
    result: cublasStatus_t
    symbol: cublasCsscal_v2
    parameters:
      handle: cublasHandle_t
      n: int
      alpha: const float *
      x: cuComplex *
      incx: int
  cublasCsscal_64:
    result: cublasStatus_t
    symbol: cublasCsscal_v2_64
    parameters:
      handle: cublasHandle_t
      n: int64_t
      alpha: const float *
      x: cuComplex *
      incx: int64_t
  cublasCsscal_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      n: int64_t
      alpha: const float *
      x: cuComplex *
      incx: int64_t
  cublasCswap:
    result: cublasStatus_t
    symbol: cublasCswap_v2
    parameters:
      handle: cublasHandle_t
      n: int
      x: cuComplex *
      incx: int
      y: cuComplex *
      incy: int
  cublasCswap_64:
    result: cublasStatus_t
    symbol: cublasCswap_v2_64
    parameters:
      handle: cublasHandle_t
      n: int64_t
      x: cuComplex *
      incx: int64_t
      y: cuComplex *
      incy: int64_t
  cublasCswap_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      n: int64_t
      x: cuComplex *
      incx: int64_t
      y: cuComplex *
      incy: int64_t
  cublasCsymm:
    result: cublasStatus_t
    symbol: cublasCsymm_v2
    parameters:
      handle: cublasHandle_t
      side: cublasSideMode_t
      uplo: cublasFillMode_t
      m: int
      n: int
      alpha: const cuComplex *
      A: const cuComplex *
      lda: int
      B: const cuComplex *
      ldb: int
      beta: const cuComplex *
      C: cuComplex *
      ldc: int
  cublasCsymm_64:
    result: cublasStatus_t
    symbol: cublasCsymm_v2_64
    parameters:
      handle: cublasHandle_t
      side: cublasSideMode_t
      uplo: cublasFillMode_t
      m: int64_t
      n: int64_t
      alpha: const cuComplex *
      A: const cuComplex *
      lda: int64_t
      B: const cuComplex *
      ldb: int64_t
      beta: const cuComplex *
      C: cuComplex *
      ldc: int64_t
  cublasCsymm_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      side: cublasSideMode_t
      uplo: cublasFillMode_t
      m: int64_t
      n: int64_t
      alpha: const cuComplex *
      A: const cuComplex *
      lda: int64_t
      B: const cuComplex *
      ldb: int64_t
      beta: const cuComplex *
      C: cuComplex *
      ldc: int64_t
  cublasCsymv:
    result: cublasStatus_t
    symbol: cublasCsymv_v2
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      n: int
      alpha: const cuComplex *
      A: const cuComplex *
      lda: int
      x: const cuComplex *
      incx: int
      beta: const cuComplex *
      y: cuComplex *
      incy: int
  cublasCsymv_64:
    result: cublasStatus_t
    symbol: cublasCsymv_v2_64
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      n: int64_t
      alpha: const cuComplex *
      A: const cuComplex *
      lda: int64_t
      x: const cuComplex *
      incx: int64_t
      beta: const cuComplex *
      y: cuComplex *
      incy: int64_t
  cublasCsymv_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      n: int64_t
      alpha: const cuComplex *
      A: const cuComplex *
      lda: int64_t
      x: const cuComplex *
      incx: int64_t
      beta: const cuComplex *
      y: cuComplex *
      incy: int64_t
  cublasCsyr:
    result: cublasStatus_t
    symbol: cublasCsyr_v2
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      n: int
      alpha: const cuComplex *
      x: const cuComplex *
      incx: int
      A: cuComplex *
      lda: int
  cublasCsyr2:
    result: cublasStatus_t
    symbol: cublasCsyr2_v2
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      n: int
      alpha: const cuComplex *
      x: const cuComplex *
      incx: int
      y: const cuComplex *
      incy: int
      A: cuComplex *
      lda: int
  cublasCsyr2_64:
    result: cublasStatus_t
    symbol: cublasCsyr2_v2_64
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      n: int64_t
      alpha: const cuComplex *
      x: const cuComplex *
      incx: int64_t
      y: const cuComplex *
      incy: int64_t
      A: cuComplex *
      lda: int64_t
  cublasCsyr2_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      n: int64_t
      alpha: const cuComplex *
      x: const cuComplex *
      incx: int64_t
      y: const cuComplex *
      incy: int64_t
      A: cuComplex *
      lda: int64_t
  cublasCsyr2k:
    result: cublasStatus_t
    symbol: cublasCsyr2k_v2
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      n: int
      k: int
      alpha: const cuComplex *
      A: const cuComplex *
      lda: int
      B: const cuComplex *
      ldb: int
      beta: const cuComplex *
      C: cuComplex *
      ldc: int
  cublasCsyr2k_64:
    result: cublasStatus_t
    symbol: cublasCsyr2k_v2_64
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      n: int64_t
      k: int64_t
      alpha: const cuComplex *
      A: const cuComplex *
      lda: int64_t
      B: const cuComplex *
      ldb: int64_t
      beta: const cuComplex *
      C: cuComplex *
      ldc: int64_t
  cublasCsyr2k_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      n: int64_t
      k: int64_t
      alpha: const cuComplex *
      A: const cuComplex *
      lda: int64_t
      B: const cuComplex *
      ldb: int64_t
      beta: const cuComplex *
      C: cuComplex *
      ldc: int64_t
  cublasCsyr_64:
    result: cublasStatus_t
    symbol: cublasCsyr_v2_64
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      n: int64_t
      alpha: const cuComplex *
      x: const cuComplex *
      incx: int64_t
      A: cuComplex *
      lda: int64_t
  cublasCsyr_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      n: int64_t
      alpha: const cuComplex *
      x: const cuComplex *
      incx: int64_t
      A: cuComplex *
      lda: int64_t
  cublasCsyrk:
    result: cublasStatus_t
    symbol: cublasCsyrk_v2
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      n: int
      k: int
      alpha: const cuComplex *
      A: const cuComplex *
      lda: int
      beta: const cuComplex *
      C: cuComplex *
      ldc: int
  cublasCsyrk3mEx:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      n: int
      k: int
      alpha: const cuComplex *
      A: const void *
      Atype: cudaDataType
      lda: int
      beta: const cuComplex *
      C: void *
      Ctype: cudaDataType
      ldc: int
  cublasCsyrk3mEx_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      n: int64_t
      k: int64_t
      alpha: const cuComplex *
      A: const void *
      Atype: cudaDataType
      lda: int64_t
      beta: const cuComplex *
      C: void *
      Ctype: cudaDataType
      ldc: int64_t
  cublasCsyrkEx:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      n: int
      k: int
      alpha: const cuComplex *
      A: const void *
      Atype: cudaDataType
      lda: int
      beta: const cuComplex *
      C: void *
      Ctype: cudaDataType
      ldc: int
  cublasCsyrkEx_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      n: int64_t
      k: int64_t
      alpha: const cuComplex *
      A: const void *
      Atype: cudaDataType
      lda: int64_t
      beta: const cuComplex *
      C: void *
      Ctype: cudaDataType
      ldc: int64_t
  cublasCsyrk_64:
    result: cublasStatus_t
    symbol: cublasCsyrk_v2_64
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      n: int64_t
      k: int64_t
      alpha: const cuComplex *
      A: const cuComplex *
      lda: int64_t
      beta: const cuComplex *
      C: cuComplex *
      ldc: int64_t
  cublasCsyrk_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      n: int64_t
      k: int64_t
      alpha: const cuComplex *
      A: const cuComplex *
      lda: int64_t
      beta: const cuComplex *
      C: cuComplex *
      ldc: int64_t
  cublasCsyrkx:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      n: int
      k: int
      alpha: const cuComplex *
      A: const cuComplex *
      lda: int
      B: const cuComplex *
      ldb: int
      beta: const cuComplex *
      C: cuComplex *
      ldc: int
  cublasCsyrkx_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      n: int64_t
      k: int64_t
      alpha: const cuComplex *
      A: const cuComplex *
      lda: int64_t
      B: const cuComplex *
      ldb: int64_t
      beta: const cuComplex *
      C: cuComplex *
      ldc: int64_t
  cublasCtbmv:
    result: cublasStatus_t
    symbol: cublasCtbmv_v2
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      diag: cublasDiagType_t
      n: int
      k: int
      A: const cuComplex *
      lda: int
      x: cuComplex *
      incx: int
  cublasCtbmv_64:
    result: cublasStatus_t
    symbol: cublasCtbmv_v2_64
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      diag: cublasDiagType_t
      n: int64_t
      k: int64_t
      A: const cuComplex *
      lda: int64_t
      x: cuComplex *
      incx: int64_t
  cublasCtbmv_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      diag: cublasDiagType_t
      n: int64_t
      k: int64_t
      A: const cuComplex *
      lda: int64_t
      x: cuComplex *
      incx: int64_t
  cublasCtbsv:
    result: cublasStatus_t
    symbol: cublasCtbsv_v2
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      diag: cublasDiagType_t
      n: int
      k: int
      A: const cuComplex *
      lda: int
      x: cuComplex *
      incx: int
  cublasCtbsv_64:
    result: cublasStatus_t
    symbol: cublasCtbsv_v2_64
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      diag: cublasDiagType_t
      n: int64_t
      k: int64_t
      A: const cuComplex *
      lda: int64_t
      x: cuComplex *
      incx: int64_t
  cublasCtbsv_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      diag: cublasDiagType_t
      n: int64_t
      k: int64_t
      A: const cuComplex *
      lda: int64_t
      x: cuComplex *
      incx: int64_t
  cublasCtpmv:
    result: cublasStatus_t
    symbol: cublasCtpmv_v2
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      diag: cublasDiagType_t
      n: int
      AP: const cuComplex *
      x: cuComplex *
      incx: int
  cublasCtpmv_64:
    result: cublasStatus_t
    symbol: cublasCtpmv_v2_64
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      diag: cublasDiagType_t
      n: int64_t
      AP: const cuComplex *
      x: cuComplex *
      incx: int64_t
  cublasCtpmv_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      diag: cublasDiagType_t
      n: int64_t
      AP: const cuComplex *
      x: cuComplex *
      incx: int64_t
  cublasCtpsv:
    result: cublasStatus_t
    symbol: cublasCtpsv_v2
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      diag: cublasDiagType_t
      n: int
      AP: const cuComplex *
      x: cuComplex *
      incx: int
  cublasCtpsv_64:
    result: cublasStatus_t
    symbol: cublasCtpsv_v2_64
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      diag: cublasDiagType_t
      n: int64_t
      AP: const cuComplex *
      x: cuComplex *
      incx: int64_t
  cublasCtpsv_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      diag: cublasDiagType_t
      n: int64_t
      AP: const cuComplex *
      x: cuComplex *
      incx: int64_t
  cublasCtpttr:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      n: int
      AP: const cuComplex *
      A: cuComplex *
      lda: int
  cublasCtrmm:
    result: cublasStatus_t
    symbol: cublasCtrmm_v2
    parameters:
      handle: cublasHandle_t
      side: cublasSideMode_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      diag: cublasDiagType_t
      m: int
      n: int
      alpha: const cuComplex *
      A: const cuComplex *
      lda: int
      B: const cuComplex *
      ldb: int
      C: cuComplex *
      ldc: int
  cublasCtrmm_64:
    result: cublasStatus_t
    symbol: cublasCtrmm_v2_64
    parameters:
      handle: cublasHandle_t
      side: cublasSideMode_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      diag: cublasDiagType_t
      m: int64_t
      n: int64_t
      alpha: const cuComplex *
      A: const cuComplex *
      lda: int64_t
      B: const cuComplex *
      ldb: int64_t
      C: cuComplex *
      ldc: int64_t
  cublasCtrmm_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      side: cublasSideMode_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      diag: cublasDiagType_t
      m: int64_t
      n: int64_t
      alpha: const cuComplex *
      A: const cuComplex *
      lda: int64_t
      B: const cuComplex *
      ldb: int64_t
      C: cuComplex *
      ldc: int64_t
  cublasCtrmv:
    result: cublasStatus_t
    symbol: cublasCtrmv_v2
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      diag: cublasDiagType_t
      n: int
      A: const cuComplex *
      lda: int
      x: cuComplex *
      incx: int
  cublasCtrmv_64:
    result: cublasStatus_t
    symbol: cublasCtrmv_v2_64
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      diag: cublasDiagType_t
      n: int64_t
      A: const cuComplex *
      lda: int64_t
      x: cuComplex *
      incx: int64_t
  cublasCtrmv_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      diag: cublasDiagType_t
      n: int64_t
      A: const cuComplex *
      lda: int64_t
      x: cuComplex *
      incx: int64_t
  cublasCtrsm:
    result: cublasStatus_t
    symbol: cublasCtrsm_v2
    parameters:
      handle: cublasHandle_t
      side: cublasSideMode_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      diag: cublasDiagType_t
      m: int
      n: int
      alpha: const cuComplex *
      A: const cuComplex *
      lda: int
      B: cuComplex *
      ldb: int
  cublasCtrsmBatched:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      side: cublasSideMode_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      diag: cublasDiagType_t
      m: int
      n: int
      alpha: const cuComplex *
      A: "const cuComplex *const[]"
      lda: int
      B: "cuComplex *const[]"
      ldb: int
      batchCount: int
  cublasCtrsmBatched_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      side: cublasSideMode_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      diag: cublasDiagType_t
      m: int64_t
      n: int64_t
      alpha: const cuComplex *
      A: "const cuComplex *const[]"
      lda: int64_t
      B: "cuComplex *const[]"
      ldb: int64_t
      batchCount: int64_t
  cublasCtrsm_64:
    result: cublasStatus_t
    symbol: cublasCtrsm_v2_64
    parameters:
      handle: cublasHandle_t
      side: cublasSideMode_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      diag: cublasDiagType_t
      m: int64_t
      n: int64_t
      alpha: const cuComplex *
      A: const cuComplex *
      lda: int64_t
      B: cuComplex *
      ldb: int64_t
  cublasCtrsm_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      side: cublasSideMode_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      diag: cublasDiagType_t
      m: int64_t
      n: int64_t
      alpha: const cuComplex *
      A: const cuComplex *
      lda: int64_t
      B: cuComplex *
      ldb: int64_t
  cublasCtrsv:
    result: cublasStatus_t
    symbol: cublasCtrsv_v2
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      diag: cublasDiagType_t
      n: int
      A: const cuComplex *
      lda: int
      x: cuComplex *
      incx: int
  cublasCtrsv_64:
    result: cublasStatus_t
    symbol: cublasCtrsv_v2_64
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      diag: cublasDiagType_t
      n: int64_t
      A: const cuComplex *
      lda: int64_t
      x: cuComplex *
      incx: int64_t
  cublasCtrsv_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      diag: cublasDiagType_t
      n: int64_t
      A: const cuComplex *
      lda: int64_t
      x: cuComplex *
      incx: int64_t
  cublasCtrttp:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      n: int
      A: const cuComplex *
      lda: int
      AP: cuComplex *
  cublasDasum:
    result: cublasStatus_t
    symbol: cublasDasum_v2
    parameters:
      handle: cublasHandle_t
      n: int
      x: const double *
      incx: int
      result: double *
  cublasDasum_64:
    result: cublasStatus_t
    symbol: cublasDasum_v2_64
    parameters:
      handle: cublasHandle_t
      n: int64_t
      x: const double *
      incx: int64_t
      result: double *
  cublasDasum_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      n: int64_t
      x: const double *
      incx: int64_t
      result: double *
  cublasDaxpy:
    result: cublasStatus_t
    symbol: cublasDaxpy_v2
    parameters:
      handle: cublasHandle_t
      n: int
      alpha: const double *
      x: const double *
      incx: int
      y: double *
      incy: int
  cublasDaxpy_64:
    result: cublasStatus_t
    symbol: cublasDaxpy_v2_64
    parameters:
      handle: cublasHandle_t
      n: int64_t
      alpha: const double *
      x: const double *
      incx: int64_t
      y: double *
      incy: int64_t
  cublasDaxpy_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      n: int64_t
      alpha: const double *
      x: const double *
      incx: int64_t
      y: double *
      incy: int64_t
  cublasDcopy:
    result: cublasStatus_t
    symbol: cublasDcopy_v2
    parameters:
      handle: cublasHandle_t
      n: int
      x: const double *
      incx: int
      y: double *
      incy: int
  cublasDcopy_64:
    result: cublasStatus_t
    symbol: cublasDcopy_v2_64
    parameters:
      handle: cublasHandle_t
      n: int64_t
      x: const double *
      incx: int64_t
      y: double *
      incy: int64_t
  cublasDcopy_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      n: int64_t
      x: const double *
      incx: int64_t
      y: double *
      incy: int64_t
  cublasDdgmm:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      mode: cublasSideMode_t
      m: int
      n: int
      A: const double *
      lda: int
      x: const double *
      incx: int
      C: double *
      ldc: int
  cublasDdgmm_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      mode: cublasSideMode_t
      m: int64_t
      n: int64_t
      A: const double *
      lda: int64_t
      x: const double *
      incx: int64_t
      C: double *
      ldc: int64_t
  cublasDdot:
    result: cublasStatus_t
    symbol: cublasDdot_v2
    parameters:
      handle: cublasHandle_t
      n: int
      x: const double *
      incx: int
      y: const double *
      incy: int
      result: double *
  cublasDdot_64:
    result: cublasStatus_t
    symbol: cublasDdot_v2_64
    parameters:
      handle: cublasHandle_t
      n: int64_t
      x: const double *
      incx: int64_t
      y: const double *
      incy: int64_t
      result: double *
  cublasDdot_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      n: int64_t
      x: const double *
      incx: int64_t
      y: const double *
      incy: int64_t
      result: double *
  cublasDestroy:
    result: cublasStatus_t
    symbol: cublasDestroy_v2
    parameters:
      handle: cublasHandle_t
  cublasDgbmv:
    result: cublasStatus_t
    symbol: cublasDgbmv_v2
    parameters:
      handle: cublasHandle_t
      trans: cublasOperation_t
      m: int
      n: int
      kl: int
      ku: int
      alpha: const double *
      A: const double *
      lda: int
      x: const double *
      incx: int
      beta: const double *
      y: double *
      incy: int
  cublasDgbmv_64:
    result: cublasStatus_t
    symbol: cublasDgbmv_v2_64
    parameters:
      handle: cublasHandle_t
      trans: cublasOperation_t
      m: int64_t
      n: int64_t
      kl: int64_t
      ku: int64_t
      alpha: const double *
      A: const double *
      lda: int64_t
      x: const double *
      incx: int64_t
      beta: const double *
      y: double *
      incy: int64_t
  cublasDgbmv_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      trans: cublasOperation_t
      m: int64_t
      n: int64_t
      kl: int64_t
      ku: int64_t
      alpha: const double *
      A: const double *
      lda: int64_t
      x: const double *
      incx: int64_t
      beta: const double *
      y: double *
      incy: int64_t
  cublasDgeam:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      transa: cublasOperation_t
      transb: cublasOperation_t
      m: int
      n: int
      alpha: const double *
      A: const double *
      lda: int
      beta: const double *
      B: const double *
      ldb: int
      C: double *
      ldc: int
  cublasDgeam_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      transa: cublasOperation_t
      transb: cublasOperation_t
      m: int64_t
      n: int64_t
      alpha: const double *
      A: const double *
      lda: int64_t
      beta: const double *
      B: const double *
      ldb: int64_t
      C: double *
      ldc: int64_t
  cublasDgelsBatched:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      trans: cublasOperation_t
      m: int
      n: int
      nrhs: int
      Aarray: "double *const[]"
      lda: int
      Carray: "double *const[]"
      ldc: int
      info: int *
      devInfoArray: int *
      batchSize: int
  cublasDgemm:
    result: cublasStatus_t
    symbol: cublasDgemm_v2
    parameters:
      handle: cublasHandle_t
      transa: cublasOperation_t
      transb: cublasOperation_t
      m: int
      n: int
      k: int
      alpha: const double *
      A: const double *
      lda: int
      B: const double *
      ldb: int
      beta: const double *
      C: double *
      ldc: int
  cublasDgemmBatched:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      transa: cublasOperation_t
      transb: cublasOperation_t
      m: int
      n: int
      k: int
      alpha: const double *
      Aarray: "const double *const[]"
      lda: int
      Barray: "const double *const[]"
      ldb: int
      beta: const double *
      Carray: "double *const[]"
      ldc: int
      batchCount: int
  cublasDgemmBatched_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      transa: cublasOperation_t
      transb: cublasOperation_t
      m: int64_t
      n: int64_t
      k: int64_t
      alpha: const double *
      Aarray: "const double *const[]"
      lda: int64_t
      Barray: "const double *const[]"
      ldb: int64_t
      beta: const double *
      Carray: "double *const[]"
      ldc: int64_t
      batchCount: int64_t
  cublasDgemmGroupedBatched:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      transa_array: "const cublasOperation_t[]"
      transb_array: "const cublasOperation_t[]"
      m_array: "const int[]"
      n_array: "const int[]"
      k_array: "const int[]"
      alpha_array: "const double[]"
      Aarray: "const double *const[]"
      lda_array: "const int[]"
      Barray: "const double *const[]"
      ldb_array: "const int[]"
      beta_array: "const double[]"
      Carray: "double *const[]"
      ldc_array: "const int[]"
      group_count: int
      group_size: "const int[]"
  cublasDgemmGroupedBatched_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      transa_array: "const cublasOperation_t[]"
      transb_array: "const cublasOperation_t[]"
      m_array: "const int64_t[]"
      n_array: "const int64_t[]"
      k_array: "const int64_t[]"
      alpha_array: "const double[]"
      Aarray: "const double *const[]"
      lda_array: "const int64_t[]"
      Barray: "const double *const[]"
      ldb_array: "const int64_t[]"
      beta_array: "const double[]"
      Carray: "double *const[]"
      ldc_array: "const int64_t[]"
      group_count: int64_t
      group_size: "const int64_t[]"
  cublasDgemmStridedBatched:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      transa: cublasOperation_t
      transb: cublasOperation_t
      m: int
      n: int
      k: int
      alpha: const double *
      A: const double *
      lda: int
      strideA: long long
      B: const double *
      ldb: int
      strideB: long long
      beta: const double *
      C: double *
      ldc: int
      strideC: long long
      batchCount: int
  cublasDgemmStridedBatched_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      transa: cublasOperation_t
      transb: cublasOperation_t
      m: int64_t
      n: int64_t
      k: int64_t
      alpha: const double *
      A: const double *
      lda: int64_t
      strideA: long long
      B: const double *
      ldb: int64_t
      strideB: long long
      beta: const double *
      C: double *
      ldc: int64_t
      strideC: long long
      batchCount: int64_t
  cublasDgemm_64:
    result: cublasStatus_t
    symbol: cublasDgemm_v2_64
    parameters:
      handle: cublasHandle_t
      transa: cublasOperation_t
      transb: cublasOperation_t
      m: int64_t
      n: int64_t
      k: int64_t
      alpha: const double *
      A: const double *
      lda: int64_t
      B: const double *
      ldb: int64_t
      beta: const double *
      C: double *
      ldc: int64_t
  cublasDgemm_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      transa: cublasOperation_t
      transb: cublasOperation_t
      m: int64_t
      n: int64_t
      k: int64_t
      alpha: const double *
      A: const double *
      lda: int64_t
      B: const double *
      ldb: int64_t
      beta: const double *
      C: double *
      ldc: int64_t
  cublasDgemv:
    result: cublasStatus_t
    symbol: cublasDgemv_v2
    parameters:
      handle: cublasHandle_t
      trans: cublasOperation_t
      m: int
      n: int
      alpha: const double *
      A: const double *
      lda: int
      x: const double *
      incx: int
      beta: const double *
      y: double *
      incy: int
  cublasDgemvBatched:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      trans: cublasOperation_t
      m: int
      n: int
      alpha: const double *
      Aarray: "const double *const[]"
      lda: int
      xarray: "const double *const[]"
      incx: int
      beta: const double *
      yarray: "double *const[]"
      incy: int
      batchCount: int
  cublasDgemvBatched_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      trans: cublasOperation_t
      m: int64_t
      n: int64_t
      alpha: const double *
      Aarray: "const double *const[]"
      lda: int64_t
      xarray: "const double *const[]"
      incx: int64_t
      beta: const double *
      yarray: "double *const[]"
      incy: int64_t
      batchCount: int64_t
  cublasDgemvStridedBatched:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      trans: cublasOperation_t
      m: int
      n: int
      alpha: const double *
      A: const double *
      lda: int
      strideA: long long
      x: const double *
      incx: int
      stridex: long long
      beta: const double *
      y: double *
      incy: int
      stridey: long long
      batchCount: int
  cublasDgemvStridedBatched_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      trans: cublasOperation_t
      m: int64_t
      n: int64_t
      alpha: const double *
      A: const double *
      lda: int64_t
      strideA: long long
      x: const double *
      incx: int64_t
      stridex: long long
      beta: const double *
      y: double *
      incy: int64_t
      stridey: long long
      batchCount: int64_t
  cublasDgemv_64:
    result: cublasStatus_t
    symbol: cublasDgemv_v2_64
    parameters:
      handle: cublasHandle_t
      trans: cublasOperation_t
      m: int64_t
      n: int64_t
      alpha: const double *
      A: const double *
      lda: int64_t
      x: const double *
      incx: int64_t
      beta: const double *
      y: double *
      incy: int64_t
  cublasDgemv_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      trans: cublasOperation_t
      m: int64_t
      n: int64_t
      alpha: const double *
      A: const double *
      lda: int64_t
      x: const double *
      incx: int64_t
      beta: const double *
      y: double *
      incy: int64_t
  cublasDgeqrfBatched:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      m: int
      n: int
      Aarray: "double *const[]"
      lda: int
      TauArray: "double *const[]"
      info: int *
      batchSize: int
  cublasDger:
    result: cublasStatus_t
    symbol: cublasDger_v2
    parameters:
      handle: cublasHandle_t
      m: int
      n: int
      alpha: const double *
      x: const double *
      incx: int
      y: const double *
      incy: int
      A: double *
      lda: int
  cublasDger_64:
    result: cublasStatus_t
    symbol: cublasDger_v2_64
    parameters:
      handle: cublasHandle_t
      m: int64_t
      n: int64_t
      alpha: const double *
      x: const double *
      incx: int64_t
      y: const double *
      incy: int64_t
      A: double *
      lda: int64_t
  cublasDger_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      m: int64_t
      n: int64_t
      alpha: const double *
      x: const double *
      incx: int64_t
      y: const double *
      incy: int64_t
      A: double *
      lda: int64_t
  cublasDgetrfBatched:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      n: int
      A: "double *const[]"
      lda: int
      P: int *
      info: int *
      batchSize: int
  cublasDgetriBatched:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      n: int
      A: "const double *const[]"
      lda: int
      P: const int *
      C: "double *const[]"
      ldc: int
      info: int *
      batchSize: int
  cublasDgetrsBatched:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      trans: cublasOperation_t
      n: int
      nrhs: int
      Aarray: "const double *const[]"
      lda: int
      devIpiv: const int *
      Barray: "double *const[]"
      ldb: int
      info: int *
      batchSize: int
  cublasDmatinvBatched:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      n: int
      A: "const double *const[]"
      lda: int
      Ainv: "double *const[]"
      lda_inv: int
      info: int *
      batchSize: int
  cublasDnrm2:
    result: cublasStatus_t
    symbol: cublasDnrm2_v2
    parameters:
      handle: cublasHandle_t
      n: int
      x: const double *
      incx: int
      result: double *
  cublasDnrm2_64:
    result: cublasStatus_t
    symbol: cublasDnrm2_v2_64
    parameters:
      handle: cublasHandle_t
      n: int64_t
      x: const double *
      incx: int64_t
      result: double *
  cublasDnrm2_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      n: int64_t
      x: const double *
      incx: int64_t
      result: double *
  cublasDotEx:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      n: int
      x: const void *
      xType: cudaDataType
      incx: int
      y: const void *
      yType: cudaDataType
      incy: int
      result: void *
      resultType: cudaDataType
      executionType: cudaDataType
  cublasDotEx_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      n: int64_t
      x: const void *
      xType: cudaDataType
      incx: int64_t
      y: const void *
      yType: cudaDataType
      incy: int64_t
      result: void *
      resultType: cudaDataType
      executionType: cudaDataType
  cublasDotcEx:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      n: int
      x: const void *
      xType: cudaDataType
      incx: int
      y: const void *
      yType: cudaDataType
      incy: int
      result: void *
      resultType: cudaDataType
      executionType: cudaDataType
  cublasDotcEx_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      n: int64_t
      x: const void *
      xType: cudaDataType
      incx: int64_t
      y: const void *
      yType: cudaDataType
      incy: int64_t
      result: void *
      resultType: cudaDataType
      executionType: cudaDataType
  cublasDrot:
    result: cublasStatus_t
    symbol: cublasDrot_v2
    parameters:
      handle: cublasHandle_t
      n: int
      x: double *
      incx: int
      y: double *
      incy: int
      c: const double *
      s: const double *
  cublasDrot_64:
    result: cublasStatus_t
    symbol: cublasDrot_v2_64
    parameters:
      handle: cublasHandle_t
      n: int64_t
      x: double *
      incx: int64_t
      y: double *
      incy: int64_t
      c: const double *
      s: const double *
  cublasDrot_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      n: int64_t
      x: double *
      incx: int64_t
      y: double *
      incy: int64_t
      c: const double *
      s: const double *
  cublasDrotg:
    result: cublasStatus_t
    symbol: cublasDrotg_v2
    parameters:
      handle: cublasHandle_t
      a: double *
      b: double *
      c: double *
      s: double *
  cublasDrotm:
    result: cublasStatus_t
    symbol: cublasDrotm_v2
    parameters:
      handle: cublasHandle_t
      n: int
      x: double *
      incx: int
      y: double *
      incy: int
      param: const double *
  cublasDrotm_64:
    result: cublasStatus_t
    symbol: cublasDrotm_v2_64
    parameters:
      handle: cublasHandle_t
      n: int64_t
      x: double *
      incx: int64_t
      y: double *
      incy: int64_t
      param: const double *
  cublasDrotm_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      n: int64_t
      x: double *
      incx: int64_t
      y: double *
      incy: int64_t
      param: const double *
  cublasDrotmg:
    result: cublasStatus_t
    symbol: cublasDrotmg_v2
    parameters:
      handle: cublasHandle_t
      d1: double *
      d2: double *
      x1: double *
      y1: const double *
      param: double *
  cublasDsbmv:
    result: cublasStatus_t
    symbol: cublasDsbmv_v2
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      n: int
      k: int
      alpha: const double *
      A: const double *
      lda: int
      x: const double *
      incx: int
      beta: const double *
      y: double *
      incy: int
  cublasDsbmv_64:
    result: cublasStatus_t
    symbol: cublasDsbmv_v2_64
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      n: int64_t
      k: int64_t
      alpha: const double *
      A: const double *
      lda: int64_t
      x: const double *
      incx: int64_t
      beta: const double *
      y: double *
      incy: int64_t
  cublasDsbmv_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      n: int64_t
      k: int64_t
      alpha: const double *
      A: const double *
      lda: int64_t
      x: const double *
      incx: int64_t
      beta: const double *
      y: double *
      incy: int64_t
  cublasDscal:
    result: cublasStatus_t
    symbol: cublasDscal_v2
    parameters:
      handle: cublasHandle_t
      n: int
      alpha: const double *
      x: double *
      incx: int
  cublasDscal_64:
    result: cublasStatus_t
    symbol: cublasDscal_v2_64
    parameters:
      handle: cublasHandle_t
      n: int64_t
      alpha: const double *
      x: double *
      incx: int64_t
  cublasDscal_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      n: int64_t
      alpha: const double *
      x: double *
      incx: int64_t
  cublasDspmv:
    result: cublasStatus_t
    symbol: cublasDspmv_v2
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      n: int
      alpha: const double *
      AP: const double *
      x: const double *
      incx: int
      beta: const double *
      y: double *
      incy: int
  cublasDspmv_64:
    result: cublasStatus_t
    symbol: cublasDspmv_v2_64
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      n: int64_t
      alpha: const double *
      AP: const double *
      x: const double *
      incx: int64_t
      beta: const double *
      y: double *
      incy: int64_t
  cublasDspmv_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      n: int64_t
      alpha: const double *
      AP: const double *
      x: const double *
      incx: int64_t
      beta: const double *
      y: double *
      incy: int64_t
  cublasDspr:
    result: cublasStatus_t
    symbol: cublasDspr_v2
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      n: int
      alpha: const double *
      x: const double *
      incx: int
      AP: double *
  cublasDspr2:
    result: cublasStatus_t
    symbol: cublasDspr2_v2
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      n: int
      alpha: const double *
      x: const double *
      incx: int
      y: const double *
      incy: int
      AP: double *
  cublasDspr2_64:
    result: cublasStatus_t
    symbol: cublasDspr2_v2_64
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      n: int64_t
      alpha: const double *
      x: const double *
      incx: int64_t
      y: const double *
      incy: int64_t
      AP: double *
  cublasDspr2_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      n: int64_t
      alpha: const double *
      x: const double *
      incx: int64_t
      y: const double *
      incy: int64_t
      AP: double *
  cublasDspr_64:
    result: cublasStatus_t
    symbol: cublasDspr_v2_64
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      n: int64_t
      alpha: const double *
      x: const double *
      incx: int64_t
      AP: double *
  cublasDspr_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      n: int64_t
      alpha: const double *
      x: const double *
      incx: int64_t
      AP: double *
  cublasDswap:
    result: cublasStatus_t
    symbol: cublasDswap_v2
    parameters:
      handle: cublasHandle_t
      n: int
      x: double *
      incx: int
      y: double *
      incy: int
  cublasDswap_64:
    result: cublasStatus_t
    symbol: cublasDswap_v2_64
    parameters:
      handle: cublasHandle_t
      n: int64_t
      x: double *
      incx: int64_t
      y: double *
      incy: int64_t
  cublasDswap_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      n: int64_t
      x: double *
      incx: int64_t
      y: double *
      incy: int64_t
  cublasDsymm:
    result: cublasStatus_t
    symbol: cublasDsymm_v2
    parameters:
      handle: cublasHandle_t
      side: cublasSideMode_t
      uplo: cublasFillMode_t
      m: int
      n: int
      alpha: const double *
      A: const double *
      lda: int
      B: const double *
      ldb: int
      beta: const double *
      C: double *
      ldc: int
  cublasDsymm_64:
    result: cublasStatus_t
    symbol: cublasDsymm_v2_64
    parameters:
      handle: cublasHandle_t
      side: cublasSideMode_t
      uplo: cublasFillMode_t
      m: int64_t
      n: int64_t
      alpha: const double *
      A: const double *
      lda: int64_t
      B: const double *
      ldb: int64_t
      beta: const double *
      C: double *
      ldc: int64_t
  cublasDsymm_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      side: cublasSideMode_t
      uplo: cublasFillMode_t
      m: int64_t
      n: int64_t
      alpha: const double *
      A: const double *
      lda: int64_t
      B: const double *
      ldb: int64_t
      beta: const double *
      C: double *
      ldc: int64_t
  cublasDsymv:
    result: cublasStatus_t
    symbol: cublasDsymv_v2
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      n: int
      alpha: const double *
      A: const double *
      lda: int
      x: const double *
      incx: int
      beta: const double *
      y: double *
      incy: int
  cublasDsymv_64:
    result: cublasStatus_t
    symbol: cublasDsymv_v2_64
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      n: int64_t
      alpha: const double *
      A: const double *
      lda: int64_t
      x: const double *
      incx: int64_t
      beta: const double *
      y: double *
      incy: int64_t
  cublasDsymv_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      n: int64_t
      alpha: const double *
      A: const double *
      lda: int64_t
      x: const double *
      incx: int64_t
      beta: const double *
      y: double *
      incy: int64_t
  cublasDsyr:
    result: cublasStatus_t
    symbol: cublasDsyr_v2
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      n: int
      alpha: const double *
      x: const double *
      incx: int
      A: double *
      lda: int
  cublasDsyr2:
    result: cublasStatus_t
    symbol: cublasDsyr2_v2
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      n: int
      alpha: const double *
      x: const double *
      incx: int
      y: const double *
      incy: int
      A: double *
      lda: int
  cublasDsyr2_64:
    result: cublasStatus_t
    symbol: cublasDsyr2_v2_64
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      n: int64_t
      alpha: const double *
      x: const double *
      incx: int64_t
      y: const double *
      incy: int64_t
      A: double *
      lda: int64_t
  cublasDsyr2_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      n: int64_t
      alpha: const double *
      x: const double *
      incx: int64_t
      y: const double *
      incy: int64_t
      A: double *
      lda: int64_t
  cublasDsyr2k:
    result: cublasStatus_t
    symbol: cublasDsyr2k_v2
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      n: int
      k: int
      alpha: const double *
      A: const double *
      lda: int
      B: const double *
      ldb: int
      beta: const double *
      C: double *
      ldc: int
  cublasDsyr2k_64:
    result: cublasStatus_t
    symbol: cublasDsyr2k_v2_64
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      n: int64_t
      k: int64_t
      alpha: const double *
      A: const double *
      lda: int64_t
      B: const double *
      ldb: int64_t
      beta: const double *
      C: double *
      ldc: int64_t
  cublasDsyr2k_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      n: int64_t
      k: int64_t
      alpha: const double *
      A: const double *
      lda: int64_t
      B: const double *
      ldb: int64_t
      beta: const double *
      C: double *
      ldc: int64_t
  cublasDsyr_64:
    result: cublasStatus_t
    symbol: cublasDsyr_v2_64
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      n: int64_t
      alpha: const double *
      x: const double *
      incx: int64_t
      A: double *
      lda: int64_t
  cublasDsyr_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      n: int64_t
      alpha: const double *
      x: const double *
      incx: int64_t
      A: double *
      lda: int64_t
  cublasDsyrk:
    result: cublasStatus_t
    symbol: cublasDsyrk_v2
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      n: int
      k: int
      alpha: const double *
      A: const double *
      lda: int
      beta: const double *
      C: double *
      ldc: int
  cublasDsyrk_64:
    result: cublasStatus_t
    symbol: cublasDsyrk_v2_64
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      n: int64_t
      k: int64_t
      alpha: const double *
      A: const double *
      lda: int64_t
      beta: const double *
      C: double *
      ldc: int64_t
  cublasDsyrk_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      n: int64_t
      k: int64_t
      alpha: const double *
      A: const double *
      lda: int64_t
      beta: const double *
      C: double *
      ldc: int64_t
  cublasDsyrkx:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      n: int
      k: int
      alpha: const double *
      A: const double *
      lda: int
      B: const double *
      ldb: int
      beta: const double *
      C: double *
      ldc: int
  cublasDsyrkx_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      n: int64_t
      k: int64_t
      alpha: const double *
      A: const double *
      lda: int64_t
      B: const double *
      ldb: int64_t
      beta: const double *
      C: double *
      ldc: int64_t
  cublasDtbmv:
    result: cublasStatus_t
    symbol: cublasDtbmv_v2
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      diag: cublasDiagType_t
      n: int
      k: int
      A: const double *
      lda: int
      x: double *
      incx: int
  cublasDtbmv_64:
    result: cublasStatus_t
    symbol: cublasDtbmv_v2_64
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      diag: cublasDiagType_t
      n: int64_t
      k: int64_t
      A: const double *
      lda: int64_t
      x: double *
      incx: int64_t
  cublasDtbmv_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      diag: cublasDiagType_t
      n: int64_t
      k: int64_t
      A: const double *
      lda: int64_t
      x: double *
      incx: int64_t
  cublasDtbsv:
    result: cublasStatus_t
    symbol: cublasDtbsv_v2
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      diag: cublasDiagType_t
      n: int
      k: int
      A: const double *
      lda: int
      x: double *
      incx: int
  cublasDtbsv_64:
    result: cublasStatus_t
    symbol: cublasDtbsv_v2_64
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      diag: cublasDiagType_t
      n: int64_t
      k: int64_t
      A: const double *
      lda: int64_t
      x: double *
      incx: int64_t
  cublasDtbsv_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      diag: cublasDiagType_t
      n: int64_t
      k: int64_t
      A: const double *
      lda: int64_t
      x: double *
      incx: int64_t
  cublasDtpmv:
    result: cublasStatus_t
    symbol: cublasDtpmv_v2
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      diag: cublasDiagType_t
      n: int
      AP: const double *
      x: double *
      incx: int
  cublasDtpmv_64:
    result: cublasStatus_t
    symbol: cublasDtpmv_v2_64
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      diag: cublasDiagType_t
      n: int64_t
      AP: const double *
      x: double *
      incx: int64_t
  cublasDtpmv_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      diag: cublasDiagType_t
      n: int64_t
      AP: const double *
      x: double *
      incx: int64_t
  cublasDtpsv:
    result: cublasStatus_t
    symbol: cublasDtpsv_v2
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      diag: cublasDiagType_t
      n: int
      AP: const double *
      x: double *
      incx: int
  cublasDtpsv_64:
    result: cublasStatus_t
    symbol: cublasDtpsv_v2_64
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      diag: cublasDiagType_t
      n: int64_t
      AP: const double *
      x: double *
      incx: int64_t
  cublasDtpsv_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      diag: cublasDiagType_t
      n: int64_t
      AP: const double *
      x: double *
      incx: int64_t
  cublasDtpttr:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      n: int
      AP: const double *
      A: double *
      lda: int
  cublasDtrmm:
    result: cublasStatus_t
    symbol: cublasDtrmm_v2
    parameters:
      handle: cublasHandle_t
      side: cublasSideMode_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      diag: cublasDiagType_t
      m: int
      n: int
      alpha: const double *
      A: const double *
      lda: int
      B: const double *
      ldb: int
      C: double *
      ldc: int
  cublasDtrmm_64:
    result: cublasStatus_t
    symbol: cublasDtrmm_v2_64
    parameters:
      handle: cublasHandle_t
      side: cublasSideMode_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      diag: cublasDiagType_t
      m: int64_t
      n: int64_t
      alpha: const double *
      A: const double *
      lda: int64_t
      B: const double *
      ldb: int64_t
      C: double *
      ldc: int64_t
  cublasDtrmm_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      side: cublasSideMode_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      diag: cublasDiagType_t
      m: int64_t
      n: int64_t
      alpha: const double *
      A: const double *
      lda: int64_t
      B: const double *
      ldb: int64_t
      C: double *
      ldc: int64_t
  cublasDtrmv:
    result: cublasStatus_t
    symbol: cublasDtrmv_v2
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      diag: cublasDiagType_t
      n: int
      A: const double *
      lda: int
      x: double *
      incx: int
  cublasDtrmv_64:
    result: cublasStatus_t
    symbol: cublasDtrmv_v2_64
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      diag: cublasDiagType_t
      n: int64_t
      A: const double *
      lda: int64_t
      x: double *
      incx: int64_t
  cublasDtrmv_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      diag: cublasDiagType_t
      n: int64_t
      A: const double *
      lda: int64_t
      x: double *
      incx: int64_t
  cublasDtrsm:
    result: cublasStatus_t
    symbol: cublasDtrsm_v2
    parameters:
      handle: cublasHandle_t
      side: cublasSideMode_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      diag: cublasDiagType_t
      m: int
      n: int
      alpha: const double *
      A: const double *
      lda: int
      B: double *
      ldb: int
  cublasDtrsmBatched:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      side: cublasSideMode_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      diag: cublasDiagType_t
      m: int
      n: int
      alpha: const double *
      A: "const double *const[]"
      lda: int
      B: "double *const[]"
      ldb: int
      batchCount: int
  cublasDtrsmBatched_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      side: cublasSideMode_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      diag: cublasDiagType_t
      m: int64_t
      n: int64_t
      alpha: const double *
      A: "const double *const[]"
      lda: int64_t
      B: "double *const[]"
      ldb: int64_t
      batchCount: int64_t
  cublasDtrsm_64:
    result: cublasStatus_t
    symbol: cublasDtrsm_v2_64
    parameters:
      handle: cublasHandle_t
      side: cublasSideMode_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      diag: cublasDiagType_t
      m: int64_t
      n: int64_t
      alpha: const double *
      A: const double *
      lda: int64_t
      B: double *
      ldb: int64_t
  cublasDtrsm_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      side: cublasSideMode_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      diag: cublasDiagType_t
      m: int64_t
      n: int64_t
      alpha: const double *
      A: const double *
      lda: int64_t
      B: double *
      ldb: int64_t
  cublasDtrsv:
    result: cublasStatus_t
    symbol: cublasDtrsv_v2
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      diag: cublasDiagType_t
      n: int
      A: const double *
      lda: int
      x: double *
      incx: int
  cublasDtrsv_64:
    result: cublasStatus_t
    symbol: cublasDtrsv_v2_64
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      diag: cublasDiagType_t
      n: int64_t
      A: const double *
      lda: int64_t
      x: double *
      incx: int64_t
  cublasDtrsv_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      diag: cublasDiagType_t
      n: int64_t
      A: const double *
      lda: int64_t
      x: double *
      incx: int64_t
  cublasDtrttp:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      n: int
      A: const double *
      lda: int
      AP: double *
  cublasDzasum:
    result: cublasStatus_t
    symbol: cublasDzasum_v2
    parameters:
      handle: cublasHandle_t
      n: int
      x: const cuDoubleComplex *
      incx: int
      result: double *
  cublasDzasum_64:
    result: cublasStatus_t
    symbol: cublasDzasum_v2_64
    parameters:
      handle: cublasHandle_t
      n: int64_t
      x: const cuDoubleComplex *
      incx: int64_t
      result: double *
  cublasDzasum_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      n: int64_t
      x: const cuDoubleComplex *
      incx: int64_t
      result: double *
  cublasDznrm2:
    result: cublasStatus_t
    symbol: cublasDznrm2_v2
    parameters:
      handle: cublasHandle_t
      n: int
      x: const cuDoubleComplex *
      incx: int
      result: double *
  cublasDznrm2_64:
    result: cublasStatus_t
    symbol: cublasDznrm2_v2_64
    parameters:
      handle: cublasHandle_t
      n: int64_t
      x: const cuDoubleComplex *
      incx: int64_t
      result: double *
  cublasDznrm2_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      n: int64_t
      x: const cuDoubleComplex *
      incx: int64_t
      result: double *
  cublasGemmBatchedEx:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      transa: cublasOperation_t
      transb: cublasOperation_t
      m: int
      n: int
      k: int
      alpha: const void *
      Aarray: "const void *const[]"
      Atype: cudaDataType
      lda: int
      Barray: "const void *const[]"
      Btype: cudaDataType
      ldb: int
      beta: const void *
      Carray: "void *const[]"
      Ctype: cudaDataType
      ldc: int
      batchCount: int
      computeType: cublasComputeType_t
      algo: cublasGemmAlgo_t
  cublasGemmBatchedEx_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      transa: cublasOperation_t
      transb: cublasOperation_t
      m: int64_t
      n: int64_t
      k: int64_t
      alpha: const void *
      Aarray: "const void *const[]"
      Atype: cudaDataType
      lda: int64_t
      Barray: "const void *const[]"
      Btype: cudaDataType
      ldb: int64_t
      beta: const void *
      Carray: "void *const[]"
      Ctype: cudaDataType
      ldc: int64_t
      batchCount: int64_t
      computeType: cublasComputeType_t
      algo: cublasGemmAlgo_t
  cublasGemmEx:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      transa: cublasOperation_t
      transb: cublasOperation_t
      m: int
      n: int
      k: int
      alpha: const void *
      A: const void *
      Atype: cudaDataType
      lda: int
      B: const void *
      Btype: cudaDataType
      ldb: int
      beta: const void *
      C: void *
      Ctype: cudaDataType
      ldc: int
      computeType: cublasComputeType_t
      algo: cublasGemmAlgo_t
  cublasGemmEx_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      transa: cublasOperation_t
      transb: cublasOperation_t
      m: int64_t
      n: int64_t
      k: int64_t
      alpha: const void *
      A: const void *
      Atype: cudaDataType
      lda: int64_t
      B: const void *
      Btype: cudaDataType
      ldb: int64_t
      beta: const void *
      C: void *
      Ctype: cudaDataType
      ldc: int64_t
      computeType: cublasComputeType_t
      algo: cublasGemmAlgo_t
  cublasGemmGroupedBatchedEx:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      transa_array: "const cublasOperation_t[]"
      transb_array: "const cublasOperation_t[]"
      m_array: "const int[]"
      n_array: "const int[]"
      k_array: "const int[]"
      alpha_array: const void *
      Aarray: "const void *const[]"
      Atype: cudaDataType_t
      lda_array: "const int[]"
      Barray: "const void *const[]"
      Btype: cudaDataType_t
      ldb_array: "const int[]"
      beta_array: const void *
      Carray: "void *const[]"
      Ctype: cudaDataType_t
      ldc_array: "const int[]"
      group_count: int
      group_size: "const int[]"
      computeType: cublasComputeType_t
  cublasGemmGroupedBatchedEx_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      transa_array: "const cublasOperation_t[]"
      transb_array: "const cublasOperation_t[]"
      m_array: "const int64_t[]"
      n_array: "const int64_t[]"
      k_array: "const int64_t[]"
      alpha_array: const void *
      Aarray: "const void *const[]"
      Atype: cudaDataType_t
      lda_array: "const int64_t[]"
      Barray: "const void *const[]"
      Btype: cudaDataType_t
      ldb_array: "const int64_t[]"
      beta_array: const void *
      Carray: "void *const[]"
      Ctype: cudaDataType_t
      ldc_array: "const int64_t[]"
      group_count: int64_t
      group_size: "const int64_t[]"
      computeType: cublasComputeType_t
  cublasGemmStridedBatchedEx:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      transa: cublasOperation_t
      transb: cublasOperation_t
      m: int
      n: int
      k: int
      alpha: const void *
      A: const void *
      Atype: cudaDataType
      lda: int
      strideA: long long
      B: const void *
      Btype: cudaDataType
      ldb: int
      strideB: long long
      beta: const void *
      C: void *
      Ctype: cudaDataType
      ldc: int
      strideC: long long
      batchCount: int
      computeType: cublasComputeType_t
      algo: cublasGemmAlgo_t
  cublasGemmStridedBatchedEx_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      transa: cublasOperation_t
      transb: cublasOperation_t
      m: int64_t
      n: int64_t
      k: int64_t
      alpha: const void *
      A: const void *
      Atype: cudaDataType
      lda: int64_t
      strideA: long long
      B: const void *
      Btype: cudaDataType
      ldb: int64_t
      strideB: long long
      beta: const void *
      C: void *
      Ctype: cudaDataType
      ldc: int64_t
      strideC: long long
      batchCount: int64_t
      computeType: cublasComputeType_t
      algo: cublasGemmAlgo_t
  cublasGetAtomicsMode:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      mode: cublasAtomicsMode_t *
  cublasGetCudartVersion:
    result: size_t
  cublasGetEmulationSpecialValuesSupport:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      mask: cudaEmulationSpecialValuesSupport *
  cublasGetEmulationStrategy:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      emulationStrategy: cublasEmulationStrategy_t *
  cublasGetFixedPointEmulationMantissaBitCountPointer:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      mantissaBitCount: int **
  cublasGetFixedPointEmulationMantissaBitOffset:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      mantissaBitOffset: int *
  cublasGetFixedPointEmulationMantissaControl:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      mantissaControl: cudaEmulationMantissaControl *
  cublasGetFixedPointEmulationMaxMantissaBitCount:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      maxMantissaBitCount: int *
  cublasGetLoggerCallback:
    result: cublasStatus_t
    parameters:
      userCallback: cublasLogCallback *
  cublasGetMathMode:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      mode: cublasMath_t *
  cublasGetMatrix:
    result: cublasStatus_t
    parameters:
      rows: int
      cols: int
      elemSize: int
      A: const void *
      lda: int
      B: void *
      ldb: int
  cublasGetMatrixAsync:
    result: cublasStatus_t
    parameters:
      rows: int
      cols: int
      elemSize: int
      A: const void *
      lda: int
      B: void *
      ldb: int
      stream: cudaStream_t
  cublasGetMatrixAsync_64:
    result: cublasStatus_t
    parameters:
      rows: int64_t
      cols: int64_t
      elemSize: int64_t
      A: const void *
      lda: int64_t
      B: void *
      ldb: int64_t
      stream: cudaStream_t
  cublasGetMatrix_64:
    result: cublasStatus_t
    parameters:
      rows: int64_t
      cols: int64_t
      elemSize: int64_t
      A: const void *
      lda: int64_t
      B: void *
      ldb: int64_t
  cublasGetPointerMode:
    result: cublasStatus_t
    symbol: cublasGetPointerMode_v2
    parameters:
      handle: cublasHandle_t
      mode: cublasPointerMode_t *
  cublasGetProperty:
    result: cublasStatus_t
    parameters:
      type: libraryPropertyType
      value: int *
  cublasGetSmCountTarget:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      smCountTarget: int *
  cublasGetStatusName:
    result: const char *
    parameters:
      status: cublasStatus_t
  cublasGetStatusString:
    result: const char *
    parameters:
      status: cublasStatus_t
  cublasGetStream:
    result: cublasStatus_t
    symbol: cublasGetStream_v2
    parameters:
      handle: cublasHandle_t
      streamId: cudaStream_t *
  cublasGetVector:
    result: cublasStatus_t
    parameters:
      n: int
      elemSize: int
      x: const void *
      incx: int
      y: void *
      incy: int
  cublasGetVectorAsync:
    result: cublasStatus_t
    parameters:
      n: int
      elemSize: int
      devicePtr: const void *
      incx: int
      hostPtr: void *
      incy: int
      stream: cudaStream_t
  cublasGetVectorAsync_64:
    result: cublasStatus_t
    parameters:
      n: int64_t
      elemSize: int64_t
      devicePtr: const void *
      incx: int64_t
      hostPtr: void *
      incy: int64_t
      stream: cudaStream_t
  cublasGetVector_64:
    result: cublasStatus_t
    parameters:
      n: int64_t
      elemSize: int64_t
      x: const void *
      incx: int64_t
      y: void *
      incy: int64_t
  cublasGetVersion:
    result: cublasStatus_t
    symbol: cublasGetVersion_v2
    parameters:
      handle: cublasHandle_t
      version: int *
  cublasIamaxEx:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      n: int
      x: const void *
      xType: cudaDataType
      incx: int
      result: int *
  cublasIamaxEx_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      n: int64_t
      x: const void *
      xType: cudaDataType
      incx: int64_t
      result: int64_t *
  cublasIaminEx:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      n: int
      x: const void *
      xType: cudaDataType
      incx: int
      result: int *
  cublasIaminEx_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      n: int64_t
      x: const void *
      xType: cudaDataType
      incx: int64_t
      result: int64_t *
  cublasIcamax:
    result: cublasStatus_t
    symbol: cublasIcamax_v2
    parameters:
      handle: cublasHandle_t
      n: int
      x: const cuComplex *
      incx: int
      result: int *
  cublasIcamax_64:
    result: cublasStatus_t
    symbol: cublasIcamax_v2_64
    parameters:
      handle: cublasHandle_t
      n: int64_t
      x: const cuComplex *
      incx: int64_t
      result: int64_t *
  cublasIcamax_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      n: int64_t
      x: const cuComplex *
      incx: int64_t
      result: int64_t *
  cublasIcamin:
    result: cublasStatus_t
    symbol: cublasIcamin_v2
    parameters:
      handle: cublasHandle_t
      n: int
      x: const cuComplex *
      incx: int
      result: int *
  cublasIcamin_64:
    result: cublasStatus_t
    symbol: cublasIcamin_v2_64
    parameters:
      handle: cublasHandle_t
      n: int64_t
      x: const cuComplex *
      incx: int64_t
      result: int64_t *
  cublasIcamin_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      n: int64_t
      x: const cuComplex *
      incx: int64_t
      result: int64_t *
  cublasIdamax:
    result: cublasStatus_t
    symbol: cublasIdamax_v2
    parameters:
      handle: cublasHandle_t
      n: int
      x: const double *
      incx: int
      result: int *
  cublasIdamax_64:
    result: cublasStatus_t
    symbol: cublasIdamax_v2_64
    parameters:
      handle: cublasHandle_t
      n: int64_t
      x: const double *
      incx: int64_t
      result: int64_t *
  cublasIdamax_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      n: int64_t
      x: const double *
      incx: int64_t
      result: int64_t *
  cublasIdamin:
    result: cublasStatus_t
    symbol: cublasIdamin_v2
    parameters:
      handle: cublasHandle_t
      n: int
      x: const double *
      incx: int
      result: int *
  cublasIdamin_64:
    result: cublasStatus_t
    symbol: cublasIdamin_v2_64
    parameters:
      handle: cublasHandle_t
      n: int64_t
      x: const double *
      incx: int64_t
      result: int64_t *
  cublasIdamin_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      n: int64_t
      x: const double *
      incx: int64_t
      result: int64_t *
  cublasIsamax:
    result: cublasStatus_t
    symbol: cublasIsamax_v2
    parameters:
      handle: cublasHandle_t
      n: int
      x: const float *
      incx: int
      result: int *
  cublasIsamax_64:
    result: cublasStatus_t
    symbol: cublasIsamax_v2_64
    parameters:
      handle: cublasHandle_t
      n: int64_t
      x: const float *
      incx: int64_t
      result: int64_t *
  cublasIsamax_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      n: int64_t
      x: const float *
      incx: int64_t
      result: int64_t *
  cublasIsamin:
    result: cublasStatus_t
    symbol: cublasIsamin_v2
    parameters:
      handle: cublasHandle_t
      n: int
      x: const float *
      incx: int
      result: int *
  cublasIsamin_64:
    result: cublasStatus_t
    symbol: cublasIsamin_v2_64
    parameters:
      handle: cublasHandle_t
      n: int64_t
      x: const float *
      incx: int64_t
      result: int64_t *
  cublasIsamin_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      n: int64_t
      x: const float *
      incx: int64_t
      result: int64_t *
  cublasIzamax:
    result: cublasStatus_t
    symbol: cublasIzamax_v2
    parameters:
      handle: cublasHandle_t
      n: int
      x: const cuDoubleComplex *
      incx: int
      result: int *
  cublasIzamax_64:
    result: cublasStatus_t
    symbol: cublasIzamax_v2_64
    parameters:
      handle: cublasHandle_t
      n: int64_t
      x: const cuDoubleComplex *
      incx: int64_t
      result: int64_t *
  cublasIzamax_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      n: int64_t
      x: const cuDoubleComplex *
      incx: int64_t
      result: int64_t *
  cublasIzamin:
    result: cublasStatus_t
    symbol: cublasIzamin_v2
    parameters:
      handle: cublasHandle_t
      n: int
      x: const cuDoubleComplex *
      incx: int
      result: int *
  cublasIzamin_64:
    result: cublasStatus_t
    symbol: cublasIzamin_v2_64
    parameters:
      handle: cublasHandle_t
      n: int64_t
      x: const cuDoubleComplex *
      incx: int64_t
      result: int64_t *
  cublasIzamin_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      n: int64_t
      x: const cuDoubleComplex *
      incx: int64_t
      result: int64_t *
  cublasLoggerConfigure:
    result: cublasStatus_t
    parameters:
      logIsOn: int
      logToStdOut: int
      logToStdErr: int
      logFileName: const char *
  cublasNrm2Ex:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      n: int
      x: const void *
      xType: cudaDataType
      incx: int
      result: void *
      resultType: cudaDataType
      executionType: cudaDataType
  cublasNrm2Ex_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      n: int64_t
      x: const void *
      xType: cudaDataType
      incx: int64_t
      result: void *
      resultType: cudaDataType
      executionType: cudaDataType
  cublasRotEx:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      n: int
      x: void *
      xType: cudaDataType
      incx: int
      y: void *
      yType: cudaDataType
      incy: int
      c: const void *
      s: const void *
      csType: cudaDataType
      executiontype: cudaDataType
  cublasRotEx_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      n: int64_t
      x: void *
      xType: cudaDataType
      incx: int64_t
      y: void *
      yType: cudaDataType
      incy: int64_t
      c: const void *
      s: const void *
      csType: cudaDataType
      executiontype: cudaDataType
  cublasRotgEx:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      a: void *
      b: void *
      abType: cudaDataType
      c: void *
      s: void *
      csType: cudaDataType
      executiontype: cudaDataType
  cublasRotmEx:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      n: int
      x: void *
      xType: cudaDataType
      incx: int
      y: void *
      yType: cudaDataType
      incy: int
      param: const void *
      paramType: cudaDataType
      executiontype: cudaDataType
  cublasRotmEx_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      n: int64_t
      x: void *
      xType: cudaDataType
      incx: int64_t
      y: void *
      yType: cudaDataType
      incy: int64_t
      param: const void *
      paramType: cudaDataType
      executiontype: cudaDataType
  cublasRotmgEx:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      d1: void *
      d1Type: cudaDataType
      d2: void *
      d2Type: cudaDataType
      x1: void *
      x1Type: cudaDataType
      y1: const void *
      y1Type: cudaDataType
      param: void *
      paramType: cudaDataType
      executiontype: cudaDataType
  cublasSasum:
    result: cublasStatus_t
    symbol: cublasSasum_v2
    parameters:
      handle: cublasHandle_t
      n: int
      x: const float *
      incx: int
      result: float *
  cublasSasum_64:
    result: cublasStatus_t
    symbol: cublasSasum_v2_64
    parameters:
      handle: cublasHandle_t
      n: int64_t
      x: const float *
      incx: int64_t
      result: float *
  cublasSasum_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      n: int64_t
      x: const float *
      incx: int64_t
      result: float *
  cublasSaxpy:
    result: cublasStatus_t
    symbol: cublasSaxpy_v2
    parameters:
      handle: cublasHandle_t
      n: int
      alpha: const float *
      x: const float *
      incx: int
      y: float *
      incy: int
  cublasSaxpy_64:
    result: cublasStatus_t
    symbol: cublasSaxpy_v2_64
    parameters:
      handle: cublasHandle_t
      n: int64_t
      alpha: const float *
      x: const float *
      incx: int64_t
      y: float *
      incy: int64_t
  cublasSaxpy_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      n: int64_t
      alpha: const float *
      x: const float *
      incx: int64_t
      y: float *
      incy: int64_t
  cublasScalEx:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      n: int
      alpha: const void *
      alphaType: cudaDataType
      x: void *
      xType: cudaDataType
      incx: int
      executionType: cudaDataType
  cublasScalEx_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      n: int64_t
      alpha: const void *
      alphaType: cudaDataType
      x: void *
      xType: cudaDataType
      incx: int64_t
      executionType: cudaDataType
  cublasScasum:
    result: cublasStatus_t
    symbol: cublasScasum_v2
    parameters:
      handle: cublasHandle_t
      n: int
      x: const cuComplex *
      incx: int
      result: float *
  cublasScasum_64:
    result: cublasStatus_t
    symbol: cublasScasum_v2_64
    parameters:
      handle: cublasHandle_t
      n: int64_t
      x: const cuComplex *
      incx: int64_t
      result: float *
  cublasScasum_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      n: int64_t
      x: const cuComplex *
      incx: int64_t
      result: float *
  cublasScnrm2:
    result: cublasStatus_t
    symbol: cublasScnrm2_v2
    parameters:
      handle: cublasHandle_t
      n: int
      x: const cuComplex *
      incx: int
      result: float *
  cublasScnrm2_64:
    result: cublasStatus_t
    symbol: cublasScnrm2_v2_64
    parameters:
      handle: cublasHandle_t
      n: int64_t
      x: const cuComplex *
      incx: int64_t
      result: float *
  cublasScnrm2_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      n: int64_t
      x: const cuComplex *
      incx: int64_t
      result: float *
  cublasScopy:
    result: cublasStatus_t
    symbol: cublasScopy_v2
    parameters:
      handle: cublasHandle_t
      n: int
      x: const float *
      incx: int
      y: float *
      incy: int
  cublasScopy_64:
    result: cublasStatus_t
    symbol: cublasScopy_v2_64
    parameters:
      handle: cublasHandle_t
      n: int64_t
      x: const float *
      incx: int64_t
      y: float *
      incy: int64_t
  cublasScopy_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      n: int64_t
      x: const float *
      incx: int64_t
      y: float *
      incy: int64_t
  cublasSdgmm:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      mode: cublasSideMode_t
      m: int
      n: int
      A: const float *
      lda: int
      x: const float *
      incx: int
      C: float *
      ldc: int
  cublasSdgmm_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      mode: cublasSideMode_t
      m: int64_t
      n: int64_t
      A: const float *
      lda: int64_t
      x: const float *
      incx: int64_t
      C: float *
      ldc: int64_t
  cublasSdot:
    result: cublasStatus_t
    symbol: cublasSdot_v2
    parameters:
      handle: cublasHandle_t
      n: int
      x: const float *
      incx: int
      y: const float *
      incy: int
      result: float *
  cublasSdot_64:
    result: cublasStatus_t
    symbol: cublasSdot_v2_64
    parameters:
      handle: cublasHandle_t
      n: int64_t
      x: const float *
      incx: int64_t
      y: const float *
      incy: int64_t
      result: float *
  cublasSdot_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      n: int64_t
      x: const float *
      incx: int64_t
      y: const float *
      incy: int64_t
      result: float *
  cublasSetAtomicsMode:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      mode: cublasAtomicsMode_t
  cublasSetEmulationSpecialValuesSupport:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      mask: cudaEmulationSpecialValuesSupport
  cublasSetEmulationStrategy:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      emulationStrategy: cublasEmulationStrategy_t
  cublasSetFixedPointEmulationMantissaBitCountPointer:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      mantissaBitCount: int *
  cublasSetFixedPointEmulationMantissaBitOffset:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      mantissaBitOffset: int
  cublasSetFixedPointEmulationMantissaControl:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      mantissaControl: cudaEmulationMantissaControl
  cublasSetFixedPointEmulationMaxMantissaBitCount:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      maxMantissaBitCount: int
  cublasSetLoggerCallback:
    result: cublasStatus_t
    parameters:
      userCallback: cublasLogCallback
  cublasSetMathMode:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      mode: cublasMath_t
  cublasSetMatrix:
    result: cublasStatus_t
    parameters:
      rows: int
      cols: int
      elemSize: int
      A: const void *
      lda: int
      B: void *
      ldb: int
  cublasSetMatrixAsync:
    result: cublasStatus_t
    parameters:
      rows: int
      cols: int
      elemSize: int
      A: const void *
      lda: int
      B: void *
      ldb: int
      stream: cudaStream_t
  cublasSetMatrixAsync_64:
    result: cublasStatus_t
    parameters:
      rows: int64_t
      cols: int64_t
      elemSize: int64_t
      A: const void *
      lda: int64_t
      B: void *
      ldb: int64_t
      stream: cudaStream_t
  cublasSetMatrix_64:
    result: cublasStatus_t
    parameters:
      rows: int64_t
      cols: int64_t
      elemSize: int64_t
      A: const void *
      lda: int64_t
      B: void *
      ldb: int64_t
  cublasSetPointerMode:
    result: cublasStatus_t
    symbol: cublasSetPointerMode_v2
    parameters:
      handle: cublasHandle_t
      mode: cublasPointerMode_t
  cublasSetSmCountTarget:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      smCountTarget: int
  cublasSetStream:
    result: cublasStatus_t
    symbol: cublasSetStream_v2
    parameters:
      handle: cublasHandle_t
      streamId: cudaStream_t
  cublasSetVector:
    result: cublasStatus_t
    parameters:
      n: int
      elemSize: int
      x: const void *
      incx: int
      devicePtr: void *
      incy: int
  cublasSetVectorAsync:
    result: cublasStatus_t
    parameters:
      n: int
      elemSize: int
      hostPtr: const void *
      incx: int
      devicePtr: void *
      incy: int
      stream: cudaStream_t
  cublasSetVectorAsync_64:
    result: cublasStatus_t
    parameters:
      n: int64_t
      elemSize: int64_t
      hostPtr: const void *
      incx: int64_t
      devicePtr: void *
      incy: int64_t
      stream: cudaStream_t
  cublasSetVector_64:
    result: cublasStatus_t
    parameters:
      n: int64_t
      elemSize: int64_t
      x: const void *
      incx: int64_t
      devicePtr: void *
      incy: int64_t
  cublasSetWorkspace:
    result: cublasStatus_t
    symbol: cublasSetWorkspace_v2
    parameters:
      handle: cublasHandle_t
      workspace: void *
      workspaceSizeInBytes: size_t
  cublasSgbmv:
    result: cublasStatus_t
    symbol: cublasSgbmv_v2
    parameters:
      handle: cublasHandle_t
      trans: cublasOperation_t
      m: int
      n: int
      kl: int
      ku: int
      alpha: const float *
      A: const float *
      lda: int
      x: const float *
      incx: int
      beta: const float *
      y: float *
      incy: int
  cublasSgbmv_64:
    result: cublasStatus_t
    symbol: cublasSgbmv_v2_64
    parameters:
      handle: cublasHandle_t
      trans: cublasOperation_t
      m: int64_t
      n: int64_t
      kl: int64_t
      ku: int64_t
      alpha: const float *
      A: const float *
      lda: int64_t
      x: const float *
      incx: int64_t
      beta: const float *
      y: float *
      incy: int64_t
  cublasSgbmv_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      trans: cublasOperation_t
      m: int64_t
      n: int64_t
      kl: int64_t
      ku: int64_t
      alpha: const float *
      A: const float *
      lda: int64_t
      x: const float *
      incx: int64_t
      beta: const float *
      y: float *
      incy: int64_t
  cublasSgeam:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      transa: cublasOperation_t
      transb: cublasOperation_t
      m: int
      n: int
      alpha: const float *
      A: const float *
      lda: int
      beta: const float *
      B: const float *
      ldb: int
      C: float *
      ldc: int
  cublasSgeam_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      transa: cublasOperation_t
      transb: cublasOperation_t
      m: int64_t
      n: int64_t
      alpha: const float *
      A: const float *
      lda: int64_t
      beta: const float *
      B: const float *
      ldb: int64_t
      C: float *
      ldc: int64_t
  cublasSgelsBatched:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      trans: cublasOperation_t
      m: int
      n: int
      nrhs: int
      Aarray: "float *const[]"
      lda: int
      Carray: "float *const[]"
      ldc: int
      info: int *
      devInfoArray: int *
      batchSize: int
  cublasSgemm:
    result: cublasStatus_t
    symbol: cublasSgemm_v2
    parameters:
      handle: cublasHandle_t
      transa: cublasOperation_t
      transb: cublasOperation_t
      m: int
      n: int
      k: int
      alpha: const float *
      A: const float *
      lda: int
      B: const float *
      ldb: int
      beta: const float *
      C: float *
      ldc: int
  cublasSgemmBatched:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      transa: cublasOperation_t
      transb: cublasOperation_t
      m: int
      n: int
      k: int
      alpha: const float *
      Aarray: "const float *const[]"
      lda: int
      Barray: "const float *const[]"
      ldb: int
      beta: const float *
      Carray: "float *const[]"
      ldc: int
      batchCount: int
  cublasSgemmBatched_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      transa: cublasOperation_t
      transb: cublasOperation_t
      m: int64_t
      n: int64_t
      k: int64_t
      alpha: const float *
      Aarray: "const float *const[]"
      lda: int64_t
      Barray: "const float *const[]"
      ldb: int64_t
      beta: const float *
      Carray: "float *const[]"
      ldc: int64_t
      batchCount: int64_t
  cublasSgemmEx:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      transa: cublasOperation_t
      transb: cublasOperation_t
      m: int
      n: int
      k: int
      alpha: const float *
      A: const void *
      Atype: cudaDataType
      lda: int
      B: const void *
      Btype: cudaDataType
      ldb: int
      beta: const float *
      C: void *
      Ctype: cudaDataType
      ldc: int
  cublasSgemmEx_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      transa: cublasOperation_t
      transb: cublasOperation_t
      m: int64_t
      n: int64_t
      k: int64_t
      alpha: const float *
      A: const void *
      Atype: cudaDataType
      lda: int64_t
      B: const void *
      Btype: cudaDataType
      ldb: int64_t
      beta: const float *
      C: void *
      Ctype: cudaDataType
      ldc: int64_t
  cublasSgemmGroupedBatched:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      transa_array: "const cublasOperation_t[]"
      transb_array: "const cublasOperation_t[]"
      m_array: "const int[]"
      n_array: "const int[]"
      k_array: "const int[]"
      alpha_array: "const float[]"
      Aarray: "const float *const[]"
      lda_array: "const int[]"
      Barray: "const float *const[]"
      ldb_array: "const int[]"
      beta_array: "const float[]"
      Carray: "float *const[]"
      ldc_array: "const int[]"
      group_count: int
      group_size: "const int[]"
  cublasSgemmGroupedBatched_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      transa_array: "const cublasOperation_t[]"
      transb_array: "const cublasOperation_t[]"
      m_array: "const int64_t[]"
      n_array: "const int64_t[]"
      k_array: "const int64_t[]"
      alpha_array: "const float[]"
      Aarray: "const float *const[]"
      lda_array: "const int64_t[]"
      Barray: "const float *const[]"
      ldb_array: "const int64_t[]"
      beta_array: "const float[]"
      Carray: "float *const[]"
      ldc_array: "const int64_t[]"
      group_count: int64_t
      group_size: "const int64_t[]"
  cublasSgemmStridedBatched:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      transa: cublasOperation_t
      transb: cublasOperation_t
      m: int
      n: int
      k: int
      alpha: const float *
      A: const float *
      lda: int
      strideA: long long
      B: const float *
      ldb: int
      strideB: long long
      beta: const float *
      C: float *
      ldc: int
      strideC: long long
      batchCount: int
  cublasSgemmStridedBatched_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      transa: cublasOperation_t
      transb: cublasOperation_t
      m: int64_t
      n: int64_t
      k: int64_t
      alpha: const float *
      A: const float *
      lda: int64_t
      strideA: long long
      B: const float *
      ldb: int64_t
      strideB: long long
      beta: const float *
      C: float *
      ldc: int64_t
      strideC: long long
      batchCount: int64_t
  cublasSgemm_64:
    result: cublasStatus_t
    symbol: cublasSgemm_v2_64
    parameters:
      handle: cublasHandle_t
      transa: cublasOperation_t
      transb: cublasOperation_t
      m: int64_t
      n: int64_t
      k: int64_t
      alpha: const float *
      A: const float *
      lda: int64_t
      B: const float *
      ldb: int64_t
      beta: const float *
      C: float *
      ldc: int64_t
  cublasSgemm_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      transa: cublasOperation_t
      transb: cublasOperation_t
      m: int64_t
      n: int64_t
      k: int64_t
      alpha: const float *
      A: const float *
      lda: int64_t
      B: const float *
      ldb: int64_t
      beta: const float *
      C: float *
      ldc: int64_t
  cublasSgemv:
    result: cublasStatus_t
    symbol: cublasSgemv_v2
    parameters:
      handle: cublasHandle_t
      trans: cublasOperation_t
      m: int
      n: int
      alpha: const float *
      A: const float *
      lda: int
      x: const float *
      incx: int
      beta: const float *
      y: float *
      incy: int
  cublasSgemvBatched:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      trans: cublasOperation_t
      m: int
      n: int
      alpha: const float *
      Aarray: "const float *const[]"
      lda: int
      xarray: "const float *const[]"
      incx: int
      beta: const float *
      yarray: "float *const[]"
      incy: int
      batchCount: int
  cublasSgemvBatched_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      trans: cublasOperation_t
      m: int64_t
      n: int64_t
      alpha: const float *
      Aarray: "const float *const[]"
      lda: int64_t
      xarray: "const float *const[]"
      incx: int64_t
      beta: const float *
      yarray: "float *const[]"
      incy: int64_t
      batchCount: int64_t
  cublasSgemvStridedBatched:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      trans: cublasOperation_t
      m: int
      n: int
      alpha: const float *
      A: const float *
      lda: int
      strideA: long long
      x: const float *
      incx: int
      stridex: long long
      beta: const float *
      y: float *
      incy: int
      stridey: long long
      batchCount: int
  cublasSgemvStridedBatched_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      trans: cublasOperation_t
      m: int64_t
      n: int64_t
      alpha: const float *
      A: const float *
      lda: int64_t
      strideA: long long
      x: const float *
      incx: int64_t
      stridex: long long
      beta: const float *
      y: float *
      incy: int64_t
      stridey: long long
      batchCount: int64_t
  cublasSgemv_64:
    result: cublasStatus_t
    symbol: cublasSgemv_v2_64
    parameters:
      handle: cublasHandle_t
      trans: cublasOperation_t
      m: int64_t
      n: int64_t
      alpha: const float *
      A: const float *
      lda: int64_t
      x: const float *
      incx: int64_t
      beta: const float *
      y: float *
      incy: int64_t
  cublasSgemv_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      trans: cublasOperation_t
      m: int64_t
      n: int64_t
      alpha: const float *
      A: const float *
      lda: int64_t
      x: const float *
      incx: int64_t
      beta: const float *
      y: float *
      incy: int64_t
  cublasSgeqrfBatched:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      m: int
      n: int
      Aarray: "float *const[]"
      lda: int
      TauArray: "float *const[]"
      info: int *
      batchSize: int
  cublasSger:
    result: cublasStatus_t
    symbol: cublasSger_v2
    parameters:
      handle: cublasHandle_t
      m: int
      n: int
      alpha: const float *
      x: const float *
      incx: int
      y: const float *
      incy: int
      A: float *
      lda: int
  cublasSger_64:
    result: cublasStatus_t
    symbol: cublasSger_v2_64
    parameters:
      handle: cublasHandle_t
      m: int64_t
      n: int64_t
      alpha: const float *
      x: const float *
      incx: int64_t
      y: const float *
      incy: int64_t
      A: float *
      lda: int64_t
  cublasSger_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      m: int64_t
      n: int64_t
      alpha: const float *
      x: const float *
      incx: int64_t
      y: const float *
      incy: int64_t
      A: float *
      lda: int64_t
  cublasSgetrfBatched:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      n: int
      A: "float *const[]"
      lda: int
      P: int *
      info: int *
      batchSize: int
  cublasSgetriBatched:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      n: int
      A: "const float *const[]"
      lda: int
      P: const int *
      C: "float *const[]"
      ldc: int
      info: int *
      batchSize: int
  cublasSgetrsBatched:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      trans: cublasOperation_t
      n: int
      nrhs: int
      Aarray: "const float *const[]"
      lda: int
      devIpiv: const int *
      Barray: "float *const[]"
      ldb: int
      info: int *
      batchSize: int
  cublasSmatinvBatched:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      n: int
      A: "const float *const[]"
      lda: int
      Ainv: "float *const[]"
      lda_inv: int
      info: int *
      batchSize: int
  cublasSnrm2:
    result: cublasStatus_t
    symbol: cublasSnrm2_v2
    parameters:
      handle: cublasHandle_t
      n: int
      x: const float *
      incx: int
      result: float *
  cublasSnrm2_64:
    result: cublasStatus_t
    symbol: cublasSnrm2_v2_64
    parameters:
      handle: cublasHandle_t
      n: int64_t
      x: const float *
      incx: int64_t
      result: float *
  cublasSnrm2_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      n: int64_t
      x: const float *
      incx: int64_t
      result: float *
  cublasSrot:
    result: cublasStatus_t
    symbol: cublasSrot_v2
    parameters:
      handle: cublasHandle_t
      n: int
      x: float *
      incx: int
      y: float *
      incy: int
      c: const float *
      s: const float *
  cublasSrot_64:
    result: cublasStatus_t
    symbol: cublasSrot_v2_64
    parameters:
      handle: cublasHandle_t
      n: int64_t
      x: float *
      incx: int64_t
      y: float *
      incy: int64_t
      c: const float *
      s: const float *
  cublasSrot_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      n: int64_t
      x: float *
      incx: int64_t
      y: float *
      incy: int64_t
      c: const float *
      s: const float *
  cublasSrotg:
    result: cublasStatus_t
    symbol: cublasSrotg_v2
    parameters:
      handle: cublasHandle_t
      a: float *
      b: float *
      c: float *
      s: float *
  cublasSrotm:
    result: cublasStatus_t
    symbol: cublasSrotm_v2
    parameters:
      handle: cublasHandle_t
      n: int
      x: float *
      incx: int
      y: float *
      incy: int
      param: const float *
  cublasSrotm_64:
    result: cublasStatus_t
    symbol: cublasSrotm_v2_64
    parameters:
      handle: cublasHandle_t
      n: int64_t
      x: float *
      incx: int64_t
      y: float *
      incy: int64_t
      param: const float *
  cublasSrotm_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      n: int64_t
      x: float *
      incx: int64_t
      y: float *
      incy: int64_t
      param: const float *
  cublasSrotmg:
    result: cublasStatus_t
    symbol: cublasSrotmg_v2
    parameters:
      handle: cublasHandle_t
      d1: float *
      d2: float *
      x1: float *
      y1: const float *
      param: float *
  cublasSsbmv:
    result: cublasStatus_t
    symbol: cublasSsbmv_v2
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      n: int
      k: int
      alpha: const float *
      A: const float *
      lda: int
      x: const float *
      incx: int
      beta: const float *
      y: float *
      incy: int
  cublasSsbmv_64:
    result: cublasStatus_t
    symbol: cublasSsbmv_v2_64
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      n: int64_t
      k: int64_t
      alpha: const float *
      A: const float *
      lda: int64_t
      x: const float *
      incx: int64_t
      beta: const float *
      y: float *
      incy: int64_t
  cublasSsbmv_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      n: int64_t
      k: int64_t
      alpha: const float *
      A: const float *
      lda: int64_t
      x: const float *
      incx: int64_t
      beta: const float *
      y: float *
      incy: int64_t
  cublasSscal:
    result: cublasStatus_t
    symbol: cublasSscal_v2
    parameters:
      handle: cublasHandle_t
      n: int
      alpha: const float *
      x: float *
      incx: int
  cublasSscal_64:
    result: cublasStatus_t
    symbol: cublasSscal_v2_64
    parameters:
      handle: cublasHandle_t
      n: int64_t
      alpha: const float *
      x: float *
      incx: int64_t
  cublasSscal_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      n: int64_t
      alpha: const float *
      x: float *
      incx: int64_t
  cublasSspmv:
    result: cublasStatus_t
    symbol: cublasSspmv_v2
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      n: int
      alpha: const float *
      AP: const float *
      x: const float *
      incx: int
      beta: const float *
      y: float *
      incy: int
  cublasSspmv_64:
    result: cublasStatus_t
    symbol: cublasSspmv_v2_64
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      n: int64_t
      alpha: const float *
      AP: const float *
      x: const float *
      incx: int64_t
      beta: const float *
      y: float *
      incy: int64_t
  cublasSspmv_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      n: int64_t
      alpha: const float *
      AP: const float *
      x: const float *
      incx: int64_t
      beta: const float *
      y: float *
      incy: int64_t
  cublasSspr:
    result: cublasStatus_t
    symbol: cublasSspr_v2
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      n: int
      alpha: const float *
      x: const float *
      incx: int
      AP: float *
  cublasSspr2:
    result: cublasStatus_t
    symbol: cublasSspr2_v2
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      n: int
      alpha: const float *
      x: const float *
      incx: int
      y: const float *
      incy: int
      AP: float *
  cublasSspr2_64:
    result: cublasStatus_t
    symbol: cublasSspr2_v2_64
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      n: int64_t
      alpha: const float *
      x: const float *
      incx: int64_t
      y: const float *
      incy: int64_t
      AP: float *
  cublasSspr2_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      n: int64_t
      alpha: const float *
      x: const float *
      incx: int64_t
      y: const float *
      incy: int64_t
      AP: float *
  cublasSspr_64:
    result: cublasStatus_t
    symbol: cublasSspr_v2_64
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      n: int64_t
      alpha: const float *
      x: const float *
      incx: int64_t
      AP: float *
  cublasSspr_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      n: int64_t
      alpha: const float *
      x: const float *
      incx: int64_t
      AP: float *
  cublasSswap:
    result: cublasStatus_t
    symbol: cublasSswap_v2
    parameters:
      handle: cublasHandle_t
      n: int
      x: float *
      incx: int
      y: float *
      incy: int
  cublasSswap_64:
    result: cublasStatus_t
    symbol: cublasSswap_v2_64
    parameters:
      handle: cublasHandle_t
      n: int64_t
      x: float *
      incx: int64_t
      y: float *
      incy: int64_t
  cublasSswap_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      n: int64_t
      x: float *
      incx: int64_t
      y: float *
      incy: int64_t
  cublasSsymm:
    result: cublasStatus_t
    symbol: cublasSsymm_v2
    parameters:
      handle: cublasHandle_t
      side: cublasSideMode_t
      uplo: cublasFillMode_t
      m: int
      n: int
      alpha: const float *
      A: const float *
      lda: int
      B: const float *
      ldb: int
      beta: const float *
      C: float *
      ldc: int
  cublasSsymm_64:
    result: cublasStatus_t
    symbol: cublasSsymm_v2_64
    parameters:
      handle: cublasHandle_t
      side: cublasSideMode_t
      uplo: cublasFillMode_t
      m: int64_t
      n: int64_t
      alpha: const float *
      A: const float *
      lda: int64_t
      B: const float *
      ldb: int64_t
      beta: const float *
      C: float *
      ldc: int64_t
  cublasSsymm_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      side: cublasSideMode_t
      uplo: cublasFillMode_t
      m: int64_t
      n: int64_t
      alpha: const float *
      A: const float *
      lda: int64_t
      B: const float *
      ldb: int64_t
      beta: const float *
      C: float *
      ldc: int64_t
  cublasSsymv:
    result: cublasStatus_t
    symbol: cublasSsymv_v2
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      n: int
      alpha: const float *
      A: const float *
      lda: int
      x: const float *
      incx: int
      beta: const float *
      y: float *
      incy: int
  cublasSsymv_64:
    result: cublasStatus_t
    symbol: cublasSsymv_v2_64
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      n: int64_t
      alpha: const float *
      A: const float *
      lda: int64_t
      x: const float *
      incx: int64_t
      beta: const float *
      y: float *
      incy: int64_t
  cublasSsymv_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      n: int64_t
      alpha: const float *
      A: const float *
      lda: int64_t
      x: const float *
      incx: int64_t
      beta: const float *
      y: float *
      incy: int64_t
  cublasSsyr:
    result: cublasStatus_t
    symbol: cublasSsyr_v2
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      n: int
      alpha: const float *
      x: const float *
      incx: int
      A: float *
      lda: int
  cublasSsyr2:
    result: cublasStatus_t
    symbol: cublasSsyr2_v2
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      n: int
      alpha: const float *
      x: const float *
      incx: int
      y: const float *
      incy: int
      A: float *
      lda: int
  cublasSsyr2_64:
    result: cublasStatus_t
    symbol: cublasSsyr2_v2_64
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      n: int64_t
      alpha: const float *
      x: const float *
      incx: int64_t
      y: const float *
      incy: int64_t
      A: float *
      lda: int64_t
  cublasSsyr2_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      n: int64_t
      alpha: const float *
      x: const float *
      incx: int64_t
      y: const float *
      incy: int64_t
      A: float *
      lda: int64_t
  cublasSsyr2k:
    result: cublasStatus_t
    symbol: cublasSsyr2k_v2
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      n: int
      k: int
      alpha: const float *
      A: const float *
      lda: int
      B: const float *
      ldb: int
      beta: const float *
      C: float *
      ldc: int
  cublasSsyr2k_64:
    result: cublasStatus_t
    symbol: cublasSsyr2k_v2_64
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      n: int64_t
      k: int64_t
      alpha: const float *
      A: const float *
      lda: int64_t
      B: const float *
      ldb: int64_t
      beta: const float *
      C: float *
      ldc: int64_t
  cublasSsyr2k_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      n: int64_t
      k: int64_t
      alpha: const float *
      A: const float *
      lda: int64_t
      B: const float *
      ldb: int64_t
      beta: const float *
      C: float *
      ldc: int64_t
  cublasSsyr_64:
    result: cublasStatus_t
    symbol: cublasSsyr_v2_64
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      n: int64_t
      alpha: const float *
      x: const float *
      incx: int64_t
      A: float *
      lda: int64_t
  cublasSsyr_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      n: int64_t
      alpha: const float *
      x: const float *
      incx: int64_t
      A: float *
      lda: int64_t
  cublasSsyrk:
    result: cublasStatus_t
    symbol: cublasSsyrk_v2
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      n: int
      k: int
      alpha: const float *
      A: const float *
      lda: int
      beta: const float *
      C: float *
      ldc: int
  cublasSsyrk_64:
    result: cublasStatus_t
    symbol: cublasSsyrk_v2_64
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      n: int64_t
      k: int64_t
      alpha: const float *
      A: const float *
      lda: int64_t
      beta: const float *
      C: float *
      ldc: int64_t
  cublasSsyrk_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      n: int64_t
      k: int64_t
      alpha: const float *
      A: const float *
      lda: int64_t
      beta: const float *
      C: float *
      ldc: int64_t
  cublasSsyrkx:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      n: int
      k: int
      alpha: const float *
      A: const float *
      lda: int
      B: const float *
      ldb: int
      beta: const float *
      C: float *
      ldc: int
  cublasSsyrkx_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      n: int64_t
      k: int64_t
      alpha: const float *
      A: const float *
      lda: int64_t
      B: const float *
      ldb: int64_t
      beta: const float *
      C: float *
      ldc: int64_t
  cublasStbmv:
    result: cublasStatus_t
    symbol: cublasStbmv_v2
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      diag: cublasDiagType_t
      n: int
      k: int
      A: const float *
      lda: int
      x: float *
      incx: int
  cublasStbmv_64:
    result: cublasStatus_t
    symbol: cublasStbmv_v2_64
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      diag: cublasDiagType_t
      n: int64_t
      k: int64_t
      A: const float *
      lda: int64_t
      x: float *
      incx: int64_t
  cublasStbmv_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      diag: cublasDiagType_t
      n: int64_t
      k: int64_t
      A: const float *
      lda: int64_t
      x: float *
      incx: int64_t
  cublasStbsv:
    result: cublasStatus_t
    symbol: cublasStbsv_v2
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      diag: cublasDiagType_t
      n: int
      k: int
      A: const float *
      lda: int
      x: float *
      incx: int
  cublasStbsv_64:
    result: cublasStatus_t
    symbol: cublasStbsv_v2_64
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      diag: cublasDiagType_t
      n: int64_t
      k: int64_t
      A: const float *
      lda: int64_t
      x: float *
      incx: int64_t
  cublasStbsv_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      diag: cublasDiagType_t
      n: int64_t
      k: int64_t
      A: const float *
      lda: int64_t
      x: float *
      incx: int64_t
  cublasStpmv:
    result: cublasStatus_t
    symbol: cublasStpmv_v2
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      diag: cublasDiagType_t
      n: int
      AP: const float *
      x: float *
      incx: int
  cublasStpmv_64:
    result: cublasStatus_t
    symbol: cublasStpmv_v2_64
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      diag: cublasDiagType_t
      n: int64_t
      AP: const float *
      x: float *
      incx: int64_t
  cublasStpmv_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      diag: cublasDiagType_t
      n: int64_t
      AP: const float *
      x: float *
      incx: int64_t
  cublasStpsv:
    result: cublasStatus_t
    symbol: cublasStpsv_v2
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      diag: cublasDiagType_t
      n: int
      AP: const float *
      x: float *
      incx: int
  cublasStpsv_64:
    result: cublasStatus_t
    symbol: cublasStpsv_v2_64
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      diag: cublasDiagType_t
      n: int64_t
      AP: const float *
      x: float *
      incx: int64_t
  cublasStpsv_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      diag: cublasDiagType_t
      n: int64_t
      AP: const float *
      x: float *
      incx: int64_t
  cublasStpttr:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      n: int
      AP: const float *
      A: float *
      lda: int
  cublasStrmm:
    result: cublasStatus_t
    symbol: cublasStrmm_v2
    parameters:
      handle: cublasHandle_t
      side: cublasSideMode_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      diag: cublasDiagType_t
      m: int
      n: int
      alpha: const float *
      A: const float *
      lda: int
      B: const float *
      ldb: int
      C: float *
      ldc: int
  cublasStrmm_64:
    result: cublasStatus_t
    symbol: cublasStrmm_v2_64
    parameters:
      handle: cublasHandle_t
      side: cublasSideMode_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      diag: cublasDiagType_t
      m: int64_t
      n: int64_t
      alpha: const float *
      A: const float *
      lda: int64_t
      B: const float *
      ldb: int64_t
      C: float *
      ldc: int64_t
  cublasStrmm_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      side: cublasSideMode_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      diag: cublasDiagType_t
      m: int64_t
      n: int64_t
      alpha: const float *
      A: const float *
      lda: int64_t
      B: const float *
      ldb: int64_t
      C: float *
      ldc: int64_t
  cublasStrmv:
    result: cublasStatus_t
    symbol: cublasStrmv_v2
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      diag: cublasDiagType_t
      n: int
      A: const float *
      lda: int
      x: float *
      incx: int
  cublasStrmv_64:
    result: cublasStatus_t
    symbol: cublasStrmv_v2_64
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      diag: cublasDiagType_t
      n: int64_t
      A: const float *
      lda: int64_t
      x: float *
      incx: int64_t
  cublasStrmv_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      diag: cublasDiagType_t
      n: int64_t
      A: const float *
      lda: int64_t
      x: float *
      incx: int64_t
  cublasStrsm:
    result: cublasStatus_t
    symbol: cublasStrsm_v2
    parameters:
      handle: cublasHandle_t
      side: cublasSideMode_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      diag: cublasDiagType_t
      m: int
      n: int
      alpha: const float *
      A: const float *
      lda: int
      B: float *
      ldb: int
  cublasStrsmBatched:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      side: cublasSideMode_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      diag: cublasDiagType_t
      m: int
      n: int
      alpha: const float *
      A: "const float *const[]"
      lda: int
      B: "float *const[]"
      ldb: int
      batchCount: int
  cublasStrsmBatched_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      side: cublasSideMode_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      diag: cublasDiagType_t
      m: int64_t
      n: int64_t
      alpha: const float *
      A: "const float *const[]"
      lda: int64_t
      B: "float *const[]"
      ldb: int64_t
      batchCount: int64_t
  cublasStrsm_64:
    result: cublasStatus_t
    symbol: cublasStrsm_v2_64
    parameters:
      handle: cublasHandle_t
      side: cublasSideMode_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      diag: cublasDiagType_t
      m: int64_t
      n: int64_t
      alpha: const float *
      A: const float *
      lda: int64_t
      B: float *
      ldb: int64_t
  cublasStrsm_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      side: cublasSideMode_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      diag: cublasDiagType_t
      m: int64_t
      n: int64_t
      alpha: const float *
      A: const float *
      lda: int64_t
      B: float *
      ldb: int64_t
  cublasStrsv:
    result: cublasStatus_t
    symbol: cublasStrsv_v2
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      diag: cublasDiagType_t
      n: int
      A: const float *
      lda: int
      x: float *
      incx: int
  cublasStrsv_64:
    result: cublasStatus_t
    symbol: cublasStrsv_v2_64
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      diag: cublasDiagType_t
      n: int64_t
      A: const float *
      lda: int64_t
      x: float *
      incx: int64_t
  cublasStrsv_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      diag: cublasDiagType_t
      n: int64_t
      A: const float *
      lda: int64_t
      x: float *
      incx: int64_t
  cublasStrttp:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      n: int
      A: const float *
      lda: int
      AP: float *
  cublasSwapEx:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      n: int
      x: void *
      xType: cudaDataType
      incx: int
      y: void *
      yType: cudaDataType
      incy: int
  cublasSwapEx_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      n: int64_t
      x: void *
      xType: cudaDataType
      incx: int64_t
      y: void *
      yType: cudaDataType
      incy: int64_t
  cublasUint8gemmBias:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      transa: cublasOperation_t
      transb: cublasOperation_t
      transc: cublasOperation_t
      m: int
      n: int
      k: int
      A: const unsigned char *
      A_bias: int
      lda: int
      B: const unsigned char *
      B_bias: int
      ldb: int
      C: unsigned char *
      C_bias: int
      ldc: int
      C_mult: int
      C_shift: int
  cublasXerbla:
    result: void
    parameters:
      srName: const char *
      info: int
  cublasZaxpy:
    result: cublasStatus_t
    symbol: cublasZaxpy_v2
    parameters:
      handle: cublasHandle_t
      n: int
      alpha: const cuDoubleComplex *
      x: const cuDoubleComplex *
      incx: int
      y: cuDoubleComplex *
      incy: int
  cublasZaxpy_64:
    result: cublasStatus_t
    symbol: cublasZaxpy_v2_64
    parameters:
      handle: cublasHandle_t
      n: int64_t
      alpha: const cuDoubleComplex *
      x: const cuDoubleComplex *
      incx: int64_t
      y: cuDoubleComplex *
      incy: int64_t
  cublasZaxpy_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      n: int64_t
      alpha: const cuDoubleComplex *
      x: const cuDoubleComplex *
      incx: int64_t
      y: cuDoubleComplex *
      incy: int64_t
  cublasZcopy:
    result: cublasStatus_t
    symbol: cublasZcopy_v2
    parameters:
      handle: cublasHandle_t
      n: int
      x: const cuDoubleComplex *
      incx: int
      y: cuDoubleComplex *
      incy: int
  cublasZcopy_64:
    result: cublasStatus_t
    symbol: cublasZcopy_v2_64
    parameters:
      handle: cublasHandle_t
      n: int64_t
      x: const cuDoubleComplex *
      incx: int64_t
      y: cuDoubleComplex *
      incy: int64_t
  cublasZcopy_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      n: int64_t
      x: const cuDoubleComplex *
      incx: int64_t
      y: cuDoubleComplex *
      incy: int64_t
  cublasZdgmm:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      mode: cublasSideMode_t
      m: int
      n: int
      A: const cuDoubleComplex *
      lda: int
      x: const cuDoubleComplex *
      incx: int
      C: cuDoubleComplex *
      ldc: int
  cublasZdgmm_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      mode: cublasSideMode_t
      m: int64_t
      n: int64_t
      A: const cuDoubleComplex *
      lda: int64_t
      x: const cuDoubleComplex *
      incx: int64_t
      C: cuDoubleComplex *
      ldc: int64_t
  cublasZdotc:
    result: cublasStatus_t
    symbol: cublasZdotc_v2
    parameters:
      handle: cublasHandle_t
      n: int
      x: const cuDoubleComplex *
      incx: int
      y: const cuDoubleComplex *
      incy: int
      result: cuDoubleComplex *
  cublasZdotc_64:
    result: cublasStatus_t
    symbol: cublasZdotc_v2_64
    parameters:
      handle: cublasHandle_t
      n: int64_t
      x: const cuDoubleComplex *
      incx: int64_t
      y: const cuDoubleComplex *
      incy: int64_t
      result: cuDoubleComplex *
  cublasZdotc_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      n: int64_t
      x: const cuDoubleComplex *
      incx: int64_t
      y: const cuDoubleComplex *
      incy: int64_t
      result: cuDoubleComplex *
  cublasZdotu:
    result: cublasStatus_t
    symbol: cublasZdotu_v2
    parameters:
      handle: cublasHandle_t
      n: int
      x: const cuDoubleComplex *
      incx: int
      y: const cuDoubleComplex *
      incy: int
      result: cuDoubleComplex *
  cublasZdotu_64:
    result: cublasStatus_t
    symbol: cublasZdotu_v2_64
    parameters:
      handle: cublasHandle_t
      n: int64_t
      x: const cuDoubleComplex *
      incx: int64_t
      y: const cuDoubleComplex *
      incy: int64_t
      result: cuDoubleComplex *
  cublasZdotu_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      n: int64_t
      x: const cuDoubleComplex *
      incx: int64_t
      y: const cuDoubleComplex *
      incy: int64_t
      result: cuDoubleComplex *
  cublasZdrot:
    result: cublasStatus_t
    symbol: cublasZdrot_v2
    parameters:
      handle: cublasHandle_t
      n: int
      x: cuDoubleComplex *
      incx: int
      y: cuDoubleComplex *
      incy: int
      c: const double *
      s: const double *
  cublasZdrot_64:
    result: cublasStatus_t
    symbol: cublasZdrot_v2_64
    parameters:
      handle: cublasHandle_t
      n: int64_t
      x: cuDoubleComplex *
      incx: int64_t
      y: cuDoubleComplex *
      incy: int64_t
      c: const double *
      s: const double *
  cublasZdrot_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      n: int64_t
      x: cuDoubleComplex *
      incx: int64_t
      y: cuDoubleComplex *
      incy: int64_t
      c: const double *
      s: const double *
  cublasZdscal:
    result: cublasStatus_t
    symbol: cublasZdscal_v2
    parameters:
      handle: cublasHandle_t
      n: int
      alpha: const double *
      x: cuDoubleComplex *
      incx: int
  cublasZdscal_64:
    result: cublasStatus_t
    symbol: cublasZdscal_v2_64
    parameters:
      handle: cublasHandle_t
      n: int64_t
      alpha: const double *
      x: cuDoubleComplex *
      incx: int64_t
  cublasZdscal_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      n: int64_t
      alpha: const double *
      x: cuDoubleComplex *
      incx: int64_t
  cublasZgbmv:
    result: cublasStatus_t
    symbol: cublasZgbmv_v2
    parameters:
      handle: cublasHandle_t
      trans: cublasOperation_t
      m: int
      n: int
      kl: int
      ku: int
      alpha: const cuDoubleComplex *
      A: const cuDoubleComplex *
      lda: int
      x: const cuDoubleComplex *
      incx: int
      beta: const cuDoubleComplex *
      y: cuDoubleComplex *
      incy: int
  cublasZgbmv_64:
    result: cublasStatus_t
    symbol: cublasZgbmv_v2_64
    parameters:
      handle: cublasHandle_t
      trans: cublasOperation_t
      m: int64_t
      n: int64_t
      kl: int64_t
      ku: int64_t
      alpha: const cuDoubleComplex *
      A: const cuDoubleComplex *
      lda: int64_t
      x: const cuDoubleComplex *
      incx: int64_t
      beta: const cuDoubleComplex *
      y: cuDoubleComplex *
      incy: int64_t
  cublasZgbmv_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      trans: cublasOperation_t
      m: int64_t
      n: int64_t
      kl: int64_t
      ku: int64_t
      alpha: const cuDoubleComplex *
      A: const cuDoubleComplex *
      lda: int64_t
      x: const cuDoubleComplex *
      incx: int64_t
      beta: const cuDoubleComplex *
      y: cuDoubleComplex *
      incy: int64_t
  cublasZgeam:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      transa: cublasOperation_t
      transb: cublasOperation_t
      m: int
      n: int
      alpha: const cuDoubleComplex *
      A: const cuDoubleComplex *
      lda: int
      beta: const cuDoubleComplex *
      B: const cuDoubleComplex *
      ldb: int
      C: cuDoubleComplex *
      ldc: int
  cublasZgeam_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      transa: cublasOperation_t
      transb: cublasOperation_t
      m: int64_t
      n: int64_t
      alpha: const cuDoubleComplex *
      A: const cuDoubleComplex *
      lda: int64_t
      beta: const cuDoubleComplex *
      B: const cuDoubleComplex *
      ldb: int64_t
      C: cuDoubleComplex *
      ldc: int64_t
  cublasZgelsBatched:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      trans: cublasOperation_t
      m: int
      n: int
      nrhs: int
      Aarray: "cuDoubleComplex *const[]"
      lda: int
      Carray: "cuDoubleComplex *const[]"
      ldc: int
      info: int *
      devInfoArray: int *
      batchSize: int
  cublasZgemm:
    result: cublasStatus_t
    symbol: cublasZgemm_v2
    parameters:
      handle: cublasHandle_t
      transa: cublasOperation_t
      transb: cublasOperation_t
      m: int
      n: int
      k: int
      alpha: const cuDoubleComplex *
      A: const cuDoubleComplex *
      lda: int
      B: const cuDoubleComplex *
      ldb: int
      beta: const cuDoubleComplex *
      C: cuDoubleComplex *
      ldc: int
  cublasZgemm3m:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      transa: cublasOperation_t
      transb: cublasOperation_t
      m: int
      n: int
      k: int
      alpha: const cuDoubleComplex *
      A: const cuDoubleComplex *
      lda: int
      B: const cuDoubleComplex *
      ldb: int
      beta: const cuDoubleComplex *
      C: cuDoubleComplex *
      ldc: int
  cublasZgemm3m_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      transa: cublasOperation_t
      transb: cublasOperation_t
      m: int64_t
      n: int64_t
      k: int64_t
      alpha: const cuDoubleComplex *
      A: const cuDoubleComplex *
      lda: int64_t
      B: const cuDoubleComplex *
      ldb: int64_t
      beta: const cuDoubleComplex *
      C: cuDoubleComplex *
      ldc: int64_t
  cublasZgemmBatched:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      transa: cublasOperation_t
      transb: cublasOperation_t
      m: int
      n: int
      k: int
      alpha: const cuDoubleComplex *
      Aarray: "const cuDoubleComplex *const[]"
      lda: int
      Barray: "const cuDoubleComplex *const[]"
      ldb: int
      beta: const cuDoubleComplex *
      Carray: "cuDoubleComplex *const[]"
      ldc: int
      batchCount: int
  cublasZgemmBatched_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      transa: cublasOperation_t
      transb: cublasOperation_t
      m: int64_t
      n: int64_t
      k: int64_t
      alpha: const cuDoubleComplex *
      Aarray: "const cuDoubleComplex *const[]"
      lda: int64_t
      Barray: "const cuDoubleComplex *const[]"
      ldb: int64_t
      beta: const cuDoubleComplex *
      Carray: "cuDoubleComplex *const[]"
      ldc: int64_t
      batchCount: int64_t
  cublasZgemmStridedBatched:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      transa: cublasOperation_t
      transb: cublasOperation_t
      m: int
      n: int
      k: int
      alpha: const cuDoubleComplex *
      A: const cuDoubleComplex *
      lda: int
      strideA: long long
      B: const cuDoubleComplex *
      ldb: int
      strideB: long long
      beta: const cuDoubleComplex *
      C: cuDoubleComplex *
      ldc: int
      strideC: long long
      batchCount: int
  cublasZgemmStridedBatched_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      transa: cublasOperation_t
      transb: cublasOperation_t
      m: int64_t
      n: int64_t
      k: int64_t
      alpha: const cuDoubleComplex *
      A: const cuDoubleComplex *
      lda: int64_t
      strideA: long long
      B: const cuDoubleComplex *
      ldb: int64_t
      strideB: long long
      beta: const cuDoubleComplex *
      C: cuDoubleComplex *
      ldc: int64_t
      strideC: long long
      batchCount: int64_t
  cublasZgemm_64:
    result: cublasStatus_t
    symbol: cublasZgemm_v2_64
    parameters:
      handle: cublasHandle_t
      transa: cublasOperation_t
      transb: cublasOperation_t
      m: int64_t
      n: int64_t
      k: int64_t
      alpha: const cuDoubleComplex *
      A: const cuDoubleComplex *
      lda: int64_t
      B: const cuDoubleComplex *
      ldb: int64_t
      beta: const cuDoubleComplex *
      C: cuDoubleComplex *
      ldc: int64_t
  cublasZgemm_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      transa: cublasOperation_t
      transb: cublasOperation_t
      m: int64_t
      n: int64_t
      k: int64_t
      alpha: const cuDoubleComplex *
      A: const cuDoubleComplex *
      lda: int64_t
      B: const cuDoubleComplex *
      ldb: int64_t
      beta: const cuDoubleComplex *
      C: cuDoubleComplex *
      ldc: int64_t
  cublasZgemv:
    result: cublasStatus_t
    symbol: cublasZgemv_v2
    parameters:
      handle: cublasHandle_t
      trans: cublasOperation_t
      m: int
      n: int
      alpha: const cuDoubleComplex *
      A: const cuDoubleComplex *
      lda: int
      x: const cuDoubleComplex *
      incx: int
      beta: const cuDoubleComplex *
      y: cuDoubleComplex *
      incy: int
  cublasZgemvBatched:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      trans: cublasOperation_t
      m: int
      n: int
      alpha: const cuDoubleComplex *
      Aarray: "const cuDoubleComplex *const[]"
      lda: int
      xarray: "const cuDoubleComplex *const[]"
      incx: int
      beta: const cuDoubleComplex *
      yarray: "cuDoubleComplex *const[]"
      incy: int
      batchCount: int
  cublasZgemvBatched_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      trans: cublasOperation_t
      m: int64_t
      n: int64_t
      alpha: const cuDoubleComplex *
      Aarray: "const cuDoubleComplex *const[]"
      lda: int64_t
      xarray: "const cuDoubleComplex *const[]"
      incx: int64_t
      beta: const cuDoubleComplex *
      yarray: "cuDoubleComplex *const[]"
      incy: int64_t
      batchCount: int64_t
  cublasZgemvStridedBatched:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      trans: cublasOperation_t
      m: int
      n: int
      alpha: const cuDoubleComplex *
      A: const cuDoubleComplex *
      lda: int
      strideA: long long
      x: const cuDoubleComplex *
      incx: int
      stridex: long long
      beta: const cuDoubleComplex *
      y: cuDoubleComplex *
      incy: int
      stridey: long long
      batchCount: int
  cublasZgemvStridedBatched_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      trans: cublasOperation_t
      m: int64_t
      n: int64_t
      alpha: const cuDoubleComplex *
      A: const cuDoubleComplex *
      lda: int64_t
      strideA: long long
      x: const cuDoubleComplex *
      incx: int64_t
      stridex: long long
      beta: const cuDoubleComplex *
      y: cuDoubleComplex *
      incy: int64_t
      stridey: long long
      batchCount: int64_t
  cublasZgemv_64:
    result: cublasStatus_t
    symbol: cublasZgemv_v2_64
    parameters:
      handle: cublasHandle_t
      trans: cublasOperation_t
      m: int64_t
      n: int64_t
      alpha: const cuDoubleComplex *
      A: const cuDoubleComplex *
      lda: int64_t
      x: const cuDoubleComplex *
      incx: int64_t
      beta: const cuDoubleComplex *
      y: cuDoubleComplex *
      incy: int64_t
  cublasZgemv_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      trans: cublasOperation_t
      m: int64_t
      n: int64_t
      alpha: const cuDoubleComplex *
      A: const cuDoubleComplex *
      lda: int64_t
      x: const cuDoubleComplex *
      incx: int64_t
      beta: const cuDoubleComplex *
      y: cuDoubleComplex *
      incy: int64_t
  cublasZgeqrfBatched:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      m: int
      n: int
      Aarray: "cuDoubleComplex *const[]"
      lda: int
      TauArray: "cuDoubleComplex *const[]"
      info: int *
      batchSize: int
  cublasZgerc:
    result: cublasStatus_t
    symbol: cublasZgerc_v2
    parameters:
      handle: cublasHandle_t
      m: int
      n: int
      alpha: const cuDoubleComplex *
      x: const cuDoubleComplex *
      incx: int
      y: const cuDoubleComplex *
      incy: int
      A: cuDoubleComplex *
      lda: int
  cublasZgerc_64:
    result: cublasStatus_t
    symbol: cublasZgerc_v2_64
    parameters:
      handle: cublasHandle_t
      m: int64_t
      n: int64_t
      alpha: const cuDoubleComplex *
      x: const cuDoubleComplex *
      incx: int64_t
      y: const cuDoubleComplex *
      incy: int64_t
      A: cuDoubleComplex *
      lda: int64_t
  cublasZgerc_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      m: int64_t
      n: int64_t
      alpha: const cuDoubleComplex *
      x: const cuDoubleComplex *
      incx: int64_t
      y: const cuDoubleComplex *
      incy: int64_t
      A: cuDoubleComplex *
      lda: int64_t
  cublasZgeru:
    result: cublasStatus_t
    symbol: cublasZgeru_v2
    parameters:
      handle: cublasHandle_t
      m: int
      n: int
      alpha: const cuDoubleComplex *
      x: const cuDoubleComplex *
      incx: int
      y: const cuDoubleComplex *
      incy: int
      A: cuDoubleComplex *
      lda: int
  cublasZgeru_64:
    result: cublasStatus_t
    symbol: cublasZgeru_v2_64
    parameters:
      handle: cublasHandle_t
      m: int64_t
      n: int64_t
      alpha: const cuDoubleComplex *
      x: const cuDoubleComplex *
      incx: int64_t
      y: const cuDoubleComplex *
      incy: int64_t
      A: cuDoubleComplex *
      lda: int64_t
  cublasZgeru_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      m: int64_t
      n: int64_t
      alpha: const cuDoubleComplex *
      x: const cuDoubleComplex *
      incx: int64_t
      y: const cuDoubleComplex *
      incy: int64_t
      A: cuDoubleComplex *
      lda: int64_t
  cublasZgetrfBatched:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      n: int
      A: "cuDoubleComplex *const[]"
      lda: int
      P: int *
      info: int *
      batchSize: int
  cublasZgetriBatched:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      n: int
      A: "const cuDoubleComplex *const[]"
      lda: int
      P: const int *
      C: "cuDoubleComplex *const[]"
      ldc: int
      info: int *
      batchSize: int
  cublasZgetrsBatched:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      trans: cublasOperation_t
      n: int
      nrhs: int
      Aarray: "const cuDoubleComplex *const[]"
      lda: int
      devIpiv: const int *
      Barray: "cuDoubleComplex *const[]"
      ldb: int
      info: int *
      batchSize: int
  cublasZhbmv:
    result: cublasStatus_t
    symbol: cublasZhbmv_v2
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      n: int
      k: int
      alpha: const cuDoubleComplex *
      A: const cuDoubleComplex *
      lda: int
      x: const cuDoubleComplex *
      incx: int
      beta: const cuDoubleComplex *
      y: cuDoubleComplex *
      incy: int
  cublasZhbmv_64:
    result: cublasStatus_t
    symbol: cublasZhbmv_v2_64
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      n: int64_t
      k: int64_t
      alpha: const cuDoubleComplex *
      A: const cuDoubleComplex *
      lda: int64_t
      x: const cuDoubleComplex *
      incx: int64_t
      beta: const cuDoubleComplex *
      y: cuDoubleComplex *
      incy: int64_t
  cublasZhbmv_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      n: int64_t
      k: int64_t
      alpha: const cuDoubleComplex *
      A: const cuDoubleComplex *
      lda: int64_t
      x: const cuDoubleComplex *
      incx: int64_t
      beta: const cuDoubleComplex *
      y: cuDoubleComplex *
      incy: int64_t
  cublasZhemm:
    result: cublasStatus_t
    symbol: cublasZhemm_v2
    parameters:
      handle: cublasHandle_t
      side: cublasSideMode_t
      uplo: cublasFillMode_t
      m: int
      n: int
      alpha: const cuDoubleComplex *
      A: const cuDoubleComplex *
      lda: int
      B: const cuDoubleComplex *
      ldb: int
      beta: const cuDoubleComplex *
      C: cuDoubleComplex *
      ldc: int
  cublasZhemm_64:
    result: cublasStatus_t
    symbol: cublasZhemm_v2_64
    parameters:
      handle: cublasHandle_t
      side: cublasSideMode_t
      uplo: cublasFillMode_t
      m: int64_t
      n: int64_t
      alpha: const cuDoubleComplex *
      A: const cuDoubleComplex *
      lda: int64_t
      B: const cuDoubleComplex *
      ldb: int64_t
      beta: const cuDoubleComplex *
      C: cuDoubleComplex *
      ldc: int64_t
  cublasZhemm_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      side: cublasSideMode_t
      uplo: cublasFillMode_t
      m: int64_t
      n: int64_t
      alpha: const cuDoubleComplex *
      A: const cuDoubleComplex *
      lda: int64_t
      B: const cuDoubleComplex *
      ldb: int64_t
      beta: const cuDoubleComplex *
      C: cuDoubleComplex *
      ldc: int64_t
  cublasZhemv:
    result: cublasStatus_t
    symbol: cublasZhemv_v2
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      n: int
      alpha: const cuDoubleComplex *
      A: const cuDoubleComplex *
      lda: int
      x: const cuDoubleComplex *
      incx: int
      beta: const cuDoubleComplex *
      y: cuDoubleComplex *
      incy: int
  cublasZhemv_64:
    result: cublasStatus_t
    symbol: cublasZhemv_v2_64
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      n: int64_t
      alpha: const cuDoubleComplex *
      A: const cuDoubleComplex *
      lda: int64_t
      x: const cuDoubleComplex *
      incx: int64_t
      beta: const cuDoubleComplex *
      y: cuDoubleComplex *
      incy: int64_t
  cublasZhemv_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      n: int64_t
      alpha: const cuDoubleComplex *
      A: const cuDoubleComplex *
      lda: int64_t
      x: const cuDoubleComplex *
      incx: int64_t
      beta: const cuDoubleComplex *
      y: cuDoubleComplex *
      incy: int64_t
  cublasZher:
    result: cublasStatus_t
    symbol: cublasZher_v2
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      n: int
      alpha: const double *
      x: const cuDoubleComplex *
      incx: int
      A: cuDoubleComplex *
      lda: int
  cublasZher2:
    result: cublasStatus_t
    symbol: cublasZher2_v2
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      n: int
      alpha: const cuDoubleComplex *
      x: const cuDoubleComplex *
      incx: int
      y: const cuDoubleComplex *
      incy: int
      A: cuDoubleComplex *
      lda: int
  cublasZher2_64:
    result: cublasStatus_t
    symbol: cublasZher2_v2_64
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      n: int64_t
      alpha: const cuDoubleComplex *
      x: const cuDoubleComplex *
      incx: int64_t
      y: const cuDoubleComplex *
      incy: int64_t
      A: cuDoubleComplex *
      lda: int64_t
  cublasZher2_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      n: int64_t
      alpha: const cuDoubleComplex *
      x: const cuDoubleComplex *
      incx: int64_t
      y: const cuDoubleComplex *
      incy: int64_t
      A: cuDoubleComplex *
      lda: int64_t
  cublasZher2k:
    result: cublasStatus_t
    symbol: cublasZher2k_v2
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      n: int
      k: int
      alpha: const cuDoubleComplex *
      A: const cuDoubleComplex *
      lda: int
      B: const cuDoubleComplex *
      ldb: int
      beta: const double *
      C: cuDoubleComplex *
      ldc: int
  cublasZher2k_64:
    result: cublasStatus_t
    symbol: cublasZher2k_v2_64
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      n: int64_t
      k: int64_t
      alpha: const cuDoubleComplex *
      A: const cuDoubleComplex *
      lda: int64_t
      B: const cuDoubleComplex *
      ldb: int64_t
      beta: const double *
      C: cuDoubleComplex *
      ldc: int64_t
  cublasZher2k_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      n: int64_t
      k: int64_t
      alpha: const cuDoubleComplex *
      A: const cuDoubleComplex *
      lda: int64_t
      B: const cuDoubleComplex *
      ldb: int64_t
      beta: const double *
      C: cuDoubleComplex *
      ldc: int64_t
  cublasZher_64:
    result: cublasStatus_t
    symbol: cublasZher_v2_64
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      n: int64_t
      alpha: const double *
      x: const cuDoubleComplex *
      incx: int64_t
      A: cuDoubleComplex *
      lda: int64_t
  cublasZher_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      n: int64_t
      alpha: const double *
      x: const cuDoubleComplex *
      incx: int64_t
      A: cuDoubleComplex *
      lda: int64_t
  cublasZherk:
    result: cublasStatus_t
    symbol: cublasZherk_v2
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      n: int
      k: int
      alpha: const double *
      A: const cuDoubleComplex *
      lda: int
      beta: const double *
      C: cuDoubleComplex *
      ldc: int
  cublasZherk_64:
    result: cublasStatus_t
    symbol: cublasZherk_v2_64
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      n: int64_t
      k: int64_t
      alpha: const double *
      A: const cuDoubleComplex *
      lda: int64_t
      beta: const double *
      C: cuDoubleComplex *
      ldc: int64_t
  cublasZherk_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      n: int64_t
      k: int64_t
      alpha: const double *
      A: const cuDoubleComplex *
      lda: int64_t
      beta: const double *
      C: cuDoubleComplex *
      ldc: int64_t
  cublasZherkx:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      n: int
      k: int
      alpha: const cuDoubleComplex *
      A: const cuDoubleComplex *
      lda: int
      B: const cuDoubleComplex *
      ldb: int
      beta: const double *
      C: cuDoubleComplex *
      ldc: int
  cublasZherkx_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      n: int64_t
      k: int64_t
      alpha: const cuDoubleComplex *
      A: const cuDoubleComplex *
      lda: int64_t
      B: const cuDoubleComplex *
      ldb: int64_t
      beta: const double *
      C: cuDoubleComplex *
      ldc: int64_t
  cublasZhpmv:
    result: cublasStatus_t
    symbol: cublasZhpmv_v2
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      n: int
      alpha: const cuDoubleComplex *
      AP: const cuDoubleComplex *
      x: const cuDoubleComplex *
      incx: int
      beta: const cuDoubleComplex *
      y: cuDoubleComplex *
      incy: int
  cublasZhpmv_64:
    result: cublasStatus_t
    symbol: cublasZhpmv_v2_64
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      n: int64_t
      alpha: const cuDoubleComplex *
      AP: const cuDoubleComplex *
      x: const cuDoubleComplex *
      incx: int64_t
      beta: const cuDoubleComplex *
      y: cuDoubleComplex *
      incy: int64_t
  cublasZhpmv_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      n: int64_t
      alpha: const cuDoubleComplex *
      AP: const cuDoubleComplex *
      x: const cuDoubleComplex *
      incx: int64_t
      beta: const cuDoubleComplex *
      y: cuDoubleComplex *
      incy: int64_t
  cublasZhpr:
    result: cublasStatus_t
    symbol: cublasZhpr_v2
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      n: int
      alpha: const double *
      x: const cuDoubleComplex *
      incx: int
      AP: cuDoubleComplex *
  cublasZhpr2:
    result: cublasStatus_t
    symbol: cublasZhpr2_v2
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      n: int
      alpha: const cuDoubleComplex *
      x: const cuDoubleComplex *
      incx: int
      y: const cuDoubleComplex *
      incy: int
      AP: cuDoubleComplex *
  cublasZhpr2_64:
    result: cublasStatus_t
    symbol: cublasZhpr2_v2_64
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      n: int64_t
      alpha: const cuDoubleComplex *
      x: const cuDoubleComplex *
      incx: int64_t
      y: const cuDoubleComplex *
      incy: int64_t
      AP: cuDoubleComplex *
  cublasZhpr2_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      n: int64_t
      alpha: const cuDoubleComplex *
      x: const cuDoubleComplex *
      incx: int64_t
      y: const cuDoubleComplex *
      incy: int64_t
      AP: cuDoubleComplex *
  cublasZhpr_64:
    result: cublasStatus_t
    symbol: cublasZhpr_v2_64
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      n: int64_t
      alpha: const double *
      x: const cuDoubleComplex *
      incx: int64_t
      AP: cuDoubleComplex *
  cublasZhpr_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      n: int64_t
      alpha: const double *
      x: const cuDoubleComplex *
      incx: int64_t
      AP: cuDoubleComplex *
  cublasZmatinvBatched:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      n: int
      A: "const cuDoubleComplex *const[]"
      lda: int
      Ainv: "cuDoubleComplex *const[]"
      lda_inv: int
      info: int *
      batchSize: int
  cublasZrot:
    result: cublasStatus_t
    symbol: cublasZrot_v2
    parameters:
      handle: cublasHandle_t
      n: int
      x: cuDoubleComplex *
      incx: int
      y: cuDoubleComplex *
      incy: int
      c: const double *
      s: const cuDoubleComplex *
  cublasZrot_64:
    result: cublasStatus_t
    symbol: cublasZrot_v2_64
    parameters:
      handle: cublasHandle_t
      n: int64_t
      x: cuDoubleComplex *
      incx: int64_t
      y: cuDoubleComplex *
      incy: int64_t
      c: const double *
      s: const cuDoubleComplex *
  cublasZrot_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      n: int64_t
      x: cuDoubleComplex *
      incx: int64_t
      y: cuDoubleComplex *
      incy: int64_t
      c: const double *
      s: const cuDoubleComplex *
  cublasZrotg:
    result: cublasStatus_t
    symbol: cublasZrotg_v2
    parameters:
      handle: cublasHandle_t
      a: cuDoubleComplex *
      b: cuDoubleComplex *
      c: double *
      s: cuDoubleComplex *
  cublasZscal:
    result: cublasStatus_t
    symbol: cublasZscal_v2
    parameters:
      handle: cublasHandle_t
      n: int
      alpha: const cuDoubleComplex *
      x: cuDoubleComplex *
      incx: int
  cublasZscal_64:
    result: cublasStatus_t
    symbol: cublasZscal_v2_64
    parameters:
      handle: cublasHandle_t
      n: int64_t
      alpha: const cuDoubleComplex *
      x: cuDoubleComplex *
      incx: int64_t
  cublasZscal_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      n: int64_t
      alpha: const cuDoubleComplex *
      x: cuDoubleComplex *
      incx: int64_t
  cublasZswap:
    result: cublasStatus_t
    symbol: cublasZswap_v2
    parameters:
      handle: cublasHandle_t
      n: int
      x: cuDoubleComplex *
      incx: int
      y: cuDoubleComplex *
      incy: int
  cublasZswap_64:
    result: cublasStatus_t
    symbol: cublasZswap_v2_64
    parameters:
      handle: cublasHandle_t
      n: int64_t
      x: cuDoubleComplex *
      incx: int64_t
      y: cuDoubleComplex *
      incy: int64_t
  cublasZswap_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      n: int64_t
      x: cuDoubleComplex *
      incx: int64_t
      y: cuDoubleComplex *
      incy: int64_t
  cublasZsymm:
    result: cublasStatus_t
    symbol: cublasZsymm_v2
    parameters:
      handle: cublasHandle_t
      side: cublasSideMode_t
      uplo: cublasFillMode_t
      m: int
      n: int
      alpha: const cuDoubleComplex *
      A: const cuDoubleComplex *
      lda: int
      B: const cuDoubleComplex *
      ldb: int
      beta: const cuDoubleComplex *
      C: cuDoubleComplex *
      ldc: int
  cublasZsymm_64:
    result: cublasStatus_t
    symbol: cublasZsymm_v2_64
    parameters:
      handle: cublasHandle_t
      side: cublasSideMode_t
      uplo: cublasFillMode_t
      m: int64_t
      n: int64_t
      alpha: const cuDoubleComplex *
      A: const cuDoubleComplex *
      lda: int64_t
      B: const cuDoubleComplex *
      ldb: int64_t
      beta: const cuDoubleComplex *
      C: cuDoubleComplex *
      ldc: int64_t
  cublasZsymm_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      side: cublasSideMode_t
      uplo: cublasFillMode_t
      m: int64_t
      n: int64_t
      alpha: const cuDoubleComplex *
      A: const cuDoubleComplex *
      lda: int64_t
      B: const cuDoubleComplex *
      ldb: int64_t
      beta: const cuDoubleComplex *
      C: cuDoubleComplex *
      ldc: int64_t
  cublasZsymv:
    result: cublasStatus_t
    symbol: cublasZsymv_v2
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      n: int
      alpha: const cuDoubleComplex *
      A: const cuDoubleComplex *
      lda: int
      x: const cuDoubleComplex *
      incx: int
      beta: const cuDoubleComplex *
      y: cuDoubleComplex *
      incy: int
  cublasZsymv_64:
    result: cublasStatus_t
    symbol: cublasZsymv_v2_64
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      n: int64_t
      alpha: const cuDoubleComplex *
      A: const cuDoubleComplex *
      lda: int64_t
      x: const cuDoubleComplex *
      incx: int64_t
      beta: const cuDoubleComplex *
      y: cuDoubleComplex *
      incy: int64_t
  cublasZsymv_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      n: int64_t
      alpha: const cuDoubleComplex *
      A: const cuDoubleComplex *
      lda: int64_t
      x: const cuDoubleComplex *
      incx: int64_t
      beta: const cuDoubleComplex *
      y: cuDoubleComplex *
      incy: int64_t
  cublasZsyr:
    result: cublasStatus_t
    symbol: cublasZsyr_v2
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      n: int
      alpha: const cuDoubleComplex *
      x: const cuDoubleComplex *
      incx: int
      A: cuDoubleComplex *
      lda: int
  cublasZsyr2:
    result: cublasStatus_t
    symbol: cublasZsyr2_v2
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      n: int
      alpha: const cuDoubleComplex *
      x: const cuDoubleComplex *
      incx: int
      y: const cuDoubleComplex *
      incy: int
      A: cuDoubleComplex *
      lda: int
  cublasZsyr2_64:
    result: cublasStatus_t
    symbol: cublasZsyr2_v2_64
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      n: int64_t
      alpha: const cuDoubleComplex *
      x: const cuDoubleComplex *
      incx: int64_t
      y: const cuDoubleComplex *
      incy: int64_t
      A: cuDoubleComplex *
      lda: int64_t
  cublasZsyr2_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      n: int64_t
      alpha: const cuDoubleComplex *
      x: const cuDoubleComplex *
      incx: int64_t
      y: const cuDoubleComplex *
      incy: int64_t
      A: cuDoubleComplex *
      lda: int64_t
  cublasZsyr2k:
    result: cublasStatus_t
    symbol: cublasZsyr2k_v2
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      n: int
      k: int
      alpha: const cuDoubleComplex *
      A: const cuDoubleComplex *
      lda: int
      B: const cuDoubleComplex *
      ldb: int
      beta: const cuDoubleComplex *
      C: cuDoubleComplex *
      ldc: int
  cublasZsyr2k_64:
    result: cublasStatus_t
    symbol: cublasZsyr2k_v2_64
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      n: int64_t
      k: int64_t
      alpha: const cuDoubleComplex *
      A: const cuDoubleComplex *
      lda: int64_t
      B: const cuDoubleComplex *
      ldb: int64_t
      beta: const cuDoubleComplex *
      C: cuDoubleComplex *
      ldc: int64_t
  cublasZsyr2k_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      n: int64_t
      k: int64_t
      alpha: const cuDoubleComplex *
      A: const cuDoubleComplex *
      lda: int64_t
      B: const cuDoubleComplex *
      ldb: int64_t
      beta: const cuDoubleComplex *
      C: cuDoubleComplex *
      ldc: int64_t
  cublasZsyr_64:
    result: cublasStatus_t
    symbol: cublasZsyr_v2_64
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      n: int64_t
      alpha: const cuDoubleComplex *
      x: const cuDoubleComplex *
      incx: int64_t
      A: cuDoubleComplex *
      lda: int64_t
  cublasZsyr_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      n: int64_t
      alpha: const cuDoubleComplex *
      x: const cuDoubleComplex *
      incx: int64_t
      A: cuDoubleComplex *
      lda: int64_t
  cublasZsyrk:
    result: cublasStatus_t
    symbol: cublasZsyrk_v2
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      n: int
      k: int
      alpha: const cuDoubleComplex *
      A: const cuDoubleComplex *
      lda: int
      beta: const cuDoubleComplex *
      C: cuDoubleComplex *
      ldc: int
  cublasZsyrk_64:
    result: cublasStatus_t
    symbol: cublasZsyrk_v2_64
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      n: int64_t
      k: int64_t
      alpha: const cuDoubleComplex *
      A: const cuDoubleComplex *
      lda: int64_t
      beta: const cuDoubleComplex *
      C: cuDoubleComplex *
      ldc: int64_t
  cublasZsyrk_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      n: int64_t
      k: int64_t
      alpha: const cuDoubleComplex *
      A: const cuDoubleComplex *
      lda: int64_t
      beta: const cuDoubleComplex *
      C: cuDoubleComplex *
      ldc: int64_t
  cublasZsyrkx:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      n: int
      k: int
      alpha: const cuDoubleComplex *
      A: const cuDoubleComplex *
      lda: int
      B: const cuDoubleComplex *
      ldb: int
      beta: const cuDoubleComplex *
      C: cuDoubleComplex *
      ldc: int
  cublasZsyrkx_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      n: int64_t
      k: int64_t
      alpha: const cuDoubleComplex *
      A: const cuDoubleComplex *
      lda: int64_t
      B: const cuDoubleComplex *
      ldb: int64_t
      beta: const cuDoubleComplex *
      C: cuDoubleComplex *
      ldc: int64_t
  cublasZtbmv:
    result: cublasStatus_t
    symbol: cublasZtbmv_v2
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      diag: cublasDiagType_t
      n: int
      k: int
      A: const cuDoubleComplex *
      lda: int
      x: cuDoubleComplex *
      incx: int
  cublasZtbmv_64:
    result: cublasStatus_t
    symbol: cublasZtbmv_v2_64
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      diag: cublasDiagType_t
      n: int64_t
      k: int64_t
      A: const cuDoubleComplex *
      lda: int64_t
      x: cuDoubleComplex *
      incx: int64_t
  cublasZtbmv_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      diag: cublasDiagType_t
      n: int64_t
      k: int64_t
      A: const cuDoubleComplex *
      lda: int64_t
      x: cuDoubleComplex *
      incx: int64_t
  cublasZtbsv:
    result: cublasStatus_t
    symbol: cublasZtbsv_v2
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      diag: cublasDiagType_t
      n: int
      k: int
      A: const cuDoubleComplex *
      lda: int
      x: cuDoubleComplex *
      incx: int
  cublasZtbsv_64:
    result: cublasStatus_t
    symbol: cublasZtbsv_v2_64
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      diag: cublasDiagType_t
      n: int64_t
      k: int64_t
      A: const cuDoubleComplex *
      lda: int64_t
      x: cuDoubleComplex *
      incx: int64_t
  cublasZtbsv_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      diag: cublasDiagType_t
      n: int64_t
      k: int64_t
      A: const cuDoubleComplex *
      lda: int64_t
      x: cuDoubleComplex *
      incx: int64_t
  cublasZtpmv:
    result: cublasStatus_t
    symbol: cublasZtpmv_v2
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      diag: cublasDiagType_t
      n: int
      AP: const cuDoubleComplex *
      x: cuDoubleComplex *
      incx: int
  cublasZtpmv_64:
    result: cublasStatus_t
    symbol: cublasZtpmv_v2_64
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      diag: cublasDiagType_t
      n: int64_t
      AP: const cuDoubleComplex *
      x: cuDoubleComplex *
      incx: int64_t
  cublasZtpmv_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      diag: cublasDiagType_t
      n: int64_t
      AP: const cuDoubleComplex *
      x: cuDoubleComplex *
      incx: int64_t
  cublasZtpsv:
    result: cublasStatus_t
    symbol: cublasZtpsv_v2
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      diag: cublasDiagType_t
      n: int
      AP: const cuDoubleComplex *
      x: cuDoubleComplex *
      incx: int
  cublasZtpsv_64:
    result: cublasStatus_t
    symbol: cublasZtpsv_v2_64
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      diag: cublasDiagType_t
      n: int64_t
      AP: const cuDoubleComplex *
      x: cuDoubleComplex *
      incx: int64_t
  cublasZtpsv_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      diag: cublasDiagType_t
      n: int64_t
      AP: const cuDoubleComplex *
      x: cuDoubleComplex *
      incx: int64_t
  cublasZtpttr:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      n: int
      AP: const cuDoubleComplex *
      A: cuDoubleComplex *
      lda: int
  cublasZtrmm:
    result: cublasStatus_t
    symbol: cublasZtrmm_v2
    parameters:
      handle: cublasHandle_t
      side: cublasSideMode_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      diag: cublasDiagType_t
      m: int
      n: int
      alpha: const cuDoubleComplex *
      A: const cuDoubleComplex *
      lda: int
      B: const cuDoubleComplex *
      ldb: int
      C: cuDoubleComplex *
      ldc: int
  cublasZtrmm_64:
    result: cublasStatus_t
    symbol: cublasZtrmm_v2_64
    parameters:
      handle: cublasHandle_t
      side: cublasSideMode_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      diag: cublasDiagType_t
      m: int64_t
      n: int64_t
      alpha: const cuDoubleComplex *
      A: const cuDoubleComplex *
      lda: int64_t
      B: const cuDoubleComplex *
      ldb: int64_t
      C: cuDoubleComplex *
      ldc: int64_t
  cublasZtrmm_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      side: cublasSideMode_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      diag: cublasDiagType_t
      m: int64_t
      n: int64_t
      alpha: const cuDoubleComplex *
      A: const cuDoubleComplex *
      lda: int64_t
      B: const cuDoubleComplex *
      ldb: int64_t
      C: cuDoubleComplex *
      ldc: int64_t
  cublasZtrmv:
    result: cublasStatus_t
    symbol: cublasZtrmv_v2
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      diag: cublasDiagType_t
      n: int
      A: const cuDoubleComplex *
      lda: int
      x: cuDoubleComplex *
      incx: int
  cublasZtrmv_64:
    result: cublasStatus_t
    symbol: cublasZtrmv_v2_64
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      diag: cublasDiagType_t
      n: int64_t
      A: const cuDoubleComplex *
      lda: int64_t
      x: cuDoubleComplex *
      incx: int64_t
  cublasZtrmv_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      diag: cublasDiagType_t
      n: int64_t
      A: const cuDoubleComplex *
      lda: int64_t
      x: cuDoubleComplex *
      incx: int64_t
  cublasZtrsm:
    result: cublasStatus_t
    symbol: cublasZtrsm_v2
    parameters:
      handle: cublasHandle_t
      side: cublasSideMode_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      diag: cublasDiagType_t
      m: int
      n: int
      alpha: const cuDoubleComplex *
      A: const cuDoubleComplex *
      lda: int
      B: cuDoubleComplex *
      ldb: int
  cublasZtrsmBatched:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      side: cublasSideMode_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      diag: cublasDiagType_t
      m: int
      n: int
      alpha: const cuDoubleComplex *
      A: "const cuDoubleComplex *const[]"
      lda: int
      B: "cuDoubleComplex *const[]"
      ldb: int
      batchCount: int
  cublasZtrsmBatched_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      side: cublasSideMode_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      diag: cublasDiagType_t
      m: int64_t
      n: int64_t
      alpha: const cuDoubleComplex *
      A: "const cuDoubleComplex *const[]"
      lda: int64_t
      B: "cuDoubleComplex *const[]"
      ldb: int64_t
      batchCount: int64_t
  cublasZtrsm_64:
    result: cublasStatus_t
    symbol: cublasZtrsm_v2_64
    parameters:
      handle: cublasHandle_t
      side: cublasSideMode_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      diag: cublasDiagType_t
      m: int64_t
      n: int64_t
      alpha: const cuDoubleComplex *
      A: const cuDoubleComplex *
      lda: int64_t
      B: cuDoubleComplex *
      ldb: int64_t
  cublasZtrsm_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      side: cublasSideMode_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      diag: cublasDiagType_t
      m: int64_t
      n: int64_t
      alpha: const cuDoubleComplex *
      A: const cuDoubleComplex *
      lda: int64_t
      B: cuDoubleComplex *
      ldb: int64_t
  cublasZtrsv:
    result: cublasStatus_t
    symbol: cublasZtrsv_v2
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      diag: cublasDiagType_t
      n: int
      A: const cuDoubleComplex *
      lda: int
      x: cuDoubleComplex *
      incx: int
  cublasZtrsv_64:
    result: cublasStatus_t
    symbol: cublasZtrsv_v2_64
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      diag: cublasDiagType_t
      n: int64_t
      A: const cuDoubleComplex *
      lda: int64_t
      x: cuDoubleComplex *
      incx: int64_t
  cublasZtrsv_v2_64:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      diag: cublasDiagType_t
      n: int64_t
      A: const cuDoubleComplex *
      lda: int64_t
      x: cuDoubleComplex *
      incx: int64_t
  cublasZtrttp:
    result: cublasStatus_t
    parameters:
      handle: cublasHandle_t
      uplo: cublasFillMode_t
      n: int
      A: const cuDoubleComplex *
      lda: int
      AP: cuDoubleComplex *
...
