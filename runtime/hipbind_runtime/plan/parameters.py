"""A routine's parameters on the loaded target: their slots, and the expressions over them."""

from __future__ import annotations

import sys
from collections.abc import Mapping

from hipbind_runtime import _core, declare, loader
from hipbind_runtime.errors import UnavailableError
from hipbind_runtime.light_typing import Any, Protocol, import_module
from hipbind_runtime.plan.model import ABSENT, Node
from hipbind_runtime.target_tables import Filler
from hipbind_runtime.targets.adaptation import Adaptation

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hipbind_runtime.plan.expressions import Expressions

MADE = "value"  # the name of a handle that C returns
_READING = "item", "sum", "largest"
_CHOOSING = "if", "and", "or"


class Library(Protocol):
    """What planning needs of `library.Library`."""

    package: str
    name: str
    logging: Mapping[str, str]

    def locate(self, routine: str, signature: declare.Signature) -> tuple[int, Adaptation]: ...


class Parameters:
    def __init__(self, library: Library, routine: str, signature: declare.Signature) -> None:
        self.library, self.routine, self.result = library, routine, signature.result
        self.address, self.adaptation = library.locate(routine, signature)
        self.roles: dict[str, Any] = {
            name: declare.Value(role) if isinstance(role, declare.Primitive | type) else role
            for name, role in signature.parameters.items()
        }
        order = self.adaptation.order
        self.words: list[str | Filler] = [*(self.roles if order is None else order)]
        if isinstance(self.result, declare.Returned):
            self.roles = {MADE: self.result} | self.roles
        everything = [*self.words, *(name for name in self.roles if name not in self.words)]
        self.slots = {name: everything.index(name) for name in self.roles}
        hidden = self.having(declare.Returned, declare.ReturnedText)
        self.arguments = [name for name in self.roles if name not in hidden]
        self._numbers = self.having(declare.Value, declare.Updated, declare.Returned)
        self._expressions: Expressions | None = None
        self._parts: dict[int, list[Node]] = {}  # the nodes of each expression

    def having(self, *roles: type) -> list[str]:
        return [name for name, role in self.roles.items() if isinstance(role, roles)]

    def first(self, base: type, other_than: str | None = None) -> str | None:
        """The first handle of this class that is passed by value."""
        for name in self.having(declare.Value):
            declared = self.roles[name].type
            if name != other_than and isinstance(declared, type) and issubclass(declared, base):
                return name
        return None

    def slot(self, name: str | None) -> int:
        return ABSENT if name is None else self.slots[name]

    def argument(self, name: str | None) -> int:
        return self.arguments.index(name) if name in self.arguments else ABSENT

    @property
    def nodes(self) -> list[Node]:
        return self._expressions.nodes if self._expressions else []

    def compile(self, source: str | int | None) -> int:
        """Many routines have no expression, or only names, and need not wait for the parser."""
        if source is None or source in self._numbers:
            return self.slot(None if source is None else str(source))
        if self._expressions is None:
            from hipbind_runtime.plan.expressions import Expressions

            types = {name: self.roles[name].type for name in self._numbers}
            self._expressions = Expressions(
                self.slots, types, self.having(declare.Scalar), self._constant, self._fact_getter
            )
        start = len(self.nodes)
        operand = self._expressions.compile(source)
        self._parts[operand] = self.nodes[start:]
        return operand

    def may_read_device(self, *operands: int) -> bool:
        return any(array.space != declare.HOST for array in self._arrays_read(*operands))

    def must_read_device(self, operand: int) -> bool:
        """Whether only the debug mode can know it, whatever the arguments."""
        chooses = any(node.operation in _CHOOSING for node in self._parts.get(operand, ()))
        arrays = self._arrays_read(operand)
        return not chooses and any(a.space == declare.DEVICE and not a.on_host for a in arrays)

    def _arrays_read(self, *operands: int) -> list[declare.Array]:
        nodes = (node for operand in operands for node in self._parts.get(operand, ()))
        slots = {node.first for node in nodes if node.operation in _READING}
        roles = (self.roles[name] for name, slot in self.slots.items() if slot in slots)
        return [role for role in roles if isinstance(role, declare.Array)]

    def _constant(self, name: str) -> int | None:
        """`on_rocm`, `on_rocm_6` and their like, or an enumerator of a library in use."""
        if name.startswith(("on_rocm", "on_cuda")):
            return f"on_{self.adaptation.target}_".replace("-", "_").startswith(f"{name}_")
        prefix = f"{self.library.package}._types."
        keys = [prefix + self.library.name, *(k for k in [*sys.modules] if k.startswith(prefix))]
        modules = map(sys.modules.get, keys)
        return next((getattr(module, name) for module in modules if hasattr(module, name)), None)

    def _fact_getter(self, handle: str, fact: str) -> int:
        """A stand-in's answer would mean nothing."""
        is_real = self.adaptation.on_runtime and not loader.is_stand_in(self.library.name)
        return self.getter(f"_get_{fact}", handle) if is_real else 0

    def getter(self, attribute: str, handle: str | None = None, is_needed: bool = True) -> int:
        """The address of a routine that the class of this handle, or of the first, names; or 0."""
        handle = handle or self.first(_core.Handle)
        path = handle and getattr(self.roles[handle].type, attribute, None)
        if not path:
            return 0
        module, name = path.split(".")
        library, signature = _core.declaration(self.routine_in(module, name))
        try:
            return library.locate(name, signature())[0]
        except UnavailableError as error:
            if loader.is_stand_in(library.name) or not is_needed:
                return 0  # so it has only host mode and the null stream
            raise UnavailableError(f"{self.routine} needs {name}, but {error}") from None

    def routine_in(self, module: str, name: str) -> Any:
        return getattr(import_module(f"{self.library.package}._signatures.{module}"), name)
