format: 1
library: hipfft
release: "1.0.22"
constants:
  HIPFFT_BACKWARD: {value: 1}
  HIPFFT_FORWARD: {value: -1}
  MAX_HIP_DESCRIPTOR_GPUS: {value: 64}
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
  hipfftXtCallbackType:
    spelling: hipfftXtCallbackType
    tag: hipfftXtCallbackType_t
    members:
      HIPFFT_CB_LD_COMPLEX: 0
      HIPFFT_CB_LD_COMPLEX_DOUBLE: 1
      HIPFFT_CB_LD_REAL: 2
      HIPFFT_CB_LD_REAL_DOUBLE: 3
      HIPFFT_CB_ST_COMPLEX: 4
      HIPFFT_CB_ST_COMPLEX_DOUBLE: 5
      HIPFFT_CB_ST_REAL: 6
      HIPFFT_CB_ST_REAL_DOUBLE: 7
      HIPFFT_CB_UNDEFINED: 8
  hipfftXtCopyType:
    spelling: hipfftXtCopyType
    tag: hipfftXtCopyType_t
    members:
      HIPFFT_COPY_HOST_TO_DEVICE: 0
      HIPFFT_COPY_DEVICE_TO_HOST: 1
      HIPFFT_COPY_DEVICE_TO_DEVICE: 2
      HIPFFT_COPY_UNDEFINED: 3
  hipfftXtSubFormat:
    spelling: hipfftXtSubFormat
    tag: hipfftXtSubFormat_t
    members:
      HIPFFT_XT_FORMAT_INPUT: 0
      HIPFFT_XT_FORMAT_OUTPUT: 1
      HIPFFT_XT_FORMAT_INPLACE: 2
      HIPFFT_XT_FORMAT_INPLACE_SHUFFLED: 3
      HIPFFT_XT_FORMAT_1D_INPUT_SHUFFLED: 4
      HIPFFT_FORMAT_UNDEFINED: 5
  hiplibFormat:
    spelling: hiplibFormat
    tag: hiplibFormat_t
    members:
      HIPLIB_FORMAT_HIPFFT: 0
      HIPLIB_FORMAT_UNDEFINED: 1
typedefs:
  hipfftComplex: {type: hipComplex}
  hipfftDoubleComplex: {type: hipDoubleComplex}
  hipfftDoubleReal: {type: double}
  hipfftHandle: {type: struct hipfftHandle_t *}
  hipfftReal: {type: float}
structs:
  hipLibXtDesc:
    spelling: hipLibXtDesc
    tag: hipLibXtDesc_t
    size: 32
    alignment: 8
    fields:
      version: {type: int, offset: 0}
      descriptor: {type: hipXtDesc *, offset: 8}
      library: {type: hiplibFormat, offset: 16}
      subFormat: {type: int, offset: 20}
      libDescriptor: {type: void *, offset: 24}
  hipXtDesc:
    spelling: hipXtDesc
    tag: hipXtDesc_t
    size: 1296
    alignment: 8
    fields:
      version: {type: int, offset: 0}
      nGPUs: {type: int, offset: 4}
      GPUs: {type: "int[64]", offset: 8}
      data: {type: "void *[64]", offset: 264}
      size: {type: "size_t[64]", offset: 776}
      hipXtState: {type: void *, offset: 1288}
callbacks:
  hipfftCallbackLoadC:
    result: hipfftComplex
    parameters:
      dataIn: void *
      offset: size_t
      callerInfo: void *
      sharedPointer: void *
  hipfftCallbackLoadD:
    result: hipfftDoubleReal
    parameters:
      dataIn: void *
      offset: size_t
      callerInfo: void *
      sharedPointer: void *
  hipfftCallbackLoadR:
    result: hipfftReal
    parameters:
      dataIn: void *
      offset: size_t
      callerInfo: void *
      sharedPointer: void *
  hipfftCallbackLoadZ:
    result: hipfftDoubleComplex
    parameters:
      dataIn: void *
      offset: size_t
      callerInfo: void *
      sharedPointer: void *
  hipfftCallbackStoreC:
    result: void
    parameters:
      dataOut: void *
      offset: size_t
      element: hipfftComplex
      callerInfo: void *
      sharedPointer: void *
  hipfftCallbackStoreD:
    result: void
    parameters:
      dataOut: void *
      offset: size_t
      element: hipfftDoubleReal
      callerInfo: void *
      sharedPointer: void *
  hipfftCallbackStoreR:
    result: void
    parameters:
      dataOut: void *
      offset: size_t
      element: hipfftReal
      callerInfo: void *
      sharedPointer: void *
  hipfftCallbackStoreZ:
    result: void
    parameters:
      dataOut: void *
      offset: size_t
      element: hipfftDoubleComplex
      callerInfo: void *
      sharedPointer: void *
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
  hipfftXtClearCallback:
    result: hipfftResult
    parameters:
      plan: in hipfftHandle
      cbtype: in hipfftXtCallbackType
  hipfftXtExec:
    result: hipfftResult
    parameters:
      plan: in hipfftHandle
      input: in void *
      output: in void *
      direction: in int
  hipfftXtExecDescriptor:
    result: hipfftResult
    parameters:
      plan: in hipfftHandle
      input: in hipLibXtDesc *
      output: out hipLibXtDesc *
      direction: in int
  hipfftXtExecDescriptorC2C:
    result: hipfftResult
    parameters:
      plan: in hipfftHandle
      input: in hipLibXtDesc *
      output: out hipLibXtDesc *
      direction: in int
  hipfftXtExecDescriptorC2R:
    result: hipfftResult
    parameters:
      plan: in hipfftHandle
      input: in hipLibXtDesc *
      output: out hipLibXtDesc *
  hipfftXtExecDescriptorD2Z:
    result: hipfftResult
    parameters:
      plan: in hipfftHandle
      input: in hipLibXtDesc *
      output: out hipLibXtDesc *
  hipfftXtExecDescriptorR2C:
    result: hipfftResult
    parameters:
      plan: in hipfftHandle
      input: in hipLibXtDesc *
      output: out hipLibXtDesc *
  hipfftXtExecDescriptorZ2D:
    result: hipfftResult
    parameters:
      plan: in hipfftHandle
      input: in hipLibXtDesc *
      output: out hipLibXtDesc *
  hipfftXtExecDescriptorZ2Z:
    result: hipfftResult
    parameters:
      plan: in hipfftHandle
      input: in hipLibXtDesc *
      output: out hipLibXtDesc *
      direction: in int
  hipfftXtFree:
    result: hipfftResult
    parameters:
      desc: in hipLibXtDesc *
  hipfftXtGetSizeMany:
    result: hipfftResult
    parameters:
      plan: in hipfftHandle
      rank: in int
      n: in long long *
      inembed: in long long *
      istride: in long long
      idist: in long long
      inputType: in hipDataType
      onembed: in long long *
      ostride: in long long
      odist: in long long
      outputType: in hipDataType
      batch: in long long
      workSize: out size_t *
      executionType: in hipDataType
  hipfftXtMakePlanMany:
    result: hipfftResult
    parameters:
      plan: out hipfftHandle
      rank: in int
      n: in long long *
      inembed: in long long *
      istride: in long long
      idist: in long long
      inputType: in hipDataType
      onembed: in long long *
      ostride: in long long
      odist: in long long
      outputType: in hipDataType
      batch: in long long
      workSize: out size_t *
      executionType: in hipDataType
  hipfftXtMalloc:
    result: hipfftResult
    parameters:
      plan: in hipfftHandle
      desc: out hipLibXtDesc **
      format: in hipfftXtSubFormat
  hipfftXtMemcpy:
    result: hipfftResult
    parameters:
      plan: in hipfftHandle
      dest: out void *
      src: in void *
      type: in hipfftXtCopyType
  hipfftXtSetCallback:
    result: hipfftResult
    parameters:
      plan: in hipfftHandle
      callbacks: in void **
      cbtype: in hipfftXtCallbackType
      callbackData: in void **
  hipfftXtSetCallbackSharedSize:
    result: hipfftResult
    parameters:
      plan: in hipfftHandle
      cbtype: in hipfftXtCallbackType
      sharedSize: in size_t
  hipfftXtSetGPUs:
    result: hipfftResult
    parameters:
      plan: inout hipfftHandle
      count: in int
      gpus: in int *
...
