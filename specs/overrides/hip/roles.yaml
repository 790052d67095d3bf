# HIP's devices, streams, events, modules, textures and graphs. Memory is in memory.yaml.
format: 2
libraries: hip
suffixes: _spt
synonyms:
  graph: graph hGraph
  capacity: numNodes numEdges pNumRootNodes pNumDependencies pNumDependentNodes
routines:
  - match: >-
      hipBindTexture{,2D} hipChooseDevice hipFuncGetAttributes hipGetChannelDesc
      hipGetTexture{AlignmentOffset,Object*Desc} hipGraph{Host,Kernel,Memcpy,Memset}NodeGetParams
      hipGetDeviceProperties hipIpcGet*Handle hipMalloc3D hipPointerGetAttributes hipTexRefGet*
    reason: hipfort gets the size of one of its structs wrong, so it needs the headers.
    bind: verified

  # Single structs. HIP follows many of these pointers without looking at them.
  - match: hip{,Drv}Graph*{Node,NodeSetParams} hipGraphInstantiateWithParams
    reason: One description of the node, or of the instantiation.
    parameters:
      "{,p}{Node,Copy,Memset}Params instantiateParams": {length: 1}
  - match: hip{,Drv}Graph*{Node,NodeSetParams}
    reason: The node, or the executable graph, stores the addresses in the description.
    parameters:
      "{,p}{Node,Copy,Memset}Params": {kept: true}
  - match: hipGraphAddNode hipTexRefSet* hipGraphInstantiateWithParams
    reason: It writes into the struct, though its comment calls that an input.
    parameters:
      nodeParams tex texRef instantiateParams: {intent: inout}
  - match: hip{,Drv}Memcpy{2DUnaligned,3D,3DPeer,Param2D}{,Async} hip{,Drv}LaunchKernelEx{,C}
    reason: One description of the copy, or of the launch.
    parameters:
      p pCopy config: {length: 1}
  - match: hip*{Texture,TexRef,TexObject,Surface}* hipMalloc*Array hip*Array{,3D}Create
    except: hipGetTextureReference
    reason: One texture reference, and one of each description.
    parameters:
      "tex texRef desc p{Res,Tex,ResView,MipmappedArray}Desc pAllocateArray": {length: 1}
      pResViewDesc: {nullable: true}
  - match: hip*External{Memory,Semaphore}*
    reason: One description.
    parameters:
      "{buffer,mipmap,memHandle,semHandle}Desc": {length: 1}
  - match: >-
      hipChooseDevice hipMem{Create,GetAllocationGranularity,GetAccess} hipMemPool{Create,GetAccess}
      hipMemPoolImportPointer hip{Stream,GraphKernelNode}SetAttribute
    reason: One set of properties, one place or one value.
    parameters:
      prop pool_props location export_data value: {length: 1}

  # Statuses
  - match: hip{Stream,Event}Query
    reason: Work that has not finished is the answer to the query.
    result: {tolerated: hipErrorNotReady, returned: true}
  - match: hip{,Ext}GetLastError hipPeekAtLastError
    reason: The status is that of an earlier call.
    result: {raises: false}

  # Getters
  - match: >-
      hip{Driver,Runtime}GetVersion hipGetDevice{,Count,Flags,Properties} hipChooseDevice
      hipDeviceGet{,Uuid,P2PAttribute,ByPCIBusId,Attribute,DefaultMemPool,MemPool,CacheConfig}
      hipDeviceGet{Texture1DLinearMaxWidth,Limit,SharedMemConfig,StreamPriorityRange}
      hipDevice{ComputeCapability,TotalMem,CanAccessPeer} hipExtGetLinkTypeAndHopCount
      hipDevicePrimaryCtx{GetState,Retain} hipCtxPopCurrent
      hipCtxGet{Current,Device,ApiVersion,CacheConfig,SharedMemConfig,Flags}
      hipDrvGetError{Name,String} hipIpcGetEventHandle hipEventElapsedTime
      hipStreamGet{Flags,Id,Priority,Device,Attribute,CaptureInfo,CaptureInfo_v2}
      hipStreamIsCapturing hipGet{ProcAddress,DriverEntryPoint,FuncBySymbol}
      hipModuleGet{FunctionCount,Global,TexRef} hipLibraryGetKernelCount
      hipKernelGet{Library,Name} hipFuncGetAttribute{,s} hipLinkComplete hip{,Module}Occupancy*
      __hipGetPCH __hipPopCallConfiguration
    reason: Each output is one value on the host.
    parameters:
      "*": {role: returned}
  - match: hipDeviceGet{Name,PCIBusId}
    reason: It writes text of at most the given length.
    parameters:
      name pciBusId: {role: text, capacity: len}
  - match: hipThreadExchangeStreamCaptureMode
    reason: The new mode goes in, and the old one comes out.
    parameters:
      mode: {role: updated}
  - match: hipSetValidDevices
    reason: The host reads this many device numbers.
    parameters:
      device_arr: {space: host, intent: in, length: len}
  - match: hipExtStream{CreateWith,Get}CUMask
    reason: The mask is this many words on the host.
    parameters:
      cuMask: {space: host, length: cuMaskSize}

  # Creating and destroying
  - match: >-
      hipStreamCreate* hipExtStreamCreateWithCUMask hipEventCreate* hipIpcOpenEventHandle
      hipCtxCreate hipModuleLoad* hipLibraryLoad* hipLinkCreate hipImportExternal{Semaphore,Memory}
      hipCreateSurfaceObject hipGraph{Create,Clone} hipStreamEndCapture
    reason: It makes a new object, which the caller must destroy.
    parameters:
      "*": {role: created}
  - match: >-
      hip{Stream,Event,Ctx,Link,Graph,GraphExec,TexObject}Destroy hip{Module,Library}Unload
      hipDestroy{ExternalSemaphore,ExternalMemory,TextureObject,SurfaceObject}
      hipGraphDestroyNode hipGraphicsUnregisterResource
    reason: It frees its argument.
    parameters:
      "*": {role: destroyed}
  - match: <getter>
    reason: What it gives is part of the <whole>.
    each:
      - {getter: hipModuleGetFunction, whole: module}
      - {getter: hipLibraryGetKernel, whole: library}
      - {getter: hipGraphChildGraphNodeGetGraph, whole: node}
      - {getter: hipGraphNodeFindInClone, whole: clonedGraph}
    parameters:
      "*": {role: returned, owner: <whole>}
  - match: hipCtx{Set,Push}Current hipCtxGetApiVersion hipDrvGraph*Mem{cpy,set}Node*
    reason: Null stands for no context, or for the current one.
    parameters:
      ctx: {nullable: true}

  # Callbacks
  - match: hipStreamAddCallback hipLaunchHostFunc
    reason: The function runs once on the host, when the stream reaches it.
    parameters:
      callback fn: {role: callback, user_data: userData, stream: stream}
  - match: hipUserObjectCreate
    reason: The destructor runs when the last reference goes; the references are counted by hand.
    parameters:
      destroy: {role: callback, user_data: ptr}
      object_out: {role: returned}

  # Modules and kernels
  - match: hipLibraryEnumerateKernels
    reason: It writes at most this many kernels.
    parameters:
      kernels: {length: numKernels}
  - match: hipModuleLoad{Data,DataEx,FatBinary} hipLibraryLoadData
    reason: The code object is on the host, and may be read again when a kernel is first used.
    parameters:
      image fatbin code: {space: host, kept: true, unsized: behaviour}
  - match: hipLinkAddData
    reason: The host reads this many bytes.
    parameters:
      data: {space: host, intent: in, length: size}
      name: {nullable: true}
  - match: hipModuleLoadDataEx hipLink{AddData,AddFile,Create}
    reason: One value for each option, on the host.
    parameters:
      options optionValues: {space: host, length: numOptions}
  - match: hipLibraryLoad*
    reason: One value for each option, on the host.
    parameters:
      jitOptions jitOptionsValues: {space: host, length: numJitOptions}
      libraryOptions libraryOptionValues: {space: host, length: numLibraryOptions}
  - match: hip*Launch*Kernel{,Ex,ExC}
    reason: The host reads the address of each kernel argument, and only the kernel knows how many.
    parameters:
      args kernelParams params extra: {space: host, intent: in, unsized: private}
      args kernelParams params: {kernel_arguments: true}
  - match: hipExtLaunchKernel
    reason: Timing is optional.
    parameters:
      startEvent stopEvent: {nullable: true}
  - match: hip*MultiDevice
    reason: One launch for each device.
    parameters:
      launchParamsList: {length: numDevices}
  - match: hipSetupArgument
    reason: The host reads this many bytes.
    parameters:
      arg: {space: host, length: size}
  - match: >-
      hipFunc{Set*,GetAttributes} hipOccupancy* hipLaunch{Kernel,KernelExC,CooperativeKernel,ByPtr}
      hipExtLaunchKernel hipKernelNameRefByPtr hipGetFuncBySymbol hipGetTextureReference
      hipGetSymbol{Address,Size} hipMemcpy{To,From}Symbol* hipGraph*{To,From}Symbol
    reason: The runtime looks the function or variable up by this address.
    parameters:
      func f fPtr function_address hostFunction symbol symbolPtr: {role: address}

  # Arrays of structs and handles
  - match: hipStreamBatchMemOp hipGraphics{Map,Unmap}Resources hipMemMapArrayAsync
    reason: The host reads this many items.
    parameters:
      paramArray resources mapInfoList: {intent: in, length: count}
  - match: hip{Signal,Wait}ExternalSemaphoresAsync
    reason: One set of parameters for each semaphore.
    parameters:
      extSemArray paramsArray: {length: numExtSems}

  # Textures
  - match: hip<create>
    reason: It makes a new texture object.
    each:
      - {create: CreateTextureObject, destroy: DestroyTextureObject}
      - {create: TexObjectCreate, destroy: TexObjectDestroy}
    parameters:
      pTexObject: {role: created, destroy: hip<destroy>}
  - match: >-
      hipGetChannelDesc hipGetTexture{Object*Desc,Reference,AlignmentOffset} hipTexObjectGet*Desc
      hipTexRefGet* hipBindTexture{,2D}
    except: hipTexRefGetBorderColor
    reason: Each output is one value on the host.
    parameters:
      "*": {role: returned}
  - match: hipBindTexture{,2D} hipTexRefSetAddress{,2D}
    reason: The texture's format, and where a kernel samples it, decide what is read.
    parameters:
      devPtr dptr: {space: either, unsized: contents}
  - match: hipCreate{Texture,Surface}Object hipTexObjectCreate
    reason: The object stores the address or the array in the description.
    parameters:
      pResDesc: {kept: true}
  - match: hipTexRefSetAddress
    reason: The offset is one number on the host.
    parameters:
      ByteOffset: {role: returned}
  - match: hipTexRef{Get,Set}BorderColor
    reason: Four channels, on the host.
    parameters:
      pBorderColor: {space: host, length: 4}

  # Graphs
  - match: hip{,Drv}GraphAdd*Node{,1D,FromSymbol,ToSymbol}
    reason: The new node is part of the graph.
    parameters:
      p{,h}GraphNode: {role: returned, owner: graph}
      "{p,}Dependencies": {length: numDependencies}
  - match: hipGraph{Add,Remove}Dependencies hipStream{BeginCaptureToGraph,UpdateCaptureDependencies}
    reason: The host reads this many nodes or edges.
    parameters:
      from to dependencies: {intent: in, length: numDependencies}
      dependencyData: {length: numDependencies, nullable: true}
  - match: hipGraph{Clone,AddChildGraphNode,ExecUpdate,ExecChildGraphNodeSetParams}
    reason: The copy uses the memory and events that the graph keeps.
    parameters:
      originalGraph childGraph hGraph: {kept: true}
  - match: hipGraph*Event{Record,Wait}Node{,SetEvent}
    reason: The node, or the executable graph, stores the event.
    parameters:
      event: {kept: true}
  - match: hipGraph{AddMemcpyNode,MemcpyNodeSetParams,ExecMemcpyNodeSetParams}{1D,FromSymbol,ToSymbol}
    reason: The node stores the pointers, and copies at every launch.
    parameters:
      dst src: {kept: true}
  - match: >-
      hip{,Drv}Graph*NodeGet{Params,Attribute,Event,Type,Enabled} hipGraphExec{GetFlags,Update}
    reason: Each output is one value on the host.
    parameters:
      "*": {role: returned}
  - match: hipGraphMemFreeNodeGetParams
    reason: The void pointer receives one address.
    parameters:
      dev_ptr: {role: returned, element: address}
  - match: hipGraphGet{Nodes,RootNodes,Edges} hipGraphNodeGet{Dependencies,DependentNodes}
    reason: The room in the arrays goes in, and the number there are comes out.
    parameters:
      capacity: {role: updated}
      nodes from to p{RootNodes,Dependencies,DependentNodes}: {length: capacity}
  - match: hipGraphGet{Nodes,RootNodes,Edges}
    reason: The nodes are parts of the graph.
    parameters:
      nodes from to pRootNodes: {owner: graph}
  - match: hipGraphNodeGet{Dependencies,DependentNodes}
    reason: The nodes are parts of the same graph.
    parameters:
      p{Dependencies,DependentNodes}: {owner: node}
  - match: hipGraphInstantiate*
    reason: It makes a new executable graph, which uses the memory and events that the graph keeps.
    parameters:
      pGraphExec: {role: created}
      graph: {kept: true}
  - match: hipGraphInstantiate
    reason: Both optional outputs matter only on failure, so the caller provides them or None.
    parameters:
      pErrorNode: {length: 1, nullable: true}
      pLogBuffer: {element: none, space: host, length: bufferSize}

  # State that hipbind follows
  - match: hipDeviceReset
    reason: It frees all of the GPU's memory.
    behaviour: hip.resets_device
  - match: hipHostRegister
    reason: The array must live for as long as it is registered.
    behaviour: hip.registers_memory
  - match: hipHostUnregister
    reason: The array may go, once no GPU uses it.
    behaviour: hip.unregisters_memory
  - match: hipStreamBeginCapture{,ToGraph}
    reason: Freeing memory would spoil the capture.
    behaviour: hip.begins_capture
  - match: hipStreamEndCapture
    reason: The graph keeps what the captured calls were given.
    behaviour: hip.ends_capture
  - match: hipGetLastError
    reason: hipbind has already taken any failure that it raised.
    behaviour: hip.takes_last_error
  - match: hipPeekAtLastError
    reason: hipbind has already taken any failure that it raised.
    behaviour: hip.reads_last_error
