// The crate atg's types: constants, owners of handles, and options.
#include "rust.hpp"

namespace atggen::hosts::rust {
namespace {

constexpr const char* kToRaw = R"(
impl call::ToRaw for NAME {
    type Raw = sys::RAW;

    #[inline]
    fn raw(&self) -> sys::RAW {
        self.0
    }
}
)";

constexpr const char* kFromRaw = R"(
impl call::FromRaw<sys::RAW> for NAME {
    #[inline]
    fn from_raw(raw: sys::RAW) -> Result<Self> {
        Ok(Self(raw))
    }
}
)";

constexpr const char* kOwner = R"(
impl call::FromRaw<sys::RAW> for Option<NAME> {
    fn from_raw(raw: sys::RAW) -> Result<Self> {
        Ok((!raw.is_null()).then(|| NAME(raw)))
    }
}

impl Drop for NAME {
    #[inline]
    fn drop(&mut self) {
        // SAFETY: the library accepts any value as a handle.
        unsafe { sys::atg_release(self.0.cast()) }
    }
}
)";

std::string implemented(const std::string& pattern, const std::string& c_name,
                        const std::string& name) {
  return replace_all(replace_all(pattern, "RAW", c_name), "NAME", name);
}

// A field's type, and the statement that copies it, as `%`, into the C struct `c`.
std::pair<std::string, std::string> field_spelling(const Typed& typed) {
  const std::map<std::string, std::pair<std::string, std::string>> by_kind = {
      {"bool", {"bool", "c.% = self.%.into()"}},
      {"int", {"#", "c.% = self.%"}},
      {"float", {"#", "c.% = self.%"}},
      {"enum", {"#", "c.% = self.%.raw()"}},
      {"handle", {"&'a #", "c.% = self.%.raw()"}},
      {"string", {"&'a str", "c.% = call::keep(&mut kept, call::maybe_text(self.%)?)"}},
      {"path",
       {"&'a Path", "c.% = call::keep(&mut kept, self.%.map(call::path_text).transpose()?)"}},
      {"string_list",
       {"&'a [&'a str]",
        "c.% = call::keep(&mut kept, self.%.map(call::texts).transpose()?);\n"
        "        c.%_len = call::length(self.%)"}},
      {"per_axis", {"&'a [i64]", "call::per_axis(&mut c.%, self.%, axes, \"%\")?"}}};
  if (!by_kind.contains(typed.kind)) throw std::runtime_error("no field can be a " + typed.kind);
  return by_kind.at(typed.kind);
}

std::string initial_value(const Abi& abi, const Field& field) {
  if (field.typed.optional) return "None";
  const Default::Value value = field.default_value ? field.default_value->values.at(0) : int64_t{0};
  if (field.typed.kind == "per_axis") return "&[" + literal(value) + "]";
  if (field.typed.kind == "float" && !field.default_value) return "0.0";
  return field.typed.kind == "bool" ? literal(std::get<int64_t>(value) != 0)
                                    : value_of(abi, field.typed, value);
}

}  // namespace

// They are no enums, since a later library may give new values.
std::string constant_types(const Abi& abi) {
  std::string text = "use std::fmt;\n\nuse crate::{Result, call, sys};\n";
  for (const Typedef& type : abi.enums) {
    const std::string name = type_name(type.name);
    std::string members;
    std::string shown;
    for (const auto& [member, constant] : members_of(abi, type)) {
      members += doc_comment(constant.doc, "    ") + "    pub const " + member +
                 ": Self = Self(sys::" + constant.name + ");\n";
      shown += "            Self::" + member + " => out.write_str(\"" + member + "\"),\n";
    }
    text += "\n" + doc_comment(type.doc) +
            "#[derive(Clone, Copy, PartialEq, Eq, Hash)]\npub struct " + name +
            "(pub sys::" + type.name + ");\n\nimpl " + name + " {\n" + members +
            "}\n\nimpl fmt::Debug for " + name +
            " {\n    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {\n        match *self "
            "{\n" +
            shown + "            Self(number) => write!(out, \"" + name +
            "({number})\"),\n        }\n    }\n}\n" +
            implemented(std::string(kToRaw) + kFromRaw, type.name, name);
  }
  return text;
}

std::string owner_type(const Typedef& handle) {
  const std::string name = type_name(place_of(handle.header, handle.name).name);
  // A tensor shows its values instead.
  std::string text = "\n" + doc_comment(handle.doc) +
                     (handle.name == "atg_tensor" ? "" : "#[derive(Debug)]\n") +
                     (handle.must_use ? "#[must_use]\n" : "") + "pub struct " + name +
                     "(pub(crate) sys::" + handle.name + ");\n";
  if (handle.threads != "local") {
    text += "\n// SAFETY: the C header tags it `@threads " + handle.threads +
            "`.\nunsafe impl Send for " + name + " {}\n";
  }
  if (handle.threads == "shared") text += "unsafe impl Sync for " + name + " {}\n";
  return text + implemented(kToRaw + (handle.borrowed ? "" : std::string(kFromRaw) + kOwner),
                            handle.name, name);
}

// Its fields are private and it always has a lifetime, so that later releases can add any field.
std::string options_type(const Abi& abi, const Struct& type) {
  std::string fields;
  std::string initial;
  std::string setters;
  std::string copies;
  for (const Field& field : type.fields) {
    if (field.typed.kind.empty()) continue;
    // Callbacks get tensors, which must not leave their thread.
    if (field.name == "calling_thread") {
      copies += "        c.calling_thread = 1;\n";
      continue;
    }
    const std::string name = identifier(field.name);
    const auto [pattern, copy] = field_spelling(field.typed);
    const std::string given = expand(pattern, "", type_of(abi, field.typed.of));
    const bool optional = field.typed.optional;
    const std::string stored = optional ? "Option<" + given + ">" : given;
    fields += "    " + name + ": " + stored + ",\n";
    initial += "            " + name + ": " + initial_value(abi, field) + ",\n";
    setters +=
        doc_comment(field.doc, "    ") + "    pub fn " + name + "(self, value: " +
        (optional && field.typed.kind != "string_list" ? "impl Into<" + stored + ">" : given) +
        ") -> Self {\n        Self { " + name + ": value" + (optional ? ".into()" : "") +
        ", ..self }\n    }\n\n";
    copies += "        " + expand(copy, name, "") + ";\n";
  }
  const std::string name = type_name(place_of(type.header, type.name).name);
  const bool ranked = has_per_axis(type);
  const bool keeps = copies.find("kept") != std::string::npos;
  return "\n" + doc_comment(type.doc) + "#[derive(Clone, Copy, Debug)]\n#[must_use]\npub struct " +
         name + "<'a> {\n" + fields + "    borrows: PhantomData<&'a ()>,\n}\n\nimpl Default for " +
         name + "<'_> {\n    fn default() -> Self {\n        Self {\n" + initial +
         "            borrows: PhantomData,\n        }\n    }\n}\n\nimpl<'a> " + name + "<'a> {\n" +
         setters + "    pub(crate) fn to_c(self" + (ranked ? ", rank: usize" : "") +
         ") -> Result<(sys::" + type.name + ", call::Kept)> {\n" +
         (ranked
              ? "        let axes = rank.saturating_sub(" + std::to_string(type.outer_axes) + ");\n"
              : "") +
         "        let " + (keeps ? "mut " : "") +
         "kept = call::Kept::new();\n        let mut c = sys::" + type.name + "::default();\n" +
         copies + "        Ok((c, kept))\n    }\n}\n";
}

}  // namespace atggen::hosts::rust
