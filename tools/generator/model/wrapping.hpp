#pragma once

#include "model/interface.hpp"

namespace atggen {

// Completes what the headers' tags say of typed wrappers with what follows from C types and names.
// Throws for a function that no wrapper can be generated for, unless it is tagged @by_hand.
void derive_wrapping(Interface& interface);

}  // namespace atggen
