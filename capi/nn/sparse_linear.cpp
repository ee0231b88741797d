// Columns move by `index` and plain `index_put_`. The alternatives (index_select on axis 1, and
// index_put_ that accumulates) may copy the whole weight.
#include <ATen/core/List.h>
#include <ATen/ops/_unique.h>
#include <atg/nn_sparse_linear.h>

#include <limits>

#include "boundary/scalars.hpp"
#include "nn/operands.hpp"

namespace libatg::nn {
namespace {

// The sparse input's entries, and the reader of the dense tensors whose shapes follow from it.
class SparseLayer {
 public:
  // `matrix` is the weight or its gradient, and gives the number of outputs.
  SparseLayer(atg_tensor input, atg_tensor matrix, const char* name)
      : input_(operands_.sparse(input, "input").detach()),
        matrix_(operands_.required(matrix, name)),
        sources_{{{"input", input_.sizes()}, {name, matrix_.sizes()}}},
        rows_(input_._indices().select(0, 0)),
        columns_(input_._indices().select(0, 1)),
        values_(widened(input_._values()).unsqueeze(1)) {
    if (matrix_.dim() != 2 || matrix_.size(1) != features()) {
      refuse(sources_[1], " must be (outputs, ", features(), ") for ", sources_[0]);
    }
  }

  const at::Tensor& matrix() const { return matrix_; }
  const at::Tensor& columns() const { return columns_; }

  at::Tensor other_matrix(atg_tensor handle, const char* name) {
    return read(handle, name, matrix_.sizes());
  }

  at::Tensor vector(atg_tensor handle, const char* name) { return read(handle, name, outputs()); }

  at::Tensor optional_vector(atg_tensor handle, const char* name) {
    return handle != nullptr ? vector(handle, name) : at::Tensor();
  }

  at::Tensor output_gradient(atg_tensor handle) {
    return read(handle, "grad_output", {batch(), outputs()});
  }

  // A COO tensor does not check its own.
  void check_indices() const {
    expect_in_range(rows_, "input's rows", 0, batch());
    expect_in_range(columns_, "input's columns", 0, features());
  }

  // The same without waiting for a device: an entry out of range moves into range, and is NaN.
  void check_or_poison_indices() {
    if (input_.is_cpu() || input_.numel() == 0) {
      check_indices();
      return;
    }
    const at::Tensor rows = rows_.clamp(0, batch() - 1);
    const at::Tensor columns = columns_.clamp(0, features() - 1);
    values_ = values_.masked_fill(rows.ne(rows_).logical_or_(columns.ne(columns_)).unsqueeze(1),
                                  std::numeric_limits<double>::quiet_NaN());
    rows_ = rows;
    columns_ = columns;
  }

  at::Tensor forward(const at::Tensor& bias) const {
    const at::Tensor sums = values_.new_zeros({batch(), outputs()});
    sums.index_add_(0, rows_, read_columns(matrix_, columns_).mul(values_));
    return cast(bias.defined() ? sums.add_(bias) : sums, matrix_.scalar_type());
  }

  // The touched columns, each once, and the weight's gradient in them, a row for each.
  std::tuple<at::Tensor, at::Tensor> weight_gradient(const at::Tensor& grad_output) const {
    const auto [touched, places] = at::_unique(columns_, /*sorted=*/true, /*return_inverse=*/true);
    const at::Tensor sums = values_.new_zeros({touched.size(0), outputs()});
    return {touched, sums.index_add_(0, places, grad_output.index_select(0, rows_).mul_(values_))};
  }

  // A row for each column, in the wide dtype.
  static at::Tensor read_columns(const at::Tensor& matrix, const at::Tensor& columns) {
    return widened(matrix.t().index(c10::List<std::optional<at::Tensor>>({columns})));
  }

  static void write_columns(const at::Tensor& matrix, const at::Tensor& columns,
                            const at::Tensor& rows) {
    matrix.t().index_put_(c10::List<std::optional<at::Tensor>>({columns}),
                          cast(rows, matrix.scalar_type()));
  }

 private:
  int64_t batch() const { return input_.size(0); }
  int64_t features() const { return input_.size(1); }
  int64_t outputs() const { return matrix_.size(0); }

  at::Tensor read(atg_tensor handle, const char* name, Shape expected) {
    at::Tensor tensor = operands_.required(handle, name);
    expect_shape(tensor, name, expected, sources_);
    return tensor;
  }

  Operands operands_;
  at::Tensor input_;
  at::Tensor matrix_;
  std::array<NamedShape, 2> sources_;
  at::Tensor rows_;
  at::Tensor columns_;
  at::Tensor values_;
};

// A layer whose matrix and bias vector are about to be written to.
struct SparseTarget : SparseLayer {
  SparseTarget(atg_tensor input, atg_tensor matrix_handle, const char* matrix_name,
               atg_tensor bias_handle, const char* bias_name)
      : SparseLayer(input, matrix_handle, matrix_name),
        bias(optional_vector(bias_handle, bias_name)) {
    expect_writable(matrix(), matrix_name);
    expect_writable(bias, bias_name);
    check_indices();
  }

  void add_to_columns(const at::Tensor& touched, const at::Tensor& change) const {
    write_columns(matrix(), touched, read_columns(matrix(), touched).add_(change));
  }

  at::Tensor bias;
};

}  // namespace
}  // namespace libatg::nn

using namespace libatg;
using namespace libatg::nn;

atg_error atg_nn_sparse_linear(atg_tensor* result, atg_tensor input, atg_tensor weight,
                               atg_tensor bias) {
  const auto body = [&] {
    SparseLayer layer(input, weight, "weight");
    layer.check_or_poison_indices();
    return layer.forward(layer.optional_vector(bias, "bias"));
  };
  return taped(__func__, body, result);
}

atg_error atg_nn_sparse_linear_accumulate(atg_tensor grad_weight, atg_tensor grad_bias,
                                          atg_tensor grad_output, atg_tensor input,
                                          atg_tensor weight, double scale, double weight_decay) {
  return untaped(__func__, [&] {
    SparseTarget target(input, grad_weight, "grad_weight", grad_bias, "grad_bias");
    const at::Tensor dy = widened(target.output_gradient(grad_output)).mul(scale);
    const auto [touched, change] = target.weight_gradient(dy);
    if (weight != nullptr || weight_decay != 0) {
      const at::Tensor decayed = target.other_matrix(weight, "weight");
      if (weight_decay != 0) change.add_(SparseLayer::read_columns(decayed, touched), weight_decay);
    }
    target.add_to_columns(touched, change);
    if (target.bias.defined()) target.bias.add_(dy.sum(0));
  });
}

atg_error atg_nn_sparse_linear_zero_grad(atg_tensor grad_weight, atg_tensor grad_bias,
                                         atg_tensor input) {
  return untaped(__func__, [&] {
    const SparseTarget target(input, grad_weight, "grad_weight", grad_bias, "grad_bias");
    SparseLayer::write_columns(target.matrix(), target.columns(), target.matrix().new_zeros({}));
    if (target.bias.defined()) target.bias.zero_();
  });
}

atg_error atg_nn_sparse_linear_update(atg_tensor weight, atg_tensor bias, atg_tensor grad_weight,
                                      atg_tensor grad_bias, atg_tensor input,
                                      double learning_rate) {
  return untaped(__func__, [&] {
    if ((bias == nullptr) != (grad_bias == nullptr)) refuse("bias and grad_bias go together");
    SparseTarget target(input, weight, "weight", bias, "bias");
    const at::Tensor dw = target.other_matrix(grad_weight, "grad_weight");
    const at::Tensor db = widened(target.optional_vector(grad_bias, "grad_bias"));
    const at::Tensor touched = std::get<0>(at::_unique(target.columns()));
    target.add_to_columns(touched, scale_(SparseLayer::read_columns(dw, touched), -learning_rate));
    if (db.defined()) target.bias.sub_(db.mul(learning_rate));
  });
}
