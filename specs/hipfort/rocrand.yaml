# Written by `hipbind-gen parse`. Do not edit: corrections belong in overrides/.
format: 1
library: rocrand
release: "6.2.2"
routines:
  rocrand_create_discrete_distribution:
    result: enum(rocrand_status_success)
    return_values: [ROCRAND_STATUS_ALLOCATION_FAILED, ROCRAND_STATUS_OUT_OF_RANGE, ROCRAND_STATUS_SUCCESS]
    arguments:
      probabilities: {type: type(c_ptr) value}
      mySize: {type: integer(c_int) value}
      offset: {type: integer(c_int) value}
      discrete_distribution: {type: type(c_ptr)}
  rocrand_create_generator:
    result: enum(rocrand_status_success)
    return_values: [ROCRAND_STATUS_ALLOCATION_FAILED, ROCRAND_STATUS_VERSION_MISMATCH, ROCRAND_STATUS_TYPE_ERROR, ROCRAND_STATUS_SUCCESS]
    arguments:
      generator: {type: type(c_ptr)}
      rng_type: {type: enum(rocrand_rng_pseudo_default) value}
  rocrand_create_poisson_distribution:
    result: enum(rocrand_status_success)
    return_values: [ROCRAND_STATUS_ALLOCATION_FAILED, ROCRAND_STATUS_OUT_OF_RANGE, ROCRAND_STATUS_SUCCESS]
    arguments:
      lambda: {type: real(c_double) value}
      discrete_distribution: {type: type(c_ptr)}
  rocrand_destroy_discrete_distribution:
    result: enum(rocrand_status_success)
    return_values: [ROCRAND_STATUS_OUT_OF_RANGE, ROCRAND_STATUS_SUCCESS]
    arguments:
      discrete_distribution: {type: type(c_ptr) value}
  rocrand_destroy_generator:
    result: enum(rocrand_status_success)
    return_values: [ROCRAND_STATUS_NOT_CREATED, ROCRAND_STATUS_SUCCESS]
    arguments:
      generator: {type: type(c_ptr) value}
  rocrand_generate:
    result: enum(rocrand_status_success)
    return_values: [ROCRAND_STATUS_NOT_CREATED, ROCRAND_STATUS_LAUNCH_FAILURE, ROCRAND_STATUS_LENGTH_NOT_MULTIPLE, ROCRAND_STATUS_SUCCESS]
    arguments:
      generator: {type: type(c_ptr) value}
      output_data: {type: type(c_ptr) value}
      n: {type: integer(c_size_t) value}
  rocrand_generate_char:
    result: enum(rocrand_status_success)
    return_values: [ROCRAND_STATUS_NOT_CREATED, ROCRAND_STATUS_LAUNCH_FAILURE, ROCRAND_STATUS_LENGTH_NOT_MULTIPLE, ROCRAND_STATUS_SUCCESS]
    arguments:
      generator: {type: type(c_ptr) value}
      output_data: {type: type(c_ptr) value}
      n: {type: integer(c_size_t) value}
  rocrand_generate_log_normal:
    result: enum(rocrand_status_success)
    return_values: [ROCRAND_STATUS_NOT_CREATED, ROCRAND_STATUS_LAUNCH_FAILURE, ROCRAND_STATUS_LENGTH_NOT_MULTIPLE, ROCRAND_STATUS_SUCCESS]
    arguments:
      generator: {type: type(c_ptr) value}
      output_data: {type: type(c_ptr) value}
      n: {type: integer(c_size_t) value}
      mean: {type: real(c_float) value}
      stddev: {type: real(c_float) value}
  rocrand_generate_log_normal_double:
    result: enum(rocrand_status_success)
    return_values: [ROCRAND_STATUS_NOT_CREATED, ROCRAND_STATUS_LAUNCH_FAILURE, ROCRAND_STATUS_LENGTH_NOT_MULTIPLE, ROCRAND_STATUS_SUCCESS]
    arguments:
      generator: {type: type(c_ptr) value}
      output_data: {type: type(c_ptr) value}
      n: {type: integer(c_size_t) value}
      mean: {type: real(c_double) value}
      stddev: {type: real(c_double) value}
  rocrand_generate_normal:
    result: enum(rocrand_status_success)
    return_values: [ROCRAND_STATUS_NOT_CREATED, ROCRAND_STATUS_LAUNCH_FAILURE, ROCRAND_STATUS_LENGTH_NOT_MULTIPLE, ROCRAND_STATUS_SUCCESS]
    arguments:
      generator: {type: type(c_ptr) value}
      output_data: {type: type(c_ptr) value}
      n: {type: integer(c_size_t) value}
      mean: {type: real(c_float) value}
      stddev: {type: real(c_float) value}
  rocrand_generate_normal_double:
    result: enum(rocrand_status_success)
    return_values: [ROCRAND_STATUS_NOT_CREATED, ROCRAND_STATUS_LAUNCH_FAILURE, ROCRAND_STATUS_LENGTH_NOT_MULTIPLE, ROCRAND_STATUS_SUCCESS]
    arguments:
      generator: {type: type(c_ptr) value}
      output_data: {type: type(c_ptr) value}
      n: {type: integer(c_size_t) value}
      mean: {type: real(c_double) value}
      stddev: {type: real(c_double) value}
  rocrand_generate_poisson:
    result: enum(rocrand_status_success)
    return_values: [ROCRAND_STATUS_NOT_CREATED, ROCRAND_STATUS_LAUNCH_FAILURE, ROCRAND_STATUS_OUT_OF_RANGE, ROCRAND_STATUS_LENGTH_NOT_MULTIPLE, ROCRAND_STATUS_SUCCESS]
    arguments:
      generator: {type: type(c_ptr) value}
      output_data: {type: type(c_ptr) value}
      n: {type: integer(c_size_t) value}
      lambda: {type: real(c_double) value}
  rocrand_generate_short:
    result: enum(rocrand_status_success)
    return_values: [ROCRAND_STATUS_NOT_CREATED, ROCRAND_STATUS_LAUNCH_FAILURE, ROCRAND_STATUS_LENGTH_NOT_MULTIPLE, ROCRAND_STATUS_SUCCESS]
    arguments:
      generator: {type: type(c_ptr) value}
      output_data: {type: type(c_ptr) value}
      n: {type: integer(c_size_t) value}
  rocrand_generate_uniform:
    result: enum(rocrand_status_success)
    return_values: [ROCRAND_STATUS_NOT_CREATED, ROCRAND_STATUS_LAUNCH_FAILURE, ROCRAND_STATUS_LENGTH_NOT_MULTIPLE, ROCRAND_STATUS_SUCCESS]
    arguments:
      generator: {type: type(c_ptr) value}
      output_data: {type: type(c_ptr) value}
      n: {type: integer(c_size_t) value}
  rocrand_generate_uniform_double:
    result: enum(rocrand_status_success)
    return_values: [ROCRAND_STATUS_NOT_CREATED, ROCRAND_STATUS_LAUNCH_FAILURE, ROCRAND_STATUS_LENGTH_NOT_MULTIPLE, ROCRAND_STATUS_SUCCESS]
    arguments:
      generator: {type: type(c_ptr) value}
      output_data: {type: type(c_ptr) value}
      n: {type: integer(c_size_t) value}
  rocrand_get_version:
    result: enum(rocrand_status_success)
    return_values: [ROCRAND_STATUS_OUT_OF_RANGE, ROCRAND_STATUS_SUCCESS]
    arguments:
      version: {type: type(c_ptr) value}
  rocrand_initialize_generator:
    result: enum(rocrand_status_success)
    return_values: [ROCRAND_STATUS_NOT_CREATED, ROCRAND_STATUS_LAUNCH_FAILURE, ROCRAND_STATUS_SUCCESS]
    arguments:
      generator: {type: type(c_ptr) value}
  rocrand_set_offset:
    result: enum(rocrand_status_success)
    return_values: [ROCRAND_STATUS_NOT_CREATED, ROCRAND_STATUS_SUCCESS, ROCRAND_STATUS_TYPE_ERROR]
    arguments:
      generator: {type: type(c_ptr) value}
      offset: {type: integer(c_long_long) value}
  rocrand_set_quasi_random_generator_dimensions:
    result: enum(rocrand_status_success)
    return_values: [ROCRAND_STATUS_NOT_CREATED, ROCRAND_STATUS_TYPE_ERROR, ROCRAND_STATUS_OUT_OF_RANGE, ROCRAND_STATUS_SUCCESS]
    arguments:
      generator: {type: type(c_ptr) value}
      dimensions: {type: integer(c_int) value}
  rocrand_set_seed:
    result: enum(rocrand_status_success)
    return_values: [ROCRAND_STATUS_NOT_CREATED, ROCRAND_STATUS_TYPE_ERROR, ROCRAND_STATUS_SUCCESS]
    arguments:
      generator: {type: type(c_ptr) value}
      seed: {type: integer(c_long_long) value}
  rocrand_set_stream:
    result: enum(rocrand_status_success)
    return_values: [ROCRAND_STATUS_NOT_CREATED, ROCRAND_STATUS_SUCCESS]
    arguments:
      generator: {type: type(c_ptr) value}
      stream: {type: type(c_ptr) value}
enums:
  - members:
      ROCRAND_RNG_PSEUDO_DEFAULT: {value: 400}
      ROCRAND_RNG_PSEUDO_XORWOW: {value: 401}
      ROCRAND_RNG_PSEUDO_MRG32K3A: {value: 402}
      ROCRAND_RNG_PSEUDO_MTGP32: {value: 403}
      ROCRAND_RNG_PSEUDO_PHILOX4_32_10: {value: 404}
      ROCRAND_RNG_QUASI_DEFAULT: {value: 500}
      ROCRAND_RNG_QUASI_SOBOL32: {value: 501}
      ROCRAND_RNG_QUASI_SOBOL64: {value: 504}
  - members:
      ROCRAND_STATUS_SUCCESS: {value: 0}
      ROCRAND_STATUS_VERSION_MISMATCH: {value: 100}
      ROCRAND_STATUS_NOT_CREATED: {value: 101}
      ROCRAND_STATUS_ALLOCATION_FAILED: {value: 102}
      ROCRAND_STATUS_TYPE_ERROR: {value: 103}
      ROCRAND_STATUS_OUT_OF_RANGE: {value: 104}
      ROCRAND_STATUS_LENGTH_NOT_MULTIPLE: {value: 105}
      ROCRAND_STATUS_DOUBLE_PRECISION_REQUIRED: {value: 106}
      ROCRAND_STATUS_LAUNCH_FAILURE: {value: 107}
      ROCRAND_STATUS_INTERNAL_ERROR: {value: 108}
...
