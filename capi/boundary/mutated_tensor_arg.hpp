// Tensors that an operator writes to. They own a reference, since a kernel may rebind a `Tensor&`.
#pragma once

#include <ATen/core/TensorBody.h>

#include <list>
#include <vector>

#include "boundary/arguments.hpp"

namespace libatg {

// LibTorch gives a tensor its new shape before it grows the storage. If that fails, because memory
// is short or borrowed, the next use would run past the end. So would a tensor with overlapping
// elements that `resize_` only gave new strides. This puts the old shape back.
class ShapeKeeper {
 public:
  explicit ShapeKeeper(const at::Tensor& tensor);
  ~ShapeKeeper();
  ShapeKeeper(const ShapeKeeper&) = delete;
  ShapeKeeper& operator=(const ShapeKeeper&) = delete;

 private:
  // Undefined unless the tensor is dense.
  at::Tensor tensor_;
  c10::SmallVector<int64_t, 8> sizes_;
  c10::SmallVector<int64_t, 8> strides_;
  int64_t offset_ = 0;
};

class MutatedTensorArg : public at::Tensor {
 public:
  MutatedTensorArg(atg_tensor handle, const char* name);

 private:
  ShapeKeeper keeper_;
};

class MutatedTensorListArg : public std::vector<at::Tensor> {
 public:
  MutatedTensorListArg(arg::List<atg_tensor> list, const char* name);

 private:
  std::list<ShapeKeeper> keepers_;
};

}  // namespace libatg
