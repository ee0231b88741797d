// What GoogleTest tests of libatg share. Every test also fails if it leaks a handle: see main.cpp.
#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <atg/atg.hpp>
#include <string>
#include <vector>

namespace support {

struct Outcome {
  int32_t code = ATG_OK;
  std::string message;

  friend std::ostream& operator<<(std::ostream& stream, const Outcome& outcome) {
    return stream << "code " << outcome.code << ": " << outcome.message;
  }
};

// Of a C call. Releases the error.
inline Outcome outcome(atg_error error) {
  const atg::Handle<atg_error> owner(error);
  return {atg_error_code(error), atg_error_message(error)};
}

// Of a function that uses the C++ layer.
template <class Call>
Outcome outcome(const Call& call) {
  try {
    call();
  } catch (const atg::Error& error) {
    return {static_cast<int32_t>(error.code()), error.what()};
  }
  return {};
}

inline testing::Matcher<Outcome> fails_with(int32_t code, const std::string& text) {
  return testing::AllOf(testing::Field("code", &Outcome::code, code),
                        testing::Field("message", &Outcome::message, testing::HasSubstr(text)));
}

// Of any real dtype, in row-major order.
inline std::vector<double> values(const atg::Tensor& tensor) {
  return atg::to_dtype(tensor, atg::Dtype::Float64).to_vector<double>();
}

inline testing::Matcher<std::vector<double>> near(const std::vector<double>& expected,
                                                  double tolerance = 1e-6) {
  return testing::Pointwise(testing::DoubleNear(tolerance), expected);
}

}  // namespace support

#define EXPECT_OK(call) EXPECT_THAT(support::outcome(call), support::fails_with(ATG_OK, ""))
#define ASSERT_OK(call) ASSERT_THAT(support::outcome(call), support::fails_with(ATG_OK, ""))

// `call` is a C call, or a lambda that uses the C++ layer.
#define EXPECT_FAILS(call, code, text) \
  EXPECT_THAT(support::outcome(call), support::fails_with(code, text))
