#include "nn/conv_columns.hpp"

#include <ATen/Parallel.h>
#include <c10/util/accumulate.h>

#include <algorithm>

#include "kernels/bypass.hpp"
#include "kernels/linear.hpp"
#include "kernels/parallel.hpp"

namespace libatg::nn {
namespace {

// In elements of a column matrix: what a thread's share should be, and the most for one sample.
constexpr int64_t kColumnsInCache = 1 << 20;
constexpr int64_t kMostColumns = 1 << 23;

// Adds one row of windows to a row of the input. `taps` has a plane for each column of the kernel.
void add_window_row(float* row, const float* taps, int64_t plane, const Window& across) {
  for (int64_t tap = 0; tap < across.kernel; ++tap, taps += plane) {
    const int64_t start = tap * across.dilation - across.begin;
    const auto windows_before = [&](int64_t position) {
      const int64_t distance = std::max<int64_t>(position - start, 0);
      return std::min(kernels::divide_up(distance, across.stride), across.output);
    };
    const int64_t end = windows_before(across.size);
#pragma GCC unroll 4
    for (int64_t window = windows_before(0); window < end; ++window) {
      row[start + window * across.stride] += taps[window];
    }
  }
}

// Sums the column matrices of some samples into `dx`. Both are contiguous.
void fold_columns(const at::Tensor& dx, const at::Tensor& columns, const Window& down,
                  const Window& across) {
  auto* const rows = dx.data_ptr<float>();
  const auto* const planes = columns.const_data_ptr<float>();
  const int64_t plane = down.output * across.output;
  const auto fold = [&](int64_t begin, int64_t end) {
    for (int64_t number = begin; number < end; ++number) {
      float* const row = rows + number * across.size;
      std::fill_n(row, across.size, 0.0F);
      for (int64_t tap = 0; tap < down.kernel; ++tap) {
        const int64_t start = number % down.size + down.begin - tap * down.dilation;
        if (start < 0 || start % down.stride != 0 || start / down.stride >= down.output) continue;
        const int64_t first_plane = (number / down.size * down.kernel + tap) * across.kernel;
        add_window_row(row, planes + first_plane * plane + start / down.stride * across.output,
                       plane, across);
      }
    }
  };
  kernels::parallel_ranges(dx.numel() / across.size, 1 + (1 << 12) / across.size, fold);
}

// sums = left * right^T, added to what `sums` holds if `accumulates`. All three are contiguous.
void multiply_transposed(const at::Tensor& sums, const at::Tensor& left, const at::Tensor& right,
                         bool accumulates) {
  const kernels::LinearFormat format = ATG_AT_WIDTH(kernels::float32_format)();
  const int64_t inner = left.size(1);
  const at::Tensor packed = left.new_empty(format.packed_bytes(right.size(0), inner), at::kByte);
  auto* const panels = static_cast<std::byte*>(packed.data_ptr());
  format.pack(panels, right.const_data_ptr<float>(), right.size(0), inner);
  kernels::LinearCall call{};
  call.rows = left.size(0);
  call.in_features = inner;
  call.out_features = right.size(0);
  call.input = left.const_data_ptr<float>();
  call.packed_weights = panels;
  call.output = sums.data_ptr<float>();
  call.residual = accumulates ? call.output : nullptr;
  format.run(call);
}

}  // namespace

ConvColumns::ConvColumns(const ConvGeometry& geometry, const at::Tensor& dy, const at::Tensor& x,
                         const at::Tensor& weight)
    : geometry_(geometry),
      dy_(dy),
      x_(x),
      weight_(weight),
      filter_size_(c10::multiply_integers(weight.sizes().slice(1))),
      windows_(c10::multiply_integers(dy.sizes().slice(2))) {}

bool ConvColumns::applies() const {
  return dy_.scalar_type() == at::kFloat && dy_.dim() == 4 && dy_.numel() > 0 &&
         !geometry_.transposed() && geometry_.groups() == 1 &&
         windows_ <= kMostColumns / filter_size_ && kernels::may_bypass_aten(dy_) &&
         kernels::may_bypass_aten(x_) && kernels::may_bypass_aten(weight_);
}

// oneDNN fills a vector with the input's channels, and an image has too few.
bool ConvColumns::is_faster_for_input() const {
  return applies() && x_.size(1) <= 4 && weight_.size(0) >= 16;
}

// oneDNN has no kernel for one channel. It also sums along the rows of the output, which are short
// in a small map; there the product must have enough filters to outweigh the copies that it needs.
bool ConvColumns::is_faster_for_weight() const {
  const auto is_compact = [](const Window& window) { return window.padded() <= 64; };
  if (!applies() || filter_size_ == x_.size(1)) return false;
  return std::ranges::all_of(geometry_.windows(), is_compact) &&
         (x_.size(1) == 1 || (weight_.size(0) >= 256 && windows_ <= 256));
}

int64_t ConvColumns::samples_at_once() const {
  const int64_t elements = std::min(kColumnsInCache * at::get_num_threads(), kMostColumns);
  return std::max<int64_t>(elements / (filter_size_ * windows_), 1);
}

// That of the gradients, as ATen chooses it.
at::MemoryFormat ConvColumns::memory_format() const {
  const at::MemoryFormat format = x_.suggest_memory_format();
  return format != at::MemoryFormat::Contiguous ? format : weight_.suggest_memory_format();
}

at::Tensor ConvColumns::input_gradient() const {
  const at::Tensor dx = dy_.new_empty(x_.sizes());
  const at::Tensor filters = weight_.flatten(1).t().contiguous();
  const int64_t samples = samples_at_once();
  for (int64_t first = 0; first < dx.size(0); first += samples) {
    const at::Tensor dy = dy_.slice(0, first, first + samples).flatten(2);
    fold_columns(dx.slice(0, first, first + samples),
                 filters.expand({dy.size(0), -1, -1}).bmm(dy).contiguous(), geometry_.windows()[0],
                 geometry_.windows()[1]);
  }
  return dx.contiguous(memory_format());
}

at::Tensor ConvColumns::weight_gradient() const {
  const Window& down = geometry_.windows()[0];
  const Window& across = geometry_.windows()[1];
  const at::Tensor dw = dy_.new_empty({0}).resize_(weight_.sizes(), memory_format());
  const int64_t samples = samples_at_once();
  for (int64_t first = 0; first < x_.size(0); first += samples) {
    // With the batch as the last axis, a row of windows is copied in one long piece.
    const auto batch_last = [&](const at::Tensor& tensor) {
      return tensor.movedim(0, -1).contiguous();
    };
    const at::Tensor dy = batch_last(dy_.slice(0, first, first + samples));
    const at::Tensor x = batch_last(pad(x_.slice(0, first, first + samples), geometry_.windows()));
    at::Tensor columns =
        x.as_strided({x.size(0), down.kernel, across.kernel, down.output, across.output, x.size(3)},
                     {x.stride(0), x.stride(1) * down.dilation, x.stride(2) * across.dilation,
                      x.stride(1) * down.stride, x.stride(2) * across.stride, 1});
    if (memory_format() == at::MemoryFormat::ChannelsLast) columns = columns.movedim(0, 2);
    multiply_transposed(dw, dy.flatten(1), columns.contiguous().view({filter_size_, -1}),
                        /*accumulates=*/first > 0);
  }
  return dw;
}

}  // namespace libatg::nn
