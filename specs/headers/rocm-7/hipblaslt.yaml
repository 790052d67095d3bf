format: 1
library: hipblaslt
release: "1.2.2"
constants:
  HIP_R_4F_E2M1_EXT: {value: 33}
  HIP_R_6F_E2M3_EXT: {value: 31}
  HIP_R_6F_E3M2_EXT: {value: 32}
enums:
  hipblasLtEpilogue_t:
    spelling: hipblasLtEpilogue_t
    members:
      HIPBLASLT_EPILOGUE_DEFAULT: 1
      HIPBLASLT_EPILOGUE_RELU: 2
      HIPBLASLT_EPILOGUE_BIAS: 4
      HIPBLASLT_EPILOGUE_RELU_BIAS: 6
      HIPBLASLT_EPILOGUE_GELU: 32
      HIPBLASLT_EPILOGUE_GELU_BIAS: 36
      HIPBLASLT_EPILOGUE_RELU_AUX: 130
      HIPBLASLT_EPILOGUE_RELU_AUX_BIAS: 134
      HIPBLASLT_EPILOGUE_GELU_AUX: 160
      HIPBLASLT_EPILOGUE_GELU_AUX_BIAS: 164
      HIPBLASLT_EPILOGUE_DGELU: 192
      HIPBLASLT_EPILOGUE_DGELU_BGRAD: 208
      HIPBLASLT_EPILOGUE_BGRADA: 256
      HIPBLASLT_EPILOGUE_BGRADB: 512
      HIPBLASLT_EPILOGUE_SWISH_EXT: 65536
      HIPBLASLT_EPILOGUE_SWISH_BIAS_EXT: 65540
      HIPBLASLT_EPILOGUE_CLAMP_EXT: 131072
      HIPBLASLT_EPILOGUE_CLAMP_BIAS_EXT: 131076
      HIPBLASLT_EPILOGUE_CLAMP_AUX_EXT: 131200
      HIPBLASLT_EPILOGUE_CLAMP_AUX_BIAS_EXT: 131204
      HIPBLASLT_EPILOGUE_SIGMOID_EXT: 262144
      HIPBLASLT_EPILOGUE_SIGMOID_BIAS_EXT: 262148
  hipblasLtMatmulDescAttributes_t:
    spelling: hipblasLtMatmulDescAttributes_t
    members:
      HIPBLASLT_MATMUL_DESC_TRANSA: 0
      HIPBLASLT_MATMUL_DESC_TRANSB: 1
      HIPBLASLT_MATMUL_DESC_EPILOGUE: 2
      HIPBLASLT_MATMUL_DESC_BIAS_POINTER: 3
      HIPBLASLT_MATMUL_DESC_BIAS_DATA_TYPE: 4
      HIPBLASLT_MATMUL_DESC_A_SCALE_POINTER: 5
      HIPBLASLT_MATMUL_DESC_B_SCALE_POINTER: 6
      HIPBLASLT_MATMUL_DESC_C_SCALE_POINTER: 7
      HIPBLASLT_MATMUL_DESC_D_SCALE_POINTER: 8
      HIPBLASLT_MATMUL_DESC_EPILOGUE_AUX_SCALE_POINTER: 9
      HIPBLASLT_MATMUL_DESC_EPILOGUE_AUX_POINTER: 10
      HIPBLASLT_MATMUL_DESC_EPILOGUE_AUX_LD: 11
      HIPBLASLT_MATMUL_DESC_EPILOGUE_AUX_BATCH_STRIDE: 12
      HIPBLASLT_MATMUL_DESC_POINTER_MODE: 13
      HIPBLASLT_MATMUL_DESC_AMAX_D_POINTER: 14
      HIPBLASLT_MATMUL_DESC_EPILOGUE_AUX_DATA_TYPE: 22
      HIPBLASLT_MATMUL_DESC_A_SCALE_MODE: 31
      HIPBLASLT_MATMUL_DESC_B_SCALE_MODE: 32
      HIPBLASLT_MATMUL_DESC_COMPUTE_INPUT_TYPE_A_EXT: 100
      HIPBLASLT_MATMUL_DESC_COMPUTE_INPUT_TYPE_B_EXT: 101
      HIPBLASLT_MATMUL_DESC_EPILOGUE_ACT_ARG0_EXT: 102
      HIPBLASLT_MATMUL_DESC_EPILOGUE_ACT_ARG1_EXT: 103
      HIPBLASLT_MATMUL_DESC_MAX: 104
  hipblasLtMatmulMatrixScale_t:
    spelling: hipblasLtMatmulMatrixScale_t
    members:
      HIPBLASLT_MATMUL_MATRIX_SCALE_SCALAR_32F: 0
      HIPBLASLT_MATMUL_MATRIX_SCALE_VEC16_UE4M3: 1
      HIPBLASLT_MATMUL_MATRIX_SCALE_VEC32_UE8M0: 2
      HIPBLASLT_MATMUL_MATRIX_SCALE_OUTER_VEC_32F: 3
      HIPBLASLT_MATMUL_MATRIX_SCALE_VEC128_32F: 4
      HIPBLASLT_MATMUL_MATRIX_SCALE_BLK128x128_32F: 5
      HIPBLASLT_MATMUL_MATRIX_SCALE_END: 6
  hipblasLtMatmulPreferenceAttributes_t:
    spelling: hipblasLtMatmulPreferenceAttributes_t
    members:
      HIPBLASLT_MATMUL_PREF_SEARCH_MODE: 0
      HIPBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES: 1
      HIPBLASLT_MATMUL_PREF_MAX: 2
  hipblasLtMatrixLayoutAttribute_t:
    spelling: hipblasLtMatrixLayoutAttribute_t
    members:
      HIPBLASLT_MATRIX_LAYOUT_BATCH_COUNT: 0
      HIPBLASLT_MATRIX_LAYOUT_STRIDED_BATCH_OFFSET: 1
      HIPBLASLT_MATRIX_LAYOUT_TYPE: 2
      HIPBLASLT_MATRIX_LAYOUT_ORDER: 3
      HIPBLASLT_MATRIX_LAYOUT_ROWS: 4
      HIPBLASLT_MATRIX_LAYOUT_COLS: 5
      HIPBLASLT_MATRIX_LAYOUT_LD: 6
  hipblasLtMatrixTransformDescAttributes_t:
    spelling: hipblasLtMatrixTransformDescAttributes_t
    members:
      HIPBLASLT_MATRIX_TRANSFORM_DESC_SCALE_TYPE: 0
      HIPBLASLT_MATRIX_TRANSFORM_DESC_POINTER_MODE: 1
      HIPBLASLT_MATRIX_TRANSFORM_DESC_TRANSA: 2
      HIPBLASLT_MATRIX_TRANSFORM_DESC_TRANSB: 3
  hipblasLtOrder_t:
    spelling: hipblasLtOrder_t
    members:
      HIPBLASLT_ORDER_COL: 0
      HIPBLASLT_ORDER_ROW: 1
      HIPBLASLT_ORDER_COL16_4R16: 100
      HIPBLASLT_ORDER_COL16_4R8: 101
      HIPBLASLT_ORDER_COL16_4R4: 102
      HIPBLASLT_ORDER_COL16_4R2: 103
  hipblasLtPointerMode_t:
    spelling: hipblasLtPointerMode_t
    members:
      HIPBLASLT_POINTER_MODE_HOST: 0
      HIPBLASLT_POINTER_MODE_DEVICE: 1
      HIPBLASLT_POINTER_MODE_ALPHA_DEVICE_VECTOR_BETA_HOST: 4
typedefs:
  hipblasLtBfloat16: {type: hip_bfloat16}
  hipblasLtFloat: {type: float}
  hipblasLtHandle_t: {type: void *}
  hipblasLtInt32: {type: int32_t}
  hipblasLtInt8: {type: int8_t}
  hipblasLtMatmulDesc_t: {type: hipblasLtMatmulDescOpaque_t *}
  hipblasLtMatmulPreference_t: {type: hipblasLtMatmulPreferenceOpaque_t *}
  hipblasLtMatrixLayout_t: {type: hipblasLtMatrixLayoutOpaque_t *}
  hipblasLtMatrixTransformDesc_t: {type: hipblasLtMatrixTransformDescOpaque_t *}
structs:
  hipblasLtHalf:
    spelling: hipblasLtHalf
    tag: _hipblasLtHalf
    size: 2
    alignment: 2
    fields:
      data: {type: uint16_t, offset: 0}
  hipblasLtMatmulAlgo_t:
    spelling: hipblasLtMatmulAlgo_t
    tag: _hipblasLtMatmulAlgo_t
    size: 24
    alignment: 8
    fields:
      data: {type: "uint8_t[16]", offset: 0}
      max_workspace_bytes: {type: size_t, offset: 16}
  hipblasLtMatmulDescOpaque_t:
    spelling: hipblasLtMatmulDescOpaque_t
    size: 32
    alignment: 8
    fields:
      data: {type: "uint64_t[4]", offset: 0}
  hipblasLtMatmulHeuristicResult_t:
    spelling: hipblasLtMatmulHeuristicResult_t
    tag: _hipblasLtMatmulHeuristicResult_t
    size: 56
    alignment: 8
    fields:
      algo: {type: hipblasLtMatmulAlgo_t, offset: 0}
      workspaceSize: {type: size_t, offset: 24}
      state: {type: hipblasStatus_t, offset: 32}
      wavesCount: {type: float, offset: 36}
      reserved: {type: "int[4]", offset: 40}
  hipblasLtMatmulPreferenceOpaque_t:
    spelling: hipblasLtMatmulPreferenceOpaque_t
    size: 40
    alignment: 8
    fields:
      data: {type: "uint64_t[5]", offset: 0}
  hipblasLtMatrixLayoutOpaque_t:
    spelling: hipblasLtMatrixLayoutOpaque_t
    size: 32
    alignment: 8
    fields:
      data: {type: "uint64_t[4]", offset: 0}
  hipblasLtMatrixTransformDescOpaque_t:
    spelling: hipblasLtMatrixTransformDescOpaque_t
    size: 64
    alignment: 8
    fields:
      data: {type: "uint64_t[8]", offset: 0}
  hipblaslt_bf8:
    spelling: hipblaslt_bf8
    size: 1
    alignment: 1
    fields:
      __x: {type: uint8_t, offset: 0}
  hipblaslt_bf8_fnuz:
    spelling: hipblaslt_bf8_fnuz
    size: 1
    alignment: 1
    fields:
      __x: {type: uint8_t, offset: 0}
  hipblaslt_f8:
    spelling: hipblaslt_f8
    size: 1
    alignment: 1
    fields:
      __x: {type: uint8_t, offset: 0}
  hipblaslt_f8_fnuz:
    spelling: hipblaslt_f8_fnuz
    size: 1
    alignment: 1
    fields:
      __x: {type: uint8_t, offset: 0}
functions:
  hipblasLtCreate:
    result: hipblasStatus_t
    parameters:
      handle: out hipblasLtHandle_t *
  hipblasLtDestroy:
    result: hipblasStatus_t
    parameters:
      handle: in const hipblasLtHandle_t
  hipblasLtGetArchName:
    result: hipblasStatus_t
    parameters:
      archName: char **
  hipblasLtGetGitRevision:
    result: hipblasStatus_t
    parameters:
      handle: hipblasLtHandle_t
      rev: char *
  hipblasLtGetVersion:
    result: hipblasStatus_t
    parameters:
      handle: hipblasLtHandle_t
      version: int *
  hipblasLtMatmul:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasLtHandle_t
      matmulDesc: in hipblasLtMatmulDesc_t
      alpha: in const void *
      A: in const void *
      Adesc: in hipblasLtMatrixLayout_t
      B: in const void *
      Bdesc: in hipblasLtMatrixLayout_t
      beta: in const void *
      C: in const void *
      Cdesc: in hipblasLtMatrixLayout_t
      D: out void *
      Ddesc: in hipblasLtMatrixLayout_t
      algo: in const hipblasLtMatmulAlgo_t *
      workspace: in void *
      workspaceSizeInBytes: in size_t
      stream: in hipStream_t
  hipblasLtMatmulAlgoGetHeuristic:
    result: hipblasStatus_t
    parameters:
      handle: in hipblasLtHandle_t
      matmulDesc: in hipblasLtMatmulDesc_t
      Adesc: in hipblasLtMatrixLayout_t
      Bdesc: in hipblasLtMatrixLayout_t
      Cdesc: in hipblasLtMatrixLayout_t
      Ddesc: in hipblasLtMatrixLayout_t
      pref: in hipblasLtMatmulPreference_t
      requestedAlgoCount: in int
      heuristicResultsArray: "out hipblasLtMatmulHeuristicResult_t[]"
      returnAlgoCount: out int *
  hipblasLtMatmulDescCreate:
    result: hipblasStatus_t
    parameters:
      matmulDesc: out hipblasLtMatmulDesc_t *
      computeType: in hipblasComputeType_t
      scaleType: in hipDataType
  hipblasLtMatmulDescDestroy:
    result: hipblasStatus_t
    parameters:
      matmulDesc: in const hipblasLtMatmulDesc_t
  hipblasLtMatmulDescGetAttribute:
    result: hipblasStatus_t
    parameters:
      matmulDesc: in hipblasLtMatmulDesc_t
      attr: in hipblasLtMatmulDescAttributes_t
      buf: out void *
      sizeInBytes: in size_t
      sizeWritten: out size_t *
  hipblasLtMatmulDescSetAttribute:
    result: hipblasStatus_t
    parameters:
      matmulDesc: in hipblasLtMatmulDesc_t
      attr: in hipblasLtMatmulDescAttributes_t
      buf: in const void *
      sizeInBytes: in size_t
  hipblasLtMatmulPreferenceCreate:
    result: hipblasStatus_t
    parameters:
      pref: out hipblasLtMatmulPreference_t *
  hipblasLtMatmulPreferenceDestroy:
    result: hipblasStatus_t
    parameters:
      pref: in const hipblasLtMatmulPreference_t
  hipblasLtMatmulPreferenceGetAttribute:
    result: hipblasStatus_t
    parameters:
      pref: in hipblasLtMatmulPreference_t
      attr: in hipblasLtMatmulPreferenceAttributes_t
      buf: out void *
      sizeInBytes: in size_t
      sizeWritten: out size_t *
  hipblasLtMatmulPreferenceSetAttribute:
    result: hipblasStatus_t
    parameters:
      pref: in hipblasLtMatmulPreference_t
      attr: in hipblasLtMatmulPreferenceAttributes_t
      buf: in const void *
      sizeInBytes: in size_t
  hipblasLtMatrixLayoutCreate:
    result: hipblasStatus_t
    parameters:
      matLayout: out hipblasLtMatrixLayout_t *
      type: in hipDataType
      rows: in uint64_t
      cols: in uint64_t
      ld: in int64_t
  hipblasLtMatrixLayoutDestroy:
    result: hipblasStatus_t
    parameters:
      matLayout: in const hipblasLtMatrixLayout_t
  hipblasLtMatrixLayoutGetAttribute:
    result: hipblasStatus_t
    parameters:
      matLayout: in hipblasLtMatrixLayout_t
      attr: in hipblasLtMatrixLayoutAttribute_t
      buf: out void *
      sizeInBytes: in size_t
      sizeWritten: out size_t *
  hipblasLtMatrixLayoutSetAttribute:
    result: hipblasStatus_t
    parameters:
      matLayout: in hipblasLtMatrixLayout_t
      attr: in hipblasLtMatrixLayoutAttribute_t
      buf: in const void *
      sizeInBytes: in size_t
  hipblasLtMatrixTransform:
    result: hipblasStatus_t
    parameters:
      lightHandle: in hipblasLtHandle_t
      transformDesc: in hipblasLtMatrixTransformDesc_t
      alpha: in const void *
      A: in const void *
      Adesc: in hipblasLtMatrixLayout_t
      beta: in const void *
      B: in const void *
      Bdesc: in hipblasLtMatrixLayout_t
      C: in void *
      Cdesc: out hipblasLtMatrixLayout_t
      stream: in hipStream_t
  hipblasLtMatrixTransformDescCreate:
    result: hipblasStatus_t
    parameters:
      transformDesc: hipblasLtMatrixTransformDesc_t *
      scaleType: hipDataType
  hipblasLtMatrixTransformDescDestroy:
    result: hipblasStatus_t
    parameters:
      transformDesc: hipblasLtMatrixTransformDesc_t
  hipblasLtMatrixTransformDescGetAttribute:
    result: hipblasStatus_t
    parameters:
      transformDesc: in hipblasLtMatrixTransformDesc_t
      attr: in hipblasLtMatrixTransformDescAttributes_t
      buf: out void *
      sizeInBytes: in size_t
      sizeWritten: out size_t *
  hipblasLtMatrixTransformDescSetAttribute:
    result: hipblasStatus_t
    parameters:
      transformDesc: in hipblasLtMatrixTransformDesc_t
      attr: in hipblasLtMatrixTransformDescAttributes_t
      buf: in const void *
      sizeInBytes: in size_t
...
