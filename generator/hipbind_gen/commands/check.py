"""`hipbind-gen check`."""

from __future__ import annotations

from pathlib import Path

from hipbind_gen import output
from hipbind_gen.commands.generate import regenerate


def run(specs: Path, out: Path) -> int:
    _, files = regenerate(specs)
    found = output.drift(out, files)
    for item in found:
        print(f"{item.state}: {out / item.path}", *item.detail, sep="\n    ")
    if found:
        print(f"{len(found)} file(s) differ from the specs and templates; run `make generate`")
        return 1
    print(f"{out}: all {len(files)} files are up to date")
    return 0
