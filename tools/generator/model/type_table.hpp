// How each schema type is spelled and converted in C, in the definitions, and in the C++ layer.
// In a pattern, `$` stands for the variable.
#pragma once

#include <string>
#include <string_view>

#include "model/schema.hpp"

namespace atggen {

enum class Passing : uint8_t {
  // By value; through a pointer if optional.
  value,
  // A handle or a pointer, where NULL means not given.
  pointer,
  // An int32_t, where ATG_DEFAULT means not given.
  constant,
  // A pointer and a length.
  list,
};

struct Conversion {
  std::string_view required;
  std::string_view optional;
};

struct ResultMapping {
  // Empty if the type cannot be a result.
  std::string_view c_type;
  std::string_view aten_type;
  // The C++ layer declares a `holder`, passes `put`, and returns `take` as a `cpp_type`.
  std::string_view holder;
  std::string_view put;
  std::string_view take;
  std::string_view cpp_type;
};

struct Mapping {
  Kind kind;
  // In atg.json.
  std::string_view name;
  Passing passing;
  // For a list, the element's.
  std::string_view c_type;
  // The functions of libatg::arg that check the C value and give ATen's.
  Conversion reader;
  Conversion cpp_type;
  Conversion cpp_to_c;
  ResultMapping result;
};

// Throws for a type that the ABI cannot carry.
const Mapping& mapping_of(const Type& type);

bool can_be_argument(const Type& type);
bool can_be_result(const Type& type);

// For a list, the type of the pointer.
std::string c_type_of(const Type& type);

std::string fill(std::string_view pattern, const std::string& variable);

// As C and C++ spell it.
std::string spell(const Literal::Value& value);

}  // namespace atggen
