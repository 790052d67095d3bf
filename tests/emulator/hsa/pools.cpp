// Each agent's memory pools, and who can reach them. The GPUs are peers over PCIe, and the host
// cannot reach their memory, as without a large BAR.
#include <vector>

#include "hsa.h"

hsa_status_t hsa_amd_agent_iterate_memory_pools(
    hsa_agent_t agent, hsa_status_t (*visit)(hsa_amd_memory_pool_t, void *), void *data) {
    std::vector kinds = {Pool::coarse_grained, Pool::fine_grained, Pool::extended_scope};
    kinds.push_back(device_of(agent) == HOST ? Pool::kernel_arguments : Pool::lds);
    for (Pool::Kind kind : kinds)
        if (hsa_status_t status = visit({agent.handle << 8 | kind}, data)) return status;
    return OK;
}

static u32 flags_of(Pool::Kind kind) {
    switch (kind) {
    case Pool::coarse_grained: return HSA_AMD_MEMORY_POOL_GLOBAL_FLAG_COARSE_GRAINED;
    case Pool::extended_scope: return HSA_AMD_MEMORY_POOL_GLOBAL_FLAG_EXTENDED_SCOPE_FINE_GRAINED;
    case Pool::kernel_arguments:
        return HSA_AMD_MEMORY_POOL_GLOBAL_FLAG_FINE_GRAINED |
               HSA_AMD_MEMORY_POOL_GLOBAL_FLAG_KERNARG_INIT;
    default: return HSA_AMD_MEMORY_POOL_GLOBAL_FLAG_FINE_GRAINED;
    }
}

hsa_status_t hsa_amd_memory_pool_get_info(hsa_amd_memory_pool_t handle,
                                          hsa_amd_memory_pool_info_t attribute, void *value) {
    Pool pool = pool_of(handle);
    bool is_lds = pool.kind == Pool::lds;
    switch (attribute) {
    case HSA_AMD_MEMORY_POOL_INFO_SEGMENT:
        return answer(value, is_lds ? HSA_AMD_SEGMENT_GROUP : HSA_AMD_SEGMENT_GLOBAL);
    case HSA_AMD_MEMORY_POOL_INFO_GLOBAL_FLAGS: return answer(value, flags_of(pool.kind));
    case HSA_AMD_MEMORY_POOL_INFO_SIZE:
    case HSA_AMD_MEMORY_POOL_INFO_ALLOC_MAX_SIZE:
        return answer(value, is_lds ? LDS_SIZE : MEMORY_SIZE);
    case HSA_AMD_MEMORY_POOL_INFO_RUNTIME_ALLOC_ALLOWED: return answer(value, !is_lds);
    case HSA_AMD_MEMORY_POOL_INFO_RUNTIME_ALLOC_GRANULE:
    case HSA_AMD_MEMORY_POOL_INFO_RUNTIME_ALLOC_REC_GRANULE:
    case HSA_AMD_MEMORY_POOL_INFO_RUNTIME_ALLOC_ALIGNMENT: return answer(value, PAGE);
    case HSA_AMD_MEMORY_POOL_INFO_ACCESSIBLE_BY_ALL: return answer(value, pool.device == HOST);
    default: return lacks(__func__, attribute);
    }
}

hsa_status_t hsa_amd_agent_memory_pool_get_info(hsa_agent_t agent, hsa_amd_memory_pool_t pool,
                                                hsa_amd_agent_memory_pool_info_t attribute,
                                                void *value) {
    bool is_own = device_of(agent) == pool_of(pool).device;
    switch (attribute) {
    case HSA_AMD_AGENT_MEMORY_POOL_INFO_ACCESS:
        if (is_own) return answer(value, HSA_AMD_MEMORY_POOL_ACCESS_ALLOWED_BY_DEFAULT);
        if (device_of(agent) == HOST)
            return answer(value, HSA_AMD_MEMORY_POOL_ACCESS_NEVER_ALLOWED);
        return answer(value, HSA_AMD_MEMORY_POOL_ACCESS_DISALLOWED_BY_DEFAULT);
    case HSA_AMD_AGENT_MEMORY_POOL_INFO_NUM_LINK_HOPS: return answer<u32>(value, !is_own);
    case HSA_AMD_AGENT_MEMORY_POOL_INFO_LINK_INFO:
        return answer(value,
                      hsa_amd_memory_pool_link_info_t{.atomic_support_32bit = true,
                                                      .atomic_support_64bit = true,
                                                      .link_type = HSA_AMD_LINK_INFO_TYPE_PCIE,
                                                      .numa_distance = 20});
    default: return lacks(__func__, attribute);
    }
}
