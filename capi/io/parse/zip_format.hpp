// The records of a zip file, as in section 4.3 of PKWARE's APPNOTE. Only .npz files are read and
// written through these: LibTorch's zip code insists on one top folder with a version record.
#pragma once

#include <cstdint>
#include <string>

namespace libatg::zip {

inline constexpr uint32_t kLocalSignature = 0x04034b50;
inline constexpr uint32_t kCentralSignature = 0x02014b50;
inline constexpr uint32_t kEndSignature = 0x06054b50;
inline constexpr uint32_t kEnd64Signature = 0x06064b50;
inline constexpr uint32_t kLocatorSignature = 0x07064b50;

// The sizes of their fixed parts.
inline constexpr size_t kLocalBytes = 30;
inline constexpr size_t kCentralBytes = 46;
inline constexpr size_t kEndBytes = 22;
inline constexpr size_t kEnd64Bytes = 56;
inline constexpr size_t kLocatorBytes = 20;

// For a name and for the archive's comment.
inline constexpr size_t kMaxTextBytes = 0xffff;

// A size or offset of this value is in the extra field of this number instead.
inline constexpr uint32_t kSeeExtra = 0xffffffff;
inline constexpr uint16_t kZip64Extra = 1;

inline constexpr uint16_t kStored = 0;
inline constexpr uint16_t kDeflated = 8;
// The most that deflate can achieve.
inline constexpr uint64_t kMaxRatio = 1032;

struct Entry {
  std::string name;
  bool encrypted = false;
  uint16_t method = kStored;
  uint32_t checksum = 0;
  uint64_t bytes = 0;
  uint64_t packed_bytes = 0;
  uint64_t header_offset = 0;
};

}  // namespace libatg::zip
