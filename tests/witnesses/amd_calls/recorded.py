"""The record of calls that AMD's test programs made with success, on ROCm 7.2.4.

A line is a routine's name, its handle's pointer mode (`h` or `d`, in capitals while it is measuring
workspace), and a word for each argument but those that are floating-point values:

    12     an integer or an enumerator        +      a handle
    0      also a null pointer or handle      h      host memory
    x      an address that is no memory       b      pinned or managed memory
    d800   device memory, with 800 bytes to the end of its allocation
    d24/96 a table, and the least room of any item; `/0` if an item is null
    h=...  a scalar, and the bytes at its address
"""

import lzma
import random
import re
from collections import defaultdict
from functools import cache
from pathlib import Path

import numpy as np

from hipbind_runtime import declare
from tests.witnesses import facts

PATH = Path(__file__).with_name("recorded.txt.xz")
CALLS_PER_ROUTINE = 48


def calls_of(routine):
    return load().get(routine.name, ())


@cache
def load():
    """The lines of each routine."""
    by_routine = defaultdict(list)
    for line in lzma.decompress(PATH.read_bytes()).decode().splitlines():
        by_routine[line.partition(" ")[0]].append(line)
    return dict(by_routine)


def save(lines, most=CALLS_PER_ROUTINE):
    """Keeps a seeded sample of each routine's distinct calls."""
    by_routine = defaultdict(set)
    for line in set(lines):
        by_routine[line.partition(" ")[0]].add(_without_stray_bytes(line))
    kept = []
    for name, found in sorted(by_routine.items()):
        kept += sorted(random.Random(name).sample(sorted(found), min(len(found), most)))
    PATH.write_bytes(lzma.compress("\n".join(kept).encode(), preset=9))


def parse(routine, line):
    """The state of its handle, and each parameter's word."""
    _, state, *words = line.split()
    names = [key for key in routine.roles if not _is_left_out(routine.roles[key])]
    return state, dict(zip(names, words, strict=True))


def values_of(routine, words):
    """The numbers and enumerators, as Python has them."""
    values = {}
    for name, type_ in routine.values.items():
        if isinstance(routine.roles[name], declare.Updated) or facts.is_float(type_):
            values[name] = 1
        elif facts.is_enum(type_):
            values[name] = type_._value2member_map_.get(int(words[name]), int(words[name]))
        elif isinstance(type_, declare.Primitive) and "int" in type_.name:
            values[name] = np.array(int(words[name])).astype(type_.name).item()
        elif type_ in (declare.char, declare.bool_):
            values[name] = int(words[name]) & 0x7F
    return values


def _is_left_out(role):
    return isinstance(role, declare.Value) and facts.is_float(role.type)


def _without_stray_bytes(line):
    """What lies behind a scalar is not the call's. Without its type, no byte of it is kept."""
    if "=" not in line:
        return line
    routine = facts.routine(line.partition(" ")[0])
    state, words = parse(routine, line)
    values = values_of(routine, words)
    for name, word in words.items():
        if "=" in word:
            dtype = facts.dtype_of(routine.roles[name], values)
            words[name] = re.match(rf"[^=]*=(..){{0,{dtype.itemsize if dtype else 0}}}", word)[0]
    return " ".join([routine.name, state, *words.values()])
