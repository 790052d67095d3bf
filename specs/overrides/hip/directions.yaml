# Arrays whose direction the headers' comments get wrong.
format: 2
libraries: hip
routines:
  - match: hipMemcpy* hipGraph*Memcpy* hipMemset*2D*
    reason: The destination of a copy or a fill, and the place for the index of one that fails.
    parameters:
      dst* failIdx: {intent: out}
  - match: hipStreamWriteValue{32,64}
    reason: It receives the value.
    parameters:
      ptr: {intent: out}
  # Inputs that only lack `const`, and so take read-only arrays.
  - match: hipIpcGetMemHandle
    reason: It asks about the array, and does not change it.
    parameters:
      devPtr: {intent: in}
