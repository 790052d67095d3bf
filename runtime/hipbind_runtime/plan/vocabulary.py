"""Reads the signatures of packages that earlier generators wrote."""

from __future__ import annotations

from hipbind_runtime import declare


def bring_up_to_date(signature: declare.Signature, vocabulary: int) -> None:
    if vocabulary < 2 and isinstance(signature.parameters.get("alpha"), declare.Scalar):
        # It went without saying that an input may be None when alpha is zero.
        for role in signature.parameters.values():
            array = role.item if isinstance(role, declare.Table) else role
            if isinstance(array, declare.In) and not array.nullable:
                array.nullable = "alpha == 0"
