#pragma once

#include <ATen/core/Tensor.h>
#include <atg/nn_prepared.h>

#include <optional>
#include <string>
#include <vector>

namespace libatg::prepared {

// An activation as LibTorch's oneDNN operators name it.
struct PostOp {
  std::string name;
  std::vector<double> scalars{};
  std::optional<std::string> algorithm{};
};

class Activation {
 public:
  Activation() = default;
  // Refuses an unknown kind.
  Activation(atg_prepared_activation kind, double negative_slope);

  atg_prepared_activation kind() const { return kind_; }
  double negative_slope() const { return negative_slope_; }
  bool is_relu() const { return kind_ == ATG_PREPARED_ACTIVATION_RELU; }
  void apply_in_place(at::Tensor values) const;
  PostOp post_op() const;

 private:
  atg_prepared_activation kind_ = ATG_PREPARED_ACTIVATION_NONE;
  double negative_slope_ = 0;
};

}  // namespace libatg::prepared
