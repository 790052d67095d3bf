"""Runs every example, and prints what it prints. `make examples` starts this on the emulator."""

import importlib.util
import re
import subprocess
import sys
from collections import Counter
from pathlib import Path

FOLDER = Path(__file__).parents[2] / "examples"
EXAMPLES = sorted(FOLDER.glob("*.py"))


def missing_packages(program):
    """The array libraries that this source always imports, and that are not installed."""
    imported = re.findall(r"^import (torch|cupy|jax)\b", program, re.MULTILINE)
    return [name for name in imported if not importlib.util.find_spec(name)]


def run(example):
    print(f"\n== examples/{example.name}", flush=True)
    if missing := missing_packages(example.read_text()):
        print(f"skipped: it needs a build of {missing[0]} for ROCm")
        return "skipped"
    return "failed" if subprocess.run([sys.executable, example]).returncode else "passed"


if __name__ == "__main__":
    outcomes = Counter(map(run, EXAMPLES))
    print("\n" + ", ".join(f"{outcomes[each]} {each}" for each in ("passed", "failed", "skipped")))
    sys.exit(outcomes["failed"] > 0)
