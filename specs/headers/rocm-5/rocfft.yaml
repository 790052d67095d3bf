format: 1
base: "7a8bd67e5a0a93e1"
library: rocfft
release: "1.0.27"
functions:
  rocfft_brick_create:
    result: rocfft_status
    parameters:
      brick: rocfft_brick *
      field_lower: const size_t *
      field_upper: const size_t *
      brick_stride: const size_t *
      dim: size_t
      deviceID: int
absent:
- rocfft_cache_buffer_free
- rocfft_cache_deserialize
- rocfft_cache_serialize
- rocfft_comm_type
- rocfft_plan_description_set_comm
...
