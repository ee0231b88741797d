// The pickles of PyTorch's formats, as manifests.
#pragma once

#include "io/parse/byte_source.hpp"
#include "io/parse/manifest.hpp"

namespace libatg {

enum class PickleOf {
  // The data.pkl of torch.save.
  checkpoint,
  // The data.pkl and constants.pkl of TorchScript, and of torch::save in C++.
  module,
  constants
};

Manifest parse_manifest(const ByteSource& pickle, PickleOf kind, DtypeSize dtype_size);

// Reads a whole file of the pre-1.6 format. Every storage is pickled, or has a position.
Manifest parse_legacy_manifest(const ByteSource& file, DtypeSize dtype_size);

}  // namespace libatg
