// The object behind atg_optimizer. It holds all state, so saving it needs nothing from LibTorch.
#pragma once

#include <ATen/core/TensorBody.h>
#include <c10/core/GradMode.h>
#include <c10/core/InferenceMode.h>

#include <mutex>
#include <unordered_set>

#include "boundary/guard_keys.hpp"
#include "boundary/objects.hpp"
#include "training/algorithms.hpp"
#include "training/lbfgs.hpp"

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

  bool is_lbfgs() const { return algorithm->number == ATG_OPTIMIZER_LBFGS; }
  void require_between_steps() const;

  const Algorithm* algorithm = nullptr;
  OptimizerOptions initial_options{};
  std::vector<ParameterGroup> groups;
  std::unordered_set<const c10::TensorImpl*> members;
  LbfgsMemory lbfgs_memory;
  // Set while a step waits for another loss.
  std::optional<LbfgsStep> lbfgs_step;
  std::mutex mutex;
};

// A handle argument, checked and locked for the scope.
template <class T>
class Locked : public Pinned<T> {
 public:
  explicit Locked(typename T::Handle handle, const char* name = "self")
      : Pinned<T>(handle, name), lock_((*this)->mutex) {}

 private:
  std::lock_guard<std::mutex> lock_;
};

using LockedOptimizer = Locked<Optimizer>;

// For the scope, nothing is recorded. Nor is it inference mode, whose tensors could not be updated
// outside it.
struct UpdateMode {
  UpdateMode() { inspect_kept_tensors(); }

  c10::InferenceMode no_inference{false};
  c10::NoGradGuard no_grad;
};

Tensors tensors_of(c10::ArrayRef<ParameterGroup> groups);

// One step of any algorithm but L-BFGS.
void step_parameters(Optimizer& optimizer);

// Whether ATen has a fused kernel for a parameter with a gradient, as it lies in memory.
bool can_fuse(atg_optimizer_algorithm algorithm, const Parameter& parameter);

// One whole step of parameters that can be fused.
void step_fused(atg_optimizer_algorithm algorithm, const OptimizerOptions& options,
                std::vector<Parameter*> parameters);

// One step of torch.optim's algorithm for a parameter with a gradient and the buffers that it
// needs. It updates them in place, and makes SGD's momentum buffer. It does not count the step.
void torch_step(atg_optimizer_algorithm algorithm, const OptimizerOptions& options,
                Parameter& parameter);

}  // namespace libatg
