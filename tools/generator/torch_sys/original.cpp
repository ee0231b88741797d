#include <algorithm>

#include "torch_sys/torch_sys.hpp"

namespace atggen::torch_sys {
namespace {

std::string between(const std::string& text, size_t start, char end) {
  return trim(text.substr(start, text.find(end, start) - start));
}

// The Rust declarations leave out how long `out__` is. The C++ has a line for each element.
std::map<std::string, size_t> read_result_counts(const std::filesystem::path& path) {
  std::map<std::string, size_t> counts;
  std::string function;
  for (const std::string& line : read_lines(path)) {
    if (line.starts_with("void atg_")) function = between(line, line.find("atg_"), '(');
    if (line.starts_with('}')) function.clear();
    if (!function.empty() && trim(line).starts_with("out__[")) ++counts[function];
  }
  return counts;
}

// A lone parameter is `x_`. Two are `x_data, x_len`, `x_ptr, x_len` or `x_v, x_null`.
void add_parameter(Signature& signature, const std::string& text) {
  signature.parameters.push_back(text);
  const std::string name = between(text, 0, ':');
  const std::string type = trim(text.substr(text.find(':') + 1));
  if (name == "out__") return;
  if (name.ends_with("_len") || name.ends_with("_null")) {
    signature.arguments.back().parameters.push_back(name);
    signature.arguments.back().types += ", " + type;
    return;
  }
  std::string argument = name.substr(0, name.rfind('_'));
  if (name == "options_kind") argument = "dtype";
  if (name == "options_device") argument = "device";
  signature.arguments.push_back({argument, {name}, type});
}

}  // namespace

std::vector<Signature> read_original(const std::filesystem::path& crate) {
  auto counts = read_result_counts(crate / "libtch/torch_api_generated.cpp");
  std::vector<Signature> signatures;
  for (const std::string& item : split(read_file(crate / "src/c_generated.rs"), ';')) {
    const size_t start = item.find("fn atg_");
    if (start == std::string::npos) continue;
    Signature& signature = signatures.emplace_back();
    signature.name = between(item, item.find("atg_", start), '(');
    signature.tensors = counts[signature.name];
    for (const std::string& text : split(between(item, item.find('(', start) + 1, ')'), ',')) {
      if (!trim(text).empty()) add_parameter(signature, trim(text));
    }
    if (const size_t arrow = item.find("->", start); arrow != std::string::npos) {
      signature.returns = trim(item.substr(arrow + 2));
    }
  }
  if (signatures.empty()) throw std::runtime_error(crate.string() + " declares no operator");
  return signatures;
}

}  // namespace atggen::torch_sys
