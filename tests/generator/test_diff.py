import json
import shutil
from dataclasses import replace

import pytest

from hipbind_gen.model.headers import CType, Parameter
from hipbind_gen.specfile import headers
from tests.generator.support import small_specs


@pytest.fixture
def specs(tmp_path):
    return small_specs(tmp_path / "specs", "hip", "hipfft")


@pytest.fixture
def compared(gen, specs, tmp_path):
    """Diffs the specs against a copy in which one declaration is `change`d, or gone."""

    def compare(library, group, name, change, *options):
        new = shutil.copytree(specs, tmp_path / "new")
        path = new / f"headers/rocm-7/{library}.yaml"
        declared = headers.load(path)
        items = [change(item) if item.name == name else item for item in getattr(declared, group)]
        path.write_text(headers.dumps(replace(declared, **{group: tuple(filter(None, items))})))
        return gen("diff", specs, new, *options)

    return compare


def last_parameter(**changes):
    return lambda f: replace(
        f, parameters=(*f.parameters[:-1], replace(f.parameters[-1], **changes))
    )


def with_parameter(function):
    return replace(function, parameters=(*function.parameters, Parameter("extra", CType("int"))))


@pytest.mark.parametrize(
    ("change", "verdict", "breaking", "detail"),
    [
        (lambda f: None, "removed", True, None),
        (lambda f: replace(f, removed_in="8.0"), "removed", False, "stays importable"),
        (with_parameter, "changed", True, "takes (nx, type, batch, extra), was (nx, type, batch)"),
        (last_parameter(name="count"), "changed", True, "takes (nx, type, count)"),
        (last_parameter(type=CType("hipfftType")), "changed", True, "batch takes hipfftType"),
        (last_parameter(type=CType("int64_t")), "changed", False, "int batch became int64_t batch"),
        (lambda f: replace(f, deprecated=True), "changed", False, "now deprecated"),
    ],
)
def test_routines(compared, change, verdict, breaking, detail):
    result = compared("hipfft", "functions", "hipfftPlan1d", change, "--json")
    report = json.loads(result.out)
    (found,) = report["changes"]
    assert (found["name"], found["change"], found["breaking"]) == (
        "hipfftPlan1d",
        verdict,
        breaking,
    )
    assert (report["breaking"], result.status) == (breaking, int(breaking))
    assert detail is None or detail in found["details"][0]


def test_enumerators_in_markdown(compared):
    def change(enum):
        kept = [(n, v + (n == "HIPFFT_Z2Z")) for n, v in enum.members if n != "HIPFFT_R2C"]
        return replace(enum, members=(*kept, ("HIPFFT_NEW", 500)))

    result = compared("hipfft", "enums", "hipfftType", change)
    _, breaking, compatible, added = result.out.split("\n## ")
    assert result.status == 1
    assert "| enumerator | 1 | 1 | 1 | 1 |" in result.out
    assert "`hipfft.HIPFFT_R2C` (enumerator) removed" in breaking
    assert "`hipfft.HIPFFT_Z2Z` (enumerator) changed; is 106, was 105" in compatible
    assert "`HIPFFT_NEW`" in added


def test_a_struct_that_loses_a_field_breaks(compared):
    result = compared("hip", "structs", "hipExtent", lambda s: replace(s, fields=s.fields[:2]))
    assert result.status == 1
    assert "`hip.hipExtent` (struct) changed; lost depth" in result.out


def test_the_same_specs(gen, specs):
    assert gen("diff", specs, specs) == (0, "# Changes to the Python API\n\nNone.\n", "")
