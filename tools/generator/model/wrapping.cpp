#include "model/wrapping.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <stdexcept>

#include "text.hpp"

namespace atggen {
namespace {

template <class Entry>
bool has_named(const std::vector<Entry>& entries, const std::string& name) {
  return std::ranges::count(entries, name, &Entry::name) > 0;
}

// The type without `const` and `*`.
std::string base_of(const std::string& c_type) {
  return trim(replace_all(replace_all(c_type, "const", ""), "*", ""));
}

// The C type with its base replaced by the class that it belongs to, such as "const HANDLE*".
std::string pattern_of(const std::string& c_type, const Interface& interface) {
  const std::string base = base_of(c_type);
  std::string general = base;
  if (base.ends_with("_t")) general = "INT";
  if (base != "atg_error" && base != "atg_string" && interface.is_handle(base)) general = "HANDLE";
  if (has_named(interface.enums, base)) general = "ENUM";
  if (base != "atg_scalar" && has_named(interface.structs, base)) general = "STRUCT";
  return replace_all(c_type, base, general);
}

// By pattern, with "[]" after that of an array. The first kind is the one that needs no @kind.
using KindTable = std::map<std::string, Strings>;

const KindTable kArgumentKinds = {{"HANDLE", {"handle"}},
                                  {"const HANDLE*[]", {"handle_list", "optional_handle_list"}},
                                  {"INT", {"int", "bool"}},
                                  {"const INT*[]", {"int_list"}},
                                  {"double", {"float"}},
                                  {"const double*[]", {"float_list"}},
                                  {"bool", {"bool"}},
                                  {"ENUM", {"enum"}},
                                  {"const char*", {"string", "path"}},
                                  {"const char* const*[]", {"string_list"}},
                                  {"const void*[]", {"bytes"}},
                                  {"void*", {"pointer"}},
                                  {"const atg_scalar*", {"scalar"}},
                                  {"const STRUCT*", {"struct"}}};

const KindTable kResultKinds = {{"HANDLE*", {"handle", "handle_list"}},
                                {"INT*", {"int"}},
                                {"INT*[]", {"int_list"}},
                                {"double*", {"float"}},
                                {"bool*", {"bool"}},
                                {"ENUM*", {"enum"}},
                                {"atg_string*", {"string", "bytes"}},
                                {"const char**", {"string"}},
                                {"void**", {"pointer"}},
                                {"atg_scalar*", {"scalar"}},
                                {"STRUCT*", {"struct"}}};

void choose_kind(Typed& typed, const std::string& name, const std::string& c_type, bool is_array,
                 const KindTable& table, const Interface& interface) {
  const auto row = table.find(pattern_of(c_type, interface) + (is_array ? "[]" : ""));
  if (row == table.end()) {
    throw std::runtime_error("no wrapper can be generated for `" + c_type + " " + name +
                             "`; change it, or tag the function @by_hand");
  }
  const bool is_path = name == "path" && c_type == "const char*";
  if (typed.kind.empty()) typed.kind = is_path ? "path" : row->second.front();
  if (std::ranges::count(row->second, typed.kind) == 0) {
    throw std::runtime_error(name + " cannot be of the kind " + typed.kind);
  }
  typed.of = base_of(c_type);
}

void resolve_default(Typed& typed, const Interface& interface) {
  if (typed.default_value == "ATG_DEFAULT") {
    typed.optional = true;
    typed.default_value.clear();
  }
  const auto named = std::ranges::find(interface.constants, typed.default_value, &Constant::name);
  if (named != interface.constants.end()) typed.default_value = std::to_string(named->value);
}

bool has_zero(const std::string& type, const Interface& interface) {
  return std::ranges::any_of(interface.constants, [&](const Constant& constant) {
    return constant.type == type && constant.value == 0;
  });
}

void type_fields(Struct& type, const Interface& interface) {
  for (Field& field : type.fields) {
    if (field.name == "struct_size" || field.name.starts_with("reserved") ||
        field.name.ends_with("_len")) {
      continue;
    }
    Typed& typed = field.typed;
    const bool is_array = has_named(type.fields, field.name + "_len");
    choose_kind(typed, field.name, field.c_type, is_array, kArgumentKinds, interface);
    if (field.count > 0) typed.kind = "per_axis";
    const bool unset_enum =
        typed.kind == "enum" && field.default_value.empty() && !has_zero(typed.of, interface);
    typed.optional = unset_enum || typed.kind == "handle" || field.c_type.ends_with('*');
  }
}

void type_parameters(Function& function, const Interface& interface) {
  for (Parameter& parameter : function.parameters) {
    Typed& typed = parameter.typed;
    if (std::ranges::count(function.parameters, parameter.name, &Parameter::length) > 0) continue;
    if (parameter.name == "result_nbytes") {
      function.parameters.front().typed.count = parameter.name;
      continue;
    }
    const bool is_result = parameter.direction == Direction::out;
    const bool is_array = !parameter.length.empty();
    choose_kind(typed, parameter.name, parameter.c_type, is_array,
                is_result ? kResultKinds : kArgumentKinds, interface);
    if (is_result && is_array && typed.count.empty()) {
      throw std::runtime_error(parameter.name + " needs @count");
    }
    if (is_result && typed.kind == "handle_list") typed.of = "atg_tensor";
    if (is_result && typed.label.empty() && parameter.name != "result") {
      typed.label = parameter.name.substr(parameter.name.find('_') + 1);
    }
    typed.optional |= parameter.nullable && !is_result;
    resolve_default(typed, interface);
    // Nothing can check a raw pointer, or what becomes of bytes that the library keeps.
    function.wrapping.unsafe |=
        !is_result && (typed.kind == "pointer" || (typed.kind == "bytes" && parameter.retained));
  }
}

// A method takes its handle as `self`, and a constructor gives it as its first result.
void find_owner(Function& function, const Interface& interface) {
  const auto self = std::ranges::find(function.parameters, "self", &Parameter::name);
  const bool has_self = self != function.parameters.end();
  for (const Handle& handle : interface.handles) {
    const bool constructs =
        !function.parameters.empty() && function.parameters.front().c_type == handle.name + "*";
    if (!function.name.starts_with(handle.prefix)) continue;
    if (has_self ? self->c_type != handle.name : !constructs) continue;
    Wrapping& wrapping = function.wrapping;
    wrapping.owner = handle.name;
    wrapping.member = function.name.substr(handle.prefix.size());
    wrapping.receiver = has_self ? self->name : "";
    wrapping.modifies |= wrapping.member.starts_with("set_");
  }
}

// Wrappers pass a struct as it is if the library fills it too, other than with fixed defaults.
void find_options(Interface& interface) {
  std::set<std::string> taken;
  std::set<std::string> filled;
  for (const Function& function : interface.functions) {
    const bool gives_defaults =
        function.parameters.size() == 1 && function.name.ends_with("_defaults");
    for (const Parameter& parameter : function.parameters) {
      if (parameter.typed.kind != "struct" || gives_defaults) continue;
      (parameter.direction == Direction::out ? filled : taken).insert(parameter.typed.of);
    }
  }
  for (Struct& type : interface.structs) {
    type.is_options = taken.contains(type.name) && !filled.contains(type.name);
    if (type.is_options) type_fields(type, interface);
  }
}

// An options struct with arrays needs the function's @rank, and one passed as it is no pointers.
void check_structs(Function& function, const Interface& interface) {
  for (Parameter& parameter : function.parameters) {
    if (parameter.typed.kind != "struct" || parameter.direction == Direction::out) continue;
    const Struct& type = *std::ranges::find(interface.structs, parameter.typed.of, &Struct::name);
    if (type.is_options) parameter.typed.kind = "options";
    for (const Field& field : type.fields) {
      if (field.typed.kind == "per_axis" && function.wrapping.rank.empty()) {
        throw std::runtime_error(type.name + " needs @rank");
      }
      function.wrapping.unsafe |= !type.is_options && field.c_type.ends_with('*');
    }
  }
  for (const std::string& name : function.wrapping.rank) {
    if (!has_named(function.parameters, name)) throw std::runtime_error("@rank names no " + name);
  }
}

template <class Step>
void for_each_wrapped(Interface& interface, Step step) {
  for (Function& function : interface.functions) {
    try {
      if (function.wrapping.by_hand.empty()) step(function, interface);
    } catch (const std::runtime_error& error) {
      throw std::runtime_error(function.name + ": " + error.what());
    }
  }
}

}  // namespace

void derive_wrapping(Interface& interface) {
  for_each_wrapped(interface, type_parameters);
  for_each_wrapped(interface, find_owner);
  find_options(interface);
  for_each_wrapped(interface, check_structs);
}

}  // namespace atggen
