"""Behaviours: from a rule, through the package, to the runtime's interceptors."""

from importlib import import_module

import pytest

import hipbind
from hipbind_gen.errors import InputError
from hipbind_gen.model.behaviour import Behaviour
from tests.reconcile.models import complaints, reconciled, routine_named, toy_headers

TWO = toy_headers("toy_status toy_f()", "toy_status toy_g()")


def test_the_rule_for_one_routine_wins(tmp_path):
    rules = """
    - {match: toy_f, reason: It polls., behaviour: rccl.polls}
    - {match: toy_*, reason: They talk., behaviour: rccl.ordinary}
    """
    result = reconciled(tmp_path, TWO, rules=rules)
    found = [routine_named(result, name).behaviour for name in ("toy_f", "toy_g")]
    assert (found, complaints(result)) == (["rccl.polls", "rccl.ordinary"], [])


def test_one_that_no_routine_is_left_with_is_stale(tmp_path):
    rules = """
    - {match: toy_f, reason: It polls., behaviour: rccl.polls}
    - {match: toy_f, reason: It talks., behaviour: rccl.ordinary}
    """
    result = reconciled(tmp_path, TWO, rules=rules)
    assert complaints(result) == ["rules.yaml:3: 'behaviour: rccl.polls' changes nothing"]


def test_an_unknown_one_is_refused(tmp_path):
    with pytest.raises(InputError, match="'behaviour' must be one of"):
        reconciled(tmp_path, TWO, rules="- {match: toy_f, reason: Why., behaviour: os.system}")


def test_the_runtime_has_each_and_the_package_uses_each():
    for behaviour in Behaviour:
        module, function = behaviour.split(".")
        assert callable(getattr(import_module(f"hipbind_runtime.interceptors.{module}"), function))
    modules = (import_module(f"hipbind._signatures.{name}") for name in hipbind.LIBRARIES)
    used = {each for module in modules for each in module.library.behaviours.values()}
    assert used == set(Behaviour)
