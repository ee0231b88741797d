#include "io/parse/metadata_json.hpp"

#include "io/parse/json_reader.hpp"

namespace libatg {
namespace {

class MetadataReader final : public JsonReader {
 public:
  MetadataReader() : JsonReader("the metadata") {}

  Metadata metadata;

 private:
  void on_array() override { reject("the metadata holds an array"); }
  void on_key(std::string name) override { key_ = std::move(name); }

  void on_value(Plain value) override {
    auto* text = std::get_if<std::string>(&value);
    if (text == nullptr || depth() != 1) reject("the metadata is not an object of strings");
    metadata[key_] = std::move(*text);
  }

  std::string key_;
};

}  // namespace

std::string format_metadata(const Metadata& metadata) { return Json(metadata).dump(); }

Metadata parse_metadata(std::string_view json) {
  try {
    MetadataReader reader;
    reader.read(json);
    return std::move(reader.metadata);
  } catch (const BadFile&) {
    return {};
  }
}

}  // namespace libatg
