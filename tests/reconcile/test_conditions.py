"""`nullable` as a condition."""

import pytest

from hipbind_gen.errors import InputError
from tests.reconcile.models import complaints, reconciled, roles, toy_headers

PROTOTYPE = (
    "toy_status toy_f(toy_handle handle, int n, const double *{}, const double *x, "
    "const double *beta, const double *z, double *y)"
)


def bound(folder, entries="", multiplier="alpha"):
    rules = f"""
        - match: toy_*f
          reason: R.
          parameters:
            {multiplier} beta: {{role: scalar, space: pointer_mode}}
            x y z: {{length: n}}
            {entries}
    """
    return reconciled(folder, toy_headers(PROTOTYPE.format(multiplier)), rules=rules)


def conditions(result):
    return [roles(result, "toy_f")[name].nullable for name in "xzy"]


def test_a_scalar_alpha_excuses_inputs_unless_a_rule_says_otherwise(tmp_path):
    result = bound(tmp_path, "z: {nullable: beta == 0 and on_rocm}")
    assert conditions(result) == ["alpha == 0", "beta == 0 and on_rocm", False]
    assert conditions(bound(tmp_path, "x: {nullable: false}")) == [False, "alpha == 0", False]


def test_no_other_scalar_does(tmp_path):
    assert conditions(bound(tmp_path, multiplier="threshold")) == [False] * 3


@pytest.mark.parametrize(
    "entry",
    [
        "y: {nullable: alpha != 0}",  # an unknown value would make it true
        "y: {nullable: (alpha == 0) == 0}",
        "y: {when: alpha == 0}",
        "alpha: {nullable: alpha == 0}",
    ],
)
def test_a_scalar_may_only_be_equal_to_a_number(tmp_path, entry):
    assert any("uses alpha" in complaint for complaint in complaints(bound(tmp_path, entry)))


@pytest.mark.parametrize("text", ["yes", "True", "n"])
def test_what_is_no_condition_is_refused(tmp_path, text):
    with pytest.raises(InputError, match=r"true, false or a condition|not allowed"):
        bound(tmp_path, f"y: {{nullable: {text}}}")
