"""Bounds on input, each well above what upstream has."""

MAX_FILE_BYTES = 64 * 2**20
# Memory goes by the number of pieces that a file is cut into, so bytes alone do not bound it.
MAX_LINES = 1_000_000
MAX_XML_NODES = 3_000_000  # tags and attributes
MAX_PAGE_LENGTH = 1_000_000  # the text about one interface: its page, or its comment
MAX_NESTING = 32  # Fortran blocks, and `#if`
MAX_MARKUP_DEPTH = 200  # below the depth at which libxml2 drops HTML without failing
MAX_STATEMENT_LENGTH = 100_000
MAX_ARGUMENTS = 255
MAX_MACRO_TOKENS = 100_000  # what one C macro expands to
MAX_MACRO_DEPTH = 100

TOO_MANY_LINES = f"more lines than the limit of {MAX_LINES:,}"
TOO_LONG = f"more text about one interface than the limit of {MAX_PAGE_LENGTH:,} characters"
