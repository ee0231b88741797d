#include <complex>

#include "support/testing.hpp"

namespace {

using atg::Dtype;
using atg::Tensor;
using testing::ElementsAre;

constexpr int32_t kInvalid = ATG_ERR_INVALID_ARGUMENT;

atg_error floats_from(const void* data, size_t nbytes, const std::vector<int64_t>& shape) {
  return atg_tensor_from_data(nullptr, data, nbytes, shape.data(), shape.size(), ATG_FLOAT32, 0);
}

TEST(FromData, CopiesAndDescribes) {
  std::vector<int16_t> source{1, 2, 3, 4, 5, 6};
  const Tensor x = atg::from_data(source, {2, 3});
  source[0] = 9;
  EXPECT_THAT(x.to_vector<int16_t>(), ElementsAre(1, 2, 3, 4, 5, 6));
  EXPECT_THAT(x.shape(), ElementsAre(2, 3));
  EXPECT_THAT(atg::t(x).strides(), ElementsAre(1, 3));
  EXPECT_EQ(x.nbytes(), 12U);
  EXPECT_EQ(x.device(), atg::Device::Cpu);
  EXPECT_EQ(x.layout(), atg::Layout::Strided);
  EXPECT_EQ(*static_cast<int16_t*>(atg::select(x, 0, 1).data()), 4);
}

TEST(FromData, NoAxesNoElementsAndUntidyBools) {
  EXPECT_EQ(atg::from_data<double>({2.5}, {}).item<double>(), 2.5);
  EXPECT_THAT(atg::from_data(std::vector<float>(), {0, 3}).shape(), ElementsAre(0, 3));
  const uint8_t bytes[] = {0, 2, 255};
  EXPECT_EQ(atg::sum(atg::from_bytes(bytes, 3, 3, Dtype::Bool)).item<int64_t>(), 2);
}

TEST(FromData, RefusesWhatDoesNotAddUp) {
  const float data[4] = {};
  constexpr int64_t kHuge = int64_t{1} << 62;
  EXPECT_FAILS(floats_from(data, 12, {2, 2}), kInvalid,
               "nbytes is 12, but a float32 tensor of shape [2, 2] has 16");
  EXPECT_FAILS(floats_from(data, 20, {2, 2}), kInvalid, "nbytes is 20");
  EXPECT_FAILS(floats_from(data, 16, {-2, -2}), kInvalid, "negative");
  EXPECT_FAILS(floats_from(data, 0, {kHuge}), kInvalid, "overflows");
  EXPECT_FAILS(floats_from(data, 16, {kHuge + 1, 4}), kInvalid, "overflows");
  EXPECT_FAILS(floats_from(data, 0, {0, kHuge, kHuge}), kInvalid, "overflows");
  EXPECT_FAILS(floats_from(nullptr, 16, {4}), kInvalid, "data is NULL");
  EXPECT_FAILS(atg_tensor_from_data(nullptr, data, 4, nullptr, 1, ATG_FLOAT32, 0), kInvalid,
               "shape is NULL");
  EXPECT_FAILS(atg_tensor_from_data(nullptr, data, 1, nullptr, 0, ATG_QINT8, 0), kInvalid, "scale");
}

TEST(Read, GivesLogicalValuesOfAnyView) {
  const Tensor x = atg::from_data<float>({1, 0, 0, 4, 5, 0}, {2, 3});
  EXPECT_THAT(atg::t(x).to_vector<float>(), ElementsAre(1, 4, 0, 5, 0, 0));
  EXPECT_THAT(atg::expand(atg::full(1, 7.0), 3).to_vector<float>(), ElementsAre(7, 7, 7));
  EXPECT_THAT(atg::to_sparse(x).to_vector<float>(), ElementsAre(1, 0, 0, 4, 5, 0));

  using Complex = std::complex<float>;
  const Tensor conjugate = atg::conj(atg::from_data<Complex>({Complex(1, 2)}, 1));
  EXPECT_EQ(conjugate.item<Complex>(), Complex(1, -2));
  ASSERT_TRUE(atg::is_neg(atg::imag(conjugate)));
  EXPECT_EQ(atg::imag(conjugate).item<float>(), -2);
  EXPECT_FAILS(atg_tensor_data(nullptr, conjugate.get()), kInvalid, "conjugate");
}

TEST(Read, RefusesTheWrongSizeOrDtypeAndWritesNothing) {
  const Tensor x = atg::ones(2);
  int64_t buffer[] = {7, 7};
  EXPECT_FAILS(atg_tensor_read(buffer, 4, x.get(), ATG_DEFAULT), kInvalid, "nbytes is 4");
  EXPECT_FAILS(atg_tensor_read(buffer, 16, x.get(), ATG_DEFAULT), kInvalid, "nbytes is 16");
  EXPECT_FAILS(atg_tensor_read(buffer, 8, x.get(), ATG_INT32), kInvalid, "holds float32");
  EXPECT_FAILS(atg_tensor_shape(buffer, 1, atg::ones({2, 2}).get()), kInvalid, "capacity is 1");
  const Tensor meta = atg::ones(2, {}, {}, atg::Device::Meta);
  EXPECT_FAILS(atg_tensor_read(buffer, 8, meta.get(), ATG_DEFAULT), kInvalid, "meta");
  const Tensor vast = atg::expand(atg::ones(1), int64_t{1} << 62);
  EXPECT_FAILS(atg_tensor_read(buffer, 0, vast.get(), ATG_DEFAULT), kInvalid, "overflows");
  EXPECT_THAT(buffer, ElementsAre(7, 7));
}

TEST(Storage, SharedByViewsOnly) {
  const Tensor x = atg::ones(4);
  EXPECT_TRUE(atg::narrow(x, 0, 0, 1).shares_storage(atg::narrow(x, 0, 3, 1)));
  EXPECT_FALSE(x.shares_storage(atg::clone(x)));
}

TEST(Format, ShowsValuesExactlyAndAbridges) {
  EXPECT_EQ(to_string(atg::from_data<float>({1, -2.5, 3, 4}, {2, 2})),
            "tensor([[   1, -2.5],\n        [   3,    4]], shape=[2, 2], dtype=float32)");
  EXPECT_EQ(to_string(atg::full({}, INT64_MAX)),
            "tensor(9223372036854775807, shape=[], dtype=int64)");
  EXPECT_EQ(to_string(atg::full(1, std::complex<double>(1, -2))),
            "tensor([1-2j], shape=[1], dtype=complex64)");
  EXPECT_EQ(to_string(atg::arange(2000)),
            "tensor([   0,    1,    2, ..., 1997, 1998, 1999], shape=[2000], dtype=int64)");
  EXPECT_EQ(to_string(atg::requires_grad_(atg::ones(2, {}, {}, atg::Device::Meta))),
            "tensor(..., shape=[2], dtype=float32, device=meta, requires_grad)");
  EXPECT_EQ(to_string(atg::ones({0, 2}, Dtype::Bool)), "tensor([], shape=[0, 2], dtype=bool)");
  EXPECT_LT(to_string(atg::expand(atg::ones(1), {1 << 20, 1 << 20, 1 << 20})).size(), 2000U);
}

TEST(TensorList, NamesIndicesAndTheirErrors) {
  const Tensor a = atg::ones(1);
  const atg::TensorList list({a, atg::zeros(2)}, {"a", "é/b"});
  EXPECT_EQ(list.size(), 2U);
  EXPECT_EQ(list.name(1), "é/b");
  EXPECT_TRUE(list.at(0).shares_storage(a));
  EXPECT_EQ(list.find("é/b").numel(), 2);
  EXPECT_EQ(atg::TensorList(a, {}).name(0), "");
  EXPECT_FAILS([&] { list.at(2); }, kInvalid, "index is 2, but the list has 2");
  EXPECT_FAILS([&] { list.name(2); }, kInvalid, "index is 2");
  EXPECT_FAILS([&] { list.find("c"); }, kInvalid, "no tensor named \"c\"");
  const auto twice = [&] { return atg::TensorList({a, a}, {"a", "a"}); };
  EXPECT_FAILS(twice, kInvalid, "two tensors are named \"a\"");
}

}  // namespace
