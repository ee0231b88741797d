// An .npy file holds one array, and an .npz file is a zip file of them.
#pragma once

#include "io/parse/manifest.hpp"
#include "io/parse/zip_reader.hpp"

namespace libatg {

inline constexpr std::string_view kNpySuffix = ".npy";

// One tensor, named "", whose storage has its position.
Manifest parse_npy(const ByteSource& file);

class NpzFile {
 public:
  // Empty if the zip file is not NumPy's.
  static std::optional<NpzFile> open(const ByteSource& file);

  // Members that are not wanted are not looked at.
  Manifest parse(const Wanted& wanted);
  // Reads a storage of that manifest, and checks its member's checksum.
  void read(size_t storage, void* into) const;

 private:
  struct Array {
    size_t entry;
    uint64_t header_bytes;
    int64_t data_bytes;
  };

  NpzFile(const ByteSource& file, zip::Directory directory)
      : file_(&file), directory_(std::move(directory)) {}
  void parse_member(size_t entry, const std::string& name, Manifest& manifest);

  const ByteSource* file_;
  zip::Directory directory_;
  std::vector<Array> arrays_;
};

}  // namespace libatg
