// Device memory that another process can open. Its bytes move into a file that both map.
#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

#include <map>
#include <mutex>

#include "../gpu/address_space.h"
#include "hsa.h"

namespace {

struct Export {
    int process, file, owner;
    u64 size;
};
static_assert(sizeof(Export) <= sizeof(hsa_amd_ipc_memory_t));

auto &exports = lasting<std::map<u64, Export>>();

} // namespace

hsa_status_t hsa_amd_ipc_memory_create(void *address, size_t, hsa_amd_ipc_memory_t *handle) {
    static std::mutex mutex;
    std::lock_guard lock(mutex);
    Allocation *memory = live_allocation((u64)address);
    if (!memory || memory->start != (u64)address) return HSA_STATUS_ERROR_INVALID_ARGUMENT;
    if (!exports.contains(memory->start)) {
        int file = memfd_create("device memory", MFD_CLOEXEC);
        if (write(file, memory->bytes, memory->size) != i64(memory->size))
            return HSA_STATUS_ERROR_OUT_OF_RESOURCES;
        mmap(memory->bytes, memory->size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_FIXED, file, 0);
        exports[memory->start] = {getpid(), file, memory->owner, memory->size};
    }
    return answer(handle, exports[memory->start]);
}

hsa_status_t hsa_amd_ipc_memory_attach(const hsa_amd_ipc_memory_t *handle, size_t, u32,
                                       const hsa_agent_t *, void **address) {
    Export from;
    memcpy(&from, handle, sizeof from);
    std::string path = "/proc/" + std::to_string(from.process) + "/fd/" + std::to_string(from.file);
    int file = open(path.c_str(), O_RDWR);
    void *bytes = mmap(nullptr, from.size, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
    close(file);
    if (bytes == MAP_FAILED) return HSA_STATUS_ERROR_INVALID_ARGUMENT;
    Allocation &memory = map(reserve(from.size), from.size, (u8 *)bytes, from.owner);
    memory.gpus = EVERY_GPU;
    return answer(address, memory.start);
}

hsa_status_t hsa_amd_ipc_memory_detach(void *address) {
    Allocation *memory = live_allocation((u64)address);
    if (!memory) return HSA_STATUS_ERROR_INVALID_ARGUMENT;
    unmap(*memory);
    munmap(memory->bytes, memory->size);
    return OK;
}
