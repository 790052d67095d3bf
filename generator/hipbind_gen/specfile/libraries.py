"""Loads `libraries.yaml`."""

from __future__ import annotations

from pathlib import Path

from hipbind_gen.model.libraries import LibraryInfo
from hipbind_gen.specfile import strict

FORMAT = 1


def load(path: Path) -> dict[str, LibraryInfo]:
    with strict.load(path) as document:
        document.require_format(FORMAT)
        return {name: _library(name, entry) for name, entry in document.named_records("libraries")}


def _library(name: str, entry: strict.Record) -> LibraryInfo:
    with entry:
        files = entry.record("files")
        return LibraryInfo(
            name=name,
            title=entry.identifier("title"),
            headers=entry.texts("headers"),
            cuda_headers=entry.texts("cuda_headers"),
            files={target: files.texts(target) for target in files.remaining()},
            package=entry.text("package"),
            manual=entry.text("manual"),
        )
