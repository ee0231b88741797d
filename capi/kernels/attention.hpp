// Scaled dot-product attention in float32, a few queries at a time.
#pragma once

#include <cstdint>

#include "kernels/width.hpp"

namespace libatg::kernels {

// A [batch, head, position, feature] array whose features are adjacent. Strides count floats.
struct Heads {
  const float* data;
  int64_t batch_stride;
  int64_t head_stride;
  int64_t row_stride;
};

// No size is 0.
struct AttentionCall {
  int64_t batch;
  int64_t heads;
  // This many neighbouring heads share their keys and values.
  int64_t group;
  int64_t queries;
  int64_t keys;
  int64_t key_size;
  int64_t value_size;
  Heads query;
  Heads key;
  Heads value;
  // Added to the scores, with a feature for each key. Its data may be null.
  Heads mask;
  // Query i sees the keys up to i + diagonal.
  int64_t diagonal;
  float scale;
  // The most threads to use. Each has attention_scratch floats of `scratch`.
  int64_t threads;
  float* scratch;
  // [batch, query, head, feature].
  float* output;
};

template <Width>
int64_t attention_scratch(const AttentionCall& call);

// A query that sees no key gives zeros.
template <Width>
void attend(const AttentionCall& call);

}  // namespace libatg::kernels
