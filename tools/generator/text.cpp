#include "text.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <fstream>
#include <iterator>
#include <sstream>
#include <stdexcept>

namespace atggen {
namespace {

constexpr size_t kColumns = 100;
constexpr std::string_view kBlanks = " \t\r\n";

std::string fill_lines(std::string line, const Strings& pieces, std::string_view continuation) {
  std::string text;
  bool line_has_piece = false;
  for (const std::string& piece : pieces) {
    if (line_has_piece && line.size() + 1 + piece.size() > kColumns) {
      text += line + "\n";
      line = continuation;
    } else if (line_has_piece) {
      line += ' ';
    }
    line += piece;
    line_has_piece = true;
  }
  return text + line + "\n";
}

}  // namespace

std::string join(const Strings& parts, std::string_view separator) {
  std::string text;
  for (const std::string& part : parts) {
    if (&part != parts.data()) text += separator;
    text += part;
  }
  return text;
}

Strings split(std::string_view text, char separator) {
  Strings parts;
  for (size_t start = 0; start <= text.size();) {
    const size_t end = std::min(text.find(separator, start), text.size());
    parts.emplace_back(text.substr(start, end - start));
    start = end + 1;
  }
  return parts;
}

Strings words(std::string_view text) {
  Strings found;
  for (size_t start = text.find_first_not_of(kBlanks); start != std::string_view::npos;) {
    const size_t end = text.find_first_of(kBlanks, start);
    found.emplace_back(text.substr(start, end - start));
    start = text.find_first_not_of(kBlanks, end);
  }
  return found;
}

std::string trim(std::string_view text) {
  const size_t first = text.find_first_not_of(kBlanks);
  if (first == std::string_view::npos) return "";
  return std::string(text.substr(first, text.find_last_not_of(kBlanks) + 1 - first));
}

std::string lower(std::string text) {
  for (char& letter : text) letter = static_cast<char>(std::tolower(letter));
  return text;
}

std::string capitalised(std::string word) {
  if (!word.empty()) word[0] = static_cast<char>(std::toupper(word[0]));
  return word;
}

std::string replace_all(std::string text, std::string_view from, std::string_view to) {
  for (size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
    text.replace(at, from.size(), to);
  }
  return text;
}

std::string quote(std::string_view text) {
  std::string literal = "\"";
  for (const char letter : text) {
    const auto code = static_cast<unsigned char>(letter);
    // Octal, because a hexadecimal escape would swallow the digits after it. `?` starts trigraphs.
    if (code < ' ' || letter == '"' || letter == '\\' || letter == '?') {
      literal += '\\';
      for (const int shift : {6, 3, 0}) literal += static_cast<char>('0' + (code >> shift & 7));
    } else {
      literal += letter;
    }
  }
  return literal + '"';
}

std::string spell_double(double value) {
  std::array<char, 32> buffer{};
  const std::string text(buffer.data(), std::to_chars(buffer.begin(), buffer.end(), value).ptr);
  return text.find_first_of(".e") == std::string::npos ? text + ".0" : text;
}

std::string wrap_list(const std::string& opening, const Strings& items, std::string_view closing) {
  Strings pieces = items.empty() ? Strings{""} : items;
  for (std::string& piece : pieces) piece += &piece == &pieces.back() ? closing : ",";
  return fill_lines(opening, pieces, std::string(opening.find_first_not_of(' ') + 4, ' '));
}

std::string wrap_words(std::string_view text, std::string_view prefix,
                       std::string_view continuation) {
  return fill_lines(std::string(prefix), words(text), continuation);
}

std::string block_comment(const std::string& text) {
  // `??` would start a trigraph.
  const std::string inside =
      replace_all(replace_all(replace_all(text, "*/", "* /"), "/*", "/ *"), "??", "? ?");
  return wrap_words(inside + " */", "/** ", " *     ");
}

std::string read_file(const std::filesystem::path& path) {
  const std::ifstream file(path, std::ios::binary);
  if (!file) throw std::runtime_error("cannot read " + path.string());
  std::ostringstream text;
  text << file.rdbuf();
  return text.str();
}

Strings read_lines(const std::filesystem::path& path) {
  std::string text = read_file(path);
  if (text.starts_with("\xEF\xBB\xBF")) text.erase(0, 3);
  Strings lines;
  for (const std::string& line : split(text, '\n')) {
    if (std::string trimmed = trim(line); !trimmed.empty()) lines.push_back(std::move(trimmed));
  }
  return lines;
}

void write_files(const std::filesystem::path& folder, const Files& files) {
  for (const std::string& name : stale_files(folder, files)) {
    const std::filesystem::path path = folder / name;
    const std::filesystem::path draft = path.string() + ".draft";
    std::filesystem::create_directories(path.parent_path());
    std::ofstream file(draft, std::ios::binary);
    if (!(file << files.at(name)).flush())
      throw std::runtime_error("cannot write " + path.string());
    std::filesystem::rename(draft, path);
  }
}

Strings stale_files(const std::filesystem::path& folder, const Files& files) {
  Strings stale;
  for (const auto& [name, content] : files) {
    const std::filesystem::path path = folder / name;
    if (!std::filesystem::exists(path) || read_file(path) != content) stale.push_back(name);
  }
  return stale;
}

}  // namespace atggen
