format: 1
library: hiprand
release: "10.4.0"
enums:
  curandDirectionVectorSet_t:
    spelling: curandDirectionVectorSet_t
    tag: curandDirectionVectorSet
    members:
      CURAND_DIRECTION_VECTORS_32_JOEKUO6: 101
      CURAND_SCRAMBLED_DIRECTION_VECTORS_32_JOEKUO6: 102
      CURAND_DIRECTION_VECTORS_64_JOEKUO6: 103
      CURAND_SCRAMBLED_DIRECTION_VECTORS_64_JOEKUO6: 104
  curandMethod_t:
    spelling: curandMethod_t
    tag: curandMethod
    members:
      CURAND_CHOOSE_BEST: 0
      CURAND_ITR: 1
      CURAND_KNUTH: 2
      CURAND_HITR: 3
      CURAND_M1: 4
      CURAND_M2: 5
      CURAND_BINARY_SEARCH: 6
      CURAND_DISCRETE_GAUSS: 7
      CURAND_REJECTION: 8
      CURAND_DEVICE_API: 9
      CURAND_FAST_REJECTION: 10
      CURAND_3RD: 11
      CURAND_DEFINITION: 12
      CURAND_POISSON: 13
  curandOrdering_t:
    spelling: curandOrdering_t
    tag: curandOrdering
    members:
      CURAND_ORDERING_PSEUDO_BEST: 100
      CURAND_ORDERING_PSEUDO_DEFAULT: 101
      CURAND_ORDERING_PSEUDO_SEEDED: 102
      CURAND_ORDERING_PSEUDO_LEGACY: 103
      CURAND_ORDERING_PSEUDO_DYNAMIC: 104
      CURAND_ORDERING_QUASI_DEFAULT: 201
  curandRngType_t:
    spelling: curandRngType_t
    tag: curandRngType
    members:
      CURAND_RNG_TEST: 0
      CURAND_RNG_PSEUDO_DEFAULT: 100
      CURAND_RNG_PSEUDO_XORWOW: 101
      CURAND_RNG_PSEUDO_MRG32K3A: 121
      CURAND_RNG_PSEUDO_MTGP32: 141
      CURAND_RNG_PSEUDO_MT19937: 142
      CURAND_RNG_PSEUDO_PHILOX4_32_10: 161
      CURAND_RNG_QUASI_DEFAULT: 200
      CURAND_RNG_QUASI_SOBOL32: 201
      CURAND_RNG_QUASI_SCRAMBLED_SOBOL32: 202
      CURAND_RNG_QUASI_SOBOL64: 203
      CURAND_RNG_QUASI_SCRAMBLED_SOBOL64: 204
  curandStatus_t:
    spelling: curandStatus_t
    tag: curandStatus
    members:
      CURAND_STATUS_SUCCESS: 0
      CURAND_STATUS_VERSION_MISMATCH: 100
      CURAND_STATUS_NOT_INITIALIZED: 101
      CURAND_STATUS_ALLOCATION_FAILED: 102
      CURAND_STATUS_TYPE_ERROR: 103
      CURAND_STATUS_OUT_OF_RANGE: 104
      CURAND_STATUS_LENGTH_NOT_MULTIPLE: 105
      CURAND_STATUS_DOUBLE_PRECISION_REQUIRED: 106
      CURAND_STATUS_LAUNCH_FAILURE: 201
      CURAND_STATUS_PREEXISTING_FAILURE: 202
      CURAND_STATUS_INITIALIZATION_FAILED: 203
      CURAND_STATUS_ARCH_MISMATCH: 204
      CURAND_STATUS_INTERNAL_ERROR: 999
typedefs:
  curandDirectionVectors32_t: {type: "unsigned int[32]"}
  curandDirectionVectors64_t: {type: "unsigned long long[64]"}
  curandDiscreteDistribution_t: {type: struct curandDiscreteDistribution_st *}
  curandDistributionM2Shift_t: {type: struct curandDistributionM2Shift_st *}
  curandDistributionShift_t: {type: struct curandDistributionShift_st *}
  curandDistribution_st: {type: double}
  curandDistribution_t: {type: curandDistribution_st *}
  curandGenerator_t: {type: struct curandGenerator_st *}
  curandHistogramM2K_st: {type: unsigned int}
  curandHistogramM2K_t: {type: curandHistogramM2K_st *}
  curandHistogramM2V_st: {type: curandDistribution_st}
  curandHistogramM2V_t: {type: curandHistogramM2V_st *}
  curandHistogramM2_t: {type: struct curandHistogramM2_st *}
functions:
  curandCreateGenerator:
    result: curandStatus_t
    parameters:
      generator: curandGenerator_t *
      rng_type: curandRngType_t
  curandCreateGeneratorHost:
    result: curandStatus_t
    parameters:
      generator: curandGenerator_t *
      rng_type: curandRngType_t
  curandCreatePoissonDistribution:
    result: curandStatus_t
    parameters:
      lambda: double
      discrete_distribution: curandDiscreteDistribution_t *
  curandDestroyDistribution:
    result: curandStatus_t
    parameters:
      discrete_distribution: curandDiscreteDistribution_t
  curandDestroyGenerator:
    result: curandStatus_t
    parameters:
      generator: curandGenerator_t
  curandGenerate:
    result: curandStatus_t
    parameters:
      generator: curandGenerator_t
      outputPtr: unsigned int *
      num: size_t
  curandGenerateBinomial:
    result: curandStatus_t
    parameters:
      generator: curandGenerator_t
      outputPtr: unsigned int *
      num: size_t
      n: unsigned int
      p: double
  curandGenerateBinomialMethod:
    result: curandStatus_t
    parameters:
      generator: curandGenerator_t
      outputPtr: unsigned int *
      num: size_t
      n: unsigned int
      p: double
      method: curandMethod_t
  curandGenerateLogNormal:
    result: curandStatus_t
    parameters:
      generator: curandGenerator_t
      outputPtr: float *
      n: size_t
      mean: float
      stddev: float
  curandGenerateLogNormalDouble:
    result: curandStatus_t
    parameters:
      generator: curandGenerator_t
      outputPtr: double *
      n: size_t
      mean: double
      stddev: double
  curandGenerateLongLong:
    result: curandStatus_t
    parameters:
      generator: curandGenerator_t
      outputPtr: unsigned long long *
      num: size_t
  curandGenerateNormal:
    result: curandStatus_t
    parameters:
      generator: curandGenerator_t
      outputPtr: float *
      n: size_t
      mean: float
      stddev: float
  curandGenerateNormalDouble:
    result: curandStatus_t
    parameters:
      generator: curandGenerator_t
      outputPtr: double *
      n: size_t
      mean: double
      stddev: double
  curandGeneratePoisson:
    result: curandStatus_t
    parameters:
      generator: curandGenerator_t
      outputPtr: unsigned int *
      n: size_t
      lambda: double
  curandGeneratePoissonMethod:
    result: curandStatus_t
    parameters:
      generator: curandGenerator_t
      outputPtr: unsigned int *
      n: size_t
      lambda: double
      method: curandMethod_t
  curandGenerateSeeds:
    result: curandStatus_t
    parameters:
      generator: curandGenerator_t
  curandGenerateUniform:
    result: curandStatus_t
    parameters:
      generator: curandGenerator_t
      outputPtr: float *
      num: size_t
  curandGenerateUniformDouble:
    result: curandStatus_t
    parameters:
      generator: curandGenerator_t
      outputPtr: double *
      num: size_t
  curandGetDirectionVectors32:
    result: curandStatus_t
    parameters:
      vectors: "curandDirectionVectors32_t *[]"
      set: curandDirectionVectorSet_t
  curandGetDirectionVectors64:
    result: curandStatus_t
    parameters:
      vectors: "curandDirectionVectors64_t *[]"
      set: curandDirectionVectorSet_t
  curandGetProperty:
    result: curandStatus_t
    parameters:
      type: libraryPropertyType
      value: int *
  curandGetScrambleConstants32:
    result: curandStatus_t
    parameters:
      constants: unsigned int **
  curandGetScrambleConstants64:
    result: curandStatus_t
    parameters:
      constants: unsigned long long **
  curandGetVersion:
    result: curandStatus_t
    parameters:
      version: int *
  curandSetGeneratorOffset:
    result: curandStatus_t
    parameters:
      generator: curandGenerator_t
      offset: unsigned long long
  curandSetGeneratorOrdering:
    result: curandStatus_t
    parameters:
      generator: curandGenerator_t
      order: curandOrdering_t
  curandSetPseudoRandomGeneratorSeed:
    result: curandStatus_t
    parameters:
      generator: curandGenerator_t
      seed: unsigned long long
  curandSetQuasiRandomGeneratorDimensions:
    result: curandStatus_t
    parameters:
      generator: curandGenerator_t
      num_dimensions: unsigned int
  curandSetStream:
    result: curandStatus_t
    parameters:
      generator: curandGenerator_t
      stream: cudaStream_t
...
