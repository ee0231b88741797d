#include "io/parse/pickled_bytes.hpp"

#include <algorithm>

namespace libatg {

// It has no branch, since the bytes of weights are as good as random.
void decode_latin1(std::string& text, char& last) {
  auto before = static_cast<uint8_t>(last);
  char* const start = text.data();
  char* next = start;
  for (const char letter : std::string_view(text)) {
    const auto byte = static_cast<uint8_t>(letter);
    *next = static_cast<char>(byte | ((before << 6) & -(byte >> 7)));
    next += byte < 0xc0 ? 1 : 0;
    before = byte;
  }
  last = static_cast<char>(before);
  text.resize(next - start);
}

void PickledBytes::read(const ByteSource& source, char* into, size_t count) const {
  constexpr uint64_t kStepBytes = 1 << 18;
  if (!as_text) return source.read(offset, into, count);
  size_t filled = 0;
  char last = 0;
  for (uint64_t done = 0; done < length && filled <= count; done += kStepBytes) {
    std::string piece = source.read_text(offset + done, std::min(kStepBytes, length - done));
    decode_latin1(piece, last);
    piece.copy(into + filled, count - filled);
    filled += piece.size();
  }
  if (filled != count) reject("the data of a NumPy array does not fit its shape");
}

}  // namespace libatg
