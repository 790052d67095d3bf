// The scalar ALU.
#include "bits.h"
#include "wave.h"

namespace {

using Scc = u32 &; // the scalar condition code, which a function may read and set

template <class Function, class Result, class... Sources>
void run_scalar(Wave &wave, const Instruction &instruction) {
    [&]<size_t... index>(std::index_sequence<index...>) {
        Result result =
            Function()(wave.scc(), read_scalar<Sources>(wave, instruction.operands[1 + index])...);
        write_scalar(wave, instruction.operands[0], result);
    }(std::index_sequence_for<Sources...>());
}

template <class Function, class Result, class... Sources>
Handler handler(Result (Function::*)(Scc, Sources...) const) {
    return run_scalar<Function, Result, Sources...>;
}

template <class Function> void scalar(const std::string &name, Function) {
    define(name, handler(&Function::operator()));
}

// The function is generic, and takes two sources. One that the opcode lacks is its destination.
template <class... Types, class Function> void scalar_for(const std::string &pattern, Function) {
    (define(name_for<Types>(pattern), run_scalar<Function, Types, Types, Types>), ...);
}

template <class T> T tested(Scc scc, T result) {
    scc = result != 0;
    return result;
}

template <class T> T added(Scc scc, T a, T b) {
    T sum;
    scc = __builtin_add_overflow(a, b, &sum);
    return sum;
}

template <class T> T subtracted(Scc scc, T a, T b) {
    T difference;
    scc = __builtin_sub_overflow(a, b, &difference);
    return difference;
}

u32 carried(Scc scc, u64 wide) {
    scc = wide >> 32 != 0;
    return wide;
}

template <class T> T extracted(Scc scc, T value, u32 field) {
    return tested(scc, bit_field(value, field & 63, field >> 16 & 127));
}

template <class Function, class A, class B>
void run_comparison(Wave &wave, const Instruction &instruction) {
    wave.scc() = Function()(read_scalar<A>(wave, instruction.operands[0]),
                            read_scalar<B>(wave, instruction.operands[1]));
}

template <class Function> void comparison(const std::string &relation, Function) {
    define("s_cmp_" + relation + "_u32", run_comparison<Function, u32, u32>);
    define("s_cmp_" + relation + "_i32", run_comparison<Function, i32, i32>);
    define("s_cmp_" + relation + "_u64", run_comparison<Function, u64, u64>);
    define("s_cmpk_" + relation + "_u32", run_comparison<Function, u32, u16>);
    define("s_cmpk_" + relation + "_i32", run_comparison<Function, i32, i16>);
}

template <class Function> void bit_test(const std::string &name, Function) {
    define(name + "_b32", run_comparison<Function, u32, u32>);
    define(name + "_b64", run_comparison<Function, u64, u32>);
}

template <class Function, class T> void save_exec(Wave &wave, const Instruction &instruction) {
    constexpr Operand exec = {.kind = Operand::sgpr, .index = EXEC};
    T source = read_scalar<T>(wave, instruction.operands[1]), saved = read_scalar<T>(wave, exec);
    write_scalar(wave, instruction.operands[0], saved);
    write_scalar(wave, exec, tested(wave.scc(), Function()(source, saved)));
}

// A bitwise opcode, and its form that saves EXEC and then changes it.
template <class Function> void bitwise(const std::string &operation, Function) {
    scalar_for<u32, u64>("s_" + operation + "_b{bits}",
                         [](Scc scc, auto a, auto b) { return tested(scc, Function()(a, b)); });
    define("s_" + operation + "_saveexec_b32", save_exec<Function, u32>);
    define("s_" + operation + "_saveexec_b64", save_exec<Function, u64>);
}

void define_moves() {
    scalar_for<u32, u64>("s_mov_b{bits}", [](Scc, auto a, auto) { return a; });
    scalar_for<u32, u64>("s_cmov_b{bits}", [](Scc scc, auto a, auto old) { return scc ? a : old; });
    scalar_for<u32, u64>("s_cselect_b{bits}", [](Scc scc, auto a, auto b) { return scc ? a : b; });
    scalar("s_movk_i32", [](Scc, i16 a) { return i32(a); });
    scalar("s_cmovk_i32", [](Scc scc, i16 a, i32 old) { return scc ? a : old; });
    scalar("s_sext_i32_i16", [](Scc, i32 a) { return i32(i16(a)); });
    scalar("s_sext_i32_i8", [](Scc, i32 a) { return i32(i8(a)); });
    scalar("s_pack_ll_b32_b16", [](Scc, u32 a, u32 b) { return (a & 0xffff) | b << 16; });
    scalar("s_pack_lh_b32_b16", [](Scc, u32 a, u32 b) { return (a & 0xffff) | (b & 0xffff0000); });
    scalar("s_pack_hl_b32_b16", [](Scc, u32 a, u32 b) { return a >> 16 | b << 16; });
    scalar("s_pack_hh_b32_b16", [](Scc, u32 a, u32 b) { return a >> 16 | (b & 0xffff0000); });
    define("s_movrels_b32", [](Wave &wave, const Instruction &instruction) {
        u32 from = (instruction.operands[1].index + wave.sgprs[M0]) % VCC;
        write_scalar(wave, instruction.operands[0], wave.sgprs[from]);
    });
    define("s_movreld_b32", [](Wave &wave, const Instruction &instruction) {
        u32 to = (instruction.operands[0].index + wave.sgprs[M0]) % VCC;
        wave.sgprs[to] = read_scalar<u32>(wave, instruction.operands[1]);
    });
}

void define_arithmetic() {
    scalar_for<u32, i32>("s_add_{type}", [](Scc scc, auto a, auto b) { return added(scc, a, b); });
    scalar_for<u32, i32>("s_sub_{type}",
                         [](Scc scc, auto a, auto b) { return subtracted(scc, a, b); });
    scalar("s_addc_u32", [](Scc scc, u32 a, u32 b) { return carried(scc, u64(a) + b + scc); });
    scalar("s_subb_u32", [](Scc scc, u32 a, u32 b) { return carried(scc, u64(a) - b - scc); });
    scalar("s_addk_i32", [](Scc scc, i16 a, i32 old) { return added<i32>(scc, old, a); });
    scalar("s_lshl1_add_u32",
           [](Scc scc, u32 a, u32 b) { return carried(scc, (u64(a) << 1) + b); });
    scalar("s_lshl2_add_u32",
           [](Scc scc, u32 a, u32 b) { return carried(scc, (u64(a) << 2) + b); });
    scalar("s_lshl3_add_u32",
           [](Scc scc, u32 a, u32 b) { return carried(scc, (u64(a) << 3) + b); });
    scalar("s_lshl4_add_u32",
           [](Scc scc, u32 a, u32 b) { return carried(scc, (u64(a) << 4) + b); });
    scalar("s_mul_i32", [](Scc, u32 a, u32 b) { return a * b; });
    scalar("s_mulk_i32", [](Scc, i16 a, i32 old) { return a * old; });
    scalar_for<u32, i32>("s_mul_hi_{type}", [](Scc, auto a, auto b) { return i64(a) * b >> 32; });
    scalar_for<u32, i32>("s_min_{type}",
                         [](Scc scc, auto a, auto b) { return (scc = a < b) ? a : b; });
    scalar_for<u32, i32>("s_max_{type}",
                         [](Scc scc, auto a, auto b) { return (scc = a >= b) ? a : b; });
    scalar("s_abs_i32", [](Scc scc, i32 a) { return tested(scc, a < 0 ? -a : a); });
    scalar("s_absdiff_i32",
           [](Scc scc, i32 a, i32 b) { return tested(scc, a - b < 0 ? b - a : a - b); });

    comparison("eq", [](auto a, auto b) { return a == b; });
    comparison("lg", [](auto a, auto b) { return a != b; });
    comparison("lt", [](auto a, auto b) { return a < b; });
    comparison("le", [](auto a, auto b) { return a <= b; });
    comparison("gt", [](auto a, auto b) { return a > b; });
    comparison("ge", [](auto a, auto b) { return a >= b; });
}

void define_bit_operations() {
    bitwise("and", [](auto a, auto b) { return a & b; });
    bitwise("or", [](auto a, auto b) { return a | b; });
    bitwise("xor", [](auto a, auto b) { return a ^ b; });
    bitwise("nand", [](auto a, auto b) { return ~(a & b); });
    bitwise("nor", [](auto a, auto b) { return ~(a | b); });
    bitwise("xnor", [](auto a, auto b) { return ~(a ^ b); });
    bitwise("and_not0", [](auto a, auto b) { return ~a & b; });
    bitwise("and_not1", [](auto a, auto b) { return a & ~b; });
    bitwise("or_not0", [](auto a, auto b) { return ~a | b; });
    bitwise("or_not1", [](auto a, auto b) { return a | ~b; });
    scalar_for<u32, u64>("s_not_b{bits}", [](Scc scc, auto a, auto) { return tested(scc, ~a); });

    scalar_for<u32, u64>("s_lshl_b{bits}",
                         []<class T>(Scc scc, T a, T b) { return tested(scc, a << b % width<T>); });
    scalar_for<u32, u64>("s_lshr_b{bits}",
                         []<class T>(Scc scc, T a, T b) { return tested(scc, a >> b % width<T>); });
    scalar_for<i32, i64>("s_ashr_{type}", []<class T>(Scc scc, T a, T b) {
        return tested(scc, a >> u32(b) % width<T>);
    });
    scalar_for<u32, i32, u64, i64>("s_bfe_{type}",
                                   [](Scc scc, auto a, auto b) { return extracted(scc, a, b); });
    scalar_for<u32, u64>("s_bfm_b{bits}", [](Scc, auto a, auto b) { return bit_mask(a, b); });
    scalar_for<u32, u64>("s_brev_b{bits}", [](Scc, auto a, auto) { return reverse_bits(a); });
    scalar_for<u32, u64>("s_bitset0_b{bits}",
                         []<class T>(Scc, T a, T old) { return old & ~bit_mask<T>(1, a); });
    scalar_for<u32, u64>("s_bitset1_b{bits}",
                         []<class T>(Scc, T a, T old) { return old | bit_mask<T>(1, a); });
    bit_test("s_bitcmp0", [](auto a, u32 bit) { return !bit_field(a, bit, 1); });
    bit_test("s_bitcmp1", [](auto a, u32 bit) { return bit_field(a, bit, 1); });

    scalar("s_bcnt0_i32_b32", [](Scc scc, u32 a) { return tested(scc, std::popcount(~a)); });
    scalar("s_bcnt1_i32_b32", [](Scc scc, u32 a) { return tested(scc, std::popcount(a)); });
    scalar("s_bcnt1_i32_b64", [](Scc scc, u64 a) { return tested(scc, std::popcount(a)); });
    scalar("s_ctz_i32_b32", [](Scc, u32 a) { return trailing_zeros(a); });
    scalar("s_ctz_i32_b64", [](Scc, u64 a) { return trailing_zeros(a); });
    scalar("s_clz_i32_u32", [](Scc, u32 a) { return leading_zeros(a); });
    scalar("s_clz_i32_u64", [](Scc, u64 a) { return leading_zeros(a); });
    scalar("s_cls_i32", [](Scc, i32 a) { return leading_sign_bits(a); });
}

} // namespace

void define_scalar_instructions() {
    define_moves();
    define_arithmetic();
    define_bit_operations();
}
