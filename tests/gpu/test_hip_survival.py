"""No argument of a HIP routine ends the process."""

import pytest

from hipbind import StatusError, hip, zeros
from tests.gpu.hip_sweep import sweep

# The first option's value is the address of a table, and what an address leads to is not checked.
UNCHECKED_ON_CUDA = {"hipLibraryLoadData: numLibraryOptions = 1"}


def test_every_routine_survives_awkward_arguments(gpu):
    found, is_rocm = sweep(), gpu.startswith("rocm")
    assert set(found.deaths) <= (set() if is_rocm else UNCHECKED_ON_CUDA)
    assert len(found.entered) > (400 if is_rocm else 270)
    assert found.outcomes["succeeded"] > 600 and found.outcomes["refused"] > 200


def test_a_node_is_held_to_its_kind():
    graph, array = hip.hipGraphCreate(0), zeros(1, "u1")
    filling = hip.hipMemsetParams(dst=array, value=7, elementSize=1, width=1, height=1)
    hip.hipGraphAddEmptyNode(graph, None, 0)
    hip.hipGraphAddMemsetNode(graph, None, 0, filling)
    hip.hipGraphGetNodes(graph, nodes := [None, None], 2)
    nodes.sort(key=hip.hipGraphNodeGetType)
    filling.value = 9
    hip.hipGraphMemsetNodeSetParams(nodes[0], filling)
    with pytest.raises((ValueError, StatusError)):
        hip.hipGraphMemsetNodeSetParams(nodes[1], filling)
    hip.hipGraphLaunch(hip.hipGraphInstantiateWithFlags(graph, 0), None)
    assert array.item() == 9


def test_a_configuration_that_was_pushed_can_be_popped(gpu):
    push, pop = (getattr(hip, f"__hip{verb}CallConfiguration") for verb in ("Push", "Pop"))
    if not gpu.startswith("rocm"):
        pytest.skip("only ROCm has these")
    push(3, 2, 0, None)
    assert pop().gridDim.x == 3
    with pytest.raises(ValueError, match="needs an earlier hipConfigureCall"):
        pop()


def test_an_external_wait_may_be_captured(stream):
    event = hip.hipEventCreate()
    hip.hipStreamBeginCapture(stream, hip.hipStreamCaptureModeGlobal)
    hip.hipStreamWaitEvent(stream, event, 1)
    hip.hipGraphGetNodes(graph := hip.hipStreamEndCapture(stream), nodes := [None], 1)
    assert hip.hipGraphNodeGetType(nodes[0]) is hip.hipGraphNodeTypeWaitEvent
    graph.close()
