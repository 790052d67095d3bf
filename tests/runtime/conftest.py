import textwrap

import pytest

from tests.doubles.fixtures import doubles, doubles_folder, run_python  # noqa: F401
from tests.runtime.stubs import run  # noqa: F401

PRELUDE = """
import copy, ctypes, os, signal, sys, threading, weakref
import numpy as np, pytest
from hipbind import empty, hip, hipblas, to_device
from tests.doubles.fixtures import eventually
runtime = ctypes.CDLL(os.environ["HIPBIND_LIBRARY_PATH"] + "/libamdhip64.so.7")
"""


@pytest.fixture
def run_on_doubles(doubles_folder):  # noqa: F811
    """Runs a program in its own process, which must end cleanly."""

    def run_program(code, **variables):
        script = PRELUDE + textwrap.dedent(code)
        done = run_python("-c", script, HIPBIND_LIBRARY_PATH=doubles_folder, **variables)
        assert not (done.returncode or done.stderr), done.stderr

    return run_program
