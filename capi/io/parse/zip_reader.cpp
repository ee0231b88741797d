#include "io/parse/zip_reader.hpp"

#include <algorithm>
#include <utility>

#include "io/parse/byte_reader.hpp"

namespace libatg::zip {
namespace {

[[noreturn]] void reject_damage(std::string_view cause) {
  reject("the zip file is truncated or damaged: ", cause);
}

struct End {
  uint64_t directory_bytes;
  uint64_t directory_offset;
  std::string comment;
};

End read_end(const ByteSource& file) {
  const size_t count = std::min<uint64_t>(file.size(), kLocatorBytes + kEndBytes + kMaxTextBytes);
  const std::string tail = file.read_text(file.size() - count, count);
  const size_t at = count < kEndBytes ? tail.npos : tail.rfind("PK\x05\x06", count - kEndBytes);
  if (at == tail.npos) reject_damage("it has no directory");
  End end{number_at<uint32_t>(tail, at + 12), number_at<uint32_t>(tail, at + 16),
          tail.substr(at + kEndBytes, number_at<uint16_t>(tail, at + 20))};
  if (at >= kLocatorBytes && number_at<uint32_t>(tail, at - kLocatorBytes) == kLocatorSignature) {
    const auto offset = number_at<uint64_t>(tail, at - kLocatorBytes + 8);
    const std::string record = file.read_text(offset, kEnd64Bytes);
    if (number_at<uint32_t>(record) != kEnd64Signature) reject_damage("it has no directory");
    end.directory_bytes = number_at<uint64_t>(record, 40);
    end.directory_offset = number_at<uint64_t>(record, 48);
  }
  return end;
}

void read_large_numbers(std::string_view extra, Entry& entry) {
  while (extra.size() >= 4) {
    std::string_view field = extra.substr(4, number_at<uint16_t>(extra, 2));
    const bool is_zip64 = number_at<uint16_t>(extra) == kZip64Extra;
    extra.remove_prefix(4 + field.size());
    if (!is_zip64) continue;
    for (uint64_t* number : {&entry.bytes, &entry.packed_bytes, &entry.header_offset}) {
      if (*number != kSeeExtra) continue;
      if (field.size() < sizeof(uint64_t)) reject_damage("a member lacks its size");
      *number = number_at<uint64_t>(field);
      field.remove_prefix(sizeof(uint64_t));
    }
  }
}

Entry read_entry(ByteReader& reader) {
  const std::string fixed(reader.take(kCentralBytes));
  if (number_at<uint32_t>(fixed) != kCentralSignature) reject_damage("its directory is invalid");
  Entry entry{.name = as_text(reader.take(number_at<uint16_t>(fixed, 28))),
              .encrypted = (number_at<uint16_t>(fixed, 8) & 1) != 0,
              .method = number_at<uint16_t>(fixed, 10),
              .checksum = number_at<uint32_t>(fixed, 16),
              .bytes = number_at<uint32_t>(fixed, 24),
              .packed_bytes = number_at<uint32_t>(fixed, 20),
              .header_offset = number_at<uint32_t>(fixed, 42)};
  read_large_numbers(reader.take(number_at<uint16_t>(fixed, 30)), entry);
  reader.skip(number_at<uint16_t>(fixed, 32));
  return entry;
}

void check_member(const Entry& entry) {
  if (entry.encrypted) reject("it is encrypted");
  if (entry.method != kStored && entry.method != kDeflated) {
    reject("it is compressed by method ", entry.method, ", and only deflate is read");
  }
  if (entry.method == kStored ? entry.bytes != entry.packed_bytes
                              : entry.bytes / kMaxRatio > entry.packed_bytes) {
    reject("it claims ", entry.bytes, " bytes, which ", entry.packed_bytes, " cannot hold");
  }
}

}  // namespace

Directory read_directory(const ByteSource& file) {
  End end = read_end(file);
  file.need(end.directory_offset, end.directory_bytes);
  Directory directory{{}, std::move(end.comment)};
  ByteReader reader(file);
  reader.skip(end.directory_offset);
  // Members that share their bytes could fill any amount of memory.
  uint64_t room = end.directory_offset;
  while (reader.position() < end.directory_offset + end.directory_bytes) {
    const Entry& entry = directory.entries.emplace_back(read_entry(reader));
    if (entry.packed_bytes > room) reject_damage("its members are larger than the file");
    room -= entry.packed_bytes;
  }
  return directory;
}

MemberReader::MemberReader(const ByteSource& file, const Entry& entry)
    : file_(file), entry_(entry), packed_left_(entry.packed_bytes), bytes_left_(entry.bytes) {
  check_member(entry);
  const std::string fixed = file.read_text(entry.header_offset, kLocalBytes);
  const size_t name_bytes = number_at<uint16_t>(fixed, 26);
  if (number_at<uint32_t>(fixed) != kLocalSignature ||
      file.read_text(entry.header_offset + kLocalBytes, name_bytes) != entry.name) {
    reject_damage("the member is not where its directory says");
  }
  position_ = entry.header_offset + kLocalBytes + name_bytes + number_at<uint16_t>(fixed, 28);
  file.need(position_, packed_left_);
  if (entry.method == kDeflated && inflateInit2(&stream_, -MAX_WBITS) != Z_OK) {
    throw std::bad_alloc();
  }
}

std::optional<uint64_t> MemberReader::position() const {
  return entry_.method == kStored ? std::optional(position_) : std::nullopt;
}

void MemberReader::read(void* into, size_t count) {
  // Small enough to be still in the cache for its checksum.
  constexpr size_t kStepBytes = 1 << 18;
  if (count > bytes_left_) reject("it is truncated");
  for (size_t done = 0; done < count; done += kStepBytes) {
    Bytef* bytes = static_cast<Bytef*>(into) + done;
    const size_t step = std::min(kStepBytes, count - done);
    if (entry_.method == kStored) {
      file_.read(std::exchange(position_, position_ + step), bytes, step);
    } else {
      inflate_into(bytes, step);
    }
    checksum_ = crc32_z(checksum_, bytes, step);
  }
  bytes_left_ -= count;
  if (bytes_left_ == 0 && checksum_ != entry_.checksum) reject_damage("a checksum is wrong");
}

std::string MemberReader::take(size_t count) {
  std::string text(count, '\0');
  read(text.data(), count);
  return text;
}

void MemberReader::inflate_into(Bytef* into, size_t count) {
  constexpr size_t kLeastInput = 1024;
  stream_.next_out = into;
  stream_.avail_out = count;
  while (stream_.avail_out > 0) {
    if (stream_.avail_in == 0) {
      input_ = file_.read_text(position_,
                               std::min<uint64_t>(packed_left_, std::max(count, kLeastInput)));
      position_ += input_.size();
      packed_left_ -= input_.size();
      stream_.next_in = reinterpret_cast<Bytef*>(input_.data());
      stream_.avail_in = input_.size();
    }
    const int status = inflate(&stream_, Z_NO_FLUSH);
    if (status == Z_MEM_ERROR) throw std::bad_alloc();
    if (status != Z_OK && (status != Z_STREAM_END || stream_.avail_out > 0)) {
      reject_damage("the compressed data is invalid, or shorter than it claims");
    }
  }
}

}  // namespace libatg::zip
