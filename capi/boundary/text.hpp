// Text for files, peers and people, which must not follow the locale that the host has chosen.
#pragma once

#include <locale>
#include <sstream>
#include <string>
#include <type_traits>

namespace libatg {

template <class... Parts>
std::string streamed(const Parts&... parts) {
  std::ostringstream stream;
  stream.imbue(std::locale::classic());
  (stream << ... << parts);
  return std::move(stream).str();
}

// The parts, streamed one after another. Use it in place of c10::str, which groups digits.
template <class... Parts>
std::string to_text(const Parts&... parts) {
  // As pointers, literals of every length share one instance.
  return streamed<std::decay_t<const Parts>...>(parts...);
}

}  // namespace libatg
