# Written by `hipbind-gen parse`. Do not edit: corrections belong in overrides/.
format: 1
library: hipfft
release: "6.2.2"
routines:
  hipfftCreate:
    cuda: cufftCreate
    result: enum(hipfft_success)
    arguments:
      plan: {type: type(c_ptr)}
  hipfftDestroy:
    cuda: cufftDestroy
    result: enum(hipfft_success)
    arguments:
      plan: {type: type(c_ptr) value}
  hipfftEstimate1d:
    cuda: cufftEstimate1d
    result: enum(hipfft_success)
    overloads: [rank_0, rank_1]
    arguments:
      nx: {type: integer(c_int) value, direction: in}
      myType: {type: enum(hipfft_r2c) value, direction: in}
      batch: {type: integer(c_int) value}
      workSize: {type: type(c_ptr) value, direction: out, as: integer(c_size_t) target, ranks: [0, 1]}
  hipfftEstimate2d:
    cuda: cufftEstimate2d
    result: enum(hipfft_success)
    overloads: [rank_0, rank_1]
    arguments:
      nx: {type: integer(c_int) value, direction: in}
      ny: {type: integer(c_int) value, direction: in}
      myType: {type: enum(hipfft_r2c) value, direction: in}
      workSize: {type: type(c_ptr) value, direction: out, as: integer(c_size_t) target, ranks: [0, 1]}
  hipfftEstimate3d:
    cuda: cufftEstimate3d
    result: enum(hipfft_success)
    overloads: [rank_0, rank_1]
    arguments:
      nx: {type: integer(c_int) value, direction: in}
      ny: {type: integer(c_int) value, direction: in}
      nz: {type: integer(c_int) value, direction: in}
      myType: {type: enum(hipfft_r2c) value, direction: in}
      workSize: {type: type(c_ptr) value, direction: out, as: integer(c_size_t) target, ranks: [0, 1]}
  hipfftEstimateMany:
    cuda: cufftEstimateMany
    result: enum(hipfft_success)
    overloads: [rank_0, rank_1]
    arguments:
      rank: {type: integer(c_int) value, direction: in}
      n: {type: type(c_ptr) value, direction: in, as: integer(c_int) target, ranks: [0, 1]}
      inembed: {type: type(c_ptr) value, direction: in, as: integer(c_int) target, ranks: [0, 1]}
      istride: {type: integer(c_int) value, direction: in}
      idist: {type: integer(c_int) value, direction: in}
      onembed: {type: type(c_ptr) value, direction: in, as: integer(c_int) target, ranks: [0, 1]}
      ostride: {type: integer(c_int) value, direction: in}
      odist: {type: integer(c_int) value, direction: in}
      myType: {type: enum(hipfft_r2c) value, direction: in}
      batch: {type: integer(c_int) value, direction: in}
      workSize: {type: type(c_ptr) value, direction: out, as: integer(c_size_t) target, ranks: [0, 1]}
  hipfftExecC2C:
    cuda: cufftExecC2C
    result: enum(hipfft_success)
    overloads: [rank_0, rank_1, rank_2, rank_3]
    arguments:
      plan: {type: type(c_ptr) value, as: [type(c_ptr), type(c_ptr), type(c_ptr) value, type(c_ptr) value]}
      idata: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1, 2, 3]}
      odata: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1, 2, 3]}
      direction: {type: integer(c_int) value, as: [integer(c_int), integer(c_int), integer(c_int) value, integer(c_int) value]}
  hipfftExecC2R:
    cuda: cufftExecC2R
    result: enum(hipfft_success)
    overloads: [rank_0, rank_1, rank_2, rank_3]
    arguments:
      plan: {type: type(c_ptr) value, as: [type(c_ptr), type(c_ptr), type(c_ptr) value, type(c_ptr) value]}
      idata: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1, 2, 3]}
      odata: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1, 2, 3]}
  hipfftExecD2Z:
    cuda: cufftExecD2Z
    result: enum(hipfft_success)
    overloads: [rank_0, rank_1, rank_2, rank_3]
    arguments:
      plan: {type: type(c_ptr) value, as: [type(c_ptr), type(c_ptr), type(c_ptr) value, type(c_ptr) value]}
      idata: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1, 2, 3]}
      odata: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1, 2, 3]}
  hipfftExecR2C:
    cuda: cufftExecR2C
    result: enum(hipfft_success)
    overloads: [rank_0, rank_1, rank_2, rank_3]
    arguments:
      plan: {type: type(c_ptr) value, as: [type(c_ptr), type(c_ptr), type(c_ptr) value, type(c_ptr) value]}
      idata: {type: type(c_ptr) value, as: real(c_float) target, ranks: [0, 1, 2, 3]}
      odata: {type: type(c_ptr) value, as: complex(c_float_complex) target, ranks: [0, 1, 2, 3]}
  hipfftExecZ2D:
    cuda: cufftExecZ2D
    result: enum(hipfft_success)
    overloads: [rank_0, rank_1, rank_2, rank_3]
    arguments:
      plan: {type: type(c_ptr) value, as: [type(c_ptr), type(c_ptr), type(c_ptr) value, type(c_ptr) value]}
      idata: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1, 2, 3]}
      odata: {type: type(c_ptr) value, as: real(c_double) target, ranks: [0, 1, 2, 3]}
  hipfftExecZ2Z:
    cuda: cufftExecZ2Z
    result: enum(hipfft_success)
    overloads: [rank_0, rank_1, rank_2, rank_3]
    arguments:
      plan: {type: type(c_ptr) value, as: [type(c_ptr), type(c_ptr), type(c_ptr) value, type(c_ptr) value]}
      idata: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1, 2, 3]}
      odata: {type: type(c_ptr) value, as: complex(c_double_complex) target, ranks: [0, 1, 2, 3]}
      direction: {type: integer(c_int) value, as: [integer(c_int), integer(c_int), integer(c_int) value, integer(c_int) value]}
  hipfftGetProperty:
    cuda: cufftGetProperty
    result: enum(hipfft_success)
    arguments:
      myType: {type: enum(hipfft_major_version) value, direction: in}
      myValue: {type: type(c_ptr) value, direction: out}
  hipfftGetSize:
    cuda: cufftGetSize
    result: enum(hipfft_success)
    overloads: [rank_0, rank_1]
    arguments:
      plan: {type: type(c_ptr) value, direction: in}
      workSize: {type: type(c_ptr) value, as: integer(c_size_t) target, ranks: [0, 1]}
  hipfftGetSize1d:
    cuda: cufftGetSize1d
    result: enum(hipfft_success)
    overloads: [rank_0, rank_1]
    arguments:
      plan: {type: type(c_ptr) value, direction: in}
      nx: {type: integer(c_int) value, direction: in}
      myType: {type: enum(hipfft_r2c) value, direction: in}
      batch: {type: integer(c_int) value}
      workSize: {type: type(c_ptr) value, direction: out, as: integer(c_size_t) target, ranks: [0, 1]}
  hipfftGetSize2d:
    cuda: cufftGetSize2d
    result: enum(hipfft_success)
    overloads: [rank_0, rank_1]
    arguments:
      plan: {type: type(c_ptr) value, direction: in}
      nx: {type: integer(c_int) value, direction: in}
      ny: {type: integer(c_int) value, direction: in}
      myType: {type: enum(hipfft_r2c) value, direction: in}
      workSize: {type: type(c_ptr) value, direction: out, as: integer(c_size_t) target, ranks: [0, 1]}
  hipfftGetSize3d:
    cuda: cufftGetSize3d
    result: enum(hipfft_success)
    overloads: [rank_0, rank_1]
    arguments:
      plan: {type: type(c_ptr) value, direction: in}
      nx: {type: integer(c_int) value, direction: in}
      ny: {type: integer(c_int) value, direction: in}
      nz: {type: integer(c_int) value, direction: in}
      myType: {type: enum(hipfft_r2c) value, direction: in}
      workSize: {type: type(c_ptr) value, direction: out, as: integer(c_size_t) target, ranks: [0, 1]}
  hipfftGetSizeMany:
    cuda: cufftGetSizeMany
    result: enum(hipfft_success)
    overloads: [rank_0, rank_1]
    arguments:
      plan: {type: type(c_ptr) value, direction: in}
      rank: {type: integer(c_int) value, direction: in}
      n: {type: type(c_ptr) value, direction: in, as: integer(c_int) target, ranks: [0, 1]}
      inembed: {type: type(c_ptr) value, direction: in, as: integer(c_int) target, ranks: [0, 1]}
      istride: {type: integer(c_int) value, direction: in}
      idist: {type: integer(c_int) value, direction: in}
      onembed: {type: type(c_ptr) value, direction: in, as: integer(c_int) target, ranks: [0, 1]}
      ostride: {type: integer(c_int) value, direction: in}
      odist: {type: integer(c_int) value, direction: in}
      myType: {type: enum(hipfft_r2c) value, direction: in}
      batch: {type: integer(c_int) value, direction: in}
      workSize: {type: type(c_ptr) value, direction: out, as: integer(c_size_t) target, ranks: [0, 1]}
  hipfftGetSizeMany64:
    cuda: cufftGetSizeMany64
    result: enum(hipfft_success)
    overloads: [rank_0, rank_1]
    arguments:
      plan: {type: type(c_ptr) value}
      rank: {type: integer(c_int) value}
      n: {type: type(c_ptr) value, as: integer(c_long_long) target, ranks: [0, 1]}
      inembed: {type: type(c_ptr) value, as: integer(c_long_long) target, ranks: [0, 1]}
      istride: {type: integer(c_long_long) value}
      idist: {type: integer(c_long_long) value}
      onembed: {type: type(c_ptr) value, as: integer(c_long_long) target, ranks: [0, 1]}
      ostride: {type: integer(c_long_long) value}
      odist: {type: integer(c_long_long) value}
      myType: {type: enum(hipfft_r2c) value}
      batch: {type: integer(c_long_long) value}
      workSize: {type: type(c_ptr) value, as: integer(c_size_t) target, ranks: [0, 1]}
  hipfftGetVersion:
    cuda: cufftGetVersion
    result: enum(hipfft_success)
    arguments:
      version: {type: type(c_ptr) value, direction: out}
  hipfftMakePlan1d:
    cuda: cufftMakePlan1d
    result: enum(hipfft_success)
    overloads: [rank_0, rank_1]
    arguments:
      plan: {type: type(c_ptr) value, direction: in}
      nx: {type: integer(c_int) value, direction: in}
      myType: {type: enum(hipfft_r2c) value, direction: in}
      batch: {type: integer(c_int) value, direction: in}
      workSize: {type: type(c_ptr) value, as: integer(c_size_t) target, ranks: [0, 1]}
  hipfftMakePlan2d:
    cuda: cufftMakePlan2d
    result: enum(hipfft_success)
    overloads: [rank_0, rank_1]
    arguments:
      plan: {type: type(c_ptr) value, direction: in}
      nx: {type: integer(c_int) value, direction: in}
      ny: {type: integer(c_int) value, direction: in}
      myType: {type: enum(hipfft_r2c) value, direction: in}
      workSize: {type: type(c_ptr) value, direction: out, as: integer(c_size_t) target, ranks: [0, 1]}
  hipfftMakePlan3d:
    cuda: cufftMakePlan3d
    result: enum(hipfft_success)
    overloads: [rank_0, rank_1]
    arguments:
      plan: {type: type(c_ptr) value, direction: in}
      nx: {type: integer(c_int) value, direction: in}
      ny: {type: integer(c_int) value, direction: in}
      nz: {type: integer(c_int) value, direction: in}
      myType: {type: enum(hipfft_r2c) value, direction: in}
      workSize: {type: type(c_ptr) value, direction: out, as: integer(c_size_t) target, ranks: [0, 1]}
  hipfftMakePlanMany:
    cuda: cufftMakePlanMany
    result: enum(hipfft_success)
    overloads: [rank_0, rank_1]
    arguments:
      plan: {type: type(c_ptr) value, direction: in}
      rank: {type: integer(c_int) value, direction: in}
      n: {type: type(c_ptr) value, direction: in, as: integer(c_int) target, ranks: [0, 1]}
      inembed: {type: type(c_ptr) value, direction: in, as: integer(c_int) target, ranks: [0, 1]}
      istride: {type: integer(c_int) value, direction: in}
      idist: {type: integer(c_int) value, direction: in}
      onembed: {type: type(c_ptr) value, direction: in, as: integer(c_int) target, ranks: [0, 1]}
      ostride: {type: integer(c_int) value, direction: in}
      odist: {type: integer(c_int) value, direction: in}
      myType: {type: enum(hipfft_r2c) value, direction: in}
      batch: {type: integer(c_int) value, direction: in}
      workSize: {type: type(c_ptr) value, direction: out, as: integer(c_size_t) target, ranks: [0, 1]}
  hipfftMakePlanMany64:
    cuda: cufftMakePlanMany64
    result: enum(hipfft_success)
    overloads: [rank_0, rank_1]
    arguments:
      plan: {type: type(c_ptr) value}
      rank: {type: integer(c_int) value}
      n: {type: type(c_ptr) value, as: integer(c_long_long) target, ranks: [0, 1]}
      inembed: {type: type(c_ptr) value, as: integer(c_long_long) target, ranks: [0, 1]}
      istride: {type: integer(c_long_long) value}
      idist: {type: integer(c_long_long) value}
      onembed: {type: type(c_ptr) value, as: integer(c_long_long) target, ranks: [0, 1]}
      ostride: {type: integer(c_long_long) value}
      odist: {type: integer(c_long_long) value}
      myType: {type: enum(hipfft_r2c) value}
      batch: {type: integer(c_long_long) value}
      workSize: {type: type(c_ptr) value, as: integer(c_size_t) target, ranks: [0, 1]}
  hipfftPlan1d:
    cuda: cufftPlan1d
    result: enum(hipfft_success)
    arguments:
      plan: {type: type(c_ptr), direction: out}
      nx: {type: integer(c_int) value, direction: in}
      myType: {type: enum(hipfft_r2c) value, direction: in}
      batch: {type: integer(c_int) value, direction: in}
  hipfftPlan2d:
    cuda: cufftPlan2d
    result: enum(hipfft_success)
    arguments:
      plan: {type: type(c_ptr), direction: out}
      nx: {type: integer(c_int) value, direction: in}
      ny: {type: integer(c_int) value, direction: in}
      myType: {type: enum(hipfft_r2c) value, direction: in}
  hipfftPlan3d:
    cuda: cufftPlan3d
    result: enum(hipfft_success)
    arguments:
      plan: {type: type(c_ptr), direction: out}
      nx: {type: integer(c_int) value, direction: in}
      ny: {type: integer(c_int) value, direction: in}
      nz: {type: integer(c_int) value, direction: in}
      myType: {type: enum(hipfft_r2c) value, direction: in}
  hipfftPlanMany:
    cuda: cufftPlanMany
    result: enum(hipfft_success)
    overloads: [rank_0, rank_1]
    arguments:
      plan: {type: type(c_ptr), direction: out}
      rank: {type: integer(c_int) value, direction: in}
      n: {type: type(c_ptr) value, direction: in, as: integer(c_int) target, ranks: [0, 1]}
      inembed: {type: type(c_ptr) value, direction: in, as: integer(c_int) target, ranks: [0, 1]}
      istride: {type: integer(c_int) value, direction: in}
      idist: {type: integer(c_int) value, direction: in}
      onembed: {type: type(c_ptr) value, direction: in, as: integer(c_int) target, ranks: [0, 1]}
      ostride: {type: integer(c_int) value, direction: in}
      odist: {type: integer(c_int) value, direction: in}
      myType: {type: enum(hipfft_r2c) value, direction: in}
      batch: {type: integer(c_int) value, direction: in}
  hipfftSetAutoAllocation:
    cuda: cufftSetAutoAllocation
    result: enum(hipfft_success)
    arguments:
      plan: {type: type(c_ptr) value, direction: in}
      autoAllocate: {type: integer(c_int) value, direction: in}
  hipfftSetStream:
    cuda: cufftSetStream
    result: enum(hipfft_success)
    arguments:
      plan: {type: type(c_ptr) value}
      stream: {type: type(c_ptr) value}
  hipfftSetWorkArea:
    cuda: cufftSetWorkArea
    result: enum(hipfft_success)
    arguments:
      plan: {type: type(c_ptr) value, direction: in}
      workArea: {type: type(c_ptr) value, direction: in}
enums:
  - members:
      HIPFFT_MAJOR_VERSION: {value: 0}
      HIPFFT_MINOR_VERSION: {value: 1}
      HIPFFT_PATCH_LEVEL: {value: 2}
  - members:
      HIPFFT_R2C: {value: 42}
      HIPFFT_C2R: {value: 44}
      HIPFFT_C2C: {value: 41}
      HIPFFT_D2Z: {value: 106}
      HIPFFT_Z2D: {value: 108}
      HIPFFT_Z2Z: {value: 105}
  - members:
      HIPFFT_SUCCESS: {value: 0}
      HIPFFT_INVALID_PLAN: {value: 1}
      HIPFFT_ALLOC_FAILED: {value: 2}
      HIPFFT_INVALID_TYPE: {value: 3}
      HIPFFT_INVALID_VALUE: {value: 4}
      HIPFFT_INTERNAL_ERROR: {value: 5}
      HIPFFT_EXEC_FAILED: {value: 6}
      HIPFFT_SETUP_FAILED: {value: 7}
      HIPFFT_INVALID_SIZE: {value: 8}
      HIPFFT_UNALIGNED_DATA: {value: 9}
      HIPFFT_INCOMPLETE_PARAMETER_LIST: {value: 10}
      HIPFFT_INVALID_DEVICE: {value: 11}
      HIPFFT_PARSE_ERROR: {value: 12}
      HIPFFT_NO_WORKSPACE: {value: 13}
      HIPFFT_NOT_IMPLEMENTED: {value: 14}
      HIPFFT_NOT_SUPPORTED: {value: 16}
constants:
  HIPFFT_BACKWARD: {value: 1}
  HIPFFT_FORWARD: {value: -1}
  HIPFFT_INVERSE: {value: 1}
...
