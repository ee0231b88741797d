// How the C ABI carries each schema type.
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

struct Mapping {
  Kind kind;
  // In atg.json.
  std::string_view name;
  Passing passing;
  // For a list, the element's.
  std::string_view c_type;
  // Empty if the type cannot be a result.
  std::string_view result_c_type;
  bool can_be_optional;
};

// Throws for a type that the ABI cannot carry.
const Mapping& mapping_of(const Type& type);

bool can_be_argument(const Type& type);
bool can_be_result(const Type& type);

// For a list, the type of the pointer.
std::string c_type_of(const Type& type);

}  // namespace atggen
