// Wraps <atg/nn_cell.h>.
#pragma once

#include <atg/cpp/nn_options.hpp>

namespace atg::nn {

struct GruResult {
  Tensor hidden;
  Tensor workspace;
};

inline GruResult gru_cell(const Tensor& input_gates, const Tensor& hidden_gates,
                          const Tensor& hidden, Optional<Tensor> input_bias = {},
                          Optional<Tensor> hidden_bias = {}) {
  GruResult next;
  check(atg_nn_gru_cell(next.hidden.put(), next.workspace.put(), input_gates.get(),
                        hidden_gates.get(), hidden.get(), input_bias.get(), hidden_bias.get()));
  return next;
}

struct GruGradients {
  Tensor input_gates;
  Tensor hidden_gates;
  Tensor hidden;
  Tensor input_bias;
  Tensor hidden_bias;
};

inline GruGradients gru_cell_backward(const Tensor& grad_next_hidden, const Tensor& workspace,
                                      bool wants_biases = true) {
  GruGradients grads;
  check(atg_nn_gru_cell_backward(grads.input_gates.put(), grads.hidden_gates.put(),
                                 grads.hidden.put(),
                                 atg::detail::put_if(wants_biases, grads.input_bias),
                                 atg::detail::put_if(wants_biases, grads.hidden_bias),
                                 grad_next_hidden.get(), workspace.get()));
  return grads;
}

struct LstmResult {
  Tensor hidden;
  Tensor cell;
  Tensor workspace;
};

inline LstmResult lstm_cell(const Tensor& input_gates, const Tensor& hidden_gates,
                            const Tensor& cell, Optional<Tensor> input_bias = {},
                            Optional<Tensor> hidden_bias = {}) {
  LstmResult next;
  check(atg_nn_lstm_cell(next.hidden.put(), next.cell.put(), next.workspace.put(),
                         input_gates.get(), hidden_gates.get(), cell.get(), input_bias.get(),
                         hidden_bias.get()));
  return next;
}

struct LstmGradients {
  Tensor gates;
  Tensor cell;
  Tensor bias;
};

inline LstmGradients lstm_cell_backward(Optional<Tensor> grad_next_hidden,
                                        Optional<Tensor> grad_next_cell, const Tensor& cell,
                                        const Tensor& next_cell, const Tensor& workspace,
                                        bool wants_bias = true) {
  LstmGradients grads;
  check(atg_nn_lstm_cell_backward(
      grads.gates.put(), grads.cell.put(), atg::detail::put_if(wants_bias, grads.bias),
      grad_next_hidden.get(), grad_next_cell.get(), cell.get(), next_cell.get(), workspace.get()));
  return grads;
}

}  // namespace atg::nn
