#include "graph/file/saved.hpp"

#include <ATen/ops/empty.h>

#include "boundary/errors.hpp"
#include "graph/file/schema.hpp"
#include "io/write/zip_writer.hpp"

namespace libatg::graph {
namespace {

constexpr size_t kMaxJsonBytes = 100'000'000;
constexpr const char* kProgramRecord = "models/model.json";

struct Shelf {
  std::string_view folder;
  std::string_view index;
  std::string_view prefix;
  bool is_state_dict;

  std::string record(std::string_view name) const { return to_text(folder, name); }
};

constexpr Shelf kShelves[] = {{"data/weights/", "model_weights_config.json", "weight_", true},
                              {"data/constants/", "model_constants_config.json", "tensor_", false}};

std::vector<int64_t> read_extents(const Json& list) {
  std::vector<int64_t> extents;
  for (const Json& each : read_array(list)) extents.push_back(read_integer(each.at("as_int")));
  return extents;
}

class TensorReader {
 public:
  TensorReader(const TorchArchive& archive, uint64_t file_bytes, c10::Device device)
      : archive_(archive), room_(file_bytes * kMaxGrowth), device_(device) {}

  at::Tensor read(const std::string& name, const Json& entry, const Shelf& shelf) {
    if (entry.at("use_pickle").get<bool>()) {
      fail(ATG_ERR_UNSUPPORTED, "the model's ", in_quotes(name),
           " is a pickled Python object, such as a tensor subclass");
    }
    const Json& meta = entry.at("tensor_meta");
    const std::string record = shelf.record(read_string(entry.at("path_name")));
    const c10::ScalarType dtype = read_tensor_type(meta).dtype;
    const std::vector<int64_t> sizes = read_extents(meta.at("sizes"));
    const std::vector<int64_t> strides = read_extents(meta.at("strides"));
    const int64_t offset = read_integer(meta.at("storage_offset").at("as_int"));
    const bool trains = entry.at("is_param").get<bool>() && meta.at("requires_grad").get<bool>();

    at::Tensor& tensor = tensors_[to_text(record, dtype, c10::IntArrayRef(sizes),
                                          c10::IntArrayRef(strides), offset, " ", trains)];
    if (tensor.defined()) return tensor;
    const c10::Storage& storage = storage_of(record, dtype);
    if (!fits(sizes, strides, offset, storage.nbytes() / c10::elementSize(dtype))) {
      reject("the tensor ", in_quotes(name), " does not fit the ", storage.nbytes(),
             " bytes that were saved for it");
    }
    tensor = at::empty({0}, at::TensorOptions(dtype).device(device_));
    tensor.set_(storage, offset, sizes, strides);
    return tensor.requires_grad_(trains && (tensor.is_floating_point() || tensor.is_complex()));
  }

 private:
  // PyTorch does not compress, but a file may have been packed again.
  static constexpr uint64_t kMaxGrowth = 100;

  static bool fits(c10::IntArrayRef sizes, c10::IntArrayRef strides, int64_t offset, size_t room) {
    if (sizes.size() != strides.size() || offset < 0) return false;
    long double last = offset;
    long double count = 1;
    for (size_t axis = 0; axis < sizes.size(); ++axis) {
      if (sizes[axis] < 0 || strides[axis] < 0) return false;
      last += (sizes[axis] - 1.0L) * strides[axis];
      count *= std::max<int64_t>(sizes[axis], 1);
    }
    return count < 0x1p56 && (last < room || std::ranges::count(sizes, 0) > 0);
  }

  const c10::Storage& storage_of(const std::string& record, c10::ScalarType dtype) {
    c10::Storage& storage = storages_[record];
    if (!storage) {
      const size_t count = archive_.size(record);
      if (count > room_) reject("the weights are over ", kMaxGrowth, " times as large as the file");
      room_ -= count;
      const at::Tensor bytes = at::empty({static_cast<int64_t>(count)}, c10::kByte);
      if (count > 0) archive_.read(record, bytes.mutable_data_ptr(), count);
      storage = bytes.to(device_).storage();
    }
    // Kernels assume that a bool is 0 or 1.
    if (dtype == c10::kBool) storage_bytes(storage).clamp_max_(1);
    return storage;
  }

  const TorchArchive& archive_;
  uint64_t room_;
  c10::Device device_;
  std::map<std::string, c10::Storage> storages_;
  std::map<std::string, at::Tensor> tensors_;
};

void add_text(TorchZipWriter& zip, const std::string& record, std::string_view text) {
  zip.add(record, text.data(), text.size());
}

void write_shelf(TorchZipWriter& zip, const Saved& saved, const Shelf& shelf) {
  Json entries = Json::object();
  std::map<const c10::StorageImpl*, std::string> written;
  for (const auto& [name, each] : saved.tensors) {
    if (each.in_state_dict != shelf.is_state_dict) continue;
    if (each.tensor.is_meta()) refuse("a module on the meta device has no values to save");
    const c10::Storage& storage = each.tensor.storage();
    const auto [place, is_new] =
        written.emplace(storage.unsafeGetStorageImpl(), to_text(shelf.prefix, written.size()));
    if (is_new) {
      const at::Tensor bytes = storage_bytes(storage).cpu();
      zip.add(shelf.record(place->second), bytes.const_data_ptr(), bytes.nbytes());
    }
    entries[name] = {{"path_name", place->second},
                     {"is_param", each.is_parameter},
                     {"use_pickle", false},
                     {"tensor_meta", write_tensor_type(each.tensor)}};
  }
  add_text(zip, shelf.record(shelf.index), Json{{"config", entries}}.dump());
}

}  // namespace

at::Tensor storage_bytes(const c10::Storage& storage) {
  return at::empty({0}, at::TensorOptions(c10::kByte).device(storage.device())).set_(storage);
}

Saved read_saved(const InputFile& file, const TorchArchive& archive, c10::Device device) {
  if (!archive.has(kProgramRecord) || !archive.has(kShelves[0].record(kShelves[0].index))) {
    reject("the archive has no program named \"model\" with raw weights; ",
           "save it again with torch.export.save from PyTorch 2.10 or later");
  }
  if (archive.has("byteorder") && archive.read_text("byteorder", 16) != "little") {
    fail(ATG_ERR_UNSUPPORTED, "the model was saved on a big-endian machine");
  }
  Saved saved{archive.read_text(kProgramRecord, kMaxJsonBytes), {}};
  TensorReader reader(archive, file.size(), device);
  for (const Shelf& shelf : kShelves) {
    const std::string index = shelf.record(shelf.index);
    with_json(archive.read_text(index, kMaxJsonBytes), index, [&](const Json& json) {
      for (const auto& [name, entry] : json.at("config").get_ref<const Json::object_t&>()) {
        saved.tensors[name] = {reader.read(name, entry, shelf), entry.at("is_param").get<bool>(),
                               shelf.is_state_dict};
      }
    });
  }
  return saved;
}

void write_saved(const Saved& saved, const ExtraFiles& extra_files, Output& output) {
  TorchZipWriter zip(output);
  for (const Shelf& shelf : kShelves) write_shelf(zip, saved, shelf);
  add_text(zip, kProgramRecord, saved.program);
  add_text(zip, "data/sample_inputs/model.pt", "");
  add_text(zip, "archive_format", "pt2");
  add_text(zip, "archive_version", "0");
  for (const auto& [name, bytes] : extra_files) add_text(zip, "extra/" + name, bytes);
  zip.finish();
}

}  // namespace libatg::graph
