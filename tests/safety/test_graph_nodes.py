"""Every routine that gives a graph an address, in any form, keeps what is there."""

import ctypes
import re
import weakref

import numpy as np
import pytest

from hipbind import Pointer
from hipbind_runtime import declare
from tests.safety.arguments import roles, routines, valid_arguments


@pytest.fixture
def hip(answering):
    return answering("hip")


def filling(hip, array):
    return hip.hipMemsetParams(dst=array, width=1, height=1, elementSize=1)


def test_every_description_of_a_node_is_kept(hip):
    setters = [name for name in routines(hip) if re.search("Graph.*(Add.*Node|SetParams)", name)]
    pointers = [
        (name, key, role.kept)
        for name in setters
        for key, role in roles(hip, name).items()
        if isinstance(role, declare.Array) and not key.lower().endswith("dependencies")
    ]
    assert len(pointers) > 40
    assert [each for each in pointers if not each[2]] == []


def test_a_description_may_be_used_again_for_another_node(hip):
    graph, arrays = hip.hipGraphCreate(0), [np.zeros(1), np.zeros(1)]
    executable, description = hip.hipGraphInstantiateWithFlags(graph, 0), filling(hip, None)
    alive = [weakref.ref(array) for array in arrays]
    for address in (64, 128):
        description.dst = arrays.pop()
        hip.hipGraphExecMemsetNodeSetParams(executable, hip.hipGraphNode_t(address), description)
    del description
    assert all(each() is not None for each in alive)
    hip.hipGraphExecMemsetNodeSetParams(executable, hip.hipGraphNode_t(64), filling(hip, None))
    assert [each() is None for each in alive] == [False, True]
    executable.close()
    assert alive[0]() is None


@pytest.mark.parametrize(
    "name",
    ["hipGraphExecUpdate", "hipGraphExecChildGraphNodeSetParams", "hipGraphAddChildGraphNode"],
)
def test_a_copy_outlives_the_graph_that_it_was_made_from(hip, name):
    graph, other, array = hip.hipGraphCreate(0), hip.hipGraphCreate(0), np.zeros(1)
    hip.hipGraphAddMemsetNode(graph, None, 0, filling(hip, array))
    made = {"graph": other, "hGraphExec": hip.hipGraphInstantiateWithFlags(other, 0)}
    given = made | {"hGraph": graph, "childGraph": graph}
    getattr(hip, name)(**{k: given.get(k, v) for k, v in valid_arguments(hip, name).items()})
    alive = weakref.ref(array)
    del array, given
    graph.close()
    assert alive() is not None
    for each in made.values():
        each.close()
    assert alive() is None


def test_a_node_that_was_looked_up_keeps_things_in_its_graph(hip):
    graph, nodes, array = hip.hipGraphCreate(0), [None], np.zeros(1)
    hip.hipGraphGetNodes(graph, nodes, 1)
    hip.hipGraphMemsetNodeSetParams(nodes.pop(), filling(hip, array))
    alive = weakref.ref(array)
    del array
    assert alive() is not None
    graph.close()
    assert alive() is None


def behind(struct, field, size):
    return ctypes.string_at(int(getattr(struct, field)), size)


def test_a_pointer_field_takes_what_a_parameter_of_its_type_takes(hip):
    first, second = (hip.hipLaunchAttribute(id=each) for each in list(hip.hipLaunchAttributeID)[:2])
    both = bytes(first) + bytes(second)
    assert behind(hip.hipLaunchConfig_t(attrs=[first, second]), "attrs", len(both)) == both
    assert behind(hip.hipLaunchConfig_t(attrs=second), "attrs", second._size) == bytes(second)
    assert behind(hip.hip_Memcpy2D(srcHost=b"text"), "srcHost", 4) == b"text"
    launch = hip.hipKernelNodeParams(extra=[hip.HIP_LAUNCH_PARAM_END, Pointer(64), None])
    assert behind(launch, "extra", 24) == np.array([3, 64, 0], "u8").tobytes()
    assert not hip.hipLaunchConfig_t(attrs=[]).attrs
    with pytest.raises(ValueError, match="dstHost may be written through"):
        hip.hip_Memcpy2D(dstHost=b"text")
    with pytest.raises(TypeError, match="attrs must be a hipLaunchAttribute, not dim3"):
        hip.hipLaunchConfig_t(attrs=[hip.dim3()])
    with pytest.raises(TypeError, match="must be a Pointer or None, not int"):
        hip.hipKernelNodeParams(extra=[3])


def test_a_constant_that_c_casts_to_a_pointer_is_still_its_int(hip):
    assert {3: "found"}[hip.HIP_LAUNCH_PARAM_END] == "found"
    assert Pointer(hip.HIP_LAUNCH_PARAM_END) == Pointer(3)


def test_lengths_that_are_left_out_are_one(hip):
    assert bytes(hip.dim3(64)) == np.array([64, 1, 1], "u4").tobytes()
    launch = hip.hipKernelNodeParams(gridDim=np.int64(5), blockDim=(8, 4))
    assert (launch.gridDim, launch.blockDim) == (hip.dim3(5, 1, 1), hip.dim3(8, 4, 1))
    hip.hipConfigureCall(5, (8, 4), 0, None)
    for wrong, error in (
        (2.0, TypeError),
        ((), TypeError),
        ((1,) * 4, TypeError),
        (-1, OverflowError),
    ):
        with pytest.raises(error, match="argument 'gridDim'"):
            hip.hipConfigureCall(wrong, 1, 0, None)
