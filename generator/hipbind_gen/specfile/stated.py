"""Loads and writes the documented facts of a parameter, which both spec formats have."""

from __future__ import annotations

import re

from hipbind_gen.model.stated import Stated
from hipbind_gen.specfile.strict import Record

_SIZE = re.compile(r"[\w ,()*+-]{1,400}", re.ASCII)


def read(record: Record) -> Stated:
    space = record.optional_text("space")
    if space not in (None, "host", "device"):
        record.fail(f"'space' must be host or device, not {space!r}", "space")
    return Stated(space, _size(record, "size"), _size(record, "least"))


def _size(record: Record, key: str) -> str | None:
    size = record.optional_text(key)
    if size is not None and not _SIZE.fullmatch(size):
        record.fail(f"{size!r} is not a size such as 'lda * n'", key)
    return size


def fields(stated: Stated) -> dict[str, str | int | None]:
    def plain(size: str | None) -> str | int | None:
        return int(size) if size and size.isdigit() else size

    return {"space": stated.space, "size": plain(stated.size), "least": plain(stated.least)}
