format: 1
library: rocrand
release: "4.2.0"
constants:
  ROCRAND_DEFAULT_MAX_BLOCK_SIZE: {value: 256}
enums:
  rocrand_direction_vector_set:
    spelling: rocrand_direction_vector_set
    tag: rocrand_direction_vector_set
    members:
      ROCRAND_DIRECTION_VECTORS_32_JOEKUO6: 101
      ROCRAND_SCRAMBLED_DIRECTION_VECTORS_32_JOEKUO6: 102
      ROCRAND_DIRECTION_VECTORS_64_JOEKUO6: 103
      ROCRAND_SCRAMBLED_DIRECTION_VECTORS_64_JOEKUO6: 104
  rocrand_ordering:
    spelling: rocrand_ordering
    tag: rocrand_ordering
    members:
      ROCRAND_ORDERING_PSEUDO_BEST: 100
      ROCRAND_ORDERING_PSEUDO_DEFAULT: 101
      ROCRAND_ORDERING_PSEUDO_SEEDED: 102
      ROCRAND_ORDERING_PSEUDO_LEGACY: 103
      ROCRAND_ORDERING_PSEUDO_DYNAMIC: 104
      ROCRAND_ORDERING_QUASI_DEFAULT: 201
  rocrand_rng_type:
    spelling: rocrand_rng_type
    tag: rocrand_rng_type
    members:
      ROCRAND_RNG_PSEUDO_DEFAULT: 400
      ROCRAND_RNG_PSEUDO_XORWOW: 401
      ROCRAND_RNG_PSEUDO_MRG32K3A: 402
      ROCRAND_RNG_PSEUDO_MTGP32: 403
      ROCRAND_RNG_PSEUDO_PHILOX4_32_10: 404
      ROCRAND_RNG_PSEUDO_MRG31K3P: 405
      ROCRAND_RNG_PSEUDO_LFSR113: 406
      ROCRAND_RNG_PSEUDO_MT19937: 407
      ROCRAND_RNG_PSEUDO_THREEFRY2_32_20: 408
      ROCRAND_RNG_PSEUDO_THREEFRY2_64_20: 409
      ROCRAND_RNG_PSEUDO_THREEFRY4_32_20: 410
      ROCRAND_RNG_PSEUDO_THREEFRY4_64_20: 411
      ROCRAND_RNG_QUASI_DEFAULT: 500
      ROCRAND_RNG_QUASI_SOBOL32: 501
      ROCRAND_RNG_QUASI_SCRAMBLED_SOBOL32: 502
      ROCRAND_RNG_QUASI_SOBOL64: 504
      ROCRAND_RNG_QUASI_SCRAMBLED_SOBOL64: 505
  rocrand_status:
    spelling: rocrand_status
    tag: rocrand_status
    members:
      ROCRAND_STATUS_SUCCESS: 0
      ROCRAND_STATUS_VERSION_MISMATCH: 100
      ROCRAND_STATUS_NOT_CREATED: 101
      ROCRAND_STATUS_ALLOCATION_FAILED: 102
      ROCRAND_STATUS_TYPE_ERROR: 103
      ROCRAND_STATUS_OUT_OF_RANGE: 104
      ROCRAND_STATUS_LENGTH_NOT_MULTIPLE: 105
      ROCRAND_STATUS_DOUBLE_PRECISION_REQUIRED: 106
      ROCRAND_STATUS_LAUNCH_FAILURE: 107
      ROCRAND_STATUS_INTERNAL_ERROR: 108
typedefs:
  half: {type: __half}
  rocrand_discrete_distribution: {type: struct rocrand_discrete_distribution_st *}
  rocrand_generator: {type: struct rocrand_generator_base_type *}
structs:
  rocrand_discrete_distribution_st:
    spelling: struct rocrand_discrete_distribution_st
    tag: rocrand_discrete_distribution_st
    size: 32
    alignment: 8
    fields:
      size: {type: unsigned int, offset: 0}
      offset: {type: unsigned int, offset: 4}
      alias: {type: unsigned int *, offset: 8}
      probability: {type: double *, offset: 16}
      cdf: {type: double *, offset: 24}
functions:
  rocrand_create_discrete_distribution:
    result: rocrand_status
    parameters:
      probabilities: const double *
      size: unsigned int
      offset: unsigned int
      discrete_distribution: rocrand_discrete_distribution *
  rocrand_create_generator:
    result: rocrand_status
    parameters:
      generator: rocrand_generator *
      rng_type: rocrand_rng_type
  rocrand_create_generator_host:
    result: rocrand_status
    parameters:
      generator: rocrand_generator *
      rng_type: rocrand_rng_type
  rocrand_create_generator_host_blocking:
    result: rocrand_status
    parameters:
      generator: rocrand_generator *
      rng_type: rocrand_rng_type
  rocrand_create_poisson_distribution:
    result: rocrand_status
    parameters:
      lambda: double
      discrete_distribution: rocrand_discrete_distribution *
  rocrand_destroy_discrete_distribution:
    result: rocrand_status
    parameters:
      discrete_distribution: rocrand_discrete_distribution
  rocrand_destroy_generator:
    result: rocrand_status
    parameters:
      generator: rocrand_generator
  rocrand_generate:
    result: rocrand_status
    parameters:
      generator: rocrand_generator
      output_data: unsigned int *
      n: size_t
  rocrand_generate_char:
    result: rocrand_status
    parameters:
      generator: rocrand_generator
      output_data: unsigned char *
      n: size_t
  rocrand_generate_log_normal:
    result: rocrand_status
    parameters:
      generator: rocrand_generator
      output_data: float *
      n: size_t
      mean: float
      stddev: float
  rocrand_generate_log_normal_double:
    result: rocrand_status
    parameters:
      generator: rocrand_generator
      output_data: double *
      n: size_t
      mean: double
      stddev: double
  rocrand_generate_log_normal_half:
    result: rocrand_status
    parameters:
      generator: rocrand_generator
      output_data: half *
      n: size_t
      mean: half
      stddev: half
  rocrand_generate_long_long:
    result: rocrand_status
    parameters:
      generator: rocrand_generator
      output_data: unsigned long long *
      n: size_t
  rocrand_generate_normal:
    result: rocrand_status
    parameters:
      generator: rocrand_generator
      output_data: float *
      n: size_t
      mean: float
      stddev: float
  rocrand_generate_normal_double:
    result: rocrand_status
    parameters:
      generator: rocrand_generator
      output_data: double *
      n: size_t
      mean: double
      stddev: double
  rocrand_generate_normal_half:
    result: rocrand_status
    parameters:
      generator: rocrand_generator
      output_data: half *
      n: size_t
      mean: half
      stddev: half
  rocrand_generate_poisson:
    result: rocrand_status
    parameters:
      generator: rocrand_generator
      output_data: unsigned int *
      n: size_t
      lambda: double
  rocrand_generate_short:
    result: rocrand_status
    parameters:
      generator: rocrand_generator
      output_data: unsigned short *
      n: size_t
  rocrand_generate_uniform:
    result: rocrand_status
    parameters:
      generator: rocrand_generator
      output_data: float *
      n: size_t
  rocrand_generate_uniform_double:
    result: rocrand_status
    parameters:
      generator: rocrand_generator
      output_data: double *
      n: size_t
  rocrand_generate_uniform_half:
    result: rocrand_status
    parameters:
      generator: rocrand_generator
      output_data: half *
      n: size_t
  rocrand_get_direction_vectors32:
    result: rocrand_status
    parameters:
      vectors: const unsigned int **
      set: rocrand_direction_vector_set
  rocrand_get_direction_vectors64:
    result: rocrand_status
    parameters:
      vectors: const unsigned long long **
      set: rocrand_direction_vector_set
  rocrand_get_scramble_constants32:
    result: rocrand_status
    parameters:
      constants: const unsigned int **
  rocrand_get_scramble_constants64:
    result: rocrand_status
    parameters:
      constants: const unsigned long long **
  rocrand_get_version:
    result: rocrand_status
    parameters:
      version: int *
  rocrand_initialize_generator:
    result: rocrand_status
    parameters:
      generator: rocrand_generator
  rocrand_set_offset:
    result: rocrand_status
    parameters:
      generator: rocrand_generator
      offset: unsigned long long
  rocrand_set_ordering:
    result: rocrand_status
    parameters:
      generator: rocrand_generator
      order: rocrand_ordering
  rocrand_set_quasi_random_generator_dimensions:
    result: rocrand_status
    parameters:
      generator: rocrand_generator
      dimensions: unsigned int
  rocrand_set_seed:
    result: rocrand_status
    parameters:
      generator: rocrand_generator
      seed: unsigned long long
  rocrand_set_seed_uint4:
    result: rocrand_status
    parameters:
      generator: rocrand_generator
      seed: uint4
  rocrand_set_stream:
    result: rocrand_status
    parameters:
      generator: rocrand_generator
      stream: hipStream_t
...
