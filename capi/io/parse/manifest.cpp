#include "io/parse/manifest.hpp"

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

}  // namespace

Manifest parse_manifest(ByteReader& pickle, DtypeSize dtype_size) {
  Manifest manifest;
  TensorRecorder recorder(manifest, dtype_size);
  manifest.names = name_tensors(TorchEnvironment(recorder).load(pickle));
  return manifest;
}

Manifest parse_legacy_manifest(ByteReader& file, DtypeSize dtype_size) {
  constexpr int64_t kVersion = 1001;
  Manifest manifest;
  TensorRecorder recorder(manifest, dtype_size);
  TorchEnvironment environment(recorder);
  environment.load(file);  // The magic number.
  if (const int64_t version = environment.load(file).integer("version"); version != kVersion) {
    reject("the file has the unknown format version ", version);
  }
  environment.load(file);  // Facts about the writer's machine. The data is always little-endian.
  manifest.names = name_tensors(environment.load(file));
  locate_storages(file, environment.load(file), recorder);
  for (const SavedStorage& storage : manifest.storages) {
    if (!storage.position) reject("the file lacks the data of storage ", in_quotes(storage.key));
  }
  return manifest;
}

}  // namespace libatg
