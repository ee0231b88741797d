// The C ABI as its callers see it: hand-written parts and operators alike.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "model/schema.hpp"

namespace atggen {

enum class Direction : uint8_t { in, out, in_out };

// What a typed wrapper makes of a hand-written function's parameter, or of a field.
// docs/atg-json.md has the meanings.
struct Typed {
  // "" for what a wrapper fills in itself, such as a length.
  std::string kind;
  std::string of;
  bool optional = false;
  // JSON, or a constant's name.
  std::string default_value;
  bool on_request = false;
  std::string count;
  std::string label;
};

struct Parameter {
  std::string name;
  std::string c_type;
  Direction direction = Direction::in;
  bool nullable = false;
  // The library uses the pointer after the call returns.
  bool retained = false;
  // For an array, the parameter that counts its elements.
  std::string length;
  // For a result, the parameter whose memory it may share.
  std::string aliases;
  std::vector<std::string> also_aliases;
  // For an operator, what the parameter carries. A length has none.
  std::optional<Argument> argument;
  Typed typed;
};

// How a hand-written function is wrapped.
struct Wrapping {
  // Why only a host's own code can wrap it, or "".
  std::string by_hand;
  // The handle whose method or constructor it is, and its name there.
  std::string owner;
  std::string member;
  std::string receiver;
  bool modifies = false;
  bool unsafe = false;
  // A name for its several results together.
  std::string results;
  // The parameters whose rank says how many elements of the options' arrays are read.
  std::vector<std::string> rank;
};

struct Function {
  std::string name;
  std::string doc;
  std::string header;
  int since = 1;
  std::string returns;
  std::vector<Parameter> parameters;
  bool may_block = true;
  bool calls_back = false;
  // The build option without which it only returns ATG_ERR_UNSUPPORTED, or "".
  std::string feature;
  std::optional<Schema> schema;
  Wrapping wrapping;
};

struct Constant {
  std::string name;
  int64_t value = 0;
  // The typedef that it belongs to, or "".
  std::string type;
  std::string doc;
  // Its value differs between releases.
  bool changes = false;
};

// The integer type of a set of constants.
struct Typedef {
  std::string name;
  std::string c_type;
  std::string doc;
  std::string header;
};

struct Handle : Typedef {
  // What the names of its methods start with.
  std::string prefix;
  // "shared", "movable" or "local".
  std::string threads;
  // The library owns it.
  bool borrowed = false;
  bool release_blocks = false;
  bool must_use = false;
};

struct Field {
  std::string name;
  std::string c_type;
  // For an array, its number of elements; else 0.
  size_t count = 0;
  size_t offset = 0;
  // As C spells it, or "" for zero.
  std::string default_value;
  std::string doc;
  Typed typed;
};

struct Struct {
  std::string name;
  std::string doc;
  std::string header;
  // Only callers fill it, so wrappers give it their language's types.
  bool is_options = false;
  // How many axes of a `rank` have no element in its arrays.
  int outer_axes = 0;
  std::vector<Field> fields;
  size_t size = 0;
};

struct Header {
  std::string name;
  // The comment that it opens with, in its own lines.
  std::string doc;
};

struct Interface {
  std::vector<Header> headers;
  std::vector<Handle> handles;
  std::vector<Typedef> enums;
  std::vector<Constant> constants;
  std::vector<Struct> structs;
  std::vector<Function> callbacks;
  std::vector<Function> functions;

  int abi_version() const;
  bool is_handle(const std::string& c_type) const;

  // Refuses a name that is taken.
  void add_functions(std::vector<Function> added);
};

// The C function for an operator.
Function operator_function(const std::string& c_name, int since, const Schema& schema);

// An argument's name in C and C++: its own, unless that is reserved.
std::string c_name_of(const Argument& argument);

}  // namespace atggen
