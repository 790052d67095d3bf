"""Spells each routine in the words of `hipbind_runtime.declare`."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import assert_never

from hipbind_gen.lower.text import import_order, python_expression, python_name, quoted
from hipbind_gen.model import api
from hipbind_gen.model.direction import Direction

_ARRAY_WORDS = {Direction.IN: "In", Direction.OUT: "Out", Direction.INOUT: "InOut", None: "Array"}


def primitive_name(primitive: api.Number | api.Opaque) -> str:
    return "bool_" if primitive is api.Number.BOOL else primitive.value


def callback_type(libraries: Mapping[str, api.Library], named: api.Named) -> api.CallbackType:
    return next(item for item in libraries[named.library].callbacks if item.name == named.name)


@dataclass(frozen=True, slots=True)
class SpelledSignature:
    name: str
    arguments: list[str]


@dataclass(frozen=True, slots=True)
class SignatureModule:
    signatures: list[SpelledSignature]
    words: list[str]
    own_types: list[str]
    other_libraries: list[str]


def signature_module(library: api.Library, libraries: Mapping[str, api.Library]) -> SignatureModule:
    speller = _Speller(library.name, libraries)
    signatures = [speller.signature(routine) for routine in library.routines]
    return SignatureModule(
        signatures,
        import_order(speller.words),
        import_order(speller.own_types),
        sorted(speller.other_libraries),
    )


class _Speller:
    """Remembers the names it has used, for the module's imports."""

    def __init__(self, library: str, libraries: Mapping[str, api.Library]) -> None:
        self._library = library
        self._libraries = libraries
        self.words: set[str] = set()
        self.own_types: set[str] = set()
        self.other_libraries: set[str] = set()

    def signature(self, routine: api.Routine) -> SpelledSignature:
        self.words.add("Signature")
        arguments = [self._result(routine.result)]
        if routine.prototype.symbol:
            arguments.append(quoted(routine.prototype.symbol))
        arguments += [f"{python_name(p.name)}={self._role(p.role)}" for p in routine.parameters]
        return SpelledSignature(python_name(routine.name), arguments)

    def _call(self, word: str, *items: str) -> str:
        self.words.add(word)
        return f"{word}({', '.join(items)})"

    def _result(self, result: api.Status | api.Returned | api.ValueType | None) -> str:
        if isinstance(result, api.Returned):
            return self._role(result)
        if not isinstance(result, api.Status):
            return self._type(result)
        enum = self._type(result.type)
        items = [enum]
        if result.type and self._tolerates_everything(result.type, result.tolerated):
            items.append(f"tolerated=tuple({enum})")
        elif result.tolerated:
            members = [f"{enum}.{member}" for member in result.tolerated]
            items.append(f"tolerated=({', '.join(members)}{',' if len(members) == 1 else ''})")
        return self._call("Status", *items, *_flags(returned=result.returned))

    def _tolerates_everything(self, status: api.Named, tolerated: tuple[str, ...]) -> bool:
        if not tolerated:
            return False
        enum = next(e for e in self._libraries[status.library].enums if e.name == status.name)
        return {name for name, _ in enum.members} <= {*tolerated, *enum.successes}

    def _role(self, role: api.Role) -> str:
        match role:
            case api.Value():
                flags = _flags(nullable=role.nullable, kept=role.kept, destroyed=role.destroyed)
                flags += _texts(keeper=role.keeper) + _flags(indirect=role.indirect)
                flags += _memories(role.remembers) + _texts(requires=role.requires)
                flags += [f"expected={quoted(role.expected)}"] if role.expected else []
                spelled = self._type(role.type)
                return self._call("Value", spelled, *flags) if flags else spelled
            case api.Array():
                return self._array(role)
            case api.Table():
                items = [self._array(role.item), *_texts(count=role.count)]
                if role.space is not api.Space.DEVICE:
                    items.append(f"space={self._space(role.space)}")
                return self._call("Table", *items)
            case api.Scalar():
                items = [self._type(role.element), self._space(role.space)]
                items += _texts(on_host=role.on_host, length=role.length)
                return self._call("Scalar", *items, *_nullable(role.nullable))
            case api.Result():
                return self._call("Result", self._type(role.element))
            case api.Returned():
                destroy = [f"destroy={role.destroy}"] if role.destroy else []
                links = _texts(owner=role.owner, element=role.element, answers=_query(role.answers))
                links += _memories(role.remembers)
                links += _flags(optional=role.optional, lasting=role.lasting)
                links += _texts(capacity=role.capacity, filled=role.filled)
                return self._call("Returned", self._type(role.type), *destroy, *links)
            case api.Updated():
                return self._call(
                    "Updated", self._type(role.type), *_texts(answers=_query(role.answers))
                )
            case api.ReturnedText(size_from=str(sizer)):
                return self._call("ReturnedText", python_name(sizer), *_flags(binary=role.binary))
            case api.ReturnedText(capacity=str(parameter)):
                return self._call("ReturnedText", quoted(python_name(parameter)))
            case api.ReturnedText():
                return self._call("ReturnedText", str(role.capacity))
            case api.Callback():
                leading = callback_type(self._libraries, role.type).parameters[:-1]
                links = _texts(user_data=role.user_data, stream=role.stream)
                return self._call("Callback", *map(self._type, leading), *links)
            case api.UserData():
                return self._call("UserData")
            case _:
                assert_never(role)

    def _array(self, array: api.Array) -> str:
        items = [self._type(array.element)]
        if array.space not in (None, api.Space.EITHER):
            items.append(self._space(array.space))
        items += _texts(**{key: getattr(array.shape, key) for key in api.SHAPE_KEYS})
        if axes := [", ".join(quoted(python_expression(p)) for p in a) for a in array.shape.axes]:
            items.append(
                f"axes=({', '.join(f'({axis})' for axis in axes)}{',' * (len(axes) == 1)})"
            )
        items += _texts(on_host=array.on_host, query=_query(array.query), owner=array.owner)
        items += [f"size_from={python_name(array.size_from)}"] if array.size_from else []
        items += [f"attribute={self._attribute(array.attribute)}"] if array.attribute else []
        items += _flags(
            matrix=array.shape.matrix and not array.shape.ld,
            writable=array.writable and array.direction is Direction.IN,
            kept=array.kept,
            kernel_arguments=array.kernel_arguments,
        )
        items += _nullable(array.nullable)
        items += [f"also={self._type(array.also)}"] if array.also else []
        return self._call(_ARRAY_WORDS[array.direction], *items, *_texts(keeper=array.keeper))

    def _attribute(self, attribute: api.Attribute) -> str:
        names = (attribute.selector, attribute.size)
        parameters = (quoted(python_name(name)) if name else "None" for name in names)
        types = (f"{member}={self._type(type_)}" for member, type_ in attribute.types)
        facts = ", ".join(f"{quoted(member)}: {quoted(fact)}" for member, fact in attribute.facts)
        return self._call("Attribute", *parameters, *[f"{{{facts}}}"] * bool(facts), *types)

    def _space(self, space: api.Space) -> str:
        self.words.add(space.name)
        return space.name

    def _type(self, value_type: api.ValueType | api.TypeOf | None) -> str:
        match value_type:
            case None:
                return "None"
            case api.Named(library=library, name=name) if library == self._library:
                self.own_types.add(name)
                return name
            case api.Named(library=library, name=name):
                self.other_libraries.add(library)
                return f"{library}.{name}"
            case api.TypeOf(parameter=parameter):
                items = _texts(complex_with=value_type.complex_with)
                items += _flags(real=value_type.real, widen=value_type.widen)
                items += [f"fact={quoted(value_type.fact)}"] if value_type.fact else []
                return self._call("TypeOf", quoted(python_name(parameter)), *items)
        self.words.add(primitive_name(value_type))
        return primitive_name(value_type)


def _flags(**flags: bool) -> list[str]:
    return [f"{name}=True" for name, value in flags.items() if value]


def _query(query: api.Query | None) -> str | None:
    return f"{query.name}({', '.join(query.arguments)})" if query else None


def _memories(memories: api.Memories) -> list[str]:
    items = (
        f"{quoted(fact)}: {told and quoted(python_expression(told))}" for fact, told in memories
    )
    return [f"remembers={{{', '.join(items)}}}"] if memories else []


def _nullable(nullable: bool | str) -> list[str]:
    return _texts(nullable=nullable) if isinstance(nullable, str) else _flags(nullable=nullable)


def _texts(**texts: str | None) -> list[str]:
    return [f"{name}={quoted(python_expression(text))}" for name, text in texts.items() if text]
