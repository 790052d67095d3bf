"""Every collective, with one rank."""

import importlib.util
import os
import shutil
import subprocess
import sys

import numpy as np
import pytest

import hipbind
from hipbind import hip, rccl
from tests.doubles.fixtures import run_python
from tests.emulator.examples import FOLDER

FLOAT, SUM, DATA = rccl.ncclFloat32, rccl.ncclSum, np.arange(1, 9, dtype="f4")
COLLECTIVES = {
    "ncclAllReduce": [SUM],
    "ncclReduce": [SUM, 0],
    "ncclReduceScatter": [SUM],
    "ncclAllGather": [],
    "ncclAllToAll": [],
    "ncclBroadcast": [0],
    "ncclGather": [0],
    "ncclScatter": [0],
}


@pytest.fixture(autouse=True)
def _on_this_machine(monkeypatch):
    monkeypatch.setenv("NCCL_SOCKET_IFNAME", "lo")


@pytest.fixture
def comm():
    with rccl.ncclCommInitRank(1, rccl.ncclGetUniqueId(), 0) as created:
        yield created


def test_collectives(comm, stream):
    for name, others in COLLECTIVES.items():
        x, y = hipbind.to_device(DATA), hipbind.zeros(8, "f4")
        hip.hipDeviceSynchronize()
        assert getattr(rccl, name)(x, y, 8, FLOAT, *others, comm, stream) is rccl.ncclSuccess
        hip.hipStreamSynchronize(stream)
        assert y.numpy().tolist() == DATA.tolist(), name
    rccl.ncclBcast(y, 8, FLOAT, 0, comm, None)
    assert y.numpy().tolist() == DATA.tolist()


def test_a_group_keeps_what_it_sends(comm):
    y = hipbind.zeros(8, "f4")
    rccl.ncclGroupStart()
    rccl.ncclSend(hipbind.to_device(DATA), 8, FLOAT, 0, comm, None)
    rccl.ncclRecv(y, 8, FLOAT, 0, comm, None)
    hipbind.zeros(8, "f4")
    rccl.ncclGroupEnd()
    assert y.numpy().tolist() == DATA.tolist()


def test_an_operation_of_one_s_own(comm):
    x = hipbind.to_device(DATA)
    scaled = rccl.ncclRedOpCreatePreMulSum(0.5, FLOAT, rccl.ncclScalarHostImmediate, comm)
    rccl.ncclAllReduce(x, x, 8, FLOAT, scaled, comm, None)
    assert x.numpy().tolist() == (DATA / 2).tolist()
    rccl.ncclRedOpDestroy(scaled, comm)
    rccl.ncclCommDeregister(comm, rccl.ncclCommRegister(comm, x, x.nbytes))


def test_other_ways_to_make_a_communicator(comm):
    [whole] = rccl.ncclCommInitAll(1, [0])
    with whole, rccl.ncclCommSplit(comm, 3, 0, rccl.ncclConfig_t()) as part:
        for each in (whole, part):
            assert (rccl.ncclCommCount(each), rccl.ncclCommUserRank(each)) == (1, 0)
            x = hipbind.to_device(DATA)
            with pytest.raises(ValueError, match="too short"):
                rccl.ncclAllGather(x, x[:7], 8, FLOAT, each, None)
    assert rccl.ncclCommSplit(comm, rccl.NCCL_SPLIT_NOCOLOR, 0, None) is None


def test_a_communicator_that_does_not_block():
    config = rccl.ncclConfig_t(blocking=0)
    comm = rccl.ncclCommInitRankConfig(1, rccl.ncclGetUniqueId(), 0, config)
    while (state := rccl.ncclCommGetAsyncError(comm)) is rccl.ncclInProgress:
        pass
    assert state is rccl.ncclSuccess
    rccl.ncclCommAbort(comm)
    assert comm.closed


def test_an_error_has_the_library_s_message(comm):
    x = hipbind.to_device(DATA)
    with pytest.raises(hipbind.StatusError, match=r"ncclInvalidArgument .*invalid root 5"):
        rccl.ncclBcast(x, 8, FLOAT, 5, comm, None)


def test_it_uses_the_copy_that_torch_loaded():
    pytest.importorskip("torch")
    program = (
        "import re, torch; from hipbind import rccl; rccl.ncclGetVersion();"
        "print(len({*re.findall(r'\\S*lib[nr]ccl\\.so\\S*', open('/proc/self/maps').read())}))"
    )
    assert run_python("-c", program, **os.environ).stdout == "1\n"


@pytest.mark.parametrize("launcher", ["torchrun", "mpirun"])
def test_the_example_starts_under(launcher):
    torchrun = "-m", "torch.distributed.run", "--nproc-per-node=1", "--master-addr=127.0.0.1"
    package, command = {
        "torchrun": ("torch", [sys.executable, *torchrun]),
        "mpirun": ("mpi4py", ["mpirun", "-n", "1", sys.executable]),
    }[launcher]
    if not (importlib.util.find_spec(package) and shutil.which(command[0])):
        pytest.skip(f"needs {package} and {launcher}")
    variables = dict.fromkeys(("OMPI_ALLOW_RUN_AS_ROOT", "OMPI_ALLOW_RUN_AS_ROOT_CONFIRM"), "1")
    done = subprocess.run(
        [*command, FOLDER / "all_reduce.py"],
        env=os.environ | variables | {"GLOO_SOCKET_IFNAME": "lo"},
        capture_output=True,
        text=True,
        timeout=100,
    )
    assert done.stdout.splitlines()[-1:] == ["ok"], done.stderr[-3000:]
