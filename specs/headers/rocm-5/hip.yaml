format: 1
base: "ff84ba768aa696f3"
library: hip
release: "5.7.31921"
constants:
  hipIpcMemLazyEnablePeerAccess: {value: 0}
enums:
  hipDataType:
    spelling: hipDataType
    tag: hipDataType
    members:
      HIP_R_32F: 0
      HIP_R_64F: 1
      HIP_R_16F: 2
      HIP_R_8I: 3
      HIP_C_32F: 4
      HIP_C_64F: 5
      HIP_C_16F: 6
      HIP_C_8I: 7
      HIP_R_8U: 8
      HIP_C_8U: 9
      HIP_R_32I: 10
      HIP_C_32I: 11
      HIP_R_32U: 12
      HIP_C_32U: 13
      HIP_R_16BF: 14
      HIP_C_16BF: 15
      HIP_R_4I: 16
      HIP_C_4I: 17
      HIP_R_4U: 18
      HIP_C_4U: 19
      HIP_R_16I: 20
      HIP_C_16I: 21
      HIP_R_16U: 22
      HIP_C_16U: 23
      HIP_R_64I: 24
      HIP_C_64I: 25
      HIP_R_64U: 26
      HIP_C_64U: 27
  hipDeviceAttribute_t:
    spelling: hipDeviceAttribute_t
    tag: hipDeviceAttribute_t
    members:
      hipDeviceAttributeCudaCompatibleBegin: 0
      hipDeviceAttributeEccEnabled: 0
      hipDeviceAttributeAccessPolicyMaxWindowSize: 1
      hipDeviceAttributeAsyncEngineCount: 2
      hipDeviceAttributeCanMapHostMemory: 3
      hipDeviceAttributeCanUseHostPointerForRegisteredMem: 4
      hipDeviceAttributeClockRate: 5
      hipDeviceAttributeComputeMode: 6
      hipDeviceAttributeComputePreemptionSupported: 7
      hipDeviceAttributeConcurrentKernels: 8
      hipDeviceAttributeConcurrentManagedAccess: 9
      hipDeviceAttributeCooperativeLaunch: 10
      hipDeviceAttributeCooperativeMultiDeviceLaunch: 11
      hipDeviceAttributeDeviceOverlap: 12
      hipDeviceAttributeDirectManagedMemAccessFromHost: 13
      hipDeviceAttributeGlobalL1CacheSupported: 14
      hipDeviceAttributeHostNativeAtomicSupported: 15
      hipDeviceAttributeIntegrated: 16
      hipDeviceAttributeIsMultiGpuBoard: 17
      hipDeviceAttributeKernelExecTimeout: 18
      hipDeviceAttributeL2CacheSize: 19
      hipDeviceAttributeLocalL1CacheSupported: 20
      hipDeviceAttributeLuid: 21
      hipDeviceAttributeLuidDeviceNodeMask: 22
      hipDeviceAttributeComputeCapabilityMajor: 23
      hipDeviceAttributeManagedMemory: 24
      hipDeviceAttributeMaxBlocksPerMultiProcessor: 25
      hipDeviceAttributeMaxBlockDimX: 26
      hipDeviceAttributeMaxBlockDimY: 27
      hipDeviceAttributeMaxBlockDimZ: 28
      hipDeviceAttributeMaxGridDimX: 29
      hipDeviceAttributeMaxGridDimY: 30
      hipDeviceAttributeMaxGridDimZ: 31
      hipDeviceAttributeMaxSurface1D: 32
      hipDeviceAttributeMaxSurface1DLayered: 33
      hipDeviceAttributeMaxSurface2D: 34
      hipDeviceAttributeMaxSurface2DLayered: 35
      hipDeviceAttributeMaxSurface3D: 36
      hipDeviceAttributeMaxSurfaceCubemap: 37
      hipDeviceAttributeMaxSurfaceCubemapLayered: 38
      hipDeviceAttributeMaxTexture1DWidth: 39
      hipDeviceAttributeMaxTexture1DLayered: 40
      hipDeviceAttributeMaxTexture1DLinear: 41
      hipDeviceAttributeMaxTexture1DMipmap: 42
      hipDeviceAttributeMaxTexture2DWidth: 43
      hipDeviceAttributeMaxTexture2DHeight: 44
      hipDeviceAttributeMaxTexture2DGather: 45
      hipDeviceAttributeMaxTexture2DLayered: 46
      hipDeviceAttributeMaxTexture2DLinear: 47
      hipDeviceAttributeMaxTexture2DMipmap: 48
      hipDeviceAttributeMaxTexture3DWidth: 49
      hipDeviceAttributeMaxTexture3DHeight: 50
      hipDeviceAttributeMaxTexture3DDepth: 51
      hipDeviceAttributeMaxTexture3DAlt: 52
      hipDeviceAttributeMaxTextureCubemap: 53
      hipDeviceAttributeMaxTextureCubemapLayered: 54
      hipDeviceAttributeMaxThreadsDim: 55
      hipDeviceAttributeMaxThreadsPerBlock: 56
      hipDeviceAttributeMaxThreadsPerMultiProcessor: 57
      hipDeviceAttributeMaxPitch: 58
      hipDeviceAttributeMemoryBusWidth: 59
      hipDeviceAttributeMemoryClockRate: 60
      hipDeviceAttributeComputeCapabilityMinor: 61
      hipDeviceAttributeMultiGpuBoardGroupID: 62
      hipDeviceAttributeMultiprocessorCount: 63
      hipDeviceAttributeName: 64
      hipDeviceAttributePageableMemoryAccess: 65
      hipDeviceAttributePageableMemoryAccessUsesHostPageTables: 66
      hipDeviceAttributePciBusId: 67
      hipDeviceAttributePciDeviceId: 68
      hipDeviceAttributePciDomainID: 69
      hipDeviceAttributePersistingL2CacheMaxSize: 70
      hipDeviceAttributeMaxRegistersPerBlock: 71
      hipDeviceAttributeMaxRegistersPerMultiprocessor: 72
      hipDeviceAttributeReservedSharedMemPerBlock: 73
      hipDeviceAttributeMaxSharedMemoryPerBlock: 74
      hipDeviceAttributeSharedMemPerBlockOptin: 75
      hipDeviceAttributeSharedMemPerMultiprocessor: 76
      hipDeviceAttributeSingleToDoublePrecisionPerfRatio: 77
      hipDeviceAttributeStreamPrioritiesSupported: 78
      hipDeviceAttributeSurfaceAlignment: 79
      hipDeviceAttributeTccDriver: 80
      hipDeviceAttributeTextureAlignment: 81
      hipDeviceAttributeTexturePitchAlignment: 82
      hipDeviceAttributeTotalConstantMemory: 83
      hipDeviceAttributeTotalGlobalMem: 84
      hipDeviceAttributeUnifiedAddressing: 85
      hipDeviceAttributeUuid: 86
      hipDeviceAttributeWarpSize: 87
      hipDeviceAttributeMemoryPoolsSupported: 88
      hipDeviceAttributeVirtualMemoryManagementSupported: 89
      hipDeviceAttributeCudaCompatibleEnd: 9999
      hipDeviceAttributeAmdSpecificBegin: 10000
      hipDeviceAttributeClockInstructionRate: 10000
      hipDeviceAttributeArch: 10001
      hipDeviceAttributeMaxSharedMemoryPerMultiprocessor: 10002
      hipDeviceAttributeGcnArch: 10003
      hipDeviceAttributeGcnArchName: 10004
      hipDeviceAttributeHdpMemFlushCntl: 10005
      hipDeviceAttributeHdpRegFlushCntl: 10006
      hipDeviceAttributeCooperativeMultiDeviceUnmatchedFunc: 10007
      hipDeviceAttributeCooperativeMultiDeviceUnmatchedGridDim: 10008
      hipDeviceAttributeCooperativeMultiDeviceUnmatchedBlockDim: 10009
      hipDeviceAttributeCooperativeMultiDeviceUnmatchedSharedMem: 10010
      hipDeviceAttributeIsLargeBar: 10011
      hipDeviceAttributeAsicRevision: 10012
      hipDeviceAttributeCanUseStreamWaitValue: 10013
      hipDeviceAttributeImageSupport: 10014
      hipDeviceAttributePhysicalMultiProcessorCount: 10015
      hipDeviceAttributeFineGrainSupport: 10016
      hipDeviceAttributeWallClockRate: 10017
      hipDeviceAttributeAmdSpecificEnd: 19999
      hipDeviceAttributeVendorSpecificBegin: 20000
  hipError_t:
    spelling: hipError_t
    tag: hipError_t
    members:
      hipSuccess: 0
      hipErrorInvalidValue: 1
      hipErrorOutOfMemory: 2
      hipErrorMemoryAllocation: 2
      hipErrorNotInitialized: 3
      hipErrorInitializationError: 3
      hipErrorDeinitialized: 4
      hipErrorProfilerDisabled: 5
      hipErrorProfilerNotInitialized: 6
      hipErrorProfilerAlreadyStarted: 7
      hipErrorProfilerAlreadyStopped: 8
      hipErrorInvalidConfiguration: 9
      hipErrorInvalidPitchValue: 12
      hipErrorInvalidSymbol: 13
      hipErrorInvalidDevicePointer: 17
      hipErrorInvalidMemcpyDirection: 21
      hipErrorInsufficientDriver: 35
      hipErrorMissingConfiguration: 52
      hipErrorPriorLaunchFailure: 53
      hipErrorInvalidDeviceFunction: 98
      hipErrorNoDevice: 100
      hipErrorInvalidDevice: 101
      hipErrorInvalidImage: 200
      hipErrorInvalidContext: 201
      hipErrorContextAlreadyCurrent: 202
      hipErrorMapFailed: 205
      hipErrorMapBufferObjectFailed: 205
      hipErrorUnmapFailed: 206
      hipErrorArrayIsMapped: 207
      hipErrorAlreadyMapped: 208
      hipErrorNoBinaryForGpu: 209
      hipErrorAlreadyAcquired: 210
      hipErrorNotMapped: 211
      hipErrorNotMappedAsArray: 212
      hipErrorNotMappedAsPointer: 213
      hipErrorECCNotCorrectable: 214
      hipErrorUnsupportedLimit: 215
      hipErrorContextAlreadyInUse: 216
      hipErrorPeerAccessUnsupported: 217
      hipErrorInvalidKernelFile: 218
      hipErrorInvalidGraphicsContext: 219
      hipErrorInvalidSource: 300
      hipErrorFileNotFound: 301
      hipErrorSharedObjectSymbolNotFound: 302
      hipErrorSharedObjectInitFailed: 303
      hipErrorOperatingSystem: 304
      hipErrorInvalidHandle: 400
      hipErrorInvalidResourceHandle: 400
      hipErrorIllegalState: 401
      hipErrorNotFound: 500
      hipErrorNotReady: 600
      hipErrorIllegalAddress: 700
      hipErrorLaunchOutOfResources: 701
      hipErrorLaunchTimeOut: 702
      hipErrorPeerAccessAlreadyEnabled: 704
      hipErrorPeerAccessNotEnabled: 705
      hipErrorSetOnActiveProcess: 708
      hipErrorContextIsDestroyed: 709
      hipErrorAssert: 710
      hipErrorHostMemoryAlreadyRegistered: 712
      hipErrorHostMemoryNotRegistered: 713
      hipErrorLaunchFailure: 719
      hipErrorCooperativeLaunchTooLarge: 720
      hipErrorNotSupported: 801
      hipErrorStreamCaptureUnsupported: 900
      hipErrorStreamCaptureInvalidated: 901
      hipErrorStreamCaptureMerge: 902
      hipErrorStreamCaptureUnmatched: 903
      hipErrorStreamCaptureUnjoined: 904
      hipErrorStreamCaptureIsolation: 905
      hipErrorStreamCaptureImplicit: 906
      hipErrorCapturedEvent: 907
      hipErrorStreamCaptureWrongThread: 908
      hipErrorGraphExecUpdateFailure: 910
      hipErrorUnknown: 999
      hipErrorRuntimeMemory: 1052
      hipErrorRuntimeOther: 1053
      hipErrorTbd: 1054
  hipExternalMemoryHandleType:
    spelling: hipExternalMemoryHandleType
    tag: hipExternalMemoryHandleType_enum
    members:
      hipExternalMemoryHandleTypeOpaqueFd: 1
      hipExternalMemoryHandleTypeOpaqueWin32: 2
      hipExternalMemoryHandleTypeOpaqueWin32Kmt: 3
      hipExternalMemoryHandleTypeD3D12Heap: 4
      hipExternalMemoryHandleTypeD3D12Resource: 5
      hipExternalMemoryHandleTypeD3D11Resource: 6
      hipExternalMemoryHandleTypeD3D11ResourceKmt: 7
  hipExternalSemaphoreHandleType:
    spelling: hipExternalSemaphoreHandleType
    tag: hipExternalSemaphoreHandleType_enum
    members:
      hipExternalSemaphoreHandleTypeOpaqueFd: 1
      hipExternalSemaphoreHandleTypeOpaqueWin32: 2
      hipExternalSemaphoreHandleTypeOpaqueWin32Kmt: 3
      hipExternalSemaphoreHandleTypeD3D12Fence: 4
  hipGLDeviceList:
    spelling: hipGLDeviceList
    tag: hipGLDeviceList
    members:
      hipGLDeviceListAll: 1
      hipGLDeviceListCurrentFrame: 2
      hipGLDeviceListNextFrame: 3
  hipGraphNodeType:
    spelling: hipGraphNodeType
    tag: hipGraphNodeType
    members:
      hipGraphNodeTypeKernel: 0
      hipGraphNodeTypeMemcpy: 1
      hipGraphNodeTypeMemset: 2
      hipGraphNodeTypeHost: 3
      hipGraphNodeTypeGraph: 4
      hipGraphNodeTypeEmpty: 5
      hipGraphNodeTypeWaitEvent: 6
      hipGraphNodeTypeEventRecord: 7
      hipGraphNodeTypeExtSemaphoreSignal: 8
      hipGraphNodeTypeExtSemaphoreWait: 9
      hipGraphNodeTypeMemAlloc: 10
      hipGraphNodeTypeMemFree: 11
      hipGraphNodeTypeMemcpyFromSymbol: 12
      hipGraphNodeTypeMemcpyToSymbol: 13
      hipGraphNodeTypeCount: 14
  hipJitOption:
    spelling: hipJitOption
    tag: hipJitOption
    members:
      hipJitOptionMaxRegisters: 0
      hipJitOptionThreadsPerBlock: 1
      hipJitOptionWallTime: 2
      hipJitOptionInfoLogBuffer: 3
      hipJitOptionInfoLogBufferSizeBytes: 4
      hipJitOptionErrorLogBuffer: 5
      hipJitOptionErrorLogBufferSizeBytes: 6
      hipJitOptionOptimizationLevel: 7
      hipJitOptionTargetFromContext: 8
      hipJitOptionTarget: 9
      hipJitOptionFallbackStrategy: 10
      hipJitOptionGenerateDebugInfo: 11
      hipJitOptionLogVerbose: 12
      hipJitOptionGenerateLineInfo: 13
      hipJitOptionCacheMode: 14
      hipJitOptionSm3xOpt: 15
      hipJitOptionFastCompile: 16
      hipJitOptionNumOptions: 17
  hipKernelNodeAttrID:
    spelling: hipKernelNodeAttrID
    tag: hipKernelNodeAttrID
    members:
      hipKernelNodeAttributeAccessPolicyWindow: 1
      hipKernelNodeAttributeCooperative: 2
  hipLimit_t:
    spelling: enum hipLimit_t
    tag: hipLimit_t
    members:
      hipLimitStackSize: 0
      hipLimitPrintfFifoSize: 1
      hipLimitMallocHeapSize: 2
      hipLimitRange: 3
  hipMemAllocationType:
    spelling: hipMemAllocationType
    tag: hipMemAllocationType
    members:
      hipMemAllocationTypeInvalid: 0
      hipMemAllocationTypePinned: 1
      hipMemAllocationTypeMax: 2147483647
  hipMemLocationType:
    spelling: hipMemLocationType
    tag: hipMemLocationType
    members:
      hipMemLocationTypeInvalid: 0
      hipMemLocationTypeDevice: 1
  hipMemcpyKind:
    spelling: hipMemcpyKind
    tag: hipMemcpyKind
    members:
      hipMemcpyHostToHost: 0
      hipMemcpyHostToDevice: 1
      hipMemcpyDeviceToHost: 2
      hipMemcpyDeviceToDevice: 3
      hipMemcpyDefault: 4
  hipMemoryType:
    spelling: hipMemoryType
    tag: hipMemoryType
    members:
      hipMemoryTypeHost: 0
      hipMemoryTypeDevice: 1
      hipMemoryTypeArray: 2
      hipMemoryTypeUnified: 3
      hipMemoryTypeManaged: 4
typedefs:
  GLenum: {type: unsigned int}
  GLuint: {type: unsigned int}
  hiparray: {type: hipArray_t}
structs:
  HIP_MEMCPY3D:
    spelling: HIP_MEMCPY3D
    tag: HIP_MEMCPY3D
    size: 128
    alignment: 8
    fields:
      srcXInBytes: {type: unsigned int, offset: 0}
      srcY: {type: unsigned int, offset: 4}
      srcZ: {type: unsigned int, offset: 8}
      srcLOD: {type: unsigned int, offset: 12}
      srcMemoryType: {type: hipMemoryType, offset: 16}
      srcHost: {type: const void *, offset: 24}
      srcDevice: {type: hipDeviceptr_t, offset: 32}
      srcArray: {type: hipArray_t, offset: 40}
      srcPitch: {type: unsigned int, offset: 48}
      srcHeight: {type: unsigned int, offset: 52}
      dstXInBytes: {type: unsigned int, offset: 56}
      dstY: {type: unsigned int, offset: 60}
      dstZ: {type: unsigned int, offset: 64}
      dstLOD: {type: unsigned int, offset: 68}
      dstMemoryType: {type: hipMemoryType, offset: 72}
      dstHost: {type: void *, offset: 80}
      dstDevice: {type: hipDeviceptr_t, offset: 88}
      dstArray: {type: hipArray_t, offset: 96}
      dstPitch: {type: unsigned int, offset: 104}
      dstHeight: {type: unsigned int, offset: 108}
      WidthInBytes: {type: unsigned int, offset: 112}
      Height: {type: unsigned int, offset: 116}
      Depth: {type: unsigned int, offset: 120}
  hipArray:
    spelling: hipArray
    tag: hipArray
    size: 64
    alignment: 8
    fields:
      data: {type: void *, offset: 0}
      desc: {type: struct hipChannelFormatDesc, offset: 8}
      type: {type: unsigned int, offset: 28}
      width: {type: unsigned int, offset: 32}
      height: {type: unsigned int, offset: 36}
      depth: {type: unsigned int, offset: 40}
      Format: {type: enum hipArray_Format, offset: 44}
      NumChannels: {type: unsigned int, offset: 48}
      isDrv: {type: bool, offset: 52}
      textureType: {type: unsigned int, offset: 56}
      flags: {type: unsigned int, offset: 60}
  hipDeviceProp_t:
    spelling: hipDeviceProp_t
    tag: hipDeviceProp_t
    size: 792
    alignment: 8
    fields:
      name: {type: "char[256]", offset: 0}
      totalGlobalMem: {type: size_t, offset: 256}
      sharedMemPerBlock: {type: size_t, offset: 264}
      regsPerBlock: {type: int, offset: 272}
      warpSize: {type: int, offset: 276}
      maxThreadsPerBlock: {type: int, offset: 280}
      maxThreadsDim: {type: "int[3]", offset: 284}
      maxGridSize: {type: "int[3]", offset: 296}
      clockRate: {type: int, offset: 308}
      memoryClockRate: {type: int, offset: 312}
      memoryBusWidth: {type: int, offset: 316}
      totalConstMem: {type: size_t, offset: 320}
      major: {type: int, offset: 328}
      minor: {type: int, offset: 332}
      multiProcessorCount: {type: int, offset: 336}
      l2CacheSize: {type: int, offset: 340}
      maxThreadsPerMultiProcessor: {type: int, offset: 344}
      computeMode: {type: int, offset: 348}
      clockInstructionRate: {type: int, offset: 352}
      arch: {type: hipDeviceArch_t, offset: 356}
      concurrentKernels: {type: int, offset: 360}
      pciDomainID: {type: int, offset: 364}
      pciBusID: {type: int, offset: 368}
      pciDeviceID: {type: int, offset: 372}
      maxSharedMemoryPerMultiProcessor: {type: size_t, offset: 376}
      isMultiGpuBoard: {type: int, offset: 384}
      canMapHostMemory: {type: int, offset: 388}
      gcnArch: {type: int, offset: 392}
      gcnArchName: {type: "char[256]", offset: 396}
      integrated: {type: int, offset: 652}
      cooperativeLaunch: {type: int, offset: 656}
      cooperativeMultiDeviceLaunch: {type: int, offset: 660}
      maxTexture1DLinear: {type: int, offset: 664}
      maxTexture1D: {type: int, offset: 668}
      maxTexture2D: {type: "int[2]", offset: 672}
      maxTexture3D: {type: "int[3]", offset: 680}
      hdpMemFlushCntl: {type: unsigned int *, offset: 696}
      hdpRegFlushCntl: {type: unsigned int *, offset: 704}
      memPitch: {type: size_t, offset: 712}
      textureAlignment: {type: size_t, offset: 720}
      texturePitchAlignment: {type: size_t, offset: 728}
      kernelExecTimeoutEnabled: {type: int, offset: 736}
      ECCEnabled: {type: int, offset: 740}
      tccDriver: {type: int, offset: 744}
      cooperativeMultiDeviceUnmatchedFunc: {type: int, offset: 748}
      cooperativeMultiDeviceUnmatchedGridDim: {type: int, offset: 752}
      cooperativeMultiDeviceUnmatchedBlockDim: {type: int, offset: 756}
      cooperativeMultiDeviceUnmatchedSharedMem: {type: int, offset: 760}
      isLargeBar: {type: int, offset: 764}
      asicRevision: {type: int, offset: 768}
      managedMemory: {type: int, offset: 772}
      directManagedMemAccessFromHost: {type: int, offset: 776}
      concurrentManagedAccess: {type: int, offset: 780}
      pageableMemoryAccess: {type: int, offset: 784}
      pageableMemoryAccessUsesHostPageTables: {type: int, offset: 788}
  hipExternalMemoryBufferDesc:
    spelling: hipExternalMemoryBufferDesc
    tag: hipExternalMemoryBufferDesc_st
    size: 24
    alignment: 8
    fields:
      offset: {type: unsigned long long, offset: 0}
      size: {type: unsigned long long, offset: 8}
      flags: {type: unsigned int, offset: 16}
  hipExternalMemoryHandleDesc:
    spelling: hipExternalMemoryHandleDesc
    tag: hipExternalMemoryHandleDesc_st
    size: 40
    alignment: 8
    fields:
      type: {type: hipExternalMemoryHandleType, offset: 0}
      handle: {type: hipExternalMemoryHandleDesc_handle, offset: 8}
      size: {type: unsigned long long, offset: 24}
      flags: {type: unsigned int, offset: 32}
  hipExternalMemoryHandleDesc_handle:
    union: true
    size: 16
    alignment: 8
    fields:
      fd: {type: int, offset: 0}
      win32: {type: hipExternalMemoryHandleDesc_handle_win32, offset: 0}
  hipExternalSemaphoreHandleDesc:
    spelling: hipExternalSemaphoreHandleDesc
    tag: hipExternalSemaphoreHandleDesc_st
    size: 32
    alignment: 8
    fields:
      type: {type: hipExternalSemaphoreHandleType, offset: 0}
      handle: {type: hipExternalSemaphoreHandleDesc_handle, offset: 8}
      flags: {type: unsigned int, offset: 24}
  hipExternalSemaphoreHandleDesc_handle:
    union: true
    size: 16
    alignment: 8
    fields:
      fd: {type: int, offset: 0}
      win32: {type: hipExternalSemaphoreHandleDesc_handle_win32, offset: 0}
  hipExternalSemaphoreSignalParams:
    spelling: hipExternalSemaphoreSignalParams
    tag: hipExternalSemaphoreSignalParams_st
    size: 136
    alignment: 8
    fields:
      params: {type: hipExternalSemaphoreSignalParams_params, offset: 0}
      flags: {type: unsigned int, offset: 64}
      reserved: {type: "unsigned int[16]", offset: 68}
  hipExternalSemaphoreSignalParams_params:
    size: 64
    alignment: 8
    fields:
      fence: {type: hipExternalSemaphoreSignalParams_params_fence, offset: 0}
      keyedMutex: {type: hipExternalSemaphoreSignalParams_params_keyedMutex, offset: 8}
      reserved: {type: "unsigned int[12]", offset: 16}
  hipExternalSemaphoreWaitParams:
    spelling: hipExternalSemaphoreWaitParams
    tag: hipExternalSemaphoreWaitParams_st
    size: 136
    alignment: 8
    fields:
      params: {type: hipExternalSemaphoreWaitParams_params, offset: 0}
      flags: {type: unsigned int, offset: 64}
      reserved: {type: "unsigned int[16]", offset: 68}
  hipExternalSemaphoreWaitParams_params:
    size: 64
    alignment: 8
    fields:
      fence: {type: hipExternalSemaphoreWaitParams_params_fence, offset: 0}
      keyedMutex: {type: hipExternalSemaphoreWaitParams_params_keyedMutex, offset: 8}
      reserved: {type: "unsigned int[10]", offset: 24}
  hipKernelNodeAttrValue:
    spelling: hipKernelNodeAttrValue
    tag: hipKernelNodeAttrValue
    union: true
    size: 32
    alignment: 8
    fields:
      accessPolicyWindow: {type: hipAccessPolicyWindow, offset: 0}
      cooperative: {type: int, offset: 0}
  hipMemAllocationProp:
    spelling: hipMemAllocationProp
    tag: hipMemAllocationProp
    size: 32
    alignment: 8
    fields:
      type: {type: hipMemAllocationType, offset: 0}
      requestedHandleType: {type: hipMemAllocationHandleType, offset: 4}
      location: {type: hipMemLocation, offset: 8}
      win32HandleMetaData: {type: void *, offset: 16}
      allocFlags: {type: hipMemAllocationProp_allocFlags, offset: 24}
  hipMemPoolProps:
    spelling: hipMemPoolProps
    tag: hipMemPoolProps
    size: 88
    alignment: 8
    fields:
      allocType: {type: hipMemAllocationType, offset: 0}
      handleTypes: {type: hipMemAllocationHandleType, offset: 4}
      location: {type: hipMemLocation, offset: 8}
      win32SecurityAttributes: {type: void *, offset: 16}
      reserved: {type: "unsigned char[64]", offset: 24}
  hipPointerAttribute_t:
    spelling: hipPointerAttribute_t
    tag: hipPointerAttribute_t
    size: 32
    alignment: 8
    fields:
      memoryType: {type: enum hipMemoryType, offset: 0}
      type: {type: enum hipMemoryType, offset: 0}
      device: {type: int, offset: 4}
      devicePointer: {type: void *, offset: 8}
      hostPointer: {type: void *, offset: 16}
      isManaged: {type: int, offset: 24}
      allocationFlags: {type: unsigned int, offset: 28}
  hip_Memcpy2D:
    spelling: hip_Memcpy2D
    tag: hip_Memcpy2D
    size: 128
    alignment: 8
    fields:
      srcXInBytes: {type: size_t, offset: 0}
      srcY: {type: size_t, offset: 8}
      srcMemoryType: {type: hipMemoryType, offset: 16}
      srcHost: {type: const void *, offset: 24}
      srcDevice: {type: hipDeviceptr_t, offset: 32}
      srcArray: {type: hipArray *, offset: 40}
      srcPitch: {type: size_t, offset: 48}
      dstXInBytes: {type: size_t, offset: 56}
      dstY: {type: size_t, offset: 64}
      dstMemoryType: {type: hipMemoryType, offset: 72}
      dstHost: {type: void *, offset: 80}
      dstDevice: {type: hipDeviceptr_t, offset: 88}
      dstArray: {type: hipArray *, offset: 96}
      dstPitch: {type: size_t, offset: 104}
      WidthInBytes: {type: size_t, offset: 112}
      Height: {type: size_t, offset: 120}
functions:
  hipArray3DCreate:
    result: hipError_t
    parameters:
      array: hipArray **
      pAllocateArray: const HIP_ARRAY3D_DESCRIPTOR *
  hipArray3DGetDescriptor:
    result: hipError_t
    parameters:
      pArrayDescriptor: HIP_ARRAY3D_DESCRIPTOR *
      array: hipArray *
  hipArrayCreate:
    result: hipError_t
    parameters:
      pHandle: hipArray **
      pAllocateArray: const HIP_ARRAY_DESCRIPTOR *
  hipArrayDestroy:
    result: hipError_t
    parameters:
      array: hipArray *
  hipArrayGetDescriptor:
    result: hipError_t
    parameters:
      pArrayDescriptor: HIP_ARRAY_DESCRIPTOR *
      array: hipArray *
  hipArrayGetInfo:
    result: hipError_t
    parameters:
      desc: hipChannelFormatDesc *
      extent: hipExtent *
      flags: unsigned int *
      array: hipArray *
  hipChooseDevice:
    result: hipError_t
    parameters:
      device: int *
      prop: const hipDeviceProp_t *
  hipCtxGetApiVersion:
    result: hipError_t
    parameters:
      ctx: hipCtx_t
      apiVersion: int *
  hipFreeArray:
    result: hipError_t
    parameters:
      array: hipArray *
  hipGLGetDevices:
    result: hipError_t
    parameters:
      pHipDeviceCount: unsigned int *
      pHipDevices: int *
      hipDeviceCount: unsigned int
      deviceList: hipGLDeviceList
  hipGetDeviceProperties:
    result: hipError_t
    parameters:
      prop: hipDeviceProp_t *
      deviceId: int
  hipGraphExternalSemaphoresSignalNodeGetParams:
    result: hipError_t
    parameters:
      hNode: hipGraphNode_t
      params_out: const hipExternalSemaphoreSignalNodeParams *
  hipGraphExternalSemaphoresWaitNodeGetParams:
    result: hipError_t
    parameters:
      hNode: hipGraphNode_t
      params_out: const hipExternalSemaphoreWaitNodeParams *
  hipGraphKernelNodeGetAttribute:
    result: hipError_t
    parameters:
      hNode: hipGraphNode_t
      attr: hipKernelNodeAttrID
      value: hipKernelNodeAttrValue *
  hipGraphKernelNodeSetAttribute:
    result: hipError_t
    parameters:
      hNode: hipGraphNode_t
      attr: hipKernelNodeAttrID
      value: const hipKernelNodeAttrValue *
  hipGraphicsGLRegisterBuffer:
    result: hipError_t
    parameters:
      resource: hipGraphicsResource **
      buffer: GLuint
      flags: unsigned int
  hipGraphicsGLRegisterImage:
    result: hipError_t
    parameters:
      resource: hipGraphicsResource **
      image: GLuint
      target: GLenum
      flags: unsigned int
  hipMalloc3DArray:
    result: hipError_t
    parameters:
      array: hipArray **
      desc: const struct hipChannelFormatDesc *
      extent: struct hipExtent
      flags: unsigned int
  hipMallocArray:
    result: hipError_t
    parameters:
      array: hipArray **
      desc: const hipChannelFormatDesc *
      width: size_t
      height: size_t
      flags: unsigned int
  hipMemcpy2DToArray:
    result: hipError_t
    parameters:
      dst: hipArray *
      wOffset: size_t
      hOffset: size_t
      src: const void *
      spitch: size_t
      width: size_t
      height: size_t
      kind: hipMemcpyKind
  hipMemcpy2DToArrayAsync:
    result: hipError_t
    parameters:
      dst: hipArray *
      wOffset: size_t
      hOffset: size_t
      src: const void *
      spitch: size_t
      width: size_t
      height: size_t
      kind: hipMemcpyKind
      stream: hipStream_t
  hipMemcpy2DToArrayAsync_spt:
    result: hipError_t
    parameters:
      dst: hipArray *
      wOffset: size_t
      hOffset: size_t
      src: const void *
      spitch: size_t
      width: size_t
      height: size_t
      kind: hipMemcpyKind
      stream: hipStream_t
  hipMemcpy2DToArray_spt:
    result: hipError_t
    parameters:
      dst: hipArray *
      wOffset: size_t
      hOffset: size_t
      src: const void *
      spitch: size_t
      width: size_t
      height: size_t
      kind: hipMemcpyKind
  hipMemcpyAtoH:
    result: hipError_t
    parameters:
      dst: void *
      srcArray: hipArray *
      srcOffset: size_t
      count: size_t
  hipMemcpyHtoA:
    result: hipError_t
    parameters:
      dstArray: hipArray *
      dstOffset: size_t
      srcHost: const void *
      count: size_t
  hipMemcpyHtoD:
    result: hipError_t
    parameters:
      dst: hipDeviceptr_t
      src: void *
      sizeBytes: size_t
  hipMemcpyHtoDAsync:
    result: hipError_t
    parameters:
      dst: hipDeviceptr_t
      src: void *
      sizeBytes: size_t
      stream: hipStream_t
  hipMemcpyToArray:
    result: hipError_t
    parameters:
      dst: hipArray *
      wOffset: size_t
      hOffset: size_t
      src: const void *
      count: size_t
      kind: hipMemcpyKind
absent:
- HIP_LAUNCH_CONFIG
- hipBatchMemOpNodeParams
- hipChildGraphNodeParams
- hipDeviceGetTexture1DLinearMaxWidth
- hipDeviceMallocContiguous
- hipDeviceProp_t
- hipDeviceProp_tR0600
- hipDriverEntryPointQueryResult
- hipDriverProcAddressQueryResult
- hipDrvGraphAddMemFreeNode
- hipDrvGraphAddMemcpyNode
- hipDrvGraphAddMemsetNode
- hipDrvGraphExecMemcpyNodeSetParams
- hipDrvGraphExecMemsetNodeSetParams
- hipDrvGraphMemcpyNodeGetParams
- hipDrvGraphMemcpyNodeSetParams
- hipDrvLaunchAttribute
- hipDrvLaunchAttributeCooperative
- hipDrvLaunchAttributeID
- hipDrvLaunchAttributeValue
- hipDrvLaunchKernelEx
- hipEnableDefault
- hipEnableLegacyStream
- hipEnablePerThreadDefaultStream
- hipEventRecordDefault
- hipEventRecordExternal
- hipEventRecordNodeParams
- hipEventRecordWithFlags
- hipEventWaitDefault
- hipEventWaitExternal
- hipEventWaitNodeParams
- hipExtGetLastError
- hipExtHostRegisterUncached
- hipExternalMemoryGetMappedMipmappedArray
- hipExternalMemoryMipmappedArrayDesc
- hipExternalSemaphoreSignalParams_params_nvSciSync
- hipExternalSemaphoreWaitParams_params_nvSciSync
- hipFlushGPUDirectRDMAWritesOptions
- hipGPUDirectRDMAWritesOrdering
- hipGetDriverEntryPoint
- hipGetDriverEntryPoint_spt
- hipGetFuncBySymbol
- hipGetProcAddress
- hipGraphAddBatchMemOpNode
- hipGraphAddNode
- hipGraphBatchMemOpNodeGetParams
- hipGraphBatchMemOpNodeSetParams
- hipGraphDependencyType
- hipGraphEdgeData
- hipGraphExecBatchMemOpNodeSetParams
- hipGraphExecGetFlags
- hipGraphExecNodeSetParams
- hipGraphInstantiateParams
- hipGraphInstantiateResult
- hipGraphInstantiateWithParams
- hipGraphKernelNodePortDefault
- hipGraphKernelNodePortLaunchCompletion
- hipGraphKernelNodePortProgrammatic
- hipGraphNodeParams
- hipGraphNodeSetParams
- hipHostAllocDefault
- hipHostAllocMapped
- hipHostAllocPortable
- hipHostAllocUncached
- hipHostAllocWriteCombined
- hipHostMallocUncached
- hipJitCacheMode
- hipJitFallback
- hipJitInputType
- hipKernelGetLibrary
- hipKernelGetName
- hipKernelNodeAttrID
- hipKernelNodeAttrValue
- hipKernelNodeAttributeAccessPolicyWindow
- hipKernelNodeAttributeCooperative
- hipKernelNodeAttributePriority
- hipKernel_t
- hipLaunchAttribute
- hipLaunchAttributeID
- hipLaunchAttributeValue
- hipLaunchConfig_t
- hipLaunchKernelExC
- hipLaunchMemSyncDomain
- hipLaunchMemSyncDomainMap
- hipLibraryEnumerateKernels
- hipLibraryGetKernel
- hipLibraryGetKernelCount
- hipLibraryLoadData
- hipLibraryLoadFromFile
- hipLibraryOption
- hipLibraryUnload
- hipLibrary_t
- hipLinkAddData
- hipLinkAddFile
- hipLinkComplete
- hipLinkCreate
- hipLinkDestroy
- hipLinkState_t
- hipMemAdvise_v2
- hipMemFreeNodeParams
- hipMemGetHandleForAddressRange
- hipMemPrefetchAsync_v2
- hipMemRangeFlags
- hipMemRangeHandleType
- hipMemcpy2DArrayToArray
- hipMemcpy3DBatchAsync
- hipMemcpy3DBatchOp
- hipMemcpy3DOperand
- hipMemcpy3DOperandType
- hipMemcpy3DOperand_op
- hipMemcpy3DOperand_op_array
- hipMemcpy3DOperand_op_ptr
- hipMemcpy3DPeer
- hipMemcpy3DPeerAsync
- hipMemcpy3DPeerParms
- hipMemcpyAtoA
- hipMemcpyAtoD
- hipMemcpyAtoHAsync
- hipMemcpyAttributes
- hipMemcpyBatchAsync
- hipMemcpyDtoA
- hipMemcpyFlags
- hipMemcpyHtoAAsync
- hipMemcpyNodeParams
- hipMemcpySrcAccessOrder
- hipMemsetD2D16
- hipMemsetD2D16Async
- hipMemsetD2D32
- hipMemsetD2D32Async
- hipMemsetD2D8
- hipMemsetD2D8Async
- hipModuleGetFunctionCount
- hipModuleLoadFatBinary
- hipOccupancyAvailableDynamicSMemPerBlock
- hipOffset3D
- hipSetValidDevices
- hipStreamAttrID
- hipStreamAttrValue
- hipStreamAttributeAccessPolicyWindow
- hipStreamAttributeMemSyncDomain
- hipStreamAttributeMemSyncDomainMap
- hipStreamAttributePriority
- hipStreamAttributeSynchronizationPolicy
- hipStreamBatchMemOp
- hipStreamBatchMemOpParams
- hipStreamBatchMemOpType
- hipStreamBeginCaptureToGraph
- hipStreamCopyAttributes
- hipStreamGetAttribute
- hipStreamGetId
- hipStreamLegacy
- hipStreamMemOpFlushRemoteWritesParams_t
- hipStreamMemOpMemoryBarrierParams_t
- hipStreamMemOpWaitValueParams_t
- hipStreamMemOpWriteValueParams_t
- hipStreamSetAttribute
- hipSynchronizationPolicy
- hipTexRefGetArray
- hipTexRefGetBorderColor
- hip_bfloat16
...
