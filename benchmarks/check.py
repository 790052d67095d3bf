"""`hipbind-gen check`, beside PyYAML's C loader merely loading the same specs."""

from pathlib import Path

from benchmarks.report import figure, goal
from benchmarks.timing import run_python
from hipbind_gen.resources import BUNDLED_SPECS

_ROUNDS = 3
_LOAD = """\
import sys, yaml
for path in sys.argv[1:]:
    with open(path, "rb") as file:
        yaml.load(file.read(), yaml.CSafeLoader)
"""


def run(scratch: Path) -> None:
    specs = sorted(BUNDLED_SPECS.rglob("*.yaml"))
    folders = "--specs", BUNDLED_SPECS, "--out", scratch
    # A fresh copy, because explaining drift in generated/ would be timed too.
    run_python("-m", "hipbind_gen", "generate", *folders)
    turns = [
        (run_python("-m", "hipbind_gen", "check", *folders), run_python("-c", _LOAD, *specs))
        for _ in range(_ROUNDS)
    ]
    ours, theirs = map(min, zip(*turns, strict=True))
    size = sum(path.stat().st_size for path in specs)
    figure("check", ours.seconds, "s")
    figure("its processor time", ours.cpu_seconds, "s")
    figure(f"PyYAML's C loader: {len(specs)} files, {size / 1e6:.1f} MB", theirs.seconds, "s")
    figure("its processor time", theirs.cpu_seconds, "s")
    goal("time over PyYAML's", ours.seconds / theirs.seconds, "at most", 2)
