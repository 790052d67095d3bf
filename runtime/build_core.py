"""Builds `hipbind_runtime._core`. Honours CC, CFLAGS and LDFLAGS, and needs no ROCm."""

from __future__ import annotations

import argparse
import os
import shlex
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path

PACKAGE = Path(__file__).resolve().parent / "hipbind_runtime"
IN_PLACE = PACKAGE / "_core.abi3.so"

_FLAGS = "-std=gnu11 -shared -fPIC -fvisibility=hidden -fno-plt -pthread -Wall -Werror=switch"
_RELEASE_FLAGS = "-O2"
_SANITIZE_FLAGS = (
    "-O1 -g -fno-omit-frame-pointer -fsanitize=address,undefined -fno-sanitize-recover=all"
)
# Each header, with the Debian and Fedora packages that have it.
_HEADERS = {"Python.h": ("python3-dev", "python3-devel"), "ffi.h": ("libffi-dev", "libffi-devel")}


class BuildError(Exception):
    """The core could not be built. The message says what to install, if that is the cause."""


def build(output: Path, sanitize: bool = False) -> None:
    """Compile the core to `output`, which is replaced only by a whole new file."""
    if sysconfig.get_config_var("Py_GIL_DISABLED"):
        raise BuildError("hipbind needs the GIL; use a Python that is not a free-threaded build.")
    compiler = shlex.split(os.environ.get("CC") or "cc")
    if shutil.which(compiler[0]) is None:
        raise _missing(f"a C compiler ({compiler[0]})", "gcc", "gcc")
    command = [
        *compiler,
        *_FLAGS.split(),
        *(_SANITIZE_FLAGS if sanitize else _RELEASE_FLAGS).split(),
        f"-I{sysconfig.get_path('include')}",
        *shlex.split(os.environ.get("CFLAGS", "")),
    ]
    # One translation unit, so that the compiler inlines across files.
    sources = sorted((PACKAGE / "core").rglob("*.c"))
    unit = "".join(f"#include <{source.relative_to(PACKAGE / 'core')}>\n" for source in sources)
    libraries = [*shlex.split(os.environ.get("LDFLAGS", "")), "-lffi", "-ldl", "-lm"]
    output.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=output.parent, prefix=".build-") as scratch:
        built = Path(scratch, output.name)
        result = _compile([*command, f"-I{PACKAGE / 'core'}", "-o", str(built)], unit, *libraries)
        if result.returncode != 0:
            raise _diagnose(command, result.stderr)
        sys.stderr.write(result.stderr)
        built.replace(output)


def _compile(command: list[str], source: str, *after: str) -> subprocess.CompletedProcess[str]:
    return subprocess.run(
        [*command, "-xc", "-", "-xnone", *after], input=source, capture_output=True, text=True
    )


def _diagnose(command: list[str], messages: str) -> BuildError:
    for header, packages in _HEADERS.items():
        if _compile([*command, "-E"], f"#include <{header}>\n").returncode != 0:
            return _missing(header, *packages)
    return BuildError(f"the call core did not compile:\n{messages}")


def _missing(what: str, debian: str, fedora: str) -> BuildError:
    return BuildError(
        f"building the call core needs {what}. Install it with `sudo apt-get install {debian}` "
        f"(Debian, Ubuntu) or `sudo dnf install {fedora}` (Fedora, RHEL)."
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sanitize", action="store_true", help="with ASan and UBSan")
    parser.add_argument("--output", type=Path, default=IN_PLACE, help="default: in the package")
    options = parser.parse_args()
    try:
        build(options.output, options.sanitize)
    except BuildError as error:
        sys.exit(f"error: {error}")


if __name__ == "__main__":
    main()
