#include "ledger/ledger.hpp"

#include <algorithm>
#include <set>
#include <stdexcept>

#include "ledger/naming.hpp"
#include "ledger/selection.hpp"
#include "read/schemas.hpp"
#include "text.hpp"

namespace atggen {
namespace {

std::vector<Schema> not_in(const Ledger& ledger, std::vector<Schema> schemas) {
  std::set<std::string> keys;
  for (const Entry& entry : ledger) keys.insert(entry.schema.key());
  std::erase_if(schemas, [&](const Schema& schema) { return keys.contains(schema.key()); });
  return schemas;
}

bool is_identifier(const std::string& name) {
  return std::ranges::all_of(name,
                             [](unsigned char c) { return std::isalnum(c) != 0 || c == '_'; });
}

}  // namespace

Ledger read_ledger(const std::filesystem::path& path) {
  Ledger ledger;
  for (const std::string& line : read_lines(path)) {
    if (line.starts_with('#')) continue;
    const Strings columns = split(line, '\t');
    if (columns.size() != 3 || columns[0].find_first_not_of("0123456789") != std::string::npos ||
        !columns[1].starts_with("atg_") || !is_identifier(columns[1])) {
      throw std::runtime_error(path.string() + ": expected a version, a C name and a schema, " +
                               "separated by tabs: " + line);
    }
    ledger.push_back({std::stoi(columns[0]), columns[1], parse_schema(columns[2])});
  }
  return ledger;
}

std::string render_ledger(const Ledger& ledger) {
  std::string text =
      "# ABI version, C name, schema. Append only: released programs depend on it.\n";
  for (const Entry& entry : ledger) {
    text += join({std::to_string(entry.since), entry.c_name, entry.schema.text}, "\t") + "\n";
  }
  return text;
}

void append_new_operators(Ledger& ledger, const std::vector<Schema>& schemas, int abi_version) {
  std::vector<Schema> added = not_in(ledger, schemas);
  std::erase_if(added, [](const Schema& schema) { return !reason_left_out(schema).empty(); });
  const Strings names = choose_names(added, ledger);
  for (size_t i = 0; i < added.size(); ++i) ledger.push_back({abi_version, names[i], added[i]});
}

std::string render_left_out(const Ledger& ledger, const std::vector<Schema>& schemas) {
  std::string text = "# Operator, and why it has no C function. Written by the generator.\n";
  for (const Schema& schema : not_in(ledger, schemas)) {
    const std::string reason = reason_left_out(schema);
    text += schema.key() + "\t" + (reason.empty() ? "not in the ledger yet" : reason) + "\n";
  }
  return text;
}

std::vector<std::string> read_left_out(const std::filesystem::path& path) {
  Strings keys;
  for (const std::string& line : read_lines(path)) {
    if (!line.starts_with('#')) keys.push_back(line.substr(0, line.find('\t')));
  }
  return keys;
}

}  // namespace atggen
