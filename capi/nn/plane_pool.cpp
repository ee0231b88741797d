#include "nn/plane_pool.hpp"

#include <ATen/Parallel.h>

#include <algorithm>

#include "kernels/bypass.hpp"
#include "kernels/parallel.hpp"

namespace libatg::nn {
namespace {

using kernels::Band;
using kernels::PoolRule;
using kernels::Run;

// In positions of a plane, each of which takes a vector of scratch memory.
constexpr int64_t kBandInCache = 1024;
constexpr int64_t kLargestBand = 1 << 18;
// The elements that are worth another thread.
constexpr int64_t kPoolGrain = 1 << 15;

bool suits_planes(const at::Tensor& data, const Windows& windows) {
  if (!kernels::may_bypass_aten(data) || wide_dtype(data) != at::kFloat || data.numel() == 0 ||
      data.suggest_memory_format() != at::MemoryFormat::Contiguous) {
    return false;
  }
  // The products may be past any integer.
  double plane = 1;
  double thinnest_band = 1;
  double share_taken = 1;
  for (const Window& window : windows) {
    const auto longest = static_cast<double>(std::max(window.size, window.output));
    const auto reach = static_cast<double>(std::max(window.span(), window.stride));
    thinnest_band *= plane == 1 ? std::min(longest, reach) : longest;
    plane *= longest;
    share_taken *= static_cast<double>(window.kernel * window.output) / longest;
  }
  // The kernel reads every element, and ATen's only those in a window.
  return plane <= INT32_MAX && thinnest_band <= kLargestBand && share_taken >= 0.125;
}

Run run_of(const Window& window, int64_t start) {
  // How many of the kernel's elements lie before a position.
  const auto before = [&](int64_t position) -> int64_t {
    if (position <= start) return 0;
    if (position >= start + window.span()) return window.kernel;
    return kernels::divide_up(position - start, window.dilation);
  };
  const int64_t count = before(window.size) - before(0);
  const int64_t first = count > 0 ? start + before(0) * window.dilation : 0;
  return {static_cast<int32_t>(first), static_cast<int32_t>(count)};
}

struct Bands {
  explicit Bands(const kernels::Pooling& pooling) {
    for (int inner = pooling.band_axis + 1; inner < 3; ++inner) {
      source_pitch *= pooling.axes[inner].sources;
      target_pitch *= pooling.axes[inner].targets;
    }
    const kernels::PoolAxis& axis = pooling.axes[pooling.band_axis];
    for (int64_t target = 0; target < axis.targets;) {
      Band band{target, target, 0, 0};
      // Neighbours both read the sources that they share, so a band has at least a few targets.
      const auto has_room = [&] {
        return vectors(band) < (target - band.target_begin < 4 ? kLargestBand : kBandInCache);
      };
      while (target < axis.targets && has_room()) {
        const auto [first, count] = axis.runs[target];
        band.target_end = ++target;
        if (count == 0) continue;
        if (band.source_end == 0 || first < band.source_begin) band.source_begin = first;
        band.source_end = std::max(band.source_end, first + (count - 1) * axis.step + 1);
      }
      all.push_back(band);
      most_vectors = std::max(most_vectors, vectors(band));
    }
  }

  int64_t vectors(const Band& band) const {
    return (band.source_end - band.source_begin) * source_pitch +
           2 * (band.target_end - band.target_begin) * target_pitch;
  }

  int64_t source_pitch = 1;
  int64_t target_pitch = 1;
  int64_t most_vectors = 0;
  std::vector<Band> all;
};

void pool_all_bands(const kernels::Pooling& pooling, const at::Tensor& source) {
  const Bands bands(pooling);
  const int64_t lanes = kernels::lanes_at(kernels::chosen_width());
  const int64_t per_plane = std::ssize(bands.all);
  const int64_t items = kernels::divide_up(pooling.planes, lanes) * per_plane;
  const int64_t tasks =
      std::min<int64_t>({at::get_num_threads(), items, 1 + source.numel() / kPoolGrain});
  const at::Tensor scratch = source.new_empty({tasks, bands.most_vectors * lanes});
  auto* const memory = scratch.data_ptr<float>();
  const auto kernel = ATG_AT_WIDTH(kernels::pool_band);
  kernels::parallel_ranges(tasks, 1, [&](int64_t first_task, int64_t end_task) {
    for (int64_t item = first_task * items / tasks; item < end_task * items / tasks; ++item) {
      kernel(pooling, item / per_plane * lanes, bands.all[item % per_plane],
             memory + first_task * bands.most_vectors * lanes);
    }
  });
}

}  // namespace

std::optional<PlanePool> PlanePool::sliding(const PoolGeometry& geometry, const at::Tensor& data) {
  if (!suits_planes(data, geometry.windows)) return std::nullopt;
  AxisList axes;
  for (const Window& window : geometry.windows) {
    Axis& axis = axes.emplace_back(Axis{window.size, window.dilation, {}, {}});
    axis.runs.resize(window.output);
    axis.divisors.resize(window.output);
    for (int64_t target = 0; target < window.output; ++target) {
      const int64_t start = target * window.stride - window.begin;
      axis.runs[target] = run_of(window, start);
      const int64_t counted = geometry.options.count_padding != 0
                                  ? std::min(window.kernel, window.size + window.end - start)
                                  : axis.runs[target].count;
      axis.divisors[target] = static_cast<float>(std::max<int64_t>(counted, 1));
    }
  }
  return PlanePool(std::move(axes));
}

std::optional<PlanePool> PlanePool::adaptive(Shape input, Shape output_size,
                                             const at::Tensor& data) {
  Windows widest;
  for (const int64_t output : output_size) {
    const int64_t size = input[widest.size() + 2];
    widest.push_back({.size = size, .kernel = size / output + 2, .output = output});
  }
  if (!suits_planes(data, widest)) return std::nullopt;
  AxisList axes;
  for (const Window& window : widest) {
    Axis& axis = axes.emplace_back(Axis{window.size, 1, {}, {}});
    for (int64_t target = 0; target < window.output; ++target) {
      const int64_t first = target * window.size / window.output;
      const int64_t count = kernels::divide_up((target + 1) * window.size, window.output) - first;
      axis.runs.push_back({static_cast<int32_t>(first), static_cast<int32_t>(count)});
      axis.divisors.push_back(static_cast<float>(count));
    }
  }
  return PlanePool(std::move(axes));
}

PlanePool::Axis PlanePool::Axis::inverse() const {
  Axis inverse{std::ssize(runs), 1, std::vector<Run>(sources), divisors};
  for (int32_t target = 0; target < inverse.sources; ++target) {
    for (int32_t i = 0; i < runs[target].count; ++i) {
      Run& takers = inverse.runs[runs[target].first + i];
      if (takers.count++ == 0) takers.first = target;
    }
  }
  return inverse;
}

Maxima PlanePool::run(PoolRule rule, const AxisList& axes, const at::Tensor& data,
                      bool wants_indices) {
  static constexpr Run kOnlyRun{0, 1};
  static constexpr float kOne = 1;
  const at::Tensor source = widened(data).contiguous();
  kernels::Pooling pooling{};
  pooling.rule = rule;
  pooling.planes = data.size(0) * data.size(1);
  pooling.axes[0] = {1, 1, 1, &kOnlyRun, &kOne};
  Ints shape{data.size(0), data.size(1)};
  kernels::PoolAxis* next = std::end(pooling.axes) - axes.size();
  for (const Axis& axis : axes) {
    shape.push_back(std::ssize(axis.runs));
    *next++ = {axis.sources, shape.back(), axis.step, axis.runs.data(), axis.divisors.data()};
  }
  const auto is_single = [](const auto& axis) { return axis.sources == 1 && axis.targets == 1; };
  while (pooling.band_axis < 2 && is_single(pooling.axes[pooling.band_axis])) ++pooling.band_axis;

  const at::Tensor values = source.new_empty(shape);
  const at::Tensor indices = wants_indices ? source.new_empty(shape, at::kLong) : at::Tensor();
  pooling.source = source.const_data_ptr<float>();
  pooling.target = values.data_ptr<float>();
  pooling.indices = wants_indices ? indices.data_ptr<int64_t>() : nullptr;
  pool_all_bands(pooling, source);
  return {cast(values, data.scalar_type()), indices};
}

Maxima PlanePool::max(const at::Tensor& x, bool wants_indices) const {
  return run(PoolRule::max, axes_, x, wants_indices);
}

at::Tensor PlanePool::mean(const at::Tensor& x) const {
  return std::get<0>(run(PoolRule::mean, axes_, x, /*wants_indices=*/false));
}

at::Tensor PlanePool::mean_backward(const at::Tensor& dy) const {
  AxisList inverses;
  for (const Axis& axis : axes_) inverses.push_back(axis.inverse());
  return std::get<0>(run(PoolRule::shares, inverses, dy, /*wants_indices=*/false));
}

}  // namespace libatg::nn
