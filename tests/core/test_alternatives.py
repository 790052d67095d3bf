"""A `void *` that no header describes takes an array, and also a handle or one number."""

import numpy as np
import pytest

from hipbind_runtime import declare as c
from tests.core.double import Context


def test_each_argument_chooses_its_own_role(double):
    routine = double.bind(
        handle=c.Array(None, alternative=c.address),
        alpha=c.Array(c.float64, alternative=c.float64),
    )
    memory, seen = np.array([3.0]), double.reads(1, 8)
    routine(Context(64), 2.5)
    assert double.words(1) == [64]
    routine(memory, memory)
    assert double.words(2) == [memory.ctypes.data] * 2
    assert seen == [np.float64(2.5).tobytes(), memory.tobytes()]
    with pytest.raises(TypeError, match="argument 'handle'"):
        routine(64, 2.5)
