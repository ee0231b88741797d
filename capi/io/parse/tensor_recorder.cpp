#include "io/parse/tensor_recorder.hpp"

namespace libatg {
namespace {

using pickle::Type;
using pickle::Value;

constexpr size_t kMaxKeyBytes = 255;
constexpr std::string_view kTorch = "torch.";

int64_t count(const Value& value, std::string_view what) {
  if (value.integer(what) < 0) reject("the pickle has a negative ", what);
  return value.number;
}

void read_geometry(DenseTensor& tensor, const Value& shape, const Value& strides) {
  tensor.shape = per_axis(shape, "shape");
  tensor.strides = per_axis(strides, "stride");
  if (tensor.shape.size() != tensor.strides.size()) {
    reject("a tensor has ", tensor.shape.size(), " axes and ", tensor.strides.size(), " strides");
  }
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

std::vector<int64_t> per_axis(const Value& value, std::string_view what) {
  const Arguments items = value.sequence(what);
  if (items.size() > kMaxAxes) reject("a tensor is over the limit of ", kMaxAxes, " axes");
  std::vector<int64_t> numbers;
  for (const Value& item : items) numbers.push_back(count(item, what));
  return numbers;
}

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
  if (size == 0) reject("this LibTorch has no dtype ", in_quotes(dtype));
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
DenseTensor TensorRecorder::view(Arguments arguments, const std::string& dtype) {
  need(arguments, 4);
  const StorageView& source = views_[arguments[0].expect(Type::storage, "storage").number];
  DenseTensor tensor{source.storage, dtype.empty() ? source.dtype : dtype,
                     multiply_add(count(arguments[1], "offset"), 1, source.offset)};
  read_geometry(tensor, arguments[2], arguments[3]);
  SavedStorage& storage = manifest_.storages[source.storage];
  if (const int64_t needed = bytes_of(reach(tensor), tensor.dtype); needed > storage.bytes) {
    reject("a tensor needs ", needed, " bytes of storage ", in_quotes(storage.key), ", which has ",
           storage.bytes);
  }
  if (dtype_size_(tensor.dtype) > dtype_size_(storage.element)) storage.element = tensor.dtype;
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
  manifest_.tensors.push_back(std::move(tensor));
  return added(manifest_.tensors.size() - 1);
}

Value TensorRecorder::added(size_t index) {
  if (index >= kMaxTensors) reject("the file is over the limit of ", kMaxTensors, " tensors");
  return {Type::tensor, static_cast<int64_t>(index)};
}

Value TensorRecorder::whole_storage(const Value& storage) {
  const StorageView& source = views_[storage.number];
  const int64_t size = manifest_.storages[source.storage].bytes / bytes_of(1, source.dtype);
  if (source.offset > size) reject("the pickle has an invalid storage view");
  const DenseTensor tensor{
      source.storage, source.dtype, source.offset, {size - source.offset}, {1}};
  return add(plain(tensor, {}, 0));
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
  if (arguments[0].type == Type::integer) return libtorch_sparse_tensor(arguments);
  return sparse_tensor(arguments[0].text("layout").substr(0, kMaxKeyBytes),
                       arguments[1].sequence("sparse tensor"));
}

// (1 for COO or 2 for CSR, shape, requires_grad, one or two tensors of indices, values, hooks)
Value TensorRecorder::libtorch_sparse_tensor(Arguments arguments) {
  const int64_t layout = arguments[0].number;
  if (layout != 1 && layout != 2) reject("a sparse tensor has the unknown layout ", layout);
  need(arguments, 4 + layout);
  std::vector<Value> parts(arguments.begin() + 3, arguments.begin() + 4 + layout);
  parts.push_back(arguments[1]);
  return sparse_tensor(layout == 1 ? "torch.sparse_coo" : "torch.sparse_csr", parts);
}

Value TensorRecorder::sparse_tensor(std::string layout, Arguments parts) {
  SparseTensor tensor{std::move(layout)};
  const size_t index_count = tensor.layout == "torch.sparse_coo" ? 1 : 2;
  if (parts.size() < index_count + 2) reject("the pickle has an incomplete sparse tensor");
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

// (buffer, a row of sizes for each member, a row of strides, an offset)
std::vector<Value> TensorRecorder::nested_tensor(Arguments arguments) {
  need(arguments, 4);
  size_t parts[4];
  for (size_t i = 0; i < 4; ++i) parts[i] = stored_part(arguments[i], "nested tensor");
  const auto table = [&](size_t i) {
    const auto& tensor = std::get<DenseTensor>(manifest_.tensors[parts[i]]);
    if (tensor.dtype != "int64") reject("the pickle has an invalid nested tensor");
    return tensor.shape;
  };
  const std::vector<int64_t> shapes = table(1);
  if (shapes.empty()) return {};
  if (shapes.size() != 2 || shapes[1] > int64_t{kMaxAxes} || table(2) != shapes ||
      table(3) != std::vector{shapes[0]}) {
    reject("the pickle has an invalid nested tensor");
  }
  std::vector<Value> members;
  // NOLINTBEGIN(performance-inefficient-vector-operation): `add` enforces the limit on the count.
  for (int64_t row = 0; row < shapes[0]; ++row) {
    members.push_back(add(NestedPart{parts[0], parts[1], parts[2], parts[3], row}));
  }
  // NOLINTEND(performance-inefficient-vector-operation)
  return members;
}

}  // namespace libatg
