#include <ATen/ops/_amp_foreach_non_finite_check_and_unscale.h>
#include <ATen/ops/scalar_tensor.h>
#include <ATen/ops/view_as_real.h>
#include <atg/gradient_scaler.h>

#include <cmath>
#include <limits>

#include "boundary/call.hpp"
#include "boundary/handle_arguments.hpp"
#include "boundary/options_struct.hpp"
#include "training/optimizer.hpp"
#include "training/saved_state.hpp"

namespace libatg {
namespace {

constexpr atg_gradient_scaler_options kScalerDefaults{sizeof(atg_gradient_scaler_options), 65536, 2,
                                                      0.5, 2000};
constexpr int64_t kScalerFormatVersion = 1;
constexpr const char* kScalerPrefix = "scaler.";
constexpr double kMaxScale = std::numeric_limits<float>::max();

struct Schedule {
  // A float32, so that it takes the values that PyTorch's does.
  float scale;
  double growth_factor;
  double backoff_factor;
  int64_t growth_interval;
  // The iterations since the last overflow or growth.
  int64_t growth_tracker = 0;

  void update(bool finite) {
    if (!finite) {
      scale = static_cast<float>(scale * backoff_factor);
      growth_tracker = 0;
    } else if (++growth_tracker >= growth_interval) {
      if (scale * growth_factor <= kMaxScale) scale = static_cast<float>(scale * growth_factor);
      growth_tracker = 0;
    }
  }

  // `where` goes before a field's name in the message.
  void check(const std::string& where) const {
    if (!std::isfinite(growth_factor) || growth_factor <= 1) {
      refuse(where, "growth_factor is ", growth_factor, ", but must be finite and above 1");
    }
    if (!(backoff_factor > 0 && backoff_factor < 1)) {
      refuse(where, "backoff_factor is ", backoff_factor, ", but must be between 0 and 1");
    }
    if (growth_interval < 1) {
      refuse(where, "growth_interval is ", growth_interval, ", but must be at least 1");
    }
  }
};

float checked_scale(double scale, const std::string& name) {
  if (scale > 0 && scale <= kMaxScale && static_cast<float>(scale) > 0) {
    return static_cast<float>(scale);
  }
  refuse(name, " is ", scale, ", but must be above 0 and finite as a float32");
}

struct Unscaled {
  bool finite;
  bool stepped = false;
};

struct Scaler final : Object {
  using Handle = atg_gradient_scaler;
  static constexpr Kind kKind = Kind::gradient_scaler;

  Schedule schedule{};
  // Since the last update. A handle, unlike an address, is never that of a later optimizer.
  std::map<atg_optimizer, Unscaled> unscaled;
  std::mutex mutex;
};

Tensors gradient_values(const Optimizer& optimizer) {
  if (optimizer.is_lbfgs()) {
    fail(ATG_ERR_UNSUPPORTED, "L-BFGS cannot skip a step, so it takes no gradient scaler");
  }
  Tensors values;
  for (const at::Tensor& parameter : tensors_of(optimizer.groups)) {
    const at::Tensor& gradient = parameter.grad();
    if (!gradient.defined()) continue;
    if (c10::toRealValueType(gradient.scalar_type()) == at::kHalf) {
      refuse("a gradient is float16, and would become 0 again once unscaled; keep the parameters ",
             "in float32, and compute under autocast");
    }
    const at::Tensor dense = gradient.is_sparse() ? gradient._values() : gradient;
    // Scaling by a real number commutes with conjugation.
    const at::Tensor stored = dense.is_conj() ? dense.conj() : dense;
    values.push_back(stored.is_complex() ? at::view_as_real(stored) : stored);
  }
  return values;
}

// Tells whether all were finite.
bool unscale_gradients(const Optimizer& optimizer, float scale) {
  const UpdateMode mode;
  // The kernel takes one device and dtype at a time.
  std::unordered_map<c10::Device, std::map<c10::ScalarType, Tensors>> batches;
  for (const at::Tensor& values : gradient_values(optimizer)) {
    batches[values.device()][values.scalar_type()].push_back(values);
  }
  bool finite = true;
  for (const auto& [device, by_dtype] : batches) {
    const at::TensorOptions there = at::TensorOptions(at::kFloat).device(device);
    const at::Tensor inverse = at::scalar_tensor(static_cast<float>(1.0 / scale), there);
    at::Tensor overflowed = at::scalar_tensor(0, there);
    for (const auto& [dtype, batch] : by_dtype) {
      at::_amp_foreach_non_finite_check_and_unscale_(batch, overflowed, inverse);
    }
    finite = finite && overflowed.item<float>() == 0;
  }
  return finite;
}

}  // namespace
}  // namespace libatg

using namespace libatg;

atg_error atg_gradient_scaler_options_defaults(atg_gradient_scaler_options* result) {
  return guarded(__func__, [&] { write_options(result, kScalerDefaults); });
}

atg_error atg_gradient_scaler_new(atg_gradient_scaler* result,
                                  const atg_gradient_scaler_options* options) {
  const auto body = [&] {
    const auto given = read_options(options, kScalerDefaults, "options");
    auto scaler = std::make_unique<Scaler>();
    scaler->schedule = {checked_scale(given.initial_scale, "options->initial_scale"),
                        given.growth_factor, given.backoff_factor, given.growth_interval};
    scaler->schedule.check("options->");
    return scaler;
  };
  return guarded(__func__, body, result);
}

atg_error atg_gradient_scaler_scale_loss(atg_tensor* result, atg_gradient_scaler self,
                                         atg_tensor loss) {
  const auto body = [&] {
    const float scale = Locked<Scaler>(self)->schedule.scale;
    const at::Tensor unscaled = arg::tensor(loss, "loss");
    // As a tensor, it makes a float16 loss a float32 one, which the product fits in.
    return unscaled.mul(at::scalar_tensor(scale, at::dtype(at::kFloat).device(unscaled.device())));
  };
  return guarded(__func__, body, result);
}

atg_error atg_gradient_scaler_unscale(bool* result, atg_gradient_scaler self,
                                      atg_optimizer optimizer) {
  const auto body = [&] {
    const Locked<Scaler> scaler(self);
    const Locked<Optimizer> locked(optimizer, "optimizer");
    if (scaler->unscaled.contains(optimizer)) {
      refuse("optimizer was already unscaled or stepped; call atg_gradient_scaler_update first");
    }
    const bool finite = unscale_gradients(*locked, scaler->schedule.scale);
    scaler->unscaled[optimizer] = {finite};
    return finite;
  };
  return guarded(__func__, body, result);
}

atg_error atg_gradient_scaler_step(bool* result, atg_gradient_scaler self,
                                   atg_optimizer optimizer) {
  const auto body = [&] {
    const Locked<Scaler> scaler(self);
    const Locked<Optimizer> locked(optimizer, "optimizer");
    if (!scaler->unscaled.contains(optimizer)) {
      scaler->unscaled[optimizer] = {unscale_gradients(*locked, scaler->schedule.scale)};
    }
    Unscaled& progress = scaler->unscaled[optimizer];
    if (progress.stepped) {
      refuse("optimizer was already stepped; call atg_gradient_scaler_update first");
    }
    if (progress.finite) step_parameters(*locked);
    progress.stepped = true;
    return progress.finite;
  };
  return guarded(__func__, body, result);
}

atg_error atg_gradient_scaler_update(atg_gradient_scaler self) {
  return guarded(__func__, [&] {
    const Locked<Scaler> scaler(self);
    if (scaler->unscaled.empty()) refuse("no optimizer was stepped or unscaled since the last one");
    const auto is_finite = [](const auto& entry) { return entry.second.finite; };
    scaler->schedule.update(std::ranges::all_of(scaler->unscaled, is_finite));
    scaler->unscaled.clear();
  });
}

atg_error atg_gradient_scaler_scale(double* result, atg_gradient_scaler self) {
  return guarded(
      __func__, [&]() -> double { return Locked<Scaler>(self)->schedule.scale; }, result);
}

atg_error atg_gradient_scaler_set_scale(atg_gradient_scaler self, double scale) {
  return guarded(__func__,
                 [&] { Locked<Scaler>(self)->schedule.scale = checked_scale(scale, "scale"); });
}

atg_error atg_gradient_scaler_state(atg_tensor_list* result, atg_gradient_scaler self,
                                    const char* prefix) {
  const auto body = [&] {
    const Schedule schedule = Locked<Scaler>(self)->schedule;
    StateWriter state(prefix, kScalerPrefix);
    state.integer("version", kScalerFormatVersion);
    state.real("scale", schedule.scale);
    state.real("growth_factor", schedule.growth_factor);
    state.real("backoff_factor", schedule.backoff_factor);
    state.integer("growth_interval", schedule.growth_interval);
    state.integer("growth_tracker", schedule.growth_tracker);
    return state.finish();
  };
  return guarded(__func__, body, result);
}

atg_error atg_gradient_scaler_set_state(atg_gradient_scaler self, atg_tensor_list state,
                                        const char* prefix) {
  return guarded(__func__, [&] {
    StateReader saved(state, prefix, kScalerPrefix);
    saved.expect_version_up_to(kScalerFormatVersion);
    const double scale = saved.real("scale");
    // Enough overflows in a row bring the scale down to 0.
    const Schedule schedule{scale == 0 ? 0 : checked_scale(scale, saved.quoted("scale")),
                            saved.real("growth_factor"), saved.real("backoff_factor"),
                            saved.integer("growth_interval"), saved.count("growth_tracker")};
    schedule.check(saved.prefix());
    saved.expect_all_taken();
    const Locked<Scaler> scaler(self);
    scaler->schedule = schedule;
    scaler->unscaled.clear();
  });
}
