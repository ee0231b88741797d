#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <functional>

#include "io/parse/bad_file.hpp"

namespace libatg {

static_assert(std::endian::native == std::endian::little);

// Reads forwards through bytes that need not be in memory.
class ByteReader {
 public:
  using Fetch = std::function<std::string(uint64_t offset, size_t count)>;

  ByteReader(uint64_t size, Fetch fetch) : size_(size), fetch_(std::move(fetch)) {}
  explicit ByteReader(std::string_view bytes)
      : ByteReader(bytes.size(), [bytes](uint64_t offset, size_t count) {
          return std::string(bytes.substr(offset, count));
        }) {}

  uint64_t position() const { return position_; }

  void skip(uint64_t count) {
    if (count > size_ - position_) reject("the file is truncated or damaged: its data ends early");
    position_ += count;
  }

  // Valid until the next call.
  std::string_view take(size_t count) {
    const uint64_t start = position_;
    skip(count);
    if (position_ > window_start_ + window_.size()) {
      window_ = fetch_(start, std::max(count, std::min(kWindowBytes, size_ - start)));
      window_start_ = start;
    }
    return std::string_view(window_).substr(start - window_start_, count);
  }

  template <class Number>
  Number take() {
    std::array<char, sizeof(Number)> bytes{};
    take(bytes.size()).copy(bytes.data(), bytes.size());
    return std::bit_cast<Number>(bytes);
  }

 private:
  static constexpr uint64_t kWindowBytes = 4096;

  uint64_t size_;
  Fetch fetch_;
  uint64_t position_ = 0;
  uint64_t window_start_ = 0;
  std::string window_;
};

}  // namespace libatg
