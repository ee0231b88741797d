#include "io/parse/safetensors_header.hpp"

#include <limits>
#include <nlohmann/json.hpp>
#include <set>
#include <stdexcept>

#include "io/parse/bad_file.hpp"

namespace libatg {
namespace {

using Json = nlohmann::json;

constexpr int kMaxHeaderDepth = 32;
constexpr size_t kMaxHeaderAxes = 64;
constexpr std::string_view kMetadata = "__metadata__";

// Reads events and not a tree, so that memory stays near the header's size and repeated names show.
class HeaderReader final : public Json::json_sax_t {
 public:
  std::vector<SafetensorsEntry> entries;

  bool start_object(size_t /*size*/) override {
    if (depth_ == kFields && !ignoring()) wrong_value();
    if (depth_ > kFields) other_value();
    if (depth_ == kNames && !in_metadata_) fields_seen_.clear();
    return descend();
  }

  bool end_object() override {
    if (--depth_ != kNames || in_metadata_) return true;
    for (const char* field : {"dtype", "shape", "data_offsets"}) {
      if (!fields_seen_.contains(field)) reject_entry(std::string("has no ") + field);
    }
    if (entries.back().data_offsets.size() != 2) reject_entry("needs two data_offsets");
    return true;
  }

  bool start_array(size_t /*size*/) override {
    if (depth_ != kFields || field_ == "dtype") other_value();
    return descend();
  }

  bool end_array() override {
    --depth_;
    return true;
  }

  bool key(std::string& name) override {
    if (depth_ == kNames) {
      in_metadata_ = name == kMetadata;
      if (in_metadata_) return true;
      if (name.find('\0') != std::string::npos) reject("a tensor's name holds a NUL character");
      entries.emplace_back().name = std::move(name);
    } else if (depth_ == kFields && !in_metadata_) {
      field_ = std::move(name);
      if (!ignoring() && !fields_seen_.insert(field_).second) reject_entry("repeats " + field_);
    }
    return true;
  }

  bool string(std::string& text) override {
    if (depth_ != kFields || in_metadata_ || field_ != "dtype") return other_value();
    entries.back().dtype = std::move(text);
    return true;
  }

  bool number_unsigned(uint64_t number) override {
    if (depth_ != kNumbers || ignoring() || number > std::numeric_limits<int64_t>::max()) {
      return other_value();
    }
    auto& list = field_ == "shape" ? entries.back().shape : entries.back().data_offsets;
    if (list.size() == kMaxHeaderAxes) reject_entry("has over 64 numbers in its " + field_);
    list.push_back(static_cast<int64_t>(number));
    return true;
  }

  bool null() override { return other_value(); }
  bool boolean(bool /*value*/) override { return other_value(); }
  bool number_integer(int64_t /*value*/) override { return other_value(); }
  bool number_float(double /*value*/, const std::string& /*text*/) override {
    return other_value();
  }
  bool binary(Json::binary_t& /*value*/) override { return other_value(); }

  bool parse_error(size_t position, const std::string& /*token*/,
                   const Json::exception& /*error*/) override {
    reject("the header is not valid JSON at its byte ", position);
  }

 private:
  // The depths at which these are read.
  static constexpr int kNames = 1;
  static constexpr int kFields = 2;
  static constexpr int kNumbers = 3;

  // Metadata, and fields that a later version of the format may add.
  bool ignoring() const {
    return in_metadata_ || (depth_ >= kFields && field_ != "dtype" && field_ != "shape" &&
                            field_ != "data_offsets");
  }

  bool descend() {
    if (++depth_ > kMaxHeaderDepth) reject("the header nests deeper than the limit of 32");
    return true;
  }

  bool other_value() const {
    if (!ignoring()) wrong_value();
    return true;
  }

  [[noreturn]] void wrong_value() const {
    if (depth_ < kNames) reject("the header is not a JSON object");
    reject_entry(depth_ == kNames ? "is not a JSON object" : "has an invalid " + field_);
  }

  [[noreturn]] void reject_entry(const std::string& cause) const {
    reject("tensor ", in_quotes(entries.back().name), " ", cause);
  }

  int depth_ = 0;
  bool in_metadata_ = false;
  std::string field_;
  std::set<std::string> fields_seen_;
};

std::string quoted_name(const SafetensorsEntry& entry, size_t index) {
  if (entry.name == kMetadata)
    throw std::invalid_argument("safetensors reserves the name " + entry.name);
  try {
    return Json(entry.name).dump();
  } catch (const Json::type_error&) {
    throw std::invalid_argument("the name at index " + std::to_string(index) + " is not UTF-8");
  }
}

}  // namespace

std::string format_safetensors_header(const std::vector<SafetensorsEntry>& entries) {
  // Hugging Face's libraries ask for this mark of PyTorch's tensor layouts.
  std::string json = R"({"__metadata__":{"format":"pt"})";
  for (size_t i = 0; i < entries.size(); ++i) {
    const SafetensorsEntry& entry = entries[i];
    if (entry.shape.size() > kMaxHeaderAxes) {
      throw std::invalid_argument("tensor \"" + entry.name + "\" has over 64 axes");
    }
    const Json fields = {
        {"dtype", entry.dtype}, {"shape", entry.shape}, {"data_offsets", entry.data_offsets}};
    json += "," + quoted_name(entry, i) + ":" + fields.dump();
  }
  json += '}';
  json.append(-json.size() % alignof(uint64_t), ' ');
  if (json.size() > kMaxHeaderBytes) {
    throw std::invalid_argument("the names and shapes are over the header's limit of 100 MB");
  }
  return json;
}

std::vector<SafetensorsEntry> parse_safetensors_header(std::string_view json) {
  HeaderReader reader;
  Json::sax_parse(json, &reader);
  return std::move(reader.entries);
}

}  // namespace libatg
