"""RCCL's communicators, groups and sizes, over a test double of it."""

import ctypes
import gc
import pickle
import warnings
import weakref
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import hipbind
from hipbind import rccl
from tests.doubles.fixtures import run_python

FLOAT, SUM = rccl.ncclFloat32, rccl.ncclSum
RANK = """
import pickle, sys, numpy as np, hipbind
from hipbind import rccl
rank, unique_id = int(sys.argv[1]), pickle.loads(bytes.fromhex(sys.argv[2]))
x = hipbind.to_device(np.arange(3, dtype="f4") * 10**rank)
with rccl.ncclCommInitRank(2, unique_id, rank) as comm:
    rccl.ncclAllReduce(x, x, 3, rccl.ncclFloat32, rccl.ncclSum, comm, None)
print(x.numpy())
"""

pytestmark = pytest.mark.usefixtures("doubles")


def floats(length):
    return hipbind.to_device(np.arange(length, dtype="f4"))


def communicator(size=1, rank=0, **config):
    return rccl.ncclCommInitRankConfig(
        size, rccl.ncclGetUniqueId(), rank, rccl.ncclConfig_t(**config)
    )


def test_an_id_travels_to_two_processes_by_pickle(doubles_folder):
    sent = pickle.dumps(rccl.ncclGetUniqueId()).hex()
    variables = {"HIPBIND_LIBRARY_PATH": doubles_folder, "DOUBLE_RANKS_MEET": 1}
    with ThreadPoolExecutor(2) as pool:
        ranks = [*pool.map(lambda rank: run_python("-c", RANK, rank, sent, **variables), (0, 1))]
    assert [(done.stdout, done.stderr) for done in ranks] == [("[ 0. 11. 22.]\n", "")] * 2


def test_an_error_has_the_library_s_last_message():
    with pytest.raises(
        hipbind.StatusError, match=r"ncclInvalidArgument \(4\): no rank has that id"
    ):
        rccl.ncclCommInitRank(1, rccl.ncclUniqueId(), 0)


@pytest.mark.parametrize(
    ("name", "others", "sent", "received"),
    [
        ("ncclAllGather", (), 2, 6),
        ("ncclAllToAll", (), 6, 6),
        ("ncclReduceScatter", (SUM,), 6, 2),
        ("ncclGather", (0,), 2, 6),
        ("ncclScatter", (0,), 6, 2),
    ],
)
def test_arrays_are_held_to_the_communicator_s_size(name, others, sent, received):
    with communicator(3) as comm:

        def call(sendbuff, recvbuff, datatype=FLOAT):
            return getattr(rccl, name)(sendbuff, recvbuff, 2, datatype, *others, comm, None)

        assert call(floats(sent), floats(received)) is rccl.ncclSuccess
        with pytest.raises(ValueError, match="'sendbuff': the array is too short"):
            call(floats(sent - 1), floats(received))
        with pytest.raises(ValueError, match="'recvbuff': the array is too short"):
            call(floats(sent), floats(received - 1))
        with pytest.raises(TypeError, match="expected int32 elements, got float32"):
            call(floats(sent), floats(received), rccl.ncclInt32)


def test_only_the_root_needs_the_whole():
    with communicator(3) as comm:
        assert rccl.ncclGather(floats(2), None, 2, FLOAT, 1, comm, None) is rccl.ncclSuccess
        with pytest.raises(ValueError, match="'recvbuff': got None"):
            rccl.ncclGather(floats(2), None, 2, FLOAT, 0, comm, None)


def test_uneven_parts_are_held_to_their_places():
    with communicator(2) as comm:
        sent = floats(7), [2, 3], [0, 4]
        rccl.ncclAllToAllv(*sent, floats(4), [4, 0], [0, 9], FLOAT, comm, None)
        with pytest.raises(ValueError, match=r"'recvbuff': .* need 5 elements, but it has 4"):
            rccl.ncclAllToAllv(*sent, floats(4), [4, 1], [0, 4], FLOAT, comm, None)


def test_each_of_a_list_of_communicators_knows_its_place():
    first, second = rccl.ncclCommInitAll(2, None)
    with first, second:
        rccl.ncclGather(floats(2), None, 2, FLOAT, 0, second, None)
        with pytest.raises(ValueError, match="too short"):
            rccl.ncclGather(floats(2), floats(3), 2, FLOAT, 0, first, None)


def test_buffers_outlive_a_group():
    x, total = floats(4), hipbind.zeros(4, "f4")
    with communicator() as comm:
        rccl.ncclGroupStart()
        rccl.ncclGroupStart()
        rccl.ncclAllReduce(x, total, 4, FLOAT, SUM, comm, None)
        x = weakref.ref(x)
        rccl.ncclGroupEnd()
        assert x() is not None
        assert rccl.ncclGroupEnd() is rccl.ncclSuccess
    assert (x(), total.numpy().tolist()) == (None, [0, 1, 2, 3])


def test_work_in_progress_is_a_value_and_keeps_its_buffers():
    x, total = floats(4), hipbind.zeros(4, "f4")
    with communicator(blocking=0) as comm:
        assert rccl.ncclAllReduce(x, total, 4, FLOAT, SUM, comm, None) is rccl.ncclInProgress
        x = weakref.ref(x)
        assert x() is not None
        assert rccl.ncclCommGetAsyncError(comm) is rccl.ncclSuccess
        assert (x(), total.numpy().tolist()) == (None, [0, 1, 2, 3])


def test_a_split_that_would_answer_late_is_refused():
    with communicator() as blocking, communicator(blocking=0) as other:
        assert rccl.ncclCommSplit(blocking, rccl.NCCL_SPLIT_NOCOLOR, 0, None) is None
        with pytest.raises(ValueError, match="would write its result after it has returned"):
            rccl.ncclCommSplit(other, 0, 0, None)


def test_only_a_request_destroys_a_communicator(doubles_folder):
    alive = ctypes.c_int.in_dll(
        ctypes.CDLL(str(doubles_folder / "librccl.so.1")), "double_communicators"
    )
    before = alive.value
    communicator().close()
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        communicator()
        gc.collect()
    assert [each.category for each in caught] == [ResourceWarning]
    assert alive.value == before + 1
