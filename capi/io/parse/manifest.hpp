// What a torch.save file holds, apart from the tensors' bytes.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "io/parse/byte_reader.hpp"

namespace libatg {

inline constexpr size_t kMaxTensors = 1'000'000;

struct SavedStorage {
  std::string key;
  // As PyTorch names it, without "torch.".
  std::string dtype;
  int64_t bytes = 0;
  // Where its bytes are in a file of the pre-1.6 format.
  std::optional<uint64_t> position = {};
};

// Every element lies inside the storage.
struct DenseTensor {
  // An index, or none for a tensor of the meta device.
  std::optional<size_t> storage;
  std::string dtype;
  int64_t offset = 0;
  std::vector<int64_t> shape = {};
  std::vector<int64_t> strides = {};
  bool conjugate = false;
  bool negative = false;
};

struct QuantizedTensor {
  DenseTensor integers;
  double scale = 1;
  int64_t zero_point = 0;
};

// Here and below, a size_t is the index of an earlier DenseTensor.
struct ChannelQuantizedTensor {
  DenseTensor integers;
  size_t scales;
  size_t zero_points;
  int64_t axis;
};

// The indices are not checked.
struct SparseTensor {
  std::string layout;
  // One for COO, two for the compressed layouts.
  std::vector<size_t> indices = {};
  size_t values = 0;
  std::vector<int64_t> shape = {};
  bool coalesced = false;
};

using SavedTensor =
    std::variant<DenseTensor, QuantizedTensor, ChannelQuantizedTensor, SparseTensor>;

struct NamedTensor {
  std::string name;
  size_t tensor;
};

struct Manifest {
  std::vector<SavedStorage> storages;
  std::vector<SavedTensor> tensors;
  // No two are the same.
  std::vector<NamedTensor> names;
};

// The bytes in an element of a dtype such as "float32", or 0 if there is no such dtype.
using DtypeSize = size_t (*)(const std::string& dtype);

// Reads a zip file's data.pkl.
Manifest parse_manifest(ByteReader& pickle, DtypeSize dtype_size);

// Reads a whole file of the pre-1.6 format. Every storage has its position, inside the file.
Manifest parse_legacy_manifest(ByteReader& file, DtypeSize dtype_size);

}  // namespace libatg
