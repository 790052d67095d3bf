#include "accessor.h"

#include <sstream>

Accessor::Accessor(u32 gpus, std::string name) : gpus(gpus), name(name) {
    static std::atomic<u64> launches;
    launch = ++launches;
}

void Accessor::blame(Fault fault) {
    fault.kernel = name;
    fault.launch = launch;
    report(fault);
}

u8 *Accessor::refuse(const Allocation *nearest, u64 address, u64 length, Access access) {
    bool is_write = access != Access::read;
    const char *kind = "foreign memory";
    std::ostringstream detail;
    detail << "it " << (is_write ? "writes " : "reads ") << length << " bytes at ";
    if (nearest) {
        if (nearest->is_freed)
            kind = "freed memory";
        else if (!nearest->holds(address, length))
            kind = "out of bounds";
        detail << "offset " << i64(address - nearest->start) << " of an allocation of "
               << nearest->size;
        detail << (nearest->owner == HOST ? " on the host"
                                          : " on GPU " + std::to_string(nearest->owner));
    } else {
        detail << "0x" << std::hex << address << ", which is neither device memory nor pinned";
    }
    refusals++;
    blame({.kind = kind,
           .detail = detail.str(),
           .allocation = nearest ? nearest->start : 0,
           .start = address,
           .end = address + length,
           .is_write = is_write});
    return nullptr;
}

void Accessor::mark(u8 *marks, u64 length, Access access) {
    for (u8 *mark = marks; mark < marks + length; mark++) {
        if (access != Access::write) *mark |= *mark & WRITTEN ? READ : READ | READ_FIRST;
        if (access != Access::read) *mark |= WRITTEN;
    }
}
