format: 1
library: hipsparse
release: "12.6.3"
enums:
  cusparseAction_t:
    spelling: cusparseAction_t
    members:
      CUSPARSE_ACTION_SYMBOLIC: 0
      CUSPARSE_ACTION_NUMERIC: 1
  cusparseColorAlg_t:
    spelling: cusparseColorAlg_t
    members:
      CUSPARSE_COLOR_ALG0: 0
      CUSPARSE_COLOR_ALG1: 1
  cusparseCsr2CscAlg_t:
    spelling: cusparseCsr2CscAlg_t
    members:
      CUSPARSE_CSR2CSC_ALG_DEFAULT: 1
      CUSPARSE_CSR2CSC_ALG1: 1
  cusparseDenseToSparseAlg_t:
    spelling: cusparseDenseToSparseAlg_t
    members:
      CUSPARSE_DENSETOSPARSE_ALG_DEFAULT: 0
  cusparseDiagType_t:
    spelling: cusparseDiagType_t
    members:
      CUSPARSE_DIAG_TYPE_NON_UNIT: 0
      CUSPARSE_DIAG_TYPE_UNIT: 1
  cusparseDirection_t:
    spelling: cusparseDirection_t
    members:
      CUSPARSE_DIRECTION_ROW: 0
      CUSPARSE_DIRECTION_COLUMN: 1
  cusparseFillMode_t:
    spelling: cusparseFillMode_t
    members:
      CUSPARSE_FILL_MODE_LOWER: 0
      CUSPARSE_FILL_MODE_UPPER: 1
  cusparseFormat_t:
    spelling: cusparseFormat_t
    members:
      CUSPARSE_FORMAT_CSR: 1
      CUSPARSE_FORMAT_CSC: 2
      CUSPARSE_FORMAT_COO: 3
      CUSPARSE_FORMAT_BLOCKED_ELL: 5
      CUSPARSE_FORMAT_BSR: 6
      CUSPARSE_FORMAT_SLICED_ELLPACK: 7
  cusparseIndexBase_t:
    spelling: cusparseIndexBase_t
    members:
      CUSPARSE_INDEX_BASE_ZERO: 0
      CUSPARSE_INDEX_BASE_ONE: 1
  cusparseIndexType_t:
    spelling: cusparseIndexType_t
    members:
      CUSPARSE_INDEX_16U: 1
      CUSPARSE_INDEX_32I: 2
      CUSPARSE_INDEX_64I: 3
  cusparseMatrixType_t:
    spelling: cusparseMatrixType_t
    members:
      CUSPARSE_MATRIX_TYPE_GENERAL: 0
      CUSPARSE_MATRIX_TYPE_SYMMETRIC: 1
      CUSPARSE_MATRIX_TYPE_HERMITIAN: 2
      CUSPARSE_MATRIX_TYPE_TRIANGULAR: 3
  cusparseOperation_t:
    spelling: cusparseOperation_t
    members:
      CUSPARSE_OPERATION_NON_TRANSPOSE: 0
      CUSPARSE_OPERATION_TRANSPOSE: 1
      CUSPARSE_OPERATION_CONJUGATE_TRANSPOSE: 2
  cusparseOrder_t:
    spelling: cusparseOrder_t
    members:
      CUSPARSE_ORDER_COL: 1
      CUSPARSE_ORDER_ROW: 2
  cusparsePointerMode_t:
    spelling: cusparsePointerMode_t
    members:
      CUSPARSE_POINTER_MODE_HOST: 0
      CUSPARSE_POINTER_MODE_DEVICE: 1
  cusparseSDDMMAlg_t:
    spelling: cusparseSDDMMAlg_t
    members:
      CUSPARSE_SDDMM_ALG_DEFAULT: 0
  cusparseSolvePolicy_t:
    spelling: cusparseSolvePolicy_t
    members:
      CUSPARSE_SOLVE_POLICY_NO_LEVEL: 0
      CUSPARSE_SOLVE_POLICY_USE_LEVEL: 1
  cusparseSpGEMMAlg_t:
    spelling: cusparseSpGEMMAlg_t
    members:
      CUSPARSE_SPGEMM_DEFAULT: 0
      CUSPARSE_SPGEMM_CSR_ALG_DETERMINITIC: 1
      CUSPARSE_SPGEMM_CSR_ALG_NONDETERMINITIC: 2
      CUSPARSE_SPGEMM_ALG1: 3
      CUSPARSE_SPGEMM_ALG2: 4
      CUSPARSE_SPGEMM_ALG3: 5
  cusparseSpMMAlg_t:
    spelling: cusparseSpMMAlg_t
    members:
      CUSPARSE_SPMM_ALG_DEFAULT: 0
      CUSPARSE_SPMM_COO_ALG1: 1
      CUSPARSE_SPMM_COO_ALG2: 2
      CUSPARSE_SPMM_COO_ALG3: 3
      CUSPARSE_SPMM_COO_ALG4: 5
      CUSPARSE_SPMM_CSR_ALG1: 4
      CUSPARSE_SPMM_CSR_ALG2: 6
      CUSPARSE_SPMM_CSR_ALG3: 12
      CUSPARSE_SPMM_BLOCKED_ELL_ALG1: 13
      CUSPARSE_SPMM_BSR_ALG1: 14
  cusparseSpMMOpAlg_t:
    spelling: cusparseSpMMOpAlg_t
    members:
      CUSPARSE_SPMM_OP_ALG_DEFAULT: 0
  cusparseSpMVAlg_t:
    spelling: cusparseSpMVAlg_t
    members:
      CUSPARSE_SPMV_ALG_DEFAULT: 0
      CUSPARSE_SPMV_CSR_ALG1: 2
      CUSPARSE_SPMV_CSR_ALG2: 3
      CUSPARSE_SPMV_COO_ALG1: 1
      CUSPARSE_SPMV_COO_ALG2: 4
      CUSPARSE_SPMV_SELL_ALG1: 5
      CUSPARSE_SPMV_BSR_ALG1: 6
  cusparseSpMatAttribute_t:
    spelling: cusparseSpMatAttribute_t
    members:
      CUSPARSE_SPMAT_FILL_MODE: 0
      CUSPARSE_SPMAT_DIAG_TYPE: 1
  cusparseSpSMAlg_t:
    spelling: cusparseSpSMAlg_t
    members:
      CUSPARSE_SPSM_ALG_DEFAULT: 0
  cusparseSpSMUpdate_t:
    spelling: cusparseSpSMUpdate_t
    members:
      CUSPARSE_SPSM_UPDATE_GENERAL: 0
      CUSPARSE_SPSM_UPDATE_DIAGONAL: 1
  cusparseSpSVAlg_t:
    spelling: cusparseSpSVAlg_t
    members:
      CUSPARSE_SPSV_ALG_DEFAULT: 0
  cusparseSpSVUpdate_t:
    spelling: cusparseSpSVUpdate_t
    members:
      CUSPARSE_SPSV_UPDATE_GENERAL: 0
      CUSPARSE_SPSV_UPDATE_DIAGONAL: 1
  cusparseSparseToDenseAlg_t:
    spelling: cusparseSparseToDenseAlg_t
    members:
      CUSPARSE_SPARSETODENSE_ALG_DEFAULT: 0
  cusparseStatus_t:
    spelling: cusparseStatus_t
    members:
      CUSPARSE_STATUS_SUCCESS: 0
      CUSPARSE_STATUS_NOT_INITIALIZED: 1
      CUSPARSE_STATUS_ALLOC_FAILED: 2
      CUSPARSE_STATUS_INVALID_VALUE: 3
      CUSPARSE_STATUS_ARCH_MISMATCH: 4
      CUSPARSE_STATUS_MAPPING_ERROR: 5
      CUSPARSE_STATUS_EXECUTION_FAILED: 6
      CUSPARSE_STATUS_INTERNAL_ERROR: 7
      CUSPARSE_STATUS_MATRIX_TYPE_NOT_SUPPORTED: 8
      CUSPARSE_STATUS_ZERO_PIVOT: 9
      CUSPARSE_STATUS_NOT_SUPPORTED: 10
      CUSPARSE_STATUS_INSUFFICIENT_RESOURCES: 11
typedefs:
  bsric02Info_t: {type: struct bsric02Info *}
  bsrilu02Info_t: {type: struct bsrilu02Info *}
  bsrsm2Info_t: {type: struct bsrsm2Info *}
  bsrsv2Info_t: {type: struct bsrsv2Info *}
  csric02Info_t: {type: struct csric02Info *}
  csrilu02Info_t: {type: struct csrilu02Info *}
  csru2csrInfo_t: {type: struct csru2csrInfo *}
  cusparseColorInfo_t: {type: struct cusparseColorInfo *}
  cusparseConstDnMatDescr_t: {type: const struct cusparseDnMatDescr *}
  cusparseConstDnVecDescr_t: {type: const struct cusparseDnVecDescr *}
  cusparseConstSpMatDescr_t: {type: const struct cusparseSpMatDescr *}
  cusparseConstSpVecDescr_t: {type: const struct cusparseSpVecDescr *}
  cusparseDnMatDescr_t: {type: struct cusparseDnMatDescr *}
  cusparseDnVecDescr_t: {type: struct cusparseDnVecDescr *}
  cusparseHandle_t: {type: struct cusparseContext *}
  cusparseMatDescr_t: {type: struct cusparseMatDescr *}
  cusparseSpGEMMDescr_t: {type: struct cusparseSpGEMMDescr *}
  cusparseSpMMOpPlan_t: {type: struct cusparseSpMMOpPlan *}
  cusparseSpMatDescr_t: {type: struct cusparseSpMatDescr *}
  cusparseSpSMDescr_t: {type: struct cusparseSpSMDescr *}
  cusparseSpSVDescr_t: {type: struct cusparseSpSVDescr *}
  cusparseSpVecDescr_t: {type: struct cusparseSpVecDescr *}
  pruneInfo_t: {type: struct pruneInfo *}
callbacks:
  cusparseLoggerCallback_t:
    result: void
    parameters:
      logLevel: int
      functionName: const char *
      message: const char *
functions:
  cusparseAxpby:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      alpha: const void *
      vecX: cusparseConstSpVecDescr_t
      beta: const void *
      vecY: cusparseDnVecDescr_t
  cusparseBlockedEllGet:
    result: cusparseStatus_t
    parameters:
      spMatDescr: cusparseSpMatDescr_t
      rows: int64_t *
      cols: int64_t *
      ellBlockSize: int64_t *
      ellCols: int64_t *
      ellColInd: void **
      ellValue: void **
      ellIdxType: cusparseIndexType_t *
      idxBase: cusparseIndexBase_t *
      valueType: cudaDataType *
  cusparseBsrSetStridedBatch:
    result: cusparseStatus_t
    parameters:
      spMatDescr: cusparseSpMatDescr_t
      batchCount: int
      offsetsBatchStride: int64_t
      columnsBatchStride: int64_t
      ValuesBatchStride: int64_t
  cusparseCbsr2csr:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      dirA: cusparseDirection_t
      mb: int
      nb: int
      descrA: const cusparseMatDescr_t
      bsrSortedValA: const cuComplex *
      bsrSortedRowPtrA: const int *
      bsrSortedColIndA: const int *
      blockDim: int
      descrC: const cusparseMatDescr_t
      csrSortedValC: cuComplex *
      csrSortedRowPtrC: int *
      csrSortedColIndC: int *
  cusparseCbsric02:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      dirA: cusparseDirection_t
      mb: int
      nnzb: int
      descrA: const cusparseMatDescr_t
      bsrSortedVal: cuComplex *
      bsrSortedRowPtr: const int *
      bsrSortedColInd: const int *
      blockDim: int
      info: bsric02Info_t
      policy: cusparseSolvePolicy_t
      pBuffer: void *
  cusparseCbsric02_analysis:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      dirA: cusparseDirection_t
      mb: int
      nnzb: int
      descrA: const cusparseMatDescr_t
      bsrSortedVal: const cuComplex *
      bsrSortedRowPtr: const int *
      bsrSortedColInd: const int *
      blockDim: int
      info: bsric02Info_t
      policy: cusparseSolvePolicy_t
      pInputBuffer: void *
  cusparseCbsric02_bufferSize:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      dirA: cusparseDirection_t
      mb: int
      nnzb: int
      descrA: const cusparseMatDescr_t
      bsrSortedVal: cuComplex *
      bsrSortedRowPtr: const int *
      bsrSortedColInd: const int *
      blockDim: int
      info: bsric02Info_t
      pBufferSizeInBytes: int *
  cusparseCbsric02_bufferSizeExt:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      dirA: cusparseDirection_t
      mb: int
      nnzb: int
      descrA: const cusparseMatDescr_t
      bsrSortedVal: cuComplex *
      bsrSortedRowPtr: const int *
      bsrSortedColInd: const int *
      blockSize: int
      info: bsric02Info_t
      pBufferSize: size_t *
  cusparseCbsrilu02:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      dirA: cusparseDirection_t
      mb: int
      nnzb: int
      descrA: const cusparseMatDescr_t
      bsrSortedVal: cuComplex *
      bsrSortedRowPtr: const int *
      bsrSortedColInd: const int *
      blockDim: int
      info: bsrilu02Info_t
      policy: cusparseSolvePolicy_t
      pBuffer: void *
  cusparseCbsrilu02_analysis:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      dirA: cusparseDirection_t
      mb: int
      nnzb: int
      descrA: const cusparseMatDescr_t
      bsrSortedVal: cuComplex *
      bsrSortedRowPtr: const int *
      bsrSortedColInd: const int *
      blockDim: int
      info: bsrilu02Info_t
      policy: cusparseSolvePolicy_t
      pBuffer: void *
  cusparseCbsrilu02_bufferSize:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      dirA: cusparseDirection_t
      mb: int
      nnzb: int
      descrA: const cusparseMatDescr_t
      bsrSortedVal: cuComplex *
      bsrSortedRowPtr: const int *
      bsrSortedColInd: const int *
      blockDim: int
      info: bsrilu02Info_t
      pBufferSizeInBytes: int *
  cusparseCbsrilu02_bufferSizeExt:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      dirA: cusparseDirection_t
      mb: int
      nnzb: int
      descrA: const cusparseMatDescr_t
      bsrSortedVal: cuComplex *
      bsrSortedRowPtr: const int *
      bsrSortedColInd: const int *
      blockSize: int
      info: bsrilu02Info_t
      pBufferSize: size_t *
  cusparseCbsrilu02_numericBoost:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      info: bsrilu02Info_t
      enable_boost: int
      tol: double *
      boost_val: cuComplex *
  cusparseCbsrmm:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      dirA: cusparseDirection_t
      transA: cusparseOperation_t
      transB: cusparseOperation_t
      mb: int
      n: int
      kb: int
      nnzb: int
      alpha: const cuComplex *
      descrA: const cusparseMatDescr_t
      bsrSortedValA: const cuComplex *
      bsrSortedRowPtrA: const int *
      bsrSortedColIndA: const int *
      blockSize: const int
      B: const cuComplex *
      ldb: const int
      beta: const cuComplex *
      C: cuComplex *
      ldc: int
  cusparseCbsrmv:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      dirA: cusparseDirection_t
      transA: cusparseOperation_t
      mb: int
      nb: int
      nnzb: int
      alpha: const cuComplex *
      descrA: const cusparseMatDescr_t
      bsrSortedValA: const cuComplex *
      bsrSortedRowPtrA: const int *
      bsrSortedColIndA: const int *
      blockDim: int
      x: const cuComplex *
      beta: const cuComplex *
      y: cuComplex *
  cusparseCbsrsm2_analysis:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      dirA: cusparseDirection_t
      transA: cusparseOperation_t
      transXY: cusparseOperation_t
      mb: int
      n: int
      nnzb: int
      descrA: const cusparseMatDescr_t
      bsrSortedVal: const cuComplex *
      bsrSortedRowPtr: const int *
      bsrSortedColInd: const int *
      blockSize: int
      info: bsrsm2Info_t
      policy: cusparseSolvePolicy_t
      pBuffer: void *
  cusparseCbsrsm2_bufferSize:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      dirA: cusparseDirection_t
      transA: cusparseOperation_t
      transXY: cusparseOperation_t
      mb: int
      n: int
      nnzb: int
      descrA: const cusparseMatDescr_t
      bsrSortedVal: cuComplex *
      bsrSortedRowPtr: const int *
      bsrSortedColInd: const int *
      blockSize: int
      info: bsrsm2Info_t
      pBufferSizeInBytes: int *
  cusparseCbsrsm2_bufferSizeExt:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      dirA: cusparseDirection_t
      transA: cusparseOperation_t
      transB: cusparseOperation_t
      mb: int
      n: int
      nnzb: int
      descrA: const cusparseMatDescr_t
      bsrSortedVal: cuComplex *
      bsrSortedRowPtr: const int *
      bsrSortedColInd: const int *
      blockSize: int
      info: bsrsm2Info_t
      pBufferSize: size_t *
  cusparseCbsrsm2_solve:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      dirA: cusparseDirection_t
      transA: cusparseOperation_t
      transXY: cusparseOperation_t
      mb: int
      n: int
      nnzb: int
      alpha: const cuComplex *
      descrA: const cusparseMatDescr_t
      bsrSortedVal: const cuComplex *
      bsrSortedRowPtr: const int *
      bsrSortedColInd: const int *
      blockSize: int
      info: bsrsm2Info_t
      B: const cuComplex *
      ldb: int
      X: cuComplex *
      ldx: int
      policy: cusparseSolvePolicy_t
      pBuffer: void *
  cusparseCbsrsv2_analysis:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      dirA: cusparseDirection_t
      transA: cusparseOperation_t
      mb: int
      nnzb: int
      descrA: const cusparseMatDescr_t
      bsrSortedValA: const cuComplex *
      bsrSortedRowPtrA: const int *
      bsrSortedColIndA: const int *
      blockDim: int
      info: bsrsv2Info_t
      policy: cusparseSolvePolicy_t
      pBuffer: void *
  cusparseCbsrsv2_bufferSize:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      dirA: cusparseDirection_t
      transA: cusparseOperation_t
      mb: int
      nnzb: int
      descrA: const cusparseMatDescr_t
      bsrSortedValA: cuComplex *
      bsrSortedRowPtrA: const int *
      bsrSortedColIndA: const int *
      blockDim: int
      info: bsrsv2Info_t
      pBufferSizeInBytes: int *
  cusparseCbsrsv2_bufferSizeExt:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      dirA: cusparseDirection_t
      transA: cusparseOperation_t
      mb: int
      nnzb: int
      descrA: const cusparseMatDescr_t
      bsrSortedValA: cuComplex *
      bsrSortedRowPtrA: const int *
      bsrSortedColIndA: const int *
      blockSize: int
      info: bsrsv2Info_t
      pBufferSize: size_t *
  cusparseCbsrsv2_solve:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      dirA: cusparseDirection_t
      transA: cusparseOperation_t
      mb: int
      nnzb: int
      alpha: const cuComplex *
      descrA: const cusparseMatDescr_t
      bsrSortedValA: const cuComplex *
      bsrSortedRowPtrA: const int *
      bsrSortedColIndA: const int *
      blockDim: int
      info: bsrsv2Info_t
      f: const cuComplex *
      x: cuComplex *
      policy: cusparseSolvePolicy_t
      pBuffer: void *
  cusparseCbsrxmv:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      dirA: cusparseDirection_t
      transA: cusparseOperation_t
      sizeOfMask: int
      mb: int
      nb: int
      nnzb: int
      alpha: const cuComplex *
      descrA: const cusparseMatDescr_t
      bsrSortedValA: const cuComplex *
      bsrSortedMaskPtrA: const int *
      bsrSortedRowPtrA: const int *
      bsrSortedEndPtrA: const int *
      bsrSortedColIndA: const int *
      blockDim: int
      x: const cuComplex *
      beta: const cuComplex *
      y: cuComplex *
  cusparseCcsr2bsr:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      dirA: cusparseDirection_t
      m: int
      n: int
      descrA: const cusparseMatDescr_t
      csrSortedValA: const cuComplex *
      csrSortedRowPtrA: const int *
      csrSortedColIndA: const int *
      blockDim: int
      descrC: const cusparseMatDescr_t
      bsrSortedValC: cuComplex *
      bsrSortedRowPtrC: int *
      bsrSortedColIndC: int *
  cusparseCcsr2csr_compress:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      m: int
      n: int
      descrA: const cusparseMatDescr_t
      csrSortedValA: const cuComplex *
      csrSortedColIndA: const int *
      csrSortedRowPtrA: const int *
      nnzA: int
      nnzPerRow: const int *
      csrSortedValC: cuComplex *
      csrSortedColIndC: int *
      csrSortedRowPtrC: int *
      tol: cuComplex
  cusparseCcsr2csru:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      m: int
      n: int
      nnz: int
      descrA: const cusparseMatDescr_t
      csrVal: cuComplex *
      csrRowPtr: const int *
      csrColInd: int *
      info: csru2csrInfo_t
      pBuffer: void *
  cusparseCcsr2gebsr:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      dirA: cusparseDirection_t
      m: int
      n: int
      descrA: const cusparseMatDescr_t
      csrSortedValA: const cuComplex *
      csrSortedRowPtrA: const int *
      csrSortedColIndA: const int *
      descrC: const cusparseMatDescr_t
      bsrSortedValC: cuComplex *
      bsrSortedRowPtrC: int *
      bsrSortedColIndC: int *
      rowBlockDim: int
      colBlockDim: int
      pBuffer: void *
  cusparseCcsr2gebsr_bufferSize:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      dirA: cusparseDirection_t
      m: int
      n: int
      descrA: const cusparseMatDescr_t
      csrSortedValA: const cuComplex *
      csrSortedRowPtrA: const int *
      csrSortedColIndA: const int *
      rowBlockDim: int
      colBlockDim: int
      pBufferSizeInBytes: int *
  cusparseCcsr2gebsr_bufferSizeExt:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      dirA: cusparseDirection_t
      m: int
      n: int
      descrA: const cusparseMatDescr_t
      csrSortedValA: const cuComplex *
      csrSortedRowPtrA: const int *
      csrSortedColIndA: const int *
      rowBlockDim: int
      colBlockDim: int
      pBufferSize: size_t *
  cusparseCcsrcolor:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      m: int
      nnz: int
      descrA: const cusparseMatDescr_t
      csrSortedValA: const cuComplex *
      csrSortedRowPtrA: const int *
      csrSortedColIndA: const int *
      fractionToColor: const float *
      ncolors: int *
      coloring: int *
      reordering: int *
      info: const cusparseColorInfo_t
  cusparseCcsrgeam2:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      m: int
      n: int
      alpha: const cuComplex *
      descrA: const cusparseMatDescr_t
      nnzA: int
      csrSortedValA: const cuComplex *
      csrSortedRowPtrA: const int *
      csrSortedColIndA: const int *
      beta: const cuComplex *
      descrB: const cusparseMatDescr_t
      nnzB: int
      csrSortedValB: const cuComplex *
      csrSortedRowPtrB: const int *
      csrSortedColIndB: const int *
      descrC: const cusparseMatDescr_t
      csrSortedValC: cuComplex *
      csrSortedRowPtrC: int *
      csrSortedColIndC: int *
      pBuffer: void *
  cusparseCcsrgeam2_bufferSizeExt:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      m: int
      n: int
      alpha: const cuComplex *
      descrA: const cusparseMatDescr_t
      nnzA: int
      csrSortedValA: const cuComplex *
      csrSortedRowPtrA: const int *
      csrSortedColIndA: const int *
      beta: const cuComplex *
      descrB: const cusparseMatDescr_t
      nnzB: int
      csrSortedValB: const cuComplex *
      csrSortedRowPtrB: const int *
      csrSortedColIndB: const int *
      descrC: const cusparseMatDescr_t
      csrSortedValC: const cuComplex *
      csrSortedRowPtrC: const int *
      csrSortedColIndC: const int *
      pBufferSizeInBytes: size_t *
  cusparseCcsric02:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      m: int
      nnz: int
      descrA: const cusparseMatDescr_t
      csrSortedValA_valM: cuComplex *
      csrSortedRowPtrA: const int *
      csrSortedColIndA: const int *
      info: csric02Info_t
      policy: cusparseSolvePolicy_t
      pBuffer: void *
  cusparseCcsric02_analysis:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      m: int
      nnz: int
      descrA: const cusparseMatDescr_t
      csrSortedValA: const cuComplex *
      csrSortedRowPtrA: const int *
      csrSortedColIndA: const int *
      info: csric02Info_t
      policy: cusparseSolvePolicy_t
      pBuffer: void *
  cusparseCcsric02_bufferSize:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      m: int
      nnz: int
      descrA: const cusparseMatDescr_t
      csrSortedValA: cuComplex *
      csrSortedRowPtrA: const int *
      csrSortedColIndA: const int *
      info: csric02Info_t
      pBufferSizeInBytes: int *
  cusparseCcsric02_bufferSizeExt:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      m: int
      nnz: int
      descrA: const cusparseMatDescr_t
      csrSortedVal: cuComplex *
      csrSortedRowPtr: const int *
      csrSortedColInd: const int *
      info: csric02Info_t
      pBufferSize: size_t *
  cusparseCcsrilu02:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      m: int
      nnz: int
      descrA: const cusparseMatDescr_t
      csrSortedValA_valM: cuComplex *
      csrSortedRowPtrA: const int *
      csrSortedColIndA: const int *
      info: csrilu02Info_t
      policy: cusparseSolvePolicy_t
      pBuffer: void *
  cusparseCcsrilu02_analysis:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      m: int
      nnz: int
      descrA: const cusparseMatDescr_t
      csrSortedValA: const cuComplex *
      csrSortedRowPtrA: const int *
      csrSortedColIndA: const int *
      info: csrilu02Info_t
      policy: cusparseSolvePolicy_t
      pBuffer: void *
  cusparseCcsrilu02_bufferSize:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      m: int
      nnz: int
      descrA: const cusparseMatDescr_t
      csrSortedValA: cuComplex *
      csrSortedRowPtrA: const int *
      csrSortedColIndA: const int *
      info: csrilu02Info_t
      pBufferSizeInBytes: int *
  cusparseCcsrilu02_bufferSizeExt:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      m: int
      nnz: int
      descrA: const cusparseMatDescr_t
      csrSortedVal: cuComplex *
      csrSortedRowPtr: const int *
      csrSortedColInd: const int *
      info: csrilu02Info_t
      pBufferSize: size_t *
  cusparseCcsrilu02_numericBoost:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      info: csrilu02Info_t
      enable_boost: int
      tol: double *
      boost_val: cuComplex *
  cusparseCcsru2csr:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      m: int
      n: int
      nnz: int
      descrA: const cusparseMatDescr_t
      csrVal: cuComplex *
      csrRowPtr: const int *
      csrColInd: int *
      info: csru2csrInfo_t
      pBuffer: void *
  cusparseCcsru2csr_bufferSizeExt:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      m: int
      n: int
      nnz: int
      csrVal: cuComplex *
      csrRowPtr: const int *
      csrColInd: int *
      info: csru2csrInfo_t
      pBufferSizeInBytes: size_t *
  cusparseCgebsr2csr:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      dirA: cusparseDirection_t
      mb: int
      nb: int
      descrA: const cusparseMatDescr_t
      bsrSortedValA: const cuComplex *
      bsrSortedRowPtrA: const int *
      bsrSortedColIndA: const int *
      rowBlockDim: int
      colBlockDim: int
      descrC: const cusparseMatDescr_t
      csrSortedValC: cuComplex *
      csrSortedRowPtrC: int *
      csrSortedColIndC: int *
  cusparseCgebsr2gebsc:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      mb: int
      nb: int
      nnzb: int
      bsrSortedVal: const cuComplex *
      bsrSortedRowPtr: const int *
      bsrSortedColInd: const int *
      rowBlockDim: int
      colBlockDim: int
      bscVal: cuComplex *
      bscRowInd: int *
      bscColPtr: int *
      copyValues: cusparseAction_t
      idxBase: cusparseIndexBase_t
      pBuffer: void *
  cusparseCgebsr2gebsc_bufferSize:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      mb: int
      nb: int
      nnzb: int
      bsrSortedVal: const cuComplex *
      bsrSortedRowPtr: const int *
      bsrSortedColInd: const int *
      rowBlockDim: int
      colBlockDim: int
      pBufferSizeInBytes: int *
  cusparseCgebsr2gebsc_bufferSizeExt:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      mb: int
      nb: int
      nnzb: int
      bsrSortedVal: const cuComplex *
      bsrSortedRowPtr: const int *
      bsrSortedColInd: const int *
      rowBlockDim: int
      colBlockDim: int
      pBufferSize: size_t *
  cusparseCgebsr2gebsr:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      dirA: cusparseDirection_t
      mb: int
      nb: int
      nnzb: int
      descrA: const cusparseMatDescr_t
      bsrSortedValA: const cuComplex *
      bsrSortedRowPtrA: const int *
      bsrSortedColIndA: const int *
      rowBlockDimA: int
      colBlockDimA: int
      descrC: const cusparseMatDescr_t
      bsrSortedValC: cuComplex *
      bsrSortedRowPtrC: int *
      bsrSortedColIndC: int *
      rowBlockDimC: int
      colBlockDimC: int
      pBuffer: void *
  cusparseCgebsr2gebsr_bufferSize:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      dirA: cusparseDirection_t
      mb: int
      nb: int
      nnzb: int
      descrA: const cusparseMatDescr_t
      bsrSortedValA: const cuComplex *
      bsrSortedRowPtrA: const int *
      bsrSortedColIndA: const int *
      rowBlockDimA: int
      colBlockDimA: int
      rowBlockDimC: int
      colBlockDimC: int
      pBufferSizeInBytes: int *
  cusparseCgebsr2gebsr_bufferSizeExt:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      dirA: cusparseDirection_t
      mb: int
      nb: int
      nnzb: int
      descrA: const cusparseMatDescr_t
      bsrSortedValA: const cuComplex *
      bsrSortedRowPtrA: const int *
      bsrSortedColIndA: const int *
      rowBlockDimA: int
      colBlockDimA: int
      rowBlockDimC: int
      colBlockDimC: int
      pBufferSize: size_t *
  cusparseCgemvi:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      transA: cusparseOperation_t
      m: int
      n: int
      alpha: const cuComplex *
      A: const cuComplex *
      lda: int
      nnz: int
      xVal: const cuComplex *
      xInd: const int *
      beta: const cuComplex *
      y: cuComplex *
      idxBase: cusparseIndexBase_t
      pBuffer: void *
  cusparseCgemvi_bufferSize:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      transA: cusparseOperation_t
      m: int
      n: int
      nnz: int
      pBufferSize: int *
  cusparseCgpsvInterleavedBatch:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      algo: int
      m: int
      ds: cuComplex *
      dl: cuComplex *
      d: cuComplex *
      du: cuComplex *
      dw: cuComplex *
      x: cuComplex *
      batchCount: int
      pBuffer: void *
  cusparseCgpsvInterleavedBatch_bufferSizeExt:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      algo: int
      m: int
      ds: const cuComplex *
      dl: const cuComplex *
      d: const cuComplex *
      du: const cuComplex *
      dw: const cuComplex *
      x: const cuComplex *
      batchCount: int
      pBufferSizeInBytes: size_t *
  cusparseCgtsv2:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      m: int
      n: int
      dl: const cuComplex *
      d: const cuComplex *
      du: const cuComplex *
      B: cuComplex *
      ldb: int
      pBuffer: void *
  cusparseCgtsv2StridedBatch:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      m: int
      dl: const cuComplex *
      d: const cuComplex *
      du: const cuComplex *
      x: cuComplex *
      batchCount: int
      batchStride: int
      pBuffer: void *
  cusparseCgtsv2StridedBatch_bufferSizeExt:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      m: int
      dl: const cuComplex *
      d: const cuComplex *
      du: const cuComplex *
      x: const cuComplex *
      batchCount: int
      batchStride: int
      bufferSizeInBytes: size_t *
  cusparseCgtsv2_bufferSizeExt:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      m: int
      n: int
      dl: const cuComplex *
      d: const cuComplex *
      du: const cuComplex *
      B: const cuComplex *
      ldb: int
      bufferSizeInBytes: size_t *
  cusparseCgtsv2_nopivot:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      m: int
      n: int
      dl: const cuComplex *
      d: const cuComplex *
      du: const cuComplex *
      B: cuComplex *
      ldb: int
      pBuffer: void *
  cusparseCgtsv2_nopivot_bufferSizeExt:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      m: int
      n: int
      dl: const cuComplex *
      d: const cuComplex *
      du: const cuComplex *
      B: const cuComplex *
      ldb: int
      bufferSizeInBytes: size_t *
  cusparseCgtsvInterleavedBatch:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      algo: int
      m: int
      dl: cuComplex *
      d: cuComplex *
      du: cuComplex *
      x: cuComplex *
      batchCount: int
      pBuffer: void *
  cusparseCgtsvInterleavedBatch_bufferSizeExt:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      algo: int
      m: int
      dl: const cuComplex *
      d: const cuComplex *
      du: const cuComplex *
      x: const cuComplex *
      batchCount: int
      pBufferSizeInBytes: size_t *
  cusparseCnnz:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      dirA: cusparseDirection_t
      m: int
      n: int
      descrA: const cusparseMatDescr_t
      A: const cuComplex *
      lda: int
      nnzPerRowCol: int *
      nnzTotalDevHostPtr: int *
  cusparseCnnz_compress:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      m: int
      descr: const cusparseMatDescr_t
      csrSortedValA: const cuComplex *
      csrSortedRowPtrA: const int *
      nnzPerRow: int *
      nnzC: int *
      tol: cuComplex
  cusparseConstBlockedEllGet:
    result: cusparseStatus_t
    parameters:
      spMatDescr: cusparseConstSpMatDescr_t
      rows: int64_t *
      cols: int64_t *
      ellBlockSize: int64_t *
      ellCols: int64_t *
      ellColInd: const void **
      ellValue: const void **
      ellIdxType: cusparseIndexType_t *
      idxBase: cusparseIndexBase_t *
      valueType: cudaDataType *
  cusparseConstCooGet:
    result: cusparseStatus_t
    parameters:
      spMatDescr: cusparseConstSpMatDescr_t
      rows: int64_t *
      cols: int64_t *
      nnz: int64_t *
      cooRowInd: const void **
      cooColInd: const void **
      cooValues: const void **
      idxType: cusparseIndexType_t *
      idxBase: cusparseIndexBase_t *
      valueType: cudaDataType *
  cusparseConstCscGet:
    result: cusparseStatus_t
    parameters:
      spMatDescr: cusparseConstSpMatDescr_t
      rows: int64_t *
      cols: int64_t *
      nnz: int64_t *
      cscColOffsets: const void **
      cscRowInd: const void **
      cscValues: const void **
      cscColOffsetsType: cusparseIndexType_t *
      cscRowIndType: cusparseIndexType_t *
      idxBase: cusparseIndexBase_t *
      valueType: cudaDataType *
  cusparseConstCsrGet:
    result: cusparseStatus_t
    parameters:
      spMatDescr: cusparseConstSpMatDescr_t
      rows: int64_t *
      cols: int64_t *
      nnz: int64_t *
      csrRowOffsets: const void **
      csrColInd: const void **
      csrValues: const void **
      csrRowOffsetsType: cusparseIndexType_t *
      csrColIndType: cusparseIndexType_t *
      idxBase: cusparseIndexBase_t *
      valueType: cudaDataType *
  cusparseConstDnMatGet:
    result: cusparseStatus_t
    parameters:
      dnMatDescr: cusparseConstDnMatDescr_t
      rows: int64_t *
      cols: int64_t *
      ld: int64_t *
      values: const void **
      type: cudaDataType *
      order: cusparseOrder_t *
  cusparseConstDnMatGetValues:
    result: cusparseStatus_t
    parameters:
      dnMatDescr: cusparseConstDnMatDescr_t
      values: const void **
  cusparseConstDnVecGet:
    result: cusparseStatus_t
    parameters:
      dnVecDescr: cusparseConstDnVecDescr_t
      size: int64_t *
      values: const void **
      valueType: cudaDataType *
  cusparseConstDnVecGetValues:
    result: cusparseStatus_t
    parameters:
      dnVecDescr: cusparseConstDnVecDescr_t
      values: const void **
  cusparseConstSpMatGetValues:
    result: cusparseStatus_t
    parameters:
      spMatDescr: cusparseConstSpMatDescr_t
      values: const void **
  cusparseConstSpVecGet:
    result: cusparseStatus_t
    parameters:
      spVecDescr: cusparseConstSpVecDescr_t
      size: int64_t *
      nnz: int64_t *
      indices: const void **
      values: const void **
      idxType: cusparseIndexType_t *
      idxBase: cusparseIndexBase_t *
      valueType: cudaDataType *
  cusparseConstSpVecGetValues:
    result: cusparseStatus_t
    parameters:
      spVecDescr: cusparseConstSpVecDescr_t
      values: const void **
  cusparseCooGet:
    result: cusparseStatus_t
    parameters:
      spMatDescr: cusparseSpMatDescr_t
      rows: int64_t *
      cols: int64_t *
      nnz: int64_t *
      cooRowInd: void **
      cooColInd: void **
      cooValues: void **
      idxType: cusparseIndexType_t *
      idxBase: cusparseIndexBase_t *
      valueType: cudaDataType *
  cusparseCooSetPointers:
    result: cusparseStatus_t
    parameters:
      spMatDescr: cusparseSpMatDescr_t
      cooRows: void *
      cooColumns: void *
      cooValues: void *
  cusparseCooSetStridedBatch:
    result: cusparseStatus_t
    parameters:
      spMatDescr: cusparseSpMatDescr_t
      batchCount: int
      batchStride: int64_t
  cusparseCreate:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t *
  cusparseCreateBlockedEll:
    result: cusparseStatus_t
    parameters:
      spMatDescr: cusparseSpMatDescr_t *
      rows: int64_t
      cols: int64_t
      ellBlockSize: int64_t
      ellCols: int64_t
      ellColInd: void *
      ellValue: void *
      ellIdxType: cusparseIndexType_t
      idxBase: cusparseIndexBase_t
      valueType: cudaDataType
  cusparseCreateBsr:
    result: cusparseStatus_t
    parameters:
      spMatDescr: cusparseSpMatDescr_t *
      brows: int64_t
      bcols: int64_t
      bnnz: int64_t
      rowBlockSize: int64_t
      colBlockSize: int64_t
      bsrRowOffsets: void *
      bsrColInd: void *
      bsrValues: void *
      bsrRowOffsetsType: cusparseIndexType_t
      bsrColIndType: cusparseIndexType_t
      idxBase: cusparseIndexBase_t
      valueType: cudaDataType
      order: cusparseOrder_t
  cusparseCreateBsric02Info:
    result: cusparseStatus_t
    parameters:
      info: bsric02Info_t *
  cusparseCreateBsrilu02Info:
    result: cusparseStatus_t
    parameters:
      info: bsrilu02Info_t *
  cusparseCreateBsrsm2Info:
    result: cusparseStatus_t
    parameters:
      info: bsrsm2Info_t *
  cusparseCreateBsrsv2Info:
    result: cusparseStatus_t
    parameters:
      info: bsrsv2Info_t *
  cusparseCreateColorInfo:
    result: cusparseStatus_t
    parameters:
      info: cusparseColorInfo_t *
  cusparseCreateConstBlockedEll:
    result: cusparseStatus_t
    parameters:
      spMatDescr: cusparseConstSpMatDescr_t *
      rows: int64_t
      cols: int64_t
      ellBlockSize: int64_t
      ellCols: int64_t
      ellColInd: const void *
      ellValue: const void *
      ellIdxType: cusparseIndexType_t
      idxBase: cusparseIndexBase_t
      valueType: cudaDataType
  cusparseCreateConstBsr:
    result: cusparseStatus_t
    parameters:
      spMatDescr: cusparseConstSpMatDescr_t *
      brows: int64_t
      bcols: int64_t
      bnnz: int64_t
      rowBlockDim: int64_t
      colBlockDim: int64_t
      bsrRowOffsets: const void *
      bsrColInd: const void *
      bsrValues: const void *
      bsrRowOffsetsType: cusparseIndexType_t
      bsrColIndType: cusparseIndexType_t
      idxBase: cusparseIndexBase_t
      valueType: cudaDataType
      order: cusparseOrder_t
  cusparseCreateConstCoo:
    result: cusparseStatus_t
    parameters:
      spMatDescr: cusparseConstSpMatDescr_t *
      rows: int64_t
      cols: int64_t
      nnz: int64_t
      cooRowInd: const void *
      cooColInd: const void *
      cooValues: const void *
      cooIdxType: cusparseIndexType_t
      idxBase: cusparseIndexBase_t
      valueType: cudaDataType
  cusparseCreateConstCsc:
    result: cusparseStatus_t
    parameters:
      spMatDescr: cusparseConstSpMatDescr_t *
      rows: int64_t
      cols: int64_t
      nnz: int64_t
      cscColOffsets: const void *
      cscRowInd: const void *
      cscValues: const void *
      cscColOffsetsType: cusparseIndexType_t
      cscRowIndType: cusparseIndexType_t
      idxBase: cusparseIndexBase_t
      valueType: cudaDataType
  cusparseCreateConstCsr:
    result: cusparseStatus_t
    parameters:
      spMatDescr: cusparseConstSpMatDescr_t *
      rows: int64_t
      cols: int64_t
      nnz: int64_t
      csrRowOffsets: const void *
      csrColInd: const void *
      csrValues: const void *
      csrRowOffsetsType: cusparseIndexType_t
      csrColIndType: cusparseIndexType_t
      idxBase: cusparseIndexBase_t
      valueType: cudaDataType
  cusparseCreateConstDnMat:
    result: cusparseStatus_t
    parameters:
      dnMatDescr: cusparseConstDnMatDescr_t *
      rows: int64_t
      cols: int64_t
      ld: int64_t
      values: const void *
      valueType: cudaDataType
      order: cusparseOrder_t
  cusparseCreateConstDnVec:
    result: cusparseStatus_t
    parameters:
      dnVecDescr: cusparseConstDnVecDescr_t *
      size: int64_t
      values: const void *
      valueType: cudaDataType
  cusparseCreateConstSlicedEll:
    result: cusparseStatus_t
    parameters:
      spMatDescr: cusparseConstSpMatDescr_t *
      rows: int64_t
      cols: int64_t
      nnz: int64_t
      sellValuesSize: int64_t
      sliceSize: int64_t
      sellSliceOffsets: const void *
      sellColInd: const void *
      sellValues: const void *
      sellSliceOffsetsType: cusparseIndexType_t
      sellColIndType: cusparseIndexType_t
      idxBase: cusparseIndexBase_t
      valueType: cudaDataType
  cusparseCreateConstSpVec:
    result: cusparseStatus_t
    parameters:
      spVecDescr: cusparseConstSpVecDescr_t *
      size: int64_t
      nnz: int64_t
      indices: const void *
      values: const void *
      idxType: cusparseIndexType_t
      idxBase: cusparseIndexBase_t
      valueType: cudaDataType
  cusparseCreateCoo:
    result: cusparseStatus_t
    parameters:
      spMatDescr: cusparseSpMatDescr_t *
      rows: int64_t
      cols: int64_t
      nnz: int64_t
      cooRowInd: void *
      cooColInd: void *
      cooValues: void *
      cooIdxType: cusparseIndexType_t
      idxBase: cusparseIndexBase_t
      valueType: cudaDataType
  cusparseCreateCsc:
    result: cusparseStatus_t
    parameters:
      spMatDescr: cusparseSpMatDescr_t *
      rows: int64_t
      cols: int64_t
      nnz: int64_t
      cscColOffsets: void *
      cscRowInd: void *
      cscValues: void *
      cscColOffsetsType: cusparseIndexType_t
      cscRowIndType: cusparseIndexType_t
      idxBase: cusparseIndexBase_t
      valueType: cudaDataType
  cusparseCreateCsr:
    result: cusparseStatus_t
    parameters:
      spMatDescr: cusparseSpMatDescr_t *
      rows: int64_t
      cols: int64_t
      nnz: int64_t
      csrRowOffsets: void *
      csrColInd: void *
      csrValues: void *
      csrRowOffsetsType: cusparseIndexType_t
      csrColIndType: cusparseIndexType_t
      idxBase: cusparseIndexBase_t
      valueType: cudaDataType
  cusparseCreateCsric02Info:
    result: cusparseStatus_t
    parameters:
      info: csric02Info_t *
  cusparseCreateCsrilu02Info:
    result: cusparseStatus_t
    parameters:
      info: csrilu02Info_t *
  cusparseCreateCsru2csrInfo:
    result: cusparseStatus_t
    parameters:
      info: csru2csrInfo_t *
  cusparseCreateDnMat:
    result: cusparseStatus_t
    parameters:
      dnMatDescr: cusparseDnMatDescr_t *
      rows: int64_t
      cols: int64_t
      ld: int64_t
      values: void *
      valueType: cudaDataType
      order: cusparseOrder_t
  cusparseCreateDnVec:
    result: cusparseStatus_t
    parameters:
      dnVecDescr: cusparseDnVecDescr_t *
      size: int64_t
      values: void *
      valueType: cudaDataType
  cusparseCreateIdentityPermutation:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      n: int
      p: int *
  cusparseCreateMatDescr:
    result: cusparseStatus_t
    parameters:
      descrA: cusparseMatDescr_t *
  cusparseCreatePruneInfo:
    result: cusparseStatus_t
    parameters:
      info: pruneInfo_t *
  cusparseCreateSlicedEll:
    result: cusparseStatus_t
    parameters:
      spMatDescr: cusparseSpMatDescr_t *
      rows: int64_t
      cols: int64_t
      nnz: int64_t
      sellValuesSize: int64_t
      sliceSize: int64_t
      sellSliceOffsets: void *
      sellColInd: void *
      sellValues: void *
      sellSliceOffsetsType: cusparseIndexType_t
      sellColIndType: cusparseIndexType_t
      idxBase: cusparseIndexBase_t
      valueType: cudaDataType
  cusparseCreateSpVec:
    result: cusparseStatus_t
    parameters:
      spVecDescr: cusparseSpVecDescr_t *
      size: int64_t
      nnz: int64_t
      indices: void *
      values: void *
      idxType: cusparseIndexType_t
      idxBase: cusparseIndexBase_t
      valueType: cudaDataType
  cusparseCscGet:
    result: cusparseStatus_t
    parameters:
      spMatDescr: cusparseSpMatDescr_t
      rows: int64_t *
      cols: int64_t *
      nnz: int64_t *
      cscColOffsets: void **
      cscRowInd: void **
      cscValues: void **
      cscColOffsetsType: cusparseIndexType_t *
      cscRowIndType: cusparseIndexType_t *
      idxBase: cusparseIndexBase_t *
      valueType: cudaDataType *
  cusparseCscSetPointers:
    result: cusparseStatus_t
    parameters:
      spMatDescr: cusparseSpMatDescr_t
      cscColOffsets: void *
      cscRowInd: void *
      cscValues: void *
  cusparseCsr2cscEx2:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      m: int
      n: int
      nnz: int
      csrVal: const void *
      csrRowPtr: const int *
      csrColInd: const int *
      cscVal: void *
      cscColPtr: int *
      cscRowInd: int *
      valType: cudaDataType
      copyValues: cusparseAction_t
      idxBase: cusparseIndexBase_t
      alg: cusparseCsr2CscAlg_t
      buffer: void *
  cusparseCsr2cscEx2_bufferSize:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      m: int
      n: int
      nnz: int
      csrVal: const void *
      csrRowPtr: const int *
      csrColInd: const int *
      cscVal: void *
      cscColPtr: int *
      cscRowInd: int *
      valType: cudaDataType
      copyValues: cusparseAction_t
      idxBase: cusparseIndexBase_t
      alg: cusparseCsr2CscAlg_t
      bufferSize: size_t *
  cusparseCsrGet:
    result: cusparseStatus_t
    parameters:
      spMatDescr: cusparseSpMatDescr_t
      rows: int64_t *
      cols: int64_t *
      nnz: int64_t *
      csrRowOffsets: void **
      csrColInd: void **
      csrValues: void **
      csrRowOffsetsType: cusparseIndexType_t *
      csrColIndType: cusparseIndexType_t *
      idxBase: cusparseIndexBase_t *
      valueType: cudaDataType *
  cusparseCsrSetPointers:
    result: cusparseStatus_t
    parameters:
      spMatDescr: cusparseSpMatDescr_t
      csrRowOffsets: void *
      csrColInd: void *
      csrValues: void *
  cusparseCsrSetStridedBatch:
    result: cusparseStatus_t
    parameters:
      spMatDescr: cusparseSpMatDescr_t
      batchCount: int
      offsetsBatchStride: int64_t
      columnsValuesBatchStride: int64_t
  cusparseDbsr2csr:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      dirA: cusparseDirection_t
      mb: int
      nb: int
      descrA: const cusparseMatDescr_t
      bsrSortedValA: const double *
      bsrSortedRowPtrA: const int *
      bsrSortedColIndA: const int *
      blockDim: int
      descrC: const cusparseMatDescr_t
      csrSortedValC: double *
      csrSortedRowPtrC: int *
      csrSortedColIndC: int *
  cusparseDbsric02:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      dirA: cusparseDirection_t
      mb: int
      nnzb: int
      descrA: const cusparseMatDescr_t
      bsrSortedVal: double *
      bsrSortedRowPtr: const int *
      bsrSortedColInd: const int *
      blockDim: int
      info: bsric02Info_t
      policy: cusparseSolvePolicy_t
      pBuffer: void *
  cusparseDbsric02_analysis:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      dirA: cusparseDirection_t
      mb: int
      nnzb: int
      descrA: const cusparseMatDescr_t
      bsrSortedVal: const double *
      bsrSortedRowPtr: const int *
      bsrSortedColInd: const int *
      blockDim: int
      info: bsric02Info_t
      policy: cusparseSolvePolicy_t
      pInputBuffer: void *
  cusparseDbsric02_bufferSize:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      dirA: cusparseDirection_t
      mb: int
      nnzb: int
      descrA: const cusparseMatDescr_t
      bsrSortedVal: double *
      bsrSortedRowPtr: const int *
      bsrSortedColInd: const int *
      blockDim: int
      info: bsric02Info_t
      pBufferSizeInBytes: int *
  cusparseDbsric02_bufferSizeExt:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      dirA: cusparseDirection_t
      mb: int
      nnzb: int
      descrA: const cusparseMatDescr_t
      bsrSortedVal: double *
      bsrSortedRowPtr: const int *
      bsrSortedColInd: const int *
      blockSize: int
      info: bsric02Info_t
      pBufferSize: size_t *
  cusparseDbsrilu02:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      dirA: cusparseDirection_t
      mb: int
      nnzb: int
      descrA: const cusparseMatDescr_t
      bsrSortedVal: double *
      bsrSortedRowPtr: const int *
      bsrSortedColInd: const int *
      blockDim: int
      info: bsrilu02Info_t
      policy: cusparseSolvePolicy_t
      pBuffer: void *
  cusparseDbsrilu02_analysis:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      dirA: cusparseDirection_t
      mb: int
      nnzb: int
      descrA: const cusparseMatDescr_t
      bsrSortedVal: double *
      bsrSortedRowPtr: const int *
      bsrSortedColInd: const int *
      blockDim: int
      info: bsrilu02Info_t
      policy: cusparseSolvePolicy_t
      pBuffer: void *
  cusparseDbsrilu02_bufferSize:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      dirA: cusparseDirection_t
      mb: int
      nnzb: int
      descrA: const cusparseMatDescr_t
      bsrSortedVal: double *
      bsrSortedRowPtr: const int *
      bsrSortedColInd: const int *
      blockDim: int
      info: bsrilu02Info_t
      pBufferSizeInBytes: int *
  cusparseDbsrilu02_bufferSizeExt:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      dirA: cusparseDirection_t
      mb: int
      nnzb: int
      descrA: const cusparseMatDescr_t
      bsrSortedVal: double *
      bsrSortedRowPtr: const int *
      bsrSortedColInd: const int *
      blockSize: int
      info: bsrilu02Info_t
      pBufferSize: size_t *
  cusparseDbsrilu02_numericBoost:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      info: bsrilu02Info_t
      enable_boost: int
      tol: double *
      boost_val: double *
  cusparseDbsrmm:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      dirA: cusparseDirection_t
      transA: cusparseOperation_t
      transB: cusparseOperation_t
      mb: int
      n: int
      kb: int
      nnzb: int
      alpha: const double *
      descrA: const cusparseMatDescr_t
      bsrSortedValA: const double *
      bsrSortedRowPtrA: const int *
      bsrSortedColIndA: const int *
      blockSize: const int
      B: const double *
      ldb: const int
      beta: const double *
      C: double *
      ldc: int
  cusparseDbsrmv:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      dirA: cusparseDirection_t
      transA: cusparseOperation_t
      mb: int
      nb: int
      nnzb: int
      alpha: const double *
      descrA: const cusparseMatDescr_t
      bsrSortedValA: const double *
      bsrSortedRowPtrA: const int *
      bsrSortedColIndA: const int *
      blockDim: int
      x: const double *
      beta: const double *
      y: double *
  cusparseDbsrsm2_analysis:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      dirA: cusparseDirection_t
      transA: cusparseOperation_t
      transXY: cusparseOperation_t
      mb: int
      n: int
      nnzb: int
      descrA: const cusparseMatDescr_t
      bsrSortedVal: const double *
      bsrSortedRowPtr: const int *
      bsrSortedColInd: const int *
      blockSize: int
      info: bsrsm2Info_t
      policy: cusparseSolvePolicy_t
      pBuffer: void *
  cusparseDbsrsm2_bufferSize:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      dirA: cusparseDirection_t
      transA: cusparseOperation_t
      transXY: cusparseOperation_t
      mb: int
      n: int
      nnzb: int
      descrA: const cusparseMatDescr_t
      bsrSortedVal: double *
      bsrSortedRowPtr: const int *
      bsrSortedColInd: const int *
      blockSize: int
      info: bsrsm2Info_t
      pBufferSizeInBytes: int *
  cusparseDbsrsm2_bufferSizeExt:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      dirA: cusparseDirection_t
      transA: cusparseOperation_t
      transB: cusparseOperation_t
      mb: int
      n: int
      nnzb: int
      descrA: const cusparseMatDescr_t
      bsrSortedVal: double *
      bsrSortedRowPtr: const int *
      bsrSortedColInd: const int *
      blockSize: int
      info: bsrsm2Info_t
      pBufferSize: size_t *
  cusparseDbsrsm2_solve:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      dirA: cusparseDirection_t
      transA: cusparseOperation_t
      transXY: cusparseOperation_t
      mb: int
      n: int
      nnzb: int
      alpha: const double *
      descrA: const cusparseMatDescr_t
      bsrSortedVal: const double *
      bsrSortedRowPtr: const int *
      bsrSortedColInd: const int *
      blockSize: int
      info: bsrsm2Info_t
      B: const double *
      ldb: int
      X: double *
      ldx: int
      policy: cusparseSolvePolicy_t
      pBuffer: void *
  cusparseDbsrsv2_analysis:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      dirA: cusparseDirection_t
      transA: cusparseOperation_t
      mb: int
      nnzb: int
      descrA: const cusparseMatDescr_t
      bsrSortedValA: const double *
      bsrSortedRowPtrA: const int *
      bsrSortedColIndA: const int *
      blockDim: int
      info: bsrsv2Info_t
      policy: cusparseSolvePolicy_t
      pBuffer: void *
  cusparseDbsrsv2_bufferSize:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      dirA: cusparseDirection_t
      transA: cusparseOperation_t
      mb: int
      nnzb: int
      descrA: const cusparseMatDescr_t
      bsrSortedValA: double *
      bsrSortedRowPtrA: const int *
      bsrSortedColIndA: const int *
      blockDim: int
      info: bsrsv2Info_t
      pBufferSizeInBytes: int *
  cusparseDbsrsv2_bufferSizeExt:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      dirA: cusparseDirection_t
      transA: cusparseOperation_t
      mb: int
      nnzb: int
      descrA: const cusparseMatDescr_t
      bsrSortedValA: double *
      bsrSortedRowPtrA: const int *
      bsrSortedColIndA: const int *
      blockSize: int
      info: bsrsv2Info_t
      pBufferSize: size_t *
  cusparseDbsrsv2_solve:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      dirA: cusparseDirection_t
      transA: cusparseOperation_t
      mb: int
      nnzb: int
      alpha: const double *
      descrA: const cusparseMatDescr_t
      bsrSortedValA: const double *
      bsrSortedRowPtrA: const int *
      bsrSortedColIndA: const int *
      blockDim: int
      info: bsrsv2Info_t
      f: const double *
      x: double *
      policy: cusparseSolvePolicy_t
      pBuffer: void *
  cusparseDbsrxmv:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      dirA: cusparseDirection_t
      transA: cusparseOperation_t
      sizeOfMask: int
      mb: int
      nb: int
      nnzb: int
      alpha: const double *
      descrA: const cusparseMatDescr_t
      bsrSortedValA: const double *
      bsrSortedMaskPtrA: const int *
      bsrSortedRowPtrA: const int *
      bsrSortedEndPtrA: const int *
      bsrSortedColIndA: const int *
      blockDim: int
      x: const double *
      beta: const double *
      y: double *
  cusparseDcsr2bsr:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      dirA: cusparseDirection_t
      m: int
      n: int
      descrA: const cusparseMatDescr_t
      csrSortedValA: const double *
      csrSortedRowPtrA: const int *
      csrSortedColIndA: const int *
      blockDim: int
      descrC: const cusparseMatDescr_t
      bsrSortedValC: double *
      bsrSortedRowPtrC: int *
      bsrSortedColIndC: int *
  cusparseDcsr2csr_compress:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      m: int
      n: int
      descrA: const cusparseMatDescr_t
      csrSortedValA: const double *
      csrSortedColIndA: const int *
      csrSortedRowPtrA: const int *
      nnzA: int
      nnzPerRow: const int *
      csrSortedValC: double *
      csrSortedColIndC: int *
      csrSortedRowPtrC: int *
      tol: double
  cusparseDcsr2csru:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      m: int
      n: int
      nnz: int
      descrA: const cusparseMatDescr_t
      csrVal: double *
      csrRowPtr: const int *
      csrColInd: int *
      info: csru2csrInfo_t
      pBuffer: void *
  cusparseDcsr2gebsr:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      dirA: cusparseDirection_t
      m: int
      n: int
      descrA: const cusparseMatDescr_t
      csrSortedValA: const double *
      csrSortedRowPtrA: const int *
      csrSortedColIndA: const int *
      descrC: const cusparseMatDescr_t
      bsrSortedValC: double *
      bsrSortedRowPtrC: int *
      bsrSortedColIndC: int *
      rowBlockDim: int
      colBlockDim: int
      pBuffer: void *
  cusparseDcsr2gebsr_bufferSize:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      dirA: cusparseDirection_t
      m: int
      n: int
      descrA: const cusparseMatDescr_t
      csrSortedValA: const double *
      csrSortedRowPtrA: const int *
      csrSortedColIndA: const int *
      rowBlockDim: int
      colBlockDim: int
      pBufferSizeInBytes: int *
  cusparseDcsr2gebsr_bufferSizeExt:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      dirA: cusparseDirection_t
      m: int
      n: int
      descrA: const cusparseMatDescr_t
      csrSortedValA: const double *
      csrSortedRowPtrA: const int *
      csrSortedColIndA: const int *
      rowBlockDim: int
      colBlockDim: int
      pBufferSize: size_t *
  cusparseDcsrcolor:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      m: int
      nnz: int
      descrA: const cusparseMatDescr_t
      csrSortedValA: const double *
      csrSortedRowPtrA: const int *
      csrSortedColIndA: const int *
      fractionToColor: const double *
      ncolors: int *
      coloring: int *
      reordering: int *
      info: const cusparseColorInfo_t
  cusparseDcsrgeam2:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      m: int
      n: int
      alpha: const double *
      descrA: const cusparseMatDescr_t
      nnzA: int
      csrSortedValA: const double *
      csrSortedRowPtrA: const int *
      csrSortedColIndA: const int *
      beta: const double *
      descrB: const cusparseMatDescr_t
      nnzB: int
      csrSortedValB: const double *
      csrSortedRowPtrB: const int *
      csrSortedColIndB: const int *
      descrC: const cusparseMatDescr_t
      csrSortedValC: double *
      csrSortedRowPtrC: int *
      csrSortedColIndC: int *
      pBuffer: void *
  cusparseDcsrgeam2_bufferSizeExt:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      m: int
      n: int
      alpha: const double *
      descrA: const cusparseMatDescr_t
      nnzA: int
      csrSortedValA: const double *
      csrSortedRowPtrA: const int *
      csrSortedColIndA: const int *
      beta: const double *
      descrB: const cusparseMatDescr_t
      nnzB: int
      csrSortedValB: const double *
      csrSortedRowPtrB: const int *
      csrSortedColIndB: const int *
      descrC: const cusparseMatDescr_t
      csrSortedValC: const double *
      csrSortedRowPtrC: const int *
      csrSortedColIndC: const int *
      pBufferSizeInBytes: size_t *
  cusparseDcsric02:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      m: int
      nnz: int
      descrA: const cusparseMatDescr_t
      csrSortedValA_valM: double *
      csrSortedRowPtrA: const int *
      csrSortedColIndA: const int *
      info: csric02Info_t
      policy: cusparseSolvePolicy_t
      pBuffer: void *
  cusparseDcsric02_analysis:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      m: int
      nnz: int
      descrA: const cusparseMatDescr_t
      csrSortedValA: const double *
      csrSortedRowPtrA: const int *
      csrSortedColIndA: const int *
      info: csric02Info_t
      policy: cusparseSolvePolicy_t
      pBuffer: void *
  cusparseDcsric02_bufferSize:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      m: int
      nnz: int
      descrA: const cusparseMatDescr_t
      csrSortedValA: double *
      csrSortedRowPtrA: const int *
      csrSortedColIndA: const int *
      info: csric02Info_t
      pBufferSizeInBytes: int *
  cusparseDcsric02_bufferSizeExt:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      m: int
      nnz: int
      descrA: const cusparseMatDescr_t
      csrSortedVal: double *
      csrSortedRowPtr: const int *
      csrSortedColInd: const int *
      info: csric02Info_t
      pBufferSize: size_t *
  cusparseDcsrilu02:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      m: int
      nnz: int
      descrA: const cusparseMatDescr_t
      csrSortedValA_valM: double *
      csrSortedRowPtrA: const int *
      csrSortedColIndA: const int *
      info: csrilu02Info_t
      policy: cusparseSolvePolicy_t
      pBuffer: void *
  cusparseDcsrilu02_analysis:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      m: int
      nnz: int
      descrA: const cusparseMatDescr_t
      csrSortedValA: const double *
      csrSortedRowPtrA: const int *
      csrSortedColIndA: const int *
      info: csrilu02Info_t
      policy: cusparseSolvePolicy_t
      pBuffer: void *
  cusparseDcsrilu02_bufferSize:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      m: int
      nnz: int
      descrA: const cusparseMatDescr_t
      csrSortedValA: double *
      csrSortedRowPtrA: const int *
      csrSortedColIndA: const int *
      info: csrilu02Info_t
      pBufferSizeInBytes: int *
  cusparseDcsrilu02_bufferSizeExt:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      m: int
      nnz: int
      descrA: const cusparseMatDescr_t
      csrSortedVal: double *
      csrSortedRowPtr: const int *
      csrSortedColInd: const int *
      info: csrilu02Info_t
      pBufferSize: size_t *
  cusparseDcsrilu02_numericBoost:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      info: csrilu02Info_t
      enable_boost: int
      tol: double *
      boost_val: double *
  cusparseDcsru2csr:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      m: int
      n: int
      nnz: int
      descrA: const cusparseMatDescr_t
      csrVal: double *
      csrRowPtr: const int *
      csrColInd: int *
      info: csru2csrInfo_t
      pBuffer: void *
  cusparseDcsru2csr_bufferSizeExt:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      m: int
      n: int
      nnz: int
      csrVal: double *
      csrRowPtr: const int *
      csrColInd: int *
      info: csru2csrInfo_t
      pBufferSizeInBytes: size_t *
  cusparseDenseToSparse_analysis:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      matA: cusparseConstDnMatDescr_t
      matB: cusparseSpMatDescr_t
      alg: cusparseDenseToSparseAlg_t
      externalBuffer: void *
  cusparseDenseToSparse_bufferSize:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      matA: cusparseConstDnMatDescr_t
      matB: cusparseSpMatDescr_t
      alg: cusparseDenseToSparseAlg_t
      bufferSize: size_t *
  cusparseDenseToSparse_convert:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      matA: cusparseConstDnMatDescr_t
      matB: cusparseSpMatDescr_t
      alg: cusparseDenseToSparseAlg_t
      externalBuffer: void *
  cusparseDestroy:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
  cusparseDestroyBsric02Info:
    result: cusparseStatus_t
    parameters:
      info: bsric02Info_t
  cusparseDestroyBsrilu02Info:
    result: cusparseStatus_t
    parameters:
      info: bsrilu02Info_t
  cusparseDestroyBsrsm2Info:
    result: cusparseStatus_t
    parameters:
      info: bsrsm2Info_t
  cusparseDestroyBsrsv2Info:
    result: cusparseStatus_t
    parameters:
      info: bsrsv2Info_t
  cusparseDestroyColorInfo:
    result: cusparseStatus_t
    parameters:
      info: cusparseColorInfo_t
  cusparseDestroyCsric02Info:
    result: cusparseStatus_t
    parameters:
      info: csric02Info_t
  cusparseDestroyCsrilu02Info:
    result: cusparseStatus_t
    parameters:
      info: csrilu02Info_t
  cusparseDestroyCsru2csrInfo:
    result: cusparseStatus_t
    parameters:
      info: csru2csrInfo_t
  cusparseDestroyDnMat:
    result: cusparseStatus_t
    parameters:
      dnMatDescr: cusparseConstDnMatDescr_t
  cusparseDestroyDnVec:
    result: cusparseStatus_t
    parameters:
      dnVecDescr: cusparseConstDnVecDescr_t
  cusparseDestroyMatDescr:
    result: cusparseStatus_t
    parameters:
      descrA: cusparseMatDescr_t
  cusparseDestroyPruneInfo:
    result: cusparseStatus_t
    parameters:
      info: pruneInfo_t
  cusparseDestroySpMat:
    result: cusparseStatus_t
    parameters:
      spMatDescr: cusparseConstSpMatDescr_t
  cusparseDestroySpVec:
    result: cusparseStatus_t
    parameters:
      spVecDescr: cusparseConstSpVecDescr_t
  cusparseDgebsr2csr:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      dirA: cusparseDirection_t
      mb: int
      nb: int
      descrA: const cusparseMatDescr_t
      bsrSortedValA: const double *
      bsrSortedRowPtrA: const int *
      bsrSortedColIndA: const int *
      rowBlockDim: int
      colBlockDim: int
      descrC: const cusparseMatDescr_t
      csrSortedValC: double *
      csrSortedRowPtrC: int *
      csrSortedColIndC: int *
  cusparseDgebsr2gebsc:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      mb: int
      nb: int
      nnzb: int
      bsrSortedVal: const double *
      bsrSortedRowPtr: const int *
      bsrSortedColInd: const int *
      rowBlockDim: int
      colBlockDim: int
      bscVal: double *
      bscRowInd: int *
      bscColPtr: int *
      copyValues: cusparseAction_t
      idxBase: cusparseIndexBase_t
      pBuffer: void *
  cusparseDgebsr2gebsc_bufferSize:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      mb: int
      nb: int
      nnzb: int
      bsrSortedVal: const double *
      bsrSortedRowPtr: const int *
      bsrSortedColInd: const int *
      rowBlockDim: int
      colBlockDim: int
      pBufferSizeInBytes: int *
  cusparseDgebsr2gebsc_bufferSizeExt:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      mb: int
      nb: int
      nnzb: int
      bsrSortedVal: const double *
      bsrSortedRowPtr: const int *
      bsrSortedColInd: const int *
      rowBlockDim: int
      colBlockDim: int
      pBufferSize: size_t *
  cusparseDgebsr2gebsr:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      dirA: cusparseDirection_t
      mb: int
      nb: int
      nnzb: int
      descrA: const cusparseMatDescr_t
      bsrSortedValA: const double *
      bsrSortedRowPtrA: const int *
      bsrSortedColIndA: const int *
      rowBlockDimA: int
      colBlockDimA: int
      descrC: const cusparseMatDescr_t
      bsrSortedValC: double *
      bsrSortedRowPtrC: int *
      bsrSortedColIndC: int *
      rowBlockDimC: int
      colBlockDimC: int
      pBuffer: void *
  cusparseDgebsr2gebsr_bufferSize:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      dirA: cusparseDirection_t
      mb: int
      nb: int
      nnzb: int
      descrA: const cusparseMatDescr_t
      bsrSortedValA: const double *
      bsrSortedRowPtrA: const int *
      bsrSortedColIndA: const int *
      rowBlockDimA: int
      colBlockDimA: int
      rowBlockDimC: int
      colBlockDimC: int
      pBufferSizeInBytes: int *
  cusparseDgebsr2gebsr_bufferSizeExt:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      dirA: cusparseDirection_t
      mb: int
      nb: int
      nnzb: int
      descrA: const cusparseMatDescr_t
      bsrSortedValA: const double *
      bsrSortedRowPtrA: const int *
      bsrSortedColIndA: const int *
      rowBlockDimA: int
      colBlockDimA: int
      rowBlockDimC: int
      colBlockDimC: int
      pBufferSize: size_t *
  cusparseDgemvi:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      transA: cusparseOperation_t
      m: int
      n: int
      alpha: const double *
      A: const double *
      lda: int
      nnz: int
      xVal: const double *
      xInd: const int *
      beta: const double *
      y: double *
      idxBase: cusparseIndexBase_t
      pBuffer: void *
  cusparseDgemvi_bufferSize:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      transA: cusparseOperation_t
      m: int
      n: int
      nnz: int
      pBufferSize: int *
  cusparseDgpsvInterleavedBatch:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      algo: int
      m: int
      ds: double *
      dl: double *
      d: double *
      du: double *
      dw: double *
      x: double *
      batchCount: int
      pBuffer: void *
  cusparseDgpsvInterleavedBatch_bufferSizeExt:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      algo: int
      m: int
      ds: const double *
      dl: const double *
      d: const double *
      du: const double *
      dw: const double *
      x: const double *
      batchCount: int
      pBufferSizeInBytes: size_t *
  cusparseDgtsv2:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      m: int
      n: int
      dl: const double *
      d: const double *
      du: const double *
      B: double *
      ldb: int
      pBuffer: void *
  cusparseDgtsv2StridedBatch:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      m: int
      dl: const double *
      d: const double *
      du: const double *
      x: double *
      batchCount: int
      batchStride: int
      pBuffer: void *
  cusparseDgtsv2StridedBatch_bufferSizeExt:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      m: int
      dl: const double *
      d: const double *
      du: const double *
      x: const double *
      batchCount: int
      batchStride: int
      bufferSizeInBytes: size_t *
  cusparseDgtsv2_bufferSizeExt:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      m: int
      n: int
      dl: const double *
      d: const double *
      du: const double *
      B: const double *
      ldb: int
      bufferSizeInBytes: size_t *
  cusparseDgtsv2_nopivot:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      m: int
      n: int
      dl: const double *
      d: const double *
      du: const double *
      B: double *
      ldb: int
      pBuffer: void *
  cusparseDgtsv2_nopivot_bufferSizeExt:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      m: int
      n: int
      dl: const double *
      d: const double *
      du: const double *
      B: const double *
      ldb: int
      bufferSizeInBytes: size_t *
  cusparseDgtsvInterleavedBatch:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      algo: int
      m: int
      dl: double *
      d: double *
      du: double *
      x: double *
      batchCount: int
      pBuffer: void *
  cusparseDgtsvInterleavedBatch_bufferSizeExt:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      algo: int
      m: int
      dl: const double *
      d: const double *
      du: const double *
      x: const double *
      batchCount: int
      pBufferSizeInBytes: size_t *
  cusparseDnMatGet:
    result: cusparseStatus_t
    parameters:
      dnMatDescr: cusparseDnMatDescr_t
      rows: int64_t *
      cols: int64_t *
      ld: int64_t *
      values: void **
      type: cudaDataType *
      order: cusparseOrder_t *
  cusparseDnMatGetStridedBatch:
    result: cusparseStatus_t
    parameters:
      dnMatDescr: cusparseConstDnMatDescr_t
      batchCount: int *
      batchStride: int64_t *
  cusparseDnMatGetValues:
    result: cusparseStatus_t
    parameters:
      dnMatDescr: cusparseDnMatDescr_t
      values: void **
  cusparseDnMatSetStridedBatch:
    result: cusparseStatus_t
    parameters:
      dnMatDescr: cusparseDnMatDescr_t
      batchCount: int
      batchStride: int64_t
  cusparseDnMatSetValues:
    result: cusparseStatus_t
    parameters:
      dnMatDescr: cusparseDnMatDescr_t
      values: void *
  cusparseDnVecGet:
    result: cusparseStatus_t
    parameters:
      dnVecDescr: cusparseDnVecDescr_t
      size: int64_t *
      values: void **
      valueType: cudaDataType *
  cusparseDnVecGetValues:
    result: cusparseStatus_t
    parameters:
      dnVecDescr: cusparseDnVecDescr_t
      values: void **
  cusparseDnVecSetValues:
    result: cusparseStatus_t
    parameters:
      dnVecDescr: cusparseDnVecDescr_t
      values: void *
  cusparseDnnz:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      dirA: cusparseDirection_t
      m: int
      n: int
      descrA: const cusparseMatDescr_t
      A: const double *
      lda: int
      nnzPerRowCol: int *
      nnzTotalDevHostPtr: int *
  cusparseDnnz_compress:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      m: int
      descr: const cusparseMatDescr_t
      csrSortedValA: const double *
      csrSortedRowPtrA: const int *
      nnzPerRow: int *
      nnzC: int *
      tol: double
  cusparseDpruneCsr2csr:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      m: int
      n: int
      nnzA: int
      descrA: const cusparseMatDescr_t
      csrSortedValA: const double *
      csrSortedRowPtrA: const int *
      csrSortedColIndA: const int *
      threshold: const double *
      descrC: const cusparseMatDescr_t
      csrSortedValC: double *
      csrSortedRowPtrC: const int *
      csrSortedColIndC: int *
      pBuffer: void *
  cusparseDpruneCsr2csrByPercentage:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      m: int
      n: int
      nnzA: int
      descrA: const cusparseMatDescr_t
      csrSortedValA: const double *
      csrSortedRowPtrA: const int *
      csrSortedColIndA: const int *
      percentage: float
      descrC: const cusparseMatDescr_t
      csrSortedValC: double *
      csrSortedRowPtrC: const int *
      csrSortedColIndC: int *
      info: pruneInfo_t
      pBuffer: void *
  cusparseDpruneCsr2csrByPercentage_bufferSizeExt:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      m: int
      n: int
      nnzA: int
      descrA: const cusparseMatDescr_t
      csrSortedValA: const double *
      csrSortedRowPtrA: const int *
      csrSortedColIndA: const int *
      percentage: float
      descrC: const cusparseMatDescr_t
      csrSortedValC: const double *
      csrSortedRowPtrC: const int *
      csrSortedColIndC: const int *
      info: pruneInfo_t
      pBufferSizeInBytes: size_t *
  cusparseDpruneCsr2csrNnz:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      m: int
      n: int
      nnzA: int
      descrA: const cusparseMatDescr_t
      csrSortedValA: const double *
      csrSortedRowPtrA: const int *
      csrSortedColIndA: const int *
      threshold: const double *
      descrC: const cusparseMatDescr_t
      csrSortedRowPtrC: int *
      nnzTotalDevHostPtr: int *
      pBuffer: void *
  cusparseDpruneCsr2csrNnzByPercentage:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      m: int
      n: int
      nnzA: int
      descrA: const cusparseMatDescr_t
      csrSortedValA: const double *
      csrSortedRowPtrA: const int *
      csrSortedColIndA: const int *
      percentage: float
      descrC: const cusparseMatDescr_t
      csrSortedRowPtrC: int *
      nnzTotalDevHostPtr: int *
      info: pruneInfo_t
      pBuffer: void *
  cusparseDpruneCsr2csr_bufferSizeExt:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      m: int
      n: int
      nnzA: int
      descrA: const cusparseMatDescr_t
      csrSortedValA: const double *
      csrSortedRowPtrA: const int *
      csrSortedColIndA: const int *
      threshold: const double *
      descrC: const cusparseMatDescr_t
      csrSortedValC: const double *
      csrSortedRowPtrC: const int *
      csrSortedColIndC: const int *
      pBufferSizeInBytes: size_t *
  cusparseDpruneDense2csr:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      m: int
      n: int
      A: const double *
      lda: int
      threshold: const double *
      descrC: const cusparseMatDescr_t
      csrSortedValC: double *
      csrSortedRowPtrC: const int *
      csrSortedColIndC: int *
      pBuffer: void *
  cusparseDpruneDense2csrByPercentage:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      m: int
      n: int
      A: const double *
      lda: int
      percentage: float
      descrC: const cusparseMatDescr_t
      csrSortedValC: double *
      csrSortedRowPtrC: const int *
      csrSortedColIndC: int *
      info: pruneInfo_t
      pBuffer: void *
  cusparseDpruneDense2csrByPercentage_bufferSizeExt:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      m: int
      n: int
      A: const double *
      lda: int
      percentage: float
      descrC: const cusparseMatDescr_t
      csrSortedValC: const double *
      csrSortedRowPtrC: const int *
      csrSortedColIndC: const int *
      info: pruneInfo_t
      pBufferSizeInBytes: size_t *
  cusparseDpruneDense2csrNnz:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      m: int
      n: int
      A: const double *
      lda: int
      threshold: const double *
      descrC: const cusparseMatDescr_t
      csrSortedRowPtrC: int *
      nnzTotalDevHostPtr: int *
      pBuffer: void *
  cusparseDpruneDense2csrNnzByPercentage:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      m: int
      n: int
      A: const double *
      lda: int
      percentage: float
      descrC: const cusparseMatDescr_t
      csrRowPtrC: int *
      nnzTotalDevHostPtr: int *
      info: pruneInfo_t
      pBuffer: void *
  cusparseDpruneDense2csr_bufferSizeExt:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      m: int
      n: int
      A: const double *
      lda: int
      threshold: const double *
      descrC: const cusparseMatDescr_t
      csrSortedValC: const double *
      csrSortedRowPtrC: const int *
      csrSortedColIndC: const int *
      pBufferSizeInBytes: size_t *
  cusparseGather:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      vecY: cusparseConstDnVecDescr_t
      vecX: cusparseSpVecDescr_t
  cusparseGetErrorName:
    result: const char *
    parameters:
      status: cusparseStatus_t
  cusparseGetErrorString:
    result: const char *
    parameters:
      status: cusparseStatus_t
  cusparseGetMatDiagType:
    result: cusparseDiagType_t
    parameters:
      descrA: const cusparseMatDescr_t
  cusparseGetMatFillMode:
    result: cusparseFillMode_t
    parameters:
      descrA: const cusparseMatDescr_t
  cusparseGetMatIndexBase:
    result: cusparseIndexBase_t
    parameters:
      descrA: const cusparseMatDescr_t
  cusparseGetMatType:
    result: cusparseMatrixType_t
    parameters:
      descrA: const cusparseMatDescr_t
  cusparseGetPointerMode:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      mode: cusparsePointerMode_t *
  cusparseGetProperty:
    result: cusparseStatus_t
    parameters:
      type: libraryPropertyType
      value: int *
  cusparseGetStream:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      streamId: cudaStream_t *
  cusparseGetVersion:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      version: int *
  cusparseLoggerForceDisable:
    result: cusparseStatus_t
  cusparseLoggerOpenFile:
    result: cusparseStatus_t
    parameters:
      logFile: const char *
  cusparseLoggerSetCallback:
    result: cusparseStatus_t
    parameters:
      callback: cusparseLoggerCallback_t
  cusparseLoggerSetFile:
    result: cusparseStatus_t
    parameters:
      file: FILE *
  cusparseLoggerSetLevel:
    result: cusparseStatus_t
    parameters:
      level: int
  cusparseLoggerSetMask:
    result: cusparseStatus_t
    parameters:
      mask: int
  cusparseRot:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      c_coeff: const void *
      s_coeff: const void *
      vecX: cusparseSpVecDescr_t
      vecY: cusparseDnVecDescr_t
  cusparseSDDMM:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      opA: cusparseOperation_t
      opB: cusparseOperation_t
      alpha: const void *
      matA: cusparseConstDnMatDescr_t
      matB: cusparseConstDnMatDescr_t
      beta: const void *
      matC: cusparseSpMatDescr_t
      computeType: cudaDataType
      alg: cusparseSDDMMAlg_t
      externalBuffer: void *
  cusparseSDDMM_bufferSize:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      opA: cusparseOperation_t
      opB: cusparseOperation_t
      alpha: const void *
      matA: cusparseConstDnMatDescr_t
      matB: cusparseConstDnMatDescr_t
      beta: const void *
      matC: cusparseSpMatDescr_t
      computeType: cudaDataType
      alg: cusparseSDDMMAlg_t
      bufferSize: size_t *
  cusparseSDDMM_preprocess:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      opA: cusparseOperation_t
      opB: cusparseOperation_t
      alpha: const void *
      matA: cusparseConstDnMatDescr_t
      matB: cusparseConstDnMatDescr_t
      beta: const void *
      matC: cusparseSpMatDescr_t
      computeType: cudaDataType
      alg: cusparseSDDMMAlg_t
      externalBuffer: void *
  cusparseSbsr2csr:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      dirA: cusparseDirection_t
      mb: int
      nb: int
      descrA: const cusparseMatDescr_t
      bsrSortedValA: const float *
      bsrSortedRowPtrA: const int *
      bsrSortedColIndA: const int *
      blockDim: int
      descrC: const cusparseMatDescr_t
      csrSortedValC: float *
      csrSortedRowPtrC: int *
      csrSortedColIndC: int *
  cusparseSbsric02:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      dirA: cusparseDirection_t
      mb: int
      nnzb: int
      descrA: const cusparseMatDescr_t
      bsrSortedVal: float *
      bsrSortedRowPtr: const int *
      bsrSortedColInd: const int *
      blockDim: int
      info: bsric02Info_t
      policy: cusparseSolvePolicy_t
      pBuffer: void *
  cusparseSbsric02_analysis:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      dirA: cusparseDirection_t
      mb: int
      nnzb: int
      descrA: const cusparseMatDescr_t
      bsrSortedVal: const float *
      bsrSortedRowPtr: const int *
      bsrSortedColInd: const int *
      blockDim: int
      info: bsric02Info_t
      policy: cusparseSolvePolicy_t
      pInputBuffer: void *
  cusparseSbsric02_bufferSize:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      dirA: cusparseDirection_t
      mb: int
      nnzb: int
      descrA: const cusparseMatDescr_t
      bsrSortedVal: float *
      bsrSortedRowPtr: const int *
      bsrSortedColInd: const int *
      blockDim: int
      info: bsric02Info_t
      pBufferSizeInBytes: int *
  cusparseSbsric02_bufferSizeExt:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      dirA: cusparseDirection_t
      mb: int
      nnzb: int
      descrA: const cusparseMatDescr_t
      bsrSortedVal: float *
      bsrSortedRowPtr: const int *
      bsrSortedColInd: const int *
      blockSize: int
      info: bsric02Info_t
      pBufferSize: size_t *
  cusparseSbsrilu02:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      dirA: cusparseDirection_t
      mb: int
      nnzb: int
      descrA: const cusparseMatDescr_t
      bsrSortedVal: float *
      bsrSortedRowPtr: const int *
      bsrSortedColInd: const int *
      blockDim: int
      info: bsrilu02Info_t
      policy: cusparseSolvePolicy_t
      pBuffer: void *
  cusparseSbsrilu02_analysis:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      dirA: cusparseDirection_t
      mb: int
      nnzb: int
      descrA: const cusparseMatDescr_t
      bsrSortedVal: float *
      bsrSortedRowPtr: const int *
      bsrSortedColInd: const int *
      blockDim: int
      info: bsrilu02Info_t
      policy: cusparseSolvePolicy_t
      pBuffer: void *
  cusparseSbsrilu02_bufferSize:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      dirA: cusparseDirection_t
      mb: int
      nnzb: int
      descrA: const cusparseMatDescr_t
      bsrSortedVal: float *
      bsrSortedRowPtr: const int *
      bsrSortedColInd: const int *
      blockDim: int
      info: bsrilu02Info_t
      pBufferSizeInBytes: int *
  cusparseSbsrilu02_bufferSizeExt:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      dirA: cusparseDirection_t
      mb: int
      nnzb: int
      descrA: const cusparseMatDescr_t
      bsrSortedVal: float *
      bsrSortedRowPtr: const int *
      bsrSortedColInd: const int *
      blockSize: int
      info: bsrilu02Info_t
      pBufferSize: size_t *
  cusparseSbsrilu02_numericBoost:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      info: bsrilu02Info_t
      enable_boost: int
      tol: double *
      boost_val: float *
  cusparseSbsrmm:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      dirA: cusparseDirection_t
      transA: cusparseOperation_t
      transB: cusparseOperation_t
      mb: int
      n: int
      kb: int
      nnzb: int
      alpha: const float *
      descrA: const cusparseMatDescr_t
      bsrSortedValA: const float *
      bsrSortedRowPtrA: const int *
      bsrSortedColIndA: const int *
      blockSize: const int
      B: const float *
      ldb: const int
      beta: const float *
      C: float *
      ldc: int
  cusparseSbsrmv:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      dirA: cusparseDirection_t
      transA: cusparseOperation_t
      mb: int
      nb: int
      nnzb: int
      alpha: const float *
      descrA: const cusparseMatDescr_t
      bsrSortedValA: const float *
      bsrSortedRowPtrA: const int *
      bsrSortedColIndA: const int *
      blockDim: int
      x: const float *
      beta: const float *
      y: float *
  cusparseSbsrsm2_analysis:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      dirA: cusparseDirection_t
      transA: cusparseOperation_t
      transXY: cusparseOperation_t
      mb: int
      n: int
      nnzb: int
      descrA: const cusparseMatDescr_t
      bsrSortedVal: const float *
      bsrSortedRowPtr: const int *
      bsrSortedColInd: const int *
      blockSize: int
      info: bsrsm2Info_t
      policy: cusparseSolvePolicy_t
      pBuffer: void *
  cusparseSbsrsm2_bufferSize:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      dirA: cusparseDirection_t
      transA: cusparseOperation_t
      transXY: cusparseOperation_t
      mb: int
      n: int
      nnzb: int
      descrA: const cusparseMatDescr_t
      bsrSortedVal: float *
      bsrSortedRowPtr: const int *
      bsrSortedColInd: const int *
      blockSize: int
      info: bsrsm2Info_t
      pBufferSizeInBytes: int *
  cusparseSbsrsm2_bufferSizeExt:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      dirA: cusparseDirection_t
      transA: cusparseOperation_t
      transB: cusparseOperation_t
      mb: int
      n: int
      nnzb: int
      descrA: const cusparseMatDescr_t
      bsrSortedVal: float *
      bsrSortedRowPtr: const int *
      bsrSortedColInd: const int *
      blockSize: int
      info: bsrsm2Info_t
      pBufferSize: size_t *
  cusparseSbsrsm2_solve:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      dirA: cusparseDirection_t
      transA: cusparseOperation_t
      transXY: cusparseOperation_t
      mb: int
      n: int
      nnzb: int
      alpha: const float *
      descrA: const cusparseMatDescr_t
      bsrSortedVal: const float *
      bsrSortedRowPtr: const int *
      bsrSortedColInd: const int *
      blockSize: int
      info: bsrsm2Info_t
      B: const float *
      ldb: int
      X: float *
      ldx: int
      policy: cusparseSolvePolicy_t
      pBuffer: void *
  cusparseSbsrsv2_analysis:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      dirA: cusparseDirection_t
      transA: cusparseOperation_t
      mb: int
      nnzb: int
      descrA: const cusparseMatDescr_t
      bsrSortedValA: const float *
      bsrSortedRowPtrA: const int *
      bsrSortedColIndA: const int *
      blockDim: int
      info: bsrsv2Info_t
      policy: cusparseSolvePolicy_t
      pBuffer: void *
  cusparseSbsrsv2_bufferSize:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      dirA: cusparseDirection_t
      transA: cusparseOperation_t
      mb: int
      nnzb: int
      descrA: const cusparseMatDescr_t
      bsrSortedValA: float *
      bsrSortedRowPtrA: const int *
      bsrSortedColIndA: const int *
      blockDim: int
      info: bsrsv2Info_t
      pBufferSizeInBytes: int *
  cusparseSbsrsv2_bufferSizeExt:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      dirA: cusparseDirection_t
      transA: cusparseOperation_t
      mb: int
      nnzb: int
      descrA: const cusparseMatDescr_t
      bsrSortedValA: float *
      bsrSortedRowPtrA: const int *
      bsrSortedColIndA: const int *
      blockSize: int
      info: bsrsv2Info_t
      pBufferSize: size_t *
  cusparseSbsrsv2_solve:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      dirA: cusparseDirection_t
      transA: cusparseOperation_t
      mb: int
      nnzb: int
      alpha: const float *
      descrA: const cusparseMatDescr_t
      bsrSortedValA: const float *
      bsrSortedRowPtrA: const int *
      bsrSortedColIndA: const int *
      blockDim: int
      info: bsrsv2Info_t
      f: const float *
      x: float *
      policy: cusparseSolvePolicy_t
      pBuffer: void *
  cusparseSbsrxmv:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      dirA: cusparseDirection_t
      transA: cusparseOperation_t
      sizeOfMask: int
      mb: int
      nb: int
      nnzb: int
      alpha: const float *
      descrA: const cusparseMatDescr_t
      bsrSortedValA: const float *
      bsrSortedMaskPtrA: const int *
      bsrSortedRowPtrA: const int *
      bsrSortedEndPtrA: const int *
      bsrSortedColIndA: const int *
      blockDim: int
      x: const float *
      beta: const float *
      y: float *
  cusparseScatter:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      vecX: cusparseConstSpVecDescr_t
      vecY: cusparseDnVecDescr_t
  cusparseScsr2bsr:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      dirA: cusparseDirection_t
      m: int
      n: int
      descrA: const cusparseMatDescr_t
      csrSortedValA: const float *
      csrSortedRowPtrA: const int *
      csrSortedColIndA: const int *
      blockDim: int
      descrC: const cusparseMatDescr_t
      bsrSortedValC: float *
      bsrSortedRowPtrC: int *
      bsrSortedColIndC: int *
  cusparseScsr2csr_compress:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      m: int
      n: int
      descrA: const cusparseMatDescr_t
      csrSortedValA: const float *
      csrSortedColIndA: const int *
      csrSortedRowPtrA: const int *
      nnzA: int
      nnzPerRow: const int *
      csrSortedValC: float *
      csrSortedColIndC: int *
      csrSortedRowPtrC: int *
      tol: float
  cusparseScsr2csru:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      m: int
      n: int
      nnz: int
      descrA: const cusparseMatDescr_t
      csrVal: float *
      csrRowPtr: const int *
      csrColInd: int *
      info: csru2csrInfo_t
      pBuffer: void *
  cusparseScsr2gebsr:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      dirA: cusparseDirection_t
      m: int
      n: int
      descrA: const cusparseMatDescr_t
      csrSortedValA: const float *
      csrSortedRowPtrA: const int *
      csrSortedColIndA: const int *
      descrC: const cusparseMatDescr_t
      bsrSortedValC: float *
      bsrSortedRowPtrC: int *
      bsrSortedColIndC: int *
      rowBlockDim: int
      colBlockDim: int
      pBuffer: void *
  cusparseScsr2gebsr_bufferSize:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      dirA: cusparseDirection_t
      m: int
      n: int
      descrA: const cusparseMatDescr_t
      csrSortedValA: const float *
      csrSortedRowPtrA: const int *
      csrSortedColIndA: const int *
      rowBlockDim: int
      colBlockDim: int
      pBufferSizeInBytes: int *
  cusparseScsr2gebsr_bufferSizeExt:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      dirA: cusparseDirection_t
      m: int
      n: int
      descrA: const cusparseMatDescr_t
      csrSortedValA: const float *
      csrSortedRowPtrA: const int *
      csrSortedColIndA: const int *
      rowBlockDim: int
      colBlockDim: int
      pBufferSize: size_t *
  cusparseScsrcolor:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      m: int
      nnz: int
      descrA: const cusparseMatDescr_t
      csrSortedValA: const float *
      csrSortedRowPtrA: const int *
      csrSortedColIndA: const int *
      fractionToColor: const float *
      ncolors: int *
      coloring: int *
      reordering: int *
      info: const cusparseColorInfo_t
  cusparseScsrgeam2:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      m: int
      n: int
      alpha: const float *
      descrA: const cusparseMatDescr_t
      nnzA: int
      csrSortedValA: const float *
      csrSortedRowPtrA: const int *
      csrSortedColIndA: const int *
      beta: const float *
      descrB: const cusparseMatDescr_t
      nnzB: int
      csrSortedValB: const float *
      csrSortedRowPtrB: const int *
      csrSortedColIndB: const int *
      descrC: const cusparseMatDescr_t
      csrSortedValC: float *
      csrSortedRowPtrC: int *
      csrSortedColIndC: int *
      pBuffer: void *
  cusparseScsrgeam2_bufferSizeExt:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      m: int
      n: int
      alpha: const float *
      descrA: const cusparseMatDescr_t
      nnzA: int
      csrSortedValA: const float *
      csrSortedRowPtrA: const int *
      csrSortedColIndA: const int *
      beta: const float *
      descrB: const cusparseMatDescr_t
      nnzB: int
      csrSortedValB: const float *
      csrSortedRowPtrB: const int *
      csrSortedColIndB: const int *
      descrC: const cusparseMatDescr_t
      csrSortedValC: const float *
      csrSortedRowPtrC: const int *
      csrSortedColIndC: const int *
      pBufferSizeInBytes: size_t *
  cusparseScsric02:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      m: int
      nnz: int
      descrA: const cusparseMatDescr_t
      csrSortedValA_valM: float *
      csrSortedRowPtrA: const int *
      csrSortedColIndA: const int *
      info: csric02Info_t
      policy: cusparseSolvePolicy_t
      pBuffer: void *
  cusparseScsric02_analysis:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      m: int
      nnz: int
      descrA: const cusparseMatDescr_t
      csrSortedValA: const float *
      csrSortedRowPtrA: const int *
      csrSortedColIndA: const int *
      info: csric02Info_t
      policy: cusparseSolvePolicy_t
      pBuffer: void *
  cusparseScsric02_bufferSize:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      m: int
      nnz: int
      descrA: const cusparseMatDescr_t
      csrSortedValA: float *
      csrSortedRowPtrA: const int *
      csrSortedColIndA: const int *
      info: csric02Info_t
      pBufferSizeInBytes: int *
  cusparseScsric02_bufferSizeExt:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      m: int
      nnz: int
      descrA: const cusparseMatDescr_t
      csrSortedVal: float *
      csrSortedRowPtr: const int *
      csrSortedColInd: const int *
      info: csric02Info_t
      pBufferSize: size_t *
  cusparseScsrilu02:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      m: int
      nnz: int
      descrA: const cusparseMatDescr_t
      csrSortedValA_valM: float *
      csrSortedRowPtrA: const int *
      csrSortedColIndA: const int *
      info: csrilu02Info_t
      policy: cusparseSolvePolicy_t
      pBuffer: void *
  cusparseScsrilu02_analysis:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      m: int
      nnz: int
      descrA: const cusparseMatDescr_t
      csrSortedValA: const float *
      csrSortedRowPtrA: const int *
      csrSortedColIndA: const int *
      info: csrilu02Info_t
      policy: cusparseSolvePolicy_t
      pBuffer: void *
  cusparseScsrilu02_bufferSize:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      m: int
      nnz: int
      descrA: const cusparseMatDescr_t
      csrSortedValA: float *
      csrSortedRowPtrA: const int *
      csrSortedColIndA: const int *
      info: csrilu02Info_t
      pBufferSizeInBytes: int *
  cusparseScsrilu02_bufferSizeExt:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      m: int
      nnz: int
      descrA: const cusparseMatDescr_t
      csrSortedVal: float *
      csrSortedRowPtr: const int *
      csrSortedColInd: const int *
      info: csrilu02Info_t
      pBufferSize: size_t *
  cusparseScsrilu02_numericBoost:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      info: csrilu02Info_t
      enable_boost: int
      tol: double *
      boost_val: float *
  cusparseScsru2csr:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      m: int
      n: int
      nnz: int
      descrA: const cusparseMatDescr_t
      csrVal: float *
      csrRowPtr: const int *
      csrColInd: int *
      info: csru2csrInfo_t
      pBuffer: void *
  cusparseScsru2csr_bufferSizeExt:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      m: int
      n: int
      nnz: int
      csrVal: float *
      csrRowPtr: const int *
      csrColInd: int *
      info: csru2csrInfo_t
      pBufferSizeInBytes: size_t *
  cusparseSetMatDiagType:
    result: cusparseStatus_t
    parameters:
      descrA: cusparseMatDescr_t
      diagType: cusparseDiagType_t
  cusparseSetMatFillMode:
    result: cusparseStatus_t
    parameters:
      descrA: cusparseMatDescr_t
      fillMode: cusparseFillMode_t
  cusparseSetMatIndexBase:
    result: cusparseStatus_t
    parameters:
      descrA: cusparseMatDescr_t
      base: cusparseIndexBase_t
  cusparseSetMatType:
    result: cusparseStatus_t
    parameters:
      descrA: cusparseMatDescr_t
      type: cusparseMatrixType_t
  cusparseSetPointerMode:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      mode: cusparsePointerMode_t
  cusparseSetStream:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      streamId: cudaStream_t
  cusparseSgebsr2csr:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      dirA: cusparseDirection_t
      mb: int
      nb: int
      descrA: const cusparseMatDescr_t
      bsrSortedValA: const float *
      bsrSortedRowPtrA: const int *
      bsrSortedColIndA: const int *
      rowBlockDim: int
      colBlockDim: int
      descrC: const cusparseMatDescr_t
      csrSortedValC: float *
      csrSortedRowPtrC: int *
      csrSortedColIndC: int *
  cusparseSgebsr2gebsc:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      mb: int
      nb: int
      nnzb: int
      bsrSortedVal: const float *
      bsrSortedRowPtr: const int *
      bsrSortedColInd: const int *
      rowBlockDim: int
      colBlockDim: int
      bscVal: float *
      bscRowInd: int *
      bscColPtr: int *
      copyValues: cusparseAction_t
      idxBase: cusparseIndexBase_t
      pBuffer: void *
  cusparseSgebsr2gebsc_bufferSize:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      mb: int
      nb: int
      nnzb: int
      bsrSortedVal: const float *
      bsrSortedRowPtr: const int *
      bsrSortedColInd: const int *
      rowBlockDim: int
      colBlockDim: int
      pBufferSizeInBytes: int *
  cusparseSgebsr2gebsc_bufferSizeExt:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      mb: int
      nb: int
      nnzb: int
      bsrSortedVal: const float *
      bsrSortedRowPtr: const int *
      bsrSortedColInd: const int *
      rowBlockDim: int
      colBlockDim: int
      pBufferSize: size_t *
  cusparseSgebsr2gebsr:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      dirA: cusparseDirection_t
      mb: int
      nb: int
      nnzb: int
      descrA: const cusparseMatDescr_t
      bsrSortedValA: const float *
      bsrSortedRowPtrA: const int *
      bsrSortedColIndA: const int *
      rowBlockDimA: int
      colBlockDimA: int
      descrC: const cusparseMatDescr_t
      bsrSortedValC: float *
      bsrSortedRowPtrC: int *
      bsrSortedColIndC: int *
      rowBlockDimC: int
      colBlockDimC: int
      pBuffer: void *
  cusparseSgebsr2gebsr_bufferSize:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      dirA: cusparseDirection_t
      mb: int
      nb: int
      nnzb: int
      descrA: const cusparseMatDescr_t
      bsrSortedValA: const float *
      bsrSortedRowPtrA: const int *
      bsrSortedColIndA: const int *
      rowBlockDimA: int
      colBlockDimA: int
      rowBlockDimC: int
      colBlockDimC: int
      pBufferSizeInBytes: int *
  cusparseSgebsr2gebsr_bufferSizeExt:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      dirA: cusparseDirection_t
      mb: int
      nb: int
      nnzb: int
      descrA: const cusparseMatDescr_t
      bsrSortedValA: const float *
      bsrSortedRowPtrA: const int *
      bsrSortedColIndA: const int *
      rowBlockDimA: int
      colBlockDimA: int
      rowBlockDimC: int
      colBlockDimC: int
      pBufferSize: size_t *
  cusparseSgemvi:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      transA: cusparseOperation_t
      m: int
      n: int
      alpha: const float *
      A: const float *
      lda: int
      nnz: int
      xVal: const float *
      xInd: const int *
      beta: const float *
      y: float *
      idxBase: cusparseIndexBase_t
      pBuffer: void *
  cusparseSgemvi_bufferSize:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      transA: cusparseOperation_t
      m: int
      n: int
      nnz: int
      pBufferSize: int *
  cusparseSgpsvInterleavedBatch:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      algo: int
      m: int
      ds: float *
      dl: float *
      d: float *
      du: float *
      dw: float *
      x: float *
      batchCount: int
      pBuffer: void *
  cusparseSgpsvInterleavedBatch_bufferSizeExt:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      algo: int
      m: int
      ds: const float *
      dl: const float *
      d: const float *
      du: const float *
      dw: const float *
      x: const float *
      batchCount: int
      pBufferSizeInBytes: size_t *
  cusparseSgtsv2:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      m: int
      n: int
      dl: const float *
      d: const float *
      du: const float *
      B: float *
      ldb: int
      pBuffer: void *
  cusparseSgtsv2StridedBatch:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      m: int
      dl: const float *
      d: const float *
      du: const float *
      x: float *
      batchCount: int
      batchStride: int
      pBuffer: void *
  cusparseSgtsv2StridedBatch_bufferSizeExt:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      m: int
      dl: const float *
      d: const float *
      du: const float *
      x: const float *
      batchCount: int
      batchStride: int
      bufferSizeInBytes: size_t *
  cusparseSgtsv2_bufferSizeExt:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      m: int
      n: int
      dl: const float *
      d: const float *
      du: const float *
      B: const float *
      ldb: int
      bufferSizeInBytes: size_t *
  cusparseSgtsv2_nopivot:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      m: int
      n: int
      dl: const float *
      d: const float *
      du: const float *
      B: float *
      ldb: int
      pBuffer: void *
  cusparseSgtsv2_nopivot_bufferSizeExt:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      m: int
      n: int
      dl: const float *
      d: const float *
      du: const float *
      B: const float *
      ldb: int
      bufferSizeInBytes: size_t *
  cusparseSgtsvInterleavedBatch:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      algo: int
      m: int
      dl: float *
      d: float *
      du: float *
      x: float *
      batchCount: int
      pBuffer: void *
  cusparseSgtsvInterleavedBatch_bufferSizeExt:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      algo: int
      m: int
      dl: const float *
      d: const float *
      du: const float *
      x: const float *
      batchCount: int
      pBufferSizeInBytes: size_t *
  cusparseSnnz:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      dirA: cusparseDirection_t
      m: int
      n: int
      descrA: const cusparseMatDescr_t
      A: const float *
      lda: int
      nnzPerRowCol: int *
      nnzTotalDevHostPtr: int *
  cusparseSnnz_compress:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      m: int
      descr: const cusparseMatDescr_t
      csrSortedValA: const float *
      csrSortedRowPtrA: const int *
      nnzPerRow: int *
      nnzC: int *
      tol: float
  cusparseSpGEMM_compute:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      opA: cusparseOperation_t
      opB: cusparseOperation_t
      alpha: const void *
      matA: cusparseConstSpMatDescr_t
      matB: cusparseConstSpMatDescr_t
      beta: const void *
      matC: cusparseSpMatDescr_t
      computeType: cudaDataType
      alg: cusparseSpGEMMAlg_t
      spgemmDescr: cusparseSpGEMMDescr_t
      bufferSize2: size_t *
      externalBuffer2: void *
  cusparseSpGEMM_copy:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      opA: cusparseOperation_t
      opB: cusparseOperation_t
      alpha: const void *
      matA: cusparseConstSpMatDescr_t
      matB: cusparseConstSpMatDescr_t
      beta: const void *
      matC: cusparseSpMatDescr_t
      computeType: cudaDataType
      alg: cusparseSpGEMMAlg_t
      spgemmDescr: cusparseSpGEMMDescr_t
  cusparseSpGEMM_createDescr:
    result: cusparseStatus_t
    parameters:
      descr: cusparseSpGEMMDescr_t *
  cusparseSpGEMM_destroyDescr:
    result: cusparseStatus_t
    parameters:
      descr: cusparseSpGEMMDescr_t
  cusparseSpGEMM_estimateMemory:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      opA: cusparseOperation_t
      opB: cusparseOperation_t
      alpha: const void *
      matA: cusparseConstSpMatDescr_t
      matB: cusparseConstSpMatDescr_t
      beta: const void *
      matC: cusparseSpMatDescr_t
      computeType: cudaDataType
      alg: cusparseSpGEMMAlg_t
      spgemmDescr: cusparseSpGEMMDescr_t
      chunk_fraction: float
      bufferSize3: size_t *
      externalBuffer3: void *
      bufferSize2: size_t *
  cusparseSpGEMM_getNumProducts:
    result: cusparseStatus_t
    parameters:
      spgemmDescr: cusparseSpGEMMDescr_t
      num_prods: int64_t *
  cusparseSpGEMM_workEstimation:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      opA: cusparseOperation_t
      opB: cusparseOperation_t
      alpha: const void *
      matA: cusparseConstSpMatDescr_t
      matB: cusparseConstSpMatDescr_t
      beta: const void *
      matC: cusparseSpMatDescr_t
      computeType: cudaDataType
      alg: cusparseSpGEMMAlg_t
      spgemmDescr: cusparseSpGEMMDescr_t
      bufferSize1: size_t *
      externalBuffer1: void *
  cusparseSpGEMMreuse_compute:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      opA: cusparseOperation_t
      opB: cusparseOperation_t
      alpha: const void *
      matA: cusparseConstSpMatDescr_t
      matB: cusparseConstSpMatDescr_t
      beta: const void *
      matC: cusparseSpMatDescr_t
      computeType: cudaDataType
      alg: cusparseSpGEMMAlg_t
      spgemmDescr: cusparseSpGEMMDescr_t
  cusparseSpGEMMreuse_copy:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      opA: cusparseOperation_t
      opB: cusparseOperation_t
      matA: cusparseConstSpMatDescr_t
      matB: cusparseConstSpMatDescr_t
      matC: cusparseSpMatDescr_t
      alg: cusparseSpGEMMAlg_t
      spgemmDescr: cusparseSpGEMMDescr_t
      bufferSize5: size_t *
      externalBuffer5: void *
  cusparseSpGEMMreuse_nnz:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      opA: cusparseOperation_t
      opB: cusparseOperation_t
      matA: cusparseConstSpMatDescr_t
      matB: cusparseConstSpMatDescr_t
      matC: cusparseSpMatDescr_t
      alg: cusparseSpGEMMAlg_t
      spgemmDescr: cusparseSpGEMMDescr_t
      bufferSize2: size_t *
      externalBuffer2: void *
      bufferSize3: size_t *
      externalBuffer3: void *
      bufferSize4: size_t *
      externalBuffer4: void *
  cusparseSpGEMMreuse_workEstimation:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      opA: cusparseOperation_t
      opB: cusparseOperation_t
      matA: cusparseConstSpMatDescr_t
      matB: cusparseConstSpMatDescr_t
      matC: cusparseSpMatDescr_t
      alg: cusparseSpGEMMAlg_t
      spgemmDescr: cusparseSpGEMMDescr_t
      bufferSize1: size_t *
      externalBuffer1: void *
  cusparseSpMM:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      opA: cusparseOperation_t
      opB: cusparseOperation_t
      alpha: const void *
      matA: cusparseConstSpMatDescr_t
      matB: cusparseConstDnMatDescr_t
      beta: const void *
      matC: cusparseDnMatDescr_t
      computeType: cudaDataType
      alg: cusparseSpMMAlg_t
      externalBuffer: void *
  cusparseSpMMOp:
    result: cusparseStatus_t
    parameters:
      plan: cusparseSpMMOpPlan_t
      externalBuffer: void *
  cusparseSpMMOp_createPlan:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      plan: cusparseSpMMOpPlan_t *
      opA: cusparseOperation_t
      opB: cusparseOperation_t
      matA: cusparseConstSpMatDescr_t
      matB: cusparseConstDnMatDescr_t
      matC: cusparseDnMatDescr_t
      computeType: cudaDataType
      alg: cusparseSpMMOpAlg_t
      addOperationNvvmBuffer: const void *
      addOperationBufferSize: size_t
      mulOperationNvvmBuffer: const void *
      mulOperationBufferSize: size_t
      epilogueNvvmBuffer: const void *
      epilogueBufferSize: size_t
      SpMMWorkspaceSize: size_t *
  cusparseSpMMOp_destroyPlan:
    result: cusparseStatus_t
    parameters:
      plan: cusparseSpMMOpPlan_t
  cusparseSpMM_bufferSize:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      opA: cusparseOperation_t
      opB: cusparseOperation_t
      alpha: const void *
      matA: cusparseConstSpMatDescr_t
      matB: cusparseConstDnMatDescr_t
      beta: const void *
      matC: cusparseDnMatDescr_t
      computeType: cudaDataType
      alg: cusparseSpMMAlg_t
      bufferSize: size_t *
  cusparseSpMM_preprocess:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      opA: cusparseOperation_t
      opB: cusparseOperation_t
      alpha: const void *
      matA: cusparseConstSpMatDescr_t
      matB: cusparseConstDnMatDescr_t
      beta: const void *
      matC: cusparseDnMatDescr_t
      computeType: cudaDataType
      alg: cusparseSpMMAlg_t
      externalBuffer: void *
  cusparseSpMV:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      opA: cusparseOperation_t
      alpha: const void *
      matA: cusparseConstSpMatDescr_t
      vecX: cusparseConstDnVecDescr_t
      beta: const void *
      vecY: cusparseDnVecDescr_t
      computeType: cudaDataType
      alg: cusparseSpMVAlg_t
      externalBuffer: void *
  cusparseSpMV_bufferSize:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      opA: cusparseOperation_t
      alpha: const void *
      matA: cusparseConstSpMatDescr_t
      vecX: cusparseConstDnVecDescr_t
      beta: const void *
      vecY: cusparseDnVecDescr_t
      computeType: cudaDataType
      alg: cusparseSpMVAlg_t
      bufferSize: size_t *
  cusparseSpMV_preprocess:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      opA: cusparseOperation_t
      alpha: const void *
      matA: cusparseConstSpMatDescr_t
      vecX: cusparseConstDnVecDescr_t
      beta: const void *
      vecY: cusparseDnVecDescr_t
      computeType: cudaDataType
      alg: cusparseSpMVAlg_t
      externalBuffer: void *
  cusparseSpMatGetAttribute:
    result: cusparseStatus_t
    parameters:
      spMatDescr: cusparseConstSpMatDescr_t
      attribute: cusparseSpMatAttribute_t
      data: void *
      dataSize: size_t
  cusparseSpMatGetFormat:
    result: cusparseStatus_t
    parameters:
      spMatDescr: cusparseConstSpMatDescr_t
      format: cusparseFormat_t *
  cusparseSpMatGetIndexBase:
    result: cusparseStatus_t
    parameters:
      spMatDescr: cusparseConstSpMatDescr_t
      idxBase: cusparseIndexBase_t *
  cusparseSpMatGetSize:
    result: cusparseStatus_t
    parameters:
      spMatDescr: cusparseConstSpMatDescr_t
      rows: int64_t *
      cols: int64_t *
      nnz: int64_t *
  cusparseSpMatGetStridedBatch:
    result: cusparseStatus_t
    parameters:
      spMatDescr: cusparseConstSpMatDescr_t
      batchCount: int *
  cusparseSpMatGetValues:
    result: cusparseStatus_t
    parameters:
      spMatDescr: cusparseSpMatDescr_t
      values: void **
  cusparseSpMatSetAttribute:
    result: cusparseStatus_t
    parameters:
      spMatDescr: cusparseSpMatDescr_t
      attribute: cusparseSpMatAttribute_t
      data: void *
      dataSize: size_t
  cusparseSpMatSetValues:
    result: cusparseStatus_t
    parameters:
      spMatDescr: cusparseSpMatDescr_t
      values: void *
  cusparseSpSM_analysis:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      opA: cusparseOperation_t
      opB: cusparseOperation_t
      alpha: const void *
      matA: cusparseConstSpMatDescr_t
      matB: cusparseConstDnMatDescr_t
      matC: cusparseDnMatDescr_t
      computeType: cudaDataType
      alg: cusparseSpSMAlg_t
      spsmDescr: cusparseSpSMDescr_t
      externalBuffer: void *
  cusparseSpSM_bufferSize:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      opA: cusparseOperation_t
      opB: cusparseOperation_t
      alpha: const void *
      matA: cusparseConstSpMatDescr_t
      matB: cusparseConstDnMatDescr_t
      matC: cusparseDnMatDescr_t
      computeType: cudaDataType
      alg: cusparseSpSMAlg_t
      spsmDescr: cusparseSpSMDescr_t
      bufferSize: size_t *
  cusparseSpSM_createDescr:
    result: cusparseStatus_t
    parameters:
      descr: cusparseSpSMDescr_t *
  cusparseSpSM_destroyDescr:
    result: cusparseStatus_t
    parameters:
      descr: cusparseSpSMDescr_t
  cusparseSpSM_solve:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      opA: cusparseOperation_t
      opB: cusparseOperation_t
      alpha: const void *
      matA: cusparseConstSpMatDescr_t
      matB: cusparseConstDnMatDescr_t
      matC: cusparseDnMatDescr_t
      computeType: cudaDataType
      alg: cusparseSpSMAlg_t
      spsmDescr: cusparseSpSMDescr_t
  cusparseSpSM_updateMatrix:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      spsmDescr: cusparseSpSMDescr_t
      newValues: void *
      updatePart: cusparseSpSMUpdate_t
  cusparseSpSV_analysis:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      opA: cusparseOperation_t
      alpha: const void *
      matA: cusparseConstSpMatDescr_t
      vecX: cusparseConstDnVecDescr_t
      vecY: cusparseDnVecDescr_t
      computeType: cudaDataType
      alg: cusparseSpSVAlg_t
      spsvDescr: cusparseSpSVDescr_t
      externalBuffer: void *
  cusparseSpSV_bufferSize:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      opA: cusparseOperation_t
      alpha: const void *
      matA: cusparseConstSpMatDescr_t
      vecX: cusparseConstDnVecDescr_t
      vecY: cusparseDnVecDescr_t
      computeType: cudaDataType
      alg: cusparseSpSVAlg_t
      spsvDescr: cusparseSpSVDescr_t
      bufferSize: size_t *
  cusparseSpSV_createDescr:
    result: cusparseStatus_t
    parameters:
      descr: cusparseSpSVDescr_t *
  cusparseSpSV_destroyDescr:
    result: cusparseStatus_t
    parameters:
      descr: cusparseSpSVDescr_t
  cusparseSpSV_solve:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      opA: cusparseOperation_t
      alpha: const void *
      matA: cusparseConstSpMatDescr_t
      vecX: cusparseConstDnVecDescr_t
      vecY: cusparseDnVecDescr_t
      computeType: cudaDataType
      alg: cusparseSpSVAlg_t
      spsvDescr: cusparseSpSVDescr_t
  cusparseSpSV_updateMatrix:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      spsvDescr: cusparseSpSVDescr_t
      newValues: void *
      updatePart: cusparseSpSVUpdate_t
  cusparseSpVV:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      opX: cusparseOperation_t
      vecX: cusparseConstSpVecDescr_t
      vecY: cusparseConstDnVecDescr_t
      result: void *
      computeType: cudaDataType
      externalBuffer: void *
  cusparseSpVV_bufferSize:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      opX: cusparseOperation_t
      vecX: cusparseConstSpVecDescr_t
      vecY: cusparseConstDnVecDescr_t
      result: const void *
      computeType: cudaDataType
      bufferSize: size_t *
  cusparseSpVecGet:
    result: cusparseStatus_t
    parameters:
      spVecDescr: cusparseSpVecDescr_t
      size: int64_t *
      nnz: int64_t *
      indices: void **
      values: void **
      idxType: cusparseIndexType_t *
      idxBase: cusparseIndexBase_t *
      valueType: cudaDataType *
  cusparseSpVecGetIndexBase:
    result: cusparseStatus_t
    parameters:
      spVecDescr: cusparseConstSpVecDescr_t
      idxBase: cusparseIndexBase_t *
  cusparseSpVecGetValues:
    result: cusparseStatus_t
    parameters:
      spVecDescr: cusparseSpVecDescr_t
      values: void **
  cusparseSpVecSetValues:
    result: cusparseStatus_t
    parameters:
      spVecDescr: cusparseSpVecDescr_t
      values: void *
  cusparseSparseToDense:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      matA: cusparseConstSpMatDescr_t
      matB: cusparseDnMatDescr_t
      alg: cusparseSparseToDenseAlg_t
      externalBuffer: void *
  cusparseSparseToDense_bufferSize:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      matA: cusparseConstSpMatDescr_t
      matB: cusparseDnMatDescr_t
      alg: cusparseSparseToDenseAlg_t
      bufferSize: size_t *
  cusparseSpruneCsr2csr:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      m: int
      n: int
      nnzA: int
      descrA: const cusparseMatDescr_t
      csrSortedValA: const float *
      csrSortedRowPtrA: const int *
      csrSortedColIndA: const int *
      threshold: const float *
      descrC: const cusparseMatDescr_t
      csrSortedValC: float *
      csrSortedRowPtrC: const int *
      csrSortedColIndC: int *
      pBuffer: void *
  cusparseSpruneCsr2csrByPercentage:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      m: int
      n: int
      nnzA: int
      descrA: const cusparseMatDescr_t
      csrSortedValA: const float *
      csrSortedRowPtrA: const int *
      csrSortedColIndA: const int *
      percentage: float
      descrC: const cusparseMatDescr_t
      csrSortedValC: float *
      csrSortedRowPtrC: const int *
      csrSortedColIndC: int *
      info: pruneInfo_t
      pBuffer: void *
  cusparseSpruneCsr2csrByPercentage_bufferSizeExt:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      m: int
      n: int
      nnzA: int
      descrA: const cusparseMatDescr_t
      csrSortedValA: const float *
      csrSortedRowPtrA: const int *
      csrSortedColIndA: const int *
      percentage: float
      descrC: const cusparseMatDescr_t
      csrSortedValC: const float *
      csrSortedRowPtrC: const int *
      csrSortedColIndC: const int *
      info: pruneInfo_t
      pBufferSizeInBytes: size_t *
  cusparseSpruneCsr2csrNnz:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      m: int
      n: int
      nnzA: int
      descrA: const cusparseMatDescr_t
      csrSortedValA: const float *
      csrSortedRowPtrA: const int *
      csrSortedColIndA: const int *
      threshold: const float *
      descrC: const cusparseMatDescr_t
      csrSortedRowPtrC: int *
      nnzTotalDevHostPtr: int *
      pBuffer: void *
  cusparseSpruneCsr2csrNnzByPercentage:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      m: int
      n: int
      nnzA: int
      descrA: const cusparseMatDescr_t
      csrSortedValA: const float *
      csrSortedRowPtrA: const int *
      csrSortedColIndA: const int *
      percentage: float
      descrC: const cusparseMatDescr_t
      csrSortedRowPtrC: int *
      nnzTotalDevHostPtr: int *
      info: pruneInfo_t
      pBuffer: void *
  cusparseSpruneCsr2csr_bufferSizeExt:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      m: int
      n: int
      nnzA: int
      descrA: const cusparseMatDescr_t
      csrSortedValA: const float *
      csrSortedRowPtrA: const int *
      csrSortedColIndA: const int *
      threshold: const float *
      descrC: const cusparseMatDescr_t
      csrSortedValC: const float *
      csrSortedRowPtrC: const int *
      csrSortedColIndC: const int *
      pBufferSizeInBytes: size_t *
  cusparseSpruneDense2csr:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      m: int
      n: int
      A: const float *
      lda: int
      threshold: const float *
      descrC: const cusparseMatDescr_t
      csrSortedValC: float *
      csrSortedRowPtrC: const int *
      csrSortedColIndC: int *
      pBuffer: void *
  cusparseSpruneDense2csrByPercentage:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      m: int
      n: int
      A: const float *
      lda: int
      percentage: float
      descrC: const cusparseMatDescr_t
      csrSortedValC: float *
      csrSortedRowPtrC: const int *
      csrSortedColIndC: int *
      info: pruneInfo_t
      pBuffer: void *
  cusparseSpruneDense2csrByPercentage_bufferSizeExt:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      m: int
      n: int
      A: const float *
      lda: int
      percentage: float
      descrC: const cusparseMatDescr_t
      csrSortedValC: const float *
      csrSortedRowPtrC: const int *
      csrSortedColIndC: const int *
      info: pruneInfo_t
      pBufferSizeInBytes: size_t *
  cusparseSpruneDense2csrNnz:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      m: int
      n: int
      A: const float *
      lda: int
      threshold: const float *
      descrC: const cusparseMatDescr_t
      csrRowPtrC: int *
      nnzTotalDevHostPtr: int *
      pBuffer: void *
  cusparseSpruneDense2csrNnzByPercentage:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      m: int
      n: int
      A: const float *
      lda: int
      percentage: float
      descrC: const cusparseMatDescr_t
      csrRowPtrC: int *
      nnzTotalDevHostPtr: int *
      info: pruneInfo_t
      pBuffer: void *
  cusparseSpruneDense2csr_bufferSizeExt:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      m: int
      n: int
      A: const float *
      lda: int
      threshold: const float *
      descrC: const cusparseMatDescr_t
      csrSortedValC: const float *
      csrSortedRowPtrC: const int *
      csrSortedColIndC: const int *
      pBufferSizeInBytes: size_t *
  cusparseXbsric02_zeroPivot:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      info: bsric02Info_t
      position: int *
  cusparseXbsrilu02_zeroPivot:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      info: bsrilu02Info_t
      position: int *
  cusparseXbsrsm2_zeroPivot:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      info: bsrsm2Info_t
      position: int *
  cusparseXbsrsv2_zeroPivot:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      info: bsrsv2Info_t
      position: int *
  cusparseXcoo2csr:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      cooRowInd: const int *
      nnz: int
      m: int
      csrSortedRowPtr: int *
      idxBase: cusparseIndexBase_t
  cusparseXcoosortByColumn:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      m: int
      n: int
      nnz: int
      cooRowsA: int *
      cooColsA: int *
      P: int *
      pBuffer: void *
  cusparseXcoosortByRow:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      m: int
      n: int
      nnz: int
      cooRowsA: int *
      cooColsA: int *
      P: int *
      pBuffer: void *
  cusparseXcoosort_bufferSizeExt:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      m: int
      n: int
      nnz: int
      cooRowsA: const int *
      cooColsA: const int *
      pBufferSizeInBytes: size_t *
  cusparseXcscsort:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      m: int
      n: int
      nnz: int
      descrA: const cusparseMatDescr_t
      cscColPtrA: const int *
      cscRowIndA: int *
      P: int *
      pBuffer: void *
  cusparseXcscsort_bufferSizeExt:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      m: int
      n: int
      nnz: int
      cscColPtrA: const int *
      cscRowIndA: const int *
      pBufferSizeInBytes: size_t *
  cusparseXcsr2bsrNnz:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      dirA: cusparseDirection_t
      m: int
      n: int
      descrA: const cusparseMatDescr_t
      csrSortedRowPtrA: const int *
      csrSortedColIndA: const int *
      blockDim: int
      descrC: const cusparseMatDescr_t
      bsrSortedRowPtrC: int *
      nnzTotalDevHostPtr: int *
  cusparseXcsr2coo:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      csrSortedRowPtr: const int *
      nnz: int
      m: int
      cooRowInd: int *
      idxBase: cusparseIndexBase_t
  cusparseXcsr2gebsrNnz:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      dirA: cusparseDirection_t
      m: int
      n: int
      descrA: const cusparseMatDescr_t
      csrSortedRowPtrA: const int *
      csrSortedColIndA: const int *
      descrC: const cusparseMatDescr_t
      bsrSortedRowPtrC: int *
      rowBlockDim: int
      colBlockDim: int
      nnzTotalDevHostPtr: int *
      pBuffer: void *
  cusparseXcsrgeam2Nnz:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      m: int
      n: int
      descrA: const cusparseMatDescr_t
      nnzA: int
      csrSortedRowPtrA: const int *
      csrSortedColIndA: const int *
      descrB: const cusparseMatDescr_t
      nnzB: int
      csrSortedRowPtrB: const int *
      csrSortedColIndB: const int *
      descrC: const cusparseMatDescr_t
      csrSortedRowPtrC: int *
      nnzTotalDevHostPtr: int *
      workspace: void *
  cusparseXcsric02_zeroPivot:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      info: csric02Info_t
      position: int *
  cusparseXcsrilu02_zeroPivot:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      info: csrilu02Info_t
      position: int *
  cusparseXcsrsort:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      m: int
      n: int
      nnz: int
      descrA: const cusparseMatDescr_t
      csrRowPtrA: const int *
      csrColIndA: int *
      P: int *
      pBuffer: void *
  cusparseXcsrsort_bufferSizeExt:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      m: int
      n: int
      nnz: int
      csrRowPtrA: const int *
      csrColIndA: const int *
      pBufferSizeInBytes: size_t *
  cusparseXgebsr2csr:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      dirA: cusparseDirection_t
      mb: int
      nb: int
      descrA: const cusparseMatDescr_t
      bsrSortedRowPtrA: const int *
      bsrSortedColIndA: const int *
      rowBlockDim: int
      colBlockDim: int
      descrC: const cusparseMatDescr_t
      csrSortedRowPtrC: int *
      csrSortedColIndC: int *
  cusparseXgebsr2gebsrNnz:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      dirA: cusparseDirection_t
      mb: int
      nb: int
      nnzb: int
      descrA: const cusparseMatDescr_t
      bsrSortedRowPtrA: const int *
      bsrSortedColIndA: const int *
      rowBlockDimA: int
      colBlockDimA: int
      descrC: const cusparseMatDescr_t
      bsrSortedRowPtrC: int *
      rowBlockDimC: int
      colBlockDimC: int
      nnzTotalDevHostPtr: int *
      pBuffer: void *
  cusparseZbsr2csr:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      dirA: cusparseDirection_t
      mb: int
      nb: int
      descrA: const cusparseMatDescr_t
      bsrSortedValA: const cuDoubleComplex *
      bsrSortedRowPtrA: const int *
      bsrSortedColIndA: const int *
      blockDim: int
      descrC: const cusparseMatDescr_t
      csrSortedValC: cuDoubleComplex *
      csrSortedRowPtrC: int *
      csrSortedColIndC: int *
  cusparseZbsric02:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      dirA: cusparseDirection_t
      mb: int
      nnzb: int
      descrA: const cusparseMatDescr_t
      bsrSortedVal: cuDoubleComplex *
      bsrSortedRowPtr: const int *
      bsrSortedColInd: const int *
      blockDim: int
      info: bsric02Info_t
      policy: cusparseSolvePolicy_t
      pBuffer: void *
  cusparseZbsric02_analysis:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      dirA: cusparseDirection_t
      mb: int
      nnzb: int
      descrA: const cusparseMatDescr_t
      bsrSortedVal: const cuDoubleComplex *
      bsrSortedRowPtr: const int *
      bsrSortedColInd: const int *
      blockDim: int
      info: bsric02Info_t
      policy: cusparseSolvePolicy_t
      pInputBuffer: void *
  cusparseZbsric02_bufferSize:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      dirA: cusparseDirection_t
      mb: int
      nnzb: int
      descrA: const cusparseMatDescr_t
      bsrSortedVal: cuDoubleComplex *
      bsrSortedRowPtr: const int *
      bsrSortedColInd: const int *
      blockDim: int
      info: bsric02Info_t
      pBufferSizeInBytes: int *
  cusparseZbsric02_bufferSizeExt:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      dirA: cusparseDirection_t
      mb: int
      nnzb: int
      descrA: const cusparseMatDescr_t
      bsrSortedVal: cuDoubleComplex *
      bsrSortedRowPtr: const int *
      bsrSortedColInd: const int *
      blockSize: int
      info: bsric02Info_t
      pBufferSize: size_t *
  cusparseZbsrilu02:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      dirA: cusparseDirection_t
      mb: int
      nnzb: int
      descrA: const cusparseMatDescr_t
      bsrSortedVal: cuDoubleComplex *
      bsrSortedRowPtr: const int *
      bsrSortedColInd: const int *
      blockDim: int
      info: bsrilu02Info_t
      policy: cusparseSolvePolicy_t
      pBuffer: void *
  cusparseZbsrilu02_analysis:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      dirA: cusparseDirection_t
      mb: int
      nnzb: int
      descrA: const cusparseMatDescr_t
      bsrSortedVal: cuDoubleComplex *
      bsrSortedRowPtr: const int *
      bsrSortedColInd: const int *
      blockDim: int
      info: bsrilu02Info_t
      policy: cusparseSolvePolicy_t
      pBuffer: void *
  cusparseZbsrilu02_bufferSize:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      dirA: cusparseDirection_t
      mb: int
      nnzb: int
      descrA: const cusparseMatDescr_t
      bsrSortedVal: cuDoubleComplex *
      bsrSortedRowPtr: const int *
      bsrSortedColInd: const int *
      blockDim: int
      info: bsrilu02Info_t
      pBufferSizeInBytes: int *
  cusparseZbsrilu02_bufferSizeExt:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      dirA: cusparseDirection_t
      mb: int
      nnzb: int
      descrA: const cusparseMatDescr_t
      bsrSortedVal: cuDoubleComplex *
      bsrSortedRowPtr: const int *
      bsrSortedColInd: const int *
      blockSize: int
      info: bsrilu02Info_t
      pBufferSize: size_t *
  cusparseZbsrilu02_numericBoost:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      info: bsrilu02Info_t
      enable_boost: int
      tol: double *
      boost_val: cuDoubleComplex *
  cusparseZbsrmm:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      dirA: cusparseDirection_t
      transA: cusparseOperation_t
      transB: cusparseOperation_t
      mb: int
      n: int
      kb: int
      nnzb: int
      alpha: const cuDoubleComplex *
      descrA: const cusparseMatDescr_t
      bsrSortedValA: const cuDoubleComplex *
      bsrSortedRowPtrA: const int *
      bsrSortedColIndA: const int *
      blockSize: const int
      B: const cuDoubleComplex *
      ldb: const int
      beta: const cuDoubleComplex *
      C: cuDoubleComplex *
      ldc: int
  cusparseZbsrmv:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      dirA: cusparseDirection_t
      transA: cusparseOperation_t
      mb: int
      nb: int
      nnzb: int
      alpha: const cuDoubleComplex *
      descrA: const cusparseMatDescr_t
      bsrSortedValA: const cuDoubleComplex *
      bsrSortedRowPtrA: const int *
      bsrSortedColIndA: const int *
      blockDim: int
      x: const cuDoubleComplex *
      beta: const cuDoubleComplex *
      y: cuDoubleComplex *
  cusparseZbsrsm2_analysis:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      dirA: cusparseDirection_t
      transA: cusparseOperation_t
      transXY: cusparseOperation_t
      mb: int
      n: int
      nnzb: int
      descrA: const cusparseMatDescr_t
      bsrSortedVal: const cuDoubleComplex *
      bsrSortedRowPtr: const int *
      bsrSortedColInd: const int *
      blockSize: int
      info: bsrsm2Info_t
      policy: cusparseSolvePolicy_t
      pBuffer: void *
  cusparseZbsrsm2_bufferSize:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      dirA: cusparseDirection_t
      transA: cusparseOperation_t
      transXY: cusparseOperation_t
      mb: int
      n: int
      nnzb: int
      descrA: const cusparseMatDescr_t
      bsrSortedVal: cuDoubleComplex *
      bsrSortedRowPtr: const int *
      bsrSortedColInd: const int *
      blockSize: int
      info: bsrsm2Info_t
      pBufferSizeInBytes: int *
  cusparseZbsrsm2_bufferSizeExt:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      dirA: cusparseDirection_t
      transA: cusparseOperation_t
      transB: cusparseOperation_t
      mb: int
      n: int
      nnzb: int
      descrA: const cusparseMatDescr_t
      bsrSortedVal: cuDoubleComplex *
      bsrSortedRowPtr: const int *
      bsrSortedColInd: const int *
      blockSize: int
      info: bsrsm2Info_t
      pBufferSize: size_t *
  cusparseZbsrsm2_solve:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      dirA: cusparseDirection_t
      transA: cusparseOperation_t
      transXY: cusparseOperation_t
      mb: int
      n: int
      nnzb: int
      alpha: const cuDoubleComplex *
      descrA: const cusparseMatDescr_t
      bsrSortedVal: const cuDoubleComplex *
      bsrSortedRowPtr: const int *
      bsrSortedColInd: const int *
      blockSize: int
      info: bsrsm2Info_t
      B: const cuDoubleComplex *
      ldb: int
      X: cuDoubleComplex *
      ldx: int
      policy: cusparseSolvePolicy_t
      pBuffer: void *
  cusparseZbsrsv2_analysis:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      dirA: cusparseDirection_t
      transA: cusparseOperation_t
      mb: int
      nnzb: int
      descrA: const cusparseMatDescr_t
      bsrSortedValA: const cuDoubleComplex *
      bsrSortedRowPtrA: const int *
      bsrSortedColIndA: const int *
      blockDim: int
      info: bsrsv2Info_t
      policy: cusparseSolvePolicy_t
      pBuffer: void *
  cusparseZbsrsv2_bufferSize:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      dirA: cusparseDirection_t
      transA: cusparseOperation_t
      mb: int
      nnzb: int
      descrA: const cusparseMatDescr_t
      bsrSortedValA: cuDoubleComplex *
      bsrSortedRowPtrA: const int *
      bsrSortedColIndA: const int *
      blockDim: int
      info: bsrsv2Info_t
      pBufferSizeInBytes: int *
  cusparseZbsrsv2_bufferSizeExt:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      dirA: cusparseDirection_t
      transA: cusparseOperation_t
      mb: int
      nnzb: int
      descrA: const cusparseMatDescr_t
      bsrSortedValA: cuDoubleComplex *
      bsrSortedRowPtrA: const int *
      bsrSortedColIndA: const int *
      blockSize: int
      info: bsrsv2Info_t
      pBufferSize: size_t *
  cusparseZbsrsv2_solve:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      dirA: cusparseDirection_t
      transA: cusparseOperation_t
      mb: int
      nnzb: int
      alpha: const cuDoubleComplex *
      descrA: const cusparseMatDescr_t
      bsrSortedValA: const cuDoubleComplex *
      bsrSortedRowPtrA: const int *
      bsrSortedColIndA: const int *
      blockDim: int
      info: bsrsv2Info_t
      f: const cuDoubleComplex *
      x: cuDoubleComplex *
      policy: cusparseSolvePolicy_t
      pBuffer: void *
  cusparseZbsrxmv:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      dirA: cusparseDirection_t
      transA: cusparseOperation_t
      sizeOfMask: int
      mb: int
      nb: int
      nnzb: int
      alpha: const cuDoubleComplex *
      descrA: const cusparseMatDescr_t
      bsrSortedValA: const cuDoubleComplex *
      bsrSortedMaskPtrA: const int *
      bsrSortedRowPtrA: const int *
      bsrSortedEndPtrA: const int *
      bsrSortedColIndA: const int *
      blockDim: int
      x: const cuDoubleComplex *
      beta: const cuDoubleComplex *
      y: cuDoubleComplex *
  cusparseZcsr2bsr:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      dirA: cusparseDirection_t
      m: int
      n: int
      descrA: const cusparseMatDescr_t
      csrSortedValA: const cuDoubleComplex *
      csrSortedRowPtrA: const int *
      csrSortedColIndA: const int *
      blockDim: int
      descrC: const cusparseMatDescr_t
      bsrSortedValC: cuDoubleComplex *
      bsrSortedRowPtrC: int *
      bsrSortedColIndC: int *
  cusparseZcsr2csr_compress:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      m: int
      n: int
      descrA: const cusparseMatDescr_t
      csrSortedValA: const cuDoubleComplex *
      csrSortedColIndA: const int *
      csrSortedRowPtrA: const int *
      nnzA: int
      nnzPerRow: const int *
      csrSortedValC: cuDoubleComplex *
      csrSortedColIndC: int *
      csrSortedRowPtrC: int *
      tol: cuDoubleComplex
  cusparseZcsr2csru:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      m: int
      n: int
      nnz: int
      descrA: const cusparseMatDescr_t
      csrVal: cuDoubleComplex *
      csrRowPtr: const int *
      csrColInd: int *
      info: csru2csrInfo_t
      pBuffer: void *
  cusparseZcsr2gebsr:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      dirA: cusparseDirection_t
      m: int
      n: int
      descrA: const cusparseMatDescr_t
      csrSortedValA: const cuDoubleComplex *
      csrSortedRowPtrA: const int *
      csrSortedColIndA: const int *
      descrC: const cusparseMatDescr_t
      bsrSortedValC: cuDoubleComplex *
      bsrSortedRowPtrC: int *
      bsrSortedColIndC: int *
      rowBlockDim: int
      colBlockDim: int
      pBuffer: void *
  cusparseZcsr2gebsr_bufferSize:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      dirA: cusparseDirection_t
      m: int
      n: int
      descrA: const cusparseMatDescr_t
      csrSortedValA: const cuDoubleComplex *
      csrSortedRowPtrA: const int *
      csrSortedColIndA: const int *
      rowBlockDim: int
      colBlockDim: int
      pBufferSizeInBytes: int *
  cusparseZcsr2gebsr_bufferSizeExt:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      dirA: cusparseDirection_t
      m: int
      n: int
      descrA: const cusparseMatDescr_t
      csrSortedValA: const cuDoubleComplex *
      csrSortedRowPtrA: const int *
      csrSortedColIndA: const int *
      rowBlockDim: int
      colBlockDim: int
      pBufferSize: size_t *
  cusparseZcsrcolor:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      m: int
      nnz: int
      descrA: const cusparseMatDescr_t
      csrSortedValA: const cuDoubleComplex *
      csrSortedRowPtrA: const int *
      csrSortedColIndA: const int *
      fractionToColor: const double *
      ncolors: int *
      coloring: int *
      reordering: int *
      info: const cusparseColorInfo_t
  cusparseZcsrgeam2:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      m: int
      n: int
      alpha: const cuDoubleComplex *
      descrA: const cusparseMatDescr_t
      nnzA: int
      csrSortedValA: const cuDoubleComplex *
      csrSortedRowPtrA: const int *
      csrSortedColIndA: const int *
      beta: const cuDoubleComplex *
      descrB: const cusparseMatDescr_t
      nnzB: int
      csrSortedValB: const cuDoubleComplex *
      csrSortedRowPtrB: const int *
      csrSortedColIndB: const int *
      descrC: const cusparseMatDescr_t
      csrSortedValC: cuDoubleComplex *
      csrSortedRowPtrC: int *
      csrSortedColIndC: int *
      pBuffer: void *
  cusparseZcsrgeam2_bufferSizeExt:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      m: int
      n: int
      alpha: const cuDoubleComplex *
      descrA: const cusparseMatDescr_t
      nnzA: int
      csrSortedValA: const cuDoubleComplex *
      csrSortedRowPtrA: const int *
      csrSortedColIndA: const int *
      beta: const cuDoubleComplex *
      descrB: const cusparseMatDescr_t
      nnzB: int
      csrSortedValB: const cuDoubleComplex *
      csrSortedRowPtrB: const int *
      csrSortedColIndB: const int *
      descrC: const cusparseMatDescr_t
      csrSortedValC: const cuDoubleComplex *
      csrSortedRowPtrC: const int *
      csrSortedColIndC: const int *
      pBufferSizeInBytes: size_t *
  cusparseZcsric02:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      m: int
      nnz: int
      descrA: const cusparseMatDescr_t
      csrSortedValA_valM: cuDoubleComplex *
      csrSortedRowPtrA: const int *
      csrSortedColIndA: const int *
      info: csric02Info_t
      policy: cusparseSolvePolicy_t
      pBuffer: void *
  cusparseZcsric02_analysis:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      m: int
      nnz: int
      descrA: const cusparseMatDescr_t
      csrSortedValA: const cuDoubleComplex *
      csrSortedRowPtrA: const int *
      csrSortedColIndA: const int *
      info: csric02Info_t
      policy: cusparseSolvePolicy_t
      pBuffer: void *
  cusparseZcsric02_bufferSize:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      m: int
      nnz: int
      descrA: const cusparseMatDescr_t
      csrSortedValA: cuDoubleComplex *
      csrSortedRowPtrA: const int *
      csrSortedColIndA: const int *
      info: csric02Info_t
      pBufferSizeInBytes: int *
  cusparseZcsric02_bufferSizeExt:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      m: int
      nnz: int
      descrA: const cusparseMatDescr_t
      csrSortedVal: cuDoubleComplex *
      csrSortedRowPtr: const int *
      csrSortedColInd: const int *
      info: csric02Info_t
      pBufferSize: size_t *
  cusparseZcsrilu02:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      m: int
      nnz: int
      descrA: const cusparseMatDescr_t
      csrSortedValA_valM: cuDoubleComplex *
      csrSortedRowPtrA: const int *
      csrSortedColIndA: const int *
      info: csrilu02Info_t
      policy: cusparseSolvePolicy_t
      pBuffer: void *
  cusparseZcsrilu02_analysis:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      m: int
      nnz: int
      descrA: const cusparseMatDescr_t
      csrSortedValA: const cuDoubleComplex *
      csrSortedRowPtrA: const int *
      csrSortedColIndA: const int *
      info: csrilu02Info_t
      policy: cusparseSolvePolicy_t
      pBuffer: void *
  cusparseZcsrilu02_bufferSize:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      m: int
      nnz: int
      descrA: const cusparseMatDescr_t
      csrSortedValA: cuDoubleComplex *
      csrSortedRowPtrA: const int *
      csrSortedColIndA: const int *
      info: csrilu02Info_t
      pBufferSizeInBytes: int *
  cusparseZcsrilu02_bufferSizeExt:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      m: int
      nnz: int
      descrA: const cusparseMatDescr_t
      csrSortedVal: cuDoubleComplex *
      csrSortedRowPtr: const int *
      csrSortedColInd: const int *
      info: csrilu02Info_t
      pBufferSize: size_t *
  cusparseZcsrilu02_numericBoost:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      info: csrilu02Info_t
      enable_boost: int
      tol: double *
      boost_val: cuDoubleComplex *
  cusparseZcsru2csr:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      m: int
      n: int
      nnz: int
      descrA: const cusparseMatDescr_t
      csrVal: cuDoubleComplex *
      csrRowPtr: const int *
      csrColInd: int *
      info: csru2csrInfo_t
      pBuffer: void *
  cusparseZcsru2csr_bufferSizeExt:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      m: int
      n: int
      nnz: int
      csrVal: cuDoubleComplex *
      csrRowPtr: const int *
      csrColInd: int *
      info: csru2csrInfo_t
      pBufferSizeInBytes: size_t *
  cusparseZgebsr2csr:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      dirA: cusparseDirection_t
      mb: int
      nb: int
      descrA: const cusparseMatDescr_t
      bsrSortedValA: const cuDoubleComplex *
      bsrSortedRowPtrA: const int *
      bsrSortedColIndA: const int *
      rowBlockDim: int
      colBlockDim: int
      descrC: const cusparseMatDescr_t
      csrSortedValC: cuDoubleComplex *
      csrSortedRowPtrC: int *
      csrSortedColIndC: int *
  cusparseZgebsr2gebsc:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      mb: int
      nb: int
      nnzb: int
      bsrSortedVal: const cuDoubleComplex *
      bsrSortedRowPtr: const int *
      bsrSortedColInd: const int *
      rowBlockDim: int
      colBlockDim: int
      bscVal: cuDoubleComplex *
      bscRowInd: int *
      bscColPtr: int *
      copyValues: cusparseAction_t
      idxBase: cusparseIndexBase_t
      pBuffer: void *
  cusparseZgebsr2gebsc_bufferSize:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      mb: int
      nb: int
      nnzb: int
      bsrSortedVal: const cuDoubleComplex *
      bsrSortedRowPtr: const int *
      bsrSortedColInd: const int *
      rowBlockDim: int
      colBlockDim: int
      pBufferSizeInBytes: int *
  cusparseZgebsr2gebsc_bufferSizeExt:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      mb: int
      nb: int
      nnzb: int
      bsrSortedVal: const cuDoubleComplex *
      bsrSortedRowPtr: const int *
      bsrSortedColInd: const int *
      rowBlockDim: int
      colBlockDim: int
      pBufferSize: size_t *
  cusparseZgebsr2gebsr:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      dirA: cusparseDirection_t
      mb: int
      nb: int
      nnzb: int
      descrA: const cusparseMatDescr_t
      bsrSortedValA: const cuDoubleComplex *
      bsrSortedRowPtrA: const int *
      bsrSortedColIndA: const int *
      rowBlockDimA: int
      colBlockDimA: int
      descrC: const cusparseMatDescr_t
      bsrSortedValC: cuDoubleComplex *
      bsrSortedRowPtrC: int *
      bsrSortedColIndC: int *
      rowBlockDimC: int
      colBlockDimC: int
      pBuffer: void *
  cusparseZgebsr2gebsr_bufferSize:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      dirA: cusparseDirection_t
      mb: int
      nb: int
      nnzb: int
      descrA: const cusparseMatDescr_t
      bsrSortedValA: const cuDoubleComplex *
      bsrSortedRowPtrA: const int *
      bsrSortedColIndA: const int *
      rowBlockDimA: int
      colBlockDimA: int
      rowBlockDimC: int
      colBlockDimC: int
      pBufferSizeInBytes: int *
  cusparseZgebsr2gebsr_bufferSizeExt:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      dirA: cusparseDirection_t
      mb: int
      nb: int
      nnzb: int
      descrA: const cusparseMatDescr_t
      bsrSortedValA: const cuDoubleComplex *
      bsrSortedRowPtrA: const int *
      bsrSortedColIndA: const int *
      rowBlockDimA: int
      colBlockDimA: int
      rowBlockDimC: int
      colBlockDimC: int
      pBufferSize: size_t *
  cusparseZgemvi:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      transA: cusparseOperation_t
      m: int
      n: int
      alpha: const cuDoubleComplex *
      A: const cuDoubleComplex *
      lda: int
      nnz: int
      xVal: const cuDoubleComplex *
      xInd: const int *
      beta: const cuDoubleComplex *
      y: cuDoubleComplex *
      idxBase: cusparseIndexBase_t
      pBuffer: void *
  cusparseZgemvi_bufferSize:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      transA: cusparseOperation_t
      m: int
      n: int
      nnz: int
      pBufferSize: int *
  cusparseZgpsvInterleavedBatch:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      algo: int
      m: int
      ds: cuDoubleComplex *
      dl: cuDoubleComplex *
      d: cuDoubleComplex *
      du: cuDoubleComplex *
      dw: cuDoubleComplex *
      x: cuDoubleComplex *
      batchCount: int
      pBuffer: void *
  cusparseZgpsvInterleavedBatch_bufferSizeExt:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      algo: int
      m: int
      ds: const cuDoubleComplex *
      dl: const cuDoubleComplex *
      d: const cuDoubleComplex *
      du: const cuDoubleComplex *
      dw: const cuDoubleComplex *
      x: const cuDoubleComplex *
      batchCount: int
      pBufferSizeInBytes: size_t *
  cusparseZgtsv2:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      m: int
      n: int
      dl: const cuDoubleComplex *
      d: const cuDoubleComplex *
      du: const cuDoubleComplex *
      B: cuDoubleComplex *
      ldb: int
      pBuffer: void *
  cusparseZgtsv2StridedBatch:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      m: int
      dl: const cuDoubleComplex *
      d: const cuDoubleComplex *
      du: const cuDoubleComplex *
      x: cuDoubleComplex *
      batchCount: int
      batchStride: int
      pBuffer: void *
  cusparseZgtsv2StridedBatch_bufferSizeExt:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      m: int
      dl: const cuDoubleComplex *
      d: const cuDoubleComplex *
      du: const cuDoubleComplex *
      x: const cuDoubleComplex *
      batchCount: int
      batchStride: int
      bufferSizeInBytes: size_t *
  cusparseZgtsv2_bufferSizeExt:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      m: int
      n: int
      dl: const cuDoubleComplex *
      d: const cuDoubleComplex *
      du: const cuDoubleComplex *
      B: const cuDoubleComplex *
      ldb: int
      bufferSizeInBytes: size_t *
  cusparseZgtsv2_nopivot:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      m: int
      n: int
      dl: const cuDoubleComplex *
      d: const cuDoubleComplex *
      du: const cuDoubleComplex *
      B: cuDoubleComplex *
      ldb: int
      pBuffer: void *
  cusparseZgtsv2_nopivot_bufferSizeExt:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      m: int
      n: int
      dl: const cuDoubleComplex *
      d: const cuDoubleComplex *
      du: const cuDoubleComplex *
      B: const cuDoubleComplex *
      ldb: int
      bufferSizeInBytes: size_t *
  cusparseZgtsvInterleavedBatch:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      algo: int
      m: int
      dl: cuDoubleComplex *
      d: cuDoubleComplex *
      du: cuDoubleComplex *
      x: cuDoubleComplex *
      batchCount: int
      pBuffer: void *
  cusparseZgtsvInterleavedBatch_bufferSizeExt:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      algo: int
      m: int
      dl: const cuDoubleComplex *
      d: const cuDoubleComplex *
      du: const cuDoubleComplex *
      x: const cuDoubleComplex *
      batchCount: int
      pBufferSizeInBytes: size_t *
  cusparseZnnz:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      dirA: cusparseDirection_t
      m: int
      n: int
      descrA: const cusparseMatDescr_t
      A: const cuDoubleComplex *
      lda: int
      nnzPerRowCol: int *
      nnzTotalDevHostPtr: int *
  cusparseZnnz_compress:
    result: cusparseStatus_t
    parameters:
      handle: cusparseHandle_t
      m: int
      descr: const cusparseMatDescr_t
      csrSortedValA: const cuDoubleComplex *
      csrSortedRowPtrA: const int *
      nnzPerRow: int *
      nnzC: int *
      tol: cuDoubleComplex
...
