#pragma once

#include "ledger/ledger.hpp"
#include "text.hpp"

namespace atggen {

// The C name of each added schema. Refuses a collision, which then needs an override.
Strings choose_names(const std::vector<Schema>& added, const Ledger& ledger);

}  // namespace atggen
