# What the witnesses find that is nobody's fault. findings.py has the format.

emulator:
  # Extents that are longer than what is reached.
  - routines: .t[rbp](mv|sv)(batched|stridedbatched)?(64)? .trmm(64)?
    finding: its extent is longer
    parameter: AP?
    case: diagonal_unit|DIAG_UNIT
    reason: A unit diagonal is not read, though it is part of the matrix.
  - routines: .gbmv(batched|stridedbatched)?(64)?
    finding: its extent is longer
    parameter: x
    case: ^wide trans=\w+(none|OP_N) by 2$
    reason: The band does not reach the last column.
  - routines: rocsolver.(sy|he)(ev|gv)d?(batched|stridedbatched)?
    finding: its extent is longer
    parameter: E
    case: always, by 1$
    reason: rocSOLVER documents n elements, for the n - 1 beside the diagonal.
  - routines: rocsolver.getri(batched|stridedbatched)?
    finding: its extent is longer
    parameter: ipiv
    case: always, by 1$
    reason: The last row can change places only with itself.
  - routines: >-
      .[cb]srgeam2? .csrgemmnumeric .prunedense2csr(bypercentage)? rocsparse.ell2csr
      .csritsvsolve(ex)?
    finding: its extent is longer
    parameter: .sr(sorted)?rowptrC?
    case: always, by 1$
    reason: The kernel needs only where each row begins.
  - routines: .bsric02?
    finding: its extent is longer
    parameter: bsrcolindA?
    case: always, by \d$
    reason: The analysis has found the diagonal, and nothing after it in a row is needed.
  - routines: .csrrfsumlu rfsetupdevice
    finding: its extent is longer
    parameter: (csrcol)?indL (csr)?valL
    case: always, by 1$
    reason: The last entry of L is on its unit diagonal.
  - routines: densetosparse
    finding: its extent is longer
    parameter: buffersize
    reason: It is written only when there is no buffer, and the sweep gives one.
  - routines: xtsetcallback executioninfoset(load|store)callback
    finding: its extent is longer
    parameter: callbacks callbackdata cbfunctions cbdata
    reason: It is read when the plan runs, and the sweep has no callback to give.

  # Directions.
  - routines: .sctr .bsrpadvalue
    finding: an input and output is only written
    parameter: y bsrval
    reason: Only some of its elements are written, and the caller's others remain.
  - routines: x?[cb]srgeam2?nnzb? .hyb2csr
    finding: an output is read before
    parameter: .sr(sorted)?rowptr[AC]?
    reason: An exclusive scan in place loads its last element, and does not use it.
  - routines: hipsolver(dn)?sgesvdj(batched)?
    finding: an output is read before
    parameter: U V
    case: ^(wide|tied) jobz=HIPSOLVER_EIG_MODE_VECTOR
    reason: The result does not depend on what is read, as by_hand/test_solver_memory.py shows.
  - routines: .gesdd(batched|stridedbatched)? (dn)?.gesvdj(batched|stridedbatched)?
    finding: an output is never written
    parameter: A
    reason: Both vendors' manuals say that it is destroyed, so a release may do so.
  - routines: .gpsvinterleavedbatch
    finding: an output is never written
    parameter: ds
    reason: The manual says that it is overwritten, so a release may do so.
  - routines: hipsparse.gtsvinterleavedbatch
    finding: an output is never written
    parameter: dl
    reason: The manual says that it is overwritten, so a release may do so.
  - routines: exec(c2r|z2d) xtexec rocfftexecute
    finding: an output is never written
    parameter: idata input inbuffer
    reason: A longer transform may use its input as work space.
  - routines: hipblas.rotg(batched|stridedbatched)?
    finding: an output is never written
    parameter: b
    reason: rocBLAS's complex routines leave it, but cuBLAS's manual says that it is overwritten.
  - routines: (dn)?.ormtr
    finding: an input must be writable
    parameter: ipiv tau
    reason: ROCm 6.2 applies blocks of reflectors with larft, which negates the scalars for a while.
  - routines: dn.potrsbatched
    finding: an input must be writable
    parameter: A
    reason: cuSOLVER works in the factors' other triangle.

  # Results.
  - routines: .{0,2}nrm2(batched|stridedbatched)?(ex)?
    finding: it differs
    parameter: results?
    case: incx=-2
    reason: The reference runs backwards, where rocBLAS documents that it returns zero.
  - routines: gemm(strided)?(batched)?exwithflags(64)?
    finding: it differs
    parameter: C
    case: CHECK_SOLUTION_INDEX
    reason: With this flag it only checks its arguments.
  - routines: (c|z)labrd
    finding: it differs
    parameter: A
    case: ^(tied|single)
    reason: >-
      With no row reflector left, rocSOLVER puts D's last element on the diagonal, and LAPACK
      nothing.

  - routines: hipsolver.*
    finding: an object keeps an address
    parameter: work workondevice
    reason: No later routine uses it, as by_hand/test_solver_memory.py shows.
  - routines: (spgeam|sptrs[vm])getoutput
    finding: hipbind refuses
    parameter: data
    case: size_in_bytes=4
    reason: The sweep tries both sizes, and the output has eight bytes.

  # Routines that never succeed.
  - routines: >-
      rfbatch.* rfset(algs|matrixformat|numericproperties|resetvaluesfastmode) dnsetadvoptions
    finding: it never succeeds
    case: NOT_SUPPORTED
    reason: hipSOLVER has it only for CUDA.
  - routines: hipsolversp.*
    finding: it never succeeds
    case: NOT_SUPPORTED
    reason: It needs SuiteSparse, which Debian's hipSOLVER does not depend on.
  - routines: >-
      devicemalloc(get|ptr) destroyerror errorgetmessage cache(bufferfree|deserialize|serialize)
      xtsetcallbacksharedsize
    finding: it never succeeds|hipbind refuses
    parameter: error ()
    reason: It takes an object that the sweep cannot make.
  - routines: xt(execdescriptor.*|memcpy)
    finding: it never succeeds
    reason: It takes a descriptor, which only by_hand/test_objects.py makes.
  - routines: abort
    finding: it never succeeds|the process dies
    reason: That is what it is for.

cuda:
  - routines: .{0,2}nrm2(ex)?
    finding: it differs
    parameter: result
    case: incx=-2
    reason: The reference runs backwards, where cuBLAS documents that it returns zero.
  - routines: rfbatch(setuphost|zeropivot)
    finding: the process dies
    reason: The sweep cannot make their tables of addresses, nor set up a batch.

record:
  - routines: .rotm(stridedbatched)?(64)?
    finding: hipbind refuses
    parameter: x
    case: got None
    reason: The rotation's flag makes it the identity, and hipbind does not look inside arrays.
  - routines: rocblasset(vector(async)?|matrixasync)(64)?
    finding: hipbind refuses
    parameter: y b
    case: expected device memory
    reason: The test gives host memory for the device's, which a copy does not mind.
  - routines: rocblasgetmatrix(64)?
    finding: hipbind refuses
    parameter: a
    case: expected device memory
    reason: The test gives host memory for the device's, which a copy does not mind.
  - routines: hipblastrsmex
    finding: hipbind refuses
    parameter: invA
    case: expected device memory
    reason: The test gives host memory for the device's where alpha is zero.
  - routines: create(const)?(csr|csc|blockedell|belldescr) create(cooaos|dnmat)
    finding: hipbind refuses
    parameter: ellcolind csccoloffsets csrrowoffsets cooind values
    case: the routine needs (101|200|250|10000) elements, and it has 100;
    reason: A test of bad arguments describes more than it has allocated, and never uses it.
  - routines: rocsparsecreateidentitypermutation
    finding: hipbind refuses
    parameter: p
    case: the routine needs 1024 elements, and it has 64
    reason: rocSPARSE passes part of a work buffer, whose offset the recorder takes for padding.
  - routines: .(csru2csr|csr2csru).* .csrcolor
    finding: hipbind refuses
    parameter: descrA? info
    case: expected .*, got None
    reason: A null descriptor is an error unless the routine happens to return before it looks.
  - routines: .rotmg.*
    finding: AMD always allocates more
    parameter: param
    reason: The test keeps the other operands in the same allocation.
  - routines: (dn)?.(org|ung)(tr|2l|ql) (dn)?.(orm|unm)tr .latrd
    finding: AMD always allocates more
    parameter: tau ipiv E
    reason: The test allocates a scalar for each column.
  - routines: hipsolver.*
    finding: AMD always allocates more
    parameter: work
    reason: The test allocates an element for each byte. A test of its own holds the unit to that.
  - routines: .(stedc|stein|steqr|stebz|sterf|bdsvdx)
    finding: AMD always allocates more
    parameter: E
    reason: The test makes it as long as the diagonal.
  - routines: .geblttr[fs].*
    finding: AMD always allocates more
    parameter: A B C X
    reason: The test allocates whole columns, and as many blocks beside the diagonal as on it.
  - routines: hipblastrsmstridedbatchedex
    finding: AMD always allocates more
    parameter: invA
    reason: The test allocates a whole matrix for the inverted blocks.
