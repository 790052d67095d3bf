// Vector comparisons, which give a bit for each lane. The decoder makes `v_cmpx` one of these.
#include <cmath>

#include "lanewise.h"

namespace {

template <class... Types, class Function> void compare(const std::string &relation, Function) {
    (define(name_for<Types>("v_cmp_" + relation + "_{type}"),
            run_lanewise<Function, bool, Types, Types>),
     ...);
}

template <class Function> void integers(const std::string &relation, Function function) {
    compare<u16, i16, u32, i32, u64, i64>(relation, function);
}

// Each has an opposite, which holds for a NaN too.
template <class Function>
void floats(const std::string &relation, const std::string &opposite, Function function) {
    compare<f16, f32, f64>(relation, function);
    compare<f16, f32, f64>(opposite, [](auto a, auto b) { return !Function()(a, b); });
}

// `classes` has a bit for each of: signalling and quiet NaN; negative infinite, normal, denormal
// and zero; and the positive ones in the reverse order.
template <class T, int mantissa_bits> bool is_in_class(T value, u32 classes) {
    constexpr Bits<T> SIGN = Bits<T>(1) << (width<T> - 1), NORMAL = Bits<T>(1) << mantissa_bits;
    constexpr Bits<T> INFINITE = SIGN - NORMAL, QUIET = INFINITE + NORMAL / 2;
    Bits<T> bits = std::bit_cast<Bits<T>>(value), magnitude = bits & ~SIGN;
    if (magnitude > INFINITE) return classes >> (magnitude >= QUIET) & 1;
    u32 rank = (magnitude > 0) + (magnitude >= NORMAL) + (magnitude == INFINITE);
    return classes >> (bits & SIGN ? 5 - rank : 6 + rank) & 1;
}

} // namespace

void define_comparisons() {
    integers("eq", [](auto a, auto b) { return a == b; });
    integers("ne", [](auto a, auto b) { return a != b; });
    integers("lt", [](auto a, auto b) { return a < b; });
    integers("le", [](auto a, auto b) { return a <= b; });
    integers("gt", [](auto a, auto b) { return a > b; });
    integers("ge", [](auto a, auto b) { return a >= b; });

    floats("eq", "neq", [](auto a, auto b) { return a == b; });
    floats("lg", "nlg", [](auto a, auto b) { return a < b || a > b; });
    floats("lt", "nlt", [](auto a, auto b) { return a < b; });
    floats("le", "nle", [](auto a, auto b) { return a <= b; });
    floats("gt", "ngt", [](auto a, auto b) { return a > b; });
    floats("ge", "nge", [](auto a, auto b) { return a >= b; });
    floats("o", "u", [](auto a, auto b) { return a == a && b == b; });

    lanewise("v_cmp_class_f16",
             [](f16 a, u16 classes) { return is_in_class<f16, 10>(a, classes); });
    lanewise("v_cmp_class_f32",
             [](f32 a, u32 classes) { return is_in_class<f32, 23>(a, classes); });
    lanewise("v_cmp_class_f64",
             [](f64 a, u32 classes) { return is_in_class<f64, 52>(a, classes); });
}
