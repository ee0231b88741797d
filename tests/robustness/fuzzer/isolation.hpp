// Runs work in forked children, so that a crash is a finding and not the end of the run.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <map>
#include <string>

namespace fuzzer {

// Counts by name, which children add to and their parent reads. A name must be a literal.
void count(const char* name);
std::map<std::string, uint64_t> counts();

// Says what the child is about to do.
void note(const std::string& what);
// The same, and gives it `cpu_seconds` for that.
void announce(const std::string& what);
// Prints a finding about what was last announced.
void report(const std::string& problem);

struct Limits {
  // For each subject.
  uint64_t steps = 0;
  double cpu_seconds = 0;
};

using Step = std::function<void(uint64_t)>;

// Gets each subject's `Step` from `begin`, and calls it with 0 to `limits.steps` - 1. After a crash
// or a hang, a new child takes the next step. After a few, it takes the next subject.
void run_isolated(size_t subjects, const Limits& limits, const std::function<Step(size_t)>& begin);

}  // namespace fuzzer
