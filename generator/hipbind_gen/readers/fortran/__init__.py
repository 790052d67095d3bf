"""Reads hipfort's Fortran modules, a statement at a time."""
