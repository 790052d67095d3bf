format: 1
library: hiprtc
release: "13.0"
enums:
  nvrtcResult:
    spelling: nvrtcResult
    members:
      NVRTC_SUCCESS: 0
      NVRTC_ERROR_OUT_OF_MEMORY: 1
      NVRTC_ERROR_PROGRAM_CREATION_FAILURE: 2
      NVRTC_ERROR_INVALID_INPUT: 3
      NVRTC_ERROR_INVALID_PROGRAM: 4
      NVRTC_ERROR_INVALID_OPTION: 5
      NVRTC_ERROR_COMPILATION: 6
      NVRTC_ERROR_BUILTIN_OPERATION_FAILURE: 7
      NVRTC_ERROR_NO_NAME_EXPRESSIONS_AFTER_COMPILATION: 8
      NVRTC_ERROR_NO_LOWERED_NAMES_BEFORE_COMPILATION: 9
      NVRTC_ERROR_NAME_EXPRESSION_NOT_VALID: 10
      NVRTC_ERROR_INTERNAL_ERROR: 11
      NVRTC_ERROR_TIME_FILE_WRITE_FAILED: 12
      NVRTC_ERROR_NO_PCH_CREATE_ATTEMPTED: 13
      NVRTC_ERROR_PCH_CREATE_HEAP_EXHAUSTED: 14
      NVRTC_ERROR_PCH_CREATE: 15
      NVRTC_ERROR_CANCELLED: 16
      NVRTC_ERROR_TIME_TRACE_FILE_WRITE_FAILED: 17
typedefs:
  nvrtcProgram: {type: struct _nvrtcProgram *}
callbacks:
  nvrtcSetFlowCallback_callback:
    result: int
    parameters:
      arg0: void *
      arg1: void *
functions:
  nvrtcAddNameExpression:
    result: nvrtcResult
    parameters:
      prog: nvrtcProgram
      name_expression: const char *const
  nvrtcCompileProgram:
    result: nvrtcResult
    parameters:
      prog: nvrtcProgram
      numOptions: int
      options: const char *const *
  nvrtcCreateProgram:
    result: nvrtcResult
    parameters:
      prog: nvrtcProgram *
      src: const char *
      name: const char *
      numHeaders: int
      headers: const char *const *
      includeNames: const char *const *
  nvrtcDestroyProgram:
    result: nvrtcResult
    parameters:
      prog: nvrtcProgram *
  nvrtcGetCUBIN:
    result: nvrtcResult
    parameters:
      prog: nvrtcProgram
      cubin: char *
  nvrtcGetCUBINSize:
    result: nvrtcResult
    parameters:
      prog: nvrtcProgram
      cubinSizeRet: size_t *
  nvrtcGetErrorString:
    result: const char *
    parameters:
      result: nvrtcResult
  nvrtcGetLTOIR:
    result: nvrtcResult
    parameters:
      prog: nvrtcProgram
      LTOIR: char *
  nvrtcGetLTOIRSize:
    result: nvrtcResult
    parameters:
      prog: nvrtcProgram
      LTOIRSizeRet: size_t *
  nvrtcGetLoweredName:
    result: nvrtcResult
    parameters:
      prog: nvrtcProgram
      name_expression: const char *const
      lowered_name: const char **
  nvrtcGetNumSupportedArchs:
    result: nvrtcResult
    parameters:
      numArchs: int *
  nvrtcGetOptiXIR:
    result: nvrtcResult
    parameters:
      prog: nvrtcProgram
      optixir: char *
  nvrtcGetOptiXIRSize:
    result: nvrtcResult
    parameters:
      prog: nvrtcProgram
      optixirSizeRet: size_t *
  nvrtcGetPCHCreateStatus:
    result: nvrtcResult
    parameters:
      prog: nvrtcProgram
  nvrtcGetPCHHeapSize:
    result: nvrtcResult
    parameters:
      ret: size_t *
  nvrtcGetPCHHeapSizeRequired:
    result: nvrtcResult
    parameters:
      prog: nvrtcProgram
      size: size_t *
  nvrtcGetPTX:
    result: nvrtcResult
    parameters:
      prog: nvrtcProgram
      ptx: char *
  nvrtcGetPTXSize:
    result: nvrtcResult
    parameters:
      prog: nvrtcProgram
      ptxSizeRet: size_t *
  nvrtcGetProgramLog:
    result: nvrtcResult
    parameters:
      prog: nvrtcProgram
      log: char *
  nvrtcGetProgramLogSize:
    result: nvrtcResult
    parameters:
      prog: nvrtcProgram
      logSizeRet: size_t *
  nvrtcGetSupportedArchs:
    result: nvrtcResult
    parameters:
      supportedArchs: int *
  nvrtcSetFlowCallback:
    result: nvrtcResult
    parameters:
      prog: nvrtcProgram
      callback: nvrtcSetFlowCallback_callback
      payload: void *
  nvrtcSetPCHHeapSize:
    result: nvrtcResult
    parameters:
      size: size_t
  nvrtcVersion:
    result: nvrtcResult
    parameters:
      major: int *
      minor: int *
...
