# hipFFTW. A plan is made for its arrays, which may be on the host or the device.
format: 2
libraries: hipfftw
terms:
  # The last length, and the product of the others, however the routine is told them.
  LAST: [plan.last, n2, n1, "n[rank - 1]", n]
  ROWS: [plan.rows, "(n[0] if rank > 1 else 1) * (n[1] if rank > 2 else 1)"]
  # A real transform's complex side holds half of the last axis, and one more.
  HALF: LAST // 2 + 1
  PADDED: 2 * HALF if input is output else LAST
  ALL: [ROWS * LAST, LAST]
  HALF_OF_ALL: [ROWS * HALF, HALF]
types:
  - match: fftw_plan fftwf_plan
    reason: A plan may be executed on other arrays, which must be like its own.
    facts: in_real out_real in_place rows last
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
    reason: The new plan goes on using the arrays.
    parameters:
      value:
        role: created
        remembers: {in_real: 0, out_real: 0, in_place: input is output, last: LAST}
      input output: {kept: true}
  - match: fftw*_plan_dft_<kind>*
    reason: One side is real.
    each: [{kind: r2c, side: in}, {kind: c2r, side: out}]
    parameters:
      value: {remembers: {<side>_real: 1}}
  - match: fftw*_plan_dft*1d
    reason: One axis.
    parameters:
      value: {remembers: {rows: 1}}
  - match: fftw*_plan_dft*2d
    reason: Two axes.
    parameters:
      value: {remembers: {rows: n0}}
      input output: {axes: [{count: n0, step: n1}, {count: n1, step: 1}]}
  - match: fftw*_plan_dft*3d
    reason: Three axes.
    parameters:
      value: {remembers: {rows: n0 * n1}}
      input output: {axes: [{count: n0, step: n1 * n2}, {count: n1, step: n2}, {count: n2, step: 1}]}
  - match: fftw{,f}_plan_dft{,_r2c,_c2r}
    reason: The host reads the lengths, of which hipFFTW takes up to three.
    parameters:
      n: {space: host, length: rank}
      value: {remembers: {rows: ROWS}}
  - match: fftw{,f}_{plan,execute}_dft{,_r2c,_c2r}{,_1d}
    reason: Each array holds the product of the lengths.
    parameters:
      input output: {length: ALL}
  - match: fftw{,f}_{plan,execute}_dft_<kind>{,_1d}
    reason: The complex side is shorter.
    each: [{kind: r2c, complex: output}, {kind: c2r, complex: input}]
    parameters:
      <complex>: {length: HALF_OF_ALL}
  - match: fftw*_plan_dft_<kind>_2d
    reason: In place, the real side is padded to the size of the complex one.
    each: [{kind: r2c, real: input, complex: output}, {kind: c2r, real: output, complex: input}]
    parameters:
      <real>: {axes: [{count: n0, step: PADDED}, {count: n1, step: 1}]}
      <complex>: {axes: [{count: n0, step: HALF}, {count: HALF, step: 1}]}
  - match: fftw*_plan_dft_<kind>_3d
    reason: In place, the real side is padded to the size of the complex one.
    each: [{kind: r2c, real: input, complex: output}, {kind: c2r, real: output, complex: input}]
    parameters:
      <real>: {axes: [{count: n0, step: n1 * PADDED}, {count: n1, step: PADDED}, {count: n2, step: 1}]}
      <complex>: {axes: [{count: n0, step: n1 * HALF}, {count: n1, step: HALF}, {count: HALF, step: 1}]}
  - match: fftw{,f}_execute_dft<kind>
    reason: New arrays must be like the plan's own.
    each:
      - {kind: "", suits: not (plan.in_real or plan.out_real), words: a complex plan}
      - {kind: _r2c, suits: plan.in_real, words: a plan from real numbers}
      - {kind: _c2r, suits: plan.out_real, words: a plan to real numbers}
    parameters:
      plan:
        requires: <suits> and plan.in_place == (input is output)
        expected: <words>, which is in place if these arrays are one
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
