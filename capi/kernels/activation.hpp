// Activations and softmax of float32 arrays. With a `gradient`, each gives the backward pass.
#pragma once

#include <atg/nn_activation.h>

#include "kernels/width.hpp"

namespace libatg::kernels {

template <Width>
void activate_array(atg_nn_activation activation, const float* input, const float* gradient,
                    float* target, int64_t count);

// The data is (slabs, classes, columns), and softmax runs over the classes.
struct Softmax {
  int64_t slabs;
  int64_t classes;
  int64_t columns;
  bool logarithm;
  // The input, or for the backward pass the output.
  const float* source;
  const float* gradient;
  float* target;
};

// The most elements of a slab that softmax_slabs takes.
constexpr int64_t kSmallSlab = 64;

// Gives each of a range of small slabs a lane.
template <Width>
void softmax_slabs(const Softmax& call, int64_t begin, int64_t end);

// Gives each of a range of columns a lane. They count through all the slabs.
template <Width>
void softmax_columns(const Softmax& call, int64_t begin, int64_t end);

}  // namespace libatg::kernels
