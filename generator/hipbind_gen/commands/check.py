"""`hipbind-gen check`."""

from __future__ import annotations

import shlex
from pathlib import Path

from hipbind_gen import output
from hipbind_gen.commands.generate import regenerate
from hipbind_gen.resources import CHECKOUT, default_specs


def run(specs: Path, out: Path) -> int:
    _, files = regenerate(specs)
    found = output.drift(out, files)
    for item in found:
        print(f"{item.state}: {out / item.path}", *item.detail, sep="\n    ")
    if found:
        print(
            f"{len(found)} file(s) differ from the specs and templates; run `{_mend(specs, out)}`"
        )
        return 1
    print(f"{out}: all {len(files)} files are up to date")
    return 0


def _mend(specs: Path, out: Path) -> str:
    if CHECKOUT and (specs, out) == (default_specs(), CHECKOUT / "generated"):
        return "make generate"
    options = ["--specs", str(specs)] * (specs != default_specs())
    return shlex.join(["hipbind-gen", "generate", *options, "--out", str(out)])
