# What a plan remembers of its data, and the checks that rest on it.
#
# A transform has three lengths, `n0`, `n1` and `n2`, of which the last varies fastest and the first
# ones may be 1. Each side has its own last length, a step along each axis, and a distance between
# the transforms of a batch.
format: 2
after: fft/roles.yaml
libraries: hipfft rocfft
synonyms:
  COMPLEX_PLANES: rocfft_array_type_complex_planar
  HALF_PLANES: rocfft_array_type_hermitian_planar
  SINGLE: rocfft_precision_single
  DOUBLE: rocfft_precision_double
types:
  - match: hipfftHandle
    reason: A plan fixes the layout of its data.
    facts: >-
      device batch n0 n1 n2 type number_type number_size packed in_real in_n2 in_step0 in_step1
      in_step2 in_distance out_real out_n2 out_step0 out_step1 out_step2 out_distance
  - match: rocfft_plan
    reason: A plan fixes the layout of its data.
    facts: >-
      device batch n0 n1 n2 in_place grows number_type number_size in_real in_n2 in_planes in_unit
      in_offset in_row in_step0 in_step1 in_step2 in_distance out_real out_n2 out_planes out_unit
      out_offset out_row out_step0 out_step1 out_step2 out_distance
  - match: rocfft_plan_description
    reason: It holds a layout until a plan is made from it.
    facts: >-
      whole in_planes in_offset in_step0 in_step1 in_step2 in_distance out_planes out_offset
      out_step0 out_step1 out_step2 out_distance
  - match: rocfft_execution_info
    reason: With callbacks, a transform may touch anything.
    facts: has_callbacks
routines:
  # hipFFT
  - match: hipfft{,Make}Plan1d
    reason: A batch of packed vectors.
    parameters:
      plan: {remembers: {batch: batch, n0: 1, n1: 1, n2: nx}}
  - match: hipfft{,Make}Plan2d
    reason: One packed matrix.
    parameters:
      plan: {remembers: {batch: 1, n0: 1, n1: nx, n2: ny}}
  - match: hipfft{,Make}Plan3d
    reason: One packed block.
    parameters:
      plan: {remembers: {batch: 1, n0: nx, n1: ny, n2: nz}}
  - match: hipfft{,Make,XtMake}PlanMany{,64}
    reason: With only one embedding the vendors differ, so then no array is checked.
    parameters:
      plan:
        remembers:
          batch: batch if (inembed is None) == (onembed is None) else 0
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
          number_size: 4 if type in (HIPFFT_C2C, HIPFFT_R2C, HIPFFT_C2R) else 8
  - match: XtMakePlanMany*
    reason: >-
      Both sides have one precision. The numbers are hipfftType's, which has none for 16 bits.
    parameters:
      plan:
        remembers:
          in_real: inputType in (HIP_R_16F, HIP_R_16BF, HIP_R_32F, HIP_R_64F)
          out_real: outputType in (HIP_R_16F, HIP_R_16BF, HIP_R_32F, HIP_R_64F)
          number_type: >-
            float32 if inputType in (HIP_R_32F, HIP_C_32F)
            else float64 if inputType in (HIP_R_64F, HIP_C_64F)
            else float16 if inputType in (HIP_R_16F, HIP_C_16F) else bfloat16
          number_size: 4 if self.number_type == float32 else 8 if self.number_type == float64 else 2
          type: >-
            (41 + self.in_real + 3 * self.out_real + 64 * (self.number_size == 8))
            * (self.number_size > 2)
  - match: hipfft{,Make,XtMake}Plan*
    reason: The complex side of a real transform holds half of its last axis, and one more.
    parameters:
      plan:
        remembers:
          in_n2: self.n2 // 2 + 1 if self.out_real else self.n2
          out_n2: self.n2 // 2 + 1 if self.in_real else self.n2
          packed: 1
          in_step2: 1
          in_step1: self.in_n2
          in_step0: self.in_step1 * self.n1
          in_distance: self.in_step0 * self.n0
          out_step2: 1
          out_step1: self.out_n2
          out_step0: self.out_step1 * self.n1
          out_distance: self.out_step0 * self.n0
  - match: hipfft{,Make,XtMake}PlanMany{,64}
    reason: Without embeddings the strides and distances are ignored.
    parameters:
      plan:
        remembers:
          packed: inembed is None
          in_step2: 1 if self.packed else istride
          in_step1: self.in_n2 if self.packed else istride * inembed[rank - 1]
          in_step0: self.in_step1 * (self.n1 if self.packed else inembed[rank - 2])
          in_distance: self.in_step0 * self.n0 if self.packed else idist
          out_step2: 1 if self.packed else ostride
          out_step1: self.out_n2 if self.packed else ostride * onembed[rank - 1]
          out_step0: self.out_step1 * (self.n1 if self.packed else onembed[rank - 2])
          out_distance: self.out_step0 * self.n0 if self.packed else odist
  - match: hipfftExec*
    reason: The plan knows the layout of both sides.
    parameters:
      idata:
        axes:
          - {count: plan.batch, step: plan.in_distance}
          - {count: plan.n0, step: plan.in_step0}
          - {count: plan.n1, step: plan.in_step1}
          - {count: plan.in_n2, step: plan.in_step2}
      odata:
        axes:
          - {count: plan.batch, step: plan.out_distance}
          - {count: plan.n0, step: plan.out_step0}
          - {count: plan.n1, step: plan.out_step1}
          - {count: plan.out_n2, step: plan.out_step2}
  - match: hipfftExec{R2C,D2Z}
    reason: In place, packed real data is padded to the size of the complex data.
    parameters:
      idata:
        axes:
          - count: plan.batch
            step: 2 * plan.out_distance if plan.packed and idata is odata else plan.in_distance
          - count: plan.n0
            step: 2 * plan.out_step0 if plan.packed and idata is odata else plan.in_step0
          - count: plan.n1
            step: 2 * plan.out_step1 if plan.packed and idata is odata else plan.in_step1
          - {count: plan.in_n2, step: plan.in_step2}
  - match: hipfftExec{C2R,Z2D}
    reason: In place, packed real data is padded to the size of the complex data.
    parameters:
      odata:
        axes:
          - count: plan.batch
            step: 2 * plan.in_distance if plan.packed and idata is odata else plan.out_distance
          - count: plan.n0
            step: 2 * plan.in_step0 if plan.packed and idata is odata else plan.out_step0
          - count: plan.n1
            step: 2 * plan.in_step1 if plan.packed and idata is odata else plan.out_step1
          - {count: plan.out_n2, step: plan.out_step2}
  - match: XtExec
    reason: >-
      The plan knows the types and layouts. In place, packed real data is padded to the size of the
      complex data.
    parameters:
      input output: {space: device, type_of: plan.number_type}
      input:
        intent: inout
        unit: plan.number_size * (2 - plan.in_real)
        axes:
          - count: plan.batch
            step: 2 * plan.out_distance if plan.in_real and plan.packed and input is output else plan.in_distance
          - count: plan.n0
            step: 2 * plan.out_step0 if plan.in_real and plan.packed and input is output else plan.in_step0
          - count: plan.n1
            step: 2 * plan.out_step1 if plan.in_real and plan.packed and input is output else plan.in_step1
          - {count: plan.in_n2, step: plan.in_step2}
      output:
        intent: out
        unit: plan.number_size * (2 - plan.out_real)
        axes:
          - count: plan.batch
            step: 2 * plan.in_distance if plan.out_real and plan.packed and input is output else plan.out_distance
          - count: plan.n0
            step: 2 * plan.in_step0 if plan.out_real and plan.packed and input is output else plan.out_step0
          - count: plan.n1
            step: 2 * plan.in_step1 if plan.out_real and plan.packed and input is output else plan.out_step1
          - {count: plan.out_n2, step: plan.out_step2}
  - match: XtSetCallback
    reason: A callback may find the data anywhere, so no array is checked after this.
    parameters:
      plan: {remembers: {batch: 0}}
  - match: hipfftExecC2C
    reason: The plan decides what is computed, and on which element types.
    parameters:
      plan: {requires: plan.type == HIPFFT_C2C, expected: a plan of type HIPFFT_C2C}
  - match: hipfftExecR2C
    reason: The plan decides what is computed, and on which element types.
    parameters:
      plan: {requires: plan.type == HIPFFT_R2C, expected: a plan of type HIPFFT_R2C}
  - match: hipfftExecC2R
    reason: The plan decides what is computed, and on which element types.
    parameters:
      plan: {requires: plan.type == HIPFFT_C2R, expected: a plan of type HIPFFT_C2R}
  - match: hipfftExecZ2Z
    reason: The plan decides what is computed, and on which element types.
    parameters:
      plan: {requires: plan.type == HIPFFT_Z2Z, expected: a plan of type HIPFFT_Z2Z}
  - match: hipfftExecD2Z
    reason: The plan decides what is computed, and on which element types.
    parameters:
      plan: {requires: plan.type == HIPFFT_D2Z, expected: a plan of type HIPFFT_D2Z}
  - match: hipfftExecZ2D
    reason: The plan decides what is computed, and on which element types.
    parameters:
      plan: {requires: plan.type == HIPFFT_Z2D, expected: a plan of type HIPFFT_Z2D}
  - match: hipfftSetWorkArea
    reason: The plan knows how much it needs.
    parameters:
      workArea: {size_from: hipfftGetSize}

  # rocFFT. In a description, zero stands for the default.
  - match: rocfft_plan_description_create
    reason: It starts with interleaved, packed data on one device.
    parameters:
      description:
        remembers:
          {
            whole: 1,
            in_planes: 1, in_offset: 0, in_step0: 0, in_step1: 0, in_step2: 0, in_distance: 0,
            out_planes: 1, out_offset: 0, out_step0: 0, out_step1: 0, out_step2: 0, out_distance: 0,
          }
  - match: rocfft_plan_description_{add_infield,add_outfield,set_comm}
    reason: The data is then in bricks, each with a buffer and a layout of its own.
    parameters:
      description: {remembers: {whole: none}}
  - match: rocfft_plan_description_set_data_layout
    reason: Planar data has two offsets. What is null or zero stays as it was.
    parameters:
      in_offsets: {length: "2 if in_array_type in (COMPLEX_PLANES, HALF_PLANES) else 1", nullable: true}
      out_offsets: {length: "2 if out_array_type in (COMPLEX_PLANES, HALF_PLANES) else 1", nullable: true}
      description:
        remembers:
          in_planes: 2 if in_array_type in (COMPLEX_PLANES, HALF_PLANES) else 1
          in_offset: >-
            self.in_offset if in_offsets is None
            else min(in_offsets[0], in_offsets[self.in_planes - 1])
          in_step2: self.in_step2 if in_strides is None else in_strides[0]
          in_step1: self.in_step1 if in_strides is None else in_strides[1]
          in_step0: self.in_step0 if in_strides is None else in_strides[2]
          in_distance: in_distance or self.in_distance
          out_planes: 2 if out_array_type in (COMPLEX_PLANES, HALF_PLANES) else 1
          out_offset: >-
            self.out_offset if out_offsets is None
            else min(out_offsets[0], out_offsets[self.out_planes - 1])
          out_step2: self.out_step2 if out_strides is None else out_strides[0]
          out_step1: self.out_step1 if out_strides is None else out_strides[1]
          out_step0: self.out_step0 if out_strides is None else out_strides[2]
          out_distance: out_distance or self.out_distance
  - match: rocfft_plan_create
    reason: The first length varies fastest. In place, packed real data is padded.
    parameters:
      plan:
        remembers:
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
          number_size: 4 if precision == SINGLE else 8 if precision == DOUBLE else 2
          in_planes: 1 if description is None else description.whole * description.in_planes
          in_unit: self.number_size * (1 if self.in_planes == 2 or self.in_real else 2)
          in_offset: description is not None and description.in_offset
          in_row: 2 * self.out_n2 if self.in_place and self.in_real else self.in_n2
          in_step2: description is not None and description.in_step2 or 1
          in_step1: description is not None and description.in_step1 or self.in_row
          in_step0: description is not None and description.in_step0 or self.in_step1 * self.n1
          in_distance: >-
            description is not None and description.in_distance
            or (self.in_step0 * self.n0 if dimensions > 2
            else self.in_step1 * self.n1 if dimensions > 1 else self.in_step2 * self.in_row)
          out_planes: 1 if description is None else description.whole * description.out_planes
          out_unit: self.number_size * (1 if self.out_planes == 2 or self.out_real else 2)
          out_offset: description is not None and description.out_offset
          out_row: 2 * self.in_n2 if self.in_place and self.out_real else self.out_n2
          out_step2: description is not None and description.out_step2 or 1
          out_step1: description is not None and description.out_step1 or self.out_row
          out_step0: description is not None and description.out_step0 or self.out_step1 * self.n1
          out_distance: >-
            description is not None and description.out_distance
            or (self.out_step0 * self.n0 if dimensions > 2
            else self.out_step1 * self.n1 if dimensions > 1 else self.out_step2 * self.out_row)
  - match: rocfft_execution_info_create
    reason: It starts without callbacks.
    parameters:
      info: {remembers: {has_callbacks: 0}}
  - match: rocfft_execution_info_set_{load,store}_callback
    reason: A callback may find the data anywhere. There is one for each buffer of a future plan.
    parameters:
      info: {remembers: {has_callbacks: 1}}
      cb_functions cb_data: {length: 1, nullable: true}
  - match: rocfft_execute
    reason: >-
      The plan knows the layout of both sides. In place, the first buffer must hold the larger one.
      rocFFT itself refuses a work buffer that is too small.
    parameters:
      in_buffer out_buffer: {type_of: plan.number_type, when: info is None or info.has_callbacks == 0}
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
        count: plan.out_planes * (1 - plan.in_place)
        unit: plan.out_unit
        axes:
          - {count: 1 + (plan.out_offset > 0), step: plan.out_offset}
          - {count: plan.batch, step: plan.out_distance}
          - {count: plan.n0, step: plan.out_step0}
          - {count: plan.n1, step: plan.out_step1}
          - {count: plan.out_n2, step: plan.out_step2}
