#include <iostream>

#include "read/schemas.hpp"
#include "torch_sys/torch_sys.hpp"

namespace atggen::torch_sys {
namespace {

constexpr std::string_view kUsage = R"(usage: atg-generate-torch-sys ROOT SCHEMAS ORIGINAL CRATE
Writes CRATE/src/generated/operators.rs, to stand in for the published torch-sys in ORIGINAL.
ROOT is a libatg checkout, and SCHEMAS a LibTorch's ATen/RegistrationDeclarations.h.
)";

constexpr const char* kOpening = R"(// Written by tools/torch-sys. Do not edit.
use std::ffi::c_int;
use std::ptr::{null, null_mut};

use atg_sys as sys;

use crate::arguments::*;
use crate::by_name::Argument::*;
use crate::by_name::Operator;
use crate::errors::{no_operator, report};
use crate::results::returned;
use crate::{C_scalar, C_tensor};

)";

void write_operators(const std::filesystem::path& root, const std::filesystem::path& schemas,
                     const std::filesystem::path& original, const std::filesystem::path& crate) {
  const std::vector<Signature> signatures = read_original(original);
  const auto bindings =
      match(signatures, read_ledger(root / "tools/ledger/operators.tsv"), read_schemas(schemas));
  std::string text = kOpening;
  size_t direct = 0;
  size_t by_name = 0;
  Strings unmatched;
  for (size_t i = 0; i < signatures.size(); ++i) {
    const std::optional<Binding>& binding = bindings[i];
    text += emit(signatures[i], binding);
    if (is_by_hand(signatures[i]) || (binding && !binding->callee.c_name.empty())) {
      ++direct;
    } else if (binding) {
      ++by_name;
    } else {
      unmatched.push_back(signatures[i].name);
    }
  }
  write_files(crate, {{"src/generated/operators.rs", text}});
  std::cout << direct << " functions call libatg's own, " << by_name << " call by name, and "
            << unmatched.size() << " give an error: " << join(unmatched, " ") << '\n';
}

}  // namespace
}  // namespace atggen::torch_sys

int main(int argc, char** argv) {
  if (argc != 5) {
    std::cerr << atggen::torch_sys::kUsage;
    return 2;
  }
  try {
    atggen::torch_sys::write_operators(argv[1], argv[2], argv[3], argv[4]);
  } catch (const std::exception& error) {
    std::cerr << argv[0] << ": " << error.what() << '\n';
    return 1;
  }
}
