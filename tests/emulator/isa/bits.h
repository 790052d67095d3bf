// Bit operations that scalar and vector opcodes share.
#pragma once
#include <algorithm>
#include <bit>

#include "../gpu/numbers.h"

template <class T> T reverse_bits(T value) {
    T reversed = 0;
    for (u32 bit = 0; bit < width<T>; bit++) reversed |= (value >> bit & 1) << (width<T> - 1 - bit);
    return reversed;
}

// These give -1 when there is no such bit.
template <class T> u32 leading_zeros(T value) { return value ? std::countl_zero(value) : -1; }
template <class T> u32 trailing_zeros(T value) { return value ? std::countr_zero(value) : -1; }
inline u32 leading_sign_bits(i32 value) { return leading_zeros(u32(value < 0 ? ~value : value)); }

// For a signed type, the field's sign is extended.
template <class T> T bit_field(T value, u32 offset, u32 length) {
    u32 spare = (width<T> - std::min(length, width<T>)) % width<T>;
    return T(value >> offset % width<T> << spare) >> spare & -T(length > 0);
}

template <class T> T bit_mask(T length, T offset) {
    return ((T(1) << length % width<T>)-1) << offset % width<T>;
}
