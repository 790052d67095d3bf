# What the witnesses find that is no fault of hipbind's. Each value but `reason` is a regular
# expression; `routines` has several, for names in any case and without underscores.

# What the sweep reports.
faults:
  - routines: xtmemcpy
    finding: hipbind refuses.*
    reason: One side must be a descriptor, which only the sweep's script makes.
  - routines: hipsolver.*
    finding: an object keeps an address.*
    parameter: work|workOnDevice
    reason: The handle sets its workspace anew in every routine that needs one.
  - routines: .gbmv.* .(sb|hb)mv.* .tb(mv|sv).*
    finding: .*least leading dimension
    reason: The rows of a band matrix say how far its last column reaches, not how high it is.
  - routines: .*solver.* hipblas.get.*
    finding: a read-only array may be written
    detail: >-
      .*_substitution_kernel | check_singularity | gemm_kernel | getri_kernel_.* | stebz_.* |
      stein_kernel | rf_(add_PAQ|sumLU|ipvec)_kernel | larf_(left|right)_kernel.* | copy_mat
    parameter: A | ipiv | x | (ptr|ind)[ALUT] | val[ALU] | piv[PQ] | nev | iblock | isplit
    reason: AMD's source shows that the kernel only reads this, through a pointer that is not const.
  - routines: .geblttrs.* .stebz .bdsvdx .stein
    finding: a read-only array may be written
    parameter: B | C | D | E | W
    detail: .*_substitution_kernel | gemm_kernel | stebz_.* | stein_kernel | copy_mat
    reason: AMD's source shows that the kernel only reads this, through a pointer that is not const.
  - routines: dn.(org|ung|orm|unm)(qr|br|tr)
    finding: a read-only array may be written
    parameter: A | tau
    reason: The reflectors are const, and the routine puts back what it changes in them.
  - routines: .(orm|unm)(2l|2r|l2)
    finding: an input must be writable.*
    parameter: ipiv
    reason: ROCm 6 conjugates the scalars in place for a while.
  - routines: (dn)?.gesvd(stridedbatched|batched)?
    finding: an empty array may be written
    parameter: U | V
    detail: bdsqr_.*
    reason: The kernel gets the side that is not wanted too, with a count of no vectors.
  - routines: rfsetupdevice
    finding: an empty array may be written
    detail: rf_sumLU_kernel
    reason: The kernel only reads U, through pointers that are not const.
  - routines: .bdsqr
    finding: an empty array may be written
    detail: bdsqr_.*
    reason: The kernel gets the matrices that are not wanted too, with a count of no vectors.
  - routines: .(bdsvdx|gesvdx.*)
    finding: an empty array may be written
    parameter: S | Z
    reason: For a range of values only the device knows how many there are, so nothing is declared.
  - routines: .larft
    finding: an empty array may be written
    reason: The sweep has more reflectors than they have elements, which rocSOLVER does not check.
  - routines: .laswp
    finding: .*least leading dimension
    reason: The pivots say how many rows there are, so rocSOLVER does not check.
  - routines: generate.* .(org|ung)(2l|l2|lq|ql) (dn)?(ss|dd|cc|zz)gels
    finding: an empty array may be written
    reason: The kernel is launched to write no numbers.
  - routines: .[cb]sr(ic|ilu)02?
    finding: an empty array may be written
    parameter: .*[vV]al.*
    reason: The kernel is launched for each row, and finds no entries in it.
  - routines: .bsrxmv
    finding: an empty array may be written
    parameter: y
    reason: The sweep's mask names block rows of a matrix that has none.
  - routines: extractnnz
    finding: it is copied as memory of the other kind
    reason: HIP goes by the address, so the count may go to either kind of memory.
  - routines: .bsrxmv
    finding: a host address reaches a kernel
    parameter: beta
    reason: With no block rows, rocSPARSE takes beta for a device scalar whatever the mode.
  - routines: .csrcolor
    finding: the process dies
    detail: SIGPROF
    reason: It loops until a kernel has coloured enough rows.
  - routines: .checkmatrixcs[rc] csritilu0preprocess (estimate|getsize|makeplan|plan).d spgemmcopy
    finding: hipbind refuses.*
    detail: ".*: expected (at least one|a real|a length|a descriptor for).*"
    reason: The library would not survive it.
  - routines: abort
    finding: the process dies
    reason: That is what it is for.
  - routines: destroyerror errorgetmessage
    finding: hipbind refuses.*
    reason: Only a failure makes an error object, so the sweep has none to give.

# What kills the process at the edges of its arguments. `detail` is the case.
edges:
  - routines: abort
    reason: That is what it is for.
  - routines: .csrcolor
    finding: SIGPROF
    reason: It loops until a kernel has coloured enough rows.
  - routines: .rotmstridedbatched
    detail: .*stride_?[pP]aram=0.*
    reason: In host mode the host then reads param, which works if it can reach that memory.

# Where the reference BLAS and LAPACK disagree with the facts. `detail` is the case.
reference:
  - routines: .?t[rbp](mv|sv|mm|sm).*
    finding: .*needs less.*
    parameter: AP?
    detail: .*(diagonal_unit|DIAG_UNIT).*
    reason: >-
      Only the last element of a unit diagonal is spare, and AMD's solvers load the diagonal blocks
      whole before they put ones there.
  - routines: .{0,2}nrm2.*
    finding: .*reaches beyond.*
    detail: .*incx=-2
    reason: The reference runs backwards, where rocBLAS and cuBLAS return zero and read nothing.
  - routines: dn.(orm|unm)qr
    finding: .*writes to a read-only array
    parameter: A
    reason: The reflectors are const, and the routine puts back what it changes in them.
  - routines: rocsolver.*
    finding: .*needs less.*
    parameter: nev | nsv | n_sweeps | residual
    reason: The reference has no such output.
  - routines: rocsolver.gesvd.*
    finding: .*needs less.*
    parameter: E
    reason: The reference has no such output.
  - routines: (dn)?.(gesvd[jax]|(sy|he)(ev|gv)d?x).* (dn)?.gesvd rocsolver.(sy|he)(ev|gv).* trsm.*ex
    finding: .*needs less.*
    parameter: U | V | Z | ifail | rwork | E | invA
    reason: The twin does without it. AMD's own allocations are the witness.
  - routines: .gesvdx.*
    finding: .*reaches beyond.*
    parameter: S
    detail: .*srange_(value|index).*
    reason: The twin gives all the singular values, not those in the range.
  - routines: .(labrd|larfb|larft|latrd)
    finding: .*reaches beyond.*
    detail: deep.*
    reason: There are more reflectors than they have elements, which the reference does not check.
  - routines: .larfg? (dn)?(ss|dd|cc|zz)ge(ls|sv)
    finding: .*reaches beyond.*
    parameter: alpha | tau | B | devIpiv
    detail: .*( m| n|nrhs)=0
    reason: rocSOLVER does not look at it when there is nothing to compute.
  - routines: .getri.*
    finding: .*needs less.*
    parameter: ipiv
    reason: The reference never reads the last pivot, but rocSOLVER may solve with all of them.

# What a run on a GPU reports. `detail` is the case.
gpu:
  - routines: (dn)?.(gesvd|gesdd|(sy|he)(ev|gv)d?x).* (dn)?(ss|dd|cc|zz)(gels|gesv).*
    finding: it differs.*
    parameter: A
    reason: What is left in the matrix is not specified.
  - routines: (dn)?.(sy|he)(ev|gv).*
    finding: it differs.*
    parameter: A
    detail: .*(NOVECTOR|evect_none).*
    reason: What is left in the matrix is not specified.
  - routines: dn.potrsbatched
    finding: it differs.*
    parameter: devInfo
    reason: cuSOLVER writes one status for the whole batch.
  - routines: dn.(sy|he)gv(j|dx)
    finding: the library fails.*
    detail: .*EIG_TYPE_3.*_VECTOR.*
    reason: cuSOLVER fails here however long the arrays are.
  - routines: .getrsbatched
    finding: the library fails.*
    detail: .*batchCount=0.*
    reason: cuBLAS launches an empty grid.

# What is not run on a GPU.
not_on_gpu:
  - routines: rf(analyze|refactor|solve|batch.*)
    reason: cuSOLVER crashes unless the factors really are those of the matrix.
  - routines: abort
    reason: It ends the process.

# Why a routine never returns success in the sweep. `finding` is what it does instead.
unswept:
  - routines: >-
      rfbatch.* rfset(algs|matrixformat|numericproperties|resetvaluesfastmode) dnsetadvoptions
    finding: HIPSOLVER_STATUS_NOT_SUPPORTED
    reason: hipSOLVER has it only for CUDA.
  - routines: hipsolversp.*
    finding: HIPSOLVER_STATUS_NOT_SUPPORTED
    reason: It needs SuiteSparse, which Debian's hipSOLVER does not depend on.
  - routines: (dn)?x(gesvdj|syevj)get(residual|sweeps)
    finding: HIPSOLVER_STATUS_INTERNAL_ERROR
    reason: The sweep gives it an info that no solver has used.
  - routines: .csrrfrefactchol
    finding: rocblas_status_internal_error
    reason: The sweep gives it an info that was analysed for LU.
  - routines: syrkex
    finding: rocblas_status_not_implemented
    reason: It has only mixed precisions, and the sweep gives every array one type.
  - routines: csritilu0preprocess
    finding: rocsparse_status_zero_pivot
    reason: A kernel would have found the diagonal.
  - routines: >-
      devicemalloc(get|ptr) destroyerror errorgetmessage cache(bufferfree|deserialize|serialize)
      executioninfoset(load|store)callback
    reason: It takes an object that the sweep cannot make.
  - routines: xt(execdescriptor.*|memcpy)
    reason: It takes a descriptor, which only the sweep's script makes.
  - routines: xtsetcallbacksharedsize
    finding: HIPFFT_INVALID_VALUE
    reason: The sweep's plan has no callback.
  - routines: abort
    finding: SIGABRT
    reason: It ends the process.

# Why hipbind refuses a recorded call. `finding` is its message.
refused:
  - routines: .rotm(stridedbatched|batched)?(64)?
    finding: got None.*
    parameter: x
    reason: The rotation's flag makes it the identity, and hipbind does not look inside arrays.
  - routines: (set|get)(vector|matrix)(async)?(64)? hipblastrsmex
    finding: expected device memory.*
    reason: The test gives host memory for the device's, to a copy or where alpha is zero.
  - routines: create(const)?(csr|csc|cooaos|dnmat|blockedell|belldescr)
    finding: the array is too short.*
    reason: A test of bad arguments describes more than it has allocated, and never uses it.
  - routines: .csrrf(splitlu|sumlu)
    finding: "the array is too short: the routine needs 2 elements, and it has 1.*"
    parameter: ptrL | ptrT
    reason: The test of a zero matrix overruns its own array, which gets n + 1 offsets.
  - routines: rocsparsecreateidentitypermutation
    finding: "the array is too short: the routine needs 1024 elements, and it has 64.*"
    reason: rocSPARSE passes part of a work buffer, whose offset the recorder takes for padding.
  - routines: .(csru2csr|csr2csru).* .csrcolor csrsvzeropivot
    finding: expected .*, got None
    parameter: descrA? | info
    reason: A null descriptor is an error unless the routine happens to return before it looks.

# Why AMD always allocates more than an extent.
loose:
  - routines: .rotmg.*
    parameter: param
    reason: The test keeps the other operands in the same allocation.
  - routines: (dn)?.(org|ung)(tr|2l|ql) (dn)?.(orm|unm)tr .latrd
    parameter: tau | ipiv | E
    reason: The test allocates a scalar for each column. The reference needs just the declared ones.
  - routines: hipsolver.*
    parameter: work
    reason: The test allocates an element for each byte. A test of its own holds the unit to that.
  - routines: .(stedc|stein|steqr|stebz|sterf|bdsvdx)
    parameter: E
    reason: The test makes it as long as the diagonal.
  - routines: .geblttr[fs].*
    parameter: A | B | C | X
    reason: The test allocates whole columns, and as many blocks beside the diagonal as on it.
  - routines: trsmstridedbatchedex
    parameter: invA
    reason: The test allocates a whole matrix for the inverted blocks.
