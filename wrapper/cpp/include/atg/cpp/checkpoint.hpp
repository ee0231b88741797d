// Wraps <atg/checkpoint.h>.
#pragma once

#include <atg/cpp/tensor_list.hpp>

namespace atg {

inline TensorList checkpoint_load(Text path, Device device = Device::Cpu) {
  return TensorList(detail::result_of(atg_checkpoint_load, path.get(), atg_device(device)));
}

inline void checkpoint_save(const TensorList& tensors, Text path) {
  check(atg_checkpoint_save(tensors.get(), path.get()));
}

}  // namespace atg
