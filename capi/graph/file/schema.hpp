// The leaves of torch.export's JSON, as torch/_export/serde/schema.py defines them.
#pragma once

#include <nlohmann/json.hpp>

#include "graph/graph.hpp"
#include "interop/value.hpp"
#include "io/parse/bad_file.hpp"

namespace libatg::graph {

using Json = nlohmann::json;

inline constexpr int64_t kSchemaMajor = 8;

// Gives what `read` makes of the parsed text. What is malformed is thrown as BadFile.
template <class Read>
auto with_json(const std::string& text, std::string_view what, const Read& read) {
  try {
    return read(Json::parse(text));
  } catch (const Json::exception& error) {
    reject(what, " is malformed: ", in_quotes(error.what()));
  }
}

// A union is an object with one field, whose name says what it holds.
struct Choice {
  explicit Choice(const Json& json);
  const std::string& kind;
  const Json& value;
};

// Unlike nlohmann's own, these convert nothing.
const Json::array_t& read_array(const Json& json);
const std::string& read_string(const Json& json);
int64_t read_integer(const Json& json);
double read_real(const Json& json);
Json write_real(double value);

c10::ScalarType read_dtype(const Json& json);
c10::Layout read_layout(const Json& json);
c10::MemoryFormat read_memory_format(const Json& json);
// These refuse what the format has no number for.
Json write_dtype(c10::ScalarType dtype);
Json write_layout(c10::Layout layout);
Json write_memory_format(c10::MemoryFormat format);
Json write_device(c10::Device device);

// Whether a union of this kind holds a list of numbers or strings.
bool is_plain_list(const std::string& kind);
// An argument that names no value. A model's devices all become the one that it is loaded on.
Value read_literal(const std::string& kind, const Json& json, c10::Device device);

Size read_size(const Json& json);
TensorType read_tensor_type(const Json& json);
Json write_tensor_type(const at::Tensor& tensor);

}  // namespace libatg::graph
