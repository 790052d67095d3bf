"""What a shared library says about itself, read without loading it."""

from __future__ import annotations

import mmap
import os
import struct

from hipbind_runtime.light_typing import NamedTuple
from hipbind_runtime.loader.locations import split_name

_ELF64_LITTLE_ENDIAN = b"\x7fELF\x02\x01"
_PT_LOAD, _PT_DYNAMIC = 1, 2
_DT_NEEDED, _DT_STRTAB, _DT_SONAME, _DT_RPATH, _DT_RUNPATH = 1, 5, 14, 15, 29


class Linkage(NamedTuple):
    soname: str | None
    needed: tuple[str, ...]
    folders: tuple[str, ...]  # where it tells the linker to look for those


def read_linkage(path: str) -> Linkage:
    """Raises OSError if the file is not a whole 64-bit shared library."""
    with open(path, "rb") as file:
        if file.read(len(_ELF64_LITTLE_ENDIAN)) != _ELF64_LITTLE_ENDIAN:
            raise OSError("it is not a 64-bit shared library")
        with mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as image:
            try:
                return _linkage(image, os.path.dirname(path))
            except (struct.error, ValueError, StopIteration):
                raise OSError("it is truncated or damaged") from None


def soname_version(path: str) -> int | None:
    return split_name(read_linkage(path).soname or os.path.realpath(path))[1]


def _linkage(image: mmap.mmap, origin: str) -> Linkage:
    table, entry_size, count = struct.unpack_from("<32xQ14xHH", image)
    segments = [
        struct.unpack_from("<I4xQQ8xQ", image, table + i * entry_size) for i in range(count)
    ]
    if any(offset + size > len(image) for _, offset, _, size in segments):
        raise ValueError  # the dynamic linker would die of SIGBUS
    dynamic = next(image[at : at + size] for kind, at, _, size in segments if kind == _PT_DYNAMIC)
    entries = list(struct.iter_unpack("<qQ", dynamic))
    strings_address = next(value for tag, value in entries if tag == _DT_STRTAB)
    strings = next(
        offset + strings_address - address
        for kind, offset, address, size in segments
        if kind == _PT_LOAD and address <= strings_address < address + size
    )

    def names(wanted: int) -> tuple[str, ...]:
        starts = [strings + value for tag, value in entries if tag == wanted]
        return tuple(os.fsdecode(image[start : image.find(b"\0", start)]) for start in starts)

    folders = tuple(
        folder.replace("${ORIGIN}", origin).replace("$ORIGIN", origin)
        for search_path in names(_DT_RUNPATH) or names(_DT_RPATH)
        for folder in search_path.split(":")
    )
    return Linkage(next(iter(names(_DT_SONAME)), None), names(_DT_NEEDED), folders)
