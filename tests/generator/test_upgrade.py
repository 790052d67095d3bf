"""`upgrade`, with a pretend next release made by editing the hipfort fixtures."""

import shutil
from pathlib import Path

import pytest

from tests.generator.support import snapshot

SOURCES = Path(__file__).parents[1] / "readers/fixtures/hipfort"
OVERRIDE = """\
format: 1
routines:
  - {match: hipblasZdrotStridedBatched, reason: A test., parameters: {x: {space: host}}}
  - {match: hipblasZdrotStridedBatched, reason: A test., parameters: {y: {space: host}}}
"""


@pytest.fixture
def upgrade(gen, tmp_path, out):
    """Renames one routine upstream."""
    specs = tmp_path / "specs"
    gen("parse", SOURCES, "--out", specs)
    gen("generate", "--specs", specs, "--out", out)
    release = shutil.copytree(SOURCES, tmp_path / "next")
    source = release / "hipfort_hipblas.f"
    source.write_text(source.read_text().replace("ZdrotStridedBatched", "ZdrotNext"))
    return lambda: gen("upgrade", release, "--specs", specs, "--out", out)


def test_it_parses_shows_the_diff_and_regenerates(gen, upgrade, tmp_path, out):
    status, shown, _ = upgrade()
    assert status == 0
    assert "hipblas, 1 routine(s): `hipblasZdrotNext`" in shown
    assert "def hipblasZdrotNext(" in (out / "hipbind/hipblas.py").read_text()
    assert gen("check", "--specs", tmp_path / "specs", "--out", out).status == 0


def test_stale_overrides_stop_it_with_nothing_changed(upgrade, tmp_path):
    (tmp_path / "specs/overrides").mkdir()
    (tmp_path / "specs/overrides/mine.yaml").write_text(OVERRIDE)
    before = snapshot(tmp_path)
    status, shown, err = upgrade()
    assert status == 2
    assert "hipblasZdrotNext" in shown
    assert f"{tmp_path}/specs/overrides/mine.yaml:3: " in err
    assert f"{tmp_path}/specs/overrides/mine.yaml:4: " in err
    assert snapshot(tmp_path) == before
