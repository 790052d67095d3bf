// All the memory that a GPU can reach. Allocations lie far apart, and their addresses are not used
// again, so that an overrun or a use after free can be told from a valid access.
#pragma once
#include <atomic>

#include "machine.h"

enum Mark : u8 { READ = 1, WRITTEN = 2, READ_FIRST = 4 };

// The record outlives the memory.
struct Allocation {
    u64 start = 0, size = 0;
    u8 *bytes = nullptr; // for a GPU's memory not at `start`, where the host's own use must crash
    int owner = HOST;
    std::atomic<u32> gpus = 0; // a bit for each GPU that may use it
    std::atomic<bool> is_freed = false;
    u8 *marks = nullptr; // a Mark for each byte, if a test watches it

    bool holds(u64 address, u64 length) const {
        return address - start <= size && length <= size - (address - start);
    }
};

constexpr u32 EVERY_GPU = ~0u;

// Addresses with nothing behind them.
u64 reserve(u64 size, u64 alignment = PAGE);
// Zeroed memory, which its owner may use; the host's is open to every GPU.
Allocation &allocate(u64 size, int owner);
void deallocate(Allocation &allocation);
// The same for bytes that are someone else's to free. Pinned pages of the host's may overlap.
Allocation &map(u64 start, u64 size, u8 *bytes, int owner);
void unmap(Allocation &allocation);

// The allocation that holds these bytes, or else the one that they narrowly miss. It may be freed.
Allocation *nearest_allocation(u64 address, u64 length = 1);
// Null unless a live allocation holds them.
Allocation *live_allocation(u64 address, u64 length = 1);
u8 *bytes_at(u64 address, u64 length = 1);
Allocation *pinned_at(u64 start);
u64 bytes_in_use(int gpu);
