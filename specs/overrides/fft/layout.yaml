# What a plan remembers of its data, and the checks that rest on it.
#
# A transform has three lengths, `n0`, `n1` and `n2`, of which the last varies fastest and the first
# ones may be 1. Each side, `in` and `out`, has its own last length, a step along each axis, and a
# distance between the transforms of a batch. The complex side of a real transform holds half of the
# last axis and one more. In place, packed real data is padded to the size of the complex data.
format: 2
after: fft/roles.yaml
libraries: hipfft rocfft
synonyms:
  source: idata input
  target: odata output
  COMPLEX_PLANES: rocfft_array_type_complex_planar
  HALF_PLANES: rocfft_array_type_hermitian_planar
  SINGLE: rocfft_precision_single
  DOUBLE: rocfft_precision_double
terms:
  NUMBER_SIZE: 4 if self.number_type == float32 else 8 if self.number_type == float64 else 2
  SINGLE_TYPE: HIPFFT_R2C if self.in_real else HIPFFT_C2R if self.out_real else HIPFFT_C2C
  DOUBLE_TYPE: HIPFFT_D2Z if self.in_real else HIPFFT_Z2D if self.out_real else HIPFFT_Z2Z
  PADDED: plan.packed and source is target
  DESCRIBED: description is not None
  IN_BRICKS: DESCRIBED and description.has_bricks
types:
  - match: hipfftHandle rocfft_plan
    reason: A plan fixes the sizes and the type of its data.
    facts: batch n0 n1 n2 number_type number_size in_real out_real in_n2 out_n2
  - {match: hipfftHandle, facts: type packed, reason: Each type has its own routine.}
  - {match: rocfft_plan, facts: in_place grows, reason: The placement is part of the plan.}
  - {match: rocfft_plan_description, facts: has_bricks, reason: Each has a layout of its own.}
  - {match: rocfft_execution_info, facts: has_callbacks, reason: They may touch anything.}
  - match: hipfftHandle rocfft_plan rocfft_plan_description
    reason: Each side has a layout, which a description holds until a plan is made from it.
    each: [{side: in}, {side: out}]
    facts: <side>_step0 <side>_step1 <side>_step2 <side>_distance
  - match: rocfft_plan rocfft_plan_description
    reason: In rocFFT a side may start at an offset, and have its real and imaginary parts apart.
    each: [{side: in}, {side: out}]
    facts: <side>_planes <side>_offset <side>_unit <side>_row
routines:
  # hipFFT
  - match: hipfft{,Make}Plan<rank>
    reason: Packed data. Only vectors come in a batch.
    each:
      - {rank: 1d, batch: batch, n0: 1, n1: 1, n2: nx}
      - {rank: 2d, batch: 1, n0: 1, n1: nx, n2: ny}
      - {rank: 3d, batch: 1, n0: nx, n1: ny, n2: nz}
    parameters:
      plan: {remembers: {batch: <batch>, n0: <n0>, n1: <n1>, n2: <n2>}}
  - match: hipfft{,Make,XtMake}PlanMany{,64}
    reason: With only one embedding the vendors differ, so then no array is checked.
    parameters:
      plan:
        remembers:
          batch: batch if (inembed is None) == (onembed is None) else unknown
          n0: n[rank - 3] if rank > 2 else 1
          n1: n[rank - 2] if rank > 1 else 1
          n2: n[rank - 1]
  - match: hipfft{,Make}Plan*
    reason: The type of the transform gives those of both sides.
    parameters:
      plan:
        remembers:
          type: type
          in_real: type in (HIPFFT_R2C, HIPFFT_D2Z)
          out_real: type in (HIPFFT_C2R, HIPFFT_Z2D)
          number_type: float32 if type in (HIPFFT_C2C, HIPFFT_R2C, HIPFFT_C2R) else float64
          number_size: NUMBER_SIZE
  - match: XtMakePlanMany*
    reason: Both sides have one precision. No member of hipfftType is for 16 bits, and none is 0.
    parameters:
      plan:
        remembers:
          in_real: inputType in (HIP_R_16F, HIP_R_16BF, HIP_R_32F, HIP_R_64F)
          out_real: outputType in (HIP_R_16F, HIP_R_16BF, HIP_R_32F, HIP_R_64F)
          number_type: >-
            float32 if inputType in (HIP_R_32F, HIP_C_32F)
            else float64 if inputType in (HIP_R_64F, HIP_C_64F)
            else float16 if inputType in (HIP_R_16F, HIP_C_16F) else bfloat16
          number_size: NUMBER_SIZE
          type: SINGLE_TYPE if self.number_size == 4 else DOUBLE_TYPE if self.number_size == 8 else 0
  - match: hipfft{,Make,XtMake}Plan*
    reason: Each side is packed.
    each: [{side: in, other: out}, {side: out, other: in}]
    parameters:
      plan:
        remembers:
          packed: 1
          <side>_n2: self.n2 // 2 + 1 if self.<other>_real else self.n2
          <side>_step2: 1
          <side>_step1: self.<side>_n2
          <side>_step0: self.<side>_step1 * self.n1
          <side>_distance: self.<side>_step0 * self.n0
  - match: hipfft{,Make,XtMake}PlanMany{,64}
    reason: Without embeddings the strides and distances are ignored.
    each: [{side: in, letter: i}, {side: out, letter: o}]
    parameters:
      plan:
        remembers:
          packed: inembed is None
          <side>_step2: 1 if self.packed else <letter>stride
          <side>_step1: self.<side>_n2 if self.packed else <letter>stride * <letter>nembed[rank - 1]
          <side>_step0: self.<side>_step1 * (self.n1 if self.packed else <letter>nembed[rank - 2])
          <side>_distance: self.<side>_step0 * self.n0 if self.packed else <letter>dist
  - match: hipfftExec* XtExec
    reason: The plan knows the layout of both sides.
    each: [{data: source, side: in, other: out}, {data: target, side: out, other: in}]
    parameters:
      <data>:
        axes:
          - count: plan.batch
            step: 2 * plan.<other>_distance if plan.<side>_real and PADDED else plan.<side>_distance
          - count: plan.n0
            step: 2 * plan.<other>_step0 if plan.<side>_real and PADDED else plan.<side>_step0
          - count: plan.n1
            step: 2 * plan.<other>_step1 if plan.<side>_real and PADDED else plan.<side>_step1
          - {count: plan.<side>_n2, step: plan.<side>_step2}
  - match: XtExec
    reason: The plan knows the types too. A transform may overwrite its input.
    parameters:
      input output: {space: device, type_of: plan.number_type}
      input: {intent: inout, unit: plan.number_size * (1 if plan.in_real else 2)}
      output: {intent: out, unit: plan.number_size * (1 if plan.out_real else 2)}
  - match: XtSetCallback
    reason: A callback may find the data anywhere, so no array is checked after this.
    parameters:
      plan: {remembers: {batch: 0}}
  - match: hipfftExec<type>
    reason: The plan decides what is computed, and on which element types.
    each: [{type: C2C}, {type: R2C}, {type: C2R}, {type: Z2Z}, {type: D2Z}, {type: Z2D}]
    parameters:
      plan: {requires: plan.type == HIPFFT_<type>, expected: a plan of type HIPFFT_<type>}
  - match: hipfftSetWorkArea
    reason: The plan knows how much it needs.
    parameters:
      workArea: {size_from: hipfftGetSize}

  # rocFFT. In a description, zero stands for the default.
  - match: rocfft_plan_description_create
    reason: It starts with interleaved, packed data on one device.
    each: [{side: in}, {side: out}]
    parameters:
      description:
        remembers:
          {
            has_bricks: 0, <side>_planes: 1, <side>_offset: 0,
            <side>_step0: 0, <side>_step1: 0, <side>_step2: 0, <side>_distance: 0,
          }
  - match: rocfft_plan_description_{add_infield,add_outfield,set_comm}
    reason: The data is then in bricks, each with a buffer and a layout of its own.
    parameters:
      description: {remembers: {has_bricks: 1}}
  - match: rocfft_plan_description_set_data_layout
    reason: The host reads these. Planar data has two offsets. What is null or zero stays as it was.
    each: [{side: in}, {side: out}]
    parameters:
      <side>_strides: {space: host, length: <side>_strides_size}
      <side>_offsets:
        space: host
        length: 2 if <side>_array_type in (COMPLEX_PLANES, HALF_PLANES) else 1
        nullable: true
      description:
        remembers:
          <side>_planes: 2 if <side>_array_type in (COMPLEX_PLANES, HALF_PLANES) else 1
          <side>_offset: >-
            self.<side>_offset if <side>_offsets is None
            else min(<side>_offsets[0], <side>_offsets[self.<side>_planes - 1])
          <side>_step2: self.<side>_step2 if <side>_strides is None else <side>_strides[0]
          <side>_step1: self.<side>_step1 if <side>_strides is None else <side>_strides[1]
          <side>_step0: self.<side>_step0 if <side>_strides is None else <side>_strides[2]
          <side>_distance: <side>_distance or self.<side>_distance
  - match: rocfft_plan_create
    reason: The first length varies fastest. Each brick may be on another GPU.
    parameters:
      plan:
        remembers:
          device: unknown if IN_BRICKS else current_device
          batch: number_of_transforms
          n0: lengths[2] if dimensions > 2 else 1
          n1: lengths[1] if dimensions > 1 else 1
          n2: lengths[0]
          in_place: placement == rocfft_placement_inplace
          in_real: transform_type == rocfft_transform_type_real_forward
          out_real: transform_type == rocfft_transform_type_real_inverse
          in_n2: self.n2 // 2 + 1 if self.out_real else self.n2
          out_n2: self.n2 // 2 + 1 if self.in_real else self.n2
          grows: self.in_place and self.in_real
          number_type: float32 if precision == SINGLE else float64 if precision == DOUBLE else float16
          number_size: NUMBER_SIZE
  - match: rocfft_plan_create
    reason: Each side is as the description has it, and otherwise packed.
    each: [{side: in, other: out}, {side: out, other: in}]
    parameters:
      plan:
        remembers:
          <side>_planes: unknown if IN_BRICKS else description.<side>_planes if DESCRIBED else 1
          <side>_unit: self.number_size * (1 if self.<side>_planes == 2 or self.<side>_real else 2)
          <side>_offset: DESCRIBED and description.<side>_offset
          <side>_row: 2 * self.<other>_n2 if self.in_place and self.<side>_real else self.<side>_n2
          <side>_step2: DESCRIBED and description.<side>_step2 or 1
          <side>_step1: DESCRIBED and description.<side>_step1 or self.<side>_row
          <side>_step0: DESCRIBED and description.<side>_step0 or self.<side>_step1 * self.n1
          <side>_distance: >-
            DESCRIBED and description.<side>_distance
            or (self.<side>_step0 * self.n0 if dimensions > 2
            else self.<side>_step1 * self.n1 if dimensions > 1
            else self.<side>_step2 * self.<side>_row)
  - match: rocfft_execution_info_create
    reason: It starts without callbacks.
    parameters:
      info: {remembers: {has_callbacks: 0}}
  - match: rocfft_execution_info_set_{load,store}_callback
    reason: A callback may find the data anywhere.
    parameters:
      info: {remembers: {has_callbacks: 1}}
  - match: rocfft_execute
    reason: >-
      The plan knows the layout of both sides. In place, the first buffer must hold the larger one.
      rocFFT itself refuses a work buffer that is too small.
    parameters:
      info: {nullable: true}
      in_buffer out_buffer:
        role: table
        table_space: host
        space: device
        type_of: plan.number_type
        when: info is None or not info.has_callbacks
      in_buffer:
        count: plan.in_planes
        unit: plan.out_unit if plan.grows else plan.in_unit
        axes:
          - count: 1 + ((plan.out_offset if plan.grows else plan.in_offset) > 0)
            step: plan.out_offset if plan.grows else plan.in_offset
          - {count: plan.batch, step: plan.out_distance if plan.grows else plan.in_distance}
          - {count: plan.n0, step: plan.out_step0 if plan.grows else plan.in_step0}
          - {count: plan.n1, step: plan.out_step1 if plan.grows else plan.in_step1}
          - count: plan.out_n2 if plan.grows else plan.in_n2
            step: plan.out_step2 if plan.grows else plan.in_step2
      out_buffer:
        intent: out
        count: plan.out_planes * (not plan.in_place)
        unit: plan.out_unit
        axes:
          - {count: 1 + (plan.out_offset > 0), step: plan.out_offset}
          - {count: plan.batch, step: plan.out_distance}
          - {count: plan.n0, step: plan.out_step0}
          - {count: plan.n1, step: plan.out_step1}
          - {count: plan.out_n2, step: plan.out_step2}
