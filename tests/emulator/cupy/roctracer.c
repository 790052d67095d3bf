/* A test double of the profiler that CuPy's wheel links to and Debian does not package. */
#include <stdio.h>

void roctracer_start(void) { fputs("emulator: roctracer_start is not emulated\n", stderr); }
void roctracer_stop(void) { fputs("emulator: roctracer_stop is not emulated\n", stderr); }
