# Written by `hipbind-gen parse`. Do not edit: corrections belong in overrides/.
format: 1
library: rocfft
release: "6.2.2"
routines:
  rocfft_cache_buffer_free:
    result: enum(rocfft_status_success)
    arguments:
      buffer: {type: type(c_ptr) value}
  rocfft_cache_deserialize:
    result: enum(rocfft_status_success)
    arguments:
      buffer: {type: type(c_ptr) value}
      buffer_len_bytes: {type: integer(c_size_t) value}
  rocfft_cache_serialize:
    result: enum(rocfft_status_success)
    arguments:
      buffer: {type: type(c_ptr)}
      buffer_len_bytes: {type: type(c_ptr) value}
  rocfft_cleanup:
    result: enum(rocfft_status_success)
    arguments: {}
  rocfft_execute:
    result: enum(rocfft_status_success)
    arguments:
      plan: {type: type(c_ptr) value, direction: in}
      in_buffer: {type: type(c_ptr), direction: inout}
      out_buffer: {type: type(c_ptr), direction: inout}
      myInfo: {type: type(c_ptr) value, direction: in}
  rocfft_execution_info_create:
    result: enum(rocfft_status_success)
    arguments:
      myInfo: {type: type(c_ptr), direction: out}
  rocfft_execution_info_destroy:
    result: enum(rocfft_status_success)
    arguments:
      myInfo: {type: type(c_ptr) value, direction: in}
  rocfft_execution_info_get_events:
    result: enum(rocfft_status_success)
    arguments:
      myInfo: {type: type(c_ptr) value, direction: in}
      events: {type: type(c_ptr), direction: out, size: events}
      number_of_events: {type: integer(c_size_t), direction: out}
  rocfft_execution_info_set_load_callback:
    result: enum(rocfft_status_success)
    arguments:
      myInfo: {type: type(c_ptr) value, direction: in}
      cb_functions: {type: type(c_ptr), direction: in}
      cb_data: {type: type(c_ptr), direction: in}
      shared_mem_bytes: {type: integer(c_size_t) value, direction: in}
  rocfft_execution_info_set_mode:
    result: enum(rocfft_status_success)
    arguments:
      myInfo: {type: type(c_ptr) value, direction: in}
      mode: {type: enum(rocfft_exec_mode_nonblocking) value, direction: in}
  rocfft_execution_info_set_store_callback:
    result: enum(rocfft_status_success)
    arguments:
      myInfo: {type: type(c_ptr) value, direction: in}
      cb_functions: {type: type(c_ptr), direction: in}
      cb_data: {type: type(c_ptr), direction: in}
      shared_mem_bytes: {type: integer(c_size_t) value, direction: in}
  rocfft_execution_info_set_stream:
    result: enum(rocfft_status_success)
    arguments:
      myInfo: {type: type(c_ptr) value, direction: in}
      stream: {type: type(c_ptr) value, direction: in}
  rocfft_execution_info_set_work_buffer:
    result: enum(rocfft_status_success)
    arguments:
      myInfo: {type: type(c_ptr) value, direction: in}
      work_buffer: {type: type(c_ptr) value, direction: in}
      size_in_bytes: {type: integer(c_size_t) value, direction: in}
  rocfft_get_version_string:
    result: enum(rocfft_status_success)
    arguments:
      buf: {type: type(c_ptr) value, direction: inout}
      len: {type: integer(c_size_t) value, direction: in}
  rocfft_plan_create:
    result: enum(rocfft_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      plan: {type: type(c_ptr), direction: out}
      placement: {type: enum(rocfft_placement_inplace) value, direction: in}
      transform_type: {type: enum(rocfft_transform_type_complex_forward) value, direction: in}
      myPrecision: {type: enum(rocfft_precision_single) value, direction: in}
      dimensions: {type: integer(c_size_t) value, direction: in}
      lengths: {type: type(c_ptr) value, direction: in, as: integer(c_size_t) target, ranks: [0, 1]}
      number_of_transforms: {type: integer(c_size_t) value, direction: in}
      description: {type: type(c_ptr) value, direction: in}
  rocfft_plan_description_create:
    result: enum(rocfft_status_success)
    arguments:
      description: {type: type(c_ptr), direction: out}
  rocfft_plan_description_destroy:
    result: enum(rocfft_status_success)
    arguments:
      description: {type: type(c_ptr) value, direction: in}
  rocfft_plan_description_set_data_layout:
    result: enum(rocfft_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      description: {type: type(c_ptr) value, direction: inout}
      in_array_type: {type: enum(rocfft_array_type_complex_interleaved) value, direction: in}
      out_array_type: {type: enum(rocfft_array_type_complex_interleaved) value, direction: in}
      in_offsets: {type: type(c_ptr) value, direction: in, as: integer(c_size_t) target, ranks: [0, 1]}
      out_offsets: {type: type(c_ptr) value, direction: in, as: integer(c_size_t) target, ranks: [0, 1]}
      in_strides_size: {type: integer(c_size_t) value, direction: in}
      in_strides: {type: type(c_ptr) value, direction: in, as: integer(c_size_t) target, ranks: [0, 1]}
      in_distance: {type: integer(c_size_t) value, direction: in}
      out_strides_size: {type: integer(c_size_t) value, direction: in}
      out_strides: {type: type(c_ptr) value, direction: in, as: integer(c_size_t) target, ranks: [0, 1]}
      out_distance: {type: integer(c_size_t) value, direction: in}
  rocfft_plan_description_set_devices:
    result: enum(rocfft_status_success)
    arguments:
      description: {type: type(c_ptr) value, direction: in}
      devices: {type: type(c_ptr) value, direction: in}
      number_of_devices: {type: integer(c_size_t) value, direction: in}
  rocfft_plan_description_set_scale_double:
    result: enum(rocfft_status_success)
    arguments:
      description: {type: type(c_ptr) value, direction: in}
      scale: {type: real(c_double) value, direction: in}
  rocfft_plan_description_set_scale_float:
    result: enum(rocfft_status_success)
    arguments:
      description: {type: type(c_ptr) value, direction: in}
      scale: {type: real(c_float) value, direction: in}
  rocfft_plan_destroy:
    result: enum(rocfft_status_success)
    arguments:
      plan: {type: type(c_ptr) value, direction: in}
  rocfft_plan_get_print:
    result: enum(rocfft_status_success)
    arguments:
      plan: {type: type(c_ptr) value, direction: in}
  rocfft_plan_get_work_buffer_size:
    result: enum(rocfft_status_success)
    arguments:
      plan: {type: type(c_ptr) value, direction: in}
      size_in_bytes: {type: integer(c_size_t), direction: out}
  rocfft_setup:
    result: enum(rocfft_status_success)
    arguments: {}
enums:
  - members:
      rocfft_array_type_complex_interleaved: {value: 0}
      rocfft_array_type_complex_planar: {value: 1}
      rocfft_array_type_real: {value: 2}
      rocfft_array_type_hermitian_interleaved: {value: 3}
      rocfft_array_type_hermitian_planar: {value: 4}
      rocfft_array_type_unset: {value: 5}
  - members:
      rocfft_exec_mode_nonblocking: {value: 0}
      rocfft_exec_mode_nonblocking_with_flush: {value: 1}
      rocfft_exec_mode_blocking: {value: 2}
  - members:
      rocfft_placement_inplace: {value: 0}
      rocfft_placement_notinplace: {value: 1}
  - members:
      rocfft_precision_single: {value: 0}
      rocfft_precision_double: {value: 1}
  - members:
      rocfft_status_success: {value: 0}
      rocfft_status_failure: {value: 1}
      rocfft_status_invalid_arg_value: {value: 2}
      rocfft_status_invalid_dimensions: {value: 3}
      rocfft_status_invalid_array_type: {value: 4}
      rocfft_status_invalid_strides: {value: 5}
      rocfft_status_invalid_distance: {value: 6}
      rocfft_status_invalid_offset: {value: 7}
      rocfft_status_invalid_work_buffer: {value: 8}
  - members:
      rocfft_transform_type_complex_forward: {value: 0}
      rocfft_transform_type_complex_inverse: {value: 1}
      rocfft_transform_type_real_forward: {value: 2}
      rocfft_transform_type_real_inverse: {value: 3}
...
