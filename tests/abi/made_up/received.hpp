#pragma once

#include <string>

namespace made_up {

// The arguments of the last made-up operator that ran, as text.
inline std::string received;

}  // namespace made_up
