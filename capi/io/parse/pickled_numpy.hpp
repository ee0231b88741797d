#pragma once

#include "io/parse/manifest.hpp"
#include "io/parse/pickle_value.hpp"

namespace libatg {

// Checks the arguments of the functions that NumPy pickles its values with, and adds the arrays to
// a manifest.
class PickledNumpy {
 public:
  PickledNumpy(Manifest& manifest, pickle::Heap& heap) : manifest_(manifest), heap_(heap) {}

  // A dtype is an object whose meaning is its description, such as ">f4".
  static pickle::Value dtype(pickle::Arguments arguments);
  pickle::Value dtype_with_state(const pickle::Value& description, const pickle::Value& state);

  pickle::Value scalar(pickle::Arguments arguments);
  pickle::Value array_from_state(const pickle::Value& state);
  pickle::Value array_from_buffer(pickle::Arguments arguments);

 private:
  pickle::Value array(const pickle::Value& data, const pickle::Value& dtype,
                      std::vector<int64_t> shape, const std::vector<size_t>& order);

  Manifest& manifest_;
  pickle::Heap& heap_;
};

}  // namespace libatg
