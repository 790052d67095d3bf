"""Spells each routine in the words of `hipbind_runtime.declare`."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import assert_never

from hipbind_gen.lower.names import imported, member_name, python_name, unused
from hipbind_gen.lower.text import import_order, python_expression, quoted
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
    constructor: str
    arguments: list[str]


@dataclass(frozen=True, slots=True)
class SignatureModule:
    signatures: list[SpelledSignature]
    words: list[str]
    own_types: list[str]
    other_libraries: list[tuple[str, str]]  # what each is called here, and its own name
    behaviours: dict[str, str]


def signature_module(library: api.Library, libraries: Mapping[str, api.Library]) -> SignatureModule:
    speller = _Speller(library.name, libraries)
    signatures = [speller.signature(routine) for routine in library.routines]
    return SignatureModule(
        signatures,
        [imported(word, speller.taken) for word in import_order(speller.words)],
        import_order(speller.own_types),
        [(speller.module(name), name) for name in sorted(speller.other_libraries)],
        {each.name: each.behaviour.value for each in library.routines if each.behaviour},
    )


class _Speller:
    """Remembers the names it has used, for the module's imports."""

    def __init__(self, library: str, libraries: Mapping[str, api.Library]) -> None:
        self._library = library
        self._libraries = libraries
        own = libraries[library]
        groups = (own.routines, own.enums, own.handles, own.structs)
        self.taken = {item.name for group in groups for item in group}
        members = (name for each in libraries.values() for e in each.enums for name, _ in e.members)
        self._renamed = {name for name in members if member_name(name) != name}
        self._enumerators = self._renamed  # those that no parameter of this routine hides
        self.words: set[str] = set()
        self.own_types: set[str] = set()
        self.other_libraries: set[str] = set()

    def signature(self, routine: api.Routine) -> SpelledSignature:
        self._enumerators = self._renamed - {item.name for item in routine.parameters}
        arguments = [self._result(routine.result)]
        if routine.prototype.symbol:
            arguments.append(quoted(routine.prototype.symbol))
        arguments += [f"{python_name(p.name)}={self._role(p.role)}" for p in routine.parameters]
        return SpelledSignature(routine.name, self._word("Signature"), arguments)

    def module(self, library: str) -> str:
        return unused(library, self.taken)

    def _word(self, word: str) -> str:
        self.words.add(word)
        return unused(word, self.taken)

    def _call(self, word: str, *items: str) -> str:
        return f"{self._word(word)}({', '.join(items)})"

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
            members = [f"{enum}.{member_name(member)}" for member in result.tolerated]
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
                flags += self._texts(keeper=role.keeper) + _flags(indirect=role.indirect)
                flags += self._memories(role.remembers) + self._texts(requires=role.requires)
                flags += [f"expected={quoted(role.expected)}"] if role.expected else []
                spelled = self._type(role.type)
                return self._call("Value", spelled, *flags) if flags else spelled
            case api.Array():
                return self._array(role)
            case api.Table():
                items = [self._array(role.item), *self._texts(count=role.count)]
                if role.space is not api.Space.DEVICE:
                    items.append(f"space={self._word(role.space.name)}")
                return self._call("Table", *items)
            case api.Scalar():
                items = [self._type(role.element), self._word(role.space.name)]
                items += self._texts(on_host=role.on_host, length=role.length)
                return self._call("Scalar", *items, *self._nullable(role.nullable))
            case api.Result():
                return self._call("Result", self._type(role.element))
            case api.Returned():
                destroy = [f"destroy={role.destroy}"] if role.destroy else []
                links = self._texts(
                    owner=role.owner, element=role.element, answers=_query(role.answers)
                )
                links += self._memories(role.remembers)
                links += _flags(optional=role.optional, lasting=role.lasting)
                links += self._texts(capacity=role.capacity, filled=role.filled)
                return self._call("Returned", self._type(role.type), *destroy, *links)
            case api.Updated():
                return self._call(
                    "Updated", self._type(role.type), *self._texts(answers=_query(role.answers))
                )
            case api.ReturnedText(size_from=str(sizer)):
                return self._call("ReturnedText", sizer, *_flags(binary=role.binary))
            case api.ReturnedText(capacity=str(parameter)):
                return self._call("ReturnedText", quoted(python_name(parameter)))
            case api.ReturnedText():
                return self._call("ReturnedText", str(role.capacity))
            case api.Callback():
                leading = callback_type(self._libraries, role.type).parameters[:-1]
                links = self._texts(user_data=role.user_data, stream=role.stream)
                return self._call("Callback", *map(self._type, leading), *links)
            case api.UserData():
                return self._call("UserData")
            case _:
                assert_never(role)

    def _array(self, array: api.Array) -> str:
        items = [self._type(array.element)]
        if array.space not in (None, api.Space.EITHER):
            items.append(self._word(array.space.name))
        items += self._texts(**{key: getattr(array.shape, key) for key in api.SHAPE_KEYS})
        if axes := [", ".join(map(self._expression, a)) for a in array.shape.axes]:
            items.append(
                f"axes=({', '.join(f'({axis})' for axis in axes)}{',' * (len(axes) == 1)})"
            )
        items += self._texts(on_host=array.on_host, query=_query(array.query), owner=array.owner)
        items += [f"size_from={array.size_from}"] if array.size_from else []
        items += [f"attribute={self._attribute(array.attribute)}"] if array.attribute else []
        items += _flags(
            matrix=array.shape.matrix and not array.shape.ld,
            writable=array.writable and array.direction is Direction.IN,
            kept=array.kept,
            kernel_arguments=array.kernel_arguments,
        )
        items += self._nullable(array.nullable)
        items += [f"alternative={self._type(array.alternative)}"] if array.alternative else []
        return self._call(_ARRAY_WORDS[array.direction], *items, *self._texts(keeper=array.keeper))

    def _attribute(self, attribute: api.Attribute) -> str:
        names = (attribute.selector, attribute.size)
        parameters = (quoted(python_name(name)) if name else "None" for name in names)
        types = (f"{member_name(name)}={self._type(type_)}" for name, type_ in attribute.types)
        facts = ", ".join(
            f"{quoted(member_name(name))}: {quoted(fact)}" for name, fact in attribute.facts
        )
        return self._call("Attribute", *parameters, *[f"{{{facts}}}"] * bool(facts), *types)

    def _type(self, value_type: api.ValueType | api.TypeOf | None) -> str:
        match value_type:
            case None:
                return "None"
            case api.Named(library=library, name=name) if library == self._library:
                self.own_types.add(name)
                return name
            case api.Named(library=library, name=name):
                self.other_libraries.add(library)
                return f"{self.module(library)}.{name}"
            case api.TypeOf(parameter=parameter):
                items = self._texts(complex_with=value_type.complex_with)
                items += _flags(real=value_type.real, widen=value_type.widen)
                items += [f"fact={quoted(value_type.fact)}"] if value_type.fact else []
                return self._call("TypeOf", self._expression(parameter), *items)
        return self._word(primitive_name(value_type))

    def _memories(self, memories: api.Memories) -> list[str]:
        items = (f"{quoted(fact)}: {told and self._expression(told)}" for fact, told in memories)
        return [f"remembers={{{', '.join(items)}}}"] if memories else []

    def _nullable(self, nullable: bool | str) -> list[str]:
        if isinstance(nullable, str):
            return self._texts(nullable=nullable)
        return _flags(nullable=nullable)

    def _texts(self, **texts: str | None) -> list[str]:
        return [f"{name}={self._expression(text)}" for name, text in texts.items() if text]

    def _expression(self, text: str) -> str:
        return quoted(python_expression(text, self._enumerators))


def _flags(**flags: bool) -> list[str]:
    return [f"{name}=True" for name, value in flags.items() if value]


def _query(query: api.Query | None) -> str | None:
    return f"{query.name}({', '.join(query.arguments)})" if query else None
