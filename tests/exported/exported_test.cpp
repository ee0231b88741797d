#include <thread>

#include "support/testing.hpp"

using support::fails_with;
using support::outcome;
using testing::ElementsAre;

namespace {

atg::Module recorded_layer() {
  const atg::Tensor weight = atg::from_data<float>({1, 2, -3, 4}, {2, 2});
  const atg::Tensor x = atg::zeros({1, 2});
  return atg::record({x}, [&] { return atg::relu(atg::linear(x, weight)); });
}

std::vector<float> run(const atg::Module& model, float first) {
  return model.forward({atg::from_data<float>({first, 1}, {1, 2})}).at(0).to_vector<float>();
}

TEST(Recording, IsSavedAndLoaded) {
  const std::string path = testing::TempDir() + "atg_recorded.pt2";
  recorded_layer().save(path);
  const auto model = atg::Module::load_exported(path);
  std::remove(path.c_str());
  EXPECT_EQ(model.optimizations(), "fused: linear + relu\n");
  EXPECT_THAT(run(model, 3), ElementsAre(5, 0));
}

TEST(Recording, IsAbandonedByAnException) {
  const atg::Tensor x = atg::ones({1});
  const auto reading = [&] { return std::vector{x * x.item<float>()}; };
  EXPECT_THAT(outcome([&] { atg::record({x}, reading); }),
              fails_with(ATG_ERR_UNSUPPORTED, "depend on an input"));
  EXPECT_EQ(x.item<float>(), 1);
}

TEST(Recording, ThreadsRecordAndRunAtOnce) {
  const atg::Module shared = recorded_layer();
  std::vector<std::thread> threads(4);
  for (std::thread& thread : threads) {
    thread = std::thread([&] {
      for (int i = 2; i < 50; ++i) {
        const auto first = static_cast<float>(i);
        EXPECT_THAT(run(shared, first), ElementsAre(first + 2, 0));
        EXPECT_THAT(run(recorded_layer(), first), ElementsAre(first + 2, 0));
      }
    });
  }
  for (std::thread& thread : threads) thread.join();
}

}  // namespace
