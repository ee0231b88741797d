// The time and memory of many live handles. They name one tensor, so the table is all that grows.
#include <sys/resource.h>

#include <atg/atg.hpp>
#include <cstdio>
#include <ctime>
#include <latch>
#include <thread>

namespace {

double peak_bytes() {
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  return 1024.0 * static_cast<double>(usage.ru_maxrss);
}

double cpu_ns() { return 1e9 * static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

// Of a handle that two threads have used, as a finalizer's is.
double shared_release_ns(const atg::Tensor& tensor) {
  std::vector<atg::Tensor> handles(200'000, tensor);
  std::thread([&] {
    for (const atg::Tensor& handle : handles) atg::check(atg_tensor_numel(nullptr, handle.get()));
  }).join();
  const auto count = static_cast<double>(handles.size());
  const double start = cpu_ns();
  handles.clear();
  return (cpu_ns() - start) / count;
}

void burst_of_threads(const atg::Tensor& tensor, int count) {
  std::latch all_called(count);
  std::vector<std::jthread> threads(count);
  for (std::jthread& thread : threads) {
    thread = std::jthread([&] {
      atg::check(atg_tensor_numel(nullptr, tensor.get()));
      all_called.arrive_and_wait();
    });
  }
}

}  // namespace

int main(int argc, char** argv) {
  const atg::Tensor tensor = atg::ones(1);
  std::vector<atg::Tensor> handles(argc > 1 ? std::stoul(argv[1]) : 1'000'000);
  const auto count = static_cast<double>(handles.size());

  const double bytes_before = peak_bytes();
  const double start = cpu_ns();
  for (atg::Tensor& handle : handles) handle = tensor;
  const double made = cpu_ns();
  const double bytes = peak_bytes() - bytes_before;
  handles.clear();
  std::printf("%9.0f handles: %.0f ns to make, %.0f ns to release, %.1f bytes each\n", count,
              (made - start) / count, (cpu_ns() - made) / count, bytes / count);

  const double before = shared_release_ns(tensor);
  burst_of_threads(tensor, 1024);
  std::printf(
      "%18s %.0f ns to release one that two threads used, %.0f ns after 1,024 have exited\n", "",
      before, shared_release_ns(tensor));
}
