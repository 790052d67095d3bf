# hipBLASLt. Its descriptors remember each attribute that is set by value.
format: 2
libraries: hipblaslt
synonyms:
  desc: matmulDesc transformDesc
  BY_ROW: HIPBLASLT_ORDER_ROW
  PLAIN: HIPBLAS_OP_N
  ON_HOST: HIPBLASLT_POINTER_MODE_HOST
  ON_DEVICE: HIPBLASLT_POINTER_MODE_DEVICE
  ALPHA_VECTOR: HIPBLASLT_POINTER_MODE_ALPHA_DEVICE_VECTOR_BETA_HOST
  OUTER: HIPBLASLT_MATMUL_MATRIX_SCALE_OUTER_VEC_32F
  BY_COLUMN_OF_B: HIPBLASLT_EPILOGUE_BGRADB
  ONE_SCALE: HIPBLASLT_MATMUL_MATRIX_SCALE_SCALAR_32F
terms:
  # The sizes of A and B, once they are transposed if they are to be.
  A_ROWS: Adesc.rows if desc.trans_a == PLAIN else Adesc.cols
  A_COLS: Adesc.cols if desc.trans_a == PLAIN else Adesc.rows
  B_ROWS: Bdesc.rows if desc.trans_b == PLAIN else Bdesc.cols
  B_COLS: Bdesc.cols if desc.trans_b == PLAIN else Bdesc.rows
  FILLS_BATCH: self.batch >= Ddesc.batch or self.stride == 0
  HAS_BIAS: >-
    desc.epilogue & HIPBLASLT_EPILOGUE_BIAS
    or desc.epilogue in (HIPBLASLT_EPILOGUE_DGELU_BGRAD, HIPBLASLT_EPILOGUE_BGRADA, BY_COLUMN_OF_B)
  # cuBLASLt keeps ReLU's auxiliary matrix as bits, so that one is not checked.
  HAS_AUX: >-
    desc.epilogue & (HIPBLASLT_EPILOGUE_GELU_AUX - HIPBLASLT_EPILOGUE_GELU)
    and not desc.epilogue & HIPBLASLT_EPILOGUE_RELU
types:
  - match: hipblasLtMatmulDesc_t
    reason: It describes the operands that a product takes besides its matrices.
    facts: >-
      scale_element mode trans_a trans_b epilogue bias bias_element bias_type bias_type_element aux
      aux_ld aux_stride a_scale a_scale_element a_scale_mode b_scale b_scale_element b_scale_mode
  - match: hipblasLtMatrixLayout_t
    reason: It describes one matrix.
    facts: rows cols ld batch stride order type type_element
  - match: hipblasLtMatrixTransformDesc_t
    reason: It describes the multipliers, and which matrices are transposed.
    facts: scale scale_element mode trans_a trans_b
  - match: hipblaslt_f8 hipblaslt_bf8 hipblaslt_f8_fnuz hipblaslt_bf8_fnuz
    reason: Each wraps one byte.
    number: uint8
  - match: hipblasLtMatrixLayoutAttribute_t
    reason: A layout's sizes, type and order.
    values:
      HIPBLASLT_MATRIX_LAYOUT_BATCH_COUNT: int32
      HIPBLASLT_MATRIX_LAYOUT_STRIDED_BATCH_OFFSET: int64
      HIPBLASLT_MATRIX_LAYOUT_TYPE: hipDataType
      HIPBLASLT_MATRIX_LAYOUT_ORDER: hipblasLtOrder_t
      HIPBLASLT_MATRIX_LAYOUT_ROWS: uint64
      HIPBLASLT_MATRIX_LAYOUT_COLS: uint64
      HIPBLASLT_MATRIX_LAYOUT_LD: int64
    remembered:
      HIPBLASLT_MATRIX_LAYOUT_BATCH_COUNT: batch
      HIPBLASLT_MATRIX_LAYOUT_STRIDED_BATCH_OFFSET: stride
      HIPBLASLT_MATRIX_LAYOUT_TYPE: type
      HIPBLASLT_MATRIX_LAYOUT_ORDER: order
      HIPBLASLT_MATRIX_LAYOUT_ROWS: rows
      HIPBLASLT_MATRIX_LAYOUT_COLS: cols
      HIPBLASLT_MATRIX_LAYOUT_LD: ld
  - match: hipblasLtMatmulDescAttributes_t
    reason: Enums, sizes, and the addresses of arrays on the device.
    values:
      HIPBLASLT_MATMUL_DESC_TRANSA: hipblasOperation_t
      HIPBLASLT_MATMUL_DESC_TRANSB: hipblasOperation_t
      HIPBLASLT_MATMUL_DESC_EPILOGUE: hipblasLtEpilogue_t
      HIPBLASLT_MATMUL_DESC_BIAS_POINTER: address
      HIPBLASLT_MATMUL_DESC_BIAS_DATA_TYPE: hipDataType
      HIPBLASLT_MATMUL_DESC_A_SCALE_POINTER: address
      HIPBLASLT_MATMUL_DESC_B_SCALE_POINTER: address
      HIPBLASLT_MATMUL_DESC_C_SCALE_POINTER: address
      HIPBLASLT_MATMUL_DESC_D_SCALE_POINTER: address
      HIPBLASLT_MATMUL_DESC_EPILOGUE_AUX_SCALE_POINTER: address
      HIPBLASLT_MATMUL_DESC_EPILOGUE_AUX_POINTER: address
      HIPBLASLT_MATMUL_DESC_EPILOGUE_AUX_LD: int64
      HIPBLASLT_MATMUL_DESC_EPILOGUE_AUX_BATCH_STRIDE: int64
      HIPBLASLT_MATMUL_DESC_POINTER_MODE: hipblasLtPointerMode_t
      HIPBLASLT_MATMUL_DESC_AMAX_D_POINTER: address
      HIPBLASLT_MATMUL_DESC_EPILOGUE_AUX_DATA_TYPE: hipDataType
      HIPBLASLT_MATMUL_DESC_A_SCALE_MODE: hipblasLtMatmulMatrixScale_t
      HIPBLASLT_MATMUL_DESC_B_SCALE_MODE: hipblasLtMatmulMatrixScale_t
      HIPBLASLT_MATMUL_DESC_COMPUTE_INPUT_TYPE_A_EXT: hipDataType
      HIPBLASLT_MATMUL_DESC_COMPUTE_INPUT_TYPE_B_EXT: hipDataType
      HIPBLASLT_MATMUL_DESC_EPILOGUE_ACT_ARG0_EXT: float32
      HIPBLASLT_MATMUL_DESC_EPILOGUE_ACT_ARG1_EXT: float32
    remembered:
      HIPBLASLT_MATMUL_DESC_TRANSA: trans_a
      HIPBLASLT_MATMUL_DESC_TRANSB: trans_b
      HIPBLASLT_MATMUL_DESC_EPILOGUE: epilogue
      HIPBLASLT_MATMUL_DESC_BIAS_POINTER: bias
      HIPBLASLT_MATMUL_DESC_BIAS_DATA_TYPE: bias_type
      HIPBLASLT_MATMUL_DESC_A_SCALE_POINTER: a_scale
      HIPBLASLT_MATMUL_DESC_B_SCALE_POINTER: b_scale
      HIPBLASLT_MATMUL_DESC_EPILOGUE_AUX_POINTER: aux
      HIPBLASLT_MATMUL_DESC_EPILOGUE_AUX_LD: aux_ld
      HIPBLASLT_MATMUL_DESC_EPILOGUE_AUX_BATCH_STRIDE: aux_stride
      HIPBLASLT_MATMUL_DESC_POINTER_MODE: mode
      HIPBLASLT_MATMUL_DESC_A_SCALE_MODE: a_scale_mode
      HIPBLASLT_MATMUL_DESC_B_SCALE_MODE: b_scale_mode
  - match: hipblasLtMatmulPreferenceAttributes_t
    reason: Two numbers.
    values:
      HIPBLASLT_MATMUL_PREF_SEARCH_MODE: uint32
      HIPBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES: uint64
  - match: hipblasLtMatrixTransformDescAttributes_t
    reason: Each is an enum.
    values:
      HIPBLASLT_MATRIX_TRANSFORM_DESC_SCALE_TYPE: hipDataType
      HIPBLASLT_MATRIX_TRANSFORM_DESC_POINTER_MODE: hipblasLtPointerMode_t
      HIPBLASLT_MATRIX_TRANSFORM_DESC_TRANSA: hipblasOperation_t
      HIPBLASLT_MATRIX_TRANSFORM_DESC_TRANSB: hipblasOperation_t
    remembered:
      HIPBLASLT_MATRIX_TRANSFORM_DESC_SCALE_TYPE: scale
      HIPBLASLT_MATRIX_TRANSFORM_DESC_POINTER_MODE: mode
      HIPBLASLT_MATRIX_TRANSFORM_DESC_TRANSA: trans_a
      HIPBLASLT_MATRIX_TRANSFORM_DESC_TRANSB: trans_b
routines:
  - match: "*Create"
    reason: It makes a new object.
    parameters:
      "*": {role: created}
  - match: "*Destroy"
    reason: It frees its argument.
    parameters:
      "*": {role: destroyed}
  - match: hipblasLtGetVersion
    reason: One number on the host.
    parameters:
      version: {role: returned}
  - match: hipblasLtGetGitRevision
    reason: It writes a short hash, and takes no size.
    parameters:
      rev: {role: text, capacity: 256}
  - match: hipblasLtGetArchName
    reason: its caller must free the name with the C library; hipGetDeviceProperties has it too
    bind: never

  # Descriptors
  - match: "*Attribute"
    reason: The value is on the host, and its size is given in bytes.
    parameters:
      buf: {space: host, length: sizeInBytes, chosen_by: attr}
  - match: "*GetAttribute"
    reason: Its size is optional.
    parameters:
      sizeWritten: {space: host, length: 1, nullable: true}
  - match: MatrixLayoutSetAttribute
    reason: The layout is told the value.
    parameters:
      buf: {keeper: matLayout}
  - match: "*DescSetAttribute"
    reason: The descriptor is told the value.
    parameters:
      buf: {keeper: desc}
  - match: MatrixLayoutCreate
    reason: It starts as one column-major matrix.
    parameters:
      matLayout:
        remembers:
          rows: rows
          cols: cols
          ld: ld
          batch: 1
          stride: 0
          order: HIPBLASLT_ORDER_COL
          type: type
          type_element: element(type)
  - match: "*DescCreate"
    reason: It starts with nothing transposed, and its numbers on the host.
    parameters:
      desc:
        type_of: scaleType
        remembers: {scale_element: element(scaleType), mode: ON_HOST, trans_a: PLAIN, trans_b: PLAIN}
  - match: MatmulDescCreate
    reason: It starts with no epilogue, and no arrays.
    parameters:
      desc:
        remembers:
          {
            epilogue: HIPBLASLT_EPILOGUE_DEFAULT, bias: 0, bias_element: 0, bias_type_element: 0,
            aux: 0, aux_ld: 0, aux_stride: 0, a_scale: 0, a_scale_element: 0,
            a_scale_mode: ONE_SCALE, b_scale: 0, b_scale_element: 0, b_scale_mode: ONE_SCALE,
          }

  # Products
  - match: MatmulAlgoGetHeuristic
    reason: It fills the first of so many results, and says how many.
    parameters:
      returnAlgoCount: {role: returned}
      heuristicResultsArray: {role: returned, capacity: requestedAlgoCount, filled: returnAlgoCount}
  - match: Matmul MatrixTransform
    reason: The descriptor says where the multipliers are.
    parameters:
      alpha: {role: scalar, type_of: desc.scale_element, on_host: desc.mode == ON_HOST}
      beta: {role: scalar, type_of: desc.scale_element, on_host: desc.mode != ON_DEVICE}
  - match: <routines>
    reason: A matrix has its layout's type and sizes, which are known in plain orders of whole bytes.
    each:
      - {X: A, routines: Matmul MatrixTransform}
      - {X: B, routines: Matmul MatrixTransform}
      - {X: C, routines: Matmul MatrixTransform}
      - {X: D, routines: Matmul}
    parameters:
      <X>:
        space: device
        matrix: true
        type_of: <X>desc.type_element
        when: <X>desc.order <= BY_ROW and <X>desc.type_element
        axes:
          - {count: <X>desc.batch, step: <X>desc.stride}
          - {count: <X>desc.rows, step: <X>desc.ld if <X>desc.order == BY_ROW else 1}
          - {count: <X>desc.cols, step: 1 if <X>desc.order == BY_ROW else <X>desc.ld}
  - match: MatrixTransform
    reason: C's layout gives the sizes. A term may be left out.
    each: [{X: A, scale: alpha}, {X: B, scale: beta}]
    parameters:
      <scale> <X>: {nullable: true}
      <X>desc:
        nullable: true
        requires: >-
          <X> is None
          or self.batch >= Cdesc.batch and <X>_ROWS >= Cdesc.rows and <X>_COLS >= Cdesc.cols
        expected: a layout that, transposed if it is to be, is as large as C's
  - match: Matmul
    reason: ROCm 7.2 takes a row-major matrix for a column-major one, and so overruns it.
    each: [{X: A}, {X: B}, {X: C}, {X: D}]
    parameters:
      <X>desc:
        requires:
          - that: on_cuda or <X> is None or self.order != BY_ROW
            expected: on ROCm a layout that is not row-major, which is ignored there
  - match: Matmul
    reason: D is m by n, and the other layouts and the descriptor's arrays must suit it.
    parameters:
      alpha: {length: Ddesc.rows if desc.mode == ALPHA_VECTOR else 1}
      C: {nullable: beta == 0}
      algo: {length: 1, nullable: true}
      workspace: {space: device, intent: scratch, length: workspaceSizeInBytes}
      Adesc:
        requires: A_ROWS >= Ddesc.rows and FILLS_BATCH
        expected: a layout with D's rows and batch, once it is transposed if it is to be
      Bdesc:
        requires: B_COLS >= Ddesc.cols and B_ROWS == A_COLS and FILLS_BATCH
        expected: a layout with A's inner length and D's columns and batch, once it is transposed
      Cdesc:
        requires: C is None or self.rows >= Ddesc.rows and self.cols >= Ddesc.cols and FILLS_BATCH
        expected: a layout that is as large as D's
      desc:
        requires: >-
          not HAS_BIAS
          or self.bias >= (Ddesc.cols if self.epilogue == BY_COLUMN_OF_B else Ddesc.rows)
          and (self.bias_element == (self.bias_type_element or Ddesc.type_element)
          or self.bias_type_element == 0 and Ddesc.type_element
          in (uint8, float8_e4m3fn, float8_e4m3fnuz, float8_e5m2, float8_e5m2fnuz))
        expected: >-
          a descriptor whose bias has an element for each row of D, of D's type or of its
          BIAS_DATA_TYPE
      Ddesc:
        requires: >-
          not HAS_AUX
          or desc.aux >= desc.aux_ld * (self.cols - 1) + self.rows + desc.aux_stride * (self.batch - 1)
        expected: a layout that the descriptor's auxiliary matrix is large enough for
  - match: Matmul
    reason: A scale is one number or a vector. Those for blocks are not checked.
    each: [{x: a, along: rows}, {x: b, along: cols}]
    parameters:
      desc:
        requires:
          - that: >-
              not (self.<x>_scale and self.<x>_scale_mode in (ONE_SCALE, OUTER))
              or self.<x>_scale_element == float32
              and self.<x>_scale >= (Ddesc.<along> if self.<x>_scale_mode == OUTER else 1)
            expected: a descriptor whose <x>_scale is float32, one in all or one for each of D's <along>
  - match: hipblasLtMatmul
    reason: AMD's library runs whatever kernel `algo` numbers, and crashes if that is none.
    behaviour: hipblaslt.needs_offered_algorithm
