#include "network.hpp"

#include <atg/atg.hpp>
#include <cmath>

namespace digits {

Network::Network(const atg::Generator& generator)
    : conv1_(add_layer("conv1", {16, 1, 3, 3}, generator)),
      conv2_(add_layer("conv2", {32, 16, 3, 3}, generator)),
      fc_(add_layer("fc", {10, 32 * 4 * 4}, generator)) {}

Network::Layer Network::add_layer(const std::string& name, const std::vector<int64_t>& shape,
                                  const atg::Generator& generator) {
  Layer layer{atg::empty(shape), atg::empty(shape[0])};
  const double bound = std::sqrt(static_cast<double>(shape[0]) / layer.weight.numel());
  for (const atg::Tensor& tensor : {layer.weight, layer.bias}) {
    parameters_.push_back(atg::requires_grad_(atg::uniform_(tensor, -bound, bound, generator)));
  }
  names_.insert(names_.end(), {name + ".weight", name + ".bias"});
  return layer;
}

atg::Tensor Network::logits(const atg::Tensor& images) const {
  atg::Tensor x = atg::relu(atg::conv2d(images, conv1_.weight, conv1_.bias, 1, 1));
  x = atg::relu(atg::conv2d(x, conv2_.weight, conv2_.bias, 1, 1));
  return atg::linear(atg::flatten(atg::max_pool2d(x, 2), 1), fc_.weight, fc_.bias);
}

atg::Tensor Network::loss(const Examples& batch) const {
  return atg::cross_entropy_loss(logits(batch.images), batch.labels);
}

double Network::accuracy(const Examples& examples) const {
  const atg::InferenceGuard inference;
  const atg::Tensor right = atg::argmax(logits(examples.images), 1) == examples.labels;
  return static_cast<double>(atg::sum(right).item<int64_t>()) / examples.size();
}

}  // namespace digits
