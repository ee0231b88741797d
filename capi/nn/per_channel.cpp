#include <ATen/ops/native_batch_norm.h>
#include <ATen/ops/native_batch_norm_backward.h>
#include <atg/nn_per_channel.h>

#include <cmath>

#include "nn/operands.hpp"

namespace libatg::nn {
namespace {

using Triple = std::tuple<at::Tensor, at::Tensor, at::Tensor>;

// A tensor with a channel axis, and the reader of the tensors that go with it.
class Channelled {
 public:
  Channelled(atg_tensor handle, const char* name, int64_t channel_axis)
      : data_(operands_.required(handle, name)), shape_{name, data_.sizes()} {
    if (channel_axis < -data_.dim() || channel_axis >= data_.dim()) {
      refuse("channel_axis is ", channel_axis, ", which is not an axis of ", shape_);
    }
    axis_ = channel_axis < 0 ? channel_axis + data_.dim() : channel_axis;
  }

  const at::Tensor& data() const { return data_; }
  const NamedShape& shape() const { return shape_; }
  int64_t axis() const { return axis_; }
  int64_t channels() const { return data_.size(axis_); }

  at::Tensor vector(atg_tensor handle, const char* name) {
    return checked(operands_.required(handle, name), name, channels());
  }

  at::Tensor optional_wide_vector(atg_tensor handle, const char* name) {
    return checked(operands_.optional_wide(handle, name), name, channels());
  }

  at::Tensor wide_vector(atg_tensor handle, const char* name) {
    return handle != nullptr ? optional_wide_vector(handle, name) : vector(handle, name);
  }

  at::Tensor gradient(atg_tensor handle) {
    return checked(operands_.required(handle, "grad_output"), "grad_output", shape_.shape);
  }

 private:
  at::Tensor checked(at::Tensor tensor, const char* name, Shape expected) const {
    expect_shape(tensor, name, expected, shape_);
    return tensor;
  }

  Operands operands_;
  at::Tensor data_;
  NamedShape shape_;
  int64_t axis_ = 0;
};

// A dense copy in the wide dtype, which the kernels of every device take.
at::Tensor kernel_vector(const at::Tensor& vector) {
  if (!vector.defined()) return vector;
  return vector.to(wide_dtype(vector), /*non_blocking=*/false, /*copy=*/true,
                   at::MemoryFormat::Contiguous);
}

struct Statistics {
  at::Tensor mean;
  // The variance when running, and the inverse standard deviation when saved.
  at::Tensor spread;
};

class BatchNorm : public Channelled {
 public:
  BatchNorm(atg_tensor input, atg_tensor weight, double eps, int64_t channel_axis)
      : Channelled(input, "input", channel_axis), eps_(eps) {
    if (data().dim() < 2) refuse(shape(), " must have at least 2 axes");
    if (!std::isfinite(eps) || eps < 0)
      refuse("eps is ", eps, ", but must be finite and not negative");
    const at::Tensor given = optional_wide_vector(weight, "weight");
    vector_dtype_ = (given.defined() ? given : data()).scalar_type();
    // With no weight the CPU would keep 16-bit statistics.
    weight_ = given.defined() ? kernel_vector(given) : widened(data().new_ones(channels()));
  }

  // Both or neither.
  Statistics optional_statistics(atg_tensor mean, const char* mean_name, atg_tensor spread,
                                 const char* spread_name) {
    if (mean == nullptr && spread == nullptr) return {};
    return {wide_vector(mean, mean_name), wide_vector(spread, spread_name)};
  }

  Statistics running_statistics(atg_tensor mean, atg_tensor var) {
    return {kernel_vector(wide_vector(mean, "running_mean").detach()),
            kernel_vector(wide_vector(var, "running_var").detach())};
  }

  void expect_trainable() const {
    if (data().numel() > channels()) return;
    refuse(shape(), " needs at least 2 values in each channel, with channel_axis ", axis());
  }

  // The output, the mean and the inverse standard deviation.
  Triple forward(const at::Tensor& bias, const Statistics& running, bool training,
                 double momentum) const {
    // The kernels divide by the sizes.
    if (data().numel() == 0) return {data().clone(), {}, {}};
    const auto [output, mean, invstd] =
        at::native_batch_norm(data().movedim(axis(), 1), weight_, kernel_vector(bias), running.mean,
                              running.spread, training, momentum, eps_);
    return {output.movedim(1, axis()), mean, invstd};
  }

  // `running` is given exactly when not training.
  Triple backward(const at::Tensor& grad_output, const Statistics& running, const Statistics& saved,
                  std::array<bool, 3> wanted) const {
    if (data().numel() == 0) {
      const at::Tensor zeros = cast(weight_.new_zeros(channels()), vector_dtype_);
      return {data().clone(), zeros, zeros.clone()};
    }
    const auto [dx, dw, db] = at::native_batch_norm_backward(
        grad_output.movedim(axis(), 1), data().movedim(axis(), 1), weight_, running.mean,
        running.spread, saved.mean, saved.spread, !running.mean.defined(), eps_, wanted);
    return {wanted[0] ? dx.movedim(1, axis()) : dx, cast(dw, vector_dtype_),
            cast(db, vector_dtype_)};
  }

 private:
  double eps_;
  at::Tensor weight_;
  c10::ScalarType vector_dtype_;
};

// Normalises, and only then writes to the caller's statistics.
Triple train(const BatchNorm& layer, const at::Tensor& bias, const Statistics& running,
             double momentum) {
  if (!running.mean.defined()) return layer.forward(bias, {}, /*training=*/true, momentum);
  expect_writable(running.mean, "running_mean");
  expect_writable(running.spread, "running_var");
  const Statistics updated{kernel_vector(running.mean.detach()),
                           kernel_vector(running.spread.detach())};
  Triple results = layer.forward(bias, updated, /*training=*/true, momentum);
  const c10::NoGradGuard no_grad;
  running.mean.copy_(updated.mean);
  running.spread.copy_(updated.spread);
  return results;
}

}  // namespace
}  // namespace libatg::nn

using namespace libatg;
using namespace libatg::nn;

atg_error atg_nn_bias_add(atg_tensor* result, atg_tensor input, atg_tensor bias,
                          int64_t channel_axis) {
  const auto body = [&] {
    Channelled x(input, "input", channel_axis);
    Ints along_axis = repeated(1, x.data().dim());
    along_axis[x.axis()] = x.channels();
    return x.data().add(x.vector(bias, "bias").reshape(along_axis));
  };
  return taped(__func__, body, result);
}

atg_error atg_nn_bias_backward(atg_tensor* result, atg_tensor grad_output, int64_t channel_axis) {
  const auto body = [&] {
    const Channelled dy(grad_output, "grad_output", channel_axis);
    return sum_per_channel(dy.data(), dy.axis());
  };
  return untaped(__func__, body, result);
}

atg_error atg_nn_batch_norm_training(atg_tensor* result, atg_tensor* result_mean,
                                     atg_tensor* result_invstd, atg_tensor input, atg_tensor weight,
                                     atg_tensor bias, atg_tensor running_mean,
                                     atg_tensor running_var, double momentum, double eps,
                                     int64_t channel_axis) {
  const auto body = [&] {
    BatchNorm layer(input, weight, eps, channel_axis);
    layer.expect_trainable();
    if (std::isnan(momentum) || momentum < 0 || momentum > 1) {
      refuse("momentum is ", momentum, ", but must be from 0 to 1");
    }
    const Statistics running =
        layer.optional_statistics(running_mean, "running_mean", running_var, "running_var");
    return train(layer, layer.optional_wide_vector(bias, "bias"), running, momentum);
  };
  return taped(__func__, body, result, result_mean, result_invstd);
}

atg_error atg_nn_batch_norm_training_backward(atg_tensor* result_input, atg_tensor* result_weight,
                                              atg_tensor* result_bias, atg_tensor grad_output,
                                              atg_tensor input, atg_tensor weight, atg_tensor mean,
                                              atg_tensor invstd, double eps, int64_t channel_axis) {
  const auto body = [&] {
    BatchNorm layer(input, weight, eps, channel_axis);
    layer.expect_trainable();
    const at::Tensor dy = layer.gradient(grad_output);
    Statistics saved = layer.optional_statistics(mean, "mean", invstd, "invstd");
    if (mean == nullptr) std::tie(std::ignore, saved.mean, saved.spread) = train(layer, {}, {}, 0);
    return layer.backward(
        dy, {}, {kernel_vector(saved.mean), kernel_vector(saved.spread)},
        {result_input != nullptr, result_weight != nullptr, result_bias != nullptr});
  };
  return untaped(__func__, body, result_input, result_weight, result_bias);
}

atg_error atg_nn_batch_norm_inference(atg_tensor* result, atg_tensor input, atg_tensor weight,
                                      atg_tensor bias, atg_tensor running_mean,
                                      atg_tensor running_var, double eps, int64_t channel_axis) {
  const auto body = [&] {
    BatchNorm layer(input, weight, eps, channel_axis);
    const Statistics running = layer.running_statistics(running_mean, running_var);
    const at::Tensor shift = layer.optional_wide_vector(bias, "bias");
    return std::get<0>(layer.forward(shift, running, /*training=*/false, /*momentum=*/0));
  };
  return taped(__func__, body, result);
}

atg_error atg_nn_batch_norm_inference_backward(atg_tensor* result_input, atg_tensor* result_weight,
                                               atg_tensor* result_bias, atg_tensor grad_output,
                                               atg_tensor input, atg_tensor weight,
                                               atg_tensor running_mean, atg_tensor running_var,
                                               double eps, int64_t channel_axis) {
  const auto body = [&] {
    BatchNorm layer(input, weight, eps, channel_axis);
    const Statistics running = layer.running_statistics(running_mean, running_var);
    return layer.backward(
        layer.gradient(grad_output), running, {running.mean, running.spread.add(eps).rsqrt_()},
        {result_input != nullptr, result_weight != nullptr, result_bias != nullptr});
  };
  return untaped(__func__, body, result_input, result_weight, result_bias);
}
