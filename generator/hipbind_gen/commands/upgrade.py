"""`hipbind-gen upgrade`."""

from __future__ import annotations

import shutil
import tempfile
from collections.abc import Sequence
from pathlib import Path

from hipbind_gen import output
from hipbind_gen.commands import diff, parse
from hipbind_gen.diff import compare
from hipbind_gen.errors import GeneratorError
from hipbind_gen.progress import progress_line
from hipbind_gen.project import Project, load_project
from hipbind_gen.render import render
from hipbind_gen.specfile import store
from hipbind_gen.transaction import replace_files


def run(
    inputs: Sequence[Path], headers: Sequence[str], release: str | None, specs: Path, out: Path
) -> int:
    """Works on a copy, so that a run stopped by a stale override can simply be repeated."""
    with tempfile.TemporaryDirectory(prefix="hipbind-") as scratch:
        draft = Path(shutil.copytree(specs, Path(scratch, "specs")))
        try:
            new = _drafted(inputs, headers, release, specs, draft)
            with progress_line() as progress:
                files = render(new, progress)
        except GeneratorError as error:
            cause = str(error).replace(str(draft), str(specs))
            raise GeneratorError(f"{cause}\nNothing was changed.") from None
        parsed = {
            path.relative_to(draft).as_posix(): path.read_text("utf-8")
            for folder in (store.HIPFORT, store.HEADERS)
            for path in (draft / folder).rglob("*.yaml")
        }
    generated = output.write(out, files)
    print(f"{replace_files(specs, parsed)} file(s) changed in {specs}, and {generated} in {out}")
    return 0


def _drafted(
    inputs: Sequence[Path], headers: Sequence[str], release: str | None, specs: Path, draft: Path
) -> Project:
    files, _ = parse.read(inputs, headers, draft, release, with_docs=False)
    replace_files(draft, files)
    with progress_line() as progress:
        progress("comparing the old specs with the new")
        old, new = load_project(specs), load_project(draft)
    print(diff.markdown(compare(old.libraries, new.libraries)), flush=True)
    new.refuse_stale_overrides(specs)
    new.refuse_unchecked_statuses()
    return new
