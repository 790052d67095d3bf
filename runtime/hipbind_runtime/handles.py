"""Raw addresses, and the bases of the generated handle classes.

A handle class may name routines of its package, as `library.routine`: `_get_pointer_mode`,
`_get_stream` and `_is_measuring`.
"""

from hipbind_runtime._core import Handle, Pointer, PointerConstant, Stream

__all__ = ["Handle", "Pointer", "PointerConstant", "Stream"]
