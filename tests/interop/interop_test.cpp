#include <complex>

#include "support/testing.hpp"

namespace {

using atg::Value;
using atg::ValueKind;
using support::values;
using testing::ElementsAre;

constexpr int32_t kInvalid = ATG_ERR_INVALID_ARGUMENT;

TEST(Value, GivesBackWhatItHolds) {
  EXPECT_EQ(Value(std::nullopt).kind(), ValueKind::None);
  EXPECT_TRUE(Value(true).to_bool());
  EXPECT_EQ(Value(0).to_int(), 0);
  EXPECT_EQ(Value(INT64_MIN).to_int(), INT64_MIN);
  EXPECT_EQ(Value(UINT64_MAX).to_scalar().as<uint64_t>(), UINT64_MAX);
  EXPECT_EQ(Value(0.1).to_real(), 0.1);
  EXPECT_EQ(Value(std::complex(1.0, 2.0)).to_scalar().imag(), 2);
  EXPECT_EQ(Value("é").to_string(), "é");
  EXPECT_EQ(Value(atg::Dtype::Int16).to_dtype(), atg::Dtype::Int16);
  EXPECT_EQ(Value(atg::Layout::SparseCsr).to_layout(), atg::Layout::SparseCsr);
  EXPECT_EQ(Value(atg::MemoryFormat::ChannelsLast).to_memory_format(),
            atg::MemoryFormat::ChannelsLast);
  EXPECT_EQ(Value(atg::Device::Meta).to_device(), atg::Device::Meta);
}

TEST(Value, ItemsOutliveTheirContainer) {
  const atg::Tensor x = atg::arange(2);
  const Value item = Value::dict({{"a", Value::ints({4, 5})}, {7, Value::tuple({x})}}).item(1);
  EXPECT_TRUE(item.item(0).to_tensor().shares_storage(x));
  EXPECT_EQ(item.key(0).kind(), ValueKind::None);
  const Value dict = Value::dict({{7, 1}, {"a", Value::ints({4, 5})}});
  EXPECT_EQ(dict.key(0).to_int(), 7);
  EXPECT_EQ(dict.find("a").item(1).to_int(), 5);
}

TEST(Value, RefusesMisuse) {
  EXPECT_FAILS([] { Value(1.5).to_int(); }, kInvalid, "a real number, not an integer");
  EXPECT_FAILS([] { Value(UINT64_MAX).to_int(); }, kInvalid, "read it as a scalar");
  EXPECT_FAILS([] { Value(atg::Dtype::Bool).to_scalar(); }, kInvalid, "a dtype, not a number");
  EXPECT_FAILS([] { Value("a").size(); }, kInvalid, "not a container");
  EXPECT_FAILS([] { Value::list({1}).item(1); }, kInvalid, "index is 1");
  EXPECT_FAILS([] { Value::list({Value()}); }, kInvalid, "an element of items is NULL");
  EXPECT_FAILS([] { Value::dict({}).find("a"); }, kInvalid, "no key \"a\"");
  EXPECT_FAILS([] { Value::dict({{"a", 1}, {"a", 2}}); }, kInvalid, "key 1 repeats");
  EXPECT_FAILS([] { Value::dict({{Value::list({}), 1}}); }, kInvalid, "key 0 is a list");
  Value deep = 0;
  for (int i = 0; i < 100; ++i) deep = Value::list({deep});
  EXPECT_FAILS([&] { Value::tuple({deep}); }, kInvalid, "limit of 100");
  EXPECT_FAILS(atg_callable_schema(nullptr, reinterpret_cast<atg_callable>(deep.get())),
               ATG_ERR_INVALID_HANDLE, "is an atg_value, not an atg_callable");
}

TEST(Operator, TakesAGeneratorAndSkipsAnUndefinedArgument) {
  const atg::Callable permutation = atg::operator_find("aten::randperm.generator");
  const auto draw = [&](uint64_t seed) {
    return values(permutation(20, atg::Generator::seeded(seed), Value()).to_tensor());
  };
  EXPECT_EQ(draw(1), draw(1));
  EXPECT_NE(draw(1), draw(2));
}

TEST(Extension, RegistersItsOperator) {
  EXPECT_FAILS([] { atg::operator_find("atg_test::scale"); }, kInvalid, "atg_extension_load");
  atg::extension_load(EXTENSION);
  atg::extension_load(EXTENSION);
  const atg::Callable scale = atg::operator_find("atg_test::scale");
  EXPECT_EQ(atg::operator_list().find("atg_test::scale").to_string(), scale.schema());

  const atg::Tensor x = atg::arange(3);
  EXPECT_THAT(values(scale(x).find("scaled").to_tensor()), ElementsAre(0, 2, 4));
  const Value result = scale.call({x, 3}, {{"label", "thrice"}});
  EXPECT_THAT(values(result.item(0).to_tensor()), ElementsAre(0, 3, 6));
  EXPECT_EQ(result.find("label").to_string(), "thrice!");
  EXPECT_FAILS([&] { scale(x, 0.0); }, kInvalid, "factor must not be 0");
}

TEST(Dlpack, OwnershipMovesOnlyOnSuccess) {
  atg::Dlpack managed = atg::dlpack_export(atg::arange(3));
  EXPECT_THAT(values(atg::dlpack_import(std::move(managed))), ElementsAre(0, 1, 2));
  EXPECT_EQ(managed, nullptr);  // NOLINT(bugprone-use-after-move): its state is the subject.
  EXPECT_FAILS([] { atg::dlpack_import({}); }, kInvalid, "managed is NULL");
}

}  // namespace
