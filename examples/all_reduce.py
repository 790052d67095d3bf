"""Sums an array over all GPUs, with RCCL. Start one process for each:

torchrun --nproc-per-node 4 all_reduce.py
mpirun -n 4 python all_reduce.py
"""

import os

import numpy as np

import hipbind
from hipbind import hip, rccl

# The launcher says which rank this is, and carries the first rank's id to the others.
if "TORCHELASTIC_RUN_ID" in os.environ:
    from torch import distributed

    distributed.init_process_group("gloo")
    rank, size = distributed.get_rank(), distributed.get_world_size()
    message = [rccl.ncclGetUniqueId() if rank == 0 else None]
    distributed.broadcast_object_list(message)
    distributed.destroy_process_group()
    unique_id = message[0]
elif {"OMPI_COMM_WORLD_SIZE", "PMI_SIZE"} & os.environ.keys():
    from mpi4py.MPI import COMM_WORLD

    rank, size = COMM_WORLD.rank, COMM_WORLD.size
    unique_id = COMM_WORLD.bcast(rccl.ncclGetUniqueId() if rank == 0 else None)
else:
    rank, size, unique_id = 0, 1, rccl.ncclGetUniqueId()

hip.hipSetDevice(rank % hip.hipGetDeviceCount())
part = hipbind.to_device(np.full(8, rank + 1, np.float32))
total = hipbind.zeros(8, np.float32)
with rccl.ncclCommInitRank(size, unique_id, rank) as comm:
    rccl.ncclAllReduce(part, total, 8, rccl.ncclFloat32, rccl.ncclSum, comm, None)
    result = total.numpy()

np.testing.assert_array_equal(result, size * (size + 1) / 2)
print("ok")
