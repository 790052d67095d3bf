format: 1
base: "dc5c95218f9c88a4"
library: hiprtc
release: "6.4.43484"
functions:
  hiprtcCompileProgram:
    result: hiprtcResult
    parameters:
      prog: hiprtcProgram
      numOptions: int
      options: const char **
  hiprtcCreateProgram:
    result: hiprtcResult
    parameters:
      prog: hiprtcProgram *
      src: const char *
      name: const char *
      numHeaders: int
      headers: const char **
      includeNames: const char **
...
