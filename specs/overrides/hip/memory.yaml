# HIP's memory: allocation, copies, fills, pools, arrays and queries. Lengths count bytes.
format: 2
libraries: hip
suffixes: _spt
synonyms:
  bytes: sizeBytes ByteCount count
  dst: dst dest dstDevice dstHost
  src: src srcDevice srcHost
  pitch: pitch dstPitch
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
  - match: hipMemcpy{,Async,WithStream} hipGraph*Memcpy*1D
    reason: The kind argument says where each side is.
    parameters:
      dst src: {space: either, length: bytes}
  - match: hipMemcpy{To,From}{Symbol,Array}{,Async} hipGraph*Memcpy*{To,From}Symbol
    reason: The kind argument says where the plain side is.
    parameters:
      "{dst,src}*": {space: either, length: bytes}
  - match: hipMemcpy?to?{,Async} hipMemcpyPeer{,Async}
    reason: Each side has the given number of bytes, and the source is only read.
    parameters:
      dst*: {length: bytes}
      src*: {intent: in, length: bytes}
  - match: hipMemcpy?toD{,Async} hipMemcpyPeer{,Async}
    reason: The destination is on the device.
    parameters:
      dst*: {space: device}
  - match: hipMemcpyDto?{,Async} hipMemcpyPeer{,Async}
    reason: The source is on the device.
    parameters:
      src*: {space: device}
  - match: hipMemcpy?toH{,Async}
    reason: The destination is on the host.
    parameters:
      dst*: {space: host}
  - match: hipMemcpyHto?{,Async}
    reason: The source is on the host.
    parameters:
      src*: {space: host}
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
  - match: hipMemset{,D8}{,Async}
    reason: It fills this many bytes of device memory.
    parameters:
      dst: {space: device, length: bytes}
  - match: hipMemsetD16{,Async}
    reason: It fills this many 16-bit words of device memory.
    parameters:
      dst: {space: device, length: 2 * count}
  - match: hipMemsetD32{,Async}
    reason: It fills this many 32-bit words of device memory.
    parameters:
      dst: {space: device, length: 4 * count}
  - match: hipMemset{2D,D2D8,D2D16,D2D32}{,Async}
    reason: >-
      Rows of `width` bytes of device memory, a pitch apart. The header counts values in the 16- and
      32-bit forms, but AMD's own tests of them pass bytes.
    parameters:
      dst: {space: device, length: width, batch: height, stride: pitch}
  - match: hipStream{Wait,Write}Value32
    reason: One 32-bit word.
    parameters:
      ptr: {length: 4}
  - match: hipStream{Wait,Write}Value64
    reason: One 64-bit word.
    parameters:
      ptr: {length: 8}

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
  - match: hipMem{PrefetchAsync,Advise}{,_v2} hipMemRangeGetAttribute{,s}
    reason: A range of managed memory.
    parameters:
      dev_ptr: {space: either, length: count}
  - match: hipMemPoolGetAttribute
    reason: A 64-bit count on the host, or an int that is 0 or 1 and fills the low half of one.
    parameters:
      value: {role: returned, element: uint64}
  - match: hipMemPoolSetAttribute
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
  - match: hipMalloc{,3D}Array
    reason: It makes a new array.
    parameters:
      array: {role: created, destroy: hipFreeArray}
  - match: hipArray{,3D}Create
    reason: It makes a new array.
    parameters:
      array pHandle: {role: created, destroy: hipArrayDestroy}
  - match: hipMallocMipmappedArray hipExternalMemoryGetMappedMipmappedArray
    reason: It makes a new mipmapped array.
    parameters:
      mipmappedArray mipmap: {role: created, destroy: hipFreeMipmappedArray}
  - match: hipMipmappedArrayCreate
    reason: It makes a new mipmapped array.
    parameters:
      pHandle: {role: created, destroy: hipMipmappedArrayDestroy}
  - match: hipGetMipmappedArrayLevel
    reason: The level is part of the mipmapped array.
    parameters:
      levelArray: {role: returned, owner: mipmappedArray}
  - match: hipMipmappedArrayGetLevel
    reason: The level is part of the mipmapped array.
    parameters:
      pLevelArray: {role: returned, owner: hMipMappedArray}
