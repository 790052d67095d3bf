import signal
from typing import NamedTuple

import pytest

from hipbind_gen.cli import main
from tests.generator.support import small_specs


class Outcome(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def gen(capsys):
    """Runs `hipbind-gen` in this process."""

    def run(*arguments):
        capsys.readouterr()
        return Outcome(main([str(argument) for argument in arguments]), *capsys.readouterr())

    return run


@pytest.fixture
def specs(tmp_path):
    return small_specs(tmp_path / "specs", "hip", "hipfft", "roctx")


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


@pytest.fixture
def interruptible():
    """A shell starts a background job with SIGINT ignored."""
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, previous)
