"""hipbind's own calls are adapted by their parameters' names, so a wrong one shows only on CUDA."""

import ast
import ctypes
from pathlib import Path

import pytest

from hipbind._signatures import hip
from hipbind_runtime import _core, device
from hipbind_runtime.device import calls, captures
from hipbind_runtime.targets.selection import twin_of

DECLARED = [
    [argument.value for argument in node.args]
    for path in Path(device.__file__).parent.glob("*.py")
    for node in ast.walk(ast.parse(path.read_text()))
    if isinstance(node, ast.Call) and ast.unparse(node.func) in ("routine", "device.routine")
    if node.args and isinstance(node.args[0], ast.Constant)
]


def test_they_are_found():
    assert ["hipMemcpy", "dst src sizeBytes kind"] in DECLARED


@pytest.mark.parametrize("declared", sorted(DECLARED), ids=lambda declared: declared[0])
def test_parameters_are_named_as_in_the_header(declared):
    name, *parameters = " ".join(declared).replace("*", "").split()
    _, signature = _core.declaration(getattr(hip, name))
    assert parameters == list(signature().parameters)


def test_cuda_gets_its_own_order_and_the_outputs_come_back(monkeypatch):
    """CUDA 13's cudaStreamGetCaptureInfo has the edges' data before the count."""

    def capture_info(gpu, address, stream, status, number, graph, nodes, edges, count):
        assert (gpu, stream, nodes, edges, count) == (1, 64, 5, 0, 6)
        ctypes.c_int.from_address(status).value = 1
        ctypes.c_uint64.from_address(number).value = 7
        ctypes.c_uint64.from_address(graph).value = 2**40

    def on_cuda(name):
        return 0, twin_of("hipbind", "hip", name, name, "cuda-13")

    monkeypatch.setattr(calls, "_ready", on_cuda)
    monkeypatch.setattr(_core, "call_relaxed", capture_info)
    assert list(captures._get_capture(64, 5, 6, on=1)) == [1, 7, 2**40]
