format: 1
library: hipfftw
release: "12.0.0"
constants:
  FFTW_BACKWARD: {value: 1}
  FFTW_DESTROY_INPUT: {value: 8}
  FFTW_ESTIMATE: {value: 1}
  FFTW_EXHAUSTIVE: {value: 4}
  FFTW_FORWARD: {value: -1}
  FFTW_INVERSE: {value: 1}
  FFTW_MEASURE: {value: 2}
  FFTW_PATIENT: {value: 3}
  FFTW_PRESERVE_INPUT: {value: 12}
  FFTW_UNALIGNED: {value: 16}
  FFTW_WISDOM_ONLY: {value: 5}
typedefs:
  fftw_complex: {type: "double[2]"}
  fftw_plan: {type: void *}
  fftwf_complex: {type: "float[2]"}
  fftwf_iodim: {type: fftw_iodim}
  fftwf_iodim64: {type: fftw_iodim64}
  fftwf_plan: {type: void *}
structs:
  fftw_iodim:
    spelling: fftw_iodim
    size: 12
    alignment: 4
    fields:
      n: {type: int, offset: 0}
      is: {type: int, offset: 4}
      os: {type: int, offset: 8}
  fftw_iodim64:
    spelling: fftw_iodim64
    size: 24
    alignment: 8
    fields:
      n: {type: ptrdiff_t, offset: 0}
      is: {type: ptrdiff_t, offset: 8}
      os: {type: ptrdiff_t, offset: 16}
functions:
  fftw_cleanup:
    result: void
  fftw_cost:
    result: double
    parameters:
      plan: const fftw_plan
  fftw_destroy_plan:
    result: void
    parameters:
      plan: fftw_plan
  fftw_execute:
    result: void
    parameters:
      plan: const fftw_plan
  fftw_execute_dft:
    result: void
    parameters:
      plan: const fftw_plan
      idata: fftw_complex *
      odata: fftw_complex *
  fftw_execute_dft_c2r:
    result: void
    parameters:
      plan: const fftw_plan
      idata: fftw_complex *
      odata: double *
  fftw_execute_dft_r2c:
    result: void
    parameters:
      plan: const fftw_plan
      idata: double *
      odata: fftw_complex *
  fftw_export_wisdom_to_file:
    result: void
    parameters:
      output_file: FILE *
  fftw_flops:
    result: void
    parameters:
      plan: const fftw_plan
      add: double *
      mul: double *
      fma: double *
  fftw_free:
    result: void
    parameters:
      pointer: void *
  fftw_import_wisdom_from_file:
    result: int
    parameters:
      input_file: FILE *
  fftw_malloc:
    result: void *
    parameters:
      n: size_t
  fftw_plan_dft:
    result: fftw_plan
    parameters:
      rank: int
      n: const int *
      in: fftw_complex *
      out: fftw_complex *
      sign: int
      flags: unsigned int
  fftw_plan_dft_1d:
    result: fftw_plan
    parameters:
      n: int
      in: fftw_complex *
      out: fftw_complex *
      sign: int
      flags: unsigned int
  fftw_plan_dft_2d:
    result: fftw_plan
    parameters:
      n0: int
      n1: int
      in: fftw_complex *
      out: fftw_complex *
      sign: int
      flags: unsigned int
  fftw_plan_dft_3d:
    result: fftw_plan
    parameters:
      n0: int
      n1: int
      n2: int
      in: fftw_complex *
      out: fftw_complex *
      sign: int
      flags: unsigned int
  fftw_plan_dft_c2r:
    result: fftw_plan
    parameters:
      rank: int
      n: const int *
      in: fftw_complex *
      out: double *
      flags: unsigned int
  fftw_plan_dft_c2r_1d:
    result: fftw_plan
    parameters:
      n: int
      in: fftw_complex *
      out: double *
      flags: unsigned int
  fftw_plan_dft_c2r_2d:
    result: fftw_plan
    parameters:
      n0: int
      n1: int
      in: fftw_complex *
      out: double *
      flags: unsigned int
  fftw_plan_dft_c2r_3d:
    result: fftw_plan
    parameters:
      n0: int
      n1: int
      n2: int
      in: fftw_complex *
      out: double *
      flags: unsigned int
  fftw_plan_dft_r2c:
    result: fftw_plan
    parameters:
      rank: int
      n: const int *
      in: double *
      out: fftw_complex *
      flags: unsigned int
  fftw_plan_dft_r2c_1d:
    result: fftw_plan
    parameters:
      n: int
      in: double *
      out: fftw_complex *
      flags: unsigned int
  fftw_plan_dft_r2c_2d:
    result: fftw_plan
    parameters:
      n0: int
      n1: int
      in: double *
      out: fftw_complex *
      flags: unsigned int
  fftw_plan_dft_r2c_3d:
    result: fftw_plan
    parameters:
      n0: int
      n1: int
      n2: int
      in: double *
      out: fftw_complex *
      flags: unsigned int
  fftw_plan_guru64_dft:
    result: fftw_plan
    parameters:
      rank: int
      dims: const fftw_iodim64 *
      batch_rank: int
      batch_dims: const fftw_iodim64 *
      in: fftw_complex *
      out: fftw_complex *
      sign: int
      flags: unsigned int
  fftw_plan_guru64_dft_c2r:
    result: fftw_plan
    parameters:
      rank: int
      dims: const fftw_iodim64 *
      batch_rank: int
      batch_dims: const fftw_iodim64 *
      in: fftw_complex *
      out: double *
      flags: unsigned int
  fftw_plan_guru64_dft_r2c:
    result: fftw_plan
    parameters:
      rank: int
      dims: const fftw_iodim64 *
      batch_rank: int
      batch_dims: const fftw_iodim64 *
      in: double *
      out: fftw_complex *
      flags: unsigned int
  fftw_plan_guru_dft:
    result: fftw_plan
    parameters:
      rank: int
      dims: const fftw_iodim *
      batch_rank: int
      batch_dims: const fftw_iodim *
      in: fftw_complex *
      out: fftw_complex *
      sign: int
      flags: unsigned int
  fftw_plan_guru_dft_c2r:
    result: fftw_plan
    parameters:
      rank: int
      dims: const fftw_iodim *
      batch_rank: int
      batch_dims: const fftw_iodim *
      in: fftw_complex *
      out: double *
      flags: unsigned int
  fftw_plan_guru_dft_r2c:
    result: fftw_plan
    parameters:
      rank: int
      dims: const fftw_iodim *
      batch_rank: int
      batch_dims: const fftw_iodim *
      in: double *
      out: fftw_complex *
      flags: unsigned int
  fftw_plan_many_dft:
    result: fftw_plan
    parameters:
      rank: int
      n: const int *
      batch: int
      in: fftw_complex *
      inembed: const int *
      istride: int
      idist: int
      out: fftw_complex *
      onembed: const int *
      ostride: int
      odist: int
      sign: int
      flags: unsigned int
  fftw_plan_many_dft_c2r:
    result: fftw_plan
    parameters:
      rank: int
      n: const int *
      batch: int
      in: fftw_complex *
      inembed: const int *
      istride: int
      idist: int
      out: double *
      onembed: const int *
      ostride: int
      odist: int
      flags: unsigned int
  fftw_plan_many_dft_r2c:
    result: fftw_plan
    parameters:
      rank: int
      n: const int *
      batch: int
      in: double *
      inembed: const int *
      istride: int
      idist: int
      out: fftw_complex *
      onembed: const int *
      ostride: int
      odist: int
      flags: unsigned int
  fftw_print_plan:
    result: void
    parameters:
      plan: const fftw_plan
  fftw_set_timelimit:
    result: void
    parameters:
      seconds: double
  fftwf_cleanup:
    result: void
  fftwf_cost:
    result: double
    parameters:
      plan: const fftw_plan
  fftwf_destroy_plan:
    result: void
    parameters:
      plan: fftwf_plan
  fftwf_execute:
    result: void
    parameters:
      plan: const fftw_plan
  fftwf_execute_dft:
    result: void
    parameters:
      plan: const fftwf_plan
      idata: fftwf_complex *
      odata: fftwf_complex *
  fftwf_execute_dft_c2r:
    result: void
    parameters:
      plan: const fftwf_plan
      idata: fftwf_complex *
      odata: float *
  fftwf_execute_dft_r2c:
    result: void
    parameters:
      plan: const fftwf_plan
      idata: float *
      odata: fftwf_complex *
  fftwf_export_wisdom_to_file:
    result: void
    parameters:
      output_file: FILE *
  fftwf_flops:
    result: void
    parameters:
      plan: const fftw_plan
      add: double *
      mul: double *
      fma: double *
  fftwf_free:
    result: void
    parameters:
      pointer: void *
  fftwf_import_wisdom_from_file:
    result: int
    parameters:
      input_file: FILE *
  fftwf_malloc:
    result: void *
    parameters:
      n: size_t
  fftwf_plan_dft:
    result: fftwf_plan
    parameters:
      rank: int
      n: const int *
      in: fftwf_complex *
      out: fftwf_complex *
      sign: int
      flags: unsigned int
  fftwf_plan_dft_1d:
    result: fftwf_plan
    parameters:
      n: int
      in: fftwf_complex *
      out: fftwf_complex *
      sign: int
      flags: unsigned int
  fftwf_plan_dft_2d:
    result: fftwf_plan
    parameters:
      n0: int
      n1: int
      in: fftwf_complex *
      out: fftwf_complex *
      sign: int
      flags: unsigned int
  fftwf_plan_dft_3d:
    result: fftwf_plan
    parameters:
      n0: int
      n1: int
      n2: int
      in: fftwf_complex *
      out: fftwf_complex *
      sign: int
      flags: unsigned int
  fftwf_plan_dft_c2r:
    result: fftwf_plan
    parameters:
      rank: int
      n: const int *
      in: fftwf_complex *
      out: float *
      flags: unsigned int
  fftwf_plan_dft_c2r_1d:
    result: fftwf_plan
    parameters:
      n: int
      in: fftwf_complex *
      out: float *
      flags: unsigned int
  fftwf_plan_dft_c2r_2d:
    result: fftwf_plan
    parameters:
      n0: int
      n1: int
      in: fftwf_complex *
      out: float *
      flags: unsigned int
  fftwf_plan_dft_c2r_3d:
    result: fftwf_plan
    parameters:
      n0: int
      n1: int
      n2: int
      in: fftwf_complex *
      out: float *
      flags: unsigned int
  fftwf_plan_dft_r2c:
    result: fftwf_plan
    parameters:
      rank: int
      n: const int *
      in: float *
      out: fftwf_complex *
      flags: unsigned int
  fftwf_plan_dft_r2c_1d:
    result: fftwf_plan
    parameters:
      n: int
      in: float *
      out: fftwf_complex *
      flags: unsigned int
  fftwf_plan_dft_r2c_2d:
    result: fftwf_plan
    parameters:
      n0: int
      n1: int
      in: float *
      out: fftwf_complex *
      flags: unsigned int
  fftwf_plan_dft_r2c_3d:
    result: fftwf_plan
    parameters:
      n0: int
      n1: int
      n2: int
      in: float *
      out: fftwf_complex *
      flags: unsigned int
  fftwf_plan_guru64_dft:
    result: fftwf_plan
    parameters:
      rank: int
      dims: const fftwf_iodim64 *
      batch_rank: int
      batch_dims: const fftwf_iodim64 *
      in: fftwf_complex *
      out: fftwf_complex *
      sign: int
      flags: unsigned int
  fftwf_plan_guru64_dft_c2r:
    result: fftwf_plan
    parameters:
      rank: int
      dims: const fftwf_iodim64 *
      batch_rank: int
      batch_dims: const fftwf_iodim64 *
      in: fftwf_complex *
      out: float *
      flags: unsigned int
  fftwf_plan_guru64_dft_r2c:
    result: fftwf_plan
    parameters:
      rank: int
      dims: const fftwf_iodim64 *
      batch_rank: int
      batch_dims: const fftwf_iodim64 *
      in: float *
      out: fftwf_complex *
      flags: unsigned int
  fftwf_plan_guru_dft:
    result: fftwf_plan
    parameters:
      rank: int
      dims: const fftwf_iodim *
      batch_rank: int
      batch_dims: const fftwf_iodim *
      in: fftwf_complex *
      out: fftwf_complex *
      sign: int
      flags: unsigned int
  fftwf_plan_guru_dft_c2r:
    result: fftwf_plan
    parameters:
      rank: int
      dims: const fftwf_iodim *
      batch_rank: int
      batch_dims: const fftwf_iodim *
      in: fftwf_complex *
      out: float *
      flags: unsigned int
  fftwf_plan_guru_dft_r2c:
    result: fftwf_plan
    parameters:
      rank: int
      dims: const fftwf_iodim *
      batch_rank: int
      batch_dims: const fftwf_iodim *
      in: float *
      out: fftwf_complex *
      flags: unsigned int
  fftwf_plan_many_dft:
    result: fftwf_plan
    parameters:
      rank: int
      n: const int *
      batch: int
      in: fftwf_complex *
      inembed: const int *
      istride: int
      idist: int
      out: fftwf_complex *
      onembed: const int *
      ostride: int
      odist: int
      sign: int
      flags: unsigned int
  fftwf_plan_many_dft_c2r:
    result: fftwf_plan
    parameters:
      rank: int
      n: const int *
      batch: int
      in: fftwf_complex *
      inembed: const int *
      istride: int
      idist: int
      out: float *
      onembed: const int *
      ostride: int
      odist: int
      flags: unsigned int
  fftwf_plan_many_dft_r2c:
    result: fftwf_plan
    parameters:
      rank: int
      n: const int *
      batch: int
      in: float *
      inembed: const int *
      istride: int
      idist: int
      out: fftwf_complex *
      onembed: const int *
      ostride: int
      odist: int
      flags: unsigned int
  fftwf_print_plan:
    result: void
    parameters:
      plan: const fftwf_plan
  fftwf_set_timelimit:
    result: void
    parameters:
      seconds: double
...
