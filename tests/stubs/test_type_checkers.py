import json
import os
import re
import sys
from pathlib import Path

import pytest

from hipbind_gen.resources import CHECKOUT
from tests.generator.support import python

pytestmark = pytest.mark.skipif(
    not os.environ.get("HIPBIND_TEST_TYPING"), reason="needs mypy and pyright; `make lint` runs it"
)

PROGRAM = Path(__file__).with_name("program.py")
LINES = enumerate(PROGRAM.read_text().splitlines(), 1)
WRONG = {(PROGRAM.name, number) for number, line in LINES if line.endswith("  # wrong")}
STUBS = sorted((CHECKOUT / "generated/hipbind").rglob("*.pyi"))


def test_mypy_passes_the_stubs_and_flags_each_mistake():
    done = python("-m", "mypy", "--strict", PROGRAM, *STUBS, cwd=CHECKOUT)
    errors = re.findall(r"^(.+?):(\d+): error", done.stdout, re.MULTILINE)
    assert {(Path(path).name, int(line)) for path, line in errors} == WRONG, done.stdout


def test_pyright_passes_the_stubs_and_flags_each_mistake():
    options = ("--outputjson", "--pythonpath", sys.executable)
    done = python("-m", "pyright", *options, PROGRAM, *STUBS, cwd=CHECKOUT)
    found = json.loads(done.stdout[done.stdout.index("{\n") :])["generalDiagnostics"]
    errors = [item for item in found if item["severity"] == "error"]
    places = {(Path(item["file"]).name, item["range"]["start"]["line"] + 1) for item in errors}
    assert places == WRONG, [item["message"] for item in errors]


def test_the_stubs_match_the_package():
    options = ("--concise", "--mypy-config-file", "pyproject.toml")
    done = python("-m", "mypy.stubtest", *options, "hipbind", cwd=CHECKOUT)
    assert done.returncode == 0, done.stdout
