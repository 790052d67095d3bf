"""A role that a stage does not handle is a type error there."""

import os
import re
import subprocess
import sys

import pytest

from hipbind_gen.resources import CHECKOUT

ADDED = {
    "generator/hipbind_gen/overrides/rules.py": {'"destroyed"': '"destroyed"\n    NOVEL = "novel"'},
    "runtime/hipbind_runtime/declare.py": {
        "class UserData(": "class Novel(_Word): ...\n\n\nclass UserData(",
        "| UserData": "| UserData | Novel",
    },
}
STAGES = {"reconcile/roles.py", "plan/steps.py"}


@pytest.mark.skipif(not os.environ.get("HIPBIND_TEST_TYPING"), reason="`make lint` runs this")
def test_mypy_names_every_stage_that_a_new_role_must_be_taught(tmp_path):
    command = [sys.executable, "-m", "mypy", "--cache-dir", tmp_path / "cache"]
    for index, (path, changes) in enumerate(ADDED.items()):
        text = (CHECKOUT / path).read_text()
        for old, new in changes.items():
            assert text.count(old) == 1
            text = text.replace(old, new)
        (shadow := tmp_path / f"{index}.py").write_text(text)
        command += ["--shadow-file", path, shadow]
    report = subprocess.run(command, cwd=CHECKOUT, capture_output=True, text=True).stdout
    assert set(re.findall(r'(\w+/\w+\.py):\d+: error: .*"assert_never"', report)) == STAGES
