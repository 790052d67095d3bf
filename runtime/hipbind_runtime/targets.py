"""Says how a routine's call differs on the loaded target, or why it cannot be made."""

from __future__ import annotations

from hipbind_runtime.adaptation import Adaptation
from hipbind_runtime.declare import Signature
from hipbind_runtime.errors import UnavailableError

BASE_TARGET = "rocm-7"


def adapt(
    package: str, library: str, routine: str, signature: Signature, target: str
) -> Adaptation:
    if target != BASE_TARGET:
        raise UnavailableError(f"{routine} is not available on {target}: it needs ROCm 7")
    return Adaptation(target, signature.symbol or routine)
