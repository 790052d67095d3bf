# Written by `hipbind-gen parse`. Do not edit: corrections belong in overrides/.
format: 1
library: hipsparse
release: "6.2.2"
routines:
  hipsparseAxpby:
    cuda: cusparseAxpby
    result: enum(hipsparse_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      alpha: {type: type(c_ptr) value}
      vecX: {type: type(c_ptr) value}
      beta: {type: type(c_ptr) value}
      vecY: {type: type(c_ptr) value}
  hipsparseBlockedEllGet:
    cuda: cusparseBlockedEllGet
    result: enum(hipsparse_status_success)
    arguments:
      spMatDescr: {type: type(c_ptr) value}
      rows: {type: type(c_ptr) value}
      cols: {type: type(c_ptr) value}
      ellBlockSize: {type: type(c_ptr) value}
      ellCols: {type: type(c_ptr) value}
      ellColInd: {type: type(c_ptr)}
      ellValue: {type: type(c_ptr)}
      ellIdxType: {type: type(c_ptr) value}
      idxBase: {type: type(c_ptr) value}
      valueType: {type: type(c_ptr) value}
  hipsparseCaxpyi:
    cuda: cusparseCaxpyi
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      nnz: {type: integer(c_int) value}
      alpha: {type: complex(c_float_complex)}
      xVal: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      xInd: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      y: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      idxBase: {type: enum(hipsparse_index_base_zero) value}
  hipsparseCbsr2csr:
    cuda: cusparseCbsr2csr
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dirA: {type: enum(hipsparse_direction_row) value}
      mb: {type: integer(c_int) value}
      nb: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      bsrValA: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      bsrRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsrColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      blockDim: {type: integer(c_int) value}
      descrC: {type: type(c_ptr) value}
      csrValC: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      csrRowPtrC: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrColIndC: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
  hipsparseCbsric02:
    cuda: cusparseCbsric02
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dirA: {type: enum(hipsparse_direction_row) value}
      mb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      bsrValA: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      bsrRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsrColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      blockDim: {type: integer(c_int) value}
      myInfo: {type: type(c_ptr) value}
      policy: {type: enum(hipsparse_solve_policy_no_level) value}
      pBuffer: {type: type(c_ptr) value}
  hipsparseCbsric02_analysis:
    cuda: cusparseCbsric02_analysis
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dirA: {type: enum(hipsparse_direction_row) value}
      mb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      bsrValA: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      bsrRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsrColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      blockDim: {type: integer(c_int) value}
      myInfo: {type: type(c_ptr) value}
      policy: {type: enum(hipsparse_solve_policy_no_level) value}
      pBuffer: {type: type(c_ptr) value}
  hipsparseCbsric02_bufferSize:
    cuda: cusparseCbsric02_bufferSize
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dirA: {type: enum(hipsparse_direction_row) value}
      mb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      bsrValA: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      bsrRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsrColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      blockDim: {type: integer(c_int) value}
      myInfo: {type: type(c_ptr) value}
      pBufferSizeInBytes: {type: integer(c_int)}
  hipsparseCbsrilu02:
    cuda: cusparseCbsrilu02
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dirA: {type: enum(hipsparse_direction_row) value}
      mb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      bsrSortedValA_valM: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      bsrSortedRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsrSortedColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      blockDim: {type: integer(c_int) value}
      myInfo: {type: type(c_ptr) value}
      policy: {type: enum(hipsparse_solve_policy_no_level) value}
      pBuffer: {type: type(c_ptr) value}
  hipsparseCbsrilu02_analysis:
    cuda: cusparseCbsrilu02_analysis
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dirA: {type: enum(hipsparse_direction_row) value}
      mb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      bsrSortedValA: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      bsrSortedRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsrSortedColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      blockDim: {type: integer(c_int) value}
      myInfo: {type: type(c_ptr) value}
      policy: {type: enum(hipsparse_solve_policy_no_level) value}
      pBuffer: {type: type(c_ptr) value}
  hipsparseCbsrilu02_bufferSize:
    cuda: cusparseCbsrilu02_bufferSize
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dirA: {type: enum(hipsparse_direction_row) value}
      mb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      bsrSortedValA: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      bsrSortedRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsrSortedColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      blockDim: {type: integer(c_int) value}
      myInfo: {type: type(c_ptr) value}
      pBufferSizeInBytes: {type: integer(c_int)}
  hipsparseCbsrilu02_numericBoost:
    cuda: cusparseCbsrilu02_numericBoost
    result: enum(hipsparse_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      myInfo: {type: type(c_ptr) value}
      enable_boost: {type: integer(c_int) value}
      tol: {type: real(c_double)}
      boost_val: {type: complex(c_float_complex)}
  hipsparseCbsrmm:
    cuda: cusparseCbsrmm
    result: enum(hipsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dirA: {type: enum(hipsparse_direction_row) value}
      transA: {type: enum(hipsparse_operation_non_transpose) value}
      transB: {type: enum(hipsparse_operation_non_transpose) value}
      mb: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      kb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      alpha: {type: complex(c_float_complex)}
      descrA: {type: type(c_ptr) value}
      bsrValA: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      bsrRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      bsrColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      blockDim: {type: integer(c_int) value}
      B: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value}
      beta: {type: complex(c_float_complex)}
      C: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value}
  hipsparseCbsrmv:
    cuda: cusparseCbsrmv
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dirA: {type: enum(hipsparse_direction_row) value}
      transA: {type: enum(hipsparse_operation_non_transpose) value}
      mb: {type: integer(c_int) value}
      nb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      alpha: {type: complex(c_float_complex)}
      descrA: {type: type(c_ptr) value}
      bsrSortedValA: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      bsrSortedRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsrSortedColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      blockDim: {type: integer(c_int) value}
      x: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      beta: {type: complex(c_float_complex)}
      y: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
  hipsparseCbsrsm2_analysis:
    cuda: cusparseCbsrsm2_analysis
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dirA: {type: enum(hipsparse_direction_row) value}
      transA: {type: enum(hipsparse_operation_non_transpose) value}
      transX: {type: enum(hipsparse_operation_non_transpose) value}
      mb: {type: integer(c_int) value}
      nrhs: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      bsrSortedValA: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      bsrSortedRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsrSortedColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      blockDim: {type: integer(c_int) value}
      myInfo: {type: type(c_ptr) value}
      policy: {type: enum(hipsparse_solve_policy_no_level) value}
      pBuffer: {type: type(c_ptr) value}
  hipsparseCbsrsm2_bufferSize:
    cuda: cusparseCbsrsm2_bufferSize
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dirA: {type: enum(hipsparse_direction_row) value}
      transA: {type: enum(hipsparse_operation_non_transpose) value}
      transX: {type: enum(hipsparse_operation_non_transpose) value}
      mb: {type: integer(c_int) value}
      nrhs: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      bsrSortedValA: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      bsrSortedRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsrSortedColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      blockDim: {type: integer(c_int) value}
      myInfo: {type: type(c_ptr) value}
      pBufferSizeInBytes: {type: integer(c_int)}
  hipsparseCbsrsm2_solve:
    cuda: cusparseCbsrsm2_solve
    result: enum(hipsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dirA: {type: enum(hipsparse_direction_row) value}
      transA: {type: enum(hipsparse_operation_non_transpose) value}
      transX: {type: enum(hipsparse_operation_non_transpose) value}
      mb: {type: integer(c_int) value}
      nrhs: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      alpha: {type: complex(c_float_complex)}
      descrA: {type: type(c_ptr) value}
      bsrSortedValA: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      bsrSortedRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      bsrSortedColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      blockDim: {type: integer(c_int) value}
      myInfo: {type: type(c_ptr) value}
      B: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value}
      X: {type: type(c_ptr) value}
      ldx: {type: integer(c_int) value}
      policy: {type: enum(hipsparse_solve_policy_no_level) value}
      pBuffer: {type: type(c_ptr) value}
  hipsparseCbsrsv2_analysis:
    cuda: cusparseCbsrsv2_analysis
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dirA: {type: enum(hipsparse_direction_row) value}
      transA: {type: enum(hipsparse_operation_non_transpose) value}
      mb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      bsrSortedValA: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      bsrSortedRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsrSortedColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      blockDim: {type: integer(c_int) value}
      myInfo: {type: type(c_ptr) value}
      policy: {type: enum(hipsparse_solve_policy_no_level) value}
      pBuffer: {type: type(c_ptr) value}
  hipsparseCbsrsv2_bufferSize:
    cuda: cusparseCbsrsv2_bufferSize
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dirA: {type: enum(hipsparse_direction_row) value}
      transA: {type: enum(hipsparse_operation_non_transpose) value}
      mb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      bsrSortedValA: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      bsrSortedRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsrSortedColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      blockDim: {type: integer(c_int) value}
      myInfo: {type: type(c_ptr) value}
      pBufferSizeInBytes: {type: integer(c_int)}
  hipsparseCbsrsv2_bufferSizeExt:
    cuda: cusparseCbsrsv2_bufferSizeExt
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dirA: {type: enum(hipsparse_direction_row) value}
      transA: {type: enum(hipsparse_operation_non_transpose) value}
      mb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      bsrSortedValA: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      bsrSortedRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsrSortedColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      blockDim: {type: integer(c_int) value}
      myInfo: {type: type(c_ptr) value}
      pBufferSize: {type: integer(c_size_t)}
  hipsparseCbsrsv2_solve:
    cuda: cusparseCbsrsv2_solve
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dirA: {type: enum(hipsparse_direction_row) value}
      transA: {type: enum(hipsparse_operation_non_transpose) value}
      mb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      alpha: {type: complex(c_float_complex)}
      descrA: {type: type(c_ptr) value}
      bsrSortedValA: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      bsrSortedRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsrSortedColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      blockDim: {type: integer(c_int) value}
      myInfo: {type: type(c_ptr) value}
      f: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      x: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      policy: {type: enum(hipsparse_solve_policy_no_level) value}
      pBuffer: {type: type(c_ptr) value}
  hipsparseCbsrxmv:
    cuda: cusparseCbsrxmv
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dir: {type: enum(hipsparse_direction_row) value}
      trans: {type: enum(hipsparse_operation_non_transpose) value}
      sizeOfMask: {type: integer(c_int) value}
      mb: {type: integer(c_int) value}
      nb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      alpha: {type: complex(c_float_complex)}
      descr: {type: type(c_ptr) value}
      bsrVal: {type: type(c_ptr) value}
      bsrMaskPtr: {type: type(c_ptr) value}
      bsrRowPtr: {type: type(c_ptr) value}
      bsrEndPtr: {type: type(c_ptr) value}
      bsrColInd: {type: type(c_ptr) value}
      blockDim: {type: integer(c_int) value}
      x: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      beta: {type: complex(c_float_complex)}
      y: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
  hipsparseCcsc2dense:
    cuda: cusparseCcsc2dense
    result: enum(hipsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      descr: {type: type(c_ptr) value}
      csc_val: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      csc_row_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      csc_col_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      A: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ld: {type: integer(c_int) value}
  hipsparseCcsr2bsr:
    cuda: cusparseCcsr2bsr
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dirA: {type: enum(hipsparse_direction_row) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      csrValA: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      csrRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      blockDim: {type: integer(c_int) value}
      descrC: {type: type(c_ptr) value}
      bsrValC: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      bsrRowPtrC: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsrColIndC: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
  hipsparseCcsr2csc:
    cuda: cusparseCcsr2csc
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      csrSortedVal: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      csrSortedRowPtr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrSortedColInd: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      cscSortedVal: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      cscSortedRowInd: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      cscSortedColPtr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      copyValues: {type: enum(hipsparse_action_symbolic) value}
      idxBase: {type: enum(hipsparse_index_base_zero) value}
  hipsparseCcsr2csr_compress:
    cuda: cusparseCcsr2csr_compress
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      csrValA: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      csrColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      nnzA: {type: integer(c_int) value}
      nnzPerRow: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrValC: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      csrColIndC: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrRowPtrC: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      tol: {type: complex(c_float_complex) value}
  hipsparseCcsr2csru:
    cuda: cusparseCcsr2csru
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      csrVal: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      csrRowPtr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrColInd: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      myInfo: {type: type(c_ptr) value}
      pBuffer: {type: type(c_ptr) value}
  hipsparseCcsr2dense:
    cuda: cusparseCcsr2dense
    result: enum(hipsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      descr: {type: type(c_ptr) value}
      csr_val: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      A: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ld: {type: integer(c_int) value}
  hipsparseCcsr2gebsr:
    cuda: cusparseCcsr2gebsr
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dir: {type: enum(hipsparse_direction_row) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      csr_descr: {type: type(c_ptr) value}
      csr_val: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsr_descr: {type: type(c_ptr) value}
      bsr_val: {type: type(c_ptr) value}
      bsr_row_ptr: {type: type(c_ptr) value}
      bsr_col_ind: {type: type(c_ptr) value}
      row_block_dim: {type: integer(c_int) value}
      col_block_dim: {type: integer(c_int) value}
      p_buffer: {type: type(c_ptr) value}
  hipsparseCcsr2gebsr_bufferSize:
    cuda: cusparseCcsr2gebsr_bufferSize
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dir: {type: enum(hipsparse_direction_row) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      csr_descr: {type: type(c_ptr) value}
      csr_val: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      row_block_dim: {type: integer(c_int) value}
      col_block_dim: {type: integer(c_int) value}
      p_buffer_size: {type: type(c_ptr) value}
  hipsparseCcsr2hyb:
    cuda: cusparseCcsr2hyb
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      csrSortedValA: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      csrSortedRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrSortedColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      hybA: {type: type(c_ptr) value}
      userEllWidth: {type: integer(c_int) value}
      partitionType: {type: enum(hipsparse_hyb_partition_auto) value}
  hipsparseCcsrcolor:
    cuda: cusparseCcsrcolor
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      csrValA: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      csrRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      fractionToColor: {type: type(c_ptr) value}
      ncolors: {type: integer(c_int)}
      coloring: {type: integer(c_int)}
      reordering: {type: integer(c_int)}
      myInfo: {type: type(c_ptr) value}
  hipsparseCcsrgeam:
    cuda: cusparseCcsrgeam
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      alpha: {type: complex(c_float_complex)}
      descrA: {type: type(c_ptr) value}
      nnzA: {type: integer(c_int) value}
      csrValA: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      csrRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      beta: {type: complex(c_float_complex)}
      descrB: {type: type(c_ptr) value}
      nnzB: {type: integer(c_int) value}
      csrValB: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      csrRowPtrB: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrColIndB: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      descrC: {type: type(c_ptr) value}
      csrValC: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      csrRowPtrC: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrColIndC: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
  hipsparseCcsrgeam2:
    cuda: cusparseCcsrgeam2
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      alpha: {type: complex(c_float_complex)}
      descrA: {type: type(c_ptr) value}
      nnzA: {type: integer(c_int) value}
      csrSortedValA: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      csrSortedRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrSortedColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      beta: {type: complex(c_float_complex)}
      descrB: {type: type(c_ptr) value}
      nnzB: {type: integer(c_int) value}
      csrSortedValB: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      csrSortedRowPtrB: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrSortedColIndB: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      descrC: {type: type(c_ptr) value}
      csrSortedValC: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      csrSortedRowPtrC: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrSortedColIndC: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      pBuffer: {type: type(c_ptr) value}
  hipsparseCcsrgeam2_bufferSizeExt:
    cuda: cusparseCcsrgeam2_bufferSizeExt
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      alpha: {type: complex(c_float_complex)}
      descrA: {type: type(c_ptr) value}
      nnzA: {type: integer(c_int) value}
      csrSortedValA: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      csrSortedRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrSortedColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      beta: {type: complex(c_float_complex)}
      descrB: {type: type(c_ptr) value}
      nnzB: {type: integer(c_int) value}
      csrSortedValB: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      csrSortedRowPtrB: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrSortedColIndB: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      descrC: {type: type(c_ptr) value}
      csrSortedValC: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      csrSortedRowPtrC: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrSortedColIndC: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      pBufferSizeInBytes: {type: integer(c_size_t)}
  hipsparseCcsrgemm:
    cuda: cusparseCcsrgemm
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      transA: {type: enum(hipsparse_operation_non_transpose) value}
      transB: {type: enum(hipsparse_operation_non_transpose) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      k: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      nnzA: {type: integer(c_int) value}
      csrValA: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      csrRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      descrB: {type: type(c_ptr) value}
      nnzB: {type: integer(c_int) value}
      csrValB: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      csrRowPtrB: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrColIndB: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      descrC: {type: type(c_ptr) value}
      csrValC: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      csrRowPtrC: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrColIndC: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
  hipsparseCcsrgemm2:
    cuda: cusparseCcsrgemm2
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      k: {type: integer(c_int) value}
      alpha: {type: complex(c_float_complex)}
      descrA: {type: type(c_ptr) value}
      nnzA: {type: integer(c_int) value}
      csrValA: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      csrRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      descrB: {type: type(c_ptr) value}
      nnzB: {type: integer(c_int) value}
      csrValB: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      csrRowPtrB: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrColIndB: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      beta: {type: complex(c_float_complex)}
      descrD: {type: type(c_ptr) value}
      nnzD: {type: integer(c_int) value}
      csrValD: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      csrRowPtrD: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrColIndD: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      descrC: {type: type(c_ptr) value}
      csrValC: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      csrRowPtrC: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrColIndC: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      myInfo: {type: type(c_ptr) value}
      pBuffer: {type: type(c_ptr) value}
  hipsparseCcsrgemm2_bufferSizeExt:
    cuda: cusparseCcsrgemm2_bufferSizeExt
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      k: {type: integer(c_int) value}
      alpha: {type: complex(c_float_complex)}
      descrA: {type: type(c_ptr) value}
      nnzA: {type: integer(c_int) value}
      csrRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      descrB: {type: type(c_ptr) value}
      nnzB: {type: integer(c_int) value}
      csrRowPtrB: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrColIndB: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      beta: {type: complex(c_float_complex)}
      descrD: {type: type(c_ptr) value}
      nnzD: {type: integer(c_int) value}
      csrRowPtrD: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrColIndD: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      myInfo: {type: type(c_ptr) value}
      pBufferSizeInBytes: {type: integer(c_size_t)}
  hipsparseCcsric02:
    cuda: cusparseCcsric02
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      csrSortedValA_valM: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      csrSortedRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrSortedColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      myInfo: {type: type(c_ptr) value}
      policy: {type: enum(hipsparse_solve_policy_no_level) value}
      pBuffer: {type: type(c_ptr) value}
  hipsparseCcsric02_analysis:
    cuda: cusparseCcsric02_analysis
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      csrSortedValA: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      csrSortedRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrSortedColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      myInfo: {type: type(c_ptr) value}
      policy: {type: enum(hipsparse_solve_policy_no_level) value}
      pBuffer: {type: type(c_ptr) value}
  hipsparseCcsric02_bufferSize:
    cuda: cusparseCcsric02_bufferSize
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      csrSortedValA: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      csrSortedRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrSortedColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      myInfo: {type: type(c_ptr) value}
      pBufferSizeInBytes: {type: integer(c_int)}
  hipsparseCcsric02_bufferSizeExt:
    cuda: cusparseCcsric02_bufferSizeExt
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      csrSortedValA: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      csrSortedRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrSortedColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      myInfo: {type: type(c_ptr) value}
      pBufferSize: {type: integer(c_size_t)}
  hipsparseCcsrilu02:
    cuda: cusparseCcsrilu02
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      csrSortedValA_valM: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      csrSortedRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrSortedColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      myInfo: {type: type(c_ptr) value}
      policy: {type: enum(hipsparse_solve_policy_no_level) value}
      pBuffer: {type: type(c_ptr) value}
  hipsparseCcsrilu02_analysis:
    cuda: cusparseCcsrilu02_analysis
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      csrSortedValA: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      csrSortedRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrSortedColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      myInfo: {type: type(c_ptr) value}
      policy: {type: enum(hipsparse_solve_policy_no_level) value}
      pBuffer: {type: type(c_ptr) value}
  hipsparseCcsrilu02_bufferSize:
    cuda: cusparseCcsrilu02_bufferSize
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      csrSortedValA: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      csrSortedRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrSortedColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      myInfo: {type: type(c_ptr) value}
      pBufferSizeInBytes: {type: integer(c_int)}
  hipsparseCcsrilu02_bufferSizeExt:
    cuda: cusparseCcsrilu02_bufferSizeExt
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      csrSortedValA: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      csrSortedRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrSortedColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      myInfo: {type: type(c_ptr) value}
      pBufferSize: {type: integer(c_size_t)}
  hipsparseCcsrilu02_numericBoost:
    cuda: cusparseCcsrilu02_numericBoost
    result: enum(hipsparse_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      myInfo: {type: type(c_ptr) value}
      enable_boost: {type: integer(c_int) value}
      tol: {type: real(c_double)}
      boost_val: {type: complex(c_float_complex)}
  hipsparseCcsrmm:
    cuda: cusparseCcsrmm
    result: enum(hipsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      transA: {type: enum(hipsparse_operation_non_transpose) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      k: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      alpha: {type: complex(c_float_complex)}
      descrA: {type: type(c_ptr) value}
      csrSortedValA: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      csrSortedRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      csrSortedColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      B: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value}
      beta: {type: complex(c_float_complex)}
      C: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value}
  hipsparseCcsrmm2:
    cuda: cusparseCcsrmm2
    result: enum(hipsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      transA: {type: enum(hipsparse_operation_non_transpose) value}
      transB: {type: enum(hipsparse_operation_non_transpose) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      k: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      alpha: {type: complex(c_float_complex)}
      descrA: {type: type(c_ptr) value}
      csrSortedValA: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      csrSortedRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      csrSortedColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      B: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value}
      beta: {type: complex(c_float_complex)}
      C: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value}
  hipsparseCcsrmv:
    cuda: cusparseCcsrmv
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      transA: {type: enum(hipsparse_operation_non_transpose) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      alpha: {type: complex(c_float_complex)}
      descrA: {type: type(c_ptr) value}
      csrSortedValA: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      csrSortedRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrSortedColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      x: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      beta: {type: complex(c_float_complex)}
      y: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
  hipsparseCcsrsm2_analysis:
    cuda: cusparseCcsrsm2_analysis
    result: enum(hipsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      algo: {type: integer(c_int) value}
      transA: {type: enum(hipsparse_operation_non_transpose) value}
      transB: {type: enum(hipsparse_operation_non_transpose) value}
      m: {type: integer(c_int) value}
      nrhs: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      alpha: {type: complex(c_float_complex)}
      descrA: {type: type(c_ptr) value}
      csrSortedValA: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      csrSortedRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      csrSortedColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      B: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value}
      myInfo: {type: type(c_ptr) value}
      policy: {type: enum(hipsparse_solve_policy_no_level) value}
      pBuffer: {type: type(c_ptr) value}
  hipsparseCcsrsm2_bufferSizeExt:
    cuda: cusparseCcsrsm2_bufferSizeExt
    result: enum(hipsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      algo: {type: integer(c_int) value}
      transA: {type: enum(hipsparse_operation_non_transpose) value}
      transB: {type: enum(hipsparse_operation_non_transpose) value}
      m: {type: integer(c_int) value}
      nrhs: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      alpha: {type: complex(c_float_complex)}
      descrA: {type: type(c_ptr) value}
      csrSortedValA: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      csrSortedRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      csrSortedColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      B: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value}
      myInfo: {type: type(c_ptr) value}
      policy: {type: enum(hipsparse_solve_policy_no_level) value}
      pBufferSize: {type: integer(c_size_t)}
  hipsparseCcsrsm2_solve:
    cuda: cusparseCcsrsm2_solve
    result: enum(hipsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      algo: {type: integer(c_int) value}
      transA: {type: enum(hipsparse_operation_non_transpose) value}
      transB: {type: enum(hipsparse_operation_non_transpose) value}
      m: {type: integer(c_int) value}
      nrhs: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      alpha: {type: complex(c_float_complex)}
      descrA: {type: type(c_ptr) value}
      csrSortedValA: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      csrSortedRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      csrSortedColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      B: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value}
      myInfo: {type: type(c_ptr) value}
      policy: {type: enum(hipsparse_solve_policy_no_level) value}
      pBuffer: {type: type(c_ptr) value}
  hipsparseCcsrsv2_analysis:
    cuda: cusparseCcsrsv2_analysis
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      transA: {type: enum(hipsparse_operation_non_transpose) value}
      m: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      csrSortedValA: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      csrSortedRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrSortedColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      myInfo: {type: type(c_ptr) value}
      policy: {type: enum(hipsparse_solve_policy_no_level) value}
      pBuffer: {type: type(c_ptr) value}
  hipsparseCcsrsv2_bufferSize:
    cuda: cusparseCcsrsv2_bufferSize
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      transA: {type: enum(hipsparse_operation_non_transpose) value}
      m: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      csrSortedValA: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      csrSortedRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrSortedColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      myInfo: {type: type(c_ptr) value}
      pBufferSizeInBytes: {type: integer(c_int)}
  hipsparseCcsrsv2_bufferSizeExt:
    cuda: cusparseCcsrsv2_bufferSizeExt
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      transA: {type: enum(hipsparse_operation_non_transpose) value}
      m: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      csrSortedValA: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      csrSortedRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrSortedColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      myInfo: {type: type(c_ptr) value}
      pBufferSize: {type: integer(c_size_t)}
  hipsparseCcsrsv2_solve:
    cuda: cusparseCcsrsv2_solve
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      transA: {type: enum(hipsparse_operation_non_transpose) value}
      m: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      alpha: {type: complex(c_float_complex)}
      descrA: {type: type(c_ptr) value}
      csrSortedValA: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      csrSortedRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrSortedColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      myInfo: {type: type(c_ptr) value}
      f: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      x: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      policy: {type: enum(hipsparse_solve_policy_no_level) value}
      pBuffer: {type: type(c_ptr) value}
  hipsparseCcsru2csr:
    cuda: cusparseCcsru2csr
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      csrVal: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      csrRowPtr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrColInd: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      myInfo: {type: type(c_ptr) value}
      pBuffer: {type: type(c_ptr) value}
  hipsparseCcsru2csr_bufferSizeExt:
    cuda: cusparseCcsru2csr_bufferSizeExt
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      csrVal: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      csrRowPtr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrColInd: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      myInfo: {type: type(c_ptr) value}
      pBufferSizeInBytes: {type: integer(c_size_t)}
  hipsparseCdense2csc:
    cuda: cusparseCdense2csc
    result: enum(hipsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      descr: {type: type(c_ptr) value}
      A: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ld: {type: integer(c_int) value}
      nnz_per_columns: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      csc_val: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      csc_row_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      csc_col_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
  hipsparseCdense2csr:
    cuda: cusparseCdense2csr
    result: enum(hipsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      descr: {type: type(c_ptr) value}
      A: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ld: {type: integer(c_int) value}
      nnz_per_rows: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      csr_val: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
  hipsparseCdotci:
    cuda: cusparseCdotci
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      nnz: {type: integer(c_int) value}
      xVal: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      xInd: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      y: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      myResult: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      idxBase: {type: enum(hipsparse_index_base_zero) value}
  hipsparseCdoti:
    cuda: cusparseCdoti
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      nnz: {type: integer(c_int) value}
      xVal: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      xInd: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      y: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      myResult: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      idxBase: {type: enum(hipsparse_index_base_zero) value}
  hipsparseCgebsr2csr:
    cuda: cusparseCgebsr2csr
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dirA: {type: enum(hipsparse_direction_row) value}
      mb: {type: integer(c_int) value}
      nb: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      bsrValA: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      bsrRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsrColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      rowBlockDim: {type: integer(c_int) value}
      colBlockDim: {type: integer(c_int) value}
      descrC: {type: type(c_ptr) value}
      csrValC: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      csrRowPtrC: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrColIndC: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
  hipsparseCgebsr2gebsc:
    cuda: cusparseCgebsr2gebsc
    result: enum(hipsparse_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      mb: {type: integer(c_int) value}
      nb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      bsr_val: {type: type(c_ptr) value}
      bsr_row_ptr: {type: type(c_ptr) value}
      bsr_col_ind: {type: type(c_ptr) value}
      row_block_dim: {type: integer(c_int) value}
      col_block_dim: {type: integer(c_int) value}
      bsc_val: {type: type(c_ptr) value}
      bsc_row_ind: {type: type(c_ptr) value}
      bsc_col_ptr: {type: type(c_ptr) value}
      copy_values: {type: enum(hipsparse_action_symbolic) value}
      idx_base: {type: enum(hipsparse_index_base_zero) value}
      temp_buffer: {type: type(c_ptr) value}
  hipsparseCgebsr2gebsc_bufferSize:
    cuda: cusparseCgebsr2gebsc_bufferSize
    result: enum(hipsparse_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      mb: {type: integer(c_int) value}
      nb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      bsr_val: {type: type(c_ptr) value}
      bsr_row_ptr: {type: type(c_ptr) value}
      bsr_col_ind: {type: type(c_ptr) value}
      row_block_dim: {type: integer(c_int) value}
      col_block_dim: {type: integer(c_int) value}
      p_buffer_size: {type: type(c_ptr) value}
  hipsparseCgebsr2gebsr:
    cuda: cusparseCgebsr2gebsr
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dirA: {type: enum(hipsparse_direction_row) value}
      mb: {type: integer(c_int) value}
      nb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      bsrValA: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      bsrRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsrColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      rowBlockDimA: {type: integer(c_int) value}
      colBlockDimA: {type: integer(c_int) value}
      descrC: {type: type(c_ptr) value}
      bsrValC: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      bsrRowPtrC: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsrColIndC: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      rowBlockDimC: {type: integer(c_int) value}
      colBlockDimC: {type: integer(c_int) value}
      buffer: {type: type(c_ptr) value}
  hipsparseCgebsr2gebsr_bufferSize:
    cuda: cusparseCgebsr2gebsr_bufferSize
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dirA: {type: enum(hipsparse_direction_row) value}
      mb: {type: integer(c_int) value}
      nb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      bsrValA: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      bsrRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsrColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      rowBlockDimA: {type: integer(c_int) value}
      colBlockDimA: {type: integer(c_int) value}
      rowBlockDimC: {type: integer(c_int) value}
      colBlockDimC: {type: integer(c_int) value}
      bufferSize: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
  hipsparseCgemmi:
    cuda: cusparseCgemmi
    result: enum(hipsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      k: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      alpha: {type: complex(c_float_complex)}
      A: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      cscValB: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      cscColPtrB: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      cscRowIndB: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      beta: {type: complex(c_float_complex)}
      C: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value}
  hipsparseCgemvi:
    cuda: cusparseCgemvi
    result: enum(hipsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      transA: {type: enum(hipsparse_operation_non_transpose) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      alpha: {type: complex(c_float_complex)}
      A: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      x: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      xInd: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      beta: {type: complex(c_float_complex)}
      y: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      idxBase: {type: enum(hipsparse_index_base_zero) value}
      pBuffer: {type: type(c_ptr) value}
  hipsparseCgemvi_bufferSize:
    cuda: cusparseCgemvi_bufferSize
    result: enum(hipsparse_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      transA: {type: enum(hipsparse_operation_non_transpose) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      pBufferSize: {type: integer(c_int)}
  hipsparseCgthr:
    cuda: cusparseCgthr
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      nnz: {type: integer(c_int) value}
      y: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      xVal: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      xInd: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      idxBase: {type: enum(hipsparse_index_base_zero) value}
  hipsparseCgthrz:
    cuda: cusparseCgthrz
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      nnz: {type: integer(c_int) value}
      y: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      xVal: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      xInd: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      idxBase: {type: enum(hipsparse_index_base_zero) value}
  hipsparseCgtsv2:
    cuda: cusparseCgtsv2
    result: enum(hipsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      dl: {type: type(c_ptr) value}
      d: {type: type(c_ptr) value}
      du: {type: type(c_ptr) value}
      B: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value}
      pBuffer: {type: type(c_ptr) value}
  hipsparseCgtsv2StridedBatch:
    cuda: cusparseCgtsv2StridedBatch
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      dl: {type: type(c_ptr) value}
      d: {type: type(c_ptr) value}
      du: {type: type(c_ptr) value}
      x: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      batchCount: {type: integer(c_int) value}
      batchStride: {type: integer(c_int) value}
      pBuffer: {type: type(c_ptr) value}
  hipsparseCgtsv2StridedBatch_bufferSizeExt:
    cuda: cusparseCgtsv2StridedBatch_bufferSizeExt
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      dl: {type: type(c_ptr) value}
      d: {type: type(c_ptr) value}
      du: {type: type(c_ptr) value}
      x: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      batchCount: {type: integer(c_int) value}
      batchStride: {type: integer(c_int) value}
      pBufferSizeInBytes: {type: integer(c_size_t)}
  hipsparseCgtsv2_bufferSizeExt:
    cuda: cusparseCgtsv2_bufferSizeExt
    result: enum(hipsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      dl: {type: type(c_ptr) value}
      d: {type: type(c_ptr) value}
      du: {type: type(c_ptr) value}
      B: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value}
      pBufferSizeInBytes: {type: integer(c_size_t)}
  hipsparseCgtsv2_nopivot:
    cuda: cusparseCgtsv2_nopivot
    result: enum(hipsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      dl: {type: type(c_ptr) value}
      d: {type: type(c_ptr) value}
      du: {type: type(c_ptr) value}
      B: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value}
      pBuffer: {type: type(c_ptr) value}
  hipsparseCgtsv2_nopivot_bufferSizeExt:
    cuda: cusparseCgtsv2_nopivot_bufferSizeExt
    result: enum(hipsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      dl: {type: type(c_ptr) value}
      d: {type: type(c_ptr) value}
      du: {type: type(c_ptr) value}
      B: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value}
      pBufferSizeInBytes: {type: integer(c_size_t)}
  hipsparseChyb2csr:
    cuda: cusparseChyb2csr
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      descrA: {type: type(c_ptr) value}
      hybA: {type: type(c_ptr) value}
      csrSortedValA: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      csrSortedRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrSortedColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
  hipsparseChybmv:
    cuda: cusparseChybmv
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      transA: {type: enum(hipsparse_operation_non_transpose) value}
      alpha: {type: complex(c_float_complex)}
      descrA: {type: type(c_ptr) value}
      hybA: {type: type(c_ptr) value}
      x: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      beta: {type: complex(c_float_complex)}
      y: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
  hipsparseCnnz:
    cuda: cusparseCnnz
    result: enum(hipsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dirA: {type: enum(hipsparse_direction_row) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      A: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      nnzPerRowColumn: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      nnzTotalDevHostPtr: {type: integer(c_int)}
  hipsparseCnnz_compress:
    cuda: cusparseCnnz_compress
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      csrValA: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      csrRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      nnzPerRow: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      nnzC: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      tol: {type: complex(c_float_complex) value}
  hipsparseCooAoSGet:
    cuda: cusparseCooAoSGet
    result: enum(hipsparse_status_success)
    arguments:
      spMatDescr: {type: type(c_ptr) value}
      rows: {type: type(c_ptr) value}
      cols: {type: type(c_ptr) value}
      nnz: {type: type(c_ptr) value}
      cooInd: {type: type(c_ptr)}
      cooValues: {type: type(c_ptr)}
      idxType: {type: type(c_ptr) value}
      idxBase: {type: type(c_ptr) value}
      valueType: {type: type(c_ptr) value}
  hipsparseCooGet:
    cuda: cusparseCooGet
    result: enum(hipsparse_status_success)
    arguments:
      spMatDescr: {type: type(c_ptr) value}
      rows: {type: type(c_ptr) value}
      cols: {type: type(c_ptr) value}
      nnz: {type: type(c_ptr) value}
      cooRowInd: {type: type(c_ptr)}
      cooColInd: {type: type(c_ptr)}
      cooValues: {type: type(c_ptr)}
      idxType: {type: type(c_ptr) value}
      idxBase: {type: type(c_ptr) value}
      valueType: {type: type(c_ptr) value}
  hipsparseCooSetPointers:
    cuda: cusparseCooSetPointers
    result: enum(hipsparse_status_success)
    arguments:
      spMatDescr: {type: type(c_ptr) value}
      cooRowInd: {type: type(c_ptr) value}
      cooColInd: {type: type(c_ptr) value}
      cooValues: {type: type(c_ptr) value}
  hipsparseCopyMatDescr:
    cuda: cusparseCopyMatDescr
    result: enum(hipsparse_status_success)
    arguments:
      dest: {type: type(c_ptr) value}
      src: {type: type(c_ptr) value}
  hipsparseCreate:
    cuda: cusparseCreate
    result: enum(hipsparse_status_success)
    arguments:
      handle: {type: type(c_ptr)}
  hipsparseCreateBlockedEll:
    cuda: cusparseCreateBlockedEll
    result: enum(hipsparse_status_success)
    arguments:
      spMatDescr: {type: type(c_ptr)}
      rows: {type: integer(c_int64_t) value}
      cols: {type: integer(c_int64_t) value}
      ellBlockSize: {type: integer(c_int64_t) value}
      ellCols: {type: integer(c_int64_t) value}
      ellColInd: {type: type(c_ptr) value}
      ellValue: {type: type(c_ptr) value}
      ellIdxType: {type: enum(hipsparse_index_16u) value}
      idxBase: {type: enum(hipsparse_index_base_zero) value}
      valueType: {type: enum(hip_r_16f) value}
  hipsparseCreateBsric02Info:
    cuda: cusparseCreateBsric02Info
    result: enum(hipsparse_status_success)
    arguments:
      myInfo: {type: type(c_ptr)}
  hipsparseCreateBsrilu02Info:
    cuda: cusparseCreateBsrilu02Info
    result: enum(hipsparse_status_success)
    arguments:
      myInfo: {type: type(c_ptr)}
  hipsparseCreateBsrsm2Info:
    cuda: cusparseCreateBsrsm2Info
    result: enum(hipsparse_status_success)
    arguments:
      myInfo: {type: type(c_ptr)}
  hipsparseCreateBsrsv2Info:
    cuda: cusparseCreateBsrsv2Info
    result: enum(hipsparse_status_success)
    arguments:
      myInfo: {type: type(c_ptr)}
  hipsparseCreateColorInfo:
    cuda: cusparseCreateColorInfo
    result: enum(hipsparse_status_success)
    arguments:
      myInfo: {type: type(c_ptr)}
  hipsparseCreateCoo:
    cuda: cusparseCreateCoo
    result: enum(hipsparse_status_success)
    arguments:
      spMatDescr: {type: type(c_ptr)}
      rows: {type: integer(c_int64_t) value}
      cols: {type: integer(c_int64_t) value}
      nnz: {type: integer(c_int64_t) value}
      cooRowInd: {type: type(c_ptr) value}
      cooColInd: {type: type(c_ptr) value}
      cooValues: {type: type(c_ptr) value}
      cooIdxType: {type: enum(hipsparse_index_16u) value}
      idxBase: {type: enum(hipsparse_index_base_zero) value}
      valueType: {type: enum(hip_r_16f) value}
  hipsparseCreateCooAoS:
    cuda: cusparseCreateCooAoS
    result: enum(hipsparse_status_success)
    arguments:
      spMatDescr: {type: type(c_ptr)}
      rows: {type: integer(c_int64_t) value}
      cols: {type: integer(c_int64_t) value}
      nnz: {type: integer(c_int64_t) value}
      cooInd: {type: type(c_ptr) value}
      cooValues: {type: type(c_ptr) value}
      cooIdxType: {type: enum(hipsparse_index_16u) value}
      idxBase: {type: enum(hipsparse_index_base_zero) value}
      valueType: {type: enum(hip_r_16f) value}
  hipsparseCreateCsc:
    cuda: cusparseCreateCsc
    result: enum(hipsparse_status_success)
    arguments:
      spMatDescr: {type: type(c_ptr)}
      rows: {type: integer(c_int64_t) value}
      cols: {type: integer(c_int64_t) value}
      nnz: {type: integer(c_int64_t) value}
      cscColOffsets: {type: type(c_ptr) value}
      cscRowInd: {type: type(c_ptr) value}
      cscValues: {type: type(c_ptr) value}
      cscColOffsetsType: {type: enum(hipsparse_index_16u) value}
      cscRowIndType: {type: enum(hipsparse_index_16u) value}
      idxBase: {type: enum(hipsparse_index_base_zero) value}
      valueType: {type: enum(hip_r_16f) value}
  hipsparseCreateCsr:
    cuda: cusparseCreateCsr
    result: enum(hipsparse_status_success)
    arguments:
      spMatDescr: {type: type(c_ptr)}
      rows: {type: integer(c_int64_t) value}
      cols: {type: integer(c_int64_t) value}
      nnz: {type: integer(c_int64_t) value}
      csrRowOffsets: {type: type(c_ptr) value}
      csrColInd: {type: type(c_ptr) value}
      csrValues: {type: type(c_ptr) value}
      csrRowOffsetsType: {type: enum(hipsparse_index_16u) value}
      csrColIndType: {type: enum(hipsparse_index_16u) value}
      idxBase: {type: enum(hipsparse_index_base_zero) value}
      valueType: {type: enum(hip_r_16f) value}
  hipsparseCreateCsrgemm2Info:
    cuda: cusparseCreateCsrgemm2Info
    result: enum(hipsparse_status_success)
    arguments:
      myInfo: {type: type(c_ptr)}
  hipsparseCreateCsric02Info:
    cuda: cusparseCreateCsric02Info
    result: enum(hipsparse_status_success)
    arguments:
      myInfo: {type: type(c_ptr)}
  hipsparseCreateCsrilu02Info:
    cuda: cusparseCreateCsrilu02Info
    result: enum(hipsparse_status_success)
    arguments:
      myInfo: {type: type(c_ptr)}
  hipsparseCreateCsrsm2Info:
    cuda: cusparseCreateCsrsm2Info
    result: enum(hipsparse_status_success)
    arguments:
      myInfo: {type: type(c_ptr)}
  hipsparseCreateCsrsv2Info:
    cuda: cusparseCreateCsrsv2Info
    result: enum(hipsparse_status_success)
    arguments:
      myInfo: {type: type(c_ptr)}
  hipsparseCreateCsru2csrInfo:
    cuda: cusparseCreateCsru2csrInfo
    result: enum(hipsparse_status_success)
    arguments:
      myInfo: {type: type(c_ptr)}
  hipsparseCreateDnMat:
    cuda: cusparseCreateDnMat
    result: enum(hipsparse_status_success)
    arguments:
      dnMatDescr: {type: type(c_ptr)}
      rows: {type: integer(c_int64_t) value}
      cols: {type: integer(c_int64_t) value}
      ld: {type: integer(c_int64_t) value}
      values: {type: type(c_ptr) value}
      valueType: {type: enum(hip_r_16f) value}
      order: {type: enum(hipsparse_order_column) value}
  hipsparseCreateDnVec:
    cuda: cusparseCreateDnVec
    result: enum(hipsparse_status_success)
    arguments:
      dnVecDescr: {type: type(c_ptr)}
      mySize: {type: integer(c_int64_t) value}
      values: {type: type(c_ptr) value}
      valueType: {type: enum(hip_r_16f) value}
  hipsparseCreateHybMat:
    cuda: cusparseCreateHybMat
    result: enum(hipsparse_status_success)
    arguments:
      hybA: {type: type(c_ptr)}
  hipsparseCreateIdentityPermutation:
    cuda: cusparseCreateIdentityPermutation
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      n: {type: integer(c_int) value}
      p: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
  hipsparseCreateMatDescr:
    cuda: cusparseCreateMatDescr
    result: enum(hipsparse_status_success)
    arguments:
      descrA: {type: type(c_ptr)}
  hipsparseCreatePruneInfo:
    cuda: cusparseCreatePruneInfo
    result: enum(hipsparse_status_success)
    arguments:
      myInfo: {type: type(c_ptr)}
  hipsparseCreateSpVec:
    cuda: cusparseCreateSpVec
    result: enum(hipsparse_status_success)
    arguments:
      spVecDescr: {type: type(c_ptr)}
      mySize: {type: integer(c_int64_t) value}
      nnz: {type: integer(c_int64_t) value}
      indices: {type: type(c_ptr) value}
      values: {type: type(c_ptr) value}
      idxType: {type: enum(hipsparse_index_16u) value}
      idxBase: {type: enum(hipsparse_index_base_zero) value}
      valueType: {type: enum(hip_r_16f) value}
  hipsparseCscSetPointers:
    cuda: cusparseCscSetPointers
    result: enum(hipsparse_status_success)
    arguments:
      spMatDescr: {type: type(c_ptr) value}
      cscColOffsets: {type: type(c_ptr) value}
      cscRowInd: {type: type(c_ptr) value}
      cscValues: {type: type(c_ptr) value}
  hipsparseCsctr:
    cuda: cusparseCsctr
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      nnz: {type: integer(c_int) value}
      xVal: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      xInd: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      y: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1]}
      idxBase: {type: enum(hipsparse_index_base_zero) value}
  hipsparseCsrGet:
    cuda: cusparseCsrGet
    result: enum(hipsparse_status_success)
    arguments:
      spMatDescr: {type: type(c_ptr) value}
      rows: {type: type(c_ptr) value}
      cols: {type: type(c_ptr) value}
      nnz: {type: type(c_ptr) value}
      csrRowOffsets: {type: type(c_ptr)}
      csrColInd: {type: type(c_ptr)}
      csrValues: {type: type(c_ptr)}
      csrRowOffsetsType: {type: type(c_ptr) value}
      csrColIndType: {type: type(c_ptr) value}
      idxBase: {type: type(c_ptr) value}
      valueType: {type: type(c_ptr) value}
  hipsparseCsrSetPointers:
    cuda: cusparseCsrSetPointers
    result: enum(hipsparse_status_success)
    arguments:
      spMatDescr: {type: type(c_ptr) value}
      csrRowOffsets: {type: type(c_ptr) value}
      csrColInd: {type: type(c_ptr) value}
      csrValues: {type: type(c_ptr) value}
  hipsparseDaxpyi:
    cuda: cusparseDaxpyi
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      nnz: {type: integer(c_int) value}
      alpha: {type: real(c_double)}
      xVal: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      xInd: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      y: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      idxBase: {type: enum(hipsparse_index_base_zero) value}
  hipsparseDbsr2csr:
    cuda: cusparseDbsr2csr
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dirA: {type: enum(hipsparse_direction_row) value}
      mb: {type: integer(c_int) value}
      nb: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      bsrValA: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      bsrRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsrColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      blockDim: {type: integer(c_int) value}
      descrC: {type: type(c_ptr) value}
      csrValC: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      csrRowPtrC: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrColIndC: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
  hipsparseDbsric02:
    cuda: cusparseDbsric02
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dirA: {type: enum(hipsparse_direction_row) value}
      mb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      bsrValA: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      bsrRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsrColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      blockDim: {type: integer(c_int) value}
      myInfo: {type: type(c_ptr) value}
      policy: {type: enum(hipsparse_solve_policy_no_level) value}
      pBuffer: {type: type(c_ptr) value}
  hipsparseDbsric02_analysis:
    cuda: cusparseDbsric02_analysis
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dirA: {type: enum(hipsparse_direction_row) value}
      mb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      bsrValA: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      bsrRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsrColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      blockDim: {type: integer(c_int) value}
      myInfo: {type: type(c_ptr) value}
      policy: {type: enum(hipsparse_solve_policy_no_level) value}
      pBuffer: {type: type(c_ptr) value}
  hipsparseDbsric02_bufferSize:
    cuda: cusparseDbsric02_bufferSize
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dirA: {type: enum(hipsparse_direction_row) value}
      mb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      bsrValA: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      bsrRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsrColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      blockDim: {type: integer(c_int) value}
      myInfo: {type: type(c_ptr) value}
      pBufferSizeInBytes: {type: integer(c_int)}
  hipsparseDbsrilu02:
    cuda: cusparseDbsrilu02
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dirA: {type: enum(hipsparse_direction_row) value}
      mb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      bsrSortedValA_valM: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      bsrSortedRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsrSortedColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      blockDim: {type: integer(c_int) value}
      myInfo: {type: type(c_ptr) value}
      policy: {type: enum(hipsparse_solve_policy_no_level) value}
      pBuffer: {type: type(c_ptr) value}
  hipsparseDbsrilu02_analysis:
    cuda: cusparseDbsrilu02_analysis
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dirA: {type: enum(hipsparse_direction_row) value}
      mb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      bsrSortedValA: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      bsrSortedRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsrSortedColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      blockDim: {type: integer(c_int) value}
      myInfo: {type: type(c_ptr) value}
      policy: {type: enum(hipsparse_solve_policy_no_level) value}
      pBuffer: {type: type(c_ptr) value}
  hipsparseDbsrilu02_bufferSize:
    cuda: cusparseDbsrilu02_bufferSize
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dirA: {type: enum(hipsparse_direction_row) value}
      mb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      bsrSortedValA: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      bsrSortedRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsrSortedColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      blockDim: {type: integer(c_int) value}
      myInfo: {type: type(c_ptr) value}
      pBufferSizeInBytes: {type: integer(c_int)}
  hipsparseDbsrilu02_numericBoost:
    cuda: cusparseDbsrilu02_numericBoost
    result: enum(hipsparse_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      myInfo: {type: type(c_ptr) value}
      enable_boost: {type: integer(c_int) value}
      tol: {type: real(c_double)}
      boost_val: {type: real(c_double)}
  hipsparseDbsrmm:
    cuda: cusparseDbsrmm
    result: enum(hipsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dirA: {type: enum(hipsparse_direction_row) value}
      transA: {type: enum(hipsparse_operation_non_transpose) value}
      transB: {type: enum(hipsparse_operation_non_transpose) value}
      mb: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      kb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      alpha: {type: real(c_double)}
      descrA: {type: type(c_ptr) value}
      bsrValA: {type: type(c_ptr) value, as: real(c_double) target, ranks: [1, 0, 1]}
      bsrRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      bsrColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      blockDim: {type: integer(c_int) value}
      B: {type: type(c_ptr) value, as: real(c_double) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value}
      beta: {type: real(c_double)}
      C: {type: type(c_ptr) value, as: real(c_double) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value}
  hipsparseDbsrmv:
    cuda: cusparseDbsrmv
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dirA: {type: enum(hipsparse_direction_row) value}
      transA: {type: enum(hipsparse_operation_non_transpose) value}
      mb: {type: integer(c_int) value}
      nb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      alpha: {type: real(c_double)}
      descrA: {type: type(c_ptr) value}
      bsrSortedValA: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      bsrSortedRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsrSortedColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      blockDim: {type: integer(c_int) value}
      x: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      beta: {type: real(c_double)}
      y: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
  hipsparseDbsrsm2_analysis:
    cuda: cusparseDbsrsm2_analysis
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dirA: {type: enum(hipsparse_direction_row) value}
      transA: {type: enum(hipsparse_operation_non_transpose) value}
      transX: {type: enum(hipsparse_operation_non_transpose) value}
      mb: {type: integer(c_int) value}
      nrhs: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      bsrSortedValA: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      bsrSortedRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsrSortedColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      blockDim: {type: integer(c_int) value}
      myInfo: {type: type(c_ptr) value}
      policy: {type: enum(hipsparse_solve_policy_no_level) value}
      pBuffer: {type: type(c_ptr) value}
  hipsparseDbsrsm2_bufferSize:
    cuda: cusparseDbsrsm2_bufferSize
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dirA: {type: enum(hipsparse_direction_row) value}
      transA: {type: enum(hipsparse_operation_non_transpose) value}
      transX: {type: enum(hipsparse_operation_non_transpose) value}
      mb: {type: integer(c_int) value}
      nrhs: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      bsrSortedValA: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      bsrSortedRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsrSortedColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      blockDim: {type: integer(c_int) value}
      myInfo: {type: type(c_ptr) value}
      pBufferSizeInBytes: {type: integer(c_int)}
  hipsparseDbsrsm2_solve:
    cuda: cusparseDbsrsm2_solve
    result: enum(hipsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dirA: {type: enum(hipsparse_direction_row) value}
      transA: {type: enum(hipsparse_operation_non_transpose) value}
      transX: {type: enum(hipsparse_operation_non_transpose) value}
      mb: {type: integer(c_int) value}
      nrhs: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      alpha: {type: real(c_double)}
      descrA: {type: type(c_ptr) value}
      bsrSortedValA: {type: type(c_ptr) value, as: real(c_double) target, ranks: [1, 0, 1]}
      bsrSortedRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      bsrSortedColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      blockDim: {type: integer(c_int) value}
      myInfo: {type: type(c_ptr) value}
      B: {type: type(c_ptr) value, as: real(c_double) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value}
      X: {type: type(c_ptr) value}
      ldx: {type: integer(c_int) value}
      policy: {type: enum(hipsparse_solve_policy_no_level) value}
      pBuffer: {type: type(c_ptr) value}
  hipsparseDbsrsv2_analysis:
    cuda: cusparseDbsrsv2_analysis
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dirA: {type: enum(hipsparse_direction_row) value}
      transA: {type: enum(hipsparse_operation_non_transpose) value}
      mb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      bsrSortedValA: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      bsrSortedRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsrSortedColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      blockDim: {type: integer(c_int) value}
      myInfo: {type: type(c_ptr) value}
      policy: {type: enum(hipsparse_solve_policy_no_level) value}
      pBuffer: {type: type(c_ptr) value}
  hipsparseDbsrsv2_bufferSize:
    cuda: cusparseDbsrsv2_bufferSize
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dirA: {type: enum(hipsparse_direction_row) value}
      transA: {type: enum(hipsparse_operation_non_transpose) value}
      mb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      bsrSortedValA: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      bsrSortedRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsrSortedColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      blockDim: {type: integer(c_int) value}
      myInfo: {type: type(c_ptr) value}
      pBufferSizeInBytes: {type: integer(c_int)}
  hipsparseDbsrsv2_bufferSizeExt:
    cuda: cusparseDbsrsv2_bufferSizeExt
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dirA: {type: enum(hipsparse_direction_row) value}
      transA: {type: enum(hipsparse_operation_non_transpose) value}
      mb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      bsrSortedValA: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      bsrSortedRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsrSortedColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      blockDim: {type: integer(c_int) value}
      myInfo: {type: type(c_ptr) value}
      pBufferSize: {type: integer(c_size_t)}
  hipsparseDbsrsv2_solve:
    cuda: cusparseDbsrsv2_solve
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dirA: {type: enum(hipsparse_direction_row) value}
      transA: {type: enum(hipsparse_operation_non_transpose) value}
      mb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      alpha: {type: real(c_double)}
      descrA: {type: type(c_ptr) value}
      bsrSortedValA: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      bsrSortedRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsrSortedColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      blockDim: {type: integer(c_int) value}
      myInfo: {type: type(c_ptr) value}
      f: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      x: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      policy: {type: enum(hipsparse_solve_policy_no_level) value}
      pBuffer: {type: type(c_ptr) value}
  hipsparseDbsrxmv:
    cuda: cusparseDbsrxmv
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dir: {type: enum(hipsparse_direction_row) value}
      trans: {type: enum(hipsparse_operation_non_transpose) value}
      sizeOfMask: {type: integer(c_int) value}
      mb: {type: integer(c_int) value}
      nb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      alpha: {type: real(c_double)}
      descr: {type: type(c_ptr) value}
      bsrVal: {type: type(c_ptr) value}
      bsrMaskPtr: {type: type(c_ptr) value}
      bsrRowPtr: {type: type(c_ptr) value}
      bsrEndPtr: {type: type(c_ptr) value}
      bsrColInd: {type: type(c_ptr) value}
      blockDim: {type: integer(c_int) value}
      x: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      beta: {type: real(c_double)}
      y: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
  hipsparseDcsc2dense:
    cuda: cusparseDcsc2dense
    result: enum(hipsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      descr: {type: type(c_ptr) value}
      csc_val: {type: type(c_ptr) value, as: real(c_double) target, ranks: [1, 0, 1]}
      csc_row_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      csc_col_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      A: {type: type(c_ptr) value, as: real(c_double) target, ranks: [2, 0, 1]}
      ld: {type: integer(c_int) value}
  hipsparseDcsr2bsr:
    cuda: cusparseDcsr2bsr
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dirA: {type: enum(hipsparse_direction_row) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      csrValA: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      csrRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      blockDim: {type: integer(c_int) value}
      descrC: {type: type(c_ptr) value}
      bsrValC: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      bsrRowPtrC: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsrColIndC: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
  hipsparseDcsr2csc:
    cuda: cusparseDcsr2csc
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      csrSortedVal: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      csrSortedRowPtr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrSortedColInd: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      cscSortedVal: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      cscSortedRowInd: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      cscSortedColPtr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      copyValues: {type: enum(hipsparse_action_symbolic) value}
      idxBase: {type: enum(hipsparse_index_base_zero) value}
  hipsparseDcsr2csr_compress:
    cuda: cusparseDcsr2csr_compress
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      csrValA: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      csrColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      nnzA: {type: integer(c_int) value}
      nnzPerRow: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrValC: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      csrColIndC: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrRowPtrC: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      tol: {type: real(c_double) value}
  hipsparseDcsr2csru:
    cuda: cusparseDcsr2csru
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      csrVal: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      csrRowPtr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrColInd: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      myInfo: {type: type(c_ptr) value}
      pBuffer: {type: type(c_ptr) value}
  hipsparseDcsr2dense:
    cuda: cusparseDcsr2dense
    result: enum(hipsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      descr: {type: type(c_ptr) value}
      csr_val: {type: type(c_ptr) value, as: real(c_double) target, ranks: [1, 0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      A: {type: type(c_ptr) value, as: real(c_double) target, ranks: [2, 0, 1]}
      ld: {type: integer(c_int) value}
  hipsparseDcsr2gebsr:
    cuda: cusparseDcsr2gebsr
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dir: {type: enum(hipsparse_direction_row) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      csr_descr: {type: type(c_ptr) value}
      csr_val: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsr_descr: {type: type(c_ptr) value}
      bsr_val: {type: type(c_ptr) value}
      bsr_row_ptr: {type: type(c_ptr) value}
      bsr_col_ind: {type: type(c_ptr) value}
      row_block_dim: {type: integer(c_int) value}
      col_block_dim: {type: integer(c_int) value}
      p_buffer: {type: type(c_ptr) value}
  hipsparseDcsr2gebsr_bufferSize:
    cuda: cusparseDcsr2gebsr_bufferSize
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dir: {type: enum(hipsparse_direction_row) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      csr_descr: {type: type(c_ptr) value}
      csr_val: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      row_block_dim: {type: integer(c_int) value}
      col_block_dim: {type: integer(c_int) value}
      p_buffer_size: {type: type(c_ptr) value}
  hipsparseDcsr2hyb:
    cuda: cusparseDcsr2hyb
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      csrSortedValA: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      csrSortedRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrSortedColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      hybA: {type: type(c_ptr) value}
      userEllWidth: {type: integer(c_int) value}
      partitionType: {type: enum(hipsparse_hyb_partition_auto) value}
  hipsparseDcsrcolor:
    cuda: cusparseDcsrcolor
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      csrValA: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      csrRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      fractionToColor: {type: type(c_ptr) value}
      ncolors: {type: integer(c_int)}
      coloring: {type: integer(c_int)}
      reordering: {type: integer(c_int)}
      myInfo: {type: type(c_ptr) value}
  hipsparseDcsrgeam:
    cuda: cusparseDcsrgeam
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      alpha: {type: real(c_double)}
      descrA: {type: type(c_ptr) value}
      nnzA: {type: integer(c_int) value}
      csrValA: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      csrRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      beta: {type: real(c_double)}
      descrB: {type: type(c_ptr) value}
      nnzB: {type: integer(c_int) value}
      csrValB: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      csrRowPtrB: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrColIndB: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      descrC: {type: type(c_ptr) value}
      csrValC: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      csrRowPtrC: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrColIndC: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
  hipsparseDcsrgeam2:
    cuda: cusparseDcsrgeam2
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      alpha: {type: real(c_double)}
      descrA: {type: type(c_ptr) value}
      nnzA: {type: integer(c_int) value}
      csrSortedValA: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      csrSortedRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrSortedColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      beta: {type: real(c_double)}
      descrB: {type: type(c_ptr) value}
      nnzB: {type: integer(c_int) value}
      csrSortedValB: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      csrSortedRowPtrB: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrSortedColIndB: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      descrC: {type: type(c_ptr) value}
      csrSortedValC: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      csrSortedRowPtrC: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrSortedColIndC: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      pBuffer: {type: type(c_ptr) value}
  hipsparseDcsrgeam2_bufferSizeExt:
    cuda: cusparseDcsrgeam2_bufferSizeExt
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      alpha: {type: real(c_double)}
      descrA: {type: type(c_ptr) value}
      nnzA: {type: integer(c_int) value}
      csrSortedValA: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      csrSortedRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrSortedColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      beta: {type: real(c_double)}
      descrB: {type: type(c_ptr) value}
      nnzB: {type: integer(c_int) value}
      csrSortedValB: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      csrSortedRowPtrB: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrSortedColIndB: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      descrC: {type: type(c_ptr) value}
      csrSortedValC: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      csrSortedRowPtrC: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrSortedColIndC: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      pBufferSizeInBytes: {type: integer(c_size_t)}
  hipsparseDcsrgemm:
    cuda: cusparseDcsrgemm
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      transA: {type: enum(hipsparse_operation_non_transpose) value}
      transB: {type: enum(hipsparse_operation_non_transpose) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      k: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      nnzA: {type: integer(c_int) value}
      csrValA: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      csrRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      descrB: {type: type(c_ptr) value}
      nnzB: {type: integer(c_int) value}
      csrValB: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      csrRowPtrB: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrColIndB: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      descrC: {type: type(c_ptr) value}
      csrValC: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      csrRowPtrC: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrColIndC: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
  hipsparseDcsrgemm2:
    cuda: cusparseDcsrgemm2
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      k: {type: integer(c_int) value}
      alpha: {type: real(c_double)}
      descrA: {type: type(c_ptr) value}
      nnzA: {type: integer(c_int) value}
      csrValA: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      csrRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      descrB: {type: type(c_ptr) value}
      nnzB: {type: integer(c_int) value}
      csrValB: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      csrRowPtrB: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrColIndB: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      beta: {type: real(c_double)}
      descrD: {type: type(c_ptr) value}
      nnzD: {type: integer(c_int) value}
      csrValD: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      csrRowPtrD: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrColIndD: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      descrC: {type: type(c_ptr) value}
      csrValC: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      csrRowPtrC: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrColIndC: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      myInfo: {type: type(c_ptr) value}
      pBuffer: {type: type(c_ptr) value}
  hipsparseDcsrgemm2_bufferSizeExt:
    cuda: cusparseDcsrgemm2_bufferSizeExt
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      k: {type: integer(c_int) value}
      alpha: {type: real(c_double)}
      descrA: {type: type(c_ptr) value}
      nnzA: {type: integer(c_int) value}
      csrRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      descrB: {type: type(c_ptr) value}
      nnzB: {type: integer(c_int) value}
      csrRowPtrB: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrColIndB: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      beta: {type: real(c_double)}
      descrD: {type: type(c_ptr) value}
      nnzD: {type: integer(c_int) value}
      csrRowPtrD: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrColIndD: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      myInfo: {type: type(c_ptr) value}
      pBufferSizeInBytes: {type: integer(c_size_t)}
  hipsparseDcsric02:
    cuda: cusparseDcsric02
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      csrSortedValA_valM: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      csrSortedRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrSortedColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      myInfo: {type: type(c_ptr) value}
      policy: {type: enum(hipsparse_solve_policy_no_level) value}
      pBuffer: {type: type(c_ptr) value}
  hipsparseDcsric02_analysis:
    cuda: cusparseDcsric02_analysis
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      csrSortedValA: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      csrSortedRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrSortedColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      myInfo: {type: type(c_ptr) value}
      policy: {type: enum(hipsparse_solve_policy_no_level) value}
      pBuffer: {type: type(c_ptr) value}
  hipsparseDcsric02_bufferSize:
    cuda: cusparseDcsric02_bufferSize
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      csrSortedValA: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      csrSortedRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrSortedColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      myInfo: {type: type(c_ptr) value}
      pBufferSizeInBytes: {type: integer(c_int)}
  hipsparseDcsric02_bufferSizeExt:
    cuda: cusparseDcsric02_bufferSizeExt
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      csrSortedValA: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      csrSortedRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrSortedColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      myInfo: {type: type(c_ptr) value}
      pBufferSize: {type: integer(c_size_t)}
  hipsparseDcsrilu02:
    cuda: cusparseDcsrilu02
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      csrSortedValA_valM: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      csrSortedRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrSortedColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      myInfo: {type: type(c_ptr) value}
      policy: {type: enum(hipsparse_solve_policy_no_level) value}
      pBuffer: {type: type(c_ptr) value}
  hipsparseDcsrilu02_analysis:
    cuda: cusparseDcsrilu02_analysis
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      csrSortedValA: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      csrSortedRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrSortedColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      myInfo: {type: type(c_ptr) value}
      policy: {type: enum(hipsparse_solve_policy_no_level) value}
      pBuffer: {type: type(c_ptr) value}
  hipsparseDcsrilu02_bufferSize:
    cuda: cusparseDcsrilu02_bufferSize
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      csrSortedValA: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      csrSortedRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrSortedColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      myInfo: {type: type(c_ptr) value}
      pBufferSizeInBytes: {type: integer(c_int)}
  hipsparseDcsrilu02_bufferSizeExt:
    cuda: cusparseDcsrilu02_bufferSizeExt
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      csrSortedValA: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      csrSortedRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrSortedColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      myInfo: {type: type(c_ptr) value}
      pBufferSize: {type: integer(c_size_t)}
  hipsparseDcsrilu02_numericBoost:
    cuda: cusparseDcsrilu02_numericBoost
    result: enum(hipsparse_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      myInfo: {type: type(c_ptr) value}
      enable_boost: {type: integer(c_int) value}
      tol: {type: real(c_double)}
      boost_val: {type: real(c_double)}
  hipsparseDcsrmm:
    cuda: cusparseDcsrmm
    result: enum(hipsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      transA: {type: enum(hipsparse_operation_non_transpose) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      k: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      alpha: {type: real(c_double)}
      descrA: {type: type(c_ptr) value}
      csrSortedValA: {type: type(c_ptr) value, as: real(c_double) target, ranks: [1, 0, 1]}
      csrSortedRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      csrSortedColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      B: {type: type(c_ptr) value, as: real(c_double) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value}
      beta: {type: real(c_double)}
      C: {type: type(c_ptr) value, as: real(c_double) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value}
  hipsparseDcsrmm2:
    cuda: cusparseDcsrmm2
    result: enum(hipsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      transA: {type: enum(hipsparse_operation_non_transpose) value}
      transB: {type: enum(hipsparse_operation_non_transpose) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      k: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      alpha: {type: real(c_double)}
      descrA: {type: type(c_ptr) value}
      csrSortedValA: {type: type(c_ptr) value, as: real(c_double) target, ranks: [1, 0, 1]}
      csrSortedRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      csrSortedColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      B: {type: type(c_ptr) value, as: real(c_double) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value}
      beta: {type: real(c_double)}
      C: {type: type(c_ptr) value, as: real(c_double) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value}
  hipsparseDcsrmv:
    cuda: cusparseDcsrmv
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      transA: {type: enum(hipsparse_operation_non_transpose) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      alpha: {type: real(c_double)}
      descrA: {type: type(c_ptr) value}
      csrSortedValA: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      csrSortedRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrSortedColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      x: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      beta: {type: real(c_double)}
      y: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
  hipsparseDcsrsm2_analysis:
    cuda: cusparseDcsrsm2_analysis
    result: enum(hipsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      algo: {type: integer(c_int) value}
      transA: {type: enum(hipsparse_operation_non_transpose) value}
      transB: {type: enum(hipsparse_operation_non_transpose) value}
      m: {type: integer(c_int) value}
      nrhs: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      alpha: {type: real(c_double)}
      descrA: {type: type(c_ptr) value}
      csrSortedValA: {type: type(c_ptr) value, as: real(c_double) target, ranks: [1, 0, 1]}
      csrSortedRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      csrSortedColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      B: {type: type(c_ptr) value, as: real(c_double) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value}
      myInfo: {type: type(c_ptr) value}
      policy: {type: enum(hipsparse_solve_policy_no_level) value}
      pBuffer: {type: type(c_ptr) value}
  hipsparseDcsrsm2_bufferSizeExt:
    cuda: cusparseDcsrsm2_bufferSizeExt
    result: enum(hipsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      algo: {type: integer(c_int) value}
      transA: {type: enum(hipsparse_operation_non_transpose) value}
      transB: {type: enum(hipsparse_operation_non_transpose) value}
      m: {type: integer(c_int) value}
      nrhs: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      alpha: {type: real(c_double)}
      descrA: {type: type(c_ptr) value}
      csrSortedValA: {type: type(c_ptr) value, as: real(c_double) target, ranks: [1, 0, 1]}
      csrSortedRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      csrSortedColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      B: {type: type(c_ptr) value, as: real(c_double) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value}
      myInfo: {type: type(c_ptr) value}
      policy: {type: enum(hipsparse_solve_policy_no_level) value}
      pBufferSize: {type: integer(c_size_t)}
  hipsparseDcsrsm2_solve:
    cuda: cusparseDcsrsm2_solve
    result: enum(hipsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      algo: {type: integer(c_int) value}
      transA: {type: enum(hipsparse_operation_non_transpose) value}
      transB: {type: enum(hipsparse_operation_non_transpose) value}
      m: {type: integer(c_int) value}
      nrhs: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      alpha: {type: real(c_double)}
      descrA: {type: type(c_ptr) value}
      csrSortedValA: {type: type(c_ptr) value, as: real(c_double) target, ranks: [1, 0, 1]}
      csrSortedRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      csrSortedColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      B: {type: type(c_ptr) value, as: real(c_double) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value}
      myInfo: {type: type(c_ptr) value}
      policy: {type: enum(hipsparse_solve_policy_no_level) value}
      pBuffer: {type: type(c_ptr) value}
  hipsparseDcsrsv2_analysis:
    cuda: cusparseDcsrsv2_analysis
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      transA: {type: enum(hipsparse_operation_non_transpose) value}
      m: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      csrSortedValA: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      csrSortedRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrSortedColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      myInfo: {type: type(c_ptr) value}
      policy: {type: enum(hipsparse_solve_policy_no_level) value}
      pBuffer: {type: type(c_ptr) value}
  hipsparseDcsrsv2_bufferSize:
    cuda: cusparseDcsrsv2_bufferSize
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      transA: {type: enum(hipsparse_operation_non_transpose) value}
      m: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      csrSortedValA: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      csrSortedRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrSortedColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      myInfo: {type: type(c_ptr) value}
      pBufferSizeInBytes: {type: integer(c_int)}
  hipsparseDcsrsv2_bufferSizeExt:
    cuda: cusparseDcsrsv2_bufferSizeExt
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      transA: {type: enum(hipsparse_operation_non_transpose) value}
      m: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      csrSortedValA: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      csrSortedRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrSortedColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      myInfo: {type: type(c_ptr) value}
      pBufferSize: {type: integer(c_size_t)}
  hipsparseDcsrsv2_solve:
    cuda: cusparseDcsrsv2_solve
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      transA: {type: enum(hipsparse_operation_non_transpose) value}
      m: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      alpha: {type: real(c_double)}
      descrA: {type: type(c_ptr) value}
      csrSortedValA: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      csrSortedRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrSortedColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      myInfo: {type: type(c_ptr) value}
      f: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      x: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      policy: {type: enum(hipsparse_solve_policy_no_level) value}
      pBuffer: {type: type(c_ptr) value}
  hipsparseDcsru2csr:
    cuda: cusparseDcsru2csr
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      csrVal: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      csrRowPtr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrColInd: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      myInfo: {type: type(c_ptr) value}
      pBuffer: {type: type(c_ptr) value}
  hipsparseDcsru2csr_bufferSizeExt:
    cuda: cusparseDcsru2csr_bufferSizeExt
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      csrVal: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      csrRowPtr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrColInd: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      myInfo: {type: type(c_ptr) value}
      pBufferSizeInBytes: {type: integer(c_size_t)}
  hipsparseDdense2csc:
    cuda: cusparseDdense2csc
    result: enum(hipsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      descr: {type: type(c_ptr) value}
      A: {type: type(c_ptr) value, as: real(c_double) target, ranks: [2, 0, 1]}
      ld: {type: integer(c_int) value}
      nnz_per_columns: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      csc_val: {type: type(c_ptr) value, as: real(c_double) target, ranks: [1, 0, 1]}
      csc_row_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      csc_col_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
  hipsparseDdense2csr:
    cuda: cusparseDdense2csr
    result: enum(hipsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      descr: {type: type(c_ptr) value}
      A: {type: type(c_ptr) value, as: real(c_double) target, ranks: [2, 0, 1]}
      ld: {type: integer(c_int) value}
      nnz_per_rows: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      csr_val: {type: type(c_ptr) value, as: real(c_double) target, ranks: [1, 0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
  hipsparseDdoti:
    cuda: cusparseDdoti
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      nnz: {type: integer(c_int) value}
      xVal: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      xInd: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      y: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      myResult: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      idxBase: {type: enum(hipsparse_index_base_zero) value}
  hipsparseDenseToSparse_analysis:
    cuda: cusparseDenseToSparse_analysis
    result: enum(hipsparse_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      matA: {type: type(c_ptr) value}
      matB: {type: type(c_ptr) value}
      alg: {type: enum(hipsparse_densetosparse_alg_default) value}
      externalBuffer: {type: type(c_ptr) value}
  hipsparseDenseToSparse_bufferSize:
    cuda: cusparseDenseToSparse_bufferSize
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      matA: {type: type(c_ptr) value}
      matB: {type: type(c_ptr) value}
      alg: {type: enum(hipsparse_densetosparse_alg_default) value}
      bufferSize: {type: type(c_ptr) value, as: integer(c_size_t) target, ranks: [0, 1]}
  hipsparseDenseToSparse_convert:
    cuda: cusparseDenseToSparse_convert
    result: enum(hipsparse_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      matA: {type: type(c_ptr) value}
      matB: {type: type(c_ptr) value}
      alg: {type: enum(hipsparse_densetosparse_alg_default) value}
      externalBuffer: {type: type(c_ptr) value}
  hipsparseDestroy:
    cuda: cusparseDestroy
    result: enum(hipsparse_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
  hipsparseDestroyBsric02Info:
    cuda: cusparseDestroyBsric02Info
    result: enum(hipsparse_status_success)
    arguments:
      myInfo: {type: type(c_ptr) value}
  hipsparseDestroyBsrilu02Info:
    cuda: cusparseDestroyBsrilu02Info
    result: enum(hipsparse_status_success)
    arguments:
      myInfo: {type: type(c_ptr) value}
  hipsparseDestroyBsrsm2Info:
    cuda: cusparseDestroyBsrsm2Info
    result: enum(hipsparse_status_success)
    arguments:
      myInfo: {type: type(c_ptr) value}
  hipsparseDestroyBsrsv2Info:
    cuda: cusparseDestroyBsrsv2Info
    result: enum(hipsparse_status_success)
    arguments:
      myInfo: {type: type(c_ptr) value}
  hipsparseDestroyColorInfo:
    cuda: cusparseDestroyColorInfo
    result: enum(hipsparse_status_success)
    arguments:
      myInfo: {type: type(c_ptr) value}
  hipsparseDestroyCsrgemm2Info:
    cuda: cusparseDestroyCsrgemm2Info
    result: enum(hipsparse_status_success)
    arguments:
      myInfo: {type: type(c_ptr) value}
  hipsparseDestroyCsric02Info:
    cuda: cusparseDestroyCsric02Info
    result: enum(hipsparse_status_success)
    arguments:
      myInfo: {type: type(c_ptr) value}
  hipsparseDestroyCsrilu02Info:
    cuda: cusparseDestroyCsrilu02Info
    result: enum(hipsparse_status_success)
    arguments:
      myInfo: {type: type(c_ptr) value}
  hipsparseDestroyCsrsm2Info:
    cuda: cusparseDestroyCsrsm2Info
    result: enum(hipsparse_status_success)
    arguments:
      myInfo: {type: type(c_ptr) value}
  hipsparseDestroyCsrsv2Info:
    cuda: cusparseDestroyCsrsv2Info
    result: enum(hipsparse_status_success)
    arguments:
      myInfo: {type: type(c_ptr) value}
  hipsparseDestroyCsru2csrInfo:
    cuda: cusparseDestroyCsru2csrInfo
    result: enum(hipsparse_status_success)
    arguments:
      myInfo: {type: type(c_ptr) value}
  hipsparseDestroyDnMat:
    cuda: cusparseDestroyDnMat
    result: enum(hipsparse_status_success)
    arguments:
      dnMatDescr: {type: type(c_ptr) value}
  hipsparseDestroyDnVec:
    cuda: cusparseDestroyDnVec
    result: enum(hipsparse_status_success)
    arguments:
      dnVecDescr: {type: type(c_ptr) value}
  hipsparseDestroyHybMat:
    cuda: cusparseDestroyHybMat
    result: enum(hipsparse_status_success)
    arguments:
      hybA: {type: type(c_ptr) value}
  hipsparseDestroyMatDescr:
    cuda: cusparseDestroyMatDescr
    result: enum(hipsparse_status_success)
    arguments:
      descrA: {type: type(c_ptr) value}
  hipsparseDestroyPruneInfo:
    cuda: cusparseDestroyPruneInfo
    result: enum(hipsparse_status_success)
    arguments:
      myInfo: {type: type(c_ptr) value}
  hipsparseDestroySpMat:
    cuda: cusparseDestroySpMat
    result: enum(hipsparse_status_success)
    arguments:
      spMatDescr: {type: type(c_ptr) value}
  hipsparseDestroySpVec:
    cuda: cusparseDestroySpVec
    result: enum(hipsparse_status_success)
    arguments:
      spVecDescr: {type: type(c_ptr) value}
  hipsparseDgebsr2csr:
    cuda: cusparseDgebsr2csr
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dirA: {type: enum(hipsparse_direction_row) value}
      mb: {type: integer(c_int) value}
      nb: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      bsrValA: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      bsrRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsrColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      rowBlockDim: {type: integer(c_int) value}
      colBlockDim: {type: integer(c_int) value}
      descrC: {type: type(c_ptr) value}
      csrValC: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      csrRowPtrC: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrColIndC: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
  hipsparseDgebsr2gebsc:
    cuda: cusparseDgebsr2gebsc
    result: enum(hipsparse_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      mb: {type: integer(c_int) value}
      nb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      bsr_val: {type: type(c_ptr) value}
      bsr_row_ptr: {type: type(c_ptr) value}
      bsr_col_ind: {type: type(c_ptr) value}
      row_block_dim: {type: integer(c_int) value}
      col_block_dim: {type: integer(c_int) value}
      bsc_val: {type: type(c_ptr) value}
      bsc_row_ind: {type: type(c_ptr) value}
      bsc_col_ptr: {type: type(c_ptr) value}
      copy_values: {type: enum(hipsparse_action_symbolic) value}
      idx_base: {type: enum(hipsparse_index_base_zero) value}
      temp_buffer: {type: type(c_ptr) value}
  hipsparseDgebsr2gebsc_bufferSize:
    cuda: cusparseDgebsr2gebsc_bufferSize
    result: enum(hipsparse_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      mb: {type: integer(c_int) value}
      nb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      bsr_val: {type: type(c_ptr) value}
      bsr_row_ptr: {type: type(c_ptr) value}
      bsr_col_ind: {type: type(c_ptr) value}
      row_block_dim: {type: integer(c_int) value}
      col_block_dim: {type: integer(c_int) value}
      p_buffer_size: {type: type(c_ptr) value}
  hipsparseDgebsr2gebsr:
    cuda: cusparseDgebsr2gebsr
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dirA: {type: enum(hipsparse_direction_row) value}
      mb: {type: integer(c_int) value}
      nb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      bsrValA: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      bsrRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsrColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      rowBlockDimA: {type: integer(c_int) value}
      colBlockDimA: {type: integer(c_int) value}
      descrC: {type: type(c_ptr) value}
      bsrValC: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      bsrRowPtrC: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsrColIndC: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      rowBlockDimC: {type: integer(c_int) value}
      colBlockDimC: {type: integer(c_int) value}
      buffer: {type: type(c_ptr) value}
  hipsparseDgebsr2gebsr_bufferSize:
    cuda: cusparseDgebsr2gebsr_bufferSize
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dirA: {type: enum(hipsparse_direction_row) value}
      mb: {type: integer(c_int) value}
      nb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      bsrValA: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      bsrRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsrColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      rowBlockDimA: {type: integer(c_int) value}
      colBlockDimA: {type: integer(c_int) value}
      rowBlockDimC: {type: integer(c_int) value}
      colBlockDimC: {type: integer(c_int) value}
      bufferSize: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
  hipsparseDgemmi:
    cuda: cusparseDgemmi
    result: enum(hipsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      k: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      alpha: {type: real(c_double)}
      A: {type: type(c_ptr) value, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      cscValB: {type: type(c_ptr) value, as: real(c_double) target, ranks: [1, 0, 1]}
      cscColPtrB: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      cscRowIndB: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      beta: {type: real(c_double)}
      C: {type: type(c_ptr) value, as: real(c_double) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value}
  hipsparseDgemvi:
    cuda: cusparseDgemvi
    result: enum(hipsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      transA: {type: enum(hipsparse_operation_non_transpose) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      alpha: {type: real(c_double)}
      A: {type: type(c_ptr) value, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      x: {type: type(c_ptr) value, as: real(c_double) target, ranks: [1, 0, 1]}
      xInd: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      beta: {type: real(c_double)}
      y: {type: type(c_ptr) value, as: real(c_double) target, ranks: [1, 0, 1]}
      idxBase: {type: enum(hipsparse_index_base_zero) value}
      pBuffer: {type: type(c_ptr) value}
  hipsparseDgemvi_bufferSize:
    cuda: cusparseDgemvi_bufferSize
    result: enum(hipsparse_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      transA: {type: enum(hipsparse_operation_non_transpose) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      pBufferSize: {type: integer(c_int)}
  hipsparseDgthr:
    cuda: cusparseDgthr
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      nnz: {type: integer(c_int) value}
      y: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      xVal: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      xInd: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      idxBase: {type: enum(hipsparse_index_base_zero) value}
  hipsparseDgthrz:
    cuda: cusparseDgthrz
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      nnz: {type: integer(c_int) value}
      y: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      xVal: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      xInd: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      idxBase: {type: enum(hipsparse_index_base_zero) value}
  hipsparseDgtsv2:
    cuda: cusparseDgtsv2
    result: enum(hipsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      dl: {type: type(c_ptr) value}
      d: {type: type(c_ptr) value}
      du: {type: type(c_ptr) value}
      B: {type: type(c_ptr) value, as: real(c_double) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value}
      pBuffer: {type: type(c_ptr) value}
  hipsparseDgtsv2StridedBatch:
    cuda: cusparseDgtsv2StridedBatch
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      dl: {type: type(c_ptr) value}
      d: {type: type(c_ptr) value}
      du: {type: type(c_ptr) value}
      x: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      batchCount: {type: integer(c_int) value}
      batchStride: {type: integer(c_int) value}
      pBuffer: {type: type(c_ptr) value}
  hipsparseDgtsv2StridedBatch_bufferSizeExt:
    cuda: cusparseDgtsv2StridedBatch_bufferSizeExt
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      dl: {type: type(c_ptr) value}
      d: {type: type(c_ptr) value}
      du: {type: type(c_ptr) value}
      x: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      batchCount: {type: integer(c_int) value}
      batchStride: {type: integer(c_int) value}
      pBufferSizeInBytes: {type: integer(c_size_t)}
  hipsparseDgtsv2_bufferSizeExt:
    cuda: cusparseDgtsv2_bufferSizeExt
    result: enum(hipsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      dl: {type: type(c_ptr) value}
      d: {type: type(c_ptr) value}
      du: {type: type(c_ptr) value}
      B: {type: type(c_ptr) value, as: real(c_double) target, ranks: [2, 0, 1]}
      db: {type: integer(c_int) value}
      pBufferSizeInBytes: {type: integer(c_size_t)}
  hipsparseDgtsv2_nopivot:
    cuda: cusparseDgtsv2_nopivot
    result: enum(hipsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      dl: {type: type(c_ptr) value}
      d: {type: type(c_ptr) value}
      du: {type: type(c_ptr) value}
      B: {type: type(c_ptr) value, as: real(c_double) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value}
      pBuffer: {type: type(c_ptr) value}
  hipsparseDgtsv2_nopivot_bufferSizeExt:
    cuda: cusparseDgtsv2_nopivot_bufferSizeExt
    result: enum(hipsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      dl: {type: type(c_ptr) value}
      d: {type: type(c_ptr) value}
      du: {type: type(c_ptr) value}
      B: {type: type(c_ptr) value, as: real(c_double) target, ranks: [2, 0, 1]}
      db: {type: integer(c_int) value}
      pBufferSizeInBytes: {type: integer(c_size_t)}
  hipsparseDhyb2csr:
    cuda: cusparseDhyb2csr
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      descrA: {type: type(c_ptr) value}
      hybA: {type: type(c_ptr) value}
      csrSortedValA: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      csrSortedRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrSortedColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
  hipsparseDhybmv:
    cuda: cusparseDhybmv
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      transA: {type: enum(hipsparse_operation_non_transpose) value}
      alpha: {type: real(c_double)}
      descrA: {type: type(c_ptr) value}
      hybA: {type: type(c_ptr) value}
      x: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      beta: {type: real(c_double)}
      y: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
  hipsparseDnMatGet:
    cuda: cusparseDnMatGet
    result: enum(hipsparse_status_success)
    arguments:
      dnMatDescr: {type: type(c_ptr) value}
      rows: {type: type(c_ptr) value}
      cols: {type: type(c_ptr) value}
      ld: {type: type(c_ptr) value}
      values: {type: type(c_ptr)}
      valueType: {type: type(c_ptr) value}
      order: {type: type(c_ptr) value}
  hipsparseDnMatGetValues:
    cuda: cusparseDnMatGetValues
    result: enum(hipsparse_status_success)
    arguments:
      dnMatDescr: {type: type(c_ptr) value}
      values: {type: type(c_ptr)}
  hipsparseDnMatSetValues:
    cuda: cusparseDnMatSetValues
    result: enum(hipsparse_status_success)
    arguments:
      dnMatDescr: {type: type(c_ptr) value}
      values: {type: type(c_ptr) value}
  hipsparseDnVecGet:
    cuda: cusparseDnVecGet
    result: enum(hipsparse_status_success)
    arguments:
      dnVecDescr: {type: type(c_ptr) value}
      mySize: {type: type(c_ptr) value}
      values: {type: type(c_ptr)}
      valueType: {type: type(c_ptr) value}
  hipsparseDnVecGetValues:
    cuda: cusparseDnVecGetValues
    result: enum(hipsparse_status_success)
    arguments:
      dnVecDescr: {type: type(c_ptr) value}
      values: {type: type(c_ptr)}
  hipsparseDnVecSetValues:
    cuda: cusparseDnVecSetValues
    result: enum(hipsparse_status_success)
    arguments:
      dnVecDescr: {type: type(c_ptr) value}
      values: {type: type(c_ptr) value}
  hipsparseDnnz:
    cuda: cusparseDnnz
    result: enum(hipsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dirA: {type: enum(hipsparse_direction_row) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      A: {type: type(c_ptr) value, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      nnzPerRowColumn: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      nnzTotalDevHostPtr: {type: integer(c_int)}
  hipsparseDnnz_compress:
    cuda: cusparseDnnz_compress
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      csrValA: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      csrRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      nnzPerRow: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      nnzC: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      tol: {type: real(c_double) value}
  hipsparseDpruneCsr2csr:
    cuda: cusparseDpruneCsr2csr
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      nnzA: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      csrValA: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      csrRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      threshold: {type: real(c_double)}
      descrC: {type: type(c_ptr) value}
      csrValC: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      csrRowPtrC: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrColIndC: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      buffer: {type: type(c_ptr) value}
  hipsparseDpruneCsr2csrByPercentage:
    cuda: cusparseDpruneCsr2csrByPercentage
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      nnzA: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      csrValA: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      csrRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      percentage: {type: real(c_double) value}
      descrC: {type: type(c_ptr) value}
      csrValC: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      csrRowPtrC: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrColIndC: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      myInfo: {type: type(c_ptr) value}
      buffer: {type: type(c_ptr) value}
  hipsparseDpruneCsr2csrByPercentage_bufferSize:
    cuda: cusparseDpruneCsr2csrByPercentage_bufferSize
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      nnzA: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      csrValA: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      csrRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      percentage: {type: real(c_double) value}
      descrC: {type: type(c_ptr) value}
      csrValC: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      csrRowPtrC: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrColIndC: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      myInfo: {type: type(c_ptr) value}
      bufferSize: {type: type(c_ptr) value, as: integer(c_size_t) target, ranks: [0, 1]}
  hipsparseDpruneCsr2csrByPercentage_bufferSizeExt:
    cuda: cusparseDpruneCsr2csrByPercentage_bufferSizeExt
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      nnzA: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      csrValA: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      csrRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      percentage: {type: real(c_double) value}
      descrC: {type: type(c_ptr) value}
      csrValC: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      csrRowPtrC: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrColIndC: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      myInfo: {type: type(c_ptr) value}
      bufferSize: {type: type(c_ptr) value, as: integer(c_size_t) target, ranks: [0, 1]}
  hipsparseDpruneCsr2csrNnz:
    cuda: cusparseDpruneCsr2csrNnz
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      nnzA: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      csrValA: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      csrRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      threshold: {type: real(c_double)}
      descrC: {type: type(c_ptr) value}
      csrRowPtrC: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      nnzTotalDevHostPtr: {type: integer(c_int)}
      buffer: {type: type(c_ptr) value}
  hipsparseDpruneCsr2csrNnzByPercentage:
    cuda: cusparseDpruneCsr2csrNnzByPercentage
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      nnzA: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      csrValA: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      csrRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      percentage: {type: real(c_double) value}
      descrC: {type: type(c_ptr) value}
      csrRowPtrC: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      nnzTotalDevHostPtr: {type: integer(c_int)}
      myInfo: {type: type(c_ptr) value}
      buffer: {type: type(c_ptr) value}
  hipsparseDpruneCsr2csr_bufferSize:
    cuda: cusparseDpruneCsr2csr_bufferSize
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      nnzA: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      csrValA: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      csrRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      threshold: {type: real(c_double)}
      descrC: {type: type(c_ptr) value}
      csrValC: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      csrRowPtrC: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrColIndC: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bufferSize: {type: type(c_ptr) value, as: integer(c_size_t) target, ranks: [0, 1]}
  hipsparseDpruneCsr2csr_bufferSizeExt:
    cuda: cusparseDpruneCsr2csr_bufferSizeExt
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      nnzA: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      csrValA: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      csrRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      threshold: {type: real(c_double)}
      descrC: {type: type(c_ptr) value}
      csrValC: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      csrRowPtrC: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrColIndC: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bufferSize: {type: type(c_ptr) value, as: integer(c_size_t) target, ranks: [0, 1]}
  hipsparseDpruneDense2csr:
    cuda: cusparseDpruneDense2csr
    result: enum(hipsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      threshold: {type: real(c_double)}
      descr: {type: type(c_ptr) value}
      csrVal: {type: type(c_ptr) value, as: real(c_double) target, ranks: [1, 0, 1]}
      csrRowPtr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      csrColInd: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      buffer: {type: type(c_ptr) value}
  hipsparseDpruneDense2csrByPercentage:
    cuda: cusparseDpruneDense2csrByPercentage
    result: enum(hipsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      percentage: {type: real(c_double) value}
      descr: {type: type(c_ptr) value}
      csrVal: {type: type(c_ptr) value, as: real(c_double) target, ranks: [1, 0, 1]}
      csrRowPtr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      csrColInd: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      myInfo: {type: type(c_ptr) value}
      buffer: {type: type(c_ptr) value}
  hipsparseDpruneDense2csrByPercentage_bufferSize:
    cuda: cusparseDpruneDense2csrByPercentage_bufferSize
    result: enum(hipsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      percentage: {type: real(c_double) value}
      descr: {type: type(c_ptr) value}
      csrVal: {type: type(c_ptr) value, as: real(c_double) target, ranks: [1, 0, 1]}
      csrRowPtr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      csrColInd: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      myInfo: {type: type(c_ptr) value}
      bufferSize: {type: type(c_ptr) value, as: integer(c_size_t) target, ranks: [1, 0, 1]}
  hipsparseDpruneDense2csrByPercentage_bufferSizeExt:
    cuda: cusparseDpruneDense2csrByPercentage_bufferSizeExt
    result: enum(hipsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      percentage: {type: real(c_double) value}
      descr: {type: type(c_ptr) value}
      csrVal: {type: type(c_ptr) value, as: real(c_double) target, ranks: [1, 0, 1]}
      csrRowPtr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      csrColInd: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      myInfo: {type: type(c_ptr) value}
      bufferSize: {type: type(c_ptr) value, as: integer(c_size_t) target, ranks: [1, 0, 1]}
  hipsparseDpruneDense2csrNnz:
    cuda: cusparseDpruneDense2csrNnz
    result: enum(hipsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      threshold: {type: real(c_double)}
      descr: {type: type(c_ptr) value}
      csrRowPtr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      nnzTotalDevHostPtr: {type: integer(c_int)}
      buffer: {type: type(c_ptr) value}
  hipsparseDpruneDense2csrNnzByPercentage:
    cuda: cusparseDpruneDense2csrNnzByPercentage
    result: enum(hipsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      percentage: {type: real(c_double) value}
      descr: {type: type(c_ptr) value}
      csrRowPtr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      nnzTotalDevHostPtr: {type: integer(c_int)}
      myInfo: {type: type(c_ptr) value}
      buffer: {type: type(c_ptr) value}
  hipsparseDpruneDense2csr_bufferSize:
    cuda: cusparseDpruneDense2csr_bufferSize
    result: enum(hipsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      threshold: {type: real(c_double)}
      descr: {type: type(c_ptr) value}
      csrVal: {type: type(c_ptr) value, as: real(c_double) target, ranks: [1, 0, 1]}
      csrRowPtr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      csrColInd: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      bufferSize: {type: type(c_ptr) value, as: integer(c_size_t) target, ranks: [1, 0, 1]}
  hipsparseDpruneDense2csr_bufferSizeExt:
    cuda: cusparseDpruneDense2csr_bufferSizeExt
    result: enum(hipsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      threshold: {type: real(c_double)}
      descr: {type: type(c_ptr) value}
      csrVal: {type: type(c_ptr) value, as: real(c_double) target, ranks: [1, 0, 1]}
      csrRowPtr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      csrColInd: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      bufferSize: {type: type(c_ptr) value, as: integer(c_size_t) target, ranks: [1, 0, 1]}
  hipsparseDroti:
    cuda: cusparseDroti
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      nnz: {type: integer(c_int) value}
      xVal: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      xInd: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      y: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      c: {type: real(c_double)}
      s: {type: real(c_double)}
      idxBase: {type: enum(hipsparse_index_base_zero) value}
  hipsparseDsctr:
    cuda: cusparseDsctr
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      nnz: {type: integer(c_int) value}
      xVal: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      xInd: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      y: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1]}
      idxBase: {type: enum(hipsparse_index_base_zero) value}
  hipsparseGather:
    cuda: cusparseGather
    result: enum(hipsparse_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      vecY: {type: type(c_ptr) value}
      vecX: {type: type(c_ptr) value}
  hipsparseGetGitRevision:
    cuda: cusparseGetGitRevision
    result: enum(hipsparse_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      rev: {type: type(c_ptr) value}
  hipsparseGetPointerMode:
    cuda: cusparseGetPointerMode
    result: enum(hipsparse_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      mode: {type: type(c_ptr) value}
  hipsparseGetStream:
    cuda: cusparseGetStream
    result: enum(hipsparse_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      streamId: {type: type(c_ptr)}
  hipsparseGetVersion:
    cuda: cusparseGetVersion
    result: enum(hipsparse_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      version: {type: type(c_ptr) value}
  hipsparseRot:
    cuda: cusparseRot
    result: enum(hipsparse_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      c_coeff: {type: type(c_ptr) value}
      s_coeff: {type: type(c_ptr) value}
      vecX: {type: type(c_ptr) value}
      vecY: {type: type(c_ptr) value}
  hipsparseSDDMM:
    cuda: cusparseSDDMM
    result: enum(hipsparse_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      opA: {type: enum(hipsparse_operation_non_transpose) value}
      opB: {type: enum(hipsparse_operation_non_transpose) value}
      alpha: {type: type(c_ptr) value}
      A: {type: type(c_ptr) value}
      B: {type: type(c_ptr) value}
      beta: {type: type(c_ptr) value}
      C: {type: type(c_ptr) value}
      computeType: {type: enum(hip_r_16f) value}
      alg: {type: enum(hipsparse_sddmm_alg_default) value}
      tempBuffer: {type: type(c_ptr) value}
  hipsparseSDDMM_bufferSize:
    cuda: cusparseSDDMM_bufferSize
    result: enum(hipsparse_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      opA: {type: enum(hipsparse_operation_non_transpose) value}
      opB: {type: enum(hipsparse_operation_non_transpose) value}
      alpha: {type: type(c_ptr) value}
      A: {type: type(c_ptr) value}
      B: {type: type(c_ptr) value}
      beta: {type: type(c_ptr) value}
      C: {type: type(c_ptr) value}
      computeType: {type: enum(hip_r_16f) value}
      alg: {type: enum(hipsparse_sddmm_alg_default) value}
      bufferSize: {type: type(c_ptr) value}
  hipsparseSDDMM_preprocess:
    cuda: cusparseSDDMM_preprocess
    result: enum(hipsparse_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      opA: {type: enum(hipsparse_operation_non_transpose) value}
      opB: {type: enum(hipsparse_operation_non_transpose) value}
      alpha: {type: type(c_ptr) value}
      A: {type: type(c_ptr) value}
      B: {type: type(c_ptr) value}
      beta: {type: type(c_ptr) value}
      C: {type: type(c_ptr) value}
      computeType: {type: enum(hip_r_16f) value}
      alg: {type: enum(hipsparse_sddmm_alg_default) value}
      tempBuffer: {type: type(c_ptr) value}
  hipsparseSaxpyi:
    cuda: cusparseSaxpyi
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      nnz: {type: integer(c_int) value}
      alpha: {type: real(c_float)}
      xVal: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      xInd: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      y: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      idxBase: {type: enum(hipsparse_index_base_zero) value}
  hipsparseSbsr2csr:
    cuda: cusparseSbsr2csr
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dirA: {type: enum(hipsparse_direction_row) value}
      mb: {type: integer(c_int) value}
      nb: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      bsrValA: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      bsrRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsrColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      blockDim: {type: integer(c_int) value}
      descrC: {type: type(c_ptr) value}
      csrValC: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      csrRowPtrC: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrColIndC: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
  hipsparseSbsric02:
    cuda: cusparseSbsric02
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dirA: {type: enum(hipsparse_direction_row) value}
      mb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      bsrValA: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      bsrRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsrColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      blockDim: {type: integer(c_int) value}
      myInfo: {type: type(c_ptr) value}
      policy: {type: enum(hipsparse_solve_policy_no_level) value}
      pBuffer: {type: type(c_ptr) value}
  hipsparseSbsric02_analysis:
    cuda: cusparseSbsric02_analysis
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dirA: {type: enum(hipsparse_direction_row) value}
      mb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      bsrValA: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      bsrRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsrColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      blockDim: {type: integer(c_int) value}
      myInfo: {type: type(c_ptr) value}
      policy: {type: enum(hipsparse_solve_policy_no_level) value}
      pBuffer: {type: type(c_ptr) value}
  hipsparseSbsric02_bufferSize:
    cuda: cusparseSbsric02_bufferSize
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dirA: {type: enum(hipsparse_direction_row) value}
      mb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      bsrValA: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      bsrRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsrColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      blockDim: {type: integer(c_int) value}
      myInfo: {type: type(c_ptr) value}
      pBufferSizeInBytes: {type: integer(c_int)}
  hipsparseSbsrilu02:
    cuda: cusparseSbsrilu02
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dirA: {type: enum(hipsparse_direction_row) value}
      mb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      bsrSortedValA_valM: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      bsrSortedRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsrSortedColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      blockDim: {type: integer(c_int) value}
      myInfo: {type: type(c_ptr) value}
      policy: {type: enum(hipsparse_solve_policy_no_level) value}
      pBuffer: {type: type(c_ptr) value}
  hipsparseSbsrilu02_analysis:
    cuda: cusparseSbsrilu02_analysis
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dirA: {type: enum(hipsparse_direction_row) value}
      mb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      bsrSortedValA: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      bsrSortedRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsrSortedColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      blockDim: {type: integer(c_int) value}
      myInfo: {type: type(c_ptr) value}
      policy: {type: enum(hipsparse_solve_policy_no_level) value}
      pBuffer: {type: type(c_ptr) value}
  hipsparseSbsrilu02_bufferSize:
    cuda: cusparseSbsrilu02_bufferSize
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dirA: {type: enum(hipsparse_direction_row) value}
      mb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      bsrSortedValA: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      bsrSortedRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsrSortedColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      blockDim: {type: integer(c_int) value}
      myInfo: {type: type(c_ptr) value}
      pBufferSizeInBytes: {type: integer(c_int)}
  hipsparseSbsrilu02_numericBoost:
    cuda: cusparseSbsrilu02_numericBoost
    result: enum(hipsparse_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      myInfo: {type: type(c_ptr) value}
      enable_boost: {type: integer(c_int) value}
      tol: {type: real(c_double)}
      boost_val: {type: real(c_float)}
  hipsparseSbsrmm:
    cuda: cusparseSbsrmm
    result: enum(hipsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dirA: {type: enum(hipsparse_direction_row) value}
      transA: {type: enum(hipsparse_operation_non_transpose) value}
      transB: {type: enum(hipsparse_operation_non_transpose) value}
      mb: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      kb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      alpha: {type: real(c_float)}
      descrA: {type: type(c_ptr) value}
      bsrValA: {type: type(c_ptr) value, as: real(c_float) target, ranks: [1, 0, 1]}
      bsrRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      bsrColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      blockDim: {type: integer(c_int) value}
      B: {type: type(c_ptr) value, as: real(c_float) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value}
      beta: {type: real(c_float)}
      C: {type: type(c_ptr) value, as: real(c_float) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value}
  hipsparseSbsrmv:
    cuda: cusparseSbsrmv
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dirA: {type: enum(hipsparse_direction_row) value}
      transA: {type: enum(hipsparse_operation_non_transpose) value}
      mb: {type: integer(c_int) value}
      nb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      alpha: {type: real(c_float)}
      descrA: {type: type(c_ptr) value}
      bsrSortedValA: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      bsrSortedRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsrSortedColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      blockDim: {type: integer(c_int) value}
      x: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      beta: {type: real(c_float)}
      y: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
  hipsparseSbsrsm2_analysis:
    cuda: cusparseSbsrsm2_analysis
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dirA: {type: enum(hipsparse_direction_row) value}
      transA: {type: enum(hipsparse_operation_non_transpose) value}
      transX: {type: enum(hipsparse_operation_non_transpose) value}
      mb: {type: integer(c_int) value}
      nrhs: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      bsrSortedValA: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      bsrSortedRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsrSortedColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      blockDim: {type: integer(c_int) value}
      myInfo: {type: type(c_ptr) value}
      policy: {type: enum(hipsparse_solve_policy_no_level) value}
      pBuffer: {type: type(c_ptr) value}
  hipsparseSbsrsm2_bufferSize:
    cuda: cusparseSbsrsm2_bufferSize
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dirA: {type: enum(hipsparse_direction_row) value}
      transA: {type: enum(hipsparse_operation_non_transpose) value}
      transX: {type: enum(hipsparse_operation_non_transpose) value}
      mb: {type: integer(c_int) value}
      nrhs: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      bsrSortedValA: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      bsrSortedRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsrSortedColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      blockDim: {type: integer(c_int) value}
      myInfo: {type: type(c_ptr) value}
      pBufferSizeInBytes: {type: integer(c_int)}
  hipsparseSbsrsm2_solve:
    cuda: cusparseSbsrsm2_solve
    result: enum(hipsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dirA: {type: enum(hipsparse_direction_row) value}
      transA: {type: enum(hipsparse_operation_non_transpose) value}
      transX: {type: enum(hipsparse_operation_non_transpose) value}
      mb: {type: integer(c_int) value}
      nrhs: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      alpha: {type: real(c_float)}
      descrA: {type: type(c_ptr) value}
      bsrSortedValA: {type: type(c_ptr) value, as: real(c_float) target, ranks: [1, 0, 1]}
      bsrSortedRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      bsrSortedColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      blockDim: {type: integer(c_int) value}
      myInfo: {type: type(c_ptr) value}
      B: {type: type(c_ptr) value, as: real(c_float) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value}
      X: {type: type(c_ptr) value}
      ldx: {type: integer(c_int) value}
      policy: {type: enum(hipsparse_solve_policy_no_level) value}
      pBuffer: {type: type(c_ptr) value}
  hipsparseSbsrsv2_analysis:
    cuda: cusparseSbsrsv2_analysis
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dirA: {type: enum(hipsparse_direction_row) value}
      transA: {type: enum(hipsparse_operation_non_transpose) value}
      mb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      bsrSortedValA: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      bsrSortedRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsrSortedColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      blockDim: {type: integer(c_int) value}
      myInfo: {type: type(c_ptr) value}
      policy: {type: enum(hipsparse_solve_policy_no_level) value}
      pBuffer: {type: type(c_ptr) value}
  hipsparseSbsrsv2_bufferSize:
    cuda: cusparseSbsrsv2_bufferSize
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dirA: {type: enum(hipsparse_direction_row) value}
      transA: {type: enum(hipsparse_operation_non_transpose) value}
      mb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      bsrSortedValA: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      bsrSortedRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsrSortedColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      blockDim: {type: integer(c_int) value}
      myInfo: {type: type(c_ptr) value}
      pBufferSizeInBytes: {type: integer(c_int)}
  hipsparseSbsrsv2_bufferSizeExt:
    cuda: cusparseSbsrsv2_bufferSizeExt
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dirA: {type: enum(hipsparse_direction_row) value}
      transA: {type: enum(hipsparse_operation_non_transpose) value}
      mb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      bsrSortedValA: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      bsrSortedRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsrSortedColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      blockDim: {type: integer(c_int) value}
      myInfo: {type: type(c_ptr) value}
      pBufferSize: {type: integer(c_size_t)}
  hipsparseSbsrsv2_solve:
    cuda: cusparseSbsrsv2_solve
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dirA: {type: enum(hipsparse_direction_row) value}
      transA: {type: enum(hipsparse_operation_non_transpose) value}
      mb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      alpha: {type: real(c_float)}
      descrA: {type: type(c_ptr) value}
      bsrSortedValA: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      bsrSortedRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsrSortedColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      blockDim: {type: integer(c_int) value}
      myInfo: {type: type(c_ptr) value}
      f: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      x: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      policy: {type: enum(hipsparse_solve_policy_no_level) value}
      pBuffer: {type: type(c_ptr) value}
  hipsparseSbsrxmv:
    cuda: cusparseSbsrxmv
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dir: {type: enum(hipsparse_direction_row) value}
      trans: {type: enum(hipsparse_operation_non_transpose) value}
      sizeOfMask: {type: integer(c_int) value}
      mb: {type: integer(c_int) value}
      nb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      alpha: {type: real(c_float)}
      descr: {type: type(c_ptr) value}
      bsrVal: {type: type(c_ptr) value}
      bsrMaskPtr: {type: type(c_ptr) value}
      bsrRowPtr: {type: type(c_ptr) value}
      bsrEndPtr: {type: type(c_ptr) value}
      bsrColInd: {type: type(c_ptr) value}
      blockDim: {type: integer(c_int) value}
      x: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      beta: {type: real(c_float)}
      y: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
  hipsparseScatter:
    cuda: cusparseScatter
    result: enum(hipsparse_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      vecX: {type: type(c_ptr) value}
      vecY: {type: type(c_ptr) value}
  hipsparseScsc2dense:
    cuda: cusparseScsc2dense
    result: enum(hipsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      descr: {type: type(c_ptr) value}
      csc_val: {type: type(c_ptr) value, as: real(c_float) target, ranks: [1, 0, 1]}
      csc_row_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      csc_col_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      A: {type: type(c_ptr) value, as: real(c_float) target, ranks: [2, 0, 1]}
      ld: {type: integer(c_int) value}
  hipsparseScsr2bsr:
    cuda: cusparseScsr2bsr
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dirA: {type: enum(hipsparse_direction_row) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      csrValA: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      csrRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      blockDim: {type: integer(c_int) value}
      descrC: {type: type(c_ptr) value}
      bsrValC: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      bsrRowPtrC: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsrColIndC: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
  hipsparseScsr2csc:
    cuda: cusparseScsr2csc
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      csrSortedVal: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      csrSortedRowPtr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrSortedColInd: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      cscSortedVal: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      cscSortedRowInd: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      cscSortedColPtr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      copyValues: {type: enum(hipsparse_action_symbolic) value}
      idxBase: {type: enum(hipsparse_index_base_zero) value}
  hipsparseScsr2csr_compress:
    cuda: cusparseScsr2csr_compress
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      csrValA: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      csrColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      nnzA: {type: integer(c_int) value}
      nnzPerRow: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrValC: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      csrColIndC: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrRowPtrC: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      tol: {type: real(c_float) value}
  hipsparseScsr2csru:
    cuda: cusparseScsr2csru
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      csrVal: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      csrRowPtr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrColInd: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      myInfo: {type: type(c_ptr) value}
      pBuffer: {type: type(c_ptr) value}
  hipsparseScsr2dense:
    cuda: cusparseScsr2dense
    result: enum(hipsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      descr: {type: type(c_ptr) value}
      csr_val: {type: type(c_ptr) value, as: real(c_float) target, ranks: [1, 0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      A: {type: type(c_ptr) value, as: real(c_float) target, ranks: [2, 0, 1]}
      ld: {type: integer(c_int) value}
  hipsparseScsr2gebsr:
    cuda: cusparseScsr2gebsr
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dir: {type: enum(hipsparse_direction_row) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      csr_descr: {type: type(c_ptr) value}
      csr_val: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsr_descr: {type: type(c_ptr) value}
      bsr_val: {type: type(c_ptr) value}
      bsr_row_ptr: {type: type(c_ptr) value}
      bsr_col_ind: {type: type(c_ptr) value}
      row_block_dim: {type: integer(c_int) value}
      col_block_dim: {type: integer(c_int) value}
      p_buffer: {type: type(c_ptr) value}
  hipsparseScsr2gebsr_bufferSize:
    cuda: cusparseScsr2gebsr_bufferSize
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dir: {type: enum(hipsparse_direction_row) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      csr_descr: {type: type(c_ptr) value}
      csr_val: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      row_block_dim: {type: integer(c_int) value}
      col_block_dim: {type: integer(c_int) value}
      p_buffer_size: {type: type(c_ptr) value}
  hipsparseScsr2hyb:
    cuda: cusparseScsr2hyb
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      csrSortedValA: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      csrSortedRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrSortedColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      hybA: {type: type(c_ptr) value}
      userEllWidth: {type: integer(c_int) value}
      partitionType: {type: enum(hipsparse_hyb_partition_auto) value}
  hipsparseScsrcolor:
    cuda: cusparseScsrcolor
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      csrValA: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      csrRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      fractionToColor: {type: type(c_ptr) value}
      ncolors: {type: integer(c_int)}
      coloring: {type: integer(c_int)}
      reordering: {type: integer(c_int)}
      myInfo: {type: type(c_ptr) value}
  hipsparseScsrgeam:
    cuda: cusparseScsrgeam
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      alpha: {type: real(c_float)}
      descrA: {type: type(c_ptr) value}
      nnzA: {type: integer(c_int) value}
      csrValA: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      csrRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      beta: {type: real(c_float)}
      descrB: {type: type(c_ptr) value}
      nnzB: {type: integer(c_int) value}
      csrValB: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      csrRowPtrB: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrColIndB: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      descrC: {type: type(c_ptr) value}
      csrValC: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      csrRowPtrC: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrColIndC: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
  hipsparseScsrgeam2:
    cuda: cusparseScsrgeam2
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      alpha: {type: real(c_float)}
      descrA: {type: type(c_ptr) value}
      nnzA: {type: integer(c_int) value}
      csrSortedValA: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      csrSortedRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrSortedColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      beta: {type: real(c_float)}
      descrB: {type: type(c_ptr) value}
      nnzB: {type: integer(c_int) value}
      csrSortedValB: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      csrSortedRowPtrB: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrSortedColIndB: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      descrC: {type: type(c_ptr) value}
      csrSortedValC: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      csrSortedRowPtrC: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrSortedColIndC: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      pBuffer: {type: type(c_ptr) value}
  hipsparseScsrgeam2_bufferSizeExt:
    cuda: cusparseScsrgeam2_bufferSizeExt
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      alpha: {type: real(c_float)}
      descrA: {type: type(c_ptr) value}
      nnzA: {type: integer(c_int) value}
      csrSortedValA: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      csrSortedRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrSortedColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      beta: {type: real(c_float)}
      descrB: {type: type(c_ptr) value}
      nnzB: {type: integer(c_int) value}
      csrSortedValB: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      csrSortedRowPtrB: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrSortedColIndB: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      descrC: {type: type(c_ptr) value}
      csrSortedValC: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      csrSortedRowPtrC: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrSortedColIndC: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      pBufferSizeInBytes: {type: integer(c_size_t)}
  hipsparseScsrgemm:
    cuda: cusparseScsrgemm
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      transA: {type: enum(hipsparse_operation_non_transpose) value}
      transB: {type: enum(hipsparse_operation_non_transpose) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      k: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      nnzA: {type: integer(c_int) value}
      csrValA: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      csrRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      descrB: {type: type(c_ptr) value}
      nnzB: {type: integer(c_int) value}
      csrValB: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      csrRowPtrB: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrColIndB: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      descrC: {type: type(c_ptr) value}
      csrValC: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      csrRowPtrC: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrColIndC: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
  hipsparseScsrgemm2:
    cuda: cusparseScsrgemm2
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      k: {type: integer(c_int) value}
      alpha: {type: real(c_float)}
      descrA: {type: type(c_ptr) value}
      nnzA: {type: integer(c_int) value}
      csrValA: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      csrRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      descrB: {type: type(c_ptr) value}
      nnzB: {type: integer(c_int) value}
      csrValB: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      csrRowPtrB: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrColIndB: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      beta: {type: real(c_float)}
      descrD: {type: type(c_ptr) value}
      nnzD: {type: integer(c_int) value}
      csrValD: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      csrRowPtrD: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrColIndD: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      descrC: {type: type(c_ptr) value}
      csrValC: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      csrRowPtrC: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrColIndC: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      myInfo: {type: type(c_ptr) value}
      pBuffer: {type: type(c_ptr) value}
  hipsparseScsrgemm2_bufferSizeExt:
    cuda: cusparseScsrgemm2_bufferSizeExt
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      k: {type: integer(c_int) value}
      alpha: {type: real(c_float)}
      descrA: {type: type(c_ptr) value}
      nnzA: {type: integer(c_int) value}
      csrRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      descrB: {type: type(c_ptr) value}
      nnzB: {type: integer(c_int) value}
      csrRowPtrB: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrColIndB: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      beta: {type: real(c_float)}
      descrD: {type: type(c_ptr) value}
      nnzD: {type: integer(c_int) value}
      csrRowPtrD: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrColIndD: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      myInfo: {type: type(c_ptr) value}
      pBufferSizeInBytes: {type: integer(c_size_t)}
  hipsparseScsric02:
    cuda: cusparseScsric02
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      csrSortedValA_valM: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      csrSortedRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrSortedColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      myInfo: {type: type(c_ptr) value}
      policy: {type: enum(hipsparse_solve_policy_no_level) value}
      pBuffer: {type: type(c_ptr) value}
  hipsparseScsric02_analysis:
    cuda: cusparseScsric02_analysis
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      csrSortedValA: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      csrSortedRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrSortedColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      myInfo: {type: type(c_ptr) value}
      policy: {type: enum(hipsparse_solve_policy_no_level) value}
      pBuffer: {type: type(c_ptr) value}
  hipsparseScsric02_bufferSize:
    cuda: cusparseScsric02_bufferSize
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      csrSortedValA: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      csrSortedRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrSortedColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      myInfo: {type: type(c_ptr) value}
      pBufferSizeInBytes: {type: integer(c_int)}
  hipsparseScsric02_bufferSizeExt:
    cuda: cusparseScsric02_bufferSizeExt
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      csrSortedValA: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      csrSortedRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrSortedColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      myInfo: {type: type(c_ptr) value}
      pBufferSize: {type: integer(c_size_t)}
  hipsparseScsrilu02:
    cuda: cusparseScsrilu02
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      csrSortedValA_valM: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      csrSortedRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrSortedColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      myInfo: {type: type(c_ptr) value}
      policy: {type: enum(hipsparse_solve_policy_no_level) value}
      pBuffer: {type: type(c_ptr) value}
  hipsparseScsrilu02_analysis:
    cuda: cusparseScsrilu02_analysis
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      csrSortedValA: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      csrSortedRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrSortedColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      myInfo: {type: type(c_ptr) value}
      policy: {type: enum(hipsparse_solve_policy_no_level) value}
      pBuffer: {type: type(c_ptr) value}
  hipsparseScsrilu02_bufferSize:
    cuda: cusparseScsrilu02_bufferSize
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      csrSortedValA: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      csrSortedRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrSortedColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      myInfo: {type: type(c_ptr) value}
      pBufferSizeInBytes: {type: integer(c_int)}
  hipsparseScsrilu02_bufferSizeExt:
    cuda: cusparseScsrilu02_bufferSizeExt
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      csrSortedValA: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      csrSortedRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrSortedColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      myInfo: {type: type(c_ptr) value}
      pBufferSize: {type: integer(c_size_t)}
  hipsparseScsrilu02_numericBoost:
    cuda: cusparseScsrilu02_numericBoost
    result: enum(hipsparse_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      myInfo: {type: type(c_ptr) value}
      enable_boost: {type: integer(c_int) value}
      tol: {type: real(c_double)}
      boost_val: {type: real(c_float)}
  hipsparseScsrmm:
    cuda: cusparseScsrmm
    result: enum(hipsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      transA: {type: enum(hipsparse_operation_non_transpose) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      k: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      alpha: {type: real(c_float)}
      descrA: {type: type(c_ptr) value}
      csrSortedValA: {type: type(c_ptr) value, as: real(c_float) target, ranks: [1, 0, 1]}
      csrSortedRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      csrSortedColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      B: {type: type(c_ptr) value, as: real(c_float) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value}
      beta: {type: real(c_float)}
      C: {type: type(c_ptr) value, as: real(c_float) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value}
  hipsparseScsrmm2:
    cuda: cusparseScsrmm2
    result: enum(hipsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      transA: {type: enum(hipsparse_operation_non_transpose) value}
      transB: {type: enum(hipsparse_operation_non_transpose) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      k: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      alpha: {type: real(c_float)}
      descrA: {type: type(c_ptr) value}
      csrSortedValA: {type: type(c_ptr) value, as: real(c_float) target, ranks: [1, 0, 1]}
      csrSortedRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      csrSortedColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      B: {type: type(c_ptr) value, as: real(c_float) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value}
      beta: {type: real(c_float)}
      C: {type: type(c_ptr) value, as: real(c_float) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value}
  hipsparseScsrmv:
    cuda: cusparseScsrmv
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      transA: {type: enum(hipsparse_operation_non_transpose) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      alpha: {type: real(c_float)}
      descrA: {type: type(c_ptr) value}
      csrSortedValA: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      csrSortedRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrSortedColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      x: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      beta: {type: real(c_float)}
      y: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
  hipsparseScsrsm2_analysis:
    cuda: cusparseScsrsm2_analysis
    result: enum(hipsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      algo: {type: integer(c_int) value}
      transA: {type: enum(hipsparse_operation_non_transpose) value}
      transB: {type: enum(hipsparse_operation_non_transpose) value}
      m: {type: integer(c_int) value}
      nrhs: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      alpha: {type: real(c_float)}
      descrA: {type: type(c_ptr) value}
      csrSortedValA: {type: type(c_ptr) value, as: real(c_float) target, ranks: [1, 0, 1]}
      csrSortedRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      csrSortedColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      B: {type: type(c_ptr) value, as: real(c_float) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value}
      myInfo: {type: type(c_ptr) value}
      policy: {type: enum(hipsparse_solve_policy_no_level) value}
      pBuffer: {type: type(c_ptr) value}
  hipsparseScsrsm2_bufferSizeExt:
    cuda: cusparseScsrsm2_bufferSizeExt
    result: enum(hipsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      algo: {type: integer(c_int) value}
      transA: {type: enum(hipsparse_operation_non_transpose) value}
      transB: {type: enum(hipsparse_operation_non_transpose) value}
      m: {type: integer(c_int) value}
      nrhs: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      alpha: {type: real(c_float)}
      descrA: {type: type(c_ptr) value}
      csrSortedValA: {type: type(c_ptr) value, as: real(c_float) target, ranks: [1, 0, 1]}
      csrSortedRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      csrSortedColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      B: {type: type(c_ptr) value, as: real(c_float) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value}
      myInfo: {type: type(c_ptr) value}
      policy: {type: enum(hipsparse_solve_policy_no_level) value}
      pBufferSize: {type: integer(c_size_t)}
  hipsparseScsrsm2_solve:
    cuda: cusparseScsrsm2_solve
    result: enum(hipsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      algo: {type: integer(c_int) value}
      transA: {type: enum(hipsparse_operation_non_transpose) value}
      transB: {type: enum(hipsparse_operation_non_transpose) value}
      m: {type: integer(c_int) value}
      nrhs: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      alpha: {type: real(c_float)}
      descrA: {type: type(c_ptr) value}
      csrSortedValA: {type: type(c_ptr) value, as: real(c_float) target, ranks: [1, 0, 1]}
      csrSortedRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      csrSortedColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      B: {type: type(c_ptr) value, as: real(c_float) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value}
      myInfo: {type: type(c_ptr) value}
      policy: {type: enum(hipsparse_solve_policy_no_level) value}
      pBuffer: {type: type(c_ptr) value}
  hipsparseScsrsv2_analysis:
    cuda: cusparseScsrsv2_analysis
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      transA: {type: enum(hipsparse_operation_non_transpose) value}
      m: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      csrSortedValA: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      csrSortedRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrSortedColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      myInfo: {type: type(c_ptr) value}
      policy: {type: enum(hipsparse_solve_policy_no_level) value}
      pBuffer: {type: type(c_ptr) value}
  hipsparseScsrsv2_bufferSize:
    cuda: cusparseScsrsv2_bufferSize
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      transA: {type: enum(hipsparse_operation_non_transpose) value}
      m: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      csrSortedValA: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      csrSortedRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrSortedColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      myInfo: {type: type(c_ptr) value}
      pBufferSizeInBytes: {type: integer(c_int)}
  hipsparseScsrsv2_bufferSizeExt:
    cuda: cusparseScsrsv2_bufferSizeExt
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      transA: {type: enum(hipsparse_operation_non_transpose) value}
      m: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      csrSortedValA: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      csrSortedRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrSortedColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      myInfo: {type: type(c_ptr) value}
      pBufferSize: {type: integer(c_size_t)}
  hipsparseScsrsv2_solve:
    cuda: cusparseScsrsv2_solve
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      transA: {type: enum(hipsparse_operation_non_transpose) value}
      m: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      alpha: {type: real(c_float)}
      descrA: {type: type(c_ptr) value}
      csrSortedValA: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      csrSortedRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrSortedColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      myInfo: {type: type(c_ptr) value}
      f: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      x: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      policy: {type: enum(hipsparse_solve_policy_no_level) value}
      pBuffer: {type: type(c_ptr) value}
  hipsparseScsru2csr:
    cuda: cusparseScsru2csr
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      csrVal: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      csrRowPtr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrColInd: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      myInfo: {type: type(c_ptr) value}
      pBuffer: {type: type(c_ptr) value}
  hipsparseScsru2csr_bufferSizeExt:
    cuda: cusparseScsru2csr_bufferSizeExt
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      csrVal: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      csrRowPtr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrColInd: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      myInfo: {type: type(c_ptr) value}
      pBufferSizeInBytes: {type: integer(c_size_t)}
  hipsparseSdense2csc:
    cuda: cusparseSdense2csc
    result: enum(hipsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      descr: {type: type(c_ptr) value}
      A: {type: type(c_ptr) value, as: real(c_float) target, ranks: [2, 0, 1]}
      ld: {type: integer(c_int) value}
      nnz_per_columns: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      csc_val: {type: type(c_ptr) value, as: real(c_float) target, ranks: [1, 0, 1]}
      csc_row_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      csc_col_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
  hipsparseSdense2csr:
    cuda: cusparseSdense2csr
    result: enum(hipsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      descr: {type: type(c_ptr) value}
      A: {type: type(c_ptr) value, as: real(c_float) target, ranks: [2, 0, 1]}
      ld: {type: integer(c_int) value}
      nnz_per_rows: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      csr_val: {type: type(c_ptr) value, as: real(c_float) target, ranks: [1, 0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
  hipsparseSdoti:
    cuda: cusparseSdoti
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      nnz: {type: integer(c_int) value}
      xVal: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      xInd: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      y: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      myResult: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      idxBase: {type: enum(hipsparse_index_base_zero) value}
  hipsparseSetMatDiagType:
    cuda: cusparseSetMatDiagType
    result: enum(hipsparse_status_success)
    arguments:
      descrA: {type: type(c_ptr) value}
      diagType: {type: enum(hipsparse_diag_type_non_unit) value}
  hipsparseSetMatFillMode:
    cuda: cusparseSetMatFillMode
    result: enum(hipsparse_status_success)
    arguments:
      descrA: {type: type(c_ptr) value}
      fillMode: {type: enum(hipsparse_fill_mode_lower) value}
  hipsparseSetMatIndexBase:
    cuda: cusparseSetMatIndexBase
    result: enum(hipsparse_status_success)
    arguments:
      descrA: {type: type(c_ptr) value}
      base: {type: enum(hipsparse_index_base_zero) value}
  hipsparseSetMatType:
    cuda: cusparseSetMatType
    result: enum(hipsparse_status_success)
    arguments:
      descrA: {type: type(c_ptr) value}
      myType: {type: enum(hipsparse_matrix_type_general) value}
  hipsparseSetPointerMode:
    cuda: cusparseSetPointerMode
    result: enum(hipsparse_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      mode: {type: enum(hipsparse_pointer_mode_host) value}
  hipsparseSetStream:
    cuda: cusparseSetStream
    result: enum(hipsparse_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      streamId: {type: type(c_ptr) value}
  hipsparseSgebsr2csr:
    cuda: cusparseSgebsr2csr
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dirA: {type: enum(hipsparse_direction_row) value}
      mb: {type: integer(c_int) value}
      nb: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      bsrValA: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      bsrRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsrColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      rowBlockDim: {type: integer(c_int) value}
      colBlockDim: {type: integer(c_int) value}
      descrC: {type: type(c_ptr) value}
      csrValC: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      csrRowPtrC: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrColIndC: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
  hipsparseSgebsr2gebsc:
    cuda: cusparseSgebsr2gebsc
    result: enum(hipsparse_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      mb: {type: integer(c_int) value}
      nb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      bsr_val: {type: type(c_ptr) value}
      bsr_row_ptr: {type: type(c_ptr) value}
      bsr_col_ind: {type: type(c_ptr) value}
      row_block_dim: {type: integer(c_int) value}
      col_block_dim: {type: integer(c_int) value}
      bsc_val: {type: type(c_ptr) value}
      bsc_row_ind: {type: type(c_ptr) value}
      bsc_col_ptr: {type: type(c_ptr) value}
      copy_values: {type: enum(hipsparse_action_symbolic) value}
      idx_base: {type: enum(hipsparse_index_base_zero) value}
      temp_buffer: {type: type(c_ptr) value}
  hipsparseSgebsr2gebsc_bufferSize:
    cuda: cusparseSgebsr2gebsc_bufferSize
    result: enum(hipsparse_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      mb: {type: integer(c_int) value}
      nb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      bsr_val: {type: type(c_ptr) value}
      bsr_row_ptr: {type: type(c_ptr) value}
      bsr_col_ind: {type: type(c_ptr) value}
      row_block_dim: {type: integer(c_int) value}
      col_block_dim: {type: integer(c_int) value}
      p_buffer_size: {type: type(c_ptr) value}
  hipsparseSgebsr2gebsr:
    cuda: cusparseSgebsr2gebsr
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dirA: {type: enum(hipsparse_direction_row) value}
      mb: {type: integer(c_int) value}
      nb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      bsrValA: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      bsrRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsrColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      rowBlockDimA: {type: integer(c_int) value}
      colBlockDimA: {type: integer(c_int) value}
      descrC: {type: type(c_ptr) value}
      bsrValC: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      bsrRowPtrC: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsrColIndC: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      rowBlockDimC: {type: integer(c_int) value}
      colBlockDimC: {type: integer(c_int) value}
      buffer: {type: type(c_ptr) value}
  hipsparseSgebsr2gebsr_bufferSize:
    cuda: cusparseSgebsr2gebsr_bufferSize
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dirA: {type: enum(hipsparse_direction_row) value}
      mb: {type: integer(c_int) value}
      nb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      bsrValA: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      bsrRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsrColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      rowBlockDimA: {type: integer(c_int) value}
      colBlockDimA: {type: integer(c_int) value}
      rowBlockDimC: {type: integer(c_int) value}
      colBlockDimC: {type: integer(c_int) value}
      bufferSize: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
  hipsparseSgemmi:
    cuda: cusparseSgemmi
    result: enum(hipsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      k: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      alpha: {type: real(c_float)}
      A: {type: type(c_ptr) value, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      cscValB: {type: type(c_ptr) value, as: real(c_float) target, ranks: [1, 0, 1]}
      cscColPtrB: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      cscRowIndB: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      beta: {type: real(c_float)}
      C: {type: type(c_ptr) value, as: real(c_float) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value}
  hipsparseSgemvi:
    cuda: cusparseSgemvi
    result: enum(hipsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      transA: {type: enum(hipsparse_operation_non_transpose) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      alpha: {type: real(c_float)}
      A: {type: type(c_ptr) value, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      x: {type: type(c_ptr) value, as: real(c_float) target, ranks: [1, 0, 1]}
      xInd: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      beta: {type: real(c_float)}
      y: {type: type(c_ptr) value, as: real(c_float) target, ranks: [1, 0, 1]}
      idxBase: {type: enum(hipsparse_index_base_zero) value}
      pBuffer: {type: type(c_ptr) value}
  hipsparseSgemvi_bufferSize:
    cuda: cusparseSgemvi_bufferSize
    result: enum(hipsparse_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      transA: {type: enum(hipsparse_operation_non_transpose) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      pBufferSize: {type: integer(c_int)}
  hipsparseSgthr:
    cuda: cusparseSgthr
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      nnz: {type: integer(c_int) value}
      y: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      xVal: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      xInd: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      idxBase: {type: enum(hipsparse_index_base_zero) value}
  hipsparseSgthrz:
    cuda: cusparseSgthrz
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      nnz: {type: integer(c_int) value}
      y: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      xVal: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      xInd: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      idxBase: {type: enum(hipsparse_index_base_zero) value}
  hipsparseSgtsv2:
    cuda: cusparseSgtsv2
    result: enum(hipsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      dl: {type: type(c_ptr) value}
      d: {type: type(c_ptr) value}
      du: {type: type(c_ptr) value}
      B: {type: type(c_ptr) value, as: real(c_float) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value}
      pBuffer: {type: type(c_ptr) value}
  hipsparseSgtsv2StridedBatch:
    cuda: cusparseSgtsv2StridedBatch
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      dl: {type: type(c_ptr) value}
      d: {type: type(c_ptr) value}
      du: {type: type(c_ptr) value}
      x: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      batchCount: {type: integer(c_int) value}
      batchStride: {type: integer(c_int) value}
      pBuffer: {type: type(c_ptr) value}
  hipsparseSgtsv2StridedBatch_bufferSizeExt:
    cuda: cusparseSgtsv2StridedBatch_bufferSizeExt
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      dl: {type: type(c_ptr) value}
      d: {type: type(c_ptr) value}
      du: {type: type(c_ptr) value}
      x: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      batchCount: {type: integer(c_int) value}
      batchStride: {type: integer(c_int) value}
      pBufferSizeInBytes: {type: integer(c_size_t)}
  hipsparseSgtsv2_bufferSizeExt:
    cuda: cusparseSgtsv2_bufferSizeExt
    result: enum(hipsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      dl: {type: type(c_ptr) value}
      d: {type: type(c_ptr) value}
      du: {type: type(c_ptr) value}
      B: {type: type(c_ptr) value, as: real(c_float) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value}
      pBufferSizeInBytes: {type: integer(c_size_t)}
  hipsparseSgtsv2_nopivot:
    cuda: cusparseSgtsv2_nopivot
    result: enum(hipsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      dl: {type: type(c_ptr) value}
      d: {type: type(c_ptr) value}
      du: {type: type(c_ptr) value}
      B: {type: type(c_ptr) value, as: real(c_float) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value}
      pBuffer: {type: type(c_ptr) value}
  hipsparseSgtsv2_nopivot_bufferSizeExt:
    cuda: cusparseSgtsv2_nopivot_bufferSizeExt
    result: enum(hipsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      dl: {type: type(c_ptr) value}
      d: {type: type(c_ptr) value}
      du: {type: type(c_ptr) value}
      B: {type: type(c_ptr) value, as: real(c_float) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value}
      pBufferSizeInBytes: {type: integer(c_size_t)}
  hipsparseShyb2csr:
    cuda: cusparseShyb2csr
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      descrA: {type: type(c_ptr) value}
      hybA: {type: type(c_ptr) value}
      csrSortedValA: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      csrSortedRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrSortedColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
  hipsparseShybmv:
    cuda: cusparseShybmv
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      transA: {type: enum(hipsparse_operation_non_transpose) value}
      alpha: {type: real(c_float)}
      descrA: {type: type(c_ptr) value}
      hybA: {type: type(c_ptr) value}
      x: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      beta: {type: real(c_float)}
      y: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
  hipsparseSnnz:
    cuda: cusparseSnnz
    result: enum(hipsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dirA: {type: enum(hipsparse_direction_row) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      A: {type: type(c_ptr) value, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      nnzPerRowColumn: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      nnzTotalDevHostPtr: {type: integer(c_int)}
  hipsparseSnnz_compress:
    cuda: cusparseSnnz_compress
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      csrValA: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      csrRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      nnzPerRow: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      nnzC: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      tol: {type: real(c_float) value}
  hipsparseSpGEMM_compute:
    cuda: cusparseSpGEMM_compute
    result: enum(hipsparse_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      opA: {type: enum(hipsparse_operation_non_transpose) value}
      opB: {type: enum(hipsparse_operation_non_transpose) value}
      alpha: {type: type(c_ptr) value}
      matA: {type: type(c_ptr) value}
      matB: {type: type(c_ptr) value}
      beta: {type: type(c_ptr) value}
      matC: {type: type(c_ptr) value}
      computeType: {type: enum(hip_r_16f) value}
      alg: {type: enum(hipsparse_spgemm_default) value}
      spgemmDescr: {type: type(c_ptr) value}
      bufferSize2: {type: type(c_ptr) value}
      externalBuffer2: {type: type(c_ptr) value}
  hipsparseSpGEMM_copy:
    cuda: cusparseSpGEMM_copy
    result: enum(hipsparse_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      opA: {type: enum(hipsparse_operation_non_transpose) value}
      opB: {type: enum(hipsparse_operation_non_transpose) value}
      alpha: {type: type(c_ptr) value}
      matA: {type: type(c_ptr) value}
      matB: {type: type(c_ptr) value}
      beta: {type: type(c_ptr) value}
      matC: {type: type(c_ptr) value}
      computeType: {type: enum(hip_r_16f) value}
      alg: {type: enum(hipsparse_spgemm_default) value}
      spgemmDescr: {type: type(c_ptr) value}
  hipsparseSpGEMM_createDescr:
    cuda: cusparseSpGEMM_createDescr
    result: enum(hipsparse_status_success)
    arguments:
      descr: {type: type(c_ptr)}
  hipsparseSpGEMM_destroyDescr:
    cuda: cusparseSpGEMM_destroyDescr
    result: enum(hipsparse_status_success)
    arguments:
      descr: {type: type(c_ptr) value}
  hipsparseSpGEMM_workEstimation:
    cuda: cusparseSpGEMM_workEstimation
    result: enum(hipsparse_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      opA: {type: enum(hipsparse_operation_non_transpose) value}
      opB: {type: enum(hipsparse_operation_non_transpose) value}
      alpha: {type: type(c_ptr) value}
      matA: {type: type(c_ptr) value}
      matB: {type: type(c_ptr) value}
      beta: {type: type(c_ptr) value}
      matC: {type: type(c_ptr) value}
      computeType: {type: enum(hip_r_16f) value}
      alg: {type: enum(hipsparse_spgemm_default) value}
      spgemmDescr: {type: type(c_ptr) value}
      bufferSize1: {type: type(c_ptr) value}
      externalBuffer1: {type: type(c_ptr) value}
  hipsparseSpMM:
    cuda: cusparseSpMM
    result: enum(hipsparse_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      opA: {type: enum(hipsparse_operation_non_transpose) value}
      opB: {type: enum(hipsparse_operation_non_transpose) value}
      alpha: {type: type(c_ptr) value}
      matA: {type: type(c_ptr) value}
      matB: {type: type(c_ptr) value}
      beta: {type: type(c_ptr) value}
      matC: {type: type(c_ptr) value}
      computeType: {type: enum(hip_r_16f) value}
      alg: {type: enum(hipsparse_mm_alg_default) value}
      externalBuffer: {type: type(c_ptr) value}
  hipsparseSpMM_bufferSize:
    cuda: cusparseSpMM_bufferSize
    result: enum(hipsparse_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      opA: {type: enum(hipsparse_operation_non_transpose) value}
      opB: {type: enum(hipsparse_operation_non_transpose) value}
      alpha: {type: type(c_ptr) value}
      matA: {type: type(c_ptr) value}
      matB: {type: type(c_ptr) value}
      beta: {type: type(c_ptr) value}
      matC: {type: type(c_ptr) value}
      computeType: {type: enum(hip_r_16f) value}
      alg: {type: enum(hipsparse_mm_alg_default) value}
      bufferSize: {type: type(c_ptr) value}
  hipsparseSpMM_preprocess:
    cuda: cusparseSpMM_preprocess
    result: enum(hipsparse_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      opA: {type: enum(hipsparse_operation_non_transpose) value}
      opB: {type: enum(hipsparse_operation_non_transpose) value}
      alpha: {type: type(c_ptr) value}
      matA: {type: type(c_ptr) value}
      matB: {type: type(c_ptr) value}
      beta: {type: type(c_ptr) value}
      matC: {type: type(c_ptr) value}
      computeType: {type: enum(hip_r_16f) value}
      alg: {type: enum(hipsparse_mm_alg_default) value}
      externalBuffer: {type: type(c_ptr) value}
  hipsparseSpMV:
    cuda: cusparseSpMV
    result: enum(hipsparse_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      opA: {type: enum(hipsparse_operation_non_transpose) value}
      alpha: {type: type(c_ptr) value}
      matA: {type: type(c_ptr) value}
      vecX: {type: type(c_ptr) value}
      beta: {type: type(c_ptr) value}
      vecY: {type: type(c_ptr) value}
      computeType: {type: enum(hip_r_16f) value}
      alg: {type: enum(hipsparse_mv_alg_default) value}
      externalBuffer: {type: type(c_ptr) value}
  hipsparseSpMV_bufferSize:
    cuda: cusparseSpMV_bufferSize
    result: enum(hipsparse_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      opA: {type: enum(hipsparse_operation_non_transpose) value}
      alpha: {type: type(c_ptr) value}
      matA: {type: type(c_ptr) value}
      vecX: {type: type(c_ptr) value}
      beta: {type: type(c_ptr) value}
      vecY: {type: type(c_ptr) value}
      computeType: {type: enum(hip_r_16f) value}
      alg: {type: enum(hipsparse_mv_alg_default) value}
      bufferSize: {type: type(c_ptr) value}
  hipsparseSpMatGetAttribute:
    cuda: cusparseSpMatGetAttribute
    result: enum(hipsparse_status_success)
    arguments:
      spMatDescr: {type: type(c_ptr) value}
      attribute: {type: enum(hipsparse_spmat_fill_mode) value}
      myData: {type: type(c_ptr) value}
      dataSize: {type: integer(c_size_t) value}
  hipsparseSpMatGetFormat:
    cuda: cusparseSpMatGetFormat
    result: enum(hipsparse_status_success)
    arguments:
      spMatDescr: {type: type(c_ptr) value}
      myFormat: {type: type(c_ptr) value}
  hipsparseSpMatGetIndexBase:
    cuda: cusparseSpMatGetIndexBase
    result: enum(hipsparse_status_success)
    arguments:
      spMatDescr: {type: type(c_ptr) value}
      idxBase: {type: type(c_ptr) value}
  hipsparseSpMatGetSize:
    cuda: cusparseSpMatGetSize
    result: enum(hipsparse_status_success)
    arguments:
      spMatDescr: {type: type(c_ptr) value}
      rows: {type: type(c_ptr) value}
      cols: {type: type(c_ptr) value}
      nnz: {type: type(c_ptr) value}
  hipsparseSpMatGetValues:
    cuda: cusparseSpMatGetValues
    result: enum(hipsparse_status_success)
    arguments:
      spMatDescr: {type: type(c_ptr) value}
      values: {type: type(c_ptr)}
  hipsparseSpMatSetAttribute:
    cuda: cusparseSpMatSetAttribute
    result: enum(hipsparse_status_success)
    arguments:
      spMatDescr: {type: type(c_ptr) value}
      attribute: {type: enum(hipsparse_spmat_fill_mode) value}
      myData: {type: type(c_ptr) value}
      dataSize: {type: integer(c_size_t) value}
  hipsparseSpMatSetValues:
    cuda: cusparseSpMatSetValues
    result: enum(hipsparse_status_success)
    arguments:
      spMatDescr: {type: type(c_ptr) value}
      values: {type: type(c_ptr) value}
  hipsparseSpSM_analysis:
    cuda: cusparseSpSM_analysis
    result: enum(hipsparse_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      opA: {type: enum(hipsparse_operation_non_transpose) value}
      opB: {type: enum(hipsparse_operation_non_transpose) value}
      alpha: {type: type(c_ptr) value}
      matA: {type: type(c_ptr) value}
      matB: {type: type(c_ptr) value}
      matC: {type: type(c_ptr) value}
      computeType: {type: enum(hip_r_16f) value}
      alg: {type: enum(hipsparse_spsm_alg_default) value}
      spsmDescr: {type: type(c_ptr) value}
      externalBuffer: {type: type(c_ptr) value}
  hipsparseSpSM_bufferSize:
    cuda: cusparseSpSM_bufferSize
    result: enum(hipsparse_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      opA: {type: enum(hipsparse_operation_non_transpose) value}
      opB: {type: enum(hipsparse_operation_non_transpose) value}
      alpha: {type: type(c_ptr) value}
      matA: {type: type(c_ptr) value}
      matB: {type: type(c_ptr) value}
      matC: {type: type(c_ptr) value}
      computeType: {type: enum(hip_r_16f) value}
      alg: {type: enum(hipsparse_spsm_alg_default) value}
      spsmDescr: {type: type(c_ptr) value}
      bufferSize: {type: type(c_ptr) value}
  hipsparseSpSM_createDescr:
    cuda: cusparseSpSM_createDescr
    result: enum(hipsparse_status_success)
    arguments:
      descr: {type: type(c_ptr)}
  hipsparseSpSM_destroyDescr:
    cuda: cusparseSpSM_destroyDescr
    result: enum(hipsparse_status_success)
    arguments:
      descr: {type: type(c_ptr) value}
  hipsparseSpSM_solve:
    cuda: cusparseSpSM_solve
    result: enum(hipsparse_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      opA: {type: enum(hipsparse_operation_non_transpose) value}
      opB: {type: enum(hipsparse_operation_non_transpose) value}
      alpha: {type: type(c_ptr) value}
      matA: {type: type(c_ptr) value}
      matB: {type: type(c_ptr) value}
      matC: {type: type(c_ptr) value}
      computeType: {type: enum(hip_r_16f) value}
      alg: {type: enum(hipsparse_spsm_alg_default) value}
      spsmDescr: {type: type(c_ptr) value}
      externalBuffer: {type: type(c_ptr) value}
  hipsparseSpSV_analysis:
    cuda: cusparseSpSV_analysis
    result: enum(hipsparse_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      opA: {type: enum(hipsparse_operation_non_transpose) value}
      alpha: {type: type(c_ptr) value}
      matA: {type: type(c_ptr) value}
      x: {type: type(c_ptr) value}
      y: {type: type(c_ptr) value}
      computeType: {type: enum(hip_r_16f) value}
      alg: {type: enum(hipsparse_spsv_alg_default) value}
      spsvDescr: {type: type(c_ptr) value}
      externalBuffer: {type: type(c_ptr) value}
  hipsparseSpSV_bufferSize:
    cuda: cusparseSpSV_bufferSize
    result: enum(hipsparse_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      opA: {type: enum(hipsparse_operation_non_transpose) value}
      alpha: {type: type(c_ptr) value}
      matA: {type: type(c_ptr) value}
      x: {type: type(c_ptr) value}
      y: {type: type(c_ptr) value}
      computeType: {type: enum(hip_r_16f) value}
      alg: {type: enum(hipsparse_spsv_alg_default) value}
      spsvDescr: {type: type(c_ptr) value}
      bufferSize: {type: type(c_ptr) value}
  hipsparseSpSV_createDescr:
    cuda: cusparseSpSV_createDescr
    result: enum(hipsparse_status_success)
    arguments:
      descr: {type: type(c_ptr)}
  hipsparseSpSV_destroyDescr:
    cuda: cusparseSpSV_destroyDescr
    result: enum(hipsparse_status_success)
    arguments:
      descr: {type: type(c_ptr) value}
  hipsparseSpSV_solve:
    cuda: cusparseSpSV_solve
    result: enum(hipsparse_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      opA: {type: enum(hipsparse_operation_non_transpose) value}
      alpha: {type: type(c_ptr) value}
      matA: {type: type(c_ptr) value}
      x: {type: type(c_ptr) value}
      y: {type: type(c_ptr) value}
      computeType: {type: enum(hip_r_16f) value}
      alg: {type: enum(hipsparse_spsv_alg_default) value}
      spsvDescr: {type: type(c_ptr) value}
      externalBuffer: {type: type(c_ptr) value}
  hipsparseSpVV:
    cuda: cusparseSpVV
    result: enum(hipsparse_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      opX: {type: enum(hipsparse_operation_non_transpose) value}
      vecX: {type: type(c_ptr) value}
      vecY: {type: type(c_ptr) value}
      myResult: {type: type(c_ptr) value}
      computeType: {type: enum(hip_r_16f) value}
      externalBuffer: {type: type(c_ptr) value}
  hipsparseSpVV_bufferSize:
    cuda: cusparseSpVV_bufferSize
    result: enum(hipsparse_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      opX: {type: enum(hipsparse_operation_non_transpose) value}
      vecX: {type: type(c_ptr) value}
      vecY: {type: type(c_ptr) value}
      myResult: {type: type(c_ptr) value}
      computeType: {type: enum(hip_r_16f) value}
      bufferSize: {type: type(c_ptr) value}
  hipsparseSpVecGet:
    cuda: cusparseSpVecGet
    result: enum(hipsparse_status_success)
    arguments:
      spVecDescr: {type: type(c_ptr) value}
      mySize: {type: type(c_ptr) value}
      nnz: {type: type(c_ptr) value}
      indices: {type: type(c_ptr)}
      values: {type: type(c_ptr)}
      idxType: {type: type(c_ptr) value}
      idxBase: {type: type(c_ptr) value}
      valueType: {type: type(c_ptr) value}
  hipsparseSpVecGetIndexBase:
    cuda: cusparseSpVecGetIndexBase
    result: enum(hipsparse_status_success)
    arguments:
      spVecDescr: {type: type(c_ptr) value}
      idxBase: {type: type(c_ptr) value}
  hipsparseSpVecGetValues:
    cuda: cusparseSpVecGetValues
    result: enum(hipsparse_status_success)
    arguments:
      spVecDescr: {type: type(c_ptr) value}
      values: {type: type(c_ptr)}
  hipsparseSpVecSetValues:
    cuda: cusparseSpVecSetValues
    result: enum(hipsparse_status_success)
    arguments:
      spVecDescr: {type: type(c_ptr) value}
      values: {type: type(c_ptr) value}
  hipsparseSparseToDense:
    cuda: cusparseSparseToDense
    result: enum(hipsparse_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      matA: {type: type(c_ptr) value}
      matB: {type: type(c_ptr) value}
      alg: {type: enum(hipsparse_sparsetodense_alg_default) value}
      externalBuffer: {type: type(c_ptr) value}
  hipsparseSparseToDense_bufferSize:
    cuda: cusparseSparseToDense_bufferSize
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      matA: {type: type(c_ptr) value}
      matB: {type: type(c_ptr) value}
      alg: {type: enum(hipsparse_sparsetodense_alg_default) value}
      bufferSize: {type: type(c_ptr) value, as: integer(c_size_t) target, ranks: [0, 1]}
  hipsparseSpruneCsr2csr:
    cuda: cusparseSpruneCsr2csr
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      nnzA: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      csrValA: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      csrRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      threshold: {type: real(c_float)}
      descrC: {type: type(c_ptr) value}
      csrValC: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      csrRowPtrC: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrColIndC: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      buffer: {type: type(c_ptr) value}
  hipsparseSpruneCsr2csrByPercentage:
    cuda: cusparseSpruneCsr2csrByPercentage
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      nnzA: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      csrValA: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      csrRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      percentage: {type: real(c_float) value}
      descrC: {type: type(c_ptr) value}
      csrValC: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      csrRowPtrC: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrColIndC: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      myInfo: {type: type(c_ptr) value}
      buffer: {type: type(c_ptr) value}
  hipsparseSpruneCsr2csrByPercentage_bufferSize:
    cuda: cusparseSpruneCsr2csrByPercentage_bufferSize
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      nnzA: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      csrValA: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      csrRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      percentage: {type: real(c_float) value}
      descrC: {type: type(c_ptr) value}
      csrValC: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      csrRowPtrC: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrColIndC: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      myInfo: {type: type(c_ptr) value}
      bufferSize: {type: type(c_ptr) value, as: integer(c_size_t) target, ranks: [0, 1]}
  hipsparseSpruneCsr2csrByPercentage_bufferSizeExt:
    cuda: cusparseSpruneCsr2csrByPercentage_bufferSizeExt
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      nnzA: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      csrValA: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      csrRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      percentage: {type: real(c_float) value}
      descrC: {type: type(c_ptr) value}
      csrValC: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      csrRowPtrC: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrColIndC: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      myInfo: {type: type(c_ptr) value}
      bufferSize: {type: type(c_ptr) value, as: integer(c_size_t) target, ranks: [0, 1]}
  hipsparseSpruneCsr2csrNnz:
    cuda: cusparseSpruneCsr2csrNnz
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      nnzA: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      csrValA: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      csrRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      threshold: {type: real(c_float)}
      descrC: {type: type(c_ptr) value}
      csrRowPtrC: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      nnzTotalDevHostPtr: {type: integer(c_int)}
      buffer: {type: type(c_ptr) value}
  hipsparseSpruneCsr2csrNnzByPercentage:
    cuda: cusparseSpruneCsr2csrNnzByPercentage
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      nnzA: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      csrValA: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      csrRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      percentage: {type: real(c_float) value}
      descrC: {type: type(c_ptr) value}
      csrRowPtrC: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      nnzTotalDevHostPtr: {type: integer(c_int)}
      myInfo: {type: type(c_ptr) value}
      buffer: {type: type(c_ptr) value}
  hipsparseSpruneCsr2csr_bufferSize:
    cuda: cusparseSpruneCsr2csr_bufferSize
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      nnzA: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      csrValA: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      csrRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      threshold: {type: real(c_float)}
      descrC: {type: type(c_ptr) value}
      csrValC: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      csrRowPtrC: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrColIndC: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bufferSize: {type: type(c_ptr) value, as: integer(c_size_t) target, ranks: [0, 1]}
  hipsparseSpruneCsr2csr_bufferSizeExt:
    cuda: cusparseSpruneCsr2csr_bufferSizeExt
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      nnzA: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      csrValA: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      csrRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      threshold: {type: real(c_float)}
      descrC: {type: type(c_ptr) value}
      csrValC: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      csrRowPtrC: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrColIndC: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bufferSize: {type: type(c_ptr) value, as: integer(c_size_t) target, ranks: [0, 1]}
  hipsparseSpruneDense2csr:
    cuda: cusparseSpruneDense2csr
    result: enum(hipsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      threshold: {type: real(c_float)}
      descr: {type: type(c_ptr) value}
      csrVal: {type: type(c_ptr) value, as: real(c_float) target, ranks: [1, 0, 1]}
      csrRowPtr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      csrColInd: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      buffer: {type: type(c_ptr) value}
  hipsparseSpruneDense2csrByPercentage:
    cuda: cusparseSpruneDense2csrByPercentage
    result: enum(hipsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      percentage: {type: real(c_float) value}
      descr: {type: type(c_ptr) value}
      csrVal: {type: type(c_ptr) value, as: real(c_float) target, ranks: [1, 0, 1]}
      csrRowPtr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      csrColInd: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      myInfo: {type: type(c_ptr) value}
      buffer: {type: type(c_ptr) value}
  hipsparseSpruneDense2csrByPercentage_bufferSize:
    cuda: cusparseSpruneDense2csrByPercentage_bufferSize
    result: enum(hipsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      percentage: {type: real(c_float) value}
      descr: {type: type(c_ptr) value}
      csrVal: {type: type(c_ptr) value, as: real(c_float) target, ranks: [1, 0, 1]}
      csrRowPtr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      csrColInd: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      myInfo: {type: type(c_ptr) value}
      bufferSize: {type: type(c_ptr) value, as: integer(c_size_t) target, ranks: [1, 0, 1]}
  hipsparseSpruneDense2csrByPercentage_bufferSizeExt:
    cuda: cusparseSpruneDense2csrByPercentage_bufferSizeExt
    result: enum(hipsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      percentage: {type: real(c_float) value}
      descr: {type: type(c_ptr) value}
      csrVal: {type: type(c_ptr) value, as: real(c_float) target, ranks: [1, 0, 1]}
      csrRowPtr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      csrColInd: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      myInfo: {type: type(c_ptr) value}
      bufferSize: {type: type(c_ptr) value, as: integer(c_size_t) target, ranks: [1, 0, 1]}
  hipsparseSpruneDense2csrNnz:
    cuda: cusparseSpruneDense2csrNnz
    result: enum(hipsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      threshold: {type: real(c_float)}
      descr: {type: type(c_ptr) value}
      csrRowPtr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      nnzTotalDevHostPtr: {type: integer(c_int)}
      buffer: {type: type(c_ptr) value}
  hipsparseSpruneDense2csrNnzByPercentage:
    cuda: cusparseSpruneDense2csrNnzByPercentage
    result: enum(hipsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      percentage: {type: real(c_float) value}
      descr: {type: type(c_ptr) value}
      csrRowPtr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      nnzTotalDevHostPtr: {type: integer(c_int)}
      myInfo: {type: type(c_ptr) value}
      buffer: {type: type(c_ptr) value}
  hipsparseSpruneDense2csr_bufferSize:
    cuda: cusparseSpruneDense2csr_bufferSize
    result: enum(hipsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      threshold: {type: real(c_float)}
      descr: {type: type(c_ptr) value}
      csrVal: {type: type(c_ptr) value, as: real(c_float) target, ranks: [1, 0, 1]}
      csrRowPtr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      csrColInd: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      bufferSize: {type: type(c_ptr) value, as: integer(c_size_t) target, ranks: [1, 0, 1]}
  hipsparseSpruneDense2csr_bufferSizeExt:
    cuda: cusparseSpruneDense2csr_bufferSizeExt
    result: enum(hipsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      threshold: {type: real(c_float)}
      descr: {type: type(c_ptr) value}
      csrVal: {type: type(c_ptr) value, as: real(c_float) target, ranks: [1, 0, 1]}
      csrRowPtr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      csrColInd: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      bufferSize: {type: type(c_ptr) value, as: integer(c_size_t) target, ranks: [1, 0, 1]}
  hipsparseSroti:
    cuda: cusparseSroti
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      nnz: {type: integer(c_int) value}
      xVal: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      xInd: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      y: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      c: {type: real(c_float)}
      s: {type: real(c_float)}
      idxBase: {type: enum(hipsparse_index_base_zero) value}
  hipsparseSsctr:
    cuda: cusparseSsctr
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      nnz: {type: integer(c_int) value}
      xVal: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      xInd: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      y: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1]}
      idxBase: {type: enum(hipsparse_index_base_zero) value}
  hipsparseXbsric02_zeroPivot:
    cuda: cusparseXbsric02_zeroPivot
    result: enum(hipsparse_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      myInfo: {type: type(c_ptr) value}
      position: {type: integer(c_int)}
  hipsparseXbsrilu02_zeroPivot:
    cuda: cusparseXbsrilu02_zeroPivot
    result: enum(hipsparse_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      myInfo: {type: type(c_ptr) value}
      position: {type: integer(c_int)}
  hipsparseXbsrsm2_zeroPivot:
    cuda: cusparseXbsrsm2_zeroPivot
    result: enum(hipsparse_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      myInfo: {type: type(c_ptr) value}
      position: {type: integer(c_int)}
  hipsparseXbsrsv2_zeroPivot:
    cuda: cusparseXbsrsv2_zeroPivot
    result: enum(hipsparse_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      myInfo: {type: type(c_ptr) value}
      position: {type: integer(c_int)}
  hipsparseXcoo2csr:
    cuda: cusparseXcoo2csr
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      cooRowInd: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      nnz: {type: integer(c_int) value}
      m: {type: integer(c_int) value}
      csrRowPtr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      idxBase: {type: enum(hipsparse_index_base_zero) value}
  hipsparseXcoosortByColumn:
    cuda: cusparseXcoosortByColumn
    result: enum(hipsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      cooRows: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      cooCols: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      P: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [2, 0, 1]}
      pBuffer: {type: type(c_ptr) value}
  hipsparseXcoosortByRow:
    cuda: cusparseXcoosortByRow
    result: enum(hipsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      cooRows: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      cooCols: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      P: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [2, 0, 1]}
      pBuffer: {type: type(c_ptr) value}
  hipsparseXcoosort_bufferSizeExt:
    cuda: cusparseXcoosort_bufferSizeExt
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      cooRows: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      cooCols: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      pBufferSizeInBytes: {type: integer(c_size_t)}
  hipsparseXcscsort:
    cuda: cusparseXcscsort
    result: enum(hipsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      cscColPtr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      cscRowInd: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      P: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [2, 0, 1]}
      pBuffer: {type: type(c_ptr) value}
  hipsparseXcscsort_bufferSizeExt:
    cuda: cusparseXcscsort_bufferSizeExt
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      cscColPtr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      cscRowInd: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      pBufferSizeInBytes: {type: integer(c_size_t)}
  hipsparseXcsr2bsrNnz:
    cuda: cusparseXcsr2bsrNnz
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dirA: {type: enum(hipsparse_direction_row) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      csrRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      blockDim: {type: integer(c_int) value}
      descrC: {type: type(c_ptr) value}
      bsrRowPtrC: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsrNnzb: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
  hipsparseXcsr2coo:
    cuda: cusparseXcsr2coo
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      csrRowPtr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      nnz: {type: integer(c_int) value}
      m: {type: integer(c_int) value}
      cooRowInd: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      idxBase: {type: enum(hipsparse_index_base_zero) value}
  hipsparseXcsr2gebsrNnz:
    cuda: cusparseXcsr2gebsrNnz
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dir: {type: enum(hipsparse_direction_row) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      csr_descr: {type: type(c_ptr) value}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsr_descr: {type: type(c_ptr) value}
      bsr_row_ptr: {type: type(c_ptr) value}
      row_block_dim: {type: integer(c_int) value}
      col_block_dim: {type: integer(c_int) value}
      bsr_nnz_devhost: {type: type(c_ptr) value}
      p_buffer: {type: type(c_ptr) value}
  hipsparseXcsrgeam2Nnz:
    cuda: cusparseXcsrgeam2Nnz
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      nnzA: {type: integer(c_int) value}
      csrSortedRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrSortedColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      descrB: {type: type(c_ptr) value}
      nnzB: {type: integer(c_int) value}
      csrSortedRowPtrB: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrSortedColIndB: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      descrC: {type: type(c_ptr) value}
      csrSortedRowPtrC: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      nnzTotalDevHostPtr: {type: integer(c_int)}
      workspace: {type: type(c_ptr) value}
  hipsparseXcsrgeamNnz:
    cuda: cusparseXcsrgeamNnz
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      nnzA: {type: integer(c_int) value}
      csrRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      descrB: {type: type(c_ptr) value}
      nnzB: {type: integer(c_int) value}
      csrRowPtrB: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrColIndB: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      descrC: {type: type(c_ptr) value}
      csrRowPtrC: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      nnzTotalDevHostPtr: {type: integer(c_int)}
  hipsparseXcsrgemm2Nnz:
    cuda: cusparseXcsrgemm2Nnz
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      k: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      nnzA: {type: integer(c_int) value}
      csrRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      descrB: {type: type(c_ptr) value}
      nnzB: {type: integer(c_int) value}
      csrRowPtrB: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrColIndB: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      descrD: {type: type(c_ptr) value}
      nnzD: {type: integer(c_int) value}
      csrRowPtrD: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrColIndD: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      descrC: {type: type(c_ptr) value}
      csrRowPtrC: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      nnzTotalDevHostPtr: {type: integer(c_int)}
      myInfo: {type: type(c_ptr) value}
      pBuffer: {type: type(c_ptr) value}
  hipsparseXcsrgemmNnz:
    cuda: cusparseXcsrgemmNnz
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      transA: {type: enum(hipsparse_operation_non_transpose) value}
      transB: {type: enum(hipsparse_operation_non_transpose) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      k: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      nnzA: {type: integer(c_int) value}
      csrRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      descrB: {type: type(c_ptr) value}
      nnzB: {type: integer(c_int) value}
      csrRowPtrB: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrColIndB: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      descrC: {type: type(c_ptr) value}
      csrRowPtrC: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      nnzTotalDevHostPtr: {type: integer(c_int)}
  hipsparseXcsric02_zeroPivot:
    cuda: cusparseXcsric02_zeroPivot
    result: enum(hipsparse_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      myInfo: {type: type(c_ptr) value}
      position: {type: integer(c_int)}
  hipsparseXcsrilu02_zeroPivot:
    cuda: cusparseXcsrilu02_zeroPivot
    result: enum(hipsparse_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      myInfo: {type: type(c_ptr) value}
      position: {type: integer(c_int)}
  hipsparseXcsrsm2_zeroPivot:
    cuda: cusparseXcsrsm2_zeroPivot
    result: enum(hipsparse_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      myInfo: {type: type(c_ptr) value}
      position: {type: integer(c_int)}
  hipsparseXcsrsort:
    cuda: cusparseXcsrsort
    result: enum(hipsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      csrRowPtr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      csrColInd: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      P: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [2, 0, 1]}
      pBuffer: {type: type(c_ptr) value}
  hipsparseXcsrsort_bufferSizeExt:
    cuda: cusparseXcsrsort_bufferSizeExt
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      csrRowPtr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrColInd: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      pBufferSizeInBytes: {type: integer(c_size_t)}
  hipsparseXcsrsv2_zeroPivot:
    cuda: cusparseXcsrsv2_zeroPivot
    result: enum(hipsparse_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      myInfo: {type: type(c_ptr) value}
      position: {type: integer(c_int)}
  hipsparseXgebsr2gebsrNnz:
    cuda: cusparseXgebsr2gebsrNnz
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dirA: {type: enum(hipsparse_direction_row) value}
      mb: {type: integer(c_int) value}
      nb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      bsrRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsrColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      rowBlockDimA: {type: integer(c_int) value}
      colBlockDimA: {type: integer(c_int) value}
      descrC: {type: type(c_ptr) value}
      bsrRowPtrC: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      rowBlockDimC: {type: integer(c_int) value}
      colBlockDimC: {type: integer(c_int) value}
      nnzTotalDevHostPtr: {type: integer(c_int)}
      buffer: {type: type(c_ptr) value}
  hipsparseZaxpyi:
    cuda: cusparseZaxpyi
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      nnz: {type: integer(c_int) value}
      alpha: {type: complex(c_double_complex)}
      xVal: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      xInd: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      y: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      idxBase: {type: enum(hipsparse_index_base_zero) value}
  hipsparseZbsr2csr:
    cuda: cusparseZbsr2csr
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dirA: {type: enum(hipsparse_direction_row) value}
      mb: {type: integer(c_int) value}
      nb: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      bsrValA: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      bsrRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsrColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      blockDim: {type: integer(c_int) value}
      descrC: {type: type(c_ptr) value}
      csrValC: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      csrRowPtrC: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrColIndC: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
  hipsparseZbsric02:
    cuda: cusparseZbsric02
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dirA: {type: enum(hipsparse_direction_row) value}
      mb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      bsrValA: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      bsrRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsrColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      blockDim: {type: integer(c_int) value}
      myInfo: {type: type(c_ptr) value}
      policy: {type: enum(hipsparse_solve_policy_no_level) value}
      pBuffer: {type: type(c_ptr) value}
  hipsparseZbsric02_analysis:
    cuda: cusparseZbsric02_analysis
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dirA: {type: enum(hipsparse_direction_row) value}
      mb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      bsrValA: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      bsrRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsrColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      blockDim: {type: integer(c_int) value}
      myInfo: {type: type(c_ptr) value}
      policy: {type: enum(hipsparse_solve_policy_no_level) value}
      pBuffer: {type: type(c_ptr) value}
  hipsparseZbsric02_bufferSize:
    cuda: cusparseZbsric02_bufferSize
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dirA: {type: enum(hipsparse_direction_row) value}
      mb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      bsrValA: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      bsrRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsrColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      blockDim: {type: integer(c_int) value}
      myInfo: {type: type(c_ptr) value}
      pBufferSizeInBytes: {type: integer(c_int)}
  hipsparseZbsrilu02:
    cuda: cusparseZbsrilu02
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dirA: {type: enum(hipsparse_direction_row) value}
      mb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      bsrSortedValA_valM: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      bsrSortedRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsrSortedColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      blockDim: {type: integer(c_int) value}
      myInfo: {type: type(c_ptr) value}
      policy: {type: enum(hipsparse_solve_policy_no_level) value}
      pBuffer: {type: type(c_ptr) value}
  hipsparseZbsrilu02_analysis:
    cuda: cusparseZbsrilu02_analysis
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dirA: {type: enum(hipsparse_direction_row) value}
      mb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      bsrSortedValA: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      bsrSortedRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsrSortedColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      blockDim: {type: integer(c_int) value}
      myInfo: {type: type(c_ptr) value}
      policy: {type: enum(hipsparse_solve_policy_no_level) value}
      pBuffer: {type: type(c_ptr) value}
  hipsparseZbsrilu02_bufferSize:
    cuda: cusparseZbsrilu02_bufferSize
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dirA: {type: enum(hipsparse_direction_row) value}
      mb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      bsrSortedValA: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      bsrSortedRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsrSortedColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      blockDim: {type: integer(c_int) value}
      myInfo: {type: type(c_ptr) value}
      pBufferSizeInBytes: {type: integer(c_int)}
  hipsparseZbsrilu02_numericBoost:
    cuda: cusparseZbsrilu02_numericBoost
    result: enum(hipsparse_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      myInfo: {type: type(c_ptr) value}
      enable_boost: {type: integer(c_int) value}
      tol: {type: real(c_double)}
      boost_val: {type: complex(c_double_complex)}
  hipsparseZbsrmm:
    cuda: cusparseZbsrmm
    result: enum(hipsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dirA: {type: enum(hipsparse_direction_row) value}
      transA: {type: enum(hipsparse_operation_non_transpose) value}
      transB: {type: enum(hipsparse_operation_non_transpose) value}
      mb: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      kb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      alpha: {type: complex(c_double_complex)}
      descrA: {type: type(c_ptr) value}
      bsrValA: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      bsrRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      bsrColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      blockDim: {type: integer(c_int) value}
      B: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value}
      beta: {type: complex(c_double_complex)}
      C: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value}
  hipsparseZbsrmv:
    cuda: cusparseZbsrmv
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dirA: {type: enum(hipsparse_direction_row) value}
      transA: {type: enum(hipsparse_operation_non_transpose) value}
      mb: {type: integer(c_int) value}
      nb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      alpha: {type: complex(c_double_complex)}
      descrA: {type: type(c_ptr) value}
      bsrSortedValA: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      bsrSortedRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsrSortedColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      blockDim: {type: integer(c_int) value}
      x: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      beta: {type: complex(c_double_complex)}
      y: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
  hipsparseZbsrsm2_analysis:
    cuda: cusparseZbsrsm2_analysis
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dirA: {type: enum(hipsparse_direction_row) value}
      transA: {type: enum(hipsparse_operation_non_transpose) value}
      transX: {type: enum(hipsparse_operation_non_transpose) value}
      mb: {type: integer(c_int) value}
      nrhs: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      bsrSortedValA: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      bsrSortedRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsrSortedColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      blockDim: {type: integer(c_int) value}
      myInfo: {type: type(c_ptr) value}
      policy: {type: enum(hipsparse_solve_policy_no_level) value}
      pBuffer: {type: type(c_ptr) value}
  hipsparseZbsrsm2_bufferSize:
    cuda: cusparseZbsrsm2_bufferSize
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dirA: {type: enum(hipsparse_direction_row) value}
      transA: {type: enum(hipsparse_operation_non_transpose) value}
      transX: {type: enum(hipsparse_operation_non_transpose) value}
      mb: {type: integer(c_int) value}
      nrhs: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      bsrSortedValA: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      bsrSortedRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsrSortedColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      blockDim: {type: integer(c_int) value}
      myInfo: {type: type(c_ptr) value}
      pBufferSizeInBytes: {type: integer(c_int)}
  hipsparseZbsrsm2_solve:
    cuda: cusparseZbsrsm2_solve
    result: enum(hipsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dirA: {type: enum(hipsparse_direction_row) value}
      transA: {type: enum(hipsparse_operation_non_transpose) value}
      transX: {type: enum(hipsparse_operation_non_transpose) value}
      mb: {type: integer(c_int) value}
      nrhs: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      alpha: {type: complex(c_double_complex)}
      descrA: {type: type(c_ptr) value}
      bsrSortedValA: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      bsrSortedRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      bsrSortedColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      blockDim: {type: integer(c_int) value}
      myInfo: {type: type(c_ptr) value}
      B: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value}
      X: {type: type(c_ptr) value}
      ldx: {type: integer(c_int) value}
      policy: {type: enum(hipsparse_solve_policy_no_level) value}
      pBuffer: {type: type(c_ptr) value}
  hipsparseZbsrsv2_analysis:
    cuda: cusparseZbsrsv2_analysis
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dirA: {type: enum(hipsparse_direction_row) value}
      transA: {type: enum(hipsparse_operation_non_transpose) value}
      mb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      bsrSortedValA: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      bsrSortedRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsrSortedColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      blockDim: {type: integer(c_int) value}
      myInfo: {type: type(c_ptr) value}
      policy: {type: enum(hipsparse_solve_policy_no_level) value}
      pBuffer: {type: type(c_ptr) value}
  hipsparseZbsrsv2_bufferSize:
    cuda: cusparseZbsrsv2_bufferSize
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dirA: {type: enum(hipsparse_direction_row) value}
      transA: {type: enum(hipsparse_operation_non_transpose) value}
      mb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      bsrSortedValA: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      bsrSortedRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsrSortedColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      blockDim: {type: integer(c_int) value}
      myInfo: {type: type(c_ptr) value}
      pBufferSizeInBytes: {type: integer(c_int)}
  hipsparseZbsrsv2_bufferSizeExt:
    cuda: cusparseZbsrsv2_bufferSizeExt
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dirA: {type: enum(hipsparse_direction_row) value}
      transA: {type: enum(hipsparse_operation_non_transpose) value}
      mb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      bsrSortedValA: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      bsrSortedRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsrSortedColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      blockDim: {type: integer(c_int) value}
      myInfo: {type: type(c_ptr) value}
      pBufferSize: {type: integer(c_size_t)}
  hipsparseZbsrsv2_solve:
    cuda: cusparseZbsrsv2_solve
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dirA: {type: enum(hipsparse_direction_row) value}
      transA: {type: enum(hipsparse_operation_non_transpose) value}
      mb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      alpha: {type: complex(c_double_complex)}
      descrA: {type: type(c_ptr) value}
      bsrSortedValA: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      bsrSortedRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsrSortedColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      blockDim: {type: integer(c_int) value}
      myInfo: {type: type(c_ptr) value}
      f: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      x: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      policy: {type: enum(hipsparse_solve_policy_no_level) value}
      pBuffer: {type: type(c_ptr) value}
  hipsparseZbsrxmv:
    cuda: cusparseZbsrxmv
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dir: {type: enum(hipsparse_direction_row) value}
      trans: {type: enum(hipsparse_operation_non_transpose) value}
      sizeOfMask: {type: integer(c_int) value}
      mb: {type: integer(c_int) value}
      nb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      alpha: {type: complex(c_double_complex)}
      descr: {type: type(c_ptr) value}
      bsrVal: {type: type(c_ptr) value}
      bsrMaskPtr: {type: type(c_ptr) value}
      bsrRowPtr: {type: type(c_ptr) value}
      bsrEndPtr: {type: type(c_ptr) value}
      bsrColInd: {type: type(c_ptr) value}
      blockDim: {type: integer(c_int) value}
      x: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      beta: {type: complex(c_double_complex)}
      y: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
  hipsparseZcsc2dense:
    cuda: cusparseZcsc2dense
    result: enum(hipsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      descr: {type: type(c_ptr) value}
      csc_val: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      csc_row_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      csc_col_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      A: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ld: {type: integer(c_int) value}
  hipsparseZcsr2bsr:
    cuda: cusparseZcsr2bsr
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dirA: {type: enum(hipsparse_direction_row) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      csrValA: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      csrRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      blockDim: {type: integer(c_int) value}
      descrC: {type: type(c_ptr) value}
      bsrValC: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      bsrRowPtrC: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsrColIndC: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
  hipsparseZcsr2csc:
    cuda: cusparseZcsr2csc
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      csrSortedVal: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      csrSortedRowPtr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrSortedColInd: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      cscSortedVal: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      cscSortedRowInd: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      cscSortedColPtr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      copyValues: {type: enum(hipsparse_action_symbolic) value}
      idxBase: {type: enum(hipsparse_index_base_zero) value}
  hipsparseZcsr2csr_compress:
    cuda: cusparseZcsr2csr_compress
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      csrValA: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      csrColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      nnzA: {type: integer(c_int) value}
      nnzPerRow: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrValC: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      csrColIndC: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrRowPtrC: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      tol: {type: complex(c_double_complex) value}
  hipsparseZcsr2csru:
    cuda: cusparseZcsr2csru
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      csrVal: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      csrRowPtr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrColInd: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      myInfo: {type: type(c_ptr) value}
      pBuffer: {type: type(c_ptr) value}
  hipsparseZcsr2dense:
    cuda: cusparseZcsr2dense
    result: enum(hipsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      descr: {type: type(c_ptr) value}
      csr_val: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      A: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ld: {type: integer(c_int) value}
  hipsparseZcsr2gebsr:
    cuda: cusparseZcsr2gebsr
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dir: {type: enum(hipsparse_direction_row) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      csr_descr: {type: type(c_ptr) value}
      csr_val: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsr_descr: {type: type(c_ptr) value}
      bsr_val: {type: type(c_ptr) value}
      bsr_row_ptr: {type: type(c_ptr) value}
      bsr_col_ind: {type: type(c_ptr) value}
      row_block_dim: {type: integer(c_int) value}
      col_block_dim: {type: integer(c_int) value}
      p_buffer: {type: type(c_ptr) value}
  hipsparseZcsr2gebsr_bufferSize:
    cuda: cusparseZcsr2gebsr_bufferSize
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dir: {type: enum(hipsparse_direction_row) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      csr_descr: {type: type(c_ptr) value}
      csr_val: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      row_block_dim: {type: integer(c_int) value}
      col_block_dim: {type: integer(c_int) value}
      p_buffer_size: {type: type(c_ptr) value}
  hipsparseZcsr2hyb:
    cuda: cusparseZcsr2hyb
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      csrSortedValA: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      csrSortedRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrSortedColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      hybA: {type: type(c_ptr) value}
      userEllWidth: {type: integer(c_int) value}
      partitionType: {type: enum(hipsparse_hyb_partition_auto) value}
  hipsparseZcsrcolor:
    cuda: cusparseZcsrcolor
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      csrValA: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      csrRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      fractionToColor: {type: type(c_ptr) value}
      ncolors: {type: integer(c_int)}
      coloring: {type: integer(c_int)}
      reordering: {type: integer(c_int)}
      myInfo: {type: type(c_ptr) value}
  hipsparseZcsrgeam:
    cuda: cusparseZcsrgeam
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      alpha: {type: complex(c_double_complex)}
      descrA: {type: type(c_ptr) value}
      nnzA: {type: integer(c_int) value}
      csrValA: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      csrRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      beta: {type: complex(c_double_complex)}
      descrB: {type: type(c_ptr) value}
      nnzB: {type: integer(c_int) value}
      csrValB: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      csrRowPtrB: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrColIndB: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      descrC: {type: type(c_ptr) value}
      csrValC: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      csrRowPtrC: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrColIndC: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
  hipsparseZcsrgeam2:
    cuda: cusparseZcsrgeam2
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      alpha: {type: complex(c_double_complex)}
      descrA: {type: type(c_ptr) value}
      nnzA: {type: integer(c_int) value}
      csrSortedValA: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      csrSortedRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrSortedColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      beta: {type: complex(c_double_complex)}
      descrB: {type: type(c_ptr) value}
      nnzB: {type: integer(c_int) value}
      csrSortedValB: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      csrSortedRowPtrB: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrSortedColIndB: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      descrC: {type: type(c_ptr) value}
      csrSortedValC: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      csrSortedRowPtrC: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrSortedColIndC: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      pBuffer: {type: type(c_ptr) value}
  hipsparseZcsrgeam2_bufferSizeExt:
    cuda: cusparseZcsrgeam2_bufferSizeExt
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      alpha: {type: complex(c_double_complex)}
      descrA: {type: type(c_ptr) value}
      nnzA: {type: integer(c_int) value}
      csrSortedValA: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      csrSortedRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrSortedColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      beta: {type: complex(c_double_complex)}
      descrB: {type: type(c_ptr) value}
      nnzB: {type: integer(c_int) value}
      csrSortedValB: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      csrSortedRowPtrB: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrSortedColIndB: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      descrC: {type: type(c_ptr) value}
      csrSortedValC: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      csrSortedRowPtrC: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrSortedColIndC: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      pBufferSizeInBytes: {type: integer(c_size_t)}
  hipsparseZcsrgemm:
    cuda: cusparseZcsrgemm
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      transA: {type: enum(hipsparse_operation_non_transpose) value}
      transB: {type: enum(hipsparse_operation_non_transpose) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      k: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      nnzA: {type: integer(c_int) value}
      csrValA: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      csrRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      descrB: {type: type(c_ptr) value}
      nnzB: {type: integer(c_int) value}
      csrValB: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      csrRowPtrB: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrColIndB: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      descrC: {type: type(c_ptr) value}
      csrValC: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      csrRowPtrC: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrColIndC: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
  hipsparseZcsrgemm2:
    cuda: cusparseZcsrgemm2
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      k: {type: integer(c_int) value}
      alpha: {type: complex(c_double_complex)}
      descrA: {type: type(c_ptr) value}
      nnzA: {type: integer(c_int) value}
      csrValA: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      csrRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      descrB: {type: type(c_ptr) value}
      nnzB: {type: integer(c_int) value}
      csrValB: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      csrRowPtrB: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrColIndB: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      beta: {type: complex(c_double_complex)}
      descrD: {type: type(c_ptr) value}
      nnzD: {type: integer(c_int) value}
      csrValD: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      csrRowPtrD: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrColIndD: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      descrC: {type: type(c_ptr) value}
      csrValC: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      csrRowPtrC: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrColIndC: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      myInfo: {type: type(c_ptr) value}
      pBuffer: {type: type(c_ptr) value}
  hipsparseZcsrgemm2_bufferSizeExt:
    cuda: cusparseZcsrgemm2_bufferSizeExt
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      k: {type: integer(c_int) value}
      alpha: {type: complex(c_double_complex)}
      descrA: {type: type(c_ptr) value}
      nnzA: {type: integer(c_int) value}
      csrRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      descrB: {type: type(c_ptr) value}
      nnzB: {type: integer(c_int) value}
      csrRowPtrB: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrColIndB: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      beta: {type: complex(c_double_complex)}
      descrD: {type: type(c_ptr) value}
      nnzD: {type: integer(c_int) value}
      csrRowPtrD: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrColIndD: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      myInfo: {type: type(c_ptr) value}
      pBufferSizeInBytes: {type: integer(c_size_t)}
  hipsparseZcsric02:
    cuda: cusparseZcsric02
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      csrSortedValA_valM: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      csrSortedRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrSortedColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      myInfo: {type: type(c_ptr) value}
      policy: {type: enum(hipsparse_solve_policy_no_level) value}
      pBuffer: {type: type(c_ptr) value}
  hipsparseZcsric02_analysis:
    cuda: cusparseZcsric02_analysis
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      csrSortedValA: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      csrSortedRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrSortedColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      myInfo: {type: type(c_ptr) value}
      policy: {type: enum(hipsparse_solve_policy_no_level) value}
      pBuffer: {type: type(c_ptr) value}
  hipsparseZcsric02_bufferSize:
    cuda: cusparseZcsric02_bufferSize
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      csrSortedValA: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      csrSortedRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrSortedColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      myInfo: {type: type(c_ptr) value}
      pBufferSizeInBytes: {type: integer(c_int)}
  hipsparseZcsric02_bufferSizeExt:
    cuda: cusparseZcsric02_bufferSizeExt
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      csrSortedValA: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      csrSortedRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrSortedColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      myInfo: {type: type(c_ptr) value}
      pBufferSize: {type: integer(c_size_t)}
  hipsparseZcsrilu02:
    cuda: cusparseZcsrilu02
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      csrSortedValA_valM: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      csrSortedRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrSortedColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      myInfo: {type: type(c_ptr) value}
      policy: {type: enum(hipsparse_solve_policy_no_level) value}
      pBuffer: {type: type(c_ptr) value}
  hipsparseZcsrilu02_analysis:
    cuda: cusparseZcsrilu02_analysis
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      csrSortedValA: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      csrSortedRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrSortedColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      myInfo: {type: type(c_ptr) value}
      policy: {type: enum(hipsparse_solve_policy_no_level) value}
      pBuffer: {type: type(c_ptr) value}
  hipsparseZcsrilu02_bufferSize:
    cuda: cusparseZcsrilu02_bufferSize
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      csrSortedValA: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      csrSortedRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrSortedColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      myInfo: {type: type(c_ptr) value}
      pBufferSizeInBytes: {type: integer(c_int)}
  hipsparseZcsrilu02_bufferSizeExt:
    cuda: cusparseZcsrilu02_bufferSizeExt
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      csrSortedValA: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      csrSortedRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrSortedColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      myInfo: {type: type(c_ptr) value}
      pBufferSize: {type: integer(c_size_t)}
  hipsparseZcsrilu02_numericBoost:
    cuda: cusparseZcsrilu02_numericBoost
    result: enum(hipsparse_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      myInfo: {type: type(c_ptr) value}
      enable_boost: {type: integer(c_int) value}
      tol: {type: real(c_double)}
      boost_val: {type: complex(c_double_complex)}
  hipsparseZcsrmm:
    cuda: cusparseZcsrmm
    result: enum(hipsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      transA: {type: enum(hipsparse_operation_non_transpose) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      k: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      alpha: {type: complex(c_double_complex)}
      descrA: {type: type(c_ptr) value}
      csrSortedValA: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      csrSortedRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      csrSortedColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      B: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value}
      beta: {type: complex(c_double_complex)}
      C: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value}
  hipsparseZcsrmm2:
    cuda: cusparseZcsrmm2
    result: enum(hipsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      transA: {type: enum(hipsparse_operation_non_transpose) value}
      transB: {type: enum(hipsparse_operation_non_transpose) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      k: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      alpha: {type: complex(c_double_complex)}
      descrA: {type: type(c_ptr) value}
      csrSortedValA: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      csrSortedRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      csrSortedColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      B: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value}
      beta: {type: complex(c_double_complex)}
      C: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value}
  hipsparseZcsrmv:
    cuda: cusparseZcsrmv
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      transA: {type: enum(hipsparse_operation_non_transpose) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      alpha: {type: complex(c_double_complex)}
      descrA: {type: type(c_ptr) value}
      csrSortedValA: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      csrSortedRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrSortedColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      x: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      beta: {type: complex(c_double_complex)}
      y: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
  hipsparseZcsrsm2_analysis:
    cuda: cusparseZcsrsm2_analysis
    result: enum(hipsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      algo: {type: integer(c_int) value}
      transA: {type: enum(hipsparse_operation_non_transpose) value}
      transB: {type: enum(hipsparse_operation_non_transpose) value}
      m: {type: integer(c_int) value}
      nrhs: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      alpha: {type: complex(c_double_complex)}
      descrA: {type: type(c_ptr) value}
      csrSortedValA: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      csrSortedRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      csrSortedColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      B: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value}
      myInfo: {type: type(c_ptr) value}
      policy: {type: enum(hipsparse_solve_policy_no_level) value}
      pBuffer: {type: type(c_ptr) value}
  hipsparseZcsrsm2_bufferSizeExt:
    cuda: cusparseZcsrsm2_bufferSizeExt
    result: enum(hipsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      algo: {type: integer(c_int) value}
      transA: {type: enum(hipsparse_operation_non_transpose) value}
      transB: {type: enum(hipsparse_operation_non_transpose) value}
      m: {type: integer(c_int) value}
      nrhs: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      alpha: {type: complex(c_double_complex)}
      descrA: {type: type(c_ptr) value}
      csrSortedValA: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      csrSortedRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      csrSortedColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      B: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value}
      myInfo: {type: type(c_ptr) value}
      policy: {type: enum(hipsparse_solve_policy_no_level) value}
      pBufferSize: {type: integer(c_size_t)}
  hipsparseZcsrsm2_solve:
    cuda: cusparseZcsrsm2_solve
    result: enum(hipsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      algo: {type: integer(c_int) value}
      transA: {type: enum(hipsparse_operation_non_transpose) value}
      transB: {type: enum(hipsparse_operation_non_transpose) value}
      m: {type: integer(c_int) value}
      nrhs: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      alpha: {type: complex(c_double_complex)}
      descrA: {type: type(c_ptr) value}
      csrSortedValA: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      csrSortedRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      csrSortedColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      B: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value}
      myInfo: {type: type(c_ptr) value}
      policy: {type: enum(hipsparse_solve_policy_no_level) value}
      pBuffer: {type: type(c_ptr) value}
  hipsparseZcsrsv2_analysis:
    cuda: cusparseZcsrsv2_analysis
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      transA: {type: enum(hipsparse_operation_non_transpose) value}
      m: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      csrSortedValA: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      csrSortedRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrSortedColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      myInfo: {type: type(c_ptr) value}
      policy: {type: enum(hipsparse_solve_policy_no_level) value}
      pBuffer: {type: type(c_ptr) value}
  hipsparseZcsrsv2_bufferSize:
    cuda: cusparseZcsrsv2_bufferSize
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      transA: {type: enum(hipsparse_operation_non_transpose) value}
      m: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      csrSortedValA: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      csrSortedRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrSortedColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      myInfo: {type: type(c_ptr) value}
      pBufferSizeInBytes: {type: integer(c_int)}
  hipsparseZcsrsv2_bufferSizeExt:
    cuda: cusparseZcsrsv2_bufferSizeExt
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      transA: {type: enum(hipsparse_operation_non_transpose) value}
      m: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      csrSortedValA: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      csrSortedRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrSortedColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      myInfo: {type: type(c_ptr) value}
      pBufferSize: {type: integer(c_size_t)}
  hipsparseZcsrsv2_solve:
    cuda: cusparseZcsrsv2_solve
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      transA: {type: enum(hipsparse_operation_non_transpose) value}
      m: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      alpha: {type: complex(c_double_complex)}
      descrA: {type: type(c_ptr) value}
      csrSortedValA: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      csrSortedRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrSortedColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      myInfo: {type: type(c_ptr) value}
      f: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      x: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      policy: {type: enum(hipsparse_solve_policy_no_level) value}
      pBuffer: {type: type(c_ptr) value}
  hipsparseZcsru2csr:
    cuda: cusparseZcsru2csr
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      csrVal: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      csrRowPtr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrColInd: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      myInfo: {type: type(c_ptr) value}
      pBuffer: {type: type(c_ptr) value}
  hipsparseZcsru2csr_bufferSizeExt:
    cuda: cusparseZcsru2csr_bufferSizeExt
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      csrVal: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      csrRowPtr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrColInd: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      myInfo: {type: type(c_ptr) value}
      pBufferSizeInBytes: {type: integer(c_size_t)}
  hipsparseZdense2csc:
    cuda: cusparseZdense2csc
    result: enum(hipsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      descr: {type: type(c_ptr) value}
      A: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ld: {type: integer(c_int) value}
      nnz_per_columns: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      csc_val: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      csc_row_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      csc_col_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
  hipsparseZdense2csr:
    cuda: cusparseZdense2csr
    result: enum(hipsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      descr: {type: type(c_ptr) value}
      A: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ld: {type: integer(c_int) value}
      nnz_per_rows: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      csr_val: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      csr_row_ptr: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      csr_col_ind: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
  hipsparseZdotci:
    cuda: cusparseZdotci
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      nnz: {type: integer(c_int) value}
      xVal: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      xInd: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      y: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      myResult: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      idxBase: {type: enum(hipsparse_index_base_zero) value}
  hipsparseZdoti:
    cuda: cusparseZdoti
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      nnz: {type: integer(c_int) value}
      xVal: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      xInd: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      y: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      myResult: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      idxBase: {type: enum(hipsparse_index_base_zero) value}
  hipsparseZgebsr2csr:
    cuda: cusparseZgebsr2csr
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dirA: {type: enum(hipsparse_direction_row) value}
      mb: {type: integer(c_int) value}
      nb: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      bsrValA: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      bsrRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsrColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      rowBlockDim: {type: integer(c_int) value}
      colBlockDim: {type: integer(c_int) value}
      descrC: {type: type(c_ptr) value}
      csrValC: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      csrRowPtrC: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrColIndC: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
  hipsparseZgebsr2gebsc:
    cuda: cusparseZgebsr2gebsc
    result: enum(hipsparse_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      mb: {type: integer(c_int) value}
      nb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      bsr_val: {type: type(c_ptr) value}
      bsr_row_ptr: {type: type(c_ptr) value}
      bsr_col_ind: {type: type(c_ptr) value}
      row_block_dim: {type: integer(c_int) value}
      col_block_dim: {type: integer(c_int) value}
      bsc_val: {type: type(c_ptr) value}
      bsc_row_ind: {type: type(c_ptr) value}
      bsc_col_ptr: {type: type(c_ptr) value}
      copy_values: {type: enum(hipsparse_action_symbolic) value}
      idx_base: {type: enum(hipsparse_index_base_zero) value}
      temp_buffer: {type: type(c_ptr) value}
  hipsparseZgebsr2gebsc_bufferSize:
    cuda: cusparseZgebsr2gebsc_bufferSize
    result: enum(hipsparse_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      mb: {type: integer(c_int) value}
      nb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      bsr_val: {type: type(c_ptr) value}
      bsr_row_ptr: {type: type(c_ptr) value}
      bsr_col_ind: {type: type(c_ptr) value}
      row_block_dim: {type: integer(c_int) value}
      col_block_dim: {type: integer(c_int) value}
      p_buffer_size: {type: type(c_ptr) value}
  hipsparseZgebsr2gebsr:
    cuda: cusparseZgebsr2gebsr
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dirA: {type: enum(hipsparse_direction_row) value}
      mb: {type: integer(c_int) value}
      nb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      bsrValA: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      bsrRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsrColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      rowBlockDimA: {type: integer(c_int) value}
      colBlockDimA: {type: integer(c_int) value}
      descrC: {type: type(c_ptr) value}
      bsrValC: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      bsrRowPtrC: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsrColIndC: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      rowBlockDimC: {type: integer(c_int) value}
      colBlockDimC: {type: integer(c_int) value}
      buffer: {type: type(c_ptr) value}
  hipsparseZgebsr2gebsr_bufferSize:
    cuda: cusparseZgebsr2gebsr_bufferSize
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dirA: {type: enum(hipsparse_direction_row) value}
      mb: {type: integer(c_int) value}
      nb: {type: integer(c_int) value}
      nnzb: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      bsrValA: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      bsrRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      bsrColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      rowBlockDimA: {type: integer(c_int) value}
      colBlockDimA: {type: integer(c_int) value}
      rowBlockDimC: {type: integer(c_int) value}
      colBlockDimC: {type: integer(c_int) value}
      bufferSize: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
  hipsparseZgemmi:
    cuda: cusparseZgemmi
    result: enum(hipsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      k: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      alpha: {type: complex(c_double_complex)}
      A: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      cscValB: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      cscColPtrB: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      cscRowIndB: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      beta: {type: complex(c_double_complex)}
      C: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value}
  hipsparseZgemvi:
    cuda: cusparseZgemvi
    result: enum(hipsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      transA: {type: enum(hipsparse_operation_non_transpose) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      alpha: {type: complex(c_double_complex)}
      A: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      x: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      xInd: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      beta: {type: complex(c_double_complex)}
      y: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      idxBase: {type: enum(hipsparse_index_base_zero) value}
      pBuffer: {type: type(c_ptr) value}
  hipsparseZgemvi_bufferSize:
    cuda: cusparseZgemvi_bufferSize
    result: enum(hipsparse_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      transA: {type: enum(hipsparse_operation_non_transpose) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      nnz: {type: integer(c_int) value}
      pBufferSize: {type: integer(c_int)}
  hipsparseZgthr:
    cuda: cusparseZgthr
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      nnz: {type: integer(c_int) value}
      y: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      xVal: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      xInd: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      idxBase: {type: enum(hipsparse_index_base_zero) value}
  hipsparseZgthrz:
    cuda: cusparseZgthrz
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      nnz: {type: integer(c_int) value}
      y: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      xVal: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      xInd: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      idxBase: {type: enum(hipsparse_index_base_zero) value}
  hipsparseZgtsv2:
    cuda: cusparseZgtsv2
    result: enum(hipsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      dl: {type: type(c_ptr) value}
      d: {type: type(c_ptr) value}
      du: {type: type(c_ptr) value}
      B: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value}
      pBuffer: {type: type(c_ptr) value}
  hipsparseZgtsv2StridedBatch:
    cuda: cusparseZgtsv2StridedBatch
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      dl: {type: type(c_ptr) value}
      d: {type: type(c_ptr) value}
      du: {type: type(c_ptr) value}
      x: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      batchCount: {type: integer(c_int) value}
      batchStride: {type: integer(c_int) value}
      pBuffer: {type: type(c_ptr) value}
  hipsparseZgtsv2StridedBatch_bufferSizeExt:
    cuda: cusparseZgtsv2StridedBatch_bufferSizeExt
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      dl: {type: type(c_ptr) value}
      d: {type: type(c_ptr) value}
      du: {type: type(c_ptr) value}
      x: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      batchCount: {type: integer(c_int) value}
      batchStride: {type: integer(c_int) value}
      pBufferSizeInBytes: {type: integer(c_size_t)}
  hipsparseZgtsv2_bufferSizeExt:
    cuda: cusparseZgtsv2_bufferSizeExt
    result: enum(hipsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      dl: {type: type(c_ptr) value}
      d: {type: type(c_ptr) value}
      du: {type: type(c_ptr) value}
      B: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value}
      pBufferSizeInBytes: {type: integer(c_size_t)}
  hipsparseZgtsv2_nopivot:
    cuda: cusparseZgtsv2_nopivot
    result: enum(hipsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      dl: {type: type(c_ptr) value}
      d: {type: type(c_ptr) value}
      du: {type: type(c_ptr) value}
      B: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value}
      pBuffer: {type: type(c_ptr) value}
  hipsparseZgtsv2_nopivot_bufferSizeExt:
    cuda: cusparseZgtsv2_nopivot_bufferSizeExt
    result: enum(hipsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      dl: {type: type(c_ptr) value}
      d: {type: type(c_ptr) value}
      du: {type: type(c_ptr) value}
      B: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value}
      pBufferSizeInBytes: {type: integer(c_size_t)}
  hipsparseZhyb2csr:
    cuda: cusparseZhyb2csr
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      descrA: {type: type(c_ptr) value}
      hybA: {type: type(c_ptr) value}
      csrSortedValA: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      csrSortedRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      csrSortedColIndA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
  hipsparseZhybmv:
    cuda: cusparseZhybmv
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      transA: {type: enum(hipsparse_operation_non_transpose) value}
      alpha: {type: complex(c_double_complex)}
      descrA: {type: type(c_ptr) value}
      hybA: {type: type(c_ptr) value}
      x: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      beta: {type: complex(c_double_complex)}
      y: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
  hipsparseZnnz:
    cuda: cusparseZnnz
    result: enum(hipsparse_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      dirA: {type: enum(hipsparse_direction_row) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      A: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      nnzPerRowColumn: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      nnzTotalDevHostPtr: {type: integer(c_int)}
  hipsparseZnnz_compress:
    cuda: cusparseZnnz_compress
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      descrA: {type: type(c_ptr) value}
      csrValA: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      csrRowPtrA: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      nnzPerRow: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      nnzC: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      tol: {type: complex(c_double_complex) value}
  hipsparseZsctr:
    cuda: cusparseZsctr
    result: enum(hipsparse_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      nnz: {type: integer(c_int) value}
      xVal: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      xInd: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [0, 1]}
      y: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1]}
      idxBase: {type: enum(hipsparse_index_base_zero) value}
enums:
  - members:
      HIPSPARSE_ACTION_SYMBOLIC: {value: 0}
      HIPSPARSE_ACTION_NUMERIC: {value: 1}
  - members:
      HIPSPARSE_DENSETOSPARSE_ALG_DEFAULT: {value: 0}
  - members:
      HIPSPARSE_DIAG_TYPE_NON_UNIT: {value: 0}
      HIPSPARSE_DIAG_TYPE_UNIT: {value: 1}
  - members:
      HIPSPARSE_DIRECTION_ROW: {value: 0}
      HIPSPARSE_DIRECTION_COLUMN: {value: 1}
  - members:
      HIPSPARSE_FILL_MODE_LOWER: {value: 0}
      HIPSPARSE_FILL_MODE_UPPER: {value: 1}
  - members:
      HIPSPARSE_FORMAT_CSR: {value: 1}
      HIPSPARSE_FORMAT_COO: {value: 3}
      HIPSPARSE_FORMAT_COO_AOS: {value: 4}
      HIPSPARSE_FORMAT_BLOCKED_ELL: {value: 5}
  - members:
      HIPSPARSE_HYB_PARTITION_AUTO: {value: 0}
      HIPSPARSE_HYB_PARTITION_USER: {value: 1}
      HIPSPARSE_HYB_PARTITION_MAX: {value: 2}
  - members:
      HIPSPARSE_INDEX_16U: {value: 1}
      HIPSPARSE_INDEX_32I: {value: 2}
      HIPSPARSE_INDEX_64I: {value: 3}
  - members:
      HIPSPARSE_INDEX_BASE_ZERO: {value: 0}
      HIPSPARSE_INDEX_BASE_ONE: {value: 1}
  - members:
      HIPSPARSE_MATRIX_TYPE_GENERAL: {value: 0}
      HIPSPARSE_MATRIX_TYPE_SYMMETRIC: {value: 1}
      HIPSPARSE_MATRIX_TYPE_HERMITIAN: {value: 2}
      HIPSPARSE_MATRIX_TYPE_TRIANGULAR: {value: 3}
  - members:
      HIPSPARSE_MM_ALG_DEFAULT: {value: 0}
      HIPSPARSE_COOMM_ALG1: {value: 1}
      HIPSPARSE_COOMM_ALG2: {value: 2}
      HIPSPARSE_COOMM_ALG3: {value: 3}
      HIPSPARSE_CSRMM_ALG1: {value: 4}
      HIPSPARSE_SPMM_ALG_DEFAULT: {value: 5}
      HIPSPARSE_SPMM_COO_ALG1: {value: 6}
      HIPSPARSE_SPMM_COO_ALG2: {value: 7}
      HIPSPARSE_SPMM_COO_ALG3: {value: 8}
      HIPSPARSE_SPMM_COO_ALG4: {value: 9}
      HIPSPARSE_SPMM_CSR_ALG1: {value: 10}
      HIPSPARSE_SPMM_CSR_ALG2: {value: 11}
      HIPSPARSE_SPMM_BLOCKED_ELL_ALG1: {value: 12}
      HIPSPARSE_SPMM_CSR_ALG3: {value: 13}
  - members:
      HIPSPARSE_MV_ALG_DEFAULT: {value: 0}
      HIPSPARSE_COOMV_ALG: {value: 1}
      HIPSPARSE_CSRMV_ALG1: {value: 2}
      HIPSPARSE_CSRMV_ALG2: {value: 3}
      HIPSPARSE_SPMV_ALG_DEFAULT: {value: 4}
      HIPSPARSE_SPMV_COO_ALG1: {value: 5}
      HIPSPARSE_SPMV_COO_ALG2: {value: 6}
      HIPSPARSE_SPMV_CSR_ALG1: {value: 7}
      HIPSPARSE_SPMV_CSR_ALG2: {value: 8}
  - members:
      HIPSPARSE_OPERATION_NON_TRANSPOSE: {value: 0}
      HIPSPARSE_OPERATION_TRANSPOSE: {value: 1}
      HIPSPARSE_OPERATION_CONJUGATE_TRANSPOSE: {value: 2}
  - members:
      HIPSPARSE_ORDER_ROW: {value: 0}
      HIPSPARSE_ORDER_COLUMN: {value: 1}
  - members:
      HIPSPARSE_POINTER_MODE_HOST: {value: 0}
      HIPSPARSE_POINTER_MODE_DEVICE: {value: 1}
  - members:
      HIPSPARSE_SDDMM_ALG_DEFAULT: {value: 0}
  - members:
      HIPSPARSE_SIDE_LEFT: {value: 0}
      HIPSPARSE_SIDE_RIGHT: {value: 1}
  - members:
      HIPSPARSE_SOLVE_POLICY_NO_LEVEL: {value: 0}
      HIPSPARSE_SOLVE_POLICY_USE_LEVEL: {value: 1}
  - members:
      HIPSPARSE_SPARSETODENSE_ALG_DEFAULT: {value: 0}
  - members:
      HIPSPARSE_SPGEMM_DEFAULT: {value: 0}
  - members:
      HIPSPARSE_SPMAT_FILL_MODE: {value: 0}
      HIPSPARSE_SPMAT_DIAG_TYPE: {value: 1}
  - members:
      HIPSPARSE_SPSM_ALG_DEFAULT: {value: 0}
  - members:
      HIPSPARSE_SPSV_ALG_DEFAULT: {value: 0}
  - members:
      HIPSPARSE_STATUS_SUCCESS: {value: 0}
      HIPSPARSE_STATUS_NOT_INITIALIZED: {value: 1}
      HIPSPARSE_STATUS_ALLOC_FAILED: {value: 2}
      HIPSPARSE_STATUS_INVALID_VALUE: {value: 3}
      HIPSPARSE_STATUS_ARCH_MISMATCH: {value: 4}
      HIPSPARSE_STATUS_MAPPING_ERROR: {value: 5}
      HIPSPARSE_STATUS_EXECUTION_FAILED: {value: 6}
      HIPSPARSE_STATUS_INTERNAL_ERROR: {value: 7}
      HIPSPARSE_STATUS_MATRIX_TYPE_NOT_SUPPORTED: {value: 8}
      HIPSPARSE_STATUS_ZERO_PIVOT: {value: 9}
      HIPSPARSE_STATUS_NOT_SUPPORTED: {value: 10}
      HIPSPARSE_STATUS_INSUFFICIENT_RESOURCES: {value: 11}
...
