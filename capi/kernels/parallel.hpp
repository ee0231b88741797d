// Loops on LibTorch's threads. at::parallel_for is inline, and would need libatg to link OpenMP.
#pragma once

#include <cstdint>

namespace libatg::kernels {

constexpr int64_t divide_up(int64_t a, int64_t b) { return (a + b - 1) / b; }
constexpr int64_t round_up(int64_t a, int64_t b) { return divide_up(a, b) * b; }

void run_ranges(int64_t count, int64_t grain, void (*body)(int64_t, int64_t, void*), void* context);

// Calls body(begin, end) on ranges that together cover [0, count), at most one for each thread. A
// count of at most `grain` stays on the calling thread. The body must not throw.
template <class Body>
void parallel_ranges(int64_t count, int64_t grain, Body body) {
  const auto call = [](int64_t begin, int64_t end, void* context) {
    (*static_cast<Body*>(context))(begin, end);
  };
  run_ranges(count, grain, call, &body);
}

}  // namespace libatg::kernels
