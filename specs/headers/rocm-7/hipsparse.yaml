format: 1
library: hipsparse
release: "4.2.0"
constants:
  HIPSPARSE_HAS_DEPRECATED_MSG: {value: 1}
enums:
  hipsparseAction_t:
    spelling: hipsparseAction_t
    members:
      HIPSPARSE_ACTION_SYMBOLIC: 0
      HIPSPARSE_ACTION_NUMERIC: 1
  hipsparseCsr2CscAlg_t:
    spelling: hipsparseCsr2CscAlg_t
    members:
      HIPSPARSE_CSR2CSC_ALG_DEFAULT: 0
      HIPSPARSE_CSR2CSC_ALG1: 1
      HIPSPARSE_CSR2CSC_ALG2: 2
  hipsparseDenseToSparseAlg_t:
    spelling: hipsparseDenseToSparseAlg_t
    members:
      HIPSPARSE_DENSETOSPARSE_ALG_DEFAULT: 0
  hipsparseDiagType_t:
    spelling: hipsparseDiagType_t
    members:
      HIPSPARSE_DIAG_TYPE_NON_UNIT: 0
      HIPSPARSE_DIAG_TYPE_UNIT: 1
  hipsparseDirection_t:
    spelling: hipsparseDirection_t
    members:
      HIPSPARSE_DIRECTION_ROW: 0
      HIPSPARSE_DIRECTION_COLUMN: 1
  hipsparseFillMode_t:
    spelling: hipsparseFillMode_t
    members:
      HIPSPARSE_FILL_MODE_LOWER: 0
      HIPSPARSE_FILL_MODE_UPPER: 1
  hipsparseFormat_t:
    spelling: hipsparseFormat_t
    members:
      HIPSPARSE_FORMAT_CSR: 1
      HIPSPARSE_FORMAT_CSC: 2
      HIPSPARSE_FORMAT_COO: 3
      HIPSPARSE_FORMAT_COO_AOS: 4
      HIPSPARSE_FORMAT_BLOCKED_ELL: 5
  hipsparseHybPartition_t:
    spelling: hipsparseHybPartition_t
    members:
      HIPSPARSE_HYB_PARTITION_AUTO: 0
      HIPSPARSE_HYB_PARTITION_USER: 1
      HIPSPARSE_HYB_PARTITION_MAX: 2
  hipsparseIndexBase_t:
    spelling: hipsparseIndexBase_t
    members:
      HIPSPARSE_INDEX_BASE_ZERO: 0
      HIPSPARSE_INDEX_BASE_ONE: 1
  hipsparseIndexType_t:
    spelling: hipsparseIndexType_t
    members:
      HIPSPARSE_INDEX_16U: 1
      HIPSPARSE_INDEX_32I: 2
      HIPSPARSE_INDEX_64I: 3
  hipsparseMatrixType_t:
    spelling: hipsparseMatrixType_t
    members:
      HIPSPARSE_MATRIX_TYPE_GENERAL: 0
      HIPSPARSE_MATRIX_TYPE_SYMMETRIC: 1
      HIPSPARSE_MATRIX_TYPE_HERMITIAN: 2
      HIPSPARSE_MATRIX_TYPE_TRIANGULAR: 3
  hipsparseOperation_t:
    spelling: hipsparseOperation_t
    members:
      HIPSPARSE_OPERATION_NON_TRANSPOSE: 0
      HIPSPARSE_OPERATION_TRANSPOSE: 1
      HIPSPARSE_OPERATION_CONJUGATE_TRANSPOSE: 2
  hipsparseOrder_t:
    spelling: hipsparseOrder_t
    members:
      HIPSPARSE_ORDER_COLUMN: 1
      HIPSPARSE_ORDER_COL: 1
      HIPSPARSE_ORDER_ROW: 2
  hipsparsePointerMode_t:
    spelling: hipsparsePointerMode_t
    members:
      HIPSPARSE_POINTER_MODE_HOST: 0
      HIPSPARSE_POINTER_MODE_DEVICE: 1
  hipsparseSDDMMAlg_t:
    spelling: hipsparseSDDMMAlg_t
    members:
      HIPSPARSE_SDDMM_ALG_DEFAULT: 0
  hipsparseSideMode_t:
    spelling: hipsparseSideMode_t
    members:
      HIPSPARSE_SIDE_LEFT: 0
      HIPSPARSE_SIDE_RIGHT: 1
  hipsparseSolvePolicy_t:
    spelling: hipsparseSolvePolicy_t
    members:
      HIPSPARSE_SOLVE_POLICY_NO_LEVEL: 0
      HIPSPARSE_SOLVE_POLICY_USE_LEVEL: 1
  hipsparseSpGEMMAlg_t:
    spelling: hipsparseSpGEMMAlg_t
    members:
      HIPSPARSE_SPGEMM_DEFAULT: 0
      HIPSPARSE_SPGEMM_CSR_ALG_DETERMINISTIC: 1
      HIPSPARSE_SPGEMM_CSR_ALG_NONDETERMINISTIC: 2
      HIPSPARSE_SPGEMM_ALG1: 3
      HIPSPARSE_SPGEMM_ALG2: 4
      HIPSPARSE_SPGEMM_ALG3: 5
  hipsparseSpMMAlg_t:
    spelling: hipsparseSpMMAlg_t
    members:
      HIPSPARSE_MM_ALG_DEFAULT: 0
      HIPSPARSE_COOMM_ALG1: 1
      HIPSPARSE_COOMM_ALG2: 2
      HIPSPARSE_COOMM_ALG3: 3
      HIPSPARSE_CSRMM_ALG1: 4
      HIPSPARSE_SPMM_ALG_DEFAULT: 0
      HIPSPARSE_SPMM_COO_ALG1: 1
      HIPSPARSE_SPMM_COO_ALG2: 2
      HIPSPARSE_SPMM_COO_ALG3: 3
      HIPSPARSE_SPMM_COO_ALG4: 5
      HIPSPARSE_SPMM_CSR_ALG1: 4
      HIPSPARSE_SPMM_CSR_ALG2: 6
      HIPSPARSE_SPMM_CSR_ALG3: 12
      HIPSPARSE_SPMM_BLOCKED_ELL_ALG1: 13
  hipsparseSpMVAlg_t:
    spelling: hipsparseSpMVAlg_t
    members:
      HIPSPARSE_MV_ALG_DEFAULT: 0
      HIPSPARSE_COOMV_ALG: 1
      HIPSPARSE_CSRMV_ALG1: 2
      HIPSPARSE_CSRMV_ALG2: 3
      HIPSPARSE_SPMV_ALG_DEFAULT: 0
      HIPSPARSE_SPMV_COO_ALG1: 1
      HIPSPARSE_SPMV_CSR_ALG1: 2
      HIPSPARSE_SPMV_CSR_ALG2: 3
      HIPSPARSE_SPMV_COO_ALG2: 4
  hipsparseSpMatAttribute_t:
    spelling: hipsparseSpMatAttribute_t
    members:
      HIPSPARSE_SPMAT_FILL_MODE: 0
      HIPSPARSE_SPMAT_DIAG_TYPE: 1
  hipsparseSpSMAlg_t:
    spelling: hipsparseSpSMAlg_t
    members:
      HIPSPARSE_SPSM_ALG_DEFAULT: 0
  hipsparseSpSVAlg_t:
    spelling: hipsparseSpSVAlg_t
    members:
      HIPSPARSE_SPSV_ALG_DEFAULT: 0
  hipsparseSparseToDenseAlg_t:
    spelling: hipsparseSparseToDenseAlg_t
    members:
      HIPSPARSE_SPARSETODENSE_ALG_DEFAULT: 0
  hipsparseStatus_t:
    spelling: hipsparseStatus_t
    members:
      HIPSPARSE_STATUS_SUCCESS: 0
      HIPSPARSE_STATUS_NOT_INITIALIZED: 1
      HIPSPARSE_STATUS_ALLOC_FAILED: 2
      HIPSPARSE_STATUS_INVALID_VALUE: 3
      HIPSPARSE_STATUS_ARCH_MISMATCH: 4
      HIPSPARSE_STATUS_MAPPING_ERROR: 5
      HIPSPARSE_STATUS_EXECUTION_FAILED: 6
      HIPSPARSE_STATUS_INTERNAL_ERROR: 7
      HIPSPARSE_STATUS_MATRIX_TYPE_NOT_SUPPORTED: 8
      HIPSPARSE_STATUS_ZERO_PIVOT: 9
      HIPSPARSE_STATUS_NOT_SUPPORTED: 10
      HIPSPARSE_STATUS_INSUFFICIENT_RESOURCES: 11
typedefs:
  bsric02Info_t: {type: struct bsric02Info *}
  bsrilu02Info_t: {type: struct bsrilu02Info *}
  bsrsm2Info_t: {type: struct bsrsm2Info *}
  bsrsv2Info_t: {type: struct bsrsv2Info *}
  csrgemm2Info_t: {type: struct csrgemm2Info *}
  csric02Info_t: {type: struct csric02Info *}
  csrilu02Info_t: {type: struct csrilu02Info *}
  csrsm2Info_t: {type: struct csrsm2Info *}
  csrsv2Info_t: {type: struct csrsv2Info *}
  csru2csrInfo_t: {type: struct csru2csrInfo *}
  hipsparseColorInfo_t: {type: void *}
  hipsparseConstDnMatDescr_t: {type: const void *}
  hipsparseConstDnVecDescr_t: {type: const void *}
  hipsparseConstSpMatDescr_t: {type: const struct hipsparseSpMatDescr_st *}
  hipsparseConstSpVecDescr_t: {type: const void *}
  hipsparseDnMatDescr_t: {type: void *}
  hipsparseDnVecDescr_t: {type: void *}
  hipsparseHandle_t: {type: void *}
  hipsparseHybMat_t: {type: void *}
  hipsparseMatDescr_t: {type: void *}
  hipsparseSpGEMMDescr_t: {type: struct hipsparseSpGEMMDescr *}
  hipsparseSpMatDescr_t: {type: struct hipsparseSpMatDescr_st *}
  hipsparseSpSMDescr_t: {type: struct hipsparseSpSMDescr *}
  hipsparseSpSVDescr_t: {type: struct hipsparseSpSVDescr *}
  hipsparseSpVecDescr_t: {type: void *}
  pruneInfo_t: {type: struct pruneInfo *}
structs:
  hipsparseBfloat16:
    spelling: hipsparseBfloat16
    tag: hipsparseBfloat16
    size: 2
    alignment: 2
    fields:
      data: {type: uint16_t, offset: 0}
functions:
  hipsparseAxpby:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      alpha: in const void *
      vecX: in hipsparseConstSpVecDescr_t
      beta: in const void *
      vecY: inout hipsparseDnVecDescr_t
  hipsparseBlockedEllGet:
    result: hipsparseStatus_t
    parameters:
      spMatDescr: const hipsparseSpMatDescr_t
      rows: int64_t *
      cols: int64_t *
      ellBlockSize: int64_t *
      ellCols: int64_t *
      ellColInd: void **
      ellValue: void **
      ellIdxType: hipsparseIndexType_t *
      idxBase: hipsparseIndexBase_t *
      valueType: hipDataType *
  hipsparseCaxpyi:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      nnz: in int
      alpha: in const hipComplex *
      xVal: in const hipComplex *
      xInd: in const int *
      y: inout hipComplex *
      idxBase: in hipsparseIndexBase_t
    documented:
      xVal: {size: nnz}
      xInd: {size: nnz}
  hipsparseCbsr2csr:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      dirA: in hipsparseDirection_t
      mb: in int
      nb: in int
      descrA: in const hipsparseMatDescr_t
      bsrValA: in const hipComplex *
      bsrRowPtrA: in const int *
      bsrColIndA: in const int *
      blockDim: in int
      descrC: in const hipsparseMatDescr_t
      csrValC: out hipComplex *
      csrRowPtrC: out int *
      csrColIndC: out int *
    documented:
      bsrRowPtrA: {size: "mb + 1"}
  hipsparseCbsric02:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      dirA: in hipsparseDirection_t
      mb: in int
      nnzb: in int
      descrA: in const hipsparseMatDescr_t
      bsrValA: inout hipComplex *
      bsrRowPtrA: in const int *
      bsrColIndA: in const int *
      blockDim: in int
      info: in bsric02Info_t
      policy: in hipsparseSolvePolicy_t
      pBuffer: in void *
    documented:
      bsrValA: {size: nnzb * blockDim * blockDim}
      bsrRowPtrA: {size: "mb + 1"}
      bsrColIndA: {size: nnzb}
  hipsparseCbsric02_analysis:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      dirA: in hipsparseDirection_t
      mb: in int
      nnzb: in int
      descrA: in const hipsparseMatDescr_t
      bsrValA: in const hipComplex *
      bsrRowPtrA: in const int *
      bsrColIndA: in const int *
      blockDim: in int
      info: out bsric02Info_t
      policy: in hipsparseSolvePolicy_t
      pBuffer: in void *
    documented:
      bsrValA: {size: nnzb * blockDim * blockDim}
      bsrRowPtrA: {size: "mb + 1"}
      bsrColIndA: {size: nnzb}
  hipsparseCbsric02_bufferSize:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      dirA: in hipsparseDirection_t
      mb: in int
      nnzb: in int
      descrA: in const hipsparseMatDescr_t
      bsrValA: in hipComplex *
      bsrRowPtrA: in const int *
      bsrColIndA: in const int *
      blockDim: in int
      info: out bsric02Info_t
      pBufferSizeInBytes: out int *
    documented:
      bsrValA: {size: nnzb * blockDim * blockDim}
      bsrRowPtrA: {size: "mb + 1"}
      bsrColIndA: {size: nnzb}
  hipsparseCbsrilu02:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      dirA: in hipsparseDirection_t
      mb: in int
      nnzb: in int
      descrA: in const hipsparseMatDescr_t
      bsrSortedValA_valM: inout hipComplex *
      bsrSortedRowPtrA: in const int *
      bsrSortedColIndA: in const int *
      blockDim: in int
      info: in bsrilu02Info_t
      policy: in hipsparseSolvePolicy_t
      pBuffer: in void *
    documented:
      bsrSortedValA_valM: {size: nnzb * blockDim * blockDim}
      bsrSortedRowPtrA: {size: "mb + 1"}
      bsrSortedColIndA: {size: nnzb}
  hipsparseCbsrilu02_analysis:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      dirA: in hipsparseDirection_t
      mb: in int
      nnzb: in int
      descrA: in const hipsparseMatDescr_t
      bsrSortedValA: in hipComplex *
      bsrSortedRowPtrA: in const int *
      bsrSortedColIndA: in const int *
      blockDim: in int
      info: out bsrilu02Info_t
      policy: in hipsparseSolvePolicy_t
      pBuffer: in void *
    documented:
      bsrSortedValA: {size: nnzb * blockDim * blockDim}
      bsrSortedRowPtrA: {size: "mb + 1"}
      bsrSortedColIndA: {size: nnzb}
  hipsparseCbsrilu02_bufferSize:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      dirA: in hipsparseDirection_t
      mb: in int
      nnzb: in int
      descrA: in const hipsparseMatDescr_t
      bsrSortedValA: in hipComplex *
      bsrSortedRowPtrA: in const int *
      bsrSortedColIndA: in const int *
      blockDim: in int
      info: out bsrilu02Info_t
      pBufferSizeInBytes: out int *
    documented:
      bsrSortedValA: {size: nnzb * blockDim * blockDim}
      bsrSortedRowPtrA: {size: "mb + 1"}
      bsrSortedColIndA: {size: nnzb}
  hipsparseCbsrilu02_numericBoost:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      info: in bsrilu02Info_t
      enable_boost: in int
      tol: in double *
      boost_val: in hipComplex *
  hipsparseCbsrmm:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      dirA: in hipsparseDirection_t
      transA: in hipsparseOperation_t
      transB: in hipsparseOperation_t
      mb: in int
      n: in int
      kb: in int
      nnzb: in int
      alpha: in const hipComplex *
      descrA: in const hipsparseMatDescr_t
      bsrValA: in const hipComplex *
      bsrRowPtrA: in const int *
      bsrColIndA: in const int *
      blockDim: in int
      B: in const hipComplex *
      ldb: in int
      beta: in const hipComplex *
      C: inout hipComplex *
      ldc: in int
    documented:
      bsrValA: {size: nnzb * blockDim * blockDim}
      bsrRowPtrA: {size: "mb + 1"}
      bsrColIndA: {size: nnzb}
      C: {size: ldc * n}
  hipsparseCbsrmv:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      dirA: in hipsparseDirection_t
      transA: in hipsparseOperation_t
      mb: in int
      nb: in int
      nnzb: in int
      alpha: in const hipComplex *
      descrA: in const hipsparseMatDescr_t
      bsrSortedValA: in const hipComplex *
      bsrSortedRowPtrA: in const int *
      bsrSortedColIndA: in const int *
      blockDim: in int
      x: in const hipComplex *
      beta: in const hipComplex *
      y: inout hipComplex *
    documented:
      bsrSortedValA: {size: nnzb * blockDim * blockDim}
      bsrSortedRowPtrA: {size: "mb + 1"}
      bsrSortedColIndA: {size: nnzb}
  hipsparseCbsrsm2_analysis:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      dirA: in hipsparseDirection_t
      transA: in hipsparseOperation_t
      transX: in hipsparseOperation_t
      mb: in int
      nrhs: in int
      nnzb: in int
      descrA: in const hipsparseMatDescr_t
      bsrSortedValA: in const hipComplex *
      bsrSortedRowPtrA: in const int *
      bsrSortedColIndA: in const int *
      blockDim: in int
      info: out bsrsm2Info_t
      policy: in hipsparseSolvePolicy_t
      pBuffer: in void *
    documented:
      bsrSortedValA: {size: nnzb * blockDim * blockDim}
      bsrSortedRowPtrA: {size: "mb + 1"}
      bsrSortedColIndA: {size: nnzb}
  hipsparseCbsrsm2_bufferSize:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      dirA: in hipsparseDirection_t
      transA: in hipsparseOperation_t
      transX: in hipsparseOperation_t
      mb: in int
      nrhs: in int
      nnzb: in int
      descrA: in const hipsparseMatDescr_t
      bsrSortedValA: in hipComplex *
      bsrSortedRowPtrA: in const int *
      bsrSortedColIndA: in const int *
      blockDim: in int
      info: in bsrsm2Info_t
      pBufferSizeInBytes: out int *
    documented:
      bsrSortedValA: {size: nnzb * blockDim * blockDim}
      bsrSortedRowPtrA: {size: "mb + 1"}
      bsrSortedColIndA: {size: nnzb}
  hipsparseCbsrsm2_solve:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      dirA: in hipsparseDirection_t
      transA: in hipsparseOperation_t
      transX: in hipsparseOperation_t
      mb: in int
      nrhs: in int
      nnzb: in int
      alpha: in const hipComplex *
      descrA: in const hipsparseMatDescr_t
      bsrSortedValA: in const hipComplex *
      bsrSortedRowPtrA: in const int *
      bsrSortedColIndA: in const int *
      blockDim: in int
      info: in bsrsm2Info_t
      B: in const hipComplex *
      ldb: in int
      X: out hipComplex *
      ldx: in int
      policy: in hipsparseSolvePolicy_t
      pBuffer: in void *
    documented:
      bsrSortedValA: {size: nnzb * blockDim * blockDim}
      bsrSortedRowPtrA: {size: "mb + 1"}
      bsrSortedColIndA: {size: nnzb}
  hipsparseCbsrsv2_analysis:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      dirA: in hipsparseDirection_t
      transA: in hipsparseOperation_t
      mb: in int
      nnzb: in int
      descrA: in const hipsparseMatDescr_t
      bsrSortedValA: in const hipComplex *
      bsrSortedRowPtrA: in const int *
      bsrSortedColIndA: in const int *
      blockDim: in int
      info: out bsrsv2Info_t
      policy: in hipsparseSolvePolicy_t
      pBuffer: in void *
    documented:
      bsrSortedValA: {size: nnzb * blockDim * blockDim}
      bsrSortedRowPtrA: {size: "mb + 1"}
  hipsparseCbsrsv2_bufferSize:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      dirA: in hipsparseDirection_t
      transA: in hipsparseOperation_t
      mb: in int
      nnzb: in int
      descrA: in const hipsparseMatDescr_t
      bsrSortedValA: in hipComplex *
      bsrSortedRowPtrA: in const int *
      bsrSortedColIndA: in const int *
      blockDim: in int
      info: out bsrsv2Info_t
      pBufferSizeInBytes: out int *
    documented:
      bsrSortedValA: {size: nnzb * blockDim * blockDim}
      bsrSortedRowPtrA: {size: "mb + 1"}
  hipsparseCbsrsv2_bufferSizeExt:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      dirA: in hipsparseDirection_t
      transA: in hipsparseOperation_t
      mb: in int
      nnzb: in int
      descrA: in const hipsparseMatDescr_t
      bsrSortedValA: in hipComplex *
      bsrSortedRowPtrA: in const int *
      bsrSortedColIndA: in const int *
      blockDim: in int
      info: out bsrsv2Info_t
      pBufferSizeInBytes: out size_t *
    documented:
      bsrSortedValA: {size: nnzb * blockDim * blockDim}
      bsrSortedRowPtrA: {size: "mb + 1"}
  hipsparseCbsrsv2_solve:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      dirA: in hipsparseDirection_t
      transA: in hipsparseOperation_t
      mb: in int
      nnzb: in int
      alpha: in const hipComplex *
      descrA: in const hipsparseMatDescr_t
      bsrSortedValA: in const hipComplex *
      bsrSortedRowPtrA: in const int *
      bsrSortedColIndA: in const int *
      blockDim: in int
      info: in bsrsv2Info_t
      f: in const hipComplex *
      x: out hipComplex *
      policy: in hipsparseSolvePolicy_t
      pBuffer: in void *
    documented:
      bsrSortedValA: {size: nnzb * blockDim * blockDim}
      bsrSortedRowPtrA: {size: "mb + 1"}
  hipsparseCbsrxmv:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      dir: in hipsparseDirection_t
      trans: in hipsparseOperation_t
      sizeOfMask: in int
      mb: in int
      nb: in int
      nnzb: in int
      alpha: in const hipComplex *
      descr: in const hipsparseMatDescr_t
      bsrVal: in const hipComplex *
      bsrMaskPtr: in const int *
      bsrRowPtr: in const int *
      bsrEndPtr: in const int *
      bsrColInd: in const int *
      blockDim: in int
      x: in const hipComplex *
      beta: in const hipComplex *
      y: inout hipComplex *
    documented:
      bsrVal: {size: nnzb * blockDim * blockDim}
      bsrMaskPtr: {size: sizeOfMask}
      bsrRowPtr: {size: mb}
      bsrEndPtr: {size: mb}
      bsrColInd: {size: nnzb}
  hipsparseCcsc2dense:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      n: in int
      descr: in const hipsparseMatDescr_t
      cscVal: in const hipComplex *
      cscRowInd: in const int *
      cscColPtr: in const int *
      A: out hipComplex *
      ld: out int
    documented:
      cscColPtr: {size: "n + 1"}
      A: {size: ld * n}
  hipsparseCcsr2bsr:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      dirA: in hipsparseDirection_t
      m: in int
      n: in int
      descrA: in const hipsparseMatDescr_t
      csrValA: in const hipComplex *
      csrRowPtrA: in const int *
      csrColIndA: in const int *
      blockDim: in int
      descrC: in const hipsparseMatDescr_t
      bsrValC: out hipComplex *
      bsrRowPtrC: out int *
      bsrColIndC: out int *
    documented:
      csrRowPtrA: {size: "m + 1"}
  hipsparseCcsr2csc:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      n: in int
      nnz: in int
      csrSortedVal: in const hipComplex *
      csrSortedRowPtr: in const int *
      csrSortedColInd: in const int *
      cscSortedVal: out hipComplex *
      cscSortedRowInd: out int *
      cscSortedColPtr: out int *
      copyValues: in hipsparseAction_t
      idxBase: in hipsparseIndexBase_t
    documented:
      csrSortedVal: {size: nnz}
      csrSortedRowPtr: {size: "m + 1"}
      csrSortedColInd: {size: nnz}
      cscSortedVal: {size: nnz}
      cscSortedRowInd: {size: nnz}
      cscSortedColPtr: {size: "n + 1"}
  hipsparseCcsr2csr_compress:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      n: in int
      descrA: in const hipsparseMatDescr_t
      csrValA: in const hipComplex *
      csrColIndA: in const int *
      csrRowPtrA: in const int *
      nnzA: in int
      nnzPerRow: in const int *
      csrValC: out hipComplex *
      csrColIndC: out int *
      csrRowPtrC: out int *
      tol: in hipComplex
    documented:
      csrValA: {size: nnzA}
      csrColIndA: {size: nnzA}
      csrRowPtrA: {size: "m + 1"}
      nnzPerRow: {size: m}
      csrRowPtrC: {size: "m + 1"}
  hipsparseCcsr2csru:
    result: hipsparseStatus_t
    parameters:
      handle: hipsparseHandle_t
      m: int
      n: int
      nnz: int
      descrA: const hipsparseMatDescr_t
      csrVal: hipComplex *
      csrRowPtr: const int *
      csrColInd: int *
      info: csru2csrInfo_t
      pBuffer: void *
  hipsparseCcsr2dense:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      n: in int
      descr: in const hipsparseMatDescr_t
      csrVal: in const hipComplex *
      csrRowPtr: in const int *
      csrColInd: in const int *
      A: out hipComplex *
      ld: out int
    documented:
      csrRowPtr: {size: "m + 1"}
      A: {size: ld * n}
  hipsparseCcsr2gebsr:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      dir: in hipsparseDirection_t
      m: in int
      n: in int
      csr_descr: in const hipsparseMatDescr_t
      csrVal: in const hipComplex *
      csrRowPtr: in const int *
      csrColInd: in const int *
      bsr_descr: in const hipsparseMatDescr_t
      bsrVal: out hipComplex *
      bsrRowPtr: out int *
      bsrColInd: out int *
      rowBlockDim: in int
      colBlockDim: in int
      pbuffer: in void *
    documented:
      csrRowPtr: {size: "m + 1"}
  hipsparseCcsr2gebsr_bufferSize:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      dir: in hipsparseDirection_t
      m: in int
      n: in int
      csr_descr: in const hipsparseMatDescr_t
      csrVal: in const hipComplex *
      csrRowPtr: in const int *
      csrColInd: in const int *
      rowBlockDim: in int
      colBlockDim: in int
      pBufferSizeInBytes: out size_t *
    documented:
      csrRowPtr: {size: "m + 1"}
  hipsparseCcsr2hyb:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      n: in int
      descrA: in const hipsparseMatDescr_t
      csrSortedValA: in const hipComplex *
      csrSortedRowPtrA: in const int *
      csrSortedColIndA: in const int *
      hybA: out hipsparseHybMat_t
      userEllWidth: in int
      partitionType: in hipsparseHybPartition_t
    documented:
      csrSortedRowPtrA: {size: "m + 1"}
  hipsparseCcsrcolor:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      nnz: in int
      descrA: in const hipsparseMatDescr_t
      csrValA: in const hipComplex *
      csrRowPtrA: in const int *
      csrColIndA: in const int *
      fractionToColor: in const float *
      ncolors: out int *
      coloring: out int *
      reordering: out int *
      info: inout hipsparseColorInfo_t
    documented:
      csrValA: {size: nnz}
      csrRowPtrA: {size: "m + 1"}
      csrColIndA: {size: nnz}
  hipsparseCcsrgeam:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      n: in int
      alpha: in const hipComplex *
      descrA: in const hipsparseMatDescr_t
      nnzA: in int
      csrValA: in const hipComplex *
      csrRowPtrA: in const int *
      csrColIndA: in const int *
      beta: in const hipComplex *
      descrB: in const hipsparseMatDescr_t
      nnzB: in int
      csrValB: in const hipComplex *
      csrRowPtrB: in const int *
      csrColIndB: in const int *
      descrC: in const hipsparseMatDescr_t
      csrValC: out hipComplex *
      csrRowPtrC: in int *
      csrColIndC: out int *
    documented:
      csrValA: {size: nnzA}
      csrRowPtrA: {size: "m + 1"}
      csrColIndA: {size: nnzA}
      csrValB: {size: nnzB}
      csrRowPtrB: {size: "m + 1"}
      csrColIndB: {size: nnzB}
      csrRowPtrC: {size: "m + 1"}
  hipsparseCcsrgeam2:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      n: in int
      alpha: in const hipComplex *
      descrA: in const hipsparseMatDescr_t
      nnzA: in int
      csrSortedValA: in const hipComplex *
      csrSortedRowPtrA: in const int *
      csrSortedColIndA: in const int *
      beta: in const hipComplex *
      descrB: in const hipsparseMatDescr_t
      nnzB: in int
      csrSortedValB: in const hipComplex *
      csrSortedRowPtrB: in const int *
      csrSortedColIndB: in const int *
      descrC: in const hipsparseMatDescr_t
      csrSortedValC: out hipComplex *
      csrSortedRowPtrC: in int *
      csrSortedColIndC: out int *
      pBuffer: in void *
    documented:
      csrSortedValA: {size: nnzA}
      csrSortedRowPtrA: {size: "m + 1"}
      csrSortedColIndA: {size: nnzA}
      csrSortedValB: {size: nnzB}
      csrSortedRowPtrB: {size: "m + 1"}
      csrSortedColIndB: {size: nnzB}
      csrSortedRowPtrC: {size: "m + 1"}
  hipsparseCcsrgeam2_bufferSizeExt:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      n: in int
      alpha: in const hipComplex *
      descrA: in const hipsparseMatDescr_t
      nnzA: in int
      csrSortedValA: in const hipComplex *
      csrSortedRowPtrA: in const int *
      csrSortedColIndA: in const int *
      beta: in const hipComplex *
      descrB: in const hipsparseMatDescr_t
      nnzB: in int
      csrSortedValB: in const hipComplex *
      csrSortedRowPtrB: in const int *
      csrSortedColIndB: in const int *
      descrC: in const hipsparseMatDescr_t
      csrSortedValC: out const hipComplex *
      csrSortedRowPtrC: in const int *
      csrSortedColIndC: out const int *
      pBufferSizeInBytes: out size_t *
    documented:
      csrSortedValA: {size: nnzA}
      csrSortedRowPtrA: {size: "m + 1"}
      csrSortedColIndA: {size: nnzA}
      csrSortedValB: {size: nnzB}
      csrSortedRowPtrB: {size: "m + 1"}
      csrSortedColIndB: {size: nnzB}
      csrSortedRowPtrC: {size: "m + 1"}
  hipsparseCcsrgemm:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      transA: in hipsparseOperation_t
      transB: in hipsparseOperation_t
      m: in int
      n: in int
      k: in int
      descrA: in const hipsparseMatDescr_t
      nnzA: in int
      csrValA: in const hipComplex *
      csrRowPtrA: in const int *
      csrColIndA: in const int *
      descrB: in const hipsparseMatDescr_t
      nnzB: in int
      csrValB: in const hipComplex *
      csrRowPtrB: in const int *
      csrColIndB: in const int *
      descrC: in const hipsparseMatDescr_t
      csrValC: out hipComplex *
      csrRowPtrC: in const int *
      csrColIndC: out int *
    documented:
      csrValA: {size: nnzA}
      csrColIndA: {size: nnzA}
      csrValB: {size: nnzB}
      csrColIndB: {size: nnzB}
      csrRowPtrC: {size: "m + 1"}
  hipsparseCcsrgemm2:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      n: in int
      k: in int
      alpha: in const hipComplex *
      descrA: in const hipsparseMatDescr_t
      nnzA: in int
      csrValA: in const hipComplex *
      csrRowPtrA: in const int *
      csrColIndA: in const int *
      descrB: in const hipsparseMatDescr_t
      nnzB: in int
      csrValB: in const hipComplex *
      csrRowPtrB: in const int *
      csrColIndB: in const int *
      beta: in const hipComplex *
      descrD: in const hipsparseMatDescr_t
      nnzD: in int
      csrValD: in const hipComplex *
      csrRowPtrD: in const int *
      csrColIndD: in const int *
      descrC: in const hipsparseMatDescr_t
      csrValC: out hipComplex *
      csrRowPtrC: in const int *
      csrColIndC: out int *
      info: in const csrgemm2Info_t
      pBuffer: in void *
    documented:
      csrValA: {size: nnzA}
      csrColIndA: {size: nnzA}
      csrValB: {size: nnzB}
      csrColIndB: {size: nnzB}
      csrValD: {size: nnzD}
      csrRowPtrD: {size: "m + 1"}
      csrColIndD: {size: nnzD}
      csrRowPtrC: {size: "m + 1"}
  hipsparseCcsrgemm2_bufferSizeExt:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      n: in int
      k: in int
      alpha: in const hipComplex *
      descrA: in const hipsparseMatDescr_t
      nnzA: in int
      csrRowPtrA: in const int *
      csrColIndA: in const int *
      descrB: in const hipsparseMatDescr_t
      nnzB: in int
      csrRowPtrB: in const int *
      csrColIndB: in const int *
      beta: in const hipComplex *
      descrD: in const hipsparseMatDescr_t
      nnzD: in int
      csrRowPtrD: in const int *
      csrColIndD: in const int *
      info: inout csrgemm2Info_t
      pBufferSizeInBytes: out size_t *
    documented:
      csrColIndA: {size: nnzA}
      csrColIndB: {size: nnzB}
      csrRowPtrD: {size: "m + 1"}
      csrColIndD: {size: nnzD}
  hipsparseCcsric02:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      nnz: in int
      descrA: in const hipsparseMatDescr_t
      csrSortedValA_valM: inout hipComplex *
      csrSortedRowPtrA: in const int *
      csrSortedColIndA: in const int *
      info: in csric02Info_t
      policy: in hipsparseSolvePolicy_t
      pBuffer: in void *
    documented:
      csrSortedValA_valM: {size: nnz}
      csrSortedRowPtrA: {size: "m + 1"}
      csrSortedColIndA: {size: nnz}
  hipsparseCcsric02_analysis:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      nnz: in int
      descrA: in const hipsparseMatDescr_t
      csrSortedValA: in const hipComplex *
      csrSortedRowPtrA: in const int *
      csrSortedColIndA: in const int *
      info: out csric02Info_t
      policy: in hipsparseSolvePolicy_t
      pBuffer: in void *
    documented:
      csrSortedValA: {size: nnz}
      csrSortedRowPtrA: {size: "m + 1"}
      csrSortedColIndA: {size: nnz}
  hipsparseCcsric02_bufferSize:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      nnz: in int
      descrA: in const hipsparseMatDescr_t
      csrSortedValA: in hipComplex *
      csrSortedRowPtrA: in const int *
      csrSortedColIndA: in const int *
      info: out csric02Info_t
      pBufferSizeInBytes: out int *
    documented:
      csrSortedValA: {size: nnz}
      csrSortedRowPtrA: {size: "m + 1"}
      csrSortedColIndA: {size: nnz}
  hipsparseCcsric02_bufferSizeExt:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      nnz: in int
      descrA: in const hipsparseMatDescr_t
      csrSortedValA: in hipComplex *
      csrSortedRowPtrA: in const int *
      csrSortedColIndA: in const int *
      info: out csric02Info_t
      pBufferSizeInBytes: out size_t *
    documented:
      csrSortedValA: {size: nnz}
      csrSortedRowPtrA: {size: "m + 1"}
      csrSortedColIndA: {size: nnz}
  hipsparseCcsrilu02:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      nnz: in int
      descrA: in const hipsparseMatDescr_t
      csrSortedValA_valM: inout hipComplex *
      csrSortedRowPtrA: in const int *
      csrSortedColIndA: in const int *
      info: in csrilu02Info_t
      policy: in hipsparseSolvePolicy_t
      pBuffer: in void *
    documented:
      csrSortedValA_valM: {size: nnz}
      csrSortedRowPtrA: {size: "m + 1"}
      csrSortedColIndA: {size: nnz}
  hipsparseCcsrilu02_analysis:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      nnz: in int
      descrA: in const hipsparseMatDescr_t
      csrSortedValA: in const hipComplex *
      csrSortedRowPtrA: in const int *
      csrSortedColIndA: in const int *
      info: out csrilu02Info_t
      policy: in hipsparseSolvePolicy_t
      pBuffer: in void *
    documented:
      csrSortedValA: {size: nnz}
      csrSortedRowPtrA: {size: "m + 1"}
      csrSortedColIndA: {size: nnz}
  hipsparseCcsrilu02_bufferSize:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      nnz: in int
      descrA: in const hipsparseMatDescr_t
      csrSortedValA: in hipComplex *
      csrSortedRowPtrA: in const int *
      csrSortedColIndA: in const int *
      info: out csrilu02Info_t
      pBufferSizeInBytes: out int *
    documented:
      csrSortedValA: {size: nnz}
      csrSortedRowPtrA: {size: "m + 1"}
      csrSortedColIndA: {size: nnz}
  hipsparseCcsrilu02_bufferSizeExt:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      nnz: in int
      descrA: in const hipsparseMatDescr_t
      csrSortedValA: in hipComplex *
      csrSortedRowPtrA: in const int *
      csrSortedColIndA: in const int *
      info: out csrilu02Info_t
      pBufferSizeInBytes: out size_t *
    documented:
      csrSortedValA: {size: nnz}
      csrSortedRowPtrA: {size: "m + 1"}
      csrSortedColIndA: {size: nnz}
  hipsparseCcsrilu02_numericBoost:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      info: in csrilu02Info_t
      enable_boost: in int
      tol: in double *
      boost_val: in hipComplex *
  hipsparseCcsrmm:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      transA: in hipsparseOperation_t
      m: in int
      n: in int
      k: in int
      nnz: in int
      alpha: in const hipComplex *
      descrA: in const hipsparseMatDescr_t
      csrSortedValA: in const hipComplex *
      csrSortedRowPtrA: in const int *
      csrSortedColIndA: in const int *
      B: in const hipComplex *
      ldb: in int
      beta: in const hipComplex *
      C: inout hipComplex *
      ldc: in int
    documented:
      csrSortedValA: {size: nnz}
      csrSortedRowPtrA: {size: "m + 1"}
      csrSortedColIndA: {size: nnz}
      C: {size: ldc * n}
  hipsparseCcsrmm2:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      transA: in hipsparseOperation_t
      transB: in hipsparseOperation_t
      m: in int
      n: in int
      k: in int
      nnz: in int
      alpha: in const hipComplex *
      descrA: in const hipsparseMatDescr_t
      csrSortedValA: in const hipComplex *
      csrSortedRowPtrA: in const int *
      csrSortedColIndA: in const int *
      B: in const hipComplex *
      ldb: in int
      beta: in const hipComplex *
      C: inout hipComplex *
      ldc: in int
    documented:
      csrSortedValA: {size: nnz}
      csrSortedRowPtrA: {size: "m + 1"}
      csrSortedColIndA: {size: nnz}
      C: {size: ldc * n}
  hipsparseCcsrmv:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      transA: in hipsparseOperation_t
      m: in int
      n: in int
      nnz: in int
      alpha: in const hipComplex *
      descrA: in const hipsparseMatDescr_t
      csrSortedValA: in const hipComplex *
      csrSortedRowPtrA: in const int *
      csrSortedColIndA: in const int *
      x: in const hipComplex *
      beta: in const hipComplex *
      y: inout hipComplex *
    documented:
      csrSortedValA: {size: nnz}
      csrSortedRowPtrA: {size: "m + 1"}
      csrSortedColIndA: {size: nnz}
  hipsparseCcsrsm2_analysis:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      algo: in int
      transA: in hipsparseOperation_t
      transB: in hipsparseOperation_t
      m: in int
      nrhs: in int
      nnz: in int
      alpha: in const hipComplex *
      descrA: in const hipsparseMatDescr_t
      csrSortedValA: in const hipComplex *
      csrSortedRowPtrA: in const int *
      csrSortedColIndA: in const int *
      B: in const hipComplex *
      ldb: in int
      info: out csrsm2Info_t
      policy: in hipsparseSolvePolicy_t
      pBuffer: in void *
    documented:
      csrSortedValA: {size: nnz}
      csrSortedRowPtrA: {size: "m + 1"}
      csrSortedColIndA: {size: nnz}
      B: {size: m * nrhs}
  hipsparseCcsrsm2_bufferSizeExt:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      algo: in int
      transA: in hipsparseOperation_t
      transB: in hipsparseOperation_t
      m: in int
      nrhs: in int
      nnz: in int
      alpha: in const hipComplex *
      descrA: in const hipsparseMatDescr_t
      csrSortedValA: in const hipComplex *
      csrSortedRowPtrA: in const int *
      csrSortedColIndA: in const int *
      B: in const hipComplex *
      ldb: in int
      info: in csrsm2Info_t
      policy: in hipsparseSolvePolicy_t
      pBufferSizeInBytes: out size_t *
    documented:
      csrSortedValA: {size: nnz}
      csrSortedRowPtrA: {size: "m + 1"}
      csrSortedColIndA: {size: nnz}
      B: {size: m * nrhs}
  hipsparseCcsrsm2_solve:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      algo: in int
      transA: in hipsparseOperation_t
      transB: in hipsparseOperation_t
      m: in int
      nrhs: in int
      nnz: in int
      alpha: in const hipComplex *
      descrA: in const hipsparseMatDescr_t
      csrSortedValA: in const hipComplex *
      csrSortedRowPtrA: in const int *
      csrSortedColIndA: in const int *
      B: inout hipComplex *
      ldb: in int
      info: in csrsm2Info_t
      policy: in hipsparseSolvePolicy_t
      pBuffer: in void *
    documented:
      csrSortedValA: {size: nnz}
      csrSortedRowPtrA: {size: "m + 1"}
      csrSortedColIndA: {size: nnz}
      B: {size: m * nrhs}
  hipsparseCcsrsv2_analysis:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      transA: in hipsparseOperation_t
      m: in int
      nnz: in int
      descrA: in const hipsparseMatDescr_t
      csrSortedValA: in const hipComplex *
      csrSortedRowPtrA: in const int *
      csrSortedColIndA: in const int *
      info: out csrsv2Info_t
      policy: in hipsparseSolvePolicy_t
      pBuffer: in void *
    documented:
      csrSortedValA: {size: nnz}
      csrSortedRowPtrA: {size: "m + 1"}
      csrSortedColIndA: {size: nnz}
  hipsparseCcsrsv2_bufferSize:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      transA: in hipsparseOperation_t
      m: in int
      nnz: in int
      descrA: in const hipsparseMatDescr_t
      csrSortedValA: in hipComplex *
      csrSortedRowPtrA: in const int *
      csrSortedColIndA: in const int *
      info: out csrsv2Info_t
      pBufferSizeInBytes: out int *
    documented:
      csrSortedValA: {size: nnz}
      csrSortedRowPtrA: {size: "m + 1"}
      csrSortedColIndA: {size: nnz}
  hipsparseCcsrsv2_bufferSizeExt:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      transA: in hipsparseOperation_t
      m: in int
      nnz: in int
      descrA: in const hipsparseMatDescr_t
      csrSortedValA: in hipComplex *
      csrSortedRowPtrA: in const int *
      csrSortedColIndA: in const int *
      info: out csrsv2Info_t
      pBufferSizeInBytes: out size_t *
    documented:
      csrSortedValA: {size: nnz}
      csrSortedRowPtrA: {size: "m + 1"}
      csrSortedColIndA: {size: nnz}
  hipsparseCcsrsv2_solve:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      transA: in hipsparseOperation_t
      m: in int
      nnz: in int
      alpha: in const hipComplex *
      descrA: in const hipsparseMatDescr_t
      csrSortedValA: in const hipComplex *
      csrSortedRowPtrA: in const int *
      csrSortedColIndA: in const int *
      info: in csrsv2Info_t
      f: in const hipComplex *
      x: out hipComplex *
      policy: in hipsparseSolvePolicy_t
      pBuffer: in void *
    documented:
      csrSortedValA: {size: nnz}
      csrSortedRowPtrA: {size: "m + 1"}
      csrSortedColIndA: {size: nnz}
      f: {size: m}
      x: {size: m}
  hipsparseCcsru2csr:
    result: hipsparseStatus_t
    parameters:
      handle: hipsparseHandle_t
      m: int
      n: int
      nnz: int
      descrA: const hipsparseMatDescr_t
      csrVal: hipComplex *
      csrRowPtr: const int *
      csrColInd: int *
      info: csru2csrInfo_t
      pBuffer: void *
  hipsparseCcsru2csr_bufferSizeExt:
    result: hipsparseStatus_t
    parameters:
      handle: hipsparseHandle_t
      m: int
      n: int
      nnz: int
      csrVal: hipComplex *
      csrRowPtr: const int *
      csrColInd: int *
      info: csru2csrInfo_t
      pBufferSizeInBytes: size_t *
  hipsparseCdense2csc:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      n: in int
      descr: in const hipsparseMatDescr_t
      A: in const hipComplex *
      ld: in int
      nnzPerColumn: in const int *
      cscVal: out hipComplex *
      cscRowInd: out int *
      cscColPtr: out int *
    documented:
      A: {size: ld * n}
      nnzPerColumn: {size: n}
      cscColPtr: {size: "n + 1"}
  hipsparseCdense2csr:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      n: in int
      descr: in const hipsparseMatDescr_t
      A: in const hipComplex *
      ld: in int
      nnzPerRow: in const int *
      csrVal: out hipComplex *
      csrRowPtr: out int *
      csrColInd: out int *
    documented:
      A: {size: ld * n}
      nnzPerRow: {size: n}
      csrRowPtr: {size: "m + 1"}
  hipsparseCdotci:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      nnz: in int
      xVal: in const hipComplex *
      xInd: in const int *
      y: in const hipComplex *
      result: out hipComplex *
      idxBase: in hipsparseIndexBase_t
    documented:
      xVal: {size: nnz}
      xInd: {size: nnz}
  hipsparseCdoti:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      nnz: in int
      xVal: in const hipComplex *
      xInd: in const int *
      y: in const hipComplex *
      result: out hipComplex *
      idxBase: in hipsparseIndexBase_t
    documented:
      xVal: {size: nnz}
      xInd: {size: nnz}
  hipsparseCgebsr2csr:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      dirA: in hipsparseDirection_t
      mb: in int
      nb: in int
      descrA: in const hipsparseMatDescr_t
      bsrValA: in const hipComplex *
      bsrRowPtrA: in const int *
      bsrColIndA: in const int *
      rowBlockDim: in int
      colBlockDim: in int
      descrC: in const hipsparseMatDescr_t
      csrValC: out hipComplex *
      csrRowPtrC: out int *
      csrColIndC: out int *
    documented:
      bsrRowPtrA: {size: "mb + 1"}
  hipsparseCgebsr2gebsc:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      mb: in int
      nb: in int
      nnzb: in int
      bsrVal: in const hipComplex *
      bsrRowPtr: in const int *
      bsrColInd: in const int *
      rowBlockDim: in int
      colBlockDim: in int
      bscVal: out hipComplex *
      bscRowInd: out int *
      bscColPtr: out int *
      copyValues: in hipsparseAction_t
      idxBase: in hipsparseIndexBase_t
      temp_buffer: in void *
    documented:
      bsrVal: {size: nnzb * rowBlockDim * colBlockDim}
  hipsparseCgebsr2gebsc_bufferSize:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      mb: in int
      nb: in int
      nnzb: in int
      bsrVal: in const hipComplex *
      bsrRowPtr: in const int *
      bsrColInd: in const int *
      rowBlockDim: in int
      colBlockDim: in int
      pBufferSizeInBytes: out size_t *
    documented:
      bsrVal: {size: nnzb * rowBlockDim * colBlockDim}
      bsrRowPtr: {size: "mb + 1"}
      bsrColInd: {size: nnzb}
  hipsparseCgebsr2gebsr:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      dirA: in hipsparseDirection_t
      mb: in int
      nb: in int
      nnzb: in int
      descrA: in const hipsparseMatDescr_t
      bsrValA: in const hipComplex *
      bsrRowPtrA: in const int *
      bsrColIndA: in const int *
      rowBlockDimA: in int
      colBlockDimA: in int
      descrC: in const hipsparseMatDescr_t
      bsrValC: in hipComplex *
      bsrRowPtrC: in int *
      bsrColIndC: in int *
      rowBlockDimC: in int
      colBlockDimC: in int
      buffer: out void *
    documented:
      bsrValA: {size: nnzb * rowBlockDimA * colBlockDimA}
      bsrRowPtrA: {size: "mb + 1"}
      bsrColIndA: {size: nnzb}
  hipsparseCgebsr2gebsr_bufferSize:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      dirA: in hipsparseDirection_t
      mb: in int
      nb: in int
      nnzb: in int
      descrA: in const hipsparseMatDescr_t
      bsrValA: in const hipComplex *
      bsrRowPtrA: in const int *
      bsrColIndA: in const int *
      rowBlockDimA: in int
      colBlockDimA: in int
      rowBlockDimC: in int
      colBlockDimC: in int
      pBufferSizeInBytes: out int *
    documented:
      bsrValA: {size: nnzb * rowBlockDimA * colBlockDimA}
      bsrRowPtrA: {size: "mb + 1"}
      bsrColIndA: {size: nnzb}
  hipsparseCgemmi:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      n: in int
      k: in int
      nnz: in int
      alpha: in const hipComplex *
      A: in const hipComplex *
      lda: in int
      cscValB: in const hipComplex *
      cscColPtrB: in const int *
      cscRowIndB: in const int *
      beta: in const hipComplex *
      C: inout hipComplex *
      ldc: in int
    documented:
      cscValB: {size: nnz}
      cscColPtrB: {size: "n + 1"}
      cscRowIndB: {size: nnz}
      C: {size: ldc * n}
      ldc: {least: m}
  hipsparseCgemvi:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      transA: in hipsparseOperation_t
      m: in int
      n: in int
      alpha: in const hipComplex *
      A: in const hipComplex *
      lda: in int
      nnz: in int
      x: in const hipComplex *
      xInd: in const int *
      beta: in const hipComplex *
      y: inout hipComplex *
      idxBase: in hipsparseIndexBase_t
      pBuffer: in void *
    documented:
      x: {size: nnz}
      xInd: {size: nnz}
  hipsparseCgemvi_bufferSize:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      transA: in hipsparseOperation_t
      m: in int
      n: in int
      nnz: in int
      pBufferSizeInBytes: out int *
  hipsparseCgpsvInterleavedBatch:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      algo: in int
      m: in int
      ds: inout hipComplex *
      dl: inout hipComplex *
      d: inout hipComplex *
      du: inout hipComplex *
      dw: inout hipComplex *
      x: inout hipComplex *
      batchCount: in int
      pBuffer: in void *
  hipsparseCgpsvInterleavedBatch_bufferSizeExt:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      algo: in int
      m: in int
      ds: in const hipComplex *
      dl: in const hipComplex *
      d: in const hipComplex *
      du: in const hipComplex *
      dw: in const hipComplex *
      x: in const hipComplex *
      batchCount: in int
      pBufferSizeInBytes: out size_t *
  hipsparseCgthr:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      nnz: in int
      y: in const hipComplex *
      xVal: out hipComplex *
      xInd: in const int *
      idxBase: in hipsparseIndexBase_t
    documented:
      xVal: {size: nnz}
      xInd: {size: nnz}
  hipsparseCgthrz:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      nnz: in int
      y: inout hipComplex *
      xVal: out hipComplex *
      xInd: in const int *
      idxBase: in hipsparseIndexBase_t
    documented:
      xVal: {size: nnz}
      xInd: {size: nnz}
  hipsparseCgtsv2:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      n: in int
      dl: in const hipComplex *
      d: in const hipComplex *
      du: in const hipComplex *
      B: inout hipComplex *
      ldb: in int
      pBuffer: in void *
    documented:
      ldb: {least: m}
  hipsparseCgtsv2StridedBatch:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      dl: in const hipComplex *
      d: in const hipComplex *
      du: in const hipComplex *
      x: inout hipComplex *
      batchCount: in int
      batchStride: in int
      pBuffer: in void *
  hipsparseCgtsv2StridedBatch_bufferSizeExt:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      dl: in const hipComplex *
      d: in const hipComplex *
      du: in const hipComplex *
      x: inout const hipComplex *
      batchCount: in int
      batchStride: in int
      pBufferSizeInBytes: out size_t *
  hipsparseCgtsv2_bufferSizeExt:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      n: in int
      dl: in const hipComplex *
      d: in const hipComplex *
      du: in const hipComplex *
      B: in const hipComplex *
      ldb: in int
      pBufferSizeInBytes: out size_t *
    documented:
      ldb: {least: m}
  hipsparseCgtsv2_nopivot:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      n: in int
      dl: in const hipComplex *
      d: in const hipComplex *
      du: in const hipComplex *
      B: inout hipComplex *
      ldb: in int
      pBuffer: in void *
    documented:
      ldb: {least: m}
  hipsparseCgtsv2_nopivot_bufferSizeExt:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      n: in int
      dl: in const hipComplex *
      d: in const hipComplex *
      du: in const hipComplex *
      B: in const hipComplex *
      ldb: in int
      pBufferSizeInBytes: out size_t *
    documented:
      ldb: {least: m}
  hipsparseCgtsvInterleavedBatch:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      algo: in int
      m: in int
      dl: inout hipComplex *
      d: inout hipComplex *
      du: inout hipComplex *
      x: inout hipComplex *
      batchCount: in int
      pBuffer: in void *
  hipsparseCgtsvInterleavedBatch_bufferSizeExt:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      algo: in int
      m: in int
      dl: in const hipComplex *
      d: in const hipComplex *
      du: in const hipComplex *
      x: inout const hipComplex *
      batchCount: in int
      pBufferSizeInBytes: out size_t *
  hipsparseChyb2csr:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      descrA: in const hipsparseMatDescr_t
      hybA: in const hipsparseHybMat_t
      csrSortedValA: out hipComplex *
      csrSortedRowPtrA: out int *
      csrSortedColIndA: out int *
  hipsparseChybmv:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      transA: in hipsparseOperation_t
      alpha: in const hipComplex *
      descrA: in const hipsparseMatDescr_t
      hybA: in const hipsparseHybMat_t
      x: in const hipComplex *
      beta: in const hipComplex *
      y: inout hipComplex *
  hipsparseCnnz:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      dirA: in hipsparseDirection_t
      m: in int
      n: in int
      descrA: in const hipsparseMatDescr_t
      A: in const hipComplex *
      lda: in int
      nnzPerRowColumn: out int *
      nnzTotalDevHostPtr: out int *
    documented:
      A: {size: lda * n}
  hipsparseCnnz_compress:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      descrA: in const hipsparseMatDescr_t
      csrValA: in const hipComplex *
      csrRowPtrA: in const int *
      nnzPerRow: out int *
      nnzC: out int *
      tol: in hipComplex
    documented:
      csrRowPtrA: {size: "m + 1"}
      nnzPerRow: {size: m}
  hipsparseConstBlockedEllGet:
    result: hipsparseStatus_t
    parameters:
      spMatDescr: hipsparseConstSpMatDescr_t
      rows: int64_t *
      cols: int64_t *
      ellBlockSize: int64_t *
      ellCols: int64_t *
      ellColInd: const void **
      ellValue: const void **
      ellIdxType: hipsparseIndexType_t *
      idxBase: hipsparseIndexBase_t *
      valueType: hipDataType *
  hipsparseConstCooGet:
    result: hipsparseStatus_t
    parameters:
      spMatDescr: hipsparseConstSpMatDescr_t
      rows: int64_t *
      cols: int64_t *
      nnz: int64_t *
      cooRowInd: const void **
      cooColInd: const void **
      cooValues: const void **
      idxType: hipsparseIndexType_t *
      idxBase: hipsparseIndexBase_t *
      valueType: hipDataType *
  hipsparseConstCscGet:
    result: hipsparseStatus_t
    parameters:
      spMatDescr: hipsparseConstSpMatDescr_t
      rows: int64_t *
      cols: int64_t *
      nnz: int64_t *
      cscColOffsets: const void **
      cscRowInd: const void **
      cscValues: const void **
      cscColOffsetsType: hipsparseIndexType_t *
      cscRowIndType: hipsparseIndexType_t *
      idxBase: hipsparseIndexBase_t *
      valueType: hipDataType *
  hipsparseConstCsrGet:
    result: hipsparseStatus_t
    parameters:
      spMatDescr: hipsparseConstSpMatDescr_t
      rows: int64_t *
      cols: int64_t *
      nnz: int64_t *
      csrRowOffsets: const void **
      csrColInd: const void **
      csrValues: const void **
      csrRowOffsetsType: hipsparseIndexType_t *
      csrColIndType: hipsparseIndexType_t *
      idxBase: hipsparseIndexBase_t *
      valueType: hipDataType *
  hipsparseConstDnMatGet:
    result: hipsparseStatus_t
    parameters:
      dnMatDescr: hipsparseConstDnMatDescr_t
      rows: int64_t *
      cols: int64_t *
      ld: int64_t *
      values: const void **
      valueType: hipDataType *
      order: hipsparseOrder_t *
  hipsparseConstDnMatGetValues:
    result: hipsparseStatus_t
    parameters:
      dnMatDescr: hipsparseConstDnMatDescr_t
      values: const void **
  hipsparseConstDnVecGet:
    result: hipsparseStatus_t
    parameters:
      dnVecDescr: hipsparseConstDnVecDescr_t
      size: int64_t *
      values: const void **
      valueType: hipDataType *
  hipsparseConstDnVecGetValues:
    result: hipsparseStatus_t
    parameters:
      dnVecDescr: hipsparseConstDnVecDescr_t
      values: const void **
  hipsparseConstSpMatGetValues:
    result: hipsparseStatus_t
    parameters:
      spMatDescr: hipsparseConstSpMatDescr_t
      values: const void **
  hipsparseConstSpVecGet:
    result: hipsparseStatus_t
    parameters:
      spVecDescr: hipsparseConstSpVecDescr_t
      size: int64_t *
      nnz: int64_t *
      indices: const void **
      values: const void **
      idxType: hipsparseIndexType_t *
      idxBase: hipsparseIndexBase_t *
      valueType: hipDataType *
  hipsparseConstSpVecGetValues:
    result: hipsparseStatus_t
    parameters:
      spVecDescr: hipsparseConstSpVecDescr_t
      values: const void **
  hipsparseCooAoSGet:
    result: hipsparseStatus_t
    parameters:
      spMatDescr: const hipsparseSpMatDescr_t
      rows: int64_t *
      cols: int64_t *
      nnz: int64_t *
      cooInd: void **
      cooValues: void **
      idxType: hipsparseIndexType_t *
      idxBase: hipsparseIndexBase_t *
      valueType: hipDataType *
  hipsparseCooGet:
    result: hipsparseStatus_t
    parameters:
      spMatDescr: const hipsparseSpMatDescr_t
      rows: int64_t *
      cols: int64_t *
      nnz: int64_t *
      cooRowInd: void **
      cooColInd: void **
      cooValues: void **
      idxType: hipsparseIndexType_t *
      idxBase: hipsparseIndexBase_t *
      valueType: hipDataType *
  hipsparseCooSetPointers:
    result: hipsparseStatus_t
    parameters:
      spMatDescr: hipsparseSpMatDescr_t
      cooRowInd: void *
      cooColInd: void *
      cooValues: void *
  hipsparseCooSetStridedBatch:
    result: hipsparseStatus_t
    parameters:
      spMatDescr: hipsparseSpMatDescr_t
      batchCount: int
      batchStride: int64_t
  hipsparseCopyMatDescr:
    result: hipsparseStatus_t
    parameters:
      dest: hipsparseMatDescr_t
      src: const hipsparseMatDescr_t
  hipsparseCreate:
    result: hipsparseStatus_t
    parameters:
      handle: hipsparseHandle_t *
  hipsparseCreateBlockedEll:
    result: hipsparseStatus_t
    parameters:
      spMatDescr: hipsparseSpMatDescr_t *
      rows: int64_t
      cols: int64_t
      ellBlockSize: int64_t
      ellCols: int64_t
      ellColInd: void *
      ellValue: void *
      ellIdxType: hipsparseIndexType_t
      idxBase: hipsparseIndexBase_t
      valueType: hipDataType
  hipsparseCreateBsric02Info:
    result: hipsparseStatus_t
    parameters:
      info: bsric02Info_t *
  hipsparseCreateBsrilu02Info:
    result: hipsparseStatus_t
    parameters:
      info: bsrilu02Info_t *
  hipsparseCreateBsrsm2Info:
    result: hipsparseStatus_t
    parameters:
      info: bsrsm2Info_t *
  hipsparseCreateBsrsv2Info:
    result: hipsparseStatus_t
    parameters:
      info: bsrsv2Info_t *
  hipsparseCreateColorInfo:
    result: hipsparseStatus_t
    parameters:
      info: hipsparseColorInfo_t *
  hipsparseCreateConstBlockedEll:
    result: hipsparseStatus_t
    parameters:
      spMatDescr: hipsparseConstSpMatDescr_t *
      rows: int64_t
      cols: int64_t
      ellBlockSize: int64_t
      ellCols: int64_t
      ellColInd: const void *
      ellValue: const void *
      ellIdxType: hipsparseIndexType_t
      idxBase: hipsparseIndexBase_t
      valueType: hipDataType
  hipsparseCreateConstCoo:
    result: hipsparseStatus_t
    parameters:
      spMatDescr: hipsparseConstSpMatDescr_t *
      rows: int64_t
      cols: int64_t
      nnz: int64_t
      cooRowInd: const void *
      cooColInd: const void *
      cooValues: const void *
      cooIdxType: hipsparseIndexType_t
      idxBase: hipsparseIndexBase_t
      valueType: hipDataType
  hipsparseCreateConstCsc:
    result: hipsparseStatus_t
    parameters:
      spMatDescr: hipsparseConstSpMatDescr_t *
      rows: int64_t
      cols: int64_t
      nnz: int64_t
      cscColOffsets: const void *
      cscRowInd: const void *
      cscValues: const void *
      cscColOffsetsType: hipsparseIndexType_t
      cscRowIndType: hipsparseIndexType_t
      idxBase: hipsparseIndexBase_t
      valueType: hipDataType
  hipsparseCreateConstCsr:
    result: hipsparseStatus_t
    parameters:
      spMatDescr: hipsparseConstSpMatDescr_t *
      rows: int64_t
      cols: int64_t
      nnz: int64_t
      csrRowOffsets: const void *
      csrColInd: const void *
      csrValues: const void *
      csrRowOffsetsType: hipsparseIndexType_t
      csrColIndType: hipsparseIndexType_t
      idxBase: hipsparseIndexBase_t
      valueType: hipDataType
  hipsparseCreateConstDnMat:
    result: hipsparseStatus_t
    parameters:
      dnMatDescr: hipsparseConstDnMatDescr_t *
      rows: int64_t
      cols: int64_t
      ld: int64_t
      values: const void *
      valueType: hipDataType
      order: hipsparseOrder_t
  hipsparseCreateConstDnVec:
    result: hipsparseStatus_t
    parameters:
      dnVecDescr: hipsparseConstDnVecDescr_t *
      size: int64_t
      values: const void *
      valueType: hipDataType
  hipsparseCreateConstSpVec:
    result: hipsparseStatus_t
    parameters:
      spVecDescr: hipsparseConstSpVecDescr_t *
      size: int64_t
      nnz: int64_t
      indices: const void *
      values: const void *
      idxType: hipsparseIndexType_t
      idxBase: hipsparseIndexBase_t
      valueType: hipDataType
  hipsparseCreateCoo:
    result: hipsparseStatus_t
    parameters:
      spMatDescr: hipsparseSpMatDescr_t *
      rows: int64_t
      cols: int64_t
      nnz: int64_t
      cooRowInd: void *
      cooColInd: void *
      cooValues: void *
      cooIdxType: hipsparseIndexType_t
      idxBase: hipsparseIndexBase_t
      valueType: hipDataType
  hipsparseCreateCooAoS:
    result: hipsparseStatus_t
    parameters:
      spMatDescr: hipsparseSpMatDescr_t *
      rows: int64_t
      cols: int64_t
      nnz: int64_t
      cooInd: void *
      cooValues: void *
      cooIdxType: hipsparseIndexType_t
      idxBase: hipsparseIndexBase_t
      valueType: hipDataType
  hipsparseCreateCsc:
    result: hipsparseStatus_t
    parameters:
      spMatDescr: hipsparseSpMatDescr_t *
      rows: int64_t
      cols: int64_t
      nnz: int64_t
      cscColOffsets: void *
      cscRowInd: void *
      cscValues: void *
      cscColOffsetsType: hipsparseIndexType_t
      cscRowIndType: hipsparseIndexType_t
      idxBase: hipsparseIndexBase_t
      valueType: hipDataType
  hipsparseCreateCsr:
    result: hipsparseStatus_t
    parameters:
      spMatDescr: hipsparseSpMatDescr_t *
      rows: int64_t
      cols: int64_t
      nnz: int64_t
      csrRowOffsets: void *
      csrColInd: void *
      csrValues: void *
      csrRowOffsetsType: hipsparseIndexType_t
      csrColIndType: hipsparseIndexType_t
      idxBase: hipsparseIndexBase_t
      valueType: hipDataType
  hipsparseCreateCsrgemm2Info:
    result: hipsparseStatus_t
    parameters:
      info: csrgemm2Info_t *
  hipsparseCreateCsric02Info:
    result: hipsparseStatus_t
    parameters:
      info: csric02Info_t *
  hipsparseCreateCsrilu02Info:
    result: hipsparseStatus_t
    parameters:
      info: csrilu02Info_t *
  hipsparseCreateCsrsm2Info:
    result: hipsparseStatus_t
    parameters:
      info: csrsm2Info_t *
  hipsparseCreateCsrsv2Info:
    result: hipsparseStatus_t
    parameters:
      info: csrsv2Info_t *
  hipsparseCreateCsru2csrInfo:
    result: hipsparseStatus_t
    parameters:
      info: csru2csrInfo_t *
  hipsparseCreateDnMat:
    result: hipsparseStatus_t
    parameters:
      dnMatDescr: hipsparseDnMatDescr_t *
      rows: int64_t
      cols: int64_t
      ld: int64_t
      values: void *
      valueType: hipDataType
      order: hipsparseOrder_t
  hipsparseCreateDnVec:
    result: hipsparseStatus_t
    parameters:
      dnVecDescr: hipsparseDnVecDescr_t *
      size: int64_t
      values: void *
      valueType: hipDataType
  hipsparseCreateHybMat:
    result: hipsparseStatus_t
    parameters:
      hybA: hipsparseHybMat_t *
  hipsparseCreateIdentityPermutation:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      n: in int
      p: out int *
    documented:
      p: {size: n}
  hipsparseCreateMatDescr:
    result: hipsparseStatus_t
    parameters:
      descrA: hipsparseMatDescr_t *
  hipsparseCreatePruneInfo:
    result: hipsparseStatus_t
    parameters:
      info: pruneInfo_t *
  hipsparseCreateSpVec:
    result: hipsparseStatus_t
    parameters:
      spVecDescr: hipsparseSpVecDescr_t *
      size: int64_t
      nnz: int64_t
      indices: void *
      values: void *
      idxType: hipsparseIndexType_t
      idxBase: hipsparseIndexBase_t
      valueType: hipDataType
  hipsparseCscGet:
    result: hipsparseStatus_t
    parameters:
      spMatDescr: const hipsparseSpMatDescr_t
      rows: int64_t *
      cols: int64_t *
      nnz: int64_t *
      cscColOffsets: void **
      cscRowInd: void **
      cscValues: void **
      cscColOffsetsType: hipsparseIndexType_t *
      cscRowIndType: hipsparseIndexType_t *
      idxBase: hipsparseIndexBase_t *
      valueType: hipDataType *
  hipsparseCscSetPointers:
    result: hipsparseStatus_t
    parameters:
      spMatDescr: hipsparseSpMatDescr_t
      cscColOffsets: void *
      cscRowInd: void *
      cscValues: void *
  hipsparseCsctr:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      nnz: in int
      xVal: in const hipComplex *
      xInd: in const int *
      y: inout hipComplex *
      idxBase: in hipsparseIndexBase_t
    documented:
      xVal: {size: nnz}
      xInd: {size: nnz}
  hipsparseCsr2cscEx2:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      n: in int
      nnz: in int
      csrVal: in const void *
      csrRowPtr: in const int *
      csrColInd: in const int *
      cscVal: in void *
      cscColPtr: in int *
      cscRowInd: in int *
      valType: in hipDataType
      copyValues: in hipsparseAction_t
      idxBase: in hipsparseIndexBase_t
      alg: in hipsparseCsr2CscAlg_t
      buffer: in void *
    documented:
      csrVal: {size: nnz}
      csrRowPtr: {size: "m + 1"}
      csrColInd: {size: nnz}
      cscVal: {size: nnz}
      cscColPtr: {size: "n + 1"}
      cscRowInd: {size: nnz}
  hipsparseCsr2cscEx2_bufferSize:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      n: in int
      nnz: in int
      csrVal: in const void *
      csrRowPtr: in const int *
      csrColInd: in const int *
      cscVal: in void *
      cscColPtr: in int *
      cscRowInd: in int *
      valType: in hipDataType
      copyValues: in hipsparseAction_t
      idxBase: in hipsparseIndexBase_t
      alg: in hipsparseCsr2CscAlg_t
      pBufferSizeInBytes: out size_t *
    documented:
      csrVal: {size: nnz}
      csrRowPtr: {size: "m + 1"}
      csrColInd: {size: nnz}
      cscVal: {size: nnz}
      cscColPtr: {size: "n + 1"}
      cscRowInd: {size: nnz}
  hipsparseCsrGet:
    result: hipsparseStatus_t
    parameters:
      spMatDescr: const hipsparseSpMatDescr_t
      rows: int64_t *
      cols: int64_t *
      nnz: int64_t *
      csrRowOffsets: void **
      csrColInd: void **
      csrValues: void **
      csrRowOffsetsType: hipsparseIndexType_t *
      csrColIndType: hipsparseIndexType_t *
      idxBase: hipsparseIndexBase_t *
      valueType: hipDataType *
  hipsparseCsrSetPointers:
    result: hipsparseStatus_t
    parameters:
      spMatDescr: hipsparseSpMatDescr_t
      csrRowOffsets: void *
      csrColInd: void *
      csrValues: void *
  hipsparseCsrSetStridedBatch:
    result: hipsparseStatus_t
    parameters:
      spMatDescr: hipsparseSpMatDescr_t
      batchCount: int
      offsetsBatchStride: int64_t
      columnsValuesBatchStride: int64_t
  hipsparseDaxpyi:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      nnz: in int
      alpha: in const double *
      xVal: in const double *
      xInd: in const int *
      y: inout double *
      idxBase: in hipsparseIndexBase_t
    documented:
      xVal: {size: nnz}
      xInd: {size: nnz}
  hipsparseDbsr2csr:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      dirA: in hipsparseDirection_t
      mb: in int
      nb: in int
      descrA: in const hipsparseMatDescr_t
      bsrValA: in const double *
      bsrRowPtrA: in const int *
      bsrColIndA: in const int *
      blockDim: in int
      descrC: in const hipsparseMatDescr_t
      csrValC: out double *
      csrRowPtrC: out int *
      csrColIndC: out int *
    documented:
      bsrRowPtrA: {size: "mb + 1"}
  hipsparseDbsric02:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      dirA: in hipsparseDirection_t
      mb: in int
      nnzb: in int
      descrA: in const hipsparseMatDescr_t
      bsrValA: inout double *
      bsrRowPtrA: in const int *
      bsrColIndA: in const int *
      blockDim: in int
      info: in bsric02Info_t
      policy: in hipsparseSolvePolicy_t
      pBuffer: in void *
    documented:
      bsrValA: {size: nnzb * blockDim * blockDim}
      bsrRowPtrA: {size: "mb + 1"}
      bsrColIndA: {size: nnzb}
  hipsparseDbsric02_analysis:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      dirA: in hipsparseDirection_t
      mb: in int
      nnzb: in int
      descrA: in const hipsparseMatDescr_t
      bsrValA: in const double *
      bsrRowPtrA: in const int *
      bsrColIndA: in const int *
      blockDim: in int
      info: out bsric02Info_t
      policy: in hipsparseSolvePolicy_t
      pBuffer: in void *
    documented:
      bsrValA: {size: nnzb * blockDim * blockDim}
      bsrRowPtrA: {size: "mb + 1"}
      bsrColIndA: {size: nnzb}
  hipsparseDbsric02_bufferSize:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      dirA: in hipsparseDirection_t
      mb: in int
      nnzb: in int
      descrA: in const hipsparseMatDescr_t
      bsrValA: in double *
      bsrRowPtrA: in const int *
      bsrColIndA: in const int *
      blockDim: in int
      info: out bsric02Info_t
      pBufferSizeInBytes: out int *
    documented:
      bsrValA: {size: nnzb * blockDim * blockDim}
      bsrRowPtrA: {size: "mb + 1"}
      bsrColIndA: {size: nnzb}
  hipsparseDbsrilu02:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      dirA: in hipsparseDirection_t
      mb: in int
      nnzb: in int
      descrA: in const hipsparseMatDescr_t
      bsrSortedValA_valM: inout double *
      bsrSortedRowPtrA: in const int *
      bsrSortedColIndA: in const int *
      blockDim: in int
      info: in bsrilu02Info_t
      policy: in hipsparseSolvePolicy_t
      pBuffer: in void *
    documented:
      bsrSortedValA_valM: {size: nnzb * blockDim * blockDim}
      bsrSortedRowPtrA: {size: "mb + 1"}
      bsrSortedColIndA: {size: nnzb}
  hipsparseDbsrilu02_analysis:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      dirA: in hipsparseDirection_t
      mb: in int
      nnzb: in int
      descrA: in const hipsparseMatDescr_t
      bsrSortedValA: in double *
      bsrSortedRowPtrA: in const int *
      bsrSortedColIndA: in const int *
      blockDim: in int
      info: out bsrilu02Info_t
      policy: in hipsparseSolvePolicy_t
      pBuffer: in void *
    documented:
      bsrSortedValA: {size: nnzb * blockDim * blockDim}
      bsrSortedRowPtrA: {size: "mb + 1"}
      bsrSortedColIndA: {size: nnzb}
  hipsparseDbsrilu02_bufferSize:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      dirA: in hipsparseDirection_t
      mb: in int
      nnzb: in int
      descrA: in const hipsparseMatDescr_t
      bsrSortedValA: in double *
      bsrSortedRowPtrA: in const int *
      bsrSortedColIndA: in const int *
      blockDim: in int
      info: out bsrilu02Info_t
      pBufferSizeInBytes: out int *
    documented:
      bsrSortedValA: {size: nnzb * blockDim * blockDim}
      bsrSortedRowPtrA: {size: "mb + 1"}
      bsrSortedColIndA: {size: nnzb}
  hipsparseDbsrilu02_numericBoost:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      info: in bsrilu02Info_t
      enable_boost: in int
      tol: in double *
      boost_val: in double *
  hipsparseDbsrmm:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      dirA: in hipsparseDirection_t
      transA: in hipsparseOperation_t
      transB: in hipsparseOperation_t
      mb: in int
      n: in int
      kb: in int
      nnzb: in int
      alpha: in const double *
      descrA: in const hipsparseMatDescr_t
      bsrValA: in const double *
      bsrRowPtrA: in const int *
      bsrColIndA: in const int *
      blockDim: in int
      B: in const double *
      ldb: in int
      beta: in const double *
      C: inout double *
      ldc: in int
    documented:
      bsrValA: {size: nnzb * blockDim * blockDim}
      bsrRowPtrA: {size: "mb + 1"}
      bsrColIndA: {size: nnzb}
      C: {size: ldc * n}
  hipsparseDbsrmv:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      dirA: in hipsparseDirection_t
      transA: in hipsparseOperation_t
      mb: in int
      nb: in int
      nnzb: in int
      alpha: in const double *
      descrA: in const hipsparseMatDescr_t
      bsrSortedValA: in const double *
      bsrSortedRowPtrA: in const int *
      bsrSortedColIndA: in const int *
      blockDim: in int
      x: in const double *
      beta: in const double *
      y: inout double *
    documented:
      bsrSortedValA: {size: nnzb * blockDim * blockDim}
      bsrSortedRowPtrA: {size: "mb + 1"}
      bsrSortedColIndA: {size: nnzb}
  hipsparseDbsrsm2_analysis:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      dirA: in hipsparseDirection_t
      transA: in hipsparseOperation_t
      transX: in hipsparseOperation_t
      mb: in int
      nrhs: in int
      nnzb: in int
      descrA: in const hipsparseMatDescr_t
      bsrSortedValA: in const double *
      bsrSortedRowPtrA: in const int *
      bsrSortedColIndA: in const int *
      blockDim: in int
      info: out bsrsm2Info_t
      policy: in hipsparseSolvePolicy_t
      pBuffer: in void *
    documented:
      bsrSortedValA: {size: nnzb * blockDim * blockDim}
      bsrSortedRowPtrA: {size: "mb + 1"}
      bsrSortedColIndA: {size: nnzb}
  hipsparseDbsrsm2_bufferSize:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      dirA: in hipsparseDirection_t
      transA: in hipsparseOperation_t
      transX: in hipsparseOperation_t
      mb: in int
      nrhs: in int
      nnzb: in int
      descrA: in const hipsparseMatDescr_t
      bsrSortedValA: in double *
      bsrSortedRowPtrA: in const int *
      bsrSortedColIndA: in const int *
      blockDim: in int
      info: in bsrsm2Info_t
      pBufferSizeInBytes: out int *
    documented:
      bsrSortedValA: {size: nnzb * blockDim * blockDim}
      bsrSortedRowPtrA: {size: "mb + 1"}
      bsrSortedColIndA: {size: nnzb}
  hipsparseDbsrsm2_solve:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      dirA: in hipsparseDirection_t
      transA: in hipsparseOperation_t
      transX: in hipsparseOperation_t
      mb: in int
      nrhs: in int
      nnzb: in int
      alpha: in const double *
      descrA: in const hipsparseMatDescr_t
      bsrSortedValA: in const double *
      bsrSortedRowPtrA: in const int *
      bsrSortedColIndA: in const int *
      blockDim: in int
      info: in bsrsm2Info_t
      B: in const double *
      ldb: in int
      X: out double *
      ldx: in int
      policy: in hipsparseSolvePolicy_t
      pBuffer: in void *
    documented:
      bsrSortedValA: {size: nnzb * blockDim * blockDim}
      bsrSortedRowPtrA: {size: "mb + 1"}
      bsrSortedColIndA: {size: nnzb}
  hipsparseDbsrsv2_analysis:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      dirA: in hipsparseDirection_t
      transA: in hipsparseOperation_t
      mb: in int
      nnzb: in int
      descrA: in const hipsparseMatDescr_t
      bsrSortedValA: in const double *
      bsrSortedRowPtrA: in const int *
      bsrSortedColIndA: in const int *
      blockDim: in int
      info: out bsrsv2Info_t
      policy: in hipsparseSolvePolicy_t
      pBuffer: in void *
    documented:
      bsrSortedValA: {size: nnzb * blockDim * blockDim}
      bsrSortedRowPtrA: {size: "mb + 1"}
  hipsparseDbsrsv2_bufferSize:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      dirA: in hipsparseDirection_t
      transA: in hipsparseOperation_t
      mb: in int
      nnzb: in int
      descrA: in const hipsparseMatDescr_t
      bsrSortedValA: in double *
      bsrSortedRowPtrA: in const int *
      bsrSortedColIndA: in const int *
      blockDim: in int
      info: out bsrsv2Info_t
      pBufferSizeInBytes: out int *
    documented:
      bsrSortedValA: {size: nnzb * blockDim * blockDim}
      bsrSortedRowPtrA: {size: "mb + 1"}
  hipsparseDbsrsv2_bufferSizeExt:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      dirA: in hipsparseDirection_t
      transA: in hipsparseOperation_t
      mb: in int
      nnzb: in int
      descrA: in const hipsparseMatDescr_t
      bsrSortedValA: in double *
      bsrSortedRowPtrA: in const int *
      bsrSortedColIndA: in const int *
      blockDim: in int
      info: out bsrsv2Info_t
      pBufferSizeInBytes: out size_t *
    documented:
      bsrSortedValA: {size: nnzb * blockDim * blockDim}
      bsrSortedRowPtrA: {size: "mb + 1"}
  hipsparseDbsrsv2_solve:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      dirA: in hipsparseDirection_t
      transA: in hipsparseOperation_t
      mb: in int
      nnzb: in int
      alpha: in const double *
      descrA: in const hipsparseMatDescr_t
      bsrSortedValA: in const double *
      bsrSortedRowPtrA: in const int *
      bsrSortedColIndA: in const int *
      blockDim: in int
      info: in bsrsv2Info_t
      f: in const double *
      x: out double *
      policy: in hipsparseSolvePolicy_t
      pBuffer: in void *
    documented:
      bsrSortedValA: {size: nnzb * blockDim * blockDim}
      bsrSortedRowPtrA: {size: "mb + 1"}
  hipsparseDbsrxmv:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      dir: in hipsparseDirection_t
      trans: in hipsparseOperation_t
      sizeOfMask: in int
      mb: in int
      nb: in int
      nnzb: in int
      alpha: in const double *
      descr: in const hipsparseMatDescr_t
      bsrVal: in const double *
      bsrMaskPtr: in const int *
      bsrRowPtr: in const int *
      bsrEndPtr: in const int *
      bsrColInd: in const int *
      blockDim: in int
      x: in const double *
      beta: in const double *
      y: inout double *
    documented:
      bsrVal: {size: nnzb * blockDim * blockDim}
      bsrMaskPtr: {size: sizeOfMask}
      bsrRowPtr: {size: mb}
      bsrEndPtr: {size: mb}
      bsrColInd: {size: nnzb}
  hipsparseDcsc2dense:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      n: in int
      descr: in const hipsparseMatDescr_t
      cscVal: in const double *
      cscRowInd: in const int *
      cscColPtr: in const int *
      A: out double *
      ld: out int
    documented:
      cscColPtr: {size: "n + 1"}
      A: {size: ld * n}
  hipsparseDcsr2bsr:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      dirA: in hipsparseDirection_t
      m: in int
      n: in int
      descrA: in const hipsparseMatDescr_t
      csrValA: in const double *
      csrRowPtrA: in const int *
      csrColIndA: in const int *
      blockDim: in int
      descrC: in const hipsparseMatDescr_t
      bsrValC: out double *
      bsrRowPtrC: out int *
      bsrColIndC: out int *
    documented:
      csrRowPtrA: {size: "m + 1"}
  hipsparseDcsr2csc:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      n: in int
      nnz: in int
      csrSortedVal: in const double *
      csrSortedRowPtr: in const int *
      csrSortedColInd: in const int *
      cscSortedVal: out double *
      cscSortedRowInd: out int *
      cscSortedColPtr: out int *
      copyValues: in hipsparseAction_t
      idxBase: in hipsparseIndexBase_t
    documented:
      csrSortedVal: {size: nnz}
      csrSortedRowPtr: {size: "m + 1"}
      csrSortedColInd: {size: nnz}
      cscSortedVal: {size: nnz}
      cscSortedRowInd: {size: nnz}
      cscSortedColPtr: {size: "n + 1"}
  hipsparseDcsr2csr_compress:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      n: in int
      descrA: in const hipsparseMatDescr_t
      csrValA: in const double *
      csrColIndA: in const int *
      csrRowPtrA: in const int *
      nnzA: in int
      nnzPerRow: in const int *
      csrValC: out double *
      csrColIndC: out int *
      csrRowPtrC: out int *
      tol: in double
    documented:
      csrValA: {size: nnzA}
      csrColIndA: {size: nnzA}
      csrRowPtrA: {size: "m + 1"}
      nnzPerRow: {size: m}
      csrRowPtrC: {size: "m + 1"}
  hipsparseDcsr2csru:
    result: hipsparseStatus_t
    parameters:
      handle: hipsparseHandle_t
      m: int
      n: int
      nnz: int
      descrA: const hipsparseMatDescr_t
      csrVal: double *
      csrRowPtr: const int *
      csrColInd: int *
      info: csru2csrInfo_t
      pBuffer: void *
  hipsparseDcsr2dense:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      n: in int
      descr: in const hipsparseMatDescr_t
      csrVal: in const double *
      csrRowPtr: in const int *
      csrColInd: in const int *
      A: out double *
      ld: out int
    documented:
      csrRowPtr: {size: "m + 1"}
      A: {size: ld * n}
  hipsparseDcsr2gebsr:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      dir: in hipsparseDirection_t
      m: in int
      n: in int
      csr_descr: in const hipsparseMatDescr_t
      csrVal: in const double *
      csrRowPtr: in const int *
      csrColInd: in const int *
      bsr_descr: in const hipsparseMatDescr_t
      bsrVal: out double *
      bsrRowPtr: out int *
      bsrColInd: out int *
      rowBlockDim: in int
      colBlockDim: in int
      pbuffer: in void *
    documented:
      csrRowPtr: {size: "m + 1"}
  hipsparseDcsr2gebsr_bufferSize:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      dir: in hipsparseDirection_t
      m: in int
      n: in int
      csr_descr: in const hipsparseMatDescr_t
      csrVal: in const double *
      csrRowPtr: in const int *
      csrColInd: in const int *
      rowBlockDim: in int
      colBlockDim: in int
      pBufferSizeInBytes: out size_t *
    documented:
      csrRowPtr: {size: "m + 1"}
  hipsparseDcsr2hyb:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      n: in int
      descrA: in const hipsparseMatDescr_t
      csrSortedValA: in const double *
      csrSortedRowPtrA: in const int *
      csrSortedColIndA: in const int *
      hybA: out hipsparseHybMat_t
      userEllWidth: in int
      partitionType: in hipsparseHybPartition_t
    documented:
      csrSortedRowPtrA: {size: "m + 1"}
  hipsparseDcsrcolor:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      nnz: in int
      descrA: in const hipsparseMatDescr_t
      csrValA: in const double *
      csrRowPtrA: in const int *
      csrColIndA: in const int *
      fractionToColor: in const double *
      ncolors: out int *
      coloring: out int *
      reordering: out int *
      info: inout hipsparseColorInfo_t
    documented:
      csrValA: {size: nnz}
      csrRowPtrA: {size: "m + 1"}
      csrColIndA: {size: nnz}
  hipsparseDcsrgeam:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      n: in int
      alpha: in const double *
      descrA: in const hipsparseMatDescr_t
      nnzA: in int
      csrValA: in const double *
      csrRowPtrA: in const int *
      csrColIndA: in const int *
      beta: in const double *
      descrB: in const hipsparseMatDescr_t
      nnzB: in int
      csrValB: in const double *
      csrRowPtrB: in const int *
      csrColIndB: in const int *
      descrC: in const hipsparseMatDescr_t
      csrValC: out double *
      csrRowPtrC: in int *
      csrColIndC: out int *
    documented:
      csrValA: {size: nnzA}
      csrRowPtrA: {size: "m + 1"}
      csrColIndA: {size: nnzA}
      csrValB: {size: nnzB}
      csrRowPtrB: {size: "m + 1"}
      csrColIndB: {size: nnzB}
      csrRowPtrC: {size: "m + 1"}
  hipsparseDcsrgeam2:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      n: in int
      alpha: in const double *
      descrA: in const hipsparseMatDescr_t
      nnzA: in int
      csrSortedValA: in const double *
      csrSortedRowPtrA: in const int *
      csrSortedColIndA: in const int *
      beta: in const double *
      descrB: in const hipsparseMatDescr_t
      nnzB: in int
      csrSortedValB: in const double *
      csrSortedRowPtrB: in const int *
      csrSortedColIndB: in const int *
      descrC: in const hipsparseMatDescr_t
      csrSortedValC: out double *
      csrSortedRowPtrC: in int *
      csrSortedColIndC: out int *
      pBuffer: in void *
    documented:
      csrSortedValA: {size: nnzA}
      csrSortedRowPtrA: {size: "m + 1"}
      csrSortedColIndA: {size: nnzA}
      csrSortedValB: {size: nnzB}
      csrSortedRowPtrB: {size: "m + 1"}
      csrSortedColIndB: {size: nnzB}
      csrSortedRowPtrC: {size: "m + 1"}
  hipsparseDcsrgeam2_bufferSizeExt:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      n: in int
      alpha: in const double *
      descrA: in const hipsparseMatDescr_t
      nnzA: in int
      csrSortedValA: in const double *
      csrSortedRowPtrA: in const int *
      csrSortedColIndA: in const int *
      beta: in const double *
      descrB: in const hipsparseMatDescr_t
      nnzB: in int
      csrSortedValB: in const double *
      csrSortedRowPtrB: in const int *
      csrSortedColIndB: in const int *
      descrC: in const hipsparseMatDescr_t
      csrSortedValC: out const double *
      csrSortedRowPtrC: in const int *
      csrSortedColIndC: out const int *
      pBufferSizeInBytes: out size_t *
    documented:
      csrSortedValA: {size: nnzA}
      csrSortedRowPtrA: {size: "m + 1"}
      csrSortedColIndA: {size: nnzA}
      csrSortedValB: {size: nnzB}
      csrSortedRowPtrB: {size: "m + 1"}
      csrSortedColIndB: {size: nnzB}
      csrSortedRowPtrC: {size: "m + 1"}
  hipsparseDcsrgemm:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      transA: in hipsparseOperation_t
      transB: in hipsparseOperation_t
      m: in int
      n: in int
      k: in int
      descrA: in const hipsparseMatDescr_t
      nnzA: in int
      csrValA: in const double *
      csrRowPtrA: in const int *
      csrColIndA: in const int *
      descrB: in const hipsparseMatDescr_t
      nnzB: in int
      csrValB: in const double *
      csrRowPtrB: in const int *
      csrColIndB: in const int *
      descrC: in const hipsparseMatDescr_t
      csrValC: out double *
      csrRowPtrC: in const int *
      csrColIndC: out int *
    documented:
      csrValA: {size: nnzA}
      csrColIndA: {size: nnzA}
      csrValB: {size: nnzB}
      csrColIndB: {size: nnzB}
      csrRowPtrC: {size: "m + 1"}
  hipsparseDcsrgemm2:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      n: in int
      k: in int
      alpha: in const double *
      descrA: in const hipsparseMatDescr_t
      nnzA: in int
      csrValA: in const double *
      csrRowPtrA: in const int *
      csrColIndA: in const int *
      descrB: in const hipsparseMatDescr_t
      nnzB: in int
      csrValB: in const double *
      csrRowPtrB: in const int *
      csrColIndB: in const int *
      beta: in const double *
      descrD: in const hipsparseMatDescr_t
      nnzD: in int
      csrValD: in const double *
      csrRowPtrD: in const int *
      csrColIndD: in const int *
      descrC: in const hipsparseMatDescr_t
      csrValC: out double *
      csrRowPtrC: in const int *
      csrColIndC: out int *
      info: in const csrgemm2Info_t
      pBuffer: in void *
    documented:
      csrValA: {size: nnzA}
      csrColIndA: {size: nnzA}
      csrValB: {size: nnzB}
      csrColIndB: {size: nnzB}
      csrValD: {size: nnzD}
      csrRowPtrD: {size: "m + 1"}
      csrColIndD: {size: nnzD}
      csrRowPtrC: {size: "m + 1"}
  hipsparseDcsrgemm2_bufferSizeExt:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      n: in int
      k: in int
      alpha: in const double *
      descrA: in const hipsparseMatDescr_t
      nnzA: in int
      csrRowPtrA: in const int *
      csrColIndA: in const int *
      descrB: in const hipsparseMatDescr_t
      nnzB: in int
      csrRowPtrB: in const int *
      csrColIndB: in const int *
      beta: in const double *
      descrD: in const hipsparseMatDescr_t
      nnzD: in int
      csrRowPtrD: in const int *
      csrColIndD: in const int *
      info: inout csrgemm2Info_t
      pBufferSizeInBytes: out size_t *
    documented:
      csrColIndA: {size: nnzA}
      csrColIndB: {size: nnzB}
      csrRowPtrD: {size: "m + 1"}
      csrColIndD: {size: nnzD}
  hipsparseDcsric02:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      nnz: in int
      descrA: in const hipsparseMatDescr_t
      csrSortedValA_valM: inout double *
      csrSortedRowPtrA: in const int *
      csrSortedColIndA: in const int *
      info: in csric02Info_t
      policy: in hipsparseSolvePolicy_t
      pBuffer: in void *
    documented:
      csrSortedValA_valM: {size: nnz}
      csrSortedRowPtrA: {size: "m + 1"}
      csrSortedColIndA: {size: nnz}
  hipsparseDcsric02_analysis:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      nnz: in int
      descrA: in const hipsparseMatDescr_t
      csrSortedValA: in const double *
      csrSortedRowPtrA: in const int *
      csrSortedColIndA: in const int *
      info: out csric02Info_t
      policy: in hipsparseSolvePolicy_t
      pBuffer: in void *
    documented:
      csrSortedValA: {size: nnz}
      csrSortedRowPtrA: {size: "m + 1"}
      csrSortedColIndA: {size: nnz}
  hipsparseDcsric02_bufferSize:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      nnz: in int
      descrA: in const hipsparseMatDescr_t
      csrSortedValA: in double *
      csrSortedRowPtrA: in const int *
      csrSortedColIndA: in const int *
      info: out csric02Info_t
      pBufferSizeInBytes: out int *
    documented:
      csrSortedValA: {size: nnz}
      csrSortedRowPtrA: {size: "m + 1"}
      csrSortedColIndA: {size: nnz}
  hipsparseDcsric02_bufferSizeExt:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      nnz: in int
      descrA: in const hipsparseMatDescr_t
      csrSortedValA: in double *
      csrSortedRowPtrA: in const int *
      csrSortedColIndA: in const int *
      info: out csric02Info_t
      pBufferSizeInBytes: out size_t *
    documented:
      csrSortedValA: {size: nnz}
      csrSortedRowPtrA: {size: "m + 1"}
      csrSortedColIndA: {size: nnz}
  hipsparseDcsrilu02:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      nnz: in int
      descrA: in const hipsparseMatDescr_t
      csrSortedValA_valM: inout double *
      csrSortedRowPtrA: in const int *
      csrSortedColIndA: in const int *
      info: in csrilu02Info_t
      policy: in hipsparseSolvePolicy_t
      pBuffer: in void *
    documented:
      csrSortedValA_valM: {size: nnz}
      csrSortedRowPtrA: {size: "m + 1"}
      csrSortedColIndA: {size: nnz}
  hipsparseDcsrilu02_analysis:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      nnz: in int
      descrA: in const hipsparseMatDescr_t
      csrSortedValA: in const double *
      csrSortedRowPtrA: in const int *
      csrSortedColIndA: in const int *
      info: out csrilu02Info_t
      policy: in hipsparseSolvePolicy_t
      pBuffer: in void *
    documented:
      csrSortedValA: {size: nnz}
      csrSortedRowPtrA: {size: "m + 1"}
      csrSortedColIndA: {size: nnz}
  hipsparseDcsrilu02_bufferSize:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      nnz: in int
      descrA: in const hipsparseMatDescr_t
      csrSortedValA: in double *
      csrSortedRowPtrA: in const int *
      csrSortedColIndA: in const int *
      info: out csrilu02Info_t
      pBufferSizeInBytes: out int *
    documented:
      csrSortedValA: {size: nnz}
      csrSortedRowPtrA: {size: "m + 1"}
      csrSortedColIndA: {size: nnz}
  hipsparseDcsrilu02_bufferSizeExt:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      nnz: in int
      descrA: in const hipsparseMatDescr_t
      csrSortedValA: in double *
      csrSortedRowPtrA: in const int *
      csrSortedColIndA: in const int *
      info: out csrilu02Info_t
      pBufferSizeInBytes: out size_t *
    documented:
      csrSortedValA: {size: nnz}
      csrSortedRowPtrA: {size: "m + 1"}
      csrSortedColIndA: {size: nnz}
  hipsparseDcsrilu02_numericBoost:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      info: in csrilu02Info_t
      enable_boost: in int
      tol: in double *
      boost_val: in double *
  hipsparseDcsrmm:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      transA: in hipsparseOperation_t
      m: in int
      n: in int
      k: in int
      nnz: in int
      alpha: in const double *
      descrA: in const hipsparseMatDescr_t
      csrSortedValA: in const double *
      csrSortedRowPtrA: in const int *
      csrSortedColIndA: in const int *
      B: in const double *
      ldb: in int
      beta: in const double *
      C: inout double *
      ldc: in int
    documented:
      csrSortedValA: {size: nnz}
      csrSortedRowPtrA: {size: "m + 1"}
      csrSortedColIndA: {size: nnz}
      C: {size: ldc * n}
  hipsparseDcsrmm2:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      transA: in hipsparseOperation_t
      transB: in hipsparseOperation_t
      m: in int
      n: in int
      k: in int
      nnz: in int
      alpha: in const double *
      descrA: in const hipsparseMatDescr_t
      csrSortedValA: in const double *
      csrSortedRowPtrA: in const int *
      csrSortedColIndA: in const int *
      B: in const double *
      ldb: in int
      beta: in const double *
      C: inout double *
      ldc: in int
    documented:
      csrSortedValA: {size: nnz}
      csrSortedRowPtrA: {size: "m + 1"}
      csrSortedColIndA: {size: nnz}
      C: {size: ldc * n}
  hipsparseDcsrmv:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      transA: in hipsparseOperation_t
      m: in int
      n: in int
      nnz: in int
      alpha: in const double *
      descrA: in const hipsparseMatDescr_t
      csrSortedValA: in const double *
      csrSortedRowPtrA: in const int *
      csrSortedColIndA: in const int *
      x: in const double *
      beta: in const double *
      y: inout double *
    documented:
      csrSortedValA: {size: nnz}
      csrSortedRowPtrA: {size: "m + 1"}
      csrSortedColIndA: {size: nnz}
  hipsparseDcsrsm2_analysis:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      algo: in int
      transA: in hipsparseOperation_t
      transB: in hipsparseOperation_t
      m: in int
      nrhs: in int
      nnz: in int
      alpha: in const double *
      descrA: in const hipsparseMatDescr_t
      csrSortedValA: in const double *
      csrSortedRowPtrA: in const int *
      csrSortedColIndA: in const int *
      B: in const double *
      ldb: in int
      info: out csrsm2Info_t
      policy: in hipsparseSolvePolicy_t
      pBuffer: in void *
    documented:
      csrSortedValA: {size: nnz}
      csrSortedRowPtrA: {size: "m + 1"}
      csrSortedColIndA: {size: nnz}
      B: {size: m * nrhs}
  hipsparseDcsrsm2_bufferSizeExt:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      algo: in int
      transA: in hipsparseOperation_t
      transB: in hipsparseOperation_t
      m: in int
      nrhs: in int
      nnz: in int
      alpha: in const double *
      descrA: in const hipsparseMatDescr_t
      csrSortedValA: in const double *
      csrSortedRowPtrA: in const int *
      csrSortedColIndA: in const int *
      B: in const double *
      ldb: in int
      info: in csrsm2Info_t
      policy: in hipsparseSolvePolicy_t
      pBufferSizeInBytes: out size_t *
    documented:
      csrSortedValA: {size: nnz}
      csrSortedRowPtrA: {size: "m + 1"}
      csrSortedColIndA: {size: nnz}
      B: {size: m * nrhs}
  hipsparseDcsrsm2_solve:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      algo: in int
      transA: in hipsparseOperation_t
      transB: in hipsparseOperation_t
      m: in int
      nrhs: in int
      nnz: in int
      alpha: in const double *
      descrA: in const hipsparseMatDescr_t
      csrSortedValA: in const double *
      csrSortedRowPtrA: in const int *
      csrSortedColIndA: in const int *
      B: inout double *
      ldb: in int
      info: in csrsm2Info_t
      policy: in hipsparseSolvePolicy_t
      pBuffer: in void *
    documented:
      csrSortedValA: {size: nnz}
      csrSortedRowPtrA: {size: "m + 1"}
      csrSortedColIndA: {size: nnz}
      B: {size: m * nrhs}
  hipsparseDcsrsv2_analysis:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      transA: in hipsparseOperation_t
      m: in int
      nnz: in int
      descrA: in const hipsparseMatDescr_t
      csrSortedValA: in const double *
      csrSortedRowPtrA: in const int *
      csrSortedColIndA: in const int *
      info: out csrsv2Info_t
      policy: in hipsparseSolvePolicy_t
      pBuffer: in void *
    documented:
      csrSortedValA: {size: nnz}
      csrSortedRowPtrA: {size: "m + 1"}
      csrSortedColIndA: {size: nnz}
  hipsparseDcsrsv2_bufferSize:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      transA: in hipsparseOperation_t
      m: in int
      nnz: in int
      descrA: in const hipsparseMatDescr_t
      csrSortedValA: in double *
      csrSortedRowPtrA: in const int *
      csrSortedColIndA: in const int *
      info: out csrsv2Info_t
      pBufferSizeInBytes: out int *
    documented:
      csrSortedValA: {size: nnz}
      csrSortedRowPtrA: {size: "m + 1"}
      csrSortedColIndA: {size: nnz}
  hipsparseDcsrsv2_bufferSizeExt:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      transA: in hipsparseOperation_t
      m: in int
      nnz: in int
      descrA: in const hipsparseMatDescr_t
      csrSortedValA: in double *
      csrSortedRowPtrA: in const int *
      csrSortedColIndA: in const int *
      info: out csrsv2Info_t
      pBufferSizeInBytes: out size_t *
    documented:
      csrSortedValA: {size: nnz}
      csrSortedRowPtrA: {size: "m + 1"}
      csrSortedColIndA: {size: nnz}
  hipsparseDcsrsv2_solve:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      transA: in hipsparseOperation_t
      m: in int
      nnz: in int
      alpha: in const double *
      descrA: in const hipsparseMatDescr_t
      csrSortedValA: in const double *
      csrSortedRowPtrA: in const int *
      csrSortedColIndA: in const int *
      info: in csrsv2Info_t
      f: in const double *
      x: out double *
      policy: in hipsparseSolvePolicy_t
      pBuffer: in void *
    documented:
      csrSortedValA: {size: nnz}
      csrSortedRowPtrA: {size: "m + 1"}
      csrSortedColIndA: {size: nnz}
      f: {size: m}
      x: {size: m}
  hipsparseDcsru2csr:
    result: hipsparseStatus_t
    parameters:
      handle: hipsparseHandle_t
      m: int
      n: int
      nnz: int
      descrA: const hipsparseMatDescr_t
      csrVal: double *
      csrRowPtr: const int *
      csrColInd: int *
      info: csru2csrInfo_t
      pBuffer: void *
  hipsparseDcsru2csr_bufferSizeExt:
    result: hipsparseStatus_t
    parameters:
      handle: hipsparseHandle_t
      m: int
      n: int
      nnz: int
      csrVal: double *
      csrRowPtr: const int *
      csrColInd: int *
      info: csru2csrInfo_t
      pBufferSizeInBytes: size_t *
  hipsparseDdense2csc:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      n: in int
      descr: in const hipsparseMatDescr_t
      A: in const double *
      ld: in int
      nnzPerColumn: in const int *
      cscVal: out double *
      cscRowInd: out int *
      cscColPtr: out int *
    documented:
      A: {size: ld * n}
      nnzPerColumn: {size: n}
      cscColPtr: {size: "n + 1"}
  hipsparseDdense2csr:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      n: in int
      descr: in const hipsparseMatDescr_t
      A: in const double *
      ld: in int
      nnzPerRow: in const int *
      csrVal: out double *
      csrRowPtr: out int *
      csrColInd: out int *
    documented:
      A: {size: ld * n}
      nnzPerRow: {size: n}
      csrRowPtr: {size: "m + 1"}
  hipsparseDdoti:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      nnz: in int
      xVal: in const double *
      xInd: in const int *
      y: in const double *
      result: out double *
      idxBase: in hipsparseIndexBase_t
    documented:
      xVal: {size: nnz}
      xInd: {size: nnz}
  hipsparseDenseToSparse_analysis:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      matA: in hipsparseConstDnMatDescr_t
      matB: in hipsparseSpMatDescr_t
      alg: in hipsparseDenseToSparseAlg_t
      externalBuffer: out void *
  hipsparseDenseToSparse_bufferSize:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      matA: in hipsparseConstDnMatDescr_t
      matB: in hipsparseSpMatDescr_t
      alg: in hipsparseDenseToSparseAlg_t
      pBufferSizeInBytes: out size_t *
  hipsparseDenseToSparse_convert:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      matA: in hipsparseConstDnMatDescr_t
      matB: in hipsparseSpMatDescr_t
      alg: in hipsparseDenseToSparseAlg_t
      externalBuffer: out void *
  hipsparseDestroy:
    result: hipsparseStatus_t
    parameters:
      handle: hipsparseHandle_t
  hipsparseDestroyBsric02Info:
    result: hipsparseStatus_t
    parameters:
      info: bsric02Info_t
  hipsparseDestroyBsrilu02Info:
    result: hipsparseStatus_t
    parameters:
      info: bsrilu02Info_t
  hipsparseDestroyBsrsm2Info:
    result: hipsparseStatus_t
    parameters:
      info: bsrsm2Info_t
  hipsparseDestroyBsrsv2Info:
    result: hipsparseStatus_t
    parameters:
      info: bsrsv2Info_t
  hipsparseDestroyColorInfo:
    result: hipsparseStatus_t
    parameters:
      info: hipsparseColorInfo_t
  hipsparseDestroyCsrgemm2Info:
    result: hipsparseStatus_t
    parameters:
      info: csrgemm2Info_t
  hipsparseDestroyCsric02Info:
    result: hipsparseStatus_t
    parameters:
      info: csric02Info_t
  hipsparseDestroyCsrilu02Info:
    result: hipsparseStatus_t
    parameters:
      info: csrilu02Info_t
  hipsparseDestroyCsrsm2Info:
    result: hipsparseStatus_t
    parameters:
      info: csrsm2Info_t
  hipsparseDestroyCsrsv2Info:
    result: hipsparseStatus_t
    parameters:
      info: csrsv2Info_t
  hipsparseDestroyCsru2csrInfo:
    result: hipsparseStatus_t
    parameters:
      info: csru2csrInfo_t
  hipsparseDestroyDnMat:
    result: hipsparseStatus_t
    parameters:
      dnMatDescr: hipsparseConstDnMatDescr_t
  hipsparseDestroyDnVec:
    result: hipsparseStatus_t
    parameters:
      dnVecDescr: hipsparseConstDnVecDescr_t
  hipsparseDestroyHybMat:
    result: hipsparseStatus_t
    parameters:
      hybA: hipsparseHybMat_t
  hipsparseDestroyMatDescr:
    result: hipsparseStatus_t
    parameters:
      descrA: hipsparseMatDescr_t
  hipsparseDestroyPruneInfo:
    result: hipsparseStatus_t
    parameters:
      info: pruneInfo_t
  hipsparseDestroySpMat:
    result: hipsparseStatus_t
    parameters:
      spMatDescr: hipsparseConstSpMatDescr_t
  hipsparseDestroySpVec:
    result: hipsparseStatus_t
    parameters:
      spVecDescr: hipsparseConstSpVecDescr_t
  hipsparseDgebsr2csr:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      dirA: in hipsparseDirection_t
      mb: in int
      nb: in int
      descrA: in const hipsparseMatDescr_t
      bsrValA: in const double *
      bsrRowPtrA: in const int *
      bsrColIndA: in const int *
      rowBlockDim: in int
      colBlockDim: in int
      descrC: in const hipsparseMatDescr_t
      csrValC: out double *
      csrRowPtrC: out int *
      csrColIndC: out int *
    documented:
      bsrRowPtrA: {size: "mb + 1"}
  hipsparseDgebsr2gebsc:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      mb: in int
      nb: in int
      nnzb: in int
      bsrVal: in const double *
      bsrRowPtr: in const int *
      bsrColInd: in const int *
      rowBlockDim: in int
      colBlockDim: in int
      bscVal: out double *
      bscRowInd: out int *
      bscColPtr: out int *
      copyValues: in hipsparseAction_t
      idxBase: in hipsparseIndexBase_t
      temp_buffer: in void *
    documented:
      bsrVal: {size: nnzb * rowBlockDim * colBlockDim}
  hipsparseDgebsr2gebsc_bufferSize:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      mb: in int
      nb: in int
      nnzb: in int
      bsrVal: in const double *
      bsrRowPtr: in const int *
      bsrColInd: in const int *
      rowBlockDim: in int
      colBlockDim: in int
      pBufferSizeInBytes: out size_t *
    documented:
      bsrVal: {size: nnzb * rowBlockDim * colBlockDim}
      bsrRowPtr: {size: "mb + 1"}
      bsrColInd: {size: nnzb}
  hipsparseDgebsr2gebsr:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      dirA: in hipsparseDirection_t
      mb: in int
      nb: in int
      nnzb: in int
      descrA: in const hipsparseMatDescr_t
      bsrValA: in const double *
      bsrRowPtrA: in const int *
      bsrColIndA: in const int *
      rowBlockDimA: in int
      colBlockDimA: in int
      descrC: in const hipsparseMatDescr_t
      bsrValC: in double *
      bsrRowPtrC: in int *
      bsrColIndC: in int *
      rowBlockDimC: in int
      colBlockDimC: in int
      buffer: out void *
    documented:
      bsrValA: {size: nnzb * rowBlockDimA * colBlockDimA}
      bsrRowPtrA: {size: "mb + 1"}
      bsrColIndA: {size: nnzb}
  hipsparseDgebsr2gebsr_bufferSize:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      dirA: in hipsparseDirection_t
      mb: in int
      nb: in int
      nnzb: in int
      descrA: in const hipsparseMatDescr_t
      bsrValA: in const double *
      bsrRowPtrA: in const int *
      bsrColIndA: in const int *
      rowBlockDimA: in int
      colBlockDimA: in int
      rowBlockDimC: in int
      colBlockDimC: in int
      pBufferSizeInBytes: out int *
    documented:
      bsrValA: {size: nnzb * rowBlockDimA * colBlockDimA}
      bsrRowPtrA: {size: "mb + 1"}
      bsrColIndA: {size: nnzb}
  hipsparseDgemmi:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      n: in int
      k: in int
      nnz: in int
      alpha: in const double *
      A: in const double *
      lda: in int
      cscValB: in const double *
      cscColPtrB: in const int *
      cscRowIndB: in const int *
      beta: in const double *
      C: inout double *
      ldc: in int
    documented:
      cscValB: {size: nnz}
      cscColPtrB: {size: "n + 1"}
      cscRowIndB: {size: nnz}
      C: {size: ldc * n}
      ldc: {least: m}
  hipsparseDgemvi:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      transA: in hipsparseOperation_t
      m: in int
      n: in int
      alpha: in const double *
      A: in const double *
      lda: in int
      nnz: in int
      x: in const double *
      xInd: in const int *
      beta: in const double *
      y: inout double *
      idxBase: in hipsparseIndexBase_t
      pBuffer: in void *
    documented:
      x: {size: nnz}
      xInd: {size: nnz}
  hipsparseDgemvi_bufferSize:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      transA: in hipsparseOperation_t
      m: in int
      n: in int
      nnz: in int
      pBufferSizeInBytes: out int *
  hipsparseDgpsvInterleavedBatch:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      algo: in int
      m: in int
      ds: inout double *
      dl: inout double *
      d: inout double *
      du: inout double *
      dw: inout double *
      x: inout double *
      batchCount: in int
      pBuffer: in void *
  hipsparseDgpsvInterleavedBatch_bufferSizeExt:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      algo: in int
      m: in int
      ds: in const double *
      dl: in const double *
      d: in const double *
      du: in const double *
      dw: in const double *
      x: in const double *
      batchCount: in int
      pBufferSizeInBytes: out size_t *
  hipsparseDgthr:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      nnz: in int
      y: in const double *
      xVal: out double *
      xInd: in const int *
      idxBase: in hipsparseIndexBase_t
    documented:
      xVal: {size: nnz}
      xInd: {size: nnz}
  hipsparseDgthrz:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      nnz: in int
      y: inout double *
      xVal: out double *
      xInd: in const int *
      idxBase: in hipsparseIndexBase_t
    documented:
      xVal: {size: nnz}
      xInd: {size: nnz}
  hipsparseDgtsv2:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      n: in int
      dl: in const double *
      d: in const double *
      du: in const double *
      B: inout double *
      ldb: in int
      pBuffer: in void *
    documented:
      ldb: {least: m}
  hipsparseDgtsv2StridedBatch:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      dl: in const double *
      d: in const double *
      du: in const double *
      x: inout double *
      batchCount: in int
      batchStride: in int
      pBuffer: in void *
  hipsparseDgtsv2StridedBatch_bufferSizeExt:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      dl: in const double *
      d: in const double *
      du: in const double *
      x: inout const double *
      batchCount: in int
      batchStride: in int
      pBufferSizeInBytes: out size_t *
  hipsparseDgtsv2_bufferSizeExt:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      n: in int
      dl: in const double *
      d: in const double *
      du: in const double *
      B: in const double *
      ldb: in int
      pBufferSizeInBytes: out size_t *
    documented:
      ldb: {least: m}
  hipsparseDgtsv2_nopivot:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      n: in int
      dl: in const double *
      d: in const double *
      du: in const double *
      B: inout double *
      ldb: in int
      pBuffer: in void *
    documented:
      ldb: {least: m}
  hipsparseDgtsv2_nopivot_bufferSizeExt:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      n: in int
      dl: in const double *
      d: in const double *
      du: in const double *
      B: in const double *
      ldb: in int
      pBufferSizeInBytes: out size_t *
    documented:
      ldb: {least: m}
  hipsparseDgtsvInterleavedBatch:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      algo: in int
      m: in int
      dl: inout double *
      d: inout double *
      du: inout double *
      x: inout double *
      batchCount: in int
      pBuffer: in void *
  hipsparseDgtsvInterleavedBatch_bufferSizeExt:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      algo: in int
      m: in int
      dl: in const double *
      d: in const double *
      du: in const double *
      x: inout const double *
      batchCount: in int
      pBufferSizeInBytes: out size_t *
  hipsparseDhyb2csr:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      descrA: in const hipsparseMatDescr_t
      hybA: in const hipsparseHybMat_t
      csrSortedValA: out double *
      csrSortedRowPtrA: out int *
      csrSortedColIndA: out int *
  hipsparseDhybmv:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      transA: in hipsparseOperation_t
      alpha: in const double *
      descrA: in const hipsparseMatDescr_t
      hybA: in const hipsparseHybMat_t
      x: in const double *
      beta: in const double *
      y: inout double *
  hipsparseDnMatGet:
    result: hipsparseStatus_t
    parameters:
      dnMatDescr: const hipsparseDnMatDescr_t
      rows: int64_t *
      cols: int64_t *
      ld: int64_t *
      values: void **
      valueType: hipDataType *
      order: hipsparseOrder_t *
  hipsparseDnMatGetStridedBatch:
    result: hipsparseStatus_t
    parameters:
      dnMatDescr: hipsparseConstDnMatDescr_t
      batchCount: int *
      batchStride: int64_t *
  hipsparseDnMatGetValues:
    result: hipsparseStatus_t
    parameters:
      dnMatDescr: const hipsparseDnMatDescr_t
      values: void **
  hipsparseDnMatSetStridedBatch:
    result: hipsparseStatus_t
    parameters:
      dnMatDescr: hipsparseDnMatDescr_t
      batchCount: int
      batchStride: int64_t
  hipsparseDnMatSetValues:
    result: hipsparseStatus_t
    parameters:
      dnMatDescr: hipsparseDnMatDescr_t
      values: void *
  hipsparseDnVecGet:
    result: hipsparseStatus_t
    parameters:
      dnVecDescr: const hipsparseDnVecDescr_t
      size: int64_t *
      values: void **
      valueType: hipDataType *
  hipsparseDnVecGetValues:
    result: hipsparseStatus_t
    parameters:
      dnVecDescr: const hipsparseDnVecDescr_t
      values: void **
  hipsparseDnVecSetValues:
    result: hipsparseStatus_t
    parameters:
      dnVecDescr: hipsparseDnVecDescr_t
      values: void *
  hipsparseDnnz:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      dirA: in hipsparseDirection_t
      m: in int
      n: in int
      descrA: in const hipsparseMatDescr_t
      A: in const double *
      lda: in int
      nnzPerRowColumn: out int *
      nnzTotalDevHostPtr: out int *
    documented:
      A: {size: lda * n}
  hipsparseDnnz_compress:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      descrA: in const hipsparseMatDescr_t
      csrValA: in const double *
      csrRowPtrA: in const int *
      nnzPerRow: out int *
      nnzC: out int *
      tol: in double
    documented:
      csrRowPtrA: {size: "m + 1"}
      nnzPerRow: {size: m}
  hipsparseDpruneCsr2csr:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      n: in int
      nnzA: in int
      descrA: in const hipsparseMatDescr_t
      csrValA: in const double *
      csrRowPtrA: in const int *
      csrColIndA: in const int *
      threshold: in const double *
      descrC: in const hipsparseMatDescr_t
      csrValC: out double *
      csrRowPtrC: in const int *
      csrColIndC: out int *
      buffer: in void *
    documented:
      csrValA: {size: nnzA}
      csrRowPtrA: {size: "m + 1"}
      csrColIndA: {size: nnzA}
      csrRowPtrC: {size: "m + 1"}
  hipsparseDpruneCsr2csrByPercentage:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      n: in int
      nnzA: in int
      descrA: in const hipsparseMatDescr_t
      csrValA: in const double *
      csrRowPtrA: in const int *
      csrColIndA: in const int *
      percentage: in double
      descrC: in const hipsparseMatDescr_t
      csrValC: out double *
      csrRowPtrC: in const int *
      csrColIndC: out int *
      info: in pruneInfo_t
      buffer: in void *
    documented:
      csrValA: {size: nnzA}
      csrRowPtrA: {size: "m + 1"}
      csrColIndA: {size: nnzA}
      csrRowPtrC: {size: "m + 1"}
  hipsparseDpruneCsr2csrByPercentage_bufferSize:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      n: in int
      nnzA: in int
      descrA: in const hipsparseMatDescr_t
      csrValA: in const double *
      csrRowPtrA: in const int *
      csrColIndA: in const int *
      percentage: in double
      descrC: in const hipsparseMatDescr_t
      csrValC: in const double *
      csrRowPtrC: in const int *
      csrColIndC: in const int *
      info: in pruneInfo_t
      pBufferSizeInBytes: out size_t *
    documented:
      csrValA: {size: nnzA}
      csrRowPtrA: {size: "m + 1"}
      csrColIndA: {size: nnzA}
      csrRowPtrC: {size: "m + 1"}
  hipsparseDpruneCsr2csrByPercentage_bufferSizeExt:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      n: in int
      nnzA: in int
      descrA: in const hipsparseMatDescr_t
      csrValA: in const double *
      csrRowPtrA: in const int *
      csrColIndA: in const int *
      percentage: in double
      descrC: in const hipsparseMatDescr_t
      csrValC: in const double *
      csrRowPtrC: in const int *
      csrColIndC: in const int *
      info: in pruneInfo_t
      pBufferSizeInBytes: out size_t *
    documented:
      csrValA: {size: nnzA}
      csrRowPtrA: {size: "m + 1"}
      csrColIndA: {size: nnzA}
      csrRowPtrC: {size: "m + 1"}
  hipsparseDpruneCsr2csrNnz:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      n: in int
      nnzA: in int
      descrA: in const hipsparseMatDescr_t
      csrValA: in const double *
      csrRowPtrA: in const int *
      csrColIndA: in const int *
      threshold: in const double *
      descrC: in const hipsparseMatDescr_t
      csrRowPtrC: out int *
      nnzTotalDevHostPtr: out int *
      buffer: out void *
    documented:
      csrValA: {size: nnzA}
      csrRowPtrA: {size: "m + 1"}
      csrColIndA: {size: nnzA}
      csrRowPtrC: {size: "m + 1"}
  hipsparseDpruneCsr2csrNnzByPercentage:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      n: in int
      nnzA: in int
      descrA: in const hipsparseMatDescr_t
      csrValA: in const double *
      csrRowPtrA: in const int *
      csrColIndA: in const int *
      percentage: in double
      descrC: in const hipsparseMatDescr_t
      csrRowPtrC: out int *
      nnzTotalDevHostPtr: out int *
      info: in pruneInfo_t
      buffer: out void *
    documented:
      csrValA: {size: nnzA}
      csrRowPtrA: {size: "m + 1"}
      csrColIndA: {size: nnzA}
      csrRowPtrC: {size: "m + 1"}
  hipsparseDpruneCsr2csr_bufferSize:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      n: in int
      nnzA: in int
      descrA: in const hipsparseMatDescr_t
      csrValA: in const double *
      csrRowPtrA: in const int *
      csrColIndA: in const int *
      threshold: in const double *
      descrC: in const hipsparseMatDescr_t
      csrValC: in const double *
      csrRowPtrC: in const int *
      csrColIndC: in const int *
      pBufferSizeInBytes: out size_t *
    documented:
      csrValA: {size: nnzA}
      csrRowPtrA: {size: "m + 1"}
      csrColIndA: {size: nnzA}
      csrRowPtrC: {size: "m + 1"}
  hipsparseDpruneCsr2csr_bufferSizeExt:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      n: in int
      nnzA: in int
      descrA: in const hipsparseMatDescr_t
      csrValA: in const double *
      csrRowPtrA: in const int *
      csrColIndA: in const int *
      threshold: in const double *
      descrC: in const hipsparseMatDescr_t
      csrValC: in const double *
      csrRowPtrC: in const int *
      csrColIndC: in const int *
      pBufferSizeInBytes: out size_t *
    documented:
      csrValA: {size: nnzA}
      csrRowPtrA: {size: "m + 1"}
      csrColIndA: {size: nnzA}
      csrRowPtrC: {size: "m + 1"}
  hipsparseDpruneDense2csr:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      n: in int
      A: in const double *
      lda: in int
      threshold: in const double *
      descr: in const hipsparseMatDescr_t
      csrVal: out double *
      csrRowPtr: in const int *
      csrColInd: out int *
      buffer: in void *
    documented:
      A: {size: lda * n}
      csrRowPtr: {size: "m + 1"}
  hipsparseDpruneDense2csrByPercentage:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      n: in int
      A: in const double *
      lda: in int
      percentage: in double
      descr: in const hipsparseMatDescr_t
      csrVal: out double *
      csrRowPtr: in const int *
      csrColInd: out int *
      info: in pruneInfo_t
      buffer: in void *
    documented:
      A: {size: lda * n}
      csrRowPtr: {size: "m + 1"}
  hipsparseDpruneDense2csrByPercentage_bufferSize:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      n: in int
      A: in const double *
      lda: in int
      percentage: in double
      descr: in const hipsparseMatDescr_t
      csrVal: in const double *
      csrRowPtr: in const int *
      csrColInd: in const int *
      info: in pruneInfo_t
      pBufferSizeInBytes: out size_t *
    documented:
      A: {size: lda * n}
      csrRowPtr: {size: "m + 1"}
  hipsparseDpruneDense2csrByPercentage_bufferSizeExt:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      n: in int
      A: in const double *
      lda: in int
      percentage: in double
      descr: in const hipsparseMatDescr_t
      csrVal: in const double *
      csrRowPtr: in const int *
      csrColInd: in const int *
      info: in pruneInfo_t
      pBufferSizeInBytes: out size_t *
    documented:
      A: {size: lda * n}
      csrRowPtr: {size: "m + 1"}
  hipsparseDpruneDense2csrNnz:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      n: in int
      A: in const double *
      lda: in int
      threshold: in const double *
      descr: in const hipsparseMatDescr_t
      csrRowPtr: out int *
      nnzTotalDevHostPtr: out int *
      buffer: out void *
    documented:
      A: {size: lda * n}
      csrRowPtr: {size: "m + 1"}
  hipsparseDpruneDense2csrNnzByPercentage:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      n: in int
      A: in const double *
      lda: in int
      percentage: in double
      descr: in const hipsparseMatDescr_t
      csrRowPtr: out int *
      nnzTotalDevHostPtr: out int *
      info: in pruneInfo_t
      buffer: out void *
    documented:
      A: {size: lda * n}
      csrRowPtr: {size: "m + 1"}
  hipsparseDpruneDense2csr_bufferSize:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      n: in int
      A: in const double *
      lda: in int
      threshold: in const double *
      descr: in const hipsparseMatDescr_t
      csrVal: in const double *
      csrRowPtr: in const int *
      csrColInd: in const int *
      pBufferSizeInBytes: out size_t *
    documented:
      A: {size: lda * n}
      csrRowPtr: {size: "m + 1"}
  hipsparseDpruneDense2csr_bufferSizeExt:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      n: in int
      A: in const double *
      lda: in int
      threshold: in const double *
      descr: in const hipsparseMatDescr_t
      csrVal: in const double *
      csrRowPtr: in const int *
      csrColInd: in const int *
      pBufferSizeInBytes: out size_t *
    documented:
      A: {size: lda * n}
      csrRowPtr: {size: "m + 1"}
  hipsparseDroti:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      nnz: in int
      xVal: inout double *
      xInd: in const int *
      y: inout double *
      c: in const double *
      s: in const double *
      idxBase: in hipsparseIndexBase_t
    documented:
      xVal: {size: nnz}
      xInd: {size: nnz}
  hipsparseDsctr:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      nnz: in int
      xVal: in const double *
      xInd: in const int *
      y: inout double *
      idxBase: in hipsparseIndexBase_t
    documented:
      xVal: {size: nnz}
      xInd: {size: nnz}
  hipsparseGather:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      vecY: in hipsparseConstDnVecDescr_t
      vecX: out hipsparseSpVecDescr_t
  hipsparseGetErrorName:
    result: const char *
    parameters:
      status: hipsparseStatus_t
  hipsparseGetErrorString:
    result: const char *
    parameters:
      status: hipsparseStatus_t
  hipsparseGetGitRevision:
    result: hipsparseStatus_t
    parameters:
      handle: hipsparseHandle_t
      rev: char *
  hipsparseGetMatDiagType:
    result: hipsparseDiagType_t
    parameters:
      descrA: const hipsparseMatDescr_t
  hipsparseGetMatFillMode:
    result: hipsparseFillMode_t
    parameters:
      descrA: const hipsparseMatDescr_t
  hipsparseGetMatIndexBase:
    result: hipsparseIndexBase_t
    parameters:
      descrA: const hipsparseMatDescr_t
  hipsparseGetMatType:
    result: hipsparseMatrixType_t
    parameters:
      descrA: const hipsparseMatDescr_t
  hipsparseGetPointerMode:
    result: hipsparseStatus_t
    parameters:
      handle: hipsparseHandle_t
      mode: hipsparsePointerMode_t *
  hipsparseGetStream:
    result: hipsparseStatus_t
    parameters:
      handle: hipsparseHandle_t
      streamId: hipStream_t *
  hipsparseGetVersion:
    result: hipsparseStatus_t
    parameters:
      handle: hipsparseHandle_t
      version: int *
  hipsparseRot:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      c_coeff: in const void *
      s_coeff: in const void *
      vecX: inout hipsparseSpVecDescr_t
      vecY: inout hipsparseDnVecDescr_t
  hipsparseSDDMM:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      opA: in hipsparseOperation_t
      opB: in hipsparseOperation_t
      alpha: in const void *
      A: in hipsparseConstDnMatDescr_t
      B: in hipsparseConstDnMatDescr_t
      beta: in const void *
      C: inout hipsparseSpMatDescr_t
      computeType: in hipDataType
      alg: in hipsparseSDDMMAlg_t
      tempBuffer: in void *
  hipsparseSDDMM_bufferSize:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      opA: in hipsparseOperation_t
      opB: in hipsparseOperation_t
      alpha: in const void *
      A: in hipsparseConstDnMatDescr_t
      B: in hipsparseConstDnMatDescr_t
      beta: in const void *
      C: inout hipsparseSpMatDescr_t
      computeType: in hipDataType
      alg: in hipsparseSDDMMAlg_t
      pBufferSizeInBytes: out size_t *
  hipsparseSDDMM_preprocess:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      opA: in hipsparseOperation_t
      opB: in hipsparseOperation_t
      alpha: in const void *
      A: in hipsparseConstDnMatDescr_t
      B: in hipsparseConstDnMatDescr_t
      beta: in const void *
      C: inout hipsparseSpMatDescr_t
      computeType: in hipDataType
      alg: in hipsparseSDDMMAlg_t
      tempBuffer: in void *
  hipsparseSaxpyi:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      nnz: in int
      alpha: in const float *
      xVal: in const float *
      xInd: in const int *
      y: inout float *
      idxBase: in hipsparseIndexBase_t
    documented:
      xVal: {size: nnz}
      xInd: {size: nnz}
  hipsparseSbsr2csr:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      dirA: in hipsparseDirection_t
      mb: in int
      nb: in int
      descrA: in const hipsparseMatDescr_t
      bsrValA: in const float *
      bsrRowPtrA: in const int *
      bsrColIndA: in const int *
      blockDim: in int
      descrC: in const hipsparseMatDescr_t
      csrValC: out float *
      csrRowPtrC: out int *
      csrColIndC: out int *
    documented:
      bsrRowPtrA: {size: "mb + 1"}
  hipsparseSbsric02:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      dirA: in hipsparseDirection_t
      mb: in int
      nnzb: in int
      descrA: in const hipsparseMatDescr_t
      bsrValA: inout float *
      bsrRowPtrA: in const int *
      bsrColIndA: in const int *
      blockDim: in int
      info: in bsric02Info_t
      policy: in hipsparseSolvePolicy_t
      pBuffer: in void *
    documented:
      bsrValA: {size: nnzb * blockDim * blockDim}
      bsrRowPtrA: {size: "mb + 1"}
      bsrColIndA: {size: nnzb}
  hipsparseSbsric02_analysis:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      dirA: in hipsparseDirection_t
      mb: in int
      nnzb: in int
      descrA: in const hipsparseMatDescr_t
      bsrValA: in const float *
      bsrRowPtrA: in const int *
      bsrColIndA: in const int *
      blockDim: in int
      info: out bsric02Info_t
      policy: in hipsparseSolvePolicy_t
      pBuffer: in void *
    documented:
      bsrValA: {size: nnzb * blockDim * blockDim}
      bsrRowPtrA: {size: "mb + 1"}
      bsrColIndA: {size: nnzb}
  hipsparseSbsric02_bufferSize:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      dirA: in hipsparseDirection_t
      mb: in int
      nnzb: in int
      descrA: in const hipsparseMatDescr_t
      bsrValA: in float *
      bsrRowPtrA: in const int *
      bsrColIndA: in const int *
      blockDim: in int
      info: out bsric02Info_t
      pBufferSizeInBytes: out int *
    documented:
      bsrValA: {size: nnzb * blockDim * blockDim}
      bsrRowPtrA: {size: "mb + 1"}
      bsrColIndA: {size: nnzb}
  hipsparseSbsrilu02:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      dirA: in hipsparseDirection_t
      mb: in int
      nnzb: in int
      descrA: in const hipsparseMatDescr_t
      bsrSortedValA_valM: inout float *
      bsrSortedRowPtrA: in const int *
      bsrSortedColIndA: in const int *
      blockDim: in int
      info: in bsrilu02Info_t
      policy: in hipsparseSolvePolicy_t
      pBuffer: in void *
    documented:
      bsrSortedValA_valM: {size: nnzb * blockDim * blockDim}
      bsrSortedRowPtrA: {size: "mb + 1"}
      bsrSortedColIndA: {size: nnzb}
  hipsparseSbsrilu02_analysis:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      dirA: in hipsparseDirection_t
      mb: in int
      nnzb: in int
      descrA: in const hipsparseMatDescr_t
      bsrSortedValA: in float *
      bsrSortedRowPtrA: in const int *
      bsrSortedColIndA: in const int *
      blockDim: in int
      info: out bsrilu02Info_t
      policy: in hipsparseSolvePolicy_t
      pBuffer: in void *
    documented:
      bsrSortedValA: {size: nnzb * blockDim * blockDim}
      bsrSortedRowPtrA: {size: "mb + 1"}
      bsrSortedColIndA: {size: nnzb}
  hipsparseSbsrilu02_bufferSize:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      dirA: in hipsparseDirection_t
      mb: in int
      nnzb: in int
      descrA: in const hipsparseMatDescr_t
      bsrSortedValA: in float *
      bsrSortedRowPtrA: in const int *
      bsrSortedColIndA: in const int *
      blockDim: in int
      info: out bsrilu02Info_t
      pBufferSizeInBytes: out int *
    documented:
      bsrSortedValA: {size: nnzb * blockDim * blockDim}
      bsrSortedRowPtrA: {size: "mb + 1"}
      bsrSortedColIndA: {size: nnzb}
  hipsparseSbsrilu02_numericBoost:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      info: in bsrilu02Info_t
      enable_boost: in int
      tol: in double *
      boost_val: in float *
  hipsparseSbsrmm:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      dirA: in hipsparseDirection_t
      transA: in hipsparseOperation_t
      transB: in hipsparseOperation_t
      mb: in int
      n: in int
      kb: in int
      nnzb: in int
      alpha: in const float *
      descrA: in const hipsparseMatDescr_t
      bsrValA: in const float *
      bsrRowPtrA: in const int *
      bsrColIndA: in const int *
      blockDim: in int
      B: in const float *
      ldb: in int
      beta: in const float *
      C: inout float *
      ldc: in int
    documented:
      bsrValA: {size: nnzb * blockDim * blockDim}
      bsrRowPtrA: {size: "mb + 1"}
      bsrColIndA: {size: nnzb}
      C: {size: ldc * n}
  hipsparseSbsrmv:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      dirA: in hipsparseDirection_t
      transA: in hipsparseOperation_t
      mb: in int
      nb: in int
      nnzb: in int
      alpha: in const float *
      descrA: in const hipsparseMatDescr_t
      bsrSortedValA: in const float *
      bsrSortedRowPtrA: in const int *
      bsrSortedColIndA: in const int *
      blockDim: in int
      x: in const float *
      beta: in const float *
      y: inout float *
    documented:
      bsrSortedValA: {size: nnzb * blockDim * blockDim}
      bsrSortedRowPtrA: {size: "mb + 1"}
      bsrSortedColIndA: {size: nnzb}
  hipsparseSbsrsm2_analysis:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      dirA: in hipsparseDirection_t
      transA: in hipsparseOperation_t
      transX: in hipsparseOperation_t
      mb: in int
      nrhs: in int
      nnzb: in int
      descrA: in const hipsparseMatDescr_t
      bsrSortedValA: in const float *
      bsrSortedRowPtrA: in const int *
      bsrSortedColIndA: in const int *
      blockDim: in int
      info: out bsrsm2Info_t
      policy: in hipsparseSolvePolicy_t
      pBuffer: in void *
    documented:
      bsrSortedValA: {size: nnzb * blockDim * blockDim}
      bsrSortedRowPtrA: {size: "mb + 1"}
      bsrSortedColIndA: {size: nnzb}
  hipsparseSbsrsm2_bufferSize:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      dirA: in hipsparseDirection_t
      transA: in hipsparseOperation_t
      transX: in hipsparseOperation_t
      mb: in int
      nrhs: in int
      nnzb: in int
      descrA: in const hipsparseMatDescr_t
      bsrSortedValA: in float *
      bsrSortedRowPtrA: in const int *
      bsrSortedColIndA: in const int *
      blockDim: in int
      info: in bsrsm2Info_t
      pBufferSizeInBytes: out int *
    documented:
      bsrSortedValA: {size: nnzb * blockDim * blockDim}
      bsrSortedRowPtrA: {size: "mb + 1"}
      bsrSortedColIndA: {size: nnzb}
  hipsparseSbsrsm2_solve:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      dirA: in hipsparseDirection_t
      transA: in hipsparseOperation_t
      transX: in hipsparseOperation_t
      mb: in int
      nrhs: in int
      nnzb: in int
      alpha: in const float *
      descrA: in const hipsparseMatDescr_t
      bsrSortedValA: in const float *
      bsrSortedRowPtrA: in const int *
      bsrSortedColIndA: in const int *
      blockDim: in int
      info: in bsrsm2Info_t
      B: in const float *
      ldb: in int
      X: out float *
      ldx: in int
      policy: in hipsparseSolvePolicy_t
      pBuffer: in void *
    documented:
      bsrSortedValA: {size: nnzb * blockDim * blockDim}
      bsrSortedRowPtrA: {size: "mb + 1"}
      bsrSortedColIndA: {size: nnzb}
  hipsparseSbsrsv2_analysis:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      dirA: in hipsparseDirection_t
      transA: in hipsparseOperation_t
      mb: in int
      nnzb: in int
      descrA: in const hipsparseMatDescr_t
      bsrSortedValA: in const float *
      bsrSortedRowPtrA: in const int *
      bsrSortedColIndA: in const int *
      blockDim: in int
      info: out bsrsv2Info_t
      policy: in hipsparseSolvePolicy_t
      pBuffer: in void *
    documented:
      bsrSortedValA: {size: nnzb * blockDim * blockDim}
      bsrSortedRowPtrA: {size: "mb + 1"}
  hipsparseSbsrsv2_bufferSize:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      dirA: in hipsparseDirection_t
      transA: in hipsparseOperation_t
      mb: in int
      nnzb: in int
      descrA: in const hipsparseMatDescr_t
      bsrSortedValA: in float *
      bsrSortedRowPtrA: in const int *
      bsrSortedColIndA: in const int *
      blockDim: in int
      info: out bsrsv2Info_t
      pBufferSizeInBytes: out int *
    documented:
      bsrSortedValA: {size: nnzb * blockDim * blockDim}
      bsrSortedRowPtrA: {size: "mb + 1"}
  hipsparseSbsrsv2_bufferSizeExt:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      dirA: in hipsparseDirection_t
      transA: in hipsparseOperation_t
      mb: in int
      nnzb: in int
      descrA: in const hipsparseMatDescr_t
      bsrSortedValA: in float *
      bsrSortedRowPtrA: in const int *
      bsrSortedColIndA: in const int *
      blockDim: in int
      info: out bsrsv2Info_t
      pBufferSizeInBytes: out size_t *
    documented:
      bsrSortedValA: {size: nnzb * blockDim * blockDim}
      bsrSortedRowPtrA: {size: "mb + 1"}
  hipsparseSbsrsv2_solve:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      dirA: in hipsparseDirection_t
      transA: in hipsparseOperation_t
      mb: in int
      nnzb: in int
      alpha: in const float *
      descrA: in const hipsparseMatDescr_t
      bsrSortedValA: in const float *
      bsrSortedRowPtrA: in const int *
      bsrSortedColIndA: in const int *
      blockDim: in int
      info: in bsrsv2Info_t
      f: in const float *
      x: out float *
      policy: in hipsparseSolvePolicy_t
      pBuffer: in void *
    documented:
      bsrSortedValA: {size: nnzb * blockDim * blockDim}
      bsrSortedRowPtrA: {size: "mb + 1"}
  hipsparseSbsrxmv:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      dir: in hipsparseDirection_t
      trans: in hipsparseOperation_t
      sizeOfMask: in int
      mb: in int
      nb: in int
      nnzb: in int
      alpha: in const float *
      descr: in const hipsparseMatDescr_t
      bsrVal: in const float *
      bsrMaskPtr: in const int *
      bsrRowPtr: in const int *
      bsrEndPtr: in const int *
      bsrColInd: in const int *
      blockDim: in int
      x: in const float *
      beta: in const float *
      y: inout float *
    documented:
      bsrVal: {size: nnzb * blockDim * blockDim}
      bsrMaskPtr: {size: sizeOfMask}
      bsrRowPtr: {size: mb}
      bsrEndPtr: {size: mb}
      bsrColInd: {size: nnzb}
  hipsparseScatter:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      vecX: in hipsparseConstSpVecDescr_t
      vecY: out hipsparseDnVecDescr_t
  hipsparseScsc2dense:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      n: in int
      descr: in const hipsparseMatDescr_t
      cscVal: in const float *
      cscRowInd: in const int *
      cscColPtr: in const int *
      A: out float *
      ld: out int
    documented:
      cscColPtr: {size: "n + 1"}
      A: {size: ld * n}
  hipsparseScsr2bsr:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      dirA: in hipsparseDirection_t
      m: in int
      n: in int
      descrA: in const hipsparseMatDescr_t
      csrValA: in const float *
      csrRowPtrA: in const int *
      csrColIndA: in const int *
      blockDim: in int
      descrC: in const hipsparseMatDescr_t
      bsrValC: out float *
      bsrRowPtrC: out int *
      bsrColIndC: out int *
    documented:
      csrRowPtrA: {size: "m + 1"}
  hipsparseScsr2csc:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      n: in int
      nnz: in int
      csrSortedVal: in const float *
      csrSortedRowPtr: in const int *
      csrSortedColInd: in const int *
      cscSortedVal: out float *
      cscSortedRowInd: out int *
      cscSortedColPtr: out int *
      copyValues: in hipsparseAction_t
      idxBase: in hipsparseIndexBase_t
    documented:
      csrSortedVal: {size: nnz}
      csrSortedRowPtr: {size: "m + 1"}
      csrSortedColInd: {size: nnz}
      cscSortedVal: {size: nnz}
      cscSortedRowInd: {size: nnz}
      cscSortedColPtr: {size: "n + 1"}
  hipsparseScsr2csr_compress:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      n: in int
      descrA: in const hipsparseMatDescr_t
      csrValA: in const float *
      csrColIndA: in const int *
      csrRowPtrA: in const int *
      nnzA: in int
      nnzPerRow: in const int *
      csrValC: out float *
      csrColIndC: out int *
      csrRowPtrC: out int *
      tol: in float
    documented:
      csrValA: {size: nnzA}
      csrColIndA: {size: nnzA}
      csrRowPtrA: {size: "m + 1"}
      nnzPerRow: {size: m}
      csrRowPtrC: {size: "m + 1"}
  hipsparseScsr2csru:
    result: hipsparseStatus_t
    parameters:
      handle: hipsparseHandle_t
      m: int
      n: int
      nnz: int
      descrA: const hipsparseMatDescr_t
      csrVal: float *
      csrRowPtr: const int *
      csrColInd: int *
      info: csru2csrInfo_t
      pBuffer: void *
  hipsparseScsr2dense:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      n: in int
      descr: in const hipsparseMatDescr_t
      csrVal: in const float *
      csrRowPtr: in const int *
      csrColInd: in const int *
      A: out float *
      ld: out int
    documented:
      csrRowPtr: {size: "m + 1"}
      A: {size: ld * n}
  hipsparseScsr2gebsr:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      dir: in hipsparseDirection_t
      m: in int
      n: in int
      csr_descr: in const hipsparseMatDescr_t
      csrVal: in const float *
      csrRowPtr: in const int *
      csrColInd: in const int *
      bsr_descr: in const hipsparseMatDescr_t
      bsrVal: out float *
      bsrRowPtr: out int *
      bsrColInd: out int *
      rowBlockDim: in int
      colBlockDim: in int
      pbuffer: in void *
    documented:
      csrRowPtr: {size: "m + 1"}
  hipsparseScsr2gebsr_bufferSize:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      dir: in hipsparseDirection_t
      m: in int
      n: in int
      csr_descr: in const hipsparseMatDescr_t
      csrVal: in const float *
      csrRowPtr: in const int *
      csrColInd: in const int *
      rowBlockDim: in int
      colBlockDim: in int
      pBufferSizeInBytes: out size_t *
    documented:
      csrRowPtr: {size: "m + 1"}
  hipsparseScsr2hyb:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      n: in int
      descrA: in const hipsparseMatDescr_t
      csrSortedValA: in const float *
      csrSortedRowPtrA: in const int *
      csrSortedColIndA: in const int *
      hybA: out hipsparseHybMat_t
      userEllWidth: in int
      partitionType: in hipsparseHybPartition_t
    documented:
      csrSortedRowPtrA: {size: "m + 1"}
  hipsparseScsrcolor:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      nnz: in int
      descrA: in const hipsparseMatDescr_t
      csrValA: in const float *
      csrRowPtrA: in const int *
      csrColIndA: in const int *
      fractionToColor: in const float *
      ncolors: out int *
      coloring: out int *
      reordering: out int *
      info: inout hipsparseColorInfo_t
    documented:
      csrValA: {size: nnz}
      csrRowPtrA: {size: "m + 1"}
      csrColIndA: {size: nnz}
  hipsparseScsrgeam:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      n: in int
      alpha: in const float *
      descrA: in const hipsparseMatDescr_t
      nnzA: in int
      csrValA: in const float *
      csrRowPtrA: in const int *
      csrColIndA: in const int *
      beta: in const float *
      descrB: in const hipsparseMatDescr_t
      nnzB: in int
      csrValB: in const float *
      csrRowPtrB: in const int *
      csrColIndB: in const int *
      descrC: in const hipsparseMatDescr_t
      csrValC: out float *
      csrRowPtrC: in int *
      csrColIndC: out int *
    documented:
      csrValA: {size: nnzA}
      csrRowPtrA: {size: "m + 1"}
      csrColIndA: {size: nnzA}
      csrValB: {size: nnzB}
      csrRowPtrB: {size: "m + 1"}
      csrColIndB: {size: nnzB}
      csrRowPtrC: {size: "m + 1"}
  hipsparseScsrgeam2:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      n: in int
      alpha: in const float *
      descrA: in const hipsparseMatDescr_t
      nnzA: in int
      csrSortedValA: in const float *
      csrSortedRowPtrA: in const int *
      csrSortedColIndA: in const int *
      beta: in const float *
      descrB: in const hipsparseMatDescr_t
      nnzB: in int
      csrSortedValB: in const float *
      csrSortedRowPtrB: in const int *
      csrSortedColIndB: in const int *
      descrC: in const hipsparseMatDescr_t
      csrSortedValC: out float *
      csrSortedRowPtrC: in int *
      csrSortedColIndC: out int *
      pBuffer: in void *
    documented:
      csrSortedValA: {size: nnzA}
      csrSortedRowPtrA: {size: "m + 1"}
      csrSortedColIndA: {size: nnzA}
      csrSortedValB: {size: nnzB}
      csrSortedRowPtrB: {size: "m + 1"}
      csrSortedColIndB: {size: nnzB}
      csrSortedRowPtrC: {size: "m + 1"}
  hipsparseScsrgeam2_bufferSizeExt:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      n: in int
      alpha: in const float *
      descrA: in const hipsparseMatDescr_t
      nnzA: in int
      csrSortedValA: in const float *
      csrSortedRowPtrA: in const int *
      csrSortedColIndA: in const int *
      beta: in const float *
      descrB: in const hipsparseMatDescr_t
      nnzB: in int
      csrSortedValB: in const float *
      csrSortedRowPtrB: in const int *
      csrSortedColIndB: in const int *
      descrC: in const hipsparseMatDescr_t
      csrSortedValC: out const float *
      csrSortedRowPtrC: in const int *
      csrSortedColIndC: out const int *
      pBufferSizeInBytes: out size_t *
    documented:
      csrSortedValA: {size: nnzA}
      csrSortedRowPtrA: {size: "m + 1"}
      csrSortedColIndA: {size: nnzA}
      csrSortedValB: {size: nnzB}
      csrSortedRowPtrB: {size: "m + 1"}
      csrSortedColIndB: {size: nnzB}
      csrSortedRowPtrC: {size: "m + 1"}
  hipsparseScsrgemm:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      transA: in hipsparseOperation_t
      transB: in hipsparseOperation_t
      m: in int
      n: in int
      k: in int
      descrA: in const hipsparseMatDescr_t
      nnzA: in int
      csrValA: in const float *
      csrRowPtrA: in const int *
      csrColIndA: in const int *
      descrB: in const hipsparseMatDescr_t
      nnzB: in int
      csrValB: in const float *
      csrRowPtrB: in const int *
      csrColIndB: in const int *
      descrC: in const hipsparseMatDescr_t
      csrValC: out float *
      csrRowPtrC: in const int *
      csrColIndC: out int *
    documented:
      csrValA: {size: nnzA}
      csrColIndA: {size: nnzA}
      csrValB: {size: nnzB}
      csrColIndB: {size: nnzB}
      csrRowPtrC: {size: "m + 1"}
  hipsparseScsrgemm2:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      n: in int
      k: in int
      alpha: in const float *
      descrA: in const hipsparseMatDescr_t
      nnzA: in int
      csrValA: in const float *
      csrRowPtrA: in const int *
      csrColIndA: in const int *
      descrB: in const hipsparseMatDescr_t
      nnzB: in int
      csrValB: in const float *
      csrRowPtrB: in const int *
      csrColIndB: in const int *
      beta: in const float *
      descrD: in const hipsparseMatDescr_t
      nnzD: in int
      csrValD: in const float *
      csrRowPtrD: in const int *
      csrColIndD: in const int *
      descrC: in const hipsparseMatDescr_t
      csrValC: out float *
      csrRowPtrC: in const int *
      csrColIndC: out int *
      info: in const csrgemm2Info_t
      pBuffer: in void *
    documented:
      csrValA: {size: nnzA}
      csrColIndA: {size: nnzA}
      csrValB: {size: nnzB}
      csrColIndB: {size: nnzB}
      csrValD: {size: nnzD}
      csrRowPtrD: {size: "m + 1"}
      csrColIndD: {size: nnzD}
      csrRowPtrC: {size: "m + 1"}
  hipsparseScsrgemm2_bufferSizeExt:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      n: in int
      k: in int
      alpha: in const float *
      descrA: in const hipsparseMatDescr_t
      nnzA: in int
      csrRowPtrA: in const int *
      csrColIndA: in const int *
      descrB: in const hipsparseMatDescr_t
      nnzB: in int
      csrRowPtrB: in const int *
      csrColIndB: in const int *
      beta: in const float *
      descrD: in const hipsparseMatDescr_t
      nnzD: in int
      csrRowPtrD: in const int *
      csrColIndD: in const int *
      info: inout csrgemm2Info_t
      pBufferSizeInBytes: out size_t *
    documented:
      csrColIndA: {size: nnzA}
      csrColIndB: {size: nnzB}
      csrRowPtrD: {size: "m + 1"}
      csrColIndD: {size: nnzD}
  hipsparseScsric02:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      nnz: in int
      descrA: in const hipsparseMatDescr_t
      csrSortedValA_valM: inout float *
      csrSortedRowPtrA: in const int *
      csrSortedColIndA: in const int *
      info: in csric02Info_t
      policy: in hipsparseSolvePolicy_t
      pBuffer: in void *
    documented:
      csrSortedValA_valM: {size: nnz}
      csrSortedRowPtrA: {size: "m + 1"}
      csrSortedColIndA: {size: nnz}
  hipsparseScsric02_analysis:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      nnz: in int
      descrA: in const hipsparseMatDescr_t
      csrSortedValA: in const float *
      csrSortedRowPtrA: in const int *
      csrSortedColIndA: in const int *
      info: out csric02Info_t
      policy: in hipsparseSolvePolicy_t
      pBuffer: in void *
    documented:
      csrSortedValA: {size: nnz}
      csrSortedRowPtrA: {size: "m + 1"}
      csrSortedColIndA: {size: nnz}
  hipsparseScsric02_bufferSize:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      nnz: in int
      descrA: in const hipsparseMatDescr_t
      csrSortedValA: in float *
      csrSortedRowPtrA: in const int *
      csrSortedColIndA: in const int *
      info: out csric02Info_t
      pBufferSizeInBytes: out int *
    documented:
      csrSortedValA: {size: nnz}
      csrSortedRowPtrA: {size: "m + 1"}
      csrSortedColIndA: {size: nnz}
  hipsparseScsric02_bufferSizeExt:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      nnz: in int
      descrA: in const hipsparseMatDescr_t
      csrSortedValA: in float *
      csrSortedRowPtrA: in const int *
      csrSortedColIndA: in const int *
      info: out csric02Info_t
      pBufferSizeInBytes: out size_t *
    documented:
      csrSortedValA: {size: nnz}
      csrSortedRowPtrA: {size: "m + 1"}
      csrSortedColIndA: {size: nnz}
  hipsparseScsrilu02:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      nnz: in int
      descrA: in const hipsparseMatDescr_t
      csrSortedValA_valM: inout float *
      csrSortedRowPtrA: in const int *
      csrSortedColIndA: in const int *
      info: in csrilu02Info_t
      policy: in hipsparseSolvePolicy_t
      pBuffer: in void *
    documented:
      csrSortedValA_valM: {size: nnz}
      csrSortedRowPtrA: {size: "m + 1"}
      csrSortedColIndA: {size: nnz}
  hipsparseScsrilu02_analysis:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      nnz: in int
      descrA: in const hipsparseMatDescr_t
      csrSortedValA: in const float *
      csrSortedRowPtrA: in const int *
      csrSortedColIndA: in const int *
      info: out csrilu02Info_t
      policy: in hipsparseSolvePolicy_t
      pBuffer: in void *
    documented:
      csrSortedValA: {size: nnz}
      csrSortedRowPtrA: {size: "m + 1"}
      csrSortedColIndA: {size: nnz}
  hipsparseScsrilu02_bufferSize:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      nnz: in int
      descrA: in const hipsparseMatDescr_t
      csrSortedValA: in float *
      csrSortedRowPtrA: in const int *
      csrSortedColIndA: in const int *
      info: out csrilu02Info_t
      pBufferSizeInBytes: out int *
    documented:
      csrSortedValA: {size: nnz}
      csrSortedRowPtrA: {size: "m + 1"}
      csrSortedColIndA: {size: nnz}
  hipsparseScsrilu02_bufferSizeExt:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      nnz: in int
      descrA: in const hipsparseMatDescr_t
      csrSortedValA: in float *
      csrSortedRowPtrA: in const int *
      csrSortedColIndA: in const int *
      info: out csrilu02Info_t
      pBufferSizeInBytes: out size_t *
    documented:
      csrSortedValA: {size: nnz}
      csrSortedRowPtrA: {size: "m + 1"}
      csrSortedColIndA: {size: nnz}
  hipsparseScsrilu02_numericBoost:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      info: in csrilu02Info_t
      enable_boost: in int
      tol: in double *
      boost_val: in float *
  hipsparseScsrmm:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      transA: in hipsparseOperation_t
      m: in int
      n: in int
      k: in int
      nnz: in int
      alpha: in const float *
      descrA: in const hipsparseMatDescr_t
      csrSortedValA: in const float *
      csrSortedRowPtrA: in const int *
      csrSortedColIndA: in const int *
      B: in const float *
      ldb: in int
      beta: in const float *
      C: inout float *
      ldc: in int
    documented:
      csrSortedValA: {size: nnz}
      csrSortedRowPtrA: {size: "m + 1"}
      csrSortedColIndA: {size: nnz}
      C: {size: ldc * n}
  hipsparseScsrmm2:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      transA: in hipsparseOperation_t
      transB: in hipsparseOperation_t
      m: in int
      n: in int
      k: in int
      nnz: in int
      alpha: in const float *
      descrA: in const hipsparseMatDescr_t
      csrSortedValA: in const float *
      csrSortedRowPtrA: in const int *
      csrSortedColIndA: in const int *
      B: in const float *
      ldb: in int
      beta: in const float *
      C: inout float *
      ldc: in int
    documented:
      csrSortedValA: {size: nnz}
      csrSortedRowPtrA: {size: "m + 1"}
      csrSortedColIndA: {size: nnz}
      C: {size: ldc * n}
  hipsparseScsrmv:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      transA: in hipsparseOperation_t
      m: in int
      n: in int
      nnz: in int
      alpha: in const float *
      descrA: in const hipsparseMatDescr_t
      csrSortedValA: in const float *
      csrSortedRowPtrA: in const int *
      csrSortedColIndA: in const int *
      x: in const float *
      beta: in const float *
      y: inout float *
    documented:
      csrSortedValA: {size: nnz}
      csrSortedRowPtrA: {size: "m + 1"}
      csrSortedColIndA: {size: nnz}
  hipsparseScsrsm2_analysis:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      algo: in int
      transA: in hipsparseOperation_t
      transB: in hipsparseOperation_t
      m: in int
      nrhs: in int
      nnz: in int
      alpha: in const float *
      descrA: in const hipsparseMatDescr_t
      csrSortedValA: in const float *
      csrSortedRowPtrA: in const int *
      csrSortedColIndA: in const int *
      B: in const float *
      ldb: in int
      info: out csrsm2Info_t
      policy: in hipsparseSolvePolicy_t
      pBuffer: in void *
    documented:
      csrSortedValA: {size: nnz}
      csrSortedRowPtrA: {size: "m + 1"}
      csrSortedColIndA: {size: nnz}
      B: {size: m * nrhs}
  hipsparseScsrsm2_bufferSizeExt:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      algo: in int
      transA: in hipsparseOperation_t
      transB: in hipsparseOperation_t
      m: in int
      nrhs: in int
      nnz: in int
      alpha: in const float *
      descrA: in const hipsparseMatDescr_t
      csrSortedValA: in const float *
      csrSortedRowPtrA: in const int *
      csrSortedColIndA: in const int *
      B: in const float *
      ldb: in int
      info: in csrsm2Info_t
      policy: in hipsparseSolvePolicy_t
      pBufferSizeInBytes: out size_t *
    documented:
      csrSortedValA: {size: nnz}
      csrSortedRowPtrA: {size: "m + 1"}
      csrSortedColIndA: {size: nnz}
      B: {size: m * nrhs}
  hipsparseScsrsm2_solve:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      algo: in int
      transA: in hipsparseOperation_t
      transB: in hipsparseOperation_t
      m: in int
      nrhs: in int
      nnz: in int
      alpha: in const float *
      descrA: in const hipsparseMatDescr_t
      csrSortedValA: in const float *
      csrSortedRowPtrA: in const int *
      csrSortedColIndA: in const int *
      B: inout float *
      ldb: in int
      info: in csrsm2Info_t
      policy: in hipsparseSolvePolicy_t
      pBuffer: in void *
    documented:
      csrSortedValA: {size: nnz}
      csrSortedRowPtrA: {size: "m + 1"}
      csrSortedColIndA: {size: nnz}
      B: {size: m * nrhs}
  hipsparseScsrsv2_analysis:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      transA: in hipsparseOperation_t
      m: in int
      nnz: in int
      descrA: in const hipsparseMatDescr_t
      csrSortedValA: in const float *
      csrSortedRowPtrA: in const int *
      csrSortedColIndA: in const int *
      info: out csrsv2Info_t
      policy: in hipsparseSolvePolicy_t
      pBuffer: in void *
    documented:
      csrSortedValA: {size: nnz}
      csrSortedRowPtrA: {size: "m + 1"}
      csrSortedColIndA: {size: nnz}
  hipsparseScsrsv2_bufferSize:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      transA: in hipsparseOperation_t
      m: in int
      nnz: in int
      descrA: in const hipsparseMatDescr_t
      csrSortedValA: in float *
      csrSortedRowPtrA: in const int *
      csrSortedColIndA: in const int *
      info: out csrsv2Info_t
      pBufferSizeInBytes: out int *
    documented:
      csrSortedValA: {size: nnz}
      csrSortedRowPtrA: {size: "m + 1"}
      csrSortedColIndA: {size: nnz}
  hipsparseScsrsv2_bufferSizeExt:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      transA: in hipsparseOperation_t
      m: in int
      nnz: in int
      descrA: in const hipsparseMatDescr_t
      csrSortedValA: in float *
      csrSortedRowPtrA: in const int *
      csrSortedColIndA: in const int *
      info: out csrsv2Info_t
      pBufferSizeInBytes: out size_t *
    documented:
      csrSortedValA: {size: nnz}
      csrSortedRowPtrA: {size: "m + 1"}
      csrSortedColIndA: {size: nnz}
  hipsparseScsrsv2_solve:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      transA: in hipsparseOperation_t
      m: in int
      nnz: in int
      alpha: in const float *
      descrA: in const hipsparseMatDescr_t
      csrSortedValA: in const float *
      csrSortedRowPtrA: in const int *
      csrSortedColIndA: in const int *
      info: in csrsv2Info_t
      f: in const float *
      x: out float *
      policy: in hipsparseSolvePolicy_t
      pBuffer: in void *
    documented:
      csrSortedValA: {size: nnz}
      csrSortedRowPtrA: {size: "m + 1"}
      csrSortedColIndA: {size: nnz}
      f: {size: m}
      x: {size: m}
  hipsparseScsru2csr:
    result: hipsparseStatus_t
    parameters:
      handle: hipsparseHandle_t
      m: int
      n: int
      nnz: int
      descrA: const hipsparseMatDescr_t
      csrVal: float *
      csrRowPtr: const int *
      csrColInd: int *
      info: csru2csrInfo_t
      pBuffer: void *
  hipsparseScsru2csr_bufferSizeExt:
    result: hipsparseStatus_t
    parameters:
      handle: hipsparseHandle_t
      m: int
      n: int
      nnz: int
      csrVal: float *
      csrRowPtr: const int *
      csrColInd: int *
      info: csru2csrInfo_t
      pBufferSizeInBytes: size_t *
  hipsparseSdense2csc:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      n: in int
      descr: in const hipsparseMatDescr_t
      A: in const float *
      ld: in int
      nnzPerColumn: in const int *
      cscVal: out float *
      cscRowInd: out int *
      cscColPtr: out int *
    documented:
      A: {size: ld * n}
      nnzPerColumn: {size: n}
      cscColPtr: {size: "n + 1"}
  hipsparseSdense2csr:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      n: in int
      descr: in const hipsparseMatDescr_t
      A: in const float *
      ld: in int
      nnzPerRow: in const int *
      csrVal: out float *
      csrRowPtr: out int *
      csrColInd: out int *
    documented:
      A: {size: ld * n}
      nnzPerRow: {size: n}
      csrRowPtr: {size: "m + 1"}
  hipsparseSdoti:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      nnz: in int
      xVal: in const float *
      xInd: in const int *
      y: in const float *
      result: out float *
      idxBase: in hipsparseIndexBase_t
    documented:
      xVal: {size: nnz}
      xInd: {size: nnz}
  hipsparseSetMatDiagType:
    result: hipsparseStatus_t
    parameters:
      descrA: hipsparseMatDescr_t
      diagType: hipsparseDiagType_t
  hipsparseSetMatFillMode:
    result: hipsparseStatus_t
    parameters:
      descrA: hipsparseMatDescr_t
      fillMode: hipsparseFillMode_t
  hipsparseSetMatIndexBase:
    result: hipsparseStatus_t
    parameters:
      descrA: hipsparseMatDescr_t
      base: hipsparseIndexBase_t
  hipsparseSetMatType:
    result: hipsparseStatus_t
    parameters:
      descrA: hipsparseMatDescr_t
      type: hipsparseMatrixType_t
  hipsparseSetPointerMode:
    result: hipsparseStatus_t
    parameters:
      handle: hipsparseHandle_t
      mode: hipsparsePointerMode_t
  hipsparseSetStream:
    result: hipsparseStatus_t
    parameters:
      handle: hipsparseHandle_t
      streamId: hipStream_t
  hipsparseSgebsr2csr:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      dirA: in hipsparseDirection_t
      mb: in int
      nb: in int
      descrA: in const hipsparseMatDescr_t
      bsrValA: in const float *
      bsrRowPtrA: in const int *
      bsrColIndA: in const int *
      rowBlockDim: in int
      colBlockDim: in int
      descrC: in const hipsparseMatDescr_t
      csrValC: out float *
      csrRowPtrC: out int *
      csrColIndC: out int *
    documented:
      bsrRowPtrA: {size: "mb + 1"}
  hipsparseSgebsr2gebsc:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      mb: in int
      nb: in int
      nnzb: in int
      bsrVal: in const float *
      bsrRowPtr: in const int *
      bsrColInd: in const int *
      rowBlockDim: in int
      colBlockDim: in int
      bscVal: out float *
      bscRowInd: out int *
      bscColPtr: out int *
      copyValues: in hipsparseAction_t
      idxBase: in hipsparseIndexBase_t
      temp_buffer: in void *
    documented:
      bsrVal: {size: nnzb * rowBlockDim * colBlockDim}
  hipsparseSgebsr2gebsc_bufferSize:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      mb: in int
      nb: in int
      nnzb: in int
      bsrVal: in const float *
      bsrRowPtr: in const int *
      bsrColInd: in const int *
      rowBlockDim: in int
      colBlockDim: in int
      pBufferSizeInBytes: out size_t *
    documented:
      bsrVal: {size: nnzb * rowBlockDim * colBlockDim}
      bsrRowPtr: {size: "mb + 1"}
      bsrColInd: {size: nnzb}
  hipsparseSgebsr2gebsr:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      dirA: in hipsparseDirection_t
      mb: in int
      nb: in int
      nnzb: in int
      descrA: in const hipsparseMatDescr_t
      bsrValA: in const float *
      bsrRowPtrA: in const int *
      bsrColIndA: in const int *
      rowBlockDimA: in int
      colBlockDimA: in int
      descrC: in const hipsparseMatDescr_t
      bsrValC: in float *
      bsrRowPtrC: in int *
      bsrColIndC: in int *
      rowBlockDimC: in int
      colBlockDimC: in int
      buffer: out void *
    documented:
      bsrValA: {size: nnzb * rowBlockDimA * colBlockDimA}
      bsrRowPtrA: {size: "mb + 1"}
      bsrColIndA: {size: nnzb}
  hipsparseSgebsr2gebsr_bufferSize:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      dirA: in hipsparseDirection_t
      mb: in int
      nb: in int
      nnzb: in int
      descrA: in const hipsparseMatDescr_t
      bsrValA: in const float *
      bsrRowPtrA: in const int *
      bsrColIndA: in const int *
      rowBlockDimA: in int
      colBlockDimA: in int
      rowBlockDimC: in int
      colBlockDimC: in int
      pBufferSizeInBytes: out int *
    documented:
      bsrValA: {size: nnzb * rowBlockDimA * colBlockDimA}
      bsrRowPtrA: {size: "mb + 1"}
      bsrColIndA: {size: nnzb}
  hipsparseSgemmi:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      n: in int
      k: in int
      nnz: in int
      alpha: in const float *
      A: in const float *
      lda: in int
      cscValB: in const float *
      cscColPtrB: in const int *
      cscRowIndB: in const int *
      beta: in const float *
      C: inout float *
      ldc: in int
    documented:
      cscValB: {size: nnz}
      cscColPtrB: {size: "n + 1"}
      cscRowIndB: {size: nnz}
      C: {size: ldc * n}
      ldc: {least: m}
  hipsparseSgemvi:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      transA: in hipsparseOperation_t
      m: in int
      n: in int
      alpha: in const float *
      A: in const float *
      lda: in int
      nnz: in int
      x: in const float *
      xInd: in const int *
      beta: in const float *
      y: inout float *
      idxBase: in hipsparseIndexBase_t
      pBuffer: in void *
    documented:
      x: {size: nnz}
      xInd: {size: nnz}
  hipsparseSgemvi_bufferSize:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      transA: in hipsparseOperation_t
      m: in int
      n: in int
      nnz: in int
      pBufferSizeInBytes: out int *
  hipsparseSgpsvInterleavedBatch:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      algo: in int
      m: in int
      ds: inout float *
      dl: inout float *
      d: inout float *
      du: inout float *
      dw: inout float *
      x: inout float *
      batchCount: in int
      pBuffer: in void *
  hipsparseSgpsvInterleavedBatch_bufferSizeExt:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      algo: in int
      m: in int
      ds: in const float *
      dl: in const float *
      d: in const float *
      du: in const float *
      dw: in const float *
      x: in const float *
      batchCount: in int
      pBufferSizeInBytes: out size_t *
  hipsparseSgthr:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      nnz: in int
      y: in const float *
      xVal: out float *
      xInd: in const int *
      idxBase: in hipsparseIndexBase_t
    documented:
      xVal: {size: nnz}
      xInd: {size: nnz}
  hipsparseSgthrz:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      nnz: in int
      y: inout float *
      xVal: out float *
      xInd: in const int *
      idxBase: in hipsparseIndexBase_t
    documented:
      xVal: {size: nnz}
      xInd: {size: nnz}
  hipsparseSgtsv2:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      n: in int
      dl: in const float *
      d: in const float *
      du: in const float *
      B: inout float *
      ldb: in int
      pBuffer: in void *
    documented:
      ldb: {least: m}
  hipsparseSgtsv2StridedBatch:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      dl: in const float *
      d: in const float *
      du: in const float *
      x: inout float *
      batchCount: in int
      batchStride: in int
      pBuffer: in void *
  hipsparseSgtsv2StridedBatch_bufferSizeExt:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      dl: in const float *
      d: in const float *
      du: in const float *
      x: inout const float *
      batchCount: in int
      batchStride: in int
      pBufferSizeInBytes: out size_t *
  hipsparseSgtsv2_bufferSizeExt:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      n: in int
      dl: in const float *
      d: in const float *
      du: in const float *
      B: in const float *
      ldb: in int
      pBufferSizeInBytes: out size_t *
    documented:
      ldb: {least: m}
  hipsparseSgtsv2_nopivot:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      n: in int
      dl: in const float *
      d: in const float *
      du: in const float *
      B: inout float *
      ldb: in int
      pBuffer: in void *
    documented:
      ldb: {least: m}
  hipsparseSgtsv2_nopivot_bufferSizeExt:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      n: in int
      dl: in const float *
      d: in const float *
      du: in const float *
      B: in const float *
      ldb: in int
      pBufferSizeInBytes: out size_t *
    documented:
      ldb: {least: m}
  hipsparseSgtsvInterleavedBatch:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      algo: in int
      m: in int
      dl: inout float *
      d: inout float *
      du: inout float *
      x: inout float *
      batchCount: in int
      pBuffer: in void *
  hipsparseSgtsvInterleavedBatch_bufferSizeExt:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      algo: in int
      m: in int
      dl: in const float *
      d: in const float *
      du: in const float *
      x: inout const float *
      batchCount: in int
      pBufferSizeInBytes: out size_t *
  hipsparseShyb2csr:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      descrA: in const hipsparseMatDescr_t
      hybA: in const hipsparseHybMat_t
      csrSortedValA: out float *
      csrSortedRowPtrA: out int *
      csrSortedColIndA: out int *
  hipsparseShybmv:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      transA: in hipsparseOperation_t
      alpha: in const float *
      descrA: in const hipsparseMatDescr_t
      hybA: in const hipsparseHybMat_t
      x: in const float *
      beta: in const float *
      y: inout float *
  hipsparseSnnz:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      dirA: in hipsparseDirection_t
      m: in int
      n: in int
      descrA: in const hipsparseMatDescr_t
      A: in const float *
      lda: in int
      nnzPerRowColumn: out int *
      nnzTotalDevHostPtr: out int *
    documented:
      A: {size: lda * n}
  hipsparseSnnz_compress:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      descrA: in const hipsparseMatDescr_t
      csrValA: in const float *
      csrRowPtrA: in const int *
      nnzPerRow: out int *
      nnzC: out int *
      tol: in float
    documented:
      csrRowPtrA: {size: "m + 1"}
      nnzPerRow: {size: m}
  hipsparseSpGEMM_compute:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      opA: in hipsparseOperation_t
      opB: in hipsparseOperation_t
      alpha: in const void *
      matA: in hipsparseConstSpMatDescr_t
      matB: in hipsparseConstSpMatDescr_t
      beta: in const void *
      matC: out hipsparseSpMatDescr_t
      computeType: in hipDataType
      alg: in hipsparseSpGEMMAlg_t
      spgemmDescr: in hipsparseSpGEMMDescr_t
      bufferSize2: out size_t *
      externalBuffer2: in void *
  hipsparseSpGEMM_copy:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      opA: in hipsparseOperation_t
      opB: in hipsparseOperation_t
      alpha: in const void *
      matA: in hipsparseConstSpMatDescr_t
      matB: in hipsparseConstSpMatDescr_t
      beta: in const void *
      matC: out hipsparseSpMatDescr_t
      computeType: in hipDataType
      alg: in hipsparseSpGEMMAlg_t
      spgemmDescr: in hipsparseSpGEMMDescr_t
  hipsparseSpGEMM_createDescr:
    result: hipsparseStatus_t
    parameters:
      descr: hipsparseSpGEMMDescr_t *
  hipsparseSpGEMM_destroyDescr:
    result: hipsparseStatus_t
    parameters:
      descr: hipsparseSpGEMMDescr_t
  hipsparseSpGEMM_workEstimation:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      opA: in hipsparseOperation_t
      opB: in hipsparseOperation_t
      alpha: in const void *
      matA: in hipsparseConstSpMatDescr_t
      matB: in hipsparseConstSpMatDescr_t
      beta: in const void *
      matC: out hipsparseSpMatDescr_t
      computeType: in hipDataType
      alg: in hipsparseSpGEMMAlg_t
      spgemmDescr: in hipsparseSpGEMMDescr_t
      bufferSize1: out size_t *
      externalBuffer1: in void *
  hipsparseSpGEMMreuse_compute:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      opA: in hipsparseOperation_t
      opB: in hipsparseOperation_t
      alpha: in const void *
      matA: in hipsparseConstSpMatDescr_t
      matB: in hipsparseConstSpMatDescr_t
      beta: in const void *
      matC: out hipsparseSpMatDescr_t
      computeType: in hipDataType
      alg: in hipsparseSpGEMMAlg_t
      spgemmDescr: in hipsparseSpGEMMDescr_t
  hipsparseSpGEMMreuse_copy:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      opA: in hipsparseOperation_t
      opB: in hipsparseOperation_t
      matA: in hipsparseConstSpMatDescr_t
      matB: in hipsparseConstSpMatDescr_t
      matC: out hipsparseSpMatDescr_t
      alg: in hipsparseSpGEMMAlg_t
      spgemmDescr: in hipsparseSpGEMMDescr_t
      bufferSize5: out size_t *
      externalBuffer5: in void *
  hipsparseSpGEMMreuse_nnz:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      opA: in hipsparseOperation_t
      opB: in hipsparseOperation_t
      matA: in hipsparseConstSpMatDescr_t
      matB: in hipsparseConstSpMatDescr_t
      matC: out hipsparseSpMatDescr_t
      alg: in hipsparseSpGEMMAlg_t
      spgemmDescr: in hipsparseSpGEMMDescr_t
      bufferSize2: out size_t *
      externalBuffer2: in void *
      bufferSize3: out size_t *
      externalBuffer3: in void *
      bufferSize4: out size_t *
      externalBuffer4: in void *
  hipsparseSpGEMMreuse_workEstimation:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      opA: in hipsparseOperation_t
      opB: in hipsparseOperation_t
      matA: in hipsparseConstSpMatDescr_t
      matB: in hipsparseConstSpMatDescr_t
      matC: out hipsparseSpMatDescr_t
      alg: in hipsparseSpGEMMAlg_t
      spgemmDescr: in hipsparseSpGEMMDescr_t
      bufferSize1: out size_t *
      externalBuffer1: in void *
  hipsparseSpMM:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      opA: in hipsparseOperation_t
      opB: in hipsparseOperation_t
      alpha: in const void *
      matA: in hipsparseConstSpMatDescr_t
      matB: in hipsparseConstDnMatDescr_t
      beta: in const void *
      matC: in const hipsparseDnMatDescr_t
      computeType: in hipDataType
      alg: in hipsparseSpMMAlg_t
      externalBuffer: out void *
  hipsparseSpMM_bufferSize:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      opA: in hipsparseOperation_t
      opB: in hipsparseOperation_t
      alpha: in const void *
      matA: in hipsparseConstSpMatDescr_t
      matB: in hipsparseConstDnMatDescr_t
      beta: in const void *
      matC: in const hipsparseDnMatDescr_t
      computeType: in hipDataType
      alg: in hipsparseSpMMAlg_t
      pBufferSizeInBytes: out size_t *
  hipsparseSpMM_preprocess:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      opA: in hipsparseOperation_t
      opB: in hipsparseOperation_t
      alpha: in const void *
      matA: in hipsparseConstSpMatDescr_t
      matB: in hipsparseConstDnMatDescr_t
      beta: in const void *
      matC: in const hipsparseDnMatDescr_t
      computeType: in hipDataType
      alg: in hipsparseSpMMAlg_t
      externalBuffer: out void *
  hipsparseSpMV:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      opA: in hipsparseOperation_t
      alpha: in const void *
      matA: in hipsparseConstSpMatDescr_t
      vecX: in hipsparseConstDnVecDescr_t
      beta: in const void *
      vecY: inout const hipsparseDnVecDescr_t
      computeType: in hipDataType
      alg: in hipsparseSpMVAlg_t
      externalBuffer: out void *
  hipsparseSpMV_bufferSize:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      opA: in hipsparseOperation_t
      alpha: in const void *
      matA: in hipsparseConstSpMatDescr_t
      vecX: in hipsparseConstDnVecDescr_t
      beta: in const void *
      vecY: inout const hipsparseDnVecDescr_t
      computeType: in hipDataType
      alg: in hipsparseSpMVAlg_t
      pBufferSizeInBytes: out size_t *
  hipsparseSpMV_preprocess:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      opA: in hipsparseOperation_t
      alpha: in const void *
      matA: in hipsparseConstSpMatDescr_t
      vecX: in hipsparseConstDnVecDescr_t
      beta: in const void *
      vecY: inout const hipsparseDnVecDescr_t
      computeType: in hipDataType
      alg: in hipsparseSpMVAlg_t
      externalBuffer: out void *
  hipsparseSpMatGetAttribute:
    result: hipsparseStatus_t
    parameters:
      spMatDescr: hipsparseConstSpMatDescr_t
      attribute: hipsparseSpMatAttribute_t
      data: void *
      dataSize: size_t
  hipsparseSpMatGetFormat:
    result: hipsparseStatus_t
    parameters:
      spMatDescr: hipsparseConstSpMatDescr_t
      format: hipsparseFormat_t *
  hipsparseSpMatGetIndexBase:
    result: hipsparseStatus_t
    parameters:
      spMatDescr: hipsparseConstSpMatDescr_t
      idxBase: hipsparseIndexBase_t *
  hipsparseSpMatGetSize:
    result: hipsparseStatus_t
    parameters:
      spMatDescr: hipsparseConstSpMatDescr_t
      rows: int64_t *
      cols: int64_t *
      nnz: int64_t *
  hipsparseSpMatGetStridedBatch:
    result: hipsparseStatus_t
    parameters:
      spMatDescr: hipsparseConstSpMatDescr_t
      batchCount: int *
  hipsparseSpMatGetValues:
    result: hipsparseStatus_t
    parameters:
      spMatDescr: hipsparseSpMatDescr_t
      values: void **
  hipsparseSpMatSetAttribute:
    result: hipsparseStatus_t
    parameters:
      spMatDescr: hipsparseSpMatDescr_t
      attribute: hipsparseSpMatAttribute_t
      data: const void *
      dataSize: size_t
  hipsparseSpMatSetStridedBatch:
    result: hipsparseStatus_t
    parameters:
      spMatDescr: hipsparseSpMatDescr_t
      batchCount: int
  hipsparseSpMatSetValues:
    result: hipsparseStatus_t
    parameters:
      spMatDescr: hipsparseSpMatDescr_t
      values: void *
  hipsparseSpSM_analysis:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      opA: in hipsparseOperation_t
      opB: in hipsparseOperation_t
      alpha: in const void *
      matA: in hipsparseConstSpMatDescr_t
      matB: in hipsparseConstDnMatDescr_t
      matC: inout const hipsparseDnMatDescr_t
      computeType: in hipDataType
      alg: in hipsparseSpSMAlg_t
      spsmDescr: in hipsparseSpSMDescr_t
      externalBuffer: out void *
  hipsparseSpSM_bufferSize:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      opA: in hipsparseOperation_t
      opB: in hipsparseOperation_t
      alpha: in const void *
      matA: in hipsparseConstSpMatDescr_t
      matB: in hipsparseConstDnMatDescr_t
      matC: inout const hipsparseDnMatDescr_t
      computeType: in hipDataType
      alg: in hipsparseSpSMAlg_t
      spsmDescr: in hipsparseSpSMDescr_t
      pBufferSizeInBytes: out size_t *
  hipsparseSpSM_createDescr:
    result: hipsparseStatus_t
    parameters:
      descr: hipsparseSpSMDescr_t *
  hipsparseSpSM_destroyDescr:
    result: hipsparseStatus_t
    parameters:
      descr: hipsparseSpSMDescr_t
  hipsparseSpSM_solve:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      opA: in hipsparseOperation_t
      opB: in hipsparseOperation_t
      alpha: in const void *
      matA: in hipsparseConstSpMatDescr_t
      matB: in hipsparseConstDnMatDescr_t
      matC: inout const hipsparseDnMatDescr_t
      computeType: in hipDataType
      alg: in hipsparseSpSMAlg_t
      spsmDescr: in hipsparseSpSMDescr_t
      externalBuffer: out void *
  hipsparseSpSV_analysis:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      opA: in hipsparseOperation_t
      alpha: in const void *
      matA: in hipsparseConstSpMatDescr_t
      x: in hipsparseConstDnVecDescr_t
      y: inout const hipsparseDnVecDescr_t
      computeType: in hipDataType
      alg: in hipsparseSpSVAlg_t
      spsvDescr: in hipsparseSpSVDescr_t
      externalBuffer: out void *
  hipsparseSpSV_bufferSize:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      opA: in hipsparseOperation_t
      alpha: in const void *
      matA: in hipsparseConstSpMatDescr_t
      x: in hipsparseConstDnVecDescr_t
      y: inout const hipsparseDnVecDescr_t
      computeType: in hipDataType
      alg: in hipsparseSpSVAlg_t
      spsvDescr: in hipsparseSpSVDescr_t
      pBufferSizeInBytes: out size_t *
  hipsparseSpSV_createDescr:
    result: hipsparseStatus_t
    parameters:
      descr: hipsparseSpSVDescr_t *
  hipsparseSpSV_destroyDescr:
    result: hipsparseStatus_t
    parameters:
      descr: hipsparseSpSVDescr_t
  hipsparseSpSV_solve:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      opA: in hipsparseOperation_t
      alpha: in const void *
      matA: in hipsparseConstSpMatDescr_t
      x: in hipsparseConstDnVecDescr_t
      y: inout const hipsparseDnVecDescr_t
      computeType: in hipDataType
      alg: in hipsparseSpSVAlg_t
      spsvDescr: in hipsparseSpSVDescr_t
  hipsparseSpVV:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      opX: in hipsparseOperation_t
      vecX: in hipsparseConstSpVecDescr_t
      vecY: in hipsparseConstDnVecDescr_t
      result: out void *
      computeType: in hipDataType
      externalBuffer: out void *
  hipsparseSpVV_bufferSize:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      opX: in hipsparseOperation_t
      vecX: in hipsparseConstSpVecDescr_t
      vecY: in hipsparseConstDnVecDescr_t
      result: out void *
      computeType: in hipDataType
      pBufferSizeInBytes: out size_t *
  hipsparseSpVecGet:
    result: hipsparseStatus_t
    parameters:
      spVecDescr: const hipsparseSpVecDescr_t
      size: int64_t *
      nnz: int64_t *
      indices: void **
      values: void **
      idxType: hipsparseIndexType_t *
      idxBase: hipsparseIndexBase_t *
      valueType: hipDataType *
  hipsparseSpVecGetIndexBase:
    result: hipsparseStatus_t
    parameters:
      spVecDescr: const hipsparseConstSpVecDescr_t
      idxBase: hipsparseIndexBase_t *
  hipsparseSpVecGetValues:
    result: hipsparseStatus_t
    parameters:
      spVecDescr: const hipsparseSpVecDescr_t
      values: void **
  hipsparseSpVecSetValues:
    result: hipsparseStatus_t
    parameters:
      spVecDescr: hipsparseSpVecDescr_t
      values: void *
  hipsparseSparseToDense:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      matA: in hipsparseConstSpMatDescr_t
      matB: in hipsparseDnMatDescr_t
      alg: in hipsparseSparseToDenseAlg_t
      externalBuffer: in void *
  hipsparseSparseToDense_bufferSize:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      matA: in hipsparseConstSpMatDescr_t
      matB: in hipsparseDnMatDescr_t
      alg: in hipsparseSparseToDenseAlg_t
      pBufferSizeInBytes: out size_t *
  hipsparseSpruneCsr2csr:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      n: in int
      nnzA: in int
      descrA: in const hipsparseMatDescr_t
      csrValA: in const float *
      csrRowPtrA: in const int *
      csrColIndA: in const int *
      threshold: in const float *
      descrC: in const hipsparseMatDescr_t
      csrValC: out float *
      csrRowPtrC: in const int *
      csrColIndC: out int *
      buffer: in void *
    documented:
      csrValA: {size: nnzA}
      csrRowPtrA: {size: "m + 1"}
      csrColIndA: {size: nnzA}
      csrRowPtrC: {size: "m + 1"}
  hipsparseSpruneCsr2csrByPercentage:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      n: in int
      nnzA: in int
      descrA: in const hipsparseMatDescr_t
      csrValA: in const float *
      csrRowPtrA: in const int *
      csrColIndA: in const int *
      percentage: in float
      descrC: in const hipsparseMatDescr_t
      csrValC: out float *
      csrRowPtrC: in const int *
      csrColIndC: out int *
      info: in pruneInfo_t
      buffer: in void *
    documented:
      csrValA: {size: nnzA}
      csrRowPtrA: {size: "m + 1"}
      csrColIndA: {size: nnzA}
      csrRowPtrC: {size: "m + 1"}
  hipsparseSpruneCsr2csrByPercentage_bufferSize:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      n: in int
      nnzA: in int
      descrA: in const hipsparseMatDescr_t
      csrValA: in const float *
      csrRowPtrA: in const int *
      csrColIndA: in const int *
      percentage: in float
      descrC: in const hipsparseMatDescr_t
      csrValC: in const float *
      csrRowPtrC: in const int *
      csrColIndC: in const int *
      info: in pruneInfo_t
      pBufferSizeInBytes: out size_t *
    documented:
      csrValA: {size: nnzA}
      csrRowPtrA: {size: "m + 1"}
      csrColIndA: {size: nnzA}
      csrRowPtrC: {size: "m + 1"}
  hipsparseSpruneCsr2csrByPercentage_bufferSizeExt:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      n: in int
      nnzA: in int
      descrA: in const hipsparseMatDescr_t
      csrValA: in const float *
      csrRowPtrA: in const int *
      csrColIndA: in const int *
      percentage: in float
      descrC: in const hipsparseMatDescr_t
      csrValC: in const float *
      csrRowPtrC: in const int *
      csrColIndC: in const int *
      info: in pruneInfo_t
      pBufferSizeInBytes: out size_t *
    documented:
      csrValA: {size: nnzA}
      csrRowPtrA: {size: "m + 1"}
      csrColIndA: {size: nnzA}
      csrRowPtrC: {size: "m + 1"}
  hipsparseSpruneCsr2csrNnz:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      n: in int
      nnzA: in int
      descrA: in const hipsparseMatDescr_t
      csrValA: in const float *
      csrRowPtrA: in const int *
      csrColIndA: in const int *
      threshold: in const float *
      descrC: in const hipsparseMatDescr_t
      csrRowPtrC: out int *
      nnzTotalDevHostPtr: out int *
      buffer: out void *
    documented:
      csrValA: {size: nnzA}
      csrRowPtrA: {size: "m + 1"}
      csrColIndA: {size: nnzA}
      csrRowPtrC: {size: "m + 1"}
  hipsparseSpruneCsr2csrNnzByPercentage:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      n: in int
      nnzA: in int
      descrA: in const hipsparseMatDescr_t
      csrValA: in const float *
      csrRowPtrA: in const int *
      csrColIndA: in const int *
      percentage: in float
      descrC: in const hipsparseMatDescr_t
      csrRowPtrC: out int *
      nnzTotalDevHostPtr: out int *
      info: in pruneInfo_t
      buffer: out void *
    documented:
      csrValA: {size: nnzA}
      csrRowPtrA: {size: "m + 1"}
      csrColIndA: {size: nnzA}
      csrRowPtrC: {size: "m + 1"}
  hipsparseSpruneCsr2csr_bufferSize:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      n: in int
      nnzA: in int
      descrA: in const hipsparseMatDescr_t
      csrValA: in const float *
      csrRowPtrA: in const int *
      csrColIndA: in const int *
      threshold: in const float *
      descrC: in const hipsparseMatDescr_t
      csrValC: in const float *
      csrRowPtrC: in const int *
      csrColIndC: in const int *
      pBufferSizeInBytes: out size_t *
    documented:
      csrValA: {size: nnzA}
      csrRowPtrA: {size: "m + 1"}
      csrColIndA: {size: nnzA}
      csrRowPtrC: {size: "m + 1"}
  hipsparseSpruneCsr2csr_bufferSizeExt:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      n: in int
      nnzA: in int
      descrA: in const hipsparseMatDescr_t
      csrValA: in const float *
      csrRowPtrA: in const int *
      csrColIndA: in const int *
      threshold: in const float *
      descrC: in const hipsparseMatDescr_t
      csrValC: in const float *
      csrRowPtrC: in const int *
      csrColIndC: in const int *
      pBufferSizeInBytes: out size_t *
    documented:
      csrValA: {size: nnzA}
      csrRowPtrA: {size: "m + 1"}
      csrColIndA: {size: nnzA}
      csrRowPtrC: {size: "m + 1"}
  hipsparseSpruneDense2csr:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      n: in int
      A: in const float *
      lda: in int
      threshold: in const float *
      descr: in const hipsparseMatDescr_t
      csrVal: out float *
      csrRowPtr: in const int *
      csrColInd: out int *
      buffer: in void *
    documented:
      A: {size: lda * n}
      csrRowPtr: {size: "m + 1"}
  hipsparseSpruneDense2csrByPercentage:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      n: in int
      A: in const float *
      lda: in int
      percentage: in float
      descr: in const hipsparseMatDescr_t
      csrVal: out float *
      csrRowPtr: in const int *
      csrColInd: out int *
      info: in pruneInfo_t
      buffer: in void *
    documented:
      A: {size: lda * n}
      csrRowPtr: {size: "m + 1"}
  hipsparseSpruneDense2csrByPercentage_bufferSize:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      n: in int
      A: in const float *
      lda: in int
      percentage: in float
      descr: in const hipsparseMatDescr_t
      csrVal: in const float *
      csrRowPtr: in const int *
      csrColInd: in const int *
      info: in pruneInfo_t
      pBufferSizeInBytes: out size_t *
    documented:
      A: {size: lda * n}
      csrRowPtr: {size: "m + 1"}
  hipsparseSpruneDense2csrByPercentage_bufferSizeExt:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      n: in int
      A: in const float *
      lda: in int
      percentage: in float
      descr: in const hipsparseMatDescr_t
      csrVal: in const float *
      csrRowPtr: in const int *
      csrColInd: in const int *
      info: in pruneInfo_t
      pBufferSizeInBytes: out size_t *
    documented:
      A: {size: lda * n}
      csrRowPtr: {size: "m + 1"}
  hipsparseSpruneDense2csrNnz:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      n: in int
      A: in const float *
      lda: in int
      threshold: in const float *
      descr: in const hipsparseMatDescr_t
      csrRowPtr: out int *
      nnzTotalDevHostPtr: out int *
      buffer: out void *
    documented:
      A: {size: lda * n}
      csrRowPtr: {size: "m + 1"}
  hipsparseSpruneDense2csrNnzByPercentage:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      n: in int
      A: in const float *
      lda: in int
      percentage: in float
      descr: in const hipsparseMatDescr_t
      csrRowPtr: out int *
      nnzTotalDevHostPtr: out int *
      info: in pruneInfo_t
      buffer: out void *
    documented:
      A: {size: lda * n}
      csrRowPtr: {size: "m + 1"}
  hipsparseSpruneDense2csr_bufferSize:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      n: in int
      A: in const float *
      lda: in int
      threshold: in const float *
      descr: in const hipsparseMatDescr_t
      csrVal: in const float *
      csrRowPtr: in const int *
      csrColInd: in const int *
      pBufferSizeInBytes: out size_t *
    documented:
      A: {size: lda * n}
      csrRowPtr: {size: "m + 1"}
  hipsparseSpruneDense2csr_bufferSizeExt:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      n: in int
      A: in const float *
      lda: in int
      threshold: in const float *
      descr: in const hipsparseMatDescr_t
      csrVal: in const float *
      csrRowPtr: in const int *
      csrColInd: in const int *
      pBufferSizeInBytes: out size_t *
    documented:
      A: {size: lda * n}
      csrRowPtr: {size: "m + 1"}
  hipsparseSroti:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      nnz: in int
      xVal: inout float *
      xInd: in const int *
      y: inout float *
      c: in const float *
      s: in const float *
      idxBase: in hipsparseIndexBase_t
    documented:
      xVal: {size: nnz}
      xInd: {size: nnz}
  hipsparseSsctr:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      nnz: in int
      xVal: in const float *
      xInd: in const int *
      y: inout float *
      idxBase: in hipsparseIndexBase_t
    documented:
      xVal: {size: nnz}
      xInd: {size: nnz}
  hipsparseXbsric02_zeroPivot:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      info: in bsric02Info_t
      position: inout int *
  hipsparseXbsrilu02_zeroPivot:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      info: in bsrilu02Info_t
      position: inout int *
  hipsparseXbsrsm2_zeroPivot:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      info: in bsrsm2Info_t
      position: inout int *
  hipsparseXbsrsv2_zeroPivot:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      info: in bsrsv2Info_t
      position: inout int *
  hipsparseXcoo2csr:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      cooRowInd: in const int *
      nnz: in int
      m: in int
      csrRowPtr: out int *
      idxBase: in hipsparseIndexBase_t
    documented:
      cooRowInd: {size: nnz}
      csrRowPtr: {size: "m + 1"}
  hipsparseXcoosortByColumn:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      n: in int
      nnz: in int
      cooRows: inout int *
      cooCols: inout int *
      P: inout int *
      pBuffer: in void *
    documented:
      cooRows: {size: nnz}
      cooCols: {size: nnz}
      P: {size: nnz}
  hipsparseXcoosortByRow:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      n: in int
      nnz: in int
      cooRows: inout int *
      cooCols: inout int *
      P: inout int *
      pBuffer: in void *
    documented:
      cooRows: {size: nnz}
      cooCols: {size: nnz}
      P: {size: nnz}
  hipsparseXcoosort_bufferSizeExt:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      n: in int
      nnz: in int
      cooRows: in const int *
      cooCols: in const int *
      pBufferSizeInBytes: out size_t *
    documented:
      cooRows: {size: nnz}
      cooCols: {size: nnz}
  hipsparseXcscsort:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      n: in int
      nnz: in int
      descrA: in const hipsparseMatDescr_t
      cscColPtr: in const int *
      cscRowInd: inout int *
      P: inout int *
      pBuffer: in void *
    documented:
      cscColPtr: {size: "n + 1"}
      cscRowInd: {size: nnz}
      P: {size: nnz}
  hipsparseXcscsort_bufferSizeExt:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      n: in int
      nnz: in int
      cscColPtr: in const int *
      cscRowInd: in const int *
      pBufferSizeInBytes: out size_t *
    documented:
      cscColPtr: {size: "n + 1"}
      cscRowInd: {size: nnz}
  hipsparseXcsr2bsrNnz:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      dirA: in hipsparseDirection_t
      m: in int
      n: in int
      descrA: in const hipsparseMatDescr_t
      csrRowPtrA: in const int *
      csrColIndA: in const int *
      blockDim: in int
      descrC: in const hipsparseMatDescr_t
      bsrRowPtrC: out int *
      bsrNnzb: out int *
    documented:
      csrRowPtrA: {size: "m + 1"}
  hipsparseXcsr2coo:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      csrRowPtr: in const int *
      nnz: in int
      m: in int
      cooRowInd: out int *
      idxBase: in hipsparseIndexBase_t
    documented:
      csrRowPtr: {size: "m + 1"}
      cooRowInd: {size: nnz}
  hipsparseXcsr2gebsrNnz:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      dir: in hipsparseDirection_t
      m: in int
      n: in int
      csr_descr: in const hipsparseMatDescr_t
      csrRowPtr: in const int *
      csrColInd: in const int *
      bsr_descr: in const hipsparseMatDescr_t
      bsrRowPtr: out int *
      rowBlockDim: in int
      colBlockDim: in int
      bsrNnzDevhost: out int *
      pbuffer: in void *
    documented:
      csrRowPtr: {size: "m + 1"}
  hipsparseXcsrgeam2Nnz:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      n: in int
      descrA: in const hipsparseMatDescr_t
      nnzA: in int
      csrSortedRowPtrA: in const int *
      csrSortedColIndA: in const int *
      descrB: in const hipsparseMatDescr_t
      nnzB: in int
      csrSortedRowPtrB: in const int *
      csrSortedColIndB: in const int *
      descrC: in const hipsparseMatDescr_t
      csrSortedRowPtrC: in int *
      nnzTotalDevHostPtr: out int *
      workspace: in void *
    documented:
      csrSortedRowPtrA: {size: "m + 1"}
      csrSortedColIndA: {size: nnzA}
      csrSortedRowPtrB: {size: "m + 1"}
      csrSortedColIndB: {size: nnzB}
      csrSortedRowPtrC: {size: "m + 1"}
  hipsparseXcsrgeamNnz:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      n: in int
      descrA: in const hipsparseMatDescr_t
      nnzA: in int
      csrRowPtrA: in const int *
      csrColIndA: in const int *
      descrB: in const hipsparseMatDescr_t
      nnzB: in int
      csrRowPtrB: in const int *
      csrColIndB: in const int *
      descrC: in const hipsparseMatDescr_t
      csrRowPtrC: out int *
      nnzTotalDevHostPtr: out int *
    documented:
      csrRowPtrA: {size: "m + 1"}
      csrColIndA: {size: nnzA}
      csrRowPtrB: {size: "m + 1"}
      csrColIndB: {size: nnzB}
      csrRowPtrC: {size: "m + 1"}
  hipsparseXcsrgemm2Nnz:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      n: in int
      k: in int
      descrA: in const hipsparseMatDescr_t
      nnzA: in int
      csrRowPtrA: in const int *
      csrColIndA: in const int *
      descrB: in const hipsparseMatDescr_t
      nnzB: in int
      csrRowPtrB: in const int *
      csrColIndB: in const int *
      descrD: in const hipsparseMatDescr_t
      nnzD: in int
      csrRowPtrD: in const int *
      csrColIndD: in const int *
      descrC: in const hipsparseMatDescr_t
      csrRowPtrC: out int *
      nnzTotalDevHostPtr: out int *
      info: in const csrgemm2Info_t
      pBuffer: in void *
    documented:
      csrColIndA: {size: nnzA}
      csrColIndB: {size: nnzB}
      csrRowPtrD: {size: "m + 1"}
      csrColIndD: {size: nnzD}
      csrRowPtrC: {size: "m + 1"}
  hipsparseXcsrgemmNnz:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      transA: in hipsparseOperation_t
      transB: in hipsparseOperation_t
      m: in int
      n: in int
      k: in int
      descrA: in const hipsparseMatDescr_t
      nnzA: in int
      csrRowPtrA: in const int *
      csrColIndA: in const int *
      descrB: in const hipsparseMatDescr_t
      nnzB: in int
      csrRowPtrB: in const int *
      csrColIndB: in const int *
      descrC: in const hipsparseMatDescr_t
      csrRowPtrC: in int *
      nnzTotalDevHostPtr: inout int *
    documented:
      csrColIndA: {size: nnzA}
      csrColIndB: {size: nnzB}
      csrRowPtrC: {size: "m + 1"}
  hipsparseXcsric02_zeroPivot:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      info: in csric02Info_t
      position: inout int *
  hipsparseXcsrilu02_zeroPivot:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      info: in csrilu02Info_t
      position: inout int *
  hipsparseXcsrsm2_zeroPivot:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      info: in csrsm2Info_t
      position: inout int *
  hipsparseXcsrsort:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      n: in int
      nnz: in int
      descrA: in const hipsparseMatDescr_t
      csrRowPtr: in const int *
      csrColInd: inout int *
      P: inout int *
      pBuffer: in void *
    documented:
      csrRowPtr: {size: "m + 1"}
      csrColInd: {size: nnz}
      P: {size: nnz}
  hipsparseXcsrsort_bufferSizeExt:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      n: in int
      nnz: in int
      csrRowPtr: in const int *
      csrColInd: in const int *
      pBufferSizeInBytes: out size_t *
    documented:
      csrRowPtr: {size: "m + 1"}
      csrColInd: {size: nnz}
  hipsparseXcsrsv2_zeroPivot:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      info: in csrsv2Info_t
      position: inout int *
  hipsparseXgebsr2gebsrNnz:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      dirA: in hipsparseDirection_t
      mb: in int
      nb: in int
      nnzb: in int
      descrA: in const hipsparseMatDescr_t
      bsrRowPtrA: in const int *
      bsrColIndA: in const int *
      rowBlockDimA: in int
      colBlockDimA: in int
      descrC: in const hipsparseMatDescr_t
      bsrRowPtrC: in int *
      rowBlockDimC: in int
      colBlockDimC: in int
      nnzTotalDevHostPtr: out int *
      buffer: out void *
    documented:
      bsrRowPtrA: {size: "mb + 1"}
      bsrColIndA: {size: nnzb}
  hipsparseZaxpyi:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      nnz: in int
      alpha: in const hipDoubleComplex *
      xVal: in const hipDoubleComplex *
      xInd: in const int *
      y: inout hipDoubleComplex *
      idxBase: in hipsparseIndexBase_t
    documented:
      xVal: {size: nnz}
      xInd: {size: nnz}
  hipsparseZbsr2csr:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      dirA: in hipsparseDirection_t
      mb: in int
      nb: in int
      descrA: in const hipsparseMatDescr_t
      bsrValA: in const hipDoubleComplex *
      bsrRowPtrA: in const int *
      bsrColIndA: in const int *
      blockDim: in int
      descrC: in const hipsparseMatDescr_t
      csrValC: out hipDoubleComplex *
      csrRowPtrC: out int *
      csrColIndC: out int *
    documented:
      bsrRowPtrA: {size: "mb + 1"}
  hipsparseZbsric02:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      dirA: in hipsparseDirection_t
      mb: in int
      nnzb: in int
      descrA: in const hipsparseMatDescr_t
      bsrValA: inout hipDoubleComplex *
      bsrRowPtrA: in const int *
      bsrColIndA: in const int *
      blockDim: in int
      info: in bsric02Info_t
      policy: in hipsparseSolvePolicy_t
      pBuffer: in void *
    documented:
      bsrValA: {size: nnzb * blockDim * blockDim}
      bsrRowPtrA: {size: "mb + 1"}
      bsrColIndA: {size: nnzb}
  hipsparseZbsric02_analysis:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      dirA: in hipsparseDirection_t
      mb: in int
      nnzb: in int
      descrA: in const hipsparseMatDescr_t
      bsrValA: in const hipDoubleComplex *
      bsrRowPtrA: in const int *
      bsrColIndA: in const int *
      blockDim: in int
      info: out bsric02Info_t
      policy: in hipsparseSolvePolicy_t
      pBuffer: in void *
    documented:
      bsrValA: {size: nnzb * blockDim * blockDim}
      bsrRowPtrA: {size: "mb + 1"}
      bsrColIndA: {size: nnzb}
  hipsparseZbsric02_bufferSize:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      dirA: in hipsparseDirection_t
      mb: in int
      nnzb: in int
      descrA: in const hipsparseMatDescr_t
      bsrValA: in hipDoubleComplex *
      bsrRowPtrA: in const int *
      bsrColIndA: in const int *
      blockDim: in int
      info: out bsric02Info_t
      pBufferSizeInBytes: out int *
    documented:
      bsrValA: {size: nnzb * blockDim * blockDim}
      bsrRowPtrA: {size: "mb + 1"}
      bsrColIndA: {size: nnzb}
  hipsparseZbsrilu02:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      dirA: in hipsparseDirection_t
      mb: in int
      nnzb: in int
      descrA: in const hipsparseMatDescr_t
      bsrSortedValA_valM: inout hipDoubleComplex *
      bsrSortedRowPtrA: in const int *
      bsrSortedColIndA: in const int *
      blockDim: in int
      info: in bsrilu02Info_t
      policy: in hipsparseSolvePolicy_t
      pBuffer: in void *
    documented:
      bsrSortedValA_valM: {size: nnzb * blockDim * blockDim}
      bsrSortedRowPtrA: {size: "mb + 1"}
      bsrSortedColIndA: {size: nnzb}
  hipsparseZbsrilu02_analysis:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      dirA: in hipsparseDirection_t
      mb: in int
      nnzb: in int
      descrA: in const hipsparseMatDescr_t
      bsrSortedValA: in hipDoubleComplex *
      bsrSortedRowPtrA: in const int *
      bsrSortedColIndA: in const int *
      blockDim: in int
      info: out bsrilu02Info_t
      policy: in hipsparseSolvePolicy_t
      pBuffer: in void *
    documented:
      bsrSortedValA: {size: nnzb * blockDim * blockDim}
      bsrSortedRowPtrA: {size: "mb + 1"}
      bsrSortedColIndA: {size: nnzb}
  hipsparseZbsrilu02_bufferSize:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      dirA: in hipsparseDirection_t
      mb: in int
      nnzb: in int
      descrA: in const hipsparseMatDescr_t
      bsrSortedValA: in hipDoubleComplex *
      bsrSortedRowPtrA: in const int *
      bsrSortedColIndA: in const int *
      blockDim: in int
      info: out bsrilu02Info_t
      pBufferSizeInBytes: out int *
    documented:
      bsrSortedValA: {size: nnzb * blockDim * blockDim}
      bsrSortedRowPtrA: {size: "mb + 1"}
      bsrSortedColIndA: {size: nnzb}
  hipsparseZbsrilu02_numericBoost:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      info: in bsrilu02Info_t
      enable_boost: in int
      tol: in double *
      boost_val: in hipDoubleComplex *
  hipsparseZbsrmm:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      dirA: in hipsparseDirection_t
      transA: in hipsparseOperation_t
      transB: in hipsparseOperation_t
      mb: in int
      n: in int
      kb: in int
      nnzb: in int
      alpha: in const hipDoubleComplex *
      descrA: in const hipsparseMatDescr_t
      bsrValA: in const hipDoubleComplex *
      bsrRowPtrA: in const int *
      bsrColIndA: in const int *
      blockDim: in int
      B: in const hipDoubleComplex *
      ldb: in int
      beta: in const hipDoubleComplex *
      C: inout hipDoubleComplex *
      ldc: in int
    documented:
      bsrValA: {size: nnzb * blockDim * blockDim}
      bsrRowPtrA: {size: "mb + 1"}
      bsrColIndA: {size: nnzb}
      C: {size: ldc * n}
  hipsparseZbsrmv:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      dirA: in hipsparseDirection_t
      transA: in hipsparseOperation_t
      mb: in int
      nb: in int
      nnzb: in int
      alpha: in const hipDoubleComplex *
      descrA: in const hipsparseMatDescr_t
      bsrSortedValA: in const hipDoubleComplex *
      bsrSortedRowPtrA: in const int *
      bsrSortedColIndA: in const int *
      blockDim: in int
      x: in const hipDoubleComplex *
      beta: in const hipDoubleComplex *
      y: inout hipDoubleComplex *
    documented:
      bsrSortedValA: {size: nnzb * blockDim * blockDim}
      bsrSortedRowPtrA: {size: "mb + 1"}
      bsrSortedColIndA: {size: nnzb}
  hipsparseZbsrsm2_analysis:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      dirA: in hipsparseDirection_t
      transA: in hipsparseOperation_t
      transX: in hipsparseOperation_t
      mb: in int
      nrhs: in int
      nnzb: in int
      descrA: in const hipsparseMatDescr_t
      bsrSortedValA: in const hipDoubleComplex *
      bsrSortedRowPtrA: in const int *
      bsrSortedColIndA: in const int *
      blockDim: in int
      info: out bsrsm2Info_t
      policy: in hipsparseSolvePolicy_t
      pBuffer: in void *
    documented:
      bsrSortedValA: {size: nnzb * blockDim * blockDim}
      bsrSortedRowPtrA: {size: "mb + 1"}
      bsrSortedColIndA: {size: nnzb}
  hipsparseZbsrsm2_bufferSize:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      dirA: in hipsparseDirection_t
      transA: in hipsparseOperation_t
      transX: in hipsparseOperation_t
      mb: in int
      nrhs: in int
      nnzb: in int
      descrA: in const hipsparseMatDescr_t
      bsrSortedValA: in hipDoubleComplex *
      bsrSortedRowPtrA: in const int *
      bsrSortedColIndA: in const int *
      blockDim: in int
      info: in bsrsm2Info_t
      pBufferSizeInBytes: out int *
    documented:
      bsrSortedValA: {size: nnzb * blockDim * blockDim}
      bsrSortedRowPtrA: {size: "mb + 1"}
      bsrSortedColIndA: {size: nnzb}
  hipsparseZbsrsm2_solve:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      dirA: in hipsparseDirection_t
      transA: in hipsparseOperation_t
      transX: in hipsparseOperation_t
      mb: in int
      nrhs: in int
      nnzb: in int
      alpha: in const hipDoubleComplex *
      descrA: in const hipsparseMatDescr_t
      bsrSortedValA: in const hipDoubleComplex *
      bsrSortedRowPtrA: in const int *
      bsrSortedColIndA: in const int *
      blockDim: in int
      info: in bsrsm2Info_t
      B: in const hipDoubleComplex *
      ldb: in int
      X: out hipDoubleComplex *
      ldx: in int
      policy: in hipsparseSolvePolicy_t
      pBuffer: in void *
    documented:
      bsrSortedValA: {size: nnzb * blockDim * blockDim}
      bsrSortedRowPtrA: {size: "mb + 1"}
      bsrSortedColIndA: {size: nnzb}
  hipsparseZbsrsv2_analysis:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      dirA: in hipsparseDirection_t
      transA: in hipsparseOperation_t
      mb: in int
      nnzb: in int
      descrA: in const hipsparseMatDescr_t
      bsrSortedValA: in const hipDoubleComplex *
      bsrSortedRowPtrA: in const int *
      bsrSortedColIndA: in const int *
      blockDim: in int
      info: out bsrsv2Info_t
      policy: in hipsparseSolvePolicy_t
      pBuffer: in void *
    documented:
      bsrSortedValA: {size: nnzb * blockDim * blockDim}
      bsrSortedRowPtrA: {size: "mb + 1"}
  hipsparseZbsrsv2_bufferSize:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      dirA: in hipsparseDirection_t
      transA: in hipsparseOperation_t
      mb: in int
      nnzb: in int
      descrA: in const hipsparseMatDescr_t
      bsrSortedValA: in hipDoubleComplex *
      bsrSortedRowPtrA: in const int *
      bsrSortedColIndA: in const int *
      blockDim: in int
      info: out bsrsv2Info_t
      pBufferSizeInBytes: out int *
    documented:
      bsrSortedValA: {size: nnzb * blockDim * blockDim}
      bsrSortedRowPtrA: {size: "mb + 1"}
  hipsparseZbsrsv2_bufferSizeExt:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      dirA: in hipsparseDirection_t
      transA: in hipsparseOperation_t
      mb: in int
      nnzb: in int
      descrA: in const hipsparseMatDescr_t
      bsrSortedValA: in hipDoubleComplex *
      bsrSortedRowPtrA: in const int *
      bsrSortedColIndA: in const int *
      blockDim: in int
      info: out bsrsv2Info_t
      pBufferSizeInBytes: out size_t *
    documented:
      bsrSortedValA: {size: nnzb * blockDim * blockDim}
      bsrSortedRowPtrA: {size: "mb + 1"}
  hipsparseZbsrsv2_solve:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      dirA: in hipsparseDirection_t
      transA: in hipsparseOperation_t
      mb: in int
      nnzb: in int
      alpha: in const hipDoubleComplex *
      descrA: in const hipsparseMatDescr_t
      bsrSortedValA: in const hipDoubleComplex *
      bsrSortedRowPtrA: in const int *
      bsrSortedColIndA: in const int *
      blockDim: in int
      info: in bsrsv2Info_t
      f: in const hipDoubleComplex *
      x: out hipDoubleComplex *
      policy: in hipsparseSolvePolicy_t
      pBuffer: in void *
    documented:
      bsrSortedValA: {size: nnzb * blockDim * blockDim}
      bsrSortedRowPtrA: {size: "mb + 1"}
  hipsparseZbsrxmv:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      dir: in hipsparseDirection_t
      trans: in hipsparseOperation_t
      sizeOfMask: in int
      mb: in int
      nb: in int
      nnzb: in int
      alpha: in const hipDoubleComplex *
      descr: in const hipsparseMatDescr_t
      bsrVal: in const hipDoubleComplex *
      bsrMaskPtr: in const int *
      bsrRowPtr: in const int *
      bsrEndPtr: in const int *
      bsrColInd: in const int *
      blockDim: in int
      x: in const hipDoubleComplex *
      beta: in const hipDoubleComplex *
      y: inout hipDoubleComplex *
    documented:
      bsrVal: {size: nnzb * blockDim * blockDim}
      bsrMaskPtr: {size: sizeOfMask}
      bsrRowPtr: {size: mb}
      bsrEndPtr: {size: mb}
      bsrColInd: {size: nnzb}
  hipsparseZcsc2dense:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      n: in int
      descr: in const hipsparseMatDescr_t
      cscVal: in const hipDoubleComplex *
      cscRowInd: in const int *
      cscColPtr: in const int *
      A: out hipDoubleComplex *
      ld: out int
    documented:
      cscColPtr: {size: "n + 1"}
      A: {size: ld * n}
  hipsparseZcsr2bsr:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      dirA: in hipsparseDirection_t
      m: in int
      n: in int
      descrA: in const hipsparseMatDescr_t
      csrValA: in const hipDoubleComplex *
      csrRowPtrA: in const int *
      csrColIndA: in const int *
      blockDim: in int
      descrC: in const hipsparseMatDescr_t
      bsrValC: out hipDoubleComplex *
      bsrRowPtrC: out int *
      bsrColIndC: out int *
    documented:
      csrRowPtrA: {size: "m + 1"}
  hipsparseZcsr2csc:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      n: in int
      nnz: in int
      csrSortedVal: in const hipDoubleComplex *
      csrSortedRowPtr: in const int *
      csrSortedColInd: in const int *
      cscSortedVal: out hipDoubleComplex *
      cscSortedRowInd: out int *
      cscSortedColPtr: out int *
      copyValues: in hipsparseAction_t
      idxBase: in hipsparseIndexBase_t
    documented:
      csrSortedVal: {size: nnz}
      csrSortedRowPtr: {size: "m + 1"}
      csrSortedColInd: {size: nnz}
      cscSortedVal: {size: nnz}
      cscSortedRowInd: {size: nnz}
      cscSortedColPtr: {size: "n + 1"}
  hipsparseZcsr2csr_compress:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      n: in int
      descrA: in const hipsparseMatDescr_t
      csrValA: in const hipDoubleComplex *
      csrColIndA: in const int *
      csrRowPtrA: in const int *
      nnzA: in int
      nnzPerRow: in const int *
      csrValC: out hipDoubleComplex *
      csrColIndC: out int *
      csrRowPtrC: out int *
      tol: in hipDoubleComplex
    documented:
      csrValA: {size: nnzA}
      csrColIndA: {size: nnzA}
      csrRowPtrA: {size: "m + 1"}
      nnzPerRow: {size: m}
      csrRowPtrC: {size: "m + 1"}
  hipsparseZcsr2csru:
    result: hipsparseStatus_t
    parameters:
      handle: hipsparseHandle_t
      m: int
      n: int
      nnz: int
      descrA: const hipsparseMatDescr_t
      csrVal: hipDoubleComplex *
      csrRowPtr: const int *
      csrColInd: int *
      info: csru2csrInfo_t
      pBuffer: void *
  hipsparseZcsr2dense:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      n: in int
      descr: in const hipsparseMatDescr_t
      csrVal: in const hipDoubleComplex *
      csrRowPtr: in const int *
      csrColInd: in const int *
      A: out hipDoubleComplex *
      ld: out int
    documented:
      csrRowPtr: {size: "m + 1"}
      A: {size: ld * n}
  hipsparseZcsr2gebsr:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      dir: in hipsparseDirection_t
      m: in int
      n: in int
      csr_descr: in const hipsparseMatDescr_t
      csrVal: in const hipDoubleComplex *
      csrRowPtr: in const int *
      csrColInd: in const int *
      bsr_descr: in const hipsparseMatDescr_t
      bsrVal: out hipDoubleComplex *
      bsrRowPtr: out int *
      bsrColInd: out int *
      rowBlockDim: in int
      colBlockDim: in int
      pbuffer: in void *
    documented:
      csrRowPtr: {size: "m + 1"}
  hipsparseZcsr2gebsr_bufferSize:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      dir: in hipsparseDirection_t
      m: in int
      n: in int
      csr_descr: in const hipsparseMatDescr_t
      csrVal: in const hipDoubleComplex *
      csrRowPtr: in const int *
      csrColInd: in const int *
      rowBlockDim: in int
      colBlockDim: in int
      pBufferSizeInBytes: out size_t *
    documented:
      csrRowPtr: {size: "m + 1"}
  hipsparseZcsr2hyb:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      n: in int
      descrA: in const hipsparseMatDescr_t
      csrSortedValA: in const hipDoubleComplex *
      csrSortedRowPtrA: in const int *
      csrSortedColIndA: in const int *
      hybA: out hipsparseHybMat_t
      userEllWidth: in int
      partitionType: in hipsparseHybPartition_t
    documented:
      csrSortedRowPtrA: {size: "m + 1"}
  hipsparseZcsrcolor:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      nnz: in int
      descrA: in const hipsparseMatDescr_t
      csrValA: in const hipDoubleComplex *
      csrRowPtrA: in const int *
      csrColIndA: in const int *
      fractionToColor: in const double *
      ncolors: out int *
      coloring: out int *
      reordering: out int *
      info: inout hipsparseColorInfo_t
    documented:
      csrValA: {size: nnz}
      csrRowPtrA: {size: "m + 1"}
      csrColIndA: {size: nnz}
  hipsparseZcsrgeam:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      n: in int
      alpha: in const hipDoubleComplex *
      descrA: in const hipsparseMatDescr_t
      nnzA: in int
      csrValA: in const hipDoubleComplex *
      csrRowPtrA: in const int *
      csrColIndA: in const int *
      beta: in const hipDoubleComplex *
      descrB: in const hipsparseMatDescr_t
      nnzB: in int
      csrValB: in const hipDoubleComplex *
      csrRowPtrB: in const int *
      csrColIndB: in const int *
      descrC: in const hipsparseMatDescr_t
      csrValC: out hipDoubleComplex *
      csrRowPtrC: in int *
      csrColIndC: out int *
    documented:
      csrValA: {size: nnzA}
      csrRowPtrA: {size: "m + 1"}
      csrColIndA: {size: nnzA}
      csrValB: {size: nnzB}
      csrRowPtrB: {size: "m + 1"}
      csrColIndB: {size: nnzB}
      csrRowPtrC: {size: "m + 1"}
  hipsparseZcsrgeam2:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      n: in int
      alpha: in const hipDoubleComplex *
      descrA: in const hipsparseMatDescr_t
      nnzA: in int
      csrSortedValA: in const hipDoubleComplex *
      csrSortedRowPtrA: in const int *
      csrSortedColIndA: in const int *
      beta: in const hipDoubleComplex *
      descrB: in const hipsparseMatDescr_t
      nnzB: in int
      csrSortedValB: in const hipDoubleComplex *
      csrSortedRowPtrB: in const int *
      csrSortedColIndB: in const int *
      descrC: in const hipsparseMatDescr_t
      csrSortedValC: out hipDoubleComplex *
      csrSortedRowPtrC: in int *
      csrSortedColIndC: out int *
      pBuffer: in void *
    documented:
      csrSortedValA: {size: nnzA}
      csrSortedRowPtrA: {size: "m + 1"}
      csrSortedColIndA: {size: nnzA}
      csrSortedValB: {size: nnzB}
      csrSortedRowPtrB: {size: "m + 1"}
      csrSortedColIndB: {size: nnzB}
      csrSortedRowPtrC: {size: "m + 1"}
  hipsparseZcsrgeam2_bufferSizeExt:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      n: in int
      alpha: in const hipDoubleComplex *
      descrA: in const hipsparseMatDescr_t
      nnzA: in int
      csrSortedValA: in const hipDoubleComplex *
      csrSortedRowPtrA: in const int *
      csrSortedColIndA: in const int *
      beta: in const hipDoubleComplex *
      descrB: in const hipsparseMatDescr_t
      nnzB: in int
      csrSortedValB: in const hipDoubleComplex *
      csrSortedRowPtrB: in const int *
      csrSortedColIndB: in const int *
      descrC: in const hipsparseMatDescr_t
      csrSortedValC: out const hipDoubleComplex *
      csrSortedRowPtrC: in const int *
      csrSortedColIndC: out const int *
      pBufferSizeInBytes: out size_t *
    documented:
      csrSortedValA: {size: nnzA}
      csrSortedRowPtrA: {size: "m + 1"}
      csrSortedColIndA: {size: nnzA}
      csrSortedValB: {size: nnzB}
      csrSortedRowPtrB: {size: "m + 1"}
      csrSortedColIndB: {size: nnzB}
      csrSortedRowPtrC: {size: "m + 1"}
  hipsparseZcsrgemm:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      transA: in hipsparseOperation_t
      transB: in hipsparseOperation_t
      m: in int
      n: in int
      k: in int
      descrA: in const hipsparseMatDescr_t
      nnzA: in int
      csrValA: in const hipDoubleComplex *
      csrRowPtrA: in const int *
      csrColIndA: in const int *
      descrB: in const hipsparseMatDescr_t
      nnzB: in int
      csrValB: in const hipDoubleComplex *
      csrRowPtrB: in const int *
      csrColIndB: in const int *
      descrC: in const hipsparseMatDescr_t
      csrValC: out hipDoubleComplex *
      csrRowPtrC: in const int *
      csrColIndC: out int *
    documented:
      csrValA: {size: nnzA}
      csrColIndA: {size: nnzA}
      csrValB: {size: nnzB}
      csrColIndB: {size: nnzB}
      csrRowPtrC: {size: "m + 1"}
  hipsparseZcsrgemm2:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      n: in int
      k: in int
      alpha: in const hipDoubleComplex *
      descrA: in const hipsparseMatDescr_t
      nnzA: in int
      csrValA: in const hipDoubleComplex *
      csrRowPtrA: in const int *
      csrColIndA: in const int *
      descrB: in const hipsparseMatDescr_t
      nnzB: in int
      csrValB: in const hipDoubleComplex *
      csrRowPtrB: in const int *
      csrColIndB: in const int *
      beta: in const hipDoubleComplex *
      descrD: in const hipsparseMatDescr_t
      nnzD: in int
      csrValD: in const hipDoubleComplex *
      csrRowPtrD: in const int *
      csrColIndD: in const int *
      descrC: in const hipsparseMatDescr_t
      csrValC: out hipDoubleComplex *
      csrRowPtrC: in const int *
      csrColIndC: out int *
      info: in const csrgemm2Info_t
      pBuffer: in void *
    documented:
      csrValA: {size: nnzA}
      csrColIndA: {size: nnzA}
      csrValB: {size: nnzB}
      csrColIndB: {size: nnzB}
      csrValD: {size: nnzD}
      csrRowPtrD: {size: "m + 1"}
      csrColIndD: {size: nnzD}
      csrRowPtrC: {size: "m + 1"}
  hipsparseZcsrgemm2_bufferSizeExt:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      n: in int
      k: in int
      alpha: in const hipDoubleComplex *
      descrA: in const hipsparseMatDescr_t
      nnzA: in int
      csrRowPtrA: in const int *
      csrColIndA: in const int *
      descrB: in const hipsparseMatDescr_t
      nnzB: in int
      csrRowPtrB: in const int *
      csrColIndB: in const int *
      beta: in const hipDoubleComplex *
      descrD: in const hipsparseMatDescr_t
      nnzD: in int
      csrRowPtrD: in const int *
      csrColIndD: in const int *
      info: inout csrgemm2Info_t
      pBufferSizeInBytes: out size_t *
    documented:
      csrColIndA: {size: nnzA}
      csrColIndB: {size: nnzB}
      csrRowPtrD: {size: "m + 1"}
      csrColIndD: {size: nnzD}
  hipsparseZcsric02:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      nnz: in int
      descrA: in const hipsparseMatDescr_t
      csrSortedValA_valM: inout hipDoubleComplex *
      csrSortedRowPtrA: in const int *
      csrSortedColIndA: in const int *
      info: in csric02Info_t
      policy: in hipsparseSolvePolicy_t
      pBuffer: in void *
    documented:
      csrSortedValA_valM: {size: nnz}
      csrSortedRowPtrA: {size: "m + 1"}
      csrSortedColIndA: {size: nnz}
  hipsparseZcsric02_analysis:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      nnz: in int
      descrA: in const hipsparseMatDescr_t
      csrSortedValA: in const hipDoubleComplex *
      csrSortedRowPtrA: in const int *
      csrSortedColIndA: in const int *
      info: out csric02Info_t
      policy: in hipsparseSolvePolicy_t
      pBuffer: in void *
    documented:
      csrSortedValA: {size: nnz}
      csrSortedRowPtrA: {size: "m + 1"}
      csrSortedColIndA: {size: nnz}
  hipsparseZcsric02_bufferSize:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      nnz: in int
      descrA: in const hipsparseMatDescr_t
      csrSortedValA: in hipDoubleComplex *
      csrSortedRowPtrA: in const int *
      csrSortedColIndA: in const int *
      info: out csric02Info_t
      pBufferSizeInBytes: out int *
    documented:
      csrSortedValA: {size: nnz}
      csrSortedRowPtrA: {size: "m + 1"}
      csrSortedColIndA: {size: nnz}
  hipsparseZcsric02_bufferSizeExt:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      nnz: in int
      descrA: in const hipsparseMatDescr_t
      csrSortedValA: in hipDoubleComplex *
      csrSortedRowPtrA: in const int *
      csrSortedColIndA: in const int *
      info: out csric02Info_t
      pBufferSizeInBytes: out size_t *
    documented:
      csrSortedValA: {size: nnz}
      csrSortedRowPtrA: {size: "m + 1"}
      csrSortedColIndA: {size: nnz}
  hipsparseZcsrilu02:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      nnz: in int
      descrA: in const hipsparseMatDescr_t
      csrSortedValA_valM: inout hipDoubleComplex *
      csrSortedRowPtrA: in const int *
      csrSortedColIndA: in const int *
      info: in csrilu02Info_t
      policy: in hipsparseSolvePolicy_t
      pBuffer: in void *
    documented:
      csrSortedValA_valM: {size: nnz}
      csrSortedRowPtrA: {size: "m + 1"}
      csrSortedColIndA: {size: nnz}
  hipsparseZcsrilu02_analysis:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      nnz: in int
      descrA: in const hipsparseMatDescr_t
      csrSortedValA: in const hipDoubleComplex *
      csrSortedRowPtrA: in const int *
      csrSortedColIndA: in const int *
      info: out csrilu02Info_t
      policy: in hipsparseSolvePolicy_t
      pBuffer: in void *
    documented:
      csrSortedValA: {size: nnz}
      csrSortedRowPtrA: {size: "m + 1"}
      csrSortedColIndA: {size: nnz}
  hipsparseZcsrilu02_bufferSize:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      nnz: in int
      descrA: in const hipsparseMatDescr_t
      csrSortedValA: in hipDoubleComplex *
      csrSortedRowPtrA: in const int *
      csrSortedColIndA: in const int *
      info: out csrilu02Info_t
      pBufferSizeInBytes: out int *
    documented:
      csrSortedValA: {size: nnz}
      csrSortedRowPtrA: {size: "m + 1"}
      csrSortedColIndA: {size: nnz}
  hipsparseZcsrilu02_bufferSizeExt:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      nnz: in int
      descrA: in const hipsparseMatDescr_t
      csrSortedValA: in hipDoubleComplex *
      csrSortedRowPtrA: in const int *
      csrSortedColIndA: in const int *
      info: out csrilu02Info_t
      pBufferSizeInBytes: out size_t *
    documented:
      csrSortedValA: {size: nnz}
      csrSortedRowPtrA: {size: "m + 1"}
      csrSortedColIndA: {size: nnz}
  hipsparseZcsrilu02_numericBoost:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      info: in csrilu02Info_t
      enable_boost: in int
      tol: in double *
      boost_val: in hipDoubleComplex *
  hipsparseZcsrmm:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      transA: in hipsparseOperation_t
      m: in int
      n: in int
      k: in int
      nnz: in int
      alpha: in const hipDoubleComplex *
      descrA: in const hipsparseMatDescr_t
      csrSortedValA: in const hipDoubleComplex *
      csrSortedRowPtrA: in const int *
      csrSortedColIndA: in const int *
      B: in const hipDoubleComplex *
      ldb: in int
      beta: in const hipDoubleComplex *
      C: inout hipDoubleComplex *
      ldc: in int
    documented:
      csrSortedValA: {size: nnz}
      csrSortedRowPtrA: {size: "m + 1"}
      csrSortedColIndA: {size: nnz}
      C: {size: ldc * n}
  hipsparseZcsrmm2:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      transA: in hipsparseOperation_t
      transB: in hipsparseOperation_t
      m: in int
      n: in int
      k: in int
      nnz: in int
      alpha: in const hipDoubleComplex *
      descrA: in const hipsparseMatDescr_t
      csrSortedValA: in const hipDoubleComplex *
      csrSortedRowPtrA: in const int *
      csrSortedColIndA: in const int *
      B: in const hipDoubleComplex *
      ldb: in int
      beta: in const hipDoubleComplex *
      C: inout hipDoubleComplex *
      ldc: in int
    documented:
      csrSortedValA: {size: nnz}
      csrSortedRowPtrA: {size: "m + 1"}
      csrSortedColIndA: {size: nnz}
      C: {size: ldc * n}
  hipsparseZcsrmv:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      transA: in hipsparseOperation_t
      m: in int
      n: in int
      nnz: in int
      alpha: in const hipDoubleComplex *
      descrA: in const hipsparseMatDescr_t
      csrSortedValA: in const hipDoubleComplex *
      csrSortedRowPtrA: in const int *
      csrSortedColIndA: in const int *
      x: in const hipDoubleComplex *
      beta: in const hipDoubleComplex *
      y: inout hipDoubleComplex *
    documented:
      csrSortedValA: {size: nnz}
      csrSortedRowPtrA: {size: "m + 1"}
      csrSortedColIndA: {size: nnz}
  hipsparseZcsrsm2_analysis:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      algo: in int
      transA: in hipsparseOperation_t
      transB: in hipsparseOperation_t
      m: in int
      nrhs: in int
      nnz: in int
      alpha: in const hipDoubleComplex *
      descrA: in const hipsparseMatDescr_t
      csrSortedValA: in const hipDoubleComplex *
      csrSortedRowPtrA: in const int *
      csrSortedColIndA: in const int *
      B: in const hipDoubleComplex *
      ldb: in int
      info: out csrsm2Info_t
      policy: in hipsparseSolvePolicy_t
      pBuffer: in void *
    documented:
      csrSortedValA: {size: nnz}
      csrSortedRowPtrA: {size: "m + 1"}
      csrSortedColIndA: {size: nnz}
      B: {size: m * nrhs}
  hipsparseZcsrsm2_bufferSizeExt:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      algo: in int
      transA: in hipsparseOperation_t
      transB: in hipsparseOperation_t
      m: in int
      nrhs: in int
      nnz: in int
      alpha: in const hipDoubleComplex *
      descrA: in const hipsparseMatDescr_t
      csrSortedValA: in const hipDoubleComplex *
      csrSortedRowPtrA: in const int *
      csrSortedColIndA: in const int *
      B: in const hipDoubleComplex *
      ldb: in int
      info: in csrsm2Info_t
      policy: in hipsparseSolvePolicy_t
      pBufferSizeInBytes: out size_t *
    documented:
      csrSortedValA: {size: nnz}
      csrSortedRowPtrA: {size: "m + 1"}
      csrSortedColIndA: {size: nnz}
      B: {size: m * nrhs}
  hipsparseZcsrsm2_solve:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      algo: in int
      transA: in hipsparseOperation_t
      transB: in hipsparseOperation_t
      m: in int
      nrhs: in int
      nnz: in int
      alpha: in const hipDoubleComplex *
      descrA: in const hipsparseMatDescr_t
      csrSortedValA: in const hipDoubleComplex *
      csrSortedRowPtrA: in const int *
      csrSortedColIndA: in const int *
      B: inout hipDoubleComplex *
      ldb: in int
      info: in csrsm2Info_t
      policy: in hipsparseSolvePolicy_t
      pBuffer: in void *
    documented:
      csrSortedValA: {size: nnz}
      csrSortedRowPtrA: {size: "m + 1"}
      csrSortedColIndA: {size: nnz}
      B: {size: m * nrhs}
  hipsparseZcsrsv2_analysis:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      transA: in hipsparseOperation_t
      m: in int
      nnz: in int
      descrA: in const hipsparseMatDescr_t
      csrSortedValA: in const hipDoubleComplex *
      csrSortedRowPtrA: in const int *
      csrSortedColIndA: in const int *
      info: out csrsv2Info_t
      policy: in hipsparseSolvePolicy_t
      pBuffer: in void *
    documented:
      csrSortedValA: {size: nnz}
      csrSortedRowPtrA: {size: "m + 1"}
      csrSortedColIndA: {size: nnz}
  hipsparseZcsrsv2_bufferSize:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      transA: in hipsparseOperation_t
      m: in int
      nnz: in int
      descrA: in const hipsparseMatDescr_t
      csrSortedValA: in hipDoubleComplex *
      csrSortedRowPtrA: in const int *
      csrSortedColIndA: in const int *
      info: out csrsv2Info_t
      pBufferSizeInBytes: out int *
    documented:
      csrSortedValA: {size: nnz}
      csrSortedRowPtrA: {size: "m + 1"}
      csrSortedColIndA: {size: nnz}
  hipsparseZcsrsv2_bufferSizeExt:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      transA: in hipsparseOperation_t
      m: in int
      nnz: in int
      descrA: in const hipsparseMatDescr_t
      csrSortedValA: in hipDoubleComplex *
      csrSortedRowPtrA: in const int *
      csrSortedColIndA: in const int *
      info: out csrsv2Info_t
      pBufferSizeInBytes: out size_t *
    documented:
      csrSortedValA: {size: nnz}
      csrSortedRowPtrA: {size: "m + 1"}
      csrSortedColIndA: {size: nnz}
  hipsparseZcsrsv2_solve:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      transA: in hipsparseOperation_t
      m: in int
      nnz: in int
      alpha: in const hipDoubleComplex *
      descrA: in const hipsparseMatDescr_t
      csrSortedValA: in const hipDoubleComplex *
      csrSortedRowPtrA: in const int *
      csrSortedColIndA: in const int *
      info: in csrsv2Info_t
      f: in const hipDoubleComplex *
      x: out hipDoubleComplex *
      policy: in hipsparseSolvePolicy_t
      pBuffer: in void *
    documented:
      csrSortedValA: {size: nnz}
      csrSortedRowPtrA: {size: "m + 1"}
      csrSortedColIndA: {size: nnz}
      f: {size: m}
      x: {size: m}
  hipsparseZcsru2csr:
    result: hipsparseStatus_t
    parameters:
      handle: hipsparseHandle_t
      m: int
      n: int
      nnz: int
      descrA: const hipsparseMatDescr_t
      csrVal: hipDoubleComplex *
      csrRowPtr: const int *
      csrColInd: int *
      info: csru2csrInfo_t
      pBuffer: void *
  hipsparseZcsru2csr_bufferSizeExt:
    result: hipsparseStatus_t
    parameters:
      handle: hipsparseHandle_t
      m: int
      n: int
      nnz: int
      csrVal: hipDoubleComplex *
      csrRowPtr: const int *
      csrColInd: int *
      info: csru2csrInfo_t
      pBufferSizeInBytes: size_t *
  hipsparseZdense2csc:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      n: in int
      descr: in const hipsparseMatDescr_t
      A: in const hipDoubleComplex *
      ld: in int
      nnzPerColumn: in const int *
      cscVal: out hipDoubleComplex *
      cscRowInd: out int *
      cscColPtr: out int *
    documented:
      A: {size: ld * n}
      nnzPerColumn: {size: n}
      cscColPtr: {size: "n + 1"}
  hipsparseZdense2csr:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      n: in int
      descr: in const hipsparseMatDescr_t
      A: in const hipDoubleComplex *
      ld: in int
      nnzPerRow: in const int *
      csrVal: out hipDoubleComplex *
      csrRowPtr: out int *
      csrColInd: out int *
    documented:
      A: {size: ld * n}
      nnzPerRow: {size: n}
      csrRowPtr: {size: "m + 1"}
  hipsparseZdotci:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      nnz: in int
      xVal: in const hipDoubleComplex *
      xInd: in const int *
      y: in const hipDoubleComplex *
      result: out hipDoubleComplex *
      idxBase: in hipsparseIndexBase_t
    documented:
      xVal: {size: nnz}
      xInd: {size: nnz}
  hipsparseZdoti:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      nnz: in int
      xVal: in const hipDoubleComplex *
      xInd: in const int *
      y: in const hipDoubleComplex *
      result: out hipDoubleComplex *
      idxBase: in hipsparseIndexBase_t
    documented:
      xVal: {size: nnz}
      xInd: {size: nnz}
  hipsparseZgebsr2csr:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      dirA: in hipsparseDirection_t
      mb: in int
      nb: in int
      descrA: in const hipsparseMatDescr_t
      bsrValA: in const hipDoubleComplex *
      bsrRowPtrA: in const int *
      bsrColIndA: in const int *
      rowBlockDim: in int
      colBlockDim: in int
      descrC: in const hipsparseMatDescr_t
      csrValC: out hipDoubleComplex *
      csrRowPtrC: out int *
      csrColIndC: out int *
    documented:
      bsrRowPtrA: {size: "mb + 1"}
  hipsparseZgebsr2gebsc:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      mb: in int
      nb: in int
      nnzb: in int
      bsrVal: in const hipDoubleComplex *
      bsrRowPtr: in const int *
      bsrColInd: in const int *
      rowBlockDim: in int
      colBlockDim: in int
      bscVal: out hipDoubleComplex *
      bscRowInd: out int *
      bscColPtr: out int *
      copyValues: in hipsparseAction_t
      idxBase: in hipsparseIndexBase_t
      temp_buffer: in void *
    documented:
      bsrVal: {size: nnzb * rowBlockDim * colBlockDim}
  hipsparseZgebsr2gebsc_bufferSize:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      mb: in int
      nb: in int
      nnzb: in int
      bsrVal: in const hipDoubleComplex *
      bsrRowPtr: in const int *
      bsrColInd: in const int *
      rowBlockDim: in int
      colBlockDim: in int
      pBufferSizeInBytes: out size_t *
    documented:
      bsrVal: {size: nnzb * rowBlockDim * colBlockDim}
      bsrRowPtr: {size: "mb + 1"}
      bsrColInd: {size: nnzb}
  hipsparseZgebsr2gebsr:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      dirA: in hipsparseDirection_t
      mb: in int
      nb: in int
      nnzb: in int
      descrA: in const hipsparseMatDescr_t
      bsrValA: in const hipDoubleComplex *
      bsrRowPtrA: in const int *
      bsrColIndA: in const int *
      rowBlockDimA: in int
      colBlockDimA: in int
      descrC: in const hipsparseMatDescr_t
      bsrValC: in hipDoubleComplex *
      bsrRowPtrC: in int *
      bsrColIndC: in int *
      rowBlockDimC: in int
      colBlockDimC: in int
      buffer: out void *
    documented:
      bsrValA: {size: nnzb * rowBlockDimA * colBlockDimA}
      bsrRowPtrA: {size: "mb + 1"}
      bsrColIndA: {size: nnzb}
  hipsparseZgebsr2gebsr_bufferSize:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      dirA: in hipsparseDirection_t
      mb: in int
      nb: in int
      nnzb: in int
      descrA: in const hipsparseMatDescr_t
      bsrValA: in const hipDoubleComplex *
      bsrRowPtrA: in const int *
      bsrColIndA: in const int *
      rowBlockDimA: in int
      colBlockDimA: in int
      rowBlockDimC: in int
      colBlockDimC: in int
      pBufferSizeInBytes: out int *
    documented:
      bsrValA: {size: nnzb * rowBlockDimA * colBlockDimA}
      bsrRowPtrA: {size: "mb + 1"}
      bsrColIndA: {size: nnzb}
  hipsparseZgemmi:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      n: in int
      k: in int
      nnz: in int
      alpha: in const hipDoubleComplex *
      A: in const hipDoubleComplex *
      lda: in int
      cscValB: in const hipDoubleComplex *
      cscColPtrB: in const int *
      cscRowIndB: in const int *
      beta: in const hipDoubleComplex *
      C: inout hipDoubleComplex *
      ldc: in int
    documented:
      cscValB: {size: nnz}
      cscColPtrB: {size: "n + 1"}
      cscRowIndB: {size: nnz}
      C: {size: ldc * n}
      ldc: {least: m}
  hipsparseZgemvi:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      transA: in hipsparseOperation_t
      m: in int
      n: in int
      alpha: in const hipDoubleComplex *
      A: in const hipDoubleComplex *
      lda: in int
      nnz: in int
      x: in const hipDoubleComplex *
      xInd: in const int *
      beta: in const hipDoubleComplex *
      y: inout hipDoubleComplex *
      idxBase: in hipsparseIndexBase_t
      pBuffer: in void *
    documented:
      x: {size: nnz}
      xInd: {size: nnz}
  hipsparseZgemvi_bufferSize:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      transA: in hipsparseOperation_t
      m: in int
      n: in int
      nnz: in int
      pBufferSizeInBytes: out int *
  hipsparseZgpsvInterleavedBatch:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      algo: in int
      m: in int
      ds: inout hipDoubleComplex *
      dl: inout hipDoubleComplex *
      d: inout hipDoubleComplex *
      du: inout hipDoubleComplex *
      dw: inout hipDoubleComplex *
      x: inout hipDoubleComplex *
      batchCount: in int
      pBuffer: in void *
  hipsparseZgpsvInterleavedBatch_bufferSizeExt:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      algo: in int
      m: in int
      ds: in const hipDoubleComplex *
      dl: in const hipDoubleComplex *
      d: in const hipDoubleComplex *
      du: in const hipDoubleComplex *
      dw: in const hipDoubleComplex *
      x: in const hipDoubleComplex *
      batchCount: in int
      pBufferSizeInBytes: out size_t *
  hipsparseZgthr:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      nnz: in int
      y: in const hipDoubleComplex *
      xVal: out hipDoubleComplex *
      xInd: in const int *
      idxBase: in hipsparseIndexBase_t
    documented:
      xVal: {size: nnz}
      xInd: {size: nnz}
  hipsparseZgthrz:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      nnz: in int
      y: inout hipDoubleComplex *
      xVal: out hipDoubleComplex *
      xInd: in const int *
      idxBase: in hipsparseIndexBase_t
    documented:
      xVal: {size: nnz}
      xInd: {size: nnz}
  hipsparseZgtsv2:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      n: in int
      dl: in const hipDoubleComplex *
      d: in const hipDoubleComplex *
      du: in const hipDoubleComplex *
      B: inout hipDoubleComplex *
      ldb: in int
      pBuffer: in void *
    documented:
      ldb: {least: m}
  hipsparseZgtsv2StridedBatch:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      dl: in const hipDoubleComplex *
      d: in const hipDoubleComplex *
      du: in const hipDoubleComplex *
      x: inout hipDoubleComplex *
      batchCount: in int
      batchStride: in int
      pBuffer: in void *
  hipsparseZgtsv2StridedBatch_bufferSizeExt:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      dl: in const hipDoubleComplex *
      d: in const hipDoubleComplex *
      du: in const hipDoubleComplex *
      x: inout const hipDoubleComplex *
      batchCount: in int
      batchStride: in int
      pBufferSizeInBytes: out size_t *
  hipsparseZgtsv2_bufferSizeExt:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      n: in int
      dl: in const hipDoubleComplex *
      d: in const hipDoubleComplex *
      du: in const hipDoubleComplex *
      B: in const hipDoubleComplex *
      ldb: in int
      pBufferSizeInBytes: out size_t *
    documented:
      ldb: {least: m}
  hipsparseZgtsv2_nopivot:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      n: in int
      dl: in const hipDoubleComplex *
      d: in const hipDoubleComplex *
      du: in const hipDoubleComplex *
      B: inout hipDoubleComplex *
      ldb: in int
      pBuffer: in void *
    documented:
      ldb: {least: m}
  hipsparseZgtsv2_nopivot_bufferSizeExt:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      n: in int
      dl: in const hipDoubleComplex *
      d: in const hipDoubleComplex *
      du: in const hipDoubleComplex *
      B: in const hipDoubleComplex *
      ldb: in int
      pBufferSizeInBytes: out size_t *
    documented:
      ldb: {least: m}
  hipsparseZgtsvInterleavedBatch:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      algo: in int
      m: in int
      dl: inout hipDoubleComplex *
      d: inout hipDoubleComplex *
      du: inout hipDoubleComplex *
      x: inout hipDoubleComplex *
      batchCount: in int
      pBuffer: in void *
  hipsparseZgtsvInterleavedBatch_bufferSizeExt:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      algo: in int
      m: in int
      dl: in const hipDoubleComplex *
      d: in const hipDoubleComplex *
      du: in const hipDoubleComplex *
      x: inout const hipDoubleComplex *
      batchCount: in int
      pBufferSizeInBytes: out size_t *
  hipsparseZhyb2csr:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      descrA: in const hipsparseMatDescr_t
      hybA: in const hipsparseHybMat_t
      csrSortedValA: out hipDoubleComplex *
      csrSortedRowPtrA: out int *
      csrSortedColIndA: out int *
  hipsparseZhybmv:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      transA: in hipsparseOperation_t
      alpha: in const hipDoubleComplex *
      descrA: in const hipsparseMatDescr_t
      hybA: in const hipsparseHybMat_t
      x: in const hipDoubleComplex *
      beta: in const hipDoubleComplex *
      y: inout hipDoubleComplex *
  hipsparseZnnz:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      dirA: in hipsparseDirection_t
      m: in int
      n: in int
      descrA: in const hipsparseMatDescr_t
      A: in const hipDoubleComplex *
      lda: in int
      nnzPerRowColumn: out int *
      nnzTotalDevHostPtr: out int *
    documented:
      A: {size: lda * n}
  hipsparseZnnz_compress:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      m: in int
      descrA: in const hipsparseMatDescr_t
      csrValA: in const hipDoubleComplex *
      csrRowPtrA: in const int *
      nnzPerRow: out int *
      nnzC: out int *
      tol: in hipDoubleComplex
    documented:
      csrRowPtrA: {size: "m + 1"}
      nnzPerRow: {size: m}
  hipsparseZsctr:
    result: hipsparseStatus_t
    parameters:
      handle: in hipsparseHandle_t
      nnz: in int
      xVal: in const hipDoubleComplex *
      xInd: in const int *
      y: inout hipDoubleComplex *
      idxBase: in hipsparseIndexBase_t
    documented:
      xVal: {size: nnz}
      xInd: {size: nnz}
...
