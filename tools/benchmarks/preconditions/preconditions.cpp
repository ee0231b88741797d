// Usage: bench_preconditions [THREADS]
// What the checks cost: each operator through libatg, against the same ATen call with no check. The
// two take turns, and the figure is the median ratio of their CPU times. The aim is 1.05 at most.
#include <ATen/core/Tensor.h>
#include <ATen/ops/adaptive_max_pool2d_backward.h>
#include <ATen/ops/ctc_loss.h>
#include <ATen/ops/from_blob.h>
#include <ATen/ops/lstm.h>
#include <ATen/ops/max_pool2d_with_indices_backward.h>
#include <ATen/ops/max_pool3d_with_indices_backward.h>
#include <ATen/ops/native_batch_norm.h>
#include <ATen/ops/nll_loss2d_backward.h>

#include <algorithm>
#include <atg/atg.hpp>
#include <cstdio>
#include <ctime>
#include <functional>
#include <string>
#include <vector>

namespace {

using Call = std::function<void()>;
using Shape = std::vector<int64_t>;

constexpr int kFewestRounds = 15;
constexpr double kMillisecondsEach = 600;
constexpr double kBound = 1.05;

// One contiguous tensor's memory, as each side sees it.
struct Shared {
  explicit Shared(const atg::Tensor& tensor) : ours(tensor) {
    void* data = nullptr;
    atg::check(atg_tensor_data(&data, ours.get()));
    const auto dtype = ours.dtype() == atg::Dtype::Int64 ? at::kLong : at::kFloat;
    aten = at::from_blob(data, ours.shape(), dtype);
  }

  atg::Tensor ours;
  at::Tensor aten;
};

Shared random_floats(const Shape& shape) { return Shared(atg::rand(shape)); }

Shared random_classes(int64_t count, const Shape& shape) {
  return Shared(atg::randint_low(1, count, shape));
}

double cpu_milliseconds() {
  timespec now{};
  clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
  return static_cast<double>(now.tv_sec) * 1e3 + static_cast<double>(now.tv_nsec) / 1e6;
}

double milliseconds(const Call& call) {
  const double start = cpu_milliseconds();
  call();
  return cpu_milliseconds() - start;
}

double median(std::vector<double> values) {
  std::ranges::sort(values);
  return values[values.size() / 2];
}

void compare(const char* name, const Call& checked, const Call& unchecked) {
  std::vector<double> times;
  std::vector<double> ratios;
  const double end = cpu_milliseconds() + kMillisecondsEach;
  for (int round = 0; round < kFewestRounds || cpu_milliseconds() < end; ++round) {
    const bool checked_first = round % 2 == 0;
    const double first = milliseconds(checked_first ? checked : unchecked);
    const double second = milliseconds(checked_first ? unchecked : checked);
    times.push_back(checked_first ? second : first);
    ratios.push_back(checked_first ? first / second : second / first);
  }
  std::printf("%-56s %8.3f ms  %.3fx%s\n", name, median(times), median(ratios),
              median(ratios) > kBound ? "  over the aim" : "");
}

void max_pool2d(const char* name, const Shape& shape, int64_t kernel, int64_t padding) {
  const Shared x = random_floats(shape);
  const Shape k{kernel, kernel};
  const Shape p{padding, padding};
  const auto [y, where] = atg::max_pool2d_with_indices(x.ours, k, {2, 2}, p);
  const Shared grad(y);
  const Shared indices(where);
  compare(
      name,
      [&] {
        atg::max_pool2d_with_indices_backward(grad.ours, x.ours, k, {2, 2}, p, {1, 1}, false,
                                              indices.ours);
      },
      [&] {
        at::max_pool2d_with_indices_backward(grad.aten, x.aten, k, 2, p, 1, false, indices.aten);
      });
}

void max_pool3d() {
  const Shared x = random_floats({2, 32, 32, 64, 64});
  const Shape two{2, 2, 2};
  const Shape zero{0, 0, 0};
  const Shape one{1, 1, 1};
  const auto [y, where] = atg::max_pool3d_with_indices(x.ours, two);
  const Shared grad(y);
  const Shared indices(where);
  compare(
      "max_pool3d backward, 2x32x32x64x64",
      [&] {
        atg::max_pool3d_with_indices_backward(grad.ours, x.ours, two, two, zero, one, false,
                                              indices.ours);
      },
      [&] {
        at::max_pool3d_with_indices_backward(grad.aten, x.aten, two, two, zero, one, false,
                                             indices.aten);
      });
}

void adaptive_max_pool2d() {
  const Shared x = random_floats({32, 256, 28, 28});
  const auto [y, where] = atg::adaptive_max_pool2d(x.ours, {7, 7});
  const Shared grad(y);
  const Shared indices(where);
  compare(
      "adaptive_max_pool2d backward, 32x256x28x28 to 7x7",
      [&] { atg::adaptive_max_pool2d_backward(grad.ours, x.ours, indices.ours); },
      [&] { at::adaptive_max_pool2d_backward(grad.aten, x.aten, indices.aten); });
}

void nll_loss2d() {
  const Shared x = random_floats({4, 21, 256, 256});
  const Shared grad = random_floats({4, 256, 256});
  const Shared total = random_floats({1});
  const Shared target = random_classes(21, {4, 256, 256});
  compare(
      "nll_loss2d backward, unreduced, 4x21x256x256",
      [&] { atg::nll_loss2d_backward(grad.ours, x.ours, target.ours, {}, 0, -100, total.ours); },
      [&] { at::nll_loss2d_backward(grad.aten, x.aten, target.aten, {}, 0, -100, total.aten); });
}

void ctc_loss() {
  const Shared x = random_floats({100, 16, 32});
  const Shared labels = random_classes(32, {16, 20});
  const Shape steps(16, 100);
  const Shape lengths(16, 20);
  compare(
      "ctc_loss, 100x16x32", [&] { atg::ctc_loss_intlist(x.ours, labels.ours, steps, lengths); },
      [&] { at::ctc_loss(x.aten, labels.aten, steps, lengths); });
}

void batch_norm() {
  const Shared x = random_floats({1, 64, 56, 56});
  const Shared c = random_floats({64});
  compare(
      "native_batch_norm, 1x64x56x56",
      [&] { atg::native_batch_norm(x.ours, c.ours, c.ours, c.ours, c.ours, false, 0.1, 1e-5); },
      [&] { at::native_batch_norm(x.aten, c.aten, c.aten, c.aten, c.aten, false, 0.1, 1e-5); });
}

void lstm() {
  const Shared x = random_floats({32, 8, 128});
  const Shared h = random_floats({1, 8, 128});
  const Shared w = random_floats({512, 128});
  compare(
      "lstm, 32x8x128",
      [&] {
        atg::lstm(x.ours, {h.ours, h.ours}, {w.ours, w.ours}, false, 1, 0, false, false, false);
      },
      [&] {
        at::lstm(x.aten, {h.aten, h.aten}, {w.aten, w.aten}, false, 1, 0, false, false, false);
      });
}

}  // namespace

int main(int argc, char** argv) {
  atg::check(atg_threads_set(argc > 1 ? std::stoi(argv[1]) : 1));
  max_pool2d("max_pool2d backward, 32x64x112x112, kernel 3", {32, 64, 112, 112}, 3, 1);
  max_pool2d("max_pool2d backward, 1x64x112x112, kernel 3", {1, 64, 112, 112}, 3, 1);
  max_pool2d("max_pool2d backward, 64x32x28x28, kernel 2", {64, 32, 28, 28}, 2, 0);
  max_pool3d();
  adaptive_max_pool2d();
  nll_loss2d();
  ctc_loss();
  batch_norm();
  lstm();
}
