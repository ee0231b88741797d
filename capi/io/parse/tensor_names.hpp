#pragma once

#include "io/parse/manifest.hpp"
#include "io/parse/pickle_value.hpp"

namespace libatg {

// Every tensor under `root`, in order, named by the keys and indices that lead to it.
std::vector<NamedTensor> name_tensors(const pickle::Value& root);

}  // namespace libatg
