"""The structure of a routine's sparse operands, from the names of their arrays and counts."""

import re
from functools import cache

import numpy as np

from tests.witnesses.calls.values import ELL_WIDTH
from tests.witnesses.facts import fold

_USUAL_SIDE, _USUAL_ENTRIES, _IN_A_VECTOR = 8, 11, 3


def fitted(routine, numbers, chosen):
    """`numbers`, with no more entries in an operand than it has places."""
    fit = dict(numbers)
    if numbers.keys() & {"ell_block_dim", "ellBlockSize", "sell_slice_size"}:  # none is partial
        fit |= {side: 2 * numbers[side] for side in ("rows", "cols")}
    if "sell_colval_size" in numbers:
        fit["sell_colval_size"] = fit["rows"] * min(ELL_WIDTH, fit["cols"])
    for name in numbers:
        rows, cols = _shape(routine, name, numbers)
        if name.startswith("nnz") and _is_vector(routine):
            fit[name] = min(numbers[name], _IN_A_VECTOR, _vector_length(numbers))
        elif name.startswith("nnz") and "solver" in routine.library and name not in chosen:
            # A tridiagonal matrix, whose factors have no fill.
            fit[name] = max((2 * rows - 1) if _operand(name) in ("L", "U") else (3 * rows - 2), 0)
        elif name.startswith("nnz"):
            fit[name] = min(numbers[name], rows * cols)
        elif fold(name) == "sizeofmask":
            fit[name] = min(numbers[name], rows)
        elif name == "ell_width":
            fit[name] = min(numbers[name], cols)
    return fit


def indices(routine, name, numbers):
    """What belongs in an array of sparse offsets or indices, counted from 0. None for any other."""
    key, (rows, cols) = fold(name), _shape(routine, name, numbers)
    if key in ("xind", "indices"):
        return _spread(numbers.get("nnz", 0), _vector_length(numbers))
    if "mask" in key:
        return np.arange(rows)[-numbers.get("size_of_mask", numbers.get("sizeOfMask")) :]
    if "ell" in key:
        return _ell(key, rows, cols, numbers)
    major, minor = _places(routine, name, numbers)
    if re.search("ptr|offsets|pts", key):
        return np.searchsorted(major, np.arange(rows + 1) + ("end" in key))
    if key.startswith("nnzper") and "A" in routine.memory:  # of a dense matrix with no zeros
        return np.full(max(rows, cols), rows if "col" in key else cols)
    if key.startswith("nnzper"):
        return np.bincount(major, minlength=rows)
    if key == "cooind":
        return np.stack([major, minor], 1).ravel()
    if re.search("(col|row)ind|coo(row|col)s|^ind.$", key):
        return major if key.startswith("coorow") else minor
    return None


def diagonal(routine, name, numbers):
    """Where an array of sparse values has the diagonal."""
    major, minor = _places(routine, name, numbers)
    block = numbers.get("block_dim", numbers.get("blockDim", 1)) if "bsr" in name else 1
    starts = np.flatnonzero(major == minor) * block**2
    return (starts[:, None] + np.arange(max(block, 0)) * (block + 1)).ravel()


def _is_vector(routine):
    return any(fold(name) in ("xind", "indices") for name in routine.memory)


def _vector_length(numbers):
    """gemvi's has an element for each column, or for each row where the matrix is transposed."""
    is_transposed = re.search("(?<!non)_transpose", repr(numbers), re.IGNORECASE)
    return max(numbers.get("m" if is_transposed else "n", numbers.get("size", _USUAL_SIDE)), 0)


@cache
def _operand(name):
    """The letter that tells a routine's matrices apart."""
    return "".join(re.findall("(?<=[a-z_])[A-DLMTU]$", name))


def _shape(routine, name, numbers):
    """How many rows and columns that operand has; or columns and rows, if it is kept by column."""
    m, n, k = (
        next((max(numbers[each], 0) for each in names if each in numbers), None)
        for names in (("mb", "m", "rows"), ("nb", "n", "cols"), ("kb", "k"))
    )
    m = next(each for each in (m, n, _USUAL_SIDE) if each is not None)
    if "gemmi" in routine.stem:
        return n, k
    if k is not None:
        return {"B": (k, n), "C": (m, n), "D": (m, n)}.get(_operand(name), (m, k))
    n = m if n is None else n
    return (n, m) if re.match("[bc]sc", name) else (m, n)


def _places(routine, name, numbers):
    letter, (rows, cols) = _operand(name), _shape(routine, name, numbers)
    counts = (f"nnz{infix}{letter}" for infix in ("", "_", "b_"))
    entries = next((numbers[key] for key in (*counts, "nnz", "nnzb") if key in numbers), None)
    return _pattern(rows, cols, _USUAL_ENTRIES if entries is None else max(entries, 0), letter)


@cache
def _pattern(rows, cols, entries, letter):
    """The last corner, so that every row and column counts; then the diagonal and its neighbours.

    A square one is symmetric, unless it is a triangular factor.
    """

    def rank(place):
        row, col = place
        is_outside = (letter == "L" and col > row) or (letter == "U" and col < row)
        return place != (rows - 1, cols - 1), is_outside, abs(row - col), min(place)

    places = sorted(sorted(np.ndindex(rows, cols), key=rank)[:entries])
    return np.array(places, int).reshape(-1, 2).T


def _spread(count, length):
    """So many rising indices, up to the last."""
    return np.linspace(length - 1, 0, max(count, 0)).astype(int)[::-1]


def _ell(key, rows, cols, numbers):
    """Every row has a few neighbouring columns, and the last row has the last."""
    block = max(numbers.get("ell_block_dim", numbers.get("ellBlockSize", 1)), 1)
    rows, cols = rows // block, cols // block
    width = max(numbers.get("ell_width", min(ELL_WIDTH, cols)), 0)
    if key.startswith("sell"):  # in slices of two rows
        slices = rows // 2
        columns = np.repeat(np.arange(cols - width, cols), 2)
        return np.arange(slices + 1) * 2 * width if "offsets" in key else np.tile(columns, slices)
    return (np.arange(width)[:, None] + _spread(rows, cols - width + 1)).ravel()
