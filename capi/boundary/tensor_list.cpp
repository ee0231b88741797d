#include "boundary/tensor_list.hpp"

#include "boundary/errors.hpp"
#include "boundary/results.hpp"

namespace libatg {

TensorList::TensorList(std::vector<at::Tensor> tensors, std::vector<std::string> names,
                       std::shared_ptr<const Annotations> annotations)
    : tensors_(std::move(tensors)), names_(std::move(names)), annotations_(std::move(annotations)) {
  for (size_t i = 0; i < names_.size(); ++i) {
    if (!index_by_name_.emplace(names_[i], i).second && !names_[i].empty()) {
      refuse("two tensors are named \"", names_[i], "\"");
    }
  }
}

const at::Tensor* TensorList::find(std::string_view name) const {
  const auto found = index_by_name_.find(name);
  return found != index_by_name_.end() ? &tensors_[found->second] : nullptr;
}

StagedHandle<atg_tensor_list> stage(std::vector<at::Tensor>&& tensors) {
  return stage(std::make_unique<TensorList>(std::move(tensors)));
}

}  // namespace libatg
