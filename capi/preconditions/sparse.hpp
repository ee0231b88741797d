// Sparse kernels trust a tensor's indices. A host can write to those at any time, through the
// tensors that it made it from or through a view, so they are checked each time that it is used.
#pragma once

#include <ATen/core/TensorBody.h>

#include <vector>

#include "boundary/guard_keys.hpp"

namespace libatg {

class Invocation;

inline bool is_sparse(const at::Tensor& tensor) { return tensor.key_set().has_any(kSparseKeys); }

// A sparse tensor's values, and then its one or two tensors of indices.
std::vector<at::Tensor> parts_of(const at::Tensor& sparse);

// Checks an operator's sparse arguments as it is made, and later the sparse tensors that it gave.
class SparseWatch {
 public:
  explicit SparseWatch(Invocation& call);
  void check_results(const Invocation& call) const;

 private:
  // Those of the arguments.
  std::vector<at::Tensor> indices_;
};

}  // namespace libatg
