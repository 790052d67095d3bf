import pytest

from tests.witnesses import facts, known
from tests.witnesses.claims import claimed


@pytest.mark.parametrize("library", facts.MATH_LIBRARIES)
def test_amd_s_code_uses_memory_as_the_facts_say(rocm, library):
    results = rocm.sweep(library)
    assert known.unexplained("faults", results) == []
    failed = [
        (each["routine"], each["outcome"]) for each in results if each["outcome"] != "success"
    ]
    assert [failure for failure in failed if not known.reason("unswept", *failure)] == []
    assert sum(each["cut_work"] for each in results) >= 100 * library.endswith("sparse")
    assert len(results) == claimed(library, "routines")
    assert len(results) - len(failed) == claimed(library, "sweep")


@pytest.mark.parametrize("library", ["hipblaslt", "hipfftw", "hipfft", "rccl"])
def test_scripts_for_what_no_rule_can_call(rocm, library):
    results = rocm.sweep(library, program="scripted", NCCL_SOCKET_IFNAME="lo")
    assert [each for each in results if each["faults"]] == []
    assert library in facts.MATH_LIBRARIES or len(results) == claimed(library, "sweep")


@pytest.mark.parametrize("library", facts.MATH_LIBRARIES)
def test_no_enumerator_or_edge_size_kills_the_process(rocm, library):
    results = rocm.sweep(library, program="edges")
    deaths = [(each["routine"], *fault[2:]) for each in results for fault in each["faults"]]
    assert [d for d in deaths if not known.reason("edges", d[0], d[1], detail=d[2])] == []
    assert sum(each["calls"] for each in results) > len(results)
