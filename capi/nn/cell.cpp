// ATen fuses these cells on CUDA only. Elsewhere they are composed, with the same workspaces.
#include <ATen/ops/_thnn_fused_gru_cell.h>
#include <ATen/ops/_thnn_fused_gru_cell_backward.h>
#include <ATen/ops/_thnn_fused_lstm_cell.h>
#include <ATen/ops/_thnn_fused_lstm_cell_backward_impl.h>
#include <ATen/ops/cat.h>
#include <ATen/ops/sigmoid_backward.h>
#include <ATen/ops/tanh_backward.h>
#include <atg/nn_cell.h>

#include "nn/operands.hpp"

namespace libatg::nn {
namespace {

constexpr int64_t kGruGates = 3;
constexpr int64_t kLstmGates = 4;
// The three gates' values, the hidden state, and the hidden part of the new gate.
constexpr int64_t kGruSaved = 5;

using Pair = std::tuple<at::Tensor, at::Tensor>;
using Triple = std::tuple<at::Tensor, at::Tensor, at::Tensor>;

// A state, and the reader of the tensors whose shapes follow from it.
class State {
 public:
  State(atg_tensor handle, const char* name)
      : value_(operands_.required(handle, name)), name_(name) {
    if (value_.dim() != 2 || value_.size(1) == 0) {
      refuse(name, " has shape ", value_.sizes(),
             ", but must be (batch, size) with a size above 0");
    }
  }

  const at::Tensor& value() const { return value_; }

  // `count` blocks of the state's shape, side by side.
  at::Tensor blocks(atg_tensor handle, const char* name, int64_t count) {
    return read(handle, name, {value_.size(0), count * value_.size(1)});
  }

  at::Tensor gradient_or_zeros(atg_tensor handle, const char* name) {
    return handle != nullptr ? blocks(handle, name, 1) : value_.new_zeros(value_.sizes());
  }

  at::Tensor bias(atg_tensor handle, const char* name, int64_t gates) {
    return handle != nullptr ? read(handle, name, gates * value_.size(1)) : at::Tensor();
  }

 private:
  at::Tensor read(atg_tensor handle, const char* name, Shape expected) {
    const at::Tensor tensor = operands_.required(handle, name);
    expect_shape(tensor, name, expected, NamedShape{name_, value_.sizes()});
    return tensor.contiguous();
  }

  Operands operands_;
  at::Tensor value_;
  const char* name_;
};

struct Gates {
  Gates(State& state, int64_t count, atg_tensor input_gates, atg_tensor hidden_gates,
        atg_tensor input_bias_handle, atg_tensor hidden_bias_handle)
      : input(state.blocks(input_gates, "input_gates", count)),
        hidden(state.blocks(hidden_gates, "hidden_gates", count)),
        input_bias(state.bias(input_bias_handle, "input_bias", count)),
        hidden_bias(state.bias(hidden_bias_handle, "hidden_bias", count)) {
    // The fused kernels take both biases or neither.
    if (input.is_cuda() && input_bias.defined() != hidden_bias.defined()) {
      (input_bias.defined() ? hidden_bias : input_bias) = input.new_zeros(input.size(1));
    }
  }

  at::Tensor input;
  at::Tensor hidden;
  at::Tensor input_bias;
  at::Tensor hidden_bias;
};

at::Tensor biased(const at::Tensor& gates, const at::Tensor& bias) {
  return bias.defined() ? gates.add(bias) : gates;
}

Pair gru(const Gates& gates, const at::Tensor& hidden) {
  if (hidden.is_cuda()) {
    return at::_thnn_fused_gru_cell(gates.input, gates.hidden, hidden, gates.input_bias,
                                    gates.hidden_bias);
  }
  const auto x = biased(gates.input, gates.input_bias).chunk(kGruGates, 1);
  const auto h = biased(gates.hidden, gates.hidden_bias).chunk(kGruGates, 1);
  const at::Tensor reset = x[0].add(h[0]).sigmoid_();
  const at::Tensor update = x[1].add(h[1]).sigmoid_();
  const at::Tensor fresh = x[2].addcmul(reset, h[2]).tanh_();
  return {fresh.lerp(hidden, update), at::cat({reset, update, fresh, hidden, h[2]}, 1).detach()};
}

// Of the input gates, the hidden gates and the hidden state.
Triple gru_backward(const at::Tensor& grad, const at::Tensor& workspace) {
  if (grad.is_cuda()) {
    const auto all = at::_thnn_fused_gru_cell_backward(grad, workspace, /*has_bias=*/false);
    return {std::get<0>(all), std::get<1>(all), std::get<2>(all)};
  }
  const auto saved = workspace.chunk(kGruSaved, 1);
  const auto& [reset, update, fresh, hidden, hidden_part] =
      std::tie(saved[0], saved[1], saved[2], saved[3], saved[4]);
  const at::Tensor d_hidden = grad.mul(update);
  const at::Tensor d_fresh = at::tanh_backward(update.neg().add_(1).mul_(grad), fresh);
  const at::Tensor d_update = at::sigmoid_backward(hidden.sub(fresh).mul_(grad), update);
  const at::Tensor d_reset = at::sigmoid_backward(d_fresh.mul(hidden_part), reset);
  return {at::cat({d_reset, d_update, d_fresh}, 1),
          at::cat({d_reset, d_update, d_fresh.mul(reset)}, 1), d_hidden};
}

Triple lstm(const Gates& gates, const at::Tensor& cell) {
  if (cell.is_cuda()) {
    return at::_thnn_fused_lstm_cell(gates.input, gates.hidden, cell, gates.input_bias,
                                     gates.hidden_bias);
  }
  const at::Tensor sum = gates.input.add(gates.hidden);
  if (gates.input_bias.defined()) sum.add_(gates.input_bias);
  if (gates.hidden_bias.defined()) sum.add_(gates.hidden_bias);
  const auto each = sum.chunk(kLstmGates, 1);
  const at::Tensor input = each[0].sigmoid();
  const at::Tensor forget = each[1].sigmoid();
  const at::Tensor candidate = each[2].tanh();
  const at::Tensor output = each[3].sigmoid();
  const at::Tensor next_cell = forget.mul(cell).addcmul_(input, candidate);
  return {output.mul(next_cell.tanh()), next_cell,
          at::cat({input, forget, candidate, output}, 1).detach()};
}

// Of the gates and the cell state.
Pair lstm_backward(const at::Tensor& grad_hidden, const at::Tensor& grad_cell,
                   const at::Tensor& cell, const at::Tensor& next_cell,
                   const at::Tensor& workspace) {
  if (cell.is_cuda()) {
    const auto all = at::_thnn_fused_lstm_cell_backward_impl(
        grad_hidden, grad_cell, cell, next_cell, workspace, /*has_bias=*/false);
    return {std::get<0>(all), std::get<1>(all)};
  }
  const auto saved = workspace.chunk(kLstmGates, 1);
  const auto& [input, forget, candidate, output] = std::tie(saved[0], saved[1], saved[2], saved[3]);
  const at::Tensor squashed = next_cell.tanh();
  const at::Tensor d_next = at::tanh_backward(grad_hidden.mul(output), squashed).add_(grad_cell);
  return {at::cat({at::sigmoid_backward(d_next.mul(candidate), input),
                   at::sigmoid_backward(d_next.mul(cell), forget),
                   at::tanh_backward(d_next.mul(input), candidate),
                   at::sigmoid_backward(grad_hidden.mul(squashed), output)},
                  1),
          d_next.mul(forget)};
}

at::Tensor bias_gradient(const at::Tensor& grad_gates, const atg_tensor* result) {
  return result != nullptr ? grad_gates.sum(0) : at::Tensor();
}

}  // namespace
}  // namespace libatg::nn

using namespace libatg;
using namespace libatg::nn;

atg_error atg_nn_gru_cell(atg_tensor* result_hidden, atg_tensor* result_workspace,
                          atg_tensor input_gates, atg_tensor hidden_gates, atg_tensor hidden,
                          atg_tensor input_bias, atg_tensor hidden_bias) {
  const auto body = [&] {
    State state(hidden, "hidden");
    return gru(Gates(state, kGruGates, input_gates, hidden_gates, input_bias, hidden_bias),
               state.value());
  };
  return taped(__func__, body, result_hidden, result_workspace);
}

atg_error atg_nn_gru_cell_backward(atg_tensor* result_input_gates, atg_tensor* result_hidden_gates,
                                   atg_tensor* result_hidden, atg_tensor* result_input_bias,
                                   atg_tensor* result_hidden_bias, atg_tensor grad_next_hidden,
                                   atg_tensor workspace) {
  const auto body = [&] {
    State grad(grad_next_hidden, "grad_next_hidden");
    const auto [input_gates, hidden_gates, hidden] =
        gru_backward(grad.value(), grad.blocks(workspace, "workspace", kGruSaved));
    return std::tuple(input_gates, hidden_gates, hidden,
                      bias_gradient(input_gates, result_input_bias),
                      bias_gradient(hidden_gates, result_hidden_bias));
  };
  return untaped(__func__, body, result_input_gates, result_hidden_gates, result_hidden,
                 result_input_bias, result_hidden_bias);
}

atg_error atg_nn_lstm_cell(atg_tensor* result_hidden, atg_tensor* result_cell,
                           atg_tensor* result_workspace, atg_tensor input_gates,
                           atg_tensor hidden_gates, atg_tensor cell, atg_tensor input_bias,
                           atg_tensor hidden_bias) {
  const auto body = [&] {
    State state(cell, "cell");
    return lstm(Gates(state, kLstmGates, input_gates, hidden_gates, input_bias, hidden_bias),
                state.value());
  };
  return taped(__func__, body, result_hidden, result_cell, result_workspace);
}

atg_error atg_nn_lstm_cell_backward(atg_tensor* result_gates, atg_tensor* result_cell,
                                    atg_tensor* result_bias, atg_tensor grad_next_hidden,
                                    atg_tensor grad_next_cell, atg_tensor cell,
                                    atg_tensor next_cell, atg_tensor workspace) {
  const auto body = [&] {
    State state(cell, "cell");
    const auto [gates, previous] = lstm_backward(
        state.gradient_or_zeros(grad_next_hidden, "grad_next_hidden"),
        state.gradient_or_zeros(grad_next_cell, "grad_next_cell"), state.value(),
        state.blocks(next_cell, "next_cell", 1), state.blocks(workspace, "workspace", kLstmGates));
    return std::tuple(gates, previous, bias_gradient(gates, result_bias));
  };
  return untaped(__func__, body, result_gates, result_cell, result_bias);
}
