"""Kernels from AMD's real hipRTC, launched at the HIP double. tests/witnesses runs this file."""

import ctypes
import struct
from typing import NamedTuple

import msgpack
import numpy as np
import pytest

import hipbind
from hipbind import Kernel, empty, hip
from tests.kernels import kinds

ARCHITECTURES = ("gfx90a", "gfx942", "gfx1100")
SHT_NOTE = 7
RUNTIME = ctypes.CDLL("libamdhip64.so.7")
WORDS = ctypes.POINTER(ctypes.c_void_p)
LISTENER = ctypes.CFUNCTYPE(
    None, ctypes.c_char_p, ctypes.POINTER(ctypes.c_uint), ctypes.c_void_p, WORDS
)


class Launch(NamedTuple):
    shape: list
    stream: int
    segment: bytes


def metadata(code):
    """Each kernel's own arguments, from the ELF note."""
    table, size, count = struct.unpack_from("<40xQ10xHH", code)
    headers = (struct.unpack_from("<4xI16xQ", code, table + size * i) for i in range(count))
    note = next(offset for kind, offset in headers if kind == SHT_NOTE)
    (length,) = struct.unpack_from("<4xI", code, note)
    return {
        each[".name"]: [a for a in each.get(".args", ()) if "hidden" not in a[".value_kind"]]
        for each in msgpack.unpackb(code[note + 20 : note + 20 + length])["amdhsa.kernels"]
    }


def segment(arguments, contents):
    """The kernel argument segment, with each argument's bytes at its offset."""
    memory = bytearray()
    for argument, content in zip(arguments, contents, strict=True):
        assert len(content) == argument[".size"]
        memory += bytes(argument[".offset"] - len(memory)) + content
    return bytes(memory)


def launched(code, launch):
    """What arrives. As AMD's runtime does, this takes from each address what the metadata says."""
    seen = []

    def listen(name, shape, stream, addresses):
        arguments = metadata(code)[name.decode()]
        contents = [ctypes.string_at(addresses[i], a[".size"]) for i, a in enumerate(arguments)]
        seen.append(Launch(shape[:7], stream or 0, segment(arguments, contents)))

    hook, listener = ctypes.c_void_p.in_dll(RUNTIME, "double_on_module_launch"), LISTENER(listen)
    hook.value = ctypes.cast(listener, ctypes.c_void_p).value
    try:
        launch()
    finally:
        hook.value = None
    (only,) = seen
    return only


def address(array):
    return struct.pack("Q", int(array.pointer))


def modules():
    return ctypes.c_long.in_dll(RUNTIME, "double_modules").value


@pytest.mark.parametrize("arch", ARCHITECTURES)
@pytest.mark.parametrize("way", ["compiled", "loaded", "raw"])
def test_each_argument_arrives_as_the_metadata_lays_it_out(arch, way):
    kernel, out, typed = kinds.kernel("values", arch), empty(21), kinds.typed_values()
    function = hip.hipModuleGetFunction(hip.hipModuleLoadData(kernel.code), "values")
    launches = {
        "compiled": lambda: kernel(1, 1, out, *kinds.VALUES),
        "loaded": lambda: Kernel.load(kernel.code, "values")(1, 1, out, *typed),
        "raw": lambda: hip.hipModuleLaunchKernel(function, *[1] * 6, 0, None, [out, *typed], None),
    }
    expected = [address(out), *(value.tobytes() for value in typed)]
    arrived = launched(kernel.code, launches[way]).segment
    assert arch.encode() in kernel.code
    assert arrived == segment(metadata(kernel.code)["values"], expected)


@pytest.mark.parametrize("arch", ARCHITECTURES)
def test_a_template_gets_its_numbers_and_addresses(arch):
    axpy, x, y = kinds.kernel("axpy<double>", arch), empty(3), empty(3)
    with hip.hipStreamCreate() as stream:
        seen = launched(
            axpy.code,
            lambda: axpy((2, 3), hip.dim3(4, 5, 6), 3, 2, x, y, stream=stream, shared_memory=7),
        )
        assert seen.stream == int(stream)
    assert seen.shape == [2, 3, 1, 4, 5, 6, 7]
    assert seen.segment == struct.pack("id", 3, 2) + address(x) + address(y)


def test_a_list_of_pointers_has_the_addresses_of_the_values():
    code, out = kinds.kernel("geometry").code, empty(7, np.uint32)
    function = hip.hipModuleGetFunction(hip.hipModuleLoadData(code), "geometry")
    cells = ctypes.c_void_p(int(out.pointer)), ctypes.c_int(5)
    pointers = [hipbind.Pointer(ctypes.addressof(cell)) for cell in cells]
    seen = launched(
        code, lambda: hip.hipModuleLaunchKernel(function, *[1] * 6, 0, None, pointers, None)
    )
    assert seen.segment == address(out) + struct.pack("i", 5)


def test_each_device_gets_one_module_and_they_go_with_the_kernel():
    before, idle = modules(), Kernel('extern "C" __global__ void idle() {}', "idle")
    for device in (0, 1, 1, 0):
        hip.hipSetDevice(device)
        idle(1, 1)
    assert modules() == before + 2
    del idle
    assert modules() == before
