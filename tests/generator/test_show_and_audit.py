import json
import re

import pytest

from tests.generator.support import small_specs


@pytest.fixture(scope="module")
def specs(tmp_path_factory):
    return small_specs(tmp_path_factory.mktemp("specs"), "hip", "hipfft")


def test_show_takes_any_case_and_prints_every_side(gen, specs):
    status, out, _ = gen("show", "HIPFFTEXECZ2Z", "--specs", specs)
    assert status == 0
    for expected in (
        "hipfft.hipfftExecZ2Z\n",
        "idata: type(c_ptr), value",
        "or complex(c_double_complex) of rank 0, 1, 2, 3",
        "hipfftResult hipfftExecZ2Z(hipfftHandle plan, hipfftDoubleComplex *idata,",
        "hipfftExecZ2Z(plan: hipfftHandle, idata: Array, odata: Array, direction: Int) -> None",
        "fft/roles.yaml:",
        "rocm-7: available",
    ):
        assert expected in out


def test_show_takes_a_glob(gen, specs):
    lines = gen("show", "hipfftplan?d", "--specs", specs).out.splitlines()
    titles = [line for line in lines if line.startswith("hipfft.")]
    assert titles == [f"hipfft.hipfftPlan{n}d" for n in (1, 2, 3)]


def test_show_suggests_near_misses(gen, specs):
    status, _, err = gen("show", "hipMaloc", "--specs", specs)
    assert status == 2
    assert "did you mean hipMalloc," in err


def test_show_says_why_a_routine_is_unbound(gen, specs):
    assert (
        "not bound: hipfort declares" in gen("show", "hipRemoveApiCallback", "--specs", specs).out
    )


def test_audit(gen, specs):
    found = json.loads(gen("audit", "--json", "--specs", specs).out)
    assert ("hipMalloc3D", "argument passing") in {(row["subject"], row["topic"]) for row in found}
    status, out, _ = gen("audit", "--specs", specs)
    assert status == 0
    assert "hip.hipMalloc3D: argument passing" in out
    assert f"\n{len(found)} disagreements\n" in out


def test_a_folder_without_specs_is_named(gen, tmp_path):
    status, _, err = gen("audit", "--specs", tmp_path)
    assert (status, err) == (
        2,
        f"hipbind-gen: {tmp_path}: no specs here; `hipbind-gen parse` writes them\n",
    )


def test_show_and_audit_give_the_sources_of_facts(gen, tmp_path):
    specs = small_specs(tmp_path, "hip", "rocsparse")
    shown = " ".join(gen("show", "rocsparse_dcheck_matrix_csc", "--specs", specs).out.split())
    assert re.search(r"csc_row_ind: element[^;]*; space from [^;]*; extent from the doc", shown)
    assert "extent (the documentation has m + 1) from sparse/extents.yaml:" in shown
    found = json.loads(gen("audit", "--json", "--specs", specs).out)
    (row,) = (
        r for r in found if r["subject"] == "rocsparse_dcheck_matrix_csc" and "extent" in r["topic"]
    )
    assert (row["documentation"], row["override"]) == ("csc_col_ptr: m + 1", "csc_col_ptr: n + 1")
