"""Reads the signatures of packages that earlier generators wrote."""

from __future__ import annotations

from hipbind_runtime import declare
from hipbind_runtime.light_typing import Any

# Before the third edition no package named a behaviour, and these went without saying.
# New routines belong in the specs, not here.
_IMPLIED = {
    "hip.resets_device": "hipDeviceReset",
    "hip.registers_memory": "hipHostRegister",
    "hip.unregisters_memory": "hipHostUnregister",
    "hip.begins_capture": "hipStreamBeginCapture hipStreamBeginCaptureToGraph",
    "hip.ends_capture": "hipStreamEndCapture",
    "hip.takes_last_error": "hipGetLastError",
    "hip.reads_last_error": "hipPeekAtLastError",
    "hip.adds_configuration": "hipConfigureCall __hipPushCallConfiguration",
    "hip.needs_configuration": "hipSetupArgument",
    "hip.takes_configuration": "hipLaunchByPtr __hipPopCallConfiguration",
    "hip.needs_cuda": (
        "hipGraphAddExternalSemaphoresSignalNode hipGraphAddExternalSemaphoresWaitNode"
    ),
    "hip.needs_whole_code": (
        "hipLibraryLoadData hipModuleLoadData hipModuleLoadDataEx hipModuleLoadFatBinary"
    ),
    "hip.needs_code_file": "hipLinkAddFile",
    "hip.needs_mapped_memory": "hipMemRetainAllocationHandle",
    "hipblaslt.needs_offered_algorithm": "hipblasLtMatmul",
    "rccl.starts_group": "ncclGroupStart",
    "rccl.ends_group": "ncclGroupEnd ncclGroupSimulateEnd",
    "rccl.exchanges_uneven_parts": "ncclAllToAllv",
    "rccl.polls": "ncclCommGetAsyncError",
    "rccl.makes_communicator": "ncclCommInitRank ncclCommInitRankConfig ncclCommInitRankScalable",
    "rccl.makes_all_communicators": "ncclCommInitAll",
    "rccl.derives_communicator": "ncclCommSplit ncclCommShrink",
    "rccl.registers_buffer": "ncclCommRegister",
    "rccl.registers_window": "ncclCommWindowRegister",
    "rccl.deregisters": "ncclCommDeregister ncclCommWindowDeregister",
    "rccl.makes_operation": "ncclRedOpCreatePreMulSum",
    "rccl.destroys_operation": "ncclRedOpDestroy",
}


def bring_up_to_date(library: Any, routine: str, signature: declare.Signature) -> None:
    if library.vocabulary < 2 and isinstance(signature.parameters.get("alpha"), declare.Scalar):
        # It went without saying that an input may be None when alpha is zero.
        for role in signature.parameters.values():
            array = role.item if isinstance(role, declare.Table) else role
            if isinstance(array, declare.In) and not array.nullable:
                array.nullable = "alpha == 0"
    if library.vocabulary < 3:
        for role in signature.parameters.values():
            if isinstance(role, declare.Array) and role.also:
                role.alternative = role.also
        if behaviour := implied_behaviour(library.name, routine):
            library.behaviours[routine] = behaviour


def implied_behaviour(library: str, routine: str) -> str | None:
    for behaviour, routines in _IMPLIED.items():
        if behaviour.startswith(f"{library}.") and routine.removesuffix("_spt") in routines.split():
            return behaviour
    return "rccl.ordinary" if library == "rccl" else None


def implied_element(member: str) -> str | None:
    """Earlier overrides name no 8-bit float, and take each for a uint8."""
    return "uint8" if "_R_8F_" in member else None
