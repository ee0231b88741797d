#include "training/saved_state.hpp"

#include <ATen/ops/scalar_tensor.h>

#include "boundary/arguments.hpp"
#include "boundary/enums.hpp"

namespace libatg {
namespace {

// Release 1.0 wrote the numbers in keys as the global locale has them, such as "parameters.1,000.".
// No key has another reason for one character between two digits.
std::string without_digit_groups(std::string_view key) {
  const auto is_digit = [&](size_t i) { return i < key.size() && key[i] >= '0' && key[i] <= '9'; };
  std::string plain;
  for (size_t i = 0; i < key.size(); ++i) {
    if (is_digit(i) || i == 0 || !is_digit(i - 1) || !is_digit(i + 1)) plain += key[i];
  }
  return plain;
}

}  // namespace

StateWriter::StateWriter(const char* prefix, const char* default_prefix)
    : prefix_(arg::optional_string(prefix, "prefix").value_or(default_prefix)) {}

void StateWriter::tensor(const std::string& key, at::Tensor value) {
  names_.push_back(prefix_ + key);
  tensors_.push_back(std::move(value));
}

void StateWriter::integer(const std::string& key, int64_t value) {
  tensor(key, at::scalar_tensor(value, at::kLong));
}

void StateWriter::real(const std::string& key, double value) {
  tensor(key, at::scalar_tensor(value, at::kDouble));
}

std::unique_ptr<TensorList> StateWriter::finish() {
  return std::make_unique<TensorList>(std::move(tensors_), std::move(names_));
}

StateReader::StateReader(atg_tensor_list state, const char* prefix, const char* default_prefix)
    : prefix_(arg::optional_string(prefix, "prefix").value_or(default_prefix)) {
  const Pinned<TensorList> list(state, "state");
  for (size_t i = 0; i < list->tensors().size(); ++i) {
    const std::string_view name = list->name(i);
    if (!name.starts_with(prefix_)) continue;
    left_.emplace(without_digit_groups(name.substr(prefix_.size())), list->tensors()[i]);
  }
}

at::Tensor StateReader::take_optional(const std::string& key) {
  auto entry = left_.extract(key);
  return entry ? entry.mapped() : at::Tensor();
}

at::Tensor StateReader::take(const std::string& key, c10::ScalarType dtype, int64_t ndim) {
  at::Tensor tensor = take_optional(key);
  if (!tensor.defined()) refuse("state has no entry ", quoted(key));
  if (tensor.scalar_type() != dtype || tensor.dim() != ndim) {
    refuse(quoted(key), " must be ", dtype_name(dtype), " with ", ndim, " axes, but is ",
           dtype_name(tensor.scalar_type()), " with ", tensor.dim());
  }
  return tensor;
}

int64_t StateReader::integer(const std::string& key) {
  return take(key, at::kLong, 0).item<int64_t>();
}

int64_t StateReader::count(const std::string& key) {
  constexpr int64_t kMaxCount = int64_t{1} << 62;
  const int64_t value = integer(key);
  if (value < 0 || value > kMaxCount) {
    refuse(quoted(key), " is ", value, ", which is no count of steps");
  }
  return value;
}

double StateReader::real(const std::string& key) {
  return take(key, at::kDouble, 0).item<double>();
}

void StateReader::expect_version_up_to(int64_t latest) {
  const int64_t version = integer("version");
  if (version > latest) {
    fail(ATG_ERR_UNSUPPORTED, "state has version ", version,
         ", from a later libatg; this one reads up to version ", latest);
  }
  if (version < 1) refuse(quoted("version"), " is ", version, ", which is no version");
}

void StateReader::expect_integers(const std::string& key, c10::IntArrayRef expected) {
  const at::Tensor tensor = take(key, at::kLong, 1).cpu().resolve_neg().contiguous();
  const c10::IntArrayRef saved(tensor.const_data_ptr<int64_t>(), tensor.numel());
  if (saved != expected) refuse(quoted(key), " is ", saved, ", but this optimizer has ", expected);
}

void StateReader::expect_all_taken() const {
  if (!left_.empty()) refuse("state has the unknown entry ", quoted(left_.begin()->first));
}

}  // namespace libatg
