// Usage: bench_train DIGITS.csv THREADS
// For each number on standard input, takes that many steps from new weights and prints the CPU and
// wall seconds.
#include <atg/atg.hpp>
#include <chrono>
#include <ctime>
#include <iostream>

#include "trainer.hpp"

int main(int argc, char** argv) {
  if (argc != 3) {
    std::cerr << "usage: bench_train DIGITS.csv THREADS\n";
    return 1;
  }
  atg::check(atg_threads_set(std::stoi(argv[2])));
  const digits::Examples examples = digits::load_data(argv[1]).training;
  std::vector<digits::Examples> batches;
  for (const atg::Tensor& rows :
       atg::split(atg::arange(examples.size()), digits::Trainer::kBatchSize)) {
    batches.push_back(examples.rows(rows));
  }

  for (size_t steps = 0; std::cin >> steps;) {
    const digits::Trainer trainer(0);
    const std::clock_t cpu_start = std::clock();
    const auto wall_start = std::chrono::steady_clock::now();
    for (size_t i = 0; i < steps; ++i) trainer.step(batches[i % batches.size()]);
    const std::chrono::duration<double> wall = std::chrono::steady_clock::now() - wall_start;
    const double cpu = static_cast<double>(std::clock() - cpu_start) / CLOCKS_PER_SEC;
    std::cout << cpu << ' ' << wall.count() << '\n' << std::flush;
  }
}
