import pytest

from tests.api import record

STUB = """
class Mode(IntEnum):
    FAST = 1
FAST: Final = Mode.FAST
class _get_outputs(NamedTuple):
    rows: int
def get(handle: Handle, n: Int) -> _get_outputs: ...
"""


@pytest.fixture(scope="module")
def records():
    return record.released(), record.current()


def test_nothing_released_is_removed_or_changed(records):
    released, current = records
    assert released
    assert {name: record.broken(released[name], current.get(name, [])) for name in released} == {
        name: [] for name in released
    }


def test_everything_public_is_on_record(records):
    released, current = records
    new = [line for name in current for line in set(current[name]) - set(released.get(name, []))]
    assert new == [], "run `make api-record`"


@pytest.mark.parametrize(
    ("old", "new", "breaks"),
    [
        ("def get(", "def fetch(", True),
        ("n: Int", "count: Int", True),
        ("handle: Handle, n: Int", "n: Int, handle: Handle", True),
        ("n: Int", "n: Int, m: Int", True),
        ("n: Int", "*, n: Int", True),
        ("n: Int", "n: Mode", True),
        ("-> _get_outputs", "-> None", True),
        ("rows: int", "rows: int\n    cols: int", True),
        ("FAST: Final = Mode.FAST\n", "", True),
        ("n: Int", "n: Int | None", False),
        ("n: Int", "n: Int, *, extra: Int = 0", False),
        ("FAST = 1", "FAST = 2\n    SLOW = 3", False),
    ],
)
def test_what_counts_as_a_break(old, new, breaks):
    before, after = (list(record.stub_lines(text)) for text in (STUB, STUB.replace(old, new)))
    assert bool(record.broken(before, after)) is breaks
