// C needs no wrapper, so its emitter writes the reference of the hand-written headers.
#include <regex>

#include "hosts/abi.hpp"

namespace atggen::hosts {
namespace {

// Names become code, and nothing else is taken for Markdown.
std::string prose(const std::string& text) {
  static const std::regex kMarkup(R"(`[^`]*`|<atg/\w+\.h>|\b(atg|ATG)_\w*\*?|\b__\w+|[*<])");
  std::string marked;
  size_t done = 0;
  for (std::sregex_iterator it(text.begin(), text.end(), kMarkup), end; it != end; ++it) {
    const std::string found = it->str();
    marked += it->prefix().str();
    if (found.size() == 1) {
      marked += "\\" + found;
    } else {
      marked += found.starts_with('`') ? found : "`" + found + "`";
    }
    done = it->position() + found.size();
  }
  return marked + text.substr(done);
}

std::string cell(const std::string& text) { return replace_all(prose(text), "|", "\\|"); }

std::string entry(const std::string& name, const std::string& code, const std::string& doc) {
  return "\n### " + name + "\n\n```c\n" + code + "\n```\n" +
         (doc.empty() ? "" : "\n" + wrap_words(prose(doc), "", "") + "\n");
}

std::string signature(const std::string& opening, const Function& function) {
  Strings parameters;
  for (const Parameter& each : function.parameters) {
    parameters.push_back(each.type + " " + each.name);
  }
  if (parameters.empty()) parameters.emplace_back("void");
  return trim(wrap_list(opening + "(", parameters, ");"));
}

// What the doc comment's tags say to a C caller.
std::string notes(const Function& function) {
  std::string text;
  Strings nullable;
  for (const Parameter& each : function.parameters) {
    const std::string name = "`" + each.name + "`";
    if (each.nullable && !each.is_result()) nullable.push_back(name);
    if (each.ownership == "retained") text += " It uses " + name + " after the call.";
    if (each.direction == "in_out") text += " It writes to " + name + ".";
    if (!each.aliases.empty())
      text += " " + name + " may share memory with `" + each.aliases + "`.";
  }
  if (!nullable.empty()) text += " May be NULL: " + join(nullable, ", ") + ".";
  if (function.since > 1) text += " Since ABI " + std::to_string(function.since) + ".";
  return text;
}

std::string constants_table(const Abi& abi, const std::string& type) {
  std::string rows;
  for (const Constant& each : abi.constants) {
    if (each.enum_name != type) continue;
    rows +=
        "| `" + each.name + "` | " + std::to_string(each.value) + " | " + cell(each.doc) + " |\n";
  }
  return rows.empty() ? "" : "\n| Constant | Value | Meaning |\n| --- | --- | --- |\n" + rows;
}

std::string struct_entry(const Struct& type) {
  std::string code = "typedef struct {\n";
  std::string rows;
  for (const Field& field : type.fields) {
    const std::string size = field.count > 0 ? "[" + std::to_string(field.count) + "]" : "";
    code += "  " + field.type + " " + field.name + size + ";\n";
    if (!field.doc.empty()) rows += "| `" + field.name + "` | " + cell(field.doc) + " |\n";
  }
  return entry(type.name, code + "} " + type.name + ";", type.doc) +
         (rows.empty() ? "" : "\n| Field | Meaning |\n| --- | --- |\n" + rows);
}

std::string section(const Abi& abi, const Header& header) {
  std::string text = "\n## " + header.name + "\n\n" + prose(header.doc) + "\n";
  const auto add = [&](const auto& entries, const auto& describe) {
    for (const auto& each : entries) {
      if (each.header == header.name) text += describe(each);
    }
  };
  const auto alias = [&](const Typedef& type) {
    return entry(type.name, "typedef " + type.type + " " + type.name + ";", type.doc) +
           constants_table(abi, type.name);
  };
  add(abi.handles, alias);
  add(abi.enums, alias);
  add(abi.callbacks, [](const Function& type) {
    return entry(type.name, signature("typedef " + type.returns + " (*" + type.name + ")", type),
                 type.doc);
  });
  add(abi.structs, struct_entry);
  add(abi.functions, [](const Function& function) {
    return entry(function.name, signature(function.returns + " " + function.name, function),
                 function.doc + notes(function));
  });
  return text;
}

}  // namespace

Files emit_host(const Abi& abi) {
  std::string text = R"(<!-- Written by tools/generate from generated/atg.json. Do not edit. -->
# C reference

Every function but the [operators](operators.md), by header. `<atg/atg.h>` includes them all. A function
that returns `atg_error` gives `NULL` on success, and follows the [rules for calls](abi.md#calls).

| Header | Topic |
| --- | --- |
)";
  std::string sections;
  for (const Header& header : abi.headers) {
    const std::string topic = header.doc.substr(0, header.doc.find("\n\n"));
    text += "| [" + header.name + "](#" + replace_all(header.name, ".", "") + ") | " +
            cell(join(words(topic), " ")) + " |\n";
    sections += section(abi, header);
  }
  return {{"docs/c-reference.md", text + constants_table(abi, "") + sections}};
}

}  // namespace atggen::hosts
