// Checks for embeddings and bags of them.
#include "preconditions/require.hpp"

namespace libatg::require {

void counted_indices(Tensor indices, Int num_weights, Flag counted) {
  if (counted.value) indices_within(indices, num_weights.value);
}

}  // namespace libatg::require
