#include "graph/file/schema.hpp"

#include "boundary/errors.hpp"

namespace libatg::graph {
namespace {

using c10::ScalarType;

template <class Enum>
using Numbered = std::pair<int64_t, Enum>;

// clang-format off
constexpr Numbered<ScalarType> kDtypeNumbers[] = {
    {1, ScalarType::Byte}, {2, ScalarType::Char}, {3, ScalarType::Short}, {4, ScalarType::Int},
    {5, ScalarType::Long}, {6, ScalarType::Half}, {7, ScalarType::Float}, {8, ScalarType::Double},
    {9, ScalarType::ComplexHalf}, {10, ScalarType::ComplexFloat}, {11, ScalarType::ComplexDouble},
    {12, ScalarType::Bool}, {13, ScalarType::BFloat16}, {28, ScalarType::UInt16},
    {29, ScalarType::Float8_e4m3fn}, {30, ScalarType::Float8_e5m2},
    {31, ScalarType::Float8_e4m3fnuz}, {32, ScalarType::Float8_e5m2fnuz},
    {33, ScalarType::Float8_e8m0fnu}, {34, ScalarType::UInt32}, {35, ScalarType::UInt64}};
// clang-format on
constexpr Numbered<c10::Layout> kLayoutNumbers[] = {{7, c10::kStrided}};
constexpr Numbered<c10::MemoryFormat> kFormatNumbers[] = {{1, c10::MemoryFormat::Contiguous},
                                                          {2, c10::MemoryFormat::ChannelsLast},
                                                          {3, c10::MemoryFormat::ChannelsLast3d},
                                                          {4, c10::MemoryFormat::Preserve}};

template <class Enum, size_t N>
Enum read_enum(const Json& json, const Numbered<Enum> (&table)[N], const char* what) {
  const int64_t number = read_integer(json);
  const auto* found = std::ranges::find(table, number, &Numbered<Enum>::first);
  if (found != std::end(table)) return found->second;
  fail(ATG_ERR_UNSUPPORTED, "the model uses ", what, " (number ", number, ")");
}

template <class Enum, size_t N>
Json write_enum(Enum value, const Numbered<Enum> (&table)[N]) {
  const auto* found = std::ranges::find(table, value, &Numbered<Enum>::second);
  if (found != std::end(table)) return found->first;
  fail(ATG_ERR_UNSUPPORTED, "a module cannot have a tensor that is ", value);
}

const Json::object_t::value_type& only_field(const Json& json) {
  const auto& fields = json.get_ref<const Json::object_t&>();
  if (fields.size() != 1) reject("a union in the program has ", fields.size(), " fields");
  return *fields.begin();
}

Json write_sizes(c10::IntArrayRef sizes) {
  Json list = Json::array();
  for (const int64_t size : sizes) list.push_back({{"as_int", size}});
  return list;
}

}  // namespace

Choice::Choice(const Json& json) : kind(only_field(json).first), value(only_field(json).second) {}

const Json::array_t& read_array(const Json& json) { return json.get_ref<const Json::array_t&>(); }

const std::string& read_string(const Json& json) {
  const auto& text = json.get_ref<const std::string&>();
  if (valid_text_bytes(text) != text.size()) reject("the text ", in_quotes(text), " has a NUL");
  return text;
}

int64_t read_integer(const Json& json) {
  if (!json.is_number_integer() || (json.is_number_unsigned() && json.get<int64_t>() < 0)) {
    reject("the program has a ", json.type_name(), " in place of a 64-bit integer");
  }
  return json.get<int64_t>();
}

double read_real(const Json& json) {
  if (json == "NaN") return NAN;
  if (json == "Infinity") return INFINITY;
  return json == "-Infinity" ? -INFINITY : json.get<double>();
}

Json write_real(double value) {
  if (std::isfinite(value)) return value;
  if (std::isnan(value)) return "NaN";
  return value > 0 ? "Infinity" : "-Infinity";
}

ScalarType read_dtype(const Json& json) {
  return read_enum(json, kDtypeNumbers, "an unknown dtype");
}

c10::Layout read_layout(const Json& json) {
  return read_enum(json, kLayoutNumbers, "a layout that is not dense");
}

c10::MemoryFormat read_memory_format(const Json& json) {
  return read_enum(json, kFormatNumbers, "an unknown memory format");
}

Json write_dtype(ScalarType dtype) { return write_enum(dtype, kDtypeNumbers); }
Json write_layout(c10::Layout layout) { return write_enum(layout, kLayoutNumbers); }
Json write_memory_format(c10::MemoryFormat format) { return write_enum(format, kFormatNumbers); }

Json write_device(c10::Device device) {
  return {{"type", c10::DeviceTypeName(device.type(), /*lower_case=*/true)},
          {"index", device.has_index() ? Json(int{device.index()}) : Json()}};
}

bool is_plain_list(const std::string& kind) {
  return kind == "as_ints" || kind == "as_floats" || kind == "as_bools" || kind == "as_strings";
}

Value read_literal(const std::string& kind, const Json& json, c10::Device device) {
  if (kind == "as_none") return {};
  if (kind == "as_int") return Value(read_integer(json));
  if (kind == "as_float") return Value(read_real(json));
  if (kind == "as_bool") return Value(json.get<bool>());
  if (kind == "as_string") return Value(read_string(json));
  if (kind == "as_device")
    return Value(json.at("type") == "meta" ? c10::Device(c10::kMeta) : device);
  if (kind == "as_scalar_type") return {ATG_VALUE_DTYPE, read_dtype(json)};
  if (kind == "as_layout") return {ATG_VALUE_LAYOUT, read_layout(json)};
  if (kind == "as_memory_format") return {ATG_VALUE_MEMORY_FORMAT, read_memory_format(json)};
  if (kind == "as_complex") {
    return Value(c10::complex<double>(read_real(json.at("real")), read_real(json.at("imag"))));
  }
  if (!is_plain_list(kind) && kind != "as_int_lists" && kind != "as_float_lists") {
    fail(ATG_ERR_UNSUPPORTED, "the model has an argument of the kind ", in_quotes(kind));
  }
  const std::string item_kind =
      is_plain_list(kind) ? kind.substr(0, kind.size() - 1) : kind.substr(0, kind.rfind('_')) + "s";
  std::vector<Value> items;
  for (const Json& item : read_array(json)) items.push_back(read_literal(item_kind, item, device));
  return Value::container(ATG_VALUE_LIST, std::move(items));
}

Size read_size(const Json& json) {
  const Choice size(json);
  if (size.kind == "as_int") return {read_integer(size.value), ""};
  const Json& hint = size.value.at("hint");
  return {hint.contains("as_int") ? read_integer(hint.at("as_int")) : -1,
          read_string(size.value.at("expr_str"))};
}

TensorType read_tensor_type(const Json& json) {
  constexpr size_t kMaxAxes = 64;
  read_layout(json.at("layout"));
  const Json::array_t& sizes = read_array(json.at("sizes"));
  if (sizes.size() > kMaxAxes) reject("a tensor is over the limit of ", kMaxAxes, " axes");
  TensorType type{read_dtype(json.at("dtype")), std::vector<Size>(sizes.size())};
  double step = 1;
  for (size_t axis = sizes.size(); axis-- > 0;) {
    type.sizes[axis] = read_size(sizes[axis]);
    const auto size = static_cast<double>(type.sizes[axis].example);
    const auto stride = static_cast<double>(read_size(json.at("strides").at(axis)).example);
    type.contiguous &= size == 1 || stride == step;
    step *= size;
  }
  return type;
}

Json write_tensor_type(const at::Tensor& tensor) {
  if (tensor.is_nested()) fail(ATG_ERR_UNSUPPORTED, "a module cannot have a nested tensor");
  return {{"layout", write_layout(tensor.layout())},
          {"dtype", write_dtype(tensor.scalar_type())},
          {"sizes", write_sizes(tensor.sizes())},
          {"strides", write_sizes(tensor.strides())},
          {"storage_offset", {{"as_int", tensor.storage_offset()}}},
          {"requires_grad", tensor.requires_grad()},
          {"device", write_device(tensor.device())}};
}

}  // namespace libatg::graph
