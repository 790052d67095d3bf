// Makes table entries for the vector opcodes in which each lane computes a function of its own
// sources. The function's parameter and result types are the operands'.
#pragma once
#include <algorithm>
#include <tuple>

#include "wave.h"

template <class T>
void write_result(Wave &wave, const Instruction &instruction, Lanes<T> &results,
                  const Operand &destination) {
    if constexpr (is_float<T>)
        if (instruction.clamps || instruction.output_scale != 1) [[unlikely]]
            for (T &value : results) {
                value *= instruction.output_scale;
                if (instruction.clamps) value = value > 0 ? std::min<T>(value, 1) : T(0);
            }
    write(wave, destination, results);
}

// Half precision is computed in double, which rounds only once on the way back.
template <class T> using Computed = std::conditional_t<std::is_same_v<T, f16>, f64, T>;

template <class Function, class Result, class... Sources>
[[gnu::flatten]] void run_lanewise(Wave &wave, const Instruction &instruction) {
    auto compute = [&](const Lanes<Sources> &...sources) {
        if constexpr (std::is_same_v<Result, bool>) {
            u32 mask = 0;
            for (u32 lane = 0; lane < LANES; lane++)
                mask |= u32(Function()(Computed<Sources>(sources[lane])...)) << lane;
            write_mask(wave, instruction.operands[0], mask);
        } else {
            Lanes<Result> results;
            for (u32 lane = 0; lane < LANES; lane++)
                results[lane] = Result(Function()(Computed<Sources>(sources[lane])...));
            write_result(wave, instruction, results, instruction.operands[0]);
        }
    };
    [&]<size_t... index>(std::index_sequence<index...>) {
        compute(read<Sources>(wave, instruction.operands[1 + index])...);
    }(std::index_sequence_for<Sources...>());
}

template <class Function, class Result, class... Sources>
Handler lanewise_handler(Result (Function::*)(Sources...) const) {
    return run_lanewise<Function, Result, Sources...>;
}

template <class Function> void lanewise(const std::string &name, Function) {
    define(name, lanewise_handler(&Function::operator()));
}

// A generic function whose result and sources are all of one type.
template <class Function, class T> Handler uniform_handler() {
    using C = Computed<T>;
    if constexpr (std::is_invocable_v<Function, C>)
        return run_lanewise<Function, T, T>;
    else if constexpr (std::is_invocable_v<Function, C, C>)
        return run_lanewise<Function, T, T, T>;
    else
        return run_lanewise<Function, T, T, T, T>;
}

template <class... Types, class Function> void lanewise_for(const std::string &pattern, Function) {
    (define(name_for<Types>(pattern), uniform_handler<Function, Types>()), ...);
}
