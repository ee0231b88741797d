// The layer operations' options, and the choice of gradients. See <atg/nn_axes.h> for their rules.
#pragma once

#include <atg/cpp/tensor.hpp>
#include <atg/cpp/views.hpp>

#include <vector>

namespace atg::nn {

using Channels = NnChannels;
using WeightOrder = NnWeightOrder;

/// One number for all spatial axes, or one for each: `2` or `{2, 1}`.
class PerAxis {
 public:
  PerAxis(int64_t all) : values_{all} {}
  PerAxis(std::initializer_list<int64_t> each) : values_(each) {}
  PerAxis(std::vector<int64_t> each) : values_(std::move(each)) {}

  /// Fills a C options field. A wrong `spatial_ndim` is left for the C function to report.
  void write(int64_t (&field)[3], size_t spatial_ndim, const char* name) const {
    if (spatial_ndim < 1 || spatial_ndim > 3) return;
    if (values_.size() != 1 && values_.size() != spatial_ndim) {
      throw Error(Status::ErrInvalidArgument,
                  std::string(name) + " has " + std::to_string(values_.size()) +
                      " elements, but the layer is " + std::to_string(spatial_ndim) + "-D");
    }
    for (size_t axis = 0; axis < spatial_ndim; ++axis) field[axis] = values_[axis % values_.size()];
  }

 private:
  std::vector<int64_t> values_;
};

/// Which gradients to compute. The others come back undefined.
struct Wanted {
  bool input = true;
  bool weight = true;
  bool bias = true;
};

struct Gradients {
  Tensor input;
  Tensor weight;
  Tensor bias;
};

}  // namespace atg::nn

namespace atg::detail {

inline atg_tensor* put_if(bool wanted, Tensor& result) noexcept {
  return wanted ? result.put() : nullptr;
}

/// The wanted results of a C function that gives the input's, weight's and bias's gradients.
template <class Function, class... Arguments>
nn::Gradients gradients_of(Function function, nn::Wanted wanted, Arguments... arguments) {
  nn::Gradients grads;
  check(function(put_if(wanted.input, grads.input), put_if(wanted.weight, grads.weight),
                 put_if(wanted.bias, grads.bias), arguments...));
  return grads;
}

/// A C options struct with the library's defaults and the fields that all windows have.
template <class COptions, class Options>
COptions window_options(atg_error (*defaults)(COptions*), const Options& options,
                        size_t spatial_ndim) {
  COptions c{};
  c.struct_size = sizeof c;
  check(defaults(&c));
  options.stride.write(c.stride, spatial_ndim, "stride");
  options.dilation.write(c.dilation, spatial_ndim, "dilation");
  options.padding_begin.write(c.padding_begin, spatial_ndim, "padding_begin");
  options.padding_end.write(c.padding_end, spatial_ndim, "padding_end");
  c.channels = atg_nn_channels(options.channels);
  return c;
}

}  // namespace atg::detail
