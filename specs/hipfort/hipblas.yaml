# Written by `hipbind-gen parse`. Do not edit: corrections belong in overrides/.
format: 1
library: hipblas
release: "6.2.2"
routines:
  hipblasAxpyBatchedEx:
    cuda: cublasAxpyBatchedEx
    result: enum(hipblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      n: {type: integer(c_int) value}
      alpha: {type: type(c_ptr) value}
      alphaType: {type: enum(hipblas_r_16f) value}
      x: {type: type(c_ptr) value}
      xType: {type: enum(hipblas_r_16f) value}
      incx: {type: integer(c_int) value}
      y: {type: type(c_ptr) value}
      yType: {type: enum(hipblas_r_16f) value}
      incy: {type: integer(c_int) value}
      batch_count: {type: integer(c_int) value}
      executionType: {type: enum(hipblas_r_16f) value}
  hipblasAxpyEx:
    cuda: cublasAxpyEx
    result: enum(hipblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      n: {type: integer(c_int) value}
      alpha: {type: type(c_ptr) value}
      alphaType: {type: enum(hipblas_r_16f) value}
      x: {type: type(c_ptr) value}
      xType: {type: enum(hipblas_r_16f) value}
      incx: {type: integer(c_int) value}
      y: {type: type(c_ptr) value}
      yType: {type: enum(hipblas_r_16f) value}
      incy: {type: integer(c_int) value}
      executionType: {type: enum(hipblas_r_16f) value}
  hipblasAxpyStridedBatchedEx:
    cuda: cublasAxpyStridedBatchedEx
    result: enum(hipblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      n: {type: integer(c_int) value}
      alpha: {type: type(c_ptr) value}
      alphaType: {type: enum(hipblas_r_16f) value}
      x: {type: type(c_ptr) value}
      xType: {type: enum(hipblas_r_16f) value}
      incx: {type: integer(c_int) value}
      stridex: {type: integer(c_int64_t) value}
      y: {type: type(c_ptr) value}
      yType: {type: enum(hipblas_r_16f) value}
      incy: {type: integer(c_int) value}
      stridey: {type: integer(c_int64_t) value}
      batch_count: {type: integer(c_int) value}
      executionType: {type: enum(hipblas_r_16f) value}
  hipblasCaxpy:
    cuda: cublasCaxpy_v2
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_float_complex), direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr) value, direction: out, space: device, as: complex(c_float_complex) target, ranks: [0, 1]}
      incy: {type: integer(c_int) value, direction: inout}
  hipblasCaxpyBatched:
    cuda: cublasCaxpyBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_float_complex), direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr), direction: out, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      incy: {type: integer(c_int) value, direction: inout}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasCaxpyStridedBatched:
    cuda: cublasCaxpyStridedBatched
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_float_complex), direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      y: {type: type(c_ptr) value, direction: out, space: device, as: complex(c_float_complex) target, ranks: [0, 1]}
      incy: {type: integer(c_int) value, direction: inout}
      stridey: {type: integer(c_int64_t) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasCcopy:
    cuda: cublasCcopy_v2
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr) value, direction: out, space: device, as: complex(c_float_complex) target, ranks: [0, 1]}
      incy: {type: integer(c_int) value, direction: in}
  hipblasCcopyBatched:
    cuda: cublasCcopyBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr), direction: out, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasCcopyStridedBatched:
    cuda: cublasCcopyStridedBatched
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      y: {type: type(c_ptr) value, direction: out, space: device, as: complex(c_float_complex) target, ranks: [0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      stridey: {type: integer(c_int64_t) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasCdgmm:
    cuda: cublasCdgmm
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(hipblas_side_left) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      C: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in}
  hipblasCdgmmBatched:
    cuda: cublasCdgmmBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(hipblas_side_left) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: complex(c_float_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      C: {type: type(c_ptr), direction: inout, space: device, as: complex(c_float_complex) target, ranks: [3, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasCdgmmStridedBatched:
    cuda: cublasCdgmmStridedBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(hipblas_side_left) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      stride_A: {type: integer(c_int64_t) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stride_x: {type: integer(c_int64_t) value, direction: in}
      C: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in}
      stride_C: {type: integer(c_int64_t) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasCdotc:
    cuda: cublasCdotc_v2
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      myResult: {type: type(c_ptr) value, direction: inout}
  hipblasCdotcBatched:
    cuda: cublasCdotcBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr), direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
      myResult: {type: type(c_ptr) value, direction: inout}
  hipblasCdotcStridedBatched:
    cuda: cublasCdotcStridedBatched
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      y: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      stridey: {type: integer(c_int64_t) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
      myResult: {type: type(c_ptr) value, direction: inout}
  hipblasCdotu:
    cuda: cublasCdotu_v2
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      myResult: {type: type(c_ptr) value, direction: inout}
  hipblasCdotuBatched:
    cuda: cublasCdotuBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr), direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
      myResult: {type: type(c_ptr) value, direction: inout}
  hipblasCdotuStridedBatched:
    cuda: cublasCdotuStridedBatched
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      y: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      stridey: {type: integer(c_int64_t) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
      myResult: {type: type(c_ptr) value, direction: inout}
  hipblasCgbmv:
    cuda: cublasCgbmv_v2
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      trans: {type: enum(hipblas_op_n) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      kl: {type: integer(c_int) value, direction: in}
      ku: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_float_complex), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      beta: {type: complex(c_float_complex), direction: in}
      y: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
  hipblasCgbmvBatched:
    cuda: cublasCgbmvBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      trans: {type: enum(hipblas_op_n) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      kl: {type: integer(c_int) value, direction: in}
      ku: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_float_complex), direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: complex(c_float_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      beta: {type: complex(c_float_complex), direction: in}
      y: {type: type(c_ptr), direction: inout, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasCgbmvStridedBatched:
    cuda: cublasCgbmvStridedBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      trans: {type: enum(hipblas_op_n) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      kl: {type: integer(c_int) value, direction: in}
      ku: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_float_complex), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      strideA: {type: integer(c_int64_t) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      beta: {type: complex(c_float_complex), direction: in}
      y: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      stridey: {type: integer(c_int64_t) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasCgeam:
    cuda: cublasCgeam
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      transa: {type: enum(hipblas_op_n) value, direction: in}
      transb: {type: enum(hipblas_op_n) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_float_complex), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      beta: {type: complex(c_float_complex), direction: in}
      B: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in}
      C: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in}
  hipblasCgeamBatched:
    cuda: cublasCgeamBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      transa: {type: enum(hipblas_op_n) value, direction: in}
      transb: {type: enum(hipblas_op_n) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_float_complex), direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: complex(c_float_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      beta: {type: complex(c_float_complex), direction: in}
      B: {type: type(c_ptr), direction: in, space: device, as: complex(c_float_complex) target, ranks: [3, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in}
      C: {type: type(c_ptr), direction: inout, space: device, as: complex(c_float_complex) target, ranks: [3, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasCgeamStridedBatched:
    cuda: cublasCgeamStridedBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      transa: {type: enum(hipblas_op_n) value, direction: in}
      transb: {type: enum(hipblas_op_n) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_float_complex), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      strideA: {type: integer(c_int64_t) value, direction: in}
      beta: {type: complex(c_float_complex), direction: in}
      B: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in}
      strideB: {type: integer(c_int64_t) value, direction: in}
      C: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in}
      strideC: {type: integer(c_int64_t) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasCgemm:
    cuda: cublasCgemm_v2
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      transa: {type: enum(hipblas_op_n) value, direction: in}
      transb: {type: enum(hipblas_op_n) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_float_complex), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      B: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in}
      beta: {type: complex(c_float_complex), direction: in}
      C: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in}
  hipblasCgemmBatched:
    cuda: cublasCgemmBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      transa: {type: enum(hipblas_op_n) value, direction: in}
      transb: {type: enum(hipblas_op_n) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_float_complex), direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: complex(c_float_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      B: {type: type(c_ptr), direction: in, space: device, as: complex(c_float_complex) target, ranks: [3, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in}
      beta: {type: complex(c_float_complex), direction: in}
      C: {type: type(c_ptr), direction: inout, space: device, as: complex(c_float_complex) target, ranks: [3, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasCgemmStridedBatched:
    cuda: cublasCgemmStridedBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      transa: {type: enum(hipblas_op_n) value, direction: in}
      transb: {type: enum(hipblas_op_n) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_float_complex), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      strideA: {type: integer(c_long_long) value, direction: in}
      B: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in}
      strideB: {type: integer(c_long_long) value, direction: in}
      beta: {type: complex(c_float_complex), direction: in}
      C: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in}
      strideC: {type: integer(c_long_long) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasCgemv:
    cuda: cublasCgemv_v2
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      trans: {type: enum(hipblas_op_n) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_float_complex), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      beta: {type: complex(c_float_complex), direction: in}
      y: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
  hipblasCgemvBatched:
    cuda: cublasCgemvBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      trans: {type: enum(hipblas_op_n) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_float_complex), direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: complex(c_float_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      beta: {type: complex(c_float_complex), direction: in}
      y: {type: type(c_ptr), direction: inout, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasCgemvStridedBatched:
    cuda: cublasCgemvStridedBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      trans: {type: enum(hipblas_op_n) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_float_complex), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      strideA: {type: integer(c_int64_t) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      beta: {type: complex(c_float_complex), direction: in}
      y: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      stridey: {type: integer(c_int64_t) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasCgeqrf:
    cuda: cublasCgeqrf
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, size: "min(m, n)"}
      myInfo: {type: type(c_ptr) value, direction: out, space: host, size: 1}
  hipblasCgeqrfBatched:
    cuda: cublasCgeqrfBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: complex(c_float_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      ipiv: {type: type(c_ptr), direction: out, space: device}
      myInfo: {type: type(c_ptr) value, direction: out, space: host, size: 1}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasCgeqrfStridedBatched:
    cuda: cublasCgeqrfStridedBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      ipiv: {type: type(c_ptr) value, direction: out, space: device}
      strideP: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      myInfo: {type: type(c_ptr) value, direction: out, space: host, size: 1}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasCgerc:
    cuda: cublasCgerc_v2
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_float_complex), direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
  hipblasCgercBatched:
    cuda: cublasCgercBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_float_complex), direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr), direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: complex(c_float_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasCgercStridedBatched:
    cuda: cublasCgercStridedBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_float_complex), direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in, least: m * incx}
      y: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      stridey: {type: integer(c_int64_t) value, direction: in, least: n * incy}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      strideA: {type: integer(c_int64_t) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasCgeru:
    cuda: cublasCgeru_v2
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_float_complex), direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
  hipblasCgeruBatched:
    cuda: cublasCgeruBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_float_complex), direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr), direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: complex(c_float_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasCgeruStridedBatched:
    cuda: cublasCgeruStridedBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_float_complex), direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in, least: m * incx}
      y: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      stridey: {type: integer(c_int64_t) value, direction: in, least: n * incy}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      strideA: {type: integer(c_int64_t) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasCgetrf:
    cuda: cublasCgetrf
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, size: n}
      myInfo: {type: type(c_ptr) value, direction: out, space: device, size: 1}
  hipblasCgetrfBatched:
    cuda: cublasCgetrfBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: complex(c_float_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      ipiv: {type: type(c_ptr) value, direction: out, space: device}
      myInfo: {type: type(c_ptr) value, direction: out, space: device, size: batchCount}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasCgetrfStridedBatched:
    cuda: cublasCgetrfStridedBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      ipiv: {type: type(c_ptr) value, direction: out, space: device}
      strideP: {type: integer(c_int64_t) value, direction: in, least: n}
      myInfo: {type: type(c_ptr) value, direction: out, space: device, size: batchCount}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasCgetriBatched:
    cuda: cublasCgetriBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: complex(c_float_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      ipiv: {type: type(c_ptr) value, direction: in, space: device}
      C: {type: type(c_ptr), direction: out, space: device, as: complex(c_float_complex) target, ranks: [3, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: n}
      myInfo: {type: type(c_ptr) value, direction: out, space: device, size: batchCount}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasCgetrs:
    cuda: cublasCgetrs
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      trans: {type: enum(hipblas_op_n) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      nrhs: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, size: lda * n, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      ipiv: {type: type(c_ptr) value, direction: in, space: device, size: n}
      B: {type: type(c_ptr) value, direction: inout, space: device, size: ldb * nrhs, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: n}
      myInfo: {type: type(c_ptr) value, direction: out, space: host, size: 1}
  hipblasCgetrsBatched:
    cuda: cublasCgetrsBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      trans: {type: enum(hipblas_op_n) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      nrhs: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: complex(c_float_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      ipiv: {type: type(c_ptr) value, direction: in, space: device}
      B: {type: type(c_ptr), direction: inout, space: device, as: complex(c_float_complex) target, ranks: [3, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: n}
      myInfo: {type: type(c_ptr) value, direction: out, space: host, size: 1}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasCgetrsStridedBatched:
    cuda: cublasCgetrsStridedBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      trans: {type: enum(hipblas_op_n) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      nrhs: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      ipiv: {type: type(c_ptr) value, direction: in, space: device}
      strideP: {type: integer(c_int64_t) value, direction: in, least: n}
      B: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: n}
      strideB: {type: integer(c_int64_t) value, direction: in, least: ldb * nrhs}
      myInfo: {type: type(c_ptr) value, direction: out, space: host, size: 1}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasChbmv:
    cuda: cublasChbmv_v2
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_float_complex), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      beta: {type: complex(c_float_complex), direction: in}
      y: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
  hipblasChbmvBatched:
    cuda: cublasChbmvBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_float_complex), direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: complex(c_float_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      beta: {type: complex(c_float_complex), direction: in}
      y: {type: type(c_ptr), direction: inout, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasChbmvStridedBatched:
    cuda: cublasChbmvStridedBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_float_complex), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      strideA: {type: integer(c_int64_t) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      beta: {type: complex(c_float_complex), direction: in}
      y: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      stridey: {type: integer(c_int64_t) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasChemm:
    cuda: cublasChemm_v2
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(hipblas_side_left) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value}
      alpha: {type: complex(c_float_complex), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      B: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in}
      beta: {type: complex(c_float_complex), direction: in}
      C: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in}
  hipblasChemmBatched:
    cuda: cublasChemmBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(hipblas_side_left) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value}
      alpha: {type: complex(c_float_complex), direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: complex(c_float_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      B: {type: type(c_ptr), direction: in, space: device, as: complex(c_float_complex) target, ranks: [3, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in}
      beta: {type: complex(c_float_complex), direction: in}
      C: {type: type(c_ptr), direction: in, space: device, as: complex(c_float_complex) target, ranks: [3, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasChemmStridedBatched:
    cuda: cublasChemmStridedBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(hipblas_side_left) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value}
      alpha: {type: complex(c_float_complex), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      strideA: {type: integer(c_int64_t) value, direction: in}
      B: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in}
      strideB: {type: integer(c_int64_t) value, direction: in}
      beta: {type: complex(c_float_complex), direction: in}
      C: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in}
      strideC: {type: integer(c_int64_t) value, direction: inout}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasChemv:
    cuda: cublasChemv_v2
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_float_complex), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      beta: {type: complex(c_float_complex), direction: in}
      y: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
  hipblasChemvBatched:
    cuda: cublasChemvBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_float_complex), direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: complex(c_float_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      beta: {type: complex(c_float_complex), direction: in}
      y: {type: type(c_ptr), direction: inout, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasChemvStridedBatched:
    cuda: cublasChemvStridedBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_float_complex), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      strideA: {type: integer(c_int64_t) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      beta: {type: complex(c_float_complex), direction: in}
      y: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      stridey: {type: integer(c_int64_t) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasCher:
    cuda: cublasCher_v2
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_float), direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
  hipblasCher2:
    cuda: cublasCher2_v2
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_float_complex), direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: "max(lda, 1)"}
  hipblasCher2Batched:
    cuda: cublasCher2Batched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_float_complex), direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr), direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: complex(c_float_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: "max(lda, 1)"}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasCher2StridedBatched:
    cuda: cublasCher2StridedBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_float_complex), direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      y: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      stridey: {type: integer(c_int64_t) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: "max(lda, 1)"}
      strideA: {type: integer(c_int64_t) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasCher2k:
    cuda: cublasCher2k_v2
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_float_complex), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      B: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in}
      beta: {type: real(c_float), direction: in}
      C: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: n}
  hipblasCher2kBatched:
    cuda: cublasCher2kBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_float_complex), direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: complex(c_float_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      B: {type: type(c_ptr), direction: in, space: device, as: complex(c_float_complex) target, ranks: [3, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in}
      beta: {type: real(c_float), direction: in}
      C: {type: type(c_ptr), direction: in, space: device, as: complex(c_float_complex) target, ranks: [3, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: n}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasCher2kStridedBatched:
    cuda: cublasCher2kStridedBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_float_complex), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      strideA: {type: integer(c_int64_t) value, direction: in}
      B: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in}
      strideB: {type: integer(c_int64_t) value, direction: in}
      beta: {type: real(c_float), direction: in}
      C: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: n}
      strideC: {type: integer(c_int64_t) value, direction: inout}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasCherBatched:
    cuda: cublasCherBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_float), direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: complex(c_float_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasCherStridedBatched:
    cuda: cublasCherStridedBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_float), direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      strideA: {type: integer(c_int64_t) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasCherk:
    cuda: cublasCherk_v2
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_float), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      beta: {type: real(c_float), direction: in}
      C: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: n}
  hipblasCherkBatched:
    cuda: cublasCherkBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_float), direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: complex(c_float_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      beta: {type: real(c_float), direction: in}
      C: {type: type(c_ptr), direction: in, space: device, as: complex(c_float_complex) target, ranks: [3, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: n}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasCherkStridedBatched:
    cuda: cublasCherkStridedBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_float), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      strideA: {type: integer(c_int64_t) value, direction: in}
      beta: {type: real(c_float), direction: in}
      C: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: n}
      strideC: {type: integer(c_int64_t) value, direction: inout}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasCherkx:
    cuda: cublasCherkx
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_float_complex), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      B: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in}
      beta: {type: real(c_float), direction: in}
      C: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: n}
  hipblasCherkxBatched:
    cuda: cublasCherkxBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_float_complex), direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: complex(c_float_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      B: {type: type(c_ptr), direction: in, space: device, as: complex(c_float_complex) target, ranks: [3, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in}
      beta: {type: real(c_float), direction: in}
      C: {type: type(c_ptr), direction: in, space: device, as: complex(c_float_complex) target, ranks: [3, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: n}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasCherkxStridedBatched:
    cuda: cublasCherkxStridedBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_float_complex), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      strideA: {type: integer(c_int64_t) value, direction: in}
      B: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in}
      strideB: {type: integer(c_int64_t) value, direction: in}
      beta: {type: real(c_float), direction: in}
      C: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: n}
      strideC: {type: integer(c_int64_t) value, direction: inout}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasChpmv:
    cuda: cublasChpmv_v2
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_float_complex), direction: in}
      AP: {type: type(c_ptr) value, direction: in, space: device}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      beta: {type: complex(c_float_complex), direction: in}
      y: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [0, 1]}
      incy: {type: integer(c_int) value, direction: in}
  hipblasChpmvBatched:
    cuda: cublasChpmvBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_float_complex), direction: in}
      AP: {type: type(c_ptr), direction: in, space: device}
      x: {type: type(c_ptr), direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      beta: {type: complex(c_float_complex), direction: in}
      y: {type: type(c_ptr), direction: inout, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasChpmvStridedBatched:
    cuda: cublasChpmvStridedBatched
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_float_complex), direction: in}
      AP: {type: type(c_ptr) value, direction: in, space: device}
      strideAP: {type: integer(c_int64_t) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      beta: {type: complex(c_float_complex), direction: in}
      y: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      stridey: {type: integer(c_int64_t) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasChpr:
    cuda: cublasChpr_v2
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_float), direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      AP: {type: type(c_ptr) value, direction: inout, space: device}
  hipblasChpr2:
    cuda: cublasChpr2_v2
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_float_complex), direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      AP: {type: type(c_ptr) value, direction: inout, space: device}
  hipblasChpr2Batched:
    cuda: cublasChpr2Batched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_float_complex), direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr), direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      AP: {type: type(c_ptr), direction: inout, space: device}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasChpr2StridedBatched:
    cuda: cublasChpr2StridedBatched
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_float_complex), direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      y: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      stridey: {type: integer(c_int64_t) value, direction: in}
      AP: {type: type(c_ptr) value, direction: inout, space: device}
      strideAP: {type: integer(c_int64_t) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasChprBatched:
    cuda: cublasChprBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_float), direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      AP: {type: type(c_ptr), direction: inout, space: device}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasChprStridedBatched:
    cuda: cublasChprStridedBatched
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_float), direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      AP: {type: type(c_ptr) value, direction: inout, space: device}
      strideAP: {type: integer(c_int64_t) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasCreate:
    cuda: cublasCreate_v2
    result: enum(hipblas_status_success)
    arguments:
      handle: {type: type(c_ptr)}
  hipblasCrot:
    cuda: cublasCrot_v2
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      c: {type: type(c_ptr) value, direction: in}
      s: {type: type(c_ptr) value, direction: in}
  hipblasCrotBatched:
    cuda: cublasCrotBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr), direction: inout, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr), direction: inout, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      c: {type: type(c_ptr) value, direction: in}
      s: {type: type(c_ptr) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasCrotStridedBatched:
    cuda: cublasCrotStridedBatched
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      y: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      stridey: {type: integer(c_int64_t) value, direction: in}
      c: {type: type(c_ptr) value, direction: in}
      s: {type: type(c_ptr) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasCrotg:
    cuda: cublasCrotg_v2
    result: enum(hipblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      a: {type: type(c_ptr) value, direction: inout}
      b: {type: type(c_ptr) value, direction: inout}
      c: {type: type(c_ptr) value, direction: inout}
      s: {type: type(c_ptr) value, direction: inout}
  hipblasCrotgBatched:
    cuda: cublasCrotgBatched
    result: enum(hipblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      a: {type: type(c_ptr), direction: inout, space: device}
      b: {type: type(c_ptr), direction: inout, space: device}
      c: {type: type(c_ptr), direction: inout, space: device}
      s: {type: type(c_ptr), direction: inout, space: device}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasCrotgStridedBatched:
    cuda: cublasCrotgStridedBatched
    result: enum(hipblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      a: {type: type(c_ptr) value, direction: inout}
      stride_a: {type: integer(c_int64_t) value, direction: in}
      b: {type: type(c_ptr) value, direction: inout}
      stride_b: {type: integer(c_int64_t) value, direction: in}
      c: {type: type(c_ptr) value, direction: inout}
      stride_c: {type: integer(c_int64_t) value, direction: in}
      s: {type: type(c_ptr) value, direction: inout}
      stride_s: {type: integer(c_int64_t) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasCscal:
    cuda: cublasCscal_v2
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_float_complex), direction: in}
      x: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
  hipblasCscalBatched:
    cuda: cublasCscalBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_float_complex), direction: in}
      x: {type: type(c_ptr), direction: inout, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasCscalStridedBatched:
    cuda: cublasCscalStridedBatched
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_float_complex), direction: in}
      x: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasCspr:
    cuda: cublasCspr
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_float_complex), direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      AP: {type: type(c_ptr) value, direction: inout, space: device}
  hipblasCsprBatched:
    cuda: cublasCsprBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_float_complex), direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      AP: {type: type(c_ptr), direction: inout, space: device}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasCsprStridedBatched:
    cuda: cublasCsprStridedBatched
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_float_complex), direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      AP: {type: type(c_ptr) value, direction: inout, space: device}
      strideAP: {type: integer(c_int64_t) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasCsrot:
    cuda: cublasCsrot_v2
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      c: {type: type(c_ptr) value, direction: in}
      s: {type: type(c_ptr) value, direction: in}
  hipblasCsrotBatched:
    cuda: cublasCsrotBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr), direction: inout, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr), direction: inout, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      c: {type: type(c_ptr) value, direction: in}
      s: {type: type(c_ptr) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasCsrotStridedBatched:
    cuda: cublasCsrotStridedBatched
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      y: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      stridey: {type: integer(c_int64_t) value, direction: in}
      c: {type: type(c_ptr) value, direction: in}
      s: {type: type(c_ptr) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasCsscal:
    cuda: cublasCsscal_v2
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_float), direction: in}
      x: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
  hipblasCsscalBatched:
    cuda: cublasCsscalBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_float), direction: in}
      x: {type: type(c_ptr), direction: inout, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasCsscalStridedBatched:
    cuda: cublasCsscalStridedBatched
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_float), direction: in}
      x: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasCswap:
    cuda: cublasCswap_v2
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [0, 1]}
      incy: {type: integer(c_int) value, direction: in}
  hipblasCswapBatched:
    cuda: cublasCswapBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr), direction: inout, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr), direction: inout, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasCswapStridedBatched:
    cuda: cublasCswapStridedBatched
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      y: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      stridey: {type: integer(c_int64_t) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasCsymm:
    cuda: cublasCsymm_v2
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(hipblas_side_left) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_float_complex), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      B: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: m}
      beta: {type: complex(c_float_complex), direction: in}
      C: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: m}
  hipblasCsymmBatched:
    cuda: cublasCsymmBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(hipblas_side_left) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_float_complex), direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: complex(c_float_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      B: {type: type(c_ptr), direction: in, space: device, as: complex(c_float_complex) target, ranks: [3, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: m}
      beta: {type: complex(c_float_complex), direction: in}
      C: {type: type(c_ptr), direction: in, space: device, as: complex(c_float_complex) target, ranks: [3, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: m}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasCsymmStridedBatched:
    cuda: cublasCsymmStridedBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(hipblas_side_left) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_float_complex), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      strideA: {type: integer(c_int64_t) value, direction: in}
      B: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: m}
      strideB: {type: integer(c_int64_t) value, direction: in}
      beta: {type: complex(c_float_complex), direction: in}
      C: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: m}
      strideC: {type: integer(c_int64_t) value, direction: inout}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasCsymv:
    cuda: cublasCsymv_v2
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_float_complex), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      beta: {type: complex(c_float_complex), direction: in}
      y: {type: type(c_ptr) value, direction: out, space: device, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
  hipblasCsymvBatched:
    cuda: cublasCsymvBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_float_complex), direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: complex(c_float_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      beta: {type: complex(c_float_complex), direction: in}
      y: {type: type(c_ptr), direction: out, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasCsymvStridedBatched:
    cuda: cublasCsymvStridedBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_float_complex), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      strideA: {type: integer(c_int64_t) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in, least: n * incx}
      beta: {type: complex(c_float_complex), direction: in}
      y: {type: type(c_ptr) value, direction: out, space: device, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      stridey: {type: integer(c_int64_t) value, direction: in, least: n * incy}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasCsyr:
    cuda: cublasCsyr_v2
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_float_complex), direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
  hipblasCsyr2:
    cuda: cublasCsyr2_v2
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_float_complex), direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
  hipblasCsyr2Batched:
    cuda: cublasCsyr2Batched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_float_complex), direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr), direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: complex(c_float_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasCsyr2StridedBatched:
    cuda: cublasCsyr2StridedBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_float_complex), direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      y: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      stridey: {type: integer(c_int64_t) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      strideA: {type: integer(c_int64_t) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasCsyr2k:
    cuda: cublasCsyr2k_v2
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_float_complex), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      B: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in}
      beta: {type: complex(c_float_complex), direction: in}
      C: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: n}
  hipblasCsyr2kBatched:
    cuda: cublasCsyr2kBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_float_complex), direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: complex(c_float_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      B: {type: type(c_ptr), direction: in, space: device, as: complex(c_float_complex) target, ranks: [3, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in}
      beta: {type: complex(c_float_complex), direction: in}
      C: {type: type(c_ptr), direction: in, space: device, as: complex(c_float_complex) target, ranks: [3, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: n}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasCsyr2kStridedBatched:
    cuda: cublasCsyr2kStridedBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_float_complex), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      strideA: {type: integer(c_int64_t) value, direction: in}
      B: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in}
      strideB: {type: integer(c_int64_t) value, direction: in}
      beta: {type: complex(c_float_complex), direction: in}
      C: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: n}
      strideC: {type: integer(c_int64_t) value, direction: inout}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasCsyrBatched:
    cuda: cublasCsyrBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_float_complex), direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: complex(c_float_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasCsyrStridedBatched:
    cuda: cublasCsyrStridedBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_float_complex), direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      stridey: {type: integer(c_int64_t) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasCsyrk:
    cuda: cublasCsyrk_v2
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_float_complex), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      beta: {type: complex(c_float_complex), direction: in}
      C: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: n}
  hipblasCsyrkBatched:
    cuda: cublasCsyrkBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_float_complex), direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: complex(c_float_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      beta: {type: complex(c_float_complex), direction: in}
      C: {type: type(c_ptr), direction: in, space: device, as: complex(c_float_complex) target, ranks: [3, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: n}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasCsyrkStridedBatched:
    cuda: cublasCsyrkStridedBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_float_complex), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      strideA: {type: integer(c_int64_t) value, direction: in}
      beta: {type: complex(c_float_complex), direction: in}
      C: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: n}
      strideC: {type: integer(c_int64_t) value, direction: inout}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasCsyrkx:
    cuda: cublasCsyrkx
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_float_complex), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      B: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in}
      beta: {type: complex(c_float_complex), direction: in}
      C: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: n}
  hipblasCsyrkxBatched:
    cuda: cublasCsyrkxBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_float_complex), direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: complex(c_float_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      B: {type: type(c_ptr), direction: in, space: device, as: complex(c_float_complex) target, ranks: [3, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in}
      beta: {type: complex(c_float_complex), direction: in}
      C: {type: type(c_ptr), direction: in, space: device, as: complex(c_float_complex) target, ranks: [3, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: n}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasCsyrkxStridedBatched:
    cuda: cublasCsyrkxStridedBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_float_complex), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      strideA: {type: integer(c_int64_t) value, direction: in}
      B: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in}
      strideB: {type: integer(c_int64_t) value, direction: in}
      beta: {type: complex(c_float_complex), direction: in}
      C: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: n}
      stridec: {type: integer(c_int64_t) value, direction: inout}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasCtbmv:
    cuda: cublasCtbmv_v2
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      diag: {type: enum(hipblas_diag_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
  hipblasCtbmvBatched:
    cuda: cublasCtbmvBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      diag: {type: enum(hipblas_diag_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: complex(c_float_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr), direction: inout, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasCtbmvStridedBatched:
    cuda: cublasCtbmvStridedBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      diag: {type: enum(hipblas_diag_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      strideA: {type: integer(c_int64_t) value, direction: in}
      x: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasCtbsv:
    cuda: cublasCtbsv_v2
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      diag: {type: enum(hipblas_diag_non_unit) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
  hipblasCtbsvBatched:
    cuda: cublasCtbsvBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      diag: {type: enum(hipblas_diag_non_unit) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: complex(c_float_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr), direction: inout, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasCtbsvStridedBatched:
    cuda: cublasCtbsvStridedBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      diag: {type: enum(hipblas_diag_non_unit) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      strideA: {type: integer(c_int64_t) value, direction: in}
      x: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasCtpmv:
    cuda: cublasCtpmv_v2
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      diag: {type: enum(hipblas_diag_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      AP: {type: type(c_ptr) value, direction: in, space: device}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
  hipblasCtpmvBatched:
    cuda: cublasCtpmvBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      diag: {type: enum(hipblas_diag_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      AP: {type: type(c_ptr), direction: in, space: device}
      x: {type: type(c_ptr), direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasCtpmvStridedBatched:
    cuda: cublasCtpmvStridedBatched
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      diag: {type: enum(hipblas_diag_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      AP: {type: type(c_ptr) value}
      strideAP: {type: integer(c_int64_t) value}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stride: {type: integer(c_int64_t) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasCtpsv:
    cuda: cublasCtpsv_v2
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      diag: {type: enum(hipblas_diag_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      AP: {type: type(c_ptr) value, direction: in, space: device}
      x: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
  hipblasCtpsvBatched:
    cuda: cublasCtpsvBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      diag: {type: enum(hipblas_diag_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      AP: {type: type(c_ptr), direction: in, space: device}
      x: {type: type(c_ptr), direction: inout, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasCtpsvStridedBatched:
    cuda: cublasCtpsvStridedBatched
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      diag: {type: enum(hipblas_diag_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      AP: {type: type(c_ptr) value, direction: in, space: device}
      strideAP: {type: integer(c_int64_t) value, direction: in}
      x: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasCtrmm:
    cuda: cublasCtrmm_v2
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(hipblas_side_left) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      diag: {type: enum(hipblas_diag_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_float_complex), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      B: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: m}
  hipblasCtrmmBatched:
    cuda: cublasCtrmmBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(hipblas_side_left) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      diag: {type: enum(hipblas_diag_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_float_complex), direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: complex(c_float_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      B: {type: type(c_ptr), direction: inout, space: device, as: complex(c_float_complex) target, ranks: [3, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: m}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasCtrmmStridedBatched:
    cuda: cublasCtrmmStridedBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(hipblas_side_left) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      diag: {type: enum(hipblas_diag_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_float_complex), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      strideA: {type: integer(c_int64_t) value, direction: in}
      B: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: m}
      strideB: {type: integer(c_int64_t) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasCtrmv:
    cuda: cublasCtrmv_v2
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      diag: {type: enum(hipblas_diag_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
  hipblasCtrmvBatched:
    cuda: cublasCtrmvBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      diag: {type: enum(hipblas_diag_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: complex(c_float_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      x: {type: type(c_ptr), direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasCtrmvStridedBatched:
    cuda: cublasCtrmvStridedBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      diag: {type: enum(hipblas_diag_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      strideA: {type: integer(c_int64_t) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasCtrsm:
    cuda: cublasCtrsm_v2
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(hipblas_side_left) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      diag: {type: enum(hipblas_diag_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_float_complex), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      B: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: m}
  hipblasCtrsmBatched:
    cuda: cublasCtrsmBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(hipblas_side_left) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      diag: {type: enum(hipblas_diag_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_float_complex), direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: complex(c_float_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      B: {type: type(c_ptr), direction: inout, space: device, as: complex(c_float_complex) target, ranks: [3, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: m}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasCtrsmStridedBatched:
    cuda: cublasCtrsmStridedBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(hipblas_side_left) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      diag: {type: enum(hipblas_diag_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_float_complex), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      strideA: {type: integer(c_int64_t) value, direction: in}
      B: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: m}
      strideB: {type: integer(c_int64_t) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasCtrsv:
    cuda: cublasCtrsv_v2
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      diag: {type: enum(hipblas_diag_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
  hipblasCtrsvBatched:
    cuda: cublasCtrsvBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      diag: {type: enum(hipblas_diag_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: complex(c_float_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasCtrsvStridedBatched:
    cuda: cublasCtrsvStridedBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      diag: {type: enum(hipblas_diag_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      strideA: {type: integer(c_int64_t) value, direction: in}
      x: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasCtrtri:
    cuda: cublasCtrtri
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      diag: {type: enum(hipblas_diag_non_unit) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      invA: {type: type(c_ptr) value, direction: out, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldinvA: {type: integer(c_int) value, direction: in}
  hipblasCtrtriBatched:
    cuda: cublasCtrtriBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      diag: {type: enum(hipblas_diag_non_unit) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: complex(c_float_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      invA: {type: type(c_ptr), direction: out, space: device, as: complex(c_float_complex) target, ranks: [3, 0, 1]}
      ldinvA: {type: integer(c_int) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasCtrtriStridedBatched:
    cuda: cublasCtrtriStridedBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      diag: {type: enum(hipblas_diag_non_unit) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      strideA: {type: integer(c_int64_t) value, direction: in}
      invA: {type: type(c_ptr) value, direction: out, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldinvA: {type: integer(c_int) value, direction: in}
      stride_invA: {type: integer(c_int64_t) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasDasum:
    cuda: cublasDasum_v2
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      myResult: {type: type(c_ptr) value, direction: inout}
  hipblasDasumBatched:
    cuda: cublasDasumBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
      myResult: {type: type(c_ptr) value, direction: out}
  hipblasDasumStridedBatched:
    cuda: cublasDasumStridedBatched
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
      myResult: {type: type(c_ptr) value, direction: out}
  hipblasDaxpy:
    cuda: cublasDaxpy_v2
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_double), direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr) value, direction: out, space: device, as: real(c_double) target, ranks: [0, 1]}
      incy: {type: integer(c_int) value, direction: inout}
  hipblasDaxpyBatched:
    cuda: cublasDaxpyBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_double), direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr), direction: out, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      incy: {type: integer(c_int) value, direction: inout}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasDaxpyStridedBatched:
    cuda: cublasDaxpyStridedBatched
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_double), direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      y: {type: type(c_ptr) value, direction: out, space: device, as: real(c_double) target, ranks: [0, 1]}
      incy: {type: integer(c_int) value, direction: inout}
      stridey: {type: integer(c_int64_t) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasDcopy:
    cuda: cublasDcopy_v2
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr) value, direction: out, space: device, as: real(c_double) target, ranks: [0, 1]}
      incy: {type: integer(c_int) value, direction: in}
  hipblasDcopyBatched:
    cuda: cublasDcopyBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr), direction: out, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasDcopyStridedBatched:
    cuda: cublasDcopyStridedBatched
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      y: {type: type(c_ptr) value, direction: out, space: device, as: real(c_double) target, ranks: [0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      stridey: {type: integer(c_int64_t) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasDdgmm:
    cuda: cublasDdgmm
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(hipblas_side_left) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      C: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in}
  hipblasDdgmmBatched:
    cuda: cublasDdgmmBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(hipblas_side_left) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: real(c_double) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      C: {type: type(c_ptr), direction: inout, space: device, as: real(c_double) target, ranks: [3, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasDdgmmStridedBatched:
    cuda: cublasDdgmmStridedBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(hipblas_side_left) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      strideA: {type: integer(c_int64_t) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      C: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in}
      strideC: {type: integer(c_int64_t) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasDdot:
    cuda: cublasDdot_v2
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      myResult: {type: type(c_ptr) value, direction: inout}
  hipblasDdotBatched:
    cuda: cublasDdotBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr), direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
      myResult: {type: type(c_ptr) value, direction: inout}
  hipblasDdotStridedBatched:
    cuda: cublasDdotStridedBatched
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      y: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      stridey: {type: integer(c_int64_t) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
      myResult: {type: type(c_ptr) value, direction: inout}
  hipblasDestroy:
    cuda: cublasDestroy_v2
    result: enum(hipblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
  hipblasDgbmv:
    cuda: cublasDgbmv_v2
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      trans: {type: enum(hipblas_op_n) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      kl: {type: integer(c_int) value, direction: in}
      ku: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_double), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      beta: {type: real(c_double), direction: in}
      y: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
  hipblasDgbmvBatched:
    cuda: cublasDgbmvBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      trans: {type: enum(hipblas_op_n) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      kl: {type: integer(c_int) value, direction: in}
      ku: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_double), direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: real(c_double) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      beta: {type: real(c_double), direction: in}
      y: {type: type(c_ptr), direction: inout, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasDgbmvStridedBatched:
    cuda: cublasDgbmvStridedBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      trans: {type: enum(hipblas_op_n) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      kl: {type: integer(c_int) value, direction: in}
      ku: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_double), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      strideA: {type: integer(c_int64_t) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      beta: {type: real(c_double), direction: in}
      y: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      stridey: {type: integer(c_int64_t) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasDgeam:
    cuda: cublasDgeam
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      transa: {type: enum(hipblas_op_n) value, direction: in}
      transb: {type: enum(hipblas_op_n) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_double), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      beta: {type: real(c_double), direction: in}
      B: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in}
      C: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in}
  hipblasDgeamBatched:
    cuda: cublasDgeamBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      transa: {type: enum(hipblas_op_n) value, direction: in}
      transb: {type: enum(hipblas_op_n) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_double), direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: real(c_double) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      beta: {type: real(c_double), direction: in}
      B: {type: type(c_ptr), direction: in, space: device, as: real(c_double) target, ranks: [3, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in}
      C: {type: type(c_ptr), direction: inout, space: device, as: real(c_double) target, ranks: [3, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasDgeamStridedBatched:
    cuda: cublasDgeamStridedBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      transa: {type: enum(hipblas_op_n) value, direction: in}
      transb: {type: enum(hipblas_op_n) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_double), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      strideA: {type: integer(c_int64_t) value, direction: in}
      beta: {type: real(c_double), direction: in}
      B: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in}
      strideB: {type: integer(c_int64_t) value, direction: in}
      C: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in}
      strideC: {type: integer(c_int64_t) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasDgemm:
    cuda: cublasDgemm_v2
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      transa: {type: enum(hipblas_op_n) value, direction: in}
      transb: {type: enum(hipblas_op_n) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_double), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      B: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in}
      beta: {type: real(c_double), direction: in}
      C: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in}
  hipblasDgemmBatched:
    cuda: cublasDgemmBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      transa: {type: enum(hipblas_op_n) value, direction: in}
      transb: {type: enum(hipblas_op_n) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_double), direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: real(c_double) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      B: {type: type(c_ptr), direction: in, space: device, as: real(c_double) target, ranks: [3, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in}
      beta: {type: real(c_double), direction: in}
      C: {type: type(c_ptr), direction: inout, space: device, as: real(c_double) target, ranks: [3, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasDgemmStridedBatched:
    cuda: cublasDgemmStridedBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      transa: {type: enum(hipblas_op_n) value, direction: in}
      transb: {type: enum(hipblas_op_n) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_double), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      strideA: {type: integer(c_long_long) value, direction: in}
      B: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in}
      strideB: {type: integer(c_long_long) value, direction: in}
      beta: {type: real(c_double), direction: in}
      C: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in}
      strideC: {type: integer(c_long_long) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasDgemv:
    cuda: cublasDgemv_v2
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      trans: {type: enum(hipblas_op_n) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_double), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      beta: {type: real(c_double), direction: in}
      y: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
  hipblasDgemvBatched:
    cuda: cublasDgemvBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      trans: {type: enum(hipblas_op_n) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_double), direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: real(c_double) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      beta: {type: real(c_double), direction: in}
      y: {type: type(c_ptr), direction: inout, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasDgemvStridedBatched:
    cuda: cublasDgemvStridedBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      trans: {type: enum(hipblas_op_n) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_double), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      strideA: {type: integer(c_int64_t) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      beta: {type: real(c_double), direction: in}
      y: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      stridey: {type: integer(c_int64_t) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasDgeqrf:
    cuda: cublasDgeqrf
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, size: "min(m, n)"}
      myInfo: {type: type(c_ptr) value, direction: out, space: host, size: 1}
  hipblasDgeqrfBatched:
    cuda: cublasDgeqrfBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: real(c_double) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      ipiv: {type: type(c_ptr), direction: out, space: device}
      myInfo: {type: type(c_ptr) value, direction: out, space: host, size: 1}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasDgeqrfStridedBatched:
    cuda: cublasDgeqrfStridedBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      ipiv: {type: type(c_ptr) value, direction: out, space: device}
      strideP: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      myInfo: {type: type(c_ptr) value, direction: out, space: host, size: 1}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasDger:
    cuda: cublasDger_v2
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_double), direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
  hipblasDgerBatched:
    cuda: cublasDgerBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_double), direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr), direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: real(c_double) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasDgerStridedBatched:
    cuda: cublasDgerStridedBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_double), direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in, least: m * incx}
      y: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      stridey: {type: integer(c_int64_t) value, direction: in, least: n * incy}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      strideA: {type: integer(c_int64_t) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasDgetrf:
    cuda: cublasDgetrf
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, size: n}
      myInfo: {type: type(c_ptr) value, direction: out, space: device, size: 1}
  hipblasDgetrfBatched:
    cuda: cublasDgetrfBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: real(c_double) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      ipiv: {type: type(c_ptr) value, direction: out, space: device}
      myInfo: {type: type(c_ptr) value, direction: out, space: device, size: batchCount}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasDgetrfStridedBatched:
    cuda: cublasDgetrfStridedBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      ipiv: {type: type(c_ptr) value, direction: out, space: device}
      strideP: {type: integer(c_int64_t) value, direction: in, least: n}
      myInfo: {type: type(c_ptr) value, direction: out, space: device, size: batchCount}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasDgetriBatched:
    cuda: cublasDgetriBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: real(c_double) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      ipiv: {type: type(c_ptr) value, direction: in, space: device}
      C: {type: type(c_ptr), direction: out, space: device, as: real(c_double) target, ranks: [3, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: n}
      myInfo: {type: type(c_ptr) value, direction: out, space: device, size: batchCount}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasDgetrs:
    cuda: cublasDgetrs
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      trans: {type: enum(hipblas_op_n) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      nrhs: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, size: lda * n, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      ipiv: {type: type(c_ptr) value, direction: in, space: device, size: n}
      B: {type: type(c_ptr) value, direction: inout, space: device, size: ldb * nrhs, as: real(c_double) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: n}
      myInfo: {type: type(c_ptr) value, direction: out, space: host, size: 1}
  hipblasDgetrsBatched:
    cuda: cublasDgetrsBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      trans: {type: enum(hipblas_op_n) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      nrhs: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: real(c_double) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      ipiv: {type: type(c_ptr) value, direction: in, space: device}
      B: {type: type(c_ptr), direction: inout, space: device, as: real(c_double) target, ranks: [3, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: n}
      myInfo: {type: type(c_ptr) value, direction: out, space: host, size: 1}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasDgetrsStridedBatched:
    cuda: cublasDgetrsStridedBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      trans: {type: enum(hipblas_op_n) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      nrhs: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      ipiv: {type: type(c_ptr) value, direction: in, space: device}
      strideP: {type: integer(c_int64_t) value, direction: in, least: n}
      B: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: n}
      strideB: {type: integer(c_int64_t) value, direction: in, least: ldb * nrhs}
      myInfo: {type: type(c_ptr) value, direction: out, space: host, size: 1}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasDnrm2:
    cuda: cublasDnrm2_v2
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      myResult: {type: type(c_ptr) value, direction: inout}
  hipblasDnrm2Batched:
    cuda: cublasDnrm2Batched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
      myResult: {type: type(c_ptr) value, direction: out}
  hipblasDnrm2StridedBatched:
    cuda: cublasDnrm2StridedBatched
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
      myResult: {type: type(c_ptr) value, direction: out}
  hipblasDotBatchedEx:
    cuda: cublasDotBatchedEx
    result: enum(hipblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      n: {type: integer(c_int) value}
      x: {type: type(c_ptr) value}
      xType: {type: enum(hipblas_r_16f) value}
      incx: {type: integer(c_int) value}
      y: {type: type(c_ptr) value}
      yType: {type: enum(hipblas_r_16f) value}
      incy: {type: integer(c_int) value}
      batch_count: {type: integer(c_int) value}
      myResult: {type: type(c_ptr) value}
      resultType: {type: enum(hipblas_r_16f) value}
      executionType: {type: enum(hipblas_r_16f) value}
  hipblasDotEx:
    cuda: cublasDotEx
    result: enum(hipblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      n: {type: integer(c_int) value}
      x: {type: type(c_ptr) value}
      xType: {type: enum(hipblas_r_16f) value}
      incx: {type: integer(c_int) value}
      y: {type: type(c_ptr) value}
      yType: {type: enum(hipblas_r_16f) value}
      incy: {type: integer(c_int) value}
      myResult: {type: type(c_ptr) value}
      resultType: {type: enum(hipblas_r_16f) value}
      executionType: {type: enum(hipblas_r_16f) value}
  hipblasDotStridedBatchedEx:
    cuda: cublasDotStridedBatchedEx
    result: enum(hipblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      n: {type: integer(c_int) value}
      x: {type: type(c_ptr) value}
      xType: {type: enum(hipblas_r_16f) value}
      incx: {type: integer(c_int) value}
      stridex: {type: integer(c_int64_t) value}
      y: {type: type(c_ptr) value}
      yType: {type: enum(hipblas_r_16f) value}
      incy: {type: integer(c_int) value}
      stridey: {type: integer(c_int64_t) value}
      batch_count: {type: integer(c_int) value}
      myResult: {type: type(c_ptr) value}
      resultType: {type: enum(hipblas_r_16f) value}
      executionType: {type: enum(hipblas_r_16f) value}
  hipblasDotcBatchedEx:
    cuda: cublasDotcBatchedEx
    result: enum(hipblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      n: {type: integer(c_int) value}
      x: {type: type(c_ptr) value}
      xType: {type: enum(hipblas_r_16f) value}
      incx: {type: integer(c_int) value}
      y: {type: type(c_ptr) value}
      yType: {type: enum(hipblas_r_16f) value}
      incy: {type: integer(c_int) value}
      batch_count: {type: integer(c_int) value}
      myResult: {type: type(c_ptr) value}
      resultType: {type: enum(hipblas_r_16f) value}
      executionType: {type: enum(hipblas_r_16f) value}
  hipblasDotcEx:
    cuda: cublasDotcEx
    result: enum(hipblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      n: {type: integer(c_int) value}
      x: {type: type(c_ptr) value}
      xType: {type: enum(hipblas_r_16f) value}
      incx: {type: integer(c_int) value}
      y: {type: type(c_ptr) value}
      yType: {type: enum(hipblas_r_16f) value}
      incy: {type: integer(c_int) value}
      myResult: {type: type(c_ptr) value}
      resultType: {type: enum(hipblas_r_16f) value}
      executionType: {type: enum(hipblas_r_16f) value}
  hipblasDotcStridedBatchedEx:
    cuda: cublasDotcStridedBatchedEx
    result: enum(hipblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      n: {type: integer(c_int) value}
      x: {type: type(c_ptr) value}
      xType: {type: enum(hipblas_r_16f) value}
      incx: {type: integer(c_int) value}
      stridex: {type: integer(c_int64_t) value}
      y: {type: type(c_ptr) value}
      yType: {type: enum(hipblas_r_16f) value}
      incy: {type: integer(c_int) value}
      stridey: {type: integer(c_int64_t) value}
      batch_count: {type: integer(c_int) value}
      myResult: {type: type(c_ptr) value}
      resultType: {type: enum(hipblas_r_16f) value}
      executionType: {type: enum(hipblas_r_16f) value}
  hipblasDrot:
    cuda: cublasDrot_v2
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_double) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_double) target, ranks: [0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      c: {type: type(c_ptr) value, direction: in}
      s: {type: type(c_ptr) value, direction: in}
  hipblasDrotBatched:
    cuda: cublasDrotBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr), direction: inout, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr), direction: inout, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      c: {type: type(c_ptr) value, direction: in}
      s: {type: type(c_ptr) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasDrotStridedBatched:
    cuda: cublasDrotStridedBatched
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_double) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      y: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_double) target, ranks: [0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      stridey: {type: integer(c_int64_t) value, direction: in}
      c: {type: type(c_ptr) value, direction: in}
      s: {type: type(c_ptr) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasDrotg:
    cuda: cublasDrotg_v2
    result: enum(hipblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      a: {type: type(c_ptr) value, direction: inout}
      b: {type: type(c_ptr) value, direction: inout}
      c: {type: type(c_ptr) value, direction: inout}
      s: {type: type(c_ptr) value, direction: inout}
  hipblasDrotgBatched:
    cuda: cublasDrotgBatched
    result: enum(hipblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      a: {type: type(c_ptr), direction: inout, space: device}
      b: {type: type(c_ptr), direction: inout, space: device}
      c: {type: type(c_ptr), direction: inout, space: device}
      s: {type: type(c_ptr), direction: inout, space: device}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasDrotgStridedBatched:
    cuda: cublasDrotgStridedBatched
    result: enum(hipblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      a: {type: type(c_ptr) value, direction: inout}
      stride_a: {type: integer(c_int64_t) value, direction: in}
      b: {type: type(c_ptr) value, direction: inout}
      stride_b: {type: integer(c_int64_t) value, direction: in}
      c: {type: type(c_ptr) value, direction: inout}
      stride_c: {type: integer(c_int64_t) value, direction: in}
      s: {type: type(c_ptr) value, direction: inout}
      stride_s: {type: integer(c_int64_t) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasDrotm:
    cuda: cublasDrotm_v2
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_double) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_double) target, ranks: [0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      param: {type: type(c_ptr) value, direction: in}
  hipblasDrotmBatched:
    cuda: cublasDrotmBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr), direction: inout, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr), direction: inout, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      param: {type: type(c_ptr), direction: in, space: device}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasDrotmStridedBatched:
    cuda: cublasDrotmStridedBatched
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_double) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      y: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_double) target, ranks: [0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      stridey: {type: integer(c_int64_t) value, direction: in}
      param: {type: type(c_ptr) value, direction: in, space: device, size: 5}
      strideParam: {type: integer(c_int64_t) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasDrotmg:
    cuda: cublasDrotmg_v2
    result: enum(hipblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      d1: {type: type(c_ptr) value, direction: inout}
      d2: {type: type(c_ptr) value, direction: inout}
      x1: {type: type(c_ptr) value, direction: inout}
      y1: {type: type(c_ptr) value, direction: in}
      param: {type: type(c_ptr) value, direction: out}
  hipblasDrotmgBatched:
    cuda: cublasDrotmgBatched
    result: enum(hipblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      d1: {type: type(c_ptr), direction: inout}
      d2: {type: type(c_ptr), direction: inout}
      x1: {type: type(c_ptr), direction: inout}
      y1: {type: type(c_ptr), direction: in}
      param: {type: type(c_ptr), direction: out}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasDrotmgStridedBatched:
    cuda: cublasDrotmgStridedBatched
    result: enum(hipblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      d1: {type: type(c_ptr) value, direction: inout}
      stride_d1: {type: integer(c_int64_t) value, direction: in}
      d2: {type: type(c_ptr) value, direction: inout}
      stride_d2: {type: integer(c_int64_t) value, direction: in}
      x1: {type: type(c_ptr) value, direction: inout}
      stride_x1: {type: integer(c_int64_t) value, direction: in}
      y1: {type: type(c_ptr) value, direction: in}
      stride_y1: {type: integer(c_int64_t) value, direction: in}
      param: {type: type(c_ptr) value, direction: out}
      strideParam: {type: integer(c_int64_t) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasDsbmv:
    cuda: cublasDsbmv_v2
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_double), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      beta: {type: real(c_double), direction: in}
      y: {type: type(c_ptr) value, direction: out, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
  hipblasDsbmvBatched:
    cuda: cublasDsbmvBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_double), direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: real(c_double) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      beta: {type: real(c_double), direction: in}
      y: {type: type(c_ptr), direction: out, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasDsbmvStridedBatched:
    cuda: cublasDsbmvStridedBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_double), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      strideA: {type: integer(c_int64_t) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in, least: n * incx}
      beta: {type: real(c_double), direction: in}
      y: {type: type(c_ptr) value, direction: out, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      stridey: {type: integer(c_int64_t) value, direction: in, least: n * incy}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasDscal:
    cuda: cublasDscal_v2
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_double), direction: in}
      x: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_double) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
  hipblasDscalBatched:
    cuda: cublasDscalBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_double), direction: in}
      x: {type: type(c_ptr), direction: inout, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasDscalStridedBatched:
    cuda: cublasDscalStridedBatched
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_double), direction: in}
      x: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_double) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasDspmv:
    cuda: cublasDspmv_v2
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_double), direction: in}
      AP: {type: type(c_ptr) value, direction: in, space: device}
      x: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      beta: {type: real(c_double), direction: in}
      y: {type: type(c_ptr) value, direction: out, space: device, as: real(c_double) target, ranks: [0, 1]}
      incy: {type: integer(c_int) value, direction: in}
  hipblasDspmvBatched:
    cuda: cublasDspmvBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_double), direction: in}
      AP: {type: type(c_ptr), direction: in, space: device}
      x: {type: type(c_ptr), direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      beta: {type: real(c_double), direction: in}
      y: {type: type(c_ptr), direction: out, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasDspmvStridedBatched:
    cuda: cublasDspmvStridedBatched
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_double), direction: in}
      AP: {type: type(c_ptr) value}
      strideAP: {type: integer(c_int64_t) value}
      x: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in, least: n * incx}
      beta: {type: real(c_double), direction: in}
      y: {type: type(c_ptr) value, direction: out, space: device, as: real(c_double) target, ranks: [0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      stridey: {type: integer(c_int64_t) value, direction: in, least: n * incy}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasDspr:
    cuda: cublasDspr_v2
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_double), direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      AP: {type: type(c_ptr) value, direction: inout, space: device}
  hipblasDspr2:
    cuda: cublasDspr2_v2
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_double), direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      AP: {type: type(c_ptr) value, direction: inout, space: device}
  hipblasDspr2Batched:
    cuda: cublasDspr2Batched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_double), direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr), direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      AP: {type: type(c_ptr), direction: inout, space: device}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasDspr2StridedBatched:
    cuda: cublasDspr2StridedBatched
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_double), direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      y: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      stridey: {type: integer(c_int64_t) value, direction: in}
      AP: {type: type(c_ptr) value, direction: inout, space: device}
      strideAP: {type: integer(c_int64_t) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasDsprBatched:
    cuda: cublasDsprBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_double), direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      AP: {type: type(c_ptr), direction: inout, space: device}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasDsprStridedBatched:
    cuda: cublasDsprStridedBatched
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_double), direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      AP: {type: type(c_ptr) value, direction: inout, space: device}
      strideAP: {type: integer(c_int64_t) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasDswap:
    cuda: cublasDswap_v2
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_double) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_double) target, ranks: [0, 1]}
      incy: {type: integer(c_int) value, direction: in}
  hipblasDswapBatched:
    cuda: cublasDswapBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr), direction: inout, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr), direction: inout, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasDswapStridedBatched:
    cuda: cublasDswapStridedBatched
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_double) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      y: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_double) target, ranks: [0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      stridey: {type: integer(c_int64_t) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasDsymm:
    cuda: cublasDsymm_v2
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(hipblas_side_left) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_double), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      B: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: m}
      beta: {type: real(c_double), direction: in}
      C: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: m}
  hipblasDsymmBatched:
    cuda: cublasDsymmBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(hipblas_side_left) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_double), direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: real(c_double) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      B: {type: type(c_ptr), direction: in, space: device, as: real(c_double) target, ranks: [3, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: m}
      beta: {type: real(c_double), direction: in}
      C: {type: type(c_ptr), direction: in, space: device, as: real(c_double) target, ranks: [3, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: m}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasDsymmStridedBatched:
    cuda: cublasDsymmStridedBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(hipblas_side_left) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_double), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      strideA: {type: integer(c_int64_t) value, direction: in}
      B: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: m}
      strideB: {type: integer(c_int64_t) value, direction: in}
      beta: {type: real(c_double), direction: in}
      C: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: m}
      strideC: {type: integer(c_int64_t) value, direction: inout}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasDsymv:
    cuda: cublasDsymv_v2
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_double), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      beta: {type: real(c_double), direction: in}
      y: {type: type(c_ptr) value, direction: out, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
  hipblasDsymvBatched:
    cuda: cublasDsymvBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_double), direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: real(c_double) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      beta: {type: real(c_double), direction: in}
      y: {type: type(c_ptr), direction: out, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasDsymvStridedBatched:
    cuda: cublasDsymvStridedBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_double), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      strideA: {type: integer(c_int64_t) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in, least: n * incx}
      beta: {type: real(c_double), direction: in}
      y: {type: type(c_ptr) value, direction: out, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      stridey: {type: integer(c_int64_t) value, direction: in, least: n * incy}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasDsyr:
    cuda: cublasDsyr_v2
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_double), direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
  hipblasDsyr2:
    cuda: cublasDsyr2_v2
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_double), direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
  hipblasDsyr2Batched:
    cuda: cublasDsyr2Batched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_double), direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr), direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: real(c_double) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasDsyr2StridedBatched:
    cuda: cublasDsyr2StridedBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_double), direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      y: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      stridey: {type: integer(c_int64_t) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      strideA: {type: integer(c_int64_t) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasDsyr2k:
    cuda: cublasDsyr2k_v2
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_double), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      B: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in}
      beta: {type: real(c_double), direction: in}
      C: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: n}
  hipblasDsyr2kBatched:
    cuda: cublasDsyr2kBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_double), direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: real(c_double) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      B: {type: type(c_ptr), direction: in, space: device, as: real(c_double) target, ranks: [3, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in}
      beta: {type: real(c_double), direction: in}
      C: {type: type(c_ptr), direction: in, space: device, as: real(c_double) target, ranks: [3, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: n}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasDsyr2kStridedBatched:
    cuda: cublasDsyr2kStridedBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_double), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      strideA: {type: integer(c_int64_t) value, direction: in}
      B: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in}
      strideB: {type: integer(c_int64_t) value, direction: in}
      beta: {type: real(c_double), direction: in}
      C: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: n}
      strideC: {type: integer(c_int64_t) value, direction: inout}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasDsyrBatched:
    cuda: cublasDsyrBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_double), direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: real(c_double) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasDsyrStridedBatched:
    cuda: cublasDsyrStridedBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_double), direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      stridey: {type: integer(c_int64_t) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasDsyrk:
    cuda: cublasDsyrk_v2
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_double), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      beta: {type: real(c_double), direction: in}
      C: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: n}
  hipblasDsyrkBatched:
    cuda: cublasDsyrkBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_double), direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: real(c_double) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      beta: {type: real(c_double), direction: in}
      C: {type: type(c_ptr), direction: in, space: device, as: real(c_double) target, ranks: [3, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: n}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasDsyrkStridedBatched:
    cuda: cublasDsyrkStridedBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_double), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      strideA: {type: integer(c_int64_t) value, direction: in}
      beta: {type: real(c_double), direction: in}
      C: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: n}
      strideC: {type: integer(c_int64_t) value, direction: inout}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasDsyrkx:
    cuda: cublasDsyrkx
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_double), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      B: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in}
      beta: {type: real(c_double), direction: in}
      C: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: n}
  hipblasDsyrkxBatched:
    cuda: cublasDsyrkxBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_double), direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: real(c_double) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      B: {type: type(c_ptr), direction: in, space: device, as: real(c_double) target, ranks: [3, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in}
      beta: {type: real(c_double), direction: in}
      C: {type: type(c_ptr), direction: in, space: device, as: real(c_double) target, ranks: [3, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: n}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasDsyrkxStridedBatched:
    cuda: cublasDsyrkxStridedBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_double), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      strideA: {type: integer(c_int64_t) value, direction: in}
      B: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in}
      strideB: {type: integer(c_int64_t) value, direction: in}
      beta: {type: real(c_double), direction: in}
      C: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: n}
      stridec: {type: integer(c_int64_t) value, direction: inout}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasDtbmv:
    cuda: cublasDtbmv_v2
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      diag: {type: enum(hipblas_diag_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
  hipblasDtbmvBatched:
    cuda: cublasDtbmvBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      diag: {type: enum(hipblas_diag_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: real(c_double) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr), direction: inout, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasDtbmvStridedBatched:
    cuda: cublasDtbmvStridedBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      diag: {type: enum(hipblas_diag_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      strideA: {type: integer(c_int64_t) value, direction: in}
      x: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasDtbsv:
    cuda: cublasDtbsv_v2
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      diag: {type: enum(hipblas_diag_non_unit) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
  hipblasDtbsvBatched:
    cuda: cublasDtbsvBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      diag: {type: enum(hipblas_diag_non_unit) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: real(c_double) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr), direction: inout, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasDtbsvStridedBatched:
    cuda: cublasDtbsvStridedBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      diag: {type: enum(hipblas_diag_non_unit) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      strideA: {type: integer(c_int64_t) value, direction: in}
      x: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasDtpmv:
    cuda: cublasDtpmv_v2
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      diag: {type: enum(hipblas_diag_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      AP: {type: type(c_ptr) value, direction: in, space: device}
      x: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
  hipblasDtpmvBatched:
    cuda: cublasDtpmvBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      diag: {type: enum(hipblas_diag_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      AP: {type: type(c_ptr), direction: in, space: device}
      x: {type: type(c_ptr), direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasDtpmvStridedBatched:
    cuda: cublasDtpmvStridedBatched
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      diag: {type: enum(hipblas_diag_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      AP: {type: type(c_ptr) value}
      strideAP: {type: integer(c_int64_t) value}
      x: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stride: {type: integer(c_int64_t) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasDtpsv:
    cuda: cublasDtpsv_v2
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      diag: {type: enum(hipblas_diag_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      AP: {type: type(c_ptr) value, direction: in, space: device}
      x: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_double) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
  hipblasDtpsvBatched:
    cuda: cublasDtpsvBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      diag: {type: enum(hipblas_diag_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      AP: {type: type(c_ptr), direction: in, space: device}
      x: {type: type(c_ptr), direction: inout, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasDtpsvStridedBatched:
    cuda: cublasDtpsvStridedBatched
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      diag: {type: enum(hipblas_diag_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      AP: {type: type(c_ptr) value, direction: in, space: device}
      strideAP: {type: integer(c_int64_t) value, direction: in}
      x: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_double) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasDtrmm:
    cuda: cublasDtrmm_v2
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(hipblas_side_left) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      diag: {type: enum(hipblas_diag_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_double), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      B: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: m}
  hipblasDtrmmBatched:
    cuda: cublasDtrmmBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(hipblas_side_left) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      diag: {type: enum(hipblas_diag_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_double), direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: real(c_double) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      B: {type: type(c_ptr), direction: inout, space: device, as: real(c_double) target, ranks: [3, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: m}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasDtrmmStridedBatched:
    cuda: cublasDtrmmStridedBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(hipblas_side_left) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      diag: {type: enum(hipblas_diag_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_double), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      strideA: {type: integer(c_int64_t) value, direction: in}
      B: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: m}
      strideB: {type: integer(c_int64_t) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasDtrmv:
    cuda: cublasDtrmv_v2
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      diag: {type: enum(hipblas_diag_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
  hipblasDtrmvBatched:
    cuda: cublasDtrmvBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      diag: {type: enum(hipblas_diag_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: real(c_double) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      x: {type: type(c_ptr), direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasDtrmvStridedBatched:
    cuda: cublasDtrmvStridedBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      diag: {type: enum(hipblas_diag_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      strideA: {type: integer(c_int64_t) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasDtrsm:
    cuda: cublasDtrsm_v2
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(hipblas_side_left) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      diag: {type: enum(hipblas_diag_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_double), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      B: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: m}
  hipblasDtrsmBatched:
    cuda: cublasDtrsmBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(hipblas_side_left) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      diag: {type: enum(hipblas_diag_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_double), direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: real(c_double) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      B: {type: type(c_ptr), direction: inout, space: device, as: real(c_double) target, ranks: [3, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: m}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasDtrsmStridedBatched:
    cuda: cublasDtrsmStridedBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(hipblas_side_left) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      diag: {type: enum(hipblas_diag_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_double), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      strideA: {type: integer(c_int64_t) value, direction: in}
      B: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: m}
      strideB: {type: integer(c_int64_t) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasDtrsv:
    cuda: cublasDtrsv_v2
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      diag: {type: enum(hipblas_diag_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
  hipblasDtrsvBatched:
    cuda: cublasDtrsvBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      diag: {type: enum(hipblas_diag_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: real(c_double) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasDtrsvStridedBatched:
    cuda: cublasDtrsvStridedBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      diag: {type: enum(hipblas_diag_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      strideA: {type: integer(c_int64_t) value, direction: in}
      x: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasDtrtri:
    cuda: cublasDtrtri
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      diag: {type: enum(hipblas_diag_non_unit) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      invA: {type: type(c_ptr) value, direction: out, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      ldinvA: {type: integer(c_int) value, direction: in}
  hipblasDtrtriBatched:
    cuda: cublasDtrtriBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      diag: {type: enum(hipblas_diag_non_unit) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: real(c_double) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      invA: {type: type(c_ptr), direction: out, space: device, as: real(c_double) target, ranks: [3, 0, 1]}
      ldinvA: {type: integer(c_int) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasDtrtriStridedBatched:
    cuda: cublasDtrtriStridedBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      diag: {type: enum(hipblas_diag_non_unit) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      strideA: {type: integer(c_int64_t) value, direction: in}
      invA: {type: type(c_ptr) value, direction: out, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      ldinvA: {type: integer(c_int) value, direction: in}
      stride_invA: {type: integer(c_int64_t) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasDzasum:
    cuda: cublasDzasum_v2
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      myResult: {type: type(c_ptr) value, direction: inout}
  hipblasDzasumBatched:
    cuda: cublasDzasumBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
      myResult: {type: type(c_ptr) value, direction: out}
  hipblasDzasumStridedBatched:
    cuda: cublasDzasumStridedBatched
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
      myResult: {type: type(c_ptr) value, direction: out}
  hipblasDznrm2:
    cuda: cublasDznrm2_v2
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      myResult: {type: type(c_ptr) value, direction: inout}
  hipblasDznrm2Batched:
    cuda: cublasDznrm2Batched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
      myResult: {type: type(c_ptr) value, direction: out}
  hipblasDznrm2StridedBatched:
    cuda: cublasDznrm2StridedBatched
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
      myResult: {type: type(c_ptr) value, direction: out}
  hipblasGemmBatchedEx:
    cuda: cublasGemmBatchedEx
    result: enum(hipblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      trans_a: {type: enum(hipblas_op_n) value}
      trans_b: {type: enum(hipblas_op_n) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      k: {type: integer(c_int) value}
      alpha: {type: type(c_ptr) value}
      a: {type: type(c_ptr)}
      a_type: {type: enum(hipblas_r_16f) value}
      lda: {type: integer(c_int) value}
      b: {type: type(c_ptr)}
      b_type: {type: enum(hipblas_r_16f) value}
      ldb: {type: integer(c_int) value}
      beta: {type: type(c_ptr) value}
      c: {type: type(c_ptr)}
      c_type: {type: enum(hipblas_r_16f) value}
      ldc: {type: integer(c_int) value}
      batch_count: {type: integer(c_int) value}
      compute_type: {type: enum(hipblas_r_16f) value}
      algo: {type: enum(hipblas_gemm_default) value}
  hipblasGemmEx:
    cuda: cublasGemmEx
    result: enum(hipblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      trans_a: {type: enum(hipblas_op_n) value}
      trans_b: {type: enum(hipblas_op_n) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      k: {type: integer(c_int) value}
      alpha: {type: type(c_ptr) value}
      a: {type: type(c_ptr) value}
      a_type: {type: enum(hipblas_r_16f) value}
      lda: {type: integer(c_int) value}
      b: {type: type(c_ptr) value}
      b_type: {type: enum(hipblas_r_16f) value}
      ldb: {type: integer(c_int) value}
      beta: {type: type(c_ptr) value}
      c: {type: type(c_ptr) value}
      c_type: {type: enum(hipblas_r_16f) value}
      ldc: {type: integer(c_int) value}
      compute_type: {type: enum(hipblas_r_16f) value}
      algo: {type: enum(hipblas_gemm_default) value}
  hipblasGemmStridedBatchedEx:
    cuda: cublasGemmStridedBatchedEx
    result: enum(hipblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      trans_a: {type: enum(hipblas_op_n) value}
      trans_b: {type: enum(hipblas_op_n) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      k: {type: integer(c_int) value}
      alpha: {type: type(c_ptr) value}
      a: {type: type(c_ptr) value}
      a_type: {type: enum(hipblas_r_16f) value}
      lda: {type: integer(c_int) value}
      stride_A: {type: integer(c_int64_t) value}
      b: {type: type(c_ptr) value}
      b_type: {type: enum(hipblas_r_16f) value}
      ldb: {type: integer(c_int) value}
      stride_B: {type: integer(c_int64_t) value}
      beta: {type: type(c_ptr) value}
      c: {type: type(c_ptr) value}
      c_type: {type: enum(hipblas_r_16f) value}
      ldc: {type: integer(c_int) value}
      stride_C: {type: integer(c_int64_t) value}
      batch_count: {type: integer(c_int) value}
      compute_type: {type: enum(hipblas_r_16f) value}
      algo: {type: enum(hipblas_gemm_default) value}
  hipblasGetAtomicsMode:
    cuda: cublasGetAtomicsMode
    result: enum(hipblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      atomics_mode: {type: type(c_ptr) value}
  hipblasGetMatrix:
    cuda: cublasGetMatrix
    result: enum(hipblas_status_success)
    arguments:
      rows: {type: integer(c_int) value}
      cols: {type: integer(c_int) value}
      elem_size: {type: integer(c_int) value}
      A: {type: type(c_ptr) value}
      lda: {type: integer(c_int) value}
      B: {type: type(c_ptr) value}
      ldb: {type: integer(c_int) value}
    other_overloads:
      c4_full_rank: {rows: integer(c_int) value, cols: integer(c_int) value, A: complex(c_float_complex) target rank(2), B: complex(c_float_complex) target rank(2)}
      c4_rank_0: {rows: integer(c_int) value, cols: integer(c_int) value, A: complex(c_float_complex) target, lda: integer(c_int) value, B: complex(c_float_complex) target, ldb: integer(c_int) value}
      c4_rank_1: {rows: integer(c_int) value, cols: integer(c_int) value, A: complex(c_float_complex) target rank(1), lda: integer(c_int) value, B: complex(c_float_complex) target rank(1), ldb: integer(c_int) value}
      c8_full_rank: {rows: integer(c_int) value, cols: integer(c_int) value, A: complex(c_double_complex) target rank(2), B: complex(c_double_complex) target rank(2)}
      c8_rank_0: {rows: integer(c_int) value, cols: integer(c_int) value, A: complex(c_double_complex) target, lda: integer(c_int) value, B: complex(c_double_complex) target, ldb: integer(c_int) value}
      c8_rank_1: {rows: integer(c_int) value, cols: integer(c_int) value, A: complex(c_double_complex) target rank(1), lda: integer(c_int) value, B: complex(c_double_complex) target rank(1), ldb: integer(c_int) value}
      i4_full_rank: {rows: integer(c_int) value, cols: integer(c_int) value, A: integer(c_int) target rank(2), B: integer(c_int) target rank(2)}
      i4_rank_0: {rows: integer(c_int) value, cols: integer(c_int) value, A: integer(c_int) target, lda: integer(c_int) value, B: integer(c_int) target, ldb: integer(c_int) value}
      i4_rank_1: {rows: integer(c_int) value, cols: integer(c_int) value, A: integer(c_int) target rank(1), lda: integer(c_int) value, B: integer(c_int) target rank(1), ldb: integer(c_int) value}
      i8_full_rank: {rows: integer(c_int) value, cols: integer(c_int) value, A: integer(c_long) target rank(2), B: integer(c_long) target rank(2)}
      i8_rank_0: {rows: integer(c_int) value, cols: integer(c_int) value, A: integer(c_long) target, lda: integer(c_int) value, B: integer(c_long) target, ldb: integer(c_int) value}
      i8_rank_1: {rows: integer(c_int) value, cols: integer(c_int) value, A: integer(c_long) target rank(1), lda: integer(c_int) value, B: integer(c_long) target rank(1), ldb: integer(c_int) value}
      l_full_rank: {rows: integer(c_int) value, cols: integer(c_int) value, A: logical(c_bool) target rank(2), B: logical(c_bool) target rank(2)}
      l_rank_0: {rows: integer(c_int) value, cols: integer(c_int) value, A: logical(c_bool) target, lda: integer(c_int) value, B: logical(c_bool) target, ldb: integer(c_int) value}
      l_rank_1: {rows: integer(c_int) value, cols: integer(c_int) value, A: logical(c_bool) target rank(1), lda: integer(c_int) value, B: logical(c_bool) target rank(1), ldb: integer(c_int) value}
      r4_full_rank: {rows: integer(c_int) value, cols: integer(c_int) value, A: real(c_float) target rank(2), B: real(c_float) target rank(2)}
      r4_rank_0: {rows: integer(c_int) value, cols: integer(c_int) value, A: real(c_float) target, lda: integer(c_int) value, B: real(c_float) target, ldb: integer(c_int) value}
      r4_rank_1: {rows: integer(c_int) value, cols: integer(c_int) value, A: real(c_float) target rank(1), lda: integer(c_int) value, B: real(c_float) target rank(1), ldb: integer(c_int) value}
      r8_full_rank: {rows: integer(c_int) value, cols: integer(c_int) value, A: real(c_double) target rank(2), B: real(c_double) target rank(2)}
      r8_rank_0: {rows: integer(c_int) value, cols: integer(c_int) value, A: real(c_double) target, lda: integer(c_int) value, B: real(c_double) target, ldb: integer(c_int) value}
      r8_rank_1: {rows: integer(c_int) value, cols: integer(c_int) value, A: real(c_double) target rank(1), lda: integer(c_int) value, B: real(c_double) target rank(1), ldb: integer(c_int) value}
  hipblasGetMatrixAsync:
    cuda: cublasGetMatrixAsync
    result: enum(hipblas_status_success)
    arguments:
      rows: {type: integer(c_int) value}
      cols: {type: integer(c_int) value}
      elem_size: {type: integer(c_int) value}
      A: {type: type(c_ptr) value}
      lda: {type: integer(c_int) value}
      B: {type: type(c_ptr) value}
      ldb: {type: integer(c_int) value}
      stream: {type: type(c_ptr) value}
    other_overloads:
      c4_full_rank: {rows: integer(c_int) value, cols: integer(c_int) value, A: complex(c_float_complex) target rank(2), B: complex(c_float_complex) target rank(2), stream: type(c_ptr) value}
      c4_rank_0: {rows: integer(c_int) value, cols: integer(c_int) value, A: complex(c_float_complex) target, lda: integer(c_int) value, B: complex(c_float_complex) target, ldb: integer(c_int) value, stream: type(c_ptr) value}
      c4_rank_1: {rows: integer(c_int) value, cols: integer(c_int) value, A: complex(c_float_complex) target rank(1), lda: integer(c_int) value, B: complex(c_float_complex) target rank(1), ldb: integer(c_int) value, stream: type(c_ptr) value}
      c8_full_rank: {rows: integer(c_int) value, cols: integer(c_int) value, A: complex(c_double_complex) target rank(2), B: complex(c_double_complex) target rank(2), stream: type(c_ptr) value}
      c8_rank_0: {rows: integer(c_int) value, cols: integer(c_int) value, A: complex(c_double_complex) target, lda: integer(c_int) value, B: complex(c_double_complex) target, ldb: integer(c_int) value, stream: type(c_ptr) value}
      c8_rank_1: {rows: integer(c_int) value, cols: integer(c_int) value, A: complex(c_double_complex) target rank(1), lda: integer(c_int) value, B: complex(c_double_complex) target rank(1), ldb: integer(c_int) value, stream: type(c_ptr) value}
      i4_full_rank: {rows: integer(c_int) value, cols: integer(c_int) value, A: integer(c_int) target rank(2), B: integer(c_int) target rank(2), stream: type(c_ptr) value}
      i4_rank_0: {rows: integer(c_int) value, cols: integer(c_int) value, A: integer(c_int) target, lda: integer(c_int) value, B: integer(c_int) target, ldb: integer(c_int) value, stream: type(c_ptr) value}
      i4_rank_1: {rows: integer(c_int) value, cols: integer(c_int) value, A: integer(c_int) target rank(1), lda: integer(c_int) value, B: integer(c_int) target rank(1), ldb: integer(c_int) value, stream: type(c_ptr) value}
      i8_full_rank: {rows: integer(c_int) value, cols: integer(c_int) value, A: integer(c_long) target rank(2), B: integer(c_long) target rank(2), stream: type(c_ptr) value}
      i8_rank_0: {rows: integer(c_int) value, cols: integer(c_int) value, A: integer(c_long) target, lda: integer(c_int) value, B: integer(c_long) target, ldb: integer(c_int) value, stream: type(c_ptr) value}
      i8_rank_1: {rows: integer(c_int) value, cols: integer(c_int) value, A: integer(c_long) target rank(1), lda: integer(c_int) value, B: integer(c_long) target rank(1), ldb: integer(c_int) value, stream: type(c_ptr) value}
      l_full_rank: {rows: integer(c_int) value, cols: integer(c_int) value, A: logical(c_bool) target rank(2), B: logical(c_bool) target rank(2), stream: type(c_ptr) value}
      l_rank_0: {rows: integer(c_int) value, cols: integer(c_int) value, A: logical(c_bool) target, lda: integer(c_int) value, B: logical(c_bool) target, ldb: integer(c_int) value, stream: type(c_ptr) value}
      l_rank_1: {rows: integer(c_int) value, cols: integer(c_int) value, A: logical(c_bool) target rank(1), lda: integer(c_int) value, B: logical(c_bool) target rank(1), ldb: integer(c_int) value, stream: type(c_ptr) value}
      r4_full_rank: {rows: integer(c_int) value, cols: integer(c_int) value, A: real(c_float) target rank(2), B: real(c_float) target rank(2), stream: type(c_ptr) value}
      r4_rank_0: {rows: integer(c_int) value, cols: integer(c_int) value, A: real(c_float) target, lda: integer(c_int) value, B: real(c_float) target, ldb: integer(c_int) value, stream: type(c_ptr) value}
      r4_rank_1: {rows: integer(c_int) value, cols: integer(c_int) value, A: real(c_float) target rank(1), lda: integer(c_int) value, B: real(c_float) target rank(1), ldb: integer(c_int) value, stream: type(c_ptr) value}
      r8_full_rank: {rows: integer(c_int) value, cols: integer(c_int) value, A: real(c_double) target rank(2), B: real(c_double) target rank(2), stream: type(c_ptr) value}
      r8_rank_0: {rows: integer(c_int) value, cols: integer(c_int) value, A: real(c_double) target, lda: integer(c_int) value, B: real(c_double) target, ldb: integer(c_int) value, stream: type(c_ptr) value}
      r8_rank_1: {rows: integer(c_int) value, cols: integer(c_int) value, A: real(c_double) target rank(1), lda: integer(c_int) value, B: real(c_double) target rank(1), ldb: integer(c_int) value, stream: type(c_ptr) value}
  hipblasGetPointerMode:
    cuda: cublasGetPointerMode_v2
    result: enum(hipblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      mode: {type: type(c_ptr) value}
  hipblasGetStream:
    cuda: cublasGetStream_v2
    result: enum(hipblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      streamId: {type: type(c_ptr)}
  hipblasGetVector:
    cuda: cublasGetVector
    result: enum(hipblas_status_success)
    arguments:
      n: {type: integer(c_int) value}
      elem_size: {type: integer(c_int) value}
      x: {type: type(c_ptr) value}
      incx: {type: integer(c_int) value}
      y: {type: type(c_ptr) value}
      incy: {type: integer(c_int) value}
    other_overloads:
      c4_full_rank: {n: integer(c_int) value, x: complex(c_float_complex) target rank(1), incx: integer(c_int) value, y: complex(c_float_complex) target rank(1), incy: integer(c_int) value}
      c4_rank_0: {n: integer(c_int) value, x: complex(c_float_complex) target, incx: integer(c_int) value, y: complex(c_float_complex) target, incy: integer(c_int) value}
      c8_full_rank: {n: integer(c_int) value, x: complex(c_double_complex) target rank(1), incx: integer(c_int) value, y: complex(c_double_complex) target rank(1), incy: integer(c_int) value}
      c8_rank_0: {n: integer(c_int) value, x: complex(c_double_complex) target, incx: integer(c_int) value, y: complex(c_double_complex) target, incy: integer(c_int) value}
      i4_full_rank: {n: integer(c_int) value, x: integer(c_int) target rank(1), incx: integer(c_int) value, y: integer(c_int) target rank(1), incy: integer(c_int) value}
      i4_rank_0: {n: integer(c_int) value, x: integer(c_int) target, incx: integer(c_int) value, y: integer(c_int) target, incy: integer(c_int) value}
      i8_full_rank: {n: integer(c_int) value, x: integer(c_long) target rank(1), incx: integer(c_int) value, y: integer(c_long) target rank(1), incy: integer(c_int) value}
      i8_rank_0: {n: integer(c_int) value, x: integer(c_long) target, incx: integer(c_int) value, y: integer(c_long) target, incy: integer(c_int) value}
      l_full_rank: {n: integer(c_int) value, x: logical(c_bool) target rank(1), incx: integer(c_int) value, y: logical(c_bool) target rank(1), incy: integer(c_int) value}
      l_rank_0: {n: integer(c_int) value, x: logical(c_bool) target, incx: integer(c_int) value, y: logical(c_bool) target, incy: integer(c_int) value}
      r4_full_rank: {n: integer(c_int) value, x: real(c_float) target rank(1), incx: integer(c_int) value, y: real(c_float) target rank(1), incy: integer(c_int) value}
      r4_rank_0: {n: integer(c_int) value, x: real(c_float) target, incx: integer(c_int) value, y: real(c_float) target, incy: integer(c_int) value}
      r8_full_rank: {n: integer(c_int) value, x: real(c_double) target rank(1), incx: integer(c_int) value, y: real(c_double) target rank(1), incy: integer(c_int) value}
      r8_rank_0: {n: integer(c_int) value, x: real(c_double) target, incx: integer(c_int) value, y: real(c_double) target, incy: integer(c_int) value}
  hipblasGetVectorAsync:
    cuda: cublasGetVectorAsync
    result: enum(hipblas_status_success)
    arguments:
      n: {type: integer(c_int) value}
      elem_size: {type: integer(c_int) value}
      x: {type: type(c_ptr) value}
      incx: {type: integer(c_int) value}
      y: {type: type(c_ptr) value}
      incy: {type: integer(c_int) value}
      stream: {type: type(c_ptr) value}
    other_overloads:
      c4_full_rank: {n: integer(c_int) value, x: complex(c_float_complex) target rank(1), incx: integer(c_int) value, y: complex(c_float_complex) target rank(1), incy: integer(c_int) value, stream: type(c_ptr) value}
      c4_rank_0: {n: integer(c_int) value, x: complex(c_float_complex) target, incx: integer(c_int) value, y: complex(c_float_complex) target, incy: integer(c_int) value, stream: type(c_ptr) value}
      c8_full_rank: {n: integer(c_int) value, x: complex(c_double_complex) target rank(1), incx: integer(c_int) value, y: complex(c_double_complex) target rank(1), incy: integer(c_int) value, stream: type(c_ptr) value}
      c8_rank_0: {n: integer(c_int) value, x: complex(c_double_complex) target, incx: integer(c_int) value, y: complex(c_double_complex) target, incy: integer(c_int) value, stream: type(c_ptr) value}
      i4_full_rank: {n: integer(c_int) value, x: integer(c_int) target rank(1), incx: integer(c_int) value, y: integer(c_int) target rank(1), incy: integer(c_int) value, stream: type(c_ptr) value}
      i4_rank_0: {n: integer(c_int) value, x: integer(c_int) target, incx: integer(c_int) value, y: integer(c_int) target, incy: integer(c_int) value, stream: type(c_ptr) value}
      i8_full_rank: {n: integer(c_int) value, x: integer(c_long) target rank(1), incx: integer(c_int) value, y: integer(c_long) target rank(1), incy: integer(c_int) value, stream: type(c_ptr) value}
      i8_rank_0: {n: integer(c_int) value, x: integer(c_long) target, incx: integer(c_int) value, y: integer(c_long) target, incy: integer(c_int) value, stream: type(c_ptr) value}
      l_full_rank: {n: integer(c_int) value, x: logical(c_bool) target rank(1), incx: integer(c_int) value, y: logical(c_bool) target rank(1), incy: integer(c_int) value, stream: type(c_ptr) value}
      l_rank_0: {n: integer(c_int) value, x: logical(c_bool) target, incx: integer(c_int) value, y: logical(c_bool) target, incy: integer(c_int) value, stream: type(c_ptr) value}
      r4_full_rank: {n: integer(c_int) value, x: real(c_float) target rank(1), incx: integer(c_int) value, y: real(c_float) target rank(1), incy: integer(c_int) value, stream: type(c_ptr) value}
      r4_rank_0: {n: integer(c_int) value, x: real(c_float) target, incx: integer(c_int) value, y: real(c_float) target, incy: integer(c_int) value, stream: type(c_ptr) value}
      r8_full_rank: {n: integer(c_int) value, x: real(c_double) target rank(1), incx: integer(c_int) value, y: real(c_double) target rank(1), incy: integer(c_int) value, stream: type(c_ptr) value}
      r8_rank_0: {n: integer(c_int) value, x: real(c_double) target, incx: integer(c_int) value, y: real(c_double) target, incy: integer(c_int) value, stream: type(c_ptr) value}
  hipblasIcamax:
    cuda: cublasIcamax_v2
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      myResult: {type: type(c_ptr) value, direction: inout}
  hipblasIcamaxBatched:
    cuda: cublasIcamaxBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
      myResult: {type: type(c_ptr) value, direction: out}
  hipblasIcamaxStridedBatched:
    cuda: cublasIcamaxStridedBatched
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
      myResult: {type: type(c_ptr) value, direction: out}
  hipblasIcamin:
    cuda: cublasIcamin_v2
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      myResult: {type: type(c_ptr) value, direction: inout}
  hipblasIcaminBatched:
    cuda: cublasIcaminBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
      myResult: {type: type(c_ptr) value, direction: out}
  hipblasIcaminStridedBatched:
    cuda: cublasIcaminStridedBatched
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
      myResult: {type: type(c_ptr) value, direction: out}
  hipblasIdamax:
    cuda: cublasIdamax_v2
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      myResult: {type: type(c_ptr) value, direction: inout}
  hipblasIdamaxBatched:
    cuda: cublasIdamaxBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
      myResult: {type: type(c_ptr) value, direction: out}
  hipblasIdamaxStridedBatched:
    cuda: cublasIdamaxStridedBatched
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
      myResult: {type: type(c_ptr) value, direction: out}
  hipblasIdamin:
    cuda: cublasIdamin_v2
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      myResult: {type: type(c_ptr) value, direction: inout}
  hipblasIdaminBatched:
    cuda: cublasIdaminBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
      myResult: {type: type(c_ptr) value, direction: out}
  hipblasIdaminStridedBatched:
    cuda: cublasIdaminStridedBatched
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
      myResult: {type: type(c_ptr) value, direction: out}
  hipblasIsamax:
    cuda: cublasIsamax_v2
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      myResult: {type: type(c_ptr) value, direction: inout}
  hipblasIsamaxBatched:
    cuda: cublasIsamaxBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
      myResult: {type: type(c_ptr) value, direction: out}
  hipblasIsamaxStridedBatched:
    cuda: cublasIsamaxStridedBatched
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
      myResult: {type: type(c_ptr) value, direction: out}
  hipblasIsamin:
    cuda: cublasIsamin_v2
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      myResult: {type: type(c_ptr) value, direction: inout}
  hipblasIsaminBatched:
    cuda: cublasIsaminBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
      myResult: {type: type(c_ptr) value, direction: out}
  hipblasIsaminStridedBatched:
    cuda: cublasIsaminStridedBatched
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
      myResult: {type: type(c_ptr) value, direction: out}
  hipblasIzamax:
    cuda: cublasIzamax_v2
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      myResult: {type: type(c_ptr) value, direction: inout}
  hipblasIzamaxBatched:
    cuda: cublasIzamaxBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
      myResult: {type: type(c_ptr) value, direction: out}
  hipblasIzamaxStridedBatched:
    cuda: cublasIzamaxStridedBatched
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
      myResult: {type: type(c_ptr) value, direction: out}
  hipblasIzamin:
    cuda: cublasIzamin_v2
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      myResult: {type: type(c_ptr) value, direction: inout}
  hipblasIzaminBatched:
    cuda: cublasIzaminBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
      myResult: {type: type(c_ptr) value, direction: out}
  hipblasIzaminStridedBatched:
    cuda: cublasIzaminStridedBatched
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
      myResult: {type: type(c_ptr) value, direction: out}
  hipblasNrm2BatchedEx:
    cuda: cublasNrm2BatchedEx
    result: enum(hipblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      n: {type: integer(c_int) value}
      x: {type: type(c_ptr) value}
      xType: {type: enum(hipblas_r_16f) value}
      incx: {type: integer(c_int) value}
      batch_count: {type: integer(c_int) value}
      myResult: {type: type(c_ptr) value}
      resultType: {type: enum(hipblas_r_16f) value}
      executionType: {type: enum(hipblas_r_16f) value}
  hipblasNrm2Ex:
    cuda: cublasNrm2Ex
    result: enum(hipblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      n: {type: integer(c_int) value}
      x: {type: type(c_ptr) value}
      xType: {type: enum(hipblas_r_16f) value}
      incx: {type: integer(c_int) value}
      myResult: {type: type(c_ptr) value}
      resultType: {type: enum(hipblas_r_16f) value}
      executionType: {type: enum(hipblas_r_16f) value}
  hipblasNrm2StridedBatchedEx:
    cuda: cublasNrm2StridedBatchedEx
    result: enum(hipblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      n: {type: integer(c_int) value}
      x: {type: type(c_ptr) value}
      xType: {type: enum(hipblas_r_16f) value}
      incx: {type: integer(c_int) value}
      stridex: {type: integer(c_int64_t) value}
      batch_count: {type: integer(c_int) value}
      myResult: {type: type(c_ptr) value}
      resultType: {type: enum(hipblas_r_16f) value}
      executionType: {type: enum(hipblas_r_16f) value}
  hipblasRotBatchedEx:
    cuda: cublasRotBatchedEx
    result: enum(hipblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      n: {type: integer(c_int) value}
      x: {type: type(c_ptr) value}
      xType: {type: enum(hipblas_r_16f) value}
      incx: {type: integer(c_int) value}
      y: {type: type(c_ptr) value}
      yType: {type: enum(hipblas_r_16f) value}
      incy: {type: integer(c_int) value}
      c: {type: type(c_ptr) value}
      s: {type: type(c_ptr) value}
      csType: {type: enum(hipblas_r_16f) value}
      batch_count: {type: integer(c_int) value}
      executionType: {type: enum(hipblas_r_16f) value}
  hipblasRotEx:
    cuda: cublasRotEx
    result: enum(hipblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      n: {type: integer(c_int) value}
      x: {type: type(c_ptr) value}
      xType: {type: enum(hipblas_r_16f) value}
      incx: {type: integer(c_int) value}
      y: {type: type(c_ptr) value}
      yType: {type: enum(hipblas_r_16f) value}
      incy: {type: integer(c_int) value}
      c: {type: type(c_ptr) value}
      s: {type: type(c_ptr) value}
      csType: {type: enum(hipblas_r_16f) value}
      executionType: {type: enum(hipblas_r_16f) value}
  hipblasRotStridedBatchedEx:
    cuda: cublasRotStridedBatchedEx
    result: enum(hipblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      n: {type: integer(c_int) value}
      x: {type: type(c_ptr) value}
      xType: {type: enum(hipblas_r_16f) value}
      incx: {type: integer(c_int) value}
      stridex: {type: integer(c_int64_t) value}
      y: {type: type(c_ptr) value}
      yType: {type: enum(hipblas_r_16f) value}
      incy: {type: integer(c_int) value}
      stridey: {type: integer(c_int64_t) value}
      c: {type: type(c_ptr) value}
      s: {type: type(c_ptr) value}
      csType: {type: enum(hipblas_r_16f) value}
      batch_count: {type: integer(c_int) value}
      executionType: {type: enum(hipblas_r_16f) value}
  hipblasSasum:
    cuda: cublasSasum_v2
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      myResult: {type: type(c_ptr) value, direction: inout}
  hipblasSasumBatched:
    cuda: cublasSasumBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
      myResult: {type: type(c_ptr) value, direction: out}
  hipblasSasumStridedBatched:
    cuda: cublasSasumStridedBatched
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
      myResult: {type: type(c_ptr) value, direction: out}
  hipblasSaxpy:
    cuda: cublasSaxpy_v2
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_float), direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr) value, direction: out, space: device, as: real(c_float) target, ranks: [0, 1]}
      incy: {type: integer(c_int) value, direction: inout}
  hipblasSaxpyBatched:
    cuda: cublasSaxpyBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_float), direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr), direction: out, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      incy: {type: integer(c_int) value, direction: inout}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasSaxpyStridedBatched:
    cuda: cublasSaxpyStridedBatched
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_float), direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      y: {type: type(c_ptr) value, direction: out, space: device, as: real(c_float) target, ranks: [0, 1]}
      incy: {type: integer(c_int) value, direction: inout}
      stridey: {type: integer(c_int64_t) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasScalBatchedEx:
    cuda: cublasScalBatchedEx
    result: enum(hipblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      n: {type: integer(c_int) value}
      alpha: {type: type(c_ptr) value}
      alphaType: {type: enum(hipblas_r_16f) value}
      x: {type: type(c_ptr) value}
      xType: {type: enum(hipblas_r_16f) value}
      incx: {type: integer(c_int) value}
      batch_count: {type: integer(c_int) value}
      executionType: {type: enum(hipblas_r_16f) value}
  hipblasScalEx:
    cuda: cublasScalEx
    result: enum(hipblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      n: {type: integer(c_int) value}
      alpha: {type: type(c_ptr) value}
      alphaType: {type: enum(hipblas_r_16f) value}
      x: {type: type(c_ptr) value}
      xType: {type: enum(hipblas_r_16f) value}
      incx: {type: integer(c_int) value}
      executionType: {type: enum(hipblas_r_16f) value}
  hipblasScalStridedBatchedEx:
    cuda: cublasScalStridedBatchedEx
    result: enum(hipblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      n: {type: integer(c_int) value}
      alpha: {type: type(c_ptr) value}
      alphaType: {type: enum(hipblas_r_16f) value}
      x: {type: type(c_ptr) value}
      xType: {type: enum(hipblas_r_16f) value}
      incx: {type: integer(c_int) value}
      stridex: {type: integer(c_int64_t) value}
      batch_count: {type: integer(c_int) value}
      executionType: {type: enum(hipblas_r_16f) value}
  hipblasScasum:
    cuda: cublasScasum_v2
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      myResult: {type: type(c_ptr) value, direction: inout}
  hipblasScasumBatched:
    cuda: cublasScasumBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
      myResult: {type: type(c_ptr) value, direction: out}
  hipblasScasumStridedBatched:
    cuda: cublasScasumStridedBatched
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
      myResult: {type: type(c_ptr) value, direction: out}
  hipblasScnrm2:
    cuda: cublasScnrm2_v2
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      myResult: {type: type(c_ptr) value, direction: inout}
  hipblasScnrm2Batched:
    cuda: cublasScnrm2Batched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
      myResult: {type: type(c_ptr) value, direction: out}
  hipblasScnrm2StridedBatched:
    cuda: cublasScnrm2StridedBatched
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
      myResult: {type: type(c_ptr) value, direction: out}
  hipblasScopy:
    cuda: cublasScopy_v2
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr) value, direction: out, space: device, as: real(c_float) target, ranks: [0, 1]}
      incy: {type: integer(c_int) value, direction: in}
  hipblasScopyBatched:
    cuda: cublasScopyBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr), direction: out, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasScopyStridedBatched:
    cuda: cublasScopyStridedBatched
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      y: {type: type(c_ptr) value, direction: out, space: device, as: real(c_float) target, ranks: [0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      stridey: {type: integer(c_int64_t) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasSdgmm:
    cuda: cublasSdgmm
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(hipblas_side_left) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      C: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in}
  hipblasSdgmmBatched:
    cuda: cublasSdgmmBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(hipblas_side_left) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: real(c_float) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      C: {type: type(c_ptr), direction: inout, space: device, as: real(c_float) target, ranks: [3, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasSdgmmStridedBatched:
    cuda: cublasSdgmmStridedBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(hipblas_side_left) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      strideA: {type: integer(c_int64_t) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      C: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in}
      strideC: {type: integer(c_int64_t) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasSdot:
    cuda: cublasSdot_v2
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      myResult: {type: type(c_ptr) value, direction: inout}
  hipblasSdotBatched:
    cuda: cublasSdotBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr), direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
      myResult: {type: type(c_ptr) value, direction: inout}
  hipblasSdotStridedBatched:
    cuda: cublasSdotStridedBatched
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      y: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      stridey: {type: integer(c_int64_t) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
      myResult: {type: type(c_ptr) value, direction: inout}
  hipblasSetAtomicsMode:
    cuda: cublasSetAtomicsMode
    result: enum(hipblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      atomics_mode: {type: enum(hipblas_atomics_not_allowed) value}
  hipblasSetMatrix:
    cuda: cublasSetMatrix
    result: enum(hipblas_status_success)
    arguments:
      rows: {type: integer(c_int) value}
      cols: {type: integer(c_int) value}
      elem_size: {type: integer(c_int) value}
      A: {type: type(c_ptr) value}
      lda: {type: integer(c_int) value}
      B: {type: type(c_ptr) value}
      ldb: {type: integer(c_int) value}
    other_overloads:
      c4_full_rank: {rows: integer(c_int) value, cols: integer(c_int) value, A: complex(c_float_complex) target rank(2), B: complex(c_float_complex) target rank(2)}
      c4_rank_0: {rows: integer(c_int) value, cols: integer(c_int) value, A: complex(c_float_complex) target, lda: integer(c_int) value, B: complex(c_float_complex) target, ldb: integer(c_int) value}
      c4_rank_1: {rows: integer(c_int) value, cols: integer(c_int) value, A: complex(c_float_complex) target rank(1), lda: integer(c_int) value, B: complex(c_float_complex) target rank(1), ldb: integer(c_int) value}
      c8_full_rank: {rows: integer(c_int) value, cols: integer(c_int) value, A: complex(c_double_complex) target rank(2), B: complex(c_double_complex) target rank(2)}
      c8_rank_0: {rows: integer(c_int) value, cols: integer(c_int) value, A: complex(c_double_complex) target, lda: integer(c_int) value, B: complex(c_double_complex) target, ldb: integer(c_int) value}
      c8_rank_1: {rows: integer(c_int) value, cols: integer(c_int) value, A: complex(c_double_complex) target rank(1), lda: integer(c_int) value, B: complex(c_double_complex) target rank(1), ldb: integer(c_int) value}
      i4_full_rank: {rows: integer(c_int) value, cols: integer(c_int) value, A: integer(c_int) target rank(2), B: integer(c_int) target rank(2)}
      i4_rank_0: {rows: integer(c_int) value, cols: integer(c_int) value, A: integer(c_int) target, lda: integer(c_int) value, B: integer(c_int) target, ldb: integer(c_int) value}
      i4_rank_1: {rows: integer(c_int) value, cols: integer(c_int) value, A: integer(c_int) target rank(1), lda: integer(c_int) value, B: integer(c_int) target rank(1), ldb: integer(c_int) value}
      i8_full_rank: {rows: integer(c_int) value, cols: integer(c_int) value, A: integer(c_long) target rank(2), B: integer(c_long) target rank(2)}
      i8_rank_0: {rows: integer(c_int) value, cols: integer(c_int) value, A: integer(c_long) target, lda: integer(c_int) value, B: integer(c_long) target, ldb: integer(c_int) value}
      i8_rank_1: {rows: integer(c_int) value, cols: integer(c_int) value, A: integer(c_long) target rank(1), lda: integer(c_int) value, B: integer(c_long) target rank(1), ldb: integer(c_int) value}
      l_full_rank: {rows: integer(c_int) value, cols: integer(c_int) value, A: logical(c_bool) target rank(2), B: logical(c_bool) target rank(2)}
      l_rank_0: {rows: integer(c_int) value, cols: integer(c_int) value, A: logical(c_bool) target, lda: integer(c_int) value, B: logical(c_bool) target, ldb: integer(c_int) value}
      l_rank_1: {rows: integer(c_int) value, cols: integer(c_int) value, A: logical(c_bool) target rank(1), lda: integer(c_int) value, B: logical(c_bool) target rank(1), ldb: integer(c_int) value}
      r4_full_rank: {rows: integer(c_int) value, cols: integer(c_int) value, A: real(c_float) target rank(2), B: real(c_float) target rank(2)}
      r4_rank_0: {rows: integer(c_int) value, cols: integer(c_int) value, A: real(c_float) target, lda: integer(c_int) value, B: real(c_float) target, ldb: integer(c_int) value}
      r4_rank_1: {rows: integer(c_int) value, cols: integer(c_int) value, A: real(c_float) target rank(1), lda: integer(c_int) value, B: real(c_float) target rank(1), ldb: integer(c_int) value}
      r8_full_rank: {rows: integer(c_int) value, cols: integer(c_int) value, A: real(c_double) target rank(2), B: real(c_double) target rank(2)}
      r8_rank_0: {rows: integer(c_int) value, cols: integer(c_int) value, A: real(c_double) target, lda: integer(c_int) value, B: real(c_double) target, ldb: integer(c_int) value}
      r8_rank_1: {rows: integer(c_int) value, cols: integer(c_int) value, A: real(c_double) target rank(1), lda: integer(c_int) value, B: real(c_double) target rank(1), ldb: integer(c_int) value}
  hipblasSetMatrixAsync:
    cuda: cublasSetMatrixAsync
    result: enum(hipblas_status_success)
    arguments:
      rows: {type: integer(c_int) value}
      cols: {type: integer(c_int) value}
      elem_size: {type: integer(c_int) value}
      A: {type: type(c_ptr) value}
      lda: {type: integer(c_int) value}
      B: {type: type(c_ptr) value}
      ldb: {type: integer(c_int) value}
      stream: {type: type(c_ptr) value}
    other_overloads:
      c4_full_rank: {rows: integer(c_int) value, cols: integer(c_int) value, A: complex(c_float_complex) target rank(2), B: complex(c_float_complex) target rank(2), stream: type(c_ptr) value}
      c4_rank_0: {rows: integer(c_int) value, cols: integer(c_int) value, A: complex(c_float_complex) target, lda: integer(c_int) value, B: complex(c_float_complex) target, ldb: integer(c_int) value, stream: type(c_ptr) value}
      c4_rank_1: {rows: integer(c_int) value, cols: integer(c_int) value, A: complex(c_float_complex) target rank(1), lda: integer(c_int) value, B: complex(c_float_complex) target rank(1), ldb: integer(c_int) value, stream: type(c_ptr) value}
      c8_full_rank: {rows: integer(c_int) value, cols: integer(c_int) value, A: complex(c_double_complex) target rank(2), B: complex(c_double_complex) target rank(2), stream: type(c_ptr) value}
      c8_rank_0: {rows: integer(c_int) value, cols: integer(c_int) value, A: complex(c_double_complex) target, lda: integer(c_int) value, B: complex(c_double_complex) target, ldb: integer(c_int) value, stream: type(c_ptr) value}
      c8_rank_1: {rows: integer(c_int) value, cols: integer(c_int) value, A: complex(c_double_complex) target rank(1), lda: integer(c_int) value, B: complex(c_double_complex) target rank(1), ldb: integer(c_int) value, stream: type(c_ptr) value}
      i4_full_rank: {rows: integer(c_int) value, cols: integer(c_int) value, A: integer(c_int) target rank(2), B: integer(c_int) target rank(2), stream: type(c_ptr) value}
      i4_rank_0: {rows: integer(c_int) value, cols: integer(c_int) value, A: integer(c_int) target, lda: integer(c_int) value, B: integer(c_int) target, ldb: integer(c_int) value, stream: type(c_ptr) value}
      i4_rank_1: {rows: integer(c_int) value, cols: integer(c_int) value, A: integer(c_int) target rank(1), lda: integer(c_int) value, B: integer(c_int) target rank(1), ldb: integer(c_int) value, stream: type(c_ptr) value}
      i8_full_rank: {rows: integer(c_int) value, cols: integer(c_int) value, A: integer(c_long) target rank(2), B: integer(c_long) target rank(2), stream: type(c_ptr) value}
      i8_rank_0: {rows: integer(c_int) value, cols: integer(c_int) value, A: integer(c_long) target, lda: integer(c_int) value, B: integer(c_long) target, ldb: integer(c_int) value, stream: type(c_ptr) value}
      i8_rank_1: {rows: integer(c_int) value, cols: integer(c_int) value, A: integer(c_long) target rank(1), lda: integer(c_int) value, B: integer(c_long) target rank(1), ldb: integer(c_int) value, stream: type(c_ptr) value}
      l_full_rank: {rows: integer(c_int) value, cols: integer(c_int) value, A: logical(c_bool) target rank(2), B: logical(c_bool) target rank(2), stream: type(c_ptr) value}
      l_rank_0: {rows: integer(c_int) value, cols: integer(c_int) value, A: logical(c_bool) target, lda: integer(c_int) value, B: logical(c_bool) target, ldb: integer(c_int) value, stream: type(c_ptr) value}
      l_rank_1: {rows: integer(c_int) value, cols: integer(c_int) value, A: logical(c_bool) target rank(1), lda: integer(c_int) value, B: logical(c_bool) target rank(1), ldb: integer(c_int) value, stream: type(c_ptr) value}
      r4_full_rank: {rows: integer(c_int) value, cols: integer(c_int) value, A: real(c_float) target rank(2), B: real(c_float) target rank(2), stream: type(c_ptr) value}
      r4_rank_0: {rows: integer(c_int) value, cols: integer(c_int) value, A: real(c_float) target, lda: integer(c_int) value, B: real(c_float) target, ldb: integer(c_int) value, stream: type(c_ptr) value}
      r4_rank_1: {rows: integer(c_int) value, cols: integer(c_int) value, A: real(c_float) target rank(1), lda: integer(c_int) value, B: real(c_float) target rank(1), ldb: integer(c_int) value, stream: type(c_ptr) value}
      r8_full_rank: {rows: integer(c_int) value, cols: integer(c_int) value, A: real(c_double) target rank(2), B: real(c_double) target rank(2), stream: type(c_ptr) value}
      r8_rank_0: {rows: integer(c_int) value, cols: integer(c_int) value, A: real(c_double) target, lda: integer(c_int) value, B: real(c_double) target, ldb: integer(c_int) value, stream: type(c_ptr) value}
      r8_rank_1: {rows: integer(c_int) value, cols: integer(c_int) value, A: real(c_double) target rank(1), lda: integer(c_int) value, B: real(c_double) target rank(1), ldb: integer(c_int) value, stream: type(c_ptr) value}
  hipblasSetPointerMode:
    cuda: cublasSetPointerMode_v2
    result: enum(hipblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      mode: {type: enum(hipblas_pointer_mode_host) value}
  hipblasSetStream:
    cuda: cublasSetStream_v2
    result: enum(hipblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      streamId: {type: type(c_ptr) value}
  hipblasSetVector:
    cuda: cublasSetVector
    result: enum(hipblas_status_success)
    arguments:
      n: {type: integer(c_int) value}
      elem_size: {type: integer(c_int) value}
      x: {type: type(c_ptr) value}
      incx: {type: integer(c_int) value}
      y: {type: type(c_ptr) value}
      incy: {type: integer(c_int) value}
    other_overloads:
      c4_full_rank: {n: integer(c_int) value, x: complex(c_float_complex) target rank(1), incx: integer(c_int) value, y: complex(c_float_complex) target rank(1), incy: integer(c_int) value}
      c4_rank_0: {n: integer(c_int) value, x: complex(c_float_complex) target, incx: integer(c_int) value, y: complex(c_float_complex) target, incy: integer(c_int) value}
      c8_full_rank: {n: integer(c_int) value, x: complex(c_double_complex) target rank(1), incx: integer(c_int) value, y: complex(c_double_complex) target rank(1), incy: integer(c_int) value}
      c8_rank_0: {n: integer(c_int) value, x: complex(c_double_complex) target, incx: integer(c_int) value, y: complex(c_double_complex) target, incy: integer(c_int) value}
      i4_full_rank: {n: integer(c_int) value, x: integer(c_int) target rank(1), incx: integer(c_int) value, y: integer(c_int) target rank(1), incy: integer(c_int) value}
      i4_rank_0: {n: integer(c_int) value, x: integer(c_int) target, incx: integer(c_int) value, y: integer(c_int) target, incy: integer(c_int) value}
      i8_full_rank: {n: integer(c_int) value, x: integer(c_long) target rank(1), incx: integer(c_int) value, y: integer(c_long) target rank(1), incy: integer(c_int) value}
      i8_rank_0: {n: integer(c_int) value, x: integer(c_long) target, incx: integer(c_int) value, y: integer(c_long) target, incy: integer(c_int) value}
      l_full_rank: {n: integer(c_int) value, x: logical(c_bool) target rank(1), incx: integer(c_int) value, y: logical(c_bool) target rank(1), incy: integer(c_int) value}
      l_rank_0: {n: integer(c_int) value, x: logical(c_bool) target, incx: integer(c_int) value, y: logical(c_bool) target, incy: integer(c_int) value}
      r4_full_rank: {n: integer(c_int) value, x: real(c_float) target rank(1), incx: integer(c_int) value, y: real(c_float) target rank(1), incy: integer(c_int) value}
      r4_rank_0: {n: integer(c_int) value, x: real(c_float) target, incx: integer(c_int) value, y: real(c_float) target, incy: integer(c_int) value}
      r8_full_rank: {n: integer(c_int) value, x: real(c_double) target rank(1), incx: integer(c_int) value, y: real(c_double) target rank(1), incy: integer(c_int) value}
      r8_rank_0: {n: integer(c_int) value, x: real(c_double) target, incx: integer(c_int) value, y: real(c_double) target, incy: integer(c_int) value}
  hipblasSetVectorAsync:
    cuda: cublasSetVectorAsync
    result: enum(hipblas_status_success)
    arguments:
      n: {type: integer(c_int) value}
      elem_size: {type: integer(c_int) value}
      x: {type: type(c_ptr) value}
      incx: {type: integer(c_int) value}
      y: {type: type(c_ptr) value}
      incy: {type: integer(c_int) value}
      stream: {type: type(c_ptr) value}
    other_overloads:
      c4_full_rank: {n: integer(c_int) value, x: complex(c_float_complex) target rank(1), incx: integer(c_int) value, y: complex(c_float_complex) target rank(1), incy: integer(c_int) value, stream: type(c_ptr) value}
      c4_rank_0: {n: integer(c_int) value, x: complex(c_float_complex) target, incx: integer(c_int) value, y: complex(c_float_complex) target, incy: integer(c_int) value, stream: type(c_ptr) value}
      c8_full_rank: {n: integer(c_int) value, x: complex(c_double_complex) target rank(1), incx: integer(c_int) value, y: complex(c_double_complex) target rank(1), incy: integer(c_int) value, stream: type(c_ptr) value}
      c8_rank_0: {n: integer(c_int) value, x: complex(c_double_complex) target, incx: integer(c_int) value, y: complex(c_double_complex) target, incy: integer(c_int) value, stream: type(c_ptr) value}
      i4_full_rank: {n: integer(c_int) value, x: integer(c_int) target rank(1), incx: integer(c_int) value, y: integer(c_int) target rank(1), incy: integer(c_int) value, stream: type(c_ptr) value}
      i4_rank_0: {n: integer(c_int) value, x: integer(c_int) target, incx: integer(c_int) value, y: integer(c_int) target, incy: integer(c_int) value, stream: type(c_ptr) value}
      i8_full_rank: {n: integer(c_int) value, x: integer(c_long) target rank(1), incx: integer(c_int) value, y: integer(c_long) target rank(1), incy: integer(c_int) value, stream: type(c_ptr) value}
      i8_rank_0: {n: integer(c_int) value, x: integer(c_long) target, incx: integer(c_int) value, y: integer(c_long) target, incy: integer(c_int) value, stream: type(c_ptr) value}
      l_full_rank: {n: integer(c_int) value, x: logical(c_bool) target rank(1), incx: integer(c_int) value, y: logical(c_bool) target rank(1), incy: integer(c_int) value, stream: type(c_ptr) value}
      l_rank_0: {n: integer(c_int) value, x: logical(c_bool) target, incx: integer(c_int) value, y: logical(c_bool) target, incy: integer(c_int) value, stream: type(c_ptr) value}
      r4_full_rank: {n: integer(c_int) value, x: real(c_float) target rank(1), incx: integer(c_int) value, y: real(c_float) target rank(1), incy: integer(c_int) value, stream: type(c_ptr) value}
      r4_rank_0: {n: integer(c_int) value, x: real(c_float) target, incx: integer(c_int) value, y: real(c_float) target, incy: integer(c_int) value, stream: type(c_ptr) value}
      r8_full_rank: {n: integer(c_int) value, x: real(c_double) target rank(1), incx: integer(c_int) value, y: real(c_double) target rank(1), incy: integer(c_int) value, stream: type(c_ptr) value}
      r8_rank_0: {n: integer(c_int) value, x: real(c_double) target, incx: integer(c_int) value, y: real(c_double) target, incy: integer(c_int) value, stream: type(c_ptr) value}
  hipblasSgbmv:
    cuda: cublasSgbmv_v2
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      trans: {type: enum(hipblas_op_n) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      kl: {type: integer(c_int) value, direction: in}
      ku: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_float), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      beta: {type: real(c_float), direction: in}
      y: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
  hipblasSgbmvBatched:
    cuda: cublasSgbmvBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      trans: {type: enum(hipblas_op_n) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      kl: {type: integer(c_int) value, direction: in}
      ku: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_float), direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: real(c_float) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      beta: {type: real(c_float), direction: in}
      y: {type: type(c_ptr), direction: inout, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasSgbmvStridedBatched:
    cuda: cublasSgbmvStridedBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      trans: {type: enum(hipblas_op_n) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      kl: {type: integer(c_int) value, direction: in}
      ku: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_float), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      strideA: {type: integer(c_int64_t) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      beta: {type: real(c_float), direction: in}
      y: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      stridey: {type: integer(c_int64_t) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasSgeam:
    cuda: cublasSgeam
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      transa: {type: enum(hipblas_op_n) value, direction: in}
      transb: {type: enum(hipblas_op_n) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_float), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      beta: {type: real(c_float), direction: in}
      B: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in}
      C: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in}
  hipblasSgeamBatched:
    cuda: cublasSgeamBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      transa: {type: enum(hipblas_op_n) value, direction: in}
      transb: {type: enum(hipblas_op_n) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_float), direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: real(c_float) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      beta: {type: real(c_float), direction: in}
      B: {type: type(c_ptr), direction: in, space: device, as: real(c_float) target, ranks: [3, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in}
      C: {type: type(c_ptr), direction: inout, space: device, as: real(c_float) target, ranks: [3, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasSgeamStridedBatched:
    cuda: cublasSgeamStridedBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      transa: {type: enum(hipblas_op_n) value, direction: in}
      transb: {type: enum(hipblas_op_n) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_float), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      strideA: {type: integer(c_int64_t) value, direction: in}
      beta: {type: real(c_float), direction: in}
      B: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in}
      strideB: {type: integer(c_int64_t) value, direction: in}
      C: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in}
      strideC: {type: integer(c_int64_t) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasSgemm:
    cuda: cublasSgemm_v2
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      transa: {type: enum(hipblas_op_n) value, direction: in}
      transb: {type: enum(hipblas_op_n) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_float), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      B: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in}
      beta: {type: real(c_float), direction: in}
      C: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in}
  hipblasSgemmBatched:
    cuda: cublasSgemmBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      transa: {type: enum(hipblas_op_n) value, direction: in}
      transb: {type: enum(hipblas_op_n) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_float), direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: real(c_float) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      B: {type: type(c_ptr), direction: in, space: device, as: real(c_float) target, ranks: [3, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in}
      beta: {type: real(c_float), direction: in}
      C: {type: type(c_ptr), direction: inout, space: device, as: real(c_float) target, ranks: [3, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasSgemmStridedBatched:
    cuda: cublasSgemmStridedBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      transa: {type: enum(hipblas_op_n) value, direction: in}
      transb: {type: enum(hipblas_op_n) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_float), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      strideA: {type: integer(c_long_long) value, direction: in}
      B: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in}
      strideB: {type: integer(c_long_long) value, direction: in}
      beta: {type: real(c_float), direction: in}
      C: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in}
      strideC: {type: integer(c_long_long) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasSgemv:
    cuda: cublasSgemv_v2
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      trans: {type: enum(hipblas_op_n) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_float), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      beta: {type: real(c_float), direction: in}
      y: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
  hipblasSgemvBatched:
    cuda: cublasSgemvBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      trans: {type: enum(hipblas_op_n) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_float), direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: real(c_float) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      beta: {type: real(c_float), direction: in}
      y: {type: type(c_ptr), direction: inout, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasSgemvStridedBatched:
    cuda: cublasSgemvStridedBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      trans: {type: enum(hipblas_op_n) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_float), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      strideA: {type: integer(c_int64_t) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      beta: {type: real(c_float), direction: in}
      y: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      stridey: {type: integer(c_int64_t) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasSgeqrf:
    cuda: cublasSgeqrf
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, size: "min(m, n)"}
      myInfo: {type: type(c_ptr) value, direction: out, space: host, size: 1}
  hipblasSgeqrfBatched:
    cuda: cublasSgeqrfBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: real(c_float) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      ipiv: {type: type(c_ptr), direction: out, space: device}
      myInfo: {type: type(c_ptr) value, direction: out, space: host, size: 1}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasSgeqrfStridedBatched:
    cuda: cublasSgeqrfStridedBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      ipiv: {type: type(c_ptr) value, direction: out, space: device}
      strideP: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      myInfo: {type: type(c_ptr) value, direction: out, space: host, size: 1}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasSger:
    cuda: cublasSger_v2
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_float), direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
  hipblasSgerBatched:
    cuda: cublasSgerBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_float), direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr), direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: real(c_float) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasSgerStridedBatched:
    cuda: cublasSgerStridedBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_float), direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in, least: m * incx}
      y: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      stridey: {type: integer(c_int64_t) value, direction: in, least: n * incy}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      strideA: {type: integer(c_int64_t) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasSgetrf:
    cuda: cublasSgetrf
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, size: n}
      myInfo: {type: type(c_ptr) value, direction: out, space: device, size: 1}
  hipblasSgetrfBatched:
    cuda: cublasSgetrfBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: real(c_float) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      ipiv: {type: type(c_ptr) value, direction: out, space: device}
      myInfo: {type: type(c_ptr) value, direction: out, space: device, size: batchCount}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasSgetrfStridedBatched:
    cuda: cublasSgetrfStridedBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      ipiv: {type: type(c_ptr) value, direction: out, space: device}
      strideP: {type: integer(c_int64_t) value, direction: in, least: n}
      myInfo: {type: type(c_ptr) value, direction: out, space: device, size: batchCount}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasSgetriBatched:
    cuda: cublasSgetriBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: real(c_float) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      ipiv: {type: type(c_ptr) value, direction: in, space: device}
      C: {type: type(c_ptr), direction: out, space: device, as: real(c_float) target, ranks: [3, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: n}
      myInfo: {type: type(c_ptr) value, direction: out, space: device, size: batchCount}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasSgetrs:
    cuda: cublasSgetrs
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      trans: {type: enum(hipblas_op_n) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      nrhs: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, size: lda * n, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      ipiv: {type: type(c_ptr) value, direction: in, space: device, size: n}
      B: {type: type(c_ptr) value, direction: inout, space: device, size: ldb * nrhs, as: real(c_float) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: n}
      myInfo: {type: type(c_ptr) value, direction: out, space: host, size: 1}
  hipblasSgetrsBatched:
    cuda: cublasSgetrsBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      trans: {type: enum(hipblas_op_n) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      nrhs: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: real(c_float) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      ipiv: {type: type(c_ptr) value, direction: in, space: device}
      B: {type: type(c_ptr), direction: inout, space: device, as: real(c_float) target, ranks: [3, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: n}
      myInfo: {type: type(c_ptr) value, direction: out, space: host, size: 1}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasSgetrsStridedBatched:
    cuda: cublasSgetrsStridedBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      trans: {type: enum(hipblas_op_n) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      nrhs: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      ipiv: {type: type(c_ptr) value, direction: in, space: device}
      strideP: {type: integer(c_int64_t) value, direction: in, least: n}
      B: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: n}
      strideB: {type: integer(c_int64_t) value, direction: in, least: ldb * nrhs}
      myInfo: {type: type(c_ptr) value, direction: out, space: host, size: 1}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasSnrm2:
    cuda: cublasSnrm2_v2
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      myResult: {type: type(c_ptr) value, direction: inout}
  hipblasSnrm2Batched:
    cuda: cublasSnrm2Batched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
      myResult: {type: type(c_ptr) value, direction: out}
  hipblasSnrm2StridedBatched:
    cuda: cublasSnrm2StridedBatched
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
      myResult: {type: type(c_ptr) value, direction: out}
  hipblasSrot:
    cuda: cublasSrot_v2
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_float) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_float) target, ranks: [0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      c: {type: type(c_ptr) value, direction: in}
      s: {type: type(c_ptr) value, direction: in}
  hipblasSrotBatched:
    cuda: cublasSrotBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr), direction: inout, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr), direction: inout, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      c: {type: type(c_ptr) value, direction: in}
      s: {type: type(c_ptr) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasSrotStridedBatched:
    cuda: cublasSrotStridedBatched
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_float) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      y: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_float) target, ranks: [0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      stridey: {type: integer(c_int64_t) value, direction: in}
      c: {type: type(c_ptr) value, direction: in}
      s: {type: type(c_ptr) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasSrotg:
    cuda: cublasSrotg_v2
    result: enum(hipblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      a: {type: type(c_ptr) value, direction: inout}
      b: {type: type(c_ptr) value, direction: inout}
      c: {type: type(c_ptr) value, direction: inout}
      s: {type: type(c_ptr) value, direction: inout}
  hipblasSrotgBatched:
    cuda: cublasSrotgBatched
    result: enum(hipblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      a: {type: type(c_ptr), direction: inout, space: device}
      b: {type: type(c_ptr), direction: inout, space: device}
      c: {type: type(c_ptr), direction: inout, space: device}
      s: {type: type(c_ptr), direction: inout, space: device}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasSrotgStridedBatched:
    cuda: cublasSrotgStridedBatched
    result: enum(hipblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      a: {type: type(c_ptr) value, direction: inout}
      stride_a: {type: integer(c_int64_t) value, direction: in}
      b: {type: type(c_ptr) value, direction: inout}
      stride_b: {type: integer(c_int64_t) value, direction: in}
      c: {type: type(c_ptr) value, direction: inout}
      stride_c: {type: integer(c_int64_t) value, direction: in}
      s: {type: type(c_ptr) value, direction: inout}
      stride_s: {type: integer(c_int64_t) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasSrotm:
    cuda: cublasSrotm_v2
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_float) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_float) target, ranks: [0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      param: {type: type(c_ptr) value, direction: in}
  hipblasSrotmBatched:
    cuda: cublasSrotmBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr), direction: inout, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr), direction: inout, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      param: {type: type(c_ptr), direction: in, space: device}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasSrotmStridedBatched:
    cuda: cublasSrotmStridedBatched
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_float) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      y: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_float) target, ranks: [0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      stridey: {type: integer(c_int64_t) value, direction: in}
      param: {type: type(c_ptr) value, direction: in, space: device, size: 5}
      strideParam: {type: integer(c_int64_t) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasSrotmg:
    cuda: cublasSrotmg_v2
    result: enum(hipblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      d1: {type: type(c_ptr) value, direction: inout}
      d2: {type: type(c_ptr) value, direction: inout}
      x1: {type: type(c_ptr) value, direction: inout}
      y1: {type: type(c_ptr) value, direction: in}
      param: {type: type(c_ptr) value, direction: out}
  hipblasSrotmgBatched:
    cuda: cublasSrotmgBatched
    result: enum(hipblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      d1: {type: type(c_ptr), direction: inout}
      d2: {type: type(c_ptr), direction: inout}
      x1: {type: type(c_ptr), direction: inout}
      y1: {type: type(c_ptr), direction: in}
      param: {type: type(c_ptr), direction: out}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasSrotmgStridedBatched:
    cuda: cublasSrotmgStridedBatched
    result: enum(hipblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      d1: {type: type(c_ptr) value, direction: inout}
      stride_d1: {type: integer(c_int64_t) value, direction: in}
      d2: {type: type(c_ptr) value, direction: inout}
      stride_d2: {type: integer(c_int64_t) value, direction: in}
      x1: {type: type(c_ptr) value, direction: inout}
      stride_x1: {type: integer(c_int64_t) value, direction: in}
      y1: {type: type(c_ptr) value, direction: in}
      stride_y1: {type: integer(c_int64_t) value, direction: in}
      param: {type: type(c_ptr) value, direction: out}
      strideParam: {type: integer(c_int64_t) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasSsbmv:
    cuda: cublasSsbmv_v2
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_float), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      beta: {type: real(c_float), direction: in}
      y: {type: type(c_ptr) value, direction: out, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
  hipblasSsbmvBatched:
    cuda: cublasSsbmvBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_float), direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: real(c_float) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      beta: {type: real(c_float), direction: in}
      y: {type: type(c_ptr), direction: out, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasSsbmvStridedBatched:
    cuda: cublasSsbmvStridedBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_float), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      strideA: {type: integer(c_int64_t) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in, least: n * incx}
      beta: {type: real(c_float), direction: in}
      y: {type: type(c_ptr) value, direction: out, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      stridey: {type: integer(c_int64_t) value, direction: in, least: n * incy}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasSscal:
    cuda: cublasSscal_v2
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_float), direction: in}
      x: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_float) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
  hipblasSscalBatched:
    cuda: cublasSscalBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_float), direction: in}
      x: {type: type(c_ptr), direction: inout, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasSscalStridedBatched:
    cuda: cublasSscalStridedBatched
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_float), direction: in}
      x: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_float) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasSspmv:
    cuda: cublasSspmv_v2
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_float), direction: in}
      AP: {type: type(c_ptr) value, direction: in, space: device}
      x: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      beta: {type: real(c_float), direction: in}
      y: {type: type(c_ptr) value, direction: out, space: device, as: real(c_float) target, ranks: [0, 1]}
      incy: {type: integer(c_int) value, direction: in}
  hipblasSspmvBatched:
    cuda: cublasSspmvBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_float), direction: in}
      AP: {type: type(c_ptr), direction: in, space: device}
      x: {type: type(c_ptr), direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      beta: {type: real(c_float), direction: in}
      y: {type: type(c_ptr), direction: out, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasSspmvStridedBatched:
    cuda: cublasSspmvStridedBatched
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_float), direction: in}
      AP: {type: type(c_ptr) value}
      strideAP: {type: integer(c_int64_t) value}
      x: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in, least: n * incx}
      beta: {type: real(c_float), direction: in}
      y: {type: type(c_ptr) value, direction: out, space: device, as: real(c_float) target, ranks: [0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      stridey: {type: integer(c_int64_t) value, direction: in, least: n * incy}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasSspr:
    cuda: cublasSspr_v2
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_float), direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      AP: {type: type(c_ptr) value, direction: inout, space: device}
  hipblasSspr2:
    cuda: cublasSspr2_v2
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_float), direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      AP: {type: type(c_ptr) value, direction: inout, space: device}
  hipblasSspr2Batched:
    cuda: cublasSspr2Batched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_float), direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr), direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      AP: {type: type(c_ptr), direction: inout, space: device}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasSspr2StridedBatched:
    cuda: cublasSspr2StridedBatched
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_float), direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      y: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      stridey: {type: integer(c_int64_t) value, direction: in}
      AP: {type: type(c_ptr) value, direction: inout, space: device}
      strideAP: {type: integer(c_int64_t) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasSsprBatched:
    cuda: cublasSsprBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_float), direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      AP: {type: type(c_ptr), direction: inout, space: device}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasSsprStridedBatched:
    cuda: cublasSsprStridedBatched
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_float), direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      AP: {type: type(c_ptr) value, direction: inout, space: device}
      strideAP: {type: integer(c_int64_t) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasSswap:
    cuda: cublasSswap_v2
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_float) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_float) target, ranks: [0, 1]}
      incy: {type: integer(c_int) value, direction: in}
  hipblasSswapBatched:
    cuda: cublasSswapBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr), direction: inout, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr), direction: inout, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasSswapStridedBatched:
    cuda: cublasSswapStridedBatched
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_float) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      y: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_float) target, ranks: [0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      stridey: {type: integer(c_int64_t) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasSsymm:
    cuda: cublasSsymm_v2
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(hipblas_side_left) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_float), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      B: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: m}
      beta: {type: real(c_float), direction: in}
      C: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: m}
  hipblasSsymmBatched:
    cuda: cublasSsymmBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(hipblas_side_left) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_float), direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: real(c_float) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      B: {type: type(c_ptr), direction: in, space: device, as: real(c_float) target, ranks: [3, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: m}
      beta: {type: real(c_float), direction: in}
      C: {type: type(c_ptr), direction: in, space: device, as: real(c_float) target, ranks: [3, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: m}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasSsymmStridedBatched:
    cuda: cublasSsymmStridedBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(hipblas_side_left) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_float), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      strideA: {type: integer(c_int64_t) value, direction: in}
      B: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: m}
      strideB: {type: integer(c_int64_t) value, direction: in}
      beta: {type: real(c_float), direction: in}
      C: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: m}
      strideC: {type: integer(c_int64_t) value, direction: inout}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasSsymv:
    cuda: cublasSsymv_v2
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_float), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      beta: {type: real(c_float), direction: in}
      y: {type: type(c_ptr) value, direction: out, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
  hipblasSsymvBatched:
    cuda: cublasSsymvBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_float), direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: real(c_float) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      beta: {type: real(c_float), direction: in}
      y: {type: type(c_ptr), direction: out, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasSsymvStridedBatched:
    cuda: cublasSsymvStridedBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_float), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      strideA: {type: integer(c_int64_t) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in, least: n * incx}
      beta: {type: real(c_float), direction: in}
      y: {type: type(c_ptr) value, direction: out, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      stridey: {type: integer(c_int64_t) value, direction: in, least: n * incy}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasSsyr:
    cuda: cublasSsyr_v2
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_float), direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
  hipblasSsyr2:
    cuda: cublasSsyr2_v2
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_float), direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
  hipblasSsyr2Batched:
    cuda: cublasSsyr2Batched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_float), direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr), direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: real(c_float) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasSsyr2StridedBatched:
    cuda: cublasSsyr2StridedBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_float), direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      y: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      stridey: {type: integer(c_int64_t) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      strideA: {type: integer(c_int64_t) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasSsyr2k:
    cuda: cublasSsyr2k_v2
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_float), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      B: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in}
      beta: {type: real(c_float), direction: in}
      C: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: n}
  hipblasSsyr2kBatched:
    cuda: cublasSsyr2kBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_float), direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: real(c_float) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      B: {type: type(c_ptr), direction: in, space: device, as: real(c_float) target, ranks: [3, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in}
      beta: {type: real(c_float), direction: in}
      C: {type: type(c_ptr), direction: in, space: device, as: real(c_float) target, ranks: [3, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: n}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasSsyr2kStridedBatched:
    cuda: cublasSsyr2kStridedBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_float), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      strideA: {type: integer(c_int64_t) value, direction: in}
      B: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in}
      strideB: {type: integer(c_int64_t) value, direction: in}
      beta: {type: real(c_float), direction: in}
      C: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: n}
      strideC: {type: integer(c_int64_t) value, direction: inout}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasSsyrBatched:
    cuda: cublasSsyrBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_float), direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: real(c_float) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasSsyrStridedBatched:
    cuda: cublasSsyrStridedBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_float), direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      stridey: {type: integer(c_int64_t) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasSsyrk:
    cuda: cublasSsyrk_v2
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_float), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      beta: {type: real(c_float), direction: in}
      C: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: n}
  hipblasSsyrkBatched:
    cuda: cublasSsyrkBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_float), direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: real(c_float) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      beta: {type: real(c_float), direction: in}
      C: {type: type(c_ptr), direction: in, space: device, as: real(c_float) target, ranks: [3, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: n}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasSsyrkStridedBatched:
    cuda: cublasSsyrkStridedBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_float), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      strideA: {type: integer(c_int64_t) value, direction: in}
      beta: {type: real(c_float), direction: in}
      C: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: n}
      strideC: {type: integer(c_int64_t) value, direction: inout}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasSsyrkx:
    cuda: cublasSsyrkx
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_float), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      B: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in}
      beta: {type: real(c_float), direction: in}
      C: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: n}
  hipblasSsyrkxBatched:
    cuda: cublasSsyrkxBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_float), direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: real(c_float) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      B: {type: type(c_ptr), direction: in, space: device, as: real(c_float) target, ranks: [3, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in}
      beta: {type: real(c_float), direction: in}
      C: {type: type(c_ptr), direction: in, space: device, as: real(c_float) target, ranks: [3, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: n}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasSsyrkxStridedBatched:
    cuda: cublasSsyrkxStridedBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_float), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      strideA: {type: integer(c_int64_t) value, direction: in}
      B: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in}
      strideB: {type: integer(c_int64_t) value, direction: in}
      beta: {type: real(c_float), direction: in}
      C: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: n}
      stridec: {type: integer(c_int64_t) value, direction: inout}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasStbmv:
    cuda: cublasStbmv_v2
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      diag: {type: enum(hipblas_diag_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
  hipblasStbmvBatched:
    cuda: cublasStbmvBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      diag: {type: enum(hipblas_diag_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: real(c_float) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr), direction: inout, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasStbmvStridedBatched:
    cuda: cublasStbmvStridedBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      diag: {type: enum(hipblas_diag_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      strideA: {type: integer(c_int64_t) value, direction: in}
      x: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasStbsv:
    cuda: cublasStbsv_v2
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      diag: {type: enum(hipblas_diag_non_unit) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
  hipblasStbsvBatched:
    cuda: cublasStbsvBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      diag: {type: enum(hipblas_diag_non_unit) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: real(c_float) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr), direction: inout, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasStbsvStridedBatched:
    cuda: cublasStbsvStridedBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      diag: {type: enum(hipblas_diag_non_unit) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      strideA: {type: integer(c_int64_t) value, direction: in}
      x: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasStpmv:
    cuda: cublasStpmv_v2
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      diag: {type: enum(hipblas_diag_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      AP: {type: type(c_ptr) value, direction: in, space: device}
      x: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
  hipblasStpmvBatched:
    cuda: cublasStpmvBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      diag: {type: enum(hipblas_diag_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      AP: {type: type(c_ptr), direction: in, space: device}
      x: {type: type(c_ptr), direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasStpmvStridedBatched:
    cuda: cublasStpmvStridedBatched
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      diag: {type: enum(hipblas_diag_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      AP: {type: type(c_ptr) value}
      strideAP: {type: integer(c_int64_t) value}
      x: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stride: {type: integer(c_int64_t) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasStpsv:
    cuda: cublasStpsv_v2
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      diag: {type: enum(hipblas_diag_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      AP: {type: type(c_ptr) value, direction: in, space: device}
      x: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_float) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
  hipblasStpsvBatched:
    cuda: cublasStpsvBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      diag: {type: enum(hipblas_diag_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      AP: {type: type(c_ptr), direction: in, space: device}
      x: {type: type(c_ptr), direction: inout, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasStpsvStridedBatched:
    cuda: cublasStpsvStridedBatched
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      diag: {type: enum(hipblas_diag_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      AP: {type: type(c_ptr) value, direction: in, space: device}
      strideAP: {type: integer(c_int64_t) value, direction: in}
      x: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_float) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasStrmm:
    cuda: cublasStrmm_v2
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(hipblas_side_left) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      diag: {type: enum(hipblas_diag_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_float), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      B: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: m}
  hipblasStrmmBatched:
    cuda: cublasStrmmBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(hipblas_side_left) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      diag: {type: enum(hipblas_diag_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_float), direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: real(c_float) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      B: {type: type(c_ptr), direction: inout, space: device, as: real(c_float) target, ranks: [3, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: m}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasStrmmStridedBatched:
    cuda: cublasStrmmStridedBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(hipblas_side_left) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      diag: {type: enum(hipblas_diag_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_float), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      strideA: {type: integer(c_int64_t) value, direction: in}
      B: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: m}
      strideB: {type: integer(c_int64_t) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasStrmv:
    cuda: cublasStrmv_v2
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      diag: {type: enum(hipblas_diag_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
  hipblasStrmvBatched:
    cuda: cublasStrmvBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      diag: {type: enum(hipblas_diag_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: real(c_float) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      x: {type: type(c_ptr), direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasStrmvStridedBatched:
    cuda: cublasStrmvStridedBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      diag: {type: enum(hipblas_diag_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      strideA: {type: integer(c_int64_t) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasStrsm:
    cuda: cublasStrsm_v2
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(hipblas_side_left) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      diag: {type: enum(hipblas_diag_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_float), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      B: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: m}
  hipblasStrsmBatched:
    cuda: cublasStrsmBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(hipblas_side_left) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      diag: {type: enum(hipblas_diag_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_float), direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: real(c_float) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      B: {type: type(c_ptr), direction: inout, space: device, as: real(c_float) target, ranks: [3, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: m}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasStrsmStridedBatched:
    cuda: cublasStrsmStridedBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(hipblas_side_left) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      diag: {type: enum(hipblas_diag_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_float), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      strideA: {type: integer(c_int64_t) value, direction: in}
      B: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: m}
      strideB: {type: integer(c_int64_t) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasStrsv:
    cuda: cublasStrsv_v2
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      diag: {type: enum(hipblas_diag_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
  hipblasStrsvBatched:
    cuda: cublasStrsvBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      diag: {type: enum(hipblas_diag_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: real(c_float) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasStrsvStridedBatched:
    cuda: cublasStrsvStridedBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      diag: {type: enum(hipblas_diag_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      strideA: {type: integer(c_int64_t) value, direction: in}
      x: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasStrtri:
    cuda: cublasStrtri
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      diag: {type: enum(hipblas_diag_non_unit) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      invA: {type: type(c_ptr) value, direction: out, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      ldinvA: {type: integer(c_int) value, direction: in}
  hipblasStrtriBatched:
    cuda: cublasStrtriBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      diag: {type: enum(hipblas_diag_non_unit) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: real(c_float) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      invA: {type: type(c_ptr), direction: out, space: device, as: real(c_float) target, ranks: [3, 0, 1]}
      ldinvA: {type: integer(c_int) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasStrtriStridedBatched:
    cuda: cublasStrtriStridedBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      diag: {type: enum(hipblas_diag_non_unit) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      strideA: {type: integer(c_int64_t) value, direction: in}
      invA: {type: type(c_ptr) value, direction: out, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      ldinvA: {type: integer(c_int) value, direction: in}
      stride_invA: {type: integer(c_int64_t) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasTrsmBatchedEx:
    cuda: cublasTrsmBatchedEx
    result: enum(hipblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      side: {type: enum(hipblas_side_left) value}
      uplo: {type: enum(hipblas_fill_mode_upper) value}
      transA: {type: enum(hipblas_op_n) value}
      diag: {type: enum(hipblas_diag_non_unit) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      alpha: {type: type(c_ptr) value}
      A: {type: type(c_ptr) value}
      lda: {type: integer(c_int) value}
      B: {type: type(c_ptr) value}
      ldb: {type: integer(c_int) value}
      batch_count: {type: integer(c_int) value}
      invA: {type: type(c_ptr) value}
      invA_size: {type: integer(c_int) value}
      compute_type: {type: enum(hipblas_r_16f) value}
  hipblasTrsmEx:
    cuda: cublasTrsmEx
    result: enum(hipblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      side: {type: enum(hipblas_side_left) value}
      uplo: {type: enum(hipblas_fill_mode_upper) value}
      transA: {type: enum(hipblas_op_n) value}
      diag: {type: enum(hipblas_diag_non_unit) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      alpha: {type: type(c_ptr) value}
      A: {type: type(c_ptr) value}
      lda: {type: integer(c_int) value}
      B: {type: type(c_ptr) value}
      ldb: {type: integer(c_int) value}
      invA: {type: type(c_ptr) value}
      invA_size: {type: integer(c_int) value}
      compute_type: {type: enum(hipblas_r_16f) value}
  hipblasTrsmStridedBatchedEx:
    cuda: cublasTrsmStridedBatchedEx
    result: enum(hipblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      side: {type: enum(hipblas_side_left) value}
      uplo: {type: enum(hipblas_fill_mode_upper) value}
      transA: {type: enum(hipblas_op_n) value}
      diag: {type: enum(hipblas_diag_non_unit) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      alpha: {type: type(c_ptr) value}
      A: {type: type(c_ptr) value}
      lda: {type: integer(c_int) value}
      stride_A: {type: integer(c_int64_t) value}
      B: {type: type(c_ptr) value}
      ldb: {type: integer(c_int) value}
      stride_B: {type: integer(c_int64_t) value}
      batch_count: {type: integer(c_int) value}
      invA: {type: type(c_ptr) value}
      invA_size: {type: integer(c_int) value}
      stride_invA: {type: integer(c_int64_t) value}
      compute_type: {type: enum(hipblas_r_16f) value}
  hipblasZaxpy:
    cuda: cublasZaxpy_v2
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_double_complex), direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr) value, direction: out, space: device, as: complex(c_double_complex) target, ranks: [0, 1]}
      incy: {type: integer(c_int) value, direction: inout}
  hipblasZaxpyBatched:
    cuda: cublasZaxpyBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_double_complex), direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr), direction: out, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      incy: {type: integer(c_int) value, direction: inout}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasZaxpyStridedBatched:
    cuda: cublasZaxpyStridedBatched
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_double_complex), direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      y: {type: type(c_ptr) value, direction: out, space: device, as: complex(c_double_complex) target, ranks: [0, 1]}
      incy: {type: integer(c_int) value, direction: inout}
      stridey: {type: integer(c_int64_t) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasZcopy:
    cuda: cublasZcopy_v2
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr) value, direction: out, space: device, as: complex(c_double_complex) target, ranks: [0, 1]}
      incy: {type: integer(c_int) value, direction: in}
  hipblasZcopyBatched:
    cuda: cublasZcopyBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr), direction: out, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasZcopyStridedBatched:
    cuda: cublasZcopyStridedBatched
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      y: {type: type(c_ptr) value, direction: out, space: device, as: complex(c_double_complex) target, ranks: [0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      stridey: {type: integer(c_int64_t) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasZdgmm:
    cuda: cublasZdgmm
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(hipblas_side_left) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      C: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in}
  hipblasZdgmmBatched:
    cuda: cublasZdgmmBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(hipblas_side_left) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: complex(c_double_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      C: {type: type(c_ptr), direction: inout, space: device, as: complex(c_double_complex) target, ranks: [3, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasZdgmmStridedBatched:
    cuda: cublasZdgmmStridedBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(hipblas_side_left) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      strideA: {type: integer(c_int64_t) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      C: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in}
      strideC: {type: integer(c_int64_t) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasZdotc:
    cuda: cublasZdotc_v2
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      myResult: {type: type(c_ptr) value, direction: inout}
  hipblasZdotcBatched:
    cuda: cublasZdotcBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr), direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
      myResult: {type: type(c_ptr) value, direction: inout}
  hipblasZdotcStridedBatched:
    cuda: cublasZdotcStridedBatched
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      y: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      stridey: {type: integer(c_int64_t) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
      myResult: {type: type(c_ptr) value, direction: inout}
  hipblasZdotu:
    cuda: cublasZdotu_v2
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      myResult: {type: type(c_ptr) value, direction: inout}
  hipblasZdotuBatched:
    cuda: cublasZdotuBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr), direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
      myResult: {type: type(c_ptr) value, direction: inout}
  hipblasZdotuStridedBatched:
    cuda: cublasZdotuStridedBatched
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      y: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      stridey: {type: integer(c_int64_t) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
      myResult: {type: type(c_ptr) value, direction: inout}
  hipblasZdrot:
    cuda: cublasZdrot_v2
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      c: {type: type(c_ptr) value, direction: in}
      s: {type: type(c_ptr) value, direction: in}
  hipblasZdrotBatched:
    cuda: cublasZdrotBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr), direction: inout, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr), direction: inout, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      c: {type: type(c_ptr) value, direction: in}
      s: {type: type(c_ptr) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasZdrotStridedBatched:
    cuda: cublasZdrotStridedBatched
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      y: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      stridey: {type: integer(c_int64_t) value, direction: in}
      c: {type: type(c_ptr) value, direction: in}
      s: {type: type(c_ptr) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasZdscal:
    cuda: cublasZdscal_v2
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_double), direction: in}
      x: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
  hipblasZdscalBatched:
    cuda: cublasZdscalBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_double), direction: in}
      x: {type: type(c_ptr), direction: inout, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasZdscalStridedBatched:
    cuda: cublasZdscalStridedBatched
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_double), direction: in}
      x: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasZgbmv:
    cuda: cublasZgbmv_v2
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      trans: {type: enum(hipblas_op_n) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      kl: {type: integer(c_int) value, direction: in}
      ku: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_double_complex), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      beta: {type: complex(c_double_complex), direction: in}
      y: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
  hipblasZgbmvBatched:
    cuda: cublasZgbmvBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      trans: {type: enum(hipblas_op_n) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      kl: {type: integer(c_int) value, direction: in}
      ku: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_double_complex), direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: complex(c_double_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      beta: {type: complex(c_double_complex), direction: in}
      y: {type: type(c_ptr), direction: inout, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasZgbmvStridedBatched:
    cuda: cublasZgbmvStridedBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      trans: {type: enum(hipblas_op_n) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      kl: {type: integer(c_int) value, direction: in}
      ku: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_double_complex), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      strideA: {type: integer(c_int64_t) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      beta: {type: complex(c_double_complex), direction: in}
      y: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      stridey: {type: integer(c_int64_t) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasZgeam:
    cuda: cublasZgeam
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      transa: {type: enum(hipblas_op_n) value, direction: in}
      transb: {type: enum(hipblas_op_n) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_double_complex), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      beta: {type: complex(c_double_complex), direction: in}
      B: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in}
      C: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in}
  hipblasZgeamBatched:
    cuda: cublasZgeamBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      transa: {type: enum(hipblas_op_n) value, direction: in}
      transb: {type: enum(hipblas_op_n) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_double_complex), direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: complex(c_double_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      beta: {type: complex(c_double_complex), direction: in}
      B: {type: type(c_ptr), direction: in, space: device, as: complex(c_double_complex) target, ranks: [3, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in}
      C: {type: type(c_ptr), direction: inout, space: device, as: complex(c_double_complex) target, ranks: [3, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasZgeamStridedBatched:
    cuda: cublasZgeamStridedBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      transa: {type: enum(hipblas_op_n) value, direction: in}
      transb: {type: enum(hipblas_op_n) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_double_complex), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      strideA: {type: integer(c_int64_t) value, direction: in}
      beta: {type: complex(c_double_complex), direction: in}
      B: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in}
      strideB: {type: integer(c_int64_t) value, direction: in}
      C: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in}
      strideC: {type: integer(c_int64_t) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasZgemm:
    cuda: cublasZgemm_v2
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      transa: {type: enum(hipblas_op_n) value, direction: in}
      transb: {type: enum(hipblas_op_n) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_double_complex), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      B: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in}
      beta: {type: complex(c_double_complex), direction: in}
      C: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in}
  hipblasZgemmBatched:
    cuda: cublasZgemmBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      transa: {type: enum(hipblas_op_n) value, direction: in}
      transb: {type: enum(hipblas_op_n) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_double_complex), direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: complex(c_double_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      B: {type: type(c_ptr), direction: in, space: device, as: complex(c_double_complex) target, ranks: [3, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in}
      beta: {type: complex(c_double_complex), direction: in}
      C: {type: type(c_ptr), direction: inout, space: device, as: complex(c_double_complex) target, ranks: [3, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasZgemmStridedBatched:
    cuda: cublasZgemmStridedBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      transa: {type: enum(hipblas_op_n) value, direction: in}
      transb: {type: enum(hipblas_op_n) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_double_complex), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      strideA: {type: integer(c_long_long) value, direction: in}
      B: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in}
      strideB: {type: integer(c_long_long) value, direction: in}
      beta: {type: complex(c_double_complex), direction: in}
      C: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in}
      strideC: {type: integer(c_long_long) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasZgemv:
    cuda: cublasZgemv_v2
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      trans: {type: enum(hipblas_op_n) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_double_complex), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      beta: {type: complex(c_double_complex), direction: in}
      y: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
  hipblasZgemvBatched:
    cuda: cublasZgemvBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      trans: {type: enum(hipblas_op_n) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_double_complex), direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: complex(c_double_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      beta: {type: complex(c_double_complex), direction: in}
      y: {type: type(c_ptr), direction: inout, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasZgemvStridedBatched:
    cuda: cublasZgemvStridedBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      trans: {type: enum(hipblas_op_n) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_double_complex), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      strideA: {type: integer(c_int64_t) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      beta: {type: complex(c_double_complex), direction: in}
      y: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      stridey: {type: integer(c_int64_t) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasZgeqrf:
    cuda: cublasZgeqrf
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, size: "min(m, n)"}
      myInfo: {type: type(c_ptr) value, direction: out, space: host, size: 1}
  hipblasZgeqrfBatched:
    cuda: cublasZgeqrfBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: complex(c_double_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      ipiv: {type: type(c_ptr), direction: out, space: device}
      myInfo: {type: type(c_ptr) value, direction: out, space: host, size: 1}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasZgeqrfStridedBatched:
    cuda: cublasZgeqrfStridedBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      ipiv: {type: type(c_ptr) value, direction: out, space: device}
      strideP: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      myInfo: {type: type(c_ptr) value, direction: out, space: host, size: 1}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasZgerc:
    cuda: cublasZgerc_v2
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_double_complex), direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
  hipblasZgercBatched:
    cuda: cublasZgercBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_double_complex), direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr), direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: complex(c_double_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasZgercStridedBatched:
    cuda: cublasZgercStridedBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_double_complex), direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in, least: m * incx}
      y: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      stridey: {type: integer(c_int64_t) value, direction: in, least: n * incy}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      strideA: {type: integer(c_int64_t) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasZgeru:
    cuda: cublasZgeru_v2
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_double_complex), direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
  hipblasZgeruBatched:
    cuda: cublasZgeruBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_double_complex), direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr), direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: complex(c_double_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasZgeruStridedBatched:
    cuda: cublasZgeruStridedBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_double_complex), direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in, least: m * incx}
      y: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      stridey: {type: integer(c_int64_t) value, direction: in, least: n * incy}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      strideA: {type: integer(c_int64_t) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasZgetrf:
    cuda: cublasZgetrf
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, size: n}
      myInfo: {type: type(c_ptr) value, direction: out, space: device, size: 1}
  hipblasZgetrfBatched:
    cuda: cublasZgetrfBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: complex(c_double_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      ipiv: {type: type(c_ptr) value, direction: out, space: device}
      myInfo: {type: type(c_ptr) value, direction: out, space: device, size: batchCount}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasZgetrfStridedBatched:
    cuda: cublasZgetrfStridedBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      ipiv: {type: type(c_ptr) value, direction: out, space: device}
      strideP: {type: integer(c_int64_t) value, direction: in, least: n}
      myInfo: {type: type(c_ptr) value, direction: out, space: device, size: batchCount}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasZgetriBatched:
    cuda: cublasZgetriBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: complex(c_double_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      ipiv: {type: type(c_ptr) value, direction: in, space: device}
      C: {type: type(c_ptr), direction: out, space: device, as: complex(c_double_complex) target, ranks: [3, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: n}
      myInfo: {type: type(c_ptr) value, direction: out, space: device, size: batchCount}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasZgetrs:
    cuda: cublasZgetrs
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      trans: {type: enum(hipblas_op_n) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      nrhs: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, size: lda * n, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      ipiv: {type: type(c_ptr) value, direction: in, space: device, size: n}
      B: {type: type(c_ptr) value, direction: inout, space: device, size: ldb * nrhs, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: n}
      myInfo: {type: type(c_ptr) value, direction: out, space: host, size: 1}
  hipblasZgetrsBatched:
    cuda: cublasZgetrsBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      trans: {type: enum(hipblas_op_n) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      nrhs: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: complex(c_double_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      ipiv: {type: type(c_ptr) value, direction: in, space: device}
      B: {type: type(c_ptr), direction: inout, space: device, as: complex(c_double_complex) target, ranks: [3, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: n}
      myInfo: {type: type(c_ptr) value, direction: out, space: host, size: 1}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasZgetrsStridedBatched:
    cuda: cublasZgetrsStridedBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      trans: {type: enum(hipblas_op_n) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      nrhs: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      ipiv: {type: type(c_ptr) value, direction: in, space: device}
      strideP: {type: integer(c_int64_t) value, direction: in, least: n}
      B: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: n}
      strideB: {type: integer(c_int64_t) value, direction: in, least: ldb * nrhs}
      myInfo: {type: type(c_ptr) value, direction: out, space: host, size: 1}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasZhbmv:
    cuda: cublasZhbmv_v2
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_double_complex), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      beta: {type: complex(c_double_complex), direction: in}
      y: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
  hipblasZhbmvBatched:
    cuda: cublasZhbmvBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_double_complex), direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: complex(c_double_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      beta: {type: complex(c_double_complex), direction: in}
      y: {type: type(c_ptr), direction: inout, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasZhbmvStridedBatched:
    cuda: cublasZhbmvStridedBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_double_complex), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      strideA: {type: integer(c_int64_t) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      beta: {type: complex(c_double_complex), direction: in}
      y: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      stridey: {type: integer(c_int64_t) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasZhemm:
    cuda: cublasZhemm_v2
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(hipblas_side_left) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value}
      alpha: {type: complex(c_double_complex), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      B: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in}
      beta: {type: complex(c_double_complex), direction: in}
      C: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in}
  hipblasZhemmBatched:
    cuda: cublasZhemmBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(hipblas_side_left) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value}
      alpha: {type: complex(c_double_complex), direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: complex(c_double_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      B: {type: type(c_ptr), direction: in, space: device, as: complex(c_double_complex) target, ranks: [3, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in}
      beta: {type: complex(c_double_complex), direction: in}
      C: {type: type(c_ptr), direction: in, space: device, as: complex(c_double_complex) target, ranks: [3, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasZhemmStridedBatched:
    cuda: cublasZhemmStridedBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(hipblas_side_left) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value}
      alpha: {type: complex(c_double_complex), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      strideA: {type: integer(c_int64_t) value, direction: in}
      B: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in}
      strideB: {type: integer(c_int64_t) value, direction: in}
      beta: {type: complex(c_double_complex), direction: in}
      C: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in}
      strideC: {type: integer(c_int64_t) value, direction: inout}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasZhemv:
    cuda: cublasZhemv_v2
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_double_complex), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      da: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      beta: {type: complex(c_double_complex), direction: in}
      y: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
  hipblasZhemvBatched:
    cuda: cublasZhemvBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_double_complex), direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: complex(c_double_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      beta: {type: complex(c_double_complex), direction: in}
      y: {type: type(c_ptr), direction: inout, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasZhemvStridedBatched:
    cuda: cublasZhemvStridedBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_double_complex), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      strideA: {type: integer(c_int64_t) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      beta: {type: complex(c_double_complex), direction: in}
      y: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      stridey: {type: integer(c_int64_t) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasZher:
    cuda: cublasZher_v2
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_double), direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
  hipblasZher2:
    cuda: cublasZher2_v2
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_double_complex), direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: "max(lda, 1)"}
  hipblasZher2Batched:
    cuda: cublasZher2Batched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_double_complex), direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr), direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: complex(c_double_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: "max(lda, 1)"}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasZher2StridedBatched:
    cuda: cublasZher2StridedBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_double_complex), direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      y: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      stridey: {type: integer(c_int64_t) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: "max(lda, 1)"}
      strideA: {type: integer(c_int64_t) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasZher2k:
    cuda: cublasZher2k_v2
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_double_complex), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      B: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in}
      beta: {type: real(c_double), direction: in}
      C: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: n}
  hipblasZher2kBatched:
    cuda: cublasZher2kBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_double_complex), direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: complex(c_double_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      B: {type: type(c_ptr), direction: in, space: device, as: complex(c_double_complex) target, ranks: [3, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in}
      beta: {type: real(c_double), direction: in}
      C: {type: type(c_ptr), direction: in, space: device, as: complex(c_double_complex) target, ranks: [3, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: n}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasZher2kStridedBatched:
    cuda: cublasZher2kStridedBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_double_complex), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      strideA: {type: integer(c_int64_t) value, direction: in}
      B: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in}
      strideB: {type: integer(c_int64_t) value, direction: in}
      beta: {type: real(c_double), direction: in}
      C: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: n}
      strideC: {type: integer(c_int64_t) value, direction: inout}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasZherBatched:
    cuda: cublasZherBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_double), direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: complex(c_double_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasZherStridedBatched:
    cuda: cublasZherStridedBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_double), direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      strideA: {type: integer(c_int64_t) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasZherk:
    cuda: cublasZherk_v2
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_double), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      beta: {type: real(c_double), direction: in}
      C: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: n}
  hipblasZherkBatched:
    cuda: cublasZherkBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_double), direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: complex(c_double_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      beta: {type: real(c_double), direction: in}
      C: {type: type(c_ptr), direction: in, space: device, as: complex(c_double_complex) target, ranks: [3, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: n}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasZherkStridedBatched:
    cuda: cublasZherkStridedBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_double), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      strideA: {type: integer(c_int64_t) value, direction: in}
      beta: {type: real(c_double), direction: in}
      C: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: n}
      strideC: {type: integer(c_int64_t) value, direction: inout}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasZherkx:
    cuda: cublasZherkx
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_double_complex), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      B: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in}
      beta: {type: real(c_double), direction: in}
      C: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: n}
  hipblasZherkxBatched:
    cuda: cublasZherkxBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_double_complex), direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: complex(c_double_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      B: {type: type(c_ptr), direction: in, space: device, as: complex(c_double_complex) target, ranks: [3, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in}
      beta: {type: real(c_double), direction: in}
      C: {type: type(c_ptr), direction: in, space: device, as: complex(c_double_complex) target, ranks: [3, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: n}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasZherkxStridedBatched:
    cuda: cublasZherkxStridedBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_double_complex), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      strideA: {type: integer(c_int64_t) value, direction: in}
      B: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in}
      strideB: {type: integer(c_int64_t) value, direction: in}
      beta: {type: real(c_double), direction: in}
      C: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: n}
      strideC: {type: integer(c_int64_t) value, direction: inout}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasZhpmv:
    cuda: cublasZhpmv_v2
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_double_complex), direction: in}
      AP: {type: type(c_ptr) value, direction: in, space: device}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      beta: {type: complex(c_double_complex), direction: in}
      y: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [0, 1]}
      incy: {type: integer(c_int) value, direction: in}
  hipblasZhpmvBatched:
    cuda: cublasZhpmvBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_double_complex), direction: in}
      AP: {type: type(c_ptr), direction: in, space: device}
      x: {type: type(c_ptr), direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      beta: {type: complex(c_double_complex), direction: in}
      y: {type: type(c_ptr), direction: inout, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasZhpmvStridedBatched:
    cuda: cublasZhpmvStridedBatched
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_double_complex), direction: in}
      AP: {type: type(c_ptr) value, direction: in, space: device}
      strideAP: {type: integer(c_int64_t) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      beta: {type: complex(c_double_complex), direction: in}
      y: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      stridey: {type: integer(c_int64_t) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasZhpr:
    cuda: cublasZhpr_v2
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_double), direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      AP: {type: type(c_ptr) value, direction: inout, space: device}
  hipblasZhpr2:
    cuda: cublasZhpr2_v2
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_double_complex), direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      AP: {type: type(c_ptr) value, direction: inout, space: device}
  hipblasZhpr2Batched:
    cuda: cublasZhpr2Batched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_double_complex), direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr), direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      AP: {type: type(c_ptr), direction: inout, space: device}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasZhpr2StridedBatched:
    cuda: cublasZhpr2StridedBatched
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_double_complex), direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      y: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      stridey: {type: integer(c_int64_t) value, direction: in}
      AP: {type: type(c_ptr) value, direction: inout, space: device}
      strideAP: {type: integer(c_int64_t) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasZhprBatched:
    cuda: cublasZhprBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_double), direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      AP: {type: type(c_ptr), direction: inout, space: device}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasZhprStridedBatched:
    cuda: cublasZhprStridedBatched
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_double), direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      AP: {type: type(c_ptr) value, direction: inout, space: device}
      strideAP: {type: integer(c_int64_t) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasZrot:
    cuda: cublasZrot_v2
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      c: {type: type(c_ptr) value, direction: in}
      s: {type: type(c_ptr) value, direction: in}
  hipblasZrotBatched:
    cuda: cublasZrotBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr), direction: inout, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr), direction: inout, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      c: {type: type(c_ptr) value, direction: in}
      s: {type: type(c_ptr) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasZrotStridedBatched:
    cuda: cublasZrotStridedBatched
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      y: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      stridey: {type: integer(c_int64_t) value, direction: in}
      c: {type: type(c_ptr) value, direction: in}
      s: {type: type(c_ptr) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasZrotg:
    cuda: cublasZrotg_v2
    result: enum(hipblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      a: {type: type(c_ptr) value, direction: inout}
      b: {type: type(c_ptr) value, direction: inout}
      c: {type: type(c_ptr) value, direction: inout}
      s: {type: type(c_ptr) value, direction: inout}
  hipblasZrotgBatched:
    cuda: cublasZrotgBatched
    result: enum(hipblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      a: {type: type(c_ptr), direction: inout, space: device}
      b: {type: type(c_ptr), direction: inout, space: device}
      c: {type: type(c_ptr), direction: inout, space: device}
      s: {type: type(c_ptr), direction: inout, space: device}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasZrotgStridedBatched:
    cuda: cublasZrotgStridedBatched
    result: enum(hipblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      a: {type: type(c_ptr) value, direction: inout}
      stride_a: {type: integer(c_int64_t) value, direction: in}
      b: {type: type(c_ptr) value, direction: inout}
      stride_b: {type: integer(c_int64_t) value, direction: in}
      c: {type: type(c_ptr) value, direction: inout}
      stride_c: {type: integer(c_int64_t) value, direction: in}
      s: {type: type(c_ptr) value, direction: inout}
      stride_s: {type: integer(c_int64_t) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasZscal:
    cuda: cublasZscal_v2
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_double_complex), direction: in}
      x: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
  hipblasZscalBatched:
    cuda: cublasZscalBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_double_complex), direction: in}
      x: {type: type(c_ptr), direction: inout, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasZscalStridedBatched:
    cuda: cublasZscalStridedBatched
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_double_complex), direction: in}
      x: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasZspr:
    cuda: cublasZspr
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_double_complex), direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      AP: {type: type(c_ptr) value, direction: inout, space: device}
  hipblasZsprBatched:
    cuda: cublasZsprBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_double_complex), direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      AP: {type: type(c_ptr), direction: inout, space: device}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasZsprStridedBatched:
    cuda: cublasZsprStridedBatched
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_double_complex), direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      AP: {type: type(c_ptr) value, direction: inout, space: device}
      strideAP: {type: integer(c_int64_t) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasZswap:
    cuda: cublasZswap_v2
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [0, 1]}
      incy: {type: integer(c_int) value, direction: in}
  hipblasZswapBatched:
    cuda: cublasZswapBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr), direction: inout, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr), direction: inout, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasZswapStridedBatched:
    cuda: cublasZswapStridedBatched
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      y: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      stridey: {type: integer(c_int64_t) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasZsymm:
    cuda: cublasZsymm_v2
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(hipblas_side_left) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_double_complex), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      B: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: m}
      beta: {type: complex(c_double_complex), direction: in}
      C: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: m}
  hipblasZsymmBatched:
    cuda: cublasZsymmBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(hipblas_side_left) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_double_complex), direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: complex(c_double_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      B: {type: type(c_ptr), direction: in, space: device, as: complex(c_double_complex) target, ranks: [3, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: m}
      beta: {type: complex(c_double_complex), direction: in}
      C: {type: type(c_ptr), direction: in, space: device, as: complex(c_double_complex) target, ranks: [3, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: m}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasZsymmStridedBatched:
    cuda: cublasZsymmStridedBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(hipblas_side_left) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_double_complex), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      strideA: {type: integer(c_int64_t) value, direction: in}
      B: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: m}
      strideB: {type: integer(c_int64_t) value, direction: in}
      beta: {type: complex(c_double_complex), direction: in}
      C: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: m}
      strideC: {type: integer(c_int64_t) value, direction: inout}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasZsymv:
    cuda: cublasZsymv_v2
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_double_complex), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      beta: {type: complex(c_double_complex), direction: in}
      y: {type: type(c_ptr) value, direction: out, space: device, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
  hipblasZsymvBatched:
    cuda: cublasZsymvBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_double_complex), direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: complex(c_double_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      beta: {type: complex(c_double_complex), direction: in}
      y: {type: type(c_ptr), direction: out, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasZsymvStridedBatched:
    cuda: cublasZsymvStridedBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_double_complex), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      strideA: {type: integer(c_int64_t) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in, least: n * incx}
      beta: {type: complex(c_double_complex), direction: in}
      y: {type: type(c_ptr) value, direction: out, space: device, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      stridey: {type: integer(c_int64_t) value, direction: in, least: n * incy}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasZsyr:
    cuda: cublasZsyr_v2
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_double_complex), direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
  hipblasZsyr2:
    cuda: cublasZsyr2_v2
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_double_complex), direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
  hipblasZsyr2Batched:
    cuda: cublasZsyr2Batched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_double_complex), direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr), direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: complex(c_double_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasZsyr2StridedBatched:
    cuda: cublasZsyr2StridedBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_double_complex), direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      y: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      stridey: {type: integer(c_int64_t) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      strideA: {type: integer(c_int64_t) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasZsyr2k:
    cuda: cublasZsyr2k_v2
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_double_complex), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      B: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in}
      beta: {type: complex(c_double_complex), direction: in}
      C: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: n}
  hipblasZsyr2kBatched:
    cuda: cublasZsyr2kBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_double_complex), direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: complex(c_double_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      B: {type: type(c_ptr), direction: in, space: device, as: complex(c_double_complex) target, ranks: [3, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in}
      beta: {type: complex(c_double_complex), direction: in}
      C: {type: type(c_ptr), direction: in, space: device, as: complex(c_double_complex) target, ranks: [3, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: n}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasZsyr2kStridedBatched:
    cuda: cublasZsyr2kStridedBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_double_complex), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      strideA: {type: integer(c_int64_t) value, direction: in}
      B: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in}
      strideB: {type: integer(c_int64_t) value, direction: in}
      beta: {type: complex(c_double_complex), direction: in}
      C: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: n}
      strideC: {type: integer(c_int64_t) value, direction: inout}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasZsyrBatched:
    cuda: cublasZsyrBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_double_complex), direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: complex(c_double_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasZsyrStridedBatched:
    cuda: cublasZsyrStridedBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_double_complex), direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      stridey: {type: integer(c_int64_t) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasZsyrk:
    cuda: cublasZsyrk_v2
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_double_complex), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      beta: {type: complex(c_double_complex), direction: in}
      C: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: n}
  hipblasZsyrkBatched:
    cuda: cublasZsyrkBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_double_complex), direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: complex(c_double_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      beta: {type: complex(c_double_complex), direction: in}
      C: {type: type(c_ptr), direction: in, space: device, as: complex(c_double_complex) target, ranks: [3, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: n}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasZsyrkStridedBatched:
    cuda: cublasZsyrkStridedBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_double_complex), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      strideA: {type: integer(c_int64_t) value, direction: in}
      beta: {type: complex(c_double_complex), direction: in}
      C: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: n}
      strideC: {type: integer(c_int64_t) value, direction: inout}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasZsyrkx:
    cuda: cublasZsyrkx
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_double_complex), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      B: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in}
      beta: {type: complex(c_double_complex), direction: in}
      C: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: n}
  hipblasZsyrkxBatched:
    cuda: cublasZsyrkxBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_double_complex), direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: complex(c_double_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      B: {type: type(c_ptr), direction: in, space: device, as: complex(c_double_complex) target, ranks: [3, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in}
      beta: {type: complex(c_double_complex), direction: in}
      C: {type: type(c_ptr), direction: in, space: device, as: complex(c_double_complex) target, ranks: [3, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: n}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasZsyrkxStridedBatched:
    cuda: cublasZsyrkxStridedBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_double_complex), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      strideA: {type: integer(c_int64_t) value, direction: in}
      B: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in}
      strideB: {type: integer(c_int64_t) value, direction: in}
      beta: {type: complex(c_double_complex), direction: in}
      C: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: n}
      stridec: {type: integer(c_int64_t) value, direction: inout}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasZtbmv:
    cuda: cublasZtbmv_v2
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      diag: {type: enum(hipblas_diag_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
  hipblasZtbmvBatched:
    cuda: cublasZtbmvBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      diag: {type: enum(hipblas_diag_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: complex(c_double_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr), direction: inout, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasZtbmvStridedBatched:
    cuda: cublasZtbmvStridedBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      diag: {type: enum(hipblas_diag_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      strideA: {type: integer(c_int64_t) value, direction: in}
      x: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasZtbsv:
    cuda: cublasZtbsv_v2
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      diag: {type: enum(hipblas_diag_non_unit) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
  hipblasZtbsvBatched:
    cuda: cublasZtbsvBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      diag: {type: enum(hipblas_diag_non_unit) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: complex(c_double_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr), direction: inout, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasZtbsvStridedBatched:
    cuda: cublasZtbsvStridedBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      diag: {type: enum(hipblas_diag_non_unit) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      strideA: {type: integer(c_int64_t) value, direction: in}
      x: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasZtpmv:
    cuda: cublasZtpmv_v2
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      diag: {type: enum(hipblas_diag_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      AP: {type: type(c_ptr) value, direction: in, space: device}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
  hipblasZtpmvBatched:
    cuda: cublasZtpmvBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      diag: {type: enum(hipblas_diag_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      AP: {type: type(c_ptr), direction: in, space: device}
      x: {type: type(c_ptr), direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasZtpmvStridedBatched:
    cuda: cublasZtpmvStridedBatched
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      diag: {type: enum(hipblas_diag_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      AP: {type: type(c_ptr) value}
      strideAP: {type: integer(c_int64_t) value}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stride: {type: integer(c_int64_t) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasZtpsv:
    cuda: cublasZtpsv_v2
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      diag: {type: enum(hipblas_diag_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      AP: {type: type(c_ptr) value, direction: in, space: device}
      x: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
  hipblasZtpsvBatched:
    cuda: cublasZtpsvBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      diag: {type: enum(hipblas_diag_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      AP: {type: type(c_ptr), direction: in, space: device}
      x: {type: type(c_ptr), direction: inout, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasZtpsvStridedBatched:
    cuda: cublasZtpsvStridedBatched
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      diag: {type: enum(hipblas_diag_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      AP: {type: type(c_ptr) value, direction: in, space: device}
      strideAP: {type: integer(c_int64_t) value, direction: in}
      x: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasZtrmm:
    cuda: cublasZtrmm_v2
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(hipblas_side_left) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      diag: {type: enum(hipblas_diag_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_double_complex), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      B: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: m}
  hipblasZtrmmBatched:
    cuda: cublasZtrmmBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(hipblas_side_left) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      diag: {type: enum(hipblas_diag_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_double_complex), direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: complex(c_double_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      B: {type: type(c_ptr), direction: inout, space: device, as: complex(c_double_complex) target, ranks: [3, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: m}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasZtrmmStridedBatched:
    cuda: cublasZtrmmStridedBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(hipblas_side_left) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      diag: {type: enum(hipblas_diag_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_double_complex), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      strideA: {type: integer(c_int64_t) value, direction: in}
      B: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: m}
      strideB: {type: integer(c_int64_t) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasZtrmv:
    cuda: cublasZtrmv_v2
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      diag: {type: enum(hipblas_diag_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
  hipblasZtrmvBatched:
    cuda: cublasZtrmvBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      diag: {type: enum(hipblas_diag_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: complex(c_double_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      x: {type: type(c_ptr), direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasZtrmvStridedBatched:
    cuda: cublasZtrmvStridedBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      diag: {type: enum(hipblas_diag_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      strideA: {type: integer(c_int64_t) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasZtrsm:
    cuda: cublasZtrsm_v2
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(hipblas_side_left) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      diag: {type: enum(hipblas_diag_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_double_complex), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      B: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: m}
  hipblasZtrsmBatched:
    cuda: cublasZtrsmBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(hipblas_side_left) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      diag: {type: enum(hipblas_diag_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_double_complex), direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: complex(c_double_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      B: {type: type(c_ptr), direction: inout, space: device, as: complex(c_double_complex) target, ranks: [3, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: m}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasZtrsmStridedBatched:
    cuda: cublasZtrsmStridedBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(hipblas_side_left) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      diag: {type: enum(hipblas_diag_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_double_complex), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      strideA: {type: integer(c_int64_t) value, direction: in}
      B: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: m}
      strideB: {type: integer(c_int64_t) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasZtrsv:
    cuda: cublasZtrsv_v2
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      diag: {type: enum(hipblas_diag_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
  hipblasZtrsvBatched:
    cuda: cublasZtrsvBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      diag: {type: enum(hipblas_diag_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: complex(c_double_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasZtrsvStridedBatched:
    cuda: cublasZtrsvStridedBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      transA: {type: enum(hipblas_op_n) value, direction: in}
      diag: {type: enum(hipblas_diag_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      strideA: {type: integer(c_int64_t) value, direction: in}
      x: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasZtrtri:
    cuda: cublasZtrtri
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      diag: {type: enum(hipblas_diag_non_unit) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      invA: {type: type(c_ptr) value, direction: out, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldinvA: {type: integer(c_int) value, direction: in}
  hipblasZtrtriBatched:
    cuda: cublasZtrtriBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      diag: {type: enum(hipblas_diag_non_unit) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: complex(c_double_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      invA: {type: type(c_ptr), direction: out, space: device, as: complex(c_double_complex) target, ranks: [3, 0, 1]}
      ldinvA: {type: integer(c_int) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
  hipblasZtrtriStridedBatched:
    cuda: cublasZtrtriStridedBatched
    result: enum(hipblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(hipblas_fill_mode_upper) value, direction: in}
      diag: {type: enum(hipblas_diag_non_unit) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      strideA: {type: integer(c_int64_t) value, direction: in}
      invA: {type: type(c_ptr) value, direction: out, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldinvA: {type: integer(c_int) value, direction: in}
      stride_invA: {type: integer(c_int64_t) value, direction: in}
      batchCount: {type: integer(c_int) value, direction: in}
enums:
  - members:
      HIPBLAS_ATOMICS_NOT_ALLOWED: {value: 0}
      HIPBLAS_ATOMICS_ALLOWED: {value: 1}
  - members:
      HIPBLAS_DIAG_NON_UNIT: {value: 131, cuda: 0}
      HIPBLAS_DIAG_UNIT: {value: 132, cuda: 1}
  - members:
      HIPBLAS_FILL_MODE_UPPER: {value: 121, cuda: 1}
      HIPBLAS_FILL_MODE_LOWER: {value: 122, cuda: 0}
      HIPBLAS_FILL_MODE_FULL: {value: 123, cuda: 2}
  - members:
      HIPBLAS_GEMM_DEFAULT: {value: 160, cuda: -1}
  - members:
      HIPBLAS_OP_N: {value: 111, cuda: 0}
      HIPBLAS_OP_T: {value: 112, cuda: 1}
      HIPBLAS_OP_C: {value: 113, cuda: 2}
  - members:
      HIPBLAS_POINTER_MODE_HOST: {value: 0}
      HIPBLAS_POINTER_MODE_DEVICE: {value: 1}
  - members:
      HIPBLAS_R_16F: {value: 150}
      HIPBLAS_R_32F: {value: 151}
      HIPBLAS_R_64F: {value: 152}
      HIPBLAS_C_16F: {value: 153}
      HIPBLAS_C_32F: {value: 154}
      HIPBLAS_C_64F: {value: 155}
      HIPBLAS_R_8I: {value: 160}
      HIPBLAS_R_8U: {value: 161}
      HIPBLAS_R_32I: {value: 162}
      HIPBLAS_R_32U: {value: 163}
      HIPBLAS_C_8I: {value: 164}
      HIPBLAS_C_8U: {value: 165}
      HIPBLAS_C_32I: {value: 166}
      HIPBLAS_C_32U: {value: 167}
      HIPBLAS_R_16B: {value: 168}
      HIPBLAS_C_16B: {value: 169}
  - members:
      HIPBLAS_SIDE_LEFT: {value: 141, cuda: 0}
      HIPBLAS_SIDE_RIGHT: {value: 142, cuda: 1}
      HIPBLAS_SIDE_BOTH: {value: 143}
  - members:
      HIPBLAS_STATUS_SUCCESS: {value: 0}
      HIPBLAS_STATUS_NOT_INITIALIZED: {value: 1}
      HIPBLAS_STATUS_ALLOC_FAILED: {value: 2}
      HIPBLAS_STATUS_INVALID_VALUE: {value: 3}
      HIPBLAS_STATUS_MAPPING_ERROR: {value: 4}
      HIPBLAS_STATUS_EXECUTION_FAILED: {value: 5}
      HIPBLAS_STATUS_INTERNAL_ERROR: {value: 6}
      HIPBLAS_STATUS_NOT_SUPPORTED: {value: 7}
      HIPBLAS_STATUS_ARCH_MISMATCH: {value: 8}
      HIPBLAS_STATUS_HANDLE_IS_NULLPTR: {value: 9}
      HIPBLAS_STATUS_INVALID_ENUM: {value: 10}
      HIPBLAS_STATUS_UNKNOWN: {value: 11}
...
