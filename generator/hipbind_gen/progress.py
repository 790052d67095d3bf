"""A one-line progress display, shown only on a terminal."""

from __future__ import annotations

import shutil
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_CLEAR_LINE = "\r\x1b[K"


@contextmanager
def progress_line() -> Iterator[Callable[[str], None]]:
    def show(message: str) -> None:
        if sys.stderr.isatty():
            width = shutil.get_terminal_size().columns - 1
            print(_CLEAR_LINE + message[:width], end="", file=sys.stderr, flush=True)

    try:
        yield show
    finally:
        show("")
