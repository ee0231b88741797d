#include "io/parse/pickled_numpy.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "io/parse/byte_source.hpp"
#include "io/parse/numpy_array.hpp"
#include "io/parse/python_text.hpp"
#include "io/parse/tensor_recorder.hpp"

namespace libatg {
namespace {

using pickle::Type;
using pickle::Value;

// Dtypes that other packages define are made in other ways.
std::string_view description_of(const Value& dtype) {
  if (dtype.type != Type::object) return "unknown";
  const Value& meaning = dtype.part(pickle::Part::meaning);
  return meaning.type == Type::text ? std::string_view(meaning.body->text) : "unknown";
}

double half_to_double(uint16_t bits) {
  const int exponent = bits >> 10 & 0x1f;
  const int fraction = bits & 0x3ff;
  double size =
      exponent == 0 ? std::ldexp(fraction, -24) : std::ldexp(fraction + 1024, exponent - 25);
  if (exponent == 0x1f) size = fraction == 0 ? HUGE_VAL : std::numeric_limits<double>::quiet_NaN();
  return bits >> 15 != 0 ? -size : size;
}

Value real_scalar(std::string_view bytes) {
  const double number = bytes.size() == 2   ? half_to_double(number_at<uint16_t>(bytes))
                        : bytes.size() == 4 ? number_at<float>(bytes)
                                            : number_at<double>(bytes);
  return {Type::real, std::bit_cast<int64_t>(number)};
}

}  // namespace

// (code, align, copy)
Value PickledNumpy::dtype(Arguments arguments) {
  constexpr size_t kMaxCodeBytes = 32;
  const bool has_code = !arguments.empty() && arguments[0].type == Type::text &&
                        arguments[0].body->text.size() <= kMaxCodeBytes;
  return has_code ? arguments[0] : Value{Type::other};
}

// (version, byte order, ...)
Value PickledNumpy::dtype_with_state(const Value& description, const Value& state) {
  if (description.type != Type::text || description.body->text.starts_with('>')) return description;
  const bool big_endian = state.sequence("NumPy dtype", 2)[1].text("NumPy dtype") == ">";
  return big_endian ? heap_.make(Type::text, '>' + description.body->text) : description;
}

// (dtype, bytes). A scalar is always in its machine's byte order.
Value PickledNumpy::scalar(Arguments arguments) {
  constexpr size_t kMaxTextBytes = 32;
  if (arguments.size() != 2 || arguments[1].body == nullptr ||
      arguments[1].body->text.size() > kMaxTextBytes) {
    return {Type::other};
  }
  const std::optional<NumpyDtype> dtype = numpy_dtype(description_of(arguments[0]));
  const std::string bytes = bytes_value(arguments[1]).value_or("");
  if (!dtype || dtype->big_endian || std::cmp_not_equal(bytes.size(), dtype->size)) {
    return {Type::other};
  }
  if (dtype->code[0] == 'f') return real_scalar(bytes);
  if (dtype->code[0] == 'c') {
    const size_t half = bytes.size() / 2;
    return heap_.make(Type::complex, {},
                      {real_scalar(bytes.substr(0, half)), real_scalar(bytes.substr(half))});
  }
  const auto bits = number_at<int64_t>(bytes);
  if (dtype->code[0] == 'b') return {Type::boolean, bits};
  if (dtype->code[0] == 'u') return {bits < 0 ? Type::large_integer : Type::integer, bits};
  const int64_t unused = 64 - 8 * dtype->size;
  return {Type::integer, bits << unused >> unused};
}

// (version, shape, dtype, whether it is column-major, bytes or a list of objects)
Value PickledNumpy::array_from_state(const Value& state) {
  const Arguments fields = state.sequence("NumPy array", 5);
  const Value& data = fields[4];
  std::vector<int64_t> shape = per_axis(fields[1], "shape");
  if (data.type == Type::sequence) {
    return shape.empty() && data.body->items.size() == 1 ? data.body->items[0] : data;
  }
  const std::vector<size_t> order = fortran_order(fields[3].number != 0 ? shape.size() : 0);
  return array(data, fields[2], std::move(shape), order);
}

// (bytes, dtype, shape, "C" or "F"), or the shape in memory, "K", and the array's axis for each.
Value PickledNumpy::array_from_buffer(Arguments arguments) {
  if (arguments.size() < 4) reject("the pickle has an incomplete NumPy array");
  const std::vector<int64_t> stored = per_axis(arguments[2], "shape");
  const std::string& layout = arguments[3].text("NumPy array");
  if (layout != "K" || arguments.size() < 5 || arguments[4].type == Type::none) {
    return array(arguments[0], arguments[1], stored,
                 fortran_order(layout == "F" ? stored.size() : 0));
  }
  // The array is the stored one, transposed by `axes`.
  const std::vector<int64_t> axes = per_axis(arguments[4], "axis");
  std::vector<size_t> order = fortran_order(stored.size());
  const auto same = [](size_t a, size_t b) { return a == b; };
  if (!std::is_permutation(axes.begin(), axes.end(), order.begin(), order.end(), same)) {
    reject("the pickle has an invalid order of axes");
  }
  std::vector<int64_t> shape;
  for (size_t axis = 0; axis < axes.size(); ++axis) {
    shape.push_back(stored[axes[axis]]);
    order[axes[axis]] = axis;
  }
  return array(arguments[0], arguments[1], std::move(shape), order);
}

Value PickledNumpy::array(const Value& data, const Value& dtype, std::vector<int64_t> shape,
                          const std::vector<size_t>& order) {
  const std::string_view description = description_of(dtype);
  const std::optional<NumpyDtype> element = numpy_dtype(description);
  if (!element) return heap_.make(Type::left_out, describe_array(description));
  SavedStorage storage = element->storage(shape);
  storage.pickled = place_of_bytes(data);
  if (!storage.pickled || !storage.pickled->could_give(storage.bytes)) {
    reject("the data of a NumPy array does not fit its shape");
  }
  return TensorRecorder::added(manifest_.add_array(std::move(storage), std::move(shape), order));
}

}  // namespace libatg
