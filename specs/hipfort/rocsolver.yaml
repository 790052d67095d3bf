# Written by `hipbind-gen parse`. Do not edit: corrections belong in overrides/.
format: 1
library: rocsolver
release: "6.2.2"
routines:
  rocsolver_cbdsqr:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      nv: {type: integer(c_int) value, direction: in}
      nu: {type: integer(c_int) value, direction: in}
      nc: {type: integer(c_int) value, direction: in}
      D: {type: type(c_ptr) value, direction: inout, space: device, size: n, as: real(c_float) target, ranks: [1, 0, 1]}
      E: {type: type(c_ptr) value, direction: inout, space: device, size: n - 1, as: real(c_float) target, ranks: [1, 0, 1]}
      V: {type: type(c_ptr) value, direction: inout, space: device, size: ldv * nv, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldv: {type: integer(c_int) value, direction: in}
      U: {type: type(c_ptr) value, direction: inout, space: device, size: ldu * n, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldu: {type: integer(c_int) value, direction: in, least: nu}
      C: {type: type(c_ptr) value, direction: inout, space: device, size: ldc * nc, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in}
      myInfo: {type: integer(c_int), direction: out, space: device, size: 1}
  rocsolver_cgebd2:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      D: {type: type(c_ptr) value, direction: out, space: device, size: "min(m, n)", as: real(c_float) target, ranks: [1, 0, 1]}
      E: {type: type(c_ptr) value, direction: out, space: device, size: "min(m, n) - 1", as: real(c_float) target, ranks: [1, 0, 1]}
      tauq: {type: type(c_ptr) value, direction: out, space: device, size: "min(m, n)", as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      taup: {type: type(c_ptr) value, direction: out, space: device, size: "min(m, n)", as: complex(c_float_complex) target, ranks: [1, 0, 1]}
  rocsolver_cgebd2_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: complex(c_float_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      D: {type: type(c_ptr) value, direction: out, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      strideD: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      E: {type: type(c_ptr) value, direction: out, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      strideE: {type: integer(c_int64_t) value, direction: in, least: "min(m, n) - 1"}
      tauq: {type: type(c_ptr) value, direction: out, space: device, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      strideQ: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      taup: {type: type(c_ptr) value, direction: out, space: device, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_cgebd2_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      D: {type: type(c_ptr) value, direction: out, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      strideD: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      E: {type: type(c_ptr) value, direction: out, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      strideE: {type: integer(c_int64_t) value, direction: in, least: "min(m, n) - 1"}
      tauq: {type: type(c_ptr) value, direction: out, space: device, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      strideQ: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      taup: {type: type(c_ptr) value, direction: out, space: device, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_cgebrd:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      D: {type: type(c_ptr) value, direction: out, space: device, size: "min(m, n)", as: real(c_float) target, ranks: [1, 0, 1]}
      E: {type: type(c_ptr) value, direction: out, space: device, size: "min(m, n) - 1", as: real(c_float) target, ranks: [1, 0, 1]}
      tauq: {type: type(c_ptr) value, direction: out, space: device, size: "min(m, n)", as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      taup: {type: type(c_ptr) value, direction: out, space: device, size: "min(m, n)", as: complex(c_float_complex) target, ranks: [1, 0, 1]}
  rocsolver_cgebrd_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: complex(c_float_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      D: {type: type(c_ptr) value, direction: out, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      strideD: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      E: {type: type(c_ptr) value, direction: out, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      strideE: {type: integer(c_int64_t) value, direction: in, least: "min(m, n) - 1"}
      tauq: {type: type(c_ptr) value, direction: out, space: device, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      strideQ: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      taup: {type: type(c_ptr) value, direction: out, space: device, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_cgebrd_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      D: {type: type(c_ptr) value, direction: out, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      strideD: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      E: {type: type(c_ptr) value, direction: out, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      strideE: {type: integer(c_int64_t) value, direction: in, least: "min(m, n) - 1"}
      tauq: {type: type(c_ptr) value, direction: out, space: device, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      strideQ: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      taup: {type: type(c_ptr) value, direction: out, space: device, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_cgelq2:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, size: "min(m, n)", as: complex(c_float_complex) target, ranks: [1, 0, 1]}
  rocsolver_cgelq2_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: complex(c_float_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_cgelq2_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_cgelqf:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, size: "min(m, n)", as: complex(c_float_complex) target, ranks: [1, 0, 1]}
  rocsolver_cgelqf_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: complex(c_float_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_cgelqf_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_cgels:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      trans: {type: enum(rocblas_operation_none) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      nrhs: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      B: {type: type(c_ptr) value, direction: inout, space: device, size: ldb * nrhs, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: "max(m, n)"}
      myInfo: {type: integer(c_int), direction: out, space: device}
  rocsolver_cgels_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      trans: {type: enum(rocblas_operation_none) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      nrhs: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: complex(c_float_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      B: {type: type(c_ptr), direction: inout, space: device, as: complex(c_float_complex) target, ranks: [3, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: "max(m, n)"}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_cgels_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      trans: {type: enum(rocblas_operation_none) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      nrhs: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      B: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: "max(m, n)"}
      strideB: {type: integer(c_int64_t) value, direction: in, least: ldb * nrhs}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_cgeql2:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, size: "min(m, n)", as: complex(c_float_complex) target, ranks: [1, 0, 1]}
  rocsolver_cgeql2_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: complex(c_float_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_cgeql2_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_cgeqlf:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, size: "min(m, n)", as: complex(c_float_complex) target, ranks: [1, 0, 1]}
  rocsolver_cgeqlf_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: complex(c_float_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_cgeqlf_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_cgeqr2:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, size: "min(m, n)", as: complex(c_float_complex) target, ranks: [1, 0, 1]}
  rocsolver_cgeqr2_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: complex(c_float_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_cgeqr2_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_cgeqrf:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, size: "min(m, n)", as: complex(c_float_complex) target, ranks: [1, 0, 1]}
  rocsolver_cgeqrf_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: complex(c_float_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_cgeqrf_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_cgerq2:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, size: "min(m, n)", as: complex(c_float_complex) target, ranks: [1, 0, 1]}
  rocsolver_cgerq2_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: complex(c_float_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_cgerq2_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_cgerqf:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, size: "min(m, n)", as: complex(c_float_complex) target, ranks: [1, 0, 1]}
  rocsolver_cgerqf_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: complex(c_float_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_cgerqf_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_cgesv:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      nrhs: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, size: lda * n, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, size: n, as: integer(c_int) target, ranks: [1, 0, 1]}
      B: {type: type(c_ptr) value, direction: inout, space: device, size: ldb * nrhs, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: 1}
  rocsolver_cgesv_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      nrhs: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: complex(c_float_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, as: integer(c_int) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: n}
      B: {type: type(c_ptr), direction: inout, space: device, as: complex(c_float_complex) target, ranks: [3, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_cgesv_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      nrhs: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, as: integer(c_int) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: n}
      B: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: n}
      strideB: {type: integer(c_int64_t) value, direction: in, least: ldb * nrhs}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_cgesvd:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      left_svect: {type: enum(rocblas_svect_all) value, direction: in}
      right_svect: {type: enum(rocblas_svect_all) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      S: {type: type(c_ptr) value, direction: out, space: device, size: "min(m, n)", as: real(c_float) target, ranks: [1, 0, 1]}
      U: {type: type(c_ptr) value, direction: out, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldu: {type: integer(c_int) value, direction: in}
      V: {type: type(c_ptr) value, direction: out, space: device, size: ldv * n, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldv: {type: integer(c_int) value, direction: in}
      E: {type: type(c_ptr) value, direction: out, space: device, size: "min(m, n) - 1", as: real(c_float) target, ranks: [1, 0, 1]}
      fast_alg: {type: enum(rocblas_outofplace) value, direction: in}
      myInfo: {type: integer(c_int), direction: out, space: device, size: 1}
  rocsolver_cgesvd_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      left_svect: {type: enum(rocblas_svect_all) value, direction: in}
      right_svect: {type: enum(rocblas_svect_all) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: complex(c_float_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      S: {type: type(c_ptr) value, direction: out, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      strideS: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      U: {type: type(c_ptr) value, direction: out, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldu: {type: integer(c_int) value, direction: in}
      strideU: {type: integer(c_int64_t) value, direction: in}
      V: {type: type(c_ptr) value, direction: out, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldv: {type: integer(c_int) value, direction: in}
      strideV: {type: integer(c_int64_t) value, direction: in, least: ldv * n}
      E: {type: type(c_ptr) value, direction: out, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      strideE: {type: integer(c_int64_t) value, direction: in, least: "min(m, n) - 1"}
      fast_alg: {type: enum(rocblas_outofplace) value, direction: in}
      myInfo: {type: integer(c_int), direction: out, space: device, size: 1}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_cgesvd_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      left_svect: {type: enum(rocblas_svect_all) value, direction: in}
      right_svect: {type: enum(rocblas_svect_all) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      S: {type: type(c_ptr) value, direction: out, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      strideS: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      U: {type: type(c_ptr) value, direction: out, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldu: {type: integer(c_int) value, direction: in}
      strideU: {type: integer(c_int64_t) value, direction: in}
      V: {type: type(c_ptr) value, direction: out, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldv: {type: integer(c_int) value, direction: in}
      strideV: {type: integer(c_int64_t) value, direction: in, least: ldv * n}
      E: {type: type(c_ptr) value, direction: out, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      strideE: {type: integer(c_int64_t) value, direction: in, least: "min(m, n) - 1"}
      fast_alg: {type: enum(rocblas_outofplace) value, direction: in}
      myInfo: {type: integer(c_int), direction: out, space: device, size: 1}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_cgetf2:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, size: "min(m, n)", as: integer(c_int) target, ranks: [1, 0, 1]}
      myInfo: {type: integer(c_int), direction: out, space: device, size: 1}
  rocsolver_cgetf2_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: complex(c_float_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, as: integer(c_int) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_cgetf2_npvt:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      myInfo: {type: integer(c_int), direction: out, space: device, size: 1}
  rocsolver_cgetf2_npvt_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: complex(c_float_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_cgetf2_npvt_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_cgetf2_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, as: integer(c_int) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_cgetrf:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, size: "min(m, n)", as: integer(c_int) target, ranks: [1, 0, 1]}
      myInfo: {type: integer(c_int), direction: out, space: device, size: 1}
  rocsolver_cgetrf_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: complex(c_float_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, as: integer(c_int) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_cgetrf_npvt:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      myInfo: {type: integer(c_int), direction: out, space: device, size: 1}
  rocsolver_cgetrf_npvt_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: complex(c_float_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_cgetrf_npvt_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_cgetrf_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, as: integer(c_int) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_cgetri:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      ipiv: {type: type(c_ptr) value, direction: in, space: device, size: n, as: integer(c_int) target, ranks: [1, 0, 1]}
      myInfo: {type: integer(c_int), direction: out, space: device, size: 1}
  rocsolver_cgetri_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: complex(c_float_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      ipiv: {type: type(c_ptr) value, direction: in, space: device, as: integer(c_int) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_cgetri_npvt:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: 1}
  rocsolver_cgetri_npvt_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: complex(c_float_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_cgetri_npvt_outofplace:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, size: lda * n, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      C: {type: type(c_ptr) value, direction: out, space: device, size: ldc * n, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: 1}
  rocsolver_cgetri_npvt_outofplace_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: complex(c_float_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      C: {type: type(c_ptr), direction: out, space: device, as: complex(c_float_complex) target, ranks: [3, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_cgetri_npvt_outofplace_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      C: {type: type(c_ptr) value, direction: out, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: n}
      strideC: {type: integer(c_int64_t) value, direction: in, least: ldc * n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_cgetri_npvt_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_cgetri_outofplace:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, size: lda * n, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      ipiv: {type: type(c_ptr) value, direction: in, space: device, size: n, as: integer(c_int) target, ranks: [1, 0, 1]}
      C: {type: type(c_ptr) value, direction: out, space: device, size: ldc * n, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: 1}
  rocsolver_cgetri_outofplace_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: complex(c_float_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      ipiv: {type: type(c_ptr) value, direction: in, space: device, as: integer(c_int) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: n}
      C: {type: type(c_ptr), direction: out, space: device, as: complex(c_float_complex) target, ranks: [3, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_cgetri_outofplace_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      ipiv: {type: type(c_ptr) value, direction: in, space: device, as: integer(c_int) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: n}
      C: {type: type(c_ptr) value, direction: out, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: n}
      strideC: {type: integer(c_int64_t) value, direction: in, least: ldc * n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_cgetri_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      ipiv: {type: type(c_ptr) value, direction: in, space: device, as: integer(c_int) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_cgetrs:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      trans: {type: enum(rocblas_operation_none) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      nrhs: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, size: lda * n, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      ipiv: {type: type(c_ptr) value, direction: in, space: device, size: n, as: integer(c_int) target, ranks: [1, 0, 1]}
      B: {type: type(c_ptr) value, direction: inout, space: device, size: ldb * nrhs, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: n}
  rocsolver_cgetrs_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      trans: {type: enum(rocblas_operation_none) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      nrhs: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: complex(c_float_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      ipiv: {type: type(c_ptr) value, direction: in, space: device, as: integer(c_int) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: n}
      B: {type: type(c_ptr), direction: inout, space: device, as: complex(c_float_complex) target, ranks: [3, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: n}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_cgetrs_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      trans: {type: enum(rocblas_operation_none) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      nrhs: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      ipiv: {type: type(c_ptr) value, direction: in, space: device, as: integer(c_int) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: n}
      B: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: n}
      strideB: {type: integer(c_int64_t) value, direction: in, least: ldb * nrhs}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_cheev:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      evect: {type: enum(rocblas_evect_original) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      D: {type: type(c_ptr) value, direction: out, space: device, size: n, as: real(c_float) target, ranks: [1, 0, 1]}
      E: {type: type(c_ptr) value, direction: out, space: device, size: n, as: real(c_float) target, ranks: [1, 0, 1]}
      myInfo: {type: integer(c_int), direction: out, space: device, size: 1}
  rocsolver_cheev_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      evect: {type: enum(rocblas_evect_original) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: complex(c_float_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      D: {type: type(c_ptr) value, direction: out, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      strideD: {type: integer(c_int64_t) value, direction: in, least: n}
      E: {type: type(c_ptr) value, direction: out, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      strideE: {type: integer(c_int64_t) value, direction: in, least: n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_cheev_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      evect: {type: enum(rocblas_evect_original) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      D: {type: type(c_ptr) value, direction: out, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      strideD: {type: integer(c_int64_t) value, direction: in, least: n}
      E: {type: type(c_ptr) value, direction: out, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      strideE: {type: integer(c_int64_t) value, direction: in, least: n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_cheevd:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      evect: {type: enum(rocblas_evect_original) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      D: {type: type(c_ptr) value, direction: out, space: device, size: n, as: real(c_float) target, ranks: [1, 0, 1]}
      E: {type: type(c_ptr) value, direction: out, space: device, size: n, as: real(c_float) target, ranks: [1, 0, 1]}
      myInfo: {type: integer(c_int), direction: out, space: device, size: 1}
  rocsolver_cheevd_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      evect: {type: enum(rocblas_evect_original) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: complex(c_float_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      D: {type: type(c_ptr) value, direction: out, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      strideD: {type: integer(c_int64_t) value, direction: in, least: n}
      E: {type: type(c_ptr) value, direction: out, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      strideE: {type: integer(c_int64_t) value, direction: in, least: n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_cheevd_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      evect: {type: enum(rocblas_evect_original) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      D: {type: type(c_ptr) value, direction: out, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      strideD: {type: integer(c_int64_t) value, direction: in, least: n}
      E: {type: type(c_ptr) value, direction: out, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      strideE: {type: integer(c_int64_t) value, direction: in, least: n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_chegs2:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      itype: {type: enum(rocblas_eform_ax) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      B: {type: type(c_ptr) value, direction: out, space: device, size: ldb * n, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: n}
  rocsolver_chegs2_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      itype: {type: enum(rocblas_eform_ax) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: complex(c_float_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      B: {type: type(c_ptr), direction: out, space: device, as: complex(c_float_complex) target, ranks: [3, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: n}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_chegs2_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      itype: {type: enum(rocblas_eform_ax) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      B: {type: type(c_ptr) value, direction: out, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: n}
      strideB: {type: integer(c_int64_t) value, direction: in, least: ldb * n}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_chegst:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      itype: {type: enum(rocblas_eform_ax) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      B: {type: type(c_ptr) value, direction: out, space: device, size: ldb * n, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: n}
  rocsolver_chegst_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      itype: {type: enum(rocblas_eform_ax) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: complex(c_float_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      B: {type: type(c_ptr), direction: out, space: device, as: complex(c_float_complex) target, ranks: [3, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: n}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_chegst_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      itype: {type: enum(rocblas_eform_ax) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      B: {type: type(c_ptr) value, direction: out, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: n}
      strideB: {type: integer(c_int64_t) value, direction: in, least: ldb * n}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_chegv:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      itype: {type: enum(rocblas_eform_ax) value, direction: in}
      evect: {type: enum(rocblas_evect_original) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      B: {type: type(c_ptr) value, direction: out, space: device, size: ldb * n, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: n}
      D: {type: type(c_ptr) value, direction: out, space: device, size: n, as: real(c_float) target, ranks: [1, 0, 1]}
      E: {type: type(c_ptr) value, direction: out, space: device, size: n, as: real(c_float) target, ranks: [1, 0, 1]}
      myInfo: {type: integer(c_int), direction: out, space: device, size: 1}
  rocsolver_chegv_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      itype: {type: enum(rocblas_eform_ax) value, direction: in}
      evect: {type: enum(rocblas_evect_original) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: complex(c_float_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      B: {type: type(c_ptr), direction: out, space: device, as: complex(c_float_complex) target, ranks: [3, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: n}
      D: {type: type(c_ptr) value, direction: out, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      strideD: {type: integer(c_int64_t) value, direction: in, least: n}
      E: {type: type(c_ptr) value, direction: out, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      strideE: {type: integer(c_int64_t) value, direction: in, least: n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_chegv_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      itype: {type: enum(rocblas_eform_ax) value, direction: in}
      evect: {type: enum(rocblas_evect_original) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      B: {type: type(c_ptr) value, direction: out, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: n}
      strideB: {type: integer(c_int64_t) value, direction: in, least: ldb * n}
      D: {type: type(c_ptr) value, direction: out, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      strideD: {type: integer(c_int64_t) value, direction: in, least: n}
      E: {type: type(c_ptr) value, direction: out, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      strideE: {type: integer(c_int64_t) value, direction: in, least: n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_chegvd:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      itype: {type: enum(rocblas_eform_ax) value, direction: in}
      evect: {type: enum(rocblas_evect_original) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      B: {type: type(c_ptr) value, direction: out, space: device, size: ldb * n, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: n}
      D: {type: type(c_ptr) value, direction: out, space: device, size: n, as: real(c_float) target, ranks: [1, 0, 1]}
      E: {type: type(c_ptr) value, direction: out, space: device, size: n, as: real(c_float) target, ranks: [1, 0, 1]}
      myInfo: {type: integer(c_int), direction: out, space: device, size: 1}
  rocsolver_chegvd_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      itype: {type: enum(rocblas_eform_ax) value, direction: in}
      evect: {type: enum(rocblas_evect_original) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: complex(c_float_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      B: {type: type(c_ptr), direction: out, space: device, as: complex(c_float_complex) target, ranks: [3, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: n}
      D: {type: type(c_ptr) value, direction: out, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      strideD: {type: integer(c_int64_t) value, direction: in, least: n}
      E: {type: type(c_ptr) value, direction: out, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      strideE: {type: integer(c_int64_t) value, direction: in, least: n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_chegvd_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      itype: {type: enum(rocblas_eform_ax) value, direction: in}
      evect: {type: enum(rocblas_evect_original) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      B: {type: type(c_ptr) value, direction: out, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: n}
      strideB: {type: integer(c_int64_t) value, direction: in, least: ldb * n}
      D: {type: type(c_ptr) value, direction: out, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      strideD: {type: integer(c_int64_t) value, direction: in, least: n}
      E: {type: type(c_ptr) value, direction: out, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      strideE: {type: integer(c_int64_t) value, direction: in, least: n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_chetd2:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      D: {type: type(c_ptr) value, direction: out, space: device, size: n, as: real(c_float) target, ranks: [1, 0, 1]}
      E: {type: type(c_ptr) value, direction: out, space: device, size: n - 1, as: real(c_float) target, ranks: [1, 0, 1]}
      tau: {type: complex(c_float_complex), direction: out, space: device, size: n - 1}
  rocsolver_chetd2_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: complex(c_float_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      D: {type: type(c_ptr) value, direction: out, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      strideD: {type: integer(c_int64_t) value, direction: in, least: n}
      E: {type: type(c_ptr) value, direction: out, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      strideE: {type: integer(c_int64_t) value, direction: in, least: n - 1}
      tau: {type: complex(c_float_complex), direction: out, space: device}
      strideP: {type: integer(c_int64_t) value, direction: in, least: n - 1}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_chetd2_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      D: {type: type(c_ptr) value, direction: out, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      strideD: {type: integer(c_int64_t) value, direction: in, least: n}
      E: {type: type(c_ptr) value, direction: out, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      strideE: {type: integer(c_int64_t) value, direction: in, least: n - 1}
      tau: {type: complex(c_float_complex), direction: out, space: device}
      strideP: {type: integer(c_int64_t) value, direction: in, least: n - 1}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_chetrd:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      D: {type: type(c_ptr) value, direction: out, space: device, size: n, as: real(c_float) target, ranks: [1, 0, 1]}
      E: {type: type(c_ptr) value, direction: out, space: device, size: n - 1, as: real(c_float) target, ranks: [1, 0, 1]}
      tau: {type: complex(c_float_complex), direction: out, space: device, size: n - 1}
  rocsolver_chetrd_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: complex(c_float_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      D: {type: type(c_ptr) value, direction: out, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      strideD: {type: integer(c_int64_t) value, direction: in, least: n}
      E: {type: type(c_ptr) value, direction: out, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      strideE: {type: integer(c_int64_t) value, direction: in, least: n - 1}
      tau: {type: complex(c_float_complex), direction: out, space: device}
      strideP: {type: integer(c_int64_t) value, direction: in, least: n - 1}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_chetrd_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      D: {type: type(c_ptr) value, direction: out, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      strideD: {type: integer(c_int64_t) value, direction: in, least: n}
      E: {type: type(c_ptr) value, direction: out, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      strideE: {type: integer(c_int64_t) value, direction: in, least: n - 1}
      tau: {type: complex(c_float_complex), direction: out, space: device}
      strideP: {type: integer(c_int64_t) value, direction: in, least: n - 1}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_clabrd:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      D: {type: type(c_ptr) value, direction: out, space: device, size: k, as: real(c_float) target, ranks: [1, 0, 1]}
      E: {type: type(c_ptr) value, direction: out, space: device, size: k, as: real(c_float) target, ranks: [1, 0, 1]}
      tauq: {type: type(c_ptr) value, direction: out, space: device, size: k, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      taup: {type: type(c_ptr) value, direction: out, space: device, size: k, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      X: {type: type(c_ptr) value, direction: out, space: device, size: ldx * k, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldx: {type: integer(c_int) value, direction: in, least: m}
      Y: {type: type(c_ptr) value, direction: out, space: device, size: ldy * k, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldy: {type: integer(c_int) value, direction: in, least: n}
  rocsolver_clacgv:
    result: enum(rocblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
  rocsolver_clarf:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(rocblas_side_left) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_float_complex), direction: in, space: device}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
  rocsolver_clarfb:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(rocblas_side_left) value, direction: in}
      trans: {type: enum(rocblas_operation_none) value, direction: in}
      myDirect: {type: enum(rocblas_forward_direction) value, direction: in}
      storev: {type: enum(rocblas_column_wise) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      V: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldv: {type: integer(c_int) value, direction: in}
      T: {type: type(c_ptr) value, direction: in, space: device, size: ldt * k, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldt: {type: integer(c_int) value, direction: in, least: k}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
  rocsolver_clarfg:
    result: enum(rocblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_float_complex), direction: inout, space: device}
      x: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      tau: {type: complex(c_float_complex), direction: out, space: device}
  rocsolver_clarft:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      myDirect: {type: enum(rocblas_forward_direction) value, direction: in}
      storev: {type: enum(rocblas_column_wise) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      V: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldv: {type: integer(c_int) value, direction: in}
      tau: {type: complex(c_float_complex), direction: in, space: device, size: k}
      T: {type: type(c_ptr) value, direction: out, space: device, size: ldt * k, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldt: {type: integer(c_int) value, direction: in, least: k}
  rocsolver_claswp:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      k1: {type: integer(c_int) value, direction: in}
      k2: {type: integer(c_int) value, direction: in}
      ipiv: {type: type(c_ptr) value, direction: in, space: device, as: integer(c_int) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
  rocsolver_clasyf:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      nb: {type: integer(c_int) value, direction: in}
      kb: {type: type(c_ptr) value, direction: out, space: device, size: 1}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, size: n, as: integer(c_int) target, ranks: [1, 0, 1]}
      myInfo: {type: integer(c_int), direction: out, space: device, size: 1}
  rocsolver_clatrd:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      E: {type: type(c_ptr) value, direction: out, space: device, size: n - 1, as: real(c_float) target, ranks: [1, 0, 1]}
      tau: {type: complex(c_float_complex), direction: out, space: device, size: n - 1}
      W: {type: type(c_ptr) value, direction: out, space: device, size: ldw * k}
      ldw: {type: integer(c_int) value, direction: in, least: n}
  rocsolver_cposv:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      nrhs: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, size: lda * n, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      B: {type: type(c_ptr) value, direction: inout, space: device, size: ldb * nrhs, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: 1}
  rocsolver_cposv_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      nrhs: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: complex(c_float_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      B: {type: type(c_ptr), direction: inout, space: device, as: complex(c_float_complex) target, ranks: [3, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_cposv_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      nrhs: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      B: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: n}
      strideB: {type: integer(c_int64_t) value, direction: in, least: ldb * nrhs}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_cpotf2:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: 1}
  rocsolver_cpotf2_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: complex(c_float_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_cpotf2_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_cpotrf:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: 1}
  rocsolver_cpotrf_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: complex(c_float_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_cpotrf_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_cpotri:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: 1}
  rocsolver_cpotri_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: complex(c_float_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_cpotri_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_cpotrs:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      nrhs: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, size: lda * n, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      B: {type: type(c_ptr) value, direction: inout, space: device, size: ldb * nrhs, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: n}
  rocsolver_cpotrs_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      nrhs: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: complex(c_float_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      B: {type: type(c_ptr), direction: inout, space: device, as: complex(c_float_complex) target, ranks: [3, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: n}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_cpotrs_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      nrhs: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      B: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: n}
      strideB: {type: integer(c_int64_t) value, direction: in, least: ldb * nrhs}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_create_handle:
    result: enum(rocblas_status_success)
    arguments:
      handle: {type: type(c_ptr)}
  rocsolver_cstedc:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      evect: {type: enum(rocblas_evect_original) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      D: {type: type(c_ptr) value, direction: inout, space: device, size: n, as: real(c_float) target, ranks: [1, 0, 1]}
      E: {type: type(c_ptr) value, direction: inout, space: device, size: n - 1, as: real(c_float) target, ranks: [1, 0, 1]}
      C: {type: type(c_ptr) value, direction: inout, space: device, size: ldc * n, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in}
      myInfo: {type: integer(c_int), direction: out, space: device, size: 1}
  rocsolver_csteqr:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      evect: {type: enum(rocblas_evect_original) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      D: {type: type(c_ptr) value, direction: inout, space: device, size: n, as: real(c_float) target, ranks: [1, 0, 1]}
      E: {type: type(c_ptr) value, direction: inout, space: device, size: n - 1, as: real(c_float) target, ranks: [1, 0, 1]}
      C: {type: type(c_ptr) value, direction: inout, space: device, size: ldc * n, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in}
      myInfo: {type: integer(c_int), direction: out, space: device, size: 1}
  rocsolver_csytf2:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, size: n, as: integer(c_int) target, ranks: [1, 0, 1]}
      myInfo: {type: integer(c_int), direction: out, space: device, size: 1}
  rocsolver_csytf2_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: complex(c_float_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, size: n, as: integer(c_int) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_csytf2_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, size: n, as: integer(c_int) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_csytrf:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, size: n, as: integer(c_int) target, ranks: [1, 0, 1]}
      myInfo: {type: integer(c_int), direction: out, space: device, size: 1}
  rocsolver_csytrf_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: complex(c_float_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, size: n, as: integer(c_int) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_csytrf_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, size: n, as: integer(c_int) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_ctrtri:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      diag: {type: enum(rocblas_diagonal_non_unit) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: 1}
  rocsolver_ctrtri_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      diag: {type: enum(rocblas_diagonal_non_unit) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: complex(c_float_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_ctrtri_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      diag: {type: enum(rocblas_diagonal_non_unit) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_cung2l:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      ipiv: {type: type(c_ptr) value, direction: in, space: device, size: k, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
  rocsolver_cung2r:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      ipiv: {type: type(c_ptr) value, direction: in, space: device, size: k, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
  rocsolver_cungbr:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      storev: {type: enum(rocblas_column_wise) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      ipiv: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
  rocsolver_cungl2:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      ipiv: {type: type(c_ptr) value, direction: in, space: device, size: k, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
  rocsolver_cunglq:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      ipiv: {type: type(c_ptr) value, direction: in, space: device, size: k, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
  rocsolver_cungql:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      ipiv: {type: type(c_ptr) value, direction: in, space: device, size: k, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
  rocsolver_cungqr:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      ipiv: {type: type(c_ptr) value, direction: in, space: device, size: k, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
  rocsolver_cungtr:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      ipiv: {type: type(c_ptr) value, direction: in, space: device, size: n - 1, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
  rocsolver_cunm2l:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(rocblas_side_left) value, direction: in}
      trans: {type: enum(rocblas_operation_none) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, size: lda * k, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      ipiv: {type: type(c_ptr) value, direction: in, space: device, size: k, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      C: {type: type(c_ptr) value, direction: inout, space: device, size: ldc * n, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: m}
  rocsolver_cunm2r:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(rocblas_side_left) value, direction: in}
      trans: {type: enum(rocblas_operation_none) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, size: lda * k, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      ipiv: {type: type(c_ptr) value, direction: in, space: device, size: k, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      C: {type: type(c_ptr) value, direction: inout, space: device, size: ldc * n, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: m}
  rocsolver_cunmbr:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      storev: {type: enum(rocblas_column_wise) value, direction: in}
      side: {type: enum(rocblas_side_left) value, direction: in}
      trans: {type: enum(rocblas_operation_none) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      ipiv: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      C: {type: type(c_ptr) value, direction: inout, space: device, size: ldc * n, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: m}
  rocsolver_cunml2:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(rocblas_side_left) value, direction: in}
      trans: {type: enum(rocblas_operation_none) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: k}
      ipiv: {type: type(c_ptr) value, direction: in, space: device, size: k, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      C: {type: type(c_ptr) value, direction: inout, space: device, size: ldc * n, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: m}
  rocsolver_cunmlq:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(rocblas_side_left) value, direction: in}
      trans: {type: enum(rocblas_operation_none) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: k}
      ipiv: {type: type(c_ptr) value, direction: in, space: device, size: k, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      C: {type: type(c_ptr) value, direction: inout, space: device, size: ldc * n, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: m}
  rocsolver_cunmql:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(rocblas_side_left) value, direction: in}
      trans: {type: enum(rocblas_operation_none) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, size: lda * k, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      ipiv: {type: type(c_ptr) value, direction: in, space: device, size: k, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      C: {type: type(c_ptr) value, direction: inout, space: device, size: ldc * n, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: m}
  rocsolver_cunmqr:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(rocblas_side_left) value, direction: in}
      trans: {type: enum(rocblas_operation_none) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, size: lda * k, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      ipiv: {type: type(c_ptr) value, direction: in, space: device, size: k, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      C: {type: type(c_ptr) value, direction: inout, space: device, size: ldc * n, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: m}
  rocsolver_cunmtr:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(rocblas_side_left) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      trans: {type: enum(rocblas_operation_none) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      ipiv: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      C: {type: type(c_ptr) value, direction: inout, space: device, size: ldc * n, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: m}
  rocsolver_dbdsqr:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      nv: {type: integer(c_int) value, direction: in}
      nu: {type: integer(c_int) value, direction: in}
      nc: {type: integer(c_int) value, direction: in}
      D: {type: type(c_ptr) value, direction: inout, space: device, size: n, as: real(c_double) target, ranks: [1, 0, 1]}
      E: {type: type(c_ptr) value, direction: inout, space: device, size: n - 1, as: real(c_double) target, ranks: [1, 0, 1]}
      V: {type: type(c_ptr) value, direction: inout, space: device, size: ldv * nv, as: real(c_double) target, ranks: [2, 0, 1]}
      ldv: {type: integer(c_int) value, direction: in}
      U: {type: type(c_ptr) value, direction: inout, space: device, size: ldu * n, as: real(c_double) target, ranks: [2, 0, 1]}
      ldu: {type: integer(c_int) value, direction: in, least: nu}
      C: {type: type(c_ptr) value, direction: inout, space: device, size: ldc * nc, as: real(c_double) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in}
      myInfo: {type: integer(c_int), direction: out, space: device, size: 1}
  rocsolver_destroy_handle:
    result: enum(rocblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
  rocsolver_dgebd2:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      D: {type: type(c_ptr) value, direction: out, space: device, size: "min(m, n)", as: real(c_double) target, ranks: [1, 0, 1]}
      E: {type: type(c_ptr) value, direction: out, space: device, size: "min(m, n) - 1", as: real(c_double) target, ranks: [1, 0, 1]}
      tauq: {type: type(c_ptr) value, direction: out, space: device, size: "min(m, n)", as: real(c_double) target, ranks: [1, 0, 1]}
      taup: {type: type(c_ptr) value, direction: out, space: device, size: "min(m, n)", as: real(c_double) target, ranks: [1, 0, 1]}
  rocsolver_dgebd2_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: real(c_double) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      D: {type: type(c_ptr) value, direction: out, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      strideD: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      E: {type: type(c_ptr) value, direction: out, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      strideE: {type: integer(c_int64_t) value, direction: in, least: "min(m, n) - 1"}
      tauq: {type: type(c_ptr) value, direction: out, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      strideQ: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      taup: {type: type(c_ptr) value, direction: out, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_dgebd2_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      D: {type: type(c_ptr) value, direction: out, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      strideD: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      E: {type: type(c_ptr) value, direction: out, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      strideE: {type: integer(c_int64_t) value, direction: in, least: "min(m, n) - 1"}
      tauq: {type: type(c_ptr) value, direction: out, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      strideQ: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      taup: {type: type(c_ptr) value, direction: out, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_dgebrd:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      D: {type: type(c_ptr) value, direction: out, space: device, size: "min(m, n)", as: real(c_double) target, ranks: [1, 0, 1]}
      E: {type: type(c_ptr) value, direction: out, space: device, size: "min(m, n) - 1", as: real(c_double) target, ranks: [1, 0, 1]}
      tauq: {type: type(c_ptr) value, direction: out, space: device, size: "min(m, n)", as: real(c_double) target, ranks: [1, 0, 1]}
      taup: {type: type(c_ptr) value, direction: out, space: device, size: "min(m, n)", as: real(c_double) target, ranks: [1, 0, 1]}
  rocsolver_dgebrd_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: real(c_double) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      D: {type: type(c_ptr) value, direction: out, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      strideD: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      E: {type: type(c_ptr) value, direction: out, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      strideE: {type: integer(c_int64_t) value, direction: in, least: "min(m, n) - 1"}
      tauq: {type: type(c_ptr) value, direction: out, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      strideQ: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      taup: {type: type(c_ptr) value, direction: out, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_dgebrd_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      D: {type: type(c_ptr) value, direction: out, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      strideD: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      E: {type: type(c_ptr) value, direction: out, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      strideE: {type: integer(c_int64_t) value, direction: in, least: "min(m, n) - 1"}
      tauq: {type: type(c_ptr) value, direction: out, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      strideQ: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      taup: {type: type(c_ptr) value, direction: out, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_dgelq2:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, size: "min(m, n)", as: real(c_double) target, ranks: [1, 0, 1]}
  rocsolver_dgelq2_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: real(c_double) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_dgelq2_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_dgelqf:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, size: "min(m, n)", as: real(c_double) target, ranks: [1, 0, 1]}
  rocsolver_dgelqf_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: real(c_double) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_dgelqf_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_dgels:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      trans: {type: enum(rocblas_operation_none) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      nrhs: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      B: {type: type(c_ptr) value, direction: inout, space: device, size: ldb * nrhs, as: real(c_double) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: "max(m, n)"}
      myInfo: {type: integer(c_int), direction: out, space: device}
  rocsolver_dgels_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      trans: {type: enum(rocblas_operation_none) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      nrhs: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: real(c_double) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      B: {type: type(c_ptr), direction: inout, space: device, as: real(c_double) target, ranks: [3, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: "max(m, n)"}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_dgels_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      trans: {type: enum(rocblas_operation_none) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      nrhs: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      B: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: "max(m, n)"}
      strideB: {type: integer(c_int64_t) value, direction: in, least: ldb * nrhs}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_dgeql2:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, size: "min(m, n)", as: real(c_double) target, ranks: [1, 0, 1]}
  rocsolver_dgeql2_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: real(c_double) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_dgeql2_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_dgeqlf:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, size: "min(m, n)", as: real(c_double) target, ranks: [1, 0, 1]}
  rocsolver_dgeqlf_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: real(c_double) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_dgeqlf_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_dgeqr2:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, size: "min(m, n)", as: real(c_double) target, ranks: [1, 0, 1]}
  rocsolver_dgeqr2_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: real(c_double) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_dgeqr2_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_dgeqrf:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, size: "min(m, n)", as: real(c_double) target, ranks: [1, 0, 1]}
  rocsolver_dgeqrf_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: real(c_double) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_dgeqrf_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_dgerq2:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, size: "min(m, n)", as: real(c_double) target, ranks: [1, 0, 1]}
  rocsolver_dgerq2_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: real(c_double) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_dgerq2_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_dgerqf:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, size: "min(m, n)", as: real(c_double) target, ranks: [1, 0, 1]}
  rocsolver_dgerqf_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: real(c_double) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_dgerqf_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_dgesv:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      nrhs: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, size: lda * n, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, size: n, as: integer(c_int) target, ranks: [1, 0, 1]}
      B: {type: type(c_ptr) value, direction: inout, space: device, size: ldb * nrhs, as: real(c_double) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: 1}
  rocsolver_dgesv_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      nrhs: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: real(c_double) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, as: integer(c_int) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: n}
      B: {type: type(c_ptr), direction: inout, space: device, as: real(c_double) target, ranks: [3, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_dgesv_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      nrhs: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, as: integer(c_int) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: n}
      B: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: n}
      strideB: {type: integer(c_int64_t) value, direction: in, least: ldb * nrhs}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_dgesvd:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      left_svect: {type: enum(rocblas_svect_all) value, direction: in}
      right_svect: {type: enum(rocblas_svect_all) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      S: {type: type(c_ptr) value, direction: out, space: device, size: "min(m, n)", as: real(c_double) target, ranks: [1, 0, 1]}
      U: {type: type(c_ptr) value, direction: out, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      ldu: {type: integer(c_int) value, direction: in}
      V: {type: type(c_ptr) value, direction: out, space: device, size: ldv * n, as: real(c_double) target, ranks: [2, 0, 1]}
      ldv: {type: integer(c_int) value, direction: in}
      E: {type: type(c_ptr) value, direction: out, space: device, size: "min(m, n) - 1", as: real(c_double) target, ranks: [1, 0, 1]}
      fast_alg: {type: enum(rocblas_outofplace) value, direction: in}
      myInfo: {type: integer(c_int), direction: out, space: device, size: 1}
  rocsolver_dgesvd_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      left_svect: {type: enum(rocblas_svect_all) value, direction: in}
      right_svect: {type: enum(rocblas_svect_all) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: real(c_double) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      S: {type: type(c_ptr) value, direction: out, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      strideS: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      U: {type: type(c_ptr) value, direction: out, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      ldu: {type: integer(c_int) value, direction: in}
      strideU: {type: integer(c_int64_t) value, direction: in}
      V: {type: type(c_ptr) value, direction: out, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      ldv: {type: integer(c_int) value, direction: in}
      strideV: {type: integer(c_int64_t) value, direction: in, least: ldv * n}
      E: {type: type(c_ptr) value, direction: out, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      strideE: {type: integer(c_int64_t) value, direction: in, least: "min(m, n) - 1"}
      fast_alg: {type: enum(rocblas_outofplace) value, direction: in}
      myInfo: {type: integer(c_int), direction: out, space: device, size: 1}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_dgesvd_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      left_svect: {type: enum(rocblas_svect_all) value, direction: in}
      right_svect: {type: enum(rocblas_svect_all) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      S: {type: type(c_ptr) value, direction: out, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      strideS: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      U: {type: type(c_ptr) value, direction: out, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      ldu: {type: integer(c_int) value, direction: in}
      strideU: {type: integer(c_int64_t) value, direction: in}
      V: {type: type(c_ptr) value, direction: out, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      ldv: {type: integer(c_int) value, direction: in}
      strideV: {type: integer(c_int64_t) value, direction: in, least: ldv * n}
      E: {type: type(c_ptr) value, direction: out, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      strideE: {type: integer(c_int64_t) value, direction: in, least: "min(m, n) - 1"}
      fast_alg: {type: enum(rocblas_outofplace) value, direction: in}
      myInfo: {type: integer(c_int), direction: out, space: device, size: 1}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_dgetf2:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, size: "min(m, n)", as: integer(c_int) target, ranks: [1, 0, 1]}
      myInfo: {type: integer(c_int), direction: out, space: device, size: 1}
  rocsolver_dgetf2_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: real(c_double) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, as: integer(c_int) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_dgetf2_npvt:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      myInfo: {type: integer(c_int), direction: out, space: device, size: 1}
  rocsolver_dgetf2_npvt_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: real(c_double) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_dgetf2_npvt_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_dgetf2_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, as: integer(c_int) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_dgetrf:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, size: "min(m, n)", as: integer(c_int) target, ranks: [1, 0, 1]}
      myInfo: {type: integer(c_int), direction: out, space: device, size: 1}
  rocsolver_dgetrf_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: real(c_double) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, as: integer(c_int) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_dgetrf_npvt:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      myInfo: {type: integer(c_int), direction: out, space: device, size: 1}
  rocsolver_dgetrf_npvt_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: real(c_double) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_dgetrf_npvt_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_dgetrf_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, as: integer(c_int) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_dgetri:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      ipiv: {type: type(c_ptr) value, direction: in, space: device, size: n, as: integer(c_int) target, ranks: [1, 0, 1]}
      myInfo: {type: integer(c_int), direction: out, space: device, size: 1}
  rocsolver_dgetri_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: real(c_double) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      ipiv: {type: type(c_ptr) value, direction: in, space: device, as: integer(c_int) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_dgetri_npvt:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: 1}
  rocsolver_dgetri_npvt_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: real(c_double) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_dgetri_npvt_outofplace:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, size: lda * n, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      C: {type: type(c_ptr) value, direction: out, space: device, size: ldc * n, as: real(c_double) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: 1}
  rocsolver_dgetri_npvt_outofplace_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: real(c_double) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      C: {type: type(c_ptr), direction: out, space: device, as: real(c_double) target, ranks: [3, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_dgetri_npvt_outofplace_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      C: {type: type(c_ptr) value, direction: out, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: n}
      strideC: {type: integer(c_int64_t) value, direction: in, least: ldc * n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_dgetri_npvt_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_dgetri_outofplace:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, size: lda * n, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      ipiv: {type: type(c_ptr) value, direction: in, space: device, size: n, as: integer(c_int) target, ranks: [1, 0, 1]}
      C: {type: type(c_ptr) value, direction: out, space: device, size: ldc * n, as: real(c_double) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: 1}
  rocsolver_dgetri_outofplace_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: real(c_double) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      ipiv: {type: type(c_ptr) value, direction: in, space: device, as: integer(c_int) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: n}
      C: {type: type(c_ptr), direction: out, space: device, as: real(c_double) target, ranks: [3, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_dgetri_outofplace_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      ipiv: {type: type(c_ptr) value, direction: in, space: device, as: integer(c_int) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: n}
      C: {type: type(c_ptr) value, direction: out, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: n}
      strideC: {type: integer(c_int64_t) value, direction: in, least: ldc * n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_dgetri_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      ipiv: {type: type(c_ptr) value, direction: in, space: device, as: integer(c_int) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_dgetrs:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      trans: {type: enum(rocblas_operation_none) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      nrhs: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, size: lda * n, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      ipiv: {type: type(c_ptr) value, direction: in, space: device, size: n, as: integer(c_int) target, ranks: [1, 0, 1]}
      B: {type: type(c_ptr) value, direction: inout, space: device, size: ldb * nrhs, as: real(c_double) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: n}
  rocsolver_dgetrs_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      trans: {type: enum(rocblas_operation_none) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      nrhs: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: real(c_double) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      ipiv: {type: type(c_ptr) value, direction: in, space: device, as: integer(c_int) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: n}
      B: {type: type(c_ptr), direction: inout, space: device, as: real(c_double) target, ranks: [3, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: n}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_dgetrs_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      trans: {type: enum(rocblas_operation_none) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      nrhs: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      ipiv: {type: type(c_ptr) value, direction: in, space: device, as: integer(c_int) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: n}
      B: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: n}
      strideB: {type: integer(c_int64_t) value, direction: in, least: ldb * nrhs}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_dlabrd:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      D: {type: type(c_ptr) value, direction: out, space: device, size: k, as: real(c_double) target, ranks: [1, 0, 1]}
      E: {type: type(c_ptr) value, direction: out, space: device, size: k, as: real(c_double) target, ranks: [1, 0, 1]}
      tauq: {type: type(c_ptr) value, direction: out, space: device, size: k, as: real(c_double) target, ranks: [1, 0, 1]}
      taup: {type: type(c_ptr) value, direction: out, space: device, size: k, as: real(c_double) target, ranks: [1, 0, 1]}
      X: {type: type(c_ptr) value, direction: out, space: device, size: ldx * k, as: real(c_double) target, ranks: [2, 0, 1]}
      ldx: {type: integer(c_int) value, direction: in, least: m}
      Y: {type: type(c_ptr) value, direction: out, space: device, size: ldy * k, as: real(c_double) target, ranks: [2, 0, 1]}
      ldy: {type: integer(c_int) value, direction: in, least: n}
  rocsolver_dlarf:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(rocblas_side_left) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_double), direction: in, space: device}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
  rocsolver_dlarfb:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(rocblas_side_left) value, direction: in}
      trans: {type: enum(rocblas_operation_none) value, direction: in}
      myDirect: {type: enum(rocblas_forward_direction) value, direction: in}
      storev: {type: enum(rocblas_column_wise) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      V: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      ldv: {type: integer(c_int) value, direction: in}
      T: {type: type(c_ptr) value, direction: in, space: device, size: ldt * k, as: real(c_double) target, ranks: [2, 0, 1]}
      ldt: {type: integer(c_int) value, direction: in, least: k}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
  rocsolver_dlarfg:
    result: enum(rocblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_double), direction: inout, space: device}
      x: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_double) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      tau: {type: real(c_double), direction: out, space: device}
  rocsolver_dlarft:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      myDirect: {type: enum(rocblas_forward_direction) value, direction: in}
      storev: {type: enum(rocblas_column_wise) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      V: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      ldv: {type: integer(c_int) value, direction: in}
      tau: {type: real(c_double), direction: in, space: device, size: k}
      T: {type: type(c_ptr) value, direction: out, space: device, size: ldt * k, as: real(c_double) target, ranks: [2, 0, 1]}
      ldt: {type: integer(c_int) value, direction: in, least: k}
  rocsolver_dlaswp:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      k1: {type: integer(c_int) value, direction: in}
      k2: {type: integer(c_int) value, direction: in}
      ipiv: {type: type(c_ptr) value, direction: in, space: device, as: integer(c_int) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
  rocsolver_dlasyf:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      nb: {type: integer(c_int) value, direction: in}
      kb: {type: type(c_ptr) value, direction: out, space: device, size: 1}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, size: n, as: integer(c_int) target, ranks: [1, 0, 1]}
      myInfo: {type: integer(c_int), direction: out, space: device, size: 1}
  rocsolver_dlatrd:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      E: {type: type(c_ptr) value, direction: out, space: device, size: n - 1, as: real(c_double) target, ranks: [1, 0, 1]}
      tau: {type: real(c_double), direction: out, space: device, size: n - 1}
      W: {type: type(c_ptr) value, direction: out, space: device, size: ldw * k}
      ldw: {type: integer(c_int) value, direction: in, least: n}
  rocsolver_dorg2l:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      ipiv: {type: type(c_ptr) value, direction: in, space: device, size: k, as: real(c_double) target, ranks: [1, 0, 1]}
  rocsolver_dorg2r:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      ipiv: {type: type(c_ptr) value, direction: in, space: device, size: k, as: real(c_double) target, ranks: [1, 0, 1]}
  rocsolver_dorgbr:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      storev: {type: enum(rocblas_column_wise) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      ipiv: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
  rocsolver_dorgl2:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      ipiv: {type: type(c_ptr) value, direction: in, space: device, size: k, as: real(c_double) target, ranks: [1, 0, 1]}
  rocsolver_dorglq:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      ipiv: {type: type(c_ptr) value, direction: in, space: device, size: k, as: real(c_double) target, ranks: [1, 0, 1]}
  rocsolver_dorgql:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      ipiv: {type: type(c_ptr) value, direction: in, space: device, size: k, as: real(c_double) target, ranks: [1, 0, 1]}
  rocsolver_dorgqr:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      ipiv: {type: type(c_ptr) value, direction: in, space: device, size: k, as: real(c_double) target, ranks: [1, 0, 1]}
  rocsolver_dorgtr:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      ipiv: {type: type(c_ptr) value, direction: in, space: device, size: n - 1, as: real(c_double) target, ranks: [1, 0, 1]}
  rocsolver_dorm2l:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(rocblas_side_left) value, direction: in}
      trans: {type: enum(rocblas_operation_none) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, size: lda * k, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      ipiv: {type: type(c_ptr) value, direction: in, space: device, size: k, as: real(c_double) target, ranks: [1, 0, 1]}
      C: {type: type(c_ptr) value, direction: inout, space: device, size: ldc * n, as: real(c_double) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: m}
  rocsolver_dorm2r:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(rocblas_side_left) value, direction: in}
      trans: {type: enum(rocblas_operation_none) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, size: lda * k, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      ipiv: {type: type(c_ptr) value, direction: in, space: device, size: k, as: real(c_double) target, ranks: [1, 0, 1]}
      C: {type: type(c_ptr) value, direction: inout, space: device, size: ldc * n, as: real(c_double) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: m}
  rocsolver_dormbr:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      storev: {type: enum(rocblas_column_wise) value, direction: in}
      side: {type: enum(rocblas_side_left) value, direction: in}
      trans: {type: enum(rocblas_operation_none) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      ipiv: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      C: {type: type(c_ptr) value, direction: inout, space: device, size: ldc * n, as: real(c_double) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: m}
  rocsolver_dorml2:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(rocblas_side_left) value, direction: in}
      trans: {type: enum(rocblas_operation_none) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: k}
      ipiv: {type: type(c_ptr) value, direction: in, space: device, size: k, as: real(c_double) target, ranks: [1, 0, 1]}
      C: {type: type(c_ptr) value, direction: inout, space: device, size: ldc * n, as: real(c_double) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: m}
  rocsolver_dormlq:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(rocblas_side_left) value, direction: in}
      trans: {type: enum(rocblas_operation_none) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: k}
      ipiv: {type: type(c_ptr) value, direction: in, space: device, size: k, as: real(c_double) target, ranks: [1, 0, 1]}
      C: {type: type(c_ptr) value, direction: inout, space: device, size: ldc * n, as: real(c_double) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: m}
  rocsolver_dormql:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(rocblas_side_left) value, direction: in}
      trans: {type: enum(rocblas_operation_none) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, size: lda * k, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      ipiv: {type: type(c_ptr) value, direction: in, space: device, size: k, as: real(c_double) target, ranks: [1, 0, 1]}
      C: {type: type(c_ptr) value, direction: inout, space: device, size: ldc * n, as: real(c_double) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: m}
  rocsolver_dormqr:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(rocblas_side_left) value, direction: in}
      trans: {type: enum(rocblas_operation_none) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, size: lda * k, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      ipiv: {type: type(c_ptr) value, direction: in, space: device, size: k, as: real(c_double) target, ranks: [1, 0, 1]}
      C: {type: type(c_ptr) value, direction: inout, space: device, size: ldc * n, as: real(c_double) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: m}
  rocsolver_dormtr:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(rocblas_side_left) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      trans: {type: enum(rocblas_operation_none) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      ipiv: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      C: {type: type(c_ptr) value, direction: inout, space: device, size: ldc * n, as: real(c_double) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: m}
  rocsolver_dposv:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      nrhs: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, size: lda * n, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      B: {type: type(c_ptr) value, direction: inout, space: device, size: ldb * nrhs, as: real(c_double) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: 1}
  rocsolver_dposv_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      nrhs: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: real(c_double) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      B: {type: type(c_ptr), direction: inout, space: device, as: real(c_double) target, ranks: [3, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_dposv_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      nrhs: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      B: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: n}
      strideB: {type: integer(c_int64_t) value, direction: in, least: ldb * nrhs}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_dpotf2:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: 1}
  rocsolver_dpotf2_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: real(c_double) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_dpotf2_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_dpotrf:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: 1}
  rocsolver_dpotrf_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: real(c_double) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_dpotrf_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_dpotri:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: 1}
  rocsolver_dpotri_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: real(c_double) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_dpotri_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_dpotrs:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      nrhs: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, size: lda * n, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      B: {type: type(c_ptr) value, direction: inout, space: device, size: ldb * nrhs, as: real(c_double) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: n}
  rocsolver_dpotrs_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      nrhs: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: real(c_double) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      B: {type: type(c_ptr), direction: inout, space: device, as: real(c_double) target, ranks: [3, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: n}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_dpotrs_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      nrhs: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      B: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: n}
      strideB: {type: integer(c_int64_t) value, direction: in, least: ldb * nrhs}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_dstedc:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      evect: {type: enum(rocblas_evect_original) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      D: {type: type(c_ptr) value, direction: inout, space: device, size: n, as: real(c_double) target, ranks: [1, 0, 1]}
      E: {type: type(c_ptr) value, direction: inout, space: device, size: n - 1, as: real(c_double) target, ranks: [1, 0, 1]}
      C: {type: type(c_ptr) value, direction: inout, space: device, size: ldc * n, as: real(c_double) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in}
      myInfo: {type: integer(c_int), direction: out, space: device, size: 1}
  rocsolver_dsteqr:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      evect: {type: enum(rocblas_evect_original) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      D: {type: type(c_ptr) value, direction: inout, space: device, size: n, as: real(c_double) target, ranks: [1, 0, 1]}
      E: {type: type(c_ptr) value, direction: inout, space: device, size: n - 1, as: real(c_double) target, ranks: [1, 0, 1]}
      C: {type: type(c_ptr) value, direction: inout, space: device, size: ldc * n, as: real(c_double) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in}
      myInfo: {type: integer(c_int), direction: out, space: device, size: 1}
  rocsolver_dsterf:
    result: enum(rocblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      D: {type: type(c_ptr) value, direction: inout, space: device, size: n, as: real(c_double) target, ranks: [0, 1]}
      E: {type: type(c_ptr) value, direction: inout, space: device, size: n - 1, as: real(c_double) target, ranks: [0, 1]}
      myInfo: {type: integer(c_int), direction: out, space: device, size: 1}
  rocsolver_dsyev:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      evect: {type: enum(rocblas_evect_original) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      D: {type: type(c_ptr) value, direction: out, space: device, size: n, as: real(c_double) target, ranks: [1, 0, 1]}
      E: {type: type(c_ptr) value, direction: out, space: device, size: n, as: real(c_double) target, ranks: [1, 0, 1]}
      myInfo: {type: integer(c_int), direction: out, space: device, size: 1}
  rocsolver_dsyev_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      evect: {type: enum(rocblas_evect_original) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: real(c_double) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      D: {type: type(c_ptr) value, direction: out, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      strideD: {type: integer(c_int64_t) value, direction: in, least: n}
      E: {type: type(c_ptr) value, direction: out, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      strideE: {type: integer(c_int64_t) value, direction: in, least: n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_dsyev_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      evect: {type: enum(rocblas_evect_original) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      D: {type: type(c_ptr) value, direction: out, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      strideD: {type: integer(c_int64_t) value, direction: in, least: n}
      E: {type: type(c_ptr) value, direction: out, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      strideE: {type: integer(c_int64_t) value, direction: in, least: n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_dsyevd:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      evect: {type: enum(rocblas_evect_original) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      D: {type: type(c_ptr) value, direction: out, space: device, size: n, as: real(c_double) target, ranks: [1, 0, 1]}
      E: {type: type(c_ptr) value, direction: out, space: device, size: n, as: real(c_double) target, ranks: [1, 0, 1]}
      myInfo: {type: integer(c_int), direction: out, space: device, size: 1}
  rocsolver_dsyevd_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      evect: {type: enum(rocblas_evect_original) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: real(c_double) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      D: {type: type(c_ptr) value, direction: out, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      strideD: {type: integer(c_int64_t) value, direction: in, least: n}
      E: {type: type(c_ptr) value, direction: out, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      strideE: {type: integer(c_int64_t) value, direction: in, least: n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_dsyevd_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      evect: {type: enum(rocblas_evect_original) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      D: {type: type(c_ptr) value, direction: out, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      strideD: {type: integer(c_int64_t) value, direction: in, least: n}
      E: {type: type(c_ptr) value, direction: out, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      strideE: {type: integer(c_int64_t) value, direction: in, least: n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_dsygs2:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      itype: {type: enum(rocblas_eform_ax) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      B: {type: type(c_ptr) value, direction: out, space: device, size: ldb * n, as: real(c_double) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: n}
  rocsolver_dsygs2_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      itype: {type: enum(rocblas_eform_ax) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: real(c_double) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      B: {type: type(c_ptr), direction: out, space: device, as: real(c_double) target, ranks: [3, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: n}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_dsygs2_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      itype: {type: enum(rocblas_eform_ax) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      B: {type: type(c_ptr) value, direction: out, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: n}
      strideB: {type: integer(c_int64_t) value, direction: in, least: ldb * n}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_dsygst:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      itype: {type: enum(rocblas_eform_ax) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      B: {type: type(c_ptr) value, direction: out, space: device, size: ldb * n, as: real(c_double) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: n}
  rocsolver_dsygst_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      itype: {type: enum(rocblas_eform_ax) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: real(c_double) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      B: {type: type(c_ptr), direction: out, space: device, as: real(c_double) target, ranks: [3, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: n}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_dsygst_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      itype: {type: enum(rocblas_eform_ax) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      B: {type: type(c_ptr) value, direction: out, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: n}
      strideB: {type: integer(c_int64_t) value, direction: in, least: ldb * n}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_dsygv:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      itype: {type: enum(rocblas_eform_ax) value, direction: in}
      evect: {type: enum(rocblas_evect_original) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      B: {type: type(c_ptr) value, direction: out, space: device, size: ldb * n, as: real(c_double) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: n}
      D: {type: type(c_ptr) value, direction: out, space: device, size: n, as: real(c_double) target, ranks: [1, 0, 1]}
      E: {type: type(c_ptr) value, direction: out, space: device, size: n, as: real(c_double) target, ranks: [1, 0, 1]}
      myInfo: {type: integer(c_int), direction: out, space: device, size: 1}
  rocsolver_dsygv_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      itype: {type: enum(rocblas_eform_ax) value, direction: in}
      evect: {type: enum(rocblas_evect_original) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: real(c_double) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      B: {type: type(c_ptr), direction: out, space: device, as: real(c_double) target, ranks: [3, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: n}
      D: {type: type(c_ptr) value, direction: out, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      strideD: {type: integer(c_int64_t) value, direction: in, least: n}
      E: {type: type(c_ptr) value, direction: out, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      strideE: {type: integer(c_int64_t) value, direction: in, least: n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_dsygv_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      itype: {type: enum(rocblas_eform_ax) value, direction: in}
      evect: {type: enum(rocblas_evect_original) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      B: {type: type(c_ptr) value, direction: out, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: n}
      strideB: {type: integer(c_int64_t) value, direction: in, least: ldb * n}
      D: {type: type(c_ptr) value, direction: out, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      strideD: {type: integer(c_int64_t) value, direction: in, least: n}
      E: {type: type(c_ptr) value, direction: out, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      strideE: {type: integer(c_int64_t) value, direction: in, least: n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_dsygvd:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      itype: {type: enum(rocblas_eform_ax) value, direction: in}
      evect: {type: enum(rocblas_evect_original) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      B: {type: type(c_ptr) value, direction: out, space: device, size: ldb * n, as: real(c_double) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: n}
      D: {type: type(c_ptr) value, direction: out, space: device, size: n, as: real(c_double) target, ranks: [1, 0, 1]}
      E: {type: type(c_ptr) value, direction: out, space: device, size: n, as: real(c_double) target, ranks: [1, 0, 1]}
      myInfo: {type: integer(c_int), direction: out, space: device, size: 1}
  rocsolver_dsygvd_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      itype: {type: enum(rocblas_eform_ax) value, direction: in}
      evect: {type: enum(rocblas_evect_original) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: real(c_double) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      B: {type: type(c_ptr), direction: out, space: device, as: real(c_double) target, ranks: [3, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: n}
      D: {type: type(c_ptr) value, direction: out, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      strideD: {type: integer(c_int64_t) value, direction: in, least: n}
      E: {type: type(c_ptr) value, direction: out, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      strideE: {type: integer(c_int64_t) value, direction: in, least: n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_dsygvd_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      itype: {type: enum(rocblas_eform_ax) value, direction: in}
      evect: {type: enum(rocblas_evect_original) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      B: {type: type(c_ptr) value, direction: out, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: n}
      strideB: {type: integer(c_int64_t) value, direction: in, least: ldb * n}
      D: {type: type(c_ptr) value, direction: out, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      strideD: {type: integer(c_int64_t) value, direction: in, least: n}
      E: {type: type(c_ptr) value, direction: out, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      strideE: {type: integer(c_int64_t) value, direction: in, least: n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_dsytd2:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      D: {type: type(c_ptr) value, direction: out, space: device, size: n, as: real(c_double) target, ranks: [1, 0, 1]}
      E: {type: type(c_ptr) value, direction: out, space: device, size: n - 1, as: real(c_double) target, ranks: [1, 0, 1]}
      tau: {type: real(c_double), direction: out, space: device, size: n - 1}
  rocsolver_dsytd2_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: real(c_double) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      D: {type: type(c_ptr) value, direction: out, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      strideD: {type: integer(c_int64_t) value, direction: in, least: n}
      E: {type: type(c_ptr) value, direction: out, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      strideE: {type: integer(c_int64_t) value, direction: in, least: n - 1}
      tau: {type: real(c_double), direction: out, space: device}
      strideP: {type: integer(c_int64_t) value, direction: in, least: n - 1}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_dsytd2_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      D: {type: type(c_ptr) value, direction: out, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      strideD: {type: integer(c_int64_t) value, direction: in, least: n}
      E: {type: type(c_ptr) value, direction: out, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      strideE: {type: integer(c_int64_t) value, direction: in, least: n - 1}
      tau: {type: real(c_double), direction: out, space: device}
      strideP: {type: integer(c_int64_t) value, direction: in, least: n - 1}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_dsytf2:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, size: n, as: integer(c_int) target, ranks: [1, 0, 1]}
      myInfo: {type: integer(c_int), direction: out, space: device, size: 1}
  rocsolver_dsytf2_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: real(c_double) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, size: n, as: integer(c_int) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_dsytf2_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, size: n, as: integer(c_int) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_dsytrd:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      D: {type: type(c_ptr) value, direction: out, space: device, size: n, as: real(c_double) target, ranks: [1, 0, 1]}
      E: {type: type(c_ptr) value, direction: out, space: device, size: n - 1, as: real(c_double) target, ranks: [1, 0, 1]}
      tau: {type: real(c_double), direction: out, space: device, size: n - 1}
  rocsolver_dsytrd_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: real(c_double) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      D: {type: type(c_ptr) value, direction: out, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      strideD: {type: integer(c_int64_t) value, direction: in, least: n}
      E: {type: type(c_ptr) value, direction: out, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      strideE: {type: integer(c_int64_t) value, direction: in, least: n - 1}
      tau: {type: real(c_double), direction: out, space: device}
      strideP: {type: integer(c_int64_t) value, direction: in, least: n - 1}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_dsytrd_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      D: {type: type(c_ptr) value, direction: out, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      strideD: {type: integer(c_int64_t) value, direction: in, least: n}
      E: {type: type(c_ptr) value, direction: out, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      strideE: {type: integer(c_int64_t) value, direction: in, least: n - 1}
      tau: {type: real(c_double), direction: out, space: device}
      strideP: {type: integer(c_int64_t) value, direction: in, least: n - 1}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_dsytrf:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, size: n, as: integer(c_int) target, ranks: [1, 0, 1]}
      myInfo: {type: integer(c_int), direction: out, space: device, size: 1}
  rocsolver_dsytrf_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: real(c_double) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, size: n, as: integer(c_int) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_dsytrf_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, size: n, as: integer(c_int) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_dtrtri:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      diag: {type: enum(rocblas_diagonal_non_unit) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: 1}
  rocsolver_dtrtri_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      diag: {type: enum(rocblas_diagonal_non_unit) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: real(c_double) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_dtrtri_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      diag: {type: enum(rocblas_diagonal_non_unit) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_get_matrix:
    result: enum(rocblas_status_success)
    arguments:
      rows: {type: integer(c_int) value}
      cols: {type: integer(c_int) value}
      elem_size: {type: integer(c_int) value}
      a: {type: type(c_ptr) value}
      lda: {type: integer(c_int) value}
      b: {type: type(c_ptr) value}
      ldb: {type: integer(c_int) value}
  rocsolver_get_stream:
    result: enum(rocblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      stream: {type: type(c_ptr)}
  rocsolver_get_version_string:
    result: enum(rocblas_status_success)
    arguments:
      buf: {type: type(c_ptr) value, direction: out}
      len: {type: integer(c_size_t) value, direction: in}
  rocsolver_get_version_string_size:
    result: enum(rocblas_status_success)
    arguments:
      len: {type: type(c_ptr) value, direction: out}
  rocsolver_log_begin:
    result: enum(rocblas_status_success)
    arguments: {}
  rocsolver_log_end:
    result: enum(rocblas_status_success)
    arguments: {}
  rocsolver_log_flush_profile:
    result: enum(rocblas_status_success)
    arguments: {}
  rocsolver_log_restore_defaults:
    result: enum(rocblas_status_success)
    arguments: {}
  rocsolver_log_set_layer_mode:
    result: enum(rocblas_status_success)
    arguments:
      layer_mode: {type: integer(4) value, direction: in}
  rocsolver_log_set_max_levels:
    result: enum(rocblas_status_success)
    arguments:
      max_levels: {type: integer(c_int) value, direction: in}
  rocsolver_log_write_profile:
    result: enum(rocblas_status_success)
    arguments: {}
  rocsolver_sbdsqr:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      nv: {type: integer(c_int) value, direction: in}
      nu: {type: integer(c_int) value, direction: in}
      nc: {type: integer(c_int) value, direction: in}
      D: {type: type(c_ptr) value, direction: inout, space: device, size: n, as: real(c_float) target, ranks: [1, 0, 1]}
      E: {type: type(c_ptr) value, direction: inout, space: device, size: n - 1, as: real(c_float) target, ranks: [1, 0, 1]}
      V: {type: type(c_ptr) value, direction: inout, space: device, size: ldv * nv, as: real(c_float) target, ranks: [2, 0, 1]}
      ldv: {type: integer(c_int) value, direction: in}
      U: {type: type(c_ptr) value, direction: inout, space: device, size: ldu * n, as: real(c_float) target, ranks: [2, 0, 1]}
      ldu: {type: integer(c_int) value, direction: in, least: nu}
      C: {type: type(c_ptr) value, direction: inout, space: device, size: ldc * nc, as: real(c_float) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in}
      myInfo: {type: integer(c_int), direction: out, space: device, size: 1}
  rocsolver_set_matrix:
    result: enum(rocblas_status_success)
    arguments:
      rows: {type: integer(c_int) value}
      cols: {type: integer(c_int) value}
      elem_size: {type: integer(c_int) value}
      a: {type: type(c_ptr) value}
      lda: {type: integer(c_int) value}
      b: {type: type(c_ptr) value}
      ldb: {type: integer(c_int) value}
  rocsolver_set_stream:
    result: enum(rocblas_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      stream: {type: type(c_ptr) value}
  rocsolver_sgebd2:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      D: {type: type(c_ptr) value, direction: out, space: device, size: "min(m, n)", as: real(c_float) target, ranks: [1, 0, 1]}
      E: {type: type(c_ptr) value, direction: out, space: device, size: "min(m, n) - 1", as: real(c_float) target, ranks: [1, 0, 1]}
      tauq: {type: type(c_ptr) value, direction: out, space: device, size: "min(m, n)", as: real(c_float) target, ranks: [1, 0, 1]}
      taup: {type: type(c_ptr) value, direction: out, space: device, size: "min(m, n)", as: real(c_float) target, ranks: [1, 0, 1]}
  rocsolver_sgebd2_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: real(c_float) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      D: {type: type(c_ptr) value, direction: out, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      strideD: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      E: {type: type(c_ptr) value, direction: out, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      strideE: {type: integer(c_int64_t) value, direction: in, least: "min(m, n) - 1"}
      tauq: {type: type(c_ptr) value, direction: out, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      strideQ: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      taup: {type: type(c_ptr) value, direction: out, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_sgebd2_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      D: {type: type(c_ptr) value, direction: out, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      strideD: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      E: {type: type(c_ptr) value, direction: out, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      strideE: {type: integer(c_int64_t) value, direction: in, least: "min(m, n) - 1"}
      tauq: {type: type(c_ptr) value, direction: out, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      strideQ: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      taup: {type: type(c_ptr) value, direction: out, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_sgebrd:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      D: {type: type(c_ptr) value, direction: out, space: device, size: "min(m, n)", as: real(c_float) target, ranks: [1, 0, 1]}
      E: {type: type(c_ptr) value, direction: out, space: device, size: "min(m, n) - 1", as: real(c_float) target, ranks: [1, 0, 1]}
      tauq: {type: type(c_ptr) value, direction: out, space: device, size: "min(m, n)", as: real(c_float) target, ranks: [1, 0, 1]}
      taup: {type: type(c_ptr) value, direction: out, space: device, size: "min(m, n)", as: real(c_float) target, ranks: [1, 0, 1]}
  rocsolver_sgebrd_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: real(c_float) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      D: {type: type(c_ptr) value, direction: out, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      strideD: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      E: {type: type(c_ptr) value, direction: out, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      strideE: {type: integer(c_int64_t) value, direction: in, least: "min(m, n) - 1"}
      tauq: {type: type(c_ptr) value, direction: out, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      strideQ: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      taup: {type: type(c_ptr) value, direction: out, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_sgebrd_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      D: {type: type(c_ptr) value, direction: out, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      strideD: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      E: {type: type(c_ptr) value, direction: out, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      strideE: {type: integer(c_int64_t) value, direction: in, least: "min(m, n) - 1"}
      tauq: {type: type(c_ptr) value, direction: out, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      strideQ: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      taup: {type: type(c_ptr) value, direction: out, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_sgelq2:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, size: "min(m, n)", as: real(c_float) target, ranks: [1, 0, 1]}
  rocsolver_sgelq2_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: real(c_float) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_sgelq2_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_sgelqf:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, size: "min(m, n)", as: real(c_float) target, ranks: [1, 0, 1]}
  rocsolver_sgelqf_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: real(c_float) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_sgelqf_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_sgels:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      trans: {type: enum(rocblas_operation_none) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      nrhs: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      B: {type: type(c_ptr) value, direction: inout, space: device, size: ldb * nrhs, as: real(c_float) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: "max(m, n)"}
      myInfo: {type: integer(c_int), direction: out, space: device}
  rocsolver_sgels_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      trans: {type: enum(rocblas_operation_none) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      nrhs: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: real(c_float) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      B: {type: type(c_ptr), direction: inout, space: device, as: real(c_float) target, ranks: [3, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: "max(m, n)"}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_sgels_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      trans: {type: enum(rocblas_operation_none) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      nrhs: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      B: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: "max(m, n)"}
      strideB: {type: integer(c_int64_t) value, direction: in, least: ldb * nrhs}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_sgeql2:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, size: "min(m, n)", as: real(c_float) target, ranks: [1, 0, 1]}
  rocsolver_sgeql2_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: real(c_float) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_sgeql2_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_sgeqlf:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, size: "min(m, n)", as: real(c_float) target, ranks: [1, 0, 1]}
  rocsolver_sgeqlf_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: real(c_float) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_sgeqlf_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_sgeqr2:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, size: "min(m, n)", as: real(c_float) target, ranks: [1, 0, 1]}
  rocsolver_sgeqr2_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: real(c_float) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_sgeqr2_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_sgeqrf:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, size: "min(m, n)", as: real(c_float) target, ranks: [1, 0, 1]}
  rocsolver_sgeqrf_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: real(c_float) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_sgeqrf_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_sgerq2:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, size: "min(m, n)", as: real(c_float) target, ranks: [1, 0, 1]}
  rocsolver_sgerq2_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: real(c_float) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_sgerq2_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_sgerqf:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, size: "min(m, n)", as: real(c_float) target, ranks: [1, 0, 1]}
  rocsolver_sgerqf_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: real(c_float) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_sgerqf_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_sgesv:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      nrhs: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, size: lda * n, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, size: n, as: integer(c_int) target, ranks: [1, 0, 1]}
      B: {type: type(c_ptr) value, direction: inout, space: device, size: ldb * nrhs, as: real(c_float) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: 1}
  rocsolver_sgesv_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      nrhs: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: real(c_float) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, as: integer(c_int) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: n}
      B: {type: type(c_ptr), direction: inout, space: device, as: real(c_float) target, ranks: [3, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_sgesv_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      nrhs: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, as: integer(c_int) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: n}
      B: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: n}
      strideB: {type: integer(c_int64_t) value, direction: in, least: ldb * nrhs}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_sgesvd:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      left_svect: {type: enum(rocblas_svect_all) value, direction: in}
      right_svect: {type: enum(rocblas_svect_all) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      S: {type: type(c_ptr) value, direction: out, space: device, size: "min(m, n)", as: real(c_float) target, ranks: [1, 0, 1]}
      U: {type: type(c_ptr) value, direction: out, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      ldu: {type: integer(c_int) value, direction: in}
      V: {type: type(c_ptr) value, direction: out, space: device, size: ldv * n, as: real(c_float) target, ranks: [2, 0, 1]}
      ldv: {type: integer(c_int) value, direction: in}
      E: {type: type(c_ptr) value, direction: out, space: device, size: "min(m, n) - 1", as: real(c_float) target, ranks: [1, 0, 1]}
      fast_alg: {type: enum(rocblas_outofplace) value, direction: in}
      myInfo: {type: integer(c_int), direction: out, space: device, size: 1}
  rocsolver_sgesvd_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      left_svect: {type: enum(rocblas_svect_all) value, direction: in}
      right_svect: {type: enum(rocblas_svect_all) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: real(c_float) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      S: {type: type(c_ptr) value, direction: out, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      strideS: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      U: {type: type(c_ptr) value, direction: out, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      ldu: {type: integer(c_int) value, direction: in}
      strideU: {type: integer(c_int64_t) value, direction: in}
      V: {type: type(c_ptr) value, direction: out, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      ldv: {type: integer(c_int) value, direction: in}
      strideV: {type: integer(c_int64_t) value, direction: in, least: ldv * n}
      E: {type: type(c_ptr) value, direction: out, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      strideE: {type: integer(c_int64_t) value, direction: in, least: "min(m, n) - 1"}
      fast_alg: {type: enum(rocblas_outofplace) value, direction: in}
      myInfo: {type: integer(c_int), direction: out, space: device, size: 1}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_sgesvd_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      left_svect: {type: enum(rocblas_svect_all) value, direction: in}
      right_svect: {type: enum(rocblas_svect_all) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      S: {type: type(c_ptr) value, direction: out, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      strideS: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      U: {type: type(c_ptr) value, direction: out, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      ldu: {type: integer(c_int) value, direction: in}
      strideU: {type: integer(c_int64_t) value, direction: in}
      V: {type: type(c_ptr) value, direction: out, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      ldv: {type: integer(c_int) value, direction: in}
      strideV: {type: integer(c_int64_t) value, direction: in, least: ldv * n}
      E: {type: type(c_ptr) value, direction: out, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      strideE: {type: integer(c_int64_t) value, direction: in, least: "min(m, n) - 1"}
      fast_alg: {type: enum(rocblas_outofplace) value, direction: in}
      myInfo: {type: integer(c_int), direction: out, space: device, size: 1}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_sgetf2:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, size: "min(m, n)", as: integer(c_int) target, ranks: [1, 0, 1]}
      myInfo: {type: integer(c_int), direction: out, space: device, size: 1}
  rocsolver_sgetf2_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: real(c_float) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, as: integer(c_int) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_sgetf2_npvt:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      myInfo: {type: integer(c_int), direction: out, space: device, size: 1}
  rocsolver_sgetf2_npvt_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: real(c_float) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_sgetf2_npvt_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_sgetf2_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, as: integer(c_int) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_sgetrf:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, size: "min(m, n)", as: integer(c_int) target, ranks: [1, 0, 1]}
      myInfo: {type: integer(c_int), direction: out, space: device, size: 1}
  rocsolver_sgetrf_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: real(c_float) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, as: integer(c_int) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_sgetrf_npvt:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      myInfo: {type: integer(c_int), direction: out, space: device, size: 1}
  rocsolver_sgetrf_npvt_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: real(c_float) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_sgetrf_npvt_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_sgetrf_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, as: integer(c_int) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_sgetri:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      ipiv: {type: type(c_ptr) value, direction: in, space: device, size: n, as: integer(c_int) target, ranks: [1, 0, 1]}
      myInfo: {type: integer(c_int), direction: out, space: device, size: 1}
  rocsolver_sgetri_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: real(c_float) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      ipiv: {type: type(c_ptr) value, direction: in, space: device, as: integer(c_int) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_sgetri_npvt:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: 1}
  rocsolver_sgetri_npvt_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: real(c_float) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_sgetri_npvt_outofplace:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, size: lda * n, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      C: {type: type(c_ptr) value, direction: out, space: device, size: ldc * n, as: real(c_float) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: 1}
  rocsolver_sgetri_npvt_outofplace_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: real(c_float) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      C: {type: type(c_ptr), direction: out, space: device, as: real(c_float) target, ranks: [3, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_sgetri_npvt_outofplace_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      C: {type: type(c_ptr) value, direction: out, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: n}
      strideC: {type: integer(c_int64_t) value, direction: in, least: ldc * n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_sgetri_npvt_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_sgetri_outofplace:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, size: lda * n, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      ipiv: {type: type(c_ptr) value, direction: in, space: device, size: n, as: integer(c_int) target, ranks: [1, 0, 1]}
      C: {type: type(c_ptr) value, direction: out, space: device, size: ldc * n, as: real(c_float) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: 1}
  rocsolver_sgetri_outofplace_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: real(c_float) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      ipiv: {type: type(c_ptr) value, direction: in, space: device, as: integer(c_int) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: n}
      C: {type: type(c_ptr), direction: out, space: device, as: real(c_float) target, ranks: [3, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_sgetri_outofplace_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      ipiv: {type: type(c_ptr) value, direction: in, space: device, as: integer(c_int) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: n}
      C: {type: type(c_ptr) value, direction: out, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: n}
      strideC: {type: integer(c_int64_t) value, direction: in, least: ldc * n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_sgetri_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      ipiv: {type: type(c_ptr) value, direction: in, space: device, as: integer(c_int) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_sgetrs:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      trans: {type: enum(rocblas_operation_none) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      nrhs: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, size: lda * n, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      ipiv: {type: type(c_ptr) value, direction: in, space: device, size: n, as: integer(c_int) target, ranks: [1, 0, 1]}
      B: {type: type(c_ptr) value, direction: inout, space: device, size: ldb * nrhs, as: real(c_float) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: n}
  rocsolver_sgetrs_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      trans: {type: enum(rocblas_operation_none) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      nrhs: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: real(c_float) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      ipiv: {type: type(c_ptr) value, direction: in, space: device, as: integer(c_int) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: n}
      B: {type: type(c_ptr), direction: inout, space: device, as: real(c_float) target, ranks: [3, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: n}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_sgetrs_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      trans: {type: enum(rocblas_operation_none) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      nrhs: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      ipiv: {type: type(c_ptr) value, direction: in, space: device, as: integer(c_int) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: n}
      B: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: n}
      strideB: {type: integer(c_int64_t) value, direction: in, least: ldb * nrhs}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_slabrd:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      D: {type: type(c_ptr) value, direction: out, space: device, size: k, as: real(c_float) target, ranks: [1, 0, 1]}
      E: {type: type(c_ptr) value, direction: out, space: device, size: k, as: real(c_float) target, ranks: [1, 0, 1]}
      tauq: {type: type(c_ptr) value, direction: out, space: device, size: k, as: real(c_float) target, ranks: [1, 0, 1]}
      taup: {type: type(c_ptr) value, direction: out, space: device, size: k, as: real(c_float) target, ranks: [1, 0, 1]}
      X: {type: type(c_ptr) value, direction: out, space: device, size: ldx * k, as: real(c_float) target, ranks: [2, 0, 1]}
      ldx: {type: integer(c_int) value, direction: in, least: m}
      Y: {type: type(c_ptr) value, direction: out, space: device, size: ldy * k, as: real(c_float) target, ranks: [2, 0, 1]}
      ldy: {type: integer(c_int) value, direction: in, least: n}
  rocsolver_slarf:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(rocblas_side_left) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_float), direction: in, space: device}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
  rocsolver_slarfb:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(rocblas_side_left) value, direction: in}
      trans: {type: enum(rocblas_operation_none) value, direction: in}
      myDirect: {type: enum(rocblas_forward_direction) value, direction: in}
      storev: {type: enum(rocblas_column_wise) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      V: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      ldv: {type: integer(c_int) value, direction: in}
      T: {type: type(c_ptr) value, direction: in, space: device, size: ldt * k, as: real(c_float) target, ranks: [2, 0, 1]}
      ldt: {type: integer(c_int) value, direction: in, least: k}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
  rocsolver_slarfg:
    result: enum(rocblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: real(c_float), direction: inout, space: device}
      x: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_float) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      tau: {type: real(c_float), direction: out, space: device}
  rocsolver_slarft:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      myDirect: {type: enum(rocblas_forward_direction) value, direction: in}
      storev: {type: enum(rocblas_column_wise) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      V: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      ldv: {type: integer(c_int) value, direction: in}
      tau: {type: real(c_float), direction: in, space: device, size: k}
      T: {type: type(c_ptr) value, direction: out, space: device, size: ldt * k, as: real(c_float) target, ranks: [2, 0, 1]}
      ldt: {type: integer(c_int) value, direction: in, least: k}
  rocsolver_slaswp:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      k1: {type: integer(c_int) value, direction: in}
      k2: {type: integer(c_int) value, direction: in}
      ipiv: {type: type(c_ptr) value, direction: in, space: device, as: integer(c_int) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
  rocsolver_slasyf:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      nb: {type: integer(c_int) value, direction: in}
      kb: {type: type(c_ptr) value, direction: out, space: device, size: 1}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, size: n, as: integer(c_int) target, ranks: [1, 0, 1]}
      myInfo: {type: integer(c_int), direction: out, space: device, size: 1}
  rocsolver_slatrd:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      E: {type: type(c_ptr) value, direction: out, space: device, size: n - 1, as: real(c_float) target, ranks: [1, 0, 1]}
      tau: {type: real(c_float), direction: out, space: device, size: n - 1}
      W: {type: type(c_ptr) value, direction: out, space: device, size: ldw * k}
      ldw: {type: integer(c_int) value, direction: in, least: n}
  rocsolver_sorg2l:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      ipiv: {type: type(c_ptr) value, direction: in, space: device, size: k, as: real(c_float) target, ranks: [1, 0, 1]}
  rocsolver_sorg2r:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      ipiv: {type: type(c_ptr) value, direction: in, space: device, size: k, as: real(c_float) target, ranks: [1, 0, 1]}
  rocsolver_sorgbr:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      storev: {type: enum(rocblas_column_wise) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      ipiv: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
  rocsolver_sorgl2:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      ipiv: {type: type(c_ptr) value, direction: in, space: device, size: k, as: real(c_float) target, ranks: [1, 0, 1]}
  rocsolver_sorglq:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      ipiv: {type: type(c_ptr) value, direction: in, space: device, size: k, as: real(c_float) target, ranks: [1, 0, 1]}
  rocsolver_sorgql:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      ipiv: {type: type(c_ptr) value, direction: in, space: device, size: k, as: real(c_float) target, ranks: [1, 0, 1]}
  rocsolver_sorgqr:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      ipiv: {type: type(c_ptr) value, direction: in, space: device, size: k, as: real(c_float) target, ranks: [1, 0, 1]}
  rocsolver_sorgtr:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      ipiv: {type: type(c_ptr) value, direction: in, space: device, size: n - 1, as: real(c_float) target, ranks: [1, 0, 1]}
  rocsolver_sorm2l:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(rocblas_side_left) value, direction: in}
      trans: {type: enum(rocblas_operation_none) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, size: lda * k, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      ipiv: {type: type(c_ptr) value, direction: in, space: device, size: k, as: real(c_float) target, ranks: [1, 0, 1]}
      C: {type: type(c_ptr) value, direction: inout, space: device, size: ldc * n, as: real(c_float) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: m}
  rocsolver_sorm2r:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(rocblas_side_left) value, direction: in}
      trans: {type: enum(rocblas_operation_none) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, size: lda * k, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      ipiv: {type: type(c_ptr) value, direction: in, space: device, size: k, as: real(c_float) target, ranks: [1, 0, 1]}
      C: {type: type(c_ptr) value, direction: inout, space: device, size: ldc * n, as: real(c_float) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: m}
  rocsolver_sormbr:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      storev: {type: enum(rocblas_column_wise) value, direction: in}
      side: {type: enum(rocblas_side_left) value, direction: in}
      trans: {type: enum(rocblas_operation_none) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      ipiv: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      C: {type: type(c_ptr) value, direction: inout, space: device, size: ldc * n, as: real(c_float) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: m}
  rocsolver_sorml2:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(rocblas_side_left) value, direction: in}
      trans: {type: enum(rocblas_operation_none) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: k}
      ipiv: {type: type(c_ptr) value, direction: in, space: device, size: k, as: real(c_float) target, ranks: [1, 0, 1]}
      C: {type: type(c_ptr) value, direction: inout, space: device, size: ldc * n, as: real(c_float) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: m}
  rocsolver_sormlq:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(rocblas_side_left) value, direction: in}
      trans: {type: enum(rocblas_operation_none) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: k}
      ipiv: {type: type(c_ptr) value, direction: in, space: device, size: k, as: real(c_float) target, ranks: [1, 0, 1]}
      C: {type: type(c_ptr) value, direction: inout, space: device, size: ldc * n, as: real(c_float) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: m}
  rocsolver_sormql:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(rocblas_side_left) value, direction: in}
      trans: {type: enum(rocblas_operation_none) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, size: lda * k, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      ipiv: {type: type(c_ptr) value, direction: in, space: device, size: k, as: real(c_float) target, ranks: [1, 0, 1]}
      C: {type: type(c_ptr) value, direction: inout, space: device, size: ldc * n, as: real(c_float) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: m}
  rocsolver_sormqr:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(rocblas_side_left) value, direction: in}
      trans: {type: enum(rocblas_operation_none) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, size: lda * k, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      ipiv: {type: type(c_ptr) value, direction: in, space: device, size: k, as: real(c_float) target, ranks: [1, 0, 1]}
      C: {type: type(c_ptr) value, direction: inout, space: device, size: ldc * n, as: real(c_float) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: m}
  rocsolver_sormtr:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(rocblas_side_left) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      trans: {type: enum(rocblas_operation_none) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      ipiv: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      C: {type: type(c_ptr) value, direction: inout, space: device, size: ldc * n, as: real(c_float) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: m}
  rocsolver_sposv:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      nrhs: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, size: lda * n, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      B: {type: type(c_ptr) value, direction: inout, space: device, size: ldb * nrhs, as: real(c_float) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: 1}
  rocsolver_sposv_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      nrhs: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: real(c_float) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      B: {type: type(c_ptr), direction: inout, space: device, as: real(c_float) target, ranks: [3, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_sposv_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      nrhs: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      B: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: n}
      strideB: {type: integer(c_int64_t) value, direction: in, least: ldb * nrhs}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_spotf2:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: 1}
  rocsolver_spotf2_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: real(c_float) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_spotf2_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_spotrf:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: 1}
  rocsolver_spotrf_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: real(c_float) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_spotrf_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_spotri:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: 1}
  rocsolver_spotri_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: real(c_float) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_spotri_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_spotrs:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      nrhs: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, size: lda * n, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      B: {type: type(c_ptr) value, direction: inout, space: device, size: ldb * nrhs, as: real(c_float) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: n}
  rocsolver_spotrs_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      nrhs: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: real(c_float) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      B: {type: type(c_ptr), direction: inout, space: device, as: real(c_float) target, ranks: [3, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: n}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_spotrs_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      nrhs: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      B: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: n}
      strideB: {type: integer(c_int64_t) value, direction: in, least: ldb * nrhs}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_sstedc:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      evect: {type: enum(rocblas_evect_original) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      D: {type: type(c_ptr) value, direction: inout, space: device, size: n, as: real(c_float) target, ranks: [1, 0, 1]}
      E: {type: type(c_ptr) value, direction: inout, space: device, size: n - 1, as: real(c_float) target, ranks: [1, 0, 1]}
      C: {type: type(c_ptr) value, direction: inout, space: device, size: ldc * n, as: real(c_float) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in}
      myInfo: {type: integer(c_int), direction: out, space: device, size: 1}
  rocsolver_ssteqr:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      evect: {type: enum(rocblas_evect_original) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      D: {type: type(c_ptr) value, direction: inout, space: device, size: n, as: real(c_float) target, ranks: [1, 0, 1]}
      E: {type: type(c_ptr) value, direction: inout, space: device, size: n - 1, as: real(c_float) target, ranks: [1, 0, 1]}
      C: {type: type(c_ptr) value, direction: inout, space: device, size: ldc * n, as: real(c_float) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in}
      myInfo: {type: integer(c_int), direction: out, space: device, size: 1}
  rocsolver_ssterf:
    result: enum(rocblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      D: {type: type(c_ptr) value, direction: inout, space: device, size: n, as: real(c_float) target, ranks: [0, 1]}
      E: {type: type(c_ptr) value, direction: inout, space: device, size: n - 1, as: real(c_float) target, ranks: [0, 1]}
      myInfo: {type: integer(c_int), direction: out, space: device, size: 1}
  rocsolver_ssyev:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      evect: {type: enum(rocblas_evect_original) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      D: {type: type(c_ptr) value, direction: out, space: device, size: n, as: real(c_float) target, ranks: [1, 0, 1]}
      E: {type: type(c_ptr) value, direction: out, space: device, size: n, as: real(c_float) target, ranks: [1, 0, 1]}
      myInfo: {type: integer(c_int), direction: out, space: device, size: 1}
  rocsolver_ssyev_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      evect: {type: enum(rocblas_evect_original) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: real(c_float) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      D: {type: type(c_ptr) value, direction: out, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      strideD: {type: integer(c_int64_t) value, direction: in, least: n}
      E: {type: type(c_ptr) value, direction: out, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      strideE: {type: integer(c_int64_t) value, direction: in, least: n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_ssyev_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      evect: {type: enum(rocblas_evect_original) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      D: {type: type(c_ptr) value, direction: out, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      strideD: {type: integer(c_int64_t) value, direction: in, least: n}
      E: {type: type(c_ptr) value, direction: out, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      strideE: {type: integer(c_int64_t) value, direction: in, least: n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_ssyevd:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      evect: {type: enum(rocblas_evect_original) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      D: {type: type(c_ptr) value, direction: out, space: device, size: n, as: real(c_float) target, ranks: [1, 0, 1]}
      E: {type: type(c_ptr) value, direction: out, space: device, size: n, as: real(c_float) target, ranks: [1, 0, 1]}
      myInfo: {type: integer(c_int), direction: out, space: device, size: 1}
  rocsolver_ssyevd_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      evect: {type: enum(rocblas_evect_original) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: real(c_float) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      D: {type: type(c_ptr) value, direction: out, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      strideD: {type: integer(c_int64_t) value, direction: in, least: n}
      E: {type: type(c_ptr) value, direction: out, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      strideE: {type: integer(c_int64_t) value, direction: in, least: n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_ssyevd_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      evect: {type: enum(rocblas_evect_original) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      D: {type: type(c_ptr) value, direction: out, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      strideD: {type: integer(c_int64_t) value, direction: in, least: n}
      E: {type: type(c_ptr) value, direction: out, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      strideE: {type: integer(c_int64_t) value, direction: in, least: n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_ssygs2:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      itype: {type: enum(rocblas_eform_ax) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      B: {type: type(c_ptr) value, direction: out, space: device, size: ldb * n, as: real(c_float) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: n}
  rocsolver_ssygs2_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      itype: {type: enum(rocblas_eform_ax) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: real(c_float) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      B: {type: type(c_ptr), direction: out, space: device, as: real(c_float) target, ranks: [3, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: n}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_ssygs2_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      itype: {type: enum(rocblas_eform_ax) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      B: {type: type(c_ptr) value, direction: out, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: n}
      strideB: {type: integer(c_int64_t) value, direction: in, least: ldb * n}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_ssygst:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      itype: {type: enum(rocblas_eform_ax) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      B: {type: type(c_ptr) value, direction: out, space: device, size: ldb * n, as: real(c_float) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: n}
  rocsolver_ssygst_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      itype: {type: enum(rocblas_eform_ax) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: real(c_float) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      B: {type: type(c_ptr), direction: out, space: device, as: real(c_float) target, ranks: [3, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: n}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_ssygst_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      itype: {type: enum(rocblas_eform_ax) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      B: {type: type(c_ptr) value, direction: out, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: n}
      strideB: {type: integer(c_int64_t) value, direction: in, least: ldb * n}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_ssygv:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      itype: {type: enum(rocblas_eform_ax) value, direction: in}
      evect: {type: enum(rocblas_evect_original) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      B: {type: type(c_ptr) value, direction: out, space: device, size: ldb * n, as: real(c_float) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: n}
      D: {type: type(c_ptr) value, direction: out, space: device, size: n, as: real(c_float) target, ranks: [1, 0, 1]}
      E: {type: type(c_ptr) value, direction: out, space: device, size: n, as: real(c_float) target, ranks: [1, 0, 1]}
      myInfo: {type: integer(c_int), direction: out, space: device, size: 1}
  rocsolver_ssygv_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      itype: {type: enum(rocblas_eform_ax) value, direction: in}
      evect: {type: enum(rocblas_evect_original) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: real(c_float) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      B: {type: type(c_ptr), direction: out, space: device, as: real(c_float) target, ranks: [3, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: n}
      D: {type: type(c_ptr) value, direction: out, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      strideD: {type: integer(c_int64_t) value, direction: in, least: n}
      E: {type: type(c_ptr) value, direction: out, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      strideE: {type: integer(c_int64_t) value, direction: in, least: n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_ssygv_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      itype: {type: enum(rocblas_eform_ax) value, direction: in}
      evect: {type: enum(rocblas_evect_original) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      B: {type: type(c_ptr) value, direction: out, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: n}
      strideB: {type: integer(c_int64_t) value, direction: in, least: ldb * n}
      D: {type: type(c_ptr) value, direction: out, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      strideD: {type: integer(c_int64_t) value, direction: in, least: n}
      E: {type: type(c_ptr) value, direction: out, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      strideE: {type: integer(c_int64_t) value, direction: in, least: n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_ssygvd:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      itype: {type: enum(rocblas_eform_ax) value, direction: in}
      evect: {type: enum(rocblas_evect_original) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      B: {type: type(c_ptr) value, direction: out, space: device, size: ldb * n, as: real(c_float) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: n}
      D: {type: type(c_ptr) value, direction: out, space: device, size: n, as: real(c_float) target, ranks: [1, 0, 1]}
      E: {type: type(c_ptr) value, direction: out, space: device, size: n, as: real(c_float) target, ranks: [1, 0, 1]}
      myInfo: {type: integer(c_int), direction: out, space: device, size: 1}
  rocsolver_ssygvd_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      itype: {type: enum(rocblas_eform_ax) value, direction: in}
      evect: {type: enum(rocblas_evect_original) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: real(c_float) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      B: {type: type(c_ptr), direction: out, space: device, as: real(c_float) target, ranks: [3, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: n}
      D: {type: type(c_ptr) value, direction: out, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      strideD: {type: integer(c_int64_t) value, direction: in, least: n}
      E: {type: type(c_ptr) value, direction: out, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      strideE: {type: integer(c_int64_t) value, direction: in, least: n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_ssygvd_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      itype: {type: enum(rocblas_eform_ax) value, direction: in}
      evect: {type: enum(rocblas_evect_original) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      B: {type: type(c_ptr) value, direction: out, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: n}
      strideB: {type: integer(c_int64_t) value, direction: in, least: ldb * n}
      D: {type: type(c_ptr) value, direction: out, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      strideD: {type: integer(c_int64_t) value, direction: in, least: n}
      E: {type: type(c_ptr) value, direction: out, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      strideE: {type: integer(c_int64_t) value, direction: in, least: n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_ssytd2:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      D: {type: type(c_ptr) value, direction: out, space: device, size: n, as: real(c_float) target, ranks: [1, 0, 1]}
      E: {type: type(c_ptr) value, direction: out, space: device, size: n - 1, as: real(c_float) target, ranks: [1, 0, 1]}
      tau: {type: real(c_float), direction: out, space: device, size: n - 1}
  rocsolver_ssytd2_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: real(c_float) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      D: {type: type(c_ptr) value, direction: out, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      strideD: {type: integer(c_int64_t) value, direction: in, least: n}
      E: {type: type(c_ptr) value, direction: out, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      strideE: {type: integer(c_int64_t) value, direction: in, least: n - 1}
      tau: {type: real(c_float), direction: out, space: device}
      strideP: {type: integer(c_int64_t) value, direction: in, least: n - 1}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_ssytd2_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      D: {type: type(c_ptr) value, direction: out, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      strideD: {type: integer(c_int64_t) value, direction: in, least: n}
      E: {type: type(c_ptr) value, direction: out, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      strideE: {type: integer(c_int64_t) value, direction: in, least: n - 1}
      tau: {type: real(c_float), direction: out, space: device}
      strideP: {type: integer(c_int64_t) value, direction: in, least: n - 1}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_ssytf2:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, size: n, as: integer(c_int) target, ranks: [1, 0, 1]}
      myInfo: {type: integer(c_int), direction: out, space: device, size: 1}
  rocsolver_ssytf2_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: real(c_float) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, size: n, as: integer(c_int) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_ssytf2_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, size: n, as: integer(c_int) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_ssytrd:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      D: {type: type(c_ptr) value, direction: out, space: device, size: n, as: real(c_float) target, ranks: [1, 0, 1]}
      E: {type: type(c_ptr) value, direction: out, space: device, size: n - 1, as: real(c_float) target, ranks: [1, 0, 1]}
      tau: {type: real(c_float), direction: out, space: device, size: n - 1}
  rocsolver_ssytrd_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: real(c_float) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      D: {type: type(c_ptr) value, direction: out, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      strideD: {type: integer(c_int64_t) value, direction: in, least: n}
      E: {type: type(c_ptr) value, direction: out, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      strideE: {type: integer(c_int64_t) value, direction: in, least: n - 1}
      tau: {type: real(c_float), direction: out, space: device}
      strideP: {type: integer(c_int64_t) value, direction: in, least: n - 1}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_ssytrd_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      D: {type: type(c_ptr) value, direction: out, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      strideD: {type: integer(c_int64_t) value, direction: in, least: n}
      E: {type: type(c_ptr) value, direction: out, space: device, as: real(c_float) target, ranks: [1, 0, 1]}
      strideE: {type: integer(c_int64_t) value, direction: in, least: n - 1}
      tau: {type: real(c_float), direction: out, space: device}
      strideP: {type: integer(c_int64_t) value, direction: in, least: n - 1}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_ssytrf:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, size: n, as: integer(c_int) target, ranks: [1, 0, 1]}
      myInfo: {type: integer(c_int), direction: out, space: device, size: 1}
  rocsolver_ssytrf_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: real(c_float) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, size: n, as: integer(c_int) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_ssytrf_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, size: n, as: integer(c_int) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_strtri:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      diag: {type: enum(rocblas_diagonal_non_unit) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: 1}
  rocsolver_strtri_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      diag: {type: enum(rocblas_diagonal_non_unit) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: real(c_float) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_strtri_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      diag: {type: enum(rocblas_diagonal_non_unit) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_zbdsqr:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      nv: {type: integer(c_int) value, direction: in}
      nu: {type: integer(c_int) value, direction: in}
      nc: {type: integer(c_int) value, direction: in}
      D: {type: type(c_ptr) value, direction: inout, space: device, size: n, as: real(c_double) target, ranks: [1, 0, 1]}
      E: {type: type(c_ptr) value, direction: inout, space: device, size: n - 1, as: real(c_double) target, ranks: [1, 0, 1]}
      V: {type: type(c_ptr) value, direction: inout, space: device, size: ldv * nv, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldv: {type: integer(c_int) value, direction: in}
      U: {type: type(c_ptr) value, direction: inout, space: device, size: ldu * n, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldu: {type: integer(c_int) value, direction: in, least: nu}
      C: {type: type(c_ptr) value, direction: inout, space: device, size: ldc * nc, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in}
      myInfo: {type: integer(c_int), direction: out, space: device, size: 1}
  rocsolver_zgebd2:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      D: {type: type(c_ptr) value, direction: out, space: device, size: "min(m, n)", as: real(c_double) target, ranks: [1, 0, 1]}
      E: {type: type(c_ptr) value, direction: out, space: device, size: "min(m, n) - 1", as: real(c_double) target, ranks: [1, 0, 1]}
      tauq: {type: type(c_ptr) value, direction: out, space: device, size: "min(m, n)", as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      taup: {type: type(c_ptr) value, direction: out, space: device, size: "min(m, n)", as: complex(c_double_complex) target, ranks: [1, 0, 1]}
  rocsolver_zgebd2_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: complex(c_double_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      D: {type: type(c_ptr) value, direction: out, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      strideD: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      E: {type: type(c_ptr) value, direction: out, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      strideE: {type: integer(c_int64_t) value, direction: in, least: "min(m, n) - 1"}
      tauq: {type: type(c_ptr) value, direction: out, space: device, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      strideQ: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      taup: {type: type(c_ptr) value, direction: out, space: device, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_zgebd2_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      D: {type: type(c_ptr) value, direction: out, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      strideD: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      E: {type: type(c_ptr) value, direction: out, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      strideE: {type: integer(c_int64_t) value, direction: in, least: "min(m, n) - 1"}
      tauq: {type: type(c_ptr) value, direction: out, space: device, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      strideQ: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      taup: {type: type(c_ptr) value, direction: out, space: device, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_zgebrd:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      D: {type: type(c_ptr) value, direction: out, space: device, size: "min(m, n)", as: real(c_double) target, ranks: [1, 0, 1]}
      E: {type: type(c_ptr) value, direction: out, space: device, size: "min(m, n) - 1", as: real(c_double) target, ranks: [1, 0, 1]}
      tauq: {type: type(c_ptr) value, direction: out, space: device, size: "min(m, n)", as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      taup: {type: type(c_ptr) value, direction: out, space: device, size: "min(m, n)", as: complex(c_double_complex) target, ranks: [1, 0, 1]}
  rocsolver_zgebrd_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: complex(c_double_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      D: {type: type(c_ptr) value, direction: out, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      strideD: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      E: {type: type(c_ptr) value, direction: out, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      strideE: {type: integer(c_int64_t) value, direction: in, least: "min(m, n) - 1"}
      tauq: {type: type(c_ptr) value, direction: out, space: device, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      strideQ: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      taup: {type: type(c_ptr) value, direction: out, space: device, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_zgebrd_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      D: {type: type(c_ptr) value, direction: out, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      strideD: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      E: {type: type(c_ptr) value, direction: out, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      strideE: {type: integer(c_int64_t) value, direction: in, least: "min(m, n) - 1"}
      tauq: {type: type(c_ptr) value, direction: out, space: device, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      strideQ: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      taup: {type: type(c_ptr) value, direction: out, space: device, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_zgelq2:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, size: "min(m, n)", as: complex(c_double_complex) target, ranks: [1, 0, 1]}
  rocsolver_zgelq2_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: complex(c_double_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_zgelq2_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_zgelqf:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, size: "min(m, n)", as: complex(c_double_complex) target, ranks: [1, 0, 1]}
  rocsolver_zgelqf_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: complex(c_double_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_zgelqf_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_zgels:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      trans: {type: enum(rocblas_operation_none) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      nrhs: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      B: {type: type(c_ptr) value, direction: inout, space: device, size: ldb * nrhs, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: "max(m, n)"}
      myInfo: {type: integer(c_int), direction: out, space: device}
  rocsolver_zgels_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      trans: {type: enum(rocblas_operation_none) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      nrhs: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: complex(c_double_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      B: {type: type(c_ptr), direction: inout, space: device, as: complex(c_double_complex) target, ranks: [3, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: "max(m, n)"}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_zgels_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      trans: {type: enum(rocblas_operation_none) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      nrhs: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      B: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: "max(m, n)"}
      strideB: {type: integer(c_int64_t) value, direction: in, least: ldb * nrhs}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_zgeql2:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, size: "min(m, n)", as: complex(c_double_complex) target, ranks: [1, 0, 1]}
  rocsolver_zgeql2_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: complex(c_double_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_zgeql2_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_zgeqlf:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, size: "min(m, n)", as: complex(c_double_complex) target, ranks: [1, 0, 1]}
  rocsolver_zgeqlf_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: complex(c_double_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_zgeqlf_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_zgeqr2:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, size: "min(m, n)", as: complex(c_double_complex) target, ranks: [1, 0, 1]}
  rocsolver_zgeqr2_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: complex(c_double_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_zgeqr2_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_zgeqrf:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, size: "min(m, n)", as: complex(c_double_complex) target, ranks: [1, 0, 1]}
  rocsolver_zgeqrf_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: complex(c_double_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_zgeqrf_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_zgerq2:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, size: "min(m, n)", as: complex(c_double_complex) target, ranks: [1, 0, 1]}
  rocsolver_zgerq2_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: complex(c_double_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_zgerq2_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_zgerqf:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, size: "min(m, n)", as: complex(c_double_complex) target, ranks: [1, 0, 1]}
  rocsolver_zgerqf_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: complex(c_double_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_zgerqf_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_zgesv:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      nrhs: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, size: lda * n, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, size: n, as: integer(c_int) target, ranks: [1, 0, 1]}
      B: {type: type(c_ptr) value, direction: inout, space: device, size: ldb * nrhs, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: 1}
  rocsolver_zgesv_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      nrhs: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: complex(c_double_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, as: integer(c_int) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: n}
      B: {type: type(c_ptr), direction: inout, space: device, as: complex(c_double_complex) target, ranks: [3, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_zgesv_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      nrhs: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, as: integer(c_int) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: n}
      B: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: n}
      strideB: {type: integer(c_int64_t) value, direction: in, least: ldb * nrhs}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_zgesvd:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      left_svect: {type: enum(rocblas_svect_all) value, direction: in}
      right_svect: {type: enum(rocblas_svect_all) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      S: {type: type(c_ptr) value, direction: out, space: device, size: "min(m, n)", as: real(c_double) target, ranks: [1, 0, 1]}
      U: {type: type(c_ptr) value, direction: out, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldu: {type: integer(c_int) value, direction: in}
      V: {type: type(c_ptr) value, direction: out, space: device, size: ldv * n, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldv: {type: integer(c_int) value, direction: in}
      E: {type: type(c_ptr) value, direction: out, space: device, size: "min(m, n) - 1", as: real(c_double) target, ranks: [1, 0, 1]}
      fast_alg: {type: enum(rocblas_outofplace) value, direction: in}
      myInfo: {type: integer(c_int), direction: out, space: device, size: 1}
  rocsolver_zgesvd_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      left_svect: {type: enum(rocblas_svect_all) value, direction: in}
      right_svect: {type: enum(rocblas_svect_all) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: complex(c_double_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      S: {type: type(c_ptr) value, direction: out, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      strideS: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      U: {type: type(c_ptr) value, direction: out, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldu: {type: integer(c_int) value, direction: in}
      strideU: {type: integer(c_int64_t) value, direction: in}
      V: {type: type(c_ptr) value, direction: out, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldv: {type: integer(c_int) value, direction: in}
      strideV: {type: integer(c_int64_t) value, direction: in, least: ldv * n}
      E: {type: type(c_ptr) value, direction: out, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      strideE: {type: integer(c_int64_t) value, direction: in, least: "min(m, n) - 1"}
      fast_alg: {type: enum(rocblas_outofplace) value, direction: in}
      myInfo: {type: integer(c_int), direction: out, space: device, size: 1}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_zgesvd_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      left_svect: {type: enum(rocblas_svect_all) value, direction: in}
      right_svect: {type: enum(rocblas_svect_all) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      S: {type: type(c_ptr) value, direction: out, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      strideS: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      U: {type: type(c_ptr) value, direction: out, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldu: {type: integer(c_int) value, direction: in}
      strideU: {type: integer(c_int64_t) value, direction: in}
      V: {type: type(c_ptr) value, direction: out, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldv: {type: integer(c_int) value, direction: in}
      strideV: {type: integer(c_int64_t) value, direction: in, least: ldv * n}
      E: {type: type(c_ptr) value, direction: out, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      strideE: {type: integer(c_int64_t) value, direction: in, least: "min(m, n) - 1"}
      fast_alg: {type: enum(rocblas_outofplace) value, direction: in}
      myInfo: {type: integer(c_int), direction: out, space: device, size: 1}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_zgetf2:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, size: "min(m, n)", as: integer(c_int) target, ranks: [1, 0, 1]}
      myInfo: {type: integer(c_int), direction: out, space: device, size: 1}
  rocsolver_zgetf2_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: complex(c_double_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, as: integer(c_int) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_zgetf2_npvt:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      myInfo: {type: integer(c_int), direction: out, space: device, size: 1}
  rocsolver_zgetf2_npvt_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: complex(c_double_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_zgetf2_npvt_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_zgetf2_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, as: integer(c_int) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_zgetrf:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, size: "min(m, n)", as: integer(c_int) target, ranks: [1, 0, 1]}
      myInfo: {type: integer(c_int), direction: out, space: device, size: 1}
  rocsolver_zgetrf_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: complex(c_double_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, as: integer(c_int) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_zgetrf_npvt:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      myInfo: {type: integer(c_int), direction: out, space: device, size: 1}
  rocsolver_zgetrf_npvt_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: complex(c_double_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_zgetrf_npvt_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_zgetrf_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, as: integer(c_int) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: "min(m, n)"}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_zgetri:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      ipiv: {type: type(c_ptr) value, direction: in, space: device, size: n, as: integer(c_int) target, ranks: [1, 0, 1]}
      myInfo: {type: integer(c_int), direction: out, space: device, size: 1}
  rocsolver_zgetri_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: complex(c_double_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      ipiv: {type: type(c_ptr) value, direction: in, space: device, as: integer(c_int) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_zgetri_npvt:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: 1}
  rocsolver_zgetri_npvt_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: complex(c_double_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_zgetri_npvt_outofplace:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, size: lda * n, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      C: {type: type(c_ptr) value, direction: out, space: device, size: ldc * n, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: 1}
  rocsolver_zgetri_npvt_outofplace_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: complex(c_double_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      C: {type: type(c_ptr), direction: out, space: device, as: complex(c_double_complex) target, ranks: [3, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_zgetri_npvt_outofplace_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      C: {type: type(c_ptr) value, direction: out, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: n}
      strideC: {type: integer(c_int64_t) value, direction: in, least: ldc * n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_zgetri_npvt_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_zgetri_outofplace:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, size: lda * n, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      ipiv: {type: type(c_ptr) value, direction: in, space: device, size: n, as: integer(c_int) target, ranks: [1, 0, 1]}
      C: {type: type(c_ptr) value, direction: out, space: device, size: ldc * n, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: 1}
  rocsolver_zgetri_outofplace_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: complex(c_double_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      ipiv: {type: type(c_ptr) value, direction: in, space: device, as: integer(c_int) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: n}
      C: {type: type(c_ptr), direction: out, space: device, as: complex(c_double_complex) target, ranks: [3, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_zgetri_outofplace_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      ipiv: {type: type(c_ptr) value, direction: in, space: device, as: integer(c_int) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: n}
      C: {type: type(c_ptr) value, direction: out, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: n}
      strideC: {type: integer(c_int64_t) value, direction: in, least: ldc * n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_zgetri_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      ipiv: {type: type(c_ptr) value, direction: in, space: device, as: integer(c_int) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_zgetrs:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      trans: {type: enum(rocblas_operation_none) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      nrhs: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, size: lda * n, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      ipiv: {type: type(c_ptr) value, direction: in, space: device, size: n, as: integer(c_int) target, ranks: [1, 0, 1]}
      B: {type: type(c_ptr) value, direction: inout, space: device, size: ldb * nrhs, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: n}
  rocsolver_zgetrs_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      trans: {type: enum(rocblas_operation_none) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      nrhs: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: complex(c_double_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      ipiv: {type: type(c_ptr) value, direction: in, space: device, as: integer(c_int) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: n}
      B: {type: type(c_ptr), direction: inout, space: device, as: complex(c_double_complex) target, ranks: [3, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: n}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_zgetrs_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      trans: {type: enum(rocblas_operation_none) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      nrhs: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      ipiv: {type: type(c_ptr) value, direction: in, space: device, as: integer(c_int) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: n}
      B: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: n}
      strideB: {type: integer(c_int64_t) value, direction: in, least: ldb * nrhs}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_zheev:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      evect: {type: enum(rocblas_evect_original) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      D: {type: type(c_ptr) value, direction: out, space: device, size: n, as: real(c_double) target, ranks: [1, 0, 1]}
      E: {type: type(c_ptr) value, direction: out, space: device, size: n, as: real(c_double) target, ranks: [1, 0, 1]}
      myInfo: {type: integer(c_int), direction: out, space: device, size: 1}
  rocsolver_zheev_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      evect: {type: enum(rocblas_evect_original) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: complex(c_double_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      D: {type: type(c_ptr) value, direction: out, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      strideD: {type: integer(c_int64_t) value, direction: in, least: n}
      E: {type: type(c_ptr) value, direction: out, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      strideE: {type: integer(c_int64_t) value, direction: in, least: n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_zheev_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      evect: {type: enum(rocblas_evect_original) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      D: {type: type(c_ptr) value, direction: out, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      strideD: {type: integer(c_int64_t) value, direction: in, least: n}
      E: {type: type(c_ptr) value, direction: out, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      strideE: {type: integer(c_int64_t) value, direction: in, least: n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_zheevd:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      evect: {type: enum(rocblas_evect_original) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      D: {type: type(c_ptr) value, direction: out, space: device, size: n, as: real(c_double) target, ranks: [1, 0, 1]}
      E: {type: type(c_ptr) value, direction: out, space: device, size: n, as: real(c_double) target, ranks: [1, 0, 1]}
      myInfo: {type: integer(c_int), direction: out, space: device, size: 1}
  rocsolver_zheevd_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      evect: {type: enum(rocblas_evect_original) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: complex(c_double_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      D: {type: type(c_ptr) value, direction: out, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      strideD: {type: integer(c_int64_t) value, direction: in, least: n}
      E: {type: type(c_ptr) value, direction: out, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      strideE: {type: integer(c_int64_t) value, direction: in, least: n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_zheevd_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      evect: {type: enum(rocblas_evect_original) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      D: {type: type(c_ptr) value, direction: out, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      strideD: {type: integer(c_int64_t) value, direction: in, least: n}
      E: {type: type(c_ptr) value, direction: out, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      strideE: {type: integer(c_int64_t) value, direction: in, least: n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_zhegs2:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      itype: {type: enum(rocblas_eform_ax) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      B: {type: type(c_ptr) value, direction: out, space: device, size: ldb * n, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: n}
  rocsolver_zhegs2_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      itype: {type: enum(rocblas_eform_ax) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: complex(c_double_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      B: {type: type(c_ptr), direction: out, space: device, as: complex(c_double_complex) target, ranks: [3, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: n}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_zhegs2_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      itype: {type: enum(rocblas_eform_ax) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      B: {type: type(c_ptr) value, direction: out, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: n}
      strideB: {type: integer(c_int64_t) value, direction: in, least: ldb * n}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_zhegst:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      itype: {type: enum(rocblas_eform_ax) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      B: {type: type(c_ptr) value, direction: out, space: device, size: ldb * n, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: n}
  rocsolver_zhegst_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      itype: {type: enum(rocblas_eform_ax) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: complex(c_double_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      B: {type: type(c_ptr), direction: out, space: device, as: complex(c_double_complex) target, ranks: [3, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: n}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_zhegst_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      itype: {type: enum(rocblas_eform_ax) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      B: {type: type(c_ptr) value, direction: out, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: n}
      strideB: {type: integer(c_int64_t) value, direction: in, least: ldb * n}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_zhegv:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      itype: {type: enum(rocblas_eform_ax) value, direction: in}
      evect: {type: enum(rocblas_evect_original) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      B: {type: type(c_ptr) value, direction: out, space: device, size: ldb * n, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: n}
      D: {type: type(c_ptr) value, direction: out, space: device, size: n, as: real(c_double) target, ranks: [1, 0, 1]}
      E: {type: type(c_ptr) value, direction: out, space: device, size: n, as: real(c_double) target, ranks: [1, 0, 1]}
      myInfo: {type: integer(c_int), direction: out, space: device, size: 1}
  rocsolver_zhegv_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      itype: {type: enum(rocblas_eform_ax) value, direction: in}
      evect: {type: enum(rocblas_evect_original) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: complex(c_double_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      B: {type: type(c_ptr), direction: out, space: device, as: complex(c_double_complex) target, ranks: [3, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: n}
      D: {type: type(c_ptr) value, direction: out, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      strideD: {type: integer(c_int64_t) value, direction: in, least: n}
      E: {type: type(c_ptr) value, direction: out, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      strideE: {type: integer(c_int64_t) value, direction: in, least: n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_zhegv_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      itype: {type: enum(rocblas_eform_ax) value, direction: in}
      evect: {type: enum(rocblas_evect_original) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      B: {type: type(c_ptr) value, direction: out, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: n}
      strideB: {type: integer(c_int64_t) value, direction: in, least: ldb * n}
      D: {type: type(c_ptr) value, direction: out, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      strideD: {type: integer(c_int64_t) value, direction: in, least: n}
      E: {type: type(c_ptr) value, direction: out, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      strideE: {type: integer(c_int64_t) value, direction: in, least: n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_zhegvd:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      itype: {type: enum(rocblas_eform_ax) value, direction: in}
      evect: {type: enum(rocblas_evect_original) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      B: {type: type(c_ptr) value, direction: out, space: device, size: ldb * n, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: n}
      D: {type: type(c_ptr) value, direction: out, space: device, size: n, as: real(c_double) target, ranks: [1, 0, 1]}
      E: {type: type(c_ptr) value, direction: out, space: device, size: n, as: real(c_double) target, ranks: [1, 0, 1]}
      myInfo: {type: integer(c_int), direction: out, space: device, size: 1}
  rocsolver_zhegvd_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      itype: {type: enum(rocblas_eform_ax) value, direction: in}
      evect: {type: enum(rocblas_evect_original) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: complex(c_double_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      B: {type: type(c_ptr), direction: out, space: device, as: complex(c_double_complex) target, ranks: [3, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: n}
      D: {type: type(c_ptr) value, direction: out, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      strideD: {type: integer(c_int64_t) value, direction: in, least: n}
      E: {type: type(c_ptr) value, direction: out, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      strideE: {type: integer(c_int64_t) value, direction: in, least: n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_zhegvd_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      itype: {type: enum(rocblas_eform_ax) value, direction: in}
      evect: {type: enum(rocblas_evect_original) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      B: {type: type(c_ptr) value, direction: out, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: n}
      strideB: {type: integer(c_int64_t) value, direction: in, least: ldb * n}
      D: {type: type(c_ptr) value, direction: out, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      strideD: {type: integer(c_int64_t) value, direction: in, least: n}
      E: {type: type(c_ptr) value, direction: out, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      strideE: {type: integer(c_int64_t) value, direction: in, least: n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_zhetd2:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      D: {type: type(c_ptr) value, direction: out, space: device, size: n, as: real(c_double) target, ranks: [1, 0, 1]}
      E: {type: type(c_ptr) value, direction: out, space: device, size: n - 1, as: real(c_double) target, ranks: [1, 0, 1]}
      tau: {type: complex(c_double_complex), direction: out, space: device, size: n - 1}
  rocsolver_zhetd2_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: complex(c_double_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      D: {type: type(c_ptr) value, direction: out, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      strideD: {type: integer(c_int64_t) value, direction: in, least: n}
      E: {type: type(c_ptr) value, direction: out, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      strideE: {type: integer(c_int64_t) value, direction: in, least: n - 1}
      tau: {type: complex(c_double_complex), direction: out, space: device}
      strideP: {type: integer(c_int64_t) value, direction: in, least: n - 1}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_zhetd2_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      D: {type: type(c_ptr) value, direction: out, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      strideD: {type: integer(c_int64_t) value, direction: in, least: n}
      E: {type: type(c_ptr) value, direction: out, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      strideE: {type: integer(c_int64_t) value, direction: in, least: n - 1}
      tau: {type: complex(c_double_complex), direction: out, space: device}
      strideP: {type: integer(c_int64_t) value, direction: in, least: n - 1}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_zhetrd:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      D: {type: type(c_ptr) value, direction: out, space: device, size: n, as: real(c_double) target, ranks: [1, 0, 1]}
      E: {type: type(c_ptr) value, direction: out, space: device, size: n - 1, as: real(c_double) target, ranks: [1, 0, 1]}
      tau: {type: complex(c_double_complex), direction: out, space: device, size: n - 1}
  rocsolver_zhetrd_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: complex(c_double_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      D: {type: type(c_ptr) value, direction: out, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      strideD: {type: integer(c_int64_t) value, direction: in, least: n}
      E: {type: type(c_ptr) value, direction: out, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      strideE: {type: integer(c_int64_t) value, direction: in, least: n - 1}
      tau: {type: complex(c_double_complex), direction: out, space: device}
      strideP: {type: integer(c_int64_t) value, direction: in, least: n - 1}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_zhetrd_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      D: {type: type(c_ptr) value, direction: out, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      strideD: {type: integer(c_int64_t) value, direction: in, least: n}
      E: {type: type(c_ptr) value, direction: out, space: device, as: real(c_double) target, ranks: [1, 0, 1]}
      strideE: {type: integer(c_int64_t) value, direction: in, least: n - 1}
      tau: {type: complex(c_double_complex), direction: out, space: device}
      strideP: {type: integer(c_int64_t) value, direction: in, least: n - 1}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_zlabrd:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      D: {type: type(c_ptr) value, direction: out, space: device, size: k, as: real(c_double) target, ranks: [1, 0, 1]}
      E: {type: type(c_ptr) value, direction: out, space: device, size: k, as: real(c_double) target, ranks: [1, 0, 1]}
      tauq: {type: type(c_ptr) value, direction: out, space: device, size: k, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      taup: {type: type(c_ptr) value, direction: out, space: device, size: k, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      X: {type: type(c_ptr) value, direction: out, space: device, size: ldx * k, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldx: {type: integer(c_int) value, direction: in, least: m}
      Y: {type: type(c_ptr) value, direction: out, space: device, size: ldy * k, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldy: {type: integer(c_int) value, direction: in, least: n}
  rocsolver_zlacgv:
    result: enum(rocblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
  rocsolver_zlarf:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(rocblas_side_left) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      x: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_double_complex), direction: in, space: device}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
  rocsolver_zlarfb:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(rocblas_side_left) value, direction: in}
      trans: {type: enum(rocblas_operation_none) value, direction: in}
      myDirect: {type: enum(rocblas_forward_direction) value, direction: in}
      storev: {type: enum(rocblas_column_wise) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      V: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldv: {type: integer(c_int) value, direction: in}
      T: {type: type(c_ptr) value, direction: in, space: device, size: ldt * k, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldt: {type: integer(c_int) value, direction: in, least: k}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
  rocsolver_zlarfg:
    result: enum(rocblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      alpha: {type: complex(c_double_complex), direction: inout, space: device}
      x: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [0, 1]}
      incx: {type: integer(c_int) value, direction: in}
      tau: {type: complex(c_double_complex), direction: out, space: device}
  rocsolver_zlarft:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      myDirect: {type: enum(rocblas_forward_direction) value, direction: in}
      storev: {type: enum(rocblas_column_wise) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      V: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldv: {type: integer(c_int) value, direction: in}
      tau: {type: complex(c_double_complex), direction: in, space: device, size: k}
      T: {type: type(c_ptr) value, direction: out, space: device, size: ldt * k, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldt: {type: integer(c_int) value, direction: in, least: k}
  rocsolver_zlaswp:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      k1: {type: integer(c_int) value, direction: in}
      k2: {type: integer(c_int) value, direction: in}
      ipiv: {type: type(c_ptr) value, direction: in, space: device, as: integer(c_int) target, ranks: [1, 0, 1]}
      incx: {type: integer(c_int) value, direction: in}
  rocsolver_zlasyf:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      nb: {type: integer(c_int) value, direction: in}
      kb: {type: type(c_ptr) value, direction: out, space: device, size: 1}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, size: n, as: integer(c_int) target, ranks: [1, 0, 1]}
      myInfo: {type: integer(c_int), direction: out, space: device, size: 1}
  rocsolver_zlatrd:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      E: {type: type(c_ptr) value, direction: out, space: device, size: n - 1, as: real(c_double) target, ranks: [1, 0, 1]}
      tau: {type: complex(c_double_complex), direction: out, space: device, size: n - 1}
      W: {type: type(c_ptr) value, direction: out, space: device, size: ldw * k}
      ldw: {type: integer(c_int) value, direction: in, least: n}
  rocsolver_zposv:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      nrhs: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, size: lda * n, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      B: {type: type(c_ptr) value, direction: inout, space: device, size: ldb * nrhs, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: 1}
  rocsolver_zposv_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      nrhs: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: complex(c_double_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      B: {type: type(c_ptr), direction: inout, space: device, as: complex(c_double_complex) target, ranks: [3, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_zposv_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      nrhs: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      B: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: n}
      strideB: {type: integer(c_int64_t) value, direction: in, least: ldb * nrhs}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_zpotf2:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: 1}
  rocsolver_zpotf2_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: complex(c_double_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_zpotf2_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_zpotrf:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: 1}
  rocsolver_zpotrf_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: complex(c_double_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_zpotrf_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_zpotri:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: 1}
  rocsolver_zpotri_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: complex(c_double_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_zpotri_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_zpotrs:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      nrhs: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, size: lda * n, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      B: {type: type(c_ptr) value, direction: inout, space: device, size: ldb * nrhs, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: n}
  rocsolver_zpotrs_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      nrhs: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: in, space: device, as: complex(c_double_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      B: {type: type(c_ptr), direction: inout, space: device, as: complex(c_double_complex) target, ranks: [3, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: n}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_zpotrs_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      nrhs: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      B: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value, direction: in, least: n}
      strideB: {type: integer(c_int64_t) value, direction: in, least: ldb * nrhs}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_zstedc:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      evect: {type: enum(rocblas_evect_original) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      D: {type: type(c_ptr) value, direction: inout, space: device, size: n, as: real(c_double) target, ranks: [1, 0, 1]}
      E: {type: type(c_ptr) value, direction: inout, space: device, size: n - 1, as: real(c_double) target, ranks: [1, 0, 1]}
      C: {type: type(c_ptr) value, direction: inout, space: device, size: ldc * n, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in}
      myInfo: {type: integer(c_int), direction: out, space: device, size: 1}
  rocsolver_zsteqr:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      evect: {type: enum(rocblas_evect_original) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      D: {type: type(c_ptr) value, direction: inout, space: device, size: n, as: real(c_double) target, ranks: [1, 0, 1]}
      E: {type: type(c_ptr) value, direction: inout, space: device, size: n - 1, as: real(c_double) target, ranks: [1, 0, 1]}
      C: {type: type(c_ptr) value, direction: inout, space: device, size: ldc * n, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in}
      myInfo: {type: integer(c_int), direction: out, space: device, size: 1}
  rocsolver_zsytf2:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, size: n, as: integer(c_int) target, ranks: [1, 0, 1]}
      myInfo: {type: integer(c_int), direction: out, space: device, size: 1}
  rocsolver_zsytf2_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: complex(c_double_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, size: n, as: integer(c_int) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_zsytf2_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, size: n, as: integer(c_int) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_zsytrf:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, size: n, as: integer(c_int) target, ranks: [1, 0, 1]}
      myInfo: {type: integer(c_int), direction: out, space: device, size: 1}
  rocsolver_zsytrf_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: complex(c_double_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, size: n, as: integer(c_int) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_zsytrf_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      ipiv: {type: type(c_ptr) value, direction: out, space: device, size: n, as: integer(c_int) target, ranks: [1, 0, 1]}
      strideP: {type: integer(c_int64_t) value, direction: in, least: n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_ztrtri:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      diag: {type: enum(rocblas_diagonal_non_unit) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: 1}
  rocsolver_ztrtri_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      diag: {type: enum(rocblas_diagonal_non_unit) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr), direction: inout, space: device, as: complex(c_double_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_ztrtri_strided_batched:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      diag: {type: enum(rocblas_diagonal_non_unit) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: n}
      strideA: {type: integer(c_int64_t) value, direction: in, least: lda * n}
      myInfo: {type: integer(c_int), direction: out, space: device, size: batch_count}
      batch_count: {type: integer(c_int) value, direction: in}
  rocsolver_zung2l:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      ipiv: {type: type(c_ptr) value, direction: in, space: device, size: k, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
  rocsolver_zung2r:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      ipiv: {type: type(c_ptr) value, direction: in, space: device, size: k, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
  rocsolver_zungbr:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      storev: {type: enum(rocblas_column_wise) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      ipiv: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
  rocsolver_zungl2:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      ipiv: {type: type(c_ptr) value, direction: in, space: device, size: k, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
  rocsolver_zunglq:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      ipiv: {type: type(c_ptr) value, direction: in, space: device, size: k, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
  rocsolver_zungql:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      ipiv: {type: type(c_ptr) value, direction: in, space: device, size: k, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
  rocsolver_zungqr:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: m}
      ipiv: {type: type(c_ptr) value, direction: in, space: device, size: k, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
  rocsolver_zungtr:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: inout, space: device, size: lda * n, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      ipiv: {type: type(c_ptr) value, direction: in, space: device, size: n - 1, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
  rocsolver_zunm2l:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(rocblas_side_left) value, direction: in}
      trans: {type: enum(rocblas_operation_none) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, size: lda * k, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      ipiv: {type: type(c_ptr) value, direction: in, space: device, size: k, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      C: {type: type(c_ptr) value, direction: inout, space: device, size: ldc * n, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: m}
  rocsolver_zunm2r:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(rocblas_side_left) value, direction: in}
      trans: {type: enum(rocblas_operation_none) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, size: lda * k, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      ipiv: {type: type(c_ptr) value, direction: in, space: device, size: k, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      C: {type: type(c_ptr) value, direction: inout, space: device, size: ldc * n, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: m}
  rocsolver_zunmbr:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      storev: {type: enum(rocblas_column_wise) value, direction: in}
      side: {type: enum(rocblas_side_left) value, direction: in}
      trans: {type: enum(rocblas_operation_none) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      ipiv: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      C: {type: type(c_ptr) value, direction: inout, space: device, size: ldc * n, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: m}
  rocsolver_zunml2:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(rocblas_side_left) value, direction: in}
      trans: {type: enum(rocblas_operation_none) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: k}
      ipiv: {type: type(c_ptr) value, direction: in, space: device, size: k, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      C: {type: type(c_ptr) value, direction: inout, space: device, size: ldc * n, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: m}
  rocsolver_zunmlq:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(rocblas_side_left) value, direction: in}
      trans: {type: enum(rocblas_operation_none) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in, least: k}
      ipiv: {type: type(c_ptr) value, direction: in, space: device, size: k, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      C: {type: type(c_ptr) value, direction: inout, space: device, size: ldc * n, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: m}
  rocsolver_zunmql:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(rocblas_side_left) value, direction: in}
      trans: {type: enum(rocblas_operation_none) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, size: lda * k, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      ipiv: {type: type(c_ptr) value, direction: in, space: device, size: k, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      C: {type: type(c_ptr) value, direction: inout, space: device, size: ldc * n, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: m}
  rocsolver_zunmqr:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(rocblas_side_left) value, direction: in}
      trans: {type: enum(rocblas_operation_none) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      k: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, size: lda * k, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      ipiv: {type: type(c_ptr) value, direction: in, space: device, size: k, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      C: {type: type(c_ptr) value, direction: inout, space: device, size: ldc * n, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: m}
  rocsolver_zunmtr:
    result: enum(rocblas_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value, direction: in}
      side: {type: enum(rocblas_side_left) value, direction: in}
      uplo: {type: enum(rocblas_fill_upper) value, direction: in}
      trans: {type: enum(rocblas_operation_none) value, direction: in}
      m: {type: integer(c_int) value, direction: in}
      n: {type: integer(c_int) value, direction: in}
      A: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value, direction: in}
      ipiv: {type: type(c_ptr) value, direction: in, space: device, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      C: {type: type(c_ptr) value, direction: inout, space: device, size: ldc * n, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value, direction: in, least: m}
enums:
  - members:
      rocblas_column_wise: {value: 181}
      rocblas_row_wise: {value: 182}
  - members:
      rocblas_eform_ax: {value: 221}
      rocblas_eform_abx: {value: 222}
      rocblas_eform_bax: {value: 223}
  - members:
      rocblas_evect_original: {value: 211}
      rocblas_evect_tridiagonal: {value: 212}
      rocblas_evect_none: {value: 213}
  - members:
      rocblas_forward_direction: {value: 171}
      rocblas_backward_direction: {value: 172}
  - members:
      rocblas_layer_mode_ex_log_kernel: {value: 16}
  - members:
      rocblas_outofplace: {value: 201}
      rocblas_inplace: {value: 202}
  - members:
      rocblas_svect_all: {value: 191}
      rocblas_svect_singular: {value: 192}
      rocblas_svect_overwrite: {value: 193}
      rocblas_svect_none: {value: 194}
...
