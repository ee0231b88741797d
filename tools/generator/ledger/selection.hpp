#pragma once

#include <string>

#include "model/schema.hpp"

namespace atggen {

// Why an operator gets no C function, or "" if it gets one.
std::string reason_left_out(const Schema& schema);

}  // namespace atggen
