"""`hipbind-gen parse` of all hipfort and the headers, beside fparser2 on one of its files."""

import os
import shutil
import time
from pathlib import Path

from benchmarks import native
from benchmarks.report import Skipped, figure, goal, require
from benchmarks.timing import Run, run_python
from hipbind_gen.resources import BUNDLED_SPECS

_ROUNDS = 2
_SAMPLE = "hipfort_hipsolver"  # fparser2 would take many minutes over the whole
_FORTRAN = (".f", ".f90")
_INCLUDES = {
    "rocm-7": "ROCM_INCLUDE",
    "rocm-6": "ROCM6_INCLUDE",
    "rocm-5": "ROCM5_INCLUDE",
    "cuda-13": "CUDA_INCLUDE",
}


def run(scratch: Path) -> None:
    if not (os.environ.get("HIPFORT") and os.environ.get("ROCM_INCLUDE")):
        raise Skipped("set HIPFORT to hipfort's lib/hipfort, and ROCM_INCLUDE to ROCm's headers")
    require("fparser", "fparser")
    require("clang.cindex", "libclang")
    hipfort = Path(os.environ["HIPFORT"])
    sources = [path for path in hipfort.rglob("*") if path.suffix.lower() in _FORTRAN]
    sample = next((path for path in sources if path.stem == _SAMPLE), None)
    if sample is None:
        raise Skipped(f"{hipfort} has no {_SAMPLE} source file")
    includes = {name: os.environ[key] for name, key in _INCLUDES.items() if os.environ.get(key)}
    turns = [
        (_parse(hipfort, includes, scratch / f"specs{turn}"), _fparser_seconds(sample, scratch))
        for turn in range(_ROUNDS)
    ]
    ours, theirs = min(run for run, _ in turns), min(seconds for _, seconds in turns)
    size, sample_size = sum(path.stat().st_size for path in sources), sample.stat().st_size
    figure(f"parse: {size / 1e6:.1f} MB, and headers of {', '.join(includes)}", ours.seconds, "s")
    figure("its processor time", ours.cpu_seconds, "s")
    figure(f"fparser2: {sample.name}, {sample_size / 1e6:.2f} MB", theirs, "s")
    speed_up = (size / ours.seconds) / (sample_size / theirs)
    goal("speed-up per byte of Fortran", speed_up, "at least", 25)
    goal("peak memory", max(run.peak_megabytes for run, _ in turns), "under", 1000, "MB")


def _parse(hipfort: Path, includes: dict[str, str], out: Path) -> Run:
    shutil.copytree(BUNDLED_SPECS, out)
    headers = [f"--headers={target}={folder}" for target, folder in includes.items()]
    return run_python("-m", "hipbind_gen", "parse", hipfort, *headers, "--out", out)


def _fparser_seconds(sample: Path, scratch: Path) -> float:
    """It cannot read #ifdef round a statement, so it gets the preprocessing free of charge."""
    plain = scratch / "sample.f90"
    options = "-E", "-P", "-traditional-cpp", "-nostdinc", "-DUSE_FPOINTER_INTERFACES", "-xc"
    native.cc(*options, sample, "-o", plain)
    parser = require("fparser.two.parser", "fparser").ParserFactory().create(std="f2008")
    reader = require("fparser.common.readfortran", "fparser").FortranFileReader(str(plain))
    start = time.perf_counter()
    parser(reader)
    return time.perf_counter() - start
