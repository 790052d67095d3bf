"""Bounds on input, each well above what upstream has."""

MAX_FILE_BYTES = 128 * 2**20
MAX_NESTING = 32
MAX_STATEMENT_LENGTH = 100_000
