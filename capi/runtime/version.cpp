#include <atg/runtime.h>

#include <algorithm>

#include "boundary/arguments.hpp"
#include "boundary/call.hpp"
#include "boundary/torch_version.hpp"
#include "runtime/function_table.hpp"

using namespace libatg;

uint32_t atg_abi_version() { return ATG_ABI_VERSION; }

const char* atg_version() { return ATG_RELEASE; }

const char* atg_torch_version_built() { return torch_version_built(); }

const char* atg_torch_version_loaded() { return torch_version_loaded(); }

atg_error atg_function_available(bool* result, const char* name) {
  const auto body = [&] {
    const std::string_view wanted = arg::string(name, "name");
    const auto table = function_table();
    const auto found = std::ranges::lower_bound(table, wanted, {}, &FunctionEntry::name);
    return found != table.end() && found->name == wanted && found->available;
  };
  return guarded(__func__, body, result);
}
