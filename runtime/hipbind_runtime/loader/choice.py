"""Which vendor and target the environment asks for, or the machine suggests."""

from __future__ import annotations

import os

from hipbind_runtime.errors import Error
from hipbind_runtime.loader.locations import AMD, NVIDIA, asked_for, mapped
from hipbind_runtime.loader.vendors import VENDORS, Vendor, known_targets

_OLD_PLATFORM_NAMES = {"hcc": AMD, "nvcc": NVIDIA}


def asked_vendors() -> list[Vendor]:
    """Those whose runtime is in HIPBIND_LIBRARY_PATH."""
    return [vendor for vendor in VENDORS.values() if asked_for(vendor.runtime_stem)]


def named_target() -> str | None:
    named = os.environ.get("HIPBIND_TARGET")
    if named and named not in known_targets():
        raise Error(f"HIPBIND_TARGET is {named!r}; it must be one of {', '.join(known_targets())}")
    return named or None


def named_platform() -> str | None:
    named = os.environ.get("HIP_PLATFORM", "")
    platform = _OLD_PLATFORM_NAMES.get(named, named)
    if platform and platform not in VENDORS:
        raise Error(f"HIP_PLATFORM is {platform!r}; it must be {' or '.join(VENDORS)}")
    return platform or None


def vendor_of(target: str) -> Vendor:
    return VENDORS[known_targets()[target].platform]


def vendors_to_try() -> list[Vendor]:
    if named := named_target():
        return [vendor_of(named)]
    if platform := named_platform():
        return [VENDORS[platform]]

    def claim(vendor: Vendor) -> tuple[bool, bool]:
        # Wheels bring CUDA's libraries to any machine, so finding them first proves nothing.
        return vendor.has_driver(), bool(mapped(vendor.runtime_stem))

    return sorted(asked_vendors() or VENDORS.values(), key=claim, reverse=True)
