// What work on a GPU did wrong.
#pragma once
#include <optional>
#include <string>

#include "numbers.h"

struct Fault {
    std::string kind;
    std::string detail;
    std::string kernel = {};
    u64 launch = 0;     // tells one launch or copy from the next
    u64 allocation = 0; // where the one that was missed begins
    u64 start = 0, end = 0;
    bool is_write = false;

    std::string message() const { return kind + ": " + detail + ", in " + kernel; }
};

// Ends the process, as a fault on a real GPU does, unless a test collects them.
void report(Fault fault);
void collect_faults();
std::optional<Fault> take_fault();
