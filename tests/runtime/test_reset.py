"""hipDeviceReset frees what hipbind holds, so each case has its own process and test double."""


def test_earlier_arrays_of_that_device_are_refused_and_never_freed(run_on_doubles):
    run_on_doubles("""
        old = to_device([[1.0, 2.0]])
        view = old.T
        hip.hipSetDevice(1)
        elsewhere = to_device([3.0])
        hip.hipSetDevice(0)
        hip.hipDeviceReset()
        uses = [
            lambda a: hip.hipMemset(a, 0, 8), lambda a: a.numpy(), lambda a: a.pointer, copy.copy,
            lambda a: a.T, lambda a: a.__cuda_array_interface__, lambda a: a.__dlpack__(stream=-1),
        ]
        for use in uses:
            for array in (old, view):
                with pytest.raises(ValueError, match="reset of its device"):
                    use(array)
        waits = runtime.double_waits()  # which hipFree would add to
        del old, view, array
        assert (runtime.double_waits(), elsewhere.numpy().tolist()) == (waits, [3])
    """)


def test_lists_get_new_tables(run_on_doubles):
    run_on_doubles("""
        for _ in range(2):
            x, y = to_device([1.0]), to_device([2.0])
            with hipblas.hipblasCreate() as handle:
                hipblas.hipblasDaxpyBatched(handle, 1, 10, [x], 1, [y], 1, 1)
            assert y.numpy().tolist() == [12]
            hip.hipDeviceReset()
    """)
