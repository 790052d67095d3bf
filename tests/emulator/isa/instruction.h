// A decoded instruction, and the table of what each opcode does.
#pragma once
#include <array>
#include <atomic>
#include <string>
#include <vector>

#include "../gpu/machine.h"

struct Wave;
struct Instruction;
using Handler = void (*)(Wave &, const Instruction &);

struct Operand {
    enum Kind : u8 { absent, vgpr, sgpr, constant }; // `null` and `off` are absent, and read as 0
    Kind kind = absent;
    bool is_negated = false, is_absolute = false;
    bool is_high = false; // the upper 16 bits of the register
    u16 index = 0;
    // A constant's bits depend on the type that it is read as.
    u16 as_16 = 0;
    u32 as_32 = 0;
    u64 as_u64 = 0, as_i64 = 0, as_f64 = 0;

    Operand plus(int registers) const {
        Operand later = *this;
        later.index += registers;
        return later;
    }
};

const Instruction &instruction_at(u64 address);

// An instruction that is decoded when it is first reached.
class Link {
  public:
    void aim(u64 at) { address = at; }
    const Instruction &get() const {
        std::atomic_ref cached(target);
        if (!cached.load(std::memory_order_acquire)) [[unlikely]]
            cached = &instruction_at(address);
        return *cached.load(std::memory_order_relaxed);
    }

  private:
    u64 address = 0;
    mutable const Instruction *target = nullptr;
};

struct Instruction {
    Handler run = nullptr;
    bool is_per_lane = false;
    Link following, branch;
    // In the disassembler's order. The destination comes again after the last, for the opcodes that
    // also read it.
    std::array<Operand, 6> operands;
    u32 operand_count = 0;

    i32 offset = 0, offset0 = 0, offset1 = 0;
    f32 output_scale = 1;
    bool clamps = false;
    bool returns = false;                                 // an atomic gives the old value
    u8 op_sel = 0, op_sel_hi = 0, neg_lo = 0, neg_hi = 0; // a bit for each source
    u16 immediate = 0;                                    // the low half of the first word

    struct { // data-parallel primitives: the first source comes from other lanes
        std::array<i8, LANES> from = {}; // negative for no lane
        u32 enabled = ~0u;
        bool reads_zero = false, reads_inactive = false;
    } dpp;

    std::vector<Instruction> parts; // of one that is made of simpler ones
    u64 end = 0;                    // the address after it
    std::string text;
};

// In a name, `{type}` stands for T's name, such as `u32`, and `{bits}` for its width.
void define(const std::string &name, Handler handler);
std::string name_for(std::string pattern, char letter, u32 bits);

template <class T> std::string name_for(const std::string &pattern) {
    return name_for(pattern, is_float<T> ? 'f' : std::is_signed_v<T> ? 'i' : 'u', width<T>);
}

// The decoder leaves these out. Memory is always coherent here, and nothing is ever in flight.
void does_nothing(Wave &, const Instruction &);

void define_scalar_instructions();
void define_control_instructions();
void define_integer_instructions();
void define_float_instructions();
void define_comparisons();
void define_lane_instructions();
void define_memory_instructions();
void define_matrix_instructions();
