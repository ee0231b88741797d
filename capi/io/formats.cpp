#include "io/formats.hpp"

#include "io/parse/metadata_json.hpp"
#include "io/parse/numpy_files.hpp"
#include "io/parse/pickle_value.hpp"
#include "io/parse/torch_pickles.hpp"
#include "io/saved_tensors.hpp"
#include "io/torch_archive.hpp"

namespace libatg {
namespace {

bool is_big_endian(const TorchArchive& archive) {
  constexpr size_t kMaxWordBytes = 16;
  if (!archive.has("byteorder")) return false;
  const std::string order = archive.read_text("byteorder", kMaxWordBytes);
  if (order != "little" && order != "big") reject("the byte order is ", in_quotes(order));
  return order == "big";
}

// A record, which is read from the file bit by bit unless a zip tool has compressed it.
class Record final : public ByteSource {
 public:
  Record(const InputFile& file, const TorchArchive& archive, const std::string& name)
      : file_(file), size_(archive.size(name)), position_(archive.position(name)) {
    if (!position_) unpacked_ = archive.read_text(name, pickle::kMaxBytes);
  }

  uint64_t size() const override { return size_; }

  void read(uint64_t offset, void* into, size_t count) const override {
    need(offset, count);
    if (position_) return file_.read(*position_ + offset, into, count);
    unpacked_.copy(static_cast<char*>(into), count, offset);
  }

 private:
  const InputFile& file_;
  uint64_t size_;
  std::optional<uint64_t> position_;
  std::string unpacked_;
};

// NAME.pkl keeps its storages in the folder NAME. Each storage's key becomes its record's name.
OpenFile open_pickle(const InputFile& file, const TorchArchive& archive, const std::string& name,
                     PickleOf kind) {
  const auto pickle = std::make_shared<Record>(file, archive, name + ".pkl");
  Manifest manifest = parse_manifest(*pickle, kind, torch_dtype_size);
  const bool big_endian = is_big_endian(archive);
  for (SavedStorage& storage : manifest.storages) {
    if (storage.pickled) continue;
    storage.key.insert(0, name + "/");
    storage.big_endian = big_endian;
  }
  return {.manifest = std::move(manifest), .pickle = pickle};
}

OpenFile open_weights(const InputFile& file, const TorchArchive& archive) {
  if (archive.content() == ArchiveContent::checkpoint) {
    return open_pickle(file, archive, "data", PickleOf::checkpoint);
  }
  OpenFile opened = open_pickle(file, archive, "data", PickleOf::module);
  if (!opened.manifest.names.empty()) return opened;
  // Freezing a module turns its weights into constants of its code.
  OpenFile frozen = open_pickle(file, archive, "constants", PickleOf::constants);
  frozen.manifest.annotations = std::move(opened.manifest.annotations);
  return frozen;
}

// Runs before any storage is allocated.
void check_sizes(const Manifest& manifest, const TorchArchive& archive, uint64_t file_bytes) {
  // torch.save does not compress, but a zip tool may have.
  uint64_t room = file_bytes * zip::kMaxRatio;
  for (const SavedStorage& storage : manifest.storages) {
    if (storage.pickled) continue;
    const size_t bytes = archive.size(storage.key);
    if (std::cmp_not_equal(bytes, storage.bytes)) {
      reject("storage ", in_quotes(storage.key), " has ", bytes, " bytes, but the pickle says ",
             storage.bytes);
    }
    if (bytes > room) reject("the storages are larger than a file of this size can hold");
    room -= bytes;
  }
}

OpenFile open_torch_zip(const InputFile& file, bool with_positions) {
  const auto archive = std::make_shared<TorchArchive>(file, ArchiveContent::checkpoint);
  OpenFile opened = open_weights(file, *archive);
  Manifest& manifest = opened.manifest;
  check_sizes(manifest, *archive, file.size());
  for (SavedStorage& storage : manifest.storages) {
    if (with_positions && !storage.pickled) storage.position = archive->position(storage.key);
  }
  if (archive->has(kMetadataRecord)) {
    manifest.annotations.metadata =
        parse_metadata(archive->read_text(kMetadataRecord, kMaxMetadataBytes));
  }
  opened.read = [archive](size_t /*index*/, const SavedStorage& saved, void* into) {
    archive->read(saved.key, into, saved.bytes);
  };
  return opened;
}

OpenFile open_npz(NpzFile npz, const Wanted& wanted) {
  Manifest manifest = npz.parse(wanted);
  return {std::move(manifest), [npz = std::move(npz)](size_t index, const SavedStorage& /*saved*/,
                                                      void* into) { npz.read(index, into); }};
}

}  // namespace

OpenFile open_checkpoint(const InputFile& file, const Wanted& wanted, bool with_positions) {
  const FileFormat format = file.format();
  if (format == FileFormat::safetensors) return {safetensors_manifest(file)};
  if (format == FileFormat::npy) return {parse_npy(file)};
  if (format == FileFormat::legacy_torch_save)
    return {parse_legacy_manifest(file, torch_dtype_size)};
  if (format == FileFormat::json) reject("the file is JSON text, not a file of tensors");
  if (std::optional<NpzFile> npz = NpzFile::open(file)) return open_npz(std::move(*npz), wanted);
  return open_torch_zip(file, with_positions);
}

}  // namespace libatg
