#include "interop/tree_spec.hpp"

#include <nlohmann/json.hpp>

namespace libatg {
namespace {

using Json = nlohmann::json;

// Most classes give their keys as JSON inside a string.
std::vector<TreeSpec::Key> read_keys(const Json& context) {
  if (!context.is_string()) return {};
  const Json list = Json::parse(context.get<std::string>(), nullptr, /*allow_exceptions=*/false);
  if (!list.is_array()) return {};
  std::vector<TreeSpec::Key> keys;
  for (const Json& key : list) {
    if (key.is_string()) keys.emplace_back(key.get<std::string>());
    if (key.is_number_integer()) keys.emplace_back(key.get<int64_t>());
  }
  return keys;
}

TreeSpec read_spec(const Json& json) {
  TreeSpec spec;
  const Json& type = json.at("type");
  if (type.is_null()) return spec;
  for (const Json& child : json.at("children_spec")) spec.children.push_back(read_spec(child));
  spec.keys = read_keys(json.at("context"));
  if (spec.keys.size() != spec.children.size()) spec.keys.clear();
  if (!spec.keys.empty() || (type == "builtins.dict" && spec.children.empty())) {
    spec.node = TreeSpec::Node::dict;
  } else {
    spec.node = type == "builtins.list" ? TreeSpec::Node::list : TreeSpec::Node::tuple;
  }
  return spec;
}

}  // namespace

// The JSON is [format version, tree].
TreeSpec parse_tree_spec(const std::string& json) { return read_spec(Json::parse(json).at(1)); }

std::string to_string(const TreeSpec& spec) {
  if (spec.node == TreeSpec::Node::leaf) return "value";
  std::string text;
  for (size_t i = 0; i < spec.children.size(); ++i) {
    if (i > 0) text += ", ";
    if (spec.node == TreeSpec::Node::dict) {
      text += std::visit([](const auto& key) { return Json(key).dump(); }, spec.keys[i]) + ": ";
    }
    text += to_string(spec.children[i]);
  }
  if (spec.node == TreeSpec::Node::dict) return "{" + text + "}";
  return spec.node == TreeSpec::Node::list ? "[" + text + "]" : "(" + text + ")";
}

}  // namespace libatg
