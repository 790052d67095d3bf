format: 1
libraries: [hip]
prefix: "{hip,hipDrv,amd_dbgapi}"
terms:
  access: {Get: returns, Set: sets}
  place: {H: host memory, D: device memory, A: a HIP array}
  bits: {"8": 8-bit, "16": 16-bit, "32": 32-bit, "64": 64-bit}
  node:
    BatchMemOp: waits for and writes values in memory
    ChildGraph: runs another graph
    Empty: only joins dependencies
    EventRecord: records an event
    EventWait: waits for an event
    ExternalSemaphoresSignal: signals external semaphores
    ExternalSemaphoresWait: waits for external semaphores
    Host: calls a host function
    Kernel: launches a kernel
    MemAlloc: allocates memory
    MemFree: frees memory
    Memcpy: copies memory
    Memset: fills memory
  copy: {1D: a run of bytes, FromSymbol: from a device variable, ToSymbol: to a device variable}
  sampling:
    Address: device memory
    Address2D: pitched device memory
    AddressMode: treatment of coordinates out of range
    Array: HIP array
    BorderColor: border colour
    FilterMode: interpolation
    Flags: flags
    Format: element format
    MaxAnisotropy: limit on anisotropy
    MipmappedArray: mipmapped array
    MipmapFilterMode: interpolation between mipmap levels
    MipmapLevelBias: offset to the mipmap level
    MipmapLevelClamp: range of mipmap levels
  description: {Resource: memory, ResourceView: view of memory, Texture: sampling settings}
  scope: {Ctx: the current context's, Device: the current device's, Func: a kernel's}
  shared: {Mem: device memory, Event: an event}
suffixes:
  _spt: <does>; the default stream is this thread's own
  Async: <does>, in the order of a stream
  WithFlags: <does>, with flags
  _v2: <does>; second version
summaries:
  Init: starts the runtime now, so that the first call need not
  DriverGetVersion: returns the driver's release as a number
  RuntimeGetVersion: returns the runtime's release as a number
  GetErrorName: returns the name of a status
  GetErrorString: returns what a status means
  "{,Ext}GetLastError": returns this thread's latest error, and clears it
  PeekAtLastError: returns this thread's latest error, and keeps it
  GetProcAddress GetDriverEntryPoint: finds the address of a runtime routine by name
  ApiName: returns the name of the routine with a tracing id
  GetPCH: returns the precompiled header that the runtime embeds
  get_build_id: returns the runtime's build number, for debuggers
  get_build_name: returns the runtime's build name, for debuggers
  get_git_hash: returns the commit that the runtime was built from, for debuggers
  ProfilerStart: starts a profiler's recording
  ProfilerStop: stops a profiler's recording

  <access>Device: <access> this thread's current device
  <access>DeviceFlags: <access> the current device's flags, such as how the host waits for it
  GetDeviceCount: returns the number of devices
  GetDeviceProperties: returns a device's name, limits and features
  ChooseDevice: finds the device that is closest to given properties
  SetValidDevices: lists the devices that this thread may use, in order of preference
  DeviceGet: returns the device with an ordinal
  DeviceGetAttribute: returns one limit or feature of a device
  DeviceComputeCapability: returns a device's major and minor architecture numbers
  DeviceGetName: returns a device's name
  DeviceGetUuid: returns a device's unique id
  DeviceGetPCIBusId: returns a device's PCI address
  DeviceGetByPCIBusId: finds the device at a PCI address
  DeviceTotalMem: returns the bytes of memory that a device has
  Device<access>Limit: <access> one limit of the current device, such as its stack size
  DeviceGetStreamPriorityRange: returns the lowest and highest priorities of streams
  DeviceGetTexture1DLinearMaxWidth: returns the most elements in a 1D texture of linear memory
  DeviceReset: destroys everything that this process has on the current device
  "{Device,Ctx}Synchronize": waits for all work on the current device
  <scope><access>CacheConfig: <access> <scope> preferred split of cache and shared memory
  <scope><access>SharedMemConfig: <access> <scope> bank size of shared memory
  DeviceCanAccessPeer: tells whether one device can reach another's memory
  "{Device,Ctx}EnablePeerAccess": lets the current device reach another's memory
  "{Device,Ctx}DisablePeerAccess": stops the current device from reaching another's memory
  DeviceGetP2PAttribute: returns one property of the link between two devices
  ExtGetLinkTypeAndHopCount: returns the kind and length of the link between two devices
  CtxCreate: creates a context on a device, and makes it current
  CtxDestroy: frees a context
  Ctx<access>Current: <access> this thread's current context
  CtxPushCurrent: makes a context current, remembering the one before
  CtxPopCurrent: returns the current context, and restores the one before
  CtxGetApiVersion: returns the interface version of a context
  CtxGetDevice: returns the current context's device
  CtxGetFlags: returns the current context's flags
  DevicePrimaryCtxRetain: returns a device's primary context, and counts one more user
  DevicePrimaryCtxRelease: counts one user fewer of a device's primary context
  DevicePrimaryCtxReset: resets a device's primary context
  DevicePrimaryCtxGetState: returns a primary context's flags, and whether it is active
  DevicePrimaryCtxSetFlags: sets the flags of a device's primary context

  StreamCreate: creates a stream, a queue of device work that runs in order
  StreamCreateWithPriority: creates a stream with flags and a priority
  ExtStreamCreateWithCUMask: creates a stream that uses only some compute units
  ExtStreamGetCUMask: returns the compute units that a stream may use
  StreamDestroy: frees a stream
  StreamSynchronize: waits for all work in a stream
  StreamQuery: tells whether all work in a stream has finished
  StreamWaitEvent: makes a stream's later work wait for an event
  StreamAddCallback LaunchHostFunc: calls a host function once a stream's earlier work is done
  StreamGetDevice GetStreamDeviceId: returns a stream's device
  StreamGetFlags: returns a stream's flags
  StreamGetId: returns a stream's unique id
  StreamGetPriority: returns a stream's priority
  Stream<access>Attribute: <access> one attribute of a stream
  StreamCopyAttributes: copies one stream's attributes to another
  StreamWaitValue<bits>: makes a stream wait until a <bits> value in memory meets a condition
  StreamWriteValue<bits>: writes a <bits> value to memory, in the order of a stream
  StreamBatchMemOp: queues several waits for, and writes of, values in memory
  StreamAttachMem: ties managed memory to a stream
  StreamBeginCapture: starts recording a stream's work into a new graph, without running it
  StreamBeginCaptureToGraph: starts recording a stream's work into an existing graph
  StreamEndCapture: stops recording a stream, and returns the graph
  StreamIsCapturing: tells whether a stream is being recorded
  StreamGetCaptureInfo: returns the state and id of a stream's capture
  StreamUpdateCaptureDependencies: changes the nodes that the next captured work follows
  ThreadExchangeStreamCaptureMode: swaps this thread's rule for unsafe calls during a capture
  EventCreate: creates an event, a marker for a point in a stream
  EventDestroy: frees an event
  EventRecord: places an event after the work now in a stream
  EventQuery: tells whether the work before an event has finished
  EventSynchronize: waits for the work before an event
  EventElapsedTime: returns the milliseconds between two finished events

  Malloc ExtMalloc: allocates device memory
  MallocPitch MemAllocPitch: allocates 2D device memory with padded rows
  Malloc3D: allocates 3D device memory with padded rows
  MallocManaged: allocates memory that both host and devices can use
  MallocFromPool: allocates device memory from a given pool
  HostAlloc HostMalloc MallocHost MemAllocHost: allocates pinned host memory
  Free: frees device memory
  FreeHost HostFree: frees pinned host memory
  HostRegister: pins existing host memory, so that devices can reach it
  HostUnregister: unpins registered host memory
  HostGetDevicePointer: returns the device's address for pinned host memory
  HostGetFlags: returns the flags of pinned host memory
  MemGetInfo: returns the current device's free and total bytes of memory
  MemGetAddressRange: returns the start and bytes of the allocation around an address
  MemPtrGetInfo: returns the bytes in the allocation at an address
  Pointer<access>Attribute: <access> one attribute of the memory at an address
  PointerGetAttributes: returns several attributes of the memory at an address
  MemAdvise: says how a range of managed memory will be used
  MemPrefetch: moves a range of managed memory to a device or the host
  MemRangeGetAttribute: returns one attribute of a range of managed memory
  MemRangeGetAttributes: returns several attributes of a range of managed memory
  GetSymbolAddress: returns the address of a device variable
  GetSymbolSize: returns the bytes in a device variable
  MemPoolCreate: creates a pool for allocations in the order of a stream
  MemPoolDestroy: frees a memory pool
  MemPool<access>Access: <access> how devices may reach a pool's memory
  MemPool<access>Attribute: <access> one attribute of a memory pool
  MemPoolTrimTo: gives a pool's unused memory back, down to a number of bytes
  MemPoolExportToShareableHandle: exports a memory pool for another process
  MemPoolImportFromShareableHandle: opens a memory pool that another process exported
  MemPoolExportPointer: exports one allocation of a shared pool
  MemPoolImportPointer: opens one exported allocation of a shared pool
  Device<access>MemPool: <access> the pool that a device's stream-ordered allocations use
  DeviceGetDefaultMemPool: returns a device's default memory pool
  MemAddressReserve: reserves a range of device addresses, with no memory behind it
  MemAddressFree: frees a reserved range of addresses
  MemCreate: allocates physical memory, with no address yet
  MemRelease: releases physical memory
  MemMap: puts physical memory behind reserved addresses
  MemUnmap: takes physical memory from behind reserved addresses
  MemMapArray: maps or unmaps parts of sparse HIP arrays
  Mem<access>Access: <access> how devices may reach mapped addresses
  MemGetAllocationGranularity: returns the bytes of which physical allocations are multiples
  MemGetAllocationPropertiesFromHandle: returns the properties of physical memory
  MemRetainAllocationHandle: returns the physical memory behind an address, and retains it
  MemGetHandleForAddressRange: exports a range of device memory, as a dma-buf for example
  MemExportToShareableHandle: exports physical memory for another process
  MemImportFromShareableHandle: opens physical memory that another process exported
  IpcGet<shared>Handle: exports <shared> for another process
  IpcOpen<shared>Handle: opens <shared> that another process exported
  IpcCloseMemHandle: closes another process's device memory

  Memcpy: copies bytes within or between host and device
  MemcpyWithStream: copies bytes in the order of a stream, and waits for the copy
  Memcpy<place>to<place2>: copies bytes from <place> to <place2>
  Memcpy2D{,Unaligned} MemcpyParam2D: copies a rectangle of pitched memory
  Memcpy3D: copies a box of pitched memory or of a HIP array
  MemcpyPeer: copies bytes between two devices
  Memcpy3DPeer: copies a box of memory between two devices
  MemcpyBatch: makes several copies of bytes
  Memcpy3DBatch: copies several boxes of memory
  MemcpyToSymbol: copies bytes to a device variable
  MemcpyFromSymbol: copies bytes from a device variable
  MemcpyToArray: copies bytes to a HIP array
  MemcpyFromArray: copies bytes from a HIP array
  Memcpy2DToArray: copies a rectangle to a HIP array
  Memcpy2DFromArray: copies a rectangle from a HIP array
  Memcpy2DArrayToArray: copies a rectangle between HIP arrays
  Memset: fills device memory with one byte
  Memset2D: fills a rectangle of pitched device memory with one byte
  Memset3D: fills a box of pitched device memory with one byte
  MemsetD<bits>: fills device memory with one <bits> value
  MemsetD2D<bits>: fills a rectangle of pitched device memory with one <bits> value

  ArrayCreate MallocArray: allocates a 1D or 2D HIP array, the opaque storage of textures
  Array3DCreate Malloc3DArray: allocates a 3D HIP array, the opaque storage of textures
  ArrayDestroy FreeArray: frees a HIP array
  Array{,3D}GetDescriptor ArrayGetInfo: returns the shape and format of a HIP array
  GetChannelDesc: returns the element format of a HIP array
  CreateChannelDesc: makes an element format from the bits of each channel
  MallocMipmappedArray MipmappedArrayCreate: allocates a HIP array with several levels of detail
  FreeMipmappedArray MipmappedArrayDestroy: frees a mipmapped array
  GetMipmappedArrayLevel MipmappedArrayGetLevel: returns one level of a mipmapped array
  CreateTextureObject TexObjectCreate: creates a texture, through which kernels sample memory
  DestroyTextureObject TexObjectDestroy: frees a texture
  "{GetTextureObject,TexObjectGet}<description>Desc": returns a texture's <description>
  CreateSurfaceObject: creates a surface, through which kernels read and write a HIP array
  DestroySurfaceObject: frees a surface
  BindTexture: binds a texture reference to device memory
  BindTexture2D: binds a texture reference to pitched device memory
  BindTextureTo<sampling>: binds a texture reference to a <sampling>
  UnbindTexture: unbinds a texture reference
  GetTextureReference: returns the texture reference of a symbol
  GetTextureAlignmentOffset: returns the offset in bytes at which a texture reference was bound
  TexRef<access><sampling>: <access> a texture reference's <sampling>

  ImportExternalMemory: opens memory of another API, such as Vulkan
  DestroyExternalMemory: closes memory of another API
  ExternalMemoryGetMappedBuffer: maps another API's memory as device memory
  ExternalMemoryGetMappedMipmappedArray: maps another API's memory as a mipmapped array
  ImportExternalSemaphore: opens a semaphore of another API, such as Vulkan
  DestroyExternalSemaphore: closes a semaphore of another API
  SignalExternalSemaphores: signals another API's semaphores
  WaitExternalSemaphores: waits for another API's semaphores
  GraphicsMapResources: makes graphics resources usable by HIP
  GraphicsUnmapResources: gives mapped resources back to the graphics API
  GraphicsResourceGetMappedPointer: returns the address and bytes of a mapped graphics resource
  GraphicsSubResourceGetMappedArray: returns one part of a mapped graphics resource as a HIP array
  GraphicsUnregisterResource: ends a graphics resource's registration

  ModuleLoad: loads a module of kernels from a file
  ModuleLoadData: loads a module of kernels from a code object in memory
  ModuleLoadDataEx: loads a module of kernels from a code object in memory, with options
  ModuleLoadFatBinary: loads a module of kernels from a bundle for several architectures
  ModuleUnload: unloads a module
  ModuleGetFunction: finds a module's kernel by name
  ModuleGetFunctionCount: returns the number of kernels in a module
  ModuleGetGlobal: returns the address and bytes of a module's variable
  ModuleGetTexRef: finds a module's texture reference by name
  LibraryLoadData: loads a library of kernels from memory
  LibraryLoadFromFile: loads a library of kernels from a file
  LibraryUnload: unloads a library of kernels
  LibraryGetKernel: finds a library's kernel by name
  LibraryGetKernelCount: returns the number of kernels in a library
  LibraryEnumerateKernels: lists a library's kernels
  KernelGetLibrary: returns the library that holds a kernel
  KernelGetName KernelNameRef{,ByPtr}: returns a kernel's name
  GetFuncBySymbol: returns the kernel that a host symbol stands for
  Func<access>Attribute: <access> one attribute of a kernel
  FuncGetAttributes: returns a kernel's use of registers and memory, and its limits
  LinkCreate: starts linking device code
  LinkAddData: adds code in memory to a link
  LinkAddFile: adds a file to a link
  LinkComplete: finishes a link, and returns its code object
  LinkDestroy: frees a link, and its code object
  ModuleLaunchKernel: launches a module's kernel on a grid of blocks
  LaunchKernel: launches a kernel, given by its host symbol, on a grid of blocks
  LaunchKernelEx{,C}: launches a kernel with a configuration and attributes
  ExtLaunchKernel: launches a kernel between two events
  "{,Module}LaunchCooperativeKernel": launches a kernel whose blocks may wait for each other
  "{,Module}LaunchCooperativeKernelMultiDevice": launches cooperating kernels on several devices
  ExtLaunchMultiKernelMultiDevice: launches kernels on several devices at once
  ConfigureCall PushCallConfiguration: sets the grid, blocks and stream of the next launch
  PopCallConfiguration: takes back the grid, blocks and stream that were set for a launch
  SetupArgument: adds an argument to the next launch
  LaunchByPtr: launches a kernel with the configuration and arguments set before
  "{,Module}OccupancyMaxActiveBlocksPerMultiprocessor":
    returns how many of a kernel's blocks fit on one compute unit
  "{,Module}OccupancyMaxPotentialBlockSize": suggests grid and block sizes that fill the device
  OccupancyAvailableDynamicSMemPerBlock: returns the bytes of shared memory left for each block

  GraphCreate: creates an empty graph of device work
  GraphDestroy: frees a graph
  GraphClone: copies a graph
  GraphDebugDotPrint: writes a graph to a file in Graphviz's format
  GraphInstantiate{,WithParams}: makes an executable graph from a graph
  GraphUpload: sends an executable graph to the device without running it
  GraphLaunch: runs an executable graph in a stream
  GraphExecDestroy: frees an executable graph
  GraphExecGetFlags: returns the flags of an executable graph
  GraphExecUpdate: gives an executable graph the parameters of a graph of the same shape
  GraphAddNode: adds a node of any kind to a graph
  GraphAdd<node>Node: adds a graph node that <node>
  GraphAddMemcpyNode<copy>: adds a graph node that copies <copy>
  GraphDestroyNode: removes a node from its graph
  GraphNodeSetParams: sets the parameters of a graph node of any kind
  GraphExecNodeSetParams: changes a node of any kind in an executable graph
  Graph<node>Node<access>Params: <access> the parameters of a graph node that <node>
  GraphExec<node>NodeSetParams: changes an executable graph's node that <node>
  GraphMemcpyNodeSetParams<copy>: makes a graph node copy <copy>
  GraphExecMemcpyNodeSetParams<copy>: makes an executable graph's node copy <copy>
  Graph<node>Node<access>Event: <access> the event of a graph node that <node>
  GraphExec<node>NodeSetEvent: changes the event of an executable graph's node that <node>
  GraphChildGraphNodeGetGraph: returns the graph that a node runs
  GraphKernelNode<access>Attribute: <access> one attribute of a kernel node
  GraphKernelNodeCopyAttributes: copies one kernel node's attributes to another
  GraphAddDependencies: adds edges to a graph
  GraphRemoveDependencies: removes edges from a graph
  GraphGetEdges: lists a graph's edges
  GraphGetNodes: lists a graph's nodes
  GraphGetRootNodes: lists a graph's nodes that depend on none
  GraphNodeGetDependencies: lists the nodes that a node waits for
  GraphNodeGetDependentNodes: lists the nodes that wait for a node
  GraphNodeGetType: returns the kind of a node
  GraphNodeFindInClone: finds a node's counterpart in a copy of its graph
  GraphNode<access>Enabled: <access> whether a node of an executable graph runs
  Device<access>GraphMemAttribute: <access> one figure of the memory that a device's graphs use
  DeviceGraphMemTrim: gives back a device's memory that graphs no longer use
  UserObjectCreate: creates a counted reference that calls a destructor at zero
  UserObjectRetain: adds references to a user object
  UserObjectRelease: drops references to a user object
  GraphRetainUserObject: gives a graph references to a user object
  GraphReleaseUserObject: drops a graph's references to a user object
notes:
  hipCtx{GetApiVersion,GetCacheConfig,GetFlags,SetCacheConfig,SetSharedMemConfig,Synchronize}:
    ROCm does not implement it, and always fails
  hipProfiler{Start,Stop} hipMemMapArrayAsync hipGraphAddExternalSemaphores{Signal,Wait}Node:
    ROCm does not implement it, and always fails
  hip{Device,Func}Set{Cache,SharedMem}Config hipStreamAttachMemAsync:
    ROCm only checks its arguments, and changes nothing
  hip{Signal,Wait}ExternalSemaphoresAsync hip{Import,Destroy}ExternalSemaphore:
    ROCm does not support it on Linux
orders:
  - StreamBeginCapture StreamEndCapture GraphInstantiate{,WithFlags,WithParams} GraphLaunch
  - ModuleLoad{Data,,DataEx,FatBinary} ModuleGetFunction ModuleLaunchKernel
  - MemAddressReserve MemCreate MemMap MemSetAccess
  - LinkCreate LinkAdd{Data,File} LinkComplete
  - ConfigureCall SetupArgument LaunchByPtr
  - EventRecord EventSynchronize EventElapsedTime
