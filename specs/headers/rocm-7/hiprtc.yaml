format: 1
library: hiprtc
release: "7.2.53211"
constants:
  HIPRTC_JIT_CACHE_MODE: {enumerator: hipJitOptionCacheMode}
  HIPRTC_JIT_ERROR_LOG_BUFFER: {enumerator: hipJitOptionErrorLogBuffer}
  HIPRTC_JIT_ERROR_LOG_BUFFER_SIZE_BYTES: {enumerator: hipJitOptionErrorLogBufferSizeBytes}
  HIPRTC_JIT_FALLBACK_STRATEGY: {enumerator: hipJitOptionFallbackStrategy}
  HIPRTC_JIT_FAST_COMPILE: {enumerator: hipJitOptionFastCompile}
  HIPRTC_JIT_FMA: {enumerator: hipJitOptionFma}
  HIPRTC_JIT_FTZ: {enumerator: hipJitOptionFtz}
  HIPRTC_JIT_GENERATE_DEBUG_INFO: {enumerator: hipJitOptionGenerateDebugInfo}
  HIPRTC_JIT_GENERATE_LINE_INFO: {enumerator: hipJitOptionGenerateLineInfo}
  HIPRTC_JIT_GLOBAL_SYMBOL_ADDRESS: {enumerator: hipJitOptionGlobalSymbolAddresses}
  HIPRTC_JIT_GLOBAL_SYMBOL_COUNT: {enumerator: hipJitOptionGlobalSymbolCount}
  HIPRTC_JIT_GLOBAL_SYMBOL_NAMES: {enumerator: hipJitOptionGlobalSymbolNames}
  HIPRTC_JIT_INFO_LOG_BUFFER: {enumerator: hipJitOptionInfoLogBuffer}
  HIPRTC_JIT_INFO_LOG_BUFFER_SIZE_BYTES: {enumerator: hipJitOptionInfoLogBufferSizeBytes}
  HIPRTC_JIT_INPUT_CUBIN: {enumerator: hipJitInputCubin}
  HIPRTC_JIT_INPUT_FATBINARY: {enumerator: hipJitInputFatBinary}
  HIPRTC_JIT_INPUT_LIBRARY: {enumerator: hipJitInputLibrary}
  HIPRTC_JIT_INPUT_LLVM_ARCHIVES_OF_BUNDLED_BITCODE: {enumerator: hipJitInputLLVMArchivesOfBundledBitcode}
  HIPRTC_JIT_INPUT_LLVM_BITCODE: {enumerator: hipJitInputLLVMBitcode}
  HIPRTC_JIT_INPUT_LLVM_BUNDLED_BITCODE: {enumerator: hipJitInputLLVMBundledBitcode}
  HIPRTC_JIT_INPUT_NVVM: {enumerator: hipJitInputNvvm}
  HIPRTC_JIT_INPUT_OBJECT: {enumerator: hipJitInputObject}
  HIPRTC_JIT_INPUT_PTX: {enumerator: hipJitInputPtx}
  HIPRTC_JIT_INPUT_SPIRV: {enumerator: hipJitInputSpirv}
  HIPRTC_JIT_IR_TO_ISA_OPT_COUNT_EXT: {enumerator: hipJitOptionIRtoISAOptCountExt}
  HIPRTC_JIT_IR_TO_ISA_OPT_EXT: {enumerator: hipJitOptionIRtoISAOptExt}
  HIPRTC_JIT_LOG_VERBOSE: {enumerator: hipJitOptionLogVerbose}
  HIPRTC_JIT_LTO: {enumerator: hipJitOptionLto}
  HIPRTC_JIT_MAX_REGISTERS: {enumerator: hipJitOptionMaxRegisters}
  HIPRTC_JIT_MAX_THREADS_PER_BLOCK: {enumerator: hipJitOptionMaxThreadsPerBlock}
  HIPRTC_JIT_MIN_CTA_PER_SM: {enumerator: hipJitOptionMinCTAPerSM}
  HIPRTC_JIT_NEW_SM3X_OPT: {enumerator: hipJitOptionSm3xOpt}
  HIPRTC_JIT_NUM_INPUT_TYPES: {enumerator: hipJitNumInputTypes}
  HIPRTC_JIT_NUM_LEGACY_INPUT_TYPES: {enumerator: hipJitNumLegacyInputTypes}
  HIPRTC_JIT_NUM_OPTIONS: {enumerator: hipJitOptionNumOptions}
  HIPRTC_JIT_OPTIMIZATION_LEVEL: {enumerator: hipJitOptionOptimizationLevel}
  HIPRTC_JIT_OVERRIDE_DIRECT_VALUES: {enumerator: hipJitOptionOverrideDirectiveValues}
  HIPRTC_JIT_POSITION_INDEPENDENT_CODE: {enumerator: hipJitOptionPositionIndependentCode}
  HIPRTC_JIT_PREC_DIV: {enumerator: hipJitOptionPrecDiv}
  HIPRTC_JIT_PREC_SQRT: {enumerator: hipJitOptionPrecSqrt}
  HIPRTC_JIT_TARGET: {enumerator: hipJitOptionTarget}
  HIPRTC_JIT_TARGET_FROM_HIPCONTEXT: {enumerator: hipJitOptionTargetFromContext}
  HIPRTC_JIT_THREADS_PER_BLOCK: {enumerator: hipJitOptionThreadsPerBlock}
  HIPRTC_JIT_WALL_TIME: {enumerator: hipJitOptionWallTime}
enums:
  hiprtcResult:
    spelling: hiprtcResult
    tag: hiprtcResult
    members:
      HIPRTC_SUCCESS: 0
      HIPRTC_ERROR_OUT_OF_MEMORY: 1
      HIPRTC_ERROR_PROGRAM_CREATION_FAILURE: 2
      HIPRTC_ERROR_INVALID_INPUT: 3
      HIPRTC_ERROR_INVALID_PROGRAM: 4
      HIPRTC_ERROR_INVALID_OPTION: 5
      HIPRTC_ERROR_COMPILATION: 6
      HIPRTC_ERROR_BUILTIN_OPERATION_FAILURE: 7
      HIPRTC_ERROR_NO_NAME_EXPRESSIONS_AFTER_COMPILATION: 8
      HIPRTC_ERROR_NO_LOWERED_NAMES_BEFORE_COMPILATION: 9
      HIPRTC_ERROR_NAME_EXPRESSION_NOT_VALID: 10
      HIPRTC_ERROR_INTERNAL_ERROR: 11
      HIPRTC_ERROR_LINKING: 100
typedefs:
  hiprtcJITInputType: {type: hipJitInputType}
  hiprtcJIT_option: {type: hipJitOption}
  hiprtcLinkState: {type: struct ihiprtcLinkState *}
  hiprtcProgram: {type: struct _hiprtcProgram *}
functions:
  hiprtcAddNameExpression:
    result: hiprtcResult
    parameters:
      prog: in hiprtcProgram
      name_expression: in const char *
  hiprtcCompileProgram:
    result: hiprtcResult
    parameters:
      prog: in hiprtcProgram
      numOptions: in int
      options: in const char *const *
  hiprtcCreateProgram:
    result: hiprtcResult
    parameters:
      prog: inout hiprtcProgram *
      src: in const char *
      name: in const char *
      numHeaders: in int
      headers: in const char *const *
      includeNames: in const char *const *
  hiprtcDestroyProgram:
    result: hiprtcResult
    parameters:
      prog: in hiprtcProgram *
  hiprtcGetBitcode:
    result: hiprtcResult
    parameters:
      prog: in hiprtcProgram
      bitcode: out char *
  hiprtcGetBitcodeSize:
    result: hiprtcResult
    parameters:
      prog: in hiprtcProgram
      bitcode_size: out size_t *
  hiprtcGetCode:
    result: hiprtcResult
    parameters:
      prog: in hiprtcProgram
      code: out char *
  hiprtcGetCodeSize:
    result: hiprtcResult
    parameters:
      prog: in hiprtcProgram
      codeSizeRet: out size_t *
  hiprtcGetErrorString:
    result: const char *
    parameters:
      result: in hiprtcResult
  hiprtcGetLoweredName:
    result: hiprtcResult
    parameters:
      prog: in hiprtcProgram
      name_expression: in const char *
      lowered_name: inout const char **
  hiprtcGetProgramLog:
    result: hiprtcResult
    parameters:
      prog: in hiprtcProgram
      log: out char *
  hiprtcGetProgramLogSize:
    result: hiprtcResult
    parameters:
      prog: in hiprtcProgram
      logSizeRet: out size_t *
  hiprtcLinkAddData:
    result: hiprtcResult
    parameters:
      hip_link_state: in hiprtcLinkState
      input_type: in hipJitInputType
      image: in void *
      image_size: in size_t
      name: in const char *
      num_options: in unsigned int
      options_ptr: in hipJitOption *
      option_values: in void **
  hiprtcLinkAddFile:
    result: hiprtcResult
    parameters:
      hip_link_state: in hiprtcLinkState
      input_type: in hipJitInputType
      file_path: in const char *
      num_options: in unsigned int
      options_ptr: in hipJitOption *
      option_values: in void **
  hiprtcLinkComplete:
    result: hiprtcResult
    parameters:
      hip_link_state: in hiprtcLinkState
      bin_out: out void **
      size_out: out size_t *
  hiprtcLinkCreate:
    result: hiprtcResult
    parameters:
      num_options: in unsigned int
      option_ptr: in hipJitOption *
      option_vals_pptr: in void **
      hip_link_state_ptr: out hiprtcLinkState *
  hiprtcLinkDestroy:
    result: hiprtcResult
    parameters:
      hip_link_state: in hiprtcLinkState
  hiprtcVersion:
    result: hiprtcResult
    parameters:
      major: out int *
      minor: out int *
...
