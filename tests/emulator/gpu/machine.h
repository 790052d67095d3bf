// The machine that is emulated: a host, and two small gfx1100 GPUs.
#pragma once
#include <chrono>

#include "numbers.h"

constexpr char ARCHITECTURE[] = "gfx1100";
constexpr char ISA_NAME[] = "amdgcn-amd-amdhsa--gfx1100";
constexpr u32 LANES = 32;
constexpr u32 COMPUTE_UNITS = 8; // few, since libraries size their grids by this
constexpr u32 WAVES_PER_COMPUTE_UNIT = 32;
constexpr u32 LARGEST_WORKGROUP = 1024;
constexpr u64 LDS_SIZE = 64 << 10;
constexpr u64 MEMORY_SIZE = 24ull << 30;
constexpr u64 PAGE = 4096;

// A device is a GPU's number, from 0, or this.
constexpr int HOST = -1;
constexpr int GPU_COUNT = 2;

constexpr u32 pci_id(int gpu) { return (2 + gpu) << 8; } // as rccl/topology.xml has it

constexpr u64 TICKS_PER_SECOND = 1'000'000'000;
inline u64 now() {
    return std::chrono::steady_clock::now().time_since_epoch() / std::chrono::nanoseconds(1);
}

// State that is never destroyed, since the queues' threads still run while the process exits.
template <class T> T &lasting() { return *new T; }
