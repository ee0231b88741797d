// A compiled model takes and gives a flat row of tensors. Its package says how they nest in Python.
#pragma once

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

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

// Such as (value, {"mask": value}).
std::string to_string(const TreeSpec& spec);

}  // namespace libatg
