"""Where the specs and templates that ship with the generator are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_WHEEL_DATA = _PACKAGE / "data"

CHECKOUT = None if _WHEEL_DATA.is_dir() else _PACKAGE.parents[1]
BUNDLED_SPECS = (CHECKOUT or _WHEEL_DATA) / "specs"
TEMPLATES = (CHECKOUT or _WHEEL_DATA) / "templates"
