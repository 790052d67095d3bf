"""Arguments that a routine accepts, worked out from its Signature."""

import enum
import inspect
import itertools

import numpy as np

from hipbind import Handle, Pointer
from hipbind_runtime import _core, declare

_addresses = itertools.count(0x7000_0000, 256)


class DeviceDouble:
    """A test double of a device array: nothing reads its address."""

    def __init__(self, shape, dtype, readonly=False):
        self.__cuda_array_interface__ = {
            "version": 3,
            "shape": shape if isinstance(shape, tuple) else (shape,),
            "typestr": np.dtype(dtype).str,
            "data": (next(_addresses), readonly),
        }


def routines(module):
    found = inspect.getmembers(module, inspect.isfunction)
    return {name: item for name, item in found if item.__module__ == module.__name__}


def roles(module, name):
    return _core.declaration(getattr(module._c, name))[1]().parameters


def valid_arguments(module, name):
    declared = roles(module, name)
    keys = inspect.signature(getattr(module, name)).parameters
    arguments = {key: _valid(declared[key]) for key in keys}
    return arguments | {"k": 0} if name.endswith("latrd") else arguments  # it must be below n


def _valid(role):
    role = role.type if isinstance(role, declare.Value | declare.Updated) else role
    if isinstance(role, type):
        if issubclass(role, enum.Enum):
            return next(iter(role))
        return role(next(_addresses)) if issubclass(role, Handle) else role()
    if isinstance(role, declare.Primitive) and role is not declare.address:
        return "text" if role is declare.string else 1
    return Pointer(next(_addresses))


class View:
    """A test double of a device array with the shape and strides of this NumPy array."""

    def __init__(self, array):
        self.array = array
        self.__cuda_array_interface__ = array.__array_interface__


def on_device(shape, dtype, order="C"):
    return View(np.empty(shape, dtype, order))
