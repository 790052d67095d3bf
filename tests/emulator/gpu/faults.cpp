#include "faults.h"

#include <cxxabi.h>

#include <cstdio>
#include <deque>
#include <mutex>

#include "machine.h"

namespace {

constexpr size_t MOST_KEPT = 1000;
constexpr u64 NEARBY = 64 << 10;

std::mutex mutex;
auto &faults = lasting<std::deque<Fault>>();
bool is_collecting = false;

std::string demangled(const std::string &symbol) {
    char *text = abi::__cxa_demangle(symbol.c_str(), nullptr, nullptr, nullptr);
    std::string name = text && symbol.starts_with("_Z") ? text : symbol;
    free(text);
    return name;
}

bool is_repeat(const Fault &earlier, const Fault &fault) {
    bool is_near = fault.start + NEARBY >= earlier.start && fault.start <= earlier.end + NEARBY;
    return earlier.launch == fault.launch && earlier.kind == fault.kind &&
           earlier.is_write == fault.is_write && earlier.allocation == fault.allocation &&
           (fault.allocation || is_near);
}

} // namespace

void report(Fault fault) {
    std::lock_guard lock(mutex);
    for (Fault &earlier : faults)
        if (is_repeat(earlier, fault)) {
            earlier.start = std::min(earlier.start, fault.start);
            earlier.end = std::max(earlier.end, fault.end);
            return;
        }
    fault.kernel = demangled(fault.kernel);
    if (!is_collecting) {
        fprintf(stderr, "emulator: %s\n", fault.message().c_str());
        abort();
    }
    if (faults.size() < MOST_KEPT) faults.push_back(fault);
}

void collect_faults() {
    std::lock_guard lock(mutex);
    is_collecting = true;
}

std::optional<Fault> take_fault() {
    std::lock_guard lock(mutex);
    if (faults.empty()) return {};
    Fault first = faults.front();
    faults.pop_front();
    return first;
}
