#include "model/interface.hpp"

#include <algorithm>
#include <set>
#include <stdexcept>

#include "model/type_table.hpp"

namespace atggen {
namespace {

std::string result_name(const Schema& schema, size_t index) {
  if (schema.results.size() == 1) return "result";
  const std::string& name = schema.results[index].name;
  return "result_" + (name.empty() ? std::to_string(index) : name);
}

Parameter result_parameter(const Schema& schema, size_t index) {
  const Argument& result = schema.results[index];
  Parameter parameter;
  parameter.name = result_name(schema, index);
  parameter.c_type = std::string(mapping_of(result.type).result_c_type) + "*";
  parameter.direction = Direction::out;
  parameter.nullable = true;
  parameter.argument = result;
  for (const Argument& argument : schema.arguments) {
    if (!result.alias.empty() && argument.alias == result.alias) {
      parameter.aliases = c_name_of(argument);
    }
  }
  return parameter;
}

void add_argument_parameters(std::vector<Parameter>& parameters, const Argument& argument) {
  const Passing passing = mapping_of(argument.type).passing;
  Parameter parameter;
  parameter.name = c_name_of(argument);
  parameter.c_type = c_type_of(argument.type);
  parameter.direction = argument.mutated ? Direction::in_out : Direction::in;
  parameter.nullable = argument.type.optional || passing == Passing::list ||
                       (argument.has_default && passing != Passing::value);
  parameter.argument = argument;
  if (passing == Passing::list) parameter.length = parameter.name + "_len";
  parameters.push_back(parameter);
  if (passing == Passing::list) {
    Parameter& length = parameters.emplace_back();
    length.name = parameter.length;
    length.c_type = "size_t";
  }
}

}  // namespace

int Interface::abi_version() const {
  const auto found = std::ranges::find(constants, "ATG_ABI_VERSION", &Constant::name);
  if (found == constants.end()) throw std::runtime_error("no header defines ATG_ABI_VERSION");
  return static_cast<int>(found->value);
}

bool Interface::is_handle(const std::string& c_type) const {
  return std::ranges::find(handles, c_type, &Typedef::name) != handles.end();
}

void Interface::add_functions(std::vector<Function> added) {
  std::set<std::string> taken;
  for (const Typedef& type : handles) taken.insert(type.name);
  for (const Typedef& type : enums) taken.insert(type.name);
  for (const Struct& type : structs) taken.insert(type.name);
  for (const Function& type : callbacks) taken.insert(type.name);
  for (const Function& function : functions) taken.insert(function.name);
  for (Function& function : added) {
    if (!taken.insert(function.name).second) {
      throw std::runtime_error("the name " + function.name + " is used twice");
    }
    functions.push_back(std::move(function));
  }
}

Function operator_function(const std::string& c_name, int since, const Schema& schema) {
  Function function;
  function.name = c_name;
  function.header = "ops.h";
  function.since = since;
  function.returns = "atg_error";
  function.schema = schema;
  for (size_t i = 0; i < schema.results.size(); ++i) {
    function.parameters.push_back(result_parameter(schema, i));
  }
  for (const Argument& argument : schema.arguments) {
    add_argument_parameters(function.parameters, argument);
  }
  return function;
}

std::string c_name_of(const Argument& argument) {
  // Keywords and macros of C and C++ that could pass for an argument's name.
  static const std::set<std::string> reserved{
      "I",        "auto",     "bool",   "case",   "class",    "complex", "const", "default",
      "double",   "float",    "inline", "int",    "linux",    "long",    "new",   "operator",
      "register", "restrict", "short",  "signed", "template", "this",    "unix",  "unsigned"};
  const bool clashes = reserved.contains(argument.name) || argument.name == "result" ||
                       argument.name.starts_with("result_");
  return clashes ? argument.name + "_arg" : argument.name;
}

}  // namespace atggen
