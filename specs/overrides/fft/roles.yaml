# hipFFT and rocFFT. The layout of their data is in layout.yaml.
format: 2
libraries: hipfft rocfft
types:
  - match: hipfftHandle
    reason: A plan is on one GPU, or is made with a part for each of those that were chosen.
    facts: device gpus parts
  - {match: rocfft_plan, facts: device, reason: Its tables are on one GPU.}
routines:
  - match: hipfftCreate hipfftPlan* rocfft_*_create
    reason: It makes a new plan, or a part of one.
    parameters:
      "*": {role: created}
  - match: hipfftDestroy rocfft_*_destroy
    reason: It frees its argument.
    parameters:
      "*": {role: destroyed}
  - match: hipfftGet{Version,Property} rocfft_plan_get_work_buffer_size rocfft_cache_serialize
    reason: Each output is one value on the host.
    parameters:
      "*": {role: returned}

  # Which GPU a plan is on. One that knows none is spread over several.
  - match: hipfftCreate
    reason: It is on no GPU yet.
    parameters:
      plan: {remembers: {device: -1, gpus: 0}}
  - match: hipfft{,Xt}MakePlan*
    reason: It puts the plan's tables on the current GPU.
    parameters:
      plan:
        remembers: {device: current_device if self.device < 0 else self.device, parts: self.gpus}
  - match: hipfftPlan*
    reason: It makes the plan at once, before any GPUs can be chosen.
    parameters:
      plan: {remembers: {parts: 0}}
  - match: hipfftXtSetGPUs
    reason: The plan and its data are then on several.
    parameters:
      plan: {remembers: {device: none, gpus: count}}

  # hipFFT
  - match: hipfft{,Xt}{MakePlan,GetSize}* hipfftEstimate*
    reason: There is one size, on the host. cuFFT gives one for each GPU, so it is given only one GPU.
    parameters:
      workSize: {role: returned}
  - match: hipfft*Many{,64}
    reason: The host reads one size for each dimension; contiguous data needs no embedding.
    parameters:
      n: {space: host, intent: in, length: rank}
      inembed onembed: {space: host, intent: in, length: rank, nullable: true}
  - match: hipfftExec*
    reason: The data is on the device. In place, the input is also checked as the output.
    parameters:
      idata: {space: device, intent: in}
      odata: {space: device}
  - match: hipfftExec{C2R,Z2D}
    reason: A transform to real numbers may overwrite its input.
    parameters:
      idata: {intent: inout}
  - match: hipfftSetStream
    reason: The plan goes on using the stream.
    parameters:
      stream: {kept: true}
  - match: hipfftSetWorkArea
    reason: The plan goes on using this device memory.
    parameters:
      workArea: {space: device, kept: true}
  - match: XtSetCallback rocfft_execution_info_set_{load,store}_callback
    reason: The plan or the info stores these host arrays, of one device address for each buffer.
    parameters:
      callbacks callbackData cb_functions cb_data: {space: host, length: 1, kept: true, nullable: true}
  - match: XtSetGPUs
    reason: The host reads the devices' numbers.
    parameters:
      gpus: {space: host, intent: in, length: count}
  - match: XtMalloc
    reason: The library owns the descriptor, until hipfftXtFree.
    parameters:
      desc: {role: returned}
  - match: XtFree XtExecDescriptor*
    reason: Only a descriptor from hipfftXtMalloc will do.
    parameters:
      desc input output: {role: address}
  - match: XtMemcpy
    reason: >-
      Device memory is a descriptor, which only a Pointer can be. The host's holds at least the
      smaller side of the transform.
    parameters:
      dest src:
        space: host
        length: >-
          plan.batch * plan.n0 * plan.n1 * plan.n2 * plan.number_size
          * (1 if plan.in_real or plan.out_real else 2)
      type:
        requires: >-
          dest is not None and src is not None
          and (self == HIPFFT_COPY_DEVICE_TO_HOST or elements_in(dest) < 0)
          and (self == HIPFFT_COPY_HOST_TO_DEVICE or elements_in(src) < 0)
        expected: a direction in which each device side is a descriptor from hipfftXtMalloc

  # rocFFT
  - match: rocfft_plan_create
    reason: The host reads one length for each dimension, and simple plans need no description.
    parameters:
      lengths: {space: host, length: dimensions}
      description: {nullable: true}
  - match: rocfft_brick_create
    reason: The host reads one number for each dimension.
    parameters:
      field_lower field_upper brick_stride: {space: host, length: dim_with_batch}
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
