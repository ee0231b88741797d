// Checks for recurrent cells and layers. `hx` is the hidden state, and for an LSTM the cell state.
#include "preconditions/require.hpp"

namespace libatg::require {
namespace {

void element_shape_is(const TensorList& list, size_t index, c10::IntArrayRef shape) {
  const c10::IntArrayRef actual = list.value[index].sizes();
  if (actual != shape) refuse(list.name, "[", index, "] has shape ", actual, ", but needs ", shape);
}

void state_has_rank(const TensorList& hx, int64_t rank) {
  if (hx.value.empty()) refuse(hx.name, " is empty");
  for (const at::Tensor& state : hx.value) rank_at_least({hx.name, state}, rank);
}

}  // namespace

void state_pair(TensorList hx) {
  if (hx.value.size() != 2) refuse(hx.name, " has ", hx.value.size(), " tensors, but needs 2");
}

void cell_weight(Tensor weight, TensorList hx, int64_t gates) {
  state_has_rank(hx, 1);
  rank_at_least(weight, 2);
  if (weight) shape_is(weight, {gates * hx.value.back().size(-1), weight->size(1)});
}

void layer_parameters(TensorList params, Tensor input, TensorList hx, Flag has_biases,
                      Int num_layers, Flag bidirectional, int64_t gates) {
  if (!input) return;
  rank_at_least(input, 2);
  state_has_rank(hx, 3);
  const int64_t directions = bidirectional.value ? 2 : 1;
  const int64_t cells = hx.value.front().size(0);
  if (cells == 0 || cells % directions != 0 || cells / directions != num_layers.value) {
    refuse(hx.name, " has shape ", hx.value.front().sizes(), ", but needs a row for each of ",
           num_layers.value, " layers in ", directions, " directions");
  }
  // An LSTM whose two states differ in size projects one onto the other.
  const int64_t output = hx.value.front().size(2);
  const int64_t hidden = hx.value.back().size(2);
  element_shape_is(hx, hx.value.size() - 1, {cells, hx.value.front().size(1), hidden});
  const int64_t needed = cells * (2 + (has_biases.value ? 2 : 0) + (output != hidden ? 1 : 0));
  if (std::ssize(params.value) != needed) {
    refuse(params.name, " has ", params.value.size(), " tensors, but needs ", needed);
  }

  size_t next = 0;
  for (int64_t cell = 0; cell < cells; ++cell) {
    const int64_t features = cell < directions ? input->size(-1) : directions * output;
    element_shape_is(params, next++, {gates * hidden, features});
    element_shape_is(params, next++, {gates * hidden, output});
    for (int bias = 0; has_biases.value && bias < 2; ++bias) {
      element_shape_is(params, next++, gates * hidden);
    }
    if (output != hidden) element_shape_is(params, next++, {output, hidden});
  }
}

void state_per_sequence(TensorList hx, Tensor input, Flag batch_first) {
  if (!input) return;
  if (input->dim() != 3) refuse(input.name, " has shape ", input->sizes(), ", but needs 3 axes");
  state_has_rank(hx, 3);
  const at::Tensor& state = hx.value.front();
  element_shape_is(hx, 0, {state.size(0), input->size(batch_first.value ? 0 : 1), state.size(2)});
}

}  // namespace libatg::require
