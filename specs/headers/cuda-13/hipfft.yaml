format: 1
library: hipfft
release: "12.0.0"
constants:
  CUDA_XT_DESCRIPTOR_VERSION: {value: 16777216}
  CUFFT_COMPATIBILITY_DEFAULT: {enumerator: CUFFT_COMPATIBILITY_FFTW_PADDING}
  CUFFT_FORWARD: {value: -1}
  CUFFT_INVERSE: {value: 1}
  CUFFT_PLAN_NULL: {value: -1}
  MAX_CUDA_DESCRIPTOR_GPUS: {value: 64}
  MAX_CUFFT_ERROR: {value: 21}
  MAX_SHIM_RANK: {value: 3}
enums:
  cudaLibXtCopyType:
    spelling: cudaLibXtCopyType
    tag: cudaXtCopyType_t
    members:
      LIB_XT_COPY_HOST_TO_DEVICE: 0
      LIB_XT_COPY_DEVICE_TO_HOST: 1
      LIB_XT_COPY_DEVICE_TO_DEVICE: 2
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
  cufftXtCallbackType:
    spelling: cufftXtCallbackType
    tag: cufftXtCallbackType_t
    members:
      CUFFT_CB_LD_COMPLEX: 0
      CUFFT_CB_LD_COMPLEX_DOUBLE: 1
      CUFFT_CB_LD_REAL: 2
      CUFFT_CB_LD_REAL_DOUBLE: 3
      CUFFT_CB_ST_COMPLEX: 4
      CUFFT_CB_ST_COMPLEX_DOUBLE: 5
      CUFFT_CB_ST_REAL: 6
      CUFFT_CB_ST_REAL_DOUBLE: 7
      CUFFT_CB_UNDEFINED: 8
  cufftXtCopyType:
    spelling: cufftXtCopyType
    tag: cufftXtCopyType_t
    members:
      CUFFT_COPY_HOST_TO_DEVICE: 0
      CUFFT_COPY_DEVICE_TO_HOST: 1
      CUFFT_COPY_DEVICE_TO_DEVICE: 2
      CUFFT_COPY_UNDEFINED: 3
  cufftXtQueryType:
    spelling: cufftXtQueryType
    tag: cufftXtQueryType_t
    members:
      CUFFT_QUERY_1D_FACTORS: 0
      CUFFT_QUERY_UNDEFINED: 1
  cufftXtSubFormat:
    spelling: cufftXtSubFormat
    tag: cufftXtSubFormat_t
    members:
      CUFFT_XT_FORMAT_INPUT: 0
      CUFFT_XT_FORMAT_OUTPUT: 1
      CUFFT_XT_FORMAT_INPLACE: 2
      CUFFT_XT_FORMAT_INPLACE_SHUFFLED: 3
      CUFFT_XT_FORMAT_1D_INPUT_SHUFFLED: 4
      CUFFT_XT_FORMAT_DISTRIBUTED_INPUT: 5
      CUFFT_XT_FORMAT_DISTRIBUTED_OUTPUT: 6
      CUFFT_FORMAT_UNDEFINED: 7
  cufftXtWorkAreaPolicy:
    spelling: cufftXtWorkAreaPolicy
    tag: cufftXtWorkAreaPolicy_t
    members:
      CUFFT_WORKAREA_MINIMAL: 0
      CUFFT_WORKAREA_USER: 1
      CUFFT_WORKAREA_PERFORMANCE: 2
  libFormat:
    spelling: libFormat
    tag: libFormat_t
    members:
      LIB_FORMAT_CUFFT: 0
      LIB_FORMAT_UNDEFINED: 1
typedefs:
  cufftComplex: {type: cuComplex}
  cufftDoubleComplex: {type: cuDoubleComplex}
  cufftDoubleReal: {type: double}
  cufftHandle: {type: int}
  cufftReal: {type: float}
structs:
  cudaLibXtDesc:
    spelling: cudaLibXtDesc
    tag: cudaLibXtDesc_t
    size: 32
    alignment: 8
    fields:
      version: {type: int, offset: 0}
      descriptor: {type: cudaXtDesc *, offset: 8}
      library: {type: libFormat, offset: 16}
      subFormat: {type: int, offset: 20}
      libDescriptor: {type: void *, offset: 24}
  cudaXtDesc:
    spelling: cudaXtDesc
    tag: cudaXtDesc_t
    size: 1296
    alignment: 8
    fields:
      version: {type: int, offset: 0}
      nGPUs: {type: int, offset: 4}
      GPUs: {type: "int[64]", offset: 8}
      data: {type: "void *[64]", offset: 264}
      size: {type: "size_t[64]", offset: 776}
      cudaXtState: {type: void *, offset: 1288}
  cufftXt1dFactors:
    spelling: cufftXt1dFactors
    tag: cufftXt1dFactors_t
    size: 96
    alignment: 8
    fields:
      size: {type: long long, offset: 0}
      stringCount: {type: long long, offset: 8}
      stringLength: {type: long long, offset: 16}
      substringLength: {type: long long, offset: 24}
      factor1: {type: long long, offset: 32}
      factor2: {type: long long, offset: 40}
      stringMask: {type: long long, offset: 48}
      substringMask: {type: long long, offset: 56}
      factor1Mask: {type: long long, offset: 64}
      factor2Mask: {type: long long, offset: 72}
      stringShift: {type: int, offset: 80}
      substringShift: {type: int, offset: 84}
      factor1Shift: {type: int, offset: 88}
      factor2Shift: {type: int, offset: 92}
callbacks:
  cufftCallbackLoadC:
    result: cufftComplex
    parameters:
      dataIn: void *
      offset: size_t
      callerInfo: void *
      sharedPointer: void *
  cufftCallbackLoadD:
    result: cufftDoubleReal
    parameters:
      dataIn: void *
      offset: size_t
      callerInfo: void *
      sharedPointer: void *
  cufftCallbackLoadR:
    result: cufftReal
    parameters:
      dataIn: void *
      offset: size_t
      callerInfo: void *
      sharedPointer: void *
  cufftCallbackLoadZ:
    result: cufftDoubleComplex
    parameters:
      dataIn: void *
      offset: size_t
      callerInfo: void *
      sharedPointer: void *
  cufftCallbackStoreC:
    result: void
    parameters:
      dataOut: void *
      offset: size_t
      element: cufftComplex
      callerInfo: void *
      sharedPointer: void *
  cufftCallbackStoreD:
    result: void
    parameters:
      dataOut: void *
      offset: size_t
      element: cufftDoubleReal
      callerInfo: void *
      sharedPointer: void *
  cufftCallbackStoreR:
    result: void
    parameters:
      dataOut: void *
      offset: size_t
      element: cufftReal
      callerInfo: void *
      sharedPointer: void *
  cufftCallbackStoreZ:
    result: void
    parameters:
      dataOut: void *
      offset: size_t
      element: cufftDoubleComplex
      callerInfo: void *
      sharedPointer: void *
  cufftJITCallbackLoadC:
    result: cufftComplex
    parameters:
      dataIn: void *
      offset: unsigned long long
      callerInfo: void *
      sharedPointer: void *
  cufftJITCallbackLoadD:
    result: cufftDoubleReal
    parameters:
      dataIn: void *
      offset: unsigned long long
      callerInfo: void *
      sharedPointer: void *
  cufftJITCallbackLoadR:
    result: cufftReal
    parameters:
      dataIn: void *
      offset: unsigned long long
      callerInfo: void *
      sharedPointer: void *
  cufftJITCallbackLoadZ:
    result: cufftDoubleComplex
    parameters:
      dataIn: void *
      offset: unsigned long long
      callerInfo: void *
      sharedPointer: void *
  cufftJITCallbackStoreC:
    result: void
    parameters:
      dataOut: void *
      offset: unsigned long long
      element: cufftComplex
      callerInfo: void *
      sharedPointer: void *
  cufftJITCallbackStoreD:
    result: void
    parameters:
      dataOut: void *
      offset: unsigned long long
      element: cufftDoubleReal
      callerInfo: void *
      sharedPointer: void *
  cufftJITCallbackStoreR:
    result: void
    parameters:
      dataOut: void *
      offset: unsigned long long
      element: cufftReal
      callerInfo: void *
      sharedPointer: void *
  cufftJITCallbackStoreZ:
    result: void
    parameters:
      dataOut: void *
      offset: unsigned long long
      element: cufftDoubleComplex
      callerInfo: void *
      sharedPointer: void *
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
  cufftXtClearCallback:
    result: cufftResult
    parameters:
      plan: cufftHandle
      cbType: cufftXtCallbackType
  cufftXtExec:
    result: cufftResult
    parameters:
      plan: cufftHandle
      input: void *
      output: void *
      direction: int
  cufftXtExecDescriptor:
    result: cufftResult
    parameters:
      plan: cufftHandle
      input: cudaLibXtDesc *
      output: cudaLibXtDesc *
      direction: int
  cufftXtExecDescriptorC2C:
    result: cufftResult
    parameters:
      plan: cufftHandle
      input: cudaLibXtDesc *
      output: cudaLibXtDesc *
      direction: int
  cufftXtExecDescriptorC2R:
    result: cufftResult
    parameters:
      plan: cufftHandle
      input: cudaLibXtDesc *
      output: cudaLibXtDesc *
  cufftXtExecDescriptorD2Z:
    result: cufftResult
    parameters:
      plan: cufftHandle
      input: cudaLibXtDesc *
      output: cudaLibXtDesc *
  cufftXtExecDescriptorR2C:
    result: cufftResult
    parameters:
      plan: cufftHandle
      input: cudaLibXtDesc *
      output: cudaLibXtDesc *
  cufftXtExecDescriptorZ2D:
    result: cufftResult
    parameters:
      plan: cufftHandle
      input: cudaLibXtDesc *
      output: cudaLibXtDesc *
  cufftXtExecDescriptorZ2Z:
    result: cufftResult
    parameters:
      plan: cufftHandle
      input: cudaLibXtDesc *
      output: cudaLibXtDesc *
      direction: int
  cufftXtFree:
    result: cufftResult
    parameters:
      descriptor: cudaLibXtDesc *
  cufftXtGetSizeMany:
    result: cufftResult
    parameters:
      plan: cufftHandle
      rank: int
      n: long long *
      inembed: long long *
      istride: long long
      idist: long long
      inputtype: cudaDataType
      onembed: long long *
      ostride: long long
      odist: long long
      outputtype: cudaDataType
      batch: long long
      workSize: size_t *
      executiontype: cudaDataType
  cufftXtMakePlanMany:
    result: cufftResult
    parameters:
      plan: cufftHandle
      rank: int
      n: long long *
      inembed: long long *
      istride: long long
      idist: long long
      inputtype: cudaDataType
      onembed: long long *
      ostride: long long
      odist: long long
      outputtype: cudaDataType
      batch: long long
      workSize: size_t *
      executiontype: cudaDataType
  cufftXtMalloc:
    result: cufftResult
    parameters:
      plan: cufftHandle
      descriptor: cudaLibXtDesc **
      format: cufftXtSubFormat
  cufftXtMemcpy:
    result: cufftResult
    parameters:
      plan: cufftHandle
      dstPointer: void *
      srcPointer: void *
      type: cufftXtCopyType
  cufftXtQueryPlan:
    result: cufftResult
    parameters:
      plan: cufftHandle
      queryStruct: void *
      queryType: cufftXtQueryType
  cufftXtSetCallback:
    result: cufftResult
    parameters:
      plan: cufftHandle
      callback_routine: void **
      cbType: cufftXtCallbackType
      caller_info: void **
  cufftXtSetCallbackSharedSize:
    result: cufftResult
    parameters:
      plan: cufftHandle
      cbType: cufftXtCallbackType
      sharedSize: size_t
  cufftXtSetGPUs:
    result: cufftResult
    parameters:
      handle: cufftHandle
      nGPUs: int
      whichGPUs: int *
  cufftXtSetJITCallback:
    result: cufftResult
    parameters:
      plan: cufftHandle
      lto_callback_symbol_name: const char *
      lto_callback_fatbin: const void *
      lto_callback_fatbin_size: size_t
      type: cufftXtCallbackType
      caller_info: void **
  cufftXtSetWorkArea:
    result: cufftResult
    parameters:
      plan: cufftHandle
      workArea: void **
  cufftXtSetWorkAreaPolicy:
    result: cufftResult
    parameters:
      plan: cufftHandle
      policy: cufftXtWorkAreaPolicy
      workSize: size_t *
...
