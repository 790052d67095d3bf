"""The forms that text in the model may have. It ends up in generated code, so it is checked."""

import re
from collections.abc import Callable
from typing import Annotated


def form(pattern: str, meaning: str) -> Callable[[str], str]:
    """A check that passes fitting text on, and raises ValueError for any other."""
    fits = re.compile(pattern, re.ASCII).fullmatch

    def checked(text: str) -> str:
        if not fits(text):
            raise ValueError(f"{text!r} is not {meaning}")
        return text

    return checked


def one_line(text: str) -> str:
    return " ".join(text.split())


as_identifier = form(r"[A-Za-z_]\w*", "an identifier")
Identifier = Annotated[str, as_identifier]
ReleaseNumber = Annotated[str, form(r"\d{1,9}(\.\d{1,9})*", "a release number")]
