# hipRTC. See docs/overrides.md.
format: 2
libraries: hiprtc
routines:
  - match: hiprtcVersion hiprtcGet*Size hiprtcGetLoweredName
    reason: Each output is one value on the host. The program owns the name, so it is copied.
    parameters:
      "*": {role: returned}

  - match: hiprtcCreateProgram
    reason: It copies the source and each header. A program without a name gets a default one.
    parameters:
      prog: {role: created}
      name: {nullable: true}
      headers includeNames: {space: host, length: numHeaders}
  - match: hiprtcDestroyProgram
    reason: It frees the program that its argument points to.
    parameters:
      prog: {role: destroyed}
  - match: hiprtcCompileProgram
    reason: The host reads that many options. It takes a negative count for a huge one, and aborts.
    parameters:
      options: {space: host, length: numOptions if numOptions >= 0 else 2147483647}

  - match: hiprtcGet<what>
    reason: It writes all of it, and takes no size.
    each:
      - {what: ProgramLog, buffer: log, binary: false}
      - {what: Code, buffer: code, binary: true}
      - {what: Bitcode, buffer: bitcode, binary: true}
    parameters:
      <buffer>: {role: text, size_from: hiprtcGet<what>Size, binary: <binary>}

  - match: hiprtcLink*
    reason: the linker's result is memory that its state owns, and no role returns that as bytes
    bind: never
