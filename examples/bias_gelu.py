"""A layer of a network, gelu(x @ w + bias), in one call of hipBLASLt."""

import numpy as np

import hipbind
from hipbind import hip, hipblas
from hipbind import hipblaslt as lt

rng = np.random.default_rng(0)
batch, inputs, outputs = 64, 32, 48
x, w, bias = (
    rng.normal(size=s).astype("f4") for s in ((batch, inputs), (inputs, outputs), outputs)
)
y = hipbind.empty((batch, outputs), np.float32)
workspace = hipbind.empty(1 << 25, np.uint8)

handle = lt.hipblasLtCreate()
product = lt.hipblasLtMatmulDescCreate(hipblas.HIPBLAS_COMPUTE_32F, hip.HIP_R_32F)
set_attribute = lt.hipblasLtMatmulDescSetAttribute
set_attribute(product, lt.HIPBLASLT_MATMUL_DESC_EPILOGUE, lt.HIPBLASLT_EPILOGUE_GELU_BIAS)
set_attribute(product, lt.HIPBLASLT_MATMUL_DESC_BIAS_POINTER, hipbind.to_device(bias))

# Layouts are column-major, so this computes y.T = w.T @ x.T.
w_layout, x_layout, y_layout = (
    lt.hipblasLtMatrixLayoutCreate(hip.HIP_R_32F, cols, rows, cols)
    for rows, cols in (w.shape, x.shape, y.shape)
)
preference = lt.hipblasLtMatmulPreferenceCreate()
lt.hipblasLtMatmulPreferenceSetAttribute(
    preference, lt.HIPBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES, workspace.nbytes
)
[best] = lt.hipblasLtMatmulAlgoGetHeuristic(
    handle, product, w_layout, x_layout, y_layout, y_layout, preference, 1
)
a, b = hipbind.to_device(w).T, hipbind.to_device(x).T
lt.hipblasLtMatmul(
    *(handle, product, 1.0, a, w_layout, b, x_layout, 0.0, y.T, y_layout, y.T, y_layout),
    *(best.algo, workspace, workspace.nbytes, None),
)

z = x @ w + bias
expected = z / 2 * (1 + np.tanh(np.sqrt(2 / np.pi) * (z + 0.044715 * z**3)))
np.testing.assert_allclose(y.numpy(), expected, atol=1e-3)
print("ok")
