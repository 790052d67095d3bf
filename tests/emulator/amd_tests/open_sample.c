/* Preloaded into one of AMD's test programs, since not all can be told where their data file is. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define OPENS_THE_SAMPLE(name)                                                                     \
    FILE *name(const char *path, const char *mode) {                                               \
        FILE *(*real)(const char *, const char *) = dlsym(RTLD_NEXT, #name);                       \
        return real(strstr(path, "test.data") ? getenv("SAMPLED_CASES") : path, mode);             \
    }
OPENS_THE_SAMPLE(fopen)
OPENS_THE_SAMPLE(fopen64)
