#include <atomic>
#include <future>
#include <thread>

#include "support/testing.hpp"

namespace {

using atg::Device;
using atg::Tensor;
using testing::HasSubstr;

TEST(Versions, AreThoseOfTheBuild) {
  EXPECT_EQ(atg_abi_version(), ATG_ABI_VERSION);
  EXPECT_STREQ(atg_torch_version_built(), ATG_TORCH_VERSION);
  EXPECT_STREQ(atg_torch_version_loaded(), ATG_TORCH_VERSION);
  EXPECT_TRUE(atg::function_available("atg_relu"));
  EXPECT_TRUE(atg::function_available("atg_release"));
  EXPECT_FALSE(atg::function_available("atg_rel"));
}

void cause_a_warning() { atg::add_out(atg::ones(5), atg::ones(2), atg::ones(2)); }

TEST(Warnings, AreQueuedAndNotPrinted) {
  while (atg::warning_poll()) {
  }
  testing::internal::CaptureStderr();
  std::thread(cause_a_warning).join();
  EXPECT_EQ(testing::internal::GetCapturedStderr(), "");
  EXPECT_THAT(atg::warning_poll().value_or(""), HasSubstr("was resized"));
  EXPECT_EQ(atg::warning_poll(), std::nullopt);

  const uint64_t dropped = atg::warnings_dropped();
  for (int i = 0; i < 300; ++i) cause_a_warning();
  int kept = 0;
  while (atg::warning_poll()) ++kept;
  EXPECT_EQ(kept, 256);
  EXPECT_EQ(atg::warnings_dropped() - dropped, 44U);
}

TEST(Threads, CountReachesThreadsThatHaveAlreadyCalled) {
  const int32_t before = atg::threads_get();
  std::thread([] { atg::threads_set(3); }).join();
  EXPECT_EQ(atg::threads_get(), 3);
  EXPECT_FAILS(atg_threads_set(0), ATG_ERR_INVALID_ARGUMENT, "count is 0");
  atg::threads_set(before);
}

TEST(Devices, ParseAndSpell) {
  EXPECT_EQ(atg_device(atg::parse_device("cpu")), 1);
  EXPECT_EQ(atg_device(atg::parse_device("cuda")), 2);
  EXPECT_EQ(atg_device(atg::parse_device("cuda:1")), 0x202);
  EXPECT_EQ(to_string(atg::device_at(Device::Cuda, 3)), "cuda:3");
  for (const char* text : {"", "gpu", "cuda:", "cuda:-1", "cuda:256", "cuda:1x", "cpu:1"}) {
    EXPECT_FAILS(atg_device_parse(nullptr, text), ATG_ERR_INVALID_ARGUMENT, "") << text;
  }
}

TEST(LiveBytes, FollowStorageAndIgnoreEarlierBlocks) {
  Tensor earlier = atg::ones(1000);
  const uint64_t start = atg::live_bytes();
  earlier = {};
  const uint64_t base = atg::live_bytes();
  EXPECT_TRUE(base == 0 || base == start - 4000) << start << " became " << base;

  Tensor view = atg::narrow(atg::empty(250'000), 0, 0, 1);
  EXPECT_EQ(atg::live_bytes(), base + 1'000'000);
  std::thread([&] { view = {}; }).join();
  EXPECT_EQ(atg::live_bytes(), base);
  {
    const Tensor too_small = atg::empty(63);
    const Tensor smallest = atg::empty(64);
    EXPECT_EQ(atg::live_bytes(), base + 256);
  }

  // Large enough to go to oneDNN, which allocates through the raw interface.
  const Tensor y = atg::conv2d(atg::ones({2, 16, 32, 32}), atg::ones({16, 16, 3, 3}));
  EXPECT_EQ(atg::max(y).item<float>(), 144);
}

TEST(Generators, MatchTheSeedAndKeepToThemselves) {
  const auto draw = [](const atg::Generator& generator) {
    return support::values(atg::randn_generator({1, 2}, generator));
  };
  atg::random_seed(0);
  const atg::Generator own = atg::Generator::seeded(0);
  EXPECT_THAT(draw(own), support::near({1.5410, -0.2934}, 1e-4));
  EXPECT_THAT(draw(atg::Generator::default_for(Device::Cpu)),
              support::near({1.5410, -0.2934}, 1e-4));

  own.set_seed(UINT64_MAX);
  EXPECT_EQ(own.seed(), UINT64_MAX);
  const Tensor state = own.state();
  const std::vector<double> next = draw(own);
  own.set_state(state);
  EXPECT_EQ(draw(own), next);
  EXPECT_FAILS([&] { own.set_state(atg::ones(3)); }, ATG_ERR_INVALID_ARGUMENT, "RNG state");
}

// A release notice that waits keeps a call in flight for as long as the test wants.
[[noreturn]] void shut_down_with_a_call_in_flight() {
  std::promise<void> entered;
  std::promise<void> proceed;
  float value = 0;
  const auto wait = [&](const void* /*unused*/) {
    entered.set_value();
    proceed.get_future().wait();
  };
  Tensor x = atg::borrow(&value, 1, 1, {}, std::shared_ptr<const void>(&value, wait));
  std::thread caller([&] { atg::set_(x); });
  entered.get_future().wait();

  EXPECT_FAILS(atg_shutdown(5), ATG_ERR_TIMEOUT, "1 thread(s) still in a call");
  EXPECT_FAILS(atg_relu(nullptr, x.get()), ATG_ERR_SHUT_DOWN, "atg_relu: atg_shutdown");
  proceed.set_value();
  EXPECT_OK(atg_shutdown(UINT64_MAX));
  caller.join();
  x = {};
  std::exit(testing::Test::HasFailure() || atg_live_handles() != 0 ? 1 : 0);
}

TEST(ShutdownDeathTest, DrainsCallsAndRefusesLaterOnes) {
  EXPECT_EXIT(shut_down_with_a_call_in_flight(), testing::ExitedWithCode(0), "");
}

}  // namespace
