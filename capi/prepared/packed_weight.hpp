#pragma once

#include <ATen/core/Tensor.h>

#include <algorithm>
#include <functional>
#include <mutex>
#include <utility>
#include <vector>

namespace libatg::prepared {

// A weight in the blocked layout that oneDNN wants, which depends on the input's shape and the
// number of threads. Any layout gives the right result, at worst after a reorder inside the call.
// So one copy is kept: packed for the first input, and again once another shape has settled in.
class PackedWeight {
 public:
  using Pack = std::function<at::Tensor(const at::Tensor& dense, c10::IntArrayRef input_shape)>;

  PackedWeight(at::Tensor dense, Pack pack) : weight_(std::move(dense)), pack_(std::move(pack)) {}

  at::Tensor for_input(c10::IntArrayRef shape, int threads) {
    const Workload workload(shape.vec(), threads);
    const std::lock_guard lock(mutex_);
    repeats_ = workload == latest_ ? std::min(repeats_ + 1, kSettled) : 1;
    latest_ = workload;
    if (!weight_.is_mkldnn() || (repeats_ == kSettled && workload != packed_for_)) {
      weight_ = pack_(weight_.to_dense(), shape);
      packed_for_ = workload;
    }
    return weight_;
  }

 private:
  using Workload = std::pair<std::vector<int64_t>, int>;
  static constexpr int kSettled = 4;

  std::mutex mutex_;
  at::Tensor weight_;
  Pack pack_;
  Workload packed_for_;
  Workload latest_;
  int repeats_ = 0;
};

}  // namespace libatg::prepared
