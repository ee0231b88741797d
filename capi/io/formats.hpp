// Opens a file of each format: all is read and checked but the tensors' bytes.
#pragma once

#include "io/input_file.hpp"
#include "io/parse/manifest.hpp"

namespace libatg {

// It lives no longer than its InputFile.
struct OpenFile {
  Manifest manifest;
  // Copies all of a storage's bytes. Without it, they are at the storage's position.
  std::function<void(size_t storage, const SavedStorage& saved, void* into)> read = {};
  // The source of the pickled storages, if that is not the file itself.
  std::shared_ptr<const ByteSource> pickle = {};
};

// A format may leave out the tensors that are not wanted. `with_positions` asks for the position
// of every storage that has one, even where finding it costs a read.
OpenFile open_checkpoint(const InputFile& file, const Wanted& wanted, bool with_positions);

Manifest safetensors_manifest(const InputFile& file);

}  // namespace libatg
