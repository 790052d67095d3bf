"""Each example checks its own answer, and prints "ok" last if it got that far."""

from pathlib import Path

import pytest

from tests.doubles.fixtures import run_python

EXAMPLES = Path(__file__).parents[2] / "examples"
NOT_ON_CUDA = {"batched_argmin", "batched_rotation", "blocked_ell_fields", "sparse_dot"}
ON_THE_REFERENCE_LIBRARY = NOT_ON_CUDA | {"prune_by_percentage"}


@pytest.mark.parametrize("name", sorted(ON_THE_REFERENCE_LIBRARY))
def test_on_the_reference_library(doubles_folder, name):
    done = run_python(EXAMPLES / f"{name}.py", HIPBIND_LIBRARY_PATH=doubles_folder)
    assert (done.returncode, done.stderr, done.stdout.splitlines()[-1:]) == (0, "", ["ok"])
