// An exported model takes and gives a flat row of values. Its file says how they nest in Python.
#pragma once

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

#include "interop/value.hpp"

namespace libatg {

struct TreeSpec {
  enum class Node { leaf, tuple, list, dict };
  using Key = std::variant<std::string, int64_t>;

  Node node = Node::leaf;
  std::vector<TreeSpec> children;
  // A dict's, one for each child.
  std::vector<Key> keys;
};

// Reads what torch.utils._pytree.treespec_dumps wrote. An unknown class becomes a dict if its
// fields have names, and otherwise a tuple.
TreeSpec parse_tree_spec(const std::string& json);

Value key_value(const TreeSpec::Key& key);

// Puts a row of leaves into the containers that the tree describes.
Value nest(const TreeSpec& spec, const std::vector<c10::IValue>& leaves);

// Such as (value, {"mask": value}).
std::string to_string(const TreeSpec& spec);

}  // namespace libatg
