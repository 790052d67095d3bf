"""The exceptions and words that the core asks a plan for when a call fails."""

from __future__ import annotations

from hipbind_runtime.errors import Error, StatusError, UnavailableError
from hipbind_runtime.light_typing import Any
from hipbind_runtime.plan.model import TypePlan

_VAGUE_STATUSES = (
    *("invalidvalue", "invalidargvalue", "invalidsize", "invalidpointer", "invalidargument"),
    *("notsupported", "notimplemented", "internalerror", "executionfailed", "statusfailure"),
)


def status_error(
    routine: str, result: TypePlan, on_runtime: bool, code: int, detail: str
) -> Exception:
    if on_runtime:
        from hipbind_runtime.device import last_error

        last_error.consume()
    return StatusError(routine, (result.from_target or {}).get(code, code), detail)


def nothing_made(routine: str, code: int, detail: str) -> Exception:
    return Error(f"{routine} failed: it gave NULL, as for invalid arguments or with no usable GPU")


def left_out_error(routine: str, target: str, parameter: str) -> Exception:
    return UnavailableError(
        f"{routine}() argument '{parameter}': {target} has no such parameter, so pass 0 or None"
    )


def blame(routine: str, parameter: str, error: Exception) -> Exception:
    """The error to raise for one that converting an argument caused."""
    if isinstance(error, Warning):
        return error
    kind: type[Exception] = ValueError if isinstance(error, BufferError) else TypeError
    for known in (ValueError, OverflowError, UnavailableError):
        if isinstance(error, known):
            kind = known
    if isinstance(error, Error | MemoryError) and kind is TypeError:
        return error
    blamed = kind(f"{routine}() argument '{parameter}': {error}")
    if type(error) is not kind:
        blamed.__cause__ = error
    return blamed


def explain(
    routine: str,
    roles: dict[str, Any],
    names: list[str],
    topic: str,
    parameter: str,
    values: tuple[object, ...],
) -> str:
    from hipbind_runtime.plan import explanations

    arguments = dict(zip(names, values, strict=True))
    return explanations.explain(routine, topic, parameter, roles[parameter], arguments)


def advise(
    logging: str | None, names: list[str], error: Exception, values: tuple[object, ...]
) -> None:
    """Adds what can be said to a status that does not name its cause."""
    name = getattr(getattr(error, "status", None), "name", "").replace("_", "").lower()
    if isinstance(error, StatusError) and not error._detail and name.endswith(_VAGUE_STATUSES):
        from hipbind_runtime.plan import explanations

        error._advice = explanations.advice(logging, dict(zip(names, values, strict=True)))
