// The vector ALU's integer and bit opcodes.
#include <limits>

#include "bits.h"
#include "lanewise.h"

namespace {

using std::max, std::min;

template <class T> T saturated(i64 value) {
    return std::clamp<i64>(value, std::numeric_limits<T>::min(), std::numeric_limits<T>::max());
}

template <class T> i64 low_24(T value) { return T(value << 8) >> 8; }

// The function gives 33 bits, from two sources and a carry. The top one is the new carry.
template <class Function> void with_carry(const std::string &name, Function) {
    define(name, [](Wave &wave, const Instruction &instruction) {
        auto &operands = instruction.operands;
        Lanes<u32> a = read<u32>(wave, operands[2]), b = read<u32>(wave, operands[3]), results;
        u32 carries_in = read_mask(wave, operands[4]), carries = 0;
        for (u32 lane = 0; lane < LANES; lane++) {
            u64 wide = Function()(a[lane], b[lane], carries_in >> lane & 1);
            results[lane] = wide;
            carries |= u32(wide >> 32 & 1) << lane;
        }
        write(wave, operands[0], results);
        write_mask(wave, operands[1], carries);
    });
}

template <class Narrow, class Wide>
void multiply_add_wide(Wave &wave, const Instruction &instruction) {
    auto &operands = instruction.operands;
    Lanes<Narrow> a = read<Narrow>(wave, operands[2]), b = read<Narrow>(wave, operands[3]);
    Lanes<Wide> sums = read<Wide>(wave, operands[4]);
    u32 carries = 0;
    if (operands[1].kind == Operand::sgpr) // bit 64 of each exact sum
        for (u32 lane = 0; lane < LANES; lane++)
            carries |= u32((__int128(a[lane]) * b[lane] + sums[lane]) >> 64 & 1) << lane;
    for (u32 lane = 0; lane < LANES; lane++) sums[lane] += Wide(a[lane]) * b[lane];
    write(wave, operands[0], sums);
    write_mask(wave, operands[1], carries);
}

// Each byte of `selectors` picks a byte of the other two, the sign of one, or a constant.
u32 permute_bytes(u32 high, u32 low, u32 selectors) {
    u64 bytes = u64(high) << 32 | low;
    u32 result = 0;
    for (u32 shift = 0; shift < 32; shift += 8) {
        u8 selector = selectors >> shift, byte = selector == 12 ? 0 : 0xff;
        if (selector < 8)
            byte = bytes >> 8 * selector;
        else if (selector < 12)
            byte = -(bytes >> (16 * (selector - 8) + 15) & 1);
        result |= u32(byte) << shift;
    }
    return result;
}

template <class Function> void for_integers(const std::string &pattern, Function function) {
    lanewise_for<u16, i16, u32, i32>(pattern, function);
}

void define_arithmetic() {
    for_integers("v_add_nc_{type}", [](auto a, auto b) { return a + b; });
    for_integers("v_sub_nc_{type}", [](auto a, auto b) { return a - b; });
    for_integers("v_add_nc_{type} clamp",
                 []<class T>(T a, T b) { return saturated<T>(i64(a) + b); });
    for_integers("v_sub_nc_{type} clamp",
                 []<class T>(T a, T b) { return saturated<T>(i64(a) - b); });
    lanewise("v_subrev_nc_u32", [](u32 a, u32 b) { return b - a; });
    lanewise("v_add3_u32", [](u32 a, u32 b, u32 c) { return a + b + c; });
    lanewise("v_sad_u32", [](u32 a, u32 b, u32 c) { return max(a, b) - min(a, b) + c; });
    with_carry("v_add_co_u32", [](u64 a, u64 b, u64) { return a + b; });
    with_carry("v_sub_co_u32", [](u64 a, u64 b, u64) { return a - b; });
    with_carry("v_subrev_co_u32", [](u64 a, u64 b, u64) { return b - a; });
    with_carry("v_add_co_ci_u32", [](u64 a, u64 b, u64 carry) { return a + b + carry; });
    with_carry("v_sub_co_ci_u32", [](u64 a, u64 b, u64 borrow) { return a - b - borrow; });
    with_carry("v_subrev_co_ci_u32", [](u64 a, u64 b, u64 borrow) { return b - a - borrow; });

    lanewise_for<u16, u32>("v_mul_lo_{type}", [](auto a, auto b) { return a * b; });
    lanewise_for<u32, i32>("v_mul_hi_{type}", [](auto a, auto b) { return i64(a) * b >> 32; });
    lanewise_for<u16, i16>("v_mad_{type}", [](auto a, auto b, auto c) { return a * b + c; });
    lanewise("v_mul_u32_u24", [](u32 a, u32 b) { return u32(low_24(a) * low_24(b)); });
    lanewise("v_mul_i32_i24", [](i32 a, i32 b) { return i32(low_24(a) * low_24(b)); });
    lanewise("v_mul_hi_u32_u24", [](u32 a, u32 b) { return u32(low_24(a) * low_24(b) >> 32); });
    lanewise("v_mul_hi_i32_i24", [](i32 a, i32 b) { return i32(low_24(a) * low_24(b) >> 32); });
    lanewise("v_mad_u32_u24", [](u32 a, u32 b, u32 c) { return u32(low_24(a) * low_24(b) + c); });
    lanewise("v_mad_i32_i24", [](i32 a, i32 b, i32 c) { return i32(low_24(a) * low_24(b) + c); });
    lanewise("v_mad_u32_u16", [](u16 a, u16 b, u32 c) { return u32(a) * b + c; });
    lanewise("v_mad_i32_i16", [](i16 a, i16 b, i32 c) { return a * b + c; });
    define("v_mad_u64_u32", multiply_add_wide<u32, u64>);
    define("v_mad_i64_i32", multiply_add_wide<i32, i64>);

    for_integers("v_min_{type}", [](auto a, auto b) { return min(a, b); });
    for_integers("v_max_{type}", [](auto a, auto b) { return max(a, b); });
    for_integers("v_min3_{type}", [](auto a, auto b, auto c) { return min(min(a, b), c); });
    for_integers("v_max3_{type}", [](auto a, auto b, auto c) { return max(max(a, b), c); });
    for_integers("v_med3_{type}",
                 [](auto a, auto b, auto c) { return max(min(a, b), min(max(a, b), c)); });
    lanewise_for<u32, i32>("v_minmax_{type}",
                           [](auto a, auto b, auto c) { return max(min(a, b), c); });
    lanewise_for<u32, i32>("v_maxmin_{type}",
                           [](auto a, auto b, auto c) { return min(max(a, b), c); });

    lanewise("v_cvt_u32_u16", [](u16 a) { return u32(a); });
    lanewise("v_cvt_i32_i16", [](i16 a) { return i32(a); });
    lanewise("v_cvt_pk_u16_u32",
             [](u32 a, u32 b) { return saturated<u16>(a) | u32(saturated<u16>(b)) << 16; });
    lanewise("v_cvt_pk_i16_i32",
             [](i32 a, i32 b) { return u16(saturated<i16>(a)) | saturated<i16>(b) << 16; });
}

void define_bit_operations() {
    lanewise_for<u16, u32>("v_mov_b{bits}", [](auto a) { return a; });
    lanewise_for<u16, u32>("v_not_b{bits}", [](auto a) { return ~a; });
    lanewise_for<u16, u32>("v_and_b{bits}", [](auto a, auto b) { return a & b; });
    lanewise_for<u16, u32>("v_or_b{bits}", [](auto a, auto b) { return a | b; });
    lanewise_for<u16, u32>("v_xor_b{bits}", [](auto a, auto b) { return a ^ b; });
    lanewise("v_xnor_b32", [](u32 a, u32 b) { return ~(a ^ b); });
    lanewise("v_or3_b32", [](u32 a, u32 b, u32 c) { return a | b | c; });
    lanewise("v_xor3_b32", [](u32 a, u32 b, u32 c) { return a ^ b ^ c; });
    lanewise("v_and_or_b32", [](u32 a, u32 b, u32 c) { return (a & b) | c; });
    lanewise("v_xad_u32", [](u32 a, u32 b, u32 c) { return (a ^ b) + c; });

    lanewise_for<u16, u32, u64>("v_lshlrev_b{bits}",
                                []<class T>(T a, T b) { return b << a % width<T>; });
    lanewise_for<u16, u32, u64>("v_lshrrev_b{bits}",
                                []<class T>(T a, T b) { return b >> a % width<T>; });
    lanewise_for<i16, i32, i64>("v_ashrrev_{type}",
                                []<class T>(T a, T b) { return b >> u32(a) % width<T>; });
    lanewise("v_lshl_add_u32", [](u32 a, u32 b, u32 c) { return (a << b % 32) + c; });
    lanewise("v_add_lshl_u32", [](u32 a, u32 b, u32 c) { return (a + b) << c % 32; });
    lanewise("v_lshl_or_b32", [](u32 a, u32 b, u32 c) { return a << b % 32 | c; });
    lanewise("v_alignbit_b32",
             [](u32 a, u32 b, u32 c) { return u32((u64(a) << 32 | b) >> c % 32); });
    lanewise("v_alignbyte_b32",
             [](u32 a, u32 b, u32 c) { return u32((u64(a) << 32 | b) >> c % 4 * 8); });

    lanewise_for<u32, i32>("v_bfe_{type}",
                           [](auto a, auto b, auto c) { return bit_field(a, b, c & 31); });
    lanewise("v_bfi_b32", [](u32 mask, u32 a, u32 b) { return (mask & a) | (~mask & b); });
    lanewise("v_bfm_b32", [](u32 a, u32 b) { return bit_mask(a, b); });
    lanewise("v_bfrev_b32", [](u32 a) { return reverse_bits(a); });
    lanewise("v_perm_b32", [](u32 a, u32 b, u32 c) { return permute_bytes(a, b, c); });
    lanewise("v_pack_b32_f16", [](u16 a, u16 b) { return a | u32(b) << 16; });
    lanewise("v_bcnt_u32_b32", [](u32 a, u32 b) { return std::popcount(a) + b; });
    lanewise("v_clz_i32_u32", [](u32 a) { return leading_zeros(a); });
    lanewise("v_ctz_i32_b32", [](u32 a) { return trailing_zeros(a); });
    lanewise("v_cls_i32", [](i32 a) { return leading_sign_bits(a); });
}

} // namespace

void define_integer_instructions() {
    define_arithmetic();
    define_bit_operations();
}
