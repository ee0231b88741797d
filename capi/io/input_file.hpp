#pragma once

#include <sys/types.h>

#include <cstdint>
#include <string>

#include "private/errors.hpp"

namespace libatg {

// Both throw ATG_ERR_IO, naming the file.
[[noreturn]] void fail_with_errno(const std::string& path);
void check_regular(mode_t mode, const std::string& path);

// A regular file, read at any offset. It is not mapped: a file that shrinks under a mapping would
// end the process.
class InputFile {
 public:
  explicit InputFile(std::string path);
  ~InputFile();
  InputFile(const InputFile&) = delete;
  InputFile& operator=(const InputFile&) = delete;

  uint64_t size() const { return size_; }
  void read(uint64_t offset, void* into, size_t count) const;
  std::string read_text(uint64_t offset, size_t count) const;

  // Throws ATG_ERR_BAD_FILE, naming the file.
  template <class... Parts>
  [[noreturn]] void reject(const Parts&... parts) const {
    fail(ATG_ERR_BAD_FILE, path_, ": ", parts...);
  }

 private:
  std::string path_;
  int descriptor_;
  uint64_t size_ = 0;
};

}  // namespace libatg
