#include <array>
#include <sstream>

#include "support/testing.hpp"

namespace {

using atg::Tensor;
using testing::ElementsAre;

// Also the name of an operator, which argument-dependent lookup must not find.
std::vector<double> values(const Tensor& tensor) { return support::values(tensor); }

TEST(CppLayer, ArithmeticInBothOrders) {
  const Tensor x = atg::from_data<float>({1, 4}, 2);
  EXPECT_THAT(values(x + x * 2 - 1), ElementsAre(2, 11));
  EXPECT_THAT(values(10 - x), ElementsAre(9, 6));
  EXPECT_THAT(values(2 / x), ElementsAre(2, 0.5));
  EXPECT_THAT(values(-x / 2), ElementsAre(-0.5, -2));
  EXPECT_THAT(values(7 % x), ElementsAre(0, 3));
  EXPECT_THAT((2 < x).to_vector<bool>(), ElementsAre(false, true));
  EXPECT_THAT((~(x == 1) | (1 >= x)).to_vector<bool>(), ElementsAre(true, true));
}

TEST(CppLayer, CopiesAreTheSameTensor) {
  Tensor x = atg::ones(1);
  const Tensor copy = x;
  x += 2;
  x *= x;
  x = {};
  EXPECT_FALSE(x.defined());
  EXPECT_EQ(copy.item<float>(), 9);
}

TEST(CppLayer, DefaultsOptionalsAndTuples) {
  const Tensor x = atg::from_data<float>({3, -1, 2}, {1, 1, 1, 3});
  EXPECT_THAT(values(atg::relu(atg::conv2d(x, atg::ones({1, 1, 1, 1})))), ElementsAre(3, 0, 2));
  EXPECT_THAT(values(atg::clamp(x, std::nullopt, 2)), ElementsAre(2, -1, 2));
  const std::optional<Tensor> bias = atg::ones(1);
  EXPECT_THAT(values(atg::linear(x, atg::ones({1, 3}), bias)), ElementsAre(5));
  const auto [sorted, order] = atg::sort(x);
  EXPECT_THAT(values(sorted), ElementsAre(-1, 2, 3));
  EXPECT_THAT(values(order), ElementsAre(1, 2, 0));
}

TEST(CppLayer, EmptyVectorIsTheEmptyListAndBracesAreNone) {
  const Tensor x = atg::ones({2, 3});
  EXPECT_THAT(atg::all_dims(x, std::vector<int64_t>()).shape(), ElementsAre(2, 3));
  EXPECT_EQ(atg::all_dims(x, {}).ndim(), 0U);
  EXPECT_THAT(atg::all_dims(x, std::array<int64_t, 1>{0}).shape(), ElementsAre(3));
  EXPECT_THAT(atg::all_dims(x, {0}).shape(), ElementsAre(3));
}

TEST(CppLayer, ErrorCarriesCodeMessageAndBacktrace) {
  try {
    atg::view(atg::ones(2), 3);
    FAIL() << "no error";
  } catch (const atg::Error& error) {
    EXPECT_EQ(error.code(), atg::Status::ErrInvalidArgument);
    EXPECT_EQ(error.category(), atg::Category::Shape);
    EXPECT_THAT(error.what(), testing::StartsWith("atg_view: shape '[3]'"));
    EXPECT_THAT(error.backtrace(), testing::HasSubstr("frame #"));
  }
  EXPECT_FAILS([] { atg::parse_device(std::string("cpu\0x", 5)); }, ATG_ERR_INVALID_ARGUMENT,
               "NUL");
}

TEST(CppLayer, Streams) {
  std::ostringstream text;
  text << atg::ones(1) << ' ' << Tensor();
  EXPECT_EQ(text.str(), "tensor([1], shape=[1], dtype=float32) tensor(undefined)");
}

}  // namespace
