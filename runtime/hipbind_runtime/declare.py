"""The words in which generated code describes a routine.

    @library.routine
    def hipblasDaxpy():
        return Signature(
            Status(hipblasStatus_t),
            handle=hipblasHandle_t,
            n=int32,
            alpha=Scalar(float64, POINTER_MODE),
            x=In(float64, DEVICE, length="n", inc="incx"),
            incx=int32,
            y=InOut(float64, DEVICE, length="n", inc="incy"),
            incy=int32,
        )

The body runs at the routine's first call. A bare type is passed by value. This module is imported
with every library, so it imports next to nothing.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypeAlias

    # A Primitive, or an IntEnum, Handle or Struct class.
    ValueType: TypeAlias = "Primitive | type"


class Primitive:
    """A C type that needs no declaration. Numbers are named as NumPy names them."""

    def __init__(self, name: str, size: int) -> None:
        self.name = name
        self.size = size

    def __repr__(self) -> str:
        return self.name


bool_ = Primitive("bool", 1)
char = Primitive("char", 1)  # by value it takes one letter or an int; in a struct it is text
int8 = Primitive("int8", 1)
uint8 = Primitive("uint8", 1)
int16 = Primitive("int16", 2)
uint16 = Primitive("uint16", 2)
int32 = Primitive("int32", 4)
uint32 = Primitive("uint32", 4)
int64 = Primitive("int64", 8)
uint64 = Primitive("uint64", 8)
float8_e4m3fn = Primitive("float8_e4m3fn", 1)
float8_e4m3fnuz = Primitive("float8_e4m3fnuz", 1)
float8_e5m2 = Primitive("float8_e5m2", 1)
float8_e5m2fnuz = Primitive("float8_e5m2fnuz", 1)
float16 = Primitive("float16", 2)
bfloat16 = Primitive("bfloat16", 2)
float32 = Primitive("float32", 4)
float64 = Primitive("float64", 8)
complex64 = Primitive("complex64", 8)
complex128 = Primitive("complex128", 16)
address = Primitive("address", 8)  # a Pointer or None, never an array
string = Primitive("string", 8)  # `const char *`, as a str

# Where memory must be. Pinned and managed memory is both; None is not checked.
HOST = "host"
DEVICE = "device"
POINTER_MODE = "pointer_mode"  # as the routine's first handle says when it is called


class TypeOf:
    """The element type that another argument names: a data type enum, or a descriptor.

    `complex_with` names a data type argument that makes it complex; `real` takes its real part;
    `widen` makes a 16-bit float a float32. `fact` is the name that a descriptor remembers it by,
    if it is not the type of its values.
    """

    def __init__(
        self,
        parameter: str,
        complex_with: str | None = None,
        real: bool = False,
        widen: bool = False,
        fact: str | None = None,
    ) -> None:
        self.fact = fact
        self.parameter = parameter
        self.complex_with = complex_with
        self.real = real
        self.widen = widen


class Value:
    """A by-value argument with more to say than its type.

    `nullable` handles and strings take None. A `kept` handle lives as long as a kept Array
    would. A `destroyed` handle is closed afterwards, and if it was already closed the call does
    nothing. If it is `indirect`, C gets the address of a copy of it.

    After a success a handle `remembers` each expression's value under its name, or forgets it for
    None. A call is refused unless `requires` holds or is unknown; `expected` says it in words.
    """

    def __init__(
        self,
        type: ValueType,
        nullable: bool = False,
        kept: bool = False,
        destroyed: bool = False,
        keeper: str | None = None,
        indirect: bool = False,
        remembers: dict[str, str | None] | None = None,
        requires: str | None = None,
        expected: str | None = None,
    ) -> None:
        self.remembers = remembers or {}
        self.requires = requires
        self.expected = expected
        self.type = type
        self.indirect = indirect
        self.keeper = keeper
        self.nullable = nullable
        self.kept = kept
        self.destroyed = destroyed


class Attribute:
    """The type of an Array's one value, by the name of the enumerator in `selector`.

    A TypeOf names the attribute that says its type, and C keeps such a value's address. `size` is
    the parameter for its bytes, which may then be None. `facts` gives the names that the Array's
    keeper remembers the values by.
    """

    def __init__(
        self,
        selector: str,
        size: str | None,
        facts: dict[str, str] | None = None,
        /,
        **types: ValueType | TypeOf,
    ) -> None:
        self.facts = facts or {}
        self.selector = selector
        self.size = size
        self.types = types


class Array:
    """The caller's memory, in an unknown direction: an array, a Pointer, or None.

    `element` is None for any type, and lengths then count bytes. Host arrays that C only reads
    also take lists. Arrays of enums, handles, addresses and strings take lists, and those that C
    writes are updated in place; such handles are parts of `owner`, or of what that is a part of.
    An array of structs takes one struct, or a list of them. `kernel_arguments` are the addresses
    of values, so a list of the values serves too. Where no header says what it is, it takes an
    `alternative` too: such a number or, for `address`, any handle.

    `length` and `inc` describe a vector; `rows`, `cols` and `ld` a column-major matrix (as does
    `matrix` alone); either may repeat `batch` times, `stride` apart. Any other layout has `axes`,
    each a count and a step, in items of `unit` bytes if that is given. It is not touched unless
    `when` holds. Each is an expression, as `plan/expressions.py` reads them. What is None, or rests
    on something that a handle was not told, is not checked.

    A work buffer is no smaller than what `size_from` returns for the first handle, or than the
    answer to its `query`: a name, and the arguments that count, as `name(m, descr)`. `on_host` is a
    condition that chooses its space.

    Where the extent is positive the caller's None is refused, unless the array is `nullable`. That
    may be a condition: an expression that can also say that a Scalar equals an integer.

    A `kept` array lives as long as the handle the routine returns, else the handle `keeper`, else
    its first handle; a later call of the same routine with the same enumerators replaces it.
    """

    writable = True

    def __init__(
        self,
        element: ValueType | TypeOf | None,
        space: str | None = None,
        *,
        length: str | None = None,
        inc: str | None = None,
        rows: str | None = None,
        cols: str | None = None,
        ld: str | None = None,
        stride: str | None = None,
        batch: str | None = None,
        when: str | None = None,
        matrix: bool = False,
        writable: bool = False,
        kept: bool = False,
        keeper: str | None = None,
        nullable: bool | str = False,
        axes: tuple[tuple[str, str], ...] = (),
        unit: str | None = None,
        on_host: str | None = None,
        size_from: Callable[..., int] | None = None,
        query: str | None = None,
        attribute: Attribute | None = None,
        owner: str | None = None,
        kernel_arguments: bool = False,
        alternative: Primitive | None = None,
        also: Primitive | None = None,  # what earlier packages call it
    ) -> None:
        self.alternative = alternative or also
        self.kernel_arguments = kernel_arguments
        self.owner = owner
        self.axes = axes
        self.unit = unit
        self.on_host = on_host
        self.size_from = size_from
        self.query = query
        self.attribute = attribute
        self.element = element
        self.space = space
        self.length = length
        self.inc = inc
        self.rows = rows
        self.cols = cols
        self.ld = ld
        self.stride = stride
        self.batch = batch
        self.when = when
        self.matrix = matrix or ld is not None
        self.writable = self.writable or writable
        self.kept = kept
        self.keeper = keeper
        self.nullable = nullable


class In(Array):
    """An array that C reads. It is declared `writable` where C does not promise `const`."""

    writable = False


class Out(Array):
    """An array that C writes."""


class InOut(Array):
    """An array that C reads and writes."""


class Table:
    """`count` pointers in `space`, each to an `item`: a list of arrays, or a ready-made table."""

    def __init__(self, item: Array, count: str | None = None, space: str = DEVICE) -> None:
        self.item = item
        self.count = count
        self.space = space


class Scalar:
    """One input behind a pointer: a number, a one-element array or a Pointer.

    It takes None if it is `nullable`, which may be a condition, or if no array is touched.
    `on_host` takes the place of the pointer mode. Where `length` is above 1, it is a vector.
    """

    def __init__(
        self,
        element: Primitive | TypeOf,
        space: str,
        nullable: bool | str = False,
        on_host: str | None = None,
        length: str | None = None,
    ) -> None:
        self.on_host = on_host
        self.length = length
        self.element = element
        self.space = space
        self.nullable = nullable


class Result:
    """One output on the host or the device, by pointer mode.

    Given None, its value is returned; given an array or a Pointer, None is returned in its place.
    """

    def __init__(self, element: Primitive | TypeOf) -> None:
        self.element = element


class Returned:
    """One host output, which the caller does not pass.

    A handle with a `destroy` routine is new and owned; others are borrowed, and None if null. One
    with an `owner` parameter is part of that handle: it keeps it alive and is closed with it.
    `element` names the data type parameter that a new descriptor remembers, for TypeOf.
    `remembers` is as for a Value. A size `answers` an Array's query.

    A new handle that is `optional` may be None, and a `lasting` one is destroyed only on request.
    With a `capacity` parameter it is a list of that many, cut to what the output `filled` says.
    """

    def __init__(
        self,
        type: ValueType,
        destroy: Callable[..., object] | None = None,
        owner: str | None = None,
        element: str | None = None,
        remembers: dict[str, str | None] | None = None,
        answers: str | None = None,
        optional: bool = False,
        lasting: bool = False,
        capacity: str | None = None,
        filled: str | None = None,
    ) -> None:
        self.optional = optional
        self.lasting = lasting
        self.capacity = capacity
        self.filled = filled
        self.remembers = remembers or {}
        self.answers = answers
        self.type = type
        self.destroy = destroy
        self.owner = owner
        self.element = element


class Updated:
    """A host number or enum behind a pointer. The caller passes it, and gets the new value.

    A size `answers` a query, in the calls that do not touch the routine's own Array for it.
    """

    def __init__(self, type: ValueType, answers: str | None = None) -> None:
        self.type = type
        self.answers = answers


class ReturnedText:
    """A buffer that C fills and the caller gets as a str: so many bytes, or a parameter's.

    `capacity` may also be a routine that returns it for the first handle. A `binary` buffer is
    returned whole, as bytes.
    """

    def __init__(self, capacity: int | str | Callable[..., int], binary: bool = False) -> None:
        self.capacity = capacity
        self.binary = binary


class Callback:
    """A Python callable, given `parameters` and then the argument `user_data`; or a Pointer.

    It runs once on the `stream` parameter; without one it may run at any time.
    """

    def __init__(self, *parameters: ValueType, user_data: str, stream: str | None = None) -> None:
        self.parameters = parameters
        self.user_data = user_data
        self.stream = stream


class UserData:
    """Any object, for a Callback."""


if TYPE_CHECKING:
    Role: TypeAlias = (
        Value
        | Array
        | Table
        | Scalar
        | Result
        | Returned
        | Updated
        | ReturnedText
        | Callback
        | UserData
    )


class Status:
    """A result that raises StatusError unless it is a success of its enum, or `tolerated`.

    If `returned`, the caller gets it as the routine's result. Without an enum, 0 is success.
    """

    def __init__(
        self, enum: type | None, tolerated: tuple[int, ...] = (), returned: bool = False
    ) -> None:
        self.enum = enum
        self.tolerated = tolerated
        self.returned = returned


class Signature:
    """A routine's result, its symbol if that is not its name, and its parameters in C's order.

    The call takes, by position, all but the Returned and ReturnedText parameters. It gives back
    the result (unless that is a Status that is not `returned`) and then the Returned, Updated,
    ReturnedText and Result parameters in order: none as None, one bare, several as a named tuple
    whose fields are the parameters' names, with `value` for the result. A Returned result is a
    new handle.
    """

    def __init__(
        self,
        result: Status | Returned | ValueType | None,
        symbol: str | None = None,
        /,
        **parameters: object,
    ) -> None:
        self.result = result
        self.symbol = symbol
        self.parameters = parameters
