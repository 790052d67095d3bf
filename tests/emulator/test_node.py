"""Both GPUs together, and queues that run at the same time."""

import numpy as np

import hipbind
from hipbind import Kernel, hip, rccl

SOURCE = """
__global__ void await(volatile int *flag, int *out) { while (!*flag) {} *out = *flag; }
__global__ void raise(volatile int *flag) { *flag = 7; }
"""


def test_a_kernel_can_wait_for_one_that_another_stream_starts_later():
    flag, out = hipbind.zeros(1, "i4"), hipbind.zeros(1, "i4")
    waiter, raiser = Kernel(SOURCE, "await"), Kernel(SOURCE, "raise")
    raiser(1, 1, out)  # so that it is loaded
    hip.hipDeviceSynchronize()
    # Streams of one priority may share a queue.
    low, high = (hip.hipStreamCreateWithPriority(hip.hipStreamNonBlocking, p) for p in (1, -1))
    out.set(0)
    waiter(1, 1, flag, out, stream=low)
    assert hip.hipStreamQuery(low) == hip.hipErrorNotReady
    raiser(1, 1, flag, stream=high)
    hip.hipStreamSynchronize(low)
    assert out.numpy() == 7


def test_rccl_sums_over_both_gpus():
    parts = np.random.default_rng(1).random((2, 1000), "f4")
    communicators, arrays = rccl.ncclCommInitAll(2, [0, 1]), {}
    rccl.ncclGroupStart()
    for device in (1, 0):
        hip.hipSetDevice(device)
        x = arrays[device] = hipbind.to_device(parts[device])
        rccl.ncclAllReduce(
            x, x, x.size, rccl.ncclFloat32, rccl.ncclSum, communicators[device], None
        )
    rccl.ncclGroupEnd()
    for device, communicator in enumerate(communicators):
        np.testing.assert_array_equal(arrays[device].numpy(), parts.sum(0))
        communicator.close()
