format: 1
library: roctx
release: "4.1"
typedefs:
  roctx_range_id_t: {type: uint64_t}
functions:
  roctxMarkA:
    result: void
    parameters:
      message: in const char *
  roctxRangePop:
    result: int
  roctxRangePushA:
    result: int
    parameters:
      message: in const char *
  roctxRangeStartA:
    result: roctx_range_id_t
    parameters:
      message: in const char *
  roctxRangeStop:
    result: void
    parameters:
      id: roctx_range_id_t
  roctx_version_major:
    result: uint32_t
  roctx_version_minor:
    result: uint32_t
...
