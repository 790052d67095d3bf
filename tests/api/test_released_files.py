"""What each release wrote still works: its package on this runtime, its specs in this generator."""

import json
import shutil
import subprocess
from importlib import import_module

import pytest

from hipbind_gen.project import load_project
from hipbind_gen.resources import CHECKOUT
from tests.doubles.fixtures import doubles_folder, run_python  # noqa: F401
from tests.generator.support import small_specs

RELEASES = {"4186e0b": 5716, "d5007f1": 5863}  # each with the number of routines that it bound
LIBRARIES = ("hip", "rocblas", "rocsolver")
PROGRAM = """
import pickle, numpy as np, hipbind
from hipbind import hipblas
x, y = hipbind.to_device(np.ones(2)), hipbind.empty(2)
with hipblas.hipblasCreate() as handle:
    hipblas.hipblasDaxpyBatched(handle, 2, 3, [x], 1, [x], 1, 1)
    hipblas.hipblasDaxpyBatched(handle, 2, 0, None, 1, [y], 1, 1)
print(hipbind.__file__, hipbind.target(), pickle.loads(pickle.dumps(x)).numpy())
"""
BEHAVIOURS = """
import importlib, json, hipbind
from hipbind_runtime import _core
from hipbind_runtime.plan.vocabulary import bring_up_to_date
found = {}
for name in {"hip", "hipblas", "hipblaslt", "rccl"} & {*hipbind.LIBRARIES}:
    module = importlib.import_module(f"hipbind._signatures.{name}")
    found[name] = {}
    for key, routine in vars(module).items():
        if isinstance(routine, type(len)):
            bring_up_to_date(module.library, key, _core.declaration(routine)[1]())
            found[name][key] = module.library.behaviours.get(key)
print(json.dumps(found))
"""
CAPTURE = """
from hipbind import hip
hip.hipStreamBeginCapture(hip.hipStreamCreate(), hip.hipStreamCaptureModeGlobal)
from hipbind_runtime.device import captures
print(len(captures._begun))
"""


@pytest.fixture(scope="module", params=RELEASES)
def release(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp(request.param, numbered=False)
    command = ["git", "archive", request.param, "generated", "specs"]
    archive = subprocess.run(command, cwd=CHECKOUT, capture_output=True)
    if archive.returncode:
        pytest.skip(f"this copy does not have commit {request.param}")
    subprocess.run(["tar", "-x", "-C", folder], input=archive.stdout, check=True)
    return folder


def path_of(release):
    return f"{release / 'generated'}:{CHECKOUT / 'runtime'}"


def test_its_package_runs(release, doubles_folder):  # noqa: F811
    done = run_python(
        "-c", PROGRAM, PYTHONPATH=path_of(release), HIPBIND_LIBRARY_PATH=doubles_folder
    )
    assert done.stdout == f"{release}/generated/hipbind/__init__.py rocm-7 [4. 4.]\n", done.stderr


def behaviours_today(library, routines):
    named = import_module(f"hipbind._signatures.{library}").library.behaviours
    return {routine: named.get(routine) for routine in routines}


def test_its_package_has_today_s_behaviours(release):
    done = run_python("-c", BEHAVIOURS, PYTHONPATH=path_of(release))
    found = json.loads(done.stdout)
    assert found["hip"]["hipDeviceReset"] == "hip.resets_device"
    assert found == {library: behaviours_today(library, found[library]) for library in found}


def test_its_package_s_captures_are_followed(release, doubles_folder):  # noqa: F811
    done = run_python(
        "-c", CAPTURE, PYTHONPATH=path_of(release), HIPBIND_LIBRARY_PATH=doubles_folder
    )
    assert done.stdout == "1\n", done.stderr


def test_its_package_passes_its_own_tests(release):
    tests = (release / f"generated/tests/test_{name}.py" for name in ("hip", "hipsolver"))
    done = run_python("-m", "pytest", "-q", "-c", "/dev/null", *tests, PYTHONPATH=path_of(release))
    assert done.returncode == 0, done.stdout[-3000:]


def test_its_specs_open_whole(release):
    project = load_project(release / "specs")
    project.refuse_stale_overrides()
    bound = sum(len(library.routines) for library in project.libraries.values())
    assert bound == RELEASES[release.name]
    assert set(project.targets.availability("hipblas", "hipblasDaxpy").values()) == {None}
    for name, library in project.libraries.items():
        found = {routine.name: routine.behaviour for routine in library.routines}
        assert found == behaviours_today(name, found)


def test_specs_that_it_parsed_lose_no_check_by_borrowing_today_s_overrides(release, tmp_path):
    for part in ("hipfort", "headers/rocm-7"):
        (tmp_path / "old" / part).mkdir(parents=True)
        for name in LIBRARIES:
            shutil.copy(release / "specs" / part / f"{name}.yaml", tmp_path / "old" / part)
    old, new = (
        {
            (routine.name, parameter.name): parameter.role
            for routine in load_project(folder).libraries["rocsolver"].routines
            for parameter in routine.parameters
        }
        for folder in (tmp_path / "old", small_specs(tmp_path / "new", *LIBRARIES))
    )
    assert old == new
