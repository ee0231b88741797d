#include "io/parse/torch_pickles.hpp"

#include <algorithm>
#include <utility>

#include "io/parse/tensor_names.hpp"
#include "io/parse/torch_environment.hpp"

namespace libatg {
namespace {

// Each storage is its number of elements and then its bytes, in the order of the keys.
void locate_storages(ByteReader& file, const pickle::Value& keys, TensorRecorder& recorder) {
  for (const pickle::Value& key : keys.sequence("list of storages")) {
    SavedStorage& storage = recorder.storage_named(key.text("storage key"));
    if (storage.position) reject("storage ", in_quotes(storage.key), " is in the file twice");
    if (recorder.bytes_of(file.take<int64_t>(), storage.dtype) != storage.bytes) {
      reject("the size of storage ", in_quotes(storage.key), " is not the one in the pickle");
    }
    storage.position = file.position();
    file.skip(storage.bytes);
  }
}

// Many arrays could refer to the same bytes.
void check_arrays(const Manifest& manifest, const ByteSource& source) {
  uint64_t room = std::max(pickle::kMaxBytes, source.size());
  for (const SavedStorage& storage : manifest.storages) {
    if (!storage.pickled) continue;
    if (std::cmp_greater(storage.bytes, room)) reject("the NumPy arrays are larger than the file");
    room -= storage.bytes;
  }
}

}  // namespace

Manifest parse_manifest(const ByteSource& pickle, PickleOf kind, DtypeSize dtype_size) {
  Manifest manifest;
  TensorRecorder recorder(manifest, dtype_size);
  TorchEnvironment environment(manifest, recorder);
  ByteReader reader(pickle);
  name_contents(environment.load(reader), kind == PickleOf::module, recorder, manifest);
  check_arrays(manifest, pickle);
  if (kind == PickleOf::constants) {
    // As the module's code names them.
    for (NamedTensor& each : manifest.names) each.name.insert(0, "CONSTANTS.c");
  }
  return manifest;
}

Manifest parse_legacy_manifest(const ByteSource& file, DtypeSize dtype_size) {
  constexpr int64_t kVersion = 1001;
  Manifest manifest;
  TensorRecorder recorder(manifest, dtype_size);
  TorchEnvironment environment(manifest, recorder);
  ByteReader reader(file);
  environment.load(reader);  // The magic number.
  if (const int64_t version = environment.load(reader).integer("version"); version != kVersion) {
    reject("the file has the unknown format version ", version);
  }
  environment.load(reader);  // Facts about the writer's machine. The data is always little-endian.
  name_contents(environment.load(reader), false, recorder, manifest);
  check_arrays(manifest, file);
  locate_storages(reader, environment.load(reader), recorder);
  for (const SavedStorage& storage : manifest.storages) {
    if (storage.position || storage.pickled) continue;
    reject("the file lacks the data of storage ", in_quotes(storage.key));
  }
  return manifest;
}

}  // namespace libatg
