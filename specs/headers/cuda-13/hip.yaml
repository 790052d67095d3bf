format: 1
library: hip
release: "13.0"
constants:
  CUDA_IPC_HANDLE_SIZE: {value: 64}
  cudaArrayColorAttachment: {value: 32}
  cudaArrayCubemap: {value: 4}
  cudaArrayDefault: {value: 0}
  cudaArrayDeferredMapping: {value: 128}
  cudaArrayLayered: {value: 1}
  cudaArraySparse: {value: 64}
  cudaArraySparsePropertiesSingleMipTail: {value: 1}
  cudaArraySurfaceLoadStore: {value: 2}
  cudaArrayTextureGather: {value: 8}
  cudaCpuDeviceId: {value: -1}
  cudaDeviceBlockingSync: {value: 4}
  cudaDeviceLmemResizeToMax: {value: 16}
  cudaDeviceMapHost: {value: 8}
  cudaDeviceMask: {value: 255}
  cudaDeviceScheduleAuto: {value: 0}
  cudaDeviceScheduleBlockingSync: {value: 4}
  cudaDeviceScheduleMask: {value: 7}
  cudaDeviceScheduleSpin: {value: 1}
  cudaDeviceScheduleYield: {value: 2}
  cudaDeviceSyncMemops: {value: 128}
  cudaEventBlockingSync: {value: 1}
  cudaEventDefault: {value: 0}
  cudaEventDisableTiming: {value: 2}
  cudaEventInterprocess: {value: 4}
  cudaEventRecordDefault: {value: 0}
  cudaEventRecordExternal: {value: 1}
  cudaEventWaitDefault: {value: 0}
  cudaEventWaitExternal: {value: 1}
  cudaExternalMemoryDedicated: {value: 1}
  cudaExternalSemaphoreSignalSkipNvSciBufMemSync: {value: 1}
  cudaExternalSemaphoreWaitSkipNvSciBufMemSync: {value: 2}
  cudaGraphKernelNodePortDefault: {value: 0}
  cudaGraphKernelNodePortLaunchCompletion: {value: 2}
  cudaGraphKernelNodePortProgrammatic: {value: 1}
  cudaHostAllocDefault: {value: 0}
  cudaHostAllocMapped: {value: 2}
  cudaHostAllocPortable: {value: 1}
  cudaHostAllocWriteCombined: {value: 4}
  cudaHostRegisterDefault: {value: 0}
  cudaHostRegisterIoMemory: {value: 4}
  cudaHostRegisterMapped: {value: 2}
  cudaHostRegisterPortable: {value: 1}
  cudaHostRegisterReadOnly: {value: 8}
  cudaInitDeviceFlagsAreValid: {value: 1}
  cudaInvalidDeviceId: {value: -2}
  cudaIpcMemLazyEnablePeerAccess: {value: 1}
  cudaKernelNodeAttributeAccessPolicyWindow: {enumerator: cudaLaunchAttributeAccessPolicyWindow}
  cudaKernelNodeAttributeClusterDimension: {enumerator: cudaLaunchAttributeClusterDimension}
  cudaKernelNodeAttributeClusterSchedulingPolicyPreference: {enumerator: cudaLaunchAttributeClusterSchedulingPolicyPreference}
  cudaKernelNodeAttributeCooperative: {enumerator: cudaLaunchAttributeCooperative}
  cudaKernelNodeAttributeDeviceUpdatableKernelNode: {enumerator: cudaLaunchAttributeDeviceUpdatableKernelNode}
  cudaKernelNodeAttributeMemSyncDomain: {enumerator: cudaLaunchAttributeMemSyncDomain}
  cudaKernelNodeAttributeMemSyncDomainMap: {enumerator: cudaLaunchAttributeMemSyncDomainMap}
  cudaKernelNodeAttributeNvlinkUtilCentricScheduling: {enumerator: cudaLaunchAttributeNvlinkUtilCentricScheduling}
  cudaKernelNodeAttributePreferredSharedMemoryCarveout: {enumerator: cudaLaunchAttributePreferredSharedMemoryCarveout}
  cudaKernelNodeAttributePriority: {enumerator: cudaLaunchAttributePriority}
  cudaMemAttachGlobal: {value: 1}
  cudaMemAttachHost: {value: 2}
  cudaMemAttachSingle: {value: 4}
  cudaMemPoolCreateUsageHwDecompress: {value: 2}
  cudaNvSciSyncAttrSignal: {value: 1}
  cudaNvSciSyncAttrWait: {value: 2}
  cudaOccupancyDefault: {value: 0}
  cudaOccupancyDisableCachingOverride: {value: 1}
  cudaPeerAccessDefault: {value: 0}
  cudaStreamAttributeAccessPolicyWindow: {enumerator: cudaLaunchAttributeAccessPolicyWindow}
  cudaStreamAttributeMemSyncDomain: {enumerator: cudaLaunchAttributeMemSyncDomain}
  cudaStreamAttributeMemSyncDomainMap: {enumerator: cudaLaunchAttributeMemSyncDomainMap}
  cudaStreamAttributePriority: {enumerator: cudaLaunchAttributePriority}
  cudaStreamAttributeSynchronizationPolicy: {enumerator: cudaLaunchAttributeSynchronizationPolicy}
  cudaStreamDefault: {value: 0}
  cudaStreamLegacy: {value: 1, type: cudaStream_t}
  cudaStreamNonBlocking: {value: 1}
  cudaStreamPerThread: {value: 2, type: cudaStream_t}
  cudaSurfaceType1D: {value: 1}
  cudaSurfaceType1DLayered: {value: 241}
  cudaSurfaceType2D: {value: 2}
  cudaSurfaceType2DLayered: {value: 242}
  cudaSurfaceType3D: {value: 3}
  cudaSurfaceTypeCubemap: {value: 12}
  cudaSurfaceTypeCubemapLayered: {value: 252}
  cudaTextureType1D: {value: 1}
  cudaTextureType1DLayered: {value: 241}
  cudaTextureType2D: {value: 2}
  cudaTextureType2DLayered: {value: 242}
  cudaTextureType3D: {value: 3}
  cudaTextureTypeCubemap: {value: 12}
  cudaTextureTypeCubemapLayered: {value: 252}
enums:
  cudaAccessProperty:
    spelling: enum cudaAccessProperty
    tag: cudaAccessProperty
    members:
      cudaAccessPropertyNormal: 0
      cudaAccessPropertyStreaming: 1
      cudaAccessPropertyPersisting: 2
  cudaAsyncNotificationType:
    spelling: cudaAsyncNotificationType
    tag: cudaAsyncNotificationType_enum
    members:
      cudaAsyncNotificationTypeOverBudget: 1
  cudaAtomicOperation:
    spelling: enum cudaAtomicOperation
    tag: cudaAtomicOperation
    members:
      cudaAtomicOperationIntegerAdd: 0
      cudaAtomicOperationIntegerMin: 1
      cudaAtomicOperationIntegerMax: 2
      cudaAtomicOperationIntegerIncrement: 3
      cudaAtomicOperationIntegerDecrement: 4
      cudaAtomicOperationAnd: 5
      cudaAtomicOperationOr: 6
      cudaAtomicOperationXOR: 7
      cudaAtomicOperationExchange: 8
      cudaAtomicOperationCAS: 9
      cudaAtomicOperationFloatAdd: 10
      cudaAtomicOperationFloatMin: 11
      cudaAtomicOperationFloatMax: 12
  cudaAtomicOperationCapability:
    spelling: enum cudaAtomicOperationCapability
    tag: cudaAtomicOperationCapability
    members:
      cudaAtomicCapabilitySigned: 1
      cudaAtomicCapabilityUnsigned: 2
      cudaAtomicCapabilityReduction: 4
      cudaAtomicCapabilityScalar32: 8
      cudaAtomicCapabilityScalar64: 16
      cudaAtomicCapabilityScalar128: 32
      cudaAtomicCapabilityVector32x4: 64
  cudaCGScope:
    spelling: enum cudaCGScope
    tag: cudaCGScope
    members:
      cudaCGScopeInvalid: 0
      cudaCGScopeGrid: 1
      cudaCGScopeReserved: 2
  cudaChannelFormatKind:
    spelling: enum cudaChannelFormatKind
    tag: cudaChannelFormatKind
    members:
      cudaChannelFormatKindSigned: 0
      cudaChannelFormatKindUnsigned: 1
      cudaChannelFormatKindFloat: 2
      cudaChannelFormatKindNone: 3
      cudaChannelFormatKindNV12: 4
      cudaChannelFormatKindUnsignedNormalized8X1: 5
      cudaChannelFormatKindUnsignedNormalized8X2: 6
      cudaChannelFormatKindUnsignedNormalized8X4: 7
      cudaChannelFormatKindUnsignedNormalized16X1: 8
      cudaChannelFormatKindUnsignedNormalized16X2: 9
      cudaChannelFormatKindUnsignedNormalized16X4: 10
      cudaChannelFormatKindSignedNormalized8X1: 11
      cudaChannelFormatKindSignedNormalized8X2: 12
      cudaChannelFormatKindSignedNormalized8X4: 13
      cudaChannelFormatKindSignedNormalized16X1: 14
      cudaChannelFormatKindSignedNormalized16X2: 15
      cudaChannelFormatKindSignedNormalized16X4: 16
      cudaChannelFormatKindUnsignedBlockCompressed1: 17
      cudaChannelFormatKindUnsignedBlockCompressed1SRGB: 18
      cudaChannelFormatKindUnsignedBlockCompressed2: 19
      cudaChannelFormatKindUnsignedBlockCompressed2SRGB: 20
      cudaChannelFormatKindUnsignedBlockCompressed3: 21
      cudaChannelFormatKindUnsignedBlockCompressed3SRGB: 22
      cudaChannelFormatKindUnsignedBlockCompressed4: 23
      cudaChannelFormatKindSignedBlockCompressed4: 24
      cudaChannelFormatKindUnsignedBlockCompressed5: 25
      cudaChannelFormatKindSignedBlockCompressed5: 26
      cudaChannelFormatKindUnsignedBlockCompressed6H: 27
      cudaChannelFormatKindSignedBlockCompressed6H: 28
      cudaChannelFormatKindUnsignedBlockCompressed7: 29
      cudaChannelFormatKindUnsignedBlockCompressed7SRGB: 30
      cudaChannelFormatKindUnsignedNormalized1010102: 31
  cudaClusterSchedulingPolicy:
    spelling: enum cudaClusterSchedulingPolicy
    tag: cudaClusterSchedulingPolicy
    members:
      cudaClusterSchedulingPolicyDefault: 0
      cudaClusterSchedulingPolicySpread: 1
      cudaClusterSchedulingPolicyLoadBalancing: 2
  cudaComputeMode:
    spelling: enum cudaComputeMode
    tag: cudaComputeMode
    members:
      cudaComputeModeDefault: 0
      cudaComputeModeExclusive: 1
      cudaComputeModeProhibited: 2
      cudaComputeModeExclusiveProcess: 3
  cudaDeviceAttr:
    spelling: enum cudaDeviceAttr
    tag: cudaDeviceAttr
    members:
      cudaDevAttrMaxThreadsPerBlock: 1
      cudaDevAttrMaxBlockDimX: 2
      cudaDevAttrMaxBlockDimY: 3
      cudaDevAttrMaxBlockDimZ: 4
      cudaDevAttrMaxGridDimX: 5
      cudaDevAttrMaxGridDimY: 6
      cudaDevAttrMaxGridDimZ: 7
      cudaDevAttrMaxSharedMemoryPerBlock: 8
      cudaDevAttrTotalConstantMemory: 9
      cudaDevAttrWarpSize: 10
      cudaDevAttrMaxPitch: 11
      cudaDevAttrMaxRegistersPerBlock: 12
      cudaDevAttrClockRate: 13
      cudaDevAttrTextureAlignment: 14
      cudaDevAttrGpuOverlap: 15
      cudaDevAttrMultiProcessorCount: 16
      cudaDevAttrKernelExecTimeout: 17
      cudaDevAttrIntegrated: 18
      cudaDevAttrCanMapHostMemory: 19
      cudaDevAttrComputeMode: 20
      cudaDevAttrMaxTexture1DWidth: 21
      cudaDevAttrMaxTexture2DWidth: 22
      cudaDevAttrMaxTexture2DHeight: 23
      cudaDevAttrMaxTexture3DWidth: 24
      cudaDevAttrMaxTexture3DHeight: 25
      cudaDevAttrMaxTexture3DDepth: 26
      cudaDevAttrMaxTexture2DLayeredWidth: 27
      cudaDevAttrMaxTexture2DLayeredHeight: 28
      cudaDevAttrMaxTexture2DLayeredLayers: 29
      cudaDevAttrSurfaceAlignment: 30
      cudaDevAttrConcurrentKernels: 31
      cudaDevAttrEccEnabled: 32
      cudaDevAttrPciBusId: 33
      cudaDevAttrPciDeviceId: 34
      cudaDevAttrTccDriver: 35
      cudaDevAttrMemoryClockRate: 36
      cudaDevAttrGlobalMemoryBusWidth: 37
      cudaDevAttrL2CacheSize: 38
      cudaDevAttrMaxThreadsPerMultiProcessor: 39
      cudaDevAttrAsyncEngineCount: 40
      cudaDevAttrUnifiedAddressing: 41
      cudaDevAttrMaxTexture1DLayeredWidth: 42
      cudaDevAttrMaxTexture1DLayeredLayers: 43
      cudaDevAttrMaxTexture2DGatherWidth: 45
      cudaDevAttrMaxTexture2DGatherHeight: 46
      cudaDevAttrMaxTexture3DWidthAlt: 47
      cudaDevAttrMaxTexture3DHeightAlt: 48
      cudaDevAttrMaxTexture3DDepthAlt: 49
      cudaDevAttrPciDomainId: 50
      cudaDevAttrTexturePitchAlignment: 51
      cudaDevAttrMaxTextureCubemapWidth: 52
      cudaDevAttrMaxTextureCubemapLayeredWidth: 53
      cudaDevAttrMaxTextureCubemapLayeredLayers: 54
      cudaDevAttrMaxSurface1DWidth: 55
      cudaDevAttrMaxSurface2DWidth: 56
      cudaDevAttrMaxSurface2DHeight: 57
      cudaDevAttrMaxSurface3DWidth: 58
      cudaDevAttrMaxSurface3DHeight: 59
      cudaDevAttrMaxSurface3DDepth: 60
      cudaDevAttrMaxSurface1DLayeredWidth: 61
      cudaDevAttrMaxSurface1DLayeredLayers: 62
      cudaDevAttrMaxSurface2DLayeredWidth: 63
      cudaDevAttrMaxSurface2DLayeredHeight: 64
      cudaDevAttrMaxSurface2DLayeredLayers: 65
      cudaDevAttrMaxSurfaceCubemapWidth: 66
      cudaDevAttrMaxSurfaceCubemapLayeredWidth: 67
      cudaDevAttrMaxSurfaceCubemapLayeredLayers: 68
      cudaDevAttrMaxTexture1DLinearWidth: 69
      cudaDevAttrMaxTexture2DLinearWidth: 70
      cudaDevAttrMaxTexture2DLinearHeight: 71
      cudaDevAttrMaxTexture2DLinearPitch: 72
      cudaDevAttrMaxTexture2DMipmappedWidth: 73
      cudaDevAttrMaxTexture2DMipmappedHeight: 74
      cudaDevAttrComputeCapabilityMajor: 75
      cudaDevAttrComputeCapabilityMinor: 76
      cudaDevAttrMaxTexture1DMipmappedWidth: 77
      cudaDevAttrStreamPrioritiesSupported: 78
      cudaDevAttrGlobalL1CacheSupported: 79
      cudaDevAttrLocalL1CacheSupported: 80
      cudaDevAttrMaxSharedMemoryPerMultiprocessor: 81
      cudaDevAttrMaxRegistersPerMultiprocessor: 82
      cudaDevAttrManagedMemory: 83
      cudaDevAttrIsMultiGpuBoard: 84
      cudaDevAttrMultiGpuBoardGroupID: 85
      cudaDevAttrHostNativeAtomicSupported: 86
      cudaDevAttrSingleToDoublePrecisionPerfRatio: 87
      cudaDevAttrPageableMemoryAccess: 88
      cudaDevAttrConcurrentManagedAccess: 89
      cudaDevAttrComputePreemptionSupported: 90
      cudaDevAttrCanUseHostPointerForRegisteredMem: 91
      cudaDevAttrReserved92: 92
      cudaDevAttrReserved93: 93
      cudaDevAttrReserved94: 94
      cudaDevAttrCooperativeLaunch: 95
      cudaDevAttrReserved96: 96
      cudaDevAttrMaxSharedMemoryPerBlockOptin: 97
      cudaDevAttrCanFlushRemoteWrites: 98
      cudaDevAttrHostRegisterSupported: 99
      cudaDevAttrPageableMemoryAccessUsesHostPageTables: 100
      cudaDevAttrDirectManagedMemAccessFromHost: 101
      cudaDevAttrMaxBlocksPerMultiprocessor: 106
      cudaDevAttrMaxPersistingL2CacheSize: 108
      cudaDevAttrMaxAccessPolicyWindowSize: 109
      cudaDevAttrReservedSharedMemoryPerBlock: 111
      cudaDevAttrSparseCudaArraySupported: 112
      cudaDevAttrHostRegisterReadOnlySupported: 113
      cudaDevAttrTimelineSemaphoreInteropSupported: 114
      cudaDevAttrMemoryPoolsSupported: 115
      cudaDevAttrGPUDirectRDMASupported: 116
      cudaDevAttrGPUDirectRDMAFlushWritesOptions: 117
      cudaDevAttrGPUDirectRDMAWritesOrdering: 118
      cudaDevAttrMemoryPoolSupportedHandleTypes: 119
      cudaDevAttrClusterLaunch: 120
      cudaDevAttrDeferredMappingCudaArraySupported: 121
      cudaDevAttrReserved122: 122
      cudaDevAttrReserved123: 123
      cudaDevAttrReserved124: 124
      cudaDevAttrIpcEventSupport: 125
      cudaDevAttrMemSyncDomainCount: 126
      cudaDevAttrReserved127: 127
      cudaDevAttrReserved128: 128
      cudaDevAttrReserved129: 129
      cudaDevAttrNumaConfig: 130
      cudaDevAttrNumaId: 131
      cudaDevAttrReserved132: 132
      cudaDevAttrMpsEnabled: 133
      cudaDevAttrHostNumaId: 134
      cudaDevAttrD3D12CigSupported: 135
      cudaDevAttrVulkanCigSupported: 138
      cudaDevAttrGpuPciDeviceId: 139
      cudaDevAttrGpuPciSubsystemId: 140
      cudaDevAttrReserved141: 141
      cudaDevAttrHostNumaMemoryPoolsSupported: 142
      cudaDevAttrHostNumaMultinodeIpcSupported: 143
      cudaDevAttrHostMemoryPoolsSupported: 144
      cudaDevAttrReserved145: 145
      cudaDevAttrOnlyPartialHostNativeAtomicSupported: 147
      cudaDevAttrMax: 148
  cudaDeviceNumaConfig:
    spelling: enum cudaDeviceNumaConfig
    tag: cudaDeviceNumaConfig
    members:
      cudaDeviceNumaConfigNone: 0
      cudaDeviceNumaConfigNumaNode: 1
  cudaDeviceP2PAttr:
    spelling: enum cudaDeviceP2PAttr
    tag: cudaDeviceP2PAttr
    members:
      cudaDevP2PAttrPerformanceRank: 1
      cudaDevP2PAttrAccessSupported: 2
      cudaDevP2PAttrNativeAtomicSupported: 3
      cudaDevP2PAttrCudaArrayAccessSupported: 4
      cudaDevP2PAttrOnlyPartialNativeAtomicSupported: 5
  cudaDriverEntryPointQueryResult:
    spelling: enum cudaDriverEntryPointQueryResult
    tag: cudaDriverEntryPointQueryResult
    members:
      cudaDriverEntryPointSuccess: 0
      cudaDriverEntryPointSymbolNotFound: 1
      cudaDriverEntryPointVersionNotSufficent: 2
  cudaError_t:
    spelling: cudaError_t
    tag: cudaError
    members:
      cudaSuccess: 0
      cudaErrorInvalidValue: 1
      cudaErrorMemoryAllocation: 2
      cudaErrorInitializationError: 3
      cudaErrorCudartUnloading: 4
      cudaErrorProfilerDisabled: 5
      cudaErrorProfilerNotInitialized: 6
      cudaErrorProfilerAlreadyStarted: 7
      cudaErrorProfilerAlreadyStopped: 8
      cudaErrorInvalidConfiguration: 9
      cudaErrorInvalidPitchValue: 12
      cudaErrorInvalidSymbol: 13
      cudaErrorInvalidHostPointer: 16
      cudaErrorInvalidDevicePointer: 17
      cudaErrorInvalidTexture: 18
      cudaErrorInvalidTextureBinding: 19
      cudaErrorInvalidChannelDescriptor: 20
      cudaErrorInvalidMemcpyDirection: 21
      cudaErrorAddressOfConstant: 22
      cudaErrorTextureFetchFailed: 23
      cudaErrorTextureNotBound: 24
      cudaErrorSynchronizationError: 25
      cudaErrorInvalidFilterSetting: 26
      cudaErrorInvalidNormSetting: 27
      cudaErrorMixedDeviceExecution: 28
      cudaErrorNotYetImplemented: 31
      cudaErrorMemoryValueTooLarge: 32
      cudaErrorStubLibrary: 34
      cudaErrorInsufficientDriver: 35
      cudaErrorCallRequiresNewerDriver: 36
      cudaErrorInvalidSurface: 37
      cudaErrorDuplicateVariableName: 43
      cudaErrorDuplicateTextureName: 44
      cudaErrorDuplicateSurfaceName: 45
      cudaErrorDevicesUnavailable: 46
      cudaErrorIncompatibleDriverContext: 49
      cudaErrorMissingConfiguration: 52
      cudaErrorPriorLaunchFailure: 53
      cudaErrorLaunchMaxDepthExceeded: 65
      cudaErrorLaunchFileScopedTex: 66
      cudaErrorLaunchFileScopedSurf: 67
      cudaErrorSyncDepthExceeded: 68
      cudaErrorLaunchPendingCountExceeded: 69
      cudaErrorInvalidDeviceFunction: 98
      cudaErrorNoDevice: 100
      cudaErrorInvalidDevice: 101
      cudaErrorDeviceNotLicensed: 102
      cudaErrorSoftwareValidityNotEstablished: 103
      cudaErrorStartupFailure: 127
      cudaErrorInvalidKernelImage: 200
      cudaErrorDeviceUninitialized: 201
      cudaErrorMapBufferObjectFailed: 205
      cudaErrorUnmapBufferObjectFailed: 206
      cudaErrorArrayIsMapped: 207
      cudaErrorAlreadyMapped: 208
      cudaErrorNoKernelImageForDevice: 209
      cudaErrorAlreadyAcquired: 210
      cudaErrorNotMapped: 211
      cudaErrorNotMappedAsArray: 212
      cudaErrorNotMappedAsPointer: 213
      cudaErrorECCUncorrectable: 214
      cudaErrorUnsupportedLimit: 215
      cudaErrorDeviceAlreadyInUse: 216
      cudaErrorPeerAccessUnsupported: 217
      cudaErrorInvalidPtx: 218
      cudaErrorInvalidGraphicsContext: 219
      cudaErrorNvlinkUncorrectable: 220
      cudaErrorJitCompilerNotFound: 221
      cudaErrorUnsupportedPtxVersion: 222
      cudaErrorJitCompilationDisabled: 223
      cudaErrorUnsupportedExecAffinity: 224
      cudaErrorUnsupportedDevSideSync: 225
      cudaErrorContained: 226
      cudaErrorInvalidSource: 300
      cudaErrorFileNotFound: 301
      cudaErrorSharedObjectSymbolNotFound: 302
      cudaErrorSharedObjectInitFailed: 303
      cudaErrorOperatingSystem: 304
      cudaErrorInvalidResourceHandle: 400
      cudaErrorIllegalState: 401
      cudaErrorLossyQuery: 402
      cudaErrorSymbolNotFound: 500
      cudaErrorNotReady: 600
      cudaErrorIllegalAddress: 700
      cudaErrorLaunchOutOfResources: 701
      cudaErrorLaunchTimeout: 702
      cudaErrorLaunchIncompatibleTexturing: 703
      cudaErrorPeerAccessAlreadyEnabled: 704
      cudaErrorPeerAccessNotEnabled: 705
      cudaErrorSetOnActiveProcess: 708
      cudaErrorContextIsDestroyed: 709
      cudaErrorAssert: 710
      cudaErrorTooManyPeers: 711
      cudaErrorHostMemoryAlreadyRegistered: 712
      cudaErrorHostMemoryNotRegistered: 713
      cudaErrorHardwareStackError: 714
      cudaErrorIllegalInstruction: 715
      cudaErrorMisalignedAddress: 716
      cudaErrorInvalidAddressSpace: 717
      cudaErrorInvalidPc: 718
      cudaErrorLaunchFailure: 719
      cudaErrorCooperativeLaunchTooLarge: 720
      cudaErrorTensorMemoryLeak: 721
      cudaErrorNotPermitted: 800
      cudaErrorNotSupported: 801
      cudaErrorSystemNotReady: 802
      cudaErrorSystemDriverMismatch: 803
      cudaErrorCompatNotSupportedOnDevice: 804
      cudaErrorMpsConnectionFailed: 805
      cudaErrorMpsRpcFailure: 806
      cudaErrorMpsServerNotReady: 807
      cudaErrorMpsMaxClientsReached: 808
      cudaErrorMpsMaxConnectionsReached: 809
      cudaErrorMpsClientTerminated: 810
      cudaErrorCdpNotSupported: 811
      cudaErrorCdpVersionMismatch: 812
      cudaErrorStreamCaptureUnsupported: 900
      cudaErrorStreamCaptureInvalidated: 901
      cudaErrorStreamCaptureMerge: 902
      cudaErrorStreamCaptureUnmatched: 903
      cudaErrorStreamCaptureUnjoined: 904
      cudaErrorStreamCaptureIsolation: 905
      cudaErrorStreamCaptureImplicit: 906
      cudaErrorCapturedEvent: 907
      cudaErrorStreamCaptureWrongThread: 908
      cudaErrorTimeout: 909
      cudaErrorGraphExecUpdateFailure: 910
      cudaErrorExternalDevice: 911
      cudaErrorInvalidClusterSize: 912
      cudaErrorFunctionNotLoaded: 913
      cudaErrorInvalidResourceType: 914
      cudaErrorInvalidResourceConfiguration: 915
      cudaErrorUnknown: 999
      cudaErrorApiFailureBase: 10000
  cudaExternalMemoryHandleType:
    spelling: enum cudaExternalMemoryHandleType
    tag: cudaExternalMemoryHandleType
    members:
      cudaExternalMemoryHandleTypeOpaqueFd: 1
      cudaExternalMemoryHandleTypeOpaqueWin32: 2
      cudaExternalMemoryHandleTypeOpaqueWin32Kmt: 3
      cudaExternalMemoryHandleTypeD3D12Heap: 4
      cudaExternalMemoryHandleTypeD3D12Resource: 5
      cudaExternalMemoryHandleTypeD3D11Resource: 6
      cudaExternalMemoryHandleTypeD3D11ResourceKmt: 7
      cudaExternalMemoryHandleTypeNvSciBuf: 8
  cudaExternalSemaphoreHandleType:
    spelling: enum cudaExternalSemaphoreHandleType
    tag: cudaExternalSemaphoreHandleType
    members:
      cudaExternalSemaphoreHandleTypeOpaqueFd: 1
      cudaExternalSemaphoreHandleTypeOpaqueWin32: 2
      cudaExternalSemaphoreHandleTypeOpaqueWin32Kmt: 3
      cudaExternalSemaphoreHandleTypeD3D12Fence: 4
      cudaExternalSemaphoreHandleTypeD3D11Fence: 5
      cudaExternalSemaphoreHandleTypeNvSciSync: 6
      cudaExternalSemaphoreHandleTypeKeyedMutex: 7
      cudaExternalSemaphoreHandleTypeKeyedMutexKmt: 8
      cudaExternalSemaphoreHandleTypeTimelineSemaphoreFd: 9
      cudaExternalSemaphoreHandleTypeTimelineSemaphoreWin32: 10
  cudaFlushGPUDirectRDMAWritesOptions:
    spelling: enum cudaFlushGPUDirectRDMAWritesOptions
    tag: cudaFlushGPUDirectRDMAWritesOptions
    members:
      cudaFlushGPUDirectRDMAWritesOptionHost: 1
      cudaFlushGPUDirectRDMAWritesOptionMemOps: 2
  cudaFlushGPUDirectRDMAWritesScope:
    spelling: enum cudaFlushGPUDirectRDMAWritesScope
    tag: cudaFlushGPUDirectRDMAWritesScope
    members:
      cudaFlushGPUDirectRDMAWritesToOwner: 100
      cudaFlushGPUDirectRDMAWritesToAllDevices: 200
  cudaFlushGPUDirectRDMAWritesTarget:
    spelling: enum cudaFlushGPUDirectRDMAWritesTarget
    tag: cudaFlushGPUDirectRDMAWritesTarget
    members:
      cudaFlushGPUDirectRDMAWritesTargetCurrentDevice: 0
  cudaFuncAttribute:
    spelling: enum cudaFuncAttribute
    tag: cudaFuncAttribute
    members:
      cudaFuncAttributeMaxDynamicSharedMemorySize: 8
      cudaFuncAttributePreferredSharedMemoryCarveout: 9
      cudaFuncAttributeClusterDimMustBeSet: 10
      cudaFuncAttributeRequiredClusterWidth: 11
      cudaFuncAttributeRequiredClusterHeight: 12
      cudaFuncAttributeRequiredClusterDepth: 13
      cudaFuncAttributeNonPortableClusterSizeAllowed: 14
      cudaFuncAttributeClusterSchedulingPolicyPreference: 15
      cudaFuncAttributeMax: 16
  cudaFuncCache:
    spelling: enum cudaFuncCache
    tag: cudaFuncCache
    members:
      cudaFuncCachePreferNone: 0
      cudaFuncCachePreferShared: 1
      cudaFuncCachePreferL1: 2
      cudaFuncCachePreferEqual: 3
  cudaGPUDirectRDMAWritesOrdering:
    spelling: enum cudaGPUDirectRDMAWritesOrdering
    tag: cudaGPUDirectRDMAWritesOrdering
    members:
      cudaGPUDirectRDMAWritesOrderingNone: 0
      cudaGPUDirectRDMAWritesOrderingOwner: 100
      cudaGPUDirectRDMAWritesOrderingAllDevices: 200
  cudaGetDriverEntryPointFlags:
    spelling: enum cudaGetDriverEntryPointFlags
    tag: cudaGetDriverEntryPointFlags
    members:
      cudaEnableDefault: 0
      cudaEnableLegacyStream: 1
      cudaEnablePerThreadDefaultStream: 2
  cudaGraphChildGraphNodeOwnership:
    spelling: enum cudaGraphChildGraphNodeOwnership
    tag: cudaGraphChildGraphNodeOwnership
    members:
      cudaGraphChildGraphOwnershipClone: 0
      cudaGraphChildGraphOwnershipMove: 1
  cudaGraphConditionalHandleFlags:
    spelling: enum cudaGraphConditionalHandleFlags
    tag: cudaGraphConditionalHandleFlags
    members:
      cudaGraphCondAssignDefault: 1
  cudaGraphConditionalNodeType:
    spelling: enum cudaGraphConditionalNodeType
    tag: cudaGraphConditionalNodeType
    members:
      cudaGraphCondTypeIf: 0
      cudaGraphCondTypeWhile: 1
      cudaGraphCondTypeSwitch: 2
  cudaGraphDebugDotFlags:
    spelling: enum cudaGraphDebugDotFlags
    tag: cudaGraphDebugDotFlags
    members:
      cudaGraphDebugDotFlagsVerbose: 1
      cudaGraphDebugDotFlagsKernelNodeParams: 4
      cudaGraphDebugDotFlagsMemcpyNodeParams: 8
      cudaGraphDebugDotFlagsMemsetNodeParams: 16
      cudaGraphDebugDotFlagsHostNodeParams: 32
      cudaGraphDebugDotFlagsEventNodeParams: 64
      cudaGraphDebugDotFlagsExtSemasSignalNodeParams: 128
      cudaGraphDebugDotFlagsExtSemasWaitNodeParams: 256
      cudaGraphDebugDotFlagsKernelNodeAttributes: 512
      cudaGraphDebugDotFlagsHandles: 1024
      cudaGraphDebugDotFlagsConditionalNodeParams: 32768
  cudaGraphDependencyType:
    spelling: cudaGraphDependencyType
    tag: cudaGraphDependencyType_enum
    members:
      cudaGraphDependencyTypeDefault: 0
      cudaGraphDependencyTypeProgrammatic: 1
  cudaGraphExecUpdateResult:
    spelling: enum cudaGraphExecUpdateResult
    tag: cudaGraphExecUpdateResult
    members:
      cudaGraphExecUpdateSuccess: 0
      cudaGraphExecUpdateError: 1
      cudaGraphExecUpdateErrorTopologyChanged: 2
      cudaGraphExecUpdateErrorNodeTypeChanged: 3
      cudaGraphExecUpdateErrorFunctionChanged: 4
      cudaGraphExecUpdateErrorParametersChanged: 5
      cudaGraphExecUpdateErrorNotSupported: 6
      cudaGraphExecUpdateErrorUnsupportedFunctionChange: 7
      cudaGraphExecUpdateErrorAttributesChanged: 8
  cudaGraphInstantiateFlags:
    spelling: enum cudaGraphInstantiateFlags
    tag: cudaGraphInstantiateFlags
    members:
      cudaGraphInstantiateFlagAutoFreeOnLaunch: 1
      cudaGraphInstantiateFlagUpload: 2
      cudaGraphInstantiateFlagDeviceLaunch: 4
      cudaGraphInstantiateFlagUseNodePriority: 8
  cudaGraphInstantiateResult:
    spelling: cudaGraphInstantiateResult
    tag: cudaGraphInstantiateResult
    members:
      cudaGraphInstantiateSuccess: 0
      cudaGraphInstantiateError: 1
      cudaGraphInstantiateInvalidStructure: 2
      cudaGraphInstantiateNodeOperationNotSupported: 3
      cudaGraphInstantiateMultipleDevicesNotSupported: 4
      cudaGraphInstantiateConditionalHandleUnused: 5
  cudaGraphKernelNodeField:
    spelling: enum cudaGraphKernelNodeField
    tag: cudaGraphKernelNodeField
    members:
      cudaGraphKernelNodeFieldInvalid: 0
      cudaGraphKernelNodeFieldGridDim: 1
      cudaGraphKernelNodeFieldParam: 2
      cudaGraphKernelNodeFieldEnabled: 3
  cudaGraphMemAttributeType:
    spelling: enum cudaGraphMemAttributeType
    tag: cudaGraphMemAttributeType
    members:
      cudaGraphMemAttrUsedMemCurrent: 0
      cudaGraphMemAttrUsedMemHigh: 1
      cudaGraphMemAttrReservedMemCurrent: 2
      cudaGraphMemAttrReservedMemHigh: 3
  cudaGraphNodeType:
    spelling: enum cudaGraphNodeType
    tag: cudaGraphNodeType
    members:
      cudaGraphNodeTypeKernel: 0
      cudaGraphNodeTypeMemcpy: 1
      cudaGraphNodeTypeMemset: 2
      cudaGraphNodeTypeHost: 3
      cudaGraphNodeTypeGraph: 4
      cudaGraphNodeTypeEmpty: 5
      cudaGraphNodeTypeWaitEvent: 6
      cudaGraphNodeTypeEventRecord: 7
      cudaGraphNodeTypeExtSemaphoreSignal: 8
      cudaGraphNodeTypeExtSemaphoreWait: 9
      cudaGraphNodeTypeMemAlloc: 10
      cudaGraphNodeTypeMemFree: 11
      cudaGraphNodeTypeConditional: 13
      cudaGraphNodeTypeCount: 14
  cudaGraphicsCubeFace:
    spelling: enum cudaGraphicsCubeFace
    tag: cudaGraphicsCubeFace
    members:
      cudaGraphicsCubeFacePositiveX: 0
      cudaGraphicsCubeFaceNegativeX: 1
      cudaGraphicsCubeFacePositiveY: 2
      cudaGraphicsCubeFaceNegativeY: 3
      cudaGraphicsCubeFacePositiveZ: 4
      cudaGraphicsCubeFaceNegativeZ: 5
  cudaGraphicsMapFlags:
    spelling: enum cudaGraphicsMapFlags
    tag: cudaGraphicsMapFlags
    members:
      cudaGraphicsMapFlagsNone: 0
      cudaGraphicsMapFlagsReadOnly: 1
      cudaGraphicsMapFlagsWriteDiscard: 2
  cudaGraphicsRegisterFlags:
    spelling: enum cudaGraphicsRegisterFlags
    tag: cudaGraphicsRegisterFlags
    members:
      cudaGraphicsRegisterFlagsNone: 0
      cudaGraphicsRegisterFlagsReadOnly: 1
      cudaGraphicsRegisterFlagsWriteDiscard: 2
      cudaGraphicsRegisterFlagsSurfaceLoadStore: 4
      cudaGraphicsRegisterFlagsTextureGather: 8
  cudaJitOption:
    spelling: enum cudaJitOption
    tag: cudaJitOption
    members:
      cudaJitMaxRegisters: 0
      cudaJitThreadsPerBlock: 1
      cudaJitWallTime: 2
      cudaJitInfoLogBuffer: 3
      cudaJitInfoLogBufferSizeBytes: 4
      cudaJitErrorLogBuffer: 5
      cudaJitErrorLogBufferSizeBytes: 6
      cudaJitOptimizationLevel: 7
      cudaJitFallbackStrategy: 10
      cudaJitGenerateDebugInfo: 11
      cudaJitLogVerbose: 12
      cudaJitGenerateLineInfo: 13
      cudaJitCacheMode: 14
      cudaJitPositionIndependentCode: 30
      cudaJitMinCtaPerSm: 31
      cudaJitMaxThreadsPerBlock: 32
      cudaJitOverrideDirectiveValues: 33
  cudaJit_CacheMode:
    spelling: enum cudaJit_CacheMode
    tag: cudaJit_CacheMode
    members:
      cudaJitCacheOptionNone: 0
      cudaJitCacheOptionCG: 1
      cudaJitCacheOptionCA: 2
  cudaJit_Fallback:
    spelling: enum cudaJit_Fallback
    tag: cudaJit_Fallback
    members:
      cudaPreferPtx: 0
      cudaPreferBinary: 1
  cudaLaunchAttributeID:
    spelling: cudaLaunchAttributeID
    tag: cudaLaunchAttributeID
    members:
      cudaLaunchAttributeIgnore: 0
      cudaLaunchAttributeAccessPolicyWindow: 1
      cudaLaunchAttributeCooperative: 2
      cudaLaunchAttributeSynchronizationPolicy: 3
      cudaLaunchAttributeClusterDimension: 4
      cudaLaunchAttributeClusterSchedulingPolicyPreference: 5
      cudaLaunchAttributeProgrammaticStreamSerialization: 6
      cudaLaunchAttributeProgrammaticEvent: 7
      cudaLaunchAttributePriority: 8
      cudaLaunchAttributeMemSyncDomainMap: 9
      cudaLaunchAttributeMemSyncDomain: 10
      cudaLaunchAttributePreferredClusterDimension: 11
      cudaLaunchAttributeLaunchCompletionEvent: 12
      cudaLaunchAttributeDeviceUpdatableKernelNode: 13
      cudaLaunchAttributePreferredSharedMemoryCarveout: 14
      cudaLaunchAttributeNvlinkUtilCentricScheduling: 16
  cudaLaunchMemSyncDomain:
    spelling: cudaLaunchMemSyncDomain
    tag: cudaLaunchMemSyncDomain
    members:
      cudaLaunchMemSyncDomainDefault: 0
      cudaLaunchMemSyncDomainRemote: 1
  cudaLibraryOption:
    spelling: enum cudaLibraryOption
    tag: cudaLibraryOption
    members:
      cudaLibraryHostUniversalFunctionAndDataTable: 0
      cudaLibraryBinaryIsPreserved: 1
  cudaLimit:
    spelling: enum cudaLimit
    tag: cudaLimit
    members:
      cudaLimitStackSize: 0
      cudaLimitPrintfFifoSize: 1
      cudaLimitMallocHeapSize: 2
      cudaLimitDevRuntimeSyncDepth: 3
      cudaLimitDevRuntimePendingLaunchCount: 4
      cudaLimitMaxL2FetchGranularity: 5
      cudaLimitPersistingL2CacheSize: 6
  cudaLogLevel:
    spelling: cudaLogLevel
    tag: CUDAlogLevel_enum
    members:
      cudaLogLevelError: 0
      cudaLogLevelWarning: 1
  cudaMemAccessFlags:
    spelling: enum cudaMemAccessFlags
    tag: cudaMemAccessFlags
    members:
      cudaMemAccessFlagsProtNone: 0
      cudaMemAccessFlagsProtRead: 1
      cudaMemAccessFlagsProtReadWrite: 3
  cudaMemAllocationHandleType:
    spelling: enum cudaMemAllocationHandleType
    tag: cudaMemAllocationHandleType
    members:
      cudaMemHandleTypeNone: 0
      cudaMemHandleTypePosixFileDescriptor: 1
      cudaMemHandleTypeWin32: 2
      cudaMemHandleTypeWin32Kmt: 4
      cudaMemHandleTypeFabric: 8
  cudaMemAllocationType:
    spelling: enum cudaMemAllocationType
    tag: cudaMemAllocationType
    members:
      cudaMemAllocationTypeInvalid: 0
      cudaMemAllocationTypePinned: 1
      cudaMemAllocationTypeManaged: 2
      cudaMemAllocationTypeMax: 2147483647
  cudaMemLocationType:
    spelling: enum cudaMemLocationType
    tag: cudaMemLocationType
    members:
      cudaMemLocationTypeInvalid: 0
      cudaMemLocationTypeNone: 0
      cudaMemLocationTypeDevice: 1
      cudaMemLocationTypeHost: 2
      cudaMemLocationTypeHostNuma: 3
      cudaMemLocationTypeHostNumaCurrent: 4
  cudaMemPoolAttr:
    spelling: enum cudaMemPoolAttr
    tag: cudaMemPoolAttr
    members:
      cudaMemPoolReuseFollowEventDependencies: 1
      cudaMemPoolReuseAllowOpportunistic: 2
      cudaMemPoolReuseAllowInternalDependencies: 3
      cudaMemPoolAttrReleaseThreshold: 4
      cudaMemPoolAttrReservedMemCurrent: 5
      cudaMemPoolAttrReservedMemHigh: 6
      cudaMemPoolAttrUsedMemCurrent: 7
      cudaMemPoolAttrUsedMemHigh: 8
  cudaMemRangeAttribute:
    spelling: enum cudaMemRangeAttribute
    tag: cudaMemRangeAttribute
    members:
      cudaMemRangeAttributeReadMostly: 1
      cudaMemRangeAttributePreferredLocation: 2
      cudaMemRangeAttributeAccessedBy: 3
      cudaMemRangeAttributeLastPrefetchLocation: 4
      cudaMemRangeAttributePreferredLocationType: 5
      cudaMemRangeAttributePreferredLocationId: 6
      cudaMemRangeAttributeLastPrefetchLocationType: 7
      cudaMemRangeAttributeLastPrefetchLocationId: 8
  cudaMemcpy3DOperandType:
    spelling: enum cudaMemcpy3DOperandType
    tag: cudaMemcpy3DOperandType
    members:
      cudaMemcpyOperandTypePointer: 1
      cudaMemcpyOperandTypeArray: 2
      cudaMemcpyOperandTypeMax: 2147483647
  cudaMemcpyFlags:
    spelling: enum cudaMemcpyFlags
    tag: cudaMemcpyFlags
    members:
      cudaMemcpyFlagDefault: 0
      cudaMemcpyFlagPreferOverlapWithCompute: 1
  cudaMemcpyKind:
    spelling: enum cudaMemcpyKind
    tag: cudaMemcpyKind
    members:
      cudaMemcpyHostToHost: 0
      cudaMemcpyHostToDevice: 1
      cudaMemcpyDeviceToHost: 2
      cudaMemcpyDeviceToDevice: 3
      cudaMemcpyDefault: 4
  cudaMemcpySrcAccessOrder:
    spelling: enum cudaMemcpySrcAccessOrder
    tag: cudaMemcpySrcAccessOrder
    members:
      cudaMemcpySrcAccessOrderInvalid: 0
      cudaMemcpySrcAccessOrderStream: 1
      cudaMemcpySrcAccessOrderDuringApiCall: 2
      cudaMemcpySrcAccessOrderAny: 3
      cudaMemcpySrcAccessOrderMax: 2147483647
  cudaMemoryAdvise:
    spelling: enum cudaMemoryAdvise
    tag: cudaMemoryAdvise
    members:
      cudaMemAdviseSetReadMostly: 1
      cudaMemAdviseUnsetReadMostly: 2
      cudaMemAdviseSetPreferredLocation: 3
      cudaMemAdviseUnsetPreferredLocation: 4
      cudaMemAdviseSetAccessedBy: 5
      cudaMemAdviseUnsetAccessedBy: 6
  cudaMemoryType:
    spelling: enum cudaMemoryType
    tag: cudaMemoryType
    members:
      cudaMemoryTypeUnregistered: 0
      cudaMemoryTypeHost: 1
      cudaMemoryTypeDevice: 2
      cudaMemoryTypeManaged: 3
  cudaResourceType:
    spelling: enum cudaResourceType
    tag: cudaResourceType
    members:
      cudaResourceTypeArray: 0
      cudaResourceTypeMipmappedArray: 1
      cudaResourceTypeLinear: 2
      cudaResourceTypePitch2D: 3
  cudaResourceViewFormat:
    spelling: enum cudaResourceViewFormat
    tag: cudaResourceViewFormat
    members:
      cudaResViewFormatNone: 0
      cudaResViewFormatUnsignedChar1: 1
      cudaResViewFormatUnsignedChar2: 2
      cudaResViewFormatUnsignedChar4: 3
      cudaResViewFormatSignedChar1: 4
      cudaResViewFormatSignedChar2: 5
      cudaResViewFormatSignedChar4: 6
      cudaResViewFormatUnsignedShort1: 7
      cudaResViewFormatUnsignedShort2: 8
      cudaResViewFormatUnsignedShort4: 9
      cudaResViewFormatSignedShort1: 10
      cudaResViewFormatSignedShort2: 11
      cudaResViewFormatSignedShort4: 12
      cudaResViewFormatUnsignedInt1: 13
      cudaResViewFormatUnsignedInt2: 14
      cudaResViewFormatUnsignedInt4: 15
      cudaResViewFormatSignedInt1: 16
      cudaResViewFormatSignedInt2: 17
      cudaResViewFormatSignedInt4: 18
      cudaResViewFormatHalf1: 19
      cudaResViewFormatHalf2: 20
      cudaResViewFormatHalf4: 21
      cudaResViewFormatFloat1: 22
      cudaResViewFormatFloat2: 23
      cudaResViewFormatFloat4: 24
      cudaResViewFormatUnsignedBlockCompressed1: 25
      cudaResViewFormatUnsignedBlockCompressed2: 26
      cudaResViewFormatUnsignedBlockCompressed3: 27
      cudaResViewFormatUnsignedBlockCompressed4: 28
      cudaResViewFormatSignedBlockCompressed4: 29
      cudaResViewFormatUnsignedBlockCompressed5: 30
      cudaResViewFormatSignedBlockCompressed5: 31
      cudaResViewFormatUnsignedBlockCompressed6H: 32
      cudaResViewFormatSignedBlockCompressed6H: 33
      cudaResViewFormatUnsignedBlockCompressed7: 34
  cudaRoundMode:
    spelling: enum cudaRoundMode
    tag: cudaRoundMode
    members:
      cudaRoundNearest: 0
      cudaRoundZero: 1
      cudaRoundPosInf: 2
      cudaRoundMinInf: 3
  cudaSharedCarveout:
    spelling: enum cudaSharedCarveout
    tag: cudaSharedCarveout
    members:
      cudaSharedmemCarveoutDefault: -1
      cudaSharedmemCarveoutMaxShared: 100
      cudaSharedmemCarveoutMaxL1: 0
  cudaSharedMemConfig:
    spelling: enum cudaSharedMemConfig
    tag: cudaSharedMemConfig
    members:
      cudaSharedMemBankSizeDefault: 0
      cudaSharedMemBankSizeFourByte: 1
      cudaSharedMemBankSizeEightByte: 2
  cudaStreamCaptureMode:
    spelling: enum cudaStreamCaptureMode
    tag: cudaStreamCaptureMode
    members:
      cudaStreamCaptureModeGlobal: 0
      cudaStreamCaptureModeThreadLocal: 1
      cudaStreamCaptureModeRelaxed: 2
  cudaStreamCaptureStatus:
    spelling: enum cudaStreamCaptureStatus
    tag: cudaStreamCaptureStatus
    members:
      cudaStreamCaptureStatusNone: 0
      cudaStreamCaptureStatusActive: 1
      cudaStreamCaptureStatusInvalidated: 2
  cudaStreamUpdateCaptureDependenciesFlags:
    spelling: enum cudaStreamUpdateCaptureDependenciesFlags
    tag: cudaStreamUpdateCaptureDependenciesFlags
    members:
      cudaStreamAddCaptureDependencies: 0
      cudaStreamSetCaptureDependencies: 1
  cudaSurfaceBoundaryMode:
    spelling: enum cudaSurfaceBoundaryMode
    tag: cudaSurfaceBoundaryMode
    members:
      cudaBoundaryModeZero: 0
      cudaBoundaryModeClamp: 1
      cudaBoundaryModeTrap: 2
  cudaSurfaceFormatMode:
    spelling: enum cudaSurfaceFormatMode
    tag: cudaSurfaceFormatMode
    members:
      cudaFormatModeForced: 0
      cudaFormatModeAuto: 1
  cudaSynchronizationPolicy:
    spelling: enum cudaSynchronizationPolicy
    tag: cudaSynchronizationPolicy
    members:
      cudaSyncPolicyAuto: 1
      cudaSyncPolicySpin: 2
      cudaSyncPolicyYield: 3
      cudaSyncPolicyBlockingSync: 4
  cudaTextureAddressMode:
    spelling: enum cudaTextureAddressMode
    tag: cudaTextureAddressMode
    members:
      cudaAddressModeWrap: 0
      cudaAddressModeClamp: 1
      cudaAddressModeMirror: 2
      cudaAddressModeBorder: 3
  cudaTextureFilterMode:
    spelling: enum cudaTextureFilterMode
    tag: cudaTextureFilterMode
    members:
      cudaFilterModePoint: 0
      cudaFilterModeLinear: 1
  cudaTextureReadMode:
    spelling: enum cudaTextureReadMode
    tag: cudaTextureReadMode
    members:
      cudaReadModeElementType: 0
      cudaReadModeNormalizedFloat: 1
  cudaUserObjectFlags:
    spelling: enum cudaUserObjectFlags
    tag: cudaUserObjectFlags
    members:
      cudaUserObjectNoDestructorSync: 1
  cudaUserObjectRetainFlags:
    spelling: enum cudaUserObjectRetainFlags
    tag: cudaUserObjectRetainFlags
    members:
      cudaGraphUserObjectMove: 1
typedefs:
  cudaArray_const_t: {type: const struct cudaArray *}
  cudaArray_t: {type: struct cudaArray *}
  cudaAsyncCallbackHandle_t: {type: struct cudaAsyncCallbackEntry *}
  cudaEvent_t: {type: struct CUevent_st *}
  cudaExternalMemory_t: {type: struct CUexternalMemory_st *}
  cudaExternalSemaphore_t: {type: struct CUexternalSemaphore_st *}
  cudaFunction_t: {type: struct CUfunc_st *}
  cudaGraphConditionalHandle: {type: unsigned long long}
  cudaGraphDeviceNode_t: {type: struct CUgraphDeviceUpdatableNode_st *}
  cudaGraphExec_t: {type: struct CUgraphExec_st *}
  cudaGraphNode_t: {type: struct CUgraphNode_st *}
  cudaGraph_t: {type: struct CUgraph_st *}
  cudaGraphicsResource_t: {type: struct cudaGraphicsResource *}
  cudaKernelNodeAttrID: {type: cudaLaunchAttributeID}
  cudaKernelNodeAttrValue: {type: cudaLaunchAttributeValue}
  cudaKernel_t: {type: struct CUkern_st *}
  cudaLibrary_t: {type: struct CUlib_st *}
  cudaLogIterator: {type: unsigned int}
  cudaLogsCallbackHandle: {type: struct CUlogsCallbackEntry_st *}
  cudaMemPool_t: {type: struct CUmemPoolHandle_st *}
  cudaMipmappedArray_const_t: {type: const struct cudaMipmappedArray *}
  cudaMipmappedArray_t: {type: struct cudaMipmappedArray *}
  cudaStreamAttrID: {type: cudaLaunchAttributeID}
  cudaStreamAttrValue: {type: cudaLaunchAttributeValue}
  cudaStream_t: {type: struct CUstream_st *}
  cudaSurfaceObject_t: {type: unsigned long long}
  cudaTextureObject_t: {type: unsigned long long}
  cudaUUID_t: {type: struct CUuuid_st}
  cudaUserObject_t: {type: struct CUuserObject_st *}
structs:
  CUuuid:
    spelling: CUuuid
    tag: CUuuid_st
    size: 16
    alignment: 1
    fields:
      bytes: {type: "char[16]", offset: 0}
  char1:
    spelling: char1
    tag: char1
    size: 1
    alignment: 1
    fields:
      x: {type: signed char, offset: 0}
  char2:
    spelling: char2
    tag: char2
    size: 2
    alignment: 2
    fields:
      x: {type: signed char, offset: 0}
      y: {type: signed char, offset: 1}
  char3:
    spelling: char3
    tag: char3
    size: 3
    alignment: 1
    fields:
      x: {type: signed char, offset: 0}
      y: {type: signed char, offset: 1}
      z: {type: signed char, offset: 2}
  char4:
    spelling: char4
    tag: char4
    size: 4
    alignment: 4
    fields:
      x: {type: signed char, offset: 0}
      y: {type: signed char, offset: 1}
      z: {type: signed char, offset: 2}
      w: {type: signed char, offset: 3}
  cudaAccessPolicyWindow:
    spelling: struct cudaAccessPolicyWindow
    tag: cudaAccessPolicyWindow
    size: 32
    alignment: 8
    fields:
      base_ptr: {type: void *, offset: 0}
      num_bytes: {type: size_t, offset: 8}
      hitRatio: {type: float, offset: 16}
      hitProp: {type: enum cudaAccessProperty, offset: 20}
      missProp: {type: enum cudaAccessProperty, offset: 24}
  cudaArrayMemoryRequirements:
    spelling: struct cudaArrayMemoryRequirements
    tag: cudaArrayMemoryRequirements
    size: 32
    alignment: 8
    fields:
      size: {type: size_t, offset: 0}
      alignment: {type: size_t, offset: 8}
      reserved: {type: "unsigned int[4]", offset: 16}
  cudaArraySparseProperties:
    spelling: struct cudaArraySparseProperties
    tag: cudaArraySparseProperties
    size: 48
    alignment: 8
    fields:
      tileExtent: {type: cudaArraySparseProperties_tileExtent, offset: 0}
      miptailFirstLevel: {type: unsigned int, offset: 12}
      miptailSize: {type: unsigned long long, offset: 16}
      flags: {type: unsigned int, offset: 24}
      reserved: {type: "unsigned int[4]", offset: 28}
  cudaArraySparseProperties_tileExtent:
    size: 12
    alignment: 4
    fields:
      width: {type: unsigned int, offset: 0}
      height: {type: unsigned int, offset: 4}
      depth: {type: unsigned int, offset: 8}
  cudaAsyncNotificationInfo_t:
    spelling: cudaAsyncNotificationInfo_t
    tag: cudaAsyncNotificationInfo
    size: 16
    alignment: 8
    fields:
      type: {type: cudaAsyncNotificationType, offset: 0}
      info: {type: cudaAsyncNotificationInfo_t_info, offset: 8}
  cudaAsyncNotificationInfo_t_info:
    union: true
    size: 8
    alignment: 8
    fields:
      overBudget: {type: cudaAsyncNotificationInfo_t_info_overBudget, offset: 0}
  cudaAsyncNotificationInfo_t_info_overBudget:
    size: 8
    alignment: 8
    fields:
      bytesOverBudget: {type: unsigned long long, offset: 0}
  cudaChannelFormatDesc:
    spelling: struct cudaChannelFormatDesc
    tag: cudaChannelFormatDesc
    size: 20
    alignment: 4
    fields:
      x: {type: int, offset: 0}
      y: {type: int, offset: 4}
      z: {type: int, offset: 8}
      w: {type: int, offset: 12}
      f: {type: enum cudaChannelFormatKind, offset: 16}
  cudaChildGraphNodeParams:
    spelling: struct cudaChildGraphNodeParams
    tag: cudaChildGraphNodeParams
    size: 16
    alignment: 8
    fields:
      graph: {type: cudaGraph_t, offset: 0}
      ownership: {type: enum cudaGraphChildGraphNodeOwnership, offset: 8}
  cudaConditionalNodeParams:
    spelling: struct cudaConditionalNodeParams
    tag: cudaConditionalNodeParams
    size: 24
    alignment: 8
    fields:
      handle: {type: cudaGraphConditionalHandle, offset: 0}
      type: {type: enum cudaGraphConditionalNodeType, offset: 8}
      size: {type: unsigned int, offset: 12}
      phGraph_out: {type: cudaGraph_t *, offset: 16}
  cudaDeviceProp:
    spelling: struct cudaDeviceProp
    tag: cudaDeviceProp
    size: 1008
    alignment: 8
    fields:
      name: {type: "char[256]", offset: 0}
      uuid: {type: cudaUUID_t, offset: 256}
      luid: {type: "char[8]", offset: 272}
      luidDeviceNodeMask: {type: unsigned int, offset: 280}
      totalGlobalMem: {type: size_t, offset: 288}
      sharedMemPerBlock: {type: size_t, offset: 296}
      regsPerBlock: {type: int, offset: 304}
      warpSize: {type: int, offset: 308}
      memPitch: {type: size_t, offset: 312}
      maxThreadsPerBlock: {type: int, offset: 320}
      maxThreadsDim: {type: "int[3]", offset: 324}
      maxGridSize: {type: "int[3]", offset: 336}
      totalConstMem: {type: size_t, offset: 352}
      major: {type: int, offset: 360}
      minor: {type: int, offset: 364}
      textureAlignment: {type: size_t, offset: 368}
      texturePitchAlignment: {type: size_t, offset: 376}
      multiProcessorCount: {type: int, offset: 384}
      integrated: {type: int, offset: 388}
      canMapHostMemory: {type: int, offset: 392}
      maxTexture1D: {type: int, offset: 396}
      maxTexture1DMipmap: {type: int, offset: 400}
      maxTexture2D: {type: "int[2]", offset: 404}
      maxTexture2DMipmap: {type: "int[2]", offset: 412}
      maxTexture2DLinear: {type: "int[3]", offset: 420}
      maxTexture2DGather: {type: "int[2]", offset: 432}
      maxTexture3D: {type: "int[3]", offset: 440}
      maxTexture3DAlt: {type: "int[3]", offset: 452}
      maxTextureCubemap: {type: int, offset: 464}
      maxTexture1DLayered: {type: "int[2]", offset: 468}
      maxTexture2DLayered: {type: "int[3]", offset: 476}
      maxTextureCubemapLayered: {type: "int[2]", offset: 488}
      maxSurface1D: {type: int, offset: 496}
      maxSurface2D: {type: "int[2]", offset: 500}
      maxSurface3D: {type: "int[3]", offset: 508}
      maxSurface1DLayered: {type: "int[2]", offset: 520}
      maxSurface2DLayered: {type: "int[3]", offset: 528}
      maxSurfaceCubemap: {type: int, offset: 540}
      maxSurfaceCubemapLayered: {type: "int[2]", offset: 544}
      surfaceAlignment: {type: size_t, offset: 552}
      concurrentKernels: {type: int, offset: 560}
      ECCEnabled: {type: int, offset: 564}
      pciBusID: {type: int, offset: 568}
      pciDeviceID: {type: int, offset: 572}
      pciDomainID: {type: int, offset: 576}
      tccDriver: {type: int, offset: 580}
      asyncEngineCount: {type: int, offset: 584}
      unifiedAddressing: {type: int, offset: 588}
      memoryBusWidth: {type: int, offset: 592}
      l2CacheSize: {type: int, offset: 596}
      persistingL2CacheMaxSize: {type: int, offset: 600}
      maxThreadsPerMultiProcessor: {type: int, offset: 604}
      streamPrioritiesSupported: {type: int, offset: 608}
      globalL1CacheSupported: {type: int, offset: 612}
      localL1CacheSupported: {type: int, offset: 616}
      sharedMemPerMultiprocessor: {type: size_t, offset: 624}
      regsPerMultiprocessor: {type: int, offset: 632}
      managedMemory: {type: int, offset: 636}
      isMultiGpuBoard: {type: int, offset: 640}
      multiGpuBoardGroupID: {type: int, offset: 644}
      hostNativeAtomicSupported: {type: int, offset: 648}
      pageableMemoryAccess: {type: int, offset: 652}
      concurrentManagedAccess: {type: int, offset: 656}
      computePreemptionSupported: {type: int, offset: 660}
      canUseHostPointerForRegisteredMem: {type: int, offset: 664}
      cooperativeLaunch: {type: int, offset: 668}
      sharedMemPerBlockOptin: {type: size_t, offset: 672}
      pageableMemoryAccessUsesHostPageTables: {type: int, offset: 680}
      directManagedMemAccessFromHost: {type: int, offset: 684}
      maxBlocksPerMultiProcessor: {type: int, offset: 688}
      accessPolicyMaxWindowSize: {type: int, offset: 692}
      reservedSharedMemPerBlock: {type: size_t, offset: 696}
      hostRegisterSupported: {type: int, offset: 704}
      sparseCudaArraySupported: {type: int, offset: 708}
      hostRegisterReadOnlySupported: {type: int, offset: 712}
      timelineSemaphoreInteropSupported: {type: int, offset: 716}
      memoryPoolsSupported: {type: int, offset: 720}
      gpuDirectRDMASupported: {type: int, offset: 724}
      gpuDirectRDMAFlushWritesOptions: {type: unsigned int, offset: 728}
      gpuDirectRDMAWritesOrdering: {type: int, offset: 732}
      memoryPoolSupportedHandleTypes: {type: unsigned int, offset: 736}
      deferredMappingCudaArraySupported: {type: int, offset: 740}
      ipcEventSupported: {type: int, offset: 744}
      clusterLaunch: {type: int, offset: 748}
      unifiedFunctionPointers: {type: int, offset: 752}
      deviceNumaConfig: {type: int, offset: 756}
      deviceNumaId: {type: int, offset: 760}
      mpsEnabled: {type: int, offset: 764}
      hostNumaId: {type: int, offset: 768}
      gpuPciDeviceID: {type: unsigned int, offset: 772}
      gpuPciSubsystemID: {type: unsigned int, offset: 776}
      hostNumaMultinodeIpcSupported: {type: int, offset: 780}
      reserved: {type: "int[56]", offset: 784}
  cudaEventRecordNodeParams:
    spelling: struct cudaEventRecordNodeParams
    tag: cudaEventRecordNodeParams
    size: 8
    alignment: 8
    fields:
      event: {type: cudaEvent_t, offset: 0}
  cudaEventWaitNodeParams:
    spelling: struct cudaEventWaitNodeParams
    tag: cudaEventWaitNodeParams
    size: 8
    alignment: 8
    fields:
      event: {type: cudaEvent_t, offset: 0}
  cudaExtent:
    spelling: struct cudaExtent
    tag: cudaExtent
    size: 24
    alignment: 8
    fields:
      width: {type: size_t, offset: 0}
      height: {type: size_t, offset: 8}
      depth: {type: size_t, offset: 16}
  cudaExternalMemoryBufferDesc:
    spelling: struct cudaExternalMemoryBufferDesc
    tag: cudaExternalMemoryBufferDesc
    size: 88
    alignment: 8
    fields:
      offset: {type: unsigned long long, offset: 0}
      size: {type: unsigned long long, offset: 8}
      flags: {type: unsigned int, offset: 16}
      reserved: {type: "unsigned int[16]", offset: 20}
  cudaExternalMemoryHandleDesc:
    spelling: struct cudaExternalMemoryHandleDesc
    tag: cudaExternalMemoryHandleDesc
    size: 104
    alignment: 8
    fields:
      type: {type: enum cudaExternalMemoryHandleType, offset: 0}
      handle: {type: cudaExternalMemoryHandleDesc_handle, offset: 8}
      size: {type: unsigned long long, offset: 24}
      flags: {type: unsigned int, offset: 32}
      reserved: {type: "unsigned int[16]", offset: 36}
  cudaExternalMemoryHandleDesc_handle:
    union: true
    size: 16
    alignment: 8
    fields:
      fd: {type: int, offset: 0}
      win32: {type: cudaExternalMemoryHandleDesc_handle_win32, offset: 0}
      nvSciBufObject: {type: const void *, offset: 0}
  cudaExternalMemoryHandleDesc_handle_win32:
    size: 16
    alignment: 8
    fields:
      handle: {type: void *, offset: 0}
      name: {type: const void *, offset: 8}
  cudaExternalMemoryMipmappedArrayDesc:
    spelling: struct cudaExternalMemoryMipmappedArrayDesc
    tag: cudaExternalMemoryMipmappedArrayDesc
    size: 128
    alignment: 8
    fields:
      offset: {type: unsigned long long, offset: 0}
      formatDesc: {type: struct cudaChannelFormatDesc, offset: 8}
      extent: {type: struct cudaExtent, offset: 32}
      flags: {type: unsigned int, offset: 56}
      numLevels: {type: unsigned int, offset: 60}
      reserved: {type: "unsigned int[16]", offset: 64}
  cudaExternalSemaphoreHandleDesc:
    spelling: struct cudaExternalSemaphoreHandleDesc
    tag: cudaExternalSemaphoreHandleDesc
    size: 96
    alignment: 8
    fields:
      type: {type: enum cudaExternalSemaphoreHandleType, offset: 0}
      handle: {type: cudaExternalSemaphoreHandleDesc_handle, offset: 8}
      flags: {type: unsigned int, offset: 24}
      reserved: {type: "unsigned int[16]", offset: 28}
  cudaExternalSemaphoreHandleDesc_handle:
    union: true
    size: 16
    alignment: 8
    fields:
      fd: {type: int, offset: 0}
      win32: {type: cudaExternalSemaphoreHandleDesc_handle_win32, offset: 0}
      nvSciSyncObj: {type: const void *, offset: 0}
  cudaExternalSemaphoreHandleDesc_handle_win32:
    size: 16
    alignment: 8
    fields:
      handle: {type: void *, offset: 0}
      name: {type: const void *, offset: 8}
  cudaExternalSemaphoreSignalNodeParams:
    spelling: struct cudaExternalSemaphoreSignalNodeParams
    tag: cudaExternalSemaphoreSignalNodeParams
    size: 24
    alignment: 8
    fields:
      extSemArray: {type: cudaExternalSemaphore_t *, offset: 0}
      paramsArray: {type: const struct cudaExternalSemaphoreSignalParams *, offset: 8}
      numExtSems: {type: unsigned int, offset: 16}
  cudaExternalSemaphoreSignalNodeParamsV2:
    spelling: struct cudaExternalSemaphoreSignalNodeParamsV2
    tag: cudaExternalSemaphoreSignalNodeParamsV2
    size: 24
    alignment: 8
    fields:
      extSemArray: {type: cudaExternalSemaphore_t *, offset: 0}
      paramsArray: {type: const struct cudaExternalSemaphoreSignalParams *, offset: 8}
      numExtSems: {type: unsigned int, offset: 16}
  cudaExternalSemaphoreSignalParams:
    spelling: struct cudaExternalSemaphoreSignalParams
    tag: cudaExternalSemaphoreSignalParams
    size: 144
    alignment: 8
    fields:
      params: {type: cudaExternalSemaphoreSignalParams_params, offset: 0}
      flags: {type: unsigned int, offset: 72}
      reserved: {type: "unsigned int[16]", offset: 76}
  cudaExternalSemaphoreSignalParams_params:
    size: 72
    alignment: 8
    fields:
      fence: {type: cudaExternalSemaphoreSignalParams_params_fence, offset: 0}
      nvSciSync: {type: cudaExternalSemaphoreSignalParams_params_nvSciSync, offset: 8}
      keyedMutex: {type: cudaExternalSemaphoreSignalParams_params_keyedMutex, offset: 16}
      reserved: {type: "unsigned int[12]", offset: 24}
  cudaExternalSemaphoreSignalParams_params_fence:
    size: 8
    alignment: 8
    fields:
      value: {type: unsigned long long, offset: 0}
  cudaExternalSemaphoreSignalParams_params_keyedMutex:
    size: 8
    alignment: 8
    fields:
      key: {type: unsigned long long, offset: 0}
  cudaExternalSemaphoreSignalParams_params_nvSciSync:
    union: true
    size: 8
    alignment: 8
    fields:
      fence: {type: void *, offset: 0}
      reserved: {type: unsigned long long, offset: 0}
  cudaExternalSemaphoreWaitNodeParams:
    spelling: struct cudaExternalSemaphoreWaitNodeParams
    tag: cudaExternalSemaphoreWaitNodeParams
    size: 24
    alignment: 8
    fields:
      extSemArray: {type: cudaExternalSemaphore_t *, offset: 0}
      paramsArray: {type: const struct cudaExternalSemaphoreWaitParams *, offset: 8}
      numExtSems: {type: unsigned int, offset: 16}
  cudaExternalSemaphoreWaitNodeParamsV2:
    spelling: struct cudaExternalSemaphoreWaitNodeParamsV2
    tag: cudaExternalSemaphoreWaitNodeParamsV2
    size: 24
    alignment: 8
    fields:
      extSemArray: {type: cudaExternalSemaphore_t *, offset: 0}
      paramsArray: {type: const struct cudaExternalSemaphoreWaitParams *, offset: 8}
      numExtSems: {type: unsigned int, offset: 16}
  cudaExternalSemaphoreWaitParams:
    spelling: struct cudaExternalSemaphoreWaitParams
    tag: cudaExternalSemaphoreWaitParams
    size: 144
    alignment: 8
    fields:
      params: {type: cudaExternalSemaphoreWaitParams_params, offset: 0}
      flags: {type: unsigned int, offset: 72}
      reserved: {type: "unsigned int[16]", offset: 76}
  cudaExternalSemaphoreWaitParams_params:
    size: 72
    alignment: 8
    fields:
      fence: {type: cudaExternalSemaphoreWaitParams_params_fence, offset: 0}
      nvSciSync: {type: cudaExternalSemaphoreWaitParams_params_nvSciSync, offset: 8}
      keyedMutex: {type: cudaExternalSemaphoreWaitParams_params_keyedMutex, offset: 16}
      reserved: {type: "unsigned int[10]", offset: 32}
  cudaExternalSemaphoreWaitParams_params_fence:
    size: 8
    alignment: 8
    fields:
      value: {type: unsigned long long, offset: 0}
  cudaExternalSemaphoreWaitParams_params_keyedMutex:
    size: 16
    alignment: 8
    fields:
      key: {type: unsigned long long, offset: 0}
      timeoutMs: {type: unsigned int, offset: 8}
  cudaExternalSemaphoreWaitParams_params_nvSciSync:
    union: true
    size: 8
    alignment: 8
    fields:
      fence: {type: void *, offset: 0}
      reserved: {type: unsigned long long, offset: 0}
  cudaFuncAttributes:
    spelling: struct cudaFuncAttributes
    tag: cudaFuncAttributes
    size: 144
    alignment: 8
    fields:
      sharedSizeBytes: {type: size_t, offset: 0}
      constSizeBytes: {type: size_t, offset: 8}
      localSizeBytes: {type: size_t, offset: 16}
      maxThreadsPerBlock: {type: int, offset: 24}
      numRegs: {type: int, offset: 28}
      ptxVersion: {type: int, offset: 32}
      binaryVersion: {type: int, offset: 36}
      cacheModeCA: {type: int, offset: 40}
      maxDynamicSharedSizeBytes: {type: int, offset: 44}
      preferredShmemCarveout: {type: int, offset: 48}
      clusterDimMustBeSet: {type: int, offset: 52}
      requiredClusterWidth: {type: int, offset: 56}
      requiredClusterHeight: {type: int, offset: 60}
      requiredClusterDepth: {type: int, offset: 64}
      clusterSchedulingPolicyPreference: {type: int, offset: 68}
      nonPortableClusterSizeAllowed: {type: int, offset: 72}
      reserved: {type: "int[16]", offset: 76}
  cudaGraphEdgeData:
    spelling: cudaGraphEdgeData
    tag: cudaGraphEdgeData_st
    size: 8
    alignment: 1
    fields:
      from_port: {type: unsigned char, offset: 0}
      to_port: {type: unsigned char, offset: 1}
      type: {type: unsigned char, offset: 2}
      reserved: {type: "unsigned char[5]", offset: 3}
  cudaGraphExecUpdateResultInfo:
    spelling: cudaGraphExecUpdateResultInfo
    tag: cudaGraphExecUpdateResultInfo_st
    size: 24
    alignment: 8
    fields:
      result: {type: enum cudaGraphExecUpdateResult, offset: 0}
      errorNode: {type: cudaGraphNode_t, offset: 8}
      errorFromNode: {type: cudaGraphNode_t, offset: 16}
  cudaGraphInstantiateParams:
    spelling: cudaGraphInstantiateParams
    tag: cudaGraphInstantiateParams_st
    size: 32
    alignment: 8
    fields:
      flags: {type: unsigned long long, offset: 0}
      uploadStream: {type: cudaStream_t, offset: 8}
      errNode_out: {type: cudaGraphNode_t, offset: 16}
      result_out: {type: cudaGraphInstantiateResult, offset: 24}
  cudaGraphKernelNodeUpdate:
    spelling: struct cudaGraphKernelNodeUpdate
    tag: cudaGraphKernelNodeUpdate
    size: 40
    alignment: 8
    fields:
      node: {type: cudaGraphDeviceNode_t, offset: 0}
      field: {type: enum cudaGraphKernelNodeField, offset: 8}
      updateData: {type: cudaGraphKernelNodeUpdate_updateData, offset: 16}
  cudaGraphKernelNodeUpdate_updateData:
    union: true
    size: 24
    alignment: 8
    fields:
      gridDim: {type: dim3, offset: 0}
      param: {type: cudaGraphKernelNodeUpdate_updateData_param, offset: 0}
      isEnabled: {type: unsigned int, offset: 0}
  cudaGraphKernelNodeUpdate_updateData_param:
    size: 24
    alignment: 8
    fields:
      pValue: {type: const void *, offset: 0}
      offset: {type: size_t, offset: 8}
      size: {type: size_t, offset: 16}
  cudaGraphNodeParams:
    spelling: struct cudaGraphNodeParams
    tag: cudaGraphNodeParams
    size: 256
    alignment: 8
    fields:
      type: {type: enum cudaGraphNodeType, offset: 0}
      reserved0: {type: "int[3]", offset: 4}
      reserved1: {type: "long long[29]", offset: 16}
      kernel: {type: struct cudaKernelNodeParamsV2, offset: 16}
      memcpy: {type: struct cudaMemcpyNodeParams, offset: 16}
      memset: {type: struct cudaMemsetParamsV2, offset: 16}
      host: {type: struct cudaHostNodeParamsV2, offset: 16}
      graph: {type: struct cudaChildGraphNodeParams, offset: 16}
      eventWait: {type: struct cudaEventWaitNodeParams, offset: 16}
      eventRecord: {type: struct cudaEventRecordNodeParams, offset: 16}
      extSemSignal: {type: struct cudaExternalSemaphoreSignalNodeParamsV2, offset: 16}
      extSemWait: {type: struct cudaExternalSemaphoreWaitNodeParamsV2, offset: 16}
      alloc: {type: struct cudaMemAllocNodeParamsV2, offset: 16}
      free: {type: struct cudaMemFreeNodeParams, offset: 16}
      conditional: {type: struct cudaConditionalNodeParams, offset: 16}
      reserved2: {type: long long, offset: 248}
  cudaHostNodeParams:
    spelling: struct cudaHostNodeParams
    tag: cudaHostNodeParams
    size: 16
    alignment: 8
    fields:
      fn: {type: cudaHostFn_t, offset: 0}
      userData: {type: void *, offset: 8}
  cudaHostNodeParamsV2:
    spelling: struct cudaHostNodeParamsV2
    tag: cudaHostNodeParamsV2
    size: 16
    alignment: 8
    fields:
      fn: {type: cudaHostFn_t, offset: 0}
      userData: {type: void *, offset: 8}
  cudaIpcEventHandle_t:
    spelling: cudaIpcEventHandle_t
    tag: cudaIpcEventHandle_st
    size: 64
    alignment: 1
    fields:
      reserved: {type: "char[64]", offset: 0}
  cudaIpcMemHandle_t:
    spelling: cudaIpcMemHandle_t
    tag: cudaIpcMemHandle_st
    size: 64
    alignment: 1
    fields:
      reserved: {type: "char[64]", offset: 0}
  cudaKernelNodeParams:
    spelling: struct cudaKernelNodeParams
    tag: cudaKernelNodeParams
    size: 56
    alignment: 8
    fields:
      func: {type: void *, offset: 0}
      gridDim: {type: dim3, offset: 8}
      blockDim: {type: dim3, offset: 20}
      sharedMemBytes: {type: unsigned int, offset: 32}
      kernelParams: {type: void **, offset: 40}
      extra: {type: void **, offset: 48}
  cudaKernelNodeParamsV2:
    spelling: struct cudaKernelNodeParamsV2
    tag: cudaKernelNodeParamsV2
    size: 56
    alignment: 8
    fields:
      func: {type: void *, offset: 0}
      gridDim: {type: dim3, offset: 8}
      blockDim: {type: dim3, offset: 20}
      sharedMemBytes: {type: unsigned int, offset: 32}
      kernelParams: {type: void **, offset: 40}
      extra: {type: void **, offset: 48}
  cudaLaunchAttribute:
    spelling: cudaLaunchAttribute
    tag: cudaLaunchAttribute_st
    size: 72
    alignment: 8
    fields:
      id: {type: cudaLaunchAttributeID, offset: 0}
      pad: {type: "char[4]", offset: 4}
      val: {type: cudaLaunchAttributeValue, offset: 8}
  cudaLaunchAttributeValue:
    spelling: cudaLaunchAttributeValue
    tag: cudaLaunchAttributeValue
    union: true
    size: 64
    alignment: 8
    fields:
      pad: {type: "char[64]", offset: 0}
      accessPolicyWindow: {type: struct cudaAccessPolicyWindow, offset: 0}
      cooperative: {type: int, offset: 0}
      syncPolicy: {type: enum cudaSynchronizationPolicy, offset: 0}
      clusterDim: {type: cudaLaunchAttributeValue_clusterDim, offset: 0}
      clusterSchedulingPolicyPreference: {type: enum cudaClusterSchedulingPolicy, offset: 0}
      programmaticStreamSerializationAllowed: {type: int, offset: 0}
      programmaticEvent: {type: cudaLaunchAttributeValue_programmaticEvent, offset: 0}
      priority: {type: int, offset: 0}
      memSyncDomainMap: {type: cudaLaunchMemSyncDomainMap, offset: 0}
      memSyncDomain: {type: cudaLaunchMemSyncDomain, offset: 0}
      preferredClusterDim: {type: cudaLaunchAttributeValue_preferredClusterDim, offset: 0}
      launchCompletionEvent: {type: cudaLaunchAttributeValue_launchCompletionEvent, offset: 0}
      deviceUpdatableKernelNode: {type: cudaLaunchAttributeValue_deviceUpdatableKernelNode, offset: 0}
      sharedMemCarveout: {type: unsigned int, offset: 0}
      nvlinkUtilCentricScheduling: {type: unsigned int, offset: 0}
  cudaLaunchAttributeValue_clusterDim:
    size: 12
    alignment: 4
    fields:
      x: {type: unsigned int, offset: 0}
      y: {type: unsigned int, offset: 4}
      z: {type: unsigned int, offset: 8}
  cudaLaunchAttributeValue_deviceUpdatableKernelNode:
    size: 16
    alignment: 8
    fields:
      deviceUpdatable: {type: int, offset: 0}
      devNode: {type: cudaGraphDeviceNode_t, offset: 8}
  cudaLaunchAttributeValue_launchCompletionEvent:
    size: 16
    alignment: 8
    fields:
      event: {type: cudaEvent_t, offset: 0}
      flags: {type: int, offset: 8}
  cudaLaunchAttributeValue_preferredClusterDim:
    size: 12
    alignment: 4
    fields:
      x: {type: unsigned int, offset: 0}
      y: {type: unsigned int, offset: 4}
      z: {type: unsigned int, offset: 8}
  cudaLaunchAttributeValue_programmaticEvent:
    size: 16
    alignment: 8
    fields:
      event: {type: cudaEvent_t, offset: 0}
      flags: {type: int, offset: 8}
      triggerAtBlockStart: {type: int, offset: 12}
  cudaLaunchConfig_t:
    spelling: cudaLaunchConfig_t
    tag: cudaLaunchConfig_st
    size: 56
    alignment: 8
    fields:
      gridDim: {type: dim3, offset: 0}
      blockDim: {type: dim3, offset: 12}
      dynamicSmemBytes: {type: size_t, offset: 24}
      stream: {type: cudaStream_t, offset: 32}
      attrs: {type: cudaLaunchAttribute *, offset: 40}
      numAttrs: {type: unsigned int, offset: 48}
  cudaLaunchMemSyncDomainMap:
    spelling: cudaLaunchMemSyncDomainMap
    tag: cudaLaunchMemSyncDomainMap_st
    size: 2
    alignment: 1
    fields:
      default_: {type: unsigned char, offset: 0}
      remote: {type: unsigned char, offset: 1}
  cudaMemAccessDesc:
    spelling: struct cudaMemAccessDesc
    tag: cudaMemAccessDesc
    size: 12
    alignment: 4
    fields:
      location: {type: struct cudaMemLocation, offset: 0}
      flags: {type: enum cudaMemAccessFlags, offset: 8}
  cudaMemAllocNodeParams:
    spelling: struct cudaMemAllocNodeParams
    tag: cudaMemAllocNodeParams
    size: 120
    alignment: 8
    fields:
      poolProps: {type: struct cudaMemPoolProps, offset: 0}
      accessDescs: {type: const struct cudaMemAccessDesc *, offset: 88}
      accessDescCount: {type: size_t, offset: 96}
      bytesize: {type: size_t, offset: 104}
      dptr: {type: void *, offset: 112}
  cudaMemAllocNodeParamsV2:
    spelling: struct cudaMemAllocNodeParamsV2
    tag: cudaMemAllocNodeParamsV2
    size: 120
    alignment: 8
    fields:
      poolProps: {type: struct cudaMemPoolProps, offset: 0}
      accessDescs: {type: const struct cudaMemAccessDesc *, offset: 88}
      accessDescCount: {type: size_t, offset: 96}
      bytesize: {type: size_t, offset: 104}
      dptr: {type: void *, offset: 112}
  cudaMemFabricHandle_t:
    spelling: cudaMemFabricHandle_t
    tag: cudaMemFabricHandle_st
    size: 64
    alignment: 1
    fields:
      reserved: {type: "char[64]", offset: 0}
  cudaMemFreeNodeParams:
    spelling: struct cudaMemFreeNodeParams
    tag: cudaMemFreeNodeParams
    size: 8
    alignment: 8
    fields:
      dptr: {type: void *, offset: 0}
  cudaMemLocation:
    spelling: struct cudaMemLocation
    tag: cudaMemLocation
    size: 8
    alignment: 4
    fields:
      type: {type: enum cudaMemLocationType, offset: 0}
      id: {type: int, offset: 4}
  cudaMemPoolProps:
    spelling: struct cudaMemPoolProps
    tag: cudaMemPoolProps
    size: 88
    alignment: 8
    fields:
      allocType: {type: enum cudaMemAllocationType, offset: 0}
      handleTypes: {type: enum cudaMemAllocationHandleType, offset: 4}
      location: {type: struct cudaMemLocation, offset: 8}
      win32SecurityAttributes: {type: void *, offset: 16}
      maxSize: {type: size_t, offset: 24}
      usage: {type: unsigned short, offset: 32}
      reserved: {type: "unsigned char[54]", offset: 34}
  cudaMemPoolPtrExportData:
    spelling: struct cudaMemPoolPtrExportData
    tag: cudaMemPoolPtrExportData
    size: 64
    alignment: 1
    fields:
      reserved: {type: "unsigned char[64]", offset: 0}
  cudaMemcpy3DBatchOp:
    spelling: struct cudaMemcpy3DBatchOp
    tag: cudaMemcpy3DBatchOp
    size: 112
    alignment: 8
    fields:
      src: {type: struct cudaMemcpy3DOperand, offset: 0}
      dst: {type: struct cudaMemcpy3DOperand, offset: 40}
      extent: {type: struct cudaExtent, offset: 80}
      srcAccessOrder: {type: enum cudaMemcpySrcAccessOrder, offset: 104}
      flags: {type: unsigned int, offset: 108}
  cudaMemcpy3DOperand:
    spelling: struct cudaMemcpy3DOperand
    tag: cudaMemcpy3DOperand
    size: 40
    alignment: 8
    fields:
      type: {type: enum cudaMemcpy3DOperandType, offset: 0}
      op: {type: cudaMemcpy3DOperand_op, offset: 8}
  cudaMemcpy3DOperand_op:
    union: true
    size: 32
    alignment: 8
    fields:
      ptr: {type: cudaMemcpy3DOperand_op_ptr, offset: 0}
      array: {type: cudaMemcpy3DOperand_op_array, offset: 0}
  cudaMemcpy3DOperand_op_array:
    size: 32
    alignment: 8
    fields:
      array: {type: cudaArray_t, offset: 0}
      offset: {type: struct cudaOffset3D, offset: 8}
  cudaMemcpy3DOperand_op_ptr:
    size: 32
    alignment: 8
    fields:
      ptr: {type: void *, offset: 0}
      rowLength: {type: size_t, offset: 8}
      layerHeight: {type: size_t, offset: 16}
      locHint: {type: struct cudaMemLocation, offset: 24}
  cudaMemcpy3DParms:
    spelling: struct cudaMemcpy3DParms
    tag: cudaMemcpy3DParms
    size: 160
    alignment: 8
    fields:
      srcArray: {type: cudaArray_t, offset: 0}
      srcPos: {type: struct cudaPos, offset: 8}
      srcPtr: {type: struct cudaPitchedPtr, offset: 32}
      dstArray: {type: cudaArray_t, offset: 64}
      dstPos: {type: struct cudaPos, offset: 72}
      dstPtr: {type: struct cudaPitchedPtr, offset: 96}
      extent: {type: struct cudaExtent, offset: 128}
      kind: {type: enum cudaMemcpyKind, offset: 152}
  cudaMemcpy3DPeerParms:
    spelling: struct cudaMemcpy3DPeerParms
    tag: cudaMemcpy3DPeerParms
    size: 168
    alignment: 8
    fields:
      srcArray: {type: cudaArray_t, offset: 0}
      srcPos: {type: struct cudaPos, offset: 8}
      srcPtr: {type: struct cudaPitchedPtr, offset: 32}
      srcDevice: {type: int, offset: 64}
      dstArray: {type: cudaArray_t, offset: 72}
      dstPos: {type: struct cudaPos, offset: 80}
      dstPtr: {type: struct cudaPitchedPtr, offset: 104}
      dstDevice: {type: int, offset: 136}
      extent: {type: struct cudaExtent, offset: 144}
  cudaMemcpyAttributes:
    spelling: struct cudaMemcpyAttributes
    tag: cudaMemcpyAttributes
    size: 24
    alignment: 4
    fields:
      srcAccessOrder: {type: enum cudaMemcpySrcAccessOrder, offset: 0}
      srcLocHint: {type: struct cudaMemLocation, offset: 4}
      dstLocHint: {type: struct cudaMemLocation, offset: 12}
      flags: {type: unsigned int, offset: 20}
  cudaMemcpyNodeParams:
    spelling: struct cudaMemcpyNodeParams
    tag: cudaMemcpyNodeParams
    size: 176
    alignment: 8
    fields:
      flags: {type: int, offset: 0}
      reserved: {type: "int[3]", offset: 4}
      copyParams: {type: struct cudaMemcpy3DParms, offset: 16}
  cudaMemsetParams:
    spelling: struct cudaMemsetParams
    tag: cudaMemsetParams
    size: 40
    alignment: 8
    fields:
      dst: {type: void *, offset: 0}
      pitch: {type: size_t, offset: 8}
      value: {type: unsigned int, offset: 16}
      elementSize: {type: unsigned int, offset: 20}
      width: {type: size_t, offset: 24}
      height: {type: size_t, offset: 32}
  cudaMemsetParamsV2:
    spelling: struct cudaMemsetParamsV2
    tag: cudaMemsetParamsV2
    size: 40
    alignment: 8
    fields:
      dst: {type: void *, offset: 0}
      pitch: {type: size_t, offset: 8}
      value: {type: unsigned int, offset: 16}
      elementSize: {type: unsigned int, offset: 20}
      width: {type: size_t, offset: 24}
      height: {type: size_t, offset: 32}
  cudaOffset3D:
    spelling: struct cudaOffset3D
    tag: cudaOffset3D
    size: 24
    alignment: 8
    fields:
      x: {type: size_t, offset: 0}
      y: {type: size_t, offset: 8}
      z: {type: size_t, offset: 16}
  cudaPitchedPtr:
    spelling: struct cudaPitchedPtr
    tag: cudaPitchedPtr
    size: 32
    alignment: 8
    fields:
      ptr: {type: void *, offset: 0}
      pitch: {type: size_t, offset: 8}
      xsize: {type: size_t, offset: 16}
      ysize: {type: size_t, offset: 24}
  cudaPointerAttributes:
    spelling: struct cudaPointerAttributes
    tag: cudaPointerAttributes
    size: 88
    alignment: 8
    fields:
      type: {type: enum cudaMemoryType, offset: 0}
      device: {type: int, offset: 4}
      devicePointer: {type: void *, offset: 8}
      hostPointer: {type: void *, offset: 16}
      reserved: {type: "long[8]", offset: 24}
  cudaPos:
    spelling: struct cudaPos
    tag: cudaPos
    size: 24
    alignment: 8
    fields:
      x: {type: size_t, offset: 0}
      y: {type: size_t, offset: 8}
      z: {type: size_t, offset: 16}
  cudaResourceDesc:
    spelling: struct cudaResourceDesc
    tag: cudaResourceDesc
    size: 144
    alignment: 8
    fields:
      resType: {type: enum cudaResourceType, offset: 0}
      res: {type: cudaResourceDesc_res, offset: 8}
      flags: {type: unsigned int, offset: 136}
  cudaResourceDesc_res:
    union: true
    size: 128
    alignment: 8
    fields:
      array: {type: cudaResourceDesc_res_array, offset: 0}
      mipmap: {type: cudaResourceDesc_res_mipmap, offset: 0}
      linear: {type: cudaResourceDesc_res_linear, offset: 0}
      pitch2D: {type: cudaResourceDesc_res_pitch2D, offset: 0}
      reserved: {type: cudaResourceDesc_res_reserved, offset: 0}
  cudaResourceDesc_res_array:
    size: 8
    alignment: 8
    fields:
      array: {type: cudaArray_t, offset: 0}
  cudaResourceDesc_res_linear:
    size: 40
    alignment: 8
    fields:
      devPtr: {type: void *, offset: 0}
      desc: {type: struct cudaChannelFormatDesc, offset: 8}
      sizeInBytes: {type: size_t, offset: 32}
  cudaResourceDesc_res_mipmap:
    size: 8
    alignment: 8
    fields:
      mipmap: {type: cudaMipmappedArray_t, offset: 0}
  cudaResourceDesc_res_pitch2D:
    size: 56
    alignment: 8
    fields:
      devPtr: {type: void *, offset: 0}
      desc: {type: struct cudaChannelFormatDesc, offset: 8}
      width: {type: size_t, offset: 32}
      height: {type: size_t, offset: 40}
      pitchInBytes: {type: size_t, offset: 48}
  cudaResourceDesc_res_reserved:
    size: 128
    alignment: 4
    fields:
      reserved: {type: "int[32]", offset: 0}
  cudaResourceViewDesc:
    spelling: struct cudaResourceViewDesc
    tag: cudaResourceViewDesc
    size: 112
    alignment: 8
    fields:
      format: {type: enum cudaResourceViewFormat, offset: 0}
      width: {type: size_t, offset: 8}
      height: {type: size_t, offset: 16}
      depth: {type: size_t, offset: 24}
      firstMipmapLevel: {type: unsigned int, offset: 32}
      lastMipmapLevel: {type: unsigned int, offset: 36}
      firstLayer: {type: unsigned int, offset: 40}
      lastLayer: {type: unsigned int, offset: 44}
      reserved: {type: "unsigned int[16]", offset: 48}
  cudaTextureDesc:
    spelling: struct cudaTextureDesc
    tag: cudaTextureDesc
    size: 72
    alignment: 4
    fields:
      addressMode: {type: "enum cudaTextureAddressMode[3]", offset: 0}
      filterMode: {type: enum cudaTextureFilterMode, offset: 12}
      readMode: {type: enum cudaTextureReadMode, offset: 16}
      sRGB: {type: int, offset: 20}
      borderColor: {type: "float[4]", offset: 24}
      normalizedCoords: {type: int, offset: 40}
      maxAnisotropy: {type: unsigned int, offset: 44}
      mipmapFilterMode: {type: enum cudaTextureFilterMode, offset: 48}
      mipmapLevelBias: {type: float, offset: 52}
      minMipmapLevelClamp: {type: float, offset: 56}
      maxMipmapLevelClamp: {type: float, offset: 60}
      disableTrilinearOptimization: {type: int, offset: 64}
      seamlessCubemap: {type: int, offset: 68}
  cudalibraryHostUniversalFunctionAndDataTable:
    spelling: struct cudalibraryHostUniversalFunctionAndDataTable
    tag: cudalibraryHostUniversalFunctionAndDataTable
    size: 32
    alignment: 8
    fields:
      functionTable: {type: void *, offset: 0}
      functionWindowSize: {type: size_t, offset: 8}
      dataTable: {type: void *, offset: 16}
      dataWindowSize: {type: size_t, offset: 24}
  dim3:
    spelling: dim3
    tag: dim3
    size: 12
    alignment: 4
    fields:
      x: {type: unsigned int, offset: 0}
      y: {type: unsigned int, offset: 4}
      z: {type: unsigned int, offset: 8}
  double1:
    spelling: double1
    tag: double1
    size: 8
    alignment: 8
    fields:
      x: {type: double, offset: 0}
  double2:
    spelling: double2
    tag: double2
    size: 16
    alignment: 16
    fields:
      x: {type: double, offset: 0}
      y: {type: double, offset: 8}
  double3:
    spelling: double3
    tag: double3
    size: 24
    alignment: 8
    fields:
      x: {type: double, offset: 0}
      y: {type: double, offset: 8}
      z: {type: double, offset: 16}
  double4:
    spelling: double4
    tag: double4
    size: 32
    alignment: 16
    fields:
      x: {type: double, offset: 0}
      y: {type: double, offset: 8}
      z: {type: double, offset: 16}
      w: {type: double, offset: 24}
  double4_16a:
    spelling: double4_16a
    tag: double4_16a
    size: 32
    alignment: 16
    fields:
      x: {type: double, offset: 0}
      y: {type: double, offset: 8}
      z: {type: double, offset: 16}
      w: {type: double, offset: 24}
  double4_32a:
    spelling: double4_32a
    tag: double4_32a
    size: 32
    alignment: 32
    fields:
      x: {type: double, offset: 0}
      y: {type: double, offset: 8}
      z: {type: double, offset: 16}
      w: {type: double, offset: 24}
  float1:
    spelling: float1
    tag: float1
    size: 4
    alignment: 4
    fields:
      x: {type: float, offset: 0}
  float2:
    spelling: float2
    tag: float2
    size: 8
    alignment: 8
    fields:
      x: {type: float, offset: 0}
      y: {type: float, offset: 4}
  float3:
    spelling: float3
    tag: float3
    size: 12
    alignment: 4
    fields:
      x: {type: float, offset: 0}
      y: {type: float, offset: 4}
      z: {type: float, offset: 8}
  float4:
    spelling: float4
    tag: float4
    size: 16
    alignment: 16
    fields:
      x: {type: float, offset: 0}
      y: {type: float, offset: 4}
      z: {type: float, offset: 8}
      w: {type: float, offset: 12}
  int1:
    spelling: int1
    tag: int1
    size: 4
    alignment: 4
    fields:
      x: {type: int, offset: 0}
  int2:
    spelling: int2
    tag: int2
    size: 8
    alignment: 8
    fields:
      x: {type: int, offset: 0}
      y: {type: int, offset: 4}
  int3:
    spelling: int3
    tag: int3
    size: 12
    alignment: 4
    fields:
      x: {type: int, offset: 0}
      y: {type: int, offset: 4}
      z: {type: int, offset: 8}
  int4:
    spelling: int4
    tag: int4
    size: 16
    alignment: 16
    fields:
      x: {type: int, offset: 0}
      y: {type: int, offset: 4}
      z: {type: int, offset: 8}
      w: {type: int, offset: 12}
  long1:
    spelling: long1
    tag: long1
    size: 8
    alignment: 8
    fields:
      x: {type: long, offset: 0}
  long2:
    spelling: long2
    tag: long2
    size: 16
    alignment: 16
    fields:
      x: {type: long, offset: 0}
      y: {type: long, offset: 8}
  long3:
    spelling: long3
    tag: long3
    size: 24
    alignment: 8
    fields:
      x: {type: long, offset: 0}
      y: {type: long, offset: 8}
      z: {type: long, offset: 16}
  long4:
    spelling: long4
    tag: long4
    size: 32
    alignment: 16
    fields:
      x: {type: long, offset: 0}
      y: {type: long, offset: 8}
      z: {type: long, offset: 16}
      w: {type: long, offset: 24}
  long4_16a:
    spelling: long4_16a
    tag: long4_16a
    size: 32
    alignment: 16
    fields:
      x: {type: long, offset: 0}
      y: {type: long, offset: 8}
      z: {type: long, offset: 16}
      w: {type: long, offset: 24}
  long4_32a:
    spelling: long4_32a
    tag: long4_32a
    size: 32
    alignment: 32
    fields:
      x: {type: long, offset: 0}
      y: {type: long, offset: 8}
      z: {type: long, offset: 16}
      w: {type: long, offset: 24}
  longlong1:
    spelling: longlong1
    tag: longlong1
    size: 8
    alignment: 8
    fields:
      x: {type: long long, offset: 0}
  longlong2:
    spelling: longlong2
    tag: longlong2
    size: 16
    alignment: 16
    fields:
      x: {type: long long, offset: 0}
      y: {type: long long, offset: 8}
  longlong3:
    spelling: longlong3
    tag: longlong3
    size: 24
    alignment: 8
    fields:
      x: {type: long long, offset: 0}
      y: {type: long long, offset: 8}
      z: {type: long long, offset: 16}
  longlong4:
    spelling: longlong4
    tag: longlong4
    size: 32
    alignment: 16
    fields:
      x: {type: long long, offset: 0}
      y: {type: long long, offset: 8}
      z: {type: long long, offset: 16}
      w: {type: long long, offset: 24}
  longlong4_16a:
    spelling: longlong4_16a
    tag: longlong4_16a
    size: 32
    alignment: 16
    fields:
      x: {type: long long, offset: 0}
      y: {type: long long, offset: 8}
      z: {type: long long, offset: 16}
      w: {type: long long, offset: 24}
  longlong4_32a:
    spelling: longlong4_32a
    tag: longlong4_32a
    size: 32
    alignment: 32
    fields:
      x: {type: long long, offset: 0}
      y: {type: long long, offset: 8}
      z: {type: long long, offset: 16}
      w: {type: long long, offset: 24}
  short1:
    spelling: short1
    tag: short1
    size: 2
    alignment: 2
    fields:
      x: {type: short, offset: 0}
  short2:
    spelling: short2
    tag: short2
    size: 4
    alignment: 4
    fields:
      x: {type: short, offset: 0}
      y: {type: short, offset: 2}
  short3:
    spelling: short3
    tag: short3
    size: 6
    alignment: 2
    fields:
      x: {type: short, offset: 0}
      y: {type: short, offset: 2}
      z: {type: short, offset: 4}
  short4:
    spelling: short4
    tag: short4
    size: 8
    alignment: 8
    fields:
      x: {type: short, offset: 0}
      y: {type: short, offset: 2}
      z: {type: short, offset: 4}
      w: {type: short, offset: 6}
  uchar1:
    spelling: uchar1
    tag: uchar1
    size: 1
    alignment: 1
    fields:
      x: {type: unsigned char, offset: 0}
  uchar2:
    spelling: uchar2
    tag: uchar2
    size: 2
    alignment: 2
    fields:
      x: {type: unsigned char, offset: 0}
      y: {type: unsigned char, offset: 1}
  uchar3:
    spelling: uchar3
    tag: uchar3
    size: 3
    alignment: 1
    fields:
      x: {type: unsigned char, offset: 0}
      y: {type: unsigned char, offset: 1}
      z: {type: unsigned char, offset: 2}
  uchar4:
    spelling: uchar4
    tag: uchar4
    size: 4
    alignment: 4
    fields:
      x: {type: unsigned char, offset: 0}
      y: {type: unsigned char, offset: 1}
      z: {type: unsigned char, offset: 2}
      w: {type: unsigned char, offset: 3}
  uint1:
    spelling: uint1
    tag: uint1
    size: 4
    alignment: 4
    fields:
      x: {type: unsigned int, offset: 0}
  uint2:
    spelling: uint2
    tag: uint2
    size: 8
    alignment: 8
    fields:
      x: {type: unsigned int, offset: 0}
      y: {type: unsigned int, offset: 4}
  uint3:
    spelling: uint3
    tag: uint3
    size: 12
    alignment: 4
    fields:
      x: {type: unsigned int, offset: 0}
      y: {type: unsigned int, offset: 4}
      z: {type: unsigned int, offset: 8}
  uint4:
    spelling: uint4
    tag: uint4
    size: 16
    alignment: 16
    fields:
      x: {type: unsigned int, offset: 0}
      y: {type: unsigned int, offset: 4}
      z: {type: unsigned int, offset: 8}
      w: {type: unsigned int, offset: 12}
  ulong1:
    spelling: ulong1
    tag: ulong1
    size: 8
    alignment: 8
    fields:
      x: {type: unsigned long, offset: 0}
  ulong2:
    spelling: ulong2
    tag: ulong2
    size: 16
    alignment: 16
    fields:
      x: {type: unsigned long, offset: 0}
      y: {type: unsigned long, offset: 8}
  ulong3:
    spelling: ulong3
    tag: ulong3
    size: 24
    alignment: 8
    fields:
      x: {type: unsigned long, offset: 0}
      y: {type: unsigned long, offset: 8}
      z: {type: unsigned long, offset: 16}
  ulong4:
    spelling: ulong4
    tag: ulong4
    size: 32
    alignment: 16
    fields:
      x: {type: unsigned long, offset: 0}
      y: {type: unsigned long, offset: 8}
      z: {type: unsigned long, offset: 16}
      w: {type: unsigned long, offset: 24}
  ulong4_16a:
    spelling: ulong4_16a
    tag: ulong4_16a
    size: 32
    alignment: 16
    fields:
      x: {type: unsigned long, offset: 0}
      y: {type: unsigned long, offset: 8}
      z: {type: unsigned long, offset: 16}
      w: {type: unsigned long, offset: 24}
  ulong4_32a:
    spelling: ulong4_32a
    tag: ulong4_32a
    size: 32
    alignment: 32
    fields:
      x: {type: unsigned long, offset: 0}
      y: {type: unsigned long, offset: 8}
      z: {type: unsigned long, offset: 16}
      w: {type: unsigned long, offset: 24}
  ulonglong1:
    spelling: ulonglong1
    tag: ulonglong1
    size: 8
    alignment: 8
    fields:
      x: {type: unsigned long long, offset: 0}
  ulonglong2:
    spelling: ulonglong2
    tag: ulonglong2
    size: 16
    alignment: 16
    fields:
      x: {type: unsigned long long, offset: 0}
      y: {type: unsigned long long, offset: 8}
  ulonglong3:
    spelling: ulonglong3
    tag: ulonglong3
    size: 24
    alignment: 8
    fields:
      x: {type: unsigned long long, offset: 0}
      y: {type: unsigned long long, offset: 8}
      z: {type: unsigned long long, offset: 16}
  ulonglong4:
    spelling: ulonglong4
    tag: ulonglong4
    size: 32
    alignment: 16
    fields:
      x: {type: unsigned long long, offset: 0}
      y: {type: unsigned long long, offset: 8}
      z: {type: unsigned long long, offset: 16}
      w: {type: unsigned long long, offset: 24}
  ulonglong4_16a:
    spelling: ulonglong4_16a
    tag: ulonglong4_16a
    size: 32
    alignment: 16
    fields:
      x: {type: unsigned long long, offset: 0}
      y: {type: unsigned long long, offset: 8}
      z: {type: unsigned long long, offset: 16}
      w: {type: unsigned long long, offset: 24}
  ulonglong4_32a:
    spelling: ulonglong4_32a
    tag: ulonglong4_32a
    size: 32
    alignment: 32
    fields:
      x: {type: unsigned long long, offset: 0}
      y: {type: unsigned long long, offset: 8}
      z: {type: unsigned long long, offset: 16}
      w: {type: unsigned long long, offset: 24}
  ushort1:
    spelling: ushort1
    tag: ushort1
    size: 2
    alignment: 2
    fields:
      x: {type: unsigned short, offset: 0}
  ushort2:
    spelling: ushort2
    tag: ushort2
    size: 4
    alignment: 4
    fields:
      x: {type: unsigned short, offset: 0}
      y: {type: unsigned short, offset: 2}
  ushort3:
    spelling: ushort3
    tag: ushort3
    size: 6
    alignment: 2
    fields:
      x: {type: unsigned short, offset: 0}
      y: {type: unsigned short, offset: 2}
      z: {type: unsigned short, offset: 4}
  ushort4:
    spelling: ushort4
    tag: ushort4
    size: 8
    alignment: 8
    fields:
      x: {type: unsigned short, offset: 0}
      y: {type: unsigned short, offset: 2}
      z: {type: unsigned short, offset: 4}
      w: {type: unsigned short, offset: 6}
callbacks:
  cudaAsyncCallback:
    result: void
    parameters:
      arg0: cudaAsyncNotificationInfo_t *
      arg1: void *
      arg2: cudaAsyncCallbackHandle_t
  cudaHostFn_t:
    result: void
    parameters:
      userData: void *
  cudaLogsCallback_t:
    result: void
    parameters:
      data: void *
      logLevel: cudaLogLevel
      message: char *
      length: size_t
  cudaStreamCallback_t:
    result: void
    parameters:
      stream: cudaStream_t
      status: cudaError_t
      userData: void *
functions:
  cudaArrayGetInfo:
    result: cudaError_t
    parameters:
      desc: struct cudaChannelFormatDesc *
      extent: struct cudaExtent *
      flags: unsigned int *
      array: cudaArray_t
  cudaArrayGetMemoryRequirements:
    result: cudaError_t
    parameters:
      memoryRequirements: struct cudaArrayMemoryRequirements *
      array: cudaArray_t
      device: int
  cudaArrayGetPlane:
    result: cudaError_t
    parameters:
      pPlaneArray: cudaArray_t *
      hArray: cudaArray_t
      planeIdx: unsigned int
  cudaArrayGetSparseProperties:
    result: cudaError_t
    parameters:
      sparseProperties: struct cudaArraySparseProperties *
      array: cudaArray_t
  cudaChooseDevice:
    result: cudaError_t
    parameters:
      device: int *
      prop: const struct cudaDeviceProp *
  cudaCreateChannelDesc:
    result: struct cudaChannelFormatDesc
    parameters:
      x: int
      y: int
      z: int
      w: int
      f: enum cudaChannelFormatKind
  cudaCreateSurfaceObject:
    result: cudaError_t
    parameters:
      pSurfObject: cudaSurfaceObject_t *
      pResDesc: const struct cudaResourceDesc *
  cudaCreateTextureObject:
    result: cudaError_t
    parameters:
      pTexObject: cudaTextureObject_t *
      pResDesc: const struct cudaResourceDesc *
      pTexDesc: const struct cudaTextureDesc *
      pResViewDesc: const struct cudaResourceViewDesc *
  cudaCtxResetPersistingL2Cache:
    result: cudaError_t
  cudaDestroyExternalMemory:
    result: cudaError_t
    parameters:
      extMem: cudaExternalMemory_t
  cudaDestroyExternalSemaphore:
    result: cudaError_t
    parameters:
      extSem: cudaExternalSemaphore_t
  cudaDestroySurfaceObject:
    result: cudaError_t
    parameters:
      surfObject: cudaSurfaceObject_t
  cudaDestroyTextureObject:
    result: cudaError_t
    parameters:
      texObject: cudaTextureObject_t
  cudaDeviceCanAccessPeer:
    result: cudaError_t
    parameters:
      canAccessPeer: int *
      device: int
      peerDevice: int
  cudaDeviceDisablePeerAccess:
    result: cudaError_t
    parameters:
      peerDevice: int
  cudaDeviceEnablePeerAccess:
    result: cudaError_t
    parameters:
      peerDevice: int
      flags: unsigned int
  cudaDeviceFlushGPUDirectRDMAWrites:
    result: cudaError_t
    parameters:
      target: enum cudaFlushGPUDirectRDMAWritesTarget
      scope: enum cudaFlushGPUDirectRDMAWritesScope
  cudaDeviceGetAttribute:
    result: cudaError_t
    parameters:
      value: int *
      attr: enum cudaDeviceAttr
      device: int
  cudaDeviceGetByPCIBusId:
    result: cudaError_t
    parameters:
      device: int *
      pciBusId: const char *
  cudaDeviceGetCacheConfig:
    result: cudaError_t
    parameters:
      pCacheConfig: enum cudaFuncCache *
  cudaDeviceGetDefaultMemPool:
    result: cudaError_t
    parameters:
      memPool: cudaMemPool_t *
      device: int
  cudaDeviceGetGraphMemAttribute:
    result: cudaError_t
    parameters:
      device: int
      attr: enum cudaGraphMemAttributeType
      value: void *
  cudaDeviceGetHostAtomicCapabilities:
    result: cudaError_t
    parameters:
      capabilities: unsigned int *
      operations: const enum cudaAtomicOperation *
      count: unsigned int
      device: int
  cudaDeviceGetLimit:
    result: cudaError_t
    parameters:
      pValue: size_t *
      limit: enum cudaLimit
  cudaDeviceGetMemPool:
    result: cudaError_t
    parameters:
      memPool: cudaMemPool_t *
      device: int
  cudaDeviceGetNvSciSyncAttributes:
    result: cudaError_t
    parameters:
      nvSciSyncAttrList: void *
      device: int
      flags: int
  cudaDeviceGetP2PAtomicCapabilities:
    result: cudaError_t
    parameters:
      capabilities: unsigned int *
      operations: const enum cudaAtomicOperation *
      count: unsigned int
      srcDevice: int
      dstDevice: int
  cudaDeviceGetP2PAttribute:
    result: cudaError_t
    parameters:
      value: int *
      attr: enum cudaDeviceP2PAttr
      srcDevice: int
      dstDevice: int
  cudaDeviceGetPCIBusId:
    result: cudaError_t
    parameters:
      pciBusId: char *
      len: int
      device: int
  cudaDeviceGetSharedMemConfig:
    result: cudaError_t
    parameters:
      pConfig: enum cudaSharedMemConfig *
  cudaDeviceGetStreamPriorityRange:
    result: cudaError_t
    parameters:
      leastPriority: int *
      greatestPriority: int *
  cudaDeviceGetTexture1DLinearMaxWidth:
    result: cudaError_t
    parameters:
      maxWidthInElements: size_t *
      fmtDesc: const struct cudaChannelFormatDesc *
      device: int
  cudaDeviceGraphMemTrim:
    result: cudaError_t
    parameters:
      device: int
  cudaDeviceRegisterAsyncNotification:
    result: cudaError_t
    parameters:
      device: int
      callbackFunc: cudaAsyncCallback
      userData: void *
      callback: cudaAsyncCallbackHandle_t *
  cudaDeviceReset:
    result: cudaError_t
  cudaDeviceSetCacheConfig:
    result: cudaError_t
    parameters:
      cacheConfig: enum cudaFuncCache
  cudaDeviceSetGraphMemAttribute:
    result: cudaError_t
    parameters:
      device: int
      attr: enum cudaGraphMemAttributeType
      value: void *
  cudaDeviceSetLimit:
    result: cudaError_t
    parameters:
      limit: enum cudaLimit
      value: size_t
  cudaDeviceSetMemPool:
    result: cudaError_t
    parameters:
      device: int
      memPool: cudaMemPool_t
  cudaDeviceSetSharedMemConfig:
    result: cudaError_t
    parameters:
      config: enum cudaSharedMemConfig
  cudaDeviceSynchronize:
    result: cudaError_t
  cudaDeviceUnregisterAsyncNotification:
    result: cudaError_t
    parameters:
      device: int
      callback: cudaAsyncCallbackHandle_t
  cudaDriverGetVersion:
    result: cudaError_t
    parameters:
      driverVersion: int *
  cudaEventCreate:
    result: cudaError_t
    parameters:
      event: cudaEvent_t *
  cudaEventCreateWithFlags:
    result: cudaError_t
    parameters:
      event: cudaEvent_t *
      flags: unsigned int
  cudaEventDestroy:
    result: cudaError_t
    parameters:
      event: cudaEvent_t
  cudaEventElapsedTime:
    result: cudaError_t
    parameters:
      ms: float *
      start: cudaEvent_t
      end: cudaEvent_t
  cudaEventQuery:
    result: cudaError_t
    parameters:
      event: cudaEvent_t
  cudaEventRecord:
    result: cudaError_t
    parameters:
      event: cudaEvent_t
      stream: cudaStream_t
  cudaEventRecordWithFlags:
    result: cudaError_t
    parameters:
      event: cudaEvent_t
      stream: cudaStream_t
      flags: unsigned int
  cudaEventSynchronize:
    result: cudaError_t
    parameters:
      event: cudaEvent_t
  cudaExternalMemoryGetMappedBuffer:
    result: cudaError_t
    parameters:
      devPtr: void **
      extMem: cudaExternalMemory_t
      bufferDesc: const struct cudaExternalMemoryBufferDesc *
  cudaExternalMemoryGetMappedMipmappedArray:
    result: cudaError_t
    parameters:
      mipmap: cudaMipmappedArray_t *
      extMem: cudaExternalMemory_t
      mipmapDesc: const struct cudaExternalMemoryMipmappedArrayDesc *
  cudaFree:
    result: cudaError_t
    parameters:
      devPtr: void *
  cudaFreeArray:
    result: cudaError_t
    parameters:
      array: cudaArray_t
  cudaFreeAsync:
    result: cudaError_t
    parameters:
      devPtr: void *
      hStream: cudaStream_t
  cudaFreeHost:
    result: cudaError_t
    parameters:
      ptr: void *
  cudaFreeMipmappedArray:
    result: cudaError_t
    parameters:
      mipmappedArray: cudaMipmappedArray_t
  cudaFuncGetAttributes:
    result: cudaError_t
    parameters:
      attr: struct cudaFuncAttributes *
      func: const void *
  cudaFuncGetName:
    result: cudaError_t
    parameters:
      name: const char **
      func: const void *
  cudaFuncGetParamInfo:
    result: cudaError_t
    parameters:
      func: const void *
      paramIndex: size_t
      paramOffset: size_t *
      paramSize: size_t *
  cudaFuncSetAttribute:
    result: cudaError_t
    parameters:
      func: const void *
      attr: enum cudaFuncAttribute
      value: int
  cudaFuncSetCacheConfig:
    result: cudaError_t
    parameters:
      func: const void *
      cacheConfig: enum cudaFuncCache
  cudaFuncSetSharedMemConfig:
    result: cudaError_t
    parameters:
      func: const void *
      config: enum cudaSharedMemConfig
  cudaGetChannelDesc:
    result: cudaError_t
    parameters:
      desc: struct cudaChannelFormatDesc *
      array: cudaArray_const_t
  cudaGetDevice:
    result: cudaError_t
    parameters:
      device: int *
  cudaGetDeviceCount:
    result: cudaError_t
    parameters:
      count: int *
  cudaGetDeviceFlags:
    result: cudaError_t
    parameters:
      flags: unsigned int *
  cudaGetDeviceProperties:
    result: cudaError_t
    parameters:
      prop: struct cudaDeviceProp *
      device: int
  cudaGetDriverEntryPoint:
    result: cudaError_t
    parameters:
      symbol: const char *
      funcPtr: void **
      flags: unsigned long long
      driverStatus: enum cudaDriverEntryPointQueryResult *
  cudaGetDriverEntryPointByVersion:
    result: cudaError_t
    parameters:
      symbol: const char *
      funcPtr: void **
      cudaVersion: unsigned int
      flags: unsigned long long
      driverStatus: enum cudaDriverEntryPointQueryResult *
  cudaGetErrorName:
    result: const char *
    parameters:
      error: cudaError_t
  cudaGetErrorString:
    result: const char *
    parameters:
      error: cudaError_t
  cudaGetExportTable:
    result: cudaError_t
    parameters:
      ppExportTable: const void **
      pExportTableId: const cudaUUID_t *
  cudaGetFuncBySymbol:
    result: cudaError_t
    parameters:
      functionPtr: cudaFunction_t *
      symbolPtr: const void *
  cudaGetKernel:
    result: cudaError_t
    parameters:
      kernelPtr: cudaKernel_t *
      entryFuncAddr: const void *
  cudaGetLastError:
    result: cudaError_t
  cudaGetMipmappedArrayLevel:
    result: cudaError_t
    parameters:
      levelArray: cudaArray_t *
      mipmappedArray: cudaMipmappedArray_const_t
      level: unsigned int
  cudaGetSurfaceObjectResourceDesc:
    result: cudaError_t
    parameters:
      pResDesc: struct cudaResourceDesc *
      surfObject: cudaSurfaceObject_t
  cudaGetSymbolAddress:
    result: cudaError_t
    parameters:
      devPtr: void **
      symbol: const void *
  cudaGetSymbolSize:
    result: cudaError_t
    parameters:
      size: size_t *
      symbol: const void *
  cudaGetTextureObjectResourceDesc:
    result: cudaError_t
    parameters:
      pResDesc: struct cudaResourceDesc *
      texObject: cudaTextureObject_t
  cudaGetTextureObjectResourceViewDesc:
    result: cudaError_t
    parameters:
      pResViewDesc: struct cudaResourceViewDesc *
      texObject: cudaTextureObject_t
  cudaGetTextureObjectTextureDesc:
    result: cudaError_t
    parameters:
      pTexDesc: struct cudaTextureDesc *
      texObject: cudaTextureObject_t
  cudaGraphAddChildGraphNode:
    result: cudaError_t
    parameters:
      pGraphNode: cudaGraphNode_t *
      graph: cudaGraph_t
      pDependencies: const cudaGraphNode_t *
      numDependencies: size_t
      childGraph: cudaGraph_t
  cudaGraphAddDependencies:
    result: cudaError_t
    parameters:
      graph: cudaGraph_t
      from: const cudaGraphNode_t *
      to: const cudaGraphNode_t *
      edgeData: const cudaGraphEdgeData *
      numDependencies: size_t
  cudaGraphAddEmptyNode:
    result: cudaError_t
    parameters:
      pGraphNode: cudaGraphNode_t *
      graph: cudaGraph_t
      pDependencies: const cudaGraphNode_t *
      numDependencies: size_t
  cudaGraphAddEventRecordNode:
    result: cudaError_t
    parameters:
      pGraphNode: cudaGraphNode_t *
      graph: cudaGraph_t
      pDependencies: const cudaGraphNode_t *
      numDependencies: size_t
      event: cudaEvent_t
  cudaGraphAddEventWaitNode:
    result: cudaError_t
    parameters:
      pGraphNode: cudaGraphNode_t *
      graph: cudaGraph_t
      pDependencies: const cudaGraphNode_t *
      numDependencies: size_t
      event: cudaEvent_t
  cudaGraphAddExternalSemaphoresSignalNode:
    result: cudaError_t
    parameters:
      pGraphNode: cudaGraphNode_t *
      graph: cudaGraph_t
      pDependencies: const cudaGraphNode_t *
      numDependencies: size_t
      nodeParams: const struct cudaExternalSemaphoreSignalNodeParams *
  cudaGraphAddExternalSemaphoresWaitNode:
    result: cudaError_t
    parameters:
      pGraphNode: cudaGraphNode_t *
      graph: cudaGraph_t
      pDependencies: const cudaGraphNode_t *
      numDependencies: size_t
      nodeParams: const struct cudaExternalSemaphoreWaitNodeParams *
  cudaGraphAddHostNode:
    result: cudaError_t
    parameters:
      pGraphNode: cudaGraphNode_t *
      graph: cudaGraph_t
      pDependencies: const cudaGraphNode_t *
      numDependencies: size_t
      pNodeParams: const struct cudaHostNodeParams *
  cudaGraphAddKernelNode:
    result: cudaError_t
    parameters:
      pGraphNode: cudaGraphNode_t *
      graph: cudaGraph_t
      pDependencies: const cudaGraphNode_t *
      numDependencies: size_t
      pNodeParams: const struct cudaKernelNodeParams *
  cudaGraphAddMemAllocNode:
    result: cudaError_t
    parameters:
      pGraphNode: cudaGraphNode_t *
      graph: cudaGraph_t
      pDependencies: const cudaGraphNode_t *
      numDependencies: size_t
      nodeParams: struct cudaMemAllocNodeParams *
  cudaGraphAddMemFreeNode:
    result: cudaError_t
    parameters:
      pGraphNode: cudaGraphNode_t *
      graph: cudaGraph_t
      pDependencies: const cudaGraphNode_t *
      numDependencies: size_t
      dptr: void *
  cudaGraphAddMemcpyNode:
    result: cudaError_t
    parameters:
      pGraphNode: cudaGraphNode_t *
      graph: cudaGraph_t
      pDependencies: const cudaGraphNode_t *
      numDependencies: size_t
      pCopyParams: const struct cudaMemcpy3DParms *
  cudaGraphAddMemcpyNode1D:
    result: cudaError_t
    parameters:
      pGraphNode: cudaGraphNode_t *
      graph: cudaGraph_t
      pDependencies: const cudaGraphNode_t *
      numDependencies: size_t
      dst: void *
      src: const void *
      count: size_t
      kind: enum cudaMemcpyKind
  cudaGraphAddMemcpyNodeFromSymbol:
    result: cudaError_t
    parameters:
      pGraphNode: cudaGraphNode_t *
      graph: cudaGraph_t
      pDependencies: const cudaGraphNode_t *
      numDependencies: size_t
      dst: void *
      symbol: const void *
      count: size_t
      offset: size_t
      kind: enum cudaMemcpyKind
  cudaGraphAddMemcpyNodeToSymbol:
    result: cudaError_t
    parameters:
      pGraphNode: cudaGraphNode_t *
      graph: cudaGraph_t
      pDependencies: const cudaGraphNode_t *
      numDependencies: size_t
      symbol: const void *
      src: const void *
      count: size_t
      offset: size_t
      kind: enum cudaMemcpyKind
  cudaGraphAddMemsetNode:
    result: cudaError_t
    parameters:
      pGraphNode: cudaGraphNode_t *
      graph: cudaGraph_t
      pDependencies: const cudaGraphNode_t *
      numDependencies: size_t
      pMemsetParams: const struct cudaMemsetParams *
  cudaGraphAddNode:
    result: cudaError_t
    parameters:
      pGraphNode: cudaGraphNode_t *
      graph: cudaGraph_t
      pDependencies: const cudaGraphNode_t *
      dependencyData: const cudaGraphEdgeData *
      numDependencies: size_t
      nodeParams: struct cudaGraphNodeParams *
  cudaGraphChildGraphNodeGetGraph:
    result: cudaError_t
    parameters:
      node: cudaGraphNode_t
      pGraph: cudaGraph_t *
  cudaGraphClone:
    result: cudaError_t
    parameters:
      pGraphClone: cudaGraph_t *
      originalGraph: cudaGraph_t
  cudaGraphConditionalHandleCreate:
    result: cudaError_t
    parameters:
      pHandle_out: cudaGraphConditionalHandle *
      graph: cudaGraph_t
      defaultLaunchValue: unsigned int
      flags: unsigned int
  cudaGraphCreate:
    result: cudaError_t
    parameters:
      pGraph: cudaGraph_t *
      flags: unsigned int
  cudaGraphDebugDotPrint:
    result: cudaError_t
    parameters:
      graph: cudaGraph_t
      path: const char *
      flags: unsigned int
  cudaGraphDestroy:
    result: cudaError_t
    parameters:
      graph: cudaGraph_t
  cudaGraphDestroyNode:
    result: cudaError_t
    parameters:
      node: cudaGraphNode_t
  cudaGraphEventRecordNodeGetEvent:
    result: cudaError_t
    parameters:
      node: cudaGraphNode_t
      event_out: cudaEvent_t *
  cudaGraphEventRecordNodeSetEvent:
    result: cudaError_t
    parameters:
      node: cudaGraphNode_t
      event: cudaEvent_t
  cudaGraphEventWaitNodeGetEvent:
    result: cudaError_t
    parameters:
      node: cudaGraphNode_t
      event_out: cudaEvent_t *
  cudaGraphEventWaitNodeSetEvent:
    result: cudaError_t
    parameters:
      node: cudaGraphNode_t
      event: cudaEvent_t
  cudaGraphExecChildGraphNodeSetParams:
    result: cudaError_t
    parameters:
      hGraphExec: cudaGraphExec_t
      node: cudaGraphNode_t
      childGraph: cudaGraph_t
  cudaGraphExecDestroy:
    result: cudaError_t
    parameters:
      graphExec: cudaGraphExec_t
  cudaGraphExecEventRecordNodeSetEvent:
    result: cudaError_t
    parameters:
      hGraphExec: cudaGraphExec_t
      hNode: cudaGraphNode_t
      event: cudaEvent_t
  cudaGraphExecEventWaitNodeSetEvent:
    result: cudaError_t
    parameters:
      hGraphExec: cudaGraphExec_t
      hNode: cudaGraphNode_t
      event: cudaEvent_t
  cudaGraphExecExternalSemaphoresSignalNodeSetParams:
    result: cudaError_t
    parameters:
      hGraphExec: cudaGraphExec_t
      hNode: cudaGraphNode_t
      nodeParams: const struct cudaExternalSemaphoreSignalNodeParams *
  cudaGraphExecExternalSemaphoresWaitNodeSetParams:
    result: cudaError_t
    parameters:
      hGraphExec: cudaGraphExec_t
      hNode: cudaGraphNode_t
      nodeParams: const struct cudaExternalSemaphoreWaitNodeParams *
  cudaGraphExecGetFlags:
    result: cudaError_t
    parameters:
      graphExec: cudaGraphExec_t
      flags: unsigned long long *
  cudaGraphExecHostNodeSetParams:
    result: cudaError_t
    parameters:
      hGraphExec: cudaGraphExec_t
      node: cudaGraphNode_t
      pNodeParams: const struct cudaHostNodeParams *
  cudaGraphExecKernelNodeSetParams:
    result: cudaError_t
    parameters:
      hGraphExec: cudaGraphExec_t
      node: cudaGraphNode_t
      pNodeParams: const struct cudaKernelNodeParams *
  cudaGraphExecMemcpyNodeSetParams:
    result: cudaError_t
    parameters:
      hGraphExec: cudaGraphExec_t
      node: cudaGraphNode_t
      pNodeParams: const struct cudaMemcpy3DParms *
  cudaGraphExecMemcpyNodeSetParams1D:
    result: cudaError_t
    parameters:
      hGraphExec: cudaGraphExec_t
      node: cudaGraphNode_t
      dst: void *
      src: const void *
      count: size_t
      kind: enum cudaMemcpyKind
  cudaGraphExecMemcpyNodeSetParamsFromSymbol:
    result: cudaError_t
    parameters:
      hGraphExec: cudaGraphExec_t
      node: cudaGraphNode_t
      dst: void *
      symbol: const void *
      count: size_t
      offset: size_t
      kind: enum cudaMemcpyKind
  cudaGraphExecMemcpyNodeSetParamsToSymbol:
    result: cudaError_t
    parameters:
      hGraphExec: cudaGraphExec_t
      node: cudaGraphNode_t
      symbol: const void *
      src: const void *
      count: size_t
      offset: size_t
      kind: enum cudaMemcpyKind
  cudaGraphExecMemsetNodeSetParams:
    result: cudaError_t
    parameters:
      hGraphExec: cudaGraphExec_t
      node: cudaGraphNode_t
      pNodeParams: const struct cudaMemsetParams *
  cudaGraphExecNodeSetParams:
    result: cudaError_t
    parameters:
      graphExec: cudaGraphExec_t
      node: cudaGraphNode_t
      nodeParams: struct cudaGraphNodeParams *
  cudaGraphExecUpdate:
    result: cudaError_t
    parameters:
      hGraphExec: cudaGraphExec_t
      hGraph: cudaGraph_t
      resultInfo: cudaGraphExecUpdateResultInfo *
  cudaGraphExternalSemaphoresSignalNodeGetParams:
    result: cudaError_t
    parameters:
      hNode: cudaGraphNode_t
      params_out: struct cudaExternalSemaphoreSignalNodeParams *
  cudaGraphExternalSemaphoresSignalNodeSetParams:
    result: cudaError_t
    parameters:
      hNode: cudaGraphNode_t
      nodeParams: const struct cudaExternalSemaphoreSignalNodeParams *
  cudaGraphExternalSemaphoresWaitNodeGetParams:
    result: cudaError_t
    parameters:
      hNode: cudaGraphNode_t
      params_out: struct cudaExternalSemaphoreWaitNodeParams *
  cudaGraphExternalSemaphoresWaitNodeSetParams:
    result: cudaError_t
    parameters:
      hNode: cudaGraphNode_t
      nodeParams: const struct cudaExternalSemaphoreWaitNodeParams *
  cudaGraphGetEdges:
    result: cudaError_t
    parameters:
      graph: cudaGraph_t
      from: cudaGraphNode_t *
      to: cudaGraphNode_t *
      edgeData: cudaGraphEdgeData *
      numEdges: size_t *
  cudaGraphGetNodes:
    result: cudaError_t
    parameters:
      graph: cudaGraph_t
      nodes: cudaGraphNode_t *
      numNodes: size_t *
  cudaGraphGetRootNodes:
    result: cudaError_t
    parameters:
      graph: cudaGraph_t
      pRootNodes: cudaGraphNode_t *
      pNumRootNodes: size_t *
  cudaGraphHostNodeGetParams:
    result: cudaError_t
    parameters:
      node: cudaGraphNode_t
      pNodeParams: struct cudaHostNodeParams *
  cudaGraphHostNodeSetParams:
    result: cudaError_t
    parameters:
      node: cudaGraphNode_t
      pNodeParams: const struct cudaHostNodeParams *
  cudaGraphInstantiate:
    result: cudaError_t
    parameters:
      pGraphExec: cudaGraphExec_t *
      graph: cudaGraph_t
      flags: unsigned long long
  cudaGraphInstantiateWithFlags:
    result: cudaError_t
    parameters:
      pGraphExec: cudaGraphExec_t *
      graph: cudaGraph_t
      flags: unsigned long long
  cudaGraphInstantiateWithParams:
    result: cudaError_t
    parameters:
      pGraphExec: cudaGraphExec_t *
      graph: cudaGraph_t
      instantiateParams: cudaGraphInstantiateParams *
  cudaGraphKernelNodeCopyAttributes:
    result: cudaError_t
    parameters:
      hDst: cudaGraphNode_t
      hSrc: cudaGraphNode_t
  cudaGraphKernelNodeGetAttribute:
    result: cudaError_t
    parameters:
      hNode: cudaGraphNode_t
      attr: cudaLaunchAttributeID
      value_out: cudaLaunchAttributeValue *
  cudaGraphKernelNodeGetParams:
    result: cudaError_t
    parameters:
      node: cudaGraphNode_t
      pNodeParams: struct cudaKernelNodeParams *
  cudaGraphKernelNodeSetAttribute:
    result: cudaError_t
    parameters:
      hNode: cudaGraphNode_t
      attr: cudaLaunchAttributeID
      value: const cudaLaunchAttributeValue *
  cudaGraphKernelNodeSetParams:
    result: cudaError_t
    parameters:
      node: cudaGraphNode_t
      pNodeParams: const struct cudaKernelNodeParams *
  cudaGraphLaunch:
    result: cudaError_t
    parameters:
      graphExec: cudaGraphExec_t
      stream: cudaStream_t
  cudaGraphMemAllocNodeGetParams:
    result: cudaError_t
    parameters:
      node: cudaGraphNode_t
      params_out: struct cudaMemAllocNodeParams *
  cudaGraphMemFreeNodeGetParams:
    result: cudaError_t
    parameters:
      node: cudaGraphNode_t
      dptr_out: void *
  cudaGraphMemcpyNodeGetParams:
    result: cudaError_t
    parameters:
      node: cudaGraphNode_t
      pNodeParams: struct cudaMemcpy3DParms *
  cudaGraphMemcpyNodeSetParams:
    result: cudaError_t
    parameters:
      node: cudaGraphNode_t
      pNodeParams: const struct cudaMemcpy3DParms *
  cudaGraphMemcpyNodeSetParams1D:
    result: cudaError_t
    parameters:
      node: cudaGraphNode_t
      dst: void *
      src: const void *
      count: size_t
      kind: enum cudaMemcpyKind
  cudaGraphMemcpyNodeSetParamsFromSymbol:
    result: cudaError_t
    parameters:
      node: cudaGraphNode_t
      dst: void *
      symbol: const void *
      count: size_t
      offset: size_t
      kind: enum cudaMemcpyKind
  cudaGraphMemcpyNodeSetParamsToSymbol:
    result: cudaError_t
    parameters:
      node: cudaGraphNode_t
      symbol: const void *
      src: const void *
      count: size_t
      offset: size_t
      kind: enum cudaMemcpyKind
  cudaGraphMemsetNodeGetParams:
    result: cudaError_t
    parameters:
      node: cudaGraphNode_t
      pNodeParams: struct cudaMemsetParams *
  cudaGraphMemsetNodeSetParams:
    result: cudaError_t
    parameters:
      node: cudaGraphNode_t
      pNodeParams: const struct cudaMemsetParams *
  cudaGraphNodeFindInClone:
    result: cudaError_t
    parameters:
      pNode: cudaGraphNode_t *
      originalNode: cudaGraphNode_t
      clonedGraph: cudaGraph_t
  cudaGraphNodeGetDependencies:
    result: cudaError_t
    parameters:
      node: cudaGraphNode_t
      pDependencies: cudaGraphNode_t *
      edgeData: cudaGraphEdgeData *
      pNumDependencies: size_t *
  cudaGraphNodeGetDependentNodes:
    result: cudaError_t
    parameters:
      node: cudaGraphNode_t
      pDependentNodes: cudaGraphNode_t *
      edgeData: cudaGraphEdgeData *
      pNumDependentNodes: size_t *
  cudaGraphNodeGetEnabled:
    result: cudaError_t
    parameters:
      hGraphExec: cudaGraphExec_t
      hNode: cudaGraphNode_t
      isEnabled: unsigned int *
  cudaGraphNodeGetType:
    result: cudaError_t
    parameters:
      node: cudaGraphNode_t
      pType: enum cudaGraphNodeType *
  cudaGraphNodeSetEnabled:
    result: cudaError_t
    parameters:
      hGraphExec: cudaGraphExec_t
      hNode: cudaGraphNode_t
      isEnabled: unsigned int
  cudaGraphNodeSetParams:
    result: cudaError_t
    parameters:
      node: cudaGraphNode_t
      nodeParams: struct cudaGraphNodeParams *
  cudaGraphReleaseUserObject:
    result: cudaError_t
    parameters:
      graph: cudaGraph_t
      object: cudaUserObject_t
      count: unsigned int
  cudaGraphRemoveDependencies:
    result: cudaError_t
    parameters:
      graph: cudaGraph_t
      from: const cudaGraphNode_t *
      to: const cudaGraphNode_t *
      edgeData: const cudaGraphEdgeData *
      numDependencies: size_t
  cudaGraphRetainUserObject:
    result: cudaError_t
    parameters:
      graph: cudaGraph_t
      object: cudaUserObject_t
      count: unsigned int
      flags: unsigned int
  cudaGraphUpload:
    result: cudaError_t
    parameters:
      graphExec: cudaGraphExec_t
      stream: cudaStream_t
  cudaGraphicsMapResources:
    result: cudaError_t
    parameters:
      count: int
      resources: cudaGraphicsResource_t *
      stream: cudaStream_t
  cudaGraphicsResourceGetMappedMipmappedArray:
    result: cudaError_t
    parameters:
      mipmappedArray: cudaMipmappedArray_t *
      resource: cudaGraphicsResource_t
  cudaGraphicsResourceGetMappedPointer:
    result: cudaError_t
    parameters:
      devPtr: void **
      size: size_t *
      resource: cudaGraphicsResource_t
  cudaGraphicsResourceSetMapFlags:
    result: cudaError_t
    parameters:
      resource: cudaGraphicsResource_t
      flags: unsigned int
  cudaGraphicsSubResourceGetMappedArray:
    result: cudaError_t
    parameters:
      array: cudaArray_t *
      resource: cudaGraphicsResource_t
      arrayIndex: unsigned int
      mipLevel: unsigned int
  cudaGraphicsUnmapResources:
    result: cudaError_t
    parameters:
      count: int
      resources: cudaGraphicsResource_t *
      stream: cudaStream_t
  cudaGraphicsUnregisterResource:
    result: cudaError_t
    parameters:
      resource: cudaGraphicsResource_t
  cudaHostAlloc:
    result: cudaError_t
    parameters:
      pHost: void **
      size: size_t
      flags: unsigned int
  cudaHostGetDevicePointer:
    result: cudaError_t
    parameters:
      pDevice: void **
      pHost: void *
      flags: unsigned int
  cudaHostGetFlags:
    result: cudaError_t
    parameters:
      pFlags: unsigned int *
      pHost: void *
  cudaHostRegister:
    result: cudaError_t
    parameters:
      ptr: void *
      size: size_t
      flags: unsigned int
  cudaHostUnregister:
    result: cudaError_t
    parameters:
      ptr: void *
  cudaImportExternalMemory:
    result: cudaError_t
    parameters:
      extMem_out: cudaExternalMemory_t *
      memHandleDesc: const struct cudaExternalMemoryHandleDesc *
  cudaImportExternalSemaphore:
    result: cudaError_t
    parameters:
      extSem_out: cudaExternalSemaphore_t *
      semHandleDesc: const struct cudaExternalSemaphoreHandleDesc *
  cudaInitDevice:
    result: cudaError_t
    parameters:
      device: int
      deviceFlags: unsigned int
      flags: unsigned int
  cudaIpcCloseMemHandle:
    result: cudaError_t
    parameters:
      devPtr: void *
  cudaIpcGetEventHandle:
    result: cudaError_t
    parameters:
      handle: cudaIpcEventHandle_t *
      event: cudaEvent_t
  cudaIpcGetMemHandle:
    result: cudaError_t
    parameters:
      handle: cudaIpcMemHandle_t *
      devPtr: void *
  cudaIpcOpenEventHandle:
    result: cudaError_t
    parameters:
      event: cudaEvent_t *
      handle: cudaIpcEventHandle_t
  cudaIpcOpenMemHandle:
    result: cudaError_t
    parameters:
      devPtr: void **
      handle: cudaIpcMemHandle_t
      flags: unsigned int
  cudaKernelSetAttributeForDevice:
    result: cudaError_t
    parameters:
      kernel: cudaKernel_t
      attr: enum cudaFuncAttribute
      value: int
      device: int
  cudaLaunchCooperativeKernel:
    result: cudaError_t
    parameters:
      func: const void *
      gridDim: dim3
      blockDim: dim3
      args: void **
      sharedMem: size_t
      stream: cudaStream_t
  cudaLaunchHostFunc:
    result: cudaError_t
    parameters:
      stream: cudaStream_t
      fn: cudaHostFn_t
      userData: void *
  cudaLaunchKernel:
    result: cudaError_t
    parameters:
      func: const void *
      gridDim: dim3
      blockDim: dim3
      args: void **
      sharedMem: size_t
      stream: cudaStream_t
  cudaLaunchKernelExC:
    result: cudaError_t
    parameters:
      config: const cudaLaunchConfig_t *
      func: const void *
      args: void **
  cudaLibraryEnumerateKernels:
    result: cudaError_t
    parameters:
      kernels: cudaKernel_t *
      numKernels: unsigned int
      lib: cudaLibrary_t
  cudaLibraryGetGlobal:
    result: cudaError_t
    parameters:
      dptr: void **
      bytes: size_t *
      library: cudaLibrary_t
      name: const char *
  cudaLibraryGetKernel:
    result: cudaError_t
    parameters:
      pKernel: cudaKernel_t *
      library: cudaLibrary_t
      name: const char *
  cudaLibraryGetKernelCount:
    result: cudaError_t
    parameters:
      count: unsigned int *
      lib: cudaLibrary_t
  cudaLibraryGetManaged:
    result: cudaError_t
    parameters:
      dptr: void **
      bytes: size_t *
      library: cudaLibrary_t
      name: const char *
  cudaLibraryGetUnifiedFunction:
    result: cudaError_t
    parameters:
      fptr: void **
      library: cudaLibrary_t
      symbol: const char *
  cudaLibraryLoadData:
    result: cudaError_t
    parameters:
      library: cudaLibrary_t *
      code: const void *
      jitOptions: enum cudaJitOption *
      jitOptionsValues: void **
      numJitOptions: unsigned int
      libraryOptions: enum cudaLibraryOption *
      libraryOptionValues: void **
      numLibraryOptions: unsigned int
  cudaLibraryLoadFromFile:
    result: cudaError_t
    parameters:
      library: cudaLibrary_t *
      fileName: const char *
      jitOptions: enum cudaJitOption *
      jitOptionsValues: void **
      numJitOptions: unsigned int
      libraryOptions: enum cudaLibraryOption *
      libraryOptionValues: void **
      numLibraryOptions: unsigned int
  cudaLibraryUnload:
    result: cudaError_t
    parameters:
      library: cudaLibrary_t
  cudaLogsCurrent:
    result: cudaError_t
    parameters:
      iterator_out: cudaLogIterator *
      flags: unsigned int
  cudaLogsDumpToFile:
    result: cudaError_t
    parameters:
      iterator: cudaLogIterator *
      pathToFile: const char *
      flags: unsigned int
  cudaLogsDumpToMemory:
    result: cudaError_t
    parameters:
      iterator: cudaLogIterator *
      buffer: char *
      size: size_t *
      flags: unsigned int
  cudaLogsRegisterCallback:
    result: cudaError_t
    parameters:
      callbackFunc: cudaLogsCallback_t
      userData: void *
      callback_out: cudaLogsCallbackHandle *
  cudaLogsUnregisterCallback:
    result: cudaError_t
    parameters:
      callback: cudaLogsCallbackHandle
  cudaMalloc:
    result: cudaError_t
    parameters:
      devPtr: void **
      size: size_t
  cudaMalloc3D:
    result: cudaError_t
    parameters:
      pitchedDevPtr: struct cudaPitchedPtr *
      extent: struct cudaExtent
  cudaMalloc3DArray:
    result: cudaError_t
    parameters:
      array: cudaArray_t *
      desc: const struct cudaChannelFormatDesc *
      extent: struct cudaExtent
      flags: unsigned int
  cudaMallocArray:
    result: cudaError_t
    parameters:
      array: cudaArray_t *
      desc: const struct cudaChannelFormatDesc *
      width: size_t
      height: size_t
      flags: unsigned int
  cudaMallocAsync:
    result: cudaError_t
    parameters:
      devPtr: void **
      size: size_t
      hStream: cudaStream_t
  cudaMallocFromPoolAsync:
    result: cudaError_t
    parameters:
      ptr: void **
      size: size_t
      memPool: cudaMemPool_t
      stream: cudaStream_t
  cudaMallocHost:
    result: cudaError_t
    parameters:
      ptr: void **
      size: size_t
  cudaMallocManaged:
    result: cudaError_t
    parameters:
      devPtr: void **
      size: size_t
      flags: unsigned int
  cudaMallocMipmappedArray:
    result: cudaError_t
    parameters:
      mipmappedArray: cudaMipmappedArray_t *
      desc: const struct cudaChannelFormatDesc *
      extent: struct cudaExtent
      numLevels: unsigned int
      flags: unsigned int
  cudaMallocPitch:
    result: cudaError_t
    parameters:
      devPtr: void **
      pitch: size_t *
      width: size_t
      height: size_t
  cudaMemAdvise:
    result: cudaError_t
    parameters:
      devPtr: const void *
      count: size_t
      advice: enum cudaMemoryAdvise
      location: struct cudaMemLocation
  cudaMemDiscardAndPrefetchBatchAsync:
    result: cudaError_t
    parameters:
      dptrs: void **
      sizes: size_t *
      count: size_t
      prefetchLocs: struct cudaMemLocation *
      prefetchLocIdxs: size_t *
      numPrefetchLocs: size_t
      flags: unsigned long long
      stream: cudaStream_t
  cudaMemDiscardBatchAsync:
    result: cudaError_t
    parameters:
      dptrs: void **
      sizes: size_t *
      count: size_t
      flags: unsigned long long
      stream: cudaStream_t
  cudaMemGetDefaultMemPool:
    result: cudaError_t
    parameters:
      memPool: cudaMemPool_t *
      location: struct cudaMemLocation *
      type: enum cudaMemAllocationType
  cudaMemGetInfo:
    result: cudaError_t
    parameters:
      free: size_t *
      total: size_t *
  cudaMemGetMemPool:
    result: cudaError_t
    parameters:
      memPool: cudaMemPool_t *
      location: struct cudaMemLocation *
      type: enum cudaMemAllocationType
  cudaMemPoolCreate:
    result: cudaError_t
    parameters:
      memPool: cudaMemPool_t *
      poolProps: const struct cudaMemPoolProps *
  cudaMemPoolDestroy:
    result: cudaError_t
    parameters:
      memPool: cudaMemPool_t
  cudaMemPoolExportPointer:
    result: cudaError_t
    parameters:
      exportData: struct cudaMemPoolPtrExportData *
      ptr: void *
  cudaMemPoolExportToShareableHandle:
    result: cudaError_t
    parameters:
      shareableHandle: void *
      memPool: cudaMemPool_t
      handleType: enum cudaMemAllocationHandleType
      flags: unsigned int
  cudaMemPoolGetAccess:
    result: cudaError_t
    parameters:
      flags: enum cudaMemAccessFlags *
      memPool: cudaMemPool_t
      location: struct cudaMemLocation *
  cudaMemPoolGetAttribute:
    result: cudaError_t
    parameters:
      memPool: cudaMemPool_t
      attr: enum cudaMemPoolAttr
      value: void *
  cudaMemPoolImportFromShareableHandle:
    result: cudaError_t
    parameters:
      memPool: cudaMemPool_t *
      shareableHandle: void *
      handleType: enum cudaMemAllocationHandleType
      flags: unsigned int
  cudaMemPoolImportPointer:
    result: cudaError_t
    parameters:
      ptr: void **
      memPool: cudaMemPool_t
      exportData: struct cudaMemPoolPtrExportData *
  cudaMemPoolSetAccess:
    result: cudaError_t
    parameters:
      memPool: cudaMemPool_t
      descList: const struct cudaMemAccessDesc *
      count: size_t
  cudaMemPoolSetAttribute:
    result: cudaError_t
    parameters:
      memPool: cudaMemPool_t
      attr: enum cudaMemPoolAttr
      value: void *
  cudaMemPoolTrimTo:
    result: cudaError_t
    parameters:
      memPool: cudaMemPool_t
      minBytesToKeep: size_t
  cudaMemPrefetchAsync:
    result: cudaError_t
    parameters:
      devPtr: const void *
      count: size_t
      location: struct cudaMemLocation
      flags: unsigned int
      stream: cudaStream_t
  cudaMemPrefetchBatchAsync:
    result: cudaError_t
    parameters:
      dptrs: void **
      sizes: size_t *
      count: size_t
      prefetchLocs: struct cudaMemLocation *
      prefetchLocIdxs: size_t *
      numPrefetchLocs: size_t
      flags: unsigned long long
      stream: cudaStream_t
  cudaMemRangeGetAttribute:
    result: cudaError_t
    parameters:
      data: void *
      dataSize: size_t
      attribute: enum cudaMemRangeAttribute
      devPtr: const void *
      count: size_t
  cudaMemRangeGetAttributes:
    result: cudaError_t
    parameters:
      data: void **
      dataSizes: size_t *
      attributes: enum cudaMemRangeAttribute *
      numAttributes: size_t
      devPtr: const void *
      count: size_t
  cudaMemSetMemPool:
    result: cudaError_t
    parameters:
      location: struct cudaMemLocation *
      type: enum cudaMemAllocationType
      memPool: cudaMemPool_t
  cudaMemcpy:
    result: cudaError_t
    parameters:
      dst: void *
      src: const void *
      count: size_t
      kind: enum cudaMemcpyKind
  cudaMemcpy2D:
    result: cudaError_t
    parameters:
      dst: void *
      dpitch: size_t
      src: const void *
      spitch: size_t
      width: size_t
      height: size_t
      kind: enum cudaMemcpyKind
  cudaMemcpy2DArrayToArray:
    result: cudaError_t
    parameters:
      dst: cudaArray_t
      wOffsetDst: size_t
      hOffsetDst: size_t
      src: cudaArray_const_t
      wOffsetSrc: size_t
      hOffsetSrc: size_t
      width: size_t
      height: size_t
      kind: enum cudaMemcpyKind
  cudaMemcpy2DAsync:
    result: cudaError_t
    parameters:
      dst: void *
      dpitch: size_t
      src: const void *
      spitch: size_t
      width: size_t
      height: size_t
      kind: enum cudaMemcpyKind
      stream: cudaStream_t
  cudaMemcpy2DFromArray:
    result: cudaError_t
    parameters:
      dst: void *
      dpitch: size_t
      src: cudaArray_const_t
      wOffset: size_t
      hOffset: size_t
      width: size_t
      height: size_t
      kind: enum cudaMemcpyKind
  cudaMemcpy2DFromArrayAsync:
    result: cudaError_t
    parameters:
      dst: void *
      dpitch: size_t
      src: cudaArray_const_t
      wOffset: size_t
      hOffset: size_t
      width: size_t
      height: size_t
      kind: enum cudaMemcpyKind
      stream: cudaStream_t
  cudaMemcpy2DToArray:
    result: cudaError_t
    parameters:
      dst: cudaArray_t
      wOffset: size_t
      hOffset: size_t
      src: const void *
      spitch: size_t
      width: size_t
      height: size_t
      kind: enum cudaMemcpyKind
  cudaMemcpy2DToArrayAsync:
    result: cudaError_t
    parameters:
      dst: cudaArray_t
      wOffset: size_t
      hOffset: size_t
      src: const void *
      spitch: size_t
      width: size_t
      height: size_t
      kind: enum cudaMemcpyKind
      stream: cudaStream_t
  cudaMemcpy3D:
    result: cudaError_t
    parameters:
      p: const struct cudaMemcpy3DParms *
  cudaMemcpy3DAsync:
    result: cudaError_t
    parameters:
      p: const struct cudaMemcpy3DParms *
      stream: cudaStream_t
  cudaMemcpy3DBatchAsync:
    result: cudaError_t
    parameters:
      numOps: size_t
      opList: struct cudaMemcpy3DBatchOp *
      flags: unsigned long long
      stream: cudaStream_t
  cudaMemcpy3DPeer:
    result: cudaError_t
    parameters:
      p: const struct cudaMemcpy3DPeerParms *
  cudaMemcpy3DPeerAsync:
    result: cudaError_t
    parameters:
      p: const struct cudaMemcpy3DPeerParms *
      stream: cudaStream_t
  cudaMemcpyArrayToArray:
    result: cudaError_t
    parameters:
      dst: cudaArray_t
      wOffsetDst: size_t
      hOffsetDst: size_t
      src: cudaArray_const_t
      wOffsetSrc: size_t
      hOffsetSrc: size_t
      count: size_t
      kind: enum cudaMemcpyKind
  cudaMemcpyAsync:
    result: cudaError_t
    parameters:
      dst: void *
      src: const void *
      count: size_t
      kind: enum cudaMemcpyKind
      stream: cudaStream_t
  cudaMemcpyBatchAsync:
    result: cudaError_t
    parameters:
      dsts: void *const *
      srcs: const void *const *
      sizes: const size_t *
      count: size_t
      attrs: struct cudaMemcpyAttributes *
      attrsIdxs: size_t *
      numAttrs: size_t
      stream: cudaStream_t
  cudaMemcpyFromArray:
    result: cudaError_t
    parameters:
      dst: void *
      src: cudaArray_const_t
      wOffset: size_t
      hOffset: size_t
      count: size_t
      kind: enum cudaMemcpyKind
  cudaMemcpyFromArrayAsync:
    result: cudaError_t
    parameters:
      dst: void *
      src: cudaArray_const_t
      wOffset: size_t
      hOffset: size_t
      count: size_t
      kind: enum cudaMemcpyKind
      stream: cudaStream_t
  cudaMemcpyFromSymbol:
    result: cudaError_t
    parameters:
      dst: void *
      symbol: const void *
      count: size_t
      offset: size_t
      kind: enum cudaMemcpyKind
  cudaMemcpyFromSymbolAsync:
    result: cudaError_t
    parameters:
      dst: void *
      symbol: const void *
      count: size_t
      offset: size_t
      kind: enum cudaMemcpyKind
      stream: cudaStream_t
  cudaMemcpyPeer:
    result: cudaError_t
    parameters:
      dst: void *
      dstDevice: int
      src: const void *
      srcDevice: int
      count: size_t
  cudaMemcpyPeerAsync:
    result: cudaError_t
    parameters:
      dst: void *
      dstDevice: int
      src: const void *
      srcDevice: int
      count: size_t
      stream: cudaStream_t
  cudaMemcpyToArray:
    result: cudaError_t
    parameters:
      dst: cudaArray_t
      wOffset: size_t
      hOffset: size_t
      src: const void *
      count: size_t
      kind: enum cudaMemcpyKind
  cudaMemcpyToArrayAsync:
    result: cudaError_t
    parameters:
      dst: cudaArray_t
      wOffset: size_t
      hOffset: size_t
      src: const void *
      count: size_t
      kind: enum cudaMemcpyKind
      stream: cudaStream_t
  cudaMemcpyToSymbol:
    result: cudaError_t
    parameters:
      symbol: const void *
      src: const void *
      count: size_t
      offset: size_t
      kind: enum cudaMemcpyKind
  cudaMemcpyToSymbolAsync:
    result: cudaError_t
    parameters:
      symbol: const void *
      src: const void *
      count: size_t
      offset: size_t
      kind: enum cudaMemcpyKind
      stream: cudaStream_t
  cudaMemset:
    result: cudaError_t
    parameters:
      devPtr: void *
      value: int
      count: size_t
  cudaMemset2D:
    result: cudaError_t
    parameters:
      devPtr: void *
      pitch: size_t
      value: int
      width: size_t
      height: size_t
  cudaMemset2DAsync:
    result: cudaError_t
    parameters:
      devPtr: void *
      pitch: size_t
      value: int
      width: size_t
      height: size_t
      stream: cudaStream_t
  cudaMemset3D:
    result: cudaError_t
    parameters:
      pitchedDevPtr: struct cudaPitchedPtr
      value: int
      extent: struct cudaExtent
  cudaMemset3DAsync:
    result: cudaError_t
    parameters:
      pitchedDevPtr: struct cudaPitchedPtr
      value: int
      extent: struct cudaExtent
      stream: cudaStream_t
  cudaMemsetAsync:
    result: cudaError_t
    parameters:
      devPtr: void *
      value: int
      count: size_t
      stream: cudaStream_t
  cudaMipmappedArrayGetMemoryRequirements:
    result: cudaError_t
    parameters:
      memoryRequirements: struct cudaArrayMemoryRequirements *
      mipmap: cudaMipmappedArray_t
      device: int
  cudaMipmappedArrayGetSparseProperties:
    result: cudaError_t
    parameters:
      sparseProperties: struct cudaArraySparseProperties *
      mipmap: cudaMipmappedArray_t
  cudaOccupancyAvailableDynamicSMemPerBlock:
    result: cudaError_t
    parameters:
      dynamicSmemSize: size_t *
      func: const void *
      numBlocks: int
      blockSize: int
  cudaOccupancyMaxActiveBlocksPerMultiprocessor:
    result: cudaError_t
    parameters:
      numBlocks: int *
      func: const void *
      blockSize: int
      dynamicSMemSize: size_t
  cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags:
    result: cudaError_t
    parameters:
      numBlocks: int *
      func: const void *
      blockSize: int
      dynamicSMemSize: size_t
      flags: unsigned int
  cudaOccupancyMaxActiveClusters:
    result: cudaError_t
    parameters:
      numClusters: int *
      func: const void *
      launchConfig: const cudaLaunchConfig_t *
  cudaOccupancyMaxPotentialClusterSize:
    result: cudaError_t
    parameters:
      clusterSize: int *
      func: const void *
      launchConfig: const cudaLaunchConfig_t *
  cudaPeekAtLastError:
    result: cudaError_t
  cudaPointerGetAttributes:
    result: cudaError_t
    parameters:
      attributes: struct cudaPointerAttributes *
      ptr: const void *
  cudaRuntimeGetVersion:
    result: cudaError_t
    parameters:
      runtimeVersion: int *
  cudaSetDevice:
    result: cudaError_t
    parameters:
      device: int
  cudaSetDeviceFlags:
    result: cudaError_t
    parameters:
      flags: unsigned int
  cudaSetValidDevices:
    result: cudaError_t
    parameters:
      device_arr: int *
      len: int
  cudaSignalExternalSemaphoresAsync:
    result: cudaError_t
    parameters:
      extSemArray: const cudaExternalSemaphore_t *
      paramsArray: const struct cudaExternalSemaphoreSignalParams *
      numExtSems: unsigned int
      stream: cudaStream_t
  cudaStreamAddCallback:
    result: cudaError_t
    parameters:
      stream: cudaStream_t
      callback: cudaStreamCallback_t
      userData: void *
      flags: unsigned int
  cudaStreamAttachMemAsync:
    result: cudaError_t
    parameters:
      stream: cudaStream_t
      devPtr: void *
      length: size_t
      flags: unsigned int
  cudaStreamBeginCapture:
    result: cudaError_t
    parameters:
      stream: cudaStream_t
      mode: enum cudaStreamCaptureMode
  cudaStreamBeginCaptureToGraph:
    result: cudaError_t
    parameters:
      stream: cudaStream_t
      graph: cudaGraph_t
      dependencies: const cudaGraphNode_t *
      dependencyData: const cudaGraphEdgeData *
      numDependencies: size_t
      mode: enum cudaStreamCaptureMode
  cudaStreamCopyAttributes:
    result: cudaError_t
    parameters:
      dst: cudaStream_t
      src: cudaStream_t
  cudaStreamCreate:
    result: cudaError_t
    parameters:
      pStream: cudaStream_t *
  cudaStreamCreateWithFlags:
    result: cudaError_t
    parameters:
      pStream: cudaStream_t *
      flags: unsigned int
  cudaStreamCreateWithPriority:
    result: cudaError_t
    parameters:
      pStream: cudaStream_t *
      flags: unsigned int
      priority: int
  cudaStreamDestroy:
    result: cudaError_t
    parameters:
      stream: cudaStream_t
  cudaStreamEndCapture:
    result: cudaError_t
    parameters:
      stream: cudaStream_t
      pGraph: cudaGraph_t *
  cudaStreamGetAttribute:
    result: cudaError_t
    parameters:
      hStream: cudaStream_t
      attr: cudaLaunchAttributeID
      value_out: cudaLaunchAttributeValue *
  cudaStreamGetCaptureInfo:
    result: cudaError_t
    parameters:
      stream: cudaStream_t
      captureStatus_out: enum cudaStreamCaptureStatus *
      id_out: unsigned long long *
      graph_out: cudaGraph_t *
      dependencies_out: const cudaGraphNode_t **
      edgeData_out: const cudaGraphEdgeData **
      numDependencies_out: size_t *
  cudaStreamGetDevice:
    result: cudaError_t
    parameters:
      hStream: cudaStream_t
      device: int *
  cudaStreamGetFlags:
    result: cudaError_t
    parameters:
      hStream: cudaStream_t
      flags: unsigned int *
  cudaStreamGetId:
    result: cudaError_t
    parameters:
      hStream: cudaStream_t
      streamId: unsigned long long *
  cudaStreamGetPriority:
    result: cudaError_t
    parameters:
      hStream: cudaStream_t
      priority: int *
  cudaStreamIsCapturing:
    result: cudaError_t
    parameters:
      stream: cudaStream_t
      pCaptureStatus: enum cudaStreamCaptureStatus *
  cudaStreamQuery:
    result: cudaError_t
    parameters:
      stream: cudaStream_t
  cudaStreamSetAttribute:
    result: cudaError_t
    parameters:
      hStream: cudaStream_t
      attr: cudaLaunchAttributeID
      value: const cudaLaunchAttributeValue *
  cudaStreamSynchronize:
    result: cudaError_t
    parameters:
      stream: cudaStream_t
  cudaStreamUpdateCaptureDependencies:
    result: cudaError_t
    parameters:
      stream: cudaStream_t
      dependencies: cudaGraphNode_t *
      dependencyData: const cudaGraphEdgeData *
      numDependencies: size_t
      flags: unsigned int
  cudaStreamWaitEvent:
    result: cudaError_t
    parameters:
      stream: cudaStream_t
      event: cudaEvent_t
      flags: unsigned int
  cudaThreadExchangeStreamCaptureMode:
    result: cudaError_t
    parameters:
      mode: enum cudaStreamCaptureMode *
  cudaUserObjectCreate:
    result: cudaError_t
    parameters:
      object_out: cudaUserObject_t *
      ptr: void *
      destroy: cudaHostFn_t
      initialRefcount: unsigned int
      flags: unsigned int
  cudaUserObjectRelease:
    result: cudaError_t
    parameters:
      object: cudaUserObject_t
      count: unsigned int
  cudaUserObjectRetain:
    result: cudaError_t
    parameters:
      object: cudaUserObject_t
      count: unsigned int
  cudaWaitExternalSemaphoresAsync:
    result: cudaError_t
    parameters:
      extSemArray: const cudaExternalSemaphore_t *
      paramsArray: const struct cudaExternalSemaphoreWaitParams *
      numExtSems: unsigned int
      stream: cudaStream_t
...
