"""A plan: one routine on the loaded target, in the form that the core reads (`core/plan/plan.c`).

Every parameter has a slot. The first slots are the target's arguments, in its order.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping

from hipbind_runtime.light_typing import NamedTuple
from hipbind_runtime.plan.questions import HandleQuestions
from hipbind_runtime.targets.adaptation import StructCodec

ABSENT = -1  # for a slot, an argument or an expression


class TypePlan(NamedTuple):
    kind: str = "void"
    element: int = 0  # the declared C type, as a position in `_core.ELEMENTS`
    target: int = 0  # the C type on the target
    size: int = 0  # on the target
    cls: type | None = None
    translated: bool = False  # values differ on the target
    to_target: Mapping[int, int] | None = None  # for an enum, or a handle's special addresses
    from_target: Mapping[int, int] | None = None
    elements: Mapping[int, int] | None = None  # what a data type enum's values stand for
    codec: StructCodec | None = None
    fields: bytes = b""  # the elements that tell libffi how it is passed, if it has parts
    foreign_stream: Callable[[object], int] | None = None


class Step(NamedTuple):
    """How to make one argument. Steps run in order, and may use what earlier ones found."""

    role: str
    name: str
    slot: int
    argument: int = ABSENT  # its position in the Python call
    type: TypePlan = TypePlan()
    constant: int = 0
    nullable: bool = False
    null_when: int = ABSENT  # a condition under which it is nullable
    left_out: bool = False  # the target has no such parameter
    indirect: bool = False  # a destroyed handle is passed by address

    space: str = "any"
    writable: bool = False
    writes: bool = False  # the call itself does, or is not known not to
    direction: str = "unknown"
    matrix: bool = False
    type_slot: int = ABSENT  # TypeOf
    complex_slot: int = ABSENT
    real: bool = False
    widen: bool = False
    length: int = ABSENT  # expressions; a matrix's rows are its length
    inc: int = ABSENT
    cols: int = ABSENT
    ld: int = ABSENT
    batch: int = ABSENT
    stride: int = ABSENT
    when: int = ABSENT
    capacity: int = ABSENT  # of a table or a text
    binary: bool = False  # the text is bytes
    table_space: str = "any"

    keeper: int = ABSENT  # the slot of the handle that keeps it alive, under `key`
    key: str | None = None
    owner: int = ABSENT
    destroy: Callable[..., object] | None = None
    lasting: bool = False  # a dropped handle is not destroyed
    reclaims: bool = False  # the object that it returns may already have a handle, or an owner
    data_slot: int = ABSENT  # a callback's user data
    data_argument: int = ABSENT
    stream_slot: int = ABSENT
    hook: Callable[..., object] | None = None  # registers a callback, uploads a table, sizes a text

    recalls: bool = False  # something above rests on what a handle remembers
    fact: str | None = None  # its element type, or what a `remember` step sets to `length`
    on_host: int = ABSENT
    axes: tuple[int, ...] | None = None  # each count, then its step
    unit: int = ABSENT
    query: int = 0  # a number for the question, which these arguments complete
    query_slots: bytes | None = None
    sizer: Callable[[object], int] | None = None
    item_size: int = 0  # of a kernel's vector or struct, which several elements may make up
    item_alignment: int = 0


class Node(NamedTuple):
    """Part of an expression. An operand below `_core.MAX_SLOTS` is a slot; nodes come after."""

    operation: str
    first: int = 0
    second: int = 0
    third: int = 0
    name: str | bytes | None = None  # of a fact, or an environment variable


class Plan(NamedTuple):
    address: int
    steps: tuple[Step, ...]
    nodes: tuple[Node, ...]
    argument_count: int  # in Python
    word_count: int  # in C
    result: TypePlan
    returns_result: bool
    successes: frozenset[int] | None  # the target's codes; None if the result is no status
    outputs: bytes  # the slots whose values are returned
    pack: Callable[..., object] | None  # makes the named tuple
    stream_slot: int
    on_runtime: bool  # so its streams are real ones, as a stand-in's are not
    queues_work: bool  # so under capture, what it is given must live as long as the graph
    handle_slot: int  # of the first handle, which the getters are asked about
    needs_context: bool
    get_pointer_mode: int
    get_stream: int
    reads_unused_tables: bool  # those whose items are empty, if the routine has any work
    questions: HandleQuestions
    status_error: Callable[[int, str], Exception]
    left_out_error: Callable[[str], Exception]
    blame: Callable[[str, Exception], Exception]
    explain: Callable[[str, str, tuple[object, ...]], str]  # a topic, a parameter, the arguments
    advise: Callable[[Exception, tuple[object, ...]], None]  # a failing status, and the arguments
    dispatch: Callable[..., object] | None = None  # an interceptor's, which makes the call instead
    follow: Callable[..., None] | None = None  # sets a stream that is given as a callable
    result_slot: int = ABSENT  # of a handle that C returns
    launches: bool = False  # its slots are a kernel's function, stream and arguments
