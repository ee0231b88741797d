#include "mutations.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace fuzzer {
namespace {

using Fill = std::vector<double>;

constexpr double kNan = NAN;
constexpr double kInfinity = INFINITY;
constexpr std::array kUsualDtypes = {
    ATG_FLOAT32, ATG_FLOAT64, ATG_FLOAT16, ATG_BFLOAT16,  ATG_INT64,  ATG_INT64, ATG_INT32,
    ATG_UINT8,   ATG_INT8,    ATG_BOOL,    ATG_COMPLEX64, ATG_QUINT8, ATG_QINT8, ATG_QINT32};
constexpr std::array kWildReals = {0.0,   -1.0, -3.0,      1e-30,      1e-320, 0.01,
                                   0.5,   1.0,  50.0,      1e10,       1e30,   -1e30,
                                   1e300, kNan, kInfinity, -kInfinity, 0x1p63};
// By the name of the parameter.
const std::map<std::string, std::vector<std::string>> kWords = {
    {"rounding_mode", {"trunc", "floor"}},
    {"reduce", {"sum", "prod", "mean", "amax", "amin", "max", "min", "add", "multiply"}},
    {"mode", {"constant", "reflect", "replicate", "circular", "reduced", "complete", "r"}},
    {"padding", {"same", "valid"}},
    {"norm", {"forward", "backward", "ortho"}},
    {"approximate", {"none", "tanh"}},
    {"interpolation", {"linear", "lower", "higher", "midpoint", "nearest"}},
    {"driver", {"gels", "gelsy", "gelsd", "gelss"}},
    {"equation", {"ij,jk", "ii", "...i,...i->...", "ij->ji", "i,i->", "iij,j->ij", "->", "a...a"}},
    {"", {"", "fro", "nuc", "U", "L", "left", "right", "ij", "xy"}}};

atg_dtype any_dtype(Random& random) {
  return random.one_in(6) ? static_cast<atg_dtype>(1 + random.below(ATG_BCOMPLEX32))
                          : random.pick(kUsualDtypes);
}

int64_t small_integer(Random& random) { return static_cast<int64_t>(random.below(7)) - 2; }

void lay_out(Tensor& tensor, Random& random) {
  const Layout last = random.one_in(2) ? Layout::lazy : Layout::meta;
  tensor.layout = static_cast<Layout>(random.below(static_cast<size_t>(last) + 1));
  tensor.variant = random.below(64);
}

Fill wild_fill(const Tensor& tensor, Random& random) {
  const auto size = static_cast<double>(tensor.shape.empty() ? 2 : random.pick(tensor.shape));
  const bool integers = tensor.dtype <= ATG_INT64 ? !random.one_in(8) : random.one_in(8);
  const double wild =
      integers ? static_cast<double>(wild_integer(random)) : random.pick(kWildReals);
  Fill one_bad = tensor.fill;
  one_bad[random.below(one_bad.size())] = wild;
  const std::array<Fill, 9> fills = {{{wild},
                                      {wild},
                                      one_bad,
                                      one_bad,
                                      {0},
                                      {size, 0},
                                      {3, 1, 2},
                                      {-0x1p63, -1, -0x1p31},
                                      {1, kNan, 2, -kInfinity, 0.5}}};
  return random.pick(fills);
}

void reshape(Shape& shape, Random& random) {
  const auto place = [&](size_t end) { return shape.begin() + std::ptrdiff_t(random.below(end)); };
  const size_t choice = shape.empty() ? 0 : random.below(10);
  if (choice < 2) {
    shape.insert(place(shape.size() + 1), static_cast<int64_t>(random.below(3)));
  } else if (choice == 2) {
    shape.erase(place(shape.size()));
  } else if (choice == 3) {
    const Shape reversed(shape.rbegin(), shape.rend());
    shape = random.pick(std::array<Shape, 6>{{{},
                                              {0},
                                              {1},
                                              {std::max<int64_t>(element_count(shape), 0) % 10000},
                                              reversed,
                                              Shape(70, 1)}});
  } else {
    int64_t& size = *place(shape.size());
    size = random.pick(
        std::array<int64_t, 6>{0, 1, std::max<int64_t>(size - 1, 0), size + 1, size * 2, 33});
  }
}

Value spoilt_tensor(Tensor tensor, Random& random) {
  const size_t choice = random.below(10);
  if (choice < 4) {
    reshape(tensor.shape, random);
  } else if (choice < 6) {
    lay_out(tensor, random);
  } else if (choice < 7) {
    tensor.dtype = any_dtype(random);
  } else {
    tensor.fill = wild_fill(tensor, random);
  }
  return Value::of(std::move(tensor));
}

Value guess_tensor(const std::string& name, Random& random) {
  const bool integers = name.find("ind") != std::string::npos || name.ends_with("zero_point");
  const std::array<Shape, 6> shapes = {{{3, 3}, {3, 3}, {3}, {}, {2, 3, 3}, {2, 3, 3, 3}}};
  if (integers) return Value::of(Tensor{random.pick(shapes), ATG_INT64, {0, 1, 2}});
  return Value::of(Tensor{random.pick(shapes), ATG_FLOAT32, varied_values()});
}

// One value, or one element for a list.
Value ordinary(const Parameter& parameter, Random& random) {
  const std::string& kind = parameter.kind;
  const auto constant = [](size_t number) { return Value::of(Is::integer, int64_t(number)); };
  if (kind.find("tensor") != std::string::npos) return guess_tensor(parameter.name, random);
  if (kind.starts_with("bool")) return Value::of(Is::boolean, random.one_in(2) ? 1 : 0);
  if (kind.starts_with("float") || (kind.starts_with("scalar") && random.one_in(2))) {
    return Value::of(random.pick(std::array{0.0, 0.25, 1.0, 2.0}));
  }
  if (kind == "string") {
    const auto found = kWords.find(random.one_in(8) ? "" : parameter.name);
    return Value::of(random.pick(found != kWords.end() ? found->second : kWords.at("")));
  }
  if (kind == "dtype") return constant(any_dtype(random));
  if (kind == "layout") return constant(1 + random.below(ATG_LAYOUT_JAGGED));
  if (kind == "memory_format") return constant(1 + random.below(4));
  if (kind == "device") return constant(random.one_in(3) ? ATG_META : ATG_CPU);
  return kind == "generator" ? Value() : Value::of(Is::integer, small_integer(random));
}

Value guess(const Parameter& parameter, Random& random) {
  if (!parameter.kind.ends_with("_list")) return ordinary(parameter, random);
  std::vector<Value> items(1 + random.below(3));
  for (Value& item : items) item = ordinary(parameter, random);
  return Value::of(std::move(items));
}

Value spoilt(const Parameter& parameter, Value value, Random& random);

Value spoilt_list(const Parameter& parameter, std::vector<Value> items, Random& random) {
  const size_t choice = items.empty() ? 0 : random.below(10);
  if (choice == 0) {
    items.resize(items.size() + (random.one_in(8) ? 70 : 1),
                 items.empty() ? ordinary(parameter, random) : items.back());
  } else if (choice < 3) {
    items.resize(random.below(items.size()));
  } else if (choice == 3) {
    items.assign(items.size(), spoilt(parameter, items[0], random));
  } else {
    Value& item = items[random.below(items.size())];
    const bool absent = parameter.kind == "optional_tensor_list" && random.one_in(5);
    item = absent ? Value() : spoilt(parameter, item, random);
  }
  return Value::of(std::move(items));
}

Value spoilt(const Parameter& parameter, Value value, Random& random) {
  const std::string& kind = parameter.kind;
  if (value.is == Is::list) return spoilt_list(parameter, std::move(value.items), random);
  if (value.is == Is::tensor) return spoilt_tensor(*value.tensor, random);
  if (kind.starts_with("float") || (kind.starts_with("scalar") && random.one_in(2))) {
    value = Value::of(random.pick(kWildReals));
    if (kind.starts_with("scalar") && random.one_in(8)) value.is = Is::complex;
    return value;
  }
  if (!kind.starts_with("int") && !kind.starts_with("scalar")) return ordinary(parameter, random);
  const bool nudged = random.one_in(4) && value.integer > -100 && value.integer < 100;
  return Value::of(Is::integer,
                   nudged ? value.integer + small_integer(random) : wild_integer(random));
}

template <class Change>
void change_tensors(Call& call, const Change& change) {
  for_each_tensor(call, [&](Value& value) {
    Tensor tensor = *value.tensor;
    change(tensor);
    value = Value::of(std::move(tensor));
  });
}

// So that the lowest of one tensor meets -1 or 0 in another.
void use_extreme_integers(Call& call, Random& random) {
  const atg_dtype dtype = random.one_in(2) ? ATG_INT64 : ATG_INT32;
  const double lowest = dtype == ATG_INT64 ? -0x1p63 : -0x1p31;
  change_tensors(call, [&](Tensor& tensor) {
    if (!is_real(tensor.dtype) && tensor.dtype != dtype) return;
    tensor.dtype = dtype;
    tensor.fill = random.pick(std::array<Fill, 4>{{{lowest}, {-1}, {lowest, -1}, {-1, lowest, 0}}});
  });
}

void change_every_tensor(Call& call, Random& random) {
  std::vector<const Tensor*> tensors;
  for_each_tensor(call, [&](const Value& value) { tensors.push_back(value.tensor.get()); });
  if (tensors.empty()) return;
  Tensor model = *random.pick(tensors);
  const size_t choice = random.below(10);
  if (choice == 0 && random.one_in(3)) return use_extreme_integers(call, random);
  if (choice == 1 && random.one_in(2)) return retype(call, ATG_QUINT8);
  if (choice < 3) return retype(call, any_dtype(random));
  if (choice < 6 && !model.shape.empty()) {
    return resize(call, random.pick(model.shape), random.pick(Shape{0, 0, 1, 2, 17}),
                  random.one_in(2));
  }
  const Shape shape = model.shape;
  const Value changed = spoilt_tensor(model, random);
  lay_out(model, random);
  change_tensors(call, [&](Tensor& tensor) {
    if (choice >= 8 && tensor.shape == shape && is_real(tensor.dtype) == is_real(model.dtype)) {
      tensor = *changed.tensor;
    } else if (choice < 8 && (model.layout <= Layout::overlapping || tensor.shape == shape)) {
      tensor.layout = model.layout;
      tensor.variant = model.variant;
    }
  });
}

}  // namespace

int64_t wild_integer(Random& random) {
  static const Shape wild = {0,         0,         -1,        -1,
                             -2,        -7,        40,        999,
                             INT32_MAX, INT32_MIN, 1LL << 31, (1LL << 32) + 1,
                             1LL << 40, 1LL << 62, INT64_MAX, INT64_MAX - 1,
                             INT64_MIN, -INT64_MAX};
  return random.pick(wild);
}

std::vector<double> varied_values() {
  Fill values(101);
  for (size_t i = 0; i < values.size(); ++i)
    values[i] = 0.05 + static_cast<double>(i * i * i % 101) / 112;
  return values;
}

void resize(Call& call, int64_t from, int64_t to, bool numbers_too) {
  change_tensors(call, [&](Tensor& tensor) { std::ranges::replace(tensor.shape, from, to); });
  if (!numbers_too) return;
  for (Value& value : call) {
    if (value.is == Is::integer && value.integer == from && to > 0) value.integer = to;
    for (Value& item : value.items) {
      if (item.is == Is::integer && item.integer == from) item.integer = to;
    }
  }
}

void retype(Call& call, atg_dtype dtype) {
  change_tensors(call, [&](Tensor& tensor) {
    if (is_real(tensor.dtype)) tensor.dtype = dtype;
  });
}

Call guess_call(const Operator& op, Random& random) {
  Call call;
  const Value usual = guess_tensor("", random);
  for (const Parameter& parameter : op.parameters) {
    const bool has_default = parameter.nullable || parameter.default_value.is != Is::none;
    if (has_default && !random.one_in(3)) {
      call.push_back(parameter.default_value);
    } else {
      const bool alike = parameter.kind == "tensor" && !random.one_in(4);
      call.push_back(alike ? usual : guess(parameter, random));
    }
  }
  return call;
}

void change_option(const Operator& op, Call& call, Random& random) {
  if (call.empty()) return;
  const size_t position = random.below(call.size());
  const Parameter& parameter = op.parameters[position];
  Value& value = call[position];
  if (parameter.nullable && value.is != Is::none && random.one_in(4)) {
    value = {};
  } else if (value.is == Is::boolean) {
    value.integer ^= 1;
  } else if (parameter.kind.find("tensor") != std::string::npos && value.is != Is::none) {
    change_every_tensor(call, random);
  } else if (!value.items.empty()) {
    value.items[random.below(value.items.size())] = ordinary(parameter, random);
  } else {
    value = guess(parameter, random);
  }
}

void spoil_argument(const Operator& op, Call& call, Random& random) {
  if (call.empty()) return;
  const size_t position = random.below(call.size());
  const size_t other = random.below(call.size());
  const Parameter& parameter = op.parameters[position];
  Value& value = call[position];
  const bool can_share = value.is == Is::tensor && call[other].is == Is::tensor && other < position;
  if (can_share && random.one_in(parameter.written ? 3 : 8)) {
    value = Value::of(Is::same, static_cast<int64_t>(other));
  } else if (value.is == Is::none || value.is == Is::same) {
    value = spoilt(parameter, guess(parameter, random), random);
  } else {
    value = spoilt(parameter, value, random);
  }
}

}  // namespace fuzzer
