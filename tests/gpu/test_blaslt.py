"""hipBLASLt's products, against NumPy's. Matrices are 16-bit floats, which every GPU multiplies."""

import ml_dtypes
import numpy as np
import pytest

from hipbind import StatusError, UnavailableError, empty, hip, hipblas, to_device
from hipbind import hipblaslt as lt

_TYPES = {
    "float32": hip.HIP_R_32F,
    "float16": hip.HIP_R_16F,
    "bfloat16": hip.HIP_R_16BF,
    "float8_e4m3fn": hip.HIP_R_8F_E4M3,
    "float8_e4m3fnuz": hip.HIP_R_8F_E4M3_FNUZ,
}
M, N, K = 32, 16, 64


@pytest.fixture
def is_rocm(gpu):
    return gpu.startswith("rocm")


@pytest.fixture
def float8(is_rocm):
    """The one that this GPU multiplies."""
    properties = hip.hipGetDeviceProperties(0)
    if is_rocm and properties.gcnArchName.startswith("gfx94"):
        return ml_dtypes.float8_e4m3fnuz
    has_ocp = (properties.major, properties.minor) >= (8, 9)
    if properties.gcnArchName.startswith(("gfx95", "gfx12")) if is_rocm else has_ocp:
        return ml_dtypes.float8_e4m3fn
    pytest.skip("this GPU multiplies no 8-bit floats")


def layout_of(matrix):
    by_row = matrix.order == "C"
    ld = matrix.shape[by_row]
    layout = lt.hipblasLtMatrixLayoutCreate(_TYPES[matrix.dtype.name], *matrix.shape, ld)
    if by_row:
        order = lt.HIPBLASLT_MATRIX_LAYOUT_ORDER
        lt.hipblasLtMatrixLayoutSetAttribute(layout, order, lt.HIPBLASLT_ORDER_ROW)
    return layout


class Product:
    """Of a's transpose and b, which is the form that 8-bit floats need."""

    def __init__(self, rng, given=np.float16, result=np.float16, by_row="", **attributes):
        a, b = (rng.integers(-2, 3, (K, columns)).astype(given) for columns in (M, N))
        self.expected = a.astype(float).T @ b.astype(float)
        hosts = {"A": a, "B": b, "C": np.zeros((M, N), result), "D": np.zeros((M, N), result)}
        self.arrays = {
            name: to_device(np.asarray(host, order="C" if name in by_row else "F"))
            for name, host in hosts.items()
        }
        self.layouts = {name: layout_of(array) for name, array in self.arrays.items()}
        self.handle, self.work = lt.hipblasLtCreate(), empty(1 << 22, np.uint8)
        self.descriptor = lt.hipblasLtMatmulDescCreate(hipblas.HIPBLAS_COMPUTE_32F, hip.HIP_R_32F)
        for name, value in ({"TRANSA": hipblas.HIPBLAS_OP_T} | attributes).items():
            member = getattr(lt, f"HIPBLASLT_MATMUL_DESC_{name}")
            lt.hipblasLtMatmulDescSetAttribute(self.descriptor, member, value)

    def algorithms(self, count):
        preference = lt.hipblasLtMatmulPreferenceCreate()
        limit = lt.HIPBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES
        lt.hipblasLtMatmulPreferenceSetAttribute(preference, limit, len(self.work))
        problem = self.handle, self.descriptor, *self.layouts.values()
        return [
            each.algo for each in lt.hipblasLtMatmulAlgoGetHeuristic(*problem, preference, count)
        ]

    def compute(self, algo=None):
        a, b, c, d = ((self.arrays[name], self.layouts[name]) for name in "ABCD")
        rest = algo, self.work, len(self.work), None
        lt.hipblasLtMatmul(self.handle, self.descriptor, 1, *a, *b, 0, *c, *d, *rest)
        return self.arrays["D"].numpy().astype(float)


def test_a_product_of_8_bit_floats(rng, float8):
    scales = {"A_SCALE_POINTER": 0.5, "B_SCALE_POINTER": 4.0}
    scales = {name: to_device(np.float32(scale)) for name, scale in scales.items()}
    product = Product(rng, float8, ml_dtypes.bfloat16, **scales)
    np.testing.assert_array_equal(product.compute(*product.algorithms(1)), 2 * product.expected)


def test_one_8_bit_float_does_not_pass_for_another(rng):
    """Their exponents have another bias, so each value would be halved or doubled."""
    product = Product(rng, ml_dtypes.float8_e4m3fn)
    for other in ml_dtypes.float8_e4m3fnuz, ml_dtypes.float8_e5m2:
        product.arrays["B"] = product.arrays["B"].view(other)
        with pytest.raises(
            TypeError, match=f"'B': expected float8_e4m3fn elements, got {other.__name__}"
        ):
            product.compute()


def test_bias_and_relu(rng):
    bias = rng.integers(-9, 9, M).astype(np.float16)
    epilogue = lt.HIPBLASLT_EPILOGUE_RELU_BIAS
    product = Product(rng, EPILOGUE=epilogue, BIAS_POINTER=to_device(bias))
    expected = np.maximum(product.expected + bias[:, None], 0)
    np.testing.assert_array_equal(product.compute(*product.algorithms(1)), expected)
    with pytest.raises(ValueError, match="a descriptor whose bias has an element for each row"):
        Product(rng, EPILOGUE=epilogue, BIAS_POINTER=to_device(bias[1:])).compute()
    with pytest.raises(ValueError, match=r"bias's type = float32.*Ddesc's type = float16"):
        Product(rng, EPILOGUE=epilogue, BIAS_POINTER=to_device(bias, np.float32)).compute()


@pytest.mark.parametrize("by_row", ["A", "B", "CD", "D"])
def test_a_row_major_matrix_is_refused_where_its_order_is_ignored(rng, is_rocm, by_row):
    product = Product(rng, by_row=by_row)
    if is_rocm:
        with pytest.raises(ValueError, match=rf"'{by_row[0]}desc': .*not row-major.*ORDER_ROW"):
            product.compute()
    elif by_row != "D":  # which must have C's order
        np.testing.assert_array_equal(product.compute(), product.expected)


def test_so_it_is_if_the_order_was_set_as_in_c(rng, is_rocm):
    if not is_rocm:
        pytest.skip("cuBLASLt follows the order")
    product, order = Product(rng), np.int32([lt.HIPBLASLT_ORDER_ROW])
    lt.hipblasLtMatrixLayoutSetAttribute(
        product.layouts["A"], lt.HIPBLASLT_MATRIX_LAYOUT_ORDER, order, 4
    )
    with pytest.raises(ValueError, match="not row-major"):
        product.compute()


def test_an_algorithm_from_elsewhere_works_or_raises(rng):
    product = Product(rng)
    offered = product.algorithms(40)
    for algo in offered[0], offered[-1]:
        copy = lt.hipblasLtMatmulAlgo_t.from_bytes(bytes(algo))
        np.testing.assert_array_equal(product.compute(copy), product.expected)
    made_up = [lt.hipblasLtMatmulAlgo_t(data=data) for data in (b"", b"\xff" * 16, b"\x7f" * 4)]
    for algo in *made_up, *Product(rng, ml_dtypes.bfloat16, ml_dtypes.bfloat16).algorithms(2):
        product.arrays["D"].set(0)
        try:
            result = product.compute(algo)
        except (ValueError, StatusError, UnavailableError):
            continue
        np.testing.assert_array_equal(result, product.expected)


def test_types_that_do_not_go_together_are_named(rng):
    product = Product(rng, np.float32, np.float16)
    with pytest.raises(
        StatusError, match=r"Adesc = HIP_R_32F.*Ddesc = HIP_R_16F.*BLASLT_LOG_LEVEL"
    ):
        product.compute()


def test_a_transposition(rng):
    x, y = to_device(rng.random((12, 8), np.float32).T), empty((12, 8), np.float32, "F")
    transform = lt.hipblasLtMatrixTransformDescCreate(hip.HIP_R_32F)
    transposed = lt.HIPBLASLT_MATRIX_TRANSFORM_DESC_TRANSA
    lt.hipblasLtMatrixTransformDescSetAttribute(transform, transposed, hipblas.HIPBLAS_OP_T)
    assert (
        lt.hipblasLtMatrixTransformDescGetAttribute(transform, transposed) is hipblas.HIPBLAS_OP_T
    )
    a, c = ((each, layout_of(each)) for each in (x, y))
    lt.hipblasLtMatrixTransform(lt.hipblasLtCreate(), transform, 2, *a, 0, None, None, *c, None)
    np.testing.assert_array_equal(y.numpy(), 2 * x.numpy().T)
