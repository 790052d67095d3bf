// The vector ALU's floating-point opcodes. Those that a GPU approximates are exact here.
#include <cmath>
#include <limits>
#include <numbers>

#include "lanewise.h"

namespace {

// A NaN loses to a number, and -0 is less than +0.
template <class T> T least(T a, T b) {
    return a < b || b != b || (a == b && std::signbit(a)) ? a : b;
}
template <class T> T greatest(T a, T b) {
    return a > b || b != b || (a == b && std::signbit(b)) ? a : b;
}

template <class T> T median(T a, T b, T c) {
    if (a != a || b != b || c != c) return least(least(a, b), c);
    return greatest(least(a, b), least(greatest(a, b), c));
}

template <class Integer, class T> Integer truncated(T value) {
    using Limits = std::numeric_limits<Integer>;
    if (value != value) return 0;
    return value <= T(Limits::min())   ? Limits::min()
           : value >= T(Limits::max()) ? Limits::max()
                                       : Integer(value);
}

template <class T> T fraction(T value) {
    return std::min(value - std::floor(value), std::nextafter(T(1), T(0)));
}

template <class T> T mantissa(T value) {
    int unused;
    return std::frexp(value, &unused);
}

template <class T> i32 exponent(T value) {
    return std::isfinite(value) && value ? std::ilogb(value) + 1 : 0;
}

f64 radians(f64 turns) { return 2 * std::numbers::pi * std::remainder(turns, 1); }

u32 half_toward_zero(f32 value) {
    f16 nearest = value;
    return std::bit_cast<u16>(nearest) - (std::abs(f32(nearest)) > std::abs(value));
}

// The 53 bits of 2/pi that matter to this step in reducing a large angle.
f64 bits_of_two_over_pi(f64 angle, u32 step) {
    constexpr u64 BITS[] = {
        0xa2f9836e4e441529, 0xfc2757d1f534ddc0, 0xdb6295993c439041, 0xfe5163abdebbc561,
        0xb7246e3a424dd2e0, 0x06492eea09d1921c, 0xfe1deb1cb129a73e, 0xe88235f52ebb4484,
        0xe99c7026b45f7e41, 0x3991d639835339f4, 0x9c845f8bbdf9283b, 0x1ff897ffde05980f,
        0xef2f118b5a0a6d1f, 0x6d367ecf27cb09b7, 0x4f463f669e5fea2d, 0x7527bac7ebe5f17b,
        0x3d0739f78a5292ea, 0x6bfb5fb11f8d5d08, 0x56033046fc7b6bab};
    constexpr int KNOWN = 1201;
    int biased_exponent = std::bit_cast<u64>(angle) >> 52 & 2047;
    int first = 53 * (step % 32) + std::max(biased_exponent - 1077, 0);
    u64 bits = 0;
    for (int bit = first; bit < first + 53; bit++)
        bits = bits << 1 | (bit < KNOWN && BITS[bit / 64] >> (63 - bit % 64) & 1);
    return std::ldexp(f64(bits), -53 - first + (biased_exponent >= 1968 ? 128 : 0));
}

template <class T> void leave_unscaled(Wave &wave, const Instruction &instruction) {
    write(wave, instruction.operands[0], read<T>(wave, instruction.operands[2]));
    write_mask(wave, instruction.operands[1], 0);
}

// Each source is single precision or, by `op_sel_hi`, half.
template <class Result, bool is_high> void mixed_fma(Wave &wave, const Instruction &instruction) {
    Lanes<f32> sources[3];
    for (int index : {0, 1, 2}) {
        const Operand &operand = instruction.operands[1 + index];
        if (instruction.op_sel_hi >> index & 1)
            std::ranges::copy(read<f16>(wave, operand), sources[index].begin());
        else
            sources[index] = read<f32>(wave, operand);
    }
    Lanes<Result> results;
    for (u32 lane = 0; lane < LANES; lane++)
        results[lane] = std::fma(sources[0][lane], sources[1][lane], sources[2][lane]);
    Operand destination = instruction.operands[0];
    destination.is_high = is_high;
    write_result(wave, instruction, results, destination);
}

template <class Function> void for_floats(const std::string &pattern, Function function) {
    lanewise_for<f16, f32, f64>(pattern, function);
}

template <class Function> void for_short_floats(const std::string &pattern, Function function) {
    lanewise_for<f16, f32>(pattern, function);
}

void define_arithmetic() {
    for_floats("v_add_{type}", [](auto a, auto b) { return a + b; });
    for_floats("v_mul_{type}", [](auto a, auto b) { return a * b; });
    for_short_floats("v_sub_{type}", [](auto a, auto b) { return a - b; });
    for_short_floats("v_subrev_{type}", [](auto a, auto b) { return b - a; });
    lanewise("v_mul_dx9_zero_f32", [](f32 a, f32 b) { return a && b ? a * b : 0; });
    // These differ only in where their operands come from.
    for (std::string name : {"v_fma", "v_fmac", "v_fmaak", "v_fmamk", "v_div_fmas"})
        for_floats(name + "_{type}", [](auto a, auto b, auto c) { return std::fma(a, b, c); });
    define("v_fma_mix_f32", mixed_fma<f32, false>);
    define("v_fma_mixlo_f16", mixed_fma<f16, false>);
    define("v_fma_mixhi_f16", mixed_fma<f16, true>);

    // The compiler's sequence for a division is correctly rounded as a whole. So its last step can
    // simply divide, and its first need not scale.
    define("v_div_scale_f32", leave_unscaled<f32>);
    define("v_div_scale_f64", leave_unscaled<f64>);
    for_floats("v_div_fixup_{type}",
               [](auto, auto divisor, auto dividend) { return dividend / divisor; });

    for_floats("v_min_{type}", [](auto a, auto b) { return least(a, b); });
    for_floats("v_max_{type}", [](auto a, auto b) { return greatest(a, b); });
    for_short_floats("v_min3_{type}", [](auto a, auto b, auto c) { return least(least(a, b), c); });
    for_short_floats("v_max3_{type}",
                     [](auto a, auto b, auto c) { return greatest(greatest(a, b), c); });
    for_short_floats("v_minmax_{type}",
                     [](auto a, auto b, auto c) { return greatest(least(a, b), c); });
    for_short_floats("v_maxmin_{type}",
                     [](auto a, auto b, auto c) { return least(greatest(a, b), c); });
    for_short_floats("v_med3_{type}", [](auto a, auto b, auto c) { return median(a, b, c); });
}

void define_functions() {
    for_floats("v_rcp_{type}", [](auto a) { return 1 / a; });
    lanewise("v_rcp_iflag_f32", [](f32 a) { return 1 / a; });
    for_floats("v_sqrt_{type}", [](auto a) { return std::sqrt(a); });
    for_floats("v_rsq_{type}", [](auto a) { return 1 / std::sqrt(a); });
    for_short_floats("v_exp_{type}", [](auto a) { return std::exp2(a); });
    for_short_floats("v_log_{type}", [](auto a) { return std::log2(a); });
    for_short_floats("v_sin_{type}", [](auto a) { return std::sin(radians(a)); });
    for_short_floats("v_cos_{type}", [](auto a) { return std::cos(radians(a)); });
    lanewise("v_trig_preop_f64", [](f64 a, u32 b) { return bits_of_two_over_pi(a, b); });

    for_floats("v_trunc_{type}", [](auto a) { return std::trunc(a); });
    for_floats("v_floor_{type}", [](auto a) { return std::floor(a); });
    for_floats("v_ceil_{type}", [](auto a) { return std::ceil(a); });
    for_floats("v_rndne_{type}", [](auto a) { return std::nearbyint(a); });
    for_floats("v_fract_{type}", [](auto a) { return fraction(a); });
    for_floats("v_frexp_mant_{type}", [](auto a) { return mantissa(a); });
    lanewise("v_frexp_exp_i16_f16", [](f16 a) { return i16(exponent(f32(a))); });
    lanewise("v_frexp_exp_i32_f32", [](f32 a) { return exponent(a); });
    lanewise("v_frexp_exp_i32_f64", [](f64 a) { return exponent(a); });
    lanewise("v_ldexp_f16", [](f16 a, i16 b) { return f16(std::ldexp(f64(a), b)); });
    lanewise("v_ldexp_f32", [](f32 a, i32 b) { return std::ldexp(a, b); });
    lanewise("v_ldexp_f64", [](f64 a, i32 b) { return std::ldexp(a, b); });
}

template <class To, class... From> void conversions() {
    auto convert = [](auto a) {
        if constexpr (is_float<To>)
            return To(a);
        else
            return truncated<To>(a);
    };
    std::string pattern = name_for<To>("v_cvt_{type}_") + "{type}";
    (define(name_for<From>(pattern), run_lanewise<decltype(convert), To, From>), ...);
}

void define_conversions() {
    conversions<f16, f32, u16, i16>();
    conversions<f32, f16, f64, u32, i32>();
    conversions<f64, f32, u32, i32>();
    conversions<u16, f16>();
    conversions<i16, f16>();
    conversions<u32, f32, f64>();
    conversions<i32, f32, f64>();
    lanewise("v_cvt_floor_i32_f32", [](f32 a) { return truncated<i32>(std::floor(a)); });
    lanewise("v_cvt_nearest_i32_f32", [](f32 a) { return truncated<i32>(std::floor(a + 0.5f)); });
    lanewise("v_cvt_f32_ubyte0", [](u32 a) { return f32(u8(a)); });
    lanewise("v_cvt_f32_ubyte1", [](u32 a) { return f32(u8(a >> 8)); });
    lanewise("v_cvt_f32_ubyte2", [](u32 a) { return f32(u8(a >> 16)); });
    lanewise("v_cvt_f32_ubyte3", [](u32 a) { return f32(u8(a >> 24)); });
    lanewise("v_cvt_pk_rtz_f16_f32",
             [](f32 a, f32 b) { return half_toward_zero(a) | half_toward_zero(b) << 16; });
}

} // namespace

void define_float_instructions() {
    define_arithmetic();
    define_functions();
    define_conversions();
}
