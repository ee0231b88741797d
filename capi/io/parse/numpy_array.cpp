// An .npy file is a signature, a version, a length, a Python dict of that length, and the data.
#include "io/parse/numpy_array.hpp"

#include <algorithm>
#include <charconv>
#include <numeric>

#include "io/parse/byte_source.hpp"
#include "io/parse/file_format.hpp"

namespace libatg {
namespace {

constexpr NumpyDtype kNumpyDtypes[] = {
    {"bool", "b1", 1},      {"int8", "i1", 1},         {"int16", "i2", 2},   {"int32", "i4", 4},
    {"int64", "i8", 8},     {"uint8", "u1", 1},        {"uint16", "u2", 2},  {"uint32", "u4", 4},
    {"uint64", "u8", 8},    {"float16", "f2", 2},      {"float32", "f4", 4}, {"float64", "f8", 8},
    {"complex64", "c8", 8}, {"complex128", "c16", 16},
};

constexpr std::string_view kStructured = "structured";

// Reads {'descr': '<f4', 'fortran_order': False, 'shape': (2, 3), }, as any writer spaces it.
class HeaderText {
 public:
  explicit HeaderText(std::string_view text) : rest_(text) {}

  void read_into(NpyHeader& header) {
    std::set<std::string_view> keys;
    expect("{");
    while (!accept("}")) {
      const std::string_view key = quoted();
      keys.insert(key);
      expect(":");
      if (key == "descr" && accept("[")) {
        header.description = kStructured;
        return;
      }
      read_field(key, header);
      if (!accept(",") && !rest_.starts_with('}')) invalid();
    }
    if (keys.size() != 3) reject("the array's header lacks descr, fortran_order or shape");
  }

 private:
  void read_field(std::string_view key, NpyHeader& header) {
    if (key == "descr") {
      header.description = quoted();
    } else if (key == "fortran_order") {
      header.fortran = accept("True");
      if (!header.fortran) expect("False");
    } else if (key == "shape") {
      header.shape = sizes();
    } else {
      reject("the array's header has the unknown key ", in_quotes(key));
    }
  }

  bool accept(std::string_view word) {
    rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t\r\n"), rest_.size()));
    if (!rest_.starts_with(word)) return false;
    rest_.remove_prefix(word.size());
    return true;
  }

  void expect(std::string_view word) {
    if (!accept(word)) invalid();
  }

  std::string_view quoted() {
    const std::string_view quote = accept("\"") ? "\"" : "'";
    if (quote == "'") expect(quote);
    const std::string_view text = rest_.substr(0, rest_.find(quote));
    rest_.remove_prefix(text.size());
    expect(quote);
    return text;
  }

  std::vector<int64_t> sizes() {
    std::vector<int64_t> shape;
    expect("(");
    while (!accept(")")) {
      if (shape.size() == kMaxAxes) reject("an array is over the limit of ", kMaxAxes, " axes");
      int64_t size = 0;
      const auto [end, error] = std::from_chars(rest_.data(), rest_.data() + rest_.size(), size);
      if (error != std::errc() || size < 0) invalid();
      rest_.remove_prefix(end - rest_.data());
      shape.push_back(size);
      accept("L");  // Python 2's long integers.
      if (!accept(",") && !rest_.starts_with(')')) invalid();
    }
    return shape;
  }

  [[noreturn]] void invalid() const {
    reject("the array's header is invalid at ", in_quotes(rest_.substr(0, 20)));
  }

  std::string_view rest_;
};

template <class Field>
std::optional<NumpyDtype> dtype_where(Field field, std::string_view value) {
  for (const NumpyDtype& dtype : kNumpyDtypes) {
    if (dtype.*field == value) return dtype;
  }
  return std::nullopt;
}

}  // namespace

SavedStorage NumpyDtype::storage(const std::vector<int64_t>& shape) const {
  SavedStorage made{{}, as_text(name), multiply_add(element_count(shape), size)};
  made.big_endian = big_endian;
  return made;
}

std::optional<NumpyDtype> numpy_dtype(std::string_view description) {
  const bool big_endian = description.starts_with('>');
  if (description.find_first_of("<>|=") == 0) description.remove_prefix(1);
  std::optional<NumpyDtype> dtype = dtype_where(&NumpyDtype::code, description);
  if (dtype) dtype->big_endian = big_endian;
  return dtype;
}

std::optional<NumpyDtype> numpy_dtype_named(std::string_view name) {
  return dtype_where(&NumpyDtype::name, name);
}

std::string describe_array(std::string_view description) {
  if (description == kStructured) return "a structured NumPy array";
  if (description.ends_with('O')) return "a NumPy array of pickled Python objects";
  return "a NumPy array of dtype " + in_quotes(description);
}

std::vector<size_t> fortran_order(size_t axes) {
  std::vector<size_t> order(axes);
  std::iota(order.rbegin(), order.rend(), 0);
  return order;
}

NpyHeader parse_npy_header(const std::function<std::string(size_t count)>& take) {
  constexpr uint32_t kMaxBytes = 1'000'000;
  const auto version = number_at<uint8_t>(take(2));
  if (version < 1 || version > 3) reject("the array has the unknown format version ", version);
  const size_t length_bytes = version == 1 ? sizeof(uint16_t) : sizeof(uint32_t);
  const auto length = number_at<uint32_t>(take(length_bytes));
  if (length > kMaxBytes) reject("the array's header is over the limit of ", kMaxBytes, " bytes");
  NpyHeader header;
  HeaderText(take(length)).read_into(header);
  header.bytes = kNpySignature.size() + 2 + length_bytes + length;
  return header;
}

std::string format_npy_header(const NumpyDtype& dtype, const std::vector<int64_t>& shape) {
  constexpr size_t kAlignment = 64;
  constexpr size_t kOpeningBytes = kNpySignature.size() + 4;
  std::string text = (dtype.size == 1 ? "{'descr': '|" : "{'descr': '<") + as_text(dtype.code) +
                     "', 'fortran_order': False, 'shape': (";
  for (const int64_t size : shape) text += as_text(size) + ", ";
  text += "), }";
  text.append(-(kOpeningBytes + text.size() + 1) % kAlignment, ' ') += '\n';
  std::string header = as_text(kNpySignature);
  append_numbers<uint8_t>(header, {1, 0});
  append_numbers<uint16_t>(header, {text.size()});
  return header + text;
}

}  // namespace libatg
