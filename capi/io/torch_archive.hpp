#pragma once

#include <memory>
#include <set>
#include <string>

#include "io/input_file.hpp"

namespace caffe2::serialize {
class PyTorchStreamReader;
}

namespace libatg {

enum class ArchiveContent { checkpoint, torchscript, aot_inductor };

// A zip file that PyTorch wrote, through LibTorch's reader. Its faults are thrown as BadFile.
class TorchArchive {
 public:
  // If the file holds something else, the error says what, and which function opens it.
  TorchArchive(const InputFile& file, ArchiveContent expected);
  ~TorchArchive();

  bool has(const std::string& record) const;
  size_t size(const std::string& record) const;
  void read(const std::string& record, void* into, size_t count) const;
  std::string read_text(const std::string& record, size_t max_bytes) const;
  // The names of the models that AOTInductor compiled.
  std::set<std::string> compiled_models() const;

 private:
  ArchiveContent content() const;

  std::unique_ptr<caffe2::serialize::PyTorchStreamReader> reader_;
};

}  // namespace libatg
