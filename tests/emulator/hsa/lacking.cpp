// Every routine of the real library that no other file defines says so, and fails.
#include <cstdio>
#include <string>

// hsa.h is left out, since its prototypes are not these.
enum hsa_status_t { HSA_STATUS_ERROR = 0x1000 };

hsa_status_t lacks(const std::string &what) {
    fprintf(stderr, "emulator: %s is not emulated\n", what.c_str());
    return HSA_STATUS_ERROR;
}

hsa_status_t lacks(const char *routine, int attribute) {
    return lacks("attribute " + std::to_string(attribute) + " of " + routine);
}

#define ROUTINE(name)                                                                              \
    extern "C" __attribute__((weak)) hsa_status_t name() { return lacks(#name); }
#include "routines.inc" // which the Makefile lists
