// The one part of the generator that uses LibTorch.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "model/schema.hpp"

namespace atggen {

Schema parse_schema(const std::string& text);

// The schemas in a LibTorch's ATen/RegistrationDeclarations.h, in its order.
std::vector<Schema> read_schemas(const std::filesystem::path& declarations);

// Whether the linked LibTorch derives this operator mechanically from another.
bool is_tagged_generated(const Schema& schema);
// Whether each element of its result depends only on the elements in the same place.
bool is_tagged_pointwise(const Schema& schema);
// Whether it changes a tensor's shape or storage, and not its values.
bool is_tagged_in_place_view(const Schema& schema);

}  // namespace atggen
