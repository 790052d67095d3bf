"""Where generated packages, and pickles, find DeviceArray."""

from hipbind_runtime.arrays.device_array import DeviceArray, empty, to_device

__all__ = ["DeviceArray", "empty", "to_device"]
