// Checks for numbers with which a kernel overflows, or never ends.
#include "preconditions/require.hpp"

namespace libatg::require {

void at_least(Int number, int64_t lowest) {
  if (number.value < lowest) {
    refuse(number.name, " is ", number.value, ", but must be at least ", lowest);
  }
}

void at_most(Int number, int64_t highest) {
  if (number.value > highest) {
    refuse(number.name, " is ", number.value, ", but must be at most ", highest);
  }
}

void none_below(Ints list, int64_t lowest) {
  for (const int64_t each : list.value) {
    if (each < lowest) refuse(list.name, " holds ", each, ", which is less than ", lowest);
  }
}

void real_at_most(OptionalReal number, double highest) {
  if (number.value && !(*number.value <= highest)) {
    refuse(number.name, " is ", *number.value, ", but must be at most ", highest);
  }
}

void length_is(Ints list, int64_t length) {
  if (std::ssize(list.value) != length) {
    refuse(list.name, " has ", list.value.size(), " elements, but needs ", length);
  }
}

void finite(Tensor tensor) {
  if (is_readable(tensor) && !tensor->detach().isfinite().all().item<bool>()) {
    refuse(tensor.name, " holds NaN or an infinity");
  }
}

void addressable(Ints size, Ints stride, OptionalInt storage_offset) {
  // So that neither the widest element nor the tensor's own offset can make it overflow.
  constexpr double kLimit = 0x1p57;
  auto last = static_cast<double>(storage_offset.value.value_or(0));
  for (size_t axis = 0; axis < std::min(size.value.size(), stride.value.size()); ++axis) {
    if (size.value[axis] <= 0) return;
    last += static_cast<double>(size.value[axis] - 1) * static_cast<double>(stride.value[axis]);
  }
  if (last > kLimit) {
    refuse(size.name, " ", size.value, " with ", stride.name, " ", stride.value, " and offset ",
           storage_offset.value.value_or(0), " reach beyond any storage");
  }
}

void moderate_degree(Tensor degree) {
  // Beyond it, a float cannot count the steps.
  constexpr int64_t kHighest = 1 << 24;
  if (!is_readable(degree) || degree->is_complex()) return;
  if (degree->detach().to(c10::kDouble).gt(kHighest).any().item<bool>()) {
    refuse(degree.name, " holds a degree above the limit, which is ", kHighest);
  }
}

void whole_step(Number step, Tensor output) {
  if (!output || !c10::isIntegralType(output->scalar_type(), /*includeBool=*/true)) return;
  if (step.value && std::abs(step.value->toDouble()) < 1) {
    refuse(step.name, " is ", step.value->toDouble(), ", which is 0 as an integer");
  }
}

}  // namespace libatg::require
