// An ATen operator's schema, free of C and C++ spellings.
#pragma once

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

namespace atggen {

enum class Kind : uint8_t {
  tensor,
  tensor_list,
  optional_tensor_list,
  integer,
  real,
  boolean,
  integer_list,
  real_list,
  boolean_list,
  scalar,
  scalar_list,
  string,
  dtype,
  layout,
  memory_format,
  device,
  generator,
  unsupported,
};

struct Type {
  Kind kind = Kind::unsupported;
  bool optional = false;
  // SymInt in place of int.
  bool symbolic = false;
  // The N of `int[N]`, or 0.
  int size = 0;
  // As LibTorch prints it, for messages.
  std::string spelling;
};

// A default other than None. Dtypes, layouts and memory formats are the ABI's numbers.
struct Literal {
  using Value = std::variant<bool, int64_t, double, std::string>;
  bool is_list = false;
  std::vector<Value> values;
};

// An argument or a result.
struct Argument {
  std::string name;
  Type type;
  bool has_default = false;
  // Meaningful if has_default. No values and no list means None.
  Literal default_value;
  bool keyword_only = false;
  // The `a` of `Tensor(a)`: values with the same mark may share memory.
  std::string alias;
  bool mutated = false;

  bool has_literal_default() const {
    return has_default && (default_value.is_list || !default_value.values.empty());
  }
  // Whether a caller that does not give the argument passes None.
  bool may_be_none() const { return type.optional && !has_literal_default(); }
  bool is_out() const { return keyword_only && mutated; }
};

struct Schema {
  std::string text;
  // Without `aten::`.
  std::string name;
  std::string overload;
  std::vector<Argument> arguments;
  std::vector<Argument> results;

  // `add.Tensor`, unique among a LibTorch's schemas.
  std::string key() const { return overload.empty() ? name : name + "." + overload; }
  bool is_in_place() const { return name.ends_with('_') && !name.ends_with("__"); }
  // The name without an in-place underscore.
  std::string base_name() const { return is_in_place() ? name.substr(0, name.size() - 1) : name; }
  bool is_out_form() const { return !arguments.empty() && arguments.back().is_out(); }
};

}  // namespace atggen
