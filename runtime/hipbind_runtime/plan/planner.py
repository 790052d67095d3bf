"""Turns a Signature and its Adaptation into the plan that the core follows at every call."""

from __future__ import annotations

import sys
from collections.abc import Callable, Mapping
from functools import partial

from hipbind_runtime import _core, declare, loader
from hipbind_runtime.errors import Error, UnavailableError
from hipbind_runtime.light_typing import Any, Protocol, assert_never, import_module
from hipbind_runtime.loader.locations import NVIDIA
from hipbind_runtime.loader.vendors import VENDORS
from hipbind_runtime.plan import failures
from hipbind_runtime.plan.model import ABSENT, Plan, Step, TypePlan
from hipbind_runtime.plan.questions import HandleQuestions
from hipbind_runtime.plan.results import result_class
from hipbind_runtime.plan.types import passed_by_value, plan_type
from hipbind_runtime.targets.adaptation import RESULT, Adaptation, Filler

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hipbind_runtime.plan.expressions import Expressions

_MADE = "value"  # the name of a handle that C returns
_DEVICE = "device"  # the fact that says which GPU a handle is on
_DIRECTIONS = {"scratch": "inout", "status": "out"}


class Library(Protocol):
    """What planning needs of `library.Library`."""

    package: str
    name: str
    logging: Mapping[str, str]

    def locate(self, routine: str, signature: declare.Signature) -> tuple[int, Adaptation]: ...


def make_plan(library: Library, routine: str, signature: declare.Signature) -> Plan:
    plan = _Planner(library, routine, signature).plan()
    if plan.on_runtime:
        from hipbind_runtime.device import calls as device

        device.attach_core()
    return plan


class _Planner:
    def __init__(self, library: Library, routine: str, signature: declare.Signature) -> None:
        self.package = library.package
        self.library = library.name
        self.routine = routine
        self.result = signature.result
        self.library_object, self.signature = library, signature
        self.address, self.adaptation = library.locate(routine, signature)
        self.parameters: dict[str, Any] = {
            name: declare.Value(role) if isinstance(role, declare.Primitive | type) else role
            for name, role in signature.parameters.items()
        }
        self.on_cuda = self.adaptation.target in VENDORS[NVIDIA].targets
        order = self.adaptation.order
        self.words: list[str | Filler] = [*(self.parameters if order is None else order)]
        self.passed = set(self.words)
        if isinstance(self.result, declare.Returned):
            self.parameters = {_MADE: self.result} | self.parameters
            self.passed.add(_MADE)
        everything = [*self.words, *(name for name in self.parameters if name not in self.words)]
        self.slots = {name: everything.index(name) for name in self.parameters}
        hidden = self._having(declare.Returned, declare.ReturnedText)
        self.arguments = [name for name in self.parameters if name not in hidden]
        self._expressions: Expressions | None = None

    def plan(self) -> Plan:
        steps = [step for item in self.parameters.items() if (step := self._step(*item))]
        outputs = [step for step in steps if step.role in _core.OUTPUT_ROLES]
        steps += [
            self._filler(slot, word) for slot, word in enumerate(self.words) if self._adds(slot)
        ]
        steps += self._reach_steps(steps)
        steps += [step for item in self.parameters.items() for step in self._memory_steps(*item)]
        status = self.result if isinstance(self.result, declare.Status) else None
        made = self.result if isinstance(self.result, declare.Returned) else None
        result_type = (status.enum or declare.int32) if status else self.result
        result_type = made.type if made else result_type
        result = passed_by_value(plan_type(result_type, RESULT, self.adaptation))
        returns_result = status.returned if status else not made and self.result is not None
        fields = ["value"] * returns_result + [step.name for step in outputs]
        needs_mode = any(declare.POINTER_MODE in (step.space, step.table_space) for step in steps)
        status_error = partial(
            failures.status_error, self.routine, result, self.adaptation.on_runtime
        )
        needs_stream = any(
            step.role == "table" and step.table_space != declare.HOST for step in steps
        )
        stream_slot = self._slot(self._first(declare.Value, _core.Stream))
        queues_work = self.adaptation.on_runtime and _queues_work(steps)
        return Plan(
            address=self.address,
            steps=tuple(sorted(steps, key=_turn)),
            nodes=tuple(self._expressions.nodes if self._expressions else ()),
            argument_count=len(self.arguments),
            word_count=len(self.words),
            result=result,
            returns_result=returns_result,
            successes=_successes(status, result) if status else None,
            outputs=bytes(step.slot for step in outputs),
            pack=result_class(self.routine, tuple(fields)) if len(fields) > 1 else None,
            stream_slot=stream_slot,
            on_runtime=self.adaptation.on_runtime,
            queues_work=queues_work,
            needs_context=self.adaptation.in_driver,
            handle_slot=self._slot(self._first(declare.Value, _core.Handle)),
            get_pointer_mode=self._getter("_get_pointer_mode") if needs_mode else 0,
            get_stream=self._stream_getter(needs_stream) if queues_work or needs_stream else 0,
            reads_unused_tables=self.on_cuda,
            questions=HandleQuestions(self._getter),
            status_error=partial(failures.nothing_made, self.routine) if made else status_error,
            left_out_error=partial(failures.left_out_error, self.routine, self.adaptation.target),
            blame=partial(failures.blame, self.routine),
            explain=partial(failures.explain, self.routine, self.parameters, self.arguments),
            advise=partial(failures.advise, self._logging(), self.arguments),
            result_slot=self._slot(_MADE if made else None),
            follow=self._follow if len(self.arguments) == 2 and _sets_stream(steps) else None,
        )

    def _logging(self) -> str | None:
        return self.library_object.logging.get("cuda" if self.on_cuda else "rocm")

    def _reach_steps(self, steps: list[Step]) -> list[Step]:
        """For a routine that computes. Setting a handle up, or asking it a size, needs no GPU."""
        handles = [step for step in steps if step.role == "value" and step.type.kind == "handle"]
        objects = [s for s in handles if not s.type.foreign_stream and s.keeper == ABSENT]
        placed = [step for step in objects if hasattr(step.type.cls, "_on_device")]
        writes = any(step.writes and step.space != declare.HOST for step in steps)
        combines = len(objects) > 1 and not self._having(declare.Returned)
        if not (self.adaptation.on_runtime and placed and (writes or combines)):
            return []
        keepers = {step.keeper for step in steps}  # whose arrays are being replaced
        holders = [step for step in objects if step not in placed and step.slot not in keepers]
        return [
            Step("reach", step.name, step.slot, fact=_DEVICE if step in placed else None)
            for step in (*placed, *holders)
        ]

    def _follow(self, handle: _core.Handle, current: Callable[[], object]) -> None:
        from hipbind_runtime.device.streams import UNKNOWN, follow

        routines = import_module(f"{self.package}._signatures.{self.library}")
        try:
            follow(getattr(routines, self.routine), current, UNKNOWN, handle)
        except (TypeError, ValueError) as error:
            is_blamed = str(error).startswith(self.routine)
            raise (
                error if is_blamed else failures.blame(self.routine, self.arguments[1], error)
            ) from None

    def _compile(self, source: str | int | None) -> int:
        """Many routines have no expression, or only names, and need not wait for the parser."""
        numbers = self._having(declare.Value, declare.Updated, declare.Returned)
        if source is None or source in numbers:
            return self._slot(None if source is None else str(source))
        if self._expressions is None:
            from hipbind_runtime.plan.expressions import Expressions

            self._expressions = Expressions(
                self.slots,
                {name: self.parameters[name].type for name in numbers},
                self._having(declare.Scalar),
                self._constant,
                self._fact_getter,
            )
        return self._expressions.compile(source)

    def _constant(self, name: str) -> int | None:
        """`on_rocm`, `on_rocm_6` and their like, or an enumerator of a library in use."""
        if name.startswith(("on_rocm", "on_cuda")):
            return f"on_{self.adaptation.target}_".replace("-", "_").startswith(f"{name}_")
        prefix = f"{self.package}._types."
        keys = [prefix + self.library, *(key for key in [*sys.modules] if key.startswith(prefix))]
        modules = map(sys.modules.get, keys)
        return next((getattr(module, name) for module in modules if hasattr(module, name)), None)

    def _memory_steps(self, name: str, role: object) -> list[Step]:
        step, steps = Step("", name, self.slots[name]), []
        if requires := getattr(role, "requires", None):
            role_name = "require_of_items" if "[" in requires else "require"
            steps.append(step._replace(role=role_name, when=self._compile(requires)))
        memories = getattr(role, "remembers", None) or {}
        for fact, value in (self._birthplace(role) | memories).items():
            is_enum = hasattr(getattr(self.parameters.get(value), "type", None), "__members__")
            argument = (
                self.arguments.index(value) if is_enum and value in self.arguments else ABSENT
            )
            told = step._replace(role="remember", fact=sys.intern(fact), argument=argument)
            steps.append(told._replace(length=self._compile(value)))
        if query := getattr(role, "answers", None):
            arrays = (self.parameters[array] for array in self._having(declare.Array))
            when = next((array.when for array in arrays if array.query == query), None)
            steps.append(
                self._queried(step._replace(role="answer", when=self._compile(when)), query)
            )
        return steps

    def _birthplace(self, role: object) -> dict[str, str]:
        if not (isinstance(role, declare.Returned) and role.destroy and self.adaptation.on_runtime):
            return {}
        cls: Any = role.type
        is_placed = hasattr(cls, "_on_device") or issubclass(cls, _core.Stream)
        return {_DEVICE: "current_device"} if is_placed else {}

    def _queried(self, step: Step, query: str) -> Step:
        name, *arguments = query.replace("(", " ").replace(",", " ").replace(")", " ").split()
        return step._replace(query=hash(name), query_slots=bytes(map(self._slot, arguments)))

    def _having(self, *roles: type) -> list[str]:
        return [name for name, role in self.parameters.items() if isinstance(role, roles)]

    def _first(self, role: type, base: type, other_than: str | None = None) -> str | None:
        for name in self._having(role):
            declared = self.parameters[name].type
            if name != other_than and isinstance(declared, type) and issubclass(declared, base):
                return name
        return None

    def _slot(self, name: str | None) -> int:
        return ABSENT if name is None else self.slots[name]

    def _adds(self, slot: int) -> bool:
        """Whether no parameter has this slot: it is a Filler, or repeats an earlier one."""
        return slot not in self.slots.values()

    def _filler(self, slot: int, word: str | Filler) -> Step:
        if not isinstance(word, Filler):
            raise UnavailableError(f"{self.routine} cannot pass {word} on {self.adaptation.target}")
        declared = plan_type(word.type, "", self.adaptation)
        return Step("constant", "", slot, type=declared, constant=word.value)

    def _getter(self, attribute: str, handle: str | None = None) -> int:
        """The address of a routine that the class of this handle, or of the first, names; or 0."""
        handle = handle or self._first(declare.Value, _core.Handle)
        path = handle and getattr(self.parameters[handle].type, attribute, None)
        if not path:
            return 0
        module, name = path.split(".")
        getter = getattr(import_module(f"{self.package}._signatures.{module}"), name)
        library, signature = _core.declaration(getter)
        try:
            return library.locate(name, signature())[0]
        except UnavailableError as error:
            if loader.is_stand_in(library.name):
                return 0  # so it has only host mode and the null stream
            raise UnavailableError(f"{self.routine} needs {name}, but {error}") from None

    def _fact_getter(self, handle: str, fact: str) -> int:
        """A stand-in's answer would mean nothing."""
        is_real = self.adaptation.on_runtime and not loader.is_stand_in(self.library)
        return self._getter(f"_get_{fact}", handle) if is_real else 0

    def _stream_getter(self, is_needed: bool) -> int:
        try:
            return self._getter("_get_stream")
        except UnavailableError:
            if is_needed:
                raise
            return 0

    def _nullable(self, step: Step, nullable: bool | str) -> Step:
        if isinstance(nullable, str):
            return step._replace(null_when=self._compile(nullable))
        return step._replace(nullable=nullable)

    def _step(self, name: str, role: declare.Role) -> Step | None:
        argument = self.arguments.index(name) if name in self.arguments else ABSENT
        step = Step("", name, self.slots[name], argument, left_out=name not in self.passed)
        if step.left_out and isinstance(role, declare.Returned | declare.ReturnedText):
            raise UnavailableError(f"{self.routine} gives no {name} on {self.adaptation.target}")
        match role:
            case declare.Value():
                step = self._typed(step, "destroyed" if role.destroyed else "value", role.type)
                step = step._replace(type=passed_by_value(step.type), nullable=role.nullable)
                step = step._replace(indirect=role.indirect)
                return self._kept(step, role.keeper) if role.kept else step
            case declare.Array():
                return self._array(step, role)
            case declare.Table():
                step = self._array(step, role.item)
                return step._replace(
                    role="table",
                    recalls=step.recalls or "." in (role.count or ""),
                    capacity=self._compile(role.count),
                    table_space=role.space,
                    stream_slot=self._slot(self._first(declare.Value, _core.Stream)),
                    hook=_upload,
                )
            case declare.Scalar():
                step = self._typed(step, "scalar", role.element)
                step = step._replace(
                    space="any" if role.on_host else role.space,
                    on_host=self._compile(role.on_host),
                    length=self._compile(role.length),
                    recalls=bool(role.on_host),
                )
                return self._nullable(step, role.nullable)
            case declare.Result():
                step = self._typed(step, "result", role.element)
                return step._replace(space=declare.POINTER_MODE, writable=True, writes=True)
            case declare.Returned():
                return self._returned(step, role)
            case declare.Updated():
                return self._typed(step, "updated", role.type)
            case declare.ReturnedText():
                return self._text(step._replace(role="text", binary=role.binary), role)
            case declare.Callback():
                from hipbind_runtime.plan import callbacks

                return step._replace(
                    role="callback",
                    data_slot=self.slots[role.user_data],
                    data_argument=self.arguments.index(role.user_data),
                    stream_slot=self._slot(role.stream),
                    hook=callbacks.Registrar(
                        self._callback_types(name, role), role.stream
                    ).register,
                )
            case declare.UserData():
                return None  # its callback's step passes it
            case _:
                assert_never(role)

    def _typed(self, step: Step, role: str, declared: object) -> Step:
        if isinstance(declared, declare.TypeOf):
            return step._replace(
                role=role,
                type_slot=self.slots[declared.parameter],
                complex_slot=self._slot(declared.complex_with),
                real=declared.real,
                widen=declared.widen,
                fact=declared.fact,
            )
        return step._replace(role=role, type=plan_type(declared, step.name, self.adaptation))

    def _array(self, step: Step, array: declare.Array) -> Step:
        compile = self._compile
        step = self._typed(step, "array", array.element)._replace(
            space=array.space or "any",
            writable=array.writable,
            writes=not (isinstance(array, declare.In) or array.kept),
            direction=_DIRECTIONS.get(array.intent, array.intent),
            matrix=array.matrix or array.ld is not None,
            length=compile(array.rows or array.length),
            inc=compile(array.inc),
            cols=compile(array.cols),
            ld=compile(array.ld),
            batch=compile(array.batch),
            stride=compile(array.stride),
            when=compile(array.when),
            on_host=compile(array.on_host),
            owner=self._slot(array.owner),
            axes=tuple(compile(part) for axis in array.axes for part in axis) or None,
            unit=compile(array.unit),
            sizer=array.size_from and partial(_size_or_zero, array.size_from),
        )
        texts = (*vars(array).values(), *(part for axis in array.axes for part in axis))
        recalls = any("." in t or "unknown" in t for t in texts if isinstance(t, str))
        step = step._replace(recalls=recalls or step.fact is not None)
        if array.kernel_arguments:
            from hipbind_runtime.arrays.untyped import addresses_of

            step = step._replace(hook=addresses_of)
        if array.query:
            step = self._queried(step, array.query)
        step = self._nullable(step, array.nullable)
        return self._kept(step, array.keeper) if array.kept else step

    def _text(self, step: Step, role: declare.ReturnedText) -> Step:
        if not callable(role.capacity):
            return step._replace(capacity=self._compile(role.capacity))
        _core.prepare(role.capacity)  # the routine is available only if this one is
        handle = self._first(declare.Value, _core.Handle)
        return step._replace(hook=role.capacity, data_argument=self.arguments.index(handle or ""))

    def _kept(self, step: Step, keeper: str | None) -> Step:
        outputs = ((name, self.parameters[name]) for name in self._having(declare.Returned))
        made = next((name for name, role in outputs if role.destroy or role.owner), None)
        keeper = made or keeper or self._first(declare.Value, _core.Handle, other_than=step.name)
        return step._replace(keeper=self._slot(keeper), key=f"{self.routine}.{step.name}")

    def _returned(self, step: Step, role: declare.Returned) -> Step:
        return self._typed(step, "returned", role.type)._replace(
            destroy=role.destroy and self._prepared(role.destroy),
            owner=self._slot(role.owner),
            type_slot=self._slot(role.element),
            nullable=role.optional,
            lasting=role.lasting,
        )

    def _prepared(self, destroy: Callable[..., object]) -> Callable[..., object]:
        """Collection can happen anywhere, even inside the loader, so it must load nothing."""
        try:
            _core.prepare(destroy)
        except UnavailableError:
            if loader.is_stand_in(self.library):
                return lambda handle: None
        return destroy

    def _callback_types(self, name: str, callback: declare.Callback) -> tuple[TypePlan, ...]:
        """A callback's status and stream are translated as the routine's own are."""
        twins: dict[object, str] = {getattr(self.result, "enum", None): RESULT}
        if callback.stream:
            twins[self.parameters[callback.stream].type] = callback.stream
        return tuple(
            plan_type(declared, twins.get(declared, name), self.adaptation)
            for declared in callback.parameters
        )


def _turn(step: Step) -> tuple[int, bool]:
    """A scalar's condition may name the scalars that have none."""
    return _core.ROLES.index(step.role), step.role == "scalar" and step.null_when != ABSENT


def _queues_work(steps: list[Step]) -> bool:
    """Whether it is given memory or a second object, and destroys nothing."""
    roles = [step.role for step in steps]
    objects = [step for step in steps if step.role == "value" and step.type.kind == "handle"]
    has_memory = not {"array", "table", "scalar", "result"}.isdisjoint(roles)
    return (has_memory or len(objects) > 1) and not _sets_stream(steps) and "destroyed" not in roles


def _sets_stream(steps: list[Step]) -> bool:
    return any(step.keeper != ABSENT and step.type.foreign_stream for step in steps)


def _successes(status: declare.Status, result: TypePlan) -> frozenset[int]:
    if status.enum is None or result.from_target is None:
        return frozenset({0, *status.tolerated})
    names = getattr(status.enum, "_successes", ())
    accepted = {*(getattr(status.enum, name) for name in names), *status.tolerated}
    return frozenset(code for code, member in result.from_target.items() if member in accepted)


def _size_or_zero(size_from: Callable[..., int], handle: object) -> int:
    try:
        return size_from(handle)
    except Error:
        return 0  # it is not set up yet


def _upload(addresses: bytes, stream: int) -> tuple[int, Callable[[], object]]:
    from hipbind_runtime.device import tables

    table = tables.upload(addresses, stream)
    return table.address, table.release
