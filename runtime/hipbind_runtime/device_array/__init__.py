"""hipbind's own array. Generated packages, and pickles, find it here."""

from hipbind_runtime.device_array.array import DeviceArray
from hipbind_runtime.device_array.creation import as_device, empty, pinned, to_device, zeros

__all__ = ["DeviceArray", "as_device", "empty", "pinned", "to_device", "zeros"]
