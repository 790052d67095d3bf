# HIP's memory: allocation, copies, fills, pools, arrays and queries. Lengths count bytes.
format: 2
libraries: hip
suffixes: _spt
synonyms:
  bytes: sizeBytes ByteCount count
  dst: dst dest dstDevice dstHost
  src: src srcDevice srcHost
  pitch: pitch dstPitch
  mipmapped: mipmappedArray hMipMappedArray
routines:
  # Allocating and freeing
  - match: >-
      hipMalloc{,Host,Managed,Async,FromPoolAsync,Pitch,3D} hipExtMallocWithFlags
      hipMemAlloc{Host,Pitch} hipHost{Malloc,Alloc} hipMemAddressReserve
    reason: It writes the new address, and any pitch, on the host.
    parameters:
      "*": {role: returned}
  - match: >-
      hipFree{,Async,Host} hipHostFree hipIpcCloseMemHandle hip{,Drv}GraphAddMemFreeNode
      hipMem{AddressFree,Map,Unmap,SetAccess}
    reason: An array owns its memory, which must not be freed or remapped under it.
    parameters:
      ptr dev_ptr dptr: {role: address}
  - match: hipMemAddressReserve
    reason: The address is only a hint.
    parameters:
      addr: {role: address}
  - match: hipHostRegister
    reason: It pins this much host memory, which must then outlive the registration.
    parameters:
      hostPtr: {space: host, length: sizeBytes}

  # Copies
  - match: >-
      hipMemcpy{,Async,WithStream} hipMemcpy{To,From}{Symbol,Array}{,Async}
      hipGraph*Memcpy*{1D,ToSymbol,FromSymbol}
    reason: The kind argument says where each side is, unless that is a symbol or a texture array.
    parameters:
      "{dst,src}*": {space: either, length: bytes}
  - match: hipMemcpy?to?{,Async} hipMemcpyPeer{,Async}
    reason: Each side has the given number of bytes, and the source is only read.
    parameters:
      dst*: {length: bytes}
      src*: {intent: in, length: bytes}
  - match: hipMemcpy<kinds>{,Async}
    reason: Its name says that this side is on the <space>.
    each:
      - {kinds: "{?toD,Peer}", side: dst, space: device}
      - {kinds: "{Dto?,Peer}", side: src, space: device}
      - {kinds: "?toH", side: dst, space: host}
      - {kinds: "Hto?", side: src, space: host}
    parameters:
      <side>*: {space: <space>}
  - match: hipMemcpy* hipGraph*Memcpy* hipMemset*2D*
    reason: The destination of a copy or a fill, and the place for the index of one that fails.
    parameters:
      dst* failIdx: {intent: out}
  - match: hipMemcpy2D{,ToArray,FromArray}{,Async}
    reason: Rows of `width` bytes, a pitch apart.
    parameters:
      dst*: {space: either, length: width, batch: height, stride: dpitch}
      src*: {space: either, length: width, batch: height, stride: spitch}
  - match: hipMemcpyBatchAsync
    reason: Host arrays with one item for each copy, or for each set of attributes.
    parameters:
      dsts: {role: table, table_space: host, space: either, count: count, intent: out}
      srcs: {role: table, table_space: host, space: either, count: count, intent: in}
      dsts srcs: {unsized: contents}
      sizes: {space: host, intent: in, length: count}
      attrs attrsIdxs: {space: host, intent: in, length: numAttrs}
  - match: hipMemcpy{,3D}BatchAsync
    reason: It is written only on failure, so the caller provides it.
    parameters:
      failIdx: {space: host, length: 1}

  # Fills
  - match: hipMemset<kind>{,Async}
    reason: It fills this many bytes or words of device memory.
    each: [{kind: "{,D8}", size: bytes}, {kind: D16, size: 2 * count}, {kind: D32, size: 4 * count}]
    parameters:
      dst: {space: device, intent: out, length: <size>}
  - match: hipMemset{2D,D2D8,D2D16,D2D32}{,Async}
    reason: >-
      Rows of `width` bytes of device memory, a pitch apart. The header counts values in the 16- and
      32-bit forms, but AMD's own tests of them pass bytes.
    parameters:
      dst: {space: device, length: width, batch: height, stride: pitch}
  - match: hipStream{Wait,Write}Value<bits>
    reason: One <bits>-bit word.
    each: [{bits: 32, bytes: 4}, {bits: 64, bytes: 8}]
    parameters:
      ptr: {length: <bytes>}
  - match: hipStreamWriteValue{32,64}
    reason: It receives the value.
    parameters:
      ptr: {intent: out}

  # Queries
  - match: >-
      hipMemGet{Info,AddressRange,Access,AllocationGranularity,AllocationPropertiesFromHandle}
      hipMemPtrGetInfo hipPointerGetAttributes hipHostGet{DevicePointer,Flags}
      hipGetSymbol{Address,Size} hipIpc{Get,Open}MemHandle hipExternalMemoryGetMappedBuffer
      hipGraphicsResourceGetMappedPointer hipGraphicsSubResourceGetMappedArray
      hipArray{,3D}GetDescriptor hipArrayGetInfo hipMemPoolExportPointer
    reason: Each output is one value on the host.
    parameters:
      "*": {role: returned}
  - match: hipMemPool{GetAccess,ImportPointer}
    reason: One value on the host; the struct is only read.
    parameters:
      flags dev_ptr: {role: returned}
      location export_data: {intent: in}
  - match: >-
      hipPointer{Get,Set}Attribute{,s} hipDrvPointerGetAttributes hipMemPtrGetInfo
      hipMemGet{AddressRange,Access,HandleForAddressRange} hipHostGetFlags hipHostUnregister
      hipHostGetDevicePointer hipMemRetainAllocationHandle hipMemPoolExportPointer
    reason: Only the address matters, and it may be anywhere.
    parameters:
      ptr dptr dev_ptr addr hostPtr hstPtr: {space: either, intent: in, unsized: unread}
  - match: hipIpcGetMemHandle hipStreamAttachMemAsync
    reason: The address stands for a whole allocation.
    parameters:
      dev_ptr: {unsized: unread}
  - match: hipIpcGetMemHandle
    reason: It asks about the array, and only lacks a `const`.
    parameters:
      devPtr: {intent: in}
  - match: hipMem{PrefetchAsync,Advise}{,_v2} hipMemRangeGetAttribute{,s}
    reason: A range of managed memory.
    parameters:
      dev_ptr: {space: either, length: count}
  - match: hipMemPoolGetAttribute hipDeviceGetGraphMemAttribute
    reason: A 64-bit count on the host, or an int that is 0 or 1 and fills the low half of one.
    parameters:
      value: {role: returned, element: uint64}
  - match: hipMemPoolSetAttribute hipDeviceSetGraphMemAttribute
    reason: A 64-bit count on the host, or an int that is 0 or 1 and is the low half of one.
    parameters:
      value: {role: scalar, element: uint64, space: host}
  - match: hipPointer{Get,Set}Attribute
    reason: The value is on the host, and its type depends on the attribute.
    parameters:
      data value: {space: host, chosen_by: attribute}
  - match: hipPointerGetAttribute hipMemRangeGetAttribute
    reason: The value is only written.
    parameters:
      data: {intent: out}
  - match: hipMemRangeGetAttribute
    reason: It writes this many bytes on the host.
    parameters:
      data: {space: host, length: data_size, chosen_by: attribute}
  - match: hipMemRangeGetAttributes
    reason: One host buffer, and its size, for each attribute.
    parameters:
      data: {role: table, table_space: host, space: host, count: num_attributes, unsized: contents}
      data_sizes attributes: {space: host, intent: in, length: num_attributes}
  - match: hipDrvPointerGetAttributes
    reason: One host buffer for each attribute.
    parameters:
      data: {role: table, table_space: host, space: host, count: numAttributes, unsized: contents}
      attributes: {intent: in, length: numAttributes}

  # Pools and virtual memory
  - match: hipMemPool{Create,ImportFromShareableHandle} hipMem{Create,ImportFromShareableHandle}
    reason: It makes a new object, which the caller must destroy.
    parameters:
      "*": {role: created}
  - match: hipMemRetainAllocationHandle
    reason: AMD's runtime takes no new reference, so the handle is borrowed.
    parameters:
      handle: {role: returned, nullable: false}
  - match: hipMemPoolDestroy hipMemRelease hipFree{,Mipmapped}Array hip{,Mipmapped}ArrayDestroy
    reason: It frees its argument.
    parameters:
      "*": {role: destroyed}
  - match: hipMem{,Pool}SetAccess
    reason: The host reads this many descriptions.
    parameters:
      desc{,_list}: {length: count}
  - match: hipMem{,Pool}ExportToShareableHandle hipMemGetHandleForAddressRange
    reason: It writes a file descriptor, or a wider handle, on the host.
    parameters:
      "share{d,able}_handle handle*": {space: host, length: 4}
  - match: hipMem{,Pool}ImportFromShareableHandle
    reason: The pointer's own value is the operating system's handle.
    parameters:
      shared_handle osHandle: {role: address}

  # Texture arrays
  - match: <makers>
    reason: It makes a new array, which only <destroy> frees.
    each:
      - {makers: "hipMalloc{,3D}Array", destroy: hipFreeArray}
      - {makers: "hipArray{,3D}Create", destroy: hipArrayDestroy}
      - {makers: "hip{Malloc,ExternalMemoryGetMapped}MipmappedArray", destroy: hipFreeMipmappedArray}
      - {makers: hipMipmappedArrayCreate, destroy: hipMipmappedArrayDestroy}
    parameters:
      "*": {role: created, destroy: <destroy>}
  - match: hipGetMipmappedArrayLevel hipMipmappedArrayGetLevel
    reason: The level is part of the mipmapped array.
    parameters:
      "{,p}LevelArray": {role: returned, owner: mipmapped}
