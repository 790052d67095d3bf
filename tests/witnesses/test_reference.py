import pytest

from tests.witnesses import facts, reference
from tests.witnesses.claims import claimed


@pytest.mark.parametrize("library", ["hipblas", "hipsolver", "rocblas", "rocsolver"])
def test_declared_extents_are_what_the_reference_touches(fortran, library):
    routines = facts.routines(library).values()
    assert reference.unexplained(fortran, routines) == []
    assert sum(map(len, reference.groups(routines))) == claimed(library, "reference")
