// A safetensors file is an 8-byte length, a JSON header of that length, and the tensors' bytes with
// no gap or overlap. All numbers are little-endian.
#include "io/safetensors.hpp"

#include <ATen/ops/empty.h>

#include <algorithm>
#include <bit>
#include <unordered_set>

#include "io/safetensors_dtypes.hpp"
#include "io/safetensors_header.hpp"
#include "private/host_data.hpp"

namespace libatg {
namespace {

static_assert(std::endian::native == std::endian::little);

constexpr uint64_t kLengthBytes = sizeof(uint64_t);

c10::ScalarType dtype_of(const InputFile& file, const SafetensorsEntry& entry) {
  for (const auto& [name, dtype] : kSafetensorsDtypes) {
    if (name == entry.dtype) return dtype;
  }
  file.reject("tensor \"", entry.name, "\" has the unsupported dtype \"", entry.dtype, "\"");
}

uint64_t header_length(const InputFile& file) {
  if (file.size() == 0) file.reject("the file is empty");
  uint64_t length = 0;
  file.read(0, &length, kLengthBytes);
  if (length > kMaxHeaderBytes) {
    file.reject("not a safetensors file, or its header is over the limit of ", kMaxHeaderBytes,
                " bytes");
  }
  if (length > file.size() - kLengthBytes) file.reject("the file is truncated inside its header");
  return length;
}

std::vector<SafetensorsEntry> read_entries(const InputFile& file, uint64_t length) {
  try {
    return parse_safetensors_header(file.read_text(kLengthBytes, length));
  } catch (const std::invalid_argument& cause) {
    file.reject(cause.what());
  }
}

// Runs before any tensor is allocated, so a header cannot ask for more memory than the file's size.
void check_entries(const InputFile& file, std::vector<SafetensorsEntry> entries, uint64_t data_bytes) {
  std::ranges::stable_sort(entries, {}, &SafetensorsEntry::data_offsets);
  std::unordered_set<std::string_view> names;
  int64_t end = 0;
  for (const SafetensorsEntry& entry : entries) {
    if (!names.insert(entry.name).second) file.reject("two tensors are named \"", entry.name, "\"");
    if (entry.data_offsets[0] != end) {
      file.reject("tensor \"", entry.name, "\" starts at ", entry.data_offsets[0],
                  ", but the data before it ends at ", end);
    }
    const int64_t bytes = entry.data_offsets[1] - end;
    if (dense_bytes(entry.shape, dtype_of(file, entry)) != static_cast<size_t>(bytes)) {
      file.reject("tensor \"", entry.name, "\" has ", bytes, " bytes, which do not fit ",
                  entry.dtype, " of shape ", c10::IntArrayRef(entry.shape));
    }
    end = entry.data_offsets[1];
  }
  if (std::cmp_greater(end, data_bytes)) {
    file.reject("the file is truncated: its tensors need ", end, " bytes, and it has ", data_bytes);
  }
  if (std::cmp_less(end, data_bytes)) {
    file.reject("the file has ", data_bytes - end, " bytes after its last tensor");
  }
}

}  // namespace

std::unique_ptr<TensorList> load_safetensors(const InputFile& file, c10::Device device) {
  const uint64_t length = header_length(file);
  const uint64_t data_start = kLengthBytes + length;
  std::vector<SafetensorsEntry> entries = read_entries(file, length);
  check_entries(file, entries, file.size() - data_start);

  std::vector<at::Tensor> tensors;
  std::vector<std::string> names;
  for (SafetensorsEntry& entry : entries) {
    const at::Tensor tensor = at::empty(entry.shape, dtype_of(file, entry));
    file.read(data_start + entry.data_offsets[0], tensor.mutable_data_ptr(), tensor.nbytes());
    tensors.push_back(device.is_cpu() ? tensor : tensor.to(device));
    names.push_back(std::move(entry.name));
  }
  return std::make_unique<TensorList>(std::move(tensors), std::move(names));
}

}  // namespace libatg
