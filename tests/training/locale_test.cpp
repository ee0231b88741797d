// A host may set a global locale that groups digits. Nothing that the library writes follows it.
#include <locale>

#include "training/leaves.hpp"

namespace training {
namespace {

class GroupedDigits {
 public:
  GroupedDigits() : earlier_(std::locale::global({std::locale(), new InThrees})) {}
  ~GroupedDigits() { std::locale::global(earlier_); }

 private:
  struct InThrees : std::numpunct<char> {
    std::string do_grouping() const override { return "\3"; }
  };

  std::locale earlier_;
};

std::vector<std::string> names_in(const atg::TensorList& list) {
  std::vector<std::string> names(list.size());
  for (size_t i = 0; i < names.size(); ++i) names[i] = list.name(i);
  return names;
}

class Locale : public testing::Test {
 protected:
  Locale() : parameters(1001) {
    for (atg::Tensor& parameter : parameters) parameter = leaf({1});
    atg::autograd_backward(parameters.back() * 3);
    stepped = adam();
    stepped.step();
  }

  atg::Optimizer adam() const { return {atg::OptimizerAlgorithm::Adam, parameters}; }

  std::vector<atg::Tensor> parameters;
  atg::Optimizer stepped;
};

TEST_F(Locale, DoesNotReachSavedStateOrText) {
  const std::vector<std::string> expected = names_in(stepped.state());
  const GroupedDigits grouped;
  EXPECT_EQ(names_in(stepped.state()), expected);
  EXPECT_THAT(expected, testing::Contains("optimizer.groups.0.parameters.1000.step"));
  std::ostringstream text;
  text << atg::full({2000}, 12345);
  EXPECT_THAT(text.str(), testing::HasSubstr("12345], shape=[2000]"));
  EXPECT_FAILS(atg_threads_set(12345), ATG_ERR_INVALID_ARGUMENT, "count is 12345");
}

TEST_F(Locale, StateSavedWithGroupedDigitsLoads) {
  const atg::TensorList state = stepped.state();
  for (const char* thousand : {"1,000", "1.000", "1'000", "1 000", "10,00", "1_0_0_0"}) {
    std::vector<std::string> names = names_in(state);
    for (std::string& name : names) {
      const size_t at = name.find("1000");
      if (at != std::string::npos) name.replace(at, 4, thousand);
    }
    const atg::Optimizer resumed = adam();
    resumed.set_state({state.tensors(), names});
    EXPECT_EQ(names_in(resumed.state()), names_in(state)) << thousand;
  }
}

}  // namespace
}  // namespace training
