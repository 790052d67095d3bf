from pathlib import Path

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from hipbind_gen.errors import InputError
from hipbind_gen.specfile import emit, strict

ALIAS_BOMB = "a: &a [x, x]\n" + "".join(f"k{n}: &k{n} [*a, *a, *a]\n" for n in range(30))


def read(data):
    with strict.parse(data, Path("x.yaml")) as record:
        return record.integer("count"), record.texts("names")


@pytest.mark.parametrize(
    "data",
    [
        b"count: 3\nnames: [a, b]\n",
        b"\xef\xbb\xbfcount: 3\r\nnames: [a, b]\r\n",
        b"# title\n\n---\nnames:\n  - a\n  - 'b'\n\ncount: 3",
        "count: 3\nnames: [a, b]\n".encode("utf-16"),
    ],
)
def test_spellings_of_one_file(data):
    assert read(data) == (3, ("a", "b"))


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "x.yaml:1: the file is empty"),
        (b"count: 1\ncolour: red\n", "x.yaml:2: unknown key 'colour'"),
        (b"count: 1\ncount: 2\n", "x.yaml:2: duplicate key 'count'"),
        (b"names: []\ncount: many\n", "x.yaml:2: 'count' must be an integer, not 'many'"),
        (b"count: 1\nnames: a\n", "x.yaml:2: 'names' must be a list of single values"),
        (b"names: []\n", "x.yaml:1: missing key 'count'"),
        (b"count: 1\nnames: [a,\n", "x.yaml:3: malformed YAML"),
        (b"count: 1\nnames: [\xe9]\n", "x.yaml:2: not UTF-8 text"),
        (b"- 1\n", "x.yaml:1: expected a mapping"),
        (b"count: 1\n---\ncount: 2\n", "x.yaml:2: more than one YAML document"),
        (b"count: !!python/name:os.system\n", "x.yaml:1: YAML tags are not allowed"),
        (ALIAS_BOMB.encode(), "x.yaml:1: YAML anchors and aliases are not allowed"),
        (b"names: " + b"[" * 100, "x.yaml:1: nested deeper than the limit"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_faults_name_the_line_and_cause(data, message):
    with pytest.raises(InputError) as raised:
        read(data)
    assert str(raised.value).startswith(message)


def test_an_oversized_file_is_refused_unread(tmp_path):
    path = tmp_path / "huge.yaml"
    with path.open("wb") as file:
        file.truncate(strict.MAX_BYTES + 1)
    with pytest.raises(InputError, match="larger than the limit"):
        strict.load(path)


@given(st.text() | st.text("ab :#-*,[]{}()./'\"\\no"))
def test_emitted_text_reads_back_in_any_yaml_loader(text):
    line = f"key: {emit.inline({'inner': text})}\n"
    assert line.count("\n") == 1
    assert yaml.safe_load(line) == {"key": {"inner": text}}
    assert strict.parse(line.encode(), Path()).record("key").text("inner") == text
