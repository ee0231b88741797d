// A prepared layer checks the caller's tensors, and reshapes them to what its kernel takes.
#pragma once

#include "boundary/objects.hpp"
#include "prepared/kernel.hpp"

namespace libatg::prepared {

class Layer : public Object {
 public:
  using Handle = atg_prepared_layer;
  static constexpr Kind kKind = Kind::prepared_layer;

  atg_prepared_path path() const { return kernel_->path(); }
  at::Tensor run(const at::Tensor& input, const std::optional<at::Tensor>& residual) const;
  void run_in_place(const at::Tensor& input, const at::Tensor& residual) const;

 protected:
  Layer(const at::Tensor& weight, KernelPointer kernel);

  // Refuses an input of a shape that the layer cannot take.
  virtual arg::Ints output_shape(c10::IntArrayRef input) const = 0;
  // An input or residual with the axes that the kernel takes.
  virtual at::Tensor with_kernel_axes(const at::Tensor& tensor) const = 0;
  virtual at::Tensor kernel_input(const at::Tensor& input) const {
    return in_kernel_format(with_kernel_axes(input));
  }

  c10::IntArrayRef weight_shape() const { return weight_shape_; }

 private:
  void check_operand(const at::Tensor& tensor, const char* name) const;
  // Gives the output's shape.
  arg::Ints check(const at::Tensor& input, const std::optional<at::Tensor>& residual) const;

  arg::Ints weight_shape_;
  c10::ScalarType dtype_;
  c10::Device device_;
  KernelPointer kernel_;
};

// As the caller gave them.
struct ConvArguments {
  arg::List<int64_t> stride;
  arg::List<int64_t> padding_begin;
  arg::List<int64_t> padding_end;
  arg::List<int64_t> dilation;
  int64_t groups;
};

atg_nn_prepared_options default_options();

std::unique_ptr<Layer> linear_layer(const at::Tensor& weight, const std::optional<at::Tensor>& bias,
                                    const atg_nn_prepared_options& options);
std::unique_ptr<Layer> conv_layer(const at::Tensor& weight, const std::optional<at::Tensor>& bias,
                                  const ConvArguments& arguments,
                                  const atg_nn_prepared_options& options);

}  // namespace libatg::prepared
