"""AMD's hipBLASLt runs whatever kernel an `algo` numbers, and crashes if that is none.

So an `algo` must be one that the library offers for the product. It is asked once for each kind.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from hipbind_runtime import _core
from hipbind_runtime.device import calls as device
from hipbind_runtime.interceptors.variants import Routine
from hipbind_runtime.plan.model import Plan

_LAYOUTS = ("Adesc", "Bdesc", "Cdesc", "Ddesc")
_KIND = ("trans_a", "trans_b", "epilogue", "scale_element", "a_scale_mode", "b_scale_mode")
_NUMBER_SIZE = 4  # the rest of its bytes choose no kernel
_COUNTS = (16, 512, 16384)  # most are among the first few, and listing all takes milliseconds
_MOST_KNOWN = 4096
_NOT_OFFERED = (
    "the library does not offer it for this product; "
    "pass one from hipblasLtMatmulAlgoGetHeuristic for these descriptors, or None"
)

_known: set[tuple[object, ...]] = set()


def needs_offered_algorithm(routine: Routine) -> Plan:
    if "algo" not in routine.roles or device.is_cuda():
        return routine.plan
    lt = routine.module

    def multiply(call: Callable[..., object], *values: object) -> object:
        arguments = routine.by_name(values)
        algo = arguments["algo"]
        algo = algo[0] if isinstance(algo, list | tuple) and algo else algo
        if isinstance(algo, lt.hipblasLtMatmulAlgo_t) and not _suits(lt, algo, arguments):
            raise routine.refusal("algo", _NOT_OFFERED)
        return call(*values)

    return routine.wrapped_in(multiply)


def _suits(lt: Any, algo: Any, arguments: dict[str, Any]) -> bool:
    layouts = [_core.remembered(arguments[name]) for name in _LAYOUTS]
    key = (
        bytes(algo)[:_NUMBER_SIZE],
        _core.remembered(arguments["handle"]).get("device"),
        *map(_core.remembered(arguments["matmulDesc"]).get, _KIND),
        *(layout.get("type") for layout in layouts),
    )
    if key in _known or any(0 in (each.get("rows"), each.get("cols")) for each in layouts):
        return True
    try:
        if not _is_offered(lt, algo, arguments):
            return False
    except (TypeError, ValueError, OverflowError):
        return True  # the call refuses the same argument, under its own name
    if len(_known) >= _MOST_KNOWN:
        _known.clear()
    _known.add(key)
    return True


def _is_offered(lt: Any, algo: Any, arguments: dict[str, Any]) -> bool:
    problem = [arguments[name] for name in ("handle", "matmulDesc", *_LAYOUTS)]
    workspace = max(arguments["workspaceSizeInBytes"], algo.max_workspace_bytes)
    with lt.hipblasLtMatmulPreferenceCreate() as preference:
        limit = lt.HIPBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES
        lt.hipblasLtMatmulPreferenceSetAttribute(preference, limit, workspace)
        for count in _COUNTS:
            offers = lt.hipblasLtMatmulAlgoGetHeuristic(*problem, preference, count)
            if any(offer.algo.data[:_NUMBER_SIZE] == algo.data[:_NUMBER_SIZE] for offer in offers):
                return True
            if len(offers) < count:
                break
    return False
