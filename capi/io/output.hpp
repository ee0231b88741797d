#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace libatg {

// Where a file's bytes go, in order.
class Output {
 public:
  virtual ~Output() = default;

  // About how many bytes are to come.
  virtual void expect(uint64_t /*count*/) {}
  virtual void write(const void* data, size_t count) = 0;
  void write_text(std::string_view text) { write(text.data(), text.size()); }
};

struct MemoryOutput final : Output {
  void expect(uint64_t count) override {
    if (count > bytes.max_size() - bytes.size()) throw std::bad_alloc();
    bytes.reserve(bytes.size() + count);
  }

  void write(const void* data, size_t count) override {
    bytes.append(static_cast<const char*>(data), count);
  }

  std::string bytes;
};

}  // namespace libatg
