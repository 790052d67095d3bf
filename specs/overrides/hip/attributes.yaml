# The type of the value that each attribute, input or output takes.
format: 2
types:
  - match: hipMemRangeAttribute
    reason: A flag, a device or a mode. The devices that access a range are an array.
    values:
      hipMemRangeAttributeReadMostly: int32
      hipMemRangeAttributePreferredLocation: int32
      hipMemRangeAttributeLastPrefetchLocation: int32
      hipMemRangeAttributeCoherencyMode: hipMemRangeCoherencyMode
  - match: hipPointer_attribute
    reason: >-
      Some releases write fewer bytes than these, which then fill the low part. The values of a
      memory type differ between releases, so it stays a number.
    values:
      HIP_POINTER_ATTRIBUTE_MEMORY_TYPE: uint32
      HIP_POINTER_ATTRIBUTE_DEVICE_POINTER: address
      HIP_POINTER_ATTRIBUTE_HOST_POINTER: address
      HIP_POINTER_ATTRIBUTE_SYNC_MEMOPS: uint32
      HIP_POINTER_ATTRIBUTE_BUFFER_ID: uint64
      HIP_POINTER_ATTRIBUTE_IS_MANAGED: uint32
      HIP_POINTER_ATTRIBUTE_DEVICE_ORDINAL: int32
      HIP_POINTER_ATTRIBUTE_RANGE_START_ADDR: address
      HIP_POINTER_ATTRIBUTE_RANGE_SIZE: uint64
      HIP_POINTER_ATTRIBUTE_MAPPED: uint32
      HIP_POINTER_ATTRIBUTE_ACCESS_FLAGS: uint32
