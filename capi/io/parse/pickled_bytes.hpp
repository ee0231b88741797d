// The data of a NumPy array inside a pickle, which stays in the file until it is asked for.
#pragma once

#include "io/parse/byte_source.hpp"

namespace libatg {

struct PickledBytes {
  // Within the pickle's source.
  uint64_t offset;
  uint64_t length;
  // Protocol 2 has no bytes. It writes each as a Latin-1 character, in one or two bytes of UTF-8.
  bool as_text;

  bool could_give(uint64_t count) const {
    return as_text ? count <= length && length - count <= count : count == length;
  }

  // Throws BadFile unless there are exactly `count`.
  void read(const ByteSource& source, char* into, size_t count) const;
};

// In place. `last` is the byte before `text`, and becomes its last.
void decode_latin1(std::string& text, char& last);

}  // namespace libatg
