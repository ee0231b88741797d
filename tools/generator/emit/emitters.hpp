// One emitter for each output.
#pragma once

#include <functional>
#include <string>

#include "ledger/drift.hpp"
#include "ledger/preconditions.hpp"
#include "model/interface.hpp"
#include "text.hpp"

namespace atggen {

inline constexpr std::string_view kNotice = "Written by tools/generator. Do not edit.";

// Committed. These do not depend on the LibTorch in hand.
std::string emit_c_header(const Interface& interface);
std::string emit_operator_reference(const Interface& interface);
std::string emit_json(const Interface& interface);
std::string emit_version_script(const Interface& interface);
// Includes every header of `folder`, which is `prefix` in an #include, and then `generated`.
std::string emit_umbrella_header(const std::filesystem::path& folder, const std::string& prefix,
                                 const std::string& generated);

// For the build tree.
Files emit_definitions(const Interface& interface, const Matcher& matcher, int file_count,
                       const Preconditions& preconditions);
std::string emit_rules(const std::vector<Schema>& schemas, const Preconditions& preconditions);
// A call to a check or a repair. `argument` spells the argument at a position.
std::string emit_step(const Step& step, const std::function<std::string(size_t)>& argument);
std::string emit_function_table(const Interface& interface, const Matcher& matcher);

}  // namespace atggen
