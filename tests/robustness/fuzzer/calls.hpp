// Calls of operators as plain values, which print as text.
#pragma once

#include <atg/atg.h>

#include <array>
#include <map>
#include <memory>
#include <random>
#include <string>
#include <vector>

namespace fuzzer {

using Shape = std::vector<int64_t>;
// Releases a handle of any kind.
using Owned = std::shared_ptr<void>;

// NOLINTNEXTLINE(performance-enum-size): it prints through a table of names.
enum class Layout {
  // These hold any values.
  contiguous,
  transposed,
  channels_last,
  permuted,
  gapped,
  padded,
  offset,
  // One axis has stride 0, and so the values of its first slice.
  repeated,
  expanded,
  overlapping,
  // A conjugate view, or for real numbers a negative one.
  lazy,
  coo,
  uncoalesced,
  hybrid,
  csr,
  csc,
  bsr,
  bsc,
  unsorted_csr,
  // Valid when made, and then given a bad index.
  edited_coo,
  edited_csr,
  per_channel,
  meta,
};

struct Tensor {
  Shape shape;
  atg_dtype dtype = ATG_FLOAT32;
  // Repeats in row-major order.
  std::vector<double> fill;
  Layout layout = Layout::contiguous;
  // Picks the order of `permuted`, and the axis of `repeated`.
  uint32_t variant = 0;
};

int64_t element_count(const Shape& shape);
bool is_real(atg_dtype dtype);
bool is_complex(atg_dtype dtype);
bool is_quantized(atg_dtype dtype);

// A tensor that many calls have. Those that only read it share one handle.
struct SharedTensor : Tensor {
  explicit SharedTensor(Tensor tensor);
  std::string text;
  mutable Owned handle;
};

struct Value {
  // `same` is the very tensor that the argument at `integer` is.
  enum class Is : uint8_t { none, boolean, integer, real, complex, word, tensor, list, same };

  static Value of(Is is, int64_t integer);
  static Value of(double real);
  static Value of(std::string word);
  static Value of(Tensor tensor);
  static Value of(std::vector<Value> items);

  Is is = Is::none;
  int64_t integer = 0;
  double real = 0;
  std::string word;
  std::shared_ptr<const SharedTensor> tensor;
  std::vector<Value> items;
};

using Is = Value::Is;
using Call = std::vector<Value>;

// Calls `visit` with each tensor value in a call or a list.
template <class Values, class Visit>
void for_each_tensor(Values& values, const Visit& visit) {
  for (auto& value : values) {
    if (value.is == Value::Is::tensor) visit(value);
    for_each_tensor(value.items, visit);
  }
}

struct Parameter {
  std::string name;
  // As in atg.json.
  std::string kind;
  bool by_pointer = false;
  bool nullable = false;
  bool written = false;
  bool is_out = false;
  Value default_value;
};

struct Operator {
  std::string function;
  // Such as `aten::add.Tensor`.
  std::string name;
  std::vector<std::string> result_kinds;
  std::vector<Parameter> parameters;
  // Empty where the corpus has none.
  std::vector<Call> valid_calls;

  std::string text_of(const Call& call) const;
};

// Those that this build has, from atg.json and the file that corpus.py writes.
std::vector<Operator> read_operators(const std::string& abi_path, const std::string& corpus_path);

// Each step has its own numbers, so it must be cheap to seed.
class Random {
 public:
  Random(uint64_t seed, uint64_t step)
      : engine_(std::hash<std::string>()(std::to_string(seed + step)) | 1) {}
  size_t below(size_t end) { return (engine_() >> 24) % end; }
  bool one_in(size_t count) { return below(count) == 0; }
  template <class Items>
  const auto& pick(const Items& items) {
    return std::data(items)[below(std::size(items))];
  }

 private:
  std::linear_congruential_engine<uint64_t, 6364136223846793005, 1, 0> engine_;
};

}  // namespace fuzzer
