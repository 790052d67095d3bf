format: 1
library: hiprand
release: "3.1.0"
constants:
  HIPRAND_DEFAULT_MAX_BLOCK_SIZE: {value: 256}
  HIPRAND_DEFAULT_MIN_WARPS_PER_EU: {value: 1}
enums:
  hiprandDirectionVectorSet_t:
    spelling: hiprandDirectionVectorSet_t
    tag: hiprandDirectionVectorSet
    members:
      HIPRAND_DIRECTION_VECTORS_32_JOEKUO6: 101
      HIPRAND_SCRAMBLED_DIRECTION_VECTORS_32_JOEKUO6: 102
      HIPRAND_DIRECTION_VECTORS_64_JOEKUO6: 103
      HIPRAND_SCRAMBLED_DIRECTION_VECTORS_64_JOEKUO6: 104
  hiprandOrdering_t:
    spelling: hiprandOrdering_t
    tag: hiprandOrdering
    members:
      HIPRAND_ORDERING_PSEUDO_BEST: 100
      HIPRAND_ORDERING_PSEUDO_DEFAULT: 101
      HIPRAND_ORDERING_PSEUDO_SEEDED: 102
      HIPRAND_ORDERING_PSEUDO_LEGACY: 103
      HIPRAND_ORDERING_PSEUDO_DYNAMIC: 104
      HIPRAND_ORDERING_QUASI_DEFAULT: 201
  hiprandRngType_t:
    spelling: hiprandRngType_t
    tag: hiprandRngType
    members:
      HIPRAND_RNG_TEST: 0
      HIPRAND_RNG_PSEUDO_DEFAULT: 400
      HIPRAND_RNG_PSEUDO_XORWOW: 401
      HIPRAND_RNG_PSEUDO_MRG32K3A: 402
      HIPRAND_RNG_PSEUDO_MTGP32: 403
      HIPRAND_RNG_PSEUDO_MT19937: 404
      HIPRAND_RNG_PSEUDO_PHILOX4_32_10: 405
      HIPRAND_RNG_QUASI_DEFAULT: 500
      HIPRAND_RNG_QUASI_SOBOL32: 501
      HIPRAND_RNG_QUASI_SCRAMBLED_SOBOL32: 502
      HIPRAND_RNG_QUASI_SOBOL64: 503
      HIPRAND_RNG_QUASI_SCRAMBLED_SOBOL64: 504
  hiprandStatus_t:
    spelling: hiprandStatus_t
    tag: hiprandStatus
    members:
      HIPRAND_STATUS_SUCCESS: 0
      HIPRAND_STATUS_VERSION_MISMATCH: 100
      HIPRAND_STATUS_NOT_INITIALIZED: 101
      HIPRAND_STATUS_ALLOCATION_FAILED: 102
      HIPRAND_STATUS_TYPE_ERROR: 103
      HIPRAND_STATUS_OUT_OF_RANGE: 104
      HIPRAND_STATUS_LENGTH_NOT_MULTIPLE: 105
      HIPRAND_STATUS_DOUBLE_PRECISION_REQUIRED: 106
      HIPRAND_STATUS_LAUNCH_FAILURE: 201
      HIPRAND_STATUS_PREEXISTING_FAILURE: 202
      HIPRAND_STATUS_INITIALIZATION_FAILED: 203
      HIPRAND_STATUS_ARCH_MISMATCH: 204
      HIPRAND_STATUS_INTERNAL_ERROR: 999
      HIPRAND_STATUS_NOT_IMPLEMENTED: 1000
typedefs:
  hiprandDirectionVectors32_t: {type: "unsigned int[32]"}
  hiprandDirectionVectors64_t: {type: "unsigned long long[64]"}
  hiprandDiscreteDistribution_st: {type: struct rocrand_discrete_distribution_st}
  hiprandDiscreteDistribution_t: {type: hiprandDiscreteDistribution_st *}
  hiprandGenerator_st: {type: struct rocrand_generator_base_type}
  hiprandGenerator_t: {type: hiprandGenerator_st *}
functions:
  hiprandCreateGenerator:
    result: hiprandStatus_t
    parameters:
      generator: hiprandGenerator_t *
      rng_type: hiprandRngType_t
  hiprandCreateGeneratorHost:
    result: hiprandStatus_t
    parameters:
      generator: hiprandGenerator_t *
      rng_type: hiprandRngType_t
  hiprandCreatePoissonDistribution:
    result: hiprandStatus_t
    parameters:
      lambda: double
      discrete_distribution: hiprandDiscreteDistribution_t *
  hiprandDestroyDistribution:
    result: hiprandStatus_t
    parameters:
      discrete_distribution: hiprandDiscreteDistribution_t
  hiprandDestroyGenerator:
    result: hiprandStatus_t
    parameters:
      generator: hiprandGenerator_t
  hiprandGenerate:
    result: hiprandStatus_t
    parameters:
      generator: hiprandGenerator_t
      output_data: unsigned int *
      n: size_t
  hiprandGenerateChar:
    result: hiprandStatus_t
    parameters:
      generator: hiprandGenerator_t
      output_data: unsigned char *
      n: size_t
  hiprandGenerateLogNormal:
    result: hiprandStatus_t
    parameters:
      generator: hiprandGenerator_t
      output_data: float *
      n: size_t
      mean: float
      stddev: float
  hiprandGenerateLogNormalDouble:
    result: hiprandStatus_t
    parameters:
      generator: hiprandGenerator_t
      output_data: double *
      n: size_t
      mean: double
      stddev: double
  hiprandGenerateLogNormalHalf:
    result: hiprandStatus_t
    parameters:
      generator: hiprandGenerator_t
      output_data: half *
      n: size_t
      mean: half
      stddev: half
  hiprandGenerateLongLong:
    result: hiprandStatus_t
    parameters:
      generator: hiprandGenerator_t
      output_data: unsigned long long *
      n: size_t
  hiprandGenerateNormal:
    result: hiprandStatus_t
    parameters:
      generator: hiprandGenerator_t
      output_data: float *
      n: size_t
      mean: float
      stddev: float
  hiprandGenerateNormalDouble:
    result: hiprandStatus_t
    parameters:
      generator: hiprandGenerator_t
      output_data: double *
      n: size_t
      mean: double
      stddev: double
  hiprandGenerateNormalHalf:
    result: hiprandStatus_t
    parameters:
      generator: hiprandGenerator_t
      output_data: half *
      n: size_t
      mean: half
      stddev: half
  hiprandGeneratePoisson:
    result: hiprandStatus_t
    parameters:
      generator: hiprandGenerator_t
      output_data: unsigned int *
      n: size_t
      lambda: double
  hiprandGenerateSeeds:
    result: hiprandStatus_t
    parameters:
      generator: hiprandGenerator_t
  hiprandGenerateShort:
    result: hiprandStatus_t
    parameters:
      generator: hiprandGenerator_t
      output_data: unsigned short *
      n: size_t
  hiprandGenerateUniform:
    result: hiprandStatus_t
    parameters:
      generator: hiprandGenerator_t
      output_data: float *
      n: size_t
  hiprandGenerateUniformDouble:
    result: hiprandStatus_t
    parameters:
      generator: hiprandGenerator_t
      output_data: double *
      n: size_t
  hiprandGenerateUniformHalf:
    result: hiprandStatus_t
    parameters:
      generator: hiprandGenerator_t
      output_data: half *
      n: size_t
  hiprandGetDirectionVectors32:
    result: hiprandStatus_t
    parameters:
      vectors: hiprandDirectionVectors32_t **
      set: hiprandDirectionVectorSet_t
  hiprandGetDirectionVectors64:
    result: hiprandStatus_t
    parameters:
      vectors: hiprandDirectionVectors64_t **
      set: hiprandDirectionVectorSet_t
  hiprandGetScrambleConstants32:
    result: hiprandStatus_t
    parameters:
      constants: const unsigned int **
  hiprandGetScrambleConstants64:
    result: hiprandStatus_t
    parameters:
      constants: const unsigned long long **
  hiprandGetVersion:
    result: hiprandStatus_t
    parameters:
      version: int *
  hiprandSetGeneratorOffset:
    result: hiprandStatus_t
    parameters:
      generator: hiprandGenerator_t
      offset: unsigned long long
  hiprandSetGeneratorOrdering:
    result: hiprandStatus_t
    parameters:
      generator: hiprandGenerator_t
      order: hiprandOrdering_t
  hiprandSetPseudoRandomGeneratorSeed:
    result: hiprandStatus_t
    parameters:
      generator: hiprandGenerator_t
      seed: unsigned long long
  hiprandSetQuasiRandomGeneratorDimensions:
    result: hiprandStatus_t
    parameters:
      generator: hiprandGenerator_t
      dimensions: unsigned int
  hiprandSetStream:
    result: hiprandStatus_t
    parameters:
      generator: hiprandGenerator_t
      stream: hipStream_t
...
