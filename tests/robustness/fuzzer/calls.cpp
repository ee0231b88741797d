#include "calls.hpp"

#include <array>
#include <charconv>
#include <fstream>
#include <nlohmann/json.hpp>

namespace fuzzer {
namespace {

using nlohmann::json;

constexpr std::array kLayoutNames = {
    "contiguous",   "transposed", "channels_last", "permuted",    "gapped", "padded",
    "offset",       "repeated",   "expanded",      "overlapping", "lazy",   "coo",
    "uncoalesced",  "hybrid",     "csr",           "csc",         "bsr",    "bsc",
    "unsorted_csr", "edited_coo", "edited_csr",    "per_channel", "meta"};

std::string spell(double number) {
  std::array<char, 32> text{};
  return {text.data(),
          std::to_chars(text.begin(), text.end(), number, std::chars_format::general, 3).ptr};
}

std::string spell(const Value& value) {
  std::string text;
  switch (value.is) {
    case Is::none:
      return "None";
    case Is::boolean:
      return value.integer != 0 ? "True" : "False";
    case Is::integer:
      return std::to_string(value.integer);
    case Is::real:
      return spell(value.real) + "f";
    case Is::complex:
      return spell(value.real) + "j";
    case Is::word:
      return '"' + value.word + '"';
    case Is::tensor:
      return value.tensor->text;
    case Is::same:
      return "argument " + std::to_string(value.integer);
    case Is::list:
      for (const Value& item : value.items) text += (text.empty() ? "" : ",") + spell(item);
  }
  return "[" + text + "]";
}

Value value_from(const json& source, const std::string& kind) {
  if (source.is_boolean()) return Value::of(Is::boolean, source.get<bool>() ? 1 : 0);
  if (source.is_string()) return Value::of(source.get<std::string>());
  if (source.is_number_float() || (source.is_number() && kind.starts_with("float"))) {
    return Value::of(source.get<double>());
  }
  if (source.is_number()) return Value::of(Is::integer, source.get<int64_t>());
  if (source.is_object()) {
    const auto layout = std::ranges::find(kLayoutNames, source["layout"].get<std::string>());
    return Value::of(Tensor{source["shape"], source["dtype"], source["fill"],
                            static_cast<Layout>(layout - kLayoutNames.begin())});
  }
  if (!source.is_array()) return {};
  std::vector<Value> items;
  for (const json& item : source) items.push_back(value_from(item, kind));
  return Value::of(std::move(items));
}

Value argument_from(const json& source, const std::string& kind) {
  Value value = value_from(source, kind);
  const bool lone = kind.ends_with("_list") && value.is != Is::list && value.is != Is::none;
  return lone ? Value::of(std::vector{value}) : value;
}

Operator operator_from(const json& function, const json& calls) {
  const std::string schema = function["schema"];
  Operator op{function["name"], schema.substr(0, schema.find('(')), {}, {}, {}};
  for (const json& each : function["parameters"]) {
    if (!each.contains("kind")) continue;
    const std::string kind = each["kind"];
    if (each["direction"] == "out") {
      op.result_kinds.push_back(kind);
      continue;
    }
    const bool written = each["direction"] != "in";
    op.parameters.push_back({each.value("schema_name", each["name"].get<std::string>()), kind,
                             each["type"].get<std::string>().ends_with('*'),
                             each.value("nullable", false), written,
                             written && each.value("keyword_only", false),
                             argument_from(each.value("default", json()), kind)});
  }
  for (const json& given : calls) {
    Call& call = op.valid_calls.emplace_back();
    for (const Parameter& parameter : op.parameters) {
      const Value value = argument_from(given.value(parameter.name, json()), parameter.kind);
      call.push_back(value.is != Is::none ? value : parameter.default_value);
    }
  }
  return op;
}

}  // namespace

int64_t element_count(const Shape& shape) {
  uint64_t count = 1;
  for (const int64_t size : shape) count *= size;
  return static_cast<int64_t>(count);
}

bool is_real(atg_dtype dtype) {
  return (dtype >= ATG_FLOAT16 && dtype <= ATG_FLOAT64) || dtype == ATG_BFLOAT16;
}

bool is_complex(atg_dtype dtype) { return dtype >= ATG_COMPLEX32 && dtype <= ATG_COMPLEX128; }

bool is_quantized(atg_dtype dtype) {
  return dtype >= ATG_QINT8 && dtype <= ATG_QUINT2X4 && dtype != ATG_BFLOAT16;
}

SharedTensor::SharedTensor(Tensor tensor) : Tensor(std::move(tensor)) {
  const char* name = "";
  atg_release(atg_dtype_name(&name, dtype));
  text = std::string(name) + "(";
  for (const int64_t size : shape) text += (text.ends_with('(') ? "" : ",") + std::to_string(size);
  text += ")";
  if (layout != Layout::contiguous) text += kLayoutNames.at(static_cast<size_t>(layout));
  if (variant != 0) text += std::to_string(variant);
  constexpr size_t kLongestShown = 6;
  if (fill.size() > kLongestShown) return;
  for (const double& each : fill) text += (&each == fill.data() ? "{" : ",") + spell(each);
  text += "}";
}

Value Value::of(Is is, int64_t integer) {
  Value value;
  value.is = is;
  value.integer = integer;
  return value;
}

Value Value::of(double real) {
  Value value = of(Is::real, 0);
  value.real = real;
  return value;
}

Value Value::of(std::string word) {
  Value value = of(Is::word, 0);
  value.word = std::move(word);
  return value;
}

Value Value::of(Tensor tensor) {
  Value value = of(Is::tensor, 0);
  value.tensor = std::make_shared<SharedTensor>(std::move(tensor));
  return value;
}

Value Value::of(std::vector<Value> items) {
  Value value = of(Is::list, 0);
  value.items = std::move(items);
  return value;
}

std::string Operator::text_of(const Call& call) const {
  std::string text;
  for (size_t i = 0; i < call.size(); ++i) {
    if (call[i].is != Is::none) text += " " + parameters[i].name + "=" + spell(call[i]);
  }
  return text;
}

std::vector<Operator> read_operators(const std::string& abi_path, const std::string& corpus_path) {
  const json abi = json::parse(std::ifstream(abi_path));
  const json corpus = json::parse(std::ifstream(corpus_path));
  std::vector<Operator> operators;
  for (const json& function : abi["functions"]) {
    const std::string name = function["name"];
    bool available = false;
    atg_release(atg_function_available(&available, name.c_str()));
    if (available && function.contains("schema")) {
      operators.push_back(operator_from(function, corpus.value(name, json::array())));
    }
  }
  return operators;
}

}  // namespace fuzzer
