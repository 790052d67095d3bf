"""Adds the compiled call core, and the generator's specs and templates, to a wheel."""

from __future__ import annotations

import runpy
import sysconfig
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

CORE = "hipbind_runtime/_core.abi3.so"


class CoreHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        root = Path(self.root)
        builder = runpy.run_path(str(root / "runtime/build_core.py"))

        def build(output: Path) -> None:
            try:
                builder["build"](output)
            except builder["BuildError"] as error:
                raise SystemExit(f"error: {error}") from None

        if version == "editable":
            build(root / "runtime" / CORE)
            return
        self._scratch = tempfile.TemporaryDirectory()
        core = Path(self._scratch.name, Path(CORE).name)
        build(core)
        build_data["force_include"][str(core)] = CORE
        for folder in ("specs", "templates"):
            build_data["force_include"][folder] = f"hipbind_gen/data/{folder}"
        build_data["pure_python"] = False
        build_data["tag"] = f"cp311-abi3-{sysconfig.get_platform().replace('-', '_')}"
