"""Makes the arguments of any math routine, with its objects, work buffers and earlier stages."""

import re
from contextlib import suppress

import numpy as np

import hipbind
from hipbind import hip, rocsolver
from hipbind_runtime import declare
from tests.witnesses import facts
from tests.witnesses.calls import contents, objects, sparsity, stages, values
from tests.witnesses.facts import fold

_HOST_ONLY = re.compile("data|in|nev|position|.*array|h.*")  # of those with no stated space
_AMPLE = 1024  # elements: more than any array of a small shape needs
_LESS = 2  # rows and columns, for an operand that must not fit


class Caller:
    """One case. Routines that it calls share the arguments that have the same names.

    `memory.place(name, contents, length, on_device)` gives what to pass for an array. `contexts`
    holds the libraries' handles from one case to the next.
    """

    def __init__(self, memory, contexts, precision, device_mode=False, misfit=None):
        self._memory, self._contexts, self._misfit = memory, contexts, misfit
        self.precision, self._device_mode = precision, device_mode
        self._made = {}
        self.answers = {}  # what its query said of each work buffer
        self.descriptions = {}  # the numbers that each descriptor was made with

    def numbers(self, routine, shape, chosen):
        numbers = values.make(routine, shape, {"dtype": self.precision} | chosen)
        return sparsity.fitted(routine, numbers, chosen)

    def arguments(self, routine, shape, chosen):
        """All that a call needs, once everything that must come before it has run."""
        numbers, made = self.numbers(routine, shape, chosen), self._made
        for name, type_ in routine.values.items():
            if name not in numbers and not _serves(made.get(name), type_):
                made[name] = self._object(routine, name, shape, numbers)
        self._run_earlier(routine, shape, numbers)
        if "nnz_C" in numbers and "nnz_C" in made:  # an earlier stage has counted them
            numbers["nnz_C"] = int(made["nnz_C"].read()[0])
        arguments = {name: made[name] for name in routine.values if name not in numbers} | numbers
        for name in _in_order(routine):
            if not facts.is_work(name):
                made[name] = arguments[name] = self._array(routine, name, arguments)
        return arguments | self._work(routine, shape, arguments)

    def call(self, routine, shape, chosen):
        return routine.function(**unwrapped(self.arguments(routine, shape, chosen)))

    def use(self, user, shape, kept_by):
        """Runs the last stage of a routine on these objects, with other operands to suit them."""
        self._made, shape = {}, dict(shape)
        for each in kept_by:
            name = next((n for n, t in user.values.items() if _serves(each, t)), None)
            self._made[name] = each
            if numbers := self.descriptions.get(each):
                block = numbers.get("block_dim", 1)
                sides = [
                    numbers[n] * block for n in numbers if re.fullmatch("rows|cols|size|[mn]b", n)
                ]
                shape |= zip(objects.operands_of(user)[name], sides, strict=True)
        stage = stages.stage_of(user)
        last_stage = {stage: max(user.values[stage])} if stage else {}
        for algorithm in user.values.get("alg", [None]):  # some formats need their own
            with suppress(hipbind.StatusError, hipbind.UnavailableError, ValueError):
                self.answers = {}
                return self.call(user, shape, last_stage | {"alg": algorithm})

    def _run_earlier(self, routine, shape, numbers):
        with suppress(hipbind.StatusError, ValueError):  # the routine will say what is missing
            if earlier := stages.earlier(routine):
                aliases = stages.ALIASES.items()
                self._made |= {
                    alias: self._made[name] for name, alias in aliases if name in self._made
                }
                self.call(earlier, shape, _given_to(earlier, numbers))
            if stage := stages.stage_of(routine):
                before = [each for each in routine.values[stage] if each < numbers[stage]]
                if before and "buffer_size" not in before[-1].name:
                    self.call(routine, shape, numbers | {stage: before[-1]})

    def _array(self, routine, name, arguments, length=None):
        role = routine.memory[name]
        if isinstance(facts.item_of(role).element, type):  # a list of handles or structs
            return [None] if name.endswith("error") else None
        dtype = contents.element_type(name, role, arguments, self.precision)
        extent = facts.extent_of(role, arguments)
        length = extent.span if extent else length
        if _is_like(self._made.get(name), dtype, length):
            return self._made[name]
        numbers = numbers_among(arguments)
        for each in _handles(routine):  # new arrays for a descriptor have its shape
            numbers |= self.descriptions.get(arguments[each], {})
        room = length or (values.BUFFER if facts.is_work(name) else _AMPLE)

        def place(member):
            array = contents.make(routine, name, numbers, dtype, room, member)
            told = room if length is None else length
            return self._memory.place(name, array, told, self._is_on_device(name, role))

        if isinstance(role, declare.Table):
            return [place(member) for member in range(facts.count_of(role, arguments))]
        return place(0)

    def _is_on_device(self, name, role):
        space = getattr(facts.item_of(role), "space", declare.POINTER_MODE)
        if space is None:
            return not _HOST_ONLY.fullmatch(fold(name))
        return self._device_mode if space == declare.POINTER_MODE else space == declare.DEVICE

    def _work(self, routine, shape, arguments):
        """Each work buffer, and the argument for its size, exactly as its query says."""
        buffers, found = [name for name in routine.memory if facts.is_work(name)], {}
        is_per_stage = any("stage" in (routine.memory[name].query or "") for name in buffers)
        if is_per_stage or not self.answers.keys() >= set(buffers):
            answers = self._ask(routine, shape, arguments, buffers)
            self.answers |= zip(buffers, answers, strict=False)
        for name in buffers:
            if size := size_of_work(routine, name):  # with no query, any size will do
                found[size] = self.answers.setdefault(name, arguments[size])
            answer = self.answers.get(name)
            if answer == 0 and "sparse" in routine.library:
                found[name] = None  # hipSPARSE refuses a buffer that it has not asked for
            else:
                found[name] = self._array(routine, name, arguments | found, answer)
                self._made[name] = found[name]
        return found

    def _ask(self, routine, shape, arguments, buffers):
        query = stages.query_of(routine)
        if query is None:
            return []
        if query is routine:
            asked = arguments | dict.fromkeys(buffers)
            if stage := stages.stage_of(routine):
                asked[stage] = next(each for each in routine.values[stage] if "size" in each.name)
            answer = routine.function(**unwrapped(asked))
            answer = asked["buffer_size"].read() if "buffer_size" in routine.memory else answer
            return np.atleast_1d(answer)[-len(buffers) :].tolist()
        asked = self.numbers(query, shape, _given_to(query, arguments))
        for name, own in zip(_handles(query), _handles(routine), strict=False):
            asked[name] = arguments.get(name, arguments[own])  # some have other names there
        asked |= {name: self._array(query, name, asked) for name in query.memory}
        return np.atleast_1d(query.function(**unwrapped(asked))).tolist()

    def _object(self, routine, name, shape, numbers):
        type_ = routine.values[name]
        if not facts.is_handle(type_):
            return type_() if isinstance(type_, type) else {declare.string: "text"}.get(type_)
        if type_ in (hip.hipStream_t, hip.hipEvent_t):
            return hip.hipStreamCreate() if type_ is hip.hipStream_t else hip.hipEventCreate()
        if not objects.is_context(type_):
            return self._create(routine, name, shape, numbers)
        if type_ not in self._contexts or self._contexts[type_].closed:
            self._contexts[type_] = self._create(routine, name, shape, numbers)
        objects.set_pointer_mode(self._contexts[type_], self._device_mode)
        return self._contexts[type_]

    def _create(self, routine, name, shape, numbers):
        creator, chosen = objects.creator_of(routine, routine.values[name])
        if creator is None:
            return None
        if name in objects.operands_of(routine):
            shape, entries = objects.sizes_for(routine, name, numbers, shape)
            shape = {key: size - _LESS * (name == self._misfit) for key, size in shape.items()}
            chosen = chosen | entries
        own = Caller(self._memory.within(name), self._contexts, self.precision, self._device_mode)
        arguments = own.arguments(creator, shape, chosen)
        created = creator.function(**unwrapped(arguments))
        if name in objects.operands_of(routine):
            self.descriptions[created] = numbers_among(arguments)
        if routine.matches(".csrrfrefactchol") and name == "rfinfo":  # it is made for LU
            rocsolver.rocsolver_set_rfinfo_mode(created, rocsolver.rocsolver_rfinfo_mode_cholesky)
        if (settings := objects.settings_of(creator)) and settings.name != routine.name:
            handle = self._object(settings, "handle", shape, {})
            objects.configure(settings, handle, created, self.precision)
        return created


def size_of_work(routine, name):
    """The parameter that says how large a work buffer is, by the C prototype: its neighbour."""
    names = list(routine.roles)
    beside = names[names.index(name) - 1 : names.index(name) + 2]
    suffix = re.search(r"(On\w+|\d|)$", name)[0]
    wanted = f"(lwork|.*size.*){suffix}"
    return next((n for n in beside if n in routine.values and re.fullmatch(wanted, n, re.I)), None)


def unwrapped(arguments):
    """As hipbind takes them."""

    def unwrap(each):
        return [*map(unwrap, each)] if isinstance(each, list) else getattr(each, "argument", each)

    return {name: unwrap(each) for name, each in arguments.items()}


def items_of(given):
    """A table is a list."""
    return given if isinstance(given, list) else [given]


def numbers_among(arguments):
    return {name: each for name, each in arguments.items() if isinstance(each, int | float)}


def _given_to(routine, arguments):
    """Those numbers and flags of one routine's that another has too."""
    return {
        name: value
        for name, value in numbers_among(arguments).items()
        if isinstance(routine.roles.get(name), declare.Value)
        and (not facts.is_enum(routine.values[name]) or isinstance(value, routine.values[name]))
    }


def _in_order(routine):
    """Its memory, with each array after those whose contents give its extent."""
    return sorted(routine.memory, key=lambda name: facts.rests_on_contents(routine.memory[name]))


def _handles(routine):
    return [name for name, type_ in routine.values.items() if facts.is_handle(type_)]


def _serves(made, type_):
    return facts.is_handle(type_) and isinstance(made, type_)


def _is_like(placed, dtype, length):
    return hasattr(placed, "dtype") and placed.dtype == dtype and length in (None, placed.length)
