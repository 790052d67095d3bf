"""Calls the installed librocsparse, whose descriptor routines need no GPU."""

import ctypes.util
import json
import os
import subprocess
import sys

import pytest

pytestmark = pytest.mark.skipif(
    not ctypes.util.find_library("rocsparse"), reason="needs `apt-get install librocsparse-dev`"
)

PROGRAM = """
import json
import hipbind
from hipbind import rocsparse as s

given = [
    2**33, 2**34, s.rocsparse_direction_column, 4, 12, hipbind.Pointer(0x1000),
    hipbind.Pointer(0x2000), s.rocsparse_indextype_i64, s.rocsparse_index_base_one,
    s.rocsparse_datatype_f64_c,
]
with s.rocsparse_create_bell_descr(*given) as descr:
    fields = s.rocsparse_bell_get(descr)
try:
    s.rocsparse_create_bell_descr(-1, *given[1:])
except hipbind.StatusError as error:
    failure = [error.routine, error.status.name]
with open("/proc/self/maps") as maps:
    real = any("librocsparse.so" in line for line in maps)
described = [[repr(value) for value in values] for values in (given, fields)]
print(json.dumps([*described, fields._fields, failure, real]))
"""


@pytest.fixture(scope="module")
def outcome():
    # Other tests point this process at test doubles.
    environment = {k: v for k, v in os.environ.items() if not k.startswith(("HIPBIND_", "HIP_"))}
    output = subprocess.check_output([sys.executable, "-c", PROGRAM], env=environment)
    return dict(zip(["given", "got", "names", "failure", "real"], json.loads(output), strict=True))


def test_bell_get_returns_all_ten_fields_that_went_in(outcome):
    assert outcome["real"]
    assert len(outcome["got"]) == 10
    assert outcome["got"] == outcome["given"]
    assert outcome["names"][:3] == ["rows", "cols", "ell_block_dir"]


def test_a_bad_argument_raises_the_librarys_status(outcome):
    assert outcome["failure"] == ["rocsparse_create_bell_descr", "rocsparse_status_invalid_size"]
