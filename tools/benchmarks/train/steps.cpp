// Usage: bench_train THREADS
// For each line of standard input, takes a step and prints its loss, and its CPU and wall seconds.
// compare.py has the same network, and draws the same weights and data.
#include <atg/atg.hpp>
#include <chrono>
#include <ctime>
#include <iostream>

namespace {

std::vector<atg::Tensor> draw_weights() {
  std::vector<atg::Tensor> weights;
  int64_t channels = 3;
  for (const int64_t filters : {64, 64, 128, 128, 256, 256}) {
    weights.push_back(atg::randn({filters, channels, 3, 3}) * 0.03);
    channels = filters;
  }
  weights.push_back(atg::randn({512, 4096}) * 0.03);
  weights.push_back(atg::randn({10, 512}) * 0.03);
  for (const atg::Tensor& weight : weights) atg::requires_grad_(weight);
  return weights;
}

atg::Tensor logits(const std::vector<atg::Tensor>& weights, atg::Tensor x) {
  for (size_t layer = 0; layer < 6; ++layer) {
    x = atg::relu(atg::conv2d(x, weights[layer], {}, 1, 1));
    if (layer % 2 == 1) x = atg::nn::max_pool(x, {2, 2});
  }
  return atg::linear(atg::relu(atg::linear(atg::flatten(x, 1), weights[6])), weights[7]);
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 2) {
    std::cerr << "usage: bench_train THREADS\n";
    return 1;
  }
  atg::check(atg_threads_set(std::stoi(argv[1])));
  atg::random_seed(0);
  const std::vector<atg::Tensor> weights = draw_weights();
  const atg::Tensor images = atg::randn({16, 3, 32, 32});
  const atg::Tensor labels = atg::randint(10, 16);
  const atg::Optimizer optimizer(atg::OptimizerAlgorithm::Adamw, weights);

  for (std::string line; std::getline(std::cin, line);) {
    const std::clock_t cpu_start = std::clock();
    const auto wall_start = std::chrono::steady_clock::now();
    optimizer.zero_grad();
    const atg::Tensor loss = atg::cross_entropy_loss(logits(weights, images), labels);
    atg::autograd_backward(loss);
    optimizer.step();
    const std::chrono::duration<double> wall = std::chrono::steady_clock::now() - wall_start;
    const double cpu = static_cast<double>(std::clock() - cpu_start) / CLOCKS_PER_SEC;
    std::cout << loss.item<float>() << ' ' << cpu << ' ' << wall.count() << '\n' << std::flush;
  }
}
