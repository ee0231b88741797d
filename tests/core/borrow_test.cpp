#include "support/testing.hpp"

namespace {

using atg::Tensor;
using testing::ElementsAre;

void count_notice(void* notices) { ++*static_cast<int*>(notices); }

class Borrow : public testing::Test {
 protected:
  atg_error borrow(atg_tensor* result, void* from, size_t nbytes, std::vector<int64_t> strides) {
    return atg_tensor_borrow(result, from, nbytes, shape, strides.data(), 2, ATG_FLOAT32, ATG_CPU,
                             count_notice, &notices);
  }

  float data[6] = {1, 2, 3, 4, 5, 6};
  int64_t shape[2] = {2, 3};
  int notices = 0;
};

TEST_F(Borrow, ColumnMajorWithNoCopy) {
  Tensor x;
  ASSERT_OK(borrow(x.put(), data, sizeof data, {1, 2}));
  EXPECT_THAT(x.to_vector<float>(), ElementsAre(1, 3, 5, 2, 4, 6));
  atg::neg_(atg::select(x, 0, 0));
  EXPECT_THAT(data, ElementsAre(-1, 2, -3, 4, -5, 6));
}

TEST_F(Borrow, NoticeComesOnceAfterTheLastView) {
  Tensor x;
  ASSERT_OK(borrow(x.put(), data, sizeof data, {3, 1}));
  Tensor view = atg::t(x);
  x = {};
  EXPECT_EQ(notices, 0);
  view = {};
  EXPECT_EQ(notices, 1);
  ASSERT_OK(borrow(nullptr, data, sizeof data, {3, 1}));
  EXPECT_EQ(notices, 2);
}

TEST_F(Borrow, FailureGivesNoNotice) {
  constexpr int32_t kInvalid = ATG_ERR_INVALID_ARGUMENT;
  EXPECT_FAILS(borrow(nullptr, data, sizeof data, {4, 1}), kInvalid, "reaches 28");
  EXPECT_FAILS(borrow(nullptr, data, sizeof data, {-3, 1}), kInvalid, "negative stride");
  EXPECT_FAILS(borrow(nullptr, data, sizeof data, {1, INT64_MAX}), kInvalid, "overflows");
  EXPECT_FAILS(borrow(nullptr, nullptr, sizeof data, {3, 1}), kInvalid, "data is NULL");
  EXPECT_FAILS(borrow(nullptr, reinterpret_cast<char*>(data) + 1, 8, {0, 0}), kInvalid, "aligned");
  EXPECT_EQ(notices, 0);
}

TEST_F(Borrow, CannotGrowPastTheBuffer) {
  const Tensor x = atg::borrow(data, 6, shape);
  EXPECT_FAILS([&] { atg::resize_(x, 100); }, ATG_ERR_INVALID_ARGUMENT, "not resizable");
  EXPECT_FAILS([&] { atg::arange_out(x, 100); }, ATG_ERR_INVALID_ARGUMENT, "not resizable");
  EXPECT_FAILS([&] { atg::unbind_copy_int_out(x, atg::ones({1, 100})); }, ATG_ERR_INVALID_ARGUMENT,
               "not resizable");
  EXPECT_THAT(x.shape(), ElementsAre(2, 3));
}

TEST_F(Borrow, QueueCollectsTicketsAndMayGoFirst) {
  atg::Handle<atg_notice_queue> queue;
  ASSERT_OK(atg_notice_queue_new(queue.put()));
  std::vector<Tensor> tensors(3);
  for (uint64_t i = 0; i < 3; ++i) {
    ASSERT_OK(atg_tensor_borrow_queued(tensors[i].put(), data, sizeof data, shape, nullptr, 2,
                                       ATG_FLOAT32, ATG_DEFAULT, queue.get(), 10 + i));
  }
  tensors[1] = {};
  tensors[0] = {};
  std::vector<uint64_t> tickets;
  for (bool found = true; found;) {
    ASSERT_OK(atg_notice_queue_poll(&found, &tickets.emplace_back(), queue.get()));
  }
  EXPECT_THAT(tickets, ElementsAre(11, 10, 0));
  queue = {};
}

TEST_F(Borrow, OwnerIsKeptAndMayCallTheLibraryAsItGoes) {
  auto owner = std::make_shared<Tensor>(atg::full(2, 5.0));
  const std::weak_ptr<Tensor> watcher = owner;
  auto* values = static_cast<float*>(owner->data());
  Tensor x = atg::borrow(values, 2, 2, {}, std::move(owner));
  EXPECT_FALSE(watcher.expired());
  EXPECT_THAT(x.to_vector<float>(), ElementsAre(5, 5));
  x = {};
  EXPECT_TRUE(watcher.expired());
}

}  // namespace
