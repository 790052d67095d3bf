"""Kernels from AMD's compiler give what NumPy computes."""

import ml_dtypes
import numpy as np
import pytest
import scipy.special

import hipbind
from hipbind import Kernel, hip

COUNT = 256
C_TYPES = {
    "int16": "short",
    "uint16": "unsigned short",
    "int32": "int",
    "uint32": "unsigned",
    "int64": "long long",
    "uint64": "unsigned long long",
    "float16": "_Float16",
    "bfloat16": "__bf16",
    "float32": "float",
    "float64": "double",
}
INTEGERS = {
    "a * b - (a ^ b)": lambda a, b: a * b - (a ^ b),
    "a / (b | 1) * (b | 1) + a % (b | 1)": lambda a, b: a,
    "a >> (b & 15)": lambda a, b: a >> (b & 15),
    "a << (b & 15)": lambda a, b: a << (b & 15),
    "a < b ? a : ~b": lambda a, b: np.where(a < b, a, ~b),
    "__builtin_elementwise_max(a, b)": np.maximum,
    "__builtin_elementwise_add_sat(a, b)": lambda a, b: np.clip(
        a.astype(object) + b.astype(object), np.iinfo(a.dtype).min, np.iinfo(a.dtype).max
    ),
}
ROUNDED = {
    "a + b": np.add,
    "a * -b": lambda a, b: a * -b,
    "a / b": np.divide,
    "a > b ? b : __builtin_elementwise_abs(a)": lambda a, b: np.where(a > b, b, abs(a)),
    "__builtin_elementwise_floor(a)": lambda a, b: np.floor(a),
    "T(int(a))": lambda a, b: np.trunc(a),
}
FUNCTIONS = {
    "sqrt(fabs(a))": lambda a, b: np.sqrt(abs(a)),
    "exp(a)": lambda a, b: np.exp(a),
    "log(fabs(a))": lambda a, b: np.log(abs(a)),
    "sin(a * T(1 << 30) * T(1 << 30))": lambda a, b: np.sin(a * 2**60),
    "atan2(a, b)": np.arctan2,
    "pow(fabs(a), b)": lambda a, b: abs(a) ** b,
    "erf(a)": lambda a, b: scipy.special.erf(a),
    "fmod(a, b)": np.fmod,
}
wave_sizes = pytest.mark.parametrize("lanes", [32, 64])


def compiled(body, parameters, lanes=32, before=""):
    source = f"{before}\n__global__ void kernel({parameters}) {{ int i = threadIdx.x; {body} }}"
    return Kernel(source, "kernel", options=["-mwavefrontsize64"] * (lanes == 64))


def random(dtype, seed, shape=COUNT):
    generator, dtype = np.random.default_rng(seed), np.dtype(dtype)
    if dtype.kind in "iu":
        return generator.integers(np.iinfo(dtype).min, np.iinfo(dtype).max, shape, dtype)
    return generator.uniform(-8, 8, shape).astype(dtype)


def on_device(array):
    return hipbind.to_device(array.view("u1"))


def evaluated(expressions, dtype, lanes=32, width=1):
    """Each expression of `a` and `b`, with the inputs. A lane has a vector of `width` of them."""
    a, b = random(dtype, 1), random(dtype, 2)
    results = hipbind.empty(len(expressions) * a.nbytes, "u1")
    vector = f"__attribute__((ext_vector_type({width})))" * (width > 1)
    body = "T a = ((T *)x)[i], b = ((T *)y)[i];" + "".join(
        f"((T *)out)[{row * COUNT // width} + i] = {text};" for row, text in enumerate(expressions)
    )
    before = f"typedef {C_TYPES[a.dtype.name]} T {vector};"
    kernel = compiled(body, "void *out, void *x, void *y", lanes, before)
    kernel(1, COUNT // width, results, on_device(a), on_device(b))
    return a, b, dict(zip(expressions, results.numpy().view(dtype).reshape(-1, COUNT), strict=True))


@wave_sizes
@pytest.mark.parametrize("dtype", ["i4", "u4", "i8", "u8"])
def test_integers(dtype, lanes):
    a, b, results = evaluated(INTEGERS, dtype, lanes)
    for text, function in INTEGERS.items():
        np.testing.assert_array_equal(results[text], function(a, b), text)


@pytest.mark.parametrize("dtype", ["i2", "u2"])
def test_pairs_of_short_integers(dtype):
    a, b, results = evaluated(INTEGERS, dtype, width=2)
    for text, function in INTEGERS.items():
        np.testing.assert_array_equal(results[text], function(a, b), text)


@pytest.mark.parametrize("dtype", ["f2", ml_dtypes.bfloat16, "f4", "f8"])
def test_arithmetic_is_correctly_rounded(dtype):
    a, b, results = evaluated(ROUNDED, dtype)
    for text, function in ROUNDED.items():
        np.testing.assert_array_equal(results[text].astype("f8"), function(a, b).astype("f8"), text)


def test_pairs_of_halves():
    expressions = {
        "a * b.yx": lambda a, b: a * b.reshape(-1, 2)[:, ::-1].ravel(),
        "a - T(1)": lambda a, b: a - np.float16(1),
        "a + T{0, 2}": lambda a, b: a + np.resize(np.float16([0, 2]), COUNT),
        "__builtin_elementwise_fma(a, -b, a)": lambda a, b: (a - a * b.astype("f8")).astype("f2"),
    }
    a, b, results = evaluated(expressions, "f2", width=2)
    for text, function in expressions.items():
        np.testing.assert_array_equal(results[text], function(a, b), text)


@wave_sizes
@pytest.mark.parametrize("dtype", ["f4", "f8"])
def test_the_device_s_math_library(dtype, lanes):
    a, b, results = evaluated(FUNCTIONS, dtype, lanes)
    for text, function in FUNCTIONS.items():
        wanted = function(a.astype("f8"), b.astype("f8"))
        np.testing.assert_allclose(results[text], wanted, 8 * np.finfo(dtype).eps, err_msg=text)


@wave_sizes
@pytest.mark.parametrize(
    ("name", "factor", "total"),
    [
        ("f32_16x16x16_f16", "f2", "f4"),
        ("f32_16x16x16_bf16", ml_dtypes.bfloat16, "f4"),
        ("f16_16x16x16_f16", "f2", "f2"),
        ("bf16_16x16x16_bf16", ml_dtypes.bfloat16, ml_dtypes.bfloat16),
        ("i32_16x16x16_iu8", "i1", "i4"),
    ],
)
def test_wmma(name, factor, total, lanes):
    """The layout is the one that AMD documents. Tensile's kernels are its other witness."""
    a, b = (random("f4", seed, (16, 16)).round().clip(-3, 3).astype(factor) for seed in (1, 2))
    c = random("f4", 3, (16, 16)).round().astype(total)
    types = {"f16": "_Float16", "bf16": "short", "f32": "float", "i32": "int", "iu8": "int"}
    sums, _, factors = (types.get(part) for part in name.split("_"))
    registers, step = 256 // lanes, 4 // c.itemsize  # a short sum is in each register's upper half
    arguments = "true, a, true, b, c, false" if "iu8" in name else "a, b, c" + ", true" * (step - 1)
    body = f"""
        using Row = {factors} __attribute__((ext_vector_type({4 if "iu8" in name else 16})));
        using Sums = {sums} __attribute__((ext_vector_type({registers * step})));
        Row a = ((Row *)x)[i % 16], b = ((Row *)y)[i % 16];
        Sums c = 0;
        auto *place = ({sums} *)z + i;
        for (int r = 0; r < {registers}; r++) c[r * {step} + {step - 1}] = place[r * {lanes}];
        c = __builtin_amdgcn_wmma_{name}_w{lanes}({arguments});
        for (int r = 0; r < {registers}; r++) place[r * {lanes}] = c[r * {step} + {step - 1}];
    """
    result = on_device(c)
    kernel = compiled(body, "void *x, void *y, void *z", lanes)
    kernel(1, lanes, on_device(a), on_device(b.T.copy()), result)
    wanted = a.astype("f8") @ b.astype("f8") + c.astype("f8")
    np.testing.assert_array_equal(result.numpy().view(total).astype("f8"), wanted)


def test_lanes_exchange_values():
    values = random("i4", 1, 32)
    lane = np.arange(32)
    expressions = {
        "__shfl_xor(a, 5)": values[lane ^ 5],
        "__shfl_up(a, 3)": values[np.where(lane < 3, lane, lane - 3)],
        "__builtin_amdgcn_readlane(a, 9)": values[9],
        "__popc(__ballot(a > 0) & ((1ull << i) - 1))": np.cumsum(values > 0) - (values > 0),
        "__builtin_amdgcn_update_dpp(7, a, 0x111, 15, 15, 0)": np.where(
            lane % 16, values[lane - 1], 7
        ),
    }
    body = "int a = x[i];" + "".join(f"out[{n * 32} + i] = {e};" for n, e in enumerate(expressions))
    results = hipbind.empty((len(expressions), 32), "i4")
    compiled(body, "int *out, int *x")(1, 32, results, hipbind.to_device(values))
    for found, (text, wanted) in zip(results.numpy(), expressions.items(), strict=True):
        np.testing.assert_array_equal(found, wanted, text)


@wave_sizes
def test_atomics_shared_memory_and_the_stack(lanes):
    body = """
        __shared__ int counts[16];
        volatile int stack[40];
        for (int k = 0; k < 40; k++) stack[k] = x[(i + k) % 256];
        if (i < 16) counts[i] = 0;
        __syncthreads();
        atomicAdd(&counts[stack[i % 40] & 15], 1);
        __syncthreads();
        if (i < 16) atomicAdd(&out[i], double(counts[i]));
    """
    values, lane, out = random("i4", 1), np.arange(COUNT), hipbind.zeros(16)
    compiled(body, "double *out, int *x", lanes)(3, COUNT, out, hipbind.to_device(values))
    wanted = np.bincount(values[(lane + lane % 40) % COUNT] & 15, minlength=16)
    np.testing.assert_array_equal(out.numpy(), 3 * wanted)


def test_a_grid_wide_barrier():
    """In each round every block takes its neighbour's value, so none may run ahead."""
    body = """
        auto grid = cooperative_groups::this_grid();
        for (int round = 0; round < 3; round++) {
            int next = x[(blockIdx.x + 1) % gridDim.x];
            grid.sync();
            x[blockIdx.x] = next;
            grid.sync();
        }
    """
    kernel = compiled(body, "int *x", before="#include <hip/hip_cooperative_groups.h>")
    with hip.hipModuleLoadData(kernel.code) as module:
        function = hip.hipModuleGetFunction(module, "_Z6kernelPi")
        each = hip.hipModuleOccupancyMaxActiveBlocksPerMultiprocessor(function, 64, 0)
        blocks = each * hip.hipGetDeviceProperties(0).multiProcessorCount
        x = hipbind.to_device(np.arange(blocks, dtype="i4"))
        hip.hipModuleLaunchCooperativeKernel(function, blocks, 1, 1, 64, 1, 1, 0, None, [x])
        assert blocks > 16
        np.testing.assert_array_equal(x.numpy(), np.roll(np.arange(blocks), -3))


def test_printf(capfd):
    kernel = compiled('printf("lane %d has %.1f\\n", i, x * i);', "float x")
    kernel(1, 2, 2.5)
    hip.hipDeviceSynchronize()
    assert sorted(capfd.readouterr().out.splitlines()) == ["lane 0 has 0.0", "lane 1 has 2.5"]
