"""Which way data flows through a parameter."""

from enum import StrEnum


class Direction(StrEnum):
    IN = "in"
    OUT = "out"
    INOUT = "inout"
