#include "model/type_table.hpp"

#include <algorithm>
#include <stdexcept>

namespace atggen {
namespace {

constexpr Mapping kMappings[] = {
    {Kind::tensor, "tensor", Passing::pointer, "atg_tensor", "atg_tensor", true},
    {Kind::tensor_list, "tensor_list", Passing::list, "atg_tensor", "atg_tensor_list", false},
    {Kind::optional_tensor_list, "optional_tensor_list", Passing::list, "atg_tensor", "", false},
    {Kind::integer, "int", Passing::value, "int64_t", "int64_t", true},
    {Kind::real, "float", Passing::value, "double", "double", true},
    {Kind::boolean, "bool", Passing::value, "bool", "bool", true},
    {Kind::integer_list, "int_list", Passing::list, "int64_t", "", true},
    {Kind::real_list, "float_list", Passing::list, "double", "", true},
    {Kind::boolean_list, "bool_list", Passing::list, "bool", "", false},
    {Kind::scalar, "scalar", Passing::pointer, "const atg_scalar*", "atg_scalar", true},
    {Kind::scalar_list, "scalar_list", Passing::list, "atg_scalar", "", false},
    {Kind::string, "string", Passing::pointer, "const char*", "", true},
    {Kind::dtype, "dtype", Passing::constant, "atg_dtype", "atg_dtype", true},
    {Kind::layout, "layout", Passing::constant, "atg_layout", "", true},
    {Kind::memory_format, "memory_format", Passing::constant, "atg_memory_format", "", true},
    {Kind::device, "device", Passing::constant, "atg_device", "", true},
    {Kind::generator, "generator", Passing::pointer, "atg_generator", "", true},
};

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
  return mapping != nullptr && (!type.optional || mapping->can_be_optional);
}

bool can_be_result(const Type& type) {
  const Mapping* mapping = find_mapping(type);
  return mapping != nullptr && !type.optional && !mapping->result_c_type.empty();
}

std::string c_type_of(const Type& type) {
  const Mapping& mapping = mapping_of(type);
  const bool through_pointer =
      mapping.passing == Passing::list || (mapping.passing == Passing::value && type.optional);
  const std::string c_type(mapping.c_type);
  return through_pointer ? "const " + c_type + "*" : c_type;
}

}  // namespace atggen
