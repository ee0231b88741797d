// Ways to change a call. Wholly random calls would stop at LibTorch's first check.
#pragma once

#include "calls.hpp"

namespace fuzzer {

// A guess at a valid call, from the names and kinds of the parameters.
Call guess_call(const Operator& op, Random& random);

// A change that often leaves the call valid: another option, or the same change to every tensor.
void change_option(const Operator& op, Call& call, Random& random);

// Makes one argument bad.
void spoil_argument(const Operator& op, Call& call, Random& random);

// Every axis of length `from`, and with `numbers_too` every integer of that value, becomes `to`.
void resize(Call& call, int64_t from, int64_t to, bool numbers_too);

// Every floating-point tensor gets this dtype.
void retype(Call& call, atg_dtype dtype);

int64_t wild_integer(Random& random);

// Values with no short period.
std::vector<double> varied_values();

}  // namespace fuzzer
