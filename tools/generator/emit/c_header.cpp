#include "emit/emitters.hpp"
#include "model/type_table.hpp"

namespace atggen {
namespace {

// What NULL or ATG_DEFAULT means for the parameter, or "" if it is refused.
std::string meaning_when_absent(const Parameter& parameter) {
  if (!parameter.argument || parameter.direction == Direction::out || !parameter.nullable)
    return "";
  const Argument& argument = *parameter.argument;
  if (argument.has_literal_default()) return "or default";
  return argument.type.optional ? "or None" : "";
}

std::string declaration(const Function& function) {
  Strings parameters;
  for (const Parameter& parameter : function.parameters) {
    const std::string meaning = meaning_when_absent(parameter);
    parameters.push_back(parameter.c_type + " " + parameter.name +
                         (meaning.empty() ? "" : " /* " + meaning + " */"));
  }
  if (parameters.empty()) parameters.emplace_back("void");
  return wrap_list("ATG_API atg_error " + function.name + "(", parameters, ");");
}

}  // namespace

std::string emit_c_header(const Interface& interface) {
  std::string text = "/* " + std::string(kNotice) + R"(
 *
 * ATen's operators. Each takes its results, and then every argument of the schema above it.
 * "or default" marks an argument for which NULL (ATG_DEFAULT for a constant) gives the schema's
 * default, and "or None" one for which it gives None. A list is absent if it is NULL with length 0;
 * any other pointer with length 0 is the empty list. One element for an int[N] is repeated N times.
 */
#ifndef ATG_OPS_H
#define ATG_OPS_H

#include <atg/types.h>
)";
  for (const Function& function : interface.functions) {
    if (function.schema)
      text += "\n" + block_comment(function.schema->text) + declaration(function);
  }
  return text + "\n#endif\n";
}

}  // namespace atggen
