"""Rules that hold for whole families of routines. Sizes come from the BLAS definitions."""

import re
from functools import partial

import pytest

import hipbind
from hipbind_runtime import declare
from tests.safety.arguments import DeviceDouble, roles, routines, valid_arguments

M, N, K, LD, INC, STRIDE, BATCH = 3, 4, 5, 7, 2, 100, 6
LEVEL_1 = "asum|axpy|copy|dot[cu]?|nrm2|rotm?|scal|swap|am(ax|in)"
FAMILY = re.compile(rf"[a-z]{{1,2}}?(?P<kind>{LEVEL_1}|gemv|gemm)(?P<strided>stridedbatched)?(64)?")
SIZES = {"m": M, "n": N, "k": K, "batchcount": BATCH}


def plain(name):
    return name.lower().replace("_", "")


def spans(kind):
    """The elements of each operand, with no transposes."""
    if kind == "gemm":
        return {"a": LD * (K - 1) + M, "b": LD * (N - 1) + K, "c": LD * (N - 1) + M}
    if kind == "gemv":
        return {"a": LD * (N - 1) + M, "x": INC * (N - 1) + 1, "y": INC * (M - 1) + 1}
    return dict.fromkeys("xy", INC * (N - 1) + 1)


def sized(arguments, inc=INC):
    steps = {"ld": LD, "inc": inc, "stride": STRIDE}
    for key in arguments:
        step = next((value for prefix, value in steps.items() if key.startswith(prefix)), None)
        arguments[key] = SIZES.get(plain(key)) or step or arguments[key]
    return arguments


@pytest.mark.parametrize("blas", ["hipblas", "rocblas"])
def test_blas_arrays_may_be_exactly_long_enough_and_no_shorter(library, entries, blas):
    module, checked = library(blas), 0
    for name, routine in routines(module).items():
        if not (match := FAMILY.fullmatch(plain(name).removeprefix(blas))):
            continue
        for key, role in roles(module, name).items():
            span = spans(match["kind"]).get(key.lower().removesuffix("p"))
            if span is None or role.element is declare.bfloat16:
                continue
            needed = span + (STRIDE * (BATCH - 1) if match["strided"] else 0)
            exact, short = (DeviceDouble(n, role.element.name) for n in (needed, needed - 1))
            before = entries.value
            for inc in (INC, -INC):
                routine(**sized(valid_arguments(module, name), inc) | {key: exact})
            routine(**sized(valid_arguments(module, name)) | {key: short, "n": 0})
            with pytest.raises(ValueError, match=f"'{key}': the array is too short"):
                routine(**sized(valid_arguments(module, name)) | {key: short})
            assert entries.value == before + 3
            checked += 1
    assert checked > 400


def double_arrays(library):
    """Each `double *` array: a call that passes it, its name, and whether C declares it const."""
    for module in map(library, hipbind.LIBRARIES):
        for name, routine in routines(module).items():
            for key, role in roles(module, name).items():
                if isinstance(role, declare.Array) and role.element is declare.float64:
                    is_const = re.search(rf"const double \*{key}\b", routine.__doc__)
                    yield partial(routine, **valid_arguments(module, name)), key, bool(is_const)


def test_double_arrays_refuse_floats_and_outputs_refuse_read_only_memory(library):
    outputs = 0
    for call, key, is_const in double_arrays(library):
        with pytest.raises(TypeError, match=f"'{key}': expected float64"):
            call(**{key: DeviceDouble(99, "f4")})
        if not is_const and f"{key}: in," not in call.func.__doc__:
            with pytest.raises(ValueError, match=f"'{key}': the array is read-only"):
                call(**{key: DeviceDouble(99, "f8", readonly=True)})
            outputs += 1
    assert outputs > 1000


@pytest.mark.parametrize("name", ["hipsparse", "rocsparse", "hipsolver"])
def test_every_buffer_size_routine_returns_its_size(library, name):
    module = library(name)
    sizers = [routine for routine in routines(module) if "buffersize" in plain(routine)]
    assert len(sizers) > 50
    for routine in sizers:
        size = getattr(module, routine)(**valid_arguments(module, routine))
        assert size in (0, (0, 0)), routine


def test_hip_is_given_none_only_for_the_structs_that_its_header_calls_optional(library):
    hip = library("hip")
    optional = {
        key
        for name in routines(hip)
        for key, role in roles(hip, name).items()
        if hasattr(getattr(role, "element", None), "_size") and (role.nullable or not role.length)
    }
    assert optional == {"pResViewDesc", "dependencyData"}


def test_cusolver_is_never_given_none_for_a_status_or_work_space(library):
    solver = library("hipsolver")
    conditions = {
        role.nullable
        for name in routines(solver)
        for key, role in roles(solver, name).items()
        if key in ("devInfo", "work")
    }
    assert conditions == {False, "on_rocm"}
