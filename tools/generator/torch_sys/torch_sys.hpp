// The operators of wrapper/rust/torch-sys: read the original crate's signatures, find the schema of
// each, and emit a Rust function that calls it.
#pragma once

#include <optional>

#include "ledger/ledger.hpp"
#include "text.hpp"

namespace atggen::torch_sys {

// The one or two parameters that carry a schema's argument.
struct Given {
  // The argument's name.
  std::string name;
  Strings parameters;
  // Their Rust types, joined by commas.
  std::string types;
};

struct Signature {
  std::string name;
  // Each as `name: type`.
  Strings parameters;
  std::vector<Given> arguments;
  // A Rust type, or "".
  std::string returns;
  // How many tensors the caller has room for in `out__`.
  size_t tensors = 0;
};

// From the folder of a published torch-sys.
std::vector<Signature> read_original(const std::filesystem::path& crate);

// How to pass one kind of argument. In the spellings, $0 and $1 are the parameters.
struct Passing {
  std::string_view types;
  Kind kind;
  // To a C function whose argument is required, and optional. Empty if it cannot be done.
  std::string_view required;
  std::string_view optional;
  std::string_view by_name;
};

// Null if the types differ.
const Passing* passing(const Given& given, const Argument& argument);

struct Binding {
  // With no C name if it has to be called by name.
  Entry callee;
  // For each argument of the schema, what feeds it. Null means its default.
  std::vector<const Given*> sources;
};

// One for each signature, which it points into. The ledger's schemas go before LibTorch's.
std::vector<std::optional<Binding>> match(const std::vector<Signature>& signatures,
                                          const Ledger& ledger, const std::vector<Schema>& schemas);

// Written by hand, because they are methods of at::Tensor and have no schema.
bool is_by_hand(const Signature& signature);

std::string emit(const Signature& signature, const std::optional<Binding>& binding);

}  // namespace atggen::torch_sys
