# hipFFTW. A plan is made for its arrays, which may be on the host or the device.
format: 2
libraries: hipfftw
types:
  - match: fftw_plan fftwf_plan
    reason: A plan may be executed on other arrays, which must be like its own.
    facts: kind in_place rows last
  - {match: fftw_complex, number: complex128, reason: Two doubles.}
  - {match: fftwf_complex, number: complex64, reason: Two floats.}
routines:
  - match: fftw*_plan_dft* fftw*_execute_dft*
    reason: Python reserves `in`.
    rename: {in: input, out: output}
    parameters:
      input: {space: either, intent: in}
      output: {space: either, intent: out}
  - match: fftw*_c2r*
    reason: A transform to real numbers may overwrite its input.
    parameters:
      input: {intent: inout}
  - match: fftw*_destroy_plan
    reason: It frees its argument.
    parameters:
      plan: {role: destroyed}
  - match: fftw*_plan_dft*
    reason: The new plan goes on using the arrays. A `kind` is 1 from real numbers, and 2 to them.
    parameters:
      value: {role: created, remembers: {kind: 0, in_place: input is output}}
      input output: {kept: true}
  - match: fftw*_plan_dft_r2c*
    reason: From real numbers.
    parameters:
      value: {remembers: {kind: 1}}
  - match: fftw*_plan_dft_c2r*
    reason: To real numbers.
    parameters:
      value: {remembers: {kind: 2}}
  - match: fftw*_plan_dft*1d
    reason: One axis.
    parameters:
      value: {remembers: {rows: 1, last: n}}
      input output: {length: n}
  - match: fftw*_plan_dft*2d
    reason: Two axes.
    parameters:
      value: {remembers: {rows: n0, last: n1}}
      input output: {axes: [{count: n0, step: n1}, {count: n1, step: 1}]}
  - match: fftw*_plan_dft*3d
    reason: Three axes.
    parameters:
      value: {remembers: {rows: n0 * n1, last: n2}}
      input output: {axes: [{count: n0, step: n1 * n2}, {count: n1, step: n2}, {count: n2, step: 1}]}
  - match: fftw*_plan_dft_r2c_1d
    reason: The complex side holds half of the last axis, and one more.
    parameters:
      output: {length: n // 2 + 1}
  - match: fftw*_plan_dft_c2r_1d
    reason: The complex side holds half of the last axis, and one more.
    parameters:
      input: {length: n // 2 + 1}
  - match: fftw*_plan_dft_r2c_2d
    reason: In place, the real side is padded to the size of the complex one.
    parameters:
      input: {axes: [{count: n0, step: n1 // 2 * 2 + 2 if input is output else n1}, {count: n1, step: 1}]}
      output: {axes: [{count: n0, step: n1 // 2 + 1}, {count: n1 // 2 + 1, step: 1}]}
  - match: fftw*_plan_dft_c2r_2d
    reason: In place, the real side is padded to the size of the complex one.
    parameters:
      input: {axes: [{count: n0, step: n1 // 2 + 1}, {count: n1 // 2 + 1, step: 1}]}
      output: {axes: [{count: n0, step: n1 // 2 * 2 + 2 if input is output else n1}, {count: n1, step: 1}]}
  - match: fftw*_plan_dft_r2c_3d
    reason: In place, the real side is padded to the size of the complex one.
    parameters:
      input:
        axes:
          - {count: n0, step: n1 * (n2 // 2 * 2 + 2 if input is output else n2)}
          - {count: n1, step: n2 // 2 * 2 + 2 if input is output else n2}
          - {count: n2, step: 1}
      output:
        axes: [{count: n0, step: n1 * (n2 // 2 + 1)}, {count: n1, step: n2 // 2 + 1}, {count: n2 // 2 + 1, step: 1}]
  - match: fftw*_plan_dft_c2r_3d
    reason: In place, the real side is padded to the size of the complex one.
    parameters:
      input:
        axes: [{count: n0, step: n1 * (n2 // 2 + 1)}, {count: n1, step: n2 // 2 + 1}, {count: n2 // 2 + 1, step: 1}]
      output:
        axes:
          - {count: n0, step: n1 * (n2 // 2 * 2 + 2 if input is output else n2)}
          - {count: n1, step: n2 // 2 * 2 + 2 if input is output else n2}
          - {count: n2, step: 1}
  - match: fftw{,f}_plan_dft{,_r2c,_c2r}
    reason: The host reads the lengths, of which hipFFTW takes up to three. They hold the extents.
    parameters:
      n: {space: host, length: rank}
      input output: {unsized: contents}
      value:
        remembers:
          rows: (n[0] if rank > 1 else 1) * (n[1] if rank > 2 else 1)
          last: n[rank - 1]
      rank:
        requires: >-
          min(elements_in(input), elements_in(output))
          >= (n[0] if rank > 1 else 1) * (n[1] if rank > 2 else 1) * n[rank - 1]
        expected: arrays that hold the product of the lengths
  - match: fftw{,f}_plan_dft_r2c
    reason: The complex side holds half of the last axis, and one more.
    parameters:
      rank:
        requires: >-
          min(elements_in(input) // n[rank - 1], elements_in(output) // (n[rank - 1] // 2 + 1))
          >= (n[0] if rank > 1 else 1) * (n[1] if rank > 2 else 1)
        expected: arrays that hold the product of the lengths, the last halved in the output
  - match: fftw{,f}_plan_dft_c2r
    reason: The complex side holds half of the last axis, and one more.
    parameters:
      rank:
        requires: >-
          min(elements_in(output) // n[rank - 1], elements_in(input) // (n[rank - 1] // 2 + 1))
          >= (n[0] if rank > 1 else 1) * (n[1] if rank > 2 else 1)
        expected: arrays that hold the product of the lengths, the last halved in the input
  - match: fftw{,f}_execute_dft
    reason: New arrays must be like the plan's own.
    parameters:
      plan:
        requires: plan.kind == 0 and plan.in_place == (input is output)
        expected: a complex plan, which is in place if these arrays are one
      input output: {length: plan.rows * plan.last}
  - match: fftw{,f}_execute_dft_r2c
    reason: New arrays must be like the plan's own.
    parameters:
      plan:
        requires: plan.kind == 1 and plan.in_place == (input is output)
        expected: a plan from real numbers, which is in place if these arrays are one
      input: {length: plan.rows * plan.last}
      output: {length: plan.rows * (plan.last // 2 + 1)}
  - match: fftw{,f}_execute_dft_c2r
    reason: New arrays must be like the plan's own.
    parameters:
      plan:
        requires: plan.kind == 2 and plan.in_place == (input is output)
        expected: a plan to real numbers, which is in place if these arrays are one
      input: {length: plan.rows * (plan.last // 2 + 1)}
      output: {length: plan.rows * plan.last}
  - match: fftwf_{cost,flops}
    reason: The header gives these the other precision's plan, which they do not read.
    parameters:
      arg0: {role: handle, element: fftwf_plan}
  - match: fftw*_flops
    reason: Three numbers on the host.
    parameters:
      arg1 arg2 arg3: {role: returned}
  - match: fftw*_free
    reason: Only memory from the library's own allocators may be freed.
    parameters:
      p: {role: address}
