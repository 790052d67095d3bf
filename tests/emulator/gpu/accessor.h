// The way to memory for one launch or copy. It checks each access, and marks what tests watch.
#pragma once
#include <array>
#include <string>

#include "address_space.h"
#include "faults.h"

enum class Access { read, write, update };

class Accessor {
  public:
    // It may use the memory that is open to any of `gpus`, which has a bit for each.
    Accessor(u32 gpus, std::string name);

    // Null after a fault.
    u8 *bytes(u64 address, u64 length, Access access) {
        Allocation *&allocation = recent[address / PAGE % recent.size()];
        if (!allows(allocation, address, length)) [[unlikely]] {
            allocation = nearest_allocation(address, length);
            if (!allows(allocation, address, length))
                return refuse(allocation, address, length, access);
        }
        u64 offset = address - allocation->start;
        if (allocation->marks) [[unlikely]]
            mark(allocation->marks + offset, length, access);
        return allocation->bytes + offset;
    }

    void blame(Fault fault);

    u64 refusals = 0;

  private:
    bool allows(const Allocation *allocation, u64 address, u64 length) const {
        return allocation && allocation->holds(address, length) &&
               allocation->gpus.load(std::memory_order_relaxed) & gpus;
    }
    u8 *refuse(const Allocation *nearest, u64 address, u64 length, Access access);
    static void mark(u8 *marks, u64 length, Access access);

    u32 gpus;
    std::string name;
    u64 launch;
    std::array<Allocation *, 251> recent = {};
};
