#pragma once

#include <zlib.h>

#include <optional>
#include <vector>

#include "io/parse/byte_source.hpp"
#include "io/parse/zip_format.hpp"

namespace libatg::zip {

struct Directory {
  std::vector<Entry> entries;
  std::string comment;
};

// The entries' packed sizes add up to no more than the file's.
Directory read_directory(const ByteSource& file);

// Reads one member from its start. Its claimed size is one that its packed bytes could give.
class MemberReader {
 public:
  MemberReader(const ByteSource& file, const Entry& entry);
  ~MemberReader() { inflateEnd(&stream_); }
  MemberReader(const MemberReader&) = delete;
  MemberReader& operator=(const MemberReader&) = delete;

  // Where the next byte is in the file, unless the member is compressed.
  std::optional<uint64_t> position() const;
  uint64_t bytes_left() const { return bytes_left_; }

  // Reading the last byte checks the checksum.
  void read(void* into, size_t count);
  std::string take(size_t count);

 private:
  void inflate_into(Bytef* into, size_t count);

  const ByteSource& file_;
  const Entry& entry_;
  uint64_t position_ = 0;
  uint64_t packed_left_;
  uint64_t bytes_left_;
  uLong checksum_ = 0;
  z_stream stream_{};
  std::string input_;
};

}  // namespace libatg::zip
