"""What the readers' tests share."""

from dataclasses import replace
from pathlib import Path

import pytest

from hipbind_gen.errors import InputError
from hipbind_gen.readers.inputs import read_inputs

FIXTURES = Path(__file__).parent / "fixtures"
SOURCES = FIXTURES / "hipfort"
PAGES = FIXTURES / "pages"
DIALECTS = FIXTURES / "dialects"
LIBRARIES = [
    *("hip", "hipblas", "hipsparse", "hipsolver", "hipfft", "hiprand"),
    *("rocblas", "rocsparse", "rocsolver", "rocfft", "rocrand", "roctx"),
]
SYMBOLS = [
    *("hipblasDaxpy", "hipblasIzaminStridedBatched", "hipblasZdrotStridedBatched"),
    *("hipsparseCdotci", "hipsparseDpruneDense2csrByPercentage"),
    *("rocsparse_bell_get", "rocsparse_dgthr", "hipGetDevice"),
]


def read(*paths, symbols=SYMBOLS, **options):
    defaults = {
        "libraries": LIBRARIES,
        "known_symbols": lambda: {name.lower(): name for name in symbols},
        "symbol_overrides": {},
        "release": None,
        "with_docs": False,
        "progress": lambda _: None,
    }
    return read_inputs(paths, **defaults | options)


def routines(*paths, **options):
    libraries = read(*paths, **options).libraries.values()
    return {routine.name: routine for library in libraries for routine in library.routines}


def refusal(*paths, **options):
    with pytest.raises(InputError) as caught:
        read(*paths, **options)
    return caught.value


def directions(routine):
    return {argument.name: argument.direction for argument in routine.arguments}


def without_cuda(routine):
    return replace(routine, cuda_symbol=None)


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text.encode())
    return path


def module(body, name="hipfort_hipblas"):
    return f"module {name}\n{body}\nend module\n"


def interface(symbol, arguments, comment=""):
    """A routine whose arguments are all `integer(c_int)`."""
    doc = "".join(f"!> {line}\n" for line in comment.splitlines())
    return (
        f"{doc}interface {symbol}\n"
        f'function {symbol}_({arguments}) bind(c, name="{symbol}")\n'
        f"integer(c_int) :: {symbol}_, {arguments}\n"
        "end function\nend interface\n"
    )
