// Allocating memory, pinning the caller's own, and opening it to other GPUs.
#include <new>

#include "../gpu/address_space.h"
#include "hsa.h"

hsa_status_t hsa_amd_memory_pool_allocate(hsa_amd_memory_pool_t pool, size_t size, u32,
                                          void **address) try {
    if (!size) return HSA_STATUS_ERROR_INVALID_ARGUMENT;
    return answer(address, allocate(size, pool_of(pool).device).start);
} catch (const std::bad_alloc &) {
    return HSA_STATUS_ERROR_OUT_OF_RESOURCES;
}

hsa_status_t hsa_amd_memory_pool_free(void *address) {
    if (!address) return OK;
    Allocation *allocation = live_allocation((u64)address);
    if (!allocation || allocation->start != (u64)address)
        return HSA_STATUS_ERROR_INVALID_ALLOCATION;
    deallocate(*allocation);
    return OK;
}

hsa_status_t hsa_amd_agents_allow_access(u32 count, const hsa_agent_t *agents, const u32 *,
                                         const void *address) {
    Allocation *allocation = live_allocation((u64)address);
    if (!allocation) return HSA_STATUS_ERROR_INVALID_ALLOCATION;
    for (u32 index = 0; index < count; index++) allocation->gpus |= bit_of(agents[index]);
    return OK;
}

hsa_status_t hsa_amd_memory_lock_to_pool(void *address, size_t size, hsa_agent_t *, int,
                                         hsa_amd_memory_pool_t, u32, void **address_on_gpus) {
    return answer(address_on_gpus, map((u64)address, size, (u8 *)address, HOST).start);
}

hsa_status_t hsa_amd_memory_unlock(void *address) {
    if (Allocation *allocation = pinned_at((u64)address)) unmap(*allocation);
    return OK;
}

hsa_status_t hsa_amd_pointer_info(const void *address, hsa_amd_pointer_info_t *info,
                                  void *(*allocator)(size_t), u32 *, hsa_agent_t **) {
    if (allocator) return lacks("hsa_amd_pointer_info's list of agents");
    hsa_amd_pointer_info_t found = {.size = std::min<u32>(info->size, sizeof found)};
    if (Allocation *allocation = live_allocation((u64)address)) {
        found.type =
            pinned_at(allocation->start) ? HSA_EXT_POINTER_TYPE_LOCKED : HSA_EXT_POINTER_TYPE_HSA;
        found.agentBaseAddress = found.hostBaseAddress = (void *)allocation->start;
        found.sizeInBytes = allocation->size;
        found.agentOwner = agent_of(allocation->owner);
    }
    memcpy(info, &found, found.size);
    return OK;
}
