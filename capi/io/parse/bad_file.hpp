// The parsers in this folder include nothing of LibTorch, so that a fuzzer builds them in seconds.
#pragma once

#include <concepts>
#include <stdexcept>
#include <string>
#include <string_view>

namespace libatg {

// What is wrong with a file's content. The caller adds the file's name.
class BadFile : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

inline std::string as_text(std::string_view text) { return std::string(text); }
std::string as_text(std::integral auto number) { return std::to_string(number); }

template <class... Parts>
[[noreturn]] [[gnu::cold]] void reject(const Parts&... parts) {
  throw BadFile((as_text(parts) + ...));
}

// How much of the text, from its start, can cross the ABI: UTF-8 with no NUL.
size_t valid_text_bytes(std::string_view text);

// Text from a file, cut to what is fit for a message.
std::string in_quotes(std::string_view text);

}  // namespace libatg
