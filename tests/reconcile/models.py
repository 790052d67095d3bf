"""A small invented library, `toy`, written as the readers would record it."""

import re
import textwrap

from hipbind_gen import overrides
from hipbind_gen.model import headers, hipfort
from hipbind_gen.model.headers import CType
from hipbind_gen.model.hipfort import Category, FortranType
from hipbind_gen.model.libraries import LibraryInfo
from hipbind_gen.model.specs import Specs
from hipbind_gen.reconcile import reconcile

INT = FortranType(Category.INTEGER, "c_int")
INT64 = FortranType(Category.INTEGER, "c_int64_t")
FLOAT = FortranType(Category.REAL, "c_float")
DOUBLE = FortranType(Category.REAL, "c_double")
POINTER = FortranType(Category.DERIVED, "c_ptr")
STATUS = FortranType(Category.ENUM, "toy_success")

TYPE_RULES = """\
format: 1
types:
  - {match: toy_status, successes: TOY_SUCCESS, reason: The status.}
  - {match: toy_handle, get_pointer_mode: toy_get_mode, reason: It has a mode.}
  - {match: toy_type, elements: {TOY_F32: float32}, reason: A data type.}
"""


def c_type(text):
    const, base, stars, brackets = re.fullmatch(
        r"(const )?([\w ]+?) ?((?:\*(?:const ?)?)*)(\[\d*\])?", text.strip()
    ).groups()
    pointers = tuple("const" in star for star in stars.split("*")[1:])
    shape = (int(brackets[1:-1] or 0) or None,) if brackets else ()
    return CType(base, bool(const), pointers, shape)


def function(prototype, **facts):
    result, name, listed = re.fullmatch(r"(.*?)(\w+)\((.*)\)", prototype).groups()
    parts = (re.fullmatch(r"(.*?)(\w+)(\[\d*\])?", p).groups("") for p in listed.split(",") if p)
    parameters = tuple(headers.Parameter(n, c_type(t.strip() + shape)) for t, n, shape in parts)
    return headers.Function(name, c_type(result), parameters, **facts)


def enum(name, **members):
    return headers.Enum(name, tuple(members.items()), spelling=name)


def struct(name, size, /, **fields):
    listed = tuple(headers.Field(n, c_type(t), offset) for n, (t, offset) in fields.items())
    return headers.Struct(name, size, 4, listed, spelling=name)


def toy_headers(*prototypes, typedefs=None, **parts):
    typedefs = {"toy_handle": "void *", **(typedefs or {})}
    functions = ("toy_status toy_get_mode(toy_handle handle, int *mode)", *prototypes)
    return headers.HeaderLibrary(
        "toy",
        "1.0",
        functions=tuple(function(f) if isinstance(f, str) else f for f in functions),
        typedefs=tuple(headers.Typedef(name, c_type(type_)) for name, type_ in typedefs.items()),
        enums=(
            enum("toy_status", TOY_SUCCESS=0, TOY_BUSY=1),
            enum("toy_operation", TOY_N=111, TOY_T=112),
            enum("toy_type", TOY_F32=0),
        ),
        **parts,
    )


def by_value(name, type_):
    return hipfort.Argument(name, type_, value=True)


def routine(name, *arguments, **facts):
    return hipfort.Routine(name, STATUS, arguments, **facts)


def toy_hipfort(*routines, **parts):
    return hipfort.HipfortLibrary("toy", "1.0", routines, **parts)


def reconciled(folder, declared=None, stated=None, rules="", type_rules=""):
    """`rules` is the list under `routines:`, which starts at line 3 of rules.yaml."""
    (folder / "types.yaml").write_text(TYPE_RULES + textwrap.indent(type_rules, "  "))
    if rules:
        body = textwrap.indent(textwrap.dedent(rules).strip("\n"), "  ")
        (folder / "rules.yaml").write_text(f"format: 1\nroutines:\n{body}\n")
    specs = Specs(
        {"toy": LibraryInfo("toy", "Toy", (), (), {}, "toy", "")},
        {"toy": stated} if stated else {},
        {"toy": declared} if declared else {},
    )
    return reconcile(specs, overrides.load(folder))


def routine_named(result, name):
    [found] = [r for lib in result.libraries.values() for r in lib.routines if r.name == name]
    return found


def roles(result, name):
    return {parameter.name: parameter.role for parameter in routine_named(result, name).parameters}


def complaints(result):
    return [f"{error.path.name}:{error.line}: {error.cause}" for error in result.stale]
