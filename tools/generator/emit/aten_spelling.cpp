#include "emit/aten_spelling.hpp"

#include <algorithm>
#include <stdexcept>

#include "text.hpp"

namespace atggen {
namespace {

constexpr AtenSpelling kSpellings[] = {
    {Kind::tensor, "TensorArg", "OptionalTensorArg", "at::Tensor"},
    {Kind::tensor_list, "arg::tensors", "", "std::vector<at::Tensor>"},
    {Kind::optional_tensor_list, "arg::tensors_or_none", "", ""},
    {Kind::integer, "arg::pointee", "arg::optional_pointee", "int64_t"},
    {Kind::real, "arg::pointee", "arg::optional_pointee", "double"},
    {Kind::boolean, "arg::pointee", "arg::optional_pointee", "bool"},
    {Kind::integer_list, "arg::ints", "arg::optional_ints", ""},
    {Kind::real_list, "arg::elements", "arg::optional_elements", ""},
    {Kind::boolean_list, "arg::bools", "", ""},
    {Kind::scalar, "arg::scalar", "arg::optional_scalar", "c10::Scalar"},
    {Kind::scalar_list, "arg::scalars", "", ""},
    {Kind::string, "arg::string", "arg::optional_string", ""},
    {Kind::dtype, "arg::dtype", "arg::optional_dtype", "atg_dtype"},
    {Kind::layout, "arg::layout", "arg::optional_layout", ""},
    {Kind::memory_format, "arg::memory_format", "arg::optional_memory_format", ""},
    {Kind::device, "arg::device", "arg::optional_device", ""},
    {Kind::generator, "arg::generator", "arg::optional_generator", ""},
};

}  // namespace

const AtenSpelling& aten_spelling_of(const Type& type) {
  const auto* found = std::ranges::find(kSpellings, type.kind, &AtenSpelling::kind);
  if (found == std::end(kSpellings)) throw std::runtime_error("no reader for " + type.spelling);
  return *found;
}

std::string spell(const Literal::Value& value) {
  if (const auto* truth = std::get_if<bool>(&value)) return *truth ? "true" : "false";
  if (const auto* integer = std::get_if<int64_t>(&value)) return std::to_string(*integer);
  if (const auto* real = std::get_if<double>(&value)) return spell_double(*real);
  return quote(std::get<std::string>(value));
}

}  // namespace atggen
