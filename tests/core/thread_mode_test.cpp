#include <thread>

#include "support/testing.hpp"

namespace {

using atg::Dtype;
using atg::Tensor;

Tensor parameter() { return atg::requires_grad_(atg::ones({2, 2})); }

auto fields(const atg_thread_mode& mode) {
  return std::tuple(mode.grad, mode.inference, mode.autocast_cpu, mode.autocast_cuda);
}

TEST(ThreadMode, GuardsNestAndStayOnTheirThread) {
  const Tensor w = parameter();
  {
    const atg::NoGradGuard outer;
    EXPECT_FALSE((w * 2).requires_grad());
    std::thread([&] { EXPECT_TRUE((w * 2).requires_grad()); }).join();
    const atg::GradGuard inner(true);
    EXPECT_TRUE((w * 2).requires_grad());
  }
  {
    const atg::InferenceGuard inference;
    EXPECT_TRUE(atg::is_inference(w * 2));
  }
  EXPECT_FALSE(atg::is_inference(w * 2));
  EXPECT_TRUE((w * 2).requires_grad());
}

TEST(ThreadMode, SwapGivesTheOldModeExactly) {
  atg_thread_mode defaults{};
  defaults.struct_size = sizeof defaults;
  ASSERT_OK(atg_thread_mode_defaults(&defaults));
  EXPECT_EQ(fields(defaults), std::tuple(1, 0, 0, 0));
  for (int bits = 0; bits < 16; ++bits) {
    atg_thread_mode wanted = defaults;
    wanted.grad = bits & 1;
    wanted.inference = bits >> 1 & 1;
    wanted.autocast_cpu = (bits >> 2 & 1) * ATG_FLOAT16;
    wanted.autocast_cuda = (bits >> 3) * ATG_BFLOAT16;
    atg_thread_mode mode = wanted;
    ASSERT_OK(atg_thread_mode_swap(&mode, &mode));
    EXPECT_EQ(fields(mode), fields(defaults));
    ASSERT_OK(atg_thread_mode_swap(&mode, &mode));
    EXPECT_EQ(fields(mode), fields(wanted));
  }
}

TEST(ThreadMode, AutocastSeesAnUpdatedWeight) {
  const Tensor w = parameter();
  const atg::AutocastGuard autocast(atg::Device::Cpu, Dtype::Bfloat16);
  EXPECT_EQ(atg::mm(w, w).dtype(), Dtype::Bfloat16);
  atg::fill_scalar_(atg::detach(w), 3);
  EXPECT_THAT(support::values(atg::mm(w, w)), testing::Each(18));
}

TEST(ThreadMode, OlderStructTakesDefaultsAndIsNotOverrun) {
  atg_thread_mode older = atg::thread_mode();
  older.struct_size = offsetof(atg_thread_mode, autocast_cpu);
  older.grad = 0;
  older.autocast_cpu = -77;
  const atg::ModeGuard guard(older);
  EXPECT_EQ(fields(atg::thread_mode()), std::tuple(0, 0, 0, 0));
  ASSERT_OK(atg_thread_mode_swap(&older, nullptr));
  EXPECT_EQ(older.autocast_cpu, -77);
}

TEST(ThreadMode, NewerStructMustLeaveUnknownFieldsZero) {
  struct {
    atg_thread_mode known = atg::thread_mode();
    int64_t unknown = 1;
  } newer;
  newer.known.struct_size = sizeof newer;
  EXPECT_FAILS(atg_thread_mode_swap(nullptr, &newer.known), ATG_ERR_INVALID_ARGUMENT, "not know");
  ASSERT_OK(atg_thread_mode_swap(&newer.known, nullptr));
  EXPECT_EQ(newer.unknown, 0);
  EXPECT_OK(atg_thread_mode_swap(nullptr, &newer.known));
}

TEST(ThreadMode, FailureChangesNothing) {
  atg_thread_mode mode = atg::thread_mode();
  mode.grad = 0;
  atg_thread_mode unsized{};
  EXPECT_FAILS(atg_thread_mode_swap(&unsized, &mode), ATG_ERR_INVALID_ARGUMENT, "struct_size is 0");
  mode.autocast_cuda = ATG_INT8;
  EXPECT_FAILS(atg_thread_mode_swap(nullptr, &mode), ATG_ERR_INVALID_ARGUMENT, "autocast_cuda");
  EXPECT_EQ(atg::thread_mode().grad, 1);
}

}  // namespace
