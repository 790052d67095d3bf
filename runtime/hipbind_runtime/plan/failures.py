"""The exceptions and words that the core asks a plan for when a call fails."""

from __future__ import annotations

from collections.abc import Mapping

from hipbind_runtime.errors import Error, StatusError, UnavailableError
from hipbind_runtime.light_typing import Any

_VAGUE_STATUSES = (
    *("invalidvalue", "invalidargvalue", "invalidsize", "invalidpointer", "invalidargument"),
    *("notsupported", "notimplemented", "internalerror", "executionfailed", "statusfailure"),
)


class Failures:
    """`arguments` are the parameters that the caller passes, and `values` are always theirs."""

    def __init__(
        self, routine: str, roles: Mapping[str, Any], arguments: list[str], logging: str | None
    ) -> None:
        self.routine, self.roles = routine, roles
        self._arguments, self._logging = arguments, logging

    def by_name(self, values: tuple[object, ...]) -> dict[str, Any]:
        return dict(zip(self._arguments, values, strict=True))

    def status_error(
        self, statuses: Mapping[int, int] | None, on_runtime: bool, code: int, detail: str
    ) -> Exception:
        if on_runtime:
            from hipbind_runtime.device import last_error

            last_error.consume()
        return StatusError(self.routine, (statuses or {}).get(code, code), detail)

    def nothing_made(self, code: int, detail: str) -> Exception:
        return Error(
            f"{self.routine} failed: it gave NULL, as for invalid arguments or with no usable GPU"
        )

    def left_out_error(self, target: str, parameter: str) -> Exception:
        fault = UnavailableError(f"{target} has no such parameter, so pass 0 or None")
        return self.blame(parameter, fault)

    def blame(self, parameter: str, error: Exception) -> Exception:
        """The error to raise for one that converting an argument caused."""
        if isinstance(error, Warning):
            return error
        kind: type[Exception] = ValueError if isinstance(error, BufferError) else TypeError
        for known in (ValueError, OverflowError, UnavailableError):
            if isinstance(error, known):
                kind = known
        if isinstance(error, Error | MemoryError) and kind is TypeError:
            return error
        blamed = kind(f"{self.routine}() argument '{parameter}': {error}")
        if type(error) is not kind:
            blamed.__cause__ = error
        return blamed

    def explain(self, values: tuple[object, ...], parameter: str, *fault: Any) -> None:
        from hipbind_runtime.plan.explanations import explain

        explain(self.routine, parameter, self.roles[parameter], self.by_name(values), *fault)

    def refuse(self, values: tuple[object, ...], requirement: tuple[str, str]) -> None:
        from hipbind_runtime.plan.explanations import known_values

        condition, words = requirement
        found = known_values(", but ", [condition], self.by_name(values))
        raise ValueError(f"expected {words}{found}")

    def advise(self, values: tuple[object, ...], error: Exception) -> None:
        """Adds what can be said to a status that does not name its cause."""
        name = getattr(getattr(error, "status", None), "name", "").replace("_", "").lower()
        if isinstance(error, StatusError) and not error._detail and name.endswith(_VAGUE_STATUSES):
            from hipbind_runtime.plan.explanations import advice

            error._advice = advice(self._logging, self.by_name(values))
