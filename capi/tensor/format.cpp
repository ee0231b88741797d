// ATen's own printer writes every element and passes them all through double, which garbles large
// integers and drops imaginary parts.
#include <atg/tensor.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <optional>

#include "boundary/call.hpp"
#include "boundary/enums.hpp"
#include "boundary/tensor_arg.hpp"
#include "tensor/host_data.hpp"

namespace libatg {
namespace {

constexpr int64_t kAbridgeAbove = 1000;
constexpr int64_t kEdge = 3;
// Many short axes cannot be abridged.
constexpr int64_t kMaxShown = 100'000;
constexpr int64_t kMaxAxes = 64;
constexpr std::string_view kOpening = "tensor(";
constexpr int32_t kMaxDecimals = 100;

using Decimals = std::optional<int32_t>;

// Six digits, which tell all values of a narrower dtype apart, or as many more as read back
// exactly.
template <class Real>
std::string spell_real(Real value, bool is_narrower) {
  std::array<char, 32> text{};
  for (int digits = 6;; ++digits) {
    char* end =
        std::to_chars(text.begin(), text.end(), value, std::chars_format::general, digits).ptr;
    Real read{};
    std::from_chars(text.data(), end, read);
    if (is_narrower || read == value || digits == std::numeric_limits<Real>::max_digits10) {
      return {text.data(), end};
    }
  }
}

std::string spell_fixed(double value, int32_t decimals) {
  std::array<char, std::numeric_limits<double>::max_exponent10 + kMaxDecimals + 3> text{};
  return {text.data(),
          std::to_chars(text.begin(), text.end(), value, std::chars_format::fixed, decimals).ptr};
}

std::string spell(const c10::Scalar& value, c10::ScalarType dtype, Decimals decimals) {
  const auto real = [&, type = c10::toRealValueType(dtype)](double part) {
    if (decimals) return spell_fixed(part, *decimals);
    return type == c10::kDouble ? spell_real(part, false)
                                : spell_real(static_cast<float>(part), type != c10::kFloat);
  };
  if (value.isBoolean()) return value.toBool() ? "true" : "false";
  if (value.isFloatingPoint()) return real(value.toDouble());
  if (value.isComplex()) {
    const c10::complex<double> number = value.toComplexDouble();
    return real(number.real()) + (std::signbit(number.imag()) ? "" : "+") + real(number.imag()) +
           'j';
  }
  return value.type() == c10::kUInt64 ? std::to_string(value.toUInt64())
                                      : std::to_string(value.toLong());
}

// The elements to show, as text, and how they nest.
class Grid {
 public:
  Grid(const at::Tensor& tensor, Decimals decimals) : full_(tensor.sizes().vec()), shown_(full_) {
    if (tensor.numel() > kAbridgeAbove) {
      for (int64_t& size : shown_) size = std::min(size, 2 * kEdge);
    }
    if (c10::multiply_integers(shown_) > kMaxShown) return;
    const at::Tensor edges = shown_elements(tensor);
    const at::Tensor values =
        host_values(edges.is_quantized() ? edges.dequantize() : edges).flatten();
    for (int64_t i = 0; i < values.numel(); ++i) {
      cells_.push_back(spell(values[i].item(), values.scalar_type(), decimals));
      width_ = std::max(width_, cells_.back().size());
    }
  }

  std::string text() const {
    if (cells_.empty()) return "...";
    std::string out;
    size_t next_cell = 0;
    write(out, 0, next_cell);
    return out;
  }

 private:
  // A view, in which an abridged axis becomes two: which end, and the place in it.
  at::Tensor shown_elements(const at::Tensor& tensor) const {
    if (shown_ == full_) return tensor;
    std::vector<int64_t> sizes;
    std::vector<int64_t> strides;
    for (int64_t axis = 0; axis < tensor.dim(); ++axis) {
      const int64_t stride = tensor.stride(axis);
      const bool abridged = shown_[axis] < full_[axis];
      if (abridged) {
        sizes.push_back(2);
        strides.push_back((full_[axis] - kEdge) * stride);
      }
      sizes.push_back(abridged ? kEdge : full_[axis]);
      strides.push_back(stride);
    }
    return tensor.as_strided(sizes, strides);
  }

  void write(std::string& out, size_t axis, size_t& next_cell) const {
    if (axis == shown_.size()) {
      const std::string& cell = cells_[next_cell++];
      out += std::string(width_ - cell.size(), ' ') + cell;
      return;
    }
    const std::string separator =
        axis + 1 == shown_.size() ? ", " : ",\n" + std::string(kOpening.size() + axis + 1, ' ');
    out += '[';
    for (int64_t i = 0; i < shown_[axis]; ++i) {
      if (i > 0) out += separator;
      if (i == kEdge && shown_[axis] < full_[axis]) out += "..." + separator;
      write(out, axis + 1, next_cell);
    }
    out += ']';
  }

  std::vector<int64_t> full_;
  std::vector<int64_t> shown_;
  std::vector<std::string> cells_;
  size_t width_ = 0;
};

bool has_readable_elements(c10::ScalarType dtype) {
  const atg_dtype abi = to_abi(dtype);
  const bool sub_byte = (abi >= ATG_UINT1 && abi <= ATG_INT7) || abi == ATG_FLOAT4_E2M1FN_X2;
  return !sub_byte && !c10::isBitsType(dtype);
}

std::string values_text(const at::Tensor& tensor, Decimals decimals) {
  if (tensor.numel() == 0) return "[]";
  // The dense form of a large sparse tensor may not fit in memory.
  const bool dense = tensor.layout() == c10::kStrided;
  if (tensor.is_meta() || tensor.dim() > kMaxAxes || !has_readable_elements(tensor.scalar_type()) ||
      (!dense && tensor.numel() > kAbridgeAbove)) {
    return "...";
  }
  if (tensor.is_quantized() && tensor.qscheme() != c10::kPerTensorAffine) {
    return Grid(tensor.dequantize(), decimals).text();
  }
  return Grid(dense ? tensor.detach() : host_values(tensor), decimals).text();
}

std::string format(const at::Tensor& tensor, Decimals decimals = {}) {
  std::string text = to_text(kOpening, values_text(tensor, decimals), ", shape=", tensor.sizes(),
                             ", dtype=", dtype_name(tensor.scalar_type()));
  if (!tensor.is_cpu()) text += ", device=" + tensor.device().str();
  if (tensor.layout() != c10::kStrided) text += to_text(", layout=", tensor.layout());
  if (tensor.requires_grad()) text += ", requires_grad";
  return text + ")";
}

}  // namespace
}  // namespace libatg

using namespace libatg;

atg_error atg_tensor_format(atg_string* result, atg_tensor self) {
  return guarded(__func__, [&] { return libatg::format(TensorArg(self, "self")); }, result);
}

atg_error atg_tensor_format_fixed(atg_string* result, atg_tensor self, int32_t decimals) {
  return guarded(
      __func__,
      [&] {
        if (decimals < 0 || decimals > kMaxDecimals)
          refuse("decimals is ", decimals, ", not from 0 to ", kMaxDecimals);
        return libatg::format(TensorArg(self, "self"), decimals);
      },
      result);
}
