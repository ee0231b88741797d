// The two searches. Each step prints a line for every fault, and counts what it did.
#pragma once

#include "calls.hpp"
#include "isolation.hpp"

namespace fuzzer {

// Spoilt calls by every route, each of which must give an error or a result. `model` is the one
// that script.py writes.
Step spoilt_calls(const Operator& op, uint64_t seed, atg_module model);

// Valid calls in other memory layouts. Each must give the values of the contiguous call.
Step other_layouts(const Operator& op, uint64_t seed);

}  // namespace fuzzer
