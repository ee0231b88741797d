// The fields are described in docs/atg-json.md.
#include <algorithm>
#include <nlohmann/json.hpp>

#include "emit/emitters.hpp"
#include "model/type_table.hpp"

namespace atggen {
namespace {

using Json = nlohmann::ordered_json;

Json literal_json(const Literal& literal) {
  Json values = Json::array();
  for (const Literal::Value& value : literal.values) {
    std::visit([&](const auto& held) { values.push_back(held); }, value);
  }
  if (literal.is_list) return values;
  return values.empty() ? Json() : values[0];
}

const char* direction_name(Direction direction) {
  if (direction == Direction::in_out) return "in_out";
  return direction == Direction::in ? "in" : "out";
}

const char* ownership(const Parameter& parameter, const Interface& interface) {
  const std::string& type = parameter.c_type;
  if (parameter.retained) return "retained";
  if (parameter.direction != Direction::out) {
    const bool callback = std::ranges::count(interface.callbacks, type, &Function::name) > 0;
    return type.ends_with('*') || interface.is_handle(type) || callback ? "borrowed" : "value";
  }
  if (interface.is_handle(type.substr(0, type.size() - 1))) return "owned";
  return type.ends_with("**") ? "borrowed" : "value";
}

void add_schema_facts(Json& json, const Argument& argument) {
  json["kind"] = mapping_of(argument.type).name;
  if (!argument.name.empty() && json["name"] != argument.name) json["schema_name"] = argument.name;
  if (argument.type.optional) json["optional"] = true;
  if (argument.type.size > 0) json["size"] = argument.type.size;
  if (argument.has_default) json["default"] = literal_json(argument.default_value);
  if (argument.keyword_only) json["keyword_only"] = true;
}

// Leaves out the keys that are false or empty.
Json given_keys(const Json& all) {
  Json kept = Json::object();
  for (const auto& [key, value] : all.items()) {
    // NOLINTNEXTLINE(readability-container-size-empty): no JSON string counts as empty.
    if (value != false && value != "" && !value.empty()) kept[key] = value;
  }
  return kept;
}

void add_typed(Json& json, const Typed& typed) {
  if (typed.kind.empty()) return;
  json["typed"] = given_keys({{"kind", typed.kind},
                              {"of", typed.of},
                              {"optional", typed.optional},
                              {"on_request", typed.on_request},
                              {"count", typed.count},
                              {"label", typed.label}});
  if (!typed.default_value.empty()) json["typed"]["default"] = Json::parse(typed.default_value);
}

Json wrapping_json(const Wrapping& wrapping) {
  return given_keys({{"by_hand", wrapping.by_hand},
                     {"owner", wrapping.owner},
                     {"member", wrapping.member},
                     {"receiver", wrapping.receiver},
                     {"modifies", wrapping.modifies},
                     {"unsafe", wrapping.unsafe},
                     {"results", wrapping.results},
                     {"rank", wrapping.rank}});
}

Json parameter_json(const Parameter& parameter, const Interface& interface) {
  Json json{{"name", parameter.name},
            {"type", parameter.c_type},
            {"direction", direction_name(parameter.direction)},
            {"ownership", ownership(parameter, interface)},
            {"nullable", parameter.nullable}};
  if (!parameter.length.empty()) json["length"] = parameter.length;
  if (!parameter.aliases.empty()) json["aliases"] = parameter.aliases;
  if (!parameter.also_aliases.empty()) json["also_aliases"] = parameter.also_aliases;
  if (parameter.argument) add_schema_facts(json, *parameter.argument);
  add_typed(json, parameter.typed);
  return json;
}

Json function_json(const Function& function, const Interface& interface) {
  Json json{{"name", function.name}};
  if (function.schema) {
    json["schema"] = function.schema->text;
  } else {
    json["doc"] = function.doc;
  }
  json["header"] = function.header;
  json["since"] = function.since;
  json["returns"] = function.returns;
  json["may_block"] = function.may_block;
  json["calls_back"] = function.calls_back;
  if (!function.feature.empty()) json["feature"] = function.feature;
  if (const Json typed = wrapping_json(function.wrapping); !typed.empty()) json["typed"] = typed;
  json["parameters"] = Json::array();
  for (const Parameter& parameter : function.parameters) {
    json["parameters"].push_back(parameter_json(parameter, interface));
  }
  return json;
}

Json header_json(const Header& header) { return {{"name", header.name}, {"doc", header.doc}}; }

Json typedef_json(const Typedef& type) {
  return {{"name", type.name}, {"type", type.c_type}, {"doc", type.doc}, {"header", type.header}};
}

Json handle_json(const Handle& handle) {
  Json json = typedef_json(handle);
  json.update(given_keys({{"threads", handle.threads},
                          {"borrowed", handle.borrowed},
                          {"release_blocks", handle.release_blocks},
                          {"must_use", handle.must_use}}));
  return json;
}

Json constant_json(const Constant& constant) {
  Json json{{"name", constant.name}, {"value", constant.value}};
  if (!constant.type.empty()) json["enum"] = constant.type;
  if (constant.changes) json["changes"] = true;
  if (!constant.doc.empty()) json["doc"] = constant.doc;
  return json;
}

Json struct_json(const Struct& type) {
  Json fields = Json::array();
  for (const Field& field : type.fields) {
    Json json{{"name", field.name}, {"type", field.c_type}, {"offset", field.offset}};
    if (field.count > 0) json["count"] = field.count;
    if (!field.default_value.empty()) json["default"] = Json::parse(field.default_value);
    if (!field.doc.empty()) json["doc"] = field.doc;
    add_typed(json, field.typed);
    fields.push_back(json);
  }
  Json json{{"name", type.name}, {"doc", type.doc}, {"header", type.header}, {"size", type.size}};
  if (type.is_options) json["options"] = true;
  if (type.outer_axes > 0) json["outer_axes"] = type.outer_axes;
  json["fields"] = fields;
  return json;
}

// One line for the object, and one more for each of its parameters or fields.
std::string render_item(Json item) {
  for (const std::string key : {"parameters", "fields"}) {
    if (!item.contains(key) || item[key].empty()) continue;
    Strings lines;
    for (const Json& member : item[key]) lines.push_back("      " + member.dump());
    item.erase(key);
    std::string opening = item.dump();
    opening.back() = ',';
    return opening + '"' + key + "\":[\n" + join(lines, ",\n") + "]}";
  }
  return item.dump();
}

template <class Item, class ToJson>
std::string section(const std::string& name, const std::vector<Item>& items, ToJson to_json) {
  Strings lines;
  for (const Item& item : items) lines.push_back("    " + render_item(to_json(item)));
  return "  \"" + name + "\": [\n" + join(lines, ",\n") + "\n  ]";
}

}  // namespace

std::string emit_json(const Interface& interface) {
  const auto describe = [&](const Function& function) {
    return function_json(function, interface);
  };
  const Strings sections{
      "  \"notice\": " + Json(kNotice).dump(),
      "  \"abi_version\": " + std::to_string(interface.abi_version()),
      section("headers", interface.headers, header_json),
      section("handles", interface.handles, handle_json),
      section("enums", interface.enums, typedef_json),
      section("constants", interface.constants, constant_json),
      section("structs", interface.structs, struct_json),
      section("callbacks", interface.callbacks, describe),
      section("functions", interface.functions, describe),
  };
  return "{\n" + join(sections, ",\n") + "\n}\n";
}

}  // namespace atggen
