// An optimizer's state as named tensors. docs/training.md describes the format, which is stored:
// every version of it must go on loading.
#include <ATen/ops/empty_like.h>
#include <ATen/ops/scalar_tensor.h>
#include <ATen/ops/tensor.h>
#include <c10/core/GradMode.h>
#include <c10/core/InferenceMode.h>

#include <map>

#include "boundary/arguments.hpp"
#include "boundary/call.hpp"
#include "boundary/enums.hpp"
#include "boundary/tensor_list.hpp"
#include "training/optimizer.hpp"

namespace libatg {
namespace {

constexpr int64_t kFormatVersion = 1;
// Far beyond any run, and far from overflow.
constexpr int64_t kMaxSteps = int64_t{1} << 62;

std::string prefix_or_default(const char* prefix) {
  return std::string(arg::optional_string(prefix, "prefix").value_or("optimizer."));
}

std::string group_key(size_t group) { return c10::str("groups.", group, "."); }

std::string parameter_key(size_t group, size_t index) {
  return c10::str(group_key(group), "parameters.", index, ".");
}

std::vector<int64_t> group_sizes(const Optimizer& optimizer) {
  std::vector<int64_t> sizes;
  sizes.reserve(optimizer.groups.size());
  for (const ParameterGroup& group : optimizer.groups)
    sizes.push_back(std::ssize(group.parameters));
  return sizes;
}

std::unique_ptr<TensorList> write_state(const Optimizer& optimizer, const std::string& prefix) {
  std::vector<at::Tensor> tensors;
  std::vector<std::string> names;
  const auto add = [&](const std::string& key, at::Tensor tensor) {
    names.push_back(prefix + key);
    tensors.push_back(std::move(tensor));
  };
  const auto integer = [](int64_t value) { return at::scalar_tensor(value, at::kLong); };
  const Algorithm& algorithm = *optimizer.algorithm;

  add("version", integer(kFormatVersion));
  add("algorithm", integer(algorithm.number));
  add("group_sizes", at::tensor(group_sizes(optimizer), at::kLong));
  for (size_t g = 0; g < optimizer.groups.size(); ++g) {
    const ParameterGroup& group = optimizer.groups[g];
    for (const OptionField& field : algorithm.fields) {
      add(group_key(g) + field.name, at::scalar_tensor(field.get(group.options), at::kDouble));
    }
    for (size_t p = 0; p < group.parameters.size(); ++p) {
      const Parameter& parameter = group.parameters[p];
      const std::string key = parameter_key(g, p);
      add(key + "shape", at::tensor(parameter.tensor.sizes(), at::kLong));
      add(key + "step", integer(parameter.steps));
      for (size_t b = 0; b < algorithm.buffers.size(); ++b) {
        const at::Tensor& buffer = parameter.buffers[b];
        if (buffer.defined()) add(key + algorithm.buffers[b], buffer.clone());
      }
    }
  }
  add("entries", integer(std::ssize(tensors) + 1));
  return std::make_unique<TensorList>(std::move(tensors), std::move(names));
}

// The entries under a prefix. Each is taken once, so what remains at the end is unknown.
class Entries {
 public:
  Entries(const TensorList& list, std::string prefix) : prefix_(std::move(prefix)) {
    for (size_t i = 0; i < list.tensors().size(); ++i) {
      const std::string_view name = list.name(i);
      if (name.starts_with(prefix_)) left_.emplace(name.substr(prefix_.size()), list.tensors()[i]);
    }
  }

  size_t size() const { return left_.size(); }
  std::string quoted(const std::string& key) const { return '"' + prefix_ + key + '"'; }
  const std::string& prefix() const { return prefix_; }

  // Undefined if there is none.
  at::Tensor take_optional(const std::string& key) {
    auto entry = left_.extract(key);
    return entry ? entry.mapped() : at::Tensor();
  }

  int64_t integer(const std::string& key) { return take(key, at::kLong, 0).item<int64_t>(); }
  double real(const std::string& key) { return take(key, at::kDouble, 0).item<double>(); }

  void expect_integers(const std::string& key, c10::IntArrayRef expected) {
    const at::Tensor tensor = take(key, at::kLong, 1).cpu().resolve_neg().contiguous();
    const c10::IntArrayRef saved(tensor.const_data_ptr<int64_t>(), tensor.numel());
    if (saved != expected)
      refuse(quoted(key), " is ", saved, ", but this optimizer has ", expected);
  }

  void expect_all_taken() const {
    if (!left_.empty()) refuse("state has the unknown entry ", quoted(left_.begin()->first));
  }

 private:
  at::Tensor take(const std::string& key, c10::ScalarType dtype, int64_t ndim) {
    at::Tensor tensor = take_optional(key);
    if (!tensor.defined()) refuse("state has no entry ", quoted(key));
    if (tensor.scalar_type() != dtype || tensor.dim() != ndim) {
      refuse(quoted(key), " must be ", dtype_name(dtype), " with ", ndim, " axes, but is ",
             dtype_name(tensor.scalar_type()), " with ", tensor.dim());
    }
    return tensor;
  }

  std::string prefix_;
  std::map<std::string, at::Tensor> left_;
};

void read_header(Entries& entries, const Optimizer& optimizer) {
  const auto present = static_cast<int64_t>(entries.size());
  const int64_t version = entries.integer("version");
  if (version > kFormatVersion) {
    fail(ATG_ERR_UNSUPPORTED, "state has version ", version,
         ", from a later libatg; this one reads up to version ", kFormatVersion);
  }
  if (version < 1) refuse(entries.quoted("version"), " is ", version, ", which is no version");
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

at::Tensor read_buffer(Entries& entries, const std::string& key, const at::Tensor& parameter) {
  const at::Tensor saved = entries.take_optional(key);
  if (!saved.defined()) return {};
  const bool same_kind = parameter.is_complex() ? saved.is_complex() : saved.is_floating_point();
  if (!same_kind || saved.sizes() != parameter.sizes()) {
    refuse(entries.quoted(key), " is ", dtype_name(saved.scalar_type()), " ", saved.sizes(),
           ", but its parameter is ", dtype_name(parameter.scalar_type()), " ", parameter.sizes());
  }
  return at::empty_like(parameter).copy_(saved);
}

void read_parameter(Entries& entries, const std::string& key, const Algorithm& algorithm,
                    Parameter& parameter) {
  entries.expect_integers(key + "shape", parameter.tensor.sizes());
  parameter.steps = entries.integer(key + "step");
  if (parameter.steps < 0 || parameter.steps > kMaxSteps) {
    refuse(entries.quoted(key + "step"), " is ", parameter.steps, ", which is no count of steps");
  }
  for (size_t b = 0; b < algorithm.buffers.size(); ++b) {
    parameter.buffers[b] = read_buffer(entries, key + algorithm.buffers[b], parameter.tensor);
  }
}

std::vector<ParameterGroup> read_state(Entries& entries, const Optimizer& optimizer) {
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
  entries.expect_all_taken();
  return groups;
}

}  // namespace
}  // namespace libatg

using namespace libatg;

atg_error atg_optimizer_state(atg_tensor_list* result, atg_optimizer self, const char* prefix) {
  const auto body = [&] { return write_state(*LockedOptimizer(self), prefix_or_default(prefix)); };
  return guarded(__func__, body, result);
}

atg_error atg_optimizer_set_state(atg_optimizer self, atg_tensor_list state, const char* prefix) {
  return guarded(__func__, [&] {
    const Pinned<TensorList> list(state, "state");
    Entries entries(*list, prefix_or_default(prefix));
    const LockedOptimizer optimizer(self);
    // A buffer made in inference mode could not be updated outside it.
    const c10::InferenceMode no_inference(false);
    const c10::NoGradGuard no_grad;
    optimizer->groups = read_state(entries, *optimizer);
  });
}
