// Any bytes must give a BadFile, or a result that is safe to build tensors from.
#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <map>

#include "io/parse/file_format.hpp"
#include "io/parse/metadata_json.hpp"
#include "io/parse/numpy_files.hpp"
#include "io/parse/safetensors_header.hpp"
#include "io/parse/shard_index.hpp"
#include "io/parse/torch_pickles.hpp"

namespace {

using namespace libatg;

void require(bool holds) {
  if (!holds) std::abort();
}

bool is_text(std::string_view text) { return valid_text_bytes(text) == text.size(); }

size_t dtype_size(const std::string& dtype) {
  static const std::map<std::string, size_t> kSizes = {
      {"bool", 1},    {"uint8", 1},   {"int8", 1},      {"qint8", 1},
      {"quint8", 1},  {"float16", 2}, {"uint16", 2},    {"int16", 2},
      {"float32", 4}, {"uint32", 4},  {"int32", 4},     {"uint64", 8},
      {"int64", 8},   {"float64", 8}, {"complex64", 8}, {"complex128", 16}};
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

void check(const Manifest& manifest, const ByteSource& file) {
  std::set<std::string> names;
  for (const NamedTensor& each : manifest.names) {
    require(each.tensor < manifest.tensors.size() && is_text(each.name));
    require(names.insert(each.name).second);
  }
  require(is_text(manifest.remarks.warning()));
  for (const SavedStorage& storage : manifest.storages) {
    require(!storage.position || *storage.position + storage.bytes <= file.size());
    if (storage.pickled) {
      storage.pickled->read(file, std::vector<char>(storage.bytes).data(), storage.bytes);
    }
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

void check_round_trip(const SafetensorsHeader& header) {
  const std::string json = format_safetensors_header(header);
  try {
    require(parse_safetensors_header(json) == header);
  } catch (const BadFile&) {
    std::abort();
  }
}

void check_stays_inside(const ShardIndex& index) {
  for (const std::string& shard : index.shards) {
    require(("/model" / std::filesystem::path(shard))
                .lexically_normal()
                .native()
                .starts_with("/model/"));
  }
}

void check_npz(const ByteSource& file) {
  std::optional<NpzFile> npz = NpzFile::open(file);
  if (!npz) return;
  const Manifest manifest = npz->parse([](const std::string& /*name*/) { return true; });
  check(manifest, file);
  for (size_t i = 0; i < manifest.storages.size(); ++i) {
    require(manifest.storages[i].bytes / zip::kMaxRatio <= file.size());
    npz->read(i, std::vector<char>(manifest.storages[i].bytes).data());
  }
}

void check_file(const ByteSource& file, FileFormat format) {
  if (format == FileFormat::npy) check(parse_npy(file), file);
  if (format == FileFormat::zip) check_npz(file);
  if (format == FileFormat::legacy_torch_save) check(parse_legacy_manifest(file, dtype_size), file);
}

template <class Parse>
void attempt(const Parse& parse) {
  try {
    parse();
  } catch (const BadFile& cause) {
    const std::string_view message = cause.what();
    require(!message.empty() && is_text(message));
  }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size) {
  const std::string_view bytes(data, size);
  attempt([&] { check_round_trip(parse_safetensors_header(bytes)); });
  attempt([&] { check_stays_inside(parse_shard_index(bytes)); });
  format_metadata(parse_metadata(bytes));
  const BytesInMemory file(bytes);
  const PickleOf kind = size % 2 == 0 ? PickleOf::checkpoint : PickleOf::module;
  attempt([&] { check(parse_manifest(file, kind, dtype_size), file); });
  attempt([&] { check_file(file, identify_format(bytes.substr(0, kSignatureBytes))); });
  return 0;
}
