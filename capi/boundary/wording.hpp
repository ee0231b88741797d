// What can be told from an error's message alone. LibTorch throws one class for most faults, and
// its TorchScript interpreter keeps nothing of an exception but the text.
#pragma once

#include <atg/base.h>

#include <string_view>

namespace libatg {

// Whether an allocator, or a library below LibTorch, says that memory ran out. Call it before
// anything else can change errno.
bool reports_no_memory(std::string_view message) noexcept;

// The code for a lack of memory, for a missing or failed GPU, or for a back end that was not built.
atg_status status_of_wording(std::string_view message, atg_status otherwise) noexcept;

atg_category category_of_wording(std::string_view message);

}  // namespace libatg
