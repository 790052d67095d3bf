# Written by `hipbind-gen parse`. Do not edit: corrections belong in overrides/.
format: 1
library: hip
release: "6.2.2"
routines:
  hipArray3DCreate:
    cuda: cudaArray3DCreate
    result: enum(hipsuccess)
    arguments:
      array: {type: type(c_ptr)}
      pAllocateArray: {type: type(c_ptr)}
  hipArrayCreate:
    cuda: cudaArrayCreate
    result: enum(hipsuccess)
    arguments:
      pHandle: {type: type(c_ptr)}
      pAllocateArray: {type: type(c_ptr)}
  hipArrayDestroy:
    cuda: cudaArrayDestroy
    result: enum(hipsuccess)
    arguments:
      array: {type: type(c_ptr)}
  hipBindTexture:
    cuda: cudaBindTexture
    result: enum(hipsuccess)
    arguments:
      offset: {type: integer(c_size_t)}
      tex: {type: type(c_ptr)}
      devPtr: {type: type(c_ptr) value}
      desc: {type: type(c_ptr)}
      mySize: {type: integer(c_size_t) value}
  hipBindTexture2D:
    cuda: cudaBindTexture2D
    result: enum(hipsuccess)
    arguments:
      offset: {type: integer(c_size_t)}
      tex: {type: type(c_ptr)}
      devPtr: {type: type(c_ptr) value}
      desc: {type: type(c_ptr)}
      width: {type: integer(c_size_t) value}
      height: {type: integer(c_size_t) value}
      pitch: {type: integer(c_size_t) value}
  hipBindTextureToArray:
    cuda: cudaBindTextureToArray
    result: enum(hipsuccess)
    arguments:
      tex: {type: type(c_ptr)}
      array: {type: type(c_ptr) value}
      desc: {type: type(c_ptr)}
  hipBindTextureToMipmappedArray:
    cuda: cudaBindTextureToMipmappedArray
    result: enum(hipsuccess)
    arguments:
      tex: {type: type(c_ptr)}
      mipmappedArray: {type: type(c_ptr) value}
      desc: {type: type(c_ptr)}
  hipChooseDevice:
    cuda: cudaChooseDevice
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidValue]
    arguments:
      device: {type: integer(c_int)}
      prop: {type: type(c_ptr)}
  hipConfigureCall:
    cuda: cudaConfigureCall
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorNotInitialized, hipErrorInvalidValue]
    arguments:
      gridDim: {type: type(dim3) value, direction: in}
      blockDim: {type: type(dim3) value, direction: in}
      sharedMem: {type: integer(c_size_t) value, direction: in}
      stream: {type: type(c_ptr) value, direction: in}
  hipCreateTextureObject:
    cuda: cudaCreateTextureObject
    result: enum(hipsuccess)
    arguments:
      pTexObject: {type: type(c_ptr)}
      pResDesc: {type: type(c_ptr)}
      pTexDesc: {type: type(c_ptr)}
      pResViewDesc: {type: type(c_ptr) value}
  hipCtxCreate:
    cuda: cudaCtxCreate
    result: enum(hipsuccess)
    arguments:
      ctx: {type: type(c_ptr)}
      flags: {type: integer(c_int) value}
      device: {type: integer(c_int) value}
  hipCtxDestroy:
    cuda: cudaCtxDestroy
    result: enum(hipsuccess)
    arguments:
      ctx: {type: type(c_ptr) value}
  hipCtxDisablePeerAccess:
    cuda: cudaCtxDisablePeerAccess
    result: enum(hipsuccess)
    arguments:
      peerCtx: {type: type(c_ptr) value}
  hipCtxEnablePeerAccess:
    cuda: cudaCtxEnablePeerAccess
    result: enum(hipsuccess)
    arguments:
      peerCtx: {type: type(c_ptr) value}
      flags: {type: integer(c_int) value}
  hipCtxGetApiVersion:
    cuda: cudaCtxGetApiVersion
    result: enum(hipsuccess)
    arguments:
      ctx: {type: type(c_ptr) value}
      apiVersion: {type: type(c_ptr) value}
  hipCtxGetCacheConfig:
    cuda: cudaCtxGetCacheConfig
    result: enum(hipsuccess)
    arguments:
      cacheConfig: {type: type(c_ptr) value}
  hipCtxGetCurrent:
    cuda: cudaCtxGetCurrent
    result: enum(hipsuccess)
    arguments:
      ctx: {type: type(c_ptr)}
  hipCtxGetDevice:
    cuda: cudaCtxGetDevice
    result: enum(hipsuccess)
    arguments:
      device: {type: integer(c_int)}
  hipCtxGetFlags:
    cuda: cudaCtxGetFlags
    result: enum(hipsuccess)
    arguments:
      flags: {type: type(c_ptr) value}
  hipCtxGetSharedMemConfig:
    cuda: cudaCtxGetSharedMemConfig
    result: enum(hipsuccess)
    arguments:
      pConfig: {type: type(c_ptr) value}
  hipCtxPopCurrent:
    cuda: cudaCtxPopCurrent
    result: enum(hipsuccess)
    arguments:
      ctx: {type: type(c_ptr)}
  hipCtxPushCurrent:
    cuda: cudaCtxPushCurrent
    result: enum(hipsuccess)
    arguments:
      ctx: {type: type(c_ptr) value}
  hipCtxSetCacheConfig:
    cuda: cudaCtxSetCacheConfig
    result: enum(hipsuccess)
    arguments:
      cacheConfig: {type: enum(hipfunccacheprefernone) value}
  hipCtxSetCurrent:
    cuda: cudaCtxSetCurrent
    result: enum(hipsuccess)
    arguments:
      ctx: {type: type(c_ptr) value}
  hipCtxSetSharedMemConfig:
    cuda: cudaCtxSetSharedMemConfig
    result: enum(hipsuccess)
    arguments:
      config: {type: enum(hipsharedmembanksizedefault) value}
  hipCtxSynchronize:
    cuda: cudaCtxSynchronize
    result: enum(hipsuccess)
    arguments: {}
  hipDestroyExternalMemory:
    cuda: cudaDestroyExternalMemory
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidDevice, hipErrorInvalidValue]
    arguments:
      extMem: {type: type(c_ptr) value, direction: in}
  hipDestroyExternalSemaphore:
    cuda: cudaDestroyExternalSemaphore
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidDevice, hipErrorInvalidValue]
    arguments:
      extSem: {type: type(c_ptr) value, direction: in}
  hipDestroyTextureObject:
    cuda: cudaDestroyTextureObject
    result: enum(hipsuccess)
    arguments:
      textureObject: {type: type(c_ptr) value}
  hipDeviceCanAccessPeer:
    cuda: cudaDeviceCanAccessPeer
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidDevice]
    arguments:
      canAccessPeer: {type: type(c_ptr) value, direction: out}
      deviceId: {type: integer(c_int) value}
      peerDeviceId: {type: integer(c_int) value}
  hipDeviceComputeCapability:
    cuda: cudaDeviceComputeCapability
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInavlidDevice]
    arguments:
      major: {type: type(c_ptr) value, direction: out}
      minor: {type: type(c_ptr) value, direction: out}
      device: {type: integer(c_int) value, direction: in}
  hipDeviceDisablePeerAccess:
    cuda: cudaDeviceDisablePeerAccess
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorPeerAccessNotEnabled]
    arguments:
      peerDeviceId: {type: integer(c_int) value, direction: in}
  hipDeviceEnablePeerAccess:
    cuda: cudaDeviceEnablePeerAccess
    result: enum(hipsuccess)
    return_values: [hipErrorPeerAccessAlreadyEnabled]
    arguments:
      peerDeviceId: {type: integer(c_int) value, direction: in}
      flags: {type: integer(c_int) value, direction: in}
  hipDeviceGet:
    cuda: cudaDeviceGet
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInavlidDevice]
    arguments:
      device: {type: integer(c_int), direction: out}
      ordinal: {type: integer(c_int) value, direction: in}
  hipDeviceGetAttribute:
    cuda: cudaDeviceGetAttribute
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidDevice, hipErrorInvalidValue]
    arguments:
      pi: {type: type(c_ptr) value, direction: out}
      attr: {type: enum(hipdeviceattributecudacompatiblebegin) value, direction: in}
      deviceId: {type: integer(c_int) value, direction: in}
  hipDeviceGetByPCIBusId:
    cuda: cudaDeviceGetByPCIBusId
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInavlidDevice, hipErrorInvalidValue]
    arguments:
      device: {type: integer(c_int), direction: out}
      pciBusId: {type: type(c_ptr) value, direction: in}
  hipDeviceGetCacheConfig:
    cuda: cudaDeviceGetCacheConfig
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorNotInitialized]
    arguments:
      cacheConfig: {type: type(c_ptr) value, direction: in}
  hipDeviceGetLimit:
    cuda: cudaDeviceGetLimit
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorUnsupportedLimit, hipErrorInvalidValue]
    arguments:
      pValue: {type: integer(c_size_t), direction: out}
      limit: {type: enum(hiplimitprintffifosize) value, direction: in}
  hipDeviceGetName:
    cuda: cudaDeviceGetName
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInavlidDevice]
    arguments:
      name: {type: type(c_ptr) value, direction: out}
      len: {type: integer(c_int) value, direction: in}
      device: {type: integer(c_int) value, direction: in}
  hipDeviceGetP2PAttribute:
    cuda: cudaDeviceGetP2PAttribute
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInavlidDevice]
    arguments:
      myValue: {type: type(c_ptr) value, direction: out}
      attr: {type: enum(hipdevp2pattrperformancerank) value, direction: in}
      srcDevice: {type: integer(c_int) value, direction: in}
      dstDevice: {type: integer(c_int) value, direction: in}
  hipDeviceGetPCIBusId:
    cuda: cudaDeviceGetPCIBusId
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInavlidDevice]
    arguments:
      pciBusId: {type: type(c_ptr) value, direction: out}
      len: {type: integer(c_int) value, direction: in}
      device: {type: integer(c_int) value, direction: in}
  hipDeviceGetSharedMemConfig:
    cuda: cudaDeviceGetSharedMemConfig
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidValue, hipErrorNotInitialized]
    arguments:
      pConfig: {type: type(c_ptr) value, direction: out}
  hipDeviceGetStreamPriorityRange:
    cuda: cudaDeviceGetStreamPriorityRange
    result: enum(hipsuccess)
    arguments:
      leastPriority: {type: type(c_ptr) value, direction: inout}
      greatestPriority: {type: type(c_ptr) value, direction: inout}
  hipDevicePrimaryCtxGetState:
    cuda: cudaDevicePrimaryCtxGetState
    result: enum(hipsuccess)
    return_values: [hipSuccess]
    arguments:
      dev: {type: integer(c_int) value}
      flags: {type: type(c_ptr) value}
      active: {type: type(c_ptr) value}
  hipDevicePrimaryCtxRelease:
    cuda: cudaDevicePrimaryCtxRelease
    result: enum(hipsuccess)
    return_values: [hipSuccess]
    arguments:
      dev: {type: integer(c_int) value, direction: in}
  hipDevicePrimaryCtxReset:
    cuda: cudaDevicePrimaryCtxReset
    result: enum(hipsuccess)
    return_values: [hipSuccess]
    arguments:
      dev: {type: integer(c_int) value, direction: in}
  hipDevicePrimaryCtxRetain:
    cuda: cudaDevicePrimaryCtxRetain
    result: enum(hipsuccess)
    return_values: [hipSuccess]
    arguments:
      pctx: {type: type(c_ptr)}
      dev: {type: integer(c_int) value}
  hipDevicePrimaryCtxSetFlags:
    cuda: cudaDevicePrimaryCtxSetFlags
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorContextAlreadyInUse]
    arguments:
      dev: {type: integer(c_int) value}
      flags: {type: integer(c_int) value}
  hipDeviceReset:
    cuda: cudaDeviceReset
    result: enum(hipsuccess)
    return_values: [hipSuccess]
    arguments: {}
  hipDeviceSetCacheConfig:
    cuda: cudaDeviceSetCacheConfig
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorNotInitialized]
    arguments:
      cacheConfig: {type: enum(hipfunccacheprefernone) value, direction: in}
  hipDeviceSetSharedMemConfig:
    cuda: cudaDeviceSetSharedMemConfig
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidValue, hipErrorNotInitialized]
    arguments:
      config: {type: enum(hipsharedmembanksizedefault) value, direction: in}
  hipDeviceSynchronize:
    cuda: cudaDeviceSynchronize
    result: enum(hipsuccess)
    return_values: [hipSuccess]
    arguments: {}
  hipDeviceTotalMem:
    cuda: cudaDeviceTotalMem
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInavlidDevice]
    arguments:
      bytes: {type: integer(c_size_t), direction: out}
      device: {type: integer(c_int) value, direction: in}
  hipDriverGetVersion:
    cuda: cudaDriverGetVersion
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInavlidValue]
    arguments:
      driverVersion: {type: type(c_ptr) value, direction: out}
  hipDrvMemcpy2DUnaligned:
    cuda: cudaDrvMemcpy2DUnaligned
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidValue]
    arguments:
      pCopy: {type: type(c_ptr)}
  hipDrvMemcpy3D:
    cuda: cudaDrvMemcpy3D
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidValue, hipErrorInvalidPitchValue, hipErrorInvalidDevicePointer, hipErrorInvalidMemcpyDirection]
    arguments:
      pCopy: {type: type(c_ptr), direction: in}
  hipDrvMemcpy3DAsync:
    cuda: cudaDrvMemcpy3DAsync
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidValue, hipErrorInvalidPitchValue, hipErrorInvalidDevicePointer, hipErrorInvalidMemcpyDirection]
    arguments:
      pCopy: {type: type(c_ptr), direction: in}
      stream: {type: type(c_ptr) value, direction: in}
  hipDrvPointerGetAttributes:
    cuda: cudaDrvPointerGetAttributes
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidDevice, hipErrorInvalidValue]
    arguments:
      numAttributes: {type: integer(c_int) value, direction: in}
      attributes: {type: type(c_ptr) value, direction: in}
      myData: {type: type(c_ptr), direction: inout}
      ptr: {type: type(c_ptr) value, direction: in}
  hipEventCreate:
    cuda: cudaEventCreate
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorNotInitialized, hipErrorInvalidValue, hipErrorLaunchFailure, hipErrorOutOfMemory]
    arguments:
      event: {type: type(c_ptr), direction: inout}
  hipEventCreateWithFlags:
    cuda: cudaEventCreateWithFlags
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorNotInitialized, hipErrorInvalidValue, hipErrorLaunchFailure, hipErrorOutOfMemory]
    arguments:
      event: {type: type(c_ptr), direction: inout}
      flags: {type: integer(c_int) value, direction: in}
  hipEventDestroy:
    cuda: cudaEventDestroy
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorNotInitialized, hipErrorInvalidValue, hipErrorLaunchFailure]
    arguments:
      event: {type: type(c_ptr) value, direction: in}
  hipEventElapsedTime:
    cuda: cudaEventElapsedTime
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidValue, hipErrorNotReady, hipErrorInvalidHandle, hipErrorNotInitialized, hipErrorLaunchFailure]
    arguments:
      ms: {type: type(c_ptr) value, direction: out}
      start: {type: type(c_ptr) value, direction: in}
      myStop: {type: type(c_ptr) value, direction: in}
  hipEventQuery:
    cuda: cudaEventQuery
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorNotReady, hipErrorInvalidHandle, hipErrorInvalidValue, hipErrorNotInitialized, hipErrorLaunchFailure]
    arguments:
      event: {type: type(c_ptr) value, direction: in}
  hipEventRecord:
    cuda: cudaEventRecord
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidValue, hipErrorNotInitialized, hipErrorInvalidHandle, hipErrorLaunchFailure]
    arguments:
      event: {type: type(c_ptr) value, direction: in}
      stream: {type: type(c_ptr) value, direction: in}
  hipEventSynchronize:
    cuda: cudaEventSynchronize
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidValue, hipErrorNotInitialized, hipErrorInvalidHandle, hipErrorLaunchFailure]
    arguments:
      event: {type: type(c_ptr) value, direction: in}
  hipExtGetLinkTypeAndHopCount:
    cuda: cudaExtGetLinkTypeAndHopCount
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorRuntimeOther]
    arguments:
      device1: {type: integer(c_int) value, direction: in}
      device2: {type: integer(c_int) value, direction: in}
      linktype: {type: type(c_ptr) value, direction: out}
      hopcount: {type: type(c_ptr) value, direction: out}
  hipExtLaunchKernel:
    cuda: cudaExtLaunchKernel
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorNotInitialized, hipErrorInvalidValue]
    arguments:
      function_address: {type: type(c_ptr) value, direction: in}
      numBlocks: {type: type(dim3) value, direction: in}
      dimBlocks: {type: type(dim3) value, direction: in}
      args: {type: type(c_ptr), direction: in}
      sharedMemBytes: {type: integer(c_size_t) value, direction: in}
      stream: {type: type(c_ptr) value, direction: in}
      startEvent: {type: type(c_ptr) value, direction: in}
      stopEvent: {type: type(c_ptr) value, direction: in}
      flags: {type: integer(c_int) value, direction: in}
  hipExtLaunchMultiKernelMultiDevice:
    cuda: cudaExtLaunchMultiKernelMultiDevice
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorNotInitialized, hipErrorInvalidValue]
    arguments:
      launchParamsList: {type: type(c_ptr) value, direction: in}
      numDevices: {type: integer(c_int) value, direction: in}
      flags: {type: integer(c_int) value, direction: in}
  hipExtMallocWithFlags:
    cuda: cudaExtMallocWithFlags
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorOutOfMemory, hipErrorInvalidValue]
    arguments:
      ptr: {type: type(c_ptr), direction: out}
      sizeBytes: {type: integer(c_size_t) value, direction: in}
      flags: {type: integer(c_int) value, direction: in}
  hipExtStreamCreateWithCUMask:
    cuda: cudaExtStreamCreateWithCUMask
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidHandle, hipErrorInvalidValue]
    arguments:
      stream: {type: type(c_ptr), direction: inout}
      cuMaskSize: {type: integer(c_int) value, direction: in}
      cuMask: {type: type(c_ptr) value, direction: in}
  hipExtStreamGetCUMask:
    cuda: cudaExtStreamGetCUMask
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidHandle, hipErrorInvalidValue]
    arguments:
      stream: {type: type(c_ptr) value, direction: in}
      cuMaskSize: {type: integer(c_int) value, direction: in}
      cuMask: {type: type(c_ptr) value, direction: out}
  hipExternalMemoryGetMappedBuffer:
    cuda: cudaExternalMemoryGetMappedBuffer
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidDevice, hipErrorInvalidValue]
    arguments:
      devPtr: {type: type(c_ptr), direction: out, space: device}
      extMem: {type: type(c_ptr) value, direction: in}
      bufferDesc: {type: type(c_ptr) value, direction: in}
  hipFree:
    cuda: cudaFree
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidDevicePointer]
    arguments:
      ptr: {type: type(c_ptr) value, direction: in}
    other_overloads:
      c4_0: {ptr: complex(c_float_complex) pointer, only_if_allocated: logical(4) optional intent(in)}
      c4_1: {ptr: complex(c_float_complex) pointer rank(1), only_if_allocated: logical(4) optional intent(in)}
      c4_2: {ptr: complex(c_float_complex) pointer rank(2), only_if_allocated: logical(4) optional intent(in)}
      c4_3: {ptr: complex(c_float_complex) pointer rank(3), only_if_allocated: logical(4) optional intent(in)}
      c4_4: {ptr: complex(c_float_complex) pointer rank(4), only_if_allocated: logical(4) optional intent(in)}
      c4_5: {ptr: complex(c_float_complex) pointer rank(5), only_if_allocated: logical(4) optional intent(in)}
      c4_6: {ptr: complex(c_float_complex) pointer rank(6), only_if_allocated: logical(4) optional intent(in)}
      c4_7: {ptr: complex(c_float_complex) pointer rank(7), only_if_allocated: logical(4) optional intent(in)}
      c8_0: {ptr: complex(c_double_complex) pointer, only_if_allocated: logical(4) optional intent(in)}
      c8_1: {ptr: complex(c_double_complex) pointer rank(1), only_if_allocated: logical(4) optional intent(in)}
      c8_2: {ptr: complex(c_double_complex) pointer rank(2), only_if_allocated: logical(4) optional intent(in)}
      c8_3: {ptr: complex(c_double_complex) pointer rank(3), only_if_allocated: logical(4) optional intent(in)}
      c8_4: {ptr: complex(c_double_complex) pointer rank(4), only_if_allocated: logical(4) optional intent(in)}
      c8_5: {ptr: complex(c_double_complex) pointer rank(5), only_if_allocated: logical(4) optional intent(in)}
      c8_6: {ptr: complex(c_double_complex) pointer rank(6), only_if_allocated: logical(4) optional intent(in)}
      c8_7: {ptr: complex(c_double_complex) pointer rank(7), only_if_allocated: logical(4) optional intent(in)}
      i4_0: {ptr: integer(c_int) pointer, only_if_allocated: logical(4) optional intent(in)}
      i4_1: {ptr: integer(c_int) pointer rank(1), only_if_allocated: logical(4) optional intent(in)}
      i4_2: {ptr: integer(c_int) pointer rank(2), only_if_allocated: logical(4) optional intent(in)}
      i4_3: {ptr: integer(c_int) pointer rank(3), only_if_allocated: logical(4) optional intent(in)}
      i4_4: {ptr: integer(c_int) pointer rank(4), only_if_allocated: logical(4) optional intent(in)}
      i4_5: {ptr: integer(c_int) pointer rank(5), only_if_allocated: logical(4) optional intent(in)}
      i4_6: {ptr: integer(c_int) pointer rank(6), only_if_allocated: logical(4) optional intent(in)}
      i4_7: {ptr: integer(c_int) pointer rank(7), only_if_allocated: logical(4) optional intent(in)}
      i8_0: {ptr: integer(c_long) pointer, only_if_allocated: logical(4) optional intent(in)}
      i8_1: {ptr: integer(c_long) pointer rank(1), only_if_allocated: logical(4) optional intent(in)}
      i8_2: {ptr: integer(c_long) pointer rank(2), only_if_allocated: logical(4) optional intent(in)}
      i8_3: {ptr: integer(c_long) pointer rank(3), only_if_allocated: logical(4) optional intent(in)}
      i8_4: {ptr: integer(c_long) pointer rank(4), only_if_allocated: logical(4) optional intent(in)}
      i8_5: {ptr: integer(c_long) pointer rank(5), only_if_allocated: logical(4) optional intent(in)}
      i8_6: {ptr: integer(c_long) pointer rank(6), only_if_allocated: logical(4) optional intent(in)}
      i8_7: {ptr: integer(c_long) pointer rank(7), only_if_allocated: logical(4) optional intent(in)}
      l_0: {ptr: logical(c_bool) pointer, only_if_allocated: logical(4) optional intent(in)}
      l_1: {ptr: logical(c_bool) pointer rank(1), only_if_allocated: logical(4) optional intent(in)}
      l_2: {ptr: logical(c_bool) pointer rank(2), only_if_allocated: logical(4) optional intent(in)}
      l_3: {ptr: logical(c_bool) pointer rank(3), only_if_allocated: logical(4) optional intent(in)}
      l_4: {ptr: logical(c_bool) pointer rank(4), only_if_allocated: logical(4) optional intent(in)}
      l_5: {ptr: logical(c_bool) pointer rank(5), only_if_allocated: logical(4) optional intent(in)}
      l_6: {ptr: logical(c_bool) pointer rank(6), only_if_allocated: logical(4) optional intent(in)}
      l_7: {ptr: logical(c_bool) pointer rank(7), only_if_allocated: logical(4) optional intent(in)}
      r4_0: {ptr: real(c_float) pointer, only_if_allocated: logical(4) optional intent(in)}
      r4_1: {ptr: real(c_float) pointer rank(1), only_if_allocated: logical(4) optional intent(in)}
      r4_2: {ptr: real(c_float) pointer rank(2), only_if_allocated: logical(4) optional intent(in)}
      r4_3: {ptr: real(c_float) pointer rank(3), only_if_allocated: logical(4) optional intent(in)}
      r4_4: {ptr: real(c_float) pointer rank(4), only_if_allocated: logical(4) optional intent(in)}
      r4_5: {ptr: real(c_float) pointer rank(5), only_if_allocated: logical(4) optional intent(in)}
      r4_6: {ptr: real(c_float) pointer rank(6), only_if_allocated: logical(4) optional intent(in)}
      r4_7: {ptr: real(c_float) pointer rank(7), only_if_allocated: logical(4) optional intent(in)}
      r8_0: {ptr: real(c_double) pointer, only_if_allocated: logical(4) optional intent(in)}
      r8_1: {ptr: real(c_double) pointer rank(1), only_if_allocated: logical(4) optional intent(in)}
      r8_2: {ptr: real(c_double) pointer rank(2), only_if_allocated: logical(4) optional intent(in)}
      r8_3: {ptr: real(c_double) pointer rank(3), only_if_allocated: logical(4) optional intent(in)}
      r8_4: {ptr: real(c_double) pointer rank(4), only_if_allocated: logical(4) optional intent(in)}
      r8_5: {ptr: real(c_double) pointer rank(5), only_if_allocated: logical(4) optional intent(in)}
      r8_6: {ptr: real(c_double) pointer rank(6), only_if_allocated: logical(4) optional intent(in)}
      r8_7: {ptr: real(c_double) pointer rank(7), only_if_allocated: logical(4) optional intent(in)}
  hipFreeArray:
    cuda: cudaFreeArray
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidValue, hipErrorNotInitialized]
    arguments:
      array: {type: type(c_ptr), direction: in}
  hipFreeHost:
    cuda: cudaFreeHost
    result: enum(hipsuccess)
    arguments:
      ptr: {type: type(c_ptr) value}
  hipFreeMipmappedArray:
    cuda: cudaFreeMipmappedArray
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidValue]
    arguments:
      mipmappedArray: {type: type(c_ptr) value, direction: in}
  hipFuncGetAttribute:
    cuda: cudaFuncGetAttribute
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidValue, hipErrorInvalidDeviceFunction]
    arguments:
      myValue: {type: type(c_ptr) value, direction: out}
      attrib: {type: enum(hip_func_attribute_max_threads_per_block) value, direction: in}
      hfunc: {type: type(c_ptr) value, direction: in}
  hipFuncGetAttributes:
    cuda: cudaFuncGetAttributes
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidValue, hipErrorInvalidDeviceFunction]
    arguments:
      attr: {type: type(c_ptr), direction: out}
      func: {type: type(c_ptr) value, direction: in}
  hipFuncSetAttribute:
    cuda: cudaFuncSetAttribute
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidDeviceFunction, hipErrorInvalidValue]
    arguments:
      func: {type: type(c_ptr) value, direction: in}
      attr: {type: enum(hipfuncattributemaxdynamicsharedmemorysize) value, direction: in}
      myValue: {type: integer(c_int) value, direction: in}
  hipFuncSetCacheConfig:
    cuda: cudaFuncSetCacheConfig
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorNotInitialized]
    arguments:
      func: {type: type(c_ptr) value}
      config: {type: enum(hipfunccacheprefernone) value, direction: in}
  hipFuncSetSharedMemConfig:
    cuda: cudaFuncSetSharedMemConfig
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidDeviceFunction, hipErrorInvalidValue]
    arguments:
      func: {type: type(c_ptr) value, direction: in}
      config: {type: enum(hipsharedmembanksizedefault) value, direction: in}
  hipGetChannelDesc:
    cuda: cudaGetChannelDesc
    result: enum(hipsuccess)
    arguments:
      desc: {type: type(c_ptr)}
      array: {type: type(c_ptr) value}
  hipGetDevice:
    cuda: cudaGetDevice
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidDevice, hipErrorInvalidValue]
    arguments:
      deviceId: {type: integer(c_int), direction: out}
  hipGetDeviceCount:
    cuda: cudaGetDeviceCount
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorNoDevice]
    arguments:
      count: {type: integer(c_int), direction: out}
  hipGetDeviceFlags:
    cuda: cudaGetDeviceFlags
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidDevice, hipErrorInvalidValue]
    arguments:
      flags: {type: type(c_ptr) value, direction: out}
  hipGetDeviceProperties:
    cuda: cudaGetDeviceProperties
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidDevice]
    arguments:
      prop: {type: type(hipdeviceprop_t) intent(out), direction: out}
      deviceId: {type: integer(c_int) value, direction: in}
  hipGetLastError:
    cuda: cudaGetLastError
    result: enum(hipsuccess)
    arguments: {}
  hipGetMipmappedArrayLevel:
    cuda: cudaGetMipmappedArrayLevel
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidValue]
    arguments:
      levelArray: {type: type(c_ptr), direction: out}
      mipmappedArray: {type: type(c_ptr) value, direction: in}
      level: {type: integer(c_int) value, direction: in}
  hipGetSymbolAddress:
    cuda: cudaGetSymbolAddress
    result: enum(hipsuccess)
    arguments:
      devPtr: {type: type(c_ptr)}
      symbol: {type: type(c_ptr) value}
  hipGetSymbolSize:
    cuda: cudaGetSymbolSize
    result: enum(hipsuccess)
    arguments:
      mySize: {type: integer(c_size_t)}
      symbol: {type: type(c_ptr) value}
  hipGetTextureAlignmentOffset:
    cuda: cudaGetTextureAlignmentOffset
    result: enum(hipsuccess)
    arguments:
      offset: {type: integer(c_size_t)}
      texref: {type: type(c_ptr)}
  hipGetTextureObjectResourceDesc:
    cuda: cudaGetTextureObjectResourceDesc
    result: enum(hipsuccess)
    arguments:
      pResDesc: {type: type(c_ptr)}
      textureObject: {type: type(c_ptr) value}
  hipGetTextureObjectResourceViewDesc:
    cuda: cudaGetTextureObjectResourceViewDesc
    result: enum(hipsuccess)
    arguments:
      pResViewDesc: {type: type(c_ptr) value}
      textureObject: {type: type(c_ptr) value}
  hipGetTextureObjectTextureDesc:
    cuda: cudaGetTextureObjectTextureDesc
    result: enum(hipsuccess)
    arguments:
      pTexDesc: {type: type(c_ptr)}
      textureObject: {type: type(c_ptr) value}
  hipGraphAddChildGraphNode:
    cuda: cudaGraphAddChildGraphNode
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidValue]
    arguments:
      pGraphNode: {type: type(c_ptr), direction: out}
      graph: {type: type(c_ptr) value, direction: in}
      pDependencies: {type: type(c_ptr), direction: in}
      numDependencies: {type: integer(c_size_t) value, direction: in}
      childGraph: {type: type(c_ptr) value, direction: in}
  hipGraphAddDependencies:
    cuda: cudaGraphAddDependencies
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidValue]
    arguments:
      graph: {type: type(c_ptr) value, direction: in}
      from: {type: type(c_ptr), direction: in}
      to: {type: type(c_ptr), direction: in}
      numDependencies: {type: integer(c_size_t) value, direction: in}
  hipGraphAddEmptyNode:
    cuda: cudaGraphAddEmptyNode
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidValue]
    arguments:
      pGraphNode: {type: type(c_ptr), direction: out}
      graph: {type: type(c_ptr) value, direction: in}
      pDependencies: {type: type(c_ptr), direction: in}
      numDependencies: {type: integer(c_size_t) value, direction: in}
  hipGraphAddEventRecordNode:
    cuda: cudaGraphAddEventRecordNode
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidValue]
    arguments:
      pGraphNode: {type: type(c_ptr), direction: out}
      graph: {type: type(c_ptr) value, direction: in}
      pDependencies: {type: type(c_ptr), direction: in}
      numDependencies: {type: integer(c_size_t) value, direction: in}
      event: {type: type(c_ptr) value, direction: in}
  hipGraphAddEventWaitNode:
    cuda: cudaGraphAddEventWaitNode
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidValue]
    arguments:
      pGraphNode: {type: type(c_ptr), direction: out}
      graph: {type: type(c_ptr) value, direction: in}
      pDependencies: {type: type(c_ptr), direction: in}
      numDependencies: {type: integer(c_size_t) value, direction: in}
      event: {type: type(c_ptr) value, direction: in}
  hipGraphAddHostNode:
    cuda: cudaGraphAddHostNode
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidValue]
    arguments:
      pGraphNode: {type: type(c_ptr), direction: out}
      graph: {type: type(c_ptr) value, direction: in}
      pDependencies: {type: type(c_ptr), direction: in}
      numDependencies: {type: integer(c_size_t) value, direction: in}
      pNodeParams: {type: type(c_ptr), direction: in}
  hipGraphAddKernelNode:
    cuda: cudaGraphAddKernelNode
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidValue, hipErrorInvalidDeviceFunction]
    arguments:
      pGraphNode: {type: type(c_ptr), direction: out}
      graph: {type: type(c_ptr) value, direction: in}
      pDependencies: {type: type(c_ptr), direction: in}
      numDependencies: {type: integer(c_size_t) value, direction: in}
      pNodeParams: {type: type(c_ptr), direction: in, space: device}
  hipGraphAddMemcpyNode:
    cuda: cudaGraphAddMemcpyNode
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidValue]
    arguments:
      pGraphNode: {type: type(c_ptr), direction: out}
      graph: {type: type(c_ptr) value, direction: in}
      pDependencies: {type: type(c_ptr), direction: in}
      numDependencies: {type: integer(c_size_t) value, direction: in}
      pCopyParams: {type: type(c_ptr), direction: in}
  hipGraphAddMemcpyNode1D:
    cuda: cudaGraphAddMemcpyNode1D
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidValue]
    arguments:
      pGraphNode: {type: type(c_ptr), direction: out}
      graph: {type: type(c_ptr) value, direction: in}
      pDependencies: {type: type(c_ptr), direction: in}
      numDependencies: {type: integer(c_size_t) value, direction: in}
      dst: {type: type(c_ptr) value, direction: in}
      src: {type: type(c_ptr) value, direction: in}
      count: {type: integer(c_size_t) value, direction: in}
      myKind: {type: enum(hipmemcpyhosttohost) value, direction: in}
  hipGraphAddMemcpyNodeFromSymbol:
    cuda: cudaGraphAddMemcpyNodeFromSymbol
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidValue]
    arguments:
      pGraphNode: {type: type(c_ptr), direction: out}
      graph: {type: type(c_ptr) value, direction: in}
      pDependencies: {type: type(c_ptr), direction: in}
      numDependencies: {type: integer(c_size_t) value, direction: in}
      dst: {type: type(c_ptr) value, direction: in}
      symbol: {type: type(c_ptr) value, direction: in}
      count: {type: integer(c_size_t) value, direction: in}
      offset: {type: integer(c_size_t) value, direction: in}
      myKind: {type: enum(hipmemcpyhosttohost) value, direction: in}
  hipGraphAddMemcpyNodeToSymbol:
    cuda: cudaGraphAddMemcpyNodeToSymbol
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidValue]
    arguments:
      pGraphNode: {type: type(c_ptr), direction: out}
      graph: {type: type(c_ptr) value, direction: in}
      pDependencies: {type: type(c_ptr), direction: in}
      numDependencies: {type: integer(c_size_t) value, direction: in}
      symbol: {type: type(c_ptr) value, direction: in}
      src: {type: type(c_ptr) value, direction: in}
      count: {type: integer(c_size_t) value, direction: in}
      offset: {type: integer(c_size_t) value, direction: in}
      myKind: {type: enum(hipmemcpyhosttohost) value, direction: in}
  hipGraphAddMemsetNode:
    cuda: cudaGraphAddMemsetNode
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidValue]
    arguments:
      pGraphNode: {type: type(c_ptr), direction: out}
      graph: {type: type(c_ptr) value, direction: in}
      pDependencies: {type: type(c_ptr), direction: in}
      numDependencies: {type: integer(c_size_t) value, direction: in}
      pMemsetParams: {type: type(c_ptr), direction: in}
  hipGraphChildGraphNodeGetGraph:
    cuda: cudaGraphChildGraphNodeGetGraph
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidValue]
    arguments:
      node: {type: type(c_ptr) value, direction: in}
      pGraph: {type: type(c_ptr), direction: out}
  hipGraphClone:
    cuda: cudaGraphClone
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidValue, hipErrorMemoryAllocation]
    arguments:
      pGraphClone: {type: type(c_ptr), direction: out}
      originalGraph: {type: type(c_ptr) value, direction: in}
  hipGraphCreate:
    cuda: cudaGraphCreate
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidValue, hipErrorMemoryAllocation]
    arguments:
      pGraph: {type: type(c_ptr), direction: out}
      flags: {type: integer(c_int) value, direction: in}
  hipGraphDestroy:
    cuda: cudaGraphDestroy
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidValue]
    arguments:
      graph: {type: type(c_ptr) value, direction: in}
  hipGraphDestroyNode:
    cuda: cudaGraphDestroyNode
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidValue]
    arguments:
      node: {type: type(c_ptr) value, direction: in}
  hipGraphEventRecordNodeGetEvent:
    cuda: cudaGraphEventRecordNodeGetEvent
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidValue]
    arguments:
      node: {type: type(c_ptr) value, direction: in}
      event_out: {type: type(c_ptr), direction: out}
  hipGraphEventRecordNodeSetEvent:
    cuda: cudaGraphEventRecordNodeSetEvent
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidValue]
    arguments:
      node: {type: type(c_ptr) value, direction: in}
      event: {type: type(c_ptr) value, direction: in}
  hipGraphEventWaitNodeGetEvent:
    cuda: cudaGraphEventWaitNodeGetEvent
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidValue]
    arguments:
      node: {type: type(c_ptr) value, direction: in}
      event_out: {type: type(c_ptr), direction: out}
  hipGraphEventWaitNodeSetEvent:
    cuda: cudaGraphEventWaitNodeSetEvent
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidValue]
    arguments:
      node: {type: type(c_ptr) value, direction: in}
      event: {type: type(c_ptr) value, direction: in}
  hipGraphExecChildGraphNodeSetParams:
    cuda: cudaGraphExecChildGraphNodeSetParams
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidValue]
    arguments:
      hGraphExec: {type: type(c_ptr) value, direction: in}
      node: {type: type(c_ptr) value, direction: in}
      childGraph: {type: type(c_ptr) value, direction: in}
  hipGraphExecDestroy:
    cuda: cudaGraphExecDestroy
    result: enum(hipsuccess)
    return_values: [hipSuccess]
    arguments:
      graphExec: {type: type(c_ptr) value, direction: in}
  hipGraphExecEventRecordNodeSetEvent:
    cuda: cudaGraphExecEventRecordNodeSetEvent
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidValue]
    arguments:
      hGraphExec: {type: type(c_ptr) value, direction: in}
      hNode: {type: type(c_ptr) value, direction: in}
      event: {type: type(c_ptr) value, direction: in}
  hipGraphExecEventWaitNodeSetEvent:
    cuda: cudaGraphExecEventWaitNodeSetEvent
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidValue]
    arguments:
      hGraphExec: {type: type(c_ptr) value, direction: in}
      hNode: {type: type(c_ptr) value, direction: in}
      event: {type: type(c_ptr) value, direction: in}
  hipGraphExecHostNodeSetParams:
    cuda: cudaGraphExecHostNodeSetParams
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidValue]
    arguments:
      hGraphExec: {type: type(c_ptr) value, direction: in}
      node: {type: type(c_ptr) value, direction: in}
      pNodeParams: {type: type(c_ptr), direction: in}
  hipGraphExecKernelNodeSetParams:
    cuda: cudaGraphExecKernelNodeSetParams
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidValue]
    arguments:
      hGraphExec: {type: type(c_ptr) value, direction: in}
      node: {type: type(c_ptr) value, direction: in}
      pNodeParams: {type: type(c_ptr), direction: in}
  hipGraphExecMemcpyNodeSetParams:
    cuda: cudaGraphExecMemcpyNodeSetParams
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidValue]
    arguments:
      hGraphExec: {type: type(c_ptr) value, direction: in}
      node: {type: type(c_ptr) value, direction: in}
      pNodeParams: {type: type(c_ptr), direction: in}
  hipGraphExecMemcpyNodeSetParams1D:
    cuda: cudaGraphExecMemcpyNodeSetParams1D
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidValue]
    arguments:
      hGraphExec: {type: type(c_ptr) value, direction: in}
      node: {type: type(c_ptr) value, direction: in}
      dst: {type: type(c_ptr) value, direction: in}
      src: {type: type(c_ptr) value, direction: in}
      count: {type: integer(c_size_t) value, direction: in}
      myKind: {type: enum(hipmemcpyhosttohost) value, direction: in}
  hipGraphExecMemcpyNodeSetParamsFromSymbol:
    cuda: cudaGraphExecMemcpyNodeSetParamsFromSymbol
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidValue]
    arguments:
      hGraphExec: {type: type(c_ptr) value, direction: in}
      node: {type: type(c_ptr) value, direction: in}
      dst: {type: type(c_ptr) value, direction: in}
      symbol: {type: type(c_ptr) value, direction: in}
      count: {type: integer(c_size_t) value, direction: in}
      offset: {type: integer(c_size_t) value, direction: in}
      myKind: {type: enum(hipmemcpyhosttohost) value, direction: in}
  hipGraphExecMemcpyNodeSetParamsToSymbol:
    cuda: cudaGraphExecMemcpyNodeSetParamsToSymbol
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidValue]
    arguments:
      hGraphExec: {type: type(c_ptr) value, direction: in}
      node: {type: type(c_ptr) value, direction: in}
      symbol: {type: type(c_ptr) value, direction: in}
      src: {type: type(c_ptr) value, direction: in}
      count: {type: integer(c_size_t) value, direction: in}
      offset: {type: integer(c_size_t) value, direction: in}
      myKind: {type: enum(hipmemcpyhosttohost) value, direction: in}
  hipGraphExecMemsetNodeSetParams:
    cuda: cudaGraphExecMemsetNodeSetParams
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidValue]
    arguments:
      hGraphExec: {type: type(c_ptr) value, direction: in}
      node: {type: type(c_ptr) value, direction: in}
      pNodeParams: {type: type(c_ptr), direction: in}
  hipGraphExecUpdate:
    cuda: cudaGraphExecUpdate
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorGraphExecUpdateFailure]
    arguments:
      hGraphExec: {type: type(c_ptr) value, direction: in}
      hGraph: {type: type(c_ptr) value, direction: in}
      hErrorNode_out: {type: type(c_ptr), direction: in}
      updateResult_out: {type: type(c_ptr) value, direction: in}
  hipGraphGetEdges:
    cuda: cudaGraphGetEdges
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidValue]
    arguments:
      graph: {type: type(c_ptr) value, direction: in}
      from: {type: type(c_ptr), direction: out}
      to: {type: type(c_ptr), direction: out}
      numEdges: {type: type(c_ptr) value, direction: out}
  hipGraphGetNodes:
    cuda: cudaGraphGetNodes
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidValue]
    arguments:
      graph: {type: type(c_ptr) value, direction: in}
      nodes: {type: type(c_ptr), direction: out}
      numNodes: {type: type(c_ptr) value, direction: out}
  hipGraphGetRootNodes:
    cuda: cudaGraphGetRootNodes
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidValue]
    arguments:
      graph: {type: type(c_ptr) value, direction: in}
      pRootNodes: {type: type(c_ptr), direction: out}
      pNumRootNodes: {type: type(c_ptr) value, direction: out}
  hipGraphHostNodeGetParams:
    cuda: cudaGraphHostNodeGetParams
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidValue]
    arguments:
      node: {type: type(c_ptr) value, direction: in}
      pNodeParams: {type: type(c_ptr), direction: out}
  hipGraphHostNodeSetParams:
    cuda: cudaGraphHostNodeSetParams
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidValue]
    arguments:
      node: {type: type(c_ptr) value, direction: in}
      pNodeParams: {type: type(c_ptr), direction: in}
  hipGraphInstantiate:
    cuda: cudaGraphInstantiate
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorOutOfMemory]
    arguments:
      pGraphExec: {type: type(c_ptr), direction: out}
      graph: {type: type(c_ptr) value, direction: in}
      pErrorNode: {type: type(c_ptr), direction: out}
      pLogBuffer: {type: type(c_ptr) value, direction: out}
      bufferSize: {type: integer(c_size_t) value, direction: out}
  hipGraphInstantiateWithFlags:
    cuda: cudaGraphInstantiateWithFlags
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidValue]
    arguments:
      pGraphExec: {type: type(c_ptr), direction: out}
      graph: {type: type(c_ptr) value, direction: in}
      flags: {type: integer(c_long_long) value, direction: in}
  hipGraphKernelNodeGetParams:
    cuda: cudaGraphKernelNodeGetParams
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidValue]
    arguments:
      node: {type: type(c_ptr) value, direction: in}
      pNodeParams: {type: type(c_ptr), direction: out}
  hipGraphKernelNodeSetParams:
    cuda: cudaGraphKernelNodeSetParams
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidValue]
    arguments:
      node: {type: type(c_ptr) value, direction: in}
      pNodeParams: {type: type(c_ptr), direction: in}
  hipGraphLaunch:
    cuda: cudaGraphLaunch
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidValue]
    arguments:
      graphExec: {type: type(c_ptr) value, direction: in}
      stream: {type: type(c_ptr) value, direction: in}
  hipGraphMemcpyNodeGetParams:
    cuda: cudaGraphMemcpyNodeGetParams
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidValue]
    arguments:
      node: {type: type(c_ptr) value, direction: in}
      pNodeParams: {type: type(c_ptr), direction: out}
  hipGraphMemcpyNodeSetParams:
    cuda: cudaGraphMemcpyNodeSetParams
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidValue]
    arguments:
      node: {type: type(c_ptr) value, direction: in}
      pNodeParams: {type: type(c_ptr), direction: in}
  hipGraphMemcpyNodeSetParams1D:
    cuda: cudaGraphMemcpyNodeSetParams1D
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidValue]
    arguments:
      node: {type: type(c_ptr) value, direction: in}
      dst: {type: type(c_ptr) value, direction: in}
      src: {type: type(c_ptr) value, direction: in}
      count: {type: integer(c_size_t) value, direction: in}
      myKind: {type: enum(hipmemcpyhosttohost) value, direction: in}
  hipGraphMemcpyNodeSetParamsFromSymbol:
    cuda: cudaGraphMemcpyNodeSetParamsFromSymbol
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidValue]
    arguments:
      node: {type: type(c_ptr) value, direction: in}
      dst: {type: type(c_ptr) value, direction: in}
      symbol: {type: type(c_ptr) value, direction: in}
      count: {type: integer(c_size_t) value, direction: in}
      offset: {type: integer(c_size_t) value, direction: in}
      myKind: {type: enum(hipmemcpyhosttohost) value, direction: in}
  hipGraphMemcpyNodeSetParamsToSymbol:
    cuda: cudaGraphMemcpyNodeSetParamsToSymbol
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidValue]
    arguments:
      node: {type: type(c_ptr) value, direction: in}
      symbol: {type: type(c_ptr) value, direction: in}
      src: {type: type(c_ptr) value, direction: in}
      count: {type: integer(c_size_t) value, direction: in}
      offset: {type: integer(c_size_t) value, direction: in}
      myKind: {type: enum(hipmemcpyhosttohost) value, direction: in}
  hipGraphMemsetNodeGetParams:
    cuda: cudaGraphMemsetNodeGetParams
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidValue]
    arguments:
      node: {type: type(c_ptr) value, direction: in}
      pNodeParams: {type: type(c_ptr), direction: out}
  hipGraphMemsetNodeSetParams:
    cuda: cudaGraphMemsetNodeSetParams
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidValue]
    arguments:
      node: {type: type(c_ptr) value, direction: in}
      pNodeParams: {type: type(c_ptr), direction: in}
  hipGraphNodeFindInClone:
    cuda: cudaGraphNodeFindInClone
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidValue]
    arguments:
      pNode: {type: type(c_ptr), direction: out}
      originalNode: {type: type(c_ptr) value, direction: in}
      clonedGraph: {type: type(c_ptr) value, direction: in}
  hipGraphNodeGetDependencies:
    cuda: cudaGraphNodeGetDependencies
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidValue]
    arguments:
      node: {type: type(c_ptr) value, direction: in}
      pDependencies: {type: type(c_ptr), direction: out}
      pNumDependencies: {type: type(c_ptr) value, direction: out}
  hipGraphNodeGetDependentNodes:
    cuda: cudaGraphNodeGetDependentNodes
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidValue]
    arguments:
      node: {type: type(c_ptr) value, direction: in}
      pDependentNodes: {type: type(c_ptr), direction: out}
      pNumDependentNodes: {type: type(c_ptr) value, direction: out}
  hipGraphNodeGetType:
    cuda: cudaGraphNodeGetType
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidValue]
    arguments:
      node: {type: type(c_ptr) value, direction: in}
      pType: {type: type(c_ptr) value, direction: out}
  hipGraphRemoveDependencies:
    cuda: cudaGraphRemoveDependencies
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidValue]
    arguments:
      graph: {type: type(c_ptr) value, direction: in}
      from: {type: type(c_ptr), direction: in}
      to: {type: type(c_ptr), direction: in}
      numDependencies: {type: integer(c_size_t) value, direction: in}
  hipHostAlloc:
    cuda: cudaHostAlloc
    result: enum(hipsuccess)
    arguments:
      ptr: {type: type(c_ptr)}
      mySize: {type: integer(c_size_t) value}
      flags: {type: integer(c_int) value}
  hipHostFree:
    cuda: cudaHostFree
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidValue]
    arguments:
      ptr: {type: type(c_ptr) value, direction: in}
    other_overloads:
      c4_0: {ptr: complex(c_float_complex) pointer, only_if_allocated: logical(4) optional intent(in)}
      c4_1: {ptr: complex(c_float_complex) pointer rank(1), only_if_allocated: logical(4) optional intent(in)}
      c4_2: {ptr: complex(c_float_complex) pointer rank(2), only_if_allocated: logical(4) optional intent(in)}
      c4_3: {ptr: complex(c_float_complex) pointer rank(3), only_if_allocated: logical(4) optional intent(in)}
      c4_4: {ptr: complex(c_float_complex) pointer rank(4), only_if_allocated: logical(4) optional intent(in)}
      c4_5: {ptr: complex(c_float_complex) pointer rank(5), only_if_allocated: logical(4) optional intent(in)}
      c4_6: {ptr: complex(c_float_complex) pointer rank(6), only_if_allocated: logical(4) optional intent(in)}
      c4_7: {ptr: complex(c_float_complex) pointer rank(7), only_if_allocated: logical(4) optional intent(in)}
      c8_0: {ptr: complex(c_double_complex) pointer, only_if_allocated: logical(4) optional intent(in)}
      c8_1: {ptr: complex(c_double_complex) pointer rank(1), only_if_allocated: logical(4) optional intent(in)}
      c8_2: {ptr: complex(c_double_complex) pointer rank(2), only_if_allocated: logical(4) optional intent(in)}
      c8_3: {ptr: complex(c_double_complex) pointer rank(3), only_if_allocated: logical(4) optional intent(in)}
      c8_4: {ptr: complex(c_double_complex) pointer rank(4), only_if_allocated: logical(4) optional intent(in)}
      c8_5: {ptr: complex(c_double_complex) pointer rank(5), only_if_allocated: logical(4) optional intent(in)}
      c8_6: {ptr: complex(c_double_complex) pointer rank(6), only_if_allocated: logical(4) optional intent(in)}
      c8_7: {ptr: complex(c_double_complex) pointer rank(7), only_if_allocated: logical(4) optional intent(in)}
      i4_0: {ptr: integer(c_int) pointer, only_if_allocated: logical(4) optional intent(in)}
      i4_1: {ptr: integer(c_int) pointer rank(1), only_if_allocated: logical(4) optional intent(in)}
      i4_2: {ptr: integer(c_int) pointer rank(2), only_if_allocated: logical(4) optional intent(in)}
      i4_3: {ptr: integer(c_int) pointer rank(3), only_if_allocated: logical(4) optional intent(in)}
      i4_4: {ptr: integer(c_int) pointer rank(4), only_if_allocated: logical(4) optional intent(in)}
      i4_5: {ptr: integer(c_int) pointer rank(5), only_if_allocated: logical(4) optional intent(in)}
      i4_6: {ptr: integer(c_int) pointer rank(6), only_if_allocated: logical(4) optional intent(in)}
      i4_7: {ptr: integer(c_int) pointer rank(7), only_if_allocated: logical(4) optional intent(in)}
      i8_0: {ptr: integer(c_long) pointer, only_if_allocated: logical(4) optional intent(in)}
      i8_1: {ptr: integer(c_long) pointer rank(1), only_if_allocated: logical(4) optional intent(in)}
      i8_2: {ptr: integer(c_long) pointer rank(2), only_if_allocated: logical(4) optional intent(in)}
      i8_3: {ptr: integer(c_long) pointer rank(3), only_if_allocated: logical(4) optional intent(in)}
      i8_4: {ptr: integer(c_long) pointer rank(4), only_if_allocated: logical(4) optional intent(in)}
      i8_5: {ptr: integer(c_long) pointer rank(5), only_if_allocated: logical(4) optional intent(in)}
      i8_6: {ptr: integer(c_long) pointer rank(6), only_if_allocated: logical(4) optional intent(in)}
      i8_7: {ptr: integer(c_long) pointer rank(7), only_if_allocated: logical(4) optional intent(in)}
      l_0: {ptr: logical(c_bool) pointer, only_if_allocated: logical(4) optional intent(in)}
      l_1: {ptr: logical(c_bool) pointer rank(1), only_if_allocated: logical(4) optional intent(in)}
      l_2: {ptr: logical(c_bool) pointer rank(2), only_if_allocated: logical(4) optional intent(in)}
      l_3: {ptr: logical(c_bool) pointer rank(3), only_if_allocated: logical(4) optional intent(in)}
      l_4: {ptr: logical(c_bool) pointer rank(4), only_if_allocated: logical(4) optional intent(in)}
      l_5: {ptr: logical(c_bool) pointer rank(5), only_if_allocated: logical(4) optional intent(in)}
      l_6: {ptr: logical(c_bool) pointer rank(6), only_if_allocated: logical(4) optional intent(in)}
      l_7: {ptr: logical(c_bool) pointer rank(7), only_if_allocated: logical(4) optional intent(in)}
      r4_0: {ptr: real(c_float) pointer, only_if_allocated: logical(4) optional intent(in)}
      r4_1: {ptr: real(c_float) pointer rank(1), only_if_allocated: logical(4) optional intent(in)}
      r4_2: {ptr: real(c_float) pointer rank(2), only_if_allocated: logical(4) optional intent(in)}
      r4_3: {ptr: real(c_float) pointer rank(3), only_if_allocated: logical(4) optional intent(in)}
      r4_4: {ptr: real(c_float) pointer rank(4), only_if_allocated: logical(4) optional intent(in)}
      r4_5: {ptr: real(c_float) pointer rank(5), only_if_allocated: logical(4) optional intent(in)}
      r4_6: {ptr: real(c_float) pointer rank(6), only_if_allocated: logical(4) optional intent(in)}
      r4_7: {ptr: real(c_float) pointer rank(7), only_if_allocated: logical(4) optional intent(in)}
      r8_0: {ptr: real(c_double) pointer, only_if_allocated: logical(4) optional intent(in)}
      r8_1: {ptr: real(c_double) pointer rank(1), only_if_allocated: logical(4) optional intent(in)}
      r8_2: {ptr: real(c_double) pointer rank(2), only_if_allocated: logical(4) optional intent(in)}
      r8_3: {ptr: real(c_double) pointer rank(3), only_if_allocated: logical(4) optional intent(in)}
      r8_4: {ptr: real(c_double) pointer rank(4), only_if_allocated: logical(4) optional intent(in)}
      r8_5: {ptr: real(c_double) pointer rank(5), only_if_allocated: logical(4) optional intent(in)}
      r8_6: {ptr: real(c_double) pointer rank(6), only_if_allocated: logical(4) optional intent(in)}
      r8_7: {ptr: real(c_double) pointer rank(7), only_if_allocated: logical(4) optional intent(in)}
  hipHostGetDevicePointer:
    cuda: cudaHostGetDevicePointer
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidValue, hipErrorOutOfMemory]
    overloads: [c4_0, c4_1, c4_2, c4_3, c4_4, c4_5, c4_6, c4_7, c8_0, c8_1, c8_2, c8_3, c8_4, c8_5, c8_6, c8_7, i4_0, i4_1, i4_2, i4_3, i4_4, i4_5, i4_6, i4_7, i8_0, i8_1, i8_2, i8_3, i8_4, i8_5, i8_6, i8_7, l_0, l_1, l_2, l_3, l_4, l_5, l_6, l_7, r4_0, r4_1, r4_2, r4_3, r4_4, r4_5, r4_6, r4_7, r8_0, r8_1, r8_2, r8_3, r8_4, r8_5, r8_6, r8_7]
    arguments:
      devPtr: {type: type(c_ptr), direction: out, as: [complex(c_float_complex) pointer intent(inout), complex(c_float_complex) pointer intent(inout), complex(c_float_complex) pointer intent(inout), complex(c_float_complex) pointer intent(inout), complex(c_float_complex) pointer intent(inout), complex(c_float_complex) pointer intent(inout), complex(c_float_complex) pointer intent(inout), complex(c_float_complex) pointer intent(inout), complex(c_double_complex) pointer intent(inout), complex(c_double_complex) pointer intent(inout), complex(c_double_complex) pointer intent(inout), complex(c_double_complex) pointer intent(inout), complex(c_double_complex) pointer intent(inout), complex(c_double_complex) pointer intent(inout), complex(c_double_complex) pointer intent(inout), complex(c_double_complex) pointer intent(inout), integer(c_int) pointer intent(inout), integer(c_int) pointer intent(inout), integer(c_int) pointer intent(inout), integer(c_int) pointer intent(inout), integer(c_int) pointer intent(inout), integer(c_int) pointer intent(inout), integer(c_int) pointer intent(inout), integer(c_int) pointer intent(inout), integer(c_long) pointer intent(inout), integer(c_long) pointer intent(inout), integer(c_long) pointer intent(inout), integer(c_long) pointer intent(inout), integer(c_long) pointer intent(inout), integer(c_long) pointer intent(inout), integer(c_long) pointer intent(inout), integer(c_long) pointer intent(inout), logical(c_bool) pointer intent(inout), logical(c_bool) pointer intent(inout), logical(c_bool) pointer intent(inout), logical(c_bool) pointer intent(inout), logical(c_bool) pointer intent(inout), logical(c_bool) pointer intent(inout), logical(c_bool) pointer intent(inout), logical(c_bool) pointer intent(inout), real(c_float) pointer intent(inout), real(c_float) pointer intent(inout), real(c_float) pointer intent(inout), real(c_float) pointer intent(inout), real(c_float) pointer intent(inout), real(c_float) pointer intent(inout), real(c_float) pointer intent(inout), real(c_float) pointer intent(inout), real(c_double) pointer intent(inout), real(c_double) pointer intent(inout), real(c_double) pointer intent(inout), real(c_double) pointer intent(inout), real(c_double) pointer intent(inout), real(c_double) pointer intent(inout), real(c_double) pointer intent(inout), real(c_double) pointer intent(inout)], ranks: [0, 1, 2, 3, 4, 5, 6, 7, 0, 1, 2, 3, 4, 5, 6, 7, 0, 1, 2, 3, 4, 5, 6, 7, 0, 1, 2, 3, 4, 5, 6, 7, 0, 1, 2, 3, 4, 5, 6, 7, 0, 1, 2, 3, 4, 5, 6, 7, 0, 1, 2, 3, 4, 5, 6, 7]}
      hstPtr: {type: type(c_ptr) value, direction: in, space: host, as: [complex(c_float_complex) target intent(in), complex(c_float_complex) target intent(in), complex(c_float_complex) target intent(in), complex(c_float_complex) target intent(in), complex(c_float_complex) target intent(in), complex(c_float_complex) target intent(in), complex(c_float_complex) target intent(in), complex(c_float_complex) target intent(in), complex(c_double_complex) target intent(in), complex(c_double_complex) target intent(in), complex(c_double_complex) target intent(in), complex(c_double_complex) target intent(in), complex(c_double_complex) target intent(in), complex(c_double_complex) target intent(in), complex(c_double_complex) target intent(in), complex(c_double_complex) target intent(in), integer(c_int) target intent(in), integer(c_int) target intent(in), integer(c_int) target intent(in), integer(c_int) target intent(in), integer(c_int) target intent(in), integer(c_int) target intent(in), integer(c_int) target intent(in), integer(c_int) target intent(in), integer(c_long) target intent(in), integer(c_long) target intent(in), integer(c_long) target intent(in), integer(c_long) target intent(in), integer(c_long) target intent(in), integer(c_long) target intent(in), integer(c_long) target intent(in), integer(c_long) target intent(in), logical(c_bool) target intent(in), logical(c_bool) target intent(in), logical(c_bool) target intent(in), logical(c_bool) target intent(in), logical(c_bool) target intent(in), logical(c_bool) target intent(in), logical(c_bool) target intent(in), logical(c_bool) target intent(in), real(c_float) target intent(in), real(c_float) target intent(in), real(c_float) target intent(in), real(c_float) target intent(in), real(c_float) target intent(in), real(c_float) target intent(in), real(c_float) target intent(in), real(c_float) target intent(in), real(c_double) target intent(in), real(c_double) target intent(in), real(c_double) target intent(in), real(c_double) target intent(in), real(c_double) target intent(in), real(c_double) target intent(in), real(c_double) target intent(in), real(c_double) target intent(in)], ranks: [0, 1, 2, 3, 4, 5, 6, 7, 0, 1, 2, 3, 4, 5, 6, 7, 0, 1, 2, 3, 4, 5, 6, 7, 0, 1, 2, 3, 4, 5, 6, 7, 0, 1, 2, 3, 4, 5, 6, 7, 0, 1, 2, 3, 4, 5, 6, 7, 0, 1, 2, 3, 4, 5, 6, 7]}
      flags: {type: integer(4) value, direction: in, as: integer(4) intent(in)}
  hipHostGetFlags:
    cuda: cudaHostGetFlags
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidValue]
    overloads: [c4_0, c4_1, c4_2, c4_3, c4_4, c4_5, c4_6, c4_7, c8_0, c8_1, c8_2, c8_3, c8_4, c8_5, c8_6, c8_7, i4_0, i4_1, i4_2, i4_3, i4_4, i4_5, i4_6, i4_7, i8_0, i8_1, i8_2, i8_3, i8_4, i8_5, i8_6, i8_7, l_0, l_1, l_2, l_3, l_4, l_5, l_6, l_7, r4_0, r4_1, r4_2, r4_3, r4_4, r4_5, r4_6, r4_7, r8_0, r8_1, r8_2, r8_3, r8_4, r8_5, r8_6, r8_7]
    arguments:
      flagsPtr: {type: integer(4), direction: out, as: integer(4) intent(out)}
      hostPtr: {type: type(c_ptr) value, direction: in, space: host, as: [complex(c_float_complex) target intent(in), complex(c_float_complex) target intent(in), complex(c_float_complex) target intent(in), complex(c_float_complex) target intent(in), complex(c_float_complex) target intent(in), complex(c_float_complex) target intent(in), complex(c_float_complex) target intent(in), complex(c_float_complex) target intent(in), complex(c_double_complex) target intent(in), complex(c_double_complex) target intent(in), complex(c_double_complex) target intent(in), complex(c_double_complex) target intent(in), complex(c_double_complex) target intent(in), complex(c_double_complex) target intent(in), complex(c_double_complex) target intent(in), complex(c_double_complex) target intent(in), integer(c_int) target intent(in), integer(c_int) target intent(in), integer(c_int) target intent(in), integer(c_int) target intent(in), integer(c_int) target intent(in), integer(c_int) target intent(in), integer(c_int) target intent(in), integer(c_int) target intent(in), integer(c_long) target intent(in), integer(c_long) target intent(in), integer(c_long) target intent(in), integer(c_long) target intent(in), integer(c_long) target intent(in), integer(c_long) target intent(in), integer(c_long) target intent(in), integer(c_long) target intent(in), logical(c_bool) target intent(in), logical(c_bool) target intent(in), logical(c_bool) target intent(in), logical(c_bool) target intent(in), logical(c_bool) target intent(in), logical(c_bool) target intent(in), logical(c_bool) target intent(in), logical(c_bool) target intent(in), real(c_float) target intent(in), real(c_float) target intent(in), real(c_float) target intent(in), real(c_float) target intent(in), real(c_float) target intent(in), real(c_float) target intent(in), real(c_float) target intent(in), real(c_float) target intent(in), real(c_double) target intent(in), real(c_double) target intent(in), real(c_double) target intent(in), real(c_double) target intent(in), real(c_double) target intent(in), real(c_double) target intent(in), real(c_double) target intent(in), real(c_double) target intent(in)], ranks: [0, 1, 2, 3, 4, 5, 6, 7, 0, 1, 2, 3, 4, 5, 6, 7, 0, 1, 2, 3, 4, 5, 6, 7, 0, 1, 2, 3, 4, 5, 6, 7, 0, 1, 2, 3, 4, 5, 6, 7, 0, 1, 2, 3, 4, 5, 6, 7, 0, 1, 2, 3, 4, 5, 6, 7]}
  hipHostMalloc:
    cuda: cudaHostMalloc
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorOutOfMemory]
    arguments:
      ptr: {type: type(c_ptr), direction: out}
      mySize: {type: integer(c_size_t) value, direction: in}
      flags: {type: integer(4) value, direction: in}
    other_overloads:
      c4_0_source: {ptr: complex(c_float_complex) pointer intent(inout), dsource: complex(c_float_complex) target optional intent(in), source: complex(c_float_complex) target optional intent(in), flags: integer(4) intent(in)}
      c4_1_c_int: {ptr: complex(c_float_complex) pointer rank(1), length1: integer(c_int) intent(in), flags: integer(4) intent(in)}
      c4_1_c_size_t: {ptr: complex(c_float_complex) pointer rank(1), length1: integer(c_size_t) intent(in), flags: integer(4) intent(in)}
      c4_1_source: {ptr: complex(c_float_complex) pointer intent(inout) rank(1), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: complex(c_float_complex) target optional intent(in) rank(1), source: complex(c_float_complex) target optional intent(in) rank(1), mold: complex(c_float_complex) target optional intent(in) rank(1), flags: integer(4) intent(in)}
      c4_2_c_int: {ptr: complex(c_float_complex) pointer rank(2), length1: integer(c_int) intent(in), length2: integer(c_int) intent(in), flags: integer(4) intent(in)}
      c4_2_c_size_t: {ptr: complex(c_float_complex) pointer rank(2), length1: integer(c_size_t) intent(in), length2: integer(c_size_t) intent(in), flags: integer(4) intent(in)}
      c4_2_source: {ptr: complex(c_float_complex) pointer intent(inout) rank(2), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: complex(c_float_complex) target optional intent(in) rank(2), source: complex(c_float_complex) target optional intent(in) rank(2), mold: complex(c_float_complex) target optional intent(in) rank(2), flags: integer(4) intent(in)}
      c4_3_c_int: {ptr: complex(c_float_complex) pointer rank(3), length1: integer(c_int) intent(in), length2: integer(c_int) intent(in), length3: integer(c_int) intent(in), flags: integer(4) intent(in)}
      c4_3_c_size_t: {ptr: complex(c_float_complex) pointer rank(3), length1: integer(c_size_t) intent(in), length2: integer(c_size_t) intent(in), length3: integer(c_size_t) intent(in), flags: integer(4) intent(in)}
      c4_3_source: {ptr: complex(c_float_complex) pointer intent(inout) rank(3), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: complex(c_float_complex) target optional intent(in) rank(3), source: complex(c_float_complex) target optional intent(in) rank(3), mold: complex(c_float_complex) target optional intent(in) rank(3), flags: integer(4) intent(in)}
      c4_4_c_int: {ptr: complex(c_float_complex) pointer rank(4), length1: integer(c_int) intent(in), length2: integer(c_int) intent(in), length3: integer(c_int) intent(in), length4: integer(c_int) intent(in), flags: integer(4) intent(in)}
      c4_4_c_size_t: {ptr: complex(c_float_complex) pointer rank(4), length1: integer(c_size_t) intent(in), length2: integer(c_size_t) intent(in), length3: integer(c_size_t) intent(in), length4: integer(c_size_t) intent(in), flags: integer(4) intent(in)}
      c4_4_source: {ptr: complex(c_float_complex) pointer intent(inout) rank(4), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: complex(c_float_complex) target optional intent(in) rank(4), source: complex(c_float_complex) target optional intent(in) rank(4), mold: complex(c_float_complex) target optional intent(in) rank(4), flags: integer(4) intent(in)}
      c4_5_c_int: {ptr: complex(c_float_complex) pointer rank(5), length1: integer(c_int) intent(in), length2: integer(c_int) intent(in), length3: integer(c_int) intent(in), length4: integer(c_int) intent(in), length5: integer(c_int) intent(in), flags: integer(4) intent(in)}
      c4_5_c_size_t: {ptr: complex(c_float_complex) pointer rank(5), length1: integer(c_size_t) intent(in), length2: integer(c_size_t) intent(in), length3: integer(c_size_t) intent(in), length4: integer(c_size_t) intent(in), length5: integer(c_size_t) intent(in), flags: integer(4) intent(in)}
      c4_5_source: {ptr: complex(c_float_complex) pointer intent(inout) rank(5), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: complex(c_float_complex) target optional intent(in) rank(5), source: complex(c_float_complex) target optional intent(in) rank(5), mold: complex(c_float_complex) target optional intent(in) rank(5), flags: integer(4) intent(in)}
      c4_6_c_int: {ptr: complex(c_float_complex) pointer rank(6), length1: integer(c_int) intent(in), length2: integer(c_int) intent(in), length3: integer(c_int) intent(in), length4: integer(c_int) intent(in), length5: integer(c_int) intent(in), length6: integer(c_int) intent(in), flags: integer(4) intent(in)}
      c4_6_c_size_t: {ptr: complex(c_float_complex) pointer rank(6), length1: integer(c_size_t) intent(in), length2: integer(c_size_t) intent(in), length3: integer(c_size_t) intent(in), length4: integer(c_size_t) intent(in), length5: integer(c_size_t) intent(in), length6: integer(c_size_t) intent(in), flags: integer(4) intent(in)}
      c4_6_source: {ptr: complex(c_float_complex) pointer intent(inout) rank(6), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: complex(c_float_complex) target optional intent(in) rank(6), source: complex(c_float_complex) target optional intent(in) rank(6), mold: complex(c_float_complex) target optional intent(in) rank(6), flags: integer(4) intent(in)}
      c4_7_c_int: {ptr: complex(c_float_complex) pointer rank(7), length1: integer(c_int) intent(in), length2: integer(c_int) intent(in), length3: integer(c_int) intent(in), length4: integer(c_int) intent(in), length5: integer(c_int) intent(in), length6: integer(c_int) intent(in), length7: integer(c_int) intent(in), flags: integer(4) intent(in)}
      c4_7_c_size_t: {ptr: complex(c_float_complex) pointer rank(7), length1: integer(c_size_t) intent(in), length2: integer(c_size_t) intent(in), length3: integer(c_size_t) intent(in), length4: integer(c_size_t) intent(in), length5: integer(c_size_t) intent(in), length6: integer(c_size_t) intent(in), length7: integer(c_size_t) intent(in), flags: integer(4) intent(in)}
      c4_7_source: {ptr: complex(c_float_complex) pointer intent(inout) rank(7), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: complex(c_float_complex) target optional intent(in) rank(7), source: complex(c_float_complex) target optional intent(in) rank(7), mold: complex(c_float_complex) target optional intent(in) rank(7), flags: integer(4) intent(in)}
      c8_0_source: {ptr: complex(c_double_complex) pointer intent(inout), dsource: complex(c_double_complex) target optional intent(in), source: complex(c_double_complex) target optional intent(in), flags: integer(4) intent(in)}
      c8_1_c_int: {ptr: complex(c_double_complex) pointer rank(1), length1: integer(c_int) intent(in), flags: integer(4) intent(in)}
      c8_1_c_size_t: {ptr: complex(c_double_complex) pointer rank(1), length1: integer(c_size_t) intent(in), flags: integer(4) intent(in)}
      c8_1_source: {ptr: complex(c_double_complex) pointer intent(inout) rank(1), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: complex(c_double_complex) target optional intent(in) rank(1), source: complex(c_double_complex) target optional intent(in) rank(1), mold: complex(c_double_complex) target optional intent(in) rank(1), flags: integer(4) intent(in)}
      c8_2_c_int: {ptr: complex(c_double_complex) pointer rank(2), length1: integer(c_int) intent(in), length2: integer(c_int) intent(in), flags: integer(4) intent(in)}
      c8_2_c_size_t: {ptr: complex(c_double_complex) pointer rank(2), length1: integer(c_size_t) intent(in), length2: integer(c_size_t) intent(in), flags: integer(4) intent(in)}
      c8_2_source: {ptr: complex(c_double_complex) pointer intent(inout) rank(2), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: complex(c_double_complex) target optional intent(in) rank(2), source: complex(c_double_complex) target optional intent(in) rank(2), mold: complex(c_double_complex) target optional intent(in) rank(2), flags: integer(4) intent(in)}
      c8_3_c_int: {ptr: complex(c_double_complex) pointer rank(3), length1: integer(c_int) intent(in), length2: integer(c_int) intent(in), length3: integer(c_int) intent(in), flags: integer(4) intent(in)}
      c8_3_c_size_t: {ptr: complex(c_double_complex) pointer rank(3), length1: integer(c_size_t) intent(in), length2: integer(c_size_t) intent(in), length3: integer(c_size_t) intent(in), flags: integer(4) intent(in)}
      c8_3_source: {ptr: complex(c_double_complex) pointer intent(inout) rank(3), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: complex(c_double_complex) target optional intent(in) rank(3), source: complex(c_double_complex) target optional intent(in) rank(3), mold: complex(c_double_complex) target optional intent(in) rank(3), flags: integer(4) intent(in)}
      c8_4_c_int: {ptr: complex(c_double_complex) pointer rank(4), length1: integer(c_int) intent(in), length2: integer(c_int) intent(in), length3: integer(c_int) intent(in), length4: integer(c_int) intent(in), flags: integer(4) intent(in)}
      c8_4_c_size_t: {ptr: complex(c_double_complex) pointer rank(4), length1: integer(c_size_t) intent(in), length2: integer(c_size_t) intent(in), length3: integer(c_size_t) intent(in), length4: integer(c_size_t) intent(in), flags: integer(4) intent(in)}
      c8_4_source: {ptr: complex(c_double_complex) pointer intent(inout) rank(4), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: complex(c_double_complex) target optional intent(in) rank(4), source: complex(c_double_complex) target optional intent(in) rank(4), mold: complex(c_double_complex) target optional intent(in) rank(4), flags: integer(4) intent(in)}
      c8_5_c_int: {ptr: complex(c_double_complex) pointer rank(5), length1: integer(c_int) intent(in), length2: integer(c_int) intent(in), length3: integer(c_int) intent(in), length4: integer(c_int) intent(in), length5: integer(c_int) intent(in), flags: integer(4) intent(in)}
      c8_5_c_size_t: {ptr: complex(c_double_complex) pointer rank(5), length1: integer(c_size_t) intent(in), length2: integer(c_size_t) intent(in), length3: integer(c_size_t) intent(in), length4: integer(c_size_t) intent(in), length5: integer(c_size_t) intent(in), flags: integer(4) intent(in)}
      c8_5_source: {ptr: complex(c_double_complex) pointer intent(inout) rank(5), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: complex(c_double_complex) target optional intent(in) rank(5), source: complex(c_double_complex) target optional intent(in) rank(5), mold: complex(c_double_complex) target optional intent(in) rank(5), flags: integer(4) intent(in)}
      c8_6_c_int: {ptr: complex(c_double_complex) pointer rank(6), length1: integer(c_int) intent(in), length2: integer(c_int) intent(in), length3: integer(c_int) intent(in), length4: integer(c_int) intent(in), length5: integer(c_int) intent(in), length6: integer(c_int) intent(in), flags: integer(4) intent(in)}
      c8_6_c_size_t: {ptr: complex(c_double_complex) pointer rank(6), length1: integer(c_size_t) intent(in), length2: integer(c_size_t) intent(in), length3: integer(c_size_t) intent(in), length4: integer(c_size_t) intent(in), length5: integer(c_size_t) intent(in), length6: integer(c_size_t) intent(in), flags: integer(4) intent(in)}
      c8_6_source: {ptr: complex(c_double_complex) pointer intent(inout) rank(6), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: complex(c_double_complex) target optional intent(in) rank(6), source: complex(c_double_complex) target optional intent(in) rank(6), mold: complex(c_double_complex) target optional intent(in) rank(6), flags: integer(4) intent(in)}
      c8_7_c_int: {ptr: complex(c_double_complex) pointer rank(7), length1: integer(c_int) intent(in), length2: integer(c_int) intent(in), length3: integer(c_int) intent(in), length4: integer(c_int) intent(in), length5: integer(c_int) intent(in), length6: integer(c_int) intent(in), length7: integer(c_int) intent(in), flags: integer(4) intent(in)}
      c8_7_c_size_t: {ptr: complex(c_double_complex) pointer rank(7), length1: integer(c_size_t) intent(in), length2: integer(c_size_t) intent(in), length3: integer(c_size_t) intent(in), length4: integer(c_size_t) intent(in), length5: integer(c_size_t) intent(in), length6: integer(c_size_t) intent(in), length7: integer(c_size_t) intent(in), flags: integer(4) intent(in)}
      c8_7_source: {ptr: complex(c_double_complex) pointer intent(inout) rank(7), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: complex(c_double_complex) target optional intent(in) rank(7), source: complex(c_double_complex) target optional intent(in) rank(7), mold: complex(c_double_complex) target optional intent(in) rank(7), flags: integer(4) intent(in)}
      i4_0_source: {ptr: integer(c_int) pointer intent(inout), dsource: integer(c_int) target optional intent(in), source: integer(c_int) target optional intent(in), flags: integer(4) intent(in)}
      i4_1_c_int: {ptr: integer(c_int) pointer rank(1), length1: integer(c_int) intent(in), flags: integer(4) intent(in)}
      i4_1_c_size_t: {ptr: integer(c_int) pointer rank(1), length1: integer(c_size_t) intent(in), flags: integer(4) intent(in)}
      i4_1_source: {ptr: integer(c_int) pointer intent(inout) rank(1), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: integer(c_int) target optional intent(in) rank(1), source: integer(c_int) target optional intent(in) rank(1), mold: integer(c_int) target optional intent(in) rank(1), flags: integer(4) intent(in)}
      i4_2_c_int: {ptr: integer(c_int) pointer rank(2), length1: integer(c_int) intent(in), length2: integer(c_int) intent(in), flags: integer(4) intent(in)}
      i4_2_c_size_t: {ptr: integer(c_int) pointer rank(2), length1: integer(c_size_t) intent(in), length2: integer(c_size_t) intent(in), flags: integer(4) intent(in)}
      i4_2_source: {ptr: integer(c_int) pointer intent(inout) rank(2), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: integer(c_int) target optional intent(in) rank(2), source: integer(c_int) target optional intent(in) rank(2), mold: integer(c_int) target optional intent(in) rank(2), flags: integer(4) intent(in)}
      i4_3_c_int: {ptr: integer(c_int) pointer rank(3), length1: integer(c_int) intent(in), length2: integer(c_int) intent(in), length3: integer(c_int) intent(in), flags: integer(4) intent(in)}
      i4_3_c_size_t: {ptr: integer(c_int) pointer rank(3), length1: integer(c_size_t) intent(in), length2: integer(c_size_t) intent(in), length3: integer(c_size_t) intent(in), flags: integer(4) intent(in)}
      i4_3_source: {ptr: integer(c_int) pointer intent(inout) rank(3), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: integer(c_int) target optional intent(in) rank(3), source: integer(c_int) target optional intent(in) rank(3), mold: integer(c_int) target optional intent(in) rank(3), flags: integer(4) intent(in)}
      i4_4_c_int: {ptr: integer(c_int) pointer rank(4), length1: integer(c_int) intent(in), length2: integer(c_int) intent(in), length3: integer(c_int) intent(in), length4: integer(c_int) intent(in), flags: integer(4) intent(in)}
      i4_4_c_size_t: {ptr: integer(c_int) pointer rank(4), length1: integer(c_size_t) intent(in), length2: integer(c_size_t) intent(in), length3: integer(c_size_t) intent(in), length4: integer(c_size_t) intent(in), flags: integer(4) intent(in)}
      i4_4_source: {ptr: integer(c_int) pointer intent(inout) rank(4), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: integer(c_int) target optional intent(in) rank(4), source: integer(c_int) target optional intent(in) rank(4), mold: integer(c_int) target optional intent(in) rank(4), flags: integer(4) intent(in)}
      i4_5_c_int: {ptr: integer(c_int) pointer rank(5), length1: integer(c_int) intent(in), length2: integer(c_int) intent(in), length3: integer(c_int) intent(in), length4: integer(c_int) intent(in), length5: integer(c_int) intent(in), flags: integer(4) intent(in)}
      i4_5_c_size_t: {ptr: integer(c_int) pointer rank(5), length1: integer(c_size_t) intent(in), length2: integer(c_size_t) intent(in), length3: integer(c_size_t) intent(in), length4: integer(c_size_t) intent(in), length5: integer(c_size_t) intent(in), flags: integer(4) intent(in)}
      i4_5_source: {ptr: integer(c_int) pointer intent(inout) rank(5), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: integer(c_int) target optional intent(in) rank(5), source: integer(c_int) target optional intent(in) rank(5), mold: integer(c_int) target optional intent(in) rank(5), flags: integer(4) intent(in)}
      i4_6_c_int: {ptr: integer(c_int) pointer rank(6), length1: integer(c_int) intent(in), length2: integer(c_int) intent(in), length3: integer(c_int) intent(in), length4: integer(c_int) intent(in), length5: integer(c_int) intent(in), length6: integer(c_int) intent(in), flags: integer(4) intent(in)}
      i4_6_c_size_t: {ptr: integer(c_int) pointer rank(6), length1: integer(c_size_t) intent(in), length2: integer(c_size_t) intent(in), length3: integer(c_size_t) intent(in), length4: integer(c_size_t) intent(in), length5: integer(c_size_t) intent(in), length6: integer(c_size_t) intent(in), flags: integer(4) intent(in)}
      i4_6_source: {ptr: integer(c_int) pointer intent(inout) rank(6), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: integer(c_int) target optional intent(in) rank(6), source: integer(c_int) target optional intent(in) rank(6), mold: integer(c_int) target optional intent(in) rank(6), flags: integer(4) intent(in)}
      i4_7_c_int: {ptr: integer(c_int) pointer rank(7), length1: integer(c_int) intent(in), length2: integer(c_int) intent(in), length3: integer(c_int) intent(in), length4: integer(c_int) intent(in), length5: integer(c_int) intent(in), length6: integer(c_int) intent(in), length7: integer(c_int) intent(in), flags: integer(4) intent(in)}
      i4_7_c_size_t: {ptr: integer(c_int) pointer rank(7), length1: integer(c_size_t) intent(in), length2: integer(c_size_t) intent(in), length3: integer(c_size_t) intent(in), length4: integer(c_size_t) intent(in), length5: integer(c_size_t) intent(in), length6: integer(c_size_t) intent(in), length7: integer(c_size_t) intent(in), flags: integer(4) intent(in)}
      i4_7_source: {ptr: integer(c_int) pointer intent(inout) rank(7), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: integer(c_int) target optional intent(in) rank(7), source: integer(c_int) target optional intent(in) rank(7), mold: integer(c_int) target optional intent(in) rank(7), flags: integer(4) intent(in)}
      i8_0_source: {ptr: integer(c_long) pointer intent(inout), dsource: integer(c_long) target optional intent(in), source: integer(c_long) target optional intent(in), flags: integer(4) intent(in)}
      i8_1_c_int: {ptr: integer(c_long) pointer rank(1), length1: integer(c_int) intent(in), flags: integer(4) intent(in)}
      i8_1_c_size_t: {ptr: integer(c_long) pointer rank(1), length1: integer(c_size_t) intent(in), flags: integer(4) intent(in)}
      i8_1_source: {ptr: integer(c_long) pointer intent(inout) rank(1), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: integer(c_long) target optional intent(in) rank(1), source: integer(c_long) target optional intent(in) rank(1), mold: integer(c_long) target optional intent(in) rank(1), flags: integer(4) intent(in)}
      i8_2_c_int: {ptr: integer(c_long) pointer rank(2), length1: integer(c_int) intent(in), length2: integer(c_int) intent(in), flags: integer(4) intent(in)}
      i8_2_c_size_t: {ptr: integer(c_long) pointer rank(2), length1: integer(c_size_t) intent(in), length2: integer(c_size_t) intent(in), flags: integer(4) intent(in)}
      i8_2_source: {ptr: integer(c_long) pointer intent(inout) rank(2), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: integer(c_long) target optional intent(in) rank(2), source: integer(c_long) target optional intent(in) rank(2), mold: integer(c_long) target optional intent(in) rank(2), flags: integer(4) intent(in)}
      i8_3_c_int: {ptr: integer(c_long) pointer rank(3), length1: integer(c_int) intent(in), length2: integer(c_int) intent(in), length3: integer(c_int) intent(in), flags: integer(4) intent(in)}
      i8_3_c_size_t: {ptr: integer(c_long) pointer rank(3), length1: integer(c_size_t) intent(in), length2: integer(c_size_t) intent(in), length3: integer(c_size_t) intent(in), flags: integer(4) intent(in)}
      i8_3_source: {ptr: integer(c_long) pointer intent(inout) rank(3), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: integer(c_long) target optional intent(in) rank(3), source: integer(c_long) target optional intent(in) rank(3), mold: integer(c_long) target optional intent(in) rank(3), flags: integer(4) intent(in)}
      i8_4_c_int: {ptr: integer(c_long) pointer rank(4), length1: integer(c_int) intent(in), length2: integer(c_int) intent(in), length3: integer(c_int) intent(in), length4: integer(c_int) intent(in), flags: integer(4) intent(in)}
      i8_4_c_size_t: {ptr: integer(c_long) pointer rank(4), length1: integer(c_size_t) intent(in), length2: integer(c_size_t) intent(in), length3: integer(c_size_t) intent(in), length4: integer(c_size_t) intent(in), flags: integer(4) intent(in)}
      i8_4_source: {ptr: integer(c_long) pointer intent(inout) rank(4), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: integer(c_long) target optional intent(in) rank(4), source: integer(c_long) target optional intent(in) rank(4), mold: integer(c_long) target optional intent(in) rank(4), flags: integer(4) intent(in)}
      i8_5_c_int: {ptr: integer(c_long) pointer rank(5), length1: integer(c_int) intent(in), length2: integer(c_int) intent(in), length3: integer(c_int) intent(in), length4: integer(c_int) intent(in), length5: integer(c_int) intent(in), flags: integer(4) intent(in)}
      i8_5_c_size_t: {ptr: integer(c_long) pointer rank(5), length1: integer(c_size_t) intent(in), length2: integer(c_size_t) intent(in), length3: integer(c_size_t) intent(in), length4: integer(c_size_t) intent(in), length5: integer(c_size_t) intent(in), flags: integer(4) intent(in)}
      i8_5_source: {ptr: integer(c_long) pointer intent(inout) rank(5), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: integer(c_long) target optional intent(in) rank(5), source: integer(c_long) target optional intent(in) rank(5), mold: integer(c_long) target optional intent(in) rank(5), flags: integer(4) intent(in)}
      i8_6_c_int: {ptr: integer(c_long) pointer rank(6), length1: integer(c_int) intent(in), length2: integer(c_int) intent(in), length3: integer(c_int) intent(in), length4: integer(c_int) intent(in), length5: integer(c_int) intent(in), length6: integer(c_int) intent(in), flags: integer(4) intent(in)}
      i8_6_c_size_t: {ptr: integer(c_long) pointer rank(6), length1: integer(c_size_t) intent(in), length2: integer(c_size_t) intent(in), length3: integer(c_size_t) intent(in), length4: integer(c_size_t) intent(in), length5: integer(c_size_t) intent(in), length6: integer(c_size_t) intent(in), flags: integer(4) intent(in)}
      i8_6_source: {ptr: integer(c_long) pointer intent(inout) rank(6), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: integer(c_long) target optional intent(in) rank(6), source: integer(c_long) target optional intent(in) rank(6), mold: integer(c_long) target optional intent(in) rank(6), flags: integer(4) intent(in)}
      i8_7_c_int: {ptr: integer(c_long) pointer rank(7), length1: integer(c_int) intent(in), length2: integer(c_int) intent(in), length3: integer(c_int) intent(in), length4: integer(c_int) intent(in), length5: integer(c_int) intent(in), length6: integer(c_int) intent(in), length7: integer(c_int) intent(in), flags: integer(4) intent(in)}
      i8_7_c_size_t: {ptr: integer(c_long) pointer rank(7), length1: integer(c_size_t) intent(in), length2: integer(c_size_t) intent(in), length3: integer(c_size_t) intent(in), length4: integer(c_size_t) intent(in), length5: integer(c_size_t) intent(in), length6: integer(c_size_t) intent(in), length7: integer(c_size_t) intent(in), flags: integer(4) intent(in)}
      i8_7_source: {ptr: integer(c_long) pointer intent(inout) rank(7), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: integer(c_long) target optional intent(in) rank(7), source: integer(c_long) target optional intent(in) rank(7), mold: integer(c_long) target optional intent(in) rank(7), flags: integer(4) intent(in)}
      l_0_source: {ptr: logical(c_bool) pointer intent(inout), dsource: logical(c_bool) target optional intent(in), source: logical(c_bool) target optional intent(in), flags: integer(4) intent(in)}
      l_1_c_int: {ptr: logical(c_bool) pointer rank(1), length1: integer(c_int) intent(in), flags: integer(4) intent(in)}
      l_1_c_size_t: {ptr: logical(c_bool) pointer rank(1), length1: integer(c_size_t) intent(in), flags: integer(4) intent(in)}
      l_1_source: {ptr: logical(c_bool) pointer intent(inout) rank(1), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: logical(c_bool) target optional intent(in) rank(1), source: logical(c_bool) target optional intent(in) rank(1), mold: logical(c_bool) target optional intent(in) rank(1), flags: integer(4) intent(in)}
      l_2_c_int: {ptr: logical(c_bool) pointer rank(2), length1: integer(c_int) intent(in), length2: integer(c_int) intent(in), flags: integer(4) intent(in)}
      l_2_c_size_t: {ptr: logical(c_bool) pointer rank(2), length1: integer(c_size_t) intent(in), length2: integer(c_size_t) intent(in), flags: integer(4) intent(in)}
      l_2_source: {ptr: logical(c_bool) pointer intent(inout) rank(2), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: logical(c_bool) target optional intent(in) rank(2), source: logical(c_bool) target optional intent(in) rank(2), mold: logical(c_bool) target optional intent(in) rank(2), flags: integer(4) intent(in)}
      l_3_c_int: {ptr: logical(c_bool) pointer rank(3), length1: integer(c_int) intent(in), length2: integer(c_int) intent(in), length3: integer(c_int) intent(in), flags: integer(4) intent(in)}
      l_3_c_size_t: {ptr: logical(c_bool) pointer rank(3), length1: integer(c_size_t) intent(in), length2: integer(c_size_t) intent(in), length3: integer(c_size_t) intent(in), flags: integer(4) intent(in)}
      l_3_source: {ptr: logical(c_bool) pointer intent(inout) rank(3), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: logical(c_bool) target optional intent(in) rank(3), source: logical(c_bool) target optional intent(in) rank(3), mold: logical(c_bool) target optional intent(in) rank(3), flags: integer(4) intent(in)}
      l_4_c_int: {ptr: logical(c_bool) pointer rank(4), length1: integer(c_int) intent(in), length2: integer(c_int) intent(in), length3: integer(c_int) intent(in), length4: integer(c_int) intent(in), flags: integer(4) intent(in)}
      l_4_c_size_t: {ptr: logical(c_bool) pointer rank(4), length1: integer(c_size_t) intent(in), length2: integer(c_size_t) intent(in), length3: integer(c_size_t) intent(in), length4: integer(c_size_t) intent(in), flags: integer(4) intent(in)}
      l_4_source: {ptr: logical(c_bool) pointer intent(inout) rank(4), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: logical(c_bool) target optional intent(in) rank(4), source: logical(c_bool) target optional intent(in) rank(4), mold: logical(c_bool) target optional intent(in) rank(4), flags: integer(4) intent(in)}
      l_5_c_int: {ptr: logical(c_bool) pointer rank(5), length1: integer(c_int) intent(in), length2: integer(c_int) intent(in), length3: integer(c_int) intent(in), length4: integer(c_int) intent(in), length5: integer(c_int) intent(in), flags: integer(4) intent(in)}
      l_5_c_size_t: {ptr: logical(c_bool) pointer rank(5), length1: integer(c_size_t) intent(in), length2: integer(c_size_t) intent(in), length3: integer(c_size_t) intent(in), length4: integer(c_size_t) intent(in), length5: integer(c_size_t) intent(in), flags: integer(4) intent(in)}
      l_5_source: {ptr: logical(c_bool) pointer intent(inout) rank(5), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: logical(c_bool) target optional intent(in) rank(5), source: logical(c_bool) target optional intent(in) rank(5), mold: logical(c_bool) target optional intent(in) rank(5), flags: integer(4) intent(in)}
      l_6_c_int: {ptr: logical(c_bool) pointer rank(6), length1: integer(c_int) intent(in), length2: integer(c_int) intent(in), length3: integer(c_int) intent(in), length4: integer(c_int) intent(in), length5: integer(c_int) intent(in), length6: integer(c_int) intent(in), flags: integer(4) intent(in)}
      l_6_c_size_t: {ptr: logical(c_bool) pointer rank(6), length1: integer(c_size_t) intent(in), length2: integer(c_size_t) intent(in), length3: integer(c_size_t) intent(in), length4: integer(c_size_t) intent(in), length5: integer(c_size_t) intent(in), length6: integer(c_size_t) intent(in), flags: integer(4) intent(in)}
      l_6_source: {ptr: logical(c_bool) pointer intent(inout) rank(6), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: logical(c_bool) target optional intent(in) rank(6), source: logical(c_bool) target optional intent(in) rank(6), mold: logical(c_bool) target optional intent(in) rank(6), flags: integer(4) intent(in)}
      l_7_c_int: {ptr: logical(c_bool) pointer rank(7), length1: integer(c_int) intent(in), length2: integer(c_int) intent(in), length3: integer(c_int) intent(in), length4: integer(c_int) intent(in), length5: integer(c_int) intent(in), length6: integer(c_int) intent(in), length7: integer(c_int) intent(in), flags: integer(4) intent(in)}
      l_7_c_size_t: {ptr: logical(c_bool) pointer rank(7), length1: integer(c_size_t) intent(in), length2: integer(c_size_t) intent(in), length3: integer(c_size_t) intent(in), length4: integer(c_size_t) intent(in), length5: integer(c_size_t) intent(in), length6: integer(c_size_t) intent(in), length7: integer(c_size_t) intent(in), flags: integer(4) intent(in)}
      l_7_source: {ptr: logical(c_bool) pointer intent(inout) rank(7), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: logical(c_bool) target optional intent(in) rank(7), source: logical(c_bool) target optional intent(in) rank(7), mold: logical(c_bool) target optional intent(in) rank(7), flags: integer(4) intent(in)}
      r4_0_source: {ptr: real(c_float) pointer intent(inout), dsource: real(c_float) target optional intent(in), source: real(c_float) target optional intent(in), flags: integer(4) intent(in)}
      r4_1_c_int: {ptr: real(c_float) pointer rank(1), length1: integer(c_int) intent(in), flags: integer(4) intent(in)}
      r4_1_c_size_t: {ptr: real(c_float) pointer rank(1), length1: integer(c_size_t) intent(in), flags: integer(4) intent(in)}
      r4_1_source: {ptr: real(c_float) pointer intent(inout) rank(1), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: real(c_float) target optional intent(in) rank(1), source: real(c_float) target optional intent(in) rank(1), mold: real(c_float) target optional intent(in) rank(1), flags: integer(4) intent(in)}
      r4_2_c_int: {ptr: real(c_float) pointer rank(2), length1: integer(c_int) intent(in), length2: integer(c_int) intent(in), flags: integer(4) intent(in)}
      r4_2_c_size_t: {ptr: real(c_float) pointer rank(2), length1: integer(c_size_t) intent(in), length2: integer(c_size_t) intent(in), flags: integer(4) intent(in)}
      r4_2_source: {ptr: real(c_float) pointer intent(inout) rank(2), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: real(c_float) target optional intent(in) rank(2), source: real(c_float) target optional intent(in) rank(2), mold: real(c_float) target optional intent(in) rank(2), flags: integer(4) intent(in)}
      r4_3_c_int: {ptr: real(c_float) pointer rank(3), length1: integer(c_int) intent(in), length2: integer(c_int) intent(in), length3: integer(c_int) intent(in), flags: integer(4) intent(in)}
      r4_3_c_size_t: {ptr: real(c_float) pointer rank(3), length1: integer(c_size_t) intent(in), length2: integer(c_size_t) intent(in), length3: integer(c_size_t) intent(in), flags: integer(4) intent(in)}
      r4_3_source: {ptr: real(c_float) pointer intent(inout) rank(3), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: real(c_float) target optional intent(in) rank(3), source: real(c_float) target optional intent(in) rank(3), mold: real(c_float) target optional intent(in) rank(3), flags: integer(4) intent(in)}
      r4_4_c_int: {ptr: real(c_float) pointer rank(4), length1: integer(c_int) intent(in), length2: integer(c_int) intent(in), length3: integer(c_int) intent(in), length4: integer(c_int) intent(in), flags: integer(4) intent(in)}
      r4_4_c_size_t: {ptr: real(c_float) pointer rank(4), length1: integer(c_size_t) intent(in), length2: integer(c_size_t) intent(in), length3: integer(c_size_t) intent(in), length4: integer(c_size_t) intent(in), flags: integer(4) intent(in)}
      r4_4_source: {ptr: real(c_float) pointer intent(inout) rank(4), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: real(c_float) target optional intent(in) rank(4), source: real(c_float) target optional intent(in) rank(4), mold: real(c_float) target optional intent(in) rank(4), flags: integer(4) intent(in)}
      r4_5_c_int: {ptr: real(c_float) pointer rank(5), length1: integer(c_int) intent(in), length2: integer(c_int) intent(in), length3: integer(c_int) intent(in), length4: integer(c_int) intent(in), length5: integer(c_int) intent(in), flags: integer(4) intent(in)}
      r4_5_c_size_t: {ptr: real(c_float) pointer rank(5), length1: integer(c_size_t) intent(in), length2: integer(c_size_t) intent(in), length3: integer(c_size_t) intent(in), length4: integer(c_size_t) intent(in), length5: integer(c_size_t) intent(in), flags: integer(4) intent(in)}
      r4_5_source: {ptr: real(c_float) pointer intent(inout) rank(5), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: real(c_float) target optional intent(in) rank(5), source: real(c_float) target optional intent(in) rank(5), mold: real(c_float) target optional intent(in) rank(5), flags: integer(4) intent(in)}
      r4_6_c_int: {ptr: real(c_float) pointer rank(6), length1: integer(c_int) intent(in), length2: integer(c_int) intent(in), length3: integer(c_int) intent(in), length4: integer(c_int) intent(in), length5: integer(c_int) intent(in), length6: integer(c_int) intent(in), flags: integer(4) intent(in)}
      r4_6_c_size_t: {ptr: real(c_float) pointer rank(6), length1: integer(c_size_t) intent(in), length2: integer(c_size_t) intent(in), length3: integer(c_size_t) intent(in), length4: integer(c_size_t) intent(in), length5: integer(c_size_t) intent(in), length6: integer(c_size_t) intent(in), flags: integer(4) intent(in)}
      r4_6_source: {ptr: real(c_float) pointer intent(inout) rank(6), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: real(c_float) target optional intent(in) rank(6), source: real(c_float) target optional intent(in) rank(6), mold: real(c_float) target optional intent(in) rank(6), flags: integer(4) intent(in)}
      r4_7_c_int: {ptr: real(c_float) pointer rank(7), length1: integer(c_int) intent(in), length2: integer(c_int) intent(in), length3: integer(c_int) intent(in), length4: integer(c_int) intent(in), length5: integer(c_int) intent(in), length6: integer(c_int) intent(in), length7: integer(c_int) intent(in), flags: integer(4) intent(in)}
      r4_7_c_size_t: {ptr: real(c_float) pointer rank(7), length1: integer(c_size_t) intent(in), length2: integer(c_size_t) intent(in), length3: integer(c_size_t) intent(in), length4: integer(c_size_t) intent(in), length5: integer(c_size_t) intent(in), length6: integer(c_size_t) intent(in), length7: integer(c_size_t) intent(in), flags: integer(4) intent(in)}
      r4_7_source: {ptr: real(c_float) pointer intent(inout) rank(7), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: real(c_float) target optional intent(in) rank(7), source: real(c_float) target optional intent(in) rank(7), mold: real(c_float) target optional intent(in) rank(7), flags: integer(4) intent(in)}
      r8_0_source: {ptr: real(c_double) pointer intent(inout), dsource: real(c_double) target optional intent(in), source: real(c_double) target optional intent(in), flags: integer(4) intent(in)}
      r8_1_c_int: {ptr: real(c_double) pointer rank(1), length1: integer(c_int) intent(in), flags: integer(4) intent(in)}
      r8_1_c_size_t: {ptr: real(c_double) pointer rank(1), length1: integer(c_size_t) intent(in), flags: integer(4) intent(in)}
      r8_1_source: {ptr: real(c_double) pointer intent(inout) rank(1), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: real(c_double) target optional intent(in) rank(1), source: real(c_double) target optional intent(in) rank(1), mold: real(c_double) target optional intent(in) rank(1), flags: integer(4) intent(in)}
      r8_2_c_int: {ptr: real(c_double) pointer rank(2), length1: integer(c_int) intent(in), length2: integer(c_int) intent(in), flags: integer(4) intent(in)}
      r8_2_c_size_t: {ptr: real(c_double) pointer rank(2), length1: integer(c_size_t) intent(in), length2: integer(c_size_t) intent(in), flags: integer(4) intent(in)}
      r8_2_source: {ptr: real(c_double) pointer intent(inout) rank(2), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: real(c_double) target optional intent(in) rank(2), source: real(c_double) target optional intent(in) rank(2), mold: real(c_double) target optional intent(in) rank(2), flags: integer(4) intent(in)}
      r8_3_c_int: {ptr: real(c_double) pointer rank(3), length1: integer(c_int) intent(in), length2: integer(c_int) intent(in), length3: integer(c_int) intent(in), flags: integer(4) intent(in)}
      r8_3_c_size_t: {ptr: real(c_double) pointer rank(3), length1: integer(c_size_t) intent(in), length2: integer(c_size_t) intent(in), length3: integer(c_size_t) intent(in), flags: integer(4) intent(in)}
      r8_3_source: {ptr: real(c_double) pointer intent(inout) rank(3), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: real(c_double) target optional intent(in) rank(3), source: real(c_double) target optional intent(in) rank(3), mold: real(c_double) target optional intent(in) rank(3), flags: integer(4) intent(in)}
      r8_4_c_int: {ptr: real(c_double) pointer rank(4), length1: integer(c_int) intent(in), length2: integer(c_int) intent(in), length3: integer(c_int) intent(in), length4: integer(c_int) intent(in), flags: integer(4) intent(in)}
      r8_4_c_size_t: {ptr: real(c_double) pointer rank(4), length1: integer(c_size_t) intent(in), length2: integer(c_size_t) intent(in), length3: integer(c_size_t) intent(in), length4: integer(c_size_t) intent(in), flags: integer(4) intent(in)}
      r8_4_source: {ptr: real(c_double) pointer intent(inout) rank(4), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: real(c_double) target optional intent(in) rank(4), source: real(c_double) target optional intent(in) rank(4), mold: real(c_double) target optional intent(in) rank(4), flags: integer(4) intent(in)}
      r8_5_c_int: {ptr: real(c_double) pointer rank(5), length1: integer(c_int) intent(in), length2: integer(c_int) intent(in), length3: integer(c_int) intent(in), length4: integer(c_int) intent(in), length5: integer(c_int) intent(in), flags: integer(4) intent(in)}
      r8_5_c_size_t: {ptr: real(c_double) pointer rank(5), length1: integer(c_size_t) intent(in), length2: integer(c_size_t) intent(in), length3: integer(c_size_t) intent(in), length4: integer(c_size_t) intent(in), length5: integer(c_size_t) intent(in), flags: integer(4) intent(in)}
      r8_5_source: {ptr: real(c_double) pointer intent(inout) rank(5), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: real(c_double) target optional intent(in) rank(5), source: real(c_double) target optional intent(in) rank(5), mold: real(c_double) target optional intent(in) rank(5), flags: integer(4) intent(in)}
      r8_6_c_int: {ptr: real(c_double) pointer rank(6), length1: integer(c_int) intent(in), length2: integer(c_int) intent(in), length3: integer(c_int) intent(in), length4: integer(c_int) intent(in), length5: integer(c_int) intent(in), length6: integer(c_int) intent(in), flags: integer(4) intent(in)}
      r8_6_c_size_t: {ptr: real(c_double) pointer rank(6), length1: integer(c_size_t) intent(in), length2: integer(c_size_t) intent(in), length3: integer(c_size_t) intent(in), length4: integer(c_size_t) intent(in), length5: integer(c_size_t) intent(in), length6: integer(c_size_t) intent(in), flags: integer(4) intent(in)}
      r8_6_source: {ptr: real(c_double) pointer intent(inout) rank(6), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: real(c_double) target optional intent(in) rank(6), source: real(c_double) target optional intent(in) rank(6), mold: real(c_double) target optional intent(in) rank(6), flags: integer(4) intent(in)}
      r8_7_c_int: {ptr: real(c_double) pointer rank(7), length1: integer(c_int) intent(in), length2: integer(c_int) intent(in), length3: integer(c_int) intent(in), length4: integer(c_int) intent(in), length5: integer(c_int) intent(in), length6: integer(c_int) intent(in), length7: integer(c_int) intent(in), flags: integer(4) intent(in)}
      r8_7_c_size_t: {ptr: real(c_double) pointer rank(7), length1: integer(c_size_t) intent(in), length2: integer(c_size_t) intent(in), length3: integer(c_size_t) intent(in), length4: integer(c_size_t) intent(in), length5: integer(c_size_t) intent(in), length6: integer(c_size_t) intent(in), length7: integer(c_size_t) intent(in), flags: integer(4) intent(in)}
      r8_7_source: {ptr: real(c_double) pointer intent(inout) rank(7), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: real(c_double) target optional intent(in) rank(7), source: real(c_double) target optional intent(in) rank(7), mold: real(c_double) target optional intent(in) rank(7), flags: integer(4) intent(in)}
  hipHostRegister:
    cuda: cudaHostRegister
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorOutOfMemory]
    arguments:
      hostPtr: {type: type(c_ptr) value, direction: out}
      sizeBytes: {type: integer(c_size_t) value, direction: in}
      flags: {type: integer(4) value, direction: in}
    other_overloads:
      c4_0_nosize: {hostPtr: complex(c_float_complex) target intent(in), flags: integer(4) intent(in)}
      c4_1_c_int: {hostPtr: complex(c_float_complex) pointer intent(in) rank(1), length1: integer(c_int) intent(in), flags: integer(4) intent(in)}
      c4_1_c_size_t: {hostPtr: complex(c_float_complex) pointer intent(in) rank(1), length1: integer(c_size_t) intent(in), flags: integer(4) intent(in)}
      c4_1_nosize: {hostPtr: complex(c_float_complex) target intent(in) rank(1), flags: integer(4) intent(in)}
      c4_2_c_int: {hostPtr: complex(c_float_complex) pointer intent(in) rank(2), length1: integer(c_int) intent(in), length2: integer(c_int) intent(in), flags: integer(4) intent(in)}
      c4_2_c_size_t: {hostPtr: complex(c_float_complex) pointer intent(in) rank(2), length1: integer(c_size_t) intent(in), length2: integer(c_size_t) intent(in), flags: integer(4) intent(in)}
      c4_2_nosize: {hostPtr: complex(c_float_complex) target intent(in) rank(2), flags: integer(4) intent(in)}
      c4_3_c_int: {hostPtr: complex(c_float_complex) pointer intent(in) rank(3), length1: integer(c_int) intent(in), length2: integer(c_int) intent(in), length3: integer(c_int) intent(in), flags: integer(4) intent(in)}
      c4_3_c_size_t: {hostPtr: complex(c_float_complex) pointer intent(in) rank(3), length1: integer(c_size_t) intent(in), length2: integer(c_size_t) intent(in), length3: integer(c_size_t) intent(in), flags: integer(4) intent(in)}
      c4_3_nosize: {hostPtr: complex(c_float_complex) target intent(in) rank(3), flags: integer(4) intent(in)}
      c4_4_c_int: {hostPtr: complex(c_float_complex) pointer intent(in) rank(4), length1: integer(c_int) intent(in), length2: integer(c_int) intent(in), length3: integer(c_int) intent(in), length4: integer(c_int) intent(in), flags: integer(4) intent(in)}
      c4_4_c_size_t: {hostPtr: complex(c_float_complex) pointer intent(in) rank(4), length1: integer(c_size_t) intent(in), length2: integer(c_size_t) intent(in), length3: integer(c_size_t) intent(in), length4: integer(c_size_t) intent(in), flags: integer(4) intent(in)}
      c4_4_nosize: {hostPtr: complex(c_float_complex) target intent(in) rank(4), flags: integer(4) intent(in)}
      c4_5_c_int: {hostPtr: complex(c_float_complex) pointer intent(in) rank(5), length1: integer(c_int) intent(in), length2: integer(c_int) intent(in), length3: integer(c_int) intent(in), length4: integer(c_int) intent(in), length5: integer(c_int) intent(in), flags: integer(4) intent(in)}
      c4_5_c_size_t: {hostPtr: complex(c_float_complex) pointer intent(in) rank(5), length1: integer(c_size_t) intent(in), length2: integer(c_size_t) intent(in), length3: integer(c_size_t) intent(in), length4: integer(c_size_t) intent(in), length5: integer(c_size_t) intent(in), flags: integer(4) intent(in)}
      c4_5_nosize: {hostPtr: complex(c_float_complex) target intent(in) rank(5), flags: integer(4) intent(in)}
      c4_6_c_int: {hostPtr: complex(c_float_complex) pointer intent(in) rank(6), length1: integer(c_int) intent(in), length2: integer(c_int) intent(in), length3: integer(c_int) intent(in), length4: integer(c_int) intent(in), length5: integer(c_int) intent(in), length6: integer(c_int) intent(in), flags: integer(4) intent(in)}
      c4_6_c_size_t: {hostPtr: complex(c_float_complex) pointer intent(in) rank(6), length1: integer(c_size_t) intent(in), length2: integer(c_size_t) intent(in), length3: integer(c_size_t) intent(in), length4: integer(c_size_t) intent(in), length5: integer(c_size_t) intent(in), length6: integer(c_size_t) intent(in), flags: integer(4) intent(in)}
      c4_6_nosize: {hostPtr: complex(c_float_complex) target intent(in) rank(6), flags: integer(4) intent(in)}
      c4_7_c_int: {hostPtr: complex(c_float_complex) pointer intent(in) rank(7), length1: integer(c_int) intent(in), length2: integer(c_int) intent(in), length3: integer(c_int) intent(in), length4: integer(c_int) intent(in), length5: integer(c_int) intent(in), length6: integer(c_int) intent(in), length7: integer(c_int) intent(in), flags: integer(4) intent(in)}
      c4_7_c_size_t: {hostPtr: complex(c_float_complex) pointer intent(in) rank(7), length1: integer(c_size_t) intent(in), length2: integer(c_size_t) intent(in), length3: integer(c_size_t) intent(in), length4: integer(c_size_t) intent(in), length5: integer(c_size_t) intent(in), length6: integer(c_size_t) intent(in), length7: integer(c_size_t) intent(in), flags: integer(4) intent(in)}
      c4_7_nosize: {hostPtr: complex(c_float_complex) target intent(in) rank(7), flags: integer(4) intent(in)}
      c8_0_nosize: {hostPtr: complex(c_double_complex) target intent(in), flags: integer(4) intent(in)}
      c8_1_c_int: {hostPtr: complex(c_double_complex) pointer intent(in) rank(1), length1: integer(c_int) intent(in), flags: integer(4) intent(in)}
      c8_1_c_size_t: {hostPtr: complex(c_double_complex) pointer intent(in) rank(1), length1: integer(c_size_t) intent(in), flags: integer(4) intent(in)}
      c8_1_nosize: {hostPtr: complex(c_double_complex) target intent(in) rank(1), flags: integer(4) intent(in)}
      c8_2_c_int: {hostPtr: complex(c_double_complex) pointer intent(in) rank(2), length1: integer(c_int) intent(in), length2: integer(c_int) intent(in), flags: integer(4) intent(in)}
      c8_2_c_size_t: {hostPtr: complex(c_double_complex) pointer intent(in) rank(2), length1: integer(c_size_t) intent(in), length2: integer(c_size_t) intent(in), flags: integer(4) intent(in)}
      c8_2_nosize: {hostPtr: complex(c_double_complex) target intent(in) rank(2), flags: integer(4) intent(in)}
      c8_3_c_int: {hostPtr: complex(c_double_complex) pointer intent(in) rank(3), length1: integer(c_int) intent(in), length2: integer(c_int) intent(in), length3: integer(c_int) intent(in), flags: integer(4) intent(in)}
      c8_3_c_size_t: {hostPtr: complex(c_double_complex) pointer intent(in) rank(3), length1: integer(c_size_t) intent(in), length2: integer(c_size_t) intent(in), length3: integer(c_size_t) intent(in), flags: integer(4) intent(in)}
      c8_3_nosize: {hostPtr: complex(c_double_complex) target intent(in) rank(3), flags: integer(4) intent(in)}
      c8_4_c_int: {hostPtr: complex(c_double_complex) pointer intent(in) rank(4), length1: integer(c_int) intent(in), length2: integer(c_int) intent(in), length3: integer(c_int) intent(in), length4: integer(c_int) intent(in), flags: integer(4) intent(in)}
      c8_4_c_size_t: {hostPtr: complex(c_double_complex) pointer intent(in) rank(4), length1: integer(c_size_t) intent(in), length2: integer(c_size_t) intent(in), length3: integer(c_size_t) intent(in), length4: integer(c_size_t) intent(in), flags: integer(4) intent(in)}
      c8_4_nosize: {hostPtr: complex(c_double_complex) target intent(in) rank(4), flags: integer(4) intent(in)}
      c8_5_c_int: {hostPtr: complex(c_double_complex) pointer intent(in) rank(5), length1: integer(c_int) intent(in), length2: integer(c_int) intent(in), length3: integer(c_int) intent(in), length4: integer(c_int) intent(in), length5: integer(c_int) intent(in), flags: integer(4) intent(in)}
      c8_5_c_size_t: {hostPtr: complex(c_double_complex) pointer intent(in) rank(5), length1: integer(c_size_t) intent(in), length2: integer(c_size_t) intent(in), length3: integer(c_size_t) intent(in), length4: integer(c_size_t) intent(in), length5: integer(c_size_t) intent(in), flags: integer(4) intent(in)}
      c8_5_nosize: {hostPtr: complex(c_double_complex) target intent(in) rank(5), flags: integer(4) intent(in)}
      c8_6_c_int: {hostPtr: complex(c_double_complex) pointer intent(in) rank(6), length1: integer(c_int) intent(in), length2: integer(c_int) intent(in), length3: integer(c_int) intent(in), length4: integer(c_int) intent(in), length5: integer(c_int) intent(in), length6: integer(c_int) intent(in), flags: integer(4) intent(in)}
      c8_6_c_size_t: {hostPtr: complex(c_double_complex) pointer intent(in) rank(6), length1: integer(c_size_t) intent(in), length2: integer(c_size_t) intent(in), length3: integer(c_size_t) intent(in), length4: integer(c_size_t) intent(in), length5: integer(c_size_t) intent(in), length6: integer(c_size_t) intent(in), flags: integer(4) intent(in)}
      c8_6_nosize: {hostPtr: complex(c_double_complex) target intent(in) rank(6), flags: integer(4) intent(in)}
      c8_7_c_int: {hostPtr: complex(c_double_complex) pointer intent(in) rank(7), length1: integer(c_int) intent(in), length2: integer(c_int) intent(in), length3: integer(c_int) intent(in), length4: integer(c_int) intent(in), length5: integer(c_int) intent(in), length6: integer(c_int) intent(in), length7: integer(c_int) intent(in), flags: integer(4) intent(in)}
      c8_7_c_size_t: {hostPtr: complex(c_double_complex) pointer intent(in) rank(7), length1: integer(c_size_t) intent(in), length2: integer(c_size_t) intent(in), length3: integer(c_size_t) intent(in), length4: integer(c_size_t) intent(in), length5: integer(c_size_t) intent(in), length6: integer(c_size_t) intent(in), length7: integer(c_size_t) intent(in), flags: integer(4) intent(in)}
      c8_7_nosize: {hostPtr: complex(c_double_complex) target intent(in) rank(7), flags: integer(4) intent(in)}
      i4_0_nosize: {hostPtr: integer(c_int) target intent(in), flags: integer(4) intent(in)}
      i4_1_c_int: {hostPtr: integer(c_int) pointer intent(in) rank(1), length1: integer(c_int) intent(in), flags: integer(4) intent(in)}
      i4_1_c_size_t: {hostPtr: integer(c_int) pointer intent(in) rank(1), length1: integer(c_size_t) intent(in), flags: integer(4) intent(in)}
      i4_1_nosize: {hostPtr: integer(c_int) target intent(in) rank(1), flags: integer(4) intent(in)}
      i4_2_c_int: {hostPtr: integer(c_int) pointer intent(in) rank(2), length1: integer(c_int) intent(in), length2: integer(c_int) intent(in), flags: integer(4) intent(in)}
      i4_2_c_size_t: {hostPtr: integer(c_int) pointer intent(in) rank(2), length1: integer(c_size_t) intent(in), length2: integer(c_size_t) intent(in), flags: integer(4) intent(in)}
      i4_2_nosize: {hostPtr: integer(c_int) target intent(in) rank(2), flags: integer(4) intent(in)}
      i4_3_c_int: {hostPtr: integer(c_int) pointer intent(in) rank(3), length1: integer(c_int) intent(in), length2: integer(c_int) intent(in), length3: integer(c_int) intent(in), flags: integer(4) intent(in)}
      i4_3_c_size_t: {hostPtr: integer(c_int) pointer intent(in) rank(3), length1: integer(c_size_t) intent(in), length2: integer(c_size_t) intent(in), length3: integer(c_size_t) intent(in), flags: integer(4) intent(in)}
      i4_3_nosize: {hostPtr: integer(c_int) target intent(in) rank(3), flags: integer(4) intent(in)}
      i4_4_c_int: {hostPtr: integer(c_int) pointer intent(in) rank(4), length1: integer(c_int) intent(in), length2: integer(c_int) intent(in), length3: integer(c_int) intent(in), length4: integer(c_int) intent(in), flags: integer(4) intent(in)}
      i4_4_c_size_t: {hostPtr: integer(c_int) pointer intent(in) rank(4), length1: integer(c_size_t) intent(in), length2: integer(c_size_t) intent(in), length3: integer(c_size_t) intent(in), length4: integer(c_size_t) intent(in), flags: integer(4) intent(in)}
      i4_4_nosize: {hostPtr: integer(c_int) target intent(in) rank(4), flags: integer(4) intent(in)}
      i4_5_c_int: {hostPtr: integer(c_int) pointer intent(in) rank(5), length1: integer(c_int) intent(in), length2: integer(c_int) intent(in), length3: integer(c_int) intent(in), length4: integer(c_int) intent(in), length5: integer(c_int) intent(in), flags: integer(4) intent(in)}
      i4_5_c_size_t: {hostPtr: integer(c_int) pointer intent(in) rank(5), length1: integer(c_size_t) intent(in), length2: integer(c_size_t) intent(in), length3: integer(c_size_t) intent(in), length4: integer(c_size_t) intent(in), length5: integer(c_size_t) intent(in), flags: integer(4) intent(in)}
      i4_5_nosize: {hostPtr: integer(c_int) target intent(in) rank(5), flags: integer(4) intent(in)}
      i4_6_c_int: {hostPtr: integer(c_int) pointer intent(in) rank(6), length1: integer(c_int) intent(in), length2: integer(c_int) intent(in), length3: integer(c_int) intent(in), length4: integer(c_int) intent(in), length5: integer(c_int) intent(in), length6: integer(c_int) intent(in), flags: integer(4) intent(in)}
      i4_6_c_size_t: {hostPtr: integer(c_int) pointer intent(in) rank(6), length1: integer(c_size_t) intent(in), length2: integer(c_size_t) intent(in), length3: integer(c_size_t) intent(in), length4: integer(c_size_t) intent(in), length5: integer(c_size_t) intent(in), length6: integer(c_size_t) intent(in), flags: integer(4) intent(in)}
      i4_6_nosize: {hostPtr: integer(c_int) target intent(in) rank(6), flags: integer(4) intent(in)}
      i4_7_c_int: {hostPtr: integer(c_int) pointer intent(in) rank(7), length1: integer(c_int) intent(in), length2: integer(c_int) intent(in), length3: integer(c_int) intent(in), length4: integer(c_int) intent(in), length5: integer(c_int) intent(in), length6: integer(c_int) intent(in), length7: integer(c_int) intent(in), flags: integer(4) intent(in)}
      i4_7_c_size_t: {hostPtr: integer(c_int) pointer intent(in) rank(7), length1: integer(c_size_t) intent(in), length2: integer(c_size_t) intent(in), length3: integer(c_size_t) intent(in), length4: integer(c_size_t) intent(in), length5: integer(c_size_t) intent(in), length6: integer(c_size_t) intent(in), length7: integer(c_size_t) intent(in), flags: integer(4) intent(in)}
      i4_7_nosize: {hostPtr: integer(c_int) target intent(in) rank(7), flags: integer(4) intent(in)}
      i8_0_nosize: {hostPtr: integer(c_long) target intent(in), flags: integer(4) intent(in)}
      i8_1_c_int: {hostPtr: integer(c_long) pointer intent(in) rank(1), length1: integer(c_int) intent(in), flags: integer(4) intent(in)}
      i8_1_c_size_t: {hostPtr: integer(c_long) pointer intent(in) rank(1), length1: integer(c_size_t) intent(in), flags: integer(4) intent(in)}
      i8_1_nosize: {hostPtr: integer(c_long) target intent(in) rank(1), flags: integer(4) intent(in)}
      i8_2_c_int: {hostPtr: integer(c_long) pointer intent(in) rank(2), length1: integer(c_int) intent(in), length2: integer(c_int) intent(in), flags: integer(4) intent(in)}
      i8_2_c_size_t: {hostPtr: integer(c_long) pointer intent(in) rank(2), length1: integer(c_size_t) intent(in), length2: integer(c_size_t) intent(in), flags: integer(4) intent(in)}
      i8_2_nosize: {hostPtr: integer(c_long) target intent(in) rank(2), flags: integer(4) intent(in)}
      i8_3_c_int: {hostPtr: integer(c_long) pointer intent(in) rank(3), length1: integer(c_int) intent(in), length2: integer(c_int) intent(in), length3: integer(c_int) intent(in), flags: integer(4) intent(in)}
      i8_3_c_size_t: {hostPtr: integer(c_long) pointer intent(in) rank(3), length1: integer(c_size_t) intent(in), length2: integer(c_size_t) intent(in), length3: integer(c_size_t) intent(in), flags: integer(4) intent(in)}
      i8_3_nosize: {hostPtr: integer(c_long) target intent(in) rank(3), flags: integer(4) intent(in)}
      i8_4_c_int: {hostPtr: integer(c_long) pointer intent(in) rank(4), length1: integer(c_int) intent(in), length2: integer(c_int) intent(in), length3: integer(c_int) intent(in), length4: integer(c_int) intent(in), flags: integer(4) intent(in)}
      i8_4_c_size_t: {hostPtr: integer(c_long) pointer intent(in) rank(4), length1: integer(c_size_t) intent(in), length2: integer(c_size_t) intent(in), length3: integer(c_size_t) intent(in), length4: integer(c_size_t) intent(in), flags: integer(4) intent(in)}
      i8_4_nosize: {hostPtr: integer(c_long) target intent(in) rank(4), flags: integer(4) intent(in)}
      i8_5_c_int: {hostPtr: integer(c_long) pointer intent(in) rank(5), length1: integer(c_int) intent(in), length2: integer(c_int) intent(in), length3: integer(c_int) intent(in), length4: integer(c_int) intent(in), length5: integer(c_int) intent(in), flags: integer(4) intent(in)}
      i8_5_c_size_t: {hostPtr: integer(c_long) pointer intent(in) rank(5), length1: integer(c_size_t) intent(in), length2: integer(c_size_t) intent(in), length3: integer(c_size_t) intent(in), length4: integer(c_size_t) intent(in), length5: integer(c_size_t) intent(in), flags: integer(4) intent(in)}
      i8_5_nosize: {hostPtr: integer(c_long) target intent(in) rank(5), flags: integer(4) intent(in)}
      i8_6_c_int: {hostPtr: integer(c_long) pointer intent(in) rank(6), length1: integer(c_int) intent(in), length2: integer(c_int) intent(in), length3: integer(c_int) intent(in), length4: integer(c_int) intent(in), length5: integer(c_int) intent(in), length6: integer(c_int) intent(in), flags: integer(4) intent(in)}
      i8_6_c_size_t: {hostPtr: integer(c_long) pointer intent(in) rank(6), length1: integer(c_size_t) intent(in), length2: integer(c_size_t) intent(in), length3: integer(c_size_t) intent(in), length4: integer(c_size_t) intent(in), length5: integer(c_size_t) intent(in), length6: integer(c_size_t) intent(in), flags: integer(4) intent(in)}
      i8_6_nosize: {hostPtr: integer(c_long) target intent(in) rank(6), flags: integer(4) intent(in)}
      i8_7_c_int: {hostPtr: integer(c_long) pointer intent(in) rank(7), length1: integer(c_int) intent(in), length2: integer(c_int) intent(in), length3: integer(c_int) intent(in), length4: integer(c_int) intent(in), length5: integer(c_int) intent(in), length6: integer(c_int) intent(in), length7: integer(c_int) intent(in), flags: integer(4) intent(in)}
      i8_7_c_size_t: {hostPtr: integer(c_long) pointer intent(in) rank(7), length1: integer(c_size_t) intent(in), length2: integer(c_size_t) intent(in), length3: integer(c_size_t) intent(in), length4: integer(c_size_t) intent(in), length5: integer(c_size_t) intent(in), length6: integer(c_size_t) intent(in), length7: integer(c_size_t) intent(in), flags: integer(4) intent(in)}
      i8_7_nosize: {hostPtr: integer(c_long) target intent(in) rank(7), flags: integer(4) intent(in)}
      l_0_nosize: {hostPtr: logical(c_bool) target intent(in), flags: integer(4) intent(in)}
      l_1_c_int: {hostPtr: logical(c_bool) pointer intent(in) rank(1), length1: integer(c_int) intent(in), flags: integer(4) intent(in)}
      l_1_c_size_t: {hostPtr: logical(c_bool) pointer intent(in) rank(1), length1: integer(c_size_t) intent(in), flags: integer(4) intent(in)}
      l_1_nosize: {hostPtr: logical(c_bool) target intent(in) rank(1), flags: integer(4) intent(in)}
      l_2_c_int: {hostPtr: logical(c_bool) pointer intent(in) rank(2), length1: integer(c_int) intent(in), length2: integer(c_int) intent(in), flags: integer(4) intent(in)}
      l_2_c_size_t: {hostPtr: logical(c_bool) pointer intent(in) rank(2), length1: integer(c_size_t) intent(in), length2: integer(c_size_t) intent(in), flags: integer(4) intent(in)}
      l_2_nosize: {hostPtr: logical(c_bool) target intent(in) rank(2), flags: integer(4) intent(in)}
      l_3_c_int: {hostPtr: logical(c_bool) pointer intent(in) rank(3), length1: integer(c_int) intent(in), length2: integer(c_int) intent(in), length3: integer(c_int) intent(in), flags: integer(4) intent(in)}
      l_3_c_size_t: {hostPtr: logical(c_bool) pointer intent(in) rank(3), length1: integer(c_size_t) intent(in), length2: integer(c_size_t) intent(in), length3: integer(c_size_t) intent(in), flags: integer(4) intent(in)}
      l_3_nosize: {hostPtr: logical(c_bool) target intent(in) rank(3), flags: integer(4) intent(in)}
      l_4_c_int: {hostPtr: logical(c_bool) pointer intent(in) rank(4), length1: integer(c_int) intent(in), length2: integer(c_int) intent(in), length3: integer(c_int) intent(in), length4: integer(c_int) intent(in), flags: integer(4) intent(in)}
      l_4_c_size_t: {hostPtr: logical(c_bool) pointer intent(in) rank(4), length1: integer(c_size_t) intent(in), length2: integer(c_size_t) intent(in), length3: integer(c_size_t) intent(in), length4: integer(c_size_t) intent(in), flags: integer(4) intent(in)}
      l_4_nosize: {hostPtr: logical(c_bool) target intent(in) rank(4), flags: integer(4) intent(in)}
      l_5_c_int: {hostPtr: logical(c_bool) pointer intent(in) rank(5), length1: integer(c_int) intent(in), length2: integer(c_int) intent(in), length3: integer(c_int) intent(in), length4: integer(c_int) intent(in), length5: integer(c_int) intent(in), flags: integer(4) intent(in)}
      l_5_c_size_t: {hostPtr: logical(c_bool) pointer intent(in) rank(5), length1: integer(c_size_t) intent(in), length2: integer(c_size_t) intent(in), length3: integer(c_size_t) intent(in), length4: integer(c_size_t) intent(in), length5: integer(c_size_t) intent(in), flags: integer(4) intent(in)}
      l_5_nosize: {hostPtr: logical(c_bool) target intent(in) rank(5), flags: integer(4) intent(in)}
      l_6_c_int: {hostPtr: logical(c_bool) pointer intent(in) rank(6), length1: integer(c_int) intent(in), length2: integer(c_int) intent(in), length3: integer(c_int) intent(in), length4: integer(c_int) intent(in), length5: integer(c_int) intent(in), length6: integer(c_int) intent(in), flags: integer(4) intent(in)}
      l_6_c_size_t: {hostPtr: logical(c_bool) pointer intent(in) rank(6), length1: integer(c_size_t) intent(in), length2: integer(c_size_t) intent(in), length3: integer(c_size_t) intent(in), length4: integer(c_size_t) intent(in), length5: integer(c_size_t) intent(in), length6: integer(c_size_t) intent(in), flags: integer(4) intent(in)}
      l_6_nosize: {hostPtr: logical(c_bool) target intent(in) rank(6), flags: integer(4) intent(in)}
      l_7_c_int: {hostPtr: logical(c_bool) pointer intent(in) rank(7), length1: integer(c_int) intent(in), length2: integer(c_int) intent(in), length3: integer(c_int) intent(in), length4: integer(c_int) intent(in), length5: integer(c_int) intent(in), length6: integer(c_int) intent(in), length7: integer(c_int) intent(in), flags: integer(4) intent(in)}
      l_7_c_size_t: {hostPtr: logical(c_bool) pointer intent(in) rank(7), length1: integer(c_size_t) intent(in), length2: integer(c_size_t) intent(in), length3: integer(c_size_t) intent(in), length4: integer(c_size_t) intent(in), length5: integer(c_size_t) intent(in), length6: integer(c_size_t) intent(in), length7: integer(c_size_t) intent(in), flags: integer(4) intent(in)}
      l_7_nosize: {hostPtr: logical(c_bool) target intent(in) rank(7), flags: integer(4) intent(in)}
      r4_0_nosize: {hostPtr: real(c_float) target intent(in), flags: integer(4) intent(in)}
      r4_1_c_int: {hostPtr: real(c_float) pointer intent(in) rank(1), length1: integer(c_int) intent(in), flags: integer(4) intent(in)}
      r4_1_c_size_t: {hostPtr: real(c_float) pointer intent(in) rank(1), length1: integer(c_size_t) intent(in), flags: integer(4) intent(in)}
      r4_1_nosize: {hostPtr: real(c_float) target intent(in) rank(1), flags: integer(4) intent(in)}
      r4_2_c_int: {hostPtr: real(c_float) pointer intent(in) rank(2), length1: integer(c_int) intent(in), length2: integer(c_int) intent(in), flags: integer(4) intent(in)}
      r4_2_c_size_t: {hostPtr: real(c_float) pointer intent(in) rank(2), length1: integer(c_size_t) intent(in), length2: integer(c_size_t) intent(in), flags: integer(4) intent(in)}
      r4_2_nosize: {hostPtr: real(c_float) target intent(in) rank(2), flags: integer(4) intent(in)}
      r4_3_c_int: {hostPtr: real(c_float) pointer intent(in) rank(3), length1: integer(c_int) intent(in), length2: integer(c_int) intent(in), length3: integer(c_int) intent(in), flags: integer(4) intent(in)}
      r4_3_c_size_t: {hostPtr: real(c_float) pointer intent(in) rank(3), length1: integer(c_size_t) intent(in), length2: integer(c_size_t) intent(in), length3: integer(c_size_t) intent(in), flags: integer(4) intent(in)}
      r4_3_nosize: {hostPtr: real(c_float) target intent(in) rank(3), flags: integer(4) intent(in)}
      r4_4_c_int: {hostPtr: real(c_float) pointer intent(in) rank(4), length1: integer(c_int) intent(in), length2: integer(c_int) intent(in), length3: integer(c_int) intent(in), length4: integer(c_int) intent(in), flags: integer(4) intent(in)}
      r4_4_c_size_t: {hostPtr: real(c_float) pointer intent(in) rank(4), length1: integer(c_size_t) intent(in), length2: integer(c_size_t) intent(in), length3: integer(c_size_t) intent(in), length4: integer(c_size_t) intent(in), flags: integer(4) intent(in)}
      r4_4_nosize: {hostPtr: real(c_float) target intent(in) rank(4), flags: integer(4) intent(in)}
      r4_5_c_int: {hostPtr: real(c_float) pointer intent(in) rank(5), length1: integer(c_int) intent(in), length2: integer(c_int) intent(in), length3: integer(c_int) intent(in), length4: integer(c_int) intent(in), length5: integer(c_int) intent(in), flags: integer(4) intent(in)}
      r4_5_c_size_t: {hostPtr: real(c_float) pointer intent(in) rank(5), length1: integer(c_size_t) intent(in), length2: integer(c_size_t) intent(in), length3: integer(c_size_t) intent(in), length4: integer(c_size_t) intent(in), length5: integer(c_size_t) intent(in), flags: integer(4) intent(in)}
      r4_5_nosize: {hostPtr: real(c_float) target intent(in) rank(5), flags: integer(4) intent(in)}
      r4_6_c_int: {hostPtr: real(c_float) pointer intent(in) rank(6), length1: integer(c_int) intent(in), length2: integer(c_int) intent(in), length3: integer(c_int) intent(in), length4: integer(c_int) intent(in), length5: integer(c_int) intent(in), length6: integer(c_int) intent(in), flags: integer(4) intent(in)}
      r4_6_c_size_t: {hostPtr: real(c_float) pointer intent(in) rank(6), length1: integer(c_size_t) intent(in), length2: integer(c_size_t) intent(in), length3: integer(c_size_t) intent(in), length4: integer(c_size_t) intent(in), length5: integer(c_size_t) intent(in), length6: integer(c_size_t) intent(in), flags: integer(4) intent(in)}
      r4_6_nosize: {hostPtr: real(c_float) target intent(in) rank(6), flags: integer(4) intent(in)}
      r4_7_c_int: {hostPtr: real(c_float) pointer intent(in) rank(7), length1: integer(c_int) intent(in), length2: integer(c_int) intent(in), length3: integer(c_int) intent(in), length4: integer(c_int) intent(in), length5: integer(c_int) intent(in), length6: integer(c_int) intent(in), length7: integer(c_int) intent(in), flags: integer(4) intent(in)}
      r4_7_c_size_t: {hostPtr: real(c_float) pointer intent(in) rank(7), length1: integer(c_size_t) intent(in), length2: integer(c_size_t) intent(in), length3: integer(c_size_t) intent(in), length4: integer(c_size_t) intent(in), length5: integer(c_size_t) intent(in), length6: integer(c_size_t) intent(in), length7: integer(c_size_t) intent(in), flags: integer(4) intent(in)}
      r4_7_nosize: {hostPtr: real(c_float) target intent(in) rank(7), flags: integer(4) intent(in)}
      r8_0_nosize: {hostPtr: real(c_double) target intent(in), flags: integer(4) intent(in)}
      r8_1_c_int: {hostPtr: real(c_double) pointer intent(in) rank(1), length1: integer(c_int) intent(in), flags: integer(4) intent(in)}
      r8_1_c_size_t: {hostPtr: real(c_double) pointer intent(in) rank(1), length1: integer(c_size_t) intent(in), flags: integer(4) intent(in)}
      r8_1_nosize: {hostPtr: real(c_double) target intent(in) rank(1), flags: integer(4) intent(in)}
      r8_2_c_int: {hostPtr: real(c_double) pointer intent(in) rank(2), length1: integer(c_int) intent(in), length2: integer(c_int) intent(in), flags: integer(4) intent(in)}
      r8_2_c_size_t: {hostPtr: real(c_double) pointer intent(in) rank(2), length1: integer(c_size_t) intent(in), length2: integer(c_size_t) intent(in), flags: integer(4) intent(in)}
      r8_2_nosize: {hostPtr: real(c_double) target intent(in) rank(2), flags: integer(4) intent(in)}
      r8_3_c_int: {hostPtr: real(c_double) pointer intent(in) rank(3), length1: integer(c_int) intent(in), length2: integer(c_int) intent(in), length3: integer(c_int) intent(in), flags: integer(4) intent(in)}
      r8_3_c_size_t: {hostPtr: real(c_double) pointer intent(in) rank(3), length1: integer(c_size_t) intent(in), length2: integer(c_size_t) intent(in), length3: integer(c_size_t) intent(in), flags: integer(4) intent(in)}
      r8_3_nosize: {hostPtr: real(c_double) target intent(in) rank(3), flags: integer(4) intent(in)}
      r8_4_c_int: {hostPtr: real(c_double) pointer intent(in) rank(4), length1: integer(c_int) intent(in), length2: integer(c_int) intent(in), length3: integer(c_int) intent(in), length4: integer(c_int) intent(in), flags: integer(4) intent(in)}
      r8_4_c_size_t: {hostPtr: real(c_double) pointer intent(in) rank(4), length1: integer(c_size_t) intent(in), length2: integer(c_size_t) intent(in), length3: integer(c_size_t) intent(in), length4: integer(c_size_t) intent(in), flags: integer(4) intent(in)}
      r8_4_nosize: {hostPtr: real(c_double) target intent(in) rank(4), flags: integer(4) intent(in)}
      r8_5_c_int: {hostPtr: real(c_double) pointer intent(in) rank(5), length1: integer(c_int) intent(in), length2: integer(c_int) intent(in), length3: integer(c_int) intent(in), length4: integer(c_int) intent(in), length5: integer(c_int) intent(in), flags: integer(4) intent(in)}
      r8_5_c_size_t: {hostPtr: real(c_double) pointer intent(in) rank(5), length1: integer(c_size_t) intent(in), length2: integer(c_size_t) intent(in), length3: integer(c_size_t) intent(in), length4: integer(c_size_t) intent(in), length5: integer(c_size_t) intent(in), flags: integer(4) intent(in)}
      r8_5_nosize: {hostPtr: real(c_double) target intent(in) rank(5), flags: integer(4) intent(in)}
      r8_6_c_int: {hostPtr: real(c_double) pointer intent(in) rank(6), length1: integer(c_int) intent(in), length2: integer(c_int) intent(in), length3: integer(c_int) intent(in), length4: integer(c_int) intent(in), length5: integer(c_int) intent(in), length6: integer(c_int) intent(in), flags: integer(4) intent(in)}
      r8_6_c_size_t: {hostPtr: real(c_double) pointer intent(in) rank(6), length1: integer(c_size_t) intent(in), length2: integer(c_size_t) intent(in), length3: integer(c_size_t) intent(in), length4: integer(c_size_t) intent(in), length5: integer(c_size_t) intent(in), length6: integer(c_size_t) intent(in), flags: integer(4) intent(in)}
      r8_6_nosize: {hostPtr: real(c_double) target intent(in) rank(6), flags: integer(4) intent(in)}
      r8_7_c_int: {hostPtr: real(c_double) pointer intent(in) rank(7), length1: integer(c_int) intent(in), length2: integer(c_int) intent(in), length3: integer(c_int) intent(in), length4: integer(c_int) intent(in), length5: integer(c_int) intent(in), length6: integer(c_int) intent(in), length7: integer(c_int) intent(in), flags: integer(4) intent(in)}
      r8_7_c_size_t: {hostPtr: real(c_double) pointer intent(in) rank(7), length1: integer(c_size_t) intent(in), length2: integer(c_size_t) intent(in), length3: integer(c_size_t) intent(in), length4: integer(c_size_t) intent(in), length5: integer(c_size_t) intent(in), length6: integer(c_size_t) intent(in), length7: integer(c_size_t) intent(in), flags: integer(4) intent(in)}
      r8_7_nosize: {hostPtr: real(c_double) target intent(in) rank(7), flags: integer(4) intent(in)}
  hipHostUnregister:
    cuda: cudaHostUnregister
    result: enum(hipsuccess)
    overloads: [c4_0, c4_1, c4_2, c4_3, c4_4, c4_5, c4_6, c4_7, c8_0, c8_1, c8_2, c8_3, c8_4, c8_5, c8_6, c8_7, i4_0, i4_1, i4_2, i4_3, i4_4, i4_5, i4_6, i4_7, i8_0, i8_1, i8_2, i8_3, i8_4, i8_5, i8_6, i8_7, l_0, l_1, l_2, l_3, l_4, l_5, l_6, l_7, r4_0, r4_1, r4_2, r4_3, r4_4, r4_5, r4_6, r4_7, r8_0, r8_1, r8_2, r8_3, r8_4, r8_5, r8_6, r8_7]
    arguments:
      hostPtr: {type: type(c_ptr) value, direction: in, space: host, as: [complex(c_float_complex) target intent(in), complex(c_float_complex) target intent(in), complex(c_float_complex) target intent(in), complex(c_float_complex) target intent(in), complex(c_float_complex) target intent(in), complex(c_float_complex) target intent(in), complex(c_float_complex) target intent(in), complex(c_float_complex) target intent(in), complex(c_double_complex) target intent(in), complex(c_double_complex) target intent(in), complex(c_double_complex) target intent(in), complex(c_double_complex) target intent(in), complex(c_double_complex) target intent(in), complex(c_double_complex) target intent(in), complex(c_double_complex) target intent(in), complex(c_double_complex) target intent(in), integer(c_int) target intent(in), integer(c_int) target intent(in), integer(c_int) target intent(in), integer(c_int) target intent(in), integer(c_int) target intent(in), integer(c_int) target intent(in), integer(c_int) target intent(in), integer(c_int) target intent(in), integer(c_long) target intent(in), integer(c_long) target intent(in), integer(c_long) target intent(in), integer(c_long) target intent(in), integer(c_long) target intent(in), integer(c_long) target intent(in), integer(c_long) target intent(in), integer(c_long) target intent(in), logical(c_bool) target intent(in), logical(c_bool) target intent(in), logical(c_bool) target intent(in), logical(c_bool) target intent(in), logical(c_bool) target intent(in), logical(c_bool) target intent(in), logical(c_bool) target intent(in), logical(c_bool) target intent(in), real(c_float) target intent(in), real(c_float) target intent(in), real(c_float) target intent(in), real(c_float) target intent(in), real(c_float) target intent(in), real(c_float) target intent(in), real(c_float) target intent(in), real(c_float) target intent(in), real(c_double) target intent(in), real(c_double) target intent(in), real(c_double) target intent(in), real(c_double) target intent(in), real(c_double) target intent(in), real(c_double) target intent(in), real(c_double) target intent(in), real(c_double) target intent(in)], ranks: [0, 1, 2, 3, 4, 5, 6, 7, 0, 1, 2, 3, 4, 5, 6, 7, 0, 1, 2, 3, 4, 5, 6, 7, 0, 1, 2, 3, 4, 5, 6, 7, 0, 1, 2, 3, 4, 5, 6, 7, 0, 1, 2, 3, 4, 5, 6, 7, 0, 1, 2, 3, 4, 5, 6, 7]}
  hipInit:
    cuda: cudaInit
    result: enum(hipsuccess)
    arguments:
      flags: {type: integer(c_int) value}
  hipIpcCloseMemHandle:
    cuda: cudaIpcCloseMemHandle
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorMapFailed, hipErrorInvalidHandle]
    arguments:
      devPtr: {type: type(c_ptr) value, space: device}
  hipIpcGetEventHandle:
    cuda: cudaIpcGetEventHandle
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidConfiguration, hipErrorInvalidValue]
    arguments:
      handle: {type: type(c_ptr), direction: out}
      event: {type: type(c_ptr) value, direction: in}
  hipIpcGetMemHandle:
    cuda: cudaIpcGetMemHandle
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidHandle, hipErrorOutOfMemory, hipErrorMapFailed]
    arguments:
      handle: {type: type(c_ptr)}
      devPtr: {type: type(c_ptr) value}
  hipIpcOpenEventHandle:
    cuda: cudaIpcOpenEventHandle
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidValue, hipErrorInvalidContext]
    arguments:
      event: {type: type(c_ptr), direction: out}
      handle: {type: type(c_ptr) value, direction: in}
  hipIpcOpenMemHandle:
    cuda: cudaIpcOpenMemHandle
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorMapFailed, hipErrorInvalidHandle, hipErrorTooManyPeers]
    arguments:
      devPtr: {type: type(c_ptr), space: device}
      handle: {type: type(c_ptr) value}
      flags: {type: integer(c_int) value}
  hipLaunchByPtr:
    cuda: cudaLaunchByPtr
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorNotInitialized, hipErrorInvalidValue]
    arguments:
      func: {type: type(c_ptr) value, direction: in}
  hipLaunchCooperativeKernel:
    cuda: cudaLaunchCooperativeKernel
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorNotInitialized, hipErrorInvalidValue, hipErrorCooperativeLaunchTooLarge]
    arguments:
      f: {type: type(c_ptr) value, direction: in}
      gridDim: {type: type(dim3) value, direction: in}
      blockDimX: {type: type(dim3) value, direction: in}
      kernelParams: {type: type(c_ptr), direction: in}
      sharedMemBytes: {type: integer(c_int) value, direction: in}
      stream: {type: type(c_ptr) value, direction: in}
  hipLaunchCooperativeKernelMultiDevice:
    cuda: cudaLaunchCooperativeKernelMultiDevice
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorNotInitialized, hipErrorInvalidValue, hipErrorCooperativeLaunchTooLarge]
    arguments:
      launchParamsList: {type: type(c_ptr) value, direction: in}
      numDevices: {type: integer(c_int) value, direction: in}
      flags: {type: integer(c_int) value, direction: in}
  hipLaunchKernel:
    cuda: cudaLaunchKernel
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidValue]
    arguments:
      function_address: {type: type(c_ptr) value, direction: in}
      numBlocks: {type: type(dim3) value, direction: in}
      dimBlocks: {type: type(dim3) value, direction: in}
      args: {type: type(c_ptr), direction: in}
      sharedMemBytes: {type: integer(c_size_t) value, direction: in}
      stream: {type: type(c_ptr) value, direction: in}
  hipMalloc:
    cuda: cudaMalloc
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorOutOfMemory, hipErrorInvalidValue]
    arguments:
      ptr: {type: type(c_ptr), direction: out}
      mySize: {type: integer(c_size_t) value, direction: in}
    other_overloads:
      c4_0_source: {ptr: complex(c_float_complex) pointer intent(inout), dsource: complex(c_float_complex) target optional intent(in), source: complex(c_float_complex) target optional intent(in)}
      c4_1_c_int: {ptr: complex(c_float_complex) pointer intent(inout) rank(1), length1: integer(c_int)}
      c4_1_c_size_t: {ptr: complex(c_float_complex) pointer intent(inout) rank(1), length1: integer(c_size_t)}
      c4_1_source: {ptr: complex(c_float_complex) pointer intent(inout) rank(1), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: complex(c_float_complex) target optional intent(in) rank(1), source: complex(c_float_complex) target optional intent(in) rank(1), mold: complex(c_float_complex) target optional intent(in) rank(1)}
      c4_2_c_int: {ptr: complex(c_float_complex) pointer intent(inout) rank(2), length1: integer(c_int), length2: integer(c_int)}
      c4_2_c_size_t: {ptr: complex(c_float_complex) pointer intent(inout) rank(2), length1: integer(c_size_t), length2: integer(c_size_t)}
      c4_2_source: {ptr: complex(c_float_complex) pointer intent(inout) rank(2), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: complex(c_float_complex) target optional intent(in) rank(2), source: complex(c_float_complex) target optional intent(in) rank(2), mold: complex(c_float_complex) target optional intent(in) rank(2)}
      c4_3_c_int: {ptr: complex(c_float_complex) pointer intent(inout) rank(3), length1: integer(c_int), length2: integer(c_int), length3: integer(c_int)}
      c4_3_c_size_t: {ptr: complex(c_float_complex) pointer intent(inout) rank(3), length1: integer(c_size_t), length2: integer(c_size_t), length3: integer(c_size_t)}
      c4_3_source: {ptr: complex(c_float_complex) pointer intent(inout) rank(3), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: complex(c_float_complex) target optional intent(in) rank(3), source: complex(c_float_complex) target optional intent(in) rank(3), mold: complex(c_float_complex) target optional intent(in) rank(3)}
      c4_4_c_int: {ptr: complex(c_float_complex) pointer intent(inout) rank(4), length1: integer(c_int), length2: integer(c_int), length3: integer(c_int), length4: integer(c_int)}
      c4_4_c_size_t: {ptr: complex(c_float_complex) pointer intent(inout) rank(4), length1: integer(c_size_t), length2: integer(c_size_t), length3: integer(c_size_t), length4: integer(c_size_t)}
      c4_4_source: {ptr: complex(c_float_complex) pointer intent(inout) rank(4), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: complex(c_float_complex) target optional intent(in) rank(4), source: complex(c_float_complex) target optional intent(in) rank(4), mold: complex(c_float_complex) target optional intent(in) rank(4)}
      c4_5_c_int: {ptr: complex(c_float_complex) pointer intent(inout) rank(5), length1: integer(c_int), length2: integer(c_int), length3: integer(c_int), length4: integer(c_int), length5: integer(c_int)}
      c4_5_c_size_t: {ptr: complex(c_float_complex) pointer intent(inout) rank(5), length1: integer(c_size_t), length2: integer(c_size_t), length3: integer(c_size_t), length4: integer(c_size_t), length5: integer(c_size_t)}
      c4_5_source: {ptr: complex(c_float_complex) pointer intent(inout) rank(5), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: complex(c_float_complex) target optional intent(in) rank(5), source: complex(c_float_complex) target optional intent(in) rank(5), mold: complex(c_float_complex) target optional intent(in) rank(5)}
      c4_6_c_int: {ptr: complex(c_float_complex) pointer intent(inout) rank(6), length1: integer(c_int), length2: integer(c_int), length3: integer(c_int), length4: integer(c_int), length5: integer(c_int), length6: integer(c_int)}
      c4_6_c_size_t: {ptr: complex(c_float_complex) pointer intent(inout) rank(6), length1: integer(c_size_t), length2: integer(c_size_t), length3: integer(c_size_t), length4: integer(c_size_t), length5: integer(c_size_t), length6: integer(c_size_t)}
      c4_6_source: {ptr: complex(c_float_complex) pointer intent(inout) rank(6), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: complex(c_float_complex) target optional intent(in) rank(6), source: complex(c_float_complex) target optional intent(in) rank(6), mold: complex(c_float_complex) target optional intent(in) rank(6)}
      c4_7_c_int: {ptr: complex(c_float_complex) pointer intent(inout) rank(7), length1: integer(c_int), length2: integer(c_int), length3: integer(c_int), length4: integer(c_int), length5: integer(c_int), length6: integer(c_int), length7: integer(c_int)}
      c4_7_c_size_t: {ptr: complex(c_float_complex) pointer intent(inout) rank(7), length1: integer(c_size_t), length2: integer(c_size_t), length3: integer(c_size_t), length4: integer(c_size_t), length5: integer(c_size_t), length6: integer(c_size_t), length7: integer(c_size_t)}
      c4_7_source: {ptr: complex(c_float_complex) pointer intent(inout) rank(7), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: complex(c_float_complex) target optional intent(in) rank(7), source: complex(c_float_complex) target optional intent(in) rank(7), mold: complex(c_float_complex) target optional intent(in) rank(7)}
      c8_0_source: {ptr: complex(c_double_complex) pointer intent(inout), dsource: complex(c_double_complex) target optional intent(in), source: complex(c_double_complex) target optional intent(in)}
      c8_1_c_int: {ptr: complex(c_double_complex) pointer intent(inout) rank(1), length1: integer(c_int)}
      c8_1_c_size_t: {ptr: complex(c_double_complex) pointer intent(inout) rank(1), length1: integer(c_size_t)}
      c8_1_source: {ptr: complex(c_double_complex) pointer intent(inout) rank(1), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: complex(c_double_complex) target optional intent(in) rank(1), source: complex(c_double_complex) target optional intent(in) rank(1), mold: complex(c_double_complex) target optional intent(in) rank(1)}
      c8_2_c_int: {ptr: complex(c_double_complex) pointer intent(inout) rank(2), length1: integer(c_int), length2: integer(c_int)}
      c8_2_c_size_t: {ptr: complex(c_double_complex) pointer intent(inout) rank(2), length1: integer(c_size_t), length2: integer(c_size_t)}
      c8_2_source: {ptr: complex(c_double_complex) pointer intent(inout) rank(2), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: complex(c_double_complex) target optional intent(in) rank(2), source: complex(c_double_complex) target optional intent(in) rank(2), mold: complex(c_double_complex) target optional intent(in) rank(2)}
      c8_3_c_int: {ptr: complex(c_double_complex) pointer intent(inout) rank(3), length1: integer(c_int), length2: integer(c_int), length3: integer(c_int)}
      c8_3_c_size_t: {ptr: complex(c_double_complex) pointer intent(inout) rank(3), length1: integer(c_size_t), length2: integer(c_size_t), length3: integer(c_size_t)}
      c8_3_source: {ptr: complex(c_double_complex) pointer intent(inout) rank(3), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: complex(c_double_complex) target optional intent(in) rank(3), source: complex(c_double_complex) target optional intent(in) rank(3), mold: complex(c_double_complex) target optional intent(in) rank(3)}
      c8_4_c_int: {ptr: complex(c_double_complex) pointer intent(inout) rank(4), length1: integer(c_int), length2: integer(c_int), length3: integer(c_int), length4: integer(c_int)}
      c8_4_c_size_t: {ptr: complex(c_double_complex) pointer intent(inout) rank(4), length1: integer(c_size_t), length2: integer(c_size_t), length3: integer(c_size_t), length4: integer(c_size_t)}
      c8_4_source: {ptr: complex(c_double_complex) pointer intent(inout) rank(4), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: complex(c_double_complex) target optional intent(in) rank(4), source: complex(c_double_complex) target optional intent(in) rank(4), mold: complex(c_double_complex) target optional intent(in) rank(4)}
      c8_5_c_int: {ptr: complex(c_double_complex) pointer intent(inout) rank(5), length1: integer(c_int), length2: integer(c_int), length3: integer(c_int), length4: integer(c_int), length5: integer(c_int)}
      c8_5_c_size_t: {ptr: complex(c_double_complex) pointer intent(inout) rank(5), length1: integer(c_size_t), length2: integer(c_size_t), length3: integer(c_size_t), length4: integer(c_size_t), length5: integer(c_size_t)}
      c8_5_source: {ptr: complex(c_double_complex) pointer intent(inout) rank(5), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: complex(c_double_complex) target optional intent(in) rank(5), source: complex(c_double_complex) target optional intent(in) rank(5), mold: complex(c_double_complex) target optional intent(in) rank(5)}
      c8_6_c_int: {ptr: complex(c_double_complex) pointer intent(inout) rank(6), length1: integer(c_int), length2: integer(c_int), length3: integer(c_int), length4: integer(c_int), length5: integer(c_int), length6: integer(c_int)}
      c8_6_c_size_t: {ptr: complex(c_double_complex) pointer intent(inout) rank(6), length1: integer(c_size_t), length2: integer(c_size_t), length3: integer(c_size_t), length4: integer(c_size_t), length5: integer(c_size_t), length6: integer(c_size_t)}
      c8_6_source: {ptr: complex(c_double_complex) pointer intent(inout) rank(6), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: complex(c_double_complex) target optional intent(in) rank(6), source: complex(c_double_complex) target optional intent(in) rank(6), mold: complex(c_double_complex) target optional intent(in) rank(6)}
      c8_7_c_int: {ptr: complex(c_double_complex) pointer intent(inout) rank(7), length1: integer(c_int), length2: integer(c_int), length3: integer(c_int), length4: integer(c_int), length5: integer(c_int), length6: integer(c_int), length7: integer(c_int)}
      c8_7_c_size_t: {ptr: complex(c_double_complex) pointer intent(inout) rank(7), length1: integer(c_size_t), length2: integer(c_size_t), length3: integer(c_size_t), length4: integer(c_size_t), length5: integer(c_size_t), length6: integer(c_size_t), length7: integer(c_size_t)}
      c8_7_source: {ptr: complex(c_double_complex) pointer intent(inout) rank(7), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: complex(c_double_complex) target optional intent(in) rank(7), source: complex(c_double_complex) target optional intent(in) rank(7), mold: complex(c_double_complex) target optional intent(in) rank(7)}
      i4_0_source: {ptr: integer(c_int) pointer intent(inout), dsource: integer(c_int) target optional intent(in), source: integer(c_int) target optional intent(in)}
      i4_1_c_int: {ptr: integer(c_int) pointer intent(inout) rank(1), length1: integer(c_int)}
      i4_1_c_size_t: {ptr: integer(c_int) pointer intent(inout) rank(1), length1: integer(c_size_t)}
      i4_1_source: {ptr: integer(c_int) pointer intent(inout) rank(1), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: integer(c_int) target optional intent(in) rank(1), source: integer(c_int) target optional intent(in) rank(1), mold: integer(c_int) target optional intent(in) rank(1)}
      i4_2_c_int: {ptr: integer(c_int) pointer intent(inout) rank(2), length1: integer(c_int), length2: integer(c_int)}
      i4_2_c_size_t: {ptr: integer(c_int) pointer intent(inout) rank(2), length1: integer(c_size_t), length2: integer(c_size_t)}
      i4_2_source: {ptr: integer(c_int) pointer intent(inout) rank(2), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: integer(c_int) target optional intent(in) rank(2), source: integer(c_int) target optional intent(in) rank(2), mold: integer(c_int) target optional intent(in) rank(2)}
      i4_3_c_int: {ptr: integer(c_int) pointer intent(inout) rank(3), length1: integer(c_int), length2: integer(c_int), length3: integer(c_int)}
      i4_3_c_size_t: {ptr: integer(c_int) pointer intent(inout) rank(3), length1: integer(c_size_t), length2: integer(c_size_t), length3: integer(c_size_t)}
      i4_3_source: {ptr: integer(c_int) pointer intent(inout) rank(3), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: integer(c_int) target optional intent(in) rank(3), source: integer(c_int) target optional intent(in) rank(3), mold: integer(c_int) target optional intent(in) rank(3)}
      i4_4_c_int: {ptr: integer(c_int) pointer intent(inout) rank(4), length1: integer(c_int), length2: integer(c_int), length3: integer(c_int), length4: integer(c_int)}
      i4_4_c_size_t: {ptr: integer(c_int) pointer intent(inout) rank(4), length1: integer(c_size_t), length2: integer(c_size_t), length3: integer(c_size_t), length4: integer(c_size_t)}
      i4_4_source: {ptr: integer(c_int) pointer intent(inout) rank(4), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: integer(c_int) target optional intent(in) rank(4), source: integer(c_int) target optional intent(in) rank(4), mold: integer(c_int) target optional intent(in) rank(4)}
      i4_5_c_int: {ptr: integer(c_int) pointer intent(inout) rank(5), length1: integer(c_int), length2: integer(c_int), length3: integer(c_int), length4: integer(c_int), length5: integer(c_int)}
      i4_5_c_size_t: {ptr: integer(c_int) pointer intent(inout) rank(5), length1: integer(c_size_t), length2: integer(c_size_t), length3: integer(c_size_t), length4: integer(c_size_t), length5: integer(c_size_t)}
      i4_5_source: {ptr: integer(c_int) pointer intent(inout) rank(5), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: integer(c_int) target optional intent(in) rank(5), source: integer(c_int) target optional intent(in) rank(5), mold: integer(c_int) target optional intent(in) rank(5)}
      i4_6_c_int: {ptr: integer(c_int) pointer intent(inout) rank(6), length1: integer(c_int), length2: integer(c_int), length3: integer(c_int), length4: integer(c_int), length5: integer(c_int), length6: integer(c_int)}
      i4_6_c_size_t: {ptr: integer(c_int) pointer intent(inout) rank(6), length1: integer(c_size_t), length2: integer(c_size_t), length3: integer(c_size_t), length4: integer(c_size_t), length5: integer(c_size_t), length6: integer(c_size_t)}
      i4_6_source: {ptr: integer(c_int) pointer intent(inout) rank(6), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: integer(c_int) target optional intent(in) rank(6), source: integer(c_int) target optional intent(in) rank(6), mold: integer(c_int) target optional intent(in) rank(6)}
      i4_7_c_int: {ptr: integer(c_int) pointer intent(inout) rank(7), length1: integer(c_int), length2: integer(c_int), length3: integer(c_int), length4: integer(c_int), length5: integer(c_int), length6: integer(c_int), length7: integer(c_int)}
      i4_7_c_size_t: {ptr: integer(c_int) pointer intent(inout) rank(7), length1: integer(c_size_t), length2: integer(c_size_t), length3: integer(c_size_t), length4: integer(c_size_t), length5: integer(c_size_t), length6: integer(c_size_t), length7: integer(c_size_t)}
      i4_7_source: {ptr: integer(c_int) pointer intent(inout) rank(7), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: integer(c_int) target optional intent(in) rank(7), source: integer(c_int) target optional intent(in) rank(7), mold: integer(c_int) target optional intent(in) rank(7)}
      i8_0_source: {ptr: integer(c_long) pointer intent(inout), dsource: integer(c_long) target optional intent(in), source: integer(c_long) target optional intent(in)}
      i8_1_c_int: {ptr: integer(c_long) pointer intent(inout) rank(1), length1: integer(c_int)}
      i8_1_c_size_t: {ptr: integer(c_long) pointer intent(inout) rank(1), length1: integer(c_size_t)}
      i8_1_source: {ptr: integer(c_long) pointer intent(inout) rank(1), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: integer(c_long) target optional intent(in) rank(1), source: integer(c_long) target optional intent(in) rank(1), mold: integer(c_long) target optional intent(in) rank(1)}
      i8_2_c_int: {ptr: integer(c_long) pointer intent(inout) rank(2), length1: integer(c_int), length2: integer(c_int)}
      i8_2_c_size_t: {ptr: integer(c_long) pointer intent(inout) rank(2), length1: integer(c_size_t), length2: integer(c_size_t)}
      i8_2_source: {ptr: integer(c_long) pointer intent(inout) rank(2), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: integer(c_long) target optional intent(in) rank(2), source: integer(c_long) target optional intent(in) rank(2), mold: integer(c_long) target optional intent(in) rank(2)}
      i8_3_c_int: {ptr: integer(c_long) pointer intent(inout) rank(3), length1: integer(c_int), length2: integer(c_int), length3: integer(c_int)}
      i8_3_c_size_t: {ptr: integer(c_long) pointer intent(inout) rank(3), length1: integer(c_size_t), length2: integer(c_size_t), length3: integer(c_size_t)}
      i8_3_source: {ptr: integer(c_long) pointer intent(inout) rank(3), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: integer(c_long) target optional intent(in) rank(3), source: integer(c_long) target optional intent(in) rank(3), mold: integer(c_long) target optional intent(in) rank(3)}
      i8_4_c_int: {ptr: integer(c_long) pointer intent(inout) rank(4), length1: integer(c_int), length2: integer(c_int), length3: integer(c_int), length4: integer(c_int)}
      i8_4_c_size_t: {ptr: integer(c_long) pointer intent(inout) rank(4), length1: integer(c_size_t), length2: integer(c_size_t), length3: integer(c_size_t), length4: integer(c_size_t)}
      i8_4_source: {ptr: integer(c_long) pointer intent(inout) rank(4), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: integer(c_long) target optional intent(in) rank(4), source: integer(c_long) target optional intent(in) rank(4), mold: integer(c_long) target optional intent(in) rank(4)}
      i8_5_c_int: {ptr: integer(c_long) pointer intent(inout) rank(5), length1: integer(c_int), length2: integer(c_int), length3: integer(c_int), length4: integer(c_int), length5: integer(c_int)}
      i8_5_c_size_t: {ptr: integer(c_long) pointer intent(inout) rank(5), length1: integer(c_size_t), length2: integer(c_size_t), length3: integer(c_size_t), length4: integer(c_size_t), length5: integer(c_size_t)}
      i8_5_source: {ptr: integer(c_long) pointer intent(inout) rank(5), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: integer(c_long) target optional intent(in) rank(5), source: integer(c_long) target optional intent(in) rank(5), mold: integer(c_long) target optional intent(in) rank(5)}
      i8_6_c_int: {ptr: integer(c_long) pointer intent(inout) rank(6), length1: integer(c_int), length2: integer(c_int), length3: integer(c_int), length4: integer(c_int), length5: integer(c_int), length6: integer(c_int)}
      i8_6_c_size_t: {ptr: integer(c_long) pointer intent(inout) rank(6), length1: integer(c_size_t), length2: integer(c_size_t), length3: integer(c_size_t), length4: integer(c_size_t), length5: integer(c_size_t), length6: integer(c_size_t)}
      i8_6_source: {ptr: integer(c_long) pointer intent(inout) rank(6), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: integer(c_long) target optional intent(in) rank(6), source: integer(c_long) target optional intent(in) rank(6), mold: integer(c_long) target optional intent(in) rank(6)}
      i8_7_c_int: {ptr: integer(c_long) pointer intent(inout) rank(7), length1: integer(c_int), length2: integer(c_int), length3: integer(c_int), length4: integer(c_int), length5: integer(c_int), length6: integer(c_int), length7: integer(c_int)}
      i8_7_c_size_t: {ptr: integer(c_long) pointer intent(inout) rank(7), length1: integer(c_size_t), length2: integer(c_size_t), length3: integer(c_size_t), length4: integer(c_size_t), length5: integer(c_size_t), length6: integer(c_size_t), length7: integer(c_size_t)}
      i8_7_source: {ptr: integer(c_long) pointer intent(inout) rank(7), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: integer(c_long) target optional intent(in) rank(7), source: integer(c_long) target optional intent(in) rank(7), mold: integer(c_long) target optional intent(in) rank(7)}
      l_0_source: {ptr: logical(c_bool) pointer intent(inout), dsource: logical(c_bool) target optional intent(in), source: logical(c_bool) target optional intent(in)}
      l_1_c_int: {ptr: logical(c_bool) pointer intent(inout) rank(1), length1: integer(c_int)}
      l_1_c_size_t: {ptr: logical(c_bool) pointer intent(inout) rank(1), length1: integer(c_size_t)}
      l_1_source: {ptr: logical(c_bool) pointer intent(inout) rank(1), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: logical(c_bool) target optional intent(in) rank(1), source: logical(c_bool) target optional intent(in) rank(1), mold: logical(c_bool) target optional intent(in) rank(1)}
      l_2_c_int: {ptr: logical(c_bool) pointer intent(inout) rank(2), length1: integer(c_int), length2: integer(c_int)}
      l_2_c_size_t: {ptr: logical(c_bool) pointer intent(inout) rank(2), length1: integer(c_size_t), length2: integer(c_size_t)}
      l_2_source: {ptr: logical(c_bool) pointer intent(inout) rank(2), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: logical(c_bool) target optional intent(in) rank(2), source: logical(c_bool) target optional intent(in) rank(2), mold: logical(c_bool) target optional intent(in) rank(2)}
      l_3_c_int: {ptr: logical(c_bool) pointer intent(inout) rank(3), length1: integer(c_int), length2: integer(c_int), length3: integer(c_int)}
      l_3_c_size_t: {ptr: logical(c_bool) pointer intent(inout) rank(3), length1: integer(c_size_t), length2: integer(c_size_t), length3: integer(c_size_t)}
      l_3_source: {ptr: logical(c_bool) pointer intent(inout) rank(3), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: logical(c_bool) target optional intent(in) rank(3), source: logical(c_bool) target optional intent(in) rank(3), mold: logical(c_bool) target optional intent(in) rank(3)}
      l_4_c_int: {ptr: logical(c_bool) pointer intent(inout) rank(4), length1: integer(c_int), length2: integer(c_int), length3: integer(c_int), length4: integer(c_int)}
      l_4_c_size_t: {ptr: logical(c_bool) pointer intent(inout) rank(4), length1: integer(c_size_t), length2: integer(c_size_t), length3: integer(c_size_t), length4: integer(c_size_t)}
      l_4_source: {ptr: logical(c_bool) pointer intent(inout) rank(4), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: logical(c_bool) target optional intent(in) rank(4), source: logical(c_bool) target optional intent(in) rank(4), mold: logical(c_bool) target optional intent(in) rank(4)}
      l_5_c_int: {ptr: logical(c_bool) pointer intent(inout) rank(5), length1: integer(c_int), length2: integer(c_int), length3: integer(c_int), length4: integer(c_int), length5: integer(c_int)}
      l_5_c_size_t: {ptr: logical(c_bool) pointer intent(inout) rank(5), length1: integer(c_size_t), length2: integer(c_size_t), length3: integer(c_size_t), length4: integer(c_size_t), length5: integer(c_size_t)}
      l_5_source: {ptr: logical(c_bool) pointer intent(inout) rank(5), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: logical(c_bool) target optional intent(in) rank(5), source: logical(c_bool) target optional intent(in) rank(5), mold: logical(c_bool) target optional intent(in) rank(5)}
      l_6_c_int: {ptr: logical(c_bool) pointer intent(inout) rank(6), length1: integer(c_int), length2: integer(c_int), length3: integer(c_int), length4: integer(c_int), length5: integer(c_int), length6: integer(c_int)}
      l_6_c_size_t: {ptr: logical(c_bool) pointer intent(inout) rank(6), length1: integer(c_size_t), length2: integer(c_size_t), length3: integer(c_size_t), length4: integer(c_size_t), length5: integer(c_size_t), length6: integer(c_size_t)}
      l_6_source: {ptr: logical(c_bool) pointer intent(inout) rank(6), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: logical(c_bool) target optional intent(in) rank(6), source: logical(c_bool) target optional intent(in) rank(6), mold: logical(c_bool) target optional intent(in) rank(6)}
      l_7_c_int: {ptr: logical(c_bool) pointer intent(inout) rank(7), length1: integer(c_int), length2: integer(c_int), length3: integer(c_int), length4: integer(c_int), length5: integer(c_int), length6: integer(c_int), length7: integer(c_int)}
      l_7_c_size_t: {ptr: logical(c_bool) pointer intent(inout) rank(7), length1: integer(c_size_t), length2: integer(c_size_t), length3: integer(c_size_t), length4: integer(c_size_t), length5: integer(c_size_t), length6: integer(c_size_t), length7: integer(c_size_t)}
      l_7_source: {ptr: logical(c_bool) pointer intent(inout) rank(7), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: logical(c_bool) target optional intent(in) rank(7), source: logical(c_bool) target optional intent(in) rank(7), mold: logical(c_bool) target optional intent(in) rank(7)}
      r4_0_source: {ptr: real(c_float) pointer intent(inout), dsource: real(c_float) target optional intent(in), source: real(c_float) target optional intent(in)}
      r4_1_c_int: {ptr: real(c_float) pointer intent(inout) rank(1), length1: integer(c_int)}
      r4_1_c_size_t: {ptr: real(c_float) pointer intent(inout) rank(1), length1: integer(c_size_t)}
      r4_1_source: {ptr: real(c_float) pointer intent(inout) rank(1), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: real(c_float) target optional intent(in) rank(1), source: real(c_float) target optional intent(in) rank(1), mold: real(c_float) target optional intent(in) rank(1)}
      r4_2_c_int: {ptr: real(c_float) pointer intent(inout) rank(2), length1: integer(c_int), length2: integer(c_int)}
      r4_2_c_size_t: {ptr: real(c_float) pointer intent(inout) rank(2), length1: integer(c_size_t), length2: integer(c_size_t)}
      r4_2_source: {ptr: real(c_float) pointer intent(inout) rank(2), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: real(c_float) target optional intent(in) rank(2), source: real(c_float) target optional intent(in) rank(2), mold: real(c_float) target optional intent(in) rank(2)}
      r4_3_c_int: {ptr: real(c_float) pointer intent(inout) rank(3), length1: integer(c_int), length2: integer(c_int), length3: integer(c_int)}
      r4_3_c_size_t: {ptr: real(c_float) pointer intent(inout) rank(3), length1: integer(c_size_t), length2: integer(c_size_t), length3: integer(c_size_t)}
      r4_3_source: {ptr: real(c_float) pointer intent(inout) rank(3), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: real(c_float) target optional intent(in) rank(3), source: real(c_float) target optional intent(in) rank(3), mold: real(c_float) target optional intent(in) rank(3)}
      r4_4_c_int: {ptr: real(c_float) pointer intent(inout) rank(4), length1: integer(c_int), length2: integer(c_int), length3: integer(c_int), length4: integer(c_int)}
      r4_4_c_size_t: {ptr: real(c_float) pointer intent(inout) rank(4), length1: integer(c_size_t), length2: integer(c_size_t), length3: integer(c_size_t), length4: integer(c_size_t)}
      r4_4_source: {ptr: real(c_float) pointer intent(inout) rank(4), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: real(c_float) target optional intent(in) rank(4), source: real(c_float) target optional intent(in) rank(4), mold: real(c_float) target optional intent(in) rank(4)}
      r4_5_c_int: {ptr: real(c_float) pointer intent(inout) rank(5), length1: integer(c_int), length2: integer(c_int), length3: integer(c_int), length4: integer(c_int), length5: integer(c_int)}
      r4_5_c_size_t: {ptr: real(c_float) pointer intent(inout) rank(5), length1: integer(c_size_t), length2: integer(c_size_t), length3: integer(c_size_t), length4: integer(c_size_t), length5: integer(c_size_t)}
      r4_5_source: {ptr: real(c_float) pointer intent(inout) rank(5), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: real(c_float) target optional intent(in) rank(5), source: real(c_float) target optional intent(in) rank(5), mold: real(c_float) target optional intent(in) rank(5)}
      r4_6_c_int: {ptr: real(c_float) pointer intent(inout) rank(6), length1: integer(c_int), length2: integer(c_int), length3: integer(c_int), length4: integer(c_int), length5: integer(c_int), length6: integer(c_int)}
      r4_6_c_size_t: {ptr: real(c_float) pointer intent(inout) rank(6), length1: integer(c_size_t), length2: integer(c_size_t), length3: integer(c_size_t), length4: integer(c_size_t), length5: integer(c_size_t), length6: integer(c_size_t)}
      r4_6_source: {ptr: real(c_float) pointer intent(inout) rank(6), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: real(c_float) target optional intent(in) rank(6), source: real(c_float) target optional intent(in) rank(6), mold: real(c_float) target optional intent(in) rank(6)}
      r4_7_c_int: {ptr: real(c_float) pointer intent(inout) rank(7), length1: integer(c_int), length2: integer(c_int), length3: integer(c_int), length4: integer(c_int), length5: integer(c_int), length6: integer(c_int), length7: integer(c_int)}
      r4_7_c_size_t: {ptr: real(c_float) pointer intent(inout) rank(7), length1: integer(c_size_t), length2: integer(c_size_t), length3: integer(c_size_t), length4: integer(c_size_t), length5: integer(c_size_t), length6: integer(c_size_t), length7: integer(c_size_t)}
      r4_7_source: {ptr: real(c_float) pointer intent(inout) rank(7), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: real(c_float) target optional intent(in) rank(7), source: real(c_float) target optional intent(in) rank(7), mold: real(c_float) target optional intent(in) rank(7)}
      r8_0_source: {ptr: real(c_double) pointer intent(inout), dsource: real(c_double) target optional intent(in), source: real(c_double) target optional intent(in)}
      r8_1_c_int: {ptr: real(c_double) pointer intent(inout) rank(1), length1: integer(c_int)}
      r8_1_c_size_t: {ptr: real(c_double) pointer intent(inout) rank(1), length1: integer(c_size_t)}
      r8_1_source: {ptr: real(c_double) pointer intent(inout) rank(1), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: real(c_double) target optional intent(in) rank(1), source: real(c_double) target optional intent(in) rank(1), mold: real(c_double) target optional intent(in) rank(1)}
      r8_2_c_int: {ptr: real(c_double) pointer intent(inout) rank(2), length1: integer(c_int), length2: integer(c_int)}
      r8_2_c_size_t: {ptr: real(c_double) pointer intent(inout) rank(2), length1: integer(c_size_t), length2: integer(c_size_t)}
      r8_2_source: {ptr: real(c_double) pointer intent(inout) rank(2), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: real(c_double) target optional intent(in) rank(2), source: real(c_double) target optional intent(in) rank(2), mold: real(c_double) target optional intent(in) rank(2)}
      r8_3_c_int: {ptr: real(c_double) pointer intent(inout) rank(3), length1: integer(c_int), length2: integer(c_int), length3: integer(c_int)}
      r8_3_c_size_t: {ptr: real(c_double) pointer intent(inout) rank(3), length1: integer(c_size_t), length2: integer(c_size_t), length3: integer(c_size_t)}
      r8_3_source: {ptr: real(c_double) pointer intent(inout) rank(3), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: real(c_double) target optional intent(in) rank(3), source: real(c_double) target optional intent(in) rank(3), mold: real(c_double) target optional intent(in) rank(3)}
      r8_4_c_int: {ptr: real(c_double) pointer intent(inout) rank(4), length1: integer(c_int), length2: integer(c_int), length3: integer(c_int), length4: integer(c_int)}
      r8_4_c_size_t: {ptr: real(c_double) pointer intent(inout) rank(4), length1: integer(c_size_t), length2: integer(c_size_t), length3: integer(c_size_t), length4: integer(c_size_t)}
      r8_4_source: {ptr: real(c_double) pointer intent(inout) rank(4), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: real(c_double) target optional intent(in) rank(4), source: real(c_double) target optional intent(in) rank(4), mold: real(c_double) target optional intent(in) rank(4)}
      r8_5_c_int: {ptr: real(c_double) pointer intent(inout) rank(5), length1: integer(c_int), length2: integer(c_int), length3: integer(c_int), length4: integer(c_int), length5: integer(c_int)}
      r8_5_c_size_t: {ptr: real(c_double) pointer intent(inout) rank(5), length1: integer(c_size_t), length2: integer(c_size_t), length3: integer(c_size_t), length4: integer(c_size_t), length5: integer(c_size_t)}
      r8_5_source: {ptr: real(c_double) pointer intent(inout) rank(5), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: real(c_double) target optional intent(in) rank(5), source: real(c_double) target optional intent(in) rank(5), mold: real(c_double) target optional intent(in) rank(5)}
      r8_6_c_int: {ptr: real(c_double) pointer intent(inout) rank(6), length1: integer(c_int), length2: integer(c_int), length3: integer(c_int), length4: integer(c_int), length5: integer(c_int), length6: integer(c_int)}
      r8_6_c_size_t: {ptr: real(c_double) pointer intent(inout) rank(6), length1: integer(c_size_t), length2: integer(c_size_t), length3: integer(c_size_t), length4: integer(c_size_t), length5: integer(c_size_t), length6: integer(c_size_t)}
      r8_6_source: {ptr: real(c_double) pointer intent(inout) rank(6), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: real(c_double) target optional intent(in) rank(6), source: real(c_double) target optional intent(in) rank(6), mold: real(c_double) target optional intent(in) rank(6)}
      r8_7_c_int: {ptr: real(c_double) pointer intent(inout) rank(7), length1: integer(c_int), length2: integer(c_int), length3: integer(c_int), length4: integer(c_int), length5: integer(c_int), length6: integer(c_int), length7: integer(c_int)}
      r8_7_c_size_t: {ptr: real(c_double) pointer intent(inout) rank(7), length1: integer(c_size_t), length2: integer(c_size_t), length3: integer(c_size_t), length4: integer(c_size_t), length5: integer(c_size_t), length6: integer(c_size_t), length7: integer(c_size_t)}
      r8_7_source: {ptr: real(c_double) pointer intent(inout) rank(7), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: real(c_double) target optional intent(in) rank(7), source: real(c_double) target optional intent(in) rank(7), mold: real(c_double) target optional intent(in) rank(7)}
  hipMalloc3D:
    cuda: cudaMalloc3D
    result: enum(hipsuccess)
    arguments:
      pitchedDevPtr: {type: type(c_ptr)}
      extent: {type: type(c_ptr) value}
  hipMalloc3DArray:
    cuda: cudaMalloc3DArray
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorOutOfMemory]
    arguments:
      array: {type: type(c_ptr), direction: out}
      desc: {type: type(c_ptr), direction: in}
      extent: {type: type(c_ptr) value, direction: in}
      flags: {type: integer(c_int) value, direction: in}
  hipMallocArray:
    cuda: cudaMallocArray
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorOutOfMemory]
    arguments:
      array: {type: type(c_ptr), direction: out}
      desc: {type: type(c_ptr), direction: in}
      width: {type: integer(c_size_t) value, direction: in}
      height: {type: integer(c_size_t) value, direction: in}
      flags: {type: integer(c_int) value, direction: in}
  hipMallocHost:
    cuda: cudaMallocHost
    result: enum(hipsuccess)
    arguments:
      ptr: {type: type(c_ptr)}
      mySize: {type: integer(c_size_t) value}
  hipMallocManaged:
    cuda: cudaMallocManaged
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorMemoryAllocation, hipErrorNotSupported, hipErrorInvalidValue]
    arguments:
      dev_ptr: {type: type(c_ptr), direction: out}
      mySize: {type: integer(c_size_t) value, direction: in}
      flags: {type: integer(4) value, direction: in}
    other_overloads:
      c4_0_source: {ptr: complex(c_float_complex) pointer intent(inout), dsource: complex(c_float_complex) target optional intent(in), source: complex(c_float_complex) target optional intent(in), flags: integer(4) intent(in)}
      c4_1_c_int: {ptr: complex(c_float_complex) pointer intent(inout) rank(1), length1: integer(c_int), flags: integer(4) intent(in)}
      c4_1_c_size_t: {ptr: complex(c_float_complex) pointer intent(inout) rank(1), length1: integer(c_size_t), flags: integer(4) intent(in)}
      c4_1_source: {ptr: complex(c_float_complex) pointer intent(inout) rank(1), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: complex(c_float_complex) target optional intent(in) rank(1), source: complex(c_float_complex) target optional intent(in) rank(1), mold: complex(c_float_complex) target optional intent(in) rank(1), flags: integer(4) intent(in)}
      c4_2_c_int: {ptr: complex(c_float_complex) pointer intent(inout) rank(2), length1: integer(c_int), length2: integer(c_int), flags: integer(4) intent(in)}
      c4_2_c_size_t: {ptr: complex(c_float_complex) pointer intent(inout) rank(2), length1: integer(c_size_t), length2: integer(c_size_t), flags: integer(4) intent(in)}
      c4_2_source: {ptr: complex(c_float_complex) pointer intent(inout) rank(2), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: complex(c_float_complex) target optional intent(in) rank(2), source: complex(c_float_complex) target optional intent(in) rank(2), mold: complex(c_float_complex) target optional intent(in) rank(2), flags: integer(4) intent(in)}
      c4_3_c_int: {ptr: complex(c_float_complex) pointer intent(inout) rank(3), length1: integer(c_int), length2: integer(c_int), length3: integer(c_int), flags: integer(4) intent(in)}
      c4_3_c_size_t: {ptr: complex(c_float_complex) pointer intent(inout) rank(3), length1: integer(c_size_t), length2: integer(c_size_t), length3: integer(c_size_t), flags: integer(4) intent(in)}
      c4_3_source: {ptr: complex(c_float_complex) pointer intent(inout) rank(3), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: complex(c_float_complex) target optional intent(in) rank(3), source: complex(c_float_complex) target optional intent(in) rank(3), mold: complex(c_float_complex) target optional intent(in) rank(3), flags: integer(4) intent(in)}
      c4_4_c_int: {ptr: complex(c_float_complex) pointer intent(inout) rank(4), length1: integer(c_int), length2: integer(c_int), length3: integer(c_int), length4: integer(c_int), flags: integer(4) intent(in)}
      c4_4_c_size_t: {ptr: complex(c_float_complex) pointer intent(inout) rank(4), length1: integer(c_size_t), length2: integer(c_size_t), length3: integer(c_size_t), length4: integer(c_size_t), flags: integer(4) intent(in)}
      c4_4_source: {ptr: complex(c_float_complex) pointer intent(inout) rank(4), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: complex(c_float_complex) target optional intent(in) rank(4), source: complex(c_float_complex) target optional intent(in) rank(4), mold: complex(c_float_complex) target optional intent(in) rank(4), flags: integer(4) intent(in)}
      c4_5_c_int: {ptr: complex(c_float_complex) pointer intent(inout) rank(5), length1: integer(c_int), length2: integer(c_int), length3: integer(c_int), length4: integer(c_int), length5: integer(c_int), flags: integer(4) intent(in)}
      c4_5_c_size_t: {ptr: complex(c_float_complex) pointer intent(inout) rank(5), length1: integer(c_size_t), length2: integer(c_size_t), length3: integer(c_size_t), length4: integer(c_size_t), length5: integer(c_size_t), flags: integer(4) intent(in)}
      c4_5_source: {ptr: complex(c_float_complex) pointer intent(inout) rank(5), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: complex(c_float_complex) target optional intent(in) rank(5), source: complex(c_float_complex) target optional intent(in) rank(5), mold: complex(c_float_complex) target optional intent(in) rank(5), flags: integer(4) intent(in)}
      c4_6_c_int: {ptr: complex(c_float_complex) pointer intent(inout) rank(6), length1: integer(c_int), length2: integer(c_int), length3: integer(c_int), length4: integer(c_int), length5: integer(c_int), length6: integer(c_int), flags: integer(4) intent(in)}
      c4_6_c_size_t: {ptr: complex(c_float_complex) pointer intent(inout) rank(6), length1: integer(c_size_t), length2: integer(c_size_t), length3: integer(c_size_t), length4: integer(c_size_t), length5: integer(c_size_t), length6: integer(c_size_t), flags: integer(4) intent(in)}
      c4_6_source: {ptr: complex(c_float_complex) pointer intent(inout) rank(6), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: complex(c_float_complex) target optional intent(in) rank(6), source: complex(c_float_complex) target optional intent(in) rank(6), mold: complex(c_float_complex) target optional intent(in) rank(6), flags: integer(4) intent(in)}
      c4_7_c_int: {ptr: complex(c_float_complex) pointer intent(inout) rank(7), length1: integer(c_int), length2: integer(c_int), length3: integer(c_int), length4: integer(c_int), length5: integer(c_int), length6: integer(c_int), length7: integer(c_int), flags: integer(4) intent(in)}
      c4_7_c_size_t: {ptr: complex(c_float_complex) pointer intent(inout) rank(7), length1: integer(c_size_t), length2: integer(c_size_t), length3: integer(c_size_t), length4: integer(c_size_t), length5: integer(c_size_t), length6: integer(c_size_t), length7: integer(c_size_t), flags: integer(4) intent(in)}
      c4_7_source: {ptr: complex(c_float_complex) pointer intent(inout) rank(7), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: complex(c_float_complex) target optional intent(in) rank(7), source: complex(c_float_complex) target optional intent(in) rank(7), mold: complex(c_float_complex) target optional intent(in) rank(7), flags: integer(4) intent(in)}
      c8_0_source: {ptr: complex(c_double_complex) pointer intent(inout), dsource: complex(c_double_complex) target optional intent(in), source: complex(c_double_complex) target optional intent(in), flags: integer(4) intent(in)}
      c8_1_c_int: {ptr: complex(c_double_complex) pointer intent(inout) rank(1), length1: integer(c_int), flags: integer(4) intent(in)}
      c8_1_c_size_t: {ptr: complex(c_double_complex) pointer intent(inout) rank(1), length1: integer(c_size_t), flags: integer(4) intent(in)}
      c8_1_source: {ptr: complex(c_double_complex) pointer intent(inout) rank(1), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: complex(c_double_complex) target optional intent(in) rank(1), source: complex(c_double_complex) target optional intent(in) rank(1), mold: complex(c_double_complex) target optional intent(in) rank(1), flags: integer(4) intent(in)}
      c8_2_c_int: {ptr: complex(c_double_complex) pointer intent(inout) rank(2), length1: integer(c_int), length2: integer(c_int), flags: integer(4) intent(in)}
      c8_2_c_size_t: {ptr: complex(c_double_complex) pointer intent(inout) rank(2), length1: integer(c_size_t), length2: integer(c_size_t), flags: integer(4) intent(in)}
      c8_2_source: {ptr: complex(c_double_complex) pointer intent(inout) rank(2), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: complex(c_double_complex) target optional intent(in) rank(2), source: complex(c_double_complex) target optional intent(in) rank(2), mold: complex(c_double_complex) target optional intent(in) rank(2), flags: integer(4) intent(in)}
      c8_3_c_int: {ptr: complex(c_double_complex) pointer intent(inout) rank(3), length1: integer(c_int), length2: integer(c_int), length3: integer(c_int), flags: integer(4) intent(in)}
      c8_3_c_size_t: {ptr: complex(c_double_complex) pointer intent(inout) rank(3), length1: integer(c_size_t), length2: integer(c_size_t), length3: integer(c_size_t), flags: integer(4) intent(in)}
      c8_3_source: {ptr: complex(c_double_complex) pointer intent(inout) rank(3), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: complex(c_double_complex) target optional intent(in) rank(3), source: complex(c_double_complex) target optional intent(in) rank(3), mold: complex(c_double_complex) target optional intent(in) rank(3), flags: integer(4) intent(in)}
      c8_4_c_int: {ptr: complex(c_double_complex) pointer intent(inout) rank(4), length1: integer(c_int), length2: integer(c_int), length3: integer(c_int), length4: integer(c_int), flags: integer(4) intent(in)}
      c8_4_c_size_t: {ptr: complex(c_double_complex) pointer intent(inout) rank(4), length1: integer(c_size_t), length2: integer(c_size_t), length3: integer(c_size_t), length4: integer(c_size_t), flags: integer(4) intent(in)}
      c8_4_source: {ptr: complex(c_double_complex) pointer intent(inout) rank(4), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: complex(c_double_complex) target optional intent(in) rank(4), source: complex(c_double_complex) target optional intent(in) rank(4), mold: complex(c_double_complex) target optional intent(in) rank(4), flags: integer(4) intent(in)}
      c8_5_c_int: {ptr: complex(c_double_complex) pointer intent(inout) rank(5), length1: integer(c_int), length2: integer(c_int), length3: integer(c_int), length4: integer(c_int), length5: integer(c_int), flags: integer(4) intent(in)}
      c8_5_c_size_t: {ptr: complex(c_double_complex) pointer intent(inout) rank(5), length1: integer(c_size_t), length2: integer(c_size_t), length3: integer(c_size_t), length4: integer(c_size_t), length5: integer(c_size_t), flags: integer(4) intent(in)}
      c8_5_source: {ptr: complex(c_double_complex) pointer intent(inout) rank(5), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: complex(c_double_complex) target optional intent(in) rank(5), source: complex(c_double_complex) target optional intent(in) rank(5), mold: complex(c_double_complex) target optional intent(in) rank(5), flags: integer(4) intent(in)}
      c8_6_c_int: {ptr: complex(c_double_complex) pointer intent(inout) rank(6), length1: integer(c_int), length2: integer(c_int), length3: integer(c_int), length4: integer(c_int), length5: integer(c_int), length6: integer(c_int), flags: integer(4) intent(in)}
      c8_6_c_size_t: {ptr: complex(c_double_complex) pointer intent(inout) rank(6), length1: integer(c_size_t), length2: integer(c_size_t), length3: integer(c_size_t), length4: integer(c_size_t), length5: integer(c_size_t), length6: integer(c_size_t), flags: integer(4) intent(in)}
      c8_6_source: {ptr: complex(c_double_complex) pointer intent(inout) rank(6), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: complex(c_double_complex) target optional intent(in) rank(6), source: complex(c_double_complex) target optional intent(in) rank(6), mold: complex(c_double_complex) target optional intent(in) rank(6), flags: integer(4) intent(in)}
      c8_7_c_int: {ptr: complex(c_double_complex) pointer intent(inout) rank(7), length1: integer(c_int), length2: integer(c_int), length3: integer(c_int), length4: integer(c_int), length5: integer(c_int), length6: integer(c_int), length7: integer(c_int), flags: integer(4) intent(in)}
      c8_7_c_size_t: {ptr: complex(c_double_complex) pointer intent(inout) rank(7), length1: integer(c_size_t), length2: integer(c_size_t), length3: integer(c_size_t), length4: integer(c_size_t), length5: integer(c_size_t), length6: integer(c_size_t), length7: integer(c_size_t), flags: integer(4) intent(in)}
      c8_7_source: {ptr: complex(c_double_complex) pointer intent(inout) rank(7), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: complex(c_double_complex) target optional intent(in) rank(7), source: complex(c_double_complex) target optional intent(in) rank(7), mold: complex(c_double_complex) target optional intent(in) rank(7), flags: integer(4) intent(in)}
      i4_0_source: {ptr: integer(c_int) pointer intent(inout), dsource: integer(c_int) target optional intent(in), source: integer(c_int) target optional intent(in), flags: integer(4) intent(in)}
      i4_1_c_int: {ptr: integer(c_int) pointer intent(inout) rank(1), length1: integer(c_int), flags: integer(4) intent(in)}
      i4_1_c_size_t: {ptr: integer(c_int) pointer intent(inout) rank(1), length1: integer(c_size_t), flags: integer(4) intent(in)}
      i4_1_source: {ptr: integer(c_int) pointer intent(inout) rank(1), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: integer(c_int) target optional intent(in) rank(1), source: integer(c_int) target optional intent(in) rank(1), mold: integer(c_int) target optional intent(in) rank(1), flags: integer(4) intent(in)}
      i4_2_c_int: {ptr: integer(c_int) pointer intent(inout) rank(2), length1: integer(c_int), length2: integer(c_int), flags: integer(4) intent(in)}
      i4_2_c_size_t: {ptr: integer(c_int) pointer intent(inout) rank(2), length1: integer(c_size_t), length2: integer(c_size_t), flags: integer(4) intent(in)}
      i4_2_source: {ptr: integer(c_int) pointer intent(inout) rank(2), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: integer(c_int) target optional intent(in) rank(2), source: integer(c_int) target optional intent(in) rank(2), mold: integer(c_int) target optional intent(in) rank(2), flags: integer(4) intent(in)}
      i4_3_c_int: {ptr: integer(c_int) pointer intent(inout) rank(3), length1: integer(c_int), length2: integer(c_int), length3: integer(c_int), flags: integer(4) intent(in)}
      i4_3_c_size_t: {ptr: integer(c_int) pointer intent(inout) rank(3), length1: integer(c_size_t), length2: integer(c_size_t), length3: integer(c_size_t), flags: integer(4) intent(in)}
      i4_3_source: {ptr: integer(c_int) pointer intent(inout) rank(3), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: integer(c_int) target optional intent(in) rank(3), source: integer(c_int) target optional intent(in) rank(3), mold: integer(c_int) target optional intent(in) rank(3), flags: integer(4) intent(in)}
      i4_4_c_int: {ptr: integer(c_int) pointer intent(inout) rank(4), length1: integer(c_int), length2: integer(c_int), length3: integer(c_int), length4: integer(c_int), flags: integer(4) intent(in)}
      i4_4_c_size_t: {ptr: integer(c_int) pointer intent(inout) rank(4), length1: integer(c_size_t), length2: integer(c_size_t), length3: integer(c_size_t), length4: integer(c_size_t), flags: integer(4) intent(in)}
      i4_4_source: {ptr: integer(c_int) pointer intent(inout) rank(4), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: integer(c_int) target optional intent(in) rank(4), source: integer(c_int) target optional intent(in) rank(4), mold: integer(c_int) target optional intent(in) rank(4), flags: integer(4) intent(in)}
      i4_5_c_int: {ptr: integer(c_int) pointer intent(inout) rank(5), length1: integer(c_int), length2: integer(c_int), length3: integer(c_int), length4: integer(c_int), length5: integer(c_int), flags: integer(4) intent(in)}
      i4_5_c_size_t: {ptr: integer(c_int) pointer intent(inout) rank(5), length1: integer(c_size_t), length2: integer(c_size_t), length3: integer(c_size_t), length4: integer(c_size_t), length5: integer(c_size_t), flags: integer(4) intent(in)}
      i4_5_source: {ptr: integer(c_int) pointer intent(inout) rank(5), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: integer(c_int) target optional intent(in) rank(5), source: integer(c_int) target optional intent(in) rank(5), mold: integer(c_int) target optional intent(in) rank(5), flags: integer(4) intent(in)}
      i4_6_c_int: {ptr: integer(c_int) pointer intent(inout) rank(6), length1: integer(c_int), length2: integer(c_int), length3: integer(c_int), length4: integer(c_int), length5: integer(c_int), length6: integer(c_int), flags: integer(4) intent(in)}
      i4_6_c_size_t: {ptr: integer(c_int) pointer intent(inout) rank(6), length1: integer(c_size_t), length2: integer(c_size_t), length3: integer(c_size_t), length4: integer(c_size_t), length5: integer(c_size_t), length6: integer(c_size_t), flags: integer(4) intent(in)}
      i4_6_source: {ptr: integer(c_int) pointer intent(inout) rank(6), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: integer(c_int) target optional intent(in) rank(6), source: integer(c_int) target optional intent(in) rank(6), mold: integer(c_int) target optional intent(in) rank(6), flags: integer(4) intent(in)}
      i4_7_c_int: {ptr: integer(c_int) pointer intent(inout) rank(7), length1: integer(c_int), length2: integer(c_int), length3: integer(c_int), length4: integer(c_int), length5: integer(c_int), length6: integer(c_int), length7: integer(c_int), flags: integer(4) intent(in)}
      i4_7_c_size_t: {ptr: integer(c_int) pointer intent(inout) rank(7), length1: integer(c_size_t), length2: integer(c_size_t), length3: integer(c_size_t), length4: integer(c_size_t), length5: integer(c_size_t), length6: integer(c_size_t), length7: integer(c_size_t), flags: integer(4) intent(in)}
      i4_7_source: {ptr: integer(c_int) pointer intent(inout) rank(7), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: integer(c_int) target optional intent(in) rank(7), source: integer(c_int) target optional intent(in) rank(7), mold: integer(c_int) target optional intent(in) rank(7), flags: integer(4) intent(in)}
      i8_0_source: {ptr: integer(c_long) pointer intent(inout), dsource: integer(c_long) target optional intent(in), source: integer(c_long) target optional intent(in), flags: integer(4) intent(in)}
      i8_1_c_int: {ptr: integer(c_long) pointer intent(inout) rank(1), length1: integer(c_int), flags: integer(4) intent(in)}
      i8_1_c_size_t: {ptr: integer(c_long) pointer intent(inout) rank(1), length1: integer(c_size_t), flags: integer(4) intent(in)}
      i8_1_source: {ptr: integer(c_long) pointer intent(inout) rank(1), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: integer(c_long) target optional intent(in) rank(1), source: integer(c_long) target optional intent(in) rank(1), mold: integer(c_long) target optional intent(in) rank(1), flags: integer(4) intent(in)}
      i8_2_c_int: {ptr: integer(c_long) pointer intent(inout) rank(2), length1: integer(c_int), length2: integer(c_int), flags: integer(4) intent(in)}
      i8_2_c_size_t: {ptr: integer(c_long) pointer intent(inout) rank(2), length1: integer(c_size_t), length2: integer(c_size_t), flags: integer(4) intent(in)}
      i8_2_source: {ptr: integer(c_long) pointer intent(inout) rank(2), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: integer(c_long) target optional intent(in) rank(2), source: integer(c_long) target optional intent(in) rank(2), mold: integer(c_long) target optional intent(in) rank(2), flags: integer(4) intent(in)}
      i8_3_c_int: {ptr: integer(c_long) pointer intent(inout) rank(3), length1: integer(c_int), length2: integer(c_int), length3: integer(c_int), flags: integer(4) intent(in)}
      i8_3_c_size_t: {ptr: integer(c_long) pointer intent(inout) rank(3), length1: integer(c_size_t), length2: integer(c_size_t), length3: integer(c_size_t), flags: integer(4) intent(in)}
      i8_3_source: {ptr: integer(c_long) pointer intent(inout) rank(3), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: integer(c_long) target optional intent(in) rank(3), source: integer(c_long) target optional intent(in) rank(3), mold: integer(c_long) target optional intent(in) rank(3), flags: integer(4) intent(in)}
      i8_4_c_int: {ptr: integer(c_long) pointer intent(inout) rank(4), length1: integer(c_int), length2: integer(c_int), length3: integer(c_int), length4: integer(c_int), flags: integer(4) intent(in)}
      i8_4_c_size_t: {ptr: integer(c_long) pointer intent(inout) rank(4), length1: integer(c_size_t), length2: integer(c_size_t), length3: integer(c_size_t), length4: integer(c_size_t), flags: integer(4) intent(in)}
      i8_4_source: {ptr: integer(c_long) pointer intent(inout) rank(4), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: integer(c_long) target optional intent(in) rank(4), source: integer(c_long) target optional intent(in) rank(4), mold: integer(c_long) target optional intent(in) rank(4), flags: integer(4) intent(in)}
      i8_5_c_int: {ptr: integer(c_long) pointer intent(inout) rank(5), length1: integer(c_int), length2: integer(c_int), length3: integer(c_int), length4: integer(c_int), length5: integer(c_int), flags: integer(4) intent(in)}
      i8_5_c_size_t: {ptr: integer(c_long) pointer intent(inout) rank(5), length1: integer(c_size_t), length2: integer(c_size_t), length3: integer(c_size_t), length4: integer(c_size_t), length5: integer(c_size_t), flags: integer(4) intent(in)}
      i8_5_source: {ptr: integer(c_long) pointer intent(inout) rank(5), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: integer(c_long) target optional intent(in) rank(5), source: integer(c_long) target optional intent(in) rank(5), mold: integer(c_long) target optional intent(in) rank(5), flags: integer(4) intent(in)}
      i8_6_c_int: {ptr: integer(c_long) pointer intent(inout) rank(6), length1: integer(c_int), length2: integer(c_int), length3: integer(c_int), length4: integer(c_int), length5: integer(c_int), length6: integer(c_int), flags: integer(4) intent(in)}
      i8_6_c_size_t: {ptr: integer(c_long) pointer intent(inout) rank(6), length1: integer(c_size_t), length2: integer(c_size_t), length3: integer(c_size_t), length4: integer(c_size_t), length5: integer(c_size_t), length6: integer(c_size_t), flags: integer(4) intent(in)}
      i8_6_source: {ptr: integer(c_long) pointer intent(inout) rank(6), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: integer(c_long) target optional intent(in) rank(6), source: integer(c_long) target optional intent(in) rank(6), mold: integer(c_long) target optional intent(in) rank(6), flags: integer(4) intent(in)}
      i8_7_c_int: {ptr: integer(c_long) pointer intent(inout) rank(7), length1: integer(c_int), length2: integer(c_int), length3: integer(c_int), length4: integer(c_int), length5: integer(c_int), length6: integer(c_int), length7: integer(c_int), flags: integer(4) intent(in)}
      i8_7_c_size_t: {ptr: integer(c_long) pointer intent(inout) rank(7), length1: integer(c_size_t), length2: integer(c_size_t), length3: integer(c_size_t), length4: integer(c_size_t), length5: integer(c_size_t), length6: integer(c_size_t), length7: integer(c_size_t), flags: integer(4) intent(in)}
      i8_7_source: {ptr: integer(c_long) pointer intent(inout) rank(7), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: integer(c_long) target optional intent(in) rank(7), source: integer(c_long) target optional intent(in) rank(7), mold: integer(c_long) target optional intent(in) rank(7), flags: integer(4) intent(in)}
      l_0_source: {ptr: logical(c_bool) pointer intent(inout), dsource: logical(c_bool) target optional intent(in), source: logical(c_bool) target optional intent(in), flags: integer(4) intent(in)}
      l_1_c_int: {ptr: logical(c_bool) pointer intent(inout) rank(1), length1: integer(c_int), flags: integer(4) intent(in)}
      l_1_c_size_t: {ptr: logical(c_bool) pointer intent(inout) rank(1), length1: integer(c_size_t), flags: integer(4) intent(in)}
      l_1_source: {ptr: logical(c_bool) pointer intent(inout) rank(1), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: logical(c_bool) target optional intent(in) rank(1), source: logical(c_bool) target optional intent(in) rank(1), mold: logical(c_bool) target optional intent(in) rank(1), flags: integer(4) intent(in)}
      l_2_c_int: {ptr: logical(c_bool) pointer intent(inout) rank(2), length1: integer(c_int), length2: integer(c_int), flags: integer(4) intent(in)}
      l_2_c_size_t: {ptr: logical(c_bool) pointer intent(inout) rank(2), length1: integer(c_size_t), length2: integer(c_size_t), flags: integer(4) intent(in)}
      l_2_source: {ptr: logical(c_bool) pointer intent(inout) rank(2), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: logical(c_bool) target optional intent(in) rank(2), source: logical(c_bool) target optional intent(in) rank(2), mold: logical(c_bool) target optional intent(in) rank(2), flags: integer(4) intent(in)}
      l_3_c_int: {ptr: logical(c_bool) pointer intent(inout) rank(3), length1: integer(c_int), length2: integer(c_int), length3: integer(c_int), flags: integer(4) intent(in)}
      l_3_c_size_t: {ptr: logical(c_bool) pointer intent(inout) rank(3), length1: integer(c_size_t), length2: integer(c_size_t), length3: integer(c_size_t), flags: integer(4) intent(in)}
      l_3_source: {ptr: logical(c_bool) pointer intent(inout) rank(3), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: logical(c_bool) target optional intent(in) rank(3), source: logical(c_bool) target optional intent(in) rank(3), mold: logical(c_bool) target optional intent(in) rank(3), flags: integer(4) intent(in)}
      l_4_c_int: {ptr: logical(c_bool) pointer intent(inout) rank(4), length1: integer(c_int), length2: integer(c_int), length3: integer(c_int), length4: integer(c_int), flags: integer(4) intent(in)}
      l_4_c_size_t: {ptr: logical(c_bool) pointer intent(inout) rank(4), length1: integer(c_size_t), length2: integer(c_size_t), length3: integer(c_size_t), length4: integer(c_size_t), flags: integer(4) intent(in)}
      l_4_source: {ptr: logical(c_bool) pointer intent(inout) rank(4), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: logical(c_bool) target optional intent(in) rank(4), source: logical(c_bool) target optional intent(in) rank(4), mold: logical(c_bool) target optional intent(in) rank(4), flags: integer(4) intent(in)}
      l_5_c_int: {ptr: logical(c_bool) pointer intent(inout) rank(5), length1: integer(c_int), length2: integer(c_int), length3: integer(c_int), length4: integer(c_int), length5: integer(c_int), flags: integer(4) intent(in)}
      l_5_c_size_t: {ptr: logical(c_bool) pointer intent(inout) rank(5), length1: integer(c_size_t), length2: integer(c_size_t), length3: integer(c_size_t), length4: integer(c_size_t), length5: integer(c_size_t), flags: integer(4) intent(in)}
      l_5_source: {ptr: logical(c_bool) pointer intent(inout) rank(5), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: logical(c_bool) target optional intent(in) rank(5), source: logical(c_bool) target optional intent(in) rank(5), mold: logical(c_bool) target optional intent(in) rank(5), flags: integer(4) intent(in)}
      l_6_c_int: {ptr: logical(c_bool) pointer intent(inout) rank(6), length1: integer(c_int), length2: integer(c_int), length3: integer(c_int), length4: integer(c_int), length5: integer(c_int), length6: integer(c_int), flags: integer(4) intent(in)}
      l_6_c_size_t: {ptr: logical(c_bool) pointer intent(inout) rank(6), length1: integer(c_size_t), length2: integer(c_size_t), length3: integer(c_size_t), length4: integer(c_size_t), length5: integer(c_size_t), length6: integer(c_size_t), flags: integer(4) intent(in)}
      l_6_source: {ptr: logical(c_bool) pointer intent(inout) rank(6), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: logical(c_bool) target optional intent(in) rank(6), source: logical(c_bool) target optional intent(in) rank(6), mold: logical(c_bool) target optional intent(in) rank(6), flags: integer(4) intent(in)}
      l_7_c_int: {ptr: logical(c_bool) pointer intent(inout) rank(7), length1: integer(c_int), length2: integer(c_int), length3: integer(c_int), length4: integer(c_int), length5: integer(c_int), length6: integer(c_int), length7: integer(c_int), flags: integer(4) intent(in)}
      l_7_c_size_t: {ptr: logical(c_bool) pointer intent(inout) rank(7), length1: integer(c_size_t), length2: integer(c_size_t), length3: integer(c_size_t), length4: integer(c_size_t), length5: integer(c_size_t), length6: integer(c_size_t), length7: integer(c_size_t), flags: integer(4) intent(in)}
      l_7_source: {ptr: logical(c_bool) pointer intent(inout) rank(7), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: logical(c_bool) target optional intent(in) rank(7), source: logical(c_bool) target optional intent(in) rank(7), mold: logical(c_bool) target optional intent(in) rank(7), flags: integer(4) intent(in)}
      r4_0_source: {ptr: real(c_float) pointer intent(inout), dsource: real(c_float) target optional intent(in), source: real(c_float) target optional intent(in), flags: integer(4) intent(in)}
      r4_1_c_int: {ptr: real(c_float) pointer intent(inout) rank(1), length1: integer(c_int), flags: integer(4) intent(in)}
      r4_1_c_size_t: {ptr: real(c_float) pointer intent(inout) rank(1), length1: integer(c_size_t), flags: integer(4) intent(in)}
      r4_1_source: {ptr: real(c_float) pointer intent(inout) rank(1), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: real(c_float) target optional intent(in) rank(1), source: real(c_float) target optional intent(in) rank(1), mold: real(c_float) target optional intent(in) rank(1), flags: integer(4) intent(in)}
      r4_2_c_int: {ptr: real(c_float) pointer intent(inout) rank(2), length1: integer(c_int), length2: integer(c_int), flags: integer(4) intent(in)}
      r4_2_c_size_t: {ptr: real(c_float) pointer intent(inout) rank(2), length1: integer(c_size_t), length2: integer(c_size_t), flags: integer(4) intent(in)}
      r4_2_source: {ptr: real(c_float) pointer intent(inout) rank(2), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: real(c_float) target optional intent(in) rank(2), source: real(c_float) target optional intent(in) rank(2), mold: real(c_float) target optional intent(in) rank(2), flags: integer(4) intent(in)}
      r4_3_c_int: {ptr: real(c_float) pointer intent(inout) rank(3), length1: integer(c_int), length2: integer(c_int), length3: integer(c_int), flags: integer(4) intent(in)}
      r4_3_c_size_t: {ptr: real(c_float) pointer intent(inout) rank(3), length1: integer(c_size_t), length2: integer(c_size_t), length3: integer(c_size_t), flags: integer(4) intent(in)}
      r4_3_source: {ptr: real(c_float) pointer intent(inout) rank(3), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: real(c_float) target optional intent(in) rank(3), source: real(c_float) target optional intent(in) rank(3), mold: real(c_float) target optional intent(in) rank(3), flags: integer(4) intent(in)}
      r4_4_c_int: {ptr: real(c_float) pointer intent(inout) rank(4), length1: integer(c_int), length2: integer(c_int), length3: integer(c_int), length4: integer(c_int), flags: integer(4) intent(in)}
      r4_4_c_size_t: {ptr: real(c_float) pointer intent(inout) rank(4), length1: integer(c_size_t), length2: integer(c_size_t), length3: integer(c_size_t), length4: integer(c_size_t), flags: integer(4) intent(in)}
      r4_4_source: {ptr: real(c_float) pointer intent(inout) rank(4), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: real(c_float) target optional intent(in) rank(4), source: real(c_float) target optional intent(in) rank(4), mold: real(c_float) target optional intent(in) rank(4), flags: integer(4) intent(in)}
      r4_5_c_int: {ptr: real(c_float) pointer intent(inout) rank(5), length1: integer(c_int), length2: integer(c_int), length3: integer(c_int), length4: integer(c_int), length5: integer(c_int), flags: integer(4) intent(in)}
      r4_5_c_size_t: {ptr: real(c_float) pointer intent(inout) rank(5), length1: integer(c_size_t), length2: integer(c_size_t), length3: integer(c_size_t), length4: integer(c_size_t), length5: integer(c_size_t), flags: integer(4) intent(in)}
      r4_5_source: {ptr: real(c_float) pointer intent(inout) rank(5), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: real(c_float) target optional intent(in) rank(5), source: real(c_float) target optional intent(in) rank(5), mold: real(c_float) target optional intent(in) rank(5), flags: integer(4) intent(in)}
      r4_6_c_int: {ptr: real(c_float) pointer intent(inout) rank(6), length1: integer(c_int), length2: integer(c_int), length3: integer(c_int), length4: integer(c_int), length5: integer(c_int), length6: integer(c_int), flags: integer(4) intent(in)}
      r4_6_c_size_t: {ptr: real(c_float) pointer intent(inout) rank(6), length1: integer(c_size_t), length2: integer(c_size_t), length3: integer(c_size_t), length4: integer(c_size_t), length5: integer(c_size_t), length6: integer(c_size_t), flags: integer(4) intent(in)}
      r4_6_source: {ptr: real(c_float) pointer intent(inout) rank(6), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: real(c_float) target optional intent(in) rank(6), source: real(c_float) target optional intent(in) rank(6), mold: real(c_float) target optional intent(in) rank(6), flags: integer(4) intent(in)}
      r4_7_c_int: {ptr: real(c_float) pointer intent(inout) rank(7), length1: integer(c_int), length2: integer(c_int), length3: integer(c_int), length4: integer(c_int), length5: integer(c_int), length6: integer(c_int), length7: integer(c_int), flags: integer(4) intent(in)}
      r4_7_c_size_t: {ptr: real(c_float) pointer intent(inout) rank(7), length1: integer(c_size_t), length2: integer(c_size_t), length3: integer(c_size_t), length4: integer(c_size_t), length5: integer(c_size_t), length6: integer(c_size_t), length7: integer(c_size_t), flags: integer(4) intent(in)}
      r4_7_source: {ptr: real(c_float) pointer intent(inout) rank(7), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: real(c_float) target optional intent(in) rank(7), source: real(c_float) target optional intent(in) rank(7), mold: real(c_float) target optional intent(in) rank(7), flags: integer(4) intent(in)}
      r8_0_source: {ptr: real(c_double) pointer intent(inout), dsource: real(c_double) target optional intent(in), source: real(c_double) target optional intent(in), flags: integer(4) intent(in)}
      r8_1_c_int: {ptr: real(c_double) pointer intent(inout) rank(1), length1: integer(c_int), flags: integer(4) intent(in)}
      r8_1_c_size_t: {ptr: real(c_double) pointer intent(inout) rank(1), length1: integer(c_size_t), flags: integer(4) intent(in)}
      r8_1_source: {ptr: real(c_double) pointer intent(inout) rank(1), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: real(c_double) target optional intent(in) rank(1), source: real(c_double) target optional intent(in) rank(1), mold: real(c_double) target optional intent(in) rank(1), flags: integer(4) intent(in)}
      r8_2_c_int: {ptr: real(c_double) pointer intent(inout) rank(2), length1: integer(c_int), length2: integer(c_int), flags: integer(4) intent(in)}
      r8_2_c_size_t: {ptr: real(c_double) pointer intent(inout) rank(2), length1: integer(c_size_t), length2: integer(c_size_t), flags: integer(4) intent(in)}
      r8_2_source: {ptr: real(c_double) pointer intent(inout) rank(2), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: real(c_double) target optional intent(in) rank(2), source: real(c_double) target optional intent(in) rank(2), mold: real(c_double) target optional intent(in) rank(2), flags: integer(4) intent(in)}
      r8_3_c_int: {ptr: real(c_double) pointer intent(inout) rank(3), length1: integer(c_int), length2: integer(c_int), length3: integer(c_int), flags: integer(4) intent(in)}
      r8_3_c_size_t: {ptr: real(c_double) pointer intent(inout) rank(3), length1: integer(c_size_t), length2: integer(c_size_t), length3: integer(c_size_t), flags: integer(4) intent(in)}
      r8_3_source: {ptr: real(c_double) pointer intent(inout) rank(3), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: real(c_double) target optional intent(in) rank(3), source: real(c_double) target optional intent(in) rank(3), mold: real(c_double) target optional intent(in) rank(3), flags: integer(4) intent(in)}
      r8_4_c_int: {ptr: real(c_double) pointer intent(inout) rank(4), length1: integer(c_int), length2: integer(c_int), length3: integer(c_int), length4: integer(c_int), flags: integer(4) intent(in)}
      r8_4_c_size_t: {ptr: real(c_double) pointer intent(inout) rank(4), length1: integer(c_size_t), length2: integer(c_size_t), length3: integer(c_size_t), length4: integer(c_size_t), flags: integer(4) intent(in)}
      r8_4_source: {ptr: real(c_double) pointer intent(inout) rank(4), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: real(c_double) target optional intent(in) rank(4), source: real(c_double) target optional intent(in) rank(4), mold: real(c_double) target optional intent(in) rank(4), flags: integer(4) intent(in)}
      r8_5_c_int: {ptr: real(c_double) pointer intent(inout) rank(5), length1: integer(c_int), length2: integer(c_int), length3: integer(c_int), length4: integer(c_int), length5: integer(c_int), flags: integer(4) intent(in)}
      r8_5_c_size_t: {ptr: real(c_double) pointer intent(inout) rank(5), length1: integer(c_size_t), length2: integer(c_size_t), length3: integer(c_size_t), length4: integer(c_size_t), length5: integer(c_size_t), flags: integer(4) intent(in)}
      r8_5_source: {ptr: real(c_double) pointer intent(inout) rank(5), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: real(c_double) target optional intent(in) rank(5), source: real(c_double) target optional intent(in) rank(5), mold: real(c_double) target optional intent(in) rank(5), flags: integer(4) intent(in)}
      r8_6_c_int: {ptr: real(c_double) pointer intent(inout) rank(6), length1: integer(c_int), length2: integer(c_int), length3: integer(c_int), length4: integer(c_int), length5: integer(c_int), length6: integer(c_int), flags: integer(4) intent(in)}
      r8_6_c_size_t: {ptr: real(c_double) pointer intent(inout) rank(6), length1: integer(c_size_t), length2: integer(c_size_t), length3: integer(c_size_t), length4: integer(c_size_t), length5: integer(c_size_t), length6: integer(c_size_t), flags: integer(4) intent(in)}
      r8_6_source: {ptr: real(c_double) pointer intent(inout) rank(6), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: real(c_double) target optional intent(in) rank(6), source: real(c_double) target optional intent(in) rank(6), mold: real(c_double) target optional intent(in) rank(6), flags: integer(4) intent(in)}
      r8_7_c_int: {ptr: real(c_double) pointer intent(inout) rank(7), length1: integer(c_int), length2: integer(c_int), length3: integer(c_int), length4: integer(c_int), length5: integer(c_int), length6: integer(c_int), length7: integer(c_int), flags: integer(4) intent(in)}
      r8_7_c_size_t: {ptr: real(c_double) pointer intent(inout) rank(7), length1: integer(c_size_t), length2: integer(c_size_t), length3: integer(c_size_t), length4: integer(c_size_t), length5: integer(c_size_t), length6: integer(c_size_t), length7: integer(c_size_t), flags: integer(4) intent(in)}
      r8_7_source: {ptr: real(c_double) pointer intent(inout) rank(7), dims: integer(4) optional intent(in) rank(1), dims8: integer(8) optional intent(in) rank(1), lbounds: integer(4) optional intent(in) rank(1), lbounds8: integer(8) optional intent(in) rank(1), dsource: real(c_double) target optional intent(in) rank(7), source: real(c_double) target optional intent(in) rank(7), mold: real(c_double) target optional intent(in) rank(7), flags: integer(4) intent(in)}
  hipMallocMipmappedArray:
    cuda: cudaMallocMipmappedArray
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidValue, hipErrorMemoryAllocation]
    arguments:
      mipmappedArray: {type: type(c_ptr), direction: out}
      desc: {type: type(c_ptr), direction: in}
      extent: {type: type(c_ptr) value, direction: in}
      numLevels: {type: integer(c_int) value, direction: in}
      flags: {type: integer(c_int) value, direction: in}
  hipMallocPitch:
    cuda: cudaMallocPitch
    result: enum(hipsuccess)
    arguments:
      ptr: {type: type(c_ptr), direction: out}
      pitch: {type: integer(c_size_t), direction: out}
      width: {type: integer(c_size_t) value, direction: in}
      height: {type: integer(c_size_t) value, direction: in}
  hipMemAdvise:
    cuda: cudaMemAdvise
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidValue]
    arguments:
      dev_ptr: {type: type(c_ptr) value, direction: in}
      count: {type: integer(c_size_t) value, direction: in}
      advice: {type: enum(hipmemadvisesetreadmostly) value, direction: in}
      device: {type: integer(c_int) value, direction: in}
  hipMemAllocHost:
    cuda: cudaMemAllocHost
    result: enum(hipsuccess)
    arguments:
      ptr: {type: type(c_ptr)}
      mySize: {type: integer(c_size_t) value}
  hipMemAllocPitch:
    cuda: cudaMemAllocPitch
    result: enum(hipsuccess)
    arguments:
      dptr: {type: type(c_ptr), direction: out}
      pitch: {type: integer(c_size_t), direction: out}
      widthInBytes: {type: integer(c_size_t) value, direction: in}
      height: {type: integer(c_size_t) value, direction: in}
      elementSizeBytes: {type: integer(c_int) value}
  hipMemGetAddressRange:
    cuda: cudaMemGetAddressRange
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidDevicePointer]
    arguments:
      pbase: {type: type(c_ptr), direction: out}
      psize: {type: integer(c_size_t), direction: out}
      dptr: {type: type(c_ptr) value, direction: in, space: device}
  hipMemGetInfo:
    cuda: cudaMemGetInfo
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidDevice, hipErrorInvalidValue]
    arguments:
      free: {type: integer(c_size_t)}
      total: {type: integer(c_size_t)}
  hipMemPrefetchAsync:
    cuda: cudaMemPrefetchAsync
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidValue]
    arguments:
      dev_ptr: {type: type(c_ptr) value, direction: in}
      count: {type: integer(c_size_t) value, direction: in}
      device: {type: integer(c_int) value, direction: in}
      stream: {type: type(c_ptr) value, direction: in}
  hipMemPtrGetInfo:
    cuda: cudaMemPtrGetInfo
    result: enum(hipsuccess)
    arguments:
      ptr: {type: type(c_ptr) value}
      mySize: {type: integer(c_size_t)}
  hipMemRangeGetAttribute:
    cuda: cudaMemRangeGetAttribute
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidValue]
    arguments:
      myData: {type: type(c_ptr) value, direction: inout}
      data_size: {type: integer(c_size_t) value, direction: in}
      attribute: {type: enum(hipmemrangeattributereadmostly) value, direction: in}
      dev_ptr: {type: type(c_ptr) value, direction: in}
      count: {type: integer(c_size_t) value, direction: in}
  hipMemRangeGetAttributes:
    cuda: cudaMemRangeGetAttributes
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidValue]
    arguments:
      myData: {type: type(c_ptr), direction: inout}
      data_sizes: {type: type(c_ptr) value, direction: in}
      attributes: {type: type(c_ptr) value, direction: in}
      num_attributes: {type: integer(c_size_t) value, direction: in, size: attributes}
      dev_ptr: {type: type(c_ptr) value, direction: in}
      count: {type: integer(c_size_t) value, direction: in}
  hipMemcpy:
    cuda: cudaMemcpy
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidValue, hipErrorMemoryFree, hipErrorUnknowni]
    arguments:
      dest: {type: type(c_ptr) value, direction: out}
      src: {type: type(c_ptr) value, direction: in}
      sizeBytes: {type: integer(c_size_t) value, direction: in}
      myKind: {type: enum(hipmemcpyhosttohost) value, direction: in}
    other_overloads:
      c4_0: {dest: complex(c_float_complex) target intent(inout), src: complex(c_float_complex) target intent(in), myKind: enum(hipmemcpyhosttohost)}
      c4_0_c_int: {dest: complex(c_float_complex) target intent(inout), src: complex(c_float_complex) target intent(in), length: integer(c_int) intent(in), myKind: enum(hipmemcpyhosttohost)}
      c4_0_c_size_t: {dest: complex(c_float_complex) target intent(inout), src: complex(c_float_complex) target intent(in), length: integer(c_size_t) intent(in), myKind: enum(hipmemcpyhosttohost)}
      c4_1: {dest: complex(c_float_complex) target intent(inout) rank(1), src: complex(c_float_complex) target intent(in) rank(1), myKind: enum(hipmemcpyhosttohost)}
      c4_1_c_int: {dest: complex(c_float_complex) target intent(inout) rank(1), src: complex(c_float_complex) target intent(in) rank(1), length: integer(c_int) intent(in), myKind: enum(hipmemcpyhosttohost)}
      c4_1_c_size_t: {dest: complex(c_float_complex) target intent(inout) rank(1), src: complex(c_float_complex) target intent(in) rank(1), length: integer(c_size_t) intent(in), myKind: enum(hipmemcpyhosttohost)}
      c4_2: {dest: complex(c_float_complex) target intent(inout) rank(2), src: complex(c_float_complex) target intent(in) rank(2), myKind: enum(hipmemcpyhosttohost)}
      c4_2_c_int: {dest: complex(c_float_complex) target intent(inout) rank(2), src: complex(c_float_complex) target intent(in) rank(2), length: integer(c_int) intent(in), myKind: enum(hipmemcpyhosttohost)}
      c4_2_c_size_t: {dest: complex(c_float_complex) target intent(inout) rank(2), src: complex(c_float_complex) target intent(in) rank(2), length: integer(c_size_t) intent(in), myKind: enum(hipmemcpyhosttohost)}
      c4_3: {dest: complex(c_float_complex) target intent(inout) rank(3), src: complex(c_float_complex) target intent(in) rank(3), myKind: enum(hipmemcpyhosttohost)}
      c4_3_c_int: {dest: complex(c_float_complex) target intent(inout) rank(3), src: complex(c_float_complex) target intent(in) rank(3), length: integer(c_int) intent(in), myKind: enum(hipmemcpyhosttohost)}
      c4_3_c_size_t: {dest: complex(c_float_complex) target intent(inout) rank(3), src: complex(c_float_complex) target intent(in) rank(3), length: integer(c_size_t) intent(in), myKind: enum(hipmemcpyhosttohost)}
      c4_4: {dest: complex(c_float_complex) target intent(inout) rank(4), src: complex(c_float_complex) target intent(in) rank(4), myKind: enum(hipmemcpyhosttohost)}
      c4_4_c_int: {dest: complex(c_float_complex) target intent(inout) rank(4), src: complex(c_float_complex) target intent(in) rank(4), length: integer(c_int) intent(in), myKind: enum(hipmemcpyhosttohost)}
      c4_4_c_size_t: {dest: complex(c_float_complex) target intent(inout) rank(4), src: complex(c_float_complex) target intent(in) rank(4), length: integer(c_size_t) intent(in), myKind: enum(hipmemcpyhosttohost)}
      c4_5: {dest: complex(c_float_complex) target intent(inout) rank(5), src: complex(c_float_complex) target intent(in) rank(5), myKind: enum(hipmemcpyhosttohost)}
      c4_5_c_int: {dest: complex(c_float_complex) target intent(inout) rank(5), src: complex(c_float_complex) target intent(in) rank(5), length: integer(c_int) intent(in), myKind: enum(hipmemcpyhosttohost)}
      c4_5_c_size_t: {dest: complex(c_float_complex) target intent(inout) rank(5), src: complex(c_float_complex) target intent(in) rank(5), length: integer(c_size_t) intent(in), myKind: enum(hipmemcpyhosttohost)}
      c4_6: {dest: complex(c_float_complex) target intent(inout) rank(6), src: complex(c_float_complex) target intent(in) rank(6), myKind: enum(hipmemcpyhosttohost)}
      c4_6_c_int: {dest: complex(c_float_complex) target intent(inout) rank(6), src: complex(c_float_complex) target intent(in) rank(6), length: integer(c_int) intent(in), myKind: enum(hipmemcpyhosttohost)}
      c4_6_c_size_t: {dest: complex(c_float_complex) target intent(inout) rank(6), src: complex(c_float_complex) target intent(in) rank(6), length: integer(c_size_t) intent(in), myKind: enum(hipmemcpyhosttohost)}
      c4_7: {dest: complex(c_float_complex) target intent(inout) rank(7), src: complex(c_float_complex) target intent(in) rank(7), myKind: enum(hipmemcpyhosttohost)}
      c4_7_c_int: {dest: complex(c_float_complex) target intent(inout) rank(7), src: complex(c_float_complex) target intent(in) rank(7), length: integer(c_int) intent(in), myKind: enum(hipmemcpyhosttohost)}
      c4_7_c_size_t: {dest: complex(c_float_complex) target intent(inout) rank(7), src: complex(c_float_complex) target intent(in) rank(7), length: integer(c_size_t) intent(in), myKind: enum(hipmemcpyhosttohost)}
      c8_0: {dest: complex(c_double_complex) target intent(inout), src: complex(c_double_complex) target intent(in), myKind: enum(hipmemcpyhosttohost)}
      c8_0_c_int: {dest: complex(c_double_complex) target intent(inout), src: complex(c_double_complex) target intent(in), length: integer(c_int) intent(in), myKind: enum(hipmemcpyhosttohost)}
      c8_0_c_size_t: {dest: complex(c_double_complex) target intent(inout), src: complex(c_double_complex) target intent(in), length: integer(c_size_t) intent(in), myKind: enum(hipmemcpyhosttohost)}
      c8_1: {dest: complex(c_double_complex) target intent(inout) rank(1), src: complex(c_double_complex) target intent(in) rank(1), myKind: enum(hipmemcpyhosttohost)}
      c8_1_c_int: {dest: complex(c_double_complex) target intent(inout) rank(1), src: complex(c_double_complex) target intent(in) rank(1), length: integer(c_int) intent(in), myKind: enum(hipmemcpyhosttohost)}
      c8_1_c_size_t: {dest: complex(c_double_complex) target intent(inout) rank(1), src: complex(c_double_complex) target intent(in) rank(1), length: integer(c_size_t) intent(in), myKind: enum(hipmemcpyhosttohost)}
      c8_2: {dest: complex(c_double_complex) target intent(inout) rank(2), src: complex(c_double_complex) target intent(in) rank(2), myKind: enum(hipmemcpyhosttohost)}
      c8_2_c_int: {dest: complex(c_double_complex) target intent(inout) rank(2), src: complex(c_double_complex) target intent(in) rank(2), length: integer(c_int) intent(in), myKind: enum(hipmemcpyhosttohost)}
      c8_2_c_size_t: {dest: complex(c_double_complex) target intent(inout) rank(2), src: complex(c_double_complex) target intent(in) rank(2), length: integer(c_size_t) intent(in), myKind: enum(hipmemcpyhosttohost)}
      c8_3: {dest: complex(c_double_complex) target intent(inout) rank(3), src: complex(c_double_complex) target intent(in) rank(3), myKind: enum(hipmemcpyhosttohost)}
      c8_3_c_int: {dest: complex(c_double_complex) target intent(inout) rank(3), src: complex(c_double_complex) target intent(in) rank(3), length: integer(c_int) intent(in), myKind: enum(hipmemcpyhosttohost)}
      c8_3_c_size_t: {dest: complex(c_double_complex) target intent(inout) rank(3), src: complex(c_double_complex) target intent(in) rank(3), length: integer(c_size_t) intent(in), myKind: enum(hipmemcpyhosttohost)}
      c8_4: {dest: complex(c_double_complex) target intent(inout) rank(4), src: complex(c_double_complex) target intent(in) rank(4), myKind: enum(hipmemcpyhosttohost)}
      c8_4_c_int: {dest: complex(c_double_complex) target intent(inout) rank(4), src: complex(c_double_complex) target intent(in) rank(4), length: integer(c_int) intent(in), myKind: enum(hipmemcpyhosttohost)}
      c8_4_c_size_t: {dest: complex(c_double_complex) target intent(inout) rank(4), src: complex(c_double_complex) target intent(in) rank(4), length: integer(c_size_t) intent(in), myKind: enum(hipmemcpyhosttohost)}
      c8_5: {dest: complex(c_double_complex) target intent(inout) rank(5), src: complex(c_double_complex) target intent(in) rank(5), myKind: enum(hipmemcpyhosttohost)}
      c8_5_c_int: {dest: complex(c_double_complex) target intent(inout) rank(5), src: complex(c_double_complex) target intent(in) rank(5), length: integer(c_int) intent(in), myKind: enum(hipmemcpyhosttohost)}
      c8_5_c_size_t: {dest: complex(c_double_complex) target intent(inout) rank(5), src: complex(c_double_complex) target intent(in) rank(5), length: integer(c_size_t) intent(in), myKind: enum(hipmemcpyhosttohost)}
      c8_6: {dest: complex(c_double_complex) target intent(inout) rank(6), src: complex(c_double_complex) target intent(in) rank(6), myKind: enum(hipmemcpyhosttohost)}
      c8_6_c_int: {dest: complex(c_double_complex) target intent(inout) rank(6), src: complex(c_double_complex) target intent(in) rank(6), length: integer(c_int) intent(in), myKind: enum(hipmemcpyhosttohost)}
      c8_6_c_size_t: {dest: complex(c_double_complex) target intent(inout) rank(6), src: complex(c_double_complex) target intent(in) rank(6), length: integer(c_size_t) intent(in), myKind: enum(hipmemcpyhosttohost)}
      c8_7: {dest: complex(c_double_complex) target intent(inout) rank(7), src: complex(c_double_complex) target intent(in) rank(7), myKind: enum(hipmemcpyhosttohost)}
      c8_7_c_int: {dest: complex(c_double_complex) target intent(inout) rank(7), src: complex(c_double_complex) target intent(in) rank(7), length: integer(c_int) intent(in), myKind: enum(hipmemcpyhosttohost)}
      c8_7_c_size_t: {dest: complex(c_double_complex) target intent(inout) rank(7), src: complex(c_double_complex) target intent(in) rank(7), length: integer(c_size_t) intent(in), myKind: enum(hipmemcpyhosttohost)}
      i4_0: {dest: integer(c_int) target intent(inout), src: integer(c_int) target intent(in), myKind: enum(hipmemcpyhosttohost)}
      i4_0_c_int: {dest: integer(c_int) target intent(inout), src: integer(c_int) target intent(in), length: integer(c_int) intent(in), myKind: enum(hipmemcpyhosttohost)}
      i4_0_c_size_t: {dest: integer(c_int) target intent(inout), src: integer(c_int) target intent(in), length: integer(c_size_t) intent(in), myKind: enum(hipmemcpyhosttohost)}
      i4_1: {dest: integer(c_int) target intent(inout) rank(1), src: integer(c_int) target intent(in) rank(1), myKind: enum(hipmemcpyhosttohost)}
      i4_1_c_int: {dest: integer(c_int) target intent(inout) rank(1), src: integer(c_int) target intent(in) rank(1), length: integer(c_int) intent(in), myKind: enum(hipmemcpyhosttohost)}
      i4_1_c_size_t: {dest: integer(c_int) target intent(inout) rank(1), src: integer(c_int) target intent(in) rank(1), length: integer(c_size_t) intent(in), myKind: enum(hipmemcpyhosttohost)}
      i4_2: {dest: integer(c_int) target intent(inout) rank(2), src: integer(c_int) target intent(in) rank(2), myKind: enum(hipmemcpyhosttohost)}
      i4_2_c_int: {dest: integer(c_int) target intent(inout) rank(2), src: integer(c_int) target intent(in) rank(2), length: integer(c_int) intent(in), myKind: enum(hipmemcpyhosttohost)}
      i4_2_c_size_t: {dest: integer(c_int) target intent(inout) rank(2), src: integer(c_int) target intent(in) rank(2), length: integer(c_size_t) intent(in), myKind: enum(hipmemcpyhosttohost)}
      i4_3: {dest: integer(c_int) target intent(inout) rank(3), src: integer(c_int) target intent(in) rank(3), myKind: enum(hipmemcpyhosttohost)}
      i4_3_c_int: {dest: integer(c_int) target intent(inout) rank(3), src: integer(c_int) target intent(in) rank(3), length: integer(c_int) intent(in), myKind: enum(hipmemcpyhosttohost)}
      i4_3_c_size_t: {dest: integer(c_int) target intent(inout) rank(3), src: integer(c_int) target intent(in) rank(3), length: integer(c_size_t) intent(in), myKind: enum(hipmemcpyhosttohost)}
      i4_4: {dest: integer(c_int) target intent(inout) rank(4), src: integer(c_int) target intent(in) rank(4), myKind: enum(hipmemcpyhosttohost)}
      i4_4_c_int: {dest: integer(c_int) target intent(inout) rank(4), src: integer(c_int) target intent(in) rank(4), length: integer(c_int) intent(in), myKind: enum(hipmemcpyhosttohost)}
      i4_4_c_size_t: {dest: integer(c_int) target intent(inout) rank(4), src: integer(c_int) target intent(in) rank(4), length: integer(c_size_t) intent(in), myKind: enum(hipmemcpyhosttohost)}
      i4_5: {dest: integer(c_int) target intent(inout) rank(5), src: integer(c_int) target intent(in) rank(5), myKind: enum(hipmemcpyhosttohost)}
      i4_5_c_int: {dest: integer(c_int) target intent(inout) rank(5), src: integer(c_int) target intent(in) rank(5), length: integer(c_int) intent(in), myKind: enum(hipmemcpyhosttohost)}
      i4_5_c_size_t: {dest: integer(c_int) target intent(inout) rank(5), src: integer(c_int) target intent(in) rank(5), length: integer(c_size_t) intent(in), myKind: enum(hipmemcpyhosttohost)}
      i4_6: {dest: integer(c_int) target intent(inout) rank(6), src: integer(c_int) target intent(in) rank(6), myKind: enum(hipmemcpyhosttohost)}
      i4_6_c_int: {dest: integer(c_int) target intent(inout) rank(6), src: integer(c_int) target intent(in) rank(6), length: integer(c_int) intent(in), myKind: enum(hipmemcpyhosttohost)}
      i4_6_c_size_t: {dest: integer(c_int) target intent(inout) rank(6), src: integer(c_int) target intent(in) rank(6), length: integer(c_size_t) intent(in), myKind: enum(hipmemcpyhosttohost)}
      i4_7: {dest: integer(c_int) target intent(inout) rank(7), src: integer(c_int) target intent(in) rank(7), myKind: enum(hipmemcpyhosttohost)}
      i4_7_c_int: {dest: integer(c_int) target intent(inout) rank(7), src: integer(c_int) target intent(in) rank(7), length: integer(c_int) intent(in), myKind: enum(hipmemcpyhosttohost)}
      i4_7_c_size_t: {dest: integer(c_int) target intent(inout) rank(7), src: integer(c_int) target intent(in) rank(7), length: integer(c_size_t) intent(in), myKind: enum(hipmemcpyhosttohost)}
      i8_0: {dest: integer(c_long) target intent(inout), src: integer(c_long) target intent(in), myKind: enum(hipmemcpyhosttohost)}
      i8_0_c_int: {dest: integer(c_long) target intent(inout), src: integer(c_long) target intent(in), length: integer(c_int) intent(in), myKind: enum(hipmemcpyhosttohost)}
      i8_0_c_size_t: {dest: integer(c_long) target intent(inout), src: integer(c_long) target intent(in), length: integer(c_size_t) intent(in), myKind: enum(hipmemcpyhosttohost)}
      i8_1: {dest: integer(c_long) target intent(inout) rank(1), src: integer(c_long) target intent(in) rank(1), myKind: enum(hipmemcpyhosttohost)}
      i8_1_c_int: {dest: integer(c_long) target intent(inout) rank(1), src: integer(c_long) target intent(in) rank(1), length: integer(c_int) intent(in), myKind: enum(hipmemcpyhosttohost)}
      i8_1_c_size_t: {dest: integer(c_long) target intent(inout) rank(1), src: integer(c_long) target intent(in) rank(1), length: integer(c_size_t) intent(in), myKind: enum(hipmemcpyhosttohost)}
      i8_2: {dest: integer(c_long) target intent(inout) rank(2), src: integer(c_long) target intent(in) rank(2), myKind: enum(hipmemcpyhosttohost)}
      i8_2_c_int: {dest: integer(c_long) target intent(inout) rank(2), src: integer(c_long) target intent(in) rank(2), length: integer(c_int) intent(in), myKind: enum(hipmemcpyhosttohost)}
      i8_2_c_size_t: {dest: integer(c_long) target intent(inout) rank(2), src: integer(c_long) target intent(in) rank(2), length: integer(c_size_t) intent(in), myKind: enum(hipmemcpyhosttohost)}
      i8_3: {dest: integer(c_long) target intent(inout) rank(3), src: integer(c_long) target intent(in) rank(3), myKind: enum(hipmemcpyhosttohost)}
      i8_3_c_int: {dest: integer(c_long) target intent(inout) rank(3), src: integer(c_long) target intent(in) rank(3), length: integer(c_int) intent(in), myKind: enum(hipmemcpyhosttohost)}
      i8_3_c_size_t: {dest: integer(c_long) target intent(inout) rank(3), src: integer(c_long) target intent(in) rank(3), length: integer(c_size_t) intent(in), myKind: enum(hipmemcpyhosttohost)}
      i8_4: {dest: integer(c_long) target intent(inout) rank(4), src: integer(c_long) target intent(in) rank(4), myKind: enum(hipmemcpyhosttohost)}
      i8_4_c_int: {dest: integer(c_long) target intent(inout) rank(4), src: integer(c_long) target intent(in) rank(4), length: integer(c_int) intent(in), myKind: enum(hipmemcpyhosttohost)}
      i8_4_c_size_t: {dest: integer(c_long) target intent(inout) rank(4), src: integer(c_long) target intent(in) rank(4), length: integer(c_size_t) intent(in), myKind: enum(hipmemcpyhosttohost)}
      i8_5: {dest: integer(c_long) target intent(inout) rank(5), src: integer(c_long) target intent(in) rank(5), myKind: enum(hipmemcpyhosttohost)}
      i8_5_c_int: {dest: integer(c_long) target intent(inout) rank(5), src: integer(c_long) target intent(in) rank(5), length: integer(c_int) intent(in), myKind: enum(hipmemcpyhosttohost)}
      i8_5_c_size_t: {dest: integer(c_long) target intent(inout) rank(5), src: integer(c_long) target intent(in) rank(5), length: integer(c_size_t) intent(in), myKind: enum(hipmemcpyhosttohost)}
      i8_6: {dest: integer(c_long) target intent(inout) rank(6), src: integer(c_long) target intent(in) rank(6), myKind: enum(hipmemcpyhosttohost)}
      i8_6_c_int: {dest: integer(c_long) target intent(inout) rank(6), src: integer(c_long) target intent(in) rank(6), length: integer(c_int) intent(in), myKind: enum(hipmemcpyhosttohost)}
      i8_6_c_size_t: {dest: integer(c_long) target intent(inout) rank(6), src: integer(c_long) target intent(in) rank(6), length: integer(c_size_t) intent(in), myKind: enum(hipmemcpyhosttohost)}
      i8_7: {dest: integer(c_long) target intent(inout) rank(7), src: integer(c_long) target intent(in) rank(7), myKind: enum(hipmemcpyhosttohost)}
      i8_7_c_int: {dest: integer(c_long) target intent(inout) rank(7), src: integer(c_long) target intent(in) rank(7), length: integer(c_int) intent(in), myKind: enum(hipmemcpyhosttohost)}
      i8_7_c_size_t: {dest: integer(c_long) target intent(inout) rank(7), src: integer(c_long) target intent(in) rank(7), length: integer(c_size_t) intent(in), myKind: enum(hipmemcpyhosttohost)}
      l_0: {dest: logical(c_bool) target intent(inout), src: logical(c_bool) target intent(in), myKind: enum(hipmemcpyhosttohost)}
      l_0_c_int: {dest: logical(c_bool) target intent(inout), src: logical(c_bool) target intent(in), length: integer(c_int) intent(in), myKind: enum(hipmemcpyhosttohost)}
      l_0_c_size_t: {dest: logical(c_bool) target intent(inout), src: logical(c_bool) target intent(in), length: integer(c_size_t) intent(in), myKind: enum(hipmemcpyhosttohost)}
      l_1: {dest: logical(c_bool) target intent(inout) rank(1), src: logical(c_bool) target intent(in) rank(1), myKind: enum(hipmemcpyhosttohost)}
      l_1_c_int: {dest: logical(c_bool) target intent(inout) rank(1), src: logical(c_bool) target intent(in) rank(1), length: integer(c_int) intent(in), myKind: enum(hipmemcpyhosttohost)}
      l_1_c_size_t: {dest: logical(c_bool) target intent(inout) rank(1), src: logical(c_bool) target intent(in) rank(1), length: integer(c_size_t) intent(in), myKind: enum(hipmemcpyhosttohost)}
      l_2: {dest: logical(c_bool) target intent(inout) rank(2), src: logical(c_bool) target intent(in) rank(2), myKind: enum(hipmemcpyhosttohost)}
      l_2_c_int: {dest: logical(c_bool) target intent(inout) rank(2), src: logical(c_bool) target intent(in) rank(2), length: integer(c_int) intent(in), myKind: enum(hipmemcpyhosttohost)}
      l_2_c_size_t: {dest: logical(c_bool) target intent(inout) rank(2), src: logical(c_bool) target intent(in) rank(2), length: integer(c_size_t) intent(in), myKind: enum(hipmemcpyhosttohost)}
      l_3: {dest: logical(c_bool) target intent(inout) rank(3), src: logical(c_bool) target intent(in) rank(3), myKind: enum(hipmemcpyhosttohost)}
      l_3_c_int: {dest: logical(c_bool) target intent(inout) rank(3), src: logical(c_bool) target intent(in) rank(3), length: integer(c_int) intent(in), myKind: enum(hipmemcpyhosttohost)}
      l_3_c_size_t: {dest: logical(c_bool) target intent(inout) rank(3), src: logical(c_bool) target intent(in) rank(3), length: integer(c_size_t) intent(in), myKind: enum(hipmemcpyhosttohost)}
      l_4: {dest: logical(c_bool) target intent(inout) rank(4), src: logical(c_bool) target intent(in) rank(4), myKind: enum(hipmemcpyhosttohost)}
      l_4_c_int: {dest: logical(c_bool) target intent(inout) rank(4), src: logical(c_bool) target intent(in) rank(4), length: integer(c_int) intent(in), myKind: enum(hipmemcpyhosttohost)}
      l_4_c_size_t: {dest: logical(c_bool) target intent(inout) rank(4), src: logical(c_bool) target intent(in) rank(4), length: integer(c_size_t) intent(in), myKind: enum(hipmemcpyhosttohost)}
      l_5: {dest: logical(c_bool) target intent(inout) rank(5), src: logical(c_bool) target intent(in) rank(5), myKind: enum(hipmemcpyhosttohost)}
      l_5_c_int: {dest: logical(c_bool) target intent(inout) rank(5), src: logical(c_bool) target intent(in) rank(5), length: integer(c_int) intent(in), myKind: enum(hipmemcpyhosttohost)}
      l_5_c_size_t: {dest: logical(c_bool) target intent(inout) rank(5), src: logical(c_bool) target intent(in) rank(5), length: integer(c_size_t) intent(in), myKind: enum(hipmemcpyhosttohost)}
      l_6: {dest: logical(c_bool) target intent(inout) rank(6), src: logical(c_bool) target intent(in) rank(6), myKind: enum(hipmemcpyhosttohost)}
      l_6_c_int: {dest: logical(c_bool) target intent(inout) rank(6), src: logical(c_bool) target intent(in) rank(6), length: integer(c_int) intent(in), myKind: enum(hipmemcpyhosttohost)}
      l_6_c_size_t: {dest: logical(c_bool) target intent(inout) rank(6), src: logical(c_bool) target intent(in) rank(6), length: integer(c_size_t) intent(in), myKind: enum(hipmemcpyhosttohost)}
      l_7: {dest: logical(c_bool) target intent(inout) rank(7), src: logical(c_bool) target intent(in) rank(7), myKind: enum(hipmemcpyhosttohost)}
      l_7_c_int: {dest: logical(c_bool) target intent(inout) rank(7), src: logical(c_bool) target intent(in) rank(7), length: integer(c_int) intent(in), myKind: enum(hipmemcpyhosttohost)}
      l_7_c_size_t: {dest: logical(c_bool) target intent(inout) rank(7), src: logical(c_bool) target intent(in) rank(7), length: integer(c_size_t) intent(in), myKind: enum(hipmemcpyhosttohost)}
      r4_0: {dest: real(c_float) target intent(inout), src: real(c_float) target intent(in), myKind: enum(hipmemcpyhosttohost)}
      r4_0_c_int: {dest: real(c_float) target intent(inout), src: real(c_float) target intent(in), length: integer(c_int) intent(in), myKind: enum(hipmemcpyhosttohost)}
      r4_0_c_size_t: {dest: real(c_float) target intent(inout), src: real(c_float) target intent(in), length: integer(c_size_t) intent(in), myKind: enum(hipmemcpyhosttohost)}
      r4_1: {dest: real(c_float) target intent(inout) rank(1), src: real(c_float) target intent(in) rank(1), myKind: enum(hipmemcpyhosttohost)}
      r4_1_c_int: {dest: real(c_float) target intent(inout) rank(1), src: real(c_float) target intent(in) rank(1), length: integer(c_int) intent(in), myKind: enum(hipmemcpyhosttohost)}
      r4_1_c_size_t: {dest: real(c_float) target intent(inout) rank(1), src: real(c_float) target intent(in) rank(1), length: integer(c_size_t) intent(in), myKind: enum(hipmemcpyhosttohost)}
      r4_2: {dest: real(c_float) target intent(inout) rank(2), src: real(c_float) target intent(in) rank(2), myKind: enum(hipmemcpyhosttohost)}
      r4_2_c_int: {dest: real(c_float) target intent(inout) rank(2), src: real(c_float) target intent(in) rank(2), length: integer(c_int) intent(in), myKind: enum(hipmemcpyhosttohost)}
      r4_2_c_size_t: {dest: real(c_float) target intent(inout) rank(2), src: real(c_float) target intent(in) rank(2), length: integer(c_size_t) intent(in), myKind: enum(hipmemcpyhosttohost)}
      r4_3: {dest: real(c_float) target intent(inout) rank(3), src: real(c_float) target intent(in) rank(3), myKind: enum(hipmemcpyhosttohost)}
      r4_3_c_int: {dest: real(c_float) target intent(inout) rank(3), src: real(c_float) target intent(in) rank(3), length: integer(c_int) intent(in), myKind: enum(hipmemcpyhosttohost)}
      r4_3_c_size_t: {dest: real(c_float) target intent(inout) rank(3), src: real(c_float) target intent(in) rank(3), length: integer(c_size_t) intent(in), myKind: enum(hipmemcpyhosttohost)}
      r4_4: {dest: real(c_float) target intent(inout) rank(4), src: real(c_float) target intent(in) rank(4), myKind: enum(hipmemcpyhosttohost)}
      r4_4_c_int: {dest: real(c_float) target intent(inout) rank(4), src: real(c_float) target intent(in) rank(4), length: integer(c_int) intent(in), myKind: enum(hipmemcpyhosttohost)}
      r4_4_c_size_t: {dest: real(c_float) target intent(inout) rank(4), src: real(c_float) target intent(in) rank(4), length: integer(c_size_t) intent(in), myKind: enum(hipmemcpyhosttohost)}
      r4_5: {dest: real(c_float) target intent(inout) rank(5), src: real(c_float) target intent(in) rank(5), myKind: enum(hipmemcpyhosttohost)}
      r4_5_c_int: {dest: real(c_float) target intent(inout) rank(5), src: real(c_float) target intent(in) rank(5), length: integer(c_int) intent(in), myKind: enum(hipmemcpyhosttohost)}
      r4_5_c_size_t: {dest: real(c_float) target intent(inout) rank(5), src: real(c_float) target intent(in) rank(5), length: integer(c_size_t) intent(in), myKind: enum(hipmemcpyhosttohost)}
      r4_6: {dest: real(c_float) target intent(inout) rank(6), src: real(c_float) target intent(in) rank(6), myKind: enum(hipmemcpyhosttohost)}
      r4_6_c_int: {dest: real(c_float) target intent(inout) rank(6), src: real(c_float) target intent(in) rank(6), length: integer(c_int) intent(in), myKind: enum(hipmemcpyhosttohost)}
      r4_6_c_size_t: {dest: real(c_float) target intent(inout) rank(6), src: real(c_float) target intent(in) rank(6), length: integer(c_size_t) intent(in), myKind: enum(hipmemcpyhosttohost)}
      r4_7: {dest: real(c_float) target intent(inout) rank(7), src: real(c_float) target intent(in) rank(7), myKind: enum(hipmemcpyhosttohost)}
      r4_7_c_int: {dest: real(c_float) target intent(inout) rank(7), src: real(c_float) target intent(in) rank(7), length: integer(c_int) intent(in), myKind: enum(hipmemcpyhosttohost)}
      r4_7_c_size_t: {dest: real(c_float) target intent(inout) rank(7), src: real(c_float) target intent(in) rank(7), length: integer(c_size_t) intent(in), myKind: enum(hipmemcpyhosttohost)}
      r8_0: {dest: real(c_double) target intent(inout), src: real(c_double) target intent(in), myKind: enum(hipmemcpyhosttohost)}
      r8_0_c_int: {dest: real(c_double) target intent(inout), src: real(c_double) target intent(in), length: integer(c_int) intent(in), myKind: enum(hipmemcpyhosttohost)}
      r8_0_c_size_t: {dest: real(c_double) target intent(inout), src: real(c_double) target intent(in), length: integer(c_size_t) intent(in), myKind: enum(hipmemcpyhosttohost)}
      r8_1: {dest: real(c_double) target intent(inout) rank(1), src: real(c_double) target intent(in) rank(1), myKind: enum(hipmemcpyhosttohost)}
      r8_1_c_int: {dest: real(c_double) target intent(inout) rank(1), src: real(c_double) target intent(in) rank(1), length: integer(c_int) intent(in), myKind: enum(hipmemcpyhosttohost)}
      r8_1_c_size_t: {dest: real(c_double) target intent(inout) rank(1), src: real(c_double) target intent(in) rank(1), length: integer(c_size_t) intent(in), myKind: enum(hipmemcpyhosttohost)}
      r8_2: {dest: real(c_double) target intent(inout) rank(2), src: real(c_double) target intent(in) rank(2), myKind: enum(hipmemcpyhosttohost)}
      r8_2_c_int: {dest: real(c_double) target intent(inout) rank(2), src: real(c_double) target intent(in) rank(2), length: integer(c_int) intent(in), myKind: enum(hipmemcpyhosttohost)}
      r8_2_c_size_t: {dest: real(c_double) target intent(inout) rank(2), src: real(c_double) target intent(in) rank(2), length: integer(c_size_t) intent(in), myKind: enum(hipmemcpyhosttohost)}
      r8_3: {dest: real(c_double) target intent(inout) rank(3), src: real(c_double) target intent(in) rank(3), myKind: enum(hipmemcpyhosttohost)}
      r8_3_c_int: {dest: real(c_double) target intent(inout) rank(3), src: real(c_double) target intent(in) rank(3), length: integer(c_int) intent(in), myKind: enum(hipmemcpyhosttohost)}
      r8_3_c_size_t: {dest: real(c_double) target intent(inout) rank(3), src: real(c_double) target intent(in) rank(3), length: integer(c_size_t) intent(in), myKind: enum(hipmemcpyhosttohost)}
      r8_4: {dest: real(c_double) target intent(inout) rank(4), src: real(c_double) target intent(in) rank(4), myKind: enum(hipmemcpyhosttohost)}
      r8_4_c_int: {dest: real(c_double) target intent(inout) rank(4), src: real(c_double) target intent(in) rank(4), length: integer(c_int) intent(in), myKind: enum(hipmemcpyhosttohost)}
      r8_4_c_size_t: {dest: real(c_double) target intent(inout) rank(4), src: real(c_double) target intent(in) rank(4), length: integer(c_size_t) intent(in), myKind: enum(hipmemcpyhosttohost)}
      r8_5: {dest: real(c_double) target intent(inout) rank(5), src: real(c_double) target intent(in) rank(5), myKind: enum(hipmemcpyhosttohost)}
      r8_5_c_int: {dest: real(c_double) target intent(inout) rank(5), src: real(c_double) target intent(in) rank(5), length: integer(c_int) intent(in), myKind: enum(hipmemcpyhosttohost)}
      r8_5_c_size_t: {dest: real(c_double) target intent(inout) rank(5), src: real(c_double) target intent(in) rank(5), length: integer(c_size_t) intent(in), myKind: enum(hipmemcpyhosttohost)}
      r8_6: {dest: real(c_double) target intent(inout) rank(6), src: real(c_double) target intent(in) rank(6), myKind: enum(hipmemcpyhosttohost)}
      r8_6_c_int: {dest: real(c_double) target intent(inout) rank(6), src: real(c_double) target intent(in) rank(6), length: integer(c_int) intent(in), myKind: enum(hipmemcpyhosttohost)}
      r8_6_c_size_t: {dest: real(c_double) target intent(inout) rank(6), src: real(c_double) target intent(in) rank(6), length: integer(c_size_t) intent(in), myKind: enum(hipmemcpyhosttohost)}
      r8_7: {dest: real(c_double) target intent(inout) rank(7), src: real(c_double) target intent(in) rank(7), myKind: enum(hipmemcpyhosttohost)}
      r8_7_c_int: {dest: real(c_double) target intent(inout) rank(7), src: real(c_double) target intent(in) rank(7), length: integer(c_int) intent(in), myKind: enum(hipmemcpyhosttohost)}
      r8_7_c_size_t: {dest: real(c_double) target intent(inout) rank(7), src: real(c_double) target intent(in) rank(7), length: integer(c_size_t) intent(in), myKind: enum(hipmemcpyhosttohost)}
  hipMemcpy2D:
    cuda: cudaMemcpy2D
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidValue, hipErrorInvalidPitchValue, hipErrorInvalidDevicePointer, hipErrorInvalidMemcpyDirection]
    overloads: [c4_0_c_int, c4_0_c_size_t, c4_1_c_int, c4_1_c_size_t, c4_2_c_int, c4_2_c_size_t, c8_0_c_int, c8_0_c_size_t, c8_1_c_int, c8_1_c_size_t, c8_2_c_int, c8_2_c_size_t, i4_0_c_int, i4_0_c_size_t, i4_1_c_int, i4_1_c_size_t, i4_2_c_int, i4_2_c_size_t, i8_0_c_int, i8_0_c_size_t, i8_1_c_int, i8_1_c_size_t, i8_2_c_int, i8_2_c_size_t, l_0_c_int, l_0_c_size_t, l_1_c_int, l_1_c_size_t, l_2_c_int, l_2_c_size_t, r4_0_c_int, r4_0_c_size_t, r4_1_c_int, r4_1_c_size_t, r4_2_c_int, r4_2_c_size_t, r8_0_c_int, r8_0_c_size_t, r8_1_c_int, r8_1_c_size_t, r8_2_c_int, r8_2_c_size_t]
    arguments:
      dest: {type: type(c_ptr) value, direction: in, as: [complex(c_float_complex) target intent(inout), complex(c_float_complex) target intent(inout), complex(c_float_complex) target intent(inout), complex(c_float_complex) target intent(inout), complex(c_float_complex) target intent(inout), complex(c_float_complex) target intent(inout), complex(c_double_complex) target intent(inout), complex(c_double_complex) target intent(inout), complex(c_double_complex) target intent(inout), complex(c_double_complex) target intent(inout), complex(c_double_complex) target intent(inout), complex(c_double_complex) target intent(inout), integer(c_int) target intent(inout), integer(c_int) target intent(inout), integer(c_int) target intent(inout), integer(c_int) target intent(inout), integer(c_int) target intent(inout), integer(c_int) target intent(inout), integer(c_long) target intent(inout), integer(c_long) target intent(inout), integer(c_long) target intent(inout), integer(c_long) target intent(inout), integer(c_long) target intent(inout), integer(c_long) target intent(inout), logical(c_bool) target intent(inout), logical(c_bool) target intent(inout), logical(c_bool) target intent(inout), logical(c_bool) target intent(inout), logical(c_bool) target intent(inout), logical(c_bool) target intent(inout), real(c_float) target intent(inout), real(c_float) target intent(inout), real(c_float) target intent(inout), real(c_float) target intent(inout), real(c_float) target intent(inout), real(c_float) target intent(inout), real(c_double) target intent(inout), real(c_double) target intent(inout), real(c_double) target intent(inout), real(c_double) target intent(inout), real(c_double) target intent(inout), real(c_double) target intent(inout)], ranks: [0, 0, 1, 1, 2, 2, 0, 0, 1, 1, 2, 2, 0, 0, 1, 1, 2, 2, 0, 0, 1, 1, 2, 2, 0, 0, 1, 1, 2, 2, 0, 0, 1, 1, 2, 2, 0, 0, 1, 1, 2, 2]}
      dpitch: {type: integer(c_size_t) value, direction: in, as: [integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t)]}
      src: {type: type(c_ptr) value, direction: in, as: [complex(c_float_complex) target intent(in), complex(c_float_complex) target intent(in), complex(c_float_complex) target intent(in), complex(c_float_complex) target intent(in), complex(c_float_complex) target intent(in), complex(c_float_complex) target intent(in), complex(c_double_complex) target intent(in), complex(c_double_complex) target intent(in), complex(c_double_complex) target intent(in), complex(c_double_complex) target intent(in), complex(c_double_complex) target intent(in), complex(c_double_complex) target intent(in), integer(c_int) target intent(in), integer(c_int) target intent(in), integer(c_int) target intent(in), integer(c_int) target intent(in), integer(c_int) target intent(in), integer(c_int) target intent(in), integer(c_long) target intent(in), integer(c_long) target intent(in), integer(c_long) target intent(in), integer(c_long) target intent(in), integer(c_long) target intent(in), integer(c_long) target intent(in), logical(c_bool) target intent(in), logical(c_bool) target intent(in), logical(c_bool) target intent(in), logical(c_bool) target intent(in), logical(c_bool) target intent(in), logical(c_bool) target intent(in), real(c_float) target intent(in), real(c_float) target intent(in), real(c_float) target intent(in), real(c_float) target intent(in), real(c_float) target intent(in), real(c_float) target intent(in), real(c_double) target intent(in), real(c_double) target intent(in), real(c_double) target intent(in), real(c_double) target intent(in), real(c_double) target intent(in), real(c_double) target intent(in)], ranks: [0, 0, 1, 1, 2, 2, 0, 0, 1, 1, 2, 2, 0, 0, 1, 1, 2, 2, 0, 0, 1, 1, 2, 2, 0, 0, 1, 1, 2, 2, 0, 0, 1, 1, 2, 2, 0, 0, 1, 1, 2, 2]}
      spitch: {type: integer(c_size_t) value, direction: in, as: [integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t)]}
      width: {type: integer(c_size_t) value, direction: in, as: [integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t)]}
      height: {type: integer(c_size_t) value, direction: in, as: [integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t)]}
      myKind: {type: enum(hipmemcpyhosttohost) value, direction: in, as: enum(hipmemcpyhosttohost) value}
  hipMemcpy2DAsync:
    cuda: cudaMemcpy2DAsync
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidValue, hipErrorInvalidPitchValue, hipErrorInvalidDevicePointer, hipErrorInvalidMemcpyDirection]
    overloads: [c4_0_c_int, c4_0_c_size_t, c4_1_c_int, c4_1_c_size_t, c4_2_c_int, c4_2_c_size_t, c8_0_c_int, c8_0_c_size_t, c8_1_c_int, c8_1_c_size_t, c8_2_c_int, c8_2_c_size_t, i4_0_c_int, i4_0_c_size_t, i4_1_c_int, i4_1_c_size_t, i4_2_c_int, i4_2_c_size_t, i8_0_c_int, i8_0_c_size_t, i8_1_c_int, i8_1_c_size_t, i8_2_c_int, i8_2_c_size_t, l_0_c_int, l_0_c_size_t, l_1_c_int, l_1_c_size_t, l_2_c_int, l_2_c_size_t, r4_0_c_int, r4_0_c_size_t, r4_1_c_int, r4_1_c_size_t, r4_2_c_int, r4_2_c_size_t, r8_0_c_int, r8_0_c_size_t, r8_1_c_int, r8_1_c_size_t, r8_2_c_int, r8_2_c_size_t]
    arguments:
      dest: {type: type(c_ptr) value, direction: in, as: [complex(c_float_complex) target intent(inout), complex(c_float_complex) target intent(inout), complex(c_float_complex) target intent(inout), complex(c_float_complex) target intent(inout), complex(c_float_complex) target intent(inout), complex(c_float_complex) target intent(inout), complex(c_double_complex) target intent(inout), complex(c_double_complex) target intent(inout), complex(c_double_complex) target intent(inout), complex(c_double_complex) target intent(inout), complex(c_double_complex) target intent(inout), complex(c_double_complex) target intent(inout), integer(c_int) target intent(inout), integer(c_int) target intent(inout), integer(c_int) target intent(inout), integer(c_int) target intent(inout), integer(c_int) target intent(inout), integer(c_int) target intent(inout), integer(c_long) target intent(inout), integer(c_long) target intent(inout), integer(c_long) target intent(inout), integer(c_long) target intent(inout), integer(c_long) target intent(inout), integer(c_long) target intent(inout), logical(c_bool) target intent(inout), logical(c_bool) target intent(inout), logical(c_bool) target intent(inout), logical(c_bool) target intent(inout), logical(c_bool) target intent(inout), logical(c_bool) target intent(inout), real(c_float) target intent(inout), real(c_float) target intent(inout), real(c_float) target intent(inout), real(c_float) target intent(inout), real(c_float) target intent(inout), real(c_float) target intent(inout), real(c_double) target intent(inout), real(c_double) target intent(inout), real(c_double) target intent(inout), real(c_double) target intent(inout), real(c_double) target intent(inout), real(c_double) target intent(inout)], ranks: [0, 0, 1, 1, 2, 2, 0, 0, 1, 1, 2, 2, 0, 0, 1, 1, 2, 2, 0, 0, 1, 1, 2, 2, 0, 0, 1, 1, 2, 2, 0, 0, 1, 1, 2, 2, 0, 0, 1, 1, 2, 2]}
      dpitch: {type: integer(c_size_t) value, direction: in, as: [integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t)]}
      src: {type: type(c_ptr) value, direction: in, as: [complex(c_float_complex) target intent(in), complex(c_float_complex) target intent(in), complex(c_float_complex) target intent(in), complex(c_float_complex) target intent(in), complex(c_float_complex) target intent(in), complex(c_float_complex) target intent(in), complex(c_double_complex) target intent(in), complex(c_double_complex) target intent(in), complex(c_double_complex) target intent(in), complex(c_double_complex) target intent(in), complex(c_double_complex) target intent(in), complex(c_double_complex) target intent(in), integer(c_int) target intent(in), integer(c_int) target intent(in), integer(c_int) target intent(in), integer(c_int) target intent(in), integer(c_int) target intent(in), integer(c_int) target intent(in), integer(c_long) target intent(in), integer(c_long) target intent(in), integer(c_long) target intent(in), integer(c_long) target intent(in), integer(c_long) target intent(in), integer(c_long) target intent(in), logical(c_bool) target intent(in), logical(c_bool) target intent(in), logical(c_bool) target intent(in), logical(c_bool) target intent(in), logical(c_bool) target intent(in), logical(c_bool) target intent(in), real(c_float) target intent(in), real(c_float) target intent(in), real(c_float) target intent(in), real(c_float) target intent(in), real(c_float) target intent(in), real(c_float) target intent(in), real(c_double) target intent(in), real(c_double) target intent(in), real(c_double) target intent(in), real(c_double) target intent(in), real(c_double) target intent(in), real(c_double) target intent(in)], ranks: [0, 0, 1, 1, 2, 2, 0, 0, 1, 1, 2, 2, 0, 0, 1, 1, 2, 2, 0, 0, 1, 1, 2, 2, 0, 0, 1, 1, 2, 2, 0, 0, 1, 1, 2, 2, 0, 0, 1, 1, 2, 2]}
      spitch: {type: integer(c_size_t) value, direction: in, as: [integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t)]}
      width: {type: integer(c_size_t) value, direction: in, as: [integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t)]}
      height: {type: integer(c_size_t) value, direction: in, as: [integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t), integer(c_int), integer(c_size_t)]}
      myKind: {type: enum(hipmemcpyhosttohost) value, direction: in, as: enum(hipmemcpyhosttohost) value}
      stream: {type: type(c_ptr) value, direction: in, as: type(c_ptr) value}
  hipMemcpy2DFromArray:
    cuda: cudaMemcpy2DFromArray
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidValue, hipErrorInvalidPitchValue, hipErrorInvalidDevicePointer, hipErrorInvalidMemcpyDirection]
    arguments:
      dst: {type: type(c_ptr) value, direction: in}
      dpitch: {type: integer(c_size_t) value, direction: in}
      src: {type: type(c_ptr) value, direction: in}
      wOffset: {type: integer(c_size_t) value, direction: in}
      hOffset: {type: integer(c_size_t) value, direction: in}
      width: {type: integer(c_size_t) value, direction: in}
      height: {type: integer(c_size_t) value, direction: in}
      myKind: {type: enum(hipmemcpyhosttohost) value, direction: in}
  hipMemcpy2DFromArrayAsync:
    cuda: cudaMemcpy2DFromArrayAsync
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidValue, hipErrorInvalidPitchValue, hipErrorInvalidDevicePointer, hipErrorInvalidMemcpyDirection]
    arguments:
      dst: {type: type(c_ptr) value, direction: in}
      dpitch: {type: integer(c_size_t) value, direction: in}
      src: {type: type(c_ptr) value, direction: in}
      wOffset: {type: integer(c_size_t) value, direction: in}
      hOffset: {type: integer(c_size_t) value, direction: in}
      width: {type: integer(c_size_t) value, direction: in}
      height: {type: integer(c_size_t) value, direction: in}
      myKind: {type: enum(hipmemcpyhosttohost) value, direction: in}
      stream: {type: type(c_ptr) value, direction: in}
  hipMemcpy2DToArray:
    cuda: cudaMemcpy2DToArray
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidValue, hipErrorInvalidPitchValue, hipErrorInvalidDevicePointer, hipErrorInvalidMemcpyDirection]
    arguments:
      dst: {type: type(c_ptr), direction: in}
      wOffset: {type: integer(c_size_t) value, direction: in}
      hOffset: {type: integer(c_size_t) value, direction: in}
      src: {type: type(c_ptr) value, direction: in}
      spitch: {type: integer(c_size_t) value, direction: in}
      width: {type: integer(c_size_t) value, direction: in}
      height: {type: integer(c_size_t) value, direction: in}
      myKind: {type: enum(hipmemcpyhosttohost) value, direction: in}
  hipMemcpy2DToArrayAsync:
    cuda: cudaMemcpy2DToArrayAsync
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidValue, hipErrorInvalidPitchValue, hipErrorInvalidDevicePointer, hipErrorInvalidMemcpyDirection]
    arguments:
      dst: {type: type(c_ptr), direction: in}
      wOffset: {type: integer(c_size_t) value, direction: in}
      hOffset: {type: integer(c_size_t) value, direction: in}
      src: {type: type(c_ptr) value, direction: in}
      spitch: {type: integer(c_size_t) value, direction: in}
      width: {type: integer(c_size_t) value, direction: in}
      height: {type: integer(c_size_t) value, direction: in}
      myKind: {type: enum(hipmemcpyhosttohost) value, direction: in}
      stream: {type: type(c_ptr) value, direction: in}
  hipMemcpy3D:
    cuda: cudaMemcpy3D
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidValue, hipErrorInvalidPitchValue, hipErrorInvalidDevicePointer, hipErrorInvalidMemcpyDirection]
    arguments:
      p: {type: type(c_ptr), direction: in}
  hipMemcpy3DAsync:
    cuda: cudaMemcpy3DAsync
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidValue, hipErrorInvalidPitchValue, hipErrorInvalidDevicePointer, hipErrorInvalidMemcpyDirection]
    arguments:
      p: {type: type(c_ptr), direction: in}
      stream: {type: type(c_ptr) value, direction: in}
  hipMemcpyAsync:
    cuda: cudaMemcpyAsync
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidValue, hipErrorMemoryFree, hipErrorUnknown]
    arguments:
      dest: {type: type(c_ptr) value, direction: out}
      src: {type: type(c_ptr) value, direction: in}
      sizeBytes: {type: integer(c_size_t) value, direction: in}
      myKind: {type: enum(hipmemcpyhosttohost) value, direction: in}
      stream: {type: type(c_ptr) value, direction: in}
    other_overloads:
      c4_0: {dest: complex(c_float_complex) target intent(inout), src: complex(c_float_complex) target intent(in), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      c4_0_c_int: {dest: complex(c_float_complex) target intent(inout), src: complex(c_float_complex) target intent(in), length: integer(c_int) intent(in), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      c4_0_c_size_t: {dest: complex(c_float_complex) target intent(inout), src: complex(c_float_complex) target intent(in), length: integer(c_size_t) intent(in), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      c4_1: {dest: complex(c_float_complex) target intent(inout) rank(1), src: complex(c_float_complex) target intent(in) rank(1), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      c4_1_c_int: {dest: complex(c_float_complex) target intent(inout) rank(1), src: complex(c_float_complex) target intent(in) rank(1), length: integer(c_int) intent(in), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      c4_1_c_size_t: {dest: complex(c_float_complex) target intent(inout) rank(1), src: complex(c_float_complex) target intent(in) rank(1), length: integer(c_size_t) intent(in), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      c4_2: {dest: complex(c_float_complex) target intent(inout) rank(2), src: complex(c_float_complex) target intent(in) rank(2), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      c4_2_c_int: {dest: complex(c_float_complex) target intent(inout) rank(2), src: complex(c_float_complex) target intent(in) rank(2), length: integer(c_int) intent(in), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      c4_2_c_size_t: {dest: complex(c_float_complex) target intent(inout) rank(2), src: complex(c_float_complex) target intent(in) rank(2), length: integer(c_size_t) intent(in), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      c4_3: {dest: complex(c_float_complex) target intent(inout) rank(3), src: complex(c_float_complex) target intent(in) rank(3), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      c4_3_c_int: {dest: complex(c_float_complex) target intent(inout) rank(3), src: complex(c_float_complex) target intent(in) rank(3), length: integer(c_int) intent(in), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      c4_3_c_size_t: {dest: complex(c_float_complex) target intent(inout) rank(3), src: complex(c_float_complex) target intent(in) rank(3), length: integer(c_size_t) intent(in), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      c4_4: {dest: complex(c_float_complex) target intent(inout) rank(4), src: complex(c_float_complex) target intent(in) rank(4), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      c4_4_c_int: {dest: complex(c_float_complex) target intent(inout) rank(4), src: complex(c_float_complex) target intent(in) rank(4), length: integer(c_int) intent(in), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      c4_4_c_size_t: {dest: complex(c_float_complex) target intent(inout) rank(4), src: complex(c_float_complex) target intent(in) rank(4), length: integer(c_size_t) intent(in), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      c4_5: {dest: complex(c_float_complex) target intent(inout) rank(5), src: complex(c_float_complex) target intent(in) rank(5), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      c4_5_c_int: {dest: complex(c_float_complex) target intent(inout) rank(5), src: complex(c_float_complex) target intent(in) rank(5), length: integer(c_int) intent(in), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      c4_5_c_size_t: {dest: complex(c_float_complex) target intent(inout) rank(5), src: complex(c_float_complex) target intent(in) rank(5), length: integer(c_size_t) intent(in), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      c4_6: {dest: complex(c_float_complex) target intent(inout) rank(6), src: complex(c_float_complex) target intent(in) rank(6), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      c4_6_c_int: {dest: complex(c_float_complex) target intent(inout) rank(6), src: complex(c_float_complex) target intent(in) rank(6), length: integer(c_int) intent(in), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      c4_6_c_size_t: {dest: complex(c_float_complex) target intent(inout) rank(6), src: complex(c_float_complex) target intent(in) rank(6), length: integer(c_size_t) intent(in), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      c4_7: {dest: complex(c_float_complex) target intent(inout) rank(7), src: complex(c_float_complex) target intent(in) rank(7), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      c4_7_c_int: {dest: complex(c_float_complex) target intent(inout) rank(7), src: complex(c_float_complex) target intent(in) rank(7), length: integer(c_int) intent(in), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      c4_7_c_size_t: {dest: complex(c_float_complex) target intent(inout) rank(7), src: complex(c_float_complex) target intent(in) rank(7), length: integer(c_size_t) intent(in), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      c8_0: {dest: complex(c_double_complex) target intent(inout), src: complex(c_double_complex) target intent(in), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      c8_0_c_int: {dest: complex(c_double_complex) target intent(inout), src: complex(c_double_complex) target intent(in), length: integer(c_int) intent(in), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      c8_0_c_size_t: {dest: complex(c_double_complex) target intent(inout), src: complex(c_double_complex) target intent(in), length: integer(c_size_t) intent(in), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      c8_1: {dest: complex(c_double_complex) target intent(inout) rank(1), src: complex(c_double_complex) target intent(in) rank(1), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      c8_1_c_int: {dest: complex(c_double_complex) target intent(inout) rank(1), src: complex(c_double_complex) target intent(in) rank(1), length: integer(c_int) intent(in), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      c8_1_c_size_t: {dest: complex(c_double_complex) target intent(inout) rank(1), src: complex(c_double_complex) target intent(in) rank(1), length: integer(c_size_t) intent(in), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      c8_2: {dest: complex(c_double_complex) target intent(inout) rank(2), src: complex(c_double_complex) target intent(in) rank(2), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      c8_2_c_int: {dest: complex(c_double_complex) target intent(inout) rank(2), src: complex(c_double_complex) target intent(in) rank(2), length: integer(c_int) intent(in), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      c8_2_c_size_t: {dest: complex(c_double_complex) target intent(inout) rank(2), src: complex(c_double_complex) target intent(in) rank(2), length: integer(c_size_t) intent(in), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      c8_3: {dest: complex(c_double_complex) target intent(inout) rank(3), src: complex(c_double_complex) target intent(in) rank(3), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      c8_3_c_int: {dest: complex(c_double_complex) target intent(inout) rank(3), src: complex(c_double_complex) target intent(in) rank(3), length: integer(c_int) intent(in), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      c8_3_c_size_t: {dest: complex(c_double_complex) target intent(inout) rank(3), src: complex(c_double_complex) target intent(in) rank(3), length: integer(c_size_t) intent(in), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      c8_4: {dest: complex(c_double_complex) target intent(inout) rank(4), src: complex(c_double_complex) target intent(in) rank(4), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      c8_4_c_int: {dest: complex(c_double_complex) target intent(inout) rank(4), src: complex(c_double_complex) target intent(in) rank(4), length: integer(c_int) intent(in), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      c8_4_c_size_t: {dest: complex(c_double_complex) target intent(inout) rank(4), src: complex(c_double_complex) target intent(in) rank(4), length: integer(c_size_t) intent(in), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      c8_5: {dest: complex(c_double_complex) target intent(inout) rank(5), src: complex(c_double_complex) target intent(in) rank(5), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      c8_5_c_int: {dest: complex(c_double_complex) target intent(inout) rank(5), src: complex(c_double_complex) target intent(in) rank(5), length: integer(c_int) intent(in), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      c8_5_c_size_t: {dest: complex(c_double_complex) target intent(inout) rank(5), src: complex(c_double_complex) target intent(in) rank(5), length: integer(c_size_t) intent(in), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      c8_6: {dest: complex(c_double_complex) target intent(inout) rank(6), src: complex(c_double_complex) target intent(in) rank(6), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      c8_6_c_int: {dest: complex(c_double_complex) target intent(inout) rank(6), src: complex(c_double_complex) target intent(in) rank(6), length: integer(c_int) intent(in), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      c8_6_c_size_t: {dest: complex(c_double_complex) target intent(inout) rank(6), src: complex(c_double_complex) target intent(in) rank(6), length: integer(c_size_t) intent(in), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      c8_7: {dest: complex(c_double_complex) target intent(inout) rank(7), src: complex(c_double_complex) target intent(in) rank(7), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      c8_7_c_int: {dest: complex(c_double_complex) target intent(inout) rank(7), src: complex(c_double_complex) target intent(in) rank(7), length: integer(c_int) intent(in), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      c8_7_c_size_t: {dest: complex(c_double_complex) target intent(inout) rank(7), src: complex(c_double_complex) target intent(in) rank(7), length: integer(c_size_t) intent(in), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      i4_0: {dest: integer(c_int) target intent(inout), src: integer(c_int) target intent(in), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      i4_0_c_int: {dest: integer(c_int) target intent(inout), src: integer(c_int) target intent(in), length: integer(c_int) intent(in), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      i4_0_c_size_t: {dest: integer(c_int) target intent(inout), src: integer(c_int) target intent(in), length: integer(c_size_t) intent(in), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      i4_1: {dest: integer(c_int) target intent(inout) rank(1), src: integer(c_int) target intent(in) rank(1), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      i4_1_c_int: {dest: integer(c_int) target intent(inout) rank(1), src: integer(c_int) target intent(in) rank(1), length: integer(c_int) intent(in), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      i4_1_c_size_t: {dest: integer(c_int) target intent(inout) rank(1), src: integer(c_int) target intent(in) rank(1), length: integer(c_size_t) intent(in), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      i4_2: {dest: integer(c_int) target intent(inout) rank(2), src: integer(c_int) target intent(in) rank(2), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      i4_2_c_int: {dest: integer(c_int) target intent(inout) rank(2), src: integer(c_int) target intent(in) rank(2), length: integer(c_int) intent(in), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      i4_2_c_size_t: {dest: integer(c_int) target intent(inout) rank(2), src: integer(c_int) target intent(in) rank(2), length: integer(c_size_t) intent(in), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      i4_3: {dest: integer(c_int) target intent(inout) rank(3), src: integer(c_int) target intent(in) rank(3), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      i4_3_c_int: {dest: integer(c_int) target intent(inout) rank(3), src: integer(c_int) target intent(in) rank(3), length: integer(c_int) intent(in), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      i4_3_c_size_t: {dest: integer(c_int) target intent(inout) rank(3), src: integer(c_int) target intent(in) rank(3), length: integer(c_size_t) intent(in), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      i4_4: {dest: integer(c_int) target intent(inout) rank(4), src: integer(c_int) target intent(in) rank(4), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      i4_4_c_int: {dest: integer(c_int) target intent(inout) rank(4), src: integer(c_int) target intent(in) rank(4), length: integer(c_int) intent(in), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      i4_4_c_size_t: {dest: integer(c_int) target intent(inout) rank(4), src: integer(c_int) target intent(in) rank(4), length: integer(c_size_t) intent(in), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      i4_5: {dest: integer(c_int) target intent(inout) rank(5), src: integer(c_int) target intent(in) rank(5), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      i4_5_c_int: {dest: integer(c_int) target intent(inout) rank(5), src: integer(c_int) target intent(in) rank(5), length: integer(c_int) intent(in), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      i4_5_c_size_t: {dest: integer(c_int) target intent(inout) rank(5), src: integer(c_int) target intent(in) rank(5), length: integer(c_size_t) intent(in), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      i4_6: {dest: integer(c_int) target intent(inout) rank(6), src: integer(c_int) target intent(in) rank(6), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      i4_6_c_int: {dest: integer(c_int) target intent(inout) rank(6), src: integer(c_int) target intent(in) rank(6), length: integer(c_int) intent(in), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      i4_6_c_size_t: {dest: integer(c_int) target intent(inout) rank(6), src: integer(c_int) target intent(in) rank(6), length: integer(c_size_t) intent(in), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      i4_7: {dest: integer(c_int) target intent(inout) rank(7), src: integer(c_int) target intent(in) rank(7), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      i4_7_c_int: {dest: integer(c_int) target intent(inout) rank(7), src: integer(c_int) target intent(in) rank(7), length: integer(c_int) intent(in), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      i4_7_c_size_t: {dest: integer(c_int) target intent(inout) rank(7), src: integer(c_int) target intent(in) rank(7), length: integer(c_size_t) intent(in), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      i8_0: {dest: integer(c_long) target intent(inout), src: integer(c_long) target intent(in), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      i8_0_c_int: {dest: integer(c_long) target intent(inout), src: integer(c_long) target intent(in), length: integer(c_int) intent(in), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      i8_0_c_size_t: {dest: integer(c_long) target intent(inout), src: integer(c_long) target intent(in), length: integer(c_size_t) intent(in), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      i8_1: {dest: integer(c_long) target intent(inout) rank(1), src: integer(c_long) target intent(in) rank(1), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      i8_1_c_int: {dest: integer(c_long) target intent(inout) rank(1), src: integer(c_long) target intent(in) rank(1), length: integer(c_int) intent(in), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      i8_1_c_size_t: {dest: integer(c_long) target intent(inout) rank(1), src: integer(c_long) target intent(in) rank(1), length: integer(c_size_t) intent(in), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      i8_2: {dest: integer(c_long) target intent(inout) rank(2), src: integer(c_long) target intent(in) rank(2), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      i8_2_c_int: {dest: integer(c_long) target intent(inout) rank(2), src: integer(c_long) target intent(in) rank(2), length: integer(c_int) intent(in), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      i8_2_c_size_t: {dest: integer(c_long) target intent(inout) rank(2), src: integer(c_long) target intent(in) rank(2), length: integer(c_size_t) intent(in), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      i8_3: {dest: integer(c_long) target intent(inout) rank(3), src: integer(c_long) target intent(in) rank(3), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      i8_3_c_int: {dest: integer(c_long) target intent(inout) rank(3), src: integer(c_long) target intent(in) rank(3), length: integer(c_int) intent(in), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      i8_3_c_size_t: {dest: integer(c_long) target intent(inout) rank(3), src: integer(c_long) target intent(in) rank(3), length: integer(c_size_t) intent(in), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      i8_4: {dest: integer(c_long) target intent(inout) rank(4), src: integer(c_long) target intent(in) rank(4), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      i8_4_c_int: {dest: integer(c_long) target intent(inout) rank(4), src: integer(c_long) target intent(in) rank(4), length: integer(c_int) intent(in), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      i8_4_c_size_t: {dest: integer(c_long) target intent(inout) rank(4), src: integer(c_long) target intent(in) rank(4), length: integer(c_size_t) intent(in), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      i8_5: {dest: integer(c_long) target intent(inout) rank(5), src: integer(c_long) target intent(in) rank(5), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      i8_5_c_int: {dest: integer(c_long) target intent(inout) rank(5), src: integer(c_long) target intent(in) rank(5), length: integer(c_int) intent(in), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      i8_5_c_size_t: {dest: integer(c_long) target intent(inout) rank(5), src: integer(c_long) target intent(in) rank(5), length: integer(c_size_t) intent(in), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      i8_6: {dest: integer(c_long) target intent(inout) rank(6), src: integer(c_long) target intent(in) rank(6), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      i8_6_c_int: {dest: integer(c_long) target intent(inout) rank(6), src: integer(c_long) target intent(in) rank(6), length: integer(c_int) intent(in), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      i8_6_c_size_t: {dest: integer(c_long) target intent(inout) rank(6), src: integer(c_long) target intent(in) rank(6), length: integer(c_size_t) intent(in), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      i8_7: {dest: integer(c_long) target intent(inout) rank(7), src: integer(c_long) target intent(in) rank(7), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      i8_7_c_int: {dest: integer(c_long) target intent(inout) rank(7), src: integer(c_long) target intent(in) rank(7), length: integer(c_int) intent(in), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      i8_7_c_size_t: {dest: integer(c_long) target intent(inout) rank(7), src: integer(c_long) target intent(in) rank(7), length: integer(c_size_t) intent(in), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      l_0: {dest: logical(c_bool) target intent(inout), src: logical(c_bool) target intent(in), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      l_0_c_int: {dest: logical(c_bool) target intent(inout), src: logical(c_bool) target intent(in), length: integer(c_int) intent(in), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      l_0_c_size_t: {dest: logical(c_bool) target intent(inout), src: logical(c_bool) target intent(in), length: integer(c_size_t) intent(in), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      l_1: {dest: logical(c_bool) target intent(inout) rank(1), src: logical(c_bool) target intent(in) rank(1), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      l_1_c_int: {dest: logical(c_bool) target intent(inout) rank(1), src: logical(c_bool) target intent(in) rank(1), length: integer(c_int) intent(in), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      l_1_c_size_t: {dest: logical(c_bool) target intent(inout) rank(1), src: logical(c_bool) target intent(in) rank(1), length: integer(c_size_t) intent(in), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      l_2: {dest: logical(c_bool) target intent(inout) rank(2), src: logical(c_bool) target intent(in) rank(2), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      l_2_c_int: {dest: logical(c_bool) target intent(inout) rank(2), src: logical(c_bool) target intent(in) rank(2), length: integer(c_int) intent(in), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      l_2_c_size_t: {dest: logical(c_bool) target intent(inout) rank(2), src: logical(c_bool) target intent(in) rank(2), length: integer(c_size_t) intent(in), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      l_3: {dest: logical(c_bool) target intent(inout) rank(3), src: logical(c_bool) target intent(in) rank(3), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      l_3_c_int: {dest: logical(c_bool) target intent(inout) rank(3), src: logical(c_bool) target intent(in) rank(3), length: integer(c_int) intent(in), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      l_3_c_size_t: {dest: logical(c_bool) target intent(inout) rank(3), src: logical(c_bool) target intent(in) rank(3), length: integer(c_size_t) intent(in), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      l_4: {dest: logical(c_bool) target intent(inout) rank(4), src: logical(c_bool) target intent(in) rank(4), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      l_4_c_int: {dest: logical(c_bool) target intent(inout) rank(4), src: logical(c_bool) target intent(in) rank(4), length: integer(c_int) intent(in), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      l_4_c_size_t: {dest: logical(c_bool) target intent(inout) rank(4), src: logical(c_bool) target intent(in) rank(4), length: integer(c_size_t) intent(in), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      l_5: {dest: logical(c_bool) target intent(inout) rank(5), src: logical(c_bool) target intent(in) rank(5), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      l_5_c_int: {dest: logical(c_bool) target intent(inout) rank(5), src: logical(c_bool) target intent(in) rank(5), length: integer(c_int) intent(in), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      l_5_c_size_t: {dest: logical(c_bool) target intent(inout) rank(5), src: logical(c_bool) target intent(in) rank(5), length: integer(c_size_t) intent(in), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      l_6: {dest: logical(c_bool) target intent(inout) rank(6), src: logical(c_bool) target intent(in) rank(6), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      l_6_c_int: {dest: logical(c_bool) target intent(inout) rank(6), src: logical(c_bool) target intent(in) rank(6), length: integer(c_int) intent(in), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      l_6_c_size_t: {dest: logical(c_bool) target intent(inout) rank(6), src: logical(c_bool) target intent(in) rank(6), length: integer(c_size_t) intent(in), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      l_7: {dest: logical(c_bool) target intent(inout) rank(7), src: logical(c_bool) target intent(in) rank(7), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      l_7_c_int: {dest: logical(c_bool) target intent(inout) rank(7), src: logical(c_bool) target intent(in) rank(7), length: integer(c_int) intent(in), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      l_7_c_size_t: {dest: logical(c_bool) target intent(inout) rank(7), src: logical(c_bool) target intent(in) rank(7), length: integer(c_size_t) intent(in), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      r4_0: {dest: real(c_float) target intent(inout), src: real(c_float) target intent(in), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      r4_0_c_int: {dest: real(c_float) target intent(inout), src: real(c_float) target intent(in), length: integer(c_int) intent(in), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      r4_0_c_size_t: {dest: real(c_float) target intent(inout), src: real(c_float) target intent(in), length: integer(c_size_t) intent(in), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      r4_1: {dest: real(c_float) target intent(inout) rank(1), src: real(c_float) target intent(in) rank(1), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      r4_1_c_int: {dest: real(c_float) target intent(inout) rank(1), src: real(c_float) target intent(in) rank(1), length: integer(c_int) intent(in), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      r4_1_c_size_t: {dest: real(c_float) target intent(inout) rank(1), src: real(c_float) target intent(in) rank(1), length: integer(c_size_t) intent(in), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      r4_2: {dest: real(c_float) target intent(inout) rank(2), src: real(c_float) target intent(in) rank(2), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      r4_2_c_int: {dest: real(c_float) target intent(inout) rank(2), src: real(c_float) target intent(in) rank(2), length: integer(c_int) intent(in), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      r4_2_c_size_t: {dest: real(c_float) target intent(inout) rank(2), src: real(c_float) target intent(in) rank(2), length: integer(c_size_t) intent(in), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      r4_3: {dest: real(c_float) target intent(inout) rank(3), src: real(c_float) target intent(in) rank(3), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      r4_3_c_int: {dest: real(c_float) target intent(inout) rank(3), src: real(c_float) target intent(in) rank(3), length: integer(c_int) intent(in), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      r4_3_c_size_t: {dest: real(c_float) target intent(inout) rank(3), src: real(c_float) target intent(in) rank(3), length: integer(c_size_t) intent(in), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      r4_4: {dest: real(c_float) target intent(inout) rank(4), src: real(c_float) target intent(in) rank(4), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      r4_4_c_int: {dest: real(c_float) target intent(inout) rank(4), src: real(c_float) target intent(in) rank(4), length: integer(c_int) intent(in), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      r4_4_c_size_t: {dest: real(c_float) target intent(inout) rank(4), src: real(c_float) target intent(in) rank(4), length: integer(c_size_t) intent(in), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      r4_5: {dest: real(c_float) target intent(inout) rank(5), src: real(c_float) target intent(in) rank(5), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      r4_5_c_int: {dest: real(c_float) target intent(inout) rank(5), src: real(c_float) target intent(in) rank(5), length: integer(c_int) intent(in), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      r4_5_c_size_t: {dest: real(c_float) target intent(inout) rank(5), src: real(c_float) target intent(in) rank(5), length: integer(c_size_t) intent(in), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      r4_6: {dest: real(c_float) target intent(inout) rank(6), src: real(c_float) target intent(in) rank(6), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      r4_6_c_int: {dest: real(c_float) target intent(inout) rank(6), src: real(c_float) target intent(in) rank(6), length: integer(c_int) intent(in), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      r4_6_c_size_t: {dest: real(c_float) target intent(inout) rank(6), src: real(c_float) target intent(in) rank(6), length: integer(c_size_t) intent(in), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      r4_7: {dest: real(c_float) target intent(inout) rank(7), src: real(c_float) target intent(in) rank(7), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      r4_7_c_int: {dest: real(c_float) target intent(inout) rank(7), src: real(c_float) target intent(in) rank(7), length: integer(c_int) intent(in), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      r4_7_c_size_t: {dest: real(c_float) target intent(inout) rank(7), src: real(c_float) target intent(in) rank(7), length: integer(c_size_t) intent(in), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      r8_0: {dest: real(c_double) target intent(inout), src: real(c_double) target intent(in), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      r8_0_c_int: {dest: real(c_double) target intent(inout), src: real(c_double) target intent(in), length: integer(c_int) intent(in), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      r8_0_c_size_t: {dest: real(c_double) target intent(inout), src: real(c_double) target intent(in), length: integer(c_size_t) intent(in), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      r8_1: {dest: real(c_double) target intent(inout) rank(1), src: real(c_double) target intent(in) rank(1), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      r8_1_c_int: {dest: real(c_double) target intent(inout) rank(1), src: real(c_double) target intent(in) rank(1), length: integer(c_int) intent(in), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      r8_1_c_size_t: {dest: real(c_double) target intent(inout) rank(1), src: real(c_double) target intent(in) rank(1), length: integer(c_size_t) intent(in), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      r8_2: {dest: real(c_double) target intent(inout) rank(2), src: real(c_double) target intent(in) rank(2), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      r8_2_c_int: {dest: real(c_double) target intent(inout) rank(2), src: real(c_double) target intent(in) rank(2), length: integer(c_int) intent(in), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      r8_2_c_size_t: {dest: real(c_double) target intent(inout) rank(2), src: real(c_double) target intent(in) rank(2), length: integer(c_size_t) intent(in), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      r8_3: {dest: real(c_double) target intent(inout) rank(3), src: real(c_double) target intent(in) rank(3), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      r8_3_c_int: {dest: real(c_double) target intent(inout) rank(3), src: real(c_double) target intent(in) rank(3), length: integer(c_int) intent(in), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      r8_3_c_size_t: {dest: real(c_double) target intent(inout) rank(3), src: real(c_double) target intent(in) rank(3), length: integer(c_size_t) intent(in), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      r8_4: {dest: real(c_double) target intent(inout) rank(4), src: real(c_double) target intent(in) rank(4), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      r8_4_c_int: {dest: real(c_double) target intent(inout) rank(4), src: real(c_double) target intent(in) rank(4), length: integer(c_int) intent(in), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      r8_4_c_size_t: {dest: real(c_double) target intent(inout) rank(4), src: real(c_double) target intent(in) rank(4), length: integer(c_size_t) intent(in), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      r8_5: {dest: real(c_double) target intent(inout) rank(5), src: real(c_double) target intent(in) rank(5), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      r8_5_c_int: {dest: real(c_double) target intent(inout) rank(5), src: real(c_double) target intent(in) rank(5), length: integer(c_int) intent(in), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      r8_5_c_size_t: {dest: real(c_double) target intent(inout) rank(5), src: real(c_double) target intent(in) rank(5), length: integer(c_size_t) intent(in), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      r8_6: {dest: real(c_double) target intent(inout) rank(6), src: real(c_double) target intent(in) rank(6), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      r8_6_c_int: {dest: real(c_double) target intent(inout) rank(6), src: real(c_double) target intent(in) rank(6), length: integer(c_int) intent(in), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      r8_6_c_size_t: {dest: real(c_double) target intent(inout) rank(6), src: real(c_double) target intent(in) rank(6), length: integer(c_size_t) intent(in), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      r8_7: {dest: real(c_double) target intent(inout) rank(7), src: real(c_double) target intent(in) rank(7), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      r8_7_c_int: {dest: real(c_double) target intent(inout) rank(7), src: real(c_double) target intent(in) rank(7), length: integer(c_int) intent(in), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
      r8_7_c_size_t: {dest: real(c_double) target intent(inout) rank(7), src: real(c_double) target intent(in) rank(7), length: integer(c_size_t) intent(in), myKind: enum(hipmemcpyhosttohost), stream: type(c_ptr)}
  hipMemcpyAtoH:
    cuda: cudaMemcpyAtoH
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidValue, hipErrorInvalidPitchValue, hipErrorInvalidDevicePointer, hipErrorInvalidMemcpyDirection]
    arguments:
      dst: {type: type(c_ptr) value, direction: in}
      srcArray: {type: type(c_ptr), direction: in}
      srcOffset: {type: integer(c_size_t) value, direction: in}
      count: {type: integer(c_size_t) value, direction: in}
  hipMemcpyDtoD:
    cuda: cudaMemcpyDtoD
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorDeInitialized, hipErrorNotInitialized, hipErrorInvalidContext, hipErrorInvalidValue]
    arguments:
      dst: {type: type(c_ptr) value, direction: out}
      src: {type: type(c_ptr) value, direction: in}
      sizeBytes: {type: integer(c_size_t) value, direction: in}
  hipMemcpyDtoDAsync:
    cuda: cudaMemcpyDtoDAsync
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorDeInitialized, hipErrorNotInitialized, hipErrorInvalidContext, hipErrorInvalidValue]
    arguments:
      dst: {type: type(c_ptr) value, direction: out}
      src: {type: type(c_ptr) value, direction: in}
      sizeBytes: {type: integer(c_size_t) value, direction: in}
      stream: {type: type(c_ptr) value}
  hipMemcpyDtoH:
    cuda: cudaMemcpyDtoH
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorDeInitialized, hipErrorNotInitialized, hipErrorInvalidContext, hipErrorInvalidValue]
    arguments:
      dst: {type: type(c_ptr) value, direction: out}
      src: {type: type(c_ptr) value, direction: in}
      sizeBytes: {type: integer(c_size_t) value, direction: in}
  hipMemcpyDtoHAsync:
    cuda: cudaMemcpyDtoHAsync
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorDeInitialized, hipErrorNotInitialized, hipErrorInvalidContext, hipErrorInvalidValue]
    arguments:
      dst: {type: type(c_ptr) value, direction: out}
      src: {type: type(c_ptr) value, direction: in}
      sizeBytes: {type: integer(c_size_t) value, direction: in}
      stream: {type: type(c_ptr) value}
  hipMemcpyFromArray:
    cuda: cudaMemcpyFromArray
    result: enum(hipsuccess)
    arguments:
      dst: {type: type(c_ptr) value}
      srcArray: {type: type(c_ptr) value}
      wOffset: {type: integer(c_size_t) value}
      hOffset: {type: integer(c_size_t) value}
      count: {type: integer(c_size_t) value}
      myKind: {type: enum(hipmemcpyhosttohost) value}
  hipMemcpyFromSymbol:
    cuda: cudaMemcpyFromSymbol
    result: enum(hipsuccess)
    arguments:
      dst: {type: type(c_ptr) value}
      symbol: {type: type(c_ptr) value}
      sizeBytes: {type: integer(c_size_t) value}
      offset: {type: integer(c_size_t) value}
      myKind: {type: enum(hipmemcpyhosttohost) value}
  hipMemcpyFromSymbolAsync:
    cuda: cudaMemcpyFromSymbolAsync
    result: enum(hipsuccess)
    arguments:
      dst: {type: type(c_ptr) value}
      symbol: {type: type(c_ptr) value}
      sizeBytes: {type: integer(c_size_t) value}
      offset: {type: integer(c_size_t) value}
      myKind: {type: enum(hipmemcpyhosttohost) value}
      stream: {type: type(c_ptr) value}
  hipMemcpyHtoA:
    cuda: cudaMemcpyHtoA
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidValue, hipErrorInvalidPitchValue, hipErrorInvalidDevicePointer, hipErrorInvalidMemcpyDirection]
    arguments:
      dstArray: {type: type(c_ptr), direction: in}
      dstOffset: {type: integer(c_size_t) value, direction: in}
      srcHost: {type: type(c_ptr) value, direction: in, space: host}
      count: {type: integer(c_size_t) value, direction: in}
  hipMemcpyHtoD:
    cuda: cudaMemcpyHtoD
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorDeInitialized, hipErrorNotInitialized, hipErrorInvalidContext, hipErrorInvalidValue]
    arguments:
      dst: {type: type(c_ptr) value, direction: out}
      src: {type: type(c_ptr) value, direction: in}
      sizeBytes: {type: integer(c_size_t) value, direction: in}
  hipMemcpyHtoDAsync:
    cuda: cudaMemcpyHtoDAsync
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorDeInitialized, hipErrorNotInitialized, hipErrorInvalidContext, hipErrorInvalidValue]
    arguments:
      dst: {type: type(c_ptr) value, direction: out}
      src: {type: type(c_ptr) value, direction: in}
      sizeBytes: {type: integer(c_size_t) value, direction: in}
      stream: {type: type(c_ptr) value}
  hipMemcpyParam2D:
    cuda: cudaMemcpyParam2D
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidValue, hipErrorInvalidPitchValue, hipErrorInvalidDevicePointer, hipErrorInvalidMemcpyDirection]
    arguments:
      pCopy: {type: type(c_ptr), direction: in}
  hipMemcpyParam2DAsync:
    cuda: cudaMemcpyParam2DAsync
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidValue, hipErrorInvalidPitchValue, hipErrorInvalidDevicePointer, hipErrorInvalidMemcpyDirection]
    arguments:
      pCopy: {type: type(c_ptr), direction: in}
      stream: {type: type(c_ptr) value, direction: in}
  hipMemcpyPeer:
    cuda: cudaMemcpyPeer
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidValue, hipErrorInvalidDevice]
    arguments:
      dst: {type: type(c_ptr) value, direction: out, space: device}
      dstDeviceId: {type: integer(c_int) value, direction: in}
      src: {type: type(c_ptr) value, direction: in, space: device}
      srcDeviceId: {type: integer(c_int) value, direction: in}
      sizeBytes: {type: integer(c_size_t) value, direction: in}
  hipMemcpyPeerAsync:
    cuda: cudaMemcpyPeerAsync
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidValue, hipErrorInvalidDevice]
    arguments:
      dst: {type: type(c_ptr) value, direction: out, space: device}
      dstDeviceId: {type: integer(c_int) value, direction: in}
      src: {type: type(c_ptr) value, direction: in, space: device}
      srcDevice: {type: integer(c_int) value, direction: in}
      sizeBytes: {type: integer(c_size_t) value, direction: in}
      stream: {type: type(c_ptr) value, direction: in}
  hipMemcpyToArray:
    cuda: cudaMemcpyToArray
    result: enum(hipsuccess)
    arguments:
      dst: {type: type(c_ptr)}
      wOffset: {type: integer(c_size_t) value}
      hOffset: {type: integer(c_size_t) value}
      src: {type: type(c_ptr) value}
      count: {type: integer(c_size_t) value}
      myKind: {type: enum(hipmemcpyhosttohost) value}
  hipMemcpyToSymbol:
    cuda: cudaMemcpyToSymbol
    result: enum(hipsuccess)
    arguments:
      symbol: {type: type(c_ptr) value}
      src: {type: type(c_ptr) value}
      sizeBytes: {type: integer(c_size_t) value}
      offset: {type: integer(c_size_t) value}
      myKind: {type: enum(hipmemcpyhosttohost) value}
  hipMemcpyToSymbolAsync:
    cuda: cudaMemcpyToSymbolAsync
    result: enum(hipsuccess)
    arguments:
      symbol: {type: type(c_ptr) value}
      src: {type: type(c_ptr) value}
      sizeBytes: {type: integer(c_size_t) value}
      offset: {type: integer(c_size_t) value}
      myKind: {type: enum(hipmemcpyhosttohost) value}
      stream: {type: type(c_ptr) value}
  hipMemcpyWithStream:
    cuda: cudaMemcpyWithStream
    result: enum(hipsuccess)
    arguments:
      dst: {type: type(c_ptr) value}
      src: {type: type(c_ptr) value}
      sizeBytes: {type: integer(c_size_t) value}
      myKind: {type: enum(hipmemcpyhosttohost) value}
      stream: {type: type(c_ptr) value}
  hipMemset:
    cuda: cudaMemset
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidValue, hipErrorNotInitialized]
    arguments:
      dst: {type: type(c_ptr) value, direction: out}
      myValue: {type: integer(c_int) value, direction: in}
      sizeBytes: {type: integer(c_size_t) value, direction: in}
  hipMemset2D:
    cuda: cudaMemset2D
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidValue, hipErrorMemoryFree]
    arguments:
      dst: {type: type(c_ptr) value, direction: out}
      pitch: {type: integer(c_size_t) value, direction: in}
      myValue: {type: integer(c_int) value, direction: in}
      width: {type: integer(c_size_t) value, direction: in}
      height: {type: integer(c_size_t) value, direction: in}
  hipMemset2DAsync:
    cuda: cudaMemset2DAsync
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidValue, hipErrorMemoryFree]
    arguments:
      dst: {type: type(c_ptr) value, direction: in}
      pitch: {type: integer(c_size_t) value, direction: in}
      myValue: {type: integer(c_int) value, direction: in}
      width: {type: integer(c_size_t) value, direction: in}
      height: {type: integer(c_size_t) value, direction: in}
      stream: {type: type(c_ptr) value, direction: in}
  hipMemset3D:
    cuda: cudaMemset3D
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidValue, hipErrorMemoryFree]
    arguments:
      pitchedDevPtr: {type: type(c_ptr) value, direction: in}
      myValue: {type: integer(c_int) value, direction: in}
      extent: {type: type(c_ptr) value, direction: in}
  hipMemset3DAsync:
    cuda: cudaMemset3DAsync
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidValue, hipErrorMemoryFree]
    arguments:
      pitchedDevPtr: {type: type(c_ptr) value, direction: in}
      myValue: {type: integer(c_int) value, direction: in}
      extent: {type: type(c_ptr) value, direction: in}
      stream: {type: type(c_ptr) value, direction: in}
  hipMemsetAsync:
    cuda: cudaMemsetAsync
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidValue, hipErrorMemoryFree]
    arguments:
      dst: {type: type(c_ptr) value, direction: out}
      myValue: {type: integer(c_int) value, direction: in}
      sizeBytes: {type: integer(c_size_t) value, direction: in}
      stream: {type: type(c_ptr) value, direction: in}
  hipMemsetD16:
    cuda: cudaMemsetD16
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidValue, hipErrorNotInitialized]
    arguments:
      dest: {type: type(c_ptr) value}
      myValue: {type: integer(c_short) value}
      count: {type: integer(c_size_t) value}
  hipMemsetD16Async:
    cuda: cudaMemsetD16Async
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidValue, hipErrorNotInitialized]
    arguments:
      dest: {type: type(c_ptr) value}
      myValue: {type: integer(c_short) value}
      count: {type: integer(c_size_t) value}
      stream: {type: type(c_ptr) value, direction: in}
  hipMemsetD32:
    cuda: cudaMemsetD32
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidValue, hipErrorNotInitialized]
    arguments:
      dest: {type: type(c_ptr) value}
      myValue: {type: integer(c_int) value}
      count: {type: integer(c_size_t) value}
  hipMemsetD32Async:
    cuda: cudaMemsetD32Async
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidValue, hipErrorMemoryFree]
    arguments:
      dst: {type: type(c_ptr) value, direction: out}
      myValue: {type: integer(c_int) value, direction: in}
      count: {type: integer(c_size_t) value, direction: in}
      stream: {type: type(c_ptr) value, direction: in}
  hipMemsetD8:
    cuda: cudaMemsetD8
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidValue, hipErrorNotInitialized]
    arguments:
      dest: {type: type(c_ptr) value}
      myValue: {type: character(c_char) value}
      count: {type: integer(c_size_t) value}
  hipMemsetD8Async:
    cuda: cudaMemsetD8Async
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidValue, hipErrorNotInitialized]
    arguments:
      dest: {type: type(c_ptr) value}
      myValue: {type: character(c_char) value}
      count: {type: integer(c_size_t) value}
      stream: {type: type(c_ptr) value, direction: in}
  hipMipmappedArrayCreate:
    cuda: cudaMipmappedArrayCreate
    result: enum(hipsuccess)
    arguments:
      pHandle: {type: type(c_ptr)}
      pMipmappedArrayDesc: {type: type(c_ptr)}
      numMipmapLevels: {type: integer(c_int) value}
  hipMipmappedArrayDestroy:
    cuda: cudaMipmappedArrayDestroy
    result: enum(hipsuccess)
    arguments:
      hMipmappedArray: {type: type(c_ptr) value}
  hipMipmappedArrayGetLevel:
    cuda: cudaMipmappedArrayGetLevel
    result: enum(hipsuccess)
    arguments:
      pLevelArray: {type: type(c_ptr)}
      hMipMappedArray: {type: type(c_ptr) value}
      level: {type: integer(c_int) value}
  hipModuleGetFunction:
    cuda: cudaModuleGetFunction
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidValue, hipErrorInvalidContext, hipErrorNotInitialized, hipErrorNotFound]
    arguments:
      myFunction: {type: type(c_ptr), direction: out}
      myModule: {type: type(c_ptr) value, direction: in}
      kname: {type: type(c_ptr) value, direction: in}
  hipModuleGetGlobal:
    cuda: cudaModuleGetGlobal
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidValue, hipErrorNotFound, hipErrorInvalidContext]
    arguments:
      dptr: {type: type(c_ptr), direction: out, space: device}
      bytes: {type: integer(c_size_t), direction: out}
      hmod: {type: type(c_ptr) value, direction: in}
      name: {type: type(c_ptr) value, direction: in}
  hipModuleGetTexRef:
    cuda: cudaModuleGetTexRef
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorNotInitialized, hipErrorNotFound, hipErrorInvalidValue]
    arguments:
      texRef: {type: type(c_ptr), direction: out}
      hmod: {type: type(c_ptr) value, direction: in}
      name: {type: type(c_ptr) value, direction: in}
  hipModuleLaunchKernel:
    cuda: cudaModuleLaunchKernel
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorNotInitialized, hipErrorInvalidValue]
    arguments:
      f: {type: type(c_ptr) value, direction: in}
      gridDimX: {type: integer(c_int) value, direction: in}
      gridDimY: {type: integer(c_int) value, direction: in}
      gridDimZ: {type: integer(c_int) value, direction: in}
      blockDimX: {type: integer(c_int) value, direction: in}
      blockDimY: {type: integer(c_int) value, direction: in}
      blockDimZ: {type: integer(c_int) value, direction: in}
      sharedMemBytes: {type: integer(c_int) value, direction: in}
      stream: {type: type(c_ptr) value, direction: in}
      kernelParams: {type: type(c_ptr), direction: in}
      extra: {type: type(c_ptr), direction: in}
  hipModuleLoad:
    cuda: cudaModuleLoad
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidValue, hipErrorInvalidContext, hipErrorFileNotFound, hipErrorOutOfMemory, hipErrorSharedObjectInitFailed, hipErrorNotInitialized]
    arguments:
      myModule: {type: type(c_ptr), direction: out}
      fname: {type: type(c_ptr) value, direction: in}
  hipModuleLoadData:
    cuda: cudaModuleLoadData
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorNotInitialized, hipErrorOutOfMemory]
    arguments:
      myModule: {type: type(c_ptr), direction: out}
      image: {type: type(c_ptr) value, direction: in}
  hipModuleLoadDataEx:
    cuda: cudaModuleLoadDataEx
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorNotInitialized, hipErrorOutOfMemory]
    arguments:
      myModule: {type: type(c_ptr), direction: out}
      image: {type: type(c_ptr) value, direction: in}
      numOptions: {type: integer(c_int) value}
      options: {type: type(c_ptr) value, direction: in}
      optionValues: {type: type(c_ptr), direction: in}
  hipModuleOccupancyMaxActiveBlocksPerMultiprocessor:
    cuda: cudaModuleOccupancyMaxActiveBlocksPerMultiprocessor
    result: enum(hipsuccess)
    arguments:
      numBlocks: {type: type(c_ptr) value, direction: out}
      f: {type: type(c_ptr) value, direction: in}
      blockSize: {type: integer(c_int) value, direction: in}
      dynSharedMemPerBlk: {type: integer(c_size_t) value, direction: in}
  hipModuleOccupancyMaxPotentialBlockSize:
    cuda: cudaModuleOccupancyMaxPotentialBlockSize
    result: enum(hipsuccess)
    arguments:
      gridSize: {type: type(c_ptr) value}
      blockSize: {type: type(c_ptr) value}
      f: {type: type(c_ptr) value}
      dynSharedMemPerBlk: {type: integer(c_size_t) value}
      blockSizeLimit: {type: integer(c_int) value}
  hipModuleOccupancyMaxPotentialBlockSizeWithFlags:
    cuda: cudaModuleOccupancyMaxPotentialBlockSizeWithFlags
    result: enum(hipsuccess)
    arguments:
      gridSize: {type: type(c_ptr) value}
      blockSize: {type: type(c_ptr) value}
      f: {type: type(c_ptr) value}
      dynSharedMemPerBlk: {type: integer(c_size_t) value}
      blockSizeLimit: {type: integer(c_int) value}
      flags: {type: integer(c_int) value}
  hipModuleUnload:
    cuda: cudaModuleUnload
    result: enum(hipsuccess)
    return_values: [hipSuccess]
    arguments:
      myModule: {type: type(c_ptr) value, direction: in}
  hipOccupancyMaxActiveBlocksPerMultiprocessor:
    cuda: cudaOccupancyMaxActiveBlocksPerMultiprocessor
    result: enum(hipsuccess)
    arguments:
      numBlocks: {type: type(c_ptr) value, direction: out}
      f: {type: type(c_ptr) value, direction: in}
      blockSize: {type: integer(c_int) value, direction: in}
      dynSharedMemPerBlk: {type: integer(c_size_t) value, direction: in}
  hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags:
    cuda: cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags
    result: enum(hipsuccess)
    arguments:
      numBlocks: {type: type(c_ptr) value, direction: out}
      f: {type: type(c_ptr) value, direction: in}
      blockSize: {type: integer(c_int) value, direction: in}
      dynSharedMemPerBlk: {type: integer(c_size_t) value, direction: in}
      flags: {type: integer(c_int) value, direction: in}
  hipOccupancyMaxPotentialBlockSize:
    cuda: cudaOccupancyMaxPotentialBlockSize
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidValue]
    arguments:
      gridSize: {type: type(c_ptr) value, direction: out}
      blockSize: {type: type(c_ptr) value, direction: out}
      f: {type: type(c_ptr) value, direction: in}
      dynSharedMemPerBlk: {type: integer(c_size_t) value, direction: in}
      blockSizeLimit: {type: integer(c_int) value, direction: in}
  hipPeekAtLastError:
    cuda: cudaPeekAtLastError
    result: enum(hipsuccess)
    return_values: [hipSuccess]
    arguments: {}
  hipPointerGetAttribute:
    cuda: cudaPointerGetAttribute
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidDevice, hipErrorInvalidValue]
    arguments:
      myData: {type: type(c_ptr) value, direction: inout}
      attribute: {type: enum(hip_pointer_attribute_context) value, direction: in}
      ptr: {type: type(c_ptr) value, direction: in}
  hipPointerGetAttributes:
    cuda: cudaPointerGetAttributes
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidDevice, hipErrorInvalidValue]
    arguments:
      attributes: {type: type(c_ptr), direction: out}
      ptr: {type: type(c_ptr) value, direction: in}
  hipProfilerStart:
    cuda: cudaProfilerStart
    result: enum(hipsuccess)
    arguments: {}
  hipProfilerStop:
    cuda: cudaProfilerStop
    result: enum(hipsuccess)
    arguments: {}
  hipRegisterActivityCallback:
    cuda: cudaRegisterActivityCallback
    result: enum(hipsuccess)
    arguments:
      id: {type: integer(c_int) value}
      fun: {type: type(c_ptr) value}
      arg: {type: type(c_ptr) value}
  hipRegisterApiCallback:
    cuda: cudaRegisterApiCallback
    result: enum(hipsuccess)
    arguments:
      id: {type: integer(c_int) value}
      fun: {type: type(c_ptr) value}
      arg: {type: type(c_ptr) value}
  hipRemoveActivityCallback:
    cuda: cudaRemoveActivityCallback
    result: enum(hipsuccess)
    arguments:
      id: {type: integer(c_int) value}
  hipRemoveApiCallback:
    cuda: cudaRemoveApiCallback
    result: enum(hipsuccess)
    arguments:
      id: {type: integer(c_int) value}
  hipRuntimeGetVersion:
    cuda: cudaRuntimeGetVersion
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInavlidValue]
    arguments:
      runtimeVersion: {type: type(c_ptr) value, direction: out}
  hipSetDevice:
    cuda: cudaSetDevice
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidDevice, hipErrorDeviceAlreadyInUse]
    arguments:
      deviceId: {type: integer(c_int) value, direction: in}
  hipSetDeviceFlags:
    cuda: cudaSetDeviceFlags
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidDevice, hipErrorSetOnActiveProcess]
    arguments:
      flags: {type: integer(c_int) value, direction: in}
  hipSetupArgument:
    cuda: cudaSetupArgument
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorNotInitialized, hipErrorInvalidValue]
    arguments:
      arg: {type: type(c_ptr) value, direction: in}
      mySize: {type: integer(c_size_t) value, direction: in}
      offset: {type: integer(c_size_t) value, direction: in}
  hipSignalExternalSemaphoresAsync:
    cuda: cudaSignalExternalSemaphoresAsync
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidDevice, hipErrorInvalidValue]
    arguments:
      extSemArray: {type: type(c_ptr), direction: in}
      paramsArray: {type: type(c_ptr) value, direction: in}
      numExtSems: {type: integer(c_int) value, direction: in}
      stream: {type: type(c_ptr) value, direction: in}
  hipStreamAddCallback:
    cuda: cudaStreamAddCallback
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidHandle, hipErrorNotSupported]
    arguments:
      stream: {type: type(c_ptr) value, direction: in}
      callback: {type: type(c_funptr) value, direction: in}
      userData: {type: type(c_ptr) value, direction: in}
      flags: {type: integer(c_int) value, direction: in}
  hipStreamAttachMemAsync:
    cuda: cudaStreamAttachMemAsync
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidValue]
    arguments:
      stream: {type: type(c_ptr) value, direction: in}
      dev_ptr: {type: type(c_ptr) value, direction: in}
      length: {type: integer(c_size_t) value, direction: in}
      flags: {type: integer(c_int) value, direction: in}
  hipStreamBeginCapture:
    cuda: cudaStreamBeginCapture
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidValue]
    arguments:
      stream: {type: type(c_ptr) value, direction: in}
      mode: {type: enum(hipstreamcapturemodeglobal) value, direction: in}
  hipStreamCreate:
    cuda: cudaStreamCreate
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidValue]
    arguments:
      stream: {type: type(c_ptr), direction: inout}
  hipStreamCreateWithFlags:
    cuda: cudaStreamCreateWithFlags
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidValue]
    arguments:
      stream: {type: type(c_ptr), direction: inout}
      flags: {type: integer(c_int) value, direction: in}
  hipStreamCreateWithPriority:
    cuda: cudaStreamCreateWithPriority
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidValue]
    arguments:
      stream: {type: type(c_ptr), direction: inout}
      flags: {type: integer(c_int) value, direction: in}
      priority: {type: integer(c_int) value, direction: in}
  hipStreamDestroy:
    cuda: cudaStreamDestroy
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidHandle]
    arguments:
      stream: {type: type(c_ptr) value, direction: inout}
  hipStreamEndCapture:
    cuda: cudaStreamEndCapture
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidValue]
    arguments:
      stream: {type: type(c_ptr) value, direction: in}
      pGraph: {type: type(c_ptr), direction: out}
  hipStreamGetCaptureInfo:
    cuda: cudaStreamGetCaptureInfo
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorStreamCaptureImplicit]
    arguments:
      stream: {type: type(c_ptr) value, direction: in}
      pCaptureStatus: {type: type(c_ptr) value, direction: out}
      pId: {type: type(c_ptr) value, direction: out}
  hipStreamGetCaptureInfo_v2:
    cuda: cudaStreamGetCaptureInfo_v2
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidValue, hipErrorStreamCaptureImplicit]
    arguments:
      stream: {type: type(c_ptr) value, direction: in}
      captureStatus_out: {type: type(c_ptr) value, direction: out}
      id_out: {type: type(c_ptr) value, direction: out}
      graph_out: {type: type(c_ptr), direction: in}
      dependencies_out: {type: type(c_ptr), direction: out}
      numDependencies_out: {type: type(c_ptr) value, direction: out}
  hipStreamGetFlags:
    cuda: cudaStreamGetFlags
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidValue, hipErrorInvalidHandle]
    arguments:
      stream: {type: type(c_ptr) value, direction: in}
      flags: {type: type(c_ptr) value, direction: inout}
  hipStreamGetPriority:
    cuda: cudaStreamGetPriority
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidValue, hipErrorInvalidHandle]
    arguments:
      stream: {type: type(c_ptr) value, direction: in}
      priority: {type: type(c_ptr) value, direction: inout}
  hipStreamIsCapturing:
    cuda: cudaStreamIsCapturing
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidValue, hipErrorStreamCaptureImplicit]
    arguments:
      stream: {type: type(c_ptr) value, direction: in}
      pCaptureStatus: {type: type(c_ptr) value, direction: out}
  hipStreamQuery:
    cuda: cudaStreamQuery
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorNotReady, hipErrorInvalidHandle]
    arguments:
      stream: {type: type(c_ptr) value, direction: in}
  hipStreamSynchronize:
    cuda: cudaStreamSynchronize
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidHandle]
    arguments:
      stream: {type: type(c_ptr) value, direction: in}
  hipStreamUpdateCaptureDependencies:
    cuda: cudaStreamUpdateCaptureDependencies
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidValue, hipErrorIllegalState]
    arguments:
      stream: {type: type(c_ptr) value, direction: in}
      dependencies: {type: type(c_ptr), direction: in}
      numDependencies: {type: integer(c_size_t) value, direction: in}
      flags: {type: integer(c_int) value}
  hipStreamWaitEvent:
    cuda: cudaStreamWaitEvent
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidHandle]
    arguments:
      stream: {type: type(c_ptr) value, direction: in}
      event: {type: type(c_ptr) value, direction: in}
      flags: {type: integer(c_int) value, direction: in}
  hipStreamWriteValue32:
    cuda: cudaStreamWriteValue32
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidValue]
    arguments:
      stream: {type: type(c_ptr) value, direction: in}
      ptr: {type: type(c_ptr) value, direction: in}
      myValue: {type: integer(c_int) value, direction: in}
      flags: {type: integer(c_int) value, direction: in}
  hipStreamWriteValue64:
    cuda: cudaStreamWriteValue64
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidValue]
    arguments:
      stream: {type: type(c_ptr) value, direction: in}
      ptr: {type: type(c_ptr) value, direction: in}
      myValue: {type: integer(c_long) value, direction: in}
      flags: {type: integer(c_int) value, direction: in}
  hipTexObjectCreate:
    cuda: cudaTexObjectCreate
    result: enum(hipsuccess)
    arguments:
      pTexObject: {type: type(c_ptr)}
      pResDesc: {type: type(c_ptr) value}
      pTexDesc: {type: type(c_ptr) value}
      pResViewDesc: {type: type(c_ptr) value}
  hipTexObjectDestroy:
    cuda: cudaTexObjectDestroy
    result: enum(hipsuccess)
    arguments:
      texObject: {type: type(c_ptr) value}
  hipTexObjectGetResourceDesc:
    cuda: cudaTexObjectGetResourceDesc
    result: enum(hipsuccess)
    arguments:
      pResDesc: {type: type(c_ptr) value}
      texObject: {type: type(c_ptr) value}
  hipTexObjectGetResourceViewDesc:
    cuda: cudaTexObjectGetResourceViewDesc
    result: enum(hipsuccess)
    arguments:
      pResViewDesc: {type: type(c_ptr) value}
      texObject: {type: type(c_ptr) value}
  hipTexObjectGetTextureDesc:
    cuda: cudaTexObjectGetTextureDesc
    result: enum(hipsuccess)
    arguments:
      pTexDesc: {type: type(c_ptr) value}
      texObject: {type: type(c_ptr) value}
  hipTexRefGetAddress:
    cuda: cudaTexRefGetAddress
    result: enum(hipsuccess)
    arguments:
      dev_ptr: {type: type(c_ptr)}
      texRef: {type: type(c_ptr)}
  hipTexRefGetAddressMode:
    cuda: cudaTexRefGetAddressMode
    result: enum(hipsuccess)
    arguments:
      pam: {type: type(c_ptr) value}
      texRef: {type: type(c_ptr)}
      dim: {type: integer(c_int) value}
  hipTexRefGetFilterMode:
    cuda: cudaTexRefGetFilterMode
    result: enum(hipsuccess)
    arguments:
      pfm: {type: type(c_ptr) value}
      texRef: {type: type(c_ptr)}
  hipTexRefGetFlags:
    cuda: cudaTexRefGetFlags
    result: enum(hipsuccess)
    arguments:
      pFlags: {type: type(c_ptr) value}
      texRef: {type: type(c_ptr)}
  hipTexRefGetFormat:
    cuda: cudaTexRefGetFormat
    result: enum(hipsuccess)
    arguments:
      pFormat: {type: type(c_ptr) value}
      pNumChannels: {type: type(c_ptr) value}
      texRef: {type: type(c_ptr)}
  hipTexRefGetMaxAnisotropy:
    cuda: cudaTexRefGetMaxAnisotropy
    result: enum(hipsuccess)
    arguments:
      pmaxAnsio: {type: type(c_ptr) value}
      texRef: {type: type(c_ptr)}
  hipTexRefGetMipMappedArray:
    cuda: cudaTexRefGetMipMappedArray
    result: enum(hipsuccess)
    arguments:
      pArray: {type: type(c_ptr)}
      texRef: {type: type(c_ptr)}
  hipTexRefGetMipmapFilterMode:
    cuda: cudaTexRefGetMipmapFilterMode
    result: enum(hipsuccess)
    arguments:
      pfm: {type: type(c_ptr) value}
      texRef: {type: type(c_ptr)}
  hipTexRefGetMipmapLevelBias:
    cuda: cudaTexRefGetMipmapLevelBias
    result: enum(hipsuccess)
    arguments:
      pbias: {type: type(c_ptr) value}
      texRef: {type: type(c_ptr)}
  hipTexRefGetMipmapLevelClamp:
    cuda: cudaTexRefGetMipmapLevelClamp
    result: enum(hipsuccess)
    arguments:
      pminMipmapLevelClamp: {type: type(c_ptr) value}
      pmaxMipmapLevelClamp: {type: type(c_ptr) value}
      texRef: {type: type(c_ptr)}
  hipTexRefSetAddress:
    cuda: cudaTexRefSetAddress
    result: enum(hipsuccess)
    arguments:
      ByteOffset: {type: integer(c_size_t)}
      texRef: {type: type(c_ptr)}
      dptr: {type: type(c_ptr) value}
      bytes: {type: integer(c_size_t) value}
  hipTexRefSetAddress2D:
    cuda: cudaTexRefSetAddress2D
    result: enum(hipsuccess)
    arguments:
      texRef: {type: type(c_ptr)}
      desc: {type: type(c_ptr)}
      dptr: {type: type(c_ptr) value}
      Pitch: {type: integer(c_size_t) value}
  hipTexRefSetAddressMode:
    cuda: cudaTexRefSetAddressMode
    result: enum(hipsuccess)
    arguments:
      texRef: {type: type(c_ptr)}
      dim: {type: integer(c_int) value}
      am: {type: enum(hipaddressmodewrap) value}
  hipTexRefSetArray:
    cuda: cudaTexRefSetArray
    result: enum(hipsuccess)
    arguments:
      tex: {type: type(c_ptr)}
      array: {type: type(c_ptr) value}
      flags: {type: integer(c_int) value}
  hipTexRefSetBorderColor:
    cuda: cudaTexRefSetBorderColor
    result: enum(hipsuccess)
    arguments:
      texRef: {type: type(c_ptr)}
      pBorderColor: {type: type(c_ptr) value}
  hipTexRefSetFilterMode:
    cuda: cudaTexRefSetFilterMode
    result: enum(hipsuccess)
    arguments:
      texRef: {type: type(c_ptr)}
      fm: {type: enum(hipfiltermodepoint) value}
  hipTexRefSetFlags:
    cuda: cudaTexRefSetFlags
    result: enum(hipsuccess)
    arguments:
      texRef: {type: type(c_ptr)}
      Flags: {type: integer(c_int) value}
  hipTexRefSetFormat:
    cuda: cudaTexRefSetFormat
    result: enum(hipsuccess)
    arguments:
      texRef: {type: type(c_ptr)}
      fmt: {type: enum(hip_ad_format_unsigned_int8) value}
      NumPackedComponents: {type: integer(c_int) value}
  hipTexRefSetMaxAnisotropy:
    cuda: cudaTexRefSetMaxAnisotropy
    result: enum(hipsuccess)
    arguments:
      texRef: {type: type(c_ptr)}
      maxAniso: {type: integer(c_int) value}
  hipTexRefSetMipmapFilterMode:
    cuda: cudaTexRefSetMipmapFilterMode
    result: enum(hipsuccess)
    arguments:
      texRef: {type: type(c_ptr)}
      fm: {type: enum(hipfiltermodepoint) value}
  hipTexRefSetMipmapLevelBias:
    cuda: cudaTexRefSetMipmapLevelBias
    result: enum(hipsuccess)
    arguments:
      texRef: {type: type(c_ptr)}
      bias: {type: real(c_float) value}
  hipTexRefSetMipmapLevelClamp:
    cuda: cudaTexRefSetMipmapLevelClamp
    result: enum(hipsuccess)
    arguments:
      texRef: {type: type(c_ptr)}
      minMipMapLevelClamp: {type: real(c_float) value}
      maxMipMapLevelClamp: {type: real(c_float) value}
  hipTexRefSetMipmappedArray:
    cuda: cudaTexRefSetMipmappedArray
    result: enum(hipsuccess)
    arguments:
      texRef: {type: type(c_ptr)}
      mipmappedArray: {type: type(c_ptr)}
      Flags: {type: integer(c_int) value}
  hipUnbindTexture:
    cuda: cudaUnbindTexture
    result: enum(hipsuccess)
    arguments:
      tex: {type: type(c_ptr)}
  hipWaitExternalSemaphoresAsync:
    cuda: cudaWaitExternalSemaphoresAsync
    result: enum(hipsuccess)
    return_values: [hipSuccess, hipErrorInvalidDevice, hipErrorInvalidValue]
    arguments:
      extSemArray: {type: type(c_ptr), direction: in}
      paramsArray: {type: type(c_ptr) value, direction: in}
      numExtSems: {type: integer(c_int) value, direction: in}
      stream: {type: type(c_ptr) value, direction: in}
enums:
  - members:
      HIP_AD_FORMAT_UNSIGNED_INT8: {value: 1}
      HIP_AD_FORMAT_UNSIGNED_INT16: {value: 2}
      HIP_AD_FORMAT_UNSIGNED_INT32: {value: 3}
      HIP_AD_FORMAT_SIGNED_INT8: {value: 8}
      HIP_AD_FORMAT_SIGNED_INT16: {value: 9}
      HIP_AD_FORMAT_SIGNED_INT32: {value: 10}
      HIP_AD_FORMAT_HALF: {value: 16}
      HIP_AD_FORMAT_FLOAT: {value: 32}
  - members:
      HIP_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK: {value: 0}
      HIP_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES: {value: 1}
      HIP_FUNC_ATTRIBUTE_CONST_SIZE_BYTES: {value: 2}
      HIP_FUNC_ATTRIBUTE_LOCAL_SIZE_BYTES: {value: 3}
      HIP_FUNC_ATTRIBUTE_NUM_REGS: {value: 4}
      HIP_FUNC_ATTRIBUTE_PTX_VERSION: {value: 5}
      HIP_FUNC_ATTRIBUTE_BINARY_VERSION: {value: 6}
      HIP_FUNC_ATTRIBUTE_CACHE_MODE_CA: {value: 7}
      HIP_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES: {value: 8}
      HIP_FUNC_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT: {value: 9}
      HIP_FUNC_ATTRIBUTE_MAX: {value: 10}
  - members:
      HIP_LIBRARY_MAJOR_VERSION: {value: 0}
      HIP_LIBRARY_MINOR_VERSION: {value: 1}
      HIP_LIBRARY_PATCH_LEVEL: {value: 2}
  - members:
      HIP_POINTER_ATTRIBUTE_CONTEXT: {value: 1}
      HIP_POINTER_ATTRIBUTE_MEMORY_TYPE: {value: 2}
      HIP_POINTER_ATTRIBUTE_DEVICE_POINTER: {value: 3}
      HIP_POINTER_ATTRIBUTE_HOST_POINTER: {value: 4}
      HIP_POINTER_ATTRIBUTE_P2P_TOKENS: {value: 5}
      HIP_POINTER_ATTRIBUTE_SYNC_MEMOPS: {value: 6}
      HIP_POINTER_ATTRIBUTE_BUFFER_ID: {value: 7}
      HIP_POINTER_ATTRIBUTE_IS_MANAGED: {value: 8}
      HIP_POINTER_ATTRIBUTE_DEVICE_ORDINAL: {value: 9}
      HIP_POINTER_ATTRIBUTE_IS_LEGACY_HIP_IPC_CAPABLE: {value: 10}
      HIP_POINTER_ATTRIBUTE_RANGE_START_ADDR: {value: 11}
      HIP_POINTER_ATTRIBUTE_RANGE_SIZE: {value: 12}
      HIP_POINTER_ATTRIBUTE_MAPPED: {value: 13}
      HIP_POINTER_ATTRIBUTE_ALLOWED_HANDLE_TYPES: {value: 14}
      HIP_POINTER_ATTRIBUTE_IS_GPU_DIRECT_RDMA_CAPABLE: {value: 15}
      HIP_POINTER_ATTRIBUTE_ACCESS_FLAGS: {value: 16}
      HIP_POINTER_ATTRIBUTE_MEMPOOL_HANDLE: {value: 17}
  - members:
      HIP_RESOURCE_TYPE_ARRAY: {value: 0}
      HIP_RESOURCE_TYPE_MIPMAPPED_ARRAY: {value: 1}
      HIP_RESOURCE_TYPE_LINEAR: {value: 2}
      HIP_RESOURCE_TYPE_PITCH2D: {value: 3}
  - members:
      HIP_RES_VIEW_FORMAT_NONE: {value: 0}
      HIP_RES_VIEW_FORMAT_UINT_1X8: {value: 1}
      HIP_RES_VIEW_FORMAT_UINT_2X8: {value: 2}
      HIP_RES_VIEW_FORMAT_UINT_4X8: {value: 3}
      HIP_RES_VIEW_FORMAT_SINT_1X8: {value: 4}
      HIP_RES_VIEW_FORMAT_SINT_2X8: {value: 5}
      HIP_RES_VIEW_FORMAT_SINT_4X8: {value: 6}
      HIP_RES_VIEW_FORMAT_UINT_1X16: {value: 7}
      HIP_RES_VIEW_FORMAT_UINT_2X16: {value: 8}
      HIP_RES_VIEW_FORMAT_UINT_4X16: {value: 9}
      HIP_RES_VIEW_FORMAT_SINT_1X16: {value: 10}
      HIP_RES_VIEW_FORMAT_SINT_2X16: {value: 11}
      HIP_RES_VIEW_FORMAT_SINT_4X16: {value: 12}
      HIP_RES_VIEW_FORMAT_UINT_1X32: {value: 13}
      HIP_RES_VIEW_FORMAT_UINT_2X32: {value: 14}
      HIP_RES_VIEW_FORMAT_UINT_4X32: {value: 15}
      HIP_RES_VIEW_FORMAT_SINT_1X32: {value: 16}
      HIP_RES_VIEW_FORMAT_SINT_2X32: {value: 17}
      HIP_RES_VIEW_FORMAT_SINT_4X32: {value: 18}
      HIP_RES_VIEW_FORMAT_FLOAT_1X16: {value: 19}
      HIP_RES_VIEW_FORMAT_FLOAT_2X16: {value: 20}
      HIP_RES_VIEW_FORMAT_FLOAT_4X16: {value: 21}
      HIP_RES_VIEW_FORMAT_FLOAT_1X32: {value: 22}
      HIP_RES_VIEW_FORMAT_FLOAT_2X32: {value: 23}
      HIP_RES_VIEW_FORMAT_FLOAT_4X32: {value: 24}
      HIP_RES_VIEW_FORMAT_UNSIGNED_BC1: {value: 25}
      HIP_RES_VIEW_FORMAT_UNSIGNED_BC2: {value: 26}
      HIP_RES_VIEW_FORMAT_UNSIGNED_BC3: {value: 27}
      HIP_RES_VIEW_FORMAT_UNSIGNED_BC4: {value: 28}
      HIP_RES_VIEW_FORMAT_SIGNED_BC4: {value: 29}
      HIP_RES_VIEW_FORMAT_UNSIGNED_BC5: {value: 30}
      HIP_RES_VIEW_FORMAT_SIGNED_BC5: {value: 31}
      HIP_RES_VIEW_FORMAT_UNSIGNED_BC6H: {value: 32}
      HIP_RES_VIEW_FORMAT_SIGNED_BC6H: {value: 33}
      HIP_RES_VIEW_FORMAT_UNSIGNED_BC7: {value: 34}
  - members:
      HIP_R_16F: {value: 2}
      HIP_R_32F: {value: 0}
      HIP_R_64F: {value: 1}
      HIP_C_16F: {value: 6}
      HIP_C_32F: {value: 4}
      HIP_C_64F: {value: 5}
  - members:
      HIP_SUCCESS: {value: 0}
      HIP_ERROR_INVALID_VALUE: {value: 1}
      HIP_ERROR_NOT_INITIALIZED: {value: 2}
      HIP_ERROR_LAUNCH_OUT_OF_RESOURCES: {value: 3}
  - members:
      HIP_TR_ADDRESS_MODE_WRAP: {value: 0}
      HIP_TR_ADDRESS_MODE_CLAMP: {value: 1}
      HIP_TR_ADDRESS_MODE_MIRROR: {value: 2}
      HIP_TR_ADDRESS_MODE_BORDER: {value: 3}
  - members:
      HIP_TR_FILTER_MODE_POINT: {value: 0}
      HIP_TR_FILTER_MODE_LINEAR: {value: 1}
  - members:
      hipAddressModeWrap: {value: 0}
      hipAddressModeClamp: {value: 1}
      hipAddressModeMirror: {value: 2}
      hipAddressModeBorder: {value: 3}
  - members:
      hipChannelFormatKindSigned: {value: 0}
      hipChannelFormatKindUnsigned: {value: 1}
      hipChannelFormatKindFloat: {value: 2}
      hipChannelFormatKindNone: {value: 3}
  - members:
      hipComputeModeDefault: {value: 0}
      hipComputeModeExclusive: {value: 1}
      hipComputeModeProhibited: {value: 2}
      hipComputeModeExclusiveProcess: {value: 3}
  - members:
      hipDevP2PAttrPerformanceRank: {value: 0}
      hipDevP2PAttrAccessSupported: {value: 1}
      hipDevP2PAttrNativeAtomicSupported: {value: 2}
      hipDevP2PAttrHipArrayAccessSupported: {value: 3}
  - members:
      hipDeviceAttributeCudaCompatibleBegin: {value: 0}
      hipDeviceAttributeEccEnabled: {value: 0}
      hipDeviceAttributeAccessPolicyMaxWindowSize: {value: 1}
      hipDeviceAttributeAsyncEngineCount: {value: 2}
      hipDeviceAttributeCanMapHostMemory: {value: 3}
      hipDeviceAttributeCanUseHostPointerForRegisteredMem: {value: 4}
      hipDeviceAttributeClockRate: {value: 5}
      hipDeviceAttributeComputeMode: {value: 6}
      hipDeviceAttributeComputePreemptionSupported: {value: 7}
      hipDeviceAttributeConcurrentKernels: {value: 8}
      hipDeviceAttributeConcurrentManagedAccess: {value: 9}
      hipDeviceAttributeCooperativeLaunch: {value: 10}
      hipDeviceAttributeCooperativeMultiDeviceLaunch: {value: 11}
      hipDeviceAttributeDeviceOverlap: {value: 12}
      hipDeviceAttributeDirectManagedMemAccessFromHost: {value: 13}
      hipDeviceAttributeGlobalL1CacheSupported: {value: 14}
      hipDeviceAttributeHostNativeAtomicSupported: {value: 15}
      hipDeviceAttributeIntegrated: {value: 16}
      hipDeviceAttributeIsMultiGpuBoard: {value: 17}
      hipDeviceAttributeKernelExecTimeout: {value: 18}
      hipDeviceAttributeL2CacheSize: {value: 19}
      hipDeviceAttributeLocalL1CacheSupported: {value: 20}
      hipDeviceAttributeLuid: {value: 21}
      hipDeviceAttributeLuidDeviceNodeMask: {value: 22}
      hipDeviceAttributeComputeCapabilityMajor: {value: 23}
      hipDeviceAttributeManagedMemory: {value: 24}
      hipDeviceAttributeMaxBlocksPerMultiProcessor: {value: 25}
      hipDeviceAttributeMaxBlockDimX: {value: 26}
      hipDeviceAttributeMaxBlockDimY: {value: 27}
      hipDeviceAttributeMaxBlockDimZ: {value: 28}
      hipDeviceAttributeMaxGridDimX: {value: 29}
      hipDeviceAttributeMaxGridDimY: {value: 30}
      hipDeviceAttributeMaxGridDimZ: {value: 31}
      hipDeviceAttributeMaxSurface1D: {value: 32}
      hipDeviceAttributeMaxSurface1DLayered: {value: 33}
      hipDeviceAttributeMaxSurface2D: {value: 34}
      hipDeviceAttributeMaxSurface2DLayered: {value: 35}
      hipDeviceAttributeMaxSurface3D: {value: 36}
      hipDeviceAttributeMaxSurfaceCubemap: {value: 37}
      hipDeviceAttributeMaxSurfaceCubemapLayered: {value: 38}
      hipDeviceAttributeMaxTexture1DWidth: {value: 39}
      hipDeviceAttributeMaxTexture1DLayered: {value: 40}
      hipDeviceAttributeMaxTexture1DLinear: {value: 41}
      hipDeviceAttributeMaxTexture1DMipmap: {value: 42}
      hipDeviceAttributeMaxTexture2DWidth: {value: 43}
      hipDeviceAttributeMaxTexture2DHeight: {value: 44}
      hipDeviceAttributeMaxTexture2DGather: {value: 45}
      hipDeviceAttributeMaxTexture2DLayered: {value: 46}
      hipDeviceAttributeMaxTexture2DLinear: {value: 47}
      hipDeviceAttributeMaxTexture2DMipmap: {value: 48}
      hipDeviceAttributeMaxTexture3DWidth: {value: 49}
      hipDeviceAttributeMaxTexture3DHeight: {value: 50}
      hipDeviceAttributeMaxTexture3DDepth: {value: 51}
      hipDeviceAttributeMaxTexture3DAlt: {value: 52}
      hipDeviceAttributeMaxTextureCubemap: {value: 53}
      hipDeviceAttributeMaxTextureCubemapLayered: {value: 54}
      hipDeviceAttributeMaxThreadsDim: {value: 55}
      hipDeviceAttributeMaxThreadsPerBlock: {value: 56}
      hipDeviceAttributeMaxThreadsPerMultiProcessor: {value: 57}
      hipDeviceAttributeMaxPitch: {value: 58}
      hipDeviceAttributeMemoryBusWidth: {value: 59}
      hipDeviceAttributeMemoryClockRate: {value: 60}
      hipDeviceAttributeComputeCapabilityMinor: {value: 61}
      hipDeviceAttributeMultiGpuBoardGroupID: {value: 62}
      hipDeviceAttributeMultiprocessorCount: {value: 63}
      hipDeviceAttributeName: {value: 64}
      hipDeviceAttributePageableMemoryAccess: {value: 65}
      hipDeviceAttributePageableMemoryAccessUsesHostPageTables: {value: 66}
      hipDeviceAttributePciBusId: {value: 67}
      hipDeviceAttributePciDeviceId: {value: 68}
      hipDeviceAttributePciDomainID: {value: 69}
      hipDeviceAttributePersistingL2CacheMaxSize: {value: 70}
      hipDeviceAttributeMaxRegistersPerBlock: {value: 71}
      hipDeviceAttributeMaxRegistersPerMultiprocessor: {value: 72}
      hipDeviceAttributeReservedSharedMemPerBlock: {value: 73}
      hipDeviceAttributeMaxSharedMemoryPerBlock: {value: 74}
      hipDeviceAttributeSharedMemPerBlockOptin: {value: 75}
      hipDeviceAttributeSharedMemPerMultiprocessor: {value: 76}
      hipDeviceAttributeSingleToDoublePrecisionPerfRatio: {value: 77}
      hipDeviceAttributeStreamPrioritiesSupported: {value: 78}
      hipDeviceAttributeSurfaceAlignment: {value: 79}
      hipDeviceAttributeTccDriver: {value: 80}
      hipDeviceAttributeTextureAlignment: {value: 81}
      hipDeviceAttributeTexturePitchAlignment: {value: 82}
      hipDeviceAttributeTotalConstantMemory: {value: 83}
      hipDeviceAttributeTotalGlobalMem: {value: 84}
      hipDeviceAttributeUnifiedAddressing: {value: 85}
      hipDeviceAttributeUuid: {value: 86}
      hipDeviceAttributeWarpSize: {value: 87}
      hipDeviceAttributeCudaCompatibleEnd: {value: 9999}
      hipDeviceAttributeAmdSpecificBegin: {value: 10000}
      hipDeviceAttributeClockInstructionRate: {value: 10000}
      hipDeviceAttributeArch: {value: 10001}
      hipDeviceAttributeMaxSharedMemoryPerMultiprocessor: {value: 10002}
      hipDeviceAttributeGcnArch: {value: 10003}
      hipDeviceAttributeGcnArchName: {value: 10004}
      hipDeviceAttributeHdpMemFlushCntl: {value: 10005}
      hipDeviceAttributeHdpRegFlushCntl: {value: 10006}
      hipDeviceAttributeCooperativeMultiDeviceUnmatchedFunc: {value: 10007}
      hipDeviceAttributeCooperativeMultiDeviceUnmatchedGridDim: {value: 10008}
      hipDeviceAttributeCooperativeMultiDeviceUnmatchedBlockDim: {value: 10009}
      hipDeviceAttributeCooperativeMultiDeviceUnmatchedSharedMem: {value: 10010}
      hipDeviceAttributeIsLargeBar: {value: 10011}
      hipDeviceAttributeAsicRevision: {value: 10012}
      hipDeviceAttributeCanUseStreamWaitValue: {value: 10013}
      hipDeviceAttributeImageSupport: {value: 10014}
      hipDeviceAttributeAmdSpecificEnd: {value: 19999}
      hipDeviceAttributeVendorSpecificBegin: {value: 20000}
  - members:
      hipExternalMemoryHandleTypeOpaqueFd: {value: 1}
      hipExternalMemoryHandleTypeOpaqueWin32: {value: 2}
      hipExternalMemoryHandleTypeOpaqueWin32Kmt: {value: 3}
      hipExternalMemoryHandleTypeD3D12Heap: {value: 4}
      hipExternalMemoryHandleTypeD3D12Resource: {value: 5}
      hipExternalMemoryHandleTypeD3D11Resource: {value: 6}
      hipExternalMemoryHandleTypeD3D11ResourceKmt: {value: 7}
  - members:
      hipExternalSemaphoreHandleTypeOpaqueFd: {value: 1}
      hipExternalSemaphoreHandleTypeOpaqueWin32: {value: 2}
      hipExternalSemaphoreHandleTypeOpaqueWin32Kmt: {value: 3}
      hipExternalSemaphoreHandleTypeD3D12Fence: {value: 4}
  - members:
      hipFilterModePoint: {value: 0}
      hipFilterModeLinear: {value: 1}
  - members:
      hipFuncAttributeMaxDynamicSharedMemorySize: {value: 8}
      hipFuncAttributePreferredSharedMemoryCarveout: {value: 9}
      hipFuncAttributeMax: {value: 10}
  - members:
      hipFuncCachePreferNone: {value: 0}
      hipFuncCachePreferShared: {value: 1}
      hipFuncCachePreferL1: {value: 2}
      hipFuncCachePreferEqual: {value: 3}
  - members:
      hipGLDeviceListAll: {value: 1}
      hipGLDeviceListCurrentFrame: {value: 2}
      hipGLDeviceListNextFrame: {value: 3}
  - members:
      hipGraphExecUpdateSuccess: {value: 0}
      hipGraphExecUpdateError: {value: 1}
      hipGraphExecUpdateErrorTopologyChanged: {value: 2}
      hipGraphExecUpdateErrorNodeTypeChanged: {value: 3}
      hipGraphExecUpdateErrorFunctionChanged: {value: 4}
      hipGraphExecUpdateErrorParametersChanged: {value: 5}
      hipGraphExecUpdateErrorNotSupported: {value: 6}
      hipGraphExecUpdateErrorUnsupportedFunctionChange: {value: 7}
  - members:
      hipGraphNodeTypeKernel: {value: 1}
      hipGraphNodeTypeMemcpy: {value: 2}
      hipGraphNodeTypeMemset: {value: 3}
      hipGraphNodeTypeHost: {value: 4}
      hipGraphNodeTypeGraph: {value: 5}
      hipGraphNodeTypeEmpty: {value: 6}
      hipGraphNodeTypeWaitEvent: {value: 7}
      hipGraphNodeTypeEventRecord: {value: 8}
      hipGraphNodeTypeMemcpy1D: {value: 9}
      hipGraphNodeTypeMemcpyFromSymbol: {value: 10}
      hipGraphNodeTypeMemcpyToSymbol: {value: 11}
      hipGraphNodeTypeCount: {value: 12}
  - members:
      hipGraphicsRegisterFlagsNone: {value: 0}
      hipGraphicsRegisterFlagsReadOnly: {value: 1}
      hipGraphicsRegisterFlagsWriteDiscard: {value: 2}
      hipGraphicsRegisterFlagsSurfaceLoadStore: {value: 4}
      hipGraphicsRegisterFlagsTextureGather: {value: 8}
  - members:
      hipJitOptionMaxRegisters: {value: 0}
      hipJitOptionThreadsPerBlock: {value: 1}
      hipJitOptionWallTime: {value: 2}
      hipJitOptionInfoLogBuffer: {value: 3}
      hipJitOptionInfoLogBufferSizeBytes: {value: 4}
      hipJitOptionErrorLogBuffer: {value: 5}
      hipJitOptionErrorLogBufferSizeBytes: {value: 6}
      hipJitOptionOptimizationLevel: {value: 7}
      hipJitOptionTargetFromContext: {value: 8}
      hipJitOptionTarget: {value: 9}
      hipJitOptionFallbackStrategy: {value: 10}
      hipJitOptionGenerateDebugInfo: {value: 11}
      hipJitOptionLogVerbose: {value: 12}
      hipJitOptionGenerateLineInfo: {value: 13}
      hipJitOptionCacheMode: {value: 14}
      hipJitOptionSm3xOpt: {value: 15}
      hipJitOptionFastCompile: {value: 16}
      hipJitOptionNumOptions: {value: 17}
  - members:
      hipLimitPrintfFifoSize: {value: 1}
      hipLimitMallocHeapSize: {value: 2}
  - members:
      hipMemAdviseSetReadMostly: {value: 1}
      hipMemAdviseUnsetReadMostly: {value: 2}
      hipMemAdviseSetPreferredLocation: {value: 3}
      hipMemAdviseUnsetPreferredLocation: {value: 4}
      hipMemAdviseSetAccessedBy: {value: 5}
      hipMemAdviseUnsetAccessedBy: {value: 6}
      hipMemAdviseSetCoarseGrain: {value: 100}
      hipMemAdviseUnsetCoarseGrain: {value: 101}
  - members:
      hipMemRangeAttributeReadMostly: {value: 1}
      hipMemRangeAttributePreferredLocation: {value: 2}
      hipMemRangeAttributeAccessedBy: {value: 3}
      hipMemRangeAttributeLastPrefetchLocation: {value: 4}
      hipMemRangeAttributeCoherencyMode: {value: 100}
  - members:
      hipMemRangeCoherencyModeFineGrain: {value: 0}
      hipMemRangeCoherencyModeCoarseGrain: {value: 1}
      hipMemRangeCoherencyModeIndeterminate: {value: 2}
  - members:
      hipMemcpyHostToHost: {value: 0}
      hipMemcpyHostToDevice: {value: 1}
      hipMemcpyDeviceToHost: {value: 2}
      hipMemcpyDeviceToDevice: {value: 3}
      hipMemcpyDefault: {value: 4}
  - members:
      hipMemoryTypeHost: {value: 0}
      hipMemoryTypeDevice: {value: 1}
      hipMemoryTypeArray: {value: 2}
      hipMemoryTypeUnified: {value: 3}
  - members:
      hipReadModeElementType: {value: 0}
      hipReadModeNormalizedFloat: {value: 1}
  - members:
      hipResViewFormatNone: {value: 0}
      hipResViewFormatUnsignedChar1: {value: 1}
      hipResViewFormatUnsignedChar2: {value: 2}
      hipResViewFormatUnsignedChar4: {value: 3}
      hipResViewFormatSignedChar1: {value: 4}
      hipResViewFormatSignedChar2: {value: 5}
      hipResViewFormatSignedChar4: {value: 6}
      hipResViewFormatUnsignedShort1: {value: 7}
      hipResViewFormatUnsignedShort2: {value: 8}
      hipResViewFormatUnsignedShort4: {value: 9}
      hipResViewFormatSignedShort1: {value: 10}
      hipResViewFormatSignedShort2: {value: 11}
      hipResViewFormatSignedShort4: {value: 12}
      hipResViewFormatUnsignedInt1: {value: 13}
      hipResViewFormatUnsignedInt2: {value: 14}
      hipResViewFormatUnsignedInt4: {value: 15}
      hipResViewFormatSignedInt1: {value: 16}
      hipResViewFormatSignedInt2: {value: 17}
      hipResViewFormatSignedInt4: {value: 18}
      hipResViewFormatHalf1: {value: 19}
      hipResViewFormatHalf2: {value: 20}
      hipResViewFormatHalf4: {value: 21}
      hipResViewFormatFloat1: {value: 22}
      hipResViewFormatFloat2: {value: 23}
      hipResViewFormatFloat4: {value: 24}
      hipResViewFormatUnsignedBlockCompressed1: {value: 25}
      hipResViewFormatUnsignedBlockCompressed2: {value: 26}
      hipResViewFormatUnsignedBlockCompressed3: {value: 27}
      hipResViewFormatUnsignedBlockCompressed4: {value: 28}
      hipResViewFormatSignedBlockCompressed4: {value: 29}
      hipResViewFormatUnsignedBlockCompressed5: {value: 30}
      hipResViewFormatSignedBlockCompressed5: {value: 31}
      hipResViewFormatUnsignedBlockCompressed6H: {value: 32}
      hipResViewFormatSignedBlockCompressed6H: {value: 33}
      hipResViewFormatUnsignedBlockCompressed7: {value: 34}
  - members:
      hipResourceTypeArray: {value: 0}
      hipResourceTypeMipmappedArray: {value: 1}
      hipResourceTypeLinear: {value: 2}
      hipResourceTypePitch2D: {value: 3}
  - members:
      hipSharedMemBankSizeDefault: {value: 0}
      hipSharedMemBankSizeFourByte: {value: 1}
      hipSharedMemBankSizeEightByte: {value: 2}
  - members:
      hipStreamAddCaptureDependencies: {value: 0}
      hipStreamSetCaptureDependencies: {value: 1}
  - members:
      hipStreamCaptureModeGlobal: {value: 0}
      hipStreamCaptureModeThreadLocal: {value: 1}
      hipStreamCaptureModeRelaxed: {value: 2}
  - members:
      hipStreamCaptureStatusNone: {value: 0}
      hipStreamCaptureStatusActive: {value: 1}
      hipStreamCaptureStatusInvalidated: {value: 2}
  - members:
      hipSuccess: {value: 0}
      hipErrorInvalidValue: {value: 1}
      hipErrorOutOfMemory: {value: 2}
      hipErrorMemoryAllocation: {value: 2}
      hipErrorNotInitialized: {value: 3}
      hipErrorInitializationError: {value: 3}
      hipErrorDeinitialized: {value: 4}
      hipErrorProfilerDisabled: {value: 5}
      hipErrorProfilerNotInitialized: {value: 6}
      hipErrorProfilerAlreadyStarted: {value: 7}
      hipErrorProfilerAlreadyStopped: {value: 8}
      hipErrorInvalidConfiguration: {value: 9}
      hipErrorInvalidPitchValue: {value: 12}
      hipErrorInvalidSymbol: {value: 13}
      hipErrorInvalidDevicePointer: {value: 17}
      hipErrorInvalidMemcpyDirection: {value: 21}
      hipErrorInsufficientDriver: {value: 35}
      hipErrorMissingConfiguration: {value: 52}
      hipErrorPriorLaunchFailure: {value: 53}
      hipErrorInvalidDeviceFunction: {value: 98}
      hipErrorNoDevice: {value: 100}
      hipErrorInvalidDevice: {value: 101}
      hipErrorInvalidImage: {value: 200}
      hipErrorInvalidContext: {value: 201}
      hipErrorContextAlreadyCurrent: {value: 202}
      hipErrorMapFailed: {value: 205}
      hipErrorMapBufferObjectFailed: {value: 205}
      hipErrorUnmapFailed: {value: 206}
      hipErrorArrayIsMapped: {value: 207}
      hipErrorAlreadyMapped: {value: 208}
      hipErrorNoBinaryForGpu: {value: 209}
      hipErrorAlreadyAcquired: {value: 210}
      hipErrorNotMapped: {value: 211}
      hipErrorNotMappedAsArray: {value: 212}
      hipErrorNotMappedAsPointer: {value: 213}
      hipErrorECCNotCorrectable: {value: 214}
      hipErrorUnsupportedLimit: {value: 215}
      hipErrorContextAlreadyInUse: {value: 216}
      hipErrorPeerAccessUnsupported: {value: 217}
      hipErrorInvalidKernelFile: {value: 218}
      hipErrorInvalidGraphicsContext: {value: 219}
      hipErrorInvalidSource: {value: 300}
      hipErrorFileNotFound: {value: 301}
      hipErrorSharedObjectSymbolNotFound: {value: 302}
      hipErrorSharedObjectInitFailed: {value: 303}
      hipErrorOperatingSystem: {value: 304}
      hipErrorInvalidHandle: {value: 400}
      hipErrorInvalidResourceHandle: {value: 400}
      hipErrorIllegalState: {value: 401}
      hipErrorNotFound: {value: 500}
      hipErrorNotReady: {value: 600}
      hipErrorIllegalAddress: {value: 700}
      hipErrorLaunchOutOfResources: {value: 701}
      hipErrorLaunchTimeOut: {value: 702}
      hipErrorPeerAccessAlreadyEnabled: {value: 704}
      hipErrorPeerAccessNotEnabled: {value: 705}
      hipErrorSetOnActiveProcess: {value: 708}
      hipErrorContextIsDestroyed: {value: 709}
      hipErrorAssert: {value: 710}
      hipErrorHostMemoryAlreadyRegistered: {value: 712}
      hipErrorHostMemoryNotRegistered: {value: 713}
      hipErrorLaunchFailure: {value: 719}
      hipErrorCooperativeLaunchTooLarge: {value: 720}
      hipErrorNotSupported: {value: 801}
      hipErrorStreamCaptureUnsupported: {value: 900}
      hipErrorStreamCaptureInvalidated: {value: 901}
      hipErrorStreamCaptureMerge: {value: 902}
      hipErrorStreamCaptureUnmatched: {value: 903}
      hipErrorStreamCaptureUnjoined: {value: 904}
      hipErrorStreamCaptureIsolation: {value: 905}
      hipErrorStreamCaptureImplicit: {value: 906}
      hipErrorCapturedEvent: {value: 907}
      hipErrorStreamCaptureWrongThread: {value: 908}
      hipErrorGraphExecUpdateFailure: {value: 910}
      hipErrorUnknown: {value: 999}
      hipErrorRuntimeMemory: {value: 1052}
      hipErrorRuntimeOther: {value: 1053}
      hipErrorTbd: {value: 1054}
constants:
  hipArrayCubemap: {value: 4}
  hipArrayDefault: {value: 0}
  hipArrayLayered: {value: 1}
  hipArraySurfaceLoadStore: {value: 2}
  hipArrayTextureGather: {value: 8}
  hipCooperativeLaunchMultiDeviceNoPostSync: {value: 2}
  hipCooperativeLaunchMultiDeviceNoPreSync: {value: 1}
  hipDeviceLmemResizeToMax: {value: 22}
  hipDeviceMallocDefault: {value: 0}
  hipDeviceMallocFinegrained: {value: 1}
  hipDeviceMapHost: {value: 8}
  hipDeviceScheduleAuto: {value: 0}
  hipDeviceScheduleBlockingSync: {value: 4}
  hipDeviceScheduleMask: {value: 7}
  hipDeviceScheduleSpin: {value: 1}
  hipDeviceScheduleYield: {value: 2}
  hipEventBlockingSync: {value: 1}
  hipEventDefault: {value: 0}
  hipEventDisableTiming: {value: 2}
  hipEventInterprocess: {value: 4}
  hipEventReleaseToDevice: {value: 1073741824}
  hipExtHostRegisterCoarseGrained: {value: 8}
  hipHostMallocCoherent: {value: 1073741824}
  hipHostMallocDefault: {value: 0}
  hipHostMallocMapped: {value: 2}
  hipHostMallocNumaUser: {value: 536870912}
  hipHostMallocPortable: {value: 1}
  hipHostMallocWriteCombined: {value: 4}
  hipHostRegisterDefault: {value: 0}
  hipHostRegisterIoMemory: {value: 4}
  hipHostRegisterMapped: {value: 2}
  hipHostRegisterPortable: {value: 1}
  hipIpcMemLazyEnablePeerAccess: {value: 0}
  hipMemAttachGlobal: {value: 1}
  hipMemAttachHost: {value: 2}
  hipMemAttachSingle: {value: 4}
  hipOccupancyDefault: {value: 0}
  hipStreamDefault: {value: 0}
  hipStreamNonBlocking: {value: 1}
types:
  dim3:
    components:
      x: {type: integer(c_int)}
      y: {type: integer(c_int)}
      z: {type: integer(c_int)}
  hipDeviceProp_t:
    components:
      name: {type: character(c_char), shape: [256]}
      totalGlobalMem: {type: integer(c_size_t)}
      sharedMemPerBlock: {type: integer(c_size_t)}
      regsPerBlock: {type: integer(c_int)}
      warpSize: {type: integer(c_int)}
      maxThreadsPerBlock: {type: integer(c_int)}
      maxThreadsDim: {type: integer(c_int), shape: [3]}
      maxGridSize: {type: integer(c_int), shape: [3]}
      clockRate: {type: integer(c_int)}
      memoryClockRate: {type: integer(c_int)}
      memoryBusWidth: {type: integer(c_int)}
      totalConstMem: {type: integer(c_size_t)}
      major: {type: integer(c_int)}
      minor: {type: integer(c_int)}
      multiProcessorCount: {type: integer(c_int)}
      l2CacheSize: {type: integer(c_int)}
      maxThreadsPerMultiProcessor: {type: integer(c_int)}
      computeMode: {type: integer(c_int)}
      clockInstructionRate: {type: integer(c_int)}
      arch: {type: integer(c_int)}
      concurrentKernels: {type: integer(c_int)}
      pciDomainID: {type: integer(c_int)}
      pciBusID: {type: integer(c_int)}
      pciDeviceID: {type: integer(c_int)}
      maxSharedMemoryPerMultiProcessor: {type: integer(c_size_t)}
      isMultiGpuBoard: {type: integer(c_int)}
      canMapHostMemory: {type: integer(c_int)}
      gcnArch: {type: integer(c_int)}
      gcnArchName: {type: character(c_char), shape: [256]}
      integrated: {type: integer(c_int)}
      cooperativeLaunch: {type: integer(c_int)}
      cooperativeMultiDeviceLaunch: {type: integer(c_int)}
      maxTexture1DLinear: {type: integer(c_int)}
      maxTexture1D: {type: integer(c_int)}
      maxTexture2D: {type: integer(c_int), shape: [2]}
      maxTexture3D: {type: integer(c_int), shape: [3]}
      hdpMemFlushCntl: {type: type(c_ptr)}
      hdpRegFlushCntl: {type: type(c_ptr)}
      memPitch: {type: integer(c_size_t)}
      textureAlignment: {type: integer(c_size_t)}
      texturePitchAlignment: {type: integer(c_size_t)}
      kernelExecTimeoutEnabled: {type: integer(c_int)}
      ECCEnabled: {type: integer(c_int)}
      tccDriver: {type: integer(c_int)}
      cooperativeMultiDeviceUnmatchedFunc: {type: integer(c_int)}
      cooperativeMultiDeviceUnmatchedGridDim: {type: integer(c_int)}
      cooperativeMultiDeviceUnmatchedBlockDim: {type: integer(c_int)}
      cooperativeMultiDeviceUnmatchedSharedMem: {type: integer(c_int)}
      isLargeBar: {type: integer(c_int)}
      asicRevision: {type: integer(c_int)}
      managedMemory: {type: integer(c_int)}
      directManagedMemAccessFromHost: {type: integer(c_int)}
      concurrentManagedAccess: {type: integer(c_int)}
      pageableMemoryAccess: {type: integer(c_int)}
      pageableMemoryAccessUsesHostPageTables: {type: integer(c_int)}
      GPUFORT_PADDING: {type: character(c_char), shape: [256]}
    cuda_components:
      name: {type: character(c_char), shape: [256]}
      uuid: {type: character(c_char), shape: [16]}
      totalGlobalMem: {type: integer(c_size_t)}
      sharedMemPerBlock: {type: integer(c_size_t)}
      regsPerBlock: {type: integer(c_int)}
      warpSize: {type: integer(c_int)}
      memPitch: {type: integer(c_size_t)}
      maxThreadsPerBlock: {type: integer(c_int)}
      maxThreadsDim: {type: integer(c_int), shape: [3]}
      maxGridSize: {type: integer(c_int), shape: [3]}
      clockRate: {type: integer(c_int)}
      totalConstMem: {type: integer(c_size_t)}
      major: {type: integer(c_int)}
      minor: {type: integer(c_int)}
      textureAlignment: {type: integer(c_size_t)}
      texturePitchAlignment: {type: integer(c_size_t)}
      deviceOverlap: {type: integer(c_int)}
      multiProcessorCount: {type: integer(c_int)}
      kernelExecTimeoutEnabled: {type: integer(c_int)}
      integrated: {type: integer(c_int)}
      canMapHostMemory: {type: integer(c_int)}
      computeMode: {type: integer(c_int)}
      maxTexture1D: {type: integer(c_int)}
      maxTexture1DMipmap: {type: integer(c_int)}
      maxTexture1DLinear: {type: integer(c_int)}
      maxTexture2D: {type: integer(c_int), shape: [2]}
      maxTexture2DMipmap: {type: integer(c_int), shape: [2]}
      maxTexture2DLinear: {type: integer(c_int), shape: [3]}
      maxTexture2DGather: {type: integer(c_int), shape: [2]}
      maxTexture3D: {type: integer(c_int), shape: [3]}
      maxTexture3DAlt: {type: integer(c_int), shape: [3]}
      maxTextureCubemap: {type: integer(c_int)}
      maxTexture1DLayered: {type: integer(c_int), shape: [2]}
      maxTexture2DLayered: {type: integer(c_int), shape: [3]}
      maxTextureCubemapLayered: {type: integer(c_int), shape: [2]}
      maxSurface1D: {type: integer(c_int)}
      maxSurface2D: {type: integer(c_int), shape: [2]}
      maxSurface3D: {type: integer(c_int), shape: [3]}
      maxSurface1DLayered: {type: integer(c_int), shape: [2]}
      maxSurface2DLayered: {type: integer(c_int), shape: [3]}
      maxSurfaceCubemap: {type: integer(c_int)}
      maxSurfaceCubemapLayered: {type: integer(c_int), shape: [2]}
      surfaceAlignment: {type: integer(c_size_t)}
      concurrentKernels: {type: integer(c_int)}
      ECCEnabled: {type: integer(c_int)}
      pciBusID: {type: integer(c_int)}
      pciDeviceID: {type: integer(c_int)}
      pciDomainID: {type: integer(c_int)}
      tccDriver: {type: integer(c_int)}
      asyncEngineCount: {type: integer(c_int)}
      unifiedAddressing: {type: integer(c_int)}
      memoryClockRate: {type: integer(c_int)}
      memoryBusWidth: {type: integer(c_int)}
      l2CacheSize: {type: integer(c_int)}
      persistingL2CacheMaxSize: {type: integer(c_int)}
      maxThreadsPerMultiProcessor: {type: integer(c_int)}
      streamPrioritiesSupported: {type: integer(c_int)}
      globalL1CacheSupported: {type: integer(c_int)}
      localL1CacheSupported: {type: integer(c_int)}
      sharedMemPerMultiprocessor: {type: integer(c_size_t)}
      regsPerMultiprocessor: {type: integer(c_int)}
      managedMemory: {type: integer(c_int)}
      isMultiGpuBoard: {type: integer(c_int)}
      multiGpuBoardGroupID: {type: integer(c_int)}
      singleToDoublePrecisionPerfRatio: {type: integer(c_int)}
      pageableMemoryAccess: {type: integer(c_int)}
      concurrentManagedAccess: {type: integer(c_int)}
      computePreemptionSupported: {type: integer(c_int)}
      canUseHostPointerForRegisteredMem: {type: integer(c_int)}
      cooperativeLaunch: {type: integer(c_int)}
      cooperativeMultiDeviceLaunch: {type: integer(c_int)}
      pageableMemoryAccessUsesHostPageTables: {type: integer(c_int)}
      directManagedMemAccessFromHost: {type: integer(c_int)}
      accessPolicyMaxWindowSize: {type: integer(c_int)}
      GPUFORT_PADDING: {type: character(c_char), shape: [256]}
...
