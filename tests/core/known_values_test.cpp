// Each kind of argument and result, through the C ABI.
#include "support/testing.hpp"

namespace {

using atg::Tensor;
using support::near;
using support::values;
using testing::ElementsAre;

Tensor matrix() { return atg::from_data<float>({1, 2, 3, 4, 5, 6}, {2, 3}); }

TEST(KnownValues, Softmax) {
  Tensor result;
  ASSERT_OK(atg_softmax(result.put(), atg::from_data<float>({1, 2, 3, 1, 2}, 5).get(), 0, 0));
  EXPECT_THAT(values(result), near({0.0674508, 0.18335, 0.498398, 0.0674508, 0.18335}));
}

TEST(KnownValues, LeakyReluTakesItsSlopeOrTheDefault) {
  const Tensor x = atg::from_data<double>({-1}, 1);
  const atg_scalar slope{ATG_SCALAR_REAL, 0, 0, 0.2, 0};
  Tensor result;
  ASSERT_OK(atg_leaky_relu(result.put(), x.get(), &slope));
  EXPECT_EQ(result.item<double>(), -0.2);
  ASSERT_OK(atg_leaky_relu(result.put(), x.get(), nullptr));
  EXPECT_EQ(result.item<double>(), -0.01);
}

TEST(KnownValues, ColumnsOfAView) {
  const Tensor columns = atg::slice(atg::view(atg::arange(12), {3, 4}), 1, 1, 3);
  EXPECT_THAT(columns.to_vector<int64_t>(), ElementsAre(1, 2, 5, 6, 9, 10));
}

TEST(KnownValues, SeedZeroEachTime) {
  for (int run = 0; run < 2; ++run) {
    ASSERT_OK(atg_random_seed(0));
    EXPECT_THAT(values(atg::randn({1, 2})), near({1.5410, -0.2934}, 1e-4));
  }
}

TEST(Arguments, NullListIsNoneAndEmptyListIsNot) {
  const Tensor x = atg::from_data<bool>({true, false, true, true}, {2, 2});
  const int64_t unused = 0;
  Tensor result;
  ASSERT_OK(atg_all_dims(result.put(), x.get(), nullptr, 0, false));
  EXPECT_EQ(result.ndim(), 0U);
  ASSERT_OK(atg_all_dims(result.put(), x.get(), &unused, 0, false));
  EXPECT_THAT(result.shape(), ElementsAre(2, 2));
}

TEST(Arguments, NullListIsTheDefaultAndOneElementRepeats) {
  const Tensor x = atg::view(atg::to_dtype(atg::arange(9), atg::Dtype::Float32), {1, 1, 3, 3});
  const Tensor w = atg::ones({1, 1, 1, 1});
  const int64_t two = 2;
  Tensor result;
  ASSERT_OK(
      atg_conv2d(result.put(), x.get(), w.get(), nullptr, &two, 1, nullptr, 0, nullptr, 0, 1));
  EXPECT_THAT(values(result), ElementsAre(0, 2, 6, 8));
  // This kernel, unlike convolution, does not repeat a size itself.
  ASSERT_OK(atg_adaptive_avg_pool2d(result.put(), x.get(), &two, 1));
  EXPECT_THAT(values(result), ElementsAre(2, 3, 5, 6));
}

TEST(Arguments, NonNoneDefaultOfAnOptional) {
  const int64_t size = 3;
  Tensor result;
  ASSERT_OK(atg_randint(result.put(), 5, &size, 1, 0, 0, 0, nullptr));
  EXPECT_EQ(result.dtype(), atg::Dtype::Int64);
}

TEST(Arguments, ScalarsLoseNothing) {
  constexpr int64_t kOdd = (int64_t{1} << 62) + 1;
  EXPECT_EQ(atg::item(atg::full(1, kOdd)).as<int64_t>(), kOdd);
  const atg::Scalar huge = atg::item(atg::full(1, UINT64_MAX, atg::Dtype::Uint64));
  EXPECT_EQ(huge.kind(), atg::ScalarKind::Uint);
  EXPECT_EQ(huge.as<uint64_t>(), UINT64_MAX);
  EXPECT_EQ(atg::item(atg::full(1, true)).kind(), atg::ScalarKind::Bool);

  const atg_scalar complex{ATG_SCALAR_COMPLEX, 0, 0, 1.5, -2};
  Tensor product;
  ASSERT_OK(atg_mul_scalar(product.put(), atg::full(1, 2.0).get(), &complex));
  EXPECT_EQ(atg::item(product).real(), 3);
  EXPECT_EQ(atg::item(product).imag(), -4);
}

TEST(Arguments, StringsAndTheirDefaults) {
  const Tensor seven = atg::full(1, -7.0);
  const Tensor two = atg::full(1, 2.0);
  EXPECT_THAT(values(atg::div_tensor_mode(seven, two, "floor")), ElementsAre(-4));
  EXPECT_THAT(values(atg::div_tensor_mode(seven, two, std::nullopt)), ElementsAre(-3.5));
  Tensor result;
  ASSERT_OK(atg_gelu(result.put(), two.get(), nullptr));
  EXPECT_THAT(values(result), near({1.9544997}));
}

TEST(Arguments, NoneInATensorList) {
  const Tensor last_then_first = atg::from_data<int64_t>({2, 0}, 2);
  EXPECT_THAT(values(atg::index(matrix(), {Tensor(), last_then_first})), ElementsAre(3, 1, 6, 4));
}

TEST(Results, SeveralAndDiscarded) {
  Tensor indices;
  ASSERT_OK(atg_max_dim(nullptr, indices.put(), matrix().get(), 1, false));
  EXPECT_THAT(values(indices), ElementsAre(2, 2));
  EXPECT_OK(atg_relu(nullptr, matrix().get()));
}

TEST(Results, UndefinedTensorIsNullAndBoolListsAreRead) {
  const Tensor x = atg::full({1, 1, 2}, 3.0);
  const Tensor w = atg::ones({1, 1, 1});
  const auto [input, weight, bias] =
      atg::convolution_backward(x, x, w, {}, 1, 0, 1, false, 0, 1, {false, true, false});
  EXPECT_FALSE(input.defined());
  EXPECT_THAT(values(weight), ElementsAre(18));
  EXPECT_FALSE(bias.defined());
}

TEST(Results, MayOverwriteAnArgument) {
  const Tensor first = atg::full(1, 1.0);
  const Tensor second = atg::full(1, 2.0);
  atg_tensor xs[] = {first.get(), second.get()};
  ASSERT_OK(atg_cat(&xs[0], xs, 2, 0));
  EXPECT_THAT(values(Tensor(xs[0])), ElementsAre(1, 2));
}

TEST(Results, InPlaceAndOutGiveNewHandles) {
  const Tensor x = matrix();
  const Tensor negated = atg::neg_(x);
  EXPECT_NE(negated.get(), x.get());
  EXPECT_EQ(values(x)[0], -1);

  const Tensor out = atg::empty(0);
  const Tensor sum = atg::add_out(out, x, x, 2);
  EXPECT_NE(sum.get(), out.get());
  EXPECT_THAT(values(out), ElementsAre(-3, -6, -9, -12, -15, -18));
}

TEST(Results, PlainValues) {
  EXPECT_EQ(atg::size(matrix(), -1), 3);
  EXPECT_TRUE(atg::equal(matrix(), matrix()));
  EXPECT_EQ(atg::promote_types(atg::Dtype::Uint8, atg::Dtype::Int8), atg::Dtype::Int16);
  const std::vector<Tensor> parts = atg::split(matrix(), 2, 1);
  ASSERT_EQ(parts.size(), 2U);
  EXPECT_THAT(values(parts[1]), ElementsAre(3, 6));
}

}  // namespace
