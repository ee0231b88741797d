// Both products run on the tiles of linear layers, with keys and then values as the weights.
#include "kernels/attention.hpp"

#include "kernels/vectorised/float_tile.hpp"
#include "kernels/vectorised/math.hpp"
#include "kernels/vectorised/reduce.hpp"

namespace libatg::kernels {
namespace {

constexpr int64_t kQueryBlock = 4 * kTileRows;
constexpr float kUnseen = -__builtin_inff();

float dot_product(const float* a, const float* b, int64_t count) {
  Floats sums{};
  for_vectors(count, [&](int64_t at, int64_t lanes) {
    sums += load_some(a + at, lanes) * load_some(b + at, lanes);
  });
  return sum_of(sums);
}

// Turns the first `seen` scores into softmax's numerators, and the rest of `count` into zeros. The
// row is padded to whole vectors. Gives the reciprocal of the denominator.
float weigh_scores(float* scores, int64_t seen, int64_t count, float scale, const float* mask) {
  Floats peaks = splat(kUnseen);
  for_vectors(seen, [&](int64_t at, int64_t lanes) {
    Floats x = load(scores + at) * scale;
    if (mask != nullptr) x += load_some(mask + at, lanes);
    if (lanes < kLanes) x = lane_numbers() < static_cast<int32_t>(lanes) ? x : splat(kUnseen);
    peaks = larger(peaks, x);
    store(scores + at, x);
  });
  const float peak = std::max(largest_of(peaks), -__FLT_MAX__);
  Floats sums{};
  int64_t at = 0;
  for (; at < seen; at += kLanes) {
    const Floats weights = exponential(load(scores + at) - peak);
    sums += weights;
    store(scores + at, weights);
  }
  for (; at < count; at += kLanes) store(scores + at, Floats{});
  const float sum = sum_of(sums);
  return sum == 0 ? 0 : 1 / sum;
}

// The sizes of the parts of one thread's scratch, in floats.
struct AttentionParts {
  explicit AttentionParts(const AttentionCall& call)
      : rows(std::min(call.queries, kQueryBlock)),
        // The extra panel keeps rows from competing for one set of the cache.
        scores_stride(round_up(call.keys, kPanel) | kPanel),
        sums_stride(round_up(call.value_size, kPanel)),
        // Packing pays only if several queries follow, but a narrow panel must not be read in
        // place.
        keys(call.queries >= 4 ? round_up(call.keys, kPanel) * call.key_size : 0),
        values(keys > 0 || sums_stride != call.value_size ? call.keys * sums_stride : 0) {}

  int64_t total() const { return keys + values + rows * (scores_stride + sums_stride); }

  int64_t rows;
  int64_t scores_stride;
  int64_t sums_stride;
  int64_t keys;
  int64_t values;
};

class AttentionWorker {
 public:
  AttentionWorker(const AttentionCall& call, int64_t thread)
      : call_(call),
        parts_(call),
        packed_keys_(call.scratch + thread * parts_.total()),
        packed_values_(packed_keys_ + parts_.keys),
        scores_(packed_values_ + parts_.values),
        sums_(scores_ + parts_.rows * parts_.scores_stride) {}

  [[gnu::flatten]] void attend_block(int64_t sample, int64_t head, Span queries) {
    select_keys(row_of(call_.key, sample, head / call_.group, 0),
                row_of(call_.value, sample, head / call_.group, 0));
    const int64_t keys = seen_by(queries.end - 1);
    score(row_of(call_.query, sample, head, queries.begin), queries.size(), keys);
    float factors[kQueryBlock];
    for (int64_t i = 0; i < queries.size(); ++i) {
      const int64_t query = queries.begin + i;
      const float* mask =
          call_.mask.data != nullptr ? row_of(call_.mask, sample, head, query) : nullptr;
      factors[i] =
          weigh_scores(scores_ + i * parts_.scores_stride, seen_by(query), keys, call_.scale, mask);
    }
    sum_values(queries.size(), keys);
    for (int64_t i = 0; i < queries.size(); ++i) {
      const int64_t row = (sample * call_.queries + queries.begin + i) * call_.heads + head;
      float* output = call_.output + row * call_.value_size;
      for_vectors(call_.value_size, [&](int64_t at, int64_t lanes) {
        store_first(output + at, load(sums_ + i * parts_.sums_stride + at) * factors[i], lanes);
      });
    }
  }

 private:
  static const float* row_of(const Heads& array, int64_t sample, int64_t head, int64_t row) {
    return array.data + sample * array.batch_stride + head * array.head_stride +
           row * array.row_stride;
  }

  int64_t seen_by(int64_t query) const {
    return std::clamp<int64_t>(query + call_.diagonal + 1, 0, call_.keys);
  }

  void select_keys(const float* keys, const float* values) {
    if (keys == keys_ && values == values_) return;
    keys_ = keys;
    values_ = values;
    for (int64_t key = 0; parts_.keys > 0 && key < call_.keys; key += kPanel) {
      float* panel = packed_keys_ + key * call_.key_size;
      const int64_t count = std::min(kPanel, call_.keys - key);
      if (count < kPanel) std::fill_n(panel, kPanel * call_.key_size, 0.F);
      pack_panel(panel, kPanel, keys + key * call_.key.row_stride, call_.key.row_stride, count,
                 call_.key_size);
    }
    for (int64_t key = 0; parts_.values > 0 && key < call_.keys; ++key) {
      for (int64_t at = 0; at < parts_.sums_stride; at += kLanes) {
        const int64_t lanes = std::min(call_.value_size - at, kLanes);
        store(packed_values_ + (at / kPanel * call_.keys + key) * kPanel + at % kPanel,
              lanes > 0 ? load_some(values + key * call_.value.row_stride + at, lanes) : Floats{});
      }
    }
  }

  void score(const float* queries, int64_t rows, int64_t keys) const {
    if (parts_.keys == 0) return score_in_place(queries, rows, keys);
    for (int64_t key = 0; key < keys; key += kPanel) {
      multiply_rows<Float32Tiles>({.input = bytes_of(queries),
                                   .input_stride = call_.query.row_stride * kFloatBytes,
                                   .panel = bytes_of(packed_keys_ + key * call_.key_size),
                                   .step_stride = kPanel * kFloatBytes,
                                   .steps = call_.key_size,
                                   .sums = bytes_of(scores_ + key),
                                   .sums_stride = parts_.scores_stride * kFloatBytes},
                                  rows);
    }
  }

  void score_in_place(const float* queries, int64_t rows, int64_t keys) const {
    for (int64_t row = 0; row < rows; ++row) {
      for (int64_t key = 0; key < keys; ++key) {
        scores_[row * parts_.scores_stride + key] =
            dot_product(queries + row * call_.query.row_stride, keys_ + key * call_.key.row_stride,
                        call_.key_size);
      }
    }
  }

  void sum_values(int64_t rows, int64_t keys) const {
    const bool packed = parts_.values > 0;
    const int64_t panels = parts_.sums_stride / kPanel;
    const int64_t panel_floats = packed ? call_.keys * kPanel : kPanel;
    for_panel_groups(rows, {0, panels}, panels, [&](int64_t panel, int count, int64_t gap) {
      const Tile tile{.input = bytes_of(scores_),
                      .input_stride = parts_.scores_stride * kFloatBytes,
                      .panel = bytes_of((packed ? packed_values_ : values_) + panel * panel_floats),
                      .step_stride = (packed ? kPanel : call_.value.row_stride) * kFloatBytes,
                      .steps = keys,
                      .sums = bytes_of(sums_ + panel * kPanel),
                      .sums_stride = parts_.sums_stride * kFloatBytes,
                      .panel_gap = gap * panel_floats * kFloatBytes,
                      .sums_gap = gap * kPanel * kFloatBytes};
      multiply_rows<Float32Tiles>(tile, rows, count);
    });
  }

  const AttentionCall call_;
  const AttentionParts parts_;
  float* const packed_keys_;
  float* const packed_values_;
  float* const scores_;
  float* const sums_;
  // The head that is selected, and packed if any is.
  const float* keys_ = nullptr;
  const float* values_ = nullptr;
};

}  // namespace

template <>
int64_t attention_scratch<kWidth>(const AttentionCall& call) {
  return AttentionParts(call).total();
}

template <>
void attend<kWidth>(const AttentionCall& call) {
  const int64_t blocks = divide_up(call.queries, kQueryBlock);
  const int64_t tasks = call.batch * call.heads * blocks;
  // One query runs at about a quarter of the speed of many.
  const int64_t work = (call.queries / blocks + 3) * call.keys * (call.key_size + call.value_size);
  const int64_t threads = std::min(call.threads, divide_up(tasks, divide_up(kThreadWork, work)));
  parallel_ranges(threads, 1, [&](int64_t first, int64_t last) {
    AttentionWorker worker(call, first);
    for (int64_t task = tasks * first / threads; task < tasks * last / threads; ++task) {
      const int64_t block = task % blocks;
      worker.attend_block(task / blocks / call.heads, task / blocks % call.heads,
                          {call.queries * block / blocks, call.queries * (block + 1) / blocks});
    }
  });
}

}  // namespace libatg::kernels
