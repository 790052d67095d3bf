"""Arrays by DLPack, the CUDA array interface, the buffer protocol and DeviceMemory."""

import array
import ctypes
import sys
import weakref
from types import SimpleNamespace

import ml_dtypes
import numpy as np
import pytest
import scipy.sparse

from hipbind import to_device
from hipbind_runtime import _core
from hipbind_runtime import declare as c
from hipbind_runtime.arrays import foreign
from hipbind_runtime.declare import DEVICE, HOST, In, Out, TypeOf
from hipbind_runtime.handles import Pointer
from tests.core import arrays
from tests.core.arrays import CudaInterface, Legacy, OnDevice, Versioned, read_only
from tests.core.double import DataType

ON_DEVICE = [OnDevice, CudaInterface, Versioned, Legacy]
EVERY_PROTOCOL = [*ON_DEVICE, np.asarray, memoryview]
NUMBERS = [name for name in _core.ELEMENTS if not name.startswith(("unk", "char", "bf", "float8"))]


@pytest.mark.parametrize("wrap", EVERY_PROTOCOL)
def test_only_the_declared_element_passes_and_is_not_copied(double, wrap):
    for declared in NUMBERS:
        routine = double.bind(x=Out(getattr(c, declared.replace("bool", "bool_"))))
        for given in NUMBERS:
            data = np.zeros(3, given)
            if given == declared:
                routine(wrap(data))
                assert double.words(1) == [data.ctypes.data]
            else:
                with pytest.raises(TypeError, match=f"'x': expected {declared} .*got {given}"):
                    routine(wrap(data))


@pytest.mark.parametrize("wrap", EVERY_PROTOCOL)
@pytest.mark.parametrize("order", "CF")
def test_describe_agrees_with_numpy(wrap, order):
    data = np.zeros((2, 3, 4), np.float32, order)
    found = _core.describe(wrap(data))
    assert found[:4] == (data.ctypes.data, "float32", data.shape, data.strides)
    assert (found.space, found.readonly) == ("device" if wrap in ON_DEVICE else "host", False)


@pytest.mark.parametrize("wrap", EVERY_PROTOCOL)
def test_a_description_holds_the_memory(wrap):
    data = np.zeros(3)
    alive, keepalive = weakref.ref(data), _core.describe(wrap(data)).keepalive
    del data
    assert alive() is not None
    del keepalive
    assert alive() is None


@pytest.mark.parametrize("wrap", [CudaInterface, Versioned, np.asarray, bytes])
def test_read_only_memory_is_not_written(double, wrap):
    data = wrap(read_only(np.zeros(3)))
    double.bind(x=In(None))(data)
    for role in (Out(None), c.InOut(None), c.Array(None), In(None, writable=True)):
        with pytest.raises(ValueError, match="'x': the array is read-only"):
            double.bind(x=role)(data)


def test_a_jax_array_is_read_only_though_its_capsule_does_not_say_so(double):
    data = type("ArrayImpl", (Legacy,), {"__module__": "jaxlib._jax"})(np.zeros(3))
    double.bind(x=In(c.float64))(data)
    with pytest.raises(ValueError, match="read-only"):
        double.bind(x=Out(c.float64))(data)
    assert data.streams == [None, None]


@pytest.mark.parametrize("wrap", [Versioned, Legacy])
@pytest.mark.parametrize(
    ("device_type", "spaces"),
    [
        (arrays.CPU, {HOST}),
        (arrays.CUDA, {DEVICE}),
        (arrays.ROCM, {DEVICE}),
        (arrays.CUDA_HOST, {HOST, DEVICE}),
        (arrays.ROCM_HOST, {HOST, DEVICE}),
        (arrays.CUDA_MANAGED, {HOST, DEVICE}),
    ],
)
def test_memory_space(double, wrap, device_type, spaces):
    data = wrap(np.zeros(3), device_type)
    for space in (*spaces, None):
        double.bind(x=In(c.float64, space))(data)
    for space in {HOST, DEVICE} - spaces:
        with pytest.raises(ValueError, match=f"expected {space} memory"):
            double.bind(x=In(c.float64, space))(data)
    assert set(data.streams) == {None if device_type == arrays.CPU else -1}


def test_unified_memory_lets_arrays_pass_for_either_space(double):
    routine, data = double.bind(x=In(c.float64, DEVICE)), np.zeros(3)
    _core.set_unified_memory(True)
    try:
        routine(data)
        double.bind(x=In(c.float64, HOST))(OnDevice(data))
    finally:
        _core.set_unified_memory(False)
    with pytest.raises(ValueError, match="to_device"):
        routine(data)


def test_dlpack_byte_offset(double):
    data = np.zeros(3)
    double.bind(x=In(c.float64))(Versioned(data[:1], byte_offset=16))
    assert double.words(1) == [data[2:].ctypes.data]


def test_an_empty_array_may_have_no_address(double):
    double.bind(x=In(c.float64))(CudaInterface(np.zeros(0), data=(0, False)))
    assert (double.state.calls, double.words(1)) == (1, [0])


def test_other_buffers(double):
    routine = double.bind(x=Out(c.int32, HOST, length="2"))
    routine(array.array("i", [1, 2]))
    routine((ctypes.c_int32 * 2)())
    double.bind(x=In(c.char))(b"text")
    double.bind(x=In(c.bfloat16))(np.zeros(2, np.uint16))
    double.bind(x=In(c.bfloat16))(Versioned(np.zeros(2, np.uint16), code=4))
    double.bind(x=In(None))(np.zeros(2, [("Offset", "i4")]))
    routine(np.ma.zeros(2, np.int32))
    assert double.state.calls == 7


def test_a_numpy_array_with_the_cuda_interface_is_in_both_spaces(double):
    class Managed(np.ndarray):
        __cuda_array_interface__ = np.ndarray.__array_interface__

    data = np.zeros(3).view(Managed)
    double.bind(x=Out(c.float64, DEVICE), y=Out(c.float64, HOST))(data, data)
    assert double.words(2) == [data.ctypes.data] * 2


ZEROS = np.zeros(4)


@pytest.mark.parametrize(
    ("given", "error", "message"),
    [
        (4096, TypeError, r"Pointer\(address\)"),
        (np.float64(1), TypeError, "expected an array"),
        ("text", TypeError, "expected an array"),
        ([1.0], TypeError, "expected an array"),
        (ctypes.c_void_p(4096), TypeError, "ctypes pointer"),
        (ctypes.pointer(ctypes.c_double()), TypeError, "ctypes pointer"),
        (np.zeros(2, object), TypeError, "Python objects"),
        (np.ma.array(ZEROS, mask=[0, 0, 1, 0]), ValueError, "masked elements"),
        (np.zeros(2, ">f8"), TypeError, "byte order"),
        (np.zeros(17, np.uint8)[1:].view(np.float64), ValueError, "aligned to 8"),
        (CudaInterface(np.zeros(2, ">f8")), TypeError, "byte order"),
        (CudaInterface(ZEROS, mask=CudaInterface(ZEROS)), ValueError, "mask"),
        (CudaInterface(ZEROS, shape=(-1,)), ValueError, "negative"),
        (CudaInterface(ZEROS, shape=(2**40, 2**40)), ValueError, "impossible size"),
        (CudaInterface(ZEROS, shape=("4",)), TypeError, "'shape'"),
        (CudaInterface(ZEROS, strides=(8, 8)), TypeError, "'strides'"),
        (CudaInterface(ZEROS, typestr="|O8"), TypeError, "'typestr'"),
        (CudaInterface(ZEROS, data=4096), TypeError, "'data'"),
        (CudaInterface(ZEROS, data=(0, False)), ValueError, "no memory"),
        (Versioned(ZEROS, lanes=2), TypeError, "16-byte elements"),
        (Versioned(ZEROS, bits=4), TypeError, "whole bytes"),
        (Versioned(ZEROS, arrays.VULKAN), ValueError, "device type 7"),
        (Legacy(read_only(ZEROS)), ValueError, "readonly"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_not_a_usable_array(double, given, error, message):
    with pytest.raises(error, match=rf"^routine\(\) argument 'x': .*{message}"):
        double.bind(x=In(c.float64))(given)
    assert double.state.calls == 0


def test_a_pointer_skips_every_check(double):
    double.bind(x=Out(c.float64, DEVICE, length="100"), y=Out(c.float64))(Pointer(3), None)
    assert double.words(2) == [3, 0]


def test_a_buffer_cannot_be_resized_during_the_call(double, unraisable):
    data = bytearray(8)
    double.during(data.clear)
    double.bind(x=Out(None))(data)
    assert [type(error) for error in unraisable] == [BufferError]
    data.clear()


def test_the_element_that_another_argument_names(double):
    routine = double.bind(x=In(TypeOf("kind"), length="2"), kind=DataType)
    routine(np.zeros(2, np.float32), DataType.R_32F)
    routine(np.zeros(2, np.uint8), DataType.R_8F)
    with pytest.raises(TypeError, match="expected float64"):
        routine(np.zeros(2, np.float32), DataType.R_64F)
    with pytest.raises(ValueError, match="too short"):
        routine(np.zeros(1, np.uint8), DataType.R_8F)


def test_freed_device_memory_is_refused(double):
    routine, memory = double.bind(x=In(c.float64)), OnDevice(np.zeros(3), device_id=7)
    _core.note_reset(6)
    routine(memory)
    _core.note_reset(7)
    for use in (routine, _core.describe, lambda memory: _core.export_dlpack(memory, True)):
        with pytest.raises(ValueError, match="freed"):
            use(memory)


@pytest.mark.parametrize("versioned", [False, True])
def test_numpy_reads_an_export_which_keeps_the_memory_alive(versioned):
    class Exporter(OnDevice):
        def __dlpack__(self, **options):
            return _core.export_dlpack(self, versioned)

    data = np.asfortranarray(np.arange(6, dtype=np.complex64).reshape(2, 3))
    memory = Exporter(data, arrays.CPU)
    alive, imported, unconsumed = weakref.ref(memory), np.from_dlpack(memory), memory.__dlpack__()
    del memory
    np.testing.assert_array_equal(imported, data, strict=True)
    del imported
    assert alive() is not None
    del unconsumed
    assert alive() is None


def test_cupy_is_read_by_its_attributes_unless_the_host_is_wanted(double, monkeypatch):
    class CuPyDouble(Versioned):
        def __init__(self, array):
            super().__init__(array, arrays.ROCM_HOST)
            self.dtype, self.shape, self.strides = array.dtype, array.shape, array.strides
            self.data = SimpleNamespace(ptr=array.ctypes.data, device_id=0)

    monkeypatch.setitem(sys.modules, "cupy", SimpleNamespace(ndarray=CuPyDouble))
    routine = double.bind(x=Out(c.float64, DEVICE, length="3", inc="inc"), inc=c.int32)
    view = CuPyDouble(np.zeros(7)[1::2])
    routine(view, 2)
    assert (double.words(1), view.streams) == ([view.array.ctypes.data], [])
    with pytest.raises(ValueError, match="2 apart, not 1"):
        routine(view, 1)
    with pytest.raises(ValueError, match="too short"):
        routine(CuPyDouble(np.zeros(2)), 1)
    with pytest.raises(TypeError, match="got float32"):
        routine(CuPyDouble(np.zeros(3, np.float32)), 1)
    reachable = CuPyDouble(np.zeros(3))
    double.bind(x=In(c.float64, HOST))(reachable)
    assert len(reachable.streams) == 1


@pytest.mark.parametrize("dtype", ["datetime64[s]", "timedelta64[D]", [("when", "M8[s]")]])
def test_untyped_memory_takes_dtypes_that_the_buffer_protocol_cannot_name(double, dtype):
    array, untyped = np.zeros(3, dtype), double.bind(x=In(None, length="n"), n=c.int32)
    untyped(array, 24)
    assert double.words(1) == [array.ctypes.data] == [_core.describe(array).address]
    with pytest.raises(ValueError, match="needs 25 bytes"):
        untyped(array, 25)
    with pytest.raises(TypeError, match="expected int64 elements"):
        double.bind(x=In(c.int64))(array)
    with pytest.raises(TypeError, match="holds Python objects"):
        untyped(np.zeros(1, [("when", "M8[s]"), ("what", "O")]), 1)


@pytest.mark.parametrize("stride", [2**62, -(2**62), 2**63 - 1, -(2**63), -(2**50)])
def test_strides_that_reach_beyond_memory_are_refused(double, stride):
    strides = (ctypes.c_int64 * 1)(stride)
    routine = double.bind(x=Out(c.float64, DEVICE, length="2", inc="inc"), inc=c.int64)
    for given in (
        Versioned(np.zeros(3), strides=ctypes.addressof(strides)),
        CudaInterface(np.zeros(3), strides=(stride,)),
    ):
        with pytest.raises(ValueError, match="strides reach beyond all memory"):
            routine(given, stride)
    routine = double.bind(x=Out(c.float64, DEVICE, length="1"))
    routine(Versioned(one := np.zeros(1), strides=ctypes.addressof(strides)))
    assert double.words(1) == [one.ctypes.data]


def test_a_tensor_with_no_shape_is_refused():
    with pytest.raises(ValueError, match="no shape"):
        _core.describe(Versioned(np.zeros(3), shape=0))


@pytest.mark.parametrize("kind", [scipy.sparse.csr_array, scipy.sparse.coo_matrix])
def test_a_sparse_matrix_is_told_what_to_pass(double, kind):
    advice = r"a sparse matrix is several arrays; pass its \.tocsr\(\)'s \.indptr.*\.toarray"
    with pytest.raises(TypeError, match=f"'x': {advice}"):
        double.bind(x=Out(c.float64, DEVICE))(kind(np.eye(2)))
    with pytest.raises(TypeError, match=advice):
        to_device(kind(np.eye(2)))


@pytest.mark.parametrize("code", range(7, 15))
def test_dlpack_and_numpy_name_the_same_8_bit_floats(code):
    """The order is that of DLPack's DLDataTypeCode."""
    names = "e3m4", "e4m3", "e4m3b11fnuz", "e4m3fn", "e4m3fnuz", "e5m2", "e5m2fnuz", "e8m0fnu"
    name = f"float8_{names[code - 7]}"
    assert _core.describe(Versioned(np.zeros(2, np.uint8), code=code)).element == name
    assert _core.describe(np.zeros(2, getattr(ml_dtypes, name))).element == name


@pytest.mark.parametrize(
    ("role", "is_written"),
    [(Out, True), (c.InOut, True), (c.Array, True), (c.In, False)],
)
def test_only_a_known_input_counts_as_unwritten(double, monkeypatch, role, is_written):
    class TensorDouble(Versioned):
        pass

    told, reader_for = [], foreign.reader_for
    monkeypatch.setattr(
        foreign, "reader_for", lambda *kind: reader_for(*kind)._replace(tell_autograd=told.extend)
    )
    tensor = TensorDouble(np.zeros(1))
    double.bind(x=role(c.float64, DEVICE, writable=True))(tensor)
    assert told == [tensor] * is_written
