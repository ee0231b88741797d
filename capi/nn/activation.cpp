#include "kernels/activation.hpp"

#include <ATen/ops/_log_softmax_backward_data.h>
#include <ATen/ops/_softmax_backward_data.h>
#include <ATen/ops/elu.h>
#include <ATen/ops/elu_backward.h>
#include <ATen/ops/empty_like.h>
#include <ATen/ops/gelu.h>
#include <ATen/ops/gelu_backward.h>
#include <ATen/ops/mish.h>
#include <ATen/ops/mish_backward.h>
#include <ATen/ops/softplus.h>
#include <ATen/ops/softplus_backward.h>
#include <ATen/ops/tanh_backward.h>

#include <array>

#include "kernels/bypass.hpp"
#include "kernels/parallel.hpp"
#include "nn/operands.hpp"

namespace libatg::nn {
namespace {

// The elements that are worth another thread.
constexpr int64_t kPointwiseGrain = 1 << 14;

struct AtenActivation {
  at::Tensor (*forward)(const at::Tensor& x);
  at::Tensor (*backward)(const at::Tensor& dy, const at::Tensor& x);
};

const AtenActivation& aten_activation(atg_nn_activation activation) {
  using In = const at::Tensor&;
  // In the order of the ATG_NN_ACTIVATION_* numbers.
  static constexpr auto kAll = std::to_array<AtenActivation>({
      {[](In x) { return x.tanh(); }, [](In dy, In x) { return at::tanh_backward(dy, x.tanh()); }},
      {[](In x) { return at::gelu(x, "tanh"); },
       [](In dy, In x) { return at::gelu_backward(dy, x, "tanh"); }},
      {at::mish, at::mish_backward},
      {[](In x) { return at::softplus(x); },
       [](In dy, In x) { return at::softplus_backward(dy, x, /*beta=*/1, /*threshold=*/20); }},
      {[](In x) { return at::elu(x); },
       [](In dy, In x) { return at::elu_backward(dy, 1, 1, 1, /*is_result=*/false, x); }},
  });
  if (activation < 1 || activation > std::ssize(kAll)) {
    refuse("activation is ", activation, ", which is not an atg_nn_activation");
  }
  return kAll[activation - 1];
}

// An undefined `dy` stands for the forward pass, here and below.
bool are_plain_floats(const at::Tensor& x, const at::Tensor& dy) {
  return x.scalar_type() == at::kFloat && x.numel() > 0 && kernels::may_bypass_aten(x) &&
         (!dy.defined() || kernels::may_bypass_aten(dy));
}

// The operands and a new result, all dense and in one memory order, which is that of `x`.
struct AlikeArrays {
  AlikeArrays(const at::Tensor& x, const at::Tensor& dy)
      : result(at::empty_like(x)), source(like_result(x)), gradient(like_result(dy)) {}

  at::Tensor like_result(const at::Tensor& tensor) const {
    if (!tensor.defined() || tensor.strides() == result.strides()) return tensor;
    return at::empty_like(result).copy_(tensor);
  }

  const float* gradient_data() const {
    return gradient.defined() ? gradient.const_data_ptr<float>() : nullptr;
  }

  at::Tensor result;
  at::Tensor source;
  at::Tensor gradient;
};

at::Tensor activate(const at::Tensor& x, const at::Tensor& dy, atg_nn_activation activation) {
  const AtenActivation& aten = aten_activation(activation);
  if (!are_plain_floats(x, dy)) return dy.defined() ? aten.backward(dy, x) : aten.forward(x);
  const AlikeArrays arrays(x, dy);
  const auto* const source = arrays.source.const_data_ptr<float>();
  const float* const gradient = arrays.gradient_data();
  auto* const target = arrays.result.data_ptr<float>();
  const auto kernel = ATG_AT_WIDTH(kernels::activate_array);
  kernels::parallel_ranges(x.numel(), kPointwiseGrain, [&](int64_t begin, int64_t end) {
    kernel(activation, source + begin, gradient != nullptr ? gradient + begin : nullptr,
           target + begin, end - begin);
  });
  return arrays.result;
}

at::Tensor aten_softmax(const at::Tensor& x, const at::Tensor& dy, int64_t axis, bool logarithm) {
  if (!dy.defined()) return logarithm ? x.log_softmax(axis) : x.softmax(axis);
  const auto backward = logarithm ? at::_log_softmax_backward_data : at::_softmax_backward_data;
  return backward(dy, x, axis, x.scalar_type());
}

at::Tensor softmax(const at::Tensor& x, const at::Tensor& dy, int64_t axis, bool logarithm) {
  if (axis < -x.dim() || axis >= x.dim()) {
    refuse("axis is ", axis, ", but the data has ", x.dim(), " axes");
  }
  if (!are_plain_floats(x, dy)) return aten_softmax(x, dy, axis, logarithm);
  const int64_t classes = x.size(axis);
  // ATen is fast along an axis that fills its vectors and is last, both in the shape and in memory.
  if (classes >= 16 && x.stride(axis) == 1) {
    const auto last = [&](const at::Tensor& t) { return t.defined() ? t.movedim(axis, -1) : t; };
    return aten_softmax(last(x), last(dy), -1, logarithm).movedim(-1, axis);
  }
  const AlikeArrays arrays(x, dy);
  const int64_t columns = classes > 1 ? arrays.result.stride(axis) : 1;
  const kernels::Softmax call{x.numel() / (classes * columns),
                              classes,
                              columns,
                              logarithm,
                              arrays.source.const_data_ptr<float>(),
                              arrays.gradient_data(),
                              arrays.result.data_ptr<float>()};
  const bool by_slabs = columns < 8 && classes * columns <= kernels::kSmallSlab;
  const auto kernel =
      by_slabs ? ATG_AT_WIDTH(kernels::softmax_slabs) : ATG_AT_WIDTH(kernels::softmax_columns);
  const int64_t items = by_slabs ? call.slabs : call.slabs * columns;
  // Threads that shared a few columns would write to the same cache lines.
  const int64_t grain = std::max<int64_t>(kPointwiseGrain / (x.numel() / items), 16);
  kernels::parallel_ranges(items, grain,
                           [&](int64_t begin, int64_t end) { kernel(call, begin, end); });
  return arrays.result;
}

// A backward pass's two tensors: what the forward pass took or gave, and the output's gradient.
std::pair<at::Tensor, at::Tensor> saved_and_gradient(atg_tensor saved, const char* name,
                                                     atg_tensor grad_output) {
  Operands operands;
  at::Tensor dy = operands.required(grad_output, "grad_output");
  at::Tensor x = operands.required(saved, name);
  expect_shape(dy, "grad_output", x.sizes(), NamedShape{name, x.sizes()});
  return {std::move(x), std::move(dy)};
}

}  // namespace
}  // namespace libatg::nn

using namespace libatg;
using namespace libatg::nn;

atg_error atg_nn_activate(atg_tensor* result, atg_tensor input, atg_nn_activation activation) {
  const auto body = [&] { return activate(Operands().required(input, "input"), {}, activation); };
  return taped(__func__, body, result);
}

atg_error atg_nn_activate_backward(atg_tensor* result, atg_tensor grad_output, atg_tensor input,
                                   atg_nn_activation activation) {
  const auto body = [&] {
    const auto [x, dy] = saved_and_gradient(input, "input", grad_output);
    return activate(x, dy, activation);
  };
  return untaped(__func__, body, result);
}

atg_error atg_nn_softmax(atg_tensor* result, atg_tensor input, int64_t axis, bool logarithm) {
  const auto body = [&] {
    return nn::softmax(Operands().required(input, "input"), {}, axis, logarithm);
  };
  return taped(__func__, body, result);
}

atg_error atg_nn_softmax_backward(atg_tensor* result, atg_tensor grad_output, atg_tensor output,
                                  int64_t axis, bool logarithm) {
  const auto body = [&] {
    const auto [y, dy] = saved_and_gradient(output, "output", grad_output);
    return nn::softmax(y, dy, axis, logarithm);
  };
  return untaped(__func__, body, result);
}
