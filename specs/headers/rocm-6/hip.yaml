format: 1
base: "ff84ba768aa696f3"
library: hip
release: "6.4.43484"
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
      HIP_R_8F_E4M3: 28
      HIP_R_8F_E5M2: 29
      HIP_R_8F_E4M3_FNUZ: 1000
      HIP_R_8F_E5M2_FNUZ: 1001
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
      hipDeviceAttributeUnused1: 64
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
      hipDeviceAttributeUnused2: 86
      hipDeviceAttributeWarpSize: 87
      hipDeviceAttributeMemoryPoolsSupported: 88
      hipDeviceAttributeVirtualMemoryManagementSupported: 89
      hipDeviceAttributeHostRegisterSupported: 90
      hipDeviceAttributeMemoryPoolSupportedHandleTypes: 91
      hipDeviceAttributeCudaCompatibleEnd: 9999
      hipDeviceAttributeAmdSpecificBegin: 10000
      hipDeviceAttributeClockInstructionRate: 10000
      hipDeviceAttributeUnused3: 10001
      hipDeviceAttributeMaxSharedMemoryPerMultiprocessor: 10002
      hipDeviceAttributeUnused4: 10003
      hipDeviceAttributeUnused5: 10004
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
  hipLaunchAttributeID:
    spelling: hipLaunchAttributeID
    tag: hipLaunchAttributeID
    members:
      hipLaunchAttributeAccessPolicyWindow: 1
      hipLaunchAttributeCooperative: 2
      hipLaunchAttributePriority: 8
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
structs:
  HIP_MEMSET_NODE_PARAMS:
    spelling: HIP_MEMSET_NODE_PARAMS
    tag: HIP_MEMSET_NODE_PARAMS
    size: 40
    alignment: 8
    fields:
      dst: {type: hipDeviceptr_t, offset: 0}
      pitch: {type: size_t, offset: 8}
      value: {type: unsigned int, offset: 16}
      elementSize: {type: unsigned int, offset: 20}
      width: {type: size_t, offset: 24}
      height: {type: size_t, offset: 32}
  hipLaunchAttributeValue:
    spelling: hipLaunchAttributeValue
    tag: hipLaunchAttributeValue
    union: true
    size: 32
    alignment: 8
    fields:
      accessPolicyWindow: {type: hipAccessPolicyWindow, offset: 0}
      cooperative: {type: int, offset: 0}
      priority: {type: int, offset: 0}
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
functions:
  hipCtxGetApiVersion:
    result: hipError_t
    parameters:
      ctx: hipCtx_t
      apiVersion: int *
  hipDeviceGetTexture1DLinearMaxWidth:
    result: hipError_t
    parameters:
      mem_pool: hipMemPool_t *
      device: int
  hipDrvGraphAddMemsetNode:
    result: hipError_t
    parameters:
      phGraphNode: hipGraphNode_t *
      hGraph: hipGraph_t
      dependencies: const hipGraphNode_t *
      numDependencies: size_t
      memsetParams: const HIP_MEMSET_NODE_PARAMS *
      ctx: hipCtx_t
  hipDrvGraphExecMemsetNodeSetParams:
    result: hipError_t
    parameters:
      hGraphExec: hipGraphExec_t
      hNode: hipGraphNode_t
      memsetParams: const HIP_MEMSET_NODE_PARAMS *
      ctx: hipCtx_t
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
absent:
- HIP_LAUNCH_CONFIG
- hipDriverEntryPointQueryResult
- hipDrvLaunchAttribute
- hipDrvLaunchAttributeCooperative
- hipDrvLaunchAttributeID
- hipDrvLaunchAttributeValue
- hipDrvLaunchKernelEx
- hipEnableDefault
- hipEnableLegacyStream
- hipEnablePerThreadDefaultStream
- hipExtHostRegisterUncached
- hipGetDriverEntryPoint
- hipGetDriverEntryPoint_spt
- hipHostAllocUncached
- hipHostMallocUncached
- hipKernelGetLibrary
- hipKernelGetName
- hipKernel_t
- hipLaunchAttribute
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
- hipMemAdvise_v2
- hipMemGetHandleForAddressRange
- hipMemPrefetchAsync_v2
- hipMemRangeFlags
- hipMemRangeHandleType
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
- hipMemcpyAttributes
- hipMemcpyBatchAsync
- hipMemcpyFlags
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
- hipStreamAttrID
- hipStreamAttrValue
- hipStreamAttributeAccessPolicyWindow
- hipStreamAttributeMemSyncDomain
- hipStreamAttributeMemSyncDomainMap
- hipStreamAttributePriority
- hipStreamAttributeSynchronizationPolicy
- hipStreamCopyAttributes
- hipStreamGetAttribute
- hipStreamGetId
- hipStreamSetAttribute
- hipSynchronizationPolicy
- hip_bfloat16
...
