#pragma once

#include <ATen/core/TensorBody.h>
#include <atg/types.h>

#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "boundary/objects.hpp"

namespace libatg {

struct Annotations;

// It never changes once made, so threads share it freely.
class TensorList final : public Object {
 public:
  using Handle = atg_tensor_list;
  static constexpr Kind kKind = Kind::tensor_list;

  // `names` is empty, or has one for each tensor. Refuses a name, other than "", that repeats.
  explicit TensorList(std::vector<at::Tensor> tensors, std::vector<std::string> names = {},
                      std::shared_ptr<const Annotations> annotations = nullptr);

  const std::vector<at::Tensor>& tensors() const { return tensors_; }
  const char* name(size_t index) const { return names_.empty() ? "" : names_[index].c_str(); }
  // Null if there is none.
  const at::Tensor* find(std::string_view name) const;
  // What its file holds beside tensors, or null.
  const Annotations* annotations() const { return annotations_.get(); }

 private:
  std::vector<at::Tensor> tensors_;
  std::vector<std::string> names_;
  std::shared_ptr<const Annotations> annotations_;
  std::unordered_map<std::string_view, size_t> index_by_name_;
};

}  // namespace libatg
