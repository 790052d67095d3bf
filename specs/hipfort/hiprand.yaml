# Written by `hipbind-gen parse`. Do not edit: corrections belong in overrides/.
format: 1
library: hiprand
release: "6.2.2"
routines:
  hiprandCreateGenerator:
    cuda: curandCreateGenerator
    result: enum(hiprand_status_success)
    return_values: [HIPRAND_STATUS_ALLOCATION_FAILED, HIPRAND_STATUS_INITIALIZATION_FAILED, HIPRAND_STATUS_VERSION_MISMATCH, HIPRAND_STATUS_TYPE_ERROR, HIPRAND_STATUS_NOT_IMPLEMENTED, HIPRAND_STATUS_SUCCESS]
    arguments:
      generator: {type: type(c_ptr)}
      rng_type: {type: enum(hiprand_rng_test) value}
  hiprandCreateGeneratorHost:
    cuda: curandCreateGeneratorHost
    result: enum(hiprand_status_success)
    return_values: [HIPRAND_STATUS_ALLOCATION_FAILED, HIPRAND_STATUS_VERSION_MISMATCH, HIPRAND_STATUS_TYPE_ERROR, HIPRAND_STATUS_NOT_IMPLEMENTED, HIPRAND_STATUS_SUCCESS]
    arguments:
      generator: {type: type(c_ptr)}
      rng_type: {type: enum(hiprand_rng_test) value}
  hiprandCreatePoissonDistribution:
    cuda: curandCreatePoissonDistribution
    result: enum(hiprand_status_success)
    return_values: [HIPRAND_STATUS_ALLOCATION_FAILED, HIPRAND_STATUS_OUT_OF_RANGE, HIPRAND_STATUS_SUCCESS]
    arguments:
      lambda: {type: real(c_double) value}
      discrete_distribution: {type: type(c_ptr)}
  hiprandDestroyDistribution:
    cuda: curandDestroyDistribution
    result: enum(hiprand_status_success)
    return_values: [HIPRAND_STATUS_OUT_OF_RANGE, HIPRAND_STATUS_SUCCESS]
    arguments:
      discrete_distribution: {type: type(c_ptr) value}
  hiprandDestroyGenerator:
    cuda: curandDestroyGenerator
    result: enum(hiprand_status_success)
    return_values: [HIPRAND_STATUS_NOT_INITIALIZED, HIPRAND_STATUS_SUCCESS]
    arguments:
      generator: {type: type(c_ptr) value}
  hiprandGenerate:
    cuda: curandGenerate
    result: enum(hiprand_status_success)
    return_values: [HIPRAND_STATUS_NOT_INITIALIZED, HIPRAND_STATUS_LAUNCH_FAILURE, HIPRAND_STATUS_SUCCESS]
    arguments:
      generator: {type: type(c_ptr) value}
      output_data: {type: type(c_ptr) value}
      n: {type: integer(c_size_t) value}
  hiprandGenerateChar:
    cuda: curandGenerateChar
    result: enum(hiprand_status_success)
    return_values: [HIPRAND_STATUS_NOT_INITIALIZED, HIPRAND_STATUS_LAUNCH_FAILURE, HIPRAND_STATUS_SUCCESS]
    arguments:
      generator: {type: type(c_ptr) value}
      output_data: {type: type(c_ptr) value}
      n: {type: integer(c_size_t) value}
  hiprandGenerateLogNormal:
    cuda: curandGenerateLogNormal
    result: enum(hiprand_status_success)
    return_values: [HIPRAND_STATUS_NOT_INITIALIZED, HIPRAND_STATUS_LAUNCH_FAILURE, HIPRAND_STATUS_LENGTH_NOT_MULTIPLE, HIPRAND_STATUS_SUCCESS]
    arguments:
      generator: {type: type(c_ptr) value}
      output_data: {type: type(c_ptr) value}
      n: {type: integer(c_size_t) value}
      mean: {type: real(c_float) value}
      stddev: {type: real(c_float) value}
  hiprandGenerateLogNormalDouble:
    cuda: curandGenerateLogNormalDouble
    result: enum(hiprand_status_success)
    return_values: [HIPRAND_STATUS_NOT_INITIALIZED, HIPRAND_STATUS_LAUNCH_FAILURE, HIPRAND_STATUS_LENGTH_NOT_MULTIPLE, HIPRAND_STATUS_SUCCESS]
    arguments:
      generator: {type: type(c_ptr) value}
      output_data: {type: type(c_ptr) value}
      n: {type: integer(c_size_t) value}
      mean: {type: real(c_double) value}
      stddev: {type: real(c_double) value}
  hiprandGenerateNormal:
    cuda: curandGenerateNormal
    result: enum(hiprand_status_success)
    return_values: [HIPRAND_STATUS_NOT_INITIALIZED, HIPRAND_STATUS_LAUNCH_FAILURE, HIPRAND_STATUS_LENGTH_NOT_MULTIPLE, HIPRAND_STATUS_SUCCESS]
    arguments:
      generator: {type: type(c_ptr) value}
      output_data: {type: type(c_ptr) value}
      n: {type: integer(c_size_t) value}
      mean: {type: real(c_float) value}
      stddev: {type: real(c_float) value}
  hiprandGenerateNormalDouble:
    cuda: curandGenerateNormalDouble
    result: enum(hiprand_status_success)
    return_values: [HIPRAND_STATUS_NOT_INITIALIZED, HIPRAND_STATUS_LAUNCH_FAILURE, HIPRAND_STATUS_LENGTH_NOT_MULTIPLE, HIPRAND_STATUS_SUCCESS]
    arguments:
      generator: {type: type(c_ptr) value}
      output_data: {type: type(c_ptr) value}
      n: {type: integer(c_size_t) value}
      mean: {type: real(c_double) value}
      stddev: {type: real(c_double) value}
  hiprandGeneratePoisson:
    cuda: curandGeneratePoisson
    result: enum(hiprand_status_success)
    return_values: [HIPRAND_STATUS_NOT_INITIALIZED, HIPRAND_STATUS_LAUNCH_FAILURE, HIPRAND_STATUS_OUT_OF_RANGE, HIPRAND_STATUS_LENGTH_NOT_MULTIPLE, HIPRAND_STATUS_SUCCESS]
    arguments:
      generator: {type: type(c_ptr) value}
      output_data: {type: type(c_ptr) value}
      n: {type: integer(c_size_t) value}
      lambda: {type: real(c_double) value}
  hiprandGenerateSeeds:
    cuda: curandGenerateSeeds
    result: enum(hiprand_status_success)
    return_values: [HIPRAND_STATUS_NOT_INITIALIZED, HIPRAND_STATUS_PREEXISTING_FAILURE, HIPRAND_STATUS_LAUNCH_FAILURE, HIPRAND_STATUS_SUCCESS]
    arguments:
      generator: {type: type(c_ptr) value}
  hiprandGenerateShort:
    cuda: curandGenerateShort
    result: enum(hiprand_status_success)
    return_values: [HIPRAND_STATUS_NOT_INITIALIZED, HIPRAND_STATUS_LAUNCH_FAILURE, HIPRAND_STATUS_SUCCESS]
    arguments:
      generator: {type: type(c_ptr) value}
      output_data: {type: type(c_ptr) value}
      n: {type: integer(c_size_t) value}
  hiprandGenerateUniform:
    cuda: curandGenerateUniform
    result: enum(hiprand_status_success)
    return_values: [HIPRAND_STATUS_NOT_INITIALIZED, HIPRAND_STATUS_LAUNCH_FAILURE, HIPRAND_STATUS_LENGTH_NOT_MULTIPLE, HIPRAND_STATUS_SUCCESS]
    arguments:
      generator: {type: type(c_ptr) value}
      output_data: {type: type(c_ptr) value}
      n: {type: integer(c_size_t) value}
  hiprandGenerateUniformDouble:
    cuda: curandGenerateUniformDouble
    result: enum(hiprand_status_success)
    return_values: [HIPRAND_STATUS_NOT_INITIALIZED, HIPRAND_STATUS_LAUNCH_FAILURE, HIPRAND_STATUS_LENGTH_NOT_MULTIPLE, HIPRAND_STATUS_SUCCESS]
    arguments:
      generator: {type: type(c_ptr) value}
      output_data: {type: type(c_ptr) value}
      n: {type: integer(c_size_t) value}
  hiprandGetVersion:
    cuda: curandGetVersion
    result: enum(hiprand_status_success)
    return_values: [HIPRAND_STATUS_OUT_OF_RANGE, HIPRAND_STATUS_SUCCESS]
    arguments:
      version: {type: type(c_ptr) value}
  hiprandSetGeneratorOffset:
    cuda: curandSetGeneratorOffset
    result: enum(hiprand_status_success)
    return_values: [HIPRAND_STATUS_NOT_INITIALIZED, HIPRAND_STATUS_SUCCESS, HIPRAND_STATUS_TYPE_ERROR]
    arguments:
      generator: {type: type(c_ptr) value}
      offset: {type: integer(c_long_long) value}
  hiprandSetPseudoRandomGeneratorSeed:
    cuda: curandSetPseudoRandomGeneratorSeed
    result: enum(hiprand_status_success)
    return_values: [HIPRAND_STATUS_NOT_INITIALIZED, HIPRAND_STATUS_TYPE_ERROR, HIPRAND_STATUS_SUCCESS]
    arguments:
      generator: {type: type(c_ptr) value}
      seed: {type: integer(c_long_long) value}
  hiprandSetQuasiRandomGeneratorDimensions:
    cuda: curandSetQuasiRandomGeneratorDimensions
    result: enum(hiprand_status_success)
    return_values: [HIPRAND_STATUS_NOT_CREATED, HIPRAND_STATUS_TYPE_ERROR, HIPRAND_STATUS_OUT_OF_RANGE, HIPRAND_STATUS_SUCCESS]
    arguments:
      generator: {type: type(c_ptr) value}
      dimensions: {type: integer(c_int) value}
  hiprandSetStream:
    cuda: curandSetStream
    result: enum(hiprand_status_success)
    return_values: [HIPRAND_STATUS_NOT_INITIALIZED, HIPRAND_STATUS_SUCCESS]
    arguments:
      generator: {type: type(c_ptr) value}
      stream: {type: type(c_ptr) value}
enums:
  - members:
      HIPRAND_RNG_TEST: {value: 0}
      HIPRAND_RNG_PSEUDO_DEFAULT: {value: 400}
      HIPRAND_RNG_PSEUDO_XORWOW: {value: 401}
      HIPRAND_RNG_PSEUDO_MRG32K3A: {value: 402}
      HIPRAND_RNG_PSEUDO_MTGP32: {value: 403}
      HIPRAND_RNG_PSEUDO_MT19937: {value: 404}
      HIPRAND_RNG_PSEUDO_PHILOX4_32_10: {value: 405}
      HIPRAND_RNG_QUASI_DEFAULT: {value: 500}
      HIPRAND_RNG_QUASI_SOBOL32: {value: 501}
      HIPRAND_RNG_QUASI_SCRAMBLED_SOBOL32: {value: 502}
      HIPRAND_RNG_QUASI_SOBOL64: {value: 503}
      HIPRAND_RNG_QUASI_SCRAMBLED_SOBOL64: {value: 504}
  - members:
      HIPRAND_STATUS_SUCCESS: {value: 0}
      HIPRAND_STATUS_VERSION_MISMATCH: {value: 100}
      HIPRAND_STATUS_NOT_INITIALIZED: {value: 101}
      HIPRAND_STATUS_ALLOCATION_FAILED: {value: 102}
      HIPRAND_STATUS_TYPE_ERROR: {value: 103}
      HIPRAND_STATUS_OUT_OF_RANGE: {value: 104}
      HIPRAND_STATUS_LENGTH_NOT_MULTIPLE: {value: 105}
      HIPRAND_STATUS_DOUBLE_PRECISION_REQUIRED: {value: 106}
      HIPRAND_STATUS_LAUNCH_FAILURE: {value: 201}
      HIPRAND_STATUS_PREEXISTING_FAILURE: {value: 202}
      HIPRAND_STATUS_INITIALIZATION_FAILED: {value: 203}
      HIPRAND_STATUS_ARCH_MISMATCH: {value: 204}
      HIPRAND_STATUS_INTERNAL_ERROR: {value: 999}
      HIPRAND_STATUS_NOT_IMPLEMENTED: {value: 1000}
...
