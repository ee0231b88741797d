// Each row of the drift table in docs/abi.md: operators.tsv is the ledger, schemas.txt the
// LibTorch.
#include <atg/atg.h>
#include <gtest/gtest.h>

#include <string>
#include <utility>

#include "prototypes.hpp"
#include "received.hpp"

namespace {

constexpr int64_t kDims[] = {5, 6};
constexpr int64_t kFours[] = {4, 4};
constexpr int64_t kNine = 9;
constexpr atg_scalar kTwo{ATG_SCALAR_INT, 0, 2, 0, 0};
constexpr atg_scalar kEight{ATG_SCALAR_INT, 0, 8, 0, 0};

// What the operator received, or else the error.
std::string seen(atg_error error) {
  std::string arguments = std::exchange(made_up::received, "");
  if (error == nullptr) return arguments;
  EXPECT_EQ(arguments, "") << "the operator ran although the call failed";
  const bool unsupported = atg_error_code(error) == ATG_ERR_UNSUPPORTED;
  std::string text =
      std::string(unsupported ? "unsupported " : "error ") + atg_error_message(error);
  atg_release(error);
  return text;
}

std::string libtorch() { return std::string("LibTorch ") + atg_torch_version_built(); }

bool available(const std::string& name) {
  bool result = false;
  EXPECT_EQ(seen(atg_function_available(&result, name.c_str())), "");
  return result;
}

float value_of(atg_tensor tensor) {
  float value = 0;
  EXPECT_EQ(seen(atg_tensor_read(&value, sizeof value, tensor, ATG_FLOAT32)), "");
  return value;
}

void expect_unavailable(const std::string& name, atg_error error, const std::string& reason) {
  EXPECT_EQ(seen(error),
            "unsupported " + name + ": not available with " + libtorch() + ", where " + reason);
  EXPECT_FALSE(available(name));
}

class Drift : public testing::Test {
 protected:
  void SetUp() override {
    const float value = 3;
    const int64_t size = 1;
    ASSERT_EQ(atg_tensor_from_data(&three, &value, sizeof value, &size, 1, ATG_FLOAT32, ATG_CPU),
              nullptr);
  }

  void TearDown() override {
    atg_release(three);
    atg_release(result);
    EXPECT_EQ(atg_live_handles(), 0U);
  }

  atg_tensor three = nullptr;
  atg_tensor result = nullptr;
};

TEST_F(Drift, AnUnchangedOperatorIsCalled) {
  EXPECT_EQ(seen(atg_probe_same(&result, three, 2, 0.25)), "T[1] 2 0.25");
  EXPECT_EQ(value_of(result), 6);
}

TEST_F(Drift, IntAndSymIntAreOneType) {
  EXPECT_EQ(seen(atg_probe_symbolic(1, &kNine, kDims, 2, kDims, 1)), "1 9 [5, 6] [5]");
  EXPECT_EQ(seen(atg_probe_symbolic(1, nullptr, nullptr, 0, nullptr, 0)), "1 None [] None");
  EXPECT_EQ(seen(atg_probe_concrete(1, kDims, 2, kDims, 0)), "1 [5, 6] []");
  int64_t number = 0;
  EXPECT_EQ(seen(atg_probe_symbolic_result(&number)), "");
  EXPECT_EQ(number, 42);
}

TEST_F(Drift, OneElementIsRepeatedToTheLedgersListSize) {
  EXPECT_EQ(seen(atg_probe_list_size(kDims, 1)), "[5, 5]");
}

TEST_F(Drift, AliasMarksDoNotCount) {
  EXPECT_EQ(seen(atg_probe_marked(nullptr, three)), "");
  EXPECT_EQ(value_of(three), -3);
  EXPECT_EQ(seen(atg_probe_unmarked(&result, three)), "");
  EXPECT_EQ(value_of(result), 3);
}

TEST_F(Drift, DefaultsAreTheLedgers) {
  EXPECT_EQ(seen(atg_probe_defaults(nullptr, nullptr, 0, nullptr, ATG_DEFAULT, nullptr)),
            "1 [0] old Long None");
}

TEST_F(Drift, ArgumentsMatchByNameAndThenByPosition) {
  EXPECT_EQ(seen(atg_probe_reordered(1, 2)), "2 1");
  EXPECT_EQ(seen(atg_probe_renamed(1, 2)), "1 2");
}

TEST_F(Drift, AnArgumentBecameOptional) {
  EXPECT_EQ(seen(atg_probe_optional(three, 9, kDims, 2, &kTwo, "m", ATG_INT32)),
            "T[1] 9 [5, 6] 2 m Int");
  // The ledger's meaning of NULL holds: an empty list, or an error.
  EXPECT_EQ(seen(atg_probe_optional(three, 9, nullptr, 0, &kTwo, "m", ATG_INT32)),
            "T[1] 9 [] 2 m Int");
  EXPECT_EQ(seen(atg_probe_optional(three, 9, kDims, 2, nullptr, "m", ATG_INT32)),
            "error atg_probe_optional: s is NULL");
}

TEST_F(Drift, AnArgumentBecameRequired) {
  const auto call = [&](const std::string& absent) {
    return seen(atg_probe_required(
        absent == "t" ? nullptr : three, absent == "n" ? nullptr : &kNine,
        absent == "dims" ? nullptr : kDims, 0, absent == "s" ? nullptr : &kTwo,
        absent == "mode" ? nullptr : "m", absent == "dtype" ? ATG_DEFAULT : ATG_INT32));
  };
  EXPECT_EQ(call(""), "T[1] 9 [] 2 m Int");
  for (const std::string name : {"t", "n", "dims", "s", "mode", "dtype"}) {
    EXPECT_EQ(call(name),
              "unsupported atg_probe_required: " + name + " must be given with " + libtorch());
  }
}

TEST_F(Drift, ExtraArgumentsGetTheirDefaults) {
  EXPECT_EQ(seen(atg_probe_extra(9)), "1.5 9 None [4, 4] 2.5 new Long 1 7 None");
}

TEST_F(Drift, ALackingArgumentMayBeLeftOutOrGivenItsDefault) {
  EXPECT_EQ(seen(atg_probe_lacking(9, nullptr, nullptr, 0, nullptr, 0, nullptr, nullptr,
                                   ATG_DEFAULT, true, nullptr)),
            "9");
  for (const size_t length : {1, 2}) {
    EXPECT_EQ(seen(atg_probe_lacking(9, nullptr, kFours, length, kDims, 0, &kTwo, "old", ATG_INT64,
                                     true, nullptr)),
              "9");
  }
}

TEST_F(Drift, ALackingArgumentRefusesAnyOtherValue) {
  const double x = 0;
  for (const std::string name : {"t", "dims", "none", "s", "mode", "dtype", "flag", "x"}) {
    EXPECT_EQ(
        seen(atg_probe_lacking(
            9, name == "t" ? three : nullptr, name == "dims" ? kDims : kFours, 2, kDims,
            name == "none" ? 1 : 0, name == "s" ? &kEight : &kTwo, name == "mode" ? "other" : "old",
            name == "dtype" ? ATG_INT32 : ATG_INT64, name != "flag", name == "x" ? &x : nullptr)),
        "unsupported atg_probe_lacking: " + libtorch() + " has no argument " + name +
            ", so it must be left at its default");
  }
}

TEST_F(Drift, AnOperatorThatIsGoneStaysExported) {
  result = three;
  expect_unavailable("atg_probe_gone", atg_probe_gone(&result, three),
                     "the operator does not exist");
  EXPECT_EQ(result, nullptr);
}

TEST_F(Drift, AnAdapterStandsIn) {
  int64_t count = 0;
  EXPECT_EQ(seen(atg_probe_adapted(&count, three)), "");
  EXPECT_EQ(count, 1);
}

TEST_F(Drift, AnOperatorThatChangedOtherwiseIsRefused) {
  const bool mask[] = {true, false};
  expect_unavailable("atg_probe_retyped", atg_probe_retyped(1), "the type of n has changed");
  expect_unavailable("atg_probe_new_result", atg_probe_new_result(&result),
                     "its results have changed");
  expect_unavailable("atg_probe_needs_more", atg_probe_needs_more(1), "it needs a new argument, t");
  expect_unavailable("atg_probe_needs_less", atg_probe_needs_less(1, three),
                     "it lacks the argument t");
  expect_unavailable("atg_probe_mask_size", atg_probe_mask_size(mask, 2),
                     "the type of mask has changed");
  expect_unavailable("atg_probe_now_written", atg_probe_now_written(three),
                     "the type of t has changed");
  expect_unavailable("atg_probe_symbolic_pair", atg_probe_symbolic_pair(nullptr, nullptr),
                     "its results have changed");
  expect_unavailable("atg_probe_device_default", atg_probe_device_default(1),
                     "it needs a new argument, device");
}

TEST_F(Drift, WhatCanBeCalledIsAvailable) {
  for (const std::string name : {"same", "renamed", "required", "extra", "lacking", "adapted"}) {
    EXPECT_TRUE(available("atg_probe_" + name)) << name;
  }
  EXPECT_TRUE(available("atg_release"));
  for (const char* unknown : {"", "atg_probe", "atg_probe_same_", "zzz"}) {
    EXPECT_FALSE(available(unknown)) << unknown;
  }
  EXPECT_EQ(seen(atg_function_available(nullptr, nullptr)),
            "error atg_function_available: name is NULL");
}

}  // namespace
