// Does the sparse linear layer's time follow its entries, and not its features?
#include <algorithm>
#include <array>
#include <atg/atg.hpp>
#include <cstdio>
#include <ctime>
#include <random>
#include <vector>

namespace {

namespace nn = atg::nn;
using atg::Tensor;

constexpr int64_t kBatch = 128;
constexpr int64_t kOutputs = 16;
constexpr int kRounds = 41;
// A pass over the weight would make it 10. Cache and TLB misses alone keep it above 1.
constexpr double kMostGrowth = 5;
constexpr std::array kSteps{"forward", "accumulate", "update", "zero_grad"};

double cpu_milliseconds() { return 1e3 * static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

// (outputs, features), with every page touched.
Tensor matrix(int64_t features, bool by_columns) {
  return by_columns ? atg::t(atg::ones({features, kOutputs})) : atg::ones({kOutputs, features});
}

class Trial {
 public:
  Trial(const Tensor& weight, const Tensor& grad_weight, int64_t entries)
      : weight_(weight), grad_weight_(grad_weight), entries_(entries) {}

  // Each round has new columns, so that none is in the cache.
  void run_round(std::mt19937_64& random) {
    const Tensor input = draw_input(random);
    Tensor output;
    time(0, [&] { output = nn::sparse_linear(input, weight_, bias_); });
    time(1, [&] {
      nn::sparse_linear_accumulate(grad_weight_, grad_bias_, output, input, weight_, 1e-3, 1e-4);
    });
    time(2,
         [&] { nn::sparse_linear_update(weight_, bias_, grad_weight_, grad_bias_, input, 1e-3); });
    time(3, [&] { nn::sparse_linear_zero_grad(grad_weight_, grad_bias_, input); });
  }

  // Gives the sum of the steps' medians.
  double report() {
    std::printf("%10ld %8ld", weight_.shape()[1], entries_);
    double total = 0;
    for (std::vector<double>& times : times_) {
      std::ranges::sort(times);
      total += times[times.size() / 2];
      std::printf(" %11.2f", times[times.size() / 2]);
    }
    std::printf(" %11.2f\n", total);
    return total;
  }

 private:
  Tensor draw_input(std::mt19937_64& random) const {
    const int64_t features = weight_.shape()[1];
    std::vector<int64_t> indices(2 * entries_);
    for (int64_t entry = 0; entry < entries_; ++entry) {
      indices[entry] = entry * kBatch / entries_;
      indices[entries_ + entry] = random() % features;
    }
    return atg::sparse_coo_tensor(atg::from_data(indices, {2, entries_}), atg::ones(entries_),
                                  {kBatch, features});
  }

  template <class Step>
  void time(size_t step, const Step& run) {
    const double start = cpu_milliseconds();
    run();
    times_[step].push_back(cpu_milliseconds() - start);
  }

  Tensor weight_;
  Tensor grad_weight_;
  Tensor bias_ = atg::zeros(kOutputs);
  Tensor grad_bias_ = atg::zeros(kOutputs);
  int64_t entries_;
  std::array<std::vector<double>, kSteps.size()> times_;
};

// Gives the time at 10^7 features over that at 10^6.
double measure(bool by_columns) {
  std::vector<Trial> trials;
  for (const int64_t features : {1'000'000, 10'000'000}) {
    const Tensor weight = matrix(features, by_columns);
    const Tensor grad_weight = matrix(features, by_columns);
    for (const int64_t entries : {1'000, 10'000}) trials.emplace_back(weight, grad_weight, entries);
  }
  std::mt19937_64 random(0);  // NOLINT(bugprone-random-generator-seed): runs are to be alike.
  for (int round = 0; round < kRounds; ++round) {
    for (Trial& trial : trials) trial.run_round(random);
  }

  std::printf("\n%s weight, median CPU ms\n%10s %8s", by_columns ? "Column-major" : "Row-major",
              "features", "entries");
  for (const char* step : kSteps) std::printf(" %11s", step);
  std::printf(" %11s\n", "total");
  std::array<double, 4> totals{};
  for (size_t i = 0; i < totals.size(); ++i) totals[i] = trials[i].report();
  return std::max(totals[2] / totals[0], totals[3] / totals[1]);
}

}  // namespace

int main() {
  const double by_columns = measure(/*by_columns=*/true);
  const double growth = std::max(by_columns, measure(/*by_columns=*/false));
  std::printf("\ngrowth %.2f\n", growth);
  return growth <= kMostGrowth ? 0 : 1;
}
