// Exits with 1 if a goal is missed.
#include <unistd.h>

#include <algorithm>
#include <atg/atg.hpp>
#include <cstdio>
#include <ctime>
#include <fstream>
#include <functional>
#include <vector>

namespace {

namespace nn = atg::nn;
using atg::PreparedPath;
using atg::Tensor;
using Run = std::function<void()>;

bool all_met = true;

// What to print after a figure.
const char* verdict(bool met) {
  all_met &= met;
  return met ? " " : "!";
}

double resident_megabytes() {
  double pages = 0;
  std::ifstream("/proc/self/statm") >> pages >> pages;
  return pages * static_cast<double>(sysconf(_SC_PAGESIZE)) / 1e6;
}

// With one thread the two clocks agree on an idle machine, and only CPU time on a busy one.
double seconds_of(const Run& run, int repeats) {
  const auto now = [clock = atg::threads_get() == 1 ? CLOCK_PROCESS_CPUTIME_ID : CLOCK_MONOTONIC] {
    timespec time{};
    clock_gettime(clock, &time);
    return static_cast<double>(time.tv_sec) + 1e-9 * static_cast<double>(time.tv_nsec);
  };
  const double start = now();
  for (int i = 0; i < repeats; ++i) run();
  return (now() - start) / repeats;
}

// The median time of each, over rounds in which they take turns of about 2 ms.
std::vector<double> median_seconds(const std::vector<Run>& runs) {
  constexpr size_t kRounds = 15;
  for (const Run& run : runs) run();
  const int repeats = 1 + static_cast<int>(2e-3 / seconds_of(runs.front(), 2));
  std::vector<std::vector<double>> times(runs.size());
  for (size_t i = 0; i < kRounds * runs.size(); ++i) {
    times[i % runs.size()].push_back(seconds_of(runs[i % runs.size()], repeats));
  }
  std::vector<double> medians;
  for (std::vector<double>& each : times) {
    std::ranges::sort(each);
    medians.push_back(each[kRounds / 2]);
  }
  return medians;
}

// The layers are kept, so that later ones cannot reuse their memory.
void report_memory(std::vector<nn::PreparedLayer>& layers) {
  const Tensor weight = atg::randn({1024, 1024});
  const Tensor rows = atg::randn({512, 1024});
  const double weights = 48 * 4.194304;
  nn::prepared_linear(weight).run(rows);
  for (const PreparedPath path : {PreparedPath::Packed, PreparedPath::Int8}) {
    const double before = resident_megabytes();
    for (int i = 0; i < 48; ++i) layers.push_back(nn::prepared_linear(weight, {}, {.path = path}));
    for (int64_t count = 1; count <= 512; count += count < 128 ? 1 : 16) {
      layers[layers.size() - 1 - count % 48].run(atg::narrow(rows, 0, 0, count));
    }
    const double growth = (resident_megabytes() - before) / weights;
    const bool int8 = path == PreparedPath::Int8;
    std::printf("%.0f MB of weights in %s, after 152 shapes: %.2f times as much%s\n", weights,
                int8 ? "int8" : "float32", growth, verdict(growth <= (int8 ? 0.3 : 1.15)));
  }
  const nn::PreparedLayer conv = nn::prepared_conv(atg::randn({32, 32, 3, 3}), {}, 1, 1);
  conv.run(atg::ones({1, 32, 40, 40}));
  const double before = resident_megabytes();
  for (int64_t i = 0; i < 512; ++i) conv.run(atg::ones({1, 32, 8 + i / 32, 8 + i % 32}));
  const double growth = resident_megabytes() - before;
  std::printf("A convolution after 512 shapes: %.0f MB more%s\n", growth, verdict(growth <= 32));
}

// As in a model, the weights come round too seldom to stay in the processor's own caches.
void report_linear(int64_t in, int64_t out) {
  std::vector<Tensor> weights;
  std::vector<nn::PreparedLayer> packed;
  std::vector<nn::PreparedLayer> int8;
  const Tensor bias = atg::randn({out});
  const Tensor first = atg::randn({out, in});
  for (int64_t bytes = 0; bytes < 40 << 20; bytes += 4 * in * out) {
    weights.push_back(atg::clone(first));
    packed.push_back(nn::prepared_linear(first, bias));
    int8.push_back(nn::prepared_linear(first, bias, {.path = PreparedPath::Int8}));
  }
  std::printf("%5ld to %-5ld", in, out);
  for (const auto& [rows, goal] :
       {std::pair{1, 1.0}, {16, 1.3}, {32, 1.3}, {128, 1.05}, {512, 1.05}}) {
    const Tensor x = atg::randn({rows, in});
    const auto next = [&, i = size_t{0}]() mutable { return i++ % weights.size(); };
    const std::vector<double> times = median_seconds({
        [&, next = next]() mutable { atg::linear(x, weights[next()], bias); },
        [&, next = next]() mutable { packed[next()].run(x); },
        [&, next = next]() mutable { int8[next()].run(x); },
    });
    std::printf(" | %4.2f%s %3.0f %5.2f", times[0] / times[1], verdict(times[0] / times[1] >= goal),
                2e-9 * static_cast<double>(rows * in * out) / times[1], times[0] / times[2]);
  }
  std::printf("\n");
}

void report_speedup(const char* name, const Run& aten, const Run& ours) {
  const std::vector<double> times = median_seconds({aten, ours});
  std::printf("%-45s %5.2f%s\n", name, times[0] / times[1], verdict(times[0] >= times[1]));
}

void report_attention(const char* name, int64_t heads, int64_t queries, int64_t keys,
                      int64_t size) {
  const auto draw = [&](int64_t length) {
    return atg::transpose(atg::randn({1, length, heads, size}), 1, 2);
  };
  const Tensor q = draw(queries);
  const Tensor k = draw(keys);
  const Tensor v = draw(keys);
  report_speedup(
      name, [&] { atg::scaled_dot_product_attention(q, k, v); }, [&] { nn::attention(q, k, v); });
}

void report_norms() {
  const Tensor x = atg::randn({128, 384});
  const Tensor w = atg::randn({384});
  report_speedup(
      "layer norm, 128 x 384", [&] { atg::layer_norm(x, 384, w, w); },
      [&] { nn::layer_norm(x, w, w, 1e-5); });
  report_speedup(
      "RMS norm, 128 x 384", [&] { atg::rms_norm(x, 384, w); }, [&] { nn::rms_norm(x, w, 1e-5); });
}

}  // namespace

int main(int argc, char** argv) {
  const atg::InferenceGuard inference;
  std::vector<nn::PreparedLayer> layers;
  report_memory(layers);
  layers.clear();
  for (int i = 1; i < argc; ++i) {
    atg::threads_set(std::stoi(argv[i]));
    std::printf(
        "\nThreads %s. At 1, 16, 32, 128 and 512 rows: float32's speed over atg_linear's, "
        "its GFLOP/s, and int8's speed\n",
        argv[i]);
    for (const auto& [in, out] : {std::pair{384, 384}, {384, 1536}, {1536, 384}, {768, 3072}})
      report_linear(in, out);
    report_attention("attention, 12 heads of 32, 16 tokens", 12, 16, 16, 32);
    report_attention("attention, 12 heads of 32, 128 tokens", 12, 128, 128, 32);
    report_attention("attention, 2 heads of 64, 1500 tokens", 2, 1500, 1500, 64);
    report_attention("attention, 9 heads of 64, 1 query, 256 keys", 9, 1, 256, 64);
    report_norms();
  }
  if (!all_met) std::puts("\nThe figures marked ! miss their goals.");
  return all_met ? 0 : 1;
}
