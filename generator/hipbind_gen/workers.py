"""Worker processes that do not outlive the command, even if it is killed."""

from __future__ import annotations

import multiprocessing
import os
import threading
from collections.abc import Callable
from concurrent import futures  # which imports a kind of pool only when it is used


def worker_pool(
    size: int, start: Callable[[], object] = lambda: None
) -> futures.ProcessPoolExecutor:
    """Each worker is forked, so it inherits what `start` refers to."""

    def initialize() -> None:
        threading.Thread(target=_exit_with_parent, daemon=True).start()
        start()

    return futures.ProcessPoolExecutor(size, multiprocessing.get_context("fork"), initialize)


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
