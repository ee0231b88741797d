#pragma once

#include <cstddef>
#include <filesystem>
#include <string>

#include "io/output.hpp"

namespace libatg {

// Writes a new file beside `path`, which takes its place only once it is whole and on the disk.
// Without a commit, the new file is removed and the old one stays.
class ReplacingFile final : public Output {
 public:
  explicit ReplacingFile(std::string path);
  ~ReplacingFile() override;
  ReplacingFile(const ReplacingFile&) = delete;
  ReplacingFile& operator=(const ReplacingFile&) = delete;

  void write(const void* data, size_t count) override;
  void commit();

 private:
  std::string path_;
  // With symbolic links followed, so that they stay links.
  std::filesystem::path target_;
  std::filesystem::path draft_;
  int descriptor_ = -1;
};

}  // namespace libatg
