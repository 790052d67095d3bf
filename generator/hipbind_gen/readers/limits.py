"""Bounds on input, each well above what upstream has."""

MAX_FILE_BYTES = 64 * 2**20
MAX_NESTING = 32  # Fortran blocks, and `#if`
MAX_MARKUP_DEPTH = 200  # below the depth at which libxml2 drops HTML without failing
MAX_STATEMENT_LENGTH = 100_000
MAX_ARGUMENTS = 255
