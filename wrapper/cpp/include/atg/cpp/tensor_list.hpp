// Wraps <atg/tensor_list.h>.
#pragma once

#include <atg/cpp/tensor.hpp>
#include <atg/cpp/views.hpp>

namespace atg {
namespace detail {

inline const atg_tensor* handles(List<Tensor> tensors) noexcept {
  return reinterpret_cast<const atg_tensor*>(tensors.data());
}

}  // namespace detail

/// A fixed sequence of tensors, each with an optional name.
class TensorList : public Handle<atg_tensor_list> {
 public:
  using Handle::Handle;
  TensorList() noexcept = default;

  /// `names` is empty, or has one for each tensor.
  TensorList(List<Tensor> tensors, const std::vector<std::string>& names) {
    if (!names.empty() && names.size() != tensors.size()) {
      throw Error(Status::ErrInvalidArgument, "TensorList: each tensor needs one name");
    }
    std::vector<const char*> texts;
    texts.reserve(names.size());
    for (const std::string& name : names) texts.push_back(Text(name).get());
    check(atg_tensor_list_new(put(), detail::handles(tensors), tensors.size(),
                              names.empty() ? nullptr : texts.data()));
  }

  size_t size() const { return detail::result_of(atg_tensor_list_size, get()); }
  Tensor at(size_t index) const {
    return Tensor(detail::result_of(atg_tensor_list_get, get(), index));
  }
  std::string name(size_t index) const {
    return detail::result_of(atg_tensor_list_name, get(), index);
  }
  /// Throws if no tensor has this name.
  Tensor find(Text name) const {
    return Tensor(detail::result_of(atg_tensor_list_find, get(), name.get()));
  }

  std::vector<Tensor> tensors() const {
    std::vector<Tensor> all(size());
    for (size_t i = 0; i < all.size(); ++i) all[i] = at(i);
    return all;
  }
};

}  // namespace atg
