"""Data flows one way, so each part may import only those before it."""

import ast
import subprocess
import sys

import pytest

from hipbind_gen.resources import CHECKOUT

ANYWHERE = {"errors", "model", "resources"}
ALLOWED = {
    "model": set(),
    "specfile": set(),
    "readers": set(),
    "overrides": {"specfile"},
    "reconcile": {"overrides"},
    "targets": {"readers", "specfile"},
    "lower": set(),
}


def imports(folder):
    for path in folder.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text())):
            if isinstance(node, ast.ImportFrom):
                yield from (f"{node.module}.{alias.name}" for alias in node.names)
            elif isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)


@pytest.mark.parametrize("stage", ALLOWED)
def test_generator_stages(stage):
    names = imports(CHECKOUT / "generator/hipbind_gen" / stage)
    used = {name.split(".")[1] for name in names if name.startswith("hipbind_gen.")}
    assert used - {stage} - ANYWHERE - ALLOWED[stage] == set()


def test_the_generator_and_the_runtime_are_apart():
    def packages(folder):
        return {name.partition(".")[0] for name in imports(CHECKOUT / folder)}

    assert not packages("generator") & {"hipbind", "hipbind_runtime"}
    assert not packages("runtime") & {"hipbind_gen", "jinja2", "lxml", "yaml"}


def test_importing_a_library_imports_little_else():
    program = "import sys; from hipbind import hipblas; print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", program], text=True).split())
    assert "hipbind.hipblas" in loaded
    heavy = {
        "hipbind._signatures",
        "hipbind._types.hip",
        "hipbind_gen",
        "hipbind_runtime.loader",
        "jinja2",
        "numpy",
        "yaml",
    }
    assert not loaded & heavy
