#pragma once

namespace libatg {

// As "2.14.1".
const char* torch_version_built();
const char* torch_version_loaded();

}  // namespace libatg
