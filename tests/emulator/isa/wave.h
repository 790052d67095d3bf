// A wave's registers, and how operands are read from them and written to them.
#pragma once
#include <bit>
#include <span>

#include "../gpu/accessor.h"
#include "instruction.h"

template <class T> struct alignas(32) Lanes : std::array<T, LANES> {};

// Scalar registers with a purpose. SCC has no number on a GPU.
enum : u16 { VCC = 106, M0 = 125, EXEC = 126, SCC = 128 };
// No code can name these. An instruction that is made of parts keeps its values in them.
enum : u16 { SPARE_VGPR = 256, SHUFFLED_VGPR = 258 };

// Flat addresses with these upper halves are in LDS, and in a lane's scratch memory.
constexpr u64 LDS_APERTURE = 1ull << 60, SCRATCH_APERTURE = 2ull << 60;

// A wave of 64 lanes runs each vector instruction twice, as on the GPU: once for each half.
struct Wave {
    enum State { running, asleep, at_barrier, ended, STATES };

    Lanes<u32> banks[2][SHUFFLED_VGPR + 2];
    Lanes<u32> *vgprs = banks[0]; // those of the current half
    u32 half = 0, halves = 1;
    u32 sgprs[SCC + 2];
    State state;
    const Instruction *next;
    Accessor *memory;
    std::span<u8> lds;
    std::vector<u8> scratch;
    u32 scratch_per_lane;

    u32 &exec() { return sgprs[EXEC + half]; }
    u32 &scc() { return sgprs[SCC]; }
    void select_half(u32 which) { vgprs = banks[half = which]; }
    u64 whole_mask(u16 sgpr) const {
        return sgprs[sgpr] | (halves == 2 ? u64(sgprs[sgpr + 1]) << 32 : 0);
    }
    u32 &vgpr_of_any_lane(u16 vgpr, u32 lane) {
        return banks[lane / LANES % halves][vgpr][lane % LANES];
    }
};

constexpr bool has_lane(u32 mask, u32 lane) { return mask >> lane & 1; }

template <class Visit> void for_active_lanes(Wave &wave, Visit visit) {
    for (u32 left = wave.exec(); left; left &= left - 1) visit(u32(std::countr_zero(left)));
}

template <class T> T read_scalar(const Wave &wave, const Operand &operand) {
    Bits<T> bits;
    const u32 *sgpr = &wave.sgprs[operand.index];
    if constexpr (sizeof(T) == 8) {
        u64 constant = is_float<T>           ? operand.as_f64
                       : std::is_signed_v<T> ? operand.as_i64
                                             : operand.as_u64;
        bits = operand.kind == Operand::sgpr ? sgpr[0] | u64(sgpr[1]) << 32 : constant;
    } else if constexpr (sizeof(T) == 4) {
        bits = operand.kind == Operand::sgpr ? *sgpr : operand.as_32;
    } else if (operand.kind == Operand::sgpr) {
        bits = *sgpr >> 16 * operand.is_high;
    } else {
        bits = operand.is_high ? operand.as_32 >> 16 : operand.as_16;
    }
    return std::bit_cast<T>(bits);
}

template <class T> void write_scalar(Wave &wave, const Operand &operand, T value) {
    if (operand.kind != Operand::sgpr) return;
    wave.sgprs[operand.index] = value;
    if constexpr (sizeof(T) == 8) wave.sgprs[operand.index + 1] = value >> 32;
}

// A mask has a bit for each lane.
inline u32 read_mask(const Wave &wave, const Operand &operand) {
    return read_scalar<u32>(wave, operand.plus(wave.half));
}

inline void write_mask(Wave &wave, const Operand &operand, u32 mask) {
    if (operand.kind == Operand::sgpr) wave.sgprs[operand.index + wave.half] = mask & wave.exec();
}

// These work on all lanes at once, so that the compiler can use the processor's vectors.
template <class T>
[[gnu::always_inline]] inline Lanes<T> read(const Wave &wave, const Operand &operand) {
    constexpr Bits<T> sign = Bits<T>(1) << (width<T> - 1);
    Bits<T> kept = operand.is_absolute ? ~sign : ~Bits<T>(),
            flipped = operand.is_negated ? sign : 0;
    auto modified = [=](Bits<T> bits) {
        return std::bit_cast<T>(Bits<T>((bits & kept) ^ flipped));
    };

    Lanes<T> values;
    if (operand.kind != Operand::vgpr) {
        values.fill(modified(std::bit_cast<Bits<T>>(read_scalar<T>(wave, operand))));
        return values;
    }
    const u32 *__restrict low = wave.vgprs[operand.index].data(), *__restrict high = low + LANES;
    u32 shift = sizeof(T) == 2 && operand.is_high ? 16 : 0;
    for (u32 lane = 0; lane < LANES; lane++)
        values[lane] =
            modified(sizeof(T) == 8 ? low[lane] | u64(high[lane]) << 32 : low[lane] >> shift);
    return values;
}

template <class T>
[[gnu::always_inline]] inline void write(Wave &wave, const Operand &operand,
                                         const Lanes<T> &__restrict values) {
    u32 *__restrict low = wave.vgprs[operand.index].data(), *__restrict high = low + LANES;
    u32 exec = wave.exec(), shift = sizeof(T) == 2 && operand.is_high ? 16 : 0;
    u32 field = sizeof(T) == 2 ? 0xffffu << shift : ~0u;
    if (sizeof(T) == 4 && exec == ~0u) return (void)__builtin_memcpy(low, &values, sizeof values);
    for (u32 lane = 0; lane < LANES; lane++) {
        auto bits = std::bit_cast<Bits<T>>(values[lane]);
        u32 changed = -(exec >> lane & 1) & field;
        low[lane] ^= (low[lane] ^ u32(bits) << shift) & changed;
        if constexpr (sizeof(T) == 8) high[lane] ^= (high[lane] ^ u32(bits >> 32)) & changed;
    }
}
