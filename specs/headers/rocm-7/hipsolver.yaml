format: 1
library: hipsolver
release: "3.2.0"
constants:
  HIPSOLVER_FILL_MODE_LOWER: {enumerator: HIPBLAS_FILL_MODE_LOWER}
  HIPSOLVER_FILL_MODE_UPPER: {enumerator: HIPBLAS_FILL_MODE_UPPER}
  HIPSOLVER_OP_C: {enumerator: HIPBLAS_OP_C}
  HIPSOLVER_OP_N: {enumerator: HIPBLAS_OP_N}
  HIPSOLVER_OP_T: {enumerator: HIPBLAS_OP_T}
  HIPSOLVER_SIDE_LEFT: {enumerator: HIPBLAS_SIDE_LEFT}
  HIPSOLVER_SIDE_RIGHT: {enumerator: HIPBLAS_SIDE_RIGHT}
enums:
  hipsolverAlgMode_t:
    spelling: hipsolverAlgMode_t
    members:
      HIPSOLVER_ALG_0: 231
      HIPSOLVER_ALG_1: 232
  hipsolverDeterministicMode_t:
    spelling: hipsolverDeterministicMode_t
    members:
      HIPSOLVER_DETERMINISTIC_RESULTS: 241
      HIPSOLVER_ALLOW_NON_DETERMINISTIC_RESULTS: 242
  hipsolverDnFunction_t:
    spelling: hipsolverDnFunction_t
    members:
      HIPSOLVERDN_GETRF: 0
  hipsolverEigMode_t:
    spelling: hipsolverEigMode_t
    members:
      HIPSOLVER_EIG_MODE_NOVECTOR: 201
      HIPSOLVER_EIG_MODE_VECTOR: 202
  hipsolverEigRange_t:
    spelling: hipsolverEigRange_t
    members:
      HIPSOLVER_EIG_RANGE_ALL: 221
      HIPSOLVER_EIG_RANGE_V: 222
      HIPSOLVER_EIG_RANGE_I: 223
  hipsolverEigType_t:
    spelling: hipsolverEigType_t
    members:
      HIPSOLVER_EIG_TYPE_1: 211
      HIPSOLVER_EIG_TYPE_2: 212
      HIPSOLVER_EIG_TYPE_3: 213
  hipsolverRfFactorization_t:
    spelling: hipsolverRfFactorization_t
    members:
      HIPSOLVERRF_FACTORIZATION_ALG0: 0
      HIPSOLVERRF_FACTORIZATION_ALG1: 1
      HIPSOLVERRF_FACTORIZATION_ALG2: 2
  hipsolverRfMatrixFormat_t:
    spelling: hipsolverRfMatrixFormat_t
    members:
      HIPSOLVERRF_MATRIX_FORMAT_CSR: 0
      HIPSOLVERRF_MATRIX_FORMAT_CSC: 1
  hipsolverRfNumericBoostReport_t:
    spelling: hipsolverRfNumericBoostReport_t
    members:
      HIPSOLVERRF_NUMERIC_BOOST_NOT_USED: 0
      HIPSOLVERRF_NUMERIC_BOOST_USED: 1
  hipsolverRfResetValuesFastMode_t:
    spelling: hipsolverRfResetValuesFastMode_t
    members:
      HIPSOLVERRF_RESET_VALUES_FAST_MODE_OFF: 0
      HIPSOLVERRF_RESET_VALUES_FAST_MODE_ON: 1
  hipsolverRfTriangularSolve_t:
    spelling: hipsolverRfTriangularSolve_t
    members:
      HIPSOLVERRF_TRIANGULAR_SOLVE_ALG1: 1
      HIPSOLVERRF_TRIANGULAR_SOLVE_ALG2: 2
      HIPSOLVERRF_TRIANGULAR_SOLVE_ALG3: 3
  hipsolverRfUnitDiagonal_t:
    spelling: hipsolverRfUnitDiagonal_t
    members:
      HIPSOLVERRF_UNIT_DIAGONAL_STORED_L: 0
      HIPSOLVERRF_UNIT_DIAGONAL_STORED_U: 1
      HIPSOLVERRF_UNIT_DIAGONAL_ASSUMED_L: 2
      HIPSOLVERRF_UNIT_DIAGONAL_ASSUMED_U: 3
  hipsolverStatus_t:
    spelling: hipsolverStatus_t
    members:
      HIPSOLVER_STATUS_SUCCESS: 0
      HIPSOLVER_STATUS_NOT_INITIALIZED: 1
      HIPSOLVER_STATUS_ALLOC_FAILED: 2
      HIPSOLVER_STATUS_INVALID_VALUE: 3
      HIPSOLVER_STATUS_MAPPING_ERROR: 4
      HIPSOLVER_STATUS_EXECUTION_FAILED: 5
      HIPSOLVER_STATUS_INTERNAL_ERROR: 6
      HIPSOLVER_STATUS_NOT_SUPPORTED: 7
      HIPSOLVER_STATUS_ARCH_MISMATCH: 8
      HIPSOLVER_STATUS_HANDLE_IS_NULLPTR: 9
      HIPSOLVER_STATUS_INVALID_ENUM: 10
      HIPSOLVER_STATUS_UNKNOWN: 11
      HIPSOLVER_STATUS_ZERO_PIVOT: 12
      HIPSOLVER_STATUS_MATRIX_TYPE_NOT_SUPPORTED: 13
typedefs:
  hipsolverDnHandle_t: {type: hipsolverHandle_t}
  hipsolverDnParams_t: {type: void *}
  hipsolverFillMode_t: {type: hipblasFillMode_t}
  hipsolverGesvdjInfo_t: {type: void *}
  hipsolverHandle_t: {type: void *}
  hipsolverOperation_t: {type: hipblasOperation_t}
  hipsolverRfHandle_t: {type: void *}
  hipsolverSideMode_t: {type: hipblasSideMode_t}
  hipsolverSpHandle_t: {type: void *}
  hipsolverSyevjInfo_t: {type: void *}
functions:
  hipsolverCCgels:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      m: int
      n: int
      nrhs: int
      A: hipFloatComplex *
      lda: int
      B: hipFloatComplex *
      ldb: int
      X: hipFloatComplex *
      ldx: int
      work: void *
      lwork: size_t
      niters: int *
      devInfo: int *
  hipsolverCCgels_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      m: int
      n: int
      nrhs: int
      A: hipFloatComplex *
      lda: int
      B: hipFloatComplex *
      ldb: int
      X: hipFloatComplex *
      ldx: int
      lwork: size_t *
  hipsolverCCgesv:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      n: int
      nrhs: int
      A: hipFloatComplex *
      lda: int
      devIpiv: int *
      B: hipFloatComplex *
      ldb: int
      X: hipFloatComplex *
      ldx: int
      work: void *
      lwork: size_t
      niters: int *
      devInfo: int *
  hipsolverCCgesv_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      n: int
      nrhs: int
      A: hipFloatComplex *
      lda: int
      devIpiv: int *
      B: hipFloatComplex *
      ldb: int
      X: hipFloatComplex *
      ldx: int
      lwork: size_t *
  hipsolverCgebrd:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      m: int
      n: int
      A: hipFloatComplex *
      lda: int
      D: float *
      E: float *
      tauq: hipFloatComplex *
      taup: hipFloatComplex *
      work: hipFloatComplex *
      lwork: int
      devInfo: int *
  hipsolverCgebrd_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      m: int
      n: int
      lwork: int *
  hipsolverCgeqrf:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      m: int
      n: int
      A: hipFloatComplex *
      lda: int
      tau: hipFloatComplex *
      work: hipFloatComplex *
      lwork: int
      devInfo: int *
  hipsolverCgeqrf_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      m: int
      n: int
      A: hipFloatComplex *
      lda: int
      lwork: int *
  hipsolverCgesvd:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      jobu: signed char
      jobv: signed char
      m: int
      n: int
      A: hipFloatComplex *
      lda: int
      S: float *
      U: hipFloatComplex *
      ldu: int
      V: hipFloatComplex *
      ldv: int
      work: hipFloatComplex *
      lwork: int
      rwork: float *
      devInfo: int *
  hipsolverCgesvd_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      jobu: signed char
      jobv: signed char
      m: int
      n: int
      lwork: int *
  hipsolverCgesvdj:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      jobz: hipsolverEigMode_t
      econ: int
      m: int
      n: int
      A: hipFloatComplex *
      lda: int
      S: float *
      U: hipFloatComplex *
      ldu: int
      V: hipFloatComplex *
      ldv: int
      work: hipFloatComplex *
      lwork: int
      devInfo: int *
      params: hipsolverGesvdjInfo_t
  hipsolverCgesvdjBatched:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      jobz: hipsolverEigMode_t
      m: int
      n: int
      A: hipFloatComplex *
      lda: int
      S: float *
      U: hipFloatComplex *
      ldu: int
      V: hipFloatComplex *
      ldv: int
      work: hipFloatComplex *
      lwork: int
      devInfo: int *
      params: hipsolverGesvdjInfo_t
      batch_count: int
  hipsolverCgesvdjBatched_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      jobz: hipsolverEigMode_t
      m: int
      n: int
      A: const hipFloatComplex *
      lda: int
      S: const float *
      U: const hipFloatComplex *
      ldu: int
      V: const hipFloatComplex *
      ldv: int
      lwork: int *
      params: hipsolverGesvdjInfo_t
      batch_count: int
  hipsolverCgesvdj_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      jobz: hipsolverEigMode_t
      econ: int
      m: int
      n: int
      A: const hipFloatComplex *
      lda: int
      S: const float *
      U: const hipFloatComplex *
      ldu: int
      V: const hipFloatComplex *
      ldv: int
      lwork: int *
      params: hipsolverGesvdjInfo_t
  hipsolverCgetrf:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      m: int
      n: int
      A: hipFloatComplex *
      lda: int
      work: hipFloatComplex *
      lwork: int
      devIpiv: int *
      devInfo: int *
  hipsolverCgetrf_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      m: int
      n: int
      A: hipFloatComplex *
      lda: int
      lwork: int *
  hipsolverCgetrs:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      trans: hipsolverOperation_t
      n: int
      nrhs: int
      A: hipFloatComplex *
      lda: int
      devIpiv: int *
      B: hipFloatComplex *
      ldb: int
      work: hipFloatComplex *
      lwork: int
      devInfo: int *
  hipsolverCgetrs_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      trans: hipsolverOperation_t
      n: int
      nrhs: int
      A: hipFloatComplex *
      lda: int
      devIpiv: int *
      B: hipFloatComplex *
      ldb: int
      lwork: int *
  hipsolverCheevd:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      jobz: hipsolverEigMode_t
      uplo: hipsolverFillMode_t
      n: int
      A: hipFloatComplex *
      lda: int
      D: float *
      work: hipFloatComplex *
      lwork: int
      devInfo: int *
  hipsolverCheevd_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      jobz: hipsolverEigMode_t
      uplo: hipsolverFillMode_t
      n: int
      A: hipFloatComplex *
      lda: int
      D: float *
      lwork: int *
  hipsolverCheevdx:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      jobz: hipsolverEigMode_t
      range: hipsolverEigRange_t
      uplo: hipblasFillMode_t
      n: int
      A: hipFloatComplex *
      lda: int
      vl: float
      vu: float
      il: int
      iu: int
      nev: int *
      W: float *
      work: hipFloatComplex *
      lwork: int
      devInfo: int *
  hipsolverCheevdx_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      jobz: hipsolverEigMode_t
      range: hipsolverEigRange_t
      uplo: hipblasFillMode_t
      n: int
      A: const hipFloatComplex *
      lda: int
      vl: float
      vu: float
      il: int
      iu: int
      nev: int *
      W: const float *
      lwork: int *
  hipsolverCheevj:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      jobz: hipsolverEigMode_t
      uplo: hipsolverFillMode_t
      n: int
      A: hipFloatComplex *
      lda: int
      W: float *
      work: hipFloatComplex *
      lwork: int
      devInfo: int *
      params: hipsolverSyevjInfo_t
  hipsolverCheevjBatched:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      jobz: hipsolverEigMode_t
      uplo: hipsolverFillMode_t
      n: int
      A: hipFloatComplex *
      lda: int
      W: float *
      work: hipFloatComplex *
      lwork: int
      devInfo: int *
      params: hipsolverSyevjInfo_t
      batch_count: int
  hipsolverCheevjBatched_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      jobz: hipsolverEigMode_t
      uplo: hipsolverFillMode_t
      n: int
      A: hipFloatComplex *
      lda: int
      W: float *
      lwork: int *
      params: hipsolverSyevjInfo_t
      batch_count: int
  hipsolverCheevj_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      jobz: hipsolverEigMode_t
      uplo: hipsolverFillMode_t
      n: int
      A: hipFloatComplex *
      lda: int
      W: float *
      lwork: int *
      params: hipsolverSyevjInfo_t
  hipsolverChegvd:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      itype: hipsolverEigType_t
      jobz: hipsolverEigMode_t
      uplo: hipsolverFillMode_t
      n: int
      A: hipFloatComplex *
      lda: int
      B: hipFloatComplex *
      ldb: int
      W: float *
      work: hipFloatComplex *
      lwork: int
      devInfo: int *
  hipsolverChegvd_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      itype: hipsolverEigType_t
      jobz: hipsolverEigMode_t
      uplo: hipsolverFillMode_t
      n: int
      A: hipFloatComplex *
      lda: int
      B: hipFloatComplex *
      ldb: int
      W: float *
      lwork: int *
  hipsolverChegvdx:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      itype: hipsolverEigType_t
      jobz: hipsolverEigMode_t
      range: hipsolverEigRange_t
      uplo: hipblasFillMode_t
      n: int
      A: hipFloatComplex *
      lda: int
      B: hipFloatComplex *
      ldb: int
      vl: float
      vu: float
      il: int
      iu: int
      nev: int *
      W: float *
      work: hipFloatComplex *
      lwork: int
      devInfo: int *
  hipsolverChegvdx_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      itype: hipsolverEigType_t
      jobz: hipsolverEigMode_t
      range: hipsolverEigRange_t
      uplo: hipblasFillMode_t
      n: int
      A: const hipFloatComplex *
      lda: int
      B: const hipFloatComplex *
      ldb: int
      vl: float
      vu: float
      il: int
      iu: int
      nev: int *
      W: const float *
      lwork: int *
  hipsolverChegvj:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      itype: hipsolverEigType_t
      jobz: hipsolverEigMode_t
      uplo: hipsolverFillMode_t
      n: int
      A: hipFloatComplex *
      lda: int
      B: hipFloatComplex *
      ldb: int
      W: float *
      work: hipFloatComplex *
      lwork: int
      devInfo: int *
      params: hipsolverSyevjInfo_t
  hipsolverChegvj_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      itype: hipsolverEigType_t
      jobz: hipsolverEigMode_t
      uplo: hipsolverFillMode_t
      n: int
      A: hipFloatComplex *
      lda: int
      B: hipFloatComplex *
      ldb: int
      W: float *
      lwork: int *
      params: hipsolverSyevjInfo_t
  hipsolverChetrd:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      uplo: hipsolverFillMode_t
      n: int
      A: hipFloatComplex *
      lda: int
      D: float *
      E: float *
      tau: hipFloatComplex *
      work: hipFloatComplex *
      lwork: int
      devInfo: int *
  hipsolverChetrd_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      uplo: hipsolverFillMode_t
      n: int
      A: hipFloatComplex *
      lda: int
      D: float *
      E: float *
      tau: hipFloatComplex *
      lwork: int *
  hipsolverCpotrf:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      uplo: hipsolverFillMode_t
      n: int
      A: hipFloatComplex *
      lda: int
      work: hipFloatComplex *
      lwork: int
      devInfo: int *
  hipsolverCpotrfBatched:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      uplo: hipsolverFillMode_t
      n: int
      A: "hipFloatComplex *[]"
      lda: int
      work: hipFloatComplex *
      lwork: int
      devInfo: int *
      batch_count: int
  hipsolverCpotrfBatched_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      uplo: hipsolverFillMode_t
      n: int
      A: "hipFloatComplex *[]"
      lda: int
      lwork: int *
      batch_count: int
  hipsolverCpotrf_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      uplo: hipsolverFillMode_t
      n: int
      A: hipFloatComplex *
      lda: int
      lwork: int *
  hipsolverCpotri:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      uplo: hipsolverFillMode_t
      n: int
      A: hipFloatComplex *
      lda: int
      work: hipFloatComplex *
      lwork: int
      devInfo: int *
  hipsolverCpotri_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      uplo: hipsolverFillMode_t
      n: int
      A: hipFloatComplex *
      lda: int
      lwork: int *
  hipsolverCpotrs:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      uplo: hipsolverFillMode_t
      n: int
      nrhs: int
      A: hipFloatComplex *
      lda: int
      B: hipFloatComplex *
      ldb: int
      work: hipFloatComplex *
      lwork: int
      devInfo: int *
  hipsolverCpotrsBatched:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      uplo: hipsolverFillMode_t
      n: int
      nrhs: int
      A: "hipFloatComplex *[]"
      lda: int
      B: "hipFloatComplex *[]"
      ldb: int
      work: hipFloatComplex *
      lwork: int
      devInfo: int *
      batch_count: int
  hipsolverCpotrsBatched_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      uplo: hipsolverFillMode_t
      n: int
      nrhs: int
      A: "hipFloatComplex *[]"
      lda: int
      B: "hipFloatComplex *[]"
      ldb: int
      lwork: int *
      batch_count: int
  hipsolverCpotrs_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      uplo: hipsolverFillMode_t
      n: int
      nrhs: int
      A: hipFloatComplex *
      lda: int
      B: hipFloatComplex *
      ldb: int
      lwork: int *
  hipsolverCreate:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t *
  hipsolverCreateGesvdjInfo:
    result: hipsolverStatus_t
    parameters:
      info: hipsolverGesvdjInfo_t *
  hipsolverCreateSyevjInfo:
    result: hipsolverStatus_t
    parameters:
      info: hipsolverSyevjInfo_t *
  hipsolverCsytrf:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      uplo: hipsolverFillMode_t
      n: int
      A: hipFloatComplex *
      lda: int
      ipiv: int *
      work: hipFloatComplex *
      lwork: int
      devInfo: int *
  hipsolverCsytrf_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      n: int
      A: hipFloatComplex *
      lda: int
      lwork: int *
  hipsolverCungbr:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      side: hipsolverSideMode_t
      m: int
      n: int
      k: int
      A: hipFloatComplex *
      lda: int
      tau: hipFloatComplex *
      work: hipFloatComplex *
      lwork: int
      devInfo: int *
  hipsolverCungbr_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      side: hipsolverSideMode_t
      m: int
      n: int
      k: int
      A: hipFloatComplex *
      lda: int
      tau: hipFloatComplex *
      lwork: int *
  hipsolverCungqr:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      m: int
      n: int
      k: int
      A: hipFloatComplex *
      lda: int
      tau: hipFloatComplex *
      work: hipFloatComplex *
      lwork: int
      devInfo: int *
  hipsolverCungqr_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      m: int
      n: int
      k: int
      A: hipFloatComplex *
      lda: int
      tau: hipFloatComplex *
      lwork: int *
  hipsolverCungtr:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      uplo: hipsolverFillMode_t
      n: int
      A: hipFloatComplex *
      lda: int
      tau: hipFloatComplex *
      work: hipFloatComplex *
      lwork: int
      devInfo: int *
  hipsolverCungtr_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      uplo: hipsolverFillMode_t
      n: int
      A: hipFloatComplex *
      lda: int
      tau: hipFloatComplex *
      lwork: int *
  hipsolverCunmqr:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      side: hipsolverSideMode_t
      trans: hipsolverOperation_t
      m: int
      n: int
      k: int
      A: hipFloatComplex *
      lda: int
      tau: hipFloatComplex *
      C: hipFloatComplex *
      ldc: int
      work: hipFloatComplex *
      lwork: int
      devInfo: int *
  hipsolverCunmqr_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      side: hipsolverSideMode_t
      trans: hipsolverOperation_t
      m: int
      n: int
      k: int
      A: hipFloatComplex *
      lda: int
      tau: hipFloatComplex *
      C: hipFloatComplex *
      ldc: int
      lwork: int *
  hipsolverCunmtr:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      side: hipsolverSideMode_t
      uplo: hipsolverFillMode_t
      trans: hipsolverOperation_t
      m: int
      n: int
      A: hipFloatComplex *
      lda: int
      tau: hipFloatComplex *
      C: hipFloatComplex *
      ldc: int
      work: hipFloatComplex *
      lwork: int
      devInfo: int *
  hipsolverCunmtr_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      side: hipsolverSideMode_t
      uplo: hipsolverFillMode_t
      trans: hipsolverOperation_t
      m: int
      n: int
      A: hipFloatComplex *
      lda: int
      tau: hipFloatComplex *
      C: hipFloatComplex *
      ldc: int
      lwork: int *
  hipsolverDDgels:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      m: int
      n: int
      nrhs: int
      A: double *
      lda: int
      B: double *
      ldb: int
      X: double *
      ldx: int
      work: void *
      lwork: size_t
      niters: int *
      devInfo: int *
  hipsolverDDgels_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      m: int
      n: int
      nrhs: int
      A: double *
      lda: int
      B: double *
      ldb: int
      X: double *
      ldx: int
      lwork: size_t *
  hipsolverDDgesv:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      n: int
      nrhs: int
      A: double *
      lda: int
      devIpiv: int *
      B: double *
      ldb: int
      X: double *
      ldx: int
      work: void *
      lwork: size_t
      niters: int *
      devInfo: int *
  hipsolverDDgesv_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      n: int
      nrhs: int
      A: double *
      lda: int
      devIpiv: int *
      B: double *
      ldb: int
      X: double *
      ldx: int
      lwork: size_t *
  hipsolverDestroy:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
  hipsolverDestroyGesvdjInfo:
    result: hipsolverStatus_t
    parameters:
      info: hipsolverGesvdjInfo_t
  hipsolverDestroySyevjInfo:
    result: hipsolverStatus_t
    parameters:
      info: hipsolverSyevjInfo_t
  hipsolverDgebrd:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      m: int
      n: int
      A: double *
      lda: int
      D: double *
      E: double *
      tauq: double *
      taup: double *
      work: double *
      lwork: int
      devInfo: int *
  hipsolverDgebrd_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      m: int
      n: int
      lwork: int *
  hipsolverDgeqrf:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      m: int
      n: int
      A: double *
      lda: int
      tau: double *
      work: double *
      lwork: int
      devInfo: int *
  hipsolverDgeqrf_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      m: int
      n: int
      A: double *
      lda: int
      lwork: int *
  hipsolverDgesvd:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      jobu: signed char
      jobv: signed char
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
      rwork: double *
      devInfo: int *
  hipsolverDgesvd_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      jobu: signed char
      jobv: signed char
      m: int
      n: int
      lwork: int *
  hipsolverDgesvdj:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      jobz: hipsolverEigMode_t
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
      devInfo: int *
      params: hipsolverGesvdjInfo_t
  hipsolverDgesvdjBatched:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      jobz: hipsolverEigMode_t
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
      devInfo: int *
      params: hipsolverGesvdjInfo_t
      batch_count: int
  hipsolverDgesvdjBatched_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      jobz: hipsolverEigMode_t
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
      params: hipsolverGesvdjInfo_t
      batch_count: int
  hipsolverDgesvdj_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      jobz: hipsolverEigMode_t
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
      params: hipsolverGesvdjInfo_t
  hipsolverDgetrf:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      m: int
      n: int
      A: double *
      lda: int
      work: double *
      lwork: int
      devIpiv: int *
      devInfo: int *
  hipsolverDgetrf_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      m: int
      n: int
      A: double *
      lda: int
      lwork: int *
  hipsolverDgetrs:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      trans: hipsolverOperation_t
      n: int
      nrhs: int
      A: double *
      lda: int
      devIpiv: int *
      B: double *
      ldb: int
      work: double *
      lwork: int
      devInfo: int *
  hipsolverDgetrs_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      trans: hipsolverOperation_t
      n: int
      nrhs: int
      A: double *
      lda: int
      devIpiv: int *
      B: double *
      ldb: int
      lwork: int *
  hipsolverDnCCgels:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      m: int
      n: int
      nrhs: int
      A: hipFloatComplex *
      lda: int
      B: hipFloatComplex *
      ldb: int
      X: hipFloatComplex *
      ldx: int
      work: void *
      lwork: size_t
      niters: int *
      devInfo: int *
  hipsolverDnCCgels_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      m: int
      n: int
      nrhs: int
      A: hipFloatComplex *
      lda: int
      B: hipFloatComplex *
      ldb: int
      X: hipFloatComplex *
      ldx: int
      work: void *
      lwork: size_t *
  hipsolverDnCCgesv:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      n: int
      nrhs: int
      A: hipFloatComplex *
      lda: int
      devIpiv: int *
      B: hipFloatComplex *
      ldb: int
      X: hipFloatComplex *
      ldx: int
      work: void *
      lwork: size_t
      niters: int *
      devInfo: int *
  hipsolverDnCCgesv_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      n: int
      nrhs: int
      A: hipFloatComplex *
      lda: int
      devIpiv: int *
      B: hipFloatComplex *
      ldb: int
      X: hipFloatComplex *
      ldx: int
      work: void *
      lwork: size_t *
  hipsolverDnCgebrd:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      m: int
      n: int
      A: hipFloatComplex *
      lda: int
      D: float *
      E: float *
      tauq: hipFloatComplex *
      taup: hipFloatComplex *
      work: hipFloatComplex *
      lwork: int
      devInfo: int *
  hipsolverDnCgebrd_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      m: int
      n: int
      lwork: int *
  hipsolverDnCgeqrf:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      m: int
      n: int
      A: hipFloatComplex *
      lda: int
      tau: hipFloatComplex *
      work: hipFloatComplex *
      lwork: int
      devInfo: int *
  hipsolverDnCgeqrf_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      m: int
      n: int
      A: hipFloatComplex *
      lda: int
      lwork: int *
  hipsolverDnCgesvd:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      jobu: signed char
      jobv: signed char
      m: int
      n: int
      A: hipFloatComplex *
      lda: int
      S: float *
      U: hipFloatComplex *
      ldu: int
      V: hipFloatComplex *
      ldv: int
      work: hipFloatComplex *
      lwork: int
      rwork: float *
      devInfo: int *
  hipsolverDnCgesvd_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      m: int
      n: int
      lwork: int *
  hipsolverDnCgesvdaStridedBatched:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      jobz: hipsolverEigMode_t
      rank: int
      m: int
      n: int
      A: const hipFloatComplex *
      lda: int
      strideA: long long
      S: float *
      strideS: long long
      U: hipFloatComplex *
      ldu: int
      strideU: long long
      V: hipFloatComplex *
      ldv: int
      strideV: long long
      work: hipFloatComplex *
      lwork: int
      devInfo: int *
      hRnrmF: double *
      batch_count: int
  hipsolverDnCgesvdaStridedBatched_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      jobz: hipsolverEigMode_t
      rank: int
      m: int
      n: int
      A: const hipFloatComplex *
      lda: int
      strideA: long long
      S: const float *
      strideS: long long
      U: const hipFloatComplex *
      ldu: int
      strideU: long long
      V: const hipFloatComplex *
      ldv: int
      strideV: long long
      lwork: int *
      batch_count: int
  hipsolverDnCgesvdj:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverDnHandle_t
      jobz: hipsolverEigMode_t
      econ: int
      m: int
      n: int
      A: hipFloatComplex *
      lda: int
      S: float *
      U: hipFloatComplex *
      ldu: int
      V: hipFloatComplex *
      ldv: int
      work: hipFloatComplex *
      lwork: int
      devInfo: int *
      params: hipsolverGesvdjInfo_t
  hipsolverDnCgesvdjBatched:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverDnHandle_t
      jobz: hipsolverEigMode_t
      m: int
      n: int
      A: hipFloatComplex *
      lda: int
      S: float *
      U: hipFloatComplex *
      ldu: int
      V: hipFloatComplex *
      ldv: int
      work: hipFloatComplex *
      lwork: int
      devInfo: int *
      params: hipsolverGesvdjInfo_t
      batch_count: int
  hipsolverDnCgesvdjBatched_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverDnHandle_t
      jobz: hipsolverEigMode_t
      m: int
      n: int
      A: const hipFloatComplex *
      lda: int
      S: const float *
      U: const hipFloatComplex *
      ldu: int
      V: const hipFloatComplex *
      ldv: int
      lwork: int *
      params: hipsolverGesvdjInfo_t
      batch_count: int
  hipsolverDnCgesvdj_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverDnHandle_t
      jobz: hipsolverEigMode_t
      econ: int
      m: int
      n: int
      A: const hipFloatComplex *
      lda: int
      S: const float *
      U: const hipFloatComplex *
      ldu: int
      V: const hipFloatComplex *
      ldv: int
      lwork: int *
      params: hipsolverGesvdjInfo_t
  hipsolverDnCgetrf:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      m: int
      n: int
      A: hipFloatComplex *
      lda: int
      work: hipFloatComplex *
      devIpiv: int *
      devInfo: int *
  hipsolverDnCgetrf_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      m: int
      n: int
      A: hipFloatComplex *
      lda: int
      lwork: int *
  hipsolverDnCgetrs:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      trans: hipblasOperation_t
      n: int
      nrhs: int
      A: const hipFloatComplex *
      lda: int
      devIpiv: const int *
      B: hipFloatComplex *
      ldb: int
      devInfo: int *
  hipsolverDnCheevd:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      jobz: hipsolverEigMode_t
      uplo: hipblasFillMode_t
      n: int
      A: hipFloatComplex *
      lda: int
      W: float *
      work: hipFloatComplex *
      lwork: int
      devInfo: int *
  hipsolverDnCheevd_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      jobz: hipsolverEigMode_t
      uplo: hipblasFillMode_t
      n: int
      A: const hipFloatComplex *
      lda: int
      W: const float *
      lwork: int *
  hipsolverDnCheevdx:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      jobz: hipsolverEigMode_t
      range: hipsolverEigRange_t
      uplo: hipblasFillMode_t
      n: int
      A: hipFloatComplex *
      lda: int
      vl: float
      vu: float
      il: int
      iu: int
      nev: int *
      W: float *
      work: hipFloatComplex *
      lwork: int
      devInfo: int *
  hipsolverDnCheevdx_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      jobz: hipsolverEigMode_t
      range: hipsolverEigRange_t
      uplo: hipblasFillMode_t
      n: int
      A: const hipFloatComplex *
      lda: int
      vl: float
      vu: float
      il: int
      iu: int
      nev: int *
      W: const float *
      lwork: int *
  hipsolverDnCheevj:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverDnHandle_t
      jobz: hipsolverEigMode_t
      uplo: hipblasFillMode_t
      n: int
      A: hipFloatComplex *
      lda: int
      W: float *
      work: hipFloatComplex *
      lwork: int
      devInfo: int *
      params: hipsolverSyevjInfo_t
  hipsolverDnCheevjBatched:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverDnHandle_t
      jobz: hipsolverEigMode_t
      uplo: hipblasFillMode_t
      n: int
      A: hipFloatComplex *
      lda: int
      W: float *
      work: hipFloatComplex *
      lwork: int
      devInfo: int *
      params: hipsolverSyevjInfo_t
      batch_count: int
  hipsolverDnCheevjBatched_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverDnHandle_t
      jobz: hipsolverEigMode_t
      uplo: hipblasFillMode_t
      n: int
      A: const hipFloatComplex *
      lda: int
      W: const float *
      lwork: int *
      params: hipsolverSyevjInfo_t
      batch_count: int
  hipsolverDnCheevj_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverDnHandle_t
      jobz: hipsolverEigMode_t
      uplo: hipblasFillMode_t
      n: int
      A: const hipFloatComplex *
      lda: int
      W: const float *
      lwork: int *
      params: hipsolverSyevjInfo_t
  hipsolverDnChegvd:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      itype: hipsolverEigType_t
      jobz: hipsolverEigMode_t
      uplo: hipblasFillMode_t
      n: int
      A: hipFloatComplex *
      lda: int
      B: hipFloatComplex *
      ldb: int
      W: float *
      work: hipFloatComplex *
      lwork: int
      devInfo: int *
  hipsolverDnChegvd_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      itype: hipsolverEigType_t
      jobz: hipsolverEigMode_t
      uplo: hipblasFillMode_t
      n: int
      A: const hipFloatComplex *
      lda: int
      B: const hipFloatComplex *
      ldb: int
      W: const float *
      lwork: int *
  hipsolverDnChegvdx:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      itype: hipsolverEigType_t
      jobz: hipsolverEigMode_t
      range: hipsolverEigRange_t
      uplo: hipblasFillMode_t
      n: int
      A: hipFloatComplex *
      lda: int
      B: hipFloatComplex *
      ldb: int
      vl: float
      vu: float
      il: int
      iu: int
      nev: int *
      W: float *
      work: hipFloatComplex *
      lwork: int
      devInfo: int *
  hipsolverDnChegvdx_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      itype: hipsolverEigType_t
      jobz: hipsolverEigMode_t
      range: hipsolverEigRange_t
      uplo: hipblasFillMode_t
      n: int
      A: const hipFloatComplex *
      lda: int
      B: const hipFloatComplex *
      ldb: int
      vl: float
      vu: float
      il: int
      iu: int
      nev: int *
      W: const float *
      lwork: int *
  hipsolverDnChegvj:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverDnHandle_t
      itype: hipsolverEigType_t
      jobz: hipsolverEigMode_t
      uplo: hipblasFillMode_t
      n: int
      A: hipFloatComplex *
      lda: int
      B: hipFloatComplex *
      ldb: int
      W: float *
      work: hipFloatComplex *
      lwork: int
      devInfo: int *
      params: hipsolverSyevjInfo_t
  hipsolverDnChegvj_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverDnHandle_t
      itype: hipsolverEigType_t
      jobz: hipsolverEigMode_t
      uplo: hipblasFillMode_t
      n: int
      A: const hipFloatComplex *
      lda: int
      B: const hipFloatComplex *
      ldb: int
      W: const float *
      lwork: int *
      params: hipsolverSyevjInfo_t
  hipsolverDnChetrd:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      uplo: hipblasFillMode_t
      n: int
      A: hipFloatComplex *
      lda: int
      D: float *
      E: float *
      tau: hipFloatComplex *
      work: hipFloatComplex *
      lwork: int
      devInfo: int *
  hipsolverDnChetrd_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      uplo: hipblasFillMode_t
      n: int
      A: const hipFloatComplex *
      lda: int
      D: const float *
      E: const float *
      tau: const hipFloatComplex *
      lwork: int *
  hipsolverDnCpotrf:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      uplo: hipblasFillMode_t
      n: int
      A: hipFloatComplex *
      lda: int
      work: hipFloatComplex *
      lwork: int
      devInfo: int *
  hipsolverDnCpotrfBatched:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      uplo: hipblasFillMode_t
      n: int
      A: "hipFloatComplex *[]"
      lda: int
      devInfo: int *
      batch_count: int
  hipsolverDnCpotrf_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      uplo: hipblasFillMode_t
      n: int
      A: hipFloatComplex *
      lda: int
      lwork: int *
  hipsolverDnCpotri:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      uplo: hipblasFillMode_t
      n: int
      A: hipFloatComplex *
      lda: int
      work: hipFloatComplex *
      lwork: int
      devInfo: int *
  hipsolverDnCpotri_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      uplo: hipblasFillMode_t
      n: int
      A: hipFloatComplex *
      lda: int
      lwork: int *
  hipsolverDnCpotrs:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      uplo: hipblasFillMode_t
      n: int
      nrhs: int
      A: const hipFloatComplex *
      lda: int
      B: hipFloatComplex *
      ldb: int
      devInfo: int *
  hipsolverDnCpotrsBatched:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      uplo: hipblasFillMode_t
      n: int
      nrhs: int
      A: "hipFloatComplex *[]"
      lda: int
      B: "hipFloatComplex *[]"
      ldb: int
      devInfo: int *
      batch_count: int
  hipsolverDnCreate:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t *
  hipsolverDnCreateGesvdjInfo:
    result: hipsolverStatus_t
    parameters:
      info: hipsolverGesvdjInfo_t *
  hipsolverDnCreateParams:
    result: hipsolverStatus_t
    parameters:
      params: hipsolverDnParams_t *
  hipsolverDnCreateSyevjInfo:
    result: hipsolverStatus_t
    parameters:
      info: hipsolverSyevjInfo_t *
  hipsolverDnCsytrf:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      uplo: hipblasFillMode_t
      n: int
      A: hipFloatComplex *
      lda: int
      ipiv: int *
      work: hipFloatComplex *
      lwork: int
      devInfo: int *
  hipsolverDnCsytrf_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      n: int
      A: hipFloatComplex *
      lda: int
      lwork: int *
  hipsolverDnCungbr:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      side: hipblasSideMode_t
      m: int
      n: int
      k: int
      A: hipFloatComplex *
      lda: int
      tau: const hipFloatComplex *
      work: hipFloatComplex *
      lwork: int
      devInfo: int *
  hipsolverDnCungbr_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      side: hipblasSideMode_t
      m: int
      n: int
      k: int
      A: const hipFloatComplex *
      lda: int
      tau: const hipFloatComplex *
      lwork: int *
  hipsolverDnCungqr:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      m: int
      n: int
      k: int
      A: hipFloatComplex *
      lda: int
      tau: const hipFloatComplex *
      work: hipFloatComplex *
      lwork: int
      devInfo: int *
  hipsolverDnCungqr_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      m: int
      n: int
      k: int
      A: const hipFloatComplex *
      lda: int
      tau: const hipFloatComplex *
      lwork: int *
  hipsolverDnCungtr:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      uplo: hipblasFillMode_t
      n: int
      A: hipFloatComplex *
      lda: int
      tau: const hipFloatComplex *
      work: hipFloatComplex *
      lwork: int
      devInfo: int *
  hipsolverDnCungtr_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      uplo: hipblasFillMode_t
      n: int
      A: const hipFloatComplex *
      lda: int
      tau: const hipFloatComplex *
      lwork: int *
  hipsolverDnCunmqr:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      side: hipblasSideMode_t
      trans: hipblasOperation_t
      m: int
      n: int
      k: int
      A: const hipFloatComplex *
      lda: int
      tau: const hipFloatComplex *
      C: hipFloatComplex *
      ldc: int
      work: hipFloatComplex *
      lwork: int
      devInfo: int *
  hipsolverDnCunmqr_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      side: hipblasSideMode_t
      trans: hipblasOperation_t
      m: int
      n: int
      k: int
      A: const hipFloatComplex *
      lda: int
      tau: const hipFloatComplex *
      C: const hipFloatComplex *
      ldc: int
      lwork: int *
  hipsolverDnCunmtr:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      side: hipblasSideMode_t
      uplo: hipblasFillMode_t
      trans: hipblasOperation_t
      m: int
      n: int
      A: hipFloatComplex *
      lda: int
      tau: hipFloatComplex *
      C: hipFloatComplex *
      ldc: int
      work: hipFloatComplex *
      lwork: int
      devInfo: int *
  hipsolverDnCunmtr_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      side: hipblasSideMode_t
      uplo: hipblasFillMode_t
      trans: hipblasOperation_t
      m: int
      n: int
      A: const hipFloatComplex *
      lda: int
      tau: const hipFloatComplex *
      C: const hipFloatComplex *
      ldc: int
      lwork: int *
  hipsolverDnDDgels:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      m: int
      n: int
      nrhs: int
      A: double *
      lda: int
      B: double *
      ldb: int
      X: double *
      ldx: int
      work: void *
      lwork: size_t
      niters: int *
      devInfo: int *
  hipsolverDnDDgels_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      m: int
      n: int
      nrhs: int
      A: double *
      lda: int
      B: double *
      ldb: int
      X: double *
      ldx: int
      work: void *
      lwork: size_t *
  hipsolverDnDDgesv:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      n: int
      nrhs: int
      A: double *
      lda: int
      devIpiv: int *
      B: double *
      ldb: int
      X: double *
      ldx: int
      work: void *
      lwork: size_t
      niters: int *
      devInfo: int *
  hipsolverDnDDgesv_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      n: int
      nrhs: int
      A: double *
      lda: int
      devIpiv: int *
      B: double *
      ldb: int
      X: double *
      ldx: int
      work: void *
      lwork: size_t *
  hipsolverDnDestroy:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
  hipsolverDnDestroyGesvdjInfo:
    result: hipsolverStatus_t
    parameters:
      info: hipsolverGesvdjInfo_t
  hipsolverDnDestroyParams:
    result: hipsolverStatus_t
    parameters:
      params: hipsolverDnParams_t
  hipsolverDnDestroySyevjInfo:
    result: hipsolverStatus_t
    parameters:
      info: hipsolverSyevjInfo_t
  hipsolverDnDgebrd:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      m: int
      n: int
      A: double *
      lda: int
      D: double *
      E: double *
      tauq: double *
      taup: double *
      work: double *
      lwork: int
      devInfo: int *
  hipsolverDnDgebrd_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      m: int
      n: int
      lwork: int *
  hipsolverDnDgeqrf:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      m: int
      n: int
      A: double *
      lda: int
      tau: double *
      work: double *
      lwork: int
      devInfo: int *
  hipsolverDnDgeqrf_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      m: int
      n: int
      A: double *
      lda: int
      lwork: int *
  hipsolverDnDgesvd:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      jobu: signed char
      jobv: signed char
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
      rwork: double *
      devInfo: int *
  hipsolverDnDgesvd_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      m: int
      n: int
      lwork: int *
  hipsolverDnDgesvdaStridedBatched:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      jobz: hipsolverEigMode_t
      rank: int
      m: int
      n: int
      A: const double *
      lda: int
      strideA: long long
      S: double *
      strideS: long long
      U: double *
      ldu: int
      strideU: long long
      V: double *
      ldv: int
      strideV: long long
      work: double *
      lwork: int
      devInfo: int *
      hRnrmF: double *
      batch_count: int
  hipsolverDnDgesvdaStridedBatched_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      jobz: hipsolverEigMode_t
      rank: int
      m: int
      n: int
      A: const double *
      lda: int
      strideA: long long
      S: const double *
      strideS: long long
      U: const double *
      ldu: int
      strideU: long long
      V: const double *
      ldv: int
      strideV: long long
      lwork: int *
      batch_count: int
  hipsolverDnDgesvdj:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverDnHandle_t
      jobz: hipsolverEigMode_t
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
      devInfo: int *
      params: hipsolverGesvdjInfo_t
  hipsolverDnDgesvdjBatched:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverDnHandle_t
      jobz: hipsolverEigMode_t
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
      devInfo: int *
      params: hipsolverGesvdjInfo_t
      batch_count: int
  hipsolverDnDgesvdjBatched_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverDnHandle_t
      jobz: hipsolverEigMode_t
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
      params: hipsolverGesvdjInfo_t
      batch_count: int
  hipsolverDnDgesvdj_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverDnHandle_t
      jobz: hipsolverEigMode_t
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
      params: hipsolverGesvdjInfo_t
  hipsolverDnDgetrf:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      m: int
      n: int
      A: double *
      lda: int
      work: double *
      devIpiv: int *
      devInfo: int *
  hipsolverDnDgetrf_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      m: int
      n: int
      A: double *
      lda: int
      lwork: int *
  hipsolverDnDgetrs:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      trans: hipblasOperation_t
      n: int
      nrhs: int
      A: const double *
      lda: int
      devIpiv: const int *
      B: double *
      ldb: int
      devInfo: int *
  hipsolverDnDorgbr:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      side: hipblasSideMode_t
      m: int
      n: int
      k: int
      A: double *
      lda: int
      tau: const double *
      work: double *
      lwork: int
      devInfo: int *
  hipsolverDnDorgbr_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      side: hipblasSideMode_t
      m: int
      n: int
      k: int
      A: const double *
      lda: int
      tau: const double *
      lwork: int *
  hipsolverDnDorgqr:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      m: int
      n: int
      k: int
      A: double *
      lda: int
      tau: const double *
      work: double *
      lwork: int
      devInfo: int *
  hipsolverDnDorgqr_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      m: int
      n: int
      k: int
      A: const double *
      lda: int
      tau: const double *
      lwork: int *
  hipsolverDnDorgtr:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      uplo: hipblasFillMode_t
      n: int
      A: double *
      lda: int
      tau: const double *
      work: double *
      lwork: int
      devInfo: int *
  hipsolverDnDorgtr_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      uplo: hipblasFillMode_t
      n: int
      A: const double *
      lda: int
      tau: const double *
      lwork: int *
  hipsolverDnDormqr:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      side: hipblasSideMode_t
      trans: hipblasOperation_t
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
  hipsolverDnDormqr_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      side: hipblasSideMode_t
      trans: hipblasOperation_t
      m: int
      n: int
      k: int
      A: const double *
      lda: int
      tau: const double *
      C: const double *
      ldc: int
      lwork: int *
  hipsolverDnDormtr:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      side: hipblasSideMode_t
      uplo: hipblasFillMode_t
      trans: hipblasOperation_t
      m: int
      n: int
      A: double *
      lda: int
      tau: double *
      C: double *
      ldc: int
      work: double *
      lwork: int
      devInfo: int *
  hipsolverDnDormtr_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      side: hipblasSideMode_t
      uplo: hipblasFillMode_t
      trans: hipblasOperation_t
      m: int
      n: int
      A: const double *
      lda: int
      tau: const double *
      C: const double *
      ldc: int
      lwork: int *
  hipsolverDnDpotrf:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      uplo: hipblasFillMode_t
      n: int
      A: double *
      lda: int
      work: double *
      lwork: int
      devInfo: int *
  hipsolverDnDpotrfBatched:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      uplo: hipblasFillMode_t
      n: int
      A: "double *[]"
      lda: int
      devInfo: int *
      batch_count: int
  hipsolverDnDpotrf_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      uplo: hipblasFillMode_t
      n: int
      A: double *
      lda: int
      lwork: int *
  hipsolverDnDpotri:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      uplo: hipblasFillMode_t
      n: int
      A: double *
      lda: int
      work: double *
      lwork: int
      devInfo: int *
  hipsolverDnDpotri_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      uplo: hipblasFillMode_t
      n: int
      A: double *
      lda: int
      lwork: int *
  hipsolverDnDpotrs:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      uplo: hipblasFillMode_t
      n: int
      nrhs: int
      A: const double *
      lda: int
      B: double *
      ldb: int
      devInfo: int *
  hipsolverDnDpotrsBatched:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      uplo: hipblasFillMode_t
      n: int
      nrhs: int
      A: "double *[]"
      lda: int
      B: "double *[]"
      ldb: int
      devInfo: int *
      batch_count: int
  hipsolverDnDsyevd:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      jobz: hipsolverEigMode_t
      uplo: hipblasFillMode_t
      n: int
      A: double *
      lda: int
      W: double *
      work: double *
      lwork: int
      devInfo: int *
  hipsolverDnDsyevd_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      jobz: hipsolverEigMode_t
      uplo: hipblasFillMode_t
      n: int
      A: const double *
      lda: int
      W: const double *
      lwork: int *
  hipsolverDnDsyevdx:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      jobz: hipsolverEigMode_t
      range: hipsolverEigRange_t
      uplo: hipblasFillMode_t
      n: int
      A: double *
      lda: int
      vl: double
      vu: double
      il: int
      iu: int
      nev: int *
      W: double *
      work: double *
      lwork: int
      devInfo: int *
  hipsolverDnDsyevdx_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      jobz: hipsolverEigMode_t
      range: hipsolverEigRange_t
      uplo: hipblasFillMode_t
      n: int
      A: const double *
      lda: int
      vl: double
      vu: double
      il: int
      iu: int
      nev: int *
      W: const double *
      lwork: int *
  hipsolverDnDsyevj:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverDnHandle_t
      jobz: hipsolverEigMode_t
      uplo: hipblasFillMode_t
      n: int
      A: double *
      lda: int
      W: double *
      work: double *
      lwork: int
      devInfo: int *
      params: hipsolverSyevjInfo_t
  hipsolverDnDsyevjBatched:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverDnHandle_t
      jobz: hipsolverEigMode_t
      uplo: hipblasFillMode_t
      n: int
      A: double *
      lda: int
      W: double *
      work: double *
      lwork: int
      devInfo: int *
      params: hipsolverSyevjInfo_t
      batch_count: int
  hipsolverDnDsyevjBatched_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverDnHandle_t
      jobz: hipsolverEigMode_t
      uplo: hipblasFillMode_t
      n: int
      A: const double *
      lda: int
      W: const double *
      lwork: int *
      params: hipsolverSyevjInfo_t
      batch_count: int
  hipsolverDnDsyevj_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverDnHandle_t
      jobz: hipsolverEigMode_t
      uplo: hipblasFillMode_t
      n: int
      A: const double *
      lda: int
      W: const double *
      lwork: int *
      params: hipsolverSyevjInfo_t
  hipsolverDnDsygvd:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      itype: hipsolverEigType_t
      jobz: hipsolverEigMode_t
      uplo: hipblasFillMode_t
      n: int
      A: double *
      lda: int
      B: double *
      ldb: int
      W: double *
      work: double *
      lwork: int
      devInfo: int *
  hipsolverDnDsygvd_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      itype: hipsolverEigType_t
      jobz: hipsolverEigMode_t
      uplo: hipblasFillMode_t
      n: int
      A: const double *
      lda: int
      B: const double *
      ldb: int
      W: const double *
      lwork: int *
  hipsolverDnDsygvdx:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      itype: hipsolverEigType_t
      jobz: hipsolverEigMode_t
      range: hipsolverEigRange_t
      uplo: hipblasFillMode_t
      n: int
      A: double *
      lda: int
      B: double *
      ldb: int
      vl: double
      vu: double
      il: int
      iu: int
      nev: int *
      W: double *
      work: double *
      lwork: int
      devInfo: int *
  hipsolverDnDsygvdx_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      itype: hipsolverEigType_t
      jobz: hipsolverEigMode_t
      range: hipsolverEigRange_t
      uplo: hipblasFillMode_t
      n: int
      A: const double *
      lda: int
      B: const double *
      ldb: int
      vl: double
      vu: double
      il: int
      iu: int
      nev: int *
      W: const double *
      lwork: int *
  hipsolverDnDsygvj:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverDnHandle_t
      itype: hipsolverEigType_t
      jobz: hipsolverEigMode_t
      uplo: hipblasFillMode_t
      n: int
      A: double *
      lda: int
      B: double *
      ldb: int
      W: double *
      work: double *
      lwork: int
      devInfo: int *
      params: hipsolverSyevjInfo_t
  hipsolverDnDsygvj_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverDnHandle_t
      itype: hipsolverEigType_t
      jobz: hipsolverEigMode_t
      uplo: hipblasFillMode_t
      n: int
      A: const double *
      lda: int
      B: const double *
      ldb: int
      W: const double *
      lwork: int *
      params: hipsolverSyevjInfo_t
  hipsolverDnDsytrd:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      uplo: hipblasFillMode_t
      n: int
      A: double *
      lda: int
      D: double *
      E: double *
      tau: double *
      work: double *
      lwork: int
      devInfo: int *
  hipsolverDnDsytrd_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      uplo: hipblasFillMode_t
      n: int
      A: const double *
      lda: int
      D: const double *
      E: const double *
      tau: const double *
      lwork: int *
  hipsolverDnDsytrf:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      uplo: hipblasFillMode_t
      n: int
      A: double *
      lda: int
      ipiv: int *
      work: double *
      lwork: int
      devInfo: int *
  hipsolverDnDsytrf_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      n: int
      A: double *
      lda: int
      lwork: int *
  hipsolverDnGetDeterministicMode:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      mode: hipsolverDeterministicMode_t *
  hipsolverDnGetStream:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      streamId: hipStream_t *
  hipsolverDnSSgels:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      m: int
      n: int
      nrhs: int
      A: float *
      lda: int
      B: float *
      ldb: int
      X: float *
      ldx: int
      work: void *
      lwork: size_t
      niters: int *
      devInfo: int *
  hipsolverDnSSgels_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      m: int
      n: int
      nrhs: int
      A: float *
      lda: int
      B: float *
      ldb: int
      X: float *
      ldx: int
      work: void *
      lwork: size_t *
  hipsolverDnSSgesv:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      n: int
      nrhs: int
      A: float *
      lda: int
      devIpiv: int *
      B: float *
      ldb: int
      X: float *
      ldx: int
      work: void *
      lwork: size_t
      niters: int *
      devInfo: int *
  hipsolverDnSSgesv_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      n: int
      nrhs: int
      A: float *
      lda: int
      devIpiv: int *
      B: float *
      ldb: int
      X: float *
      ldx: int
      work: void *
      lwork: size_t *
  hipsolverDnSetAdvOptions:
    result: hipsolverStatus_t
    parameters:
      params: hipsolverDnParams_t
      func: hipsolverDnFunction_t
      alg: hipsolverAlgMode_t
  hipsolverDnSetDeterministicMode:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      mode: hipsolverDeterministicMode_t
  hipsolverDnSetStream:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      streamId: hipStream_t
  hipsolverDnSgebrd:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      m: int
      n: int
      A: float *
      lda: int
      D: float *
      E: float *
      tauq: float *
      taup: float *
      work: float *
      lwork: int
      devInfo: int *
  hipsolverDnSgebrd_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      m: int
      n: int
      lwork: int *
  hipsolverDnSgeqrf:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      m: int
      n: int
      A: float *
      lda: int
      tau: float *
      work: float *
      lwork: int
      devInfo: int *
  hipsolverDnSgeqrf_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      m: int
      n: int
      A: float *
      lda: int
      lwork: int *
  hipsolverDnSgesvd:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      jobu: signed char
      jobv: signed char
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
      rwork: float *
      devInfo: int *
  hipsolverDnSgesvd_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      m: int
      n: int
      lwork: int *
  hipsolverDnSgesvdaStridedBatched:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      jobz: hipsolverEigMode_t
      rank: int
      m: int
      n: int
      A: const float *
      lda: int
      strideA: long long
      S: float *
      strideS: long long
      U: float *
      ldu: int
      strideU: long long
      V: float *
      ldv: int
      strideV: long long
      work: float *
      lwork: int
      devInfo: int *
      hRnrmF: double *
      batch_count: int
  hipsolverDnSgesvdaStridedBatched_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      jobz: hipsolverEigMode_t
      rank: int
      m: int
      n: int
      A: const float *
      lda: int
      strideA: long long
      S: const float *
      strideS: long long
      U: const float *
      ldu: int
      strideU: long long
      V: const float *
      ldv: int
      strideV: long long
      lwork: int *
      batch_count: int
  hipsolverDnSgesvdj:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverDnHandle_t
      jobz: hipsolverEigMode_t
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
      devInfo: int *
      params: hipsolverGesvdjInfo_t
  hipsolverDnSgesvdjBatched:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverDnHandle_t
      jobz: hipsolverEigMode_t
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
      devInfo: int *
      params: hipsolverGesvdjInfo_t
      batch_count: int
  hipsolverDnSgesvdjBatched_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverDnHandle_t
      jobz: hipsolverEigMode_t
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
      params: hipsolverGesvdjInfo_t
      batch_count: int
  hipsolverDnSgesvdj_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverDnHandle_t
      jobz: hipsolverEigMode_t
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
      params: hipsolverGesvdjInfo_t
  hipsolverDnSgetrf:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      m: int
      n: int
      A: float *
      lda: int
      work: float *
      devIpiv: int *
      devInfo: int *
  hipsolverDnSgetrf_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      m: int
      n: int
      A: float *
      lda: int
      lwork: int *
  hipsolverDnSgetrs:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      trans: hipblasOperation_t
      n: int
      nrhs: int
      A: const float *
      lda: int
      devIpiv: const int *
      B: float *
      ldb: int
      devInfo: int *
  hipsolverDnSorgbr:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      side: hipblasSideMode_t
      m: int
      n: int
      k: int
      A: float *
      lda: int
      tau: const float *
      work: float *
      lwork: int
      devInfo: int *
  hipsolverDnSorgbr_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      side: hipblasSideMode_t
      m: int
      n: int
      k: int
      A: const float *
      lda: int
      tau: const float *
      lwork: int *
  hipsolverDnSorgqr:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      m: int
      n: int
      k: int
      A: float *
      lda: int
      tau: const float *
      work: float *
      lwork: int
      devInfo: int *
  hipsolverDnSorgqr_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      m: int
      n: int
      k: int
      A: const float *
      lda: int
      tau: const float *
      lwork: int *
  hipsolverDnSorgtr:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      uplo: hipblasFillMode_t
      n: int
      A: float *
      lda: int
      tau: const float *
      work: float *
      lwork: int
      devInfo: int *
  hipsolverDnSorgtr_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      uplo: hipblasFillMode_t
      n: int
      A: const float *
      lda: int
      tau: const float *
      lwork: int *
  hipsolverDnSormqr:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      side: hipblasSideMode_t
      trans: hipblasOperation_t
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
  hipsolverDnSormqr_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      side: hipblasSideMode_t
      trans: hipblasOperation_t
      m: int
      n: int
      k: int
      A: const float *
      lda: int
      tau: const float *
      C: const float *
      ldc: int
      lwork: int *
  hipsolverDnSormtr:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      side: hipblasSideMode_t
      uplo: hipblasFillMode_t
      trans: hipblasOperation_t
      m: int
      n: int
      A: float *
      lda: int
      tau: float *
      C: float *
      ldc: int
      work: float *
      lwork: int
      devInfo: int *
  hipsolverDnSormtr_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      side: hipblasSideMode_t
      uplo: hipblasFillMode_t
      trans: hipblasOperation_t
      m: int
      n: int
      A: const float *
      lda: int
      tau: const float *
      C: const float *
      ldc: int
      lwork: int *
  hipsolverDnSpotrf:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      uplo: hipblasFillMode_t
      n: int
      A: float *
      lda: int
      work: float *
      lwork: int
      devInfo: int *
  hipsolverDnSpotrfBatched:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      uplo: hipblasFillMode_t
      n: int
      A: "float *[]"
      lda: int
      devInfo: int *
      batch_count: int
  hipsolverDnSpotrf_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      uplo: hipblasFillMode_t
      n: int
      A: float *
      lda: int
      lwork: int *
  hipsolverDnSpotri:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      uplo: hipblasFillMode_t
      n: int
      A: float *
      lda: int
      work: float *
      lwork: int
      devInfo: int *
  hipsolverDnSpotri_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      uplo: hipblasFillMode_t
      n: int
      A: float *
      lda: int
      lwork: int *
  hipsolverDnSpotrs:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      uplo: hipblasFillMode_t
      n: int
      nrhs: int
      A: const float *
      lda: int
      B: float *
      ldb: int
      devInfo: int *
  hipsolverDnSpotrsBatched:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      uplo: hipblasFillMode_t
      n: int
      nrhs: int
      A: "float *[]"
      lda: int
      B: "float *[]"
      ldb: int
      devInfo: int *
      batch_count: int
  hipsolverDnSsyevd:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      jobz: hipsolverEigMode_t
      uplo: hipblasFillMode_t
      n: int
      A: float *
      lda: int
      W: float *
      work: float *
      lwork: int
      devInfo: int *
  hipsolverDnSsyevd_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      jobz: hipsolverEigMode_t
      uplo: hipblasFillMode_t
      n: int
      A: const float *
      lda: int
      W: const float *
      lwork: int *
  hipsolverDnSsyevdx:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      jobz: hipsolverEigMode_t
      range: hipsolverEigRange_t
      uplo: hipblasFillMode_t
      n: int
      A: float *
      lda: int
      vl: float
      vu: float
      il: int
      iu: int
      nev: int *
      W: float *
      work: float *
      lwork: int
      devInfo: int *
  hipsolverDnSsyevdx_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      jobz: hipsolverEigMode_t
      range: hipsolverEigRange_t
      uplo: hipblasFillMode_t
      n: int
      A: const float *
      lda: int
      vl: float
      vu: float
      il: int
      iu: int
      nev: int *
      W: const float *
      lwork: int *
  hipsolverDnSsyevj:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverDnHandle_t
      jobz: hipsolverEigMode_t
      uplo: hipblasFillMode_t
      n: int
      A: float *
      lda: int
      W: float *
      work: float *
      lwork: int
      devInfo: int *
      params: hipsolverSyevjInfo_t
  hipsolverDnSsyevjBatched:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverDnHandle_t
      jobz: hipsolverEigMode_t
      uplo: hipblasFillMode_t
      n: int
      A: float *
      lda: int
      W: float *
      work: float *
      lwork: int
      devInfo: int *
      params: hipsolverSyevjInfo_t
      batch_count: int
  hipsolverDnSsyevjBatched_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverDnHandle_t
      jobz: hipsolverEigMode_t
      uplo: hipblasFillMode_t
      n: int
      A: const float *
      lda: int
      W: const float *
      lwork: int *
      params: hipsolverSyevjInfo_t
      batch_count: int
  hipsolverDnSsyevj_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverDnHandle_t
      jobz: hipsolverEigMode_t
      uplo: hipblasFillMode_t
      n: int
      A: const float *
      lda: int
      W: const float *
      lwork: int *
      params: hipsolverSyevjInfo_t
  hipsolverDnSsygvd:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      itype: hipsolverEigType_t
      jobz: hipsolverEigMode_t
      uplo: hipblasFillMode_t
      n: int
      A: float *
      lda: int
      B: float *
      ldb: int
      W: float *
      work: float *
      lwork: int
      devInfo: int *
  hipsolverDnSsygvd_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      itype: hipsolverEigType_t
      jobz: hipsolverEigMode_t
      uplo: hipblasFillMode_t
      n: int
      A: const float *
      lda: int
      B: const float *
      ldb: int
      W: const float *
      lwork: int *
  hipsolverDnSsygvdx:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      itype: hipsolverEigType_t
      jobz: hipsolverEigMode_t
      range: hipsolverEigRange_t
      uplo: hipblasFillMode_t
      n: int
      A: float *
      lda: int
      B: float *
      ldb: int
      vl: float
      vu: float
      il: int
      iu: int
      nev: int *
      W: float *
      work: float *
      lwork: int
      devInfo: int *
  hipsolverDnSsygvdx_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      itype: hipsolverEigType_t
      jobz: hipsolverEigMode_t
      range: hipsolverEigRange_t
      uplo: hipblasFillMode_t
      n: int
      A: const float *
      lda: int
      B: const float *
      ldb: int
      vl: float
      vu: float
      il: int
      iu: int
      nev: int *
      W: const float *
      lwork: int *
  hipsolverDnSsygvj:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverDnHandle_t
      itype: hipsolverEigType_t
      jobz: hipsolverEigMode_t
      uplo: hipblasFillMode_t
      n: int
      A: float *
      lda: int
      B: float *
      ldb: int
      W: float *
      work: float *
      lwork: int
      devInfo: int *
      params: hipsolverSyevjInfo_t
  hipsolverDnSsygvj_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverDnHandle_t
      itype: hipsolverEigType_t
      jobz: hipsolverEigMode_t
      uplo: hipblasFillMode_t
      n: int
      A: const float *
      lda: int
      B: const float *
      ldb: int
      W: const float *
      lwork: int *
      params: hipsolverSyevjInfo_t
  hipsolverDnSsytrd:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      uplo: hipblasFillMode_t
      n: int
      A: float *
      lda: int
      D: float *
      E: float *
      tau: float *
      work: float *
      lwork: int
      devInfo: int *
  hipsolverDnSsytrd_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      uplo: hipblasFillMode_t
      n: int
      A: const float *
      lda: int
      D: const float *
      E: const float *
      tau: const float *
      lwork: int *
  hipsolverDnSsytrf:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      uplo: hipblasFillMode_t
      n: int
      A: float *
      lda: int
      ipiv: int *
      work: float *
      lwork: int
      devInfo: int *
  hipsolverDnSsytrf_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      n: int
      A: float *
      lda: int
      lwork: int *
  hipsolverDnXgeqrf:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverDnHandle_t
      params: hipsolverDnParams_t
      m: int64_t
      n: int64_t
      dataTypeA: hipDataType
      A: void *
      lda: int64_t
      dataTypeTau: hipDataType
      tau: void *
      computeType: hipDataType
      workOnDevice: void *
      lworkOnDevice: size_t
      workOnHost: void *
      lworkOnHost: size_t
      devInfo: int *
  hipsolverDnXgeqrf_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverDnHandle_t
      params: hipsolverDnParams_t
      m: int64_t
      n: int64_t
      dataTypeA: hipDataType
      A: const void *
      lda: int64_t
      dataTypeTau: hipDataType
      tau: const void *
      computeType: hipDataType
      lworkOnDevice: size_t *
      lworkOnHost: size_t *
  hipsolverDnXgesvdjGetResidual:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverDnHandle_t
      info: hipsolverGesvdjInfo_t
      residual: double *
  hipsolverDnXgesvdjGetSweeps:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverDnHandle_t
      info: hipsolverGesvdjInfo_t
      executed_sweeps: int *
  hipsolverDnXgesvdjSetMaxSweeps:
    result: hipsolverStatus_t
    parameters:
      info: hipsolverGesvdjInfo_t
      max_sweeps: int
  hipsolverDnXgesvdjSetSortEig:
    result: hipsolverStatus_t
    parameters:
      info: hipsolverGesvdjInfo_t
      sort_eig: int
  hipsolverDnXgesvdjSetTolerance:
    result: hipsolverStatus_t
    parameters:
      info: hipsolverGesvdjInfo_t
      tolerance: double
  hipsolverDnXgetrf:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverDnHandle_t
      params: hipsolverDnParams_t
      m: int64_t
      n: int64_t
      dataTypeA: hipDataType
      A: void *
      lda: int64_t
      devIpiv: int64_t *
      computeType: hipDataType
      workOnDevice: void *
      lworkOnDevice: size_t
      workOnHost: void *
      lworkOnHost: size_t
      devInfo: int *
  hipsolverDnXgetrf_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverDnHandle_t
      params: hipsolverDnParams_t
      m: int64_t
      n: int64_t
      dataTypeA: hipDataType
      A: const void *
      lda: int64_t
      computeType: hipDataType
      lworkOnDevice: size_t *
      lworkOnHost: size_t *
  hipsolverDnXgetrs:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverDnHandle_t
      params: hipsolverDnParams_t
      trans: hipsolverOperation_t
      n: int64_t
      nrhs: int64_t
      dataTypeA: hipDataType
      A: const void *
      lda: int64_t
      devIpiv: const int64_t *
      dataTypeB: hipDataType
      B: void *
      ldb: int64_t
      devInfo: int *
  hipsolverDnXpotrf:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverDnHandle_t
      params: hipsolverDnParams_t
      uplo: hipsolverFillMode_t
      n: int64_t
      dataTypeA: hipDataType
      A: void *
      lda: int64_t
      computeType: hipDataType
      workOnDevice: void *
      lworkOnDevice: size_t
      workOnHost: void *
      lworkOnHost: size_t
      info: int *
  hipsolverDnXpotrf_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverDnHandle_t
      params: hipsolverDnParams_t
      uplo: hipsolverFillMode_t
      n: int64_t
      dataTypeA: hipDataType
      A: const void *
      lda: int64_t
      computeType: hipDataType
      lworkOnDevice: size_t *
      lworkOnHost: size_t *
  hipsolverDnXpotrs:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverDnHandle_t
      params: hipsolverDnParams_t
      uplo: hipsolverFillMode_t
      n: int64_t
      nrhs: int64_t
      dataTypeA: hipDataType
      A: const void *
      lda: int64_t
      dataTypeB: hipDataType
      B: void *
      ldb: int64_t
      info: int *
  hipsolverDnXsyevjGetResidual:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverDnHandle_t
      info: hipsolverSyevjInfo_t
      residual: double *
  hipsolverDnXsyevjGetSweeps:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverDnHandle_t
      info: hipsolverSyevjInfo_t
      executed_sweeps: int *
  hipsolverDnXsyevjSetMaxSweeps:
    result: hipsolverStatus_t
    parameters:
      info: hipsolverSyevjInfo_t
      max_sweeps: int
  hipsolverDnXsyevjSetSortEig:
    result: hipsolverStatus_t
    parameters:
      info: hipsolverSyevjInfo_t
      sort_eig: int
  hipsolverDnXsyevjSetTolerance:
    result: hipsolverStatus_t
    parameters:
      info: hipsolverSyevjInfo_t
      tolerance: double
  hipsolverDnZZgels:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      m: int
      n: int
      nrhs: int
      A: hipDoubleComplex *
      lda: int
      B: hipDoubleComplex *
      ldb: int
      X: hipDoubleComplex *
      ldx: int
      work: void *
      lwork: size_t
      niters: int *
      devInfo: int *
  hipsolverDnZZgels_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      m: int
      n: int
      nrhs: int
      A: hipDoubleComplex *
      lda: int
      B: hipDoubleComplex *
      ldb: int
      X: hipDoubleComplex *
      ldx: int
      work: void *
      lwork: size_t *
  hipsolverDnZZgesv:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      n: int
      nrhs: int
      A: hipDoubleComplex *
      lda: int
      devIpiv: int *
      B: hipDoubleComplex *
      ldb: int
      X: hipDoubleComplex *
      ldx: int
      work: void *
      lwork: size_t
      niters: int *
      devInfo: int *
  hipsolverDnZZgesv_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      n: int
      nrhs: int
      A: hipDoubleComplex *
      lda: int
      devIpiv: int *
      B: hipDoubleComplex *
      ldb: int
      X: hipDoubleComplex *
      ldx: int
      work: void *
      lwork: size_t *
  hipsolverDnZgebrd:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      m: int
      n: int
      A: hipDoubleComplex *
      lda: int
      D: double *
      E: double *
      tauq: hipDoubleComplex *
      taup: hipDoubleComplex *
      work: hipDoubleComplex *
      lwork: int
      devInfo: int *
  hipsolverDnZgebrd_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      m: int
      n: int
      lwork: int *
  hipsolverDnZgeqrf:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      m: int
      n: int
      A: hipDoubleComplex *
      lda: int
      tau: hipDoubleComplex *
      work: hipDoubleComplex *
      lwork: int
      devInfo: int *
  hipsolverDnZgeqrf_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      m: int
      n: int
      A: hipDoubleComplex *
      lda: int
      lwork: int *
  hipsolverDnZgesvd:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      jobu: signed char
      jobv: signed char
      m: int
      n: int
      A: hipDoubleComplex *
      lda: int
      S: double *
      U: hipDoubleComplex *
      ldu: int
      V: hipDoubleComplex *
      ldv: int
      work: hipDoubleComplex *
      lwork: int
      rwork: double *
      devInfo: int *
  hipsolverDnZgesvd_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      m: int
      n: int
      lwork: int *
  hipsolverDnZgesvdaStridedBatched:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      jobz: hipsolverEigMode_t
      rank: int
      m: int
      n: int
      A: const hipDoubleComplex *
      lda: int
      strideA: long long
      S: double *
      strideS: long long
      U: hipDoubleComplex *
      ldu: int
      strideU: long long
      V: hipDoubleComplex *
      ldv: int
      strideV: long long
      work: hipDoubleComplex *
      lwork: int
      devInfo: int *
      hRnrmF: double *
      batch_count: int
  hipsolverDnZgesvdaStridedBatched_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      jobz: hipsolverEigMode_t
      rank: int
      m: int
      n: int
      A: const hipDoubleComplex *
      lda: int
      strideA: long long
      S: const double *
      strideS: long long
      U: const hipDoubleComplex *
      ldu: int
      strideU: long long
      V: const hipDoubleComplex *
      ldv: int
      strideV: long long
      lwork: int *
      batch_count: int
  hipsolverDnZgesvdj:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverDnHandle_t
      jobz: hipsolverEigMode_t
      econ: int
      m: int
      n: int
      A: hipDoubleComplex *
      lda: int
      S: double *
      U: hipDoubleComplex *
      ldu: int
      V: hipDoubleComplex *
      ldv: int
      work: hipDoubleComplex *
      lwork: int
      devInfo: int *
      params: hipsolverGesvdjInfo_t
  hipsolverDnZgesvdjBatched:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverDnHandle_t
      jobz: hipsolverEigMode_t
      m: int
      n: int
      A: hipDoubleComplex *
      lda: int
      S: double *
      U: hipDoubleComplex *
      ldu: int
      V: hipDoubleComplex *
      ldv: int
      work: hipDoubleComplex *
      lwork: int
      devInfo: int *
      params: hipsolverGesvdjInfo_t
      batch_count: int
  hipsolverDnZgesvdjBatched_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverDnHandle_t
      jobz: hipsolverEigMode_t
      m: int
      n: int
      A: const hipDoubleComplex *
      lda: int
      S: const double *
      U: const hipDoubleComplex *
      ldu: int
      V: const hipDoubleComplex *
      ldv: int
      lwork: int *
      params: hipsolverGesvdjInfo_t
      batch_count: int
  hipsolverDnZgesvdj_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverDnHandle_t
      jobz: hipsolverEigMode_t
      econ: int
      m: int
      n: int
      A: const hipDoubleComplex *
      lda: int
      S: const double *
      U: const hipDoubleComplex *
      ldu: int
      V: const hipDoubleComplex *
      ldv: int
      lwork: int *
      params: hipsolverGesvdjInfo_t
  hipsolverDnZgetrf:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      m: int
      n: int
      A: hipDoubleComplex *
      lda: int
      work: hipDoubleComplex *
      devIpiv: int *
      devInfo: int *
  hipsolverDnZgetrf_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      m: int
      n: int
      A: hipDoubleComplex *
      lda: int
      lwork: int *
  hipsolverDnZgetrs:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      trans: hipblasOperation_t
      n: int
      nrhs: int
      A: const hipDoubleComplex *
      lda: int
      devIpiv: const int *
      B: hipDoubleComplex *
      ldb: int
      devInfo: int *
  hipsolverDnZheevd:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      jobz: hipsolverEigMode_t
      uplo: hipblasFillMode_t
      n: int
      A: hipDoubleComplex *
      lda: int
      W: double *
      work: hipDoubleComplex *
      lwork: int
      devInfo: int *
  hipsolverDnZheevd_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      jobz: hipsolverEigMode_t
      uplo: hipblasFillMode_t
      n: int
      A: const hipDoubleComplex *
      lda: int
      W: const double *
      lwork: int *
  hipsolverDnZheevdx:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      jobz: hipsolverEigMode_t
      range: hipsolverEigRange_t
      uplo: hipblasFillMode_t
      n: int
      A: hipDoubleComplex *
      lda: int
      vl: double
      vu: double
      il: int
      iu: int
      nev: int *
      W: double *
      work: hipDoubleComplex *
      lwork: int
      devInfo: int *
  hipsolverDnZheevdx_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      jobz: hipsolverEigMode_t
      range: hipsolverEigRange_t
      uplo: hipblasFillMode_t
      n: int
      A: const hipDoubleComplex *
      lda: int
      vl: double
      vu: double
      il: int
      iu: int
      nev: int *
      W: const double *
      lwork: int *
  hipsolverDnZheevj:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverDnHandle_t
      jobz: hipsolverEigMode_t
      uplo: hipblasFillMode_t
      n: int
      A: hipDoubleComplex *
      lda: int
      W: double *
      work: hipDoubleComplex *
      lwork: int
      devInfo: int *
      params: hipsolverSyevjInfo_t
  hipsolverDnZheevjBatched:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverDnHandle_t
      jobz: hipsolverEigMode_t
      uplo: hipblasFillMode_t
      n: int
      A: hipDoubleComplex *
      lda: int
      W: double *
      work: hipDoubleComplex *
      lwork: int
      devInfo: int *
      params: hipsolverSyevjInfo_t
      batch_count: int
  hipsolverDnZheevjBatched_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverDnHandle_t
      jobz: hipsolverEigMode_t
      uplo: hipblasFillMode_t
      n: int
      A: const hipDoubleComplex *
      lda: int
      W: const double *
      lwork: int *
      params: hipsolverSyevjInfo_t
      batch_count: int
  hipsolverDnZheevj_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverDnHandle_t
      jobz: hipsolverEigMode_t
      uplo: hipblasFillMode_t
      n: int
      A: const hipDoubleComplex *
      lda: int
      W: const double *
      lwork: int *
      params: hipsolverSyevjInfo_t
  hipsolverDnZhegvd:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      itype: hipsolverEigType_t
      jobz: hipsolverEigMode_t
      uplo: hipblasFillMode_t
      n: int
      A: hipDoubleComplex *
      lda: int
      B: hipDoubleComplex *
      ldb: int
      W: double *
      work: hipDoubleComplex *
      lwork: int
      devInfo: int *
  hipsolverDnZhegvd_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      itype: hipsolverEigType_t
      jobz: hipsolverEigMode_t
      uplo: hipblasFillMode_t
      n: int
      A: const hipDoubleComplex *
      lda: int
      B: const hipDoubleComplex *
      ldb: int
      W: const double *
      lwork: int *
  hipsolverDnZhegvdx:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      itype: hipsolverEigType_t
      jobz: hipsolverEigMode_t
      range: hipsolverEigRange_t
      uplo: hipblasFillMode_t
      n: int
      A: hipDoubleComplex *
      lda: int
      B: hipDoubleComplex *
      ldb: int
      vl: double
      vu: double
      il: int
      iu: int
      nev: int *
      W: double *
      work: hipDoubleComplex *
      lwork: int
      devInfo: int *
  hipsolverDnZhegvdx_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      itype: hipsolverEigType_t
      jobz: hipsolverEigMode_t
      range: hipsolverEigRange_t
      uplo: hipblasFillMode_t
      n: int
      A: const hipDoubleComplex *
      lda: int
      B: const hipDoubleComplex *
      ldb: int
      vl: double
      vu: double
      il: int
      iu: int
      nev: int *
      W: const double *
      lwork: int *
  hipsolverDnZhegvj:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverDnHandle_t
      itype: hipsolverEigType_t
      jobz: hipsolverEigMode_t
      uplo: hipblasFillMode_t
      n: int
      A: hipDoubleComplex *
      lda: int
      B: hipDoubleComplex *
      ldb: int
      W: double *
      work: hipDoubleComplex *
      lwork: int
      devInfo: int *
      params: hipsolverSyevjInfo_t
  hipsolverDnZhegvj_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverDnHandle_t
      itype: hipsolverEigType_t
      jobz: hipsolverEigMode_t
      uplo: hipblasFillMode_t
      n: int
      A: const hipDoubleComplex *
      lda: int
      B: const hipDoubleComplex *
      ldb: int
      W: const double *
      lwork: int *
      params: hipsolverSyevjInfo_t
  hipsolverDnZhetrd:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      uplo: hipblasFillMode_t
      n: int
      A: hipDoubleComplex *
      lda: int
      D: double *
      E: double *
      tau: hipDoubleComplex *
      work: hipDoubleComplex *
      lwork: int
      devInfo: int *
  hipsolverDnZhetrd_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      uplo: hipblasFillMode_t
      n: int
      A: const hipDoubleComplex *
      lda: int
      D: const double *
      E: const double *
      tau: const hipDoubleComplex *
      lwork: int *
  hipsolverDnZpotrf:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      uplo: hipblasFillMode_t
      n: int
      A: hipDoubleComplex *
      lda: int
      work: hipDoubleComplex *
      lwork: int
      devInfo: int *
  hipsolverDnZpotrfBatched:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      uplo: hipblasFillMode_t
      n: int
      A: "hipDoubleComplex *[]"
      lda: int
      devInfo: int *
      batch_count: int
  hipsolverDnZpotrf_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      uplo: hipblasFillMode_t
      n: int
      A: hipDoubleComplex *
      lda: int
      lwork: int *
  hipsolverDnZpotri:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      uplo: hipblasFillMode_t
      n: int
      A: hipDoubleComplex *
      lda: int
      work: hipDoubleComplex *
      lwork: int
      devInfo: int *
  hipsolverDnZpotri_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      uplo: hipblasFillMode_t
      n: int
      A: hipDoubleComplex *
      lda: int
      lwork: int *
  hipsolverDnZpotrs:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      uplo: hipblasFillMode_t
      n: int
      nrhs: int
      A: const hipDoubleComplex *
      lda: int
      B: hipDoubleComplex *
      ldb: int
      devInfo: int *
  hipsolverDnZpotrsBatched:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      uplo: hipblasFillMode_t
      n: int
      nrhs: int
      A: "hipDoubleComplex *[]"
      lda: int
      B: "hipDoubleComplex *[]"
      ldb: int
      devInfo: int *
      batch_count: int
  hipsolverDnZsytrf:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      uplo: hipblasFillMode_t
      n: int
      A: hipDoubleComplex *
      lda: int
      ipiv: int *
      work: hipDoubleComplex *
      lwork: int
      devInfo: int *
  hipsolverDnZsytrf_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      n: int
      A: hipDoubleComplex *
      lda: int
      lwork: int *
  hipsolverDnZungbr:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      side: hipblasSideMode_t
      m: int
      n: int
      k: int
      A: hipDoubleComplex *
      lda: int
      tau: const hipDoubleComplex *
      work: hipDoubleComplex *
      lwork: int
      devInfo: int *
  hipsolverDnZungbr_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      side: hipblasSideMode_t
      m: int
      n: int
      k: int
      A: const hipDoubleComplex *
      lda: int
      tau: const hipDoubleComplex *
      lwork: int *
  hipsolverDnZungqr:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      m: int
      n: int
      k: int
      A: hipDoubleComplex *
      lda: int
      tau: const hipDoubleComplex *
      work: hipDoubleComplex *
      lwork: int
      devInfo: int *
  hipsolverDnZungqr_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      m: int
      n: int
      k: int
      A: const hipDoubleComplex *
      lda: int
      tau: const hipDoubleComplex *
      lwork: int *
  hipsolverDnZungtr:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      uplo: hipblasFillMode_t
      n: int
      A: hipDoubleComplex *
      lda: int
      tau: const hipDoubleComplex *
      work: hipDoubleComplex *
      lwork: int
      devInfo: int *
  hipsolverDnZungtr_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      uplo: hipblasFillMode_t
      n: int
      A: const hipDoubleComplex *
      lda: int
      tau: const hipDoubleComplex *
      lwork: int *
  hipsolverDnZunmqr:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      side: hipblasSideMode_t
      trans: hipblasOperation_t
      m: int
      n: int
      k: int
      A: const hipDoubleComplex *
      lda: int
      tau: const hipDoubleComplex *
      C: hipDoubleComplex *
      ldc: int
      work: hipDoubleComplex *
      lwork: int
      devInfo: int *
  hipsolverDnZunmqr_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      side: hipblasSideMode_t
      trans: hipblasOperation_t
      m: int
      n: int
      k: int
      A: const hipDoubleComplex *
      lda: int
      tau: const hipDoubleComplex *
      C: const hipDoubleComplex *
      ldc: int
      lwork: int *
  hipsolverDnZunmtr:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      side: hipblasSideMode_t
      uplo: hipblasFillMode_t
      trans: hipblasOperation_t
      m: int
      n: int
      A: hipDoubleComplex *
      lda: int
      tau: hipDoubleComplex *
      C: hipDoubleComplex *
      ldc: int
      work: hipDoubleComplex *
      lwork: int
      devInfo: int *
  hipsolverDnZunmtr_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      side: hipblasSideMode_t
      uplo: hipblasFillMode_t
      trans: hipblasOperation_t
      m: int
      n: int
      A: const hipDoubleComplex *
      lda: int
      tau: const hipDoubleComplex *
      C: const hipDoubleComplex *
      ldc: int
      lwork: int *
  hipsolverDorgbr:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      side: hipsolverSideMode_t
      m: int
      n: int
      k: int
      A: double *
      lda: int
      tau: double *
      work: double *
      lwork: int
      devInfo: int *
  hipsolverDorgbr_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      side: hipsolverSideMode_t
      m: int
      n: int
      k: int
      A: double *
      lda: int
      tau: double *
      lwork: int *
  hipsolverDorgqr:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      m: int
      n: int
      k: int
      A: double *
      lda: int
      tau: double *
      work: double *
      lwork: int
      devInfo: int *
  hipsolverDorgqr_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      m: int
      n: int
      k: int
      A: double *
      lda: int
      tau: double *
      lwork: int *
  hipsolverDorgtr:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      uplo: hipsolverFillMode_t
      n: int
      A: double *
      lda: int
      tau: double *
      work: double *
      lwork: int
      devInfo: int *
  hipsolverDorgtr_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      uplo: hipsolverFillMode_t
      n: int
      A: double *
      lda: int
      tau: double *
      lwork: int *
  hipsolverDormqr:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      side: hipsolverSideMode_t
      trans: hipsolverOperation_t
      m: int
      n: int
      k: int
      A: double *
      lda: int
      tau: double *
      C: double *
      ldc: int
      work: double *
      lwork: int
      devInfo: int *
  hipsolverDormqr_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      side: hipsolverSideMode_t
      trans: hipsolverOperation_t
      m: int
      n: int
      k: int
      A: double *
      lda: int
      tau: double *
      C: double *
      ldc: int
      lwork: int *
  hipsolverDormtr:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      side: hipsolverSideMode_t
      uplo: hipsolverFillMode_t
      trans: hipsolverOperation_t
      m: int
      n: int
      A: double *
      lda: int
      tau: double *
      C: double *
      ldc: int
      work: double *
      lwork: int
      devInfo: int *
  hipsolverDormtr_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      side: hipsolverSideMode_t
      uplo: hipsolverFillMode_t
      trans: hipsolverOperation_t
      m: int
      n: int
      A: double *
      lda: int
      tau: double *
      C: double *
      ldc: int
      lwork: int *
  hipsolverDpotrf:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      uplo: hipsolverFillMode_t
      n: int
      A: double *
      lda: int
      work: double *
      lwork: int
      devInfo: int *
  hipsolverDpotrfBatched:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      uplo: hipsolverFillMode_t
      n: int
      A: "double *[]"
      lda: int
      work: double *
      lwork: int
      devInfo: int *
      batch_count: int
  hipsolverDpotrfBatched_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      uplo: hipsolverFillMode_t
      n: int
      A: "double *[]"
      lda: int
      lwork: int *
      batch_count: int
  hipsolverDpotrf_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      uplo: hipsolverFillMode_t
      n: int
      A: double *
      lda: int
      lwork: int *
  hipsolverDpotri:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      uplo: hipsolverFillMode_t
      n: int
      A: double *
      lda: int
      work: double *
      lwork: int
      devInfo: int *
  hipsolverDpotri_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      uplo: hipsolverFillMode_t
      n: int
      A: double *
      lda: int
      lwork: int *
  hipsolverDpotrs:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      uplo: hipsolverFillMode_t
      n: int
      nrhs: int
      A: double *
      lda: int
      B: double *
      ldb: int
      work: double *
      lwork: int
      devInfo: int *
  hipsolverDpotrsBatched:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      uplo: hipsolverFillMode_t
      n: int
      nrhs: int
      A: "double *[]"
      lda: int
      B: "double *[]"
      ldb: int
      work: double *
      lwork: int
      devInfo: int *
      batch_count: int
  hipsolverDpotrsBatched_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      uplo: hipsolverFillMode_t
      n: int
      nrhs: int
      A: "double *[]"
      lda: int
      B: "double *[]"
      ldb: int
      lwork: int *
      batch_count: int
  hipsolverDpotrs_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      uplo: hipsolverFillMode_t
      n: int
      nrhs: int
      A: double *
      lda: int
      B: double *
      ldb: int
      lwork: int *
  hipsolverDsyevd:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      jobz: hipsolverEigMode_t
      uplo: hipsolverFillMode_t
      n: int
      A: double *
      lda: int
      D: double *
      work: double *
      lwork: int
      devInfo: int *
  hipsolverDsyevd_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      jobz: hipsolverEigMode_t
      uplo: hipsolverFillMode_t
      n: int
      A: double *
      lda: int
      D: double *
      lwork: int *
  hipsolverDsyevdx:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      jobz: hipsolverEigMode_t
      range: hipsolverEigRange_t
      uplo: hipblasFillMode_t
      n: int
      A: double *
      lda: int
      vl: double
      vu: double
      il: int
      iu: int
      nev: int *
      W: double *
      work: double *
      lwork: int
      devInfo: int *
  hipsolverDsyevdx_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      jobz: hipsolverEigMode_t
      range: hipsolverEigRange_t
      uplo: hipblasFillMode_t
      n: int
      A: const double *
      lda: int
      vl: double
      vu: double
      il: int
      iu: int
      nev: int *
      W: const double *
      lwork: int *
  hipsolverDsyevj:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      jobz: hipsolverEigMode_t
      uplo: hipsolverFillMode_t
      n: int
      A: double *
      lda: int
      W: double *
      work: double *
      lwork: int
      devInfo: int *
      params: hipsolverSyevjInfo_t
  hipsolverDsyevjBatched:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      jobz: hipsolverEigMode_t
      uplo: hipsolverFillMode_t
      n: int
      A: double *
      lda: int
      W: double *
      work: double *
      lwork: int
      devInfo: int *
      params: hipsolverSyevjInfo_t
      batch_count: int
  hipsolverDsyevjBatched_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      jobz: hipsolverEigMode_t
      uplo: hipsolverFillMode_t
      n: int
      A: double *
      lda: int
      W: double *
      lwork: int *
      params: hipsolverSyevjInfo_t
      batch_count: int
  hipsolverDsyevj_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      jobz: hipsolverEigMode_t
      uplo: hipsolverFillMode_t
      n: int
      A: double *
      lda: int
      W: double *
      lwork: int *
      params: hipsolverSyevjInfo_t
  hipsolverDsygvd:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      itype: hipsolverEigType_t
      jobz: hipsolverEigMode_t
      uplo: hipsolverFillMode_t
      n: int
      A: double *
      lda: int
      B: double *
      ldb: int
      W: double *
      work: double *
      lwork: int
      devInfo: int *
  hipsolverDsygvd_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      itype: hipsolverEigType_t
      jobz: hipsolverEigMode_t
      uplo: hipsolverFillMode_t
      n: int
      A: double *
      lda: int
      B: double *
      ldb: int
      W: double *
      lwork: int *
  hipsolverDsygvdx:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      itype: hipsolverEigType_t
      jobz: hipsolverEigMode_t
      range: hipsolverEigRange_t
      uplo: hipblasFillMode_t
      n: int
      A: double *
      lda: int
      B: double *
      ldb: int
      vl: double
      vu: double
      il: int
      iu: int
      nev: int *
      W: double *
      work: double *
      lwork: int
      devInfo: int *
  hipsolverDsygvdx_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      itype: hipsolverEigType_t
      jobz: hipsolverEigMode_t
      range: hipsolverEigRange_t
      uplo: hipblasFillMode_t
      n: int
      A: const double *
      lda: int
      B: const double *
      ldb: int
      vl: double
      vu: double
      il: int
      iu: int
      nev: int *
      W: const double *
      lwork: int *
  hipsolverDsygvj:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      itype: hipsolverEigType_t
      jobz: hipsolverEigMode_t
      uplo: hipsolverFillMode_t
      n: int
      A: double *
      lda: int
      B: double *
      ldb: int
      W: double *
      work: double *
      lwork: int
      devInfo: int *
      params: hipsolverSyevjInfo_t
  hipsolverDsygvj_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      itype: hipsolverEigType_t
      jobz: hipsolverEigMode_t
      uplo: hipsolverFillMode_t
      n: int
      A: double *
      lda: int
      B: double *
      ldb: int
      W: double *
      lwork: int *
      params: hipsolverSyevjInfo_t
  hipsolverDsytrd:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      uplo: hipsolverFillMode_t
      n: int
      A: double *
      lda: int
      D: double *
      E: double *
      tau: double *
      work: double *
      lwork: int
      devInfo: int *
  hipsolverDsytrd_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      uplo: hipsolverFillMode_t
      n: int
      A: double *
      lda: int
      D: double *
      E: double *
      tau: double *
      lwork: int *
  hipsolverDsytrf:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      uplo: hipsolverFillMode_t
      n: int
      A: double *
      lda: int
      ipiv: int *
      work: double *
      lwork: int
      devInfo: int *
  hipsolverDsytrf_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      n: int
      A: double *
      lda: int
      lwork: int *
  hipsolverGetDeterministicMode:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      mode: hipsolverDeterministicMode_t *
  hipsolverGetStream:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      streamId: hipStream_t *
  hipsolverRfAccessBundledFactorsDevice:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverRfHandle_t
      nnzM: int *
      Mp: int **
      Mi: int **
      Mx: double **
  hipsolverRfAnalyze:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverRfHandle_t
  hipsolverRfBatchAnalyze:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverRfHandle_t
  hipsolverRfBatchRefactor:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverRfHandle_t
  hipsolverRfBatchResetValues:
    result: hipsolverStatus_t
    parameters:
      batchSize: int
      n: int
      nnzA: int
      csrRowPtrA: int *
      csrColIndA: int *
      csrValA_array: "double *[]"
      P: int *
      Q: int *
      handle: hipsolverRfHandle_t
  hipsolverRfBatchSetupHost:
    result: hipsolverStatus_t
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
      handle: hipsolverRfHandle_t
  hipsolverRfBatchSolve:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverRfHandle_t
      P: int *
      Q: int *
      nrhs: int
      Temp: double *
      ldt: int
      XF_array: "double *[]"
      ldxf: int
  hipsolverRfBatchZeroPivot:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverRfHandle_t
      position: int *
  hipsolverRfCreate:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverRfHandle_t *
  hipsolverRfDestroy:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverRfHandle_t
  hipsolverRfExtractBundledFactorsHost:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverRfHandle_t
      h_nnzM: int *
      h_Mp: int **
      h_Mi: int **
      h_Mx: double **
  hipsolverRfExtractSplitFactorsHost:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverRfHandle_t
      h_nnzL: int *
      h_Lp: int **
      h_Li: int **
      h_Lx: double **
      h_nnzU: int *
      h_Up: int **
      h_Ui: int **
      h_Ux: double **
  hipsolverRfGetMatrixFormat:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverRfHandle_t
      format: hipsolverRfMatrixFormat_t *
      diag: hipsolverRfUnitDiagonal_t *
  hipsolverRfGetNumericBoostReport:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverRfHandle_t
      report: hipsolverRfNumericBoostReport_t *
  hipsolverRfGetNumericProperties:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverRfHandle_t
      zero: double *
      boost: double *
  hipsolverRfGetResetValuesFastMode:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverRfHandle_t
      fastMode: hipsolverRfResetValuesFastMode_t *
  hipsolverRfGet_Algs:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverRfHandle_t
      fact_alg: hipsolverRfFactorization_t *
      solve_alg: hipsolverRfTriangularSolve_t *
  hipsolverRfRefactor:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverRfHandle_t
  hipsolverRfResetValues:
    result: hipsolverStatus_t
    parameters:
      n: int
      nnzA: int
      csrRowPtrA: int *
      csrColIndA: int *
      csrValA: double *
      P: int *
      Q: int *
      handle: hipsolverRfHandle_t
  hipsolverRfSetAlgs:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverRfHandle_t
      fact_alg: hipsolverRfFactorization_t
      solve_alg: hipsolverRfTriangularSolve_t
  hipsolverRfSetMatrixFormat:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverRfHandle_t
      format: hipsolverRfMatrixFormat_t
      diag: hipsolverRfUnitDiagonal_t
  hipsolverRfSetNumericProperties:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverRfHandle_t
      effective_zero: double
      boost_val: double
  hipsolverRfSetResetValuesFastMode:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverRfHandle_t
      fastMode: hipsolverRfResetValuesFastMode_t
  hipsolverRfSetupDevice:
    result: hipsolverStatus_t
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
      handle: hipsolverRfHandle_t
  hipsolverRfSetupHost:
    result: hipsolverStatus_t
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
      handle: hipsolverRfHandle_t
  hipsolverRfSolve:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverRfHandle_t
      P: int *
      Q: int *
      nrhs: int
      Temp: double *
      ldt: int
      XF: double *
      ldxf: int
  hipsolverSSgels:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      m: int
      n: int
      nrhs: int
      A: float *
      lda: int
      B: float *
      ldb: int
      X: float *
      ldx: int
      work: void *
      lwork: size_t
      niters: int *
      devInfo: int *
  hipsolverSSgels_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      m: int
      n: int
      nrhs: int
      A: float *
      lda: int
      B: float *
      ldb: int
      X: float *
      ldx: int
      lwork: size_t *
  hipsolverSSgesv:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      n: int
      nrhs: int
      A: float *
      lda: int
      devIpiv: int *
      B: float *
      ldb: int
      X: float *
      ldx: int
      work: void *
      lwork: size_t
      niters: int *
      devInfo: int *
  hipsolverSSgesv_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      n: int
      nrhs: int
      A: float *
      lda: int
      devIpiv: int *
      B: float *
      ldb: int
      X: float *
      ldx: int
      lwork: size_t *
  hipsolverSetDeterministicMode:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      mode: hipsolverDeterministicMode_t
  hipsolverSetStream:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      streamId: hipStream_t
  hipsolverSgebrd:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      m: int
      n: int
      A: float *
      lda: int
      D: float *
      E: float *
      tauq: float *
      taup: float *
      work: float *
      lwork: int
      devInfo: int *
  hipsolverSgebrd_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      m: int
      n: int
      lwork: int *
  hipsolverSgeqrf:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      m: int
      n: int
      A: float *
      lda: int
      tau: float *
      work: float *
      lwork: int
      devInfo: int *
  hipsolverSgeqrf_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      m: int
      n: int
      A: float *
      lda: int
      lwork: int *
  hipsolverSgesvd:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      jobu: signed char
      jobv: signed char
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
      rwork: float *
      devInfo: int *
  hipsolverSgesvd_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      jobu: signed char
      jobv: signed char
      m: int
      n: int
      lwork: int *
  hipsolverSgesvdj:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      jobz: hipsolverEigMode_t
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
      devInfo: int *
      params: hipsolverGesvdjInfo_t
  hipsolverSgesvdjBatched:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      jobz: hipsolverEigMode_t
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
      devInfo: int *
      params: hipsolverGesvdjInfo_t
      batch_count: int
  hipsolverSgesvdjBatched_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      jobz: hipsolverEigMode_t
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
      params: hipsolverGesvdjInfo_t
      batch_count: int
  hipsolverSgesvdj_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      jobz: hipsolverEigMode_t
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
      params: hipsolverGesvdjInfo_t
  hipsolverSgetrf:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      m: int
      n: int
      A: float *
      lda: int
      work: float *
      lwork: int
      devIpiv: int *
      devInfo: int *
  hipsolverSgetrf_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      m: int
      n: int
      A: float *
      lda: int
      lwork: int *
  hipsolverSgetrs:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      trans: hipsolverOperation_t
      n: int
      nrhs: int
      A: float *
      lda: int
      devIpiv: int *
      B: float *
      ldb: int
      work: float *
      lwork: int
      devInfo: int *
  hipsolverSgetrs_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      trans: hipsolverOperation_t
      n: int
      nrhs: int
      A: float *
      lda: int
      devIpiv: int *
      B: float *
      ldb: int
      lwork: int *
  hipsolverSorgbr:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      side: hipsolverSideMode_t
      m: int
      n: int
      k: int
      A: float *
      lda: int
      tau: float *
      work: float *
      lwork: int
      devInfo: int *
  hipsolverSorgbr_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      side: hipsolverSideMode_t
      m: int
      n: int
      k: int
      A: float *
      lda: int
      tau: float *
      lwork: int *
  hipsolverSorgqr:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      m: int
      n: int
      k: int
      A: float *
      lda: int
      tau: float *
      work: float *
      lwork: int
      devInfo: int *
  hipsolverSorgqr_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      m: int
      n: int
      k: int
      A: float *
      lda: int
      tau: float *
      lwork: int *
  hipsolverSorgtr:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      uplo: hipsolverFillMode_t
      n: int
      A: float *
      lda: int
      tau: float *
      work: float *
      lwork: int
      devInfo: int *
  hipsolverSorgtr_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      uplo: hipsolverFillMode_t
      n: int
      A: float *
      lda: int
      tau: float *
      lwork: int *
  hipsolverSormqr:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      side: hipsolverSideMode_t
      trans: hipsolverOperation_t
      m: int
      n: int
      k: int
      A: float *
      lda: int
      tau: float *
      C: float *
      ldc: int
      work: float *
      lwork: int
      devInfo: int *
  hipsolverSormqr_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      side: hipsolverSideMode_t
      trans: hipsolverOperation_t
      m: int
      n: int
      k: int
      A: float *
      lda: int
      tau: float *
      C: float *
      ldc: int
      lwork: int *
  hipsolverSormtr:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      side: hipsolverSideMode_t
      uplo: hipsolverFillMode_t
      trans: hipsolverOperation_t
      m: int
      n: int
      A: float *
      lda: int
      tau: float *
      C: float *
      ldc: int
      work: float *
      lwork: int
      devInfo: int *
  hipsolverSormtr_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      side: hipsolverSideMode_t
      uplo: hipsolverFillMode_t
      trans: hipsolverOperation_t
      m: int
      n: int
      A: float *
      lda: int
      tau: float *
      C: float *
      ldc: int
      lwork: int *
  hipsolverSpCcsrlsvqr:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverSpHandle_t
      n: int
      nnz: int
      descrA: const hipsparseMatDescr_t
      csrVal: const hipFloatComplex *
      csrRowPts: const int *
      csrColInd: const int *
      b: const hipFloatComplex *
      tolerance: double
      reorder: int
      x: hipFloatComplex *
      singularity: int *
  hipsolverSpCreate:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverSpHandle_t *
  hipsolverSpDcsrlsvchol:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverSpHandle_t
      n: int
      nnzA: int
      descrA: const hipsparseMatDescr_t
      csrVal: const double *
      csrRowPtr: const int *
      csrColInd: const int *
      b: const double *
      tolerance: double
      reorder: int
      x: double *
      singularity: int *
  hipsolverSpDcsrlsvcholHost:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverSpHandle_t
      n: int
      nnzA: int
      descrA: const hipsparseMatDescr_t
      csrVal: const double *
      csrRowPtr: const int *
      csrColInd: const int *
      b: const double *
      tolerance: double
      reorder: int
      x: double *
      singularity: int *
  hipsolverSpDcsrlsvqr:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverSpHandle_t
      n: int
      nnz: int
      descrA: const hipsparseMatDescr_t
      csrVal: const double *
      csrRowPts: const int *
      csrColInd: const int *
      b: const double *
      tolerance: double
      reorder: int
      x: double *
      singularity: int *
  hipsolverSpDestroy:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverSpHandle_t
  hipsolverSpScsrlsvchol:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverSpHandle_t
      n: int
      nnzA: int
      descrA: const hipsparseMatDescr_t
      csrVal: const float *
      csrRowPtr: const int *
      csrColInd: const int *
      b: const float *
      tolerance: float
      reorder: int
      x: float *
      singularity: int *
  hipsolverSpScsrlsvcholHost:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverSpHandle_t
      n: int
      nnzA: int
      descrA: const hipsparseMatDescr_t
      csrVal: const float *
      csrRowPtr: const int *
      csrColInd: const int *
      b: const float *
      tolerance: float
      reorder: int
      x: float *
      singularity: int *
  hipsolverSpScsrlsvqr:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverSpHandle_t
      n: int
      nnz: int
      descrA: const hipsparseMatDescr_t
      csrVal: const float *
      csrRowPts: const int *
      csrColInd: const int *
      b: const float *
      tolerance: double
      reorder: int
      x: float *
      singularity: int *
  hipsolverSpSetStream:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverSpHandle_t
      streamId: hipStream_t
  hipsolverSpZcsrlsvqr:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverSpHandle_t
      n: int
      nnz: int
      descrA: const hipsparseMatDescr_t
      csrVal: const hipDoubleComplex *
      csrRowPts: const int *
      csrColInd: const int *
      b: const hipDoubleComplex *
      tolerance: double
      reorder: int
      x: hipDoubleComplex *
      singularity: int *
  hipsolverSpotrf:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      uplo: hipsolverFillMode_t
      n: int
      A: float *
      lda: int
      work: float *
      lwork: int
      devInfo: int *
  hipsolverSpotrfBatched:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      uplo: hipsolverFillMode_t
      n: int
      A: "float *[]"
      lda: int
      work: float *
      lwork: int
      devInfo: int *
      batch_count: int
  hipsolverSpotrfBatched_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      uplo: hipsolverFillMode_t
      n: int
      A: "float *[]"
      lda: int
      lwork: int *
      batch_count: int
  hipsolverSpotrf_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      uplo: hipsolverFillMode_t
      n: int
      A: float *
      lda: int
      lwork: int *
  hipsolverSpotri:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      uplo: hipsolverFillMode_t
      n: int
      A: float *
      lda: int
      work: float *
      lwork: int
      devInfo: int *
  hipsolverSpotri_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      uplo: hipsolverFillMode_t
      n: int
      A: float *
      lda: int
      lwork: int *
  hipsolverSpotrs:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      uplo: hipsolverFillMode_t
      n: int
      nrhs: int
      A: float *
      lda: int
      B: float *
      ldb: int
      work: float *
      lwork: int
      devInfo: int *
  hipsolverSpotrsBatched:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      uplo: hipsolverFillMode_t
      n: int
      nrhs: int
      A: "float *[]"
      lda: int
      B: "float *[]"
      ldb: int
      work: float *
      lwork: int
      devInfo: int *
      batch_count: int
  hipsolverSpotrsBatched_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      uplo: hipsolverFillMode_t
      n: int
      nrhs: int
      A: "float *[]"
      lda: int
      B: "float *[]"
      ldb: int
      lwork: int *
      batch_count: int
  hipsolverSpotrs_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      uplo: hipsolverFillMode_t
      n: int
      nrhs: int
      A: float *
      lda: int
      B: float *
      ldb: int
      lwork: int *
  hipsolverSsyevd:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      jobz: hipsolverEigMode_t
      uplo: hipsolverFillMode_t
      n: int
      A: float *
      lda: int
      D: float *
      work: float *
      lwork: int
      devInfo: int *
  hipsolverSsyevd_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      jobz: hipsolverEigMode_t
      uplo: hipsolverFillMode_t
      n: int
      A: float *
      lda: int
      D: float *
      lwork: int *
  hipsolverSsyevdx:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      jobz: hipsolverEigMode_t
      range: hipsolverEigRange_t
      uplo: hipblasFillMode_t
      n: int
      A: float *
      lda: int
      vl: float
      vu: float
      il: int
      iu: int
      nev: int *
      W: float *
      work: float *
      lwork: int
      devInfo: int *
  hipsolverSsyevdx_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      jobz: hipsolverEigMode_t
      range: hipsolverEigRange_t
      uplo: hipblasFillMode_t
      n: int
      A: const float *
      lda: int
      vl: float
      vu: float
      il: int
      iu: int
      nev: int *
      W: const float *
      lwork: int *
  hipsolverSsyevj:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      jobz: hipsolverEigMode_t
      uplo: hipsolverFillMode_t
      n: int
      A: float *
      lda: int
      W: float *
      work: float *
      lwork: int
      devInfo: int *
      params: hipsolverSyevjInfo_t
  hipsolverSsyevjBatched:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      jobz: hipsolverEigMode_t
      uplo: hipsolverFillMode_t
      n: int
      A: float *
      lda: int
      W: float *
      work: float *
      lwork: int
      devInfo: int *
      params: hipsolverSyevjInfo_t
      batch_count: int
  hipsolverSsyevjBatched_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      jobz: hipsolverEigMode_t
      uplo: hipsolverFillMode_t
      n: int
      A: float *
      lda: int
      W: float *
      lwork: int *
      params: hipsolverSyevjInfo_t
      batch_count: int
  hipsolverSsyevj_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      jobz: hipsolverEigMode_t
      uplo: hipsolverFillMode_t
      n: int
      A: float *
      lda: int
      W: float *
      lwork: int *
      params: hipsolverSyevjInfo_t
  hipsolverSsygvd:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      itype: hipsolverEigType_t
      jobz: hipsolverEigMode_t
      uplo: hipsolverFillMode_t
      n: int
      A: float *
      lda: int
      B: float *
      ldb: int
      W: float *
      work: float *
      lwork: int
      devInfo: int *
  hipsolverSsygvd_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      itype: hipsolverEigType_t
      jobz: hipsolverEigMode_t
      uplo: hipsolverFillMode_t
      n: int
      A: float *
      lda: int
      B: float *
      ldb: int
      W: float *
      lwork: int *
  hipsolverSsygvdx:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      itype: hipsolverEigType_t
      jobz: hipsolverEigMode_t
      range: hipsolverEigRange_t
      uplo: hipblasFillMode_t
      n: int
      A: float *
      lda: int
      B: float *
      ldb: int
      vl: float
      vu: float
      il: int
      iu: int
      nev: int *
      W: float *
      work: float *
      lwork: int
      devInfo: int *
  hipsolverSsygvdx_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      itype: hipsolverEigType_t
      jobz: hipsolverEigMode_t
      range: hipsolverEigRange_t
      uplo: hipblasFillMode_t
      n: int
      A: const float *
      lda: int
      B: const float *
      ldb: int
      vl: float
      vu: float
      il: int
      iu: int
      nev: int *
      W: const float *
      lwork: int *
  hipsolverSsygvj:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      itype: hipsolverEigType_t
      jobz: hipsolverEigMode_t
      uplo: hipsolverFillMode_t
      n: int
      A: float *
      lda: int
      B: float *
      ldb: int
      W: float *
      work: float *
      lwork: int
      devInfo: int *
      params: hipsolverSyevjInfo_t
  hipsolverSsygvj_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      itype: hipsolverEigType_t
      jobz: hipsolverEigMode_t
      uplo: hipsolverFillMode_t
      n: int
      A: float *
      lda: int
      B: float *
      ldb: int
      W: float *
      lwork: int *
      params: hipsolverSyevjInfo_t
  hipsolverSsytrd:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      uplo: hipsolverFillMode_t
      n: int
      A: float *
      lda: int
      D: float *
      E: float *
      tau: float *
      work: float *
      lwork: int
      devInfo: int *
  hipsolverSsytrd_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      uplo: hipsolverFillMode_t
      n: int
      A: float *
      lda: int
      D: float *
      E: float *
      tau: float *
      lwork: int *
  hipsolverSsytrf:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      uplo: hipsolverFillMode_t
      n: int
      A: float *
      lda: int
      ipiv: int *
      work: float *
      lwork: int
      devInfo: int *
  hipsolverSsytrf_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      n: int
      A: float *
      lda: int
      lwork: int *
  hipsolverXgesvdjGetResidual:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      info: hipsolverGesvdjInfo_t
      residual: double *
  hipsolverXgesvdjGetSweeps:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      info: hipsolverGesvdjInfo_t
      executed_sweeps: int *
  hipsolverXgesvdjSetMaxSweeps:
    result: hipsolverStatus_t
    parameters:
      info: hipsolverGesvdjInfo_t
      max_sweeps: int
  hipsolverXgesvdjSetSortEig:
    result: hipsolverStatus_t
    parameters:
      info: hipsolverGesvdjInfo_t
      sort_eig: int
  hipsolverXgesvdjSetTolerance:
    result: hipsolverStatus_t
    parameters:
      info: hipsolverGesvdjInfo_t
      tolerance: double
  hipsolverXsyevjGetResidual:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      info: hipsolverSyevjInfo_t
      residual: double *
  hipsolverXsyevjGetSweeps:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      info: hipsolverSyevjInfo_t
      executed_sweeps: int *
  hipsolverXsyevjSetMaxSweeps:
    result: hipsolverStatus_t
    parameters:
      info: hipsolverSyevjInfo_t
      max_sweeps: int
  hipsolverXsyevjSetSortEig:
    result: hipsolverStatus_t
    parameters:
      info: hipsolverSyevjInfo_t
      sort_eig: int
  hipsolverXsyevjSetTolerance:
    result: hipsolverStatus_t
    parameters:
      info: hipsolverSyevjInfo_t
      tolerance: double
  hipsolverZZgels:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      m: int
      n: int
      nrhs: int
      A: hipDoubleComplex *
      lda: int
      B: hipDoubleComplex *
      ldb: int
      X: hipDoubleComplex *
      ldx: int
      work: void *
      lwork: size_t
      niters: int *
      devInfo: int *
  hipsolverZZgels_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      m: int
      n: int
      nrhs: int
      A: hipDoubleComplex *
      lda: int
      B: hipDoubleComplex *
      ldb: int
      X: hipDoubleComplex *
      ldx: int
      lwork: size_t *
  hipsolverZZgesv:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      n: int
      nrhs: int
      A: hipDoubleComplex *
      lda: int
      devIpiv: int *
      B: hipDoubleComplex *
      ldb: int
      X: hipDoubleComplex *
      ldx: int
      work: void *
      lwork: size_t
      niters: int *
      devInfo: int *
  hipsolverZZgesv_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      n: int
      nrhs: int
      A: hipDoubleComplex *
      lda: int
      devIpiv: int *
      B: hipDoubleComplex *
      ldb: int
      X: hipDoubleComplex *
      ldx: int
      lwork: size_t *
  hipsolverZgebrd:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      m: int
      n: int
      A: hipDoubleComplex *
      lda: int
      D: double *
      E: double *
      tauq: hipDoubleComplex *
      taup: hipDoubleComplex *
      work: hipDoubleComplex *
      lwork: int
      devInfo: int *
  hipsolverZgebrd_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      m: int
      n: int
      lwork: int *
  hipsolverZgeqrf:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      m: int
      n: int
      A: hipDoubleComplex *
      lda: int
      tau: hipDoubleComplex *
      work: hipDoubleComplex *
      lwork: int
      devInfo: int *
  hipsolverZgeqrf_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      m: int
      n: int
      A: hipDoubleComplex *
      lda: int
      lwork: int *
  hipsolverZgesvd:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      jobu: signed char
      jobv: signed char
      m: int
      n: int
      A: hipDoubleComplex *
      lda: int
      S: double *
      U: hipDoubleComplex *
      ldu: int
      V: hipDoubleComplex *
      ldv: int
      work: hipDoubleComplex *
      lwork: int
      rwork: double *
      devInfo: int *
  hipsolverZgesvd_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      jobu: signed char
      jobv: signed char
      m: int
      n: int
      lwork: int *
  hipsolverZgesvdj:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      jobz: hipsolverEigMode_t
      econ: int
      m: int
      n: int
      A: hipDoubleComplex *
      lda: int
      S: double *
      U: hipDoubleComplex *
      ldu: int
      V: hipDoubleComplex *
      ldv: int
      work: hipDoubleComplex *
      lwork: int
      devInfo: int *
      params: hipsolverGesvdjInfo_t
  hipsolverZgesvdjBatched:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      jobz: hipsolverEigMode_t
      m: int
      n: int
      A: hipDoubleComplex *
      lda: int
      S: double *
      U: hipDoubleComplex *
      ldu: int
      V: hipDoubleComplex *
      ldv: int
      work: hipDoubleComplex *
      lwork: int
      devInfo: int *
      params: hipsolverGesvdjInfo_t
      batch_count: int
  hipsolverZgesvdjBatched_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      jobz: hipsolverEigMode_t
      m: int
      n: int
      A: const hipDoubleComplex *
      lda: int
      S: const double *
      U: const hipDoubleComplex *
      ldu: int
      V: const hipDoubleComplex *
      ldv: int
      lwork: int *
      params: hipsolverGesvdjInfo_t
      batch_count: int
  hipsolverZgesvdj_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      jobz: hipsolverEigMode_t
      econ: int
      m: int
      n: int
      A: const hipDoubleComplex *
      lda: int
      S: const double *
      U: const hipDoubleComplex *
      ldu: int
      V: const hipDoubleComplex *
      ldv: int
      lwork: int *
      params: hipsolverGesvdjInfo_t
  hipsolverZgetrf:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      m: int
      n: int
      A: hipDoubleComplex *
      lda: int
      work: hipDoubleComplex *
      lwork: int
      devIpiv: int *
      devInfo: int *
  hipsolverZgetrf_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      m: int
      n: int
      A: hipDoubleComplex *
      lda: int
      lwork: int *
  hipsolverZgetrs:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      trans: hipsolverOperation_t
      n: int
      nrhs: int
      A: hipDoubleComplex *
      lda: int
      devIpiv: int *
      B: hipDoubleComplex *
      ldb: int
      work: hipDoubleComplex *
      lwork: int
      devInfo: int *
  hipsolverZgetrs_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      trans: hipsolverOperation_t
      n: int
      nrhs: int
      A: hipDoubleComplex *
      lda: int
      devIpiv: int *
      B: hipDoubleComplex *
      ldb: int
      lwork: int *
  hipsolverZheevd:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      jobz: hipsolverEigMode_t
      uplo: hipsolverFillMode_t
      n: int
      A: hipDoubleComplex *
      lda: int
      D: double *
      work: hipDoubleComplex *
      lwork: int
      devInfo: int *
  hipsolverZheevd_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      jobz: hipsolverEigMode_t
      uplo: hipsolverFillMode_t
      n: int
      A: hipDoubleComplex *
      lda: int
      D: double *
      lwork: int *
  hipsolverZheevdx:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      jobz: hipsolverEigMode_t
      range: hipsolverEigRange_t
      uplo: hipblasFillMode_t
      n: int
      A: hipDoubleComplex *
      lda: int
      vl: double
      vu: double
      il: int
      iu: int
      nev: int *
      W: double *
      work: hipDoubleComplex *
      lwork: int
      devInfo: int *
  hipsolverZheevdx_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      jobz: hipsolverEigMode_t
      range: hipsolverEigRange_t
      uplo: hipblasFillMode_t
      n: int
      A: const hipDoubleComplex *
      lda: int
      vl: double
      vu: double
      il: int
      iu: int
      nev: int *
      W: const double *
      lwork: int *
  hipsolverZheevj:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      jobz: hipsolverEigMode_t
      uplo: hipsolverFillMode_t
      n: int
      A: hipDoubleComplex *
      lda: int
      W: double *
      work: hipDoubleComplex *
      lwork: int
      devInfo: int *
      params: hipsolverSyevjInfo_t
  hipsolverZheevjBatched:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      jobz: hipsolverEigMode_t
      uplo: hipsolverFillMode_t
      n: int
      A: hipDoubleComplex *
      lda: int
      W: double *
      work: hipDoubleComplex *
      lwork: int
      devInfo: int *
      params: hipsolverSyevjInfo_t
      batch_count: int
  hipsolverZheevjBatched_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      jobz: hipsolverEigMode_t
      uplo: hipsolverFillMode_t
      n: int
      A: hipDoubleComplex *
      lda: int
      W: double *
      lwork: int *
      params: hipsolverSyevjInfo_t
      batch_count: int
  hipsolverZheevj_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      jobz: hipsolverEigMode_t
      uplo: hipsolverFillMode_t
      n: int
      A: hipDoubleComplex *
      lda: int
      W: double *
      lwork: int *
      params: hipsolverSyevjInfo_t
  hipsolverZhegvd:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      itype: hipsolverEigType_t
      jobz: hipsolverEigMode_t
      uplo: hipsolverFillMode_t
      n: int
      A: hipDoubleComplex *
      lda: int
      B: hipDoubleComplex *
      ldb: int
      W: double *
      work: hipDoubleComplex *
      lwork: int
      devInfo: int *
  hipsolverZhegvd_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      itype: hipsolverEigType_t
      jobz: hipsolverEigMode_t
      uplo: hipsolverFillMode_t
      n: int
      A: hipDoubleComplex *
      lda: int
      B: hipDoubleComplex *
      ldb: int
      W: double *
      lwork: int *
  hipsolverZhegvdx:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      itype: hipsolverEigType_t
      jobz: hipsolverEigMode_t
      range: hipsolverEigRange_t
      uplo: hipblasFillMode_t
      n: int
      A: hipDoubleComplex *
      lda: int
      B: hipDoubleComplex *
      ldb: int
      vl: double
      vu: double
      il: int
      iu: int
      nev: int *
      W: double *
      work: hipDoubleComplex *
      lwork: int
      devInfo: int *
  hipsolverZhegvdx_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      itype: hipsolverEigType_t
      jobz: hipsolverEigMode_t
      range: hipsolverEigRange_t
      uplo: hipblasFillMode_t
      n: int
      A: const hipDoubleComplex *
      lda: int
      B: const hipDoubleComplex *
      ldb: int
      vl: double
      vu: double
      il: int
      iu: int
      nev: int *
      W: const double *
      lwork: int *
  hipsolverZhegvj:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      itype: hipsolverEigType_t
      jobz: hipsolverEigMode_t
      uplo: hipsolverFillMode_t
      n: int
      A: hipDoubleComplex *
      lda: int
      B: hipDoubleComplex *
      ldb: int
      W: double *
      work: hipDoubleComplex *
      lwork: int
      devInfo: int *
      params: hipsolverSyevjInfo_t
  hipsolverZhegvj_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      itype: hipsolverEigType_t
      jobz: hipsolverEigMode_t
      uplo: hipsolverFillMode_t
      n: int
      A: hipDoubleComplex *
      lda: int
      B: hipDoubleComplex *
      ldb: int
      W: double *
      lwork: int *
      params: hipsolverSyevjInfo_t
  hipsolverZhetrd:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      uplo: hipsolverFillMode_t
      n: int
      A: hipDoubleComplex *
      lda: int
      D: double *
      E: double *
      tau: hipDoubleComplex *
      work: hipDoubleComplex *
      lwork: int
      devInfo: int *
  hipsolverZhetrd_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      uplo: hipsolverFillMode_t
      n: int
      A: hipDoubleComplex *
      lda: int
      D: double *
      E: double *
      tau: hipDoubleComplex *
      lwork: int *
  hipsolverZpotrf:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      uplo: hipsolverFillMode_t
      n: int
      A: hipDoubleComplex *
      lda: int
      work: hipDoubleComplex *
      lwork: int
      devInfo: int *
  hipsolverZpotrfBatched:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      uplo: hipsolverFillMode_t
      n: int
      A: "hipDoubleComplex *[]"
      lda: int
      work: hipDoubleComplex *
      lwork: int
      devInfo: int *
      batch_count: int
  hipsolverZpotrfBatched_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      uplo: hipsolverFillMode_t
      n: int
      A: "hipDoubleComplex *[]"
      lda: int
      lwork: int *
      batch_count: int
  hipsolverZpotrf_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      uplo: hipsolverFillMode_t
      n: int
      A: hipDoubleComplex *
      lda: int
      lwork: int *
  hipsolverZpotri:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      uplo: hipsolverFillMode_t
      n: int
      A: hipDoubleComplex *
      lda: int
      work: hipDoubleComplex *
      lwork: int
      devInfo: int *
  hipsolverZpotri_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      uplo: hipsolverFillMode_t
      n: int
      A: hipDoubleComplex *
      lda: int
      lwork: int *
  hipsolverZpotrs:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      uplo: hipsolverFillMode_t
      n: int
      nrhs: int
      A: hipDoubleComplex *
      lda: int
      B: hipDoubleComplex *
      ldb: int
      work: hipDoubleComplex *
      lwork: int
      devInfo: int *
  hipsolverZpotrsBatched:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      uplo: hipsolverFillMode_t
      n: int
      nrhs: int
      A: "hipDoubleComplex *[]"
      lda: int
      B: "hipDoubleComplex *[]"
      ldb: int
      work: hipDoubleComplex *
      lwork: int
      devInfo: int *
      batch_count: int
  hipsolverZpotrsBatched_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      uplo: hipsolverFillMode_t
      n: int
      nrhs: int
      A: "hipDoubleComplex *[]"
      lda: int
      B: "hipDoubleComplex *[]"
      ldb: int
      lwork: int *
      batch_count: int
  hipsolverZpotrs_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      uplo: hipsolverFillMode_t
      n: int
      nrhs: int
      A: hipDoubleComplex *
      lda: int
      B: hipDoubleComplex *
      ldb: int
      lwork: int *
  hipsolverZsytrf:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      uplo: hipsolverFillMode_t
      n: int
      A: hipDoubleComplex *
      lda: int
      ipiv: int *
      work: hipDoubleComplex *
      lwork: int
      devInfo: int *
  hipsolverZsytrf_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      n: int
      A: hipDoubleComplex *
      lda: int
      lwork: int *
  hipsolverZungbr:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      side: hipsolverSideMode_t
      m: int
      n: int
      k: int
      A: hipDoubleComplex *
      lda: int
      tau: hipDoubleComplex *
      work: hipDoubleComplex *
      lwork: int
      devInfo: int *
  hipsolverZungbr_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      side: hipsolverSideMode_t
      m: int
      n: int
      k: int
      A: hipDoubleComplex *
      lda: int
      tau: hipDoubleComplex *
      lwork: int *
  hipsolverZungqr:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      m: int
      n: int
      k: int
      A: hipDoubleComplex *
      lda: int
      tau: hipDoubleComplex *
      work: hipDoubleComplex *
      lwork: int
      devInfo: int *
  hipsolverZungqr_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      m: int
      n: int
      k: int
      A: hipDoubleComplex *
      lda: int
      tau: hipDoubleComplex *
      lwork: int *
  hipsolverZungtr:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      uplo: hipsolverFillMode_t
      n: int
      A: hipDoubleComplex *
      lda: int
      tau: hipDoubleComplex *
      work: hipDoubleComplex *
      lwork: int
      devInfo: int *
  hipsolverZungtr_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      uplo: hipsolverFillMode_t
      n: int
      A: hipDoubleComplex *
      lda: int
      tau: hipDoubleComplex *
      lwork: int *
  hipsolverZunmqr:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      side: hipsolverSideMode_t
      trans: hipsolverOperation_t
      m: int
      n: int
      k: int
      A: hipDoubleComplex *
      lda: int
      tau: hipDoubleComplex *
      C: hipDoubleComplex *
      ldc: int
      work: hipDoubleComplex *
      lwork: int
      devInfo: int *
  hipsolverZunmqr_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      side: hipsolverSideMode_t
      trans: hipsolverOperation_t
      m: int
      n: int
      k: int
      A: hipDoubleComplex *
      lda: int
      tau: hipDoubleComplex *
      C: hipDoubleComplex *
      ldc: int
      lwork: int *
  hipsolverZunmtr:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      side: hipsolverSideMode_t
      uplo: hipsolverFillMode_t
      trans: hipsolverOperation_t
      m: int
      n: int
      A: hipDoubleComplex *
      lda: int
      tau: hipDoubleComplex *
      C: hipDoubleComplex *
      ldc: int
      work: hipDoubleComplex *
      lwork: int
      devInfo: int *
  hipsolverZunmtr_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      side: hipsolverSideMode_t
      uplo: hipsolverFillMode_t
      trans: hipsolverOperation_t
      m: int
      n: int
      A: hipDoubleComplex *
      lda: int
      tau: hipDoubleComplex *
      C: hipDoubleComplex *
      ldc: int
      lwork: int *
...
