// Vector opcodes in which a lane's position matters, or which move values between lanes or
// registers.
#include "wave.h"

namespace {

template <class T> void select_by_mask(Wave &wave, const Instruction &instruction) {
    auto &operands = instruction.operands;
    Lanes<T> results = read<T>(wave, operands[1]), others = read<T>(wave, operands[2]);
    u32 mask = read_mask(wave, operands[3]);
    for (u32 lane = 0; lane < LANES; lane++)
        results[lane] ^= (results[lane] ^ others[lane]) & -(mask >> lane & 1);
    write(wave, operands[0], results);
}

// The source is one half of a mask. Each lane counts its bits for the lanes before itself.
template <u32 half> void count_lower_bits(Wave &wave, const Instruction &instruction) {
    Lanes<u32> masks = read<u32>(wave, instruction.operands[1]),
               sums = read<u32>(wave, instruction.operands[2]);
    for (u32 lane = 0; lane < LANES; lane++) {
        u64 lower = (1ull << (wave.half * LANES + lane)) - 1;
        sums[lane] += std::popcount(masks[lane] & (lower >> half * LANES));
    }
    write(wave, instruction.operands[0], sums);
}

template <class T> void swap_registers(Wave &wave, const Instruction &instruction) {
    Lanes<T> first = read<T>(wave, instruction.operands[0]);
    write(wave, instruction.operands[0], read<T>(wave, instruction.operands[1]));
    write(wave, instruction.operands[1], first);
}

Operand indexed_by_m0(const Wave &wave, Operand operand) {
    operand.index = (operand.index + wave.sgprs[M0]) % SPARE_VGPR;
    return operand;
}

// Each lane takes the value of the lane that `from` names, or zero if that is not `readable`.
template <class From>
void gather(Wave &wave, const Operand &to, const Operand &source, u32 readable, From from) {
    Lanes<u32> values = read<u32>(wave, source), results;
    for (u32 lane = 0; lane < LANES; lane++) {
        u32 other = from(lane) % LANES;
        results[lane] = has_lane(readable, other) ? values[other] : 0;
    }
    write(wave, to, results);
}

void backward_permute(Wave &wave, const Instruction &instruction) {
    Lanes<u32> addresses = read<u32>(wave, instruction.operands[1]);
    gather(wave, instruction.operands[0], instruction.operands[2], wave.exec(),
           [&](u32 lane) { return (addresses[lane] + instruction.offset) / 4; });
}

void forward_permute(Wave &wave, const Instruction &instruction) {
    Lanes<u32> addresses = read<u32>(wave, instruction.operands[1]);
    Lanes<u32> values = read<u32>(wave, instruction.operands[2]), results = {};
    for_active_lanes(wave, [&](u32 lane) {
        results[(addresses[lane] + instruction.offset) / 4 % LANES] = values[lane];
    });
    write(wave, instruction.operands[0], results);
}

void swizzle(Wave &wave, const Instruction &instruction) {
    u32 pattern = instruction.immediate;
    if (pattern >= 0xc000)
        throw Fault{"unknown instruction", instruction.text}; // rotations and FFTs
    gather(wave, instruction.operands[0], instruction.operands[1], wave.exec(), [&](u32 lane) {
        bool is_within_quads = pattern & 0x8000;
        if (is_within_quads) return (lane & ~3) | (pattern >> 2 * (lane % 4) & 3);
        return ((lane & pattern) | pattern >> 5) ^ pattern >> 10; // masks to and, or and xor with
    });
}

// Within each row of 16 lanes, or from the other row.
template <u32 other_row> void permute_rows(Wave &wave, const Instruction &instruction) {
    auto &operands = instruction.operands;
    u64 selectors = read_scalar<u32>(wave, operands[2]) | u64(read_scalar<u32>(wave, operands[3]))
                                                              << 32;
    auto from = [&](u32 lane) {
        return ((lane & 16) ^ other_row) | (selectors >> 4 * (lane % 16) & 15);
    };
    bool reads_inactive = instruction.op_sel & 1, reads_zero = instruction.op_sel & 2;
    u32 exec = wave.exec(), readable = reads_inactive ? ~0u : exec;
    for (u32 lane = 0; lane < LANES; lane++)
        if (!reads_zero && !has_lane(readable, from(lane))) wave.exec() &= ~(1u << lane);
    gather(wave, operands[0], operands[1], readable, from);
    wave.exec() = exec;
}

} // namespace

void define_lane_instructions() {
    define("v_cndmask_b16", select_by_mask<u16>);
    define("v_cndmask_b32", select_by_mask<u32>);
    define("v_mbcnt_lo_u32_b32", count_lower_bits<0>);
    define("v_mbcnt_hi_u32_b32", count_lower_bits<1>);

    define("v_readfirstlane_b32", [](Wave &wave, const Instruction &instruction) {
        u32 lane = std::countr_zero(wave.whole_mask(EXEC));
        write_scalar(wave, instruction.operands[0],
                     wave.vgpr_of_any_lane(instruction.operands[1].index, lane));
    });
    define("v_readlane_b32", [](Wave &wave, const Instruction &instruction) {
        u32 lane = read_scalar<u32>(wave, instruction.operands[2]);
        write_scalar(wave, instruction.operands[0],
                     wave.vgpr_of_any_lane(instruction.operands[1].index, lane));
    });
    define("v_writelane_b32", [](Wave &wave, const Instruction &instruction) {
        u32 lane = read_scalar<u32>(wave, instruction.operands[2]);
        wave.vgpr_of_any_lane(instruction.operands[0].index, lane) =
            read_scalar<u32>(wave, instruction.operands[1]);
    });

    define("v_swap_b16", swap_registers<u16>);
    define("v_swap_b32", swap_registers<u32>);
    define("v_movrels_b32", [](Wave &wave, const Instruction &instruction) {
        write(wave, instruction.operands[0],
              read<u32>(wave, indexed_by_m0(wave, instruction.operands[1])));
    });
    define("v_movreld_b32", [](Wave &wave, const Instruction &instruction) {
        write(wave, indexed_by_m0(wave, instruction.operands[0]),
              read<u32>(wave, instruction.operands[1]));
    });

    define("ds_bpermute_b32", backward_permute);
    define("ds_permute_b32", forward_permute);
    define("ds_swizzle_b32", swizzle);
    define("v_permlane16_b32", permute_rows<0>);
    define("v_permlanex16_b32", permute_rows<16>);
}
