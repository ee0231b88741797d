#include <gtest/gtest.h>

#include <atg/atg.hpp>

#include "support/allocations.hpp"

namespace {

using support::allocations_in;

TEST(Allocations, NoneOfOurOwnForPlainTensorArguments) {
  const atg::Tensor x = atg::ones(8);
  // ATen itself allocates nothing for these.
  const auto calls = [&] { atg::size(atg::contiguous(atg::mul_(x, x)), 0); };
  calls();
  EXPECT_EQ(allocations_in(calls), 0U);
  EXPECT_GT(allocations_in([&] { atg::clone(x); }), 0U);
}

// Fails the first allocation, then the second, and so on, until the call has all that it needs.
template <class Call>
void expect_out_of_memory_until_it_works(Call call) {
  const uint64_t handles = atg_live_handles();
  const uint64_t stale = atg_stale_releases();
  for (uint64_t allowed = 0;; ++allowed) {
    support::fail_allocations_after(allowed);
    atg_error error = call();
    const int32_t code = atg_error_code(error);
    const bool explained = *atg_error_message(error) != '\0';
    atg_release(error);
    support::restore_allocations();

    EXPECT_EQ(atg_live_handles(), handles);
    EXPECT_EQ(atg_stale_releases(), stale);
    if (code == ATG_OK) {
      EXPECT_GT(allowed, 0U);
      return;
    }
    ASSERT_EQ(code, ATG_ERR_OUT_OF_MEMORY);
    EXPECT_TRUE(explained);
  }
}

TEST(Allocations, RunningOutIsReportedWithoutMemory) {
  const atg::Tensor x = atg::ones(2);
  const atg_tensor tensors[] = {x.get(), x.get()};
  const char* names[] = {"a name too long for a small string", "b"};
  expect_out_of_memory_until_it_works([&] {
    atg::TensorList list;
    return atg_tensor_list_new(list.put(), tensors, 2, names);
  });
  expect_out_of_memory_until_it_works([&] {
    atg::Tensor clone;
    return atg_clone(clone.put(), x.get(), ATG_DEFAULT);
  });
}

TEST(Allocations, FailedBorrowGivesNoNotice) {
  float value = 0;
  int notices = 0;
  expect_out_of_memory_until_it_works([&] {
    atg::Tensor tensor;
    const atg_release_callback count = [](void* counter) { ++*static_cast<int*>(counter); };
    return atg_tensor_borrow(tensor.put(), &value, sizeof value, nullptr, nullptr, 0, ATG_FLOAT32,
                             ATG_CPU, count, &notices);
  });
  EXPECT_EQ(notices, 1);
}

}  // namespace
