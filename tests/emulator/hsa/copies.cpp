// The copy engines. Each GPU has a thread for copies to it, and one for copies to the host.
#include <condition_variable>
#include <deque>
#include <map>
#include <thread>
#include <vector>

#include "../gpu/accessor.h"
#include "signals.h"

namespace {

struct Side {
    u64 address, pitch = 0, slice = 0;
    u64 row(u64 y, u64 z) const { return address + y * pitch + z * slice; }
};

struct Copy {
    Side to, from;
    u64 width, height, depth;
    std::vector<hsa_signal_t> dependencies;
    hsa_signal_t completion;
};

void perform(const Copy &copy) {
    Accessor memory(EVERY_GPU, "a copy");
    for (u64 z = 0; z < copy.depth; z++)
        for (u64 y = 0; y < copy.height; y++) {
            u8 *from = memory.bytes(copy.from.row(y, z), copy.width, Access::read);
            u8 *to = memory.bytes(copy.to.row(y, z), copy.width, Access::write);
            if (from && to) memmove(to, from, copy.width);
        }
}

class Engine {
  public:
    Engine() { std::thread(&Engine::serve, this).detach(); }

    void submit(Copy copy) {
        std::lock_guard lock(mutex);
        copies.push_back(copy);
        submitted.notify_one();
    }

  private:
    Copy take() {
        std::unique_lock lock(mutex);
        submitted.wait(lock, [&] { return !copies.empty(); });
        Copy copy = copies.front();
        copies.pop_front();
        return copy;
    }

    void serve() {
        for (;;) {
            Copy copy = take();
            for (hsa_signal_t signal : copy.dependencies) await_completion(signal);
            u64 start = now();
            perform(copy);
            complete(copy.completion, start);
        }
    }

    std::mutex mutex;
    std::condition_variable submitted;
    std::deque<Copy> copies;
};

hsa_status_t submit(hsa_agent_t gpu, bool is_to_host, Copy copy) {
    static std::mutex mutex;
    static auto &engines = lasting<std::map<std::pair<u64, bool>, Engine>>();
    std::lock_guard lock(mutex);
    engines[{gpu.handle, is_to_host}].submit(copy);
    return OK;
}

Side side_of(const hsa_pitched_ptr_t &pointer, const hsa_dim3_t &offset) {
    Side whole = {(u64)pointer.base, pointer.pitch, pointer.slice};
    return {whole.row(offset.y, offset.z) + offset.x, whole.pitch, whole.slice};
}

} // namespace

hsa_status_t hsa_amd_memory_async_copy(void *to, hsa_agent_t to_agent, const void *from,
                                       hsa_agent_t from_agent, size_t size, u32 count,
                                       const hsa_signal_t *after, hsa_signal_t completion) {
    bool is_to_host = device_of(to_agent) == HOST;
    Copy copy = {{(u64)to}, {(u64)from}, size, 1, 1, {after, after + count}, completion};
    return submit(is_to_host ? from_agent : to_agent, is_to_host, copy);
}

hsa_status_t hsa_amd_memory_async_copy_on_engine(void *to, hsa_agent_t to_agent, const void *from,
                                                 hsa_agent_t from_agent, size_t size, u32 count,
                                                 const hsa_signal_t *after, hsa_signal_t completion,
                                                 hsa_amd_sdma_engine_id_t, bool) {
    return hsa_amd_memory_async_copy(to, to_agent, from, from_agent, size, count, after,
                                     completion);
}

hsa_status_t hsa_amd_memory_async_copy_rect(const hsa_pitched_ptr_t *to,
                                            const hsa_dim3_t *to_offset,
                                            const hsa_pitched_ptr_t *from,
                                            const hsa_dim3_t *from_offset, const hsa_dim3_t *range,
                                            hsa_agent_t gpu, hsa_amd_copy_direction_t direction,
                                            u32 count, const hsa_signal_t *after,
                                            hsa_signal_t completion) {
    Copy copy = {side_of(*to, *to_offset),
                 side_of(*from, *from_offset),
                 range->x,
                 range->y,
                 range->z,
                 {after, after + count},
                 completion};
    return submit(gpu, direction == hsaDeviceToHost, copy);
}

hsa_status_t hsa_amd_memory_copy_engine_status(hsa_agent_t, hsa_agent_t, u32 *free_engines) {
    return answer<u32>(free_engines, HSA_AMD_SDMA_ENGINE_0 | HSA_AMD_SDMA_ENGINE_1);
}

hsa_status_t hsa_amd_memory_get_preferred_copy_engine(hsa_agent_t, hsa_agent_t, u32 *engines) {
    return answer<u32>(engines, HSA_AMD_SDMA_ENGINE_0);
}

// Either side may be any memory of the host's.
hsa_status_t hsa_memory_copy(void *to, const void *from, size_t size) {
    memmove(bytes_at((u64)to, size) ?: to, bytes_at((u64)from, size) ?: from, size);
    return OK;
}
