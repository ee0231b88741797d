#pragma once

#include <sys/types.h>

#include <cstdint>
#include <string>

#include "boundary/errors.hpp"
#include "io/parse/bad_file.hpp"
#include "io/parse/file_format.hpp"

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

  const std::string& path() const { return path_; }
  uint64_t size() const { return size_; }
  FileFormat format() const;
  void read(uint64_t offset, void* into, size_t count) const;
  std::string read_text(uint64_t offset, size_t count) const;

 private:
  std::string path_;
  int descriptor_;
  uint64_t size_ = 0;
};

// Opens a file for `use`, and turns a BadFile from it into ATG_ERR_BAD_FILE, naming the file.
template <class Use>
auto with_input_file(std::string_view path, const Use& use) {
  try {
    return use(InputFile(std::string(path)));
  } catch (const BadFile& cause) {
    fail(ATG_ERR_BAD_FILE, path, ": ", cause.what());
  }
}

}  // namespace libatg
