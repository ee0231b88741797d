// What a checkpoint holds beside its tensors, as tagged values.
#include <atg/checkpoint.h>

#include "boundary/call.hpp"
#include "interop/value.hpp"
#include "io/list_annotations.hpp"

namespace libatg {
namespace {

Value value_of_plain(const Plain& plain) {
  const auto leaf = []<class T>(const T& held) {
    if constexpr (std::is_same_v<T, std::monostate>) {
      return c10::IValue();
    } else if constexpr (std::is_same_v<T, std::complex<double>>) {
      return c10::IValue(c10::complex<double>(held));
    } else if constexpr (std::is_same_v<T, uint64_t>) {
      return c10::IValue(c10::Scalar(held));
    } else {
      return c10::IValue(held);
    }
  };
  return Value(std::visit(leaf, plain));
}

Value value_of_plain(const std::vector<Plain>& list) {
  std::vector<Value> items;
  items.reserve(list.size());
  for (const Plain& item : list) items.push_back(value_of_plain(item));
  return Value::container(ATG_VALUE_LIST, std::move(items));
}

}  // namespace
}  // namespace libatg

using namespace libatg;

atg_error atg_tensor_list_metadata(atg_value* result, atg_tensor_list self) {
  const auto body = [&] {
    const Pinned<TensorList> list(self, "self");
    std::vector<Value> keys;
    std::vector<Value> items;
    for (const auto& [key, text] : annotations_of(*list).metadata) {
      keys.emplace_back(c10::IValue(key));
      items.emplace_back(c10::IValue(text));
    }
    return boxed(Value::container(ATG_VALUE_DICT, std::move(items), std::move(keys)));
  };
  return guarded(__func__, body, result);
}

atg_error atg_tensor_list_plain_values(atg_value* result, atg_tensor_list self) {
  const auto body = [&] {
    const Pinned<TensorList> list(self, "self");
    const Annotations& annotations = annotations_of(*list);
    if (annotations.too_many_values) {
      fail(ATG_ERR_BAD_FILE, "the file's plain values are over the limit of ", kMaxValueBytes,
           " bytes");
    }
    std::vector<Value> keys;
    std::vector<Value> items;
    for (const auto& [name, value] : annotations.values) {
      keys.emplace_back(c10::IValue(name));
      items.push_back(std::visit([](const auto& held) { return value_of_plain(held); }, value));
    }
    return boxed(Value::container(ATG_VALUE_DICT, std::move(items), std::move(keys)));
  };
  return guarded(__func__, body, result);
}
