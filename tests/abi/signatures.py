"""The Signature that each committed routine hands to the call core."""

import importlib.util
import runpy
from unittest import mock

from hipbind_runtime.library import Library


def signatures_of(library):
    declarations = {}

    def remember(self, declaration):
        declarations[declaration.__name__] = declaration
        return declaration

    with mock.patch.object(Library, "routine", remember):
        runpy.run_path(importlib.util.find_spec(f"hipbind._signatures.{library}").origin)
    return {name: declaration() for name, declaration in declarations.items()}
