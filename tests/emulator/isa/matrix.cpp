// Dot products of the short numbers that are packed in a register, and WMMA, which multiplies
// 16 by 16 matrices of them across a wave.
#include <limits>

#include "wave.h"

namespace {

constexpr u32 ORDER = 16;

// A format says how wide an element is, and what its bits mean. For an integer, the source's bit of
// `neg_lo` says that it is signed.
struct Half {
    static constexpr u32 BITS = 16;
    static f32 value(u32 bits, bool) { return std::bit_cast<f16>(u16(bits)); }
    static u16 rounded(f32 value) { return std::bit_cast<u16>(f16(value)); }
};

struct BrainFloat {
    static constexpr u32 BITS = 16;
    static f32 value(u32 bits, bool) { return std::bit_cast<f32>(bits << 16); }
    static u16 rounded(f32 value) {
        u32 bits = std::bit_cast<u32>(value);
        return (value != value ? bits | 1 << 22 : bits + 0x7fff + (bits >> 16 & 1)) >> 16;
    }
};

template <u32 bits> struct Integer {
    static constexpr u32 BITS = bits;
    static i32 value(u32 word, bool is_signed) {
        return is_signed ? i32(word << (32 - bits)) >> (32 - bits) : word % (1 << bits);
    }
};

template <class Format> using Sum = decltype(Format::value(0, false));

// Each lane's element number `index` of source 0 or 1, which may span several registers.
template <class Format>
Lanes<Sum<Format>> elements(Wave &wave, const Instruction &instruction, u32 source, u32 index) {
    Operand operand = instruction.operands[1 + source].plus(index * Format::BITS / 32);
    bool is_flagged = instruction.neg_lo >> source & 1;
    bool is_negated =
        is_float<Sum<Format>> && (index % 2 ? instruction.neg_hi >> source & 1 : is_flagged);
    Lanes<u32> words = read<u32>(wave, operand);
    if (Format::BITS == 16 && operand.kind == Operand::constant &&
        operand.as_16 != u16(operand.as_32))
        throw Fault{"unknown instruction",
                    instruction.text}; // an inline float's halves are not documented
    Lanes<Sum<Format>> values;
    for (u32 lane = 0; lane < LANES; lane++) {
        auto value = Format::value(words[lane] >> index * Format::BITS % 32, is_flagged);
        values[lane] = is_negated ? -value : value;
    }
    return values;
}

// A narrow accumulator is in the format of the factors, in one half of its register.
template <class Format, bool is_narrow>
Lanes<Sum<Format>> read_sums(Wave &wave, const Operand &operand) {
    if constexpr (is_narrow) {
        Lanes<u16> halves = read<u16>(wave, operand);
        Lanes<f32> sums;
        for (u32 lane = 0; lane < LANES; lane++) sums[lane] = Format::value(halves[lane], false);
        return sums;
    } else {
        return read<Sum<Format>>(wave, operand);
    }
}

template <class Format, bool is_narrow>
void write_sums(Wave &wave, const Operand &operand, const Lanes<Sum<Format>> &sums) {
    if constexpr (is_narrow) {
        Lanes<u16> halves;
        for (u32 lane = 0; lane < LANES; lane++) halves[lane] = Format::rounded(sums[lane]);
        write(wave, operand, halves);
    } else {
        write(wave, operand, sums);
    }
}

template <class Format, bool is_narrow = false>
void dot_product(Wave &wave, const Instruction &instruction) {
    Operand addend = instruction.operands[3];
    addend.is_negated ^= is_float<Sum<Format>> && instruction.neg_lo >> 2 & 1;
    auto sums = read_sums<Format, is_narrow>(wave, addend);
    for (u32 index = 0; index < 32 / Format::BITS; index++) {
        auto a = elements<Format>(wave, instruction, 0, index),
             b = elements<Format>(wave, instruction, 1, index);
        for (u32 lane = 0; lane < LANES; lane++) sums[lane] += a[lane] * b[lane];
    }
    write_sums<Format, is_narrow>(wave, instruction.operands[0], sums);
}

// Lane i has row i of A and column i of B, and each further 16 lanes repeat that. In C and D each
// 16 lanes hold a row, and the rows go on from one register to the next.
template <class Format, bool is_narrow = false>
void matrix_product(Wave &wave, const Instruction &instruction) {
    Lanes<Sum<Format>> a[ORDER], b[ORDER], sums[ORDER / 2];
    for (u32 k = 0; k < ORDER; k++) {
        a[k] = elements<Format>(wave, instruction, 0, k);
        b[k] = elements<Format>(wave, instruction, 1, k);
    }
    Operand c = instruction.operands[3], d = instruction.operands[0];
    d.is_high = c.is_high;
    u32 rows_per_register = 2 * wave.halves, registers = ORDER / rows_per_register;
    for (u32 r = 0; r < registers; r++) {
        u32 first_row = r * rows_per_register + 2 * wave.half;
        sums[r] = read_sums<Format, is_narrow>(wave, c.plus(r));
        for (u32 k = 0; k < ORDER; k++)
            for (u32 row : {0, 1})
                for (u32 lane = row * ORDER; lane < (row + 1) * ORDER; lane++)
                    sums[r][lane] += a[k][first_row + row] * b[k][lane];
    }
    for (u32 r = 0; r < registers; r++) write_sums<Format, is_narrow>(wave, d.plus(r), sums[r]);
}

} // namespace

void define_matrix_instructions() {
    define("v_dot2_f32_f16", dot_product<Half>);
    define("v_dot2acc_f32_f16", dot_product<Half>);
    define("v_dot2_f32_bf16", dot_product<BrainFloat>);
    define("v_dot2_f16_f16", dot_product<Half, true>);
    define("v_dot2_bf16_bf16", dot_product<BrainFloat, true>);
    define("v_dot4_i32_iu8", dot_product<Integer<8>>);
    define("v_dot4_u32_u8", dot_product<Integer<8>>);
    define("v_dot8_i32_iu4", dot_product<Integer<4>>);
    define("v_dot8_u32_u4", dot_product<Integer<4>>);

    define("v_wmma_f32_16x16x16_f16", matrix_product<Half>);
    define("v_wmma_f32_16x16x16_bf16", matrix_product<BrainFloat>);
    define("v_wmma_f16_16x16x16_f16", matrix_product<Half, true>);
    define("v_wmma_bf16_16x16x16_bf16", matrix_product<BrainFloat, true>);
    define("v_wmma_i32_16x16x16_iu8", matrix_product<Integer<8>>);
    define("v_wmma_i32_16x16x16_iu4", matrix_product<Integer<4>>);
}
