format: 1
base: "d1943260ea33f73c"
library: rocrand
release: "2.10.17"
absent:
- rocrand_create_generator_host
- rocrand_create_generator_host_blocking
- rocrand_direction_vector_set
- rocrand_get_direction_vectors32
- rocrand_get_direction_vectors64
- rocrand_get_scramble_constants32
- rocrand_get_scramble_constants64
...
