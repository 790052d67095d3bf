"""Reads hipfort and C headers into YAML specs, and renders the `hipbind` package from them."""
