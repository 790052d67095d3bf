"""hipBLASLt's products, against torch's."""

import pytest

from hipbind import hip, hipblas
from hipbind import hipblaslt as lt

_TYPES = {
    "float32": hip.HIP_R_32F,
    "float16": hip.HIP_R_16F,
    "bfloat16": hip.HIP_R_16BF,
    "float8_e4m3fn": hip.HIP_R_8F_E4M3,
    "float8_e4m3fnuz": hip.HIP_R_8F_E4M3_FNUZ,
}


@pytest.fixture
def torch(gpu):
    torch = pytest.importorskip("torch")
    if not torch.cuda.is_available():
        pytest.skip("torch sees no GPU")
    torch.manual_seed(0)
    return torch


def layout_of(matrix):
    data_type = _TYPES[str(matrix.dtype).removeprefix("torch.")]
    return lt.hipblasLtMatrixLayoutCreate(data_type, *matrix.shape, matrix.stride(1))


def linear(torch, x, w, y, **attributes):
    """A function that computes y = x @ w.T. As column-major matrices, that is y.T = w.T.T @ x.T."""
    product = lt.hipblasLtMatmulDescCreate(hipblas.HIPBLAS_COMPUTE_32F, hip.HIP_R_32F)
    for name, value in (attributes | {"TRANSA": hipblas.HIPBLAS_OP_T}).items():
        member = getattr(lt, f"HIPBLASLT_MATMUL_DESC_{name}")
        lt.hipblasLtMatmulDescSetAttribute(product, member, value)
    handle, preference = lt.hipblasLtCreate(), lt.hipblasLtMatmulPreferenceCreate()
    work = torch.empty(1 << 25, dtype=torch.uint8, device="cuda")
    limit = lt.HIPBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES
    lt.hipblasLtMatmulPreferenceSetAttribute(preference, limit, len(work))
    a, b, d = ((each.T, layout_of(each.T)) for each in (w, x, y))
    layouts = a[1], b[1], d[1], d[1]
    best, *_ = lt.hipblasLtMatmulAlgoGetHeuristic(handle, product, *layouts, preference, 4)
    rest = best.algo, work, len(work), None
    return lambda: lt.hipblasLtMatmul(handle, product, 1.0, *a, *b, 0.0, None, d[1], *d, *rest)


def test_a_product_of_8_bit_floats(torch):
    fp8 = torch.float8_e4m3fnuz if torch.version.hip else torch.float8_e4m3fn
    x, w = (torch.randn(rows, 128, device="cuda").to(fp8) for rows in (64, 96))
    x_scale, w_scale = (torch.tensor(scale, device="cuda") for scale in (0.5, 3.0))
    y = torch.empty(64, 96, dtype=torch.bfloat16, device="cuda")
    linear(torch, x, w, y, A_SCALE_POINTER=w_scale, B_SCALE_POINTER=x_scale)()
    expected = torch._scaled_mm(x, w.T, x_scale, w_scale, out_dtype=torch.bfloat16)
    torch.testing.assert_close(y, expected)
    torch.testing.assert_close(y.float(), 1.5 * x.float() @ w.float().T, rtol=0.01, atol=0.05)


def test_bias_and_gelu(torch):
    x, w, bias = (torch.randn(*s, device="cuda") for s in ((64, 128), (96, 128), (96,)))
    y = torch.empty(64, 96, device="cuda")
    epilogue = lt.HIPBLASLT_EPILOGUE_GELU_BIAS
    multiply = linear(torch, x, w, y, EPILOGUE=epilogue, BIAS_POINTER=bias.clone())
    torch.zeros(96, device="cuda")  # this would take the bias's memory, were it not kept
    multiply()
    expected = torch.nn.functional.gelu(x @ w.T + bias, approximate="tanh")
    torch.testing.assert_close(y, expected, rtol=1e-3, atol=1e-3)
    with pytest.raises(ValueError, match="a descriptor whose bias has an element for each row"):
        linear(torch, x, w, y, EPILOGUE=epilogue, BIAS_POINTER=bias[1:])()


def test_a_transposition(torch):
    x, y = torch.randn(8, 12, device="cuda"), torch.empty(12, 8, device="cuda")
    transform = lt.hipblasLtMatrixTransformDescCreate(hip.HIP_R_32F)
    transposed = lt.HIPBLASLT_MATRIX_TRANSFORM_DESC_TRANSA
    lt.hipblasLtMatrixTransformDescSetAttribute(transform, transposed, hipblas.HIPBLAS_OP_T)
    assert (
        lt.hipblasLtMatrixTransformDescGetAttribute(transform, transposed) is hipblas.HIPBLAS_OP_T
    )
    a, c = ((each.T, layout_of(each.T)) for each in (x, y))
    lt.hipblasLtMatrixTransform(lt.hipblasLtCreate(), transform, 2, *a, 0, None, None, *c, None)
    torch.testing.assert_close(y, 2 * x.T)
