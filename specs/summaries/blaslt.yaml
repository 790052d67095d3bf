format: 1
libraries: [hipblaslt]
prefix: hipblasLt
terms:
  object:
    MatmulDesc: the description of a matrix product
    MatmulPreference: the limits for a search of algorithms
    MatrixLayout: the description of a matrix's type, shape and order
    MatrixTransformDesc: the description of a matrix transform
  access: {Get: reads, Set: sets}
summaries:
  Create: creates the handle that the library's routines take first
  Destroy: frees a handle
  GetGitRevision: returns the commit that the library was built from
  GetVersion: returns the library's release as a number
  Matmul: "multiplies matrices: D = alpha op(A) op(B) + beta C, with any bias and activation"
  MatmulAlgoGetHeuristic: lists algorithms for a matrix product, the likely fastest first
  MatrixTransform: computes C = alpha op(A) + beta op(B), converting between layouts
  <object>Create: creates <object>
  <object>Destroy: frees <object>
  <object><access>Attribute: <access> one attribute of <object>
orders:
  - MatmulDescCreate MatmulPreferenceCreate MatmulAlgoGetHeuristic Matmul
  - MatrixTransformDescCreate MatrixTransform
