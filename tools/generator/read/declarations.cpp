#include "read/declarations.hpp"

#include <algorithm>
#include <map>
#include <stdexcept>

namespace atggen {
namespace {

// The type and the name of `const char* path`.
std::pair<std::string, std::string> split_declarator(const std::string& declaration) {
  const size_t last = declaration.find_last_of(" *");
  if (last == std::string::npos || last + 1 == declaration.size()) {
    throw std::runtime_error("expected a type and a name in `" + declaration + "`");
  }
  return {trim(declaration.substr(0, last + 1)), declaration.substr(last + 1)};
}

Parameter parse_parameter(const std::string& declaration) {
  Parameter parameter;
  std::tie(parameter.c_type, parameter.name) = split_declarator(declaration);
  const bool writable = parameter.c_type.ends_with("**") ||
                        (parameter.c_type.ends_with('*') && !parameter.c_type.starts_with("const"));
  if (writable && (parameter.name == "result" || parameter.name.starts_with("result_"))) {
    parameter.direction = Direction::out;
    parameter.nullable = true;
  } else if (writable) {
    parameter.direction = Direction::in_out;
  }
  return parameter;
}

void apply_parameter_tags(std::vector<Parameter>& parameters, DocComment& doc) {
  const auto named = [&](const std::string& name) -> Parameter& {
    const auto found = std::ranges::find(parameters, name, &Parameter::name);
    if (found == parameters.end()) throw std::runtime_error("a tag names no parameter: " + name);
    return *found;
  };
  const auto link = [&](const std::string& tag, std::string Parameter::* member) {
    for (const Strings& pair : doc.take_lines(tag)) {
      if (pair.size() != 2) throw std::runtime_error(tag + " takes two parameters");
      named(pair[0]).*member = named(pair[1]).name;
    }
  };
  for (const Parameter& parameter : parameters) {
    if (!parameter.name.ends_with("_len")) continue;
    named(parameter.name.substr(0, parameter.name.rfind('_'))).length = parameter.name;
  }
  link("@array", &Parameter::length);
  link("@aliases", &Parameter::aliases);
  for (const std::string& name : doc.take_words("@nullable")) named(name).nullable = true;
  for (const std::string& name : doc.take_words("@retains")) named(name).retained = true;
  for (const std::string& name : doc.take_words("@mutates")) {
    named(name).direction = Direction::in_out;
  }

  for (const std::string& name : doc.take_words("@optional")) named(name).typed.optional = true;
  for (const std::string& name : doc.take_words("@on_request")) named(name).typed.on_request = true;
  for (const auto& [tag, member] : {std::pair{"@kind", &Typed::kind},
                                    {"@default", &Typed::default_value},
                                    {"@count", &Typed::count}}) {
    for (const Strings& pair : doc.take_lines(tag)) {
      if (pair.size() != 2) throw std::runtime_error(std::string(tag) + " takes two words");
      named(pair[0]).typed.*member = pair[1];
    }
  }
}

void apply_wrapping_tags(Function& function, DocComment& doc) {
  Wrapping& wrapping = function.wrapping;
  wrapping.by_hand = join(doc.take_words("@by_hand"), " ");
  wrapping.modifies = doc.take_flag("@modifies");
  wrapping.unsafe = doc.take_flag("@unsafe");
  wrapping.rank = doc.take_words("@rank");
  // The first word names them all, and any others rename them in turn.
  const Strings labels = doc.take_words("@results");
  if (labels.size() > function.parameters.size() + 1) throw std::runtime_error("too many @results");
  if (!labels.empty()) wrapping.results = labels.front();
  for (size_t i = 1; i < labels.size(); ++i) function.parameters[i - 1].typed.label = labels[i];
}

// Also its alignment. Throws for a struct, a `long` and any other type that is not passed by value.
size_t size_of(const std::string& c_type, const Interface& interface) {
  static const std::map<std::string, size_t> sizes{{"bool", 1},    {"int32_t", 4},  {"uint32_t", 4},
                                                   {"int64_t", 8}, {"uint64_t", 8}, {"size_t", 8},
                                                   {"double", 8}};
  if (c_type.ends_with('*') || interface.is_handle(c_type) ||
      std::ranges::count(interface.callbacks, c_type, &Function::name) > 0) {
    return sizeof(uint64_t);
  }
  const auto alias = std::ranges::find(interface.enums, c_type, &Typedef::name);
  const auto found = sizes.find(alias != interface.enums.end() ? alias->c_type : c_type);
  if (found == sizes.end()) throw std::runtime_error("the ABI has no value of type " + c_type);
  return found->second;
}

size_t round_up(size_t value, size_t step) { return (value + step - 1) / step * step; }

}  // namespace

Field parse_field(const std::string& declaration, DocComment& doc) {
  Field field;
  const size_t bracket = declaration.find('[');
  std::tie(field.c_type, field.name) = split_declarator(declaration.substr(0, bracket));
  if (bracket != std::string::npos) field.count = std::stoul(declaration.substr(bracket + 1));
  field.doc = doc.text();
  field.default_value = join(doc.take_words("@default"), " ");
  if (doc.take_flag("@flag")) field.typed.kind = "bool";
  return field;
}

Function parse_function(const std::string& declaration, DocComment& doc) {
  const size_t open = declaration.find('(');
  if (open == std::string::npos || !declaration.ends_with(')')) {
    throw std::runtime_error("expected a function");
  }
  if (doc.text().empty()) throw std::runtime_error("a function needs a doc comment");
  Function function;
  std::tie(function.returns, function.name) = split_declarator(declaration.substr(0, open));
  const std::string list = trim(declaration.substr(open + 1, declaration.size() - open - 2));
  if (list != "void") {
    for (const std::string& each : split(list, ',')) {
      function.parameters.push_back(parse_parameter(trim(each)));
    }
  }
  apply_parameter_tags(function.parameters, doc);
  apply_wrapping_tags(function, doc);
  function.doc = doc.text();
  function.may_block = !doc.take_flag("@accessor");
  function.calls_back = doc.take_flag("@calls_back");
  function.feature = join(doc.take_words("@feature"), "");
  for (const std::string& version : doc.take_words("@since")) function.since = std::stoi(version);
  return function;
}

void lay_out(Struct& type, const Interface& interface) {
  size_t end = 0;
  size_t alignment = 1;
  for (Field& field : type.fields) {
    const size_t size = size_of(field.c_type, interface);
    field.offset = round_up(end, size);
    end = field.offset + size * std::max<size_t>(field.count, 1);
    alignment = std::max(alignment, size);
  }
  type.size = round_up(end, alignment);
  // A field added later would fall inside the struct_size of older callers.
  if (type.size != end) throw std::runtime_error(type.name + " ends in padding");
}

void check_portable(const Function& function, const Interface& interface) {
  try {
    if (function.returns != "void") size_of(function.returns, interface);
    for (const Parameter& parameter : function.parameters) size_of(parameter.c_type, interface);
  } catch (const std::runtime_error& error) {
    throw std::runtime_error(function.name + ": " + error.what());
  }
}

}  // namespace atggen
