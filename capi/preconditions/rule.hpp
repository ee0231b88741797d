// tools/ledger/preconditions.txt, as the generator writes it out for the LibTorch in hand.
#pragma once

#include <ATen/core/TensorBody.h>

#include <span>

#include "boundary/arguments.hpp"

namespace libatg {

class Invocation;

// One argument of a call. Its reader must be the one for its type.
struct Slot {
  Invocation& call;
  size_t position;

  const char* name() const;
  // Undefined for None.
  const at::Tensor& tensor() const;
  // Without those that are None.
  std::vector<at::Tensor> tensors() const;
  c10::ScalarType dtype() const;
  bool flag() const;
  int64_t integer() const;
  std::optional<int64_t> optional_integer() const;
  std::optional<double> real() const;
  std::optional<c10::Scalar> scalar() const;
  std::optional<std::string_view> word() const;
  arg::Ints ints() const;
  std::optional<arg::Ints> optional_ints() const;
  std::array<bool, 3> mask() const;
};

// How far a kernel can be trusted with the tensors that it writes. The table describes each.
struct Traits {
  bool elementwise = false;
  bool any_strides = false;
  bool refuses_overlap = false;
  bool writes_no_values = false;
};

struct Rule {
  const char* name = nullptr;
  const char* overload = nullptr;
  Traits traits;
  // Checks and repairs, or null. The first run only where no other operator called this one.
  void (*outermost)(Invocation&) = nullptr;
  void (*always)(Invocation&) = nullptr;
};

std::span<const Rule> all_rules();

}  // namespace libatg
