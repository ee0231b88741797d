#include "support/testing.hpp"

namespace {

using atg::Tensor;
using testing::HasSubstr;
using testing::Not;

TEST(Errors, NullInEachPosition) {
  const Tensor owner = atg::ones({1, 1, 2, 2});
  atg_tensor x = owner.get();
  const auto conv = [](atg_tensor input, atg_tensor weight, size_t stride, size_t padding,
                       size_t dilation) {
    return atg_conv2d(nullptr, input, weight, nullptr, nullptr, stride, nullptr, padding, nullptr,
                      dilation, 1);
  };
  constexpr int32_t kInvalid = ATG_ERR_INVALID_ARGUMENT;
  EXPECT_OK(conv(x, x, 0, 0, 0));
  EXPECT_FAILS(conv(nullptr, x, 0, 0, 0), kInvalid, "atg_conv2d: input is NULL");
  EXPECT_FAILS(conv(x, nullptr, 0, 0, 0), kInvalid, "weight is NULL");
  EXPECT_FAILS(conv(x, x, 2, 0, 0), kInvalid, "stride is NULL, but its length is 2");
  EXPECT_FAILS(conv(x, x, 0, 2, 0), kInvalid, "padding is NULL");
  EXPECT_FAILS(conv(x, x, 0, 0, 2), kInvalid, "dilation is NULL");
  EXPECT_FAILS(atg_add_scalar(nullptr, x, nullptr, nullptr), kInvalid, "other is NULL");
  EXPECT_FAILS(atg_einsum(nullptr, nullptr, &x, 1, nullptr, 0), kInvalid, "equation is NULL");
  EXPECT_FAILS(atg_to_dtype(nullptr, x, ATG_DEFAULT, false, false, 0), kInvalid, "no default");
  EXPECT_FAILS(atg_device_parse(nullptr, nullptr), kInvalid, "text is NULL");
  EXPECT_FAILS(atg_checkpoint_load(nullptr, nullptr, ATG_CPU), kInvalid, "path is NULL");
}

TEST(Errors, UnknownConstantsAndMalformedValues) {
  const Tensor x = atg::ones(1);
  const int64_t one = 1;
  constexpr int32_t kInvalid = ATG_ERR_INVALID_ARGUMENT;
  EXPECT_FAILS(atg_ones(nullptr, &one, 1, 99, 0, 0, nullptr), kInvalid, "99 is not a known dtype");
  EXPECT_FAILS(atg_ones(nullptr, &one, 1, 0, -1, 0, nullptr), kInvalid, "not a known layout");
  for (const atg_device device : {-1, 99, 256, 2 << 8 | ATG_CPU, 200 << 8 | ATG_CUDA}) {
    EXPECT_FAILS(atg_ones(nullptr, &one, 1, 0, 0, device, nullptr), kInvalid, "not a known device");
  }
  EXPECT_FAILS(atg_clone(nullptr, x.get(), 5), kInvalid, "not a known memory format");
  EXPECT_FAILS(atg_ones(nullptr, &one, SIZE_MAX, 0, 0, 0, nullptr), kInvalid, "over the limit");

  const atg_scalar unknown{5, 0, 0, 0, 0};
  const atg_scalar reserved{ATG_SCALAR_INT, 1, 0, 0, 0};
  EXPECT_FAILS(atg_mul_scalar(nullptr, x.get(), &unknown), kInvalid, "not a known scalar kind");
  EXPECT_FAILS(atg_mul_scalar(nullptr, x.get(), &reserved), kInvalid, "reserved");
  EXPECT_FAILS([&] { atg::convolution_backward(x, x, x, {}, 1, 0, 1, false, 0, 1, true); },
               kInvalid, "output_mask has 1 elements, but needs 3");
}

TEST(Errors, EveryHandleResultIsNull) {
  const Tensor x = atg::ones(2);
  atg_tensor values = x.get();
  atg_tensor indices = x.get();
  EXPECT_FAILS(atg_max_dim(&values, &indices, x.get(), 7, false), ATG_ERR_INVALID_ARGUMENT,
               "Dimension out of range");
  EXPECT_EQ(values, nullptr);
  EXPECT_EQ(indices, nullptr);
}

TEST(Errors, BacktraceIsApartFromTheMessage) {
  const Tensor x = atg::ones({2, 3});
  const atg::Handle<atg_error> error(atg_mm(nullptr, x.get(), x.get()));
  EXPECT_STREQ(atg_error_message(error.get()),
               "atg_mm: mat1 and mat2 shapes cannot be multiplied (2x3 and 2x3)");
  EXPECT_THAT(atg_error_backtrace(error.get()), HasSubstr("frame #"));
}

TEST(Errors, EachKeepsItsOwnMessage) {
  const atg::Handle<atg_error> first(atg_relu(nullptr, nullptr));
  atg_error second = atg_tanh(nullptr, nullptr);
  EXPECT_THAT(atg_error_message(second), HasSubstr("atg_tanh"));
  atg_release(second);
  EXPECT_STREQ(atg_error_message(first.get()), "atg_relu: self is NULL");
  EXPECT_EQ(atg_error_code(second), ATG_ERR_INVALID_HANDLE);
  EXPECT_THAT(atg_error_message(second), Not(HasSubstr("atg_tanh")));
  EXPECT_STREQ(atg_error_backtrace(second), "");
}

TEST(Errors, OutOfMemoryAndRecovery) {
  EXPECT_FAILS([] { atg::empty(int64_t{1} << 58); }, ATG_ERR_OUT_OF_MEMORY, "allocate");
  const Tensor x = atg::ones(4);
  EXPECT_FAILS([&] { atg::resize_(x, int64_t{1} << 58); }, ATG_ERR_OUT_OF_MEMORY, "allocate");
  EXPECT_EQ(atg::sum(x).item<float>(), 4);
}

TEST(Errors, MissingKernelIsUnsupported) {
  EXPECT_FAILS([] { atg::erf(atg::to_dtype(atg::ones(1), atg::Dtype::Complex64)); },
               ATG_ERR_UNSUPPORTED, "not implemented");
}

}  // namespace
