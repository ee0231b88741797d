#pragma once

#include "support/testing.hpp"

namespace training {

inline atg::Tensor constant(const std::vector<double>& values) {
  return atg::from_data(values, static_cast<int64_t>(values.size()));
}

inline atg::Tensor leaf(const std::vector<double>& values) {
  return atg::requires_grad_(constant(values));
}

inline std::vector<double> stored(const atg::Tensor& tensor) {
  return support::values(atg::tensor_grad(tensor));
}

}  // namespace training

// `statement` uses the C++ layer.
#define EXPECT_THROWS(statement, code, text) EXPECT_FAILS([&] { statement; }, code, text)
#define EXPECT_REFUSED(statement, text) EXPECT_THROWS(statement, ATG_ERR_INVALID_ARGUMENT, text)
