// For each line "relu COUNT", answers with the CPU seconds that so many direct calls took.
#include <ATen/Parallel.h>
#include <ATen/ops/randn.h>
#include <ATen/ops/relu.h>

#include <ctime>
#include <iostream>

int main() {
  at::set_num_threads(1);
  const at::Tensor x = at::randn({8});
  std::string name;
  for (int count = 0; std::cin >> name >> count;) {
    const std::clock_t start = std::clock();
    for (int call = 0; call < count; ++call) at::relu(x);
    std::cout << static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC << '\n';
  }
}
