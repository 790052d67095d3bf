"""What a first call needs of `typing` and `importlib`, which would add a third to its time.

`NamedTuple` needs `from __future__ import annotations` in the module that uses it.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, NamedTuple, Protocol, assert_never
else:
    from collections import namedtuple

    class _MakesNamedTuples(type):
        def __new__(cls, name, bases, namespace):
            if not bases:
                return super().__new__(cls, name, bases, namespace)
            fields = namespace["__annotations__"]
            defaults = [namespace.pop(field) for field in fields if field in namespace]
            base = namedtuple(name, fields, defaults=defaults)
            return type(name, (base,), {**namespace, "__slots__": ()})

    class NamedTuple(metaclass=_MakesNamedTuples):
        pass

    Any = Protocol = object

    def assert_never(value):
        raise TypeError(f"{value!r} is none of the things that it may be")


def import_module(name: str) -> Any:
    return __import__(name, fromlist=["__name__"])


__all__ = ["Any", "NamedTuple", "Protocol", "assert_never", "import_module"]
