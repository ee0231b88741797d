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

TreeSpec read_spec(const Json& json, int depth) {
  check_value_depth(depth);
  TreeSpec spec;
  const Json& type = json.at("type");
  if (type.is_null()) return spec;
  for (const Json& child : json.at("children_spec"))
    spec.children.push_back(read_spec(child, depth + 1));
  spec.keys = read_keys(json.at("context"));
  if (spec.keys.size() != spec.children.size()) spec.keys.clear();
  if (!spec.keys.empty() || (type == "builtins.dict" && spec.children.empty())) {
    spec.node = TreeSpec::Node::dict;
  } else {
    spec.node = type == "builtins.list" ? TreeSpec::Node::list : TreeSpec::Node::tuple;
  }
  return spec;
}

Value nest_from(const TreeSpec& spec, const std::vector<c10::IValue>& leaves, size_t& next) {
  using Node = TreeSpec::Node;
  if (spec.node == Node::leaf) return Value(leaves.at(next++));
  std::vector<Value> items;
  std::vector<Value> keys;
  items.reserve(spec.children.size());
  for (const TreeSpec& child : spec.children) items.push_back(nest_from(child, leaves, next));
  std::ranges::transform(spec.keys, std::back_inserter(keys), key_value);
  if (spec.node == Node::dict) return Value::container(ATG_VALUE_DICT, items, keys);
  return Value::container(spec.node == Node::list ? ATG_VALUE_LIST : ATG_VALUE_TUPLE, items);
}

}  // namespace

Value key_value(const TreeSpec::Key& key) {
  return std::visit([](const auto& each) { return Value(each); }, key);
}

Value nest(const TreeSpec& spec, const std::vector<c10::IValue>& leaves) {
  size_t next = 0;
  return nest_from(spec, leaves, next);
}

// The JSON is [format version, tree].
TreeSpec parse_tree_spec(const std::string& json) { return read_spec(Json::parse(json).at(1), 0); }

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
