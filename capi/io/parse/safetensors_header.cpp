#include "io/parse/safetensors_header.hpp"

#include <set>
#include <stdexcept>

#include "io/parse/json_reader.hpp"
#include "io/parse/metadata_json.hpp"

namespace libatg {
namespace {

constexpr size_t kMaxHeaderAxes = 64;
constexpr std::string_view kMetadata = "__metadata__";

class HeaderReader final : public JsonReader {
 public:
  HeaderReader() : JsonReader("the header") {}

  SafetensorsHeader header;

 private:
  // The depths at which these are read.
  static constexpr int kNames = 1;
  static constexpr int kFields = 2;
  static constexpr int kNumbers = 3;

  void on_object() override {
    if (depth() >= kFields) other_value();
    if (depth() == kNames) fields_seen_.clear();
  }

  void after_object() override {
    if (depth() != kNames || in_metadata_) return;
    for (const char* field : {"dtype", "shape", "data_offsets"}) {
      if (!fields_seen_.contains(field)) reject_entry(std::string("has no ") + field);
    }
    if (entry().data_offsets.size() != 2) reject_entry("needs two data_offsets");
  }

  void on_array() override {
    if (depth() != kFields || field_ == "dtype") other_value();
  }

  void on_key(std::string name) override {
    if (depth() == kNames) {
      in_metadata_ = name == kMetadata;
      field_is_key_ = false;
      if (in_metadata_) return;
      if (name.find('\0') != std::string::npos) reject("a tensor's name holds a NUL character");
      header.entries.emplace_back().name = std::move(name);
    } else if (depth() == kFields) {
      field_ = std::move(name);
      field_is_key_ = true;
      if (!ignoring() && !fields_seen_.insert(field_).second) reject_entry("repeats " + field_);
    }
  }

  void on_value(Plain value) override {
    auto* text = std::get_if<std::string>(&value);
    const auto* number = std::get_if<int64_t>(&value);
    if (in_metadata_) {
      if (text != nullptr && depth() == kFields && field_is_key_) {
        header.metadata[field_] = std::move(*text);
      }
    } else if (text != nullptr && depth() == kFields && field_ == "dtype") {
      entry().dtype = std::move(*text);
    } else if (number != nullptr && *number >= 0 && depth() == kNumbers && !ignoring()) {
      auto& list = field_ == "shape" ? entry().shape : entry().data_offsets;
      if (list.size() == kMaxHeaderAxes) reject_entry("has over 64 numbers in its " + field_);
      list.push_back(*number);
    } else {
      other_value();
    }
  }

  // Metadata, and fields that a later version of the format may add.
  bool ignoring() const {
    return in_metadata_ || (depth() >= kFields && field_ != "dtype" && field_ != "shape" &&
                            field_ != "data_offsets");
  }

  void other_value() {
    if (ignoring()) return;
    if (depth() < kNames) reject("the header is not a JSON object");
    reject_entry(depth() == kNames ? "is not a JSON object" : "has an invalid " + field_);
  }

  SafetensorsEntry& entry() { return header.entries.back(); }

  [[noreturn]] void reject_entry(const std::string& cause) {
    reject("tensor ", in_quotes(entry().name), " ", cause);
  }

  bool in_metadata_ = false;
  std::string field_;
  // False inside an array, where metadata has no keys.
  bool field_is_key_ = false;
  std::set<std::string> fields_seen_;
};

std::string quoted_name(const SafetensorsEntry& entry) {
  if (entry.name == kMetadata) {
    throw std::invalid_argument("safetensors reserves the name " + entry.name);
  }
  return Json(entry.name).dump();
}

}  // namespace

std::string format_safetensors_header(const SafetensorsHeader& header) {
  std::string json = R"({"__metadata__":)" + format_metadata(header.metadata);
  for (const SafetensorsEntry& entry : header.entries) {
    const Json fields = {
        {"dtype", entry.dtype}, {"shape", entry.shape}, {"data_offsets", entry.data_offsets}};
    json += "," + quoted_name(entry) + ":" + fields.dump();
  }
  json += '}';
  json.append(-json.size() % alignof(uint64_t), ' ');
  if (json.size() > kMaxHeaderBytes) {
    throw std::invalid_argument(
        "the names, shapes and metadata are over the header's limit of 100 MB");
  }
  return json;
}

SafetensorsHeader parse_safetensors_header(std::string_view json) {
  HeaderReader reader;
  reader.read(json);
  return std::move(reader.header);
}

}  // namespace libatg
