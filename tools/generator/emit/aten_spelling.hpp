// How the operators' definitions spell each schema type in C++.
#pragma once

#include <string>
#include <string_view>

#include "model/schema.hpp"

namespace atggen {

struct AtenSpelling {
  Kind kind;
  // The functions that check the C value and give ATen's.
  std::string_view reader;
  std::string_view optional_reader;
  std::string_view result_type;
};

const AtenSpelling& aten_spelling_of(const Type& type);

std::string spell(const Literal::Value& value);

}  // namespace atggen
