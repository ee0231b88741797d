#pragma once

#include "boundary/immortal.hpp"
#include "boundary/tensor_list.hpp"
#include "io/parse/annotations.hpp"

namespace libatg {

// Empty for a list that no file gave.
inline const Annotations& annotations_of(const TensorList& list) {
  return list.annotations() != nullptr ? *list.annotations() : immortal<Annotations>();
}

}  // namespace libatg
