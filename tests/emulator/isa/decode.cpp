// From machine code to instructions that can run. ROCm's own disassembler gives the text, and the
// forms that only combine simpler opcodes are taken apart here.
#include <amd_comgr/amd_comgr.h>

#include <algorithm>
#include <cstring>
#include <mutex>
#include <unordered_map>

#include "syntax.h"
#include "wave.h"

namespace {

auto &handlers = lasting<std::unordered_map<std::string, Handler>>();

Handler handler_of(const std::string &opcode) {
    if (handlers.empty()) {
        define_scalar_instructions();
        define_control_instructions();
        define_integer_instructions();
        define_float_instructions();
        define_comparisons();
        define_lane_instructions();
        define_memory_instructions();
        define_matrix_instructions();
    }
    return handlers.contains(opcode) ? handlers[opcode] : nullptr;
}

struct Disassembly {
    const Allocation &code;
    std::string text = "bytes that are no instruction";
    u64 size = 4;
};

Disassembly disassemble(u64 address) {
    static amd_comgr_disassembly_info_t disassembler = [] {
        auto read = [](u64 from, char *to, u64 size, void *data) {
            const Allocation &code = ((Disassembly *)data)->code;
            size = std::min(size, code.start + code.size - from);
            memcpy(to, code.bytes + (from - code.start), size);
            return size;
        };
        auto print = [](const char *text, void *data) {
            ((Disassembly *)data)->text = text + strspn(text, " \t");
        };
        amd_comgr_disassembly_info_t info;
        if (amd_comgr_create_disassembly_info(ISA_NAME, read, print, [](u64, void *) {}, &info))
            abort();
        return info;
    }();
    Disassembly result{*live_allocation(address)};
    amd_comgr_disassemble_instruction(disassembler, address, &result, &result.size);
    return result;
}

void run_parts(Wave &wave, const Instruction &instruction) {
    for (const Instruction &part : instruction.parts) part.run(wave, part);
}

// Its one part reads the shuffled values. A lane with no source reads zero, or does nothing.
void run_with_dpp(Wave &wave, const Instruction &instruction) {
    auto &dpp = instruction.dpp;
    u32 exec = wave.exec(), enabled = dpp.enabled;
    for (u32 lane = 0; lane < LANES; lane++) {
        int from = dpp.from[lane];
        bool has_source = from >= 0 && (dpp.reads_inactive || has_lane(exec, from));
        wave.vgprs[SHUFFLED_VGPR][lane] =
            has_source ? wave.vgprs[instruction.operands[0].index][from] : 0;
        if (!has_source && !dpp.reads_zero) enabled &= ~(1u << lane);
    }
    wave.exec() &= enabled;
    run_parts(wave, instruction);
    const Operand &destination = instruction.parts[0].operands[0];
    if (destination.kind != Operand::sgpr || destination.index != EXEC) wave.exec() = exec;
}

Instruction with_dpp(Instruction inner) {
    Operand &source =
        inner.operands[inner.operands[1].kind == Operand::vgpr ? 1 : 2]; // after any carry
    Instruction outer = {.run = run_with_dpp, .operands = {source}, .dpp = inner.dpp};
    source.index = SHUFFLED_VGPR;
    outer.parts = {inner};
    return outer;
}

// The parts leave their result in a spare register, since a later one may read the destination.
Instruction through_spare(const Operand &destination, std::vector<Instruction> parts) {
    Operand spare = {.kind = Operand::vgpr, .index = SPARE_VGPR};
    parts.push_back({.run = handler_of("v_mov_b32"), .operands = {destination, spare}});
    return {.run = run_parts, .parts = parts};
}

// Gives the operation its handler. A clamp changes what an integer opcode computes.
Instruction resolved(Operation operation) {
    auto &[opcode, has_dpp, instruction] = operation;
    if (instruction.clamps && opcode.find("_f") == opcode.npos) opcode += " clamp";
    instruction.run = handler_of(opcode);
    if (!instruction.run) throw std::invalid_argument(opcode);
    return has_dpp ? with_dpp(instruction) : instruction;
}

// A packed operation is the 16-bit one of the same name, done for each half.
Instruction unpacked(Operation packed) {
    replace(packed.opcode, "v_pk_", "v_");
    if (!handler_of(packed.opcode)) packed.opcode.insert(packed.opcode.rfind('_'), "_nc");
    const Instruction &whole = packed.instruction;
    std::vector<Instruction> halves;
    for (bool is_high : {false, true}) {
        Operation half = packed;
        half.instruction.operands[0] = {
            .kind = Operand::vgpr, .is_high = is_high, .index = SPARE_VGPR};
        for (int source : {0, 1, 2}) {
            Operand &operand = half.instruction.operands[1 + source];
            operand.is_high = (is_high ? whole.op_sel_hi : whole.op_sel) >> source & 1;
            operand.is_negated = (is_high ? whole.neg_hi : whole.neg_lo) >> source & 1;
            if (operand.is_high && operand.as_16 != u16(operand.as_32))
                operand.as_32 = 0; // as `1.0` has none
        }
        halves.push_back(resolved(half));
    }
    return through_spare(whole.operands[0], halves);
}

// Spells out the operands that the text leaves implicit.
Operation complete_operation(const std::string &text, u16 immediate) {
    Operation operation = parse_operation(text);
    Instruction &instruction = operation.instruction;
    auto &operands = instruction.operands;
    u32 &count = instruction.operand_count;
    instruction.text = text;
    instruction.immediate = immediate;
    instruction.returns |= operation.opcode.starts_with("ds_") && replace(operation.opcode, "_rtn");
    if (replace(operation.opcode, "v_cmpx_", "v_cmp_")) {
        std::shift_right(operands.begin(), operands.begin() + ++count, 1);
        operands[0] = parse_operand("exec_lo");
    }
    if (operation.opcode == "v_cndmask_b32" && count == 3)
        operands[count++] = parse_operand("vcc_lo");
    if (!operation.opcode.starts_with("v_permlane")) // its bits mean something else
        for (u32 index = 0; index < count; index++)  // the sources, and then the destination
            operands[(index + 1) % count].is_high |= instruction.op_sel >> index & 1;
    operands.at(count) = operands[0];
    return operation;
}

Instruction from_text(const std::string &text, u16 immediate) {
    if (handler_of(opcode_of(text)) == does_nothing) return {.run = does_nothing};
    size_t split = text.find("::");
    Operation first = complete_operation(text.substr(0, split), immediate);
    if (split == text.npos)
        return first.opcode.starts_with("v_pk_") ? unpacked(first) : resolved(first);
    Operand destination = first.instruction.operands[0]; // two operations that are issued together
    first.instruction.operands[0].index = SPARE_VGPR;
    return through_spare(
        destination, {resolved(first), resolved(complete_operation(text.substr(split + 2), 0))});
}

Instruction decode(u64 address) {
    Disassembly found = disassemble(address);
    u16 immediate = *(u16 *)bytes_at(address);
    Instruction instruction;
    try {
        instruction = from_text(found.text, immediate);
    } catch (const std::logic_error &) { // it may never be reached
        instruction.run = [](Wave &, const Instruction &self) {
            throw Fault{"unknown instruction", self.text};
        };
    }
    instruction.text = found.text;
    instruction.is_per_lane =
        !found.text.starts_with("s_") && found.text.find("lane_b32") == std::string::npos;
    instruction.end = address + found.size;
    instruction.following.aim(instruction.end);
    instruction.branch.aim(instruction.end + 4 * i16(immediate));
    return instruction;
}

} // namespace

void define(const std::string &name, Handler handler) { handlers[name] = handler; }

std::string name_for(std::string pattern, char letter, u32 bits) {
    replace(pattern, "{type}", letter + std::to_string(bits));
    replace(pattern, "{bits}", std::to_string(bits));
    return pattern;
}

const Instruction &instruction_at(u64 address) {
    static std::mutex mutex;
    static auto &decoded = lasting<std::unordered_map<u64, Instruction>>();
    std::lock_guard lock(mutex);
    for (;;) {
        if (!live_allocation(address, 4))
            throw Fault{"unloaded code", "it jumps to an address where no code is loaded"};
        auto found = decoded.find(address);
        if (found == decoded.end()) found = decoded.emplace(address, decode(address)).first;
        if (found->second.run != does_nothing) return found->second;
        address = found->second.end;
    }
}
