#include "io/parse/module_members.hpp"

#include <algorithm>
#include <unordered_set>

namespace libatg {
namespace {

using pickle::Part;
using pickle::Type;
using pickle::Value;

std::vector<Member> members_of(const Value& dict) {
  std::vector<Member> members;
  for (size_t i = 0; dict.type == Type::dict && i < dict.body->items.size(); i += 2) {
    members.push_back({dict.body->items[i], dict.body->items[i + 1]});
  }
  return members;
}

// Cut, since a pickle can repeat a long key at no cost to itself.
std::string_view key_text(const Value& key) {
  constexpr size_t kMaxBytes = 256;
  return key.type == Type::text ? std::string_view(key.body->text).substr(0, kMaxBytes) : "";
}

Value attribute(const std::vector<Member>& attributes, std::string_view name) {
  for (const Member& each : attributes) {
    if (key_text(each.key) == name) return each.value;
  }
  return {};
}

// Quantized layers keep their weights in one.
bool is_script_object(const Value& value) {
  return value.type == Type::object &&
         value.part(Part::maker).body->text.ends_with(".ScriptObject");
}

std::optional<ModuleMembers> python_members(const Value& dict) {
  const std::vector<Member> attributes = members_of(dict);
  const Value tables[] = {attribute(attributes, "_parameters"), attribute(attributes, "_buffers"),
                          attribute(attributes, "_modules")};
  if (!std::all_of(tables, std::end(tables), [](Value each) { return each.type == Type::dict; })) {
    return std::nullopt;
  }
  std::unordered_set<std::string_view> transient;
  ModuleMembers found{.members = {}, .work = attributes.size()};
  const Value names = attribute(attributes, "_non_persistent_buffers_set");
  if (names.type == Type::sequence) {
    for (const Value& name : names.body->items) transient.insert(key_text(name));
    found.work += names.body->items.size();
  }
  for (const Value& table : tables) {
    for (Member each : members_of(table)) {
      ++found.work;
      each.is_weight = &table != &tables[2];
      const bool is_transient = &table == &tables[1] && transient.contains(key_text(each.key));
      if (!is_transient && each.value.type != Type::none) found.members.push_back(each);
    }
  }
  for (const Member& each : attributes) {
    if (is_script_object(each.value)) found.members.push_back(each);
  }
  return found;
}

// Every attribute but a list that only repeats others, as an LSTM's _flat_weights does.
ModuleMembers script_members(const Value& dict) {
  ModuleMembers found{.members = members_of(dict), .work = dict.body->items.size() / 2};
  std::unordered_set<int64_t> own;
  for (const Member& each : found.members) {
    if (each.value.type == Type::tensor) own.insert(each.value.number);
  }
  const auto is_own = [&](const Value& item) {
    return ++found.work <= pickle::kMaxSteps && item.type == Type::tensor &&
           own.contains(item.number);
  };
  std::erase_if(found.members, [&](const Member& each) {
    if (each.value.type != Type::sequence) return false;
    const std::vector<Value>& items = each.value.body->items;
    return !items.empty() && std::all_of(items.begin(), items.end(), is_own);
  });
  return found;
}

}  // namespace

std::pair<Value, Value> attributes_of(const Value& object) {
  const Value& state = object.part(Part::state);
  if (state.type != Type::sequence || state.body->items.size() != 2) return {state, {}};
  const Value& dict = state.body->items[0];
  const Value& slots = state.body->items[1];
  const bool is_pair =
      slots.type == Type::dict && (dict.type == Type::dict || dict.type == Type::none);
  return is_pair ? std::pair(dict, slots) : std::pair(state, Value());
}

std::optional<ModuleMembers> module_members(const Value& object) {
  const Value dict = attributes_of(object).first;
  const std::string& maker = object.part(Part::maker).body->text;
  if (dict.type == Type::dict && maker.starts_with("__torch__.")) return script_members(dict);
  // torch.fx passes a module's attributes to a function.
  const Value& arguments = object.part(Part::arguments);
  const bool is_graph = maker.starts_with("torch.fx.") && arguments.type == Type::sequence;
  return python_members(is_graph ? arguments.body->items[0] : dict);
}

}  // namespace libatg
