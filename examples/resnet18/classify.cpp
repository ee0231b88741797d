// Classifies a photograph with ResNet-18, in C++.
#include <atg/atg.hpp>
#include <iostream>

#include "photograph.h"
#include "report.h"

namespace {

class ResNet18 {
 public:
  explicit ResNet18(const char* path) : weights_(atg::checkpoint_load(path)) {}

  atg::Tensor operator()(const atg::Tensor& images) const {
    atg::Tensor x = atg::max_pool2d(atg::relu(conv_norm(images, "conv1", "bn1", 2, 3)), 3, 2, 1);
    for (int layer = 1; layer <= 4; ++layer) {
      const std::string name = "layer" + std::to_string(layer);
      x = block(x, name + ".0.", layer > 1 ? 2 : 1);
      x = block(x, name + ".1.", 1);
    }
    return atg::linear(atg::mean_dim(x, {2, 3}), weights_.find("fc.weight"),
                       weights_.find("fc.bias"));
  }

 private:
  atg::Tensor conv_norm(const atg::Tensor& x, const std::string& conv, const std::string& norm,
                        int64_t stride, int64_t padding) const {
    const auto part = [&](const char* name) { return weights_.find(norm + name); };
    return atg::batch_norm(atg::conv2d(x, weights_.find(conv + ".weight"), {}, stride, padding),
                           part(".weight"), part(".bias"), part(".running_mean"),
                           part(".running_var"), false, 0.1, 1e-5, true);
  }

  atg::Tensor block(const atg::Tensor& x, const std::string& name, int64_t stride) const {
    atg::Tensor y = atg::relu(conv_norm(x, name + "conv1", name + "bn1", stride, 1));
    y = conv_norm(y, name + "conv2", name + "bn2", 1, 1);
    y += stride == 1 ? x : conv_norm(x, name + "downsample.0", name + "downsample.1", stride, 0);
    return atg::relu(y);
  }

  atg::TensorList weights_;
};

}  // namespace

int main(int argc, char** argv) {
  const bool all_logits = argc == 5 && std::string_view(argv[4]) == "--logits";
  if (argc != 4 && !all_logits) {
    std::cerr << "usage: classify_cpp WEIGHTS CLASS_NAMES IMAGE [--logits]\n";
    return 2;
  }
  try {
    const atg::InferenceGuard inference;
    const ResNet18 network(argv[1]);
    const atg::Tensor logits = network(atg::Tensor(load_photograph(argv[3])));
    print_top_five(logits.get(), argv[2]);
    if (all_logits) print_logits(logits.get());
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
