#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "io/parse/bad_file.hpp"

namespace libatg {

static_assert(std::endian::native == std::endian::little);

// Bytes that can be read at any offset, and need not be in memory.
class ByteSource {
 public:
  virtual ~ByteSource() = default;

  virtual uint64_t size() const = 0;
  // Throws BadFile if the bytes end early.
  virtual void read(uint64_t offset, void* into, size_t count) const = 0;

  std::string read_text(uint64_t offset, size_t count) const {
    need(offset, count);
    std::string text(count, '\0');
    read(offset, text.data(), count);
    return text;
  }

  bool holds(uint64_t offset, uint64_t count) const {
    return offset <= size() && count <= size() - offset;
  }

  void need(uint64_t offset, uint64_t count) const {
    if (!holds(offset, count)) reject("the file is truncated or damaged: its data ends early");
  }
};

class BytesInMemory final : public ByteSource {
 public:
  explicit BytesInMemory(std::string_view bytes) : bytes_(bytes) {}

  uint64_t size() const override { return bytes_.size(); }
  void read(uint64_t offset, void* into, size_t count) const override {
    need(offset, count);
    bytes_.copy(static_cast<char*>(into), count, offset);
  }

 private:
  std::string_view bytes_;
};

// The little-endian number at an offset. Bytes past the end count as 0.
template <class Number>
Number number_at(std::string_view bytes, size_t offset = 0) {
  std::array<char, sizeof(Number)> own{};
  bytes.copy(own.data(), own.size(), offset);
  return std::bit_cast<Number>(own);
}

// Appends each number, cut to the width of the type.
template <class Number>
void append_numbers(std::string& bytes, std::initializer_list<uint64_t> numbers) {
  for (const uint64_t& number : numbers) {
    bytes.append(reinterpret_cast<const char*>(&number), sizeof(Number));
  }
}

}  // namespace libatg
