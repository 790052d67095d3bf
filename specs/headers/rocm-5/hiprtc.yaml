format: 1
base: "dc5c95218f9c88a4"
library: hiprtc
release: "5.7.31921"
enums:
  hiprtcJITInputType:
    spelling: hiprtcJITInputType
    tag: hiprtcJITInputType
    members:
      HIPRTC_JIT_INPUT_CUBIN: 0
      HIPRTC_JIT_INPUT_PTX: 1
      HIPRTC_JIT_INPUT_FATBINARY: 2
      HIPRTC_JIT_INPUT_OBJECT: 3
      HIPRTC_JIT_INPUT_LIBRARY: 4
      HIPRTC_JIT_INPUT_NVVM: 5
      HIPRTC_JIT_NUM_LEGACY_INPUT_TYPES: 6
      HIPRTC_JIT_INPUT_LLVM_BITCODE: 100
      HIPRTC_JIT_INPUT_LLVM_BUNDLED_BITCODE: 101
      HIPRTC_JIT_INPUT_LLVM_ARCHIVES_OF_BUNDLED_BITCODE: 102
      HIPRTC_JIT_NUM_INPUT_TYPES: 9
  hiprtcJIT_option:
    spelling: hiprtcJIT_option
    tag: hiprtcJIT_option
    members:
      HIPRTC_JIT_MAX_REGISTERS: 0
      HIPRTC_JIT_THREADS_PER_BLOCK: 1
      HIPRTC_JIT_WALL_TIME: 2
      HIPRTC_JIT_INFO_LOG_BUFFER: 3
      HIPRTC_JIT_INFO_LOG_BUFFER_SIZE_BYTES: 4
      HIPRTC_JIT_ERROR_LOG_BUFFER: 5
      HIPRTC_JIT_ERROR_LOG_BUFFER_SIZE_BYTES: 6
      HIPRTC_JIT_OPTIMIZATION_LEVEL: 7
      HIPRTC_JIT_TARGET_FROM_HIPCONTEXT: 8
      HIPRTC_JIT_TARGET: 9
      HIPRTC_JIT_FALLBACK_STRATEGY: 10
      HIPRTC_JIT_GENERATE_DEBUG_INFO: 11
      HIPRTC_JIT_LOG_VERBOSE: 12
      HIPRTC_JIT_GENERATE_LINE_INFO: 13
      HIPRTC_JIT_CACHE_MODE: 14
      HIPRTC_JIT_NEW_SM3X_OPT: 15
      HIPRTC_JIT_FAST_COMPILE: 16
      HIPRTC_JIT_GLOBAL_SYMBOL_NAMES: 17
      HIPRTC_JIT_GLOBAL_SYMBOL_ADDRESS: 18
      HIPRTC_JIT_GLOBAL_SYMBOL_COUNT: 19
      HIPRTC_JIT_LTO: 20
      HIPRTC_JIT_FTZ: 21
      HIPRTC_JIT_PREC_DIV: 22
      HIPRTC_JIT_PREC_SQRT: 23
      HIPRTC_JIT_FMA: 24
      HIPRTC_JIT_NUM_OPTIONS: 25
      HIPRTC_JIT_IR_TO_ISA_OPT_EXT: 10000
      HIPRTC_JIT_IR_TO_ISA_OPT_COUNT_EXT: 10001
functions:
  hiprtcCompileProgram:
    result: hiprtcResult
    parameters:
      prog: hiprtcProgram
      numOptions: int
      options: const char **
  hiprtcCreateProgram:
    result: hiprtcResult
    parameters:
      prog: hiprtcProgram *
      src: const char *
      name: const char *
      numHeaders: int
      headers: const char **
      includeNames: const char **
  hiprtcLinkAddData:
    result: hiprtcResult
    parameters:
      hip_link_state: hiprtcLinkState
      input_type: hiprtcJITInputType
      image: void *
      image_size: size_t
      name: const char *
      num_options: unsigned int
      options_ptr: hiprtcJIT_option *
      option_values: void **
  hiprtcLinkAddFile:
    result: hiprtcResult
    parameters:
      hip_link_state: hiprtcLinkState
      input_type: hiprtcJITInputType
      file_path: const char *
      num_options: unsigned int
      options_ptr: hiprtcJIT_option *
      option_values: void **
  hiprtcLinkCreate:
    result: hiprtcResult
    parameters:
      num_options: unsigned int
      option_ptr: hiprtcJIT_option *
      option_vals_pptr: void **
      hip_link_state_ptr: hiprtcLinkState *
absent:
- HIPRTC_JIT_CACHE_MODE
- HIPRTC_JIT_ERROR_LOG_BUFFER
- HIPRTC_JIT_ERROR_LOG_BUFFER_SIZE_BYTES
- HIPRTC_JIT_FALLBACK_STRATEGY
- HIPRTC_JIT_FAST_COMPILE
- HIPRTC_JIT_FMA
- HIPRTC_JIT_FTZ
- HIPRTC_JIT_GENERATE_DEBUG_INFO
- HIPRTC_JIT_GENERATE_LINE_INFO
- HIPRTC_JIT_GLOBAL_SYMBOL_ADDRESS
- HIPRTC_JIT_GLOBAL_SYMBOL_COUNT
- HIPRTC_JIT_GLOBAL_SYMBOL_NAMES
- HIPRTC_JIT_INFO_LOG_BUFFER
- HIPRTC_JIT_INFO_LOG_BUFFER_SIZE_BYTES
- HIPRTC_JIT_INPUT_CUBIN
- HIPRTC_JIT_INPUT_FATBINARY
- HIPRTC_JIT_INPUT_LIBRARY
- HIPRTC_JIT_INPUT_LLVM_ARCHIVES_OF_BUNDLED_BITCODE
- HIPRTC_JIT_INPUT_LLVM_BITCODE
- HIPRTC_JIT_INPUT_LLVM_BUNDLED_BITCODE
- HIPRTC_JIT_INPUT_NVVM
- HIPRTC_JIT_INPUT_OBJECT
- HIPRTC_JIT_INPUT_PTX
- HIPRTC_JIT_INPUT_SPIRV
- HIPRTC_JIT_IR_TO_ISA_OPT_COUNT_EXT
- HIPRTC_JIT_IR_TO_ISA_OPT_EXT
- HIPRTC_JIT_LOG_VERBOSE
- HIPRTC_JIT_LTO
- HIPRTC_JIT_MAX_REGISTERS
- HIPRTC_JIT_MAX_THREADS_PER_BLOCK
- HIPRTC_JIT_MIN_CTA_PER_SM
- HIPRTC_JIT_NEW_SM3X_OPT
- HIPRTC_JIT_NUM_INPUT_TYPES
- HIPRTC_JIT_NUM_LEGACY_INPUT_TYPES
- HIPRTC_JIT_NUM_OPTIONS
- HIPRTC_JIT_OPTIMIZATION_LEVEL
- HIPRTC_JIT_OVERRIDE_DIRECT_VALUES
- HIPRTC_JIT_POSITION_INDEPENDENT_CODE
- HIPRTC_JIT_PREC_DIV
- HIPRTC_JIT_PREC_SQRT
- HIPRTC_JIT_TARGET
- HIPRTC_JIT_TARGET_FROM_HIPCONTEXT
- HIPRTC_JIT_THREADS_PER_BLOCK
- HIPRTC_JIT_WALL_TIME
- hiprtcJITInputType
- hiprtcJIT_option
...
