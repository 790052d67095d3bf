// Waiting for signals, and completing them, for the queues and the copy engines.
#pragma once
#include <functional>

#include "hsa.h"

// Whether the condition came to hold in time. It is asked again whenever the signal is changed, or
// any signal if that is null.
bool wait_until(hsa_signal_t signal, std::function<bool()> condition, u64 ticks = UINT64_MAX);
bool holds(i64 value, hsa_signal_condition_t condition, i64 other);

// These take a null signal too.
void await_completion(hsa_signal_t signal);
void complete(hsa_signal_t signal, u64 start_time);
