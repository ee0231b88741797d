// What each optimizer algorithm takes and keeps. The names here are part of the saved format.
#pragma once

#include <atg/optimizer.h>

#include <array>
#include <cstddef>
#include <string>
#include <variant>
#include <vector>

namespace libatg {

using OptimizerOptions = atg_optimizer_options;

struct OptionField {
  const char* name;
  std::variant<double OptimizerOptions::*, int32_t OptimizerOptions::*> member;
  // An int32_t is otherwise a flag.
  bool is_count = false;

  double get(const OptimizerOptions& options) const;
  // Refuses a value that the field's type cannot hold.
  void set(OptimizerOptions& options, double value) const;
};

constexpr size_t kMaxBuffers = 3;

struct Algorithm {
  atg_optimizer_algorithm number;
  const char* name;
  OptimizerOptions defaults;
  std::vector<OptionField> fields;
  // The tensors that it may keep for each parameter, named as in PyTorch.
  std::vector<const char*> buffers;

  // Refuses a value out of range. `where` goes before a field's name in the message.
  void check(const OptimizerOptions& options, const std::string& where) const;
  // Which buffers these options need, filled with zeros, before a step.
  std::array<bool, kMaxBuffers> buffers_needed(const OptimizerOptions& options) const;
};

// Null for an unknown number.
const Algorithm* find_algorithm(int64_t number);

}  // namespace libatg
