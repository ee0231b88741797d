#pragma once

#include <ATen/core/Generator.h>
#include <atg/types.h>

#include "boundary/objects.hpp"

namespace libatg {

struct Generator final : Object {
  using Handle = atg_generator;
  static constexpr Kind kKind = Kind::generator;
  explicit Generator(at::Generator value) : value(std::move(value)) {}
  at::Generator value;
};

}  // namespace libatg
