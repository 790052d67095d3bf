# hipFFT and rocFFT. The layout of their data is in fft_layout.yaml.
format: 1
libraries: hipfft rocfft
routines:
  - match: hipfftCreate hipfftPlan* rocfft_*_create
    reason: It makes a new plan, or a part of one.
    parameters:
      "*": {role: created}
  - match: hipfftDestroy rocfft_*_destroy
    reason: It frees its argument.
    parameters:
      "*": {role: destroyed}

  # hipFFT
  - match: hipfft{MakePlan,Estimate,GetSize}*
    reason: With one GPU, which is all that hipfft.h can set up, there is one size, on the host.
    parameters:
      workSize: {role: returned}
  - match: hipfftGet{Version,Property}
    reason: A getter writes one value on the host.
    parameters:
      "*": {role: returned}
  - match: hipfft*Many{,64}
    reason: The host reads one size for each dimension; contiguous data needs no embedding.
    parameters:
      n: {space: host, direction: in, length: rank}
      inembed onembed: {space: host, direction: in, length: rank, nullable: true}
  - match: hipfftExec*
    reason: The data is on the device. In place, the input is also checked as the output.
    parameters:
      idata: {space: device, direction: in}
      odata: {space: device}
  - match: hipfftExec{C2R,Z2D}
    reason: A transform to real numbers may overwrite its input.
    parameters:
      idata: {direction: inout}
  - match: hipfftSetStream
    reason: The plan goes on using the stream.
    parameters:
      stream: {kept: true}
  - match: hipfftSetWorkArea
    reason: The plan goes on using this device memory.
    parameters:
      workArea: {space: device, kept: true}

  # rocFFT
  - match: rocfft_plan_create
    reason: The host reads one length for each dimension, and simple plans need no description.
    parameters:
      lengths: {space: host, length: dimensions}
      description: {nullable: true}
  - match: rocfft_execute
    reason: Tables on the host, whose length depends on the plan, of buffers on the device.
    parameters:
      in_buffer out_buffer: {role: table, table_space: host, space: device}
      info: {nullable: true}
  - match: rocfft_plan_description_set_data_layout
    reason: The host reads the offsets and strides.
    parameters:
      in_offsets out_offsets: {space: host}
      in_strides: {space: host, length: in_strides_size}
      out_strides: {space: host, length: out_strides_size}
  - match: rocfft_brick_create
    reason: The host reads one number for each dimension.
    parameters:
      field_lower field_upper brick_stride: {space: host, length: dim_with_batch}
  - match: rocfft_plan_get_work_buffer_size rocfft_cache_serialize
    reason: Each output is one value on the host.
    parameters:
      "*": {role: returned}
  - match: rocfft_get_version_string
    reason: It writes text of at most the given length.
    parameters:
      buf: {role: text, capacity: len}
  - match: rocfft_execution_info_set_work_buffer
    reason: The info stores the pointer to this device memory.
    parameters:
      work_buffer: {space: device, length: size_in_bytes, kept: true}
  - match: rocfft_execution_info_set_stream
    reason: The void pointer is a stream, which the info stores.
    parameters:
      stream: {role: handle, element: hipStream_t, kept: true}
  - match: rocfft_execution_info_set_{load,store}_callback
    reason: The info stores these host arrays of device addresses.
    parameters:
      cb_functions cb_data: {space: host, kept: true}
  - match: rocfft_plan_description_set_comm
    reason: It points to an MPI communicator.
    parameters:
      comm_handle: {role: address}
  - match: rocfft_cache_buffer_free
    reason: Only a buffer that rocFFT allocated may be freed.
    parameters:
      buffer: {role: address}
  - match: rocfft_cache_deserialize
    reason: The host reads this many bytes.
    parameters:
      buffer: {space: host, length: buffer_len_bytes}
