#pragma once

#include <atg/cpp/handle.hpp>
#include <vector>

namespace atg::nn {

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

}  // namespace atg::nn
