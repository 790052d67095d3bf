// Each queue is a thread that does its packets in order, so different queues run at the same time.
#include <hsa/amd_hsa_queue.h>

#include <algorithm>
#include <span>
#include <thread>

#include "../gpu/address_space.h"
#include "../gpu/launch.h"
#include "loader.h"
#include "signals.h"

namespace {

union Packet {
    u16 header;
    hsa_kernel_dispatch_packet_t dispatch;
    hsa_barrier_and_packet_t barrier;
    hsa_amd_barrier_value_packet_t barrier_on_value;

    u8 type() { return std::atomic_ref(header).load(); }
};

// Kernels may read it and its packets, so both are in memory that GPUs can reach.
struct Queue {
    amd_queue_v2_t shared;
    int gpu;
    std::atomic<bool> is_destroyed;
};

Queue &queue_of(const hsa_queue_t *queue) { return *(Queue *)queue; }
std::atomic_ref<u64> atomic(volatile u64 &index) { return std::atomic_ref((u64 &)index); }

void perform(Queue &queue, Packet &packet, u64 index) {
    switch (packet.type()) {
    case HSA_PACKET_TYPE_KERNEL_DISPATCH: {
        std::string name = kernel_name(packet.dispatch.kernel_object);
        return run({queue.gpu, name, packet.dispatch, queue.shared.hsa_queue, index});
    }
    case HSA_PACKET_TYPE_BARRIER_AND:
        for (hsa_signal_t signal : packet.barrier.dep_signal) await_completion(signal);
        return;
    case HSA_PACKET_TYPE_VENDOR_SPECIFIC: {
        auto &barrier = packet.barrier_on_value;
        if (barrier.header.AmdFormat != HSA_AMD_PACKET_TYPE_BARRIER_VALUE) break;
        if (barrier.signal.handle)
            wait_until(barrier.signal, [&] {
                i64 value = hsa_signal_load_relaxed(barrier.signal) & barrier.mask;
                return holds(value, hsa_signal_condition_t(barrier.cond), barrier.value);
            });
        return;
    }
    }
    lacks("a packet of type " + std::to_string(packet.type()));
    abort(); // a packet has no status to fail with
}

void serve(Queue &queue) {
    hsa_queue_t &ring = queue.shared.hsa_queue;
    for (u64 index = 0;; index++) {
        Packet &packet = ((Packet *)ring.base_address)[index % ring.size];
        auto is_ready = [&] {
            return packet.type() != HSA_PACKET_TYPE_INVALID || queue.is_destroyed;
        };
        if (!is_ready()) wait_until(ring.doorbell_signal, is_ready);
        if (queue.is_destroyed) break;
        u64 start = now();
        perform(queue, packet, index);
        hsa_signal_t completion = packet.dispatch.completion_signal; // every type has it there
        std::atomic_ref(packet.header) = HSA_PACKET_TYPE_INVALID;
        atomic(queue.shared.read_dispatch_id) = index + 1;
        complete(completion, start);
    }
    deallocate(*live_allocation((u64)ring.base_address));
}

} // namespace

hsa_status_t hsa_queue_create(hsa_agent_t agent, u32 size, hsa_queue_type32_t type,
                              void (*)(hsa_status_t, hsa_queue_t *, void *), void *, u32, u32,
                              hsa_queue_t **created) {
    static std::atomic<u64> count;
    auto *packets = (Packet *)allocate(size * sizeof(Packet), HOST).bytes;
    for (Packet &packet : std::span(packets, size)) packet.header = HSA_PACKET_TYPE_INVALID;
    auto *queue = new (allocate(sizeof(Queue), HOST).bytes) Queue{.gpu = device_of(agent)};
    hsa_queue_t &ring = queue->shared.hsa_queue;
    ring = {.type = type,
            .features = HSA_QUEUE_FEATURE_KERNEL_DISPATCH,
            .base_address = packets,
            .size = size,
            .id = count++};
    hsa_signal_create(0, 0, nullptr, &ring.doorbell_signal);
    std::thread(serve, std::ref(*queue)).detach();
    return answer(created, &ring);
}

hsa_status_t hsa_queue_destroy(hsa_queue_t *queue) {
    queue_of(queue).is_destroyed = true;
    hsa_signal_store_relaxed(queue->doorbell_signal, 0);
    return OK;
}

// Neither changes what a kernel computes.
hsa_status_t hsa_amd_queue_set_priority(hsa_queue_t *, hsa_amd_queue_priority_t) { return OK; }
hsa_status_t hsa_amd_queue_cu_set_mask(const hsa_queue_t *, u32, const u32 *) { return OK; }

u64 hsa_queue_add_write_index_screlease(const hsa_queue_t *queue, u64 count) {
    return atomic(queue_of(queue).shared.write_dispatch_id).fetch_add(count);
}

u64 hsa_queue_load_write_index_relaxed(const hsa_queue_t *queue) {
    return atomic(queue_of(queue).shared.write_dispatch_id);
}

u64 hsa_queue_load_read_index_relaxed(const hsa_queue_t *queue) {
    return atomic(queue_of(queue).shared.read_dispatch_id);
}

u64 hsa_queue_load_read_index_scacquire(const hsa_queue_t *queue) {
    return hsa_queue_load_read_index_relaxed(queue);
}
