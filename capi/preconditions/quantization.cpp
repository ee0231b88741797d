// Checks for quantization and its parameters.
#include "preconditions/require.hpp"

namespace libatg::require {

void observer_state(Tensor input, Tensor minimum, Tensor maximum, Tensor scale, Tensor zero_point,
                    Int axis, Flag per_row) {
  if (!input || !minimum) return;
  // The kernel sizes them all itself if the minimum is empty.
  if (per_row.value && minimum->numel() == 0) return;
  for (const Tensor& each : {minimum, maximum, scale, zero_point}) {
    not_empty(each);
    if (per_row.value) element_count(each, input->size(axis.value), "position along ch_axis");
  }
}

}  // namespace libatg::require
