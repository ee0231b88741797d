// The append-only record of which operator each C name stands for.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "model/schema.hpp"

namespace atggen {

struct Entry {
  // The ABI version that added it.
  int since;
  std::string c_name;
  // As it was when added.
  Schema schema;
};

using Ledger = std::vector<Entry>;

Ledger read_ledger(const std::filesystem::path& path);
std::string render_ledger(const Ledger& ledger);

// Appends the schemas that belong in the ABI and are not in the ledger yet.
void append_new_operators(Ledger& ledger, const std::vector<Schema>& schemas, int abi_version);

// Each of the schemas that is not in the ledger, with the reason.
std::string render_left_out(const Ledger& ledger, const std::vector<Schema>& schemas);
// The operators of such a file, as `name.overload`.
std::vector<std::string> read_left_out(const std::filesystem::path& path);

}  // namespace atggen
