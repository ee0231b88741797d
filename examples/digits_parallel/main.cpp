// Trains the digits network in several processes, each on its share of every batch.
#include <atg/atg.hpp>
#include <cstdio>
#include <sstream>

#include "network.hpp"

namespace {

using atg::distributed::ProcessGroup;

constexpr const char* kUsage =
    "usage: train_digits_parallel DIGITS.csv WEIGHTS.safetensors [EPOCHS]";
constexpr int64_t kJointBatchSize = 32;
constexpr int kDefaultEpochs = 10;

int parse_epochs(const std::string& text) {
  std::istringstream words(text);
  int epochs = 0;
  if (words >> epochs && words.eof() && epochs >= 0) return epochs;
  throw std::runtime_error("EPOCHS is a whole number from 0, not \"" + text + '"');
}

atg::Optimizer make_optimizer(const digits::Network& network) {
  atg::OptimizerOptions options = atg::optimizer_options_defaults(atg::OptimizerAlgorithm::Sgd);
  options.learning_rate = 0.02;
  options.momentum = 0.9;
  return {atg::OptimizerAlgorithm::Sgd, network.parameters(), options};
}

// Leaves on every rank the gradient of the whole batch's mean loss.
void compute_gradients(const ProcessGroup& group, const digits::Network& network,
                       const digits::Examples& examples, const atg::Tensor& batch) {
  const int64_t size = batch.numel();
  const int64_t first = size * group.rank() / group.world_size();
  const int64_t count = size * (group.rank() + 1) / group.world_size() - first;
  if (count > 0) {
    // Shares can differ in size, and the average counts every rank the same.
    const double weight = static_cast<double>(count * group.world_size()) / size;
    const digits::Examples share = examples.rows(atg::narrow(batch, 0, first, count));
    atg::autograd_backward(network.loss(share) * weight);
  }
  group.average_gradients(network.parameters());
}

void train(const digits::Data& data, const std::string& weights_path, int epochs) {
  const ProcessGroup group = ProcessGroup::from_env();
  const digits::Network network(atg::Generator::seeded(group.rank()));
  // The ranks start from one set of weights, and equal gradients keep them equal.
  for (const atg::Tensor& parameter : network.parameters()) group.broadcast(parameter, 0);
  const atg::Optimizer optimizer = make_optimizer(network);
  // One seed gives every rank the same batches.
  const atg::Generator shuffler = atg::Generator::seeded(0);

  for (int epoch = 1; epoch <= epochs; ++epoch) {
    const atg::Tensor order = atg::randperm_generator(data.training.size(), shuffler);
    for (const atg::Tensor& batch : atg::split(order, kJointBatchSize)) {
      optimizer.zero_grad();
      compute_gradients(group, network, data.training, batch);
      optimizer.step();
    }
    if (group.rank() != 0) continue;
    std::printf("epoch %2d  held out %5.1f%%\n", epoch, 100 * network.accuracy(data.held_out));
    std::fflush(stdout);
  }
  if (group.rank() == 0) {
    atg::checkpoint_save(atg::TensorList(network.parameters(), network.names()), weights_path);
  }
}

}  // namespace

int main(int argc, char** argv) {
  try {
    if (argc != 3 && argc != 4) throw std::runtime_error(kUsage);
    train(digits::load_data(argv[1]), argv[2], argc == 4 ? parse_epochs(argv[3]) : kDefaultEpochs);
    return 0;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "train_digits_parallel: %s\n", error.what());
    return 1;
  }
}
