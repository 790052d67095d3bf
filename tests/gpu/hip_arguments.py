"""Arguments for any routine of HIP: a usual value for each parameter, and then awkward ones."""

import enum
import inspect
import re
from functools import partial

import numpy as np

import hipbind
from hipbind import hip
from hipbind._signatures import hip as signatures
from hipbind_runtime import _core, declare

SOURCE = 'extern "C" __global__ void touch(int *x) { if (x) *x = 1; } __device__ int total;'
BYTES = 256
MOST_MEMBERS = 12  # of an enum
_ONE = re.compile(r"(grid|block)Dim.|.*Size|numBlocks|level.*|.*[rR]efcount|count|size", re.ASCII)
_SIXTEEN = re.compile(r"(?i).*(bytes|pitch)|width|height|len|ByteCount|[xyzw]")
_TEXTS = {"kname": "touch", "name": "total", "symbol": "hipGetDevice"}


class Lacking(Exception):
    """No such object can be made here."""


class Scene:
    """The objects of one call. Each is made when it is first asked for."""

    def __init__(self, code):
        self.code, self._made = code, {}

    def one(self, name):
        if name not in self._made:
            try:
                self._made[name] = getattr(self, f"_{name}")()
            except (AttributeError, hipbind.Error) as error:
                raise Lacking(name) from error
        return self._made[name]

    def clear(self):
        for stream in self._made.get("hipStream_t"), hip.hipStreamPerThread:
            if stream and not stream.closed and hip.hipStreamIsCapturing(stream):
                hip.hipStreamEndCapture(stream)

    def _hipStream_t(self):
        return hip.hipStreamCreate()

    def _hipEvent_t(self):
        return hip.hipEventCreate()

    def _hipModule_t(self):
        return hip.hipModuleLoadData(self.code)

    def _hipFunction_t(self):
        return hip.hipModuleGetFunction(self.one("hipModule_t"), "touch")

    def _hipLibrary_t(self):
        return hip.hipLibraryLoadData(self.code, None, None, 0, None, None, 0)

    def _hipKernel_t(self):
        return hip.hipLibraryGetKernel(self.one("hipLibrary_t"), "touch")

    def _hipLinkState_t(self):
        return hip.hipLinkCreate(0, None, None)

    def _hipCtx_t(self):
        return hip.hipCtxGetCurrent() or hip.hipDevicePrimaryCtxRetain(0)

    def _hipUserObject_t(self):
        return hip.hipUserObjectCreate(None, id, 1, 1)

    def _hipMemPool_t(self):
        return hip.hipMemPoolCreate(hip.hipMemPoolProps(allocType=1, location=self._place()))

    def _hipMemGenericAllocationHandle_t(self):
        properties = hip.hipMemAllocationProp(type=1, location=self._place())
        return hip.hipMemCreate(2 << 20, properties, 0)

    def _hipArray_t(self):
        return hip.hipMallocArray(self.one("hipChannelFormatDesc"), 16, 16, 0)

    def _hipMipmappedArray_t(self):
        extent = hip.hipExtent(16, 16, 0)
        return hip.hipMallocMipmappedArray(self.one("hipChannelFormatDesc"), extent, 1, 0)

    _hipArray_const_t, _hipMipmappedArray_const_t = _hipArray_t, _hipMipmappedArray_t

    def _hipGraph_t(self):
        return hip.hipGraphCreate(0)

    def _hipGraphExec_t(self):
        self.one("hipGraphNode_t")
        return hip.hipGraphInstantiateWithFlags(self.one("hipGraph_t"), 0)

    def _hipGraphNode_t(self):
        return self.one("empty_node")

    def _node(self, add, *arguments):
        node = self._made["hipGraphNode_t"] = add(self.one("hipGraph_t"), None, 0, *arguments)
        return node

    def _empty_node(self):
        return self._node(hip.hipGraphAddEmptyNode)

    def _kernel_node(self):
        return self._node(hip.hipGraphAddKernelNode, self.one("hipKernelNodeParams"))

    def _memset_node(self):
        return self._node(hip.hipGraphAddMemsetNode, self.one("hipMemsetParams"))

    def _memcpy_node(self):
        sides = hipbind.zeros(4), hipbind.zeros(4)
        return self._node(hip.hipGraphAddMemcpyNode1D, *sides, 8, hip.hipMemcpyDefault)

    def _host_node(self):
        return self._node(hip.hipGraphAddHostNode, self.one("hipHostNodeParams"))

    def _event_node(self):
        return self._node(hip.hipGraphAddEventRecordNode, self.one("hipEvent_t"))

    def _child_node(self):
        return self._node(hip.hipGraphAddChildGraphNode, hip.hipGraphCreate(0))

    def _hipKernelNodeParams(self):
        function = hipbind.Pointer(int(self.one("hipFunction_t")))
        return hip.hipKernelNodeParams(func=function, gridDim=1, blockDim=1, kernelParams=[None])

    def _hipMemsetParams(self):
        return hip.hipMemsetParams(dst=hipbind.zeros(4), elementSize=1, width=8, height=1)

    def _hipHostNodeParams(self):
        return hip.hipHostNodeParams(fn=id)

    def _hipChannelFormatDesc(self):
        return hip.hipChannelFormatDesc(32, 0, 0, 0, hip.hipChannelFormatKindFloat)

    def _hipMemLocation(self):
        return self._place()

    def _hipExtent(self):
        return hip.hipExtent(4, 4, 1)

    def _place(self):
        return hip.hipMemLocation(hip.hipMemLocationTypeDevice, 0)


_NODES = [name[1:] for name in vars(Scene) if name.endswith("_node") and name != "_node"]


def parameters_of(routine):
    """Those that the caller passes, with their roles."""
    _, declared = _core.declaration(getattr(signatures, routine))
    passed = inspect.signature(getattr(hip, routine)).parameters
    return {name: role for name, role in declared().parameters.items() if name in passed}


def choices(name, role):
    """Functions of a Scene, by what each stands for. The first is the usual one."""
    match role:
        case declare.Table():
            return {"an array": lambda scene: [_array(role.item.space)]} | _constants([], None)
        case declare.Array():
            return _arrays(name, role) | _constants(None)
        case declare.Callback():
            return {"a function": lambda scene: lambda *arguments: None}
        case declare.UserData():
            return _constants(None)
        case declare.Scalar():
            return _values(name, role.element)
        case declare.Value(nullable=True):
            return _values(name, role.type) | _constants(None)
        case declare.Value() | declare.Updated():
            return _values(name, role.type)
    return _values(name, role)


def _constants(*values):
    return {repr(value): lambda scene, value=value: value for value in values}


def _array(space, dtype=np.uint8):
    return np.zeros(BYTES, dtype) if space == declare.HOST else hipbind.zeros(BYTES, dtype)


def _arrays(name, role):
    element = role.element
    if role.kernel_arguments:
        return {"one argument": lambda scene: [None]} | _constants([])
    if isinstance(element, type) or element is declare.address:
        items = _values(name, element)
        listed = {f"[{k}]": lambda scene, make=make: [make(scene)] for k, make in items.items()}
        return _constants(None) if name == "extra" else listed | _constants([])
    if name in ("image", "fatbin", "code"):
        cut = {"half a code object": lambda scene: scene.code[: len(scene.code) // 2]}
        return {"a code object": lambda scene: scene.code} | cut | _constants(b"", b"\0" * 64)
    dtype = element.name if element else np.uint8
    spaces = [role.space] if role.space else [declare.DEVICE, declare.HOST]
    return {f"a {space} array": lambda scene, space=space: _array(space, dtype) for space in spaces}


def _values(name, type_):
    if type_ is declare.address:
        return _constants(None)  # a Pointer is not checked
    if type_ is declare.string:
        return _constants(_TEXTS.get(name, "/dev/null"), "", "/")
    if isinstance(type_, declare.Primitive):
        return _constants(*_numbers(name, np.dtype(type_.name)))
    if issubclass(type_, enum.Enum):
        members = list(type_)
        return _constants(*members[:: -(-len(members) // MOST_MEMBERS)], members[-1])
    kinds = _NODES if type_ is hip.hipGraphNode_t else [type_.__name__]
    known = {kind: partial(Scene.one, name=kind) for kind in kinds}
    if issubclass(type_, hipbind.Handle):
        return known
    zeros = {"zeros": lambda scene: type_.from_bytes(bytes(type_._size))}
    usual = known if hasattr(Scene, f"_{type_.__name__}") else {"new": lambda scene: type_()}
    return usual | zeros if usual is known or type_ is hip.dim3 else zeros


def _numbers(name, dtype):
    if dtype.kind == "f":
        return 0.0, float("nan")
    usual = 16 if _SIXTEEN.fullmatch(name) else 1 if _ONE.fullmatch(name) else 0
    limits = np.iinfo(dtype)
    return usual, 0, 1, limits.max, limits.min and -1
