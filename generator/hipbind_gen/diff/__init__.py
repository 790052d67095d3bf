"""Compares two sets of specs, and tells which changes break a Python program or check it less."""

from hipbind_gen.diff.change import Change
from hipbind_gen.diff.declarations import compare
from hipbind_gen.diff.projects import compare_projects

__all__ = ["Change", "compare", "compare_projects"]
