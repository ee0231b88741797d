#include "model/type_table.hpp"

#include <algorithm>
#include <stdexcept>

#include "text.hpp"

namespace atggen {
namespace {

// clang-format off
constexpr Mapping kMappings[] = {
    {Kind::tensor, "tensor", Passing::pointer, "atg_tensor",
     {"TensorArg", "OptionalTensorArg"},
     {"const Tensor&", "Optional<Tensor>"}, {"$.get()", "$.get()"},
     {"atg_tensor", "at::Tensor", "Tensor", "$.put()", "$", "Tensor"}},
    {Kind::tensor_list, "tensor_list", Passing::list, "atg_tensor",
     {"arg::tensors", ""},
     {"List<Tensor>", ""}, {"detail::handles($)", ""},
     {"atg_tensor_list", "std::vector<at::Tensor>", "TensorList", "$.put()", "$.tensors()",
      "std::vector<Tensor>"}},
    {Kind::optional_tensor_list, "optional_tensor_list", Passing::list, "atg_tensor",
     {"arg::tensors_or_none", ""},
     {"List<Tensor>", ""}, {"detail::handles($)", ""}, {}},
    {Kind::integer, "int", Passing::value, "int64_t",
     {"arg::pointee", "arg::optional_pointee"},
     {"int64_t", "std::optional<int64_t>"}, {"$", "detail::pointer($)"},
     {"int64_t", "int64_t", "int64_t", "&$", "$", "int64_t"}},
    {Kind::real, "float", Passing::value, "double",
     {"arg::pointee", "arg::optional_pointee"},
     {"double", "std::optional<double>"}, {"$", "detail::pointer($)"},
     {"double", "double", "double", "&$", "$", "double"}},
    {Kind::boolean, "bool", Passing::value, "bool",
     {"arg::pointee", "arg::optional_pointee"},
     {"bool", "std::optional<bool>"}, {"$", "detail::pointer($)"},
     {"bool", "bool", "bool", "&$", "$", "bool"}},
    {Kind::integer_list, "int_list", Passing::list, "int64_t",
     {"arg::ints", "arg::optional_ints"},
     {"List<int64_t>", "List<int64_t>"}, {"$.data()", "$.data()"}, {}},
    {Kind::real_list, "float_list", Passing::list, "double",
     {"arg::elements", "arg::optional_elements"},
     {"List<double>", "List<double>"}, {"$.data()", "$.data()"}, {}},
    {Kind::boolean_list, "bool_list", Passing::list, "bool",
     {"arg::bools", ""},
     {"List<bool>", ""}, {"$.data()", ""}, {}},
    {Kind::scalar, "scalar", Passing::pointer, "const atg_scalar*",
     {"arg::scalar", "arg::optional_scalar"},
     {"const Scalar&", "const std::optional<Scalar>&"}, {"$.get()", "detail::scalar($)"},
     {"atg_scalar", "c10::Scalar", "Scalar", "$.put()", "$", "Scalar"}},
    {Kind::scalar_list, "scalar_list", Passing::list, "atg_scalar",
     {"arg::scalars", ""},
     {"List<Scalar>", ""}, {"detail::scalars($)", ""}, {}},
    {Kind::string, "string", Passing::pointer, "const char*",
     {"arg::string", "arg::optional_string"},
     {"Text", "Text"}, {"$.get()", "$.get()"}, {}},
    {Kind::dtype, "dtype", Passing::constant, "atg_dtype",
     {"arg::dtype", "arg::optional_dtype"},
     {"Dtype", "std::optional<Dtype>"}, {"atg_dtype($)", "detail::constant($)"},
     {"atg_dtype", "atg_dtype", "atg_dtype", "&$", "Dtype($)", "Dtype"}},
    {Kind::layout, "layout", Passing::constant, "atg_layout",
     {"arg::layout", "arg::optional_layout"},
     {"Layout", "std::optional<Layout>"}, {"atg_layout($)", "detail::constant($)"}, {}},
    {Kind::memory_format, "memory_format", Passing::constant, "atg_memory_format",
     {"arg::memory_format", "arg::optional_memory_format"},
     {"MemoryFormat", "std::optional<MemoryFormat>"},
     {"atg_memory_format($)", "detail::constant($)"}, {}},
    {Kind::device, "device", Passing::constant, "atg_device",
     {"arg::device", "arg::optional_device"},
     {"Device", "std::optional<Device>"}, {"atg_device($)", "detail::constant($)"}, {}},
    {Kind::generator, "generator", Passing::pointer, "atg_generator",
     {"arg::generator", "arg::optional_generator"},
     {"const Generator&", "Optional<Generator>"}, {"$.get()", "$.get()"}, {}},
};
// clang-format on

const Mapping* find_mapping(const Type& type) {
  const auto* found = std::ranges::find(kMappings, type.kind, &Mapping::kind);
  return found != std::end(kMappings) ? found : nullptr;
}

}  // namespace

const Mapping& mapping_of(const Type& type) {
  const Mapping* mapping = find_mapping(type);
  if (mapping == nullptr) throw std::runtime_error("no mapping for the type " + type.spelling);
  return *mapping;
}

bool can_be_argument(const Type& type) {
  const Mapping* mapping = find_mapping(type);
  // ATen takes a list of bools as a std::array.
  if (type.kind == Kind::boolean_list && type.size == 0) return false;
  return mapping != nullptr && !(type.optional && mapping->reader.optional.empty());
}

bool can_be_result(const Type& type) {
  const Mapping* mapping = find_mapping(type);
  return mapping != nullptr && !type.optional && !mapping->result.c_type.empty();
}

std::string c_type_of(const Type& type) {
  const Mapping& mapping = mapping_of(type);
  const bool through_pointer =
      mapping.passing == Passing::list || (mapping.passing == Passing::value && type.optional);
  return fill(through_pointer ? "const $*" : "$", std::string(mapping.c_type));
}

std::string fill(std::string_view pattern, const std::string& variable) {
  return replace_all(std::string(pattern), "$", variable);
}

std::string spell(const Literal::Value& value) {
  if (const auto* truth = std::get_if<bool>(&value)) return *truth ? "true" : "false";
  if (const auto* integer = std::get_if<int64_t>(&value)) return std::to_string(*integer);
  if (const auto* real = std::get_if<double>(&value)) return spell_double(*real);
  return quote(std::get<std::string>(value));
}

}  // namespace atggen
