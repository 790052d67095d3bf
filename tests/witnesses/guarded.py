"""Host arrays that end where an inaccessible page begins."""

import ctypes
import mmap

import numpy as np

GUARD = 16 * mmap.PAGESIZE
_protect = ctypes.CDLL(None).mprotect
_protect.argtypes = ctypes.c_void_p, ctypes.c_size_t, ctypes.c_int


def guarded(array, writable=True):
    """A copy of a one-dimensional array. Unless it is `writable`, writing to it faults too."""
    room = (array.nbytes // mmap.PAGESIZE + 1) * mmap.PAGESIZE
    pages = np.frombuffer(mmap.mmap(-1, room + GUARD, mmap.MAP_PRIVATE), np.uint8)
    copy = np.ndarray(array.shape, array.dtype, pages, room - array.nbytes)
    copy[:] = array
    _protect(pages.ctypes.data + room, GUARD, 0)
    if not writable:
        _protect(pages.ctypes.data, room, mmap.PROT_READ)
    return copy
