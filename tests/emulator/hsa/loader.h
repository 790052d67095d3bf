#pragma once
#include <string>

#include "../gpu/numbers.h"

// The symbol of the kernel whose descriptor is, or once was, at this address.
std::string kernel_name(u64 descriptor);
