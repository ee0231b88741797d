#include <atomic>
#include <thread>

#include "support/testing.hpp"

namespace {

using atg::Tensor;

template <class Handle>
Handle as(const void* handle) {
  return static_cast<Handle>(const_cast<void*>(handle));
}

atg_tensor made_up(uint64_t bits) {
  return reinterpret_cast<atg_tensor>(bits);  // NOLINT(performance-no-int-to-ptr)
}

atg_tensor stale_tensor() { return atg::ones(1).get(); }

TEST(Handles, StaleOneIsRefusedAfterItsSlotIsReused) {
  atg_tensor stale = stale_tensor();
  for (int reuse = 0; reuse < 70'000; ++reuse) {
    atg_notice_queue occupant = nullptr;
    atg::check(atg_notice_queue_new(&occupant));
    atg_release(occupant);
  }
  const Tensor occupant = atg::ones(1);
  atg_tensor result = occupant.get();
  EXPECT_FAILS(atg_relu(&result, stale), ATG_ERR_INVALID_HANDLE, "atg_relu: self was already");
  EXPECT_EQ(result, nullptr);
}

TEST(Handles, SecondReleaseIsCountedAndHarmsNoOther) {
  atg_tensor stale = stale_tensor();
  const Tensor occupant = atg::full(1, 3.0);
  const uint64_t before = atg_stale_releases();
  atg_release(stale);
  atg_release(nullptr);
  EXPECT_EQ(atg_stale_releases(), before + 1);
  EXPECT_EQ(occupant.item<float>(), 3);
}

TEST(Handles, MadeUpOnesAreRefused) {
  const std::vector<Tensor> neighbours(200, atg::ones(1));
  const auto real = reinterpret_cast<uint64_t>(neighbours[100].get());
  std::vector<uint64_t> forgeries{1,        0xDEADBEEF, UINT64_MAX,
                                  real + 1, real - 1,   reinterpret_cast<uint64_t>(&real)};
  for (int bit = 0; bit < 64; ++bit) forgeries.push_back(real ^ uint64_t{1} << bit);

  const uint64_t before = atg_stale_releases();
  for (const uint64_t bits : forgeries) {
    EXPECT_FAILS(atg_relu(nullptr, made_up(bits)), ATG_ERR_INVALID_HANDLE, "self");
    atg_release(made_up(bits));
  }
  EXPECT_EQ(atg_stale_releases(), before + forgeries.size());
}

TEST(Handles, WrongKindIsNamed) {
  const Tensor tensor = atg::ones(1);
  const atg::Generator generator = atg::Generator::seeded(1);
  EXPECT_FAILS(atg_relu(nullptr, as<atg_tensor>(generator.get())), ATG_ERR_INVALID_HANDLE,
               "self is an atg_generator, not an atg_tensor");
  EXPECT_FAILS(atg_tensor_list_size(nullptr, as<atg_tensor_list>(tensor.get())),
               ATG_ERR_INVALID_HANDLE, "not an atg_tensor_list");
  EXPECT_FAILS(atg_bernoulli(nullptr, tensor.get(), as<atg_generator>(tensor.get())),
               ATG_ERR_INVALID_HANDLE, "generator is an atg_tensor");
  EXPECT_EQ(atg_error_code(as<atg_error>(tensor.get())), ATG_ERR_INVALID_HANDLE);
}

TEST(Handles, BadOptionalAndListElementsAreNamed) {
  const Tensor x = atg::ones({1, 1});
  const atg_tensor list[] = {x.get(), stale_tensor(), nullptr};
  EXPECT_FAILS(atg_linear(nullptr, x.get(), x.get(), list[1]), ATG_ERR_INVALID_HANDLE, "bias");
  EXPECT_FAILS(atg_cat(nullptr, list, 2, 0), ATG_ERR_INVALID_HANDLE, "tensors[1]");
  EXPECT_FAILS(atg_cat(nullptr, list + 2, 1, 0), ATG_ERR_INVALID_ARGUMENT, "tensors[0] is NULL");
  EXPECT_FAILS(atg_index(nullptr, x.get(), list + 1, 1), ATG_ERR_INVALID_HANDLE, "indices[0]");
}

TEST(Handles, LiveCountFollowsOtherThreads) {
  const uint64_t before = atg_live_handles();
  std::vector<Tensor> made;
  std::thread([&] { made.assign(1000, atg::ones(1)); }).join();
  EXPECT_EQ(atg_live_handles(), before + 1000);
}

// Large enough that freed memory goes back to the system, where a use would fault.
TEST(Handles, ReleaseRacingWithUseGivesTheAnswerOrAnError) {
  constexpr int64_t kElements = 1 << 20;
  for (int round = 0; round < 30; ++round) {
    atg_tensor shared = atg::ones(kElements).release();
    std::atomic<bool> started = false;
    std::thread user([&] {
      for (Tensor sum;; started = true) {
        const support::Outcome result = support::outcome(atg_sum(sum.put(), shared, ATG_DEFAULT));
        if (result.code != ATG_OK) {
          EXPECT_EQ(result.code, ATG_ERR_INVALID_HANDLE);
          return;
        }
        EXPECT_EQ(sum.item<float>(), kElements);
      }
    });
    while (!started) std::this_thread::yield();
    atg_release(shared);
    user.join();
  }
}

TEST(Handles, WorkFromThreadLocalDestructors) {
  struct Late {
    support::Outcome* seen;
    ~Late() { *seen = support::outcome(atg_relu(nullptr, nullptr)); }
  };
  support::Outcome seen;
  std::thread([&] {
    thread_local const Late late{&seen};
    atg::ones(1);
  }).join();
  EXPECT_THAT(seen, support::fails_with(ATG_ERR_INVALID_ARGUMENT, "atg_relu: self is NULL"));
}

}  // namespace
