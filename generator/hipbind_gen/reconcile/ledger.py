"""Keeps count of which overrides did something, so that the rest can be reported together."""

from __future__ import annotations

from hipbind_gen.errors import InputError
from hipbind_gen.overrides.rules import Place


class Misfit(Exception):
    """An override's fact cannot hold for a declaration. The fact is left out, and reported."""

    def __init__(self, key: str, cause: str) -> None:
        super().__init__(key, cause)
        self.key = key
        self.cause = cause


class Ledger:
    def __init__(self) -> None:
        self._faults: dict[tuple[Place, str], list[str]] = {}

    def report(self, place: Place, cause: str, subject: str | None = None) -> None:
        """One cause at one place is one message, however many routines it affects."""
        subjects = self._faults.setdefault((place, cause), [])
        if subject is not None and subject not in subjects:
            subjects.append(subject)

    def report_tie(self, place: Place, other: Place, subject: str) -> None:
        cause = f"this and {other} disagree; give the file that is to win an `after`"
        self.report(place, cause, subject)

    def has_report(self, place: Place) -> bool:
        return any(reported == place for reported, _ in self._faults)

    def errors(self) -> list[InputError]:
        return [
            place.error(_message(cause, subjects))
            for (place, cause), subjects in sorted(self._faults.items())
        ]


def _message(cause: str, subjects: list[str]) -> str:
    if not subjects:
        return cause
    others = f" and {len(subjects) - 1} more" if len(subjects) > 1 else ""
    return f"{cause} (in {subjects[0]}{others})"
