#pragma once

#include <c10/core/ScalarType.h>
#include <c10/core/Storage.h>

#include "io/formats.hpp"

namespace libatg {

c10::ScalarType dtype_named(const std::string& name);

// The storages of an open file, each read or mapped when it is first needed.
class Storages {
 public:
  Storages(const InputFile& file, const OpenFile& opened, c10::Device device, bool mapped);

  const Manifest& manifest() const { return opened_.manifest; }
  c10::Device device() const { return device_; }
  // The same file's storages, for what must be read even if the tensors go to the meta device.
  Storages on_cpu() const { return {file_, opened_, c10::kCPU, false}; }

  // Reads no more of each storage than these tensors need. No other tensor may be made after it.
  void restrict_to(const std::vector<NamedTensor>& tensors);

  // The storage, and the tensor's offset in it.
  std::pair<c10::Storage, int64_t> of(const DenseTensor& tensor);

 private:
  struct Slot {
    // The bytes to read.
    int64_t begin;
    int64_t end;
    c10::Storage storage = {};
  };

  bool can_map(const SavedStorage& saved) const;
  c10::Storage map(const SavedStorage& saved);
  c10::Storage read(size_t index) const;

  const InputFile& file_;
  const OpenFile& opened_;
  c10::Device device_;
  bool mapped_;
  std::shared_ptr<char> mapping_;
  std::vector<Slot> slots_;
};

}  // namespace libatg
