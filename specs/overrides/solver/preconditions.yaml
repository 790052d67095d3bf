# Arguments at which a library aborts, crashes or never returns, and so are refused first.
format: 2
libraries: hipsolver rocsolver
routines:
  - match: hipsolverDn?gebrd
    reason: cuSOLVER asserts that the matrix is not empty.
    parameters:
      m n: {requires: on_rocm or self != 0, expected: "a size above zero, on which cuSOLVER insists"}
