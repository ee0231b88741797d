#include "cpp.hpp"

#include <algorithm>

namespace atggen::hosts {
namespace cpp {

std::string scope_of(const std::string& header) {
  const std::string topic = topic_of(header);
  return topic == "cuda" || topic == "nn" || topic == "distributed" ? topic : "";
}

std::string type_of(const Abi& abi, const std::string& c_name) {
  if (find_named(abi.enums, c_name) != nullptr) return type_name(c_name);
  std::string header;
  if (const Typedef* handle = find_named(abi.handles, c_name)) header = handle->header;
  const Struct* type = find_named(abi.structs, c_name);
  if (type != nullptr && type->is_options) header = type->header;
  if (header.empty()) return c_name;
  const Place place = place_in(scope_of(header), c_name);
  return (place.scope.empty() ? "" : place.scope + "::") + type_name(place.name);
}

std::string doc_comment(const std::string& text, const std::string& indent) {
  return text.empty() ? "" : wrap_words(text, indent + "/// ", indent + "/// ");
}

std::string in_namespace(const std::string& scope, const std::string& text) {
  const std::string name = scope.empty() ? "atg" : "atg::" + scope;
  return "\nnamespace " + name + " {\n" + text + "\n}  // namespace " + name + "\n";
}

bool is_copyable(const Abi& abi, const std::string& handle) {
  return std::ranges::any_of(abi.functions, [&](const Function& function) {
    return function.typed.owner == handle && function.typed.member == "retain";
  });
}

}  // namespace cpp

Files emit_host(const Abi& abi) {
  const auto place = [](const Function& function) {
    return place_in(cpp::scope_of(function.header), function.name);
  };
  const std::vector<Form> forms = forms_of(abi, {place, true, cpp::kReleasedNames});

  Files files;
  const auto add = [&](const std::string& name, const std::string& summary,
                       const std::string& included, const std::string& body) {
    files["generated/include/atg/cpp/" + name + ".hpp"] =
        "// Written by tools/generator. Do not edit.\n//\n// " + summary +
        "\n#pragma once\n\n#include <atg/" + included + ">\n" + body;
  };
  add("enums", "The constants.", "atg.h", cpp::enums(abi));
  add("classes", "Owners of handles, and structs of options and results.", "cpp/marshal.hpp",
      cpp::classes(abi, forms));
  add("functions", "The functions that are not ATen's operators.", "cpp/classes.hpp",
      cpp::functions(abi, forms));
  add("ops", "ATen's operators. atg::f wraps atg_f, and takes any `out` arguments first.",
      "cpp/released.hpp", cpp::operators(abi));
  for (const std::string& name : words(cpp::kReleasedHeaders)) {
    add(name, "For programs that include one topic. Any of them gives all but the operators.",
        "cpp/released.hpp", "");
  }
  return files;
}

}  // namespace atggen::hosts
