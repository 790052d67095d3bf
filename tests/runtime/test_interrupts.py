"""Signals that arrive anywhere in a loop of calls. Each program has its own process."""

import pytest

INTERRUPTED = """
    x, y, stream = to_device([1.0]), to_device([1.0]), hip.hipStreamCreate()
    blas = hipblas.hipblasCreate()
    hipblas.hipblasSetStream(blas, stream)

    def batched():
        hipblas.hipblasDaxpyBatched(blas, 1, 0.5, [x], 1, [y], 1, 1)
        hip.hipStreamSynchronize(stream)

    def on_another_device():
        elsewhere.numpy()

    hip.hipSetDevice(1)
    elsewhere = empty(1)
    hip.hipSetDevice(0)
    action = {action}
    action()
    allocations = runtime.double_live_allocations()
    signal.signal(signal.SIGALRM, signal.default_int_handler)
    for round in range(600):
        with pytest.raises(KeyboardInterrupt):
            signal.setitimer(signal.ITIMER_REAL, 1e-4 + round * 1e-6)
            for _ in range(1_000_000):
                action()
    assert runtime.double_live_allocations() == allocations
    assert (runtime.double_capture_mode(), hip.hipGetDevice()) == (0, 0)
    from hipbind_runtime.device import tables
    hip.hipStreamSynchronize(stream)
    slots = set().union(*tables._pools.values()).difference(tables._residents.values())
    assert all(slot.is_idle() and not slot.claims for slot in slots)
"""


@pytest.mark.parametrize(
    "action", ["lambda: empty(8)", "hipblas.hipblasCreate", "batched", "on_another_device"]
)
def test_an_interrupt_is_never_lost_and_leaks_nothing(run_on_doubles, action):
    run_on_doubles(INTERRUPTED.format(action=action))


def test_a_signal_handler_may_make_a_batched_call_in_the_middle_of_one(run_on_doubles):
    run_on_doubles("""
        one, totals, counts = to_device([1.0]), [to_device([0.0]), to_device([0.0])], [0, 0]
        blas = hipblas.hipblasCreate()

        def add(which):
            hipblas.hipblasDaxpyBatched(blas, 1, 1, [one], 1, [totals[which]], 1, 1)
            counts[which] += 1

        def handler(*_):
            add(1)
            signal.setitimer(signal.ITIMER_REAL, 1e-4 * (counts[1] < 500))

        add(0)
        signal.signal(signal.SIGALRM, handler)
        handler()
        while counts[1] < 500:
            add(0)
        assert [total.numpy()[0] for total in totals] == counts
    """)
