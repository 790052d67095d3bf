"""Where generated packages, and pickles, find DeviceArray."""

from hipbind_runtime.arrays.creation import as_device, empty, pinned, to_device, zeros
from hipbind_runtime.arrays.device_array import DeviceArray

__all__ = ["DeviceArray", "as_device", "empty", "pinned", "to_device", "zeros"]
