// Runs a kernel's grid.
#pragma once
#include <hsa/hsa.h>

#include <atomic>
#include <string>

#include "numbers.h"

// What a code object says of a kernel's start. It is LLVM's amdhsa kernel descriptor.
struct Descriptor {
    u32 lds_size, scratch_size, argument_size, unused;
    i64 entry_offset;
    u32 also_unused[7];
    u32 : 1, user_sgprs : 5, : 1, has_x : 1, has_y : 1, has_z : 1, : 22;
    u16 has_scratch_buffer : 1, has_packet : 1, has_queue : 1, has_arguments : 1, has_index : 1;
    u16 : 5, is_wave32 : 1, has_dynamic_stack : 1;
};

struct Launch {
    int gpu;
    std::string kernel;
    const hsa_kernel_dispatch_packet_t &packet;
    const hsa_queue_t &queue;
    u64 packet_index;
};

void run(const Launch &launch);

inline std::atomic<u64> launches_run, instructions_run;
