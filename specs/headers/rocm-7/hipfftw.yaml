format: 1
library: hipfftw
release: "1.0.22"
constants:
  FFTW_BACKWARD: {value: 1}
  FFTW_CONSERVE_MEMORY: {value: 4}
  FFTW_DESTROY_INPUT: {value: 1}
  FFTW_ESTIMATE: {value: 64}
  FFTW_EXHAUSTIVE: {value: 8}
  FFTW_FORWARD: {value: -1}
  FFTW_MEASURE: {value: 0}
  FFTW_PATIENT: {value: 32}
  FFTW_PRESERVE_INPUT: {value: 16}
  FFTW_UNALIGNED: {value: 2}
  FFTW_WISDOM_ONLY: {value: 2097152}
typedefs:
  fftw_complex: {type: "double[2]"}
  fftw_plan: {type: struct fftw_plan_s *}
  fftwf_complex: {type: "float[2]"}
  fftwf_plan: {type: struct fftwf_plan_s *}
functions:
  fftw_alloc_complex:
    result: fftw_complex *
    parameters:
      n: size_t
  fftw_alloc_real:
    result: double *
    parameters:
      n: size_t
  fftw_cleanup:
    result: void
  fftw_cost:
    result: double
    parameters:
      arg0: const fftw_plan
  fftw_destroy_plan:
    result: void
    parameters:
      plan: in fftw_plan
  fftw_execute:
    result: void
    parameters:
      plan: in const fftw_plan
  fftw_execute_dft:
    result: void
    parameters:
      plan: in const fftw_plan
      in: in fftw_complex *
      out: out fftw_complex *
  fftw_execute_dft_c2r:
    result: void
    parameters:
      plan: in const fftw_plan
      in: in fftw_complex *
      out: out double *
  fftw_execute_dft_r2c:
    result: void
    parameters:
      plan: in const fftw_plan
      in: in double *
      out: out fftw_complex *
  fftw_flops:
    result: void
    parameters:
      arg0: const fftw_plan
      arg1: double *
      arg2: double *
      arg3: double *
  fftw_free:
    result: void
    parameters:
      p: in void *
  fftw_malloc:
    result: void *
    parameters:
      n: in size_t
  fftw_plan_dft:
    result: fftw_plan
    parameters:
      rank: in int
      n: in const int *
      in: in fftw_complex *
      out: in fftw_complex *
      sign: in int
      flags: in unsigned int
  fftw_plan_dft_1d:
    result: fftw_plan
    parameters:
      n: in int
      in: in fftw_complex *
      out: in fftw_complex *
      sign: in int
      flags: in unsigned int
  fftw_plan_dft_2d:
    result: fftw_plan
    parameters:
      n0: in int
      n1: in int
      in: in fftw_complex *
      out: in fftw_complex *
      sign: in int
      flags: in unsigned int
  fftw_plan_dft_3d:
    result: fftw_plan
    parameters:
      n0: in int
      n1: in int
      n2: in int
      in: in fftw_complex *
      out: in fftw_complex *
      sign: in int
      flags: in unsigned int
  fftw_plan_dft_c2r:
    result: fftw_plan
    parameters:
      rank: in int
      n: in const int *
      in: in fftw_complex *
      out: in double *
      flags: in unsigned int
  fftw_plan_dft_c2r_1d:
    result: fftw_plan
    parameters:
      n: in int
      in: in fftw_complex *
      out: in double *
      flags: in unsigned int
  fftw_plan_dft_c2r_2d:
    result: fftw_plan
    parameters:
      n0: in int
      n1: in int
      in: in fftw_complex *
      out: in double *
      flags: in unsigned int
  fftw_plan_dft_c2r_3d:
    result: fftw_plan
    parameters:
      n0: in int
      n1: in int
      n2: in int
      in: in fftw_complex *
      out: in double *
      flags: in unsigned int
  fftw_plan_dft_r2c:
    result: fftw_plan
    parameters:
      rank: in int
      n: in const int *
      in: in double *
      out: in fftw_complex *
      flags: in unsigned int
  fftw_plan_dft_r2c_1d:
    result: fftw_plan
    parameters:
      n: in int
      in: in double *
      out: in fftw_complex *
      flags: in unsigned int
  fftw_plan_dft_r2c_2d:
    result: fftw_plan
    parameters:
      n0: in int
      n1: in int
      in: in double *
      out: in fftw_complex *
      flags: in unsigned int
  fftw_plan_dft_r2c_3d:
    result: fftw_plan
    parameters:
      n0: in int
      n1: in int
      n2: in int
      in: in double *
      out: in fftw_complex *
      flags: in unsigned int
  fftw_print_plan:
    result: void
    parameters:
      arg0: const fftw_plan
  fftw_set_timelimit:
    result: void
    parameters:
      arg0: double
  fftwf_alloc_complex:
    result: fftwf_complex *
    parameters:
      n: size_t
  fftwf_alloc_real:
    result: float *
    parameters:
      n: size_t
  fftwf_cleanup:
    result: void
  fftwf_cost:
    result: double
    parameters:
      arg0: const fftw_plan
  fftwf_destroy_plan:
    result: void
    parameters:
      plan: fftwf_plan
  fftwf_execute:
    result: void
    parameters:
      plan: const fftwf_plan
  fftwf_execute_dft:
    result: void
    parameters:
      plan: const fftwf_plan
      in: fftwf_complex *
      out: fftwf_complex *
  fftwf_execute_dft_c2r:
    result: void
    parameters:
      plan: const fftwf_plan
      in: fftwf_complex *
      out: float *
  fftwf_execute_dft_r2c:
    result: void
    parameters:
      plan: const fftwf_plan
      in: float *
      out: fftwf_complex *
  fftwf_flops:
    result: void
    parameters:
      arg0: const fftw_plan
      arg1: double *
      arg2: double *
      arg3: double *
  fftwf_free:
    result: void
    parameters:
      p: void *
  fftwf_malloc:
    result: void *
    parameters:
      n: size_t
  fftwf_plan_dft:
    result: fftwf_plan
    parameters:
      rank: in int
      n: in const int *
      in: in fftwf_complex *
      out: in fftwf_complex *
      sign: in int
      flags: in unsigned int
  fftwf_plan_dft_1d:
    result: fftwf_plan
    parameters:
      n: in int
      in: in fftwf_complex *
      out: in fftwf_complex *
      sign: in int
      flags: in unsigned int
  fftwf_plan_dft_2d:
    result: fftwf_plan
    parameters:
      n0: in int
      n1: in int
      in: in fftwf_complex *
      out: in fftwf_complex *
      sign: in int
      flags: in unsigned int
  fftwf_plan_dft_3d:
    result: fftwf_plan
    parameters:
      n0: in int
      n1: in int
      n2: in int
      in: in fftwf_complex *
      out: in fftwf_complex *
      sign: in int
      flags: in unsigned int
  fftwf_plan_dft_c2r:
    result: fftwf_plan
    parameters:
      rank: in int
      n: in const int *
      in: in fftwf_complex *
      out: in float *
      flags: in unsigned int
  fftwf_plan_dft_c2r_1d:
    result: fftwf_plan
    parameters:
      n: in int
      in: in fftwf_complex *
      out: in float *
      flags: in unsigned int
  fftwf_plan_dft_c2r_2d:
    result: fftwf_plan
    parameters:
      n0: in int
      n1: in int
      in: in fftwf_complex *
      out: in float *
      flags: in unsigned int
  fftwf_plan_dft_c2r_3d:
    result: fftwf_plan
    parameters:
      n0: in int
      n1: in int
      n2: in int
      in: in fftwf_complex *
      out: in float *
      flags: in unsigned int
  fftwf_plan_dft_r2c:
    result: fftwf_plan
    parameters:
      rank: in int
      n: in const int *
      in: in float *
      out: in fftwf_complex *
      flags: in unsigned int
  fftwf_plan_dft_r2c_1d:
    result: fftwf_plan
    parameters:
      n: in int
      in: in float *
      out: in fftwf_complex *
      flags: in unsigned int
  fftwf_plan_dft_r2c_2d:
    result: fftwf_plan
    parameters:
      n0: in int
      n1: in int
      in: in float *
      out: in fftwf_complex *
      flags: in unsigned int
  fftwf_plan_dft_r2c_3d:
    result: fftwf_plan
    parameters:
      n0: in int
      n1: in int
      n2: in int
      in: in float *
      out: in fftwf_complex *
      flags: in unsigned int
  fftwf_print_plan:
    result: void
    parameters:
      arg0: const fftwf_plan
  fftwf_set_timelimit:
    result: void
    parameters:
      arg0: double
...
