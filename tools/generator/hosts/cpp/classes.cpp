// A class for each handle, and the structs of options and results.
#include <set>

#include "cpp.hpp"

namespace atggen::hosts::cpp {
namespace {

std::string unqualified(const std::string& type) { return type.substr(type.rfind(':') + 1); }

// A field's type, and the statement that copies it, as `%`, into the C struct `c`.
std::pair<std::string, std::string> field_spelling(const Typed& typed) {
  const std::map<std::string, std::pair<std::string, std::string>> by_kind = {
      {"bool", {"bool", "c.% = % ? 1 : 0"}},
      {"handle", {"#", "c.% = %.get()"}},
      {"enum", typed.optional
                   ? std::pair{"std::optional<#>", std::string("c.% = detail::constant(%)")}
                   : std::pair{"#", "c.% = " + typed.of + "(%)"}},
      {"string", {"std::optional<std::string>", "c.% = % ? Text(*%).get() : nullptr"}},
      {"path", {"std::optional<std::string>", "c.% = % ? Text(*%).get() : nullptr"}},
      {"string_list", {"Texts", "c.% = %.data();\n    c.%_len = %.size()"}},
      {"per_axis", {"nn::PerAxis", "%.write(c.%, axes, \"%\")"}},
      {"int", {"#", "c.% = %"}},
      {"float", {"#", "c.% = %"}}};
  if (!by_kind.contains(typed.kind)) throw std::runtime_error("no field can be a " + typed.kind);
  return by_kind.at(typed.kind);
}

std::string field_initialiser(const Abi& abi, const Field& field) {
  if (field.typed.optional) return "{}";
  const Default::Value value = field.default_value ? field.default_value->values.at(0) : int64_t{0};
  if (field.typed.kind == "bool") return " = " + literal(std::get<int64_t>(value) != 0);
  if (field.typed.kind == "enum") return " = " + constant_name(constant_of(abi, field.type, value));
  return " = " + literal(value);
}

// The layer's own code adds to a class with a file in members/.
std::string own_members(const Typedef& handle) {
  const std::string file = "<atg/cpp/members/" + place_in("", handle.name).name + ".hpp>";
  return "\n#if __has_include(" + file + ")\n#include " + file + "\n#endif\n";
}

// Defines each type after those that it needs whole.
class TypeWriter {
 public:
  TypeWriter(const Abi& abi, const std::vector<Form>& forms) : abi_(abi), forms_(forms) {}

  void define(const std::string& c_name) {
    if (!defined_.insert(c_name).second) return;
    if (const Typedef* handle = find_named(abi_.handles, c_name)) define_class(*handle);
    const Struct* type = find_named(abi_.structs, c_name);
    if (type != nullptr && type->is_options) define_options(*type);
  }

  void define_results(const Form& form) {
    std::string results;
    std::string wanted;
    for (const Parameter* result : form.results) {
      results += "  " + result_type(abi_, *result) + " " + result->typed.label + "{};\n";
      if (result->typed.on_request) wanted += "  bool " + result->typed.label + " = true;\n";
    }
    const auto add = [&](const std::string& name, const std::string& doc,
                         const std::string& fields) {
      if (name.empty() || !defined_.insert(name).second) return;
      text_ += in_namespace(scope_of(form.function->header),
                            "\n" + doc_comment(doc) + "struct " + name + " {\n" + fields + "};\n");
    };
    add(results_struct(form), "What " + form.function->name + " gives.", results);
    add(wanted_struct(form), "Which results to compute. The others come back undefined.", wanted);
  }

  const std::string& text() const { return text_; }

 private:
  std::string special_members(const Typedef& handle) const {
    if (handle.borrowed) {
      return "class # {\n  % handle_;\n\n public:\n  explicit #(% handle) noexcept : "
             "handle_(handle) {}\n"
             "  % get() const noexcept { return handle_; }\n";
    }
    std::string start = std::string("class ") + (handle.must_use ? "[[nodiscard]] " : "") +
                        "# : public Handle<%> {\n public:\n  using Handle::Handle;\n"
                        "  #() noexcept = default;\n";
    if (!is_copyable(abi_, handle.name)) return start;
    return start + R"(  /// A copy is another handle to the same object.
  #(const #& other) : Handle(other.defined() ? other.retain().release() : nullptr) {}
  #(#&&) noexcept = default;
  #& operator=(const #& other) { return *this = #(other); }
  #& operator=(#&&) noexcept = default;
  ~#() = default;
)";
  }

  void define_class(const Typedef& handle) {
    std::string methods;
    for (const Form& form : forms_) {
      if (form.owner != handle.name) continue;
      for (const Parameter* argument : form.arguments) {
        const Typed& typed = argument->typed;
        if (typed.optional || typed.kind == "options") define(typed.of);
      }
      for (const Parameter* result : form.results) define(result->typed.of);
      define_results(form);
      methods += "\n" + method_declaration(abi_, form);
    }
    const std::string name = unqualified(type_of(abi_, handle.name));
    text_ += in_namespace(scope_of(handle.header),
                          "\n" + doc_comment(handle.doc) +
                              expand(special_members(handle), handle.name, name) + methods +
                              own_members(handle) + "};\n");
  }

  void define_options(const Struct& type) {
    std::string fields;
    std::string copies;
    for (const Field& field : type.fields) {
      if (field.typed.kind.empty()) continue;
      define(field.typed.of);
      const auto [spelled, copy] = field_spelling(field.typed);
      fields += doc_comment(field.doc, "  ") + "  " +
                expand(spelled, "", type_of(abi_, field.typed.of)) + " " + field.name +
                field_initialiser(abi_, field) + ";\n";
      copies += "    " + expand(copy, field.name, "") + ";\n";
    }
    std::string start = "() const {\n";
    if (has_per_axis(type)) {
      start = "(size_t rank) const {\n    const size_t axes = rank - " +
              std::to_string(type.outer_axes) + ";\n";
    }
    text_ += in_namespace(scope_of(type.header),
                          "\n" + doc_comment(type.doc) + "struct " +
                              unqualified(type_of(abi_, type.name)) + " {\n" + fields +
                              "\n  /// The C struct, which borrows from this one.\n  " + type.name +
                              " to_c" + start + "    auto c = detail::sized<" + type.name +
                              ">();\n" + copies + "    return c;\n  }\n};\n");
  }

  const Abi& abi_;
  const std::vector<Form>& forms_;
  std::set<std::string> defined_;
  std::string text_;
};

}  // namespace

std::string classes(const Abi& abi, const std::vector<Form>& forms) {
  std::map<std::string, std::string> declared;
  TypeWriter writer(abi, forms);
  writer.define("atg_tensor");
  for (const Typedef& handle : object_handles(abi)) {
    declared[scope_of(handle.header)] += "\nclass " + unqualified(type_of(abi, handle.name)) + ";";
    writer.define(handle.name);
  }
  for (const Struct& type : abi.structs) writer.define(type.name);
  for (const Form& form : forms) writer.define_results(form);
  std::string text;
  for (const auto& [scope, names] : declared) text += in_namespace(scope, names + "\n");
  return text + writer.text();
}

}  // namespace atggen::hosts::cpp
