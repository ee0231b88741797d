// Checks for the parameters and saved statistics of normalisations.
#include <c10/util/accumulate.h>

#include "preconditions/require.hpp"

namespace libatg::require {

void per_channel(Tensor tensor, Tensor input) {
  rank_at_least(input, 2);
  if (input) element_count(tensor, input->size(1), "channel");
}

void factors_of(Tensor input, Int batch, Int channels, Int pixels) {
  int64_t product = 1;
  bool exact = true;
  for (const Int& factor : {batch, channels, pixels}) {
    exact = exact && factor.value >= 0 && !__builtin_mul_overflow(product, factor.value, &product);
  }
  if (input && (!exact || product != input->numel())) {
    refuse(batch.name, ", ", channels.name, " and ", pixels.name, " are ", batch.value, ", ",
           channels.value, " and ", pixels.value, ", but ", input.name, " has shape ",
           input->sizes());
  }
}

void statistics(Tensor mean, Tensor spread, Tensor input, Flag training, bool when) {
  if (training.value != when) return;
  for (const Tensor& statistic : {mean, spread}) {
    if (!statistic) {
      refuse(statistic.name, " is needed when ", training.name, " is ", when ? "true" : "false");
    }
    per_channel(statistic, input);
  }
}

void per_row(Tensor tensor, Tensor input, Ints normalized_shape) {
  if (!input) return;
  const auto axes = static_cast<int64_t>(normalized_shape.value.size());
  rank_at_least(input, axes);
  const int64_t rows = c10::multiply_integers(input->sizes().slice(0, input->dim() - axes));
  element_count(tensor, rows, "normalised slice");
}

void per_slice(Tensor tensor, Tensor input, Int dim) {
  if (!input) return;
  element_count(tensor, input->size(dim.value), "position along dim");
}

}  // namespace libatg::require
