"""Uses `hipbind.hiprtc` on whichever compiler is loaded, and prints what it saw as JSON."""

import json
import sys
from pathlib import Path

from hipbind import StatusError, hiprtc

SOURCE = '#include "one.h"\ntemplate <class T> __global__ void fill(T *x) { *x = ONE; }'


def create(source=SOURCE):
    return hiprtc.hiprtcCreateProgram(source, "mine.cu", 1, ["#define ONE 1"], ["one.h"])


def failure(routine, *arguments):
    try:
        routine(*arguments)
    except StatusError as error:
        return error.status.name
    except ValueError as error:
        return str(error)
    return None


def main(output, *options):
    seen = {}
    with create() as program:
        hiprtc.hiprtcAddNameExpression(program, "fill<float>")
        seen["short"] = failure(hiprtc.hiprtcCompileProgram, program, len(options) + 1, options)
        seen["negative"] = failure(hiprtc.hiprtcCompileProgram, program, -1, options)
        hiprtc.hiprtcCompileProgram(program, len(options), options)
        seen["name"] = hiprtc.hiprtcGetLoweredName(program, "fill<float>")
        get = hiprtc.hiprtcGetBitcode if "-fgpu-rdc" in options else hiprtc.hiprtcGetCode
        Path(output).write_bytes(get(program))
    seen["closed"] = failure(hiprtc.hiprtcGetProgramLog, program)
    with create("\n\n__global__ void broken() { undeclared = 1; }") as program:
        seen["status"] = failure(hiprtc.hiprtcCompileProgram, program, len(options), options)
        seen["log"] = hiprtc.hiprtcGetProgramLog(program)
    hiprtc.hiprtcDestroyProgram(hiprtc.hiprtcCreateProgram(SOURCE, None, 0, None, None))
    print(json.dumps(seen))


if __name__ == "__main__":
    main(*sys.argv[1:])
