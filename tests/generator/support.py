"""Runs the generator on a few of the shipped libraries, which takes a second rather than ten."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from hipbind_gen.resources import BUNDLED_SPECS


def small_specs(folder, *libraries):
    """A specs folder that borrows the hand-written files."""
    for part in ("hipfort", "headers/rocm-7"):
        (folder / part).mkdir(parents=True)
        for source in (BUNDLED_SPECS / part / f"{name}.yaml" for name in libraries):
            if source.exists():
                shutil.copy(source, folder / part)
    return folder


def edit(path, old, new):
    text = path.read_text()
    assert old in text
    path.write_text(text.replace(old, new, 1))


def snapshot(folder):
    files = (path for path in Path(folder).rglob("*") if path.is_file())
    return {path.relative_to(folder): path.read_bytes() for path in files}


def python(*arguments, cwd=None, **environment):
    return subprocess.run(
        [sys.executable, *map(str, arguments)],
        cwd=cwd,
        env=os.environ | environment,
        capture_output=True,
        text=True,
    )


def run_generated_tests(out, *selection):
    return python("-m", "pytest", "-q", "tests", *selection, cwd=out)
