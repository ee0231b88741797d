#include "io/torch_save.hpp"

#include "io/parse/pickle_value.hpp"
#include "io/saved_tensors.hpp"
#include "io/torch_archive.hpp"

namespace libatg {
namespace {

std::string record_of(const SavedStorage& storage) { return "data/" + storage.key; }

Manifest read_manifest(const TorchArchive& archive) {
  constexpr size_t kMaxWordBytes = 16;
  if (archive.has("byteorder") && archive.read_text("byteorder", kMaxWordBytes) != "little") {
    reject("the file is not little-endian; load it in Python and save it again");
  }
  const std::string text = archive.read_text("data.pkl", pickle::kMaxBytes);
  ByteReader reader(text);
  return parse_manifest(reader, torch_dtype_size);
}

// Runs before any storage is allocated.
void check_sizes(const Manifest& manifest, const TorchArchive& archive, uint64_t file_bytes) {
  // The most that deflate can achieve. torch.save does not compress, but a zip tool may have.
  constexpr uint64_t kMaxRatio = 1032;
  uint64_t room = file_bytes * kMaxRatio;
  for (const SavedStorage& storage : manifest.storages) {
    const size_t bytes = archive.size(record_of(storage));
    if (std::cmp_not_equal(bytes, storage.bytes)) {
      reject("storage ", in_quotes(storage.key), " has ", bytes, " bytes, but the pickle says ",
             storage.bytes);
    }
    if (bytes > room) reject("the storages are larger than a file of this size can hold");
    room -= bytes;
  }
}

}  // namespace

std::unique_ptr<TensorList> load_torch_zip(const InputFile& file, c10::Device device) {
  const TorchArchive archive(file, ArchiveContent::checkpoint);
  const Manifest manifest = read_manifest(archive);
  check_sizes(manifest, archive, file.size());
  return make_saved_tensors(manifest, device, [&](const SavedStorage& storage, void* into) {
    archive.read(record_of(storage), into, storage.bytes);
  });
}

std::unique_ptr<TensorList> load_torch_legacy(const InputFile& file, c10::Device device) {
  ByteReader reader(file.size(), std::bind_front(&InputFile::read_text, &file));
  const Manifest manifest = parse_legacy_manifest(reader, torch_dtype_size);
  return make_saved_tensors(manifest, device, [&](const SavedStorage& storage, void* into) {
    file.read(*storage.position, into, storage.bytes);
  });
}

}  // namespace libatg
