import gc
import sys

import pytest

from tests.core.double import Double, compile_double


@pytest.fixture(scope="session")
def double_path(tmp_path_factory):
    return compile_double(tmp_path_factory.mktemp("core"))


@pytest.fixture
def double(double_path):
    gc.collect(1)  # an earlier test's handles would upset the count of live ones
    double = Double(double_path)
    yield double
    double.state.status = 0


@pytest.fixture
def unraisable(monkeypatch):
    """The exceptions that could not be raised."""
    errors = []
    monkeypatch.setattr(sys, "unraisablehook", lambda report: errors.append(report.exc_value))
    return errors
