// backend.cpp as a build that found no Gloo headers compiles it. Every function starts there.
#include <cstdio>

#include "boundary/failure.hpp"
#include "distributed/backend.hpp"

int main() {
  try {
    libatg::distributed::connect({});
  } catch (const libatg::Failure& failure) {
    std::puts(failure.what());
    const bool names_remedy =
        std::string_view(failure.what()).find("libgloo-dev") != std::string::npos;
    return failure.code() == ATG_ERR_UNSUPPORTED && names_remedy ? 0 : 1;
  }
  return 1;
}
