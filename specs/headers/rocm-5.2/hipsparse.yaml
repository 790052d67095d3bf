format: 1
base: "5abb57a8d85f18d4"
library: hipsparse
release: "2.3.2"
enums:
  hipsparseOrder_t:
    spelling: hipsparseOrder_t
    members:
      HIPSPARSE_ORDER_ROW: 0
      HIPSPARSE_ORDER_COLUMN: 1
  hipsparseSpGEMMAlg_t:
    spelling: hipsparseSpGEMMAlg_t
    members:
      HIPSPARSE_SPGEMM_DEFAULT: 0
      HIPSPARSE_SPGEMM_CSR_ALG_NONDETERMINISTIC: 1
      HIPSPARSE_SPGEMM_CSR_ALG_DETERMINISTIC: 2
  hipsparseSpMMAlg_t:
    spelling: hipsparseSpMMAlg_t
    members:
      HIPSPARSE_MM_ALG_DEFAULT: 0
      HIPSPARSE_COOMM_ALG1: 1
      HIPSPARSE_COOMM_ALG2: 2
      HIPSPARSE_COOMM_ALG3: 3
      HIPSPARSE_CSRMM_ALG1: 4
      HIPSPARSE_SPMM_ALG_DEFAULT: 5
      HIPSPARSE_SPMM_COO_ALG1: 6
      HIPSPARSE_SPMM_COO_ALG2: 7
      HIPSPARSE_SPMM_COO_ALG3: 8
      HIPSPARSE_SPMM_COO_ALG4: 9
      HIPSPARSE_SPMM_CSR_ALG1: 10
      HIPSPARSE_SPMM_CSR_ALG2: 11
      HIPSPARSE_SPMM_BLOCKED_ELL_ALG1: 12
      HIPSPARSE_SPMM_CSR_ALG3: 13
  hipsparseSpMVAlg_t:
    spelling: hipsparseSpMVAlg_t
    members:
      HIPSPARSE_MV_ALG_DEFAULT: 0
      HIPSPARSE_COOMV_ALG: 1
      HIPSPARSE_CSRMV_ALG1: 2
      HIPSPARSE_CSRMV_ALG2: 3
      HIPSPARSE_SPMV_ALG_DEFAULT: 4
      HIPSPARSE_SPMV_COO_ALG1: 5
      HIPSPARSE_SPMV_COO_ALG2: 6
      HIPSPARSE_SPMV_CSR_ALG1: 7
      HIPSPARSE_SPMV_CSR_ALG2: 8
typedefs:
  hipsparseSpMatDescr_t: {type: void *}
functions:
  hipsparseAxpby:
    result: hipsparseStatus_t
    parameters:
      handle: hipsparseHandle_t
      alpha: const void *
      vecX: hipsparseSpVecDescr_t
      beta: const void *
      vecY: hipsparseDnVecDescr_t
  hipsparseCbsrsv2_bufferSizeExt:
    result: hipsparseStatus_t
    parameters:
      handle: hipsparseHandle_t
      dirA: hipsparseDirection_t
      transA: hipsparseOperation_t
      mb: int
      nnzb: int
      descrA: const hipsparseMatDescr_t
      bsrSortedValA: hipComplex *
      bsrSortedRowPtrA: const int *
      bsrSortedColIndA: const int *
      blockDim: int
      info: bsrsv2Info_t
      pBufferSize: size_t *
  hipsparseCcsc2dense:
    result: hipsparseStatus_t
    parameters:
      handle: hipsparseHandle_t
      m: int
      n: int
      descr: const hipsparseMatDescr_t
      csc_val: const hipComplex *
      csc_row_ind: const int *
      csc_col_ptr: const int *
      A: hipComplex *
      ld: int
  hipsparseCcsr2dense:
    result: hipsparseStatus_t
    parameters:
      handle: hipsparseHandle_t
      m: int
      n: int
      descr: const hipsparseMatDescr_t
      csr_val: const hipComplex *
      csr_row_ptr: const int *
      csr_col_ind: const int *
      A: hipComplex *
      ld: int
  hipsparseCcsr2gebsr:
    result: hipsparseStatus_t
    parameters:
      handle: hipsparseHandle_t
      dir: hipsparseDirection_t
      m: int
      n: int
      csr_descr: const hipsparseMatDescr_t
      csr_val: const hipComplex *
      csr_row_ptr: const int *
      csr_col_ind: const int *
      bsr_descr: const hipsparseMatDescr_t
      bsr_val: hipComplex *
      bsr_row_ptr: int *
      bsr_col_ind: int *
      row_block_dim: int
      col_block_dim: int
      p_buffer: void *
  hipsparseCcsr2gebsr_bufferSize:
    result: hipsparseStatus_t
    parameters:
      handle: hipsparseHandle_t
      dir: hipsparseDirection_t
      m: int
      n: int
      csr_descr: const hipsparseMatDescr_t
      csr_val: const hipComplex *
      csr_row_ptr: const int *
      csr_col_ind: const int *
      row_block_dim: int
      col_block_dim: int
      p_buffer_size: size_t *
  hipsparseCcsric02_bufferSizeExt:
    result: hipsparseStatus_t
    parameters:
      handle: hipsparseHandle_t
      m: int
      nnz: int
      descrA: const hipsparseMatDescr_t
      csrSortedValA: hipComplex *
      csrSortedRowPtrA: const int *
      csrSortedColIndA: const int *
      info: csric02Info_t
      pBufferSize: size_t *
  hipsparseCcsrilu02_bufferSizeExt:
    result: hipsparseStatus_t
    parameters:
      handle: hipsparseHandle_t
      m: int
      nnz: int
      descrA: const hipsparseMatDescr_t
      csrSortedValA: hipComplex *
      csrSortedRowPtrA: const int *
      csrSortedColIndA: const int *
      info: csrilu02Info_t
      pBufferSize: size_t *
  hipsparseCcsrsm2_bufferSizeExt:
    result: hipsparseStatus_t
    parameters:
      handle: hipsparseHandle_t
      algo: int
      transA: hipsparseOperation_t
      transB: hipsparseOperation_t
      m: int
      nrhs: int
      nnz: int
      alpha: const hipComplex *
      descrA: const hipsparseMatDescr_t
      csrSortedValA: const hipComplex *
      csrSortedRowPtrA: const int *
      csrSortedColIndA: const int *
      B: const hipComplex *
      ldb: int
      info: csrsm2Info_t
      policy: hipsparseSolvePolicy_t
      pBufferSize: size_t *
  hipsparseCcsrsv2_bufferSizeExt:
    result: hipsparseStatus_t
    parameters:
      handle: hipsparseHandle_t
      transA: hipsparseOperation_t
      m: int
      nnz: int
      descrA: const hipsparseMatDescr_t
      csrSortedValA: hipComplex *
      csrSortedRowPtrA: const int *
      csrSortedColIndA: const int *
      info: csrsv2Info_t
      pBufferSize: size_t *
  hipsparseCdense2csc:
    result: hipsparseStatus_t
    parameters:
      handle: hipsparseHandle_t
      m: int
      n: int
      descr: const hipsparseMatDescr_t
      A: const hipComplex *
      ld: int
      nnz_per_columns: const int *
      csc_val: hipComplex *
      csc_row_ind: int *
      csc_col_ptr: int *
  hipsparseCdense2csr:
    result: hipsparseStatus_t
    parameters:
      handle: hipsparseHandle_t
      m: int
      n: int
      descr: const hipsparseMatDescr_t
      A: const hipComplex *
      ld: int
      nnz_per_rows: const int *
      csr_val: hipComplex *
      csr_row_ptr: int *
      csr_col_ind: int *
  hipsparseCgebsr2gebsc:
    result: hipsparseStatus_t
    parameters:
      handle: hipsparseHandle_t
      mb: int
      nb: int
      nnzb: int
      bsr_val: const hipComplex *
      bsr_row_ptr: const int *
      bsr_col_ind: const int *
      row_block_dim: int
      col_block_dim: int
      bsc_val: hipComplex *
      bsc_row_ind: int *
      bsc_col_ptr: int *
      copy_values: hipsparseAction_t
      idx_base: hipsparseIndexBase_t
      temp_buffer: void *
  hipsparseCgebsr2gebsc_bufferSize:
    result: hipsparseStatus_t
    parameters:
      handle: hipsparseHandle_t
      mb: int
      nb: int
      nnzb: int
      bsr_val: const hipComplex *
      bsr_row_ptr: const int *
      bsr_col_ind: const int *
      row_block_dim: int
      col_block_dim: int
      p_buffer_size: size_t *
  hipsparseCgebsr2gebsr_bufferSize:
    result: hipsparseStatus_t
    parameters:
      handle: hipsparseHandle_t
      dirA: hipsparseDirection_t
      mb: int
      nb: int
      nnzb: int
      descrA: const hipsparseMatDescr_t
      bsrValA: const hipComplex *
      bsrRowPtrA: const int *
      bsrColIndA: const int *
      rowBlockDimA: int
      colBlockDimA: int
      rowBlockDimC: int
      colBlockDimC: int
      bufferSize: int *
  hipsparseCgemvi_bufferSize:
    result: hipsparseStatus_t
    parameters:
      handle: hipsparseHandle_t
      transA: hipsparseOperation_t
      m: int
      n: int
      nnz: int
      pBufferSize: int *
  hipsparseDbsrsv2_bufferSizeExt:
    result: hipsparseStatus_t
    parameters:
      handle: hipsparseHandle_t
      dirA: hipsparseDirection_t
      transA: hipsparseOperation_t
      mb: int
      nnzb: int
      descrA: const hipsparseMatDescr_t
      bsrSortedValA: double *
      bsrSortedRowPtrA: const int *
      bsrSortedColIndA: const int *
      blockDim: int
      info: bsrsv2Info_t
      pBufferSize: size_t *
  hipsparseDcsc2dense:
    result: hipsparseStatus_t
    parameters:
      handle: hipsparseHandle_t
      m: int
      n: int
      descr: const hipsparseMatDescr_t
      csc_val: const double *
      csc_row_ind: const int *
      csc_col_ptr: const int *
      A: double *
      ld: int
  hipsparseDcsr2dense:
    result: hipsparseStatus_t
    parameters:
      handle: hipsparseHandle_t
      m: int
      n: int
      descr: const hipsparseMatDescr_t
      csr_val: const double *
      csr_row_ptr: const int *
      csr_col_ind: const int *
      A: double *
      ld: int
  hipsparseDcsr2gebsr:
    result: hipsparseStatus_t
    parameters:
      handle: hipsparseHandle_t
      dir: hipsparseDirection_t
      m: int
      n: int
      csr_descr: const hipsparseMatDescr_t
      csr_val: const double *
      csr_row_ptr: const int *
      csr_col_ind: const int *
      bsr_descr: const hipsparseMatDescr_t
      bsr_val: double *
      bsr_row_ptr: int *
      bsr_col_ind: int *
      row_block_dim: int
      col_block_dim: int
      p_buffer: void *
  hipsparseDcsr2gebsr_bufferSize:
    result: hipsparseStatus_t
    parameters:
      handle: hipsparseHandle_t
      dir: hipsparseDirection_t
      m: int
      n: int
      csr_descr: const hipsparseMatDescr_t
      csr_val: const double *
      csr_row_ptr: const int *
      csr_col_ind: const int *
      row_block_dim: int
      col_block_dim: int
      p_buffer_size: size_t *
  hipsparseDcsric02_bufferSizeExt:
    result: hipsparseStatus_t
    parameters:
      handle: hipsparseHandle_t
      m: int
      nnz: int
      descrA: const hipsparseMatDescr_t
      csrSortedValA: double *
      csrSortedRowPtrA: const int *
      csrSortedColIndA: const int *
      info: csric02Info_t
      pBufferSize: size_t *
  hipsparseDcsrilu02_bufferSizeExt:
    result: hipsparseStatus_t
    parameters:
      handle: hipsparseHandle_t
      m: int
      nnz: int
      descrA: const hipsparseMatDescr_t
      csrSortedValA: double *
      csrSortedRowPtrA: const int *
      csrSortedColIndA: const int *
      info: csrilu02Info_t
      pBufferSize: size_t *
  hipsparseDcsrsm2_bufferSizeExt:
    result: hipsparseStatus_t
    parameters:
      handle: hipsparseHandle_t
      algo: int
      transA: hipsparseOperation_t
      transB: hipsparseOperation_t
      m: int
      nrhs: int
      nnz: int
      alpha: const double *
      descrA: const hipsparseMatDescr_t
      csrSortedValA: const double *
      csrSortedRowPtrA: const int *
      csrSortedColIndA: const int *
      B: const double *
      ldb: int
      info: csrsm2Info_t
      policy: hipsparseSolvePolicy_t
      pBufferSize: size_t *
  hipsparseDcsrsv2_bufferSizeExt:
    result: hipsparseStatus_t
    parameters:
      handle: hipsparseHandle_t
      transA: hipsparseOperation_t
      m: int
      nnz: int
      descrA: const hipsparseMatDescr_t
      csrSortedValA: double *
      csrSortedRowPtrA: const int *
      csrSortedColIndA: const int *
      info: csrsv2Info_t
      pBufferSize: size_t *
  hipsparseDdense2csc:
    result: hipsparseStatus_t
    parameters:
      handle: hipsparseHandle_t
      m: int
      n: int
      descr: const hipsparseMatDescr_t
      A: const double *
      ld: int
      nnz_per_columns: const int *
      csc_val: double *
      csc_row_ind: int *
      csc_col_ptr: int *
  hipsparseDdense2csr:
    result: hipsparseStatus_t
    parameters:
      handle: hipsparseHandle_t
      m: int
      n: int
      descr: const hipsparseMatDescr_t
      A: const double *
      ld: int
      nnz_per_rows: const int *
      csr_val: double *
      csr_row_ptr: int *
      csr_col_ind: int *
  hipsparseDenseToSparse_analysis:
    result: hipsparseStatus_t
    parameters:
      handle: hipsparseHandle_t
      matA: hipsparseDnMatDescr_t
      matB: hipsparseSpMatDescr_t
      alg: hipsparseDenseToSparseAlg_t
      externalBuffer: void *
  hipsparseDenseToSparse_bufferSize:
    result: hipsparseStatus_t
    parameters:
      handle: hipsparseHandle_t
      matA: hipsparseDnMatDescr_t
      matB: hipsparseSpMatDescr_t
      alg: hipsparseDenseToSparseAlg_t
      bufferSize: size_t *
  hipsparseDenseToSparse_convert:
    result: hipsparseStatus_t
    parameters:
      handle: hipsparseHandle_t
      matA: hipsparseDnMatDescr_t
      matB: hipsparseSpMatDescr_t
      alg: hipsparseDenseToSparseAlg_t
      externalBuffer: void *
  hipsparseDestroyDnMat:
    result: hipsparseStatus_t
    parameters:
      dnMatDescr: hipsparseDnMatDescr_t
  hipsparseDestroyDnVec:
    result: hipsparseStatus_t
    parameters:
      dnVecDescr: hipsparseDnVecDescr_t
  hipsparseDestroySpMat:
    result: hipsparseStatus_t
    parameters:
      spMatDescr: hipsparseSpMatDescr_t
  hipsparseDestroySpVec:
    result: hipsparseStatus_t
    parameters:
      spVecDescr: hipsparseSpVecDescr_t
  hipsparseDgebsr2gebsc:
    result: hipsparseStatus_t
    parameters:
      handle: hipsparseHandle_t
      mb: int
      nb: int
      nnzb: int
      bsr_val: const double *
      bsr_row_ptr: const int *
      bsr_col_ind: const int *
      row_block_dim: int
      col_block_dim: int
      bsc_val: double *
      bsc_row_ind: int *
      bsc_col_ptr: int *
      copy_values: hipsparseAction_t
      idx_base: hipsparseIndexBase_t
      temp_buffer: void *
  hipsparseDgebsr2gebsc_bufferSize:
    result: hipsparseStatus_t
    parameters:
      handle: hipsparseHandle_t
      mb: int
      nb: int
      nnzb: int
      bsr_val: const double *
      bsr_row_ptr: const int *
      bsr_col_ind: const int *
      row_block_dim: int
      col_block_dim: int
      p_buffer_size: size_t *
  hipsparseDgebsr2gebsr_bufferSize:
    result: hipsparseStatus_t
    parameters:
      handle: hipsparseHandle_t
      dirA: hipsparseDirection_t
      mb: int
      nb: int
      nnzb: int
      descrA: const hipsparseMatDescr_t
      bsrValA: const double *
      bsrRowPtrA: const int *
      bsrColIndA: const int *
      rowBlockDimA: int
      colBlockDimA: int
      rowBlockDimC: int
      colBlockDimC: int
      bufferSize: int *
  hipsparseDgemvi_bufferSize:
    result: hipsparseStatus_t
    parameters:
      handle: hipsparseHandle_t
      transA: hipsparseOperation_t
      m: int
      n: int
      nnz: int
      pBufferSize: int *
  hipsparseDgtsv2_bufferSizeExt:
    result: hipsparseStatus_t
    parameters:
      handle: hipsparseHandle_t
      m: int
      n: int
      dl: const double *
      d: const double *
      du: const double *
      B: const double *
      db: int
      pBufferSizeInBytes: size_t *
  hipsparseDgtsv2_nopivot_bufferSizeExt:
    result: hipsparseStatus_t
    parameters:
      handle: hipsparseHandle_t
      m: int
      n: int
      dl: const double *
      d: const double *
      du: const double *
      B: const double *
      db: int
      pBufferSizeInBytes: size_t *
  hipsparseDnMatGetStridedBatch:
    result: hipsparseStatus_t
    parameters:
      dnMatDescr: hipsparseDnMatDescr_t
      batchCount: int *
      batchStride: int64_t *
  hipsparseDpruneCsr2csrByPercentage_bufferSize:
    result: hipsparseStatus_t
    parameters:
      handle: hipsparseHandle_t
      m: int
      n: int
      nnzA: int
      descrA: const hipsparseMatDescr_t
      csrValA: const double *
      csrRowPtrA: const int *
      csrColIndA: const int *
      percentage: double
      descrC: const hipsparseMatDescr_t
      csrValC: const double *
      csrRowPtrC: const int *
      csrColIndC: const int *
      info: pruneInfo_t
      bufferSize: size_t *
  hipsparseDpruneCsr2csrByPercentage_bufferSizeExt:
    result: hipsparseStatus_t
    parameters:
      handle: hipsparseHandle_t
      m: int
      n: int
      nnzA: int
      descrA: const hipsparseMatDescr_t
      csrValA: const double *
      csrRowPtrA: const int *
      csrColIndA: const int *
      percentage: double
      descrC: const hipsparseMatDescr_t
      csrValC: const double *
      csrRowPtrC: const int *
      csrColIndC: const int *
      info: pruneInfo_t
      bufferSize: size_t *
  hipsparseDpruneCsr2csr_bufferSize:
    result: hipsparseStatus_t
    parameters:
      handle: hipsparseHandle_t
      m: int
      n: int
      nnzA: int
      descrA: const hipsparseMatDescr_t
      csrValA: const double *
      csrRowPtrA: const int *
      csrColIndA: const int *
      threshold: const double *
      descrC: const hipsparseMatDescr_t
      csrValC: const double *
      csrRowPtrC: const int *
      csrColIndC: const int *
      bufferSize: size_t *
  hipsparseDpruneCsr2csr_bufferSizeExt:
    result: hipsparseStatus_t
    parameters:
      handle: hipsparseHandle_t
      m: int
      n: int
      nnzA: int
      descrA: const hipsparseMatDescr_t
      csrValA: const double *
      csrRowPtrA: const int *
      csrColIndA: const int *
      threshold: const double *
      descrC: const hipsparseMatDescr_t
      csrValC: const double *
      csrRowPtrC: const int *
      csrColIndC: const int *
      bufferSize: size_t *
  hipsparseDpruneDense2csrByPercentage_bufferSize:
    result: hipsparseStatus_t
    parameters:
      handle: hipsparseHandle_t
      m: int
      n: int
      A: const double *
      lda: int
      percentage: double
      descr: const hipsparseMatDescr_t
      csrVal: const double *
      csrRowPtr: const int *
      csrColInd: const int *
      info: pruneInfo_t
      bufferSize: size_t *
  hipsparseDpruneDense2csrByPercentage_bufferSizeExt:
    result: hipsparseStatus_t
    parameters:
      handle: hipsparseHandle_t
      m: int
      n: int
      A: const double *
      lda: int
      percentage: double
      descr: const hipsparseMatDescr_t
      csrVal: const double *
      csrRowPtr: const int *
      csrColInd: const int *
      info: pruneInfo_t
      bufferSize: size_t *
  hipsparseDpruneDense2csr_bufferSize:
    result: hipsparseStatus_t
    parameters:
      handle: hipsparseHandle_t
      m: int
      n: int
      A: const double *
      lda: int
      threshold: const double *
      descr: const hipsparseMatDescr_t
      csrVal: const double *
      csrRowPtr: const int *
      csrColInd: const int *
      bufferSize: size_t *
  hipsparseDpruneDense2csr_bufferSizeExt:
    result: hipsparseStatus_t
    parameters:
      handle: hipsparseHandle_t
      m: int
      n: int
      A: const double *
      lda: int
      threshold: const double *
      descr: const hipsparseMatDescr_t
      csrVal: const double *
      csrRowPtr: const int *
      csrColInd: const int *
      bufferSize: size_t *
  hipsparseGather:
    result: hipsparseStatus_t
    parameters:
      handle: hipsparseHandle_t
      vecY: hipsparseDnVecDescr_t
      vecX: hipsparseSpVecDescr_t
  hipsparseSDDMM:
    result: hipsparseStatus_t
    parameters:
      handle: hipsparseHandle_t
      opA: hipsparseOperation_t
      opB: hipsparseOperation_t
      alpha: const void *
      A: const hipsparseDnMatDescr_t
      B: const hipsparseDnMatDescr_t
      beta: const void *
      C: hipsparseSpMatDescr_t
      computeType: hipDataType
      alg: hipsparseSDDMMAlg_t
      tempBuffer: void *
  hipsparseSDDMM_bufferSize:
    result: hipsparseStatus_t
    parameters:
      handle: hipsparseHandle_t
      opA: hipsparseOperation_t
      opB: hipsparseOperation_t
      alpha: const void *
      A: const hipsparseDnMatDescr_t
      B: const hipsparseDnMatDescr_t
      beta: const void *
      C: hipsparseSpMatDescr_t
      computeType: hipDataType
      alg: hipsparseSDDMMAlg_t
      bufferSize: size_t *
  hipsparseSDDMM_preprocess:
    result: hipsparseStatus_t
    parameters:
      handle: hipsparseHandle_t
      opA: hipsparseOperation_t
      opB: hipsparseOperation_t
      alpha: const void *
      A: const hipsparseDnMatDescr_t
      B: const hipsparseDnMatDescr_t
      beta: const void *
      C: hipsparseSpMatDescr_t
      computeType: hipDataType
      alg: hipsparseSDDMMAlg_t
      tempBuffer: void *
  hipsparseSbsrsv2_bufferSizeExt:
    result: hipsparseStatus_t
    parameters:
      handle: hipsparseHandle_t
      dirA: hipsparseDirection_t
      transA: hipsparseOperation_t
      mb: int
      nnzb: int
      descrA: const hipsparseMatDescr_t
      bsrSortedValA: float *
      bsrSortedRowPtrA: const int *
      bsrSortedColIndA: const int *
      blockDim: int
      info: bsrsv2Info_t
      pBufferSize: size_t *
  hipsparseScatter:
    result: hipsparseStatus_t
    parameters:
      handle: hipsparseHandle_t
      vecX: hipsparseSpVecDescr_t
      vecY: hipsparseDnVecDescr_t
  hipsparseScsc2dense:
    result: hipsparseStatus_t
    parameters:
      handle: hipsparseHandle_t
      m: int
      n: int
      descr: const hipsparseMatDescr_t
      csc_val: const float *
      csc_row_ind: const int *
      csc_col_ptr: const int *
      A: float *
      ld: int
  hipsparseScsr2dense:
    result: hipsparseStatus_t
    parameters:
      handle: hipsparseHandle_t
      m: int
      n: int
      descr: const hipsparseMatDescr_t
      csr_val: const float *
      csr_row_ptr: const int *
      csr_col_ind: const int *
      A: float *
      ld: int
  hipsparseScsr2gebsr:
    result: hipsparseStatus_t
    parameters:
      handle: hipsparseHandle_t
      dir: hipsparseDirection_t
      m: int
      n: int
      csr_descr: const hipsparseMatDescr_t
      csr_val: const float *
      csr_row_ptr: const int *
      csr_col_ind: const int *
      bsr_descr: const hipsparseMatDescr_t
      bsr_val: float *
      bsr_row_ptr: int *
      bsr_col_ind: int *
      row_block_dim: int
      col_block_dim: int
      p_buffer: void *
  hipsparseScsr2gebsr_bufferSize:
    result: hipsparseStatus_t
    parameters:
      handle: hipsparseHandle_t
      dir: hipsparseDirection_t
      m: int
      n: int
      csr_descr: const hipsparseMatDescr_t
      csr_val: const float *
      csr_row_ptr: const int *
      csr_col_ind: const int *
      row_block_dim: int
      col_block_dim: int
      p_buffer_size: size_t *
  hipsparseScsric02_bufferSizeExt:
    result: hipsparseStatus_t
    parameters:
      handle: hipsparseHandle_t
      m: int
      nnz: int
      descrA: const hipsparseMatDescr_t
      csrSortedValA: float *
      csrSortedRowPtrA: const int *
      csrSortedColIndA: const int *
      info: csric02Info_t
      pBufferSize: size_t *
  hipsparseScsrilu02_bufferSizeExt:
    result: hipsparseStatus_t
    parameters:
      handle: hipsparseHandle_t
      m: int
      nnz: int
      descrA: const hipsparseMatDescr_t
      csrSortedValA: float *
      csrSortedRowPtrA: const int *
      csrSortedColIndA: const int *
      info: csrilu02Info_t
      pBufferSize: size_t *
  hipsparseScsrsm2_bufferSizeExt:
    result: hipsparseStatus_t
    parameters:
      handle: hipsparseHandle_t
      algo: int
      transA: hipsparseOperation_t
      transB: hipsparseOperation_t
      m: int
      nrhs: int
      nnz: int
      alpha: const float *
      descrA: const hipsparseMatDescr_t
      csrSortedValA: const float *
      csrSortedRowPtrA: const int *
      csrSortedColIndA: const int *
      B: const float *
      ldb: int
      info: csrsm2Info_t
      policy: hipsparseSolvePolicy_t
      pBufferSize: size_t *
  hipsparseScsrsv2_bufferSizeExt:
    result: hipsparseStatus_t
    parameters:
      handle: hipsparseHandle_t
      transA: hipsparseOperation_t
      m: int
      nnz: int
      descrA: const hipsparseMatDescr_t
      csrSortedValA: float *
      csrSortedRowPtrA: const int *
      csrSortedColIndA: const int *
      info: csrsv2Info_t
      pBufferSize: size_t *
  hipsparseSdense2csc:
    result: hipsparseStatus_t
    parameters:
      handle: hipsparseHandle_t
      m: int
      n: int
      descr: const hipsparseMatDescr_t
      A: const float *
      ld: int
      nnz_per_columns: const int *
      csc_val: float *
      csc_row_ind: int *
      csc_col_ptr: int *
  hipsparseSdense2csr:
    result: hipsparseStatus_t
    parameters:
      handle: hipsparseHandle_t
      m: int
      n: int
      descr: const hipsparseMatDescr_t
      A: const float *
      ld: int
      nnz_per_rows: const int *
      csr_val: float *
      csr_row_ptr: int *
      csr_col_ind: int *
  hipsparseSgebsr2gebsc:
    result: hipsparseStatus_t
    parameters:
      handle: hipsparseHandle_t
      mb: int
      nb: int
      nnzb: int
      bsr_val: const float *
      bsr_row_ptr: const int *
      bsr_col_ind: const int *
      row_block_dim: int
      col_block_dim: int
      bsc_val: float *
      bsc_row_ind: int *
      bsc_col_ptr: int *
      copy_values: hipsparseAction_t
      idx_base: hipsparseIndexBase_t
      temp_buffer: void *
  hipsparseSgebsr2gebsc_bufferSize:
    result: hipsparseStatus_t
    parameters:
      handle: hipsparseHandle_t
      mb: int
      nb: int
      nnzb: int
      bsr_val: const float *
      bsr_row_ptr: const int *
      bsr_col_ind: const int *
      row_block_dim: int
      col_block_dim: int
      p_buffer_size: size_t *
  hipsparseSgebsr2gebsr_bufferSize:
    result: hipsparseStatus_t
    parameters:
      handle: hipsparseHandle_t
      dirA: hipsparseDirection_t
      mb: int
      nb: int
      nnzb: int
      descrA: const hipsparseMatDescr_t
      bsrValA: const float *
      bsrRowPtrA: const int *
      bsrColIndA: const int *
      rowBlockDimA: int
      colBlockDimA: int
      rowBlockDimC: int
      colBlockDimC: int
      bufferSize: int *
  hipsparseSgemvi_bufferSize:
    result: hipsparseStatus_t
    parameters:
      handle: hipsparseHandle_t
      transA: hipsparseOperation_t
      m: int
      n: int
      nnz: int
      pBufferSize: int *
  hipsparseSpGEMM_compute:
    result: hipsparseStatus_t
    parameters:
      handle: hipsparseHandle_t
      opA: hipsparseOperation_t
      opB: hipsparseOperation_t
      alpha: const void *
      matA: hipsparseSpMatDescr_t
      matB: hipsparseSpMatDescr_t
      beta: const void *
      matC: hipsparseSpMatDescr_t
      computeType: hipDataType
      alg: hipsparseSpGEMMAlg_t
      spgemmDescr: hipsparseSpGEMMDescr_t
      bufferSize2: size_t *
      externalBuffer2: void *
  hipsparseSpGEMM_copy:
    result: hipsparseStatus_t
    parameters:
      handle: hipsparseHandle_t
      opA: hipsparseOperation_t
      opB: hipsparseOperation_t
      alpha: const void *
      matA: hipsparseSpMatDescr_t
      matB: hipsparseSpMatDescr_t
      beta: const void *
      matC: hipsparseSpMatDescr_t
      computeType: hipDataType
      alg: hipsparseSpGEMMAlg_t
      spgemmDescr: hipsparseSpGEMMDescr_t
  hipsparseSpGEMM_workEstimation:
    result: hipsparseStatus_t
    parameters:
      handle: hipsparseHandle_t
      opA: hipsparseOperation_t
      opB: hipsparseOperation_t
      alpha: const void *
      matA: hipsparseSpMatDescr_t
      matB: hipsparseSpMatDescr_t
      beta: const void *
      matC: hipsparseSpMatDescr_t
      computeType: hipDataType
      alg: hipsparseSpGEMMAlg_t
      spgemmDescr: hipsparseSpGEMMDescr_t
      bufferSize1: size_t *
      externalBuffer1: void *
  hipsparseSpGEMMreuse_compute:
    result: hipsparseStatus_t
    parameters:
      handle: hipsparseHandle_t
      opA: hipsparseOperation_t
      opB: hipsparseOperation_t
      alpha: const void *
      matA: hipsparseSpMatDescr_t
      matB: hipsparseSpMatDescr_t
      beta: const void *
      matC: hipsparseSpMatDescr_t
      computeType: hipDataType
      alg: hipsparseSpGEMMAlg_t
      spgemmDescr: hipsparseSpGEMMDescr_t
  hipsparseSpGEMMreuse_copy:
    result: hipsparseStatus_t
    parameters:
      handle: hipsparseHandle_t
      opA: hipsparseOperation_t
      opB: hipsparseOperation_t
      matA: hipsparseSpMatDescr_t
      matB: hipsparseSpMatDescr_t
      matC: hipsparseSpMatDescr_t
      alg: hipsparseSpGEMMAlg_t
      spgemmDescr: hipsparseSpGEMMDescr_t
      bufferSize5: size_t *
      externalBuffer5: void *
  hipsparseSpGEMMreuse_nnz:
    result: hipsparseStatus_t
    parameters:
      handle: hipsparseHandle_t
      opA: hipsparseOperation_t
      opB: hipsparseOperation_t
      matA: hipsparseSpMatDescr_t
      matB: hipsparseSpMatDescr_t
      matC: hipsparseSpMatDescr_t
      alg: hipsparseSpGEMMAlg_t
      spgemmDescr: hipsparseSpGEMMDescr_t
      bufferSize2: size_t *
      externalBuffer2: void *
      bufferSize3: size_t *
      externalBuffer3: void *
      bufferSize4: size_t *
      externalBuffer4: void *
  hipsparseSpGEMMreuse_workEstimation:
    result: hipsparseStatus_t
    parameters:
      handle: hipsparseHandle_t
      opA: hipsparseOperation_t
      opB: hipsparseOperation_t
      matA: hipsparseSpMatDescr_t
      matB: hipsparseSpMatDescr_t
      matC: hipsparseSpMatDescr_t
      alg: hipsparseSpGEMMAlg_t
      spgemmDescr: hipsparseSpGEMMDescr_t
      bufferSize1: size_t *
      externalBuffer1: void *
  hipsparseSpMM:
    result: hipsparseStatus_t
    parameters:
      handle: hipsparseHandle_t
      opA: hipsparseOperation_t
      opB: hipsparseOperation_t
      alpha: const void *
      matA: const hipsparseSpMatDescr_t
      matB: const hipsparseDnMatDescr_t
      beta: const void *
      matC: const hipsparseDnMatDescr_t
      computeType: hipDataType
      alg: hipsparseSpMMAlg_t
      externalBuffer: void *
  hipsparseSpMM_bufferSize:
    result: hipsparseStatus_t
    parameters:
      handle: hipsparseHandle_t
      opA: hipsparseOperation_t
      opB: hipsparseOperation_t
      alpha: const void *
      matA: const hipsparseSpMatDescr_t
      matB: const hipsparseDnMatDescr_t
      beta: const void *
      matC: const hipsparseDnMatDescr_t
      computeType: hipDataType
      alg: hipsparseSpMMAlg_t
      bufferSize: size_t *
  hipsparseSpMM_preprocess:
    result: hipsparseStatus_t
    parameters:
      handle: hipsparseHandle_t
      opA: hipsparseOperation_t
      opB: hipsparseOperation_t
      alpha: const void *
      matA: const hipsparseSpMatDescr_t
      matB: const hipsparseDnMatDescr_t
      beta: const void *
      matC: const hipsparseDnMatDescr_t
      computeType: hipDataType
      alg: hipsparseSpMMAlg_t
      externalBuffer: void *
  hipsparseSpMV:
    result: hipsparseStatus_t
    parameters:
      handle: hipsparseHandle_t
      opA: hipsparseOperation_t
      alpha: const void *
      matA: const hipsparseSpMatDescr_t
      vecX: const hipsparseDnVecDescr_t
      beta: const void *
      vecY: const hipsparseDnVecDescr_t
      computeType: hipDataType
      alg: hipsparseSpMVAlg_t
      externalBuffer: void *
  hipsparseSpMV_bufferSize:
    result: hipsparseStatus_t
    parameters:
      handle: hipsparseHandle_t
      opA: hipsparseOperation_t
      alpha: const void *
      matA: const hipsparseSpMatDescr_t
      vecX: const hipsparseDnVecDescr_t
      beta: const void *
      vecY: const hipsparseDnVecDescr_t
      computeType: hipDataType
      alg: hipsparseSpMVAlg_t
      bufferSize: size_t *
  hipsparseSpMV_preprocess:
    result: hipsparseStatus_t
    parameters:
      handle: hipsparseHandle_t
      opA: hipsparseOperation_t
      alpha: const void *
      matA: const hipsparseSpMatDescr_t
      vecX: const hipsparseDnVecDescr_t
      beta: const void *
      vecY: const hipsparseDnVecDescr_t
      computeType: hipDataType
      alg: hipsparseSpMVAlg_t
      externalBuffer: void *
  hipsparseSpMatGetAttribute:
    result: hipsparseStatus_t
    parameters:
      spMatDescr: hipsparseSpMatDescr_t
      attribute: hipsparseSpMatAttribute_t
      data: void *
      dataSize: size_t
  hipsparseSpMatGetFormat:
    result: hipsparseStatus_t
    parameters:
      spMatDescr: const hipsparseSpMatDescr_t
      format: hipsparseFormat_t *
  hipsparseSpMatGetIndexBase:
    result: hipsparseStatus_t
    parameters:
      spMatDescr: const hipsparseSpMatDescr_t
      idxBase: hipsparseIndexBase_t *
  hipsparseSpMatGetSize:
    result: hipsparseStatus_t
    parameters:
      spMatDescr: hipsparseSpMatDescr_t
      rows: int64_t *
      cols: int64_t *
      nnz: int64_t *
  hipsparseSpMatGetStridedBatch:
    result: hipsparseStatus_t
    parameters:
      spMatDescr: hipsparseSpMatDescr_t
      batchCount: int *
  hipsparseSpSM_analysis:
    result: hipsparseStatus_t
    parameters:
      handle: hipsparseHandle_t
      opA: hipsparseOperation_t
      opB: hipsparseOperation_t
      alpha: const void *
      matA: const hipsparseSpMatDescr_t
      matB: const hipsparseDnMatDescr_t
      matC: const hipsparseDnMatDescr_t
      computeType: hipDataType
      alg: hipsparseSpSMAlg_t
      spsmDescr: hipsparseSpSMDescr_t
      externalBuffer: void *
  hipsparseSpSM_bufferSize:
    result: hipsparseStatus_t
    parameters:
      handle: hipsparseHandle_t
      opA: hipsparseOperation_t
      opB: hipsparseOperation_t
      alpha: const void *
      matA: const hipsparseSpMatDescr_t
      matB: const hipsparseDnMatDescr_t
      matC: const hipsparseDnMatDescr_t
      computeType: hipDataType
      alg: hipsparseSpSMAlg_t
      spsmDescr: hipsparseSpSMDescr_t
      bufferSize: size_t *
  hipsparseSpSM_solve:
    result: hipsparseStatus_t
    parameters:
      handle: hipsparseHandle_t
      opA: hipsparseOperation_t
      opB: hipsparseOperation_t
      alpha: const void *
      matA: const hipsparseSpMatDescr_t
      matB: const hipsparseDnMatDescr_t
      matC: const hipsparseDnMatDescr_t
      computeType: hipDataType
      alg: hipsparseSpSMAlg_t
      spsmDescr: hipsparseSpSMDescr_t
      externalBuffer: void *
  hipsparseSpSV_analysis:
    result: hipsparseStatus_t
    parameters:
      handle: hipsparseHandle_t
      opA: hipsparseOperation_t
      alpha: const void *
      matA: const hipsparseSpMatDescr_t
      x: const hipsparseDnVecDescr_t
      y: const hipsparseDnVecDescr_t
      computeType: hipDataType
      alg: hipsparseSpSVAlg_t
      spsvDescr: hipsparseSpSVDescr_t
      externalBuffer: void *
  hipsparseSpSV_bufferSize:
    result: hipsparseStatus_t
    parameters:
      handle: hipsparseHandle_t
      opA: hipsparseOperation_t
      alpha: const void *
      matA: const hipsparseSpMatDescr_t
      x: const hipsparseDnVecDescr_t
      y: const hipsparseDnVecDescr_t
      computeType: hipDataType
      alg: hipsparseSpSVAlg_t
      spsvDescr: hipsparseSpSVDescr_t
      bufferSize: size_t *
  hipsparseSpSV_solve:
    result: hipsparseStatus_t
    parameters:
      handle: hipsparseHandle_t
      opA: hipsparseOperation_t
      alpha: const void *
      matA: const hipsparseSpMatDescr_t
      x: const hipsparseDnVecDescr_t
      y: const hipsparseDnVecDescr_t
      computeType: hipDataType
      alg: hipsparseSpSVAlg_t
      spsvDescr: hipsparseSpSVDescr_t
      externalBuffer: void *
  hipsparseSpVV:
    result: hipsparseStatus_t
    parameters:
      handle: hipsparseHandle_t
      opX: hipsparseOperation_t
      vecX: hipsparseSpVecDescr_t
      vecY: hipsparseDnVecDescr_t
      result: void *
      computeType: hipDataType
      externalBuffer: void *
  hipsparseSpVV_bufferSize:
    result: hipsparseStatus_t
    parameters:
      handle: hipsparseHandle_t
      opX: hipsparseOperation_t
      vecX: hipsparseSpVecDescr_t
      vecY: hipsparseDnVecDescr_t
      result: void *
      computeType: hipDataType
      bufferSize: size_t *
  hipsparseSpVecGetIndexBase:
    result: hipsparseStatus_t
    parameters:
      spVecDescr: const hipsparseSpVecDescr_t
      idxBase: hipsparseIndexBase_t *
  hipsparseSparseToDense:
    result: hipsparseStatus_t
    parameters:
      handle: hipsparseHandle_t
      matA: hipsparseSpMatDescr_t
      matB: hipsparseDnMatDescr_t
      alg: hipsparseSparseToDenseAlg_t
      externalBuffer: void *
  hipsparseSparseToDense_bufferSize:
    result: hipsparseStatus_t
    parameters:
      handle: hipsparseHandle_t
      matA: hipsparseSpMatDescr_t
      matB: hipsparseDnMatDescr_t
      alg: hipsparseSparseToDenseAlg_t
      bufferSize: size_t *
  hipsparseSpruneCsr2csrByPercentage_bufferSize:
    result: hipsparseStatus_t
    parameters:
      handle: hipsparseHandle_t
      m: int
      n: int
      nnzA: int
      descrA: const hipsparseMatDescr_t
      csrValA: const float *
      csrRowPtrA: const int *
      csrColIndA: const int *
      percentage: float
      descrC: const hipsparseMatDescr_t
      csrValC: const float *
      csrRowPtrC: const int *
      csrColIndC: const int *
      info: pruneInfo_t
      bufferSize: size_t *
  hipsparseSpruneCsr2csrByPercentage_bufferSizeExt:
    result: hipsparseStatus_t
    parameters:
      handle: hipsparseHandle_t
      m: int
      n: int
      nnzA: int
      descrA: const hipsparseMatDescr_t
      csrValA: const float *
      csrRowPtrA: const int *
      csrColIndA: const int *
      percentage: float
      descrC: const hipsparseMatDescr_t
      csrValC: const float *
      csrRowPtrC: const int *
      csrColIndC: const int *
      info: pruneInfo_t
      bufferSize: size_t *
  hipsparseSpruneCsr2csr_bufferSize:
    result: hipsparseStatus_t
    parameters:
      handle: hipsparseHandle_t
      m: int
      n: int
      nnzA: int
      descrA: const hipsparseMatDescr_t
      csrValA: const float *
      csrRowPtrA: const int *
      csrColIndA: const int *
      threshold: const float *
      descrC: const hipsparseMatDescr_t
      csrValC: const float *
      csrRowPtrC: const int *
      csrColIndC: const int *
      bufferSize: size_t *
  hipsparseSpruneCsr2csr_bufferSizeExt:
    result: hipsparseStatus_t
    parameters:
      handle: hipsparseHandle_t
      m: int
      n: int
      nnzA: int
      descrA: const hipsparseMatDescr_t
      csrValA: const float *
      csrRowPtrA: const int *
      csrColIndA: const int *
      threshold: const float *
      descrC: const hipsparseMatDescr_t
      csrValC: const float *
      csrRowPtrC: const int *
      csrColIndC: const int *
      bufferSize: size_t *
  hipsparseSpruneDense2csrByPercentage_bufferSize:
    result: hipsparseStatus_t
    parameters:
      handle: hipsparseHandle_t
      m: int
      n: int
      A: const float *
      lda: int
      percentage: float
      descr: const hipsparseMatDescr_t
      csrVal: const float *
      csrRowPtr: const int *
      csrColInd: const int *
      info: pruneInfo_t
      bufferSize: size_t *
  hipsparseSpruneDense2csrByPercentage_bufferSizeExt:
    result: hipsparseStatus_t
    parameters:
      handle: hipsparseHandle_t
      m: int
      n: int
      A: const float *
      lda: int
      percentage: float
      descr: const hipsparseMatDescr_t
      csrVal: const float *
      csrRowPtr: const int *
      csrColInd: const int *
      info: pruneInfo_t
      bufferSize: size_t *
  hipsparseSpruneDense2csr_bufferSize:
    result: hipsparseStatus_t
    parameters:
      handle: hipsparseHandle_t
      m: int
      n: int
      A: const float *
      lda: int
      threshold: const float *
      descr: const hipsparseMatDescr_t
      csrVal: const float *
      csrRowPtr: const int *
      csrColInd: const int *
      bufferSize: size_t *
  hipsparseSpruneDense2csr_bufferSizeExt:
    result: hipsparseStatus_t
    parameters:
      handle: hipsparseHandle_t
      m: int
      n: int
      A: const float *
      lda: int
      threshold: const float *
      descr: const hipsparseMatDescr_t
      csrVal: const float *
      csrRowPtr: const int *
      csrColInd: const int *
      bufferSize: size_t *
  hipsparseXcsr2gebsrNnz:
    result: hipsparseStatus_t
    parameters:
      handle: hipsparseHandle_t
      dir: hipsparseDirection_t
      m: int
      n: int
      csr_descr: const hipsparseMatDescr_t
      csr_row_ptr: const int *
      csr_col_ind: const int *
      bsr_descr: const hipsparseMatDescr_t
      bsr_row_ptr: int *
      row_block_dim: int
      col_block_dim: int
      bsr_nnz_devhost: int *
      p_buffer: void *
  hipsparseZbsrsv2_bufferSizeExt:
    result: hipsparseStatus_t
    parameters:
      handle: hipsparseHandle_t
      dirA: hipsparseDirection_t
      transA: hipsparseOperation_t
      mb: int
      nnzb: int
      descrA: const hipsparseMatDescr_t
      bsrSortedValA: hipDoubleComplex *
      bsrSortedRowPtrA: const int *
      bsrSortedColIndA: const int *
      blockDim: int
      info: bsrsv2Info_t
      pBufferSize: size_t *
  hipsparseZcsc2dense:
    result: hipsparseStatus_t
    parameters:
      handle: hipsparseHandle_t
      m: int
      n: int
      descr: const hipsparseMatDescr_t
      csc_val: const hipDoubleComplex *
      csc_row_ind: const int *
      csc_col_ptr: const int *
      A: hipDoubleComplex *
      ld: int
  hipsparseZcsr2dense:
    result: hipsparseStatus_t
    parameters:
      handle: hipsparseHandle_t
      m: int
      n: int
      descr: const hipsparseMatDescr_t
      csr_val: const hipDoubleComplex *
      csr_row_ptr: const int *
      csr_col_ind: const int *
      A: hipDoubleComplex *
      ld: int
  hipsparseZcsr2gebsr:
    result: hipsparseStatus_t
    parameters:
      handle: hipsparseHandle_t
      dir: hipsparseDirection_t
      m: int
      n: int
      csr_descr: const hipsparseMatDescr_t
      csr_val: const hipDoubleComplex *
      csr_row_ptr: const int *
      csr_col_ind: const int *
      bsr_descr: const hipsparseMatDescr_t
      bsr_val: hipDoubleComplex *
      bsr_row_ptr: int *
      bsr_col_ind: int *
      row_block_dim: int
      col_block_dim: int
      p_buffer: void *
  hipsparseZcsr2gebsr_bufferSize:
    result: hipsparseStatus_t
    parameters:
      handle: hipsparseHandle_t
      dir: hipsparseDirection_t
      m: int
      n: int
      csr_descr: const hipsparseMatDescr_t
      csr_val: const hipDoubleComplex *
      csr_row_ptr: const int *
      csr_col_ind: const int *
      row_block_dim: int
      col_block_dim: int
      p_buffer_size: size_t *
  hipsparseZcsric02_bufferSizeExt:
    result: hipsparseStatus_t
    parameters:
      handle: hipsparseHandle_t
      m: int
      nnz: int
      descrA: const hipsparseMatDescr_t
      csrSortedValA: hipDoubleComplex *
      csrSortedRowPtrA: const int *
      csrSortedColIndA: const int *
      info: csric02Info_t
      pBufferSize: size_t *
  hipsparseZcsrilu02_bufferSizeExt:
    result: hipsparseStatus_t
    parameters:
      handle: hipsparseHandle_t
      m: int
      nnz: int
      descrA: const hipsparseMatDescr_t
      csrSortedValA: hipDoubleComplex *
      csrSortedRowPtrA: const int *
      csrSortedColIndA: const int *
      info: csrilu02Info_t
      pBufferSize: size_t *
  hipsparseZcsrsm2_bufferSizeExt:
    result: hipsparseStatus_t
    parameters:
      handle: hipsparseHandle_t
      algo: int
      transA: hipsparseOperation_t
      transB: hipsparseOperation_t
      m: int
      nrhs: int
      nnz: int
      alpha: const hipDoubleComplex *
      descrA: const hipsparseMatDescr_t
      csrSortedValA: const hipDoubleComplex *
      csrSortedRowPtrA: const int *
      csrSortedColIndA: const int *
      B: const hipDoubleComplex *
      ldb: int
      info: csrsm2Info_t
      policy: hipsparseSolvePolicy_t
      pBufferSize: size_t *
  hipsparseZcsrsv2_bufferSizeExt:
    result: hipsparseStatus_t
    parameters:
      handle: hipsparseHandle_t
      transA: hipsparseOperation_t
      m: int
      nnz: int
      descrA: const hipsparseMatDescr_t
      csrSortedValA: hipDoubleComplex *
      csrSortedRowPtrA: const int *
      csrSortedColIndA: const int *
      info: csrsv2Info_t
      pBufferSize: size_t *
  hipsparseZdense2csc:
    result: hipsparseStatus_t
    parameters:
      handle: hipsparseHandle_t
      m: int
      n: int
      descr: const hipsparseMatDescr_t
      A: const hipDoubleComplex *
      ld: int
      nnz_per_columns: const int *
      csc_val: hipDoubleComplex *
      csc_row_ind: int *
      csc_col_ptr: int *
  hipsparseZdense2csr:
    result: hipsparseStatus_t
    parameters:
      handle: hipsparseHandle_t
      m: int
      n: int
      descr: const hipsparseMatDescr_t
      A: const hipDoubleComplex *
      ld: int
      nnz_per_rows: const int *
      csr_val: hipDoubleComplex *
      csr_row_ptr: int *
      csr_col_ind: int *
  hipsparseZgebsr2gebsc:
    result: hipsparseStatus_t
    parameters:
      handle: hipsparseHandle_t
      mb: int
      nb: int
      nnzb: int
      bsr_val: const hipDoubleComplex *
      bsr_row_ptr: const int *
      bsr_col_ind: const int *
      row_block_dim: int
      col_block_dim: int
      bsc_val: hipDoubleComplex *
      bsc_row_ind: int *
      bsc_col_ptr: int *
      copy_values: hipsparseAction_t
      idx_base: hipsparseIndexBase_t
      temp_buffer: void *
  hipsparseZgebsr2gebsc_bufferSize:
    result: hipsparseStatus_t
    parameters:
      handle: hipsparseHandle_t
      mb: int
      nb: int
      nnzb: int
      bsr_val: const hipDoubleComplex *
      bsr_row_ptr: const int *
      bsr_col_ind: const int *
      row_block_dim: int
      col_block_dim: int
      p_buffer_size: size_t *
  hipsparseZgebsr2gebsr_bufferSize:
    result: hipsparseStatus_t
    parameters:
      handle: hipsparseHandle_t
      dirA: hipsparseDirection_t
      mb: int
      nb: int
      nnzb: int
      descrA: const hipsparseMatDescr_t
      bsrValA: const hipDoubleComplex *
      bsrRowPtrA: const int *
      bsrColIndA: const int *
      rowBlockDimA: int
      colBlockDimA: int
      rowBlockDimC: int
      colBlockDimC: int
      bufferSize: int *
  hipsparseZgemvi_bufferSize:
    result: hipsparseStatus_t
    parameters:
      handle: hipsparseHandle_t
      transA: hipsparseOperation_t
      m: int
      n: int
      nnz: int
      pBufferSize: int *
absent:
- HIPSPARSE_HAS_DEPRECATED_MSG
- hipsparseBfloat16
- hipsparseConstBlockedEllGet
- hipsparseConstCooGet
- hipsparseConstCscGet
- hipsparseConstCsrGet
- hipsparseConstDnMatDescr_t
- hipsparseConstDnMatGet
- hipsparseConstDnMatGetValues
- hipsparseConstDnVecDescr_t
- hipsparseConstDnVecGet
- hipsparseConstDnVecGetValues
- hipsparseConstSpMatDescr_t
- hipsparseConstSpMatGetValues
- hipsparseConstSpVecDescr_t
- hipsparseConstSpVecGet
- hipsparseConstSpVecGetValues
- hipsparseCreateConstBlockedEll
- hipsparseCreateConstCoo
- hipsparseCreateConstCsc
- hipsparseCreateConstCsr
- hipsparseCreateConstDnMat
- hipsparseCreateConstDnVec
- hipsparseCreateConstSpVec
- hipsparseCscGet
- hipsparseCsr2CscAlg_t
- hipsparseCsr2cscEx2
- hipsparseCsr2cscEx2_bufferSize
- hipsparseGetErrorName
- hipsparseGetErrorString
...
