# Faults of the vendors' libraries, each with its evidence. findings.py has the format.

emulator:
  - routines: .bdsqr
    finding: it is reached beyond
    parameter: E
    case: uplo=rocblas_fill_lower.* by 1$
    reason: >-
      rocSOLVER documents n - 1 elements, and its own tests give no more. bdsqr_lower2upper, in
      auxiliary/rocauxiliary_bdsqr.hpp, loads one more and does not use it. The emulator sees no
      write there.
  - routines: (dn)?.gesvd(batched|stridedbatched)?
    finding: it is reached beyond|an output is read before
    parameter: E rwork
    case: ^wide(?!.* by (?!1$))
    reason: A wide matrix gives a lower bidiagonal one, so the same kernel loads past E.
  - routines: .latrd
    finding: an output is read before
    parameter: tau
    case: ^(tied|n=k|single) uplo=rocblas_fill_lower
    reason: >-
      Where k is n, the kernel latrd_dot_scale_axpy loads a scalar for the last column, which has no
      reflector, and scales no element by it.
  - routines: .bsrxmv
    finding: a kernel (touches host memory|faults outside)
    parameter: beta ()
    case: nb=0
    reason: >-
      With no block columns, rocSPARSE takes beta for a device scalar whatever the pointer mode.
  - routines: .(sy|he)r(k|kx|2k)(strided)?(batched)?64 rocblas.gemmt(strided)?(batched)?64
    finding: it differs
    parameter: CP?
    case: " k=0"
    reason: >-
      With 64-bit integers rocBLAS returns at once where k is 0, and does not scale C by beta. The
      test is in src64/blas3/rocblas_syrk_herk_kernels_64.cpp.
  - routines: rocsparse[sc][cb]srilu0numericboost
    finding: it is reached beyond
    parameter: boosttol
    case: enable_boost=1 device mode by 1$
    reason: The kernel loads the tolerance as a double too, and then chooses between the two.
  - routines: dnxpotrs
    finding: it differs
    parameter: info
    reason: The emulator marks no byte of it in any case, where hipsolverDnDpotrs writes zero.

cuda:
  - routines: zgebsr2gebsr
    finding: the process dies
    reason: cuSPARSE writes beyond the work buffer that its own query asked for.
  - routines: sddmm
    finding: the process dies
    case: CONJUGATE_TRANSPOSE.*dtype=complex
    reason: cuSPARSE accepts a conjugate transpose, and then reads beyond that matrix.
  - routines: dn.gesvdjbatched
    finding: it differs
    parameter: A
    case: ^wide
    reason: >-
      Only what lies between its columns is compared, and for a wide matrix cuSOLVER changes that.
  - routines: dn.potrsbatched
    finding: it differs
    parameter: devInfo
    reason: cuSOLVER writes one status for the whole batch.
  - routines: dn.(sy|he)gv(j|dx)
    finding: the library fails
    case: EIG_TYPE_3 jobz=\w+_VECTOR
    reason: cuSOLVER fails here however long the arrays are.
  - routines: .getrsbatched
    finding: the library fails
    case: batchCount=0
    reason: cuBLAS launches an empty grid.

record:
  - routines: .csrrf(splitlu|sumlu)
    finding: hipbind refuses
    parameter: ptrL ptrT
    case: the routine needs 2 elements, and it has 1
    reason: >-
      rocSOLVER's test of a zero matrix of order 1 allocates one offset. The routines in
      refact/rocrefact_csrrf_{splitlu,sumlu}.hpp write n + 1.
