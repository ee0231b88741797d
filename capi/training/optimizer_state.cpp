// An optimizer's state as named tensors. docs/training.md describes the format, which is stored:
// every version of it must go on loading.
#include <ATen/ops/empty_like.h>
#include <ATen/ops/tensor.h>

#include "boundary/call.hpp"
#include "boundary/enums.hpp"
#include "training/optimizer.hpp"
#include "training/saved_state.hpp"

namespace libatg {
namespace {

constexpr int64_t kFormatVersion = 1;
constexpr const char* kOptimizerPrefix = "optimizer.";

std::string group_key(size_t group) { return to_text("groups.", group, "."); }

std::string parameter_key(size_t group, size_t index) {
  return to_text(group_key(group), "parameters.", index, ".");
}

std::vector<int64_t> group_sizes(const Optimizer& optimizer) {
  std::vector<int64_t> sizes;
  sizes.reserve(optimizer.groups.size());
  for (const ParameterGroup& group : optimizer.groups)
    sizes.push_back(std::ssize(group.parameters));
  return sizes;
}

std::string history_key(size_t index) { return to_text("history.", index, "."); }

void write_memory(StateWriter& state, const LbfgsMemory& memory) {
  if (!memory.last_gradient.defined()) return;
  state.tensor("last_gradient", memory.last_gradient.clone());
  state.tensor("last_move", memory.last_move.clone());
  for (size_t i = 0; i < memory.history.size(); ++i) {
    state.tensor(history_key(i) + "move", memory.history[i].move.clone());
    state.tensor(history_key(i) + "gradient_change", memory.history[i].gradient_change.clone());
  }
}

std::unique_ptr<TensorList> write_state(const Optimizer& optimizer, StateWriter state) {
  optimizer.require_between_steps();
  const Algorithm& algorithm = *optimizer.algorithm;

  state.integer("version", kFormatVersion);
  state.integer("algorithm", algorithm.number);
  state.tensor("group_sizes", at::tensor(group_sizes(optimizer), at::kLong));
  for (size_t g = 0; g < optimizer.groups.size(); ++g) {
    const ParameterGroup& group = optimizer.groups[g];
    for (const OptionField& field : algorithm.fields) {
      state.real(group_key(g) + field.name, field.get(group.options));
    }
    for (size_t p = 0; p < group.parameters.size(); ++p) {
      const Parameter& parameter = group.parameters[p];
      const std::string key = parameter_key(g, p);
      state.tensor(key + "shape", at::tensor(parameter.tensor.sizes(), at::kLong));
      state.integer(key + "step", parameter.steps);
      for (size_t b = 0; b < algorithm.buffers.size(); ++b) {
        const at::Tensor& buffer = parameter.buffers[b];
        if (buffer.defined()) state.tensor(key + algorithm.buffers[b], buffer.clone());
      }
    }
  }
  write_memory(state, optimizer.lbfgs_memory);
  state.integer("entries", static_cast<int64_t>(state.size()) + 1);
  return state.finish();
}

void read_header(StateReader& entries, const Optimizer& optimizer) {
  const auto present = static_cast<int64_t>(entries.size());
  entries.expect_version_up_to(kFormatVersion);
  if (const Algorithm* saved = find_algorithm(entries.integer("algorithm"));
      saved != optimizer.algorithm) {
    refuse("state is that of ", saved != nullptr ? saved->name : "an unknown algorithm",
           ", but this optimizer is ", optimizer.algorithm->name);
  }
  entries.expect_integers("group_sizes", group_sizes(optimizer));
  // Buffers are optional, so nothing else would show that one was lost.
  if (const int64_t saved = entries.integer("entries"); present < saved) {
    refuse("state was saved with ", saved, " entries, but has only ", present);
  }
}

at::Tensor read_buffer(StateReader& entries, const std::string& key, const at::Tensor& parameter) {
  const at::Tensor saved = entries.take_optional(key);
  if (!saved.defined()) return {};
  const bool same_kind = parameter.is_complex() ? saved.is_complex() : saved.is_floating_point();
  if (!same_kind || saved.sizes() != parameter.sizes()) {
    refuse(entries.quoted(key), " is ", dtype_name(saved.scalar_type()), " ", saved.sizes(),
           ", but its parameter is ", dtype_name(parameter.scalar_type()), " ", parameter.sizes());
  }
  return at::empty_like(parameter).copy_(saved);
}

void read_parameter(StateReader& entries, const std::string& key, const Algorithm& algorithm,
                    Parameter& parameter) {
  entries.expect_integers(key + "shape", parameter.tensor.sizes());
  parameter.steps = entries.count(key + "step");
  for (size_t b = 0; b < algorithm.buffers.size(); ++b) {
    parameter.buffers[b] = read_buffer(entries, key + algorithm.buffers[b], parameter.tensor);
  }
}

std::vector<ParameterGroup> read_state(StateReader& entries, const Optimizer& optimizer) {
  read_header(entries, optimizer);
  const Algorithm& algorithm = *optimizer.algorithm;
  std::vector<ParameterGroup> groups = optimizer.groups;
  for (size_t g = 0; g < groups.size(); ++g) {
    for (const OptionField& field : algorithm.fields) {
      field.set(groups[g].options, entries.real(group_key(g) + field.name));
    }
    algorithm.check(groups[g].options, entries.prefix() + group_key(g));
    for (size_t p = 0; p < groups[g].parameters.size(); ++p) {
      read_parameter(entries, parameter_key(g, p), algorithm, groups[g].parameters[p]);
    }
  }
  return groups;
}

LbfgsMemory read_memory(StateReader& entries, const Optimizer& optimizer) {
  LbfgsMemory memory;
  if (!optimizer.is_lbfgs()) return memory;
  const at::Tensor like = flat_gradient(tensors_of(optimizer.groups));
  const auto required = [&](const std::string& key) {
    at::Tensor vector = read_buffer(entries, key, like);
    if (!vector.defined()) refuse("state has no entry ", entries.quoted(key));
    return vector;
  };
  memory.last_gradient = read_buffer(entries, "last_gradient", like);
  if (!memory.last_gradient.defined()) return memory;
  memory.last_move = required("last_move");
  for (size_t i = 0;; ++i) {
    const at::Tensor move = read_buffer(entries, history_key(i) + "move", like);
    if (!move.defined()) return memory;
    memory.remember(move, required(history_key(i) + "gradient_change"));
  }
}

}  // namespace
}  // namespace libatg

using namespace libatg;

atg_error atg_optimizer_state(atg_tensor_list* result, atg_optimizer self, const char* prefix) {
  const auto body = [&] { return write_state(*LockedOptimizer(self), {prefix, kOptimizerPrefix}); };
  return guarded(__func__, body, result);
}

atg_error atg_optimizer_set_state(atg_optimizer self, atg_tensor_list state, const char* prefix) {
  return guarded(__func__, [&] {
    StateReader entries(state, prefix, kOptimizerPrefix);
    const LockedOptimizer optimizer(self);
    const UpdateMode mode;
    std::vector<ParameterGroup> groups = read_state(entries, *optimizer);
    LbfgsMemory memory = read_memory(entries, *optimizer);
    entries.expect_all_taken();
    optimizer->groups = std::move(groups);
    optimizer->lbfgs_memory = std::move(memory);
    optimizer->lbfgs_step.reset();
  });
}
