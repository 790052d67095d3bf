# Written by `hipbind-gen parse`. Do not edit: corrections belong in overrides/.
format: 1
library: hipsolver
release: "6.2.2"
routines:
  hipsolverCCgesv:
    cuda: cusolverCCgesv
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      n: {type: integer(c_int) value}
      nrhs: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      devIpiv: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      B: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value}
      X: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldx: {type: integer(c_int) value}
      work: {type: type(c_ptr) value}
      lwork: {type: integer(c_size_t) value}
      niters: {type: type(c_ptr) value}
      devInfo: {type: integer(c_int)}
  hipsolverCCgesv_bufferSize:
    cuda: cusolverCCgesv_bufferSize
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      n: {type: integer(c_int) value}
      nrhs: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      devIpiv: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      B: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value}
      X: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldx: {type: integer(c_int) value}
      lwork: {type: integer(c_size_t)}
  hipsolverCgebrd:
    cuda: cusolverCgebrd
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      D: {type: type(c_ptr) value, as: real(c_float) target, ranks: [1, 0, 1]}
      E: {type: type(c_ptr) value, as: real(c_float) target, ranks: [1, 0, 1]}
      tauq: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      taup: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [1, 0, 1]}
      work: {type: type(c_ptr) value}
      lwork: {type: integer(c_int) value}
      devInfo: {type: integer(c_int)}
  hipsolverCgebrd_bufferSize:
    cuda: cusolverCgebrd_bufferSize
    result: enum(hipsolver_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      lwork: {type: integer(c_int)}
  hipsolverCgeqrf:
    cuda: cusolverCgeqrf
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      tau: {type: complex(c_float_complex)}
      work: {type: type(c_ptr) value}
      lwork: {type: integer(c_int) value}
      devInfo: {type: integer(c_int)}
  hipsolverCgeqrf_bufferSize:
    cuda: cusolverCgeqrf_bufferSize
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      lwork: {type: integer(c_int)}
  hipsolverCgetrf:
    cuda: cusolverCgetrf
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      work: {type: type(c_ptr) value}
      lwork: {type: integer(c_int) value}
      devIpiv: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      devInfo: {type: integer(c_int)}
  hipsolverCgetrf_bufferSize:
    cuda: cusolverCgetrf_bufferSize
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      lwork: {type: integer(c_int)}
  hipsolverCgetrs:
    cuda: cusolverCgetrs
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      trans: {type: enum(hipsolver_op_n) value}
      n: {type: integer(c_int) value}
      nrhs: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      devIpiv: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      B: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value}
      work: {type: type(c_ptr) value}
      lwork: {type: integer(c_int) value}
      devInfo: {type: integer(c_int)}
  hipsolverCgetrs_bufferSize:
    cuda: cusolverCgetrs_bufferSize
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      trans: {type: enum(hipsolver_op_n) value}
      n: {type: integer(c_int) value}
      nrhs: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      devIpiv: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      B: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value}
      lwork: {type: integer(c_int)}
  hipsolverCheevd:
    cuda: cusolverCheevd
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      jobz: {type: enum(hipsolver_eig_mode_novector) value}
      uplo: {type: enum(hipsolver_fill_mode_upper) value}
      n: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      D: {type: type(c_ptr) value, as: real(c_float) target, ranks: [1, 0, 1]}
      work: {type: type(c_ptr) value}
      lwork: {type: integer(c_int) value}
      devInfo: {type: integer(c_int)}
  hipsolverCheevd_bufferSize:
    cuda: cusolverCheevd_bufferSize
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      jobz: {type: enum(hipsolver_eig_mode_novector) value}
      uplo: {type: enum(hipsolver_fill_mode_upper) value}
      n: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      D: {type: type(c_ptr) value, as: real(c_float) target, ranks: [1, 0, 1]}
      lwork: {type: integer(c_int)}
  hipsolverChegvd:
    cuda: cusolverChegvd
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      itype: {type: enum(hipsolver_eig_type_1) value}
      jobz: {type: enum(hipsolver_eig_mode_novector) value}
      uplo: {type: enum(hipsolver_fill_mode_upper) value}
      n: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      B: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value}
      D: {type: type(c_ptr) value, as: real(c_float) target, ranks: [1, 0, 1]}
      work: {type: type(c_ptr) value}
      lwork: {type: integer(c_int) value}
      devInfo: {type: integer(c_int)}
  hipsolverChegvd_bufferSize:
    cuda: cusolverChegvd_bufferSize
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      itype: {type: enum(hipsolver_eig_type_1) value}
      jobz: {type: enum(hipsolver_eig_mode_novector) value}
      uplo: {type: enum(hipsolver_fill_mode_upper) value}
      n: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      B: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value}
      D: {type: type(c_ptr) value, as: real(c_float) target, ranks: [1, 0, 1]}
      lwork: {type: integer(c_int)}
  hipsolverChetrd:
    cuda: cusolverChetrd
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      uplo: {type: enum(hipsolver_fill_mode_upper) value}
      n: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      D: {type: type(c_ptr) value, as: real(c_float) target, ranks: [1, 0, 1]}
      E: {type: type(c_ptr) value, as: real(c_float) target, ranks: [1, 0, 1]}
      tau: {type: complex(c_float_complex)}
      work: {type: type(c_ptr) value}
      lwork: {type: integer(c_int) value}
      devInfo: {type: integer(c_int)}
  hipsolverChetrd_bufferSize:
    cuda: cusolverChetrd_bufferSize
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      uplo: {type: enum(hipsolver_fill_mode_upper) value}
      n: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      D: {type: type(c_ptr) value, as: real(c_float) target, ranks: [1, 0, 1]}
      E: {type: type(c_ptr) value, as: real(c_float) target, ranks: [1, 0, 1]}
      tau: {type: complex(c_float_complex)}
      lwork: {type: integer(c_int)}
  hipsolverCpotrf:
    cuda: cusolverCpotrf
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      uplo: {type: enum(hipsolver_fill_mode_upper) value}
      n: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      work: {type: type(c_ptr) value}
      lwork: {type: integer(c_int) value}
      devInfo: {type: integer(c_int)}
  hipsolverCpotrfBatched:
    cuda: cusolverCpotrfBatched
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      uplo: {type: enum(hipsolver_fill_mode_upper) value}
      n: {type: integer(c_int) value}
      A: {type: type(c_ptr), as: complex(c_float_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value}
      work: {type: type(c_ptr) value}
      lwork: {type: integer(c_int) value}
      devInfo: {type: integer(c_int)}
      batch_count: {type: integer(c_int) value}
  hipsolverCpotrfBatched_bufferSize:
    cuda: cusolverCpotrfBatched_bufferSize
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      uplo: {type: enum(hipsolver_fill_mode_upper) value}
      n: {type: integer(c_int) value}
      A: {type: type(c_ptr), as: complex(c_float_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value}
      lwork: {type: integer(c_int)}
      batch_count: {type: integer(c_int) value}
  hipsolverCpotrf_bufferSize:
    cuda: cusolverCpotrf_bufferSize
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      uplo: {type: enum(hipsolver_fill_mode_upper) value}
      n: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      lwork: {type: integer(c_int)}
  hipsolverCpotri:
    cuda: cusolverCpotri
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      uplo: {type: enum(hipsolver_fill_mode_upper) value}
      n: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      work: {type: type(c_ptr) value}
      lwork: {type: integer(c_int) value}
      devInfo: {type: integer(c_int)}
  hipsolverCpotri_bufferSize:
    cuda: cusolverCpotri_bufferSize
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      uplo: {type: enum(hipsolver_fill_mode_upper) value}
      n: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      lwork: {type: integer(c_int)}
  hipsolverCpotrs:
    cuda: cusolverCpotrs
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      uplo: {type: enum(hipsolver_fill_mode_upper) value}
      n: {type: integer(c_int) value}
      nrhs: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      B: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value}
      work: {type: type(c_ptr) value}
      lwork: {type: integer(c_int) value}
      devInfo: {type: integer(c_int)}
  hipsolverCpotrsBatched:
    cuda: cusolverCpotrsBatched
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      uplo: {type: enum(hipsolver_fill_mode_upper) value}
      n: {type: integer(c_int) value}
      nrhs: {type: integer(c_int) value}
      A: {type: type(c_ptr), as: complex(c_float_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value}
      B: {type: type(c_ptr), as: complex(c_float_complex) target, ranks: [3, 0, 1]}
      ldb: {type: integer(c_int) value}
      work: {type: type(c_ptr) value}
      lwork: {type: integer(c_int) value}
      devInfo: {type: integer(c_int)}
      batch_count: {type: integer(c_int) value}
  hipsolverCpotrsBatched_bufferSize:
    cuda: cusolverCpotrsBatched_bufferSize
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      uplo: {type: enum(hipsolver_fill_mode_upper) value}
      n: {type: integer(c_int) value}
      nrhs: {type: integer(c_int) value}
      A: {type: type(c_ptr), as: complex(c_float_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value}
      B: {type: type(c_ptr), as: complex(c_float_complex) target, ranks: [3, 0, 1]}
      ldb: {type: integer(c_int) value}
      lwork: {type: integer(c_int)}
      batch_count: {type: integer(c_int) value}
  hipsolverCpotrs_bufferSize:
    cuda: cusolverCpotrs_bufferSize
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      uplo: {type: enum(hipsolver_fill_mode_upper) value}
      n: {type: integer(c_int) value}
      nrhs: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      B: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value}
      lwork: {type: integer(c_int)}
  hipsolverCreate:
    cuda: cusolverCreate
    result: enum(hipsolver_status_success)
    arguments:
      handle: {type: type(c_ptr)}
  hipsolverCsytrf:
    cuda: cusolverCsytrf
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      uplo: {type: enum(hipsolver_fill_mode_upper) value}
      n: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      ipiv: {type: type(c_ptr) value}
      work: {type: type(c_ptr) value}
      lwork: {type: integer(c_int) value}
      devInfo: {type: integer(c_int)}
  hipsolverCsytrf_bufferSize:
    cuda: cusolverCsytrf_bufferSize
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      n: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      lwork: {type: integer(c_int)}
  hipsolverCungbr:
    cuda: cusolverCungbr
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      side: {type: enum(hipsolver_side_left) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      k: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      tau: {type: complex(c_float_complex)}
      work: {type: type(c_ptr) value}
      lwork: {type: integer(c_int) value}
      devInfo: {type: integer(c_int)}
  hipsolverCungbr_bufferSize:
    cuda: cusolverCungbr_bufferSize
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      side: {type: enum(hipsolver_side_left) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      k: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      tau: {type: complex(c_float_complex)}
      lwork: {type: integer(c_int)}
  hipsolverCungqr:
    cuda: cusolverCungqr
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      k: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      tau: {type: complex(c_float_complex)}
      work: {type: type(c_ptr) value}
      lwork: {type: integer(c_int) value}
      devInfo: {type: integer(c_int)}
  hipsolverCungqr_bufferSize:
    cuda: cusolverCungqr_bufferSize
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      k: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      tau: {type: complex(c_float_complex)}
      lwork: {type: integer(c_int)}
  hipsolverCungtr:
    cuda: cusolverCungtr
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      uplo: {type: enum(hipsolver_fill_mode_upper) value}
      n: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      tau: {type: complex(c_float_complex)}
      work: {type: type(c_ptr) value}
      lwork: {type: integer(c_int) value}
      devInfo: {type: integer(c_int)}
  hipsolverCungtr_bufferSize:
    cuda: cusolverCungtr_bufferSize
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      uplo: {type: enum(hipsolver_fill_mode_upper) value}
      n: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      tau: {type: complex(c_float_complex)}
      lwork: {type: integer(c_int)}
  hipsolverCunmqr:
    cuda: cusolverCunmqr
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      side: {type: enum(hipsolver_side_left) value}
      trans: {type: enum(hipsolver_op_n) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      k: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      tau: {type: complex(c_float_complex)}
      C: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value}
      work: {type: type(c_ptr) value}
      lwork: {type: integer(c_int) value}
      devInfo: {type: integer(c_int)}
  hipsolverCunmqr_bufferSize:
    cuda: cusolverCunmqr_bufferSize
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      side: {type: enum(hipsolver_side_left) value}
      trans: {type: enum(hipsolver_op_n) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      k: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      tau: {type: complex(c_float_complex)}
      C: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value}
      lwork: {type: integer(c_int)}
  hipsolverCunmtr:
    cuda: cusolverCunmtr
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      side: {type: enum(hipsolver_side_left) value}
      uplo: {type: enum(hipsolver_fill_mode_upper) value}
      trans: {type: enum(hipsolver_op_n) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      tau: {type: complex(c_float_complex)}
      C: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value}
      work: {type: type(c_ptr) value}
      lwork: {type: integer(c_int) value}
      devInfo: {type: integer(c_int)}
  hipsolverCunmtr_bufferSize:
    cuda: cusolverCunmtr_bufferSize
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      side: {type: enum(hipsolver_side_left) value}
      uplo: {type: enum(hipsolver_fill_mode_upper) value}
      trans: {type: enum(hipsolver_op_n) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      tau: {type: complex(c_float_complex)}
      C: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value}
      lwork: {type: integer(c_int)}
  hipsolverDDgesv:
    cuda: cusolverDDgesv
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      n: {type: integer(c_int) value}
      nrhs: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      devIpiv: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      B: {type: type(c_ptr) value, as: real(c_double) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value}
      X: {type: type(c_ptr) value, as: real(c_double) target, ranks: [2, 0, 1]}
      ldx: {type: integer(c_int) value}
      work: {type: type(c_ptr) value}
      lwork: {type: integer(c_size_t) value}
      niters: {type: type(c_ptr) value}
      devInfo: {type: integer(c_int)}
  hipsolverDDgesv_bufferSize:
    cuda: cusolverDDgesv_bufferSize
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      n: {type: integer(c_int) value}
      nrhs: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      devIpiv: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      B: {type: type(c_ptr) value, as: real(c_double) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value}
      X: {type: type(c_ptr) value, as: real(c_double) target, ranks: [2, 0, 1]}
      ldx: {type: integer(c_int) value}
      lwork: {type: integer(c_size_t)}
  hipsolverDestroy:
    cuda: cusolverDestroy
    result: enum(hipsolver_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
  hipsolverDgebrd:
    cuda: cusolverDgebrd
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      D: {type: type(c_ptr) value, as: real(c_double) target, ranks: [1, 0, 1]}
      E: {type: type(c_ptr) value, as: real(c_double) target, ranks: [1, 0, 1]}
      tauq: {type: type(c_ptr) value, as: real(c_double) target, ranks: [1, 0, 1]}
      taup: {type: type(c_ptr) value, as: real(c_double) target, ranks: [1, 0, 1]}
      work: {type: type(c_ptr) value}
      lwork: {type: integer(c_int) value}
      devInfo: {type: integer(c_int)}
  hipsolverDgebrd_bufferSize:
    cuda: cusolverDgebrd_bufferSize
    result: enum(hipsolver_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      lwork: {type: integer(c_int)}
  hipsolverDgeqrf:
    cuda: cusolverDgeqrf
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      tau: {type: real(c_double)}
      work: {type: type(c_ptr) value}
      lwork: {type: integer(c_int) value}
      devInfo: {type: integer(c_int)}
  hipsolverDgeqrf_bufferSize:
    cuda: cusolverDgeqrf_bufferSize
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      lwork: {type: integer(c_int)}
  hipsolverDgetrf:
    cuda: cusolverDgetrf
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      work: {type: type(c_ptr) value}
      lwork: {type: integer(c_int) value}
      devIpiv: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      devInfo: {type: integer(c_int)}
  hipsolverDgetrf_bufferSize:
    cuda: cusolverDgetrf_bufferSize
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      lwork: {type: integer(c_int)}
  hipsolverDgetrs:
    cuda: cusolverDgetrs
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      trans: {type: enum(hipsolver_op_n) value}
      n: {type: integer(c_int) value}
      nrhs: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      devIpiv: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      B: {type: type(c_ptr) value, as: real(c_double) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value}
      work: {type: type(c_ptr) value}
      lwork: {type: integer(c_int) value}
      devInfo: {type: integer(c_int)}
  hipsolverDgetrs_bufferSize:
    cuda: cusolverDgetrs_bufferSize
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      trans: {type: enum(hipsolver_op_n) value}
      n: {type: integer(c_int) value}
      nrhs: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      devIpiv: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      B: {type: type(c_ptr) value, as: real(c_double) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value}
      lwork: {type: integer(c_int)}
  hipsolverDorgbr:
    cuda: cusolverDorgbr
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      side: {type: enum(hipsolver_side_left) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      k: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      tau: {type: real(c_double)}
      work: {type: type(c_ptr) value}
      lwork: {type: integer(c_int) value}
      devInfo: {type: integer(c_int)}
  hipsolverDorgbr_bufferSize:
    cuda: cusolverDorgbr_bufferSize
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      side: {type: enum(hipsolver_side_left) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      k: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      tau: {type: real(c_double)}
      lwork: {type: integer(c_int)}
  hipsolverDorgqr:
    cuda: cusolverDorgqr
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      k: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      tau: {type: real(c_double)}
      work: {type: type(c_ptr) value}
      lwork: {type: integer(c_int) value}
      devInfo: {type: integer(c_int)}
  hipsolverDorgqr_bufferSize:
    cuda: cusolverDorgqr_bufferSize
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      k: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      tau: {type: real(c_double)}
      lwork: {type: integer(c_int)}
  hipsolverDorgtr:
    cuda: cusolverDorgtr
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      uplo: {type: enum(hipsolver_fill_mode_upper) value}
      n: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      tau: {type: real(c_double)}
      work: {type: type(c_ptr) value}
      lwork: {type: integer(c_int) value}
      devInfo: {type: integer(c_int)}
  hipsolverDorgtr_bufferSize:
    cuda: cusolverDorgtr_bufferSize
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      uplo: {type: enum(hipsolver_fill_mode_upper) value}
      n: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      tau: {type: real(c_double)}
      lwork: {type: integer(c_int)}
  hipsolverDormqr:
    cuda: cusolverDormqr
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      side: {type: enum(hipsolver_side_left) value}
      trans: {type: enum(hipsolver_op_n) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      k: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      tau: {type: real(c_double)}
      C: {type: type(c_ptr) value, as: real(c_double) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value}
      work: {type: type(c_ptr) value}
      lwork: {type: integer(c_int) value}
      devInfo: {type: integer(c_int)}
  hipsolverDormqr_bufferSize:
    cuda: cusolverDormqr_bufferSize
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      side: {type: enum(hipsolver_side_left) value}
      trans: {type: enum(hipsolver_op_n) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      k: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      tau: {type: real(c_double)}
      C: {type: type(c_ptr) value, as: real(c_double) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value}
      lwork: {type: integer(c_int)}
  hipsolverDormtr:
    cuda: cusolverDormtr
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      side: {type: enum(hipsolver_side_left) value}
      uplo: {type: enum(hipsolver_fill_mode_upper) value}
      trans: {type: enum(hipsolver_op_n) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      tau: {type: real(c_double)}
      C: {type: type(c_ptr) value, as: real(c_double) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value}
      work: {type: type(c_ptr) value}
      lwork: {type: integer(c_int) value}
      devInfo: {type: integer(c_int)}
  hipsolverDormtr_bufferSize:
    cuda: cusolverDormtr_bufferSize
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      side: {type: enum(hipsolver_side_left) value}
      uplo: {type: enum(hipsolver_fill_mode_upper) value}
      trans: {type: enum(hipsolver_op_n) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      tau: {type: real(c_double)}
      C: {type: type(c_ptr) value, as: real(c_double) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value}
      lwork: {type: integer(c_int)}
  hipsolverDpotrf:
    cuda: cusolverDpotrf
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      uplo: {type: enum(hipsolver_fill_mode_upper) value}
      n: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      work: {type: type(c_ptr) value}
      lwork: {type: integer(c_int) value}
      devInfo: {type: integer(c_int)}
  hipsolverDpotrfBatched:
    cuda: cusolverDpotrfBatched
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      uplo: {type: enum(hipsolver_fill_mode_upper) value}
      n: {type: integer(c_int) value}
      A: {type: type(c_ptr), as: real(c_double) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value}
      work: {type: type(c_ptr) value}
      lwork: {type: integer(c_int) value}
      devInfo: {type: integer(c_int)}
      batch_count: {type: integer(c_int) value}
  hipsolverDpotrfBatched_bufferSize:
    cuda: cusolverDpotrfBatched_bufferSize
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      uplo: {type: enum(hipsolver_fill_mode_upper) value}
      n: {type: integer(c_int) value}
      A: {type: type(c_ptr), as: real(c_double) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value}
      lwork: {type: integer(c_int)}
      batch_count: {type: integer(c_int) value}
  hipsolverDpotrf_bufferSize:
    cuda: cusolverDpotrf_bufferSize
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      uplo: {type: enum(hipsolver_fill_mode_upper) value}
      n: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      lwork: {type: integer(c_int)}
  hipsolverDpotri:
    cuda: cusolverDpotri
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      uplo: {type: enum(hipsolver_fill_mode_upper) value}
      n: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      work: {type: type(c_ptr) value}
      lwork: {type: integer(c_int) value}
      devInfo: {type: integer(c_int)}
  hipsolverDpotri_bufferSize:
    cuda: cusolverDpotri_bufferSize
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      uplo: {type: enum(hipsolver_fill_mode_upper) value}
      n: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      lwork: {type: integer(c_int)}
  hipsolverDpotrs:
    cuda: cusolverDpotrs
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      uplo: {type: enum(hipsolver_fill_mode_upper) value}
      n: {type: integer(c_int) value}
      nrhs: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      B: {type: type(c_ptr) value, as: real(c_double) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value}
      work: {type: type(c_ptr) value}
      lwork: {type: integer(c_int) value}
      devInfo: {type: integer(c_int)}
  hipsolverDpotrsBatched:
    cuda: cusolverDpotrsBatched
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      uplo: {type: enum(hipsolver_fill_mode_upper) value}
      n: {type: integer(c_int) value}
      nrhs: {type: integer(c_int) value}
      A: {type: type(c_ptr), as: real(c_double) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value}
      B: {type: type(c_ptr), as: real(c_double) target, ranks: [3, 0, 1]}
      ldb: {type: integer(c_int) value}
      work: {type: type(c_ptr) value}
      lwork: {type: integer(c_int) value}
      devInfo: {type: integer(c_int)}
      batch_count: {type: integer(c_int) value}
  hipsolverDpotrsBatched_bufferSize:
    cuda: cusolverDpotrsBatched_bufferSize
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      uplo: {type: enum(hipsolver_fill_mode_upper) value}
      n: {type: integer(c_int) value}
      nrhs: {type: integer(c_int) value}
      A: {type: type(c_ptr), as: real(c_double) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value}
      B: {type: type(c_ptr), as: real(c_double) target, ranks: [3, 0, 1]}
      ldb: {type: integer(c_int) value}
      lwork: {type: integer(c_int)}
      batch_count: {type: integer(c_int) value}
  hipsolverDpotrs_bufferSize:
    cuda: cusolverDpotrs_bufferSize
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      uplo: {type: enum(hipsolver_fill_mode_upper) value}
      n: {type: integer(c_int) value}
      nrhs: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      B: {type: type(c_ptr) value, as: real(c_double) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value}
      lwork: {type: integer(c_int)}
  hipsolverDsyevd:
    cuda: cusolverDsyevd
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      jobz: {type: enum(hipsolver_eig_mode_novector) value}
      uplo: {type: enum(hipsolver_fill_mode_upper) value}
      n: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      D: {type: type(c_ptr) value, as: real(c_double) target, ranks: [1, 0, 1]}
      work: {type: type(c_ptr) value}
      lwork: {type: integer(c_int) value}
      devInfo: {type: integer(c_int)}
  hipsolverDsyevd_bufferSize:
    cuda: cusolverDsyevd_bufferSize
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      jobz: {type: enum(hipsolver_eig_mode_novector) value}
      uplo: {type: enum(hipsolver_fill_mode_upper) value}
      n: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      D: {type: type(c_ptr) value, as: real(c_double) target, ranks: [1, 0, 1]}
      lwork: {type: integer(c_int)}
  hipsolverDsygvd:
    cuda: cusolverDsygvd
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      itype: {type: enum(hipsolver_eig_type_1) value}
      jobz: {type: enum(hipsolver_eig_mode_novector) value}
      uplo: {type: enum(hipsolver_fill_mode_upper) value}
      n: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      B: {type: type(c_ptr) value, as: real(c_double) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value}
      D: {type: type(c_ptr) value, as: real(c_double) target, ranks: [1, 0, 1]}
      work: {type: type(c_ptr) value}
      lwork: {type: integer(c_int) value}
      devInfo: {type: integer(c_int)}
  hipsolverDsygvd_bufferSize:
    cuda: cusolverDsygvd_bufferSize
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      itype: {type: enum(hipsolver_eig_type_1) value}
      jobz: {type: enum(hipsolver_eig_mode_novector) value}
      uplo: {type: enum(hipsolver_fill_mode_upper) value}
      n: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      B: {type: type(c_ptr) value, as: real(c_double) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value}
      D: {type: type(c_ptr) value, as: real(c_double) target, ranks: [1, 0, 1]}
      lwork: {type: integer(c_int)}
  hipsolverDsytrd:
    cuda: cusolverDsytrd
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      uplo: {type: enum(hipsolver_fill_mode_upper) value}
      n: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      D: {type: type(c_ptr) value, as: real(c_double) target, ranks: [1, 0, 1]}
      E: {type: type(c_ptr) value, as: real(c_double) target, ranks: [1, 0, 1]}
      tau: {type: real(c_double)}
      work: {type: type(c_ptr) value}
      lwork: {type: integer(c_int) value}
      devInfo: {type: integer(c_int)}
  hipsolverDsytrd_bufferSize:
    cuda: cusolverDsytrd_bufferSize
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      uplo: {type: enum(hipsolver_fill_mode_upper) value}
      n: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      D: {type: type(c_ptr) value, as: real(c_double) target, ranks: [1, 0, 1]}
      E: {type: type(c_ptr) value, as: real(c_double) target, ranks: [1, 0, 1]}
      tau: {type: real(c_double)}
      lwork: {type: integer(c_int)}
  hipsolverDsytrf:
    cuda: cusolverDsytrf
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      uplo: {type: enum(hipsolver_fill_mode_upper) value}
      n: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      ipiv: {type: type(c_ptr) value}
      work: {type: type(c_ptr) value}
      lwork: {type: integer(c_int) value}
      devInfo: {type: integer(c_int)}
  hipsolverDsytrf_bufferSize:
    cuda: cusolverDsytrf_bufferSize
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      n: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: real(c_double) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      lwork: {type: integer(c_int)}
  hipsolverGetStream:
    cuda: cusolverGetStream
    result: enum(hipsolver_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      streamId: {type: type(c_ptr)}
  hipsolverSSgesv:
    cuda: cusolverSSgesv
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      n: {type: integer(c_int) value}
      nrhs: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      devIpiv: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      B: {type: type(c_ptr) value, as: real(c_float) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value}
      X: {type: type(c_ptr) value, as: real(c_float) target, ranks: [2, 0, 1]}
      ldx: {type: integer(c_int) value}
      work: {type: type(c_ptr) value}
      lwork: {type: integer(c_size_t) value}
      niters: {type: type(c_ptr) value}
      devInfo: {type: integer(c_int)}
  hipsolverSSgesv_bufferSize:
    cuda: cusolverSSgesv_bufferSize
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      n: {type: integer(c_int) value}
      nrhs: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      devIpiv: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      B: {type: type(c_ptr) value, as: real(c_float) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value}
      X: {type: type(c_ptr) value, as: real(c_float) target, ranks: [2, 0, 1]}
      ldx: {type: integer(c_int) value}
      lwork: {type: integer(c_size_t)}
  hipsolverSetStream:
    cuda: cusolverSetStream
    result: enum(hipsolver_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      streamId: {type: type(c_ptr) value}
  hipsolverSgebrd:
    cuda: cusolverSgebrd
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      D: {type: type(c_ptr) value, as: real(c_float) target, ranks: [1, 0, 1]}
      E: {type: type(c_ptr) value, as: real(c_float) target, ranks: [1, 0, 1]}
      tauq: {type: type(c_ptr) value, as: real(c_float) target, ranks: [1, 0, 1]}
      taup: {type: type(c_ptr) value, as: real(c_float) target, ranks: [1, 0, 1]}
      work: {type: type(c_ptr) value}
      lwork: {type: integer(c_int) value}
      devInfo: {type: integer(c_int)}
  hipsolverSgebrd_bufferSize:
    cuda: cusolverSgebrd_bufferSize
    result: enum(hipsolver_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      lwork: {type: integer(c_int)}
  hipsolverSgeqrf:
    cuda: cusolverSgeqrf
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      tau: {type: real(c_float)}
      work: {type: type(c_ptr) value}
      lwork: {type: integer(c_int) value}
      devInfo: {type: integer(c_int)}
  hipsolverSgeqrf_bufferSize:
    cuda: cusolverSgeqrf_bufferSize
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      lwork: {type: integer(c_int)}
  hipsolverSgetrf:
    cuda: cusolverSgetrf
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      work: {type: type(c_ptr) value}
      lwork: {type: integer(c_int) value}
      devIpiv: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      devInfo: {type: integer(c_int)}
  hipsolverSgetrf_bufferSize:
    cuda: cusolverSgetrf_bufferSize
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      lwork: {type: integer(c_int)}
  hipsolverSgetrs:
    cuda: cusolverSgetrs
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      trans: {type: enum(hipsolver_op_n) value}
      n: {type: integer(c_int) value}
      nrhs: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      devIpiv: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      B: {type: type(c_ptr) value, as: real(c_float) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value}
      work: {type: type(c_ptr) value}
      lwork: {type: integer(c_int) value}
      devInfo: {type: integer(c_int)}
  hipsolverSgetrs_bufferSize:
    cuda: cusolverSgetrs_bufferSize
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      trans: {type: enum(hipsolver_op_n) value}
      n: {type: integer(c_int) value}
      nrhs: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      devIpiv: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      B: {type: type(c_ptr) value, as: real(c_float) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value}
      lwork: {type: integer(c_int)}
  hipsolverSorgbr:
    cuda: cusolverSorgbr
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      side: {type: enum(hipsolver_side_left) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      k: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      tau: {type: real(c_float)}
      work: {type: type(c_ptr) value}
      lwork: {type: integer(c_int) value}
      devInfo: {type: integer(c_int)}
  hipsolverSorgbr_bufferSize:
    cuda: cusolverSorgbr_bufferSize
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      side: {type: enum(hipsolver_side_left) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      k: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      tau: {type: real(c_float)}
      lwork: {type: integer(c_int)}
  hipsolverSorgqr:
    cuda: cusolverSorgqr
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      k: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      tau: {type: real(c_float)}
      work: {type: type(c_ptr) value}
      lwork: {type: integer(c_int) value}
      devInfo: {type: integer(c_int)}
  hipsolverSorgqr_bufferSize:
    cuda: cusolverSorgqr_bufferSize
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      k: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      tau: {type: real(c_float)}
      lwork: {type: integer(c_int)}
  hipsolverSorgtr:
    cuda: cusolverSorgtr
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      uplo: {type: enum(hipsolver_fill_mode_upper) value}
      n: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      tau: {type: real(c_float)}
      work: {type: type(c_ptr) value}
      lwork: {type: integer(c_int) value}
      devInfo: {type: integer(c_int)}
  hipsolverSorgtr_bufferSize:
    cuda: cusolverSorgtr_bufferSize
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      uplo: {type: enum(hipsolver_fill_mode_upper) value}
      n: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      tau: {type: real(c_float)}
      lwork: {type: integer(c_int)}
  hipsolverSormqr:
    cuda: cusolverSormqr
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      side: {type: enum(hipsolver_side_left) value}
      trans: {type: enum(hipsolver_op_n) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      k: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      tau: {type: real(c_float)}
      C: {type: type(c_ptr) value, as: real(c_float) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value}
      work: {type: type(c_ptr) value}
      lwork: {type: integer(c_int) value}
      devInfo: {type: integer(c_int)}
  hipsolverSormqr_bufferSize:
    cuda: cusolverSormqr_bufferSize
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      side: {type: enum(hipsolver_side_left) value}
      trans: {type: enum(hipsolver_op_n) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      k: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      tau: {type: real(c_float)}
      C: {type: type(c_ptr) value, as: real(c_float) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value}
      lwork: {type: integer(c_int)}
  hipsolverSormtr:
    cuda: cusolverSormtr
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      side: {type: enum(hipsolver_side_left) value}
      uplo: {type: enum(hipsolver_fill_mode_upper) value}
      trans: {type: enum(hipsolver_op_n) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      tau: {type: real(c_float)}
      C: {type: type(c_ptr) value, as: real(c_float) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value}
      work: {type: type(c_ptr) value}
      lwork: {type: integer(c_int) value}
      devInfo: {type: integer(c_int)}
  hipsolverSormtr_bufferSize:
    cuda: cusolverSormtr_bufferSize
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      side: {type: enum(hipsolver_side_left) value}
      uplo: {type: enum(hipsolver_fill_mode_upper) value}
      trans: {type: enum(hipsolver_op_n) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      tau: {type: real(c_float)}
      C: {type: type(c_ptr) value, as: real(c_float) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value}
      lwork: {type: integer(c_int)}
  hipsolverSpotrf:
    cuda: cusolverSpotrf
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      uplo: {type: enum(hipsolver_fill_mode_upper) value}
      n: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      work: {type: type(c_ptr) value}
      lwork: {type: integer(c_int) value}
      devInfo: {type: integer(c_int)}
  hipsolverSpotrfBatched:
    cuda: cusolverSpotrfBatched
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      uplo: {type: enum(hipsolver_fill_mode_upper) value}
      n: {type: integer(c_int) value}
      A: {type: type(c_ptr), as: real(c_float) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value}
      work: {type: type(c_ptr) value}
      lwork: {type: integer(c_int) value}
      devInfo: {type: integer(c_int)}
      batch_count: {type: integer(c_int) value}
  hipsolverSpotrfBatched_bufferSize:
    cuda: cusolverSpotrfBatched_bufferSize
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      uplo: {type: enum(hipsolver_fill_mode_upper) value}
      n: {type: integer(c_int) value}
      A: {type: type(c_ptr), as: real(c_float) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value}
      lwork: {type: integer(c_int)}
      batch_count: {type: integer(c_int) value}
  hipsolverSpotrf_bufferSize:
    cuda: cusolverSpotrf_bufferSize
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      uplo: {type: enum(hipsolver_fill_mode_upper) value}
      n: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      lwork: {type: integer(c_int)}
  hipsolverSpotri:
    cuda: cusolverSpotri
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      uplo: {type: enum(hipsolver_fill_mode_upper) value}
      n: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      work: {type: type(c_ptr) value}
      lwork: {type: integer(c_int) value}
      devInfo: {type: integer(c_int)}
  hipsolverSpotri_bufferSize:
    cuda: cusolverSpotri_bufferSize
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      uplo: {type: enum(hipsolver_fill_mode_upper) value}
      n: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      lwork: {type: integer(c_int)}
  hipsolverSpotrs:
    cuda: cusolverSpotrs
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      uplo: {type: enum(hipsolver_fill_mode_upper) value}
      n: {type: integer(c_int) value}
      nrhs: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      B: {type: type(c_ptr) value, as: real(c_float) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value}
      work: {type: type(c_ptr) value}
      lwork: {type: integer(c_int) value}
      devInfo: {type: integer(c_int)}
  hipsolverSpotrsBatched:
    cuda: cusolverSpotrsBatched
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      uplo: {type: enum(hipsolver_fill_mode_upper) value}
      n: {type: integer(c_int) value}
      nrhs: {type: integer(c_int) value}
      A: {type: type(c_ptr), as: real(c_float) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value}
      B: {type: type(c_ptr), as: real(c_float) target, ranks: [3, 0, 1]}
      ldb: {type: integer(c_int) value}
      work: {type: type(c_ptr) value}
      lwork: {type: integer(c_int) value}
      devInfo: {type: integer(c_int)}
      batch_count: {type: integer(c_int) value}
  hipsolverSpotrsBatched_bufferSize:
    cuda: cusolverSpotrsBatched_bufferSize
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      uplo: {type: enum(hipsolver_fill_mode_upper) value}
      n: {type: integer(c_int) value}
      nrhs: {type: integer(c_int) value}
      A: {type: type(c_ptr), as: real(c_float) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value}
      B: {type: type(c_ptr), as: real(c_float) target, ranks: [3, 0, 1]}
      ldb: {type: integer(c_int) value}
      lwork: {type: integer(c_int)}
      batch_count: {type: integer(c_int) value}
  hipsolverSpotrs_bufferSize:
    cuda: cusolverSpotrs_bufferSize
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      uplo: {type: enum(hipsolver_fill_mode_upper) value}
      n: {type: integer(c_int) value}
      nrhs: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      B: {type: type(c_ptr) value, as: real(c_float) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value}
      lwork: {type: integer(c_int)}
  hipsolverSsyevd:
    cuda: cusolverSsyevd
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      jobz: {type: enum(hipsolver_eig_mode_novector) value}
      uplo: {type: enum(hipsolver_fill_mode_upper) value}
      n: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      D: {type: type(c_ptr) value, as: real(c_float) target, ranks: [1, 0, 1]}
      work: {type: type(c_ptr) value}
      lwork: {type: integer(c_int) value}
      devInfo: {type: integer(c_int)}
  hipsolverSsyevd_bufferSize:
    cuda: cusolverSsyevd_bufferSize
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      jobz: {type: enum(hipsolver_eig_mode_novector) value}
      uplo: {type: enum(hipsolver_fill_mode_upper) value}
      n: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      D: {type: type(c_ptr) value, as: real(c_float) target, ranks: [1, 0, 1]}
      lwork: {type: integer(c_int)}
  hipsolverSsygvd:
    cuda: cusolverSsygvd
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      itype: {type: enum(hipsolver_eig_type_1) value}
      jobz: {type: enum(hipsolver_eig_mode_novector) value}
      uplo: {type: enum(hipsolver_fill_mode_upper) value}
      n: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      B: {type: type(c_ptr) value, as: real(c_float) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value}
      D: {type: type(c_ptr) value, as: real(c_float) target, ranks: [1, 0, 1]}
      work: {type: type(c_ptr) value}
      lwork: {type: integer(c_int) value}
      devInfo: {type: integer(c_int)}
  hipsolverSsygvd_bufferSize:
    cuda: cusolverSsygvd_bufferSize
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      itype: {type: enum(hipsolver_eig_type_1) value}
      jobz: {type: enum(hipsolver_eig_mode_novector) value}
      uplo: {type: enum(hipsolver_fill_mode_upper) value}
      n: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      B: {type: type(c_ptr) value, as: real(c_float) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value}
      D: {type: type(c_ptr) value, as: real(c_float) target, ranks: [1, 0, 1]}
      lwork: {type: integer(c_int)}
  hipsolverSsytrd:
    cuda: cusolverSsytrd
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      uplo: {type: enum(hipsolver_fill_mode_upper) value}
      n: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      D: {type: type(c_ptr) value, as: real(c_float) target, ranks: [1, 0, 1]}
      E: {type: type(c_ptr) value, as: real(c_float) target, ranks: [1, 0, 1]}
      tau: {type: real(c_float)}
      work: {type: type(c_ptr) value}
      lwork: {type: integer(c_int) value}
      devInfo: {type: integer(c_int)}
  hipsolverSsytrd_bufferSize:
    cuda: cusolverSsytrd_bufferSize
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      uplo: {type: enum(hipsolver_fill_mode_upper) value}
      n: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      D: {type: type(c_ptr) value, as: real(c_float) target, ranks: [1, 0, 1]}
      E: {type: type(c_ptr) value, as: real(c_float) target, ranks: [1, 0, 1]}
      tau: {type: real(c_float)}
      lwork: {type: integer(c_int)}
  hipsolverSsytrf:
    cuda: cusolverSsytrf
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      uplo: {type: enum(hipsolver_fill_mode_upper) value}
      n: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      ipiv: {type: type(c_ptr) value}
      work: {type: type(c_ptr) value}
      lwork: {type: integer(c_int) value}
      devInfo: {type: integer(c_int)}
  hipsolverSsytrf_bufferSize:
    cuda: cusolverSsytrf_bufferSize
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      n: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: real(c_float) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      lwork: {type: integer(c_int)}
  hipsolverZZgesv:
    cuda: cusolverZZgesv
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      n: {type: integer(c_int) value}
      nrhs: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      devIpiv: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      B: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value}
      X: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldx: {type: integer(c_int) value}
      work: {type: type(c_ptr) value}
      lwork: {type: integer(c_size_t) value}
      niters: {type: type(c_ptr) value}
      devInfo: {type: integer(c_int)}
  hipsolverZZgesv_bufferSize:
    cuda: cusolverZZgesv_bufferSize
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      n: {type: integer(c_int) value}
      nrhs: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      devIpiv: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      B: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value}
      X: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldx: {type: integer(c_int) value}
      lwork: {type: integer(c_size_t)}
  hipsolverZgebrd:
    cuda: cusolverZgebrd
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      D: {type: type(c_ptr) value, as: real(c_double) target, ranks: [1, 0, 1]}
      E: {type: type(c_ptr) value, as: real(c_double) target, ranks: [1, 0, 1]}
      tauq: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      taup: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [1, 0, 1]}
      work: {type: type(c_ptr) value}
      lwork: {type: integer(c_int) value}
      devInfo: {type: integer(c_int)}
  hipsolverZgebrd_bufferSize:
    cuda: cusolverZgebrd_bufferSize
    result: enum(hipsolver_status_success)
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      lwork: {type: integer(c_int)}
  hipsolverZgeqrf:
    cuda: cusolverZgeqrf
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      tau: {type: complex(c_double_complex)}
      work: {type: type(c_ptr) value}
      lwork: {type: integer(c_int) value}
      devInfo: {type: integer(c_int)}
  hipsolverZgeqrf_bufferSize:
    cuda: cusolverZgeqrf_bufferSize
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      lwork: {type: integer(c_int)}
  hipsolverZgetrf:
    cuda: cusolverZgetrf
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      work: {type: type(c_ptr) value}
      lwork: {type: integer(c_int) value}
      devIpiv: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      devInfo: {type: integer(c_int)}
  hipsolverZgetrf_bufferSize:
    cuda: cusolverZgetrf_bufferSize
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      lwork: {type: integer(c_int)}
  hipsolverZgetrs:
    cuda: cusolverZgetrs
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      trans: {type: enum(hipsolver_op_n) value}
      n: {type: integer(c_int) value}
      nrhs: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      devIpiv: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      B: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value}
      work: {type: type(c_ptr) value}
      lwork: {type: integer(c_int) value}
      devInfo: {type: integer(c_int)}
  hipsolverZgetrs_bufferSize:
    cuda: cusolverZgetrs_bufferSize
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      trans: {type: enum(hipsolver_op_n) value}
      n: {type: integer(c_int) value}
      nrhs: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      devIpiv: {type: type(c_ptr) value, as: integer(c_int) target, ranks: [1, 0, 1]}
      B: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value}
      lwork: {type: integer(c_int)}
  hipsolverZheevd:
    cuda: cusolverZheevd
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      jobz: {type: enum(hipsolver_eig_mode_novector) value}
      uplo: {type: enum(hipsolver_fill_mode_upper) value}
      n: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      D: {type: type(c_ptr) value, as: real(c_double) target, ranks: [1, 0, 1]}
      work: {type: type(c_ptr) value}
      lwork: {type: integer(c_int) value}
      devInfo: {type: integer(c_int)}
  hipsolverZheevd_bufferSize:
    cuda: cusolverZheevd_bufferSize
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      jobz: {type: enum(hipsolver_eig_mode_novector) value}
      uplo: {type: enum(hipsolver_fill_mode_upper) value}
      n: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      D: {type: type(c_ptr) value, as: real(c_double) target, ranks: [1, 0, 1]}
      lwork: {type: integer(c_int)}
  hipsolverZhegvd:
    cuda: cusolverZhegvd
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      itype: {type: enum(hipsolver_eig_type_1) value}
      jobz: {type: enum(hipsolver_eig_mode_novector) value}
      uplo: {type: enum(hipsolver_fill_mode_upper) value}
      n: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      B: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value}
      D: {type: type(c_ptr) value, as: real(c_double) target, ranks: [1, 0, 1]}
      work: {type: type(c_ptr) value}
      lwork: {type: integer(c_int) value}
      devInfo: {type: integer(c_int)}
  hipsolverZhegvd_bufferSize:
    cuda: cusolverZhegvd_bufferSize
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      itype: {type: enum(hipsolver_eig_type_1) value}
      jobz: {type: enum(hipsolver_eig_mode_novector) value}
      uplo: {type: enum(hipsolver_fill_mode_upper) value}
      n: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      B: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value}
      D: {type: type(c_ptr) value, as: real(c_double) target, ranks: [1, 0, 1]}
      lwork: {type: integer(c_int)}
  hipsolverZhetrd:
    cuda: cusolverZhetrd
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      uplo: {type: enum(hipsolver_fill_mode_upper) value}
      n: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      D: {type: type(c_ptr) value, as: real(c_double) target, ranks: [1, 0, 1]}
      E: {type: type(c_ptr) value, as: real(c_double) target, ranks: [1, 0, 1]}
      tau: {type: complex(c_double_complex)}
      work: {type: type(c_ptr) value}
      lwork: {type: integer(c_int) value}
      devInfo: {type: integer(c_int)}
  hipsolverZhetrd_bufferSize:
    cuda: cusolverZhetrd_bufferSize
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      uplo: {type: enum(hipsolver_fill_mode_upper) value}
      n: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      D: {type: type(c_ptr) value, as: real(c_double) target, ranks: [1, 0, 1]}
      E: {type: type(c_ptr) value, as: real(c_double) target, ranks: [1, 0, 1]}
      tau: {type: complex(c_double_complex)}
      lwork: {type: integer(c_int)}
  hipsolverZpotrf:
    cuda: cusolverZpotrf
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      uplo: {type: enum(hipsolver_fill_mode_upper) value}
      n: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      work: {type: type(c_ptr) value}
      lwork: {type: integer(c_int) value}
      devInfo: {type: integer(c_int)}
  hipsolverZpotrfBatched:
    cuda: cusolverZpotrfBatched
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      uplo: {type: enum(hipsolver_fill_mode_upper) value}
      n: {type: integer(c_int) value}
      A: {type: type(c_ptr), as: complex(c_double_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value}
      work: {type: type(c_ptr) value}
      lwork: {type: integer(c_int) value}
      devInfo: {type: integer(c_int)}
      batch_count: {type: integer(c_int) value}
  hipsolverZpotrfBatched_bufferSize:
    cuda: cusolverZpotrfBatched_bufferSize
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      uplo: {type: enum(hipsolver_fill_mode_upper) value}
      n: {type: integer(c_int) value}
      A: {type: type(c_ptr), as: complex(c_double_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value}
      lwork: {type: integer(c_int)}
      batch_count: {type: integer(c_int) value}
  hipsolverZpotrf_bufferSize:
    cuda: cusolverZpotrf_bufferSize
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      uplo: {type: enum(hipsolver_fill_mode_upper) value}
      n: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      lwork: {type: integer(c_int)}
  hipsolverZpotri:
    cuda: cusolverZpotri
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      uplo: {type: enum(hipsolver_fill_mode_upper) value}
      n: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      work: {type: type(c_ptr) value}
      lwork: {type: integer(c_int) value}
      devInfo: {type: integer(c_int)}
  hipsolverZpotri_bufferSize:
    cuda: cusolverZpotri_bufferSize
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      uplo: {type: enum(hipsolver_fill_mode_upper) value}
      n: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      lwork: {type: integer(c_int)}
  hipsolverZpotrs:
    cuda: cusolverZpotrs
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      uplo: {type: enum(hipsolver_fill_mode_upper) value}
      n: {type: integer(c_int) value}
      nrhs: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      B: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value}
      work: {type: type(c_ptr) value}
      lwork: {type: integer(c_int) value}
      devInfo: {type: integer(c_int)}
  hipsolverZpotrsBatched:
    cuda: cusolverZpotrsBatched
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      uplo: {type: enum(hipsolver_fill_mode_upper) value}
      n: {type: integer(c_int) value}
      nrhs: {type: integer(c_int) value}
      A: {type: type(c_ptr), as: complex(c_double_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value}
      B: {type: type(c_ptr), as: complex(c_double_complex) target, ranks: [3, 0, 1]}
      ldb: {type: integer(c_int) value}
      work: {type: type(c_ptr) value}
      lwork: {type: integer(c_int) value}
      devInfo: {type: integer(c_int)}
      batch_count: {type: integer(c_int) value}
  hipsolverZpotrsBatched_bufferSize:
    cuda: cusolverZpotrsBatched_bufferSize
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      uplo: {type: enum(hipsolver_fill_mode_upper) value}
      n: {type: integer(c_int) value}
      nrhs: {type: integer(c_int) value}
      A: {type: type(c_ptr), as: complex(c_double_complex) target, ranks: [3, 0, 1]}
      lda: {type: integer(c_int) value}
      B: {type: type(c_ptr), as: complex(c_double_complex) target, ranks: [3, 0, 1]}
      ldb: {type: integer(c_int) value}
      lwork: {type: integer(c_int)}
      batch_count: {type: integer(c_int) value}
  hipsolverZpotrs_bufferSize:
    cuda: cusolverZpotrs_bufferSize
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      uplo: {type: enum(hipsolver_fill_mode_upper) value}
      n: {type: integer(c_int) value}
      nrhs: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      B: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldb: {type: integer(c_int) value}
      lwork: {type: integer(c_int)}
  hipsolverZsytrf:
    cuda: cusolverZsytrf
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      uplo: {type: enum(hipsolver_fill_mode_upper) value}
      n: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      ipiv: {type: type(c_ptr) value}
      work: {type: type(c_ptr) value}
      lwork: {type: integer(c_int) value}
      devInfo: {type: integer(c_int)}
  hipsolverZsytrf_bufferSize:
    cuda: cusolverZsytrf_bufferSize
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      n: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      lwork: {type: integer(c_int)}
  hipsolverZungbr:
    cuda: cusolverZungbr
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      side: {type: enum(hipsolver_side_left) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      k: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      tau: {type: complex(c_double_complex)}
      work: {type: type(c_ptr) value}
      lwork: {type: integer(c_int) value}
      devInfo: {type: integer(c_int)}
  hipsolverZungbr_bufferSize:
    cuda: cusolverZungbr_bufferSize
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      side: {type: enum(hipsolver_side_left) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      k: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      tau: {type: complex(c_double_complex)}
      lwork: {type: integer(c_int)}
  hipsolverZungqr:
    cuda: cusolverZungqr
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      k: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      tau: {type: complex(c_double_complex)}
      work: {type: type(c_ptr) value}
      lwork: {type: integer(c_int) value}
      devInfo: {type: integer(c_int)}
  hipsolverZungqr_bufferSize:
    cuda: cusolverZungqr_bufferSize
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      k: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      tau: {type: complex(c_double_complex)}
      lwork: {type: integer(c_int)}
  hipsolverZungtr:
    cuda: cusolverZungtr
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      uplo: {type: enum(hipsolver_fill_mode_upper) value}
      n: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      tau: {type: complex(c_double_complex)}
      work: {type: type(c_ptr) value}
      lwork: {type: integer(c_int) value}
      devInfo: {type: integer(c_int)}
  hipsolverZungtr_bufferSize:
    cuda: cusolverZungtr_bufferSize
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      uplo: {type: enum(hipsolver_fill_mode_upper) value}
      n: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      tau: {type: complex(c_double_complex)}
      lwork: {type: integer(c_int)}
  hipsolverZunmqr:
    cuda: cusolverZunmqr
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      side: {type: enum(hipsolver_side_left) value}
      trans: {type: enum(hipsolver_op_n) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      k: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      tau: {type: complex(c_double_complex)}
      C: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value}
      work: {type: type(c_ptr) value}
      lwork: {type: integer(c_int) value}
      devInfo: {type: integer(c_int)}
  hipsolverZunmqr_bufferSize:
    cuda: cusolverZunmqr_bufferSize
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      side: {type: enum(hipsolver_side_left) value}
      trans: {type: enum(hipsolver_op_n) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      k: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      tau: {type: complex(c_double_complex)}
      C: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value}
      lwork: {type: integer(c_int)}
  hipsolverZunmtr:
    cuda: cusolverZunmtr
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      side: {type: enum(hipsolver_side_left) value}
      uplo: {type: enum(hipsolver_fill_mode_upper) value}
      trans: {type: enum(hipsolver_op_n) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      tau: {type: complex(c_double_complex)}
      C: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value}
      work: {type: type(c_ptr) value}
      lwork: {type: integer(c_int) value}
      devInfo: {type: integer(c_int)}
  hipsolverZunmtr_bufferSize:
    cuda: cusolverZunmtr_bufferSize
    result: enum(hipsolver_status_success)
    overloads: [full_rank, rank_0, rank_1]
    arguments:
      handle: {type: type(c_ptr) value}
      side: {type: enum(hipsolver_side_left) value}
      uplo: {type: enum(hipsolver_fill_mode_upper) value}
      trans: {type: enum(hipsolver_op_n) value}
      m: {type: integer(c_int) value}
      n: {type: integer(c_int) value}
      A: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      lda: {type: integer(c_int) value}
      tau: {type: complex(c_double_complex)}
      C: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [2, 0, 1]}
      ldc: {type: integer(c_int) value}
      lwork: {type: integer(c_int)}
enums:
  - members:
      HIPSOLVER_EIG_MODE_NOVECTOR: {value: 201}
      HIPSOLVER_EIG_MODE_VECTOR: {value: 202}
  - members:
      HIPSOLVER_EIG_TYPE_1: {value: 211}
      HIPSOLVER_EIG_TYPE_2: {value: 212}
      HIPSOLVER_EIG_TYPE_3: {value: 213}
  - members:
      HIPSOLVER_FILL_MODE_UPPER: {value: 121}
      HIPSOLVER_FILL_MODE_LOWER: {value: 122}
  - members:
      HIPSOLVER_OP_N: {value: 111}
      HIPSOLVER_OP_T: {value: 112}
      HIPSOLVER_OP_C: {value: 113}
  - members:
      HIPSOLVER_SIDE_LEFT: {value: 141}
      HIPSOLVER_SIDE_RIGHT: {value: 142}
  - members:
      HIPSOLVER_STATUS_SUCCESS: {value: 0}
      HIPSOLVER_STATUS_NOT_INITIALIZED: {value: 1}
      HIPSOLVER_STATUS_ALLOC_FAILED: {value: 2}
      HIPSOLVER_STATUS_INVALID_VALUE: {value: 3}
      HIPSOLVER_STATUS_MAPPING_ERROR: {value: 4}
      HIPSOLVER_STATUS_EXECUTION_FAILED: {value: 5}
      HIPSOLVER_STATUS_INTERNAL_ERROR: {value: 6}
      HIPSOLVER_STATUS_NOT_SUPPORTED: {value: 7}
      HIPSOLVER_STATUS_ARCH_MISMATCH: {value: 8}
      HIPSOLVER_STATUS_HANDLE_IS_NULLPTR: {value: 9}
      HIPSOLVER_STATUS_INVALID_ENUM: {value: 10}
      HIPSOLVER_STATUS_UNKNOWN: {value: 11}
...
