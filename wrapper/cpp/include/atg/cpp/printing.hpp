#pragma once

#include <atg/cpp/functions.hpp>
#include <iosfwd>

namespace atg {

inline std::string to_string(const Tensor& tensor) {
  return tensor.defined() ? tensor.format() : "tensor(undefined)";
}

template <class Traits>
std::basic_ostream<char, Traits>& operator<<(std::basic_ostream<char, Traits>& stream,
                                             const Tensor& tensor) {
  return stream << to_string(tensor);
}

}  // namespace atg
