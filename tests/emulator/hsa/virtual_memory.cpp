// Reserved addresses, and the physical memory that is mapped at them. HIP's pools are made so.
#include <map>
#include <mutex>

#include "../gpu/address_space.h"
#include "hsa.h"

namespace {

struct Physical {
    Allocation &memory; // at an address that nobody is told
    int references = 1;
};

std::mutex mutex;
auto &mapped = lasting<std::map<u64, Physical *>>();

void drop(Physical *physical) {
    if (--physical->references) return;
    deallocate(physical->memory);
    delete physical;
}

// A range may span several mappings, but no gap.
template <class Visit> hsa_status_t for_mappings(void *start, size_t size, Visit visit) {
    std::lock_guard lock(mutex);
    for (u64 address = (u64)start; address < (u64)start + size;) {
        if (!mapped.contains(address)) return HSA_STATUS_ERROR_INVALID_ALLOCATION;
        Allocation &mapping = *live_allocation(address);
        address += mapping.size;
        visit(mapping);
    }
    return OK;
}

} // namespace

hsa_status_t hsa_amd_vmem_address_reserve_align(void **address, size_t size, u64, u64 alignment,
                                                u64) try {
    return answer(address, reserve(size, std::max(alignment, PAGE)));
} catch (const std::bad_alloc &) {
    return HSA_STATUS_ERROR_OUT_OF_RESOURCES;
}

hsa_status_t hsa_amd_vmem_address_reserve(void **address, size_t size, u64 hint, u64 flags) {
    return hsa_amd_vmem_address_reserve_align(address, size, hint, PAGE, flags);
}

hsa_status_t hsa_amd_vmem_address_free(void *, size_t) { return OK; } // none is used twice

hsa_status_t hsa_amd_vmem_handle_create(hsa_amd_memory_pool_t pool, size_t size,
                                        hsa_amd_memory_type_t, u64,
                                        hsa_amd_vmem_alloc_handle_t *handle) try {
    if (pool_of(pool).device == HOST) return lacks("virtual memory on the host");
    return answer(handle, new Physical{allocate(size, pool_of(pool).device)});
} catch (const std::bad_alloc &) {
    return HSA_STATUS_ERROR_OUT_OF_RESOURCES;
}

hsa_status_t hsa_amd_vmem_handle_release(hsa_amd_vmem_alloc_handle_t handle) {
    std::lock_guard lock(mutex);
    drop((Physical *)handle.handle);
    return OK;
}

hsa_status_t hsa_amd_vmem_map(void *address, size_t size, size_t offset,
                              hsa_amd_vmem_alloc_handle_t handle, u64) {
    std::lock_guard lock(mutex);
    auto *physical = (Physical *)handle.handle;
    Allocation &memory = physical->memory;
    if (!memory.holds(memory.start + offset, size) || live_allocation((u64)address))
        return HSA_STATUS_ERROR_INVALID_ARGUMENT;
    map((u64)address, size, memory.bytes + offset, memory.owner).gpus = 0;
    mapped[(u64)address] = physical;
    physical->references++;
    return OK;
}

hsa_status_t hsa_amd_vmem_unmap(void *address, size_t size) {
    return for_mappings(address, size, [](Allocation &mapping) {
        unmap(mapping);
        drop(mapped.extract(mapping.start).mapped());
    });
}

hsa_status_t hsa_amd_vmem_set_access(void *address, size_t size,
                                     const hsa_amd_memory_access_desc_t *grants, size_t count) {
    return for_mappings(address, size, [&](Allocation &mapping) {
        for (auto *grant = grants; grant < grants + count; grant++)
            if (grant->permissions == HSA_ACCESS_PERMISSION_NONE)
                mapping.gpus &= ~bit_of(grant->agent_handle);
            else
                mapping.gpus |= bit_of(grant->agent_handle);
    });
}

hsa_status_t hsa_amd_vmem_get_access(void *address, hsa_access_permission_t *permission,
                                     hsa_agent_t agent) {
    std::lock_guard lock(mutex);
    Allocation *mapping = live_allocation((u64)address);
    if (!mapping || !mapped.contains(mapping->start)) return HSA_STATUS_ERROR_INVALID_ALLOCATION;
    return answer(permission, mapping->gpus & bit_of(agent) ? HSA_ACCESS_PERMISSION_RW
                                                            : HSA_ACCESS_PERMISSION_NONE);
}
