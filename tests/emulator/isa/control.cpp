// Branches, calls, barriers, clocks, and the hints that mean nothing here.
#include "wave.h"

namespace {

template <class Condition> void branch(const std::string &name, Condition) {
    define(name, [](Wave &wave, const Instruction &instruction) {
        if (Condition()(wave)) wave.next = &instruction.branch.get();
    });
}

template <Wave::State state> void enter(Wave &wave, const Instruction &) { wave.state = state; }

void jump(Wave &wave, const Operand &address) {
    wave.next = &instruction_at(read_scalar<u64>(wave, address));
}

[[noreturn]] void unknown(const Instruction &instruction) {
    throw Fault{"unknown instruction", instruction.text};
}

void get_real_time(Wave &wave, const Instruction &instruction) {
    if (instruction.text.find("GET_REALTIME") == std::string::npos) unknown(instruction);
    write_scalar(wave, instruction.operands[0], now());
}

void get_hardware_register(Wave &wave, const Instruction &instruction) {
    constexpr u32 CYCLES = 29, CYCLE_BITS = 20;
    if (instruction.immediate % 64 != CYCLES) unknown(instruction);
    write_scalar(wave, instruction.operands[0], u32(now() % (1 << CYCLE_BITS)));
}

} // namespace

void does_nothing(Wave &, const Instruction &) {}

void define_control_instructions() {
    branch("s_branch", [](Wave &) { return true; });
    branch("s_cbranch_scc0", [](Wave &wave) { return !wave.scc(); });
    branch("s_cbranch_scc1", [](Wave &wave) { return wave.scc(); });
    branch("s_cbranch_vccz", [](Wave &wave) { return !wave.whole_mask(VCC); });
    branch("s_cbranch_vccnz", [](Wave &wave) { return wave.whole_mask(VCC); });
    branch("s_cbranch_execz", [](Wave &wave) { return !wave.whole_mask(EXEC); });
    branch("s_cbranch_execnz", [](Wave &wave) { return wave.whole_mask(EXEC); });

    define("s_getpc_b64", [](Wave &wave, const Instruction &instruction) {
        write_scalar(wave, instruction.operands[0], instruction.end);
    });
    define("s_setpc_b64",
           [](Wave &wave, const Instruction &instruction) { jump(wave, instruction.operands[0]); });
    define("s_swappc_b64", [](Wave &wave, const Instruction &instruction) {
        jump(wave, instruction.operands[1]);
        write_scalar(wave, instruction.operands[0], instruction.end);
    });

    define("s_endpgm", enter<Wave::ended>);
    define("s_barrier", enter<Wave::at_barrier>);
    define("s_sleep", enter<Wave::asleep>);
    define("s_trap", [](Wave &, const Instruction &) {
        throw Fault{"trap", "it aborted, or an assertion failed"};
    });
    define("s_sendmsg_rtn_b64", get_real_time);
    define("s_getreg_b32", get_hardware_register);

    // Denormal numbers are never flushed, and a signal's waiter needs no interrupt.
    for (const char *name :
         {"s_nop", "v_nop", "s_clause", "s_delay_alu", "s_setprio", "s_set_inst_prefetch_distance",
          "s_waitcnt", "s_waitcnt_depctr", "s_waitcnt_lgkmcnt", "s_waitcnt_vmcnt",
          "s_waitcnt_vscnt", "s_dcache_inv", "buffer_gl0_inv", "buffer_gl1_inv", "s_denorm_mode",
          "s_sendmsg"})
        define(name, does_nothing);
}
