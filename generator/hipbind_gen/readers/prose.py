"""Finds a parameter's memory space and size in its description, whatever form that came in.

A size that depends on a condition, or on anything but the routine's parameters, is not read.
"""

from __future__ import annotations

import ast
import re
from collections.abc import Iterable, Sequence
from functools import cache

from hipbind_gen.model.names import fold
from hipbind_gen.model.stated import Stated

_READ = 400  # characters; the facts come first
_TIMES = re.compile(r"\\times\b|\\cdot\b|\btimes\b|\N{MULTIPLICATION SIGN}")
_MARKUP = re.compile(r"[\\@](?:[pcaen]\b|f\$|[()])|[`$]|\\(?=[_*]|min\b|max\b)")
_SENTENCE_END = re.compile(r"\.(?:\s|\Z|(?=[A-Z]))")
_TERM = r"(?:(?:min|max) ?\([\w ,+*-]++\)|\w++)"
_SUM = rf"{_TERM}(?: ?[-+*] ?{_TERM})*+"
_SIZE = re.compile(
    r"\barray(?: on the \w+)? (?:of|containing) (?:(?:dimensions?|size|length) )?(?:at least )?"
    rf"(?:\( ?(?P<ld>\w+) ?, ?(?P<columns>\w+) ?\)|(?P<sum>{_SUM}))(?P<rest>.*)",
    re.I,
)
_SINGLE = re.compile(r"pointer to an? \w*(?:int|real type|type) on the (?:GPU|host)\b", re.I)
_LEAST = rf"(?:\b{{}} ?>=|must be at least) ?(?P<sum>{_SUM})(?P<rest>.*)"
_AT_LEAST_ONE = re.compile(r"max ?\( ?1 ?, ?(\w+) ?\)")
_STEP = re.compile(r"ld|stride", re.I)
_CONDITION = re.compile(r"\b(?:if|when|unless|otherwise|or|where)\b|=")
_NOT_ELEMENTS = re.compile(r" ?(?:[-+*/(\[]|(?:by|x|bytes|(?:device |host )?pointers)\b)")
_BLOCKS = re.compile(r" blocks\b")
_SPACES = {
    "device": re.compile(r"\bon the (?:GPU|device)\b|\bdevice (?:pointer|array)", re.I),
    "host": re.compile(r"\bon the (?:CPU|host)\b|\bhost (?:pointer|array)", re.I),
}
_OTHER_SPACE = {"device": re.compile(r"host|CPU", re.I), "host": re.compile(r"device|GPU", re.I)}
_NAME = re.compile(r"\b(?!min\b|max\b)[A-Za-z_]\w*")


def stated_in(description: str, name: str, parameters: Sequence[str]) -> Stated:
    """`name` is the parameter as the description calls it."""
    return respelled(_stated(description[:_READ], name), parameters)


@cache
def _stated(description: str, name: str) -> Stated:
    text = " ".join(_MARKUP.sub(" ", _TIMES.sub("*", description)).split())
    sentences = _SENTENCE_END.split(text)
    if _STEP.match(name):
        bound = re.compile(_LEAST.format(re.escape(name)), re.I)
        least = _unconditional(filter(None, map(bound.search, sentences)))
        return Stated(least=least and _AT_LEAST_ONE.sub(r"\1", least))
    opening = sentences[:2]
    size = _unconditional(filter(None, map(_SIZE.search, opening)))
    return Stated(_space(". ".join(opening)), size or ("1" if _SINGLE.match(text) else None))


def _space(text: str) -> str | None:
    found = (space for space, pattern in _SPACES.items() if pattern.search(text))
    return next((space for space in found if not _OTHER_SPACE[space].search(text)), None)


def _unconditional(matches: Iterable[re.Match[str]]) -> str | None:
    for match in matches:
        rest = match["rest"]
        if _NOT_ELEMENTS.match(rest) or _CONDITION.search(match.string.replace(">=", "")):
            continue
        size = match["sum"] or f"{match['ld']} * {match['columns']}"
        return f"({size}) * block_dim * block_dim" if _BLOCKS.match(rest) else size
    return None


def respelled(stated: Stated, parameters: Sequence[str]) -> Stated:
    """In the names of these parameters. A size that names anything else is left out."""
    if not (stated.size or stated.least):
        return stated
    names = {name_key(name): name for name in parameters}
    return Stated(stated.space, _spelled(stated.size, names), _spelled(stated.least, names))


def _spelled(size: str | None, names: dict[str, str]) -> str | None:
    if size is None:
        return None
    try:
        return ast.unparse(ast.parse(_NAME.sub(lambda word: names[name_key(word[0])], size)))
    except (KeyError, SyntaxError):
        return None


def name_key(name: str) -> str:
    """Comments write `stride_x` for `stridex`, and `lda` for `ldA`."""
    return fold(name.strip())
