// Wraps <atg/optimizer.h>.
#pragma once

#include <atg/cpp/tensor_list.hpp>

namespace atg {

using OptimizerOptions = atg_optimizer_options;

inline OptimizerOptions optimizer_options_defaults(OptimizerAlgorithm algorithm) {
  OptimizerOptions options{};
  options.struct_size = sizeof options;
  check(atg_optimizer_options_defaults(&options, atg_optimizer_algorithm(algorithm)));
  return options;
}

class Optimizer : public Handle<atg_optimizer> {
 public:
  using Handle::Handle;
  Optimizer() noexcept = default;

  /// `parameters` become group 0.
  Optimizer(OptimizerAlgorithm algorithm, List<Tensor> parameters,
            const std::optional<OptimizerOptions>& options = {}) {
    check(atg_optimizer_new(put(), atg_optimizer_algorithm(algorithm), detail::handles(parameters),
                            parameters.size(), options ? &*options : nullptr));
  }

  /// Gives the group's number. With no options it gets those that the optimizer was made with.
  size_t add_group(List<Tensor> parameters,
                   const std::optional<OptimizerOptions>& options = {}) const {
    return detail::result_of(atg_optimizer_add_group, get(), detail::handles(parameters),
                             parameters.size(), options ? &*options : nullptr);
  }
  size_t group_count() const { return detail::result_of(atg_optimizer_group_count, get()); }
  std::vector<Tensor> group_parameters(size_t group) const {
    return TensorList(detail::result_of(atg_optimizer_group_parameters, get(), group)).tensors();
  }
  OptimizerOptions group_options(size_t group) const {
    OptimizerOptions options{};
    options.struct_size = sizeof options;
    check(atg_optimizer_group_options(&options, get(), group));
    return options;
  }
  void set_group_options(size_t group, const OptimizerOptions& options) const {
    check(atg_optimizer_set_group_options(get(), group, &options));
  }

  double learning_rate(size_t group = 0) const {
    return detail::result_of(atg_optimizer_learning_rate, get(), group);
  }
  void set_learning_rate(size_t group, double rate) const {
    check(atg_optimizer_set_learning_rate(get(), group, rate));
  }
  /// Of every group.
  void set_learning_rate(double rate) const {
    for (size_t group = 0; group < group_count(); ++group) set_learning_rate(group, rate);
  }

  void step() const { check(atg_optimizer_step(get())); }
  void zero_grad() const { check(atg_optimizer_zero_grad(get())); }

  /// Every name starts with `prefix`, by default "optimizer.".
  TensorList state(Text prefix = {}) const {
    return TensorList(detail::result_of(atg_optimizer_state, get(), prefix.get()));
  }
  void set_state(const TensorList& state, Text prefix = {}) const {
    check(atg_optimizer_set_state(get(), state.get(), prefix.get()));
  }
};

}  // namespace atg
