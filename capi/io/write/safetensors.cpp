#include <algorithm>
#include <numeric>

#include "io/parse/byte_source.hpp"
#include "io/parse/safetensors_header.hpp"
#include "io/safetensors_dtypes.hpp"
#include "io/write/writers.hpp"
#include "tensor/host_data.hpp"

namespace libatg {
namespace {

std::string dtype_code(const at::Tensor& tensor, const std::string& name) {
  for (const auto& [code, dtype] : kSafetensorsDtypes) {
    if (dtype == tensor.scalar_type()) return std::string(code);
  }
  refuse_dtype(tensor, name, "safetensors");
}

SafetensorsEntry describe(const at::Tensor& tensor, std::string name) {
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

// The format allows no padding, so only this order aligns every tensor for readers that map a file.
std::vector<size_t> widest_first(const std::vector<at::Tensor>& tensors) {
  std::vector<size_t> order(tensors.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, std::greater(),
                           [&](size_t index) { return tensors[index].element_size(); });
  return order;
}

}  // namespace

void write_safetensors(const ToSave& contents, Output& output) {
  const std::vector<at::Tensor>& tensors = contents.tensors;
  SafetensorsHeader header{{}, contents.metadata};
  // Hugging Face's libraries ask for this mark of PyTorch's tensor layouts.
  header.metadata.emplace("format", "pt");
  for (size_t i = 0; i < tensors.size(); ++i) {
    header.entries.push_back(describe(tensors[i], contents.names[i]));
  }
  const std::vector<size_t> order = widest_first(tensors);
  int64_t end = 0;
  for (const size_t index : order) {
    const int64_t start = end;
    if (__builtin_add_overflow(start, value_bytes(tensors[index]), &end)) {
      refuse("the tensors' size in bytes overflows");
    }
    header.entries[index].data_offsets = {start, end};
  }
  const std::string json = format_safetensors_header(header);
  std::string length;
  append_numbers<uint64_t>(length, {json.size()});

  output.expect(length.size() + json.size() + end);
  output.write_text(length + json);
  for (const size_t index : order) {
    const at::Tensor values = host_values(tensors[index]).contiguous();
    output.write(values.const_data_ptr(), values.nbytes());
  }
}

}  // namespace libatg
