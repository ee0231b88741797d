#include "io/parse/python_text.hpp"

#include <bit>
#include <charconv>
#include <cmath>

namespace libatg {
namespace {

using pickle::Type;
using pickle::Value;

bool is_fit(std::string_view text) { return valid_text_bytes(text) == text.size(); }

std::string quoted_as_python(std::string_view text, bool escape_high_bytes) {
  constexpr std::string_view kSpecial = "\t\n\r\\";
  constexpr std::string_view kDigits = "0123456789abcdef";
  const char quote = text.find('\'') != text.npos && text.find('"') == text.npos ? '"' : '\'';
  std::string quoted(1, quote);
  for (const char letter : text) {
    const auto code = static_cast<uint8_t>(letter);
    if (const size_t special = kSpecial.find(letter); special != text.npos || letter == quote) {
      quoted += {'\\', letter == quote ? quote : "tnr\\"[special]};
    } else if (code < ' ' || code == 0x7f || (code > 0x7f && escape_high_bytes)) {
      quoted += {'\\', 'x', kDigits[code / 16], kDigits[code % 16]};
    } else {
      quoted += letter;
    }
  }
  return quoted + quote;
}

std::string real_as_python(double number) {
  if (std::isnan(number)) return "nan";
  const bool fixed = number == 0 || (std::abs(number) >= 1e-4 && std::abs(number) < 1e16);
  const auto form = fixed ? std::chars_format::fixed : std::chars_format::scientific;
  char digits[32];
  const std::string text(digits, std::to_chars(digits, std::end(digits), number, form).ptr);
  return fixed && text.find('.') == text.npos ? text + ".0" : text;
}

// Python's repr() of a value that is no container.
std::optional<std::string> leaf_as_python(const Value& value) {
  // clang-format off
  switch (value.type) {
    case Type::none: return "None";
    case Type::boolean: return value.number != 0 ? "True" : "False";
    case Type::integer: return as_text(value.number);
    case Type::large_integer: return as_text(static_cast<uint64_t>(value.number));
    case Type::real: return real_as_python(std::bit_cast<double>(value.number));
    case Type::text: return quoted_as_python(value.body->text, !is_fit(value.body->text));
    case Type::bytes: case Type::bytes_as_text: return 'b' + quoted_as_python(bytes_value(value).value_or("..."), true);
    case Type::global: return fit_name(value.body->text);
    default: return std::nullopt;
  }
  // clang-format on
}

// An enum's member, or a path, is printed as its value.
const Value& meaning_of(const Value& value) {
  const bool has_meaning =
      value.type == Type::object && value.part(pickle::Part::meaning).type != Type::none;
  // NOLINTNEXTLINE(bugprone-return-const-ref-from-parameter): the pickle owns every value.
  return has_meaning ? value.part(pickle::Part::meaning) : value;
}

void append_tuple(std::string& name, pickle::Arguments items, size_t max_bytes, int depth) {
  constexpr int kMaxDepth = 32;
  name += '(';
  for (size_t i = 0; i < items.size() && name.size() <= max_bytes; ++i) {
    if (i > 0) name += ", ";
    if (items[i].type == Type::sequence && depth < kMaxDepth) {
      append_tuple(name, items[i].body->items, max_bytes, depth + 1);
    } else {
      name += leaf_as_python(meaning_of(items[i])).value_or("...");
    }
  }
  name += items.size() == 1 ? ",)" : ")";
}

}  // namespace

std::string fit_name(std::string_view text) {
  return is_fit(text) ? as_text(text) : quoted_as_python(text, true);
}

void append_key(std::string& name, const Value& key, size_t position, size_t max_bytes) {
  const Value& meant = meaning_of(key);
  if (meant.type == Type::text) {
    name += fit_name(meant.body->text);
  } else if (meant.type == Type::sequence) {
    append_tuple(name, meant.body->items, max_bytes, 0);
  } else {
    name += leaf_as_python(meant).value_or(as_text(position));
  }
}

std::optional<Plain> plain_value(const Value& value) {
  const auto real = [](const Value& part) { return std::bit_cast<double>(part.number); };
  // clang-format off
  switch (value.type) {
    case Type::none: return Plain();
    case Type::boolean: return value.number != 0;
    case Type::integer: return value.number;
    case Type::large_integer: return static_cast<uint64_t>(value.number);
    case Type::real: return real(value);
    case Type::complex: return std::complex(real(value.body->items[0]), real(value.body->items[1]));
    case Type::text: case Type::global: return fit_name(value.body->text);
    default: return std::nullopt;
  }
  // clang-format on
}

std::optional<PickledBytes> place_of_bytes(const Value& value) {
  const bool as_text = value.type == Type::bytes_as_text;
  if (!as_text && value.type != Type::bytes && value.type != Type::text) return std::nullopt;
  return PickledBytes{static_cast<uint64_t>(value.number),
                      value.body->text.size() + value.body->unread, as_text};
}

std::optional<std::string> bytes_value(const Value& value) {
  const std::optional<PickledBytes> place = place_of_bytes(value);
  if (!place || value.body->unread > 0) return std::nullopt;
  std::string bytes = value.body->text;
  if (char last = 0; place->as_text) decode_latin1(bytes, last);
  return bytes;
}

}  // namespace libatg
