// Any bytes must give a BadFile, or a result that is safe to build tensors from.
#include <algorithm>
#include <cstdlib>
#include <map>

#include "io/parse/file_format.hpp"
#include "io/parse/manifest.hpp"
#include "io/parse/safetensors_header.hpp"

namespace {

using namespace libatg;

void require(bool holds) {
  if (!holds) std::abort();
}

size_t dtype_size(const std::string& dtype) {
  static const std::map<std::string, size_t> kSizes = {
      {"uint8", 1},  {"bool", 1},    {"qint8", 1}, {"quint8", 1},  {"float16", 2},
      {"uint16", 2}, {"float32", 4}, {"int64", 8}, {"float64", 8}, {"complex64", 8}};
  const auto found = kSizes.find(dtype);
  return found != kSizes.end() ? found->second : 0;
}

void check_inside_storage(const DenseTensor& tensor, const Manifest& manifest) {
  require(tensor.shape.size() == tensor.strides.size() && tensor.offset >= 0);
  if (!tensor.storage || std::count(tensor.shape.begin(), tensor.shape.end(), 0) > 0) return;
  long double last = tensor.offset;
  for (size_t axis = 0; axis < tensor.shape.size(); ++axis) {
    require(tensor.shape[axis] > 0 && tensor.strides[axis] >= 0);
    last += (tensor.shape[axis] - 1.0L) * tensor.strides[axis];
  }
  require((last + 1) * dtype_size(tensor.dtype) <= manifest.storages.at(*tensor.storage).bytes);
}

void check(const Manifest& manifest, size_t file_bytes) {
  for (const NamedTensor& each : manifest.names) {
    require(each.tensor < manifest.tensors.size() && each.name.find('\0') == std::string::npos);
  }
  for (const SavedStorage& storage : manifest.storages) {
    require(!storage.position || *storage.position + storage.bytes <= file_bytes);
  }
  for (const SavedTensor& tensor : manifest.tensors) {
    std::visit(
        [&]<class Form>(const Form& form) {
          if constexpr (std::is_same_v<Form, DenseTensor>) check_inside_storage(form, manifest);
          if constexpr (requires { form.integers; }) check_inside_storage(form.integers, manifest);
        },
        tensor);
  }
}

void check_round_trip(const std::vector<SafetensorsEntry>& entries) {
  const std::string json = format_safetensors_header(entries);
  try {
    require(parse_safetensors_header(json) == entries);
  } catch (const BadFile&) {
    std::abort();
  }
}

template <class Parse>
void attempt(const Parse& parse) {
  try {
    parse();
  } catch (const BadFile& cause) {
    const std::string_view message = cause.what();
    require(!message.empty() && valid_text_bytes(message) == message.size());
  }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size) {
  const std::string_view bytes(data, size);
  attempt([&] { check_round_trip(parse_safetensors_header(bytes)); });
  attempt([&] {
    ByteReader reader(bytes);
    check(parse_manifest(reader, dtype_size), size);
  });
  attempt([&] {
    if (identify_format(bytes.substr(0, kSignatureBytes)) != FileFormat::legacy_torch_save) return;
    ByteReader reader(bytes);
    check(parse_legacy_manifest(reader, dtype_size), size);
  });
  return 0;
}
