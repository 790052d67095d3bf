// What tests can ask of the emulator. probe.py says what each one means.
#include <cstdio>

#include "address_space.h"
#include "faults.h"
#include "launch.h"

struct FaultRecord {
    char kind[64], kernel[256], message[1024];
    u64 allocation, start, end;
    bool is_write;
};

extern "C" {

void emulator_collect_faults() { collect_faults(); }

bool emulator_take_fault(FaultRecord *record) {
    std::optional<Fault> fault = take_fault();
    if (!fault) return false;
    *record = {{}, {}, {}, fault->allocation, fault->start, fault->end, fault->is_write};
    fault->kernel = fault->kernel.substr(0, sizeof record->kernel - 1);
    fault->kind.copy(record->kind, sizeof record->kind - 1);
    fault->kernel.copy(record->kernel, sizeof record->kernel - 1);
    fault->message().copy(record->message, sizeof record->message - 1);
    return true;
}

u8 *emulator_bytes(u64 address, u64 size) { return bytes_at(address, size); }

u8 *emulator_watch(u64 address) {
    Allocation *allocation = live_allocation(address, 0);
    if (!allocation) return nullptr;
    if (!allocation->marks) allocation->marks = (u8 *)calloc(allocation->size + 1, 1);
    return allocation->marks + (address - allocation->start);
}

// Whether a live allocation holds the address, or ends at it.
bool emulator_allocation(u64 address, u64 *start, u64 *size, bool *is_on_gpu) {
    Allocation *allocation = live_allocation(address, 0);
    if (!allocation) return false;
    *start = allocation->start;
    *size = allocation->size;
    *is_on_gpu = allocation->owner != HOST;
    return true;
}

u64 emulator_launches() { return launches_run; }
u64 emulator_instructions() { return instructions_run; }
}
