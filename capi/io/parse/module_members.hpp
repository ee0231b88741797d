// Picks the members of a pickled module that its state_dict() would list.
#pragma once

#include <optional>

#include "io/parse/pickle_value.hpp"

namespace libatg {

struct Member {
  pickle::Value key;
  pickle::Value value;
  // It is a parameter or buffer, so it is a tensor or None.
  bool is_weight = false;
};

struct ModuleMembers {
  std::vector<Member> members;
  // How many items were looked at.
  uint64_t work = 0;
};

// Empty unless the object is an nn.Module, or one of TorchScript.
std::optional<ModuleMembers> module_members(const pickle::Value& object);

// The attributes of an object whose state is a dict, or the pair of dicts that __slots__ gives.
// Any other state is the first, and what is missing is None.
std::pair<pickle::Value, pickle::Value> attributes_of(const pickle::Value& object);

}  // namespace libatg
