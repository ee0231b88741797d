#pragma once

#include <cstddef>
#include <filesystem>
#include <string>

namespace libatg {

// Writes a new file beside `path`, which takes its place only once it is whole and on the disk.
// Without a commit, the new file is removed and the old one stays.
class ReplacingFile {
 public:
  explicit ReplacingFile(std::string path);
  ~ReplacingFile();
  ReplacingFile(const ReplacingFile&) = delete;
  ReplacingFile& operator=(const ReplacingFile&) = delete;

  void write(const void* data, size_t count);
  void commit();

 private:
  std::string path_;
  // With symbolic links followed, so that they stay links.
  std::filesystem::path target_;
  std::filesystem::path draft_;
  int descriptor_ = -1;
};

}  // namespace libatg
