// The operators of schemas.txt, with the C++ types that LibTorch would give them. Each notes what
// it was passed.
#pragma once

#include <ATen/core/Tensor.h>

#include <sstream>
#include <utility>

#include "received.hpp"

namespace made_up {

inline void show(std::ostream& text, const at::Tensor& tensor) { text << "T" << tensor.sizes(); }
inline void show(std::ostream& text, const at::Scalar& number) { text << number.toDouble(); }
inline void show(std::ostream& text, const auto& value) { text << value; }

template <class Optional>
  requires requires(Optional value) { value.has_value(); }
void show(std::ostream& text, const Optional& value) {
  if (value.has_value()) {
    show(text, *value);
  } else {
    text << "None";
  }
}

template <class... Arguments>
struct Probe {
  static void call(Arguments... arguments) {
    std::ostringstream text;
    const char* separator = "";
    ((text << std::exchange(separator, " "), show(text, arguments)), ...);
    received = text.str();
  }
};

}  // namespace made_up

namespace at::_ops {

using made_up::Probe;
using ::std::optional;
using ::std::string_view;

struct probe_same {
  static Tensor call(const Tensor& self, int64_t n, double x) {
    Probe<const Tensor&, int64_t, double>::call(self, n, x);
    return self.mul(n);
  }
};

struct probe_marked {
  static Tensor& call(Tensor& self) { return self.neg_(); }
};

struct probe_unmarked {
  static Tensor call(const Tensor& self) { return self.neg(); }
};

struct probe_symbolic_result {
  static c10::SymInt call() { return 42; }
};

using probe_symbolic =
    Probe<c10::SymInt, optional<c10::SymInt>, c10::SymIntArrayRef, OptionalSymIntArrayRef>;
using probe_concrete = Probe<int64_t, IntArrayRef, OptionalIntArrayRef>;
using probe_list_size = Probe<IntArrayRef>;
using probe_defaults =
    Probe<const Scalar&, IntArrayRef, string_view, ScalarType, optional<int64_t>>;
using probe_reordered = Probe<int64_t, int64_t>;
using probe_renamed = Probe<int64_t, int64_t>;
using probe_optional = Probe<const optional<Tensor>&, optional<int64_t>, OptionalIntArrayRef,
                             const optional<Scalar>&, optional<string_view>, optional<ScalarType>>;
using probe_required =
    Probe<const Tensor&, int64_t, IntArrayRef, const Scalar&, string_view, ScalarType>;
using probe_extra = Probe<double, int64_t, const optional<Tensor>&, IntArrayRef, const Scalar&,
                          string_view, ScalarType, bool, optional<int64_t>, optional<Stream>>;
using probe_lacking = Probe<int64_t>;

}  // namespace at::_ops
