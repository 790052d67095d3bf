"""`hipbind-gen upgrade`."""

from __future__ import annotations

import shutil
from collections.abc import Sequence
from pathlib import Path

from hipbind_gen import output
from hipbind_gen.commands import diff, parse
from hipbind_gen.diff import compare_projects
from hipbind_gen.errors import GeneratorError
from hipbind_gen.progress import progress_line
from hipbind_gen.project import Project, load_project
from hipbind_gen.render import render
from hipbind_gen.resources import PROJECT_MARK
from hipbind_gen.shipped import parsed_files
from hipbind_gen.transaction import Change, locked, replace_files, replace_together, staging


def run(
    inputs: Sequence[Path], headers: Sequence[str], release: str | None, specs: Path, out: Path
) -> int:
    """Works on a copy, so that a run stopped by a stale override can simply be repeated.

    A project's first run starts from the shipped specs.
    """
    with locked(specs, out):
        start = {} if parsed_files(specs) else parsed_files() | {PROJECT_MARK: ""}
        with staging(specs) as scratch:
            ignored = shutil.ignore_patterns(scratch.name)
            draft = Path(shutil.copytree(specs, scratch / "specs", ignore=ignored))
            replace_files(draft, start)
            try:
                new = _drafted(inputs, headers, release, specs, draft)
                with progress_line() as progress:
                    files = render(new, progress)
            except GeneratorError as error:
                cause = str(error).replace(str(draft), str(specs))
                raise GeneratorError(f"{cause}\nNothing was changed.") from None
            parsed = start | parsed_files(draft)
        counts = replace_together(Change(specs, parsed), output.change(out, files))
    print(f"{counts[0]} file(s) changed in {specs}, and {counts[1]} in {out}")
    return 0


def _drafted(
    inputs: Sequence[Path], headers: Sequence[str], release: str | None, specs: Path, draft: Path
) -> Project:
    files, _ = parse.read(inputs, headers, draft, release, with_docs=False)
    with progress_line() as progress:
        progress("comparing the old specs with the new")
        before = Path(shutil.copytree(draft, draft.with_name("before")))
        replace_files(draft, files)
        old, new = load_project(before), load_project(draft)
    print(diff.markdown(compare_projects(old, new)), flush=True)
    new.refuse_stale_overrides(specs)
    new.refuse_unusable_bindings()
    return new
