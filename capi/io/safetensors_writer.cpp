#include <algorithm>
#include <numeric>

#include "boundary/enums.hpp"
#include "io/parse/safetensors_header.hpp"
#include "io/replacing_file.hpp"
#include "io/safetensors.hpp"
#include "io/safetensors_dtypes.hpp"
#include "tensor/host_data.hpp"

namespace libatg {
namespace {

std::string dtype_code(const at::Tensor& tensor, const std::string& name) {
  for (const auto& [code, dtype] : kSafetensorsDtypes) {
    if (dtype == tensor.scalar_type()) return std::string(code);
  }
  fail(ATG_ERR_UNSUPPORTED, "tensor \"", name, "\" is ", dtype_name(tensor.scalar_type()),
       ", which safetensors cannot hold");
}

SafetensorsEntry describe(const at::Tensor& tensor, std::string name) {
  if (!tensor.defined()) refuse("tensor \"", name, "\" is undefined");
  if (tensor.is_meta()) refuse("tensor \"", name, "\" is on the meta device and has no values");
  SafetensorsEntry entry{.name = {},
                         .dtype = dtype_code(tensor, name),
                         .shape = tensor.sizes().vec(),
                         .data_offsets = {}};
  if (tensor.scalar_type() == kPairsOfF4) {
    if (entry.shape.empty()) refuse("tensor \"", name, "\" is a packed pair, so it needs an axis");
    entry.shape.back() *= 2;
  }
  entry.name = std::move(name);
  return entry;
}

std::vector<SafetensorsEntry> describe_all(const TensorList& list) {
  std::vector<SafetensorsEntry> entries;
  for (size_t i = 0; i < list.tensors().size(); ++i) {
    std::string name = list.name(i);
    if (name.empty()) {
      name = std::to_string(i);
      if (list.find(name) != nullptr) {
        refuse("the unnamed tensor at index ", i, " would have the name of tensor \"", i, "\"");
      }
    }
    entries.push_back(describe(list.tensors()[i], std::move(name)));
  }
  return entries;
}

// The format allows no padding, so only this order aligns every tensor for readers that map a file.
std::vector<size_t> widest_first(const std::vector<at::Tensor>& tensors) {
  std::vector<size_t> order(tensors.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, std::greater(),
                           [&](size_t index) { return tensors[index].element_size(); });
  return order;
}

}  // namespace

void save_safetensors(const TensorList& list, const std::string& path) {
  const std::vector<at::Tensor>& tensors = list.tensors();
  std::vector<SafetensorsEntry> entries = describe_all(list);
  const std::vector<size_t> order = widest_first(tensors);
  int64_t end = 0;
  for (const size_t index : order) {
    const int64_t start = end;
    if (__builtin_add_overflow(start, value_bytes(tensors[index]), &end)) {
      refuse("the tensors' size in bytes overflows");
    }
    entries[index].data_offsets = {start, end};
  }
  const std::string header = format_safetensors_header(entries);

  ReplacingFile file(path);
  const uint64_t length = header.size();
  file.write(&length, sizeof length);
  file.write(header.data(), header.size());
  for (const size_t index : order) {
    const at::Tensor values = host_values(tensors[index]).contiguous();
    file.write(values.const_data_ptr(), values.nbytes());
  }
  file.commit();
}

}  // namespace libatg
