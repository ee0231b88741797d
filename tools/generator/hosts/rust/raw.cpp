// atg-sys: the C ABI under its own names.
#include "rust.hpp"

namespace atggen::hosts::rust {

std::string raw_type(const std::string& c_type) {
  if (c_type.ends_with('*')) {
    const std::string target = c_type.substr(0, c_type.size() - 1);
    if (target.ends_with(" const")) {
      return "*const " + raw_type(target.substr(0, target.size() - 6));
    }
    const bool is_const = target.starts_with("const ") && !target.ends_with('*');
    return is_const ? "*const " + raw_type(target.substr(6)) : "*mut " + raw_type(target);
  }
  static const std::map<std::string, std::string> builtin = {
      {"void", "c_void"}, {"char", "c_char"}, {"double", "f64"},   {"size_t", "usize"},
      {"int32_t", "i32"}, {"int64_t", "i64"}, {"uint32_t", "u32"}, {"uint64_t", "u64"}};
  return builtin.contains(c_type) ? builtin.at(c_type) : c_type;
}

namespace {

std::string signature(const std::string& opening, const Function& function,
                      const std::string& closing) {
  Strings parameters;
  for (const Parameter& parameter : function.parameters) {
    parameters.push_back(identifier(parameter.name) + ": " + raw_type(parameter.type));
  }
  const std::string result = function.returns == "void" ? "" : " -> " + raw_type(function.returns);
  return wrap_list(opening + "(", parameters, ")" + result + closing);
}

std::string field_default(const Field& field) {
  if (field.name == "struct_size") return "size_of::<Self>()";
  if (!field.default_value) return "";
  Strings values;
  for (const auto& value : field.default_value->values) values.push_back(literal(value));
  return field.count == 0 ? values.at(0) : "[" + join(values, ", ") + "]";
}

std::string struct_definition(const Struct& type) {
  std::string fields;
  std::string defaults;
  for (const Field& field : type.fields) {
    const std::string name = identifier(field.name);
    std::string spelled = raw_type(field.type);
    if (field.count != 0) spelled = "[" + spelled + "; " + std::to_string(field.count) + "]";
    fields += doc_comment(field.doc, "    ") + "    pub " + name + ": " + spelled + ",\n";
    if (const std::string value = field_default(field); !value.empty()) {
      defaults += "            " + name + ": " + value + ",\n";
    }
  }
  const bool can_grow = type.fields.front().name == "struct_size";
  return "\n" + doc_comment(type.doc) + "#[repr(C)]\n#[derive(Clone, Copy, Debug)]\n" +
         (can_grow ? "#[non_exhaustive]\n" : "") + "pub struct " + type.name + " {\n" + fields +
         "}\n\nconst _: () = assert!(size_of::<" + type.name +
         ">() == " + std::to_string(type.size) + ");\n\nimpl Default for " + type.name +
         " {\n    fn default() -> Self {\n        Self {\n" + defaults +
         "            ..unsafe { core::mem::zeroed() }\n        }\n    }\n}\n";
}

}  // namespace

std::string raw_declarations(const Abi& abi) {
  std::string text = "use core::ffi::{c_char, c_void};\n";
  for (const Typedef& type : abi.handles) {
    text += "\n#[repr(C)]\npub struct " + type.name + "_handle([u8; 0]);\n" +
            doc_comment(type.doc) + "pub type " + type.name + " = *mut " + type.name + "_handle;\n";
  }
  for (const Typedef& type : abi.enums) {
    text += "\n" + doc_comment(type.doc) + "pub type " + type.name + " = " + raw_type(type.type) +
            ";\n";
  }
  text += "\n";
  for (const Constant& constant : abi.constants) {
    text += doc_comment(constant.doc) + "pub const " + constant.name + ": " +
            (constant.enum_name.empty() ? "i32" : constant.enum_name) + " = " +
            std::to_string(constant.value) + ";\n";
  }
  for (const Function& type : abi.callbacks) {
    text += "\n" + doc_comment(type.doc) +
            signature("pub type " + type.name + " = Option<unsafe extern \"C\" fn", type, ">;");
  }
  for (const Struct& type : abi.structs) text += struct_definition(type);
  text += "\nunsafe extern \"C\" {\n";
  for (const Function& function : abi.functions) {
    text +=
        doc_comment(function.schema.empty() ? function.doc : "`" + function.schema + "`", "    ") +
        signature("    pub fn " + function.name, function, ";");
  }
  return text + "}\n";
}

}  // namespace atggen::hosts::rust
