# Written by `hipbind-gen parse`. Do not edit: corrections belong in overrides/.
format: 1
library: rocblas
release: "6.2.2"
routines:
  rocblas_axpy_batched_ex:
    result: enum(rocblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: type(c_ptr) value, direction: in}
      alpha_type: {type: enum(rocblas_datatype_f16_r) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device}
      x_type: {type: enum(rocblas_datatype_f16_r) value, direction: in}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr) value, direction: inout, space: device}
      y_type: {type: enum(rocblas_datatype_f16_r) value, direction: in}
      incy: {type: integer(c_int) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
      execution_type: {type: enum(rocblas_datatype_f16_r) value, direction: in}
  rocblas_axpy_ex:
    result: enum(rocblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: type(c_ptr) value, direction: in}
      alpha_type: {type: enum(rocblas_datatype_f16_r) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device}
      x_type: {type: enum(rocblas_datatype_f16_r) value, direction: in}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr) value, direction: inout, space: device}
      y_type: {type: enum(rocblas_datatype_f16_r) value, direction: in}
      incy: {type: integer(c_int) value, direction: in}
      execution_type: {type: enum(rocblas_datatype_f16_r) value, direction: in}
  rocblas_axpy_strided_batched_ex:
    result: enum(rocblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: type(c_ptr) value, direction: in}
      alpha_type: {type: enum(rocblas_datatype_f16_r) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device}
      x_type: {type: enum(rocblas_datatype_f16_r) value, direction: in}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in, least: n * incx}
      y: {type: type(c_ptr) value, direction: inout, space: device}
      y_type: {type: enum(rocblas_datatype_f16_r) value, direction: in}
      incy: {type: integer(c_int) value, direction: in}
      stridey: {type: integer(c_int64_t) value, direction: in, least: n * incy}
      batch_count: {type: integer(c_int) value, direction: in}
      execution_type: {type: enum(rocblas_datatype_f16_r) value, direction: in}
  rocblas_bfdot:
    result: enum(rocblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr) value, direction: in, space: device}
      incy: {type: integer(c_int) value, direction: in}
      myResult: {type: type(c_ptr) value, direction: inout}
  rocblas_bfdot_batched:
    result: enum(rocblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr), direction: in, space: device}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr), direction: in, space: device}
      incy: {type: integer(c_int) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
      myResult: {type: type(c_ptr) value, direction: inout}
  rocblas_bfdot_strided_batched:
    result: enum(rocblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      y: {type: type(c_ptr) value, direction: in, space: device}
      incy: {type: integer(c_int) value, direction: in}
      stridey: {type: integer(c_int64_t) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
      myResult: {type: type(c_ptr) value, direction: inout}
  rocblas_caxpy:
    result: enum(rocblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_float_complex), direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr) value, direction: out, space: device, as: complex(c_float_complex) target, ranks: [0, 1]}
      incy: {type: integer(c_int) value, direction: inout}
  rocblas_caxpy_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_float_complex), direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr), direction: out, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      incy: {type: integer(c_int) value, direction: inout}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_caxpy_strided_batched:
    result: enum(rocblas_status_success)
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
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_ccopy:
    result: enum(rocblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr) value, direction: out, space: device, as: complex(c_float_complex) target, ranks: [0, 1]}
      incy: {type: integer(c_int) value, direction: in}
  rocblas_ccopy_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr), direction: out, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_ccopy_strided_batched:
    result: enum(rocblas_status_success)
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
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_cdgmm:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(rocblas_side_left) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      C: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in}
  rocblas_cdgmm_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(rocblas_side_left) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: complex(c_float_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      C: {type: type(c_ptr), direction: inout, space: device, as: complex(c_float_complex) target, ranks: [3, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_cdgmm_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(rocblas_side_left) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      stride_a: {type: integer(c_int64_t) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stride_x: {type: integer(c_int64_t) value, direction: in}
      C: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in}
      stride_c: {type: integer(c_int64_t) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_cdotc:
    result: enum(rocblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      myResult: {type: type(c_ptr) value, direction: inout}
  rocblas_cdotc_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr), direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
      myResult: {type: type(c_ptr) value, direction: inout}
  rocblas_cdotc_strided_batched:
    result: enum(rocblas_status_success)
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
      batch_count: {type: integer(c_int) value, direction: in}
      myResult: {type: type(c_ptr) value, direction: inout}
  rocblas_cdotu:
    result: enum(rocblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      myResult: {type: type(c_ptr) value, direction: inout}
  rocblas_cdotu_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr), direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
      myResult: {type: type(c_ptr) value, direction: inout}
  rocblas_cdotu_strided_batched:
    result: enum(rocblas_status_success)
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
      batch_count: {type: integer(c_int) value, direction: in}
      myResult: {type: type(c_ptr) value, direction: inout}
  rocblas_cgbmv:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      trans: {type: enum(rocblas_operation_none) value, direction: in}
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
  rocblas_cgbmv_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      trans: {type: enum(rocblas_operation_none) value, direction: in}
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
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_cgbmv_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      trans: {type: enum(rocblas_operation_none) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      kl: {type: integer(c_int) value, direction: in}
      ku: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_float_complex), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      stride_A: {type: integer(c_int64_t) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stride_x: {type: integer(c_int64_t) value, direction: in}
      beta: {type: complex(c_float_complex), direction: in}
      y: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      stride_y: {type: integer(c_int64_t) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_cgeam:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      transA: {type: enum(rocblas_operation_none) value, direction: in}
      transB: {type: enum(rocblas_operation_none) value, direction: in}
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
  rocblas_cgeam_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      transA: {type: enum(rocblas_operation_none) value, direction: in}
      transB: {type: enum(rocblas_operation_none) value, direction: in}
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
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_cgeam_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      transA: {type: enum(rocblas_operation_none) value, direction: in}
      transB: {type: enum(rocblas_operation_none) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_float_complex), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      stride_a: {type: integer(c_int64_t) value, direction: in}
      beta: {type: complex(c_float_complex), direction: in}
      B: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in}
      stride_b: {type: integer(c_int64_t) value, direction: in}
      C: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in}
      stride_c: {type: integer(c_int64_t) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_cgemm:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      transA: {type: enum(rocblas_operation_none) value, direction: in}
      transB: {type: enum(rocblas_operation_none) value, direction: in}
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
  rocblas_cgemm_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      transA: {type: enum(rocblas_operation_none) value, direction: in}
      transB: {type: enum(rocblas_operation_none) value, direction: in}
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
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_cgemm_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      transa: {type: enum(rocblas_operation_none) value, direction: in}
      transb: {type: enum(rocblas_operation_none) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_float_complex), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      stride_a: {type: integer(c_int64_t) value, direction: in}
      B: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in}
      stride_b: {type: integer(c_int64_t) value, direction: in}
      beta: {type: complex(c_float_complex), direction: in}
      C: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in}
      stride_c: {type: integer(c_int64_t) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_cgemv:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      trans: {type: enum(rocblas_operation_none) value, direction: in}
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
  rocblas_cgemv_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      trans: {type: enum(rocblas_operation_none) value, direction: in}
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
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_cgemv_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      transA: {type: enum(rocblas_operation_none) value, direction: in}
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
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_cgerc:
    result: enum(rocblas_status_success)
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
  rocblas_cgerc_batched:
    result: enum(rocblas_status_success)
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
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_cgerc_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_float_complex), direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      y: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      stridey: {type: integer(c_int64_t) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      strideA: {type: integer(c_int64_t) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_cgeru:
    result: enum(rocblas_status_success)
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
  rocblas_cgeru_batched:
    result: enum(rocblas_status_success)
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
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_cgeru_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_float_complex), direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      y: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      stridey: {type: integer(c_int64_t) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      strideA: {type: integer(c_int64_t) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_chbmv:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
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
  rocblas_chbmv_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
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
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_chbmv_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_float_complex), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      stride_A: {type: integer(c_int64_t) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stride_x: {type: integer(c_int64_t) value, direction: in}
      beta: {type: complex(c_float_complex), direction: in}
      y: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      stride_y: {type: integer(c_int64_t) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_chemm:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      side: {type: enum(rocblas_side_left) value}
      uplo: {type: enum(rocblas_fill_upper) value}
      n: {type: integer(c_int) value}
      k: {type: integer(c_int) value}
      alpha: {type: complex(c_float_complex)}
      A: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      B: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value}
      beta: {type: complex(c_float_complex)}
      C: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value}
  rocblas_chemm_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(rocblas_side_left) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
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
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_chemm_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(rocblas_side_left) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_float_complex), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      stride_A: {type: integer(c_int64_t) value, direction: in}
      B: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in}
      stride_B: {type: integer(c_int64_t) value, direction: in}
      beta: {type: complex(c_float_complex), direction: in}
      C: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: m}
      stride_C: {type: integer(c_int64_t) value, direction: inout}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_chemv:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_float_complex), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      beta: {type: complex(c_float_complex), direction: in}
      y: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
  rocblas_chemv_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_float_complex), direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: complex(c_float_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      beta: {type: complex(c_float_complex), direction: in}
      y: {type: type(c_ptr), direction: inout, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_chemv_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_float_complex), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      stride_A: {type: integer(c_int64_t) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stride_x: {type: integer(c_int64_t) value, direction: in}
      beta: {type: complex(c_float_complex), direction: in}
      y: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      stride_y: {type: integer(c_int64_t) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_cher:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_float), direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
  rocblas_cher2:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_float_complex), direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: "max(lda, 1)"}
  rocblas_cher2_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_float_complex), direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr), direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: complex(c_float_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: "max(lda, 1)"}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_cher2_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_float_complex), direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stride_x: {type: integer(c_int64_t) value, direction: in}
      y: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      stride_y: {type: integer(c_int64_t) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: "max(lda, 1)"}
      stride_A: {type: integer(c_int64_t) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_cher2k:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      trans: {type: enum(rocblas_operation_none) value, direction: in}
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
  rocblas_cher2k_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      trans: {type: enum(rocblas_operation_none) value, direction: in}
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
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_cher2k_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      trans: {type: enum(rocblas_operation_none) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_float_complex), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      stride_A: {type: integer(c_int64_t) value, direction: in}
      B: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in}
      stride_B: {type: integer(c_int64_t) value, direction: in}
      beta: {type: real(c_float), direction: in}
      C: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: n}
      stride_C: {type: integer(c_int64_t) value, direction: inout}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_cher_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_float), direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: complex(c_float_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_cher_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_float), direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stride_x: {type: integer(c_int64_t) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      stride_A: {type: integer(c_int64_t) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_cherk:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      transA: {type: enum(rocblas_operation_none) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_float), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      beta: {type: real(c_float), direction: in}
      C: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: n}
  rocblas_cherk_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      transA: {type: enum(rocblas_operation_none) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_float), direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: complex(c_float_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      beta: {type: real(c_float), direction: in}
      C: {type: type(c_ptr), direction: in, space: device, as: complex(c_float_complex) target, ranks: [3, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: n}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_cherk_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      transA: {type: enum(rocblas_operation_none) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_float), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      stride_A: {type: integer(c_int64_t) value, direction: in}
      beta: {type: real(c_float), direction: in}
      C: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: n}
      stride_C: {type: integer(c_int64_t) value, direction: inout}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_cherkx:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      trans: {type: enum(rocblas_operation_none) value, direction: in}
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
  rocblas_cherkx_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      trans: {type: enum(rocblas_operation_none) value, direction: in}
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
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_cherkx_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      trans: {type: enum(rocblas_operation_none) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_float_complex), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      stride_A: {type: integer(c_int64_t) value, direction: in}
      B: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in}
      stride_B: {type: integer(c_int64_t) value, direction: in}
      beta: {type: real(c_float), direction: in}
      C: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: n}
      stride_C: {type: integer(c_int64_t) value, direction: inout}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_chpmv:
    result: enum(rocblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_float_complex), direction: in}
      AP: {type: type(c_ptr) value, direction: in, space: device}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      beta: {type: complex(c_float_complex), direction: in}
      y: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [0, 1]}
      incy: {type: integer(c_int) value, direction: in}
  rocblas_chpmv_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_float_complex), direction: in}
      AP: {type: type(c_ptr), direction: in, space: device}
      x: {type: type(c_ptr), direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      beta: {type: complex(c_float_complex), direction: in}
      y: {type: type(c_ptr), direction: inout, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_chpmv_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_float_complex), direction: in}
      AP: {type: type(c_ptr) value, direction: in, space: device}
      stride_A: {type: integer(c_int64_t) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stride_x: {type: integer(c_int64_t) value, direction: in}
      beta: {type: complex(c_float_complex), direction: in}
      y: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      stride_y: {type: integer(c_int64_t) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_chpr:
    result: enum(rocblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_float), direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      AP: {type: type(c_ptr) value, direction: inout, space: device}
  rocblas_chpr2:
    result: enum(rocblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_float_complex), direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      AP: {type: type(c_ptr) value, direction: inout, space: device}
  rocblas_chpr2_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_float_complex), direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr), direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      AP: {type: type(c_ptr), direction: inout, space: device}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_chpr2_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_float_complex), direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stride_x: {type: integer(c_int64_t) value, direction: in}
      y: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      stride_y: {type: integer(c_int64_t) value, direction: in}
      AP: {type: type(c_ptr) value, direction: inout, space: device}
      stride_A: {type: integer(c_int64_t) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_chpr_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_float), direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      AP: {type: type(c_ptr), direction: inout, space: device}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_chpr_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_float), direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stride_x: {type: integer(c_int64_t) value, direction: in}
      AP: {type: type(c_ptr) value, direction: inout, space: device}
      stride_A: {type: integer(c_int64_t) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_create_handle:
    result: enum(rocblas_status_success)
    arguments:
      handle: {type: type(c_ptr)}
  rocblas_crot:
    result: enum(rocblas_status_success)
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
  rocblas_crot_batched:
    result: enum(rocblas_status_success)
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
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_crot_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stride_x: {type: integer(c_int64_t) value, direction: in}
      y: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      stride_y: {type: integer(c_int64_t) value, direction: in}
      c: {type: type(c_ptr) value, direction: in}
      s: {type: type(c_ptr) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_crotg:
    result: enum(rocblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      a: {type: type(c_ptr) value, direction: inout}
      b: {type: type(c_ptr) value, direction: inout}
      c: {type: type(c_ptr) value, direction: inout}
      s: {type: type(c_ptr) value, direction: inout}
  rocblas_crotg_batched:
    result: enum(rocblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      a: {type: type(c_ptr), direction: inout, space: device}
      b: {type: type(c_ptr), direction: inout, space: device}
      c: {type: type(c_ptr), direction: inout, space: device}
      s: {type: type(c_ptr), direction: inout, space: device}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_crotg_strided_batched:
    result: enum(rocblas_status_success)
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
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_cscal:
    result: enum(rocblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_float_complex), direction: in}
      x: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
  rocblas_cscal_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_float_complex), direction: in}
      x: {type: type(c_ptr), direction: inout, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_cscal_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_float_complex), direction: in}
      x: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stride_x: {type: integer(c_int64_t) value, direction: in, least: n * incx}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_cspr:
    result: enum(rocblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_float_complex), direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      AP: {type: type(c_ptr) value, direction: inout, space: device}
  rocblas_cspr_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_float_complex), direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      AP: {type: type(c_ptr), direction: inout, space: device}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_cspr_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_float_complex), direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stride_x: {type: integer(c_int64_t) value, direction: in}
      AP: {type: type(c_ptr) value, direction: inout, space: device}
      stride_A: {type: integer(c_int64_t) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_csrot:
    result: enum(rocblas_status_success)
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
  rocblas_csrot_batched:
    result: enum(rocblas_status_success)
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
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_csrot_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stride_x: {type: integer(c_int64_t) value, direction: in}
      y: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      stride_y: {type: integer(c_int64_t) value, direction: in}
      c: {type: type(c_ptr) value, direction: in}
      s: {type: type(c_ptr) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_csscal:
    result: enum(rocblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_float), direction: in}
      x: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
  rocblas_csscal_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_float), direction: in}
      x: {type: type(c_ptr), direction: inout, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_csscal_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_float), direction: in}
      x: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stride_x: {type: integer(c_int64_t) value, direction: in, least: n * incx}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_cswap:
    result: enum(rocblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [0, 1]}
      incy: {type: integer(c_int) value, direction: in}
  rocblas_cswap_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr), direction: inout, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr), direction: inout, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_cswap_strided_batched:
    result: enum(rocblas_status_success)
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
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_csymm:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(rocblas_side_left) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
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
  rocblas_csymm_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(rocblas_side_left) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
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
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_csymm_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(rocblas_side_left) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_float_complex), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      stride_A: {type: integer(c_int64_t) value, direction: in}
      B: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: m}
      stride_B: {type: integer(c_int64_t) value, direction: in}
      beta: {type: complex(c_float_complex), direction: in}
      C: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: m}
      stride_C: {type: integer(c_int64_t) value, direction: inout}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_csymv:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_float_complex), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      beta: {type: complex(c_float_complex), direction: in}
      y: {type: type(c_ptr) value, direction: out, space: device, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
  rocblas_csymv_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_float_complex), direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: complex(c_float_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      beta: {type: complex(c_float_complex), direction: in}
      y: {type: type(c_ptr), direction: out, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_csymv_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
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
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_csyr:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_float_complex), direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
  rocblas_csyr2:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_float_complex), direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
  rocblas_csyr2_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_float_complex), direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr), direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: complex(c_float_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_csyr2_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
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
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_csyr2k:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      trans: {type: enum(rocblas_operation_none) value, direction: in}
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
  rocblas_csyr2k_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      trans: {type: enum(rocblas_operation_none) value, direction: in}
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
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_csyr2k_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      trans: {type: enum(rocblas_operation_none) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_float_complex), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      stride_A: {type: integer(c_int64_t) value, direction: in}
      B: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in}
      stride_B: {type: integer(c_int64_t) value, direction: in}
      beta: {type: complex(c_float_complex), direction: in}
      C: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: n}
      stride_C: {type: integer(c_int64_t) value, direction: inout}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_csyr_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_float_complex), direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: complex(c_float_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_csyr_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_float_complex), direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      strideA: {type: integer(c_int64_t) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_csyrk:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      transA: {type: enum(rocblas_operation_none) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_float_complex), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      beta: {type: complex(c_float_complex), direction: in}
      C: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: n}
  rocblas_csyrk_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      transA: {type: enum(rocblas_operation_none) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_float_complex), direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: complex(c_float_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      beta: {type: complex(c_float_complex), direction: in}
      C: {type: type(c_ptr), direction: in, space: device, as: complex(c_float_complex) target, ranks: [3, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: n}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_csyrk_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      transA: {type: enum(rocblas_operation_none) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_float_complex), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      stride_A: {type: integer(c_int64_t) value, direction: in}
      beta: {type: complex(c_float_complex), direction: in}
      C: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: n}
      stride_C: {type: integer(c_int64_t) value, direction: inout}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_csyrkx:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      trans: {type: enum(rocblas_operation_none) value, direction: in}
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
  rocblas_csyrkx_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      trans: {type: enum(rocblas_operation_none) value, direction: in}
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
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_csyrkx_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      trans: {type: enum(rocblas_operation_none) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_float_complex), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      stride_A: {type: integer(c_int64_t) value, direction: in}
      B: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in}
      stride_B: {type: integer(c_int64_t) value, direction: in}
      beta: {type: complex(c_float_complex), direction: in}
      C: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: n}
      stride_C: {type: integer(c_int64_t) value, direction: inout}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_ctbmv:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      trans: {type: enum(rocblas_operation_none) value, direction: in}
      diag: {type: enum(rocblas_diagonal_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
  rocblas_ctbmv_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      trans: {type: enum(rocblas_operation_none) value, direction: in}
      diag: {type: enum(rocblas_diagonal_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: complex(c_float_complex) target, ranks: [3, 0, 1]}
      da: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr), direction: inout, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_ctbmv_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      trans: {type: enum(rocblas_operation_none) value, direction: in}
      diag: {type: enum(rocblas_diagonal_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      stride_A: {type: integer(c_int64_t) value, direction: in}
      x: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stride_x: {type: integer(c_int64_t) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_ctbsv:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      transA: {type: enum(rocblas_operation_none) value, direction: in}
      diag: {type: enum(rocblas_diagonal_non_unit) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
  rocblas_ctbsv_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      transA: {type: enum(rocblas_operation_none) value, direction: in}
      diag: {type: enum(rocblas_diagonal_non_unit) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: complex(c_float_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr), direction: inout, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_ctbsv_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      transA: {type: enum(rocblas_operation_none) value, direction: in}
      diag: {type: enum(rocblas_diagonal_non_unit) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      stride_A: {type: integer(c_int64_t) value, direction: in}
      x: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stride_x: {type: integer(c_int64_t) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_ctpmv:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      transA: {type: enum(rocblas_operation_none) value, direction: in}
      diag: {type: enum(rocblas_diagonal_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
  rocblas_ctpmv_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      transA: {type: enum(rocblas_operation_none) value, direction: in}
      diag: {type: enum(rocblas_diagonal_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      stridea: {type: integer(c_int64_t) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_ctpsv:
    result: enum(rocblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      transA: {type: enum(rocblas_operation_none) value, direction: in}
      diag: {type: enum(rocblas_diagonal_non_unit) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      AP: {type: type(c_ptr) value, direction: in, space: device}
      x: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
  rocblas_ctpsv_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      transA: {type: enum(rocblas_operation_none) value, direction: in}
      diag: {type: enum(rocblas_diagonal_non_unit) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      AP: {type: type(c_ptr), direction: in, space: device}
      x: {type: type(c_ptr), direction: inout, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_ctpsv_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      transA: {type: enum(rocblas_operation_none) value, direction: in}
      diag: {type: enum(rocblas_diagonal_non_unit) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      AP: {type: type(c_ptr) value, direction: in, space: device}
      stride_A: {type: integer(c_int64_t) value, direction: in}
      x: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stride_x: {type: integer(c_int64_t) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_ctrmm:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(rocblas_side_left) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      transA: {type: enum(rocblas_operation_none) value, direction: in}
      diag: {type: enum(rocblas_diagonal_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_float_complex), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      B: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: m}
  rocblas_ctrmm_batched:
    result: enum(rocblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(rocblas_side_left) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      transa: {type: enum(rocblas_operation_none) value, direction: in}
      diag: {type: enum(rocblas_diagonal_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_float_complex), direction: in}
      a: {type: type(c_ptr), direction: in, space: device}
      lda: {type: integer(c_int) value, direction: in}
      c: {type: type(c_ptr)}
      ldc: {type: integer(c_int) value}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_ctrmm_outofplace:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(rocblas_side_left) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      transA: {type: enum(rocblas_operation_none) value, direction: in}
      diag: {type: enum(rocblas_diagonal_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_float_complex), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      B: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: m}
      C: {type: type(c_ptr) value, direction: out, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: m}
  rocblas_ctrmm_outofplace_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(rocblas_side_left) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      transa: {type: enum(rocblas_operation_none) value, direction: in}
      diag: {type: enum(rocblas_diagonal_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_float_complex), direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: complex(c_float_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      B: {type: type(c_ptr), direction: in, space: device, as: complex(c_float_complex) target, ranks: [3, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: m}
      C: {type: type(c_ptr), direction: out, space: device, as: complex(c_float_complex) target, ranks: [3, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: m}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_ctrmm_outofplace_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(rocblas_side_left) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      transa: {type: enum(rocblas_operation_none) value, direction: in}
      diag: {type: enum(rocblas_diagonal_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_float_complex), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      stride_a: {type: integer(c_int64_t) value, direction: in}
      B: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: m}
      stride_b: {type: integer(c_int64_t) value, direction: in}
      C: {type: type(c_ptr) value, direction: out, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: m}
      stride_c: {type: integer(c_int64_t) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_ctrmm_strided_batched:
    result: enum(rocblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(rocblas_side_left) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      transa: {type: enum(rocblas_operation_none) value, direction: in}
      diag: {type: enum(rocblas_diagonal_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_float_complex), direction: in}
      a: {type: type(c_ptr) value, direction: in, space: device}
      lda: {type: integer(c_int) value, direction: in}
      stride_a: {type: integer(c_int64_t) value, direction: in}
      c: {type: type(c_ptr) value}
      ldc: {type: integer(c_int) value}
      stride_c: {type: integer(c_int64_t) value}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_ctrmv:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      transA: {type: enum(rocblas_operation_none) value, direction: in}
      diag: {type: enum(rocblas_diagonal_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
  rocblas_ctrmv_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      transA: {type: enum(rocblas_operation_none) value, direction: in}
      diag: {type: enum(rocblas_diagonal_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      stridea: {type: integer(c_int64_t) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_ctrsm:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(rocblas_side_left) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      transA: {type: enum(rocblas_operation_none) value, direction: in}
      diag: {type: enum(rocblas_diagonal_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_float_complex), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      B: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: m}
  rocblas_ctrsm_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(rocblas_side_left) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      transA: {type: enum(rocblas_operation_none) value, direction: in}
      diag: {type: enum(rocblas_diagonal_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_float_complex), direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: complex(c_float_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      B: {type: type(c_ptr), direction: inout, space: device, as: complex(c_float_complex) target, ranks: [3, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: m}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_ctrsm_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(rocblas_side_left) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      transA: {type: enum(rocblas_operation_none) value, direction: in}
      diag: {type: enum(rocblas_diagonal_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_float_complex), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      stride_a: {type: integer(c_int64_t) value, direction: in}
      B: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: m}
      stride_b: {type: integer(c_int64_t) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_ctrsv:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      transA: {type: enum(rocblas_operation_none) value, direction: in}
      diag: {type: enum(rocblas_diagonal_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
  rocblas_ctrsv_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      transA: {type: enum(rocblas_operation_none) value, direction: in}
      diag: {type: enum(rocblas_diagonal_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: complex(c_float_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_ctrsv_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      transA: {type: enum(rocblas_operation_none) value, direction: in}
      diag: {type: enum(rocblas_diagonal_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      stride_A: {type: integer(c_int64_t) value, direction: in}
      x: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stride_x: {type: integer(c_int64_t) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_ctrtri:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      diag: {type: enum(rocblas_diagonal_non_unit) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      invA: {type: type(c_ptr) value, direction: out, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldinvA: {type: integer(c_int) value, direction: in}
  rocblas_ctrtri_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      diag: {type: enum(rocblas_diagonal_non_unit) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: complex(c_float_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      invA: {type: type(c_ptr), direction: out, space: device, as: complex(c_float_complex) target, ranks: [3, 0, 1]}
      ldinvA: {type: integer(c_int) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_ctrtri_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      diag: {type: enum(rocblas_diagonal_non_unit) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      stride_a: {type: integer(c_int64_t) value, direction: in}
      invA: {type: type(c_ptr) value, direction: out, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldinvA: {type: integer(c_int) value, direction: in}
      stride_invA: {type: integer(c_int64_t) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_dasum:
    result: enum(rocblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      incx: {type: integer(c_int) value}
      myResult: {type: type(c_ptr) value}
  rocblas_dasum_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
      results: {type: type(c_ptr) value, direction: out}
  rocblas_dasum_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
      results: {type: type(c_ptr) value, direction: out}
  rocblas_daxpy:
    result: enum(rocblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_double), direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr) value, direction: out, space: device, as: real(c_double) target, ranks: [0, 1]}
      incy: {type: integer(c_int) value, direction: inout}
  rocblas_daxpy_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_double), direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr), direction: out, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      incy: {type: integer(c_int) value, direction: inout}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_daxpy_strided_batched:
    result: enum(rocblas_status_success)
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
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_dcopy:
    result: enum(rocblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr) value, direction: out, space: device, as: real(c_double) target, ranks: [0, 1]}
      incy: {type: integer(c_int) value, direction: in}
  rocblas_dcopy_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr), direction: out, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_dcopy_strided_batched:
    result: enum(rocblas_status_success)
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
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_ddgmm:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(rocblas_side_left) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      C: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in}
  rocblas_ddgmm_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(rocblas_side_left) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: real(c_double) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      C: {type: type(c_ptr), direction: inout, space: device, as: real(c_double) target, ranks: [3, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_ddgmm_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(rocblas_side_left) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      stride_a: {type: integer(c_int64_t) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stride_x: {type: integer(c_int64_t) value, direction: in}
      C: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in}
      stride_c: {type: integer(c_int64_t) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_ddot:
    result: enum(rocblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      myResult: {type: type(c_ptr) value, direction: inout}
  rocblas_ddot_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr), direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
      myResult: {type: type(c_ptr) value, direction: inout}
  rocblas_ddot_strided_batched:
    result: enum(rocblas_status_success)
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
      batch_count: {type: integer(c_int) value, direction: in}
      myResult: {type: type(c_ptr) value, direction: inout}
  rocblas_destroy_handle:
    result: enum(rocblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
  rocblas_device_malloc_free:
    result: enum(rocblas_status_success)
    arguments:
      ptr: {type: type(c_ptr) value}
  rocblas_device_malloc_get:
    result: enum(rocblas_status_success)
    arguments:
      ptr: {type: type(c_ptr) value}
      index: {type: integer(c_size_t) value}
      res: {type: type(c_ptr)}
  rocblas_device_malloc_ptr:
    result: enum(rocblas_status_success)
    arguments:
      ptr: {type: type(c_ptr) value}
      res: {type: type(c_ptr)}
  rocblas_dgbmv:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      trans: {type: enum(rocblas_operation_none) value, direction: in}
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
  rocblas_dgbmv_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      trans: {type: enum(rocblas_operation_none) value, direction: in}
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
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_dgbmv_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      trans: {type: enum(rocblas_operation_none) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      kl: {type: integer(c_int) value, direction: in}
      ku: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_double), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      stride_A: {type: integer(c_int64_t) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stride_x: {type: integer(c_int64_t) value, direction: in}
      beta: {type: real(c_double), direction: in}
      y: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      stride_y: {type: integer(c_int64_t) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_dgeam:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      transA: {type: enum(rocblas_operation_none) value, direction: in}
      transB: {type: enum(rocblas_operation_none) value, direction: in}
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
  rocblas_dgeam_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      transA: {type: enum(rocblas_operation_none) value, direction: in}
      transB: {type: enum(rocblas_operation_none) value, direction: in}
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
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_dgeam_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      transA: {type: enum(rocblas_operation_none) value, direction: in}
      transB: {type: enum(rocblas_operation_none) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_double), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      stride_a: {type: integer(c_int64_t) value, direction: in}
      beta: {type: real(c_double), direction: in}
      B: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in}
      stride_b: {type: integer(c_int64_t) value, direction: in}
      C: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in}
      stride_c: {type: integer(c_int64_t) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_dgemm:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      transA: {type: enum(rocblas_operation_none) value, direction: in}
      transB: {type: enum(rocblas_operation_none) value, direction: in}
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
  rocblas_dgemm_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      transA: {type: enum(rocblas_operation_none) value, direction: in}
      transB: {type: enum(rocblas_operation_none) value, direction: in}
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
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_dgemm_kernel_name:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      transA: {type: enum(rocblas_operation_none) value}
      transB: {type: enum(rocblas_operation_none) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      k: {type: integer(c_int) value}
      alpha: {type: real(c_double)}
      A: {type: type(c_ptr) value, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      stride_a: {type: integer(c_int64_t) value}
      B: {type: type(c_ptr) value, as: real(c_double) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value}
      stride_b: {type: integer(c_int64_t) value}
      beta: {type: real(c_double)}
      C: {type: type(c_ptr) value, as: real(c_double) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value}
      stride_c: {type: integer(c_int64_t) value}
      batch_count: {type: integer(c_int) value}
  rocblas_dgemm_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      transA: {type: enum(rocblas_operation_none) value, direction: in}
      transB: {type: enum(rocblas_operation_none) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_double), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      stride_a: {type: integer(c_int64_t) value, direction: in}
      B: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in}
      stride_b: {type: integer(c_int64_t) value, direction: in}
      beta: {type: real(c_double), direction: in}
      C: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in}
      stride_c: {type: integer(c_int64_t) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_dgemv:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      trans: {type: enum(rocblas_operation_none) value, direction: in}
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
  rocblas_dgemv_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      trans: {type: enum(rocblas_operation_none) value, direction: in}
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
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_dgemv_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      transA: {type: enum(rocblas_operation_none) value, direction: in}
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
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_dger:
    result: enum(rocblas_status_success)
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
  rocblas_dger_batched:
    result: enum(rocblas_status_success)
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
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_dger_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_double), direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      y: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      stridey: {type: integer(c_int64_t) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      strideA: {type: integer(c_int64_t) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_dnrm2:
    result: enum(rocblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      incx: {type: integer(c_int) value}
      myResult: {type: type(c_ptr) value}
  rocblas_dnrm2_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
      results: {type: type(c_ptr) value, direction: out}
  rocblas_dnrm2_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
      results: {type: type(c_ptr) value, direction: out}
  rocblas_dot_batched_ex:
    result: enum(rocblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device}
      x_type: {type: enum(rocblas_datatype_f16_r) value, direction: in}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr) value, direction: in, space: device}
      y_type: {type: enum(rocblas_datatype_f16_r) value, direction: in}
      incy: {type: integer(c_int) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
      myResult: {type: type(c_ptr) value, direction: inout}
      result_type: {type: enum(rocblas_datatype_f16_r) value, direction: in}
      execution_type: {type: enum(rocblas_datatype_f16_r) value, direction: in}
  rocblas_dot_ex:
    result: enum(rocblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device}
      x_type: {type: enum(rocblas_datatype_f16_r) value, direction: in}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr) value, direction: in, space: device}
      y_type: {type: enum(rocblas_datatype_f16_r) value, direction: in}
      incy: {type: integer(c_int) value, direction: in}
      myResult: {type: type(c_ptr) value, direction: inout}
      result_type: {type: enum(rocblas_datatype_f16_r) value, direction: in}
      execution_type: {type: enum(rocblas_datatype_f16_r) value, direction: in}
  rocblas_dot_strided_batched_ex:
    result: enum(rocblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device}
      x_type: {type: enum(rocblas_datatype_f16_r) value, direction: in}
      incx: {type: integer(c_int) value, direction: in}
      stride_x: {type: integer(c_int64_t) value, direction: in}
      y: {type: type(c_ptr) value, direction: in, space: device}
      y_type: {type: enum(rocblas_datatype_f16_r) value, direction: in}
      incy: {type: integer(c_int) value, direction: in}
      stride_y: {type: integer(c_int64_t) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
      myResult: {type: type(c_ptr) value, direction: inout}
      result_type: {type: enum(rocblas_datatype_f16_r) value, direction: in}
      execution_type: {type: enum(rocblas_datatype_f16_r) value, direction: in}
  rocblas_dotc_batched_ex:
    result: enum(rocblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      n: {type: integer(c_int) value}
      x: {type: type(c_ptr) value}
      x_type: {type: enum(rocblas_datatype_f16_r) value}
      incx: {type: integer(c_int) value}
      y: {type: type(c_ptr) value}
      y_type: {type: enum(rocblas_datatype_f16_r) value}
      incy: {type: integer(c_int) value}
      batch_count: {type: integer(c_int) value}
      myResult: {type: type(c_ptr) value}
      result_type: {type: enum(rocblas_datatype_f16_r) value}
      execution_type: {type: enum(rocblas_datatype_f16_r) value}
  rocblas_dotc_ex:
    result: enum(rocblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      n: {type: integer(c_int) value}
      x: {type: type(c_ptr) value}
      x_type: {type: enum(rocblas_datatype_f16_r) value}
      incx: {type: integer(c_int) value}
      y: {type: type(c_ptr) value}
      y_type: {type: enum(rocblas_datatype_f16_r) value}
      incy: {type: integer(c_int) value}
      myResult: {type: type(c_ptr) value}
      result_type: {type: enum(rocblas_datatype_f16_r) value}
      execution_type: {type: enum(rocblas_datatype_f16_r) value}
  rocblas_dotc_strided_batched_ex:
    result: enum(rocblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      n: {type: integer(c_int) value}
      x: {type: type(c_ptr) value}
      x_type: {type: enum(rocblas_datatype_f16_r) value}
      incx: {type: integer(c_int) value}
      stride_x: {type: integer(c_int64_t) value}
      y: {type: type(c_ptr) value}
      y_type: {type: enum(rocblas_datatype_f16_r) value}
      incy: {type: integer(c_int) value}
      stride_y: {type: integer(c_int64_t) value}
      batch_count: {type: integer(c_int) value}
      myResult: {type: type(c_ptr) value}
      result_type: {type: enum(rocblas_datatype_f16_r) value}
      execution_type: {type: enum(rocblas_datatype_f16_r) value}
  rocblas_drot:
    result: enum(rocblas_status_success)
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
  rocblas_drot_batched:
    result: enum(rocblas_status_success)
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
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_drot_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_double) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stride_x: {type: integer(c_int64_t) value, direction: in}
      y: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_double) target, ranks: [0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      stride_y: {type: integer(c_int64_t) value, direction: in}
      c: {type: type(c_ptr) value, direction: in}
      s: {type: type(c_ptr) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_drotg:
    result: enum(rocblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      a: {type: type(c_ptr) value, direction: inout}
      b: {type: type(c_ptr) value, direction: inout}
      c: {type: type(c_ptr) value, direction: inout}
      s: {type: type(c_ptr) value, direction: inout}
  rocblas_drotg_batched:
    result: enum(rocblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      a: {type: type(c_ptr), direction: inout, space: device}
      b: {type: type(c_ptr), direction: inout, space: device}
      c: {type: type(c_ptr), direction: inout, space: device}
      s: {type: type(c_ptr), direction: inout, space: device}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_drotg_strided_batched:
    result: enum(rocblas_status_success)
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
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_drotm:
    result: enum(rocblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_double) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_double) target, ranks: [0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      param: {type: type(c_ptr) value, direction: in}
  rocblas_drotm_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr), direction: inout, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr), direction: inout, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      param: {type: type(c_ptr), direction: in, space: device}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_drotm_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_double) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stride_x: {type: integer(c_int64_t) value, direction: in}
      y: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_double) target, ranks: [0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      stride_y: {type: integer(c_int64_t) value, direction: in}
      param: {type: type(c_ptr) value, direction: in, space: device, size: 5}
      stride_param: {type: integer(c_int64_t) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_drotmg:
    result: enum(rocblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      d1: {type: type(c_ptr) value, direction: inout}
      d2: {type: type(c_ptr) value, direction: inout}
      x1: {type: type(c_ptr) value, direction: inout}
      y1: {type: type(c_ptr) value, direction: in}
      param: {type: type(c_ptr) value, direction: out}
  rocblas_drotmg_batched:
    result: enum(rocblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      d1: {type: type(c_ptr), direction: inout}
      d2: {type: type(c_ptr), direction: inout}
      x1: {type: type(c_ptr), direction: inout}
      y1: {type: type(c_ptr), direction: in}
      param: {type: type(c_ptr), direction: out}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_drotmg_strided_batched:
    result: enum(rocblas_status_success)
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
      stride_param: {type: integer(c_int64_t) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_dsbmv:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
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
  rocblas_dsbmv_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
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
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_dsbmv_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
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
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_dscal:
    result: enum(rocblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      incx: {type: integer(c_int) value}
  rocblas_dscal_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_double), direction: in}
      x: {type: type(c_ptr), direction: inout, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_dscal_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_double), direction: in}
      x: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_double) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stride_x: {type: integer(c_int64_t) value, direction: in, least: n * incx}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_dspmv:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_double), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      x: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      beta: {type: real(c_double), direction: in}
      y: {type: type(c_ptr) value, direction: out, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
  rocblas_dspmv_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_double), direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: real(c_double) target, ranks: [3, 0, 1]}
      x: {type: type(c_ptr), direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      beta: {type: real(c_double), direction: in}
      y: {type: type(c_ptr), direction: out, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_dspmv_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_double), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      strideA: {type: integer(c_int64_t) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in, least: n * incx}
      beta: {type: real(c_double), direction: in}
      y: {type: type(c_ptr) value, direction: out, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      stridey: {type: integer(c_int64_t) value, direction: in, least: n * incy}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_dspr:
    result: enum(rocblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_double), direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      AP: {type: type(c_ptr) value, direction: inout, space: device}
  rocblas_dspr2:
    result: enum(rocblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_double), direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      AP: {type: type(c_ptr) value, direction: inout, space: device}
  rocblas_dspr2_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_double), direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr), direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      AP: {type: type(c_ptr), direction: inout, space: device}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_dspr2_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_double), direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stride_x: {type: integer(c_int64_t) value, direction: in}
      y: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      stride_y: {type: integer(c_int64_t) value, direction: in}
      AP: {type: type(c_ptr) value, direction: inout, space: device}
      stride_A: {type: integer(c_int64_t) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_dspr_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_double), direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      AP: {type: type(c_ptr), direction: inout, space: device}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_dspr_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_double), direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stride_x: {type: integer(c_int64_t) value, direction: in}
      AP: {type: type(c_ptr) value, direction: inout, space: device}
      stride_A: {type: integer(c_int64_t) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_dswap:
    result: enum(rocblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      incy: {type: integer(c_int) value}
  rocblas_dswap_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr), direction: inout, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr), direction: inout, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_dswap_strided_batched:
    result: enum(rocblas_status_success)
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
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_dsymm:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(rocblas_side_left) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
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
  rocblas_dsymm_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(rocblas_side_left) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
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
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_dsymm_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(rocblas_side_left) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_double), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      stride_A: {type: integer(c_int64_t) value, direction: in}
      B: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: m}
      stride_B: {type: integer(c_int64_t) value, direction: in}
      beta: {type: real(c_double), direction: in}
      C: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: m}
      stride_C: {type: integer(c_int64_t) value, direction: inout}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_dsymv:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_double), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      beta: {type: real(c_double), direction: in}
      y: {type: type(c_ptr) value, direction: out, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
  rocblas_dsymv_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_double), direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: real(c_double) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      beta: {type: real(c_double), direction: in}
      y: {type: type(c_ptr), direction: out, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_dsymv_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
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
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_dsyr:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_double), direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
  rocblas_dsyr2:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_double), direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
  rocblas_dsyr2_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_double), direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr), direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: real(c_double) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_dsyr2_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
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
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_dsyr2k:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      trans: {type: enum(rocblas_operation_none) value, direction: in}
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
  rocblas_dsyr2k_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      trans: {type: enum(rocblas_operation_none) value, direction: in}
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
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_dsyr2k_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      trans: {type: enum(rocblas_operation_none) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_double), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      stride_A: {type: integer(c_int64_t) value, direction: in}
      B: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in}
      stride_B: {type: integer(c_int64_t) value, direction: in}
      beta: {type: real(c_double), direction: in}
      C: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: n}
      stride_C: {type: integer(c_int64_t) value, direction: inout}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_dsyr_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_double), direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: real(c_double) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_dsyr_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_double), direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      strideA: {type: integer(c_int64_t) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_dsyrk:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      transA: {type: enum(rocblas_operation_none) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_double), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      beta: {type: real(c_double), direction: in}
      C: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: n}
  rocblas_dsyrk_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      transA: {type: enum(rocblas_operation_none) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_double), direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: real(c_double) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      beta: {type: real(c_double), direction: in}
      C: {type: type(c_ptr), direction: in, space: device, as: real(c_double) target, ranks: [3, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: n}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_dsyrk_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      transA: {type: enum(rocblas_operation_none) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_double), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      stride_A: {type: integer(c_int64_t) value, direction: in}
      beta: {type: real(c_double), direction: in}
      C: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: n}
      stride_C: {type: integer(c_int64_t) value, direction: inout}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_dsyrkx:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      trans: {type: enum(rocblas_operation_none) value, direction: in}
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
  rocblas_dsyrkx_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      trans: {type: enum(rocblas_operation_none) value, direction: in}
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
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_dsyrkx_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      trans: {type: enum(rocblas_operation_none) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_double), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      stride_A: {type: integer(c_int64_t) value, direction: in}
      B: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in}
      stride_B: {type: integer(c_int64_t) value, direction: in}
      beta: {type: real(c_double), direction: in}
      C: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: n}
      stride_C: {type: integer(c_int64_t) value, direction: inout}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_dtbmv:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      trans: {type: enum(rocblas_operation_none) value, direction: in}
      diag: {type: enum(rocblas_diagonal_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
  rocblas_dtbmv_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      trans: {type: enum(rocblas_operation_none) value, direction: in}
      diag: {type: enum(rocblas_diagonal_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: real(c_double) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr), direction: inout, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_dtbmv_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      trans: {type: enum(rocblas_operation_none) value, direction: in}
      diag: {type: enum(rocblas_diagonal_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      stride_A: {type: integer(c_int64_t) value, direction: in}
      x: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stride_x: {type: integer(c_int64_t) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_dtbsv:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      transA: {type: enum(rocblas_operation_none) value, direction: in}
      diag: {type: enum(rocblas_diagonal_non_unit) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
  rocblas_dtbsv_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      transA: {type: enum(rocblas_operation_none) value, direction: in}
      diag: {type: enum(rocblas_diagonal_non_unit) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: real(c_double) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr), direction: inout, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_dtbsv_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      transA: {type: enum(rocblas_operation_none) value, direction: in}
      diag: {type: enum(rocblas_diagonal_non_unit) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      stride_A: {type: integer(c_int64_t) value, direction: in}
      x: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stride_x: {type: integer(c_int64_t) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_dtpmv:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      transA: {type: enum(rocblas_operation_none) value, direction: in}
      diag: {type: enum(rocblas_diagonal_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      x: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
  rocblas_dtpmv_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      transA: {type: enum(rocblas_operation_none) value, direction: in}
      diag: {type: enum(rocblas_diagonal_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      stridea: {type: integer(c_int64_t) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_dtpsv:
    result: enum(rocblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      transA: {type: enum(rocblas_operation_none) value, direction: in}
      diag: {type: enum(rocblas_diagonal_non_unit) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      AP: {type: type(c_ptr) value, direction: in, space: device}
      x: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_double) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
  rocblas_dtpsv_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      transA: {type: enum(rocblas_operation_none) value, direction: in}
      diag: {type: enum(rocblas_diagonal_non_unit) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      AP: {type: type(c_ptr), direction: in, space: device}
      x: {type: type(c_ptr), direction: inout, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_dtpsv_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      transA: {type: enum(rocblas_operation_none) value, direction: in}
      diag: {type: enum(rocblas_diagonal_non_unit) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      AP: {type: type(c_ptr) value, direction: in, space: device}
      stride_A: {type: integer(c_int64_t) value, direction: in}
      x: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_double) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stride_x: {type: integer(c_int64_t) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_dtrmm:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(rocblas_side_left) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      transA: {type: enum(rocblas_operation_none) value, direction: in}
      diag: {type: enum(rocblas_diagonal_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_double), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      B: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: m}
  rocblas_dtrmm_batched:
    result: enum(rocblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(rocblas_side_left) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      transa: {type: enum(rocblas_operation_none) value, direction: in}
      diag: {type: enum(rocblas_diagonal_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_double), direction: in}
      a: {type: type(c_ptr), direction: in, space: device}
      lda: {type: integer(c_int) value, direction: in}
      c: {type: type(c_ptr)}
      ldc: {type: integer(c_int) value}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_dtrmm_outofplace:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(rocblas_side_left) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      transA: {type: enum(rocblas_operation_none) value, direction: in}
      diag: {type: enum(rocblas_diagonal_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_double), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      B: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: m}
      C: {type: type(c_ptr) value, direction: out, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: m}
  rocblas_dtrmm_outofplace_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(rocblas_side_left) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      transa: {type: enum(rocblas_operation_none) value, direction: in}
      diag: {type: enum(rocblas_diagonal_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_double), direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: real(c_double) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      B: {type: type(c_ptr), direction: in, space: device, as: real(c_double) target, ranks: [3, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: m}
      C: {type: type(c_ptr), direction: out, space: device, as: real(c_double) target, ranks: [3, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: m}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_dtrmm_outofplace_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(rocblas_side_left) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      transa: {type: enum(rocblas_operation_none) value, direction: in}
      diag: {type: enum(rocblas_diagonal_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_double), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      stride_a: {type: integer(c_int64_t) value, direction: in}
      B: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: m}
      stride_b: {type: integer(c_int64_t) value, direction: in}
      C: {type: type(c_ptr) value, direction: out, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: m}
      stride_c: {type: integer(c_int64_t) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_dtrmm_strided_batched:
    result: enum(rocblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(rocblas_side_left) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      transa: {type: enum(rocblas_operation_none) value, direction: in}
      diag: {type: enum(rocblas_diagonal_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_double), direction: in}
      a: {type: type(c_ptr) value, direction: in, space: device}
      lda: {type: integer(c_int) value, direction: in}
      stride_a: {type: integer(c_int64_t) value, direction: in}
      c: {type: type(c_ptr) value}
      ldc: {type: integer(c_int) value}
      stride_c: {type: integer(c_int64_t) value}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_dtrmv:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      transA: {type: enum(rocblas_operation_none) value, direction: in}
      diag: {type: enum(rocblas_diagonal_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
  rocblas_dtrmv_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      transA: {type: enum(rocblas_operation_none) value, direction: in}
      diag: {type: enum(rocblas_diagonal_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      stridea: {type: integer(c_int64_t) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_dtrsm:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(rocblas_side_left) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      transA: {type: enum(rocblas_operation_none) value, direction: in}
      diag: {type: enum(rocblas_diagonal_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_double), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      B: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: m}
  rocblas_dtrsm_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(rocblas_side_left) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      transA: {type: enum(rocblas_operation_none) value, direction: in}
      diag: {type: enum(rocblas_diagonal_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_double), direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: real(c_double) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      B: {type: type(c_ptr), direction: inout, space: device, as: real(c_double) target, ranks: [3, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: m}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_dtrsm_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(rocblas_side_left) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      transA: {type: enum(rocblas_operation_none) value, direction: in}
      diag: {type: enum(rocblas_diagonal_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_double), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      stride_a: {type: integer(c_int64_t) value, direction: in}
      B: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: m}
      stride_b: {type: integer(c_int64_t) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_dtrsv:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      transA: {type: enum(rocblas_operation_none) value, direction: in}
      diag: {type: enum(rocblas_diagonal_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
  rocblas_dtrsv_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      transA: {type: enum(rocblas_operation_none) value, direction: in}
      diag: {type: enum(rocblas_diagonal_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: real(c_double) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_dtrsv_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      transA: {type: enum(rocblas_operation_none) value, direction: in}
      diag: {type: enum(rocblas_diagonal_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      stride_A: {type: integer(c_int64_t) value, direction: in}
      x: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stride_x: {type: integer(c_int64_t) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_dtrtri:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      diag: {type: enum(rocblas_diagonal_non_unit) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      invA: {type: type(c_ptr) value, direction: out, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      ldinvA: {type: integer(c_int) value, direction: in}
  rocblas_dtrtri_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      diag: {type: enum(rocblas_diagonal_non_unit) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: real(c_double) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      invA: {type: type(c_ptr), direction: out, space: device, as: real(c_double) target, ranks: [3, 0, 1]}
      ldinvA: {type: integer(c_int) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_dtrtri_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      diag: {type: enum(rocblas_diagonal_non_unit) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      stride_a: {type: integer(c_int64_t) value, direction: in}
      invA: {type: type(c_ptr) value, direction: out, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      ldinvA: {type: integer(c_int) value, direction: in}
      stride_invA: {type: integer(c_int64_t) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_dzasum:
    result: enum(rocblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      myResult: {type: type(c_ptr) value, direction: inout}
  rocblas_dzasum_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
      results: {type: type(c_ptr) value, direction: out}
  rocblas_dzasum_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
      results: {type: type(c_ptr) value, direction: out}
  rocblas_dznrm2:
    result: enum(rocblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      myResult: {type: type(c_ptr) value, direction: inout}
  rocblas_dznrm2_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
      results: {type: type(c_ptr) value, direction: out}
  rocblas_dznrm2_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
      results: {type: type(c_ptr) value, direction: out}
  rocblas_gemm_batched_ex:
    result: enum(rocblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      transA: {type: enum(rocblas_operation_none) value, direction: in}
      transB: {type: enum(rocblas_operation_none) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      alpha: {type: type(c_ptr) value, direction: in}
      a: {type: type(c_ptr) value, direction: in, space: device}
      a_type: {type: enum(rocblas_datatype_f16_r) value, direction: in}
      lda: {type: integer(c_int) value, direction: in}
      b: {type: type(c_ptr) value, direction: in, space: device}
      b_type: {type: enum(rocblas_datatype_f16_r) value, direction: in}
      ldb: {type: integer(c_int) value, direction: in}
      beta: {type: type(c_ptr) value, direction: in}
      c: {type: type(c_ptr) value, direction: in, space: device}
      c_type: {type: enum(rocblas_datatype_f16_r) value, direction: in}
      ldc: {type: integer(c_int) value, direction: in}
      d: {type: type(c_ptr) value, direction: out, space: device}
      d_type: {type: enum(rocblas_datatype_f16_r) value, direction: in}
      ldd: {type: integer(c_int) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
      compute_type: {type: enum(rocblas_datatype_f16_r) value, direction: in}
      algo: {type: enum(rocblas_gemm_algo_standard) value, direction: in}
      solution_index: {type: integer(c_int32_t) value, direction: in}
      flags: {type: integer(c_int) value, direction: in}
  rocblas_gemm_ex:
    result: enum(rocblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      transA: {type: enum(rocblas_operation_none) value, direction: in}
      transB: {type: enum(rocblas_operation_none) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      alpha: {type: type(c_ptr) value, direction: in}
      a: {type: type(c_ptr) value, direction: in, space: device}
      a_type: {type: enum(rocblas_datatype_f16_r) value, direction: in}
      lda: {type: integer(c_int) value, direction: in}
      b: {type: type(c_ptr) value, direction: in, space: device}
      b_type: {type: enum(rocblas_datatype_f16_r) value, direction: in}
      ldb: {type: integer(c_int) value, direction: in}
      beta: {type: type(c_ptr) value, direction: in}
      c: {type: type(c_ptr) value, direction: in, space: device}
      c_type: {type: enum(rocblas_datatype_f16_r) value, direction: in}
      ldc: {type: integer(c_int) value, direction: in}
      d: {type: type(c_ptr) value, direction: out, space: device}
      d_type: {type: enum(rocblas_datatype_f16_r) value, direction: in}
      ldd: {type: integer(c_int) value, direction: in}
      compute_type: {type: enum(rocblas_datatype_f16_r) value, direction: in}
      algo: {type: enum(rocblas_gemm_algo_standard) value, direction: in}
      solution_index: {type: integer(c_int32_t) value, direction: in}
      flags: {type: integer(c_int) value, direction: in}
  rocblas_gemm_ext2:
    result: enum(rocblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      alpha: {type: type(c_ptr) value, direction: in}
      a: {type: type(c_ptr) value, direction: in, space: device}
      a_type: {type: enum(rocblas_datatype_f16_r) value, direction: in}
      row_stride_a: {type: integer(c_int64_t) value, direction: in}
      col_stride_a: {type: integer(c_int64_t) value, direction: in}
      b: {type: type(c_ptr) value, direction: in, space: device}
      b_type: {type: enum(rocblas_datatype_f16_r) value, direction: in}
      row_stride_b: {type: integer(c_int64_t) value, direction: in}
      col_stride_b: {type: integer(c_int64_t) value}
      beta: {type: type(c_ptr) value, direction: in}
      c: {type: type(c_ptr) value, direction: in, space: device}
      c_type: {type: enum(rocblas_datatype_f16_r) value, direction: in}
      row_stride_c: {type: integer(c_int64_t) value, direction: in}
      col_stride_c: {type: integer(c_int64_t) value, direction: in}
      d: {type: type(c_ptr) value, direction: out, space: device}
      d_type: {type: enum(rocblas_datatype_f16_r) value, direction: in}
      row_stride_d: {type: integer(c_int64_t) value, direction: in}
      col_stride_d: {type: integer(c_int64_t) value, direction: in}
      compute_type: {type: enum(rocblas_datatype_f16_r) value, direction: in}
      algo: {type: enum(rocblas_gemm_algo_standard) value, direction: in}
      solution_index: {type: integer(c_int32_t) value, direction: in}
      flags: {type: integer(c_int) value, direction: in}
  rocblas_gemm_strided_batched_ex:
    result: enum(rocblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      transA: {type: enum(rocblas_operation_none) value, direction: in}
      transB: {type: enum(rocblas_operation_none) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      alpha: {type: type(c_ptr) value, direction: in}
      a: {type: type(c_ptr) value, direction: in, space: device}
      a_type: {type: enum(rocblas_datatype_f16_r) value, direction: in}
      lda: {type: integer(c_int) value, direction: in}
      stride_a: {type: integer(c_int64_t) value, direction: in}
      b: {type: type(c_ptr) value, direction: in, space: device}
      b_type: {type: enum(rocblas_datatype_f16_r) value, direction: in}
      ldb: {type: integer(c_int) value, direction: in}
      stride_b: {type: integer(c_int64_t) value, direction: in}
      beta: {type: type(c_ptr) value, direction: in}
      c: {type: type(c_ptr) value, direction: in, space: device}
      c_type: {type: enum(rocblas_datatype_f16_r) value, direction: in}
      ldc: {type: integer(c_int) value, direction: in}
      stride_c: {type: integer(c_int64_t) value, direction: in}
      d: {type: type(c_ptr) value, direction: out, space: device}
      d_type: {type: enum(rocblas_datatype_f16_r) value, direction: in}
      ldd: {type: integer(c_int) value, direction: in}
      stride_d: {type: integer(c_int64_t) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
      compute_type: {type: enum(rocblas_datatype_f16_r) value, direction: in}
      algo: {type: enum(rocblas_gemm_algo_standard) value, direction: in}
      solution_index: {type: integer(c_int32_t) value, direction: in}
      flags: {type: integer(c_int) value, direction: in}
  rocblas_get_atomics_mode:
    result: enum(rocblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      atomics_mode: {type: type(c_ptr) value}
  rocblas_get_device_memory_size:
    result: enum(rocblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      mySize: {type: integer(c_size_t), direction: out}
  rocblas_get_matrix:
    result: enum(rocblas_status_success)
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
  rocblas_get_matrix_async:
    result: enum(rocblas_status_success)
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
  rocblas_get_performance_metric:
    result: enum(rocblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      metric: {type: type(c_ptr) value, direction: out}
  rocblas_get_pointer_mode:
    result: enum(rocblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      pointer_mode: {type: type(c_ptr) value}
  rocblas_get_stream:
    result: enum(rocblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      stream: {type: type(c_ptr)}
  rocblas_get_vector:
    result: enum(rocblas_status_success)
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
  rocblas_get_vector_async:
    result: enum(rocblas_status_success)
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
  rocblas_get_version_string:
    result: enum(rocblas_status_success)
    arguments:
      buf: {type: type(c_ptr) value, direction: inout}
      len: {type: integer(c_size_t) value, direction: in}
  rocblas_get_version_string_size:
    result: enum(rocblas_status_success)
    arguments:
      len: {type: type(c_ptr) value, direction: out}
  rocblas_haxpy:
    result: enum(rocblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: type(c_ptr), direction: in}
      x: {type: type(c_ptr), direction: in, space: device}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr), direction: out, space: device}
      incy: {type: integer(c_int) value, direction: inout}
  rocblas_haxpy_batched:
    result: enum(rocblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: type(c_ptr), direction: in}
      x: {type: type(c_ptr), direction: in, space: device}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr), direction: out, space: device}
      incy: {type: integer(c_int) value, direction: inout}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_haxpy_strided_batched:
    result: enum(rocblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: type(c_ptr), direction: in}
      x: {type: type(c_ptr), direction: in, space: device}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      y: {type: type(c_ptr), direction: out, space: device}
      incy: {type: integer(c_int) value, direction: inout}
      stridey: {type: integer(c_int64_t) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_hdot:
    result: enum(rocblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr), direction: in, space: device}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr), direction: in, space: device}
      incy: {type: integer(c_int) value, direction: in}
      myResult: {type: type(c_ptr), direction: inout}
  rocblas_hdot_batched:
    result: enum(rocblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr), direction: in, space: device}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr), direction: in, space: device}
      incy: {type: integer(c_int) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
      myResult: {type: type(c_ptr), direction: inout}
  rocblas_hdot_strided_batched:
    result: enum(rocblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr), direction: in, space: device}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      y: {type: type(c_ptr), direction: in, space: device}
      incy: {type: integer(c_int) value, direction: in}
      stridey: {type: integer(c_int64_t) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
      myResult: {type: type(c_ptr), direction: inout}
  rocblas_hgemm:
    result: enum(rocblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      transA: {type: enum(rocblas_operation_none) value, direction: in}
      transB: {type: enum(rocblas_operation_none) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      alpha: {type: type(c_ptr), direction: in}
      A: {type: type(c_ptr), direction: in, space: device}
      lda: {type: integer(c_int) value, direction: in}
      B: {type: type(c_ptr), direction: in, space: device}
      ldb: {type: integer(c_int) value, direction: in}
      beta: {type: type(c_ptr), direction: in}
      C: {type: type(c_ptr), direction: inout, space: device}
      ldc: {type: integer(c_int) value, direction: in}
  rocblas_hgemm_batched:
    result: enum(rocblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      transA: {type: enum(rocblas_operation_none) value, direction: in}
      transB: {type: enum(rocblas_operation_none) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      alpha: {type: type(c_ptr), direction: in}
      A: {type: type(c_ptr), direction: in, space: device}
      lda: {type: integer(c_int) value, direction: in}
      B: {type: type(c_ptr), direction: in, space: device}
      ldb: {type: integer(c_int) value, direction: in}
      beta: {type: type(c_ptr), direction: in}
      C: {type: type(c_ptr), direction: inout, space: device}
      ldc: {type: integer(c_int) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_hgemm_kernel_name:
    result: enum(rocblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      transA: {type: enum(rocblas_operation_none) value}
      transB: {type: enum(rocblas_operation_none) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      k: {type: integer(c_int) value}
      alpha: {type: type(c_ptr)}
      A: {type: type(c_ptr)}
      lda: {type: integer(c_int) value}
      stride_a: {type: integer(c_int64_t) value}
      B: {type: type(c_ptr)}
      ldb: {type: integer(c_int) value}
      stride_b: {type: integer(c_int64_t) value}
      beta: {type: type(c_ptr)}
      C: {type: type(c_ptr)}
      ldc: {type: integer(c_int) value}
      stride_c: {type: integer(c_int64_t) value}
      batch_count: {type: integer(c_int) value}
  rocblas_hgemm_strided_batched:
    result: enum(rocblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      transA: {type: enum(rocblas_operation_none) value, direction: in}
      transB: {type: enum(rocblas_operation_none) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      alpha: {type: type(c_ptr), direction: in}
      A: {type: type(c_ptr), direction: in, space: device}
      lda: {type: integer(c_int) value, direction: in}
      stride_a: {type: integer(c_int64_t) value, direction: in}
      B: {type: type(c_ptr), direction: in, space: device}
      ldb: {type: integer(c_int) value, direction: in}
      stride_b: {type: integer(c_int64_t) value, direction: in}
      beta: {type: type(c_ptr), direction: in}
      C: {type: type(c_ptr), direction: inout, space: device}
      ldc: {type: integer(c_int) value, direction: in}
      stride_c: {type: integer(c_int64_t) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_icamax:
    result: enum(rocblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      myResult: {type: type(c_ptr) value, direction: inout}
  rocblas_icamax_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
      myResult: {type: type(c_ptr) value, direction: out}
  rocblas_icamax_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
      myResult: {type: type(c_ptr) value, direction: out}
  rocblas_icamin:
    result: enum(rocblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      myResult: {type: type(c_ptr) value, direction: inout}
  rocblas_icamin_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
      myResult: {type: type(c_ptr) value, direction: out}
  rocblas_icamin_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
      myResult: {type: type(c_ptr) value, direction: out}
  rocblas_idamax:
    result: enum(rocblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      myResult: {type: type(c_ptr) value}
  rocblas_idamax_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
      myResult: {type: type(c_ptr) value, direction: out}
  rocblas_idamax_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
      myResult: {type: type(c_ptr) value, direction: out}
  rocblas_idamin:
    result: enum(rocblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      myResult: {type: type(c_ptr) value}
  rocblas_idamin_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
      myResult: {type: type(c_ptr) value, direction: out}
  rocblas_idamin_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
      myResult: {type: type(c_ptr) value, direction: out}
  rocblas_isamax:
    result: enum(rocblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      myResult: {type: type(c_ptr) value}
  rocblas_isamax_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
      myResult: {type: type(c_ptr) value, direction: out}
  rocblas_isamax_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
      myResult: {type: type(c_ptr) value, direction: out}
  rocblas_isamin:
    result: enum(rocblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      myResult: {type: type(c_ptr) value}
  rocblas_isamin_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
      myResult: {type: type(c_ptr) value, direction: out}
  rocblas_isamin_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
      myResult: {type: type(c_ptr) value, direction: out}
  rocblas_izamax:
    result: enum(rocblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      myResult: {type: type(c_ptr) value, direction: inout}
  rocblas_izamax_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
      myResult: {type: type(c_ptr) value, direction: out}
  rocblas_izamax_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
      myResult: {type: type(c_ptr) value, direction: out}
  rocblas_izamin:
    result: enum(rocblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      myResult: {type: type(c_ptr) value, direction: inout}
  rocblas_izamin_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
      myResult: {type: type(c_ptr) value, direction: out}
  rocblas_izamin_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
      myResult: {type: type(c_ptr) value, direction: out}
  rocblas_nrm2_batched_ex:
    result: enum(rocblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device}
      x_type: {type: enum(rocblas_datatype_f16_r) value, direction: in}
      incx: {type: integer(c_int) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
      results: {type: type(c_ptr) value, direction: out}
      result_type: {type: enum(rocblas_datatype_f16_r) value, direction: in}
      execution_type: {type: enum(rocblas_datatype_f16_r) value, direction: in}
  rocblas_nrm2_ex:
    result: enum(rocblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device}
      x_type: {type: enum(rocblas_datatype_f16_r) value, direction: in}
      incx: {type: integer(c_int) value, direction: in}
      results: {type: type(c_ptr) value, direction: inout}
      result_type: {type: enum(rocblas_datatype_f16_r) value, direction: in}
      execution_type: {type: enum(rocblas_datatype_f16_r) value, direction: in}
  rocblas_nrm2_strided_batched_ex:
    result: enum(rocblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device}
      x_type: {type: enum(rocblas_datatype_f16_r) value, direction: in}
      incx: {type: integer(c_int) value, direction: in}
      stride_x: {type: integer(c_int64_t) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
      results: {type: type(c_ptr) value, direction: out}
      result_type: {type: enum(rocblas_datatype_f16_r) value, direction: in}
      execution_type: {type: enum(rocblas_datatype_f16_r) value, direction: in}
  rocblas_query_int8_layout_flag:
    result: enum(rocblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      flag: {type: type(c_ptr) value, direction: out}
  rocblas_rot_batched_ex:
    result: enum(rocblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: inout, space: device}
      x_type: {type: enum(rocblas_datatype_f16_r) value, direction: in}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr) value, direction: inout, space: device}
      y_type: {type: enum(rocblas_datatype_f16_r) value, direction: in}
      incy: {type: integer(c_int) value, direction: in}
      c: {type: type(c_ptr) value, direction: in}
      s: {type: type(c_ptr) value, direction: in}
      cs_type: {type: enum(rocblas_datatype_f16_r) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
      execution_type: {type: enum(rocblas_datatype_f16_r) value, direction: in}
  rocblas_rot_ex:
    result: enum(rocblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: inout, space: device}
      x_type: {type: enum(rocblas_datatype_f16_r) value, direction: in}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr) value, direction: inout, space: device}
      y_type: {type: enum(rocblas_datatype_f16_r) value, direction: in}
      incy: {type: integer(c_int) value, direction: in}
      c: {type: type(c_ptr) value, direction: in}
      s: {type: type(c_ptr) value, direction: in}
      cs_type: {type: enum(rocblas_datatype_f16_r) value, direction: in}
      execution_type: {type: enum(rocblas_datatype_f16_r) value, direction: in}
  rocblas_rot_strided_batched_ex:
    result: enum(rocblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: inout, space: device}
      x_type: {type: enum(rocblas_datatype_f16_r) value, direction: in}
      incx: {type: integer(c_int) value, direction: in}
      stride_x: {type: integer(c_int64_t) value, direction: in}
      y: {type: type(c_ptr) value, direction: inout, space: device}
      y_type: {type: enum(rocblas_datatype_f16_r) value, direction: in}
      incy: {type: integer(c_int) value, direction: in}
      stride_y: {type: integer(c_int64_t) value, direction: in}
      c: {type: type(c_ptr) value, direction: in}
      s: {type: type(c_ptr) value, direction: in}
      cs_type: {type: enum(rocblas_datatype_f16_r) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
      execution_type: {type: enum(rocblas_datatype_f16_r) value, direction: in}
  rocblas_sasum:
    result: enum(rocblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      incx: {type: integer(c_int) value}
      myResult: {type: type(c_ptr) value}
  rocblas_sasum_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
      results: {type: type(c_ptr) value, direction: out}
  rocblas_sasum_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
      results: {type: type(c_ptr) value, direction: out}
  rocblas_saxpy:
    result: enum(rocblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_float), direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr) value, direction: out, space: device, as: real(c_float) target, ranks: [0, 1]}
      incy: {type: integer(c_int) value, direction: inout}
  rocblas_saxpy_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_float), direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr), direction: out, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      incy: {type: integer(c_int) value, direction: inout}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_saxpy_strided_batched:
    result: enum(rocblas_status_success)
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
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_scal_batched_ex:
    result: enum(rocblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: type(c_ptr) value, direction: in}
      alpha_type: {type: enum(rocblas_datatype_f16_r) value, direction: in}
      x: {type: type(c_ptr) value, direction: inout, space: device}
      x_type: {type: enum(rocblas_datatype_f16_r) value, direction: in}
      incx: {type: integer(c_int) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
      execution_type: {type: enum(rocblas_datatype_f16_r) value, direction: in}
  rocblas_scal_ex:
    result: enum(rocblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: type(c_ptr) value, direction: in}
      alpha_type: {type: enum(rocblas_datatype_f16_r) value, direction: in}
      x: {type: type(c_ptr) value, direction: inout, space: device}
      x_type: {type: enum(rocblas_datatype_f16_r) value, direction: in}
      incx: {type: integer(c_int) value, direction: in}
      execution_type: {type: enum(rocblas_datatype_f16_r) value, direction: in}
  rocblas_scal_strided_batched_ex:
    result: enum(rocblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: type(c_ptr) value, direction: in}
      alpha_type: {type: enum(rocblas_datatype_f16_r) value, direction: in}
      x: {type: type(c_ptr) value, direction: inout, space: device}
      x_type: {type: enum(rocblas_datatype_f16_r) value, direction: in}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in, least: n * incx}
      batch_count: {type: integer(c_int) value, direction: in}
      execution_type: {type: enum(rocblas_datatype_f16_r) value, direction: in}
  rocblas_scasum:
    result: enum(rocblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      myResult: {type: type(c_ptr) value, direction: inout}
  rocblas_scasum_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
      results: {type: type(c_ptr) value, direction: out}
  rocblas_scasum_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
      results: {type: type(c_ptr) value, direction: out}
  rocblas_scnrm2:
    result: enum(rocblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      myResult: {type: type(c_ptr) value, direction: inout}
  rocblas_scnrm2_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
      results: {type: type(c_ptr) value, direction: out}
  rocblas_scnrm2_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
      results: {type: type(c_ptr) value, direction: out}
  rocblas_scopy:
    result: enum(rocblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr) value, direction: out, space: device, as: real(c_float) target, ranks: [0, 1]}
      incy: {type: integer(c_int) value, direction: in}
  rocblas_scopy_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr), direction: out, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_scopy_strided_batched:
    result: enum(rocblas_status_success)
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
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_sdgmm:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(rocblas_side_left) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      C: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in}
  rocblas_sdgmm_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(rocblas_side_left) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: real(c_float) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      C: {type: type(c_ptr), direction: inout, space: device, as: real(c_float) target, ranks: [3, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_sdgmm_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(rocblas_side_left) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      stride_a: {type: integer(c_int64_t) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stride_x: {type: integer(c_int64_t) value, direction: in}
      C: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in}
      stride_c: {type: integer(c_int64_t) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_sdot:
    result: enum(rocblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      myResult: {type: type(c_ptr) value, direction: inout}
  rocblas_sdot_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr), direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
      myResult: {type: type(c_ptr) value, direction: inout}
  rocblas_sdot_strided_batched:
    result: enum(rocblas_status_success)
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
      batch_count: {type: integer(c_int) value, direction: in}
      myResult: {type: type(c_ptr) value, direction: inout}
  rocblas_set_atomics_mode:
    result: enum(rocblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      atomics_mode: {type: enum(rocblas_atomics_not_allowed) value}
  rocblas_set_device_memory_size:
    result: enum(rocblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      mySize: {type: integer(c_size_t) value, direction: in}
  rocblas_set_matrix:
    result: enum(rocblas_status_success)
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
  rocblas_set_matrix_async:
    result: enum(rocblas_status_success)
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
  rocblas_set_performance_metric:
    result: enum(rocblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      metric: {type: enum(rocblas_default_performance_metric) value, direction: in}
  rocblas_set_pointer_mode:
    result: enum(rocblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      pointer_mode: {type: enum(rocblas_pointer_mode_host) value}
  rocblas_set_solution_fitness_query:
    result: enum(rocblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      fitness: {type: type(c_ptr) value}
  rocblas_set_start_stop_events:
    result: enum(rocblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      startEvent: {type: type(c_ptr) value}
      stopEvent: {type: type(c_ptr) value}
  rocblas_set_stream:
    result: enum(rocblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      stream: {type: type(c_ptr) value}
  rocblas_set_vector:
    result: enum(rocblas_status_success)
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
  rocblas_set_vector_async:
    result: enum(rocblas_status_success)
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
  rocblas_set_workspace:
    result: enum(rocblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      addr: {type: type(c_ptr) value, direction: in}
      mySize: {type: integer(c_size_t) value, direction: in}
  rocblas_sgbmv:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      trans: {type: enum(rocblas_operation_none) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      kl: {type: integer(c_int) value}
      ku: {type: integer(c_int) value}
      alpha: {type: real(c_float)}
      A: {type: type(c_ptr) value, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      x: {type: type(c_ptr) value, as: real(c_float) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value}
      beta: {type: real(c_float)}
      y: {type: type(c_ptr) value, as: real(c_float) target, ranks: [1, 0, 1]}
      incy: {type: integer(c_int) value}
  rocblas_sgbmv_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      trans: {type: enum(rocblas_operation_none) value, direction: in}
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
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_sgbmv_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      trans: {type: enum(rocblas_operation_none) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      kl: {type: integer(c_int) value, direction: in}
      ku: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_float), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      stride_A: {type: integer(c_int64_t) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stride_x: {type: integer(c_int64_t) value, direction: in}
      beta: {type: real(c_float), direction: in}
      y: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      stride_y: {type: integer(c_int64_t) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_sgeam:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      transA: {type: enum(rocblas_operation_none) value, direction: in}
      transB: {type: enum(rocblas_operation_none) value, direction: in}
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
  rocblas_sgeam_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      transA: {type: enum(rocblas_operation_none) value, direction: in}
      transB: {type: enum(rocblas_operation_none) value, direction: in}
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
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_sgeam_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      transA: {type: enum(rocblas_operation_none) value, direction: in}
      transB: {type: enum(rocblas_operation_none) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_float), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      stride_a: {type: integer(c_int64_t) value, direction: in}
      beta: {type: real(c_float), direction: in}
      B: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in}
      stride_b: {type: integer(c_int64_t) value, direction: in}
      C: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in}
      stride_c: {type: integer(c_int64_t) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_sgemm:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      transA: {type: enum(rocblas_operation_none) value, direction: in}
      transB: {type: enum(rocblas_operation_none) value, direction: in}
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
  rocblas_sgemm_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      transA: {type: enum(rocblas_operation_none) value, direction: in}
      transB: {type: enum(rocblas_operation_none) value, direction: in}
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
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_sgemm_kernel_name:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      transA: {type: enum(rocblas_operation_none) value}
      transB: {type: enum(rocblas_operation_none) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      k: {type: integer(c_int) value}
      alpha: {type: real(c_float)}
      A: {type: type(c_ptr) value, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      stride_a: {type: integer(c_int64_t) value}
      B: {type: type(c_ptr) value, as: real(c_float) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value}
      stride_b: {type: integer(c_int64_t) value}
      beta: {type: real(c_float)}
      C: {type: type(c_ptr) value, as: real(c_float) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value}
      stride_c: {type: integer(c_int64_t) value}
      batch_count: {type: integer(c_int) value}
  rocblas_sgemm_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      transA: {type: enum(rocblas_operation_none) value, direction: in}
      transB: {type: enum(rocblas_operation_none) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_float), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      stride_a: {type: integer(c_int64_t) value, direction: in}
      B: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in}
      stride_b: {type: integer(c_int64_t) value, direction: in}
      beta: {type: real(c_float), direction: in}
      C: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in}
      stride_c: {type: integer(c_int64_t) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_sgemv:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      trans: {type: enum(rocblas_operation_none) value, direction: in}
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
  rocblas_sgemv_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      trans: {type: enum(rocblas_operation_none) value, direction: in}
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
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_sgemv_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      transA: {type: enum(rocblas_operation_none) value, direction: in}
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
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_sger:
    result: enum(rocblas_status_success)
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
  rocblas_sger_batched:
    result: enum(rocblas_status_success)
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
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_sger_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_float), direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      y: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      stridey: {type: integer(c_int64_t) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      strideA: {type: integer(c_int64_t) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_snrm2:
    result: enum(rocblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      incx: {type: integer(c_int) value}
      myResult: {type: type(c_ptr) value}
  rocblas_snrm2_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
      results: {type: type(c_ptr) value, direction: out}
  rocblas_snrm2_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
      results: {type: type(c_ptr) value, direction: out}
  rocblas_srot:
    result: enum(rocblas_status_success)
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
  rocblas_srot_batched:
    result: enum(rocblas_status_success)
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
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_srot_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_float) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stride_x: {type: integer(c_int64_t) value, direction: in}
      y: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_float) target, ranks: [0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      stride_y: {type: integer(c_int64_t) value, direction: in}
      c: {type: type(c_ptr) value, direction: in}
      s: {type: type(c_ptr) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_srotg:
    result: enum(rocblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      a: {type: type(c_ptr) value, direction: inout}
      b: {type: type(c_ptr) value, direction: inout}
      c: {type: type(c_ptr) value, direction: inout}
      s: {type: type(c_ptr) value, direction: inout}
  rocblas_srotg_batched:
    result: enum(rocblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      a: {type: type(c_ptr), direction: inout, space: device}
      b: {type: type(c_ptr), direction: inout, space: device}
      c: {type: type(c_ptr), direction: inout, space: device}
      s: {type: type(c_ptr), direction: inout, space: device}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_srotg_strided_batched:
    result: enum(rocblas_status_success)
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
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_srotm:
    result: enum(rocblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_float) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_float) target, ranks: [0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      param: {type: type(c_ptr) value, direction: in}
  rocblas_srotm_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr), direction: inout, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr), direction: inout, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      param: {type: type(c_ptr), direction: in, space: device}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_srotm_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_float) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stride_x: {type: integer(c_int64_t) value, direction: in}
      y: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_float) target, ranks: [0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      stride_y: {type: integer(c_int64_t) value, direction: in}
      param: {type: type(c_ptr) value, direction: in, space: device, size: 5}
      stride_param: {type: integer(c_int64_t) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_srotmg:
    result: enum(rocblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      d1: {type: type(c_ptr) value, direction: inout}
      d2: {type: type(c_ptr) value, direction: inout}
      x1: {type: type(c_ptr) value, direction: inout}
      y1: {type: type(c_ptr) value, direction: in}
      param: {type: type(c_ptr) value, direction: out}
  rocblas_srotmg_batched:
    result: enum(rocblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      d1: {type: type(c_ptr), direction: inout}
      d2: {type: type(c_ptr), direction: inout}
      x1: {type: type(c_ptr), direction: inout}
      y1: {type: type(c_ptr), direction: in}
      param: {type: type(c_ptr), direction: out}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_srotmg_strided_batched:
    result: enum(rocblas_status_success)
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
      stride_param: {type: integer(c_int64_t) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_ssbmv:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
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
  rocblas_ssbmv_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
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
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_ssbmv_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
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
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_sscal:
    result: enum(rocblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      incx: {type: integer(c_int) value}
  rocblas_sscal_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_float), direction: in}
      x: {type: type(c_ptr), direction: inout, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_sscal_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_float), direction: in}
      x: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_float) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stride_x: {type: integer(c_int64_t) value, direction: in, least: n * incx}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_sspmv:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_float), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      x: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      beta: {type: real(c_float), direction: in}
      y: {type: type(c_ptr) value, direction: out, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
  rocblas_sspmv_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_float), direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: real(c_float) target, ranks: [3, 0, 1]}
      x: {type: type(c_ptr), direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      beta: {type: real(c_float), direction: in}
      y: {type: type(c_ptr), direction: out, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_sspmv_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_float), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      strideA: {type: integer(c_int64_t) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in, least: n * incx}
      beta: {type: real(c_float), direction: in}
      y: {type: type(c_ptr) value, direction: out, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      stridey: {type: integer(c_int64_t) value, direction: in, least: n * incy}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_sspr:
    result: enum(rocblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_float), direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      AP: {type: type(c_ptr) value, direction: inout, space: device}
  rocblas_sspr2:
    result: enum(rocblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_float), direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      AP: {type: type(c_ptr) value, direction: inout, space: device}
  rocblas_sspr2_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_float), direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr), direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      AP: {type: type(c_ptr), direction: inout, space: device}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_sspr2_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_float), direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stride_x: {type: integer(c_int64_t) value, direction: in}
      y: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      stride_y: {type: integer(c_int64_t) value, direction: in}
      AP: {type: type(c_ptr) value, direction: inout, space: device}
      stride_A: {type: integer(c_int64_t) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_sspr_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_float), direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      AP: {type: type(c_ptr), direction: inout, space: device}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_sspr_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_float), direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stride_x: {type: integer(c_int64_t) value, direction: in}
      AP: {type: type(c_ptr) value, direction: inout, space: device}
      stride_A: {type: integer(c_int64_t) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_sswap:
    result: enum(rocblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      incy: {type: integer(c_int) value}
  rocblas_sswap_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr), direction: inout, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr), direction: inout, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_sswap_strided_batched:
    result: enum(rocblas_status_success)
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
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_ssymm:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(rocblas_side_left) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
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
  rocblas_ssymm_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(rocblas_side_left) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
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
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_ssymm_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(rocblas_side_left) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_float), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      stride_A: {type: integer(c_int64_t) value, direction: in}
      B: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: m}
      stride_B: {type: integer(c_int64_t) value, direction: in}
      beta: {type: real(c_float), direction: in}
      C: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: m}
      stride_C: {type: integer(c_int64_t) value, direction: inout}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_ssymv:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_float), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      beta: {type: real(c_float), direction: in}
      y: {type: type(c_ptr) value, direction: out, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
  rocblas_ssymv_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_float), direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: real(c_float) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      beta: {type: real(c_float), direction: in}
      y: {type: type(c_ptr), direction: out, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_ssymv_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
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
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_ssyr:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_float), direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
  rocblas_ssyr2:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_float), direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
  rocblas_ssyr2_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_float), direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr), direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: real(c_float) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_ssyr2_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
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
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_ssyr2k:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      trans: {type: enum(rocblas_operation_none) value, direction: in}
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
  rocblas_ssyr2k_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      trans: {type: enum(rocblas_operation_none) value, direction: in}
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
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_ssyr2k_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      trans: {type: enum(rocblas_operation_none) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_float), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      stride_A: {type: integer(c_int64_t) value, direction: in}
      B: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in}
      stride_B: {type: integer(c_int64_t) value, direction: in}
      beta: {type: real(c_float), direction: in}
      C: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: n}
      stride_C: {type: integer(c_int64_t) value, direction: inout}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_ssyr_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_float), direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: real(c_float) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_ssyr_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_float), direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      strideA: {type: integer(c_int64_t) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_ssyrk:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      transA: {type: enum(rocblas_operation_none) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_float), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      beta: {type: real(c_float), direction: in}
      C: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: n}
  rocblas_ssyrk_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      transA: {type: enum(rocblas_operation_none) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_float), direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: real(c_float) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      beta: {type: real(c_float), direction: in}
      C: {type: type(c_ptr), direction: in, space: device, as: real(c_float) target, ranks: [3, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: n}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_ssyrk_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      transA: {type: enum(rocblas_operation_none) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_float), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      stride_A: {type: integer(c_int64_t) value, direction: in}
      beta: {type: real(c_float), direction: in}
      C: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: n}
      stride_C: {type: integer(c_int64_t) value, direction: inout}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_ssyrkx:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      trans: {type: enum(rocblas_operation_none) value, direction: in}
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
  rocblas_ssyrkx_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      trans: {type: enum(rocblas_operation_none) value, direction: in}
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
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_ssyrkx_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      trans: {type: enum(rocblas_operation_none) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_float), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      stride_A: {type: integer(c_int64_t) value, direction: in}
      B: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in}
      stride_B: {type: integer(c_int64_t) value, direction: in}
      beta: {type: real(c_float), direction: in}
      C: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: n}
      stride_C: {type: integer(c_int64_t) value, direction: inout}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_start_device_memory_size_query:
    result: enum(rocblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
  rocblas_stbmv:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      trans: {type: enum(rocblas_operation_none) value, direction: in}
      diag: {type: enum(rocblas_diagonal_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
  rocblas_stbmv_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      trans: {type: enum(rocblas_operation_none) value, direction: in}
      diag: {type: enum(rocblas_diagonal_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: real(c_float) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr), direction: inout, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_stbmv_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      trans: {type: enum(rocblas_operation_none) value, direction: in}
      diag: {type: enum(rocblas_diagonal_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      stride_A: {type: integer(c_int64_t) value, direction: in}
      x: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stride_x: {type: integer(c_int64_t) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_stbsv:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      transA: {type: enum(rocblas_operation_none) value, direction: in}
      diag: {type: enum(rocblas_diagonal_non_unit) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
  rocblas_stbsv_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      transA: {type: enum(rocblas_operation_none) value, direction: in}
      diag: {type: enum(rocblas_diagonal_non_unit) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: real(c_float) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr), direction: inout, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_stbsv_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      transA: {type: enum(rocblas_operation_none) value, direction: in}
      diag: {type: enum(rocblas_diagonal_non_unit) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      stride_A: {type: integer(c_int64_t) value, direction: in}
      x: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stride_x: {type: integer(c_int64_t) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_stop_device_memory_size_query:
    result: enum(rocblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      mySize: {type: integer(c_size_t), direction: out}
  rocblas_stpmv:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      transA: {type: enum(rocblas_operation_none) value, direction: in}
      diag: {type: enum(rocblas_diagonal_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      x: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
  rocblas_stpmv_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      transA: {type: enum(rocblas_operation_none) value, direction: in}
      diag: {type: enum(rocblas_diagonal_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      stridea: {type: integer(c_int64_t) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_stpsv:
    result: enum(rocblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      transA: {type: enum(rocblas_operation_none) value, direction: in}
      diag: {type: enum(rocblas_diagonal_non_unit) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      AP: {type: type(c_ptr) value, direction: in, space: device}
      x: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_float) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
  rocblas_stpsv_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      transA: {type: enum(rocblas_operation_none) value, direction: in}
      diag: {type: enum(rocblas_diagonal_non_unit) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      AP: {type: type(c_ptr), direction: in, space: device}
      x: {type: type(c_ptr), direction: inout, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_stpsv_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      transA: {type: enum(rocblas_operation_none) value, direction: in}
      diag: {type: enum(rocblas_diagonal_non_unit) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      AP: {type: type(c_ptr) value, direction: in, space: device}
      stride_A: {type: integer(c_int64_t) value, direction: in}
      x: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_float) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stride_x: {type: integer(c_int64_t) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_strmm:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(rocblas_side_left) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      transA: {type: enum(rocblas_operation_none) value, direction: in}
      diag: {type: enum(rocblas_diagonal_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_float), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      B: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: m}
  rocblas_strmm_batched:
    result: enum(rocblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(rocblas_side_left) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      transa: {type: enum(rocblas_operation_none) value, direction: in}
      diag: {type: enum(rocblas_diagonal_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_float), direction: in}
      a: {type: type(c_ptr), direction: in, space: device}
      lda: {type: integer(c_int) value, direction: in}
      c: {type: type(c_ptr)}
      ldc: {type: integer(c_int) value}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_strmm_outofplace:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(rocblas_side_left) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      transA: {type: enum(rocblas_operation_none) value, direction: in}
      diag: {type: enum(rocblas_diagonal_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_float), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      B: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: m}
      C: {type: type(c_ptr) value, direction: out, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: m}
  rocblas_strmm_outofplace_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(rocblas_side_left) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      transa: {type: enum(rocblas_operation_none) value, direction: in}
      diag: {type: enum(rocblas_diagonal_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_float), direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: real(c_float) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      B: {type: type(c_ptr), direction: in, space: device, as: real(c_float) target, ranks: [3, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: m}
      C: {type: type(c_ptr), direction: out, space: device, as: real(c_float) target, ranks: [3, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: m}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_strmm_outofplace_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(rocblas_side_left) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      transa: {type: enum(rocblas_operation_none) value, direction: in}
      diag: {type: enum(rocblas_diagonal_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_float), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      stride_a: {type: integer(c_int64_t) value, direction: in}
      B: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: m}
      stride_b: {type: integer(c_int64_t) value, direction: in}
      C: {type: type(c_ptr) value, direction: out, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: m}
      stride_c: {type: integer(c_int64_t) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_strmm_strided_batched:
    result: enum(rocblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(rocblas_side_left) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      transa: {type: enum(rocblas_operation_none) value, direction: in}
      diag: {type: enum(rocblas_diagonal_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_float), direction: in}
      a: {type: type(c_ptr) value, direction: in, space: device}
      lda: {type: integer(c_int) value, direction: in}
      stride_a: {type: integer(c_int64_t) value, direction: in}
      c: {type: type(c_ptr) value}
      ldc: {type: integer(c_int) value}
      stride_c: {type: integer(c_int64_t) value}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_strmv:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      transA: {type: enum(rocblas_operation_none) value, direction: in}
      diag: {type: enum(rocblas_diagonal_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
  rocblas_strmv_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      transA: {type: enum(rocblas_operation_none) value, direction: in}
      diag: {type: enum(rocblas_diagonal_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      stridea: {type: integer(c_int64_t) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_strsm:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(rocblas_side_left) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      transA: {type: enum(rocblas_operation_none) value, direction: in}
      diag: {type: enum(rocblas_diagonal_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_float), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      B: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: m}
  rocblas_strsm_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(rocblas_side_left) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      transA: {type: enum(rocblas_operation_none) value, direction: in}
      diag: {type: enum(rocblas_diagonal_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_float), direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: real(c_float) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      B: {type: type(c_ptr), direction: inout, space: device, as: real(c_float) target, ranks: [3, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: m}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_strsm_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(rocblas_side_left) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      transA: {type: enum(rocblas_operation_none) value, direction: in}
      diag: {type: enum(rocblas_diagonal_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_float), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      stride_a: {type: integer(c_int64_t) value, direction: in}
      B: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: m}
      stride_b: {type: integer(c_int64_t) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_strsv:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      transA: {type: enum(rocblas_operation_none) value, direction: in}
      diag: {type: enum(rocblas_diagonal_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
  rocblas_strsv_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      transA: {type: enum(rocblas_operation_none) value, direction: in}
      diag: {type: enum(rocblas_diagonal_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: real(c_float) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_strsv_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      transA: {type: enum(rocblas_operation_none) value, direction: in}
      diag: {type: enum(rocblas_diagonal_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      stride_A: {type: integer(c_int64_t) value, direction: in}
      x: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stride_x: {type: integer(c_int64_t) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_strtri:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      diag: {type: enum(rocblas_diagonal_non_unit) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      invA: {type: type(c_ptr) value, direction: out, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      ldinvA: {type: integer(c_int) value, direction: in}
  rocblas_strtri_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      diag: {type: enum(rocblas_diagonal_non_unit) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: real(c_float) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      invA: {type: type(c_ptr), direction: out, space: device, as: real(c_float) target, ranks: [3, 0, 1]}
      ldinvA: {type: integer(c_int) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_strtri_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      diag: {type: enum(rocblas_diagonal_non_unit) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      stride_a: {type: integer(c_int64_t) value, direction: in}
      invA: {type: type(c_ptr) value, direction: out, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      ldinvA: {type: integer(c_int) value, direction: in}
      stride_invA: {type: integer(c_int64_t) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_trsm_batched_ex:
    result: enum(rocblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(rocblas_side_left) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      transA: {type: enum(rocblas_operation_none) value, direction: in}
      diag: {type: enum(rocblas_diagonal_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: type(c_ptr) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device}
      lda: {type: integer(c_int) value, direction: in}
      B: {type: type(c_ptr) value, direction: inout, space: device}
      ldb: {type: integer(c_int) value, direction: in, least: m}
      batch_count: {type: integer(c_int) value, direction: in}
      invA: {type: type(c_ptr) value, direction: in, space: device}
      invA_size: {type: integer(c_int) value, direction: in}
      compute_type: {type: enum(rocblas_datatype_f16_r) value, direction: in}
  rocblas_trsm_ex:
    result: enum(rocblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(rocblas_side_left) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      transA: {type: enum(rocblas_operation_none) value, direction: in}
      diag: {type: enum(rocblas_diagonal_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: type(c_ptr) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device}
      lda: {type: integer(c_int) value, direction: in}
      B: {type: type(c_ptr) value, direction: inout, space: device}
      ldb: {type: integer(c_int) value, direction: in, least: m}
      invA: {type: type(c_ptr) value, direction: in, space: device}
      invA_size: {type: integer(c_int) value, direction: in}
      compute_type: {type: enum(rocblas_datatype_f16_r) value, direction: in}
  rocblas_trsm_strided_batched_ex:
    result: enum(rocblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(rocblas_side_left) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      transA: {type: enum(rocblas_operation_none) value, direction: in}
      diag: {type: enum(rocblas_diagonal_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: type(c_ptr) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device}
      lda: {type: integer(c_int) value, direction: in}
      stride_A: {type: integer(c_int64_t) value, direction: in}
      B: {type: type(c_ptr) value, direction: inout, space: device}
      ldb: {type: integer(c_int) value, direction: in, least: m}
      stride_B: {type: integer(c_int64_t) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
      invA: {type: type(c_ptr) value, direction: in, space: device}
      invA_size: {type: integer(c_int) value, direction: in}
      stride_invA: {type: integer(c_int64_t) value, direction: in}
      compute_type: {type: enum(rocblas_datatype_f16_r) value, direction: in}
  rocblas_zaxpy:
    result: enum(rocblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_double_complex), direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr) value, direction: out, space: device, as: complex(c_double_complex) target, ranks: [0, 1]}
      incy: {type: integer(c_int) value, direction: inout}
  rocblas_zaxpy_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_double_complex), direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr), direction: out, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      incy: {type: integer(c_int) value, direction: inout}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_zaxpy_strided_batched:
    result: enum(rocblas_status_success)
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
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_zcopy:
    result: enum(rocblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr) value, direction: out, space: device, as: complex(c_double_complex) target, ranks: [0, 1]}
      incy: {type: integer(c_int) value, direction: in}
  rocblas_zcopy_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr), direction: out, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_zcopy_strided_batched:
    result: enum(rocblas_status_success)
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
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_zdgmm:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(rocblas_side_left) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      C: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in}
  rocblas_zdgmm_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(rocblas_side_left) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: complex(c_double_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      C: {type: type(c_ptr), direction: inout, space: device, as: complex(c_double_complex) target, ranks: [3, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_zdgmm_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(rocblas_side_left) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      stride_a: {type: integer(c_int64_t) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stride_x: {type: integer(c_int64_t) value, direction: in}
      C: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in}
      stride_c: {type: integer(c_int64_t) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_zdotc:
    result: enum(rocblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      myResult: {type: type(c_ptr) value, direction: inout}
  rocblas_zdotc_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr), direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
      myResult: {type: type(c_ptr) value, direction: inout}
  rocblas_zdotc_strided_batched:
    result: enum(rocblas_status_success)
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
      batch_count: {type: integer(c_int) value, direction: in}
      myResult: {type: type(c_ptr) value, direction: inout}
  rocblas_zdotu:
    result: enum(rocblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      myResult: {type: type(c_ptr) value, direction: inout}
  rocblas_zdotu_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr), direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
      myResult: {type: type(c_ptr) value, direction: inout}
  rocblas_zdotu_strided_batched:
    result: enum(rocblas_status_success)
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
      batch_count: {type: integer(c_int) value, direction: in}
      myResult: {type: type(c_ptr) value, direction: inout}
  rocblas_zdrot:
    result: enum(rocblas_status_success)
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
  rocblas_zdrot_batched:
    result: enum(rocblas_status_success)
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
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_zdrot_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stride_x: {type: integer(c_int64_t) value, direction: in}
      y: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      stride_y: {type: integer(c_int64_t) value, direction: in}
      c: {type: type(c_ptr) value, direction: in}
      s: {type: type(c_ptr) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_zdscal:
    result: enum(rocblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_double), direction: in}
      x: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
  rocblas_zdscal_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_double), direction: in}
      x: {type: type(c_ptr), direction: inout, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_zdscal_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_double), direction: in}
      x: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stride_x: {type: integer(c_int64_t) value, direction: in, least: n * incx}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_zgbmv:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      trans: {type: enum(rocblas_operation_none) value, direction: in}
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
  rocblas_zgbmv_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      trans: {type: enum(rocblas_operation_none) value, direction: in}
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
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_zgbmv_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      trans: {type: enum(rocblas_operation_none) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      kl: {type: integer(c_int) value, direction: in}
      ku: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_double_complex), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      stride_A: {type: integer(c_int64_t) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stride_x: {type: integer(c_int64_t) value, direction: in}
      beta: {type: complex(c_double_complex), direction: in}
      y: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      stride_y: {type: integer(c_int64_t) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_zgeam:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      transA: {type: enum(rocblas_operation_none) value, direction: in}
      transB: {type: enum(rocblas_operation_none) value, direction: in}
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
  rocblas_zgeam_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      transA: {type: enum(rocblas_operation_none) value, direction: in}
      transB: {type: enum(rocblas_operation_none) value, direction: in}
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
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_zgeam_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      transA: {type: enum(rocblas_operation_none) value, direction: in}
      transB: {type: enum(rocblas_operation_none) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_double_complex), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      stride_a: {type: integer(c_int64_t) value, direction: in}
      beta: {type: complex(c_double_complex), direction: in}
      B: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in}
      stride_b: {type: integer(c_int64_t) value, direction: in}
      C: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in}
      stride_c: {type: integer(c_int64_t) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_zgemm:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      transA: {type: enum(rocblas_operation_none) value, direction: in}
      transB: {type: enum(rocblas_operation_none) value, direction: in}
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
  rocblas_zgemm_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      transa: {type: enum(rocblas_operation_none) value, direction: in}
      transb: {type: enum(rocblas_operation_none) value, direction: in}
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
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_zgemm_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      transa: {type: enum(rocblas_operation_none) value, direction: in}
      transb: {type: enum(rocblas_operation_none) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_double_complex), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      stride_a: {type: integer(c_int64_t) value, direction: in}
      B: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in}
      stride_b: {type: integer(c_int64_t) value, direction: in}
      beta: {type: complex(c_double_complex), direction: in}
      C: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in}
      stride_c: {type: integer(c_int64_t) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_zgemv:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      trans: {type: enum(rocblas_operation_none) value, direction: in}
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
  rocblas_zgemv_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      trans: {type: enum(rocblas_operation_none) value, direction: in}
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
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_zgemv_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      transA: {type: enum(rocblas_operation_none) value, direction: in}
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
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_zgerc:
    result: enum(rocblas_status_success)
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
  rocblas_zgerc_batched:
    result: enum(rocblas_status_success)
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
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_zgerc_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_double_complex), direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      y: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      stridey: {type: integer(c_int64_t) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      strideA: {type: integer(c_int64_t) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_zgeru:
    result: enum(rocblas_status_success)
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
  rocblas_zgeru_batched:
    result: enum(rocblas_status_success)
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
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_zgeru_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_double_complex), direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      y: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      stridey: {type: integer(c_int64_t) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      strideA: {type: integer(c_int64_t) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_zhbmv:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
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
  rocblas_zhbmv_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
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
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_zhbmv_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_double_complex), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      stride_A: {type: integer(c_int64_t) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stride_x: {type: integer(c_int64_t) value, direction: in}
      beta: {type: complex(c_double_complex), direction: in}
      y: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      stride_y: {type: integer(c_int64_t) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_zhemm:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(rocblas_side_left) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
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
  rocblas_zhemm_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(rocblas_side_left) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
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
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_zhemm_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(rocblas_side_left) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_double_complex), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      stride_A: {type: integer(c_int64_t) value, direction: in}
      B: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in}
      stride_B: {type: integer(c_int64_t) value, direction: in}
      beta: {type: complex(c_double_complex), direction: in}
      C: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: m}
      stride_C: {type: integer(c_int64_t) value, direction: inout}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_zhemv:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_double_complex), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      beta: {type: complex(c_double_complex), direction: in}
      y: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
  rocblas_zhemv_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_double_complex), direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: complex(c_double_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      beta: {type: complex(c_double_complex), direction: in}
      y: {type: type(c_ptr), direction: inout, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_zhemv_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_double_complex), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      stride_A: {type: integer(c_int64_t) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stride_x: {type: integer(c_int64_t) value, direction: in}
      beta: {type: complex(c_double_complex), direction: in}
      y: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      stride_y: {type: integer(c_int64_t) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_zher:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_double), direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
  rocblas_zher2:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_double_complex), direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: "max(lda, 1)"}
  rocblas_zher2_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_double_complex), direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr), direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: complex(c_double_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: "max(lda, 1)"}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_zher2_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_double_complex), direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stride_x: {type: integer(c_int64_t) value, direction: in}
      y: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      stride_y: {type: integer(c_int64_t) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: "max(lda, 1)"}
      stride_A: {type: integer(c_int64_t) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_zher2k:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      trans: {type: enum(rocblas_operation_none) value, direction: in}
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
  rocblas_zher2k_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      trans: {type: enum(rocblas_operation_none) value, direction: in}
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
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_zher2k_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      trans: {type: enum(rocblas_operation_none) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_double_complex), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      stride_A: {type: integer(c_int64_t) value, direction: in}
      B: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in}
      stride_B: {type: integer(c_int64_t) value, direction: in}
      beta: {type: real(c_double), direction: in}
      C: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: n}
      stride_C: {type: integer(c_int64_t) value, direction: inout}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_zher_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_double), direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: complex(c_double_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_zher_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_double), direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stride_x: {type: integer(c_int64_t) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      stride_A: {type: integer(c_int64_t) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_zherk:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      transA: {type: enum(rocblas_operation_none) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_double), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      beta: {type: real(c_double), direction: in}
      C: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: n}
  rocblas_zherk_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      transA: {type: enum(rocblas_operation_none) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_double), direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: complex(c_double_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      beta: {type: real(c_double), direction: in}
      C: {type: type(c_ptr), direction: in, space: device, as: complex(c_double_complex) target, ranks: [3, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: n}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_zherk_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      transA: {type: enum(rocblas_operation_none) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_double), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      stride_A: {type: integer(c_int64_t) value, direction: in}
      beta: {type: real(c_double), direction: in}
      C: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: n}
      stride_C: {type: integer(c_int64_t) value, direction: inout}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_zherkx:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      trans: {type: enum(rocblas_operation_none) value, direction: in}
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
  rocblas_zherkx_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      trans: {type: enum(rocblas_operation_none) value, direction: in}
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
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_zherkx_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      trans: {type: enum(rocblas_operation_none) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_double_complex), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      stride_A: {type: integer(c_int64_t) value, direction: in}
      B: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in}
      stride_B: {type: integer(c_int64_t) value, direction: in}
      beta: {type: real(c_double), direction: in}
      C: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: n}
      stride_C: {type: integer(c_int64_t) value, direction: inout}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_zhpmv:
    result: enum(rocblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_double_complex), direction: in}
      AP: {type: type(c_ptr) value, direction: in, space: device}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      beta: {type: complex(c_double_complex), direction: in}
      y: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [0, 1]}
      incy: {type: integer(c_int) value, direction: in}
  rocblas_zhpmv_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_double_complex), direction: in}
      AP: {type: type(c_ptr), direction: in, space: device}
      x: {type: type(c_ptr), direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      beta: {type: complex(c_double_complex), direction: in}
      y: {type: type(c_ptr), direction: inout, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_zhpmv_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_double_complex), direction: in}
      AP: {type: type(c_ptr) value, direction: in, space: device}
      stride_A: {type: integer(c_int64_t) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stride_x: {type: integer(c_int64_t) value, direction: in}
      beta: {type: complex(c_double_complex), direction: in}
      y: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      stride_y: {type: integer(c_int64_t) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_zhpr:
    result: enum(rocblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_double), direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      AP: {type: type(c_ptr) value, direction: inout, space: device}
  rocblas_zhpr2:
    result: enum(rocblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_double_complex), direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      AP: {type: type(c_ptr) value, direction: inout, space: device}
  rocblas_zhpr2_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_double_complex), direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr), direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      AP: {type: type(c_ptr), direction: inout, space: device}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_zhpr2_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_double_complex), direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stride_x: {type: integer(c_int64_t) value, direction: in}
      y: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      stride_y: {type: integer(c_int64_t) value, direction: in}
      AP: {type: type(c_ptr) value, direction: inout, space: device}
      stride_A: {type: integer(c_int64_t) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_zhpr_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_double), direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      AP: {type: type(c_ptr), direction: inout, space: device}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_zhpr_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_double), direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stride_x: {type: integer(c_int64_t) value, direction: in}
      AP: {type: type(c_ptr) value, direction: inout, space: device}
      stride_A: {type: integer(c_int64_t) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_zrot:
    result: enum(rocblas_status_success)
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
  rocblas_zrot_batched:
    result: enum(rocblas_status_success)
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
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_zrot_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stride_x: {type: integer(c_int64_t) value, direction: in}
      y: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      stride_y: {type: integer(c_int64_t) value, direction: in}
      c: {type: type(c_ptr) value, direction: in}
      s: {type: type(c_ptr) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_zrotg:
    result: enum(rocblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      a: {type: type(c_ptr) value, direction: inout}
      b: {type: type(c_ptr) value, direction: inout}
      c: {type: type(c_ptr) value, direction: inout}
      s: {type: type(c_ptr) value, direction: inout}
  rocblas_zrotg_batched:
    result: enum(rocblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      a: {type: type(c_ptr), direction: inout, space: device}
      b: {type: type(c_ptr), direction: inout, space: device}
      c: {type: type(c_ptr), direction: inout, space: device}
      s: {type: type(c_ptr), direction: inout, space: device}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_zrotg_strided_batched:
    result: enum(rocblas_status_success)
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
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_zscal:
    result: enum(rocblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_double_complex), direction: in}
      x: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
  rocblas_zscal_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_double_complex), direction: in}
      x: {type: type(c_ptr), direction: inout, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_zscal_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_double_complex), direction: in}
      x: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stride_x: {type: integer(c_int64_t) value, direction: in, least: n * incx}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_zspr:
    result: enum(rocblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_double_complex), direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      AP: {type: type(c_ptr) value, direction: inout, space: device}
  rocblas_zspr_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_double_complex), direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      AP: {type: type(c_ptr), direction: inout, space: device}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_zspr_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_double_complex), direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stride_x: {type: integer(c_int64_t) value, direction: in}
      AP: {type: type(c_ptr) value, direction: inout, space: device}
      stride_A: {type: integer(c_int64_t) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_zswap:
    result: enum(rocblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [0, 1]}
      incy: {type: integer(c_int) value, direction: in}
  rocblas_zswap_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr), direction: inout, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr), direction: inout, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_zswap_strided_batched:
    result: enum(rocblas_status_success)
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
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_zsymm:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(rocblas_side_left) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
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
  rocblas_zsymm_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(rocblas_side_left) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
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
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_zsymm_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(rocblas_side_left) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_double_complex), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      stride_A: {type: integer(c_int64_t) value, direction: in}
      B: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: m}
      stride_B: {type: integer(c_int64_t) value, direction: in}
      beta: {type: complex(c_double_complex), direction: in}
      C: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: m}
      stride_C: {type: integer(c_int64_t) value, direction: inout}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_zsymv:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_double_complex), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      beta: {type: complex(c_double_complex), direction: in}
      y: {type: type(c_ptr) value, direction: out, space: device, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
  rocblas_zsymv_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_double_complex), direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: complex(c_double_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      beta: {type: complex(c_double_complex), direction: in}
      y: {type: type(c_ptr), direction: out, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_zsymv_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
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
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_zsyr:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_double_complex), direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
  rocblas_zsyr2:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_double_complex), direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
  rocblas_zsyr2_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_double_complex), direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      y: {type: type(c_ptr), direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      incy: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: complex(c_double_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_zsyr2_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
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
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_zsyr2k:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      trans: {type: enum(rocblas_operation_none) value, direction: in}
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
  rocblas_zsyr2k_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      trans: {type: enum(rocblas_operation_none) value, direction: in}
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
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_zsyr2k_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      trans: {type: enum(rocblas_operation_none) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_double_complex), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      stride_A: {type: integer(c_int64_t) value, direction: in}
      B: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in}
      stride_B: {type: integer(c_int64_t) value, direction: in}
      beta: {type: complex(c_double_complex), direction: in}
      C: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: n}
      stride_C: {type: integer(c_int64_t) value, direction: inout}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_zsyr_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_double_complex), direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: complex(c_double_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_zsyr_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_double_complex), direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      strideA: {type: integer(c_int64_t) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_zsyrk:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      transA: {type: enum(rocblas_operation_none) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_double_complex), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      beta: {type: complex(c_double_complex), direction: in}
      C: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: n}
  rocblas_zsyrk_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      transA: {type: enum(rocblas_operation_none) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_double_complex), direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: complex(c_double_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      beta: {type: complex(c_double_complex), direction: in}
      C: {type: type(c_ptr), direction: in, space: device, as: complex(c_double_complex) target, ranks: [3, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: n}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_zsyrk_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      transA: {type: enum(rocblas_operation_none) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_double_complex), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      stride_A: {type: integer(c_int64_t) value, direction: in}
      beta: {type: complex(c_double_complex), direction: in}
      C: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: n}
      stride_C: {type: integer(c_int64_t) value, direction: inout}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_zsyrkx:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      trans: {type: enum(rocblas_operation_none) value, direction: in}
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
  rocblas_zsyrkx_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      trans: {type: enum(rocblas_operation_none) value, direction: in}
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
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_zsyrkx_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      trans: {type: enum(rocblas_operation_none) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_double_complex), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      stride_A: {type: integer(c_int64_t) value, direction: in}
      B: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in}
      stride_B: {type: integer(c_int64_t) value, direction: in}
      beta: {type: complex(c_double_complex), direction: in}
      C: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: n}
      stride_C: {type: integer(c_int64_t) value, direction: inout}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_ztbmv:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      trans: {type: enum(rocblas_operation_none) value, direction: in}
      diag: {type: enum(rocblas_diagonal_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
  rocblas_ztbmv_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      trans: {type: enum(rocblas_operation_none) value, direction: in}
      diag: {type: enum(rocblas_diagonal_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: complex(c_double_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr), direction: inout, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_ztbmv_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      trans: {type: enum(rocblas_operation_none) value, direction: in}
      diag: {type: enum(rocblas_diagonal_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      stride_A: {type: integer(c_int64_t) value, direction: in}
      x: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stride_x: {type: integer(c_int64_t) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_ztbsv:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      transA: {type: enum(rocblas_operation_none) value, direction: in}
      diag: {type: enum(rocblas_diagonal_non_unit) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
  rocblas_ztbsv_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      transA: {type: enum(rocblas_operation_none) value, direction: in}
      diag: {type: enum(rocblas_diagonal_non_unit) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: complex(c_double_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr), direction: inout, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_ztbsv_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      transA: {type: enum(rocblas_operation_none) value, direction: in}
      diag: {type: enum(rocblas_diagonal_non_unit) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      stride_A: {type: integer(c_int64_t) value, direction: in}
      x: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stride_x: {type: integer(c_int64_t) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_ztpmv:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      transA: {type: enum(rocblas_operation_none) value, direction: in}
      diag: {type: enum(rocblas_diagonal_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
  rocblas_ztpmv_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      transA: {type: enum(rocblas_operation_none) value, direction: in}
      diag: {type: enum(rocblas_diagonal_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      stridea: {type: integer(c_int64_t) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_ztpsv:
    result: enum(rocblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      transA: {type: enum(rocblas_operation_none) value, direction: in}
      diag: {type: enum(rocblas_diagonal_non_unit) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      AP: {type: type(c_ptr) value, direction: in, space: device}
      x: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
  rocblas_ztpsv_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      transA: {type: enum(rocblas_operation_none) value, direction: in}
      diag: {type: enum(rocblas_diagonal_non_unit) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      AP: {type: type(c_ptr), direction: in, space: device}
      x: {type: type(c_ptr), direction: inout, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_ztpsv_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      transA: {type: enum(rocblas_operation_none) value, direction: in}
      diag: {type: enum(rocblas_diagonal_non_unit) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      AP: {type: type(c_ptr) value, direction: in, space: device}
      stride_A: {type: integer(c_int64_t) value, direction: in}
      x: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stride_x: {type: integer(c_int64_t) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_ztrmm:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(rocblas_side_left) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      transA: {type: enum(rocblas_operation_none) value, direction: in}
      diag: {type: enum(rocblas_diagonal_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_double_complex), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      B: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: m}
  rocblas_ztrmm_batched:
    result: enum(rocblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(rocblas_side_left) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      transa: {type: enum(rocblas_operation_none) value, direction: in}
      diag: {type: enum(rocblas_diagonal_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_double_complex), direction: in}
      a: {type: type(c_ptr), direction: in, space: device}
      lda: {type: integer(c_int) value, direction: in}
      c: {type: type(c_ptr)}
      ldc: {type: integer(c_int) value}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_ztrmm_outofplace:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(rocblas_side_left) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      transA: {type: enum(rocblas_operation_none) value, direction: in}
      diag: {type: enum(rocblas_diagonal_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_double_complex), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      B: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: m}
      C: {type: type(c_ptr) value, direction: out, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: m}
  rocblas_ztrmm_outofplace_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(rocblas_side_left) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      transa: {type: enum(rocblas_operation_none) value, direction: in}
      diag: {type: enum(rocblas_diagonal_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_double_complex), direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: complex(c_double_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      B: {type: type(c_ptr), direction: in, space: device, as: complex(c_double_complex) target, ranks: [3, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: m}
      C: {type: type(c_ptr), direction: out, space: device, as: complex(c_double_complex) target, ranks: [3, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: m}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_ztrmm_outofplace_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(rocblas_side_left) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      transa: {type: enum(rocblas_operation_none) value, direction: in}
      diag: {type: enum(rocblas_diagonal_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_double_complex), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      stride_a: {type: integer(c_int64_t) value, direction: in}
      B: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: m}
      stride_b: {type: integer(c_int64_t) value, direction: in}
      C: {type: type(c_ptr) value, direction: out, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: m}
      stride_c: {type: integer(c_int64_t) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_ztrmm_strided_batched:
    result: enum(rocblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(rocblas_side_left) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      transa: {type: enum(rocblas_operation_none) value, direction: in}
      diag: {type: enum(rocblas_diagonal_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_double_complex), direction: in}
      a: {type: type(c_ptr) value, direction: in, space: device}
      lda: {type: integer(c_int) value, direction: in}
      stride_a: {type: integer(c_int64_t) value, direction: in}
      c: {type: type(c_ptr) value}
      ldc: {type: integer(c_int) value}
      stride_c: {type: integer(c_int64_t) value}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_ztrmv:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      transA: {type: enum(rocblas_operation_none) value, direction: in}
      diag: {type: enum(rocblas_diagonal_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
  rocblas_ztrmv_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      transA: {type: enum(rocblas_operation_none) value, direction: in}
      diag: {type: enum(rocblas_diagonal_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      stridea: {type: integer(c_int64_t) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stridex: {type: integer(c_int64_t) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_ztrsm:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(rocblas_side_left) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      transA: {type: enum(rocblas_operation_none) value, direction: in}
      diag: {type: enum(rocblas_diagonal_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_double_complex), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      B: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: m}
  rocblas_ztrsm_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(rocblas_side_left) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      transA: {type: enum(rocblas_operation_none) value, direction: in}
      diag: {type: enum(rocblas_diagonal_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_double_complex), direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: complex(c_double_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      B: {type: type(c_ptr), direction: inout, space: device, as: complex(c_double_complex) target, ranks: [3, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: m}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_ztrsm_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(rocblas_side_left) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      transA: {type: enum(rocblas_operation_none) value, direction: in}
      diag: {type: enum(rocblas_diagonal_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_double_complex), direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      stride_a: {type: integer(c_int64_t) value, direction: in}
      B: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: m}
      stride_b: {type: integer(c_int64_t) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_ztrsv:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      transA: {type: enum(rocblas_operation_none) value, direction: in}
      diag: {type: enum(rocblas_diagonal_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
  rocblas_ztrsv_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      transA: {type: enum(rocblas_operation_none) value, direction: in}
      diag: {type: enum(rocblas_diagonal_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: complex(c_double_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr), direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_ztrsv_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      transA: {type: enum(rocblas_operation_none) value, direction: in}
      diag: {type: enum(rocblas_diagonal_non_unit) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      stride_A: {type: integer(c_int64_t) value, direction: in}
      x: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      stride_x: {type: integer(c_int64_t) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_ztrtri:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      diag: {type: enum(rocblas_diagonal_non_unit) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      invA: {type: type(c_ptr) value, direction: out, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldinvA: {type: integer(c_int) value, direction: in}
  rocblas_ztrtri_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      diag: {type: enum(rocblas_diagonal_non_unit) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: complex(c_double_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      invA: {type: type(c_ptr), direction: out, space: device, as: complex(c_double_complex) target, ranks: [3, 0, 1]}
      ldinvA: {type: integer(c_int) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
  rocblas_ztrtri_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      diag: {type: enum(rocblas_diagonal_non_unit) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      stride_a: {type: integer(c_int64_t) value, direction: in}
      invA: {type: type(c_ptr) value, direction: out, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldinvA: {type: integer(c_int) value, direction: in}
      stride_invA: {type: integer(c_int64_t) value, direction: in}
      batch_count: {type: integer(c_int) value, direction: in}
enums:
  - members:
      rocblas_atomics_not_allowed: {value: 0}
      rocblas_atomics_allowed: {value: 1}
  - members:
      rocblas_check_numerics_mode_no_check: {value: 0}
      rocblas_check_numerics_mode_info: {value: 1}
      rocblas_check_numerics_mode_warn: {value: 2}
      rocblas_check_numerics_mode_fail: {value: 4}
  - members:
      rocblas_datatype_f16_r: {value: 150}
      rocblas_datatype_f32_r: {value: 151}
      rocblas_datatype_f64_r: {value: 152}
      rocblas_datatype_f16_c: {value: 153}
      rocblas_datatype_f32_c: {value: 154}
      rocblas_datatype_f64_c: {value: 155}
      rocblas_datatype_i8_r: {value: 160}
      rocblas_datatype_u8_r: {value: 161}
      rocblas_datatype_i32_r: {value: 162}
      rocblas_datatype_u32_r: {value: 163}
      rocblas_datatype_i8_c: {value: 164}
      rocblas_datatype_u8_c: {value: 165}
      rocblas_datatype_i32_c: {value: 166}
      rocblas_datatype_u32_c: {value: 167}
      rocblas_datatype_bf16_r: {value: 168}
      rocblas_datatype_bf16_c: {value: 169}
  - members:
      rocblas_default_performance_metric: {value: 0}
      rocblas_device_efficiency_performance_metric: {value: 1}
      rocblas_cu_efficiency_performance_metric: {value: 2}
  - members:
      rocblas_diagonal_non_unit: {value: 131}
      rocblas_diagonal_unit: {value: 132}
  - members:
      rocblas_fill_upper: {value: 121}
      rocblas_fill_lower: {value: 122}
      rocblas_fill_full: {value: 123}
  - members:
      rocblas_gemm_algo_standard: {value: 0}
  - members:
      rocblas_gemm_flags_none: {value: 0}
      rocblas_gemm_flags_pack_int8x4: {value: 1}
      rocblas_gemm_flags_use_cu_efficiency: {value: 2}
      rocblas_gemm_flags_fp16_alt_impl: {value: 4}
  - members:
      rocblas_layer_mode_none: {value: 0}
      rocblas_layer_mode_log_trace: {value: 1}
      rocblas_layer_mode_log_bench: {value: 2}
      rocblas_layer_mode_log_profile: {value: 4}
  - members:
      rocblas_operation_none: {value: 111}
      rocblas_operation_transpose: {value: 112}
      rocblas_operation_conjugate_transpose: {value: 113}
  - members:
      rocblas_pointer_mode_host: {value: 0}
      rocblas_pointer_mode_device: {value: 1}
  - members:
      rocblas_side_left: {value: 141}
      rocblas_side_right: {value: 142}
      rocblas_side_both: {value: 143}
  - members:
      rocblas_status_success: {value: 0}
      rocblas_status_invalid_handle: {value: 1}
      rocblas_status_not_implemented: {value: 2}
      rocblas_status_invalid_pointer: {value: 3}
      rocblas_status_invalid_size: {value: 4}
      rocblas_status_memory_error: {value: 5}
      rocblas_status_internal_error: {value: 6}
      rocblas_status_perf_degraded: {value: 7}
      rocblas_status_size_query_mismatch: {value: 8}
      rocblas_status_size_increased: {value: 9}
      rocblas_status_size_unchanged: {value: 10}
      rocblas_status_invalid_value: {value: 11}
      rocblas_status_continue: {value: 12}
      rocblas_status_check_numerics_fail: {value: 13}
...
