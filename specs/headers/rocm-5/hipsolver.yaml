format: 1
base: "ed45c6c99745dc60"
library: hipsolver
release: "1.7.0"
enums:
  hipsolverFillMode_t:
    spelling: hipsolverFillMode_t
    members:
      HIPSOLVER_FILL_MODE_UPPER: 121
      HIPSOLVER_FILL_MODE_LOWER: 122
  hipsolverOperation_t:
    spelling: hipsolverOperation_t
    members:
      HIPSOLVER_OP_N: 111
      HIPSOLVER_OP_T: 112
      HIPSOLVER_OP_C: 113
  hipsolverSideMode_t:
    spelling: hipsolverSideMode_t
    members:
      HIPSOLVER_SIDE_LEFT: 141
      HIPSOLVER_SIDE_RIGHT: 142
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
functions:
  hipsolverDnCgetrs:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      trans: hipsolverOperation_t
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
      uplo: hipsolverFillMode_t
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
      uplo: hipsolverFillMode_t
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
      uplo: hipsolverFillMode_t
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
      uplo: hipsolverFillMode_t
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
      uplo: hipsolverFillMode_t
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
  hipsolverDnCheevjBatched_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverDnHandle_t
      jobz: hipsolverEigMode_t
      uplo: hipsolverFillMode_t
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
      uplo: hipsolverFillMode_t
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
  hipsolverDnChegvd_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      itype: hipsolverEigType_t
      jobz: hipsolverEigMode_t
      uplo: hipsolverFillMode_t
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
      uplo: hipsolverFillMode_t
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
      uplo: hipsolverFillMode_t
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
  hipsolverDnChegvj_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverDnHandle_t
      itype: hipsolverEigType_t
      jobz: hipsolverEigMode_t
      uplo: hipsolverFillMode_t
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
  hipsolverDnChetrd_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      uplo: hipsolverFillMode_t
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
      uplo: hipsolverFillMode_t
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
      uplo: hipsolverFillMode_t
      n: int
      A: "hipFloatComplex *[]"
      lda: int
      devInfo: int *
      batch_count: int
  hipsolverDnCpotrf_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      uplo: hipsolverFillMode_t
      n: int
      A: hipFloatComplex *
      lda: int
      lwork: int *
  hipsolverDnCpotri:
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
  hipsolverDnCpotri_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      uplo: hipsolverFillMode_t
      n: int
      A: hipFloatComplex *
      lda: int
      lwork: int *
  hipsolverDnCpotrs:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      uplo: hipsolverFillMode_t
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
      uplo: hipsolverFillMode_t
      n: int
      nrhs: int
      A: "hipFloatComplex *[]"
      lda: int
      B: "hipFloatComplex *[]"
      ldb: int
      devInfo: int *
      batch_count: int
  hipsolverDnCsytrf:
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
  hipsolverDnCungbr:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      side: hipsolverSideMode_t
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
      side: hipsolverSideMode_t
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
      uplo: hipsolverFillMode_t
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
      uplo: hipsolverFillMode_t
      n: int
      A: const hipFloatComplex *
      lda: int
      tau: const hipFloatComplex *
      lwork: int *
  hipsolverDnCunmqr:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      side: hipsolverSideMode_t
      trans: hipsolverOperation_t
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
      side: hipsolverSideMode_t
      trans: hipsolverOperation_t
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
  hipsolverDnCunmtr_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      side: hipsolverSideMode_t
      uplo: hipsolverFillMode_t
      trans: hipsolverOperation_t
      m: int
      n: int
      A: const hipFloatComplex *
      lda: int
      tau: const hipFloatComplex *
      C: const hipFloatComplex *
      ldc: int
      lwork: int *
  hipsolverDnDgetrs:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      trans: hipsolverOperation_t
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
      side: hipsolverSideMode_t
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
      side: hipsolverSideMode_t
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
      uplo: hipsolverFillMode_t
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
      uplo: hipsolverFillMode_t
      n: int
      A: const double *
      lda: int
      tau: const double *
      lwork: int *
  hipsolverDnDormqr:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      side: hipsolverSideMode_t
      trans: hipsolverOperation_t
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
      side: hipsolverSideMode_t
      trans: hipsolverOperation_t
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
  hipsolverDnDormtr_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      side: hipsolverSideMode_t
      uplo: hipsolverFillMode_t
      trans: hipsolverOperation_t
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
      uplo: hipsolverFillMode_t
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
      uplo: hipsolverFillMode_t
      n: int
      A: "double *[]"
      lda: int
      devInfo: int *
      batch_count: int
  hipsolverDnDpotrf_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      uplo: hipsolverFillMode_t
      n: int
      A: double *
      lda: int
      lwork: int *
  hipsolverDnDpotri:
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
  hipsolverDnDpotri_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      uplo: hipsolverFillMode_t
      n: int
      A: double *
      lda: int
      lwork: int *
  hipsolverDnDpotrs:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      uplo: hipsolverFillMode_t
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
      uplo: hipsolverFillMode_t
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
      uplo: hipsolverFillMode_t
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
      uplo: hipsolverFillMode_t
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
      uplo: hipsolverFillMode_t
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
      uplo: hipsolverFillMode_t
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
      uplo: hipsolverFillMode_t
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
  hipsolverDnDsyevjBatched_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverDnHandle_t
      jobz: hipsolverEigMode_t
      uplo: hipsolverFillMode_t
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
      uplo: hipsolverFillMode_t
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
  hipsolverDnDsygvd_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      itype: hipsolverEigType_t
      jobz: hipsolverEigMode_t
      uplo: hipsolverFillMode_t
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
      uplo: hipsolverFillMode_t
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
      uplo: hipsolverFillMode_t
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
  hipsolverDnDsygvj_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverDnHandle_t
      itype: hipsolverEigType_t
      jobz: hipsolverEigMode_t
      uplo: hipsolverFillMode_t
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
  hipsolverDnDsytrd_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      uplo: hipsolverFillMode_t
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
      uplo: hipsolverFillMode_t
      n: int
      A: double *
      lda: int
      ipiv: int *
      work: double *
      lwork: int
      devInfo: int *
  hipsolverDnSgetrs:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      trans: hipsolverOperation_t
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
      side: hipsolverSideMode_t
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
      side: hipsolverSideMode_t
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
      uplo: hipsolverFillMode_t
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
      uplo: hipsolverFillMode_t
      n: int
      A: const float *
      lda: int
      tau: const float *
      lwork: int *
  hipsolverDnSormqr:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      side: hipsolverSideMode_t
      trans: hipsolverOperation_t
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
      side: hipsolverSideMode_t
      trans: hipsolverOperation_t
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
  hipsolverDnSormtr_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      side: hipsolverSideMode_t
      uplo: hipsolverFillMode_t
      trans: hipsolverOperation_t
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
      uplo: hipsolverFillMode_t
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
      uplo: hipsolverFillMode_t
      n: int
      A: "float *[]"
      lda: int
      devInfo: int *
      batch_count: int
  hipsolverDnSpotrf_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      uplo: hipsolverFillMode_t
      n: int
      A: float *
      lda: int
      lwork: int *
  hipsolverDnSpotri:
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
  hipsolverDnSpotri_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      uplo: hipsolverFillMode_t
      n: int
      A: float *
      lda: int
      lwork: int *
  hipsolverDnSpotrs:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      uplo: hipsolverFillMode_t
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
      uplo: hipsolverFillMode_t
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
      uplo: hipsolverFillMode_t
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
      uplo: hipsolverFillMode_t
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
      uplo: hipsolverFillMode_t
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
      uplo: hipsolverFillMode_t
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
      uplo: hipsolverFillMode_t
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
  hipsolverDnSsyevjBatched_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverDnHandle_t
      jobz: hipsolverEigMode_t
      uplo: hipsolverFillMode_t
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
      uplo: hipsolverFillMode_t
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
  hipsolverDnSsygvd_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      itype: hipsolverEigType_t
      jobz: hipsolverEigMode_t
      uplo: hipsolverFillMode_t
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
      uplo: hipsolverFillMode_t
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
      uplo: hipsolverFillMode_t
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
  hipsolverDnSsygvj_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverDnHandle_t
      itype: hipsolverEigType_t
      jobz: hipsolverEigMode_t
      uplo: hipsolverFillMode_t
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
  hipsolverDnSsytrd_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      uplo: hipsolverFillMode_t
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
      uplo: hipsolverFillMode_t
      n: int
      A: float *
      lda: int
      ipiv: int *
      work: float *
      lwork: int
      devInfo: int *
  hipsolverDnZgetrs:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      trans: hipsolverOperation_t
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
      uplo: hipsolverFillMode_t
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
      uplo: hipsolverFillMode_t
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
      uplo: hipsolverFillMode_t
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
      uplo: hipsolverFillMode_t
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
      uplo: hipsolverFillMode_t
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
  hipsolverDnZheevjBatched_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverDnHandle_t
      jobz: hipsolverEigMode_t
      uplo: hipsolverFillMode_t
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
      uplo: hipsolverFillMode_t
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
  hipsolverDnZhegvd_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      itype: hipsolverEigType_t
      jobz: hipsolverEigMode_t
      uplo: hipsolverFillMode_t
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
      uplo: hipsolverFillMode_t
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
      uplo: hipsolverFillMode_t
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
  hipsolverDnZhegvj_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverDnHandle_t
      itype: hipsolverEigType_t
      jobz: hipsolverEigMode_t
      uplo: hipsolverFillMode_t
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
  hipsolverDnZhetrd_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      uplo: hipsolverFillMode_t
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
      uplo: hipsolverFillMode_t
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
      uplo: hipsolverFillMode_t
      n: int
      A: "hipDoubleComplex *[]"
      lda: int
      devInfo: int *
      batch_count: int
  hipsolverDnZpotrf_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      uplo: hipsolverFillMode_t
      n: int
      A: hipDoubleComplex *
      lda: int
      lwork: int *
  hipsolverDnZpotri:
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
  hipsolverDnZpotri_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      uplo: hipsolverFillMode_t
      n: int
      A: hipDoubleComplex *
      lda: int
      lwork: int *
  hipsolverDnZpotrs:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      uplo: hipsolverFillMode_t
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
      uplo: hipsolverFillMode_t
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
      uplo: hipsolverFillMode_t
      n: int
      A: hipDoubleComplex *
      lda: int
      ipiv: int *
      work: hipDoubleComplex *
      lwork: int
      devInfo: int *
  hipsolverDnZungbr:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      side: hipsolverSideMode_t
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
      side: hipsolverSideMode_t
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
      uplo: hipsolverFillMode_t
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
      uplo: hipsolverFillMode_t
      n: int
      A: const hipDoubleComplex *
      lda: int
      tau: const hipDoubleComplex *
      lwork: int *
  hipsolverDnZunmqr:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      side: hipsolverSideMode_t
      trans: hipsolverOperation_t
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
      side: hipsolverSideMode_t
      trans: hipsolverOperation_t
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
  hipsolverDnZunmtr_bufferSize:
    result: hipsolverStatus_t
    parameters:
      handle: hipsolverHandle_t
      side: hipsolverSideMode_t
      uplo: hipsolverFillMode_t
      trans: hipsolverOperation_t
      m: int
      n: int
      A: const hipDoubleComplex *
      lda: int
      tau: const hipDoubleComplex *
      C: const hipDoubleComplex *
      ldc: int
      lwork: int *
absent:
- HIPSOLVER_FILL_MODE_LOWER
- HIPSOLVER_FILL_MODE_UPPER
- HIPSOLVER_OP_C
- HIPSOLVER_OP_N
- HIPSOLVER_OP_T
- HIPSOLVER_SIDE_LEFT
- HIPSOLVER_SIDE_RIGHT
- hipsolverAlgMode_t
- hipsolverCheevdx
- hipsolverCheevdx_bufferSize
- hipsolverChegvdx
- hipsolverChegvdx_bufferSize
- hipsolverDeterministicMode_t
- hipsolverDnCreateParams
- hipsolverDnDestroyParams
- hipsolverDnFunction_t
- hipsolverDnGetDeterministicMode
- hipsolverDnParams_t
- hipsolverDnSetAdvOptions
- hipsolverDnSetDeterministicMode
- hipsolverDnXgeqrf
- hipsolverDnXgeqrf_bufferSize
- hipsolverDnXgetrf
- hipsolverDnXgetrf_bufferSize
- hipsolverDnXgetrs
- hipsolverDnXpotrf
- hipsolverDnXpotrf_bufferSize
- hipsolverDnXpotrs
- hipsolverDsyevdx
- hipsolverDsyevdx_bufferSize
- hipsolverDsygvdx
- hipsolverDsygvdx_bufferSize
- hipsolverFillMode_t
- hipsolverGetDeterministicMode
- hipsolverOperation_t
- hipsolverRfAccessBundledFactorsDevice
- hipsolverRfAnalyze
- hipsolverRfBatchAnalyze
- hipsolverRfBatchRefactor
- hipsolverRfBatchResetValues
- hipsolverRfBatchSetupHost
- hipsolverRfBatchSolve
- hipsolverRfBatchZeroPivot
- hipsolverRfCreate
- hipsolverRfDestroy
- hipsolverRfExtractBundledFactorsHost
- hipsolverRfExtractSplitFactorsHost
- hipsolverRfFactorization_t
- hipsolverRfGetMatrixFormat
- hipsolverRfGetNumericBoostReport
- hipsolverRfGetNumericProperties
- hipsolverRfGetResetValuesFastMode
- hipsolverRfGet_Algs
- hipsolverRfHandle_t
- hipsolverRfMatrixFormat_t
- hipsolverRfNumericBoostReport_t
- hipsolverRfRefactor
- hipsolverRfResetValues
- hipsolverRfResetValuesFastMode_t
- hipsolverRfSetAlgs
- hipsolverRfSetMatrixFormat
- hipsolverRfSetNumericProperties
- hipsolverRfSetResetValuesFastMode
- hipsolverRfSetupDevice
- hipsolverRfSetupHost
- hipsolverRfSolve
- hipsolverRfTriangularSolve_t
- hipsolverRfUnitDiagonal_t
- hipsolverSetDeterministicMode
- hipsolverSideMode_t
- hipsolverSpCcsrlsvqr
- hipsolverSpCreate
- hipsolverSpDcsrlsvchol
- hipsolverSpDcsrlsvcholHost
- hipsolverSpDcsrlsvqr
- hipsolverSpDestroy
- hipsolverSpHandle_t
- hipsolverSpScsrlsvchol
- hipsolverSpScsrlsvcholHost
- hipsolverSpScsrlsvqr
- hipsolverSpSetStream
- hipsolverSpZcsrlsvqr
- hipsolverSsyevdx
- hipsolverSsyevdx_bufferSize
- hipsolverSsygvdx
- hipsolverSsygvdx_bufferSize
- hipsolverZheevdx
- hipsolverZheevdx_bufferSize
- hipsolverZhegvdx
- hipsolverZhegvdx_bufferSize
...
