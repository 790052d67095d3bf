"""Worker processes that do not outlive the command, even if it is killed."""

from __future__ import annotations

import os
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context, parent_process


def worker_pool(size: int, start: Callable[[], object] = lambda: None) -> ProcessPoolExecutor:
    """Each worker is forked, so it inherits what `start` refers to."""

    def initialize() -> None:
        threading.Thread(target=_exit_with_parent, daemon=True).start()
        start()

    return ProcessPoolExecutor(size, get_context("fork"), initialize)


def _exit_with_parent() -> None:
    if parent := parent_process():
        parent.join()
        os._exit(1)
