#include "hosts/abi.hpp"

#include <nlohmann/json.hpp>

namespace atggen::hosts {
namespace {

using Json = nlohmann::json;

std::optional<Default> default_of(const Json& owner) {
  if (!owner.contains("default")) return std::nullopt;
  const Json& json = owner["default"];
  const bool is_field = owner.contains("offset");
  Default result{json.is_array(), {}};
  // Iterating gives a list's elements, a single value itself, and nothing for null.
  for (const Json& value : json) {
    if (value.is_boolean()) result.values.emplace_back(value.get<bool>());
    // A header may give a field of type double the default 2.
    const bool is_real = value.is_number_float() || (is_field && owner["type"] == "double");
    if (value.is_number_integer() && !is_real) result.values.emplace_back(value.get<int64_t>());
    if (is_real) result.values.emplace_back(value.get<double>());
    if (value.is_string()) result.values.emplace_back(value.get<std::string>());
  }
  return result;
}

}  // namespace

void from_json(const Json& json, Typed& to) {
  to = {json.at("kind"),
        json.value("of", ""),
        json.value("optional", false),
        json.value("on_request", false),
        json.value("count", ""),
        json.value("label", ""),
        default_of(json)};
}

void from_json(const Json& json, Wrapping& to) {
  to = {json.value("by_hand", ""),  json.value("owner", ""),       json.value("member", ""),
        json.value("receiver", ""), json.value("modifies", false), json.value("unsafe", false),
        json.value("results", ""),  json.value("rank", Strings{})};
}

void from_json(const Json& json, Parameter& to) {
  to = {json.at("name"),
        json.at("type"),
        json.at("direction"),
        json.at("ownership"),
        json.at("nullable"),
        json.value("length", ""),
        json.value("aliases", ""),
        json.value("kind", ""),
        json.value("optional", false),
        json.value("keyword_only", false),
        json.value("size", 0),
        default_of(json),
        json.value("typed", Typed{})};
}

void from_json(const Json& json, Function& to) {
  to = {json.at("name"),       json.value("schema", ""),
        json.value("doc", ""), json.at("header"),
        json.at("returns"),    json.at("may_block"),
        json.at("calls_back"), json.at("parameters"),
        json.at("since"),      json.value("typed", Wrapping{})};
}

void from_json(const Json& json, Typedef& to) {
  to = {json.at("name"),
        json.at("type"),
        json.at("doc"),
        json.at("header"),
        json.value("threads", ""),
        json.value("borrowed", false),
        json.value("release_blocks", false),
        json.value("must_use", false)};
}

void from_json(const Json& json, Constant& to) {
  to = {json.at("name"), json.at("value"), json.value("enum", ""), json.value("doc", "")};
}

void from_json(const Json& json, Field& to) {
  to = {json.at("name"),
        json.at("type"),
        json.at("offset"),
        json.value("count", size_t{0}),
        default_of(json),
        json.value("doc", ""),
        json.value("typed", Typed{})};
}

void from_json(const Json& json, Struct& to) {
  to = {json.at("name"),
        json.at("doc"),
        json.at("size"),
        json.at("fields"),
        json.at("header"),
        json.value("options", false),
        json.value("outer_axes", 0)};
}

void from_json(const Json& json, Header& to) { to = {json.at("name"), json.at("doc")}; }

Abi parse_abi(const std::string& json) {
  const Json abi = Json::parse(json);
  return {abi.at("abi_version"), abi.at("headers"), abi.at("handles"),   abi.at("enums"),
          abi.at("constants"),   abi.at("structs"), abi.at("callbacks"), abi.at("functions")};
}

const Constant& constant_of(const Abi& abi, const std::string& type, const Default::Value& value) {
  for (const Constant& constant : abi.constants) {
    if (constant.enum_name == type && constant.value == std::get<int64_t>(value)) return constant;
  }
  throw std::runtime_error("no " + type + " has the value " + literal(value));
}

std::vector<std::pair<std::string, Constant>> members_of(const Abi& abi, const Typedef& type) {
  std::vector<std::pair<std::string, Constant>> members;
  std::string prefix;
  for (const Constant& constant : abi.constants) {
    if (constant.enum_name != type.name) continue;
    if (members.empty()) prefix = constant.name;
    while (!constant.name.starts_with(prefix)) prefix.pop_back();
    members.emplace_back(constant.name, constant);
  }
  for (auto& member : members) member.first.erase(0, prefix.rfind('_') + 1);
  return members;
}

std::string type_name(const std::string& c_name) {
  const std::string name = c_name.starts_with("ATG_") ? lower(c_name) : c_name;
  std::string result;
  for (const std::string& word : split(name.starts_with("atg_") ? name.substr(4) : name, '_')) {
    result += capitalised(word);
  }
  return result;
}

std::string literal(const Default::Value& value) {
  if (const auto* flag = std::get_if<bool>(&value)) return *flag ? "true" : "false";
  if (const auto* integer = std::get_if<int64_t>(&value)) return std::to_string(*integer);
  if (const auto* real = std::get_if<double>(&value)) return spell_double(*real);
  return quote(std::get<std::string>(value));
}

}  // namespace atggen::hosts
