#include "support/testing.hpp"

namespace {

class LeakCheck : public testing::EmptyTestEventListener {
  void OnTestStart(const testing::TestInfo& /*test*/) override { before_ = atg_live_handles(); }
  void OnTestEnd(const testing::TestInfo& /*test*/) override {
    EXPECT_EQ(atg_live_handles(), before_) << "the test leaked handles";
  }

  uint64_t before_ = 0;
};

}  // namespace

int main(int argc, char** argv) {
  testing::InitGoogleMock(&argc, argv);
  // LibTorch starts threads, which a plain fork would lose.
  GTEST_FLAG_SET(death_test_style, "threadsafe");
  testing::UnitTest::GetInstance()->listeners().Append(new LeakCheck);
  return RUN_ALL_TESTS();
}
