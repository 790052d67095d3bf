#include "address_space.h"

#include <sys/mman.h>

#include <list>
#include <map>
#include <mutex>

namespace {

constexpr u64 ARENA_SIZE = 16ull << 40;
constexpr u64 GAP = 2 << 20;
constexpr int ANONYMOUS = MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE;

std::mutex mutex;
auto &by_start = lasting<std::map<u64, Allocation *>>();
auto &pinned = lasting<std::list<Allocation *>>();
auto &in_use = lasting<std::map<int, u64>>();

u8 *map_pages(u64 address, u64 size, int protection) {
    void *pages =
        mmap((void *)address, size, protection, ANONYMOUS | (address ? MAP_FIXED : 0), -1, 0);
    if (pages == MAP_FAILED) throw std::bad_alloc();
    return (u8 *)pages;
}

u64 arena() {
    static u64 start = (u64)map_pages(0, ARENA_SIZE, PROT_NONE);
    return start;
}

bool is_in_arena(u64 address) { return address - arena() < ARENA_SIZE; }

} // namespace

u64 reserve(u64 size, u64 alignment) {
    std::lock_guard lock(mutex);
    static u64 end = arena();
    u64 start = round_up(end + GAP, alignment);
    if (size > ARENA_SIZE || !is_in_arena(start + size + GAP)) throw std::bad_alloc();
    end = start + size;
    return start;
}

Allocation &allocate(u64 size, int owner) {
    if (size > MEMORY_SIZE - bytes_in_use(owner)) throw std::bad_alloc();
    u64 start = reserve(size);
    u8 *bytes = map_pages(owner == HOST ? start : 0, size, PROT_READ | PROT_WRITE);
    Allocation &allocation = map(start, size, bytes, owner);
    std::lock_guard lock(mutex);
    in_use[owner] += size;
    return allocation;
}

void deallocate(Allocation &allocation) {
    unmap(allocation);
    if (allocation.owner == HOST)
        map_pages(allocation.start, allocation.size, PROT_NONE);
    else
        munmap(allocation.bytes, allocation.size);
    std::lock_guard lock(mutex);
    in_use[allocation.owner] -= allocation.size;
}

Allocation &map(u64 start, u64 size, u8 *bytes, int owner) {
    auto *allocation =
        new Allocation{start, size, bytes, owner, owner == HOST ? EVERY_GPU : 1u << owner};
    std::lock_guard lock(mutex);
    if (is_in_arena(start)) {
        by_start.erase(by_start.lower_bound(start), by_start.lower_bound(start + size));
        by_start[start] = allocation;
    } else {
        pinned.push_back(allocation);
    }
    return *allocation;
}

void unmap(Allocation &allocation) {
    std::lock_guard lock(mutex);
    allocation.is_freed = true;
    allocation.gpus = 0;
    free(allocation.marks);
    allocation.marks = nullptr;
    pinned.remove(&allocation);
}

Allocation *nearest_allocation(u64 address, u64 length) {
    std::lock_guard lock(mutex);
    if (!is_in_arena(address)) {
        for (Allocation *each : pinned)
            if (each->holds(address, length)) return each;
        return nullptr;
    }
    auto after = by_start.upper_bound(address);
    if (after != by_start.begin()) {
        Allocation *before = std::prev(after)->second;
        if (address - before->start < before->size + GAP / 2) return before;
    }
    return after != by_start.end() && after->first - address <= GAP / 2 ? after->second : nullptr;
}

Allocation *live_allocation(u64 address, u64 length) {
    Allocation *found = nearest_allocation(address, length);
    return found && !found->is_freed && found->holds(address, length) ? found : nullptr;
}

u8 *bytes_at(u64 address, u64 length) {
    Allocation *found = live_allocation(address, length);
    return found ? found->bytes + (address - found->start) : nullptr;
}

Allocation *pinned_at(u64 start) {
    std::lock_guard lock(mutex);
    for (Allocation *each : pinned)
        if (each->start == start) return each;
    return nullptr;
}

u64 bytes_in_use(int gpu) {
    std::lock_guard lock(mutex);
    return in_use[gpu];
}
