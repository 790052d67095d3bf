#include "signals.h"

#include <hsa/amd_hsa_signal.h>
#include <unistd.h>

#include <algorithm>
#include <condition_variable>
#include <list>
#include <mutex>
#include <thread>

#include "../gpu/address_space.h"

namespace {

// A kernel can change a signal too, as for printf, and wakes nobody.
constexpr auto POLL = std::chrono::milliseconds(5);
constexpr int SIGNALS_PER_ALLOCATION = 1024;

struct Waiter {
    hsa_signal_t signal;
    std::condition_variable woken = {};
};

struct Handler {
    hsa_signal_t signal;
    hsa_signal_condition_t condition;
    i64 value;
    hsa_amd_signal_handler function;
    void *argument;
};

std::mutex mutex;
auto &waiters = lasting<std::list<Waiter *>>();
auto &handlers = lasting<std::list<Handler>>();

amd_signal_t &record_of(hsa_signal_t signal) { return *(amd_signal_t *)signal.handle; }
std::atomic_ref<i64> value_of(hsa_signal_t signal) {
    return std::atomic_ref((i64 &)record_of(signal).value);
}

void wake(hsa_signal_t signal) {
    std::lock_guard lock(mutex);
    bool is_handled = std::ranges::any_of(
        handlers, [&](auto &each) { return each.signal.handle == signal.handle; });
    for (Waiter *waiter : waiters)
        if (waiter->signal.handle ? waiter->signal.handle == signal.handle : is_handled)
            waiter->woken.notify_one();
}

// As in the real library, one thread runs every handler of the process.
void run_handlers() {
    for (;;) {
        Handler due;
        wait_until({}, [&] {
            auto found = std::ranges::find_if(handlers, [](auto &each) {
                return holds(value_of(each.signal), each.condition, each.value);
            });
            if (found == handlers.end()) return false;
            due = *found;
            handlers.erase(found);
            return true;
        });
        if (due.function(value_of(due.signal), due.argument))
            hsa_amd_signal_async_handler(due.signal, due.condition, due.value, due.function,
                                         due.argument);
    }
}

} // namespace

bool wait_until(hsa_signal_t signal, std::function<bool()> condition, u64 ticks) {
    std::unique_lock lock(mutex);
    Waiter waiter{signal};
    auto place = waiters.insert(waiters.end(), &waiter);
    bool is_met;
    for (u64 start = now(); !(is_met = condition()) && now() - start < ticks;)
        waiter.woken.wait_for(lock, std::chrono::nanoseconds(std::min<u64>(
                                        ticks, std::chrono::nanoseconds(POLL).count())));
    waiters.erase(place);
    return is_met;
}

bool holds(i64 value, hsa_signal_condition_t condition, i64 other) {
    switch (condition) {
    case HSA_SIGNAL_CONDITION_EQ: return value == other;
    case HSA_SIGNAL_CONDITION_NE: return value != other;
    case HSA_SIGNAL_CONDITION_LT: return value < other;
    default: return value >= other;
    }
}

void await_completion(hsa_signal_t signal) {
    if (signal.handle) wait_until(signal, [=] { return value_of(signal) <= 0; });
}

void complete(hsa_signal_t signal, u64 start_time) {
    if (!signal.handle) return;
    record_of(signal).start_ts = start_time;
    record_of(signal).end_ts = now();
    hsa_signal_subtract_relaxed(signal, 1);
}

hsa_status_t hsa_signal_create(i64 value, u32, const hsa_agent_t *, hsa_signal_t *signal) {
    std::lock_guard lock(mutex);
    static amd_signal_t *next, *end;
    if (next == end) {
        next = (amd_signal_t *)allocate(SIGNALS_PER_ALLOCATION * sizeof *next, HOST).bytes;
        end = next + SIGNALS_PER_ALLOCATION;
    }
    next->kind = AMD_SIGNAL_KIND_USER;
    next->value = value;
    return answer(signal, next++);
}

hsa_status_t hsa_amd_signal_create(i64 value, u32 count, const hsa_agent_t *consumers, u64,
                                   hsa_signal_t *signal) {
    return hsa_signal_create(value, count, consumers, signal);
}

hsa_status_t hsa_signal_destroy(hsa_signal_t) { return OK; } // none is used twice

hsa_status_t hsa_amd_signal_value_pointer(hsa_signal_t signal, volatile i64 **pointer) {
    return answer(pointer, &record_of(signal).value);
}

i64 hsa_signal_load_relaxed(hsa_signal_t signal) { return value_of(signal); }
void hsa_signal_silent_store_relaxed(hsa_signal_t signal, i64 value) { value_of(signal) = value; }
void hsa_signal_store_screlease(hsa_signal_t signal, i64 value) {
    hsa_signal_store_relaxed(signal, value);
}
void hsa_signal_subtract_relaxed(hsa_signal_t signal, i64 value) {
    hsa_signal_add_relaxed(signal, -value);
}

void hsa_signal_store_relaxed(hsa_signal_t signal, i64 value) {
    value_of(signal) = value;
    wake(signal);
}

void hsa_signal_add_relaxed(hsa_signal_t signal, i64 value) {
    value_of(signal) += value;
    wake(signal);
}

i64 hsa_signal_wait_scacquire(hsa_signal_t signal, hsa_signal_condition_t condition, i64 other,
                              u64 ticks, hsa_wait_state_t) {
    i64 value;
    wait_until(signal, [&] { return holds(value = value_of(signal), condition, other); }, ticks);
    return value;
}

hsa_status_t hsa_amd_signal_async_handler(hsa_signal_t signal, hsa_signal_condition_t condition,
                                          i64 value, hsa_amd_signal_handler function,
                                          void *argument) {
    static std::once_flag started;
    std::call_once(started, [] { std::thread(run_handlers).detach(); });
    {
        std::lock_guard lock(mutex);
        handlers.push_back({signal, condition, value, function, argument});
    }
    wake(signal);
    return OK;
}

// HIP waits for a GPU by spinning on this, which would take a processor from the emulator.
extern "C" int sched_yield() noexcept { return usleep(20); }

// Times are always kept.
hsa_status_t hsa_amd_profiling_set_profiler_enabled(hsa_queue_t *, int) { return OK; }
hsa_status_t hsa_amd_profiling_async_copy_enable(bool) { return OK; }

hsa_status_t hsa_amd_profiling_get_dispatch_time(hsa_agent_t, hsa_signal_t signal,
                                                 hsa_amd_profiling_dispatch_time_t *time) {
    *time = {record_of(signal).start_ts, record_of(signal).end_ts};
    return OK;
}

hsa_status_t hsa_amd_profiling_get_async_copy_time(hsa_signal_t signal,
                                                   hsa_amd_profiling_async_copy_time_t *time) {
    *time = {record_of(signal).start_ts, record_of(signal).end_ts};
    return OK;
}
