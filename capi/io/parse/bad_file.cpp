#include "io/parse/bad_file.hpp"

#include <locale>

namespace libatg {

size_t valid_text_bytes(std::string_view text) {
  using Utf8 = std::codecvt<char32_t, char8_t, std::mbstate_t>;
  text = text.substr(0, text.find('\0'));
  const auto* bytes = reinterpret_cast<const char8_t*>(text.data());
  std::mbstate_t state{};
  return std::use_facet<Utf8>(std::locale::classic())
      .length(state, bytes, bytes + text.size(), text.size());
}

std::string in_quotes(std::string_view text) {
  constexpr size_t kMaxBytes = 200;
  const size_t shown = valid_text_bytes(text.substr(0, kMaxBytes));
  return '"' + as_text(text.substr(0, shown)) + (shown < text.size() ? "...\"" : "\"");
}

}  // namespace libatg
