// Usage: bench_load WARM_UP_FILE FILE
// Prints the CPU seconds that loading FILE takes, the rise in peak memory, its tensors' bytes, and
// the CPU seconds that mapping it takes.
#include <atg/atg.hpp>
#include <cstdio>
#include <ctime>
#include <fstream>

namespace {

// getrusage would also count the peak of the process that started this one.
size_t status_bytes(const std::string& field) {
  std::ifstream status("/proc/self/status");
  size_t kibibytes = 0;
  for (std::string word; status >> word;) {
    if (word == field) status >> kibibytes;
  }
  return kibibytes * 1024;
}

double seconds_since(std::clock_t start) { return double(std::clock() - start) / CLOCKS_PER_SEC; }

}  // namespace

int main(int argc, char** argv) {
  if (argc != 3) return 2;
  // This brings LibTorch's code into memory, which is no cost of the data.
  atg::checkpoint_load(argv[1]);

  const size_t before = status_bytes("VmRSS:");
  const std::clock_t start = std::clock();
  const atg::TensorList tensors = atg::checkpoint_load(argv[2]);
  const double seconds = seconds_since(start);
  const size_t rise = status_bytes("VmHWM:") - before;

  size_t bytes = 0;
  for (const atg::Tensor& tensor : tensors.tensors()) bytes += tensor.nbytes();
  const std::clock_t mapping = std::clock();
  const atg::TensorList mapped = atg::checkpoint_load_file(argv[2], {}, {.mapped = true});
  std::printf("%f %zu %zu %f\n", seconds, rise, bytes, seconds_since(mapping));
}
