#pragma once

#include <sys/types.h>

#include <memory>
#include <optional>
#include <string>

#include "boundary/errors.hpp"
#include "io/parse/byte_source.hpp"
#include "io/parse/file_format.hpp"

namespace libatg {

// Both throw ATG_ERR_IO, naming the file.
[[noreturn]] void fail_with_errno(const std::string& path);
void check_regular(mode_t mode, const std::string& path);

// A regular file, or the caller's copy of one in memory. It is mapped only on request: a file that
// shrinks under a mapping ends the process.
class InputFile final : public ByteSource {
 public:
  explicit InputFile(std::string_view path);
  InputFile(const void* data, size_t nbytes);
  ~InputFile() override;
  InputFile(const InputFile&) = delete;
  InputFile& operator=(const InputFile&) = delete;

  bool in_memory() const { return memory_.has_value(); }
  // For bytes in memory, what errors call them.
  const std::string& path() const { return path_; }
  uint64_t size() const override { return size_; }
  FileFormat format() const;
  void read(uint64_t offset, void* into, size_t count) const override;
  // The whole of a file on disk. Writes to the memory do not reach the file.
  std::shared_ptr<char> map() const;

 private:
  std::string path_;
  std::optional<BytesInMemory> memory_;
  int descriptor_ = -1;
  uint64_t size_ = 0;
};

// Turns a BadFile from `use(file)` into ATG_ERR_BAD_FILE, naming the file.
template <class Use>
auto with_input_file(const InputFile& file, const Use& use) {
  try {
    return use(file);
  } catch (const BadFile& cause) {
    fail(ATG_ERR_BAD_FILE, file.path(), ": ", cause.what());
  }
}

template <class Use>
auto with_input_file(std::string_view path, const Use& use) {
  return with_input_file(InputFile(path), use);
}

}  // namespace libatg
