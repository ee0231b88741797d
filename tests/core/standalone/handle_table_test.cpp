// The table alone, under ThreadSanitizer, with slots that wear out after a few uses.
#include "boundary/handle_table.hpp"

#include <gtest/gtest.h>

#include <array>
#include <atomic>
#include <latch>
#include <random>
#include <set>
#include <thread>
#include <vector>

#include "boundary/thread_record.hpp"

namespace {

using libatg::Kind;
using libatg::Pin;

std::atomic<int64_t> live_payloads = 0;

void* make(int value) {
  ++live_payloads;
  return libatg::create_handle(Kind::string, new int(value));
}

TEST(HandleTable, NoTokenEverComesBack) {
  std::set<void*> seen;
  for (int i = 0; i < 5000; ++i) {
    void* handle = make(i);
    ASSERT_TRUE(seen.insert(handle).second);
    ASSERT_TRUE(libatg::release_handle(handle));
  }
  void* occupant = make(0);
  for (void* stale : seen) {
    EXPECT_EQ(Pin(stale, Kind::string).payload(), nullptr);
    EXPECT_FALSE(libatg::release_handle(stale));
  }
  EXPECT_TRUE(libatg::release_handle(occupant));
}

void release_under_pins(void* handle, int depth) {
  // Deeper than the pins that a thread starts with, and only the deepest hold the handle.
  void* filler = make(0);
  const Pin pin(depth < 2 ? handle : filler, Kind::string);
  if (depth > 0) {
    release_under_pins(handle, depth - 1);
  } else {
    std::thread([&] { EXPECT_TRUE(libatg::release_handle(handle)); }).join();
    EXPECT_EQ(Pin(handle, Kind::string).payload(), nullptr);
  }
  EXPECT_EQ(*static_cast<int*>(pin.payload()), depth < 2 ? 7 : 0);
  libatg::release_handle(filler);
}

TEST(HandleTable, LastPinDestroysAReleasedPayload) {
  release_under_pins(make(7), 100);
  EXPECT_EQ(live_payloads, 0);
}

TEST(HandleTable, ThreadsUseAndReleaseEachOthersHandles) {
  std::array<std::atomic<void*>, 4> shared{};
  std::atomic<int64_t> made = 0;
  std::atomic<int64_t> released = 0;
  const auto work = [&](unsigned seed) {
    std::mt19937 random(seed);
    for (int step = 0; step < 20'000; ++step) {
      std::atomic<void*>& cell = shared[random() % shared.size()];
      const Pin pin(cell.load(), Kind::string);
      if (random() % 8 == 0) released += libatg::release_handle(cell.load()) ? 1 : 0;
      if (random() % 4 == 0) {
        ++made;
        released += libatg::release_handle(cell.exchange(make(7))) ? 1 : 0;
      }
      if (step % 500 == 0) std::this_thread::yield();
      ASSERT_TRUE(pin.payload() == nullptr || *static_cast<int*>(pin.payload()) == 7);
    }
  };
  // In waves, so that later threads take over the records of earlier ones.
  for (unsigned wave = 0; wave < 3; ++wave) {
    std::array<std::jthread, 4> threads;
    for (unsigned i = 0; i < threads.size(); ++i) threads[i] = std::jthread(work, wave * 4 + i);
  }
  for (void* handle : shared) released += libatg::release_handle(handle) ? 1 : 0;
  EXPECT_EQ(released, made);
  EXPECT_EQ(live_payloads, 0);
  EXPECT_EQ(libatg::live_handle_count(), 0U);
}

size_t threads_scanned() {
  size_t count = 0;
  for (const auto* each = libatg::newest_thread(); each != nullptr; each = each->older) ++count;
  return count;
}

TEST(HandleTable, ThreadsThatExitedAreNotScannedButTheirHandlesCount) {
  constexpr size_t kBurst = 40;
  libatg::release_handle(make(0));
  std::array<void*, kBurst> handles{};
  std::latch started(kBurst);
  std::latch counted(1);
  std::vector<std::jthread> threads;
  threads.reserve(kBurst);
  for (void*& handle : handles) {
    threads.emplace_back([&] {
      handle = make(0);
      started.count_down();
      counted.wait();
    });
  }
  started.wait();
  EXPECT_EQ(threads_scanned(), kBurst + 1);
  counted.count_down();
  threads.clear();
  EXPECT_EQ(threads_scanned(), 1U);
  EXPECT_EQ(libatg::live_handle_count(), kBurst);
  for (void* handle : handles) EXPECT_TRUE(libatg::release_handle(handle));
  EXPECT_EQ(libatg::live_handle_count(), 0U);
}

TEST(HandleTable, APinIsFoundWhileOtherThreadsComeAndGo) {
  const auto churn = [](const std::stop_token& stop) {
    while (!stop.stop_requested()) std::thread([] { libatg::release_handle(make(0)); }).join();
  };
  // This thread's record is the oldest, so a scan passes all the others to reach it.
  libatg::release_handle(make(0));
  const std::array churners{std::jthread(churn), std::jthread(churn)};
  for (int round = 0; round < 300; ++round) {
    void* handle = nullptr;
    std::thread([&] { handle = make(7); }).join();
    const Pin pin(handle, Kind::string);
    std::thread([&] { EXPECT_TRUE(libatg::release_handle(handle)); }).join();
    ASSERT_EQ(*static_cast<int*>(pin.payload()), 7);
  }
}

}  // namespace

void libatg::destroy_payload(Kind /*kind*/, void* payload) noexcept {
  delete static_cast<int*>(payload);
  --live_payloads;
}
