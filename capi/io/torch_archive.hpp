#pragma once

#include <map>
#include <memory>
#include <set>
#include <string>
#include <vector>

#include "io/input_file.hpp"

namespace caffe2::serialize {
class PyTorchStreamReader;
class ReadAdapterInterface;
}  // namespace caffe2::serialize

namespace libatg {

enum class ArchiveContent { checkpoint, torchscript, aot_inductor, exported };

// What a model's file holds beside the model, by name.
using ExtraFiles = std::map<std::string, std::string>;

// Where libatg keeps a list's metadata. To TorchScript it is an extra file; torch.load ignores it.
inline constexpr const char* kMetadataRecord = "extra/atg_metadata.json";
inline constexpr size_t kMaxMetadataBytes = 100'000'000;

// For LibTorch's readers. The file must outlive it.
std::shared_ptr<caffe2::serialize::ReadAdapterInterface> read_adapter(const InputFile& file);

// A zip file that PyTorch wrote, through LibTorch's reader. Its faults are thrown as BadFile.
class TorchArchive {
 public:
  // If the file holds something else, the error says what, and which function opens it. A
  // TorchScript module also counts as a checkpoint. The file must outlive this.
  TorchArchive(const InputFile& file, ArchiveContent expected);
  ~TorchArchive();

  ArchiveContent content() const;
  bool has(const std::string& record) const;
  size_t size(const std::string& record) const;
  // Where its bytes are in the file, unless they are compressed.
  std::optional<uint64_t> position(const std::string& record) const;
  void read(const std::string& record, void* into, size_t count) const;
  std::string read_text(const std::string& record, size_t max_bytes) const;
  ExtraFiles extra_files() const;
  // The names of the models that AOTInductor compiled.
  std::set<std::string> compiled_models() const;

 private:
  // Without the folder's own name.
  std::vector<std::string> records_in(std::string_view folder) const;

  const InputFile& file_;
  std::unique_ptr<caffe2::serialize::PyTorchStreamReader> reader_;
};

}  // namespace libatg
