"""Changes a set of files all together, or not at all."""

from __future__ import annotations

import os
import shutil
import signal
import tempfile
import threading
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

_INTERRUPTS = {signal.SIGINT, signal.SIGTERM, signal.SIGHUP}


def replace_files(folder: Path, files: Mapping[str, str], remove: Collection[str] = ()) -> int:
    """Write `files` and delete `remove`, both relative to `folder`. Returns how many changed."""
    changed = {
        name: data
        for name, text in files.items()
        if (data := text.encode()) != _contents(folder / name)
    }
    doomed = [name for name in remove if (folder / name).is_file()]
    folder.mkdir(parents=True, exist_ok=True)
    with _uninterrupted(), tempfile.TemporaryDirectory(prefix=".staging-", dir=folder) as staging:
        new, old = Path(staging, "new"), Path(staging, "old")
        for name, data in changed.items():
            _with_parents(new / name).write_bytes(data)
        for name in [*changed, *doomed]:
            if (folder / name).exists():
                shutil.copy2(folder / name, _with_parents(old / name))
        _swap(folder, new, old, list(changed), doomed)
    return len(changed) + len(doomed)


def _swap(folder: Path, new: Path, old: Path, changed: list[str], doomed: list[str]) -> None:
    done: list[str] = []
    try:
        for name in changed:
            os.replace(new / name, _with_parents(folder / name))
            done.append(name)
        for name in doomed:
            (folder / name).unlink()
            done.append(name)
    except OSError:
        for name in done:
            if (old / name).exists():
                os.replace(old / name, folder / name)
            else:
                (folder / name).unlink()
        raise
    for name in doomed:
        with suppress(OSError):  # the folder still holds something
            (folder / name).parent.rmdir()


def _contents(path: Path) -> bytes | None:
    return path.read_bytes() if path.is_file() else None


def _with_parents(path: Path) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    return path


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """Ctrl-C takes effect once the files are consistent again."""
    if threading.current_thread() is not threading.main_thread():  # signals never stop this one
        yield
        return
    received: list[int] = []
    before = {n: signal.signal(n, lambda number, _: received.append(number)) for n in _INTERRUPTS}
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
        if received:
            signal.raise_signal(received[0])
