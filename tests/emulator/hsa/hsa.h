// What the parts of the HSA layer share. Its routines are declared by ROCm's own headers.
#pragma once
#include <hsa/hsa.h>
#include <hsa/hsa_ext_amd.h>

#include <cstring>
#include <string>

#include "../gpu/machine.h"

constexpr hsa_status_t OK = HSA_STATUS_SUCCESS;

// Says so on standard error, and gives a failing status.
hsa_status_t lacks(const std::string &what);
hsa_status_t lacks(const char *routine, int attribute);

template <class T> hsa_status_t answer(void *place, T value) {
    memcpy(place, &value, sizeof value);
    return OK;
}

inline hsa_agent_t agent_of(int device) { return {u64(device - HOST + 1)}; }
inline int device_of(hsa_agent_t agent) { return agent.handle - 1 + HOST; }

struct Pool {
    enum Kind { coarse_grained, fine_grained, extended_scope, kernel_arguments, lds };
    int device;
    Kind kind;
};

inline Pool pool_of(hsa_amd_memory_pool_t pool) {
    return {device_of({pool.handle >> 8}), Pool::Kind(pool.handle & 0xff)};
}

inline u32 bit_of(hsa_agent_t agent) {
    return device_of(agent) == HOST ? 0 : 1u << device_of(agent);
}
