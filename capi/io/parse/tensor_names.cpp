#include "io/parse/tensor_names.hpp"

#include <unordered_set>

namespace libatg {
namespace {

using pickle::Type;
using pickle::Value;

constexpr size_t kMaxDepth = 100;

std::string key_text(const Value& key) {
  if (key.type == Type::integer) return std::to_string(key.number);
  if (key.type == Type::boolean) return key.number != 0 ? "True" : "False";
  if (key.type == Type::none) return "None";
  if (key.type != Type::text) reject("a tensor is under a key that is not a string or an integer");
  const std::string& text = key.body->text;
  if (valid_text_bytes(text) != text.size()) {
    reject("the key ", in_quotes(text), " holds a NUL character or is not UTF-8");
  }
  return text;
}

// A shared container is visited once for each path to it, so the work has limits of its own.
class Walk {
 public:
  std::vector<NamedTensor> found;

  void visit(const Value& value) {
    if (++visits_ > pickle::kMaxSteps) {
      reject("the containers are over the limit of ", pickle::kMaxSteps, " items");
    }
    if (value.type == Type::tensor) add(value.number);
    if (value.type == Type::storage) reject(in_quotes(name()), " is a bare storage, not a tensor");
    if (value.type == Type::sequence || value.type == Type::dict) enter(value);
  }

 private:
  void enter(const Value& container) {
    if (path_.size() == kMaxDepth) {
      reject("a container holds itself, or nests deeper than the limit of ", kMaxDepth);
    }
    const std::vector<Value>& items = container.body->items;
    const bool keyed = container.type == Type::dict;
    for (size_t i = 0; i < items.size(); ++i) {
      path_.push_back(keyed ? items[i++] : Value{Type::integer, static_cast<int64_t>(i)});
      visit(items[i]);
      path_.pop_back();
    }
  }

  std::string name() {
    std::string joined;
    for (size_t i = 0; i < path_.size(); ++i) {
      const std::string part = (i > 0 ? "." : "") + key_text(path_[i]);
      name_bytes_ += part.size();
      if (name_bytes_ > pickle::kMaxBytes) {
        reject("the tensors' names are over the limit of ", pickle::kMaxBytes, " bytes");
      }
      joined += part;
    }
    return joined;
  }

  void add(size_t tensor) {
    if (found.size() == kMaxTensors)
      reject("the file is over the limit of ", kMaxTensors, " tensors");
    found.push_back({name(), tensor});
  }

  std::vector<Value> path_;
  uint64_t visits_ = 0;
  uint64_t name_bytes_ = 0;
};

}  // namespace

std::vector<NamedTensor> name_tensors(const Value& root) {
  Walk walk;
  walk.visit(root);
  std::unordered_set<std::string_view> seen;
  for (const NamedTensor& each : walk.found) {
    if (!seen.insert(each.name).second) reject("two tensors are named ", in_quotes(each.name));
  }
  return std::move(walk.found);
}

}  // namespace libatg
