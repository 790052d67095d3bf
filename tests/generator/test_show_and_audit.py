import json
import re
import shutil

import pytest

from hipbind_gen.commands import show
from hipbind_gen.model.libraries import BASE_TARGET
from hipbind_gen.resources import BUNDLED_SPECS
from hipbind_gen.specfile import headers, store
from hipbind_gen.specfile.focus import EVERYTHING, Focus
from hipbind_gen.targets.differences import Base, has_fingerprint
from tests.generator.support import edit, small_specs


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


# Each rests on a routine other than itself, or on another library.
DEPENDENT = [
    "hipGetDeviceProperties",  # hipfort and the targets know it by another name
    "hipStreamCreate",  # its destroyer
    "hiprtcGetCode",  # the routine that gives its size
    "hipblasHaxpy_64",  # CUDA has another in its place
    "hipblasZgemm_64",  # ROCm 6 calls it hipblasZgemm_v2_64
    "hipsolverDsyevd",  # its size query
    "hipsolverDsyevd_bufferSize",  # the routine that counts with its answer
    "rocsparse_csritilu0_buffer_size",  # likewise, but with another ending
    "rocsolver_zgetrf_batched",  # rocBLAS's types, and the others of its family
    "hipRemoveApiCallback",  # only hipfort has it
]


def test_show_prints_what_it_would_if_it_read_everything(gen, monkeypatch):
    each = [gen("show", name).out for name in DEPENDENT]
    monkeypatch.setattr(show, "_focus_on", lambda *_: EVERYTHING)
    whole = gen("show", "{" + ",".join(DEPENDENT) + "}").out
    assert sorted(text.strip() for text in each) == sorted(whole.strip().split("\n\n"))


def test_a_focus_leaves_other_routines_unread():
    specs = store.load(BUNDLED_SPECS, Focus({"hipblas"}, lambda name: name == "hipblasDgemm"))
    counts = {each.name: len(each.parameters) for each in specs.headers["hipblas"].functions}
    assert (counts["hipblasDgemm"], counts["hipblasSgemm"], counts["hipblasDestroy"]) == (14, 0, 1)
    assert specs.headers["hip"].enums and not specs.headers["hip"].functions


@pytest.mark.parametrize(
    "resave",
    [
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.replace("\n    result:", "\n  # a remark\n    result:"),
        lambda text: re.sub(r"(?m)^ +", r"\g<0>\g<0>", text),
    ],
    ids=["crlf", "comments", "indented"],
)
def test_show_reads_specs_that_were_saved_in_another_way(gen, tmp_path, resave):
    specs = small_specs(tmp_path, "hip", "hipfft")
    shutil.copytree(BUNDLED_SPECS / "headers/rocm-6", specs / "headers/rocm-6")
    before = gen("show", "hipfftPlanMany", "--specs", specs)
    assert "rocm-6: available" in before.out
    for path in specs.rglob("hipfft.yaml"):
        path.write_text(resave(path.read_text()), newline="")
    assert gen("show", "hipfftPlanMany", "--specs", specs) == before


def test_show_names_the_line_of_a_fault_and_notices_another_base(gen, tmp_path):
    specs = small_specs(tmp_path, "hip", "hipfft")
    shutil.copytree(BUNDLED_SPECS / "headers/rocm-6", specs / "headers/rocm-6")
    path = specs / "headers" / BASE_TARGET / "hipfft.yaml"
    edit(path, "workSize: out size_t *", "workSize: out int *")
    assert "without the ROCm 6 headers" in gen("show", "hipfftPlanMany", "--specs", specs).out
    edit(path, "  hipfftSetStream:\n", "  hipfftSetStream:\n    colour: red\n")
    line = path.read_text().splitlines().index("    colour: red") + 1
    assert f"{path}:{line}: unknown key" in gen("show", "hipfftSetStream", "--specs", specs).err


@pytest.mark.parametrize("library", ["hip", "hipsparse"])
def test_a_written_base_gives_its_fingerprint_unparsed(monkeypatch, library):
    path = BUNDLED_SPECS / store.BASE_HEADERS / f"{library}.yaml"
    fingerprint = Base(headers.load(path)).fingerprint
    monkeypatch.delattr(headers, "load")
    assert has_fingerprint(path, fingerprint)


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
