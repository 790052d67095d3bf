"""`python -m hipbind doctor`: what hipbind would load on this machine, or why it cannot."""

from __future__ import annotations

import importlib.metadata
import os
import platform
import textwrap
import warnings
from collections.abc import Callable, Iterator
from functools import partial

from hipbind_runtime import loader
from hipbind_runtime.device import calls as device
from hipbind_runtime.errors import LibraryNotFoundError, UnavailableError
from hipbind_runtime.loader import families
from hipbind_runtime.loader.locations import AMD, LIBRARY_PATH, NVIDIA, ROOT_VARIABLES

_VARIABLES = (
    *(LIBRARY_PATH, "HIPBIND_TARGET", "HIP_PLATFORM"),
    *(*ROOT_VARIABLES[AMD], families.VARIABLE, *ROOT_VARIABLES[NVIDIA]),
    *("HIP_VISIBLE_DEVICES", "ROCR_VISIBLE_DEVICES", "CUDA_VISIBLE_DEVICES"),
)
_LABEL_WIDTH = 22


def main() -> int:
    """Prints the report. What is missing is a finding, not a failure, so the status is 0."""
    _show("hipbind", _version)
    _show("Python", lambda: f"{platform.python_version()} on {platform.platform()}")
    for variable in _VARIABLES:
        if variable in os.environ:
            _show(variable, partial(os.getenv, variable))
    has_runtime = _show("runtime", lambda: loader.runtime().title)
    if has_runtime:
        _show("platform", lambda: loader.runtime().vendor.platform)
    if has_runtime or os.environ.get("HIPBIND_TARGET"):
        _show("target", loader.target)
        searches: list[list[str]] = []
        for name in importlib.import_module("hipbind").LIBRARIES:
            _show(name, partial(_library_path, name, searches))
    if has_runtime:
        _show("devices", lambda: "\n".join(_devices()) or "none")
    if has_runtime and not device.is_cuda():
        _show("headers", lambda: "`hipbind-gen verify` compares them with the bindings")
    return 0


def _show(label: str, find: Callable[[], object]) -> bool:
    """Prints one finding, or what went wrong in finding it, and says which it was."""
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        try:
            text, found = str(find()), True
        except Exception as error:
            text, found = f"not available: {error}", False
    text = "\n".join([text, *(f"warning: {warning.message}" for warning in caught)])
    indented = textwrap.indent(text, " " * _LABEL_WIDTH).lstrip()
    print(f"{label:<{_LABEL_WIDTH}}{indented}", flush=True)
    return found


def _version() -> str:
    try:
        return importlib.metadata.version("hipbind")
    except importlib.metadata.PackageNotFoundError:
        return "run from a source tree"


def _library_path(name: str, searches: list[list[str]]) -> str:
    """`searches` holds the failed ones so far, so that the same places are listed once."""
    library = importlib.import_module(f"hipbind._signatures.{name}").library
    try:
        path = loader.load(name, library.files, library.system_package).path
    except UnavailableError:
        return f"not part of {loader.target()}"
    except LibraryNotFoundError as error:
        *lines, advice = str(error).splitlines()
        if (places := lines[1:]) and places in searches:
            return f"not found in those places either. {advice.partition('. ')[0]}."
        searches.append(places)
        raise
    own_target = loader.target_for(name)
    return path if own_target == loader.target() else f"{path}, a stand-in for {own_target}"


def _devices() -> Iterator[str]:
    driver_node = loader.runtime().vendor.driver_node
    if os.path.exists(driver_node) and not os.access(driver_node, os.R_OK | os.W_OK):
        yield f"this user may not open {driver_node}; join the group that owns it"
        return
    hip = importlib.import_module("hipbind.hip")
    for device_id in range(device.count()):
        found = hip.hipGetDeviceProperties(device_id)
        architecture = found.gcnArchName or f"sm_{found.major}{found.minor}"
        yield f"{device_id}: {found.name}, {architecture}, {found.totalGlobalMem / 2**30:.1f} GiB"
