#include "trainer.hpp"

#include <atg/atg.hpp>

namespace digits {
namespace {

constexpr double kFirstLearningRate = 0.01;
constexpr double kDecayPerEpoch = 0.8;
constexpr double kMaxGradientNorm = 1;

}  // namespace

Trainer::Trainer(uint64_t seed)
    : generator_(atg::Generator::seeded(seed)),
      network_(generator_),
      optimizer_(atg::OptimizerAlgorithm::Adamw, network_.parameters()) {
  optimizer_.set_learning_rate(kFirstLearningRate);
}

float Trainer::step(const Examples& batch) const {
  optimizer_.zero_grad();
  const atg::Tensor loss = network_.loss(batch);
  atg::autograd_backward(loss);
  atg::autograd_clip_grad_norm(network_.parameters(), kMaxGradientNorm);
  optimizer_.step();
  return loss.item<float>();
}

std::vector<float> Trainer::run_epoch(const Examples& examples) {
  std::vector<float> losses;
  const atg::Tensor order = atg::randperm_generator(examples.size(), generator_);
  for (const atg::Tensor& indices : atg::split(order, kBatchSize)) {
    losses.push_back(step(examples.rows(indices)));
  }
  optimizer_.set_learning_rate(optimizer_.learning_rate() * kDecayPerEpoch);
  ++epochs_done_;
  return losses;
}

void Trainer::save(const std::string& path) const {
  std::vector<atg::Tensor> tensors = network_.parameters();
  std::vector<std::string> names = network_.names();
  const auto add = [&](std::string name, atg::Tensor tensor) {
    names.push_back(std::move(name));
    tensors.push_back(std::move(tensor));
  };
  const atg::TensorList state = optimizer_.state();
  for (size_t i = 0; i < state.size(); ++i) add(state.name(i), state.at(i));
  add("generator", generator_.state());
  add("epochs_done", atg::scalar_tensor(epochs_done_, atg::Dtype::Int64));
  atg::checkpoint_save(atg::TensorList(tensors, names), path);
}

void Trainer::restore(const std::string& path) {
  const atg::TensorList saved = atg::checkpoint_load(path);
  optimizer_.set_state(saved);
  const atg::NoGradGuard no_grad;
  for (size_t i = 0; i < network_.names().size(); ++i) {
    atg::copy_(network_.parameters()[i], saved.find(network_.names()[i]));
  }
  generator_.set_state(saved.find("generator"));
  epochs_done_ = saved.find("epochs_done").item<int64_t>();
}

}  // namespace digits
