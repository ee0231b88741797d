// A safetensors file is an 8-byte length, a JSON header of that length, and the tensors' bytes with
// no gap or overlap. All numbers are little-endian.
#include <algorithm>
#include <unordered_set>

#include "boundary/enums.hpp"
#include "io/formats.hpp"
#include "io/parse/safetensors_header.hpp"
#include "io/safetensors_dtypes.hpp"
#include "tensor/host_data.hpp"

namespace libatg {
namespace {

constexpr uint64_t kLengthBytes = sizeof(uint64_t);

c10::ScalarType dtype_of(const SafetensorsEntry& entry) {
  for (const auto& [name, dtype] : kSafetensorsDtypes) {
    if (name == entry.dtype) return dtype;
  }
  reject("tensor ", in_quotes(entry.name), " has the unsupported dtype ", in_quotes(entry.dtype));
}

std::vector<int64_t> shape_of(const SafetensorsEntry& entry) {
  std::vector<int64_t> shape = entry.shape;
  if (dtype_of(entry) != kPairsOfF4) return shape;
  if (shape.empty() || shape.back() % 2 != 0) {
    reject("tensor ", in_quotes(entry.name), " is F4, so its last axis needs an even size");
  }
  shape.back() /= 2;
  return shape;
}

uint64_t header_length(const InputFile& file) {
  uint64_t length = 0;
  file.read(0, &length, kLengthBytes);
  if (length > kMaxHeaderBytes)
    reject("the header is over the limit of ", kMaxHeaderBytes, " bytes");
  if (length > file.size() - kLengthBytes) reject("the file is truncated inside its header");
  return length;
}

// Runs before any tensor is allocated, so a header cannot ask for more memory than the file's size.
void check_entries(const std::vector<SafetensorsEntry>& listed, uint64_t data_bytes) {
  std::vector<std::reference_wrapper<const SafetensorsEntry>> entries(listed.begin(), listed.end());
  std::ranges::stable_sort(entries, {}, &SafetensorsEntry::data_offsets);
  std::unordered_set<std::string_view> names;
  int64_t end = 0;
  for (const SafetensorsEntry& entry : entries) {
    if (!names.insert(entry.name).second) reject("two tensors are named ", in_quotes(entry.name));
    if (entry.data_offsets[0] != end) {
      reject("tensor ", in_quotes(entry.name), " starts at ", entry.data_offsets[0],
             ", but the data before it ends at ", end);
    }
    const int64_t bytes = entry.data_offsets[1] - end;
    if (dense_bytes(shape_of(entry), dtype_of(entry)) != static_cast<size_t>(bytes)) {
      reject("tensor ", in_quotes(entry.name), " has ", bytes, " bytes, which do not fit ",
             entry.dtype, " of shape ", to_text(c10::IntArrayRef(entry.shape)));
    }
    end = entry.data_offsets[1];
  }
  if (std::cmp_greater(end, data_bytes)) {
    reject("the file is truncated: its tensors need ", end, " bytes, and it has ", data_bytes);
  }
  if (std::cmp_less(end, data_bytes)) {
    reject("the file has ", data_bytes - end, " bytes after its last tensor");
  }
}

}  // namespace

Manifest safetensors_manifest(const InputFile& file) {
  const uint64_t length = header_length(file);
  const uint64_t data_start = kLengthBytes + length;
  SafetensorsHeader header = parse_safetensors_header(file.read_text(kLengthBytes, length));
  check_entries(header.entries, file.size() - data_start);

  Manifest manifest;
  manifest.annotations.metadata = std::move(header.metadata);
  manifest.storages.reserve(header.entries.size());
  manifest.tensors.reserve(header.entries.size());
  for (SafetensorsEntry& entry : header.entries) {
    const int64_t begin = entry.data_offsets[0];
    SavedStorage storage{{}, dtype_name(dtype_of(entry)), entry.data_offsets[1] - begin};
    storage.position = data_start + begin;
    const size_t tensor = manifest.add_array(std::move(storage), shape_of(entry));
    manifest.names.push_back({std::move(entry.name), tensor});
  }
  return manifest;
}

}  // namespace libatg
