// Loads, stores and atomics. Each address space finds a lane's bytes in its own way, and the
// opcodes are the same in all of them.
#include <algorithm>
#include <cstring>

#include "wave.h"

namespace {

// A space is made from an instruction and its address operand. `bytes` is null where a read gives
// zero and a write is lost.

// As on a GPU, going beyond LDS is no fault.
u8 *in_lds(std::span<u8> lds, u32 address, u32 size) {
    return u64(address) + size <= lds.size() ? &lds[address] : nullptr;
}

u8 *in_scratch(Wave &wave, u32 lane, u32 address, u32 size) {
    if (u64(address) + size > wave.scratch_per_lane)
        throw Fault{"out of bounds", "it overruns its stack"};
    return &wave.scratch[(wave.half * LANES + lane) * wave.scratch_per_lane + address];
}

const Operand &last_operand(const Instruction &instruction) {
    return instruction.operands[instruction.operand_count - 1];
}

struct Lds {
    const std::span<u8> lds;
    const u32 offset;
    const Lanes<u32> addresses;

    Lds(Wave &wave, const Instruction &instruction, const Operand &address)
        : lds(wave.lds), offset(instruction.offset), addresses(read<u32>(wave, address)) {}
    u8 *bytes(u32 lane, u32 at, u32 size, Access) {
        return in_lds(lds, addresses[lane] + offset + at, size);
    }
};

struct Scratch {
    Wave &wave;
    const u32 base;
    const Lanes<u32> offsets;

    Scratch(Wave &wave, const Instruction &instruction, const Operand &address)
        : wave(wave), base(read_scalar<u32>(wave, last_operand(instruction)) + instruction.offset),
          offsets(read<u32>(wave, address)) {}
    u8 *bytes(u32 lane, u32 at, u32 size, Access) {
        return in_scratch(wave, lane, base + offsets[lane] + at, size);
    }
};

struct Global {
    Accessor &memory;
    u64 base;
    const Lanes<u64> addresses;
    u64 address_mask = ~0ull;

    Global(Wave &wave, const Instruction &instruction, const Operand &address)
        : memory(*wave.memory), base(instruction.offset), addresses(read<u64>(wave, address)) {
        if (last_operand(instruction).kind == Operand::sgpr) { // then the lanes have 32-bit offsets
            base += read_scalar<u64>(wave, last_operand(instruction));
            address_mask = ~0u;
        }
    }
    u8 *bytes(u32 lane, u32 at, u32 size, Access access) {
        return memory.bytes(base + (addresses[lane] & address_mask) + at, size, access);
    }
};

struct Flat {
    Wave &wave;
    const i64 offset;
    const Lanes<u64> addresses;

    Flat(Wave &wave, const Instruction &instruction, const Operand &address)
        : wave(wave), offset(instruction.offset), addresses(read<u64>(wave, address)) {}
    u8 *bytes(u32 lane, u32 at, u32 size, Access access) {
        u64 address = addresses[lane] + offset + at;
        if (address >> 32 == LDS_APERTURE >> 32) return in_lds(wave.lds, address, size);
        if (address >> 32 == SCRATCH_APERTURE >> 32) return in_scratch(wave, lane, address, size);
        return wave.memory->bytes(address, size, access);
    }
};

// A descriptor gives its base and size, and going beyond that is no fault. Kernels rely on it.
struct Buffer {
    Accessor &memory;
    u64 base, offset, limit;
    const Lanes<u32> offsets;

    Buffer(Wave &wave, const Instruction &instruction, const Operand &)
        : memory(*wave.memory), offsets(read<u32>(wave, instruction.operands[1])) {
        const Operand &descriptor = instruction.operands[2];
        base = read_scalar<u64>(wave, descriptor) & ((1ull << 48) - 1);
        limit = read_scalar<u32>(wave, descriptor.plus(2));
        offset = u64(read_scalar<u32>(wave, instruction.operands[3])) + instruction.offset;
    }
    u8 *bytes(u32 lane, u32 at, u32 size, Access access) {
        u64 position = offset + offsets[lane] + at;
        return position + size <= limit ? memory.bytes(base + position, size, access) : nullptr;
    }
};

// A buffer opcode has its data first, whichever way that goes, and checks each word on its own.
template <class Space> constexpr bool is_buffer = std::is_same_v<Space, Buffer>;

template <class Space, u32 words>
void load_words(Wave &wave, Space &space, u32 at, const Operand &to) {
    constexpr u32 step = is_buffer<Space> ? 1 : words;
    Lanes<u32> *registers = &wave.vgprs[to.index];
    for_active_lanes(wave, [&](u32 lane) {
        for (u32 first = 0; first < words; first += step) {
            u32 values[step] = {};
            if (u8 *bytes = space.bytes(lane, at + 4 * first, sizeof values, Access::read))
                memcpy(values, bytes, sizeof values);
            for (u32 word = 0; word < step; word++) registers[first + word][lane] = values[word];
        }
    });
}

template <class Space, u32 words>
void store_words(Wave &wave, Space &space, u32 at, const Operand &from) {
    constexpr u32 step = is_buffer<Space> ? 1 : words;
    const Lanes<u32> *registers = &wave.vgprs[from.index];
    for_active_lanes(wave, [&](u32 lane) {
        for (u32 first = 0; first < words; first += step)
            if (u8 *bytes = space.bytes(lane, at + 4 * first, 4 * step, Access::write))
                for (u32 word = 0; word < step; word++)
                    memcpy(bytes + 4 * word, &registers[first + word][lane], 4);
    });
}

template <class Space, u32 words>
[[gnu::flatten]] void load(Wave &wave, const Instruction &instruction) {
    Space space(wave, instruction, instruction.operands[1]);
    load_words<Space, words>(wave, space, 0, instruction.operands[0]);
}

template <class Space, u32 words>
[[gnu::flatten]] void store(Wave &wave, const Instruction &instruction) {
    Space space(wave, instruction, instruction.operands[0]);
    store_words<Space, words>(wave, space, 0, instruction.operands[is_buffer<Space> ? 0 : 1]);
}

// A T in memory fills a whole register, or one half of it.
template <class Space, class T, class Register, bool is_high = false>
void load_short(Wave &wave, const Instruction &instruction) {
    Space space(wave, instruction, instruction.operands[1]);
    Lanes<Register> values;
    for_active_lanes(wave, [&](u32 lane) {
        T value = 0;
        if (u8 *bytes = space.bytes(lane, 0, sizeof value, Access::read))
            memcpy(&value, bytes, sizeof value);
        values[lane] = value;
    });
    Operand to = instruction.operands[0];
    to.is_high = is_high;
    write(wave, to, values);
}

template <class Space, class T, bool is_high = false>
void store_short(Wave &wave, const Instruction &instruction) {
    Space space(wave, instruction, instruction.operands[0]);
    const Lanes<u32> &values = wave.vgprs[instruction.operands[is_buffer<Space> ? 0 : 1].index];
    for_active_lanes(wave, [&](u32 lane) {
        T value = values[lane] >> 16 * is_high;
        if (u8 *bytes = space.bytes(lane, 0, sizeof value, Access::write))
            memcpy(bytes, &value, sizeof value);
    });
}

template <u32 words, u32 stride>
[[gnu::flatten]] void load_two(Wave &wave, const Instruction &instruction) {
    Lds lds(wave, instruction, instruction.operands[1]);
    const Operand &to = instruction.operands[0];
    load_words<Lds, words>(wave, lds, instruction.offset0 * 4 * words * stride, to);
    load_words<Lds, words>(wave, lds, instruction.offset1 * 4 * words * stride, to.plus(words));
}

template <u32 words, u32 stride>
[[gnu::flatten]] void store_two(Wave &wave, const Instruction &instruction) {
    Lds lds(wave, instruction, instruction.operands[0]);
    store_words<Lds, words>(wave, lds, instruction.offset0 * 4 * words * stride,
                            instruction.operands[1]);
    store_words<Lds, words>(wave, lds, instruction.offset1 * 4 * words * stride,
                            instruction.operands[2]);
}

template <u32 words> void load_scalars(Wave &wave, const Instruction &instruction) {
    auto &operands = instruction.operands;
    i64 offset = operands[2].kind == Operand::sgpr ? wave.sgprs[operands[2].index]
                                                   : i64(i32(operands[2].as_32));
    u64 address = (read_scalar<u64>(wave, operands[1]) + offset + instruction.offset) & ~3ull;
    u32 values[words] = {};
    if (u8 *bytes = wave.memory->bytes(address, sizeof values, Access::read))
        memcpy(values, bytes, sizeof values);
    if (operands[0].kind == Operand::sgpr)
        memcpy(&wave.sgprs[operands[0].index], values, sizeof values);
}

// The function gives the new value from the old, the lane's data, and what that is compared with.
template <class Space, class T, class Function>
void run_atomic(Wave &wave, const Instruction &instruction) {
    const Operand *operands = &instruction.operands[instruction.returns]; // the address, then data
    const Operand &data = is_buffer<Space> ? instruction.operands[0] : operands[1];
    Space space(wave, instruction, operands[0]);
    Lanes<T> values = read<T>(wave, data), olds = {};
    Lanes<T> compared =
        read<T>(wave, std::is_same_v<Space, Lds> ? operands[2] : data.plus(sizeof(T) / 4));
    for_active_lanes(wave, [&](u32 lane) {
        u8 *bytes = space.bytes(lane, 0, sizeof(T), Access::update);
        if (!bytes) return;
        std::atomic_ref cell(*(T *)bytes); // other queues run at the same time
        T &old = olds[lane] = cell;
        while (!cell.compare_exchange_weak(old, Function()(old, values[lane], compared[lane]))) {}
    });
    if (instruction.returns) write(wave, instruction.operands[0], olds);
}

template <class... Types, class Function>
void atomic(const std::string &name, const std::string &name_in_lds, Function) {
    (define(name_for<Types>("global_atomic_" + name), run_atomic<Global, Types, Function>), ...);
    (define(name_for<Types>("flat_atomic_" + name), run_atomic<Flat, Types, Function>), ...);
    (define(name_for<Types>("buffer_atomic_" + name), run_atomic<Buffer, Types, Function>), ...);
    (define(name_for<Types>("ds_" + name_in_lds), run_atomic<Lds, Types, Function>), ...);
}

template <class... Types, class Function> void atomic(const std::string &name, Function function) {
    atomic<Types...>(name, name, function);
}

template <class Space> void loads_and_stores(const std::string &space) {
    // LDS says which half of the register after the type, and the others before it.
    auto half = [&](std::string verb, std::string which, std::string type) {
        return space + verb + (space == "ds" ? type + which : which + type);
    };
    define(space + "_load_b32", load<Space, 1>);
    define(space + "_load_b64", load<Space, 2>);
    define(space + "_load_b96", load<Space, 3>);
    define(space + "_load_b128", load<Space, 4>);
    define(space + "_load_u8", load_short<Space, u8, u32>);
    define(space + "_load_i8", load_short<Space, i8, u32>);
    define(space + "_load_u16", load_short<Space, u16, u32>);
    define(space + "_load_i16", load_short<Space, i16, u32>);
    std::string short_type = space == "ds" ? "_u16" : "_b16";
    define(half("_load", "_d16", "_u8"), load_short<Space, u8, u16>);
    define(half("_load", "_d16", "_i8"), load_short<Space, i8, u16>);
    define(half("_load", "_d16", short_type), load_short<Space, u16, u16>);
    define(half("_load", "_d16_hi", "_u8"), load_short<Space, u8, u16, true>);
    define(half("_load", "_d16_hi", "_i8"), load_short<Space, i8, u16, true>);
    define(half("_load", "_d16_hi", short_type), load_short<Space, u16, u16, true>);

    define(space + "_store_b32", store<Space, 1>);
    define(space + "_store_b64", store<Space, 2>);
    define(space + "_store_b96", store<Space, 3>);
    define(space + "_store_b128", store<Space, 4>);
    define(space + "_store_b8", store_short<Space, u8>);
    define(space + "_store_b16", store_short<Space, u16>);
    define(half("_store", "_d16_hi", "_b8"), store_short<Space, u8, true>);
    define(half("_store", "_d16_hi", "_b16"), store_short<Space, u16, true>);
}

} // namespace

void define_memory_instructions() {
    loads_and_stores<Global>("global");
    loads_and_stores<Flat>("flat");
    loads_and_stores<Scratch>("scratch");
    loads_and_stores<Buffer>("buffer");
    loads_and_stores<Lds>("ds");

    define("ds_load_2addr_b32", load_two<1, 1>);
    define("ds_load_2addr_b64", load_two<2, 1>);
    define("ds_load_2addr_stride64_b32", load_two<1, 64>);
    define("ds_load_2addr_stride64_b64", load_two<2, 64>);
    define("ds_store_2addr_b32", store_two<1, 1>);
    define("ds_store_2addr_b64", store_two<2, 1>);
    define("ds_store_2addr_stride64_b32", store_two<1, 64>);
    define("ds_store_2addr_stride64_b64", store_two<2, 64>);

    define("s_load_b32", load_scalars<1>);
    define("s_load_b64", load_scalars<2>);
    define("s_load_b128", load_scalars<4>);
    define("s_load_b256", load_scalars<8>);
    define("s_load_b512", load_scalars<16>);

    atomic<u32, u64, f32>("add_{type}", [](auto old, auto a, auto) { return old + a; });
    atomic<u32, u64>("sub_{type}", [](auto old, auto a, auto) { return old - a; });
    atomic<u32, i32, u64, i64, f32, f64>("min_{type}",
                                         [](auto old, auto a, auto) { return std::min(old, a); });
    atomic<u32, i32, u64, i64, f32, f64>("max_{type}",
                                         [](auto old, auto a, auto) { return std::max(old, a); });
    atomic<u32, u64>("inc_{type}", [](auto old, auto a, auto) { return old >= a ? 0 : old + 1; });
    atomic<u32, u64>("dec_{type}",
                     [](auto old, auto a, auto) { return !old || old > a ? a : old - 1; });
    atomic<u32, u64>("and_b{bits}", [](auto old, auto a, auto) { return old & a; });
    atomic<u32, u64>("or_b{bits}", [](auto old, auto a, auto) { return old | a; });
    atomic<u32, u64>("xor_b{bits}", [](auto old, auto a, auto) { return old ^ a; });
    atomic<u32, u64>("swap_b{bits}", "storexchg_b{bits}", [](auto, auto a, auto) { return a; });
    atomic<u32, u64>("cmpswap_b{bits}", "cmpstore_b{bits}",
                     [](auto old, auto a, auto expected) { return old == expected ? a : old; });
}
