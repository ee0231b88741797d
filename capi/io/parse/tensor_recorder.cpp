#include "io/parse/tensor_recorder.hpp"

namespace libatg {
namespace {

using pickle::Type;
using pickle::Value;

constexpr size_t kMaxAxes = 64;
constexpr size_t kMaxKeyBytes = 255;
constexpr std::string_view kTorch = "torch.";

int64_t multiply_add(int64_t a, int64_t b, int64_t c = 0) {
  if (__builtin_mul_overflow(a, b, &a) || __builtin_add_overflow(a, c, &a)) {
    reject("the size of a tensor or storage overflows");
  }
  return a;
}

int64_t count(const Value& value, std::string_view what) {
  if (value.integer(what) < 0) reject("the pickle has a negative ", what);
  return value.number;
}

std::vector<int64_t> per_axis(const Value& value, std::string_view what) {
  const Arguments items = value.sequence(what);
  if (items.size() > kMaxAxes) reject("a tensor is over the limit of ", kMaxAxes, " axes");
  std::vector<int64_t> numbers;
  for (const Value& item : items) numbers.push_back(count(item, what));
  return numbers;
}

int64_t element_count(const std::vector<int64_t>& shape) {
  int64_t product = 1;
  for (const int64_t size : shape) product = multiply_add(product, std::max<int64_t>(size, 1));
  return std::find(shape.begin(), shape.end(), 0) != shape.end() ? 0 : product;
}

void read_geometry(DenseTensor& tensor, const Value& shape, const Value& strides) {
  tensor.shape = per_axis(shape, "shape");
  tensor.strides = per_axis(strides, "stride");
  if (tensor.shape.size() != tensor.strides.size()) {
    reject("a tensor has ", tensor.shape.size(), " axes and ", tensor.strides.size(), " strides");
  }
}

// In elements of the storage, from its start.
int64_t reach(const DenseTensor& tensor) {
  if (element_count(tensor.shape) == 0) return 0;
  int64_t last = 0;
  for (size_t axis = 0; axis < tensor.shape.size(); ++axis) {
    last = multiply_add(tensor.shape[axis] - 1, tensor.strides[axis], last);
  }
  const int packed = tensor.dtype == "quint4x2" ? 2 : tensor.dtype == "quint2x4" ? 4 : 1;
  return multiply_add(multiply_add(last / packed, 1, 1), 1, tensor.offset);
}

bool is_quantized(const DenseTensor& tensor) { return tensor.dtype.starts_with('q'); }

void need(Arguments arguments, size_t count) {
  if (arguments.size() < count) reject("the pickle has an incomplete tensor");
}

// Adds the marks of a lazily conjugated or negated view, from an optional last argument.
DenseTensor plain(DenseTensor tensor, Arguments arguments, size_t marks_index) {
  if (is_quantized(tensor)) reject("a ", tensor.dtype, " tensor has no scale");
  if (arguments.size() <= marks_index || arguments[marks_index].type == Type::none) return tensor;
  const std::vector<Value>& marks = arguments[marks_index].expect(Type::dict, "tensor").body->items;
  if (marks.size() > 2 * kMaxAxes) reject("the pickle has an invalid tensor");
  for (size_t i = 0; i < marks.size(); i += 2) {
    const std::string& name = marks[i].text("tensor");
    tensor.conjugate |= name == "conj" && marks[i + 1].number != 0;
    tensor.negative |= name == "neg" && marks[i + 1].number != 0;
  }
  return tensor;
}

}  // namespace

bool TensorRecorder::is_dtype(std::string_view global) const {
  return global.starts_with(kTorch) && dtype_size_(as_text(global.substr(kTorch.size()))) != 0;
}

std::string TensorRecorder::dtype_named(const Value& global) const {
  const std::string& name = global.expect(Type::global, "dtype").body->text;
  if (!is_dtype(name)) reject(in_quotes(name), " is not a dtype");
  return name.substr(kTorch.size());
}

int64_t TensorRecorder::bytes_of(int64_t elements, const std::string& dtype) const {
  const size_t size = dtype_size_(dtype);
  if (size == 0) reject("this LibTorch has no dtype ", dtype);
  return multiply_add(elements, static_cast<int64_t>(size));
}

SavedStorage& TensorRecorder::storage_named(const std::string& key) {
  const auto found = storage_by_key_.find(key);
  if (found == storage_by_key_.end()) reject("no tensor uses storage ", in_quotes(key));
  return manifest_.storages[found->second];
}

Value TensorRecorder::storage(const std::string& dtype, Arguments id) {
  const std::string& key = id[2].text("storage key");
  if (key.size() > kMaxKeyBytes || valid_text_bytes(key) != key.size()) {
    reject("the pickle has an invalid storage key");
  }
  const int64_t bytes = bytes_of(count(id[4], "storage size"), dtype);
  const auto [entry, is_new] = storage_by_key_.emplace(key, manifest_.storages.size());
  if (is_new) manifest_.storages.push_back({key, dtype, bytes});
  if (manifest_.storages[entry->second].bytes != bytes) {
    reject("storage ", in_quotes(key), " is given two sizes");
  }
  const bool is_part = id.size() > 5 && id[5].type != Type::none;
  const int64_t offset = is_part ? count(id[5].sequence("storage view", 3)[1], "offset") : 0;
  views_.push_back({entry->second, dtype, offset});
  return {Type::storage, static_cast<int64_t>(views_.size() - 1)};
}

// (storage, offset, shape, strides, ...). With no dtype, it is the storage's.
DenseTensor TensorRecorder::view(Arguments arguments, const std::string& dtype) const {
  need(arguments, 4);
  const StorageView& source = views_[arguments[0].expect(Type::storage, "storage").number];
  DenseTensor tensor{source.storage, dtype.empty() ? source.dtype : dtype,
                     multiply_add(count(arguments[1], "offset"), 1, source.offset)};
  read_geometry(tensor, arguments[2], arguments[3]);
  const SavedStorage& storage = manifest_.storages[source.storage];
  if (const int64_t needed = bytes_of(reach(tensor), tensor.dtype); needed > storage.bytes) {
    reject("a tensor needs ", needed, " bytes of storage ", in_quotes(storage.key), ", which has ",
           storage.bytes);
  }
  return tensor;
}

// A tensor that is read in full when its owner is made, so it must not repeat its storage.
size_t TensorRecorder::stored_part(const Value& tensor, std::string_view what) const {
  const size_t index = tensor.expect(Type::tensor, what).number;
  const auto* dense = std::get_if<DenseTensor>(&manifest_.tensors[index]);
  if (dense == nullptr || !dense->storage ||
      element_count(dense->shape) > manifest_.storages[*dense->storage].bytes) {
    reject("the pickle has an invalid ", what);
  }
  return index;
}

Value TensorRecorder::add(SavedTensor tensor) {
  if (manifest_.tensors.size() == kMaxTensors) {
    reject("the file is over the limit of ", kMaxTensors, " tensors");
  }
  manifest_.tensors.push_back(std::move(tensor));
  return {Type::tensor, static_cast<int64_t>(manifest_.tensors.size() - 1)};
}

// (the view's four, requires_grad, hooks, marks)
Value TensorRecorder::typed_storage_tensor(Arguments arguments) {
  return add(plain(view(arguments), arguments, 6));
}

// (the view's four, requires_grad, hooks, dtype, marks)
Value TensorRecorder::untyped_storage_tensor(Arguments arguments) {
  need(arguments, 7);
  return add(plain(view(arguments, dtype_named(arguments[6])), arguments, 7));
}

// (dtype, shape, strides, requires_grad)
Value TensorRecorder::meta_tensor(Arguments arguments) {
  need(arguments, 3);
  DenseTensor tensor{std::nullopt, dtype_named(arguments[0])};
  read_geometry(tensor, arguments[1], arguments[2]);
  bytes_of(reach(tensor), tensor.dtype);
  return add(plain(std::move(tensor), {}, 0));
}

// (the view's four, (scheme, scale, zero point) or (scheme, scales, zero points, axis), ...)
Value TensorRecorder::quantized_tensor(Arguments arguments) {
  need(arguments, 5);
  DenseTensor integers = view(arguments);
  if (!is_quantized(integers)) reject("a ", integers.dtype, " tensor has a scale");
  const Arguments scheme = arguments[4].sequence("quantization", 3);
  if (scheme.size() == 3) {
    const auto scale = std::bit_cast<double>(scheme[1].expect(Type::real, "scale").number);
    return add(QuantizedTensor{std::move(integers), scale, scheme[2].integer("zero point")});
  }
  const int64_t axis = count(scheme[3], "axis");
  const auto per_channel = [&](const Value& value) {
    const size_t part = stored_part(value, "list of scales or zero points");
    if (static_cast<size_t>(axis) >= integers.shape.size() ||
        std::get<DenseTensor>(manifest_.tensors[part]).shape != std::vector{integers.shape[axis]}) {
      reject("a quantized tensor lacks a scale and a zero point for each channel");
    }
    return part;
  };
  return add(
      ChannelQuantizedTensor{integers, per_channel(scheme[1]), per_channel(scheme[2]), axis});
}

// (layout, (indices, values, shape, coalesced) or (compressed indices, indices, values, shape))
Value TensorRecorder::sparse_tensor(Arguments arguments) {
  need(arguments, 2);
  SparseTensor tensor{arguments[0].text("layout").substr(0, kMaxKeyBytes)};
  const size_t index_count = tensor.layout == "torch.sparse_coo" ? 1 : 2;
  const Arguments parts = arguments[1].sequence("sparse tensor", index_count + 2);
  for (const Value& part : parts.first(index_count)) {
    tensor.indices.push_back(stored_part(part, "tensor of indices"));
  }
  tensor.values = parts[index_count].expect(Type::tensor, "tensor of values").number;
  if (!std::holds_alternative<DenseTensor>(manifest_.tensors[tensor.values])) {
    reject("the pickle has an invalid tensor of values");
  }
  tensor.shape = per_axis(parts[index_count + 1], "shape");
  tensor.coalesced = index_count == 1 && parts.size() > 3 && parts[3].number != 0;
  return add(std::move(tensor));
}

}  // namespace libatg
