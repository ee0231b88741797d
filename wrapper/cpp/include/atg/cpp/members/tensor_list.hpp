// Part of class TensorList.

/// `names` is empty, or has one for each tensor.
TensorList(List<Tensor> tensors, const std::vector<std::string>& names)
    : TensorList(create(tensors, names.empty() ? Texts() : Texts(names))) {}

std::vector<Tensor> tensors() const {
  std::vector<Tensor> all(size());
  for (size_t i = 0; i < all.size(); ++i) all[i] = at(i);
  return all;
}
