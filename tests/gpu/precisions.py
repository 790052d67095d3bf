"""The S, D, C and Z families."""

from typing import NamedTuple

import numpy as np

from hipbind import hip
from tests.numerics.arrays import on_host, random


class Precision(NamedTuple):
    letter: str
    dtype: type
    data_type: hip.hipDataType

    @property
    def is_complex(self):
        return self.letter in "CZ"

    @property
    def real_dtype(self):
        return np.finfo(self.dtype).dtype

    @property
    def scalars(self):
        """An alpha and a beta: a Python number and a NumPy one."""
        return (2 - 0.5j, np.complex128(0.25j)) if self.is_complex else (2, np.float64(-0.25))

    def routine(self, library, real_name, complex_name=None):
        """`routine(hipblas, "{}dot", "{}dotc")` is hipblasSdot, or hipblasCdotc."""
        name = complex_name if self.is_complex and complex_name else real_name
        prefix = library.__name__.removeprefix("hipbind.")
        return getattr(library, prefix + name.format(self.letter, lower=self.letter.lower()))

    def random(self, rng, shape):
        return random(rng, shape, self.dtype)

    def assert_close(self, found, wanted):
        tolerance = 500 * np.finfo(self.dtype).eps * np.max(np.abs(wanted))
        np.testing.assert_allclose(on_host(found), wanted, rtol=0, atol=tolerance)


PRECISIONS = (
    Precision("S", np.float32, hip.HIP_R_32F),
    Precision("D", np.float64, hip.HIP_R_64F),
    Precision("C", np.complex64, hip.HIP_C_32F),
    Precision("Z", np.complex128, hip.HIP_C_64F),
)
