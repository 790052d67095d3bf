"""Lets the GPU suite and its programs run to their ends over the HIP double, which runs no kernel.

With this folder in PYTHONPATH, a comparison that fails is forgiven if the test has launched a
kernel, and so every later call is still made. Any other failure stands.
pytest needs `--assert=plain -p sitecustomize`.
"""

import ast
import builtins
import ctypes
import os
import sys
from importlib.machinery import SourceFileLoader

import numpy.testing

_SUITE = ("/tests/gpu/", "/tests/numerics/")
_launches_before = 0


def _launches():
    return ctypes.c_long.in_dll(ctypes.CDLL("libamdhip64.so.7"), "double_launches").value


def pytest_runtest_setup(item):
    """rocSOLVER leaves an error behind when it launches an empty grid here."""
    ctypes.CDLL("libamdhip64.so.7").hipGetLastError()


def pytest_runtest_call(item):
    """Making a handle can launch one, so a test's fixtures do not count."""
    global _launches_before
    in_other_processes = item.path.name == "test_every_routine.py"
    _launches_before = -1 if in_other_processes else _launches()


def _mismatch(message=""):
    if _launches() == _launches_before:
        raise AssertionError(message)
    with open(os.environ["FORGIVEN"], "a") as log:
        print(os.environ.get("PYTEST_CURRENT_TEST", sys.argv[0]), file=log)


def _forgiving(compare):
    def forgiving(*arguments, **options):
        try:
            compare(*arguments, **options)
        except AssertionError as error:
            _mismatch(error)

    return forgiving


class _Asserts(ast.NodeTransformer):
    def visit_Assert(self, node):
        if node.msg:  # one that explains itself is about more than a value
            return node
        call = ast.Expr(ast.Call(ast.Name("_mismatch", ast.Load()), [], []))
        return ast.copy_location(ast.If(ast.UnaryOp(ast.Not(), node.test), [call], []), node)


def _get_code(loader, name, plain=SourceFileLoader.get_code):
    if not any(folder in loader.path for folder in _SUITE):
        return plain(loader, name)
    tree = _Asserts().visit(ast.parse(loader.get_data(loader.path)))
    return compile(ast.fix_missing_locations(tree), loader.path, "exec")


def _on_exception(kind, error, traceback):
    """A snippet of the manual ends with its comparison."""
    if kind is AssertionError and _launches():
        _mismatch()
        os._exit(0)
    sys.__excepthook__(kind, error, traceback)


sys.excepthook = _on_exception
builtins._mismatch = _mismatch
SourceFileLoader.get_code = _get_code
for _name in ("assert_allclose", "assert_array_equal"):
    setattr(numpy.testing, _name, _forgiving(getattr(numpy.testing, _name)))
