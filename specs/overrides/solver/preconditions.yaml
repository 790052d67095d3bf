# Arguments at which a library aborts, crashes or never returns, and so are refused first.
format: 2
libraries: hipsolver rocsolver
routines:
  - match: hipsolverDn?gebrd RfSetup{Device,Host} RfResetValues
    reason: cuSOLVER asserts that the matrix is not empty, or divides by its order.
    parameters:
      m n: {requires: on_rocm or self != 0, expected: "a size above zero, on which cuSOLVER insists"}
  - match: RfSetup{Device,Host}
    reason: cuSOLVER writes before an array of its own if L lacks the diagonal that it should store.
    parameters:
      nnzL:
        requires: on_rocm or nnzL != 0 or handle.diagonal != HIPSOLVERRF_UNIT_DIAGONAL_STORED_L
        expected: a count above zero, since L has its diagonal
  - match: "?larft"
    reason: With more reflectors than they have elements, rocSOLVER reaches outside V.
    parameters:
      k: {requires: k <= n or n <= 0, expected: no more than n}
  - match: "?larfb"
    reason: With more reflectors than they have elements, rocSOLVER reaches outside V and A.
    parameters:
      k:
        requires: k <= (m if side == rocblas_side_left else n) or min(m, n) <= 0
        expected: no more than m from the left, or than n from the right
  - match: "?latrd"
    reason: >-
      rocSOLVER gives the last column a reflector too. From the upper triangle that lies before
      tau, and ROCm 6.2 also writes it outside A and E.
    parameters:
      k:
        requires: k != n or n == 0 or uplo == rocblas_fill_lower and not (on_rocm_5 or on_rocm_6)
        expected: less than n, since the last column has no reflector
  - match: "?lauum"
    reason: It runs its kernels even while the handle only measures workspace.
    parameters:
      n: {requires: n <= 0 or A is not None, expected: "zero if A is None, even to measure workspace"}
