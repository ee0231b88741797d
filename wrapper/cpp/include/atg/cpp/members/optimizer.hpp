// Part of class Optimizer.

Optimizer(OptimizerAlgorithm algorithm, List<Tensor> parameters,
          const std::optional<atg_optimizer_options>& options = {})
    : Optimizer(create(algorithm, parameters, options)) {}

/// Of every group.
void set_learning_rate(double rate) const {
  for (size_t group = 0; group < group_count(); ++group) set_learning_rate(group, rate);
}
