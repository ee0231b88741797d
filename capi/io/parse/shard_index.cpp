#include "io/parse/shard_index.hpp"

#include <algorithm>
#include <filesystem>

#include "io/parse/json_reader.hpp"
#include "io/parse/manifest.hpp"

namespace libatg {
namespace {

// Only the name is checked. Links are followed, since Hugging Face's cache is made of them.
std::string inside_folder(const std::string& name) {
  constexpr size_t kMaxPathBytes = 4096;
  if (name.empty() || name.size() > kMaxPathBytes || valid_text_bytes(name) != name.size()) {
    reject("the shard ", in_quotes(name), " is not the name of a file");
  }
  const std::filesystem::path path(name);
  if (path.is_absolute() || std::find(path.begin(), path.end(), "..") != path.end()) {
    reject("the shard ", in_quotes(name), " is outside the index's folder");
  }
  return path.lexically_normal();
}

class IndexReader final : public JsonReader {
 public:
  IndexReader() : JsonReader("the file starts as JSON text, but") {}

  ShardIndex index;
  bool has_weight_map = false;

 private:
  static constexpr int kSections = 1;
  static constexpr int kEntries = 2;

  bool in_weight_map() const { return section_ == "weight_map"; }

  void on_key(std::string name) override {
    if (depth() == kSections) section_ = name;
    has_key_ = depth() == kEntries;
    key_ = std::move(name);
  }

  void on_object() override {
    if (!in_weight_map()) return;
    if (depth() != kSections) wrong_entry();
    has_weight_map = true;
  }

  void on_array() override {
    if (in_weight_map()) wrong_entry();
  }

  void on_value(Plain value) override {
    if (in_weight_map()) {
      const auto* shard = std::get_if<std::string>(&value);
      if (shard == nullptr || depth() != kEntries) wrong_entry();
      add(*shard);
    } else if (section_ == "metadata" && depth() == kEntries && has_key_) {
      if (values_.size() == kMaxTensors) reject("the metadata has too many entries");
      const auto [place, is_new] = values_.emplace(key_, index.values.size());
      if (is_new) index.values.emplace_back();
      index.values[place->second] = {key_, std::move(value)};
    }
  }

  void add(const std::string& shard) {
    const auto [file, is_new_file] = shards_.emplace(inside_folder(shard), index.shards.size());
    if (is_new_file) index.shards.push_back(file->first);
    const auto [entry, is_new] = index.shard_of.emplace(key_, file->second);
    if (entry->second != file->second) reject("two shards are given for ", in_quotes(key_));
    if (is_new) index.names.push_back(key_);
    if (index.names.size() > kMaxTensors) {
      reject("the file is over the limit of ", kMaxTensors, " tensors");
    }
  }

  [[noreturn]] void wrong_entry() const {
    if (depth() == kSections) reject("the weight_map is not a JSON object");
    reject("the weight_map gives no file name for ", in_quotes(key_));
  }

  std::string section_;
  std::string key_;
  bool has_key_ = false;
  std::unordered_map<std::string, size_t> shards_;
  std::unordered_map<std::string, size_t> values_;
};

}  // namespace

ShardIndex parse_shard_index(std::string_view json) {
  IndexReader reader;
  reader.read(json);
  if (!reader.has_weight_map) {
    reject("the file is JSON text with no weight_map, such as a server's error or a config.json");
  }
  return std::move(reader.index);
}

}  // namespace libatg
