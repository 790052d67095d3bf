"""Reads the ROCm or CUDA C headers with libclang."""

from __future__ import annotations

from collections.abc import Mapping
from importlib.util import find_spec
from pathlib import Path

from hipbind_gen.errors import GeneratorError, InputError
from hipbind_gen.model.headers import HeaderLibrary
from hipbind_gen.model.libraries import LibraryInfo
from hipbind_gen.readers.macro_sizes import require_bounded_macros


def read_headers(
    include: Path, libraries: Mapping[str, LibraryInfo], target: str, with_docs: bool = False
) -> dict[str, HeaderLibrary]:
    """What each of the target's libraries declares. One whose header is absent is left out."""
    if find_spec("clang") is None:
        raise GeneratorError(
            "reading C headers needs libclang, from the extra `headers`: "
            "pip install 'hipbind[headers]'"
        )
    from hipbind_gen.readers.headers.libraries import read_libraries

    amd = not target.startswith("cuda")
    wanted = {
        name: info.headers if amd else info.cuda_headers
        for name, info in libraries.items()
        if target in info.files
    }
    if not wanted:
        known = sorted({known for info in libraries.values() for known in info.files})
        raise GeneratorError(f"unknown target {target!r}: choose from {', '.join(known)}")
    present = {
        name: tuple(header for header in headers if (include / header).is_file())
        for name, headers in wanted.items()
        if headers and (include / headers[0]).is_file()
    }
    if not present:
        example = next(iter(wanted.values()))[0]
        raise InputError(include, None, f"holds no {target} headers, such as {example}")
    require_bounded_macros(include, (header for each in present.values() for header in each))
    versions = {
        name: info.version if amd else info.cuda_version for name, info in libraries.items()
    }
    return read_libraries(include.resolve(), present, versions, amd, with_docs)
