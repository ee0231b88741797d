#include "training/optimizer.hpp"

#include "boundary/call.hpp"
#include "boundary/enums.hpp"
#include "boundary/handle_arguments.hpp"
#include "boundary/options_struct.hpp"

namespace libatg {
namespace {

const Algorithm& known_algorithm(atg_optimizer_algorithm number) {
  const Algorithm* algorithm = find_algorithm(number);
  if (algorithm == nullptr) refuse("algorithm is ", number, ", not an ATG_OPTIMIZER_* constant");
  return *algorithm;
}

OptimizerOptions checked_options(const Algorithm& algorithm, const OptimizerOptions* given) {
  const OptimizerOptions options = read_options(given, algorithm.defaults, "options");
  algorithm.check(options, "options->");
  return options;
}

ParameterGroup& group_at(Optimizer& optimizer, size_t group) {
  const size_t count = optimizer.groups.size();
  if (group >= count) refuse("group is ", group, ", but the optimizer has ", count, " groups");
  return optimizer.groups[group];
}

void check_parameter(const at::Tensor& tensor, size_t i) {
  if (!tensor.is_leaf()) refuse("parameters[", i, "] is not a leaf; use atg_detach on it first");
  if (tensor.is_inference()) refuse("parameters[", i, "] was made in inference mode");
  if (tensor.layout() != c10::kStrided) refuse("parameters[", i, "] is not dense");
  if (!tensor.is_floating_point() && !tensor.is_complex()) {
    refuse("parameters[", i, "] is ", dtype_name(tensor.scalar_type()), ", which has no gradient");
  }
}

// On failure nothing changes.
void add_parameters(Optimizer& optimizer, ParameterGroup& group, const Tensors& tensors) {
  if (tensors.empty()) refuse("parameters is empty");
  std::unordered_set<const c10::TensorImpl*> added;
  for (size_t i = 0; i < tensors.size(); ++i) {
    check_parameter(tensors[i], i);
    const c10::TensorImpl* identity = tensors[i].unsafeGetTensorImpl();
    if (optimizer.members.contains(identity) || !added.insert(identity).second) {
      refuse("parameters[", i, "] would be in the optimizer twice");
    }
    const at::Tensor& first = group.parameters.empty() ? tensors[0] : group.parameters[0].tensor;
    if (optimizer.is_lbfgs() && tensors[i].device() != first.device()) {
      refuse("parameters[", i, "] is on ", tensors[i].device(), ", but L-BFGS needs one device");
    }
  }
  group.parameters.reserve(group.parameters.size() + tensors.size());
  optimizer.members.merge(added);
  for (const at::Tensor& tensor : tensors) group.parameters.push_back({tensor});
}

size_t add_group(Optimizer& optimizer, const Tensors& tensors, const OptimizerOptions& options) {
  if (optimizer.is_lbfgs() && !optimizer.groups.empty()) {
    fail(ATG_ERR_UNSUPPORTED, "L-BFGS has one group; use atg_optimizer_add_parameters");
  }
  ParameterGroup group{options, {}};
  optimizer.groups.reserve(optimizer.groups.size() + 1);
  add_parameters(optimizer, group, tensors);
  optimizer.groups.push_back(std::move(group));
  return optimizer.groups.size() - 1;
}

}  // namespace

void Optimizer::require_between_steps() const {
  if (lbfgs_step) refuse("a step is not over; finish it, or call atg_optimizer_cancel_step");
}

std::vector<at::Tensor> tensors_of(c10::ArrayRef<ParameterGroup> groups) {
  std::vector<at::Tensor> tensors;
  for (const ParameterGroup& group : groups) {
    for (const Parameter& parameter : group.parameters) tensors.push_back(parameter.tensor);
  }
  return tensors;
}

}  // namespace libatg

using namespace libatg;

atg_error atg_optimizer_options_defaults(atg_optimizer_options* result,
                                         atg_optimizer_algorithm algorithm) {
  return guarded(__func__, [&] { write_options(result, known_algorithm(algorithm).defaults); });
}

atg_error atg_optimizer_new(atg_optimizer* result, atg_optimizer_algorithm algorithm,
                            const atg_tensor* parameters, size_t parameters_len,
                            const atg_optimizer_options* options) {
  const auto body = [&] {
    auto optimizer = std::make_unique<Optimizer>();
    optimizer->algorithm = &known_algorithm(algorithm);
    optimizer->initial_options = checked_options(*optimizer->algorithm, options);
    add_group(*optimizer, arg::tensors({parameters, parameters_len}, "parameters"),
              optimizer->initial_options);
    return optimizer;
  };
  return guarded(__func__, body, result);
}

atg_error atg_optimizer_add_group(size_t* result, atg_optimizer self, const atg_tensor* parameters,
                                  size_t parameters_len, const atg_optimizer_options* options) {
  const auto body = [&] {
    const std::vector<at::Tensor> tensors =
        arg::tensors({parameters, parameters_len}, "parameters");
    const LockedOptimizer optimizer(self);
    if (options == nullptr) return add_group(*optimizer, tensors, optimizer->initial_options);
    return add_group(*optimizer, tensors, checked_options(*optimizer->algorithm, options));
  };
  return guarded(__func__, body, result);
}

atg_error atg_optimizer_add_parameters(atg_optimizer self, size_t group,
                                       const atg_tensor* parameters, size_t parameters_len) {
  return guarded(__func__, [&] {
    const Tensors tensors = arg::tensors({parameters, parameters_len}, "parameters");
    const LockedOptimizer optimizer(self);
    optimizer->require_between_steps();
    add_parameters(*optimizer, group_at(*optimizer, group), tensors);
    optimizer->lbfgs_memory = {};
  });
}

atg_error atg_optimizer_group_count(size_t* result, atg_optimizer self) {
  return guarded(__func__, [&] { return LockedOptimizer(self)->groups.size(); }, result);
}

atg_error atg_optimizer_group_parameters(atg_tensor_list* result, atg_optimizer self,
                                         size_t group) {
  const auto body = [&] { return tensors_of({&group_at(*LockedOptimizer(self), group), 1}); };
  return guarded(__func__, body, result);
}

atg_error atg_optimizer_group_options(atg_optimizer_options* result, atg_optimizer self,
                                      size_t group) {
  return guarded(__func__,
                 [&] { write_options(result, group_at(*LockedOptimizer(self), group).options); });
}

atg_error atg_optimizer_set_group_options(atg_optimizer self, size_t group,
                                          const atg_optimizer_options* options) {
  return guarded(__func__, [&] {
    const LockedOptimizer optimizer(self);
    if (options == nullptr) refuse("options is NULL");
    group_at(*optimizer, group).options = checked_options(*optimizer->algorithm, options);
  });
}

atg_error atg_optimizer_learning_rate(double* result, atg_optimizer self, size_t group) {
  const auto body = [&] { return group_at(*LockedOptimizer(self), group).options.learning_rate; };
  return guarded(__func__, body, result);
}

atg_error atg_optimizer_set_learning_rate(atg_optimizer self, size_t group, double learning_rate) {
  return guarded(__func__, [&] {
    const LockedOptimizer optimizer(self);
    OptimizerOptions options = group_at(*optimizer, group).options;
    options.learning_rate = learning_rate;
    optimizer->algorithm->check(options, "");
    optimizer->groups[group].options = options;
  });
}

atg_error atg_optimizer_zero_grad(atg_optimizer self) {
  return guarded(__func__, [&] {
    // Dropping a gradient can call the host, so it happens after the lock is released.
    const std::vector<at::Tensor> parameters = tensors_of(LockedOptimizer(self)->groups);
    for (const at::Tensor& parameter : parameters) parameter.mutable_grad().reset();
  });
}
