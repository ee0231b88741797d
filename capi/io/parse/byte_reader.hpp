#pragma once

#include <algorithm>

#include "io/parse/byte_source.hpp"

namespace libatg {

// Reads forwards, a few bytes at a time.
class ByteReader {
 public:
  explicit ByteReader(const ByteSource& source) : source_(source), size_(source.size()) {}

  uint64_t position() const { return position_; }

  void skip(uint64_t count) {
    if (count > size_ - position_) source_.need(position_, count);
    position_ += count;
  }

  // Valid until the next call.
  std::string_view take(size_t count) {
    const uint64_t start = position_;
    skip(count);
    if (position_ > window_start_ + window_.size()) {
      window_ = source_.read_text(
          start, std::max<uint64_t>(count, std::min<uint64_t>(kWindowBytes, size_ - start)));
      window_start_ = start;
    }
    return std::string_view(window_).substr(start - window_start_, count);
  }

  template <class Number>
  Number take() {
    return number_at<Number>(take(sizeof(Number)));
  }

 private:
  static constexpr uint64_t kWindowBytes = 4096;

  const ByteSource& source_;
  uint64_t size_;
  uint64_t position_ = 0;
  uint64_t window_start_ = 0;
  std::string window_;
};

}  // namespace libatg
