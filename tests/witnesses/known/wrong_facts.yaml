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

  # Ties, and more reflectors than they have elements.
  - routines: .(orm|unm)br
    finding: it is reached beyond
    parameter: A ipiv
    case: ^(tied|m=k|n=k|single) storev=rocblas_column_wise
    reason: Where the order of Q is k, there are k reflectors and not one fewer.
  - routines: (dn)?.(org|ung)br
    finding: it is reached beyond
    parameter: ipiv tau
    case: ^(tied|single) (storev=rocblas_column_wise|side=HIPBLAS_SIDE_LEFT)
    reason: Where m is k, there are k reflectors and not one fewer.
  - routines: .larft
    finding: it is reached beyond
    parameter: V
    case: ^(tied|n=k|deep|m=k)
    reason: V has no extent unless n is above k, but it is read all the same.
  - routines: .latrd
    finding: it is (reached beyond|touched before)|an output is read before
    parameter: tau
    case: ^(tied|n=k|single)
    reason: Where k is n, rocSOLVER uses a scalar for the last column too, which has no reflector.
  - routines: .larf[bt]
    finding: it is (reached beyond|touched before)|a kernel faults
    parameter: A V ()
    case: ^(deep|m=k|n=k)
    reason: There are more reflectors than they have elements, and nothing refuses that.

  # A count that only the run gives.
  - routines: .bdsvdx .gesvdx(batched|stridedbatched)?
    finding: it is reached beyond
    parameter: S Z
    case: srange_value
    reason: For a range of values the count is not known, and the output is taken for untouched.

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
  - routines: hipsolver.* rocsolverset(vector|matrix) generate.* .csru2csr .csr2csru
    finding: it has no direction
    parameter: .+
    reason: Its header does not say. The finding's detail is what was measured.
  - routines: .(sy|he)gs[2t](batched|stridedbatched)?
    finding: an output is (read before|never written)
    parameter: B
    reason: It is the Cholesky factor, an input.
  - routines: .gesvstridedbatched
    finding: an input is changed
    parameter: A
    reason: It is overwritten by its factors.
  - routines: .csr2(ge)?bsr
    finding: an output is (read before|never written)
    parameter: bsrrowptrC?
    reason: It is an input, which the stage that counts has filled.
  - routines: .csritilu0compute(ex)?
    finding: an output is read before
    parameter: ilu0
    reason: It holds the first guess.
  - routines: .(dgmm|geam)(batched|stridedbatched)?
    finding: an input and output is only written
    parameter: CP?
    reason: It is an output.
  - routines: .{1,2}dot[cu]?(strided)?batched dot[cu]?(strided)?batchedex
    finding: an input and output is only written
    parameter: result
    reason: It is an output.
  - routines: hipblas.rotg(batched|stridedbatched)?
    finding: an input and output is only written
    parameter: c s
    reason: It is an output.
  - routines: rocfftexecute
    finding: an input and output is only written
    parameter: outbuffer
    reason: It is an output.
  - routines: .lasr .gebsr2gebsr
    finding: an input must be writable
    parameter: C S bsrrowptrC
    reason: Its prototype only lacks a const.
  - routines: rocsolver.orm(2l|2r|l2|tr)
    finding: an input must be writable
    parameter: ipiv
    reason: Only the complex routines conjugate the scalars in place for a while.
  - routines: hipsolver.*(org|ung|orm|unm)(qr|br|tr)
    finding: a read-only input is written and put back
    parameter: A tau
    reason: >-
      It is declared read-only, but another stream that reads it meanwhile gets wrong values.

  # None.
  - routines: .lauum
    finding: None is let through
    case: measuring
    reason: It has no workspace to measure, so it runs its kernels all the same.

# A GPU is spared each case that is known to kill the process, if only under compute-sanitizer.
cuda:
  - routines: rfsetup(device|host)
    finding: the process dies
    case: " nnzL=0"
    reason: With an empty L cuSOLVER writes before an array of its own, and hipbind lets it through.
  - routines: dn.(org|ung)br
    finding: the process dies
    case: ^(tied|single) side=HIPBLAS_SIDE_LEFT
    reason: Where m is k, there are k reflectors and not one fewer, so cuSOLVER reads beyond tau.
  - routines: .gemvi(buffersize)?
    finding: the process dies
    case: NON_TRANSPOSE.* m=0|(?<!NON)_TRANSPOSE.* n=0
    reason: cuSPARSE divides by the number of rows, and hipbind lets zero through.
  - routines: rf(resetvalues|setupdevice|setuphost)
    finding: the process dies
    case: " n=0"
    reason: cuSOLVER divides by the order, and hipbind lets zero through.
