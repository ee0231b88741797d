// What the tests that need a GPU share.
#pragma once

#include "support/testing.hpp"

namespace support {

constexpr atg::Device kGpu = atg::Device::Cuda;

template <int kCount = 1>
class NeedsGpus : public testing::Test {
  void SetUp() override {
    if (const auto reason = atg::cuda::unavailable_reason()) GTEST_SKIP() << *reason;
    if (atg::cuda::device_count() < kCount) GTEST_SKIP() << "it needs " << kCount << " GPUs";
  }
};

inline atg::Tensor filled_on_gpu(int64_t size, double value) {
  return atg::full({size}, value, atg::Dtype::Float32, {}, kGpu);
}

// Queues enough work on the current stream that the host gets well ahead of it.
inline void keep_gpu_busy() {
  const atg::Tensor square = atg::ones({4096, 4096}, {}, {}, kGpu);
  for (int i = 0; i < 50; ++i) atg::matmul(square, square);
}

}  // namespace support
