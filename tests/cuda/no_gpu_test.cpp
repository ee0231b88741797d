// What a process that sees no GPU gets, from a build with or without CUDA.
#include <unistd.h>

#include <cmath>
#include <cstdlib>
#include <fstream>
#include <functional>

#include "support/testing.hpp"

namespace {

namespace cuda = atg::cuda;

[[maybe_unused]] const int kGpusHidden = setenv("CUDA_VISIBLE_DEVICES", "", 1);

bool is_available(const char* function) {
  return atg::detail::result_of(atg_function_available, function);
}

bool has_cuda() { return is_available("atg_cuda_synchronize"); }
bool has_toolkit() { return is_available("atg_cuda_graph_begin"); }

// The path of a loaded library, or "".
std::string loaded(const std::string& name) {
  std::ifstream maps("/proc/self/maps");
  for (std::string line; std::getline(maps, line);) {
    if (line.find("/" + name) != std::string::npos) return line.substr(line.find('/'));
  }
  return "";
}

// The error is the given one where the function is available, and "unsupported" elsewhere.
void expect_refusal(atg_error error, int32_t code, const std::string& text) {
  const support::Outcome got = support::outcome(error);
  const std::string function = got.message.substr(0, got.message.find(':'));
  const bool works =
      function == "atg_thread_mode_swap" ? has_cuda() : is_available(function.c_str());
  EXPECT_THAT(got, works ? support::fails_with(code, text)
                         : support::fails_with(ATG_ERR_UNSUPPORTED, "libatg was built"));
}

TEST(NoGpu, TheFeatureFollowsTheLoadedLibTorch) {
  EXPECT_EQ(has_cuda(), !loaded("libtorch_cuda.so").empty());
  RecordProperty("features", has_toolkit() ? "toolkit" : has_cuda() ? "cuda" : "none");
  RecordProperty("runtime", loaded("libcudart"));
}

TEST(NoGpu, CountsNoneAndSaysWhy) {
  EXPECT_EQ(cuda::device_count(), 0);
  EXPECT_FALSE(cuda::is_available());
  EXPECT_THAT(cuda::unavailable_reason().value_or(""),
              testing::ContainsRegex(has_cuda() ? "NVIDIA driver|No CUDA GPUs" : "without CUDA"));
}

TEST(NoGpu, WhatNeedsOneGivesTheReason) {
  const int64_t size = 4;
  for (atg_error error : {
           atg_cuda_device_current(nullptr),
           atg_cuda_device_name(nullptr, ATG_CUDA),
           atg_cuda_device_properties(nullptr, ATG_DEFAULT),
           atg_cuda_synchronize(atg_device(atg::device_at(atg::Device::Cuda, 1))),
           atg_cuda_stream_new(nullptr, ATG_CUDA, 0),
           atg_cuda_stream_default(nullptr, ATG_CUDA),
           atg_cuda_stream_current(nullptr, ATG_CUDA),
           atg_cuda_stream_wrap(nullptr, nullptr, ATG_CUDA),
           atg_cuda_event_new(nullptr, true),
           atg_cuda_memory_get_stats(nullptr, ATG_CUDA),
           atg_cuda_memory_reset_peaks(ATG_CUDA),
           atg_cuda_memory_info(nullptr, nullptr, ATG_CUDA),
           atg_cuda_memory_set_fraction(ATG_CUDA, 0.5),
           atg_cuda_pinned_empty(nullptr, &size, 1, ATG_FLOAT32),
           atg_cuda_graph_begin(nullptr, nullptr, nullptr, 0),
       }) {
    expect_refusal(error, ATG_ERR_DEVICE, cuda::unavailable_reason().value_or("none"));
  }
}

TEST(NoGpu, OtherFunctionsGiveTheSameCode) {
  static constexpr atg::Device kGpu = atg::Device::Cuda;
  const std::string path = testing::TempDir() + "no_gpu_" + std::to_string(getpid());
  const atg::Tensor tensor = atg::zeros({2});
  const atg::TensorList list(tensor, {"x"});
  ASSERT_OK(atg_checkpoint_save(list.get(), path.c_str()));
  const int64_t none = 0;
  const float value = 0;
  for (const support::Outcome& got : {
           support::outcome([] { atg::zeros({2}, {}, {}, kGpu); }),
           support::outcome([] { atg::rand({2}, {}, {}, atg::device_at(kGpu, 1)); }),
           support::outcome([&] { atg::to_device(tensor, kGpu, tensor.dtype()); }),
           support::outcome(atg_tensor_from_data(nullptr, &value, sizeof value, nullptr, 0,
                                                 ATG_FLOAT32, ATG_CUDA)),
           support::outcome(atg_tensor_borrow(nullptr, nullptr, 0, &none, nullptr, 1, ATG_FLOAT32,
                                              ATG_CUDA, nullptr, nullptr)),
           support::outcome(atg_checkpoint_load(nullptr, path.c_str(), ATG_CUDA)),
           support::outcome(atg_generator_new(nullptr, ATG_CUDA, 1)),
           support::outcome(atg_generator_default(nullptr, ATG_CUDA)),
       }) {
    EXPECT_EQ(got.code, has_cuda() ? ATG_ERR_DEVICE : ATG_ERR_UNSUPPORTED) << got;
  }
  std::remove(path.c_str());
}

TEST(NoGpu, HandlesOfAnotherKindAreRefused) {
  const atg::Tensor tensor = atg::zeros({1});
  auto* stream = reinterpret_cast<atg_cuda_stream>(tensor.get());
  auto* event = reinterpret_cast<atg_cuda_event>(tensor.get());
  auto* graph = reinterpret_cast<atg_cuda_graph>(tensor.get());
  for (atg_error error : {
           atg_cuda_stream_native(nullptr, stream),
           atg_cuda_stream_id(nullptr, stream),
           atg_cuda_stream_device(nullptr, stream),
           atg_cuda_stream_done(nullptr, stream),
           atg_cuda_stream_synchronize(stream),
           atg_cuda_stream_wait_stream(stream, stream),
           atg_cuda_stream_wait_event(stream, event),
           atg_cuda_stream_hold(stream, tensor.get()),
           atg_cuda_stream_capturing(nullptr, stream),
           atg_cuda_event_record(event, nullptr),
           atg_cuda_event_done(nullptr, event),
           atg_cuda_event_synchronize(event),
           atg_cuda_event_elapsed_ms(nullptr, event, event),
           atg_cuda_graph_begin(nullptr, graph, nullptr, 0),
           atg_cuda_graph_end(graph),
           atg_cuda_graph_replay(graph),
       }) {
    expect_refusal(error, ATG_ERR_INVALID_HANDLE, "is an atg_tensor, not an atg_cuda_");
  }
}

TEST(NoGpu, BadArgumentsAreNamed) {
  const auto expect_invalid = [](atg_error error, const std::string& text) {
    expect_refusal(error, ATG_ERR_INVALID_ARGUMENT, text);
  };
  const atg::Tensor tensor = atg::zeros({1});
  const atg::Generator generator = atg::Generator::seeded(1);
  atg_generator on_cpu = generator.get();
  const int64_t negative = -1;
  expect_invalid(atg_cuda_synchronize(ATG_CPU), "device is cpu, not a CUDA device");
  expect_invalid(atg_cuda_stream_new(nullptr, ATG_CUDA, 1), "priority is 1");
  expect_invalid(atg_cuda_memory_set_fraction(ATG_CUDA, 1.5), "fraction is 1.5");
  expect_invalid(atg_cuda_memory_set_fraction(ATG_CUDA, NAN), "fraction is nan");
  expect_invalid(atg_cuda_pinned_empty(nullptr, &negative, 1, ATG_FLOAT32), "negative size");
  expect_invalid(atg_cuda_copy_async(tensor.get(), tensor.get()), "neither tensor is on a GPU");
  expect_invalid(atg_cuda_graph_begin(nullptr, nullptr, &on_cpu, 1), "is for cpu");
}

TEST(NoGpu, EmptyingTheCacheNeedsNone) {
  EXPECT_FAILS(atg_cuda_memory_empty_cache(), has_cuda() ? ATG_OK : ATG_ERR_UNSUPPORTED, "");
}

TEST(NoGpu, TheModeWorksUntilItNamesAGpu) {
  const atg::NoGradGuard no_grad;
  const cuda::DeviceGuard first(atg::device_at(atg::Device::Cuda, 0));
  const auto swap_in = [](const std::function<void(atg_thread_mode&)>& edit) {
    atg_thread_mode mode = atg::thread_mode();
    mode.grad = 1;
    edit(mode);
    return atg_thread_mode_swap(nullptr, &mode);
  };
  expect_refusal(swap_in([](auto& mode) { mode.cuda_device_index = 1; }), ATG_ERR_DEVICE, "no GPU");
  expect_refusal(swap_in([](auto& mode) { mode.cuda_device_index = -1; }), ATG_ERR_INVALID_ARGUMENT,
                 "cuda_device_index is -1");
  expect_refusal(swap_in([](auto& mode) { mode.cuda_stream = 7; }), ATG_ERR_INVALID_ARGUMENT,
                 "cuda_stream is 7");
  EXPECT_FAILS(swap_in([](auto& mode) { mode.reserved = 1; }), ATG_ERR_INVALID_ARGUMENT,
               "reserved");
  EXPECT_EQ(atg::thread_mode().grad, 0);
  EXPECT_FAILS([] { cuda::DeviceGuard{atg::Device::Cpu}; }, ATG_ERR_INVALID_ARGUMENT, "not a CUDA");
}

std::vector<int32_t> switches(const atg_cuda_settings& settings) {
  return {settings.cudnn,         settings.cudnn_benchmark, settings.cudnn_deterministic,
          settings.deterministic, settings.cudnn_tf32,      settings.matmul_tf32};
}

void expect_each_switch_to_move_alone() {
  const atg_cuda_settings initial = cuda::settings();
  EXPECT_THAT(switches(initial), testing::ElementsAre(1, 0, 0, 0, 1, 0));
  using Settings = atg_cuda_settings;
  for (const auto field :
       {&Settings::cudnn, &Settings::cudnn_benchmark, &Settings::deterministic,
        &Settings::cudnn_deterministic, &Settings::cudnn_tf32, &Settings::matmul_tf32}) {
    Settings flipped = initial;
    flipped.*field ^= 1;
    cuda::set_settings(flipped);
    Settings bad = initial;
    bad.*field = 2;
    EXPECT_FAILS(atg_cuda_settings_swap(nullptr, &bad), ATG_ERR_INVALID_ARGUMENT, "settings->");

    Settings swapped = initial;
    ASSERT_OK(atg_cuda_settings_swap(&swapped, &swapped));
    EXPECT_EQ(switches(swapped), switches(flipped));
    EXPECT_EQ(switches(cuda::settings()), switches(initial));
  }
}

// put_ is one operator that has no deterministic form on the CPU either.
void expect_determinism_to_reach_operators() {
  const atg_cuda_settings initial = cuda::settings();
  atg_cuda_settings strict = initial;
  strict.deterministic = 1;
  const auto put = [] { atg::put_(atg::zeros({2}), atg::arange(2), atg::ones({2})); };
  cuda::set_settings(strict);
  EXPECT_FAILS(put, ATG_ERR_INVALID_ARGUMENT, "does not have a deterministic implementation");
  cuda::set_settings(initial);
  EXPECT_OK(put);
}

TEST(NoGpu, SettingsNeedOnlyTheBuild) {
  if (has_cuda()) {
    expect_each_switch_to_move_alone();
    expect_determinism_to_reach_operators();
  } else {
    EXPECT_FAILS(atg_cuda_settings_swap(nullptr, nullptr), ATG_ERR_UNSUPPORTED, "without CUDA");
  }
}

}  // namespace
