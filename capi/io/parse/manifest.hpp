// What a file of any format holds, apart from the tensors' bytes.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "io/parse/annotations.hpp"
#include "io/parse/pickled_bytes.hpp"
#include "io/parse/remarks.hpp"

namespace libatg {

inline constexpr size_t kMaxTensors = 1'000'000;
inline constexpr size_t kMaxAxes = 64;

struct SavedStorage {
  std::string key;
  // As PyTorch names it, without "torch.".
  std::string dtype;
  int64_t bytes = 0;
  // The widest dtype that views it, which sets its alignment and how its bytes are swapped.
  std::string element = dtype;
  bool big_endian = false;
  // Where its bytes are in the file, if they are not compressed.
  std::optional<uint64_t> position = {};
  // In place of a position, for a NumPy array inside a pickle.
  std::optional<PickledBytes> pickled = {};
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

// One member of a nested tensor: a view of the buffer, described by a row of each other tensor.
// Those rows are not checked.
struct NestedPart {
  size_t buffer;
  size_t shapes;
  size_t strides;
  size_t offsets;
  int64_t row;
};

// Only the code of this class or function could give its values.
struct UnreadableTensor {
  std::string maker;
};

using SavedTensor = std::variant<DenseTensor, QuantizedTensor, ChannelQuantizedTensor, SparseTensor,
                                 NestedPart, UnreadableTensor>;

struct NamedTensor {
  std::string name;
  size_t tensor;

  bool operator==(const NamedTensor&) const = default;
};

struct Manifest {
  std::vector<SavedStorage> storages;
  std::vector<SavedTensor> tensors;
  // No two are the same.
  std::vector<NamedTensor> names;
  Annotations annotations;
  Remarks remarks;

  // Adds a tensor that fills a storage of its own, and gives its index. `order` lists the axes
  // from the slowest to the fastest; empty is row-major.
  size_t add_array(SavedStorage storage, std::vector<int64_t> shape,
                   const std::vector<size_t>& order = {});
};

// The bytes in an element of a dtype such as "float32", or 0 if there is no such dtype.
using DtypeSize = size_t (*)(const std::string& dtype);

// Whether the caller asked for the tensor of this name.
using Wanted = std::function<bool(const std::string& name)>;

// These throw BadFile where a number overflows.
int64_t multiply_add(int64_t a, int64_t b, int64_t c = 0);
int64_t element_count(const std::vector<int64_t>& shape);
// How many elements of its storage a tensor needs, counted from the storage's start.
int64_t reach(const DenseTensor& tensor);

}  // namespace libatg
