#pragma once

#include <ATen/core/Tensor.h>

#include <algorithm>
#include <mutex>
#include <vector>

namespace libatg::prepared {

// oneDNN compiles code for each shape of input, up to half a megabyte, and keeps it. So a layer
// shows it only its first few shapes, and a few more that have come several times in a row.
class ShapeHistory {
 public:
  struct Verdict {
    bool admitted;
    bool settled;
  };

  Verdict note(c10::IntArrayRef shape) {
    const std::lock_guard lock(mutex_);
    repeats_ = shape.equals(latest_) ? std::min(repeats_ + 1, kSettled) : 1;
    latest_.assign(shape.begin(), shape.end());
    const bool settled = repeats_ == kSettled;
    if (std::ranges::find(admitted_, latest_) != admitted_.end()) return {true, settled};
    if (admitted_.size() >= (settled ? 2 : 1) * kFirstShapes) return {false, settled};
    admitted_.push_back(latest_);
    return {true, settled};
  }

 private:
  static constexpr int kSettled = 4;
  static constexpr size_t kFirstShapes = 8;

  std::mutex mutex_;
  std::vector<std::vector<int64_t>> admitted_;
  std::vector<int64_t> latest_;
  int repeats_ = 0;
};

}  // namespace libatg::prepared
