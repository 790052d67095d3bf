"""Stub libraries, and a fresh interpreter whose loader sees only them."""

import json
import textwrap
from pathlib import Path

import pytest
import yaml

from tests.doubles.fixtures import compile_c, run_python

LIBRARIES = yaml.safe_load((Path(__file__).parents[2] / "specs/libraries.yaml").read_text())
FILES = {name: library["files"] for name, library in LIBRARIES["libraries"].items()}

PRELUDE = """
import ctypes, json, os, sys, warnings
from hipbind_runtime import loader
from hipbind_runtime.loader import locations
from hipbind_runtime.errors import Error
FILES = json.loads(sys.argv[1])
def load(name):
    return loader.load(name, FILES[name], name + "-package")
def attempt(function, *arguments):
    try:
        return function(*arguments)
    except Error as error:
        return f"{type(error).__name__}: {error}"
def show(*values):
    print(json.dumps([*values, [str(warning.message) for warning in caught]]))
caught = warnings.catch_warnings(record=True).__enter__()
warnings.simplefilter("always")
"""
# Hides whatever ROCm, CUDA or driver this machine has: only the test's own folder is seen.
ISOLATION = """
named, exists = locations._named, os.path.exists
locations._named = lambda *given: [p for p in named(*given) if p.startswith(sys.argv[2])]
os.path.exists = lambda path: path in DRIVERS if path.startswith("/dev/") else exists(path)
sys.path.append(sys.argv[2] + "/site-packages")
"""


@pytest.fixture
def run(tmp_path):
    def run_case(code, drivers=(), isolated=True, **variables):
        setup = PRELUDE + (f"DRIVERS = {drivers!r}{ISOLATION}" if isolated else "")
        script = setup + textwrap.dedent(code)
        done = run_python("-c", script, json.dumps(FILES), tmp_path, **variables)
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout)

    return run_case


def stub(path, *needs, soname=None, source="void marker(void) {}", runpath=None):
    path.parent.mkdir(parents=True, exist_ok=True)
    options = [
        f"-Wl,-soname,{soname or path.name}",
        *([f"-Wl,-rpath,{runpath}"] if runpath else []),
    ]
    options += ["-shared", "-fPIC", "-nostdlib", "-Wl,--no-as-needed"]
    compile_c(*options, "-o", path, *needs, "-x", "c", "-", source=source)
    return str(path)


def rocm(folder, major=7, minor=2, name=None, soname=None):
    source = f"int hipRuntimeGetVersion(int *v) {{ *v = {major}{minor:02}12345; return 0; }}"
    soname = soname or f"libamdhip64.so.{major}"
    return stub(folder / (name or soname), soname=soname, source=source)


def cuda(folder, major=13):
    source = f"int cudaRuntimeGetVersion(int *v) {{ *v = {major}000; return 0; }}"
    return stub(folder / f"libcudart.so.{major}", source=source)
