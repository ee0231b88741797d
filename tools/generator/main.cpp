// Stages: read/ (schemas, hand-written headers) -> model/ -> ledger/ -> emit/.
#include <iostream>

#include "emit/emitters.hpp"
#include "ledger/aliases.hpp"
#include "ledger/ledger.hpp"
#include "read/headers.hpp"
#include "read/schemas.hpp"

namespace atggen {
namespace {

using std::filesystem::path;

constexpr std::string_view kUsage = R"(usage: atg-generate COMMAND
  write ROOT                        rewrite ROOT/generated
  check ROOT                        fail if ROOT/generated is stale
  update ROOT SCHEMAS               append new operators to the ledger, and report drift
  define ROOT SCHEMAS FOLDER COUNT  write the operators' definitions, in COUNT files
ROOT is a libatg checkout, and SCHEMAS a LibTorch's ATen/RegistrationDeclarations.h.
)";

constexpr const char* kHeaders = "capi/include/atg";
constexpr const char* kCppHeaders = "wrapper/cpp/include/atg/cpp";
constexpr const char* kLedger = "tools/ledger/operators.tsv";
constexpr const char* kLeftOut = "tools/ledger/left_out.tsv";
constexpr const char* kAliases = "tools/ledger/aliases.txt";
constexpr const char* kPreconditions = "tools/ledger/preconditions.txt";

Interface whole_interface(const path& root, const Ledger& ledger) {
  Interface interface = read_headers(root / kHeaders);
  std::vector<Function> operators;
  for (const Entry& entry : ledger) {
    operators.push_back(operator_function(entry.c_name, entry.since, entry.schema));
  }
  // A ledger of made-up operators has no table.
  if (exists(root / kAliases)) add_unmarked_aliases(operators, root / kAliases);
  interface.add_functions(std::move(operators));
  return interface;
}

Files committed_output(const path& root, const Ledger& ledger) {
  const Interface interface = whole_interface(root, ledger);
  return {{"generated/include/atg/atg.h", emit_umbrella_header(root / kHeaders, "atg/", "ops.h")},
          {"generated/include/atg/atg.hpp",
           emit_umbrella_header(root / kCppHeaders, "atg/cpp/", "ops.hpp")},
          {"generated/atg.json", emit_json(interface)},
          {"docs/operators.md", emit_operator_reference(interface)},
          {"generated/atg.map", emit_version_script(interface)},
          {"generated/include/atg/ops.h", emit_c_header(interface)}};
}

void check(const path& root) {
  const Strings stale = stale_files(root, committed_output(root, read_ledger(root / kLedger)));
  if (!stale.empty()) throw std::runtime_error("run tools/generate; stale: " + join(stale, ", "));
}

void update(const path& root, const path& declarations) {
  const std::vector<Schema> schemas = read_schemas(declarations);
  Ledger ledger = read_ledger(root / kLedger);
  const size_t known = ledger.size();
  append_new_operators(ledger, schemas, read_headers(root / kHeaders).abi_version());

  Files files = committed_output(root, ledger);
  files[kLedger] = render_ledger(ledger);
  files[kLeftOut] = render_left_out(ledger, schemas);
  write_files(root, files);

  const Matcher matcher(schemas);
  size_t drifted = 0;
  for (size_t i = 0; i < ledger.size(); ++i) {
    const Entry& entry = ledger[i];
    if (i >= known) std::cout << "added " << entry.c_name << ": " << entry.schema.text << '\n';
    const Strings notes = describe_drift(matcher.match(entry.schema));
    if (notes.empty()) continue;
    std::cout << "drifted " << entry.c_name << ": " << join(notes, "; ") << '\n';
    ++drifted;
  }
  std::cout << ledger.size() - known << " added, " << drifted << " drifted\n";
}

void define(const path& root, const path& declarations, const path& folder, int file_count) {
  const Ledger ledger = read_ledger(root / kLedger);
  const Interface interface = whole_interface(root, ledger);
  const std::vector<Schema> schemas = read_schemas(declarations);
  const Matcher matcher(schemas);
  // A ledger of made-up operators has no table. The library's build depends on its own.
  const path table = root / kPreconditions;
  const Preconditions preconditions =
      exists(table) ? Preconditions(table, ledger, read_left_out(root / kLeftOut))
                    : Preconditions();
  Files files = emit_definitions(interface, matcher, file_count, preconditions);
  files["rules.cpp"] = emit_rules(schemas, preconditions);
  files["function_table.cpp"] = emit_function_table(interface, matcher);
  write_files(folder, files);
}

int run(const Strings& arguments) {
  const auto is = [&](std::string_view command, size_t count) {
    return arguments.size() == count + 1 && arguments[0] == command;
  };
  if (is("write", 1)) {
    write_files(arguments[1],
                committed_output(arguments[1], read_ledger(path(arguments[1]) / kLedger)));
  } else if (is("check", 1)) {
    check(arguments[1]);
  } else if (is("update", 2)) {
    update(arguments[1], arguments[2]);
  } else if (is("define", 4)) {
    define(arguments[1], arguments[2], arguments[3], std::stoi(arguments[4]));
  } else {
    std::cerr << kUsage;
    return 2;
  }
  return 0;
}

}  // namespace
}  // namespace atggen

int main(int argc, char** argv) {
  try {
    return atggen::run({argv + 1, argv + argc});
  } catch (const std::exception& error) {
    std::cerr << "atg-generate: " << error.what() << '\n';
    return 1;
  }
}
