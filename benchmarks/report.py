"""Prints figures, and ratios beside their goals."""

import operator
from collections.abc import Mapping
from importlib import import_module
from typing import Any, Literal

_COMPARISONS = {"at least": operator.ge, "at most": operator.le, "under": operator.lt}
_PER_SECOND = {"s": 1, "ms": 1e3, "us": 1e6, "ns": 1e9}
_LABEL_WIDTH = 66


class Skipped(Exception):
    """A section cannot run here; the message says why."""


def require(module: str, package: str) -> Any:
    try:
        return import_module(module)
    except ImportError as error:
        raise Skipped(f"needs {package} ({error})") from None


def figure(label: str, value: float, unit: str) -> None:
    print(_line(label, value, unit))


def times(title: str, seconds: Mapping[str, float], unit: Literal["s", "ms", "us", "ns"]) -> None:
    print(title)
    for label, value in seconds.items():
        figure(label, value * _PER_SECOND[unit], unit)


def goal(
    label: str,
    value: float,
    comparison: Literal["at least", "at most", "under"],
    limit: float,
    unit: str = "x",
) -> None:
    verdict = "met" if _COMPARISONS[comparison](value, limit) else "MISSED"
    print(f"{_line(label, value, unit)}  goal {comparison} {limit:.4g}: {verdict}")


def _line(label: str, value: float, unit: str) -> str:
    whole = isinstance(value, int) or value >= 100 or unit == "ns"
    return f"  {label:<{_LABEL_WIDTH}}{value:>9,.{0 if whole else 2}f} {unit:<2}"
