"""AMD's wheels have the math libraries once for each family of GPUs, such as `gfx110X_all`."""

from __future__ import annotations

import os

VARIABLE = "ROCM_SDK_TARGET_FAMILY"  # which AMD's own loader reads too
WHEEL = "_rocm_sdk_libraries_"
_TOPOLOGY = "/sys/class/kfd/kfd/topology/nodes"


def family_of(path: str) -> str | None:
    folder = os.path.basename(os.path.dirname(os.path.dirname(path)))
    return folder.removeprefix(WHEEL) if folder.startswith(f"{WHEEL}gfx") else None


def check_family(path: str, rivals: list[str]) -> None:
    """Raises OSError unless this is the file for the machine's GPUs. `rivals` lie beside it."""
    family, families = family_of(path), sorted({*filter(None, map(family_of, rivals))})
    if family is None or len(families) < 2:
        return
    if named := os.environ.get(VARIABLE):
        if named.replace("-", "_").lower() != family.lower():
            raise OSError(f"it is for {family}, and {VARIABLE} is {named}")
        return
    present = architectures()
    if present and all(_serves(family, architecture) for architecture in present):
        return
    found = f"the GPUs are {', '.join(present)}" if present else "the driver names no GPU"
    raise OSError(f"it is for {family}, and {found}; set {VARIABLE} to {' or '.join(families)}")


def architectures() -> list[str]:
    """From the driver's files, since asking the runtime would start it."""
    versions = set()
    for node in os.listdir(_TOPOLOGY) if os.path.isdir(_TOPOLOGY) else ():
        try:
            with open(f"{_TOPOLOGY}/{node}/properties") as properties:
                versions |= {int(line.split()[1]) for line in properties if "gfx_target_v" in line}
        except OSError:
            continue  # a container is not given every GPU
    return [f"gfx{v // 10000}{v // 100 % 100:x}{v % 100:x}" for v in sorted(versions) if v]


def _serves(family: str, architecture: str) -> bool:
    name = family.partition("_")[0]
    return architecture == name or (name.endswith("X") and architecture[:-1] == name[:-1])
