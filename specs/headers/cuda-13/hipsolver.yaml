format: 1
library: hipsolver
release: "12.0.4"
enums:
  cusolverAlgMode_t:
    spelling: cusolverAlgMode_t
    members:
      CUSOLVER_ALG_0: 0
      CUSOLVER_ALG_1: 1
      CUSOLVER_ALG_2: 2
  cusolverDeterministicMode_t:
    spelling: cusolverDeterministicMode_t
    members:
      CUSOLVER_DETERMINISTIC_RESULTS: 1
      CUSOLVER_ALLOW_NON_DETERMINISTIC_RESULTS: 2
  cusolverDirectMode_t:
    spelling: cusolverDirectMode_t
    members:
      CUBLAS_DIRECT_FORWARD: 0
      CUBLAS_DIRECT_BACKWARD: 1
  cusolverDnFunction_t:
    spelling: cusolverDnFunction_t
    members:
      CUSOLVERDN_GETRF: 0
      CUSOLVERDN_POTRF: 1
      CUSOLVERDN_SYEVBATCHED: 2
  cusolverEigMode_t:
    spelling: cusolverEigMode_t
    members:
      CUSOLVER_EIG_MODE_NOVECTOR: 0
      CUSOLVER_EIG_MODE_VECTOR: 1
  cusolverEigRange_t:
    spelling: cusolverEigRange_t
    members:
      CUSOLVER_EIG_RANGE_ALL: 1001
      CUSOLVER_EIG_RANGE_I: 1002
      CUSOLVER_EIG_RANGE_V: 1003
  cusolverEigType_t:
    spelling: cusolverEigType_t
    members:
      CUSOLVER_EIG_TYPE_1: 1
      CUSOLVER_EIG_TYPE_2: 2
      CUSOLVER_EIG_TYPE_3: 3
  cusolverIRSRefinement_t:
    spelling: cusolverIRSRefinement_t
    members:
      CUSOLVER_IRS_REFINE_NOT_SET: 1100
      CUSOLVER_IRS_REFINE_NONE: 1101
      CUSOLVER_IRS_REFINE_CLASSICAL: 1102
      CUSOLVER_IRS_REFINE_CLASSICAL_GMRES: 1103
      CUSOLVER_IRS_REFINE_GMRES: 1104
      CUSOLVER_IRS_REFINE_GMRES_GMRES: 1105
      CUSOLVER_IRS_REFINE_GMRES_NOPCOND: 1106
      CUSOLVER_PREC_DD: 1150
      CUSOLVER_PREC_SS: 1151
      CUSOLVER_PREC_SHT: 1152
  cusolverMathMode_t:
    spelling: cusolverMathMode_t
    members:
      CUSOLVER_DEFAULT_MATH: 1
      CUSOLVER_FP32_EMULATED_BF16X9_MATH: 2
  cusolverNorm_t:
    spelling: cusolverNorm_t
    members:
      CUSOLVER_INF_NORM: 104
      CUSOLVER_MAX_NORM: 105
      CUSOLVER_ONE_NORM: 106
      CUSOLVER_FRO_NORM: 107
  cusolverPrecType_t:
    spelling: cusolverPrecType_t
    members:
      CUSOLVER_R_8I: 1201
      CUSOLVER_R_8U: 1202
      CUSOLVER_R_64F: 1203
      CUSOLVER_R_32F: 1204
      CUSOLVER_R_16F: 1205
      CUSOLVER_R_16BF: 1206
      CUSOLVER_R_TF32: 1207
      CUSOLVER_R_AP: 1208
      CUSOLVER_C_8I: 1211
      CUSOLVER_C_8U: 1212
      CUSOLVER_C_64F: 1213
      CUSOLVER_C_32F: 1214
      CUSOLVER_C_16F: 1215
      CUSOLVER_C_16BF: 1216
      CUSOLVER_C_TF32: 1217
      CUSOLVER_C_AP: 1218
  cusolverRfFactorization_t:
    spelling: cusolverRfFactorization_t
    members:
      CUSOLVERRF_FACTORIZATION_ALG0: 0
      CUSOLVERRF_FACTORIZATION_ALG1: 1
      CUSOLVERRF_FACTORIZATION_ALG2: 2
  cusolverRfMatrixFormat_t:
    spelling: cusolverRfMatrixFormat_t
    members:
      CUSOLVERRF_MATRIX_FORMAT_CSR: 0
      CUSOLVERRF_MATRIX_FORMAT_CSC: 1
  cusolverRfNumericBoostReport_t:
    spelling: cusolverRfNumericBoostReport_t
    members:
      CUSOLVERRF_NUMERIC_BOOST_NOT_USED: 0
      CUSOLVERRF_NUMERIC_BOOST_USED: 1
  cusolverRfResetValuesFastMode_t:
    spelling: cusolverRfResetValuesFastMode_t
    members:
      CUSOLVERRF_RESET_VALUES_FAST_MODE_OFF: 0
      CUSOLVERRF_RESET_VALUES_FAST_MODE_ON: 1
  cusolverRfTriangularSolve_t:
    spelling: cusolverRfTriangularSolve_t
    members:
      CUSOLVERRF_TRIANGULAR_SOLVE_ALG1: 1
      CUSOLVERRF_TRIANGULAR_SOLVE_ALG2: 2
      CUSOLVERRF_TRIANGULAR_SOLVE_ALG3: 3
  cusolverRfUnitDiagonal_t:
    spelling: cusolverRfUnitDiagonal_t
    members:
      CUSOLVERRF_UNIT_DIAGONAL_STORED_L: 0
      CUSOLVERRF_UNIT_DIAGONAL_STORED_U: 1
      CUSOLVERRF_UNIT_DIAGONAL_ASSUMED_L: 2
      CUSOLVERRF_UNIT_DIAGONAL_ASSUMED_U: 3
  cusolverStatus_t:
    spelling: cusolverStatus_t
    members:
      CUSOLVER_STATUS_SUCCESS: 0
      CUSOLVER_STATUS_NOT_INITIALIZED: 1
      CUSOLVER_STATUS_ALLOC_FAILED: 2
      CUSOLVER_STATUS_INVALID_VALUE: 3
      CUSOLVER_STATUS_ARCH_MISMATCH: 4
      CUSOLVER_STATUS_MAPPING_ERROR: 5
      CUSOLVER_STATUS_EXECUTION_FAILED: 6
      CUSOLVER_STATUS_INTERNAL_ERROR: 7
      CUSOLVER_STATUS_MATRIX_TYPE_NOT_SUPPORTED: 8
      CUSOLVER_STATUS_NOT_SUPPORTED: 9
      CUSOLVER_STATUS_ZERO_PIVOT: 10
      CUSOLVER_STATUS_INVALID_LICENSE: 11
      CUSOLVER_STATUS_IRS_PARAMS_NOT_INITIALIZED: 12
      CUSOLVER_STATUS_IRS_PARAMS_INVALID: 13
      CUSOLVER_STATUS_IRS_PARAMS_INVALID_PREC: 14
      CUSOLVER_STATUS_IRS_PARAMS_INVALID_REFINE: 15
      CUSOLVER_STATUS_IRS_PARAMS_INVALID_MAXITER: 16
      CUSOLVER_STATUS_IRS_INTERNAL_ERROR: 20
      CUSOLVER_STATUS_IRS_NOT_SUPPORTED: 21
      CUSOLVER_STATUS_IRS_OUT_OF_RANGE: 22
      CUSOLVER_STATUS_IRS_NRHS_NOT_SUPPORTED_FOR_REFINE_GMRES: 23
      CUSOLVER_STATUS_IRS_INFOS_NOT_INITIALIZED: 25
      CUSOLVER_STATUS_IRS_INFOS_NOT_DESTROYED: 26
      CUSOLVER_STATUS_IRS_MATRIX_SINGULAR: 30
      CUSOLVER_STATUS_INVALID_WORKSPACE: 31
  cusolverStorevMode_t:
    spelling: cusolverStorevMode_t
    members:
      CUBLAS_STOREV_COLUMNWISE: 0
      CUBLAS_STOREV_ROWWISE: 1
typedefs:
  csrqrInfo_t: {type: struct csrqrInfo *}
  cusolverDnHandle_t: {type: struct cusolverDnContext *}
  cusolverDnIRSInfos_t: {type: struct cusolverDnIRSInfos *}
  cusolverDnIRSParams_t: {type: struct cusolverDnIRSParams *}
  cusolverDnParams_t: {type: struct cusolverDnParams *}
  cusolverRfHandle_t: {type: struct cusolverRfCommon *}
  cusolverSpHandle_t: {type: struct cusolverSpContext *}
  cusolver_int_t: {type: int}
  gesvdjInfo_t: {type: struct gesvdjInfo *}
  syevjInfo_t: {type: struct syevjInfo *}
callbacks:
  cusolverDnLoggerCallback_t:
    result: void
    parameters:
      logLevel: int
      functionName: const char *
      message: const char *
functions:
  cusolverDnCCgels:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      m: cusolver_int_t
      n: cusolver_int_t
      nrhs: cusolver_int_t
      dA: cuComplex *
      ldda: cusolver_int_t
      dB: cuComplex *
      lddb: cusolver_int_t
      dX: cuComplex *
      lddx: cusolver_int_t
      dWorkspace: void *
      lwork_bytes: size_t
      iter: cusolver_int_t *
      d_info: cusolver_int_t *
  cusolverDnCCgels_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      m: cusolver_int_t
      n: cusolver_int_t
      nrhs: cusolver_int_t
      dA: cuComplex *
      ldda: cusolver_int_t
      dB: cuComplex *
      lddb: cusolver_int_t
      dX: cuComplex *
      lddx: cusolver_int_t
      dWorkspace: void *
      lwork_bytes: size_t *
  cusolverDnCCgesv:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      n: cusolver_int_t
      nrhs: cusolver_int_t
      dA: cuComplex *
      ldda: cusolver_int_t
      dipiv: cusolver_int_t *
      dB: cuComplex *
      lddb: cusolver_int_t
      dX: cuComplex *
      lddx: cusolver_int_t
      dWorkspace: void *
      lwork_bytes: size_t
      iter: cusolver_int_t *
      d_info: cusolver_int_t *
  cusolverDnCCgesv_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      n: cusolver_int_t
      nrhs: cusolver_int_t
      dA: cuComplex *
      ldda: cusolver_int_t
      dipiv: cusolver_int_t *
      dB: cuComplex *
      lddb: cusolver_int_t
      dX: cuComplex *
      lddx: cusolver_int_t
      dWorkspace: void *
      lwork_bytes: size_t *
  cusolverDnCEgels:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      m: cusolver_int_t
      n: cusolver_int_t
      nrhs: cusolver_int_t
      dA: cuComplex *
      ldda: cusolver_int_t
      dB: cuComplex *
      lddb: cusolver_int_t
      dX: cuComplex *
      lddx: cusolver_int_t
      dWorkspace: void *
      lwork_bytes: size_t
      iter: cusolver_int_t *
      d_info: cusolver_int_t *
  cusolverDnCEgels_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      m: cusolver_int_t
      n: cusolver_int_t
      nrhs: cusolver_int_t
      dA: cuComplex *
      ldda: cusolver_int_t
      dB: cuComplex *
      lddb: cusolver_int_t
      dX: cuComplex *
      lddx: cusolver_int_t
      dWorkspace: void *
      lwork_bytes: size_t *
  cusolverDnCEgesv:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      n: cusolver_int_t
      nrhs: cusolver_int_t
      dA: cuComplex *
      ldda: cusolver_int_t
      dipiv: cusolver_int_t *
      dB: cuComplex *
      lddb: cusolver_int_t
      dX: cuComplex *
      lddx: cusolver_int_t
      dWorkspace: void *
      lwork_bytes: size_t
      iter: cusolver_int_t *
      d_info: cusolver_int_t *
  cusolverDnCEgesv_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      n: cusolver_int_t
      nrhs: cusolver_int_t
      dA: cuComplex *
      ldda: cusolver_int_t
      dipiv: cusolver_int_t *
      dB: cuComplex *
      lddb: cusolver_int_t
      dX: cuComplex *
      lddx: cusolver_int_t
      dWorkspace: void *
      lwork_bytes: size_t *
  cusolverDnCKgels:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      m: cusolver_int_t
      n: cusolver_int_t
      nrhs: cusolver_int_t
      dA: cuComplex *
      ldda: cusolver_int_t
      dB: cuComplex *
      lddb: cusolver_int_t
      dX: cuComplex *
      lddx: cusolver_int_t
      dWorkspace: void *
      lwork_bytes: size_t
      iter: cusolver_int_t *
      d_info: cusolver_int_t *
  cusolverDnCKgels_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      m: cusolver_int_t
      n: cusolver_int_t
      nrhs: cusolver_int_t
      dA: cuComplex *
      ldda: cusolver_int_t
      dB: cuComplex *
      lddb: cusolver_int_t
      dX: cuComplex *
      lddx: cusolver_int_t
      dWorkspace: void *
      lwork_bytes: size_t *
  cusolverDnCKgesv:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      n: cusolver_int_t
      nrhs: cusolver_int_t
      dA: cuComplex *
      ldda: cusolver_int_t
      dipiv: cusolver_int_t *
      dB: cuComplex *
      lddb: cusolver_int_t
      dX: cuComplex *
      lddx: cusolver_int_t
      dWorkspace: void *
      lwork_bytes: size_t
      iter: cusolver_int_t *
      d_info: cusolver_int_t *
  cusolverDnCKgesv_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      n: cusolver_int_t
      nrhs: cusolver_int_t
      dA: cuComplex *
      ldda: cusolver_int_t
      dipiv: cusolver_int_t *
      dB: cuComplex *
      lddb: cusolver_int_t
      dX: cuComplex *
      lddx: cusolver_int_t
      dWorkspace: void *
      lwork_bytes: size_t *
  cusolverDnCYgels:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      m: cusolver_int_t
      n: cusolver_int_t
      nrhs: cusolver_int_t
      dA: cuComplex *
      ldda: cusolver_int_t
      dB: cuComplex *
      lddb: cusolver_int_t
      dX: cuComplex *
      lddx: cusolver_int_t
      dWorkspace: void *
      lwork_bytes: size_t
      iter: cusolver_int_t *
      d_info: cusolver_int_t *
  cusolverDnCYgels_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      m: cusolver_int_t
      n: cusolver_int_t
      nrhs: cusolver_int_t
      dA: cuComplex *
      ldda: cusolver_int_t
      dB: cuComplex *
      lddb: cusolver_int_t
      dX: cuComplex *
      lddx: cusolver_int_t
      dWorkspace: void *
      lwork_bytes: size_t *
  cusolverDnCYgesv:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      n: cusolver_int_t
      nrhs: cusolver_int_t
      dA: cuComplex *
      ldda: cusolver_int_t
      dipiv: cusolver_int_t *
      dB: cuComplex *
      lddb: cusolver_int_t
      dX: cuComplex *
      lddx: cusolver_int_t
      dWorkspace: void *
      lwork_bytes: size_t
      iter: cusolver_int_t *
      d_info: cusolver_int_t *
  cusolverDnCYgesv_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      n: cusolver_int_t
      nrhs: cusolver_int_t
      dA: cuComplex *
      ldda: cusolver_int_t
      dipiv: cusolver_int_t *
      dB: cuComplex *
      lddb: cusolver_int_t
      dX: cuComplex *
      lddx: cusolver_int_t
      dWorkspace: void *
      lwork_bytes: size_t *
  cusolverDnCgebrd:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      m: int
      n: int
      A: cuComplex *
      lda: int
      D: float *
      E: float *
      TAUQ: cuComplex *
      TAUP: cuComplex *
      Work: cuComplex *
      Lwork: int
      devInfo: int *
  cusolverDnCgebrd_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      m: int
      n: int
      Lwork: int *
  cusolverDnCgeqrf:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      m: int
      n: int
      A: cuComplex *
      lda: int
      TAU: cuComplex *
      Workspace: cuComplex *
      Lwork: int
      devInfo: int *
  cusolverDnCgeqrf_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      m: int
      n: int
      A: cuComplex *
      lda: int
      lwork: int *
  cusolverDnCgesvd:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      jobu: signed char
      jobvt: signed char
      m: int
      n: int
      A: cuComplex *
      lda: int
      S: float *
      U: cuComplex *
      ldu: int
      VT: cuComplex *
      ldvt: int
      work: cuComplex *
      lwork: int
      rwork: float *
      info: int *
  cusolverDnCgesvd_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      m: int
      n: int
      lwork: int *
  cusolverDnCgesvdaStridedBatched:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      jobz: cusolverEigMode_t
      rank: int
      m: int
      n: int
      d_A: const cuComplex *
      lda: int
      strideA: long long
      d_S: float *
      strideS: long long
      d_U: cuComplex *
      ldu: int
      strideU: long long
      d_V: cuComplex *
      ldv: int
      strideV: long long
      d_work: cuComplex *
      lwork: int
      d_info: int *
      h_R_nrmF: double *
      batchSize: int
  cusolverDnCgesvdaStridedBatched_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      jobz: cusolverEigMode_t
      rank: int
      m: int
      n: int
      d_A: const cuComplex *
      lda: int
      strideA: long long
      d_S: const float *
      strideS: long long
      d_U: const cuComplex *
      ldu: int
      strideU: long long
      d_V: const cuComplex *
      ldv: int
      strideV: long long
      lwork: int *
      batchSize: int
  cusolverDnCgesvdj:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      jobz: cusolverEigMode_t
      econ: int
      m: int
      n: int
      A: cuComplex *
      lda: int
      S: float *
      U: cuComplex *
      ldu: int
      V: cuComplex *
      ldv: int
      work: cuComplex *
      lwork: int
      info: int *
      params: gesvdjInfo_t
  cusolverDnCgesvdjBatched:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      jobz: cusolverEigMode_t
      m: int
      n: int
      A: cuComplex *
      lda: int
      S: float *
      U: cuComplex *
      ldu: int
      V: cuComplex *
      ldv: int
      work: cuComplex *
      lwork: int
      info: int *
      params: gesvdjInfo_t
      batchSize: int
  cusolverDnCgesvdjBatched_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      jobz: cusolverEigMode_t
      m: int
      n: int
      A: const cuComplex *
      lda: int
      S: const float *
      U: const cuComplex *
      ldu: int
      V: const cuComplex *
      ldv: int
      lwork: int *
      params: gesvdjInfo_t
      batchSize: int
  cusolverDnCgesvdj_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      jobz: cusolverEigMode_t
      econ: int
      m: int
      n: int
      A: const cuComplex *
      lda: int
      S: const float *
      U: const cuComplex *
      ldu: int
      V: const cuComplex *
      ldv: int
      lwork: int *
      params: gesvdjInfo_t
  cusolverDnCgetrf:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      m: int
      n: int
      A: cuComplex *
      lda: int
      Workspace: cuComplex *
      devIpiv: int *
      devInfo: int *
  cusolverDnCgetrf_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      m: int
      n: int
      A: cuComplex *
      lda: int
      Lwork: int *
  cusolverDnCgetrs:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      trans: cublasOperation_t
      n: int
      nrhs: int
      A: const cuComplex *
      lda: int
      devIpiv: const int *
      B: cuComplex *
      ldb: int
      devInfo: int *
  cusolverDnCheevd:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      jobz: cusolverEigMode_t
      uplo: cublasFillMode_t
      n: int
      A: cuComplex *
      lda: int
      W: float *
      work: cuComplex *
      lwork: int
      info: int *
  cusolverDnCheevd_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      jobz: cusolverEigMode_t
      uplo: cublasFillMode_t
      n: int
      A: const cuComplex *
      lda: int
      W: const float *
      lwork: int *
  cusolverDnCheevdx:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      jobz: cusolverEigMode_t
      range: cusolverEigRange_t
      uplo: cublasFillMode_t
      n: int
      A: cuComplex *
      lda: int
      vl: float
      vu: float
      il: int
      iu: int
      meig: int *
      W: float *
      work: cuComplex *
      lwork: int
      info: int *
  cusolverDnCheevdx_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      jobz: cusolverEigMode_t
      range: cusolverEigRange_t
      uplo: cublasFillMode_t
      n: int
      A: const cuComplex *
      lda: int
      vl: float
      vu: float
      il: int
      iu: int
      meig: int *
      W: const float *
      lwork: int *
  cusolverDnCheevj:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      jobz: cusolverEigMode_t
      uplo: cublasFillMode_t
      n: int
      A: cuComplex *
      lda: int
      W: float *
      work: cuComplex *
      lwork: int
      info: int *
      params: syevjInfo_t
  cusolverDnCheevjBatched:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      jobz: cusolverEigMode_t
      uplo: cublasFillMode_t
      n: int
      A: cuComplex *
      lda: int
      W: float *
      work: cuComplex *
      lwork: int
      info: int *
      params: syevjInfo_t
      batchSize: int
  cusolverDnCheevjBatched_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      jobz: cusolverEigMode_t
      uplo: cublasFillMode_t
      n: int
      A: const cuComplex *
      lda: int
      W: const float *
      lwork: int *
      params: syevjInfo_t
      batchSize: int
  cusolverDnCheevj_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      jobz: cusolverEigMode_t
      uplo: cublasFillMode_t
      n: int
      A: const cuComplex *
      lda: int
      W: const float *
      lwork: int *
      params: syevjInfo_t
  cusolverDnChegvd:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      itype: cusolverEigType_t
      jobz: cusolverEigMode_t
      uplo: cublasFillMode_t
      n: int
      A: cuComplex *
      lda: int
      B: cuComplex *
      ldb: int
      W: float *
      work: cuComplex *
      lwork: int
      info: int *
  cusolverDnChegvd_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      itype: cusolverEigType_t
      jobz: cusolverEigMode_t
      uplo: cublasFillMode_t
      n: int
      A: const cuComplex *
      lda: int
      B: const cuComplex *
      ldb: int
      W: const float *
      lwork: int *
  cusolverDnChegvdx:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      itype: cusolverEigType_t
      jobz: cusolverEigMode_t
      range: cusolverEigRange_t
      uplo: cublasFillMode_t
      n: int
      A: cuComplex *
      lda: int
      B: cuComplex *
      ldb: int
      vl: float
      vu: float
      il: int
      iu: int
      meig: int *
      W: float *
      work: cuComplex *
      lwork: int
      info: int *
  cusolverDnChegvdx_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      itype: cusolverEigType_t
      jobz: cusolverEigMode_t
      range: cusolverEigRange_t
      uplo: cublasFillMode_t
      n: int
      A: const cuComplex *
      lda: int
      B: const cuComplex *
      ldb: int
      vl: float
      vu: float
      il: int
      iu: int
      meig: int *
      W: const float *
      lwork: int *
  cusolverDnChegvj:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      itype: cusolverEigType_t
      jobz: cusolverEigMode_t
      uplo: cublasFillMode_t
      n: int
      A: cuComplex *
      lda: int
      B: cuComplex *
      ldb: int
      W: float *
      work: cuComplex *
      lwork: int
      info: int *
      params: syevjInfo_t
  cusolverDnChegvj_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      itype: cusolverEigType_t
      jobz: cusolverEigMode_t
      uplo: cublasFillMode_t
      n: int
      A: const cuComplex *
      lda: int
      B: const cuComplex *
      ldb: int
      W: const float *
      lwork: int *
      params: syevjInfo_t
  cusolverDnChetrd:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      uplo: cublasFillMode_t
      n: int
      A: cuComplex *
      lda: int
      d: float *
      e: float *
      tau: cuComplex *
      work: cuComplex *
      lwork: int
      info: int *
  cusolverDnChetrd_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      uplo: cublasFillMode_t
      n: int
      A: const cuComplex *
      lda: int
      d: const float *
      e: const float *
      tau: const cuComplex *
      lwork: int *
  cusolverDnClaswp:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      n: int
      A: cuComplex *
      lda: int
      k1: int
      k2: int
      devIpiv: const int *
      incx: int
  cusolverDnClauum:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      uplo: cublasFillMode_t
      n: int
      A: cuComplex *
      lda: int
      work: cuComplex *
      lwork: int
      devInfo: int *
  cusolverDnClauum_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      uplo: cublasFillMode_t
      n: int
      A: cuComplex *
      lda: int
      lwork: int *
  cusolverDnCpotrf:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      uplo: cublasFillMode_t
      n: int
      A: cuComplex *
      lda: int
      Workspace: cuComplex *
      Lwork: int
      devInfo: int *
  cusolverDnCpotrfBatched:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      uplo: cublasFillMode_t
      n: int
      Aarray: "cuComplex *[]"
      lda: int
      infoArray: int *
      batchSize: int
  cusolverDnCpotrf_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      uplo: cublasFillMode_t
      n: int
      A: cuComplex *
      lda: int
      Lwork: int *
  cusolverDnCpotri:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      uplo: cublasFillMode_t
      n: int
      A: cuComplex *
      lda: int
      work: cuComplex *
      lwork: int
      devInfo: int *
  cusolverDnCpotri_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      uplo: cublasFillMode_t
      n: int
      A: cuComplex *
      lda: int
      lwork: int *
  cusolverDnCpotrs:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      uplo: cublasFillMode_t
      n: int
      nrhs: int
      A: const cuComplex *
      lda: int
      B: cuComplex *
      ldb: int
      devInfo: int *
  cusolverDnCpotrsBatched:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      uplo: cublasFillMode_t
      n: int
      nrhs: int
      A: "cuComplex *[]"
      lda: int
      B: "cuComplex *[]"
      ldb: int
      d_info: int *
      batchSize: int
  cusolverDnCreate:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t *
  cusolverDnCreateGesvdjInfo:
    result: cusolverStatus_t
    parameters:
      info: gesvdjInfo_t *
  cusolverDnCreateParams:
    result: cusolverStatus_t
    parameters:
      params: cusolverDnParams_t *
  cusolverDnCreateSyevjInfo:
    result: cusolverStatus_t
    parameters:
      info: syevjInfo_t *
  cusolverDnCsytrf:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      uplo: cublasFillMode_t
      n: int
      A: cuComplex *
      lda: int
      ipiv: int *
      work: cuComplex *
      lwork: int
      info: int *
  cusolverDnCsytrf_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      n: int
      A: cuComplex *
      lda: int
      lwork: int *
  cusolverDnCsytri:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      uplo: cublasFillMode_t
      n: int
      A: cuComplex *
      lda: int
      ipiv: const int *
      work: cuComplex *
      lwork: int
      info: int *
  cusolverDnCsytri_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      uplo: cublasFillMode_t
      n: int
      A: cuComplex *
      lda: int
      ipiv: const int *
      lwork: int *
  cusolverDnCungbr:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      side: cublasSideMode_t
      m: int
      n: int
      k: int
      A: cuComplex *
      lda: int
      tau: const cuComplex *
      work: cuComplex *
      lwork: int
      info: int *
  cusolverDnCungbr_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      side: cublasSideMode_t
      m: int
      n: int
      k: int
      A: const cuComplex *
      lda: int
      tau: const cuComplex *
      lwork: int *
  cusolverDnCungqr:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      m: int
      n: int
      k: int
      A: cuComplex *
      lda: int
      tau: const cuComplex *
      work: cuComplex *
      lwork: int
      info: int *
  cusolverDnCungqr_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      m: int
      n: int
      k: int
      A: const cuComplex *
      lda: int
      tau: const cuComplex *
      lwork: int *
  cusolverDnCungtr:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      uplo: cublasFillMode_t
      n: int
      A: cuComplex *
      lda: int
      tau: const cuComplex *
      work: cuComplex *
      lwork: int
      info: int *
  cusolverDnCungtr_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      uplo: cublasFillMode_t
      n: int
      A: const cuComplex *
      lda: int
      tau: const cuComplex *
      lwork: int *
  cusolverDnCunmqr:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      side: cublasSideMode_t
      trans: cublasOperation_t
      m: int
      n: int
      k: int
      A: const cuComplex *
      lda: int
      tau: const cuComplex *
      C: cuComplex *
      ldc: int
      work: cuComplex *
      lwork: int
      devInfo: int *
  cusolverDnCunmqr_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      side: cublasSideMode_t
      trans: cublasOperation_t
      m: int
      n: int
      k: int
      A: const cuComplex *
      lda: int
      tau: const cuComplex *
      C: const cuComplex *
      ldc: int
      lwork: int *
  cusolverDnCunmtr:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      side: cublasSideMode_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      m: int
      n: int
      A: cuComplex *
      lda: int
      tau: cuComplex *
      C: cuComplex *
      ldc: int
      work: cuComplex *
      lwork: int
      info: int *
  cusolverDnCunmtr_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      side: cublasSideMode_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      m: int
      n: int
      A: const cuComplex *
      lda: int
      tau: const cuComplex *
      C: const cuComplex *
      ldc: int
      lwork: int *
  cusolverDnDBgels:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      m: cusolver_int_t
      n: cusolver_int_t
      nrhs: cusolver_int_t
      dA: double *
      ldda: cusolver_int_t
      dB: double *
      lddb: cusolver_int_t
      dX: double *
      lddx: cusolver_int_t
      dWorkspace: void *
      lwork_bytes: size_t
      iter: cusolver_int_t *
      d_info: cusolver_int_t *
  cusolverDnDBgels_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      m: cusolver_int_t
      n: cusolver_int_t
      nrhs: cusolver_int_t
      dA: double *
      ldda: cusolver_int_t
      dB: double *
      lddb: cusolver_int_t
      dX: double *
      lddx: cusolver_int_t
      dWorkspace: void *
      lwork_bytes: size_t *
  cusolverDnDBgesv:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      n: cusolver_int_t
      nrhs: cusolver_int_t
      dA: double *
      ldda: cusolver_int_t
      dipiv: cusolver_int_t *
      dB: double *
      lddb: cusolver_int_t
      dX: double *
      lddx: cusolver_int_t
      dWorkspace: void *
      lwork_bytes: size_t
      iter: cusolver_int_t *
      d_info: cusolver_int_t *
  cusolverDnDBgesv_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      n: cusolver_int_t
      nrhs: cusolver_int_t
      dA: double *
      ldda: cusolver_int_t
      dipiv: cusolver_int_t *
      dB: double *
      lddb: cusolver_int_t
      dX: double *
      lddx: cusolver_int_t
      dWorkspace: void *
      lwork_bytes: size_t *
  cusolverDnDDgels:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      m: cusolver_int_t
      n: cusolver_int_t
      nrhs: cusolver_int_t
      dA: double *
      ldda: cusolver_int_t
      dB: double *
      lddb: cusolver_int_t
      dX: double *
      lddx: cusolver_int_t
      dWorkspace: void *
      lwork_bytes: size_t
      iter: cusolver_int_t *
      d_info: cusolver_int_t *
  cusolverDnDDgels_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      m: cusolver_int_t
      n: cusolver_int_t
      nrhs: cusolver_int_t
      dA: double *
      ldda: cusolver_int_t
      dB: double *
      lddb: cusolver_int_t
      dX: double *
      lddx: cusolver_int_t
      dWorkspace: void *
      lwork_bytes: size_t *
  cusolverDnDDgesv:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      n: cusolver_int_t
      nrhs: cusolver_int_t
      dA: double *
      ldda: cusolver_int_t
      dipiv: cusolver_int_t *
      dB: double *
      lddb: cusolver_int_t
      dX: double *
      lddx: cusolver_int_t
      dWorkspace: void *
      lwork_bytes: size_t
      iter: cusolver_int_t *
      d_info: cusolver_int_t *
  cusolverDnDDgesv_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      n: cusolver_int_t
      nrhs: cusolver_int_t
      dA: double *
      ldda: cusolver_int_t
      dipiv: cusolver_int_t *
      dB: double *
      lddb: cusolver_int_t
      dX: double *
      lddx: cusolver_int_t
      dWorkspace: void *
      lwork_bytes: size_t *
  cusolverDnDHgels:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      m: cusolver_int_t
      n: cusolver_int_t
      nrhs: cusolver_int_t
      dA: double *
      ldda: cusolver_int_t
      dB: double *
      lddb: cusolver_int_t
      dX: double *
      lddx: cusolver_int_t
      dWorkspace: void *
      lwork_bytes: size_t
      iter: cusolver_int_t *
      d_info: cusolver_int_t *
  cusolverDnDHgels_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      m: cusolver_int_t
      n: cusolver_int_t
      nrhs: cusolver_int_t
      dA: double *
      ldda: cusolver_int_t
      dB: double *
      lddb: cusolver_int_t
      dX: double *
      lddx: cusolver_int_t
      dWorkspace: void *
      lwork_bytes: size_t *
  cusolverDnDHgesv:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      n: cusolver_int_t
      nrhs: cusolver_int_t
      dA: double *
      ldda: cusolver_int_t
      dipiv: cusolver_int_t *
      dB: double *
      lddb: cusolver_int_t
      dX: double *
      lddx: cusolver_int_t
      dWorkspace: void *
      lwork_bytes: size_t
      iter: cusolver_int_t *
      d_info: cusolver_int_t *
  cusolverDnDHgesv_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      n: cusolver_int_t
      nrhs: cusolver_int_t
      dA: double *
      ldda: cusolver_int_t
      dipiv: cusolver_int_t *
      dB: double *
      lddb: cusolver_int_t
      dX: double *
      lddx: cusolver_int_t
      dWorkspace: void *
      lwork_bytes: size_t *
  cusolverDnDSgels:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      m: cusolver_int_t
      n: cusolver_int_t
      nrhs: cusolver_int_t
      dA: double *
      ldda: cusolver_int_t
      dB: double *
      lddb: cusolver_int_t
      dX: double *
      lddx: cusolver_int_t
      dWorkspace: void *
      lwork_bytes: size_t
      iter: cusolver_int_t *
      d_info: cusolver_int_t *
  cusolverDnDSgels_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      m: cusolver_int_t
      n: cusolver_int_t
      nrhs: cusolver_int_t
      dA: double *
      ldda: cusolver_int_t
      dB: double *
      lddb: cusolver_int_t
      dX: double *
      lddx: cusolver_int_t
      dWorkspace: void *
      lwork_bytes: size_t *
  cusolverDnDSgesv:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      n: cusolver_int_t
      nrhs: cusolver_int_t
      dA: double *
      ldda: cusolver_int_t
      dipiv: cusolver_int_t *
      dB: double *
      lddb: cusolver_int_t
      dX: double *
      lddx: cusolver_int_t
      dWorkspace: void *
      lwork_bytes: size_t
      iter: cusolver_int_t *
      d_info: cusolver_int_t *
  cusolverDnDSgesv_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      n: cusolver_int_t
      nrhs: cusolver_int_t
      dA: double *
      ldda: cusolver_int_t
      dipiv: cusolver_int_t *
      dB: double *
      lddb: cusolver_int_t
      dX: double *
      lddx: cusolver_int_t
      dWorkspace: void *
      lwork_bytes: size_t *
  cusolverDnDXgels:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      m: cusolver_int_t
      n: cusolver_int_t
      nrhs: cusolver_int_t
      dA: double *
      ldda: cusolver_int_t
      dB: double *
      lddb: cusolver_int_t
      dX: double *
      lddx: cusolver_int_t
      dWorkspace: void *
      lwork_bytes: size_t
      iter: cusolver_int_t *
      d_info: cusolver_int_t *
  cusolverDnDXgels_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      m: cusolver_int_t
      n: cusolver_int_t
      nrhs: cusolver_int_t
      dA: double *
      ldda: cusolver_int_t
      dB: double *
      lddb: cusolver_int_t
      dX: double *
      lddx: cusolver_int_t
      dWorkspace: void *
      lwork_bytes: size_t *
  cusolverDnDXgesv:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      n: cusolver_int_t
      nrhs: cusolver_int_t
      dA: double *
      ldda: cusolver_int_t
      dipiv: cusolver_int_t *
      dB: double *
      lddb: cusolver_int_t
      dX: double *
      lddx: cusolver_int_t
      dWorkspace: void *
      lwork_bytes: size_t
      iter: cusolver_int_t *
      d_info: cusolver_int_t *
  cusolverDnDXgesv_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      n: cusolver_int_t
      nrhs: cusolver_int_t
      dA: double *
      ldda: cusolver_int_t
      dipiv: cusolver_int_t *
      dB: double *
      lddb: cusolver_int_t
      dX: double *
      lddx: cusolver_int_t
      dWorkspace: void *
      lwork_bytes: size_t *
  cusolverDnDestroy:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
  cusolverDnDestroyGesvdjInfo:
    result: cusolverStatus_t
    parameters:
      info: gesvdjInfo_t
  cusolverDnDestroyParams:
    result: cusolverStatus_t
    parameters:
      params: cusolverDnParams_t
  cusolverDnDestroySyevjInfo:
    result: cusolverStatus_t
    parameters:
      info: syevjInfo_t
  cusolverDnDgebrd:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      m: int
      n: int
      A: double *
      lda: int
      D: double *
      E: double *
      TAUQ: double *
      TAUP: double *
      Work: double *
      Lwork: int
      devInfo: int *
  cusolverDnDgebrd_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      m: int
      n: int
      Lwork: int *
  cusolverDnDgeqrf:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      m: int
      n: int
      A: double *
      lda: int
      TAU: double *
      Workspace: double *
      Lwork: int
      devInfo: int *
  cusolverDnDgeqrf_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      m: int
      n: int
      A: double *
      lda: int
      lwork: int *
  cusolverDnDgesvd:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      jobu: signed char
      jobvt: signed char
      m: int
      n: int
      A: double *
      lda: int
      S: double *
      U: double *
      ldu: int
      VT: double *
      ldvt: int
      work: double *
      lwork: int
      rwork: double *
      info: int *
  cusolverDnDgesvd_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      m: int
      n: int
      lwork: int *
  cusolverDnDgesvdaStridedBatched:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      jobz: cusolverEigMode_t
      rank: int
      m: int
      n: int
      d_A: const double *
      lda: int
      strideA: long long
      d_S: double *
      strideS: long long
      d_U: double *
      ldu: int
      strideU: long long
      d_V: double *
      ldv: int
      strideV: long long
      d_work: double *
      lwork: int
      d_info: int *
      h_R_nrmF: double *
      batchSize: int
  cusolverDnDgesvdaStridedBatched_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      jobz: cusolverEigMode_t
      rank: int
      m: int
      n: int
      d_A: const double *
      lda: int
      strideA: long long
      d_S: const double *
      strideS: long long
      d_U: const double *
      ldu: int
      strideU: long long
      d_V: const double *
      ldv: int
      strideV: long long
      lwork: int *
      batchSize: int
  cusolverDnDgesvdj:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      jobz: cusolverEigMode_t
      econ: int
      m: int
      n: int
      A: double *
      lda: int
      S: double *
      U: double *
      ldu: int
      V: double *
      ldv: int
      work: double *
      lwork: int
      info: int *
      params: gesvdjInfo_t
  cusolverDnDgesvdjBatched:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      jobz: cusolverEigMode_t
      m: int
      n: int
      A: double *
      lda: int
      S: double *
      U: double *
      ldu: int
      V: double *
      ldv: int
      work: double *
      lwork: int
      info: int *
      params: gesvdjInfo_t
      batchSize: int
  cusolverDnDgesvdjBatched_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      jobz: cusolverEigMode_t
      m: int
      n: int
      A: const double *
      lda: int
      S: const double *
      U: const double *
      ldu: int
      V: const double *
      ldv: int
      lwork: int *
      params: gesvdjInfo_t
      batchSize: int
  cusolverDnDgesvdj_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      jobz: cusolverEigMode_t
      econ: int
      m: int
      n: int
      A: const double *
      lda: int
      S: const double *
      U: const double *
      ldu: int
      V: const double *
      ldv: int
      lwork: int *
      params: gesvdjInfo_t
  cusolverDnDgetrf:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      m: int
      n: int
      A: double *
      lda: int
      Workspace: double *
      devIpiv: int *
      devInfo: int *
  cusolverDnDgetrf_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      m: int
      n: int
      A: double *
      lda: int
      Lwork: int *
  cusolverDnDgetrs:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      trans: cublasOperation_t
      n: int
      nrhs: int
      A: const double *
      lda: int
      devIpiv: const int *
      B: double *
      ldb: int
      devInfo: int *
  cusolverDnDlaswp:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      n: int
      A: double *
      lda: int
      k1: int
      k2: int
      devIpiv: const int *
      incx: int
  cusolverDnDlauum:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      uplo: cublasFillMode_t
      n: int
      A: double *
      lda: int
      work: double *
      lwork: int
      devInfo: int *
  cusolverDnDlauum_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      uplo: cublasFillMode_t
      n: int
      A: double *
      lda: int
      lwork: int *
  cusolverDnDorgbr:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      side: cublasSideMode_t
      m: int
      n: int
      k: int
      A: double *
      lda: int
      tau: const double *
      work: double *
      lwork: int
      info: int *
  cusolverDnDorgbr_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      side: cublasSideMode_t
      m: int
      n: int
      k: int
      A: const double *
      lda: int
      tau: const double *
      lwork: int *
  cusolverDnDorgqr:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      m: int
      n: int
      k: int
      A: double *
      lda: int
      tau: const double *
      work: double *
      lwork: int
      info: int *
  cusolverDnDorgqr_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      m: int
      n: int
      k: int
      A: const double *
      lda: int
      tau: const double *
      lwork: int *
  cusolverDnDorgtr:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      uplo: cublasFillMode_t
      n: int
      A: double *
      lda: int
      tau: const double *
      work: double *
      lwork: int
      info: int *
  cusolverDnDorgtr_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      uplo: cublasFillMode_t
      n: int
      A: const double *
      lda: int
      tau: const double *
      lwork: int *
  cusolverDnDormqr:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      side: cublasSideMode_t
      trans: cublasOperation_t
      m: int
      n: int
      k: int
      A: const double *
      lda: int
      tau: const double *
      C: double *
      ldc: int
      work: double *
      lwork: int
      devInfo: int *
  cusolverDnDormqr_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      side: cublasSideMode_t
      trans: cublasOperation_t
      m: int
      n: int
      k: int
      A: const double *
      lda: int
      tau: const double *
      C: const double *
      ldc: int
      lwork: int *
  cusolverDnDormtr:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      side: cublasSideMode_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      m: int
      n: int
      A: double *
      lda: int
      tau: double *
      C: double *
      ldc: int
      work: double *
      lwork: int
      info: int *
  cusolverDnDormtr_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      side: cublasSideMode_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      m: int
      n: int
      A: const double *
      lda: int
      tau: const double *
      C: const double *
      ldc: int
      lwork: int *
  cusolverDnDpotrf:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      uplo: cublasFillMode_t
      n: int
      A: double *
      lda: int
      Workspace: double *
      Lwork: int
      devInfo: int *
  cusolverDnDpotrfBatched:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      uplo: cublasFillMode_t
      n: int
      Aarray: "double *[]"
      lda: int
      infoArray: int *
      batchSize: int
  cusolverDnDpotrf_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      uplo: cublasFillMode_t
      n: int
      A: double *
      lda: int
      Lwork: int *
  cusolverDnDpotri:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      uplo: cublasFillMode_t
      n: int
      A: double *
      lda: int
      work: double *
      lwork: int
      devInfo: int *
  cusolverDnDpotri_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      uplo: cublasFillMode_t
      n: int
      A: double *
      lda: int
      lwork: int *
  cusolverDnDpotrs:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      uplo: cublasFillMode_t
      n: int
      nrhs: int
      A: const double *
      lda: int
      B: double *
      ldb: int
      devInfo: int *
  cusolverDnDpotrsBatched:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      uplo: cublasFillMode_t
      n: int
      nrhs: int
      A: "double *[]"
      lda: int
      B: "double *[]"
      ldb: int
      d_info: int *
      batchSize: int
  cusolverDnDsyevd:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      jobz: cusolverEigMode_t
      uplo: cublasFillMode_t
      n: int
      A: double *
      lda: int
      W: double *
      work: double *
      lwork: int
      info: int *
  cusolverDnDsyevd_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      jobz: cusolverEigMode_t
      uplo: cublasFillMode_t
      n: int
      A: const double *
      lda: int
      W: const double *
      lwork: int *
  cusolverDnDsyevdx:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      jobz: cusolverEigMode_t
      range: cusolverEigRange_t
      uplo: cublasFillMode_t
      n: int
      A: double *
      lda: int
      vl: double
      vu: double
      il: int
      iu: int
      meig: int *
      W: double *
      work: double *
      lwork: int
      info: int *
  cusolverDnDsyevdx_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      jobz: cusolverEigMode_t
      range: cusolverEigRange_t
      uplo: cublasFillMode_t
      n: int
      A: const double *
      lda: int
      vl: double
      vu: double
      il: int
      iu: int
      meig: int *
      W: const double *
      lwork: int *
  cusolverDnDsyevj:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      jobz: cusolverEigMode_t
      uplo: cublasFillMode_t
      n: int
      A: double *
      lda: int
      W: double *
      work: double *
      lwork: int
      info: int *
      params: syevjInfo_t
  cusolverDnDsyevjBatched:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      jobz: cusolverEigMode_t
      uplo: cublasFillMode_t
      n: int
      A: double *
      lda: int
      W: double *
      work: double *
      lwork: int
      info: int *
      params: syevjInfo_t
      batchSize: int
  cusolverDnDsyevjBatched_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      jobz: cusolverEigMode_t
      uplo: cublasFillMode_t
      n: int
      A: const double *
      lda: int
      W: const double *
      lwork: int *
      params: syevjInfo_t
      batchSize: int
  cusolverDnDsyevj_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      jobz: cusolverEigMode_t
      uplo: cublasFillMode_t
      n: int
      A: const double *
      lda: int
      W: const double *
      lwork: int *
      params: syevjInfo_t
  cusolverDnDsygvd:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      itype: cusolverEigType_t
      jobz: cusolverEigMode_t
      uplo: cublasFillMode_t
      n: int
      A: double *
      lda: int
      B: double *
      ldb: int
      W: double *
      work: double *
      lwork: int
      info: int *
  cusolverDnDsygvd_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      itype: cusolverEigType_t
      jobz: cusolverEigMode_t
      uplo: cublasFillMode_t
      n: int
      A: const double *
      lda: int
      B: const double *
      ldb: int
      W: const double *
      lwork: int *
  cusolverDnDsygvdx:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      itype: cusolverEigType_t
      jobz: cusolverEigMode_t
      range: cusolverEigRange_t
      uplo: cublasFillMode_t
      n: int
      A: double *
      lda: int
      B: double *
      ldb: int
      vl: double
      vu: double
      il: int
      iu: int
      meig: int *
      W: double *
      work: double *
      lwork: int
      info: int *
  cusolverDnDsygvdx_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      itype: cusolverEigType_t
      jobz: cusolverEigMode_t
      range: cusolverEigRange_t
      uplo: cublasFillMode_t
      n: int
      A: const double *
      lda: int
      B: const double *
      ldb: int
      vl: double
      vu: double
      il: int
      iu: int
      meig: int *
      W: const double *
      lwork: int *
  cusolverDnDsygvj:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      itype: cusolverEigType_t
      jobz: cusolverEigMode_t
      uplo: cublasFillMode_t
      n: int
      A: double *
      lda: int
      B: double *
      ldb: int
      W: double *
      work: double *
      lwork: int
      info: int *
      params: syevjInfo_t
  cusolverDnDsygvj_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      itype: cusolverEigType_t
      jobz: cusolverEigMode_t
      uplo: cublasFillMode_t
      n: int
      A: const double *
      lda: int
      B: const double *
      ldb: int
      W: const double *
      lwork: int *
      params: syevjInfo_t
  cusolverDnDsytrd:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      uplo: cublasFillMode_t
      n: int
      A: double *
      lda: int
      d: double *
      e: double *
      tau: double *
      work: double *
      lwork: int
      info: int *
  cusolverDnDsytrd_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      uplo: cublasFillMode_t
      n: int
      A: const double *
      lda: int
      d: const double *
      e: const double *
      tau: const double *
      lwork: int *
  cusolverDnDsytrf:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      uplo: cublasFillMode_t
      n: int
      A: double *
      lda: int
      ipiv: int *
      work: double *
      lwork: int
      info: int *
  cusolverDnDsytrf_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      n: int
      A: double *
      lda: int
      lwork: int *
  cusolverDnDsytri:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      uplo: cublasFillMode_t
      n: int
      A: double *
      lda: int
      ipiv: const int *
      work: double *
      lwork: int
      info: int *
  cusolverDnDsytri_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      uplo: cublasFillMode_t
      n: int
      A: double *
      lda: int
      ipiv: const int *
      lwork: int *
  cusolverDnGetDeterministicMode:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      mode: cusolverDeterministicMode_t *
  cusolverDnGetEmulationStrategy:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      strategy: cudaEmulationStrategy_t *
  cusolverDnGetMathMode:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      mode: cusolverMathMode_t *
  cusolverDnGetStream:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      streamId: cudaStream_t *
  cusolverDnIRSInfosCreate:
    result: cusolverStatus_t
    parameters:
      infos_ptr: cusolverDnIRSInfos_t *
  cusolverDnIRSInfosDestroy:
    result: cusolverStatus_t
    parameters:
      infos: cusolverDnIRSInfos_t
  cusolverDnIRSInfosGetMaxIters:
    result: cusolverStatus_t
    parameters:
      infos: cusolverDnIRSInfos_t
      maxiters: cusolver_int_t *
  cusolverDnIRSInfosGetNiters:
    result: cusolverStatus_t
    parameters:
      infos: cusolverDnIRSInfos_t
      niters: cusolver_int_t *
  cusolverDnIRSInfosGetOuterNiters:
    result: cusolverStatus_t
    parameters:
      infos: cusolverDnIRSInfos_t
      outer_niters: cusolver_int_t *
  cusolverDnIRSInfosGetResidualHistory:
    result: cusolverStatus_t
    parameters:
      infos: cusolverDnIRSInfos_t
      residual_history: void **
  cusolverDnIRSInfosRequestResidual:
    result: cusolverStatus_t
    parameters:
      infos: cusolverDnIRSInfos_t
  cusolverDnIRSParamsCreate:
    result: cusolverStatus_t
    parameters:
      params_ptr: cusolverDnIRSParams_t *
  cusolverDnIRSParamsDestroy:
    result: cusolverStatus_t
    parameters:
      params: cusolverDnIRSParams_t
  cusolverDnIRSParamsDisableFallback:
    result: cusolverStatus_t
    parameters:
      params: cusolverDnIRSParams_t
  cusolverDnIRSParamsEnableFallback:
    result: cusolverStatus_t
    parameters:
      params: cusolverDnIRSParams_t
  cusolverDnIRSParamsGetMaxIters:
    result: cusolverStatus_t
    parameters:
      params: cusolverDnIRSParams_t
      maxiters: cusolver_int_t *
  cusolverDnIRSParamsSetMaxIters:
    result: cusolverStatus_t
    parameters:
      params: cusolverDnIRSParams_t
      maxiters: cusolver_int_t
  cusolverDnIRSParamsSetMaxItersInner:
    result: cusolverStatus_t
    parameters:
      params: cusolverDnIRSParams_t
      maxiters_inner: cusolver_int_t
  cusolverDnIRSParamsSetRefinementSolver:
    result: cusolverStatus_t
    parameters:
      params: cusolverDnIRSParams_t
      refinement_solver: cusolverIRSRefinement_t
  cusolverDnIRSParamsSetSolverLowestPrecision:
    result: cusolverStatus_t
    parameters:
      params: cusolverDnIRSParams_t
      solver_lowest_precision: cusolverPrecType_t
  cusolverDnIRSParamsSetSolverMainPrecision:
    result: cusolverStatus_t
    parameters:
      params: cusolverDnIRSParams_t
      solver_main_precision: cusolverPrecType_t
  cusolverDnIRSParamsSetSolverPrecisions:
    result: cusolverStatus_t
    parameters:
      params: cusolverDnIRSParams_t
      solver_main_precision: cusolverPrecType_t
      solver_lowest_precision: cusolverPrecType_t
  cusolverDnIRSParamsSetTol:
    result: cusolverStatus_t
    parameters:
      params: cusolverDnIRSParams_t
      val: double
  cusolverDnIRSParamsSetTolInner:
    result: cusolverStatus_t
    parameters:
      params: cusolverDnIRSParams_t
      val: double
  cusolverDnIRSXgels:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      gels_irs_params: cusolverDnIRSParams_t
      gels_irs_infos: cusolverDnIRSInfos_t
      m: cusolver_int_t
      n: cusolver_int_t
      nrhs: cusolver_int_t
      dA: void *
      ldda: cusolver_int_t
      dB: void *
      lddb: cusolver_int_t
      dX: void *
      lddx: cusolver_int_t
      dWorkspace: void *
      lwork_bytes: size_t
      niters: cusolver_int_t *
      d_info: cusolver_int_t *
  cusolverDnIRSXgels_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      params: cusolverDnIRSParams_t
      m: cusolver_int_t
      n: cusolver_int_t
      nrhs: cusolver_int_t
      lwork_bytes: size_t *
  cusolverDnIRSXgesv:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      gesv_irs_params: cusolverDnIRSParams_t
      gesv_irs_infos: cusolverDnIRSInfos_t
      n: cusolver_int_t
      nrhs: cusolver_int_t
      dA: void *
      ldda: cusolver_int_t
      dB: void *
      lddb: cusolver_int_t
      dX: void *
      lddx: cusolver_int_t
      dWorkspace: void *
      lwork_bytes: size_t
      niters: cusolver_int_t *
      d_info: cusolver_int_t *
  cusolverDnIRSXgesv_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      params: cusolverDnIRSParams_t
      n: cusolver_int_t
      nrhs: cusolver_int_t
      lwork_bytes: size_t *
  cusolverDnLoggerForceDisable:
    result: cusolverStatus_t
  cusolverDnLoggerOpenFile:
    result: cusolverStatus_t
    parameters:
      logFile: const char *
  cusolverDnLoggerSetCallback:
    result: cusolverStatus_t
    parameters:
      callback: cusolverDnLoggerCallback_t
  cusolverDnLoggerSetFile:
    result: cusolverStatus_t
    parameters:
      file: FILE *
  cusolverDnLoggerSetLevel:
    result: cusolverStatus_t
    parameters:
      level: int
  cusolverDnLoggerSetMask:
    result: cusolverStatus_t
    parameters:
      mask: int
  cusolverDnSBgels:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      m: cusolver_int_t
      n: cusolver_int_t
      nrhs: cusolver_int_t
      dA: float *
      ldda: cusolver_int_t
      dB: float *
      lddb: cusolver_int_t
      dX: float *
      lddx: cusolver_int_t
      dWorkspace: void *
      lwork_bytes: size_t
      iter: cusolver_int_t *
      d_info: cusolver_int_t *
  cusolverDnSBgels_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      m: cusolver_int_t
      n: cusolver_int_t
      nrhs: cusolver_int_t
      dA: float *
      ldda: cusolver_int_t
      dB: float *
      lddb: cusolver_int_t
      dX: float *
      lddx: cusolver_int_t
      dWorkspace: void *
      lwork_bytes: size_t *
  cusolverDnSBgesv:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      n: cusolver_int_t
      nrhs: cusolver_int_t
      dA: float *
      ldda: cusolver_int_t
      dipiv: cusolver_int_t *
      dB: float *
      lddb: cusolver_int_t
      dX: float *
      lddx: cusolver_int_t
      dWorkspace: void *
      lwork_bytes: size_t
      iter: cusolver_int_t *
      d_info: cusolver_int_t *
  cusolverDnSBgesv_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      n: cusolver_int_t
      nrhs: cusolver_int_t
      dA: float *
      ldda: cusolver_int_t
      dipiv: cusolver_int_t *
      dB: float *
      lddb: cusolver_int_t
      dX: float *
      lddx: cusolver_int_t
      dWorkspace: void *
      lwork_bytes: size_t *
  cusolverDnSHgels:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      m: cusolver_int_t
      n: cusolver_int_t
      nrhs: cusolver_int_t
      dA: float *
      ldda: cusolver_int_t
      dB: float *
      lddb: cusolver_int_t
      dX: float *
      lddx: cusolver_int_t
      dWorkspace: void *
      lwork_bytes: size_t
      iter: cusolver_int_t *
      d_info: cusolver_int_t *
  cusolverDnSHgels_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      m: cusolver_int_t
      n: cusolver_int_t
      nrhs: cusolver_int_t
      dA: float *
      ldda: cusolver_int_t
      dB: float *
      lddb: cusolver_int_t
      dX: float *
      lddx: cusolver_int_t
      dWorkspace: void *
      lwork_bytes: size_t *
  cusolverDnSHgesv:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      n: cusolver_int_t
      nrhs: cusolver_int_t
      dA: float *
      ldda: cusolver_int_t
      dipiv: cusolver_int_t *
      dB: float *
      lddb: cusolver_int_t
      dX: float *
      lddx: cusolver_int_t
      dWorkspace: void *
      lwork_bytes: size_t
      iter: cusolver_int_t *
      d_info: cusolver_int_t *
  cusolverDnSHgesv_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      n: cusolver_int_t
      nrhs: cusolver_int_t
      dA: float *
      ldda: cusolver_int_t
      dipiv: cusolver_int_t *
      dB: float *
      lddb: cusolver_int_t
      dX: float *
      lddx: cusolver_int_t
      dWorkspace: void *
      lwork_bytes: size_t *
  cusolverDnSSgels:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      m: cusolver_int_t
      n: cusolver_int_t
      nrhs: cusolver_int_t
      dA: float *
      ldda: cusolver_int_t
      dB: float *
      lddb: cusolver_int_t
      dX: float *
      lddx: cusolver_int_t
      dWorkspace: void *
      lwork_bytes: size_t
      iter: cusolver_int_t *
      d_info: cusolver_int_t *
  cusolverDnSSgels_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      m: cusolver_int_t
      n: cusolver_int_t
      nrhs: cusolver_int_t
      dA: float *
      ldda: cusolver_int_t
      dB: float *
      lddb: cusolver_int_t
      dX: float *
      lddx: cusolver_int_t
      dWorkspace: void *
      lwork_bytes: size_t *
  cusolverDnSSgesv:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      n: cusolver_int_t
      nrhs: cusolver_int_t
      dA: float *
      ldda: cusolver_int_t
      dipiv: cusolver_int_t *
      dB: float *
      lddb: cusolver_int_t
      dX: float *
      lddx: cusolver_int_t
      dWorkspace: void *
      lwork_bytes: size_t
      iter: cusolver_int_t *
      d_info: cusolver_int_t *
  cusolverDnSSgesv_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      n: cusolver_int_t
      nrhs: cusolver_int_t
      dA: float *
      ldda: cusolver_int_t
      dipiv: cusolver_int_t *
      dB: float *
      lddb: cusolver_int_t
      dX: float *
      lddx: cusolver_int_t
      dWorkspace: void *
      lwork_bytes: size_t *
  cusolverDnSXgels:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      m: cusolver_int_t
      n: cusolver_int_t
      nrhs: cusolver_int_t
      dA: float *
      ldda: cusolver_int_t
      dB: float *
      lddb: cusolver_int_t
      dX: float *
      lddx: cusolver_int_t
      dWorkspace: void *
      lwork_bytes: size_t
      iter: cusolver_int_t *
      d_info: cusolver_int_t *
  cusolverDnSXgels_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      m: cusolver_int_t
      n: cusolver_int_t
      nrhs: cusolver_int_t
      dA: float *
      ldda: cusolver_int_t
      dB: float *
      lddb: cusolver_int_t
      dX: float *
      lddx: cusolver_int_t
      dWorkspace: void *
      lwork_bytes: size_t *
  cusolverDnSXgesv:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      n: cusolver_int_t
      nrhs: cusolver_int_t
      dA: float *
      ldda: cusolver_int_t
      dipiv: cusolver_int_t *
      dB: float *
      lddb: cusolver_int_t
      dX: float *
      lddx: cusolver_int_t
      dWorkspace: void *
      lwork_bytes: size_t
      iter: cusolver_int_t *
      d_info: cusolver_int_t *
  cusolverDnSXgesv_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      n: cusolver_int_t
      nrhs: cusolver_int_t
      dA: float *
      ldda: cusolver_int_t
      dipiv: cusolver_int_t *
      dB: float *
      lddb: cusolver_int_t
      dX: float *
      lddx: cusolver_int_t
      dWorkspace: void *
      lwork_bytes: size_t *
  cusolverDnSetAdvOptions:
    result: cusolverStatus_t
    parameters:
      params: cusolverDnParams_t
      function: cusolverDnFunction_t
      algo: cusolverAlgMode_t
  cusolverDnSetDeterministicMode:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      mode: cusolverDeterministicMode_t
  cusolverDnSetEmulationStrategy:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      strategy: cudaEmulationStrategy_t
  cusolverDnSetMathMode:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      mode: cusolverMathMode_t
  cusolverDnSetStream:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      streamId: cudaStream_t
  cusolverDnSgebrd:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      m: int
      n: int
      A: float *
      lda: int
      D: float *
      E: float *
      TAUQ: float *
      TAUP: float *
      Work: float *
      Lwork: int
      devInfo: int *
  cusolverDnSgebrd_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      m: int
      n: int
      Lwork: int *
  cusolverDnSgeqrf:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      m: int
      n: int
      A: float *
      lda: int
      TAU: float *
      Workspace: float *
      Lwork: int
      devInfo: int *
  cusolverDnSgeqrf_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      m: int
      n: int
      A: float *
      lda: int
      lwork: int *
  cusolverDnSgesvd:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      jobu: signed char
      jobvt: signed char
      m: int
      n: int
      A: float *
      lda: int
      S: float *
      U: float *
      ldu: int
      VT: float *
      ldvt: int
      work: float *
      lwork: int
      rwork: float *
      info: int *
  cusolverDnSgesvd_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      m: int
      n: int
      lwork: int *
  cusolverDnSgesvdaStridedBatched:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      jobz: cusolverEigMode_t
      rank: int
      m: int
      n: int
      d_A: const float *
      lda: int
      strideA: long long
      d_S: float *
      strideS: long long
      d_U: float *
      ldu: int
      strideU: long long
      d_V: float *
      ldv: int
      strideV: long long
      d_work: float *
      lwork: int
      d_info: int *
      h_R_nrmF: double *
      batchSize: int
  cusolverDnSgesvdaStridedBatched_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      jobz: cusolverEigMode_t
      rank: int
      m: int
      n: int
      d_A: const float *
      lda: int
      strideA: long long
      d_S: const float *
      strideS: long long
      d_U: const float *
      ldu: int
      strideU: long long
      d_V: const float *
      ldv: int
      strideV: long long
      lwork: int *
      batchSize: int
  cusolverDnSgesvdj:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      jobz: cusolverEigMode_t
      econ: int
      m: int
      n: int
      A: float *
      lda: int
      S: float *
      U: float *
      ldu: int
      V: float *
      ldv: int
      work: float *
      lwork: int
      info: int *
      params: gesvdjInfo_t
  cusolverDnSgesvdjBatched:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      jobz: cusolverEigMode_t
      m: int
      n: int
      A: float *
      lda: int
      S: float *
      U: float *
      ldu: int
      V: float *
      ldv: int
      work: float *
      lwork: int
      info: int *
      params: gesvdjInfo_t
      batchSize: int
  cusolverDnSgesvdjBatched_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      jobz: cusolverEigMode_t
      m: int
      n: int
      A: const float *
      lda: int
      S: const float *
      U: const float *
      ldu: int
      V: const float *
      ldv: int
      lwork: int *
      params: gesvdjInfo_t
      batchSize: int
  cusolverDnSgesvdj_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      jobz: cusolverEigMode_t
      econ: int
      m: int
      n: int
      A: const float *
      lda: int
      S: const float *
      U: const float *
      ldu: int
      V: const float *
      ldv: int
      lwork: int *
      params: gesvdjInfo_t
  cusolverDnSgetrf:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      m: int
      n: int
      A: float *
      lda: int
      Workspace: float *
      devIpiv: int *
      devInfo: int *
  cusolverDnSgetrf_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      m: int
      n: int
      A: float *
      lda: int
      Lwork: int *
  cusolverDnSgetrs:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      trans: cublasOperation_t
      n: int
      nrhs: int
      A: const float *
      lda: int
      devIpiv: const int *
      B: float *
      ldb: int
      devInfo: int *
  cusolverDnSlaswp:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      n: int
      A: float *
      lda: int
      k1: int
      k2: int
      devIpiv: const int *
      incx: int
  cusolverDnSlauum:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      uplo: cublasFillMode_t
      n: int
      A: float *
      lda: int
      work: float *
      lwork: int
      devInfo: int *
  cusolverDnSlauum_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      uplo: cublasFillMode_t
      n: int
      A: float *
      lda: int
      lwork: int *
  cusolverDnSorgbr:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      side: cublasSideMode_t
      m: int
      n: int
      k: int
      A: float *
      lda: int
      tau: const float *
      work: float *
      lwork: int
      info: int *
  cusolverDnSorgbr_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      side: cublasSideMode_t
      m: int
      n: int
      k: int
      A: const float *
      lda: int
      tau: const float *
      lwork: int *
  cusolverDnSorgqr:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      m: int
      n: int
      k: int
      A: float *
      lda: int
      tau: const float *
      work: float *
      lwork: int
      info: int *
  cusolverDnSorgqr_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      m: int
      n: int
      k: int
      A: const float *
      lda: int
      tau: const float *
      lwork: int *
  cusolverDnSorgtr:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      uplo: cublasFillMode_t
      n: int
      A: float *
      lda: int
      tau: const float *
      work: float *
      lwork: int
      info: int *
  cusolverDnSorgtr_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      uplo: cublasFillMode_t
      n: int
      A: const float *
      lda: int
      tau: const float *
      lwork: int *
  cusolverDnSormqr:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      side: cublasSideMode_t
      trans: cublasOperation_t
      m: int
      n: int
      k: int
      A: const float *
      lda: int
      tau: const float *
      C: float *
      ldc: int
      work: float *
      lwork: int
      devInfo: int *
  cusolverDnSormqr_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      side: cublasSideMode_t
      trans: cublasOperation_t
      m: int
      n: int
      k: int
      A: const float *
      lda: int
      tau: const float *
      C: const float *
      ldc: int
      lwork: int *
  cusolverDnSormtr:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      side: cublasSideMode_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      m: int
      n: int
      A: float *
      lda: int
      tau: float *
      C: float *
      ldc: int
      work: float *
      lwork: int
      info: int *
  cusolverDnSormtr_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      side: cublasSideMode_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      m: int
      n: int
      A: const float *
      lda: int
      tau: const float *
      C: const float *
      ldc: int
      lwork: int *
  cusolverDnSpotrf:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      uplo: cublasFillMode_t
      n: int
      A: float *
      lda: int
      Workspace: float *
      Lwork: int
      devInfo: int *
  cusolverDnSpotrfBatched:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      uplo: cublasFillMode_t
      n: int
      Aarray: "float *[]"
      lda: int
      infoArray: int *
      batchSize: int
  cusolverDnSpotrf_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      uplo: cublasFillMode_t
      n: int
      A: float *
      lda: int
      Lwork: int *
  cusolverDnSpotri:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      uplo: cublasFillMode_t
      n: int
      A: float *
      lda: int
      work: float *
      lwork: int
      devInfo: int *
  cusolverDnSpotri_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      uplo: cublasFillMode_t
      n: int
      A: float *
      lda: int
      lwork: int *
  cusolverDnSpotrs:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      uplo: cublasFillMode_t
      n: int
      nrhs: int
      A: const float *
      lda: int
      B: float *
      ldb: int
      devInfo: int *
  cusolverDnSpotrsBatched:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      uplo: cublasFillMode_t
      n: int
      nrhs: int
      A: "float *[]"
      lda: int
      B: "float *[]"
      ldb: int
      d_info: int *
      batchSize: int
  cusolverDnSsyevd:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      jobz: cusolverEigMode_t
      uplo: cublasFillMode_t
      n: int
      A: float *
      lda: int
      W: float *
      work: float *
      lwork: int
      info: int *
  cusolverDnSsyevd_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      jobz: cusolverEigMode_t
      uplo: cublasFillMode_t
      n: int
      A: const float *
      lda: int
      W: const float *
      lwork: int *
  cusolverDnSsyevdx:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      jobz: cusolverEigMode_t
      range: cusolverEigRange_t
      uplo: cublasFillMode_t
      n: int
      A: float *
      lda: int
      vl: float
      vu: float
      il: int
      iu: int
      meig: int *
      W: float *
      work: float *
      lwork: int
      info: int *
  cusolverDnSsyevdx_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      jobz: cusolverEigMode_t
      range: cusolverEigRange_t
      uplo: cublasFillMode_t
      n: int
      A: const float *
      lda: int
      vl: float
      vu: float
      il: int
      iu: int
      meig: int *
      W: const float *
      lwork: int *
  cusolverDnSsyevj:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      jobz: cusolverEigMode_t
      uplo: cublasFillMode_t
      n: int
      A: float *
      lda: int
      W: float *
      work: float *
      lwork: int
      info: int *
      params: syevjInfo_t
  cusolverDnSsyevjBatched:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      jobz: cusolverEigMode_t
      uplo: cublasFillMode_t
      n: int
      A: float *
      lda: int
      W: float *
      work: float *
      lwork: int
      info: int *
      params: syevjInfo_t
      batchSize: int
  cusolverDnSsyevjBatched_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      jobz: cusolverEigMode_t
      uplo: cublasFillMode_t
      n: int
      A: const float *
      lda: int
      W: const float *
      lwork: int *
      params: syevjInfo_t
      batchSize: int
  cusolverDnSsyevj_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      jobz: cusolverEigMode_t
      uplo: cublasFillMode_t
      n: int
      A: const float *
      lda: int
      W: const float *
      lwork: int *
      params: syevjInfo_t
  cusolverDnSsygvd:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      itype: cusolverEigType_t
      jobz: cusolverEigMode_t
      uplo: cublasFillMode_t
      n: int
      A: float *
      lda: int
      B: float *
      ldb: int
      W: float *
      work: float *
      lwork: int
      info: int *
  cusolverDnSsygvd_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      itype: cusolverEigType_t
      jobz: cusolverEigMode_t
      uplo: cublasFillMode_t
      n: int
      A: const float *
      lda: int
      B: const float *
      ldb: int
      W: const float *
      lwork: int *
  cusolverDnSsygvdx:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      itype: cusolverEigType_t
      jobz: cusolverEigMode_t
      range: cusolverEigRange_t
      uplo: cublasFillMode_t
      n: int
      A: float *
      lda: int
      B: float *
      ldb: int
      vl: float
      vu: float
      il: int
      iu: int
      meig: int *
      W: float *
      work: float *
      lwork: int
      info: int *
  cusolverDnSsygvdx_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      itype: cusolverEigType_t
      jobz: cusolverEigMode_t
      range: cusolverEigRange_t
      uplo: cublasFillMode_t
      n: int
      A: const float *
      lda: int
      B: const float *
      ldb: int
      vl: float
      vu: float
      il: int
      iu: int
      meig: int *
      W: const float *
      lwork: int *
  cusolverDnSsygvj:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      itype: cusolverEigType_t
      jobz: cusolverEigMode_t
      uplo: cublasFillMode_t
      n: int
      A: float *
      lda: int
      B: float *
      ldb: int
      W: float *
      work: float *
      lwork: int
      info: int *
      params: syevjInfo_t
  cusolverDnSsygvj_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      itype: cusolverEigType_t
      jobz: cusolverEigMode_t
      uplo: cublasFillMode_t
      n: int
      A: const float *
      lda: int
      B: const float *
      ldb: int
      W: const float *
      lwork: int *
      params: syevjInfo_t
  cusolverDnSsytrd:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      uplo: cublasFillMode_t
      n: int
      A: float *
      lda: int
      d: float *
      e: float *
      tau: float *
      work: float *
      lwork: int
      info: int *
  cusolverDnSsytrd_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      uplo: cublasFillMode_t
      n: int
      A: const float *
      lda: int
      d: const float *
      e: const float *
      tau: const float *
      lwork: int *
  cusolverDnSsytrf:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      uplo: cublasFillMode_t
      n: int
      A: float *
      lda: int
      ipiv: int *
      work: float *
      lwork: int
      info: int *
  cusolverDnSsytrf_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      n: int
      A: float *
      lda: int
      lwork: int *
  cusolverDnSsytri:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      uplo: cublasFillMode_t
      n: int
      A: float *
      lda: int
      ipiv: const int *
      work: float *
      lwork: int
      info: int *
  cusolverDnSsytri_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      uplo: cublasFillMode_t
      n: int
      A: float *
      lda: int
      ipiv: const int *
      lwork: int *
  cusolverDnXgeev:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      params: cusolverDnParams_t
      jobvl: cusolverEigMode_t
      jobvr: cusolverEigMode_t
      n: int64_t
      dataTypeA: cudaDataType
      A: void *
      lda: int64_t
      dataTypeW: cudaDataType
      W: void *
      dataTypeVL: cudaDataType
      VL: void *
      ldvl: int64_t
      dataTypeVR: cudaDataType
      VR: void *
      ldvr: int64_t
      computeType: cudaDataType
      bufferOnDevice: void *
      workspaceInBytesOnDevice: size_t
      bufferOnHost: void *
      workspaceInBytesOnHost: size_t
      info: int *
  cusolverDnXgeev_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      params: cusolverDnParams_t
      jobvl: cusolverEigMode_t
      jobvr: cusolverEigMode_t
      n: int64_t
      dataTypeA: cudaDataType
      A: const void *
      lda: int64_t
      dataTypeW: cudaDataType
      W: const void *
      dataTypeVL: cudaDataType
      VL: const void *
      ldvl: int64_t
      dataTypeVR: cudaDataType
      VR: const void *
      ldvr: int64_t
      computeType: cudaDataType
      workspaceInBytesOnDevice: size_t *
      workspaceInBytesOnHost: size_t *
  cusolverDnXgeqrf:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      params: cusolverDnParams_t
      m: int64_t
      n: int64_t
      dataTypeA: cudaDataType
      A: void *
      lda: int64_t
      dataTypeTau: cudaDataType
      tau: void *
      computeType: cudaDataType
      bufferOnDevice: void *
      workspaceInBytesOnDevice: size_t
      bufferOnHost: void *
      workspaceInBytesOnHost: size_t
      info: int *
  cusolverDnXgeqrf_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      params: cusolverDnParams_t
      m: int64_t
      n: int64_t
      dataTypeA: cudaDataType
      A: const void *
      lda: int64_t
      dataTypeTau: cudaDataType
      tau: const void *
      computeType: cudaDataType
      workspaceInBytesOnDevice: size_t *
      workspaceInBytesOnHost: size_t *
  cusolverDnXgesvd:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      params: cusolverDnParams_t
      jobu: signed char
      jobvt: signed char
      m: int64_t
      n: int64_t
      dataTypeA: cudaDataType
      A: void *
      lda: int64_t
      dataTypeS: cudaDataType
      S: void *
      dataTypeU: cudaDataType
      U: void *
      ldu: int64_t
      dataTypeVT: cudaDataType
      VT: void *
      ldvt: int64_t
      computeType: cudaDataType
      bufferOnDevice: void *
      workspaceInBytesOnDevice: size_t
      bufferOnHost: void *
      workspaceInBytesOnHost: size_t
      info: int *
  cusolverDnXgesvd_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      params: cusolverDnParams_t
      jobu: signed char
      jobvt: signed char
      m: int64_t
      n: int64_t
      dataTypeA: cudaDataType
      A: const void *
      lda: int64_t
      dataTypeS: cudaDataType
      S: const void *
      dataTypeU: cudaDataType
      U: const void *
      ldu: int64_t
      dataTypeVT: cudaDataType
      VT: const void *
      ldvt: int64_t
      computeType: cudaDataType
      workspaceInBytesOnDevice: size_t *
      workspaceInBytesOnHost: size_t *
  cusolverDnXgesvdjGetResidual:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      info: gesvdjInfo_t
      residual: double *
  cusolverDnXgesvdjGetSweeps:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      info: gesvdjInfo_t
      executed_sweeps: int *
  cusolverDnXgesvdjSetMaxSweeps:
    result: cusolverStatus_t
    parameters:
      info: gesvdjInfo_t
      max_sweeps: int
  cusolverDnXgesvdjSetSortEig:
    result: cusolverStatus_t
    parameters:
      info: gesvdjInfo_t
      sort_svd: int
  cusolverDnXgesvdjSetTolerance:
    result: cusolverStatus_t
    parameters:
      info: gesvdjInfo_t
      tolerance: double
  cusolverDnXgesvdp:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      params: cusolverDnParams_t
      jobz: cusolverEigMode_t
      econ: int
      m: int64_t
      n: int64_t
      dataTypeA: cudaDataType
      A: void *
      lda: int64_t
      dataTypeS: cudaDataType
      S: void *
      dataTypeU: cudaDataType
      U: void *
      ldu: int64_t
      dataTypeV: cudaDataType
      V: void *
      ldv: int64_t
      computeType: cudaDataType
      bufferOnDevice: void *
      workspaceInBytesOnDevice: size_t
      bufferOnHost: void *
      workspaceInBytesOnHost: size_t
      d_info: int *
      h_err_sigma: double *
  cusolverDnXgesvdp_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      params: cusolverDnParams_t
      jobz: cusolverEigMode_t
      econ: int
      m: int64_t
      n: int64_t
      dataTypeA: cudaDataType
      A: const void *
      lda: int64_t
      dataTypeS: cudaDataType
      S: const void *
      dataTypeU: cudaDataType
      U: const void *
      ldu: int64_t
      dataTypeV: cudaDataType
      V: const void *
      ldv: int64_t
      computeType: cudaDataType
      workspaceInBytesOnDevice: size_t *
      workspaceInBytesOnHost: size_t *
  cusolverDnXgesvdr:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      params: cusolverDnParams_t
      jobu: signed char
      jobv: signed char
      m: int64_t
      n: int64_t
      k: int64_t
      p: int64_t
      niters: int64_t
      dataTypeA: cudaDataType
      A: void *
      lda: int64_t
      dataTypeSrand: cudaDataType
      Srand: void *
      dataTypeUrand: cudaDataType
      Urand: void *
      ldUrand: int64_t
      dataTypeVrand: cudaDataType
      Vrand: void *
      ldVrand: int64_t
      computeType: cudaDataType
      bufferOnDevice: void *
      workspaceInBytesOnDevice: size_t
      bufferOnHost: void *
      workspaceInBytesOnHost: size_t
      d_info: int *
  cusolverDnXgesvdr_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      params: cusolverDnParams_t
      jobu: signed char
      jobv: signed char
      m: int64_t
      n: int64_t
      k: int64_t
      p: int64_t
      niters: int64_t
      dataTypeA: cudaDataType
      A: const void *
      lda: int64_t
      dataTypeSrand: cudaDataType
      Srand: const void *
      dataTypeUrand: cudaDataType
      Urand: const void *
      ldUrand: int64_t
      dataTypeVrand: cudaDataType
      Vrand: const void *
      ldVrand: int64_t
      computeType: cudaDataType
      workspaceInBytesOnDevice: size_t *
      workspaceInBytesOnHost: size_t *
  cusolverDnXgetrf:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      params: cusolverDnParams_t
      m: int64_t
      n: int64_t
      dataTypeA: cudaDataType
      A: void *
      lda: int64_t
      ipiv: int64_t *
      computeType: cudaDataType
      bufferOnDevice: void *
      workspaceInBytesOnDevice: size_t
      bufferOnHost: void *
      workspaceInBytesOnHost: size_t
      info: int *
  cusolverDnXgetrf_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      params: cusolverDnParams_t
      m: int64_t
      n: int64_t
      dataTypeA: cudaDataType
      A: const void *
      lda: int64_t
      computeType: cudaDataType
      workspaceInBytesOnDevice: size_t *
      workspaceInBytesOnHost: size_t *
  cusolverDnXgetrs:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      params: cusolverDnParams_t
      trans: cublasOperation_t
      n: int64_t
      nrhs: int64_t
      dataTypeA: cudaDataType
      A: const void *
      lda: int64_t
      ipiv: const int64_t *
      dataTypeB: cudaDataType
      B: void *
      ldb: int64_t
      info: int *
  cusolverDnXlarft:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      params: cusolverDnParams_t
      direct: cusolverDirectMode_t
      storev: cusolverStorevMode_t
      n: int64_t
      k: int64_t
      dataTypeV: cudaDataType
      V: const void *
      ldv: int64_t
      dataTypeTau: cudaDataType
      tau: const void *
      dataTypeT: cudaDataType
      T: void *
      ldt: int64_t
      computeType: cudaDataType
      bufferOnDevice: void *
      workspaceInBytesOnDevice: size_t
      bufferOnHost: void *
      workspaceInBytesOnHost: size_t
  cusolverDnXlarft_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      params: cusolverDnParams_t
      direct: cusolverDirectMode_t
      storev: cusolverStorevMode_t
      n: int64_t
      k: int64_t
      dataTypeV: cudaDataType
      V: const void *
      ldv: int64_t
      dataTypeTau: cudaDataType
      tau: const void *
      dataTypeT: cudaDataType
      T: void *
      ldt: int64_t
      computeType: cudaDataType
      workspaceInBytesOnDevice: size_t *
      workspaceInBytesOnHost: size_t *
  cusolverDnXpotrf:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      params: cusolverDnParams_t
      uplo: cublasFillMode_t
      n: int64_t
      dataTypeA: cudaDataType
      A: void *
      lda: int64_t
      computeType: cudaDataType
      bufferOnDevice: void *
      workspaceInBytesOnDevice: size_t
      bufferOnHost: void *
      workspaceInBytesOnHost: size_t
      info: int *
  cusolverDnXpotrf_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      params: cusolverDnParams_t
      uplo: cublasFillMode_t
      n: int64_t
      dataTypeA: cudaDataType
      A: const void *
      lda: int64_t
      computeType: cudaDataType
      workspaceInBytesOnDevice: size_t *
      workspaceInBytesOnHost: size_t *
  cusolverDnXpotrs:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      params: cusolverDnParams_t
      uplo: cublasFillMode_t
      n: int64_t
      nrhs: int64_t
      dataTypeA: cudaDataType
      A: const void *
      lda: int64_t
      dataTypeB: cudaDataType
      B: void *
      ldb: int64_t
      info: int *
  cusolverDnXsyevBatched:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      params: cusolverDnParams_t
      jobz: cusolverEigMode_t
      uplo: cublasFillMode_t
      n: int64_t
      dataTypeA: cudaDataType
      A: void *
      lda: int64_t
      dataTypeW: cudaDataType
      W: void *
      computeType: cudaDataType
      bufferOnDevice: void *
      workspaceInBytesOnDevice: size_t
      bufferOnHost: void *
      workspaceInBytesOnHost: size_t
      info: int *
      batchSize: int64_t
  cusolverDnXsyevBatched_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      params: cusolverDnParams_t
      jobz: cusolverEigMode_t
      uplo: cublasFillMode_t
      n: int64_t
      dataTypeA: cudaDataType
      A: const void *
      lda: int64_t
      dataTypeW: cudaDataType
      W: const void *
      computeType: cudaDataType
      workspaceInBytesOnDevice: size_t *
      workspaceInBytesOnHost: size_t *
      batchSize: int64_t
  cusolverDnXsyevd:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      params: cusolverDnParams_t
      jobz: cusolverEigMode_t
      uplo: cublasFillMode_t
      n: int64_t
      dataTypeA: cudaDataType
      A: void *
      lda: int64_t
      dataTypeW: cudaDataType
      W: void *
      computeType: cudaDataType
      bufferOnDevice: void *
      workspaceInBytesOnDevice: size_t
      bufferOnHost: void *
      workspaceInBytesOnHost: size_t
      info: int *
  cusolverDnXsyevd_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      params: cusolverDnParams_t
      jobz: cusolverEigMode_t
      uplo: cublasFillMode_t
      n: int64_t
      dataTypeA: cudaDataType
      A: const void *
      lda: int64_t
      dataTypeW: cudaDataType
      W: const void *
      computeType: cudaDataType
      workspaceInBytesOnDevice: size_t *
      workspaceInBytesOnHost: size_t *
  cusolverDnXsyevdx:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      params: cusolverDnParams_t
      jobz: cusolverEigMode_t
      range: cusolverEigRange_t
      uplo: cublasFillMode_t
      n: int64_t
      dataTypeA: cudaDataType
      A: void *
      lda: int64_t
      vl: void *
      vu: void *
      il: int64_t
      iu: int64_t
      meig64: int64_t *
      dataTypeW: cudaDataType
      W: void *
      computeType: cudaDataType
      bufferOnDevice: void *
      workspaceInBytesOnDevice: size_t
      bufferOnHost: void *
      workspaceInBytesOnHost: size_t
      info: int *
  cusolverDnXsyevdx_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      params: cusolverDnParams_t
      jobz: cusolverEigMode_t
      range: cusolverEigRange_t
      uplo: cublasFillMode_t
      n: int64_t
      dataTypeA: cudaDataType
      A: const void *
      lda: int64_t
      vl: void *
      vu: void *
      il: int64_t
      iu: int64_t
      h_meig: int64_t *
      dataTypeW: cudaDataType
      W: const void *
      computeType: cudaDataType
      workspaceInBytesOnDevice: size_t *
      workspaceInBytesOnHost: size_t *
  cusolverDnXsyevjGetResidual:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      info: syevjInfo_t
      residual: double *
  cusolverDnXsyevjGetSweeps:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      info: syevjInfo_t
      executed_sweeps: int *
  cusolverDnXsyevjSetMaxSweeps:
    result: cusolverStatus_t
    parameters:
      info: syevjInfo_t
      max_sweeps: int
  cusolverDnXsyevjSetSortEig:
    result: cusolverStatus_t
    parameters:
      info: syevjInfo_t
      sort_eig: int
  cusolverDnXsyevjSetTolerance:
    result: cusolverStatus_t
    parameters:
      info: syevjInfo_t
      tolerance: double
  cusolverDnXsytrs:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      uplo: cublasFillMode_t
      n: int64_t
      nrhs: int64_t
      dataTypeA: cudaDataType
      A: const void *
      lda: int64_t
      ipiv: const int64_t *
      dataTypeB: cudaDataType
      B: void *
      ldb: int64_t
      bufferOnDevice: void *
      workspaceInBytesOnDevice: size_t
      bufferOnHost: void *
      workspaceInBytesOnHost: size_t
      info: int *
  cusolverDnXsytrs_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      uplo: cublasFillMode_t
      n: int64_t
      nrhs: int64_t
      dataTypeA: cudaDataType
      A: const void *
      lda: int64_t
      ipiv: const int64_t *
      dataTypeB: cudaDataType
      B: void *
      ldb: int64_t
      workspaceInBytesOnDevice: size_t *
      workspaceInBytesOnHost: size_t *
  cusolverDnXtrtri:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      uplo: cublasFillMode_t
      diag: cublasDiagType_t
      n: int64_t
      dataTypeA: cudaDataType
      A: void *
      lda: int64_t
      bufferOnDevice: void *
      workspaceInBytesOnDevice: size_t
      bufferOnHost: void *
      workspaceInBytesOnHost: size_t
      devInfo: int *
  cusolverDnXtrtri_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      uplo: cublasFillMode_t
      diag: cublasDiagType_t
      n: int64_t
      dataTypeA: cudaDataType
      A: void *
      lda: int64_t
      workspaceInBytesOnDevice: size_t *
      workspaceInBytesOnHost: size_t *
  cusolverDnZCgels:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      m: cusolver_int_t
      n: cusolver_int_t
      nrhs: cusolver_int_t
      dA: cuDoubleComplex *
      ldda: cusolver_int_t
      dB: cuDoubleComplex *
      lddb: cusolver_int_t
      dX: cuDoubleComplex *
      lddx: cusolver_int_t
      dWorkspace: void *
      lwork_bytes: size_t
      iter: cusolver_int_t *
      d_info: cusolver_int_t *
  cusolverDnZCgels_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      m: cusolver_int_t
      n: cusolver_int_t
      nrhs: cusolver_int_t
      dA: cuDoubleComplex *
      ldda: cusolver_int_t
      dB: cuDoubleComplex *
      lddb: cusolver_int_t
      dX: cuDoubleComplex *
      lddx: cusolver_int_t
      dWorkspace: void *
      lwork_bytes: size_t *
  cusolverDnZCgesv:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      n: cusolver_int_t
      nrhs: cusolver_int_t
      dA: cuDoubleComplex *
      ldda: cusolver_int_t
      dipiv: cusolver_int_t *
      dB: cuDoubleComplex *
      lddb: cusolver_int_t
      dX: cuDoubleComplex *
      lddx: cusolver_int_t
      dWorkspace: void *
      lwork_bytes: size_t
      iter: cusolver_int_t *
      d_info: cusolver_int_t *
  cusolverDnZCgesv_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      n: cusolver_int_t
      nrhs: cusolver_int_t
      dA: cuDoubleComplex *
      ldda: cusolver_int_t
      dipiv: cusolver_int_t *
      dB: cuDoubleComplex *
      lddb: cusolver_int_t
      dX: cuDoubleComplex *
      lddx: cusolver_int_t
      dWorkspace: void *
      lwork_bytes: size_t *
  cusolverDnZEgels:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      m: cusolver_int_t
      n: cusolver_int_t
      nrhs: cusolver_int_t
      dA: cuDoubleComplex *
      ldda: cusolver_int_t
      dB: cuDoubleComplex *
      lddb: cusolver_int_t
      dX: cuDoubleComplex *
      lddx: cusolver_int_t
      dWorkspace: void *
      lwork_bytes: size_t
      iter: cusolver_int_t *
      d_info: cusolver_int_t *
  cusolverDnZEgels_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      m: cusolver_int_t
      n: cusolver_int_t
      nrhs: cusolver_int_t
      dA: cuDoubleComplex *
      ldda: cusolver_int_t
      dB: cuDoubleComplex *
      lddb: cusolver_int_t
      dX: cuDoubleComplex *
      lddx: cusolver_int_t
      dWorkspace: void *
      lwork_bytes: size_t *
  cusolverDnZEgesv:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      n: cusolver_int_t
      nrhs: cusolver_int_t
      dA: cuDoubleComplex *
      ldda: cusolver_int_t
      dipiv: cusolver_int_t *
      dB: cuDoubleComplex *
      lddb: cusolver_int_t
      dX: cuDoubleComplex *
      lddx: cusolver_int_t
      dWorkspace: void *
      lwork_bytes: size_t
      iter: cusolver_int_t *
      d_info: cusolver_int_t *
  cusolverDnZEgesv_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      n: cusolver_int_t
      nrhs: cusolver_int_t
      dA: cuDoubleComplex *
      ldda: cusolver_int_t
      dipiv: cusolver_int_t *
      dB: cuDoubleComplex *
      lddb: cusolver_int_t
      dX: cuDoubleComplex *
      lddx: cusolver_int_t
      dWorkspace: void *
      lwork_bytes: size_t *
  cusolverDnZKgels:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      m: cusolver_int_t
      n: cusolver_int_t
      nrhs: cusolver_int_t
      dA: cuDoubleComplex *
      ldda: cusolver_int_t
      dB: cuDoubleComplex *
      lddb: cusolver_int_t
      dX: cuDoubleComplex *
      lddx: cusolver_int_t
      dWorkspace: void *
      lwork_bytes: size_t
      iter: cusolver_int_t *
      d_info: cusolver_int_t *
  cusolverDnZKgels_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      m: cusolver_int_t
      n: cusolver_int_t
      nrhs: cusolver_int_t
      dA: cuDoubleComplex *
      ldda: cusolver_int_t
      dB: cuDoubleComplex *
      lddb: cusolver_int_t
      dX: cuDoubleComplex *
      lddx: cusolver_int_t
      dWorkspace: void *
      lwork_bytes: size_t *
  cusolverDnZKgesv:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      n: cusolver_int_t
      nrhs: cusolver_int_t
      dA: cuDoubleComplex *
      ldda: cusolver_int_t
      dipiv: cusolver_int_t *
      dB: cuDoubleComplex *
      lddb: cusolver_int_t
      dX: cuDoubleComplex *
      lddx: cusolver_int_t
      dWorkspace: void *
      lwork_bytes: size_t
      iter: cusolver_int_t *
      d_info: cusolver_int_t *
  cusolverDnZKgesv_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      n: cusolver_int_t
      nrhs: cusolver_int_t
      dA: cuDoubleComplex *
      ldda: cusolver_int_t
      dipiv: cusolver_int_t *
      dB: cuDoubleComplex *
      lddb: cusolver_int_t
      dX: cuDoubleComplex *
      lddx: cusolver_int_t
      dWorkspace: void *
      lwork_bytes: size_t *
  cusolverDnZYgels:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      m: cusolver_int_t
      n: cusolver_int_t
      nrhs: cusolver_int_t
      dA: cuDoubleComplex *
      ldda: cusolver_int_t
      dB: cuDoubleComplex *
      lddb: cusolver_int_t
      dX: cuDoubleComplex *
      lddx: cusolver_int_t
      dWorkspace: void *
      lwork_bytes: size_t
      iter: cusolver_int_t *
      d_info: cusolver_int_t *
  cusolverDnZYgels_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      m: cusolver_int_t
      n: cusolver_int_t
      nrhs: cusolver_int_t
      dA: cuDoubleComplex *
      ldda: cusolver_int_t
      dB: cuDoubleComplex *
      lddb: cusolver_int_t
      dX: cuDoubleComplex *
      lddx: cusolver_int_t
      dWorkspace: void *
      lwork_bytes: size_t *
  cusolverDnZYgesv:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      n: cusolver_int_t
      nrhs: cusolver_int_t
      dA: cuDoubleComplex *
      ldda: cusolver_int_t
      dipiv: cusolver_int_t *
      dB: cuDoubleComplex *
      lddb: cusolver_int_t
      dX: cuDoubleComplex *
      lddx: cusolver_int_t
      dWorkspace: void *
      lwork_bytes: size_t
      iter: cusolver_int_t *
      d_info: cusolver_int_t *
  cusolverDnZYgesv_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      n: cusolver_int_t
      nrhs: cusolver_int_t
      dA: cuDoubleComplex *
      ldda: cusolver_int_t
      dipiv: cusolver_int_t *
      dB: cuDoubleComplex *
      lddb: cusolver_int_t
      dX: cuDoubleComplex *
      lddx: cusolver_int_t
      dWorkspace: void *
      lwork_bytes: size_t *
  cusolverDnZZgels:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      m: cusolver_int_t
      n: cusolver_int_t
      nrhs: cusolver_int_t
      dA: cuDoubleComplex *
      ldda: cusolver_int_t
      dB: cuDoubleComplex *
      lddb: cusolver_int_t
      dX: cuDoubleComplex *
      lddx: cusolver_int_t
      dWorkspace: void *
      lwork_bytes: size_t
      iter: cusolver_int_t *
      d_info: cusolver_int_t *
  cusolverDnZZgels_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      m: cusolver_int_t
      n: cusolver_int_t
      nrhs: cusolver_int_t
      dA: cuDoubleComplex *
      ldda: cusolver_int_t
      dB: cuDoubleComplex *
      lddb: cusolver_int_t
      dX: cuDoubleComplex *
      lddx: cusolver_int_t
      dWorkspace: void *
      lwork_bytes: size_t *
  cusolverDnZZgesv:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      n: cusolver_int_t
      nrhs: cusolver_int_t
      dA: cuDoubleComplex *
      ldda: cusolver_int_t
      dipiv: cusolver_int_t *
      dB: cuDoubleComplex *
      lddb: cusolver_int_t
      dX: cuDoubleComplex *
      lddx: cusolver_int_t
      dWorkspace: void *
      lwork_bytes: size_t
      iter: cusolver_int_t *
      d_info: cusolver_int_t *
  cusolverDnZZgesv_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      n: cusolver_int_t
      nrhs: cusolver_int_t
      dA: cuDoubleComplex *
      ldda: cusolver_int_t
      dipiv: cusolver_int_t *
      dB: cuDoubleComplex *
      lddb: cusolver_int_t
      dX: cuDoubleComplex *
      lddx: cusolver_int_t
      dWorkspace: void *
      lwork_bytes: size_t *
  cusolverDnZgebrd:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      m: int
      n: int
      A: cuDoubleComplex *
      lda: int
      D: double *
      E: double *
      TAUQ: cuDoubleComplex *
      TAUP: cuDoubleComplex *
      Work: cuDoubleComplex *
      Lwork: int
      devInfo: int *
  cusolverDnZgebrd_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      m: int
      n: int
      Lwork: int *
  cusolverDnZgeqrf:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      m: int
      n: int
      A: cuDoubleComplex *
      lda: int
      TAU: cuDoubleComplex *
      Workspace: cuDoubleComplex *
      Lwork: int
      devInfo: int *
  cusolverDnZgeqrf_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      m: int
      n: int
      A: cuDoubleComplex *
      lda: int
      lwork: int *
  cusolverDnZgesvd:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      jobu: signed char
      jobvt: signed char
      m: int
      n: int
      A: cuDoubleComplex *
      lda: int
      S: double *
      U: cuDoubleComplex *
      ldu: int
      VT: cuDoubleComplex *
      ldvt: int
      work: cuDoubleComplex *
      lwork: int
      rwork: double *
      info: int *
  cusolverDnZgesvd_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      m: int
      n: int
      lwork: int *
  cusolverDnZgesvdaStridedBatched:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      jobz: cusolverEigMode_t
      rank: int
      m: int
      n: int
      d_A: const cuDoubleComplex *
      lda: int
      strideA: long long
      d_S: double *
      strideS: long long
      d_U: cuDoubleComplex *
      ldu: int
      strideU: long long
      d_V: cuDoubleComplex *
      ldv: int
      strideV: long long
      d_work: cuDoubleComplex *
      lwork: int
      d_info: int *
      h_R_nrmF: double *
      batchSize: int
  cusolverDnZgesvdaStridedBatched_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      jobz: cusolverEigMode_t
      rank: int
      m: int
      n: int
      d_A: const cuDoubleComplex *
      lda: int
      strideA: long long
      d_S: const double *
      strideS: long long
      d_U: const cuDoubleComplex *
      ldu: int
      strideU: long long
      d_V: const cuDoubleComplex *
      ldv: int
      strideV: long long
      lwork: int *
      batchSize: int
  cusolverDnZgesvdj:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      jobz: cusolverEigMode_t
      econ: int
      m: int
      n: int
      A: cuDoubleComplex *
      lda: int
      S: double *
      U: cuDoubleComplex *
      ldu: int
      V: cuDoubleComplex *
      ldv: int
      work: cuDoubleComplex *
      lwork: int
      info: int *
      params: gesvdjInfo_t
  cusolverDnZgesvdjBatched:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      jobz: cusolverEigMode_t
      m: int
      n: int
      A: cuDoubleComplex *
      lda: int
      S: double *
      U: cuDoubleComplex *
      ldu: int
      V: cuDoubleComplex *
      ldv: int
      work: cuDoubleComplex *
      lwork: int
      info: int *
      params: gesvdjInfo_t
      batchSize: int
  cusolverDnZgesvdjBatched_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      jobz: cusolverEigMode_t
      m: int
      n: int
      A: const cuDoubleComplex *
      lda: int
      S: const double *
      U: const cuDoubleComplex *
      ldu: int
      V: const cuDoubleComplex *
      ldv: int
      lwork: int *
      params: gesvdjInfo_t
      batchSize: int
  cusolverDnZgesvdj_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      jobz: cusolverEigMode_t
      econ: int
      m: int
      n: int
      A: const cuDoubleComplex *
      lda: int
      S: const double *
      U: const cuDoubleComplex *
      ldu: int
      V: const cuDoubleComplex *
      ldv: int
      lwork: int *
      params: gesvdjInfo_t
  cusolverDnZgetrf:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      m: int
      n: int
      A: cuDoubleComplex *
      lda: int
      Workspace: cuDoubleComplex *
      devIpiv: int *
      devInfo: int *
  cusolverDnZgetrf_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      m: int
      n: int
      A: cuDoubleComplex *
      lda: int
      Lwork: int *
  cusolverDnZgetrs:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      trans: cublasOperation_t
      n: int
      nrhs: int
      A: const cuDoubleComplex *
      lda: int
      devIpiv: const int *
      B: cuDoubleComplex *
      ldb: int
      devInfo: int *
  cusolverDnZheevd:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      jobz: cusolverEigMode_t
      uplo: cublasFillMode_t
      n: int
      A: cuDoubleComplex *
      lda: int
      W: double *
      work: cuDoubleComplex *
      lwork: int
      info: int *
  cusolverDnZheevd_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      jobz: cusolverEigMode_t
      uplo: cublasFillMode_t
      n: int
      A: const cuDoubleComplex *
      lda: int
      W: const double *
      lwork: int *
  cusolverDnZheevdx:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      jobz: cusolverEigMode_t
      range: cusolverEigRange_t
      uplo: cublasFillMode_t
      n: int
      A: cuDoubleComplex *
      lda: int
      vl: double
      vu: double
      il: int
      iu: int
      meig: int *
      W: double *
      work: cuDoubleComplex *
      lwork: int
      info: int *
  cusolverDnZheevdx_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      jobz: cusolverEigMode_t
      range: cusolverEigRange_t
      uplo: cublasFillMode_t
      n: int
      A: const cuDoubleComplex *
      lda: int
      vl: double
      vu: double
      il: int
      iu: int
      meig: int *
      W: const double *
      lwork: int *
  cusolverDnZheevj:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      jobz: cusolverEigMode_t
      uplo: cublasFillMode_t
      n: int
      A: cuDoubleComplex *
      lda: int
      W: double *
      work: cuDoubleComplex *
      lwork: int
      info: int *
      params: syevjInfo_t
  cusolverDnZheevjBatched:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      jobz: cusolverEigMode_t
      uplo: cublasFillMode_t
      n: int
      A: cuDoubleComplex *
      lda: int
      W: double *
      work: cuDoubleComplex *
      lwork: int
      info: int *
      params: syevjInfo_t
      batchSize: int
  cusolverDnZheevjBatched_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      jobz: cusolverEigMode_t
      uplo: cublasFillMode_t
      n: int
      A: const cuDoubleComplex *
      lda: int
      W: const double *
      lwork: int *
      params: syevjInfo_t
      batchSize: int
  cusolverDnZheevj_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      jobz: cusolverEigMode_t
      uplo: cublasFillMode_t
      n: int
      A: const cuDoubleComplex *
      lda: int
      W: const double *
      lwork: int *
      params: syevjInfo_t
  cusolverDnZhegvd:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      itype: cusolverEigType_t
      jobz: cusolverEigMode_t
      uplo: cublasFillMode_t
      n: int
      A: cuDoubleComplex *
      lda: int
      B: cuDoubleComplex *
      ldb: int
      W: double *
      work: cuDoubleComplex *
      lwork: int
      info: int *
  cusolverDnZhegvd_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      itype: cusolverEigType_t
      jobz: cusolverEigMode_t
      uplo: cublasFillMode_t
      n: int
      A: const cuDoubleComplex *
      lda: int
      B: const cuDoubleComplex *
      ldb: int
      W: const double *
      lwork: int *
  cusolverDnZhegvdx:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      itype: cusolverEigType_t
      jobz: cusolverEigMode_t
      range: cusolverEigRange_t
      uplo: cublasFillMode_t
      n: int
      A: cuDoubleComplex *
      lda: int
      B: cuDoubleComplex *
      ldb: int
      vl: double
      vu: double
      il: int
      iu: int
      meig: int *
      W: double *
      work: cuDoubleComplex *
      lwork: int
      info: int *
  cusolverDnZhegvdx_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      itype: cusolverEigType_t
      jobz: cusolverEigMode_t
      range: cusolverEigRange_t
      uplo: cublasFillMode_t
      n: int
      A: const cuDoubleComplex *
      lda: int
      B: const cuDoubleComplex *
      ldb: int
      vl: double
      vu: double
      il: int
      iu: int
      meig: int *
      W: const double *
      lwork: int *
  cusolverDnZhegvj:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      itype: cusolverEigType_t
      jobz: cusolverEigMode_t
      uplo: cublasFillMode_t
      n: int
      A: cuDoubleComplex *
      lda: int
      B: cuDoubleComplex *
      ldb: int
      W: double *
      work: cuDoubleComplex *
      lwork: int
      info: int *
      params: syevjInfo_t
  cusolverDnZhegvj_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      itype: cusolverEigType_t
      jobz: cusolverEigMode_t
      uplo: cublasFillMode_t
      n: int
      A: const cuDoubleComplex *
      lda: int
      B: const cuDoubleComplex *
      ldb: int
      W: const double *
      lwork: int *
      params: syevjInfo_t
  cusolverDnZhetrd:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      uplo: cublasFillMode_t
      n: int
      A: cuDoubleComplex *
      lda: int
      d: double *
      e: double *
      tau: cuDoubleComplex *
      work: cuDoubleComplex *
      lwork: int
      info: int *
  cusolverDnZhetrd_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      uplo: cublasFillMode_t
      n: int
      A: const cuDoubleComplex *
      lda: int
      d: const double *
      e: const double *
      tau: const cuDoubleComplex *
      lwork: int *
  cusolverDnZlaswp:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      n: int
      A: cuDoubleComplex *
      lda: int
      k1: int
      k2: int
      devIpiv: const int *
      incx: int
  cusolverDnZlauum:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      uplo: cublasFillMode_t
      n: int
      A: cuDoubleComplex *
      lda: int
      work: cuDoubleComplex *
      lwork: int
      devInfo: int *
  cusolverDnZlauum_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      uplo: cublasFillMode_t
      n: int
      A: cuDoubleComplex *
      lda: int
      lwork: int *
  cusolverDnZpotrf:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      uplo: cublasFillMode_t
      n: int
      A: cuDoubleComplex *
      lda: int
      Workspace: cuDoubleComplex *
      Lwork: int
      devInfo: int *
  cusolverDnZpotrfBatched:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      uplo: cublasFillMode_t
      n: int
      Aarray: "cuDoubleComplex *[]"
      lda: int
      infoArray: int *
      batchSize: int
  cusolverDnZpotrf_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      uplo: cublasFillMode_t
      n: int
      A: cuDoubleComplex *
      lda: int
      Lwork: int *
  cusolverDnZpotri:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      uplo: cublasFillMode_t
      n: int
      A: cuDoubleComplex *
      lda: int
      work: cuDoubleComplex *
      lwork: int
      devInfo: int *
  cusolverDnZpotri_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      uplo: cublasFillMode_t
      n: int
      A: cuDoubleComplex *
      lda: int
      lwork: int *
  cusolverDnZpotrs:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      uplo: cublasFillMode_t
      n: int
      nrhs: int
      A: const cuDoubleComplex *
      lda: int
      B: cuDoubleComplex *
      ldb: int
      devInfo: int *
  cusolverDnZpotrsBatched:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      uplo: cublasFillMode_t
      n: int
      nrhs: int
      A: "cuDoubleComplex *[]"
      lda: int
      B: "cuDoubleComplex *[]"
      ldb: int
      d_info: int *
      batchSize: int
  cusolverDnZsytrf:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      uplo: cublasFillMode_t
      n: int
      A: cuDoubleComplex *
      lda: int
      ipiv: int *
      work: cuDoubleComplex *
      lwork: int
      info: int *
  cusolverDnZsytrf_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      n: int
      A: cuDoubleComplex *
      lda: int
      lwork: int *
  cusolverDnZsytri:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      uplo: cublasFillMode_t
      n: int
      A: cuDoubleComplex *
      lda: int
      ipiv: const int *
      work: cuDoubleComplex *
      lwork: int
      info: int *
  cusolverDnZsytri_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      uplo: cublasFillMode_t
      n: int
      A: cuDoubleComplex *
      lda: int
      ipiv: const int *
      lwork: int *
  cusolverDnZungbr:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      side: cublasSideMode_t
      m: int
      n: int
      k: int
      A: cuDoubleComplex *
      lda: int
      tau: const cuDoubleComplex *
      work: cuDoubleComplex *
      lwork: int
      info: int *
  cusolverDnZungbr_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      side: cublasSideMode_t
      m: int
      n: int
      k: int
      A: const cuDoubleComplex *
      lda: int
      tau: const cuDoubleComplex *
      lwork: int *
  cusolverDnZungqr:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      m: int
      n: int
      k: int
      A: cuDoubleComplex *
      lda: int
      tau: const cuDoubleComplex *
      work: cuDoubleComplex *
      lwork: int
      info: int *
  cusolverDnZungqr_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      m: int
      n: int
      k: int
      A: const cuDoubleComplex *
      lda: int
      tau: const cuDoubleComplex *
      lwork: int *
  cusolverDnZungtr:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      uplo: cublasFillMode_t
      n: int
      A: cuDoubleComplex *
      lda: int
      tau: const cuDoubleComplex *
      work: cuDoubleComplex *
      lwork: int
      info: int *
  cusolverDnZungtr_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      uplo: cublasFillMode_t
      n: int
      A: const cuDoubleComplex *
      lda: int
      tau: const cuDoubleComplex *
      lwork: int *
  cusolverDnZunmqr:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      side: cublasSideMode_t
      trans: cublasOperation_t
      m: int
      n: int
      k: int
      A: const cuDoubleComplex *
      lda: int
      tau: const cuDoubleComplex *
      C: cuDoubleComplex *
      ldc: int
      work: cuDoubleComplex *
      lwork: int
      devInfo: int *
  cusolverDnZunmqr_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      side: cublasSideMode_t
      trans: cublasOperation_t
      m: int
      n: int
      k: int
      A: const cuDoubleComplex *
      lda: int
      tau: const cuDoubleComplex *
      C: const cuDoubleComplex *
      ldc: int
      lwork: int *
  cusolverDnZunmtr:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      side: cublasSideMode_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      m: int
      n: int
      A: cuDoubleComplex *
      lda: int
      tau: cuDoubleComplex *
      C: cuDoubleComplex *
      ldc: int
      work: cuDoubleComplex *
      lwork: int
      info: int *
  cusolverDnZunmtr_bufferSize:
    result: cusolverStatus_t
    parameters:
      handle: cusolverDnHandle_t
      side: cublasSideMode_t
      uplo: cublasFillMode_t
      trans: cublasOperation_t
      m: int
      n: int
      A: const cuDoubleComplex *
      lda: int
      tau: const cuDoubleComplex *
      C: const cuDoubleComplex *
      ldc: int
      lwork: int *
  cusolverGetProperty:
    result: cusolverStatus_t
    parameters:
      type: libraryPropertyType
      value: int *
  cusolverGetVersion:
    result: cusolverStatus_t
    parameters:
      version: int *
  cusolverRfAccessBundledFactorsDevice:
    result: cusolverStatus_t
    parameters:
      handle: cusolverRfHandle_t
      nnzM: int *
      Mp: int **
      Mi: int **
      Mx: double **
  cusolverRfAnalyze:
    result: cusolverStatus_t
    parameters:
      handle: cusolverRfHandle_t
  cusolverRfBatchAnalyze:
    result: cusolverStatus_t
    parameters:
      handle: cusolverRfHandle_t
  cusolverRfBatchRefactor:
    result: cusolverStatus_t
    parameters:
      handle: cusolverRfHandle_t
  cusolverRfBatchResetValues:
    result: cusolverStatus_t
    parameters:
      batchSize: int
      n: int
      nnzA: int
      csrRowPtrA: int *
      csrColIndA: int *
      csrValA_array: "double *[]"
      P: int *
      Q: int *
      handle: cusolverRfHandle_t
  cusolverRfBatchSetupHost:
    result: cusolverStatus_t
    parameters:
      batchSize: int
      n: int
      nnzA: int
      h_csrRowPtrA: int *
      h_csrColIndA: int *
      h_csrValA_array: "double *[]"
      nnzL: int
      h_csrRowPtrL: int *
      h_csrColIndL: int *
      h_csrValL: double *
      nnzU: int
      h_csrRowPtrU: int *
      h_csrColIndU: int *
      h_csrValU: double *
      h_P: int *
      h_Q: int *
      handle: cusolverRfHandle_t
  cusolverRfBatchSolve:
    result: cusolverStatus_t
    parameters:
      handle: cusolverRfHandle_t
      P: int *
      Q: int *
      nrhs: int
      Temp: double *
      ldt: int
      XF_array: "double *[]"
      ldxf: int
  cusolverRfBatchZeroPivot:
    result: cusolverStatus_t
    parameters:
      handle: cusolverRfHandle_t
      position: int *
  cusolverRfCreate:
    result: cusolverStatus_t
    parameters:
      handle: cusolverRfHandle_t *
  cusolverRfDestroy:
    result: cusolverStatus_t
    parameters:
      handle: cusolverRfHandle_t
  cusolverRfExtractBundledFactorsHost:
    result: cusolverStatus_t
    parameters:
      handle: cusolverRfHandle_t
      h_nnzM: int *
      h_Mp: int **
      h_Mi: int **
      h_Mx: double **
  cusolverRfExtractSplitFactorsHost:
    result: cusolverStatus_t
    parameters:
      handle: cusolverRfHandle_t
      h_nnzL: int *
      h_csrRowPtrL: int **
      h_csrColIndL: int **
      h_csrValL: double **
      h_nnzU: int *
      h_csrRowPtrU: int **
      h_csrColIndU: int **
      h_csrValU: double **
  cusolverRfGetAlgs:
    result: cusolverStatus_t
    parameters:
      handle: cusolverRfHandle_t
      factAlg: cusolverRfFactorization_t *
      solveAlg: cusolverRfTriangularSolve_t *
  cusolverRfGetMatrixFormat:
    result: cusolverStatus_t
    parameters:
      handle: cusolverRfHandle_t
      format: cusolverRfMatrixFormat_t *
      diag: cusolverRfUnitDiagonal_t *
  cusolverRfGetNumericBoostReport:
    result: cusolverStatus_t
    parameters:
      handle: cusolverRfHandle_t
      report: cusolverRfNumericBoostReport_t *
  cusolverRfGetNumericProperties:
    result: cusolverStatus_t
    parameters:
      handle: cusolverRfHandle_t
      zero: double *
      boost: double *
  cusolverRfGetResetValuesFastMode:
    result: cusolverStatus_t
    parameters:
      handle: cusolverRfHandle_t
      fastMode: cusolverRfResetValuesFastMode_t *
  cusolverRfRefactor:
    result: cusolverStatus_t
    parameters:
      handle: cusolverRfHandle_t
  cusolverRfResetValues:
    result: cusolverStatus_t
    parameters:
      n: int
      nnzA: int
      csrRowPtrA: int *
      csrColIndA: int *
      csrValA: double *
      P: int *
      Q: int *
      handle: cusolverRfHandle_t
  cusolverRfSetAlgs:
    result: cusolverStatus_t
    parameters:
      handle: cusolverRfHandle_t
      factAlg: cusolverRfFactorization_t
      solveAlg: cusolverRfTriangularSolve_t
  cusolverRfSetMatrixFormat:
    result: cusolverStatus_t
    parameters:
      handle: cusolverRfHandle_t
      format: cusolverRfMatrixFormat_t
      diag: cusolverRfUnitDiagonal_t
  cusolverRfSetNumericProperties:
    result: cusolverStatus_t
    parameters:
      handle: cusolverRfHandle_t
      zero: double
      boost: double
  cusolverRfSetResetValuesFastMode:
    result: cusolverStatus_t
    parameters:
      handle: cusolverRfHandle_t
      fastMode: cusolverRfResetValuesFastMode_t
  cusolverRfSetupDevice:
    result: cusolverStatus_t
    parameters:
      n: int
      nnzA: int
      csrRowPtrA: int *
      csrColIndA: int *
      csrValA: double *
      nnzL: int
      csrRowPtrL: int *
      csrColIndL: int *
      csrValL: double *
      nnzU: int
      csrRowPtrU: int *
      csrColIndU: int *
      csrValU: double *
      P: int *
      Q: int *
      handle: cusolverRfHandle_t
  cusolverRfSetupHost:
    result: cusolverStatus_t
    parameters:
      n: int
      nnzA: int
      h_csrRowPtrA: int *
      h_csrColIndA: int *
      h_csrValA: double *
      nnzL: int
      h_csrRowPtrL: int *
      h_csrColIndL: int *
      h_csrValL: double *
      nnzU: int
      h_csrRowPtrU: int *
      h_csrColIndU: int *
      h_csrValU: double *
      h_P: int *
      h_Q: int *
      handle: cusolverRfHandle_t
  cusolverRfSolve:
    result: cusolverStatus_t
    parameters:
      handle: cusolverRfHandle_t
      P: int *
      Q: int *
      nrhs: int
      Temp: double *
      ldt: int
      XF: double *
      ldxf: int
  cusolverSpCcsreigsHost:
    result: cusolverStatus_t
    parameters:
      handle: cusolverSpHandle_t
      m: int
      nnz: int
      descrA: const cusparseMatDescr_t
      csrValA: const cuComplex *
      csrRowPtrA: const int *
      csrColIndA: const int *
      left_bottom_corner: cuComplex
      right_upper_corner: cuComplex
      num_eigs: int *
  cusolverSpCcsreigvsi:
    result: cusolverStatus_t
    parameters:
      handle: cusolverSpHandle_t
      m: int
      nnz: int
      descrA: const cusparseMatDescr_t
      csrValA: const cuComplex *
      csrRowPtrA: const int *
      csrColIndA: const int *
      mu0: cuComplex
      x0: const cuComplex *
      maxite: int
      eps: float
      mu: cuComplex *
      x: cuComplex *
  cusolverSpCcsreigvsiHost:
    result: cusolverStatus_t
    parameters:
      handle: cusolverSpHandle_t
      m: int
      nnz: int
      descrA: const cusparseMatDescr_t
      csrValA: const cuComplex *
      csrRowPtrA: const int *
      csrColIndA: const int *
      mu0: cuComplex
      x0: const cuComplex *
      maxite: int
      tol: float
      mu: cuComplex *
      x: cuComplex *
  cusolverSpCcsrlsqvqrHost:
    result: cusolverStatus_t
    parameters:
      handle: cusolverSpHandle_t
      m: int
      n: int
      nnz: int
      descrA: const cusparseMatDescr_t
      csrValA: const cuComplex *
      csrRowPtrA: const int *
      csrColIndA: const int *
      b: const cuComplex *
      tol: float
      rankA: int *
      x: cuComplex *
      p: int *
      min_norm: float *
  cusolverSpCcsrlsvchol:
    result: cusolverStatus_t
    parameters:
      handle: cusolverSpHandle_t
      m: int
      nnz: int
      descrA: const cusparseMatDescr_t
      csrVal: const cuComplex *
      csrRowPtr: const int *
      csrColInd: const int *
      b: const cuComplex *
      tol: float
      reorder: int
      x: cuComplex *
      singularity: int *
  cusolverSpCcsrlsvcholHost:
    result: cusolverStatus_t
    parameters:
      handle: cusolverSpHandle_t
      m: int
      nnz: int
      descrA: const cusparseMatDescr_t
      csrVal: const cuComplex *
      csrRowPtr: const int *
      csrColInd: const int *
      b: const cuComplex *
      tol: float
      reorder: int
      x: cuComplex *
      singularity: int *
  cusolverSpCcsrlsvluHost:
    result: cusolverStatus_t
    parameters:
      handle: cusolverSpHandle_t
      n: int
      nnzA: int
      descrA: const cusparseMatDescr_t
      csrValA: const cuComplex *
      csrRowPtrA: const int *
      csrColIndA: const int *
      b: const cuComplex *
      tol: float
      reorder: int
      x: cuComplex *
      singularity: int *
  cusolverSpCcsrlsvqr:
    result: cusolverStatus_t
    parameters:
      handle: cusolverSpHandle_t
      m: int
      nnz: int
      descrA: const cusparseMatDescr_t
      csrVal: const cuComplex *
      csrRowPtr: const int *
      csrColInd: const int *
      b: const cuComplex *
      tol: float
      reorder: int
      x: cuComplex *
      singularity: int *
  cusolverSpCcsrlsvqrHost:
    result: cusolverStatus_t
    parameters:
      handle: cusolverSpHandle_t
      m: int
      nnz: int
      descrA: const cusparseMatDescr_t
      csrValA: const cuComplex *
      csrRowPtrA: const int *
      csrColIndA: const int *
      b: const cuComplex *
      tol: float
      reorder: int
      x: cuComplex *
      singularity: int *
  cusolverSpCcsrqrBufferInfoBatched:
    result: cusolverStatus_t
    parameters:
      handle: cusolverSpHandle_t
      m: int
      n: int
      nnz: int
      descrA: const cusparseMatDescr_t
      csrVal: const cuComplex *
      csrRowPtr: const int *
      csrColInd: const int *
      batchSize: int
      info: csrqrInfo_t
      internalDataInBytes: size_t *
      workspaceInBytes: size_t *
  cusolverSpCcsrqrsvBatched:
    result: cusolverStatus_t
    parameters:
      handle: cusolverSpHandle_t
      m: int
      n: int
      nnz: int
      descrA: const cusparseMatDescr_t
      csrValA: const cuComplex *
      csrRowPtrA: const int *
      csrColIndA: const int *
      b: const cuComplex *
      x: cuComplex *
      batchSize: int
      info: csrqrInfo_t
      pBuffer: void *
  cusolverSpCcsrzfdHost:
    result: cusolverStatus_t
    parameters:
      handle: cusolverSpHandle_t
      n: int
      nnz: int
      descrA: const cusparseMatDescr_t
      csrValA: const cuComplex *
      csrRowPtrA: const int *
      csrColIndA: const int *
      P: int *
      numnz: int *
  cusolverSpCreate:
    result: cusolverStatus_t
    parameters:
      handle: cusolverSpHandle_t *
  cusolverSpCreateCsrqrInfo:
    result: cusolverStatus_t
    parameters:
      info: csrqrInfo_t *
  cusolverSpDcsreigsHost:
    result: cusolverStatus_t
    parameters:
      handle: cusolverSpHandle_t
      m: int
      nnz: int
      descrA: const cusparseMatDescr_t
      csrValA: const double *
      csrRowPtrA: const int *
      csrColIndA: const int *
      left_bottom_corner: cuDoubleComplex
      right_upper_corner: cuDoubleComplex
      num_eigs: int *
  cusolverSpDcsreigvsi:
    result: cusolverStatus_t
    parameters:
      handle: cusolverSpHandle_t
      m: int
      nnz: int
      descrA: const cusparseMatDescr_t
      csrValA: const double *
      csrRowPtrA: const int *
      csrColIndA: const int *
      mu0: double
      x0: const double *
      maxite: int
      eps: double
      mu: double *
      x: double *
  cusolverSpDcsreigvsiHost:
    result: cusolverStatus_t
    parameters:
      handle: cusolverSpHandle_t
      m: int
      nnz: int
      descrA: const cusparseMatDescr_t
      csrValA: const double *
      csrRowPtrA: const int *
      csrColIndA: const int *
      mu0: double
      x0: const double *
      maxite: int
      tol: double
      mu: double *
      x: double *
  cusolverSpDcsrlsqvqrHost:
    result: cusolverStatus_t
    parameters:
      handle: cusolverSpHandle_t
      m: int
      n: int
      nnz: int
      descrA: const cusparseMatDescr_t
      csrValA: const double *
      csrRowPtrA: const int *
      csrColIndA: const int *
      b: const double *
      tol: double
      rankA: int *
      x: double *
      p: int *
      min_norm: double *
  cusolverSpDcsrlsvchol:
    result: cusolverStatus_t
    parameters:
      handle: cusolverSpHandle_t
      m: int
      nnz: int
      descrA: const cusparseMatDescr_t
      csrVal: const double *
      csrRowPtr: const int *
      csrColInd: const int *
      b: const double *
      tol: double
      reorder: int
      x: double *
      singularity: int *
  cusolverSpDcsrlsvcholHost:
    result: cusolverStatus_t
    parameters:
      handle: cusolverSpHandle_t
      m: int
      nnz: int
      descrA: const cusparseMatDescr_t
      csrVal: const double *
      csrRowPtr: const int *
      csrColInd: const int *
      b: const double *
      tol: double
      reorder: int
      x: double *
      singularity: int *
  cusolverSpDcsrlsvluHost:
    result: cusolverStatus_t
    parameters:
      handle: cusolverSpHandle_t
      n: int
      nnzA: int
      descrA: const cusparseMatDescr_t
      csrValA: const double *
      csrRowPtrA: const int *
      csrColIndA: const int *
      b: const double *
      tol: double
      reorder: int
      x: double *
      singularity: int *
  cusolverSpDcsrlsvqr:
    result: cusolverStatus_t
    parameters:
      handle: cusolverSpHandle_t
      m: int
      nnz: int
      descrA: const cusparseMatDescr_t
      csrVal: const double *
      csrRowPtr: const int *
      csrColInd: const int *
      b: const double *
      tol: double
      reorder: int
      x: double *
      singularity: int *
  cusolverSpDcsrlsvqrHost:
    result: cusolverStatus_t
    parameters:
      handle: cusolverSpHandle_t
      m: int
      nnz: int
      descrA: const cusparseMatDescr_t
      csrValA: const double *
      csrRowPtrA: const int *
      csrColIndA: const int *
      b: const double *
      tol: double
      reorder: int
      x: double *
      singularity: int *
  cusolverSpDcsrqrBufferInfoBatched:
    result: cusolverStatus_t
    parameters:
      handle: cusolverSpHandle_t
      m: int
      n: int
      nnz: int
      descrA: const cusparseMatDescr_t
      csrVal: const double *
      csrRowPtr: const int *
      csrColInd: const int *
      batchSize: int
      info: csrqrInfo_t
      internalDataInBytes: size_t *
      workspaceInBytes: size_t *
  cusolverSpDcsrqrsvBatched:
    result: cusolverStatus_t
    parameters:
      handle: cusolverSpHandle_t
      m: int
      n: int
      nnz: int
      descrA: const cusparseMatDescr_t
      csrValA: const double *
      csrRowPtrA: const int *
      csrColIndA: const int *
      b: const double *
      x: double *
      batchSize: int
      info: csrqrInfo_t
      pBuffer: void *
  cusolverSpDcsrzfdHost:
    result: cusolverStatus_t
    parameters:
      handle: cusolverSpHandle_t
      n: int
      nnz: int
      descrA: const cusparseMatDescr_t
      csrValA: const double *
      csrRowPtrA: const int *
      csrColIndA: const int *
      P: int *
      numnz: int *
  cusolverSpDestroy:
    result: cusolverStatus_t
    parameters:
      handle: cusolverSpHandle_t
  cusolverSpDestroyCsrqrInfo:
    result: cusolverStatus_t
    parameters:
      info: csrqrInfo_t
  cusolverSpGetStream:
    result: cusolverStatus_t
    parameters:
      handle: cusolverSpHandle_t
      streamId: cudaStream_t *
  cusolverSpScsreigsHost:
    result: cusolverStatus_t
    parameters:
      handle: cusolverSpHandle_t
      m: int
      nnz: int
      descrA: const cusparseMatDescr_t
      csrValA: const float *
      csrRowPtrA: const int *
      csrColIndA: const int *
      left_bottom_corner: cuComplex
      right_upper_corner: cuComplex
      num_eigs: int *
  cusolverSpScsreigvsi:
    result: cusolverStatus_t
    parameters:
      handle: cusolverSpHandle_t
      m: int
      nnz: int
      descrA: const cusparseMatDescr_t
      csrValA: const float *
      csrRowPtrA: const int *
      csrColIndA: const int *
      mu0: float
      x0: const float *
      maxite: int
      eps: float
      mu: float *
      x: float *
  cusolverSpScsreigvsiHost:
    result: cusolverStatus_t
    parameters:
      handle: cusolverSpHandle_t
      m: int
      nnz: int
      descrA: const cusparseMatDescr_t
      csrValA: const float *
      csrRowPtrA: const int *
      csrColIndA: const int *
      mu0: float
      x0: const float *
      maxite: int
      tol: float
      mu: float *
      x: float *
  cusolverSpScsrlsqvqrHost:
    result: cusolverStatus_t
    parameters:
      handle: cusolverSpHandle_t
      m: int
      n: int
      nnz: int
      descrA: const cusparseMatDescr_t
      csrValA: const float *
      csrRowPtrA: const int *
      csrColIndA: const int *
      b: const float *
      tol: float
      rankA: int *
      x: float *
      p: int *
      min_norm: float *
  cusolverSpScsrlsvchol:
    result: cusolverStatus_t
    parameters:
      handle: cusolverSpHandle_t
      m: int
      nnz: int
      descrA: const cusparseMatDescr_t
      csrVal: const float *
      csrRowPtr: const int *
      csrColInd: const int *
      b: const float *
      tol: float
      reorder: int
      x: float *
      singularity: int *
  cusolverSpScsrlsvcholHost:
    result: cusolverStatus_t
    parameters:
      handle: cusolverSpHandle_t
      m: int
      nnz: int
      descrA: const cusparseMatDescr_t
      csrVal: const float *
      csrRowPtr: const int *
      csrColInd: const int *
      b: const float *
      tol: float
      reorder: int
      x: float *
      singularity: int *
  cusolverSpScsrlsvluHost:
    result: cusolverStatus_t
    parameters:
      handle: cusolverSpHandle_t
      n: int
      nnzA: int
      descrA: const cusparseMatDescr_t
      csrValA: const float *
      csrRowPtrA: const int *
      csrColIndA: const int *
      b: const float *
      tol: float
      reorder: int
      x: float *
      singularity: int *
  cusolverSpScsrlsvqr:
    result: cusolverStatus_t
    parameters:
      handle: cusolverSpHandle_t
      m: int
      nnz: int
      descrA: const cusparseMatDescr_t
      csrVal: const float *
      csrRowPtr: const int *
      csrColInd: const int *
      b: const float *
      tol: float
      reorder: int
      x: float *
      singularity: int *
  cusolverSpScsrlsvqrHost:
    result: cusolverStatus_t
    parameters:
      handle: cusolverSpHandle_t
      m: int
      nnz: int
      descrA: const cusparseMatDescr_t
      csrValA: const float *
      csrRowPtrA: const int *
      csrColIndA: const int *
      b: const float *
      tol: float
      reorder: int
      x: float *
      singularity: int *
  cusolverSpScsrqrBufferInfoBatched:
    result: cusolverStatus_t
    parameters:
      handle: cusolverSpHandle_t
      m: int
      n: int
      nnz: int
      descrA: const cusparseMatDescr_t
      csrVal: const float *
      csrRowPtr: const int *
      csrColInd: const int *
      batchSize: int
      info: csrqrInfo_t
      internalDataInBytes: size_t *
      workspaceInBytes: size_t *
  cusolverSpScsrqrsvBatched:
    result: cusolverStatus_t
    parameters:
      handle: cusolverSpHandle_t
      m: int
      n: int
      nnz: int
      descrA: const cusparseMatDescr_t
      csrValA: const float *
      csrRowPtrA: const int *
      csrColIndA: const int *
      b: const float *
      x: float *
      batchSize: int
      info: csrqrInfo_t
      pBuffer: void *
  cusolverSpScsrzfdHost:
    result: cusolverStatus_t
    parameters:
      handle: cusolverSpHandle_t
      n: int
      nnz: int
      descrA: const cusparseMatDescr_t
      csrValA: const float *
      csrRowPtrA: const int *
      csrColIndA: const int *
      P: int *
      numnz: int *
  cusolverSpSetStream:
    result: cusolverStatus_t
    parameters:
      handle: cusolverSpHandle_t
      streamId: cudaStream_t
  cusolverSpXcsrissymHost:
    result: cusolverStatus_t
    parameters:
      handle: cusolverSpHandle_t
      m: int
      nnzA: int
      descrA: const cusparseMatDescr_t
      csrRowPtrA: const int *
      csrEndPtrA: const int *
      csrColIndA: const int *
      issym: int *
  cusolverSpXcsrmetisndHost:
    result: cusolverStatus_t
    parameters:
      handle: cusolverSpHandle_t
      n: int
      nnzA: int
      descrA: const cusparseMatDescr_t
      csrRowPtrA: const int *
      csrColIndA: const int *
      options: const int64_t *
      p: int *
  cusolverSpXcsrpermHost:
    result: cusolverStatus_t
    parameters:
      handle: cusolverSpHandle_t
      m: int
      n: int
      nnzA: int
      descrA: const cusparseMatDescr_t
      csrRowPtrA: int *
      csrColIndA: int *
      p: const int *
      q: const int *
      map: int *
      pBuffer: void *
  cusolverSpXcsrperm_bufferSizeHost:
    result: cusolverStatus_t
    parameters:
      handle: cusolverSpHandle_t
      m: int
      n: int
      nnzA: int
      descrA: const cusparseMatDescr_t
      csrRowPtrA: const int *
      csrColIndA: const int *
      p: const int *
      q: const int *
      bufferSizeInBytes: size_t *
  cusolverSpXcsrqrAnalysisBatched:
    result: cusolverStatus_t
    parameters:
      handle: cusolverSpHandle_t
      m: int
      n: int
      nnzA: int
      descrA: const cusparseMatDescr_t
      csrRowPtrA: const int *
      csrColIndA: const int *
      info: csrqrInfo_t
  cusolverSpXcsrsymamdHost:
    result: cusolverStatus_t
    parameters:
      handle: cusolverSpHandle_t
      n: int
      nnzA: int
      descrA: const cusparseMatDescr_t
      csrRowPtrA: const int *
      csrColIndA: const int *
      p: int *
  cusolverSpXcsrsymmdqHost:
    result: cusolverStatus_t
    parameters:
      handle: cusolverSpHandle_t
      n: int
      nnzA: int
      descrA: const cusparseMatDescr_t
      csrRowPtrA: const int *
      csrColIndA: const int *
      p: int *
  cusolverSpXcsrsymrcmHost:
    result: cusolverStatus_t
    parameters:
      handle: cusolverSpHandle_t
      n: int
      nnzA: int
      descrA: const cusparseMatDescr_t
      csrRowPtrA: const int *
      csrColIndA: const int *
      p: int *
  cusolverSpZcsreigsHost:
    result: cusolverStatus_t
    parameters:
      handle: cusolverSpHandle_t
      m: int
      nnz: int
      descrA: const cusparseMatDescr_t
      csrValA: const cuDoubleComplex *
      csrRowPtrA: const int *
      csrColIndA: const int *
      left_bottom_corner: cuDoubleComplex
      right_upper_corner: cuDoubleComplex
      num_eigs: int *
  cusolverSpZcsreigvsi:
    result: cusolverStatus_t
    parameters:
      handle: cusolverSpHandle_t
      m: int
      nnz: int
      descrA: const cusparseMatDescr_t
      csrValA: const cuDoubleComplex *
      csrRowPtrA: const int *
      csrColIndA: const int *
      mu0: cuDoubleComplex
      x0: const cuDoubleComplex *
      maxite: int
      eps: double
      mu: cuDoubleComplex *
      x: cuDoubleComplex *
  cusolverSpZcsreigvsiHost:
    result: cusolverStatus_t
    parameters:
      handle: cusolverSpHandle_t
      m: int
      nnz: int
      descrA: const cusparseMatDescr_t
      csrValA: const cuDoubleComplex *
      csrRowPtrA: const int *
      csrColIndA: const int *
      mu0: cuDoubleComplex
      x0: const cuDoubleComplex *
      maxite: int
      tol: double
      mu: cuDoubleComplex *
      x: cuDoubleComplex *
  cusolverSpZcsrlsqvqrHost:
    result: cusolverStatus_t
    parameters:
      handle: cusolverSpHandle_t
      m: int
      n: int
      nnz: int
      descrA: const cusparseMatDescr_t
      csrValA: const cuDoubleComplex *
      csrRowPtrA: const int *
      csrColIndA: const int *
      b: const cuDoubleComplex *
      tol: double
      rankA: int *
      x: cuDoubleComplex *
      p: int *
      min_norm: double *
  cusolverSpZcsrlsvchol:
    result: cusolverStatus_t
    parameters:
      handle: cusolverSpHandle_t
      m: int
      nnz: int
      descrA: const cusparseMatDescr_t
      csrVal: const cuDoubleComplex *
      csrRowPtr: const int *
      csrColInd: const int *
      b: const cuDoubleComplex *
      tol: double
      reorder: int
      x: cuDoubleComplex *
      singularity: int *
  cusolverSpZcsrlsvcholHost:
    result: cusolverStatus_t
    parameters:
      handle: cusolverSpHandle_t
      m: int
      nnz: int
      descrA: const cusparseMatDescr_t
      csrVal: const cuDoubleComplex *
      csrRowPtr: const int *
      csrColInd: const int *
      b: const cuDoubleComplex *
      tol: double
      reorder: int
      x: cuDoubleComplex *
      singularity: int *
  cusolverSpZcsrlsvluHost:
    result: cusolverStatus_t
    parameters:
      handle: cusolverSpHandle_t
      n: int
      nnzA: int
      descrA: const cusparseMatDescr_t
      csrValA: const cuDoubleComplex *
      csrRowPtrA: const int *
      csrColIndA: const int *
      b: const cuDoubleComplex *
      tol: double
      reorder: int
      x: cuDoubleComplex *
      singularity: int *
  cusolverSpZcsrlsvqr:
    result: cusolverStatus_t
    parameters:
      handle: cusolverSpHandle_t
      m: int
      nnz: int
      descrA: const cusparseMatDescr_t
      csrVal: const cuDoubleComplex *
      csrRowPtr: const int *
      csrColInd: const int *
      b: const cuDoubleComplex *
      tol: double
      reorder: int
      x: cuDoubleComplex *
      singularity: int *
  cusolverSpZcsrlsvqrHost:
    result: cusolverStatus_t
    parameters:
      handle: cusolverSpHandle_t
      m: int
      nnz: int
      descrA: const cusparseMatDescr_t
      csrValA: const cuDoubleComplex *
      csrRowPtrA: const int *
      csrColIndA: const int *
      b: const cuDoubleComplex *
      tol: double
      reorder: int
      x: cuDoubleComplex *
      singularity: int *
  cusolverSpZcsrqrBufferInfoBatched:
    result: cusolverStatus_t
    parameters:
      handle: cusolverSpHandle_t
      m: int
      n: int
      nnz: int
      descrA: const cusparseMatDescr_t
      csrVal: const cuDoubleComplex *
      csrRowPtr: const int *
      csrColInd: const int *
      batchSize: int
      info: csrqrInfo_t
      internalDataInBytes: size_t *
      workspaceInBytes: size_t *
  cusolverSpZcsrqrsvBatched:
    result: cusolverStatus_t
    parameters:
      handle: cusolverSpHandle_t
      m: int
      n: int
      nnz: int
      descrA: const cusparseMatDescr_t
      csrValA: const cuDoubleComplex *
      csrRowPtrA: const int *
      csrColIndA: const int *
      b: const cuDoubleComplex *
      x: cuDoubleComplex *
      batchSize: int
      info: csrqrInfo_t
      pBuffer: void *
  cusolverSpZcsrzfdHost:
    result: cusolverStatus_t
    parameters:
      handle: cusolverSpHandle_t
      n: int
      nnz: int
      descrA: const cusparseMatDescr_t
      csrValA: const cuDoubleComplex *
      csrRowPtrA: const int *
      csrColIndA: const int *
      P: int *
      numnz: int *
...
