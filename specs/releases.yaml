# The targets: the major releases of each runtime that calls can follow. See docs/specs.md.
format: 1
targets:
  rocm-7: {platform: amd, title: ROCm 7, major: 7}
  rocm-6: {platform: amd, title: ROCm 6, major: 6}
  rocm-5: {platform: amd, title: ROCm 5, major: 5, minors_differ: true}
  cuda-13: {platform: nvidia, title: CUDA 13, major: 13}
