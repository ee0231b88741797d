// Classifies a photograph with ResNet-18, in C++.
#include <atg/atg.hpp>
#include <iostream>

#include "arguments.h"
#include "photograph.h"
#include "report.h"

namespace {

using atg::nn::PreparedLayer;
using Activation = atg::PreparedActivation;

PreparedLayer conv_norm(const atg::TensorList& weights, const std::string& conv,
                        const std::string& norm, int64_t stride,
                        Activation activation = Activation::Relu) {
  const atg::Tensor kernel = weights.find(conv + ".weight");
  const std::vector<int64_t> shape = kernel.shape();
  atg::nn::PreparedOptions options{.norm_mean = weights.find(norm + ".running_mean"),
                                   .norm_variance = weights.find(norm + ".running_var"),
                                   .norm_weight = weights.find(norm + ".weight"),
                                   .norm_bias = weights.find(norm + ".bias"),
                                   .activation = activation};
  // At 512 channels the images are 7x7: too few tiles to pay for reading larger weights.
  if (kernel.device() == atg::Device::Cpu && stride == 1 && shape[0] < 512) {
    options.path = atg::PreparedPath::Winograd;
  }
  return atg::nn::prepared_conv(kernel, {}, stride, shape[2] / 2, {}, {}, 1, options);
}

class Block {
 public:
  Block(const atg::TensorList& weights, const std::string& name, int64_t stride)
      : first_(conv_norm(weights, name + "conv1", name + "bn1", stride)),
        second_(conv_norm(weights, name + "conv2", name + "bn2", 1)) {
    if (stride == 1) return;
    downsample_ =
        conv_norm(weights, name + "downsample.0", name + "downsample.1", stride, Activation::None);
  }

  // It may write over x.
  atg::Tensor run(const atg::Tensor& x) const {
    return second_.run_in_place(first_.run(x), downsample_.defined() ? downsample_.run(x) : x);
  }

 private:
  PreparedLayer first_;
  PreparedLayer second_;
  PreparedLayer downsample_;
};

class ResNet18 {
 public:
  explicit ResNet18(const atg::TensorList& weights)
      : stem_(conv_norm(weights, "conv1", "bn1", 2)),
        classifier_(atg::nn::prepared_linear(weights.find("fc.weight"), weights.find("fc.bias"))) {
    for (int stage = 1; stage <= 4; ++stage) {
      const std::string name = "layer" + std::to_string(stage);
      blocks_.emplace_back(weights, name + ".0.", stage > 1 ? 2 : 1);
      blocks_.emplace_back(weights, name + ".1.", 1);
    }
  }

  atg::Tensor run(const atg::Tensor& images) const {
    atg::Tensor x = atg::max_pool2d(stem_.run(images), 3, 2, 1);
    for (const Block& block : blocks_) x = block.run(x);
    return classifier_.run(atg::mean_dim(x, {2, 3}));
  }

 private:
  PreparedLayer stem_;
  std::vector<Block> blocks_;
  PreparedLayer classifier_;
};

}  // namespace

int main(int argc, char** argv) {
  const Arguments arguments = parse_arguments(argc, argv);
  try {
    const atg::InferenceGuard inference;
    const auto device = atg::Device(arguments.device);
    const ResNet18 network(atg::checkpoint_load(arguments.weights, device));
    const atg::Tensor image(load_photograph(arguments.image));
    const atg::Tensor logits = network.run(atg::to_device(image, device, atg::Dtype::Float32));
    print_top_five(logits.get(), arguments.class_names);
    if (arguments.all_logits) print_logits(logits.get());
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
