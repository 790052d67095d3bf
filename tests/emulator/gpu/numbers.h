// The number types, by the names that the instruction set gives them.
#pragma once
#include <cstdint>
#include <type_traits>

using u8 = uint8_t;
using u16 = uint16_t;
using u32 = uint32_t;
using u64 = uint64_t;
using i8 = int8_t;
using i16 = int16_t;
using i32 = int32_t;
using i64 = int64_t;
using f16 = _Float16;
using f32 = float;
using f64 = double;

template <class T> constexpr bool is_float = std::is_floating_point_v<T> || std::is_same_v<T, f16>;
template <class T> constexpr u32 width = 8 * sizeof(T);
template <class T>
using Bits = std::conditional_t<sizeof(T) == 8, u64, std::conditional_t<sizeof(T) == 4, u32, u16>>;

constexpr u64 round_up(u64 size, u64 step) { return (size + step - 1) / step * step; }
