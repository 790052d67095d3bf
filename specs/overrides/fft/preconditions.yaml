# Arguments at which a library aborts, crashes or never returns, and so are refused first.
format: 2
libraries: hipfft rocfft
routines:
  - match: hipfft{Plan,MakePlan,Estimate,GetSize}[123]d
    reason: rocFFT never finishes planning a transform of length zero.
    parameters:
      n[xyz]: {requires: on_cuda or self != 0, expected: a length above zero}
  - match: hipfft{Plan,MakePlan,Estimate,GetSize,XtMakePlan,XtGetSize}Many{,64}
    reason: rocFFT reads the last length, and never finishes planning if any is zero.
    parameters:
      rank:
        requires: >-
          on_cuda or rank < 0 or rank > 0 and n[0] != 0 and n[rank // 2] != 0 and n[rank - 1] != 0
        expected: at least one dimension, and no length of zero
  - match: XtExecDescriptor*
    reason: A descriptor has memory only for the plan's parts, and rocFFT follows its null pointers.
    parameters:
      plan: {requires: self.parts > 0, expected: a plan that had hipfftXtSetGPUs before it was made}
  - match: hipfftExec* XtExec
    reason: rocFFT takes an address for each of the plan's parts, and these give it one.
    parameters:
      plan: {requires: [{that: self.parts <= 1, expected: a plan for one GPU}]}
  - match: rocfft_plan_create
    reason: It reads the last length, and never finishes planning if any is zero.
    parameters:
      dimensions:
        requires: self > 0 and lengths[0] != 0 and lengths[self // 2] != 0 and lengths[self - 1] != 0
        expected: at least one dimension, and no length of zero
