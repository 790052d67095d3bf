"""Raw addresses, and the bases of the generated handle classes.

A handle class may name two routines of its package, as `library.routine`: `_get_pointer_mode` and
`_get_stream`.
"""

from hipbind_runtime._core import Handle, Pointer, Stream

__all__ = ["Handle", "Pointer", "Stream"]
