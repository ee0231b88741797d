#include "io/write/writers.hpp"

#include "boundary/enums.hpp"
#include "boundary/errors.hpp"
#include "boundary/guard_keys.hpp"
#include "io/list_annotations.hpp"
#include "io/parse/bad_file.hpp"
#include "io/parse/manifest.hpp"

namespace libatg {
namespace {

std::string name_to_save(const TensorList& list, size_t index) {
  std::string name = list.name(index);
  if (valid_text_bytes(name) != name.size()) refuse("the name at index ", index, " is not UTF-8");
  if (!name.empty()) return name;
  name = std::to_string(index);
  if (list.find(name) != nullptr) {
    refuse("the unnamed tensor at index ", index, " would have the name of tensor \"", name, "\"");
  }
  return name;
}

void check_can_save(const at::Tensor& tensor, const std::string& name) {
  if (!tensor.defined()) refuse("tensor \"", name, "\" is undefined");
  if (tensor.is_meta()) refuse("tensor \"", name, "\" is on the meta device and has no values");
  if (tensor.is_nested()) refuse("tensor \"", name, "\" is nested; save its members");
  if (tensor.dim() > int64_t{kMaxAxes})
    refuse("tensor \"", name, "\" has over ", kMaxAxes, " axes");
}

}  // namespace

ToSave to_save(const TensorList& list) {
  inspect_kept_tensors();
  ToSave contents{list.tensors(), {}, annotations_of(list).metadata};
  for (size_t i = 0; i < contents.tensors.size(); ++i) {
    check_can_save(contents.tensors[i], contents.names.emplace_back(name_to_save(list, i)));
  }
  return contents;
}

void refuse_dtype(const at::Tensor& tensor, const std::string& name, std::string_view format) {
  fail(ATG_ERR_UNSUPPORTED, "tensor \"", name, "\" is ", dtype_name(tensor.scalar_type()),
       ", which ", format, " cannot hold");
}

}  // namespace libatg
