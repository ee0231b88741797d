#include "io/parse/name_collector.hpp"

#include <algorithm>
#include <unordered_map>

#include "io/parse/python_text.hpp"

namespace libatg {
namespace {

using pickle::Type;
using pickle::Value;

// Each later holder of a name gains "#2", "#3" and so on, unless it only repeats the first, as a
// dict does whose entries are also its attributes.
template <class Named>
std::set<std::string> make_distinct(std::vector<Named>& all) {
  struct Holders {
    size_t first;
    size_t count = 1;
  };
  std::unordered_map<std::string_view, Holders> holders;
  for (size_t i = 0; i < all.size(); ++i) holders.try_emplace(all[i].name, Holders{i});
  std::set<std::string> renamed;
  if (holders.size() == all.size()) return renamed;

  std::vector<Named> kept;
  for (size_t i = 0; i < all.size(); ++i) {
    Holders& of_name = holders.at(all[i].name);
    if (of_name.first != i && all[of_name.first] == all[i]) continue;
    Named& each = kept.emplace_back(all[i]);
    if (of_name.first == i) continue;
    while (holders.contains(each.name)) each.name = all[i].name + "#" + as_text(++of_name.count);
    renamed.insert(each.name);
  }
  all = std::move(kept);
  return renamed;
}

bool is_plain(const Value& value) { return value.type <= Type::text || value.type == Type::global; }

size_t plain_bytes(const Value& value) {
  return sizeof(Plain) + (value.body != nullptr ? value.body->text.size() : 0);
}

}  // namespace

std::string NameCollector::name(size_t max_bytes) const {
  std::string joined;
  for (size_t i = 0; i < path_.size() && joined.size() <= max_bytes; ++i) {
    if (i > 0) joined += '.';
    append_key(joined, path_[i].first, path_[i].second, max_bytes);
  }
  if (bars_are_dots_) std::replace(joined.begin(), joined.end(), '|', '.');
  return joined;
}

std::string NameCollector::tensor_name() {
  std::string joined = name(pickle::kMaxBytes - name_bytes_);
  name_bytes_ += joined.size();
  if (name_bytes_ > pickle::kMaxBytes) {
    reject("the tensors' names are over the limit of ", pickle::kMaxBytes, " bytes");
  }
  if (manifest_.names.size() + manifest_.remarks.left_out.size() == kMaxTensors) {
    reject("the file is over the limit of ", kMaxTensors, " tensors");
  }
  return joined;
}

void NameCollector::add_tensor(size_t index) { manifest_.names.push_back({tensor_name(), index}); }

void NameCollector::add_left_out(const std::string& what) {
  manifest_.remarks.left_out.emplace(tensor_name(), what);
}

bool NameCollector::room_for_values(size_t bytes) {
  value_bytes_ += bytes;
  if (value_bytes_ <= kMaxValueBytes) return true;
  manifest_.annotations.values = std::vector<NamedValue>();
  manifest_.annotations.too_many_values = true;
  return false;
}

void NameCollector::add_named(std::variant<Plain, std::vector<Plain>> value) {
  std::string joined = name(kMaxValueBytes - value_bytes_);
  if (!room_for_values(sizeof(std::string) + joined.size())) return;
  manifest_.annotations.values.push_back({std::move(joined), std::move(value)});
}

bool NameCollector::add_value(const Value& value) {
  if (!is_plain(value)) return false;
  if (room_for_values(plain_bytes(value))) add_named(*plain_value(value));
  return true;
}

bool NameCollector::add_list(pickle::Arguments items) {
  if (!std::all_of(items.begin(), items.end(), is_plain)) return false;
  size_t bytes = sizeof(Plain);
  for (const Value& item : items) bytes += plain_bytes(item);
  if (!room_for_values(std::min<uint64_t>(bytes, kMaxValueBytes + 1))) return true;
  std::vector<Plain> list;
  list.reserve(items.size());
  for (const Value& item : items) list.push_back(*plain_value(item));
  add_named(std::move(list));
  return true;
}

void NameCollector::finish() {
  manifest_.remarks.renamed = make_distinct(manifest_.names);
  make_distinct(manifest_.annotations.values);
}

}  // namespace libatg
