"""The Jinja environment. Templates loop and substitute; these helpers lay out lines."""

from __future__ import annotations

from functools import cache

import jinja2

from hipbind_gen.lower import text
from hipbind_gen.resources import TEMPLATES


@cache
def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(TEMPLATES),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        auto_reload=False,
    )
    environment.filters.update(
        quoted=text.quoted, docstring=text.docstring_text, markdown=text.markdown_text
    )
    environment.globals.update(
        argument=text.argument,
        assignment=text.assignment,
        bracketed=text.bracketed,
        from_import=text.from_import,
    )
    return environment


def expand(template: str, /, **context: object) -> str:
    return _environment().get_template(template).render(context)
