"""Hand-written rules for what neither hipfort nor the headers say. See docs/overrides.md."""

from hipbind_gen.overrides.reader import load
from hipbind_gen.overrides.rules import Overrides

__all__ = ["Overrides", "load"]
