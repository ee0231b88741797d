#pragma once

#include <filesystem>

#include "model/interface.hpp"

namespace atggen {

// Schemas do not mark a result that only sometimes shares an argument's memory, as dropout's does
// in evaluation. Each line of the table names a function, such a result, and the arguments.
void add_unmarked_aliases(std::vector<Function>& operators, const std::filesystem::path& table);

}  // namespace atggen
