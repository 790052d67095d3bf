"""A generic sparse routine refuses just those descriptors that AMD's code would misuse."""

import itertools

import numpy as np
import pytest

import hipbind
from hipbind import hip
from hipbind_runtime import _core
from tests.emulator import probe
from tests.witnesses.by_hand.sparse_operands import BLOCK, DENSE, HipSparse, RocSparse

pytestmark = pytest.mark.usefixtures("emulator")
SIZES = {"m": 6, "n": 4, "k": 8, "M": 6}  # "mm" is triangular, and "mM" is full
SPARSE, CSR, BSR, VECTOR = ("csr", "csc", "coo"), ("csr",), ("bsr",), ("vector",)

# Each routine's number of transpositions, and each operand's dimensions and forms.
VECTORS = 0, [("m", ["sparse vector"]), ("m", VECTOR)]
TIMES_VECTOR = 1, [("mn", SPARSE + BSR), ("n", VECTOR), ("m", VECTOR)]
ONE_SYSTEM = 1, [("mm", CSR), ("m", VECTOR), ("m", VECTOR)]
SYSTEMS = 2, [("mm", CSR), ("mn", DENSE), ("mn", DENSE)]
ROUTINES = {
    **dict.fromkeys(("axpby", "scatter", "rot", "spvv"), VECTORS),
    "gather": (0, VECTORS[1][::-1]),
    **dict.fromkeys(("spmv", "v2_spmv"), TIMES_VECTOR),
    "spmm": (2, [("mk", (*SPARSE, "bsr", "bell")), ("kn", DENSE), ("mn", DENSE[1:])]),
    "sddmm": (2, [("mk", DENSE), ("kn", DENSE[1:]), ("mn", SPARSE)]),
    **dict.fromkeys(("spsv", "spitsv", "sptrsv"), ONE_SYSTEM),
    **dict.fromkeys(("spsm", "sptrsm"), SYSTEMS),
    "spgemm": (0, [(sides, CSR) for sides in ("mk", "kn", "mn", "mn")]),
    "product": (0, [(sides, CSR) for sides in ("mk", "kn", "mn")]),
    "spgeam": (0, [("mn", CSR)] * 3),
    "sparse_to_dense": (0, [("mn", SPARSE), ("mn", DENSE)]),
    "dense_to_sparse": (0, [("mn", DENSE[1:]), ("mn", SPARSE)]),
    "sparse_to_sparse": (0, [("mn", CSR + BSR), ("mn", SPARSE + BSR)]),
    # Only the device knows how many entries the result has, so it has room to spare.
    "extract": (0, [("mm", CSR), ("mM", CSR)]),
}
# Changes that are refused though no array is overrun here, since the result means nothing. Each is
# an operand's position, and what it has more or less of.
MEANINGLESS = {
    # The blocks of A are found by the rows of C.
    (RocSparse, "spmm"): {"0 rows+", "2 rows-"},
    # An upper triangle would be followed beyond the last row.
    **dict.fromkeys(("spsv", "sptrsv"), frozenset({"0 rows-", "0 cols+"})),
    # Only the temporary arrays in the work buffer are overrun.
    "spitsv": {"0 rows-", "0 cols+", "0 rows+"},
    # Some of what is solved for is not B's.
    **dict.fromkeys(
        ("spsm", "sptrsm"),
        frozenset({"0 rows-", "0 cols+", "0 rows+", "1 rows-", "1 cols-", "2 cols+"}),
    ),
    # The result would have indices beyond its columns, or lose entries.
    "spgemm": {"1 cols-"},
    "spgeam": {"1 cols-"},
    "product": {"0 rows+", "1 cols+", "2 rows-", "2 cols-"},
    # The values would be read as another type.
    "sparse_to_dense": {"0 values"},
    "dense_to_sparse": {"1 values"},
    "extract": {"0 values", "0 indices"},
}


def changes_to(operands):
    for position, (sides, _) in enumerate(operands):
        axes = ("rows", "cols")[: len(sides)]
        kinds = [axis + sign for axis in axes for sign in "+-"] + ["values", "indices"]
        yield from (f"{position} {kind}" for kind in kinds)


def contents_of(sides, is_turned, change):
    shape = [SIZES[side] for side in sides][:: -1 if is_turned else 1]
    if change.endswith(("+", "-")):
        shape[change.startswith("cols")] += BLOCK if change.endswith("+") else -BLOCK
    contents = np.ones(shape, "f4" if change == "values" else "f8")
    return np.tril(contents) if sides == "mm" else contents


def outcome(library, name, turns, forms, change="", is_checked=True):
    """What became of the call, and the faults of its kernels."""
    operands = []
    for position, ((sides, _), form) in enumerate(zip(ROUTINES[name][1], forms, strict=True)):
        own = change[2:] if change.startswith(str(position)) else ""
        contents = contents_of(sides, turns[position:][:1] == (1,), own)
        operands.append(library.operand(form, contents, "i8" if own == "indices" else "i4"))
        if not is_checked:
            _core.remembered(operands[-1]).clear()
    try:
        getattr(library, name)(*(library.OPERATIONS[each] for each in turns), *operands)
        said = "success"
    except hipbind.StatusError:
        said = "failure"
    except ValueError as error:
        said = f"refused: {error}"
    hip.hipDeviceSynchronize()
    return said, probe.take_faults()


@pytest.mark.parametrize(
    ("kind", "name"),
    [(kind, name) for kind in (RocSparse, HipSparse) for name in ROUTINES if hasattr(kind, name)],
)
def test_a_descriptor_that_does_not_fit_is_refused_only_if_it_would_be_misused(kind, name):
    probe.collect_faults()
    library, (count, operands) = kind(), ROUTINES[name]
    forms = [[form for form in listed if library.has(form)] for _, listed in operands]
    refused, needless = set(), set()
    for case in itertools.product(
        itertools.product((0, 1), repeat=count), itertools.product(*forms)
    ):
        said, faults = outcome(library, name, *case)
        assert said in ("success", "failure") and not faults, case
        for change in changes_to(operands) if said == "success" else ():
            said, faults = outcome(library, name, *case, change)
            assert not faults, (case, change)
            if said.startswith("refused"):
                refused.add(change)
                if outcome(library, name, *case, change, is_checked=False) == ("success", []):
                    needless.add(change)
    assert refused
    assert needless == MEANINGLESS.get((kind, name), MEANINGLESS.get(name, set()))
