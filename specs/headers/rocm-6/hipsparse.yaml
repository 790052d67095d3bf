format: 1
base: "5abb57a8d85f18d4"
library: hipsparse
release: "3.2.0"
typedefs:
  hipsparseConstSpMatDescr_t: {type: const void *}
  hipsparseSpMatDescr_t: {type: void *}
functions:
  hipsparseDgtsv2_bufferSizeExt:
    result: hipsparseStatus_t
    parameters:
      handle: hipsparseHandle_t
      m: int
      n: int
      dl: const double *
      d: const double *
      du: const double *
      B: const double *
      db: int
      pBufferSizeInBytes: size_t *
absent:
- hipsparseBfloat16
...
