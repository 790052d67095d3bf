format: 1
base: "22d76c0648eecb6d"
library: rocsolver
release: "3.28.2"
enums:
  rocsolver_alg_mode:
    spelling: rocsolver_alg_mode
    tag: rocsolver_alg_mode_
    members:
      rocsolver_alg_mode_gpu: 291
      rocsolver_alg_mode_hybrid: 292
  rocsolver_function:
    spelling: rocsolver_function
    tag: rocsolver_function_
    members:
      rocsolver_function_bdsqr: 401
      rocsolver_function_gesvd: 402
      rocsolver_function_sterf: 403
...
