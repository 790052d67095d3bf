import os

import pytest

from hipbind_gen.errors import GeneratorError, InputError
from hipbind_gen.resources import BUNDLED_SPECS, CHECKOUT
from hipbind_runtime.errors import UnavailableError
from tests.doubles.fixtures import compile_c, run_python

OLD = """
    typedef enum { KEPT, DROPPED, REUSED } kind;
    typedef enum { LONELY } old_kind;
    typedef struct { int a; } old_struct;
    #define OLD_FLAG 4
    int take(kind which);
    int scale(int n);
    int gone(old_struct *s, old_kind which);
"""
NEW = """
    typedef enum { KEPT, FRESH = 2 } kind;
    int take(kind which);
    int scale(int n, float by);
    int added(void);
"""


def test_only_differences_are_stored(mini):
    files = mini.parse({"rocm-7": ("7.2", NEW), "rocm-6": ("6.4", OLD)})
    assert "take" not in files["rocm-6/hip.yaml"]
    assert files["rocm-6/hip.yaml"].endswith("absent:\n- added\n...\n")


def test_reading_the_same_base_again_changes_nothing(mini):
    mini.parse({"rocm-7": ("7.0", OLD), "rocm-5": ("5.7", OLD), "cuda-13": ("13.0", NEW)})
    first = mini.parse({"rocm-7": ("7.2", NEW)})
    assert mini.parse({"rocm-7": ("7.2", NEW)}) == first


def test_a_new_base_restates_the_other_targets(mini):
    mini.parse({"rocm-7": ("7.0", OLD), "rocm-6": ("6.4", OLD)})
    rebased = mini.parse({"rocm-7": ("7.2", NEW)})
    assert mini.parse({"rocm-6": ("6.4", OLD)}) == rebased
    mini.generate()
    with pytest.raises(UnavailableError, match=r"takes 1 arguments, not 2; it needs ROCm 7\.2"):
        mini.adapt("scale", "rocm-6")


def test_a_difference_from_another_base_is_not_trusted(mini):
    mini.parse({"rocm-7": ("7.2", NEW), "rocm-6": ("6.4", NEW)})
    base = mini.specs / "headers/rocm-7/hip.yaml"
    base.write_text(base.read_text().replace("by: float", "by: double"))
    assert "without the ROCm 6 headers" in mini.generate().availability("hip", "scale")["rocm-6"]
    with pytest.raises(UnavailableError, match="no ROCm 6 headers"):
        mini.adapt("scale", "rocm-6")


def test_what_upstream_removed_is_carried_over(mini):
    mini.parse({"rocm-7": ("6.4", OLD)})
    mini.parse({"rocm-7": ("7.2", NEW)})
    base = mini.base()["hip"]
    assert {f.name: f.removed_in for f in base.functions if f.removed_in} == {"gone": "7.2"}
    assert [item.name for item in base.structs + base.constants] == ["old_struct", "OLD_FLAG"]
    kind, old_kind = base.enums
    assert kind.members == (("KEPT", 0), ("FRESH", 2), ("DROPPED", 1), ("REUSED", 3))
    assert old_kind.removed == ("LONELY",)

    availability = mini.generate().availability("hip", "gone")
    assert availability["rocm-6"] is None
    assert availability["rocm-7"].endswith("it needs ROCm 6.4")
    assert mini.conversions("take", "rocm-7") == {"which": {"KEPT": 0, "FRESH": 2}}
    assert mini.conversions("take", "rocm-6") == {"which": {"KEPT": 0, "DROPPED": 1, "REUSED": 2}}


def test_an_enum_whose_members_went_elsewhere_leaves_its_other_names(mini):
    mini.parse({"rocm-7": ("6.4", "typedef enum { MOVED = 150, INVALID = 255 } old_type;")})
    mini.parse({"rocm-7": ("7.2", "typedef enum { F32 } type;\n#define MOVED F32")})
    base = mini.base()["hip"]
    assert [enum.name for enum in base.enums] == ["type"]
    assert {c.name: c.value for c in base.constants} == {"INVALID": 255, "MOVED": "F32"}


def test_going_back_a_release_carries_nothing(mini):
    older = mini.parse({"rocm-7": ("6.4", OLD)})["rocm-7/hip.yaml"]
    mini.parse({"rocm-7": ("7.2", NEW)})
    assert mini.parse({"rocm-7": ("6.4", OLD)})["rocm-7/hip.yaml"] == older


def test_a_base_of_rocm_6_runs_there_and_nowhere_else(mini):
    mini.parse({"rocm-7": ("6.4", OLD)})
    mini.generate()
    assert mini.adapt("scale", "rocm-6").symbol == "scale"
    with pytest.raises(UnavailableError, match="no ROCm 7 headers for it; it needs ROCm 6"):
        mini.adapt("scale", "rocm-7")


def test_an_upgrade_within_a_major_release_keeps_what_the_old_one_needs(mini, loaded_release):
    mini.parse({"rocm-7": ("7.2", "typedef enum { A, B } kind; int take(kind which);")})
    mini.parse({"rocm-7": ("7.6", "typedef enum { A, C, B } kind; int take(kind which);")})
    mini.generate()
    values = {}
    for minor in (0, 2, 4, 6):
        loaded_release(7, minor)
        values[minor] = mini.conversions("take", "rocm-7").get("which")
    old = {"A": 0, "B": 1}
    assert values == {0: old, 2: old, 4: {"A": 0}, 6: None}


def test_a_release_that_is_no_target_s_is_not_given_one(mini):
    with pytest.raises(
        GeneratorError, match=r"8\.0, which is no target's: add one with `major: 8`"
    ):
        mini.parse({"rocm-7": ("8.0", NEW)})


def test_a_target_is_added_with_yaml_alone(mini, tmp_path):
    shipped = (BUNDLED_SPECS / "releases.yaml").read_text()
    entry = "  rocm-next: {platform: amd, title: ROCm Next, major: 8}\n"
    mini.write(mini.specs / "releases.yaml", shipped + entry)
    mini.parse({"rocm-7": ("7.2", OLD)})
    mini.parse({"rocm-7": ("8.0", NEW)})
    mini.generate()
    assert mini.adapt("scale", "rocm-next").symbol == "scale"
    with pytest.raises(UnavailableError, match=r"on ROCm 7: .* it needs ROCm Next\.0"):
        mini.adapt("scale", "rocm-7")

    (tmp_path / mini.package).rename(tmp_path / "hipbind")
    (tmp_path / "hipbind/__init__.py").touch()
    getter = "int hipRuntimeGetVersion(int *version) { *version = 80000000; return 0; }"
    compile_c("-shared", "-o", tmp_path / "libamdhip64.so.8", "-xc", "-", source=getter)
    program = "from hipbind_runtime import loader; print(loader.target())"
    path = os.pathsep.join([str(tmp_path), str(CHECKOUT / "runtime")])
    done = run_python("-c", program, PYTHONPATH=path, HIPBIND_LIBRARY_PATH=tmp_path)
    assert (done.stdout, done.stderr) == ("rocm-next\n", "")


@pytest.mark.parametrize("target", ["rocm-6", "rocm-5.2"])
def test_headers_of_another_release_are_refused(mini, target):
    with pytest.raises(InputError, match=r"these are ROCm 5\.7 headers, not ROCm"):
        mini.parse({target: ("5.7", OLD)})
