# Facts of hipbind's that are wrong, and are to be fixed. findings.py has the format.

emulator:
  # Descriptors are not held to each other.
  - routines: >-
      (hip|roc)sparse(axpby|gather|rot|scatter|spvv) spmv v2spmv spitsv spsv spsvsolve sptrsv spmm
      sddmm spsm spsmsolve sptrsm sparsetodense
    finding: it is reached beyond
    parameter: .*\.values
    case: " smaller "
    reason: A dense operand may be smaller than the others need, and nothing compares them.
  - routines: extract spgeam spgemm spgemm(reuse)?(workestimation|compute) spgemmreusennz
    finding: it is reached beyond
    parameter: .*\.csr(rowptr|rowoffsets|val)
    case: " smaller "
    reason: A sparse operand may be smaller than the others need, and nothing compares them.
  - routines: spgemm spgemm(reuse)?workestimation spgemmcompute
    finding: it is reached beyond
    parameter: (mat)?B\.csrrow(ptr|offsets)
    case: (?i)(trans_|op)[AB]=\w+OPERATION_(conjugate_)?transpose
    reason: The early stages ignore a transposition, which only the last one refuses.

  # Work buffers.
  - routines: >-
      spgemm(reuse)?workestimation spgemmcompute spgemmreusennz .csritilu0compute(ex)?
      .csritilu0history
    finding: it is reached beyond
    parameter: (external)?buffer\d?
    case: short work
    reason: It is held to the size that the caller claims, and not to its query.
  - routines: densetosparse spsmsolve .csr2csru
    finding: it is reached beyond
    parameter: (temp|external|p)buffer
    case: short work
    reason: It has no extent, though an earlier stage's query gives one.

  # Types.
  - routines: csr2cscex2
    finding: it is reached beyond
    parameter: cs[rc]val
    case: valType=HIP_R_8I
    reason: hipSPARSE moves these as wider elements.

  # Directions.
  - routines: generate.* .csru2csr .csr2csru
    finding: it has no direction
    parameter: .+
    reason: Its header does not say. The finding's detail is what was measured.
  - routines: .csr2(ge)?bsr
    finding: an output is (read before|never written)
    parameter: bsrrowptrC?
    reason: It is an input, which the stage that counts has filled.
  - routines: .csritilu0compute(ex)?
    finding: an output is read before
    parameter: ilu0
    reason: It holds the first guess.
  - routines: rocfftexecute
    finding: an input and output is only written
    parameter: outbuffer
    reason: It is an output.
  - routines: .gebsr2gebsr
    finding: an input must be writable
    parameter: bsrrowptrC
    reason: Its prototype only lacks a const.

# A GPU is spared each case that is known to kill the process, if only under compute-sanitizer.
cuda:
  - routines: .gemvi(buffersize)?
    finding: the process dies
    case: NON_TRANSPOSE.* m=0|(?<!NON)_TRANSPOSE.* n=0
    reason: cuSPARSE divides by the number of rows, and hipbind lets zero through.
