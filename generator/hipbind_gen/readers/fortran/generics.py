"""How hipfort names the procedures of a generic interface. All names here are in lower case."""

_BINDING_SUFFIXES = ("", "_", "_orig", "_b", "_raw")


def is_binding_name(generic: str, procedure: str) -> bool:
    """Whether some release names the `bind(c)` procedure so. Pages show nothing else of it."""
    return any(procedure == generic + suffix for suffix in _BINDING_SUFFIXES)


def overload_suffix(generic: str, procedure: str) -> str:
    return procedure.removeprefix(generic + "_") or procedure
