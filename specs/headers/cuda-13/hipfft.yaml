format: 1
library: hipfft
release: "12.0.0"
constants:
  CUFFT_COMPATIBILITY_DEFAULT: {enumerator: CUFFT_COMPATIBILITY_FFTW_PADDING}
  CUFFT_FORWARD: {value: -1}
  CUFFT_INVERSE: {value: 1}
  CUFFT_PLAN_NULL: {value: -1}
  MAX_CUFFT_ERROR: {value: 21}
  MAX_SHIM_RANK: {value: 3}
enums:
  cufftCompatibility:
    spelling: cufftCompatibility
    tag: cufftCompatibility_t
    members:
      CUFFT_COMPATIBILITY_FFTW_PADDING: 1
  cufftProperty:
    spelling: cufftProperty
    tag: cufftProperty_t
    members:
      NVFFT_PLAN_PROPERTY_INT64_PATIENT_JIT: 1
      NVFFT_PLAN_PROPERTY_INT64_MAX_NUM_HOST_THREADS: 2
  cufftResult:
    spelling: cufftResult
    tag: cufftResult_t
    members:
      CUFFT_SUCCESS: 0
      CUFFT_INVALID_PLAN: 1
      CUFFT_ALLOC_FAILED: 2
      CUFFT_INVALID_TYPE: 3
      CUFFT_INVALID_VALUE: 4
      CUFFT_INTERNAL_ERROR: 5
      CUFFT_EXEC_FAILED: 6
      CUFFT_SETUP_FAILED: 7
      CUFFT_INVALID_SIZE: 8
      CUFFT_UNALIGNED_DATA: 9
      CUFFT_INVALID_DEVICE: 11
      CUFFT_NO_WORKSPACE: 13
      CUFFT_NOT_IMPLEMENTED: 14
      CUFFT_NOT_SUPPORTED: 16
      CUFFT_MISSING_DEPENDENCY: 17
      CUFFT_NVRTC_FAILURE: 18
      CUFFT_NVJITLINK_FAILURE: 19
      CUFFT_NVSHMEM_FAILURE: 20
  cufftType:
    spelling: cufftType
    tag: cufftType_t
    members:
      CUFFT_R2C: 42
      CUFFT_C2R: 44
      CUFFT_C2C: 41
      CUFFT_D2Z: 106
      CUFFT_Z2D: 108
      CUFFT_Z2Z: 105
typedefs:
  cufftComplex: {type: cuComplex}
  cufftDoubleComplex: {type: cuDoubleComplex}
  cufftDoubleReal: {type: double}
  cufftHandle: {type: int}
  cufftReal: {type: float}
functions:
  cufftCreate:
    result: cufftResult
    parameters:
      handle: cufftHandle *
  cufftDestroy:
    result: cufftResult
    parameters:
      plan: cufftHandle
  cufftEstimate1d:
    result: cufftResult
    parameters:
      nx: int
      type: cufftType
      batch: int
      workSize: size_t *
  cufftEstimate2d:
    result: cufftResult
    parameters:
      nx: int
      ny: int
      type: cufftType
      workSize: size_t *
  cufftEstimate3d:
    result: cufftResult
    parameters:
      nx: int
      ny: int
      nz: int
      type: cufftType
      workSize: size_t *
  cufftEstimateMany:
    result: cufftResult
    parameters:
      rank: int
      n: int *
      inembed: int *
      istride: int
      idist: int
      onembed: int *
      ostride: int
      odist: int
      type: cufftType
      batch: int
      workSize: size_t *
  cufftExecC2C:
    result: cufftResult
    parameters:
      plan: cufftHandle
      idata: cufftComplex *
      odata: cufftComplex *
      direction: int
  cufftExecC2R:
    result: cufftResult
    parameters:
      plan: cufftHandle
      idata: cufftComplex *
      odata: cufftReal *
  cufftExecD2Z:
    result: cufftResult
    parameters:
      plan: cufftHandle
      idata: cufftDoubleReal *
      odata: cufftDoubleComplex *
  cufftExecR2C:
    result: cufftResult
    parameters:
      plan: cufftHandle
      idata: cufftReal *
      odata: cufftComplex *
  cufftExecZ2D:
    result: cufftResult
    parameters:
      plan: cufftHandle
      idata: cufftDoubleComplex *
      odata: cufftDoubleReal *
  cufftExecZ2Z:
    result: cufftResult
    parameters:
      plan: cufftHandle
      idata: cufftDoubleComplex *
      odata: cufftDoubleComplex *
      direction: int
  cufftGetPlanPropertyInt64:
    result: cufftResult
    parameters:
      plan: cufftHandle
      property: cufftProperty
      returnPtrValue: long long *
  cufftGetProperty:
    result: cufftResult
    parameters:
      type: libraryPropertyType
      value: int *
  cufftGetSize:
    result: cufftResult
    parameters:
      handle: cufftHandle
      workSize: size_t *
  cufftGetSize1d:
    result: cufftResult
    parameters:
      handle: cufftHandle
      nx: int
      type: cufftType
      batch: int
      workSize: size_t *
  cufftGetSize2d:
    result: cufftResult
    parameters:
      handle: cufftHandle
      nx: int
      ny: int
      type: cufftType
      workSize: size_t *
  cufftGetSize3d:
    result: cufftResult
    parameters:
      handle: cufftHandle
      nx: int
      ny: int
      nz: int
      type: cufftType
      workSize: size_t *
  cufftGetSizeMany:
    result: cufftResult
    parameters:
      handle: cufftHandle
      rank: int
      n: int *
      inembed: int *
      istride: int
      idist: int
      onembed: int *
      ostride: int
      odist: int
      type: cufftType
      batch: int
      workArea: size_t *
  cufftGetSizeMany64:
    result: cufftResult
    parameters:
      plan: cufftHandle
      rank: int
      n: long long *
      inembed: long long *
      istride: long long
      idist: long long
      onembed: long long *
      ostride: long long
      odist: long long
      type: cufftType
      batch: long long
      workSize: size_t *
  cufftGetVersion:
    result: cufftResult
    parameters:
      version: int *
  cufftMakePlan1d:
    result: cufftResult
    parameters:
      plan: cufftHandle
      nx: int
      type: cufftType
      batch: int
      workSize: size_t *
  cufftMakePlan2d:
    result: cufftResult
    parameters:
      plan: cufftHandle
      nx: int
      ny: int
      type: cufftType
      workSize: size_t *
  cufftMakePlan3d:
    result: cufftResult
    parameters:
      plan: cufftHandle
      nx: int
      ny: int
      nz: int
      type: cufftType
      workSize: size_t *
  cufftMakePlanMany:
    result: cufftResult
    parameters:
      plan: cufftHandle
      rank: int
      n: int *
      inembed: int *
      istride: int
      idist: int
      onembed: int *
      ostride: int
      odist: int
      type: cufftType
      batch: int
      workSize: size_t *
  cufftMakePlanMany64:
    result: cufftResult
    parameters:
      plan: cufftHandle
      rank: int
      n: long long *
      inembed: long long *
      istride: long long
      idist: long long
      onembed: long long *
      ostride: long long
      odist: long long
      type: cufftType
      batch: long long
      workSize: size_t *
  cufftPlan1d:
    result: cufftResult
    parameters:
      plan: cufftHandle *
      nx: int
      type: cufftType
      batch: int
  cufftPlan2d:
    result: cufftResult
    parameters:
      plan: cufftHandle *
      nx: int
      ny: int
      type: cufftType
  cufftPlan3d:
    result: cufftResult
    parameters:
      plan: cufftHandle *
      nx: int
      ny: int
      nz: int
      type: cufftType
  cufftPlanMany:
    result: cufftResult
    parameters:
      plan: cufftHandle *
      rank: int
      n: int *
      inembed: int *
      istride: int
      idist: int
      onembed: int *
      ostride: int
      odist: int
      type: cufftType
      batch: int
  cufftResetPlanProperty:
    result: cufftResult
    parameters:
      plan: cufftHandle
      property: cufftProperty
  cufftSetAutoAllocation:
    result: cufftResult
    parameters:
      plan: cufftHandle
      autoAllocate: int
  cufftSetPlanPropertyInt64:
    result: cufftResult
    parameters:
      plan: cufftHandle
      property: cufftProperty
      inputValueInt: const long long
  cufftSetStream:
    result: cufftResult
    parameters:
      plan: cufftHandle
      stream: cudaStream_t
  cufftSetWorkArea:
    result: cufftResult
    parameters:
      plan: cufftHandle
      workArea: void *
...
