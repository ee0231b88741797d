#pragma once

#include <atg/base.h>

#include <stdexcept>
#include <string>

namespace libatg {

// An error that libatg raises itself, with the code that the caller will see.
class Failure : public std::runtime_error {
 public:
  Failure(atg_status code, const std::string& message) : std::runtime_error(message), code_(code) {}
  atg_status code() const noexcept { return code_; }

 private:
  atg_status code_;
};

}  // namespace libatg
