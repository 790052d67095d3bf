// Workgroups start in order, and most end before the next starts. One that sleeps or runs for long
// may be waiting for another, as at a grid-wide barrier, so then the next joins it.
#include "launch.h"

#include <cstring>
#include <list>
#include <thread>

#include "../isa/wave.h"

namespace {

constexpr u64 WORKGROUP_TURN = 1 << 20; // instructions
constexpr u64 MOST_REFUSALS = 1 << 16;  // a kernel that reads zeros for ever may never end
constexpr u32 LDS_GRANULE = 512;

struct Workgroup {
    std::list<Wave> waves;
    std::vector<u8> lds;
};

enum class Outcome { ended, asleep, busy };

class Grid {
  public:
    Grid(const Launch &launch, Accessor &memory)
        : launch(launch), packet(launch.packet), memory(memory) {
        require_code();
        memcpy(&descriptor, bytes_at(packet.kernel_object), sizeof descriptor);
        entry = &instruction_at(packet.kernel_object + descriptor.entry_offset);
        for (int axis : {0, 1, 2})
            groups[axis] = round_up(threads[axis], block[axis]) / block[axis];
    }

    void run() {
        u64 count = groups[0] * groups[1] * groups[2], started = 0;
        u64 waves_each = round_up(block[0] * block[1] * block[2], LANES) / LANES;
        u64 most_resident = COMPUTE_UNITS * WAVES_PER_COMPUTE_UNIT / waves_each;
        std::list<Workgroup> resident;
        while (started < count || !resident.empty()) {
            bool is_idle = started == count || resident.size() == most_resident;
            if (!is_idle) start(resident.emplace_back(), started++);
            resident.remove_if([&](Workgroup &group) {
                Outcome outcome = take_turn(group);
                is_idle &= outcome == Outcome::asleep;
                return outcome == Outcome::ended;
            });
            if (is_idle) std::this_thread::sleep_for(std::chrono::microseconds(100));
            if (memory.refusals > MOST_REFUSALS) return;
            require_code();
        }
    }

  private:
    void require_code() {
        if (!code || code->is_freed) code = live_allocation(packet.kernel_object);
        if (!code) throw Fault{"unloaded code", "its module was unloaded before it had run"};
    }

    void start(Workgroup &group, u64 index) {
        u64 id[3] = {index % groups[0], index / groups[0] % groups[1],
                     index / groups[0] / groups[1]};
        u32 size[3]; // the last along an axis may be partial
        for (int axis : {0, 1, 2})
            size[axis] = std::min(block[axis], threads[axis] - id[axis] * block[axis]);
        group.lds.resize(round_up(packet.group_segment_size, LDS_GRANULE));
        u32 x = 0, y = 0, z = 0;
        while (z < size[2]) {
            if (spare_waves.empty()) spare_waves.emplace_back();
            group.waves.splice(group.waves.end(), spare_waves, spare_waves.begin());
            Wave &wave = group.waves.back();
            prepare(wave, group, id);
            for (u32 lane = 0; lane < wave.halves * LANES && z < size[2]; lane++) {
                wave.sgprs[EXEC + lane / LANES] |= 1u << lane % LANES;
                wave.vgpr_of_any_lane(0, lane) = x | y << 10 | z << 20;
                if (++x == size[0]) x = 0, y++;
                if (y == size[1]) y = 0, z++;
            }
        }
    }

    void prepare(Wave &wave, Workgroup &group, const u64 id[3]) {
        wave.state = Wave::running;
        wave.next = entry;
        wave.halves = descriptor.is_wave32 ? 1 : 2;
        wave.select_half(0);
        wave.memory = &memory;
        wave.lds = group.lds;
        wave.scratch_per_lane = std::max(packet.private_segment_size, descriptor.scratch_size);
        wave.scratch.resize(wave.halves * LANES * wave.scratch_per_lane);
        wave.sgprs[EXEC] = wave.sgprs[EXEC + 1] = 0;

        u32 *sgpr = wave.sgprs + 4 * descriptor.has_scratch_buffer;
        auto give = [&](u64 value) { *sgpr++ = value, *sgpr++ = value >> 32; };
        if (descriptor.has_packet) give((u64)&packet);
        if (descriptor.has_queue) give((u64)&launch.queue);
        if (descriptor.has_arguments) give((u64)packet.kernarg_address);
        if (descriptor.has_index) give(launch.packet_index);
        sgpr = wave.sgprs + descriptor.user_sgprs;
        if (descriptor.has_x) *sgpr++ = id[0];
        if (descriptor.has_y) *sgpr++ = id[1];
        if (descriptor.has_z) *sgpr++ = id[2];
    }

    // The waves advance together, a few instructions at a time, as they roughly do on a GPU.
    Outcome take_turn(Workgroup &group) {
        u64 done = 0;
        Outcome outcome = Outcome::busy;
        while (outcome == Outcome::busy && done < WORKGROUP_TURN &&
               memory.refusals <= MOST_REFUSALS) {
            u32 counts[Wave::STATES] = {};
            for (Wave &wave : group.waves) {
                if (wave.state == Wave::asleep) wave.state = Wave::running;
                done += advance(wave);
                counts[wave.state]++;
            }
            if (counts[Wave::running]) continue;
            if (counts[Wave::asleep])
                outcome = Outcome::asleep;
            else if (counts[Wave::at_barrier])
                release_barrier(group);
            else
                outcome = Outcome::ended;
        }
        if (outcome == Outcome::ended) spare_waves.splice(spare_waves.begin(), group.waves);
        instructions_run += done;
        return outcome;
    }

    u32 advance(Wave &wave) {
        u32 done = 0;
        for (; done < slice && wave.state == Wave::running; done++) {
            const Instruction &instruction = *wave.next;
            wave.next = &instruction.following.get();
            instruction.run(wave, instruction);
            if (wave.halves == 2 && instruction.is_per_lane) [[unlikely]] {
                wave.select_half(1);
                instruction.run(wave, instruction);
                wave.select_half(0);
            }
        }
        return done;
    }

    static void release_barrier(Workgroup &group) {
        for (Wave &wave : group.waves)
            if (wave.state == Wave::at_barrier) wave.state = Wave::running;
    }

    static inline thread_local std::list<Wave> spare_waves;
    static inline const u32 slice = std::max(atoi(getenv("EMULATOR_SLICE") ?: "8"), 1);

    const Launch &launch;
    const hsa_kernel_dispatch_packet_t &packet;
    Accessor &memory;
    const Allocation *code = nullptr;
    Descriptor descriptor;
    const Instruction *entry;
    u64 threads[3] = {packet.grid_size_x, packet.grid_size_y, packet.grid_size_z};
    u64 block[3] = {packet.workgroup_size_x, packet.workgroup_size_y, packet.workgroup_size_z};
    u64 groups[3];
};

} // namespace

void run(const Launch &launch) {
    Accessor memory(1u << launch.gpu, launch.kernel);
    try {
        Grid(launch, memory).run();
    } catch (const Fault &fault) {
        memory.blame(fault);
    }
    launches_run += !launch.kernel.starts_with("__amd_rocclr_");
}
