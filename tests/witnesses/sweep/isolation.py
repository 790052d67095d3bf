"""Runs work that may crash, in a child process that is replaced when it does."""

import ctypes
import mmap
import os
import pickle
import signal
import traceback
from collections import defaultdict
from typing import NamedTuple

_PATIENCE = 60  # seconds of the processor's time, so that a busy machine is not taken for a hang


class Crash(NamedTuple):
    signal: str
    address: int  # of a fault, where tripwire.c is there to tell
    note: object  # what the attempt said of itself


class Attempts:
    """The work on an item is run again after a crash, and then leaves out what crashed."""

    def __init__(self, crashes, send):
        self.crashes, self._send = crashes, send

    def begin(self, label, note=None):
        self._send(("begin", label, note))
        signal.setitimer(signal.ITIMER_PROF, _PATIENCE)


def isolated(work, items):
    """Yields `work(item, attempts)` for each item."""
    fault = ctypes.c_uint64.from_buffer(mmap.mmap(-1, 8))
    done, crashes = 0, defaultdict(dict)
    while done < len(items):
        reading, writing = os.pipe()
        fault.value, last = 0, None
        if not (child := os.fork()):
            with open(writing, "wb") as pipe:
                _serve(work, items, done, crashes, pipe, fault)
        os.close(writing)
        with open(reading, "rb") as pipe:
            while pipe.peek(1):
                kind, *message = pickle.load(pipe)
                if kind == "error":
                    raise RuntimeError(f"{items[done]}: {message[0]}")
                last = message if kind == "begin" else None
                if kind == "result":
                    done += 1
                    yield message[0]
        code = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        if done < len(items):
            if last is None or last[0] in crashes[done]:
                raise RuntimeError(f"{items[done]}: the process ended with {code} between attempts")
            cause = signal.Signals(-code).name if code < 0 else f"exit {code}"
            crashes[done][last[0]] = Crash(cause, fault.value, last[1])


def _serve(work, items, start, crashes, pipe, fault):
    def send(message):
        pickle.dump(message, pipe)
        pipe.flush()

    os.dup2(2, 1)  # rocSPARSE prints a trace of each failure, which would bury the verdict
    if arm := getattr(ctypes.CDLL(None), "tripwire_arm", None):
        arm(ctypes.byref(fault))
    try:
        for index in range(start, len(items)):
            send(("result", work(items[index], Attempts(crashes[index], send))))
    except Exception:
        send(("error", traceback.format_exc()))
    finally:
        os._exit(0)
