#include "io/storages.hpp"

#include <ATen/ops/empty.h>

#include <algorithm>
#include <cstring>

namespace libatg {
namespace {

int64_t size_of(const std::string& dtype) { return c10::elementSize(dtype_named(dtype)); }

template <class Word, class Swap>
void swap_words(char* bytes, size_t count, Swap swap) {
  for (size_t at = 0; at + sizeof(Word) <= count; at += sizeof(Word)) {
    Word word = 0;
    std::memcpy(&word, bytes + at, sizeof word);
    word = swap(word);
    std::memcpy(bytes + at, &word, sizeof word);
  }
}

void from_big_endian(char* bytes, size_t count, c10::ScalarType dtype) {
  const size_t word = c10::elementSize(dtype) / (c10::isComplexType(dtype) ? 2 : 1);
  if (word == 2) swap_words<uint16_t>(bytes, count, [](auto w) { return __builtin_bswap16(w); });
  if (word == 4) swap_words<uint32_t>(bytes, count, [](auto w) { return __builtin_bswap32(w); });
  if (word == 8) swap_words<uint64_t>(bytes, count, [](auto w) { return __builtin_bswap64(w); });
}

// Kernels assume that a bool is 0 or 1.
bool needs_cleaning(const SavedStorage& saved) { return saved.dtype == "bool"; }

}  // namespace

c10::ScalarType dtype_named(const std::string& name) { return c10::getStringToDtypeMap().at(name); }

Storages::Storages(const InputFile& file, const OpenFile& opened, c10::Device device, bool mapped)
    : file_(file), opened_(opened), device_(device), mapped_(mapped && device.is_cpu()) {
  for (const SavedStorage& saved : manifest().storages) slots_.push_back({0, saved.bytes});
}

void Storages::restrict_to(const std::vector<NamedTensor>& tensors) {
  // A multiple of every element's size.
  constexpr int64_t kGrain = 16;
  std::vector<Slot> needed;
  needed.reserve(slots_.size());
  for (const Slot& whole : slots_) needed.push_back({whole.end / kGrain * kGrain, 0});
  for (const NamedTensor& each : tensors) {
    const auto* dense = std::get_if<DenseTensor>(&manifest().tensors[each.tensor]);
    // The other kinds have parts, which are read whole.
    if (dense == nullptr) return;
    if (!dense->storage || reach(*dense) == 0) continue;
    Slot& slot = needed[*dense->storage];
    const int64_t size = size_of(dense->dtype);
    slot.begin = std::min(slot.begin, dense->offset * size / kGrain * kGrain);
    slot.end = std::max(slot.end, reach(*dense) * size);
  }
  for (size_t i = 0; i < slots_.size(); ++i) {
    const SavedStorage& saved = manifest().storages[i];
    if (!saved.position || can_map(saved)) continue;
    const int64_t end = std::min(saved.bytes, (needed[i].end + kGrain - 1) / kGrain * kGrain);
    slots_[i] = {std::min(needed[i].begin, end), end};
  }
}

std::pair<c10::Storage, int64_t> Storages::of(const DenseTensor& tensor) {
  Slot& slot = slots_[*tensor.storage];
  if (!slot.storage) {
    const SavedStorage& saved = manifest().storages[*tensor.storage];
    slot.storage = can_map(saved) ? map(saved) : read(*tensor.storage);
  }
  if (slot.begin == 0) return {slot.storage, tensor.offset};
  return {slot.storage, std::max<int64_t>(0, tensor.offset - slot.begin / size_of(tensor.dtype))};
}

bool Storages::can_map(const SavedStorage& saved) const {
  return mapped_ && saved.position && saved.bytes > 0 && !saved.big_endian &&
         !needs_cleaning(saved) && *saved.position % size_of(saved.element) == 0;
}

// Each storage keeps the whole mapping alive.
c10::Storage Storages::map(const SavedStorage& saved) {
  using Share = std::shared_ptr<char>;
  if (mapping_ == nullptr) mapping_ = file_.map();
  c10::DataPtr data(
      mapping_.get() + *saved.position, new Share(mapping_),
      [](void* share) { delete static_cast<Share*>(share); }, c10::kCPU);
  return {c10::Storage::use_byte_size_t(), static_cast<size_t>(saved.bytes), std::move(data)};
}

// The bytes go straight to their place on the CPU, and are not read at all for the meta device.
c10::Storage Storages::read(size_t index) const {
  const SavedStorage& saved = manifest().storages[index];
  const int64_t count = slots_[index].end - slots_[index].begin;
  const at::TensorOptions options(c10::kByte);
  if (device_.is_meta()) return at::empty({count}, options.device(device_)).storage();
  const at::Tensor tensor = at::empty({count}, options);
  auto* bytes = static_cast<char*>(tensor.mutable_data_ptr());
  if (saved.pickled) {
    saved.pickled->read(opened_.pickle != nullptr ? *opened_.pickle : file_, bytes, count);
  } else if (opened_.read && count == saved.bytes) {
    if (count > 0) opened_.read(index, saved, bytes);
  } else {
    file_.read(*saved.position + slots_[index].begin, bytes, count);
  }
  if (saved.big_endian) from_big_endian(bytes, count, dtype_named(saved.element));
  if (needs_cleaning(saved)) {
    std::transform(bytes, bytes + count, bytes, [](char byte) { return byte != 0; });
  }
  return (device_.is_cpu() ? tensor : tensor.to(device_)).storage();
}

}  // namespace libatg
