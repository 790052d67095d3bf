"""Changes a set of files all together, or not at all."""

from __future__ import annotations

import fcntl
import os
import shutil
import signal
import tempfile
import threading
from collections.abc import Collection, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from hipbind_gen.errors import GeneratorError
from hipbind_gen.resources import is_installed

_STAGING = ".staging-"
_INTERRUPTS = {signal.SIGINT, signal.SIGTERM, signal.SIGHUP}


class Change(NamedTuple):
    """Files to write and to delete, both relative to `folder`."""

    folder: Path
    files: Mapping[str, str]
    remove: Collection[str] = ()


def replace_files(folder: Path, files: Mapping[str, str], remove: Collection[str] = ()) -> int:
    return replace_together(Change(folder, files, remove))[0]


def replace_together(*changes: Change) -> list[int]:
    """Returns how many files changed in each folder. Those that others may use must be `locked`."""
    for change in changes:
        for top in {name.partition("/")[0] for name in change.files}:
            _refuse_installed(change.folder / top)
    with _uninterrupted(), ExitStack() as stack:
        staged = [_staged(each, stack.enter_context(staging(each.folder))) for each in changes]
        _swap([each for files in staged for each in files])
    return [len(files) for files in staged]


@contextmanager
def locked(*folders: Path) -> Iterator[None]:
    """Other runs wait, so that what is read here is still there when it is replaced."""
    with ExitStack() as stack:
        for folder in sorted({folder.resolve() for folder in folders}):
            _refuse_installed(folder)
            stack.enter_context(_lock(folder))
            for left in folder.glob(f"{_STAGING}*"):  # by a run that was killed
                shutil.rmtree(left)
        yield


@contextmanager
def staging(folder: Path) -> Iterator[Path]:
    """A temporary folder in a locked one."""
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=_STAGING, dir=folder) as made:
        yield Path(made)


def _refuse_installed(path: Path) -> None:
    if is_installed(path):
        raise GeneratorError(f"{path} is part of the installed hipbind; give a folder of your own")


@contextmanager
def _lock(folder: Path) -> Iterator[None]:
    """A folder that is made for this is removed again if it stays empty."""
    while True:
        is_new = not folder.exists()
        folder.mkdir(parents=True, exist_ok=True)
        descriptor = os.open(folder, os.O_RDONLY | os.O_DIRECTORY)
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX)
            if folder.exists() and os.path.samestat(os.fstat(descriptor), folder.stat()):
                try:
                    yield
                    return
                finally:
                    if is_new and not any(folder.iterdir()):
                        folder.rmdir()
        finally:
            os.close(descriptor)


class _Staged(NamedTuple):
    path: Path
    new: Path | None  # None if it is to be deleted
    old: Path  # a copy of it, if it exists


def _staged(change: Change, scratch: Path) -> list[_Staged]:
    folder, staged = change.folder, []
    for name, text in change.files.items():
        if not (folder / name).is_file() or (folder / name).read_bytes() != text.encode():
            _with_parents(scratch / "new" / name).write_bytes(text.encode())
            staged.append(_Staged(folder / name, scratch / "new" / name, scratch / "old" / name))
    doomed = (name for name in change.remove if (folder / name).is_file())
    staged += (_Staged(folder / name, None, scratch / "old" / name) for name in doomed)
    for each in staged:
        if each.path.exists():
            shutil.copy2(each.path, _with_parents(each.old))
    return staged


def _swap(files: list[_Staged]) -> None:
    done: list[_Staged] = []
    try:
        for each in files:
            if each.new:
                os.replace(each.new, _with_parents(each.path))
            else:
                each.path.unlink()
            done.append(each)
    except OSError:
        for each in done:
            if each.old.exists():
                os.replace(each.old, each.path)
            else:
                each.path.unlink()
        raise
    for each in files:
        with suppress(OSError):  # the folder still holds something
            each.path.parent.rmdir()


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
