format: 1
library: hipfft
release: "1.0.22"
constants:
  HIPFFT_BACKWARD: {value: 1}
  HIPFFT_FORWARD: {value: -1}
enums:
  hipfftLibraryPropertyType:
    spelling: hipfftLibraryPropertyType
    tag: hipfftLibraryPropertyType_t
    members:
      HIPFFT_MAJOR_VERSION: 0
      HIPFFT_MINOR_VERSION: 1
      HIPFFT_PATCH_LEVEL: 2
  hipfftResult:
    spelling: hipfftResult
    tag: hipfftResult_t
    members:
      HIPFFT_SUCCESS: 0
      HIPFFT_INVALID_PLAN: 1
      HIPFFT_ALLOC_FAILED: 2
      HIPFFT_INVALID_TYPE: 3
      HIPFFT_INVALID_VALUE: 4
      HIPFFT_INTERNAL_ERROR: 5
      HIPFFT_EXEC_FAILED: 6
      HIPFFT_SETUP_FAILED: 7
      HIPFFT_INVALID_SIZE: 8
      HIPFFT_UNALIGNED_DATA: 9
      HIPFFT_INCOMPLETE_PARAMETER_LIST: 10
      HIPFFT_INVALID_DEVICE: 11
      HIPFFT_PARSE_ERROR: 12
      HIPFFT_NO_WORKSPACE: 13
      HIPFFT_NOT_IMPLEMENTED: 14
      HIPFFT_NOT_SUPPORTED: 16
  hipfftType:
    spelling: hipfftType
    tag: hipfftType_t
    members:
      HIPFFT_R2C: 42
      HIPFFT_C2R: 44
      HIPFFT_C2C: 41
      HIPFFT_D2Z: 106
      HIPFFT_Z2D: 108
      HIPFFT_Z2Z: 105
typedefs:
  hipfftComplex: {type: hipComplex}
  hipfftDoubleComplex: {type: hipDoubleComplex}
  hipfftDoubleReal: {type: double}
  hipfftHandle: {type: struct hipfftHandle_t *}
  hipfftReal: {type: float}
functions:
  hipfftCreate:
    result: hipfftResult
    parameters:
      plan: out hipfftHandle *
  hipfftDestroy:
    result: hipfftResult
    parameters:
      plan: in hipfftHandle
  hipfftEstimate1d:
    result: hipfftResult
    parameters:
      nx: in int
      type: in hipfftType
      batch: in int
      workSize: out size_t *
  hipfftEstimate2d:
    result: hipfftResult
    parameters:
      nx: in int
      ny: in int
      type: in hipfftType
      workSize: out size_t *
  hipfftEstimate3d:
    result: hipfftResult
    parameters:
      nx: in int
      ny: in int
      nz: in int
      type: in hipfftType
      workSize: out size_t *
  hipfftEstimateMany:
    result: hipfftResult
    parameters:
      rank: in int
      n: in int *
      inembed: in int *
      istride: in int
      idist: in int
      onembed: in int *
      ostride: in int
      odist: in int
      type: in hipfftType
      batch: in int
      workSize: out size_t *
  hipfftExecC2C:
    result: hipfftResult
    parameters:
      plan: in hipfftHandle
      idata: in hipfftComplex *
      odata: out hipfftComplex *
      direction: in int
  hipfftExecC2R:
    result: hipfftResult
    parameters:
      plan: in hipfftHandle
      idata: in hipfftComplex *
      odata: out hipfftReal *
  hipfftExecD2Z:
    result: hipfftResult
    parameters:
      plan: in hipfftHandle
      idata: in hipfftDoubleReal *
      odata: out hipfftDoubleComplex *
  hipfftExecR2C:
    result: hipfftResult
    parameters:
      plan: in hipfftHandle
      idata: in hipfftReal *
      odata: out hipfftComplex *
  hipfftExecZ2D:
    result: hipfftResult
    parameters:
      plan: in hipfftHandle
      idata: in hipfftDoubleComplex *
      odata: out hipfftDoubleReal *
  hipfftExecZ2Z:
    result: hipfftResult
    parameters:
      plan: in hipfftHandle
      idata: in hipfftDoubleComplex *
      odata: out hipfftDoubleComplex *
      direction: in int
  hipfftExtPlanScaleFactor:
    result: hipfftResult
    parameters:
      plan: hipfftHandle
      scalefactor: double
  hipfftGetProperty:
    result: hipfftResult
    parameters:
      type: in hipfftLibraryPropertyType
      value: out int *
  hipfftGetSize:
    result: hipfftResult
    parameters:
      plan: in hipfftHandle
      workSize: out size_t *
  hipfftGetSize1d:
    result: hipfftResult
    parameters:
      plan: in hipfftHandle
      nx: in int
      type: in hipfftType
      batch: in int
      workSize: out size_t *
  hipfftGetSize2d:
    result: hipfftResult
    parameters:
      plan: in hipfftHandle
      nx: in int
      ny: in int
      type: in hipfftType
      workSize: out size_t *
  hipfftGetSize3d:
    result: hipfftResult
    parameters:
      plan: in hipfftHandle
      nx: in int
      ny: in int
      nz: in int
      type: in hipfftType
      workSize: out size_t *
  hipfftGetSizeMany:
    result: hipfftResult
    parameters:
      plan: in hipfftHandle
      rank: in int
      n: in int *
      inembed: in int *
      istride: in int
      idist: in int
      onembed: in int *
      ostride: in int
      odist: in int
      type: in hipfftType
      batch: in int
      workSize: out size_t *
  hipfftGetSizeMany64:
    result: hipfftResult
    parameters:
      plan: in hipfftHandle
      rank: in int
      n: in long long *
      inembed: in long long *
      istride: in long long
      idist: in long long
      onembed: in long long *
      ostride: in long long
      odist: in long long
      type: in hipfftType
      batch: in long long
      workSize: out size_t *
  hipfftGetVersion:
    result: hipfftResult
    parameters:
      version: out int *
  hipfftMakePlan1d:
    result: hipfftResult
    parameters:
      plan: in hipfftHandle
      nx: in int
      type: in hipfftType
      batch: in int
      workSize: out size_t *
  hipfftMakePlan2d:
    result: hipfftResult
    parameters:
      plan: in hipfftHandle
      nx: in int
      ny: in int
      type: in hipfftType
      workSize: out size_t *
  hipfftMakePlan3d:
    result: hipfftResult
    parameters:
      plan: in hipfftHandle
      nx: in int
      ny: in int
      nz: in int
      type: in hipfftType
      workSize: out size_t *
  hipfftMakePlanMany:
    result: hipfftResult
    parameters:
      plan: out hipfftHandle
      rank: in int
      n: in int *
      inembed: in int *
      istride: in int
      idist: in int
      onembed: in int *
      ostride: in int
      odist: in int
      type: in hipfftType
      batch: in int
      workSize: out size_t *
  hipfftMakePlanMany64:
    result: hipfftResult
    parameters:
      plan: out hipfftHandle
      rank: in int
      n: in long long *
      inembed: in long long *
      istride: in long long
      idist: in long long
      onembed: in long long *
      ostride: in long long
      odist: in long long
      type: in hipfftType
      batch: in long long
      workSize: out size_t *
  hipfftPlan1d:
    result: hipfftResult
    parameters:
      plan: out hipfftHandle *
      nx: in int
      type: in hipfftType
      batch: in int
  hipfftPlan2d:
    result: hipfftResult
    parameters:
      plan: out hipfftHandle *
      nx: in int
      ny: in int
      type: in hipfftType
  hipfftPlan3d:
    result: hipfftResult
    parameters:
      plan: out hipfftHandle *
      nx: in int
      ny: in int
      nz: in int
      type: in hipfftType
  hipfftPlanMany:
    result: hipfftResult
    parameters:
      plan: out hipfftHandle *
      rank: in int
      n: in int *
      inembed: in int *
      istride: in int
      idist: in int
      onembed: in int *
      ostride: in int
      odist: in int
      type: in hipfftType
      batch: in int
  hipfftSetAutoAllocation:
    result: hipfftResult
    parameters:
      plan: in hipfftHandle
      autoAllocate: in int
  hipfftSetStream:
    result: hipfftResult
    parameters:
      plan: in hipfftHandle
      stream: in hipStream_t
  hipfftSetWorkArea:
    result: hipfftResult
    parameters:
      plan: in hipfftHandle
      workArea: in void *
...
