"""Compiles a kernel, and has the compiler say what its parameters are."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple

from hipbind_runtime import loader
from hipbind_runtime.device import calls as device
from hipbind_runtime.errors import CompileError, StatusError
from hipbind_runtime.kernels import types

# It follows the source, whose line numbers therefore stay. The probe's mangled name has, for each
# parameter: its type, the same with an enum as its integer, and the size and alignment of that.
_PROBE = """
#line 1 "hipbind"
namespace hipbind_ {
template <class, class, int, int> struct cell;
template <class...> struct row;
template <class T, bool = __is_enum(T)> struct plain { typedef T type; };
template <class T> struct plain<T, true> { typedef __underlying_type(T) type; };
template <class T, class U, class = void> struct measure { typedef cell<T, U, 0, 0> type; };
template <class T, class U> struct measure<T, U, decltype(void(sizeof(U[1])))> {
    typedef cell<T, typename plain<U>::type, sizeof(U), alignof(U)> type;
};
template <class T> struct pointee { typedef T type; };
template <class T> struct pointee<T *> { typedef T type; };
template <class> struct of;
template <class... T> struct of<void (*)(T...)> {
    typedef row<typename measure<T, typename pointee<T>::type>::type...> type;
};
template <class> __global__ void probe() {}
}
"""
_SCRATCH_FOLDER = re.compile(r"/\S*/comgr-[^/\s]+/(?:input|include)/")
_ROW = "hipbind_::row<"
# These let one source serve both vendors.
_HIP_HEADERS_ON_CUDA = {
    "hip/hip_runtime.h": "",
    "hip/hip_fp16.h": "#include <cuda_fp16.h>\n",
    "hip/hip_bf16.h": "#include <cuda_bf16.h>\ntypedef __nv_bfloat16 __hip_bfloat16;\n",
}


class Compiled(NamedTuple):
    code: bytes
    symbol: str
    parameters: tuple[types.Parameter, ...]


def architecture_of(device_id: int) -> str:
    found = import_module("hipbind.hip").hipGetDeviceProperties(device_id)
    name: str = found.gcnArchName or f"sm_{found.major}{found.minor}"
    return name


def compile_kernel(
    source: str, name: str, options: Sequence[str], headers: Mapping[str, str], arch: str
) -> Compiled:
    rtc: Any = import_module("hipbind.hiprtc")
    is_cuda = device.is_cuda()
    headers = (_HIP_HEADERS_ON_CUDA if is_cuda else {}) | dict(headers)
    flags = [f"--gpu-architecture={arch}" if is_cuda else f"--offload-arch={arch}", *options]
    probe = f"hipbind_::probe<hipbind_::of<decltype(&{name})>::type>"
    files = len(headers), list(headers.values()), list(headers)
    with rtc.hiprtcCreateProgram(f"{source}\n{_PROBE}", "kernel.cu", *files) as program:
        flags += _include_options()
        for expression in (name, probe):
            rtc.hiprtcAddNameExpression(program, expression)
        try:
            rtc.hiprtcCompileProgram(program, len(flags), flags)
        except StatusError as error:
            log = _SCRATCH_FOLDER.sub("", rtc.hiprtcGetProgramLog(program)).strip() or error
            raise CompileError(f"{name} did not compile for {arch}:\n{log}") from None
        symbol, probed = (rtc.hiprtcGetLoweredName(program, each) for each in (name, probe))
        return Compiled(rtc.hiprtcGetCode(program), symbol, _parameters_in(probed))


def _include_options() -> list[str]:
    """The vendor's headers, such as those for 16-bit floats, if they lie beside its compiler."""
    rtc = import_module("hipbind._signatures.hiprtc").library
    compiler = loader.load(rtc.name, rtc.files, rtc.system_package).path
    folders = [parent / "include" for parent in Path(compiler).resolve().parents[1:3]]
    return [f"-I{folder}" for folder in folders if folder.is_dir()][:1]


def _parameters_in(probed: str) -> tuple[types.Parameter, ...]:
    text = types.demangled(probed)
    if text is None:
        raise CompileError(f"the kernel's parameter types cannot be read from {probed}")
    cells = types.items_in(text, text.index(_ROW) + len(_ROW) - 1)
    facts = (types.items_in(cell, cell.index("<")) for cell in cells)
    return tuple(types.parameter(full, plain, int(n), int(a)) for full, plain, n, a in facts)
