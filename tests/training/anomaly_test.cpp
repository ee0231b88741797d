#include <cmath>

#include "training/leaves.hpp"

namespace training {
namespace {

class Anomaly : public testing::Test {
 protected:
  void TearDown() override { EXPECT_OK(atg_autograd_set_anomaly_mode(ATG_ANOMALY_MODE_OFF)); }

  static atg_anomaly_mode mode() {
    atg_anomaly_mode result = ATG_DEFAULT;
    EXPECT_OK(atg_autograd_anomaly_mode(&result));
    return result;
  }

  static std::string warnings() {
    std::string all;
    while (const auto warning = atg::warning_poll()) all += *warning;
    return all;
  }
};

TEST_F(Anomaly, FindsTheFirstNanOnlyWhenAskedTo) {
  const atg::Tensor x = leaf({0});
  EXPECT_EQ(mode(), ATG_ANOMALY_MODE_OFF);
  EXPECT_TRUE(std::isnan(atg::autograd_grad(atg::sqrt(x) * x, x)[0].item<double>()));

  ASSERT_OK(atg_autograd_set_anomaly_mode(ATG_ANOMALY_MODE_CHECK_NAN));
  EXPECT_EQ(mode(), ATG_ANOMALY_MODE_CHECK_NAN);
  EXPECT_REFUSED(atg::autograd_backward(atg::sqrt(x) * x), "'SqrtBackward0' returned nan");
  EXPECT_THAT(warnings(), testing::ContainsRegex("Error detected in SqrtBackward0.*atg_sqrt"));
}

TEST_F(Anomaly, TracesAFailureToItsForwardCall) {
  ASSERT_OK(atg_autograd_set_anomaly_mode(ATG_ANOMALY_MODE_TRACE));
  EXPECT_EQ(mode(), ATG_ANOMALY_MODE_TRACE);
  const atg::Tensor x = leaf({0});
  atg::autograd_backward(atg::sqrt(x) * x);
  const atg::Tensor y = atg::exp(x);
  atg::mul_scalar_(y, 2);
  EXPECT_REFUSED(atg::autograd_backward(y), "modified by an inplace operation");
  EXPECT_THAT(warnings(), testing::ContainsRegex("Error detected in ExpBackward0.*atg_exp"));
}

TEST_F(Anomaly, RefusesAnUnknownMode) {
  EXPECT_FAILS(atg_autograd_set_anomaly_mode(4), ATG_ERR_INVALID_ARGUMENT, "mode is 4");
}

}  // namespace
}  // namespace training
