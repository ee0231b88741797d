#pragma once

#include <atg/cpp/random.hpp>
#include <string>
#include <vector>

#include "data.hpp"

namespace digits {

// Two 3x3 convolutions, a max pooling and a linear layer: 9,930 weights.
class Network {
 public:
  // Draws the weights from the range that PyTorch's layers use.
  explicit Network(const atg::Generator& generator);

  atg::Tensor logits(const atg::Tensor& images) const;
  atg::Tensor loss(const Examples& batch) const;
  double accuracy(const Examples& examples) const;

  const std::vector<atg::Tensor>& parameters() const { return parameters_; }
  // Those of a PyTorch module with the layers conv1, conv2 and fc.
  const std::vector<std::string>& names() const { return names_; }

 private:
  struct Layer {
    atg::Tensor weight;
    atg::Tensor bias;
  };

  Layer add_layer(const std::string& name, const std::vector<int64_t>& shape,
                  const atg::Generator& generator);

  std::vector<atg::Tensor> parameters_;
  std::vector<std::string> names_;
  Layer conv1_;
  Layer conv2_;
  Layer fc_;
};

}  // namespace digits
