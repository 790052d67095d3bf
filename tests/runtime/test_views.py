"""Views and copies of a DeviceArray are held to NumPy's, on the runtime's test double."""

import copy

import ml_dtypes
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra import numpy as npst

from hipbind import Pointer, as_device, empty, hipblas, pinned, to_device, zeros
from hipbind_runtime.device_array import copies
from tests.runtime.test_device_array import tensor_in

pytestmark = pytest.mark.usefixtures("doubles")


def shapes_of(size):
    def with_factors(factors):
        return (*factors, -1) if size % np.prod(factors, dtype=int) == 0 else (size,)

    return st.lists(st.integers(1, 4), max_size=3).map(with_factors)


@st.composite
def views(draw):
    """A host array and a device array, and the same chain of views of each."""
    shape = draw(npst.array_shapes(min_dims=0, max_dims=4, min_side=0, max_side=6))
    base = np.arange(np.prod(shape, dtype=int), dtype=np.int32).reshape(shape)
    base = np.asarray(base, order=draw(st.sampled_from("CF")))
    whole = to_device(base)
    host, view = base, whole
    for step in draw(
        st.lists(st.sampled_from(["index", "transpose", "reshape", "view"]), max_size=4)
    ):
        if step == "index":
            key = draw(npst.basic_indices(host.shape, allow_newaxis=True))
            keys = key if isinstance(key, tuple) else (key,)
            host, view = host[keys if ... in keys else (*keys, ...)], view[key]
        elif step == "transpose":
            axes = draw(st.permutations(range(host.ndim)))
            host, view = host.transpose(axes), view.transpose(axes)
        elif step == "reshape":
            wanted, order = draw(shapes_of(host.size)), draw(st.sampled_from("CF"))
            reshaped = host.reshape(wanted, order=order)
            if host.size and not np.shares_memory(reshaped, host):
                with pytest.raises(ValueError, match="without a copy"):
                    view.reshape(wanted, order=order)
            else:
                host, view = reshaped, view.reshape(wanted, order=order)
        else:
            dtype = draw(st.sampled_from([np.uint8, np.int16, np.uint32, np.int64]))
            try:
                host = host.view(dtype)
            except ValueError:
                with pytest.raises(ValueError, match="last axis"):
                    view.view(dtype)
            else:
                view = view.view(dtype)
    return base, whole, host, view


@settings(max_examples=400)
@given(views())
def test_a_view_is_numpy_s(made):
    base, whole, host, view = made
    np.testing.assert_array_equal(view.numpy(), host, strict=True)
    np.testing.assert_array_equal(copy.copy(view).numpy(), host, strict=True)
    out = np.zeros((*host.shape[::-1], 2), host.dtype)[..., 0].T
    assert view.numpy(out=out) is out
    np.testing.assert_array_equal(out, host)
    # The double's device memory is the host's, so NumPy can read what is exported.
    exported = type("OnHost", (), {"__array_interface__": view.__cuda_array_interface__})
    np.testing.assert_array_equal(np.asarray(exported()), host, strict=True)
    if host.size and not any(stride % host.itemsize for stride in view.strides):
        capsule = view.__dlpack__()
        tensor = tensor_in(capsule, versioned=False)
        assert tensor.data - int(whole.pointer) == host.ctypes.data - base.ctypes.data
        for axis in np.flatnonzero(np.array(host.shape) > 1):
            assert tensor.strides[axis] * host.itemsize == host.strides[axis] == view.strides[axis]


@settings(max_examples=300)
@given(views(), st.sampled_from(["host", "device", "row", "number", "itself"]))
def test_set_writes_what_numpy_writes_and_nothing_else(made, kind):
    base, whole, host, view = made
    values = np.random.default_rng(0).integers(100, size=host.shape).astype(host.dtype)
    values, backwards = np.asarray(values), (..., slice(None, None, -1))[: 1 + bool(host.ndim)]
    row = values[(0,) * (host.ndim - 1) + (...,)] if host.size else values
    source, on_host = {
        "host": lambda: (values, values),
        "device": lambda: (to_device(values.T.copy()).T, values),
        "row": lambda: (to_device(row), row),
        "number": lambda: (7, 7),
        "itself": lambda: (view[backwards], host[backwards]),
    }[kind]()
    view.set(source)
    host[...] = on_host
    np.testing.assert_array_equal(whole.numpy(), base)


def test_a_block_of_a_matrix_is_one_copy():
    block = empty((100, 50), order="F")[3:90, 40:5:-2]
    host = copies.staging(block._layout)
    assert copies.Copy(host, block, 8).calls == 1


@pytest.mark.parametrize(
    ("use", "error", "message"),
    [
        (lambda x: x[2], IndexError, "out of bounds"),
        (lambda x: x[0, 0, 0], IndexError, "too many"),
        (lambda x: x[..., ...], IndexError, "one ellipsis"),
        (lambda x: x[[0, 1]], IndexError, "need a copy"),
        (lambda x: x[np.array([0])], IndexError, "need a copy"),
        (lambda x: x[True], IndexError, "need a copy"),
        (lambda x: x.reshape(4), ValueError, "size 6"),
        (lambda x: x.reshape(-1, -1), ValueError, "cannot reshape"),
        (lambda x: x.transpose(0, 0), ValueError, "not an order"),
        (lambda x: x.view(object), TypeError, "not object"),
        (lambda x: x.set(np.ones(2)), ValueError, "broadcast"),
        (lambda x: x.set(empty((2, 2, 3))), ValueError, "broadcast"),
        (lambda x: x.set(np.ones(3, complex)), TypeError, "complex128"),
        (lambda x: x.set(empty(3, np.complex64)), TypeError, "imaginary parts"),
        (lambda x: x.numpy(out=np.empty((2, 3), np.float32)), TypeError, "of float64"),
        (lambda x: x.numpy(out=np.empty((3, 2))), ValueError, "shape"),
        (lambda x: x.numpy(stream=3), TypeError, "expected a stream"),
        (lambda x: as_device(np.ones(3)), ValueError, "host array"),
        (lambda x: as_device(x.pointer, shape=3), TypeError, "dtype="),
        (lambda x: as_device(x, shape=6), TypeError, "go with a Pointer"),
        (lambda x: as_device(Pointer(0), shape=1, dtype=int), ValueError, "no memory"),
    ],
)
def test_refusals(use, error, message):
    with pytest.raises(error, match=message):
        use(empty((2, 3)))


def test_rows_and_items():
    array = zeros((2, 3), np.int8)
    array[1, ::2] = [4, 5]
    assert [row.numpy().tolist() for row in array] == [[0, 0, 0], [4, 0, 5]]
    assert (len(array), array[1, 2].shape) == (2, ())


def test_a_view_goes_through_a_routine():
    array = to_device(np.ones((2, 6)))
    with hipblas.hipblasCreate() as handle:
        hipblas.hipblasDaxpyBatched(handle, 3, 2, [array[0, :3]], 1, [array[1, ::2]], 2, 1)
        with pytest.raises(ValueError, match="too short"):
            hipblas.hipblasDaxpyBatched(handle, 4, 2, [array[0, :3]], 1, [array[1]], 1, 1)
    assert array.numpy().tolist() == [[1] * 6, [3, 1] * 3]


@pytest.mark.parametrize(
    ("name", "code"), [("bfloat16", 4), ("float8_e4m3fn", 10), ("float8_e5m2", 12)]
)
def test_ml_dtypes_make_the_round_trip_through_dlpack(name, code):
    host = np.array([1.5, -2, 0.25], getattr(ml_dtypes, name))
    array = to_device(host)
    capsule = array.__dlpack__()
    assert tensor_in(capsule, versioned=False).code == code  # the specification's
    other = type("Other", (), {"__dlpack__": lambda self, **options: array.__dlpack__(**options)})
    as_device(other())[1] = 3
    host[1] = 3
    np.testing.assert_array_equal(as_device(other()).numpy(), host, strict=True)


def test_records():
    host = np.array([(1, 2.5), (3, 4.5)], np.dtype("i1,f8", align=True))
    np.testing.assert_array_equal(to_device(host)[::-1].numpy(), host[::-1], strict=True)
    with pytest.raises(BufferError, match="records"):
        to_device(host).__dlpack__()


def test_a_borrowed_array_keeps_its_owner_and_its_flag(doubles):
    class Frozen:
        def __init__(self):
            self.memory = to_device(np.arange(4.0))
            data = {"data": (int(self.memory.pointer), True)}
            self.__cuda_array_interface__ = self.memory.__cuda_array_interface__ | data

    tail = as_device(Frozen())[2:]
    assert tail.numpy().tolist() == [2, 3]
    assert tail.__cuda_array_interface__["data"][1]
    for write in (lambda: tail.set(0), tail.__dlpack__):
        with pytest.raises((ValueError, BufferError), match="read-only"):
            write()
    owner = to_device(np.arange(6.0))
    matrix = as_device(owner.pointer, shape=(2, 3), dtype=float, order="F", owner=owner)
    del owner
    assert doubles.double_is_device(int(matrix.pointer))
    assert matrix.numpy().tolist() == [[0, 2, 4], [1, 3, 5]]


def test_pinned_memory_is_both_sides_and_goes_with_its_last_view(doubles):
    array = pinned((2, 3), np.float64, "F")
    array[:] = 2
    column, address = array[:, 1], array.ctypes.data
    assert type(array) is np.ndarray and array.flags.f_contiguous
    with hipblas.hipblasCreate() as handle:
        hipblas.hipblasDaxpyBatched(handle, 2, 1, [column], 1, [column], 1, 1)
        with pytest.raises(ValueError, match="expected device memory"):
            hipblas.hipblasDaxpyBatched(handle, 2, 1, [column + 1], 1, [column], 1, 1)
    del array
    assert (column.tolist(), doubles.double_allocation_size(address)) == ([4, 4], 48)
    del column
    assert doubles.double_allocation_size(address) == 0
