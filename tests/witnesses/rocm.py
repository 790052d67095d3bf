"""Starts programs on a ROCm's real libraries, over the sealed build of the HIP test double."""

import json
import os
import re
import subprocess
import sys
from collections import defaultdict
from functools import cached_property
from pathlib import Path

from tests.doubles.fixtures import RUNTIME, SEALED_RUNTIME, SOURCES, compile_c

C_SOURCES = Path(__file__).parent / "c"
ROOT = Path(__file__).parents[2]


class Rocm:
    """`root` is an installation, or Debian's packages unpacked beside a `with-rocm` launcher."""

    def __init__(self, root, folder):
        self.root, self.folder = Path(root).resolve(), Path(folder)
        launcher = self.root / "with-rocm"
        self.launcher = [str(launcher)] if launcher.exists() else []
        self.prefix = self.root / "usr" if self.launcher else self.root
        self.lib = next(self.prefix.glob("lib/**/librocblas.so.*")).parent
        sources = (SOURCES / name for name in SEALED_RUNTIME)
        versions = self.folder / "versions"
        versions.write_text(_version_script(self.lib / RUNTIME))
        linking = f"-Wl,-soname,{RUNTIME},-Bsymbolic,--version-script,{versions}"
        self.build(RUNTIME, *sources, "-DSEALED", linking)

    def build(self, name, *arguments):
        defines = ["-DROCM_HEADERS", "-D__HIP_PLATFORM_AMD__"]
        includes = ["-I", SOURCES, "-isystem", self.prefix / "include"]
        output = self.folder / name
        compile_c("-shared", "-fPIC", "-pthread", *defines, *includes, "-o", output, *arguments)
        return output

    def environment(self, **variables):
        return os.environ | {
            "BEFORE_ROCM": str(self.folder),
            "LD_LIBRARY_PATH": str(self.folder),
            "HIPBIND_LIBRARY_PATH": f"{self.folder}:{self.lib}",
            "HIPBIND_TEST_LAUNCHER": "".join(self.launcher),
            "HIP_PLATFORM": "amd",
            "ROCFFT_RTC_CACHE_PATH": str(self.folder / "rocfft.db"),
            "OMP_NUM_THREADS": "1",
            "OPENBLAS_NUM_THREADS": "1",
            **{name: str(value) for name, value in variables.items()},
        }

    def sweep(self, library, pattern=".*", program="sweep", **variables):
        """What sweep.py, or edges.py, finds for each routine."""
        output = self.folder / "sweep.json"
        module = f"tests.witnesses.{program}"
        done = self.python(
            "-m", module, library, pattern, output, LD_PRELOAD=self._watch, **variables
        )
        assert done.returncode == 0, done.stderr[-4000:]
        return json.loads(output.read_text())

    @cached_property
    def _watch(self):
        return self.build("watch.so", "-O2", C_SOURCES / "watch.c")

    def python(self, *arguments, **variables):
        return subprocess.run(
            [*self.launcher, sys.executable, *map(str, arguments)],
            env=self.environment(**variables),
            cwd=ROOT,
            capture_output=True,
            text=True,
            errors="replace",
        )


def _version_script(real):
    """The libraries ask for each HIP symbol by the real runtime's version tag."""
    listing = subprocess.run(["nm", "-D", "--defined-only", real], capture_output=True, text=True)
    by_tag = defaultdict(list)
    for symbol, tag in re.findall(r"(\w+)@@(\S+)", listing.stdout):
        by_tag[tag].append(symbol)
    return "".join(f"{tag} {{ {'; '.join(symbols)}; }};\n" for tag, symbols in by_tag.items())
