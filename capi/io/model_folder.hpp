#pragma once

#include <filesystem>

namespace libatg {

// The file of weights in a model's folder, or their index. Throws ATG_ERR_IO if there is none, or
// no way to choose.
std::filesystem::path model_in_folder(const std::filesystem::path& folder);

}  // namespace libatg
