// The object behind atg_optimizer. It holds all state, so saving it needs nothing from LibTorch.
#pragma once

#include <ATen/core/TensorBody.h>

#include <mutex>
#include <unordered_set>

#include "boundary/objects.hpp"
#include "training/algorithms.hpp"

namespace libatg {

struct Parameter {
  at::Tensor tensor;
  int64_t steps = 0;
  // In the order of Algorithm::buffers. Each is undefined, or like `tensor`.
  std::array<at::Tensor, kMaxBuffers> buffers{};
};

struct ParameterGroup {
  OptimizerOptions options;
  std::vector<Parameter> parameters;
};

struct Optimizer final : Object {
  using Handle = atg_optimizer;
  static constexpr Kind kKind = Kind::optimizer;

  const Algorithm* algorithm = nullptr;
  OptimizerOptions initial_options{};
  std::vector<ParameterGroup> groups;
  std::unordered_set<const c10::TensorImpl*> members;
  std::mutex mutex;
};

// An optimizer argument, checked and locked for the scope.
class LockedOptimizer : public Pinned<Optimizer> {
 public:
  explicit LockedOptimizer(atg_optimizer self) : Pinned(self, "self"), lock_((*this)->mutex) {}

 private:
  std::lock_guard<std::mutex> lock_;
};

// One step of LibTorch's optimizer for a parameter with a gradient and the buffers that it needs.
// It updates them in place, and makes SGD's momentum buffer. It does not count the step.
void torch_step(atg_optimizer_algorithm algorithm, const OptimizerOptions& options,
                Parameter& parameter);

}  // namespace libatg
