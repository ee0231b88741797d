// atg.json as typed values. Host emitters see nothing else, which keeps that file sufficient for
// anyone's binding. docs/atg-json.md says what the fields mean.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "text.hpp"

namespace atggen::hosts {

// No values and no list means None.
struct Default {
  using Value = std::variant<bool, int64_t, double, std::string>;

  bool is_list = false;
  std::vector<Value> values;

  bool is_none() const { return !is_list && values.empty(); }
};

// The key "typed" of a hand-written function's parameter, or of a field.
struct Typed {
  std::string kind;
  std::string of;
  bool optional = false;
  bool on_request = false;
  std::string count;
  std::string label;
  std::optional<Default> default_value;
};

struct Parameter {
  std::string name;
  std::string type;
  std::string direction;
  std::string ownership;
  bool nullable = false;
  std::string length;
  std::string aliases;
  // These are for an operator's parameters. A length has no kind.
  std::string kind;
  bool optional = false;
  bool keyword_only = false;
  int size = 0;
  std::optional<Default> default_value;
  Typed typed;

  bool is_result() const { return direction == "out"; }
  bool is_plain_value() const { return type == "int64_t" || type == "double" || type == "bool"; }
  bool is_out_argument() const { return keyword_only && direction == "in_out"; }
};

// The key "typed" of a hand-written function.
struct Wrapping {
  std::string by_hand;
  std::string owner;
  std::string member;
  std::string receiver;
  bool modifies = false;
  bool unsafe = false;
  std::string results;
  Strings rank;
};

struct Function {
  std::string name;
  // An operator has a schema, and any other function a doc.
  std::string schema;
  std::string doc;
  std::string header;
  std::string returns;
  bool may_block = true;
  bool calls_back = false;
  std::vector<Parameter> parameters;
  int since = 1;
  Wrapping typed;
};

struct Typedef {
  std::string name;
  std::string type;
  std::string doc;
  std::string header;
  // These are for a handle.
  std::string threads;
  bool borrowed = false;
  bool release_blocks = false;
  bool must_use = false;
};

struct Constant {
  std::string name;
  int64_t value = 0;
  std::string enum_name;
  std::string doc;
};

struct Field {
  std::string name;
  std::string type;
  size_t offset = 0;
  size_t count = 0;
  std::optional<Default> default_value;
  std::string doc;
  Typed typed;
};

struct Struct {
  std::string name;
  std::string doc;
  size_t size = 0;
  std::vector<Field> fields;
  std::string header;
  bool is_options = false;
  int outer_axes = 0;
};

struct Header {
  std::string name;
  std::string doc;
};

struct Abi {
  int version = 0;
  std::vector<Header> headers;
  std::vector<Typedef> handles;
  std::vector<Typedef> enums;
  std::vector<Constant> constants;
  std::vector<Struct> structs;
  std::vector<Function> callbacks;
  std::vector<Function> functions;
};

Abi parse_abi(const std::string& json);

template <typename Entry>
const Entry* find_named(const std::vector<Entry>& entries, const std::string& name) {
  for (const Entry& entry : entries) {
    if (entry.name == name) return &entry;
  }
  return nullptr;
}

const Constant& constant_of(const Abi& abi, const std::string& type, const Default::Value& value);

// An enum's constants, each with what is left of its name without the words that all start with.
std::vector<std::pair<std::string, Constant>> members_of(const Abi& abi, const Typedef& type);

// In CamelCase, without the library's prefix.
std::string type_name(const std::string& c_name);

// As C spells it, which most languages read too.
std::string literal(const Default::Value& value);

// Each host's folder defines this. Paths are from the root of the checkout.
Files emit_host(const Abi& abi);

}  // namespace atggen::hosts
