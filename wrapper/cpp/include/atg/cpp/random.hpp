// Wraps <atg/random.h>.
#pragma once

#include <atg/cpp/tensor.hpp>

namespace atg {

/// Seeds the default generator of every device.
inline void random_seed(uint64_t seed) { check(atg_random_seed(seed)); }

class Generator : public Handle<atg_generator> {
 public:
  using Handle::Handle;

  static Generator seeded(uint64_t seed, Device device = Device::Cpu) {
    return Generator(detail::result_of(atg_generator_new, atg_device(device), seed));
  }
  /// The one that operators use when given none.
  static Generator default_for(Device device) {
    return Generator(detail::result_of(atg_generator_default, atg_device(device)));
  }

  uint64_t seed() const { return detail::result_of(atg_generator_seed, get()); }
  void set_seed(uint64_t seed) const { check(atg_generator_set_seed(get(), seed)); }
  Tensor state() const { return Tensor(detail::result_of(atg_generator_state, get())); }
  void set_state(const Tensor& state) const { check(atg_generator_set_state(get(), state.get())); }
};

}  // namespace atg
